"""The characters, who are named computer players with a style and a portrait of their own."""

from collections.abc import Sequence
from random import choice
from typing import NamedTuple

from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.player import CharacterKey, Level, Player, name_problem
from acey_qt.model.style import PLAIN, Style


class Character(NamedTuple):
    name: str
    level: Level
    style: Style
    description: str  # It is translated when it is shown.


CHARACTERS: dict[CharacterKey, Character] = {
    "otto": Character(
        "Otto",
        "casual",
        Style(looseness=0.8, boldness=-0.7),
        QT_TR_NOOP("Stays in to see what happens, and hates to raise."),
    ),
    "juno": Character(
        "Juno",
        "casual",
        Style(looseness=0.8, boldness=0.9),
        QT_TR_NOOP("Finds something to like in most hands, and bets big."),
    ),
    "theo": Character(
        "Theo",
        "casual",
        Style(looseness=-0.7, boldness=-0.6),
        QT_TR_NOOP("A nervous beginner who folds early and bets small."),
    ),
    "nell": Character(
        "Nell",
        "casual",
        Style(looseness=0.1, boldness=-0.1, trapping=0.9),
        QT_TR_NOOP("Looks harmless, and loves to hide a big hand."),
    ),
    "mira": Character(
        "Mira",
        "steady",
        Style(looseness=-0.3, boldness=0.6),
        QT_TR_NOOP("Picks good hands, and bets them firmly."),
    ),
    "hugo": Character(
        "Hugo",
        "steady",
        Style(looseness=-0.9, boldness=-0.6),
        QT_TR_NOOP("Can wait all night for a hand, and never risks much."),
    ),
    "remy": Character(
        "Remy",
        "steady",
        Style(looseness=0.8, boldness=0.2),
        QT_TR_NOOP("Hates to be left out, and plays a few hands too many."),
    ),
    "lila": Character(
        "Lila",
        "steady",
        Style(boldness=-0.3, trapping=0.9),
        QT_TR_NOOP("Lets you do the betting when the cards are good."),
    ),
    "iris": Character(
        "Iris",
        "expert",
        Style(looseness=-0.6, boldness=0.7),
        QT_TR_NOOP("Plays few hands, and plays them hard."),
    ),
    "kit": Character(
        "Kit",
        "expert",
        Style(looseness=0.8, boldness=0.9),
        QT_TR_NOOP("Attacks with all sorts of hands, and rarely lets up."),
    ),
    "vera": Character(
        "Vera",
        "expert",
        Style(looseness=-0.3, boldness=-0.3, trapping=1),
        QT_TR_NOOP("Patient and quiet. A check may well be a trap."),
    ),
    "zed": Character(
        "Zed",
        "expert",
        Style(looseness=0.7, boldness=-0.6, trapping=0.2),
        QT_TR_NOOP("Plays many hands, and keeps the pots small."),
    ),
}


def as_player(key: CharacterKey) -> Player:
    return Player(CHARACTERS[key].name, CHARACTERS[key].level, character=key)


def as_namesake(player: Player) -> Player:
    """Return the character with this player's name and level, or the player if there is none."""
    wanted = (player.name, player.level)
    keys = (key for key, each in CHARACTERS.items() if (each.name, each.level) == wanted)
    return next(map(as_player, keys), player)


def style_of(player: Player) -> Style:
    return CHARACTERS[player.character].style if player.character else PLAIN


def free_characters(level: Level | None, seated: Sequence[Player]) -> list[CharacterKey]:
    """Return the characters of that level, or of any, who can join under their own names."""
    return [
        key
        for key, character in CHARACTERS.items()
        if level in (None, character.level)
        and all(player.character != key for player in seated)
        and not name_problem(character.name, (player.name for player in seated))
    ]


def character_problem(player: Player, others: Sequence[Player]) -> str | None:
    """Return why the player's character cannot sit with these others, or None if it can."""
    if player.character is None:
        return None
    if (player.character, player.level) not in [(k, c.level) for k, c in CHARACTERS.items()]:
        return tr("There is no such character at that level.")
    if any(other.character == player.character for other in others):
        return tr("That character is already in this game.")
    return None


def whoever_comes(level: Level | None, seated: Sequence[Player]) -> CharacterKey | None:
    """Return a random character of that level, or of any, or None if they are all seated."""
    free = free_characters(level, seated)
    return choice(free) if free else None
