"""What a game says on the first page and the help page."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from acey_qt.games.common.api.moves import ENTER, Moves
from acey_qt.games.common.api.ranking import ranked_hands
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import Card
from acey_qt.model.game import game_for
from acey_qt.model.options import Number, Preset, Rules, RulesT, options_of
from acey_qt.model.steps import ViewT


class HelpTopic(NamedTuple):
    """One section of the help page."""

    title: str
    paragraphs: Sequence[str] = ()
    pictures: Sequence[tuple[str, str]] = ()  # cards, and their caption
    keys: Sequence[tuple[str, str]] = ()  # a key, and what it does
    is_ranking: bool = False  # True for the list of poker hands


class GamePicture(NamedTuple):
    """A game's picture on the first page."""

    cloth: str  # the name of the table's colour
    cards: Sequence[Card | str | None]  # A string labels an empty place, and None is face down.
    with_chips: bool = False
    shared: Sequence[Card] = ()  # a row of smaller cards, under the chips


def hand_ranking() -> HelpTopic:
    return HelpTopic(
        tr("The hands, strongest first"),
        [tr("The ace is high, and also low in A-2-3-4-5. Straights do not wrap round.")],
        [
            (" ".join(card.code for card in hand.cards), f"{hand.place}. {hand.name}")
            for hand in ranked_hands()
        ],
        is_ranking=True,
    )


def preset_of(rules: Rules) -> Preset | None:
    """Return the preset that has these rules, ignoring the game's length and its buy-in."""
    presets, play = game_for(rules).presets.values(), _play_options(rules)
    return next((each for each in presets if _play_options(each.rules) == play), None)


def _play_options(rules: Rules) -> list[object]:
    endless = game_for(rules).lengths.applied(rules, 0)
    return [
        getattr(endless, key)
        for key, option in options_of(type(rules)).items()
        if not (isinstance(option, Number) and option.is_cash)
    ]


def rules_name(rules: Rules) -> str:
    return tr(preset.title) if (preset := preset_of(rules)) else tr("House rules")


def rules_title(rules: Rules) -> str:
    preset = preset_of(rules)
    return tr("{preset} rules").format(preset=tr(preset.title)) if preset else tr("House rules")


def keys_topic(moves: Moves[RulesT, ViewT], *others: tuple[str, str]) -> HelpTopic:
    """List the keys of a game's moves, followed by any `others` with what they do."""
    rows: dict[str, list[str]] = defaultdict(list)
    for move in filter(moves.is_in_use, moves.every_move()):
        if move.argument == "amount":
            rows[tr("0 to 9")] = [tr("Type your bet")]
            rows[tr("Up, Down")] = [tr("Raise or lower it by one; so does the wheel")]
        elif move.argument == "cards":
            rows[tr("1 to 5")] = [tr("Mark that card") if move.key else tr(move.title)]
        if move.key:
            rows[tr("Enter") if move.key == ENTER else move.key].append(tr(move.title))
        if move.takes_enter:
            rows[tr("Enter")].append(tr(move.title))
    for ahead in moves.every_ahead_move():
        rows[ahead.key] = [tr("Before your turn: {move}").format(move=tr(ahead.title))]
    keys = [(key, "  ·  ".join(titles)) for key, titles in rows.items()]
    return HelpTopic(tr("Keys"), keys=[*keys, *others])
