"""The House rules dialog, which is built from the options that a game declares."""

from collections.abc import Callable

from msgspec import structs
from PySide6.QtWidgets import QLineEdit, QWidget

from acey_qt.i18n.locale import current_locale
from acey_qt.i18n.translation import tr
from acey_qt.model.errors import SetupError
from acey_qt.model.game import game_for
from acey_qt.model.options import Choice, Flag, Number, Option, Rules, options_of
from acey_qt.model.player import LONGEST_NAME, name_problem
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import Dialog
from acey_qt.widgets.kit.fields import Dropdown, NumberBox, Switch
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, LayoutItem, column, frame, row
from acey_qt.widgets.style.appearance import Appearance


class HouseRulesDialog(Dialog):
    """A form with a field for each option of `rules`. It calls `use(rules, name)` when accepted.

    The name is empty unless the rules are to be saved.
    """

    WIDTH = 960

    def __init__(
        self,
        parent: QWidget,
        appearance: Appearance,
        rules: Rules,
        use: Callable[[Rules, str], None],
    ) -> None:
        super().__init__(parent, appearance, tr("House rules"))
        self._rules = rules
        self._use = use
        self._getters: dict[str, Callable[[], object]] = {}
        self._turn_off: dict[str, Callable[[], None]] = {}
        self._chip_boxes: list[NumberBox] = []
        self._turned_off = label(kind="notice", wrap=True)  # This says what a change turned off.
        self._problem = label(kind="problem", wrap=True)
        self._name = QLineEdit()
        self._name.setMaxLength(LONGEST_NAME)
        self._name.setAccessibleName(tr("Save under the name"))
        self._name.setPlaceholderText(tr("Optional"))
        self._name.textEdited.connect(self._check)
        self._done = Button(tr("Use these rules"), self._finish, "default")
        self._done.setDefault(True)

        options = options_of(type(rules))
        fields = {key: frame("option", row(self._field(key, options[key]))) for key in options}
        sides = [
            (column(*(fields[key] for key in keys), STRETCH, gap=0), stretch)
            for keys, stretch in zip(_columns(rules), (6, 5), strict=True)
            if keys
        ]
        self._turned_off.hide()
        self._show_units(rules)
        saving = row(label(self._name.accessibleName()), (self._name, 1), gap=12)
        buttons: list[LayoutItem] = [Button(tr("Cancel"), self.reject), self._done]
        self.present(
            row(*sides, gap=28),
            self._turned_off,
            frame("rule"),
            saving,
            buttons=[(self._problem, 9), *buttons],
        )

    def _field(self, key: str, option: Option) -> LayoutItem:
        title = tr(option.label)
        value = getattr(self._rules, key)
        if isinstance(option, Flag):
            switch = Switch(self.appearance, title, value)
            switch.clicked.connect(lambda: self._on_edited(key))
            self._getters[key] = switch.isChecked
            self._turn_off[key] = lambda: switch.setChecked(False)
            return switch
        if isinstance(option, Choice):
            titles = {choice: tr(text) for choice, text in option.labels.items()}
            dropdown = Dropdown(self.appearance, title, titles)
            dropdown.setCurrentIndex(dropdown.findData(value))
            dropdown.activated.connect(lambda: self._on_edited(key))
            self._turn_off[key] = lambda: dropdown.setCurrentIndex(0)
            self._getters[key] = dropdown.currentData
            return row((label(title, wrap=True), 1), dropdown)
        box = NumberBox(self.appearance, title)
        if option.is_money:
            self._chip_boxes.append(box)
        elif option.is_cash:
            box.set_unit(current_locale().sign)
        box.setRange(option.low, option.high)
        box.set_amount(value)
        box.edited.connect(lambda: self._on_edited(key))
        self._turn_off[key] = lambda: box.set_amount(0)
        self._getters[key] = lambda: box.amount
        titles_column = column(label(title, wrap=True), gap=0)
        if option.note:
            titles_column.add(label(tr(option.note), "note", wrap=True))
        return row((titles_column, 1), box)

    def _show_units(self, rules: Rules) -> None:
        for box in self._chip_boxes:
            box.set_unit("" if rules.has_buy_in else current_locale().sign)

    def _on_edited(self, key: str) -> None:
        """Turn off any option that cannot go with the edited one, and say so."""
        options = options_of(type(self._rules))
        notices = []
        for other in filter(self._is_on, self._rules.excluded_by(key) if self._is_on(key) else ()):
            self._turn_off[other]()
            text = tr("“{option}” is now off, because it cannot be used with “{other}”.")
            notices.append(
                text.format(option=tr(options[other].label), other=tr(options[key].label))
            )
        if notices:
            self._turned_off.setText(" ".join(notices))
            self._turned_off.show()
            announce(self, self._turned_off.text())
            self.fit()
        self._check()

    def _is_on(self, key: str) -> bool:
        option, value = options_of(type(self._rules))[key], self._getters[key]()
        return value != next(iter(option.labels)) if isinstance(option, Choice) else bool(value)

    def _check(self) -> None:
        """Show the first problem with the form, and allow accepting only if there is none."""
        problems = [
            tr("“{option}” needs {allowed}.").format(
                option=tr(option.label), allowed=option.allowed()
            )
            for key, option in options_of(type(self._rules)).items()
            if not option.accepts(self._getters[key]())
        ]
        if not problems:
            try:
                self._show_units(self._chosen_rules())
            except SetupError as error:
                problems.append(str(error))
        name = self._name.text().strip()
        presets = game_for(self._rules).presets.values()
        if name.casefold() in (tr(preset.title).casefold() for preset in presets):
            problems.append(tr("Acey’s own rules have that name. Choose another."))
        elif name and (problem := name_problem(name)):
            problems.append(problem)
        self._problem.setText(problems[0] if problems else "")
        self._done.setEnabled(not problems)

    def _chosen_rules(self) -> Rules:
        return structs.replace(self._rules, **{key: read() for key, read in self._getters.items()})

    def _finish(self) -> None:
        self._use(self._chosen_rules(), self._name.text().strip())
        self.accept()


def _columns(rules: Rules) -> tuple[list[str], list[str]]:
    """Return the keys of the options in the form's left and right columns."""
    options = options_of(type(rules))
    by_kind = sorted(options, key=lambda key: [Number, Choice, Flag].index(type(options[key])))
    right = list(rules.grouped) or [key for key in options if isinstance(options[key], Number)]
    return [key for key in by_kind if key not in right], right
