"""The few words under a seat's name, such as "folded", and the name of their colour."""

from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.common.betting.model.view import BettingView
from acey_qt.games.common.cash.words import absence, departure_status
from acey_qt.i18n.amounts import money
from acey_qt.i18n.locale import cached_by_locale
from acey_qt.i18n.translation import SeatStatus, tr
from acey_qt.model.card_names import category_name
from acey_qt.model.hands import Strength

NO_STATUS: SeatStatus = ("", "muted")


def status_in(view: BettingView, seat: int) -> SeatStatus:
    hand, balance = view.hands[seat - 1], view.balances[seat - 1]
    if view.won and view.won[seat - 1]:
        return winning(view.won[seat - 1])
    if view.awards and seat in view.away:
        return absence(view, seat), "muted"
    if seat in view.shown_seats and view.active[seat - 1]:
        return shown(view.strength_of(seat))
    if seat in view.mucked and view.active[seat - 1]:
        return mucked()
    if not view.active[seat - 1] or (seat in view.away and not hand):
        return absence(view, seat), "muted"
    if not hand:
        return tr("folded") if view.began_with[seat - 1] else tr("waiting"), "muted"
    if view.over and not view.awards:  # The hand was called off.
        return NO_STATUS
    if not balance:
        return tr("all-in for {amount}").format(amount=money(view.paid[seat - 1])), "bad"
    own_moves = [move for move in view.moves if move.seat == seat and move.stage == view.stage]
    if own_moves:
        return status_of(own_moves[-1])
    if seat in view.away:  # Where the blinds rise, they are dealt in all the same.
        return absence(view, seat) if view.level else tr("last hand for now"), "muted"
    if seat in view.blind_seats and view.stage == view.variant.streets[0].stage:
        return tr("small blind") if seat == view.blind_seats[0] else tr("big blind"), "muted"
    return NO_STATUS


@cached_by_locale
def status_of(move: PlayedMove) -> SeatStatus:
    words, colour = {
        "fold": (tr("folded"), "muted"),
        "check": (tr("checked"), "text"),
        "call": (tr("called {amount}"), "text"),
        "bet": (tr("bet {amount}"), "accent"),
        "raise": (tr("raised to {amount}"), "accent"),
    }.get(move.kind, NO_STATUS)
    return (
        (tr("all-in"), "bad") if move.all_in else (words.format(amount=money(move.amount)), colour)
    )


def shown(strength: Strength | None) -> SeatStatus:
    return (category_name(strength.category), "muted") if strength else NO_STATUS


def mucked() -> SeatStatus:
    return tr("mucked"), "muted"


def winning(amount: int) -> SeatStatus:
    return tr("won {amount}").format(amount=money(amount)), "good"


def departure(balance: int) -> SeatStatus:
    return departure_status(balance), "muted"
