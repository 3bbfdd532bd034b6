"""The preferences form. Each change applies at once."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from acey_qt.language import tr
from acey_qt.widgets.kit.basics import Button, Segments, label
from acey_qt.widgets.kit.dialogs import Dialog
from acey_qt.widgets.kit.fields import Slider, Switch
from acey_qt.widgets.kit.layouts import STRETCH, Item, column, row
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.look import Look
from acey_qt.widgets.table.sound import Speaker


class PreferencesDialog(Dialog):
    WIDTH = 500

    def __init__(
        self, parent: QWidget, look: Look, speaker: Speaker, change: Callable[[str, object], None]
    ) -> None:
        super().__init__(parent, look, tr("Preferences"))
        self._speaker, self._change = speaker, change
        speeds = {
            "slow": tr("Slow"),
            "normal": tr("Normal"),
            "fast": tr("Fast"),
            "instant": tr("No animation"),
        }
        schemes = {"system": tr("System"), "light": tr("Light"), "dark": tr("Dark")}
        volume = Slider(self.look, tr("Volume"))
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        volume.setValue(self.look.preferences.volume)
        volume.setTracking(False)
        volume.valueChanged.connect(self._set_volume)
        form = column(
            self._choice("speed", tr("Speed"), speeds),
            self._choice("scheme", tr("Colours"), schemes),
            self._choice("felt", tr("Felt"), {k: tr(c.title) for k, c in theme.FELTS.items()}),
            self._choice("back", tr("Card back"), {k: tr(c.title) for k, c in theme.BACKS.items()}),
            self._switch("four_colours", tr("Four-colour deck")),
            self._switch("coach", tr("Show the coach")),
            self._switch("sound", tr("Sound")),
            row((label(tr("Volume")), 1), (volume, 1)),
        )
        self.present(form, buttons=[Button(tr("Close"), self.accept, "default")])

    def _choice(self, key: str, title: str, options: Mapping[str, str]) -> Item:
        segments = Segments(options, title)
        segments.set_value(getattr(self.look.preferences, key))
        segments.picked.connect(partial(self._change, key))
        return row(label(title), STRETCH, segments)

    def _switch(self, key: str, title: str) -> Item:
        switch = Switch(self.look, title, getattr(self.look.preferences, key))
        switch.toggled.connect(lambda on: self._change(key, on))
        return switch

    def _set_volume(self, volume: int) -> None:
        self._change("volume", volume)
        self._speaker.play("chips")
