"""The sentences of In-Between."""

from collections.abc import Iterable, Iterator, Sequence

from acey_qt.games.common.api.words import Figure, share_figure
from acey_qt.games.common.cash.words import CashWords
from acey_qt.games.in_between.model import events
from acey_qt.games.in_between.model.actions import Bet, CallAce
from acey_qt.games.in_between.model.game import SharedPot
from acey_qt.games.in_between.model.rules import Gap, Side
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import QT_TR_NOOP, LogLine, tr
from acey_qt.model.cards import rank_mark
from acey_qt.model.standings import Settlement, Standing, winners
from acey_qt.model.steps import Action, Event, SeatEvent

# Each outcome has a sentence about a named player and one that says "you".
# A "post" is a drawn card that matches one of the two on the table.
_BET_SENTENCES = {
    "win": (
        QT_TR_NOOP("{name} bets {bet}, draws {card} and wins {amount}."),
        QT_TR_NOOP("You bet {bet}, draw {card} and win {amount}."),
    ),
    "lose": (
        QT_TR_NOOP("{name} bets {bet}, draws {card} and loses {amount}."),
        QT_TR_NOOP("You bet {bet}, draw {card} and lose {amount}."),
    ),
    "post": (
        QT_TR_NOOP("{name} bets {bet}, draws a matching {card} and loses {amount}."),
        QT_TR_NOOP("You bet {bet}, draw a matching {card} and lose {amount}."),
    ),
}


