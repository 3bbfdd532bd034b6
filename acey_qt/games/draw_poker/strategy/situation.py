"""The public state of a hand, and the situation number that similar states share.

Expert, the strongest computer level, looks up its moves by that number. The script that trains it
compiles these functions with numba. So the state is one flat list of integers, and the functions
use only ifs, loops and arithmetic.

A player is known by position, `who`: 0 is left of the button (the dealer), and the button is last.
"""

State = list[int]

# These are indexes into the state. The first six have an entry for each position, as in
# `state[STACK + who]`. STACK is the money a player has left, STAKE is what they have put in during
# this round of betting, MOVED is 1 once they have acted in it, and DREW is their cards drawn.
STACK, STAKE, IN_HAND, MOVED, ROLE, DREW = 0, 6, 12, 18, 24, 30
# BLIND is the big blind, and BET is the stake to match. RAISES counts this round's bets and raises,
# without the blinds, and RAISER is the position that made the last one.
PLAYERS, FIXED_LIMIT, BLIND, STAGE, POT, BET, RAISES, RAISER = 36, 37, 38, 39, 40, 41, 42, 43
FIRST_RAISES, FIRST_RAISER = 44, 45  # These keep RAISES and RAISER from before the draw.
STATE_SIZE = 46

FIRST_BETS, DRAW, LAST_BETS = 0, 1, 2
CALLED, RAISED = 1, 2  # A player's ROLE is what they did before the draw, and is 0 until then.
NOT_DRAWN = 9  # This is a player's DREW before their draw. It is above any real count.
NOBODY = -1

# These are the choices in the betting. In the draw, a choice is the number of cards.
FOLD, CALL, SMALL_RAISE, POT_RAISE, BIG_RAISE = 0, 1, 2, 3, 4
CHOICES = 5

# A situation records only how many of these limits are exceeded by the `price`, and by the `depth`
# in big blinds.
_PRICE_LIMITS = (0.0, 0.13, 0.21, 0.29, 0.36, 0.43, 0.475)
_DEPTH_LIMITS = (7, 16, 40)


