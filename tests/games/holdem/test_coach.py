from PySide6.QtCore import QPoint

from acey_qt import Player
from tests.helpers import HOLDEM


def test_the_coach_gives_chance_price_and_a_reason_and_enters_its_raise(app):
    app.start(HOLDEM, ["Ann", Player("Mira", "casual")], "Ah Ad")
    assert app.shows(r"Chance to win: 8\d%, Price of the call: 25%")
    assert app.shows(r"^Raise to \$5: these are good starting cards")
    app.click("Use suggested bet: $5")
    assert app.find("Raise to $5").isEnabled()


def test_a_late_space_to_skip_the_animation_leaves_the_amount_alone(app):
    app.start(HOLDEM, ["Ann", Player("Mira", "casual")])
    app.press("Space")
    assert app.find("Raise to $4").isEnabled()
    app.type("1 0")
    assert app.find("Bet amount").text() == "1 0"


def test_the_reason_is_in_a_box_that_goes_when_the_move_is_made(app):
    def colour_behind_reason():
        reason = app.page.view.coach.advice
        point = reason.mapTo(app.window, QPoint(3, reason.height() // 2))
        return app.window.grab().toImage().pixelColor(point)

    app.start(HOLDEM, ["Ann", Player("Mira", "casual")])
    boxed = colour_behind_reason()
    app.press("F")
    assert colour_behind_reason() != boxed
