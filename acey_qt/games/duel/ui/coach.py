"""The five-card duel's coach: the panel that shows the chances and suggests a move.

A choice's `share` is its chance of a win plus half its chance of a tie. A `Hold` is a choice under
rules that swap cards all at once, and a `RatedSwap` under rules that swap them one by one. A tie is
called a draw on screen, but `Hold.draws` counts the possible sets of replacement cards.
"""

from collections.abc import Callable
from functools import partial

from acey_qt.games.common.five_card.holds import Hold, choice_for
from acey_qt.games.common.five_card.swaps import cards_at, choice_words, swap_label
from acey_qt.games.common.ui.coach import BackgroundCoach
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
from acey_qt.model.steps import Action
from acey_qt.widgets.table.coach import ChanceBar
from acey_qt.widgets.table.context import TableContext


class DuelCoach(BackgroundCoach[DuelView, Choices]):
    _controls: DuelControls | None

    def __init__(
        self, context: TableContext, rules: DrawRules, controls: DuelControls | None
    ) -> None:
        self._rules = rules
        if rules.swaps == "together":  # There is a bar for each kind of hand.
            super().__init__(context, controls, rows=len(Category), row_height=22)
        else:  # There is a bar for swapping each card, one for swapping all and one for keeping.
            super().__init__(context, controls, rows=HAND_SIZE + 2, row_height=28)

    def task_for(self, view: DuelView) -> Callable[[], Choices] | None:
        return partial(choices_in, self._rules, view) if view.choosing else None

    def suggested_action(self, advice: Choices) -> Action:
        return action_for(advice[0].swap, together=self._rules.swaps == "together")

    def show_no_advice(self) -> None:
        super().show_no_advice()
        self.set_headline(None, tr("The chances appear when a player is choosing cards."))
        kinds = reversed(Category) if self._rules.swaps == "together" else ()
        self.bars.set_bars([ChanceBar(category_name(kind)) for kind in kinds])

    def show_advice(self, view: DuelView, advice: Choices) -> None:
        """Show the figures for the cards marked or pointed at, or else for the best choice."""
        best = shown = advice[0]
        controls = self._controls
        if (
            controls
            and controls.view == view
            and (places := controls.marked or controls.pointed_at)
        ):
            shown = choice_for(advice, places)
        if isinstance(shown, Hold):
            note = self._show_hold(view, shown)
        else:
            note = self._show_move(view, shown, advice)
        self.advice.setText(f"{reason_for(self._rules, view, best.swap, best.share)} {note}")
        self.suggestion.setText(_suggestion_title(view, best.swap))

    def _show_hold(self, view: DuelView, hold: Hold) -> str:
        """Show the hands that a swap can make, and return a note on how sure the figure is."""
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

    def _show_move(self, view: DuelView, move: RatedSwap, choices: Choices) -> str:
        """Compare every move with this one, and return a note on how sure the figure is."""
        chooses_again = len(move.swap) == 1 and view.adaptable
        reading = (
            tr("to win by {choice}, then playing best")
            if chooses_again
            else tr("to win by {choice}")
        )
        self.set_headline(move.share, reading.format(choice=choice_words(_swapped(view, move))))
        tones = {move.swap: "accent", choices[0].swap: "good"}
        bars = []
        for choice in choices:
            title, tone = swap_label(view.hand or (), choice.swap), tones.get(choice.swap, "notice")
            bars.append(ChanceBar(title, percent(choice.share), choice.share, tone))
        self.bars.set_bars(bars)
        if not finished_rival(view):
            return tr("An estimate; draws count half.")
        if view.adaptable:
            return tr("Close, not exact; draws count half.")
        return tr("Draws count half.")


def _suggestion_title(view: DuelView, places: tuple[int, ...]) -> str:
    if not places:
        return tr("Keep, as suggested")
    if view.together:
        return tr("Mark the suggested cards")
    return tr("{move}, as suggested").format(move=swap_label(view.hand or (), places))


def _swapped(view: DuelView, choice: Hold | RatedSwap) -> list[Card]:
    return cards_at(view.hand or (), choice.swap)
