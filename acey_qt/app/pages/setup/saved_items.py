"""Things saved under a name, and the list that offers them."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from acey_qt.i18n.translation import bidi_isolated, quoted, tr
from acey_qt.storage.settings import Settings
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.kit.fields import Dropdown
from acey_qt.widgets.kit.layouts import row
from acey_qt.widgets.style.appearance import Appearance

T = TypeVar("T")


class _NameList(Dropdown):
    opening = Signal()

    def showPopup(self) -> None:
        self.opening.emit()
        super().showPopup()


class SavedItemsPicker(QWidget, Generic[T]):
    """It is hidden while it is empty.

    Another window may change the collection, so it is read again whenever it is listed, and when
    the user comes back to this window.
    """

    def __init__(
        self,
        appearance: Appearance,
        settings: Settings,
        titles: tuple[str, str],
        use: Callable[[T], None],
    ) -> None:
        """`titles` name the list, and the button that deletes from it."""
        super().__init__()
        self.appearance, self._settings, self._key = appearance, settings, ""
        self._saved: dict[str, T] = {}
        self._names = _NameList(appearance, titles[0])
        self._names.setObjectName("filter")
        self._names.setPlaceholderText(titles[0])
        self._names.opening.connect(self._reload)
        self._names.textActivated.connect(lambda name: use(self._saved[name]))
        self._forget = Button("×", self._ask_to_forget, "sign")
        self._forget.setAccessibleName(titles[1])
        self.setLayout(row(self._names, self._forget, gap=4))

    def open(self, key: str, kind: object) -> None:
        self._key, self._kind = key, cast("type[T]", kind)
        self._is_current: Callable[[T], bool] = lambda _: False
        application = cast(QGuiApplication, QGuiApplication.instance())
        application.focusWindowChanged.connect(self._reload)

    def keep(self, name: str, thing: T) -> None:
        self._settings.put_item(self._key, name, thing)

    def point_at(self, is_current: Callable[[T], bool]) -> str:
        """Select the first thing that is current, and return its name, if there is one."""
        self._is_current = is_current
        self._saved = self._settings.get_items(self._key, self._kind)
        return self._list()

    def _reload(self) -> None:
        if self.window().isVisible():  # A closed window has closed its store.
            saved = self._settings.get_items(self._key, self._kind)
            if saved != self._saved:
                self._saved = saved
                self._list()

    def _list(self) -> str:
        name = next((name for name, thing in self._saved.items() if self._is_current(thing)), "")
        self._names.clear()
        self._names.addItems(sorted(self._saved))
        self._names.setCurrentIndex(self._names.findText(name))
        self._forget.setVisible(bool(name))
        self.setVisible(bool(self._saved))
        return name

    def _ask_to_forget(self) -> None:
        name = self._names.currentText()

        def forget() -> None:
            self._settings.remove_item(self._key, name)
            self.point_at(lambda _: False)

        text = tr("{name} will no longer be offered. Past games stay as they are.")
        text = text.format(name=bidi_isolated(quoted(name)))
        confirm(self, self.appearance, self._forget.accessibleName(), text, tr("Delete"), forget)
