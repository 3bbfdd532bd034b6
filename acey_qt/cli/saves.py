"""The store, as the terminal's commands open it."""

from argparse import Namespace

from acey_qt.cli.choices import data_folder
from acey_qt.cli.streams import complain
from acey_qt.i18n.amounts import SIGNS
from acey_qt.i18n.catalogues import chosen_language, load_locale
from acey_qt.i18n.locale import set_locale
from acey_qt.i18n.translation import tr
from acey_qt.storage.store import Store

_SECONDS_TO_WAIT = 2  # for another copy of the program to finish writing


def open_store(options: Namespace) -> Store:
    """Open the store and, unless the output is JSON, use the language that it has saved."""
    store = Store(data_folder(options), _Warnings(), _SECONDS_TO_WAIT)
    if not options.json:
        language = chosen_language(store.settings.get("language", str, ""))
        sign = store.settings.get("money_sign", str, "$")
        set_locale(load_locale(language, sign if sign in (*SIGNS, "") else "$"))
    return store


class _Warnings:
    """Prints the store's warnings to standard error."""

    def tell(self, notice: str) -> None:
        complain(notice)

    def show_trouble(self, trouble: str | None) -> None:
        self.tell(trouble or tr("Saving works again, and no move is missing."))
