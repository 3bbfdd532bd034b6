from itertools import repeat

import pytest

from acey_qt import (
    AceyError,
    Bet,
    Card,
    Deal,
    Deck,
    DrawRules,
    IllegalActionError,
    InBetweenRules,
    Player,
    Reveal,
    SetupError,
    Swap,
    computer_player,
)
from acey_qt.model.setup import set_up
from tests.helpers import CLASSIC, DRAW, game, play


@pytest.mark.parametrize(
    ("names", "problem"),
    [
        (["Ann", "  "], "Seat 2: A name cannot be empty"),
        (["\u200b"], "cannot be empty"),
        (["\u3164"], "cannot be empty"),
        (["\u2800\ufe0f\u0301"], "cannot be empty"),
        (["Ann", "Ann\u200b"], "already called"),
        (["Ann Lee", "A\u00adnn \u3164Lee\ufe0f"], "already called"),
        (["x" * 25], "at most 24"),
        (["A\x1b[31mnn"], "control characters"),
        (["A\u202enn"], "control characters"),
        (["Straße", "STRASSE"], "already called"),
        (["Zo\u00eb", "zoe\u0308"], "already called"),
        ([], "1 to 10 players, not 0"),
        ([f"P{n}" for n in range(11)], "1 to 10 players, not 11"),
    ],
)
def test_a_table_that_cannot_be_seated_says_why(names, problem):
    with pytest.raises(SetupError, match=problem):
        game(players=names)


def test_names_are_trimmed_and_may_be_in_any_script():
    assert set_up(CLASSIC, [" 李明 ", "x" * 24]).names == {1: "李明", 2: "x" * 24}


def test_the_duel_needs_two_players():
    with pytest.raises(SetupError, match="exactly 2 players, not 3"):
        game(DRAW, ["A", "B", "C"])


def test_the_callers_players_are_left_alone():
    ann = Player("Ann")
    assert game(players=[ann]).players[0].balance == 100
    assert ann == Player("Ann")


@pytest.mark.parametrize(
    "make",
    [
        lambda: InBetweenRules(balance=0),
        lambda: InBetweenRules(balance=True),
        lambda: InBetweenRules(aces="wild"),
        lambda: DrawRules(alternate="yes"),
        lambda: game(seed=-1),
        lambda: game(players=[Player("Ann", "genius")]),
    ],
)
def test_wrong_values_are_refused_at_once(make):
    with pytest.raises(SetupError):
        make()


def test_a_setting_is_read_as_people_type_it():
    rules = CLASSIC.with_settings([" Balance = $1,000 "]).with_settings(["may_pass=TRUE"])
    assert rules == InBetweenRules(balance=1000, may_pass=True)


@pytest.mark.parametrize("players", ["Tom", Player("Tom"), iter(["Tom"])])
def test_one_name_seats_one_player(players):
    assert [player.name for player in game(players=players).players] == ["Tom"]


def changing():
    console = game(DRAW)
    play(console, Deal(), Reveal())
    return console


def draw_all_and_one_more():
    deck = Deck(1)
    deck.shuffle()
    return [deck.draw() for _ in range(53)]


@pytest.mark.parametrize(
    ("call", "built_in", "words"),
    [
        (lambda: Card(0, "s"), ValueError, "^rank"),
        (lambda: Card("5", "s"), ValueError, "^rank"),
        (lambda: Card(5, "x"), ValueError, "^suit"),
        (lambda: Card.parse(5), AttributeError, "^text"),
        (lambda: Deck(1).draw(), IndexError, "until it is shuffled"),
        (draw_all_and_one_more, IndexError, "no cards left"),
        (lambda: Deck("1"), ValueError, "^seed"),
        (lambda: game("classic"), AttributeError, "^rules"),
        (lambda: game(InBetweenRules), TypeError, "^rules"),
        (lambda: game(players=None), TypeError, "^players"),
        (lambda: game(players=["Ann", 5]), AttributeError, r"^players\[1\]"),
        (lambda: game(players=[Player(5)]), AttributeError, r"^players\[0\].name"),
        (lambda: game(players=repeat("Ann")), ValueError, "1 to 10 players"),
        (lambda: game(deck=["8h"]), AttributeError, "^deck"),
        (lambda: InBetweenRules(colour="red"), TypeError, "colour.*min_bet"),
        (lambda: DrawRules("together"), TypeError, "by keyword"),
        (lambda: game().play_one_round(Bet(1)), TypeError, "^choose"),
        (lambda: game().view("Ann"), TypeError, "^seat"),
        (lambda: game().submit(Bet), IllegalActionError, "^action"),
        (lambda: game().submit(Bet(1), "0"), IllegalActionError, "^step"),
        (lambda: changing().submit(Swap(3)), TypeError, "^places"),
        (lambda: computer_player(DRAW, "casual")(game().view()), TypeError, "^view"),
    ],
)
def test_a_wrong_argument_is_named_by_an_error_that_is_still_the_built_in_one(
    call, built_in, words
):
    with pytest.raises(AceyError, match=words) as caught:
        call()
    assert isinstance(caught.value, built_in)
