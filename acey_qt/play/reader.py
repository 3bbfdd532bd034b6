"""A saved game, as its replay, review and export may see it."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy

from acey_qt.games import definition_of
from acey_qt.games.common.api.export import Exported
from acey_qt.games.common.api.figures import Sums
from acey_qt.games.common.review.grades import GradedMove, Grader, PlayerGrades
from acey_qt.games.common.review.own_review import OwnReview, own_review
from acey_qt.games.common.review.review import Review
from acey_qt.i18n.locale import ENGLISH, using_bought_chips, using_locale
from acey_qt.model.game import AnyGame
from acey_qt.model.options import Rules
from acey_qt.model.setup import setup_of
from acey_qt.model.standings import Settlement, Standing
from acey_qt.model.steps import ONLOOKER, Action, Seats, Step, View
from acey_qt.storage.stored_game import StoredGame
from acey_qt.worker.messages import ReportProgress

_CARDS_SEEN_BY_STEP = 5  # By this step, somebody has picked up their cards in every game.


def readable_steps(
    stored_game: StoredGame, game: AnyGame, numbers: Iterable[int]
) -> Iterator[Step[View]]:
    """Yield those of the steps that decode. A damaged last step is rebuilt from the snapshot."""
    for number in numbers:
        if step := stored_game.decoded_step(game, number):
            yield step
        elif number == stored_game.row.step:
            yield Step(number, None, None, (), game.view())


class GameReader:
    """Reads a saved game, and leaves out its hidden cards until the game is over.

    A finished game's steps have every card, so a page takes `finished_hands_of` the seats that it
    may show. Steps are decoded only as they are asked for, so a long game opens as quickly as a
    short one.
    """

    def __init__(self, stored_game: StoredGame) -> None:
        self._stored_game = stored_game.copy()
        self._game = stored_game.row.read_game()
        self.setup = setup_of(self._game)
        self.over = self._game.over
        self.gone = {player.number for player in self._game.players if not player.active}
        self.rounds_played = self._game.rounds_played
        self.id = stored_game.row.id
        self.last = stored_game.row.step  # This is the number of the last step.
        self._seats = frozenset(self.setup.names) if self.over else ONLOOKER

    def standings(self) -> tuple[Standing, ...]:
        return self._game.standings()

    def settlement(self) -> Settlement | None:
        return self._game.settlement() if self.over else None

    def steps(self, first: int, last: int) -> Iterator[Step[View]]:
        """Yield the readable steps from `first` to `last`, both included."""
        return self._read(range(max(0, first), last + 1))

    def steps_back(self, last: int, first: int) -> Iterator[Step[View]]:
        """Yield the readable steps from `last` back to `first`, both included."""
        return self._read(range(last, first - 1, -1))

    def rounds(self) -> list[tuple[int, int, int]]:
        """Return each round's number, its first step, and the first step of the next round.

        The last round ends with the last step.
        """
        firsts: dict[int, int] = {}
        current = self._game.view().round
        for number in sorted(self._numbers(), reverse=True):
            # A move that began a round and was taken back counts with the round before.
            current = min(current, self._stored_game.round_of(number) or current)
            firsts[current] = number
        starts = sorted(firsts.items())
        ends = [*(first for _, first in starts[1:]), self.last]
        return [(*start, end) for start, end in zip(starts, ends, strict=False)]

    def part(self, first: int, last: int) -> "GameReader":
        """Return a reader of only these steps, which is quick to send to a worker."""
        part, steps = copy(self), self._stored_game.steps
        kept = {number: steps[number] for number in range(first, last + 1) if number in steps}
        part._stored_game, part.last = StoredGame(self._stored_game.row, kept), last
        return part

    def finished_hands_of(self, seats: Seats) -> "GameReader":
        """Return a reader that has the hidden cards of just these seats, and no hand in play."""
        reader = copy(self)
        reader._seats, reader.last = seats, self._last_finished_step()
        return reader

    @property
    def has_secrets(self) -> bool:
        """Return whether the game has cards that not every player sees."""
        stored = sorted(self._numbers())[: _CARDS_SEEN_BY_STEP + 1]
        steps = readable_steps(self._stored_game, self._game, stored)
        return bool(self._game.view().secrets) or any(step.view.secrets for step in steps)

    @property
    def default_goal(self) -> str:
        """Return the goal that the coach advises for unless the player switches it."""
        if len(self.setup.players) == 1:
            return ""
        return next(iter(definition_of(self.setup.rules).goals(self.setup.rules)), "")

    def grader(self, goal: str) -> Grader[Rules, View]:
        return definition_of(self.setup.rules).grader(self.setup, goal)

    def review(
        self,
        goal: str,
        progress: ReportProgress,
        *,
        grading: bool = True,
        only_for: int | None = None,
        known: Mapping[int, GradedMove[View]] | None = None,
    ) -> Review[View]:
        grader, steps = self.grader(goal), self._all_steps(progress)
        return Review(
            grader, steps, self.rounds_played, grading=grading, only_for=only_for, known=known
        )

    def own_review(self, seat: int, progress: ReportProgress) -> OwnReview[View]:
        """Grade one seat's moves. The result has no card that the seat did not see."""
        numbers = sorted({*self._stored_game.steps, self.last})
        steps = readable_steps(self._stored_game, self._game, numbers)
        return own_review(self.grader(self.default_goal), steps, seat)

    def player_grades(self, progress: ReportProgress) -> dict[int, PlayerGrades]:
        return self.review(self.default_goal, progress).player_grades

    def figure_sums(self, progress: ReportProgress) -> dict[int, Sums]:
        """Return each seat's sums for the game's own figures, which it must have."""
        figures = definition_of(self.setup.rules).figures()
        assert figures and self.over
        return figures.count(self._all_steps(progress))

    def decision(self, number: int) -> tuple[Step[View], Action] | None:
        """Return that step as its actor saw it and their move, or None if either is unavailable.

        A decision of a hand that is still in play is unavailable.
        """
        match list(self.finished_hands_of(frozenset(self.setup.names)).steps(number, number + 1)):
            case [before, after] if after.answers(before) and after.seat and after.action:
                seen = before.seen_by(frozenset([after.seat]))
                return None if seen.view.hand_is_hidden else (seen, after.action)
        return None

    def csv(self, progress: ReportProgress, separator: str = ",") -> bytes:
        from acey_qt.storage.export import csv_of

        words = definition_of(self.setup.rules).words(self.setup.names)
        with using_locale(ENGLISH), using_bought_chips(self.setup.rules.has_buy_in):
            return csv_of(words, self._all_steps(progress), separator)

    def export(self, progress: ReportProgress, *, with_secrets: bool = False) -> Exported:
        """Return the game in its own file format, which it must have. It must be finished."""
        export = definition_of(self.setup.rules).export()
        assert export and self.over
        return export.write(self.setup, self._all_steps(progress), with_secrets=with_secrets)

    def _numbers(self) -> set[int]:
        numbers = {*self._stored_game.steps, self._stored_game.row.step}
        return {number for number in numbers if number <= self.last}

    def _last_finished_step(self) -> int:
        """Return the last step before the hand in play, or -1 if that is the first hand."""
        view = self._game.view()
        if self.over or view.has_result or definition_of(self.setup.rules).storyteller().by_turns:
            return self.last
        latest_first = sorted(self._numbers(), reverse=True)
        round_of = self._stored_game.round_of
        return next((n for n in latest_first if (round_of(n) or view.round) < view.round), -1)

    def _read(self, numbers: Iterable[int]) -> Iterator[Step[View]]:
        within = (number for number in numbers if number <= self.last)
        for step in readable_steps(self._stored_game, self._game, within):
            yield step.seen_by(self._seats)

    def _all_steps(self, progress: ReportProgress) -> Iterator[Step[View]]:
        for step in self._read(sorted(self._numbers())):
            progress(step.number / (self.last + 1))
            yield step
