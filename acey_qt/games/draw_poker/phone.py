"""Draw poker on a phone."""

from functools import partial

from acey_qt.games.common.api.phone import PhoneAdvice
from acey_qt.games.common.betting.phone import BettingPhonePresenter
from acey_qt.games.common.betting.reasons import with_chance
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.reasons import reason_for
from acey_qt.games.draw_poker.strategy.advice import DrawPokerAdvice, advise
from acey_qt.games.draw_poker.words import drawn_words
from acey_qt.i18n.translation import SeatStatus


class DrawPokerPhonePresenter(BettingPhonePresenter[PokerRules, DrawPokerView]):
    def coaching(self, view: DrawPokerView) -> PhoneAdvice | None:
        def words(advice: DrawPokerAdvice) -> str:
            return with_chance(advice.chance, reason_for(view, advice))

        work = partial(advise, self.rules, view, self.setup.levels)
        return PhoneAdvice.of(work, words) if view.hand else None

    def _status(self, view: DrawPokerView, seat: int) -> SeatStatus:
        """Add how many cards were drawn, as a phone has no room to show that beside the seat."""
        (words, tone), drawn = super()._status(view, seat), view.drawn_by(seat)
        if drawn is None or view.awards or not view.hands[seat - 1]:
            return words, tone
        return (f"{drawn_words(drawn)}, {words}", tone) if words else (drawn_words(drawn), "notice")
