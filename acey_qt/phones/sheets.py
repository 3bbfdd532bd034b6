"""The sheets of a phone's menu that explain the game, and that look back on it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, islice

from acey_qt.games import definition_of
from acey_qt.games.common.api.help import hand_ranking, rules_title
from acey_qt.games.common.api.phone import PhonePresenter, lit_cards, phone_cards
from acey_qt.games.common.api.ranking import ranked_hands
from acey_qt.i18n.locale import current_locale
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import parse_cards
from acey_qt.model.hands import Category
from acey_qt.model.options import Rules
from acey_qt.model.steps import ONLOOKER, Seats, Step, View
from acey_qt.phones.messages import Example, RoundReport, SheetName, Topic
from acey_qt.phones.seat_source import GameSeatSource

MOST_ROUNDS = 10
_MOST_STEPS = 600  # This bounds the work and the message, however long the rounds are.


def sheet_titles(rules: Rules) -> list[tuple[SheetName, str]]:
    titles: dict[SheetName, str] = {
        "history": tr("Previous hands"),
        "standings": tr("Standings"),
        "ranking": tr("What beats what"),
        "help": tr("How to play"),
    }
    return [each for each in titles.items() if each[0] != "ranking" or _ranks_hands(rules)]


@lru_cache(maxsize=1)
def _ranks_hands(rules: Rules) -> bool:
    return any(topic.is_ranking for topic in definition_of(rules).topics(rules))


def help_topics(rules: Rules) -> list[Topic]:
    """Return the window's help, without the keys and without the ranking, which has a sheet."""
    definition = definition_of(rules)
    topics = [Topic(tr(definition.game.title), [rules_title(rules)], [])]
    for topic in definition.topics(rules, on_phone=True):
        if not (topic.keys or topic.is_ranking):
            examples = [Example(phone_cards(parse_cards(c)), text) for c, text in topic.pictures]
            topics.append(Topic(topic.title, topic.paragraphs, examples))
    return topics


def ranking_topics(own: Category | None) -> list[Topic]:
    examples = [
        Example(
            lit_cards(each.cards, each.making),
            f"{each.place}. {each.name}",
            each.description,
            each.is_own,
        )
        for each in ranked_hands(own)
    ]
    return [Topic("", [], examples), Topic("", hand_ranking().paragraphs, [])]


def past_rounds(
    source: GameSeatSource, presenter: PhonePresenter[Rules, View], seats: Seats
) -> list[RoundReport]:
    """Return the last rounds that the window has shown, the latest first, as `seats` saw them."""
    key = current_locale(), seats
    if key not in source.past_rounds:
        source.past_rounds[key] = list(islice(_reports(source, presenter, seats), MOST_ROUNDS))
    return source.past_rounds[key]


def _reports(
    source: GameSeatSource, presenter: PhonePresenter[Rules, View], seats: Seats
) -> Iterator[RoundReport]:
    recorded = islice(source.session.steps_back_from(source.shown[-1].number), _MOST_STEPS)
    following: list[Step[View]] = []
    for _, latest_first in groupby(recorded, lambda step: step.view.round):
        steps = [step.seen_by(seats) for step in latest_first][::-1]
        if past := presenter.past_round([*steps, *following]):
            events = (event for step in steps for event in step.seen_by(ONLOOKER).events)
            lines = presenter.words.sentences_for(events) if presenter.lists_moves else []
            yield RoundReport(past, [line.text for line in lines])
        following = steps[:1]
