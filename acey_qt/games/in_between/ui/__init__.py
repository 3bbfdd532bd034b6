"""In-Between in the window."""

from acey_qt.amounts import money, signed_money
from acey_qt.games.in_between.ui.coach import InBetweenCoach
from acey_qt.games.in_between.ui.controls import BetPanel
from acey_qt.games.in_between.ui.help import topics
from acey_qt.games.in_between.ui.report import report
from acey_qt.games.in_between.ui.table import InBetweenTable
from acey_qt.games.uis import GameUi
from acey_qt.language import QT_TR_NOOP

UI = GameUi(
    table=InBetweenTable,
    controls=lambda game, table: BetPanel(game.rules, game.names, table.strip),
    coach=InBetweenCoach,
    topics=topics,
    report=report,
    net_title=QT_TR_NOOP("Net money"),
    net_text=signed_money,
    best_title=QT_TR_NOOP("Biggest win"),
    best_text=lambda best: money(best[0]) if any(best) else "–",
)
