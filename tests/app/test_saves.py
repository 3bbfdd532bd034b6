import sqlite3
from contextlib import closing

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QProgressBar

from acey_qt import Bet
from acey_qt.app.shell.window import MainWindow
from acey_qt.play.session import Session
from acey_qt.storage.files import FILE_NAME
from acey_qt.widgets.kit.clock import Clock
from tests.helpers import STANDARD, answer, steps_of
from tests.storage.tampering import checked, hide_a_row, locked, run_sql


def finish_a_game(app, deck="8h Qs Jd 2c 9c Kd"):
    app.start(deck=deck)
    app.type("40")
    app.press("Return", "Return", "Ctrl+W")
    app.click("End game")


def choose_file(app, path):
    dialog = app.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    app.settle()


def cells(grid):
    rows = grid.rows
    return [
        [rows.index(r, c).data() for c in range(rows.columnCount())] for r in range(rows.rowCount())
    ]


def test_the_first_page_offers_to_continue_from_the_exact_move(launch):
    app = launch(speed="slow")
    assert not app.shows("^Continue")
    app.start(deck="8h Qs 2d")
    app.click("Bet $1")  # The window closes while this bet is being animated.
    before = app.console.game
    app = launch()
    app.click("Continue In-Between: Round 1")
    assert app.console.game == before
    assert app.log[-1] == "Ann bets $1, draws 2♦ and loses $1." and app.shows("Bo, how much")


def test_replay_steps_and_drags_both_ways(app):
    finish_a_game(app)
    app.click("Replay")
    assert app.shows("Game number 1 fixes") and app.find("Pot: $50")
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
    app.wait_until(lambda: app.shows("move 1 of 1"))
    assert not app.find("Play").isEnabled()


def test_replay_of_a_game_in_play_shows_no_hidden_card_and_no_game_number(app):
    app.start(STANDARD)
    app.press("S", "R", "1", "S", "X", "S", "R", "Ctrl+O")
    assert not app.find("Play the same deals").isEnabled()
    app.click("Replay")
    for _ in range(5):
        app.click("Next")
        assert app.names().count("Face-down card") == 10 and not app.shows("Game number")


def test_history_replays_the_same_deals_and_deletes_after_asking(app):
    app.press("Ctrl+O")
    assert app.shows("No games yet")
    finish_a_game(app)
    app.press("Ctrl+O")
    assert cells(app.page.grid)[0][1:] == [
        "In-Between",
        "Classic (arranged)",
        "Ann, Bo",
        "Ann  +$40",
    ]
    app.click("Play the same deals")
    assert app.find("8 of hearts") and app.console.deck.seed == 1
    app.press("Return", "Ctrl+O")
    app.click("Delete…", "Cancel")
    assert len(cells(app.page.grid)) == 2
    app.click("Delete…", "Delete")
    assert [row[4] for row in cells(app.page.grid)] == ["Ann  +$40"]
    app.click("Back")
    assert app.find("Start game")  # The deleted game was the one on the table.


def test_history_is_searched_by_name_and_leaves_out_games_without_a_move(app):
    for players in (["Ann", "Bo"], ["Cy", "Joanna"], ["Dee"]):
        app.start(players=players, deck="8h Qs 2d")
        app.press("Return")
    app.start(players=["Eli", "Hanna"])
    app.press("Ctrl+O")
    assert len(cells(app.page.grid)) == 3
    app.type("ANN", into="Search by name")
    assert [row[3] for row in cells(app.page.grid)] == ["Cy, Joanna", "Ann, Bo"]
    app.type("x")
    assert app.shows("No game has a player of that name")
    assert app.window.store.archive.game_to_resume() == app.game_id


def test_history_exports_a_game(app, tmp_path):
    finish_a_game(app)
    app.press("Ctrl+O")
    app.click("Export CSV…")
    choose_file(app, tmp_path / "moves")
    assert "Ann bets $40, draws J♦ and wins $40." in (tmp_path / "moves.csv").read_text("utf-8-sig")


def test_a_lasting_notice_stays_until_saving_works_again(launch, data_dir):
    data_dir.write_text("in the way")
    app = launch()
    app.start()
    app.click("Bet $1")
    assert app.shows("not being saved") and not app.shows("Dismiss")
    data_dir.unlink()
    app.click("Bet $1")
    assert app.shows("Saving works again") and len(steps_of(app.window.store, app.game_id)) == 3


def test_a_window_that_fell_behind_says_so_and_catches_up(app, open_store):
    app.start(deck="8h Qs 2d 3d")
    answer(Session.resume(open_store(), app.game_id), Bet(30))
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


def test_a_game_with_an_impossible_date_is_listed_as_unreadable(app, path):
    finish_a_game(app)
    run_sql(path, "UPDATE games SET played = 1e300")
    app.start()
    app.press("Return", "Ctrl+O")
    assert [row[1] for row in cells(app.page.grid)] == ["In-Between", "Unreadable"]


def test_a_replay_and_a_review_go_on_past_lost_moves(app, path):
    finish_a_game(app)
    run_sql(path, "DELETE FROM steps WHERE number IN (0, 2)")
    app.click("Replay")
    positions = []
    for _ in range(4):
        positions += [name for name in app.names() if name.startswith("Replay: ")]
        app.click("Next")
    assert ["lost" in each for each in positions] == [True, False, True, False]
    app.press("Esc")
    app.click("Review")
    assert app.shows("not counted here: 2")


