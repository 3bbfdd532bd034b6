"""The In-Between coach: the panel that shows the chances and suggests a move."""

from acey_qt.games.in_between.model.actions import Bet, CallAce
from acey_qt.games.in_between.model.events import AceDealt, CardsDealt
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.reasons import goal_titles, reason_for
from acey_qt.games.in_between.strategy.advice import Adviser
from acey_qt.games.in_between.strategy.odds import BetOdds, Odds, ace_odds
from acey_qt.games.in_between.ui.controls import InBetweenControls
from acey_qt.i18n.amounts import money, percent, signed_money
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import rank_mark
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action, Event
from acey_qt.widgets.table.coach import ChanceBar, Coach
from acey_qt.widgets.table.context import TableContext


class InBetweenCoach(Coach[InBetweenView]):
    def __init__(
        self,
        context: TableContext,
        setup: Setup[InBetweenRules],
        controls: InBetweenControls | None,
    ) -> None:
        goals = goal_titles(setup.rules) if len(setup.players) > 1 else {}
        super().__init__(context.appearance, rows=3, row_height=28, goals=goals)
        self._setup = setup
        self._rules = setup.rules
        self._controls = controls
        self._view: InBetweenView | None = None
        self._adviser: Adviser | None = None
        self.clear()
        self.goals.picked.connect(self._advise_again)
        if controls:
            controls.changed.connect(self._refresh)

    def show_view(self, view: InBetweenView) -> None:
        if view.over or view.rebuy:
            self.clear()
        else:
            self._view = view
            self._adviser = Adviser(self._rules, view, self.goals.value or "", self._setup.levels)
            self.suggestion.setText(_suggestion_title(self._adviser.advice.action))
            self.advice.setText(reason_for(self._rules, view, self._adviser))
            self._show(view, self._controls if self._controls and self._controls.view else None)

    def clear(self) -> None:
        self._view = self._adviser = None
        self.set_headline(None, tr("The chances appear when the cards are dealt."))
        self._set_odds(Odds(0, 0, 0), tr("Between"), tr("Matches a card"), tr("Outside"))
        self.outlook.clear()
        self.advice.clear()
        self.suggestion.setText(tr("No suggestion yet"))

    def is_outdated_by(self, event: Event) -> bool:
        # While a bet's card is drawn, its chances should stay on show.
        return isinstance(event, AceDealt | CardsDealt)

    def follow(self) -> None:
        if self._controls and self._adviser:
            self._controls.propose(self._adviser.advice.action)

    def _advise_again(self) -> None:
        if self._view:
            self.show_view(self._view)

    def _refresh(self) -> None:
        assert self._controls
        self._controls.move_buttons.allow(self.suggestion, bool(self._controls.view and self._view))
        if self._view and self._controls.isEnabled():
            self._show(self._view, self._controls)

    def _show(self, view: InBetweenView, controls: InBetweenControls | None) -> None:
        assert self._adviser
        advised = self._adviser.advice.action
        if isinstance(advised, CallAce):
            self._show_ace(view, self._adviser, advised)
            return
        wager = BetOdds.at(self._rules, view, controls.call if controls else None)
        odds, gap = wager.odds, wager.gap
        winning, losing = {
            None: (tr("Between"), tr("Outside")),
            "higher": (tr("Higher"), tr("Lower")),
            "lower": (tr("Lower"), tr("Higher")),
        }[wager.call]
        low, high = rank_mark(gap.low), rank_mark(gap.high)
        matching = tr("Matches {low}") if low == high else tr("Matches {low} or {high}")
        self._set_odds(odds, winning, matching.format(low=low, high=high), losing)
        reading = {
            None: tr("to win: {win} of the {unseen} unseen cards"),
            "higher": tr("to win on higher: {win} of the {unseen} unseen cards"),
            "lower": tr("to win on lower: {win} of the {unseen} unseen cards"),
        }[wager.call]
        self.set_headline(odds.chance, reading.format(win=odds.win, unseen=odds.unseen))
        best = advised.amount if isinstance(advised, Bet) else 0
        amount = controls.box.amount if controls else best
        self.outlook.setText(self._outlook(self._adviser, wager, amount or 0))

    def _outlook(self, adviser: Adviser, wager: BetOdds, amount: int) -> str:
        """Say what betting this amount is worth: in money, or in the chance to finish first."""
        # The adviser has a `race` only if its goal is to finish first and there is a rival.
        if not adviser.race:
            words = tr("{average} on average,\nfor a bet of {bet}.") if amount else ""
            return words.format(bet=money(amount), average=signed_money(wager.average(amount), 2))
        chance = percent(adviser.worth(adviser.advice.action))
        chance_with_amount = percent(adviser.race.chance(wager, amount))
        if chance_with_amount == chance or not amount:
            return _first_place(chance)
        words = tr("Estimate to finish first: {chance} as suggested, {own} with {bet}.")
        return words.format(chance=chance, own=chance_with_amount, bet=money(amount))

    def _show_ace(self, view: InBetweenView, adviser: Adviser, call: CallAce) -> None:
        odds = ace_odds(self._rules, view, high=call.high)
        reading = (
            tr("to win if you call the ace high")
            if call.high
            else tr("to win if you call the ace low")
        )
        self.set_headline(odds.chance, reading)
        self._set_odds(odds, tr("Wins"), tr("Matches a card"), tr("Loses"), counted=False)
        self.outlook.setText(_first_place(percent(adviser.worth(call))) if adviser.race else "")

    def _set_odds(self, odds: Odds, *titles: str, counted: bool = True) -> None:
        """Show a bar each for winning, matching and losing. `counted` adds the numbers of cards."""
        bars = []
        for title, count, tone in zip(titles, odds, ("good", "accent", "bad"), strict=True):
            share = count / (odds.unseen or 1)
            figure = f"{percent(share)} ({count})" if counted else percent(share)
            bars.append(ChanceBar(title, figure if odds.unseen else "", share, tone))
        self.bars.set_bars(bars)


def _first_place(chance: str) -> str:
    return tr("Estimate to finish first: {chance}.").format(chance=chance)


def _suggestion_title(action: Action) -> str:
    match action:
        case CallAce(high):
            return tr("Call high, as suggested") if high else tr("Call low, as suggested")
        case Bet(amount, call):
            return {
                None: tr("Use suggested bet: {amount}"),
                "higher": tr("Use {amount} on higher"),
                "lower": tr("Use {amount} on lower"),
            }[call].format(amount=money(amount))
    return tr("Pass, as suggested")
