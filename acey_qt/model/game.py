"""The base class of all games, which turn actions into events and can be saved."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic, cast

from msgspec import Struct

from acey_qt.i18n.translation import counted, tr
from acey_qt.model.deck import Deck
from acey_qt.model.errors import IllegalActionError, SetupError, require_type
from acey_qt.model.options import Lengths, Preset, Rules, RulesT
from acey_qt.model.player import Player, could_be_a_name
from acey_qt.model.standings import Settlement, Standing
from acey_qt.model.steps import Action, EndGame, Ending, Event, GameEnded, TableAction, View, ViewT
from acey_qt.model.validation import Count, require

_BY_KEY: dict[str, type["AnyGame"]] = {}


class Game(Struct, Generic[RulesT, ViewT], kw_only=True, tag_field="game"):
    """A game in progress. A subclass's fields hold its whole state, and are what is saved."""

    key: ClassVar[str]  # This is also the msgspec tag of the game and of its rules.
    title: ClassVar[str]
    summary: ClassVar[str]
    seats: ClassVar[range]  # These are the numbers of players that can be seated at one time.
    presets: ClassVar[Mapping[str, Preset]]
    lengths: ClassVar[Lengths]
    # These are the types that its steps can hold, besides those in `steps.py`.
    action_types: ClassVar[tuple[type[Action], ...]]
    event_types: ClassVar[tuple[type[Event], ...]]
    view_type: ClassVar[type[View]]

    rules: RulesT
    players: list[Player]
    deck: Deck
    round: Count = 1
    over: bool = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "key" in vars(cls):
            _BY_KEY[cls.key] = cast("type[AnyGame]", cls)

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

    @classmethod
    def check_best(cls, best: tuple[int, ...]) -> None:
        """Raise ValueError if this cannot be a `Standing.best` of this game."""

    @classmethod
    def could_have_seated(cls, count: int) -> bool:
        """Return whether this many players can have taken part over a whole game."""
        return count in cls.seats

    @classmethod
    def results_in(cls, rules: RulesT, view: ViewT) -> tuple[int, ...]:
        """Return each seat's `Standing.net` at the time of that view."""
        raise NotImplementedError

    @property
    def starting_players(self) -> Sequence[Player]:
        """The players with whom the game began."""
        return self.players

    @property
    def seat_numbers(self) -> range:
        return range(1, len(self.players) + 1)

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    @property
    def actor(self) -> int | None:
        """The seat whose action is awaited; None once the game is over."""
        raise NotImplementedError

    @property
    def rounds_played(self) -> int:
        """The number of rounds, not counting a last one that was only dealt or was called off."""
        raise NotImplementedError

    @property
    def has_set_length(self) -> bool:
        return self.lengths.of(self.rules) > 0

    @classmethod
    def places_leavers_last(cls, rules: RulesT) -> bool:
        """Return whether a player who leaves early is ranked below all who stay."""
        return cls.lengths.of(rules) > 0

    def begin(self) -> tuple[Event, ...]:
        """Set the table for the first action."""
        raise NotImplementedError

    def view(self) -> ViewT:
        """Return a view with every card. Pass it through `seen_by` before showing it."""
        raise NotImplementedError

    def standings(self) -> tuple[Standing, ...]:
        """Return every player's standing, best first."""
        raise NotImplementedError

    def settlement(self) -> Settlement | None:
        """Return who pays whom after the game, or None if it is not played for money."""
        return None

    @classmethod
    def is_for_money(cls, rules: RulesT) -> bool:
        """Return whether, under these rules, the players win money from one another."""
        return False

    def cash_result(self, seat: int) -> int | None:
        """Return the cents that a player has won or lost, in a game that `is_for_money`.

        Before the end, this is what they would go home with now, or None if prizes are pending.
        """
        raise NotImplementedError

    @classmethod
    def cash_in(cls, rules: RulesT, view: ViewT) -> tuple[float, ...]:
        """Return roughly each seat's cents at the time of that view. Prizes are not counted."""
        raise NotImplementedError

    def refusal(self, action: Action) -> str | None:
        """Return why the action is illegal now, or None if it is legal."""
        known_types: tuple[type[Action], ...] = (EndGame, *self.action_types)
        if isinstance(action, TableAction) and not isinstance(action, known_types):
            return tr("That is not possible in this game.")
        return self.view().refusal(action)

    def apply(self, action: Action) -> tuple[Event, ...]:
        """Play an action and return its events, or raise IllegalActionError and change nothing."""
        if refusal := self.refusal(action):
            raise IllegalActionError(refusal)
        return tuple(self._call_off() if isinstance(action, EndGame) else self._play(action))

    def check(self) -> None:
        """Raise ValueError or LookupError if play cannot have led to this state."""
        require(
            self.could_have_seated(len(self.players)),
            [player.number for player in self.players] == list(self.seat_numbers),
            *[could_be_a_name(player.name) for player in self.players],
        )
        self.view().check(self.seat_numbers)
        for standing in self.standings():
            self.check_best(standing.best)

    def _play(self, action: Action) -> Iterable[Event]:
        """Carry out an action that is known to be legal."""
        raise NotImplementedError

    def _call_off(self) -> Iterable[Event]:
        """End the game early, in answer to EndGame."""
        yield self._end("ended")

    def _end(self, reason: Ending) -> GameEnded:
        self.over = True
        return GameEnded(reason, self.standings())


AnyGame = Game[Rules, View]  # This is the type for code that handles every game alike.


def game_for(rules: Rules) -> type[AnyGame]:
    require_type("rules", rules, Rules, tr("the rules of a game"))
    return _BY_KEY[str(rules.__struct_config__.tag)]


def table_is_full(seats: int) -> str:
    return counted(
        "The table is full: it has {count} seat.", "The table is full: it has {count} seats.", seats
    )
