"""A ledger in sentences, for the window, phones, the terminal and a group's chat."""

from collections.abc import Sequence

from acey_qt.i18n.amounts import cash, signed_cash
from acey_qt.i18n.translation import bidi_isolated, counted, is_you, labelled, tr
from acey_qt.model.ledger import Ledger, NamedPayment


def chat_name(name: str) -> str:
    """Return a name that means the same to every reader, which "You" does not."""
    return tr("Host") if is_you(name) else bidi_isolated(name)


def no_money_note() -> str:
    return tr("Acey only keeps the score. It moves no money.")


def in_ledger_note() -> str:
    return tr("This game is in the evening’s ledger, and is not paid by itself.")


def games_summary(ledger: Ledger) -> str:
    games = counted("{count:,} game", "{count:,} games", len(ledger.games))
    if len(ledger.counted) == len(ledger.games):
        return games
    return tr("{games}, of which counted: {count:,}").format(games=games, count=len(ledger.counted))


def unreadable_warning(ledger: Ledger) -> str:
    warning = tr("Games of this evening that cannot be read, and are left out: {count:,}.")
    return warning.format(count=ledger.unreadable) if ledger.unreadable else ""


def payment_sentences(payments: Sequence[NamedPayment]) -> list[str]:
    words = tr("{name} pays {payee} {amount}.")
    return [
        words.format(name=chat_name(payer), payee=chat_name(payee), amount=cash(cents))
        for payer, payee, cents in payments
    ] or [tr("Nobody owes anything.")]


def own_payment_sentences(ledger: Ledger, name: str) -> list[str]:
    """Return what that person pays or is paid."""
    own = [each for each in ledger.payments() if each.involves(name)]
    return payment_sentences(own) if own else [tr("Nothing to pay or to receive.")]


def chat_text(ledger: Ledger) -> str:
    """Return the totals and the payments as plain text."""
    totals = (
        labelled(chat_name(ledger.names[k]), signed_cash(t)) for k, t in ledger.totals.items()
    )
    heading = labelled(bidi_isolated(ledger.evening.name), games_summary(ledger))
    return "\n".join([heading, *totals, "", *payment_sentences(ledger.payments())]) + "\n"
