"""What hold'em's plans do with a whole range: sizes, bluffs, defence, habits and styles."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from acey_qt import Call, Check, Fold, HoldemRules, NextHand, RaiseTo, computer_player
from acey_qt.games.common.betting.model.tally import Tally
from acey_qt.games.holdem.reasons import reason_for
from acey_qt.games.holdem.strategy import ranges
from acey_qt.games.holdem.strategy.advice import Adviser, advise
from acey_qt.games.holdem.strategy.boards import groups_on
from acey_qt.games.holdem.strategy.bots import mix_of, plan_in, usual_move
from acey_qt.games.holdem.strategy.groups import weighted_sum
from acey_qt.games.holdem.strategy.profiles import EXPERT, profile_of
from acey_qt.games.holdem.strategy.starts import starts
from acey_qt.model.cards import ALL_CARDS, parse_cards
from acey_qt.model.player import LEVELS
from acey_qt.model.setup import set_up
from acey_qt.model.style import Style
from tests.games.holdem.test_strategy import NAMES, PEOPLE, TO_FLOP, TO_RIVER, view_after
from tests.helpers import HOLDEM, game, play

BOARD = "Ks 9d 2c 5s Jd"
CALLER = Tally(hands=20, faced_raises=10, faced_bets=20)
FOLDER = Tally(hands=20, faced_raises=10, folds_to_raises=10, faced_bets=10, folds_to_bets=10)
BETTOR = Tally(hands=20, could_bet=20, bets=20)
QUIET = Tally(hands=30, could_bet=40)


def against(tally, view):
    """Give the rival of a game of two this tally."""
    return structs.replace(view, tallies=(tally, Tally()) if view.turn == 2 else (Tally(), tally))


def share(view, kind, profile=EXPERT):
    """Return how much of its range makes that kind of move."""
    plan = plan_in(view, profile)
    mixes = (mix_of(plan, group) for group in range(len(plan.spot.own)))
    often = [sum(n for move, n in mix.items() if isinstance(move, kind)) for mix in mixes]
    return weighted_sum(often, plan.spot.own)


def bluffs(view, profile=EXPERT):
    plan = plan_in(view, profile)
    return weighted_sum(plan.raising(plan.amounts()[1]).bluffs, plan.spot.own)


@pytest.mark.parametrize(
    ("hand", "published"),
    [("Ah Ad", 0.852), ("7h 2s", 0.346), ("Jh Th", 0.575)],
)
def test_a_start_has_its_published_chance_against_a_random_hand(hand, published):
    chance = starts().plain_chances[starts().number_of(parse_cards(hand))]
    assert chance == pytest.approx(published, abs=0.015)


@pytest.mark.parametrize(
    ("hand", "board"),
    [("5h 3h", "Kh 9h Qc"), ("8c 7d", "9h 6s 2d Kc"), ("4c 4d", "Kh 9h Qc"), ("Ah 2c", "Kh 9h 3h")],
)
def test_a_groups_chance_is_near_the_dealt_out_one(hand, board):
    cards, shared = parse_cards(hand), parse_cards(board)
    groups = groups_on(shared)
    dealt_out = Adviser(
        structs.replace(view_after(f"2s 2d {hand}", *TO_FLOP), board=shared, moves=()), PEOPLE
    ).advice.chance
    assert groups.plain_chances[groups.number_of(cards)] == pytest.approx(dealt_out, abs=0.06)


def test_a_later_seat_opens_more_hands():
    opens = [share(view_after("", *[Fold()] * folds, seats=6), RaiseTo) for folds in range(4)]
    assert opens == pytest.approx([0.19, 0.24, 0.31, 0.44], abs=0.01)


def test_ten_big_blinds_go_all_in_and_call_as_in_the_equilibrium():
    rules = HoldemRules(balance=20)
    assert share(view_after("", rules=rules), RaiseTo) == pytest.approx(0.58, abs=0.02)
    assert share(view_after("", RaiseTo(20), rules=rules), Call) == pytest.approx(0.37, abs=0.03)


def test_every_size_of_bet_is_made_with_the_best_hands_and_with_bluffs():
    plan = plan_in(view_after(f"3c 4d 9h 8h {BOARD}", *TO_RIVER, Check()), EXPERT)
    best = plan.spot.groups.number_of(parse_cards("Qh Th"))
    assert {often[best] for often in plan.raises.values()} == {1 / 3}
    assert all(max(plan.raising(amount).bluffs) for amount in plan.raises)


def test_casual_bets_more_with_a_better_hand():
    plan = plan_in(view_after(f"3c 4d 9h 8h {BOARD}", *TO_RIVER, Check()), profile_of("casual"))
    small, large = plan.raises.values()
    pair, straight = (plan.spot.groups.number_of(parse_cards(h)) for h in ("9h 8h", "Qh Th"))
    assert (small[pair], large[pair], small[straight], large[straight]) == (1, 0, 0, 1)


@pytest.mark.parametrize("bet", [3, 12, 36, 194])
def test_expert_calls_enough_that_a_bet_with_any_cards_does_not_pay(bet):
    view = view_after(f"3c 4d 9h 8h {BOARD}", *TO_RIVER, Check(), RaiseTo(bet))
    assert share(view, Fold) <= bet / (12 + bet) + 0.01


def test_expert_learns_to_call_a_player_who_goes_all_in_every_hand():
    console, calls = game(HoldemRules(balance=400, hands=0)), []
    while len(calls) < 7:
        if console.game.actor == 2:
            play(console, Call())
        play(console, RaiseTo(console.view(1).raise_to[1]))
        view = console.view(2)
        calls.append((share(view, Call), share(view, Call, profile_of("steady"))))
        play(console, Fold(), NextHand())
    (first, first_of_steady), (seventh, seventh_of_steady) = calls[0], calls[6]
    assert first < 0.1 < 0.25 < seventh
    assert seventh_of_steady == pytest.approx(first_of_steady, abs=0.01)


def test_expert_steals_from_a_player_who_always_folds():
    view = view_after("")
    assert share(against(FOLDER, view), RaiseTo) > 0.97 > 0.85 > share(view, RaiseTo)
    flop = view_after(f"3c 4d 9h 8h {BOARD}", *TO_FLOP, Check())
    assert bluffs(against(FOLDER, flop)) > 1.5 * bluffs(flop)


def test_expert_stops_bluffing_a_player_who_never_folds():
    view = view_after(f"3c 4d 9h 8h {BOARD}", *TO_RIVER, Check())
    assert bluffs(view) > 0.05
    assert bluffs(against(CALLER, view)) == 0


@pytest.mark.parametrize(
    ("deck", "actions", "tally", "sentence"),
    [
        (f"3c 4d 2h 8h {BOARD}", [Check(), RaiseTo(194)], BETTOR, "this rival bets far more often"),
        (f"3c 4d 5h 4h {BOARD}", [Check(), RaiseTo(12)], QUIET, "this rival bets only with good"),
        (f"4c 3d 9h 8h {BOARD}", [Check()], CALLER, "a bluff would be wasted"),
        (f"Qc 4d 9h 8h {BOARD}", [Check()], FOLDER, "gives up too easily"),
    ],
)
def test_the_coach_names_a_habit_only_when_it_changes_the_move(deck, actions, tally, sentence):
    stranger = view_after(deck, *TO_RIVER, *actions)
    known = against(tally, stranger)
    before, after = advise(stranger, PEOPLE), advise(known, PEOPLE)
    assert type(before.action) is not type(after.action)
    assert sentence in reason_for(known, after)
    assert sentence not in reason_for(stranger, before)


@pytest.mark.parametrize("level", LEVELS)
def test_a_style_shows_in_the_play_of_every_level(level):
    start = view_after("", Fold(), Fold(), seats=6)
    flop = view_after(f"3c 4d 9h 8h {BOARD}", *TO_FLOP, Check())

    def with_style(view, kind, **figures):
        return share(view, kind, profile_of(level, Style(**figures)))

    assert with_style(start, Fold, looseness=-1) > with_style(start, Fold, looseness=1) + 0.1
    assert with_style(flop, RaiseTo, boldness=1) > with_style(flop, RaiseTo, boldness=-1) + 0.05
    assert with_style(flop, Check, trapping=1) > with_style(flop, Check) + 0.04


@settings(max_examples=6)
@given(st.integers(0, 10**6), st.integers(2, 5), st.sampled_from(LEVELS))
def test_no_move_or_advice_changes_with_a_card_that_its_seat_cannot_see(seed, seats, level):
    """Each move is chosen again from the whole table, with other cards in the rivals' hands."""
    state, rng = set_up(HOLDEM, NAMES[:seats], seed).new_game(), Random(seed)
    state.begin()
    while not (whole := state.view()).awards:
        own = whole.seen_by(frozenset([whole.turn]))
        unseen = iter(rng.sample([c for c in ALL_CARDS if c not in own.hand + own.board], 10))
        hands = [
            hand if seat == whole.turn or not hand else (next(unseen), next(unseen))
            for seat, hand in enumerate(whole.hands, 1)
        ]
        choices = []
        for view in (own, structs.replace(whole, hands=tuple(hands))):
            ranges._at_start.cache_clear()  # Neither answer may come from the other's reading.
            advice = Adviser(view, dict.fromkeys(PEOPLE, level), deals=20).advice
            choices.append((computer_player(HOLDEM, level, seed)(view), advice))
        assert choices[0] == choices[1]
        state.apply(computer_player(HOLDEM, "casual", seed)(own))


