"""The first page's rules, with a picker for each game that has been looked at."""

from collections.abc import Callable

from msgspec import structs
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from acey_qt.app.common.services import Services
from acey_qt.app.pages.setup.choices import ChosenRules, Guests, SetupChoices
from acey_qt.app.pages.setup.rules_picker import RulesPicker
from acey_qt.games import GAMES
from acey_qt.model.evening import Evening
from acey_qt.play.evening import EveningSession
from acey_qt.widgets.kit.layouts import row


class RulesStack(QFrame):
    """Shows the chosen game's RulesPicker, and carries the buy-in from one game to the others.

    Signals:
        changed(): A picker's rules or problem have changed.
    """

    changed = Signal()

    def __init__(
        self,
        services: Services,
        choices: SetupChoices,
        guests: Guests,
        evening: Callable[[], EveningSession | None],
    ) -> None:
        """`evening` returns the open evening, if the game is to be a part of it."""
        super().__init__()
        self.setObjectName("rules")
        self._appearance, self._store = services.appearance, services.store
        self._choices, self._guests, self._evening = choices, guests, evening
        self._pickers: dict[str, RulesPicker] = {}
        self._layout = row()
        self.setLayout(self._layout)

    @property
    def current(self) -> RulesPicker:
        return self.picker(self._choices.game)

    def picker(self, key: str) -> RulesPicker:
        """Return that game's picker, which is made when it is first needed."""
        if key not in self._pickers:
            chosen = self._choices.rules.get(key) or self._first_rules(key)
            picker = RulesPicker(self._appearance, chosen, self._store.settings)
            self._pickers[key] = picker
            picker.carried_buy_in = self._guests.buy_in
            picker.changed.connect(self.changed)
            picker.buy_in_set.connect(self._carry_buy_in)
            self._layout.add(picker)
            picker.setVisible(key == self._choices.game)
        return self._pickers[key]

    def show_current(self) -> None:
        current = self.current
        for picker in self._pickers.values():
            picker.setVisible(picker is current)

    def reset(self) -> None:
        """Give every game the rules and the buy-in that it has in the evening or the group."""
        guests, key = self._guests, self._choices.game
        self._choices.rules.clear()
        if session := self._evening():
            guests.buy_in = session.evening.buy_in
        else:
            guests.buy_in = GAMES[key].buy_in(self._first_rules(key).base) or 0
        for other_key, picker in self._pickers.items():
            picker.carried_buy_in = guests.buy_in
            picker.choose(self._first_rules(other_key))

    def _first_rules(self, key: str) -> ChosenRules:
        """Return the rules that a game last had in this evening or group, or else on this page."""
        guests, game = self._guests, GAMES[key].game
        if session := self._evening():
            rules = session.rules_for(key)
        elif guests.group:
            rules = EveningSession(self._store, Evening(group=guests.group)).rules_for(key)
        else:
            # The default is the classic rules at the medium length.
            default = game.lengths.applied(game.presets["classic"].rules, game.lengths.values[1])
            rules = self._store.settings.get(f"rules/{key}", type(default), default)
        return ChosenRules(rules, guests.buy_in or None)

    def _carry_buy_in(self, dollars: int) -> None:
        self._guests.buy_in = dollars
        rules = self._choices.rules
        for key in rules.keys() - {self._choices.game}:
            rules[key] = structs.replace(rules[key], dollars=dollars or None)
        for key, picker in self._pickers.items():
            picker.carried_buy_in = dollars
            if key != self._choices.game:
                picker.choose(structs.replace(picker.chosen, dollars=dollars or None))
