"""What a phone shows of the five-card duel."""

from functools import partial

from acey_qt.games.common.api.phone import (
    NO_SEAT,
    CardRow,
    PhoneAdvice,
    PhoneLayout,
    PhonePresenter,
    phone_cards,
)
from acey_qt.games.common.five_card.swaps import cards_at, choice_words
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import SEATS, DuelView, other_seat
from acey_qt.games.duel.reasons import reason_for
from acey_qt.games.duel.seat_status import status_in
from acey_qt.games.duel.strategy.swaps import Choices, choices_in
from acey_qt.games.duel.words import hand_verdict
from acey_qt.i18n.amounts import percent
from acey_qt.i18n.translation import labelled, tr
from acey_qt.model.card_names import hand_title
from acey_qt.model.hands import HAND_SIZE, rank_hand


class DuelPhonePresenter(PhonePresenter[DrawRules, DuelView]):
    """Lays out the two hands and the coach's advice for one seat's phone."""

    def layout(self, view: DuelView) -> PhoneLayout:
        statuses = [status_in(view, seat) for seat in SEATS]
        news = hand_verdict(view.result, self.words.names) if view.result else ""
        if self.seat == NO_SEAT:
            upper, lower = (self._named_hand(view, seat) for seat in SEATS)
            return PhoneLayout(statuses, lower, upper, news=news)
        other, own = other_seat(self.seat), view.hands[self.seat - 1]  # None is face down.
        title = hand_title(rank_hand(own)) if own else ""
        row = CardRow(phone_cards(own or [None] * HAND_SIZE), title, bool(own and view.secrets))
        rival = self._named_hand(view, other) if view.hands[other - 1] else None
        return PhoneLayout(statuses, row, rival, news=news)

    def _named_hand(self, view: DuelView, seat: int) -> CardRow:
        hand, name = view.hands[seat - 1], self.words.names[seat]
        caption = labelled(name, hand_title(rank_hand(hand))) if hand else name
        return CardRow(phone_cards(hand or [None] * HAND_SIZE), caption)

    def coaching(self, view: DuelView) -> PhoneAdvice | None:
        def describe(choices: Choices) -> str:
            best = choices[0]
            swapped = cards_at(view.hand or (), best.swap)
            sentence = tr("Best is {choice}: about {chance} to win.")
            sentence = sentence.format(choice=choice_words(swapped), chance=percent(best.share))
            return f"{sentence} {reason_for(self.rules, view, best.swap, best.share)}"

        find_choices = partial(choices_in, self.rules, view)
        return PhoneAdvice.of(find_choices, describe) if view.choosing else None
