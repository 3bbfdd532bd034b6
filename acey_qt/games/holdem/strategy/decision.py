"""How a style decides between folding, calling and raising, for computer players and the coach."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Literal, NamedTuple

from acey_qt.games.common.betting.advice import (
    bets_follow,
    call_price,
    matchable,
    raised_by,
    rival_seats,
)
from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.strategy.estimate import Estimate, estimate
from acey_qt.games.holdem.strategy.ranges import RangeReader
from acey_qt.games.holdem.strategy.ranking import is_unbeaten, outs, starting_place
from acey_qt.games.holdem.strategy.styles import Style, Tendencies
from acey_qt.model.steps import Action

HoldemReason = Literal[
    "good start",
    "position",
    "short stack",
    "weak start",
    "cheap flop",
    "free flop",
    "value",
    "good",
    "draw",
    "keep betting",
    "showdown",
    "wait",
    "priced",
    "unbeaten",
    "nearly free",
    "too dear",
    "more to come",
]

_PREFLOP_SIZE = 0.8  # A raise before the flop is this fraction of the pot.
_SHORT_STACK = 8  # With at most this many times the blinds and antes, a raise is all in.
_COMMITTED = 0.55  # A raise of this much of the stack becomes all in.
# A style that overrates its chance turns wary when a call costs this much of its stack, and then
# counts only this part of its chance.
_COSTLY, _WARY = 0.15, 0.9
_GOOD_START = 0.2  # This share of the starting hands is good in any company.
_PLAYABLE_START, _FULL_PRICE = 0.35, 0.35  # No worse hand calls a raise at this price or more.
_MOST_OPENED = 0.8  # No style raises first with a larger share of the starting hands.
_AFTER_LIMPERS = 0.5  # A player who has called seldom folds, so fewer hands raise after one.
_OVERLIMP = 1.5  # A pot that is cheap to join is played with this many times the opening hands.
_NEARLY_FREE, _CHEAP_FLOP = 0.04, 0.12  # At these prices nobody folds.
# Each raise so far in the round adds this to the gain that another needs, as it may be re-raised.
_MARGIN_BEFORE_FLOP, _MARGIN = 0.05, 0.25
_ENOUGH_GAIN = 0.85  # No raise needs more.
_STRONG_DRAW = 8  # This is a number of outs.
_VERY_LIKELY = 0.7  # With this chance, the coach says that a hand is very likely ahead.
_WEAK = 0.3  # A hand with less chance than this loses little by turning into a bluff.
# A style that deceives bets this often in each of these cases.
_WITH_STRONG_HAND = 0.85
_WITH_DRAW, _WITH_DRAW_FACING_BET = 0.65, 0.15
_AFTER_RAISING = 0.7
_WITH_NOTHING, _ONCE_CALLED = 0.5, 0.15


class Choice(NamedTuple):
    action: Action
    reason: HoldemReason


class Plan(NamedTuple):
    """A fold, check or call, and a raise that takes its place some of the time."""

    passive: Choice
    raising: Choice | None = None
    raise_chance: float = 0
    is_bluff: bool = False


class Decision:
    """The decision of the player whose turn it is. It uses no hand but theirs."""

    def __init__(
        self,
        view: HoldemView,
        style: Style,
        tendencies: Mapping[int, Tendencies],
        deals: int,
        rng: Random,
    ) -> None:
        """`tendencies` has an entry for each rival, and `deals` sets the estimate's precision."""
        assert view.turn
        self._view, self._seat, self._style = view, view.turn, style
        self._deals, self._rng = deals, rng
        self._reader = RangeReader(view, tendencies)
        self._depth = min(view.all_in_at, matchable(view))  # the most that can be staked and called
        self._amount = self._raise_amount()
        self._raises = [move for move in view.moves if move.kind in ("bet", "raise")]

    @cached_property
    def estimate(self) -> Estimate:
        return estimate(self._view, self._reader, self._amount, self._deals, self._rng)

    def plan(self) -> Plan:
        view = self._view
        if view.raise_to and not view.board and not self._raises:
            return self._opening_plan()
        if self._is_hopeless_start():
            return Plan(Choice(Fold(), "weak start"))
        passive = self._passive_choice()
        if not view.raise_to:
            return Plan(passive)
        if self.estimate.gain > self._least_gain():
            return self._value_plan(passive)
        return self._bluffing_plan(passive) if self._style.deceives else Plan(passive)

    def value(self, action: Action) -> float:
        """Return how much more money the action is expected to make than folding."""
        view = self._view
        pot = view.to_win + view.to_call
        if not isinstance(action, RaiseTo):
            return 0 if isinstance(action, Fold) else self._usable_chance() * pot - view.to_call
        found = self.estimate
        if action.amount != self._amount:
            found = estimate(view, self._reader, action.amount, self._deals, self._rng)
        # A pot that nobody contests is won in full, and only the rest is discounted.
        uncontested = min(found.chance_after_raise, 1 - found.called)
        contested = (found.chance_after_raise - uncontested) * self._usable_part()
        gain = found.called * found.gain * raised_by(view, action.amount)
        return (uncontested + contested) * pot - view.to_call + gain

    def _raise_amount(self) -> int:
        view = self._view
        if not view.raise_to:
            return 0
        least, most = view.raise_to
        amount = view.sized(self._style.bet_size if view.board else _PREFLOP_SIZE)
        is_short = not view.board and self._depth <= _SHORT_STACK * self._reader.forced_bets
        if is_short or amount >= _COMMITTED * self._depth:
            return max(least, min(most, self._depth))
        return amount

    def _opening_plan(self) -> Plan:
        """Play a pot that nobody has raised, by the place of the hand among all starting hands."""
        view, style = self._view, self._style
        place, price = starting_place(view.hand), call_price(view)
        opens = min(
            _MOST_OPENED, style.opens * self._reader.raising_share(self._seat, self._amount)
        )
        has_limpers = any(move.kind == "call" for move in view.moves)
        is_all_in = self._amount >= self._depth
        is_cheap = has_limpers or view.to_call < view.big_blind
        limps = max(style.limps, opens) * _OVERLIMP if is_cheap else style.limps
        if not view.to_call:
            passive = Choice(Check(), "free flop")
        elif price <= _CHEAP_FLOP or (place < limps and (style.limps or not is_all_in)):
            passive = Choice(Call(), "cheap flop")
        else:
            passive = Choice(Fold(), "weak start")
        raises = opens * (_AFTER_LIMPERS if has_limpers else 1)
        if place >= raises:
            return Plan(passive)
        reason: HoldemReason = "good start" if place < _GOOD_START else "position"
        return Plan(
            passive, Choice(RaiseTo(self._amount), "short stack" if is_all_in else reason), 1
        )

    def _is_hopeless_start(self) -> bool:
        """Return whether to fold before the flop without an estimate, which saves most of them."""
        view = self._view
        if view.board or call_price(view) < _FULL_PRICE or not bets_follow(view):
            return False
        return starting_place(view.hand) > max(_PLAYABLE_START, self._style.limps)

    def _passive_choice(self) -> Choice:
        view = self._view
        if not view.to_call:
            return Choice(Check(), "wait" if self._raiser_is_to_move() else "showdown")
        price = call_price(view)
        if self._usable_chance() >= price:
            return Choice(Call(), "priced")
        if price <= (_NEARLY_FREE if view.board else _CHEAP_FLOP):
            return Choice(Call(), "nearly free")
        if is_unbeaten(view.hand, view.board):
            return Choice(Call(), "unbeaten")
        return Choice(Fold(), "more to come" if self.estimate.chance >= price else "too dear")

    def _least_gain(self) -> float:
        """Return what a raise for value must gain for each chip that is called."""
        view = self._view
        raises = sum(move.stage == view.stage for move in self._raises)
        raises = raises or self._raiser_is_to_move()
        margin = _MARGIN if view.board else _MARGIN_BEFORE_FLOP
        return min(_ENOUGH_GAIN, self._style.least_gain + raises * margin)

    def _raiser_is_to_move(self) -> bool:
        """Return whether a rival who made the last round's last raise has not moved since."""
        view = self._view
        if view.to_call or not (view.board and self._raises and bets_follow(view)):
            return False
        latest = self._raises[-1]
        their_moves = [move for move in view.moves if move.seat == latest.seat]
        return latest.seat != self._seat and their_moves[-1] == latest and not latest.all_in

    def _value_plan(self, passive: Choice) -> Plan:
        view, is_ahead = self._view, self.estimate.chance >= _VERY_LIKELY
        can_trap = self._style.deceives and view.board and bets_follow(view)
        traps = can_trap and not isinstance(passive.action, Fold)
        raising = Choice(RaiseTo(self._amount), "value" if is_ahead else "good")
        return Plan(passive, raising, _WITH_STRONG_HAND if traps else 1)

    def _bluffing_plan(self, passive: Choice) -> Plan:
        """Bluff only after the flop, against one or two rivals who can fold, and never all in."""
        view, rivals = self._view, rival_seats(self._view)
        can_fold = len(rivals) <= 2 and all(view.balances[seat - 1] for seat in rivals)
        if not (view.board and can_fold) or self._amount >= self._depth:
            return Plan(passive)
        bets = [move for move in self._raises if move.stage != HOLDEM.streets[0].stage]
        reason: HoldemReason = "keep betting"
        if self._raiser_is_to_move():
            chance = 0.0
        elif self._has_strong_draw() and len(bets) <= 1:
            reason, chance = "draw", _WITH_DRAW_FACING_BET if view.to_call else _WITH_DRAW
        elif view.to_call:
            chance = 0
        elif not bets and self._raises and self._raises[-1].seat == self._seat:
            chance = _AFTER_RAISING / len(rivals)
        elif self.estimate.chance < _WEAK:
            chance = (_ONCE_CALLED if bets else _WITH_NOTHING) / len(rivals)
        else:
            chance = 0
        return Plan(passive, Choice(RaiseTo(self._amount), reason), chance, is_bluff=True)

    def _has_strong_draw(self) -> bool:
        view = self._view
        return bool(view.board and bets_follow(view)) and (
            outs(view.hand, view.board) >= _STRONG_DRAW
        )

    def _usable_chance(self) -> float:
        return self.estimate.chance * self._usable_part()

    def _usable_part(self) -> float:
        """Return the part of its chance that a hand keeps, as later bets may make it fold."""
        view = self._view
        if self._style.caution < 0 and view.to_call > _COSTLY * view.all_in_at:
            return _WARY
        if not bets_follow(view):
            return 1
        left = self._depth - view.stakes[self._seat - 1] - view.to_call
        # Later bets matter less when they are small beside the pot.
        to_come = min(left, 2 * view.big_blind) if view.limit == "limit" else left
        discount = self._style.caution * min(1, max(0, to_come) / (view.pot + view.to_call))
        if self._acts_last() or self._has_strong_draw():
            discount /= 2
        return 1 - discount * (1 - self.estimate.chance)

    def _acts_last(self) -> bool:
        """Return whether the player moves after every rival, from the flop on."""
        view = self._view
        seats = [self._seat, *rival_seats(view)]
        return self._seat == min(seats, key=lambda seat: (view.button - seat) % len(view.hands))
