"""The chance of finishing first, and the bet that makes it highest."""

from collections.abc import Mapping

from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.strategy import position
from acey_qt.games.in_between.strategy.network import first_place_chance
from acey_qt.games.in_between.strategy.odds import BetOdds
from acey_qt.model.player import Level

# In one orbit, every player opens one round. A game with no set length is assumed to last this
# many more orbits.
_ASSUMED_ORBITS = 10
# A rival is modelled as a mix of the computer's levels: a share of Expert, a share of Casual, and
# Steady for the rest. A person, whose level is None, is given these shares.
PERSON = (0.5, 0.15)
_BLENDS = {None: PERSON, "expert": (1, 0), "steady": (0, 0), "casual": (0, 1)}
# A neural network estimates the chances. Its noise is taken to be `_NOISE` times the distance from
# a chance of 0 or 1, plus `_LEAST_GAIN`.
_NOISE = 0.004
_LEAST_GAIN = 0.0003


def is_clearly_better(chance: float, other: float) -> bool:
    """Return whether `chance` exceeds `other` by more than the network's noise."""
    return chance > other + _NOISE * min(other, 1 - other) + _LEAST_GAIN


class Race:
    """Estimates the chance of finishing first for the player whose turn it is.

    That player must have a rival.
    """

    def __init__(
        self, rules: InBetweenRules, view: InBetweenView, levels: Mapping[int, Level | None] | None
    ) -> None:
        """Without `levels`, the rival at a table of two is an Expert, and any other Steady."""
        rivals = view.rivals
        me = view.turn or 0
        seats = sorted([*rivals, me])
        self._rules = rules
        self._pot = view.pot
        self._me = seats.index(me)
        # Players are ranked by balance less money brought, so a rival who has brought more than
        # this player counts as having that much less. Any starting balance would cancel out.
        adjusted = {
            seat: view.balances[seat - 1] - view.brought_by(seat, 0) + view.brought_by(me, 0)
            for seat in seats
        }
        self._balances = [max(1, balance) for balance in adjusted.values()]
        self.lead = view.balance - max(adjusted[seat] for seat in rivals)
        assumed_rounds = _ASSUMED_ORBITS * len(seats) - 1 - self._me
        self._rounds = assumed_rounds if view.rounds_left is None else view.rounds_left
        if levels is None:
            levels = dict.fromkeys(rivals, "expert" if len(view.active) == 2 else "steady")
        blends = [_BLENDS[levels.get(seat)] for seat in rivals]
        self._conditions = position.Conditions(
            refill=rules.refill,
            forced_bet=0 if rules.may_pass else rules.min_bet,
            own_cards=rules.round_ends == "turn",
            cards_stay=rules.round_ends == "win",
            double_post=float(rules.double_post),
            pair_call=float(rules.pair_call),
            bets_on_no_gap=float(rules.no_gap == "play"),
            experts=sum([expert for expert, _ in blends]) / len(rivals),
            casuals=sum([casual for _, casual in blends]) / len(rivals),
        )
        # Followers are the players who may bet on the same cards after a loss or a pass.
        self._followers = position.followers_of(
            self._me, len(seats), self._rounds, self._conditions
        )
        self._cache: dict[tuple[int, float], float] = {}

    def chance(self, wager: BetOdds, bet: int) -> float:
        """Return the chance of first place with that bet, and the coach's bets from then on."""
        odds = wager.odds
        endings = zip(odds, wager.changes(bet), strict=True)
        total = sum([n * self._after(change, odds.chance) for n, change in endings if n])
        return total / odds.unseen

    def chance_as_it_stands(self) -> float:
        """Return the chance of first place with no bet, taking the cards to be an even chance."""
        return self._after(0, 0.5)

    def best_bet(self, wager: BetOdds) -> int:
        """Return the best bet for money, unless another is clearly better for first place."""
        money_bet = wager.suggestion()
        if not wager.odds.win or position.is_too_soon(
            wager.odds.chance, wager.balance, self.lead, self._rounds, len(self._balances)
        ):
            return money_bet
        least, most = self._rules.bet_limits(wager.balance, wager.pot)
        post = self._rules.post_factor(wager.gap)
        bets = position.bets_to_weigh(least, most, wager.pot, wager.balance, self.lead, post)
        if self._rules.may_pass:
            bets.append(0)
        best = max(sorted(set(bets)), key=lambda bet: self.chance(wager, bet))
        chance = self.chance(wager, money_bet)
        return best if is_clearly_better(self.chance(wager, best), chance) else money_bet

    def _after(self, change: int, cards_chance: float) -> float:
        """Return the chance of first place after the player's balance changes by that much.

        `cards_chance` is the chance that a follower wins a bet on the cards on the table.
        """
        followers = self._followers if change <= 0 else 0
        key = (change, cards_chance if followers else 0)
        if key not in self._cache:
            pot = self._pot - change
            balances = self._balances.copy()
            balances[self._me] += change
            if not pot:
                paid = [min(self._rules.refill, balance) for balance in balances]
                balances = [b - p for b, p in zip(balances, paid, strict=True)]
                pot = sum(paid)
            chance = position.settled_chance(balances, self._me, self._rounds, followers)
            if chance < 0:  # First place is not settled yet.
                chance = first_place_chance(
                    position.inputs(
                        balances, self._me, pot, self._rounds, followers, key[1], self._conditions
                    )
                )
            self._cache[key] = chance
        return self._cache[key]
