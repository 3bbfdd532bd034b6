"""The review of one seat, which fills in as the worker grades its hands."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QObject, Signal

from acey_qt.games.common.review.grades import GRADES, Grade, GradedMove, PlayerGrades
from acey_qt.games.common.review.review import Review
from acey_qt.games.common.review.story import HandStory
from acey_qt.model.steps import Seats, View
from acey_qt.play.hands import Grades, ListedHand, grade_hands, list_hands, story_of, storyteller_of
from acey_qt.play.reader import GameReader
from acey_qt.worker.worker import Worker

# A job is kept short, because a hand that comes on screen waits for it.
_HANDS_PER_JOB = 32
_SECONDS_PER_JOB = 0.2


class SeatReview(QObject):
    """Lists the hands, grades them with the `wanted` one first, and last works out the luck.

    Signals:
        listed(): `hands` has been filled.
        graded(): More hands have their grades.
        progressed(float): This share of the work is done.
        reviewed(): `review` has been set.
    """

    listed = Signal()
    graded = Signal()
    progressed = Signal(float)
    reviewed = Signal()

    def __init__(self, reader: GameReader, seat: int, goal: str) -> None:
        super().__init__()
        self.seat, self.goal = seat, goal
        self._own = reader.finished_hands_of(frozenset([seat]))
        # Luck is told from the rivals' errors, which can be graded only once the game is over.
        self._whole = reader if reader.over else self._own
        self._shown = self._own
        self.teller = storyteller_of(reader, seat, goal)
        self.hands: list[ListedHand] = []
        self.is_listed = False
        self.grades: dict[ListedHand, Grades] = {}
        self.counts = Counter[Grade]()
        self.review: Review[View] | None = None
        self.wanted: ListedHand | None = None
        self._stories: dict[ListedHand, HandStory] = {}

    @property
    def is_graded(self) -> bool:
        return self.is_listed and len(self.grades) == len(self.hands)

    @property
    def lost_steps(self) -> int:
        return self._whole.last + 1 - self.review.steps_read if self.review else 0

    def take_over(self, other: "SeatReview") -> None:
        """Keep what another review of the same seat and goal has worked out."""
        self.hands, self.is_listed, self.review = other.hands, other.is_listed, other.review
        self.grades, self.counts = dict(other.grades), other.counts.copy()

    def show_cards_of(self, seats: Seats) -> None:
        """Tell the stories with the hidden cards of these seats. The game must be over for more."""
        self._shown = self._whole.finished_hands_of(seats)
        self._stories.clear()

    def story(self, hand: ListedHand) -> HandStory:
        if hand not in self._stories:
            self._stories[hand] = story_of(self._shown, self.teller, hand)
        return self._stories[hand]

    def worst_grade(self, hand: ListedHand) -> Grade | None:
        grades = (move.grade for move in self.grades.get(hand, {}).values())
        return max(grades, key=GRADES.index, default=None)

    def has_mistake(self, hand: ListedHand) -> bool:
        return any(move.is_mistake for move in self.grades.get(hand, {}).values())

    def mistakes(self) -> list[tuple[ListedHand, int]]:
        """Return the hand and the step of each mistake, with the costliest first."""
        found: list[tuple[GradedMove[View], ListedHand, int]] = [
            (move, hand, step)
            for hand, grades in self.grades.items()
            for step, move in grades.items()
            if move.is_mistake
        ]
        found.sort(key=lambda each: (-each[0].cost, each[2]))
        return [(hand, step) for _, hand, step in found]

    def own_grades(self) -> PlayerGrades:
        """Return what the seat's grades add up to, without the figures for luck."""
        total = PlayerGrades()
        for hand in self.hands:
            for step, move in self.grades.get(hand, {}).items():
                total.add(move, step)
        return total

    def work_in(self, worker: Worker) -> None:
        """Give the worker the next job. Each job's end starts the one after it."""
        if not self.is_listed:
            worker.run(partial(list_hands, self._own, self.seat), partial(self._list, worker))
        elif not self.is_graded:
            hands = [hand for hand in self.hands if hand not in self.grades][:_HANDS_PER_JOB]
            if self.wanted and self.wanted not in self.grades:
                hands = [self.wanted]
            part = self._own.part(hands[0].first, hands[-1].last)
            job = partial(grade_hands, part, self.seat, self.goal, hands, _SECONDS_PER_JOB)
            worker.run(job, partial(self._add_grades, worker))
        elif not self.review:
            known = {step: move for each in self.grades.values() for step, move in each.items()}
            worker.run_long(
                partial(self._whole.review, self.goal, only_for=self.seat, known=known),
                self._finish,
                lambda share: self.progressed.emit((1 + share) / 2),
            )

    def _list(self, worker: Worker, hands: list[ListedHand]) -> None:
        self.hands, self.is_listed = hands, True
        self.listed.emit()
        self.work_in(worker)

    def _add_grades(self, worker: Worker, grades: dict[ListedHand, Grades]) -> None:
        self.grades |= grades
        self.counts.update(move.grade for each in grades.values() for move in each.values())
        self.progressed.emit(len(self.grades) / len(self.hands) / 2)
        self.graded.emit()
        self.work_in(worker)

    def _finish(self, review: Review[View]) -> None:
        self.review = review
        self.reviewed.emit()
