"""The web server, in a thread of its own. It knows of connections and limits, and of no game."""

import asyncio
import logging
import socket
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from itertools import count
from threading import Thread
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.typing import Origin

from acey_qt.phones.collector import GarbageCollector

LARGEST_MESSAGE, MESSAGES_A_SECOND = 4096, 20
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 64, 24
_CONNECTIONS_A_SECOND = 100  # from one address; loading the page takes seven
LARGEST_BACKLOG = 256 * 1024  # bytes that a phone has not read
HEARTBEAT = (
    "ping"  # A page cannot see the protocol's own pings, so it sends this, and gets it back.
)

_QUIET = logging.getLogger(__name__)
_QUIET.disabled = True  # Strays and broken connections are everyday events.


class Timeouts(NamedTuple):
    """In seconds. A file gets long, because Wi-Fi can stall and a browser does not ask twice."""

    request: float = 15  # from connecting until the whole request has come
    file: float = 60  # from connecting until the whole file has been taken
    greeting: float = 5  # from a socket's opening until its first message
    ping: float = 5  # between pings, and for the answer to one
    closing: float = 1  # for a socket to close, and for the server to stop


USUAL_TIMEOUTS = Timeouts()


class RateLimiter:
    """So many a second, and as many at once."""

    def __init__(self, rate: int, now: Callable[[], float] = monotonic) -> None:
        self._rate, self._now = rate, now
        self._left, self._since = float(rate), now()

    def take(self) -> bool:
        now = self._now()
        self._left = min(self._rate, self._left + (now - self._since) * self._rate)
        self._since, allowed = now, self._left >= 1
        self._left -= allowed
        return allowed


class Server(QObject):
    """Its methods and signals belong to the window's thread. A connection is known by a number.

    Signals:
        heard(int, str): a message has come.
        parted(int): that connection has ended.
    """

    heard = Signal(object, object)
    parted = Signal(object)

    def __init__(
        self,
        listener: socket.socket,
        files: Mapping[str, tuple[str, bytes]],
        name: str = "",
        timeouts: Timeouts = USUAL_TIMEOUTS,
    ) -> None:
        """`name` stands for the address in the link, for tests."""
        super().__init__()
        address, port = listener.getsockname()
        self.host = f"{name or address}:{port}".removesuffix(":80")
        self._listener, self._files, self._numbers = listener, files, count(1)
        self._sockets: dict[int, ServerConnection] = {}
        self._transports: dict[asyncio.Transport, str] = {}  # with handshakes and plain requests
        self._callers: dict[str, RateLimiter] = defaultdict(
            lambda: RateLimiter(_CONNECTIONS_A_SECOND)
        )
        self._timeouts = timeouts
        # Windows' default loop closes the listening socket for good after one failed accept.
        self._loop, self._stop = asyncio.SelectorEventLoop(), asyncio.Event()
        self._thread = Thread(target=self._run, name="phones", daemon=True)

    def start(self) -> None:
        self._collector = GarbageCollector(self)
        self._thread.start()

    def send(self, messages: Mapping[int, bytes]) -> None:
        if messages:
            self._loop.call_soon_threadsafe(self._write, messages)

    def drop(self, number: int, code: int = 1008) -> None:
        self._loop.call_soon_threadsafe(self._close, number, code)

    def close(self) -> None:
        """Returns in time even if the server's thread does not end, for that is a daemon."""
        with suppress(RuntimeError):  # The loop has already ended.
            self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(2 * self._timeouts.closing)
        self._collector.stop()

    def admits(self, transport: asyncio.Transport) -> bool:
        address = (transport.get_extra_info("peername") or [""])[0]
        if (
            not self._callers[address].take()
            or len(self._transports) >= MOST_CONNECTIONS
            or Counter(self._transports.values())[address] >= MOST_FROM_ONE_ADDRESS
        ):
            return False
        self._transports[transport] = address
        return True

    def forget(self, transport: asyncio.Transport) -> None:
        self._transports.pop(transport, None)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server, timeouts = self, self._timeouts

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                self._request_timer = self.loop.call_later(timeouts.request, self._abort_if_silent)
                if server._stop.is_set() or not server.admits(self.transport):
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                self._request_timer.cancel()
                server.forget(self.transport)
                super().connection_lost(exc)

            def _abort_if_silent(self) -> None:
                if self.request is None:
                    self.transport.abort()

        listening = await serve(
            self._converse,
            sock=self._listener,
            create_connection=Counted,
            process_request=self._answer,
            origins=[Origin(f"http://{self.host}")],
            compression=None,
            server_header=None,
            logger=_QUIET,
            max_size=LARGEST_MESSAGE,
            # At this limit a ping would wait for the phone, and never time out. `_write` has ours.
            write_limit=sys.maxsize,
            open_timeout=timeouts.file,  # To websockets, sending a file is part of a handshake.
            ping_interval=timeouts.ping,
            ping_timeout=timeouts.ping,
            close_timeout=timeouts.closing,
        )
        await self._stop.wait()
        listening.close()
        for transport in list(self._transports):
            transport.abort()  # Or closing would wait for each sleeping phone.
        with suppress(TimeoutError):
            await asyncio.wait_for(listening.wait_closed(), timeouts.closing)

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the handshake go on."""
        if request.headers.get_all("Host") != [self.host]:
            return connection.respond(HTTPStatus.FORBIDDEN, "")
        path = request.path.partition("?")[0]
        if path == "/socket":
            return None
        if path not in self._files:
            return connection.respond(HTTPStatus.NOT_FOUND, "")
        kind, content = self._files[path]
        connection.close_timeout = self._timeouts.file  # It runs while the file is being sent.
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
            f"connect-src 'self' ws://{self.host}; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": kind,
            "Content-Length": str(len(content)),
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), content)

    async def _converse(self, connection: ServerConnection) -> None:
        number, limiter = next(self._numbers), RateLimiter(MESSAGES_A_SECOND)
        self._sockets[number] = connection
        try:
            with suppress(ConnectionClosed, TimeoutError):
                message = await asyncio.wait_for(connection.recv(), self._timeouts.greeting)
                self.heard.emit(number, message)  # The first must greet, so it is no heartbeat.
                async for message in connection:
                    if not limiter.take():
                        break
                    if message == HEARTBEAT:
                        self._write({number: HEARTBEAT.encode()})
                    else:
                        self.heard.emit(number, message)
        finally:
            del self._sockets[number]
            connection.transport.abort()
            self.parted.emit(number)

    def _write(self, messages: Mapping[int, bytes]) -> None:
        for number, message in messages.items():
            if connection := self._sockets.get(number):
                if connection.transport.get_write_buffer_size() > LARGEST_BACKLOG:
                    connection.transport.abort()
                else:
                    broadcast([connection], message.decode())  # Unlike `send`, it never waits.

    def _close(self, number: int, code: int) -> None:
        if connection := self._sockets.get(number):
            connection.protocol.fail(code)
            connection.send_data()
            connection.transport.close()  # This waits until the phone has read everything.
            self._loop.call_later(self._timeouts.closing, self._abort, number)

    def _abort(self, number: int) -> None:
        if connection := self._sockets.get(number):
            connection.transport.abort()
