from itertools import combinations, product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QLayoutItem, QSpacerItem, QWidgetItem
from shiboken6 import Shiboken

from acey_qt import HoldemRules
from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit import fields
from acey_qt.widgets.style import theme
from acey_qt.widgets.table import seat
from acey_qt.widgets.table.card import CardWidget
from acey_qt.widgets.table.item import TableItem
from tests.app.driver import name_of
from tests.app.tour import LONG_NAMES, RICH, cut_off, every_page
from tests.helpers import DRAW


def contrast(one, other):
    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def text_and_background_pairs():
    def text_colours(scheme):
        return scheme.text, scheme.muted, scheme.accent, scheme.good, scheme.bad, scheme.notice

    for scheme in (theme.DARK, theme.LIGHT):
        yield from product(
            text_colours(scheme),
            (scheme.window, scheme.panel, scheme.field, scheme.raised, scheme.hover),
        )
        yield scheme.accent, scheme.chosen
        yield from product(map(scheme.player_colour, range(1, 11)), [scheme.panel])
        yield from product(
            [scheme.on_gold], (scheme.gold, scheme.gold_hover, *theme.PLAYER_COLOURS)
        )
    felts = [shade for felt in theme.FELTS.values() for shade in (felt.light, felt.dark)]
    yield from product((theme.FELT_TEXT, theme.FELT_MUTED, theme.FELT_GOLD), felts)
    # The strip covers the felt with 30% black.
    under_the_strip = [QColor(felt).darker(143) for felt in felts]
    yield from product([theme.DARK.good], under_the_strip)
    yield from product((*text_colours(theme.DARK), *theme.MEDALS), [theme.SEAT_BACKGROUND])
    yield theme.DARK.on_gold, theme.DARK.bad  # A seat says this way that its phone is out of reach.
    yield from product(theme.FOUR_SUIT_COLOURS.values(), [theme.PAPER])


@pytest.mark.parametrize("tone", ["text", "muted", "accent", "good", "bad", "notice"])
def test_every_text_colour_can_fill_a_bar_in_both_schemes(tone):
    assert QColor(theme.DARK.fill(tone)).isValid() and QColor(theme.LIGHT.fill(tone)).isValid()


def test_all_text_has_a_contrast_of_at_least_4_5():
    assert [pair for pair in text_and_background_pairs() if contrast(*pair) < 4.5] == []


def takes_focus(widget):
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and not widget.focusProxy()


def test_every_control_has_a_name_and_is_reached_by_tab(app):
    for _ in every_page(app):
        drawn = [
            w for w in app.visible() if takes_focus(w) or isinstance(w, TableItem | CardWidget)
        ]
        assert [w for w in drawn if not name_of(w)] == []
        reached = set()
        start = app.front.focusWidget()
        for _ in range(len(drawn) + 1):
            app.front.focusNextChild()
            reached.add(app.front.focusWidget())
        # The arrow keys, and not Tab, reach the other buttons of an exclusive group.
        unchosen = [w for w in drawn if isinstance(w, QAbstractButton) and w.autoExclusive()]
        assert [
            w for w in drawn if takes_focus(w) and w.isEnabled() and w not in {*reached, *unchosen}
        ] == []
        start.setFocus()


def test_tab_follows_the_layout(app):
    app.click("Add player")
    order = []
    for _ in range(3):
        app.press("Tab")
        order.append(name_of(app.window.focusWidget()))
    assert order == ["Who plays seat 2", "Remove player 2", "Add player"]


def test_every_sentence_and_question_is_announced(app, monkeypatch):
    heard = []
    for module in ("screen", "narrator"):
        name = f"acey_qt.app.table.{module}.announce"
        monkeypatch.setattr(name, lambda _, text: heard.append(text))
    app.start(deck="7h 7s 8h Qs 2d")
    app.press("Return")
    assert heard == [
        *app.log[:2],
        "Ann, how much will you bet?",
        app.log[2],
        "Bo, how much will you bet?",
    ]


