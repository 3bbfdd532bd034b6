"""Tests of the invitation that outlasts a restart."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest

from acey_qt import HoldemRules, Player
from acey_qt.phones.addresses import read_endpoint
from acey_qt.phones.messages import NO_INVITATION
from tests.app.driver import Driver
from tests.helpers import POKER
from tests.phones.conftest import LOOPBACK, Phone, dial

HOUR = 3600
CONTINUE = "Continue Draw poker: Hand 1 of 30"


@pytest.fixture
def hello(qtbot):
    """Return a function that greets that app's server with an earlier link and token."""
    with ExitStack() as sockets:

        def greet(app, link, token):
            made = Phone(app, qtbot, sockets.enter_context(dial(app.window.phones.hub.link)))
            made.say("hello", secret=link.partition("#")[2], token=token)
            made.until(lambda: made.received or made.closed)
            return made

        yield greet


@pytest.fixture
def seated(app, phone):
    """Seat Ann on a phone, and return the link and her token."""
    app.start(POKER, ["Ann", Player("Mira", "steady")], deck="As Ah 9c 5d 2c")
    token = phone("Ann").token
    return app.window.phones.hub.link, token


def move_time(monkeypatch, seconds):
    monkeypatch.setattr("acey_qt.phones.invitation.time", lambda: time.time() + seconds)


def place_of(link):
    return read_endpoint(link.split("/")[2])


def test_continue_hides_the_hand_and_asks_before_it_listens(seated, launch, hello):
    app = launch()
    app.click(CONTINUE)
    assert app.shows("when Acey closed: Ann") and not app.window.phones.hub
    app.click("Not now")
    assert not app.shows("Ace of|aces|Fold") and not app.window.phones.hub
    app.press("Ctrl+I")
    app.click("Let them back in")
    assert app.window.phones.hub.link == seated[0] and not app.shows("Ace of|aces|Fold")
    assert hello(app, *seated).in_step()["own"]["cards"][0]["code"] == "Ah"


def test_no_hand_is_dealt_while_the_host_is_asked(app, phone, launch):
    app.start(POKER)
    ann, _ = phone("Ann"), phone("Bo")
    ann.move("fold")
    app = launch()
    app.click(CONTINUE)
    app.wait(20_000)
    assert app.view.round == 1
    app.click("Let them back in")
    app.wait(20_000)
    assert app.view.round == 2


def test_playing_without_phones_returns_the_seats(seated, launch, data_dir):
    app = launch()
    app.click(CONTINUE, "Play without phones")
    assert app.find("Ace of spades") and not (data_dir / "invitation.json").exists()


@pytest.mark.parametrize("end", ["stop", "stop later", "a day", "clock set back", "new invitation"])
def test_an_ended_invitation_refuses_its_tokens(app, seated, launch, hello, monkeypatch, end):
    if end == "stop":
        app.window.phones.stop()
    app = launch()
    move_time(monkeypatch, {"a day": 24 * HOUR, "clock set back": -2 * HOUR}.get(end, 0))
    if end == "stop later":
        app.window.phones.stop()
    elif end == "new invitation":
        app.click("Invite phones…", "New invitation")
    app.window.phones.resume(LOOPBACK)
    assert hello(app, *seated).closed == NO_INVITATION


def test_the_day_counts_from_the_last_use(app, seated, launch, hello, monkeypatch, data_dir):
    move_time(monkeypatch, 20 * HOUR)
    app.wait(60_000)
    at_the_crash = (data_dir / "invitation.json").read_bytes()
    app = launch()
    (data_dir / "invitation.json").write_bytes(at_the_crash)
    move_time(monkeypatch, 43 * HOUR)
    app.click(CONTINUE, "Let them back in")
    assert hello(app, *seated).latest("table")


def test_a_seat_that_was_taken_back_stays_so(app, seated, hello, data_dir, launch):
    app.click("Take back the seat of Ann")
    assert b"Ann" not in (data_dir / "invitation.json").read_bytes()
    app = launch()
    app.click(CONTINUE)
    app.window.phones.resume(LOOPBACK)
    late = hello(app, *seated)
    assert late.until(lambda: late.latest("lobby")) and app.find("Ace of spades")


