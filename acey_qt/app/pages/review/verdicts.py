"""Functions that put a player's grades and luck into sentences."""

from acey_qt.games.common.review.grades import PlayerGrades
from acey_qt.games.common.review.text import ReviewText
from acey_qt.i18n.translation import counted, tr, trn
from acey_qt.model.steps import View
from acey_qt.play.skill import FEWEST_FOR_A_TREND, SkillHistory, trend
from acey_qt.widgets.kit.bars import BreakdownPart

# Luck is called ordinary below the first limit, and great from the second. Both are in standard
# deviations.
_ORDINARY_LUCK = 0.75
_GREAT_LUCK = 1.75


def breakdown(review_text: ReviewText[View], grades: PlayerGrades) -> list[BreakdownPart]:
    """Return a player's result split into skill, luck and the rest, and then the result itself.

    The rest is what the rivals' errors gave, or in In-Between what went into or came from the pot
    apart from bets.
    """
    skill, rest = (round(each, review_text.decimals) for each in (grades.skill, grades.rest))
    result = round(grades.skill + grades.luck + grades.rest)
    # Luck is computed as the remainder, so that the rounded parts add up to the result.
    values = (skill, result - skill - rest, rest)
    parts = [
        BreakdownPart(tr(title), tr(note), value, review_text.amount(value))
        for (title, note), value in zip(review_text.parts, values, strict=True)
    ]
    return [*parts, BreakdownPart(tr("Result"), "", result, review_text.amount(result))]


def share_of_mistakes(count: int, total: int) -> str:
    """Return a phrase such as "2 of the 5 mistakes", or "" if `total` is less than two."""
    text = counted(
        "{some:,} of {count:,} mistake", "{some:,} of the {count:,} mistakes", total, some=count
    )
    return text if total > 1 else ""


def trend_verdict(history: SkillHistory, net: float, *, person: bool) -> tuple[str, str]:
    """Return a headline on a player's trend, and a detail on their results and luck."""
    if not person:
        headline = tr("A computer player’s skill stays as it is.")
    else:
        headline = {
            "better": tr("You are getting better."),
            "worse": tr("Your play has slipped."),
            "unclear": tr("No clear change in your play yet."),
            "too few": trn(
                "It takes {count} graded game to see a trend.",
                "It takes {count} graded games to see a trend.",
                FEWEST_FOR_A_TREND,
            ),
        }[trend(history.shares)].format(count=FEWEST_FOR_A_TREND)
    if net:
        standing = tr("Ahead so far.") if net > 0 else tr("Behind so far.")
    else:
        standing = tr("Level so far.")
    return headline, f"{standing} {_luck(history.total)}"


def _luck(grades: PlayerGrades) -> str:
    if abs(grades.luckiness) < _ORDINARY_LUCK:
        return tr("The luck was ordinary.")
    if abs(grades.luckiness) < _GREAT_LUCK:
        return tr("The cards were kind.") if grades.luck > 0 else tr("The cards were unkind.")
    return tr("The cards were very kind.") if grades.luck > 0 else tr("The cards were cruel.")
