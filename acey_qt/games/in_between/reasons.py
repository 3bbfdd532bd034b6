"""The titles of the coach's goals, and the explanations of its advice."""

from acey_qt.games.in_between.model.actions import Bet, CallAce
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.strategy.advice import FIRST, MONEY, Adviser, amount_of
from acey_qt.games.in_between.strategy.odds import ace_odds
from acey_qt.i18n.amounts import money, percent
from acey_qt.i18n.locale import current_locale
from acey_qt.i18n.translation import QT_TR_NOOP, counted, tr
from acey_qt.model.steps import Action

# Each reason to risk as little as possible has a sentence for the smallest bet and one for a pass.
_CAUTIOUS_REASONS = {
    "no card": (
        QT_TR_NOOP("No card can win, so bet as little as you can."),
        QT_TR_NOOP("No card can win, so pass."),
    ),
    "poor odds": (
        QT_TR_NOOP("Most cards lose, so bet as little as you can."),
        QT_TR_NOOP("Most cards lose, so pass."),
    ),
    "even odds": (
        QT_TR_NOOP("As many cards lose as win, so a larger bet only adds risk."),
        QT_TR_NOOP("As many cards lose as win, so a bet only adds risk."),
    ),
    "costly match": (
        QT_TR_NOOP("A matching card costs so much that a larger bet gains nothing."),
        QT_TR_NOOP("A matching card costs so much that a bet gains nothing."),
    ),
    "small pot": (
        QT_TR_NOOP("The pot is not worth the refill that winning it brings, so bet the least."),
        QT_TR_NOOP("The pot is not worth the refill that winning it brings, so pass."),
    ),
    "thin edge": (
        QT_TR_NOOP("Even the smallest bet risks more than these odds are worth."),
        QT_TR_NOOP("Even the smallest bet risks more than these odds are worth, so pass."),
    ),
}
# The keys of both tables are the values of `InBetweenReason`, which strategy/advice.py chooses.
_OTHER_REASONS = {
    "sure": QT_TR_NOOP("No card can lose, so bet all you can."),
    "short of the pot": QT_TR_NOOP("{one} less than the pot avoids paying the refill."),
    "whole pot": QT_TR_NOOP("The odds are good enough to go for the whole pot."),
    "edge": QT_TR_NOOP("The odds favour you, and staking {share} of your money grows it fastest."),
    "out of reach": QT_TR_NOOP("First place is all but out of reach, so play for the money."),
    "overtake": QT_TR_NOOP("You trail by {gap} {when}, and this is just enough to take the lead."),
    "bet big": QT_TR_NOOP("You trail by {gap} {when}, so this is the time to bet big."),
    "catch up": QT_TR_NOOP("You trail by {gap} {when}, so take some risk to catch up."),
    "starve": QT_TR_NOOP("{one} less than the pot leaves your rivals almost nothing to win."),
    "break away": QT_TR_NOOP("You are level for the lead {when}, so take some risk to get ahead."),
    "widen": QT_TR_NOOP("A lead of {gap} is not safe {when}, so take some risk to widen it."),
    "keep the lead": QT_TR_NOOP("You lead by {gap} {when}, and still will if this bet loses."),
    "protect": QT_TR_NOOP("You lead by {gap} {when}, so take less risk than the odds invite."),
    "enough": QT_TR_NOOP("Winning this puts you in the lead, and more would only add risk."),
    "save": QT_TR_NOOP("Keep your money for a chance that can bring you the lead."),
    "ace": QT_TR_NOOP("With the cards that are left, a low ace wins {low} and a high one {high}."),
    "ace for the race": QT_TR_NOOP(
        "This call wins no more often, but gives more of the good gaps that first place needs."
    ),
}
# The review has these shorter sentences in place of those that need the state of the race.
_REVIEW_REASONS = {
    **dict.fromkeys(
        ("overtake", "bet big", "catch up"),
        QT_TR_NOOP("You are behind, so it takes some risk to finish first."),
    ),
    **dict.fromkeys(
        ("break away", "widen"),
        QT_TR_NOOP("First place is not safe yet, so some risk is worth taking."),
    ),
    **dict.fromkeys(
        ("keep the lead", "protect"),
        QT_TR_NOOP("You are in the lead, so there is no need to gamble."),
    ),
    "ace": QT_TR_NOOP(
        "With the cards that are left, that call wins at least as often as the other."
    ),
}
# These reasons say why the coach bets no more than it does, and why it bets no less.
_AGAINST_MORE = ("keep the lead", "protect", "save", "short of the pot")
_AGAINST_LESS = ("overtake", "bet big", "catch up", "break away", "widen")


