"""Finding a person's past mistakes, and keeping track of a round of practice."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct, field

from acey_qt.games.common.review.grades import GradedMove, Grader
from acey_qt.model.options import Rules
from acey_qt.model.player import Look, name_key
from acey_qt.model.steps import Action, View, without_undone
from acey_qt.play.reader import GameReader
from acey_qt.storage.archive import HistoryEntry
from acey_qt.storage.practice import PracticeRecord

ANSWERS_TO_RETIRE = 2
ROUND_LENGTH = 10  # The mistakes of all past games are dealt this many at a time.


class Mistake(NamedTuple):
    game: int
    step: int  # This is the number of the step just before the move.


class Person(NamedTuple):
    """Somebody who has finished a game."""

    name: str
    seats: dict[int, int]  # This has their seat by game id, with the latest game first.


def people_in(history: Sequence[HistoryEntry]) -> list[Person]:
    """Return the people of the finished games. Both lists have the latest first."""
    people: dict[str, Person] = {}
    for row, summary in history:
        if row.finished and summary and summary.person_moved:
            for seat, (name, level) in enumerate(
                zip(summary.names, summary.levels, strict=True), 1
            ):
                if not level:
                    people.setdefault(name_key(name), Person(name, {})).seats[row.id] = seat
    return list(people.values())


def same_person(people: Sequence[Person], known: Person) -> Person | None:
    """Return the one of `people` who has the name of `known` or, after a renaming, their seats."""
    named = (each for each in people if name_key(each.name) == name_key(known.name))
    seated = (each for each in people if each.seats.items() & known.seats.items())
    return next(named, None) or next(seated, None)


class Decision(NamedTuple):
    """A move that a person chose, with the table as they saw it."""

    step: int  # This is the number of the step just before the move.
    view: View
    action: Action


def decisions_of(reader: GameReader, seat: int) -> Iterator[Decision | None]:
    """Yield a decision or None for each step, so that a caller can read a few steps at a time."""
    grader = reader.grader(reader.default_goal)
    for before, step in pairwise(without_undone(reader.steps(0, reader.last))):
        is_chosen = step.seat == seat and not step.is_automatic and step.answers(before)
        if step.action and is_chosen and grader.is_decision(before.view, step.action):
            view = before.view.seen_by(frozenset([seat]))
            yield None if view.hand_is_hidden else Decision(before.number, view, step.action)
        else:
            yield None


def mistakes_among(grader: Grader[Rules, View], decisions: Iterable[Decision]) -> list[int]:
    """Return the steps of the decisions that were mistakes."""
    return [each.step for each in decisions if grader.grade(each.view, each.action).is_mistake]


def not_retired(record: PracticeRecord, mistakes: Iterable[Mistake]) -> list[Mistake]:
    counts = record.all()
    return [
        each for each in mistakes if counts.get(each.game, {}).get(each.step, 0) < ANSWERS_TO_RETIRE
    ]


class Answer(NamedTuple):
    """The first answer to a mistake in a round, which is the one that counts."""

    graded: GradedMove[View]
    good_in_a_row: int
    rules: Rules

    @property
    def retires(self) -> bool:
        return self.good_in_a_row >= ANSWERS_TO_RETIRE


class Round(Struct):
    """Mistakes that are dealt one after another, and how far the player has come."""

    mistakes: list[Mistake] = field(default_factory=list)
    done: int = 0  # This many have been answered or skipped, and have left the table.
    answers: dict[Mistake, Answer] = field(default_factory=dict)
    tried: list[Action] = field(default_factory=list)  # These answer the mistake on the table.
    player: tuple[Look, str] = (Look(1), "")  # These are the badge and name of the latest seat.

    @property
    def current(self) -> Mistake | None:
        return self.mistakes[self.done] if self.done < len(self.mistakes) else None

    def advance(self) -> None:
        self.done += 1
        self.tried = []

    def remove(self, mistake: Mistake) -> None:
        """Forget a mistake whose game is deleted or cannot be read."""
        if mistake == self.current:
            self.tried = []
        elif self.mistakes.index(mistake) < self.done:
            self.done -= 1
        self.mistakes.remove(mistake)
        self.answers.pop(mistake, None)
