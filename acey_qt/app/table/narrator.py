"""Telling a step, on the table and in the log."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal

from acey_qt.games.common.api.words import Words
from acey_qt.i18n.translation import LogLine
from acey_qt.model.screen import SharedScreen
from acey_qt.model.steps import Event, GameEnded, Step, TakenBack, View
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import Animation, AnimationStep
from acey_qt.widgets.table.coach import Coach
from acey_qt.widgets.table.log import GameLog
from acey_qt.widgets.table.table import Table


class Narrator(QObject):
    """Has the table perform a step's events, and puts each one's sentences in the log.

    Signals:
        event_told(event): The table has shown this event, and the log has all its sentences.
    """

    event_told = Signal(object)

    def __init__(
        self,
        table: Table[View],
        coach: Coach[View],
        log: GameLog,
        words: Words[View],
        screen: SharedScreen | None,
    ) -> None:
        """With no `screen`, the log has every secret of the steps that it is given."""
        super().__init__(table)
        self._table, self._coach, self._log = table, coach, log
        self._words, self._screen = words, screen

    def tell(self, step: Step[View]) -> Animation:
        for index, (event, logged) in enumerate(
            zip(step.events, self._log_events(step), strict=True)
        ):
            if index:
                yield from self._table.pause_between(step.events[index - 1], event)
            if self._coach.is_outdated_by(event):
                self._coach.clear()
            show_text = partial(self._show_text, logged, self._words.sentences_for([logged]))
            if isinstance(event, GameEnded):
                show_text()
                yield AnimationStep(timing.READ)
            elif isinstance(event, TakenBack):
                self._coach.clear()
                self._table.show_view(step.view)
                show_text()
                yield AnimationStep(timing.READ)
            else:
                yield from self._table.perform(event, show_text)

    def log(self, steps: Iterable[Step[View]]) -> None:
        """Add these steps to the log, without an animation."""
        events = (event for step in steps for event in self._log_events(step))
        self._log.add(self._words.sentences_for(events))

    def sum_up(self, step: Step[View], shown_view: View) -> str:
        """Leave the step's outcome on the felt, and return the news for the prompt."""
        # The news is the first event of a move, or the last event of the opening deal.
        logged = self._log_events(step)
        events = logged[:1] if step.number else logged[-1:]
        news = next((line.text for line in self._words.sentences_for(events)), "")
        self._table.show_outcome(next(iter(events), None))
        return news if step.takes_back else self._table.news(shown_view, news)

    def _log_events(self, step: Step[View]) -> tuple[Event, ...]:
        """Return the step's events without the secrets that the log must not show."""
        return (self._screen.for_log(step) if self._screen else step).events

    def _show_text(self, event: Event, untold: list[LogLine], count: int | None = None) -> None:
        """Take the first `count` lines from the list, or all of them, and show those."""
        lines = untold[:count]
        del untold[:count]
        if lines and not untold:
            self.event_told.emit(event)
        if not lines:
            return
        self._log.add(lines)
        self._table.prompt.show_text(lines[-1].text if lines[-1].tone != "plain" else lines[0].text)
        for line in lines:
            announce(self._table, line.text)
