"""A seeded random walk through the main window, with guests on phones who come, play and go."""

import json
from collections import Counter
from contextlib import ExitStack
from functools import partial
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu
from websockets.exceptions import ConnectionClosed

from acey_qt import EndGame, HoldemRules, NextHand, Player
from acey_qt.app.pages.play import PlayPage
from acey_qt.i18n.catalogues import LANGUAGES
from acey_qt.i18n.translation import tr
from acey_qt.model.card_names import card_name
from acey_qt.model.steps import ONLOOKER
from acey_qt.widgets.intent.question import Question
from acey_qt.widgets.table.card import CardWidget
from acey_qt.widgets.table.pictures import CardsPicture
from tests.app.test_monkey import act
from tests.helpers import CLASSIC, DRAW, HOLDEM, NIGHT, NO_LIMIT, POKER, STANDARD
from tests.phones.conftest import LOOPBACK, dial, random_move

TIMED, TOP_UP = HoldemRules(level_minutes=1, ante=1), HoldemRules(top_up=True, rebuys=1)
RULES = [CLASSIC, NIGHT, DRAW, STANDARD, STANDARD, POKER, NO_LIMIT, HOLDEM, TIMED, TOP_UP]
PREFERENCES = {
    "language": list(LANGUAGES),
    "money_sign": ["$", "€", ""],
    "speed": ["normal", "fast", "instant"],
    "text_size": [100, 150],
    "scheme": ["light", "dark"],
    "coach": [True, False],
    "auto_deal": [True, False],
    "watch_after_fold": [True, False],
}


class Guest:
    """A phone that waits for the server to have read each message, so that a seed repeats."""

    def __init__(self, app, link):
        self.app, self.link, self.latest = app, link, {}
        self._stack = ExitStack()
        self.socket, self.closed = self._stack.enter_context(dial(link)), False
        self.say({"type": "hello", "secret": link.partition("#")[2]})

    def say(self, *messages):
        try:
            for message in messages:
                self.socket.send(json.dumps(message))
            for _ in range(2):  # The first answer may leave before the window has the message.
                self.socket.send("ping")
                while (text := self.socket.recv(timeout=30)) != "ping":
                    if (message := json.loads(text))["type"] not in ("token", "refusal"):
                        self.latest = message
                self.app.settle()
        except ConnectionClosed:
            self.close()

    def close(self):
        self._stack.close()
        self.closed = True


