"""Each player's exact share of the pots, when betting ended before the river."""

from acey_qt.games.common.betting.figures.hands import FinishedHand
from acey_qt.games.common.betting.model.events import face_up
from acey_qt.games.holdem.strategy.equity import exact_equity


def pot_shares(hand: FinishedHand) -> list[list[float]] | None:
    """Count every board. Folded cards are unknown to the table, so they count as in the deck."""
    view = hand.view
    board = view.board[: view.variant.board_sizes[hand.last_street_with_bets.stage]]
    cards = {seat: face_up(held) for seat, held in enumerate(view.hands, 1) if held}
    if not all(cards.values()):
        return None
    seen = [card for held in cards.values() for card in held]
    return [
        exact_equity([cards[seat] for seat in pot.seats], board, seen).shares for pot in hand.pots
    ]
