"""The one sentence that sums up how a player did in a game."""

import re
from typing import NamedTuple

from acey_qt.games.common.review.grades import PlayerGrades
from acey_qt.games.common.review.text import ReviewText
from acey_qt.i18n.translation import is_you, tr
from acey_qt.model.steps import ViewT

_ROUNDS_FOR_A_HABIT = 3
_FEWEST_TO_JUDGE = 6  # Fewer decisions say nothing about a player.
# Play is called good or fair if at least this fraction of the graded moves is Best or Fine.
_GOOD_PLAY = 0.85
_FAIR_PLAY = 0.7


class Verdict(NamedTuple):
    """A sentence in two parts. The opening is highlighted, and `rest` brings its own space."""

    opening: str
    rest: str

    @property
    def text(self) -> str:
        return self.opening + self.rest


def repeated_habit(grades: PlayerGrades) -> str:
    """Return the costliest kind of mistake that several hands show, or "" if there is none."""
    habits = grades.habits
    repeated = (key for key in habits if habits[key].rounds >= _ROUNDS_FOR_A_HABIT)
    return max(repeated, key=lambda key: habits[key].cost, default="")


def verdict_for(review_text: ReviewText[ViewT], grades: PlayerGrades, name: str) -> Verdict:
    """Return the verdict, which speaks to the player by their name, if they have given one."""
    habit = repeated_habit(grades)
    clause = tr(review_text.habit_clauses[habit]) if habit else ""
    # `{split}` marks where the highlighted opening ends.
    opening, _, rest = _sentence(grades, has_habit=bool(habit)).partition("{split}")
    if is_you(name):  # The name goes with its comma, which in Chinese follows it.
        opening = re.sub(r", \{name\}|\{name\}\uff0c", "", opening)
    return Verdict(*(part.format(name=name, habit=clause) for part in (opening, rest)))


def _sentence(grades: PlayerGrades, *, has_habit: bool) -> str:
    if not grades.graded:
        return tr("Nothing to grade, {name}:{split} no decision of yours could be judged.")
    share = grades.good / grades.graded
    is_good = share >= _GOOD_PLAY
    if has_habit:
        if is_good:
            return tr("Well played, {name},{split} but {habit}.")
        if share >= _FAIR_PLAY:
            return tr("Not bad, {name},{split} but {habit}.")
        return tr("One thing to work on, {name}:{split} {habit}.")
    if grades.graded < _FEWEST_TO_JUDGE:
        if share == 1:
            return tr("No mistakes, {name},{split} but too few decisions to say more.")
        return tr(
            "Too few decisions to judge, {name},{split} but there is a mistake to learn from."
        )
    if share == 1:
        return tr("Well played, {name},{split} without a single mistake.")
    if is_good and not grades.grades["blunder"]:
        return tr("Well played, {name},{split} with no mistake that became a habit.")
    if share >= _FAIR_PLAY:
        return tr("Mostly good moves, {name},{split} and no mistake became a habit.")
    return tr("There is room to improve, {name},{split} though no one mistake became a habit.")
