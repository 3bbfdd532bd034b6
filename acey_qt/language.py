"""Translation, and the way amounts are written and read."""

import re
from collections.abc import Callable, Sequence
from functools import cache

_AMOUNT = re.compile(r"\$? ?(\d{1,15}|\d{1,3}(?:,\d{3}){1,4})")


@cache
def _translate() -> Callable[[str, str], str]:
    # Imported on first use, so that the rules load without Qt.
    from PySide6.QtCore import QCoreApplication

    return QCoreApplication.translate


def tr(sentence: str) -> str:
    """Translate a whole sentence. lupdate files bare `tr` calls under the empty context."""
    return _translate()("", sentence)


def QT_TR_NOOP(sentence: str) -> str:
    """Mark a constant for lupdate. It goes through `tr` when it is shown."""
    return sentence


def money(amount: int) -> str:
    return f"−${-amount:,}" if amount < 0 else f"${amount:,}"


def signed_money(amount: float, decimals: int = 0) -> str:
    amount = round(amount, decimals)
    sign = "+" if amount > 0 else "−" if amount < 0 else ""
    return f"{sign}${abs(amount):,.{decimals}f}"


def percent(share: float) -> str:
    """A whole percentage that never rounds a possibility to 0% or 100%."""
    if 0 < share < 0.005 + 1e-9:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def listed(items: Sequence[object]) -> str:
    """Join as in "Ann, Bo and Cy"."""
    *others, last = map(str, items)
    if not others:
        return last
    return tr("{others} and {last}").format(others=", ".join(others), last=last)


def read_amount(text: str) -> int | None:
    """The whole number in `10`, `$10` or `1,000`; None for anything else."""
    match = _AMOUNT.fullmatch(text.strip())
    return int(match[1].replace(",", "")) if match else None


def quoted(text: str) -> str:
    """Someone's input, made short and printable for a message about it."""
    shown = "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in text[:40])
    return f"“{shown}…”" if len(text) > 40 else f"“{shown}”"
