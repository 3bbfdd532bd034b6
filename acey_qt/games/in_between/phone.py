"""What a phone shows of In-Between."""

from collections.abc import Sequence
from functools import partial

from acey_qt.games.common.api.phone import (
    CardRow,
    PhoneAdvice,
    PhoneCard,
    PhoneLayout,
    PhonePresenter,
    phone_cards,
)
from acey_qt.games.in_between.model.events import BetSettled
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.reasons import goal_titles, reason_for
from acey_qt.games.in_between.seat_status import status_in
from acey_qt.games.in_between.strategy.advice import Adviser
from acey_qt.games.in_between.strategy.odds import BetOdds
from acey_qt.games.in_between.words import move_words, winning_words
from acey_qt.i18n.amounts import percent
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import Event


class InBetweenPhonePresenter(PhonePresenter[InBetweenRules, InBetweenView]):
    """Lays out the cards, the pot and the coach's advice for one seat's phone."""

    def layout(self, view: InBetweenView) -> PhoneLayout:
        first, *second = phone_cards(view.cards)
        slot = PhoneCard("slot", winning_words(view.gap) if view.gap else tr("Low or high?"))
        statuses = [status_in(view, seat) for seat, _ in enumerate(view.balances, 1)]
        return PhoneLayout(statuses, CardRow([first, slot, *second]), pot=view.pot)

    def outcome(self, before: InBetweenView, events: Sequence[Event]) -> CardRow | None:
        for event in events:
            if isinstance(event, BetSettled) and event.seat == self.seat:
                return CardRow(phone_cards([before.cards[0], event.card, before.cards[-1]]))
        return None

    def coaching(self, view: InBetweenView) -> PhoneAdvice | None:
        def describe(adviser: Adviser) -> str:
            parts = []
            if view.gap:
                chance = BetOdds.at(self.rules, view).odds.chance
                parts.append(tr("{chance} to win.").format(chance=percent(chance)))
            parts.append(tr("Suggested: {move}.").format(move=move_words(adviser.advice.action)))
            return " ".join([*parts, reason_for(self.rules, view, adviser)])

        goal = next(iter(goal_titles(self.rules)))
        make_adviser = partial(Adviser, self.rules, view, goal, self.setup.levels)
        return None if view.rebuy else PhoneAdvice.of(make_adviser, describe)
