"""The dialog in which the host chooses who plays a seat."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QButtonGroup, QScrollArea, QWidget

from acey_qt.i18n.translation import labelled, tr
from acey_qt.model.characters import CHARACTERS, free_characters, whoever_comes
from acey_qt.model.player import LEVEL_TITLES, LEVELS, CharacterKey, Level, Player
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import Dialog
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import ScaledLayout, column, row
from acey_qt.widgets.kit.painting import around, moved
from acey_qt.widgets.kit.portrait import draw_portrait
from acey_qt.widgets.kit.text import LEFT, RIGHT, draw_paragraph, draw_text, draw_title
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.style.theme import player_colour

_NARROW_WIDTH = 800  # In a narrower window, the levels are listed one below the other.


class CharacterButton(Button):
    """A button that shows a character's portrait, name and description."""

    def __init__(
        self, appearance: Appearance, key: CharacterKey, act: Callable[[], object]
    ) -> None:
        super().__init__("", act, "character")
        self.appearance, self._key, self._character = appearance, key, CHARACTERS[key]
        self.setAccessibleName(f"{self._character.name}, {tr(LEVEL_TITLES[self._character.level])}")
        self.setAccessibleDescription(tr(self._character.description))

    def decorate(self, painter: QPainter, width: int) -> None:
        scheme, zoom, is_free = self.appearance.scheme, self.appearance.zoom, self.isEnabled()
        area = QRectF(0, 0, width / zoom, self.height() / zoom)
        disc, text = around(40, area.center().y(), 62, 62), area.adjusted(80, 7, -10, -5)
        title = QRectF(text.left(), text.top(), text.width(), 22)
        text.setTop(title.bottom())
        background = player_colour(list(CHARACTERS).index(self._key) + 2)
        with moved(painter, 0, 0, zoom):
            draw_portrait(painter, disc, self._key, background, dimmed=not is_free)
            colour = scheme.text if is_free else scheme.muted
            draw_title(painter, title, self._character.name, 16, colour)
            if not is_free:
                draw_text(painter, title, tr("in this game"), 12, scheme.muted, RIGHT)
            description = self.accessibleDescription()
            draw_paragraph(painter, text, description, 13, scheme.muted, LEFT, smallest=10)


class CharacterPicker(Dialog):
    """Offers each level's characters, whoever comes, the plain level, or a person."""

    WIDTH = 960

    def __init__(
        self,
        owner: QWidget,
        appearance: Appearance,
        current: Player,
        others: Callable[[], Sequence[Player]],
        choose: Callable[[Level | None, CharacterKey | None], None],
    ) -> None:
        """`others` returns the players in all the other seats."""
        super().__init__(owner, appearance, tr("Who plays"))
        self._others, self._choose = others, choose
        self._choices: dict[tuple[Level | None, CharacterKey | None], Button] = {}
        # In a group, the arrow keys move the focus to the nearest button in their direction.
        self._group = QButtonGroup(self)
        self._group.setExclusive(False)
        levels = [(self._level_column(level), 1) for level in LEVELS]
        is_narrow = self.main_window.width() < appearance.px(_NARROW_WIDTH)
        self._choices[None, None] = person = Button(tr("Person"), partial(self._pick, None, None))
        text = tr(
            "Casual plays by feel, Steady plays by the book, and Expert is the hardest to beat."
        )
        self.present(
            label(text, "muted", wrap=True),
            (column if is_narrow else row)(*levels, gap=12),
            buttons=[person, Button(tr("Cancel"), self.reject)],
        )
        self._group.addButton(person)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._scroll_to_focus)
        if chosen := self._choices.get((current.level, current.character)):
            chosen.setCheckable(True)
            chosen.setChecked(True)
            chosen.setFocus()

    def _level_column(self, level: Level) -> ScaledLayout:
        title, seated = tr(LEVEL_TITLES[level]), [each.character for each in self._others()]
        characters = []
        for key in (key for key, character in CHARACTERS.items() if character.level == level):
            button = CharacterButton(self.appearance, key, partial(self._pick, level, key))
            button.setEnabled(key not in seated)
            self._choices[level, key] = button
            characters.append(button)
        anyone = Button(tr("Whoever comes"), partial(self._pick_anyone, level), "small")
        anyone.setEnabled(bool(free_characters(level, self._others())))
        plain = Button(tr("No character"), partial(self._pick, level, None), "small")
        plain.setToolTip(tr("A computer player of this level, with no style of its own"))
        self._choices[level, None] = plain
        for each in (anyone, plain):
            each.setAccessibleName(labelled(title, each.text()))
        for each in (*characters, anyone, plain):
            self._group.addButton(each)
        heading = label(title.upper(), "section")
        return column(heading, row(anyone, plain, gap=6), *characters, gap=6)

    def _scroll_to_focus(self) -> None:
        """Qt scrolls to the focus after Tab, but not after an arrow key."""
        if (area := self.findChild(QScrollArea)) and (focus := self.focusWidget()):
            area.ensureWidgetVisible(focus)

    def _pick_anyone(self, level: Level) -> None:
        self._pick(level, whoever_comes(level, self._others()))

    def _pick(self, level: Level | None, character: CharacterKey | None) -> None:
        self.accept()
        self._choose(level, character)
