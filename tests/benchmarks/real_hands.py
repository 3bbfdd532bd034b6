"""Play recorded hands of hold'em by Acey's rules, and compare the finishing stacks.

    python -m tests.benchmarks.real_hands FOLDER

FOLDER and its subfolders hold `.phh` or `.phhs` files. The University of Toronto's Computer Poker
Research Group publishes such files under the MIT licence, at
https://github.com/uoftcprg/phh-dataset. Among them are the 10,000 hands of the program Pluribus,
from the supplement to Brown and Sandholm (2019).

A hand is skipped if Acey has no rules for it, such as another variant or a straddle. The exit
status is 1 if a hand differs or cannot be read, or if none was played.
"""

import argparse
import sys
import tomllib
from collections import Counter
from decimal import Decimal
from pathlib import Path

from acey_qt import Call, Check, Fold, HoldemRules, IllegalActionError, Leave, RaiseTo, SetupError
from acey_qt.model.cards import ALL_CARDS
from acey_qt.model.setup import set_up
from tests.benchmarks.measure import report

BETTING = {"NT": "no-limit", "FT": "limit"}
CENTS = 100
UNKNOWN = "??"
SAME, ODD_CHIPS, DIFFERENT = "same stacks", "same but for a split pot's odd chips", "different"


class NoRulesError(Exception):
    """Acey cannot set this hand up. The message says why."""


def actions_of(hand):
    """Return the words of each action, without commentaries."""
    return [words for action in hand["actions"] if (words := action.partition("#")[0].split())]


def chips_per_unit(hand):
    """Return 1, or 100 if the hand is played for fractions, as Acey has only whole chips."""
    bets = [Decimal(words[2]) for words in actions_of(hand) if words[1] == "cbr"]
    amounts = [*hand["antes"], *hand["blinds_or_straddles"], *hand["starting_stacks"], *bets]
    if not all(Decimal(amount).is_finite() and amount * CENTS % 1 == 0 for amount in amounts):
        raise NoRulesError("unknown stacks, or fractions of a cent")
    return CENTS if any(amount % 1 for amount in amounts) else 1


def rules_of(hand, unit):
    small, big, *straddles = (int(blind * unit) for blind in hand["blinds_or_straddles"])
    bets = [hand[key] * unit for key in ("min_bet", "small_bet", "big_bet") if key in hand]
    if any(straddles) or small != big // 2 or bets not in ([big], [big, 2 * big]):
        raise NoRulesError("other blinds or bet sizes")
    ante, *other_antes = set(hand["antes"])
    is_short = min(hand["starting_stacks"]) < ante
    if other_antes or (is_short and not hand.get("ante_trimming_status")):
        raise NoRulesError("other antes")
    betting = hand.get("_betting", BETTING[hand["variant"]])
    return HoldemRules(big_blind=big, ante=int(ante * unit), betting=betting, hands=1)


def deck_of(hand, players):
    """Return the cards in Acey's order of dealing, and the players whose cards are unknown.

    Unused cards take the places of unknown ones.
    """
    hole_cards, board = dict.fromkeys(players, UNKNOWN * 2), ""
    for words in actions_of(hand):
        match words:
            case ["d", "db", cards]:
                board += cards
            case ["d", "dh", player, cards] | [player, "sm", cards] if cards != "-":
                hole_cards[player] = min(hole_cards[player], cards, key=lambda c: c.count("?"))
    text = "".join(hole_cards.values()) + board
    codes = [text[at : at + 2] for at in range(0, len(text), 2)]
    unused = (card.code for card in ALL_CARDS if card.code not in codes)
    deck = " ".join(next(unused) if "?" in code else code for code in codes)
    return deck, {player for player, cards in hole_cards.items() if "?" in cards}


