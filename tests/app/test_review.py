"""Tests of the review by hands, and of whose cards it shows."""

from random import Random

import pytest
from PySide6.QtWidgets import QScrollArea

from acey_qt import Bet, Call, Check, EndGame, Fold, InBetweenRules, NextHand, Pass, Player, RaiseTo
from acey_qt.app.pages.review.decision import DecisionCard
from acey_qt.games import GAMES
from acey_qt.model.steps import TakeBack
from acey_qt.play.hands import grade_hands, list_hands, story_of, storyteller_of
from tests.helpers import HOLDEM, answer, answer_at_random, begin, reader_of

# Ann folds aces for $1 in hand 1, loses $2 with 7-2 in hand 2, and holds kings in hand 3.
DEALS = "As Ah 9c 4d / 7s 2h Qc Qd 3c 8d Jh 5s Kd / Ks Kh 6c 6d"
WITH_A_COMPUTER = ("Ann", Player("Bo", "casual"))


def two_hands(store, players=WITH_A_COMPUTER, *, end=True):
    session = begin(store, HOLDEM, players, DEALS)
    answer(session, Fold(), NextHand(), Call(), *[Check()] * 7, NextHand())
    if end:
        session.submit(EndGame())
    session.close()
    return session.id


def open_review(app, game_id):
    app.window.router.show_review(game_id)
    app.settle()


def everything_said(app):
    rows = app.page.overview.list.rows
    listed = [rows.data(rows.index(row)) for row in range(rows.rowCount())]
    return " ".join(app.names() + listed * app.page.overview.isVisible())


def test_it_opens_on_the_biggest_loss_and_moves_to_the_costliest_mistake(app):
    app.window.router.show_review(two_hands(app.window.store))
    headings = []
    app.page.review.listed.connect(lambda: headings.extend(app.names()))
    app.settle()
    assert "Hand 2: you lost $2" in headings and app.find("Hand 1: you lost $1")
    assert app.shows(r"^Blunder, You fold\. Before the flop: Ace.*Pot \$3.*Chance: \d+%\. Cost: \$")
    app.press("Right")
    assert len([each for each in app.visible() if isinstance(each, DecisionCard)]) == 4
    assert app.shows(r"^Showdown: You: 7 of spades.*Bo: Queen.*Bo wins \$4")
    app.click("Mistakes only")
    assert app.find("Hand 1: you lost $1") and not app.find("Next").isEnabled()
    app.press("Return")
    assert app.find("Ace of spades")


def test_every_decision_shows_the_players_own_cards_with_the_board(app):
    open_review(app, two_hands(app.window.store))
    assert app.shows("1 mistake cost about .* A cost estimates what a move loses on average")
    app.press("Right")
    names = [each.accessibleName() for each in app.visible() if isinstance(each, DecisionCard)]
    assert ["7 of spades, 2 of hearts" in name for name in names] == [True] * 4
    assert "On the flop: 7 of spades, 2 of hearts, 3 of clubs, 8 of diamonds, Jack" in names[1]


def test_a_game_that_ended_before_any_move_promises_no_hands_to_come(app):
    session = begin(app.window.store, HOLDEM, WITH_A_COMPUTER, DEALS)
    session.submit(EndGame())
    session.close()
    open_review(app, session.id)
    assert app.shows("^Nothing to review: the game ended")


def test_a_hand_that_was_chosen_stays_when_the_grading_ends(app):
    app.window.router.show_review(two_hands(app.window.store))
    page = app.page
    page.review.listed.connect(lambda: page.overview.chart.picked.emit(page.review.hands[1]))
    app.settle()
    assert app.find("Hand 2: you lost $2") and app.find("Practise 1 mistake")


def test_cards_that_were_never_shown_wait_for_the_host_to_ask(app):
    game_id = two_hands(app.window.store)
    open_review(app, game_id)
    assert "9 of clubs" not in everything_said(app) and not app.page.players.isVisible()
    app.click("Show all cards")
    assert "9 of clubs" in everything_said(app)
    app.page.players.setFocus()
    app.press("Down")
    assert app.shows("Bo lost|Bo won")
    app.click("Show all cards")
    assert "9 of clubs" not in everything_said(app)
    app.click("Show all cards", "Replay")
    assert app.find("Ace of spades") and not app.shows("9 of clubs")
    app.click("Show all cards")
    assert app.find("9 of clubs")


def test_an_unfinished_game_shows_its_finished_hands_to_a_player_who_asks(app):
    app.window.router.continue_game(two_hands(app.window.store, ("Ann", "Bo"), end=False))
    app.settle()
    app.press("Ctrl+R")
    assert app.shows("^Whose review") and not app.shows(" of |Show all cards")
    app.click("I am Ann")
    said = everything_said(app)
    assert "All · 2 hands" in said and "Ace of spades" in said
    assert "King of spades" not in said and "9 of clubs" not in said
    app.press("T")
    assert app.find("Ace of spades")
    app.press("Esc")
    app.click("Another player")
    assert not app.shows("Ace of")


def test_a_hand_in_play_cannot_be_read_or_tried_again(open_store):
    session = begin(store := open_store(), HOLDEM, deck=DEALS)
    answer(session, RaiseTo(6))
    reader = reader_of(store, session.id)
    own = reader.finished_hands_of(frozenset([1]))
    assert not list(own.steps(0, reader.last)) and not list_hands(own, 1)
    assert reader.decision(0) is None


