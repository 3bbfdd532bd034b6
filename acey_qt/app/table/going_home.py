"""What the table does for the evening when people join or leave its game."""

from PySide6.QtWidgets import QWidget

from acey_qt.app.common.services import Services
from acey_qt.i18n.translation import bidi_isolated, tr
from acey_qt.model.steps import Step, View
from acey_qt.play.going_home import LeavingTotals
from acey_qt.play.session import Session
from acey_qt.widgets.kit.dialogs import inform


class GoingHome:
    """Adds latecomers to the guests, and shows the total of whoever leaves at this computer."""

    def __init__(
        self, page: QWidget, services: Services, session: Session, totals: LeavingTotals
    ) -> None:
        self._page, self._services, self._session, self._totals = page, services, session, totals
        self._seats = len(session.setup.players)
        self._leavers: list[int] = []

    def total_in_turn(self) -> str:
        """Word the total of the player whose turn it is."""
        actor = self._session.step.view.actor
        return self._totals.text(self._session.setup.names[actor]) if actor else ""

    def note(self, step: Step[View]) -> None:
        """Take in a step that has just been played."""
        session = self._session
        latecomers, self._seats = session.setup.players[self._seats :], len(session.setup.players)
        self._totals.evening.welcome(*latecomers)
        if any(
            move.leaves and move.action is type(step.action) for move in session.moves.every_move()
        ):
            seat = getattr(step.action, "seat", step.seat)
            if seat in session.screen.people:
                self._leavers.append(seat)

    def show_totals(self) -> None:
        """Show the totals of those who have left. Call this once the table has shown that."""
        session, leavers, self._leavers = self._session, self._leavers, []
        if leavers and session.over and not self._totals.has_earlier_games:
            return  # The results say it all.
        for seat in leavers:
            if text := self._totals.text(session.setup.names[seat]):
                name = bidi_isolated(session.setup.shown_names[seat])
                title = tr("Total of {name}").format(name=name)
                inform(self._page.window(), self._services.appearance, title, text)
