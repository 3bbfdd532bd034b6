"""The fewest payments that settle a set of results.

A group whose results sum to nothing settles in one payment fewer than it has people. So the fewest
payments come from dividing the people into as many such groups as possible.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

MOST_FOR_FEWEST = 16  # Among more people than this, a payment or two may be unnecessary.


class Payment(NamedTuple):
    payer: int
    payee: int
    amount: int


def fewest_payments(results: Mapping[int, int]) -> list[Payment]:
    """Return the payments, by payer, for results that sum to nothing. A key numbers a person."""
    assert not sum(results.values())
    owed = {person: result for person, result in results.items() if result}
    groups = list(_take_opposites(owed))
    if len(owed) > MOST_FOR_FEWEST:
        groups.append(owed)
    else:
        groups += _even_groups(owed)
    return sorted(payment for group in groups for payment in _settle(group))


def _take_opposites(owed: dict[int, int]) -> Iterator[dict[int, int]]:
    """Take out each pair of equal and opposite results. That never costs a payment."""
    for one in list(owed):
        opposites = (other for other in owed if one in owed and owed[other] == -owed[one])
        if (other := next(opposites, None)) is not None:
            yield {one: owed.pop(one), other: owed.pop(other)}


def _even_groups(owed: Mapping[int, int]) -> Iterator[dict[int, int]]:
    """Divide the people into as many groups as possible that each sum to nothing."""
    people = list(owed)
    rest = 2 ** len(people) - 1
    for family in reversed(_families(list(owed.values()))[:-1]):
        part = next(each for each in _subsets_in(family) if each & rest == each != rest)
        group, rest = rest ^ part, part
        yield {person: owed[person] for bit, person in enumerate(people) if group >> bit & 1}


def _families(results: Sequence[int]) -> list[int]:
    """Return the subsets that can be divided into 0 even groups, those for 1, and so on.

    A subset is a number with one bit for each person. A family of subsets is a number with one bit
    for each subset, so that one shift adds a person to tens of thousands of subsets at once.
    """
    sums = [0]
    lacking: list[int] = []  # For each person, this is the family of the subsets without them.
    for result in results:
        lacking = [family | family << len(sums) for family in lacking] + [2 ** len(sums) - 1]
        sums += [each + result for each in sums]
    even = int("".join("0" if each else "1" for each in reversed(sums)), 2)

    families = []
    family = 1  # This has only the empty subset.
    while family:
        families.append(family)
        larger = 0  # These subsets have all the people of one in `family`, and more.
        for bit, without in enumerate(lacking):
            larger |= ((family | larger) & without) << 2**bit
        family = larger & even
    return families


def _subsets_in(family: int) -> Iterator[int]:
    return (subset for subset, digit in enumerate(reversed(f"{family:b}")) if digit == "1")


def _settle(group: Mapping[int, int]) -> Iterator[Payment]:
    """Have whoever is furthest behind pay whoever is furthest ahead, until everyone is even."""
    owed = dict(group)
    while any(owed.values()):
        payer, payee = min(owed, key=owed.__getitem__), max(owed, key=owed.__getitem__)
        amount = min(-owed[payer], owed[payee])
        owed[payer] += amount
        owed[payee] -= amount
        yield Payment(payer, payee, amount)