def goal_titles(rules: InBetweenRules) -> dict[str, str]:
    """Return the title of each goal, with the default goal for these rules first."""
    titles = {FIRST: tr("Finish first"), MONEY: tr("Grow money")}
    return titles if rules.orbits else dict(reversed(titles.items()))


def reason_in_review(view: InBetweenView, best: Action, reason: str, played: Action) -> str:
    """Return one sentence that explains the coach's move to a player who made `played`."""
    if reason in _CAUTIOUS_REASONS:
        return _cautious_reason(best, reason)
    if reason in _AGAINST_MORE and amount_of(played) < amount_of(best):
        return tr("The odds are good enough for a larger bet.")
    if reason in _AGAINST_LESS and amount_of(played) > amount_of(best):
        return tr("Some risk is worth taking, but not that much.")
    return tr((_OTHER_REASONS | _REVIEW_REASONS)[reason]).format(**_amounts(view, best))


def reason_for(rules: InBetweenRules, view: InBetweenView, adviser: Adviser) -> str:
    """Return one sentence that explains the adviser's move."""
    action, reason = adviser.advice
    if reason in _CAUTIOUS_REASONS:
        return _cautious_reason(action, reason)
    if isinstance(action, CallAce):
        low, high = (percent(ace_odds(rules, view, high=call).chance, 1) for call in (False, True))
        if low == high and reason == "ace":
            return tr("With the cards that are left, either call wins as often.")
        return tr(_OTHER_REASONS[reason]).format(low=low, high=high)
    return tr(_OTHER_REASONS[reason]).format(
        gap=money(abs(adviser.race.lead)) if adviser.race else "",
        when=_time_left(rules, view),
        **_amounts(view, action),
    )


def _cautious_reason(action: Action, reason: str) -> str:
    for_bet, for_pass = _CAUTIOUS_REASONS[reason]
    return tr(for_bet if isinstance(action, Bet) else for_pass)


def _amounts(view: InBetweenView, action: Action) -> dict[str, str]:
    return {
        "share": percent(action.amount / view.balance) if isinstance(action, Bet) else "",
        "one": tr("One dollar") if current_locale().chip_sign == "$" else money(1),
    }


def _time_left(rules: InBetweenRules, view: InBetweenView) -> str:
    """Return a phrase such as "with 3 turns left", which counts the current turn or round."""
    if view.rounds_left is None:
        return tr("for now")
    if rules.round_ends == "turn":
        turns = view.rounds_left // (len(view.rivals) + 1) + 1
        return _turns_left(turns) if turns > 1 else tr("on your last turn")
    # `orbit` holds the current orbit and the final one. In one orbit every player opens one round,
    # and the interface calls that a turn.
    if view.orbit and view.orbit[0] < view.orbit[1]:
        return _turns_left(view.orbit[1] - view.orbit[0] + 1)
    if not view.rounds_left:
        return tr("in the last round")
    return counted("with {count:,} round left", "with {count:,} rounds left", view.rounds_left + 1)


def _turns_left(count: int) -> str:
    return counted("with {count:,} turn left", "with {count:,} turns left", count)
