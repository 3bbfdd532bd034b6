"""The table of a first hand, which has a guide in place of the coach."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from acey_qt.app.common.services import Services
from acey_qt.app.table.screen import TableScreen
from acey_qt.games.common.api.lesson import Note
from acey_qt.i18n.translation import tr
from acey_qt.model.screen import SharedScreen
from acey_qt.play.first_hand import FirstHand
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.labels import label, restyle
from acey_qt.widgets.kit.layouts import STRETCH, column, row
from acey_qt.widgets.kit.scrolling import fitted_scrolling
from acey_qt.worker.worker import Worker


class Guide(QFrame):
    """Shows a note, what to press, and any buttons that lead on."""

    def __init__(self, close: Button, buttons: Sequence[Button]) -> None:
        super().__init__()
        self.setObjectName("guide")
        self._buttons = buttons
        self._title = label(kind="heading", wrap=True, name="guide_title")
        self._text = label(wrap=True, name="guide_text")
        self._summary_title = label(tr("WHAT YOU HAVE LEARNED"), "section", wrap=True)
        self._summary_title.setContentsMargins(0, 10, 0, 0)
        self._summary_title.setIndent(0)
        self._summary = label(wrap=True)
        self._instruction = label(wrap=True, name="instruction")
        texts = column(self._title, self._text, self._summary_title, self._summary, gap=12)
        restyle(close, "kind", "small")
        header = row(label(tr("A first hand").upper(), "section"), STRETCH, close)
        body = fitted_scrolling(texts, tr("A first hand"))
        self.setLayout(
            column(header, body, self._instruction, *buttons, gap=12, margin=(5, 0, 10, 10))
        )

    def present(
        self,
        note: Note,
        instruction: str = "",
        buttons: Sequence[Button] = (),
        summary: Sequence[str] = (),
    ) -> None:
        self._title.setText(note.title)
        self._text.setText("\n\n".join(note.paragraphs))
        self._summary.setText("\n\n".join(f"• {point}" for point in summary))
        self._instruction.setText(instruction)
        for each in (self._text, self._summary, self._instruction):
            each.setVisible(bool(each.text()))
        self._summary_title.setVisible(bool(summary))
        for button in self._buttons:
            button.setVisible(button in buttons)
        if note.paragraphs:
            announce(self, "\n".join([note.title, *note.paragraphs, *summary, instruction]))


class GuidedScreen(TableScreen):
    """A table screen whose prompt says what the guide says to press."""

    def __init__(self, services: Services, worker: Worker, hand: FirstHand, guide: Guide) -> None:
        self._hand = hand
        screen = SharedScreen(hand.setup.people)
        super().__init__(services, worker, hand.setup, hand.steps[-1], screen)
        self._titles[1] = tr("A first hand")
        self.heading.caption.set_parts(self._titles, ())
        self.side.column.insertWidget(0, guide)

    def _update_coach_visibility(self) -> bool:
        self.table.set_coaching(False)
        self.coach.hide()
        self.side.scoreboard.hide()
        return False

    def _progress(self) -> list[str]:
        return []

    def _question(self) -> str:
        match self._hand.phase:
            case "choosing":
                return self._hand.instruction()
            case "waiting":
                return super()._question()
            case "finished":
                return "" if self._news else self._hand.note().title
        return tr("Read the guide beside the table.")
