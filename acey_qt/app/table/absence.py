"""Going on without a guest, and letting them come back."""

from collections.abc import Callable

from acey_qt.app.common.phone_service import PhoneService
from acey_qt.app.table.move_timer import has_others_present, safest_move
from acey_qt.app.table.pause_panel import PromptPanel
from acey_qt.app.table.screen import TableScreen
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import Action, Step, View
from acey_qt.phones.pace import Pace
from acey_qt.play.session import Session


class Absences:
    """Marks a game's guests as absent or back. The `MoveTimer` then moves for the absent."""

    def __init__(
        self, phones: PhoneService, session: Session, pace: Pace, submit: Callable[[Action], None]
    ) -> None:
        self._phones, self._session, self._pace, self._submit = phones, session, pace, submit

    def update(self) -> None:
        self._pace.reach = self._phones.reach(self._session.setup)
        self._pace.at_computer = self._session.setup.people - self._pace.reach.keys()
        self._pace.wants_end -= self._pace.at_computer
        self._pace.absent = self._phones.absent(self._session.setup)

    def note(self, step: Step[View]) -> None:
        """Take in a step. A guest whose phone is in reach plays in a new game."""
        for seat in self._pace.absent:
            is_in_new_game = not step.number and self._pace.reach[seat]
            if is_in_new_game or (step.action and step.action == self._coming_back(seat)):
                self._set_absent(seat, False)

    def is_absent(self, seat: int) -> bool:
        return seat in self._pace.absent

    def may_go_on_without(self, seat: int) -> bool:
        view = self._session.console.last_step.view
        if view.over or seat not in self._pace.reach or self.is_absent(seat) or view.has_left(seat):
            return False
        return has_others_present(self._session, self._pace, seat)

    def go_on_without(self, seat: int) -> None:
        if self.may_go_on_without(seat):
            self._set_absent(seat, True)

    def come_back(self, seat: int) -> None:
        action = self._coming_back(seat)
        if action and not self._session.refusal(action):
            self._submit(action)
        elif self.is_absent(seat):
            self._set_absent(seat, False)

    def title(self, seat: int) -> str:
        return tr("Go on without {name}").format(name=self._session.setup.shown_names[seat])

    def is_stuck_at(self, seat: int) -> bool:
        """Return whether the table waits for this absent guest, with no move to make for them."""
        session = self._session
        goes_on = has_others_present(session, self._pace, seat) and safest_move(session)
        return self.is_absent(seat) and not goes_on

    def _coming_back(self, seat: int) -> Action | None:
        return self._session.moves.coming_back(seat)

    def _set_absent(self, seat: int, is_absent: bool) -> None:
        self._phones.set_absent(self._session.setup.names[seat], is_absent)


class AbsencePanel(PromptPanel):
    """Says that the awaited guest is out of reach, with the button that goes on without them."""

    def __init__(
        self, screen: TableScreen, absences: Absences, open_menu: Callable[[int], None]
    ) -> None:
        super().__init__(screen, self._on_clicked)
        self._absences, self._open_menu = absences, open_menu
        self._seat: int | None = None

    def refresh(self, pace: Pace, *, is_paused: bool) -> None:
        screen, absences = self._screen, self._absences
        view = screen.step.view
        seat = None if is_paused or screen.animator.busy or view.next_deal else view.actor
        is_lost = seat and pace.reach.get(seat) is False and not absences.is_absent(seat)
        self._seat = seat if seat and (is_lost or absences.is_stuck_at(seat)) else None
        if not self._seat:
            self.hide()
            return
        name = screen.setup.shown_names[self._seat]
        text = tr("{name} is away.") if pace.reach[self._seat] else tr("{name} is out of reach.")
        if absences.may_go_on_without(self._seat):
            button = absences.title(self._seat)
        else:
            button = tr("Decide for {name}…").format(name=name)
        self.show_panel(text.format(name=name), button)

    def _on_clicked(self) -> None:
        if self._seat and self._absences.may_go_on_without(self._seat):
            self._absences.go_on_without(self._seat)
        elif self._seat:
            self._open_menu(self._seat)
