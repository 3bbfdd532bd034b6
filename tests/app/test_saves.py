import sqlite3
from contextlib import closing

from PySide6.QtWidgets import QFileDialog, QLineEdit

from acey_qt import Bet
from acey_qt.storage.database import FILE_NAME
from acey_qt.storage.store import Store
from tests.helpers import STANDARD


def finish_a_game(app, deck="8h Qs Jd 2c 9c Kd"):
    app.start(deck=deck)
    app.type("40")
    app.press("Return", "Return", "Ctrl+W")
    app.click("End game")


def cells(grid):
    rows = grid.rows
    return [
        [rows.index(r, c).data() for c in range(rows.columnCount())] for r in range(rows.rowCount())
    ]


def test_the_first_page_offers_to_continue_from_the_exact_move(launch):
    app = launch(speed="slow")
    assert not app.shows("^Continue")
    app.start(deck="8h Qs 2d")
    app.click("Bet $1")  # It closes in the middle of this.
    before = app.page.console.game
    app = launch()
    app.click("Continue In-Between: Round 1")
    assert app.page.console.game == before
    assert app.log[-1] == "Ann bets $1, draws 2♦ and loses $1." and app.shows("Bo, how much")


def test_replay_steps_and_drags_both_ways(app):
    finish_a_game(app)
    app.click("Replay")
    assert app.shows("Game number 1$") and app.find("Pot: $50")
    app.click("Next")
    assert {"Pot: $10", "2 of clubs"} <= set(app.names())
    app.find("Move").setFocus()
    app.press("End")
    assert app.log[-1] == "Ann wins the game."
    app.press("Left", "Left", "Left")
    assert app.find("8 of hearts") and len(app.log) == 1
    app.press("Esc")
    assert app.shows("^Place 1: Ann")


def test_replay_plays_by_itself_until_the_end(app, qtbot):
    app.start()
    app.press("Return", "Ctrl+O")
    app.click("Replay", "Play")
    qtbot.waitUntil(lambda: app.shows("move 1 of 1"))
    assert not app.find("Play").isEnabled()


def test_replay_of_a_game_in_play_shows_no_hidden_card_and_no_game_number(app):
    app.start(STANDARD)
    app.press("S", "R", "1", "S", "X", "S", "R", "Ctrl+O")
    assert not app.find("Play the same deals").isEnabled()
    app.click("Replay")
    for _ in range(5):
        app.click("Next")
        assert app.names().count("Face-down card") == 10 and not app.shows("Game number")


def test_review_splits_the_result_and_leads_to_the_moment(app, qtmodeltester):
    finish_a_game(app)
    app.click("Review")
    qtmodeltester.check(app.page.grid.rows)
    assert cells(app.page.grid)[0] == ["1  Ann", "−$20.80", "+$60.80", "$0.00", "+$40.00"]
    assert [line.values for line in app.page.chart.series] == [
        [100, 140, 140, 140],
        [100, 100, 99, 99],
    ]
    assert app.find("Round 1: $40 on 8♥ and Q♠, with 24% to win. Suggested: $1.")
    app.click("Show")
    assert app.shows("move 0 of 3")


def test_history_replays_the_same_deals_and_deletes_after_asking(app):
    app.press("Ctrl+O")
    assert app.shows("No games yet")
    finish_a_game(app)
    app.press("Ctrl+O")
    assert cells(app.page.grid)[0][1:] == ["In-Between (arranged)", "Ann, Bo", "Ann"]
    app.click("Play the same deals")
    assert app.find("8 of hearts") and app.page.console.deck.seed == 1
    app.press("Ctrl+O")
    app.click("Delete…", "Cancel")
    assert len(cells(app.page.grid)) == 2
    app.click("Delete…", "Delete")
    assert [row[3] for row in cells(app.page.grid)] == ["Ann"]
    app.click("Back")
    assert app.find("Start game")  # The deleted game was the one on the table.


def test_history_exports_a_game(app, tmp_path):
    finish_a_game(app)
    app.press("Ctrl+O")
    app.click("Export CSV…")
    dialog = app.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "moves"))
    dialog.accept()
    assert "Ann bets $40, draws J♦ and wins $40." in (tmp_path / "moves.csv").read_text("utf-8-sig")


def test_statistics_empty_and_full(app):
    app.press("Ctrl+T")
    assert app.shows("Finish a game")
    app.start(STANDARD)
    app.press("S", "R", "S", "S", "R", "S", "Ctrl+W")
    app.click("End game")
    app.press("Ctrl+T")
    winner, loser = cells(app.page.grid)
    assert (winner[2:5], loser[2:5]) == (["1", "1 (100%)", "+1"], ["1", "0 (0%)", "−1"])
    assert app.page.chart.series[0].values == [0, 1]


def test_a_lasting_notice_stays_until_saving_works_again(launch, data_dir):
    data_dir.write_text("in the way")
    app = launch()
    app.click("Start game", "Bet $1")
    assert app.shows("not being saved") and not app.shows("Dismiss")
    data_dir.unlink()
    app.click("Bet $1")
    assert app.shows("Saving works again") and len(app.window.store.steps(app.page.game_id)) == 3


def test_a_window_that_fell_behind_says_so_and_catches_up(app, data_dir):
    app.start(deck="8h Qs 2d 3d")
    with closing(Store(data_dir)) as other:
        other.resume(app.page.game_id).submit(Bet(30))
    app.click("Bet $1")
    assert app.shows("another copy") and app.find("Pot: $80") and app.shows("Bo, how much")
    app.click("Bet $1")
    assert app.view.balances == (70, 99)


def test_an_unreadable_game_is_explained(app, data_dir):
    finish_a_game(app)
    with closing(sqlite3.connect(data_dir / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE games SET snapshot = 'x'")
    app.click("Replay")
    assert app.shows("cannot be read")
