import pytest

from acey_qt.games.holdem.model.outs import outs_of
from acey_qt.model.cards import parse_cards


def outs(hand, board):
    return outs_of(parse_cards(hand), parse_cards(board))


@pytest.mark.parametrize(
    ("hand", "board", "expected"),
    [
        (
            "Ah Jh",
            "Jc 8h 3h Ks",
            {"flush": "KQT976542", "three_of_a_kind": "JJ", "two_pair": "AAA"},
        ),
        ("Qh Jh", "Th 9h 2c", {"flush": "AK8765432", "straight": "KKK888", "pair": "QQQJJJ"}),
        ("As Kd", "9c 7h 2d", {"pair": "AAAKKK"}),
        ("As 4d", "Kc 9h 7d", {"pair": "AAA"}),  # A pair of fours would be the lowest.
        ("7s 6d", "8c 9h Kd", {"straight": "TTTT5555"}),
        ("6s 2d", "7c 8h 9d", {"straight": "5555"}),  # After a ten, any jack has a higher one.
        ("2s 2d", "5c 6h 7d 8s", {}),
        ("2h 3c", "Kh 9h 7h", {}),
        ("Ah 3c", "Kh 9h 7h", {"flush": "QJT865432", "pair": "AAA"}),
        ("As Kd", "9h 7h 2h", {"pair": "AAKK"}),  # A fourth heart would make somebody a flush.
        ("As Kd", "9h 7h 2h 4h", {}),
        ("9s 9d", "Kc Kh 4d", {"full_house": "99"}),  # A king is three of a kind for everybody.
        ("Ks 9d", "Kc 9h 4d", {"full_house": "KK99"}),
        ("As 3d", "8c 8h 6d", {"two_pair": "AAA"}),
        ("7s 7d", "7h Kh 2h", {"four_of_a_kind": "7", "full_house": "KKK222"}),
        ("As Kd", "7s 7h 7d 7c", {}),
    ],
)
def test_outs_are_the_cards_that_a_good_player_counts(hand, board, expected):
    found = outs(hand, board)
    ranks = {
        made.key: "".join(card.code[0] for card in cards) for made, cards in found.groups.items()
    }
    assert list(ranks.items()) == list(expected.items())
    assert found.unseen == 50 - len(board.split()) and not found.is_strong


@pytest.mark.parametrize(
    ("hand", "board"), [("7s 7d", "7h Kc 2d"), ("Qh Jh", "Th 9h 8c"), ("Ah 2h", "Kh 9h 7h 7d")]
)
def test_a_very_strong_hand_has_no_outs(hand, board):
    assert outs(hand, board).is_strong and not outs(hand, board).total


def test_outs_are_counted_only_on_the_flop_and_the_turn():
    assert outs("Ah Jh", "") is outs("Ah Jh", "Jc 8h 3h Ks 2d") is outs("", "Jc 8h 3h") is None
