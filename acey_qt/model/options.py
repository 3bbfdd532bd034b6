"""How a game declares its options.

An option is one annotated field of a `Rules` class. Its checks, the command line's `--set` and the
window's form for house rules all come from that declaration.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import ClassVar, NamedTuple, Self, TypeVar, get_type_hints

from msgspec import Struct, StructMeta, structs

from acey_qt.i18n.amounts import read_amount
from acey_qt.i18n.translation import quoted, tr
from acey_qt.model.errors import ArgumentError, SetupError


class Number(Struct, frozen=True):
    """An option whose value is a whole number from `low` to `high`."""

    label: str
    low: int
    high: int
    is_money: bool = False
    is_cash: bool = False  # The amount is real money, even where the game's others are chips.
    note: str = ""  # The form shows this sentence under the option.

    def read(self, text: str) -> object:
        return read_amount(text)

    def accepts(self, value: object) -> bool:
        return type(value) is int and self.low <= value <= self.high

    def allowed(self) -> str:
        return tr("a whole number from {low:,} to {high:,}").format(low=self.low, high=self.high)


class Choice(Struct, frozen=True, eq=False):
    """An option whose value is one of the keys of `labels`."""

    label: str
    labels: Mapping[str, str]

    def read(self, text: str) -> object:
        return text.lower()

    def accepts(self, value: object) -> bool:
        return isinstance(value, str) and value in self.labels

    def allowed(self) -> str:
        return tr("one of {values}").format(values=", ".join(self.labels))


class Flag(Struct, frozen=True):
    """An option that is on or off."""

    label: str

    def read(self, text: str) -> object:
        return {"true": True, "false": False}.get(text.lower())

    def accepts(self, value: object) -> bool:
        return isinstance(value, bool)

    def allowed(self) -> str:
        return tr("true or false")


def money_option(label: str, low: int = 1) -> Number:
    return Number(label, low, 1_000_000, True)


Option = Number | Choice | Flag


class _RulesMeta(StructMeta):
    """A metaclass that lists a game's options when its rules are given a wrong argument."""

    def __call__(cls, *arguments: object, **options: object) -> object:
        try:
            return super().__call__(*arguments, **options)
        except TypeError as error:
            problem = tr("{cause}. The options, given by keyword, are: {keys}.")
            keys = ", ".join(cls.__struct_fields__)
            raise ArgumentError(problem.format(cause=error, keys=keys)) from None


class Rules(Struct, metaclass=_RulesMeta, frozen=True, kw_only=True, tag_field="game"):
    """The value of every option of one game. A subclass's tag is that game's key."""

    # At most one of these options may be on, or above 0. `conflict` must refuse any more.
    exclusive: ClassVar[tuple[str, ...]] = ()
    # The form puts these options in a column of their own. By default it does so with the numbers.
    grouped: ClassVar[tuple[str, ...]] = ()

    def __post_init__(self) -> None:
        for key, option in options_of(type(self)).items():
            if not option.accepts(value := getattr(self, key)):
                raise _wrong_value(key, option, str(value))
        if conflict := self.conflict():
            raise SetupError(conflict)

    @property
    def has_buy_in(self) -> bool:
        """Whether the game's amounts are chips that were bought, as opposed to dollars."""
        return False

    @property
    def chip_value(self) -> float:
        """The dollars that one chip costs."""
        return 1

    def excluded_by(self, key: str) -> list[str]:
        """Return the options that must be off while this one is on. A first choice is off."""
        return [other for other in self.exclusive if other != key and key in self.exclusive]

    def named(self, key: str) -> str:
        """Return an option's label and its key, for a message about it."""
        return tr("“{option}” ({key})").format(
            option=tr(options_of(type(self))[key].label), key=key
        )

    def conflict(self) -> str | None:
        """Return why these values cannot go together, or None if they can."""
        return None

    def with_settings(self, settings: Iterable[str]) -> Self:
        """Return these rules with each `KEY=VALUE` applied. The order makes no difference."""
        options = options_of(type(self))
        changes = {}
        for setting in settings:
            key, _, text = (part.strip() for part in setting.partition("="))
            key = key.lower()
            if key not in options:
                problem = tr("{key} is not an option of this game. Its options are: {keys}.")
                raise SetupError(problem.format(key=quoted(key), keys=", ".join(options)))
            if not options[key].accepts(value := options[key].read(text)):
                raise _wrong_value(key, options[key], text)
            changes[key] = value
        return structs.replace(self, **changes)


RulesT = TypeVar("RulesT", bound=Rules)


class Preset(NamedTuple):
    """A named set of rules."""

    title: str
    summary: str
    rules: Rules


class Lengths(NamedTuple):
    """The option that sets a game's length, and the lengths that setup offers."""

    option: str  # A value of 0 means that the game has no set end.
    values: tuple[int, int, int]  # These make a short, a medium and a long game.
    words: tuple[str, str]  # These name the unit of length, in the singular and the plural.
    also: tuple[str, ...] = ()  # These flags are on exactly when a length is set.

    def of(self, rules: Rules) -> int:
        return int(getattr(rules, self.option))

    def applied(self, rules: RulesT, length: int) -> RulesT:
        flags = dict.fromkeys(self.also, length > 0)
        return structs.replace(rules, **{self.option: length}, **flags)


@cache
def options_of(rules: type[Rules]) -> dict[str, Option]:
    """Return the Option in each field's `Annotated` type, by the field's name."""
    hints = get_type_hints(rules, include_extras=True)
    return {key: hints[key].__metadata__[0] for key in rules.__struct_fields__}


def _wrong_value(key: str, option: Option, text: str) -> SetupError:
    problem = tr("{key} must be {allowed}, not {value}.")
    return SetupError(problem.format(key=key, allowed=option.allowed(), value=quoted(text)))