def test_the_coach_advises_no_raise_with_nothing_where_expert_makes_one():
    view = view_after("3c 4d 6h 2h 4s Tc Th", RaiseTo(5), Call(), Check(), RaiseTo(5))
    adviser = Adviser(view, PEOPLE)
    assert isinstance(usual_move(adviser.plan, adviser.group), RaiseTo)
    assert not isinstance(adviser.advice.action, RaiseTo)


def test_the_coach_folds_even_a_tiny_bet_with_a_hand_that_cannot_win():
    checked_down = (RaiseTo(60), Call(), *[Check()] * 5)
    view = view_after("Ac Ad 4d 2h Qc Ts 7h 9s Kd", *checked_down, RaiseTo(4))
    assert advise(view, {1: "steady"}).action == Fold()


@pytest.mark.parametrize(
    ("balance", "sentence"),
    [(200, "Call: your chance is a little below the price"), (12, "Fold: ")],
)
def test_the_coach_calls_a_close_price_with_a_strong_draw_if_more_can_be_won(balance, sentence):
    actions = (*TO_FLOP, Check(), Check(), Check(), RaiseTo(6))
    view = view_after("Kc Ks 5h 4h Kh 9h Qc 8s", *actions, rules=HoldemRules(balance=balance))
    assert reason_for(view, advise(view, {1: "steady"})).startswith(sentence)
