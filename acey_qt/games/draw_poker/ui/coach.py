"""Draw poker's coach, which advises on the draw as well as on the bets."""

from collections.abc import Callable
from functools import partial

from acey_qt.games.common.betting.ui.coach import BettingCoach
from acey_qt.games.common.betting.ui.controls import BettingControls
from acey_qt.games.common.five_card.holds import Hold, choice_for
from acey_qt.games.common.five_card.swaps import choice_words
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.reasons import reason_for
from acey_qt.games.draw_poker.strategy.advice import DrawPokerAdvice, advise
from acey_qt.i18n.amounts import percent
from acey_qt.i18n.translation import tr
from acey_qt.model.card_names import category_name
from acey_qt.model.hands import Category
from acey_qt.model.setup import Setup
from acey_qt.widgets.table.coach import ChanceBar
from acey_qt.widgets.table.context import TableContext

_ROWS = 3  # The panel has room for this many bars.


class DrawPokerCoach(BettingCoach[DrawPokerView, DrawPokerAdvice]):
    def __init__(
        self,
        context: TableContext,
        setup: Setup[PokerRules],
        controls: BettingControls[DrawPokerView] | None,
    ) -> None:
        self._setup = setup
        super().__init__(context, controls, _ROWS, row_height=30)

    def task_for(self, view: DrawPokerView) -> Callable[[], DrawPokerAdvice] | None:
        return partial(advise, self._setup.rules, view, self._setup.levels) if view.hand else None

    def explain(self, view: DrawPokerView, advice: DrawPokerAdvice) -> None:
        if advice.holds:
            self._show_draw(view, advice.holds)
        elif view.stage == "first_bets":
            self.show_price(view, advice, tr("estimated chance to win, if all stay in"))
        else:
            self.show_price(view, advice, tr("estimated chance to win, by how your rivals played"))
        self.advice.setText(reason_for(view, advice))

    def _show_draw(self, view: DrawPokerView, holds: list[Hold]) -> None:
        """Show the figures for the marked cards or, if none is marked, for the best draw.

        `holds` has every choice of cards to keep, best first. A `share` is the chance to win.
        """
        best = holds[0]
        marked = self._controls.marked if self._controls else ()
        hold = choice_for(holds, marked) if marked else best
        swapped = [card for card in view.hand if card not in hold.keep]
        caption = tr("estimated, by {choice}").format(choice=choice_words(swapped))
        self.set_headline(hold.share, caption)
        self.bars.set_bars(_outcome_bars(hold))
        title = tr("Mark the suggested cards") if best.swap else tr("Keep, as suggested")
        self.suggestion.setText(title)


def _outcome_bars(hold: Hold) -> list[ChanceBar]:
    """Return bars for the weakest kinds of hand that a draw can make. The last adds the rest."""
    kinds = [kind for kind in Category if hold.categories[kind]]
    bars = []
    for row, kind in enumerate(kinds[:_ROWS], 1):
        title, count = category_name(kind), hold.categories[kind]
        if row == _ROWS and len(kinds) > _ROWS:
            title, count = tr("{hand} or better").format(hand=title), sum(hold.categories[kind:])
        chance = count / hold.draws
        bars.append(ChanceBar(title, percent(chance, 1), chance))
    return bars
