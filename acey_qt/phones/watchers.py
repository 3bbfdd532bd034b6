"""The people who are present but have no seat in the game, and who may watch it on a phone."""

from collections.abc import Sequence
from typing import Protocol

from acey_qt.model.player import Player


class WatcherList(Protocol):
    """Tells the phones who is present besides the players."""

    def watchers(self) -> Sequence[Player]:
        """Return the people without a seat. Any who do have one are ignored."""

    def note_for(self, name: str) -> str:
        """Return a sentence for that watcher in the current language, or an empty text."""

    def add_watcher(self, name: str) -> None:
        """Take in a new person whom the host has admitted, and whom the game cannot seat."""

    def newcomer(self, name: str) -> Player:
        """Return the player, with their colour, for a new person or a watcher who takes a seat."""
