"""Five-card draw in the window."""

from acey_qt.games.draw.ui.coach import DrawCoach
from acey_qt.games.draw.ui.controls import DrawControls
from acey_qt.games.draw.ui.help import topics
from acey_qt.games.draw.ui.report import report
from acey_qt.games.draw.ui.table import DrawTable
from acey_qt.games.uis import GameUi
from acey_qt.language import QT_TR_NOOP
from acey_qt.model.card_names import hand_title
from acey_qt.model.hands import Category, Strength

UI = GameUi(
    table=DrawTable,
    controls=lambda game, table: DrawControls(table),
    coach=DrawCoach,
    topics=topics,
    report=report,
    net_title=QT_TR_NOOP("Hands won less lost"),
    net_text=lambda net: f"{net:+}".replace("-", "−") if net else "0",
    best_title=QT_TR_NOOP("Best hand"),
    best_text=lambda best: hand_title(Strength(Category(best[0]), best[1:])) if best else "–",
)
