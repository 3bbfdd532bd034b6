"""The web server for phones, which runs in a thread of its own and knows nothing of the games."""

import asyncio
import logging
import re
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
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.typing import Origin

from acey_qt.phones.collector import GarbageCollector

LARGEST_MESSAGE = 4096
MESSAGES_A_SECOND = 20
MOST_CONNECTIONS = 64
MOST_FROM_ONE_ADDRESS = 24
_CONNECTIONS_A_SECOND = 250  # This limit is for each address. One page load makes about 20.
LARGEST_BACKLOG = 256 * 1024  # A phone that leaves more bytes than this unread is dropped.
# A page cannot see the protocol's own pings, so it sends this message, and gets it back.
HEARTBEAT = "ping"

_DISABLED_LOGGER = logging.getLogger(__name__)
_DISABLED_LOGGER.disabled = True  # Stray requests and broken connections are everyday events.


class Timeouts(NamedTuple):
    """The server's time limits, in seconds.

    The limit for a file is long, because Wi-Fi can stall and a browser does not ask twice.
    """

    request: float = 15  # The whole request must arrive this soon after connecting.
    file: float = 60  # The whole file must be received this soon after connecting.
    greeting: float = 5  # A socket's first message must arrive this soon after it opens.
    ping: float = 5  # Pings are this far apart, and each must be answered this soon.
    # A browser answers pings even for a frozen page, so a page that promises heartbeats in its
    # socket's address must send something this often.
    silence: float = 10
    closing: float = 1  # A socket has this long to close, and the server to stop.


USUAL_TIMEOUTS = Timeouts()


class RateLimiter:
    """A token bucket, which allows `rate` events a second and a burst of as many."""

    def __init__(self, rate: int, now: Callable[[], float] = monotonic) -> None:
        self._rate = rate
        self._now = now
        self._tokens = float(rate)
        self._refilled_at = now()

    def take(self) -> bool:
        now = self._now()
        self._tokens = min(self._rate, self._tokens + (now - self._refilled_at) * self._rate)
        self._refilled_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True


def _asked_part(header: str, size: int) -> range | None:
    """Return the bytes that a Range header asks for, or None unless it is a single range."""
    match = re.fullmatch(r"bytes=([0-9]{0,15})-([0-9]{0,15})", header)
    if not match or not any(match.groups()):
        return None
    first, last = match.groups()
    if not first:
        return range(max(0, size - int(last)), size)
    return range(int(first), min(size, int(last) + 1) if last else size)


