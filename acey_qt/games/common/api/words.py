"""What each game must be able to say, and the sentences that the games share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple

from acey_qt.games.common.events import Reshuffled
from acey_qt.i18n.amounts import cash, money, percent, signed_cash
from acey_qt.i18n.translation import (
    QT_TR_NOOP,
    QT_TRN_NOOP,
    LogLine,
    about_player,
    counted,
    is_you,
    join_with_and,
    tr,
)
from acey_qt.model.card_names import category_name
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category
from acey_qt.model.player import LONGEST_NAME
from acey_qt.model.standings import Settlement, Standing, winners
from acey_qt.model.steps import Event, GameEnded, TakenBack, ViewT

Names = Mapping[int, str]  # by seat

_ENDINGS = {
    "ended": QT_TR_NOOP("The game has been ended."),
    "empty": QT_TR_NOOP("Nobody is left at the table, so the game is over."),
    "computers": QT_TR_NOOP("Only computer players are left, so the game is over."),
    "alone": QT_TR_NOOP("Only one player is left, so the game is over."),
    "length": QT_TR_NOOP("That was the last round, so the game is over."),
}


class Recap(NamedTuple):
    """How a finished hand came out."""

    title: str
    outcome: list[str]  # sentences
    shared_cards: Sequence[Card]  # These belong to no one player.
    hands: list[tuple[Sequence[Card], str]]  # the cards of each face-up hand, and its caption


class Figure(NamedTuple):
    """One thing that has been counted about a player."""

    title: str
    value: str


class StakesSummary(NamedTuple):
    """The stakes as a television shows them: one large figure, and a few words around it."""

    title: str
    figure: str
    note: str = ""
    coming: str = ""


def share_figure(title: str, count: int, total: int) -> Figure:
    """Return a figure such as "3 of 12 (25%)", or a dash if there was nothing to count."""
    if not total:
        return Figure(title, "–")
    words = tr("{count:,} of {total:,} ({share})")
    return Figure(title, words.format(count=count, total=total, share=percent(count / total)))


def hands_figure(title: str, hands: Sequence[Category]) -> Figure:
    """Return a figure with the last three of these hands, one to a line and the latest first."""
    return Figure(title, "\n".join(map(category_name, reversed(hands[-3:]))) or "–")


class HandsAsRounds:
    """A mixin for the `Words` of a game whose rounds are called hands."""

    endings: ClassVar[Mapping[str, str]] = _ENDINGS | {
        "length": QT_TR_NOOP("That was the last hand, so the game is over.")
    }
    rounds: ClassVar[tuple[str, str]] = QT_TRN_NOOP("{count:,} hand", "{count:,} hands")


class Words(Generic[ViewT]):
    """Puts a game's events and views into sentences, for one viewer.

    It is given only what that viewer may see, so a sentence cannot reveal a hidden card. No
    sentence names a key, because phones and the terminal show the same ones.
    """

    # The statistics' name for `Standing.best`.
    best_title: ClassVar[str]
    has_recaps: ClassVar[bool] = False  # True if the game implements `recap`
    ranks_hands: ClassVar[bool] = False  # True if the game implements `hand_category`
    # The next four are translated when they are shown.
    title_when_alone: ClassVar[str] = "{game}"  # for the first page, with one seat
    chart_legend: ClassVar[str] = ""  # what the rings on the chart of results stand for
    endings: ClassVar[Mapping[str, str]] = _ENDINGS
    rounds: ClassVar[tuple[str, str]] = QT_TRN_NOOP("{count:,} round", "{count:,} rounds")

    def __init__(self, names: Names) -> None:
        self.names = names

    def sentences_for(self, events: Iterable[Event]) -> list[LogLine]:
        """Say what happened, one sentence a line."""
        return [line for event in events for line in self._tell(event)]

    def question(self, view: ViewT) -> str:
        """Say whose move it is, and what they must decide."""
        raise NotImplementedError

    def question_while_covered(self, view: ViewT) -> str:
        """Return the question for a player at a shared screen whose cards are still covered."""
        return self.question(view)

    def waiting_for(self, view: ViewT) -> str:
        """Say whose move is awaited, for someone other than that player."""
        return tr("{name} is to play.").format(name=self.names[view.actor or 1])

    def progress(self, view: ViewT) -> str:
        """Say how far the game has come, such as "Hand 3 of 30"."""
        raise NotImplementedError

    def stakes(self, view: ViewT) -> list[str]:
        """Return anything else that the line above the table should say, such as the blinds."""
        return []

    def level(self, view: ViewT) -> list[str]:
        """Return the parts of `stakes` that say how they rise, with the level's name first."""
        return []

    def stakes_summary(self, view: ViewT) -> StakesSummary | None:
        return None

    def prize_figures(self, view: ViewT) -> list[Figure]:
        """Return the prize of each place that has one."""
        return []

    def players_left(self, view: ViewT) -> str:
        count = sum(not view.has_left(seat) for seat in range(1, len(view.scores) + 1))
        return counted("{count} player left", "{count} players left", count)

    def recap(self, views: Sequence[ViewT]) -> Recap | None:
        """Sum up a round from its views, oldest first, or return None if it is not finished."""
        return None

    def hand_category(self, view: ViewT, seat: int) -> Category | None:
        """Return the kind of poker hand that a seat holds, if this view shows one."""
        return None

    def figures(self, view: ViewT, history: Iterable[Event], seat: int) -> list[Figure]:
        """Say how a player has played so far.

        `history` has the events that led to `view`, the latest first. It is decoded as it is read,
        so a game whose view has the counts leaves it unread.
        """
        return []

    def score(self, score: int) -> str:
        """Format a `Standing.score`, such as a balance or a number of hands won."""
        raise NotImplementedError

    def net(self, net: int) -> str:
        """Format a `Standing.net`, which is what a player has won or lost."""
        raise NotImplementedError

    def result(self, standing: Standing) -> str:
        """Format a `Standing.result`, which is in cash at the end of a game with a buy-in."""
        return self.net(standing.net) if standing.cash is None else signed_cash(standing.cash)

    def outcome(self, standing: Standing) -> str:
        """Return the one figure that says how a player did."""
        return self.score(standing.score)

    def best(self, best: tuple[int, ...]) -> str:
        """Format a `Standing.best`, which is a player's best moment, such as a biggest win."""
        raise NotImplementedError

    def verdict(self, standings: Sequence[Standing]) -> str:
        first = [self.names[seat] for seat in winners(standings)]
        if not first:
            return tr("Everyone finishes level.")
        if len(first) == 1:
            return about_player(first[0], tr("{name} wins the game."), tr("You win the game."))
        # The winners are counted instead of named if their names would make a long heading.
        if len(first) > 2 or len("".join(first)) > LONGEST_NAME + 6:
            return counted(
                "{count} player shares first place.",
                "{count} players share first place.",
                len(first),
            )
        return tr("{names} share first place.").format(names=join_with_and(first))

    def settlement(self, settlement: Settlement) -> list[str]:
        """Say who pays whom, one sentence for each payment."""
        if settlement.for_fun:
            return [tr("This game was for fun, so nobody pays anybody.")]
        lines, written = [], cash if settlement.in_cents else money
        for payer, payee, amount in settlement.owed:
            words = (
                tr("{name} pays you {amount}.")
                if is_you(self.names[payee])
                else tr("{name} pays {payee} {amount}.")
            )
            own = tr("You pay {payee} {amount}.")
            lines.append(
                self.of(payer, words, own, payee=self.names[payee], amount=written(amount))
            )
        return lines or [tr("Nobody owes anything.")]

    def prizes(self, standings: Sequence[Standing]) -> list[str]:
        """Say who has won which prize, one sentence for each."""
        words = tr("{name} wins a prize of {amount}."), tr("You win a prize of {amount}.")
        return [self.of(e.seat, *words, amount=cash(e.prize)) for e in standings if e.prize]

    def settlement_note(self, settlement: Settlement) -> str:
        if settlement.for_fun:
            return tr("With rising blinds, only a game with a buy-in is for money.")
        return tr("Then everyone is even.") if settlement.payments else ""

    def standing_notes(self, standing: Standing, *, gone: bool) -> list[str]:
        """Return what the results say under a player's name."""
        return []

    def of(self, seat: int, other: str, you: str, **values: object) -> str:
        """Fill in `you` if that seat is the viewer's own, and `other` if not."""
        return about_player(self.names[seat], other, you, **values)

    def _tell(self, event: Event) -> Iterator[LogLine]:
        """Describe one event. A subclass describes its own events, and passes on the rest."""
        match event:
            case Reshuffled(count):
                one, many = QT_TRN_NOOP(
                    "The deck is reshuffled: {count} card.",
                    "The deck is reshuffled: {count} cards.",
                )
                yield LogLine(counted(one, many, count), "notice")
            case TakenBack(seat):
                other = tr("The host takes back {name}’s last move.")
                yield LogLine(self.of(seat, other, tr("Your last move is taken back.")), "notice")
            case GameEnded(reason, standings):
                yield LogLine(tr(self.endings[reason]), "notice")
                yield LogLine(self.verdict(standings), "heading")
            case _:
                raise NotImplementedError(type(event))