def deal(state: State, players: int, fixed_limit: int, blind: int) -> None:
    """Begin a hand and post the blinds. All of `state` but the stacks and any antes must be 0."""
    state[PLAYERS], state[FIXED_LIMIT], state[BLIND] = players, fixed_limit, blind
    state[RAISER] = state[FIRST_RAISER] = NOBODY
    for who in range(players):
        state[IN_HAND + who], state[DREW + who] = 1, NOT_DRAWN
    pay(state, 1 if players == 2 else 0, blind // 2)
    pay(state, 0 if players == 2 else 1, blind)
    state[BET] = blind


def pay(state: State, who: int, stake: int) -> None:
    """Bring the player's stake up to `stake`, or as near to it as their stack allows."""
    amount = min(stake - state[STAKE + who], state[STACK + who])
    state[STACK + who] -= amount
    state[STAKE + who] += amount
    state[POT] += amount


def bet(state: State, who: int, stake: int) -> None:
    """Check, call or raise to this stake."""
    if state[STAGE] == FIRST_BETS and stake > state[STAKE + who]:
        state[ROLE + who] = max(state[ROLE + who], RAISED if stake > state[BET] else CALLED)
    if stake > state[BET]:
        state[BET], state[RAISER] = stake, who
        state[RAISES] += 1
    pay(state, who, stake)
    state[MOVED + who] = 1


def next_stage(state: State) -> None:
    if state[STAGE] == FIRST_BETS:
        state[FIRST_RAISES], state[FIRST_RAISER] = state[RAISES], state[RAISER]
    state[STAGE] += 1
    state[BET], state[RAISES], state[RAISER] = 0, 0, NOBODY
    for who in range(state[PLAYERS]):
        state[STAKE + who] = state[MOVED + who] = 0


def cost(state: State, who: int) -> int:
    """Return what a call would cost the player."""
    return min(state[BET] - state[STAKE + who], state[STACK + who])


def price(state: State, who: int) -> float:
    """Return a call's cost divided by the pot after it: the chance to win that breaks even."""
    due = cost(state, who)
    pot = state[POT]
    for other in range(state[PLAYERS]):
        # Leave out the money that this player cannot match, and so cannot win.
        pot -= max(0, state[STAKE + other] - state[STAKE + who] - state[STACK + who])
    return due / (pot + due) if due > 0 else 0.0


def depth(state: State, who: int) -> int:
    """Return the most that this player can stake against any rival, in this round."""
    most = 0
    for other in range(state[PLAYERS]):
        if other != who and state[IN_HAND + other]:
            most = max(most, state[STAKE + other] + state[STACK + other])
    return min(most, state[STAKE + who] + state[STACK + who])


def rivals(state: State, who: int) -> tuple[int, int]:
    """Return how many rivals in the hand have moved in this round, and how many have not."""
    moved = waiting = 0
    for other in range(state[PLAYERS]):
        if other != who and state[IN_HAND + other]:
            if state[MOVED + other]:
                moved += 1
            else:
                waiting += 1
    return moved, waiting


def rival_cards_drawn(state: State, who: int) -> int:
    """Return how many cards the bettor drew or, with no bet, the fewest that any rival drew."""
    if state[STAGE] == LAST_BETS and state[RAISER] != NOBODY:
        return state[DREW + state[RAISER]]
    fewest = NOT_DRAWN
    for other in range(state[PLAYERS]):
        if other != who and state[IN_HAND + other]:
            fewest = min(fewest, state[DREW + other])
    return fewest


def situation(state: State, who: int) -> int:
    """Return the key of this decision in Expert's table.

    Each feature of the state is one digit of the key, in a base of its own. Any change to a
    feature needs new training.
    """
    if state[STAGE] == FIRST_BETS:
        key = _first_bets_key(state, who)
    elif state[STAGE] == DRAW:
        key = _draw_key(state, who)
    else:
        key = _last_bets_key(state, who)
    key = _with_flag(key, state[PLAYERS] > 2)
    key = _with_flag(key, state[FIXED_LIMIT] == 1)
    return _with_digit(key, state[STAGE], 3)


def _with_digit(key: int, digit: int, base: int) -> int:
    """Append a digit to the key. A digit that is too large counts as the largest in its base."""
    return key * base + min(digit, base - 1)


def _with_flag(key: int, flag: bool) -> int:
    return _with_digit(key, 1 if flag else 0, 2)


def limits_exceeded(value: float, limits: tuple[float, ...]) -> int:
    count = 0
    for limit in limits:
        if value > limit:
            count += 1
    return count


def _first_bets_key(state: State, who: int) -> int:
    moved, waiting = rivals(state, who)
    if state[ROLE + who]:
        role = 1 + state[ROLE + who]
    elif state[STAKE + who]:  # The player has only posted a blind.
        role = 1
    else:
        role = 0
    big_blinds = depth(state, who) / state[BLIND]
    depth_level = 0 if state[FIXED_LIMIT] else limits_exceeded(big_blinds, _DEPTH_LIMITS)

    key = min(state[RAISES], 3)
    key = _with_digit(key, limits_exceeded(price(state, who), _PRICE_LIMITS), 8)
    key = _with_digit(key, moved, 3)
    key = _with_digit(key, waiting, 6)
    key = _with_digit(key, role, 4)
    key = _with_flag(key, _expects_to_act_last(state, who, moved))
    return _with_digit(key, depth_level, 4)


def _expects_to_act_last(state: State, who: int, rivals_moved: int) -> bool:
    """Return whether no rival in a later position is expected to stay for the draw.

    Once any rival has stayed in, those who have yet to move are expected to fold.
    """
    for other in range(who + 1, state[PLAYERS]):
        if state[IN_HAND + other] and (state[MOVED + other] or rivals_moved == 0):
            return False
    return True


def _draw_key(state: State, who: int) -> int:
    drawn = rival_cards_drawn(state, who)
    digit = 4 if drawn == NOT_DRAWN else min(drawn, 3)
    return _with_digit(_history_key(state, who), digit, 5)


def _last_bets_key(state: State, who: int) -> int:
    _, waiting = rivals(state, who)
    price_level = limits_exceeded(price(state, who), _PRICE_LIMITS)
    faces_bet = price_level > 0
    can_overbet = not state[FIXED_LIMIT] and depth(state, who) > 2 * state[POT]

    key = _history_key(state, who)
    key = _with_digit(key, rival_cards_drawn(state, who), 4)
    key = _with_digit(key, state[DREW + who], 4)
    key = _with_digit(key, state[RAISES], 4)
    key = _with_digit(key, price_level, 8)
    key = _with_flag(key, can_overbet and not faces_bet)
    return _with_flag(key, state[MOVED + who] == 1 if faces_bet else waiting > 0)


def _history_key(state: State, who: int) -> int:
    """Return a key for who raised last before the draw, and whether several rivals are left."""
    if state[FIRST_RAISER] == NOBODY:
        key = 0
    elif state[FIRST_RAISER] == who:
        key = 1
    else:
        key = 2
    if state[FIRST_RAISES] > 1:
        key += 2
    moved, waiting = rivals(state, who)
    return _with_flag(key, moved + waiting > 1)
