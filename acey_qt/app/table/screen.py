"""The TableScreen, which the play page and the replay pages share."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from acey_qt.app.common.services import Services
from acey_qt.app.common.shortcuts import key_text
from acey_qt.app.table.corners import Corners
from acey_qt.app.table.heading import Heading
from acey_qt.app.table.narrator import Narrator
from acey_qt.app.table.screen_layout import ScreenLayout
from acey_qt.app.table.side_column import SideColumn
from acey_qt.games import definition_of
from acey_qt.games.common.api.help import rules_title
from acey_qt.i18n.translation import tr
from acey_qt.model.game import game_for
from acey_qt.model.hands import Category
from acey_qt.model.options import Rules
from acey_qt.model.screen import SharedScreen
from acey_qt.model.setup import Setup
from acey_qt.model.steps import ONLOOKER, Step, View
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.table.animator import Animation, Animator
from acey_qt.widgets.table.context import TableContext
from acey_qt.widgets.table.scoreboard import Score
from acey_qt.worker.worker import Worker

STEPS_IN_LOG = 60  # The log is refilled with these when a game resumes or a replay jumps.


class TableScreen(QWidget):
    """Shows a table with its caption, coach and log, for playing or for a replay.

    Signals:
        event_told(event): The table has shown this event, and the log has all its sentences.
        rested(): The animation has ended, and the table shows `step`.
        skip_requested(): A click or a key has asked to skip ahead while no animation was running.
    """

    rested = Signal()
    event_told = Signal(object)
    skip_requested = Signal()

    def __init__(
        self,
        services: Services,
        worker: Worker,
        setup: Setup[Rules],
        step: Step[View],
        screen: SharedScreen | None,
    ) -> None:
        """With no `screen`, nobody plays here and there are no controls."""
        super().__init__()
        appearance, definition = services.appearance, definition_of(setup.rules)
        self.appearance, self.setup, self.step = appearance, setup, step
        # This is the view of the last step that has been shown in full. It gives no result away.
        self.rested_view = step.view
        viewer = screen or SharedScreen(setup.people)
        # The seats of the people who play at this screen, and not on a phone.
        self.seats = viewer.people
        self.suppresses_coach = False
        self.keeps_phones_pace = False  # The hands are dealt as if everyone were still on a phone.
        self._is_shared = bool(screen) and not viewer.is_private
        self.uncovered = False  # The player whose turn it is has asked to see their hidden hand.
        self._phones_connected: dict[int, bool] = {}
        self._news = ""
        self.wait_text = ""  # This says what the next hand is waiting for, if phones are seated.
        self._words = definition.words(setup.shown_names)
        self._titles = [tr(definition.game.title), rules_title(setup.rules)]
        self._aborting = False
        self.is_skipping = False  # The player is skipping ahead at this moment.

        context = TableContext(
            appearance, services.clock, worker, bool(screen), self.seats, viewer.is_private
        )
        self.table, self.controls, self.coach = definition.widgets(context, setup)
        self.heading = Heading(appearance, self._words.level(step.view))
        self.corners: Corners | None = None  # On a television, these replace the heading.
        self._phones = services.phones
        if context.is_television:
            evening = services.evening.session.evening.name
            self.corners = Corners(self.table, self._words, self._titles[0], evening)
        if self._words.ranks_hands:
            text = f"{tr('What beats what')} ({key_text('ranking')})"
            ranking = Button(text, self.show_ranking, "link")
            ranking.setObjectName("ranking")
            self.heading.caption_row.add(ranking)
        self.side = SideColumn(appearance, self.coach)
        self.log, self.log_heading = self.side.log, self.side.log_heading
        self._narrator = Narrator(self.table, self.coach, self.log, self._words, screen)
        self._narrator.event_told.connect(self.event_told)
        self.heading.caption.set_parts(self._titles, ())
        self.animator = Animator(self, appearance, services.sound_player, services.clock)
        self.animator.finished.connect(self._finish_step)

        self._layout = ScreenLayout(appearance, self.heading, self.table, self.side)
        self.foot = self._layout.foot  # A page puts its controls in this strip under the table.
        self.setLayout(self._layout.outer)
        # The controls are hidden when everyone plays on a phone.
        self._layout.foot_frame.setVisible(bool(self.seats or not screen))
        if self.corners:
            self.heading.hide()
            self._phones.changed.connect(self._update_television)
            self._update_television()
        self._update_coach_visibility()
        if self.controls:
            self.controls.uncover_requested.connect(self.set_uncovered)

    @property
    def shown_view(self) -> View:
        """The view that the table, the controls and the coach are given.

        On a shared screen it has no hidden cards until their player asks to see them.
        """
        return self.step.view.seen_by(ONLOOKER) if self._is_covered else self.step.view

    @property
    def rested_number(self) -> int:
        """The number of the last step that has been shown in full, or -1 during the opening."""
        return self.step.number - (1 if self.animator.busy else 0)

    @property
    def has_players(self) -> bool:
        """Whether anyone is playing at this screen, who has not left and is not sitting out."""
        view = self.rested_view
        is_out = all(view.has_left(seat) or view.is_sitting_out(seat) for seat in self.seats)
        return self.seats == self.setup.people or not is_out

    @property
    def auto_deal_key(self) -> str:
        """The name of the preference that says whether this table deals without a click."""
        is_for_phones = self.keeps_phones_pace or not self.has_players
        return "auto_deal_for_phones" if is_for_phones else "auto_deal"

    @property
    def deals_automatically(self) -> bool:
        return bool(getattr(self.appearance.preferences, self.auto_deal_key))

    @property
    def _is_covered(self) -> bool:
        return self._is_shared and not self.uncovered and bool(self.step.view.secrets)

    def show_ranking(self) -> None:
        from acey_qt.app.table.ranking import RankingDialog

        dialog = RankingDialog(self, self.appearance, self._own_category)
        self.rested.connect(dialog.refresh)

    def _own_category(self) -> Category | None:
        """Return the kind of hand that the player at this screen holds, if the table shows it."""
        view = self.shown_view
        if self.animator.busy:
            view = self.rested_view.seen_by(ONLOOKER) if self._is_shared else self.rested_view
        seat = min(self.seats) if len(self.seats) == 1 else view.turn
        return self._words.hand_category(view, seat) if seat and seat in self.seats else None

    def set_uncovered(self, uncovered: bool) -> None:
        if uncovered == self.uncovered or not self._is_shared:
            return
        self.uncovered = uncovered
        if self.animator.busy:
            self.animator.skip()
        elif self.controls and self.controls.view:
            view = self.shown_view
            draft = self.controls.draft()
            self.table.show_view(view)
            self.controls.update_view(view, draft)
            self.apply_preferences()

    def hideEvent(self, event: QHideEvent) -> None:
        """Cover the hand, because whoever comes back to the table may be someone else."""
        self.set_uncovered(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._layout.fit(self.size())
        self.coach.set_short(self._layout.is_short(self.size()))
        # A low screen has room only for the advice.
        self.coach.bars.setVisible(not self._layout.is_low(self.size()))
        self._update_prompt_at_rest()

    def _update_coach_visibility(self) -> bool:
        """Show either the coach or the scoreboard, and return whether it is the coach."""
        coaching = self.appearance.preferences.coach and not self.rested_view.over
        coaching = coaching and not self.suppresses_coach
        self.table.set_coaching(coaching)
        # When everyone plays on a phone, a coach on this screen would advise them all.
        coaching = coaching and bool(self.seats or not self.controls)
        self.side.show_coach(coaching)
        return coaching

    def _update_television(self) -> None:
        if self.corners:
            preferences, hub = self.appearance.preferences, self._phones.hub
            self.side.setVisible(preferences.television_log)
            self.corners.show_link(hub.link if hub and preferences.television_code else "")

    def _show_scores(self) -> None:
        rules, names = self.setup.rules, self._words.names
        results = game_for(rules).results_in(rules, self.step.view)
        looks = self.setup.looks
        # A television lists what the seats show. A result also counts money that is in the pot.
        figures, written = (
            (self.step.view.scores, self._words.score)
            if self.corners
            else (results, self._words.net)
        )
        self.side.scoreboard.set_scores(
            [
                Score(looks[seat], names[seat], results[seat - 1], written(figure))
                for seat, figure in sorted(enumerate(figures, 1), key=lambda each: -each[1])
            ]
        )

    def apply_preferences(self) -> None:
        self._update_television()
        if not self.animator.busy:
            self._update_prompt()
        if not self._update_coach_visibility() or self.step.view.actor in self._phones_connected:
            self.coach.clear()
        elif not self.animator.busy:
            self.coach.show_view(self.shown_view)

    def set_reach(self, reach: dict[int, bool]) -> None:
        """Set whether the phone is connected, for each seat that is played on a phone."""
        if reach == self._phones_connected:
            return
        self._phones_connected = reach
        for seat, seat_widget in self.table.seats.items():
            seat_widget.set_phone(reach.get(seat))
        self._update_prompt_at_rest()

    def show_wait(self, text: str) -> None:
        self.wait_text = text
        self._update_prompt_at_rest()

    def _update_prompt_at_rest(self) -> None:
        if self.table.prompt.question and not self.animator.busy:
            self._update_prompt()

    def _progress(self) -> list[str]:
        return [self._words.progress(self.step.view)]

    def _update_prompt(self) -> None:
        view, words = self.step.view, self._words
        level, progress = words.level(view), self._progress()
        self.heading.show_level(level)
        if self.corners:
            self.corners.show_view(view)
        if self._layout.is_low(self.size()):
            # The text on the table is then small, so the caption repeats it.
            self.heading.caption.set_parts((), [self._question(), *progress])
        else:
            stakes = [part for part in words.stakes(view) if part not in level]
            self.heading.caption.set_parts([*self._titles, *stakes], progress)
        stress_news = view.turn is None or self.step.takes_back
        self.table.prompt.show_text(self._news, self._question(), stress_news=stress_news)

    def play(self, step: Step[View]) -> None:
        """Animate the step after the one shown."""
        self.abort_animation()
        shows_cards = self.uncovered or bool(step.action and step.action.shows_hand)
        shows_cards = shows_cards and self._is_shared and step.seat in (None, *self.seats)
        shows_cards = shows_cards and not (step.takes_back or step.is_automatic)
        same_decision = step.view.decision == self.step.view.decision
        self.uncovered = shows_cards and same_decision and bool(step.view.secrets)
        self.step = step
        shown = step.seen_by(ONLOOKER) if self._is_shared and not shows_cards else step
        self.animator.play(self._animation_of(shown))

    def pass_over(self, step: Step[View]) -> None:
        """Add a step to the table and the log, without an animation and without `rested`."""
        self.abort_animation()
        self.step, self.rested_view, self.uncovered = step, step.view, False
        self._narrator.log([step])
        self.table.show_view(self.shown_view)

    def jump(self, recent: Sequence[Step[View]]) -> None:
        """Show the last of these steps at once, with them all in the log."""
        self.abort_animation()
        self.step, self.uncovered = recent[-1], False
        self.log.clear()
        self._narrator.log(recent)
        self._finish_step()

    def abort_animation(self) -> None:
        """End any animation without emitting `rested`, because another step follows at once."""
        self._aborting = True
        self.animator.skip()
        self._aborting = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Do nothing. QWidget would repaint the whole screen, which shows no focus."""

    focusOutEvent = focusInEvent

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clear_hover()
        self.hurry()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Do not hurry, so that a double click on Bet does not skip the card that it drew."""
        self._clear_hover()

    def _clear_hover(self) -> None:
        if self.controls:
            self.controls.clear_hover()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() and not event.isAutoRepeat():  # A modifier key alone does not skip.
            self.hurry()

    def hurry(self) -> None:
        """Skip the running animation or, if there is none, emit `skip_requested`."""
        if self.animator.is_frozen:
            return
        self.is_skipping = True
        if self.animator.busy:
            self.animator.skip()
        else:
            self.skip_requested.emit()
        self.is_skipping = False

    def _animation_of(self, step: Step[View]) -> Animation:
        if step.number == 0:
            self._show_scores()
            self.table.show_opening(step.view)
            if self.corners:
                self.corners.show_view(step.view)
        yield from self._narrator.tell(step)

    def _finish_step(self) -> None:
        self.rested_view, view = self.step.view, self.shown_view
        self.table.show_view(view)
        if self._aborting:
            return
        self._news = self._narrator.sum_up(self.step, view)
        self._show_scores()
        self.apply_preferences()
        announce(self, self.table.prompt.question)
        self.rested.emit()

    def _question(self) -> str:
        """Return the sentence on the table that says what the game is waiting for."""
        view = self.step.view
        if view.actor is None:
            return tr("The game is over.")
        if self.controls is None:
            return self._words.of(
                view.turn or view.actor, tr("{name} is to play."), tr("You are to play.")
            )
        if view.next_deal and self.wait_text:
            return self.wait_text
        if view.next_deal and (self.deals_automatically or view.actor in self._phones_connected):
            return tr("The next hand follows.")
        if self._phones_connected.get(view.actor) is False and not view.next_deal:
            return tr("{name} is out of reach.").format(name=self._words.names[view.actor])
        if view.actor not in self.setup.people:
            return tr("{name} is thinking…").format(name=self._words.names[view.actor])
        if self._is_covered:
            return self._words.question_while_covered(view)
        return "" if self.controls.queued_move(view) else self._words.question(view)
