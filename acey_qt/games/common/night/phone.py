"""Buying back in, on a phone."""

from acey_qt.games.common.night.game import NightRules
from acey_qt.games.common.night.view import NightView
from acey_qt.games.common.night.words import buy_back_hint, buy_back_title, staying_out_question
from acey_qt.games.common.phone import Key, Offer
from acey_qt.language import YOU, tr


def buy_back_offer(rules: NightRules, view: NightView) -> Offer:
    stay_out = Key(tr("Stay out"), "quit", confirm=staying_out_question(YOU))
    return Offer(
        buy_back_hint(view), [stay_out, Key(buy_back_title(rules.balance), "rebuy", main=True)]
    )
