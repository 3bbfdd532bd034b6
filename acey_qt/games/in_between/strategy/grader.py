"""Grading In-Between's decisions, and telling its luck from its skill."""

from collections.abc import Iterator
from itertools import zip_longest

from acey_qt.games.common.review.grades import (
    GradedMove,
    Grader,
    Highlight,
    PlayerGrades,
    grade_for,
)
from acey_qt.games.in_between.model.actions import Bet, CallAce, Pass
from acey_qt.games.in_between.model.events import BetSettled
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.strategy.advice import FIRST, MONEY, Adviser, amount_of
from acey_qt.games.in_between.strategy.odds import BetOdds, ace_odds
from acey_qt.model.player import Level
from acey_qt.model.steps import Action, Step

# These are the most that a best move, a fine one and a mistake may give up, as a chance of first
# place or as a fraction of the starting balance.
_LIMITS = {FIRST: (0.002, 0.015, 0.05), MONEY: (0.0005, 0.01, 0.05)}
_PEOPLE_MAY_BE: tuple[Level, ...] = ("steady", "expert")


class InBetweenGrader(Grader[InBetweenRules, InBetweenView]):
    """Grades bets, passes and calls of an ace by what they give up toward the goal."""

    highlight_kinds = ("win", "loss", "long shot")

    def is_decision(self, view: InBetweenView, action: Action) -> bool:
        forced = view.gap and view.min_bet == view.max_bet and not view.gap.needs_call
        if self.goal == FIRST and not view.rivals:
            return False  # No move can change the chance of first place.
        return isinstance(action, Bet | Pass | CallAce) and (view.may_pass or not forced)

    def grade(self, view: InBetweenView, action: Action) -> GradedMove[InBetweenView]:
        goal = FIRST if self.goal == FIRST and view.rivals else MONEY
        adviser = Adviser(self.rules, view, goal, self.setup.levels)
        best, reason = adviser.advice
        cost = max(0, adviser.worth(best) - adviser.worth(action))
        most_if_fine = _LIMITS[FIRST][1]
        if goal == FIRST and cost > most_if_fine:
            costs = [cost, *self._costs_against_levels(view, best, action)]
            cost = max(most_if_fine, min(costs))
        grade = grade_for(cost if goal == FIRST else cost / self.rules.balance, _LIMITS[goal])
        if isinstance(action, CallAce):
            chance = ace_odds(self.rules, view, high=action.high).chance
            return GradedMove(view, action, best, grade, cost, "ace", goal, chance, reason)
        wager = BetOdds.at(self.rules, view, action.call if isinstance(action, Bet) else None)
        habit = _habit(
            BetOdds.at(self.rules, view), wager, amount_of(action), amount_of(best), adviser
        )
        return GradedMove(view, action, best, grade, cost, habit, goal, wager.odds.chance, reason)

    def _costs_against_levels(
        self, view: InBetweenView, best: Action, action: Action
    ) -> Iterator[float]:
        """Yield what the move gives up if the people among the rivals play as Steady or as Expert.

        The coach can only guess how well a person plays, and that guess may decide the best bet.
        """
        if self.setup.people.isdisjoint(view.rivals):
            return
        for assumed in _PEOPLE_MAY_BE:
            levels = {seat: level or assumed for seat, level in self.setup.levels.items()}
            adviser = Adviser(self.rules, view, FIRST, levels)
            yield adviser.worth(best) - adviser.worth(action)

    def affects(self, view: InBetweenView, seat: int) -> bool:
        return seat == view.turn

    def account(
        self,
        view: InBetweenView,
        step: Step[InBetweenView],
        graded: GradedMove[InBetweenView] | None,
        grades: dict[int, PlayerGrades],
    ) -> None:
        # A bet's average result counts as skill, and the difference from that average as luck. Any
        # other change, such as a refill, counts as `rest`.
        changes = zip_longest(self.results(view), self.results(step.view), fillvalue=0)
        for seat, (before, after) in enumerate(changes, 1):
            grades[seat].rest += after - before
        for event in step.events:
            if isinstance(event, BetSettled) and view.gap:
                wager = BetOdds.at(self.rules, view, event.call)
                player = grades[event.seat]
                average = wager.average(event.bet)
                player.rest -= event.change
                player.skill += average
                player.luck += event.change - average
                outcomes = zip(wager.odds, wager.changes(event.bet), strict=True)
                player.variance += sum(n * (net - average) ** 2 for n, net in outcomes) / view.deck

    def highlights(self, view: InBetweenView, step: Step[InBetweenView]) -> Iterator[Highlight]:
        for event in step.events:
            if isinstance(event, BetSettled) and view.gap:
                cards = (view.cards[0], event.card, view.cards[1])
                moment = (event.seat, view.round, cards, event.change)
                yield Highlight("win" if event.change > 0 else "loss", abs(event.change), *moment)
                chance = BetOdds.at(self.rules, view, event.call).odds.chance
                if event.change > 0 and chance < 0.5:
                    yield Highlight("long shot", 1 - chance, *moment)


def _habit(better: BetOdds, wager: BetOdds, bet: int, best: int, adviser: Adviser) -> str:
    """Return the kind of mistake, as a key of `InBetweenReviewText.habits`.

    `bet` is the amount played and `best` the amount advised. `wager` holds the odds as played, and
    `better` the odds with the better call of higher or lower. They differ only on a pair.
    """
    lead = adviser.race.lead if adviser.race else 0
    if wager.odds.win < better.odds.win:
        return "side"
    if bet < best:
        return "timid behind" if lead < 0 and best > wager.suggestion() else "timid"
    if 2 * wager.odds.win <= wager.odds.unseen:
        return "narrow"
    if bet > wager.pot:
        return "over the pot"
    if bet == wager.pot and best == bet - 1:
        return "refill"
    return "risks the lead" if lead > 0 else "overbet"
