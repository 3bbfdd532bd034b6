"""Functions that list the moves that can be typed in the terminal, and parse a typed move."""

import re
from collections.abc import Iterable

from acey_qt.games.common.api.moves import Move, Moves, Offer
from acey_qt.i18n.amounts import money, read_amount
from acey_qt.i18n.translation import labelled, quoted, tr
from acey_qt.model.errors import IllegalActionError, SetupError
from acey_qt.model.options import Rules
from acey_qt.model.player import name_key, read_player
from acey_qt.model.steps import Action, View

AnyMoves = Moves[Rules, View]


def read_move(line: str, moves: AnyMoves, view: View) -> Action:
    """Return the action that a line names, or raise IllegalActionError.

    The moves on offer are tried first, because one word can mean different moves at different
    times. Any other move of the game is still recognised, so that the game can say what is wrong.
    """
    offered = [offer.move for offer in moves.in_turn(view)]
    problem = tr("{line} is not a move now.").format(line=quoted(line))
    for move in (*offered, *moves.every_move()):
        if (action := _read_as(move, line, moves)) is not None:
            if move in offered or not (refusal := view.refusal(action)):
                return action
            problem = refusal
            break
    raise IllegalActionError(f"{problem} {describe_turn(moves, view)} {describe_others(moves)}")


def describe_turn(moves: AnyMoves, view: View, people: Iterable[int] = ()) -> str:
    """List the moves of this turn, and those that would turn up a hand of one of `people`."""
    entries: dict[str, str] = {}
    for offer in moves.in_turn(view):
        if not offer.refusal:
            entries.setdefault(_example(offer), _meaning(offer))
    listed = (
        typed if typed == meaning.casefold() else f"{typed} ({meaning})"
        for typed, meaning in entries.items()
    )
    showing = (
        offer.move.typed[0].format(moves.names[seat])
        for seat in sorted(people)
        for offer in moves.for_seat(view, seat)
        if offer.move.reveals_hand
    )
    return tr("You can type: {moves}.").format(moves=", ".join([*listed, *showing]))


def describe_others(moves: AnyMoves) -> str:
    """List the moves that need not wait for a turn."""
    in_use = filter(moves.is_in_use, moves.every_move())
    forms = (move.typed[0].format(tr("NAME")) for move in in_use if not move.in_turn)
    return tr("At any time: {moves}.").format(moves=", ".join(forms))


def _example(offer: Offer) -> str:
    argument = "N"
    if offer.cards:
        argument = "1 3 4" if len(offer.cards.labels) > 1 else tr("1 to 5")
    return offer.move.typed[0].format(argument) or tr("Enter")


def _meaning(offer: Offer) -> str:
    if not offer.amount:
        return offer.label
    least, most = money(offer.amount.least), money(offer.amount.most)
    span = least if least == most else tr("{least} to {most}").format(least=least, most=most)
    return labelled(offer.label, span)


def _read_as(move: Move, line: str, moves: AnyMoves) -> Action | None:
    for form in move.typed:
        *words, _ = form.split(" ")
        if move.argument in ("player", "seat") and line.lower().split() == words:
            raise IllegalActionError(tr("Put a name after {word}.").format(word=" ".join(words)))
        # Each {} in the form captures the argument, and each space matches any white space.
        pattern = r"\s+".join("(.+)".join(map(re.escape, w.split("{}"))) for w in form.split())
        if match := re.fullmatch(pattern, line, re.IGNORECASE):
            if not move.argument:
                return move.action()
            if (argument := _read_argument(move, match[1], moves)) is not None:
                return move.action(argument)
    return None


def _read_argument(move: Move, text: str, moves: AnyMoves) -> object:
    if move.argument == "amount":
        return read_amount(text)
    if move.argument == "cards":
        places = text.replace(",", " ").split()
        return tuple(map(int, places)) if places and all(map(str.isdecimal, places)) else None
    if move.argument == "player":
        try:
            return read_player(text, list(moves.names.values()))
        except SetupError as error:
            raise IllegalActionError(str(error)) from None
    for seat, name in moves.names.items():
        if name_key(name) == name_key(text):
            return seat
    raise IllegalActionError(tr("Nobody here is called {name}.").format(name=quoted(text)))
