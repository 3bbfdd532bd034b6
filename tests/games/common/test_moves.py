"""The window, phones, the terminal and the help all show one list of moves."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acey_qt.cli.typed_moves import read_move
from acey_qt.games import GAMES
from acey_qt.games.common.api.help import keys_topic
from acey_qt.model.setup import setup_of
from tests.helpers import CLASSIC, PARTY, any_rules_of, game, legal_action


@pytest.mark.parametrize("key", GAMES)
@settings(max_examples=15)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_an_offer_is_possible_exactly_when_the_rules_allow_it_and_can_be_typed(key, data, seed):
    rng, console = Random(seed), game(data.draw(any_rules_of(key)), seed=seed)
    moves = GAMES[key].moves(console.game.rules, setup_of(console.game).names)
    for _ in range(30):
        if not console.good():
            break
        view = console.view(console.game.actor)
        offers = moves.in_turn(view)
        for offer in offers:
            assert moves.is_in_use(offer.move)
            arguments = {None: ""}
            if amount := offer.amount:
                sums = (amount.least, amount.most, *dict(amount.quick).values())
                arguments = {each: str(each) for each in sums}
            elif offer.cards:
                places = tuple(range(1, len(offer.cards.labels) + 1))
                arguments = {places: " ".join(map(str, places))}
            for argument, text in arguments.items():
                action = offer.action(argument)
                assert view.allows(action) == (offer.refusal is None)
                if not offer.refusal and offer.move.place != "corner":
                    assert read_move(offer.move.typed[0].format(text), moves, view) == action
        played = legal_action(console.game.view(), rng)
        if played.is_play:
            assert type(played) in {type(offer.action(1)) for offer in offers}
        console.submit(played)


def test_the_table_of_keys_follows_the_house_rules():
    def keys(rules):
        return dict(keys_topic(GAMES["in-between"].moves(rules, {})).keys)

    assert list(keys(CLASSIC)) == ["0 to 9", "Up, Down", "Enter"]
    assert (keys(PARTY)["P"], keys(PARTY)["L"]) == ("Pass", "Low  ·  Lower")
