import json
import shutil
import socket
import subprocess
from types import SimpleNamespace

import pytest

from acey_qt import InBetweenRules, Player
from acey_qt.phones.addresses import Endpoint
from acey_qt.widgets.table import timing
from tests.helpers import NIGHT, POKER, STANDARD
from tests.phones.conftest import LOOPBACK

LOSING = "8h Qs 2d 3d 4d 5d"


def test_nothing_listens_until_the_host_invites_and_no_network_is_explained(app):
    assert app.window.phones.hub is None
    app.click("Invite phones…")
    assert app.shows("on no home network") and app.window.phones.hub is None
    app.click("Done", "Start game")
    assert app.find("Bet $1")


def test_a_busy_port_is_explained(app):
    with socket.create_server(("127.0.0.1", 0)) as other:
        app.window.phones.invite(Endpoint(*other.getsockname()))
        assert app.shows("is busy")
    app.click("Try again")
    assert app.find("QR code of the link")


def test_a_refusal_is_given_in_the_systems_own_words(app, monkeypatch):
    def refuse(*_):
        raise OSError(10013, "Access is forbidden.")  # C has no text for this Windows error code.

    monkeypatch.setattr(socket.socket, "bind", refuse)
    app.window.phones.invite(LOOPBACK)
    assert app.window.phones.trouble.endswith(": Access is forbidden.")


def test_when_nobody_comes_the_panel_says_what_to_check(app):
    app.window.phones.invite(LOOPBACK)
    assert not app.shows("guest network")
    app.wait(46_000)
    assert app.shows("same Wi-Fi[^$]*guest network[^$]*firewall[^$]*other address")


@pytest.mark.parametrize("platform", ["win32", "linux"])
def test_only_on_windows_the_tips_begin_with_its_firewall(app, monkeypatch, platform):
    monkeypatch.setattr("acey_qt.app.invitation.link.sys", SimpleNamespace(platform=platform))
    app.window.phones.invite(LOOPBACK)
    app.click("Nobody gets through?")
    assert app.shows("^Windows 11 .*Public.*rule is deleted") == (platform == "win32")


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="zbarimg is not installed.")
def test_the_qr_code_decodes_from_a_screenshot(app, tmp_path):
    app.window.phones.invite(LOOPBACK)
    app.settle()
    app.window.grab().save(str(picture := tmp_path / "window.png"))
    read = subprocess.run(
        ["zbarimg", "-q", "--raw", "--nodbus", picture], capture_output=True, text=True
    )
    assert read.stdout.strip() == app.window.phones.hub.link


def test_a_guest_joins_on_the_first_page_and_stays_seated_from_game_to_game(app, phone):
    assert app.find("Start game")
    dee = phone("Dee", new=True)
    assert "seated as Dee" in dee.latest("waiting")["text"]
    app.click("Done", "Start game")
    assert dee.in_step()["me"]["seat"] == 2
    app.start(POKER, ["Dee", "Bo"])
    assert dee.in_step()["title"] == "Draw poker" and dee.latest("table")["me"]["seat"] == 1


def test_the_host_can_read_why_a_guest_was_not_admitted_until_the_panel_closes(app, phone):
    app.start(NIGHT)
    assert phone().say("ask", name="Cy", new=True).token
    app.start(NIGHT, list("ABCDEFGHIJ"))
    app.click("Admit Cy")
    assert app.shows("table is full.* Cy watches for now")
    app.press("F1")  # A change of page refreshes the panel.
    assert app.shows("table is full")
    app.click("Done")
    app.press("Ctrl+I")
    assert app.find("Stop inviting") and not app.shows("table is full")


def test_a_guest_joins_a_game_sits_out_comes_back_and_leaves(app, phone):
    app.start(NIGHT, deck=LOSING)
    app.type("15")
    app.press("Return")
    cy = phone("Cy", new=True)
    game = cy.latest("table")["game"]
    for how, tag in (("away", "sitting out"), ("back", ""), ("depart", "left the table")):
        cy.say("move", game=game, step=0, name=how)
        cy.until(lambda tag=tag: cy.latest("table")["me"]["tag"] == tag)
    app.press("Ctrl+W")
    app.click("End game")
    results = cy.in_step()["results"]
    assert len(results["places"]) == 3 and results["payments"] == ["Ann pays Bo $7."]


def test_a_phone_is_asked_to_buy_back_in(app, phone):
    app.start(InBetweenRules(rebuys=1), deck=LOSING)
    ann = phone("Ann")
    assert ann.move("bet", 100)["offer"]["moves"][-1]["label"] == "Buy back in for $100"
    assert ann.move("rebuy")["me"]["score"] == "$100"


