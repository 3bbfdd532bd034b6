"""The function that loads the preferences from the settings."""

from typing import get_type_hints

from msgspec import structs

from acey_qt.storage.settings import Settings
from acey_qt.widgets.style.preferences import Preferences


def load_preferences(settings: Settings) -> Preferences:
    types = get_type_hints(Preferences, include_extras=True)
    defaults = structs.asdict(Preferences()).items()
    return Preferences(**settings.get_each({key: (types[key], value) for key, value in defaults}))
