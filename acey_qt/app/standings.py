"""The final standings, laid on the felt."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from acey_qt.games.common.words import Words
from acey_qt.language import tr
from acey_qt.model.standings import Standing, winners
from acey_qt.model.steps import View
from acey_qt.play.session import Session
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
    def __init__(self, table: Surface, session: Session, standing: Standing, height: float) -> None:
        super().__init__(table, 720, height)
        words = _words(session)
        self._standing, self._name = standing, words.names[standing.seat]
        self._won = standing.seat in winners(session.standings())
        self._score = words.score(standing.score)
        net = words.net(standing.net)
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
        draw_text(
            painter,
            QRectF(108, 0, 316, height),
            self._name,
            20,
            DARK.text,
            LEFT,
            bold=True,
            smallest=16,
        )
        score, net = QRectF(426, 0, 140, height), QRectF(570, 0, 130, height)
        draw_text(painter, score, self._score, 21, DARK.accent, RIGHT, bold=True, smallest=14)
        ink = DARK.good if standing.net > 0 else DARK.bad if standing.net else DARK.muted
        draw_text(painter, net, self._net, 17, ink, RIGHT, smallest=12)


def _words(session: Session) -> Words[View]:
    return session.kind.words(session.setup.shown_names)


def show_standings(table: Table[View], session: Session) -> None:
    standings = session.standings()
    pitch = min(68, 480 / len(standings))
    top = -pitch * len(standings) / 2 + 4
    table.clear()
    title, number = Caption(table, 720, 36), Caption(table, 640, 17)
    title.say(_words(session).verdict(standings), theme.FELT_GOLD)
    table.put_at(title, QPointF(0, top - 36))
    for index, standing in enumerate(standings):
        line = StandingRow(table, session, standing, pitch)
        table.put_at(line, QPointF(0, top + pitch * (index + 0.5)))
        line.show()
    words = (
        tr("Game number {seed}, with arranged cards")
        if session.setup.arranged
        else tr("Game number {seed}")
    )
    number.say(words.format(seed=session.setup.seed))
    table.put_at(number, QPointF(0, -top + 30))


def celebrate(table: Table[View], session: Session) -> Script:
    if winners(session.standings()):
        yield Beat(timing.CONFETTI, table.confetti.tick, "fanfare")
