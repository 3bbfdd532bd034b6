"""Saving under a typed name, and the export's two file types."""

import csv

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QFileDialog

from tests.app.test_saves import choose_file, finish_a_game

COMMAS, SEMICOLONS = "CSV files (*.csv)", "CSV files with semicolons (*.csv)"


def ask_to_export(app):
    app.window.router.show_history()
    app.click("Export CSV…")
    return app.window.findChild(QFileDialog)


def ask_to_back_up(app):
    next(a for a in app.window.findChildren(QAction) if a.text() == "&Back up…").trigger()
    return app.window.findChild(QFileDialog)


def use_region(monkeypatch, name):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(name))


@pytest.mark.parametrize(("ask", "suffix"), [(ask_to_export, ".csv"), (ask_to_back_up, ".sqlite3")])
def test_a_name_typed_without_its_suffix_replaces_nothing_unasked(app, tmp_path, ask, suffix):
    finish_a_game(app)
    (old := tmp_path / f"night{suffix}").write_bytes(b"precious")
    for answer in ("Cancel", "Replace"):
        # Like GTK's dialog, it now knows nothing of the file with the suffix.
        ask(app).setOption(QFileDialog.Option.DontConfirmOverwrite)
        choose_file(app, tmp_path / "night")
        assert old.read_bytes() == b"precious" and app.shows(f"night{suffix}.* already exists")
        app.click(answer)
    assert old.read_bytes().startswith((b"\xef\xbb\xbfMove", b"SQLite"))
    assert not (tmp_path / "night").exists()


def test_a_file_that_the_dialog_has_asked_about_is_not_asked_about_again(app, tmp_path):
    finish_a_game(app)
    (old := tmp_path / "night.csv").write_bytes(b"old")
    ask_to_export(app).setOption(QFileDialog.Option.DontConfirmOverwrite)
    choose_file(app, old)
    assert b"What happened" in old.read_bytes()


@pytest.mark.parametrize(
    ("region", "separator"),
    [("en_US", ","), ("de_DE", ";"), ("pt_BR", ";"), ("es_MX", ",")],
)
def test_the_first_file_type_follows_the_systems_decimal_mark(
    app, monkeypatch, tmp_path, region, separator
):
    finish_a_game(app)
    use_region(monkeypatch, region)
    assert ask_to_export(app).nameFilters() == [COMMAS, SEMICOLONS]
    choose_file(app, tmp_path / "moves")
    lines = (tmp_path / "moves.csv").read_text("utf-8-sig").splitlines()
    assert next(csv.reader(lines, delimiter=separator))[:2] == ["Move", "Round"]


def test_either_file_type_can_be_chosen_and_names_stay_text_in_both(app, monkeypatch, tmp_path):
    app.start(players=["=1+1", "Bo;=2+2", "Cy,=3+3", "1,5"], deck="8h Qs 2d")
    app.click("Bet $1")
    use_region(monkeypatch, "de_DE")
    written = {}
    for file_type, key in ((COMMAS, Qt.Key.Key_Up), (SEMICOLONS, Qt.Key.Key_Down)):
        QTest.keyClick(ask_to_export(app).findChild(QComboBox, "fileTypeCombo"), key)
        choose_file(app, path := tmp_path / f"{len(written)}.csv")
        written[file_type] = path.read_bytes().decode().split("\r\n")
    assert written[COMMAS][0] == (
        '\ufeffMove,Round,Player,Action,Detail,\'=1+1,Bo;=2+2,"Cy,=3+3","\'1,5",What happened'
    )
    assert written[SEMICOLONS][0] == (
        '\ufeff"Move";"Round";"Player";"Action";"Detail";'
        '"\'=1+1";"Bo;=2+2";"Cy,=3+3";"\'1,5";"What happened"'
    )
    assert written[SEMICOLONS][2].startswith("""1;1;"'=1+1";"Bet";1;99;100;100;100;"'=1+1 bets""")
