"""In-Between on a phone."""

from collections.abc import Sequence
from functools import partial

from acey_qt.games.common.api.phone import (
    CardRow,
    Key,
    Offer,
    PhoneAdvice,
    PhoneCard,
    PhoneLayout,
    PhonePresenter,
    Sizing,
    phone_cards,
)
from acey_qt.games.common.cash.phone import buy_back_offer
from acey_qt.games.common.cash.words import all_in_question
from acey_qt.games.in_between.model.events import BetSettled
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.reasons import goal_titles, reason_for
from acey_qt.games.in_between.seat_status import status_in
from acey_qt.games.in_between.strategy.advice import Adviser
from acey_qt.games.in_between.strategy.odds import BetOdds
from acey_qt.games.in_between.words import move_words, winning_words
from acey_qt.i18n.amounts import percent
from acey_qt.i18n.translation import YOU, tr
from acey_qt.model.steps import Event


class InBetweenPhonePresenter(PhonePresenter[InBetweenRules, InBetweenView]):
    def layout(self, view: InBetweenView) -> PhoneLayout:
        first, *second = phone_cards(view.cards)
        slot = PhoneCard("slot", winning_words(view.gap) if view.gap else tr("Low or high?"))
        tags = [status_in(view, seat) for seat, _ in enumerate(view.balances, 1)]
        return PhoneLayout(tags, CardRow([first, slot, *second]), pot=view.pot)

    def outcome(self, before: InBetweenView, events: Sequence[Event]) -> CardRow | None:
        for event in events:
            if isinstance(event, BetSettled) and event.seat == self.seat:
                return CardRow(phone_cards([before.cards[0], event.card, before.cards[-1]]))
        return None

    def offer(self, view: InBetweenView) -> Offer:
        if view.rebuy:
            return buy_back_offer(self.rules, view)
        if not view.gap:
            hint = tr("A low ace is below 2, a high one above the king. The second card follows.")
            return Offer(
                hint, [Key(tr("Low"), "low", main=True), Key(tr("High"), "high", main=True)]
            )
        keys = [Key(tr("Pass"), "pass")] * view.may_pass
        if view.gap.needs_call:
            keys.append(Key(tr("Bet {amount} on lower"), "{amount} lower", main=True))
            keys.append(Key(tr("Bet {amount} on higher"), "{amount} higher", main=True))
        else:
            keys.append(Key(tr("Bet {amount}"), "{amount}", main=True))
        factor = self.rules.post_factor(view.gap)
        shares = {
            tr("Min"): 0,
            tr("¼ pot"): view.pot // 4,
            tr("½ pot"): view.pot // 2,
            tr("Pot"): view.pot,
        }
        sizing = Sizing(
            view.min_bet,
            view.max_bet,
            [(title, max(view.min_bet, min(each, view.max_bet))) for title, each in shares.items()],
            all_in=view.balance,
            confirm=all_in_question(YOU, view, view.balance),
            figures={
                "win": (1, view.pot),
                "bet": (1, view.balance),
                "worst": (factor, view.balance),
            },
        )
        hint = (
            tr("Win {win} or lose {bet}. A matching card loses {worst}.")
            if factor > 1
            else tr("Win {win} or lose {bet}.")
        )
        return Offer(hint, keys, sizing)

    def coaching(self, view: InBetweenView) -> PhoneAdvice | None:
        def words(adviser: Adviser) -> str:
            action, parts = adviser.advice.action, []
            if view.gap:
                chance = BetOdds.at(self.rules, view).odds.chance
                parts.append(tr("{chance} to win.").format(chance=percent(chance)))
            parts.append(tr("Suggested: {move}.").format(move=move_words(action)))
            return " ".join([*parts, reason_for(self.rules, view, adviser)])

        goal = next(iter(goal_titles(self.rules)))
        work = partial(Adviser, self.rules, view, goal, self.setup.levels)
        return None if view.rebuy else PhoneAdvice.of(work, words)
