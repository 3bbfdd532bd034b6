"""The first page's bottom bar, which sums up the game and starts it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame

from acey_qt.app.pages.setup.rules_picker import RulesPicker
from acey_qt.games import definition_of
from acey_qt.i18n.translation import YOU, bidi_isolated, join_with_and, tr, trn
from acey_qt.model.errors import SetupError
from acey_qt.model.game import game_for
from acey_qt.model.options import Rules
from acey_qt.model.player import Player
from acey_qt.widgets.kit.buttons import ENTER_SIGN, Button, KeyButton
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.fields import Switch
from acey_qt.widgets.kit.labels import label, restyle
from acey_qt.widgets.kit.layouts import column, row
from acey_qt.widgets.kit.text import LEFT, RIGHT, draw_text
from acey_qt.widgets.style.appearance import Appearance

# Beyond either limit, the title counts the players instead of naming them.
_MOST_NAMES_IN_TITLE = 4
_MOST_LETTERS_IN_TITLE = 30
_LONGEST_NAME_ON_SWITCH = 22


class StartBar(QFrame):
    """Says what will be played and what stands in its way, beside Start game."""

    def __init__(
        self, appearance: Appearance, evening_name: str, start: Callable[[], None]
    ) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._title = _SummaryLine(appearance, is_title=True)
        self._details = _SummaryLine(appearance)
        self._note = label(kind="warning", wrap=True)
        self._note.setAlignment(RIGHT)
        self.remove_computers = Button(tr("Remove computers"), kind="small")
        if len(evening_name) > _LONGEST_NAME_ON_SWITCH:
            evening_name = evening_name[:_LONGEST_NAME_ON_SWITCH] + "…"
        text = tr("Part of {name}").format(name=bidi_isolated(evening_name))
        self.part_of_evening = Switch(appearance, text, True)
        self.part_of_evening.setAccessibleName(text)
        self.start = KeyButton(appearance, tr("Start game"), ENTER_SIGN, start, "primary")
        self.start.setObjectName("start")
        summary = column(self._title, self._details, gap=2)
        bar = row((summary, 4), (self._note, 3), margin=(18, 9, 10, 9))
        self.setLayout(bar.add(self.remove_computers, self.part_of_evening, self.start))

    def present(
        self,
        picker: RulesPicker,
        seated: Sequence[Player],
        *,
        has_company: bool,
        guest_problem: str | None,
        waiting: str,
    ) -> None:
        """Describe the game. `waiting` names a guest whose phone has not been let in, if any."""
        rules = picker.rules
        problem = guest_problem or _seating_problem(rules, seated) or picker.problem
        note = _why_for_fun(rules, seated) if has_company else ""
        has_computers = not all(each.is_person for each in seated)
        has_chips = bool(definition_of(rules).chips(rules))
        self.remove_computers.setVisible(bool(note) and has_chips and has_computers and not problem)
        if waiting and not note:
            note = tr("{name} is still waiting to be let in.").format(name=bidi_isolated(waiting))
        self._note.setText(problem or note)
        self._note.setVisible(bool(problem or note))
        restyle(self._note, "kind", "problem" if problem else "warning")
        self.start.setEnabled(not problem)
        self._title.redraw(_title_for(rules, seated))
        self._details.redraw("  ·  ".join(picker.describe()))


class _SummaryLine(Canvas):
    """A line of text that shrinks to the space that the rest of the bar leaves it."""

    def __init__(self, appearance: Appearance, *, is_title: bool = False) -> None:
        super().__init__(appearance, 60, 23 if is_title else 19, fixed_height=True)
        self._is_title = is_title

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, text = self.appearance.scheme, self.accessibleName()
        size, colour = (17, scheme.text) if self._is_title else (14, scheme.muted)
        draw_text(painter, area, text, size, colour, LEFT, bold=self._is_title, smallest=size - 3)


def _title_for(rules: Rules, players: Sequence[Player]) -> str:
    definition = definition_of(rules)
    game = tr(definition.game.title)
    names = [bidi_isolated(player.name) for player in players if player.name not in ("", YOU)]
    if not names:
        title = tr(definition.words.title_when_alone)
    elif len(names) <= _MOST_NAMES_IN_TITLE and len("".join(names)) <= _MOST_LETTERS_IN_TITLE:
        title = tr("{game} with {players}")
    else:
        title = trn("{game} for {count} player", "{game} for {count} players", len(players))
    return title.format(game=game, players=join_with_and(names or [""]), count=len(players))


def _seating_problem(rules: Rules, players: Sequence[Player]) -> str:
    if not any(player.is_person for player in players):
        return tr("At least one player must be a person.")
    try:
        game_for(rules).check_seats(len(players))
    except SetupError as error:
        return str(error)
    return ""


def _why_for_fun(rules: Rules, players: Sequence[Player]) -> str:
    """Return why this game would not count in a ledger, or an empty text if it would."""
    definition = definition_of(rules)
    if definition.buy_in(rules) is not None and not all(each.is_person for each in players):
        return tr("For fun: a game with a computer player does not count.")
    return "" if definition.game.is_for_money(rules) else tr(definition.why_for_fun)
