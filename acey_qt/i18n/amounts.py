"""How money and shares are written, and how a typed amount is read."""

import re

from acey_qt.i18n.locale import cached_by_locale, current_locale
from acey_qt.i18n.translation import quoted, tr

SIGNS = "$€£¥₽"
_MOST_DIGITS = 15
_AMOUNT = re.compile(r"\$? ?(\d{1,15}|\d{1,3}(?:,\d{3}){1,4})")
_THOUSANDS = re.compile(r"\d{1,3}(?:([.,'’\s])\d{3})(?:\1\d{3}){0,3}")


def grouped(number: float, decimals: int = 0) -> str:
    """Return the number with the current locale's separators."""
    return current_locale().written(f"{number:,.{decimals}f}")


@cached_by_locale
def money(amount: float, decimals: int = 0) -> str:
    """Return an amount at the table. It has no sign if it is in chips that were bought in."""
    return _with_sign(current_locale().chip_sign, amount, decimals)


def _with_sign(sign: str, amount: float, decimals: int) -> str:
    figure = grouped(abs(amount), decimals)
    written = current_locale().money.format(sign=sign, figure=figure) if sign else figure
    return f"−{written}" if round(amount, decimals) < 0 else written


def signed_money(amount: float, decimals: int = 0) -> str:
    return ("+" if round(amount, decimals) > 0 else "") + money(amount, decimals)


def cash(cents: float) -> str:
    """Return a sum of real money, as opposed to chips."""
    return _with_sign(current_locale().sign, cents / 100, 2)


def price(cents: float) -> str:
    """Return a sum of real money, without its cents if it has none."""
    return cash(cents) if round(cents) % 100 else _with_sign(current_locale().sign, cents / 100, 0)


def signed_cash(cents: float) -> str:
    return ("+" if round(cents) > 0 else "") + cash(cents)


def signed(number: float, decimals: int = 0) -> str:
    """Return the number with its sign, and with no decimals if it is whole."""
    number = round(number, decimals)
    sign = "+" if number > 0 else "−" if number else ""
    return sign + grouped(abs(number), decimals if number % 1 else 0)


def tone_of(result: float) -> str:
    """Return the name of the colour in which a gain or a loss is shown."""
    return "good" if result > 0 else "bad" if result else "muted"


def percent(share: float, decimals: int = 0) -> str:
    """Return a percentage. A whole one shows 0% or 100% only if that is exact."""
    figure = grouped(100 * share, decimals)
    if not decimals and 0 < share < 1:
        if share < 0.005 + 1e-9:  # Exactly half a percent would round down to 0.
            figure = "<1"
        elif share >= 0.995:
            figure = ">99"
    return tr("{figure}%").format(figure=figure)


def read_amount(text: str) -> int | None:
    """Return the number in `10`, `$10` or `1,000`, whatever the locale, or else None."""
    match = _AMOUNT.fullmatch(text.strip())
    return int(match[1].replace(",", "")) if match else None


def read_local_amount(text: str) -> int | None:
    """Read a whole amount as the current locale writes it, with any money sign or none."""
    text = _without_money_sign(text)
    group = current_locale().group
    if match := _THOUSANDS.fullmatch(text):
        # Any kind of space is accepted, unless the locale separates thousands with commas.
        is_local = match[1] == group or (match[1].isspace() and group != ",")
        return int(text.replace(match[1], "")) if is_local else None
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else None


def ambiguity(text: str) -> str | None:
    """Return why an amount is refused, if it has another locale's thousands separator."""
    match = _THOUSANDS.fullmatch(_without_money_sign(text))
    if not match or match[1] not in ".," or read_local_amount(text) is not None:
        return None
    words = tr("{text} could be read in two ways. For the whole amount, type {plain}.")
    return words.format(text=quoted(text.strip()), plain=match[0].replace(match[1], ""))


def _without_money_sign(text: str) -> str:
    text = text.strip()
    if text[:1] in SIGNS:
        return text[1:].strip()
    return text[:-1].strip() if text[-1] in SIGNS else text
