"""The list of Acey's languages, and the loading of their translations."""

import os
from functools import cache

from PySide6.QtCore import QLocale, QTranslator

from acey_qt.assets import resource
from acey_qt.i18n.locale import ENGLISH, Locale

# Each language's name is written in that language.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ru": "Русский",
    "zh_CN": "简体中文",
}


def chosen_language(preferred: str = "") -> str:
    """Return `preferred` if Acey has it, or else the first system language that Acey has."""
    if preferred in LANGUAGES:
        return preferred
    asked = os.environ.get("LANGUAGE", "").split(":")  # Qt ignores this in the C locale.
    codes = {code.partition("_")[0]: code for code in LANGUAGES}
    names = (
        each.replace("-", "_").partition("_")[0]
        for each in (*asked, *QLocale.system().uiLanguages())
    )
    return next((codes[name] for name in names if name in codes), "en")


def qt_locale_for(code: str) -> QLocale:
    """Return the locale for a language, with the system's country if the language is the same.

    The country matters because, for example, Swiss numbers are not written like German ones.
    """
    own, system = QLocale(code), QLocale.system()
    # `QLocale.system()` can take its language from LANGUAGE and its number format from LC_NUMERIC.
    # A locale that is made from its name alone has both from one source.
    return QLocale(system.name()) if system.language() == own.language() else own


def load_locale(code: str, sign: str = "$") -> Locale:
    """Return the Locale for a language, with `sign` as its currency sign."""
    return _load_language(code)._replace(sign=sign)


@cache
def _load_language(code: str) -> Locale:
    if code == "en":  # The source is English, with both forms of each plural.
        return ENGLISH
    locale = qt_locale_for(code)
    catalogue = QTranslator()
    catalogue.load(str(resource(f"translations/acey_{code}.qm")))

    def look_up(sentence: str, sense: str, count: int) -> str | None:
        return catalogue.translate("", sentence, sense, count)

    # Qt formats a sample amount, which is turned into a template such as "{figure} {sign}".
    money = locale.toCurrencyString(1, "¤").replace("1", "{figure}").replace("¤", "{sign}")
    return Locale(code, cache(look_up), locale.groupSeparator(), locale.decimalPoint(), money=money)
