"""What is settled before the first card is dealt."""

from collections.abc import Iterable
from itertools import islice
from typing import Generic

from msgspec import Struct, structs

from acey_qt.i18n.translation import bidi_isolated, tr
from acey_qt.model.cards import Card
from acey_qt.model.characters import character_problem, style_of
from acey_qt.model.deck import Deck, new_seed, parse_arrangement
from acey_qt.model.errors import SetupError, require_type
from acey_qt.model.game import AnyGame, game_for
from acey_qt.model.options import Rules, RulesT
from acey_qt.model.player import CharacterKey, Level, Look, Player, seat_players
from acey_qt.model.style import Style

_MOST_ENTRIES = 10_000  # Reading stops here, so that an endless iterable is refused too.


class Setup(Struct, Generic[RulesT], frozen=True):
    """A game's rules, players and game number, which is the `seed` of its shuffles.

    Widgets hold a Setup and never the game, because a Setup reveals nothing of the play.
    """

    rules: RulesT
    players: tuple[Player, ...]
    seed: int
    # Each group of cards is put on top of the deck after one shuffle, in order.
    arrangement: tuple[tuple[Card, ...], ...] = ()
    latecomers: int = 0  # This many of the last players joined after the game had begun.

    @property
    def names(self) -> dict[int, str]:
        """Return the players' names by seat."""
        return {player.number: player.name for player in self.players}

    @property
    def shown_names(self) -> dict[int, str]:
        """Return the names by seat, marked so that a right-to-left name is safe in a sentence."""
        return {seat: bidi_isolated(name) for seat, name in self.names.items()}

    @property
    def levels(self) -> dict[int, Level | None]:
        return {player.number: player.level for player in self.players}

    @property
    def styles(self) -> dict[int, Style]:
        return {player.number: style_of(player) for player in self.players}

    @property
    def characters(self) -> dict[int, CharacterKey | None]:
        return {player.number: player.character for player in self.players}

    @property
    def colours(self) -> dict[int, int]:
        return {player.number: player.look.colour for player in self.players}

    @property
    def looks(self) -> dict[int, Look]:
        return {player.number: player.look for player in self.players}

    @property
    def people(self) -> frozenset[int]:
        return frozenset(player.number for player in self.players if player.is_person)

    @property
    def arranged(self) -> bool:
        return any(self.arrangement)

    def with_new_deals(self) -> "Setup[RulesT]":
        """Return this setup with a new game number. Latecomers stay if the table holds them all."""
        fits = len(self.players) in game_for(self.rules).seats
        return Setup(self.rules, self.players if fits else self.as_it_began().players, new_seed())

    def as_it_began(self) -> "Setup[RulesT]":
        """Return this setup without the players who joined later."""
        starting_players = self.players[: len(self.players) - self.latecomers]
        return Setup(self.rules, starting_players, self.seed, self.arrangement)

    def new_game(self) -> AnyGame:
        """Return a game that has not begun yet."""
        players = [structs.replace(player) for player in self.players]
        deck = Deck(self.seed, self.arrangement)
        return game_for(self.rules)(rules=self.rules, players=players, deck=deck)


def set_up(
    rules: Rules, players: Iterable[Player | str] | Player, seed: int | None = None, deck: str = ""
) -> Setup[Rules]:
    """Return a Setup, or raise SetupError for whatever a game cannot begin with."""
    new_deck = Deck(new_seed() if seed is None else seed, parse_arrangement(deck))
    require_type("players", players, Iterable | Player, tr("a list of names or Players"))
    # A name is itself a sequence, of letters.
    entries = (
        [players] if isinstance(players, str | Player) else list(islice(players, _MOST_ENTRIES))
    )
    game_for(rules).check_seats(len(entries))
    seated = tuple(seat_players(entries))
    for index, player in enumerate(seated):
        if problem := character_problem(player, seated[:index]):
            words = tr("Seat {number}: {problem}")
            raise SetupError(words.format(number=player.number, problem=problem))
    return Setup(rules, seated, new_deck.seed, new_deck.arrangement)


def setup_of(game: AnyGame) -> Setup[Rules]:
    """Return a game's Setup. Names are not checked, as an older release may have allowed more."""
    players = tuple(player.seated(player.number) for player in game.players)
    latecomers = len(players) - len(game.starting_players)
    return Setup(game.rules, players, game.deck.seed, game.deck.arrangement, latecomers)
