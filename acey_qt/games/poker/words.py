"""The sentences of draw poker."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from acey_qt.amounts import money
from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.words import MoneyWords, choice_words
from acey_qt.games.poker.model import events
from acey_qt.games.poker.model.actions import Fold, RaiseTo
from acey_qt.games.poker.model.events import Move, face_up
from acey_qt.games.poker.model.rules import BETTING
from acey_qt.games.poker.model.view import PokerView
from acey_qt.language import QT_TR_NOOP, Line, listed, tr
from acey_qt.model.card_names import hand_phrase, rank_name
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category, rank_hand, telling_ranks
from acey_qt.model.steps import Action, Event

_MOVES = {  # Each plain, and then all-in.
    "fold": (QT_TR_NOOP("{name} folds."),) * 2,
    "check": (QT_TR_NOOP("{name} checks."),) * 2,
    "call": (QT_TR_NOOP("{name} calls {amount}."), QT_TR_NOOP("{name} calls {amount}, all-in.")),
    "bet": (QT_TR_NOOP("{name} bets {amount}."), QT_TR_NOOP("{name} bets {amount}, all-in.")),
    "raise": (
        QT_TR_NOOP("{name} raises to {amount}."),
        QT_TR_NOOP("{name} raises to {amount}, all-in."),
    ),
}
_WINS = (  # Each for one winner, and then for several.
    (QT_TR_NOOP("{names} wins {amount}"), QT_TR_NOOP("{names} split {amount}")),
    (
        QT_TR_NOOP("{names} wins the main pot of {amount}"),
        QT_TR_NOOP("{names} split the main pot of {amount}"),
    ),
    (
        QT_TR_NOOP("{names} wins a side pot of {amount}"),
        QT_TR_NOOP("{names} split a side pot of {amount}"),
    ),
)


class PokerWords(MoneyWords[PokerView]):
    endings: ClassVar = {
        **MoneyWords.endings,
        "length": QT_TR_NOOP("That was the last hand, so the game is over."),
    }
    unfinished = QT_TR_NOOP("Unfinished, in hand {round}")

    def question(self, view: PokerView) -> str:
        if view.turn is None:
            return tr("Another hand?")
        if view.stage == "draw":
            question = tr("{name}, which cards will you swap?")
        elif view.to_call:
            question = (
                tr("{name}: fold, call or raise?") if view.raise_to else tr("{name}: fold or call?")
            )
        elif view.raise_to:
            question = tr("{name}: check or bet?") if view.opens else tr("{name}: check or raise?")
        else:
            question = tr("{name}, you can only check.")
        return question.format(name=self.names[view.turn])

    def progress(self, view: PokerView) -> str:
        limited = view.last_round and not view.over
        words = tr("Hand {round:,} of {last:,}") if limited else tr("Hand {round:,}")
        return words.format(round=view.round, last=view.last_round)

    def stakes(self, view: PokerView) -> list[str]:
        blinds = tr("Blinds {small} / {big}")
        small, big = money(view.big_blind // 2), money(view.big_blind)
        return [tr(BETTING[view.limit]), blinds.format(small=small, big=big)]

    def pot_won(self, award: events.PotWon, *, explained: bool = True) -> str:
        winners = [self.names[seat] for seat in award.winners]
        who = tr(_WINS[min(award.number, 2)][len(winners) > 1])
        who = who.format(names=listed(winners), amount=money(sum(award.shares)))
        if not (explained and award.best):
            return tr("{who}.").format(who=who)
        return tr("{who}: {why}.").format(who=who, why=_why(award.best, award.beaten))

    def _tell(self, event: Event) -> Iterator[Line]:
        match event:
            case events.HandBegan():
                yield from self._began(event)
            case events.Dealt():
                pass  # It goes without saying, and the log has a line for each move already.
            case events.Moved(Move(seat, _, kind, amount, all_in)):
                words = tr(_MOVES[kind][all_in]).format(name=self.names[seat], amount=money(amount))
                yield Line(words, "bad" if all_in else "plain")
            case events.Drew():
                yield Line(self._drew(event))
            case events.Returned(seat, amount):
                words = tr("{name} takes back {amount} that nobody matched.")
                yield Line(words.format(name=self.names[seat], amount=money(amount)))
            case events.StageBegan("draw", pots):
                words = tr("The draw. The pot is {pot}.")
                yield Line(words.format(pot=money(sum(pots))), "notice")
            case events.StageBegan(stage):
                yield from [Line(tr("Last bets."), "notice")] * (stage == "last_bets")
            case events.Shown(hands):
                for seat, hand in enumerate(hands, 1):
                    if cards := face_up(hand):
                        words = tr("{name} shows {hand}.")
                        yield Line(
                            words.format(name=self.names[seat], hand=hand_phrase(rank_hand(cards)))
                        )
            case events.PotWon():
                yield Line(self.pot_won(event), "good")
            case _:
                yield from super()._tell(event)

    def _began(self, event: events.HandBegan) -> Iterator[Line]:
        if blind := event.raised_to:
            words = tr("The blinds rise to {small} and {big}.")
            yield Line(words.format(small=money(blind // 2), big=money(blind)), "notice")
        (first, small), (second, big) = event.blinds
        words = tr("Hand {round}: {first} posts {small} and {second} posts {big}.").format(
            round=event.round,
            first=self.names[first],
            small=money(small),
            second=self.names[second],
            big=money(big),
        )
        yield Line(words, "heading")

    def _drew(self, event: events.Drew) -> str:
        if not event.count:
            words = tr("{name} keeps the hand.")
        elif event.new:
            words = tr("{name} draws {count}: {cards}.")
        else:
            words = tr("{name} draws {count}.")
        cards = listed(event.new) if event.new else ""
        return words.format(name=self.names[event.seat], count=event.count, cards=cards)


def _why(best: Sequence[Card], beaten: Sequence[Card]) -> str:
    high = rank_hand(best)
    if not beaten:
        return tr("each has {hand}").format(hand=hand_phrase(high))
    low = rank_hand(beaten)
    if high.category == low.category and telling_ranks(high) == telling_ranks(low):
        one, other = next((a, b) for a, b in zip(high.ranks, low.ranks, strict=True) if a != b)
        words = tr("both have {hand}, but the {one} beats the {other}")
        return words.format(hand=hand_phrase(high), one=rank_name(one), other=rank_name(other))
    # Two pair is named by its ranks alone, which keeps the sentence short.
    winner, loser = (
        listed([rank_name(rank, plural=True) for rank in telling_ranks(each)])
        if each.category == Category.TWO_PAIR
        else hand_phrase(each)
        for each in (high, low)
    )
    plural = high.category in (Category.TWO_PAIR, Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND)
    words = tr("{winner} beat {loser}") if plural else tr("{winner} beats {loser}")
    return words.format(winner=winner, loser=loser)


def move_words(view: PokerView, action: Action) -> str:
    """A move that is open in this view, as advice names it."""
    match action:
        case RaiseTo(amount):
            words = tr("Bet {amount}") if view.opens else tr("Raise to {amount}")
            return words.format(amount=money(amount))
        case Swap(places):
            return choice_words([view.hand[place - 1] for place in places])
        case Keep():
            return choice_words([])
    return tr("Fold") if isinstance(action, Fold) else tr("Call") if view.to_call else tr("Check")
