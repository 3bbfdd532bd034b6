"""The sentences that all poker games share."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import ClassVar

from msgspec import structs

from acey_qt.games.common.api.words import (
    Figure,
    HandsAsRounds,
    Recap,
    StakesSummary,
    hands_figure,
    share_figure,
)
from acey_qt.games.common.betting.model import events
from acey_qt.games.common.betting.model.actions import Fold, RaiseTo
from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.common.betting.model.rules import BETTING, Blinds
from acey_qt.games.common.betting.model.variant import Variant
from acey_qt.games.common.betting.model.view import BettingView, BettingViewT
from acey_qt.games.common.cash.words import CashWords
from acey_qt.i18n.amounts import money, price
from acey_qt.i18n.translation import (
    QT_TR_NOOP,
    QT_TRN_NOOP,
    LogLine,
    about_player,
    counted,
    is_you,
    join_with_and,
    tr,
)
from acey_qt.model.card_names import hand_phrase, hand_title, rank_name, two_pair_phrase
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category, Strength, making_cards, significant_ranks
from acey_qt.model.steps import Action, Event

# Each move has a sentence about another player, and one about "you".
_MOVES = {
    "fold": (QT_TR_NOOP("{name} folds."), QT_TR_NOOP("You fold.")),
    "check": (QT_TR_NOOP("{name} checks."), QT_TR_NOOP("You check.")),
    "call": (QT_TR_NOOP("{name} calls {amount}."), QT_TR_NOOP("You call {amount}.")),
    "bet": (QT_TR_NOOP("{name} bets {amount}."), QT_TR_NOOP("You bet {amount}.")),
    "raise": (QT_TR_NOOP("{name} raises to {amount}."), QT_TR_NOOP("You raise to {amount}.")),
}
# The rows are for the only pot, the main pot and a side pot. Each has a sentence about another
# player, one about "you" and one about several winners.
_WINS = (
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


class BettingWords(HandsAsRounds, CashWords[BettingViewT]):
    variant: ClassVar[Variant]
    has_recaps: ClassVar[bool] = True
    ranks_hands = True

    @classmethod
    def hand_name(cls, hand: Sequence[Card], board: Sequence[Card]) -> str:
        """Return a heading for a hand as it stands, or "" for one that cannot be named."""
        strength = cls.variant.strength(hand, board)
        return hand_title(strength) if strength else ""

    def _question(self, view: BettingViewT) -> str:
        if view.turn is None:
            return tr("Another hand?")
        if view.to_call and view.raise_to:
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

    def progress(self, view: BettingViewT) -> str:
        limited = view.last_round and not view.over
        words = tr("Hand {round:,} of {last:,}") if limited else tr("Hand {round:,}")
        return words.format(round=view.round, last=view.last_round)

    def stakes(self, view: BettingViewT) -> list[str]:
        blinds = tr("Blinds {small} / {big}")
        small, big = money(view.big_blind // 2), money(view.big_blind)
        parts = [tr(BETTING[view.limit]), blinds.format(small=small, big=big)]
        if view.ante:
            parts.append(tr("Ante {amount}").format(amount=money(view.ante)))
        if view.prizes:
            amounts = " / ".join(map(price, view.prizes))
            words = tr("Prizes {amounts}") if view.prizes[1:] else tr("Prize {amounts}")
            parts += [words.format(amounts=amounts), self.players_left(view)]
        return parts + self.level(view)

    def level(self, view: BettingViewT) -> list[str]:
        if not view.next_blinds or view.over:
            return []
        name = tr("Level {level}").format(level=view.level)
        return [name, *_next_level(view, blinds_words(view.next_blinds))]

    def stakes_summary(self, view: BettingViewT) -> StakesSummary:
        blinds = blinds_words(Blinds(view.big_blind, 0))
        ante = tr("Ante {amount}").format(amount=money(view.ante)) if view.ante else ""
        if not (view.next_blinds and (level := self.level(view))):
            return StakesSummary(tr("BLINDS"), blinds, ante, tr(BETTING[view.limit]))
        title = tr("LEVEL {level} · BLINDS").format(level=view.level)
        coming = tr("Next: {blinds}").format(blinds=blinds_words(Blinds(view.next_blinds.big, 0)))
        return StakesSummary(title, blinds, ante, level[1] if level[1:] else coming)

    def prize_figures(self, view: BettingViewT) -> list[Figure]:
        places = tr("1st place"), tr("2nd place"), tr("3rd place")
        return [Figure(*each) for each in zip(places, map(price, view.prizes), strict=False)]

    def recap(self, views: Sequence[BettingViewT]) -> Recap | None:
        if not (result := views[-1]).awards:
            return None
        # The earlier views still have the cards that the viewer has folded.
        held = {seat: hand for view in views for seat, hand in enumerate(view.hands, 1) if hand}
        hands: list[tuple[Sequence[Card], str]] = []
        for seat, hand in sorted(held.items()):
            if cards := events.face_up(hand):
                in_hand = result.in_hand[seat - 1]
                title = self.hand_name(cards, result.board) if in_hand else tr("folded")
                hands.append((cards, f"{self.names[seat]}: {title}"))
        title = tr("Hand {round:,}").format(round=result.round)
        return Recap(title, [*map(self.pot_won, result.awards)], result.board, hands)

    def hand_category(self, view: BettingViewT, seat: int) -> Category | None:
        if strength := view.strength_of(seat):
            return strength.category
        ranks = [card.rank for card in events.face_up(view.hand_of(seat))]  # too few to rank
        if not ranks:
            return None
        return Category.PAIR if len(set(ranks)) < len(ranks) else Category.HIGH_CARD

    def figures(self, view: BettingViewT, history: Iterable[Event], seat: int) -> list[Figure]:
        tally = view.tally(seat)
        folds = tally.folds_to_raises + tally.folds_to_bets
        return [
            share_figure(tr("Hands played"), tally.played, tally.hands),
            share_figure(tr("Raised in the first round"), tally.raised, tally.hands),
            share_figure(tr("Folded to a bet"), folds, tally.faced_raises + tally.faced_bets),
            share_figure(tr("Showdowns won"), tally.showdowns_won, tally.showdowns),
            hands_figure(tr("Last showed"), tally.shown),
        ]

    def pot_won(self, award: events.PotWon, *, explained: bool = True) -> str:
        """Return who won a pot. If `explained` and hands were compared, also say why."""
        winners = [self.names[seat] for seat in award.winners]
        (other, you, several), amount = map(tr, _WINS[min(award.number, 2)]), sum(award.shares)
        if len(winners) > 1:
            who = several.format(names=join_with_and(winners), amount=money(amount))
        else:
            who = about_player(winners[0], other, you, amount=money(amount))
        if not (explained and award.best):
            return tr("{who}.").format(who=who)
        return tr("{who}: {why}.").format(who=who, why=self._why(award))

    def merged(self, awards: Sequence[events.PotWon]) -> list[events.PotWon]:
        """Add up the pots that the same players have won for the same reason."""
        sums: dict[Hashable, events.PotWon] = {}
        for award in awards:
            key = (*award.winners, self._why(award) if award.best else "")
            if first := sums.get(key):
                shares = tuple(map(sum, zip(first.shares, award.shares, strict=True)))
                sums[key] = structs.replace(first, number=0, shares=shares)
            else:
                sums[key] = award
        return list(sums.values())

    def showing(self, seat: int, cards: Sequence[Card], board: Sequence[Card]) -> str:
        """Say that a player shows these cards or, with none, that they muck."""
        if not cards:
            return self.of(seat, tr("{name} mucks."), tr("You muck."))
        strength = self.variant.strength(cards, board)
        if strength and board:  # The hand's name does not say which cards are the player's own.
            other, you = tr("{name} shows {cards}: {hand}."), tr("You show {cards}: {hand}.")
        else:
            other, you = tr("{name} shows {hand}."), tr("You show {hand}.")
        listed = hole_cards_text(cards)
        hand = hand_phrase(strength) if strength else listed
        return self.of(seat, other, you, cards=listed, hand=hand)

    def _tell(self, event: Event) -> Iterator[LogLine]:
        match event:
            case events.HandBegan():
                yield from self._began(event)
            case events.Dealt():
                pass  # The log has no line for a deal.
            case events.Moved(PlayedMove(seat, _, kind, amount, all_in)):
                stake = (tr("{amount}, all-in") if all_in else "{amount}").format(
                    amount=money(amount)
                )
                words = self.of(seat, *map(tr, _MOVES[kind]), amount=stake)
                yield LogLine(words, "bad" if all_in else "plain")
            case events.BoardDealt(board):
                yield LogLine(tr("The board: {cards}.").format(cards=" ".join(map(str, board))))
            case events.Returned(seat, amount):
                other = tr("{name} takes back {amount} that nobody matched.")
                you = tr("You take back {amount} that nobody matched.")
                yield LogLine(self.of(seat, other, you, amount=money(amount)))
            case events.StageBegan(stage, pots):
                if (street := self.variant.street(stage)) and street.announcement:
                    yield LogLine(tr(street.announcement).format(pot=money(sum(pots))), "notice")
            case events.Shown(board=board):
                yield from (LogLine(self.showing(*each, board)) for each in event.in_order)
            case events.TopUpAsked(seat):
                other = tr("{name} will top up before the next deal.")
                you = tr("You will top up before the next deal.")
                yield LogLine(self.of(seat, other, you), "notice")
            case events.ToppedUp(seat, amount):
                other, you = tr("{name} tops up with {amount}."), tr("You top up with {amount}.")
                yield LogLine(self.of(seat, other, you, amount=money(amount)), "notice")
            case events.LevelCalled(level, blinds):
                words = tr("Time is up. Level {level} begins with the next deal: {blinds}.")
                yield LogLine(words.format(level=level, blinds=blinds_words(blinds)), "notice")
            case events.PotWon():
                yield LogLine(self.pot_won(event), "good")
            case _:
                yield from super()._tell(event)

    def _began(self, event: events.HandBegan) -> Iterator[LogLine]:
        if blind := event.raised_to:
            words = tr("The blinds rise to {small} and {big}.")
            yield LogLine(words.format(small=money(blind // 2), big=money(blind)), "notice")
        yield LogLine(self._posting(event), "heading")
        if event.antes:
            paid_alike = len(set(filter(None, event.antes))) == 1  # A short stack pays less.
            words = (
                tr("The antes, {ante} each, make {pot}.")
                if paid_alike
                else tr("The antes make {pot}.")
            )
            yield LogLine(words.format(ante=money(max(event.antes)), pot=money(sum(event.antes))))
        for seat in (seat for seat, posted in event.blinds if not posted):
            other = tr("{name} is all in for the ante, and posts no blind.")
            you = tr("You are all in for the ante, and post no blind.")
            yield LogLine(self.of(seat, other, you), "bad")

    def _posting(self, event: events.HandBegan) -> str:
        """Say who posts the blinds. The ante may have left a player nothing to post."""
        (first, small), (second, big) = event.blinds  # Each is a seat and the amount it posted.
        if not (small or big):
            return tr("Hand {round:,}").format(round=event.round)
        if not (small and big):
            other = tr("Hand {round}: {name} posts {amount}.")
            you = tr("Hand {round}: you post {amount}.")
            seat = first if small else second
            return self.of(seat, other, you, round=event.round, amount=money(small or big))
        if is_you(self.names[second]):
            other = tr("Hand {round}: {name} posts {small} and you post {big}.")
        else:
            other = tr("Hand {round}: {name} posts {small} and {second} posts {big}.")
        you = tr("Hand {round}: you post {small} and {second} posts {big}.")
        values = {"round": event.round, "small": money(small), "big": money(big)}
        return self.of(first, other, you, second=self.names[second], **values)

    def _why(self, award: events.PotWon) -> str:
        high, is_split = self.variant.rank(award.best), len(award.winners) > 1
        if award.beaten:
            return _comparison(high, self.variant.rank(award.beaten), is_split=is_split)
        if not is_split:
            return hand_phrase(high)
        kickers = len(award.best) - len(making_cards(award.best, high))
        if award.board_plays:
            words = tr("the board plays, with {hand}")
        elif kickers > 1:
            words = tr("each has {hand}, with equal kickers")
        elif kickers:
            words = tr("each has {hand}, with an equal kicker")
        else:
            words = tr("each has {hand}")
        return words.format(hand=hand_phrase(high))


def hole_cards_text(cards: Sequence[Card]) -> str:
    """List a player's own cards, the highest first."""
    return " ".join(map(str, sorted(cards, key=lambda card: -card.high_rank)))