class InBetweenWords(CashWords[InBetweenView]):
    """The questions, log lines and results of In-Between, for one viewer."""

    title_when_alone = QT_TR_NOOP("{game}, alone against the pot")

    def verdict(self, standings: Sequence[Standing]) -> str:
        if not any(standing.score for standing in standings):
            return tr("The pot wins.")
        if len(standings) > 1:
            return super().verdict(standings)
        if winners(standings):
            return self.of(1, tr("{name} finishes ahead."), tr("You finish ahead."))
        return self.of(1, tr("{name} does not beat the pot."), tr("You do not beat the pot."))

    def settlement(self, settlement: Settlement) -> list[str]:
        if (house := settlement.house) is None:
            return super().settlement(settlement)
        if not house:
            return [tr("The house ends level.")]
        words = tr("The house gains {amount}.") if house > 0 else tr("The house loses {amount}.")
        return [words.format(amount=money(abs(house)))]

    def settlement_note(self, settlement: Settlement) -> str:
        if settlement.house is not None:
            return tr("It put up the pot, so nobody pays anybody.")
        if isinstance(settlement, SharedPot) and settlement.pot and settlement.payments:
            return tr("The last pot, {pot}, was shared.").format(pot=money(settlement.pot))
        return super().settlement_note(settlement)

    def figures(self, view: InBetweenView, history: Iterable[Event], seat: int) -> list[Figure]:
        own = [event for event in history if isinstance(event, SeatEvent) and event.seat == seat]
        bets = [event for event in own if isinstance(event, events.BetSettled)]
        wins = sum(bet.outcome == "win" for bet in bets)
        figures = [share_figure(tr("Bets won"), wins, len(bets))]
        if view.may_pass:
            passes = sum(isinstance(event, events.Passed) for event in own)
            figures.append(share_figure(tr("Turns passed"), passes, passes + len(bets)))
        amounts = {
            tr("Average bet"): round(sum(bet.bet for bet in bets) / max(1, len(bets))),
            tr("Biggest win"): max((bet.change for bet in bets), default=0),
            tr("Biggest loss"): max((-bet.change for bet in bets), default=0),
        }
        return figures + [Figure(title, money(n) if n > 0 else "–") for title, n in amounts.items()]

    def progress(self, view: InBetweenView) -> str:
        # `orbit` holds the current orbit and the final one. In one orbit every player opens one
        # round, and the interface calls that a turn.
        if not view.orbit:
            return tr("Round {round:,}").format(round=view.round)
        if view.rounds_left == 0 and not view.over:
            words = tr("Turn {turn:,} of {last:,}, the last round")
        else:
            words = tr("Turn {turn:,} of {last:,}")
        return words.format(turn=view.orbit[0], last=view.orbit[1])

    def _question(self, view: InBetweenView) -> str:
        if view.gap is None:
            words = tr("{name}, is the ace low or high?"), tr("Is the ace low or high?")
        elif view.gap.needs_call:
            words = tr("{name}, bet on higher or lower."), tr("Bet on higher or lower.")
        else:
            words = tr("{name}, how much will you bet?"), tr("How much will you bet?")
        return self.of(view.turn or 1, *words)

    def _tell(self, event: Event) -> Iterator[LogLine]:
        match event:
            case events.AceDealt(number, card):
                sentence = tr("Round {round}: the first card is {card}.")
                yield LogLine(sentence.format(round=number, card=card), "heading")
            case events.AceCalled(seat, True):
                words = tr("{name} calls the ace high."), tr("You call the ace high.")
                yield LogLine(self.of(seat, *words))
            case events.AceCalled(seat, False):
                words = tr("{name} calls the ace low."), tr("You call the ace low.")
                yield LogLine(self.of(seat, *words))
            case events.CardsDealt(cards=(first, second), put_aside=True):
                sentence = tr("No card fits between {first} and {second}, so two more are dealt.")
                yield LogLine(sentence.format(first=first, second=second), "notice")
            case events.CardsDealt(number, (first, second)):
                sentence = tr("Round {round}: the cards are {first} and {second}.")
                yield LogLine(sentence.format(round=number, first=first, second=second), "heading")
            case events.BetSettled(seat, bet, call, card, outcome, change):
                other, you = map(tr, _BET_SENTENCES[outcome])
                stake, amount = bet_words(bet, call), money(abs(change))
                sentence = self.of(seat, other, you, bet=stake, card=card, amount=amount)
                yield LogLine(sentence, "good" if outcome == "win" else "plain")
            case events.Passed(seat):
                yield LogLine(self.of(seat, tr("{name} passes."), tr("You pass.")))
            case events.PotPutUp(paid):
                sentence = tr("Everyone pays in {share}, for a pot of {pot}.")
                text = sentence.format(share=money(max(paid)), pot=money(sum(paid)))
                yield LogLine(text, "notice")
            case events.Refilled(paid):
                yield from self._tell_refill(paid)
            case events.PotShared(shares):
                sentence = tr("The last pot, {pot}, is shared among all the players.")
                yield LogLine(sentence.format(pot=money(sum(shares))), "notice")
            case _:
                yield from super()._tell(event)

    def _tell_refill(self, paid: tuple[int, ...]) -> Iterator[LogLine]:
        share = max(paid)
        sentence = tr("The pot is empty, so everyone pays in {share} to refill it to {pot}.")
        yield LogLine(sentence.format(share=money(share), pot=money(sum(paid))), "notice")
        for seat, own in enumerate(paid, 1):
            if 0 < own < share:
                words = tr("{name} can pay only {paid}."), tr("You can pay only {paid}.")
                yield LogLine(self.of(seat, *words, paid=money(own)))


def bet_words(amount: int, call: Side | None) -> str:
    """Return a phrase such as "$5" or "$5 on higher"."""
    words = {None: "{amount}", "higher": tr("{amount} on higher"), "lower": tr("{amount} on lower")}
    return words[call].format(amount=money(amount))


def winning_words(gap: Gap) -> str:
    """Return a few words that say which ranks win."""
    if gap.needs_call:
        return tr("Higher or lower than {rank}?").format(rank=rank_mark(gap.low))
    if not gap.winnable:
        return tr("No card wins")
    low, high = rank_mark(gap.low + 1), rank_mark(gap.high - 1)
    narrow_gaps = {2: tr("Only {low} wins"), 3: tr("{low} or {high} wins")}
    return narrow_gaps.get(gap.high - gap.low, tr("{low} to {high} wins")).format(
        low=low, high=high
    )


def move_words(action: Action) -> str:
    """Return the label of a button that plays this action."""
    match action:
        case CallAce(high):
            return tr("Ace high") if high else tr("Ace low")
        case Bet(amount, call):
            return tr("Bet {amount}").format(amount=bet_words(amount, call))
    return tr("Pass")
