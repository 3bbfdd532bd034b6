import subprocess
import sys
from unittest.mock import MagicMock

import pytest

from acey_qt import InBetweenRules
from acey_qt.app.shell.errors import ErrorReporter
from acey_qt.app.shell.window import MainWindow
from acey_qt.i18n.translation import LogLine
from acey_qt.model.cards import ALL_CARDS
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.style.preferences import Preferences
from acey_qt.widgets.table import sound
from acey_qt.widgets.table.card_art import PIPS, card_pixmap
from acey_qt.widgets.table.log import MOST_ROWS
from acey_qt.widgets.table.sound import Mixer, samples
from tests.helpers import HOLDEM, PARTY


def test_preferences_apply_at_once_and_are_remembered(launch):
    app = launch()
    app.start(deck="8d Qc")
    app.press("Ctrl+,")
    for choice in ("Light", "Wine", "Navy", "Four-colour deck", "Show the coach"):
        before = app.window.grab().toImage()
        app.click(choice)
        assert app.window.grab().toImage() != before
    app.click("Fast", "Sound", "Close")
    appearance = launch(speed=None).window.appearance
    assert appearance.preferences == Preferences(
        "fast", False, 60, False, True, "wine", "navy", "light"
    )


def test_the_window_comes_back_where_it_was(launch, data_dir):
    app = launch()
    app.window.setGeometry(20, 60, 760, 600)
    app.settle()
    app.window.close()
    again = type(app.window)(data_dir, app.clock)
    assert again.geometry() == app.window.geometry() and not again.isMaximized()
    again.close()


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("Ctrl+N", "Start game"),
        ("Ctrl+W", "End this game"),
        ("Ctrl+O", "Past games"),
        ("Ctrl+T", "Statistics"),
        ("F1", "How to play"),
    ],
)
def test_shortcuts_work_from_inside_the_bet_box(app, keys, words):
    app.start()
    app.press(keys)
    assert app.shows(words)


def test_f11_is_full_screen(app):
    app.press("F11")
    assert app.window.isFullScreen()


def test_help_gives_the_rules_of_this_table(app):
    app.start(InBetweenRules(balance=777))
    app.press("F1")
    assert app.shows(r"starts with \$777.*no passing") and app.shows(
        "Between: you win: 4 of hearts"
    )
    app.start(PARTY)
    app.press("F1")
    assert app.shows("You may pass") and app.shows("three times the bet")
    app.press("Ctrl+N")
    app.click("Five-card duel")
    app.press("F1")
    assert app.shows("^4. Full house") and app.shows("Seat 1 always goes first")


def test_the_log_follows_its_end_and_drops_its_oldest_rows(app):
    app.start()
    log = app.find("Game log")
    log.add(LogLine(f"Row {n}") for n in range(MOST_ROWS + 5))
    app.settle()
    assert (len(app.log), app.log[0]) == (MOST_ROWS, "Row 5")
    assert log.verticalScrollBar().value() == log.verticalScrollBar().maximum() > 0


def test_an_unexpected_error_goes_to_a_file_and_one_dialog(app, data_dir):
    report = ErrorReporter(app.window, app.window.appearance, data_dir)
    for _ in range(2):
        report(KeyError, KeyError("boom"), None)
    app.settle()
    assert (data_dir / "errors.log").read_text().count("KeyError: 'boom'") == 2
    assert app.shows("errors.log")
    app.click("Close")
    assert app.front is app.window


def test_all_53_cards_look_different_and_have_the_right_number_of_pips():
    pictures = {
        bytes(card_pixmap(Appearance(Preferences()), card, 60, 1).toImage().constBits())
        for card in (*ALL_CARDS, None)
    }
    assert len(pictures) == 53
    assert {rank: len(set(pips)) for rank, pips in PIPS.items()} == {n: n for n in range(2, 11)}


def test_sounds_overlap_and_then_fall_silent():
    mixer, flip = Mixer(), samples("flip")
    next(stream := mixer.stream())
    mixer.add("flip", 1)
    mixer.add("flip", 1)
    assert memoryview(stream.send(len(flip))).cast("h").tolist() == [2 * sample for sample in flip]
    assert stream.send(4) == bytes(8)


def test_a_real_sound_player_prints_nothing_with_or_without_a_device():
    code = (
        "from acey_qt.widgets.style import appearance, preferences;"
        "from acey_qt.widgets.table import sound;"
        "sound.SoundPlayer(appearance.Appearance(preferences.Preferences(volume=1))).play('flip')"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, b"", b"")


def test_two_windows_each_have_their_own_appearance(app, tmp_path):
    other = MainWindow(tmp_path / "other", app.clock)
    app.window.set_preference("felt", "wine")
    assert other.appearance.preferences.felt == "green"
    other.shut_down()


def test_sound_comes_back_after_a_device_could_not_be_opened(monkeypatch):
    opened = []

    def device(**_):
        opened.append(MagicMock())
        if len(opened) == 1:
            raise OSError
        return opened[-1]

    miniaudio = MagicMock(PlaybackDevice=device, MiniaudioError=OSError)
    monkeypatch.setitem(sys.modules, "miniaudio", miniaudio)
    monkeypatch.setattr(sound.timing, "AFTER_FIRST_PICTURE", 0)
    monkeypatch.setattr(sound, "_SECONDS_BETWEEN_TRIES", 0)
    sound_player = sound.SoundPlayer(Appearance(Preferences()))
    for request in (("flip", 1), ("flip", 1), None):
        sound_player._requests.put(request)
    sound_player._serve()
    assert len(opened) == 2 and opened[1].start.called


def test_a_right_to_left_name_is_isolated_in_every_sentence(app):
    def sentences_without_isolation():
        said = [*app.names(), *(app.log if app.shows("Game log") else ())]
        sentences = [each for each in said if "שרה" in each and ", seat " not in each]
        assert sentences
        return [each for each in sentences if "\u2068שרה\u2069" not in each]

    app.start(players=["שרה", "Bo"], deck="8h Qs Jd")
    app.click("Leave table")
    assert sentences_without_isolation() == []
    app.click("Cancel", "Bet $1")
    app.press("Ctrl+W")
    app.click("End game")
    assert sentences_without_isolation() == [] and app.shows("wins the game")


def test_a_resumed_game_has_its_stakes_above_the_table_at_once(launch):
    launch().start(HOLDEM, ["Ann", "Bo"])
    app = launch()
    app.window.hide()  # With --resume, the game is opened before the window is shown.
    app.window.router.continue_game(app.window.store.archive.game_to_resume())
    app.window.show()
    app.settle()
    assert "Blinds $1 / $2" in app.page.view.heading.caption.text()
