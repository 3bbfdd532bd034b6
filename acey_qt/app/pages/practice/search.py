"""The search of a person's past games for mistakes."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from acey_qt.app.pages.page import Page
from acey_qt.play.practice import Decision, Mistake, Person, decisions_of, mistakes_among
from acey_qt.play.reader import GameReader
from acey_qt.storage.errors import StorageError
from acey_qt.worker.worker import Job

# So few steps are read in one go that the window stays smooth, and that the grade of an answer
# does not wait long for the worker.
_STEPS_IN_A_JOB = 16


class MistakeSearch:
    """Goes through a person's games, the latest first. Each game is graded only once."""

    def __init__(self, page: Page, person: Person, advanced: Callable[[], None]) -> None:
        """`advanced` is called after each job of the worker."""
        self._page, self._person, self._advanced = page, person, advanced
        self._grades = page.services.store.grades
        self._known = self._grades.mistakes()
        self._job: Job | None = None
        self._waiting = deque(person.seats)  # These are the ids of the games still to search.
        self.found: list[Mistake] = []
        self._take_known()

    @property
    def is_complete(self) -> bool:
        return not self._waiting

    @property
    def share_done(self) -> float:
        return 1 - len(self._waiting) / len(self._person.seats)

    def search_next_game(self) -> None:
        """Begin on the next game, unless one is being searched."""
        if self._job or not self._waiting:
            return
        try:
            reader = self._page.navigator.reader_of(self._waiting[0])
        except StorageError:  # The Past games page reports unreadable games.
            self._job = self._page.worker.run(tuple, lambda _: self._finish_game())
        else:
            self._grade_some(reader, decisions_of(reader, self._person.seats[reader.id]), [])

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _grade_some(
        self, reader: GameReader, decisions: Iterator[Decision | None], so_far: list[int]
    ) -> None:
        batch = list(islice(decisions, _STEPS_IN_A_JOB))

        def take(mistakes: list[int]) -> None:
            self._add(reader.id, mistakes)
            if len(batch) == _STEPS_IN_A_JOB:
                self._grade_some(reader, decisions, so_far + mistakes)
                if mistakes:
                    self._advanced()
            else:
                self._grades.keep_mistakes(
                    reader.id, self._person.seats[reader.id], so_far + mistakes
                )
                self._finish_game()

        grader = reader.grader(reader.default_goal)
        work = partial(mistakes_among, grader, [each for each in batch if each])
        self._job = self._page.worker.run(work, take)

    def _finish_game(self) -> None:
        self._job = None
        self._waiting.popleft()
        self._take_known()
        self._advanced()

    def _take_known(self) -> None:
        while self._waiting:
            game_id = self._waiting[0]
            steps = self._known.get(game_id, {}).get(self._person.seats[game_id])
            if steps is None:
                return
            self._add(self._waiting.popleft(), steps)

    def _add(self, game_id: int, steps: list[int]) -> None:
        self.found += [Mistake(game_id, step) for step in steps]
