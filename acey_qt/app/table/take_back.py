"""The menu item and the question with which the host takes back the last move."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from acey_qt.app.common.services import Services
from acey_qt.app.common.shortcuts import shortcuts
from acey_qt.app.table.screen import TableScreen
from acey_qt.games.common.api.moves import TAKE_BACK
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import ONLOOKER, Action
from acey_qt.play.session import Session
from acey_qt.widgets.intent.question import Question
from acey_qt.widgets.kit.dialogs import inform


class TakeBackPrompt(QObject):
    """Offers to take back the last move. An item or a question is only ever about one step.

    Signals:
        asking_changed(): The question has opened or closed.
    """

    asking_changed = Signal()

    def __init__(
        self,
        page: QWidget,
        services: Services,
        session: Session,
        submit: Callable[[Action, int | None, int], None],
        screen: Callable[[], TableScreen],
    ) -> None:
        super().__init__(page)
        self._page, self._services = page, services
        self._session, self._submit, self._screen = session, submit, screen
        self.is_asking = False

    def add_to(self, menu: QMenu) -> QAction:
        """Add an item for the move that is the last one now."""
        number = self._session.step.number
        # During an animation, naming the move could give away how it comes out.
        move = None if self._screen().animator.busy else self._move_in_words(number)
        title = tr("Take back: {move}").format(move=move) if move else tr(TAKE_BACK.title)
        keys = shortcuts("take back")[0].toString(QKeySequence.SequenceFormat.NativeText)
        action = menu.addAction(f"{title.replace('&', '&&')}\t{keys}")
        action.triggered.connect(lambda: self.ask(number))
        return action

    def ask(self, number: int | None = None) -> None:
        """Ask whether to take back that step, by default the last, or say why it stands."""
        session, appearance = self._session, self._services.appearance
        number = session.step.number if number is None else number
        while (animator := self._screen().animator).busy:
            animator.skip()
        if session.over or self.is_asking:
            return
        if refusal := self._refusal(number):
            inform(self._page, appearance, tr("That is not possible"), refusal)
            return

        def text() -> str | None:
            move = self._move_in_words(number)
            effect = tr("Everyone is told, and the player moves again.")
            return move and f"{move}\n\n{effect}"

        def take_back() -> None:
            self._set_asking(False)
            self._submit(TAKE_BACK.action(), None, number)

        def cancel() -> None:
            self._set_asking(False)
            if not session.over and (refusal := self._refusal(number)):
                inform(self._page, appearance, tr("That is not possible"), refusal)

        self._screen().set_uncovered(False)  # The host is about to use the screen.
        self._set_asking(True)
        title, yes = tr("Take back this move?"), tr("Take back", "a move")
        question = Question(self._page, appearance, self._services.clock, title, yes, text)
        question.rejected.connect(cancel)
        question.ask(take_back)

    def _set_asking(self, asking: bool) -> None:
        self.is_asking = asking
        self.asking_changed.emit()

    def _refusal(self, number: int) -> str | None:
        if number != self._session.step.number:
            return tr("The game has gone on since that move, so it stands.")
        return self._session.refusal(TAKE_BACK.action())

    def _move_in_words(self, number: int) -> str | None:
        """Return the log's sentence for that step, or None if it cannot be taken back."""
        if self._refusal(number):
            return None
        session = self._session
        step = session.recorded_steps(1)[0].seen_by(ONLOOKER)
        words = session.definition.words(session.setup.shown_names)
        return next((line.text for line in words.sentences_for(step.events)), None)
