"""Things saved under a name, and the list that offers them."""

from collections.abc import Callable
from types import GenericAlias
from typing import Generic, TypeVar, cast

from PySide6.QtWidgets import QWidget

from acey_qt.language import isolated, quoted, tr
from acey_qt.storage.settings import Settings
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.kit.fields import Dropdown
from acey_qt.widgets.kit.layouts import row
from acey_qt.widgets.style.look import Look

T = TypeVar("T")


class Shelf(QWidget, Generic[T]):
    """It is hidden while it is empty."""

    def __init__(
        self, look: Look, settings: Settings, titles: tuple[str, str], use: Callable[[T], None]
    ) -> None:
        """`titles` name the list, and the button that deletes from it."""
        super().__init__()
        self.look, self._settings, self._key = look, settings, ""
        self.saved: dict[str, T] = {}
        self._names = Dropdown(look, titles[0])
        self._names.setObjectName("filter")
        self._names.setPlaceholderText(titles[0])
        self._names.textActivated.connect(lambda name: use(self.saved[name]))
        self._forget = Button("×", self._ask_to_forget, "sign")
        self._forget.setAccessibleName(titles[1])
        self.setLayout(row(self._names, self._forget, gap=4))

    def open(self, key: str, kind: object) -> None:
        by_name = cast("type[dict[str, T]]", GenericAlias(dict, (str, kind)))
        self._key, self.saved = key, self._settings.get(key, by_name, {})

    def keep(self, name: str, thing: T) -> None:
        self.saved[name] = thing
        self._settings.put(self._key, self.saved)

    def point_at(self, is_current: Callable[[T], bool]) -> str:
        """Returns its name, if one is."""
        name = next((name for name, thing in self.saved.items() if is_current(thing)), "")
        self._names.clear()
        self._names.addItems(sorted(self.saved))
        self._names.setCurrentIndex(self._names.findText(name))
        self._forget.setVisible(bool(name))
        self.setVisible(bool(self.saved))
        return name

    def _ask_to_forget(self) -> None:
        name = self._names.currentText()

        def forget() -> None:
            del self.saved[name]
            self._settings.put(self._key, self.saved)
            self.point_at(lambda _: False)

        text = tr("{name} will no longer be offered. Past games stay as they are.")
        text = text.format(name=isolated(quoted(name)))
        confirm(self, self.look, self._forget.accessibleName(), text, tr("Delete"), forget)
