"""The choices made on the first page, which are kept until the window closes."""

from msgspec import Struct, field, structs

from acey_qt.games import GAMES
from acey_qt.i18n.translation import YOU
from acey_qt.model.characters import as_namesake, as_player, free_characters
from acey_qt.model.options import Rules
from acey_qt.model.player import Player, name_key
from acey_qt.play.evening import EveningSession
from acey_qt.storage.settings import Settings

MOST_GUESTS = 16
GUESTS_KEY = "guests"


class Guests(Struct):
    """The guest list, which is kept from one run to the next."""

    players: list[Player] = field(default_factory=list)
    # Until the user has changed the computer players, they are each game's default opponents.
    has_chosen_computers: bool = False
    group: str = ""
    buy_in: int = 0


class ChosenRules(Struct, frozen=True):
    """A game's rules, and the buy-in and chips that replace theirs. None leaves their own."""

    base: Rules
    dollars: int | None = None
    chips: int | None = None


class SetupChoices(Struct):
    """The chosen game and guests, and the rules of each game looked at, by the game's key."""

    game: str = ""
    guests: Guests | None = None
    rules: dict[str, ChosenRules] = field(default_factory=dict)
    is_apart: bool = False  # The game is not to be a part of the open evening.
    apart: EveningSession | None = None  # This seats the guests of a game outside any evening.
    started: EveningSession | None = None  # This has the guests of the game last begun here.


def take_over_session(choices: SetupChoices, guests: Guests, session: EveningSession) -> None:
    """Take up an open evening as it stands, or else add whoever came late to the last game."""
    evening = session.evening
    if session.is_open and evening.people:
        guests.players, guests.group = evening.guests, evening.group
        guests.buy_in = evening.buy_in
        guests.has_chosen_computers = len(evening.guests) > len(evening.people)
        choices.game = session.next_game or choices.game
        choices.rules.clear()
    elif session is choices.started:
        listed = {name_key(each.name) for each in guests.players}
        late = [each for each in evening.people if name_key(each.name) not in listed]
        guests.players = [*guests.players, *late][:MOST_GUESTS]
    choices.is_apart, choices.apart, choices.started = False, None, None


def rename_guest(choices: SetupChoices, settings: Settings, group: str, old: str, new: str) -> bool:
    """Rename a person on the guest list if it is that group's, and return whether it is."""
    guests = choices.guests or settings.get(GUESTS_KEY, Guests, Guests())
    if name_key(guests.group) != name_key(group):
        return False
    if any(each.is_person and name_key(each.name) == name_key(old) for each in guests.players):
        players: dict[str, Player] = {}
        for each in guests.players:
            is_renamed = name_key(each.name) == name_key(old)
            player = structs.replace(each, name=new) if is_renamed else each
            players.setdefault(name_key(player.name), player)
        # This is a new list, because a page that is about to be rebuilt still writes to the old.
        choices.guests = structs.replace(guests, players=list(players.values()))
        settings.put(GUESTS_KEY, choices.guests)
    return True


def with_default_opponents(players: list[Player], key: str) -> list[Player]:
    """Return the people, and the game's default opponents if there is only one person."""
    players = [player for player in players if player.is_person]
    if len(players) == 1:
        for level in GAMES[key].default_opponents[: GAMES[key].game.seats[-1] - 1]:
            players.append(as_player(free_characters(level, players)[0]))
    return players


def stored_guests(settings: Settings, key: str) -> Guests:
    """Return the last guest list. Before 3.0.0, each game had a list of its own."""
    guests = settings.get(GUESTS_KEY, Guests, Guests())
    if guests.players:
        guests.players = guests.players[:MOST_GUESTS]
        return guests
    setting = f"players/{key}"
    players: list[Player] = settings.get(setting, list[Player], [])
    stored: list[dict[str, object]] = settings.get(setting, list[dict[str, object]], [])
    # Those releases had no characters, so nobody chose to play without them.
    if not any("character" in fields for fields in stored):
        players = list(map(as_namesake, players))
    if len(players) not in GAMES[key].game.seats:
        return Guests([Player(YOU)])
    has_computers = not all(player.is_person for player in players)
    is_usual = players == with_default_opponents(players, key)
    return Guests(players, not is_usual and (has_computers or len(players) == 1))
