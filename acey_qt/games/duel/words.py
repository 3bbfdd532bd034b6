"""The sentences of the five-card duel."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile

from acey_qt.games.common.api.words import (
    Figure,
    HandsAsRounds,
    Names,
    Words,
    hands_figure,
    share_figure,
)
from acey_qt.games.duel.model import events
from acey_qt.games.duel.model.view import DuelView
from acey_qt.i18n.amounts import grouped, signed
from acey_qt.i18n.translation import (
    QT_TR_NOOP,
    LogLine,
    about_player,
    counted,
    join_with_and,
    tr,
    trn,
)
from acey_qt.model.card_names import hand_phrase, hand_title, rank_name
from acey_qt.model.hands import Category, Strength, rank_hand
from acey_qt.model.steps import Event


class DuelWords(HandsAsRounds, Words[DuelView]):
    """The questions, log lines and scores of the five-card duel, for one viewer."""

    best_title = QT_TR_NOOP("Best hand")
    ranks_hands = True

    def question(self, view: DuelView) -> str:
        seat, count = view.turn or 1, view.swaps_left
        match view.stage:
            case "start":
                other = tr("Deal the cards. {name} goes first.")
                you = tr("Deal the cards. You go first.")
            case "reveal":
                return self.question_while_covered(view)
            case "ready":
                other = tr("{name}, it is your turn. Are you ready?")
                you = tr("It is your turn. Are you ready?")
            case "result":
                return tr("Another hand?")
            case "change" if view.together:
                other = tr("{name}, choose the cards to swap, or keep your hand.")
                you = tr("Choose the cards to swap, or keep your hand.")
            case _:
                other = trn(
                    "{name}, choose a card to swap. {count} swap left.",
                    "{name}, choose a card to swap. {count} swaps left.",
                    count,
                )
                you = trn(
                    "Choose a card to swap. {count} swap left.",
                    "Choose a card to swap. {count} swaps left.",
                    count,
                )
        return self.of(seat, other, you, count=count)

    def question_while_covered(self, view: DuelView) -> str:
        return self.of(view.turn or 1, tr("{name}, reveal your hand."), tr("Reveal your hand."))

    def progress(self, view: DuelView) -> str:
        words = tr("Hand {round:,} of {last:,}") if view.last_round else tr("Hand {round:,}")
        return words.format(round=view.round, last=view.last_round)

    def hand_category(self, view: DuelView, seat: int) -> Category | None:
        return rank_hand(hand).category if (hand := view.hands[seat - 1]) else None

    def figures(self, view: DuelView, history: Iterable[Event], seat: int) -> list[Figure]:
        # A hand counts once it is finished.
        finished = list(dropwhile(lambda event: not isinstance(event, events.Showdown), history))
        showdowns = [event for event in reversed(finished) if isinstance(event, events.Showdown)]
        swapped = sum(e.count for e in finished if isinstance(e, events.Swapped) and e.seat == seat)
        hands = [rank_hand(showdown.hands[seat - 1]) for showdown in showdowns]
        wins = sum(showdown.winner == seat for showdown in showdowns)
        return [
            share_figure(tr("Hands won"), wins, len(hands)),
            Figure(
                tr("Cards swapped per hand"), grouped(swapped / len(hands), 1) if hands else "–"
            ),
            Figure(tr("Best hand"), hand_title(max(hands)) if hands else "–"),
            hands_figure(tr("Last showed"), [hand.category for hand in hands]),
        ]

    def score(self, score: int) -> str:
        return wins_text(score)

    def net(self, net: int) -> str:
        return signed(net)

    def best(self, best: tuple[int, ...]) -> str:
        """Return the title of a hand that is stored as its category followed by its ranks."""
        return hand_title(Strength(Category(best[0]), best[1:])) if best else "–"

    def _tell(self, event: Event) -> Iterator[LogLine]:
        match event:
            case events.DuelHandBegan(number, first):
                words = tr("Hand {round}: {name} goes first."), tr("Hand {round}: you go first.")
                yield LogLine(self.of(first, *words, round=number), "heading")
            case events.HandsDealt():
                yield LogLine(tr("Five cards each are dealt face down."))
            case events.Revealed(seat, secret=True):
                words = tr("{name} looks at the hand."), tr("You look at the hand.")
                yield LogLine(self.of(seat, *words))
            case events.Revealed(seat, cards=cards):
                words = tr("{name} reveals {hand}."), tr("You reveal {hand}.")
                yield LogLine(self.of(seat, *words, hand=hand_phrase(rank_hand(cards))))
            case events.Swapped(seat, secret=False, old=old, new=new):
                words = tr("{name} swaps {old} for {new}."), tr("You swap {old} for {new}.")
                yield LogLine(self.of(seat, *words, old=join_with_and(old), new=join_with_and(new)))
            case events.Swapped(seat, count=count):
                words = (
                    trn("{name} swaps {count} card.", "{name} swaps {count} cards.", count),
                    trn("You swap {count} card.", "You swap {count} cards.", count),
                )
                yield LogLine(self.of(seat, *words, count=count))
            case events.Kept(seat):
                yield LogLine(self.of(seat, tr("{name} keeps the hand."), tr("You keep the hand.")))
            case events.Concealed(seat):
                words = tr("{name} lays the hand face down."), tr("You lay the hand face down.")
                yield LogLine(self.of(seat, *words))
            case events.TookTable(seat):
                yield LogLine(self.of(seat, tr("{name} is ready."), tr("You are ready.")))
            case events.Showdown(hands, winner):
                for seat, cards in enumerate(hands, 1):
                    words = tr("{name} has {hand}."), tr("You have {hand}.")
                    yield LogLine(self.of(seat, *words, hand=hand_phrase(rank_hand(cards))))
                yield LogLine(hand_verdict(event, self.names), "good" if winner else "notice")
            case _:
                yield from super()._tell(event)


def wins_text(wins: int) -> str:
    return counted("{count} win", "{count} wins", wins)


def hand_verdict(result: events.Showdown, names: Names) -> str:
    """Return a sentence that says who won the hand and why."""
    if result.reason == "same_category":
        return tr(
            "It is a draw: Classic rules compare only the kind of hand, "
            "where Standard rules would compare the cards."
        )
    lower, higher = map(hand_phrase, sorted(rank_hand(hand) for hand in result.hands))
    if result.reason == "equal":
        return tr("It is a draw: both have {higher}.").format(higher=higher)
    if result.reason == "kicker":  # A card outside the pair or other combination decided.
        other = tr("{name} wins on the next highest card: {high} beats {low}.")
        you = tr("You win on the next highest card: {high} beats {low}.")
    else:
        other = tr("{name} wins: {higher} beats {lower}.")
        you = tr("You win: {higher} beats {lower}.")
    high, low = [rank_name(rank) for rank in result.deciding_ranks] or ("", "")
    name = names[result.winner]
    return about_player(name, other, you, higher=higher, lower=lower, high=high, low=low)
