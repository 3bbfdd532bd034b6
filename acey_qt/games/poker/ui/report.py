"""The review of a game of draw poker, in words."""

from collections.abc import Iterable, Sequence

from acey_qt.amounts import money, percent
from acey_qt.games.common.pages import Moment, Report
from acey_qt.games.poker.model.actions import Fold
from acey_qt.games.poker.model.rules import PokerRules
from acey_qt.games.poker.model.view import PokerView
from acey_qt.games.poker.strategy.review import Slip, review
from acey_qt.games.poker.words import move_words
from acey_qt.language import tr
from acey_qt.model.card_names import hand_phrase
from acey_qt.model.hands import rank_hand
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Step

_SLIPS_EACH = 4


class PokerFindings:
    def __init__(self, setup: Setup[PokerRules], steps: Iterable[Step[PokerView]]) -> None:
        self._totals: dict[int, tuple[int, int, float]] = {}
        self._slips: dict[int, list[Slip]] = {}
        for seat, account in review(setup, steps).items():
            judged, slips = account.judged, account.slips
            self._totals[seat] = (judged, len(slips), sum(slip.cost for slip in slips))
            self._slips[seat] = slips[:_SLIPS_EACH]

    def report(self) -> Report:
        rows: dict[int, Sequence[str]] = {
            seat: [f"{judged:,}", f"{judged - slips:,}", money(round(cost))]
            for seat, (judged, slips, cost) in self._totals.items()
        }
        return Report(
            chart_title=tr("Balances, move by move"),
            explanation=tr(
                "Calls, folds and draws are judged by the coach’s estimate, on what their player "
                "could know. While a game is in play, its hands stay hidden and nothing is judged."
            ),
            headings=[tr("Choices judged"), tr("Sound"), tr("Estimated cost")],
            rows=rows,
            moments=[
                Moment(seat, slip.step, _story(slip))
                for seat, slips in self._slips.items()
                for slip in slips
            ],
            no_moments=tr("No judged choice gave anything up.")
            if any(judged for judged, *_ in self._totals.values())
            else tr("Nothing has been judged."),
        )


def _story(slip: Slip) -> str:
    view, advice = slip.view, slip.advice
    if view.stage == "draw":
        story = tr("Hand {round}: {played} had {chance} to win; {best}, {best_chance}.")
    elif isinstance(slip.played, Fold):
        story = tr(
            "Hand {round}: folded {hand} with {chance} to win, when {call} needed only {price}."
        )
    else:
        story = tr(
            "Hand {round}: called {call} on {hand} with {chance} to win, but needed {price}."
        )
    if slip.cost >= 1:
        story += " " + tr("That cost about {cost}.")
    return story.format(
        round=view.round,
        hand=hand_phrase(rank_hand(view.hand)),
        played=move_words(view, slip.played),
        best=move_words(view, advice.action),
        chance=percent(slip.chance),
        best_chance=percent(advice.chance),
        call=money(view.to_call),
        price=percent(advice.price),
        cost=money(round(slip.cost)),
    )
