"""The help page."""

from collections.abc import Iterator

from acey_qt.app.common.shortcuts import key_text
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.games import definition_of
from acey_qt.games.common.api.help import HelpTopic, rules_title
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import parse_cards
from acey_qt.model.options import Rules
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, LayoutItem, centred, column, frame, row
from acey_qt.widgets.kit.scrolling import scrolling
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.pictures import CardsPicture

_PICTURES_IN_A_ROW = 5


class HelpPage(Page):
    """Explains a game as its rules are set for this table, with pictures and keys."""

    def __init__(self, navigator: Navigator, rules: Rules) -> None:
        definition = definition_of(rules)
        title = tr("How to play {game}").format(game=tr(definition.game.title))
        super().__init__(navigator, title, bought_chips=rules.has_buy_in)
        self._rules = rules
        services = self.services
        has_company = len(services.evening.session.evening.people) > 1
        evenings = [_evenings()] if has_company or services.store.evenings.all() else []
        topics = [*definition.topics(rules), *evenings, _common_keys()]
        parts = [part for topic in topics for part in _topic_items(self.appearance, topic)]
        self._text = scrolling(
            centred(frame("prose", column(*parts, STRETCH, margin=(14, 0, 18, 12)))),
            tr("The rules"),
        )
        learn = Button(
            tr("Play a first hand"), lambda: navigator.show_first_hand(definition.game.key)
        )
        beside_title = row(label(rules_title(rules), "muted"), learn, gap=14)
        self.lay_out((self._text, 1), beside_title=beside_title)

    def enter(self) -> None:
        self._text.setFocus()

    def reworded(self) -> Page:
        return HelpPage(self.navigator, self._rules)


def _topic_items(appearance: Appearance, topic: HelpTopic) -> Iterator[LayoutItem]:
    yield row(label(topic.title, "heading"), margin=(0, 10, 0, 0))
    yield from (label(paragraph, wrap=True) for paragraph in topic.paragraphs)
    pictures = [
        CardsPicture(appearance, 100, 146, fixed_height=True).set_cards(parse_cards(cards), caption)
        for cards, caption in topic.pictures
    ]
    for start in range(0, len(pictures), _PICTURES_IN_A_ROW):
        yield row(*((picture, 1) for picture in pictures[start : start + _PICTURES_IN_A_ROW]))
    for key, meaning in topic.keys:
        yield row(label(key, "key"), (label(meaning, wrap=True), 1), gap=12)


def _evenings() -> HelpTopic:
    text = tr(
        "After a game with two or more people, Next game keeps the guests and their phones, "
        "and adds up the results in one ledger. A game counts if it is finished, was played "
        "for money between the players and had no computer player. "
        "Settle up ends the evening, and shows the fewest payments."
    )
    return HelpTopic(
        tr("An evening of games"), [text, tr("Acey only keeps the score. It moves no money.")]
    )


def _common_keys() -> HelpTopic:
    return HelpTopic(
        tr("Everywhere"),
        keys=[
            (tr("Any key"), tr("Skip an animation; so does a click")),
            (tr("Tab, Space"), tr("Move between the controls, and press one")),
            (key_text("new"), tr("New game; the one in play is kept")),
            (key_text("end"), tr("End the game")),
            (key_text("pause"), tr("Pause or resume the game")),
            (key_text("last hand"), tr("Look at the last hand again")),
            (key_text("review"), tr("Review the hands played so far")),
            (key_text("ranking"), tr("What beats what")),
            (key_text("take back"), tr("Take back the last move")),
            (key_text("coach"), tr("Show or hide the coach")),
            (key_text("sound"), tr("Sound on or off")),
            (key_text("larger"), tr("Larger text")),
            (key_text("smaller"), tr("Smaller text")),
            (key_text("invite"), tr("Invite phones")),
            (key_text("full screen"), tr("Full screen")),
            (tr("Esc"), tr("Back")),
        ],
    )
