"""The coach's advice in In-Between: a move, and a key for the reason, which reasons.py words.

`Race` estimates the chance of finishing first. A `lead` is how far the player is ahead of the best
rival, and is negative when behind. A `wager` holds the odds and the money of one turn, and a bet of
0 is a pass.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from acey_qt.games.in_between.model.actions import Bet, CallAce
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.strategy.odds import BetOdds, suggest, wagers_after_call
from acey_qt.games.in_between.strategy.race import Race, is_clearly_better
from acey_qt.model.player import Level
from acey_qt.model.steps import Action

FIRST, MONEY = "first", "money"  # The goal is to finish first, or to grow the balance.

# These are the reasons to risk as little as possible, to make the bet that is best for money, to
# bet more than that, and to bet less.
_Least = Literal["no card", "poor odds", "even odds", "costly match", "small pot", "thin edge"]
_Growing = Literal["sure", "short of the pot", "whole pot", "edge", "out of reach"]
_Bolder = Literal["overtake", "bet big", "catch up", "starve", "break away", "widen"]
_Safer = Literal["keep the lead", "protect", "enough", "save"]
InBetweenReason = _Least | _Growing | _Bolder | _Safer | Literal["ace", "ace for the race"]
_OUT_OF_REACH = 0.001  # Below this chance, first place is called out of reach.
# A larger bet on losing odds must add this much to the chance of first place. Where that chance is
# below 10%, adding a tenth of it is enough.
_WORTH_A_GAMBLE = 0.01


class InBetweenAdvice(NamedTuple):
    """The coach's choice of move, and the reason for it."""

    action: Action
    reason: InBetweenReason


class Adviser:
    """The coach's advice on one decision. Without a rival, the goal is always money."""

    def __init__(
        self,
        rules: InBetweenRules,
        view: InBetweenView,
        goal: str,
        levels: Mapping[int, Level | None],
    ) -> None:
        self._rules = rules
        self._view = view
        self.race = Race(rules, view, levels) if goal == FIRST and view.rivals else None
        self.advice = self._advise_on_bet() if view.gap else self._advise_on_ace()

    def worth(self, action: Action) -> float:
        """Return the action's chance of first place or, for money, its certainty equivalent.

        The certainty equivalent is the sure balance that is as good as the action's uncertain one.
        """
        if isinstance(action, Bet):
            return self._worth(BetOdds.at(self._rules, self._view, action.call), action.amount)
        if not isinstance(action, CallAce):
            return self._worth(BetOdds.at(self._rules, self._view), 0)
        turns = list(wagers_after_call(self._rules, self._view, high=action.high))
        if not turns:  # Every second card would be dealt again.
            return self.race.chance_as_it_stands() if self.race else self._view.balance
        total = sum(count * self._worth(wager, self._best_bet(wager)) for count, wager in turns)
        return total / sum(count for count, _ in turns)

    def _worth(self, wager: BetOdds, bet: int) -> float:
        return self.race.chance(wager, bet) if self.race else wager.certainty_equivalent(bet)

    def _best_bet(self, wager: BetOdds) -> int:
        return self.race.best_bet(wager) if self.race else wager.suggestion()

    def _advise_on_ace(self) -> InBetweenAdvice:
        usual = suggest(self._rules, self._view)
        other = CallAce(high=usual != CallAce(high=True))
        if self.race and is_clearly_better(self.worth(other), self.worth(usual)):
            return InBetweenAdvice(other, "ace for the race")
        return InBetweenAdvice(usual, "ace")

    def _advise_on_bet(self) -> InBetweenAdvice:
        wager = BetOdds.at(self._rules, self._view)
        bet, money_bet = self._best_bet(wager), wager.suggestion()
        if self.race and bet > money_bet and wager.odds.chance < 0.5:
            gamble, safe = (self.race.chance(wager, each) for each in (bet, money_bet))
            bet = bet if gamble - safe > _WORTH_A_GAMBLE * min(1, 10 * safe) else money_bet
        if self.race and bet != money_bet:
            explain = _reason_to_bet_more if bet > money_bet else _reason_to_bet_less
            reason = explain(wager, bet, self.race.lead)
        elif self.race and wager.odds.win and self.race.chance(wager, bet) < _OUT_OF_REACH:
            reason = "out of reach"
        else:
            reason = _reason_for_money(wager, bet)
        return InBetweenAdvice(wager.action(bet), reason)


def amount_of(action: Action) -> int:
    """Return what a move stakes, which is 0 unless it is a bet."""
    return action.amount if isinstance(action, Bet) else 0


def _reason_for_money(wager: BetOdds, bet: int) -> InBetweenReason:
    odds = wager.odds
    least, _ = wager.rules.bet_limits(wager.balance, wager.pot)
    if not odds.win:
        return "no card"
    if 2 * odds.win <= odds.unseen:
        return "poor odds" if 2 * odds.win < odds.unseen else "even odds"
    if bet <= least and least >= wager.pot and wager.pot <= wager.rules.refill:
        return "small pot"
    if bet <= least and wager.average(least) <= 0 and least <= wager.pot:
        return "costly match"
    if not bet or (bet == least and wager.certainty_equivalent(bet) < wager.balance):
        return "thin edge"
    # Winning all but a dollar of the pot avoids the refill that an empty pot costs.
    if bet == wager.pot - 1:
        return "short of the pot"
    if bet >= wager.pot:
        return "whole pot"
    return "sure" if odds.win == odds.unseen else "edge"


def _reason_to_bet_more(wager: BetOdds, bet: int, lead: int) -> InBetweenReason:
    if lead < 0:
        if 0 < bet + lead <= wager.rules.min_bet + 1:
            return "overtake"
        return "bet big" if 2 * bet >= min(wager.balance, wager.pot) else "catch up"
    if bet == wager.pot - 1:
        return "starve"
    return "widen" if lead else "break away"


def _reason_to_bet_less(wager: BetOdds, bet: int, lead: int) -> InBetweenReason:
    if lead > 0:
        return "keep the lead" if bet and -min(wager.changes(bet)) < lead else "protect"
    if bet == wager.pot - 1:
        return "starve"
    return "enough" if bet + lead > 0 else "save"
