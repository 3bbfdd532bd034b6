"""The In-Between coach."""

from acey_qt.amounts import money, percent, signed_money
from acey_qt.games.in_between.model.actions import Bet, CallAce
from acey_qt.games.in_between.model.events import AceDealt, CardsDealt
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.strategy.odds import Odds, Wager, ace_odds, suggest
from acey_qt.games.in_between.ui.controls import BetPanel
from acey_qt.language import tr
from acey_qt.model.cards import rank_mark
from acey_qt.model.steps import Action, Event
from acey_qt.widgets.style.look import Look
from acey_qt.widgets.table.coach import Background, Bar, Coach


class InBetweenCoach(Coach[InBetweenView]):
    def __init__(
        self, look: Look, background: Background, rules: InBetweenRules, controls: BetPanel | None
    ) -> None:
        super().__init__(look, background, 3, 34)
        self._rules, self._controls = rules, controls
        self._view: InBetweenView | None = None
        self.clear()
        if controls:
            controls.changed.connect(self._refresh)

    def show_view(self, view: InBetweenView) -> None:
        self._view = None if view.over else view
        if self._view:
            self.set_suggestion(_suggestion_title(suggest(self._rules, view)))
            self._show(view, None)

    def clear(self) -> None:
        self._view = None
        self.set_headline(None, tr("The chances appear when the cards are dealt."))
        self._set_odds(Odds(0, 0, 0), tr("Between"), tr("Matches a card"), tr("Outside"))
        self.advice.clear()
        self.set_suggestion(tr("No suggestion yet"))

    def is_outdated_by(self, event: Event) -> bool:
        # While a bet's card is drawn, its chances are just what one wants to see.
        return isinstance(event, AceDealt | CardsDealt)

    def follow(self) -> None:
        if self._controls and self._view:
            self._controls.propose(suggest(self._rules, self._view))

    def _refresh(self) -> None:
        assert self._controls
        self._controls.gate.allow(self.suggestion, self._controls.view is not None)
        if self._view and self._controls.isEnabled():
            self._show(self._view, self._controls)

    def _show(self, view: InBetweenView, controls: BetPanel | None) -> None:
        if view.gap is None:
            self._show_ace(view)
            return
        wager = Wager.at(self._rules, view, controls.call if controls else None)
        odds, gap = wager.odds, view.gap
        winning, losing = {
            None: (tr("Between"), tr("Outside")),
            "higher": (tr("Higher"), tr("Lower")),
            "lower": (tr("Lower"), tr("Higher")),
        }[wager.call]
        low, high = rank_mark(gap.low), rank_mark(gap.high)
        matching = tr("Matches {low}") if low == high else tr("Matches {low} or {high}")
        self._set_odds(odds, winning, matching.format(low=low, high=high), losing)
        reading = {
            None: tr("{win} of the {unseen} unseen cards win"),
            "higher": tr("{win} of the {unseen} unseen cards are higher"),
            "lower": tr("{win} of the {unseen} unseen cards are lower"),
        }[wager.call]
        self.set_headline(odds.chance, reading.format(win=odds.win, unseen=odds.unseen))

        amount = controls.box.amount if controls else wager.suggestion()
        advice = tr("{average} on average,\nfor a bet of {bet}.") if amount else ""
        average = signed_money(wager.average(amount or 0), 2)
        self.advice.setText(advice.format(bet=money(amount or 0), average=average))

    def _show_ace(self, view: InBetweenView) -> None:
        low, high = (ace_odds(self._rules, view, high=call) for call in (False, True))
        if high.chance > low.chance:
            best, reading = high, tr("to win if you call the ace high")
        else:
            best, reading = low, tr("to win if you call the ace low")
        self.set_headline(best.chance, reading)
        self._set_odds(best, tr("Wins"), tr("Matches a card"), tr("Loses"))
        advice = tr("Of all ways to deal the next two cards, low wins {low} and high {high}.")
        self.advice.setText(advice.format(low=percent(low.chance), high=percent(high.chance)))

    def _set_odds(self, odds: Odds, *titles: str) -> None:
        rows = zip(titles, odds, ("good", "accent", "bad"), strict=True)
        self.bars.set_bars([Bar(t, f"{n:,}", n / (odds.unseen or 1), tone) for t, n, tone in rows])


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
