"""How a game's table is printed in the terminal. Its typed moves come from its list of moves."""

from typing import Generic

from acey_qt.games.common.api.words import Names
from acey_qt.model.steps import ViewT


class TerminalFormat(Generic[ViewT]):
    # True for a game that has no move for picking a hand up. Among several people, the terminal
    # then asks before it prints one.
    asks_before_showing = False

    def table(self, view: ViewT, names: Names) -> list[str]:
        """Return the lines that show the table to people."""
        raise NotImplementedError

    def state(self, view: ViewT) -> dict[str, object]:
        """Return the game's own fields of `--json`."""
        raise NotImplementedError

    def seating(self, view: ViewT, names: Names) -> dict[str, object]:
        """Return the fields of `--json` that every game has."""
        return {"names": list(names.values()), "away": [False] * len(names), "rebuy": False}
