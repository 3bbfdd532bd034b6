"""A finished game as a `.phhs` file, which is TOML with one table for each hand."""

import json
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import ClassVar

from acey_qt.games.common.api.export import Exported, GameExport
from acey_qt.games.common.betting.model.view import cards_held
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.phh.transcript import HoleCards, Transcript, transcribe
from acey_qt.i18n.translation import QT_TR_NOOP, counted
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Step

_DAMAGED = "the saved record is damaged"
_CALLED_OFF = "the game was ended during it, and all bets were returned"
_NOT_IN_PHH = "the betting rules of PHH cannot reach its result"


class PhhExport(GameExport[HoldemRules, HoldemView]):
    suffix: ClassVar = ".phhs"
    file_type: ClassVar = QT_TR_NOOP("PHH hand histories (*.phhs)")
    button: ClassVar = QT_TR_NOOP("Export hands…")
    title: ClassVar = QT_TR_NOOP("Export hand histories")
    description: ClassVar = QT_TR_NOOP(
        "The hands of this game go into one file in PHH, an open format for poker hand histories."
    )
    secrets_label: ClassVar = QT_TR_NOOP("Include cards that were never shown")

    def write(
        self, setup: Setup[HoldemRules], steps: Iterable[Step[HoldemView]], *, with_secrets: bool
    ) -> Exported:
        sections, written, played = [], 0, 0
        for number, group in groupby(steps, lambda step: step.view.round):
            if number <= played:  # Only a damaged step can go back to an earlier hand.
                continue
            if number > played + 1:
                sections.append(_omission(played + 1, number - 1, _DAMAGED))
            hand_steps, played = list(group), number
            view = hand_steps[-1].view
            if view.over and not view.awards:
                played -= 1
                sections.append(_omission(number, number, _CALLED_OFF))
            elif transcript := transcribe(view, _known_cards(hand_steps, with_secrets)):
                written += 1
                sections.append(_toml_table(number, _fields(view, transcript, setup.names)))
            else:
                sections.append(_omission(number, number, _NOT_IN_PHH if view.awards else _DAMAGED))
        return Exported("\n".join(sections).encode(), played - written)

    def left_out_notice(self, count: int) -> str:
        return counted(
            "{count:,} hand could not be written in PHH. A comment in the file says why.",
            "{count:,} hands could not be written in PHH. Comments in the file say why.",
            count,
        )


def _omission(first: int, last: int, reason: str) -> str:
    hands = f"Hand {first} is" if first == last else f"Hands {first} to {last} are"
    return f"# {hands} left out, because {reason}.\n"


def _known_cards(steps: list[Step[HoldemView]], with_secrets: bool) -> HoleCards:
    """Return the cards that the file names."""
    held, shown = cards_held(steps), steps[-1].view.shown_seats
    return {seat: cards for seat, cards in held.items() if with_secrets or seat in shown}


def _fields(
    view: HoldemView, transcript: Transcript, names: Mapping[int, str]
) -> dict[str, object]:
    """Return a hand's fields. The game number is not one, as it would reveal every card."""
    seats, blind = transcript.seats, view.big_blind
    is_limit = view.limit == "limit"
    return {
        "variant": "FT" if is_limit else "NT",
        "ante_trimming_status": True,  # A short ante wins only as much from each rival.
        "antes": [view.ante] * len(seats),
        "blinds_or_straddles": transcript.blinds,
        **({"small_bet": blind, "big_bet": 2 * blind} if is_limit else {"min_bet": blind}),
        "starting_stacks": [view.began_with[seat - 1] for seat in seats],
        "actions": transcript.actions,
        "hand": view.round,
        **({"level": view.level} if view.level else {}),
        "seats": seats,
        "seat_count": len(view.began_with),
        "players": [names[seat] for seat in seats],
        "finishing_stacks": transcript.finishing_stacks,
        **({"_betting": view.limit} if view.limit == "pot-limit" else {}),
    }


def _toml_table(number: int, fields: Mapping[str, object]) -> str:
    # These values are the same in JSON and in TOML. Only TOML forbids a raw DEL, which no name
    # can hold, and the surrogate pairs that `ensure_ascii` would write.
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items())
    return f"[{number}]\n{''.join(lines)}"
