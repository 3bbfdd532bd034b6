"""Simple styles of hold'em, which a good player should beat without knowing them."""

from acey_qt import Call, Check, Fold, RaiseTo
from acey_qt.games.holdem.strategy.boards import groups_on
from acey_qt.games.holdem.strategy.starts import starts


def strength(view):
    """Return the hand's chance against one random hand."""
    groups = groups_on(view.board) if view.board else starts()
    return groups.plain_chances[groups.number_of(view.hand)]


def is_among_best(view, share):
    return starts().best(share)[starts().number_of(view.hand)] > 0.5


def call(view):
    return Call() if view.to_call else Check()


def fold(view):
    return Fold() if view.to_call else Check()


def raising(view, size):
    return RaiseTo(view.sized(size)) if view.raise_to else call(view)


def raises_in_round(view):
    return sum(move.kind in ("bet", "raise") for move in view.moves if move.stage == view.stage)


def sensible(view):
    """Play fair hands, bet strong ones and call with middling ones. The styles vary this."""
    raises = raises_in_round(view)
    if not view.board:
        share = 0.7 if sum(map(bool, view.began_with)) == 2 else 0.22
        if is_among_best(view, share / 7**raises):
            return raising(view, 0.75)
        return call(view) if is_among_best(view, share / 1.6**raises) else fold(view)
    if strength(view) > 0.75 + 0.1 * raises:
        return raising(view, 0.66)
    return call(view) if strength(view) > 0.5 + 0.12 * raises else fold(view)


def always_call(view):
    return call(view)


def always_raise_the_pot(view):
    return raising(view, 1)


def always_raise_the_least(view):
    return raising(view, 0)


def always_all_in(view):
    return RaiseTo(view.raise_to[1]) if view.raise_to else call(view)


def tight(view):
    if not view.board:
        if is_among_best(view, 0.12 / 4 ** raises_in_round(view)):
            return raising(view, 1)
        return call(view) if is_among_best(view, 0.08) else fold(view)
    if strength(view) > 0.85:
        return raising(view, 0.75)
    return call(view) if strength(view) > 0.7 else fold(view)


def small_stabs(view):
    return sensible(view) if raises_in_round(view) else raising(view, 0.3)


def reraises(view):
    return raising(view, 1) if not view.board and raises_in_round(view) == 1 else sensible(view)


def check_raises(view):
    if not view.board or raises_in_round(view) > 1:
        return sensible(view)
    return raising(view, 0.8) if view.to_call else Check()


def overbets(view):
    return raising(view, 2) if view.board and not view.to_call else sensible(view)


def overbets_for_value(view):
    is_strong = view.board and not view.to_call and strength(view) > 0.85
    return raising(view, 2) if is_strong else sensible(view)


STYLES = (
    always_call,
    always_raise_the_pot,
    always_raise_the_least,
    always_all_in,
    tight,
    sensible,
    small_stabs,
    reraises,
    check_raises,
    overbets,
    overbets_for_value,
)
