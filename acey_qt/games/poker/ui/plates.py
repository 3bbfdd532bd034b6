"""The few words under a seat's plate, and their colour."""

from acey_qt.amounts import money
from acey_qt.games.common.night.ui import absence, gone
from acey_qt.games.poker.model.events import Hand, Move, face_up
from acey_qt.games.poker.model.view import PokerView
from acey_qt.language import tr
from acey_qt.model.card_names import category_name
from acey_qt.model.hands import rank_hand
from acey_qt.widgets.style.theme import DARK

Tag = tuple[str, str]
NO_TAG: Tag = ("", DARK.muted)


def tag_in(view: PokerView, seat: int) -> Tag:
    hand, balance = view.hands[seat - 1], view.balances[seat - 1]
    if view.won and view.won[seat - 1]:
        return winning(view.won[seat - 1])
    if view.shown_down and face_up(hand) and view.active[seat - 1]:
        return shown(hand)
    if not view.active[seat - 1] or (seat in view.away and not hand):
        return absence(view, seat), DARK.muted
    if not hand:
        return tr("folded") if view.began_with[seat - 1] else tr("waiting"), DARK.muted
    if not balance:
        return tr("all-in for {amount}").format(amount=money(view.paid[seat - 1])), DARK.bad
    own = [move for move in view.moves if move.seat == seat and move.stage == view.stage]
    return tag_of(own[-1]) if own else NO_TAG


def tag_of(move: Move) -> Tag:
    words, colour = {
        "fold": (tr("folded"), DARK.muted),
        "check": (tr("checked"), DARK.text),
        "call": (tr("called {amount}"), DARK.text),
        "bet": (tr("bet {amount}"), DARK.accent),
        "raise": (tr("raised to {amount}"), DARK.accent),
    }.get(move.kind, NO_TAG)
    return (
        (tr("all-in"), DARK.bad)
        if move.all_in
        else (words.format(amount=money(move.amount)), colour)
    )


def shown(hand: Hand) -> Tag:
    return category_name(rank_hand(face_up(hand)).category), DARK.muted


def winning(amount: int) -> Tag:
    return tr("won {amount}").format(amount=money(amount)), DARK.good


def departure(balance: int) -> Tag:
    return gone(balance), DARK.muted
