"""The player's choices of appearance, sound, speed and language."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class Preferences(Struct, frozen=True):
    """The choices of the dialog and the menus. Each field's name is its key in the settings."""

    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    sound: bool = True
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    coach: bool = True
    four_colours: bool = False  # If true, each suit has its own colour.
    felt: Literal["green", "blue", "wine", "slate"] = "green"
    back: Literal["red", "navy", "black"] = "red"  # This is the colour of the cards' backs.
    scheme: Literal["system", "light", "dark"] = "system"
    text_size: Literal[100, 125, 150, 175, 200] = 100  # This is a percentage.
    language: str = ""  # An empty string means the system's language.
    money_sign: Literal["$", "€", "£", "¥", "₽", ""] = "$"
    # If true, the next hand is dealt after a pause. The second applies when all play on phones.
    auto_deal: bool = False
    auto_deal_for_phones: bool = True
    # This is a person's time limit for a move, or 0 for none.
    move_seconds: Annotated[int, Meta(ge=0, le=3600)] = 0
    # These two apply when all play on phones, and the felt fills the screen.
    television_code: bool = True
    television_log: bool = False
    watch_after_fold: bool = False  # If false, a hand among computer players is hurried.
