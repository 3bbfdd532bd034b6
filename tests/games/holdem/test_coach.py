from acey_qt import Player
from tests.helpers import HOLDEM


def test_the_coach_gives_chance_price_and_a_reason_and_enters_its_raise(app):
    app.start(HOLDEM, ["Ann", Player("Mira", "casual")], "Ah Ad")
    assert app.shows(r"Chance to win: 8\d%, Price of the call: 25%")
    assert app.shows(r"^Raise to \$5: these are good starting cards")
    app.click("Use suggested bet: $5")
    assert app.find("Raise to $5").isEnabled()
