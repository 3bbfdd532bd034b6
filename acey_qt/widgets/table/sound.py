"""Short sounds, mixed on a thread of their own. Without an audio device there is silence."""

import atexit
import os
import threading
import time
from array import array
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from queue import Empty, SimpleQueue
from typing import Literal

from acey_qt.assets import resource
from acey_qt.widgets.kit.sources import release_sources
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table import timing

Sound = Literal["deal", "flip", "shuffle", "chips", "win", "lose", "out", "fanfare", "level"]

_RATE = 22_050  # This is in samples per second.
_SECONDS_OPEN = 3  # The device closes this long after the last sound, to use no processor time.
_SECONDS_BETWEEN_TRIES = 2


@cache
def samples(sound: Sound) -> "array[int]":
    import wave

    with wave.open(str(resource(f"sounds/{sound}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


class Mixer:
    """Adds sounds together into one stream of 16-bit samples."""

    def __init__(self) -> None:
        self._pending = array("h")
        self._lock = threading.Lock()

    def add(self, sound: Sound, gain: float) -> None:
        new = [round(sample * gain) for sample in samples(sound)]
        with self._lock:
            for index, sample in enumerate(self._pending[: len(new)]):
                new[index] = max(-32768, min(32767, new[index] + sample))
            self._pending[: len(new)] = array("h", new)

    def stream(self) -> Generator[bytes, int, None]:
        """Yield as many frames as miniaudio requests with `send`, padded with silence."""
        frames = yield b""
        while True:
            with self._lock:
                chunk = self._pending[:frames].tobytes()
                del self._pending[:frames]
            frames = yield chunk.ljust(2 * frames, b"\0")


class SoundPlayer:
    """Plays sounds at the preferred volume. Its thread starts with the first sound."""

    def __init__(self, appearance: Appearance) -> None:
        self._appearance = appearance
        self._requests: SimpleQueue[tuple[Sound, float] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def play(self, sound: Sound) -> None:
        preferences = self._appearance.preferences
        if not (preferences.sound and preferences.volume):
            return
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()
            atexit.register(self.close)
        if self._thread.is_alive():
            self._requests.put((sound, (preferences.volume / 100) ** 2))

    def close(self) -> None:
        """Stop the device, whose thread must not call into Python while Python shuts down."""
        if self._thread:
            self._requests.put(None)
            self._thread.join(2)

    def _serve(self) -> None:
        """Play each (sound, gain) request, until `close` sends None."""
        # The import waits, because it would delay the window's first paint.
        time.sleep(timing.AFTER_FIRST_PICTURE / 1000)
        import miniaudio

        release_sources()
        # The backends are listed, or miniaudio would fall back to a null device that wastes time.
        names = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")
        backends = [miniaudio.Backend[name] for name in names]
        retry_at = 0.0
        while request := self._requests.get():
            if time.monotonic() < retry_at:
                continue
            mixer = Mixer()
            stream = mixer.stream()
            next(stream)
            device = None
            try:
                with _quiet_stderr():
                    device = miniaudio.PlaybackDevice(
                        nchannels=1, sample_rate=_RATE, buffersize_msec=30, backends=backends
                    )
                    device.start(stream)
            except miniaudio.MiniaudioError:  # A later sound tries again, as a device may appear.
                if device:
                    device.close()
                retry_at = time.monotonic() + _SECONDS_BETWEEN_TRIES
                continue
            with device, suppress(Empty):
                while request:
                    mixer.add(*request)
                    request = self._requests.get(timeout=_SECONDS_OPEN)
                return


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """Silence file descriptor 2, to which ALSA writes errors when there is no device."""
    try:
        original = os.dup(2)
    except OSError:  # A windowed Windows build has no such descriptor.
        yield
        return
    with open(os.devnull, "wb") as devnull:  # noqa: PTH123
        os.dup2(devnull.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)
