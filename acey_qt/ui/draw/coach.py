"""The five-card draw coach."""

from threading import Thread

from acey_qt.language import listed, percent, tr
from acey_qt.model.draw.rules import DrawRules
from acey_qt.model.draw.view import DrawView
from acey_qt.model.game import View
from acey_qt.model.hands import Category
from acey_qt.narration.cards import category_name
from acey_qt.strategy.draw.odds import Hold, finished_rival, hold_for, holds_in, prepare
from acey_qt.ui.draw.controls import DrawControls
from acey_qt.ui.table.coach import Bar, Bars, Coach


class DrawCoach(Coach):
    def __init__(self, rules: DrawRules, controls: DrawControls | None) -> None:
        super().__init__(Bars(len(Category), 22))
        self._rules, self._controls = rules, controls
        self._view: DrawView | None = None
        self._holds: list[Hold] = []
        if controls:
            controls.changed.connect(self._refresh)
        # The tables take a fifth of a second to build, and are ready long before the first reveal.
        Thread(target=prepare, args=(rules,), daemon=True).start()
        self._refresh()

    def show_view(self, view: View) -> None:
        assert isinstance(view, DrawView)
        choosing = view.stage == "change" and view.hand is not None
        self._view, self._holds = view, holds_in(self._rules, view) if choosing else []
        self._refresh()

    def follow(self) -> None:
        if self._controls and self._holds:
            self._controls.propose(self._holds[0].swap)

    def _refresh(self) -> None:
        view, controls = self._view, self._controls
        current = bool(controls and controls.view is view)
        self.suggestion.setEnabled(current and bool(self._holds))
        if not (view and view.hand and self._holds):
            self.set_headline(None, tr("The chances appear when a player is choosing cards."))
            self.bars.set_bars([Bar(category_name(category)) for category in reversed(Category)])
            self.advice.clear()
            self.suggestion.setText(tr("No suggestion yet"))
            return
        best = self._holds[0]
        chosen = controls.marked or controls.pointed_at if controls and current else ()
        hold = hold_for(self._holds, chosen) if chosen else best
        self._show_hold(view, hold)
        self._show_best(view, best)

    def _show_hold(self, view: DrawView, hold: Hold) -> None:
        cards = _swapped(view, hold)
        choice = tr("swapping {cards}").format(cards=cards) if cards else tr("keeping all five")
        floor = _is_floor(view, hold)
        if finished_rival(view):
            reading = (
                tr("or more to win, {choice}; {draw} to draw")
                if floor
                else tr("to win, {choice}; {draw} to draw")
            )
        else:
            reading = tr("or more, estimated, {choice}") if floor else tr("estimated, {choice}")
        draw = percent(hold.ties / hold.draws)
        self.set_headline(_chance(view, hold), reading.format(choice=choice, draw=draw))
        bars = []
        for category in reversed(Category):
            count = hold.categories[category]
            figure = tr("{count:,} of {draws:,}").format(count=count, draws=hold.draws)
            bars.append(Bar(category_name(category), figure if count else "", count / hold.draws))
        self.bars.set_bars(bars)

    def _show_best(self, view: DrawView, best: Hold) -> None:
        if not best.swap:
            advice, title = tr("Best: keep the hand, for {chance}."), tr("Keep, as suggested")
        elif view.together:
            advice, title = tr("Best: swap {cards}, for {chance}."), tr("Mark the suggested cards")
        else:
            advice, title = (
                tr("Best: swap {cards}, for {chance}."),
                tr("Swap {first}, as suggested"),
            )
        if _is_floor(view, best):
            advice = tr("Best: swap {cards}, for at least {chance}.")
        if not finished_rival(view):
            advice += " " + tr("That is an estimate, against a typical hand.")
        cards = _swapped(view, best)
        self.advice.setText(advice.format(cards=cards, chance=percent(_chance(view, best))))
        self.suggestion.setText(
            title.format(first=view.hand[best.swap[0] - 1] if view.hand and cards else "")
        )


def _swapped(view: DrawView, hold: Hold) -> str:
    cards = [card for card in view.hand or () if card not in hold.keep]
    return listed(cards) if cards else ""


def _chance(view: DrawView, hold: Hold) -> float:
    return hold.wins / hold.draws if finished_rival(view) else hold.share


def _is_floor(view: DrawView, hold: Hold) -> bool:
    """Card by card, the player may do better by changing plan after a swap."""
    return bool(hold.swap) and not view.together and view.swaps_left > 1
