"""The fields that say who takes a seat."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from acey_qt.i18n.translation import YOU, tr
from acey_qt.model.player import LEVEL_TITLES, Level, free_name, is_given_name, name_key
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
    """A choice between a person, whose level is None, and the computer players' skill levels.

    A change between person and computer also replaces the text in `name`, unless the user chose
    that text. The new name is none of those that `taken` returns.
    """

    def __init__(
        self,
        appearance: Appearance,
        level: Level | None,
        name: NameField,
        taken: Callable[[], Iterable[str]],
    ) -> None:
        super().__init__(appearance, tr("Who plays"))
        self.addItems([tr(title) for title in LEVEL_TITLES.values()])
        self.setToolTip(
            tr("Casual plays by feel, Steady plays by the book, and Expert is the hardest to beat.")
        )
        self.setCurrentIndex(_LEVELS.index(level))
        self._name = name
        self._taken = taken
        self._was_person = level is None
        self.currentIndexChanged.connect(self._rename)

    @property
    def level(self) -> Level | None:
        return _LEVELS[self.currentIndex()]

    def _rename(self) -> None:
        was_person, self._was_person = self._was_person, self.level is None
        user_chose_name = is_given_name(self._name.text(), of_person=was_person)
        if was_person != self._was_person and not user_chose_name:
            self._name.setText(free_name(self.level, self._taken(), translated=True))
