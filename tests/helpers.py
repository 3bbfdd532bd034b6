"""Games and moves that many tests need."""

from hypothesis import strategies as st

from acey_qt import (
    Bet,
    CallAce,
    Deal,
    DrawRules,
    GameConsole,
    InBetweenRules,
    Keep,
    Leave,
    NextHand,
    Pass,
    Ready,
    Reveal,
    Swap,
    SwapAll,
)
from acey_qt.model.games import GAMES
from acey_qt.model.options import Choice, Flag, options_of
from acey_qt.narration import tell_all

CLASSIC = InBetweenRules()
PARTY = GAMES["in-between"].presets["party"].rules
DRAW = DrawRules()
STANDARD = GAMES["draw"].presets["standard"].rules


def game(rules=CLASSIC, players=("Ann", "Bo"), deck="", seed=1):
    return GameConsole(rules, players, seed=seed, deck=deck)


def play(console, *actions):
    for action in actions:
        console.submit(action)
    return console.view()


def said(console):
    return [line.text for line in tell_all(console.last_step.events, console.game.names)]


def any_action(view, chance):
    """Legal or not, of either game."""
    least, most = getattr(view, "min_bet", 1), getattr(view, "max_bet", 1)
    amount = chance.choice([least - 1, least, least, chance.randint(0, most), most, most + 1])
    places = tuple(chance.choices(range(7), k=chance.choice([0, 1, 1, 1, 2, 3])))
    actions = [Bet(amount), Bet(amount), Bet(amount, chance.choice(["higher", "lower"]))]
    actions += [Pass(), CallAce(chance.random() < 0.5), Swap(places), Swap(places), SwapAll()]
    actions += [Deal(), Reveal(), Keep(), Ready(), NextHand()]
    return Leave() if chance.random() < 0.01 else chance.choice(actions)


def legal_action(view, chance):
    while not view.allows(action := any_action(view, chance)):
        pass
    return action


def play_at_random(console, chance, moves):
    for _ in range(moves):
        if console.good():
            console.submit(legal_action(console.view(), chance))


def any_rules(kind):
    """Every combination of the declared options, with amounts small enough to run out."""

    def values(option):
        if isinstance(option, Flag):
            return st.booleans()
        if isinstance(option, Choice):
            return st.sampled_from(list(option.labels))
        return st.integers(option.low, min(option.high, 120)) | st.integers(option.low, 4)

    return st.builds(kind, **{key: values(option) for key, option in options_of(kind).items()})
