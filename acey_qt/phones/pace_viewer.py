"""What one phone is told about the waits at the table, and how it can shorten them."""

from acey_qt.games.common.api.moves import Confirmation, Moves
from acey_qt.games.common.api.words import Names
from acey_qt.i18n.translation import join_with_and, tr
from acey_qt.model.options import Rules
from acey_qt.model.player import name_key
from acey_qt.model.steps import View
from acey_qt.phones.messages import MoveRequest, PhoneMove, Waits
from acey_qt.phones.pace import ending_words, until_deal_words, waiting_words
from acey_qt.phones.seat_source import GameSeatSource
from acey_qt.play.ledger_words import chat_name

_NEXT_HAND, _HURRY, _COME_BACK = "next hand", "hurry", "back"
_NEXT_GAME, _ASK_TO_END, _PLAY_ON = "next game", "ask to end", "play on"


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
        if text == ending_words():
            return ""  # A notice says so.
        if text or self._pace.until_deal.ms_left is not None:
            return text
        if self._seat in self._pace.awaited(self._view):
            return tr("The next hand waits for you.")
        return tr("The next hand follows.")

    def message(self, guest: str) -> Waits:
        pace, view = self._pace, self._view
        if view.over:
            return self._next_game_wait(guest)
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

    def menu(self) -> list[PhoneMove]:
        """Return the entry that asks to end the game, or that withdraws the request."""
        pace, view = self._pace, self._view
        if view.over or self._source.is_paused or not self._is_playing:
            return []
        if not pace.is_left_to_phones(view):
            return []
        if self._seat in pace.wants_end:
            return [PhoneMove(_PLAY_ON, tr("Withdraw my request to end"))]
        title = tr("Ask to end the game")
        text = tr(
            "The game ends between hands, once every player in reach has asked. "
            "The results are then final."
        )
        return [PhoneMove(_ASK_TO_END, title, question=Confirmation(title, text, title))]

    def carry_out(self, request: MoveRequest, guest: str) -> bool:
        """Do what the request asks if it is about a wait, and return whether it was.

        One that comes too late is dropped, because its wait is over anyway.
        """
        pace, name = self._pace, request.name
        if name not in (_NEXT_HAND, _HURRY, _COME_BACK, _NEXT_GAME, _ASK_TO_END, _PLAY_ON):
            return False
        if name not in (each.name for each in (*self.message(guest).buttons, *self.menu())):
            return True
        if name == _COME_BACK:
            pace.returned.emit(self._seat)
        elif name == _HURRY:
            pace.hurried.emit()
        elif name == _NEXT_GAME:
            pace.ask_for_next_game(guest)
            pace.asked.emit()
        elif name in (_ASK_TO_END, _PLAY_ON):
            pace.wants_end ^= {self._seat}
            pace.asked.emit()
        elif request.round == self._view.round:
            pace.ask(self._view, self._seat)
            pace.asked.emit()
        return True

    @property
    def _is_playing(self) -> bool:
        return self._seat in self._pace.reach and not self._view.has_left(self._seat)

    def _next_game_wait(self, guest: str) -> Waits:
        pace = self._pace
        if not pace.result_readers:
            return Waits()
        awaited = pace.awaited_for_next_game()
        others = [name for name in awaited or () if name_key(name) != name_key(guest)]
        text = waiting_words([*map(chat_name, others)])
        if not pace.wants_next_game(guest):
            button = PhoneMove(_NEXT_GAME, tr("Next game"), is_primary=True)
            return Waits([text] if text else [], [button])
        return Waits([text or tr("The next game follows when the computer is free.")])

    def _notices(self) -> list[str]:
        pace, view, notices = self._pace, self._view, []
        seated = [seat for seat in pace.reach if seat <= len(view.scores)]
        lost = [self._names[s] for s in seated if not (pace.reach[s] or view.has_left(s))]
        if lost:
            notices.append(tr("Out of reach: {names}").format(names=join_with_and(lost)))
        asking = [self._names[seat] for seat in sorted(pace.wants_end) if not view.has_left(seat)]
        if pace.is_ending(view):
            notices.append(ending_words())
        elif asking and pace.is_left_to_phones(view):
            notices.append(
                tr("Asking to end the game: {names}").format(names=join_with_and(asking))
            )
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
            may_ask = may_ask and not self._pace.is_ending(view)
            return [PhoneMove(_NEXT_HAND, tr("Next hand"), is_primary=True)] if may_ask else []
        if view.actor not in source.session.setup.people:
            return [PhoneMove(_HURRY, tr("Hurry the computer players"))]
        return []
