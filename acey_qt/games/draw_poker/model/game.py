"""Draw poker, which adds the draw (swapping cards) to the betting of `BettingGame`."""

from collections.abc import Iterator
from typing import ClassVar

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.betting.model.events import EVENTS, PlayedMove
from acey_qt.games.common.betting.model.game import BettingGame
from acey_qt.games.common.events import Reshuffled
from acey_qt.games.draw_poker.model.events import Drew
from acey_qt.games.draw_poker.model.rules import PRESETS, PokerRules
from acey_qt.games.draw_poker.model.streets import DRAW_POKER
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.i18n.translation import QT_TR_NOOP
from acey_qt.model.steps import Action, Event


class DrawPoker(BettingGame[PokerRules, DrawPokerView], kw_only=True, tag="poker"):
    key: ClassVar = "poker"
    title: ClassVar = QT_TR_NOOP("Draw poker")
    summary: ClassVar = QT_TR_NOOP("Bet, swap cards, bet again. Best hand wins.")
    seats: ClassVar = DRAW_POKER.seats
    presets: ClassVar = PRESETS
    action_types: ClassVar = (*BettingGame.action_types, Swap, Keep)
    event_types: ClassVar = (*EVENTS, Drew, Reshuffled)
    view_type: ClassVar = DrawPokerView

    stage: str = "first_bets"

    def _draw(self, action: Action) -> Iterator[Event]:
        places = tuple(sorted(action.places)) if isinstance(action, Swap) else ()
        hand = self.hands[self.turn]
        old = tuple(hand[place - 1] for place in places)
        for place in places:
            if not self.deck:
                self.deck.shuffle(without={*old, *self._held_cards()})
                yield Reshuffled(len(self.deck))
            hand[place - 1] = self.deck.draw()
        self._note(PlayedMove(self.turn, self.stage, "draw", len(old)))
        new = tuple(hand[place - 1] for place in places)
        yield Drew(self.turn, len(old), places, old, new)
