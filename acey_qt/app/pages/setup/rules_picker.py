"""The first page's panel for choosing a game's rules and length."""

from contextlib import suppress
from functools import partial

from msgspec import structs
from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent

from acey_qt.app.pages.setup.choices import ChosenRules
from acey_qt.app.pages.setup.money import MoneyFields
from acey_qt.app.pages.setup.saved_items import SavedItemsPicker
from acey_qt.app.pages.setup.tiles import LengthTile, PresetTile
from acey_qt.games import definition_of
from acey_qt.games.common.api.help import preset_of, rules_title
from acey_qt.i18n.amounts import price
from acey_qt.i18n.translation import bidi_isolated, counted, tr, trn
from acey_qt.model.errors import SetupError
from acey_qt.model.options import Preset, Rules
from acey_qt.storage.settings import Settings
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, frame, row
from acey_qt.widgets.style.appearance import Appearance

_HEIGHT_FOR_EVERYTHING = 740


class RulesPicker(Panel):
    """Offers one game's presets, lengths and saved house rules.

    A preset is a built-in set of rules, and house rules are a set that the user has edited. A
    length counts the game's own unit, such as hands, and 0 means that the game has no set end.

    Signals:
        changed(): `rules` or `problem` has changed.
        buy_in_set(int): The user has set a buy-in, which other games should take over.
    """

    changed = Signal()
    buy_in_set = Signal(int)

    def __init__(self, appearance: Appearance, chosen: ChosenRules, settings: Settings) -> None:
        self.appearance = appearance
        self.chosen = chosen
        self.rules = rules = chosen.base
        self.problem = ""
        self.carried_buy_in = 0  # This replaces the buy-in of any rules that are chosen.
        self._has_company = False
        self._money = MoneyFields(appearance)
        self._money.edited.connect(self._on_money_edited)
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
        self._saved_rules = SavedItemsPicker[Rules](
            appearance,
            settings,
            f"house-rules/{game.key}",
            type(rules),
            captions,
            self._choose_saved,
        )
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
            self._money,
            beside=row(self._saved_rules, Button(tr("House rules…"), self._edit, "small"), gap=6),
        )
        self.name = ""  # This is the name of the chosen rules.
        self._update()

    @property
    def rules_to_keep(self) -> Rules:
        """The rules for the next run, without the buy-in unless it buys other chips than theirs."""
        return self.rules if self.chosen.chips or self.chosen.dollars == 0 else self.chosen.base

    def describe(self) -> list[str]:
        """Return phrases for the rules' name, the game's length and the time it will take."""
        named = [self.name]
        if dollars := self._definition.buy_in(self.rules):
            named.append(tr("Buy-in {price}").format(price=price(100 * dollars)))
        if not (length := self._lengths.of(self.rules)):
            return [*named, tr("No set length")]
        about = tr("About {time}").format(time=self._duration(length))
        return [*named, counted(*self._lengths.words, length), about]

    def set_table(self, seats: int, *, has_company: bool) -> None:
        """Follow the number of players. Money is offered only where there are several people."""
        if (seats, has_company) != (self._seat_count, self._has_company):
            self._seat_count, self._has_company = seats, has_company
            self._update()

    def choose(self, chosen: ChosenRules) -> None:
        self.chosen = chosen
        self._money.forget_typing()
        self._update()
        self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_summary()

    def _fit_summary(self) -> None:
        """Leave the summary out where a low window needs its space for the buy-in."""
        is_low = self.window().height() < self.appearance.px(_HEIGHT_FOR_EVERYTHING)
        self._summary.setVisible(not is_low or self._money.isHidden())

    def _update(self) -> None:
        base, dollars, chips = structs.astuple(self.chosen)
        own = self._definition.buy_in(base)
        self.rules, self.problem = base, ""
        offers_money = self._has_company and own is not None
        if offers_money and (dollars, chips) != (None, None):
            dollars = own or 0 if dollars is None else dollars
            try:
                self.rules = self._definition.with_buy_in(base, dollars, chips if dollars else None)
            except SetupError as error:
                self.problem = str(error)
        self._money.setVisible(offers_money)
        self._fit_summary()
        if offers_money:
            if not self.problem:
                self._money.present(self.rules, self._seat_count)
            else:
                self._money.present_refused(dollars, chips or self._definition.chips(base))
            self.problem = self._money.problem or self.problem
        self._show_rules()
        for length, tile in self._length_tiles.items():
            tile.brief = self._duration(length) if length else tr("no end")
            about = tr("about {time}").format(time=tile.brief)
            tile.setAccessibleDescription(about if length else tr("no set end"))
            tile.update()

    def _preset(self) -> Preset | None:
        """Return the preset that the rules come from, whatever buy-in they have been given."""
        definition, endless = self._definition, self._lengths.applied(self.rules, 0)
        preset = preset_of(self.chosen.base)
        if not preset and (dollars := definition.buy_in(endless)):
            for each in self._preset_tiles:
                with suppress(SetupError):
                    staked = definition.with_buy_in(each.rules, dollars, definition.chips(endless))
                    if self._lengths.applied(staked, 0) == endless:
                        return each
        return preset

    def _show_rules(self) -> None:
        rules, preset = self.chosen.base, self._preset()
        without_length = self._lengths.applied(rules, 0)
        # Saved rules also match at another length, unless the chosen rules are a preset.
        saved = self._saved_rules.point_at(
            lambda each: (
                each == rules or (not preset and self._lengths.applied(each, 0) == without_length)
            )
        )
        self.name = bidi_isolated(saved) or rules_title(preset.rules if preset else rules)
        for tile_preset, tile in self._preset_tiles.items():
            tile.setChecked(tile_preset == preset)
        for length, each in self._length_tiles.items():
            each.setChecked(length == self._lengths.of(rules))
        # A preset's summary may speak of a pot or of prizes that the buy-in has changed.
        is_plain = preset and self._keeps_its_kind(preset)
        endless = self._lengths.applied(self.rules, 0)
        self._summary.setText(
            tr(preset.summary) if preset and is_plain else self._difference_from_preset(endless)
        )
        self._main_points.setText("  ·  ".join(self._definition.terms(self.rules)))

    def _keeps_its_kind(self, preset: Preset) -> bool:
        is_for_money = self._definition.game.is_for_money
        return is_for_money(preset.rules) == is_for_money(self.rules)

    def _choose_saved(self, rules: Rules) -> None:
        self.choose(ChosenRules(rules, self.carried_buy_in or None))

    def _choose_preset(self, preset: Preset) -> None:
        """Choose a preset. Classic keeps the chosen length, and the others bring their own."""
        classic = preset == next(iter(self._preset_tiles))
        length = self._lengths.of(self.rules if classic else preset.rules)
        self._choose_saved(self._at_length(preset.rules, length))

    def _choose_length(self, length: int) -> None:
        self.choose(structs.replace(self.chosen, base=self._at_length(self.chosen.base, length)))

    def _at_length(self, rules: Rules, length: int) -> Rules:
        preset = preset_of(rules)
        if preset and not length and not self._lengths.of(preset.rules):
            return preset.rules
        return self._lengths.applied(rules, length)

    def _on_money_edited(self) -> None:
        if not self._money.problem:
            dollars, chips = self._money.amounts
            is_own = chips == self._definition.chips(self.chosen.base)
            self.chosen = ChosenRules(self.chosen.base, dollars, None if is_own else chips)
            self.buy_in_set.emit(dollars)
        self._update()
        self.changed.emit()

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
        dollars = self._definition.buy_in(rules)
        is_new = dollars != self._definition.buy_in(self.rules)
        self.choose(ChosenRules(rules))
        if is_new:
            self.buy_in_set.emit(dollars or 0)
