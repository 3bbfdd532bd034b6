"""What a phone shows of In-Between."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from msgspec import structs

from acey_qt.games.common.api.phone import (
    CardRow,
    PastRound,
    Payout,
    PhoneAdvice,
    PhoneCard,
    PhoneLayout,
    PhonePresenter,
    Showdown,
    ShownHand,
    phone_cards,
    result_status,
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
from acey_qt.model.steps import Event, Step


class InBetweenPhonePresenter(PhonePresenter[InBetweenRules, InBetweenView]):
    """Lays out the cards, the pot and the coach's advice for one seat's phone."""

    lists_moves = False

    def layout(self, view: InBetweenView) -> PhoneLayout:
        first, *second = phone_cards(view.cards)
        slot = PhoneCard("slot", winning_words(view.gap) if view.gap else tr("Low or high?"))
        statuses = [status_in(view, seat) for seat, _ in enumerate(view.balances, 1)]
        own = None if view.over else CardRow([first, slot, *second])
        return PhoneLayout(statuses, own, pot=view.pot)

    def outcome(self, before: InBetweenView, events: Sequence[Event]) -> Payout | None:
        bet = next((event for event in events if isinstance(event, BetSettled)), None)
        if not bet:
            return None
        first, drawn, second = phone_cards([before.cards[0], bet.card, before.cards[-1]])
        cards = [first, structs.replace(drawn, look="lit"), second]
        text = self.words.sentences_for([bet])[0].text
        return Payout("", None, text, [ShownHand("", "", cards)])

    def past_round(self, steps: Sequence[Step[InBetweenView]]) -> PastRound | None:
        bets = [self.outcome(before.view, step.events) for before, step in pairwise(steps)]
        if not any(bets):
            return None
        events = (event for step in steps[1:] for event in step.events)
        change = sum(e.change for e in events if isinstance(e, BetSettled) and e.seat == self.seat)
        title = tr("Round {round:,}").format(round=steps[0].view.round)
        return PastRound(title, result_status(change), [], Showdown([*filter(None, bets)], []))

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
