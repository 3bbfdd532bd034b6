"""A saved game, as its replay, review and export may see it."""

from collections.abc import Iterable, Iterator

from acey_qt.games import definition_of
from acey_qt.games.common.api.export import Exported
from acey_qt.games.common.api.figures import Sums
from acey_qt.games.common.review.grades import Grader, PlayerGrades
from acey_qt.games.common.review.own_review import OwnReview, own_review
from acey_qt.games.common.review.review import Review
from acey_qt.i18n.locale import ENGLISH, using_bought_chips, using_locale
from acey_qt.model.game import AnyGame
from acey_qt.model.options import Rules
from acey_qt.model.setup import setup_of
from acey_qt.model.standings import Settlement, Standing
from acey_qt.model.steps import ONLOOKER, Action, Step, View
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

    Steps are decoded only as they are asked for, so a long game opens as quickly as a short one.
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

    @property
    def had_secrets(self) -> bool:
        """Return whether the game had hidden cards. This is False until the game is over."""
        return any(step.view.secrets for step in self.steps(0, min(self.last, _CARDS_SEEN_BY_STEP)))

    @property
    def default_goal(self) -> str:
        """Return the goal that the coach advises for unless the player switches it."""
        if len(self.setup.players) == 1:
            return ""
        return next(iter(definition_of(self.setup.rules).goals(self.setup.rules)), "")

    def grader(self, goal: str) -> Grader[Rules, View]:
        return definition_of(self.setup.rules).grader(self.setup, goal)

    def review(self, goal: str, progress: ReportProgress, *, grading: bool = True) -> Review[View]:
        steps = self._all_steps(progress)
        return Review(self.grader(goal), steps, self.rounds_played, grading=grading)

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
        """Return that step as its actor saw it and their move, or None if either is unavailable."""
        match list(self.steps(number, number + 1)):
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

    def _read(self, numbers: Iterable[int]) -> Iterator[Step[View]]:
        for step in readable_steps(self._stored_game, self._game, numbers):
            yield step.seen_by(self._seats)

    def _all_steps(self, progress: ReportProgress) -> Iterator[Step[View]]:
        for step in self._read(sorted({*self._stored_game.steps, self.last})):
            progress(step.number / (self.last + 1))
            yield step
