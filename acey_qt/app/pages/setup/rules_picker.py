"""The first page's choice of rules and of length."""

from functools import partial

from msgspec import structs
from PySide6.QtCore import Signal

from acey_qt.app.pages.setup.saved_items import SavedItemsPicker
from acey_qt.app.pages.setup.tiles import LengthTile, PresetTile
from acey_qt.games import definition_of
from acey_qt.games.common.api.help import preset_of, rules_title
from acey_qt.i18n.translation import bidi_isolated, counted, tr, trn
from acey_qt.model.options import Preset, Rules
from acey_qt.storage.settings import Settings
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, frame, row
from acey_qt.widgets.style.appearance import Appearance


class RulesPicker(Panel):
    """For one game.

    Signals:
        changed(): `rules` has.
    """

    changed = Signal()

    def __init__(self, appearance: Appearance, rules: Rules, settings: Settings) -> None:
        self.appearance, self.rules, self._seats = appearance, rules, 2
        self._definition, game = definition_of(rules), definition_of(rules).game
        self._lengths = game.lengths
        self._presets = {
            preset: PresetTile(
                appearance, tr(preset.title), partial(self._choose_preset, preset), index
            )
            for index, preset in enumerate(game.presets.values())
        }
        titles = (tr("Short"), tr("Medium"), tr("Long"), tr("Open"))
        self._tiles = {
            length: LengthTile(appearance, title, partial(self._choose_length, length), share)
            for length, title, share in zip(
                (*game.lengths.values, 0), titles, (0.17, 0.33, 0.67, 0), strict=True
            )
        }
        names = tr("Saved house rules"), tr("Delete these saved rules")
        self._saved_rules = SavedItemsPicker[Rules](appearance, settings, names, self.choose)
        self._saved_rules.open(f"house-rules/{game.key}", type(rules))
        self._summary, self._terms = label(wrap=True, name="summary"), label(kind="note", wrap=True)
        super().__init__(
            tr("Rules"),
            row(*self._presets.values(), gap=6),
            self._summary,
            self._terms,
            STRETCH,
            frame("rule"),
            label(tr("LENGTH"), "section"),
            (row(*self._tiles.values(), gap=6), 3),
            beside=row(self._saved_rules, Button(tr("House rules…"), self._edit, "small"), gap=6),
        )
        self.name = ""  # of the rules, once they are chosen
        self.choose(rules)

    def describe(self) -> list[str]:
        """The rules, the length and the time."""
        if not (length := self._lengths.of(self.rules)):
            return [self.name, tr("No set length")]
        about = tr("About {time}").format(time=self._time(length))
        return [self.name, counted(*self._lengths.words, length), about]

    def set_seats(self, count: int) -> None:
        self._seats = count
        for length, tile in self._tiles.items():
            tile.brief = self._time(length) if length else tr("no end")
            about = tr("about {time}").format(time=tile.brief)
            tile.setAccessibleDescription(about if length else tr("no set end"))
            tile.update()

    def choose(self, rules: Rules) -> None:
        self.rules, preset = rules, preset_of(rules)
        endless = self._lengths.applied(rules, 0)
        saved = self._saved_rules.point_at(
            lambda each: each == rules or (not preset and self._lengths.applied(each, 0) == endless)
        )
        self.name = bidi_isolated(saved) or rules_title(rules)
        for own, tile in self._presets.items():
            tile.setChecked(own == preset)
        for length, each in self._tiles.items():
            each.setChecked(length == self._lengths.of(rules))
        self._summary.setText(tr(preset.summary) if preset else self._compare(endless))
        self._terms.setText("  ·  ".join(self._definition.terms(rules)))
        self.set_seats(self._seats)
        self.changed.emit()

    def _choose_preset(self, preset: Preset) -> None:
        """Classic is for any length, and keeps the one that is chosen."""
        self.rules, length = preset.rules, self._lengths.of(self.rules)
        classic = preset == next(iter(self._presets))
        self._choose_length(length if classic else self._lengths.of(preset.rules))

    def _choose_length(self, length: int) -> None:
        preset = preset_of(self.rules)
        as_it_comes = preset and not (length or self._lengths.of(preset.rules))
        self.choose(
            preset.rules if preset and as_it_comes else self._lengths.applied(self.rules, length)
        )

    def _time(self, length: int) -> str:
        minutes = max(1, round(length * self._definition.seconds(self.rules, self._seats) / 60))
        if minutes >= 120:
            return tr("{hours:,} h").format(hours=round(minutes / 60))
        return tr("{minutes} min").format(
            minutes=minutes if minutes < 10 else round(minutes / 5) * 5
        )

    def _compare(self, endless: Rules) -> str:
        def changes(preset: Preset) -> int:
            both = map(structs.astuple, (self._lengths.applied(preset.rules, 0), endless))
            return sum(one != other for one, other in zip(*both, strict=True))

        count = changes(nearest := min(self._presets, key=changes))
        words = trn("{preset}, with {count} change.", "{preset}, with {count} changes.", count)
        return words.format(preset=tr(nearest.title), count=count)

    def _edit(self) -> None:
        from acey_qt.app.pages.setup.house_rules import HouseRulesDialog

        HouseRulesDialog(self, self.appearance, self.rules, self._adopt)

    def _adopt(self, rules: Rules, name: str) -> None:
        if name:
            self._saved_rules.keep(name, rules)
        self.choose(rules)
