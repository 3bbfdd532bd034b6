"""The page on which past mistakes are dealt again, one after another."""

from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct, field
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.pages.practice.search import MistakeSearch
from acey_qt.app.pages.practice.summary import round_summary
from acey_qt.app.pages.practice.table import PracticeTable
from acey_qt.i18n.translation import bidi_isolated, tr
from acey_qt.model.options import Rules
from acey_qt.play.practice import (
    ROUND_LENGTH,
    Mistake,
    Person,
    Round,
    not_retired,
    people_in,
    same_person,
)
from acey_qt.storage.errors import StorageError
from acey_qt.widgets.intent.controls import MoveDraft
from acey_qt.widgets.intent.move_buttons import MoveButtons
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.fields import Dropdown
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import (
    STRETCH,
    ScaledLayout,
    column,
    discard_and_collect,
    frame,
    row,
)
from acey_qt.widgets.kit.progress import ProgressBar
from acey_qt.widgets.kit.scrolling import scrolling
from acey_qt.widgets.table.pictures import EmptyState


class Practice(Struct):
    """What is being practised and how far it has come. It outlives a rebuilding of the page."""

    # These are the mistakes of one game. Without them, those of the person's games are searched.
    given: list[Mistake] | None = None
    goal: str | None = None  # By default, it is each game's own.
    person: Person | None = None
    round: Round = field(default_factory=Round)
    earlier: set[Mistake] = field(default_factory=set)  # Earlier rounds have dealt these.
    draft: MoveDraft = field(default_factory=MoveDraft)


