"""The page on which a first hand is played."""

from functools import partial

from acey_qt.app.common.shortcuts import key_text
from acey_qt.app.pages.first_hand.screen import Guide, GuidedScreen
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.games.common.api.lesson import Note
from acey_qt.games.common.api.moves import ENTER
from acey_qt.i18n.translation import labelled, tr
from acey_qt.model.options import Rules
from acey_qt.model.steps import Action, Step, View
from acey_qt.play.first_hand import FirstHand
from acey_qt.widgets.intent.press_filter import FilterTarget
from acey_qt.widgets.kit.buttons import ENTER_SIGN, Button
from acey_qt.widgets.kit.labels import restyle
from acey_qt.widgets.kit.layouts import row


class FirstHandPage(Page):
    """Shows a `FirstHand` on the real table, with a guide beside it."""

    def __init__(self, navigator: Navigator, hand: FirstHand, *, is_new: bool = True) -> None:
        """Unless it `is_new`, the page replaces one in another language."""
        game = hand.definition.game
        super().__init__(navigator, labelled(tr("A first hand"), tr(game.title)))
        self.hand, self._is_dealt, self._is_current = hand, not is_new, False
        self._next = Button(tr("Next", "note"), self._read_on, "primary")
        self._retry = Button(tr("Choose again"), self._choose_again, "primary")
        self._insist = Button(tr("Play it anyway"), self._play_poor_move)
        text = tr("Back to your game") if navigator.has_game_open else tr("Play a real game")
        self._play = Button(text, partial(navigator.leave_first_hand, game.key), "primary")
        self._repeat = Button(tr("Repeat this hand"), partial(navigator.show_first_hand, game.key))
        buttons = (self._next, self._retry, self._insist, self._play, self._repeat)
        close = self.back_button()
        close.setText(tr("Close"))  # Beside Next, "Back" would seem to mean the previous note.
        self._guide = Guide(close, buttons)
        self.view = GuidedScreen(self.services, self.worker, hand, self._guide)
        assert self.view.controls
        self.controls = self.view.controls
        self.controls.is_retry = True
        if hand.phase == "reading":  # The disabled buttons then show the first decision.
            self.controls.offer(hand.view)
        self.controls.withdraw()
        self.controls.chosen.connect(self._choose)
        self.controls.changed.connect(self._highlight_advised_button)
        self.controls.move_buttons.opened.connect(self._focus_controls)
        self.view.foot.add(self.controls)
        self.setLayout(row(self.view))
        self._opponent_timer = self.services.clock.timer(self, self._play_opponent)
        if not is_new:
            self.view.jump(hand.steps)
        self.view.rested.connect(self._show_phase)
        self.view.skip_requested.connect(self._skip_wait)

    @property
    def rules(self) -> Rules:
        return self.hand.setup.rules

    def enter(self) -> None:
        self._is_current = True
        if not self._is_dealt:
            self._is_dealt = True
            self.view.play(self.hand.steps[0])
        self._show_phase()

    def leave(self) -> None:
        self._is_current = False
        self._opponent_timer.stop()
        self.view.animator.skip()
        self.services.press_filter.unwatch(self.controls)

    def apply_preferences(self) -> None:
        self.view.apply_preferences()

    def reworded(self) -> Page:
        page = FirstHandPage(self.navigator, self.hand, is_new=False)
        if self.controls.view:
            page.controls.offer(self.hand.view)
            page.controls.restore_draft(self.controls.draft())
        return page

    def _show_phase(self) -> None:
        if not self._is_current:
            return
        hand, phase = self.hand, self.hand.phase
        self.view.apply_preferences()  # This renews the prompt on the table.
        if phase == "reading":
            self._ask(self._next)
        elif phase == "waiting" or self.view.animator.busy:
            self._show_waiting()
            if not self.view.animator.busy:
                self._opponent_timer.start(
                    self.view.animator.length_of(self.view.table.thinking_ms)
                )
        elif phase == "choosing":
            self._guide.present(hand.note(), hand.instruction())
            self._watch_presses()
            if not self.controls.view:
                self.controls.offer(hand.view, unannounced=True)
            self._focus_controls()
        elif phase == "reconsidering":
            self._ask(self._retry, self._insist)
        else:
            self.controls.hide()
            self.view.side.hide_log()
            self._ask(self._play, self._repeat)

    def _show_waiting(self) -> None:
        self._watch_presses()
        self.controls.withdraw()
        self._guide.present(Note(tr("Watch the table"), ()))

    def _watch_presses(self) -> None:
        self.view.setFocus()  # Otherwise Qt moves the focus as buttons are disabled or hidden.
        self.services.press_filter.watch(FilterTarget(self.view, self.controls, self.view.hurry))

    def _ask(self, *buttons: Button) -> None:
        """Show the guide's note with these buttons, in place of a move."""
        self.view.setFocus()
        self.services.press_filter.unwatch(self.controls)  # It would take every key as a skip.
        self.controls.withdraw()
        self.controls.show_text("")
        summary = self._summary() if self.hand.phase == "finished" else []
        self._guide.present(self.hand.note(), buttons=buttons, summary=summary)
        buttons[0].setFocus()

    def _summary(self) -> list[str]:
        points = self.hand.lesson.summary()
        if self.hand.definition.words.ranks_hands:
            points.append(tr("{key} shows what beats what.").format(key=key_text("ranking")))
        return points

    def _highlight_advised_button(self) -> None:
        advised = None
        if self.controls.view and self.hand.phase == "choosing":
            offer, _ = self.hand.advised_offer()
            if not offer.cards or self.controls.draft().marked:
                key = offer.move.key
                advised = self.controls.keys.get(ENTER_SIGN if key == ENTER else key)
        for button in self.controls.keys.values():
            restyle(button, "advised", button is advised)

    def _focus_controls(self) -> None:
        if self.controls.view and self.view.hasFocus():
            self.controls.take_focus()

    def _read_on(self) -> None:
        self.view.animator.skip()
        self.hand.read_on()
        self._show_phase()

    def _choose(self, action: Action) -> None:
        if step := self.hand.choose(action):
            self._animate(step)
        else:
            self._show_phase()

    def _choose_again(self) -> None:
        self.hand.poor_move = None
        self._show_phase()

    def _play_poor_move(self) -> None:
        if self.hand.poor_move:
            self._choose(self.hand.poor_move)

    def _play_opponent(self) -> None:
        self._animate(self.hand.play_opponent())

    def _skip_wait(self) -> None:
        if self._opponent_timer.isActive():
            self._opponent_timer.start(0)
        self._focus_controls()

    def _animate(self, step: Step[View]) -> None:
        self._show_waiting()
        self.view.play(step)
