"""The page that goes through one player's hands, and grades each decision."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from acey_qt.app.pages.page import Navigator, Page, SavedGamePage
from acey_qt.app.pages.review.banner import BannerFigure, ReviewBanner
from acey_qt.app.pages.review.counts import GradeCounts
from acey_qt.app.pages.review.grading import SeatReview
from acey_qt.app.pages.review.hand_panel import HandPanel
from acey_qt.app.pages.review.marks import result_colour
from acey_qt.app.pages.review.overview import Overview, count_of_hands
from acey_qt.app.pages.review.verdicts import breakdown
from acey_qt.games import definition_of
from acey_qt.games.common.review.verdict import Verdict, verdict_for
from acey_qt.i18n.amounts import percent
from acey_qt.i18n.translation import counted, tr
from acey_qt.play.hands import ListedHand
from acey_qt.play.practice import Mistake, not_retired
from acey_qt.play.reader import GameReader
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import ENTER_KEYS, ENTER_SIGN, Button, KeyButton, Segments
from acey_qt.widgets.kit.fields import Dropdown, Switch
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, ReplaceableColumn, column, frame, row
from acey_qt.widgets.kit.progress import ProgressBar
from acey_qt.widgets.style import theme
from acey_qt.widgets.table.pictures import EmptyState

_NAMES_PER_ROW = 4


class ReviewPage(SavedGamePage):
    """Shows the verdict on one player, a list of their hands, and one hand in full.

    In a game with hidden cards, only a lone person's review opens by itself. Anyone else must say
    who they are, and the seats of phones and computer players are offered only when the host has
    asked to see all the cards of a finished game.
    """

    def __init__(self, navigator: Navigator, reader: GameReader) -> None:
        super().__init__(navigator, tr("Review"), reader)
        definition, appearance = definition_of(self.rules), self.appearance
        self._names, self._has_secrets = reader.setup.shown_names, reader.has_secrets
        self.review: SeatReview | None = None
        self._has_chosen = False

        goals = definition.goals(self.rules) if reader.default_goal else {}
        self._goals = Segments(goals, tr("Goal"))
        self._goals.set_value(reader.default_goal)
        self._goals.picked.connect(self._on_goal)
        self.players = Dropdown(appearance, tr("Player"))
        self.players.setMinimumContentsLength(5)  # A long name must not widen the list.
        self.players.setSizeAdjustPolicy(
            Dropdown.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.players.activated.connect(lambda: self._open(self.players.currentData()))
        self._other = Button(tr("Another player"), lambda: self._open(None))
        self._all_cards = Switch(appearance, tr("Show all cards"), on=False)
        self._all_cards.toggled.connect(self._on_all_cards)

        self._verdict = ReviewBanner(appearance)
        self._choices = frame("choices", row((self.players, 1), self._other, (self._goals, 2)))
        self.overview = Overview(appearance, self._choices)
        self.overview.picked.connect(self._pick)
        self._hand_panel = HandPanel(navigator, reader.id, self._move)
        self._hands = frame("hands", row((self.overview, 31), (self._hand_panel, 69), gap=12))
        self._message, self._askers = EmptyState(appearance), ReplaceableColumn()
        self._instead = frame("instead", column((self._message, 1), self._askers))
        self._lost = label(kind="warning", wrap=True)

        self._totals, self._counts = label(kind="note"), GradeCounts(appearance)
        self._progress = ProgressBar(tr("Going through the moves…"))
        self._practise = KeyButton(appearance, "", ENTER_SIGN, self._start_practice, "primary")
        game = column(
            STRETCH, label(tr(definition.game.title), "strong"), self._totals, STRETCH, gap=0
        )
        bar = row(
            self.back_button(),
            game,
            (self._counts, 100),
            STRETCH,
            self._all_cards,
            gap=14,
            margin=9,
        )
        foot = frame("bar", bar.add(self._practise))
        body = ((self._hands, 1), (self._instead, 1), self._lost, self._progress)
        foot.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self._verdict, *body, foot, gap=10, margin=(16, 12, 16, 12)))
        self._goals.setVisible(bool(goals))
        self._all_cards.setVisible(reader.over and self._has_secrets)
        self._open(self._first_seat())

    def enter(self) -> None:
        self._show_practice_button()  # Practice may have retired some mistakes.
        (self.overview.list if self._hands.isVisibleTo(self) else self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat() and self._practise.isVisible():
            self._practise.click()
        else:
            super().keyPressEvent(event)

    def reworded(self) -> Page:
        page = ReviewPage(self.navigator, self.reader)
        page._goals.set_value(self._goals.value)
        page._all_cards.setChecked(self._all_cards.isChecked())
        page._open(self.review.seat if self.review else None, self.review)
        page.overview.filter.set_value(self.overview.filter.value)
        page._has_chosen = self._has_chosen
        page._refresh()
        return page

    def _offered_seats(self) -> list[int]:
        """Return the seats that may be reviewed at this screen, with the people first."""
        setup = self.reader.setup
        if self._has_secrets and not self._all_cards.isChecked():
            return sorted(setup.people.difference(self.services.phones.reach(setup)))
        return sorted(self._names, key=lambda seat: seat not in setup.people)

    def _first_seat(self) -> int | None:
        must_ask = self._has_secrets and len(self.reader.setup.people) > 1
        return None if must_ask else next(iter(self._offered_seats()), None)

    def _open(self, seat: int | None, known: SeatReview | None = None) -> None:
        """Begin the review of that seat, or ask whose it should be."""
        self.worker.cancel_all()
        self.review, self._has_chosen = None, False
        self._progress.set_share(0)
        if seat:
            self.review = review = SeatReview(self.reader, seat, self._goals.value or "")
            if known:
                review.take_over(known)
                review.wanted = known.wanted
            review.listed.connect(self._on_listed)
            review.graded.connect(self._on_graded)
            review.progressed.connect(self._progress.set_share)
            review.reviewed.connect(self._refresh)
            review.work_in(self.worker)
        self._apply_secrecy()

    def _apply_secrecy(self) -> None:
        seats, review = self._offered_seats(), self.review
        is_open = self._all_cards.isChecked() or not self._has_secrets
        self.players.clear()
        for seat in seats:
            self.players.addItem(self._names[seat], seat)
        # A list would show a neighbour's cards at the slip of a key, so it is only for open cards.
        has_list, has_button = len(seats) > 1 and is_open, len(seats) > 1 and not is_open
        self.players.setVisible(has_list)
        self._other.setVisible(has_button)
        self._choices.setVisible(len(seats) > 1 or bool(self._goals.buttons))
        if review:
            self.players.setCurrentIndex(self.players.findData(review.seat))
            review.show_cards_of(frozenset(self._names if is_open else [review.seat]))
        buttons: list[QWidget] = [
            Button(self._asker(seat).replace("&", "&&"), partial(self._open, seat), "large")
            for seat in seats
            if not review or seat != review.seat
        ]
        starts = range(0, len(buttons), _NAMES_PER_ROW)
        self._askers.fill(*(row(STRETCH, *buttons[n:][:_NAMES_PER_ROW], STRETCH) for n in starts))
        self._refresh()

    def _asker(self, seat: int) -> str:
        if self._all_cards.isChecked() or not self._has_secrets:
            return self._names[seat]
        return tr("I am {name}").format(name=self._names[seat])

    def _on_all_cards(self) -> None:
        if self.review and self.review.seat in self._offered_seats():
            self._apply_secrecy()
        else:
            self._open(self._first_seat())

    def _on_goal(self) -> None:
        if self.review:
            self._open(self.review.seat)

    def _on_listed(self) -> None:
        assert self.review
        self.review.wanted = min(self.review.hands, key=lambda hand: hand.net, default=None)
        self._refresh()
        if self.hasFocus() or not self.focusWidget():
            self.enter()

    def _on_graded(self) -> None:
        review = self.review
        assert review
        if review.is_graded and not self._has_chosen and (mistakes := review.mistakes()):
            review.wanted = mistakes[0][0]
        self._refresh()
        if review.is_graded:
            announce(self, self._verdict.accessibleName())

    def _pick(self, hand: ListedHand) -> None:
        if self.review:
            self.review.wanted, self._has_chosen = hand, True
            self._refresh()

    def _move(self, offset: int) -> None:
        if hand := self.overview.neighbour(offset):
            self._pick(hand)

    def _start_practice(self) -> None:
        if review := self.review:
            steps = [step for _, step in review.mistakes()]
            self.navigator.show_retry(self.reader.id, review.goal, steps)

    def _refresh(self) -> None:
        review = self.review
        hand = review.wanted if review else None
        self._hands.setVisible(bool(hand))
        self._instead.setVisible(not hand)
        self._askers.setVisible(not review or review.is_listed)
        self._message.redraw("" if hand else self._message_text())
        self._progress.setVisible(bool(review and not review.review))
        lost = review.lost_steps if review else 0
        text = tr("Moves that are damaged or lost, and not counted here: {count:,}.")
        self._lost.setText(text.format(count=lost))
        self._lost.setVisible(bool(lost))
        for part in (self._verdict, self._counts, self._totals):
            part.setVisible(bool(hand))
        self._show_practice_button()
        if review and hand:
            self._show_verdict(review)
            self._show_totals(review)
            self.overview.show_review(review)
            self._hand_panel.show_hand(review, hand)
            self._hand_panel.previous.setEnabled(bool(self.overview.neighbour(-1)))
            self._hand_panel.next.setEnabled(bool(self.overview.neighbour(1)))
        order_tabs_as_laid_out(self)

    def _message_text(self) -> str:
        if self.review and self.review.is_listed and self.reader.over:
            return tr("Nothing to review: the game ended before this player finished a hand.")
        if self.review and self.review.is_listed:
            return tr("Nothing to review yet. A hand appears here once it has been played out.")
        if self.review:
            return tr("Going through the moves…")
        if self._offered_seats():
            return tr("Whose review? It shows that player’s cards, so the others should look away.")
        return tr("Everyone plays on a phone, so their cards are not shown here.")

    def _show_verdict(self, review: SeatReview) -> None:
        text, seat = review.teller.text, review.seat
        verdict, figures = Verdict("", tr("Going through the moves…")), []
        if review.is_graded:
            verdict = verdict_for(text, review.own_grades(), self._names[seat])
        self.overview.luck.set_parts([])
        if review.review:
            parts = breakdown(text, review.review.player_grades[seat])
            self.overview.luck.set_parts(parts)
            figures = [
                BannerFigure(part.title, part.figure, result_colour(theme.DARK, part.value))
                for part in (parts[1], parts[-1])
            ]
        self._verdict.setToolTip(self.overview.luck.accessibleName())
        if review.is_graded and (total := review.counts.total()):
            good = review.counts["best"] + review.counts["fine"]
            figures.append(BannerFigure(tr("Good moves"), percent(good / total)))
        look = self.reader.setup.looks[seat]
        self._verdict.show_verdict(look, self._names[seat], verdict, figures)

    def _show_totals(self, review: SeatReview) -> None:
        moves = counted("{count:,} move", "{count:,} moves", review.counts.total())
        self._totals.setText(f"{count_of_hands(review)} · {moves}")
        self._counts.set_counts(review.counts)

    def _show_practice_button(self) -> None:
        found = self.review.mistakes() if self.review and self.review.is_graded else []
        self._practise.setVisible(bool(found))
        if found:
            mistakes = (Mistake(self.reader.id, step) for _, step in found)
            left = len(not_retired(self.services.store.practice, mistakes))
            text = counted("Practise {count:,} mistake", "Practise {count:,} mistakes", left)
            self._practise.setText(text if left else tr("Practise again"))
