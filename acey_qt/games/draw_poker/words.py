"""The sentences of draw poker."""

from collections.abc import Iterator, Sequence

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.api.words import HandsAsRounds, choice_words
from acey_qt.games.common.cash.words import CashWords
from acey_qt.games.draw_poker.model import events
from acey_qt.games.draw_poker.model.actions import Fold, RaiseTo
from acey_qt.games.draw_poker.model.events import PlayedMove, face_up
from acey_qt.games.draw_poker.model.rules import BETTING
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import (
    QT_TR_NOOP,
    LogLine,
    about_player,
    is_you,
    join_with_and,
    tr,
    trn,
)
from acey_qt.model.card_names import hand_phrase, rank_name, two_pair_phrase
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category, rank_hand, telling_ranks
from acey_qt.model.steps import Action, Event

_MOVES = {  # Each about another player, and about you.
    "fold": (QT_TR_NOOP("{name} folds."), QT_TR_NOOP("You fold.")),
    "check": (QT_TR_NOOP("{name} checks."), QT_TR_NOOP("You check.")),
    "call": (QT_TR_NOOP("{name} calls {amount}."), QT_TR_NOOP("You call {amount}.")),
    "bet": (QT_TR_NOOP("{name} bets {amount}."), QT_TR_NOOP("You bet {amount}.")),
    "raise": (QT_TR_NOOP("{name} raises to {amount}."), QT_TR_NOOP("You raise to {amount}.")),
}
_WINS = (  # Each for another player, for you, and for several.
    (
        QT_TR_NOOP("{name} wins {amount}"),
        QT_TR_NOOP("You win {amount}"),
        QT_TR_NOOP("{names} split {amount}"),
    ),
    (
        QT_TR_NOOP("{name} wins the main pot of {amount}"),
        QT_TR_NOOP("You win the main pot of {amount}"),
        QT_TR_NOOP("{names} split the main pot of {amount}"),
    ),
    (
        QT_TR_NOOP("{name} wins a side pot of {amount}"),
        QT_TR_NOOP("You win a side pot of {amount}"),
        QT_TR_NOOP("{names} split a side pot of {amount}"),
    ),
)