def test_a_move_that_was_taken_back_is_not_listed(open_store):
    session = begin(store := open_store(), InBetweenRules(may_pass=True), deck="2c Kd")
    answer(session, Pass())
    session.submit(TakeBack())
    answer(session, Pass(), Pass())
    reader = reader_of(store, session.id)
    [grades] = grade_hands(reader, 1, reader.default_goal, list_hands(reader, 1)).values()
    assert list(grades) == [2]


@pytest.mark.parametrize("key", GAMES)
def test_the_hands_have_every_graded_move_and_only_cards_that_the_seat_saw(open_store, key):
    presets = GAMES[key].game.presets
    session = begin(store := open_store(), presets.get("standard", presets["classic"]).rules)
    answer_at_random(session, Random(4), 24)
    if not session.over:
        session.submit(EndGame())
    whole = reader_of(store, session.id)
    reader, goal = whole.finished_hands_of(frozenset([2])), whole.default_goal
    graded = grade_hands(reader, 2, goal, list_hands(reader, 2))
    review = whole.review(goal, lambda _: None)
    assert sum(map(len, graded.values())) == review.player_grades[2].graded > 0
    for hand, grades in graded.items():
        story = story_of(reader, storyteller_of(reader, 2), hand)
        assert [decision.step for decision in story.decisions] == list(grades)
        views = [step.view for step in whole.steps(0, hand.last) if step.view.round == hand.round]
        unseen = views[-1].secrets - views[-1].seen_by(frozenset([2])).secrets
        assert not unseen & {card for shown in story.outcome.hands for card in shown.cards}


def test_the_highlights_name_no_hand_that_was_never_shown(open_store):
    session = begin(store := open_store(), HOLDEM, deck=DEALS)
    answer(session, Call(), Check(), RaiseTo(2), Fold(), EndGame())
    review = reader_of(store, session.id).review("", lambda _: None, grading=False)
    assert [(kind, each.cards) for kind, each in review.highlights.items()] == [("pot", ())]


def test_the_verdict_does_not_call_a_person_without_a_name_you(app):
    open_review(app, two_hands(app.window.store, ("You", Player("Bo", "casual"))))
    assert app.shows("^Too few decisions to judge, but")


@pytest.mark.parametrize("size", [(800, 540), (1280, 700)])
def test_the_costliest_decision_of_a_hand_is_scrolled_into_sight(app, size):
    session = begin(app.window.store, HOLDEM, WITH_A_COMPUTER, "As Ks 7d 2c Qs Js Ts 4h 9d")
    answer(session, Call(), *[Check()] * 6, RaiseTo(2), RaiseTo(4), Fold())
    answer(session, NextHand(), Fold(), EndGame())
    session.close()
    app.window.resize(*size)
    open_review(app, session.id)
    for keys in ((), ("Right", "Left")):
        app.press(*keys)
        *_, last = (each for each in app.visible() if isinstance(each, DecisionCard))
        assert last.is_chosen and last.visibleRegion().boundingRect() == last.rect()
        assert app.find("Moves", QScrollArea).verticalScrollBar().value()


def test_retired_mistakes_are_not_counted_for_practice(app):
    session = begin(app.window.store, players=("Ann",), deck="8h Ts 2d 8c Td 3c")
    answer(session, Bet(40), Bet(30), EndGame())
    session.close()
    for step in (0, 0, 1):
        app.window.store.practice.add_answer(session.id, step, is_good=True)
    open_review(app, session.id)
    assert app.shows("1 mistake cost about .* A cost is the money that was given up")
    app.click("Practise 1 mistake")
    assert app.find("1 of 1")
    app.pause()
    app.type("1")
    app.press("Return", "Esc")
    app.click("Practise again")
    assert app.find("1 of 2")


def test_a_good_move_that_is_tried_again_is_not_treated_as_a_mistake(app):
    session = begin(app.window.store, players=("Ann",), deck="8h Ts 2d")
    answer(session, Bet(1), EndGame())
    session.close()
    open_review(app, session.id)
    app.press("T", "Return")
    assert app.shows("^Your answer") and not app.shows("retire|come back")
    app.click("Done")
    assert app.find("Replay") and not app.window.store.practice.all()


def test_a_seats_luck_needs_only_the_moves_of_the_hands_that_it_is_in(open_store):
    session = begin(store := open_store(), HOLDEM, ("Ann", "Bo", "Cy"), "As Ah Ks Kh Qs Qh")
    answer(session, Fold(), RaiseTo(6), Fold(), NextHand(), Fold(), Fold(), EndGame())
    reader = reader_of(store, session.id)
    whole, own = (reader.review("", lambda _: None, only_for=seat) for seat in (None, 1))
    assert own.player_grades[1] == whole.player_grades[1]
    assert sum(each.graded for each in own.player_grades.values()) < 5


def test_the_chosen_hand_stays_in_sight_in_the_list_when_the_window_shrinks(app):
    session = begin(app.window.store, players=("Ann",), deck="8h Ts 2d 8c Td 3c 8d Th 4c")
    answer(session, Bet(1), Bet(1), Bet(1), *[Bet(1)] * 4, Bet(90), EndGame())
    session.close()
    app.window.resize(800, 900)
    open_review(app, session.id)
    app.window.resize(800, 540)
    app.settle()
    hands = app.page.overview.list
    assert hands.currentIndex().row() == 7
    assert hands.viewport().rect().contains(hands.visualRect(hands.currentIndex()).center())
