"""Computer players. Each is given the rules and its own seat's view, and nothing else."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from acey_qt.games import definition_of
from acey_qt.i18n.translation import quoted, tr
from acey_qt.model.characters import style_of
from acey_qt.model.errors import IllegalActionError, SetupError, require_type
from acey_qt.model.game import AnyGame
from acey_qt.model.options import Rules
from acey_qt.model.player import LEVELS, Level
from acey_qt.model.steps import Action, View
from acey_qt.model.style import PLAIN, Style


def computer_player(
    rules: Rules, level: Level, seed: int | None = None
) -> Callable[[View], Action]:
    """Return a function from a seat's view to that level's action, for `play_one_round`.

    >>> from acey_qt import GameConsole, InBetweenRules
    >>> rules = InBetweenRules()
    >>> computer_player(rules, "steady")(GameConsole(rules, ["Ann"], deck="4h Qs").view())
    Bet(amount=12, call=None)
    """
    if level not in LEVELS:
        problem = tr("level must be one of {levels}, not {value}.")
        raise SetupError(problem.format(levels=", ".join(LEVELS), value=quoted(str(level))))
    require_type("seed", seed, int | None, tr("a whole number"))
    definition = definition_of(rules)
    rng = Random(seed)

    def choose(view: View) -> Action:
        require_type("view", view, definition.game.view_type, tr("a view of this game"))
        if view.over or view.hand_is_hidden:
            raise IllegalActionError(tr("view must be that of the seat whose action is awaited."))
        return definition.choose(rules, view, level, PLAIN, rng)

    return choose


class ComputerTurn(Struct, frozen=True):
    """All that a computer player's move depends on, so that another process can choose it."""

    rules: Rules
    view: View
    level: Level
    style: Style

    @classmethod
    def in_game(cls, game: AnyGame) -> "ComputerTurn | None":
        """Return the awaited computer player's turn, or None if no computer player is awaited."""
        seat = game.actor
        if seat is None or (level := game.player(seat).level) is None:
            return None
        return cls(
            game.rules, game.view().seen_by(frozenset([seat])), level, style_of(game.player(seat))
        )

    def action(self, rng: Random) -> Action:
        return definition_of(self.rules).choose(self.rules, self.view, self.level, self.style, rng)


def computer_rng(seed: int, step: int) -> Random:
    """Return a generator for computer players that is separate from the deck's.

    It depends only on the game number and the step, so a resumed game gets the same moves.
    """
    return Random(f"whim {seed}/{step}")
