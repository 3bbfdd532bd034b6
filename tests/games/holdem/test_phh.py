"""Tests of the export of hand histories, with pokerkit as the reader."""

import tomllib
from random import Random

import pytest
from pokerkit import HandHistory

from acey_qt import Call, Check, EndGame, Fold, HoldemRules, Leave, NextHand, RaiseTo
from acey_qt.games import GAMES
from acey_qt.games.common.betting.model.actions import NextLevel, ShowHand, TopUp
from acey_qt.games.common.cash.records import Depart, Join, SitOut
from acey_qt.model.setup import setup_of
from tests.games.draw_poker.test_model import THREE, with_stacks
from tests.helpers import (
    EFFORT,
    HOLDEM,
    answer,
    any_cash_move,
    begin,
    game,
    legal_action,
    reader_of,
)
from tests.storage.tampering import run_sql

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")

BOARD = "2c 7d 9h Js 3s"
TWO_HANDS, THREE_HANDS = f"As Ah Ks Kh {BOARD}", f"As Ah Ks Kh Qs Qh {BOARD}"
CHECKED_DOWN = (Call(), *[Check()] * 7)
LIMIT = HoldemRules(betting="limit", big_blind=4)


def steps_after(console, *actions):
    steps = [console.last_step]
    for action in actions:
        console.submit(action)
        steps.append(console.last_step)
    return steps


def exported(console, steps, with_secrets=False):
    export = GAMES["holdem"].export()
    return export.write(setup_of(console.game), steps, with_secrets=with_secrets)


def replayed(content):
    """Return the file's hands, once pokerkit has played each to its finishing stacks."""
    hands = list(HandHistory.loads_all(content.decode()))
    for hand in hands:
        states = list(hand.state_actions)
        state = states[-1][0]
        # pokerkit silently adds any check, fold or show that it finds missing.
        assert [action for _, action in states[1:]] == hand.actions, hand.dumps()
        assert not state.status and sum(state.stacks) == sum(hand.starting_stacks), hand.dumps()
        # pokerkit gives a pot's odd chips all to one winner, and joins pots with the same winners.
        pushes = [each.amounts for each in state.operations if hasattr(each, "pot_index")]
        is_split = any(sum(map(bool, amounts)) > 1 for amounts in pushes)
        odd_chips = len(hand.players) if is_split else 0
        assert state.stacks == pytest.approx(hand.finishing_stacks, abs=odd_chips), hand.dumps()
    return hands


def last_hand(console, *actions, with_secrets=False):
    return replayed(exported(console, steps_after(console, *actions), with_secrets).content)[-1]


def after_the_deal(hand):
    return hand.actions[len(hand.players) :]


def random_game(seed):
    """Return a finished game and its steps. The stacks are short, so that many are all in."""
    rng = Random(seed)
    rules = HoldemRules(
        balance=rng.choice([9, 25, 60]),
        big_blind=rng.choice([2, 4, 5]),
        betting=rng.choice(["limit", "pot-limit", "no-limit"]),
        ante=rng.choice([0, 0, 1, 3]),
        showdown=rng.choice(["muck", "muck", "all"]),
        rebuys=rng.choice([0, 2]),
        hands=8,
        **rng.choice([{}, {"top_up": True}, {"level_hands": 3}, {"level_minutes": 5}]),
    )
    console = game(rules, [f"P{n}" for n in range(rng.randint(2, 10))], seed=seed)
    steps = [console.last_step]
    while console.good():
        view = console.view()
        seat = rng.randint(1, len(view.balances))
        action = legal_action(view, rng)
        if rng.random() < 0.15:
            action = rng.choice([ShowHand(seat), ShowHand(seat), TopUp(seat), SitOut(seat)])
        if rng.random() < 0.05:
            action = rng.choice([any_cash_move(view, rng), Depart(seat), NextLevel()])
        if not console.game.refusal(action):
            console.submit(action)
            steps.append(console.last_step)
    return console, steps


@pytest.mark.parametrize("seed", range(12 * EFFORT))
def test_random_games_replay_to_their_stacks_and_name_only_shown_cards(seed):
    console, steps = random_game(seed)
    content, left_out = exported(console, steps)
    hands = replayed(content)
    assert len(hands) + left_out == console.game.rounds_played and left_out <= 1
    for hand in hands:
        own_steps = [step for step in steps if step.view.round == hand.hand]
        result = next(step.view for step in own_steps if step.view.awards)
        assert hand.finishing_stacks == [result.balances[seat - 1] for seat in hand.seats]
        assert (hand.level or 0, hand.antes[0]) == (result.level, result.ante)
        public = own_steps[-1].view.seen_by(frozenset())
        for seat, deal in zip(hand.seats, hand.actions, strict=False):
            shown = "".join(card.code for card in public.hands[seat - 1] if card)
            assert deal.split()[-1] == (shown or "????")


