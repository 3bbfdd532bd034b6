"""The dropdown that offers items saved under a name, such as groups and house rules."""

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
    """A dropdown of saved items with a delete button. It is hidden while it is empty.

    Another window may change the items, so they are read again whenever the list opens, and when
    the user comes back to this window.

    Signals:
        named(str): The user has picked this name, or has left no item picked if it is empty.
    """

    named = Signal(str)

    def __init__(
        self,
        appearance: Appearance,
        settings: Settings,
        key: str,
        item_type: object,
        titles: tuple[str, str],
        use: Callable[[T], None],
        no_item: str = "",
    ) -> None:
        """Offer the items of the setting `key`, and give `use` each one that is picked.

        `titles` names the dropdown and the delete button. With `no_item`, the list begins with an
        entry of that text, which picks nothing.
        """
        super().__init__()
        self.appearance = appearance
        self._settings = settings
        self._key, self._item_type = key, cast("type[T]", item_type)
        self._is_current: Callable[[T], bool] = lambda _: False
        self._saved: dict[str, T] = {}
        self._names = _NameList(appearance, titles[0])
        self._names.setObjectName("filter")
        self._names.setPlaceholderText(titles[0])
        self._names.opening.connect(self._reload)
        self._use, self._no_item, self._name = use, no_item, ""
        self._names.activated.connect(self._on_activated)
        self._delete = Button("×", self._ask_to_delete, "sign")
        self._delete.setAccessibleName(titles[1])
        self.setLayout(row(self._names, self._delete, gap=4))
        application = cast(QGuiApplication, QGuiApplication.instance())
        application.focusWindowChanged.connect(self._reload)

    def keep(self, name: str, item: T) -> None:
        self._settings.put_item(self._key, name, item)

    def point_at(self, is_current: Callable[[T], bool]) -> str:
        """Select the first item for which `is_current` is true, and return its name or ""."""
        self._is_current = is_current
        self._saved = self._settings.get_items(self._key, self._item_type)
        return self._refresh_list()

    def point_at_name(self, name: str) -> str:
        """Select the item of that name, and return the name or "" if there is none."""
        self._name = name
        return self.point_at(lambda _: False)

    def _on_activated(self) -> None:
        name = self._names.currentData()
        self.named.emit(name)
        if name:
            self._use(self._saved[name])

    def _reload(self) -> None:
        if self.window().isVisible():  # A closed window has closed its store.
            saved = self._settings.get_items(self._key, self._item_type)
            if saved != self._saved:
                self._saved = saved
                self._refresh_list()

    def _refresh_list(self) -> str:
        name = next((name for name, item in self._saved.items() if self._is_current(item)), "")
        name = self._name if self._name in self._saved else name
        self._names.clear()
        if self._no_item:
            self._names.addItem(self._no_item, "")
        for each in sorted(self._saved):
            self._names.addItem(each, each)
        self._names.setCurrentIndex(self._names.findData(name))
        self._delete.setVisible(bool(name))
        self.setVisible(bool(self._saved))
        return name

    def _ask_to_delete(self) -> None:
        name = self._names.currentText()

        def delete() -> None:
            self._settings.remove_item(self._key, name)
            self.point_at_name("")
            self.named.emit("")

        text = tr("{name} will no longer be offered. Past games stay as they are.")
        text = text.format(name=bidi_isolated(quoted(name)))
        confirm(self, self.appearance, self._delete.accessibleName(), text, tr("Delete"), delete)
