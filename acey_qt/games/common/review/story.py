"""The base class with which each game tells one player's part in one hand or turn."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import ClassVar, Generic, NamedTuple

from acey_qt.games.common.review.grades import Grader
from acey_qt.games.common.review.text import ReviewText
from acey_qt.i18n.amounts import money, signed_money
from acey_qt.i18n.translation import about_player, tr
from acey_qt.model.cards import Card
from acey_qt.model.options import RulesT
from acey_qt.model.steps import Step, ViewT


class Decision(NamedTuple):
    """One decision in words, without its grade."""

    step: int  # This is the number of the step just before the move.
    title: str
    before: str
    played: str
    after: str
    cards: Sequence[Card | str]  # A string labels an empty place.
    caption: str = ""  # This names the cards, if they are the player's own.
    shared: Sequence[Card] = ()


class ShownHand(NamedTuple):
    """One player's cards at the end of a hand."""

    name: str
    cards: Sequence[Card]
    note: str
    has_won: bool = False


class Outcome(NamedTuple):
    """How a hand ended."""

    title: str
    sentence: str
    chips: int  # This amount is pictured beside the sentence.
    hands: Sequence[ShownHand] = ()
    shared: Sequence[Card] = ()


class HandStory(NamedTuple):
    """One player's part in one hand or turn."""

    cards: Sequence[Card]
    summary: str  # These few words stand beside the cards in a list.
    heading: str
    facts: Sequence[str]
    decisions: Sequence[Decision]
    outcome: Outcome


class Storyteller(Generic[RulesT, ViewT]):
    """Tells the hands of one seat. It names only the cards that are in the steps it is given.

    A hand's steps begin with the first whose view has its round, and end with the first of the
    next round, if there is one.
    """

    by_turns: ClassVar[bool] = False  # A player's part is complete before the round has ended.

    def __init__(
        self,
        grader: Grader[RulesT, ViewT],
        text: ReviewText[ViewT],
        names: dict[int, str],
        seat: int,
    ) -> None:
        self.grader, self.text, self.names, self.seat = grader, text, names, seat

    def net(self, number: int, latest_first: Iterator[Step[ViewT]]) -> int | None:
        """Return what the seat won in round `number`, or None if it had no part in it.

        The steps are decoded as they are read, so this reads as few as it can.
        """
        raise NotImplementedError

    def tell(self, number: int, steps: Sequence[Step[ViewT]], net: int) -> HandStory:
        """Tell a round that has a `net`. `steps` has no move that was taken back."""
        raise NotImplementedError

    def result(self, net: int) -> str:
        return signed_money(net)

    def decisions(self, steps: Sequence[Step[ViewT]]) -> Iterator[tuple[Step[ViewT], Step[ViewT]]]:
        """Yield the step before each move that the seat chose, and the step of that move."""
        for before, step in pairwise(steps):
            is_own = step.seat == self.seat and not step.is_automatic and step.answers(before)
            if is_own and step.action and self.grader.is_decision(before.view, step.action):
                yield before, step

    def round_name(self, number: int) -> str:
        return tr(self.text.round_name).format(round=number)

    def heading(self, number: int, net: int, summary: str) -> str:
        """Say how much money the round won or lost, or give the `summary` if it was none."""
        if net > 0:
            words = tr("{round}: {name} won {amount}"), tr("{round}: you won {amount}")
        elif net:
            words = tr("{round}: {name} lost {amount}"), tr("{round}: you lost {amount}")
        else:
            return f"{self.round_name(number)} · {summary}"
        name, amount = self.names[self.seat], money(abs(net))
        return about_player(name, *words, round=self.round_name(number), amount=amount)
