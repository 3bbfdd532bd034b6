"""A table with its caption, coach and log: what playing and replaying both show."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from acey_qt.app.common.services import Services
from acey_qt.games import definition_of
from acey_qt.games.common.api.help import rules_title
from acey_qt.i18n.translation import LogLine, tr
from acey_qt.model.game import game_for
from acey_qt.model.options import Rules
from acey_qt.model.screen import SharedScreen
from acey_qt.model.setup import Setup
from acey_qt.model.steps import ONLOOKER, Event, GameEnded, Step, View
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column, frame, row
from acey_qt.widgets.kit.scrolling import fitted_scrolling
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import Animation, AnimationStep, Animator
from acey_qt.widgets.table.context import TableContext
from acey_qt.widgets.table.log import GameLog
from acey_qt.widgets.table.scoreboard import Score, Scoreboard
from acey_qt.worker.worker import Worker

STEPS_IN_LOG = 60  # told again when a game is resumed, or a replay jumps
_NARROW, _LOW = 1000, 500


class TableScreen(QWidget):
    """Signals:
    rested(): the table has come to rest on `step`.
    hurried(): a click or a key has asked to skip ahead, with no animation to skip.
    """

    rested = Signal()
    hurried = Signal()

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
        self._viewer = viewer = screen or SharedScreen(setup.people)
        self.seats = viewer.people
        self.holds_coach_back = False
        self._is_shared = bool(screen) and not viewer.is_private
        self.uncovered = False  # The player whose turn it is has asked to see their hidden hand.
        self._reach: dict[int, bool] = {}
        self._news = ""
        self._words = definition.words(setup.shown_names)
        self._title = f"{tr(definition.game.title)}  ·  {rules_title(setup.rules)}"
        self._superseded = False
        self.hurrying = False  # The player is skipping ahead at this moment.

        context = TableContext(
            appearance, services.clock, worker, bool(screen), self.seats, viewer.is_private
        )
        self.table, self.controls, self.coach = definition.widgets(context, setup)
        self.caption, self.log = label(self._title, "muted", wrap=True), GameLog(self.appearance)
        self.animator = Animator(self, appearance, services.sound_player, services.clock)
        self.animator.finished.connect(self._rest)

        self.foot = column(margin=(14, 2, 14, 12))
        self._foot = frame("foot", self.foot)
        self._scoreboard = Scoreboard(appearance)
        # In a low window, or with large text, these scroll and leave the log its share.
        self._advice = fitted_scrolling(column(self.coach, self._scoreboard, gap=0), tr("Coach"))
        caption = row(self.caption, margin=(18, 8, 14, 0))
        heading = row(label(tr("GAME LOG"), "section"), margin=(5, 0, 0, 0))
        side = frame("side", column(self._advice, heading, (self.log, 1), margin=(12, 14, 4, 8)))
        self._main = column(caption, (self.table, 1), self._foot, gap=0)
        self._whole = column((row((self._main, 1), side, gap=0), 1), gap=0)
        self.setLayout(self._whole)
        # With everyone on a phone, it is a display.
        self._foot.setVisible(bool(self.seats or not screen))
        self._show_coach()
        if self.controls:
            self.controls.uncover_requested.connect(self.set_uncovered)

    @property
    def shown_view(self) -> View:
        """The view that the table, the controls and the coach are given.

        On a shared screen it has no hidden cards until their player asks, so none can show them.
        """
        return self.step.view.seen_by(ONLOOKER) if self._is_covered else self.step.view

    @property
    def _is_covered(self) -> bool:
        return self._is_shared and not self.uncovered and bool(self.step.view.secrets)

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
            self.controls.turn_hand(view, draft)
            self._prompt()
            self.apply_preferences()

    def hideEvent(self, event: QHideEvent) -> None:
        """Cover the hand, because whoever comes back to the table may be someone else."""
        self.set_uncovered(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where the controls would not fit beside the log, they run under it."""
        narrow = self.width() < self.appearance.px(_NARROW)
        holder, other = (self._whole, self._main) if narrow else (self._main, self._whole)
        if holder.indexOf(self._foot) < 0:
            other.removeWidget(self._foot)
            holder.addWidget(self._foot)
        self.coach.bars.setVisible(
            self.height() >= self.appearance.px(_LOW)
        )  # The advice matters more.
        self.foot.set_margin((14, 8 if narrow else 2, 14, 8 if narrow else 12))

    def _show_coach(self) -> bool:
        coaching = self.appearance.preferences.coach and not self.step.view.over
        self.table.set_coaching(coaching)
        # A display's coach would advise everyone, whatever the host has chosen for phones.
        coaching = coaching and not self.holds_coach_back and bool(self.seats or not self.controls)
        self.coach.setVisible(coaching)
        self._scoreboard.setVisible(not coaching)
        return coaching

    def _show_scores(self) -> None:
        rules, names = self.setup.rules, self._words.names
        results = game_for(rules).results_in(rules, self.step.view)
        scores = [Score(s, names[s], net, self._words.net(net)) for s, net in enumerate(results, 1)]
        self._scoreboard.set_scores(sorted(scores, key=lambda score: -score.net))

    def apply_preferences(self) -> None:
        if not self._show_coach() or self.step.view.actor in self._reach:
            self.coach.clear()
        elif not self.animator.busy:
            self.coach.show_view(self.shown_view)

    def set_reach(self, reach: dict[int, bool]) -> None:
        """For each seat on a phone: whether that phone is in reach."""
        if reach == self._reach:
            return
        self._reach = reach
        for seat, plate in self.table.seats.items():
            plate.set_phone(reach.get(seat))
        if self.table.prompt.question and not self.animator.busy:
            self._prompt()

    def _prompt(self) -> None:
        view, words = self.step.view, self._words
        parts = [self._title, *words.stakes(view), words.progress(view)]
        if self.height() < self.appearance.px(
            _LOW
        ):  # Large text leaves the felt, and its words, small.
            parts = [self._question(), parts[-1]]
        self.caption.setText("  ·  ".join(parts))
        self.table.prompt.show_text(
            self._news, self._question(), stress_news=self.step.view.turn is None
        )

    def play(self, step: Step[View]) -> None:
        """Animate the step after the one shown."""
        self.cut_short()
        asked = self.uncovered or bool(step.action and step.action.shows_hand)
        asked = asked and self._is_shared and step.seat in (None, *self.seats)
        same_decision = step.view.decision == self.step.view.decision
        self.uncovered = asked and same_decision and bool(step.view.secrets)
        self.step = step
        self.animator.play(
            self._script(step.seen_by(ONLOOKER) if self._is_shared and not asked else step)
        )

    def jump(self, recent: Sequence[Step[View]]) -> None:
        """Show the last of these steps at once, with them all in the log."""
        self.cut_short()
        self.step, self.uncovered = recent[-1], False
        self.log.clear()
        self.log.add(self._words.sentences_for(e for step in recent for e in self._told(step)))
        self._rest()

    def cut_short(self) -> None:
        """End any animation without coming to rest, because another step is at hand."""
        self._superseded = True
        self.animator.skip()
        self._superseded = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        """QWidget would repaint the whole screen, which looks no different with the focus."""

    focusOutEvent = focusInEvent

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hurry()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click on Bet must not hide the card that it drew."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() and not event.isAutoRepeat():  # Shift or Alt alone is no wish to skip.
            self.hurry()

    def hurry(self) -> None:
        self.hurrying = True
        if self.animator.busy:
            self.animator.skip()
        else:
            self.hurried.emit()
        self.hurrying = False

    def _script(self, step: Step[View]) -> Animation:
        if step.number == 0:
            self._show_scores()
            self.table.show_opening(step.view)
        for index, (event, told) in enumerate(zip(step.events, self._told(step), strict=True)):
            if index:
                yield from self.table.pause_between(step.events[index - 1], event)
            if self.coach.is_outdated_by(event):
                self.coach.clear()
            show_text = partial(self._show_text, self._words.sentences_for([told]))
            if isinstance(event, GameEnded):
                show_text()
                yield AnimationStep(timing.READ)
            else:
                yield from self.table.perform(event, show_text)

    def _told(self, step: Step[View]) -> tuple[Event, ...]:
        """Its events, as far as they may be put into words here."""
        return (self._viewer.for_log(step) if self.controls else step).events

    def _show_text(self, lines: list[LogLine]) -> None:
        if not lines:
            return
        self.log.add(lines)
        self.table.prompt.show_text(lines[-1].text if lines[-1].tone != "plain" else lines[0].text)
        for line in lines:
            announce(self, line.text)

    def _rest(self) -> None:
        view = self.shown_view
        self.table.show_view(view)
        if self._superseded:
            return
        # A move's own outcome comes first; an opening ends with the cards that stayed.
        told = self._told(self.step)
        events = told[:1] if self.step.number else told[-1:]
        news = next((line.text for line in self._words.sentences_for(events)), "")
        self.table.show_outcome(next(iter(events), None))
        self._news = self.table.news(view, news)
        self._prompt()
        self._show_scores()
        self.apply_preferences()
        announce(self, self.table.prompt.question)
        self.rested.emit()

    def _question(self) -> str:
        view = self.step.view
        if view.actor is None:
            return tr("The game is over.")
        if self.controls is None:
            return self._words.of(
                view.turn or view.actor, tr("{name} is to play."), tr("You are to play.")
            )
        if view.next_deal and not self.seats:
            return tr("The next hand follows.")
        if self._reach.get(view.actor) is False:
            return tr("That phone is out of reach. Click its seat to go on without it.")
        if view.actor not in self.setup.people:
            return tr("{name} is thinking…").format(name=self._words.names[view.actor])
        if self._is_covered:
            return self._words.question_while_covered(view)
        return "" if self.controls.queued_move(view) else self._words.question(view)
