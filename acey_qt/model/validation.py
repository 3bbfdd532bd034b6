"""Types and checks that reject a stored value which parses but is impossible.

These bounds are far wider than setup's, so that no game that could once be set up is refused.
"""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

Count = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Money = Annotated[int, Meta(ge=0, le=10**12)]
MoneyChange = Annotated[int, Meta(ge=-(10**12), le=10**12)]


def require(*facts: object) -> None:
    if not all(facts):
        raise ValueError("the parts of this record do not fit together")


def distinct(items: Iterable[object]) -> bool:
    listed = list(items)
    return len(set(listed)) == len(listed)
