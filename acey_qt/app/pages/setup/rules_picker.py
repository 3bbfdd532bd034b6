"""The first page's panel for choosing a game's rules and length."""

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
    """Offers one game's presets, lengths and saved house rules.

    A preset is a built-in set of rules, and house rules are a set that the user has edited. A
    length counts the game's own unit, such as hands, and 0 means that the game has no set end.

    Signals:
        changed(): `rules` has changed.
    """

    changed = Signal()

    def __init__(self, appearance: Appearance, rules: Rules, settings: Settings) -> None:
        self.appearance = appearance
        self.rules = rules
        self._seat_count = 2
        self._definition = definition_of(rules)
        game = self._definition.game
        self._lengths = game.lengths
        self._preset_tiles = {
            preset: PresetTile(
                appearance, tr(preset.title), partial(self._choose_preset, preset), index
            )
            for index, preset in enumerate(game.presets.values())
        }
        titles = (tr("Short"), tr("Medium"), tr("Long"), tr("Open"))
        # Each tile shows a clock face, of which the fraction `clock_fill` is filled.
        self._length_tiles = {
            length: LengthTile(appearance, title, partial(self._choose_length, length), clock_fill)
            for length, title, clock_fill in zip(
                (*game.lengths.values, 0), titles, (0.17, 0.33, 0.67, 0), strict=True
            )
        }
        captions = tr("Saved house rules"), tr("Delete these saved rules")
        self._saved_rules = SavedItemsPicker[Rules](appearance, settings, captions, self.choose)
        self._saved_rules.open(f"house-rules/{game.key}", type(rules))
        self._summary = label(wrap=True, name="summary")
        self._main_points = label(kind="note", wrap=True)
        super().__init__(
            tr("Rules"),
            row(*self._preset_tiles.values(), gap=6),
            self._summary,
            self._main_points,
            STRETCH,
            frame("rule"),
            label(tr("LENGTH"), "section"),
            (row(*self._length_tiles.values(), gap=6), 3),
            beside=row(self._saved_rules, Button(tr("House rules…"), self._edit, "small"), gap=6),
        )
        self.name = ""  # This is the name of the chosen rules.
        self.choose(rules)

    def describe(self) -> list[str]:
        """Return phrases for the rules' name, the game's length and the time it will take."""
        if not (length := self._lengths.of(self.rules)):
            return [self.name, tr("No set length")]
        about = tr("About {time}").format(time=self._duration(length))
        return [self.name, counted(*self._lengths.words, length), about]

    def set_seats(self, count: int) -> None:
        """Update each length's estimated playing time for this number of players."""
        self._seat_count = count
        for length, tile in self._length_tiles.items():
            tile.brief = self._duration(length) if length else tr("no end")
            about = tr("about {time}").format(time=tile.brief)
            tile.setAccessibleDescription(about if length else tr("no set end"))
            tile.update()

    def choose(self, rules: Rules) -> None:
        self.rules = rules
        preset = preset_of(rules)
        without_length = self._lengths.applied(rules, 0)
        # Saved rules also match at another length, unless the chosen rules are a preset.
        saved = self._saved_rules.point_at(
            lambda each: (
                each == rules or (not preset and self._lengths.applied(each, 0) == without_length)
            )
        )
        self.name = bidi_isolated(saved) or rules_title(rules)
        for tile_preset, tile in self._preset_tiles.items():
            tile.setChecked(tile_preset == preset)
        for length, each in self._length_tiles.items():
            each.setChecked(length == self._lengths.of(rules))
        self._summary.setText(
            tr(preset.summary) if preset else self._difference_from_preset(without_length)
        )
        self._main_points.setText("  ·  ".join(self._definition.terms(rules)))
        self.set_seats(self._seat_count)
        self.changed.emit()

    def _choose_preset(self, preset: Preset) -> None:
        """Choose a preset. Classic keeps the chosen length, and the others bring their own."""
        length = self._lengths.of(self.rules)
        self.rules = preset.rules
        classic = preset == next(iter(self._preset_tiles))
        self._choose_length(length if classic else self._lengths.of(preset.rules))

    def _choose_length(self, length: int) -> None:
        preset = preset_of(self.rules)
        if preset and not length and not self._lengths.of(preset.rules):
            self.choose(preset.rules)
        else:
            self.choose(self._lengths.applied(self.rules, length))

    def _duration(self, length: int) -> str:
        """Return the estimated playing time as text, rounded more coarsely the longer it is."""
        minutes = max(
            1, round(length * self._definition.seconds(self.rules, self._seat_count) / 60)
        )
        if minutes >= 120:
            return tr("{hours:,} h").format(hours=round(minutes / 60))
        return tr("{minutes} min").format(
            minutes=minutes if minutes < 10 else round(minutes / 5) * 5
        )

    def _difference_from_preset(self, without_length: Rules) -> str:
        """Return a sentence that names the most similar preset and counts the differences."""

        def changes(preset: Preset) -> int:
            both = map(structs.astuple, (self._lengths.applied(preset.rules, 0), without_length))
            return sum(one != other for one, other in zip(*both, strict=True))

        nearest = min(self._preset_tiles, key=changes)
        count = changes(nearest)
        template = trn("{preset}, with {count} change.", "{preset}, with {count} changes.", count)
        return template.format(preset=tr(nearest.title), count=count)

    def _edit(self) -> None:
        from acey_qt.app.pages.setup.house_rules import HouseRulesDialog

        HouseRulesDialog(self, self.appearance, self.rules, self._use_house_rules)

    def _use_house_rules(self, rules: Rules, name: str) -> None:
        if name:
            self._saved_rules.keep(name, rules)
        self.choose(rules)
