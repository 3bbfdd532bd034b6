"""The five-card duel’s coach."""

from functools import partial

from acey_qt.games.common.five_card.holds import Hold, choice_for
from acey_qt.games.common.five_card.swaps import cards_at, choice_words, swap_move
from acey_qt.games.duel.model.actions import action_for
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import DuelView
from acey_qt.games.duel.reasons import reason_for
from acey_qt.games.duel.strategy.odds import finished_rival
from acey_qt.games.duel.strategy.swaps import Choices, RatedSwap, choices_in
from acey_qt.games.duel.ui.controls import DuelControls
from acey_qt.i18n.amounts import grouped, percent
from acey_qt.i18n.translation import tr
from acey_qt.model.card_names import category_name
from acey_qt.model.cards import Card
from acey_qt.model.hands import HAND_SIZE, Category
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.coach import ChanceBar, Coach, JobRunner


class DuelCoach(Coach[DuelView]):
    def __init__(
        self,
        appearance: Appearance,
        background: JobRunner,
        rules: DrawRules,
        controls: DuelControls | None,
    ) -> None:
        # A bar for each kind of hand or, one by one, for each move.
        rows, pitch = (len(Category), 22) if rules.swaps == "together" else (HAND_SIZE + 2, 28)
        super().__init__(appearance, background, rows, pitch)
        self._rules, self._controls = rules, controls
        self._view: DuelView | None = None
        self._choices: Choices = []
        if controls:
            controls.changed.connect(self._refresh)
        self._refresh()

    def show_view(self, view: DuelView) -> None:
        self._view = view
        if view.choosing:
            self.run_in_background(partial(choices_in, self._rules, view), self._take)
        else:
            self.clear()

    def clear(self) -> None:
        super().clear()
        self._take([])

    def _take(self, choices: Choices) -> None:
        self._choices = choices
        self._refresh()
        if self._controls and choices:
            self._controls.move_buttons.hold(self.suggestion)

    def follow(self) -> None:
        if self._controls and self._choices:
            together = self._rules.swaps == "together"
            self._controls.propose(action_for(self._choices[0].swap, together=together))

    def _refresh(self) -> None:
        view, controls = self._view, self._controls
        current = bool(controls and controls.view == view)
        if controls:
            controls.move_buttons.allow(self.suggestion, current and bool(self._choices))
        if not (view and view.hand and self._choices):
            self.set_headline(None, tr("The chances appear when a player is choosing cards."))
            kinds = reversed(Category) if self._rules.swaps == "together" else ()
            self.bars.set_bars([ChanceBar(category_name(kind)) for kind in kinds])
            self.advice.clear()
            self.set_suggestion(tr("No suggestion yet"))
            return
        best = self._choices[0]
        chosen = controls.marked or controls.pointed_at if controls and current else ()
        shown = choice_for(self._choices, chosen) if chosen else best
        note = (
            self._show_hold(view, shown)
            if isinstance(shown, Hold)
            else self._show_move(view, shown)
        )
        self._advise(view, note, best)

    def _show_hold(self, view: DuelView, hold: Hold) -> str:
        """Like `_show_move`, it returns a note on how sure the figure is."""
        exact = finished_rival(view)
        reading = tr("to win by {choice}").format(choice=choice_words(_swapped(view, hold)))
        self.set_headline(hold.wins / hold.draws if exact else hold.share, reading)
        bars = []
        for category in reversed(Category):
            count = hold.categories[category]
            figure = f"{percent(count / hold.draws)} ({grouped(count)})"
            bars.append(
                ChanceBar(category_name(category), figure if count else "", count / hold.draws)
            )
        self.bars.set_bars(bars)
        if exact:
            return tr("The chance of a draw is {chance}.").format(
                chance=percent(hold.ties / hold.draws)
            )
        return tr("An estimate; draws count half.")

    def _show_move(self, view: DuelView, move: RatedSwap) -> str:
        goes_on = len(move.swap) == 1 and view.adaptable
        reading = (
            tr("to win by {choice}, then playing best") if goes_on else tr("to win by {choice}")
        )
        self.set_headline(move.share, reading.format(choice=choice_words(_swapped(view, move))))
        self.bars.set_bars(
            [
                ChanceBar(
                    swap_move(view.hand or (), each.swap),
                    percent(each.share),
                    each.share,
                    "good" if each is self._choices[0] else "accent" if each is move else "notice",
                )
                for each in self._choices
            ]
        )
        if not finished_rival(view):
            return tr("An estimate; draws count half.")
        return (
            tr("Close, not exact; draws count half.") if view.adaptable else tr("Draws count half.")
        )

    def _advise(self, view: DuelView, note: str, best: Hold | RatedSwap) -> None:
        cards = _swapped(view, best)
        self.advice.setText(f"{reason_for(self._rules, view, best.swap, best.share)} {note}")
        if not cards:
            self.set_suggestion(tr("Keep, as suggested"))
        elif view.together:
            self.set_suggestion(tr("Mark the suggested cards"))
        else:
            self.set_suggestion(
                tr("{move}, as suggested").format(move=swap_move(view.hand or (), best.swap))
            )


def _swapped(view: DuelView, choice: Hold | RatedSwap) -> list[Card]:
    return cards_at(view.hand or (), choice.swap)
