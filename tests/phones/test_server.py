"""Tests of the server's time-outs, which are shortened here, and of closing it."""

import asyncio
import socket
from contextlib import ExitStack
from threading import Event

import pytest
import websockets.asyncio.server

from acey_qt.phones.server import Server, Timeouts

PICTURE = bytes(200_000)
SHORT, NEVER = 0.05, 600
PATIENT = Timeouts(*[NEVER] * 6)
HANDSHAKE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    f"Sec-WebSocket-Key: {'A' * 22}==\r\n"
)
HELLO = b"\x81\x82\0\0\0\0hi"  # a masked text frame


class Listener(socket.socket):
    """A listening socket with small buffers, so that a client that does not read stalls it."""

    failures = 0

    def accept(self):
        if self.failures:
            self.failures -= 1
            raise ConnectionAbortedError
        connection, address = super().accept()
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        return connection, address


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(cleanup):
    def start(failures=0, **timeouts):
        listener = Listener()
        listener.failures = failures
        listener.bind(("127.0.0.1", 0))
        listener.listen()
        files = {"/cards.webp": ("image/webp", PICTURE)}
        server = Server(listener, files, timeouts=PATIENT._replace(**timeouts))
        server.start()
        cleanup.callback(server.close)
        return server

    return start


@pytest.fixture
def connect(cleanup):
    def open_one(server, path=None):
        client = cleanup.enter_context(socket.socket())
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.settimeout(5)
        client.connect(("127.0.0.1", int(server.host.partition(":")[2])))
        if path:
            headers = f"Host: {server.host}\r\nOrigin: http://{server.host}\r\n{HANDSHAKE}"
            client.sendall(f"GET {path} HTTP/1.1\r\n{headers}\r\n".encode())
            assert client.recv(4096, socket.MSG_PEEK).startswith(b"HTTP/1.1")
        return client

    return open_one


def body(client):
    return b"".join(iter(lambda: client.recv(65_536), b"")).partition(b"\r\n\r\n")[2]


def stalled_socket(qtbot, server, connect):
    """Return the number of a connection whose client has stopped reading."""
    with qtbot.waitSignal(server.heard) as heard:
        connect(server, "/socket").sendall(HELLO)
    server.send({heard.args[0]: b"x" * 200_000})
    return heard.args[0]


def test_a_file_outlasts_a_stall_longer_than_the_sockets_timeouts(serve, connect):
    server = serve(request=0.3, greeting=SHORT, ping=SHORT, closing=SHORT)
    stalled = connect(server, "/cards.webp")
    assert connect(server).recv(1) == b""  # A later, silent client has been dropped meanwhile.
    assert body(stalled) == PICTURE


def test_a_client_that_never_takes_its_file_is_dropped(qtbot, serve, connect):
    server = serve(file=0.3)
    stalled = connect(server, "/cards.webp")
    qtbot.waitUntil(lambda: not server._transports)
    assert len(body(stalled)) < len(PICTURE)


def test_a_client_that_never_ends_its_request_is_dropped(qtbot, serve, connect):
    client = connect(serve(request=0.3))
    client.sendall(b"GET /cards.webp HTTP/1.1\r\n")
    assert client.recv(1) == b""


def test_a_socket_that_never_greets_is_dropped(qtbot, serve, connect):
    server = serve(greeting=SHORT)
    with qtbot.waitSignal(server.connection_ended):
        connect(server, "/socket")


def test_a_socket_that_stops_reading_is_dropped_with_no_more_messages(qtbot, serve, connect):
    server = serve(ping=0.3, closing=SHORT)
    with qtbot.waitSignal(server.connection_ended):
        stalled_socket(qtbot, server, connect)


def test_a_frozen_page_is_dropped_though_its_socket_stays_open(qtbot, serve, connect):
    server = serve(silence=SHORT)
    with qtbot.waitSignal(server.connection_ended):
        connect(server, "/socket?heartbeat").sendall(HELLO)


def test_dropping_a_socket_does_not_wait_for_it_to_read(qtbot, serve, connect):
    server = serve(closing=SHORT)
    with qtbot.waitSignal(server.connection_ended):
        server.drop(stalled_socket(qtbot, server, connect))


def test_the_server_has_a_selector_loop_and_outlives_a_failed_accept(monkeypatch, serve, connect):
    monkeypatch.setattr(asyncio, "new_event_loop", lambda: pytest.fail("the default loop"))
    assert body(connect(serve(failures=1), "/cards.webp")) == PICTURE


def test_closing_drops_every_kind_of_client_and_can_be_repeated(qtbot, serve, connect):
    server = serve()
    connect(server)
    connect(server, "/cards.webp")
    stalled_socket(qtbot, server, connect)
    server.close()
    server.close()
    assert not server._thread.is_alive() and server._listener.fileno() == -1


def test_the_thread_ends_though_a_connection_never_reports_its_end(monkeypatch, qtbot, serve):
    server_class = websockets.asyncio.server.Server
    monkeypatch.setattr(server_class, "wait_closed", lambda _: asyncio.Event().wait())
    server = serve(closing=SHORT)
    server.close()
    qtbot.waitUntil(lambda: not server._thread.is_alive())


def test_closing_does_not_wait_for_a_stuck_thread(serve):
    server, released = serve(closing=SHORT), Event()
    server._loop.call_soon_threadsafe(released.wait, 5)
    server.close()
    still_stuck = server._thread.is_alive()
    released.set()
    assert still_stuck
