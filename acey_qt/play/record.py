"""A saved game, as its replay, review and export may see it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from acey_qt.games import kind_of
from acey_qt.games.common.grades import Judge, Marks
from acey_qt.games.common.review import Review
from acey_qt.model.game import AnyGame
from acey_qt.model.options import Rules
from acey_qt.model.setup import setup_of
from acey_qt.model.standings import Settlement, Standing
from acey_qt.model.steps import ONLOOKER, Action, Step, View
from acey_qt.storage.errors import StorageError
from acey_qt.storage.recording import Recording
from acey_qt.storage.records import decode_step
from acey_qt.tongue import ENGLISH, speaking

_FIRST_LOOK = 5  # By this step, somebody has picked up their cards in every game.

Progress = Callable[[float], None]  # is told the share that is done


def readable_steps(
    recording: Recording, game: AnyGame, numbers: Iterable[int]
) -> Iterator[Step[View]]:
    """Damaged steps are left out. The last can always be shown, from the snapshot."""
    for number in numbers:
        step = None
        with suppress(StorageError, KeyError):
            step = decode_step(game, number, recording.steps[number])
        if step:
            yield step
        elif number == recording.row.step:
            yield Step(number, None, None, (), game.view())


class GameRecord:
    """An onlooker's while the game is in play, and everyone's once it is over.

    Steps are decoded only as they are asked for, so a long game opens as quickly as a short one.
    """

    def __init__(self, recording: Recording) -> None:
        self._recording, self._game = recording.copy(), recording.row.read_game()
        self.setup, self.over = setup_of(self._game), self._game.over
        self.gone = {player.number for player in self._game.players if not player.active}
        self.rounds_played = self._game.rounds_played
        self.id, self.last = recording.row.id, recording.row.step
        self._seats = frozenset(self.setup.names) if self.over else ONLOOKER

    def standings(self) -> tuple[Standing, ...]:
        return self._game.standings()

    def settlement(self) -> Settlement | None:
        return self._game.settlement() if self.over else None

    def steps(self, first: int, last: int) -> Iterator[Step[View]]:
        """Those that can be read, from `first` to `last`."""
        return self._read(range(max(0, first), last + 1))

    @property
    def had_secrets(self) -> bool:
        """Known only once it is over."""
        return any(step.view.secrets for step in self.steps(0, min(self.last, _FIRST_LOOK)))

    @property
    def usual_goal(self) -> str:
        """The one that the coach has unless the player switches."""
        alone = len(self.setup.players) == 1
        return "" if alone else next(iter(kind_of(self.setup.rules).goals(self.setup.rules)), "")

    def judge(self, goal: str) -> Judge[Rules, View]:
        return kind_of(self.setup.rules).judge(self.setup, goal)

    def review(self, goal: str, progress: Progress, *, grading: bool = True) -> Review[View]:
        review = Review(self.judge(goal), self._all_steps(progress), grading=grading)
        review.chart_up_to(self.rounds_played)
        return review

    def marks(self, progress: Progress) -> dict[int, Marks]:
        return self.review(self.usual_goal, progress).marks

    def decision(self, number: int) -> tuple[Step[View], Action] | None:
        """That step as its actor saw it, and their answer; None if either is lost or hidden."""
        match list(self.steps(number, number + 1)):
            case [before, after] if after.answers(before) and after.seat and after.action:
                seen = before.seen_by(frozenset([after.seat]))
                return None if seen.view.is_blind else (seen, after.action)
        return None

    def csv(self, progress: Progress, separator: str = ",") -> bytes:
        from acey_qt.storage.export import csv_of

        words = kind_of(self.setup.rules).words(self.setup.names)
        with speaking(ENGLISH):
            return csv_of(words, self._all_steps(progress), separator)

    def _read(self, numbers: Iterable[int]) -> Iterator[Step[View]]:
        for step in readable_steps(self._recording, self._game, numbers):
            yield step.seen_by(self._seats)

    def _all_steps(self, progress: Progress) -> Iterator[Step[View]]:
        for step in self._read(sorted({*self._recording.steps, self.last})):
            progress(step.number / (self.last + 1))
            yield step
