"""What a player can choose about the look, sound and pace."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class Preferences(Struct, frozen=True):
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    sound: bool = True
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    coach: bool = True
    four_colours: bool = False
    felt: Literal["green", "blue", "wine"] = "green"
    back: Literal["red", "navy", "black"] = "red"
    scheme: Literal["system", "light", "dark"] = "system"
    text_size: Literal[100, 125, 150, 175, 200] = 100
    language: str = ""  # Without one, the system's.
    money_sign: Literal["$", "€", "£", "¥", "₽", ""] = "$"
