"""Buying back in, on a phone."""

from acey_qt.games.common.api.phone import Key, Offer
from acey_qt.games.common.cash.game import CashRules
from acey_qt.games.common.cash.view import CashView
from acey_qt.games.common.cash.words import buy_back_hint, buy_back_title, staying_out_question
from acey_qt.i18n.translation import YOU, tr


def buy_back_offer(rules: CashRules, view: CashView) -> Offer:
    stay_out = Key(tr("Stay out"), "quit", confirm=staying_out_question(YOU))
    return Offer(
        buy_back_hint(view), [stay_out, Key(buy_back_title(rules.balance), "rebuy", main=True)]
    )
