"""How money and shares are written, and how a typed amount is read."""

import re

_AMOUNT = re.compile(r"\$? ?(\d{1,15}|\d{1,3}(?:,\d{3}){1,4})")


def money(amount: float, decimals: int = 0) -> str:
    figure = f"${abs(amount):,.{decimals}f}"
    return f"−{figure}" if amount < 0 else figure


def signed_money(amount: float, decimals: int = 0) -> str:
    amount = round(amount, decimals)
    sign = "+" if amount > 0 else "−" if amount < 0 else ""
    return f"{sign}${abs(amount):,.{decimals}f}"


def percent(share: float) -> str:
    """A whole percentage that never rounds a possibility to 0% or 100%."""
    if 0 < share < 0.005 + 1e-9:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def signed(number: float, decimals: int = 0) -> str:
    number = round(number, decimals)
    return f"{number:+,.{decimals}f}".replace("-", "−") if number else "0"


def read_amount(text: str) -> int | None:
    """The whole number in `10`, `$10` or `1,000`; None for anything else."""
    match = _AMOUNT.fullmatch(text.strip())
    return int(match[1].replace(",", "")) if match else None
