"""The money in the middle of a poker table: the stakes, the pots, and the chips that move."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF

from acey_qt.games.common.betting.model.events import PotWon
from acey_qt.games.common.betting.model.pots import Pot, pots_of
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.betting.ui import layout
from acey_qt.games.common.betting.ui.felt import StakeItem
from acey_qt.games.common.betting.ui.layout import SeatLayout
from acey_qt.games.common.betting.ui.pots import AwardLine, Pots, ShownPot
from acey_qt.games.common.betting.words import BettingWords
from acey_qt.i18n.translation import counted, is_you, join_with_and, tr
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import Animation, FrameCallback, together
from acey_qt.widgets.table.chips import MovingChips
from acey_qt.widgets.table.sound import Sound
from acey_qt.widgets.table.table import Table

_BET_MS = 260  # A hand has many bets, so each is quicker than in other games.
_PAY_MS = timing.CHIPS + 200
_TELEVISION_SCALE = 1.15
_TALLEST_AWARD = 46  # of a sentence that lies outside the pots' box


class Chips:
    """Follows the money of a hand from event to event, and shows it."""

    def __init__(
        self,
        table: Table[BettingViewT],
        words: BettingWords[BettingViewT],
        middle: layout.MiddleLayout,
    ) -> None:
        self._table, self._names, self._words = table, words.names, words
        self._middle = middle
        self._scale = _TELEVISION_SCALE if table.is_television else 1
        self.box = Pots(table)
        self.stakes = {
            seat: StakeItem(table, table.seats[seat].look.colour, name)
            for seat, name in words.names.items()
        }
        self._lines = [AwardLine(table) for _ in range(words.variant.seats[-1])]
        self._flying = {seat: MovingChips(table) for seat in table.seats}
        self._layouts: dict[int, SeatLayout] = {}
        self._paid = dict.fromkeys(table.seats, 0)  # in this hand, stakes included
        self._pots: list[Pot] = []
        self.awards: list[PotWon] = []  # These are the pots that have been paid so far.

    @property
    def pot_count(self) -> int:
        return max(len(self._pots), len(self.awards))

    def place(self, seat: int, places: SeatLayout) -> None:
        self._layouts[seat] = places
        self.stakes[seat].set_flat(places.stake_is_flat)
        self._table.put_at(self.stakes[seat], places.stake, self._scale)

    def show(self, view: BettingViewT) -> None:
        paid, stakes = dict(enumerate(view.paid, 1)), dict(enumerate(view.stakes, 1))
        for seat, stake in self.stakes.items():
            self._paid[seat] = paid.get(seat, 0)
            stake.set_amount(stakes.get(seat, 0))
            if seat not in self._table.on_felt:
                stake.hide()
        self.awards = list(view.awards)
        self._make_pots([seat for seat, is_in in enumerate(view.in_hand, 1) if is_in])

    def clear(self) -> None:
        self._paid, self._pots, self.awards = dict.fromkeys(self._paid, 0), [], []
        self._show_pots()

    def ante(self, antes: Mapping[int, int]) -> Animation:
        """Move these amounts from the seats straight to the pot."""
        centre = self._middle.pots.center()
        flights = [self._fly(s, ante, self._layouts[s].plate, centre) for s, ante in antes.items()]
        yield together(timing.CHIPS, *flights, sound="chips")
        self._paid |= antes
        self._make_pots(antes)

    def stake(self, amounts: Mapping[int, int]) -> Animation:
        """Move these amounts from the seats to their stakes."""
        flights = [
            self._fly(seat, amount, self._layouts[seat].plate, self._layouts[seat].stake)
            for seat, amount in amounts.items()
        ]
        yield together(_BET_MS, *flights, sound="chips")
        for seat, amount in amounts.items():
            self.add_to_stake(seat, amount)

    def add_to_stake(self, seat: int, amount: int) -> None:
        self._paid[seat] += amount
        self.stakes[seat].set_amount(self.stakes[seat].amount + amount)
        self._show_pots()

    def gather(self, in_hand: Collection[int]) -> Animation:
        """Move all the stakes to the pots, which these seats can still win."""
        staked = {seat: stake for seat, stake in self.stakes.items() if stake.amount}
        flights = [
            self._fly(seat, stake.amount, self._layouts[seat].stake, self._middle.pots.center())
            for seat, stake in staked.items()
        ]
        for stake in staked.values():
            stake.set_amount(0)
        if flights:
            yield together(_BET_MS, *flights, sound="chips")
        self._make_pots(in_hand)

    def pay(self, award: PotWon, sound: Sound) -> Animation:
        """Say who has won a pot, and move its chips to them."""
        self.awards.append(award)
        self._show_pots()
        flights = [
            self._fly(
                seat, award.shares[seat - 1], self._middle.pots.center(), self._layouts[seat].plate
            )
            for seat in award.winners
        ]
        yield together(_PAY_MS if award.best else timing.CHIPS, *flights, sound=sound)

    def _fly(self, seat: int, amount: int, start: QPointF, end: QPointF) -> FrameCallback:
        self._flying[seat].raise_()
        return self._table.fly(self._flying[seat], amount, start, end)

    def _make_pots(self, in_hand: Collection[int]) -> None:
        gathered = [paid - self.stakes[seat].amount for seat, paid in self._paid.items()]
        self._pots = [] if self.awards else pots_of(gathered, [s in in_hand for s in self._paid])
        self._show_pots()

    def _show_pots(self) -> None:
        won = [ShownPot(sum(each.shares), (self._listed(each.winners),)) for each in self.awards]
        waiting = [ShownPot(pot.amount, self._players_in(pot)) for pot in self._pots[len(won) :]]
        total = sum(pot.amount for pot in waiting) + sum(s.amount for s in self.stakes.values())
        in_box = bool(won) and self.pot_count <= layout.MOST_AWARDS_IN_BOX
        self._table.put_filling(self.box, self._middle.awards if in_box else self._middle.pots)
        self.box.set_pots([*won, *waiting], total, blank=in_box)
        self._show_awards(in_box=in_box)

    def _show_awards(self, *, in_box: bool) -> None:
        area = self._middle.awards.adjusted(6, 6, -6, -6) if in_box else self._middle.showdown
        is_television, top = self._table.is_television, area.top()
        awards = self._words.merged(self.awards) if is_television else self.awards
        # A headline's main pot has the height of two others, because it always gives its reason.
        extra = int(is_television and in_box)
        shares = len(awards) + self.pot_count - len(self.awards) + extra
        for index, (award, line) in enumerate(zip(awards, self._lines, strict=False)):
            height = area.height() / shares * (1 if index else 1 + extra)
            height = height if in_box else min(height, _TALLEST_AWARD)
            self._table.put_filling(
                line, QRectF(area.left(), top, area.width(), height), self._scale
            )
            top += height
            sentences = self._words.pot_won(award), self._words.pot_won(award, explained=False)
            line.set_award(
                *sentences,
                sum(award.shares),
                is_main=not index,
                has_box=not in_box,
                is_headline=is_television and in_box,
            )
        for index, line in enumerate(self._lines):
            line.setVisible(index < len(awards))

    def _players_in(self, pot: Pot) -> tuple[str, ...]:
        """Return the ways to say who can win this pot, best first. The only pot needs none."""
        if len(self._pots) < 2:
            return ()
        count = counted("{count} player", "{count} players", len(pot.seats))
        left_out = [seat for seat in self._pots[0].seats if seat not in pot.seats]
        if not left_out:
            return (count,)
        without = tr("without {names}").format(names=self._listed(left_out))
        if any(is_you(self._names[seat]) for seat in left_out):
            without = tr("without you") if len(left_out) == 1 else count
        named = without, self._listed(pot.seats)
        return *(named if len(left_out) <= len(pot.seats) else reversed(named)), count

    def _listed(self, seats: Sequence[int]) -> str:
        return join_with_and([self._names[seat] for seat in seats])