def blinds_words(blinds: Blinds) -> str:
    """Return a phrase such as "$15 / $30, ante $3"."""
    words = tr("{small} / {big}, ante {ante}") if blinds.ante else "{small} / {big}"
    small, big, ante = map(money, (blinds.big // 2, *blinds))
    return words.format(small=small, big=big, ante=ante)


def pot_parts(pots: Sequence[int]) -> list[str]:
    """Return a phrase for each pot, or none while there is only one."""
    if len(pots) < 2:
        return []
    main, *sides = map(money, pots)
    side_pots = (tr("Side pot {amount}").format(amount=side) for side in sides)
    return [tr("Main pot {amount}").format(amount=main), *side_pots]


def _next_level(view: BettingView, blinds: str) -> list[str]:
    """Say when these blinds come. While a clock runs, the window says so with the time left."""
    if view.level_hands_left > 1:
        count = view.level_hands_left
        one, many = QT_TRN_NOOP("{blinds} in {count:,} hand", "{blinds} in {count:,} hands")
        return [counted(one, many, count, blinds=blinds)]
    is_due = view.level_hands_left == 1 or view.clock_level > view.level
    return [tr("{blinds} from the next hand").format(blinds=blinds)] if is_due else []


def _comparison(high: Strength, low: Strength, *, is_split: bool) -> str:
    """Return a phrase that says why the hand `high` beats the hand `low`."""
    if high.category == low.category and significant_ranks(high) == significant_ranks(low):
        one, other = next((a, b) for a, b in zip(high.ranks, low.ranks, strict=True) if a != b)
        if is_split:  # "Both" would be read as the two winners.
            words = tr("each has {hand}, and their {one} beats a rival’s {other}")
        else:
            words = tr("both have {hand}, but the {one} beats the {other}")
        return words.format(hand=hand_phrase(high), one=rank_name(one), other=rank_name(other))
    winner, loser = (
        two_pair_phrase(each) if each.category == Category.TWO_PAIR else hand_phrase(each)
        for each in (high, low)
    )
    plural = high.category in (Category.TWO_PAIR, Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND)
    words = tr("{winner} beat {loser}") if plural else tr("{winner} beats {loser}")
    return words.format(winner=winner, loser=loser)


def betting_move_words(view: BettingView, action: Action) -> str:
    """Name a fold, check, call or raise, as advice does."""
    if isinstance(action, RaiseTo):
        words = tr("Bet {amount}") if view.opens else tr("Raise to {amount}")
        return words.format(amount=money(action.amount))
    if isinstance(action, Fold):
        return tr("Fold")
    return tr("Call") if view.to_call else tr("Check")
