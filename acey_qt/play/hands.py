"""One seat's hands of a saved game: listing them, grading them and telling them."""

from collections.abc import Sequence
from math import inf
from time import monotonic
from typing import NamedTuple

from acey_qt.games import definition_of
from acey_qt.games.common.review.grades import GradedMove
from acey_qt.games.common.review.story import HandStory, Storyteller
from acey_qt.i18n.translation import YOU, is_you
from acey_qt.model.options import Rules
from acey_qt.model.steps import Step, View, without_undone
from acey_qt.play.reader import GameReader

Grades = dict[int, GradedMove[View]]  # The key is the number of the step just before the move.


class ListedHand(NamedTuple):
    """A hand or a turn in which the seat had a part, with the numbers of its steps."""

    round: int
    first: int
    last: int
    net: int


def storyteller_of(reader: GameReader, seat: int, goal: str = "") -> Storyteller[Rules, View]:
    """Return the seat's storyteller, which calls a person "you" unless somebody else is that."""
    setup, definition = reader.setup, definition_of(reader.setup.rules)
    names = setup.shown_names
    if seat in setup.people and not any(map(is_you, names.values())):
        names[seat] = YOU
    return definition.storyteller()(reader.grader(goal), definition.review_text(), names, seat)


def list_hands(reader: GameReader, seat: int) -> list[ListedHand]:
    teller, hands = storyteller_of(reader, seat), []
    for number, first, last in reader.rounds():
        net = teller.net(number, reader.steps_back(last, first))
        if net is not None:
            hands.append(ListedHand(number, first, last, net))
    return hands


def grade_hands(
    reader: GameReader, seat: int, goal: str, hands: Sequence[ListedHand], seconds: float = inf
) -> dict[ListedHand, Grades]:
    """Grade the hands in order, and stop with the one that takes the time past `seconds`."""
    teller, deadline = storyteller_of(reader, seat, goal), monotonic() + seconds
    graded = {}
    for hand in hands:
        graded[hand] = {
            before.number: teller.grader.grade(view, step.action)
            for before, step in teller.decisions(_steps_of(reader, hand))
            if step.action and not (view := before.view.seen_by(frozenset([seat]))).hand_is_hidden
        }
        if monotonic() > deadline:
            break
    return graded


def story_of(reader: GameReader, teller: Storyteller[Rules, View], hand: ListedHand) -> HandStory:
    return teller.tell(hand.round, _steps_of(reader, hand), hand.net)


def _steps_of(reader: GameReader, hand: ListedHand) -> list[Step[View]]:
    return list(without_undone(reader.steps(hand.first, hand.last)))