def test_a_renamed_person_keeps_their_phone_with_or_without_a_server(app, seated, launch, hello):
    app.window.phones.rename("ann", "Anna")
    app = launch()
    app.window.phones.rename("Anna", "Annie")
    app.window.phones.resume(LOOPBACK)
    app.start(POKER, ["Bo", "Annie"])
    assert hello(app, *seated).in_step()["me"]["seat"] == 2


def test_only_the_owners_file_has_the_secret_and_none_has_the_token(seated, launch, data_dir):
    launch()
    secret, token = seated[0].partition("#")[2].encode(), seated[1].encode()
    files = {path.name: path.read_bytes() for path in data_dir.iterdir()}
    assert [name for name in files if secret in files[name]] == ["invitation.json"]
    assert not any(token in content for content in files.values())
    assert os.name == "nt" or (data_dir / "invitation.json").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("damage", [(b"{", b"\xff"), (b"127.0.0.1", b"nowhere"), (b'":"', b'":"!')])
def test_a_damaged_file_is_no_invitation(seated, launch, data_dir, damage):
    app, path = launch(), data_dir / "invitation.json"
    path.write_bytes(path.read_bytes().replace(*damage))
    app.click(CONTINUE)
    assert app.find("Ace of spades") and not path.exists()


def test_an_unwritable_file_is_reported_and_keeps_no_revoked_token(app, seated, data_dir):
    (data_dir / "invitation.json.part").mkdir()
    app.click("Take back the seat of Ann")
    assert app.shows("cannot be saved") and not (data_dir / "invitation.json").exists()


def test_a_second_copy_leaves_the_first_ones_invitation_alone(seated, data_dir):
    saved, second = (data_dir / "invitation.json").read_bytes(), Driver(data_dir)
    second.window.phones.invite(LOOPBACK)
    assert second.shows("Another copy of Acey")
    second.window.phones.stop()
    second.close()
    assert (data_dir / "invitation.json").read_bytes() == saved


def test_while_acey_cannot_listen_the_seats_stay_held(seated, launch):
    app = launch()
    with socket.create_server(place_of(seated[0])):
        app.window.phones.resume(place_of(seated[0]))
        app.click(CONTINUE)
        assert app.shows("is busy") and not app.shows("Ace of|aces|Fold")
    app.click("Try again")
    assert app.window.phones.hub.link == seated[0]


def test_a_phone_that_scans_the_code_of_another_port_has_its_seat(app, tab, launch):
    app.start(POKER)
    app.window.phones.invite(LOOPBACK)
    ann, link = tab("Ann"), app.window.phones.hub.link
    ann.sees("Fold")
    ann.page.goto("about:blank")
    ann.app = app = launch()
    with socket.create_server(place_of(link)):
        app.click(CONTINUE, "Let them back in")
    assert app.shows(f"no longer at port {place_of(link).port}")
    ann.page.goto(app.window.phones.hub.link)
    ann.sees("Fold")


@contextmanager
def host_process(*options):
    """Run Acey until the block ends, and then kill it. Yield the link that it prints."""
    command = [sys.executable, "-m", "acey_qt", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def test_a_browser_keeps_its_seat_through_a_killed_host_and_a_new_game(app, tab, launch):
    app.start(POKER, deck="As Ah 9c 5d 2c")
    app.window.phones.invite(LOOPBACK)
    ann, link = tab("Ann"), app.window.phones.hub.link
    ann.app = app = launch()
    ann.sees("The host is out of reach")
    with host_process("--resume", "--invite") as printed:
        assert printed == link
        ann.until(lambda: "The host is out of reach" not in ann.page.inner_text("body"))
        ann.tap("Call $1")
        ann.sees("Bo is to play")
    ann.sees("The host is out of reach")
    app.click(CONTINUE, "Let them back in")
    assert app.console.last_step.number == 1
    app.start(HoldemRules(), ["Cy", "Ann"])
    ann.until(lambda: "Texas hold" in ann.page.text_content("#head"))
    assert ann.page.inner_text("#head .badge") == "2" and app.window.phones.hub.link == link
