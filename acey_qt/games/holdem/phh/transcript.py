"""The actions of one hand in PHH's notation.

PHH has no way to leave the table, and its readers bet by slightly different rules. So the moves
are played again as a reader would play them, and are kept only if they reach Acey's result.
docs/saves.md lists the differences.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress

from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.common.betting.model.showdown import last_bettor
from acey_qt.games.common.betting.model.variant import Street
from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.phh.round import NotInPhhError, ReaderRound
from acey_qt.model.cards import Card

HoleCards = Mapping[int, tuple[Card, ...]]  # by seat

# PHH calls these commentaries. They mark where the file differs from what happened.
_LEFT = "left the table earlier"
_NOT_PLAYED = "not played"
_BY_CHOICE = "shown by choice"


def transcribe(view: HoldemView, known: HoleCards) -> "Transcript | None":
    """Return the hand of which `view` is the result, or None if PHH cannot describe it."""
    for poster in (None, *_possible_posters(view)) if view.awards else ():
        with suppress(NotInPhhError):
            return Transcript(view, known, poster)
    return None


def _possible_posters(view: HoldemView) -> list[int]:
    """Return the seats that could be written as posting a whole big blind before the deal.

    Where the big blind is short, a reader charges a caller only the highest blind that was posted,
    and Acey charges the whole one. Writing one seat's payment as a post makes the two agree.
    """
    seats = _seats_in_order(view)
    small, big = (view.began_with[seat - 1] - view.ante for seat in seats[:2])
    if len(seats) == 2 or big >= view.big_blind:
        return []
    # If neither blind can pay anything, a post by the button would make a reader open there.
    return [*seats[2 : None if max(small, big) > 0 else -1], seats[0]]


class Transcript:
    """A hand's blinds and actions. Making one raises NotInPhhError if a reader would differ."""

    def __init__(self, view: HoldemView, known: HoleCards, poster: int | None) -> None:
        self._view, self._known, self._poster = view, known, poster
        self.seats = _seats_in_order(view)
        self.blinds = [view.big_blind // 2, view.big_blind, *[0] * (len(self.seats) - 2)]
        self.actions: list[str] = []
        self._paid = [min(view.ante, stack) for stack in view.began_with]
        self._stacks = {s: view.began_with[s - 1] - self._paid[s - 1] for s in self.seats}
        self._left: set[int] = set()  # They left out of turn, and a reader still has them in.
        self._not_played = Counter[int]()  # what each seat pays in calls that it never made
        if poster:
            # A negative blind is a post, which unlike a straddle does not change who opens.
            index = self.seats.index(poster)
            self.blinds[index] = -view.big_blind if index else view.big_blind
        self._play()
        self.finishing_stacks = self._checked_result()

    def _play(self) -> None:
        for seat in self.seats:
            self.actions.append(f"d dh {self._player(seat)} {self._hole_cards(seat)}")
        dealt, has_shown = 0, False
        for street in HOLDEM.streets:
            if street.board_cards:
                cards = self._view.board[dealt : dealt + street.board_cards]
                dealt += street.board_cards
                note = "" if cards else f" # {_NOT_PLAYED}"
                self.actions.append(f"d db {_codes(cards, street.board_cards)}{note}")
            self._bet(street)
            if len(self._stacks) == 1:
                for seat in self._view.shown_seats.intersection(self._stacks):
                    self._write(seat, f"sm {self._hole_cards(seat)}", _BY_CHOICE)
                return
            with_money = sum(map(bool, self._stacks.values()))
            if not has_shown and (with_money < 2 or street is HOLDEM.streets[-1]):
                has_shown = True
                self._show_down(is_river=street is HOLDEM.streets[-1])
                if len(self._stacks) == 1:
                    return

    def _bet(self, street: Street) -> None:
        view, is_limit = self._view, self._view.limit == "limit"
        order, blinds = self.seats, {}
        if street.opens_after == "big blind":
            posting = self.seats[::-1] if len(self.seats) == 2 else self.seats
            blinds = dict(zip(posting, map(abs, self.blinds), strict=True))
            order = [*posting[2:], *posting[:2]]
        size = view.big_blind * (street.limit_bet if is_limit else 1)
        betting = ReaderRound(self._stacks, order, blinds, size, is_limit=is_limit)
        for move in view.moves:
            if move.stage == street.stage:
                self._move(betting, move)
        while self._awaited(betting):
            self._write(seat := betting.waiting[0], "cc", _NOT_PLAYED)
            self._not_played[seat] += betting.check_or_call()
        betting.return_unmatched()
        for seat, stake in betting.stakes.items():
            self._paid[seat - 1] += stake

    def _move(self, betting: ReaderRound, move: PlayedMove) -> None:
        if self._awaited(betting) != move.seat:
            if move.kind == "fold":
                self._left.add(move.seat)
            elif not (move.seat == self._poster and move.kind == "call"):  # Posting may cover it.
                raise NotInPhhError
        elif move.kind == "fold":
            self._write(move.seat, "f")
            betting.fold()
        elif move.kind in ("check", "call"):
            self._write(move.seat, "cc")
            betting.check_or_call()
        else:
            self._write(move.seat, f"cbr {move.amount}")
            betting.raise_to(move.amount)

    def _awaited(self, betting: ReaderRound) -> int | None:
        """Fold the seats that have left as their turns come, and return the next one to move."""
        while betting.waiting and betting.waiting[0] in self._left:
            self._write(betting.waiting[0], "f", _LEFT)
            betting.fold()
        return betting.waiting[0] if betting.waiting else None

    def _show_down(self, *, is_river: bool) -> None:
        view = self._view
        has_board = len(view.board) == HOLDEM.board_size
        if not (has_board and (view.shown_down or is_river)):
            raise NotInPhhError  # A reader would deal the board, and needs it to find a winner.
        for seat in _from(last_bettor(HOLDEM, view.moves), self.seats):
            if seat not in self._stacks:
                continue
            if seat in view.shown_seats:
                note = _BY_CHOICE if seat in view.showed else ""
                self._write(seat, f"sm {self._hole_cards(seat)}", note)
            elif seat in self._left or seat in view.mucked:
                self._write(seat, "sm", _LEFT if seat in self._left else "")
                del self._stacks[seat]
            else:  # The last player to stay wins without showing.
                self._write(seat, "sm ????", _NOT_PLAYED)

    def _checked_result(self) -> list[int]:
        """Return Acey's finishing stacks, if the actions as they are written lead to them."""
        view, staying = self._view, self._stacks
        played = [paid - self._not_played[seat] for seat, paid in enumerate(self._paid, 1)]
        # Acey gives what leavers have paid to those who stay, even if none of them matched it.
        is_matched = max(self._paid) in (self._paid[seat - 1] for seat in staying)
        # A call that was not played changes nothing only if its seat wins it back.
        is_won_back = all(view.awards[-1].winners == [seat] for seat in +self._not_played)
        if not (view.won and is_matched and is_won_back and tuple(played) == view.paid):
            raise NotInPhhError
        return [view.began_with[s - 1] - view.paid[s - 1] + view.won[s - 1] for s in self.seats]

    def _player(self, seat: int) -> str:
        return f"p{self.seats.index(seat) + 1}"

    def _hole_cards(self, seat: int) -> str:
        return _codes(self._known.get(seat, ()), HOLDEM.hand_sizes[0])

    def _write(self, seat: int, action: str, note: str = "") -> None:
        self.actions.append(f"{self._player(seat)} {action}" + (f" # {note}" if note else ""))


def _seats_in_order(view: HoldemView) -> list[int]:
    """Return the seats that were dealt in, from p1 on the left of the button."""
    seats = _from(view.button + 1, range(1, len(view.began_with) + 1))
    return [seat for seat in seats if view.began_with[seat - 1]]


def _codes(cards: Sequence[Card], count: int) -> str:
    """Return the cards' codes, or those of `count` unknown cards if there are none."""
    return "".join(card.code for card in cards) or "??" * count


def _from(first: int | None, seats: Sequence[int]) -> list[int]:
    """Return the seats round the table from `first`, or as they are if it is not among them."""
    index = seats.index(first) if first in seats else 0
    return [*seats[index:], *seats[:index]]