def test_a_whole_file_in_which_p1_is_the_big_blind_heads_up():
    console = game(HoldemRules(ante=1, level_hands=5), deck=TWO_HANDS)
    moves = RaiseTo(6), Call(), Check(), RaiseTo(10), Fold(), NextHand(), EndGame()
    assert exported(console, steps_after(console, *moves)) == (
        b"""[1]
variant = "NT"
ante_trimming_status = true
antes = [1, 1]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [200, 200]
actions = ["d dh p1 ????", "d dh p2 ????", "p2 cbr 6", "p1 cc", "d db 2c7d9h", "p1 cc", \
"p2 cbr 10", "p1 f"]
hand = 1
level = 1
seats = [2, 1]
seat_count = 2
players = ["Bo", "Ann"]
finishing_stacks = [193, 207]

# Hand 2 is left out, because the game was ended during it, and all bets were returned.
""",
        0,
    )


def test_limit_is_ft_and_pot_limit_is_nt_with_a_note():
    limit = last_hand(game(LIMIT), Fold())
    assert (limit.variant, limit.small_bet, limit.big_bet, limit.min_bet) == ("FT", 4, 8, None)
    pot_limit = last_hand(game(HoldemRules(betting="pot-limit")), Fold())
    assert (pot_limit.variant, pot_limit.user_defined_fields) == ("NT", {"_betting": "pot-limit"})


@pytest.mark.parametrize(
    ("with_secrets", "cards"), [(False, ["AsAh", "????", "????"]), (True, ["AsAh", "KsKh", "QsQh"])]
)
def test_folded_and_mucked_cards_are_named_only_when_asked_for(with_secrets, cards):
    hand = last_hand(
        game(HOLDEM, THREE, THREE_HANDS), Fold(), *CHECKED_DOWN, with_secrets=with_secrets
    )
    assert hand.actions[:3] == [f"d dh p{n} {each}" for n, each in enumerate(cards, 1)]
    assert hand.actions[-2:] == ["p1 sm AsAh", "p2 sm"]


def test_a_hand_shown_by_choice_is_shown():
    unopposed = last_hand(game(HOLDEM, deck=TWO_HANDS), Fold(), ShowHand(2))
    assert after_the_deal(unopposed) == ["p2 f", "p1 sm KsKh # shown by choice"]
    mucked = last_hand(game(HOLDEM, deck=f"Ks Kh As Ah {BOARD}"), *CHECKED_DOWN, ShowHand(1))
    assert mucked.actions[-2:] == ["p1 sm AsAh", "p2 sm KsKh # shown by choice"]


def test_all_in_hands_are_shown_before_the_board_and_win_side_pots():
    hand = last_hand(
        with_stacks(HOLDEM, 10, 30, 50, deck=THREE_HANDS), RaiseTo(10), RaiseTo(30), Call()
    )
    shows, board = ["p1 sm KsKh", "p2 sm QsQh", "p3 sm AsAh"], ["d db 2c7d9h", "d db Js", "d db 3s"]
    assert hand.actions[-6:] == shows + board and hand.finishing_stacks == [40, 20, 30]


def test_the_finishing_stacks_have_aceys_odd_chips():
    console = game(HoldemRules(ante=2), list("ABCD"), "2c 3c 2d 3d 2h 3h 4c 4d As Ks Qs Js Ts")
    hand = last_hand(console, Call(), Fold(), Call(), *[Check()] * 10)
    assert hand.finishing_stacks == [201, 201, 200, 198]


def test_a_short_big_blind_that_is_called_in_full_is_made_up_by_a_post():
    moves = Call(), RaiseTo(8), RaiseTo(12), Fold()
    hand = last_hand(with_stacks(LIMIT, 50, 50, 1), *moves)
    assert (hand.variant, hand.blinds_or_straddles) == ("FT", [2, 4, -4])
    assert after_the_deal(hand)[:4] == ["p3 cc", "p1 cbr 8", "p3 cbr 12", "p1 f"]
    assert last_hand(with_stacks(LIMIT, 50, 50, 1), Call(), Fold()).blinds_or_straddles == [2, 4, 0]


