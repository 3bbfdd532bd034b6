"""The dialog that shows the last finished hand again."""

from itertools import groupby, islice

from PySide6.QtWidgets import QWidget

from acey_qt.games.common.api.words import Recap
from acey_qt.i18n.translation import LogLine, tr
from acey_qt.play.session import Session
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import Dialog
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, column, row
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.log import GameLog
from acey_qt.widgets.table.pictures import CardsPicture

_HANDS_IN_A_ROW = 2
_SHARED_CARDS_SIZE, _HAND_SIZE = (200, 104), (100, 112)  # the least width, and the height


def last_hand(session: Session, shown: int) -> tuple[Recap, list[LogLine]] | None:
    """Return the recap and the log of the last hand that was finished by step number `shown`."""
    words = session.definition.words(session.setup.shown_names)
    rounds = groupby(session.public_steps_back_from(shown), lambda step: step.view.round)
    for _, newest_first in islice(rounds, 2):
        steps = list(newest_first)[::-1]
        if recap := words.recap([step.view for step in steps]):
            return recap, words.sentences_for(event for step in steps for event in step.events)
    return None


class LastHandDialog(Dialog):
    """Shows a hand's outcome and cards beside its log."""

    WIDTH = 880

    def __init__(
        self, owner: QWidget, appearance: Appearance, recap: Recap, lines: list[LogLine]
    ) -> None:
        super().__init__(owner, appearance, recap.title)
        cards = column(*(label(sentence, "good", wrap=True) for sentence in recap.outcome))
        if recap.shared_cards:
            shared = CardsPicture(appearance, *_SHARED_CARDS_SIZE, fixed_height=True)
            cards.add(shared.set_cards(recap.shared_cards))
        hands = [
            (CardsPicture(appearance, *_HAND_SIZE, fixed_height=True).set_cards(*hand), 1)
            for hand in recap.hands
        ]
        for start in range(0, len(hands), _HANDS_IN_A_ROW):
            cards.add(row(*hands[start : start + _HANDS_IN_A_ROW]))
        log = GameLog(appearance)
        log.setObjectName("recap")
        log.setAccessibleName(tr("Log of the hand"))
        log.add(lines)
        close = Button(tr("Close"), self.accept, "default")
        self.present(row((cards.add(STRETCH), 3), (log, 2), gap=14), buttons=[close])
        close.setFocus()
