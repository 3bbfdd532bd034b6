"""What a game is: actions in, events out, a view for each seat, and state that can be saved.

Every record here is a msgspec Struct, and its tag and field names are the save format.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Literal, Self

from msgspec import Struct

from acey_qt.language import tr
from acey_qt.model.deck import Deck
from acey_qt.model.errors import IllegalActionError, SetupError
from acey_qt.model.options import Preset, Rules
from acey_qt.model.player import Player, seat_players

Ending = Literal["ended", "empty", "computers", "orbits"]


class Action(Struct, frozen=True, tag=True):
    """Something a player does."""


class EndGame(Action, frozen=True):
    """Stop here. Everyone keeps what they have."""


class Event(Struct, frozen=True, tag=True):
    """Something that happened at the table."""

    def masked(self) -> Self:
        """This event as an onlooker may know it."""
        return self


class Standing(Struct, frozen=True):
    seat: int
    place: int
    score: int  # the balance, or the hands won
    net: int  # how far ahead of where the player began
    best: tuple[int, ...]  # the player's best moment, in the game's own terms; more is better
    left_early: bool = False


class GameEnded(Event, frozen=True):
    reason: Ending
    standings: tuple[Standing, ...]


class View(Struct, frozen=True, kw_only=True, tag=True):
    """What may be seen at one moment. It also judges moves, for the game and the widgets alike."""

    round: int
    turn: int | None  # the seat that plays now, or next
    actor: int | None  # the seat whose action is awaited
    deck: int
    over: bool

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat, in the unit of `Standing.score`."""
        raise NotImplementedError

    def refusal(self, action: Action) -> str | None:
        """Why `action` is not allowed now, or None if it is."""
        if self.over:
            return tr("The game is over.")
        return None if isinstance(action, EndGame) else self._refusal(action)

    def allows(self, action: Action) -> bool:
        return self.refusal(action) is None

    def masked(self) -> Self:
        """This view as an onlooker may see it."""
        return self

    def _refusal(self, action: Action) -> str | None:
        raise NotImplementedError


class Step(Struct, frozen=True):
    """One action and all that came of it. Step 0 is the opening, which has no action."""

    number: int
    seat: int | None
    action: Action | None
    events: tuple[Event, ...]
    view: View

    def masked(self) -> "Step":
        events = tuple(event.masked() for event in self.events)
        # An action can say more than its events do, such as which places were swapped.
        action = self.action if events == self.events else None
        return Step(self.number, self.seat, action, events, self.view.masked())


class Game(Struct, kw_only=True, tag_field="game"):
    """The rules at work. A subclass's fields are its whole state, and so its snapshot."""

    key: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    seats: ClassVar[range]
    presets: ClassVar[Mapping[str, Preset]]

    rules: Rules
    players: list[Player]
    deck: Deck
    round: int = 1
    over: bool = False

    @classmethod
    def create(cls, rules: Rules, players: Sequence[Player | str], deck: Deck) -> Self:
        cls.check_seats(len(players))
        return cls(rules=rules, players=seat_players(players), deck=deck)

    @classmethod
    def check_seats(cls, count: int) -> None:
        if count in cls.seats:
            return
        problem = (
            tr("{game} is for {fewest} to {most} players, not {count}.")
            if len(cls.seats) > 1
            else tr("{game} is for exactly {most} players, not {count}.")
        )
        fewest, most = cls.seats[0], cls.seats[-1]
        raise SetupError(problem.format(game=tr(cls.title), fewest=fewest, most=most, count=count))

    @property
    def names(self) -> dict[int, str]:
        """By seat number."""
        return {player.number: player.name for player in self.players}

    @property
    def actor(self) -> int | None:
        """The seat whose action is awaited; None once the game is over."""
        raise NotImplementedError

    def begin(self) -> tuple[Event, ...]:
        """Set the table for the first action."""
        raise NotImplementedError

    def view(self, seat: int | None = None) -> View:
        """What that seat knows, or without a seat, what the shared screen shows."""
        raise NotImplementedError

    def standings(self) -> tuple[Standing, ...]:
        """Everyone, best first."""
        raise NotImplementedError

    def apply(self, action: Action) -> tuple[Event, ...]:
        if refusal := self.view(self.actor).refusal(action):
            raise IllegalActionError(refusal)
        return tuple([self._end("ended")] if isinstance(action, EndGame) else self._play(action))

    def _play(self, action: Action) -> Iterable[Event]:
        """Carry out an action that is known to be legal."""
        raise NotImplementedError

    def _end(self, reason: Ending) -> GameEnded:
        self.over = True
        return GameEnded(reason, self.standings())


def places(merits: Sequence[tuple[int, ...]]) -> list[int]:
    """Each merit's place, the highest first. Equals share one."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


def winners(standings: Sequence[Standing]) -> list[int]:
    """The seats that beat somebody to first place. Alone, the one to beat is the pot."""
    if len(standings) == 1:
        return [standing.seat for standing in standings if standing.net > 0]
    first = [standing.seat for standing in standings if standing.place == 1]
    return first if len(first) < len(standings) else []
