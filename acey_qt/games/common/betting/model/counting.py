"""Adding a finished hand to the players' tallies. It counts only what everyone saw."""

from collections import Counter
from collections.abc import Iterator, Sequence

from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.common.betting.model.tally import Tally
from acey_qt.games.common.betting.model.view import BettingView

# A raise is huge if it is to at least this many big blinds, and this many times the bet before it.
_HUGE_BLINDS, _HUGE_FACTOR = 20, 5
_SHOWN_KEPT = 5


def with_finished_hand(view: BettingView) -> tuple[Tally, ...]:
    """Return the view's tallies, with the hand that it shows the result of."""
    return tuple(
        _after_hand(view, seat) if began_with else view.tally(seat)
        for seat, began_with in enumerate(view.began_with, 1)
    )


def with_shown(view: BettingView, shower: int) -> tuple[Tally, ...]:
    """Return the view's tallies, with the hand that this seat has just shown by choice."""
    return tuple(
        _after_showing(tally, view, seat) if seat == shower else tally
        for seat, tally in enumerate(view.tallies, 1)
    )


def is_huge(amount: int, raised_to: int, big_blind: int) -> bool:
    """Return whether a raise in the first round is huge. `raised_to` is any raise before it."""
    return amount >= max(_HUGE_BLINDS * big_blind, _HUGE_FACTOR * raised_to)


def _after_hand(view: BettingView, seat: int) -> Tally:
    counts = Counter(["hands", *_counted(seat, view.moves, view.big_blind)])
    for once_a_hand in ("played", "raised", "huge_raises"):
        counts[once_a_hand] = min(1, counts[once_a_hand])
    if view.shown_down and view.in_hand[seat - 1]:
        counts.update(showdowns=1, showdowns_won=bool(view.contested_pots_won(seat)))
    tally = view.tally(seat)
    tally = tally._replace(**{name: getattr(tally, name) + n for name, n in counts.items()})
    return _after_showing(tally, view, seat) if seat in view.shown_seats else tally


def _after_showing(tally: Tally, view: BettingView, seat: int) -> Tally:
    if not (strength := view.strength_of(seat)):
        return tally
    return tally._replace(shown=(*tally.shown, strength.category)[-_SHOWN_KEPT:])


def _counted(seat: int, moves: Sequence[PlayedMove], big_blind: int) -> Iterator[str]:
    """Yield the name of a field of `Tally` for each thing to count in this seat's moves."""
    bets: dict[str, int] = {}  # the latest bet or raise of each stage
    for move in moves:
        if move.seat == seat and move.kind != "draw":
            if move.stage == moves[0].stage:
                yield from _counted_in_first_round(move, bets.get(move.stage, 0), big_blind)
            else:
                yield from _counted_in_later_round(move, bets.get(move.stage, 0))
        if move.kind in ("bet", "raise"):
            bets[move.stage] = move.amount


def _counted_in_first_round(move: PlayedMove, raised_to: int, big_blind: int) -> Iterator[str]:
    yield "faced_raises" if raised_to else "could_open"
    if move.kind == "raise":
        yield from ("played", "raised", "reraises" if raised_to else "opens")
        if is_huge(move.amount, raised_to, big_blind):
            yield "huge_raises"
    elif move.kind == "call":
        yield "played"
    elif move.kind == "fold" and raised_to:
        yield "folds_to_raises"


def _counted_in_later_round(move: PlayedMove, bet: int) -> Iterator[str]:
    yield "faced_bets" if bet else "could_bet"
    if move.kind in ("bet", "raise"):
        yield "raises" if bet else "bets"
    elif move.kind == "fold" and bet:  # A player who leaves the table folds even to no bet.
        yield "folds_to_bets"
