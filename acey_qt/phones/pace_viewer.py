"""What one phone is told about the waits at the table, and how it can shorten them."""

from acey_qt.games.common.api.moves import Moves
from acey_qt.games.common.api.words import Names
from acey_qt.i18n.translation import join_with_and, tr
from acey_qt.model.options import Rules
from acey_qt.model.steps import View
from acey_qt.phones.messages import MoveRequest, PhoneMove, Waits
from acey_qt.phones.pace import until_deal_words
from acey_qt.phones.seat_source import GameSeatSource

_NEXT_HAND, _HURRY, _COME_BACK = "next hand", "hurry", "back"


class PaceViewer:
    def __init__(
        self, source: GameSeatSource, view: View, seat: int, moves: Moves[Rules, View], names: Names
    ) -> None:
        self._source, self._pace, self._view = source, source.pace, view
        self._seat, self._moves, self._names = seat, moves, names

    @property
    def has_choice(self) -> bool:
        """Whether the awaited move is one for its player to make on their phone."""
        view = self._view
        return not (
            view.next_deal or view.actor in self._pace.absent or self._moves.formality(view)
        )

    def question(self) -> str | None:
        """Return the status line between hands, and otherwise None."""
        if not self._view.next_deal:
            return None
        text = self._pace.deal_text(self._view, self._names, self._seat)
        if text or self._pace.until_deal.ms_left is not None:
            return text
        if self._seat in self._pace.awaited(self._view):
            return tr("The next hand waits for you.")
        return tr("The next hand follows.")

    def message(self) -> Waits:
        pace, view = self._pace, self._view
        if view.over:
            return Waits()
        waits = Waits(self._notices(), self._buttons())
        if not self._source.at_rest:
            return waits
        if view.next_deal:
            waits.ms_left, waits.countdown = pace.until_deal.ms_left, until_deal_words()
        elif view.actor and pace.until_move.ms_left is not None:
            waits.ms_left, waits.is_own = pace.until_move.ms_left, view.actor == self._seat
            own, other = tr("Time to move: {seconds} s"), tr("{seconds} s left")
            waits.countdown = own if waits.is_own else other
        return waits

    def carry_out(self, request: MoveRequest) -> bool:
        """Do what the request asks if it is about a wait, and return whether it was.

        One that comes too late is dropped, because its wait is over anyway.
        """
        pace, name = self._pace, request.name
        if name not in (_NEXT_HAND, _HURRY, _COME_BACK):
            return False
        if name not in (button.name for button in self._buttons()):
            return True
        if name == _COME_BACK:
            pace.returned.emit(self._seat)
        elif name == _HURRY:
            pace.hurried.emit()
        elif request.round == self._view.round:
            pace.ask(self._view, self._seat)
            pace.asked.emit()
        return True

    @property
    def _is_playing(self) -> bool:
        return self._seat in self._pace.reach and not self._view.has_left(self._seat)

    def _notices(self) -> list[str]:
        pace, view, notices = self._pace, self._view, []
        seated = [seat for seat in pace.reach if seat <= len(view.scores)]
        lost = [self._names[s] for s in seated if not (pace.reach[s] or view.has_left(s))]
        if lost:
            notices.append(tr("Out of reach: {names}").format(names=join_with_and(lost)))
        if self._is_playing and view.is_sitting_out(self._seat):
            notices.append(tr("You are sitting out."))
        elif self._is_playing and self._seat in pace.absent:
            notices.append(tr("Until you come back, the move that risks least is made for you."))
        return notices

    def _buttons(self) -> list[PhoneMove]:
        source, view, seat = self._source, self._view, self._seat
        if view.over or source.is_paused or not self._is_playing:
            return []
        if not self._pace.is_present(view, seat):
            return [PhoneMove(_COME_BACK, tr("Come back"), is_primary=True)]
        if view.next_deal:
            may_ask = source.at_rest and seat in self._pace.awaited(view)
            return [PhoneMove(_NEXT_HAND, tr("Next hand"), is_primary=True)] if may_ask else []
        if view.actor not in source.session.setup.people:
            return [PhoneMove(_HURRY, tr("Hurry the computer players"))]
        return []
