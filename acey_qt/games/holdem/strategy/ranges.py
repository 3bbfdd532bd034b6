"""What the rivals' moves suggest that they hold.

A rival's range has a weight for each two-card hand, and starts even. Each of their moves keeps the
part of the range that usually makes such a move, and shrinks the rest without ruling it out.
"""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate
from math import sqrt

from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.strategy.ranking import HOLDINGS, Board, ranking
from acey_qt.games.holdem.strategy.styles import Tendencies

Range = list[float]  # The index is that of `HOLDINGS`. The weights need not add up to 1.
# A band is a part of a range, from the best hands down: where it ends, and its weights' factor.
Bands = list[tuple[float, float]]

_BOARD_SIZES = dict(
    zip(
        (street.stage for street in HOLDEM.streets),
        accumulate(street.board_cards for street in HOLDEM.streets),
        strict=True,
    )
)

# These are the shares of a range that make each move, for a bet of the pot against one rival.
_OPENS, _LIMPS, _BETS, _BETS_AGAIN, _RAISES = 0.82, 0.5, 0.35, 0.5, 0.18
_CROWD_POWER = 0.9  # The share that opens falls by this power of the number of rivals.
_SIZE_POWER = 0.3  # The share that raises falls by this power of the raise's size.
_SMALLEST_SIZE = 0.1  # A smaller raise says no less than one of this fraction of the pot.
_EVEN_PRICE = 0.27  # At this price, as many hands call a raise before the flop as make it.
_BLINDS = 1.5  # The two blinds add up to this many big blinds.
_MOST_RAISING, _FEWEST_CALLING = 0.95, 0.06  # These limit the shares of a range.
_CHECK: Bands = [(0.25, 0.5), (1, 1)]
_BEST_CALLS, _SLOW_PLAYED = 0.06, 0.6  # The best part of the hands that call keeps this weight.
_LIGHT_RAISE = 0.3  # Before the flop, the hands just below those that raise keep this weight.
_SURPRISE = 0.05  # The hands that would not make a move keep this weight.


