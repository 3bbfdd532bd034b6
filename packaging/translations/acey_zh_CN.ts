<?xml version='1.0' encoding='utf-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>All games</name>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>places must be a tuple such as (1, 3), not {value}.</source>
      <translation>places 必须是 (1, 3) 这样的元组，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>The places are 1 to 5.</source>
      <translation>位置为 1 到 5。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>Name each place only once.</source>
      <translation>每个位置只能写一次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/definition.py" />
      <source>For fun: this game is not played for money.</source>
      <translation>娱乐局：这个游戏不算钱。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>The hands, strongest first</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>牌型，从大到小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>The ace is high, and also low in A-2-3-4-5. Straights do not wrap round.</source>
      <translation>A 最大，在 A-2-3-4-5 中也可作最小。顺子不能首尾相接。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>{preset} rules</source>
      <translation>{preset}规则</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>0 to 9</source>
      <translation>0 到 9</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Type your bet</source>
      <translation>输入注额</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Up, Down</source>
      <translation>上、下方向键</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Raise or lower it by one; so does the wheel</source>
      <translation>注额加一或减一；滚轮也可以</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Mark that card</source>
      <translation>标记该牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Before your turn: {move}</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>轮到你之前：{move}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Keys</source>
      <translation>按键</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>End game</source>
      <translation>结束游戏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>End this game?</source>
      <translation>结束本场游戏？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>Everyone keeps what they have, and the results are final.</source>
      <translation>每人保留现有所得，以此作为最终结果。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>--seen: leave at least {count} to draw from.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>--seen：至少要留 {count} 张可抽的牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>{count} cards for {game}</source>
      <translation>{game}的 {count} 张牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>odds takes {uses}, not {count}.</source>
      <translation>odds 需要{uses}，而不是 {count} 张。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>--{option} goes with {use}.</source>
      <translation>--{option} 须与{use}一起使用。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/phone.py" />
      <source>net {amount}</source>
      <translation>净输赢 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Ten to ace, one suit</source>
      <translation>同花色的 10 到 A</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five in a row, one suit</source>
      <translation>同花色的五张连牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Four of one rank</source>
      <translation>四张点数相同</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Three and a pair</source>
      <translation>三条加一对</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five of one suit</source>
      <translation>五张花色相同</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five in a row</source>
      <translation>五张连牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Three of one rank</source>
      <translation>三张点数相同</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Two different pairs</source>
      <translation>两个不同的对子</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Two of one rank</source>
      <translation>两张点数相同</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>None of the above</source>
      <translation>以上都不是</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The game has been ended.</source>
      <translation>游戏已提前结束。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Nobody is left at the table, so the game is over.</source>
      <translation>牌桌上没人了，游戏结束。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Only computer players are left, so the game is over.</source>
      <translation>只剩电脑玩家，游戏结束。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Only one player is left, so the game is over.</source>
      <translation>只剩一名玩家，游戏结束。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>That was the last round, so the game is over.</source>
      <translation>最后一轮已打完，游戏结束。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count:,} of {total:,} ({share})</source>
      <translation>{count:,}/{total:,}（{share}）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>That was the last hand, so the game is over.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>最后一局已打完，游戏结束。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count:,} rounds</source>
      <translation>
        <numerusform>{count:,} 轮</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count} players left</source>
      <translation>
        <numerusform>剩余 {count} 人</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Everyone finishes level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>大家打成平手。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} wins the game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}赢得本场游戏。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You win the game.</source>
      <translation>你赢得本场游戏。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count} players share first place.</source>
      <translation>
        <numerusform>{count} 名玩家并列第一。</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{names} share first place.</source>
      <translation>{names}并列第一。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>This game was for fun, so nobody pays anybody.</source>
      <translation>本场是娱乐局，无需付款。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} pays you {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}付给你 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{name} pays {payee} {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}付给{payee} {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You pay {payee} {amount}.</source>
      <translation>你付给{payee} {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Nobody owes anything.</source>
      <translation>谁也不欠谁。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} wins a prize of {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} 赢得奖金 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You win a prize of {amount}.</source>
      <translation>你赢得奖金 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>With rising blinds, only a game with a buy-in is for money.</source>
      <translation>盲注递增时，只有设了买入的游戏才算钱。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Then everyone is even.</source>
      <translation>付完就两清了。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The deck is reshuffled: {count} cards.</source>
      <translation>
        <numerusform>重新洗牌：共 {count} 张。</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The host takes back {name}’s last move.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>房主撤回了{name}的上一步。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Your last move is taken back.</source>
      <translation>你的上一步已撤回。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have only {hand}: no two cards match.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你只有{hand}：没有点数相同的牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}: two cards that match.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你有{hand}：两张点数相同的牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}. That beats any single pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你有{hand}，大过任何一对。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}. Three of a kind beats even two pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你有{hand}。三条比两对还大。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}: three that match, and a pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你有{hand}：三张点数相同的牌加一对。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You have {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你的牌是{hand}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>That breaks up cards that match, and they are what makes your hand strong.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>这会拆散点数相同的牌，而你的牌力正来自它们。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>A card that matches nothing is free to swap, and the new one may match.</source>
      <translation>换掉散牌不用付出代价，新牌还可能配上。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Keep hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>不换牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap those cards</source>
      <translation>换掉这些牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap that card</source>
      <translation>换掉该牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap</source>
      <translation>换</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Click cards, or press 1 to 5, to mark them. You swap only once.</source>
      <translation>点击牌或按 1 到 5 来标记。只能换一次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Tap the cards to swap. You swap only once.</source>
      <translation>点选要换的牌。只能换一次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Click a card, or press 1 to 5, to swap it for the top of the deck.</source>
      <translation>点击一张牌或按 1 到 5，把它换成牌堆顶的牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Tap a card to swap it. Swaps left: {count}.</source>
      <translation>点一张牌即可换掉。还可换 {count} 次。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap {count} cards</source>
      <translation>
        <numerusform>换 {count} 张</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/place_keys.py" />
      <source>Keys 1 to 5 choose a card</source>
      <translation>按 1 到 5 选牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Breaking up a made hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>拆掉成牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Keep the cards that match, and swap the others.</source>
      <translation>留下配好的牌，换掉其余的。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Standing too soon</source>
      <translation>过早停止换牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swapping a card that does not count costs nothing.</source>
      <translation>换掉没用的牌不会有任何损失。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Holding on to spare cards</source>
      <translation>留着多余的牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Each card that you keep is one chance fewer to improve.</source>
      <translation>每多留一张，就少一次变好的机会。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Throwing away a good start</source>
      <translation>丢掉好起手</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>High cards, and four to a straight or a flush, can be worth keeping.</source>
      <translation>大牌，以及只差一张的顺子或同花，可能值得留下。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swapping the wrong cards</source>
      <translation>换错牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Think of the hand that you need, and keep the cards that lead to it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>想好需要什么牌型，留下能凑成它的牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you broke up hands that were already made</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你拆掉了已经成型的牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you kept hands that a swap could have improved</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你保留了本可通过换牌改善的手牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you held on to cards that did not help</source>
      <translation>你留下了没有用的牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you threw away cards that were worth keeping</source>
      <translation>你换掉了值得保留的牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you swapped the wrong cards</source>
      <translation>你换错了牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Swap all</source>
      <translation>全换</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swap {cards}</source>
      <translation>换掉 {cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>swapping all five</source>
      <translation>五张全换</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>keeping all five</source>
      <translation>五张全留</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>swapping {cards}</source>
      <translation>换掉 {cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: {name} won {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{round}：{name}赢了 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: you won {amount}</source>
      <translation>{round}：你赢了 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: {name} lost {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{round}：{name}输了 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: you lost {amount}</source>
      <translation>{round}：你输了 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Best</source>
      <translation>最佳</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Fine</source>
      <translation>不错</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Mistake</source>
      <translation>失误</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Blunder</source>
      <translation>严重失误</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Own errors</source>
      <translation>自身失误</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>What they cost</source>
      <translation>失误的代价</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Luck</source>
      <translation>运气</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>How the cards fell</source>
      <translation>牌运如何</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Rivals’ errors</source>
      <translation>对手失误</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>What they gave</source>
      <translation>对手送的好处</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Won or lost</source>
      <translation>输赢</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>“{move}” was better</source>
      <translation>“{move}”更好</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>That is as good as the coach’s “{move}”</source>
      <translation>这和教练的“{move}”一样好</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>That works, though the coach prefers “{move}”</source>
      <translation>这样也可以，不过教练更倾向于“{move}”</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>{move}. {reason}</source>
      <translation>{move}。{reason}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>{points:.1f} points</source>
      <translation>{points:.1f} 个百分点</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Nothing to grade, {name}:{split} no decision of yours could be judged.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，暂无可评价的内容：{split}你的决定都无法评价。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} but {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，打得好，{split}不过{habit}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Not bad, {name},{split} but {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，还不错，{split}不过{habit}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>One thing to work on, {name}:{split} {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，有一点需要改进：{split}{habit}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>No mistakes, {name},{split} but too few decisions to say more.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，没有失误，{split}不过决定太少，还下不了结论。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Too few decisions to judge, {name},{split} but there is a mistake to learn from.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，决定太少，难以评价，{split}不过有失误值得学习。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} without a single mistake.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，打得好，{split}一次失误也没有。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} with no mistake that became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，打得好，{split}没有失误成为习惯。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Mostly good moves, {name},{split} and no mistake became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，大多打得不错，{split}也没有失误成为习惯。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>There is room to improve, {name},{split} though no one mistake became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，还有进步空间，{split}不过没有哪种失误成为习惯。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/ui/coach.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>No suggestion yet</source>
      <translation>暂无建议</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>rank must be a whole number from 1 to 13, not {value}.</source>
      <translation>rank 必须是 1 到 13 的整数，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>suit must be one of s, h, d, c, not {value}.</source>
      <translation>suit 必须是 s、h、d、c 之一，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <location filename="../../acey_qt/model/deck.py" />
      <location filename="../../acey_qt/model/player.py" />
      <source>text</source>
      <translation>文本</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>{text} is not a card. Write a rank (A, 2 to 10, T, J, Q, K) and a suit (s, h, d, c), such as Qs.</source>
      <translation>{text}不是一张牌。请写出点数（A、2 到 10、T、J、Q、K）和花色（s、h、d、c），如 Qs。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>{card} is named twice.</source>
      <translation>{card} 出现了两次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Stays in to see what happens, and hates to raise.</source>
      <translation>总想跟下去看个究竟，不爱加注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Finds something to like in most hands, and bets big.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>大多数牌都看得上，下注还很大。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>A nervous beginner who folds early and bets small.</source>
      <translation>紧张的新手，弃牌早，下注小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Looks harmless, and loves to hide a big hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>看似无害，却爱藏着大牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Picks good hands, and bets them firmly.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>只挑好牌，下注果断。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Can wait all night for a hand, and never risks much.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>能整晚等一手好牌，从不多冒险。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Hates to be left out, and plays a few hands too many.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>不甘旁观，玩的牌稍多了些。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Lets you do the betting when the cards are good.</source>
      <translation>拿到好牌时，让你来下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Plays few hands, and plays them hard.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>出手不多，出手就狠。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Attacks with all sorts of hands, and rarely lets up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>什么牌都敢进攻，很少松手。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Patient and quiet. A check may well be a trap.</source>
      <translation>耐心而安静，过牌很可能是陷阱。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Plays many hands, and keeps the pots small.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>玩的牌多，却把底池控制得很小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>There is no such character at that level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>该水平没有这个角色。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>That character is already in this game.</source>
      <translation>该角色已在本场游戏中。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>a seat’s number</source>
      <translation>座位号</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>a function</source>
      <translation>函数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>step must be the number of a step.</source>
      <translation>step 必须是某一步的编号。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>That turn has already been played.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>该回合已经打过了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>It is another player’s turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>现在轮到其他玩家。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>seed, the game number, is a whole number from 0 to {largest}.</source>
      <translation>seed（游戏编号）是 0 到 {largest} 的整数。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>The deck has no cards left. Shuffle it again.</source>
      <translation>牌堆已空，请重新洗牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>The deck has no cards until it is shuffled.</source>
      <translation>洗牌之前，牌堆里没有牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/errors.py" />
      <source>{name} must be {wanted}, not {value}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} 必须是{wanted}，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>{game} is for {fewest} to {most} players, not {count}.</source>
      <translation>{game}需要 {fewest} 到 {most} 名玩家，而不是 {count} 名。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>{game} is for exactly {most} players, not {count}.</source>
      <translation>{game}需要正好 {most} 名玩家，而不是 {count} 名。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <source>That is not possible in this game.</source>
      <translation>本游戏不能这样做。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>the rules of a game</source>
      <translation>某个游戏的规则</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/model/game.py" />
      <source>The table is full: it has {count} seats.</source>
      <translation>
        <numerusform>牌桌已满：共 {count} 个座位。</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>a whole number from {low:,} to {high:,}</source>
      <translation>{low:,} 到 {high:,} 的整数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>one of {values}</source>
      <translation>{values} 之一</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>true or false</source>
      <translation>true 或 false</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{cause}. The options, given by keyword, are: {keys}.</source>
      <translation>{cause}。可用关键字指定的选项有：{keys}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>“{option}” ({key})</source>
      <translation>“{option}”（{key}）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{key} is not an option of this game. Its options are: {keys}.</source>
      <translation>{key} 不是本游戏的选项。可用选项：{keys}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{key} must be {allowed}, not {value}.</source>
      <translation>{key} 必须是 {allowed}，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Casual</source>
      <translation>休闲</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Steady</source>
      <translation>稳健</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Expert</source>
      <translation>高手</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name has at most {most} characters.</source>
      <translation>名字最多 {most} 个字符。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name cannot contain control characters.</source>
      <translation>名字不能包含控制字符。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name cannot be empty.</source>
      <translation>名字不能为空。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Another player is already called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>已有玩家叫{name}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Player {number}</source>
      <translation>玩家 {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>a name or a Player</source>
      <translation>名字或 Player</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Seat {number}: the levels are {levels}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>{number} 号座：可选级别为 {levels}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>{entry} is not a computer player. They are: {levels}.</source>
      <translation>{entry} 不是电脑玩家。可选：{levels}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/setup.py" />
      <source>a list of names or Players</source>
      <translation>名字或 Player 的列表</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/steps.py" />
      <source>action must be a move, not {value}.</source>
      <translation>action 必须是一个操作，不能是 {value}。</translation>
    </message>
  </context>
  <context>
    <name>Cards and hands</name>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>two</source>
      <translation>2</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>twos</source>
      <translation>2</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>three</source>
      <translation>3</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>threes</source>
      <translation>3</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>four</source>
      <translation>4</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>fours</source>
      <translation>4</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>five</source>
      <translation>5</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>fives</source>
      <translation>5</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>six</source>
      <translation>6</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>sixes</source>
      <translation>6</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>seven</source>
      <translation>7</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>sevens</source>
      <translation>7</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>eight</source>
      <translation>8</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>eights</source>
      <translation>8</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>nine</source>
      <translation>9</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>nines</source>
      <translation>9</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>ten</source>
      <translation>10</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>tens</source>
      <translation>10</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>jack</source>
      <translation>J</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>jacks</source>
      <translation>J</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>queen</source>
      <translation>Q</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>queens</source>
      <translation>Q</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>king</source>
      <translation>K</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>kings</source>
      <translation>K</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>ace</source>
      <translation>A</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>aces</source>
      <translation>A</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of spades</source>
      <translation>黑桃{rank}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of hearts</source>
      <translation>红桃{rank}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of diamonds</source>
      <translation>方块{rank}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of clubs</source>
      <translation>梅花{rank}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>High card</source>
      <translation>高牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{top}高牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Pair</source>
      <translation>一对</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Pair of {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>一对{firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a pair of {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>一对{firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Two pair</source>
      <translation>两对</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Two pair, {firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>两对（{firsts}和{seconds}）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>two pair, {firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>两对（{firsts}和{seconds}）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Three of a kind</source>
      <translation>三条</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Three {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>三条{firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>three {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>三条{firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight</source>
      <translation>顺子</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>顺子（{top}最大）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a straight to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>顺子（{top}最大）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Flush</source>
      <translation>同花</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Flush, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>同花（{top}最大）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a flush to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>同花（{top}最大）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Full house</source>
      <translation>葫芦</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Full house, {firsts} over {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>葫芦（{firsts}带{seconds}）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a full house of {firsts} over {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>葫芦（{firsts}带{seconds}）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Four of a kind</source>
      <translation>四条</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Four {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>四条{firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>four {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>四条{firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight flush</source>
      <translation>同花顺</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight flush, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>同花顺（{top}最大）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a straight flush to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>同花顺（{top}最大）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Royal flush</source>
      <translation>皇家同花顺</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a royal flush</source>
      <translation>皇家同花顺</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Face-down card</source>
      <translation>暗牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>两对（{firsts}和{seconds}）</translation>
    </message>
  </context>
  <context>
    <name>Desktop listings</name>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Card Game</source>
      <translation>纸牌游戏</translation>
    </message>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Play In-Between, Texas hold’em, draw poker and the five-card duel</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>玩射龙门、德州扑克、换牌扑克和五张对决</translation>
    </message>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Acey is a card table for In-Between, where up to ten players bet that the next card falls between two, for Texas hold’em, for draw poker and for the five-card duel. Play against computer players, or host a night with each guest’s phone as their seat. A coach gives the odds, and a review grades every decision. Acey only keeps the score, and moves no money. It needs no internet.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Acey 是一张纸牌桌，可以玩射龙门（最多十人，赌下一张牌会落在两张牌之间）、德州扑克、换牌扑克和五张对决。你可以对战电脑玩家，也可以办一场牌局之夜，让每位客人用手机入座。教练会给出概率，复盘会评价每个决定。Acey 只负责记分，不经手任何钱款，也无需联网。</translation>
    </message>
  </context>
  <context>
    <name>Draw poker</name>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Your five cards, at the bottom, are your hand. Only you see them. Everyone bets, swaps some cards for new ones, and bets again.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>下方的五张牌是你的手牌，只有你能看到。大家先下注，换几张新牌，然后再下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Cards that match, such as two kings (K), make a hand strong. You win with the best hand, or when everyone else gives up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>点数相同的牌（如两张 K）能让手牌变强。你的牌最大，或其他人都放弃，你就获胜。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The idea</source>
      <translation>基本玩法</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>That is a strong start. Raise, so that the others must pay more to stay in.</source>
      <translation>这是很强的起手牌。加注，让其他人必须多付才能继续。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The first bets</source>
      <translation>第一轮下注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Mira has folded, and Otto has swapped three cards. You may swap once too, which is called the draw. Keep your kings, and swap the three cards that match nothing.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. To call is to match a bet.</extracomment>
      <translation>Mira 已弃牌，Otto 换了三张。你也可以换一次牌。留下两张 K，换掉三张散牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Swapping cards</source>
      <translation>换牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets, but your hand is probably better. Raise to win more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Otto 下注了，但你的牌很可能更大。加注来多赢一些。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets. Your hand may still be better, and it costs little to call.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>Otto 下注了。你的牌仍可能更大，而且跟注花费不多。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets, and almost any hand beats yours. Fold to save your money.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Otto 下注了，而几乎任何牌都比你大。弃牌来省钱吧。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The last bets</source>
      <translation>最后一轮下注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Folding gives up a hand that is probably the best at the table.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>弃牌等于放弃很可能是全桌最大的牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>That keeps the pot small, just when your hand is likely to win it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你很可能赢下底池，这样做却让底池很小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The bet is under half the pot, so a call need not win often to pay.</source>
      <extracomment>To call is to match a bet.</extracomment>
      <translation>这个注不到底池的一半，跟注不必经常赢也划算。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto’s bet suggests a good hand, and yours is too weak for that move.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Otto 下注说明他的牌不错，你的牌太弱，不适合这样打。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/game.py" />
      <source>Draw poker</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>换牌扑克</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/game.py" />
      <source>Bet, swap cards, bet again. Best hand wins.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>下注、换牌、再下注，牌大者胜。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Classic</source>
      <translation>经典</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <source>Bets of a fixed size. The richest player wins.</source>
      <translation>注额固定，钱最多者获胜。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>Tournament</source>
      <translation>锦标赛</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit and rising blinds, until one player has it all.</source>
      <translation>无限注，盲注递增，直到一人赢光全部。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Game night</source>
      <translation>游戏之夜</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <source>Bet up to the pot, with three buy-backs each. Come and go as you like.</source>
      <translation>下注以底池为限，每人可重购三次。来去自由。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/streets.py" />
      <source>The draw. The pot is {pot}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>开始换牌。底池为 {pot}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/streets.py" />
      <source>Last bets.</source>
      <translation>最后一轮下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: your hand is probably the best, so make the others pay to draw.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}：你的牌很可能最大，别让对手免费换牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: the draw is free, and a raise would be called mostly by better hands.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>{move}：可以免费换牌，而加注多半只有更好的牌会跟。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>Best is {move}: it wins most often against their likely hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>最好是{move}：针对对手可能的牌，这样胜率最高。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: this rival bets and raises unusually often, so your hand is worth the price.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}：这位对手下注和加注异常频繁，你的牌值得跟注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: this rival bets and raises unusually often, and you are probably well ahead.</source>
      <translation>{move}：这位对手下注和加注异常频繁，而你很可能大幅领先。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: a rival after you raises most of the time, and this hand could not call.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>{move}：你后面有位对手多半会加注，而这手牌跟不起。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: whoever is left has been folding almost every time, so any cards can win the pot.</source>
      <translation>{move}：剩下的对手几乎每次都弃牌，任何牌都有机会赢下底池。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: a rival in this hand hardly ever folds, so do not bluff.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}：这局有位对手几乎从不弃牌，不要诈唬。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: whoever is left hardly ever folds, so many worse hands will pay you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}：剩下的对手几乎从不弃牌，很多更差的牌都会跟注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/review_text.py" />
      <source>{move}: it wins most often against their likely hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}：面对对手可能的手牌，这样胜率最高。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Before the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>换牌前</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Folded before the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>换牌前弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>The draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>换牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>After the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>换牌后</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Folded after the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>换牌后弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/terminal.py" />
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>drew {count}</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>换了 {count} 张</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>estimated chance to win, if all stay in</source>
      <translation>估计胜率（若无人弃牌）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>estimated chance to win, by how your rivals played</source>
      <translation>根据对手打法估计的胜率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>estimated, by {choice}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{choice}的估计胜率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Mark the suggested cards</source>
      <translation>标记建议的牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Keep, as suggested</source>
      <translation>按建议不换牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>{hand} or better</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{hand}及以上</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Each bet or raise is one big blind before the draw and two after it, with at most four in a round.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>每次下注或加注，换牌前为一个大盲注，换牌后为两个，每轮最多四次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Two players post the blinds, {small} and {big}, and everyone gets five cards.</source>
      <translation>两名玩家分别下盲注 {small} 和 {big}，每人发五张牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>You bet, swap any of your cards once, and bet again.</source>
      <translation>先下注，然后换一次牌（张数不限），再下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>The best hand still in takes the pot, or the last player who has not folded does.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>未弃牌者中牌最大的赢得底池；若只剩一人未弃牌，底池归此人。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Others see how many cards you draw, but not which.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>别人能看到你换了几张，但看不到是哪几张。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>The button, marked D, moves on with each hand, and acts last after the draw.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>庄位（标记为 D）每局轮转，换牌后最后行动。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/table.py" />
      <source>Draw of {name}: {count}</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>{name}换牌张数：{count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name}, which cards will you swap?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，你要换哪些牌？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>Which cards will you swap?</source>
      <translation>你要换哪些牌？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} keeps the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}不换牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You keep the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你不换牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name} draws {count}: {cards}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>{name}换了 {count} 张：{cards}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>You draw {count}: {cards}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>你换了 {count} 张：{cards}。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name} draws {count}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name}换了 {count} 张。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>You draw {count}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>
        <numerusform>你换了 {count} 张。</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>kept all</source>
      <translation>未换牌</translation>
    </message>
  </context>
  <context>
    <name>First page</name>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Add player</source>
      <translation>添加玩家</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Add computer</source>
      <translation>添加电脑</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Shuffle</source>
      <translation>随机排座</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Guests</source>
      <translation>客人</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Seated: {count}</source>
      <translation>入座：{count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>On phones: {count}</source>
      <translation>用手机：{count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Move to seat {number}</source>
      <translation>移到 {number} 号座</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <location filename="../../acey_qt/model/player.py" />
      <location filename="../../acey_qt/model/setup.py" />
      <source>Seat {number}: {problem}</source>
      <translation>{number} 号座：{problem}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>at this computer</source>
      <translation>在这台电脑上</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>on a phone</source>
      <translation>在手机上</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Move seat {number}</source>
      <translation>移动 {number} 号座</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Move to another seat</source>
      <translation>移到其他座位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Name of player {number}</source>
      <translation>玩家 {number} 的名字</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Who plays seat {number}</source>
      <translation>{number} 号座由谁来玩</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Remove player {number}</source>
      <translation>移除玩家 {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>This name is in the ledger. Click the badge beside it to rename them.</source>
      <translation>这个名字已记入账本。点击旁边的徽章可以改名。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Plays</source>
      <translation>上场</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Watches</source>
      <translation>观战</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Let {name} watch</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>让{name}观战</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Let {name} play</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>让{name}上场</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Change who plays</source>
      <translation>更改上场的人</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Everything is set. Just press Start game.</source>
      <translation>一切就绪，点“开始游戏”即可。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Gather your guests once. They stay for every game of the evening.</source>
      <translation>客人只需召集一次，今晚每场都在。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>A card table</source>
      <translation>纸牌桌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Unfinished</source>
      <translation>未完成</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Back to the evening</source>
      <translation>返回牌局之夜</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue {game}: {round}</source>
      <translation>继续{game}：{round}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue the evening {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>继续牌局之夜“{name}”</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>House rules</source>
      <translation>自定义规则</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Save under the name</source>
      <translation>另存为</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Optional</source>
      <translation>可选</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Use these rules</source>
      <translation>使用这些规则</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>“{option}” is now off, because it cannot be used with “{other}”.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>“{option}”已关闭，因为它不能与“{other}”同时使用。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>“{option}” needs {allowed}.</source>
      <translation>“{option}”须为 {allowed}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Acey’s own rules have that name. Choose another.</source>
      <translation>Acey 的内置规则已用此名称，请换一个。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Invite phones…</source>
      <translation>邀请手机…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Phones are invited</source>
      <translation>已邀请手机</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Show the code again for anyone who comes later.</source>
      <translation>有人晚到时，可再次显示二维码。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Friends in the room?</source>
      <translation>朋友在身边？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Everyone holds their cards on their own phone. Nothing to install.</source>
      <translation>用自己的手机看牌，无需安装。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Buy-in</source>
      <translation>买入</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Price of the buy-in</source>
      <translation>买入金额</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Chips for the buy-in</source>
      <translation>买入所得筹码</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>for</source>
      <translation>换</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>chips</source>
      <translation>筹码</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Money, for the whole evening</source>
      <translation>金额（整晚通用）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>“{option}” needs a whole number from 1 to {most}.</source>
      <translation>“{option}”须为 1 到 {most} 的整数。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Prizes: {prizes}.</source>
      <translation>奖金：{prizes}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>{chips} chips are worth {price}.</source>
      <translation>{chips} 个筹码值 {price}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>A chip is worth {price}.</source>
      <translation>每个筹码值 {price}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>Acey only keeps the score, and moves no money.</source>
      <translation>Acey 只负责记分，不经手任何钱款。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>{count:,} chips</source>
      <translation>
        <numerusform>{count:,} 筹码</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Saved groups</source>
      <translation>已存阵容</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Delete this group</source>
      <translation>删除此阵容</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>No group</source>
      <translation>无阵容</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Past evenings…</source>
      <translation>历史牌局之夜…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>New to this game? Play a first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>第一次玩？试试教学局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Short</source>
      <translation>短</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Medium</source>
      <translation>中</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Long</source>
      <translation>长</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Open</source>
      <translation>不限</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Saved house rules</source>
      <translation>已存的自定义规则</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Delete these saved rules</source>
      <translation>删除这套已存规则</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>LENGTH</source>
      <translation>时长</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>House rules…</source>
      <translation>自定义规则…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Buy-in {price}</source>
      <translation>买入 {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>No set length</source>
      <translation>时长不限</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>About {time}</source>
      <translation>约 {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>no end</source>
      <translation>不限</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>about {time}</source>
      <translation>约 {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>no set end</source>
      <translation>随时结束</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>{hours:,} h</source>
      <translation>{hours:,} 小时</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>{minutes} min</source>
      <translation>{minutes} 分钟</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>{preset}, with {count} changes.</source>
      <translation>
        <numerusform>{preset}，有 {count} 处改动。</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/saved_items.py" />
      <source>{name} will no longer be offered. Past games stay as they are.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}将不再列出。历史对局不受影响。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Remove computers</source>
      <translation>移除电脑玩家</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Part of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>计入“{name}”</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Start game</source>
      <translation>开始游戏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>{name} is still waiting to be let in.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}还在等待加入。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>{game} with {players}</source>
      <translation>{game}，玩家：{players}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>{game} for {count} players</source>
      <translation>
        <numerusform>{game}，{count} 人</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <location filename="../../acey_qt/cli/prompts.py" />
      <location filename="../../acey_qt/play/evening.py" />
      <source>At least one player must be a person.</source>
      <translation>至少要有一名真人玩家。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>For fun: a game with a computer player does not count.</source>
      <translation>娱乐局：有电脑玩家的游戏不计入账本。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <source>{fewest} to {count} players</source>
      <translation>
        <numerusform>{fewest}–{count} 人</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>{count} players</source>
      <translation>
        <numerusform>{count} 人</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>How to play</source>
      <translation>玩法</translation>
    </message>
  </context>
  <context>
    <name>Five-card duel</name>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>the finished hand to beat</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>要胜过的最终手牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>the single swaps still allowed</source>
      <translation>剩余的单张换牌次数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>One swap of any cards</source>
      <translation>换一次，张数不限</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Up to five swaps</source>
      <translation>最多换五次</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Hidden hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>暗牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Open hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>明牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You and Mira each get five cards, called a hand, and one turn to improve it. The better hand wins. Nobody bets.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. Called means named. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>你和 Mira 各得五张牌，称为手牌，并各有一个回合来改进它。牌大者胜，无需下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Your cards are face down. Turn them up, and look for cards with the same number or letter: the more that match, the stronger the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>你的牌背面朝上。翻开它们，找数字或字母相同的牌：相同的越多，手牌越强。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Your five cards</source>
      <translation>你的五张牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>All five cards count now, so stop. Mira will then try to beat your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>现在五张牌都用上了，可以停手。接着 Mira 会设法超过你。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Swap a card that matches nothing for a new one from the deck. Swaps left: {count}.</source>
      <translation>把一张散牌换成牌堆里的新牌。还可换 {count} 次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}, so you win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你有{own}，Mira 有{other}，所以你赢了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}, so Mira wins.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你有{own}，Mira 有{other}，所以 Mira 赢了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}. Here, hands of the same kind tie.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你有{own}，Mira 有{other}。在这里，牌型相同即为平局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Five cards in a row, or five of one suit (♠, ♥, ♦ or ♣), are strong too.</source>
      <translation>五张连续的牌，或五张花色（♠、♥、♦ 或 ♣）相同的牌，也很强。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/game.py" />
      <source>Five-card duel</source>
      <translation>五张对决</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/game.py" />
      <source>The classic five-card draw, without betting.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>经典五张换牌，不下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Cards are swapped</source>
      <translation>换牌方式</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>One by one</source>
      <translation>逐张换</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>All together</source>
      <translation>一起换</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Two hands of one kind</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>牌型相同时</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Draw</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>平局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Go to the higher cards</source>
      <translation>点数大者胜</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>A hand is seen by</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>谁能看到手牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Both players</source>
      <translation>双方</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Its player alone</source>
      <translation>仅本人</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Take turns to go first</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>轮流先手</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Hands in the match (0: no limit)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>比赛局数（0：不限）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Open hands, swapped card by card. Any pair draws with any other.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>明牌，逐张换。对子不论大小都算平局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Standard</source>
      <translation>标准</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Hidden hands and one draw, ranked as in poker.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>暗牌，只换一次，按扑克规则比大小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <source>All five can be swapped only before any single swap.</source>
      <translation>只有还没换过单张时，才能五张全换。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <source>These rules swap one card at a time.</source>
      <translation>本规则每次只能换一张。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Deal</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>发牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Reveal</source>
      <translation>翻开</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Ready</source>
      <translation>准备好了</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>--against takes five cards, not {count}.</source>
      <translation>--against 需要五张牌，而不是 {count} 张。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>--swaps-left needs --against, and the rule swaps=one-by-one.</source>
      <translation>--swaps-left 需要 --against 以及规则 swaps=one-by-one。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Wins plus half the draws, with best play after. Close, not exact.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>胜率加平局率的一半，假定之后采用最佳打法。为近似值。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Share</source>
      <translation>得分率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>The estimate is the share of wins, plus half the draws, against a typical hand.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>估计值是对上一般手牌时的胜率，加上平局率的一半。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Swapping card by card you can adapt, so you can do at least this well.</source>
      <translation>逐张换牌可以随机应变，所以至少能达到这个水平。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>For the value of best play, give --against and --swaps-left.</source>
      <translation>要得到最佳打法的数值，请指定 --against 和 --swaps-left。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Win</source>
      <translation>胜</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Estimate</source>
      <translation>估计</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Keep</source>
      <translation>保留</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Most likely hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>最可能的牌型</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>nothing</source>
      <translation>无</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/phone.py" />
      <source>Best is {choice}: about {chance} to win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>最好是{choice}：胜率约 {chance}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>No draw can catch up any more.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>怎么换都追不上了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>You already beat {rival}, so keep the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你已胜过{rival}，不用换牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>No swap is likely to do better than {own}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>换牌不太可能比{own}更好。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep {own}, and draw to improve it.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>留下{own}，换牌争取更大的牌型。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep the cards of one suit, for a chance of a flush.</source>
      <translation>留下同一花色的牌，搏同花。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep four cards that are close, for a chance of a straight.</source>
      <translation>留下四张相近的牌，搏顺子。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Break it up: {own} gives less of a chance than new cards do.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>拆掉吧：{own}的胜算不如换新牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Nothing matches yet, so swap what is least likely to help.</source>
      <translation>还没有配成的牌，换掉最没用的。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Hands ahead</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>领先局数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>A cost is the chance of winning the hand that was given up; a draw counts half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>代价指损失的本局胜率；平局算一半。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Against {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>对阵{hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>{chance} to win as played</source>
      <translation>实际打法的胜率 {chance}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Weakest winner</source>
      <translation>获胜的最小手牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>won the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>赢得本局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>swapped {count}</source>
      <translation>换了 {count} 张</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>kept</source>
      <translation>未换牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>{name} wins the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}赢了这一局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>You win the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你赢了这一局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Drawn: {cards}</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>换到：{cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>The chances appear when a player is choosing cards.</source>
      <translation>玩家选牌时会显示胜率。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>to win by {choice}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{choice}的胜率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>The chance of a draw is {chance}.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>平局概率为 {chance}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>An estimate; draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>估计值；平局算一半。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>to win by {choice}, then playing best</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{choice}后按最佳打法的胜率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Close, not exact; draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>近似值；平局算一半。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>平局算一半。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>{move}, as suggested</source>
      <translation>按建议{move}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Press Enter to play again, or choose End game in the Game menu.</source>
      <translation>按回车键再来一局，或在“游戏”菜单中选择“结束游戏”。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Press S to deal. The better poker hand wins; F5 shows the hands in order.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>按 S 发牌。牌型大者胜；按 F5 查看牌型大小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Hands are hidden: anyone playing against you should look away.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>手牌保密：请对手移开视线。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>The better poker hand wins. F5 shows the hands in order.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>牌型大者胜。按 F5 查看牌型大小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Two players get five cards each, and take one turn each to improve them.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>两名玩家各发五张牌，各有一个回合来改善手牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Mark the cards you do not want, then swap them all at once.</source>
      <translation>标记不要的牌，然后一次换掉。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Swap up to five times, one card at a time, or swap all five at once.</source>
      <translation>每次换一张，最多五次；也可一次五张全换。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Only you see your hand until the result; the number of cards swapped is public.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>揭晓前只有你能看到自己的手牌；换牌张数是公开的。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Hands are open, so the second player knows the hand to beat.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>手牌公开，所以后手知道要胜过什么牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>The players take turns to go first.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>双方轮流先手。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Seat 1 always goes first; the house rule “Take turns to go first” evens that out.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>1 号座总是先手；自定义规则“轮流先手”可以让双方更公平。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>The stronger kind of hand wins.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>牌型大者胜。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Within a kind the higher cards win, as in poker. Suits never break a tie.</source>
      <translation>牌型相同时点数大者胜，与扑克一样。花色不分大小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Two high-card hands compare their top card only.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>双方都是高牌时，只比最大的一张。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Any other two hands of one kind draw, even a pair of aces and a pair of twos.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>其他牌型相同即为平局，哪怕是一对A和一对2。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>There is no betting. Whoever has won more after hand {count:,} wins the match.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>不下注。第 {count:,} 局结束后，胜局多者赢得比赛。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>There is no betting. Play as many hands as you like.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>不下注。想玩几局就玩几局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Deal the cards. {name} goes first.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>请发牌。{name}先手。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Deal the cards. You go first.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>请发牌。你先手。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, it is your turn. Are you ready?</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone. {name} is a player of any gender.</extracomment>
      <translation>{name}，轮到你了。准备好了吗？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is your turn. Are you ready?</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>轮到你了。准备好了吗？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, choose the cards to swap, or keep your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}，请选择要换的牌，或不换牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Choose the cards to swap, or keep your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>请选择要换的牌，或不换牌。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, choose a card to swap. {count} swaps left.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name}，请选一张要换的牌。还可换 {count} 次。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Choose a card to swap. {count} swaps left.</source>
      <translation>
        <numerusform>请选一张要换的牌。还可换 {count} 次。</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, reveal your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}，请翻开手牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Reveal your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>请翻开手牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hands won</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>获胜局数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Cards swapped per hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>每局换牌张数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round}: {name} goes first.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>第 {round} 局：{name}先手。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round}: you go first.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>第 {round} 局：你先手。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Five cards each are dealt face down.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>每人发五张暗牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} looks at the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}查看手牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You look at the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你查看手牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} reveals {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name}翻开{hand}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You reveal {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你翻开{hand}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} swaps {old} for {new}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}把 {old} 换成 {new}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You swap {old} for {new}.</source>
      <translation>你把 {old} 换成 {new}。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} swaps {count} cards.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name}换了 {count} 张牌。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You swap {count} cards.</source>
      <translation>
        <numerusform>你换了 {count} 张牌。</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} lays the hand face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}盖上手牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You lay the hand face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你盖上手牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} is ready.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}准备好了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You are ready.</source>
      <translation>你准备好了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} has {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name}的牌是{hand}。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{count} wins</source>
      <translation>
        <numerusform>{count} 胜</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is a draw: Classic rules compare only the kind of hand, where Standard rules would compare the cards.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>平局：经典规则只比牌型，标准规则才会比点数。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is a draw: both have {higher}.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>平局：双方都是{higher}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} wins on the next highest card: {high} beats {low}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name}凭次大的牌获胜：{high}大于{low}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You win on the next highest card: {high} beats {low}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你凭次大的牌获胜：{high}大于{low}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} wins: {higher} beats {lower}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name}获胜：{higher}胜过{lower}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You win: {higher} beats {lower}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你赢了：{higher}胜过{lower}。</translation>
    </message>
  </context>
  <context>
    <name>Game night</name>
    <message>
      <location filename="../../acey_qt/games/common/cash/definition.py" />
      <source>{balance} each for {price}</source>
      <translation>每人 {balance}，买入 {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/definition.py" />
      <source>{balance} each</source>
      <translation>每人 {balance}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>The buy-in is (0: none)</source>
      <translation>买入（0：无）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>Buy-backs for each player</source>
      <translation>每人可重购次数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/roster.py" />
      <source>There is no such seat.</source>
      <translation>没有这个座位。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is no longer at the table.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}已不在牌桌上。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You have left the table.</source>
      <translation>你已离桌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is not sitting out.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}没有暂离。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You are not sitting out.</source>
      <translation>你没有暂离。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is sitting out already.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}已在暂离中。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You are sitting out already.</source>
      <translation>你已在暂离中。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>At least one person must go on playing.</source>
      <translation>至少要有一名真人玩家继续玩。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>At least two players must go on playing, and one of them a person.</source>
      <translation>至少要有两名玩家继续玩，且其中有真人。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>One game can have {count} players in all.</source>
      <translation>
        <numerusform>一场游戏累计最多 {count} 名玩家。</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>The levels are {levels}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>可选级别为 {levels}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Click a seat, or open the Table menu, to let a player leave.</source>
      <translation>点击座位或打开“牌桌”菜单，可让玩家离桌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Click a seat, or open the Table menu, to let a player sit out, come back or leave. A newcomer joins from that menu, and plays from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>点击座位或打开“牌桌”菜单，可让玩家暂离、回座或离桌。新玩家从该菜单加入，从下次发牌开始玩。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>A player with no money may buy back in for {balance}. Buy-backs each: {count}.</source>
      <translation>输光的玩家可以重购 {balance}。每人可重购 {count} 次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>A player with no money is out.</source>
      <translation>输光的玩家出局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Your result is what you end with, less all that you brought.</source>
      <translation>你的成绩是最终金额减去带入的总额。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Coming and going</source>
      <translation>加入与离开</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>The buy-in is {price}, for {chips} in chips.</source>
      <translation>买入为 {price}，可得 {chips} 筹码。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Every buy-in and buy-back goes into the prizes, and equal places share theirs. Your result is your prize, less what you paid in.</source>
      <translation>所有买入和重购都计入奖金，名次相同者平分。你的成绩是奖金减去你付出的钱。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>At the end, chips are cashed in at that rate.</source>
      <translation>结束时，筹码按同样的比例折算成钱。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave table</source>
      <translation>离桌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Stay out</source>
      <translation>不再买入</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Buy back in</source>
      <translation>重购</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Add a player</source>
      <translation>添加玩家</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Sit out</source>
      <translation>暂离</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Min</source>
      <translation>最小注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>½ pot</source>
      <translation>½ 底池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Pot</source>
      <translation>底池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>All in</source>
      <translation>全下</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，你将不能再回到本场游戏。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You cannot come back to this game.</source>
      <translation>你将不能再回到本场游戏。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Stay out?</source>
      <translation>不再买入？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Buy back in for {amount}</source>
      <translation>重购 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} buys back in</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}重购</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} sits out</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}暂离</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} leaves…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}离桌…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>The buy-in is {price}.</source>
      <translation>买入为 {price}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Join</source>
      <translation>加入</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Add a player…</source>
      <translation>添加玩家…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>It counts against your result. Buy-backs left: {count}.</source>
      <translation>这笔钱会从成绩中扣除。还可重购 {count} 次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>It costs {price}, for {chips} in chips. Buy-backs left: {count}.</source>
      <translation>花费 {price}，可得 {chips} 筹码。还可重购 {count} 次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Those still playing are placed by their chips, and the prizes are final.</source>
      <translation>仍在场的玩家按筹码排名，奖金就此确定。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>They bring {balance}, and play from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>新玩家带入 {balance}，从下次发牌开始玩。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, this puts in all of your {balance}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，这会押上你全部的 {balance}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>This puts in all of your {balance}.</source>
      <translation>这会押上你全部的 {balance}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>If you lose it, you can buy back in.</source>
      <translation>输了还可以重购。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>If you lose it, you are out for good.</source>
      <translation>输了就彻底出局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Go all in?</source>
      <translation>要全下吗？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Go all in</source>
      <translation>全下</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, your chips are not cashed in, and you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，你的筹码不会折算成钱，也不能再回到本场游戏。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Your chips are not cashed in, and you cannot come back to this game.</source>
      <translation>你的筹码不会折算成钱，也不能再回到本场游戏。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, you keep your {balance}, but you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，你可以保留 {balance}，但不能再回到本场游戏。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You keep your {balance}, but you cannot come back to this game.</source>
      <translation>你可以保留 {balance}，但不能再回到本场游戏。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Those chips are worth {price}.</source>
      <translation>这些筹码价值 {price}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You will be placed below everyone who stays.</source>
      <translation>你的排名将低于所有留下的玩家。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave the table?</source>
      <translation>要离桌吗？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave</source>
      <translation>离桌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/view.py" />
      <source>Nobody is being asked to buy back in.</source>
      <translation>现在没有人需要决定是否重购。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/view.py" />
      <source>First buy back in, or stay out.</source>
      <translation>请先选择重购或不再买入。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Biggest win</source>
      <translation>单次最大盈利</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>○ bought back in</source>
      <translation>○ 重购</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name}, you have no money left. Buy back in?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，你的钱输光了。要重购吗？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You have no money left. Buy back in?</source>
      <translation>你的钱输光了。要重购吗？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} has no money left, and may buy back in.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}没钱了，可以重购。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>prize: {amount}</source>
      <translation>奖金：{amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>left early</source>
      <translation>提前离桌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>buy-backs: {count}</source>
      <translation>重购：{count} 次</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} leaves the table with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}带着 {amount} 离桌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You leave the table with {amount}.</source>
      <translation>你带着 {amount} 离桌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} has no money left and is out.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}输光出局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You have no money left and are out.</source>
      <translation>你输光出局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} joins with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}带着 {amount} 加入。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You join with {amount}.</source>
      <translation>你带着 {amount} 加入。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} joins with {amount}, and adds {share} to the pot.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}带着 {amount} 加入，并向底池投入 {share}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You join with {amount}, and add {share} to the pot.</source>
      <translation>你带着 {amount} 加入，并向底池投入 {share}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} sits out from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>{name}从下次发牌起暂离。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You sit out from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>你从下次发牌起暂离。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} is back.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}回来了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You are back.</source>
      <translation>你回来了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} buys back in for {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}重购 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You buy back in for {amount}.</source>
      <translation>你重购 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>sitting out</source>
      <translation>暂离中</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>left the table</source>
      <translation>已离桌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>out</source>
      <translation>出局</translation>
    </message>
  </context>
  <context>
    <name>In-Between</name>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>For fun: the pot is the house’s. Set a buy-in to make it count.</source>
      <translation>娱乐局：底池属于庄家。设置买入后才计入账本。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>your money</source>
      <translation>你的钱</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>the pot</source>
      <translation>底池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>4 to Q wins</source>
      <translation>4 到 Q 赢</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>{pot} in the pot</source>
      <translation>底池 {pot}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>{refill} each into the pot</source>
      <translation>每人投入 {refill}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are low</source>
      <translation>A 最小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are high</source>
      <translation>A 最大</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are called</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>A 自定大小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Two cards lie face up. You bet that the next card will fall between them. If it does, you win as much as you bet from the pot, which is the money in the middle. If not, your bet goes into the pot.</source>
      <translation>桌上有两张明牌。你押下一张牌落在它们之间。押中了，就从底池（桌子中央的钱）赢得与下注相同的金额；没押中，你的注归入底池。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>The ace (A) is lowest. Then come 2 to 10, jack (J), queen (Q) and king (K).</source>
      <translation>A 最小，然后是 2 到 10、J、Q 和 K。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>The chance that the next card falls between {first} and {second} is {chance}.</source>
      <translation>下一张牌落在 {first} 和 {second} 之间的概率是 {chance}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A wide gap</source>
      <translation>间隔很宽</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You will usually win, so bet a good amount.</source>
      <translation>你多半会赢，所以多下一些。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That is only a little better than even, so keep the bet small.</source>
      <translation>这只比一半略高，所以少下一些。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A middling gap</source>
      <translation>间隔中等</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Mira lost on these cards, so now you must bet on them. Bet as little as you can.</source>
      <translation>Mira 在这两张牌上输了，现在轮到你必须下注。尽量少下。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A narrow gap</source>
      <translation>间隔很窄</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>This bet loses {chance} of the time, so the more you bet, the more you lose.</source>
      <translation>这一注有 {chance} 的概率会输，下得越多，输得越多。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You cannot win more than the pot of {pot}, but you can lose your whole bet.</source>
      <translation>你最多只能赢得 {pot} 的底池，却可能输掉全部下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That is much of your money, for a bet that loses {chance} of the time.</source>
      <translation>这一注有 {chance} 的概率会输，押这么多钱太冒险。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Cards this good are rare, and so small a bet wins almost nothing with them.</source>
      <translation>这么好的牌很少见，下这么小的注几乎赢不到什么。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Your last card, {card}, fell between the two, and won you {amount}.</source>
      <translation>你上一张牌 {card} 落在两张之间，赢得 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Your last card, {card}, matched one of the two. That is not between them, so you lost {amount}.</source>
      <translation>你上一张牌 {card} 与其中一张点数相同，不算在两张之间，所以输了 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That emptied the pot, so everyone paid in to fill it again.</source>
      <translation>底池因此空了，大家出钱重新补满。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You have no money left, so you are out of the game.</source>
      <translation>你没有钱了，因此出局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You began with {start}, and you finish with {end}.</source>
      <translation>你开始时有 {start}，结束时有 {end}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Bet more on a wide gap, and the least on a narrow one.</source>
      <translation>间隔宽就多下，间隔窄就下最少。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A card that matches one of the two loses.</source>
      <translation>与其中一张点数相同也算输。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Never bet more than the pot, because you cannot win more than it holds.</source>
      <translation>下注不要超过底池，因为你最多只能赢得底池里的钱。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/game.py" />
      <source>In-Between</source>
      <translation>射龙门</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/game.py" />
      <source>Bet that the next card falls between two.</source>
      <translation>赌下一张牌会落在两张牌之间。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The pot starts with</source>
      <translation>底池起始金额</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each player refills an empty pot with</source>
      <translation>底池空时每人补入</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The smallest bet is</source>
      <translation>最小下注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Turns each (0: no limit)</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>每人回合数（0：不限）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Reshuffle at this many cards left</source>
      <translation>剩多少张时重新洗牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>New cards are dealt</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>何时发新牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After a win or a turn each</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>有人赢或每人一回合后</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After a win</source>
      <translation>有人赢后</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After every turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>每回合后</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Aces are</source>
      <translation>A 的大小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Low</source>
      <translation>小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>High</source>
      <translation>大</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Called if dealt first, else high</source>
      <extracomment>To call is to declare low or high, or lower or higher. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>首张时自定，否则为大</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Cards with no gap are</source>
      <translation>两张牌无间隔时</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Dealt again</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>重新发牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Bet on anyway</source>
      <translation>照常下注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>On a pair, bet on higher or lower</source>
      <translation>遇对子时押大或押小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Matching either card costs double</source>
      <translation>撞柱赔双倍</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>A player may pass</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>允许过牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>No bet may be larger than the pot</source>
      <translation>下注不得超过底池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The first pot comes from</source>
      <translation>初始底池来自</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The house</source>
      <translation>庄家</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>A refill by the players</source>
      <translation>玩家凑入</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>End when one player is left</source>
      <translation>只剩一人时结束</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>{option} needs a pot that the players put up, not pot_from=house.</source>
      <translation>{option}要求底池由玩家出资，不能用 pot_from=house。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>When the players put up the pot (pot_from), the balance ({balance}) must be above the refill ({refill}).</source>
      <translation>由玩家凑底池（pot_from）时，起始金额（{balance}）必须高于补池金额（{refill}）。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Players take turns to open, and bet on the same two cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>玩家轮流先手，对同样的两张牌下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Party</source>
      <translation>派对</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each turn on your own cards. Pass, call aces, pay double for a match.</source>
      <extracomment>To call is to declare low or high, or lower or higher. To pass is not to bet. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>每回合各发各的牌。可过牌，A 自定大小，撞柱赔双倍。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Party, for a pot that the players put up, with three buy-backs each.</source>
      <translation>派对规则，底池由玩家凑，每人可重购三次。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>{count:,} turns each</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>每人 {count:,} 回合</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>There is no ace to call.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>没有需要定大小的 A。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>Call the ace low or high first.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>请先决定 A 是小还是大。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>These rules do not allow passing.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>本规则不允许过牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>That is not a move in In-Between.</source>
      <translation>射龙门里没有这种操作。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>A bet is a whole amount from {least} to {most}.</source>
      <translation>下注须为 {least} 到 {most} 的整数。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>On a pair, say higher or lower with the bet.</source>
      <translation>遇对子时，下注须注明押大（higher）或押小（lower）。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>Higher or lower is called only on a pair.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>只有遇对子时才能押大或押小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Pass</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>过牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Lower</source>
      <translation>更小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Higher</source>
      <translation>更大</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>A low ace is below 2, a high one above the king. The second card follows.</source>
      <translation>A 作小时比 2 小，作大时比 K 大。之后再发第二张牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet {amount} on lower</source>
      <translation>押小 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet {amount} on higher</source>
      <translation>押大 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} if you call the next card right, or lose {bet}.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>猜中下一张牌的大小赢 {win}，否则输 {bet}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} if the next card falls between the two, or lose {bet}.</source>
      <translation>下一张牌落在两张之间，赢 {win}；否则输 {bet}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} or lose {bet}. A matching card loses {worst}.</source>
      <translation>赢 {win} 或输 {bet}。撞柱输 {worst}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Only the pot of {win} can be won. You can lose {worst}.</source>
      <translation>最多只能赢底池的 {win}，却可能输 {worst}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>They bring {balance}, and {share} for the pot, and play from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>新玩家带入 {balance}，另向底池投入 {share}，从下次发牌开始玩。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The better call is higher.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>押大更好。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The better call is lower.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>押小更好。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>With {balance} and a pot of {pot}, bet {bet}: {average} on average.</source>
      <translation>持有 {balance}、底池 {pot} 时，下注 {bet}：平均收益 {average}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>With {balance} and a pot of {pot}, pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>持有 {balance}、底池 {pot} 时，过牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Wins</source>
      <translation>赢</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches a card</source>
      <translation>撞柱</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Loses</source>
      <translation>输</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The next card</source>
      <translation>下一张牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>Cards</source>
      <comment>how many</comment>
      <translation>张数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Low or high?</source>
      <translation>小还是大？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round:,}</source>
      <translation>第 {round:,} 轮</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <source>{chance} to win.</source>
      <translation>胜率 {chance}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <source>Suggested: {move}.</source>
      <translation>建议：{move}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can win, so bet as little as you can.</source>
      <translation>没有牌能赢，尽量少下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can win, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>没有牌能赢，过牌吧。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Most cards lose, so bet as little as you can.</source>
      <translation>多数牌会输，尽量少下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Most cards lose, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>多数牌会输，过牌吧。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>As many cards lose as win, so a larger bet only adds risk.</source>
      <translation>输赢的牌一样多，多下注只会增加风险。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>As many cards lose as win, so a bet only adds risk.</source>
      <translation>输赢的牌一样多，下注只会增加风险。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A matching card costs so much that a larger bet gains nothing.</source>
      <translation>撞柱代价太高，多下注并无好处。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A matching card costs so much that a bet gains nothing.</source>
      <translation>撞柱代价太高，下注并无好处。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The pot is not worth the refill that winning it brings, so bet the least.</source>
      <translation>赢下底池还抵不上随后的补池，下最小注吧。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The pot is not worth the refill that winning it brings, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>赢下底池还抵不上随后的补池，过牌吧。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Even the smallest bet risks more than these odds are worth.</source>
      <translation>以这样的胜率，连最小注都不值得冒险。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Even the smallest bet risks more than these odds are worth, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>以这样的胜率，连最小注都不值得冒险，过牌吧。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can lose, so bet all you can.</source>
      <translation>没有牌会输，能下多少下多少。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>{one} less than the pot avoids paying the refill.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>比底池少下 {one}，就不用补池。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds are good enough to go for the whole pot.</source>
      <translation>胜率够高，值得搏整个底池。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds favour you, and staking {share} of your money grows it fastest.</source>
      <translation>胜率对你有利，押上资金的 {share}，资金增长最快。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>First place is all but out of reach, so play for the money.</source>
      <translation>第一名已几乎无望，那就争取多赢钱。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, and this is just enough to take the lead.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>{when}你落后 {gap}，下这么多刚好能反超。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, so this is the time to bet big.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>{when}你落后 {gap}，该下大注了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, so take some risk to catch up.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>{when}你落后 {gap}，冒点险追上去。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>{one} less than the pot leaves your rivals almost nothing to win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>比底池少下 {one}，对手就几乎没钱可赢。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are level for the lead {when}, so take some risk to get ahead.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even. {when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>{when}你并列第一，冒点险争取领先。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A lead of {gap} is not safe {when}, so take some risk to widen it.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>{when}领先 {gap} 并不保险，冒点险扩大优势。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You lead by {gap} {when}, and still will if this bet loses.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>{when}你领先 {gap}，这注输了也仍然领先。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You lead by {gap} {when}, so take less risk than the odds invite.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>{when}你领先 {gap}，即使胜率诱人也要少冒险。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Winning this puts you in the lead, and more would only add risk.</source>
      <translation>赢下这注就能领先，再多只会增加风险。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Keep your money for a chance that can bring you the lead.</source>
      <translation>留着钱，等能让你领先的机会。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, a low ace wins {low} and a high one {high}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>按剩余的牌，A 作小胜率 {low}，作大胜率 {high}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>This call wins no more often, but gives more of the good gaps that first place needs.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>这样定胜率并不更高，但更容易出现争第一所需的大间隔。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are behind, so it takes some risk to finish first.</source>
      <translation>你落后了，要拿第一就得冒些险。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>First place is not safe yet, so some risk is worth taking.</source>
      <translation>第一名还不稳，值得冒些险。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are in the lead, so there is no need to gamble.</source>
      <translation>你正领先，不必冒险。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, that call wins at least as often as the other.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>按剩下的牌，这个选择的胜率不低于另一个。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Finish first</source>
      <translation>争第一</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Grow money</source>
      <translation>多赢钱</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds are good enough for a larger bet.</source>
      <translation>胜算够大，值得多下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Some risk is worth taking, but not that much.</source>
      <translation>值得冒一点险，但不必冒这么大的险。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, either call wins as often.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>按剩余的牌，两种选择胜率相同。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>One dollar</source>
      <translation>一美元</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>for now</source>
      <translation>目前</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>on your last turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>最后一回合，</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>in the last round</source>
      <translation>最后一轮，</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>with {count:,} rounds left</source>
      <translation>
        <numerusform>还剩 {count:,} 轮，</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>with {count:,} turns left</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>还剩 {count:,} 回合，</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting big on a narrow gap</source>
      <translation>间隔窄却下大注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>When most cards lose, bet little unless you must catch up.</source>
      <translation>多数牌会输时，除非必须追赶，否则少下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Staking too much on good cards</source>
      <translation>好牌押得太多</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Even a wide gap can lose, so keep enough to go on with.</source>
      <translation>间隔再宽也可能输，要留够本钱。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting more than the pot</source>
      <translation>下注超过底池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Only the pot can be won, but the whole bet can be lost.</source>
      <translation>最多只能赢走底池，却可能输掉整注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Emptying the pot</source>
      <translation>清空底池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A little less wins nearly as much, and brings no refill.</source>
      <translation>少下一点，赢得差不多，还不用补池。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Gambling with a lead</source>
      <translation>领先还冒险</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>When you are ahead, let the others take the risks.</source>
      <translation>领先时，让别人去冒险。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting too little on a wide gap</source>
      <translation>间隔宽却下注太少</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Good cards are rare, and they have to pay for all the others.</source>
      <translation>好牌难得，要靠它弥补其他牌的损失。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Playing safe from behind</source>
      <translation>落后还求稳</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Small bets will not catch the leader before the end.</source>
      <translation>只下小注，结束前追不上领先者。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Calling the wrong side of a pair</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>对子押错方向</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Call the side with more cards left.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>押剩余牌更多的一边。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Calling the ace the wrong way</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>A 定错大小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Call it away from the ranks that are still in the deck.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>让 A 远离牌堆里剩余的点数。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet too much on narrow gaps</source>
      <translation>你在间隔窄时下注太多</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you staked too much on good cards</source>
      <translation>你在好牌上押得太多</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet more than the pot could pay</source>
      <translation>你的下注超过了底池能赔的数额</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you emptied the pot and had to refill it</source>
      <translation>你赢空了底池，只得补池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you gambled when you were in the lead</source>
      <translation>你在领先时还去冒险</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet too little on wide gaps</source>
      <translation>你在间隔宽时下注太少</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you played safe when you were behind</source>
      <translation>你在落后时过于保守</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you called the wrong side of pairs</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>你遇对子时押错了方向</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you called aces the wrong way</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>你定错了 A 的大小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Skill</source>
      <translation>技术</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>The bets’ worth</source>
      <translation>下注的价值</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>The pot</source>
      <translation>底池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Refills, any share</source>
      <translation>补池与分池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Round</source>
      <translation>轮</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A cost is the estimated chance of first place that was given up.</source>
      <translation>代价指损失的夺冠概率（估计值）。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A cost is the money that was given up, with the risk allowed for.</source>
      <translation>代价指损失的金额，已计入风险。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>The ace came first</source>
      <translation>首张是 A</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>{chance} to win: {win} of {unseen} cards</source>
      <translation>胜率 {chance}：{unseen} 张中有 {win} 张</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Won by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>赢家：{name}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Worst loss</source>
      <translation>单次最大亏损</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Lost by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>输家：{name}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Longest shot</source>
      <translation>最大冷门</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Won by {name}, at {chance}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}在胜率 {chance} 时获胜。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>passed</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>已过牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>lost {amount}</source>
      <translation>输 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Passed</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>已过牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Bet {amount}, drew {card}</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>下注 {amount}，抽到 {card}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Balance {amount}</source>
      <translation>余额 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>The bet</source>
      <translation>下注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/terminal.py" />
      <source>{cards}   The pot is {pot}, {name} has {balance}, and {deck} cards are left.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{cards}   底池 {pot}，{name}有 {balance}，还剩 {deck} 张牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/terminal.py" />
      <source>{cards}   The pot is {pot}, you have {balance}, and {deck} cards are left.</source>
      <translation>{cards}   底池 {pot}，你有 {balance}，还剩 {deck} 张牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>The chances appear when the cards are dealt.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>发牌后会显示胜率。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Between</source>
      <translation>门内</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Outside</source>
      <translation>门外</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches {low}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>撞柱 {low}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches {low} or {high}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>撞柱 {low} 或 {high}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win: {win} of the {unseen} unseen cards</source>
      <translation>胜率：未现的 {unseen} 张牌中有 {win} 张能赢</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win on higher: {win} of the {unseen} unseen cards</source>
      <translation>押大胜率：未现的 {unseen} 张牌中有 {win} 张能赢</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win on lower: {win} of the {unseen} unseen cards</source>
      <translation>押小胜率：未现的 {unseen} 张牌中有 {win} 张能赢</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>{average} on average,
