"""The Player, and the rules for players' names."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, Struct

from acey_qt.i18n.translation import QT_TR_NOOP, YOU, quoted, tr
from acey_qt.model.errors import SetupError, require_type
from acey_qt.model.validation import Money

Level = Literal["casual", "steady", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
LEVEL_TITLES: dict[Level | None, str] = {
    None: QT_TR_NOOP("Person"),
    "casual": QT_TR_NOOP("Casual"),
    "steady": QT_TR_NOOP("Steady"),
    "expert": QT_TR_NOOP("Expert"),
}
# A key is saved with the player, and names an entry of `CHARACTERS` and its portrait.
CharacterKey = Literal[
    "otto", "juno", "theo", "nell", "mira", "hugo", "remy", "lila", "iris", "kit", "vera", "zed"
]
# Colour number n is the one that seat n has by default. They repeat after `COLOUR_COUNT`.
Colour = Annotated[int, Meta(ge=1, le=1000)]
COLOUR_COUNT = 10
LONGEST_NAME = 24

_COMPUTER_NAMES = ("Mira", "Otto", "Juno", "Theo", "Iris", "Hugo", "Nell", "Remy", "Vera", "Kit")
# These characters in a name could reverse the rest of any sentence that contains the name.
# They are named by their Unicode bidirectional classes.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# These characters show as a gap or as nothing, although they are not in Unicode's category of
# format characters, Cf.
_BLANK = "[\u115f\u1160\u2800\u3164\uffa0\U0001d159]"
_INVISIBLE = (
    "[\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufffc\U000e0000-\U000e0fff]"
)


class Look(NamedTuple):
    """How a player is painted: the number of their colour, and the portrait if they have one."""

    colour: int
    character: CharacterKey | None = None


class Player(Struct):
    """A person, or a computer player of some `level`. A game sets the three fields after that."""

    name: str
    level: Level | None = None
    number: int = 0  # This is the player's seat, counted from 1.
    balance: Money = 0
    active: bool = True
    character: CharacterKey | None = None  # A computer player without one plays the plain level.
    colour: Colour | None = None  # Without one, the player has their seat's colour.

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def look(self) -> Look:
        return Look(self.colour or self.number, self.character)

    def seated(self, number: int) -> "Player":
        """Return a copy for that seat, without anything that a game has changed."""
        return Player(
            self.name.strip(), self.level, number, character=self.character, colour=self.colour
        )


def free_colour(taken: Iterable[int]) -> int:
    """Return the first colour that is not taken, or if they all are, the one taken least often."""
    used = [(colour - 1) % COLOUR_COUNT + 1 for colour in taken]
    return min(range(1, COLOUR_COUNT + 1), key=used.count)


def newcomers_colour(players: Sequence[Player]) -> int | None:
    """Return a colour for whoever joins these players, or None if the next seat's will do."""
    # Those who have left are still on the chart, so their colours are the last to be used again.
    for others in (players, [player for player in players if player.active]):
        taken = {(player.look.colour - 1) % COLOUR_COUNT + 1 for player in others}
        if len(players) % COLOUR_COUNT + 1 not in taken:
            return None
        if len(taken) < COLOUR_COUNT:
            return free_colour(taken)
    return None


@lru_cache(maxsize=256)  # Each phone's message looks up every seat's guest by this key.
def name_key(name: str) -> str:
    """Return a key that ignores a name's letter case, spacing and invisible characters."""
    shown = name if name.isascii() else re.sub(_INVISIBLE, "", re.sub(_BLANK, " ", name))
    letters = "".join(each for each in shown if unicodedata.category(each) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", letters).casefold().split())


def name_problem(name: str, taken: Iterable[str] = (), most: int = LONGEST_NAME) -> str | None:
    """Return why `name` cannot be used beside those `taken`, or None if it can."""
    name = name.strip()
    if len(name) > most:
        return tr("A name has at most {most} characters.").format(most=most)
    if any(_is_control(character) for character in name):
        return tr("A name cannot contain control characters.")
    # Unicode's category M is the combining marks, and Z is the spaces and other separators.
    if all(unicodedata.category(character)[0] in "MZ" for character in name_key(name)):
        return tr("A name cannot be empty.")
    if same_name := next((other for other in taken if name_key(other) == name_key(name)), None):
        return tr("Another player is already called {name}.").format(name=quoted(same_name))
    return None


def could_be_a_name(name: str) -> bool:
    """Return whether this or an earlier version of Acey could have accepted the name."""
    return 0 < len(name) <= LONGEST_NAME and not any(map(_is_control, name))


def _is_control(character: str) -> bool:
    """Return whether it is a control, a surrogate, a line break or a change of text direction."""
    return (
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
    )


def free_name(level: Level | None, taken: Iterable[str], *, translated: bool = False) -> str:
    """Return a name that is not taken, for a new person or computer player."""
    names = list(taken)
    numbers = range(len(names) + 1, 2 * len(names) + 2)
    words = tr("Player {number}") if translated else "Player {number}"
    numbered = [words.format(number=number) for number in numbers]
    candidates = [*_COMPUTER_NAMES, *numbered] if level else numbered
    return next(name for name in candidates if not name_problem(name, names))


def is_given_name(name: str, *, of_person: bool = True) -> bool:
    """Return whether somebody chose the name, rather than `free_name` or a character."""
    name = name.strip()
    number = "".join(filter(str.isdecimal, name))
    defaults = ("", YOU, f"Player {number}", tr("Player {number}").format(number=number))
    computer_names = (*_COMPUTER_NAMES, *map(str.title, get_args(CharacterKey)))
    return name not in defaults and (of_person or name not in computer_names)


def two_people() -> list[Player]:
    """Return the players who are seated when nobody has said who plays."""
    first = free_name(None, [])
    return [Player(first), Player(free_name(None, [first]))]


def seat_players(players: Iterable[Player | str]) -> list[Player]:
    """Check the players and return numbered copies, so that one list can begin many games."""
    seated: list[Player] = []
    for number, entry in enumerate(players, 1):
        player = Player(entry) if isinstance(entry, str) else entry
        require_type(f"players[{number - 1}]", player, Player, tr("a name or a Player"))
        require_type(f"players[{number - 1}].name", player.name, str, tr("text"))
        if problem := name_problem(player.name, (other.name for other in seated)):
            raise SetupError(tr("Seat {number}: {problem}").format(number=number, problem=problem))
        if player.level not in (None, *LEVELS):
            problem = tr("Seat {number}: the levels are {levels}.")
            raise SetupError(problem.format(number=number, levels=", ".join(LEVELS)))
        seated.append(player.seated(number))
    return seated


def read_player(entry: str, taken: Sequence[str]) -> Player:
    """Read a person's name, or `bot:LEVEL` for a computer player with a name not yet `taken`."""
    prefix, colon, wanted = entry.strip().lower().partition(":")
    if prefix != "bot" or not colon:
        return Player(entry)
    for level in LEVELS:
        if level == wanted.strip():
            return Player(free_name(level, taken), level)
    problem = tr("{entry} is not a computer player. They are: {levels}.")
    levels = ", ".join(f"bot:{level}" for level in LEVELS)
    raise SetupError(problem.format(entry=quoted(entry.strip()), levels=levels))
