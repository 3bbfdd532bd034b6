"""What a player can choose about the look, sound and pace."""

from typing import Annotated, Literal, get_type_hints

from msgspec import Meta, Struct, structs

from acey_qt.storage.settings import Settings


class Preferences(Struct, frozen=True):
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    sound: bool = True
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    coach: bool = True
    four_colours: bool = False
    felt: Literal["green", "blue", "wine"] = "green"
    back: Literal["red", "navy", "black"] = "red"
    scheme: Literal["system", "light", "dark"] = "system"

    @classmethod
    def load(cls, settings: Settings) -> "Preferences":
        kinds = get_type_hints(cls, include_extras=True)
        defaults = structs.asdict(cls()).items()
        return cls(**{key: settings.get(key, kinds[key], default) for key, default in defaults})
