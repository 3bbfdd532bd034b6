"""An evening: several games among the same people, with one ledger."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple, Self

from msgspec import Meta, Struct, structs

from acey_qt.model.player import Player, could_be_a_name, free_colour, name_key
from acey_qt.model.validation import Count, distinct, require

LONGEST_EVENING_NAME = 60
Id = Annotated[int, Meta(ge=0, le=2**63 - 1)]
_Time = Annotated[float, Meta(ge=0, le=2.5e11)]  # This is Unix time, up to about the year 9900.


class Attendee(Struct, frozen=True):
    """A person or a computer player who has come to an evening."""

    player: Player
    watched: Count = 0  # They had no seat in this many games.
    has_gone: bool = False

    @property
    def key(self) -> str:
        return name_key(self.player.name)


class Seating(NamedTuple):
    """Who plays a game, in seat order, and which people watch it."""

    players: list[Player]
    watchers: list[Player]


class Evening(Struct, frozen=True, kw_only=True):
    """An evening's people and games. The results are in the games, so none can be counted twice.

    Until it has an `id`, an evening is only the guest list of a first game, and has no ledger.
    """

    id: Id = 0
    name: str = ""
    group: str = ""  # This names the saved group to whose season the evening belongs.
    began: _Time = 0
    played: _Time = 0  # This is when its latest game began.
    games: tuple[Id, ...] = ()  # These are the games' ids, in order. Some may have been deleted.
    attendees: tuple[Attendee, ...] = ()
    buy_in: Count = 0  # This many dollars are carried over to the next game.
    is_settled: bool = False

    def __post_init__(self) -> None:
        require(
            distinct(self.games),
            distinct(each.key for each in self.attendees),
            *[could_be_a_name(each.player.name) for each in self.attendees],
        )

    @property
    def guests(self) -> list[Player]:
        """Those who have not gone home, in seating order."""
        return [each.player for each in self.attendees if not each.has_gone]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.guests if player.is_person]

    def attendee(self, name: str) -> Attendee | None:
        key = name_key(name)
        return next((each for each in self.attendees if each.key == key), None)

    def has_gone(self, name: str) -> bool:
        """Return whether that guest has been here and has gone home."""
        attendee = self.attendee(name)
        return bool(attendee and attendee.has_gone)

    def coloured(self, player: Player) -> Player:
        """Return the player with the colour that they have tonight, or else with a free one."""
        if known := self.attendee(player.name):
            return structs.replace(player, colour=known.player.colour)
        taken = [each.player.colour or 0 for each in self.attendees]
        colour = player.colour or player.number
        is_free = colour and colour not in taken
        return structs.replace(player, colour=colour if is_free else free_colour(taken))

    def with_guest(self, player: Player) -> Self:
        """Return this evening with the player here, whether they are new or have come back."""
        player = self.coloured(player).seated(0)
        if known := self.attendee(player.name):
            return self._with(known, Attendee(player, known.watched))
        return structs.replace(self, attendees=(*self.attendees, Attendee(player)))

    def without_guest(self, name: str) -> Self:
        known = self.attendee(name)
        return self._with(known, structs.replace(known, has_gone=True)) if known else self

    def with_guest_list(self, players: Iterable[Player]) -> Self:
        """Return this evening with exactly these guests, in this order. Other people have gone."""
        evening, keys = self, []
        for player in players:
            evening = evening.with_guest(player)
            keys.append(name_key(player.name))
        by_key = {each.key: each for each in evening.attendees}
        here = [by_key.pop(key) for key in keys]
        gone = [structs.replace(a, has_gone=True) for a in by_key.values() if a.player.is_person]
        return structs.replace(self, attendees=(*here, *gone))

    def with_game(self, game_id: int, players: Iterable[Player], time: float) -> Self:
        """Return this evening with a new game, which the guests who are not `players` watch."""
        evening, seated = self, set()
        for player in players:
            evening = evening.with_guest(player)
            seated.add(name_key(player.name))
        attendees = tuple(
            each
            if each.has_gone or each.key in seated
            else structs.replace(each, watched=each.watched + 1)
            for each in evening.attendees
        )
        games = tuple(dict.fromkeys([*self.games, game_id]))
        return structs.replace(
            self, began=self.began or time, played=time, games=games, attendees=attendees
        )

    def with_name_changed(self, old: str, new: str) -> Self:
        """Return this evening with the person `old` called `new`, who may be here already."""
        one, other = self.attendee(old), self.attendee(new)
        if not (one and one.player.is_person):
            return self
        colour = (other or one).player.colour
        has_gone = one.has_gone and (other or one).has_gone
        merged = Attendee(Player(new, colour=colour), one.watched, has_gone)
        attendees = [merged if each is one else each for each in self.attendees]
        return structs.replace(self, attendees=tuple(a for a in attendees if a is not other))

    def seating(
        self, most: int, picked: Iterable[str] = (), resting: Iterable[str] = ()
    ) -> Seating:
        """Seat at most so many guests: those `picked`, in that order, and none who are `resting`.

        Of the others, computer players make way first, and then the people who have watched least.
        """
        first, out = [*map(name_key, picked)], set(map(name_key, resting))
        here = [each for each in self.attendees if not each.has_gone]

        def priority(guest: Attendee) -> tuple[int, bool, int]:
            place = first.index(guest.key) if guest.key in first else len(first)
            return place, not guest.player.is_person, -guest.watched

        seated = sorted((each for each in here if each.key not in out), key=priority)[:most]
        return Seating(
            [each.player for each in here if each in seated],
            [each.player for each in here if each not in seated and each.player.is_person],
        )

    def _with(self, old: Attendee, new: Attendee) -> Self:
        attendees = tuple(new if each is old else each for each in self.attendees)
        return structs.replace(self, attendees=attendees)
