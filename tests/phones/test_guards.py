import json
import socket
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from acey_qt import Bet
from acey_qt.i18n.catalogues import load_locale
from acey_qt.i18n.locale import using_locale
from acey_qt.phones import server
from acey_qt.phones.addresses import is_home_address
from acey_qt.phones.files import load_files
from acey_qt.phones.guests import MOST_REQUESTS
from acey_qt.phones.messages import NO_INVITATION
from tests.helpers import POKER, STANDARD
from tests.phones.conftest import LOOPBACK, dial, request

LOSING = "8h Qs 2d 3d 4d 5d"


def address(app):
    if not app.window.phones.hub:
        app.window.phones.invite(LOOPBACK)
    host, port = app.window.phones.hub.link.split("/")[2].split(":")
    return host, int(port)


def fetch(app, path, **headers):
    connection = HTTPConnection(*address(app), timeout=5)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.headers, response.read()


@pytest.mark.parametrize("secret", ["", "guess", "é" * 22, "\ud800"])
def test_without_the_secret_a_visitor_learns_nothing(app, phone, secret):
    app.start()
    visitor = phone(greet=False).say("hello", secret=secret)
    with suppress(ConnectionClosed):
        visitor.say("ask", name="Ann")
    assert visitor.until(lambda: visitor.closed) in (NO_INVITATION, 1008)
    assert visitor.received == [] and not app.window.phones.hub.guests.requests


def test_the_files_hold_no_name_and_no_other_path_is_served(app):
    app.start(players=["Zebedee", "Bo"])
    pages = [fetch(app, path) for path in load_files()]
    assert {status for status, *_ in pages} == {200} and not any(b"Zebedee" in p[2] for p in pages)
    assert sum(len(body) for *_, body in pages) < 400_000
    assert all(
        "default-src 'none'" in headers["Content-Security-Policy"] for _, headers, _ in pages
    )
    for path in ("/../style.qss", "/phone/phone.js", "//index.html", "/%2e%2e/icon.svg"):
        assert fetch(app, path)[0] == 404


def test_a_foreign_host_or_origin_is_refused(app):
    assert fetch(app, "/", Host="rebound.example")[0] == 403
    for origin in ("http://other.example", None):
        with pytest.raises(InvalidStatus, match="403"):
            dial(app.window.phones.hub.link, origin=origin)


def test_no_card_is_sent_and_no_move_taken_before_the_host_admits(app, phone):
    app.start(deck=LOSING)
    guest = phone().say("ask", name="Ann")
    back = phone(token=guest.token).say("move", game=1, step=0, name="bet", argument=5)
    assert back.until(lambda: back.latest("refusal")) and back.latest("waiting")
    assert not (guest.latest("table") or back.latest("table") or app.console.last_step.number)


@pytest.mark.parametrize("end", ["take back", "another phone"])
def test_a_revoked_token_has_no_seat(app, phone, end):
    app.start(deck=LOSING)
    token = (old := phone("Ann")).token
    if end == "take back":
        app.click("Take back the seat of Ann")
    else:
        phone("Ann")
    table, again = old.in_step(), phone(token=token)
    for each in (old, again):
        each.say("move", game=table["game"], step=0, name="bet", argument=5)
        assert each.until(lambda each=each: each.latest("refusal"))
    assert again.latest("table") is None and app.console.last_step.number == 0


def test_stopping_ends_the_secret_and_gives_the_seats_back(app, phone):
    app.start()
    ann, secret = phone("Ann"), app.window.phones.hub.link.partition("#")[2]
    app.click("Stop inviting", "Stop inviting")
    assert ann.until(lambda: ann.closed) and app.find("Bet $1")
    late = phone(greet=False).say("hello", secret=secret, token=ann.token)
    assert late.until(lambda: late.closed) == NO_INVITATION


def test_another_seats_move_a_stale_step_and_another_game_are_refused(app, phone):
    app.start(players=["Ann", "Bo"], deck=LOSING)
    ann, bo = phone("Ann"), phone("Bo")
    game = ann.latest("table")["game"]
    bo.say("move", game=game, step=0, name="bet", argument=5)
    assert "another player" in bo.until(lambda: bo.latest("refusal"))["text"]
    ann.move("bet", 1)
    bo.move("bet", 2, step=0)
    assert "already been played" in bo.latest("refusal")["text"]
    bo.move("bet", 2, game=game - 1)
    assert app.view.balances == (99, 100)


def test_a_refusal_is_in_the_phones_language_and_the_log_in_the_windows(app, phone):
    app.start(deck=LOSING)
    ann = phone("Ann", language="de")
    ann.move("bet", 5000)
    with using_locale(load_locale("de", "$")):
        in_german = app.view.refusal(Bet(5000))
    assert ann.latest("refusal")["text"] == in_german != app.view.refusal(Bet(5000))
    ann.move("bet", 3)
    assert "Ann bets $3" in str(app.log)


@pytest.mark.parametrize("name", ["end", "quit", "join", "depart", "away"])
def test_a_phone_cannot_make_the_hosts_moves(app, phone, name):
    app.start(STANDARD)
    ann = phone("Ann")
    step = ann.until(lambda: (table := ann.latest("table"))["offer"] and table)["step"]
    assert ann.move(name, 2)["offer"] and app.console.last_step.number == step