# The first two are small screens less their title bars. The next two have the largest text.
@pytest.mark.parametrize(
    ("size", "text"),
    [
        ((512, 338), 100),
        ((1024, 570), 100),
        ((1024, 670), 200),
        ((1920, 1050), 200),
        ((2560, 1410), 100),
    ],
)
def test_nothing_is_cut_off(launch, size, text):
    app = launch(size=size)
    app.window.set_preference("text_size", text)
    app.window.setMinimumSize(1, 1)
    app.window.resize(*size)
    app.settle()
    for _ in every_page(app):
        assert app.front.width() <= size[0] and app.front.height() <= size[1]
        assert [
            (app.front, app.page, name_of(w) or w.size()) for w in app.visible() if cut_off(w)
        ] == []


@pytest.mark.parametrize("size", [(1024, 670), (1920, 1050), (1000, 1400)])
def test_nothing_overlaps_on_the_table_with_any_number_of_seats(launch, size):
    app = launch(size=size)
    for rules, count in [*((RICH, n) for n in range(1, 11)), (DRAW, 2)]:
        app.start(rules, LONG_NAMES[:count], deck="4h Qs 2d 5h Ks")
        app.press("Return")  # A bet, where there are bets, leaves its card on the table.
        widgets = [w for w in app.visible() if isinstance(w, TableItem | CardWidget)]
        # This leaves out the clear margin that each widget keeps for its glow.
        spots = {w: app.table.spot(w).adjusted(6, 6, -6, -6) for w in widgets}
        pairs = [
            (name_of(a), name_of(b))
            for a, b in combinations(widgets, 2)
            if spots[a].intersects(spots[b])
        ]
        assert pairs == []
        assert all(app.table.rect().contains(w.geometry()) for w in widgets)


def test_cards_grow_with_the_window(app):
    app.start(deck="4h Qs")
    small = app.find("4 of hearts").width()
    app.window.resize(2048, 1360)
    app.settle()
    assert app.find("4 of hearts").width() > 2 * small


def test_ordering_tabs_leaves_no_wrapper_that_would_outlive_its_layout_item(app):
    app.click("Add player")
    types = {type(each) for each in Shiboken.getAllValidWrappers()}
    assert not types & {QWidgetItem, QSpacerItem, QLayoutItem}


@pytest.mark.parametrize("size", [(800, 540), (1920, 1080)])
def test_larger_text_never_makes_a_name_or_a_stack_smaller(launch, monkeypatch, size):
    app, heights, draw = launch(size=size), {}, seat.draw_text

    def measure(painter, rect, text, *how, **options):
        draw(painter, rect, text, *how, **options)
        heights[text] = painter.font().pixelSize() * painter.transform().m22()

    monkeypatch.setattr(seat, "draw_text", measure)
    names = ["Ann", "Maximiliane", *LONG_NAMES]
    for count in (2, 6, 10):
        app.start(HoldemRules(balance=10**6), names[:count])
        texts, usual, least = [*names[:count], app.table.seats[1].state.score], {}, {}
        for text_size in range(100, 201, 25):
            app.window.set_preference("text_size", text_size)
            app.settle()
            for widget in app.table.seats.values():
                widget.grab()
            assert [t for t in texts if heights[t] < least.get(t, 0)] == [], (count, text_size)
            usual = usual or dict(heights)
            # Fonts come in whole sizes, so one step may lose a fraction of a pixel.
            least = {text: max(usual[text], heights[text] - 1) for text in texts}


@pytest.mark.parametrize(("language", "is_after"), [("en", False), ("de", True), ("zh_CN", False)])
def test_an_amount_box_has_its_sign_where_a_label_has_it(app, monkeypatch, language, is_after):
    signs = []
    monkeypatch.setattr(fields, "draw_text", lambda _, rect, text, *how, **__: signs.append(rect))
    app.window.set_preference("language", language)
    app.start(RICH, deck="4h Qs")
    app.type("999999 $")
    box = app.find(tr("Bet amount"))
    assert box.amount == 999_999
    app.press("Backspace", "Backspace")
    signs.clear()
    box.grab()
    end_of_digits = box.lineEdit().cursorRect().center().x() + box.lineEdit().x()
    assert (signs[0].left() >= end_of_digits) == is_after
