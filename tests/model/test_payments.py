"""Tests of the fewest payments."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acey_qt.model.payments import fewest_payments


def even(results):
    return dict(enumerate([*results, -sum(results)], 1))


def settles(results, payments):
    paid = Counter()
    for payer, payee, amount in payments:
        assert amount > 0
        assert results[payer] < 0 < results[payee]
        paid[payer] -= amount
        paid[payee] += amount
    return all(paid[person] == result for person, result in results.items())


def fewest_by_trying(results):
    """Have the first person who is not even settle in full with each other person in turn."""
    if not (left := [each for each in results if each]):
        return 0
    first, *others = left
    return 1 + min(
        fewest_by_trying([*others[:index], other + first, *others[index + 1 :]])
        for index, other in enumerate(others)
        if other * first < 0
    )


def test_two_groups_of_three_take_four_payments():
    results = dict(enumerate([-90, -80, 20, 40, 50, 60], 1))
    assert fewest_payments(results) == [(1, 4, 40), (1, 5, 50), (2, 3, 20), (2, 6, 60)]


@pytest.mark.parametrize("results", [{}, {1: 0, 2: 0}])
def test_nobody_pays_when_everyone_is_even(results):
    assert fewest_payments(results) == []


@given(st.lists(st.integers(-9, 9), min_size=3, max_size=8).map(even))
def test_a_small_group_takes_as_few_as_trying_every_way(results):
    payments = fewest_payments(results)
    assert settles(results, payments)
    assert len(payments) == fewest_by_trying(results.values())


@pytest.mark.parametrize("seed", range(5))
def test_sixteen_people_in_five_hidden_groups_take_eleven(seed):
    rng = Random(seed)
    groups = [even([rng.randrange(1, 10**9) for _ in range(size)]) for size in (2, 2, 2, 2, 3)]
    amounts = [amount for group in groups for amount in group.values()]
    rng.shuffle(amounts)
    results = dict(enumerate([*amounts, 0, 0], 1))
    payments = fewest_payments(results)
    assert settles(results, payments)
    assert len(payments) == 11


@given(st.lists(st.integers(-(10**12), 10**12), min_size=12, max_size=40).map(even))
def test_any_number_of_people_take_fewer_payments_than_there_are_people(results):
    payments = fewest_payments(results)
    assert settles(results, payments)
    assert len(payments) < len(results)