class RangeReader:
    """Follows the moves of the hand so far, as the player whose turn it is saw them."""

    def __init__(self, view: HoldemView, tendencies: Mapping[int, Tendencies]) -> None:
        """`tendencies` has an entry for each rival who is still in the hand."""
        self._view, self._tendencies = view, tendencies
        self._stage = HOLDEM.streets[0].stage
        seats = [seat for seat, money in enumerate(view.began_with, 1) if money]
        self._stacks = {seat: max(0, view.began_with[seat - 1] - view.ante) for seat in seats}
        self._stakes = dict.fromkeys(seats, 0)
        self._pot = sum(view.began_with) - sum(self._stacks.values())
        blinds = (view.big_blind // 2, view.big_blind)
        for seat, blind in zip(view.blind_seats, blinds, strict=False):
            self._pay(seat, blind)
        self.forced_bets = max(1, self._pot)
        self._bet = view.big_blind
        self._entered: set[int] = set()  # These seats have chosen to put money in.
        self._opened = 0.0  # the share of all hands that make the latest raise before the flop
        self._raisers: set[int] = set()  # These seats have bet or raised after the flop.
        self._bands: list[tuple[int, Board, Bands]] = []
        for move in view.moves:
            self._begin(move.stage)
            self._follow(move)
        self._begin(view.stage)

    def ranges(self) -> dict[int, Range]:
        """Return each rival's range. It leaves out the hands that use the player's own cards."""
        own = set(self._view.hand)
        even = [float(own.isdisjoint(hand)) for hand in HOLDINGS]
        ranges = {seat: even.copy() for seat in self._tendencies}
        for seat, board, bands in self._bands:
            _narrow(ranges[seat], ranking(board), bands)
        return ranges

    def raising_share(self, seat: int, amount: int) -> float:
        """Return the share of its range with which a balanced player raises to this stake now."""
        size, rivals = self._size(seat, amount), len(self._stacks) - 1
        if self._is_preflop and not self._opened:
            # Antes make the pot more worth taking.
            antes = sqrt(self.forced_bets / (_BLINDS * self._view.big_blind))
            usual, size = _OPENS * max(1, antes) / rivals**_CROWD_POWER, max(1, size)
        elif self._is_preflop:
            usual = _RAISES if seat in self._entered else _RAISES * self._opened
        elif self._bet:
            usual = _RAISES
        else:
            usual = (_BETS_AGAIN if seat in self._raisers else _BETS) / sqrt(rivals)
        return min(1.0, float(usual / max(_SMALLEST_SIZE, size) ** _SIZE_POWER))

    def staying_share(self, seat: int, amount: int | None = None) -> float:
        """Return the share of a rival's range that matches the bet, or our raise to `amount`."""
        turn, bet, pot, opened = self._view.turn, self._bet, self._pot, self._opened
        if amount and turn:
            bet, pot = amount, pot + amount - self._stakes[turn]
            opened = self._opened_by(turn, amount)
        return self._calling_share(seat, bet, pot, opened)

    @property
    def _is_preflop(self) -> bool:
        return not _BOARD_SIZES[self._stage]

    def _calling_share(self, seat: int, bet: int, pot: int, opened: float) -> float:
        owed = bet - self._stakes[seat]
        cost = min(owed, self._stacks[seat])
        if cost <= 0:
            return 1
        to_win = max(cost, pot - (owed - cost))
        if not self._is_preflop or seat in self._entered:
            share = 1 - cost / to_win  # With fewer calls than this, any bluff would pay.
        else:
            price = cost / (to_win + cost)
            share = (opened or _LIMPS / sqrt(len(self._stacks))) * _EVEN_PRICE / price
        return min(1, max(share, _FEWEST_CALLING) * self._tendencies[seat].calls)

    def _opened_by(self, seat: int, amount: int) -> float:
        """Return what `_opened` would be after this raise."""
        share = self.raising_share(seat, amount)
        return share * self._opened if self._opened and seat in self._entered else share

    def _size(self, seat: int, amount: int) -> float:
        """Return the part of a raise that can be called, as a fraction of the pot after a call."""
        others = (self._stakes[s] + stack for s, stack in self._stacks.items() if s != seat)
        raised = min(amount, max(others, default=0)) - self._bet
        return max(0, raised) / max(1, self._pot + self._bet - self._stakes[seat])

    def _begin(self, stage: str) -> None:
        if stage != self._stage:
            self._stage, self._bet, self._stakes = stage, 0, dict.fromkeys(self._stakes, 0)

    def _follow(self, move: PlayedMove) -> None:
        seat = move.seat
        if move.kind == "fold":
            del self._stacks[seat]
            return
        if seat in self._tendencies:
            board = self._view.board[: _BOARD_SIZES[move.stage]]
            self._bands.append((seat, board, self._bands_for(move)))
        if move.kind in ("bet", "raise"):
            if self._is_preflop:
                self._opened = self._opened_by(seat, move.amount)
            else:
                self._raisers.add(seat)
            self._bet = move.amount
        self._pay(seat, self._bet - self._stakes[seat])
        self._entered.add(seat)

    def _bands_for(self, move: PlayedMove) -> Bands:
        if move.kind == "check":
            return _CHECK
        if move.kind == "call":
            share = self._calling_share(move.seat, self._bet, self._pot, self._opened)
            # The best hands would more likely have raised, if they could.
            best = [] if move.all_in else [(_BEST_CALLS * share, _SLOW_PLAYED)]
            return [*best, (share, 1), (1, _SURPRISE)]
        tendencies = self._tendencies[move.seat]
        share = min(_MOST_RAISING, self.raising_share(move.seat, move.amount) * tendencies.raises)
        if self._is_preflop:
            light, surprise = _LIGHT_RAISE * tendencies.bluffs, _SURPRISE * tendencies.bluffs
            return [(share, 1), (2 * share, light), (1, surprise)]
        # A balanced player's bluffs are to their other bets as the bet is to the pot with it. They
        # come mostly from the worse half of the remaining hands.
        size = self._size(move.seat, move.amount)
        bluffs = tendencies.bluffs * share * size / (1 + size)
        factor = min(1, _SURPRISE + bluffs / ((1 - share) / 2))
        return [(share, 1), ((1 + share) / 2, factor / 2), (1, factor)]

    def _pay(self, seat: int, amount: int) -> None:
        paid = min(amount, self._stacks[seat])
        self._stacks[seat] -= paid
        self._stakes[seat] += paid
        self._pot += paid


def _narrow(weights: Range, order: list[int], bands: Bands) -> None:
    """Multiply each weight by its band's factor. `order` has the hands' indexes, best first."""
    running = list(accumulate(map(weights.__getitem__, order)))
    start = 0
    for share, factor in bands:
        end = max(start, bisect_left(running, share * running[-1]) + 1)
        if factor != 1:
            for index in order[start:end]:
                weights[index] *= factor
        start = end
