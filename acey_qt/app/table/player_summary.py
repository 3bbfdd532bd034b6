"""The top of a seat's menu, which says who the player is and how they have played."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidgetAction

from acey_qt.app.common.introduction import Introduction
from acey_qt.app.table.screen import TableScreen
from acey_qt.games.common.api.words import Figure
from acey_qt.i18n.amounts import tone_of
from acey_qt.i18n.translation import labelled, tr
from acey_qt.model.steps import ONLOOKER
from acey_qt.play.session import Session
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import ScaledLayout, column, frame, rescale, row


def summary_action(menu: QMenu, session: Session, screen: TableScreen, seat: int) -> QWidgetAction:
    """Return a menu item with that player's figures, as far as the table has shown them."""
    words, view = session.words, screen.rested_view.seen_by(ONLOOKER)
    steps = session.public_steps_back_from(screen.rested_number)
    figures = words.figures(view, (e for step in steps for e in reversed(step.events)), seat)
    net = session.definition.game.results_in(session.setup.rules, view)[seat - 1]
    result = Figure(tr("Result so far"), words.net(net))

    player = session.setup.players[seat - 1]
    introduction = Introduction(screen.appearance)
    introduction.present(player)
    lines = column(_line(result, tone_of(net) if net else "strong"), *map(_line, figures), gap=5)
    summary = frame("player_summary", column(introduction, lines, gap=12, margin=(14, 10, 14, 8)))
    rescale(summary, screen.appearance)

    action = QWidgetAction(menu)
    action.setDefaultWidget(summary)
    # A screen reader reads the item's text, and not its widget.
    spoken = "; ".join(labelled(*figure).replace("\n", ", ") for figure in (result, *figures))
    who = introduction.accessibleName().removesuffix(".")
    action.setText(f"{who}. {spoken}".replace("&", "&&"))
    return action


def _line(figure: Figure, kind: str = "strong") -> ScaledLayout:
    title, value = label(figure.title, "muted"), label(figure.value, kind)
    title.setAlignment(Qt.AlignmentFlag.AlignTop)
    value.setAlignment(Qt.AlignmentFlag.AlignRight)
    return row((title, 1), value, gap=16)
