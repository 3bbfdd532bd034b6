"""The Preferences dialog."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from acey_qt.app.common.language import missing_font
from acey_qt.i18n.amounts import SIGNS, percent
from acey_qt.i18n.catalogues import LANGUAGES
from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.buttons import Button, Segments
from acey_qt.widgets.kit.dialogs import Dialog
from acey_qt.widgets.kit.fields import Dropdown, Slider, Switch
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, LayoutItem, column, row
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.sound import SoundPlayer

T = TypeVar("T")


class PreferencesDialog(Dialog):
    """A form that calls `change(key, value)` at once for each choice."""

    WIDTH = 580

    def __init__(
        self,
        parent: QWidget,
        appearance: Appearance,
        sound_player: SoundPlayer,
        change: Callable[[str, object], None],
    ) -> None:
        super().__init__(parent, appearance, tr("Preferences"))
        self._sound_player = sound_player
        self._change = change
        self._dropdowns: dict[str, Dropdown] = {}
        speeds = {
            "slow": tr("Slow"),
            "normal": tr("Normal"),
            "fast": tr("Fast"),
            "instant": tr("No animation"),
        }
        schemes = {"system": tr("System"), "light": tr("Light"), "dark": tr("Dark")}
        volume = Slider(self.appearance, tr("Volume"))
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        volume.setValue(self.appearance.preferences.volume)
        volume.setTracking(False)
        volume.valueChanged.connect(self._set_volume)
        languages = {"": tr("System")} | {
            code: f"{english_name} (no font)" if (english_name := missing_font(code)) else name
            for code, name in LANGUAGES.items()
        }
        form = column(
            self._dropdown("language", tr("Language"), languages),
            self._dropdown(
                "money_sign", tr("Money"), {sign: sign for sign in SIGNS} | {"": tr("Plain chips")}
            ),
            self._segments("speed", tr("Speed"), speeds),
            self._segments("scheme", tr("Colours"), schemes),
            self._segments(
                "text_size", tr("Text size"), {n: percent(n / 100) for n in range(100, 201, 25)}
            ),
            self._segments("felt", tr("Felt"), {k: tr(c.title) for k, c in theme.FELTS.items()}),
            self._segments(
                "back", tr("Card back"), {k: tr(c.title) for k, c in theme.BACKS.items()}
            ),
            self._switch("four_colours", tr("Four-colour deck")),
            self._switch("coach", tr("Show the coach")),
            self._switch("sound", tr("Sound")),
            row((label(tr("Volume")), 1), (volume, 1)),
        )
        self.present(form, buttons=[Button(tr("Close"), self.accept, "default")])

    def _segments(self, key: str, title: str, options: Mapping[T, str]) -> LayoutItem:
        """Return a row of buttons, one for each value that the preference `key` can have."""
        values = {str(value): value for value in options}
        segments = Segments({text: options[value] for text, value in values.items()}, title)
        segments.set_value(str(getattr(self.appearance.preferences, key)))
        segments.picked.connect(lambda text: self._pick(key, values[text]))
        return row(label(title), STRETCH, segments)

    def _dropdown(self, key: str, title: str, options: Mapping[str, str]) -> LayoutItem:
        """Return the row for a choice that changes all text, and so reopens this dialog."""
        box = self._dropdowns[key] = Dropdown(self.appearance, title)
        for value, text in options.items():
            box.addItem(text, value)
        box.setCurrentIndex(max(0, box.findData(getattr(self.appearance.preferences, key))))

        def choose() -> None:
            self.accept()
            self._change(key, box.currentData())
            reopened = PreferencesDialog(
                self.parentWidget() or self, self.appearance, self._sound_player, self._change
            )
            reopened._dropdowns[key].setFocus()

        # The connection is queued so that the list has closed before the dialog does.
        box.activated.connect(choose, Qt.ConnectionType.QueuedConnection)
        return row(label(title), STRETCH, box)

    def _pick(self, key: str, value: object) -> None:
        self._change(key, value)
        self.fit()

    def _switch(self, key: str, title: str) -> LayoutItem:
        switch = Switch(self.appearance, title, getattr(self.appearance.preferences, key))
        switch.toggled.connect(lambda on: self._change(key, on))
        return switch

    def _set_volume(self, volume: int) -> None:
        self._change("volume", volume)
        self._sound_player.play("chips")
