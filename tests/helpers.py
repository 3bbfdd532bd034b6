"""Games and moves that many tests need."""

import os

from hypothesis import strategies as st
from msgspec import structs

from acey_qt import (
    Bet,
    Call,
    CallAce,
    Check,
    Deal,
    DrawRules,
    Fold,
    GameConsole,
    HoldemRules,
    InBetweenRules,
    Keep,
    Leave,
    NextHand,
    Pass,
    PokerRules,
    RaiseTo,
    Ready,
    Rebuy,
    Reveal,
    SetupError,
    Swap,
    SwapAll,
)
from acey_qt.games import GAMES, definition_of
from acey_qt.games.common.cash.records import ComeBack, Depart, Join, SitOut
from acey_qt.games.common.review.review import Review
from acey_qt.model.options import Choice, Flag, options_of
from acey_qt.model.setup import set_up, setup_of
from acey_qt.play.reader import GameReader
from acey_qt.play.session import Session

EFFORT = int(os.environ.get("ACEY_QT_EFFORT", "1"))  # multiplies the random cases
CLASSIC = InBetweenRules()
PARTY = GAMES["in-between"].game.presets["party"].rules
NIGHT = GAMES["in-between"].game.presets["night"].rules
DRAW = DrawRules()
HOLDEM = HoldemRules()
POKER, NO_LIMIT = PokerRules(), PokerRules(betting="no-limit")
STANDARD = GAMES["draw"].game.presets["standard"].rules


class Listener:
    def __init__(self):
        self.news, self.troubles = [], []

    def tell(self, news):
        self.news.append(news)

    def show_trouble(self, trouble):
        self.troubles.append(trouble)


def game(rules=CLASSIC, players=("Ann", "Bo"), deck="", seed=1):
    return GameConsole(rules, players, seed=seed, deck=deck)


def play(console, *actions):
    for action in actions:
        console.submit(action)
    return console.view()


def words_of(console):
    return definition_of(console.game.rules).words(setup_of(console.game).names)


def said(console):
    events = console.screen.for_log(console.last_step).events
    return [line.text for line in words_of(console).sentences_for(events)]


def begin(store, rules=CLASSIC, players=("Ann", "Bo"), deck="", seed=1):
    return Session.begin(store, set_up(rules, players, seed, deck))


def answer(session, *actions):
    """Each for whoever is asked."""
    for action in actions:
        session.submit(action, session.step.view.actor, session.step.number)
    return session.step.view


def answer_at_random(session, rng, moves):
    for _ in range(moves):
        if not session.over:
            answer(session, legal_action(session.console.game.view(), rng))


def reader_of(store, game_id):
    return GameReader(store.archive.stored_game(game_id))


def reviewed(record):
    """Its review, with all of it put into words."""
    review = record.review(record.default_goal, lambda _: None)
    review_text = definition_of(record.setup.rules).review_text()
    habits = (each for own in review.player_grades.values() for each in own.habits.values())
    for before, played in filter(None, (record.decision(each.worst_step) for each in habits)):
        graded = record.grader(record.default_goal).grade(before.view, played)
        assert graded.habit in review_text.habits and review_text.scene(graded).caption
        assert review_text.reason(graded) and review_text.move(graded.view, graded.best)
    for highlight in review.highlights.values():
        assert review_text.story(highlight, "Ann").title
    return review


def review_of(console, *actions, goal=""):
    """Of a new game, once it has had these moves."""
    steps = [console.last_step]
    for action in actions:
        if console.good():
            console.submit(action(console.view()) if callable(action) else action)
            steps.append(console.last_step)
    return Review(definition_of(console.game.rules).grader(setup_of(console.game), goal), steps)


def steps_of(store, game_id):
    record = reader_of(store, game_id)
    return list(record.steps(0, record.last))


def any_poker_action(view, rng):
    least, most = view.raise_to or (2, 2)
    amount = rng.choice([least - 1, least, least, least, rng.randint(least, most), most, most + 1])
    swap = Swap(tuple(rng.sample(range(1, 6), rng.randint(1, 5))))
    return rng.choice(
        [Fold(), *[Check(), Call()] * 3, *[RaiseTo(amount)] * 3, swap, swap, Keep(), NextHand()]
    )


def any_action(view, rng):
    """Legal or not, of any game."""
    if hasattr(view, "raise_to") and rng.random() < 0.9:
        return any_poker_action(view, rng)
    least, most = getattr(view, "min_bet", 1), getattr(view, "max_bet", 1)
    amount = rng.choice([least - 1, least, least, rng.randint(0, most), most, most + 1])
    places = tuple(rng.choices(range(7), k=rng.choice([0, 1, 1, 1, 2, 3])))
    actions = [Bet(amount), Bet(amount), Bet(amount, rng.choice(["higher", "lower"]))]
    actions += [Pass(), CallAce(rng.random() < 0.5), Swap(places), Swap(places), SwapAll()]
    actions += [Deal(), Reveal(), Keep(), Ready(), NextHand()]
    return Leave() if rng.random() < 0.01 else rng.choice(actions)


def any_cash_move(view, rng):
    """Legal or not."""
    seat = rng.randint(1, len(view.scores))
    join = Join(f"N{rng.randrange(30)}", rng.choice([None, "casual"]))
    return rng.choice([join, join, SitOut(seat), SitOut(seat), ComeBack(seat), Depart(seat)])


def legal_action(view, rng):
    if getattr(view, "rebuy", False):
        return Rebuy() if rng.random() < 0.8 else Leave()
    while not view.allows(action := any_action(view, rng)):
        pass
    return action


def play_at_random(console, rng, moves):
    for _ in range(moves):
        if console.good():
            console.submit(legal_action(console.view(), rng))


def any_rules(kind):
    """Every combination of the declared options, with amounts small enough to run out."""

    def values(option):
        if isinstance(option, Flag):
            return st.booleans()
        if isinstance(option, Choice):
            return st.sampled_from(list(option.labels))
        return st.integers(option.low, min(option.high, 120)) | st.integers(option.low, 4)

    chosen = st.fixed_dictionaries({key: values(each) for key, each in options_of(kind).items()})
    return chosen.map(lambda values: rules_with(kind(), **values))


def rules_with(rules, **values):
    """Less whatever cannot go together, such as a pot that players cannot pay."""
    try:
        return structs.replace(rules, **values)
    except SetupError:
        if isinstance(rules, InBetweenRules):
            return structs.replace(rules, **values | {"pot_from": "house", "buy_in": 0})
        kept = rules.exclusive[sum(map(len, map(str, values.values()))) % len(rules.exclusive)]
        off = {key: type(getattr(rules, key))() for key in rules.exclusive if key != kept}
        wanted = structs.asdict(rules) | values | off
        if wanted["top_up"] or not wanted["buy_in"]:
            wanted["prizes"] = "none"
        return type(rules)(**wanted)


def any_rules_of(key):
    return any_rules(type(GAMES[key].game.presets["classic"].rules))