def test_the_computer_offers_nothing_for_a_seat_on_a_phone_until_it_takes_it_back(app, phone):
    app.start(POKER, ["Ann", Player("Mira", "steady")], deck="As Ah 9c 5d 2c")
    assert app.find("Ace of spades")
    ann = phone("Ann")
    app.click("Done")
    assert not app.shows("Ace of|aces|Fold|COACH|to win") and app.shows("^Ann, .*on a phone")
    ann.socket.close()
    ann.until(lambda: app.shows("^Ann, .*out of reach") and app.shows("Ann is out of reach"))
    app.click(app.table.seats[1])
    app.pick("Play Ann at this computer")
    assert app.find("Ace of spades") and app.find("Fold")


def test_a_screen_that_guests_watch_shows_no_hand_unasked(app, phone):
    app.start(POKER, deck="As Ah 9c 5d 2c  Ks Kh 8c 4d 3c")
    phone("Bo")
    app.click("Done")
    assert not app.shows("Ace of|aces")
    app.press("V")
    assert app.find("Ace of spades")
    phone("Ann")
    app.menu("Table", "Invite phones…")
    app.click("Take back the seat of Bo")
    assert not app.shows("King of|kings|Ace of|aces")


def test_phones_are_told_who_is_out_of_reach(app, phone):
    app.start(POKER)
    ann, bo = phone("Ann"), phone("Bo")
    ann.socket.close()
    assert bo.until(lambda: bo.latest("table")["others"][0]["tag"] == "out of reach")


def test_with_everyone_on_a_phone_hands_follow_one_another(app, phone):
    app.start(POKER)
    ann, _ = phone("Ann"), phone("Bo")
    assert ann.move("fold")["progress"] == "Hand 1 of 30"
    app.wait(timing.BETWEEN_HANDS)
    assert ann.in_step()["progress"] == "Hand 2 of 30"


def test_a_phone_learns_no_result_before_the_table_has_shown_it(app, phone):
    app.start(deck="8h Qs Jd")
    ann = phone("Ann")
    app.window.set_preference("speed", "slow")
    table = ann.move("bet", 10)
    assert (table["offer"], table["me"]["score"], table["pot"]) == (None, "$100", 50)
    assert "J♦" not in "".join(ann.received)
    app.wait_until(lambda: not app.animating)
    assert ann.in_step()["outcome"]["text"] == "You bet $10, draw J♦ and win $10."


def test_the_host_chooses_whether_phones_get_the_coach(app, phone):
    app.start(deck="4h Qs")
    ann = phone("Ann")
    assert ann.latest("table")["coach"] == ""
    app.click("Phones get the coach")
    assert ann.in_step()["coach"].startswith("56% to win. Suggested: Bet $12.")


OWN = "As Ah 9c 5d 2c"


@pytest.mark.parametrize(
    ("rules", "script"),
    [
        (POKER, [(0, "call"), (1, "check"), (1, "swap"), (0, "keep"), (1, "bet"), (0, "fold")]),
        (STANDARD, [(0, "keep")]),
    ],
)
def test_hidden_cards_change_no_byte_for_another_phone_or_on_the_computer(
    app, phone, rules, script
):
    app.window.set_preference("television_code", False)  # Each invitation has another code.

    def play(hidden, swap):
        app.window.phones.stop()
        app.start(rules, deck=f"{OWN} {hidden}")
        phones = phone("Ann"), phone("Bo")
        app.window.phones.hub.set_coaching(True)
        app.click("Done")
        pictures = []
        for index, name in script:
            phones[index].move(name, {"swap": swap, "bet": 4}.get(name))
            pictures.append((app.names(), app.log, app.window.grab().toImage()))
        phones[0].in_step()
        seen = [
            each for each in phones[0].received if each != "ping" and '"type":"token"' not in each
        ]
        return seen, pictures, json.dumps(phones[1].latest("table")["own"])

    one, other = play("Ks Kh Kd 7c 3d 8s 8d", [4, 5]), play("Qs Jh 7d 6c 4d Tc 3s", [1, 3])
    assert one[:2] == other[:2] and one[2] != other[2]
    assert any('"coach":"E' in each or '"coach":"B' in each for each in one[0])


@pytest.mark.parametrize(
    "address", ["8123", "0.0.0.0:80", "127.0.0.1:99999", "here:1", "127.0.0.1:"]
)
def test_a_wrong_address_to_invite_is_named(capsys, address):
    from acey_qt.cli.main import main

    assert main(["--invite", address]) == 2 and "--invite: " in capsys.readouterr().err
