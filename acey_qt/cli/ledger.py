"""`acey-qt ledger`: an evening's totals and payments."""

from argparse import Namespace
from contextlib import closing

from acey_qt.cli.output import print_json, print_table, rich_console
from acey_qt.cli.saves import open_store
from acey_qt.cli.streams import complain
from acey_qt.i18n.amounts import signed_cash
from acey_qt.i18n.translation import quoted, tr
from acey_qt.model.errors import AceyError
from acey_qt.model.ledger import Ledger
from acey_qt.play.ledger_words import (
    chat_name,
    games_summary,
    payment_sentences,
    unreadable_warning,
)
from acey_qt.storage.store import Store


def run(options: Namespace) -> None:
    with closing(open_store(options)) as store:
        ledger = _chosen_ledger(store, options.name)
    if warning := unreadable_warning(ledger):
        complain(warning)
    if options.json:
        print_json(
            {
                "evening": ledger.evening.name,
                "games": len(ledger.games),
                "counted": len(ledger.counted),
                "totals": {ledger.names[key]: total for key, total in ledger.totals.items()},
                "payments": ledger.payments(),
            }
        )
    else:
        _print(ledger)


def _chosen_ledger(store: Store, name: str | None) -> Ledger:
    store.check()
    if name is None:
        evening = next(iter(store.evenings.all()), None)
        problem = tr("There is no evening yet. Begin one with --evening NAME.")
    else:
        evening = store.evenings.named(name)
        problem = tr("There is no evening called {name}.").format(name=quoted(name))
    if not evening:
        raise AceyError(problem)
    return store.evenings.ledger(evening)


def _print(ledger: Ledger) -> None:
    console = rich_console()
    console.print(ledger.evening.name, style="bold", soft_wrap=True)
    console.print(games_summary(ledger), soft_wrap=True)
    if ledger.totals:
        rows = [
            (chat_name(ledger.names[key]), signed_cash(total))
            for key, total in ledger.totals.items()
        ]
        print_table([tr("Player"), tr("Total")], rows)
    for line in payment_sentences(ledger.payments()):
        console.print(line, soft_wrap=True)