class PokerWords(HandsAsRounds, CashWords[DrawPokerView]):
    def _question(self, view: DrawPokerView) -> str:
        if view.turn is None:
            return tr("Another hand?")
        if view.stage == "draw":
            words = tr("{name}, which cards will you swap?"), tr("Which cards will you swap?")
        elif view.to_call and view.raise_to:
            words = tr("{name}: fold, call or raise?"), tr("Fold, call or raise?")
        elif view.to_call:
            words = tr("{name}: fold or call?"), tr("Fold or call?")
        elif view.raise_to and view.opens:
            words = tr("{name}: check or bet?"), tr("Check or bet?")
        elif view.raise_to:
            words = tr("{name}: check or raise?"), tr("Check or raise?")
        else:
            words = tr("{name}, you can only check."), tr("You can only check.")
        return self.of(view.turn, *words)

    def progress(self, view: DrawPokerView) -> str:
        limited = view.last_round and not view.over
        words = tr("Hand {round:,} of {last:,}") if limited else tr("Hand {round:,}")
        return words.format(round=view.round, last=view.last_round)

    def stakes(self, view: DrawPokerView) -> list[str]:
        blinds = tr("Blinds {small} / {big}")
        small, big = money(view.big_blind // 2), money(view.big_blind)
        return [tr(BETTING[view.limit]), blinds.format(small=small, big=big)]

    def ending_warnings(self, view: DrawPokerView) -> list[str]:
        return [tr("The hand in play is called off, and its bets are returned.")] * bool(view.pot)

    def pot_won(self, award: events.PotWon, *, explained: bool = True) -> str:
        winners = [self.names[seat] for seat in award.winners]
        (other, you, several), amount = map(tr, _WINS[min(award.number, 2)]), sum(award.shares)
        if len(winners) > 1:
            who = several.format(names=join_with_and(winners), amount=money(amount))
        else:
            who = about_player(winners[0], other, you, amount=money(amount))
        if not (explained and award.best):
            return tr("{who}.").format(who=who)
        return tr("{who}: {why}.").format(who=who, why=_why(award.best, award.beaten))

    def _tell(self, event: Event) -> Iterator[LogLine]:
        match event:
            case events.HandBegan():
                yield from self._began(event)
            case events.Dealt():
                pass  # It goes without saying, and the log has a line for each move already.
            case events.Moved(PlayedMove(seat, _, kind, amount, all_in)):
                stake = (tr("{amount}, all-in") if all_in else "{amount}").format(
                    amount=money(amount)
                )
                words = self.of(seat, *map(tr, _MOVES[kind]), amount=stake)
                yield LogLine(words, "bad" if all_in else "plain")
            case events.Drew():
                yield LogLine(self._drew(event))
            case events.Returned(seat, amount):
                other = tr("{name} takes back {amount} that nobody matched.")
                you = tr("You take back {amount} that nobody matched.")
                yield LogLine(self.of(seat, other, you, amount=money(amount)))
            case events.StageBegan("draw", pots):
                words = tr("The draw. The pot is {pot}.")
                yield LogLine(words.format(pot=money(sum(pots))), "notice")
            case events.StageBegan(stage):
                yield from [LogLine(tr("Last bets."), "notice")] * (stage == "last_bets")
            case events.Shown(hands):
                for seat, hand in enumerate(hands, 1):
                    if cards := face_up(hand):
                        other, you = tr("{name} shows {hand}."), tr("You show {hand}.")
                        yield LogLine(self.of(seat, other, you, hand=hand_phrase(rank_hand(cards))))
            case events.PotWon():
                yield LogLine(self.pot_won(event), "good")
            case _:
                yield from super()._tell(event)

    def _began(self, event: events.HandBegan) -> Iterator[LogLine]:
        if blind := event.raised_to:
            words = tr("The blinds rise to {small} and {big}.")
            yield LogLine(words.format(small=money(blind // 2), big=money(blind)), "notice")
        (first, small), (second, big) = event.blinds
        if is_you(self.names[second]):
            other = tr("Hand {round}: {name} posts {small} and you post {big}.")
        else:
            other = tr("Hand {round}: {name} posts {small} and {second} posts {big}.")
        you = tr("Hand {round}: you post {small} and {second} posts {big}.")
        values = {"round": event.round, "small": money(small), "big": money(big)}
        yield LogLine(self.of(first, other, you, second=self.names[second], **values), "heading")

    def _drew(self, event: events.Drew) -> str:
        if not event.count:
            words = tr("{name} keeps the hand."), tr("You keep the hand.")
        elif event.new:
            words = tr("{name} draws {count}: {cards}."), tr("You draw {count}: {cards}.")
        else:
            words = (
                trn("{name} draws {count}.", "{name} draws {count}.", event.count),
                trn("You draw {count}.", "You draw {count}.", event.count),
            )
        cards = join_with_and(event.new) if event.new else ""
        return self.of(event.seat, *words, count=event.count, cards=cards)


def _why(best: Sequence[Card], beaten: Sequence[Card]) -> str:
    high = rank_hand(best)
    if not beaten:
        return tr("each has {hand}").format(hand=hand_phrase(high))
    low = rank_hand(beaten)
    if high.category == low.category and telling_ranks(high) == telling_ranks(low):
        one, other = next((a, b) for a, b in zip(high.ranks, low.ranks, strict=True) if a != b)
        words = tr("both have {hand}, but the {one} beats the {other}")
        return words.format(hand=hand_phrase(high), one=rank_name(one), other=rank_name(other))
    winner, loser = (
        two_pair_phrase(each) if each.category == Category.TWO_PAIR else hand_phrase(each)
        for each in (high, low)
    )
    plural = high.category in (Category.TWO_PAIR, Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND)
    words = tr("{winner} beat {loser}") if plural else tr("{winner} beats {loser}")
    return words.format(winner=winner, loser=loser)


def move_words(view: DrawPokerView, action: Action) -> str:
    """A move that is open in this view, as advice names it."""
    match action:
        case RaiseTo(amount):
            words = tr("Bet {amount}") if view.opens else tr("Raise to {amount}")
            return words.format(amount=money(amount))
        case Swap(places):
            return choice_words([view.hand[place - 1] for place in places])
        case Keep():
            return choice_words([])
    return tr("Fold") if isinstance(action, Fold) else tr("Call") if view.to_call else tr("Check")


def quick_shares() -> dict[str, float]:
    """Of the pot, by the title of the button that fills each in."""
    return {tr("Min"): 0.0, tr("½ pot"): 0.5, tr("Pot"): 1.0}


def raising_hint(view: DrawPokerView) -> str:
    if not view.raise_to:
        return tr("No raise is allowed now.")
    least, most = view.raise_to
    if least == most:
        words = (
            tr("The only bet is {least}.") if view.opens else tr("The only raise is to {least}.")
        )
    elif view.opens:
        words = tr("Bet any sum from {least} to {most}.")
    else:
        words = tr("Raise to any sum from {least} to {most}.")
    return words.format(least=money(least), most=money(most))