class Server(QObject):
    """Serves the page's files and the phones' WebSockets, each of which is known by a number.

    `start`, `send`, `drop` and `close` are called from the window's thread.

    Signals:
        heard(int, str): That connection has sent a message.
        connection_ended(int): That connection has ended.
    """

    heard = Signal(object, object)
    connection_ended = Signal(object)

    def __init__(
        self,
        listener: socket.socket,
        files: Mapping[str, tuple[str, bytes]],
        name: str = "",
        timeouts: Timeouts = USUAL_TIMEOUTS,
    ) -> None:
        """Prepare to serve on `listener`. Tests give a `name` to use in place of its address."""
        super().__init__()
        address, port = listener.getsockname()
        self.host = f"{name or address}:{port}".removesuffix(":80")
        self._listener = listener
        self._files = files
        self._numbers = count(1)
        self._sockets: dict[int, ServerConnection] = {}
        # This has the peer's address for every connection, whether or not it is a WebSocket.
        self._transports: dict[asyncio.Transport, str] = {}
        self._connection_limiters: dict[str, RateLimiter] = defaultdict(
            lambda: RateLimiter(_CONNECTIONS_A_SECOND)
        )
        self._timeouts = timeouts
        # Windows' default loop closes the listening socket for good after one failed accept.
        self._loop = asyncio.SelectorEventLoop()
        self._stop = asyncio.Event()
        self._thread = Thread(target=self._run, name="phones", daemon=True)

    def start(self) -> None:
        self._collector = GarbageCollector(self)
        self._thread.start()

    def send(self, messages: Mapping[int, bytes]) -> None:
        if messages:
            self._loop.call_soon_threadsafe(self._write, messages)

    def drop(self, number: int, code: int = CloseCode.POLICY_VIOLATION) -> None:
        self._loop.call_soon_threadsafe(self._close, number, code)

    def close(self) -> None:
        """Stop the server. This does not wait long for its thread, which is a daemon."""
        with suppress(RuntimeError):  # The loop has already ended.
            self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(2 * self._timeouts.closing)
        self._collector.stop()

    def admits(self, transport: asyncio.Transport) -> bool:
        """Count a new connection, or return False if it would exceed a limit."""
        address = (transport.get_extra_info("peername") or [""])[0]
        if (
            not self._connection_limiters[address].take()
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
        server = self
        timeouts = self._timeouts

        class LimitedConnection(ServerConnection):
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
            self._receive_messages,
            sock=self._listener,
            create_connection=LimitedConnection,
            process_request=self._respond,
            origins=[Origin(f"http://{self.host}")],
            compression=None,
            server_header=None,
            logger=_DISABLED_LOGGER,
            max_size=LARGEST_MESSAGE,
            # A ping would block at this limit and never time out, so `_write` limits the backlog.
            write_limit=sys.maxsize,
            open_timeout=timeouts.file,  # To websockets, sending a file is part of a handshake.
            ping_interval=timeouts.ping,
            ping_timeout=timeouts.ping,
            close_timeout=timeouts.closing,
        )
        await self._stop.wait()
        listening.close()
        for transport in list(self._transports):
            transport.abort()  # Otherwise closing would wait for each sleeping phone.
        with suppress(TimeoutError):
            await asyncio.wait_for(listening.wait_closed(), timeouts.closing)

    def _respond(self, connection: ServerConnection, request: Request) -> Response | None:
        """Return the response to an HTTP request, or None to let a WebSocket handshake go on."""
        if request.headers.get_all("Host") != [self.host]:
            return connection.respond(HTTPStatus.FORBIDDEN, "")
        path = request.path.partition("?")[0]
        if path == "/socket":
            return None
        if path not in self._files:
            return connection.respond(HTTPStatus.NOT_FOUND, "")
        content_type, content = self._files[path]
        connection.close_timeout = self._timeouts.file  # This timeout covers sending the file.
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
            f"media-src 'self'; connect-src 'self' ws://{self.host}; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": content_type,
            "Accept-Ranges": "bytes",
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            # The page downloads its modules with retries, and then imports them from the cache.
            "Cache-Control": "max-age=60" if path.endswith(".js") else "no-cache",
            "Connection": "close",
        }
        status, size = HTTPStatus.OK, len(content)
        part = _asked_part(",".join(request.headers.get_all("Range")), size)
        if part is not None:  # Safari plays a film only from a server that sends parts of files.
            status = (
                HTTPStatus.PARTIAL_CONTENT if part else HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE
            )
            span = f"{part[0]}-{part[-1]}" if part else "*"
            headers["Content-Range"] = f"bytes {span}/{size}"
            content = content[part.start : part.stop]
        headers["Content-Length"] = str(len(content))
        return Response(status, status.phrase, Headers(headers), content)

    async def _receive_messages(self, connection: ServerConnection) -> None:
        number = next(self._numbers)
        limiter = RateLimiter(MESSAGES_A_SECOND)
        self._sockets[number] = connection
        has_heartbeat = connection.request and connection.request.path.endswith("?heartbeat")
        silence = self._timeouts.silence if has_heartbeat else None
        try:
            with suppress(ConnectionClosed, TimeoutError):
                message = await asyncio.wait_for(connection.recv(), self._timeouts.greeting)
                self.heard.emit(number, message)  # The first message is never a heartbeat.
                while True:
                    async with asyncio.timeout(silence):
                        message = await connection.recv()
                    if not limiter.take():
                        break
                    if message == HEARTBEAT:
                        self._write({number: HEARTBEAT.encode()})
                    else:
                        self.heard.emit(number, message)
        finally:
            del self._sockets[number]
            connection.transport.abort()
            self.connection_ended.emit(number)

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
