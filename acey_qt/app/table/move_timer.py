"""The timer that makes a move for a person who has no choice, is absent or is out of time."""

from collections.abc import Callable
from math import ceil

from acey_qt.app.table.screen import TableScreen
from acey_qt.model.steps import Action
from acey_qt.phones.pace import Pace
from acey_qt.play.session import Session
from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.table import timing


def has_others_present(session: Session, pace: Pace, seat: int) -> bool:
    """Return whether any other person is playing. A game never plays on for nobody."""
    view = session.console.last_step.view
    return any(pace.is_present(view, other) for other in session.setup.people - {seat})


def safest_move(session: Session) -> Action | None:
    """Return the awaited player's move that risks least, if the rules allow one."""
    action = session.moves.safest(session.console.last_step.view)
    return None if session.refusal(action) else action


class MoveTimer:
    """Sits absent guests out, and makes the moves that the table does not wait for."""

    def __init__(
        self,
        session: Session,
        screen: TableScreen,
        clock: Clock,
        pace: Pace,
        play: Callable[[Action], None],
    ) -> None:
        self._session, self._screen, self._pace, self._play = session, screen, pace, play
        self._timer = clock.timer(screen, self._on_timeout)
        self._seat_timer = clock.timer(screen, self._show_time)
        self._action: Action | None = None
        self._counted_seat: int | None = None
        # This seat's time ran out on a formality, so its real move is made too.
        self._overdue_seat: int | None = None

    def schedule(self) -> None:
        """Start the wait, or go on with it after a change. The table must be at rest."""
        self.stop()
        session, screen, pace = self._session, self._screen, self._pace
        view = screen.step.view
        seat, formality = view.actor, session.moves.formality(view)
        if seat != self._overdue_seat:
            self._overdue_seat = None
        if not seat:
            return
        if sitting_out := self._sitting_out():
            self._start(sitting_out, 0)
        elif formality and (seat in pace.reach or self._overdue_seat):
            self._start(formality, screen.animator.length_of(timing.GLANCE))
        elif view.next_deal or seat not in session.setup.people:
            return
        elif seat in pace.absent:
            if has_others_present(session, pace, seat):
                self._start(safest_move(session), screen.animator.length_of(timing.THINK))
        elif self._overdue_seat:
            self._start(safest_move(session), 0)
        elif (limit := screen.appearance.preferences.move_seconds) and (
            action := safest_move(session)
        ):
            self._start(
                action, pace.until_move.run((session.console.asked_at, limit), 1000 * limit)
            )
            self._counted_seat = seat
            self._show_time()

    def stop(self) -> None:
        self._timer.stop()
        self._seat_timer.stop()
        self._pace.until_move.hold()
        if self._counted_seat:
            self._screen.table.seats[self._counted_seat].set_seconds_left(None)
        self._counted_seat = None

    def _sitting_out(self) -> Action | None:
        """Return the move that sits an absent guest out, if the rules now allow one."""
        session = self._session
        actions = map(session.moves.sitting_out, sorted(self._pace.absent))
        allowed = next((each for each in actions if each and not session.refusal(each)), None)
        return allowed if allowed and has_others_present(session, self._pace, 0) else None

    def _start(self, action: Action | None, ms: int) -> None:
        self._action = action
        if action:
            self._timer.start(ms)

    def _show_time(self) -> None:
        if self._counted_seat and (ms := self._pace.until_move.ms_left):
            self._screen.table.seats[self._counted_seat].set_seconds_left(ceil(ms / 1000))
            self._seat_timer.start(ms % 1000 or 1000)

    def _on_timeout(self) -> None:
        assert self._action
        is_formality = self._action == self._session.moves.formality(self._screen.step.view)
        self._overdue_seat = (self._counted_seat or self._overdue_seat) if is_formality else None
        self._play(self._action)
