"""The sentences in the first page's bottom bar."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from acey_qt.games import definition_of
from acey_qt.i18n.translation import YOU, bidi_isolated, join_with_and, tr, trn
from acey_qt.model.errors import SetupError
from acey_qt.model.game import game_for
from acey_qt.model.options import Rules
from acey_qt.model.player import Player
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.text import LEFT, draw_text
from acey_qt.widgets.style.appearance import Appearance

# Beyond either limit, the title counts the players instead of naming them.
_MOST_NAMES_IN_TITLE = 4
_MOST_LETTERS_IN_TITLE = 30


class SummaryLine(Canvas):
    """A line of text that shrinks to the space that the rest of the bar leaves it."""

    def __init__(self, appearance: Appearance, *, is_title: bool = False) -> None:
        super().__init__(appearance, 60, 23 if is_title else 19, fixed_height=True)
        self._is_title = is_title

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, text = self.appearance.scheme, self.accessibleName()
        size, colour = (17, scheme.text) if self._is_title else (14, scheme.muted)
        draw_text(painter, area, text, size, colour, LEFT, bold=self._is_title, smallest=size - 3)


def title_for(rules: Rules, players: Sequence[Player]) -> str:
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


def seating_problem(rules: Rules, players: Sequence[Player]) -> str:
    if not any(player.is_person for player in players):
        return tr("At least one player must be a person.")
    try:
        game_for(rules).check_seats(len(players))
    except SetupError as error:
        return str(error)
    return ""


def why_for_fun(rules: Rules, players: Sequence[Player]) -> str:
    """Return why this game would not count in a ledger, or an empty text if it would."""
    definition = definition_of(rules)
    if definition.buy_in(rules) is not None and not all(each.is_person for each in players):
        return tr("For fun: a game with a computer player does not count.")
    return "" if definition.game.is_for_money(rules) else tr(definition.why_for_fun)
