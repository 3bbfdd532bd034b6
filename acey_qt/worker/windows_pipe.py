"""Reading the kind of pipe that QProcess gives its child on Windows: an overlapped one.

An ordinary read of it fails with "invalid argument" if another thread touches the pipe meanwhile.
"""

import _winapi
import io
import msvcrt
import sys
from typing import IO, TYPE_CHECKING

assert sys.platform == "win32"  # for mypy

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer


class _Pipe(io.RawIOBase):
    def __init__(self, descriptor: int) -> None:
        self._handle = msvcrt.get_osfhandle(descriptor)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        room = memoryview(buffer)
        reading, _ = _winapi.ReadFile(self._handle, len(room), overlapped=True)
        count, _ = reading.GetOverlappedResult(True)
        room[:count] = reading.getbuffer() or b""
        return count


def open_for_reading(descriptor: int) -> IO[bytes]:
    """Its end raises BrokenPipeError."""
    return io.BufferedReader(_Pipe(descriptor))
