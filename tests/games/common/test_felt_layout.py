"""Nothing on a poker table overlaps or is cut off, whatever the seats, the viewer and the size."""

import pytest
from msgspec import structs
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QResizeEvent

from acey_qt import Call, Check, Keep, PokerRules, RaiseTo
from acey_qt.games import definition_of
from acey_qt.games.common.betting.ui.pots import AwardLine, Pots
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.model.setup import setup_of
from acey_qt.widgets.kit.painting import grown
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.style.preferences import Preferences
from acey_qt.widgets.table.card import CardWidget
from acey_qt.widgets.table.card_art import MARGIN, PICTURE
from acey_qt.widgets.table.context import TableContext
from acey_qt.widgets.table.item import TableItem
from acey_qt.widgets.table.seat import Seat
from tests.app.clock import ManualClock
from tests.app.tour import LONG_NAMES
from tests.helpers import game

# These are the table in windows of 1024x700 and 1920x1080, and in its tightest shape.
SIZES = [QSize(756, 524), QSize(1618, 884), QSize(1160, 744)]
RICH = {"balance": 10**6, "big_blind": 10**4, "betting": "no-limit", "rebuys": 1}
TABLES = [(HoldemRules, n) for n in range(2, 11)] + [(PokerRules, n) for n in range(2, 7)]


def views_of(rules, count):
    """Yield the fullest moments: a stake at every seat, a showdown, and one with many pots."""
    for all_in in (False, True):
        console = game(rules, LONG_NAMES[:count])
        for player in console.players if all_in else ():
            player.balance -= 50_000 * player.number
        while not (view := console.game.view()).awards:
            if view.stage == "draw":
                if not all_in and view.moves[-1].stage != "draw":
                    yield view
                console.submit(Keep())
            elif view.opens and view.stage == view.variant.streets[-1].stage:
                console.submit(RaiseTo(view.all_in_at if all_in else view.big_blind))
                last_street = view
            else:
                console.submit(Call() if view.to_call else Check())
        yield view
    full = structs.replace(last_street, stakes=(rules.big_blind,) * count, turn=count)
    for seat in range(1, count + 1):  # When only two are left, the dealer is the small blind.
        yield structs.replace(full, button=seat, blind_seats=(seat, seat % count + 1))


def outlines(table, widget):
    """Return the rectangles that a widget paints, without its shadow or glow."""
    spot = table.spot(widget)
    if isinstance(widget, Seat):  # These are the plate and the widest status.
        boxes = QRectF(10, 10, 200, 64), QRectF(4, 68, 212, 24)
        return [box.translated(spot.topLeft()) for box in boxes]
    if isinstance(widget, CardWidget):
        return [grown(spot, -spot.width() * MARGIN / PICTURE.width())]
    return [grown(spot, -2)]


def overlaps(table):
    """Return the names of things that overlap, but for those that are meant to."""
    kinds = TableItem | CardWidget
    shown = [each for each in table.children() if isinstance(each, kinds) and not each.isHidden()]
    assert [w.accessibleName() for w in shown if not table.rect().contains(w.geometry())] == []
    groups = {widget: seat for seat, row in table.hands.own.items() for widget in row}
    # A fan of face-down cards is tucked under its plate.
    groups |= {table.seats[s]: s for s, row in table.hands.own.items() if row[0].tilt is not None}
    box = table.spot(table.pot)
    groups |= {
        w: "box" for w in shown if isinstance(w, Pots | AwardLine) and box.contains(table.spot(w))
    }
    found, reaching = set(), []
    rects = [(rect, widget) for widget in shown for rect in outlines(table, widget)]
    for rect, widget in sorted(rects, key=lambda each: each[0].left()):
        left, group = rect.left(), groups.get(widget, widget)
        reaching = [each for each in reaching if each[0] > left]
        for _, earlier, other in reaching:
            if rect.intersects(earlier) and group != groups.get(other, other):
                found.add((other.accessibleName(), widget.accessibleName()))
        reaching.append((rect.right(), rect, widget))
    return found


@pytest.mark.parametrize(("rules_type", "count"), TABLES)
def test_everything_is_clear_of_everything_else_and_on_the_table(qtbot, rules_type, count):
    rules = rules_type(**RICH)
    setup, views = setup_of(game(rules, LONG_NAMES[:count]).game), [*views_of(rules, count)]
    everyone, first = frozenset(range(1, count + 1)), frozenset([1])
    viewers = {"lone": (first, first), "shared": (everyone, frozenset()), "replay": (everyone,) * 2}
    for viewer, (people, seen) in viewers.items():
        appearance = Appearance(Preferences())
        context = TableContext(appearance, ManualClock(), None, False, people, viewer == "lone")
        table = definition_of(rules).widgets(context, setup).table
        qtbot.addWidget(table)
        for size in SIZES:
            table.resize(size)
            table.resizeEvent(QResizeEvent(size, size))
            # The markers' places do not depend on the viewer, so only the replay tries them all.
            for view in views if viewer == "replay" else views[: 1 - count]:
                table.show_view(view.seen_by(seen))
                assert overlaps(table) == set(), (viewer, size, view.stage)
