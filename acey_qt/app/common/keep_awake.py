"""Keeps the computer awake and its screen on, while nobody has a reason to touch it."""

from contextlib import suppress
from threading import Event, Thread


class KeepAwake:
    """Keeps the computer awake while any of its callers needs that.

    The request is made in a thread, because a desktop may take seconds to answer. Every system
    drops the request when the process ends, however it ends.
    """

    def __init__(self) -> None:
        self._reasons: set[str] = set()
        self._release: Event | None = None

    def set_needed(self, reason: str, is_needed: bool) -> None:
        if is_needed:
            self._reasons.add(reason)
        else:
            self._reasons.discard(reason)
        if self._reasons and not self._release:
            self._release = Event()
            Thread(target=_hold, args=(self._release,), name="keep awake", daemon=True).start()
        elif self._release and not self._reasons:
            self._release.set()
            self._release = None

    def close(self) -> None:
        for reason in list(self._reasons):
            self.set_needed(reason, False)


def _hold(release: Event) -> None:
    # The game is the same on a desktop that refuses, so no failure is worth a message.
    with suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            release.wait()
