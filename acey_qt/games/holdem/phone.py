"""Texas hold'em on a phone."""

from functools import partial

from acey_qt.games.common.api.phone import PhoneAdvice
from acey_qt.games.common.betting.phone import BettingPhonePresenter
from acey_qt.games.common.betting.reasons import with_chance
from acey_qt.games.holdem.model.outs import outs_of
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.outs_text import outs_in_brief
from acey_qt.games.holdem.reasons import reason_for
from acey_qt.games.holdem.strategy.advice import HoldemAdvice, advise


class HoldemPhonePresenter(BettingPhonePresenter[HoldemRules, HoldemView]):
    def coaching(self, view: HoldemView) -> PhoneAdvice | None:
        def words(advice: HoldemAdvice) -> str:
            text = with_chance(advice.chance, reason_for(view, advice))
            outs = outs_of(view.hand, view.board)
            return f"{text} {outs_in_brief(outs)}" if outs and outs.groups else text

        work = partial(advise, view, self.setup.levels, self.setup.styles)
        return PhoneAdvice.of(work, words) if view.hand else None
