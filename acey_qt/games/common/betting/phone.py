"""A poker table on a phone."""

from acey_qt.games.common.api.phone import CardRow, PhoneLayout, PhonePresenter, phone_cards
from acey_qt.games.common.betting.model.events import face_up
from acey_qt.games.common.betting.model.rules import BettingRulesT
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.betting.seat_status import status_in
from acey_qt.games.common.betting.words import BettingWords
from acey_qt.i18n.translation import SeatStatus, labelled
from acey_qt.model.card_names import hand_title
from acey_qt.model.setup import Setup


class BettingPhonePresenter(PhonePresenter[BettingRulesT, BettingViewT]):
    def __init__(
        self, setup: Setup[BettingRulesT], words: BettingWords[BettingViewT], seat: int
    ) -> None:
        super().__init__(setup, words, seat)
        self._pot_won = words.pot_won

    def layout(self, view: BettingViewT) -> PhoneLayout:
        statuses = [self._status(view, seat) for seat in range(1, len(view.hands) + 1)]
        news = self._pot_won(view.awards[0]) if view.awards else ""
        return PhoneLayout(statuses, self._own(view), self._rival_row(view), view.pot or None, news)

    def _status(self, view: BettingViewT, seat: int) -> SeatStatus:
        return status_in(view, seat)

    def _own(self, view: BettingViewT) -> CardRow | None:
        cards = face_up(view.hands[self.seat - 1])
        secret = self.seat not in view.shown_seats
        return CardRow(phone_cards(cards), _title(view, self.seat), secret) if cards else None

    def _rival_row(self, view: BettingViewT) -> CardRow | None:
        """Return the best hand that a rival has shown or, until then, the board."""
        if rivals := sorted(view.shown_seats - {self.seat}):
            best = max(rivals, key=lambda seat: view.strength_of(seat) or ())
            cards = view.variant.best_cards(face_up(view.hands[best - 1]), view.board)
            return CardRow(phone_cards(cards), labelled(self.words.names[best], _title(view, best)))
        return CardRow(phone_cards(view.board)) if view.board else None


def _title(view: BettingViewT, seat: int) -> str:
    strength = view.strength_of(seat)
    return hand_title(strength) if strength else ""
