"""The sentences of In-Between."""

from collections.abc import Iterator

from acey_qt.amounts import money
from acey_qt.games.common.words import MoneyWords
from acey_qt.games.in_between.model import events
from acey_qt.games.in_between.model.rules import Gap
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.language import QT_TR_NOOP, Line, tr
from acey_qt.model.cards import rank_mark
from acey_qt.model.steps import Event

_BETS = {
    (None, "win"): QT_TR_NOOP("{name} bets {bet}, draws {card} and wins {amount}."),
    (None, "lose"): QT_TR_NOOP("{name} bets {bet}, draws {card} and loses {amount}."),
    (None, "post"): QT_TR_NOOP("{name} bets {bet}, draws a matching {card} and loses {amount}."),
    ("higher", "win"): QT_TR_NOOP("{name} bets {bet} on higher, draws {card} and wins {amount}."),
    ("higher", "lose"): QT_TR_NOOP("{name} bets {bet} on higher, draws {card} and loses {amount}."),
    ("higher", "post"): QT_TR_NOOP(
        "{name} bets {bet} on higher, draws a matching {card} and loses {amount}."
    ),
    ("lower", "win"): QT_TR_NOOP("{name} bets {bet} on lower, draws {card} and wins {amount}."),
    ("lower", "lose"): QT_TR_NOOP("{name} bets {bet} on lower, draws {card} and loses {amount}."),
    ("lower", "post"): QT_TR_NOOP(
        "{name} bets {bet} on lower, draws a matching {card} and loses {amount}."
    ),
}


class InBetweenWords(MoneyWords[InBetweenView]):
    def question(self, view: InBetweenView) -> str:
        if view.gap is None:
            question = tr("{name}, is the ace low or high?")
        elif view.gap.needs_call:
            question = tr("{name}, bet on higher or lower.")
        else:
            question = tr("{name}, how much will you bet?")
        return question.format(name=self.names[view.turn or 1])

    def progress(self, view: InBetweenView) -> str:
        if view.rounds_left is None or view.over:
            return tr("Round {round}").format(round=view.round)
        words = (
            tr("Round {round:,} of {last:,}") if view.rounds_left else tr("Round {round}, the last")
        )
        return words.format(round=view.round, last=view.round + view.rounds_left)

    def _tell(self, event: Event) -> Iterator[Line]:
        match event:
            case events.AceDealt(number, card):
                sentence = tr("Round {round}: the first card is {card}.")
                yield Line(sentence.format(round=number, card=card), "heading")
            case events.AceCalled(seat, True):
                yield Line(tr("{name} calls the ace high.").format(name=self.names[seat]))
            case events.AceCalled(seat, False):
                yield Line(tr("{name} calls the ace low.").format(name=self.names[seat]))
            case events.CardsDealt(cards=(first, second), put_aside=True):
                sentence = tr("No card fits between {first} and {second}, so two more are dealt.")
                yield Line(sentence.format(first=first, second=second), "notice")
            case events.CardsDealt(number, (first, second)):
                sentence = tr("Round {round}: the cards are {first} and {second}.")
                yield Line(sentence.format(round=number, first=first, second=second), "heading")
            case events.BetSettled(seat, bet, call, card, outcome, change):
                sentence = tr(_BETS[call, outcome]).format(
                    name=self.names[seat], bet=money(bet), card=card, amount=money(abs(change))
                )
                yield Line(sentence, "good" if outcome == "win" else "plain")
            case events.Passed(seat):
                yield Line(tr("{name} passes.").format(name=self.names[seat]))
            case events.Refilled(paid):
                yield from self._refilled(paid)
            case _:
                yield from super()._tell(event)

    def _refilled(self, paid: tuple[int, ...]) -> Iterator[Line]:
        share = max(paid)
        sentence = tr("The pot is empty, so everyone pays in {share} to refill it to {pot}.")
        yield Line(sentence.format(share=money(share), pot=money(sum(paid))), "notice")
        for seat, own in enumerate(paid, 1):
            if 0 < own < share:
                sentence = tr("{name} can pay only {paid}.")
                yield Line(sentence.format(name=self.names[seat], paid=money(own)))


def winning_words(gap: Gap) -> str:
    if gap.needs_call:
        return tr("Higher or lower than {rank}?").format(rank=rank_mark(gap.low))
    if not gap.winnable:
        return tr("No card wins")
    low, high = rank_mark(gap.low + 1), rank_mark(gap.high - 1)
    few = {2: tr("Only {low} wins"), 3: tr("{low} or {high} wins")}
    return few.get(gap.high - gap.low, tr("{low} to {high} wins")).format(low=low, high=high)
