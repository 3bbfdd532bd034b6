"""The computer players of draw poker."""

from random import Random

from acey_qt.games.common.actions import Keep, NextHand, Swap
from acey_qt.games.common.betting.advice import rival_seats
from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.common.cash.records import Rebuy
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.strategy import situation as sit
from acey_qt.games.draw_poker.strategy.adapting import adapted, never_folding
from acey_qt.games.draw_poker.strategy.classes import places_to_swap, usual_draw
from acey_qt.games.draw_poker.strategy.estimate import Rivals
from acey_qt.games.draw_poker.strategy.habits import ORDINARY, habits_of
from acey_qt.games.draw_poker.strategy.policies import POLICIES, decision_in
from acey_qt.games.draw_poker.strategy.styles import size_factor, styled
from acey_qt.model.player import Level
from acey_qt.model.steps import Action
from acey_qt.model.style import PLAIN, Style

# Each size of raise is this multiple of the pot.
_POT_SHARES = {sit.SMALL_RAISE: 0.5, sit.POT_RAISE: 1, sit.BIG_RAISE: 2}


def choose(
    rules: PokerRules, view: DrawPokerView, level: Level, style: Style, rng: Random
) -> Action:
    if view.stage == "result":
        return Rebuy() if view.rebuy else NextHand()
    decision = decision_in(rules, view)
    [choice] = rng.choices(range(sit.CHOICES), styled(POLICIES[level], decision, style))
    rivals = rival_seats(view)
    adapts = level == "expert" and any(habits_of(view, seat) != ORDINARY for seat in rivals)
    if view.stage == "draw":
        if adapts and never_folding(view):  # A disguised draw then gains nothing.
            choice = usual_draw(decision.hand)
        return Swap(places_to_swap(view.hand, choice)) if choice else Keep()
    # Expert is not told the rivals' levels, so it reads them all as people.
    if adapts and (reply := adapted(view, Rivals(rules, view, dict.fromkeys(rivals)), choice)):
        choice = reply.choice
    return betting_action(view, choice, style)


def betting_action(view: DrawPokerView, choice: int, style: Style = PLAIN) -> Action:
    """Return the legal action that is nearest to that choice."""
    if choice > sit.CALL and view.raise_to:
        amount = view.sized(_POT_SHARES[choice] * size_factor(style))
        _, most = view.raise_to
        # The player goes all in if the bet would leave too little to play on with.
        all_in_factor = 2 if choice == sit.BIG_RAISE else 1.25
        goes_all_in = most == view.all_in_at and most <= amount * all_in_factor
        return RaiseTo(most if goes_all_in else amount)
    if not view.to_call:
        return Check()
    return Fold() if choice == sit.FOLD else Call()
