"""What a phone shows of the five-card duel."""

from collections.abc import Sequence
from functools import partial

from acey_qt.games.common.api.phone import (
    NO_SEAT,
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
    sorted_hand,
)
from acey_qt.games.common.five_card.swaps import cards_at, choice_words
from acey_qt.games.duel.model import events
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import SEATS, DuelView, other_seat
from acey_qt.games.duel.reasons import reason_for
from acey_qt.games.duel.seat_status import status_in
from acey_qt.games.duel.strategy.swaps import Choices, choices_in
from acey_qt.games.duel.words import hand_verdict
from acey_qt.i18n.amounts import percent
from acey_qt.i18n.translation import labelled, tr
from acey_qt.model.card_names import hand_title
from acey_qt.model.cards import Card
from acey_qt.model.hands import HAND_SIZE, making_cards, rank_hand
from acey_qt.model.steps import Step


class DuelPhonePresenter(PhonePresenter[DrawRules, DuelView]):
    """Lays out the two hands and the coach's advice for one seat's phone."""

    def layout(self, view: DuelView) -> PhoneLayout:
        statuses = [status_in(view, seat) for seat in SEATS]
        if result := view.result:
            showdown = self._showdown(result)
            news = showdown.payouts[0].text
            return PhoneLayout(statuses, None, news=news, showdown=showdown, is_finished=True)
        if self.seat == NO_SEAT:
            upper, lower = (self._named_hand(view, seat) for seat in SEATS)
            return PhoneLayout(statuses, lower, upper)
        other, own = other_seat(self.seat), view.hands[self.seat - 1]
        title = hand_title(rank_hand(own)) if own else ""
        row = CardRow(_cards(own), title, bool(own and view.secrets))
        rival = self._named_hand(view, other) if view.hands[other - 1] else None
        return PhoneLayout(statuses, row, rival)

    def past_round(self, steps: Sequence[Step[DuelView]]) -> PastRound | None:
        view = [step.view for step in steps if step.view.round == steps[0].view.round][-1]
        if not view.result:
            return None
        title = tr("Hand {round:,}").format(round=view.round)
        return PastRound(title, None, [], self._showdown(view.result))

    def _showdown(self, result: events.Showdown) -> Showdown:
        """Put the winner's hand, or both hands of a draw, with the verdict."""
        winning: list[ShownHand] = []
        beaten: list[ShownHand] = []
        for seat, hand in enumerate(result.hands, 1):
            lit = {*making_cards(hand), *result.deciding_cards} if seat == result.winner else ()
            shown = ShownHand(
                self.words.names[seat], hand_title(rank_hand(hand)), sorted_hand(hand, lit)
            )
            (winning if result.winner in (0, seat) else beaten).append(shown)
        return Showdown([Payout("", None, hand_verdict(result, self.words.names), winning)], beaten)

    def _named_hand(self, view: DuelView, seat: int) -> CardRow:
        hand, name = view.hands[seat - 1], self.words.names[seat]
        return CardRow(_cards(hand), labelled(name, hand_title(rank_hand(hand))) if hand else name)

    def coaching(self, view: DuelView) -> PhoneAdvice | None:
        def describe(choices: Choices) -> str:
            best = choices[0]
            swapped = cards_at(view.hand or (), best.swap)
            sentence = tr("Best is {choice}: about {chance} to win.")
            sentence = sentence.format(choice=choice_words(swapped), chance=percent(best.share))
            return f"{sentence} {reason_for(self.rules, view, best.swap, best.share)}"

        find_choices = partial(choices_in, self.rules, view)
        return PhoneAdvice.of(find_choices, describe) if view.choosing else None


def _cards(hand: Sequence[Card] | None) -> list[PhoneCard]:
    return sorted_hand(hand) if hand else phone_cards([None] * HAND_SIZE)
