"""What each game must be able to say, and the sentences that the games share."""

from collections.abc import Iterable, Iterator, Mapping
from functools import singledispatch
from typing import Literal, NamedTuple

from acey_qt.language import QT_TR_NOOP, listed, tr
from acey_qt.model.game import Event, GameEnded, Standing, View, winners

Tone = Literal["plain", "heading", "good", "bad", "notice"]
Names = Mapping[int, str]  # by seat


class Line(NamedTuple):
    text: str
    tone: Tone = "plain"


@singledispatch
def tell(event: Event, names: Names) -> Iterator[Line]:
    """What happened, one sentence a line."""
    raise NotImplementedError(type(event))


@singledispatch
def ask(view: View, names: Names) -> str:
    """Who is to do what."""
    raise NotImplementedError(type(view))


@singledispatch
def round_title(view: View) -> str:
    """How far the game has come."""
    raise NotImplementedError(type(view))


@singledispatch
def score_text(view: View, score: int) -> str:
    """A `Standing.score` of this view's game, with its unit."""
    raise NotImplementedError(type(view))


def tell_all(events: Iterable[Event], names: Names) -> list[Line]:
    return [line for event in events for line in tell(event, names)]


_ENDINGS = {
    "ended": QT_TR_NOOP("The game has been ended."),
    "empty": QT_TR_NOOP("Nobody is left at the table, so the game is over."),
    "computers": QT_TR_NOOP("Only computer players are left, so the game is over."),
    "orbits": QT_TR_NOOP("That was the last round, so the game is over."),
}


def verdict(standings: tuple[Standing, ...], names: Names) -> str:
    first = [names[seat] for seat in winners(standings)]
    if len(standings) == 1:
        sentence = tr("{name} finishes ahead.") if first else tr("{name} does not beat the pot.")
        return sentence.format(name=names[1])
    if not first:
        return tr("Everyone finishes level.")
    if len(first) > 2:
        return tr("{count} players share first place.").format(count=len(first))
    sentence = tr("{names} share first place.") if len(first) > 1 else tr("{names} wins the game.")
    return sentence.format(names=listed(first))


@tell.register
def _ended(event: GameEnded, names: Names) -> Iterator[Line]:
    yield Line(tr(_ENDINGS[event.reason]), "notice")
    yield Line(verdict(event.standings, names), "heading")