class PracticePage(Page):
    """Shows a table for each mistake of a round, and then a summary. No saved game changes."""

    def __init__(self, navigator: Navigator, practice: Practice) -> None:
        super().__init__(navigator, tr("Practise my mistakes"))
        self._practice = practice
        self._people: list[Person] = []
        self._problem = ""  # This says why the saved games cannot be read.
        self._unreadable: set[Mistake] = set()
        self._search: MistakeSearch | None = None
        self.table: PracticeTable | None = None
        self._search_bar: ProgressBar | None = None  # It is shown while a mistake is awaited.
        self._people_box: Dropdown  # It is built whenever a choice of people is shown.
        self._content = QWidget()
        self._layout = column((self._content, 1))
        self.setLayout(self._layout)
        QShortcut(QKeySequence("Esc"), self, navigator.back).setAutoRepeat(False)

    @property
    def rules(self) -> Rules | None:
        return self.table.view.setup.rules if self.table else None

    def enter(self) -> None:
        """Read the games again, because one may have been deleted or a person renamed."""
        practice, archive, self._problem = self._practice, self.services.store.archive, ""
        try:
            if practice.given is None:
                self._people = people_in(archive.history())
            mistakes = [*practice.round.mistakes, *(practice.given or ())]
            saved = archive.entries({each.game for each in mistakes})
        except StorageError as error:
            self._people, saved, self._problem = [], {}, str(error)
        for gone in [each for each in practice.round.mistakes if each.game not in saved]:
            practice.round.remove(gone)
        if practice.given is not None:
            practice.given = [each for each in practice.given if each.game in saved]
        person = practice.person and same_person(self._people, practice.person)
        self._search_for(person or (self._people[0] if len(self._people) == 1 else None))

    def leave(self) -> None:
        if self._search:
            self._search.stop()
        if self.table:
            self._practice.draft = self.table.controls.draft()
            self.table.stop()

    def apply_preferences(self) -> None:
        if self.table:
            self.table.view.apply_preferences()

    def reworded(self) -> Page:
        return PracticePage(self.navigator, self._practice)

    # Choosing what to deal

    @property
    def _known(self) -> list[Mistake]:
        known = self._search.found if self._search else self._practice.given or []
        return [each for each in known if each not in self._unreadable]

    @property
    def _remaining(self) -> list[Mistake]:
        """The mistakes that are known and not retired."""
        return not_retired(self.services.store.practice, self._known)

    @property
    def _may_grow(self) -> bool:
        """Whether the search may still add to the round."""
        is_searching = self._search is not None and not self._search.is_complete
        return is_searching and len(self._practice.round.mistakes) < ROUND_LENGTH

    def _search_for(self, person: Person | None) -> None:
        if self._search:
            self._search.stop()
        self._practice.person = person
        self._search = person and MistakeSearch(self, person, self._on_search_advanced)
        self._fill_round()
        self._deal()

    def _choose(self) -> None:
        """Begin afresh with the person in the box."""
        self._practice.round, self._practice.earlier, self._problem = Round(), set(), ""
        self._search_for(self._people[self._people_box.currentIndex()])

    def _fill_round(self) -> None:
        if self._search:
            mistakes = self._practice.round.mistakes
            dealt = self._practice.earlier.union(mistakes)
            new = [each for each in self._remaining if each not in dealt]
            mistakes += new[: ROUND_LENGTH - len(mistakes)]
            if self._may_grow:
                self._search.search_next_game()

    def _on_search_advanced(self) -> None:
        self._fill_round()
        if self.table:
            self._show_progress()
        elif self._search_bar and self._search:
            self._search_bar.set_share(self._search.share_done)
            if self._practice.round.current or not self._may_grow:
                self._deal()

    def _go_on(self) -> None:
        self._practice.round.advance()
        self._practice.draft = MoveDraft()
        self._deal()

    def _begin_round(self) -> None:
        practice = self._practice
        practice.earlier.update(practice.round.mistakes)
        practice.round = Round([] if self._search else self._remaining)
        self._fill_round()
        self._deal()

    def _deal_retired(self) -> None:
        self._practice.round = Round(self._known[:ROUND_LENGTH])
        self._deal()

    # Showing it

    def _deal(self) -> None:
        """Show the current mistake or, if there is none, whatever takes its place."""
        practice = self._practice
        while mistake := practice.round.current:
            with suppress(StorageError):
                self._show_table(mistake)
                return
            practice.round.remove(mistake)
            self._unreadable.add(mistake)
            self._fill_round()
            self._problem = tr("These mistakes cannot be read from their saved games.")
        if self._may_grow:
            self._show_message(tr("Going through the games…"), is_waiting=True)
        elif practice.round.mistakes:
            self._show_summary()
        elif practice.earlier:  # Every mistake has had its turn, so they come round again.
            practice.earlier.clear()
            self._begin_round()
        else:
            self._show_message(self._problem or self._reason_for_no_mistake())

    def _reason_for_no_mistake(self) -> str:
        practice = self._practice
        if self._people and not practice.person:
            return tr("Whose mistakes do you want to practise? Choose a player below.")
        if self._known:
            return tr("Every mistake is retired: each was answered well twice.")
        if practice.person:
            text = tr("There is no mistake to practise in the finished games of {name}.")
            return text.format(name=bidi_isolated(practice.person.name))
        return tr("Finish a game, and any mistakes in it will be dealt again here.")

    def _show_table(self, mistake: Mistake) -> None:
        practice, reader = self._practice, self.navigator.reader_of(mistake.game)
        goal = reader.default_goal if practice.goal is None else practice.goal
        self.set_bought_chips(reader.setup.rules.has_buy_in)
        table = PracticeTable(self, reader, goal, practice.round, self._go_on)
        self._replace_content(table)
        self.table = table
        self._show_progress()
        table.begin()
        table.controls.restore_draft(practice.draft)
        announce(self, f"{table.progress.text()}. {table.view.table.prompt.question}")

    def _show_progress(self) -> None:
        assert self.table
        round_ = self._practice.round
        text = tr("{number} of {total} so far") if self._may_grow else tr("{number} of {total}")
        self.table.progress.setText(text.format(number=round_.done + 1, total=len(round_.mistakes)))

    def _show_summary(self) -> None:
        practice, remaining = self._practice, set(self._remaining)
        unseen = remaining - practice.earlier - set(practice.round.mistakes)
        if self._search and (unseen or not self._search.is_complete):
            button = tr("Practise more"), self._begin_round
        elif remaining:
            button = tr("Practise again"), self._begin_round
        else:
            button = tr("Done"), self.navigator.back
        summary = round_summary(self.appearance, practice.round)
        scroller = scrolling(column(summary), tr("Results"))
        scroller.setObjectName("page")
        self._show_without_table(scroller, *button)
        announce(self, summary.accessibleDescription())

    def _show_message(self, text: str, *, is_waiting: bool = False) -> None:
        picture = EmptyState(self.appearance)
        picture.redraw(text)
        if is_waiting:
            bar = ProgressBar(text)
            self._show_without_table(frame("findings", column((picture, 1), bar)))
            self._search_bar = bar
        elif self._people and not self._practice.person:
            self._show_without_table(picture, tr("Practise"), self._choose)
        elif self._known and not self._problem:
            self._show_without_table(picture, tr("Practise again"), self._deal_retired)
        else:
            self._show_without_table(picture, tr("Done"), self.navigator.back)
        announce(self, text)

    def _show_without_table(
        self, body: QWidget, title: str = "", act: Callable[[], None] | None = None
    ) -> None:
        """Show `body` under the page's title, and over a button if there is something to `act`."""
        back = Button(tr("Back"), self.navigator.back)
        header = row(back, label(self.accessibleName(), "title"), STRETCH, gap=14)
        layout = column(header, (body, 1), gap=12, margin=(16, 12, 16, 12))
        content = frame("findings", layout)
        if act:
            button = Button(
                title, lambda: self._choose() if self._is_other_chosen else act(), "primary"
            )
            bar = row(STRETCH, gap=12, margin=(12, 8, 12, 8))
            if len(self._people) > 1:
                self._add_people_box(bar, button)
            layout.add(frame("bar", bar.add(button)))
            # The button is held for a moment, so that a press meant for the table does not hit it.
            guard = MoveButtons(content, self.services.clock)
            guard.allow(button)
            guard.hold(button)
            guard.opened.connect(lambda: self.hasFocus() and button.setFocus())
        self._replace_content(content)

    def _add_people_box(self, bar: ScaledLayout, button: Button) -> None:
        """Add a box of people. While it names another person, the button begins their practice."""
        names = {index: bidi_isolated(each.name) for index, each in enumerate(self._people)}
        self._people_box = box = Dropdown(self.appearance, tr("Player"), names)
        if self._practice.person:
            box.setCurrentIndex(self._people.index(self._practice.person))
        title = button.text()
        box.currentIndexChanged.connect(
            lambda: button.setText(tr("Practise") if self._is_other_chosen else title)
        )
        bar.add(label(tr("Player"), "note"), box)

    @property
    def _is_other_chosen(self) -> bool:
        people = self._people
        return len(people) > 1 and people[self._people_box.currentIndex()] != self._practice.person

    def _replace_content(self, content: QWidget) -> None:
        if self.table:
            self.table.stop()
        self.table = self._search_bar = None
        self.setFocus()
        discard_and_collect(self._content)
        self._content = content
        self._layout.add((content, 1))
        content.show()
        order_tabs_as_laid_out(self)