for a bet of {bet}.</source>
      <translation>下注 {bet}，
平均收益 {average}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Estimate to finish first: {chance} as suggested, {own} with {bet}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>估计夺冠概率：按建议为 {chance}，下注 {bet} 为 {own}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win if you call the ace high</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>A 作大时的胜率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win if you call the ace low</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>A 作小时的胜率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Estimate to finish first: {chance}.</source>
      <translation>估计夺冠概率：{chance}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Call high, as suggested</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>按建议定为大</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Call low, as suggested</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>按建议定为小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use {amount} on higher</source>
      <translation>按建议填入：押大 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use {amount} on lower</source>
      <translation>按建议填入：押小 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Pass, as suggested</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>按建议过牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <source>Call</source>
      <comment>higher or lower</comment>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>押大小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <source>A pair: choose Lower (L) or Higher (H), then bet.</source>
      <translation>对子：选“更小”（L）或“更大”（H），再下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Place for the drawn card</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>抽出的牌放在这里</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Last drawn: {card}</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>上次抽到：{card}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>last drawn</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>上次抽到</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Cards left by rank. {counts}</source>
      <translation>各点数剩余张数。{counts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards lie face up. You bet, then draw a third.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>桌上有两张明牌。你先下注，再抽第三张。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>If its rank falls between the two, you win your bet from the pot.</source>
      <translation>点数落在两张之间，你就从底池赢得与下注相同的金额。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Otherwise the pot takes your bet. Suits do not count.</source>
      <translation>否则你的下注归入底池。不看花色。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Between: you win</source>
      <translation>门内：你赢</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Outside: you lose</source>
      <translation>门外：你输</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A match loses double</source>
      <translation>撞柱：输双倍</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A match loses too</source>
      <translation>撞柱：也算输</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The cards</source>
      <translation>关于牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each player starts with {balance}, and the pot with {pot}.</source>
      <translation>每名玩家起始有 {balance}，底池起始为 {pot}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each player brings {balance}, and pays {refill} of it into the pot.</source>
      <translation>每名玩家带入 {balance}，其中 {refill} 投入底池。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>What is left in the pot at the end is shared equally.</source>
      <translation>结束时底池剩余的钱由大家平分。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A bet is from {least} up to the pot or your balance, whichever is less.</source>
      <translation>下注最少 {least}，最多为底池与你的余额中较小的一个。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A bet is from {least} up to your whole balance, but only the pot can be won.</source>
      <translation>下注最少 {least}，最多为你的全部余额，但至多只能赢走底池。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>You may pass instead.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>你也可以过牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>There is no passing.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>不能过牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A card of the same rank as either of the two costs twice the bet.</source>
      <translation>抽到与任一张点数相同的牌叫“撞柱”，要赔双倍。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>When the pot is empty, everyone at the table pays in {refill}, the winner too.</source>
      <translation>底池空了，桌上每人补入 {refill}，赢家也不例外。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The ace is low, and the king is the highest card.</source>
      <translation>A 最小，K 最大。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The ace is high, above the king.</source>
      <translation>A 最大，比 K 还大。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>If the first card is an ace, the opener calls it low or high. Other aces are high.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>第一张是 A 时，由先手决定它是小还是大。其他 A 都算大。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>On a pair you bet that the next card is higher, or that it is lower.</source>
      <translation>遇对子时，赌下一张牌更大还是更小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A third card of that rank costs three times the bet.</source>
      <translation>第三张点数仍相同，要赔三倍。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards that leave no way to win are dealt again.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>若两张牌毫无胜算，则重新发牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards that leave no way to win are bet on all the same.</source>
      <translation>即使两张牌毫无胜算，也照常下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The two cards stay until someone wins or everyone has had a turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>两张牌一直保留，直到有人赢或每人都轮过一次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The two cards stay until someone wins, or for one turn each if nobody could.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>两张牌保留到有人赢为止；若不可能赢，则每人只轮一次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each turn has two new cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>每回合都发两张新牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>They also go when everyone has passed.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>所有人都过牌时也会发新牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Players take turns to open. The deck is reshuffled when {cards} or fewer are left.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>玩家轮流先手。剩余不超过 {cards} 张时重新洗牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends after turn {orbits}; in each turn, every player opens one round.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>游戏在第 {orbits} 回合后结束；每回合中，每名玩家各先手一轮。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The best result wins; whoever left early is placed below all who stayed.</source>
      <translation>成绩最好者获胜；提前离桌者排名低于所有留下的玩家。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends when no person is left, or when the host ends it.</source>
      <translation>没有真人玩家留下，或房主结束游戏时，游戏结束。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends when no person is left, or when you choose End game in the menu.</source>
      <translation>没有真人玩家，或你在菜单中选择“结束游戏”时，游戏结束。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The best result wins.</source>
      <translation>成绩最好者获胜。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>It also ends when only one player is left at the table.</source>
      <translation>桌上只剩一名玩家时也会结束。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>Everyone refills the pot</source>
      <translation>大家补池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>{name} is out</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}出局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>You are out</source>
      <translation>你出局了</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>{name} bets {bet}…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}下注 {bet}…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>You bet {bet}…</source>
      <translation>你下注 {bet}…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>The whole pot!</source>
      <translation>通吃底池！</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws {card} and wins {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name}下注 {bet}，抽到 {card}，赢了 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw {card} and win {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>你下注 {bet}，抽到 {card}，赢了 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws {card} and loses {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name}下注 {bet}，抽到 {card}，输了 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw {card} and lose {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>你下注 {bet}，抽到 {card}，输了 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws a matching {card} and loses {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name}下注 {bet}，抽到 {card} 撞柱，输了 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw a matching {card} and lose {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>你下注 {bet}，抽到 {card} 撞柱，输了 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{game}, alone against the pot</source>
      <translation>{game}，单人挑战底池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The pot wins.</source>
      <translation>底池获胜。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} finishes ahead.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}最终盈利。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You finish ahead.</source>
      <translation>你最终盈利。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} does not beat the pot.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}没能赢过底池。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You do not beat the pot.</source>
      <translation>你没能赢过底池。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house ends level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>庄家不输不赢。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house gains {amount}.</source>
      <translation>庄家赢了 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house loses {amount}.</source>
      <translation>庄家输了 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>It put up the pot, so nobody pays anybody.</source>
      <translation>底池由庄家提供，玩家之间无需付款。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The last pot, {pot}, was shared.</source>
      <translation>最后的底池 {pot} 已平分。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bets won</source>
      <translation>下注获胜</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turns passed</source>
      <extracomment>To pass is not to bet. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>过牌次数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Average bet</source>
      <translation>平均下注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Biggest loss</source>
      <translation>最大亏损</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turn {turn:,} of {last:,}, the last round</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>第 {turn:,} / {last:,} 回合，最后一轮</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turn {turn:,} of {last:,}</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>第 {turn:,} / {last:,} 回合</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, is the ace low or high?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，A 作小还是作大？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Is the ace low or high?</source>
      <translation>A 作小还是作大？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, bet on higher or lower.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，请押大或押小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bet on higher or lower.</source>
      <translation>请押大或押小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, how much will you bet?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，你要下注多少？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>How much will you bet?</source>
      <translation>你要下注多少？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round}: the first card is {card}.</source>
      <translation>第 {round} 轮：第一张是 {card}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} calls the ace high.</source>
      <extracomment>To call is to declare low or high, or lower or higher. {name} is a player of any gender.</extracomment>
      <translation>{name}把 A 定为大。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You call the ace high.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>你把 A 定为大。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} calls the ace low.</source>
      <extracomment>To call is to declare low or high, or lower or higher. {name} is a player of any gender.</extracomment>
      <translation>{name}把 A 定为小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You call the ace low.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>你把 A 定为小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>No card fits between {first} and {second}, so two more are dealt.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>{first} 和 {second} 之间没有牌，重发两张。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round}: the cards are {first} and {second}.</source>
      <translation>第 {round} 轮：两张牌是 {first} 和 {second}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} passes.</source>
      <extracomment>To pass is not to bet. {name} is a player of any gender.</extracomment>
      <translation>{name}过牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>你过牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Everyone pays in {share}, for a pot of {pot}.</source>
      <translation>每人投入 {share}，底池为 {pot}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The last pot, {pot}, is shared among all the players.</source>
      <translation>最后的底池 {pot} 由所有玩家平分。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The pot is empty, so everyone pays in {share} to refill it to {pot}.</source>
      <translation>底池空了，每人补入 {share}，补到 {pot}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} can pay only {paid}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}只付得起 {paid}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You can pay only {paid}.</source>
      <translation>你只付得起 {paid}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{amount} on higher</source>
      <translation>{amount} 押大</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{amount} on lower</source>
      <translation>{amount} 押小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Higher or lower than {rank}?</source>
      <translation>比 {rank} 大，还是小？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>No card wins</source>
      <translation>没有牌能赢</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Only {low} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>仅 {low} 能赢</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{low} or {high} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{low} 或 {high} 赢</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{low} to {high} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{low} 到 {high} 赢</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Ace high</source>
      <translation>A 作大</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Ace low</source>
      <translation>A 作小</translation>
    </message>
  </context>
  <context>
    <name>Phones</name>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>{text} is not one IPv4 address of this computer and a port from 0 to 65535, such as 192.168.1.20:8123.</source>
      <translation>{text}不是本机的一个 IPv4 地址加 0 到 65535 的端口（如 192.168.1.20:8123）。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>The networks cannot be listed: {cause}.</source>
      <translation>无法列出网络：{cause}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>This computer is on no home network. Join the Wi-Fi first.</source>
      <translation>这台电脑未连接家庭网络。请先连接 Wi-Fi。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Port {port} is busy: another program is using it.</source>
      <translation>端口 {port} 已被其他程序占用。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey cannot listen at {address}:{port}: {cause}.</source>
      <translation>Acey 无法监听 {address}:{port}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey is no longer at port {port}. Guests get their seats back by scanning this code.</source>
      <translation>Acey 已不在端口 {port}。客人扫描此码即可回到座位。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey is no longer at {address}. Guests must scan this code and ask for their seats.</source>
      <translation>Acey 已不在 {address}。客人需扫描此码并重新申请座位。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You play in the next game.</source>
      <translation>下一场你上场。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You watch the next game.</source>
      <translation>下一场你观战。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <source>You play next if the game is one of these: {games}.</source>
      <translation>如果下一场是以下游戏之一，你就上场：{games}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Your evening</source>
      <translation>你今晚的战绩</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Your evening so far</source>
      <translation>你今晚目前的战绩</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The payments follow when this game has ended.</source>
      <translation>本场结束后会显示谁付给谁。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The host is busy. Try again in a moment.</source>
      <translation>房主正忙，请稍后再试。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The host is preparing the next game.</source>
      <translation>房主正在准备下一场。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You have gone home.</source>
      <translation>你已回家。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You are furthest behind, so the choice is yours.</source>
      <translation>你落后最多，所以由你来选。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Play {game}</source>
      <translation>开始{game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Host</source>
      <translation>房主</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Connecting…</source>
      <translation>正在连接…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>The host is out of reach. Trying again…</source>
      <translation>连不上房主，正在重试…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>This link is not a current invitation. Scan the code on the host’s screen.</source>
      <translation>此链接不是有效的邀请。请扫描房主屏幕上的二维码。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>This browser is too old for Acey. Update it, or try another browser.</source>
      <translation>此浏览器版本过旧，无法运行 Acey。请更新浏览器，或换一个浏览器试试。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Which seat is yours?</source>
      <translation>哪个是你的座位？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Join under another name…</source>
      <translation>用其他名字加入…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Your name</source>
      <translation>你的名字</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Menu</source>
      <translation>菜单</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Last hand</source>
      <comment>of a finished game</comment>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>最后一局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>You have this now</source>
      <translation>你现在的牌型</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/table/log.py" />
      <source>Game log</source>
      <translation>游戏记录</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/intent/amount.py" />
      <source>Bet amount</source>
      <translation>下注金额</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/intent/amount.py" />
      <source>Bet slider</source>
      <translation>下注滑块</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Less</source>
      <translation>减少</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>More</source>
      <translation>增加</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Chime</source>
      <translation>提示音</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Keep screen on</source>
      <translation>保持屏幕常亮</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>The host answers, but this browser cannot stay connected. Try another browser, or turn off iCloud Private Relay.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>房主的电脑有响应，但此浏览器无法保持连接。请换一个浏览器，或关闭 iCloud 专用代理。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>your turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>轮到你</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Sending your move…</source>
      <translation>正在发送你的操作…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>There is no longer a seat for you.</source>
      <translation>已经没有你的座位了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has given your seat to another phone.</source>
      <translation>房主已把你的座位给了另一部手机。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>{name} watches for now.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}暂时观战。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has not let you in.</source>
      <translation>房主没有同意你加入。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has not given you a seat.</source>
      <translation>房主没有给你座位。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>This phone no longer has a seat.</source>
      <translation>这部手机已没有座位。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>This phone has no seat in that game.</source>
      <translation>这部手机在该游戏中没有座位。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>Others are waiting to be let in. Try again in a moment.</source>
      <translation>还有人在等待加入，请稍后再试。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You have asked the host for a seat.</source>
      <translation>你已向房主申请座位。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/messages.py" />
      <source>Stop using this phone</source>
      <translation>停用这部手机</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>Waiting for the host to let you in as {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>正在等待房主同意你以{name}的身份加入。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You are seated as {name}. The game will begin here.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>你已以{name}的身份入座。游戏将在这里开始。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You are here as {name}. The game will appear here.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>你已以{name}的身份加入。游戏将在这里显示。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/messages.py" />
      <source>Your seat, with your cards, will be played at the computer.</source>
      <translation>你的座位和手牌将转到电脑上操作。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/messages.py" />
      <source>To watch again, you will need the host to let you in.</source>
      <translation>若要再次观战，需要房主让你加入。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>The next hand waits for a click at the computer.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>下一局需在电脑上点击后开始。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>Waiting for {names}.</source>
      <translation>正在等待{names}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>The game ends after this hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>本局打完后游戏结束。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>Next hand in {seconds} s.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{seconds} 秒后开始下一局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next hand waits for you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>下一局在等你。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Time to move: {seconds} s</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>行动时间：{seconds} 秒</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>{seconds} s left</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>还剩 {seconds} 秒</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Withdraw my request to end</source>
      <translation>撤回结束请求</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Ask to end the game</source>
      <translation>请求结束游戏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The game ends between hands, once every player in reach has asked. The results are then final.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>所有在线玩家都提出请求后，游戏将在两局之间结束，结果即为最终结果。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next game follows when the computer is free.</source>
      <translation>电脑空闲后进入下一场。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Asking to end the game: {names}</source>
      <translation>请求结束游戏：{names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>You are sitting out.</source>
      <translation>你正在暂离中。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Until you come back, the move that risks least is made for you.</source>
      <translation>在你回来之前，会替你选择风险最小的操作。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Hurry the computer players</source>
      <translation>让电脑玩家快一点</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>How you played</source>
      <translation>你的表现</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Good moves: {share}, or {good:,} of {graded:,}.</source>
      <translation>好招率 {share}（{graded:,} 步中有 {good:,} 步）。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Your move</source>
      <translation>你的打法</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>The coach’s move</source>
      <translation>教练的打法</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>What cost you most: {when}</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>代价最大：{when}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>The host will let you in.</source>
      <translation>房主会让你加入。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>The host will let you in. No new seat is free, so a newcomer watches.</source>
      <translation>房主会让你加入。没有空余的新座位，新来的人将观战。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>joining</source>
      <translation>加入中</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>taken</source>
      <translation>已占用</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>Play as {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>我是{name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>Previous hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>之前各局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>Standings</source>
      <translation>排名</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>That hand is over.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>那一局已经结束。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>Watch the table…</source>
      <translation>观战…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>Ask for a seat</source>
      <translation>申请座位</translation>
    </message>
  </context>
  <context>
    <name>Poker</name>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>Blinds rise every {count:,} hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>盲注每 {count:,} 局上涨</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>Blinds rise every {count:,} minutes</source>
      <translation>
        <numerusform>盲注每 {count:,} 分钟上涨</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>For fun: rising blinds count only with a buy-in.</source>
      <translation>娱乐局：盲注递增的游戏须有买入才计入账本。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Blinds {small} / {big}</source>
      <translation>盲注 {small} / {big}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Ante {amount}</source>
      <translation>前注 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Early position</source>
      <translation>前位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Middle position</source>
      <translation>中位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Cutoff</source>
      <translation>关煞位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>On the button</source>
      <translation>庄位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Small blind</source>
      <translation>小盲位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blind</source>
      <translation>大盲位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Poker figures</source>
      <translation>扑克数据</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blinds won in 100 hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>每 100 局赢得的大盲注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Without all-in luck</source>
      <translation>不计全下运气</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>By position</source>
      <translation>按位置</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Plays a hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>入池率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Raises</source>
      <translation>加注率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Goes to a showdown</source>
      <translation>摊牌率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>局数太少</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Shares of the hands dealt, from {count} hands on. Playing and raising count in the first round of bets. The band is the 95% margin, and the mark is Expert at tables of the same sizes, under Classic rules.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>占所发局数的比例，满 {count} 局后显示。入池和加注只计第一轮下注。色带是 95% 误差范围，标记是高手在同样人数、经典规则下的数据。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{count} of {needed} so far</source>
      <translation>目前 {count}/{needed}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>±{margin} (95% margin)</source>
      <translation>±{margin}（95% 误差）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>All-in luck, in big blinds</source>
      <translation>全下运气（大盲注）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>No all-in with cards to come</source>
      <translation>没有尚待发牌的全下</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>in {count:,} all-ins</source>
      <translation>
        <numerusform>共 {count:,} 次全下</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{even} without it</source>
      <translation>不计运气为 {even}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>A win rate needs at least {needed} hands. The result so far: {won}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>盈利率至少需要 {needed} 局。目前的结果：{won}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{amount} big blinds</source>
      <translation>{amount} 个大盲注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands to tell.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>局数太少，无法判断。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Winning, by more than chance explains.</source>
      <translation>在盈利，而且不只是靠运气。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Losing, by more than chance explains.</source>
      <translation>在亏损，而且不只是运气差。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands to tell a winner from a loser.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>局数太少，还看不出长期输赢。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Without all-in luck, the true rate is likely {low} to {high} in 100 hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>不计全下运气，真实盈利率很可能在每 100 局 {low} 到 {high} 之间。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Even luck</source>
      <translation>不计运气</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>With even luck, each all-in pays what its chances were worth when betting ended.</source>
      <translation>不计运气时，每次全下按下注结束时的胜率分得底池。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Result over time</source>
      <translation>结果走势</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blinds</source>
      <translation>大盲注数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>一局的流程</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Betting</source>
      <translation>下注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The showdown</source>
      <translation>摊牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The end</source>
      <translation>结束</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Show or hide your cards, when several people share the screen</source>
      <translation>多人共用屏幕时，查看或隐藏你的牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Before the blinds, everyone pays an ante of {ante} into the pot.</source>
      <translation>下盲注之前，每人先向底池投入前注 {ante}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The ante rises with the blinds.</source>
      <translation>前注随盲注一起上涨。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Facing a bet, you fold, call or raise. Otherwise you check or bet.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>有人下注时，你可以弃牌、跟注或加注；否则可以过牌或下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A raise is at least the big blind and the last raise, and at most the pot as it would be after calling.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>加注不得少于大盲注和上一次加注额，最多为跟注后的底池金额。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A raise is at least the big blind and the last raise, and may be all you have.</source>
      <translation>加注不得少于大盲注和上一次加注额，最多可押上全部筹码。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>If you cannot pay in full, you are all-in, and win from each player what you put in.</source>
      <translation>钱不够时即为全下，从每名玩家那里最多赢得与你的投入相同的金额。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The rest forms a side pot for the others.</source>
      <translation>其余部分组成边池，由其他人争夺。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>An all-in of less than a full raise does not let those who have moved raise again.</source>
      <translation>全下金额不足一次完整加注时，已行动的玩家不能再加注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The last player to bet or raise in the last round of bets shows first, or else the one left of the button.</source>
      <translation>最后一轮下注中最后下注或加注的玩家先亮牌；若无人下注，则从庄位左边的玩家开始。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A hand that is already beaten is mucked, which means that it stays face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>已经输了的手牌会盖牌，即不再亮出。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>If anyone is all-in, every hand is shown.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>只要有人全下，所有手牌都要亮出。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Equal hands split the pot.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>牌一样大则平分底池。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>At the result, you may show a hand that is still face down, unless you folded it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>一局结束时，只要没有弃牌，你就可以亮出仍未公开的手牌。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds rise by a level after every {count:,} hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>
        <numerusform>盲注每 {count:,} 局升一级。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds rise by a level after every {count:,} minutes of play.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>
        <numerusform>每进行 {count:,} 分钟，盲注升一级。</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Newcomers may join until the end of level {level}.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>第 {level} 级结束前，新玩家都可以加入。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A player who sits out still pays the blinds and any ante, and checks or folds.</source>
      <translation>暂离的玩家仍要付盲注和前注（如有），并自动过牌或弃牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Each player starts with {balance}.</source>
      <translation>每名玩家起始有 {balance}。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds double after every {count:,} hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>盲注每 {count:,} 局翻倍一次。</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A player with less may top up to {balance} for the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>筹码不足 {balance} 的玩家可以在下一局前补足。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The best result wins after hand {hands:,}, or when no rival is left.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>第 {hands:,} 局结束后或没有对手时，成绩最好者获胜。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The game ends when one player is left, or when the host ends it.</source>
      <translation>只剩一名玩家，或房主结束游戏时，游戏结束。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The game ends when one player is left, or when you choose End game in the menu.</source>
      <translation>只剩一名玩家，或你在菜单中选择“结束游戏”时，游戏结束。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Whoever leaves or goes out is placed below all who stay longer.</source>
      <translation>离桌或出局者，排名低于所有留得更久的玩家。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The prizes go by place. {prizes}.</source>
      <translation>奖金按名次分配。{prizes}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>The money that is bet makes up the pot. To start it, two players must bet: Mira the small blind (SB) of {small}, and Otto the big blind (BB) of {big}. The D marks you as the dealer.</source>
      <translation>下注的钱组成底池。开局时两人必须下注：Mira 下小盲 {small}，Otto 下大盲 {big}。D 表示你在庄位。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>When there is a bet, you can call (pay the same), raise (make it more) or fold (give up the hand). When there is none, you can check (stay in for free) or bet.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>有人下注时，你可以跟注（付同样多）、加注（提高金额）或弃牌（放弃这一局）。没人下注时，你可以过牌（免费继续）或下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>That is far more than the pot of {pot}. Weaker hands usually fold to so large a bet, and then they pay you nothing more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>这远远超过 {pot} 的底池。较弱的牌面对这么大的注通常会弃牌，你就赢不到更多了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>Going all-in means betting all your money.</source>
      <translation>全下就是押上你所有的钱。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>You folded, so you gave up the pot. The hand cost you {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你弃牌了，也就放弃了底池。这一局花了你 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>At the showdown, the cards are turned up. You have {own} and Otto has {other}, so you win the pot of {pot}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>摊牌时亮出手牌。你有{own}，Otto 有{other}，所以你赢得 {pot} 的底池。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>At the showdown, the cards are turned up. You have {own} and Otto has {other}, so Otto wins the pot of {pot}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>摊牌时亮出手牌。你有{own}，Otto 有{other}，所以 Otto 赢得 {pot} 的底池。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>You were all-in: all your money was in, so the betting stopped.</source>
      <translation>你全下了：钱已全部押上，所以不再下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>Bet or raise with a strong hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>牌强就下注或加注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>With a weak one, check if it is free, and fold if staying in is expensive.</source>
      <translation>牌弱时，免费就过牌，代价高就弃牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>The levels of this game do not go by the clock.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>这场游戏的盲注级别不按时间上升。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>These rules do not allow topping up.</source>
      <translation>当前规则不允许补码。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>That top-up has been asked for already.</source>
      <translation>已经申请过补码了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>Nobody can join after level {level}.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>第 {level} 级结束后不能再加入。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>Nobody can join or sit out in a game whose blinds double.</source>
      <translation>盲注会翻倍的游戏不能中途加入或暂离。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/game.py" />
      <source>A computer player shows its cards only when it must.</source>
      <translation>电脑玩家只在必须亮牌时才亮牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/game.py" />
      <source>Only a hand that is still in and face down at a result can be shown.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>只有在一局结束时，未弃掉且未亮出的手牌才能亮出。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Limit</source>
      <translation>限注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Pot limit</source>
      <translation>底池限注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>No limit</source>
      <translation>无限注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Every hand is shown</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>所有人都亮牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Beaten hands are mucked</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>已输的牌不亮出</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>None: chips are cashed in</source>
      <translation>无：按筹码结算</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>The winner takes all</source>
      <translation>赢家通吃</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Top two: 65%, 35%</source>
      <translation>前两名：65%、35%</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Top three: 50%, 30%, 20%</source>
      <translation>前三名：50%、30%、20%</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Betting is</source>
      <translation>下注方式</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>At the showdown</source>
      <translation>摊牌时</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each player starts with</source>
      <translation>每人起始金额</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>The big blind is</source>
      <translation>大盲注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands until the blinds double (0: never)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>盲注每几局翻倍（0：不翻倍）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands in the game (0: no limit)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>总局数（0：不限）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Each player’s ante is</source>
      <translation>每人前注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands in each level (0: no levels)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>每级局数（0：不分级）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Minutes in each level (0: no clock)</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>每级分钟数（0：不计时）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Players may top up their money</source>
      <translation>允许补码</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Prizes</source>
      <translation>奖金</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>{option} needs {other} to be above 0.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{option}要求{other}大于 0。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>{options} cannot be used together.</source>
      <translation>{options}不能同时使用。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>There is no bet to match, so check or bet.</source>
      <translation>没有要跟的注，请过牌或下注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>It costs {amount} to stay in, so call or fold.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>继续需要付 {amount}，请跟注或弃牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <location filename="../../acey_qt/phones/ahead.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>That is not possible now.</source>
      <translation>现在不能这样做。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>No raise is allowed now.</source>
      <translation>现在不能加注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>The amount must be {least}.</source>
      <translation>金额必须是 {least}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>The amount must be a whole number from {least} to {most}.</source>
      <translation>金额必须是 {least} 到 {most} 的整数。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold</source>
      <translation>弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check</source>
      <translation>过牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Call</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>跟注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet</source>
      <translation>下注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Raise</source>
      <translation>加注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Next hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>下一局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Show my hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>亮牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up</source>
      <translation>补码</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Next level</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>下一级</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Check or fold</source>
      <translation>过牌/弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Checks if it is free, folds to a bet.</source>
      <translation>无需跟注则过牌，有人下注则弃牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Only this amount.</source>
      <translation>仅限此金额。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>{name} tops up to {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}补码到 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up to {amount}</source>
      <translation>补码到 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>{name} shows the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}亮牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Next: {blinds} in {time}</source>
      <translation>{time} 后升至 {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The only bet is {least}.</source>
      <translation>只能下注 {least}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The only raise is to {least}.</source>
      <translation>只能加注到 {least}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Bet any sum from {least} to {most}.</source>
      <translation>可下注 {least} 到 {most}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Raise to any sum from {least} to {most}.</source>
      <translation>加注后的总额可为 {least} 到 {most}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bet {amount}</source>
      <translation>下注 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Raise to {amount}</source>
      <translation>加注到 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The chips are made up to {amount} at the next deal. Now that would cost {price}.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>下次发牌时筹码将补至 {amount}。按目前计算需要 {price}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up?</source>
      <translation>要补码吗？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>You give up the hand in play.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你将放弃当前这局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The hand in play is called off, and its bets are returned.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>当前这一局作废，下注全部退还。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Call {amount}</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>跟注 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>POT</source>
      <translation>底池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>MAIN POT</source>
      <translation>主池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>SIDE POT</source>
      <translation>边池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/duel/phone.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round:,}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>第 {round:,} 局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>folded</source>
      <translation>已弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>mucked</source>
      <translation>已盖牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>D</source>
      <translation>D</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>button</source>
      <translation>庄位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>SB</source>
      <translation>小盲</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>small blind</source>
      <translation>小盲注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>BB</source>
      <translation>大盲</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>big blind</source>
      <translation>大盲注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: you will win more than your share, so build the pot.</source>
      <translation>{move}：你的胜率高于平均，把底池做大。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: from here a raise often wins at once, and can still win later.</source>
      <translation>{move}：在这个位置加注常能直接获胜，之后也仍有机会。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: you are very likely ahead, and a worse hand may pay you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}：你极可能领先，更差的牌也许会跟注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: a bet would be called mostly by better hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>{move}：下注的话，多半只有更好的牌会跟。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is above the price of paying {cost} to win {gain}.</source>
      <translation>{move}：付 {cost} 搏 {gain}，你的胜率够高，划算。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is a little below the price, but a good draw wins more bets.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>{move}：你的胜率略低于跟注所需，但换到好牌后能赢更多。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is below the price of paying {cost} to win {gain}.</source>
      <translation>{move}：付 {cost} 搏 {gain}，你的胜率不够，不划算。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: the price looks fair, but this hand would lose more in the bets still to come.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}：赔率看似合适，但这手牌在后面的下注中会输更多。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>Estimate to win: {chance}.</source>
      <translation>估计胜率：{chance}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Calling with too little</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>牌太弱还跟注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Fold when your chance to win is below the price of the call.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>胜率低于跟注所需胜率时，就弃牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Folding too easily</source>
      <translation>轻易弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Stay in when your chance to win is above the price of the call.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>胜率高于跟注所需胜率时，就继续。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Not betting a strong hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>强牌不下注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>When you are probably ahead, make the others pay.</source>
      <translation>很可能领先时，要让对手付出代价。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Betting a hand that is not strong enough</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>牌不够强却下注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Worse hands fold and better ones call, so the bet only loses.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>差牌会弃，好牌会跟，这样下注只会输。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Betting far more than the pot</source>
      <translation>下注远超底池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>A huge bet is called only by the hands that beat you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>下注过大，只有能赢你的牌才会跟。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you called too often with weak hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>你太常用弱牌跟注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you folded hands that were worth playing</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你弃掉了值得玩的牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you bet too little with your strong hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你拿强牌时下注太少</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you put too much in with weak hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你用弱牌投入太多</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you bet so much that only better hands would call</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>你下注太大，只有更好的牌才会跟注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{move}: it costs nothing to stay in.</source>
      <translation>{move}：留在牌局里不用花钱。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>A cost estimates what a move loses on average, however the hand ended.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>代价是对这一步平均损失的估计，与本局结果无关。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{blinds:.1f} big blinds</source>
      <translation>{blinds:.1f} 大盲</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{chance} to win; the price was {price}</source>
      <translation>胜率 {chance}；所需胜率 {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>{chance} to win</source>
      <translation>胜率 {chance}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Biggest pot</source>
      <translation>最大底池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Best hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>最大手牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Best hand beaten</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>落败的最大手牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Taken unseen by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}未亮牌即赢得。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>{hand}, held by {name}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name}的{hand}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>waiting</source>
      <translation>等待中</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>all-in for {amount}</source>
      <translation>全下 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>last hand for now</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>本局后暂离</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>checked</source>
      <translation>已过牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>called {amount}</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>跟注 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>bet {amount}</source>
      <translation>下注 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>raised to {amount}</source>
      <translation>加注到 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>all-in</source>
      <translation>全下</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>won {amount}</source>
      <translation>赢 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>Folded at once</source>
      <translation>直接弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Not played out</source>
      <translation>未打完</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Left the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>中途离开</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>Everyone else folded</source>
      <translation>其他人都弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Lost: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>落败：{hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Won: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>获胜：{hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Split: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>平分：{hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>In the small blind</source>
      <translation>小盲位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>In the big blind</source>
      <translation>大盲位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Pot {amount}.</source>
      <translation>底池 {amount}。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>{count} players fold.</source>
      <translation>
        <numerusform>{count} 名玩家弃牌。</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>You</source>
      <translation>你</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Showdown</source>
      <translation>摊牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Result</source>
      <comment>of one hand</comment>
      <translation>结果</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>The pot is {pot}.</source>
      <translation>底池为 {pot}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>Board</source>
      <translation>公共牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>away</source>
      <translation>暂离</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>stake {amount}</source>
      <translation>已下 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>without {names}</source>
      <translation>不含 {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>without you</source>
      <translation>不含你</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>The chances appear on your turn, once you see your cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>轮到你并看过牌后，会显示胜率。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Chance to win</source>
      <translation>胜率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Price of the call</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>跟注所需胜率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>free</source>
      <translation>免费</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use suggested bet: {amount}</source>
      <translation>采用建议注额：{amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Fold, as suggested</source>
      <translation>按建议弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Check, as suggested</source>
      <translation>按建议过牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Call, as suggested</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>按建议跟注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Show</source>
      <comment>your cards</comment>
      <translation>看牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>To stop and see the results, choose End game in the Game menu.</source>
      <translation>要停止并查看结果，请在“游戏”菜单中选择“结束游戏”。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Show your cards when the others look away.</source>
      <translation>等别人移开视线后再看牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Hide</source>
      <translation>隐藏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Hide cards</source>
      <translation>隐藏手牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Show cards</source>
      <translation>查看手牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/games/common/ui/ahead_buttons.py" />
      <source>You can set your move before your turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>你可以提前选好操作。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>Stake of {name}: {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}的下注：{amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>Empty place</source>
      <translation>空牌位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/hands.py" />
      <source>{name}’s cards</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}的牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/hands.py" />
      <source>Your cards</source>
      <translation>你的牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Pot: {amount}</source>
      <translation>底池：{amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>{amount} in all, with the bets</source>
      <translation>连同下注共 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>SIDE</source>
      <translation>边池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>MAIN</source>
      <translation>主池</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Button: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>庄位：{name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Small blind: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>小盲注：{name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Big blind: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>大盲注：{name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Next hand: {blinds}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>下一局：{blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>New blinds: {blinds}</source>
      <translation>新盲注：{blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} folds.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}弃牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You fold.</source>
      <translation>你弃牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} checks.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}过牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You check.</source>
      <translation>你过牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} calls {amount}.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name}跟注 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You call {amount}.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>你跟注 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} bets {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}下注 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You bet {amount}.</source>
      <translation>你下注 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} raises to {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}加注到 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You raise to {amount}.</source>
      <translation>你加注到 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}赢得 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win {amount}</source>
      <translation>你赢得 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split {amount}</source>
      <translation>{names}平分 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins the main pot of {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}赢得主池 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win the main pot of {amount}</source>
      <translation>你赢得主池 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split the main pot of {amount}</source>
      <translation>{names}平分主池 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins a side pot of {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}赢得边池 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win a side pot of {amount}</source>
      <translation>你赢得边池 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split a side pot of {amount}</source>
      <translation>{names}平分边池 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Another hand?</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>再来一局？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: fold, call or raise?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name}：弃牌、跟注还是加注？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold, call or raise?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>弃牌、跟注还是加注？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: fold or call?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name}：弃牌还是跟注？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold or call?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>弃牌还是跟注？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: check or bet?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}：过牌还是下注？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check or bet?</source>
      <translation>过牌还是下注？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: check or raise?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}：过牌还是加注？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check or raise?</source>
      <translation>过牌还是加注？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}, you can only check.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，你只能过牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You can only check.</source>
      <translation>你只能过牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round:,} of {last:,}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>第 {round:,} / {last:,} 局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Prizes {amounts}</source>
      <translation>奖金 {amounts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Prize {amounts}</source>
      <translation>奖金 {amounts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Level {level}</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>第 {level} 级</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>BLINDS</source>
      <translation>盲注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>LEVEL {level} · BLINDS</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>第 {level} 级 · 盲注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Next: {blinds}</source>
      <translation>下一级：{blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>1st place</source>
      <translation>第一名</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>2nd place</source>
      <translation>第二名</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>3rd place</source>
      <translation>第三名</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hands played</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>入池局数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Raised in the first round</source>
      <translation>首轮加注</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Folded to a bet</source>
      <translation>面对下注弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Showdowns won</source>
      <translation>摊牌获胜</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Last showed</source>
      <translation>最近亮出</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{who}.</source>
      <translation>{who}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{who}: {why}.</source>
      <translation>{who}：{why}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} mucks.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}盖牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You muck.</source>
      <translation>你盖牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} shows {cards}: {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name}亮出 {cards}：{hand}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You show {cards}: {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你亮出 {cards}：{hand}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} shows {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name}亮出{hand}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You show {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>你亮出{hand}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{amount}, all-in</source>
      <translation>{amount}，全下</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The board: {cards}.</source>
      <translation>公共牌：{cards}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} takes back {amount} that nobody matched.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}收回无人跟注的 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You take back {amount} that nobody matched.</source>
      <translation>你收回无人跟注的 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} will top up before the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>{name}将在下一局发牌前补码。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You will top up before the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>你将在下一局发牌前补码。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} tops up with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}补码 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You top up with {amount}.</source>
      <translation>你补码 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Time is up. Level {level} begins with the next deal: {blinds}.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>时间到。下一局起进入第 {level} 级：{blinds}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The blinds rise to {small} and {big}.</source>
      <translation>盲注涨到 {small} 和 {big}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The antes, {ante} each, make {pot}.</source>
      <translation>前注每人 {ante}，共 {pot}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The antes make {pot}.</source>
      <translation>前注共 {pot}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} is all in for the ante, and posts no blind.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} 付前注后已全下，不下盲注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You are all in for the ante, and post no blind.</source>
      <translation>你付前注后已全下，不下盲注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>第 {round} 局：{name} 下盲注 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: you post {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>第 {round} 局：你下盲注 {amount}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {small} and you post {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>第 {round} 局：{name}下小盲 {small}，你下大盲 {big}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {small} and {second} posts {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>第 {round} 局：{name}下小盲 {small}，{second}下大盲 {big}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: you post {small} and {second} posts {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>第 {round} 局：你下小盲 {small}，{second}下大盲 {big}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>the board plays, with {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>都用五张公共牌，组成{hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, with equal kickers</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>都是{hand}，踢脚相同</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, with an equal kicker</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>都是{hand}，踢脚相同</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>都是{hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{small} / {big}, ante {ante}</source>
      <translation>{small} / {big}，前注 {ante}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Side pot {amount}</source>
      <translation>边池 {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Main pot {amount}</source>
      <translation>主池 {amount}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{blinds} in {count:,} hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>{count:,} 局后升至 {blinds}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{blinds} from the next hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>下一局升至 {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, and their {one} beats a rival’s {other}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>都是{hand}，且他们的{one}大于对手的{other}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>both have {hand}, but the {one} beats the {other}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>双方都是{hand}，但{one}大于{other}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{winner} beat {loser}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{winner}胜过{loser}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{winner} beats {loser}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{winner}胜过{loser}</translation>
    </message>
  </context>
  <context>
    <name>Review and statistics</name>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>Chance</source>
      <translation>概率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Cost</source>
      <translation>代价</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <source>Grading…</source>
      <translation>正在评价…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_chart.py" />
      <source>Won or lost. Dots mark mistakes.</source>
      <translation>输赢情况，圆点表示失误。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Previous</source>
      <comment>hand or turn</comment>
      <translation>上一个</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Next</source>
      <comment>hand or turn</comment>
      <translation>下一个</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Moves</source>
      <translation>操作</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>{count} mistakes cost about {cost}</source>
      <translation>
        <numerusform>{count} 次失误损失约 {cost}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>{count:,} turns</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>{count:,} 回合</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>{count:,} hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>{count:,} 局</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>Mistakes only</source>
      <translation>只看失误</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>Show</source>
      <comment>a filter</comment>
      <translation>显示</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Luck against skill</source>
      <translation>运气与技术</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>Goal</source>
      <translation>目标</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Another player</source>
      <translation>其他玩家</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Going through the moves…</source>
      <translation>正在分析每一步…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>I am {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>我是{name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Moves that are damaged or lost, and not counted here: {count:,}.</source>
      <translation>因损坏或丢失而未计入的步数：{count:,}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Nothing to review: the game ended before this player finished a hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>没有可复盘的内容：这位玩家还没打完一局，对局就结束了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Nothing to review yet. A hand appears here once it has been played out.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>暂时没有可复盘的内容。一局打完后会显示在这里。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Whose review? It shows that player’s cards, so the others should look away.</source>
      <translation>复盘谁的牌？复盘会显示该玩家的牌，请其他人回避。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Everyone plays on a phone, so their cards are not shown here.</source>
      <translation>所有人都在用手机玩，所以这里不显示他们的牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Good moves</source>
      <translation>好招</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>{count:,} moves</source>
      <translation>
        <numerusform>{count:,} 步</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Practise {count:,} mistakes</source>
      <translation>
        <numerusform>练习 {count:,} 个失误</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>{some:,} of the {count:,} mistakes</source>
      <translation>
        <numerusform>{count:,} 次失误中占 {some:,} 次</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>A computer player’s skill stays as it is.</source>
      <translation>电脑玩家的水平不会变化。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>You are getting better.</source>
      <translation>你在进步。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Your play has slipped.</source>
      <translation>你的水平有所下滑。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>No clear change in your play yet.</source>
      <translation>你的水平暂无明显变化。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>It takes {count} graded games to see a trend.</source>
      <translation>
        <numerusform>需要 {count} 场已评价的对局才能看出趋势。</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Ahead so far.</source>
      <translation>目前领先。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Behind so far.</source>
      <translation>目前落后。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Level so far.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>目前持平。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The luck was ordinary.</source>
      <translation>运气一般。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were kind.</source>
      <translation>牌运不错。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were unkind.</source>
      <translation>牌运不佳。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were very kind.</source>
      <translation>牌运极好。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were cruel.</source>
      <translation>牌运糟透了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Played</source>
      <translation>实际打法</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Show</source>
      <translation>查看</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Statistics</source>
      <translation>统计</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>All time</source>
      <translation>全部</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last year</source>
      <translation>最近一年</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last 3 months</source>
      <translation>最近 3 个月</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last month</source>
      <translation>最近一个月</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last week</source>
      <translation>最近一周</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Period</source>
      <translation>时段</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Overview</source>
      <translation>概览</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Skill over time</source>
      <translation>技术走势</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Most common mistake</source>
      <translation>最常见的失误</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Against each rival</source>
      <translation>与各对手的战绩</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Finish a game of {game} to see figures here.</source>
      <translation>完成一场{game}后，这里就会显示数据。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No game of {game} counts in this period. Choose a longer one.</source>
      <translation>这段时间没有可统计的{game}对局。请选择更长的时间。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No figures yet</source>
      <translation>还没有数据</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games still to count: {count:,}. Each is counted only once.</source>
      <translation>待统计的对局：{count:,} 场。每场只统计一次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games still to grade: {count:,}. Each is graded only once.</source>
      <translation>待评价的对局：{count:,} 场。每场只评价一次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Even luck: {result}</source>
      <translation>不计运气：{result}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>over {count:,} games</source>
      <translation>
        <numerusform>共 {count:,} 场</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{net} a game</source>
      <translation>场均 {net}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>of {count:,} played</source>
      <translation>
        <numerusform>共玩 {count:,} 场</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{share} of them</source>
      <translation>占 {share}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games won</source>
      <translation>胜场</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>A good move is the coach’s choice, or close to it.</source>
      <translation>好招是指与教练的选择相同或接近。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No game has been graded.</source>
      <translation>还没有评价过的对局。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>average of {count} games</source>
      <translation>
        <numerusform>{count} 场平均</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game, from {first} to {last}</source>
      <translation>对局（{first}至{last}）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game, on {last}</source>
      <translation>对局（{last}）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games finished ahead of each rival, and behind</source>
      <translation>名次高于和低于各对手的场数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Beat them, lost to them</source>
      <translation>胜场、负场</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>None yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No mistake so far.</source>
      <translation>目前没有失误。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Nothing has been graded yet.</source>
      <translation>还没有任何评价。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>last {count} games</source>
      <translation>
        <numerusform>最近 {count} 场</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>at first {share}</source>
      <translation>起初 {share}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{level}, no character</source>
      <translation>{level}，无角色</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Whether you play better from game to game.</source>
      <translation>你是否一场比一场打得好。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>How much of a result the cards decided.</source>
      <translation>结果有多少是由牌决定的。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>What to work on, with a real example.</source>
      <translation>该改进什么，附真实例子。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games that were arranged, dealt before, or ended before anyone moved or before their set length do not count.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>预设牌序、同牌再战、无人行动就结束或未到设定长度就结束的对局不计入。</translation>
    </message>
  </context>
  <context>
    <name>Saved games</name>
    <message>
      <location filename="../../acey_qt/storage/archive.py" />
      <source>An unfinished game cannot be read, and is passed over.</source>
      <extracomment>To pass is to go on, or by.</extracomment>
      <translation>有一场未完成的游戏无法读取，已跳过。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/archive.py" />
      <source>There is no unfinished game to resume.</source>
      <translation>没有可继续的未完成游戏。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/backups.py" />
      <source>{path} is the file that Acey is using. Choose another.</source>
      <translation>{path} 是 Acey 正在使用的文件，请另选一个。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>It is cut short, or has extra bytes at its end.</source>
      <translation>文件被截断，或末尾有多余字节。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>In its table {table}, these columns are missing or wrong: {columns}.</source>
      <translation>表 {table} 中以下列缺失或有误：{columns}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>It fails SQLite’s check of its pages.</source>
      <translation>文件未通过 SQLite 的页面检查。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>{path} is damaged, or is not a backup of Acey’s saved games.</source>
      <translation>{path} 已损坏，或不是 Acey 存档的备份。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>SQLite says: {cause}.</source>
      <translation>SQLite 报告：{cause}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Nothing has been replaced.</source>
      <translation>未替换任何内容。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Part of {path} is damaged or missing.</source>
      <translation>{path} 的部分内容已损坏或缺失。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Games that cannot be read: {count:,}.</source>
      <translation>无法读取的对局：{count:,} 场。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Moves that cannot be read: {count:,}.</source>
      <translation>无法读取的操作：{count:,} 步。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Settings that cannot be read: {count:,}.</source>
      <translation>无法读取的设置：{count:,} 项。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} is damaged, and will be repaired at the next start.</source>
      <translation>{path} 已损坏，将在下次启动时修复。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} was deleted or moved, so a new one is begun.</source>
      <translation>{path} 已被删除或移走，因此新建了一个。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} was replaced by another file, which is used from now on.</source>
      <translation>{path} 已被另一个文件替换，今后将使用该文件。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>{path} is from a newer version of Acey, and is left untouched.</source>
      <translation>{path} 来自更新版本的 Acey，未作改动。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>{path} cannot be used: {cause}.</source>
      <translation>无法使用 {path}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>That game's record is damaged or gone, and cannot be read.</source>
      <translation>该场游戏的记录已损坏或丢失，无法读取。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/renaming.py" />
      <source>Finish the game in play before you rename one of its players.</source>
      <translation>请先结束正在进行的游戏，再为其中的玩家改名。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/renaming.py" />
      <source>{old} and {new} sat in the same game, so they cannot be one person.</source>
      <translation>{old}和{new}参加过同一场游戏，不可能是同一个人。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>A file of unsaved moves was damaged, and is kept as {path}.</source>
      <translation>未保存操作的文件已损坏，原文件保留为 {path}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>The file of saved games was damaged, and is kept as {path}.</source>
      <translation>存档文件已损坏，原文件保留为 {path}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>The saved games are gone. Their last backup is kept as {path}.</source>
      <translation>存档已不存在。最后一份备份保留为 {path}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games read from it: {count:,}.</source>
      <translation>从中读出的对局：{count:,} 场。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Taken from the automatic backup of {date}: games {games:,}, moves of other games {moves:,}, settings {settings:,}.</source>
      <translation>取自 {date} 的自动备份：对局 {games:,} 场，其他对局的操作 {moves:,} 步，设置 {settings:,} 项。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>There is no sound automatic backup of it.</source>
      <translation>没有完好的自动备份。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games lost: {count:,}.</source>
      <translation>丢失的对局：{count:,} 场。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games that went back to an earlier move: {count:,}.</source>
      <translation>退回到较早一步的对局：{count:,} 场。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Moves lost: {count:,}.</source>
      <translation>丢失的操作：{count:,} 步。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Settings lost: {count:,}.</source>
      <translation>丢失的设置：{count:,} 项。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Anything else saved since that backup is lost.</source>
      <translation>该备份之后保存的其他内容均已丢失。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Anything else that it held is lost.</source>
      <translation>其中的其他内容均已丢失。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Nothing was found to be missing.</source>
      <translation>未发现任何缺失。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game has gone on in another copy of Acey, so that move was not played. The table now shows the game as it stands.</source>
      <translation>本场游戏已在另一个 Acey 中继续，因此这一步未执行。牌桌现已显示最新进度。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game was deleted or cut short elsewhere, and is saved again, whole.</source>
      <translation>本场游戏在别处被删除或截短，现已重新完整保存。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game also went on in another copy of Acey while its moves could not be saved here. Both are kept, as two games.</source>
      <translation>这里无法保存期间，本场游戏也在另一个 Acey 中继续了。两者已分别保留为两场游戏。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game is not being saved. {cause}</source>
      <translation>本场游戏目前无法保存。{cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The unsaved moves are kept in {path}, and taken up at the next start.</source>
      <translation>未保存的操作已存入 {path}，下次启动时会恢复。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>Unsaved moves that are lost: {count:,}. {cause}</source>
      <translation>未保存而丢失的步数：{count:,}。{cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The automatic backup was not renewed. {cause}</source>
      <translation>自动备份未更新。{cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The game in play keeps all its moves.</source>
      <translation>当前游戏的每一步都还在。</translation>
    </message>
  </context>
  <context>
    <name>Terminal</name>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>A table for card games. With no command, the window opens.</source>
      <translation>一张纸牌游戏桌。不带命令时打开窗口。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>invite phones to the window, and print the link; port 0 is any free one</source>
      <translation>邀请手机加入窗口并输出链接；端口 0 表示任意空闲端口</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>commands</source>
      <translation>命令</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>play in the terminal</source>
      <translation>在终端里玩</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>count the exact odds of some cards</source>
      <translation>计算指定牌的精确概率</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>pit computer players together</source>
      <translation>让电脑玩家对战</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>show an evening’s totals and payments</source>
      <translation>显示牌局之夜的总计与付款</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>default: the latest evening</source>
      <translation>默认：最近的牌局之夜</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>how many to play</source>
      <translation>要玩的场数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>go on with the latest game</source>
      <translation>继续最近的游戏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>print JSON, for programs</source>
      <translation>输出 JSON，供程序使用</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>one house rule; may be repeated</source>
      <translation>一条自定义规则；可重复指定</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>where games and settings are kept</source>
      <translation>游戏和设置的保存位置</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--resume goes on with a saved game, so it takes no game options</source>
      <translation>--resume 用于继续已存的游戏，不接受游戏选项</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--evening is for a game that is played and saved</source>
      <translation>--evening 只用于实际进行并保存的游戏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--invite is for the window, and takes no command</source>
      <translation>--invite 用于窗口，不能与命令同用</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>two, or a hand of five</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>两张牌，或五张手牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>needed for {games}; otherwise the number of cards decides</source>
      <translation>{games} 必须指定；否则按牌的张数判断</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>cards that are out of the deck</source>
      <translation>已不在牌堆中的牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source> or </source>
      <translation> 或 </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>default: {game}</source>
      <translation>默认：{game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the seats in order, such as "Ann, Bo, bot:expert"</source>
      <translation>按顺序列出座位，如 "Ann, Bo, bot:expert"</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the game number</source>
      <translation>游戏编号</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the top of each shuffle, such as "8h Qs Jd / 2c 3c"</source>
      <translation>每次洗牌后最上面的牌，如 "8h Qs Jd / 2c 3c"</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>add the game to the evening of that name</source>
      <translation>把游戏计入该名称的牌局之夜</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>{text} is not a whole number from {low:,} to {high:,}</source>
      <translation>{text}不是 {low:,} 到 {high:,} 的整数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/choices.py" />
      <source>--rules: {game} has no preset {preset}. Its presets are: {presets}.</source>
      <translation>--rules：{game}没有预设 {preset}。可用预设：{presets}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/choices.py" />
      <source>--players: seat at least one person, or use the simulate command.</source>
      <translation>--players：至少安排一名真人，或使用 simulate 命令。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>There is no evening yet. Begin one with --evening NAME.</source>
      <translation>还没有牌局之夜。可用 --evening NAME 开始一个。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>There is no evening called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>没有名为“{name}”的牌局之夜。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/main.py" />
      <source>Input or output failed: {cause}.</source>
      <translation>输入或输出失败：{cause}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/odds.py" />
      <source>Counting</source>
      <translation>计算中</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>How many players ({fewest} to {most})? </source>
      <translation>几名玩家（{fewest} 到 {most}）？ </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>Type a number from {fewest} to {most}.</source>
      <translation>请输入 {fewest} 到 {most} 的数字。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>For a computer player, type bot:casual, bot:steady or bot:expert.</source>
      <translation>要添加电脑玩家，请输入 bot:casual、bot:steady 或 bot:expert。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>Name of player {number} [{default}]: </source>
      <translation>玩家 {number} 的名字 [{default}]： </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>--players: simulate seats only bot:casual, bot:steady and bot:expert, not {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>--players：simulate 只接受 bot:casual、bot:steady 和 bot:expert，不接受 {name}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>Playing</source>
      <translation>对战中</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>First</source>
      <translation>第一名</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>95% margin</source>
      <translation>95% 误差范围</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>Games: {games:,}. Moves: {turns:,}. To repeat this run, add --seed {seed}.</source>
      <translation>场数：{games:,}。步数：{turns:,}。要重现本次运行，请加上 --seed {seed}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>{name}, press Enter to see your cards. </source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}，按回车键看牌。 </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter to see your cards. </source>
      <translation>按回车键看牌。 </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter alone. Your move comes after that.</source>
      <translation>请只按回车键，之后再输入操作。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter to hide your cards and pass the turn on. </source>
      <extracomment>To pass is to go on, or by. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>按回车键隐藏手牌，交给下一位。 </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Place</source>
      <translation>名次</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Ends with</source>
      <translation>最终持有</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>This was game number {seed}. Give it as --seed for the same deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>本场游戏编号为 {seed}。用 --seed 指定它可得到相同的发牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>{line} is not a move now.</source>
      <translation>{line}不是当前可用的操作。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>You can type: {moves}.</source>
      <translation>可输入：{moves}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>NAME</source>
      <translation>名字</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>At any time: {moves}.</source>
      <translation>随时可输入：{moves}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>1 to 5</source>
      <translation>1 到 5</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Enter</source>
      <translation>回车</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>{least} to {most}</source>
      <translation>{least} 至 {most}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>Put a name after {word}.</source>
      <translation>请在 {word} 后加上名字。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>Nobody here is called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>这里没有人叫{name}。</translation>
    </message>
  </context>
  <context>
    <name>Texas hold'em</name>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>the three to five shared cards</source>
      <translation>三到五张公共牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>two cards for each rival</source>
      <translation>每位对手的两张牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>how many random hands to beat</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>要击败的随机手牌数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your two cards are at the bottom, and only you see them. Five more will be dealt face up in the middle, for everyone to share.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>你的两张底牌在下方，只有你能看到。之后还会在中央发五张明牌，供所有人共用。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your hand is the best five of those seven. You win with the best hand, or when everyone else gives up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你的牌型由这七张中最好的五张组成。你的牌最大，或其他人都放弃，你就获胜。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>An ace (A) and a king (K) are the two highest cards, and yours are suited: both are hearts.</source>
      <translation>A 和 K 是最大的两张牌，而且你的两张同花色：都是红桃。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your two cards</source>
      <translation>你的两张底牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The first three shared cards are called the flop. With them you have four hearts, or a flush draw. One more would make a flush: five cards of one suit, and a very strong hand.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush. A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>前三张公共牌叫翻牌。加上它们你有四张红桃，即同花听牌。再来一张就成同花：五张同花色的牌，非常强。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Otto bets {bet}. That is much less than the pot, so call and see the next card.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Otto 下注 {bet}。相对底池这很少，跟注看下一张牌吧。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The flop</source>
      <translation>翻牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The fourth shared card is called the turn. It is not a heart. Otto has checked, so you can check too, and see the last card for free.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>第四张公共牌叫转牌。它不是红桃。Otto 过牌了，你也可以过牌，免费看最后一张。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>转牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The last shared card is called the river. It is a heart, so you have your flush, and nobody can have a better hand. Otto has checked. Bet, so that you win more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>最后一张公共牌叫河牌。它是红桃，你凑成了同花，没有人能比你更大。Otto 过牌了。下注来多赢一些。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The river</source>
      <translation>河牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>One of the last two cards will be a heart about one time in three. That chance is worth this small bet.</source>
      <translation>最后两张牌中大约有三分之一的机会出现红桃，值得跟这个小注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your hand is the best five of your cards and the shared ones.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你的牌型是底牌和公共牌中最好的五张。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/game.py" />
      <source>Texas hold’em</source>
      <translation>德州扑克</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/game.py" />
      <source>Two cards each, and five to share.</source>
      <translation>每人两张底牌，五张公共牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit, with fixed blinds. The richest player wins.</source>
      <translation>无限注，盲注固定，钱最多者获胜。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit, with top-ups and three buy-backs each. Come and go as you like.</source>
      <translation>无限注，可补码，每人可重购三次。来去自由。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/streets.py" />
      <source>flop</source>
      <translation>翻牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/streets.py" />
      <source>turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>转牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/streets.py" />
      <source>river</source>
      <translation>河牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>--board takes three, four or five cards, not {count}.</source>
      <translation>--board 需要三、四或五张牌，而不是 {count} 张。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Give either --against or --rivals, not both.</source>
      <translation>--against 和 --rivals 只能指定一个。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>--against takes two cards for each of 1 to {most} rivals, not {count}.</source>
      <translation>--against 需要 1 到 {most} 位对手每人两张牌，而不是 {count} 张。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Possible boards: {boards:,}. A share is the wins plus a part of each tie.</source>
      <translation>可能的公共牌组合：{boards:,}。得分率是胜率加上平局时分得的部分。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Cards</source>
      <translation>牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Tie</source>
      <translation>平</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Random rivals: {rivals}. The shares are estimates, within half a percentage point.</source>
      <translation>随机对手数：{rivals}。得分率为估算值，误差在半个百分点以内。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Each rival</source>
      <translation>每位对手</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>top pair</source>
      <translation>顶对</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>two pair</source>
      <translation>两对</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>three of a kind</source>
      <translation>三条</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a straight</source>
      <translation>顺子</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a flush</source>
      <translation>同花</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a full house</source>
      <translation>葫芦</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>four of a kind</source>
      <translation>四条</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>{count} of {unseen} unseen cards</source>
      <translation>{unseen} 张未见牌中有 {count} 张</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>{count} make {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>
        <numerusform>{count} 张成{hand}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>Cards that would improve your hand appear here at your move on the flop and the turn.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>翻牌和转牌轮到你时，能改善你牌型的牌会显示在这里。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>Your hand is strong already, and needs no outs.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你的牌已经很强，不需要补牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>No single card would clearly improve your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>没有哪一张牌能明显改善你的牌型。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>, </source>
      <comment>in a list</comment>
      <translation>、</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <location filename="../../acey_qt/games/holdem/ui/outs.py" />
      <source>Your outs</source>
      <translation>你的补牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>{group} ({cards}).</source>
      <translation>{group}（{cards}）。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>PHH hand histories (*.phhs)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>PHH 牌局记录 (*.phhs)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Export hands…</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>导出牌局…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Export hand histories</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>导出牌局记录</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>The hands of this game go into one file in PHH, an open format for poker hand histories.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>这场游戏的各局将保存到一个 PHH 文件中。PHH 是一种开放的扑克牌局记录格式。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Include cards that were never shown</source>
      <translation>包含从未亮出的牌</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>{count:,} hands could not be written in PHH. Comments in the file say why.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>有 {count:,} 局无法写成 PHH 格式。原因见文件中的注释。</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these are good starting cards, so make the others pay.</source>
      <translation>{move}：起手牌不错，让对手付出代价。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: there is little left to bet beside the blinds, and these cards are worth it all.</source>
      <translation>{move}：和盲注相比，可下的筹码已不多，这手牌值得全下。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: few players are left to move, so these cards are worth a try for the blinds.</source>
      <translation>{move}：后面没剩几个人，这手牌值得争夺盲注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a player who only calls the blind is usually weak, and these cards are better.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>{move}：只跟盲注的人通常牌不强，你的牌更好。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards would do from a late seat, but too many players are still to move.</source>
      <translation>{move}：这手牌在后位可以玩，但后面还有太多人没行动。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: from this seat, these cards lose money in the bets still to come.</source>
      <translation>{move}：在这个位置，这手牌在后面的下注中会输钱。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards are not worth a raise, but the flop is cheap.</source>
      <translation>{move}：这手牌不值得加注，但看翻牌很便宜。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards are not worth a raise, and the flop is free.</source>
      <translation>{move}：这手牌不值得加注，而且可以免费看翻牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the others may fold, and if not you can still make a straight or a flush.</source>
      <translation>{move}：对手可能弃牌；即使不弃，你还可能凑成顺子或同花。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff. You raised before, and most hands miss the board and fold.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}：这是诈唬。你之前加过注，而多数手牌没中公共牌，会弃牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff. You would seldom win a showdown, but better hands may fold.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}：这是诈唬。摊牌你很难赢，但更好的牌可能会弃。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you have a draw, and may see the next card for nothing.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move}：你在听牌，也许能免费看下一张。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you are probably behind, and a bluff would not work often enough.</source>
      <translation>{move}：你多半落后，诈唬的成功率也不够。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: your draw comes in often enough to be worth paying {cost} to win {gain}.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move}：你的听牌成牌机会够大，值得付 {cost} 搏 {gain}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: your draw does not come in often enough to be worth paying {cost} to win {gain}.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move}：你的听牌成牌机会太小，不值得付 {cost} 搏 {gain}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: those still to move will mostly fold, and against the rest the price is right.</source>
      <translation>{move}：还没行动的人大多会弃牌，对其余的人来说这个价格划算。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: it is close, but if you gave up hands as good as this, every bluff would work.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}：很接近，但如果连这样的牌都弃，任何诈唬都能得手。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price looks fair, but a rival would move after you in every later round.</source>
      <translation>{move}：价格看似合理，但之后每一轮都有对手在你后面行动。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price looks fair, but a player still to move may have you beaten.</source>
      <translation>{move}：价格看似合理，但还没行动的人可能比你大。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price is only just fair, and a bet like this is seldom a bluff.</source>
      <translation>{move}：价格只是勉强合理，而这样的下注很少是诈唬。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this rival bets far more often than good cards come, so this bet means little.</source>
      <translation>{move}：这位对手下注的次数远多于拿到好牌的次数，这一注说明不了什么。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this rival bets only with good cards, so believe it.</source>
      <translation>{move}：这位对手只在有好牌时下注，要相信这一注。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff, which works because whoever is left gives up too easily.</source>
      <translation>{move}：这是诈唬，因为剩下的对手太容易放弃。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a bluff would be wasted on a rival who seldom folds.</source>
      <translation>{move}：对很少弃牌的对手诈唬是白费。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a rival here calls with weak hands, and yours beats those.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>{move}：有对手会用弱牌跟注，而你的牌能赢这些牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you are very likely ahead, so let the last player to bet put more money in.</source>
      <translation>{move}：你很可能领先，让上一轮下注的人再投些钱进来。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the last player to bet may well bet again, so see what they do.</source>
      <translation>{move}：上次下注的人很可能再下注，先看看对方怎么做。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: no hand beats yours now.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}：现在没有牌比你的大。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: paying {cost} to win {gain} is worth even a slim chance.</source>
      <translation>{move}：付 {cost} 搏 {gain}，胜率再小也值得一试。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/review_text.py" />
      <source>A call needs a chance above its price, and well above while more bets can come.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>跟注时胜率要高于所需胜率；后面还有下注时，要高出不少。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Before the flop</source>
      <translation>翻牌前</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded before the flop</source>
      <translation>翻牌前弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the flop</source>
      <translation>翻牌圈</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the flop</source>
      <translation>翻牌圈弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>转牌圈</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>转牌圈弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the river</source>
      <translation>河牌圈</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the river</source>
      <translation>河牌圈弃牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>It costs nothing to stay in.</source>
      <translation>继续无需付出筹码。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>You pay {cost} to win {gain}.</source>
      <translation>付出 {cost}，可赢 {gain}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Each bet or raise is one big blind up to the flop and two after it, with at most four in a round.</source>
      <translation>每次下注或加注，翻牌前和翻牌圈为一个大盲注，之后为两个，每轮最多四次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Two players post the blinds, {small} and {big}, and everyone gets two hidden cards.</source>
      <translation>两名玩家分别下盲注 {small} 和 {big}，每人发两张只有自己能看的底牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Five shared cards, the board, are dealt face up: three called the flop, then the turn, and last the river.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named. To deal is to give out cards, and a deal is the cards so given. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>五张公共牌正面朝上发出：先发三张，称为翻牌，然后是转牌，最后是河牌。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>You bet before the flop, and again after each of those deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>翻牌前下注一轮，此后每次发公共牌后再下注一轮。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Your hand is the best five of your own two cards and the board.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>从你的两张底牌和公共牌中选出最好的五张，就是你的牌型。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>The button, marked D, moves on with each hand, and acts last from the flop on.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>庄位（标记为 D）每局轮转，从翻牌圈起最后行动。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The flop: {cards}.</source>
      <translation>翻牌：{cards}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The turn: {cards}.</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>转牌：{cards}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The river: {cards}.</source>
      <translation>河牌：{cards}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{first}–{second} suited</source>
      <translation>{first}–{second} 同花色</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{first}–{second} offsuit</source>
      <translation>{first}–{second} 不同花色</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, with flush and straight draws</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}，同花听牌加顺子听牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and a flush draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}，同花听牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and a straight draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}，顺子听牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and an inside straight draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}，卡顺听牌</translation>
    </message>
  </context>
  <context>
    <name>Window</name>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>in this game</source>
      <translation>已入座</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <location filename="../../acey_qt/app/common/player_fields.py" />
      <source>Who plays</source>
      <translation>由谁来玩</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <location filename="../../acey_qt/model/player.py" />
      <source>Person</source>
      <translation>真人</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>Casual plays by feel, Steady plays by the book, and Expert is the hardest to beat.</source>
      <translation>“休闲”凭感觉，“稳健”按章法，“高手”最难对付。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <location filename="../../acey_qt/app/pages/naming.py" />
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/widgets/intent/question.py" />
      <location filename="../../acey_qt/widgets/kit/dialogs.py" />
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>Whoever comes</source>
      <translation>随机一位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>No character</source>
      <translation>无角色</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>A computer player of this level, with no style of its own</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>该水平的电脑玩家，没有个人风格</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>New invitation</source>
      <translation>新的邀请</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>Play without phones</source>
      <translation>不用手机玩</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>Another copy of Acey is inviting phones too. After a restart, this copy’s guests must scan a new code.</source>
      <translation>另一个 Acey 也在邀请手机。重启后，这里的客人需要扫描新的二维码。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>The invitation cannot be saved in the data folder. After a restart, guests must scan a new code.</source>
      <translation>无法将邀请保存到数据文件夹。重启后，客人需要扫描新的二维码。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>The host has taken your seat back to the computer.</source>
      <translation>房主已把你的座位收回到电脑上。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/player_fields.py" />
      <source>Choose a character or a level</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>选择角色或水平</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Let the phones back in?</source>
      <translation>让手机重新加入？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>On a phone when Acey closed: {names}.</source>
      <translation>Acey 关闭时使用手机的人：{names}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Each phone can return to its seat with no new scan, and its cards stay hidden until then. “{choice}” ends the old link and returns the seats to this computer.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>每部手机无需重新扫码即可回到座位，在此之前它的牌保持隐藏。“{choice}”会让旧链接失效，并把座位收回到这台电脑。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Not now</source>
      <translation>暂不</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Let them back in</source>
      <translation>让它们加入</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/storage_errors.py" />
      <source>Saved games</source>
      <translation>游戏存档</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Every seat comes back to this computer, and the link stops working.</source>
      <translation>所有座位将收回到这台电脑，链接随即失效。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Stop inviting?</source>
      <translation>停止邀请？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Stop inviting</source>
      <translation>停止邀请</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Try again</source>
      <translation>再试一次</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Nobody gets through?</source>
      <translation>都连不上？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Invitation</source>
      <translation>邀请</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Join this Wi-Fi, then scan the code.</source>
      <translation>连接同一 Wi-Fi，然后扫码。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Link</source>
      <translation>链接</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Phones get the coach</source>
      <translation>手机可用教练</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Another address</source>
      <translation>换个地址</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>If nobody gets through, check that:
• the phones are on the same Wi-Fi as this computer;
• it is not a guest network, which keeps devices apart;
• the firewall lets Acey accept connections;
• no other address of this computer works instead.</source>
      <translation>如果都连不上，请检查：
• 手机和这台电脑是否连着同一个 Wi-Fi；
• 是否用了会隔离设备的访客网络；
• 防火墙是否允许 Acey 接受连接；
• 换用这台电脑的其他地址是否可行。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>On the phone, turn off mobile data, or try another browser. On an iPhone, scan with the Camera app.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>请在手机上关闭移动数据，或换一个浏览器。iPhone 请用“相机”应用扫码。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Windows 11 marks a new network as Public, so set yours to Private. If the firewall’s prompt was cancelled, or was not answered by an administrator, Acey is blocked until its rule is deleted from the firewall.</source>
      <translation>Windows 11 会把新网络标为“公用”，请改为“专用”。如果取消了防火墙的提示，或回应者不是管理员，Acey 会被阻止，直到从防火墙中删除它的规则。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Invite phones</source>
      <translation>邀请手机</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>at the computer</source>
      <translation>在电脑上</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>Take back</source>
      <comment>a seat</comment>
      <translation>收回</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Take back the seat of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>收回{name}的座位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>joined</source>
      <translation>已加入</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>watching</source>
      <translation>观战中</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>out of reach</source>
      <translation>连不上</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/qr_code.py" />
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>QR code of the link</source>
      <translation>链接的二维码</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>A phone asks to play as {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>有手机请求以{name}的身份上场</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks for a seat</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}申请座位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Another phone asks for the seat of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>另一部手机请求使用{name}的座位</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks to join</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}请求加入</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks to watch</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}申请观战</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Admit {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>允许{name}加入</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Refuse</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Admit</source>
      <translation>允许</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>d MMM</source>
      <comment>a format for QDate</comment>
      <translation>M月d日</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>d MMM yyyy</source>
      <comment>a format for QDate</comment>
      <translation>yyyy年M月d日</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>Today</source>
      <translation>今天</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>Yesterday</source>
      <translation>昨天</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/empty.py" />
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>New game</source>
      <translation>新游戏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <source>Whoever is furthest behind chooses, or the host.</source>
      <translation>由输得最多的人选，也可由房主选。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <source>Nobody here is behind, so the host chooses.</source>
      <translation>在场没有人输，由房主选。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>for fun</source>
      <translation>娱乐局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Going home</source>
      <translation>回家</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>Nothing is marked as paid. The total stays in the ledger, and later games may change who pays whom.</source>
      <translation>不会标记为已付款。总计仍留在账本中，之后的游戏可能改变谁付给谁。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>Goes home</source>
      <translation>回家</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>A game is unfinished</source>
      <translation>有一场游戏尚未完成</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>{game} is not in the totals until it ends.</source>
      <translation>{game}结束后才计入总计。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>End it as it stands</source>
      <translation>按现状结束</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue</source>
      <translation>继续</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>Earlier columns</source>
      <translation>前面的列</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>Later columns</source>
      <translation>后面的列</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Results</source>
      <translation>结果</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>All together</source>
      <comment>a sum</comment>
      <translation>合计</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Ledger</source>
      <translation>账本</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Who pays whom</source>
      <translation>谁付给谁</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>If you stop now</source>
      <translation>如果现在结束</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename the evening</source>
      <translation>重命名牌局之夜</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Export CSV…</source>
      <translation>导出 CSV…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Past evenings</source>
      <translation>历史牌局之夜</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Out of reach: {names}</source>
      <translation>连不上：{names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <source>A phone that comes back while this page is open still gets the payments.</source>
      <translation>只要此页面保持打开，重新连接的手机仍会收到付款清单。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <source>Export the ledger</source>
      <translation>导出账本</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <source>Between games</source>
      <translation>场间休息</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Season</source>
      <translation>赛季</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Save these guests as a group, and tonight starts their season.</source>
      <translation>把这些客人存为阵容，赛季就从今晚开始。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Save group…</source>
      <translation>保存阵容…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Guests…</source>
      <translation>客人…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Settle up</source>
      <comment>a button</comment>
      <translation>结算</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Next game</source>
      <translation>下一场</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>watches next</source>
      <translation>下一场观战</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>plays next</source>
      <translation>下一场上场</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Next: {game}</source>
      <translation>下一场：{game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Plays the next game</source>
      <translation>下一场上场</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Watches the next game</source>
      <translation>下一场观战</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Goes home…</source>
      <translation>回家…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Comes back</source>
      <translation>回来</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>unfinished</source>
      <translation>未完成</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>gone home</source>
      <translation>已回家</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>Total</source>
      <translation>总计</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Evenings</source>
      <translation>晚数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Won</source>
      <comment>evenings</comment>
      <translation>获胜</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Best night</source>
      <translation>最佳一晚</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>A game counts when it is finished, was played for money and had no computer player.</source>
      <translation>已结束、算钱且没有电脑玩家的游戏才计入账本。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>How the evening went</source>
      <translation>当晚走势</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Adding up…</source>
      <translation>正在计算…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>As text, for the group’s chat.</source>
      <translation>文字版，可发到群聊。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>{count:,} payments</source>
      <translation>
        <numerusform>{count:,} 笔付款</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Payments</source>
      <translation>付款</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Copied</source>
      <translation>已复制</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Group</source>
      <translation>阵容</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>How the season went</source>
      <translation>赛季走势</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Export the season…</source>
      <translation>导出赛季…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Delete…</source>
      <translation>删除…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Without a group</source>
      <translation>无阵容</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>No evenings yet. After a game with two or more people, choose Next game, and Acey keeps a ledger.</source>
      <translation>还没有牌局之夜。两人或以上玩完一场后选择“下一场”，Acey 就会记账。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>No game has counted yet.</source>
      <translation>还没有计入的游戏。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Click a person to rename them.</source>
      <translation>点击某人可更改名字。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Name</source>
      <comment>of an evening</comment>
      <translation>名称</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/statistics/game_figures.py" />
      <source>Games</source>
      <translation>场数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <location filename="../../acey_qt/cli/text.py" />
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Result</source>
      <translation>成绩</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Export the season</source>
      <translation>导出赛季</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Its ledger and its part in the season will be gone for good. Its games stay in Past games.</source>
      <translation>其账本及在赛季中的成绩将永久删除。其中的游戏仍保留在“历史对局”中。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Delete this evening?</source>
      <translation>删除这个牌局之夜？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/saved_items.py" />
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Not settled yet</source>
      <translation>尚未结算</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No winner</source>
      <translation>无人获胜</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>{count:,} evenings</source>
      <translation>
        <numerusform>{count:,} 晚</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>{count:,} guests</source>
      <translation>
        <numerusform>{count:,} 位客人</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Everyone is even.</source>
      <translation>大家不输不赢。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Best of the evening: {names}, {amount}</source>
      <translation>当晚最佳：{names}，{amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>In the lead: {names}, {amount}</source>
      <translation>领先：{names}，{amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Choose the next game</source>
      <translation>选择下一场游戏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>{name} chooses the next game</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>由{name}选择下一场游戏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>You choose the next game</source>
      <translation>由你选择下一场游戏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>For fun: these rules put no money between the players</source>
      <translation>娱乐局：按此规则玩家之间没有金钱输赢</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>For fun: a computer player has a seat</source>
      <translation>娱乐局：有电脑玩家参加</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Buy-in {price} for {chips} chips</source>
      <translation>买入 {price}，得 {chips} 筹码</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Everyone plays</source>
      <translation>所有人都上场</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Watching: {names}</source>
      <translation>观战：{names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Playing: {names}</source>
      <translation>上场：{names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>No buy-in, so the sums at the table count</source>
      <translation>没有买入，按桌上的金额计</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>CSV files (*.csv)</source>
      <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>CSV files with semicolons (*.csv)</source>
      <translation>以分号分隔的 CSV 文件 (*.csv)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>{path} could not be written: {cause}.</source>
      <translation>无法写入 {path}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Not exported</source>
      <translation>未导出</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Export the moves</source>
      <translation>导出操作记录</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Exporting the moves</source>
      <translation>正在导出操作记录</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>A first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>教学局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Next</source>
      <comment>note</comment>
      <translation>下一步</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Choose again</source>
      <translation>重新选择</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Play it anyway</source>
      <translation>仍然这样打</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Back to your game</source>
      <translation>回到你的游戏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Play a real game</source>
      <translation>正式玩一场</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Repeat this hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>重玩这一局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <location filename="../../acey_qt/app/table/last_hand.py" />
      <location filename="../../acey_qt/app/table/ranking.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/kit/dialogs.py" />
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Watch the table</source>
      <translation>请看牌桌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>{key} shows what beats what.</source>
      <translation>按 {key} 查看牌型大小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <source>WHAT YOU HAVE LEARNED</source>
      <translation>你学到了</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <source>Read the guide beside the table.</source>
      <translation>请阅读牌桌旁的说明。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <source>How to play {game}</source>
      <translation>{game}玩法</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>The rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Play a first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>玩教学局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>After a game with two or more people, Next game keeps the guests and their phones, and adds up the results in one ledger. A game counts if it is finished, was played for money between the players and had no computer player. Settle up ends the evening, and shows the fewest payments.</source>
      <translation>两人或以上玩完一场后，“下一场”会保留客人和他们的手机，并把成绩累计到同一个账本。已结束、玩家之间算钱且没有电脑玩家的游戏才会计入。“结算”会结束牌局之夜，并给出笔数最少的付款方案。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>An evening of games</source>
      <translation>牌局之夜</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Acey only keeps the score. It moves no money.</source>
      <translation>Acey 只负责记分，不经手任何钱款。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Everywhere</source>
      <translation>通用</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Any key</source>
      <translation>任意键</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Skip an animation; so does a click</source>
      <translation>跳过动画；点击也可以</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Tab, Space</source>
      <translation>Tab、空格</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Move between the controls, and press one</source>
      <translation>在控件间移动，并按下控件</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>New game; the one in play is kept</source>
      <translation>新游戏；当前游戏会保留</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>End the game</source>
      <translation>结束游戏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Pause or resume the game</source>
      <translation>暂停或继续游戏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Look at the last hand again</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>回看上一局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Review the hands played so far</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>复盘已打完的各局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/table/ranking.py" />
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>What beats what</source>
      <translation>牌型大小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>Take back the last move</source>
      <translation>撤回上一步</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Show or hide the coach</source>
      <translation>显示或隐藏教练</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Sound on or off</source>
      <translation>开关声音</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Larger text</source>
      <translation>放大文字</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Smaller text</source>
      <translation>缩小文字</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Full screen</source>
      <translation>全屏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Esc</source>
      <translation>Esc</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/pages/page.py" />
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Past games</source>
      <translation>历史对局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Search by name</source>
      <translation>按名字搜索</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Places</source>
      <translation>名次</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Play the same deals</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>同牌再战</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Replay</source>
      <translation>回放</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Review</source>
      <translation>复盘</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game</source>
      <translation>游戏</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Players</source>
      <translation>玩家</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No game has a player of that name.</source>
      <translation>没有哪场游戏有这个名字的玩家。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Every game you play is kept here, move by move.</source>
      <translation>你玩的每场游戏，每一步都会记录在这里。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No games yet</source>
      <translation>还没有对局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Game number {seed} fixed its deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>发牌由游戏编号 {seed} 决定。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Its moves and its part in the statistics will be gone for good.</source>
      <translation>它的每一步及相关统计数据将被永久删除。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>It also leaves the ledger of {evening}, whose totals may change.</source>
      <translation>它也会从“{evening}”的账本中移除，总计可能改变。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Delete this game?</source>
      <translation>删除这场游戏？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Who won, and who pays whom.</source>
      <translation>谁赢了，谁该付给谁。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Watch any game again, at your own pace.</source>
      <translation>按自己的节奏重看任意一场。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>See how good each decision was, and why.</source>
      <translation>看看每个决定的好坏和原因。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Each move is saved at once, so you can stop and go on later.</source>
      <translation>每一步都会立即保存，可以随时停下，稍后继续。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (arranged)</source>
      <translation>{rules}（预设牌序）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (same deals)</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>{rules}（同牌再战）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (ended early)</source>
      <translation>{rules}（提前结束）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Unreadable</source>
      <translation>无法读取</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>This game’s record is damaged.</source>
      <translation>本场游戏的记录已损坏。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Unfinished: {progress}</source>
      <translation>未完成：{progress}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Save this group</source>
      <translation>保存此阵容</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Its players, game and rules are kept under this name, in place of any that has it.</source>
      <translation>玩家、游戏和规则将以此名称保存，并替换同名阵容。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Name of the group</source>
      <translation>阵容名称</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The evening stays in its season.</source>
      <translation>这个牌局之夜仍属于原赛季。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Past evenings lists it under this name.</source>
      <translation>它将以此名称列在“历史牌局之夜”中。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Not renamed</source>
      <translation>未重命名</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The results of {old} will be added to those of {new}. This cannot be undone.</source>
      <translation>{old}的成绩将并入{new}的成绩。此操作无法撤销。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Are they the same person?</source>
      <translation>是同一个人吗？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Merge</source>
      <translation>合并</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The name changes in all of this group’s evenings and their games.</source>
      <translation>此名字会在该阵容的所有牌局之夜及其游戏中更改。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The name changes in all evenings without a group, and in their games.</source>
      <translation>此名字会在所有无阵容的牌局之夜及其游戏中更改。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>To merge two spellings, type the other one.</source>
      <translation>要合并两种写法，请输入另一种。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename a person</source>
      <translation>更改名字</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Name</source>
      <translation>名字</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <source>Last hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>上一局</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>No hand has been finished yet.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>还没有打完任何一局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>costs {cost}</source>
      <translation>代价 {cost}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>Your answer</source>
      <translation>你的回答</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>The coach</source>
      <translation>教练</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>Last time</source>
      <translation>上次</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Practise my mistakes</source>
      <translation>练习我的失误</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>These mistakes cannot be read from their saved games.</source>
      <translation>无法从已保存的对局中读取这些失误。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Going through the games…</source>
      <translation>正在分析对局…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Whose mistakes do you want to practise? Choose a player below.</source>
      <translation>要练习谁的失误？请在下方选择玩家。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Every mistake is retired: each was answered well twice.</source>
      <translation>所有失误都已过关：每个都答对了两次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>There is no mistake to practise in the finished games of {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}已结束的对局中没有可练习的失误。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Finish a game, and any mistakes in it will be dealt again here.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>打完一场后，可以在这里重打其中的失误。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>{number} of {total} so far</source>
      <translation>第 {number} 个，已找到 {total} 个</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>{number} of {total}</source>
      <translation>第 {number} 个，共 {total} 个</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Practise more</source>
      <translation>继续练习</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Practise again</source>
      <translation>再练一遍</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Practise</source>
      <translation>练习</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <location filename="../../acey_qt/cli/ledger.py" />
      <location filename="../../acey_qt/cli/simulate.py" />
      <location filename="../../acey_qt/cli/text.py" />
      <source>Player</source>
      <translation>玩家</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Answered well: {good:,} of {total:,}.</source>
      <translation>答对 {good:,} 个，共 {total:,} 个。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Retired: {retired:,}. To come back: {left:,}. Two good answers retire a mistake.</source>
      <translation>已过关：{retired:,}。还会再出现：{left:,}。答对两次即过关。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Skipped</source>
      <translation>已跳过</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Retired</source>
      <translation>已过关</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Once more to retire it</source>
      <translation>再答对一次即过关</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Will come back</source>
      <translation>还会再出现</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>What will you do now? The game stays as it was played.</source>
      <translation>这次你会怎么打？原对局不会改变。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>You can try other moves now.</source>
      <translation>现在可以试试其他打法。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Next</source>
      <comment>mistake</comment>
      <translation>下一个</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Answered well twice, so this one is retired.</source>
      <translation>答对了两次，这个失误已过关。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Answer it well once more, next time, to retire it.</source>
      <translation>下次再答对一次即可过关。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>This one will come back. You can try other moves now.</source>
      <translation>这个失误还会再出现。现在可以试试其他打法。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Only the first answer counts, so this one will come back.</source>
      <translation>只有第一次回答算数，所以它还会再出现。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Preferences</source>
      <translation>首选项</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Slow</source>
      <translation>慢</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Normal</source>
      <translation>正常</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Fast</source>
      <translation>快</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>No animation</source>
      <translation>无动画</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>System</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Volume</source>
      <translation>音量</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Money</source>
      <translation>货币</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Plain chips</source>
      <translation>纯筹码</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Colours</source>
      <translation>配色</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Text size</source>
      <translation>文字大小</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Felt</source>
      <translation>桌布</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Card back</source>
      <translation>牌背</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Four-colour deck</source>
      <translation>四色牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Show the coach</source>
      <translation>显示教练</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Sound</source>
      <translation>声音</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Move</source>
      <translation>操作</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Previous</source>
      <translation>上一步</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Game number {seed} fixes these deals</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>发牌由游戏编号 {seed} 决定</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>This game is still in play.</source>
      <translation>本场游戏仍在进行。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Show all cards</source>
      <translation>显示所有手牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Replay: move {move:,} of {last:,} is damaged or lost</source>
      <translation>回放：第 {move:,} / {last:,} 步已损坏或丢失</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Replay: move {move:,} of {last:,}</source>
      <translation>回放：第 {move:,} / {last:,} 步</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Play again</source>
      <translation>再玩一次</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <source>Game number {seed}, with arranged cards.</source>
      <translation>游戏编号 {seed}，使用了预设牌序。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <source>This was game number {seed}. Past games can deal the same cards again.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>本局的游戏编号是 {seed}。可在“历史对局”中同牌再战。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/lines.py" />
      <source>Place {place}: {name}, {score} ({net})</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>第 {place} 名：{name}，{score}（{net}）</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>How it went</source>
      <translation>对局走势</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Chips, and result</source>
      <translation>筹码和成绩</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Money, and result</source>
      <translation>金额与成绩</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Highlights</source>
      <translation>精彩时刻</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Settle up</source>
      <translation>结算</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Nothing to tell.</source>
      <translation>本场没有特别的亮点。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>WINNER</source>
      <translation>胜者</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>FIRST</source>
      <translation>第一</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>SECOND</source>
      <translation>第二</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>THIRD</source>
      <translation>第三</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Acey’s saved games (*.sqlite3)</source>
      <translation>Acey 游戏存档 (*.sqlite3)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Back up the saved games</source>
      <translation>备份游戏存档</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>What could be read is restored. What it replaced is kept as {path}.</source>
      <translation>可读取的内容已恢复。被替换的内容保留为 {path}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The backup is restored. What it replaced is kept as {path}.</source>
      <translation>备份已恢复。被替换的内容保留为 {path}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore an incomplete backup?</source>
      <translation>恢复不完整的备份？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore the rest</source>
      <translation>恢复其余内容</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The games and settings in {name} will take the place of those here. A copy of the present ones is kept, so that you can restore them in turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone. {name} is a player of any gender.</extracomment>
      <translation>{name} 中的游戏和设置将替换现有内容。现有内容会保留一份副本，以便日后恢复。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore this backup?</source>
      <translation>恢复此备份？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore a backup</source>
      <translation>恢复备份</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Moves not saved: {count:,}. {cause}

If you quit now they may be lost. Acey keeps trying while it is open, and a backup on another drive will include them.</source>
      <translation>未保存的步数：{count:,}。{cause}

现在退出可能会丢失这些操作。Acey 在运行期间会不断重试；备份到其他磁盘时也会包含它们。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Quit with moves unsaved?</source>
      <translation>还有操作未保存，要退出吗？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Quit anyway</source>
      <translation>仍然退出</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Back up…</source>
      <translation>备份…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The games and settings are backed up in {path}.</source>
      <translation>游戏和设置已备份到 {path}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Only the unsaved games are backed up in {path}: the rest cannot be read.</source>
      <translation>只有未保存的游戏备份到了 {path}：其余内容无法读取。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>The details are in {path}.</source>
      <translation>详情见 {path}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>The details could not be written to {path}.</source>
      <translation>无法将详情写入 {path}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>Acey ran into an error that it did not expect: {error}</source>
      <translation>Acey 遇到意外错误：{error}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>Something went wrong</source>
      <translation>出错了</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Game</source>
      <translation>游戏(&amp;G)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;New game</source>
      <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;End game</source>
      <translation>结束游戏(&amp;E)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Back up…</source>
      <translation>备份(&amp;B)…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Restore…</source>
      <translation>恢复(&amp;R)…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Preferences…</source>
      <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Table</source>
      <translation>牌桌(&amp;T)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Add a player…</source>
      <translation>添加玩家(&amp;A)…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Invite phones…</source>
      <translation>邀请手机(&amp;I)…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Coach</source>
      <translation>教练(&amp;C)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Sound</source>
      <translation>声音(&amp;S)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Code for la&amp;tecomers</source>
      <translation>给晚到者的二维码(&amp;T)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Game log</source>
      <translation>游戏记录(&amp;G)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Larger text</source>
      <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>S&amp;maller text</source>
      <translation>缩小文字(&amp;M)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Usual text size</source>
      <translation>默认文字大小(&amp;U)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Full screen</source>
      <translation>全屏(&amp;F)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>H&amp;istory</source>
      <translation>历史(&amp;I)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Past games</source>
      <translation>历史对局(&amp;P)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Past &amp;evenings</source>
      <translation>历史牌局之夜(&amp;E)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Statistics</source>
      <translation>统计(&amp;S)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Practise my &amp;mistakes</source>
      <translation>练习我的失误(&amp;M)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;How to play</source>
      <translation>玩法(&amp;H)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Play a &amp;first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>玩教学局(&amp;F)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;What beats what</source>
      <translation>牌型大小(&amp;W)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;About Acey</source>
      <translation>关于 Acey(&amp;A)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Pause</source>
      <translation>暂停(&amp;P)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Last hand…</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>上一局(&amp;L)…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Review so far</source>
      <translation>复盘已打完的各局(&amp;R)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Deal the next hand automatically</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>自动发下一局(&amp;D)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Watch the hand after folding</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>弃牌后观看本局(&amp;W)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Time limit for a move</source>
      <translation>行动时限(&amp;T)</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>{count} seconds</source>
      <translation>
        <numerusform>{count} 秒</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>No time limit</source>
      <translation>不限时</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Acey {version}: {games}, without the internet. Acey only keeps the score, and moves no money.

It is free software under the MIT licence. It uses Qt {qt} and PySide6, under the GNU Lesser General Public License, version 3.

The translations are model-translated, and no native speaker has checked them. To correct one, or to add another with Qt Linguist, see docs/translating.md.

Your games are kept in {folder}.</source>
      <translation>Acey {version}：{games}，无需联网。Acey 只负责记分，不经手任何钱款。

本程序是采用 MIT 许可证的自由软件。它依照 GNU 宽通用公共许可证第 3 版使用 Qt {qt} 和 PySide6。

译文由模型翻译，未经母语者校对。如需更正，或用 Qt Linguist 添加其他语言，请参阅 docs/translating.md。

你的游戏保存在 {folder}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>About Acey</source>
      <translation>关于 Acey</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <source>When Acey last closed: {news}</source>
      <translation>Acey 上次关闭时：{news}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <location filename="../../acey_qt/cli/saves.py" />
      <source>Saving works again, and no move is missing.</source>
      <translation>保存已恢复正常，一步也没丢。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <source>Dismiss</source>
      <translation>知道了</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>Qt cannot start: {reason}</source>
      <translation>Qt 无法启动：{reason}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
      <translation>没有可用的显示：DISPLAY 和 WAYLAND_DISPLAY 均未设置。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>The display {display} does not answer.</source>
      <translation>显示 {display} 没有响应。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>To play in the terminal, run: acey-qt text</source>
      <translation>要在终端里玩，请运行：acey-qt text</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/window.py" />
      <source>Text size {wanted}%</source>
      <translation>文字大小 {wanted}%</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/window.py" />
      <source>Text size {wanted}%. This window has room for {got}%; enlarge it for more.</source>
      <translation>文字大小 {wanted}%。此窗口只能容纳 {got}%；放大窗口可显示更大文字。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>Go on without {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>不等{name}，继续</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>{name} is away.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}暂时不在。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>{name} is out of reach.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>连不上{name}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>Decide for {name}…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>替{name}决定…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/controller.py" />
      <source>Click or press any key to skip the rest of the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>点击或按任意键跳过本局剩余部分。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/controller.py" />
      <source>It is the turn of a player on a phone.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>现在轮到手机上的玩家。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>Scan to join</source>
      <translation>扫码加入</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>PRIZES</source>
      <translation>奖金</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <location filename="../../acey_qt/widgets/table/scoreboard.py" />
      <source>STANDINGS</source>
      <translation>排名</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/dealer.py" />
      <source>Click the table or press any key for the next hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>点击牌桌或按任意键开始下一局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/going_home.py" />
      <source>Total of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}的总计</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>With a computer player, this game will be for fun and will not count.</source>
      <translation>有电脑玩家加入后，本场将是娱乐局，不计入账本。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} comes back</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}回座</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Come back</source>
      <translation>回座</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Play {name} at this computer</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>改在这台电脑上替{name}操作</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Play at this computer</source>
      <translation>在这台电脑上玩</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>{name} goes home…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}回家…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Go home</source>
      <translation>回家</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>That is not possible</source>
      <translation>无法这样做</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/last_hand.py" />
      <source>Log of the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>本局记录</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/pause_panel.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>The game is paused.</source>
      <translation>游戏已暂停。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/pause_panel.py" />
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/player_summary.py" />
      <source>Result so far</source>
      <translation>目前战绩</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>Your hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>你的牌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>Each poker hand beats all those below it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>每种牌型都大过它下面的所有牌型。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>The ranks, from low to high, are 2 to 10, jack (J), queen (Q), king (K) and ace (A). The suits are ♠, ♥, ♦ and ♣, and none beats another.</source>
      <translation>点数从小到大是 2 到 10、J、Q、K 和 A。花色有 ♠、♥、♦ 和 ♣，不分大小。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/model/steps.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The game is over.</source>
      <translation>游戏结束。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} is to play.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>轮到{name}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>You are to play.</source>
      <translation>轮到你了。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next hand follows.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>即将开始下一局。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>{name} is thinking…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}正在思考…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/side_column.py" />
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>Coach</source>
      <translation>教练</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/side_column.py" />
      <source>GAME LOG</source>
      <translation>游戏记录</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back: {move}</source>
      <translation>撤回：{move}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Everyone is told, and the player moves again.</source>
      <translation>所有人都会收到通知，该玩家重新行动。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back this move?</source>
      <translation>撤回这一步？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back</source>
      <comment>a move</comment>
      <translation>撤回</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>The game has gone on since that move, so it stands.</source>
      <translation>那一步之后游戏已继续，不能撤回。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/amounts.py" />
      <source>{figure}%</source>
      <translation>{figure}%</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/amounts.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>{text} could be read in two ways. For the whole amount, type {plain}.</source>
      <translation>{text}有两种读法。如指整数金额，请输入 {plain}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>you</source>
      <translation>你</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>{others} and {last}</source>
      <translation>{others}和{last}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>{title}: {value}</source>
      <translation>{title}：{value}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>“{text}”</source>
      <translation>“{text}”</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>level must be one of {levels}, not {value}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>level 必须是 {levels} 之一，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>a whole number</source>
      <translation>整数</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>a view of this game</source>
      <translation>本游戏的视图</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>view must be that of the seat whose action is awaited.</source>
      <translation>view 必须是当前待行动座位的视图。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>There is a better move</source>
      <translation>有更好的打法</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>That was your first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>教学局到此结束</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Press “{button}”.</source>
      <translation>点击“{button}”。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Type {amount}, then press “{button}”.</source>
      <translation>输入 {amount}，然后点击“{button}”。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Click {cards}, then press “{button}”.</source>
      <translation>点选 {cards}，然后点击“{button}”。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Click {cards}.</source>
      <translation>点击 {cards}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total of the counted games: {total}. This game’s prizes are still pending.</source>
      <translation>已计入场次的总计：{total}。本场奖金尚未确定。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total for the evening: {total}.</source>
      <translation>今晚总计：{total}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total for the evening: {total}, of which {result} in this game.</source>
      <translation>今晚总计：{total}，其中本场 {result}。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Nothing is marked as paid.</source>
      <translation>不会将任何款项标记为已付。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Going home also means missing the later games.</source>
      <translation>回家后也不再参加之后的场次。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>This game is in the evening’s ledger, and is not paid by itself.</source>
      <translation>本场已记入当晚的账本，无需单独结算。</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{count:,} games</source>
      <translation>
        <numerusform>{count:,} 场游戏</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{games}, of which counted: {count:,}</source>
      <translation>{games}，其中计入 {count:,} 场</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Games of this evening that cannot be read, and are left out: {count:,}.</source>
      <translation>本次牌局之夜中无法读取而未计入的游戏：{count:,} 场。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Nothing to pay or to receive.</source>
      <translation>无需付款，也无款可收。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>No move has been made yet.</source>
      <translation>还没有人行动。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move has been taken back already, and earlier ones stand.</source>
      <translation>上一步已经撤回，更早的操作仍然有效。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>Only a move in turn can be taken back, and only if nothing has happened since.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>只能撤回轮到自己时的操作，且此后牌桌上没有任何变化。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>A computer player made the last move, so it stands.</source>
      <translation>上一步是电脑玩家的操作，不能撤回。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move ended a round or began one, so it stands.</source>
      <translation>上一步结束或开始了一轮，不能撤回。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move dealt, drew or showed a card, so it stands.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>上一步发了牌、抽了牌或亮了牌，不能撤回。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The saved game does not have the table as it was before the last move.</source>
      <translation>存档中没有上一步之前的牌桌状态。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/intent/controls.py" />
      <source>Click or press any key to skip ahead.</source>
      <translation>点击或按任意键跳过。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/intent/press_filter.py" />
      <source>What was typed before this turn began is dropped.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>本回合开始前输入的内容已忽略。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/badge.py" />
      <source>Seat {number}</source>
      <translation>{number} 号座</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/chart.py" />
      <source>• one game</source>
      <translation>• 一场</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>{name} already exists. If you replace it, what it holds now will be lost.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} 已存在。替换后，其现有内容将丢失。</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>Replace this file?</source>
      <translation>替换此文件？</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Green</source>
      <translation>绿色</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Blue</source>
      <translation>蓝色</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Wine</source>
      <translation>酒红</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Slate</source>
      <translation>石板灰</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Red</source>
      <translation>红色</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Navy</source>
      <translation>藏青</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Black</source>
      <translation>黑色</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/chips.py" />
      <source>Chips worth {amount}</source>
      <translation>价值 {amount} 的筹码</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>No chances to show</source>
      <translation>暂无胜率可显示</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>COACH</source>
      <translation>教练</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/widgets/table/pile.py" />
      <source>Deck: {count} cards left</source>
      <translation>
        <numerusform>牌堆：剩 {count} 张</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/pile.py" />
      <source>{count} left</source>
      <translation>剩 {count} 张</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/scoreboard.py" />
      <source>Standings: {players}</source>
      <translation>排名：{players}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>seat {number}</source>
      <translation>{number} 号座</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>{level} computer</source>
      <translation>{level}级电脑</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>phone</source>
      <translation>手机</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>playing</source>
      <translation>行动中</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/table.py" />
      <source>Table</source>
      <translation>牌桌</translation>
    </message>
    <message>
      <location filename="../../acey_qt/worker/pool.py" />
      <source>A worker process was ended before it had finished.</source>
      <translation>一个工作进程在完成前被终止。</translation>
    </message>
  </context>
</TS>
