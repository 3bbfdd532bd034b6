"""The fields that say who takes a seat."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit

from acey_qt.i18n.translation import YOU, tr
from acey_qt.model.characters import CHARACTERS, whoever_comes
from acey_qt.model.player import (
    LEVEL_TITLES,
    CharacterKey,
    Level,
    Player,
    free_name,
    is_given_name,
    name_key,
)
from acey_qt.storage.archive import Archive
from acey_qt.storage.errors import StorageError
from acey_qt.widgets.kit.fields import Dropdown
from acey_qt.widgets.style.appearance import Appearance

_LEVELS = tuple(LEVEL_TITLES)


class NameField(QLineEdit):
    """A line edit that completes the names of the people in past games."""

    def __init__(self, name: str, archive: Archive) -> None:
        super().__init__(name)
        self._archive = archive
        self.setMaxLength(100)  # A name that is too long must fit, to be refused with a reason.
        self.setCursorPosition(0)
        self.textEdited.connect(self._load_names, Qt.ConnectionType.SingleShotConnection)

    def _load_names(self) -> None:
        from PySide6.QtWidgets import QCompleter

        names: dict[str, str] = {}
        with suppress(StorageError):
            for summary in filter(None, (entry.summary for entry in self._archive.history())):
                for name, level in zip(summary.names, summary.levels, strict=True):
                    if not level and name != YOU:
                        names.setdefault(name_key(name), name)
        completer = QCompleter([*filter(is_given_name, names.values())], self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)


class LevelField(Dropdown):
    """A choice of who plays a seat: a person, a character or a plain level.

    Its arrow keys choose a level and take whoever comes. Opening it shows all the characters.
    A change also replaces the text in `name`, but an arrow key leaves a name that the user chose.

    Signals:
        changed(): The level or the character has changed.
    """

    changed = Signal()

    def __init__(
        self,
        appearance: Appearance,
        player: Player,
        name: NameField,
        others: Callable[[], Sequence[Player]],
    ) -> None:
        """`others` returns the players in all the other seats."""
        super().__init__(appearance, tr("Who plays"))
        self.addItems([tr(title) for title in LEVEL_TITLES.values()])
        self._name, self._others = name, others
        self._level, self._character = player.level, player.character
        self._show_choice()
        self.currentIndexChanged.connect(self._on_index_changed)

    @property
    def player(self) -> Player:
        return Player(self._name.text().strip(), self._level, character=self._character)

    def showPopup(self) -> None:
        from acey_qt.app.common.character_picker import CharacterPicker

        CharacterPicker(self, self.appearance, self.player, self._others, self._on_picked)

    def _on_picked(self, level: Level | None, character: CharacterKey | None) -> None:
        if character and character != self._character:
            self._name.clear()  # A character who is picked comes under their own name.
        self._choose(level, character)

    def _on_index_changed(self, index: int) -> None:
        if (level := _LEVELS[index]) != self._level:
            self._choose(level, whoever_comes(level, self._others()) if level else None)

    def _choose(self, level: Level | None, character: CharacterKey | None) -> None:
        before = self.player
        self._level, self._character = level, character
        self._show_choice()
        if before != self.player and not _has_given_name(before):
            taken = (other.name for other in self._others())
            if character:
                self._name.setText(CHARACTERS[character].name)
            elif before.character or before.is_person != (level is None):
                self._name.setText(free_name(level, taken, translated=True))
        self.changed.emit()

    def _show_choice(self) -> None:
        self.setCurrentIndex(_LEVELS.index(self._level))
        self.setToolTip(
            tr(CHARACTERS[self._character].description)
            if self._character
            else tr("Choose a character or a level")
        )


def _has_given_name(player: Player) -> bool:
    if player.character and player.name == CHARACTERS[player.character].name:
        return False
    return is_given_name(player.name, of_person=player.is_person)
