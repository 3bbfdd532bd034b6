"""A poker table on a phone."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import structs

from acey_qt.games.common.api.phone import (
    NO_SEAT,
    BeatenHand,
    CardRow,
    Payout,
    PhoneCard,
    PhoneLayout,
    PhonePresenter,
    SeatMarker,
    Showdown,
    phone_cards,
)
from acey_qt.games.common.betting.model.events import face_up
from acey_qt.games.common.betting.model.rules import BettingRulesT
from acey_qt.games.common.betting.model.view import BettingView, BettingViewT
from acey_qt.games.common.betting.seat_status import status_in
from acey_qt.games.common.betting.words import BettingWords, pot_parts
from acey_qt.i18n.translation import QT_TR_NOOP, SeatStatus, tr
from acey_qt.model.cards import Card

_POT_TITLES = (QT_TR_NOOP("POT"), QT_TR_NOOP("MAIN POT"), QT_TR_NOOP("SIDE POT"))  # by number


class BettingPhonePresenter(PhonePresenter[BettingRulesT, BettingViewT]):
    words: BettingWords[BettingViewT]

    def layout(self, view: BettingViewT) -> PhoneLayout:
        seats = range(1, len(view.hands) + 1)
        return PhoneLayout(
            statuses=[self._status(view, seat) for seat in seats],
            own=self._own(view),
            upper=_board(view),
            pot=view.pot or None,
            pot_parts=pot_parts(view.pots),
            news=self.words.pot_won(view.awards[0]) if view.awards else "",
            terms=self.words.stakes(view),
            markers=list(_markers(view)),
            idle=[seat for seat in seats if not view.in_hand[seat - 1]],
            showdown=self._showdown(view) if view.shown_seats else None,
        )

    def _status(self, view: BettingViewT, seat: int) -> SeatStatus:
        return status_in(view, seat)

    def _own(self, view: BettingViewT) -> CardRow | None:
        if self.seat == NO_SEAT or not view.in_hand[self.seat - 1]:
            return None
        secret = self.seat not in view.shown_seats
        return CardRow(_hand(view, self.seat), self._hand_name(view, self.seat), secret)

    def _showdown(self, view: BettingViewT) -> Showdown:
        """Put each shown hand beside the first pot that it wins, and the others after the pots."""
        unplaced = set(view.shown_seats)
        payouts = []
        for award in view.awards:
            hands = [_hand(view, seat) for seat in award.winners if seat in unplaced]
            unplaced.difference_update(award.winners)
            title = tr(_POT_TITLES[min(award.number, len(_POT_TITLES) - 1)])
            payouts.append(Payout(title, sum(award.shares), self.words.pot_won(award), hands))
        beaten = [
            BeatenHand(self.words.names[seat], self._hand_name(view, seat), _hand(view, seat))
            for seat in sorted(unplaced - {self.seat})
        ]
        return Showdown(payouts, beaten)

    def _hand_name(self, view: BettingViewT, seat: int) -> str:
        return self.words.hand_name(face_up(view.hands[seat - 1]), view.board)


def _hand(view: BettingView, seat: int) -> list[PhoneCard]:
    hand = face_up(view.hands[seat - 1])
    has_won = any(award.best and seat in award.winners for award in view.awards)
    return _lit(hand, view.variant.best_cards(hand, view.board) if has_won else ())


def _board(view: BettingView) -> CardRow | None:
    """Return the shared cards, with an empty place for each that is still to come."""
    winning = view.awards[0].best if view.awards else ()
    places = [PhoneCard("slot", "")] * (view.variant.board_size - len(view.board))
    cards = [*_lit(view.board, winning), *places]
    return CardRow(cards) if cards else None


def _lit(cards: Sequence[Card], winning: Collection[Card]) -> list[PhoneCard]:
    """Light the winning cards and shade the rest. Without any winning cards, all are plain."""
    return [
        structs.replace(face, look="lit" if card in winning else "shaded") if winning else face
        for card, face in zip(cards, phone_cards(cards), strict=True)
    ]


def _markers(view: BettingView) -> Iterator[SeatMarker]:
    yield SeatMarker(view.button, tr("D"), tr("button"), is_prominent=True)
    if view.blind_seats:
        small, big = view.blind_seats
        if small != view.button:  # With two players, the button always has the small blind.
            yield SeatMarker(small, tr("SB"), tr("small blind"))
        yield SeatMarker(big, tr("BB"), tr("big blind"))