@pytest.mark.parametrize(
    ("moves", "actions"),
    [
        ([Leave(), Fold()], ["p3 f", "p1 f"]),
        ([Depart(2), RaiseTo(6), Fold()], ["p3 cbr 6", "p1 f", "p2 f # left the table earlier"]),
        ([Fold(), Depart(2)], ["p3 f", "p1 cc # not played", "p2 f # left the table earlier"]),
        (
            [RaiseTo(6), Depart(3), Fold()],
            [
                *("p3 cbr 6", "p1 f", "p2 cc # not played", "d db ?????? # not played"),
                *("p2 cc # not played", "p3 f # left the table earlier"),
            ],
        ),
        (
            [RaiseTo(200), Depart(3), Call(), Call()],
            [
                *("p3 cbr 200", "p1 cc", "p2 cc", "p3 sm # left the table earlier"),
                *("p1 sm AsAh", "p2 sm KsKh", "d db 2c7d9h", "d db Js", "d db 3s"),
            ],
        ),
    ],
)
def test_a_player_who_leaves_folds_when_their_turn_comes(moves, actions):
    assert after_the_deal(last_hand(game(HOLDEM, THREE, THREE_HANDS), *moves)) == actions


def test_a_player_who_checks_the_river_and_leaves_mucks():
    hand = last_hand(game(HOLDEM, deck=TWO_HANDS), *CHECKED_DOWN[:-1], Depart(2))
    assert hand.actions[-2:] == ["p1 sm # left the table earlier", "p2 sm ???? # not played"]


@pytest.mark.parametrize(
    ("stacks", "rules", "moves"),
    [
        ((200, 200), HOLDEM, [RaiseTo(200), Depart(2)]),
        ((5, 50, 50, 50), LIMIT, [Call(), *map(RaiseTo, (5, 9, 13, 16)), Fold(), Fold()]),
    ],
)
def test_a_hand_that_a_reader_would_refuse_is_left_out_and_counted(stacks, rules, moves):
    first_hand = steps_after(
        game(rules, list("ABCD")[: len(stacks)]), *[Fold()] * (len(stacks) - 1)
    )
    console = with_stacks(rules, *stacks)
    content, left_out = exported(console, first_hand + steps_after(console, *moves))
    assert [hand.hand for hand in replayed(content)] == [1] and left_out == 1
    assert b"# Hand 2 is left out, because the betting rules of PHH" in content


def test_each_hand_has_the_players_that_were_dealt_in_with_what_they_had_then():
    console = game(HoldemRules(top_up=True), THREE)
    moves = Fold(), Fold(), TopUp(1), Join("Di"), SitOut(2), NextHand(), Fold(), Fold()
    hand = last_hand(console, *moves)
    assert (hand.players, hand.seats, hand.seat_count) == (["Ann", "Cy", "Di"], [1, 3, 4], 4)
    assert hand.starting_stacks == [200, 200, 200]


def test_names_stay_text():
    names = ['"]\\', "'''\\n\\u0041", "🂡👩\u200d👧 # x", "שרה", "ليلى\u200f", 'x = "1"', "[2]"]
    console = game(HOLDEM, names)
    content = exported(console, steps_after(console, *[Fold()] * 6)).content
    assert tomllib.loads(content.decode())["1"]["players"] == replayed(content)[0].players == names


def test_a_damaged_record_loses_only_the_hands_whose_results_are_missing(open_store, path):
    session = begin(store := open_store(), HoldemRules(hands=5), THREE, THREE_HANDS)
    answer(session, *[Fold(), Fold(), NextHand()] * 4, Fold(), Fold())
    # Hand 1 loses its deal, hand 2 its result, hand 3 everything, and hand 5 its last step.
    run_sql(path, "UPDATE steps SET record = 'null' WHERE number IN (0, 5, 6, 14)")
    run_sql(path, "DELETE FROM steps WHERE number IN (7, 8)")
    content, left_out = reader_of(store, session.id).export(lambda _: None, with_secrets=True)
    hands = replayed(content)
    assert [hand.hand for hand in hands] == [1, 4, 5] and left_out == 2
    assert hands[0].actions == ["d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 ????", "p3 f", "p1 f"]
    assert content.count(b"is left out, because the saved record is damaged.") == 2