class Walk:
    def __init__(self, app, seed):
        self.app, self.rng, self.guests = app, Random(seed), []
        self.met = Counter()
        self._asked = None  # the game, round and seat of the player who has asked for their cards
        self._shown_at_rest = set()
        self._moves = {
            lambda: act(self.app, self.rng): 52,
            self._play_at_the_computer: 14,
            self._use_a_phone: 14,
            self._admit: 4,
            self._use_the_table_menu: 4,
            self._change_a_preference: 3,
            self._start_a_game: 2,
            self._bring_a_phone: 3,
            self._end_the_game_behind_a_question: 6,
            self._pause_for_a_while: 2,
            self._look_at_the_last_hand: 2,
            self._resume: 1,
            self._stop_inviting: 0.3,
        }

    def step(self):
        self._watch_for_asking()
        self.rng.choices(list(self._moves), self._moves.values())[0]()
        self.app.settle()
        self.guests = [guest for guest in self.guests if not guest.closed]
        self.met[type(self.app.page).__name__] += 1
        self.met["dialogs"] += self.app.front is not self.app.window
        self._check_cards()

    def close(self):
        for guest in self.guests:
            guest.close()

    # These methods check that no hidden card is shown.

    def _watch_for_asking(self):
        page = self.app.page
        if isinstance(page, PlayPage) and not page.controls.property("watched"):
            page.controls.setProperty("watched", True)
            for button in page.controls.findChildren(QAbstractButton):
                button.pressed.connect(partial(self._note_press, button))

    def _note_press(self, button):
        if (button.accessibleName() or button.text()) in (tr("Reveal"), tr("Show cards")):
            page = self.app.page
            self._asked = (page.game_id, page.controls.view.round, page.controls.view.turn)

    def _check_cards(self):
        page = self.app.page
        if not isinstance(page, PlayPage):
            self._asked = None
            return
        full_view, setup = page.session.console.game.view(), page.session.setup
        on_phones = set(self.app.window.phones.reach(setup))
        cards = page.findChildren(CardWidget)
        face_up = {card.card for card in cards if card.isVisible()}
        if self._asked and (self._asked[2] in on_phones or not self._is_still_their_turn(page)):
            self._asked = None
        if len(setup.people) == 1 and not on_phones:
            allowed = setup.people
        else:
            allowed = frozenset(self._asked[2:] if self._asked else ())
            self.met["steps with a hidden hand on a shared screen"] += bool(full_view.secrets)
        # While the last hand is cleared away, its cards may be in the new hands too.
        if not page.view.animator.busy:
            self._shown_at_rest = face_up
        elif isinstance(page.view.step.action, NextHand):
            face_up -= self._shown_at_rest
        assert not face_up & (full_view.secrets - full_view.seen_by(allowed).secrets), (
            page.view.step
        )

    def _is_still_their_turn(self, page):
        view = page.session.step.view
        return page.view.animator.busy or self._asked == (page.game_id, view.round, view.turn)

    # These methods are the random moves.

    def _play_at_the_computer(self):
        if self.app.front is self.app.window and isinstance(self.app.page, PlayPage):
            self.app.wait(2500)
            self.app.press(self.rng.choice(["S", "R", "R", "V", "C", "F3", "F4", "Return"]))

    def _pause_for_a_while(self):
        page = self.app.window.router.current_game_page()
        if page and self.app.front is self.app.window and not page.is_paused:
            self.app.menu(tr("&Table"), tr("&Pause"))
            step, setup = self.app.console.last_step, page.session.setup
            self._use_a_phone()
            self.app.wait(70_000)
            # A guest who is admitted joins the game, which is no player's move.
            assert self.app.console.last_step is step or self.app.page.session.setup != setup
            self.app.menu(tr("&Table"), tr("&Pause"))
            self.met["pauses"] += 1

    def _look_at_the_last_hand(self):
        page = self.app.window.router.current_game_page()
        if page and self.app.front is self.app.window and page.session.words.has_recaps:
            self.app.menu(tr("&Table"), tr("&Last hand…"))
            shown = " ".join(
                each.accessibleName() for each in self.app.front.findChildren(CardsPicture)
            )
            results = [step.view for step in page.session.recorded_steps(200) if step.view.awards]
            if shown and not page.view.animator.busy:
                known = page.session.screen.people if page.session.screen.is_private else ONLOOKER
                hidden = results[-1].secrets - results[-1].seen_by(known).secrets
                assert not any(card_name(card) in shown for card in hidden)
                self.met["last hands"] += 1
            self.app.front.close()

    def _start_a_game(self):
        if self.app.front is self.app.window:
            rival = self.rng.choice(["Bo", "Bo", Player("Mira", "casual")])
            self.app.start(self.rng.choice(RULES), ["Ann", rival], seed=self.rng.randrange(999))
            self.met["games"] += 1

    def _resume(self):
        latest = self.app.window.store.archive.latest_unfinished()
        if latest and self.app.front is self.app.window:
            self.app.window.router.show_setup()
            self._asked = None
            self.app.window.router.continue_game(latest[0])

    def _change_a_preference(self):
        if self.app.front is self.app.window:
            key = self.rng.choice(list(PREFERENCES))
            self.app.window.set_preference(key, self.rng.choice(PREFERENCES[key]))

    def _use_the_table_menu(self):
        if self.app.front is self.app.window:
            self.app.menu(tr("&Table"))
            seats = self.app.page.findChildren(
                QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly
            )
            if actions := [action for menu in seats for action in menu.actions()]:
                self.rng.choice(actions).trigger()

    def _end_the_game_behind_a_question(self):
        if isinstance(self.app.front, Question) and isinstance(self.app.page, PlayPage):
            self.app.page.controller.submit(EndGame())
            self.app.wait(4000)
            self.met["games ended under a question"] += 1
            assert not isinstance(QApplication.activeModalWidget(), Question)

    def _bring_a_phone(self):
        room = self.app.window.phones
        if len(self.guests) < 3:
            room.invite(None if room.hub else LOOPBACK)
            self.guests.append(guest := Guest(self.app, room.hub.link))
            self._ask_for_a_seat(guest)
            self._admit()

    def _ask_for_a_seat(self, guest):
        seats = guest.latest.get("seats", ())
        name = self.rng.choice([*(seat["name"] for seat in seats), "Dee"])
        guest.say({"type": "ask", "name": name, "new": name == "Dee"})

    def _admit(self):
        if (hub := self.app.window.phones.hub) and hub.guests.requests:
            self.app.pause()
            if admit := [b for b in self.app.visible() if b.property("kind") == "default"]:
                self.app.click(admit[0])

    def _stop_inviting(self):
        if self.app.front is self.app.window:
            self.app.window.phones.stop()

    def _use_a_phone(self):
        if not self.guests:
            return
        guest, roll = self.rng.choice(self.guests), self.rng.random()
        self.app.wait(2500)
        guest.say()
        seen = guest.latest
        if roll < 0.04:
            guest.close()
        elif roll < 0.1:
            guest.say({"type": "release"})
        elif seen.get("type") == "lobby":
            self._ask_for_a_seat(guest)
            self._admit()
        elif seen.get("type") == "table" and (move := random_move(seen, self.rng)):
            guest.say(move)
            self.met["moves from phones"] += 1
