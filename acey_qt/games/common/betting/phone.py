"""A poker table on a phone."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from acey_qt.games.common.api.phone import (
    NO_SEAT,
    CardRow,
    PastRound,
    Payout,
    PhoneCard,
    PhoneLayout,
    PhonePresenter,
    SeatMarker,
    Showdown,
    ShownHand,
    lit_cards,
    phone_cards,
    result_status,
    sorted_hand,
)
from acey_qt.games.common.betting.model.events import BoardDealt, Shown, face_up
from acey_qt.games.common.betting.model.rules import BettingRulesT
from acey_qt.games.common.betting.model.view import BettingView, BettingViewT, cards_held
from acey_qt.games.common.betting.seat_status import status_in
from acey_qt.games.common.betting.words import BettingWords, pot_parts
from acey_qt.i18n.locale import cached_by_locale
from acey_qt.i18n.translation import QT_TR_NOOP, SeatStatus, tr
from acey_qt.model.cards import Card
from acey_qt.model.steps import Event, Step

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
            result=self._result(view),
            is_finished=bool(view.awards),
        )

    def is_shown_midway(self, told: Sequence[Event]) -> bool:
        return isinstance(told[-1], Shown | BoardDealt) and bool(self._all_in(told))

    def midway(self, layout: PhoneLayout, told: Sequence[Event]) -> PhoneLayout:
        if not (shown := self._all_in(told)):
            return layout
        words = self.words
        board = [event.board for event in told if isinstance(event, Shown | BoardDealt)][-1]
        hands = [
            ShownHand(words.names[seat], words.hand_name(cards, board), sorted_hand(cards))
            for seat, cards in shown.in_order
            if cards
        ]
        upper = _board_row(phone_cards(board), words.variant.board_size)
        return structs.replace(
            layout, own=None, upper=upper, showdown=Showdown([], hands), result=None
        )

    def _all_in(self, told: Sequence[Event]) -> Shown | None:
        """Return the event that turned the hands up before the board was complete, if any."""
        size = self.words.variant.board_size
        shown = (event for event in told if isinstance(event, Shown) and not event.by_choice)
        return next((event for event in shown if len(event.board) < size), None)

    def past_round(self, steps: Sequence[Step[BettingViewT]]) -> PastRound | None:
        steps = [step for step in steps if step.view.round == steps[0].view.round]
        if not (view := steps[-1].view).awards:
            return None
        showdown = self._showdown(view)
        has_won = any(self.seat in award.winners for award in view.awards)
        if self.seat != NO_SEAT and not (has_won and self.seat in view.shown_seats):
            showdown.beaten.extend(self._own_past_hand(steps))
        board = lit_cards(view.board, view.awards[0].best)
        title = tr("Hand {round:,}").format(round=view.round)
        return PastRound(title, self._result(view), board, showdown)

    def _own_past_hand(self, steps: Sequence[Step[BettingViewT]]) -> Iterator[ShownHand]:
        """Yield this seat's hand, if it had one."""
        if steps[-1].view.hand_of(self.seat):
            yield self._shown(steps[-1].view, self.seat)
        elif cards := cards_held(steps).get(self.seat):
            yield ShownHand(self.words.names[self.seat], tr("folded"), sorted_hand(cards))

    def _result(self, view: BettingViewT) -> SeatStatus | None:
        if not (view.won and NO_SEAT < self.seat <= len(view.won)):
            return None
        return result_status(view.won[self.seat - 1] - view.paid[self.seat - 1])

    def _status(self, view: BettingViewT, seat: int) -> SeatStatus:
        return status_in(view, seat)

    def _own(self, view: BettingViewT) -> CardRow | None:
        if self.seat == NO_SEAT or not view.hand_of(self.seat):
            return None
        secret = self.seat not in view.shown_seats
        return CardRow(_hand(view, self.seat), self._hand_name(view, self.seat), secret)

    def _showdown(self, view: BettingViewT) -> Showdown:
        """Put each shown hand beside the first pot that it wins, and the others after the pots."""
        unplaced = set(view.shown_seats)
        payouts = []
        for award in view.awards:
            hands = [self._shown(view, seat) for seat in award.winners if seat in unplaced]
            unplaced.difference_update(award.winners)
            title = tr(_POT_TITLES[min(award.number, len(_POT_TITLES) - 1)])
            payouts.append(Payout(title, sum(award.shares), self.words.pot_won(award), hands))
        beaten = sorted(unplaced.union(view.mucked) - {self.seat})
        return Showdown(payouts, [self._shown(view, seat) for seat in beaten])

    def _shown(self, view: BettingViewT, seat: int) -> ShownHand:
        name, hand = self.words.names[seat], view.hands[seat - 1]
        if not face_up(hand):
            return ShownHand(name, tr("mucked"), phone_cards(hand))
        return ShownHand(name, self._hand_name(view, seat), _hand(view, seat))

    def _hand_name(self, view: BettingViewT, seat: int) -> str:
        return _name_of(type(self.words), tuple(face_up(view.hands[seat - 1])), view.board)


@cached_by_locale
def _name_of(
    words: type[BettingWords[BettingViewT]], hand: tuple[Card, ...], board: tuple[Card, ...]
) -> str:
    return words.hand_name(hand, board)


def _hand(view: BettingView, seat: int) -> list[PhoneCard]:
    hand = face_up(view.hands[seat - 1])
    has_won = view.contested_pots_won(seat)
    return sorted_hand(hand, view.variant.best_cards(hand, view.board) if has_won else ())


def _board(view: BettingView) -> CardRow | None:
    winning = view.awards[0].best if view.awards else ()
    return _board_row(lit_cards(view.board, winning), view.variant.board_size)


def _board_row(dealt: list[PhoneCard], size: int) -> CardRow | None:
    """Return the shared cards, with an empty place for each that is still to come."""
    return CardRow(dealt + [PhoneCard("slot", "")] * (size - len(dealt))) if size else None


def _markers(view: BettingView) -> Iterator[SeatMarker]:
    yield SeatMarker(view.button, tr("D"), tr("button"), is_prominent=True)
    if view.blind_seats:
        small, big = view.blind_seats
        if small != view.button:  # With two players, the button always has the small blind.
            yield SeatMarker(small, tr("SB"), tr("small blind"))
        yield SeatMarker(big, tr("BB"), tr("big blind"))
