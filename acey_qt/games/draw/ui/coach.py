"""The five-card draw coach."""

from functools import partial

from acey_qt.amounts import percent
from acey_qt.games.common.holds import Hold, hold_for
from acey_qt.games.common.words import choice_words
from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.games.draw.model.view import DrawView
from acey_qt.games.draw.strategy.odds import finished_rival, holds_in
from acey_qt.games.draw.ui.controls import DrawControls
from acey_qt.language import tr
from acey_qt.model.card_names import category_name
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category
from acey_qt.widgets.style.look import Look
from acey_qt.widgets.table.coach import Background, Bar, Coach


class DrawCoach(Coach[DrawView]):
    def __init__(
        self, look: Look, background: Background, rules: DrawRules, controls: DrawControls | None
    ) -> None:
        super().__init__(look, background, len(Category), 22)
        self._rules, self._controls = rules, controls
        self._view: DrawView | None = None
        self._holds: list[Hold] = []
        if controls:
            controls.changed.connect(self._refresh)
        self._refresh()

    def show_view(self, view: DrawView) -> None:
        self._view = view
        if view.choosing:
            self.work_out(partial(holds_in, self._rules, view), self._show_holds)
        else:
            self.clear()

    def clear(self) -> None:
        super().clear()
        self._show_holds([])

    def _show_holds(self, holds: list[Hold]) -> None:
        self._holds = holds
        self._refresh()
        if self._controls and holds:
            self._controls.gate.hold(self.suggestion)

    def follow(self) -> None:
        if self._controls and self._holds:
            self._controls.propose(self._holds[0].swap)

    def _refresh(self) -> None:
        view, controls = self._view, self._controls
        current = bool(controls and controls.view is view)
        if controls:
            controls.gate.allow(self.suggestion, current and bool(self._holds))
        if not (view and view.hand and self._holds):
            self.set_headline(None, tr("The chances appear when a player is choosing cards."))
            self.bars.set_bars([Bar(category_name(category)) for category in reversed(Category)])
            self.advice.clear()
            self.set_suggestion(tr("No suggestion yet"))
            return
        best = self._holds[0]
        chosen = controls.marked or controls.pointed_at if controls and current else ()
        hold = hold_for(self._holds, chosen) if chosen else best
        self._show_hold(view, hold)
        self._advise(view, hold, best)

    def _show_hold(self, view: DrawView, hold: Hold) -> None:
        choice, floor = choice_words(_swapped(view, hold)), bool(hold.swap) and view.adaptable
        reading = tr("at least, to win by {choice}") if floor else tr("to win by {choice}")
        self.set_headline(_chance(view, hold), reading.format(choice=choice))
        bars = []
        for category in reversed(Category):
            count = hold.categories[category]
            figure = tr("{count:,} of {draws:,}").format(count=count, draws=hold.draws)
            bars.append(Bar(category_name(category), figure if count else "", count / hold.draws))
        self.bars.set_bars(bars)

    def _advise(self, view: DrawView, hold: Hold, best: Hold) -> None:
        if finished_rival(view):
            draw = percent(hold.ties / hold.draws)
            note = tr("The chance of a draw is {chance}.").format(chance=draw)
        else:
            note = tr("An estimate, against a typical rival; draws count half.")
        cards = _swapped(view, best)
        advice = tr("Best is {choice}.").format(choice=choice_words(cards))
        self.advice.setText(f"{note} {advice}")
        if not cards:
            self.set_suggestion(tr("Keep, as suggested"))
        elif view.together:
            self.set_suggestion(tr("Mark the suggested cards"))
        else:
            self.set_suggestion(tr("Swap {card}, as suggested").format(card=cards[0]))


def _swapped(view: DrawView, hold: Hold) -> list[Card]:
    return [card for card in view.hand or () if card not in hold.keep]


def _chance(view: DrawView, hold: Hold) -> float:
    return hold.wins / hold.draws if finished_rival(view) else hold.share
