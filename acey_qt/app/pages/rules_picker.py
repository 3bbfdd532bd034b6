"""The choice of rules on the setup page: a preset, or house rules, which can be saved."""

from functools import partial
from types import GenericAlias
from typing import cast

from msgspec import structs
from PySide6.QtWidgets import QWidget

from acey_qt.app.pages.tiles import Tile
from acey_qt.language import isolated, quoted, tr
from acey_qt.model.game import game_for
from acey_qt.model.options import Rules
from acey_qt.storage.settings import Settings
from acey_qt.widgets.kit.basics import Button, label
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.kit.fields import Dropdown
from acey_qt.widgets.kit.layouts import STRETCH, column, row
from acey_qt.widgets.style.look import Look


class RulesPicker(QWidget):
    def __init__(self, look: Look, rules: Rules, settings: Settings) -> None:
        super().__init__()
        self.look = look
        self.rules, self._settings = rules, settings
        self._game = game_for(rules)
        self._key = f"house-rules/{self._game.key}"
        by_name = cast("type[dict[str, Rules]]", GenericAlias(dict, (str, type(rules))))
        self._saved = settings.get(self._key, by_name, {})
        self._own = rules

        self._presets = {
            preset.rules: Tile(self.look, tr(preset.title), tr(preset.summary))
            for preset in self._game.presets.values()
        }
        for preset_rules, tile in self._presets.items():
            tile.clicked.connect(partial(self._choose, preset_rules))
        self._own_tile = Tile(self.look, "", "")
        self._own_tile.clicked.connect(lambda: self._choose(self._own))
        self._names = Dropdown(self.look, tr("Saved house rules"))
        self._names.setPlaceholderText(tr("Saved rules"))
        self._names.setMinimumWidth(1)
        self._names.textActivated.connect(lambda name: self._choose(self._saved[name]))
        self._forget = Button("×", self._ask_to_forget, "sign")
        self._forget.setAccessibleName(tr("Delete these saved rules"))
        buttons = row(
            Button(tr("House rules…"), self._edit), (self._names, 9), self._forget, STRETCH, gap=6
        )
        title = label(tr("RULES"), "section")
        self.setLayout(column(title, *self._presets.values(), self._own_tile, buttons, STRETCH))
        self._own_tile.hide()
        self._choose(rules)

    def _choose(self, rules: Rules, _checked: bool = False) -> None:
        self.rules = rules
        name = next((name for name, saved in self._saved.items() if saved == rules), "")
        if rules not in self._presets:
            self._own = rules
            self._own_tile.set_words(name or tr("Your house rules"), self._describe(rules))
            self._own_tile.show()
        self._presets.get(rules, self._own_tile).setChecked(True)
        self._names.clear()
        self._names.addItems(sorted(self._saved))
        self._names.setCurrentIndex(self._names.findText(name))
        self._names.setVisible(bool(self._saved))
        self._forget.setVisible(bool(name))

    def _describe(self, rules: Rules) -> str:
        def changes(base: Rules) -> int:
            return sum(a != b for a, b in zip(*map(structs.astuple, (base, rules)), strict=True))

        nearest = min(self._presets, key=changes)
        count, preset = changes(nearest), self._presets[nearest].accessibleName()
        words = (
            tr("{preset}, with 1 change.") if count == 1 else tr("{preset}, with {count} changes.")
        )
        return words.format(preset=preset, count=count)

    def _edit(self) -> None:
        from acey_qt.app.pages.house_rules import HouseRulesDialog

        HouseRulesDialog(self, self.look, self.rules, self._adopt)

    def _adopt(self, rules: Rules, name: str) -> None:
        if name:
            self._saved[name] = rules
            self._settings.put(self._key, self._saved)
        self._choose(rules)

    def _ask_to_forget(self) -> None:
        name = self._names.currentText()

        def forget() -> None:
            del self._saved[name]
            self._settings.put(self._key, self._saved)
            self._choose(self.rules)

        text = tr("{name} will no longer be offered. Games played under them stay as they are.")
        confirm(
            self,
            self.look,
            tr("Delete these saved rules?"),
            text.format(name=isolated(quoted(name))),
            tr("Delete"),
            forget,
        )
