"""The objects that the pages of one window share."""

from typing import NamedTuple

from acey_qt.app.common.evening_service import EveningService
from acey_qt.app.common.keep_awake import KeepAwake
from acey_qt.app.common.phone_service import PhoneService
from acey_qt.storage.store import Store
from acey_qt.widgets.intent.press_filter import PressFilter
from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.sound import SoundPlayer
from acey_qt.worker.worker import Worker


class Services(NamedTuple):
    """The objects that the window owns and gives to each page."""

    store: Store
    appearance: Appearance
    sound_player: SoundPlayer
    worker: Worker  # This process does only the work that a game in play waits for.
    clock: Clock
    press_filter: PressFilter  # It keeps a mistimed click or key press from making a move.
    phones: PhoneService
    evening: EveningService
    keep_awake: KeepAwake