@pytest.mark.parametrize(
    "message",
    [
        "{",
        "[]",
        '{"type": "move"}',
        b"\xff",
        "[" * 4000,
        '{"type": "release", "pad": "%s"}' % ("x" * 4096),
    ],
    ids=["broken", "list", "incomplete", "binary", "deep", "oversized"],
)
def test_a_malformed_or_oversized_message_drops_its_sender_and_play_goes_on(app, phone, message):
    app.start(deck=LOSING)
    ann, offender = phone("Ann"), phone()
    offender.socket.send(message)
    assert offender.until(lambda: offender.closed)
    assert ann.move("bet", 3)["me"]["score"] == "$97"


def test_a_flood_drops_its_sender(app, phone):
    app.start(deck=LOSING)
    ann, offender = phone("Ann"), phone()
    with suppress(ConnectionClosed):
        for _ in range(10 * server.MESSAGES_A_SECOND):
            offender.say("release")
    assert offender.until(lambda: offender.closed) and ann.move("bet", 3)["me"]["score"] == "$97"


def test_the_rate_limit_recovers_with_time():
    now = [0.0]
    limiter = server.RateLimiter(20, lambda: now[0])
    assert sum(limiter.take() for _ in range(99)) == 20
    now[0] += 0.5
    assert sum(limiter.take() for _ in range(99)) == 10


def test_one_address_gets_only_its_share_of_connections(app):
    with ExitStack() as stack:
        for _ in range(server.MOST_FROM_ONE_ADDRESS):
            stack.enter_context(socket.create_connection(address(app)))
        with pytest.raises(ConnectionError):
            fetch(app, "/")


def test_all_addresses_together_have_a_limit(app, monkeypatch):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 3)
    with ExitStack() as stack:
        for _ in range(3):
            stack.enter_context(socket.create_connection(address(app)))
        with pytest.raises(ConnectionError):
            fetch(app, "/")


def test_only_a_few_requests_wait_at_once(app, phone):
    app.start()
    *_, last = [phone().say("ask", name=f"P{n}", new=True) for n in range(MOST_REQUESTS + 1)]
    assert "Others are waiting" in last.until(lambda: last.latest("refusal"))["text"]
    assert len(app.window.phones.hub.guests.requests) == MOST_REQUESTS


def test_a_phone_that_stops_reading_is_dropped(app, phone, qtbot):
    app.start()
    phone("Ann")
    hub = app.window.phones.hub
    [number] = hub._phones
    for _ in range(100):  # The client queues 16 messages, and then reads no more.
        hub._server.send({number: b"x" * 200_000})
    qtbot.waitUntil(lambda: app.shows("Ann, .*out of reach"), timeout=3000)


def test_no_message_breaks_the_handler(app, phone):
    app.start(POKER, ["Ann", "Bo", "Cy"])
    token, hub, rng = phone("Ann").token, app.window.phones.hub, Random(1)
    hello = json.dumps({"type": "hello", "secret": hub.link.partition("#")[2], "token": token})
    texts = [
        "",
        "call",
        "check",
        "fold",
        "s",
        "1 2",
        "raise 4",
        "rebuy",
        "٣",
        "²",
        "9" * 199,
        "Bo",
        "\0",
    ]
    values = [*texts, None, True, -1, 10**40, 1.5, [], {}, "back", "away"]
    for number in range(1000, 1200):
        hub._on_message(number, hello)
        answered = {"game": hub._game, "step": app.console.last_step.number, "round": 1}
        message = rng.choice(
            [
                request(answered, "bet", rng.choice([1, 2, 0, 10**9, [1]])),
                request(answered, rng.choice([*texts, "away", "back"])),
                {"type": "ask", "name": rng.choice(texts), "new": rng.random() < 0.5},
            ]
        )
        if rng.random() < 0.5:
            message[rng.choice(list(message))] = rng.choice(values)
        hub._on_message(number, json.dumps(message)[: rng.choice([None, None, None, 20])])
        hub._on_disconnected(number)
    app.console.game.check()
    assert app.console.last_step.number and hub.guests.with_token(token)


def test_only_home_addresses_are_offered():
    offered = ["192.168.1.20", "10.0.0.7", "172.16.4.2"]
    others = ["127.0.0.1", "169.254.3.4", "8.8.8.8", "fe80::1", ""]
    assert list(filter(is_home_address, offered + others)) == offered


def test_a_strangers_messages_cost_no_work_for_the_other_phones(app, phone, monkeypatch):
    app.start()
    phone("Ann")
    hub, made = app.window.phones.hub, []
    message = hub._message
    monkeypatch.setattr(hub, "_message", lambda guest: (made.append(guest), message(guest))[1])
    stranger = phone().say("release").say("ask", name="Nobody")
    stranger.until(lambda: stranger.latest("refusal"))
    assert made == [None, None]


def test_a_phones_move_out_of_turn_is_always_for_its_own_seat(app, phone):
    app.start(players=["Ann", "Bo", "Cy"])
    phone("Ann").move("depart", 2)
    assert app.view.active == (False, True, True)
