"""What one window's pages share."""

from typing import NamedTuple

from acey_qt.app.room import Room
from acey_qt.play.worker import Worker
from acey_qt.storage.store import Store
from acey_qt.widgets.intent.guard import Guard
from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.style.look import Look
from acey_qt.widgets.table.sound import Speaker


class Services(NamedTuple):
    store: Store
    look: Look
    speaker: Speaker
    worker: Worker  # It does only what a live table waits for.
    clock: Clock
    guard: Guard
    room: Room
