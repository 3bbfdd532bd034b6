"""Grades and luck as sentences."""

from acey_qt.games.common.review.grades import Grade, PlayerGrades
from acey_qt.games.common.review.text import ReviewText
from acey_qt.i18n.amounts import percent
from acey_qt.i18n.translation import QT_TR_NOOP, counted, tr, trn
from acey_qt.model.steps import View
from acey_qt.play.skill import FEWEST_FOR_A_TREND, SkillHistory, trend
from acey_qt.widgets.kit.bars import BreakdownPart

GRADE_TITLES: dict[Grade, str] = {
    "best": QT_TR_NOOP("Best"),
    "fine": QT_TR_NOOP("Fine"),
    "mistake": QT_TR_NOOP("Mistake"),
    "blunder": QT_TR_NOOP("Blunder"),
}
GRADE_TONES: dict[Grade, str] = {
    "best": "good",
    "fine": "notice",
    "mistake": "accent",
    "blunder": "bad",
}
_ORDINARY_LUCK, _GREAT_LUCK = 0.75, 1.75  # standard deviations


def breakdown(review_text: ReviewText[View], marks: PlayerGrades) -> list[BreakdownPart]:
    skill, rest = (round(each, review_text.decimals) for each in (marks.skill, marks.rest))
    result = round(marks.skill + marks.luck + marks.rest)
    values = (skill, result - skill - rest, rest)  # As they are shown, they add up.
    parts = [
        BreakdownPart(tr(title), tr(note), value, review_text.amount(value))
        for (title, note), value in zip(review_text.parts, values, strict=True)
    ]
    return [*parts, BreakdownPart(tr("Result"), "", result, review_text.amount(result))]


def game_verdict(review_text: ReviewText[View], marks: PlayerGrades) -> tuple[str, str]:
    """How well one game was played and how lucky it was; and then the costliest habit."""
    if not marks.graded:
        detail = (
            tr("The cards that a grade needs are hidden, or are not in the record.")
            if marks.ungraded
            else tr("There was no choice to make.")
        )
        return tr("Nothing to grade."), detail
    share = marks.good / marks.graded
    if share == 1:
        play = tr("Played without a mistake.")
    elif share >= 0.85 and not marks.grades["blunder"]:
        play = tr("Well played.")
    else:
        play = tr("Fairly well played.") if share >= 0.65 else tr("Much to improve.")
    headline = f"{play} {_luck(marks)}"
    detail = tr("Good moves: {share}, or {good:,} of {graded:,}.").format(
        share=percent(share), good=marks.good, graded=marks.graded
    )
    if habit := costliest_habit(marks):
        words = tr("What cost most: “{habit}”.")
        detail += " " + words.format(habit=tr(review_text.habits[habit][0]))
    return headline, detail


def share_of_mistakes(count: int, total: int) -> str:
    words = counted(
        "{some:,} of {count:,} mistake", "{some:,} of the {count:,} mistakes", total, some=count
    )
    return words if total > 1 else ""


def costliest_habit(marks: PlayerGrades) -> str:
    return max(marks.habits, key=lambda key: marks.habits[key].cost, default="")


def career_verdict(progress: SkillHistory, net: int, *, person: bool) -> tuple[str, str]:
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
        }[trend(progress.shares)].format(count=FEWEST_FOR_A_TREND)
    standing = (
        tr("Ahead so far.") if net > 0 else tr("Behind so far.") if net else tr("Level so far.")
    )
    return headline, f"{standing} {_luck(progress.total)}"


def _luck(marks: PlayerGrades) -> str:
    if abs(marks.luckiness) < _ORDINARY_LUCK:
        return tr("The luck was ordinary.")
    if abs(marks.luckiness) < _GREAT_LUCK:
        return tr("The cards were kind.") if marks.luck > 0 else tr("The cards were unkind.")
    return tr("The cards were very kind.") if marks.luck > 0 else tr("The cards were cruel.")
