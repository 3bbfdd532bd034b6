"""The coach's explanation of the best swap."""

from collections.abc import Collection

from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import DuelView
from acey_qt.games.duel.strategy.explanation import reason_key
from acey_qt.games.duel.strategy.odds import finished_rival
from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.card_names import hand_phrase
from acey_qt.model.hands import rank_hand

_REASONS = {
    "hopeless": QT_TR_NOOP("No draw can catch up any more."),
    "ahead": QT_TR_NOOP("You already beat {rival}, so keep the hand."),
    "keep": QT_TR_NOOP("No swap is likely to do better than {own}."),
    "improve": QT_TR_NOOP("Keep {own}, and draw to improve it."),
    "flush": QT_TR_NOOP("Keep the cards of one suit, for a chance of a flush."),
    "straight": QT_TR_NOOP("Keep four cards that are close, for a chance of a straight."),
    "break": QT_TR_NOOP("Break it up: {own} gives less of a chance than new cards do."),
    "nothing": QT_TR_NOOP("Nothing matches yet, so swap what is least likely to help."),
}


def reason_for(rules: DrawRules, view: DuelView, swap: Collection[int], share: float) -> str:
    """Return one sentence on why to swap these places. `share` is the chance of winning then."""
    return reason_sentence(view, reason_key(rules, view, swap, share))


def reason_sentence(view: DuelView, key: str) -> str:
    assert view.hand
    rival = finished_rival(view)
    return tr(_REASONS[key]).format(
        own=hand_phrase(rank_hand(view.hand)), rival=hand_phrase(rank_hand(rival)) if rival else ""
    )