def play(hand, watch=lambda view, action: None):
    """Return how Acey's result compares with the recorded one, and Acey's finishing stacks.

    `watch` is given each move before it is played.
    """
    if hand["variant"] not in BETTING:
        raise NoRulesError("another variant")
    if "finishing_stacks" not in hand:
        raise NoRulesError("no finishing stacks")
    unit, labels = chips_per_unit(hand), [f"p{n + 1}" for n in range(len(hand["starting_stacks"]))]
    # Acey's seat 1 has the first small blind. So has p1, but heads-up that is p2.
    players = labels[::-1] if len(labels) == 2 else labels
    deck, unknown = deck_of(hand, players)
    game = set_up(rules_of(hand, unit), players, 1, deck).new_game()
    for label, stack in zip(labels, hand["starting_stacks"], strict=True):
        game.player(players.index(label) + 1).balance = int(stack * unit)
    list(game._deal())  # `begin` would give every seat the same stack.

    for player, kind, *amount in actions_of(hand):
        view = game.view()
        if kind not in ("f", "cc", "cbr"):
            continue
        if view.awards or players[view.turn - 1] != player:
            if kind == "cc" and lone_with_money(game, players.index(player) + 1):
                continue  # Acey does not ask for this check.
            raise IllegalActionError(f"It is not the turn of {player}.")
        if kind == "cbr":
            action = RaiseTo(int(Decimal(amount[0]) * unit))
        elif kind == "cc":
            action = Call() if view.to_call else Check()
        else:  # With no bet to match, Acey lets a player give up only by leaving.
            action = Fold() if view.to_call else Leave()
        watch(view, action)
        game.apply(action)

    view = game.view()
    if not view.awards:
        raise IllegalActionError("The actions end before the hand does.")
    if view.shown_down and any(players[seat - 1] in unknown for seat in game.hands):
        raise NoRulesError("unknown cards at the showdown")
    stacks = [Decimal(view.balances[players.index(label)]) / unit for label in labels]
    gaps = [
        (ours - theirs) * unit
        for ours, theirs in zip(stacks, hand["finishing_stacks"], strict=True)
    ]
    return verdict([gaps[labels.index(player)] for player in players], view.awards), stacks


def lone_with_money(game, seat):
    """Return whether the seat is in the hand, and every other seat that is has been all in."""
    all_in = {each for each in game.hands if game.paid[each - 1] == game.began_with[each - 1]}
    return set(game.hands) - all_in == {seat}


def verdict(gaps, awards):
    """A record may halve a chip. A winner may then differ by less than one for each split pot."""
    if not any(gaps):
        return SAME
    splits = Counter(seat for each in awards if len(each.winners) > 1 for seat in each.winners)
    is_close = all(not gap or abs(gap) < splits[seat] for seat, gap in enumerate(gaps, 1))
    return ODD_CHIPS if is_close else DIFFERENT


def outcome(name, hand):
    try:
        result, stacks = play(hand)
        detail = f"Acey ends with {', '.join(map(str, stacks))}."
    except NoRulesError as error:
        return f"skipped: {error}"
    except SetupError as error:
        result, detail = "skipped: outside Acey's ranges", error
    except IllegalActionError as error:
        result, detail = DIFFERENT, error
    if result not in (SAME, ODD_CHIPS):
        print(f"{name}: {detail}")
    return result


def outcomes_of(path):
    try:
        content = tomllib.loads(path.read_text("utf-8"), parse_float=Decimal)
        if path.suffix == ".phh":
            return [outcome(path, content)]
        return [outcome(f"{path} [{key}]", hand) for key, hand in content.items()]
    except (OSError, ValueError, LookupError, TypeError, ArithmeticError) as error:
        print(f"{path} cannot be read: {error!r}")
        return ["unreadable files"]


def run(folder):
    paths = sorted(path for path in folder.rglob("*") if path.suffix in (".phh", ".phhs"))
    counts = Counter(each for path in paths for each in outcomes_of(path))
    for what in dict.fromkeys([SAME, ODD_CHIPS, DIFFERENT, *counts]):
        report(what.capitalize(), f"{counts[what]:,}")
    if not counts[SAME] + counts[ODD_CHIPS]:
        sys.exit(f"No hand in {folder} was played to its recorded stacks.")
    sys.exit(1 if counts[DIFFERENT] or counts["unreadable files"] else 0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    run(parser.parse_args().folder)