def test_a_message_does_not_displace_a_failure_to_save_and_the_timer_keeps_trying(app, path, qtbot):
    app.start(deck="8h Qs 2d")
    retry = app.window.notice.retry
    with locked(path):
        app.click("Bet $1")
        app.window.notice.tell("Something else.")
        app.click("Dismiss")
        assert app.shows("not being saved") and retry.isActive()
    retry.setInterval(1)
    qtbot.waitUntil(lambda: not app.shows("not being saved"))
    assert run_sql(path, "SELECT step FROM games") == [(1,)] and not retry.isActive()


def test_continue_keeps_the_unsaved_moves(app, path):
    app.start(deck="8h Qs 2d 3d")
    with locked(path):
        app.click("Bet $1")
        app.press("Ctrl+N")
        app.click("Continue In-Between: Round 1")
        assert app.view.balances == (99, 100) and not app.shows("no move is missing")


def test_quitting_with_moves_unsaved_asks_first(launch, path, tmp_path):
    (app := launch()).start(deck="8h Qs 2d")
    with locked(path):
        app.click("Bet $1")
        app.press("Ctrl+Q")
        assert app.shows("Moves not saved: 1.*locked")
        app.press("Return", "Ctrl+Q")
        app.click("Back up…")
        choose_file(app, tmp_path / "stick")
        assert run_sql(tmp_path / "stick.sqlite3", "SELECT step FROM games") == [(1,)]
        app.press("Ctrl+Q")
        app.click("Quit anyway")
        assert not app.window.isVisible()
    (app := launch()).click("Continue In-Between: Round 1")
    assert app.view.balances == (99, 100)


def test_the_question_about_quitting_closes_once_the_moves_are_saved(app, path):
    app.start(deck="8h Qs 2d")
    with locked(path):
        app.click("Bet $1")
        app.press("Ctrl+Q")
    app.window.notice.retry.timeout.emit()
    assert app.front is app.window and app.shows("no move is missing")


def test_back_up_and_restore_are_in_the_menu(app, tmp_path):
    def choose(title):
        next(a for a in app.window.findChildren(QAction) if a.text() == title).trigger()
        choose_file(app, tmp_path / "backup.sqlite3")

    app.window.set_preference("felt", "wine")
    finish_a_game(app)
    choose("&Back up…")
    assert app.shows("are backed up in")
    app.window.set_preference("felt", "blue")
    app.start()
    choose("&Restore…")
    app.click("Restore")
    assert app.find("Start game") and app.window.appearance.preferences.felt == "wine"
    assert [entry.finished for entry in app.window.store.archive.history()] == [True]
    assert app.shows("acey-before-restore")


def test_restore_says_what_is_wrong_and_asks_before_restoring_the_rest(app, tmp_path):
    def restore():
        next(a for a in app.window.findChildren(QAction) if a.text() == "&Restore…").trigger()
        choose_file(app, backup)
        app.click("Restore")
        assert app.shows("Moves that cannot be read: 1")

    finish_a_game(app)
    store = app.window.store
    store.backups.back_up(backup := tmp_path / "backup.sqlite3")
    run_sql(backup, "DELETE FROM steps WHERE number = 1")
    app.start()
    restore()
    app.click("Cancel")
    assert len(store.archive.history()) == 2
    restore()
    app.click("Restore the rest")
    assert len(store.archive.history()) == 1 and app.shows("What could be read is restored")


def test_the_window_repairs_a_hidden_game_by_itself_and_offers_it(launch, path):
    (app := launch()).start(deck="8h Qs 2d")
    app.click("Bet $1")
    app.window.shut_down()
    hide_a_row(path, b'"standings"')
    app = launch()
    app.wait_until(lambda: app.shows("was damaged.*automatic backup.*games 1,"))
    app.click("Continue In-Between: Round 1")
    assert app.view.balances == (99, 100)


def test_a_repair_made_while_closing_is_reported_at_the_next_start(launch, path):
    (app := launch()).start()
    app.window.shut_down()
    hide_a_row(path, b'"standings"')
    MainWindow(path.parent, Clock()).shut_down()
    assert launch().shows("When Acey last closed: .*was damaged")
    assert not launch().shows("was damaged")


def test_saved_groups_follow_another_windows_changes(app, open_store, qtbot):
    def save(name):
        app.click("Save group…")
        app.type(name, into="Name of the group")
        app.click("Save")

    def listed():
        qtbot.mouseClick(names := app.find("Saved groups", QComboBox), Qt.MouseButton.LeftButton)
        names.hidePopup()
        return [text for text in map(names.itemText, range(names.count())) if text != "No group"]

    checked(app.window.store)  # While it is being checked, the other window could not write.
    other, group = checked(open_store()).settings, {"rules": STANDARD, "players": []}
    other.put("groups", {"Family": group})
    save("Work")
    assert sorted(other.get("groups", dict, {})) == listed() == ["Family", "Work"]
    other.put("groups", {"Club": group, "Work": other.get("groups", dict, {})["Work"]})
    app.click("Delete this group", "Delete")
    assert list(other.get("groups", dict, {})) == ["Club"]
    other.put("groups", {"Club": group, "Pub": group})
    assert listed() == ["Club", "Pub"]


def test_a_review_shows_progress_and_can_be_left(app):
    finish_a_game(app)
    app.waits_for_worker = False
    app.window.router.show_review(app.game_id)
    worker = app.page.worker
    assert app.find("Going through the moves…", QProgressBar) and worker.busy
    app.window.router.back()
    assert (worker.busy, worker.process) == (False, None)


def test_an_export_that_cannot_be_written_says_why(app, tmp_path):
    finish_a_game(app)
    app.press("Ctrl+O")
    app.click("Export CSV…")
    (tmp_path / "moves.csv.part").mkdir()
    choose_file(app, tmp_path / "moves")
    assert app.shows("moves.csv could not be written")
