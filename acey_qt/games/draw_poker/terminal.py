"""Draw poker in the terminal."""

from acey_qt.games.common.actions import Keep, Leave, NextHand, read_swap
from acey_qt.games.common.api.terminal import TerminalFormat
from acey_qt.games.common.api.words import Names
from acey_qt.games.draw_poker.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.draw_poker.model.events import face_up
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.i18n.amounts import money, read_amount
from acey_qt.i18n.translation import tr
from acey_qt.model.card_names import hand_title
from acey_qt.model.hands import rank_hand
from acey_qt.model.steps import Action, EndGame

_BETS = {"fold": Fold(), "check": Check(), "call": Call()}


class DrawPokerTerminalFormat(TerminalFormat[DrawPokerView]):
    asks_before_showing = True

    def read(self, line: str, view: DrawPokerView) -> Action | None:
        if view.stage == "result":
            return {"": NextHand(), "quit": EndGame()}.get(line)
        if line == "quit":
            return Leave()
        if view.stage == "draw":
            return Keep() if line == "s" else read_swap(line)
        word, *rest = line.split(maxsplit=1) or [""]
        if word in ("bet", "raise") and rest:
            amount = read_amount(rest[0].removeprefix("to "))
            return None if amount is None else RaiseTo(amount)
        return _BETS.get(line)

    def possible(self, view: DrawPokerView) -> str:
        if view.stage == "result":
            return tr("Press Enter for the next hand, or type quit to end the game.")
        if view.stage == "draw":
            return tr(
                "Type the places to swap (such as 1 3 4), s to keep the hand, or quit to leave."
            )
        moves = ["fold", f"call ({money(view.to_call)})"] if view.to_call else ["check"]
        if view.raise_to:
            word, (least, most) = "bet" if view.opens else "raise", view.raise_to
            span = tr("{word} N ({least} to {most})").format(
                word=word, least=money(least), most=money(most)
            )
            moves.append(f"{word} {least}" if least == most else span)
        return tr("Type {moves}, or quit to leave.").format(moves=", ".join(moves))

    def table(self, view: DrawPokerView, names: Names) -> list[str]:
        lines = [tr("The pot is {pot}.").format(pot=money(view.pot))] * bool(view.pot)
        for seat, hand in enumerate(view.hands, 1):
            if view.active[seat - 1] or hand:
                cards = " ".join(f"[{card or '###'!s:>3}]" for card in hand)
                notes = ", ".join(filter(None, _notes(view, seat)))
                lines.append(f"{cards:<29}  {names[seat]}: {notes}")
        return lines

    def state(self, view: DrawPokerView) -> dict[str, object]:
        fields = (
            *("round", "stage", "button", "turn", "pot", "balances", "active", "stakes"),
            *("in_hand", "to_call", "raise_to", "hands", "won", "over"),
        )
        hands = [[card and card.code for card in hand] for hand in view.hands]
        return {field: getattr(view, field) for field in fields} | {"hands": hands}


def _notes(view: DrawPokerView, seat: int) -> list[str]:
    stake, drawn, hand = view.stakes[seat - 1], view.drawn_by(seat), view.hands[seat - 1]
    balance = view.balances[seat - 1]
    return [
        tr("away") * (seat in view.away),
        tr("all-in") if hand and not (balance or view.awards) else money(balance),
        tr("button") * (seat == view.button),
        tr("stake {amount}").format(amount=money(stake)) * bool(stake),
        "" if drawn is None else tr("drew {count}").format(count=drawn),
        hand_title(rank_hand(face_up(hand)))
        if face_up(hand)
        else tr("folded") * bool(view.began_with[seat - 1] and not hand),
    ]
