"""Texas hold'em on a phone."""

from acey_qt.games.common.api.phone import PhoneAdvice
from acey_qt.games.common.betting.phone import BettingPhonePresenter
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.holdem.model.view import HoldemView


class HoldemPhonePresenter(BettingPhonePresenter[HoldemRules, HoldemView]):
    def coaching(self, view: HoldemView) -> PhoneAdvice | None:
        return None
