"""The public side of a hand, boiled down to a number that like situations share.

The script that trains Expert compiles these functions to play millions of hands. So the
state is one flat list of whole numbers, and nothing here is more than arithmetic.

A player is known by position: 0 is left of the button, and the button is last.
"""

State = list[int]

# Six entries each, by position.
STACK, STAKE, IN_HAND, MOVED, ROLE, DREW = 0, 6, 12, 18, 24, 30
PLAYERS, FIXED_LIMIT, BLIND, STAGE, POT, BET, RAISES, RAISER = 36, 37, 38, 39, 40, 41, 42, 43
FIRST_RAISES, FIRST_RAISER = 44, 45  # as the first bets ended
STATE_SIZE = 46

FIRST_BETS, DRAW, LAST_BETS = 0, 1, 2
WAITING, CALLED, RAISED = 0, 1, 2  # roles in the first bets
NOT_DRAWN, NOBODY = 9, -1

# The choices in the betting. In the draw, a choice is the number of cards.
FOLD, CALL, SMALL_RAISE, POT_RAISE, BIG_RAISE = 0, 1, 2, 3, 4
CHOICES = 5


def deal(state: State, players: int, fixed_limit: int, blind: int) -> None:
    """Everything but the stacks must be 0."""
    state[PLAYERS], state[FIXED_LIMIT], state[BLIND] = players, fixed_limit, blind
    state[RAISER] = state[FIRST_RAISER] = NOBODY
    for who in range(players):
        state[IN_HAND + who], state[DREW + who] = 1, NOT_DRAWN
    pay(state, 1 if players == 2 else 0, blind // 2)
    pay(state, 0 if players == 2 else 1, blind)
    state[BET] = blind


def pay(state: State, who: int, stake: int) -> None:
    amount = min(stake - state[STAKE + who], state[STACK + who])
    state[STACK + who] -= amount
    state[STAKE + who] += amount
    state[POT] += amount


def bet(state: State, who: int, stake: int) -> None:
    """A check, a call or a raise to this stake."""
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
    return min(state[BET] - state[STAKE + who], state[STACK + who])


def price(state: State, who: int) -> float:
    """The share of the pot that a call would be, which is the chance that it needs."""
    due, pot = cost(state, who), state[POT]
    for other in range(state[PLAYERS]):
        pot -= max(0, state[STAKE + other] - state[STAKE + who] - state[STACK + who])
    return due / (pot + due) if due > 0 else 0.0


def depth(state: State, who: int) -> int:
    """The most that this player can stake against anyone, in this round."""
    most = 0
    for other in range(state[PLAYERS]):
        if other != who and state[IN_HAND + other]:
            most = max(most, state[STAKE + other] + state[STACK + other])
    return min(most, state[STAKE + who] + state[STACK + who])


def rivals(state: State, who: int) -> tuple[int, int]:
    """Those still in who have moved in this round, and those who have not."""
    moved = waiting = 0
    for other in range(state[PLAYERS]):
        if other != who and state[IN_HAND + other]:
            moved += state[MOVED + other]
            waiting += 1 - state[MOVED + other]
    return moved, waiting


def telling_draw(state: State, who: int) -> int:
    """How many cards the bettor drew or, with no bet, the fewest that any rival did."""
    if state[STAGE] == LAST_BETS and state[RAISER] != NOBODY:
        return state[DREW + state[RAISER]]
    fewest = NOT_DRAWN
    for other in range(state[PLAYERS]):
        if other != who and state[IN_HAND + other]:
            fewest = min(fewest, state[DREW + other])
    return fewest


def situation(state: State, who: int) -> int:
    """Each feature is a digit, in a base of its own. Changing one calls for new training."""
    stage, limit = state[STAGE], state[FIXED_LIMIT]
    moved, waiting = rivals(state, who)
    share, room = price(state, who), depth(state, who)
    dear = 0
    for step in (0.0, 0.13, 0.21, 0.29, 0.36, 0.43, 0.475):
        dear += share > step
    led = 0 if state[FIRST_RAISER] == NOBODY else 1 if state[FIRST_RAISER] == who else 2
    led += 2 * (state[FIRST_RAISES] > 1)

    if stage == FIRST_BETS:
        last = 1
        for other in range(who + 1, state[PLAYERS]):
            last *= 1 - state[IN_HAND + other] * (state[MOVED + other] or not moved)
        blinds = room / state[BLIND]
        deep = 0 if limit else int(blinds > 7) + int(blinds > 16) + int(blinds > 40)
        role = 1 + state[ROLE + who] if state[ROLE + who] else int(state[STAKE + who] > 0)
        key = ((min(state[RAISES], 3) * 8 + dear) * 3 + min(moved, 2)) * 6 + waiting
        key = ((key * 4 + role) * 2 + last) * 4 + deep
    elif stage == DRAW:
        drawn = telling_draw(state, who)
        key = (led * 2 + int(moved + waiting > 1)) * 5 + (
            4 if drawn == NOT_DRAWN else min(drawn, 3)
        )
    else:
        deep = 0 if limit or dear else int(room > 2 * state[POT])
        key = (led * 2 + int(moved + waiting > 1)) * 4 + min(telling_draw(state, who), 3)
        key = (key * 4 + min(state[DREW + who], 3)) * 4 + min(state[RAISES], 3)
        key = ((key * 8 + dear) * 2 + deep) * 2 + (state[MOVED + who] if dear else int(waiting > 0))
    return ((key * 2 + int(state[PLAYERS] > 2)) * 2 + limit) * 3 + stage
