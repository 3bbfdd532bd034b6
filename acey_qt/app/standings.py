"""The final standings, laid on the felt."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from acey_qt.games.uis import game_ui
from acey_qt.language import tr
from acey_qt.model.game import Game, Standing, winners
from acey_qt.narration import score_text
from acey_qt.narration.lines import verdict
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.painting import LEFT, RIGHT, around, draw_box, draw_text, grown
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.theme import DARK
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import Beat, Script
from acey_qt.widgets.table.piece import Piece, Surface
from acey_qt.widgets.table.props import Caption
from acey_qt.widgets.table.table import Table


class StandingRow(Piece):
    def __init__(self, table: Surface, game: Game, standing: Standing, height: float) -> None:
        super().__init__(table, 720, height)
        view = game.view()
        self._standing, self._name = standing, game.names[standing.seat]
        self._won = standing.seat in winners(game.standings())
        self._score = score_text(view, standing.score)
        net = game_ui(game.key).net_text(standing.net)
        self._net = tr("left early") if standing.left_early else net
        spoken = tr("Place {place}: {name}, {score} ({net})")
        self.redraw(
            spoken.format(place=standing.place, name=self._name, score=self._score, net=self._net)
        )

    def draw(self, painter: QPainter) -> None:
        standing, height = self._standing, self.area.height()
        rim = (DARK.gold, 2.5) if self._won else (DARK.line, 1)
        draw_box(painter, grown(self.area, -2.5), 99, theme.PLATE, *rim)
        ink = DARK.accent if self._won else DARK.muted
        draw_text(painter, QRectF(14, 0, 44, height), f"{standing.place}.", 22, ink, bold=True)
        draw_badge(painter, around(80, height / 2, 32, 32), standing.seat)
        draw_text(painter, QRectF(108, 0, 330, height), self._name, 20, DARK.text, LEFT, bold=True)
        score, net = QRectF(440, 0, 130, height), QRectF(576, 0, 120, height)
        draw_text(painter, score, self._score, 21, DARK.accent, RIGHT, bold=True, smallest=14)
        ink = DARK.good if standing.net > 0 else DARK.bad if standing.net else DARK.muted
        draw_text(painter, net, self._net, 17, ink, RIGHT, smallest=12)


def show_standings(table: Table, game: Game) -> None:
    standings = game.standings()
    pitch = min(68, 480 / len(standings))
    top = -pitch * len(standings) / 2 + 4
    table.clear()
    title, number = Caption(table, 640, 36), Caption(table, 640, 17)
    title.say(verdict(standings, game.names), theme.FELT_GOLD)
    table.put_at(title, QPointF(0, top - 36))
    for index, standing in enumerate(standings):
        line = StandingRow(table, game, standing, pitch)
        table.put_at(line, QPointF(0, top + pitch * (index + 0.5)))
        line.show()
    words = (
        tr("Game number {seed}, with arranged cards")
        if game.deck.arranged
        else tr("Game number {seed}")
    )
    number.say(words.format(seed=game.deck.seed))
    table.put_at(number, QPointF(0, -top + 30))


def celebrate(table: Table, game: Game) -> Script:
    if winners(game.standings()):
        yield Beat(timing.CONFETTI, table.confetti.tick, "fanfare")
