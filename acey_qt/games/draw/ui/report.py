"""The review of a game of five-card draw, in words."""

from collections.abc import Iterable, Sequence

from acey_qt.amounts import percent
from acey_qt.games.common.pages import Moment, Report
from acey_qt.games.common.words import choice_words
from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.games.draw.model.view import DrawView
from acey_qt.games.draw.strategy.review import Decision, review
from acey_qt.language import tr
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Step

_SLIPS_EACH = 10


class DrawFindings:
    def __init__(self, setup: Setup[DrawRules], steps: Iterable[Step[DrawView]]) -> None:
        self._wins: Sequence[int] = [0] * len(setup.players)
        self._decisions = review(setup.rules, map(self._note_wins, steps))

    def _note_wins(self, step: Step[DrawView]) -> Step[DrawView]:
        self._wins = step.view.wins
        return step

    def report(self) -> Report:
        rows: dict[int, Sequence[str]] = {}
        moments = []
        for seat, wins in enumerate(self._wins, 1):
            own = [decision for decision in self._decisions if decision.view.turn == seat]
            slips = [decision for decision in own if decision.given_up > 0]
            average = percent(sum(slip.given_up for slip in slips) / len(own)) if own else "–"
            rows[seat] = [str(wins), str(len(own)), str(len(own) - len(slips)), average]
            moments += [Moment(seat, slip.step, _story(slip)) for slip in slips[:_SLIPS_EACH]]
        return Report(
            chart_title=tr("Hands won, move by move"),
            explanation=tr(
                "Choices are judged by the coach’s figures, on what their player could know. "
                "A loss is the chance given up; a draw counts half."
            ),
            headings=[tr("Won"), tr("Choices judged"), tr("Best choices"), tr("Average loss")],
            rows=rows,
            moments=moments,
            no_moments=tr("No judged choice gave anything up.")
            if self._decisions
            else tr("No choice could be judged."),
        )


def _story(decision: Decision) -> str:
    story = tr("Hand {round}: {played} was worth {share}; {best}, {lost} more.")
    return story.format(
        round=decision.view.round,
        played=choice_words(decision.swapped),
        share=percent(decision.share),
        lost=percent(decision.given_up),
        best=choice_words(decision.best),
    )
