"""A first hand in progress. It is never saved."""

from typing import Literal

from msgspec import structs

from acey_qt.games.common.api.definition import AnyDefinition
from acey_qt.games.common.api.lesson import Note
from acey_qt.games.common.api.moves import Offer
from acey_qt.i18n.translation import join_with_and, tr
from acey_qt.model.console import GameConsole
from acey_qt.model.steps import Action, Step, View

# The learner reads the introduction, chooses a move, reconsiders a poor one, or waits for others.
Phase = Literal["reading", "choosing", "reconsidering", "waiting", "finished"]


class FirstHand:
    """Plays a game's `Lesson`. It keeps no text, so the language can change at any moment."""

    def __init__(self, definition: AnyDefinition) -> None:
        self.definition, self.lesson = definition, definition.lesson()
        self.setup = self.lesson.setup()
        self._console = GameConsole.running(self.setup.new_game())
        self.steps = [
            self._console.last_step.seen_by(self.setup.people)
        ]  # as the learner sees them
        self.poor_move: Action | None = None  # It is played only if the learner insists.
        self._notes_read = 0

    @property
    def view(self) -> View:
        return self.steps[-1].view

    @property
    def phase(self) -> Phase:
        if self._notes_read < len(self.lesson.introduction()):
            return "reading"
        if self.lesson.is_finished(self.view):
            return "finished"
        if self.view.actor != self.lesson.seat:
            return "waiting"
        return "reconsidering" if self.poor_move else "choosing"

    def note(self) -> Note:
        """Return what the guide says now, in any phase but "waiting"."""
        lesson, view = self.lesson, self.view
        if self.phase == "reading":
            return lesson.introduction()[self._notes_read]
        if self.poor_move:
            return Note(tr("There is a better move"), [lesson.objection(view, self.poor_move)])
        own_steps = [step for step in self.steps if step.seat == self.lesson.seat]
        news = lesson.news(own_steps[-1]) if own_steps else []
        if self.phase == "finished":
            return Note(tr("That was your first hand"), [*news, *lesson.outcome(view)])
        title, paragraphs = lesson.explain(view)
        return Note(title, [*news, *paragraphs])

    def advised_offer(self) -> tuple[Offer, object]:
        """Return the advised move as the controls offer it, and its argument."""
        action = self.lesson.advised(self.view)
        argument = next(iter(structs.astuple(action)), None)
        offers = self.definition.moves(self.setup.rules, self.setup.names).in_turn(self.view)
        return next(each for each in offers if each.action(argument) == action), argument

    def instruction(self) -> str:
        """Say what to press for the advised move."""
        offer, argument = self.advised_offer()
        text, cards = tr("Press “{button}”."), ""
        if offer.amount and argument != offer.amount.least:
            text = tr("Type {amount}, then press “{button}”.")
        elif offer.cards and isinstance(argument, tuple) and (hand := self.view.hand):
            cards = join_with_and([hand[place - 1] for place in argument])
            is_marked = len(offer.cards.labels) > 1
            text = (
                tr("Click {cards}, then press “{button}”.") if is_marked else tr("Click {cards}.")
            )
        # An amount is kept on the same line as the word before it.
        button = "\N{NO-BREAK SPACE}".join(offer.label_for(argument).rsplit(" ", 1))
        return text.format(button=button, amount=argument, cards=cards)

    def read_on(self) -> None:
        self._notes_read += 1

    def choose(self, action: Action) -> Step[View] | None:
        """Play the learner's move, or hold it back as `poor_move` and return None."""
        if action != self.poor_move and self.lesson.objection(self.view, action):
            self.poor_move = action
            return None
        self.poor_move = None
        return self._play(action)

    def play_opponent(self) -> Step[View]:
        return self._play(self.lesson.opponents_move(self._console.view(self.view.actor)))

    def _play(self, action: Action) -> Step[View]:
        self._console.submit(action)
        self.steps.append(self._console.last_step.seen_by(self.setup.people))
        return self.steps[-1]
