"""Each guest's own verdict and costliest hand, from the game that has just ended."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from acey_qt.games import definition_of
from acey_qt.games.common.api.phone import phone_cards
from acey_qt.games.common.review.grades import GradedMove
from acey_qt.games.common.review.own_review import OwnReview
from acey_qt.games.common.review.text import GRADE_TITLES, GRADE_TONES, ReviewText
from acey_qt.games.common.review.verdict import verdict_for
from acey_qt.i18n.amounts import percent
from acey_qt.i18n.locale import using_bought_chips
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import Card
from acey_qt.model.player import name_key
from acey_qt.model.steps import View
from acey_qt.phones.messages import CostliestHand, ReviewMessage
from acey_qt.phones.seat_source import GameSeatSource, SeatSource
from acey_qt.play.reader import GameReader
from acey_qt.worker.worker import Worker


class PhoneReviews:
    """Grades a guest when their phone first needs it, and keeps that until the next game begins.

    It has a worker of its own, so that no computer player or coach waits behind a review.
    """

    def __init__(self, parent: QObject, ready: Callable[[], None]) -> None:
        self._worker, self._ready = Worker(parent), ready
        self._reader: GameReader | None = None
        self._reviews: dict[int, OwnReview[View] | None] = {}  # None is for one being graded.
        self._failed: set[int] = set()

    def follow(self, source: SeatSource | None) -> None:
        """Take up a game whose end has been shown, or drop the last game for one in play."""
        if not isinstance(source, GameSeatSource):
            return
        if self._reader and not (source.has_shown_end and source.session.id == self._reader.id):
            self.forget()
        if source.has_shown_end and not self._reader:
            self._reader = source.session.record()

    def forget(self) -> None:
        self._worker.close()
        self._reader, self._reviews, self._failed = None, {}, set()

    def message(self, name: str) -> ReviewMessage | None:
        """Return that person's review in the current language, if they played in the game."""
        if not (reader := self._reader):
            return None
        setup = reader.setup
        seat = next((s for s in setup.people if name_key(setup.names[s]) == name_key(name)), None)
        if not seat or seat in self._failed:
            return None
        if seat not in self._reviews:
            self._reviews[seat] = None
            self._worker.resume()
            work, done = partial(reader.own_review, seat), partial(self._keep, seat)
            self._worker.run_long(work, done, failed=partial(self._give_up, seat))
        title = tr("How you played")
        if not (review := self._reviews[seat]):
            return ReviewMessage(title, "", tr("Going through the moves…"))
        text, grades = definition_of(setup.rules).review_text(), review.grades
        verdict = verdict_for(text, grades, setup.shown_names[seat])
        summary = tr("Good moves: {share}, or {good:,} of {graded:,}.").format(
            share=percent(grades.good / max(1, grades.graded)),
            good=grades.good,
            graded=grades.graded,
        )
        with using_bought_chips(setup.rules.has_buy_in):
            hand = _costliest_hand(text, review.costliest) if review.costliest else None
        return ReviewMessage(title, *verdict, summary if grades.graded else "", hand)

    def _keep(self, seat: int, review: OwnReview[View]) -> None:
        self._reviews[seat] = review
        if not self._worker.busy:
            self._worker.pause()  # This frees the memory of its process.
        self._ready()

    def _give_up(self, seat: int, error: Exception) -> None:
        """Stop the phone waiting, and pass the error on to be logged."""
        self._failed.add(seat)
        self._ready()
        raise error


def _costliest_hand(text: ReviewText[View], graded: GradedMove[View]) -> CostliestHand:
    scene, facts = text.scene(graded), text.comparison(graded)
    rows = [(tr("Your move"), facts["played"])]
    if graded.grade != "best":
        rows += [(tr("The coach’s move"), facts["best"]), (tr("Cost"), facts["cost"])]
    when = tr(text.round_name).format(round=graded.view.round)
    return CostliestHand(
        title=tr("What cost you most: {when}").format(when=when),
        cards=phone_cards([card for card in scene.cards if isinstance(card, Card)]),
        board=phone_cards(scene.shared),
        caption=scene.caption,
        grade=tr(GRADE_TITLES[graded.grade]),
        tone=GRADE_TONES[graded.grade],
        rows=rows,
        reason=text.reason(graded),
    )
