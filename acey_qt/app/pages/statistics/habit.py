"""The panel that explains a habit, which is a kind of mistake, with an example from the game."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from acey_qt.app.pages.page import Navigator
from acey_qt.games.common.review.grades import GradedMove
from acey_qt.games.common.review.text import ReviewText
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import View
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, column, frame, row
from acey_qt.widgets.table.pictures import CardsPicture, ChipsMessage


class HabitPanel(Panel):
    """Shows one mistake, what the coach would have done, and buttons to see or retry it."""

    def __init__(self, navigator: Navigator, title: str, beside: Button | str = "") -> None:
        self._navigator = navigator
        appearance = navigator.services.appearance
        self._picture = CardsPicture(appearance, 170, 120)
        self._empty = ChipsMessage(appearance, 320, "")  # It pictures chips worth 320.
        self._habit = label(kind="heading", wrap=True)
        self._advice = label(wrap=True)
        self._when = label(kind="note", wrap=True)
        self._facts = [label(kind=kind, wrap=True) for kind in ("bad", "good", "strong")]
        titles = (tr("Played"), tr("The coach"), tr("Cost"))
        facts = row(gap=6)
        for heading, fact, stretch in zip(titles, self._facts, (4, 4, 3), strict=True):
            box = column(label(heading, "note"), fact, gap=1, margin=(9, 6, 6, 6))
            facts.add((frame("inset", box), stretch))
        retry = Button(tr("Try again"), lambda: self._retry(), "default")
        buttons = row((self._when, 1), Button(tr("Show"), lambda: self._replay()), retry)
        explanation = column(STRETCH, self._habit, self._advice, facts, STRETCH, buttons, gap=5)
        self._example: QFrame = frame("lesson", row((self._picture, 2), (explanation, 3), gap=16))
        super().__init__(title, (self._example, 1), (self._empty, 1), beside=beside)
        self.show_text("")

    def show_text(self, words: str) -> None:
        """Show a sentence in place of a habit."""
        self.note.clear()
        self._empty.redraw(words)
        self._example.hide()
        self._empty.show()

    def link_to(self, game_id: int, goal: str, steps: Sequence[int]) -> None:
        """Make the buttons open the example. The arguments are those of `Navigator.show_retry`."""
        self._replay = partial(self._navigator.show_replay, game_id, steps[0])
        self._retry = partial(self._navigator.show_retry, game_id, goal, steps)

    def teach(
        self,
        review_text: ReviewText[View],
        habit: str,
        example: GradedMove[View],
        note: str,
        when: str,
    ) -> None:
        """Show the habit whose key is `habit`, with the move `example`.

        `note` goes beside the panel's title, and `when` names the round of the example.
        """
        title, advice = review_text.habits[habit]
        self._picture.set_cards(*review_text.scene(example))
        facts = review_text.comparison(example).values()
        labels = (self._habit, self._advice, self.note, self._when, *self._facts)
        for each, text in zip(labels, (tr(title), tr(advice), note, when, *facts), strict=True):
            each.setText(text)
        self._facts[-1].setToolTip(review_text.method(example.goal))
        self._empty.hide()
        self._example.show()
