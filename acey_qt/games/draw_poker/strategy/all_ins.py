"""Each player's share of the pots, when betting ended before the draw.

A player chooses what to keep before seeing any new card. So the choices are taken as they were
made, and only the new cards are dealt again. A poor draw still costs what it should.
"""

from random import Random

from acey_qt.games.common.betting.figures.hands import FinishedHand
from acey_qt.games.common.betting.model.events import face_up
from acey_qt.games.common.events import Reshuffled
from acey_qt.games.draw_poker.model.events import Drew
from acey_qt.model.cards import ALL_CARDS
from acey_qt.model.hands import HAND_SIZE, rank_hand

_DEALS = 2500  # With this many, a share's standard error is at most one point.


def pot_shares(hand: FinishedHand) -> list[list[float]] | None:
    """Estimate the shares. Folded cards are unknown to the table, so they count as in the deck."""
    cards = {seat: face_up(held) for seat, held in enumerate(hand.view.hands, 1) if held}
    draws = {e.seat: e for e in hand.events if isinstance(e, Drew) and e.seat in cards}
    if len(draws) < len(cards) or any(isinstance(event, Reshuffled) for event in hand.events):
        return None
    kept = {seat: [card for card in cards[seat] if card not in draws[seat].new] for seat in cards}
    seen = {card for seat in cards for card in (*kept[seat], *draws[seat].old)}
    deck = [card for card in ALL_CARDS if card not in seen]
    needed = sum(HAND_SIZE - len(held) for held in kept.values())
    if not 0 < needed <= len(deck) or not all(cards.values()):
        return None
    pots, rng = hand.pots, Random(0)
    shares = [dict.fromkeys(pot.seats, 0.0) for pot in pots]
    for _ in range(_DEALS):
        new = rng.sample(deck, needed)
        strengths = {
            seat: rank_hand([*held, *(new.pop() for _ in range(HAND_SIZE - len(held)))])
            for seat, held in kept.items()
        }
        for of_pot in shares:
            best = max(strengths[seat] for seat in of_pot)
            winners = [seat for seat in of_pot if strengths[seat] == best]
            for seat in winners:
                of_pot[seat] += 1 / len(winners) / _DEALS
    return [list(of_pot.values()) for of_pot in shares]
