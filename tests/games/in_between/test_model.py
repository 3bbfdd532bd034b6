import pytest

from acey_qt import Bet, CallAce, EndGame, InBetweenRules, Leave, Pass, Player
from acey_qt.model.cards import parse_cards
from tests.helpers import PARTY, game, play, said


def places(console):
    return {console.game.player(s.seat).name: s.place for s in console.game.standings()}


def test_the_deck_is_reshuffled_before_a_turn_without_the_two_on_the_table():
    console = game(
        InBetweenRules(reshuffle_at=26, round_ends="win"), deck=" ".join(["8h Ts", *OUTSIDE])
    )
    view = play(console, *[Bet(1)] * 23)
    assert view.deck == 27
    view = play(console, Bet(1))
    assert said(console)[-1] == "The deck is reshuffled: 50 cards."
    assert not set(view.cards) & set(console.deck.cards)


def test_a_reshuffle_before_a_deal_has_all_52():
    deck = " ".join(["8h Ts", *OUTSIDE[:23], "9c / 2h Kh"])
    console = game(InBetweenRules(reshuffle_at=26, round_ends="win"), deck=deck)
    view = play(console, *[Bet(1)] * 24)
    assert "The deck is reshuffled: 52 cards." in said(console)
    assert (view.cards, view.deck) == (parse_cards("2h Kh"), 50)


OUTSIDE = [rank + suit for rank in "234567" for suit in "shdc"]


def test_the_opening_turn_passes_over_those_who_have_gone():
    console = game(players=["Ann", "Bo", "Cy"], deck="8h Qs 2d 9d 2c Kc")
    view = play(console, Bet(1), Leave(), Bet(1))
    assert (view.round, view.turn) == (2, 3)


def test_paying_exactly_ones_balance_into_a_refill_puts_one_out():
    console = game(InBetweenRules(balance=10, pot=5), deck="2h Ks 7d")
    view = play(console, Bet(5))
    assert (view.balances, view.active, view.pot) == ((5, 0), (True, False), 20)
    assert "Bo has no money left and is out." in said(console)


def test_the_minimum_falls_to_the_largest_legal_bet():
    view = game(InBetweenRules(min_bet=80, pot_limit=True)).view()
    assert (view.min_bet, view.max_bet) == (50, 50)


def test_cards_that_stay_until_a_win_go_when_all_have_passed_since_the_last_bet():
    console = game(InBetweenRules(round_ends="win", may_pass=True), deck="8h Qs 2d")
    assert play(console, Pass(), Bet(1), Pass()).round == 1
    assert play(console, Pass()).round == 2


def test_leaving_instead_of_calling_the_ace_ends_the_round():
    console = game(PARTY, deck="Ah 2c 9c")
    assert not console.view().allows(Pass())
    view = play(console, Leave())
    assert (view.round, view.cards) == (2, parse_cards("2c 9c"))


@pytest.mark.parametrize(
    ("high", "second", "bet"),
    [(False, "Ks", Bet(5)), (True, "2s", Bet(5)), (True, "As", Bet(5, "lower"))],
)
def test_a_drawn_ace_never_wins_against_an_ace(high, second, bet):
    console = game(PARTY, deck=f"Ah {second} Ad")
    play(console, CallAce(high), bet)
    assert console.last_step.events[0].outcome == "post"


def test_a_call_that_leaves_no_gap_is_redealt():
    view = play(game(PARTY, deck="Ah 2s Ad"), CallAce(False))
    assert (view.round, view.cards, view.gap) == (1, parse_cards("Ad"), None)


def test_the_game_ends_when_only_computers_are_left():
    console = game(players=["Ann", Player("Mira", "steady")])
    assert play(console, Leave()).over
    assert said(console)[1] == "Only computer players are left, so the game is over."


@pytest.mark.parametrize(
    ("orbits", "expected"), [(0, {"Ann": 1, "Bo": 2, "Cy": 2}), (5, {"Ann": 3, "Bo": 1, "Cy": 1})]
)
def test_equals_share_a_place_and_under_a_limit_leavers_come_last(orbits, expected):
    rules = InBetweenRules(orbits=orbits, may_pass=True)
    console = game(rules, ["Ann", "Bo", "Cy"], deck="8h Qs Jd 2c 9c")
    play(console, Bet(10), Pass(), Pass(), Leave(), EndGame())
    assert places(console) == expected
