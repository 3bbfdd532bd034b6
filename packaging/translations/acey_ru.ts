<?xml version='1.0' encoding='utf-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
  <context>
    <name>All games</name>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>places must be a tuple such as (1, 3), not {value}.</source>
      <translation>places: нужен кортеж вроде (1, 3), а не {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>The places are 1 to 5.</source>
      <translation>Позиции — от 1 до 5.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>Name each place only once.</source>
      <translation>Укажите каждую позицию один раз.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/definition.py" />
      <source>For fun: this game is not played for money.</source>
      <translation>Не в зачёт: в эту игру не играют на деньги.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>The hands, strongest first</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Комбинации, от старшей к младшей</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>The ace is high, and also low in A-2-3-4-5. Straights do not wrap round.</source>
      <translation>Туз — старшая карта, а в A-2-3-4-5 — младшая. Стрита через туза (Q-K-A-2-3) не бывает.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>{preset} rules</source>
      <translation>Правила «{preset}»</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>0 to 9</source>
      <translation>0–9</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Type your bet</source>
      <translation>Ввести ставку</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Up, Down</source>
      <translation>Вверх, вниз</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Raise or lower it by one; so does the wheel</source>
      <translation>Изменить её на единицу; можно и колёсиком</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Mark that card</source>
      <translation>Отметить эту карту</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Before your turn: {move}</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>До вашего хода: {move}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Keys</source>
      <translation>Клавиши</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>End game</source>
      <translation>Завершить игру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>End this game?</source>
      <translation>Завершить эту игру?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>Everyone keeps what they have, and the results are final.</source>
      <translation>Деньги остаются у игроков, итоги окончательны.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>--seen: leave at least {count} to draw from.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>--seen: оставьте для добора не меньше {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>{count} cards for {game}</source>
      <translation>{count} (игра «{game}»)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>odds takes {uses}, not {count}.</source>
      <translation>Число карт для odds — {uses}, а не {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>--{option} goes with {use}.</source>
      <translation>--{option} применяется, когда карт {use}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/phone.py" />
      <source>net {amount}</source>
      <translation>итог {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Ten to ace, one suit</source>
      <translation>От десятки до туза одной масти</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five in a row, one suit</source>
      <translation>Пять подряд одной масти</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Four of one rank</source>
      <translation>Четыре одного достоинства</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Three and a pair</source>
      <translation>Тройка и пара</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five of one suit</source>
      <translation>Пять одной масти</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five in a row</source>
      <translation>Пять подряд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Three of one rank</source>
      <translation>Три одного достоинства</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Two different pairs</source>
      <translation>Две разные пары</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Two of one rank</source>
      <translation>Две одного достоинства</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>None of the above</source>
      <translation>Ничего из перечисленного</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The game has been ended.</source>
      <translation>Игра завершена.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Nobody is left at the table, so the game is over.</source>
      <translation>За столом никого нет, игра окончена.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Only computer players are left, so the game is over.</source>
      <translation>Остались только боты, игра окончена.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Only one player is left, so the game is over.</source>
      <translation>Остался один игрок, игра окончена.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>That was the last round, so the game is over.</source>
      <translation>Это был последний раунд, игра окончена.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count:,} of {total:,} ({share})</source>
      <translation>{count:,} из {total:,} ({share})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>That was the last hand, so the game is over.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Это была последняя раздача, игра окончена.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count:,} rounds</source>
      <translation>
        <numerusform>{count:,} раунд</numerusform>
        <numerusform>{count:,} раунда</numerusform>
        <numerusform>{count:,} раундов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count} players left</source>
      <translation>
        <numerusform>Остался {count} игрок</numerusform>
        <numerusform>Осталось {count} игрока</numerusform>
        <numerusform>Осталось {count} игроков</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Everyone finishes level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>У всех поровну.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} wins the game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} побеждает в игре.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You win the game.</source>
      <translation>Вы побеждаете в игре.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count} players share first place.</source>
      <translation>
        <numerusform>Первое место делит {count} игрок.</numerusform>
        <numerusform>Первое место делят {count} игрока.</numerusform>
        <numerusform>Первое место делят {count} игроков.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{names} share first place.</source>
      <translation>Первое место делят: {names}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>This game was for fun, so nobody pays anybody.</source>
      <translation>Эта игра была не на деньги: никто никому не платит.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} pays you {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} платит вам {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{name} pays {payee} {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} платит {amount}, получает {payee}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You pay {payee} {amount}.</source>
      <translation>Вы платите {amount}, получает {payee}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Nobody owes anything.</source>
      <translation>Никто никому не должен.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} wins a prize of {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} получает приз {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You win a prize of {amount}.</source>
      <translation>Вы получаете приз {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>With rising blinds, only a game with a buy-in is for money.</source>
      <translation>При растущих блайндах игра идёт на деньги только с бай-ином.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Then everyone is even.</source>
      <translation>После этого все в расчёте.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The deck is reshuffled: {count} cards.</source>
      <translation>
        <numerusform>Колода перетасована: {count} карта.</numerusform>
        <numerusform>Колода перетасована: {count} карты.</numerusform>
        <numerusform>Колода перетасована: {count} карт.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The host takes back {name}’s last move.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Ведущий возвращает игроку {name} последний ход.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Your last move is taken back.</source>
      <translation>Вам вернули последний ход.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have only {hand}: no two cards match.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>У вас только {hand}: совпадающих карт нет.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}: two cards that match.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>У вас {hand}: две карты одного достоинства.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}. That beats any single pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>У вас {hand}. Это сильнее любой одной пары.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}. Three of a kind beats even two pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>У вас {hand}. Тройка сильнее даже двух пар.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}: three that match, and a pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>У вас {hand}: три одинаковые карты и пара.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You have {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>У вас {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>That breaks up cards that match, and they are what makes your hand strong.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Так вы разобьёте совпадающие карты, а в них сила вашей руки.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>A card that matches nothing is free to swap, and the new one may match.</source>
      <translation>Карту без пары можно сменить бесплатно, а новая может подойти.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Keep hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Не менять</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap those cards</source>
      <translation>Сменить эти карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap that card</source>
      <translation>Сменить эту карту</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap</source>
      <translation>Обмен</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Click cards, or press 1 to 5, to mark them. You swap only once.</source>
      <translation>Отметьте карты щелчком или клавишами 1–5. Обмен только один.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Tap the cards to swap. You swap only once.</source>
      <translation>Коснитесь карт для обмена. Обмен только один.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Click a card, or press 1 to 5, to swap it for the top of the deck.</source>
      <translation>Щёлкните карту или нажмите 1–5, чтобы сменить её на верхнюю из колоды.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Tap a card to swap it. Swaps left: {count}.</source>
      <translation>Коснитесь карты для обмена. Осталось: {count}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap {count} cards</source>
      <translation>
        <numerusform>Сменить {count} карту</numerusform>
        <numerusform>Сменить {count} карты</numerusform>
        <numerusform>Сменить {count} карт</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/place_keys.py" />
      <source>Keys 1 to 5 choose a card</source>
      <translation>Клавиши 1–5 выбирают карту</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Breaking up a made hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Разбитая комбинация</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Keep the cards that match, and swap the others.</source>
      <translation>Оставляйте совпавшие карты, а остальные меняйте.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Standing too soon</source>
      <translation>Ранний отказ от обмена</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swapping a card that does not count costs nothing.</source>
      <translation>Обменяв ненужную карту, вы ничего не теряете.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Holding on to spare cards</source>
      <translation>Лишние карты на руках</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Each card that you keep is one chance fewer to improve.</source>
      <translation>Каждая оставленная карта — на один шанс усилиться меньше.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Throwing away a good start</source>
      <translation>Сброс перспективных карт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>High cards, and four to a straight or a flush, can be worth keeping.</source>
      <translation>Старшие карты и четыре карты к стриту или флешу бывает выгодно оставить.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swapping the wrong cards</source>
      <translation>Обмен не тех карт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Think of the hand that you need, and keep the cards that lead to it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Решите, какая комбинация нужна, и оставьте карты для неё.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you broke up hands that were already made</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>вы разбивали уже готовые комбинации</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you kept hands that a swap could have improved</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>вы оставляли руки, которые мог улучшить обмен</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you held on to cards that did not help</source>
      <translation>вы держали бесполезные карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you threw away cards that were worth keeping</source>
      <translation>вы сбрасывали карты, которые стоило оставить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you swapped the wrong cards</source>
      <translation>вы меняли не те карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Swap all</source>
      <translation>Сменить все</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swap {cards}</source>
      <translation>Сменить {cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>swapping all five</source>
      <translation>сменить все пять|при обмене всех пяти</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>keeping all five</source>
      <translation>оставить все пять|без обмена</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>swapping {cards}</source>
      <translation>сменить {cards}|при обмене {cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: {name} won {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{round}: {name} выигрывает {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: you won {amount}</source>
      <translation>{round}: вы выиграли {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: {name} lost {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{round}: {name} проигрывает {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: you lost {amount}</source>
      <translation>{round}: вы проиграли {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Best</source>
      <translation>Отлично</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Fine</source>
      <translation>Нормально</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Mistake</source>
      <translation>Ошибка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Blunder</source>
      <translation>Провал</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Own errors</source>
      <translation>Свои ошибки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>What they cost</source>
      <translation>Их цена</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Luck</source>
      <translation>Удача</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>How the cards fell</source>
      <translation>Как легли карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Rivals’ errors</source>
      <translation>Чужие ошибки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>What they gave</source>
      <translation>Что они дали</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Раздача</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Won or lost</source>
      <translation>Результат</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>“{move}” was better</source>
      <translation>Лучший ход — «{move}»</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>That is as good as the coach’s “{move}”</source>
      <translation>Это не хуже хода тренера «{move}»</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>That works, though the coach prefers “{move}”</source>
      <translation>Так можно, но тренер предпочитает «{move}»</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>{move}. {reason}</source>
      <translation>{move}. {reason}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>{points:.1f} points</source>
      <translation>{points:.1f} пункта</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Nothing to grade, {name}:{split} no decision of yours could be judged.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Оценивать нечего, {name}:{split} ни одно ваше решение оценить не удалось.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} but {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Хорошая игра, {name},{split} но {habit}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Not bad, {name},{split} but {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Неплохо, {name},{split} но {habit}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>One thing to work on, {name}:{split} {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Есть над чем поработать, {name}:{split} {habit}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>No mistakes, {name},{split} but too few decisions to say more.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Без ошибок, {name},{split} но решений слишком мало для выводов.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Too few decisions to judge, {name},{split} but there is a mistake to learn from.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Решений слишком мало для оценки, {name},{split} но есть поучительная ошибка.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} without a single mistake.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Хорошая игра, {name},{split} без единой ошибки.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} with no mistake that became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Хорошая игра, {name},{split} и ни одна ошибка не стала привычкой.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Mostly good moves, {name},{split} and no mistake became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>В основном хорошие ходы, {name},{split} и ни одна ошибка не стала привычкой.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>There is room to improve, {name},{split} though no one mistake became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Есть куда расти, {name},{split} хотя ни одна ошибка не стала привычкой.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/ui/coach.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>No suggestion yet</source>
      <translation>Совета пока нет</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>rank must be a whole number from 1 to 13, not {value}.</source>
      <translation>rank: нужно целое число от 1 до 13, а не {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>suit must be one of s, h, d, c, not {value}.</source>
      <translation>suit: нужно одно из s, h, d, c, а не {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <location filename="../../acey_qt/model/deck.py" />
      <location filename="../../acey_qt/model/player.py" />
      <source>text</source>
      <translation>текст</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>{text} is not a card. Write a rank (A, 2 to 10, T, J, Q, K) and a suit (s, h, d, c), such as Qs.</source>
      <translation>{text} — не карта. Укажите достоинство (A, от 2 до 10, T, J, Q, K) и масть (s, h, d, c), например Qs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>{card} is named twice.</source>
      <translation>Карта {card} указана дважды.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Stays in to see what happens, and hates to raise.</source>
      <translation>Остаётся в игре из любопытства и не любит повышать.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Finds something to like in most hands, and bets big.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Почти в любой руке видит шанс и ставит по-крупному.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>A nervous beginner who folds early and bets small.</source>
      <translation>Робкий новичок: рано сбрасывает и мало ставит.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Looks harmless, and loves to hide a big hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>С виду безобидна, но любит скрывать сильную руку.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Picks good hands, and bets them firmly.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Выбирает хорошие руки и уверенно ставит.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Can wait all night for a hand, and never risks much.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Готов ждать карту всю ночь и многим не рискует.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Hates to be left out, and plays a few hands too many.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Не любит сидеть без дела и играет лишние руки.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Lets you do the betting when the cards are good.</source>
      <translation>С хорошими картами даёт ставить другим.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Plays few hands, and plays them hard.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Играет мало рук, зато жёстко.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Attacks with all sorts of hands, and rarely lets up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Атакует с самыми разными руками и редко отступает.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Patient and quiet. A check may well be a trap.</source>
      <translation>Терпелива и тиха. Её чек может быть ловушкой.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Plays many hands, and keeps the pots small.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Играет много рук и не раздувает банк.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>There is no such character at that level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>На этом уровне нет такого персонажа.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>That character is already in this game.</source>
      <translation>Этот персонаж уже в игре.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>a seat’s number</source>
      <translation>номер места</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>a function</source>
      <translation>функция</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>step must be the number of a step.</source>
      <translation>step: нужен номер шага.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>That turn has already been played.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Этот ход уже сделан.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>It is another player’s turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Сейчас ход другого игрока.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>seed, the game number, is a whole number from 0 to {largest}.</source>
      <translation>seed, номер игры, — целое число от 0 до {largest}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>The deck has no cards left. Shuffle it again.</source>
      <translation>В колоде не осталось карт. Перетасуйте её.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>The deck has no cards until it is shuffled.</source>
      <translation>В колоде нет карт, пока она не перетасована.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/errors.py" />
      <source>{name} must be {wanted}, not {value}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}: ожидается {wanted}, а не {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>{game} is for {fewest} to {most} players, not {count}.</source>
      <translation>В игре «{game}» игроков должно быть от {fewest} до {most}, а не {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>{game} is for exactly {most} players, not {count}.</source>
      <translation>В игре «{game}» игроков должно быть ровно {most}, а не {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <source>That is not possible in this game.</source>
      <translation>В этой игре так нельзя.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>the rules of a game</source>
      <translation>набор правил игры</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/model/game.py" />
      <source>The table is full: it has {count} seats.</source>
      <translation>
        <numerusform>Стол заполнен: за ним {count} место.</numerusform>
        <numerusform>Стол заполнен: за ним {count} места.</numerusform>
        <numerusform>Стол заполнен: за ним {count} мест.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>a whole number from {low:,} to {high:,}</source>
      <translation>целое число от {low:,} до {high:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>one of {values}</source>
      <translation>одно из значений {values}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>true or false</source>
      <translation>true или false</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{cause}. The options, given by keyword, are: {keys}.</source>
      <translation>{cause}. Параметры задаются по имени: {keys}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>“{option}” ({key})</source>
      <translation>«{option}» ({key})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{key} is not an option of this game. Its options are: {keys}.</source>
      <translation>У этой игры нет параметра {key}. Её параметры: {keys}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{key} must be {allowed}, not {value}.</source>
      <translation>{key}: ожидается {allowed}, а не {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Casual</source>
      <translation>Любитель</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Steady</source>
      <translation>Знаток</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Expert</source>
      <translation>Эксперт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name has at most {most} characters.</source>
      <translation>Наибольшее число символов в имени — {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name cannot contain control characters.</source>
      <translation>В имени не может быть управляющих символов.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name cannot be empty.</source>
      <translation>Имя не может быть пустым.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Another player is already called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>Имя {name} уже занято.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Player {number}</source>
      <translation>Игрок {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>a name or a Player</source>
      <translation>имя или Player</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Seat {number}: the levels are {levels}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Место {number}: доступны уровни {levels}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>{entry} is not a computer player. They are: {levels}.</source>
      <translation>{entry} — не бот. Есть такие: {levels}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/setup.py" />
      <source>a list of names or Players</source>
      <translation>список имён или объектов Player</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/steps.py" />
      <source>action must be a move, not {value}.</source>
      <translation>action: нужен ход, а не {value}.</translation>
    </message>
  </context>
  <context>
    <name>Cards and hands</name>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>two</source>
      <translation>двойка|двойки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>twos</source>
      <translation>двойки|двоек</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>three</source>
      <translation>тройка|тройки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>threes</source>
      <translation>тройки|троек</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>four</source>
      <translation>четвёрка|четвёрки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>fours</source>
      <translation>четвёрки|четвёрок</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>five</source>
      <translation>пятёрка|пятёрки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>fives</source>
      <translation>пятёрки|пятёрок</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>six</source>
      <translation>шестёрка|шестёрки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>sixes</source>
      <translation>шестёрки|шестёрок</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>seven</source>
      <translation>семёрка|семёрки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>sevens</source>
      <translation>семёрки|семёрок</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>eight</source>
      <translation>восьмёрка|восьмёрки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>eights</source>
      <translation>восьмёрки|восьмёрок</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>nine</source>
      <translation>девятка|девятки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>nines</source>
      <translation>девятки|девяток</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>ten</source>
      <translation>десятка|десятки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>tens</source>
      <translation>десятки|десяток</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>jack</source>
      <translation>валет|валета</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>jacks</source>
      <translation>валеты|валетов</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>queen</source>
      <translation>дама|дамы</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>queens</source>
      <translation>дамы|дам</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>king</source>
      <translation>король|короля</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>kings</source>
      <translation>короли|королей</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>ace</source>
      <translation>туз|туза</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>aces</source>
      <translation>тузы|тузов</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of spades</source>
      <translation>{rank} пик</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of hearts</source>
      <translation>{rank} червей</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of diamonds</source>
      <translation>{rank} бубен</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of clubs</source>
      <translation>{rank} треф</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>High card</source>
      <translation>Старшая карта</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>старшая карта ({top})|старшей карты ({top})|старшую карту ({top})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Pair</source>
      <translation>Пара</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Pair of {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Пара {firsts:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a pair of {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>пара {firsts:1}|пары {firsts:1}|пару {firsts:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Two pair</source>
      <translation>Две пары</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Two pair, {firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Две пары, {firsts} и {seconds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>two pair, {firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>две пары ({firsts} и {seconds})|двух пар ({firsts} и {seconds})|две пары ({firsts} и {seconds})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Three of a kind</source>
      <translation>Тройка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Three {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Тройка {firsts:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>three {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>тройка {firsts:1}|тройки {firsts:1}|тройку {firsts:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight</source>
      <translation>Стрит</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Стрит до {top:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a straight to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>стрит до {top:1}|стрита до {top:1}|стрит до {top:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Flush</source>
      <translation>Флеш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Flush, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Флеш до {top:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a flush to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>флеш до {top:1}|флеша до {top:1}|флеш до {top:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Full house</source>
      <translation>Фул-хаус</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Full house, {firsts} over {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Фул-хаус, {firsts} и {seconds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a full house of {firsts} over {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>фул-хаус ({firsts} и {seconds})|фул-хауса ({firsts} и {seconds})|фул-хаус ({firsts} и {seconds})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Four of a kind</source>
      <translation>Каре</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Four {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Каре {firsts:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>four {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>каре {firsts:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight flush</source>
      <translation>Стрит-флеш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight flush, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Стрит-флеш до {top:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a straight flush to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>стрит-флеш до {top:1}|стрит-флеша до {top:1}|стрит-флеш до {top:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Royal flush</source>
      <translation>Роял-флеш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a royal flush</source>
      <translation>роял-флеш|роял-флеша|роял-флеш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Face-down card</source>
      <translation>Закрытая карта</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{firsts} и {seconds}|{firsts:1} и {seconds:1}</translation>
    </message>
  </context>
  <context>
    <name>Desktop listings</name>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Card Game</source>
      <translation>Карточная игра</translation>
    </message>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Play In-Between, Texas hold’em, draw poker and the five-card duel</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Играйте в «Между», техасский холдем, дро-покер и пятикарточную дуэль</translation>
    </message>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Acey is a card table for In-Between, where up to ten players bet that the next card falls between two, for Texas hold’em, for draw poker and for the five-card duel. Play against computer players, or host a night with each guest’s phone as their seat. A coach gives the odds, and a review grades every decision. Acey only keeps the score, and moves no money. It needs no internet.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Acey — карточный стол для игры «Между» (In-Between), где до десяти игроков ставят на то, что следующая карта окажется между двумя открытыми, а также для техасского холдема, дро-покера и пятикарточной дуэли. Играйте с ботами или устройте вечер игр, где гости играют со своих телефонов. Тренер подсказывает шансы, а разбор оценивает каждое решение. Acey только ведёт счёт и не переводит деньги. Интернет не нужен.</translation>
    </message>
  </context>
  <context>
    <name>Draw poker</name>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Your five cards, at the bottom, are your hand. Only you see them. Everyone bets, swaps some cards for new ones, and bets again.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Пять карт внизу — ваша рука. Их видите только вы. Все делают ставки, меняют часть карт и снова делают ставки.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Cards that match, such as two kings (K), make a hand strong. You win with the best hand, or when everyone else gives up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Совпадающие карты, например два короля (K), делают руку сильной. Вы выигрываете с лучшей рукой или когда все остальные сдаются.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The idea</source>
      <translation>Суть игры</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>That is a strong start. Raise, so that the others must pay more to stay in.</source>
      <translation>Это сильное начало. Повысьте ставку, чтобы остальным пришлось платить больше.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The first bets</source>
      <translation>Первые ставки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Mira has folded, and Otto has swapped three cards. You may swap once too, which is called the draw. Keep your kings, and swap the three cards that match nothing.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. To call is to match a bet.</extracomment>
      <translation>Mira сбрасывает карты, а Otto меняет три. Вы тоже можете сменить карты один раз: это обмен. Оставьте королей и смените три карты без пары.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Swapping cards</source>
      <translation>Обмен карт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets, but your hand is probably better. Raise to win more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Otto ставит, но ваша рука, скорее всего, лучше. Повысьте, чтобы выиграть больше.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets. Your hand may still be better, and it costs little to call.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>Otto ставит. Ваша рука всё ещё может быть лучше, а колл стоит недорого.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets, and almost any hand beats yours. Fold to save your money.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Otto ставит, а вашу руку бьёт почти любая. Сбросьте карты и сберегите деньги.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The last bets</source>
      <translation>Последние ставки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Folding gives up a hand that is probably the best at the table.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Фолд — это отказ от руки, которая, скорее всего, лучшая за столом.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>That keeps the pot small, just when your hand is likely to win it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Так банк останется маленьким, хотя вы, скорее всего, его выиграете.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The bet is under half the pot, so a call need not win often to pay.</source>
      <extracomment>To call is to match a bet.</extracomment>
      <translation>Ставка меньше половины банка, поэтому колл окупается, даже если выигрывает нечасто.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto’s bet suggests a good hand, and yours is too weak for that move.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ставка Otto говорит о хорошей руке, а ваша для такого хода слишком слаба.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/game.py" />
      <source>Draw poker</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Дро-покер</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/game.py" />
      <source>Bet, swap cards, bet again. Best hand wins.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ставки, обмен, ставки. Чья рука лучше?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Classic</source>
      <translation>Классика</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <source>Bets of a fixed size. The richest player wins.</source>
      <translation>Фиксированные ставки. Побеждает самый богатый.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>Tournament</source>
      <translation>Турнир</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit and rising blinds, until one player has it all.</source>
      <translation>Безлимит и растущие блайнды, пока один не заберёт всё.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Game night</source>
      <translation>Вечер игр</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <source>Bet up to the pot, with three buy-backs each. Come and go as you like.</source>
      <translation>Ставки до размера банка, по три докупки. Вход и выход свободные.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/streets.py" />
      <source>The draw. The pot is {pot}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Обмен. В банке {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/streets.py" />
      <source>Last bets.</source>
      <translation>Последний круг торговли.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: your hand is probably the best, so make the others pay to draw.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: ваша рука, скорее всего, лучшая — пусть другие платят за обмен.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: the draw is free, and a raise would be called mostly by better hands.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>{move}: обмен бесплатный, а рейз уравняют в основном руки сильнее.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>Best is {move}: it wins most often against their likely hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Лучший ход — {move}: он чаще всего выигрывает у вероятных рук соперников.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: this rival bets and raises unusually often, so your hand is worth the price.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: этот соперник ставит и повышает необычно часто, поэтому ваша рука стоит этой цены.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: this rival bets and raises unusually often, and you are probably well ahead.</source>
      <translation>{move}: этот соперник ставит и повышает необычно часто, а вы, вероятно, далеко впереди.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: a rival after you raises most of the time, and this hand could not call.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>{move}: соперник после вас чаще всего повышает, а с этой рукой уравнять не получится.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: whoever is left has been folding almost every time, so any cards can win the pot.</source>
      <translation>{move}: оставшиеся в раздаче почти всегда сбрасывают, так что банк можно взять с любыми картами.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: a rival in this hand hardly ever folds, so do not bluff.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: один из соперников почти никогда не сбрасывает, поэтому не блефуйте.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: whoever is left hardly ever folds, so many worse hands will pay you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: оставшиеся в раздаче почти никогда не сбрасывают, так что вам заплатят многие руки слабее.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/review_text.py" />
      <source>{move}: it wins most often against their likely hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: так больше всего шансов против вероятных рук соперников.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Before the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>До обмена</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Folded before the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Фолд до обмена</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>The draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Обмен</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>After the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>После обмена</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Folded after the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Фолд после обмена</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/terminal.py" />
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>drew {count}</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>обмен: {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>estimated chance to win, if all stay in</source>
      <translation>оценка шанса на победу, если все останутся</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>estimated chance to win, by how your rivals played</source>
      <translation>оценка шанса на победу с учётом игры соперников</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>estimated, by {choice}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>на победу {choice:1} (оценка)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Mark the suggested cards</source>
      <translation>Отметить карты по совету</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Keep, as suggested</source>
      <translation>По совету: не менять</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>{hand} or better</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{hand} и выше</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Each bet or raise is one big blind before the draw and two after it, with at most four in a round.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Ставка или рейз — один большой блайнд до обмена и два после, не больше четырёх за круг торговли.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Two players post the blinds, {small} and {big}, and everyone gets five cards.</source>
      <translation>Два игрока ставят блайнды, {small} и {big}, и все получают по пять карт.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>You bet, swap any of your cards once, and bet again.</source>
      <translation>Вы делаете ставки, один раз меняете любые карты и снова делаете ставки.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>The best hand still in takes the pot, or the last player who has not folded does.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Банк берёт лучшая из оставшихся рук или последний, кто не сбросил карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Others see how many cards you draw, but not which.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Другие видят, сколько карт вы меняете, но не видят, какие.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>The button, marked D, moves on with each hand, and acts last after the draw.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Баттон (метка D) сдвигается каждую раздачу и после обмена ходит последним.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/table.py" />
      <source>Draw of {name}: {count}</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>{name}, обмен: {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name}, which cards will you swap?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, какие карты меняете?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>Which cards will you swap?</source>
      <translation>Какие карты меняете?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} keeps the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} не меняет карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You keep the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Вы не меняете карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name} draws {count}: {cards}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>{name} берёт {count}: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>You draw {count}: {cards}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Вы берёте {count}: {cards}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name} draws {count}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name} берёт {count} карту.</numerusform>
        <numerusform>{name} берёт {count} карты.</numerusform>
        <numerusform>{name} берёт {count} карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>You draw {count}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>
        <numerusform>Вы берёте {count} карту.</numerusform>
        <numerusform>Вы берёте {count} карты.</numerusform>
        <numerusform>Вы берёте {count} карт.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>kept all</source>
      <translation>без обмена</translation>
    </message>
  </context>
  <context>
    <name>First page</name>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Add player</source>
      <translation>Добавить игрока</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Add computer</source>
      <translation>Добавить бота</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Shuffle</source>
      <translation>Перемешать</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Guests</source>
      <translation>Гости</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Seated: {count}</source>
      <translation>За столом: {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>On phones: {count}</source>
      <translation>С телефонов: {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Move to seat {number}</source>
      <translation>Пересадить на место {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <location filename="../../acey_qt/model/player.py" />
      <location filename="../../acey_qt/model/setup.py" />
      <source>Seat {number}: {problem}</source>
      <translation>Место {number}: {problem}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>at this computer</source>
      <translation>за компьютером</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>on a phone</source>
      <translation>с телефона</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Move seat {number}</source>
      <translation>Переместить место {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Move to another seat</source>
      <translation>Пересадить на другое место</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Name of player {number}</source>
      <translation>Имя игрока {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Who plays seat {number}</source>
      <translation>Кто играет на месте {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Remove player {number}</source>
      <translation>Убрать игрока {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>This name is in the ledger. Click the badge beside it to rename them.</source>
      <translation>Это имя уже в общем счёте. Чтобы изменить его, щёлкните значок рядом.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Plays</source>
      <translation>Играет</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Watches</source>
      <translation>Смотрит</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Let {name} watch</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Пусть {name} смотрит</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Let {name} play</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Пусть {name} играет</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Change who plays</source>
      <translation>Изменить, кто играет</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Everything is set. Just press Start game.</source>
      <translation>Всё готово. Нажмите «Начать игру».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Gather your guests once. They stay for every game of the evening.</source>
      <translation>Соберите гостей один раз — на весь вечер.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>A card table</source>
      <translation>Карточный стол</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Unfinished</source>
      <translation>Не окончено</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Back to the evening</source>
      <translation>Вернуться к вечеру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue {game}: {round}</source>
      <translation>Продолжить «{game}»: {round}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue the evening {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Продолжить вечер «{name}»</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>House rules</source>
      <translation>Свои правила</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Save under the name</source>
      <translation>Сохранить как</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Optional</source>
      <translation>Необязательно</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Use these rules</source>
      <translation>Применить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>“{option}” is now off, because it cannot be used with “{other}”.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Правило «{option}» отключено: оно несовместимо с правилом «{other}».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>“{option}” needs {allowed}.</source>
      <translation>«{option}»: требуется {allowed}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Acey’s own rules have that name. Choose another.</source>
      <translation>Так называются встроенные правила Acey. Выберите другое название.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Invite phones…</source>
      <translation>Пригласить телефоны…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Phones are invited</source>
      <translation>Телефоны приглашены</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Show the code again for anyone who comes later.</source>
      <translation>Покажите код снова тем, кто придёт позже.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Friends in the room?</source>
      <translation>Друзья рядом?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Everyone holds their cards on their own phone. Nothing to install.</source>
      <translation>У каждого карты в своём телефоне. Ничего не нужно устанавливать.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Buy-in</source>
      <translation>Бай-ин</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Price of the buy-in</source>
      <translation>Цена бай-ина</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Chips for the buy-in</source>
      <translation>Фишки за бай-ин</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>for</source>
      <translation>за</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>chips</source>
      <translation>фишек</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Money, for the whole evening</source>
      <translation>Деньги на весь вечер</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>“{option}” needs a whole number from 1 to {most}.</source>
      <translation>«{option}»: нужно целое число от 1 до {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Prizes: {prizes}.</source>
      <translation>Призы: {prizes}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>{chips} chips are worth {price}.</source>
      <translation>Фишки ({chips}) стоят {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>A chip is worth {price}.</source>
      <translation>Фишка стоит {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>Acey only keeps the score, and moves no money.</source>
      <translation>Acey только ведёт счёт и не переводит деньги.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>{count:,} chips</source>
      <translation>
        <numerusform>{count:,} фишка</numerusform>
        <numerusform>{count:,} фишки</numerusform>
        <numerusform>{count:,} фишек</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Saved groups</source>
      <translation>Сохранённые компании</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Delete this group</source>
      <translation>Удалить компанию</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>No group</source>
      <translation>Без компании</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Past evenings…</source>
      <translation>Прошлые вечера…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>New to this game? Play a first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Впервые? Сыграйте учебную раздачу</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Short</source>
      <translation>Короткая</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Medium</source>
      <translation>Средняя</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Long</source>
      <translation>Долгая</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Open</source>
      <translation>Любая</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Saved house rules</source>
      <translation>Сохранённые правила</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Delete these saved rules</source>
      <translation>Удалить эти правила</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>LENGTH</source>
      <translation>ДЛИТЕЛЬНОСТЬ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>House rules…</source>
      <translation>Свои правила…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Buy-in {price}</source>
      <translation>Бай-ин {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>No set length</source>
      <translation>Без ограничения</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>About {time}</source>
      <translation>Около {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>no end</source>
      <translation>без лимита</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>about {time}</source>
      <translation>около {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>no set end</source>
      <translation>без ограничения</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>{hours:,} h</source>
      <translation>{hours:,} ч</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>{minutes} min</source>
      <translation>{minutes} мин</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>{preset}, with {count} changes.</source>
      <translation>
        <numerusform>{preset}, {count} изменение.</numerusform>
        <numerusform>{preset}, {count} изменения.</numerusform>
        <numerusform>{preset}, {count} изменений.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/saved_items.py" />
      <source>{name} will no longer be offered. Past games stay as they are.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>«{name}» исчезнет из списка. Прошлые игры не изменятся.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Remove computers</source>
      <translation>Убрать ботов</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Part of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>В зачёт вечера «{name}»</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Start game</source>
      <translation>Начать игру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>{name} is still waiting to be let in.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ещё ждёт разрешения войти.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>{game} with {players}</source>
      <translation>{game}: {players}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>{game} for {count} players</source>
      <translation>
        <numerusform>{game}, {count} игрок</numerusform>
        <numerusform>{game}, {count} игрока</numerusform>
        <numerusform>{game}, {count} игроков</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <location filename="../../acey_qt/cli/prompts.py" />
      <location filename="../../acey_qt/play/evening.py" />
      <source>At least one player must be a person.</source>
      <translation>Хотя бы один игрок должен быть человеком.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>For fun: a game with a computer player does not count.</source>
      <translation>Не в зачёт: в игре участвует бот.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <source>{fewest} to {count} players</source>
      <translation>
        <numerusform>{fewest}–{count} игрок</numerusform>
        <numerusform>{fewest}–{count} игрока</numerusform>
        <numerusform>{fewest}–{count} игроков</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>{count} players</source>
      <translation>
        <numerusform>{count} игрок</numerusform>
        <numerusform>{count} игрока</numerusform>
        <numerusform>{count} игроков</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>How to play</source>
      <translation>Как играть</translation>
    </message>
  </context>
  <context>
    <name>Five-card duel</name>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>the finished hand to beat</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>готовая рука, которую нужно побить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>the single swaps still allowed</source>
      <translation>сколько одиночных обменов осталось</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>One swap of any cards</source>
      <translation>Один обмен любых карт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Up to five swaps</source>
      <translation>До пяти обменов</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Hidden hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Закрытые карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Open hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Открытые карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You and Mira each get five cards, called a hand, and one turn to improve it. The better hand wins. Nobody bets.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. Called means named. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Вы и Mira получаете по пять карт — это рука — и один ход, чтобы её улучшить. Побеждает лучшая рука. Ставок нет.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Your cards are face down. Turn them up, and look for cards with the same number or letter: the more that match, the stronger the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Ваши карты закрыты. Откройте их и найдите карты с одинаковым числом или буквой: чем больше совпадений, тем сильнее рука.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Your five cards</source>
      <translation>Ваши пять карт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>All five cards count now, so stop. Mira will then try to beat your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Теперь в игре все пять карт, так что остановитесь. Затем Mira попробует побить вашу руку.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Swap a card that matches nothing for a new one from the deck. Swaps left: {count}.</source>
      <translation>Смените карту без пары на новую из колоды. Осталось обменов: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}, so you win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>У вас {own}, у Mira {other}, так что вы выигрываете.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}, so Mira wins.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>У вас {own}, у Mira {other}, так что выигрывает Mira.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}. Here, hands of the same kind tie.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>У вас {own}, у Mira {other}. Здесь одинаковые комбинации дают ничью.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Five cards in a row, or five of one suit (♠, ♥, ♦ or ♣), are strong too.</source>
      <translation>Пять карт подряд или пять одной масти (♠, ♥, ♦ или ♣) тоже сильны.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/game.py" />
      <source>Five-card duel</source>
      <translation>Пятикарточная дуэль</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/game.py" />
      <source>The classic five-card draw, without betting.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Классическое пятикарточное дро без ставок.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Cards are swapped</source>
      <translation>Карты меняются</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>One by one</source>
      <translation>По одной</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>All together</source>
      <translation>Все разом</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Two hands of one kind</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>При одинаковых комбинациях</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Draw</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Ничья</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Go to the higher cards</source>
      <translation>Решают старшие карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>A hand is seen by</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Руку видят</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Both players</source>
      <translation>Оба игрока</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Its player alone</source>
      <translation>Только владелец</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Take turns to go first</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Первый ход по очереди</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Hands in the match (0: no limit)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Раздач в матче (0 — без ограничения)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Open hands, swapped card by card. Any pair draws with any other.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Открытые карты, обмен по одной. Пара против любой пары — ничья.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Standard</source>
      <translation>Стандарт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Hidden hands and one draw, ranked as in poker.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Закрытые карты и один обмен, старшинство как в покере.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <source>All five can be swapped only before any single swap.</source>
      <translation>Сменить все пять можно только до первого одиночного обмена.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <source>These rules swap one card at a time.</source>
      <translation>По этим правилам карты меняют по одной.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Deal</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Сдать</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Reveal</source>
      <translation>Открыть</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Ready</source>
      <translation>Готово</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>--against takes five cards, not {count}.</source>
      <translation>Для --against нужно пять карт, а не {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>--swaps-left needs --against, and the rule swaps=one-by-one.</source>
      <translation>Для --swaps-left нужны --against и правило swaps=one-by-one.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Wins plus half the draws, with best play after. Close, not exact.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Победы плюс половина ничьих при лучшей игре дальше. Приблизительно.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Share</source>
      <translation>Доля</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>The estimate is the share of wins, plus half the draws, against a typical hand.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Оценка — доля побед плюс половина ничьих против типичной руки.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Swapping card by card you can adapt, so you can do at least this well.</source>
      <translation>Меняя по одной карте, можно подстраиваться, так что выйдет не хуже.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>For the value of best play, give --against and --swaps-left.</source>
      <translation>Чтобы оценить лучшую игру, укажите --against и --swaps-left.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Win</source>
      <translation>Победа</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Estimate</source>
      <translation>Оценка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Keep</source>
      <translation>Оставить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Most likely hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Вероятные комбинации</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>nothing</source>
      <translation>ничего</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/phone.py" />
      <source>Best is {choice}: about {chance} to win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Лучше всего {choice}: около {chance} на победу.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>No draw can catch up any more.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Никакой обмен уже не спасёт.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>You already beat {rival}, so keep the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Ваша рука уже сильнее {rival:1}, не меняйте карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>No swap is likely to do better than {own}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Вряд ли обмен даст что-то лучше {own:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep {own}, and draw to improve it.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Оставьте {own:2} и попробуйте усилиться.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep the cards of one suit, for a chance of a flush.</source>
      <translation>Оставьте карты одной масти ради шанса на флеш.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep four cards that are close, for a chance of a straight.</source>
      <translation>Оставьте четыре близкие карты ради шанса на стрит.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Break it up: {own} gives less of a chance than new cards do.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Разбейте руку: у {own:1} шансов меньше, чем у новых карт.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Nothing matches yet, so swap what is least likely to help.</source>
      <translation>Совпадений пока нет, меняйте самые бесполезные карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Hands ahead</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Перевес в раздачах</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>A cost is the chance of winning the hand that was given up; a draw counts half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Цена — упущенный шанс выиграть раздачу; ничья — полпобеды.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Against {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Против {hand:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>{chance} to win as played</source>
      <translation>{chance} на победу при этом ходе</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Weakest winner</source>
      <translation>Скромная победа</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>won the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>берёт раздачу</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>swapped {count}</source>
      <translation>обмен: {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>kept</source>
      <translation>без обмена</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>{name} wins the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} выигрывает раздачу.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>You win the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Вы выигрываете раздачу.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Drawn: {cards}</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Пришли: {cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>The chances appear when a player is choosing cards.</source>
      <translation>Шансы появятся, когда игрок будет выбирать карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>to win by {choice}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>на победу {choice:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>The chance of a draw is {chance}.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Шанс ничьей — {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>An estimate; draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Оценка; ничья — полпобеды.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>to win by {choice}, then playing best</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>на победу {choice:1} и при лучшей игре дальше</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Close, not exact; draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Приблизительно; ничья — полпобеды.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Ничья — полпобеды.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>{move}, as suggested</source>
      <translation>{move} по совету</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Press Enter to play again, or choose End game in the Game menu.</source>
      <translation>Нажмите Enter, чтобы сыграть ещё, или выберите «Завершить игру» в меню «Игра».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Press S to deal. The better poker hand wins; F5 shows the hands in order.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Нажмите S, чтобы сдать. Побеждает лучшая покерная рука; F5 — список комбинаций.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Hands are hidden: anyone playing against you should look away.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Карты закрыты: вашему сопернику лучше отвернуться.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>The better poker hand wins. F5 shows the hands in order.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Побеждает лучшая покерная рука. F5 — список комбинаций.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Two players get five cards each, and take one turn each to improve them.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Два игрока получают по пять карт и по одному ходу, чтобы их улучшить.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Mark the cards you do not want, then swap them all at once.</source>
      <translation>Отметьте ненужные карты и смените их разом.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Swap up to five times, one card at a time, or swap all five at once.</source>
      <translation>Меняйте по одной карте до пяти раз или все пять сразу.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Only you see your hand until the result; the number of cards swapped is public.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>До вскрытия вашу руку видите только вы; число сменённых карт видно всем.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Hands are open, so the second player knows the hand to beat.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Карты открыты, так что второй игрок знает, какую руку нужно побить.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>The players take turns to go first.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Игроки ходят первыми по очереди.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Seat 1 always goes first; the house rule “Take turns to go first” evens that out.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Место 1 всегда ходит первым; правило «Первый ход по очереди» уравнивает шансы.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>The stronger kind of hand wins.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Побеждает более сильная комбинация.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Within a kind the higher cards win, as in poker. Suits never break a tie.</source>
      <translation>При одинаковых комбинациях решают старшие карты, как в покере. Масть не важна.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Two high-card hands compare their top card only.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Две руки без комбинации сравниваются только по старшей карте.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Any other two hands of one kind draw, even a pair of aces and a pair of twos.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Любые другие одинаковые комбинации дают ничью, даже пара тузов и пара двоек.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>There is no betting. Whoever has won more after hand {count:,} wins the match.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ставок нет. Матч выигрывает тот, у кого больше побед после раздачи {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>There is no betting. Play as many hands as you like.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ставок нет. Играйте сколько хотите.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Deal the cards. {name} goes first.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>Сдайте карты. Начинает {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Deal the cards. You go first.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Сдайте карты. Начинаете вы.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, it is your turn. Are you ready?</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone. {name} is a player of any gender.</extracomment>
      <translation>{name}, ваш ход. Готовы?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is your turn. Are you ready?</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Ваш ход. Готовы?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, choose the cards to swap, or keep your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}, выберите карты для обмена или оставьте все.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Choose the cards to swap, or keep your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Выберите карты для обмена или оставьте все.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, choose a card to swap. {count} swaps left.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name}, выберите карту. Остался {count} обмен.</numerusform>
        <numerusform>{name}, выберите карту. Осталось {count} обмена.</numerusform>
        <numerusform>{name}, выберите карту. Осталось {count} обменов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Choose a card to swap. {count} swaps left.</source>
      <translation>
        <numerusform>Выберите карту. Остался {count} обмен.</numerusform>
        <numerusform>Выберите карту. Осталось {count} обмена.</numerusform>
        <numerusform>Выберите карту. Осталось {count} обменов.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, reveal your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}, откройте карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Reveal your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Откройте карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hands won</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Выиграно раздач</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Cards swapped per hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Обменов карт за раздачу</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round}: {name} goes first.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Раздача {round}: начинает {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round}: you go first.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Раздача {round}: начинаете вы.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Five cards each are dealt face down.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Каждому сдано по пять карт втёмную.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} looks at the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} смотрит свои карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You look at the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Вы смотрите свои карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} reveals {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} открывает {hand:2}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You reveal {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Вы открываете {hand:2}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} swaps {old} for {new}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} меняет {old} на {new}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You swap {old} for {new}.</source>
      <translation>Вы меняете {old} на {new}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} swaps {count} cards.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name} меняет {count} карту.</numerusform>
        <numerusform>{name} меняет {count} карты.</numerusform>
        <numerusform>{name} меняет {count} карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You swap {count} cards.</source>
      <translation>
        <numerusform>Вы меняете {count} карту.</numerusform>
        <numerusform>Вы меняете {count} карты.</numerusform>
        <numerusform>Вы меняете {count} карт.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} lays the hand face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} кладёт карты рубашкой вверх.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You lay the hand face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Вы кладёте карты рубашкой вверх.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} is ready.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} начинает ход.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You are ready.</source>
      <translation>Вы готовы.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} has {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name}: {hand}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{count} wins</source>
      <translation>
        <numerusform>{count} победа</numerusform>
        <numerusform>{count} победы</numerusform>
        <numerusform>{count} побед</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is a draw: Classic rules compare only the kind of hand, where Standard rules would compare the cards.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ничья: правила «Классика» сравнивают только комбинации, а «Стандарт» сравнил бы и карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is a draw: both have {higher}.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Ничья: у обоих {higher}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} wins on the next highest card: {high} beats {low}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} побеждает по кикеру: {high} старше {low:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You win on the next highest card: {high} beats {low}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Вы побеждаете по кикеру: {high} старше {low:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} wins: {higher} beats {lower}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} побеждает: {higher} сильнее {lower:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You win: {higher} beats {lower}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Вы побеждаете: {higher} сильнее {lower:1}.</translation>
    </message>
  </context>
  <context>
    <name>Game night</name>
    <message>
      <location filename="../../acey_qt/games/common/cash/definition.py" />
      <source>{balance} each for {price}</source>
      <translation>По {balance} за {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/definition.py" />
      <source>{balance} each</source>
      <translation>По {balance}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>The buy-in is (0: none)</source>
      <translation>Бай-ин (0 — нет)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>Buy-backs for each player</source>
      <translation>Докупок на игрока</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/roster.py" />
      <source>There is no such seat.</source>
      <translation>Такого места нет.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is no longer at the table.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} уже не за столом.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You have left the table.</source>
      <translation>Вы вышли из-за стола.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is not sitting out.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} не на перерыве.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You are not sitting out.</source>
      <translation>Вы не на перерыве.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is sitting out already.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} уже на перерыве.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You are sitting out already.</source>
      <translation>Вы уже на перерыве.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>At least one person must go on playing.</source>
      <translation>Хотя бы один человек должен остаться в игре.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>At least two players must go on playing, and one of them a person.</source>
      <translation>В игре должны остаться хотя бы двое, и один из них — человек.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>One game can have {count} players in all.</source>
      <translation>
        <numerusform>Всего в игре может быть {count} игрок.</numerusform>
        <numerusform>Всего в игре может быть {count} игрока.</numerusform>
        <numerusform>Всего в игре может быть {count} игроков.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>The levels are {levels}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Уровни: {levels}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Click a seat, or open the Table menu, to let a player leave.</source>
      <translation>Чтобы игрок ушёл, щёлкните его место или откройте меню «Стол».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Click a seat, or open the Table menu, to let a player sit out, come back or leave. A newcomer joins from that menu, and plays from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Чтобы игрок взял перерыв, вернулся или ушёл, щёлкните его место или откройте меню «Стол». Там же добавляют новых игроков: они играют со следующей раздачи.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>A player with no money may buy back in for {balance}. Buy-backs each: {count}.</source>
      <translation>Игрок без денег может докупиться на {balance}. Докупок у каждого: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>A player with no money is out.</source>
      <translation>Игрок без денег выбывает.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Your result is what you end with, less all that you brought.</source>
      <translation>Ваш результат — итоговая сумма за вычетом всего, что вы внесли.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Coming and going</source>
      <translation>Вход и выход</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>The buy-in is {price}, for {chips} in chips.</source>
      <translation>Бай-ин — {price}, фишек за него: {chips}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Every buy-in and buy-back goes into the prizes, and equal places share theirs. Your result is your prize, less what you paid in.</source>
      <translation>Все бай-ины и докупки идут в призовой фонд, а при равных местах призы делятся. Ваш результат — приз за вычетом ваших взносов.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>At the end, chips are cashed in at that rate.</source>
      <translation>В конце фишки пересчитываются в деньги по тому же курсу.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave table</source>
      <translation>Уйти</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Stay out</source>
      <translation>Выбыть</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Buy back in</source>
      <translation>Докупиться</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Add a player</source>
      <translation>Добавить игрока</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Sit out</source>
      <translation>Взять перерыв</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Min</source>
      <translation>Мин.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>½ pot</source>
      <translation>½ банка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Pot</source>
      <translation>Банк</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>All in</source>
      <translation>Олл-ин</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, вы не сможете вернуться в эту игру.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You cannot come back to this game.</source>
      <translation>Вы не сможете вернуться в эту игру.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Stay out?</source>
      <translation>Выбыть?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Buy back in for {amount}</source>
      <translation>Докупиться на {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} buys back in</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} докупается</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} sits out</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} берёт перерыв</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} leaves…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} уходит…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>The buy-in is {price}.</source>
      <translation>Бай-ин — {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Join</source>
      <translation>Войти</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Add a player…</source>
      <translation>Добавить игрока…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>It counts against your result. Buy-backs left: {count}.</source>
      <translation>Это вычтется из результата. Осталось докупок: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>It costs {price}, for {chips} in chips. Buy-backs left: {count}.</source>
      <translation>Цена — {price}, фишек за неё: {chips}. Осталось докупок: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Those still playing are placed by their chips, and the prizes are final.</source>
      <translation>Оставшиеся игроки займут места по числу фишек, и призы будут окончательными.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>They bring {balance}, and play from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Игрок приносит {balance} и играет со следующей раздачи.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, this puts in all of your {balance}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, вы ставите всё, что есть: {balance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>This puts in all of your {balance}.</source>
      <translation>Вы ставите всё, что есть: {balance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>If you lose it, you can buy back in.</source>
      <translation>Если проиграете, сможете докупиться.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>If you lose it, you are out for good.</source>
      <translation>Если проиграете, выбудете насовсем.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Go all in?</source>
      <translation>Поставить всё?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Go all in</source>
      <translation>Поставить всё</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, your chips are not cashed in, and you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, ваши фишки не обмениваются на деньги, и вы не сможете вернуться в эту игру.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Your chips are not cashed in, and you cannot come back to this game.</source>
      <translation>Ваши фишки не обмениваются на деньги, и вы не сможете вернуться в эту игру.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, you keep your {balance}, but you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, вы сохраните {balance}, но не сможете вернуться в эту игру.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You keep your {balance}, but you cannot come back to this game.</source>
      <translation>Вы сохраните {balance}, но не сможете вернуться в эту игру.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Those chips are worth {price}.</source>
      <translation>Эти фишки стоят {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You will be placed below everyone who stays.</source>
      <translation>Вы займёте место ниже всех, кто останется.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave the table?</source>
      <translation>Уйти из-за стола?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave</source>
      <translation>Уйти</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/view.py" />
      <source>Nobody is being asked to buy back in.</source>
      <translation>Сейчас докупка никому не предлагается.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/view.py" />
      <source>First buy back in, or stay out.</source>
      <translation>Сначала докупитесь или выйдите из игры.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Biggest win</source>
      <translation>Макс. выигрыш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>○ bought back in</source>
      <translation>○ докупка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name}, you have no money left. Buy back in?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, у вас кончились деньги. Докупиться?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You have no money left. Buy back in?</source>
      <translation>У вас кончились деньги. Докупиться?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} has no money left, and may buy back in.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} без денег и может докупиться.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>prize: {amount}</source>
      <translation>приз: {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>left early</source>
      <translation>ранний уход</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>buy-backs: {count}</source>
      <translation>докупок: {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} leaves the table with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} уходит из-за стола с {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You leave the table with {amount}.</source>
      <translation>Вы уходите из-за стола с {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} has no money left and is out.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} остаётся без денег и выбывает.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You have no money left and are out.</source>
      <translation>Вы остаётесь без денег и выбываете.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} joins with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} входит в игру с {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You join with {amount}.</source>
      <translation>Вы входите в игру с {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} joins with {amount}, and adds {share} to the pot.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} входит в игру с {amount} и вносит в банк {share}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You join with {amount}, and add {share} to the pot.</source>
      <translation>Вы входите в игру с {amount} и вносите в банк {share}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} sits out from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>{name} берёт перерыв со следующей раздачи.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You sit out from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Вы берёте перерыв со следующей раздачи.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} is back.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} снова в игре.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You are back.</source>
      <translation>Вы снова в игре.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} buys back in for {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} докупается на {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You buy back in for {amount}.</source>
      <translation>Вы докупаетесь на {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>sitting out</source>
      <translation>перерыв</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>left the table</source>
      <translation>уход из-за стола</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>out</source>
      <translation>вне игры</translation>
    </message>
  </context>
  <context>
    <name>In-Between</name>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>For fun: the pot is the house’s. Set a buy-in to make it count.</source>
      <translation>Не в зачёт: банк принадлежит заведению. Для зачёта задайте бай-ин.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>your money</source>
      <translation>ваши деньги</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>the pot</source>
      <translation>банк</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>4 to Q wins</source>
      <translation>Нужно от 4 до Q</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>{pot} in the pot</source>
      <translation>{pot} в банке</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>{refill} each into the pot</source>
      <translation>По {refill} в банк</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are low</source>
      <translation>Тузы младшие</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are high</source>
      <translation>Тузы старшие</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are called</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Тузы объявляются</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Two cards lie face up. You bet that the next card will fall between them. If it does, you win as much as you bet from the pot, which is the money in the middle. If not, your bet goes into the pot.</source>
      <translation>Открыты две карты. Вы ставите на то, что следующая окажется между ними. Если так, вы получаете сумму ставки из банка — денег в центре стола. Если нет, ставка уходит в банк.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>The ace (A) is lowest. Then come 2 to 10, jack (J), queen (Q) and king (K).</source>
      <translation>Туз (A) — младшая карта. Затем идут карты от 2 до 10, валет (J), дама (Q) и король (K).</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>The chance that the next card falls between {first} and {second} is {chance}.</source>
      <translation>Шанс, что следующая карта окажется между {first} и {second}, — {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A wide gap</source>
      <translation>Широкий промежуток</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You will usually win, so bet a good amount.</source>
      <translation>Чаще всего вы выиграете, так что ставьте побольше.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That is only a little better than even, so keep the bet small.</source>
      <translation>Это чуть больше половины, так что ставьте немного.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A middling gap</source>
      <translation>Средний промежуток</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Mira lost on these cards, so now you must bet on them. Bet as little as you can.</source>
      <translation>Mira проигрывает на этих картах, и теперь ставить на них должны вы. Ставьте как можно меньше.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A narrow gap</source>
      <translation>Узкий промежуток</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>This bet loses {chance} of the time, so the more you bet, the more you lose.</source>
      <translation>Эта ставка проигрывает в {chance} случаев: чем больше ставите, тем больше теряете.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You cannot win more than the pot of {pot}, but you can lose your whole bet.</source>
      <translation>Больше банка ({pot}) выиграть нельзя, а проиграть можно всю ставку.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That is much of your money, for a bet that loses {chance} of the time.</source>
      <translation>Это немалая часть ваших денег, а ставка проигрывает в {chance} случаев.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Cards this good are rare, and so small a bet wins almost nothing with them.</source>
      <translation>Такие хорошие карты редки, а столь малая ставка почти ничего не принесёт.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Your last card, {card}, fell between the two, and won you {amount}.</source>
      <translation>Ваша последняя карта, {card}, попала между двумя и принесла {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Your last card, {card}, matched one of the two. That is not between them, so you lost {amount}.</source>
      <translation>Ваша последняя карта, {card}, совпала с одной из двух. Это не между ними, и вы потеряли {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That emptied the pot, so everyone paid in to fill it again.</source>
      <translation>Банк опустел, и все внесли деньги, чтобы его пополнить.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You have no money left, so you are out of the game.</source>
      <translation>У вас не осталось денег, и вы выбываете из игры.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You began with {start}, and you finish with {end}.</source>
      <translation>В начале у вас было {start}, в конце — {end}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Bet more on a wide gap, and the least on a narrow one.</source>
      <translation>При широком промежутке ставьте больше, при узком — минимум.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A card that matches one of the two loses.</source>
      <translation>Карта, совпавшая с одной из двух, проигрывает.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Never bet more than the pot, because you cannot win more than it holds.</source>
      <translation>Никогда не ставьте больше банка: больше, чем в нём есть, не выиграть.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/game.py" />
      <source>In-Between</source>
      <translation>Между</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/game.py" />
      <source>Bet that the next card falls between two.</source>
      <translation>Выпадет ли карта между двумя?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The pot starts with</source>
      <translation>В банке в начале</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each player refills an empty pot with</source>
      <translation>Взнос каждого в пустой банк</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The smallest bet is</source>
      <translation>Минимальная ставка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Turns each (0: no limit)</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Кругов (0 — без ограничения)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Reshuffle at this many cards left</source>
      <translation>Тасовать, когда осталось карт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>New cards are dealt</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Новые карты сдаются</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After a win or a turn each</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>После выигрыша или круга</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After a win</source>
      <translation>После выигрыша</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After every turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>После каждого хода</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Aces are</source>
      <translation>Туз</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Low</source>
      <translation>Младший</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>High</source>
      <translation>Старший</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Called if dealt first, else high</source>
      <extracomment>To call is to declare low or high, or lower or higher. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Первый объявляется, иначе старший</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Cards with no gap are</source>
      <translation>Если между картами нет промежутка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Dealt again</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Пересдача</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Bet on anyway</source>
      <translation>Всё равно ставить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>On a pair, bet on higher or lower</source>
      <translation>При паре ставить на «выше» или «ниже»</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Matching either card costs double</source>
      <translation>За совпадение платят вдвое</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>A player may pass</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Можно пасовать</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>No bet may be larger than the pot</source>
      <translation>Ставка не больше банка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The first pot comes from</source>
      <translation>Первый банк даёт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The house</source>
      <translation>Заведение</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>A refill by the players</source>
      <translation>Взнос игроков</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>End when one player is left</source>
      <translation>Закончить, когда остался один игрок</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>{option} needs a pot that the players put up, not pot_from=house.</source>
      <translation>Для правила {option} нужен банк, который собирают игроки, а не pot_from=house.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>When the players put up the pot (pot_from), the balance ({balance}) must be above the refill ({refill}).</source>
      <translation>Когда банк вносят игроки (pot_from), баланс ({balance}) должен быть больше взноса ({refill}).</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Players take turns to open, and bet on the same two cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Игроки начинают по очереди и ставят на одни и те же две карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Party</source>
      <translation>Вечеринка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each turn on your own cards. Pass, call aces, pay double for a match.</source>
      <extracomment>To call is to declare low or high, or lower or higher. To pass is not to bet. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Каждому свои карты. Пас, объявление тузов, двойная плата за совпадение.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Party, for a pot that the players put up, with three buy-backs each.</source>
      <translation>«Вечеринка» с банком от игроков и тремя докупками у каждого.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>{count:,} turns each</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>{count:,} круг</numerusform>
        <numerusform>{count:,} круга</numerusform>
        <numerusform>{count:,} кругов</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>There is no ace to call.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Нет туза, который нужно объявить.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>Call the ace low or high first.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Сначала объявите туза младшим или старшим.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>These rules do not allow passing.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>По этим правилам пасовать нельзя.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>That is not a move in In-Between.</source>
      <translation>В игре «Между» нет такого хода.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>A bet is a whole amount from {least} to {most}.</source>
      <translation>Ставка — целая сумма от {least} до {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>On a pair, say higher or lower with the bet.</source>
      <translation>При паре укажите со ставкой «выше» или «ниже».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>Higher or lower is called only on a pair.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>«Выше» или «ниже» объявляют только при паре.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Pass</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Пас</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Lower</source>
      <translation>Ниже</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Higher</source>
      <translation>Выше</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>A low ace is below 2, a high one above the king. The second card follows.</source>
      <translation>Младший туз ниже двойки, старший — выше короля. Затем сдаётся вторая карта.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet {amount} on lower</source>
      <translation>{amount} на «ниже»</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet {amount} on higher</source>
      <translation>{amount} на «выше»</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} if you call the next card right, or lose {bet}.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Угадаете следующую карту — выиграете {win}, иначе потеряете {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} if the next card falls between the two, or lose {bet}.</source>
      <translation>Если карта ляжет между этими двумя, выиграете {win}, иначе потеряете {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} or lose {bet}. A matching card loses {worst}.</source>
      <translation>Выигрыш {win} или проигрыш {bet}. При совпадении теряете {worst}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Only the pot of {win} can be won. You can lose {worst}.</source>
      <translation>Выиграть можно только банк {win}. Проиграть — {worst}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>They bring {balance}, and {share} for the pot, and play from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Игрок приносит {balance}, ещё {share} вносит в банк и играет со следующей раздачи.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The better call is higher.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Лучше ставить на «выше».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The better call is lower.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Лучше ставить на «ниже».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>With {balance} and a pot of {pot}, bet {bet}: {average} on average.</source>
      <translation>Имея {balance} при банке {pot}, ставьте {bet}: в среднем {average}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>With {balance} and a pot of {pot}, pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Имея {balance} при банке {pot}, пасуйте.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Wins</source>
      <translation>Выигрыш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches a card</source>
      <translation>Совпадение</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Loses</source>
      <translation>Проигрыш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The next card</source>
      <translation>Следующая карта</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>Cards</source>
      <comment>how many</comment>
      <translation>Карт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Low or high?</source>
      <translation>Младший или старший?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round:,}</source>
      <translation>Раунд {round:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <source>{chance} to win.</source>
      <translation>{chance} на выигрыш.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <source>Suggested: {move}.</source>
      <translation>Совет: {move}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can win, so bet as little as you can.</source>
      <translation>Ни одна карта не выигрывает — ставьте минимум.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can win, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Ни одна карта не выигрывает — пасуйте.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Most cards lose, so bet as little as you can.</source>
      <translation>Большинство карт проигрывает — ставьте минимум.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Most cards lose, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Большинство карт проигрывает — пасуйте.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>As many cards lose as win, so a larger bet only adds risk.</source>
      <translation>Шансы равны, так что ставка побольше лишь добавит риска.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>As many cards lose as win, so a bet only adds risk.</source>
      <translation>Шансы равны, так что ставка лишь добавит риска.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A matching card costs so much that a larger bet gains nothing.</source>
      <translation>Совпадение стоит так дорого, что ставка побольше ничего не даст.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A matching card costs so much that a bet gains nothing.</source>
      <translation>Совпадение стоит так дорого, что ставка ничего не даст.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The pot is not worth the refill that winning it brings, so bet the least.</source>
      <translation>Банк не стоит взноса, который последует за выигрышем, — ставьте минимум.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The pot is not worth the refill that winning it brings, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Банк не стоит взноса, который последует за выигрышем, — пасуйте.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Even the smallest bet risks more than these odds are worth.</source>
      <translation>При таких шансах даже минимальная ставка слишком рискованна.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Even the smallest bet risks more than these odds are worth, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>При таких шансах даже минимальная ставка слишком рискованна — пасуйте.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can lose, so bet all you can.</source>
      <translation>Ни одна карта не проигрывает — ставьте максимум.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>{one} less than the pot avoids paying the refill.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Ставка на {one} меньше банка избавляет от взноса.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds are good enough to go for the whole pot.</source>
      <translation>Шансы достаточно хороши, чтобы идти на весь банк.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds favour you, and staking {share} of your money grows it fastest.</source>
      <translation>Шансы на вашей стороне, а деньги растут быстрее всего, если ставить {share} от них.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>First place is all but out of reach, so play for the money.</source>
      <translation>Первое место почти недостижимо — играйте ради денег.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, and this is just enough to take the lead.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Вы отстаёте на {gap} {when}, и этого как раз хватит, чтобы выйти вперёд.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, so this is the time to bet big.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Вы отстаёте на {gap} {when} — пора ставить по-крупному.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, so take some risk to catch up.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Вы отстаёте на {gap} {when} — рискните, чтобы догнать.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>{one} less than the pot leaves your rivals almost nothing to win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Ставка на {one} меньше банка почти ничего не оставит соперникам.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are level for the lead {when}, so take some risk to get ahead.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even. {when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Вы делите лидерство {when} — рискните, чтобы выйти вперёд.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A lead of {gap} is not safe {when}, so take some risk to widen it.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Отрыв в {gap} {when} ненадёжен — рискните, чтобы его увеличить.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You lead by {gap} {when}, and still will if this bet loses.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Вы впереди на {gap} {when} и останетесь лидером, даже проиграв эту ставку.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You lead by {gap} {when}, so take less risk than the odds invite.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Вы впереди на {gap} {when} — рискуйте меньше, чем позволяют шансы.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Winning this puts you in the lead, and more would only add risk.</source>
      <translation>Этот выигрыш выведет вас вперёд, а ставка побольше лишь добавит риска.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Keep your money for a chance that can bring you the lead.</source>
      <translation>Берегите деньги для шанса, который выведет вас вперёд.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, a low ace wins {low} and a high one {high}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>При оставшихся картах шанс младшего туза — {low}, старшего — {high}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>This call wins no more often, but gives more of the good gaps that first place needs.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Этот выбор выигрывает не чаще, но даёт больше широких промежутков, нужных для первого места.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are behind, so it takes some risk to finish first.</source>
      <translation>Вы отстаёте, поэтому ради первого места нужно рискнуть.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>First place is not safe yet, so some risk is worth taking.</source>
      <translation>Первое место ещё не обеспечено, поэтому стоит рискнуть.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are in the lead, so there is no need to gamble.</source>
      <translation>Вы лидируете, поэтому рисковать незачем.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, that call wins at least as often as the other.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>С оставшимися картами этот выбор выигрывает не реже другого.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Finish first</source>
      <translation>Первое место</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Grow money</source>
      <translation>Рост денег</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds are good enough for a larger bet.</source>
      <translation>Шансы позволяют поставить больше.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Some risk is worth taking, but not that much.</source>
      <translation>Рискнуть стоит, но не настолько.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, either call wins as often.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>При оставшихся картах оба варианта выигрывают одинаково часто.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>One dollar</source>
      <translation>один доллар</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>for now</source>
      <translation>на данный момент</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>on your last turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>на своём последнем ходу</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>in the last round</source>
      <translation>в последнем раунде</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>with {count:,} rounds left</source>
      <translation>
        <numerusform>за {count:,} раунд до конца</numerusform>
        <numerusform>за {count:,} раунда до конца</numerusform>
        <numerusform>за {count:,} раундов до конца</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>with {count:,} turns left</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>за {count:,} ход до конца</numerusform>
        <numerusform>за {count:,} хода до конца</numerusform>
        <numerusform>за {count:,} ходов до конца</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting big on a narrow gap</source>
      <translation>Крупная ставка на узкий промежуток</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>When most cards lose, bet little unless you must catch up.</source>
      <translation>Когда большинство карт проигрывает, ставьте мало, если не нужно догонять.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Staking too much on good cards</source>
      <translation>Лишний риск на хороших картах</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Even a wide gap can lose, so keep enough to go on with.</source>
      <translation>Проиграть может и широкий промежуток — оставляйте запас.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting more than the pot</source>
      <translation>Ставка больше банка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Only the pot can be won, but the whole bet can be lost.</source>
      <translation>Выиграть можно только банк, а проиграть — всю ставку.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Emptying the pot</source>
      <translation>Опустошение банка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A little less wins nearly as much, and brings no refill.</source>
      <translation>Чуть меньшая ставка даёт почти столько же, и без взноса.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Gambling with a lead</source>
      <translation>Риск при лидерстве</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>When you are ahead, let the others take the risks.</source>
      <translation>Когда вы впереди, пусть рискуют другие.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting too little on a wide gap</source>
      <translation>Малая ставка на широкий промежуток</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Good cards are rare, and they have to pay for all the others.</source>
      <translation>Хорошие карты редки и должны окупать все остальные.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Playing safe from behind</source>
      <translation>Осторожность при отставании</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Small bets will not catch the leader before the end.</source>
      <translation>Мелкими ставками лидера до конца игры не догнать.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Calling the wrong side of a pair</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Неверный выбор при паре</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Call the side with more cards left.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Выбирайте сторону, где осталось больше карт.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Calling the ace the wrong way</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Неверно объявленный туз</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Call it away from the ranks that are still in the deck.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Выбирайте значение туза подальше от карт, оставшихся в колоде.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet too much on narrow gaps</source>
      <translation>вы ставили слишком много на узкие промежутки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you staked too much on good cards</source>
      <translation>вы ставили слишком много на хорошие карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet more than the pot could pay</source>
      <translation>вы ставили больше, чем было в банке</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you emptied the pot and had to refill it</source>
      <translation>вы опустошали банк и платили взнос</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you gambled when you were in the lead</source>
      <translation>вы рисковали, когда лидировали</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet too little on wide gaps</source>
      <translation>вы ставили слишком мало на широкие промежутки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you played safe when you were behind</source>
      <translation>вы осторожничали, когда отставали</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you called the wrong side of pairs</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>вы выбирали не ту сторону при паре</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you called aces the wrong way</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>вы неверно объявляли тузы</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Skill</source>
      <translation>Навык</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>The bets’ worth</source>
      <translation>Ценность ставок</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>The pot</source>
      <translation>Банк</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Refills, any share</source>
      <translation>Взносы и доля</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Round</source>
      <translation>Раунд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A cost is the estimated chance of first place that was given up.</source>
      <translation>Цена — оценка упущенного шанса на первое место.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A cost is the money that was given up, with the risk allowed for.</source>
      <translation>Цена — упущенные деньги с поправкой на риск.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>The ace came first</source>
      <translation>Первым пришёл туз</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>{chance} to win: {win} of {unseen} cards</source>
      <translation>Шанс {chance}: {win} из {unseen}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Won by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Выигрыш: {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Worst loss</source>
      <translation>Макс. проигрыш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Lost by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Проигрыш: {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Longest shot</source>
      <translation>Редкая удача</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Won by {name}, at {chance}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Выигрыш: {name}, при шансе {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>passed</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>пас</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>lost {amount}</source>
      <translation>проигрыш {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Passed</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Пас</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Bet {amount}, drew {card}</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Ставка {amount}, карта {card}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Balance {amount}</source>
      <translation>Баланс {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>The bet</source>
      <translation>Ставка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/terminal.py" />
      <source>{cards}   The pot is {pot}, {name} has {balance}, and {deck} cards are left.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{cards}   Банк: {pot}, {name}: {balance}, карт в колоде: {deck}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/terminal.py" />
      <source>{cards}   The pot is {pot}, you have {balance}, and {deck} cards are left.</source>
      <translation>{cards}   Банк: {pot}, у вас {balance}, карт в колоде: {deck}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>The chances appear when the cards are dealt.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Шансы появятся после сдачи карт.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Between</source>
      <translation>Между</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Outside</source>
      <translation>Мимо</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches {low}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Совпадёт с {low}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches {low} or {high}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Совпадёт с {low} или {high}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win: {win} of the {unseen} unseen cards</source>
      <translation>на выигрыш: {win} из {unseen} в колоде</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win on higher: {win} of the {unseen} unseen cards</source>
      <translation>на выигрыш при «выше»: {win} из {unseen} в колоде</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win on lower: {win} of the {unseen} unseen cards</source>
      <translation>на выигрыш при «ниже»: {win} из {unseen} в колоде</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>{average} on average,
for a bet of {bet}.</source>
      <translation>В среднем {average}
при ставке {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Estimate to finish first: {chance} as suggested, {own} with {bet}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Шанс на первое место: около {chance} по совету, {own} при {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win if you call the ace high</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>на выигрыш, если туз старший</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win if you call the ace low</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>на выигрыш, если туз младший</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Estimate to finish first: {chance}.</source>
      <translation>Шанс на первое место: около {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Call high, as suggested</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Старший по совету</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Call low, as suggested</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Младший по совету</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use {amount} on higher</source>
      <translation>Выбрать {amount} на «выше»</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use {amount} on lower</source>
      <translation>Выбрать {amount} на «ниже»</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Pass, as suggested</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Пас по совету</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <source>Call</source>
      <comment>higher or lower</comment>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Выбор</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <source>A pair: choose Lower (L) or Higher (H), then bet.</source>
      <translation>Пара: выберите «Ниже» (L) или «Выше» (H) и ставьте.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Place for the drawn card</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Место для вытянутой карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Last drawn: {card}</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Последняя карта: {card}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>last drawn</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>последняя</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Cards left by rank. {counts}</source>
      <translation>Остаток карт по достоинствам. {counts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards lie face up. You bet, then draw a third.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Две карты лежат открытыми. Вы делаете ставку и тянете третью.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>If its rank falls between the two, you win your bet from the pot.</source>
      <translation>Если по достоинству она между ними, вы выигрываете из банка сумму ставки.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Otherwise the pot takes your bet. Suits do not count.</source>
      <translation>Иначе ставка уходит в банк. Масти не важны.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Between: you win</source>
      <translation>Между: выигрыш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Outside: you lose</source>
      <translation>Мимо: проигрыш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A match loses double</source>
      <translation>Совпадение: платите вдвое</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A match loses too</source>
      <translation>Совпадение: тоже проигрыш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The cards</source>
      <translation>Карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each player starts with {balance}, and the pot with {pot}.</source>
      <translation>В начале у каждого {balance}, а в банке {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each player brings {balance}, and pays {refill} of it into the pot.</source>
      <translation>Каждый приносит {balance} и вносит из них {refill} в банк.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>What is left in the pot at the end is shared equally.</source>
      <translation>Остаток банка в конце делится поровну.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A bet is from {least} up to the pot or your balance, whichever is less.</source>
      <translation>Ставка — от {least} до размера банка или вашего баланса, смотря что меньше.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A bet is from {least} up to your whole balance, but only the pot can be won.</source>
      <translation>Ставка — от {least} до всего вашего баланса, но выиграть можно только банк.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>You may pass instead.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Вместо ставки можно спасовать.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>There is no passing.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Пасовать нельзя.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A card of the same rank as either of the two costs twice the bet.</source>
      <translation>Карта того же достоинства, что одна из двух, стоит двойной ставки.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>When the pot is empty, everyone at the table pays in {refill}, the winner too.</source>
      <translation>Когда банк пуст, все за столом, включая победителя, вносят по {refill}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The ace is low, and the king is the highest card.</source>
      <translation>Туз — младшая карта, а король — старшая.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The ace is high, above the king.</source>
      <translation>Туз — старшая карта, выше короля.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>If the first card is an ace, the opener calls it low or high. Other aces are high.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Если первая карта — туз, начинающий объявляет его младшим или старшим. Остальные тузы старшие.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>On a pair you bet that the next card is higher, or that it is lower.</source>
      <translation>При паре вы ставите на то, что следующая карта будет выше, или на то, что ниже.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A third card of that rank costs three times the bet.</source>
      <translation>Третья карта того же достоинства стоит тройной ставки.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards that leave no way to win are dealt again.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Две карты, с которыми нельзя выиграть, пересдаются.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards that leave no way to win are bet on all the same.</source>
      <translation>На две карты, с которыми нельзя выиграть, всё равно ставят.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The two cards stay until someone wins or everyone has had a turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Две карты лежат, пока кто-то не выиграет или все не сделают ход.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The two cards stay until someone wins, or for one turn each if nobody could.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Две карты лежат до чьего-то выигрыша или один круг, если выиграть нельзя.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each turn has two new cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>На каждый ход сдаются две новые карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>They also go when everyone has passed.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Их также убирают, если все спасовали.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Players take turns to open. The deck is reshuffled when {cards} or fewer are left.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Игроки начинают по очереди. Колоду тасуют, когда карт остаётся {cards} или меньше.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends after turn {orbits}; in each turn, every player opens one round.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Игра кончается после {orbits}-го круга; за круг каждый игрок начинает один раунд.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The best result wins; whoever left early is placed below all who stayed.</source>
      <translation>Побеждает лучший результат; ушедшие раньше занимают места ниже оставшихся.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends when no person is left, or when the host ends it.</source>
      <translation>Игра заканчивается, когда за столом не остаётся людей или когда её завершает ведущий.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends when no person is left, or when you choose End game in the menu.</source>
      <translation>Игра кончается, когда не остаётся людей или вы выбираете в меню «Завершить игру».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The best result wins.</source>
      <translation>Побеждает лучший результат.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>It also ends when only one player is left at the table.</source>
      <translation>Она также кончается, когда за столом остаётся один игрок.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>Everyone refills the pot</source>
      <translation>Все пополняют банк</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>{name} is out</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} выбывает</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>You are out</source>
      <translation>Вы выбываете</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>{name} bets {bet}…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ставит {bet}…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>You bet {bet}…</source>
      <translation>Вы ставите {bet}…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>The whole pot!</source>
      <translation>Весь банк!</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws {card} and wins {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name} ставит {bet}, тянет {card} и выигрывает {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw {card} and win {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Вы ставите {bet}, тянете {card} и выигрываете {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws {card} and loses {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name} ставит {bet}, тянет {card} и теряет {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw {card} and lose {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Вы ставите {bet}, тянете {card} и теряете {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws a matching {card} and loses {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name} ставит {bet}, тянет {card} (совпадение) и теряет {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw a matching {card} and lose {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Вы ставите {bet}, тянете {card} (совпадение) и теряете {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{game}, alone against the pot</source>
      <translation>{game}, в одиночку против банка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The pot wins.</source>
      <translation>Побеждает банк.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} finishes ahead.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} заканчивает в плюсе.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You finish ahead.</source>
      <translation>Вы заканчиваете в плюсе.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} does not beat the pot.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} не обыгрывает банк.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You do not beat the pot.</source>
      <translation>Вы не обыграли банк.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house ends level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Заведение остаётся при своих.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house gains {amount}.</source>
      <translation>Заведение получает {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house loses {amount}.</source>
      <translation>Заведение теряет {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>It put up the pot, so nobody pays anybody.</source>
      <translation>Банк был от заведения, долгов нет.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The last pot, {pot}, was shared.</source>
      <translation>Последний банк, {pot}, поделён.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bets won</source>
      <translation>Выиграно ставок</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turns passed</source>
      <extracomment>To pass is not to bet. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Пропущено ходов</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Average bet</source>
      <translation>Средняя ставка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Biggest loss</source>
      <translation>Крупнейший проигрыш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turn {turn:,} of {last:,}, the last round</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Круг {turn:,} из {last:,}, последний раунд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turn {turn:,} of {last:,}</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Круг {turn:,} из {last:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, is the ace low or high?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, туз младший или старший?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Is the ace low or high?</source>
      <translation>Туз младший или старший?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, bet on higher or lower.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, ставьте на «выше» или «ниже».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bet on higher or lower.</source>
      <translation>Ставьте на «выше» или «ниже».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, how much will you bet?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, сколько ставите?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>How much will you bet?</source>
      <translation>Сколько ставите?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round}: the first card is {card}.</source>
      <translation>Раунд {round}: первая карта — {card}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} calls the ace high.</source>
      <extracomment>To call is to declare low or high, or lower or higher. {name} is a player of any gender.</extracomment>
      <translation>{name} объявляет туза старшим.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You call the ace high.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Вы объявляете туза старшим.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} calls the ace low.</source>
      <extracomment>To call is to declare low or high, or lower or higher. {name} is a player of any gender.</extracomment>
      <translation>{name} объявляет туза младшим.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You call the ace low.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Вы объявляете туза младшим.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>No card fits between {first} and {second}, so two more are dealt.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Между {first} и {second} нет промежутка — пересдача.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round}: the cards are {first} and {second}.</source>
      <translation>Раунд {round}: карты {first} и {second}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} passes.</source>
      <extracomment>To pass is not to bet. {name} is a player of any gender.</extracomment>
      <translation>{name} пасует.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Вы пасуете.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Everyone pays in {share}, for a pot of {pot}.</source>
      <translation>Все вносят по {share}, в банке {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The last pot, {pot}, is shared among all the players.</source>
      <translation>Последний банк, {pot}, делится между всеми игроками.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The pot is empty, so everyone pays in {share} to refill it to {pot}.</source>
      <translation>Банк пуст: все вносят по {share}, и в нём снова {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} can pay only {paid}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} может внести только {paid}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You can pay only {paid}.</source>
      <translation>Вы можете внести только {paid}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{amount} on higher</source>
      <translation>{amount} (выше)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{amount} on lower</source>
      <translation>{amount} (ниже)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Higher or lower than {rank}?</source>
      <translation>Выше или ниже {rank}?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>No card wins</source>
      <translation>Шансов нет</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Only {low} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Нужно только {low}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{low} or {high} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Нужно {low} или {high}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{low} to {high} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Нужно от {low} до {high}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Ace high</source>
      <translation>Туз старший</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Ace low</source>
      <translation>Туз младший</translation>
    </message>
  </context>
  <context>
    <name>Phones</name>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>{text} is not one IPv4 address of this computer and a port from 0 to 65535, such as 192.168.1.20:8123.</source>
      <translation>{text}: нужен один IPv4-адрес этого компьютера и порт от 0 до 65535, например 192.168.1.20:8123.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>The networks cannot be listed: {cause}.</source>
      <translation>Не удалось получить список сетей: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>This computer is on no home network. Join the Wi-Fi first.</source>
      <translation>Этот компьютер не в домашней сети. Сначала подключитесь к Wi-Fi.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Port {port} is busy: another program is using it.</source>
      <translation>Порт {port} занят другой программой.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey cannot listen at {address}:{port}: {cause}.</source>
      <translation>Acey не может принимать подключения на {address}:{port}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey is no longer at port {port}. Guests get their seats back by scanning this code.</source>
      <translation>Acey больше не на порту {port}. Гости вернутся на свои места, отсканировав этот код.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey is no longer at {address}. Guests must scan this code and ask for their seats.</source>
      <translation>Acey больше не по адресу {address}. Гостям нужно отсканировать этот код и запросить свои места.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You play in the next game.</source>
      <translation>Вы участвуете в следующей игре.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You watch the next game.</source>
      <translation>Следующую игру вы смотрите.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <source>You play next if the game is one of these: {games}.</source>
      <translation>Вы сыграете, если следующей будет одна из этих игр: {games}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Your evening</source>
      <translation>Ваш вечер</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Your evening so far</source>
      <translation>Ваш вечер: текущий итог</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The payments follow when this game has ended.</source>
      <translation>Платежи появятся, когда эта игра закончится.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The host is busy. Try again in a moment.</source>
      <translation>Ведущий занят. Попробуйте чуть позже.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The host is preparing the next game.</source>
      <translation>Ведущий готовит следующую игру.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You have gone home.</source>
      <translation>Вы ушли домой.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You are furthest behind, so the choice is yours.</source>
      <translation>Вы отстаёте больше всех, поэтому выбор за вами.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Play {game}</source>
      <translation>Играть: {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Host</source>
      <translation>Ведущий</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Connecting…</source>
      <translation>Подключение…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>The host is out of reach. Trying again…</source>
      <translation>Нет связи с ведущим. Пробуем снова…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>This link is not a current invitation. Scan the code on the host’s screen.</source>
      <translation>Это приглашение не действует. Отсканируйте код на экране ведущего.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>This browser is too old for Acey. Update it, or try another browser.</source>
      <translation>Этот браузер слишком старый для Acey. Обновите его или попробуйте другой браузер.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Which seat is yours?</source>
      <translation>Какое место ваше?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Join under another name…</source>
      <translation>Войти под другим именем…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Your name</source>
      <translation>Ваше имя</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Menu</source>
      <translation>Меню</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Last hand</source>
      <comment>of a finished game</comment>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Последняя раздача</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>You have this now</source>
      <translation>Сейчас у вас</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/table/log.py" />
      <source>Game log</source>
      <translation>Журнал игры</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/intent/amount.py" />
      <source>Bet amount</source>
      <translation>Размер ставки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/intent/amount.py" />
      <source>Bet slider</source>
      <translation>Ползунок ставки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Less</source>
      <translation>Меньше</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>More</source>
      <translation>Больше</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Chime</source>
      <translation>Сигнал</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Keep screen on</source>
      <translation>Не гасить экран</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>The host answers, but this browser cannot stay connected. Try another browser, or turn off iCloud Private Relay.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Компьютер ведущего отвечает, но этот браузер не держит соединение. Попробуйте другой браузер или отключите Частный узел iCloud.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>your turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>ваш ход</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Sending your move…</source>
      <translation>Отправка хода…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>There is no longer a seat for you.</source>
      <translation>Для вас больше нет места.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has given your seat to another phone.</source>
      <translation>Ведущий отдал ваше место другому телефону.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>{name} watches for now.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} пока смотрит.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has not let you in.</source>
      <translation>Ведущий вас не впустил.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has not given you a seat.</source>
      <translation>Ведущий не дал вам места.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>This phone no longer has a seat.</source>
      <translation>У этого телефона больше нет места.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>This phone has no seat in that game.</source>
      <translation>У этого телефона нет места в той игре.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>Others are waiting to be let in. Try again in a moment.</source>
      <translation>Другие уже ждут входа. Попробуйте чуть позже.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You have asked the host for a seat.</source>
      <translation>Вы попросили место у ведущего.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/messages.py" />
      <source>Stop using this phone</source>
      <translation>Отключить этот телефон</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>Waiting for the host to let you in as {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Ждём, когда ведущий впустит вас под именем {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You are seated as {name}. The game will begin here.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Вы за столом под именем {name}. Игра начнётся здесь.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You are here as {name}. The game will appear here.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Вы здесь как {name}. Игра появится на этом экране.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/messages.py" />
      <source>Your seat, with your cards, will be played at the computer.</source>
      <translation>Ваше место вместе с картами перейдёт на компьютер.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/messages.py" />
      <source>To watch again, you will need the host to let you in.</source>
      <translation>Чтобы вы снова могли смотреть игру, ведущий должен вас впустить.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>The next hand waits for a click at the computer.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Следующая раздача начнётся по щелчку на компьютере.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>Waiting for {names}.</source>
      <translation>Ждём: {names}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>The game ends after this hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Игра закончится после этой раздачи.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>Next hand in {seconds} s.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Следующая раздача через {seconds} с.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next hand waits for you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Следующая раздача ждёт вас.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Time to move: {seconds} s</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Время на ход: {seconds} с</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>{seconds} s left</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>осталось {seconds} с</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Withdraw my request to end</source>
      <translation>Отозвать просьбу завершить игру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Ask to end the game</source>
      <translation>Попросить завершить игру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The game ends between hands, once every player in reach has asked. The results are then final.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Игра закончится между раздачами, когда об этом попросят все игроки на связи. Итоги станут окончательными.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next game follows when the computer is free.</source>
      <translation>Следующая игра будет, когда компьютер освободится.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Asking to end the game: {names}</source>
      <translation>Просят завершить игру: {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>You are sitting out.</source>
      <translation>Вы на перерыве.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Until you come back, the move that risks least is made for you.</source>
      <translation>Пока вы не вернётесь, за вас делается наименее рискованный ход.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Hurry the computer players</source>
      <translation>Поторопить ботов</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>How you played</source>
      <translation>Как вы сыграли</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Good moves: {share}, or {good:,} of {graded:,}.</source>
      <translation>Хорошие ходы: {share}, или {good:,} из {graded:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Your move</source>
      <translation>Ваш ход</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>The coach’s move</source>
      <translation>Ход тренера</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>What cost you most: {when}</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Дороже всего: {when}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>The host will let you in.</source>
      <translation>Ведущий вас впустит.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>The host will let you in. No new seat is free, so a newcomer watches.</source>
      <translation>Ведущий вас впустит. Новых мест нет, поэтому новый гость будет смотреть.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>joining</source>
      <translation>входит</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>taken</source>
      <translation>занято</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>Play as {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Я — {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>Previous hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Прошлые раздачи</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>Standings</source>
      <translation>Таблица</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>That hand is over.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Эта раздача уже закончилась.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>Watch the table…</source>
      <translation>Смотреть игру…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>Ask for a seat</source>
      <translation>Попросить место</translation>
    </message>
  </context>
  <context>
    <name>Poker</name>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>Blinds rise every {count:,} hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>Блайнды растут раз в {count:,} раздачу</numerusform>
        <numerusform>Блайнды растут раз в {count:,} раздачи</numerusform>
        <numerusform>Блайнды растут раз в {count:,} раздач</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>Blinds rise every {count:,} minutes</source>
      <translation>
        <numerusform>Блайнды растут раз в {count:,} минуту</numerusform>
        <numerusform>Блайнды растут раз в {count:,} минуты</numerusform>
        <numerusform>Блайнды растут раз в {count:,} минут</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>For fun: rising blinds count only with a buy-in.</source>
      <translation>Не в зачёт: при растущих блайндах для зачёта нужен бай-ин.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Blinds {small} / {big}</source>
      <translation>Блайнды {small} / {big}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Ante {amount}</source>
      <translation>Анте {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Early position</source>
      <translation>Ранняя позиция</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Middle position</source>
      <translation>Средняя позиция</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Cutoff</source>
      <translation>Катофф</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>On the button</source>
      <translation>На баттоне</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Small blind</source>
      <translation>Малый блайнд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blind</source>
      <translation>Большой блайнд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Poker figures</source>
      <translation>Покерные показатели</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blinds won in 100 hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Винрейт: ББ за 100 раздач</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Without all-in luck</source>
      <translation>Без удачи в олл-инах</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>By position</source>
      <translation>По позициям</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Plays a hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Вход в банк</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Raises</source>
      <translation>Рейз</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Goes to a showdown</source>
      <translation>Вскрытие</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Мало раздач</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Shares of the hands dealt, from {count} hands on. Playing and raising count in the first round of bets. The band is the 95% margin, and the mark is Expert at tables of the same sizes, under Classic rules.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Доля от всех раздач (нужно не меньше {count}). Вход в банк и рейз считаются в первом круге торговли. Полоса — погрешность (95 %), метка — Эксперт за столами того же размера по классическим правилам.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{count} of {needed} so far</source>
      <translation>пока {count} из {needed}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>±{margin} (95% margin)</source>
      <translation>±{margin} (погрешность, 95 %)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>All-in luck, in big blinds</source>
      <translation>Удача в олл-инах, ББ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>No all-in with cards to come</source>
      <translation>Олл-инов до последней карты не было</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>in {count:,} all-ins</source>
      <translation>
        <numerusform>в {count:,} олл-ине</numerusform>
        <numerusform>в {count:,} олл-инах</numerusform>
        <numerusform>в {count:,} олл-инах</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{even} without it</source>
      <translation>без неё {even}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>A win rate needs at least {needed} hands. The result so far: {won}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Для винрейта нужно не меньше {needed} раздач. Итог пока: {won}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{amount} big blinds</source>
      <translation>{amount} ББ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands to tell.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Раздач слишком мало для вывода.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Winning, by more than chance explains.</source>
      <translation>Выигрыш, который не объяснить случайностью.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Losing, by more than chance explains.</source>
      <translation>Проигрыш, который не объяснить случайностью.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands to tell a winner from a loser.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Раздач мало, чтобы отличить плюс от минуса.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Without all-in luck, the true rate is likely {low} to {high} in 100 hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Без удачи в олл-инах истинный винрейт, вероятно, от {low} до {high} за 100 раздач.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Even luck</source>
      <translation>Без удачи</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>With even luck, each all-in pays what its chances were worth when betting ended.</source>
      <translation>Без учёта удачи каждый олл-ин приносит столько, сколько стоили его шансы в конце торговли.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Result over time</source>
      <translation>Динамика итога</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blinds</source>
      <translation>Большие блайнды</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Раздача</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Betting</source>
      <translation>Ставки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The showdown</source>
      <translation>Вскрытие</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The end</source>
      <translation>Конец игры</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Show or hide your cards, when several people share the screen</source>
      <translation>Показать или скрыть свои карты, если за экраном несколько человек</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Before the blinds, everyone pays an ante of {ante} into the pot.</source>
      <translation>Перед блайндами каждый вносит в банк анте {ante}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The ante rises with the blinds.</source>
      <translation>Анте растёт вместе с блайндами.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Facing a bet, you fold, call or raise. Otherwise you check or bet.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>В ответ на ставку возможны фолд, колл или рейз. Иначе — чек или ставка.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A raise is at least the big blind and the last raise, and at most the pot as it would be after calling.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Рейз — не меньше большого блайнда и прошлого рейза и не больше банка после колла.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A raise is at least the big blind and the last raise, and may be all you have.</source>
      <translation>Рейз — не меньше большого блайнда и прошлого рейза, вплоть до всех ваших денег.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>If you cannot pay in full, you are all-in, and win from each player what you put in.</source>
      <translation>Если денег не хватает, вы идёте олл-ин и можете выиграть у каждого столько, сколько внесли.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The rest forms a side pot for the others.</source>
      <translation>Остальное образует побочный банк для других.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>An all-in of less than a full raise does not let those who have moved raise again.</source>
      <translation>Олл-ин меньше полного рейза не даёт права снова повысить тем, кто уже сделал ход.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The last player to bet or raise in the last round of bets shows first, or else the one left of the button.</source>
      <translation>Первым показывает карты тот, кто последним ставил или повышал в последнем круге торговли, а если ставок не было — игрок слева от баттона.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A hand that is already beaten is mucked, which means that it stays face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Уже побитую руку не показывают: она остаётся закрытой.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>If anyone is all-in, every hand is shown.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Если кто-то в олл-ине, карты показывают все.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Equal hands split the pot.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>При равных руках банк делится.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>At the result, you may show a hand that is still face down, unless you folded it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>В конце раздачи можно показать свои закрытые карты, если они не были сброшены.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds rise by a level after every {count:,} hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>
        <numerusform>Блайнды растут на один уровень раз в {count:,} раздачу.</numerusform>
        <numerusform>Блайнды растут на один уровень раз в {count:,} раздачи.</numerusform>
        <numerusform>Блайнды растут на один уровень раз в {count:,} раздач.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds rise by a level after every {count:,} minutes of play.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>
        <numerusform>Блайнды растут на один уровень раз в {count:,} минуту игры.</numerusform>
        <numerusform>Блайнды растут на один уровень раз в {count:,} минуты игры.</numerusform>
        <numerusform>Блайнды растут на один уровень раз в {count:,} минут игры.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Newcomers may join until the end of level {level}.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Новые игроки могут войти в игру до конца уровня {level}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A player who sits out still pays the blinds and any ante, and checks or folds.</source>
      <translation>Игрок на перерыве всё равно платит блайнды и анте, если оно есть, а его ход — чек или фолд.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Each player starts with {balance}.</source>
      <translation>Каждый начинает с {balance}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds double after every {count:,} hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>Блайнды удваиваются раз в {count:,} раздачу.</numerusform>
        <numerusform>Блайнды удваиваются раз в {count:,} раздачи.</numerusform>
        <numerusform>Блайнды удваиваются раз в {count:,} раздач.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A player with less may top up to {balance} for the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Игрок, у которого меньше, может к следующей раздаче пополнить стек до {balance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The best result wins after hand {hands:,}, or when no rival is left.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Побеждает лучший результат после раздачи {hands:,} или когда не останется соперников.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The game ends when one player is left, or when the host ends it.</source>
      <translation>Игра заканчивается, когда остаётся один игрок или когда её завершает ведущий.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The game ends when one player is left, or when you choose End game in the menu.</source>
      <translation>Игра кончается, когда остаётся один игрок или вы выбираете в меню «Завершить игру».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Whoever leaves or goes out is placed below all who stay longer.</source>
      <translation>Кто ушёл или выбыл, занимает место ниже всех, кто остался дольше.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The prizes go by place. {prizes}.</source>
      <translation>Призы распределяются по местам. {prizes}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>The money that is bet makes up the pot. To start it, two players must bet: Mira the small blind (SB) of {small}, and Otto the big blind (BB) of {big}. The D marks you as the dealer.</source>
      <translation>Поставленные деньги образуют банк. Сначала двое обязаны поставить: Mira — малый блайнд (МБ) {small}, Otto — большой блайнд (ББ) {big}. Метка D — это баттон: сдаёте вы.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>When there is a bet, you can call (pay the same), raise (make it more) or fold (give up the hand). When there is none, you can check (stay in for free) or bet.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Если есть ставка, возможны колл (заплатить столько же), рейз (повысить) или фолд (сбросить карты). Если нет — чек (остаться бесплатно) или ставка.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>That is far more than the pot of {pot}. Weaker hands usually fold to so large a bet, and then they pay you nothing more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Это намного больше банка ({pot}). На такую ставку слабые руки обычно сбрасывают и больше ничего вам не платят.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>Going all-in means betting all your money.</source>
      <translation>Олл-ин — это ставка всех ваших денег.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>You folded, so you gave up the pot. The hand cost you {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Вы сбросили карты и отказались от банка. Раздача стоила вам {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>At the showdown, the cards are turned up. You have {own} and Otto has {other}, so you win the pot of {pot}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>На вскрытии карты открывают. У вас {own}, у Otto {other}, так что вы выигрываете банк {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>At the showdown, the cards are turned up. You have {own} and Otto has {other}, so Otto wins the pot of {pot}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>На вскрытии карты открывают. У вас {own}, у Otto {other}, так что Otto выигрывает банк {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>You were all-in: all your money was in, so the betting stopped.</source>
      <translation>Вы пошли олл-ин: все ваши деньги были в банке, и ставки закончились.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>Bet or raise with a strong hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>С сильной рукой ставьте или повышайте.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>With a weak one, check if it is free, and fold if staying in is expensive.</source>
      <translation>Со слабой делайте чек, если это бесплатно, и фолд, если дорого.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>The levels of this game do not go by the clock.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>В этой игре уровни не меняются по таймеру.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>These rules do not allow topping up.</source>
      <translation>По этим правилам пополнять стек нельзя.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>That top-up has been asked for already.</source>
      <translation>Пополнение уже запрошено.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>Nobody can join after level {level}.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>После уровня {level} войти в игру нельзя.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>Nobody can join or sit out in a game whose blinds double.</source>
      <translation>В игре с удвоением блайндов нельзя подсесть или пропускать раздачи.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/game.py" />
      <source>A computer player shows its cards only when it must.</source>
      <translation>Бот показывает карты, только когда обязан.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/game.py" />
      <source>Only a hand that is still in and face down at a result can be shown.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Показать карты можно только в конце раздачи, если они не сброшены и ещё закрыты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Limit</source>
      <translation>Лимит</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Pot limit</source>
      <translation>Пот-лимит</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>No limit</source>
      <translation>Безлимит</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Every hand is shown</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Показывают все</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Beaten hands are mucked</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Побитые руки закрыты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>None: chips are cashed in</source>
      <translation>Нет: расчёт по фишкам</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>The winner takes all</source>
      <translation>Всё победителю</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Top two: 65%, 35%</source>
      <translation>Двум лучшим: 65%, 35%</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Top three: 50%, 30%, 20%</source>
      <translation>Трём лучшим: 50%, 30%, 20%</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Betting is</source>
      <translation>Ставки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>At the showdown</source>
      <translation>На вскрытии</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each player starts with</source>
      <translation>У каждого в начале</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>The big blind is</source>
      <translation>Большой блайнд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands until the blinds double (0: never)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Раздач до удвоения блайндов (0 — никогда)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands in the game (0: no limit)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Раздач в игре (0 — без ограничения)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Each player’s ante is</source>
      <translation>Анте с каждого</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands in each level (0: no levels)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Раздач на уровень (0 — без уровней)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Minutes in each level (0: no clock)</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Минут на уровень (0 — без таймера)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Players may top up their money</source>
      <translation>Можно пополнять стек</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Prizes</source>
      <translation>Призы</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>{option} needs {other} to be above 0.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Для правила {option} значение {other} должно быть больше 0.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>{options} cannot be used together.</source>
      <translation>Правила {options} несовместимы.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>There is no bet to match, so check or bet.</source>
      <translation>Уравнивать нечего: чек или ставка.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>It costs {amount} to stay in, so call or fold.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Остаться стоит {amount}: колл или фолд.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <location filename="../../acey_qt/phones/ahead.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>That is not possible now.</source>
      <translation>Сейчас так нельзя.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>No raise is allowed now.</source>
      <translation>Сейчас повышать нельзя.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>The amount must be {least}.</source>
      <translation>Сумма должна быть равна {least}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>The amount must be a whole number from {least} to {most}.</source>
      <translation>Сумма должна быть целым числом от {least} до {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold</source>
      <translation>Фолд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check</source>
      <translation>Чек</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Call</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Колл</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet</source>
      <translation>Ставка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Raise</source>
      <translation>Рейз</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Next hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Новая раздача</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Show my hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Показать всем</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up</source>
      <translation>Пополнить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Next level</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Следующий уровень</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Check or fold</source>
      <translation>Чек/фолд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Checks if it is free, folds to a bet.</source>
      <translation>Чек, если это бесплатно, иначе фолд.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Only this amount.</source>
      <translation>Только эту сумму.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>{name} tops up to {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} пополняет стек до {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up to {amount}</source>
      <translation>Пополнить до {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>{name} shows the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} показывает карты всем</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Next: {blinds} in {time}</source>
      <translation>Далее: {blinds} через {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The only bet is {least}.</source>
      <translation>Ставка — только {least}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The only raise is to {least}.</source>
      <translation>Рейз — только до {least}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Bet any sum from {least} to {most}.</source>
      <translation>Ставка: от {least} до {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Raise to any sum from {least} to {most}.</source>
      <translation>Рейз: от {least} до {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bet {amount}</source>
      <translation>Ставка {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Raise to {amount}</source>
      <translation>Рейз до {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The chips are made up to {amount} at the next deal. Now that would cost {price}.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>При следующей раздаче стек пополнится до {amount}. Сейчас это стоило бы {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up?</source>
      <translation>Пополнить стек?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>You give up the hand in play.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Вы отказываетесь от текущей раздачи.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The hand in play is called off, and its bets are returned.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Текущая раздача отменяется, а её ставки возвращаются.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Call {amount}</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Колл {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>POT</source>
      <translation>БАНК</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>MAIN POT</source>
      <translation>ОСНОВНОЙ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>SIDE POT</source>
      <translation>ПОБОЧНЫЙ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/duel/phone.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round:,}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Раздача {round:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>folded</source>
      <translation>фолд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>mucked</source>
      <translation>без показа</translation>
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
      <translation>баттон</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>SB</source>
      <translation>МБ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>small blind</source>
      <translation>малый блайнд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>BB</source>
      <translation>ББ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>big blind</source>
      <translation>большой блайнд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: you will win more than your share, so build the pot.</source>
      <translation>{move}: вы выиграете больше своей доли, так что растите банк.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: from here a raise often wins at once, and can still win later.</source>
      <translation>{move}: с этой позиции рейз часто выигрывает сразу, а может выиграть и позже.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: you are very likely ahead, and a worse hand may pay you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: вы почти наверняка впереди, и рука похуже может вам заплатить.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: a bet would be called mostly by better hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>{move}: ставку уравняют в основном руки сильнее.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is above the price of paying {cost} to win {gain}.</source>
      <translation>{move}: шанс достаточно велик, чтобы платить {cost} ради {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is a little below the price, but a good draw wins more bets.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>{move}: ваш шанс чуть ниже цены, но удачный обмен принесёт новые ставки.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is below the price of paying {cost} to win {gain}.</source>
      <translation>{move}: шанс слишком мал, чтобы платить {cost} ради {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: the price looks fair, but this hand would lose more in the bets still to come.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: цена на вид выгодная, но эта рука больше потеряет на следующих ставках.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>Estimate to win: {chance}.</source>
      <translation>Шанс на победу: около {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Calling with too little</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Колл со слабой рукой</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Fold when your chance to win is below the price of the call.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Сбрасывайте, когда шанс на победу ниже цены колла.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Folding too easily</source>
      <translation>Поспешный фолд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Stay in when your chance to win is above the price of the call.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Оставайтесь, когда шанс на победу выше цены колла.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Not betting a strong hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Сильная рука без ставки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>When you are probably ahead, make the others pay.</source>
      <translation>Если вы, скорее всего, впереди, пусть другие платят.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Betting a hand that is not strong enough</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ставка с недостаточно сильной рукой</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Worse hands fold and better ones call, so the bet only loses.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Руки слабее сбросят, а сильнее — уравняют, так что ставка убыточна.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Betting far more than the pot</source>
      <translation>Ставка намного больше банка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>A huge bet is called only by the hands that beat you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Огромную ставку уравняют только руки сильнее вашей.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you called too often with weak hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>вы слишком часто уравнивали со слабыми руками</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you folded hands that were worth playing</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>вы сбрасывали руки, которые стоило играть</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you bet too little with your strong hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>вы слишком мало ставили с сильными руками</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you put too much in with weak hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>вы слишком много ставили со слабыми руками</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you bet so much that only better hands would call</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>вы ставили так много, что уравняли бы только руки сильнее</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{move}: it costs nothing to stay in.</source>
      <translation>{move}: остаться в раздаче ничего не стоит.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>A cost estimates what a move loses on average, however the hand ended.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Цена — оценка того, сколько ход теряет в среднем, чем бы ни кончилась раздача.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{blinds:.1f} big blinds</source>
      <translation>{blinds:.1f} ББ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{chance} to win; the price was {price}</source>
      <translation>{chance} на победу; цена колла — {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>{chance} to win</source>
      <translation>{chance} на победу</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Biggest pot</source>
      <translation>Макс. банк</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Best hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Лучшая рука</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Best hand beaten</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Обидный проигрыш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Taken unseen by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Взят без вскрытия: {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>{hand}, held by {name}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{hand} — {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>waiting</source>
      <translation>ждёт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>all-in for {amount}</source>
      <translation>олл-ин на {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>last hand for now</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>уходит на перерыв</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>checked</source>
      <translation>чек</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>called {amount}</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>колл {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>bet {amount}</source>
      <translation>ставка {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>raised to {amount}</source>
      <translation>рейз до {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>all-in</source>
      <translation>олл-ин</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>won {amount}</source>
      <translation>выигрыш {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>Folded at once</source>
      <translation>Сразу фолд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Not played out</source>
      <translation>Не доиграна</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Left the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Выход из раздачи</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>Everyone else folded</source>
      <translation>Все остальные сбросили</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Lost: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Проигрыш: {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Won: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Победа: {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Split: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Поровну: {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>In the small blind</source>
      <translation>На малом блайнде</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>In the big blind</source>
      <translation>На большом блайнде</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Pot {amount}.</source>
      <translation>Банк {amount}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>{count} players fold.</source>
      <translation>
        <numerusform>{count} игрок сбрасывает карты.</numerusform>
        <numerusform>{count} игрока сбрасывают карты.</numerusform>
        <numerusform>{count} игроков сбрасывают карты.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>You</source>
      <translation>Вы</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Showdown</source>
      <translation>Вскрытие</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Result</source>
      <comment>of one hand</comment>
      <translation>Исход</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>The pot is {pot}.</source>
      <translation>В банке {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>Board</source>
      <translation>Общие карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>away</source>
      <translation>перерыв</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>stake {amount}</source>
      <translation>ставка {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>without {names}</source>
      <translation>кроме: {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>without you</source>
      <translation>без вас</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>The chances appear on your turn, once you see your cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Шансы появятся в ваш ход, когда вы увидите свои карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Chance to win</source>
      <translation>Шанс на победу</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Price of the call</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Цена колла</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>free</source>
      <translation>бесплатно</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use suggested bet: {amount}</source>
      <translation>Ставка по совету: {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Fold, as suggested</source>
      <translation>Фолд по совету</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Check, as suggested</source>
      <translation>Чек по совету</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Call, as suggested</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Колл по совету</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Show</source>
      <comment>your cards</comment>
      <translation>Показать</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>To stop and see the results, choose End game in the Game menu.</source>
      <translation>Чтобы закончить и увидеть итоги, выберите «Завершить игру» в меню «Игра».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Show your cards when the others look away.</source>
      <translation>Откройте свои карты, когда другие отвернутся.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Hide</source>
      <translation>Скрыть</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Hide cards</source>
      <translation>Скрыть карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Show cards</source>
      <translation>Показать карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/games/common/ui/ahead_buttons.py" />
      <source>You can set your move before your turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Ход можно выбрать заранее.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>Stake of {name}: {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, ставка: {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>Empty place</source>
      <translation>Место для карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/hands.py" />
      <source>{name}’s cards</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Карты: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/hands.py" />
      <source>Your cards</source>
      <translation>Ваши карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Pot: {amount}</source>
      <translation>Банк: {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>{amount} in all, with the bets</source>
      <translation>Всего со ставками {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>SIDE</source>
      <translation>ПОБ.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>MAIN</source>
      <translation>ОСН.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Button: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Баттон: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Small blind: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Малый блайнд: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Big blind: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Большой блайнд: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Next hand: {blinds}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Следующая раздача: {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>New blinds: {blinds}</source>
      <translation>Новые блайнды: {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} folds.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} сбрасывает карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You fold.</source>
      <translation>Вы сбрасываете карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} checks.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} делает чек.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You check.</source>
      <translation>Вы делаете чек.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} calls {amount}.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name} уравнивает {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You call {amount}.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Вы уравниваете {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} bets {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ставит {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You bet {amount}.</source>
      <translation>Вы ставите {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} raises to {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} повышает до {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You raise to {amount}.</source>
      <translation>Вы повышаете до {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} выигрывает {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win {amount}</source>
      <translation>Вы выигрываете {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split {amount}</source>
      <translation>{names} — делёж {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins the main pot of {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} берёт основной банк {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win the main pot of {amount}</source>
      <translation>Вы берёте основной банк {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split the main pot of {amount}</source>
      <translation>{names} — делёж основного банка {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins a side pot of {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} берёт побочный банк {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win a side pot of {amount}</source>
      <translation>Вы берёте побочный банк {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split a side pot of {amount}</source>
      <translation>{names} — делёж побочного банка {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Another hand?</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ещё раздачу?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: fold, call or raise?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name}: фолд, колл или рейз?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold, call or raise?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Фолд, колл или рейз?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: fold or call?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name}: фолд или колл?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold or call?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Фолд или колл?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: check or bet?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}: чек или ставка?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check or bet?</source>
      <translation>Чек или ставка?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: check or raise?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}: чек или рейз?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check or raise?</source>
      <translation>Чек или рейз?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}, you can only check.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, возможен только чек.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You can only check.</source>
      <translation>Возможен только чек.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round:,} of {last:,}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Раздача {round:,} из {last:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Prizes {amounts}</source>
      <translation>Призы {amounts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Prize {amounts}</source>
      <translation>Приз {amounts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Level {level}</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Уровень {level}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>BLINDS</source>
      <translation>БЛАЙНДЫ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>LEVEL {level} · BLINDS</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>УРОВЕНЬ {level} · БЛАЙНДЫ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Next: {blinds}</source>
      <translation>Далее: {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>1st place</source>
      <translation>1-е место</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>2nd place</source>
      <translation>2-е место</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>3rd place</source>
      <translation>3-е место</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hands played</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Сыграно рук</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Raised in the first round</source>
      <translation>Рейзы в первом круге</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Folded to a bet</source>
      <translation>Фолды на ставку</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Showdowns won</source>
      <translation>Выиграно вскрытий</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Last showed</source>
      <translation>Недавно показано</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{who}.</source>
      <translation>{who}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{who}: {why}.</source>
      <translation>{who}: {why}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} mucks.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} не показывает карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You muck.</source>
      <translation>Вы не показываете карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} shows {cards}: {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} показывает {cards}: {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You show {cards}: {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Вы показываете {cards}: {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} shows {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} показывает {hand:2}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You show {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Вы показываете {hand:2}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{amount}, all-in</source>
      <translation>{amount}, олл-ин</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The board: {cards}.</source>
      <translation>Общие карты: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} takes back {amount} that nobody matched.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} забирает неуравненную ставку {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You take back {amount} that nobody matched.</source>
      <translation>Вы забираете неуравненную ставку {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} will top up before the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>{name} пополнит стек перед следующей раздачей.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You will top up before the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Вы пополните стек перед следующей раздачей.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} tops up with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} пополняет стек на {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You top up with {amount}.</source>
      <translation>Вы пополняете стек на {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Time is up. Level {level} begins with the next deal: {blinds}.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Время вышло. Со следующей раздачи — уровень {level}: {blinds}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The blinds rise to {small} and {big}.</source>
      <translation>Блайнды растут до {small} и {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The antes, {ante} each, make {pot}.</source>
      <translation>Анте по {ante}, всего {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The antes make {pot}.</source>
      <translation>Анте: всего {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} is all in for the ante, and posts no blind.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} в олл-ине после анте и не ставит блайнд.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You are all in for the ante, and post no blind.</source>
      <translation>Вы в олл-ине после анте и не ставите блайнд.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Раздача {round}: {name} ставит {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: you post {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Раздача {round}: вы ставите {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {small} and you post {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Раздача {round}: {name} ставит {small}, вы — {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {small} and {second} posts {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Раздача {round}: {name} ставит {small}, {second} — {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: you post {small} and {second} posts {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Раздача {round}: вы ставите {small}, {second} — {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>the board plays, with {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>играют общие карты — {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, with equal kickers</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>у каждого {hand}, кикеры равны</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, with an equal kicker</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>у каждого {hand}, кикер одинаковый</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>у каждого {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{small} / {big}, ante {ante}</source>
      <translation>{small} / {big}, анте {ante}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Side pot {amount}</source>
      <translation>Побочный банк {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Main pot {amount}</source>
      <translation>Основной банк {amount}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{blinds} in {count:,} hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>{blinds} через {count:,} раздачу</numerusform>
        <numerusform>{blinds} через {count:,} раздачи</numerusform>
        <numerusform>{blinds} через {count:,} раздач</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{blinds} from the next hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{blinds} со следующей раздачи</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, and their {one} beats a rival’s {other}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>у каждого {hand}, а их {one} старше {other:1} соперника</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>both have {hand}, but the {one} beats the {other}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>у обоих {hand}, но {one} старше {other:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{winner} beat {loser}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{winner} сильнее {loser:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{winner} beats {loser}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{winner} сильнее {loser:1}</translation>
    </message>
  </context>
  <context>
    <name>Review and statistics</name>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>Chance</source>
      <translation>Шанс</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Cost</source>
      <translation>Цена</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <source>Grading…</source>
      <translation>Идёт оценка…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_chart.py" />
      <source>Won or lost. Dots mark mistakes.</source>
      <translation>Итоги. Точки — ошибки.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Previous</source>
      <comment>hand or turn</comment>
      <translation>Назад</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Next</source>
      <comment>hand or turn</comment>
      <translation>Вперёд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Moves</source>
      <translation>Ходы</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>{count} mistakes cost about {cost}</source>
      <translation>
        <numerusform>{count} ошибка стоила примерно {cost}</numerusform>
        <numerusform>{count} ошибки стоили примерно {cost}</numerusform>
        <numerusform>{count} ошибок стоили примерно {cost}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>{count:,} turns</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>{count:,} раунд</numerusform>
        <numerusform>{count:,} раунда</numerusform>
        <numerusform>{count:,} раундов</numerusform>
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
        <numerusform>{count:,} раздача</numerusform>
        <numerusform>{count:,} раздачи</numerusform>
        <numerusform>{count:,} раздач</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>All</source>
      <translation>Все</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>Mistakes only</source>
      <translation>Только ошибки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>Show</source>
      <comment>a filter</comment>
      <translation>Показывать</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Luck against skill</source>
      <translation>Удача и навык</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>Goal</source>
      <translation>Цель</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Another player</source>
      <translation>Другой игрок</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Going through the moves…</source>
      <translation>Разбираем ходы…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>I am {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Я — {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Moves that are damaged or lost, and not counted here: {count:,}.</source>
      <translation>Не учтено повреждённых или потерянных ходов: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Nothing to review: the game ended before this player finished a hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Разбирать нечего: игра закончилась, а у этого игрока нет доигранных раздач.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Nothing to review yet. A hand appears here once it has been played out.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Разбирать пока нечего. Раздача появится здесь, когда будет доиграна.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Whose review? It shows that player’s cards, so the others should look away.</source>
      <translation>Чей разбор? В нём видны карты игрока, поэтому остальным лучше отвернуться.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Everyone plays on a phone, so their cards are not shown here.</source>
      <translation>Все играют с телефонов, поэтому их карты здесь не показываются.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Good moves</source>
      <translation>Хорошие ходы</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>{count:,} moves</source>
      <translation>
        <numerusform>{count:,} ход</numerusform>
        <numerusform>{count:,} хода</numerusform>
        <numerusform>{count:,} ходов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Practise {count:,} mistakes</source>
      <translation>
        <numerusform>Отработать {count:,} ошибку</numerusform>
        <numerusform>Отработать {count:,} ошибки</numerusform>
        <numerusform>Отработать {count:,} ошибок</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>{some:,} of the {count:,} mistakes</source>
      <translation>
        <numerusform>{some:,} из {count:,} ошибки</numerusform>
        <numerusform>{some:,} из {count:,} ошибок</numerusform>
        <numerusform>{some:,} из {count:,} ошибок</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>A computer player’s skill stays as it is.</source>
      <translation>Навык бота не меняется.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>You are getting better.</source>
      <translation>Вы играете всё лучше.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Your play has slipped.</source>
      <translation>Вы стали играть слабее.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>No clear change in your play yet.</source>
      <translation>Явных перемен в вашей игре пока нет.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>It takes {count} graded games to see a trend.</source>
      <translation>
        <numerusform>Чтобы увидеть динамику, нужна {count} оценённая игра.</numerusform>
        <numerusform>Чтобы увидеть динамику, нужны {count} оценённые игры.</numerusform>
        <numerusform>Чтобы увидеть динамику, нужно {count} оценённых игр.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Ahead so far.</source>
      <translation>Пока в плюсе.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Behind so far.</source>
      <translation>Пока в минусе.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Level so far.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Пока при своих.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The luck was ordinary.</source>
      <translation>Везло как обычно.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were kind.</source>
      <translation>Карта шла.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were unkind.</source>
      <translation>Карта не шла.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were very kind.</source>
      <translation>Карта шла отлично.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were cruel.</source>
      <translation>Карта совсем не шла.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Played</source>
      <translation>Сыграно</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Show</source>
      <translation>Показать</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Statistics</source>
      <translation>Статистика</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>All time</source>
      <translation>Всё время</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last year</source>
      <translation>За год</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last 3 months</source>
      <translation>За 3 месяца</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last month</source>
      <translation>За месяц</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last week</source>
      <translation>За неделю</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Period</source>
      <translation>Период</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Overview</source>
      <translation>Обзор</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Skill over time</source>
      <translation>Динамика навыка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Most common mistake</source>
      <translation>Частая ошибка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Against each rival</source>
      <translation>Против соперников</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Finish a game of {game} to see figures here.</source>
      <translation>Доиграйте игру «{game}», и здесь появится статистика.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No game of {game} counts in this period. Choose a longer one.</source>
      <translation>За этот период нет подходящих партий в игру «{game}». Выберите период подлиннее.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No figures yet</source>
      <translation>Статистики пока нет</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games still to count: {count:,}. Each is counted only once.</source>
      <translation>Осталось подсчитать игр: {count:,}. Каждая считается один раз.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games still to grade: {count:,}. Each is graded only once.</source>
      <translation>Осталось оценить игр: {count:,}. Каждая оценивается один раз.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Even luck: {result}</source>
      <translation>Без учёта удачи: {result}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>over {count:,} games</source>
      <translation>
        <numerusform>за {count:,} игру</numerusform>
        <numerusform>за {count:,} игры</numerusform>
        <numerusform>за {count:,} игр</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{net} a game</source>
      <translation>в среднем {net}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>of {count:,} played</source>
      <translation>
        <numerusform>из {count:,} сыгранной</numerusform>
        <numerusform>из {count:,} сыгранных</numerusform>
        <numerusform>из {count:,} сыгранных</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{share} of them</source>
      <translation>{share} из них</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games won</source>
      <translation>Победы</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>A good move is the coach’s choice, or close to it.</source>
      <translation>Хороший ход — выбор тренера или близкий к нему.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No game has been graded.</source>
      <translation>Ни одна игра не оценена.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>average of {count} games</source>
      <translation>
        <numerusform>среднее за {count} игру</numerusform>
        <numerusform>среднее за {count} игры</numerusform>
        <numerusform>среднее за {count} игр</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game, from {first} to {last}</source>
      <translation>Игры: {first} — {last}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game, on {last}</source>
      <translation>Игры: {last}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games finished ahead of each rival, and behind</source>
      <translation>Игры, законченные выше и ниже каждого соперника</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Beat them, lost to them</source>
      <translation>Победы и поражения</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>None yet</source>
      <translation>Пока нет</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No mistake so far.</source>
      <translation>Пока без ошибок.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Nothing has been graded yet.</source>
      <translation>Оценок пока нет.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>last {count} games</source>
      <translation>
        <numerusform>за {count} игру</numerusform>
        <numerusform>за последние {count} игры</numerusform>
        <numerusform>за последние {count} игр</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>at first {share}</source>
      <translation>вначале {share}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{level}, no character</source>
      <translation>{level}, без персонажа</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Whether you play better from game to game.</source>
      <translation>Играете ли вы лучше от игры к игре.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>How much of a result the cards decided.</source>
      <translation>Какую часть итога решили карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>What to work on, with a real example.</source>
      <translation>Над чем поработать, с настоящим примером.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games that were arranged, dealt before, or ended before anyone moved or before their set length do not count.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Не учитываются игры с заданными картами, с повтором раздач, а также завершённые до первого хода или раньше срока.</translation>
    </message>
  </context>
  <context>
    <name>Saved games</name>
    <message>
      <location filename="../../acey_qt/storage/archive.py" />
      <source>An unfinished game cannot be read, and is passed over.</source>
      <extracomment>To pass is to go on, or by.</extracomment>
      <translation>Неоконченная игра не читается и пропущена.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/archive.py" />
      <source>There is no unfinished game to resume.</source>
      <translation>Нет неоконченной игры, которую можно продолжить.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/backups.py" />
      <source>{path} is the file that Acey is using. Choose another.</source>
      <translation>Файл {path} сейчас использует Acey. Выберите другой.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>It is cut short, or has extra bytes at its end.</source>
      <translation>Файл обрезан или содержит лишние байты в конце.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>In its table {table}, these columns are missing or wrong: {columns}.</source>
      <translation>В таблице {table} отсутствуют или неверны столбцы: {columns}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>It fails SQLite’s check of its pages.</source>
      <translation>Файл не прошёл проверку страниц SQLite.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>{path} is damaged, or is not a backup of Acey’s saved games.</source>
      <translation>Файл {path} повреждён или не является резервной копией игр Acey.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>SQLite says: {cause}.</source>
      <translation>SQLite сообщает: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Nothing has been replaced.</source>
      <translation>Ничего не заменено.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Part of {path} is damaged or missing.</source>
      <translation>Часть файла {path} повреждена или отсутствует.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Games that cannot be read: {count:,}.</source>
      <translation>Нечитаемых игр: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Moves that cannot be read: {count:,}.</source>
      <translation>Нечитаемых ходов: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Settings that cannot be read: {count:,}.</source>
      <translation>Нечитаемых настроек: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} is damaged, and will be repaired at the next start.</source>
      <translation>Файл {path} повреждён и будет исправлен при следующем запуске.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} was deleted or moved, so a new one is begun.</source>
      <translation>Файл {path} удалён или перемещён, поэтому создан новый.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} was replaced by another file, which is used from now on.</source>
      <translation>Файл {path} заменён другим, и теперь используется новый.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>{path} is from a newer version of Acey, and is left untouched.</source>
      <translation>Файл {path} создан более новой версией Acey и оставлен без изменений.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>{path} cannot be used: {cause}.</source>
      <translation>Нельзя использовать {path}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>That game's record is damaged or gone, and cannot be read.</source>
      <translation>Запись этой игры повреждена или утеряна и не читается.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/renaming.py" />
      <source>Finish the game in play before you rename one of its players.</source>
      <translation>Закончите текущую игру, прежде чем переименовывать её участника.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/renaming.py" />
      <source>{old} and {new} sat in the same game, so they cannot be one person.</source>
      <translation>{old} и {new} участвовали в одной игре, поэтому это не один человек.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>A file of unsaved moves was damaged, and is kept as {path}.</source>
      <translation>Файл несохранённых ходов был повреждён и оставлен как {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>The file of saved games was damaged, and is kept as {path}.</source>
      <translation>Файл сохранённых игр был повреждён и оставлен как {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>The saved games are gone. Their last backup is kept as {path}.</source>
      <translation>Сохранённые игры исчезли. Их последняя резервная копия оставлена как {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games read from it: {count:,}.</source>
      <translation>Прочитано из него игр: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Taken from the automatic backup of {date}: games {games:,}, moves of other games {moves:,}, settings {settings:,}.</source>
      <translation>Взято из автоматической резервной копии от {date}: игр — {games:,}, ходов других игр — {moves:,}, настроек — {settings:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>There is no sound automatic backup of it.</source>
      <translation>Исправной автоматической резервной копии нет.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games lost: {count:,}.</source>
      <translation>Потеряно игр: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games that went back to an earlier move: {count:,}.</source>
      <translation>Игр, вернувшихся к более раннему ходу: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Moves lost: {count:,}.</source>
      <translation>Потеряно ходов: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Settings lost: {count:,}.</source>
      <translation>Потеряно настроек: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Anything else saved since that backup is lost.</source>
      <translation>Всё остальное, что было сохранено после этой копии, потеряно.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Anything else that it held is lost.</source>
      <translation>Всё остальное его содержимое потеряно.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Nothing was found to be missing.</source>
      <translation>Потерь не обнаружено.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game has gone on in another copy of Acey, so that move was not played. The table now shows the game as it stands.</source>
      <translation>Игра продолжилась в другой копии Acey, поэтому ход не сделан. Теперь на столе её текущее состояние.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game was deleted or cut short elsewhere, and is saved again, whole.</source>
      <translation>Эту игру удалили или обрезали в другом месте; она снова сохранена целиком.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game also went on in another copy of Acey while its moves could not be saved here. Both are kept, as two games.</source>
      <translation>Пока ходы здесь не сохранялись, игра шла и в другой копии Acey. Оба варианта сохранены как две игры.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game is not being saved. {cause}</source>
      <translation>Эта игра не сохраняется. {cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The unsaved moves are kept in {path}, and taken up at the next start.</source>
      <translation>Несохранённые ходы записаны в {path} и будут подхвачены при следующем запуске.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>Unsaved moves that are lost: {count:,}. {cause}</source>
      <translation>Потеряно несохранённых ходов: {count:,}. {cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The automatic backup was not renewed. {cause}</source>
      <translation>Автоматическая резервная копия не обновлена. {cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The game in play keeps all its moves.</source>
      <translation>Все ходы текущей игры на месте.</translation>
    </message>
  </context>
  <context>
    <name>Terminal</name>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>A table for card games. With no command, the window opens.</source>
      <translation>Стол для карточных игр. Без команды открывается окно.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>invite phones to the window, and print the link; port 0 is any free one</source>
      <translation>пригласить телефоны в окно и вывести ссылку; порт 0 — любой свободный</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>commands</source>
      <translation>команды</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>play in the terminal</source>
      <translation>играть в терминале</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>count the exact odds of some cards</source>
      <translation>рассчитать точные шансы для карт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>pit computer players together</source>
      <translation>устроить матч ботов</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>show an evening’s totals and payments</source>
      <translation>показать итоги и платежи за вечер</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>default: the latest evening</source>
      <translation>по умолчанию: последний вечер</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>how many to play</source>
      <translation>сколько игр сыграть</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>go on with the latest game</source>
      <translation>продолжить последнюю игру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>print JSON, for programs</source>
      <translation>вывести JSON для программ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>one house rule; may be repeated</source>
      <translation>одно своё правило; можно повторять</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>where games and settings are kept</source>
      <translation>где хранятся игры и настройки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--resume goes on with a saved game, so it takes no game options</source>
      <translation>--resume продолжает сохранённую игру и не принимает параметров игры</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--evening is for a game that is played and saved</source>
      <translation>--evening — только для игры, которая ведётся и сохраняется</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--invite is for the window, and takes no command</source>
      <translation>--invite работает с окном и не принимает команд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>two, or a hand of five</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>две карты или рука из пяти</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>needed for {games}; otherwise the number of cards decides</source>
      <translation>нужно для {games}; иначе игра определяется по числу карт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>cards that are out of the deck</source>
      <translation>карты, вышедшие из колоды</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source> or </source>
      <translation> или </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>default: {game}</source>
      <translation>по умолчанию: {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the seats in order, such as "Ann, Bo, bot:expert"</source>
      <translation>места по порядку, например "Аня, Боря, bot:expert"</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the game number</source>
      <translation>номер игры</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the top of each shuffle, such as "8h Qs Jd / 2c 3c"</source>
      <translation>верх колоды после каждой тасовки, например "8h Qs Jd / 2c 3c"</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>add the game to the evening of that name</source>
      <translation>добавить игру в вечер с таким названием</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>{text} is not a whole number from {low:,} to {high:,}</source>
      <translation>{text} — не целое число от {low:,} до {high:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/choices.py" />
      <source>--rules: {game} has no preset {preset}. Its presets are: {presets}.</source>
      <translation>--rules: в игре «{game}» нет набора правил {preset}. Есть такие: {presets}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/choices.py" />
      <source>--players: seat at least one person, or use the simulate command.</source>
      <translation>--players: посадите хотя бы одного человека или используйте команду simulate.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>There is no evening yet. Begin one with --evening NAME.</source>
      <translation>Вечеров пока нет. Начните вечер с помощью --evening NAME.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>There is no evening called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>Вечера с названием «{name}» нет.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/main.py" />
      <source>Input or output failed: {cause}.</source>
      <translation>Ошибка ввода-вывода: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/odds.py" />
      <source>Counting</source>
      <translation>Идёт подсчёт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>How many players ({fewest} to {most})? </source>
      <translation>Сколько игроков (от {fewest} до {most})? </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>Type a number from {fewest} to {most}.</source>
      <translation>Введите число от {fewest} до {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>For a computer player, type bot:casual, bot:steady or bot:expert.</source>
      <translation>Для бота введите bot:casual, bot:steady или bot:expert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>Name of player {number} [{default}]: </source>
      <translation>Имя игрока {number} [{default}]: </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>--players: simulate seats only bot:casual, bot:steady and bot:expert, not {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>--players: в simulate играют только bot:casual, bot:steady и bot:expert, а не {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>Playing</source>
      <translation>Идёт игра</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>First</source>
      <translation>1-е место</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>95% margin</source>
      <translation>Погрешность (95 %)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>Games: {games:,}. Moves: {turns:,}. To repeat this run, add --seed {seed}.</source>
      <translation>Игр: {games:,}. Ходов: {turns:,}. Чтобы повторить запуск, добавьте --seed {seed}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>{name}, press Enter to see your cards. </source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, нажмите Enter, чтобы увидеть свои карты. </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter to see your cards. </source>
      <translation>Нажмите Enter, чтобы увидеть свои карты. </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter alone. Your move comes after that.</source>
      <translation>Нажмите только Enter. Ход сделаете после этого.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter to hide your cards and pass the turn on. </source>
      <extracomment>To pass is to go on, or by. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Нажмите Enter, чтобы скрыть карты и передать ход. </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Place</source>
      <translation>Место</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Ends with</source>
      <translation>В итоге</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>This was game number {seed}. Give it as --seed for the same deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Номер этой игры — {seed}. Укажите его в --seed, чтобы повторить раздачи.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>{line} is not a move now.</source>
      <translation>Ход {line} сейчас невозможен.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>You can type: {moves}.</source>
      <translation>Можно ввести: {moves}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>NAME</source>
      <translation>ИМЯ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>At any time: {moves}.</source>
      <translation>В любой момент: {moves}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>1 to 5</source>
      <translation>1–5</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>{least} to {most}</source>
      <translation>от {least} до {most}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>Put a name after {word}.</source>
      <translation>Укажите имя после {word}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>Nobody here is called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>Здесь нет игрока по имени {name}.</translation>
    </message>
  </context>
  <context>
    <name>Texas hold'em</name>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>the three to five shared cards</source>
      <translation>от трёх до пяти общих карт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>two cards for each rival</source>
      <translation>по две карты на соперника</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>how many random hands to beat</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>сколько случайных рук нужно побить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your two cards are at the bottom, and only you see them. Five more will be dealt face up in the middle, for everyone to share.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Ваши две карты внизу, и видите их только вы. Ещё пять лягут в центр в открытую и будут общими.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your hand is the best five of those seven. You win with the best hand, or when everyone else gives up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ваша рука — лучшие пять из этих семи. Вы выигрываете с лучшей рукой или когда все остальные сдаются.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>An ace (A) and a king (K) are the two highest cards, and yours are suited: both are hearts.</source>
      <translation>Туз (A) и король (K) — две старшие карты, и у вас они одномастные: обе червы.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your two cards</source>
      <translation>Ваши две карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The first three shared cards are called the flop. With them you have four hearts, or a flush draw. One more would make a flush: five cards of one suit, and a very strong hand.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush. A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Первые три общие карты называются флопом. С ними у вас четыре червы, то есть флеш-дро. Ещё одна даст флеш: пять карт одной масти, очень сильную руку.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Otto bets {bet}. That is much less than the pot, so call and see the next card.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Otto ставит {bet}. Это мало по сравнению с банком, так что уравняйте и посмотрите следующую карту.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The flop</source>
      <translation>Флоп</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The fourth shared card is called the turn. It is not a heart. Otto has checked, so you can check too, and see the last card for free.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Четвёртая общая карта называется тёрном. Это не черва. Otto делает чек, и вы тоже можете сделать чек и увидеть последнюю карту бесплатно.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Тёрн</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The last shared card is called the river. It is a heart, so you have your flush, and nobody can have a better hand. Otto has checked. Bet, so that you win more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Последняя общая карта называется ривером. Это черва: у вас флеш, и руки лучше ни у кого быть не может. Otto делает чек. Ставьте, чтобы выиграть больше.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The river</source>
      <translation>Ривер</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>One of the last two cards will be a heart about one time in three. That chance is worth this small bet.</source>
      <translation>Примерно в одном случае из трёх среди двух последних карт будет черва. Такой шанс стоит этой небольшой ставки.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your hand is the best five of your cards and the shared ones.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ваша рука — лучшие пять из ваших и общих карт.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/game.py" />
      <source>Texas hold’em</source>
      <translation>Техасский холдем</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/game.py" />
      <source>Two cards each, and five to share.</source>
      <translation>Две карты свои, пять — общие.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit, with fixed blinds. The richest player wins.</source>
      <translation>Безлимит, блайнды не растут. Побеждает самый богатый.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit, with top-ups and three buy-backs each. Come and go as you like.</source>
      <translation>Безлимит, пополнение стека и по три докупки. Вход и выход свободные.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/streets.py" />
      <source>flop</source>
      <translation>флоп</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/streets.py" />
      <source>turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>тёрн</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/streets.py" />
      <source>river</source>
      <translation>ривер</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>--board takes three, four or five cards, not {count}.</source>
      <translation>Для --board нужно три, четыре или пять карт, а не {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Give either --against or --rivals, not both.</source>
      <translation>Укажите либо --against, либо --rivals, но не оба.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>--against takes two cards for each of 1 to {most} rivals, not {count}.</source>
      <translation>Для --against нужно по две карты на соперника (соперников от 1 до {most}). Указано карт: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Possible boards: {boards:,}. A share is the wins plus a part of each tie.</source>
      <translation>Вариантов общих карт: {boards:,}. Доля — это победы плюс часть каждой ничьей.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Cards</source>
      <translation>Карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Tie</source>
      <translation>Ничья</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Random rivals: {rivals}. The shares are estimates, within half a percentage point.</source>
      <translation>Случайных соперников: {rivals}. Доли оценены с точностью до половины процентного пункта.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Each rival</source>
      <translation>Каждый соперник</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>top pair</source>
      <translation>топ-пара</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>two pair</source>
      <translation>две пары</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>three of a kind</source>
      <translation>тройка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a straight</source>
      <translation>стрит</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a flush</source>
      <translation>флеш</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a full house</source>
      <translation>фул-хаус</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>four of a kind</source>
      <translation>каре</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>{count} of {unseen} unseen cards</source>
      <translation>{count} из {unseen} карт</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>{count} make {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>
        <numerusform>{count} аут — {hand}</numerusform>
        <numerusform>{count} аута — {hand}</numerusform>
        <numerusform>{count} аутов — {hand}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>Cards that would improve your hand appear here at your move on the flop and the turn.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>В ваш ход на флопе и тёрне здесь появятся карты, которые усилят вашу руку.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>Your hand is strong already, and needs no outs.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ваша рука уже сильна, ауты ей не нужны.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>No single card would clearly improve your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ни одна карта заметно не усилит вашу руку.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>, </source>
      <comment>in a list</comment>
      <translation>, </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <location filename="../../acey_qt/games/holdem/ui/outs.py" />
      <source>Your outs</source>
      <translation>Ваши ауты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>{group} ({cards}).</source>
      <translation>{group} ({cards}).</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>PHH hand histories (*.phhs)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Истории раздач PHH (*.phhs)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Export hands…</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Экспорт раздач…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Export hand histories</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Экспорт истории раздач</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>The hands of this game go into one file in PHH, an open format for poker hand histories.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Раздачи этой игры сохраняются в один файл PHH — это открытый формат истории покерных раздач.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Include cards that were never shown</source>
      <translation>Включить непоказанные карты</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>{count:,} hands could not be written in PHH. Comments in the file say why.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>Не удалось записать в PHH {count:,} раздачу. Причины указаны в комментариях в файле.</numerusform>
        <numerusform>Не удалось записать в PHH {count:,} раздачи. Причины указаны в комментариях в файле.</numerusform>
        <numerusform>Не удалось записать в PHH {count:,} раздач. Причины указаны в комментариях в файле.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these are good starting cards, so make the others pay.</source>
      <translation>{move}: это хорошие стартовые карты, пусть соперники платят.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: there is little left to bet beside the blinds, and these cards are worth it all.</source>
      <translation>{move}: по сравнению с блайндами денег осталось мало, и с этими картами стоит поставить всё.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: few players are left to move, so these cards are worth a try for the blinds.</source>
      <translation>{move}: после вас ходят немногие, и с такими картами стоит побороться за блайнды.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a player who only calls the blind is usually weak, and these cards are better.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>{move}: кто лишь уравнивает блайнд, обычно слаб, а эти карты лучше.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards would do from a late seat, but too many players are still to move.</source>
      <translation>{move}: в поздней позиции эти карты сгодились бы, но после вас ходят слишком многие.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: from this seat, these cards lose money in the bets still to come.</source>
      <translation>{move}: в этой позиции такие карты теряют деньги в дальнейшей торговле.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards are not worth a raise, but the flop is cheap.</source>
      <translation>{move}: эти карты не стоят рейза, но флоп обойдётся дёшево.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards are not worth a raise, and the flop is free.</source>
      <translation>{move}: эти карты не стоят рейза, а флоп бесплатный.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the others may fold, and if not you can still make a straight or a flush.</source>
      <translation>{move}: соперники могут сбросить, а если нет, вы ещё можете собрать стрит или флеш.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff. You raised before, and most hands miss the board and fold.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: это блеф. Вы уже повышали, а большинство рук ничего не собирает и уходит в фолд.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff. You would seldom win a showdown, but better hands may fold.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: это блеф. На вскрытии вы выиграете редко, но руки посильнее могут сбросить.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you have a draw, and may see the next card for nothing.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move}: у вас дро, и следующую карту можно увидеть бесплатно.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you are probably behind, and a bluff would not work often enough.</source>
      <translation>{move}: вы, скорее всего, позади, а блеф срабатывал бы слишком редко.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: your draw comes in often enough to be worth paying {cost} to win {gain}.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move}: ваше дро закрывается достаточно часто, чтобы платить {cost} ради {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: your draw does not come in often enough to be worth paying {cost} to win {gain}.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move}: ваше дро закрывается слишком редко, чтобы платить {cost} ради {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: those still to move will mostly fold, and against the rest the price is right.</source>
      <translation>{move}: те, кто ещё не ходил, обычно сбросят, а против остальных цена подходящая.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: it is close, but if you gave up hands as good as this, every bluff would work.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: решение на грани, но если сбрасывать такие руки, сработает любой блеф.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price looks fair, but a rival would move after you in every later round.</source>
      <translation>{move}: цена кажется честной, но в каждом следующем круге вам придётся ходить раньше соперника.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price looks fair, but a player still to move may have you beaten.</source>
      <translation>{move}: цена кажется честной, но у того, кто ещё не ходил, рука может быть сильнее.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price is only just fair, and a bet like this is seldom a bluff.</source>
      <translation>{move}: цена едва оправдана, а такая ставка редко бывает блефом.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this rival bets far more often than good cards come, so this bet means little.</source>
      <translation>{move}: этот соперник ставит куда чаще, чем приходят хорошие карты, так что ставка мало что значит.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this rival bets only with good cards, so believe it.</source>
      <translation>{move}: этот соперник ставит только с хорошими картами, так что поверьте ставке.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff, which works because whoever is left gives up too easily.</source>
      <translation>{move}: это блеф, и он сработает, потому что оставшиеся слишком легко сдаются.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a bluff would be wasted on a rival who seldom folds.</source>
      <translation>{move}: блефовать против соперника, который редко сбрасывает, бесполезно.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a rival here calls with weak hands, and yours beats those.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>{move}: здесь есть соперник, который уравнивает со слабыми руками, а ваша их бьёт.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you are very likely ahead, so let the last player to bet put more money in.</source>
      <translation>{move}: вы почти наверняка впереди, так что пусть тот, кто ставил последним, вложит ещё.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the last player to bet may well bet again, so see what they do.</source>
      <translation>{move}: автор последней ставки вполне может поставить снова, так что подождите.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: no hand beats yours now.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: сейчас вашу руку ничто не бьёт.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: paying {cost} to win {gain} is worth even a slim chance.</source>
      <translation>{move}: платить {cost} ради {gain} стоит даже при малом шансе.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/review_text.py" />
      <source>A call needs a chance above its price, and well above while more bets can come.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Для колла шанс должен быть выше цены, а пока впереди есть ставки — заметно выше.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Before the flop</source>
      <translation>На префлопе</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded before the flop</source>
      <translation>Фолд на префлопе</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the flop</source>
      <translation>На флопе</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the flop</source>
      <translation>Фолд на флопе</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>На тёрне</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Фолд на тёрне</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the river</source>
      <translation>На ривере</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the river</source>
      <translation>Фолд на ривере</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>It costs nothing to stay in.</source>
      <translation>Остаться можно бесплатно.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>You pay {cost} to win {gain}.</source>
      <translation>Платите {cost} ради {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Each bet or raise is one big blind up to the flop and two after it, with at most four in a round.</source>
      <translation>Ставка или рейз — один большой блайнд до флопа и на флопе и два после, не больше четырёх за круг торговли.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Two players post the blinds, {small} and {big}, and everyone gets two hidden cards.</source>
      <translation>Два игрока ставят блайнды, {small} и {big}, и все получают по две закрытые карты.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Five shared cards, the board, are dealt face up: three called the flop, then the turn, and last the river.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named. To deal is to give out cards, and a deal is the cards so given. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Пять общих карт сдаются в открытую: сначала три — флоп, затем тёрн и, наконец, ривер.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>You bet before the flop, and again after each of those deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Торговля идёт до флопа, а затем после флопа, тёрна и ривера.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Your hand is the best five of your own two cards and the board.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ваша рука — лучшие пять карт из двух ваших и пяти общих.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>The button, marked D, moves on with each hand, and acts last from the flop on.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Баттон (метка D) сдвигается каждую раздачу и начиная с флопа ходит последним.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The flop: {cards}.</source>
      <translation>Флоп: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The turn: {cards}.</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Тёрн: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The river: {cards}.</source>
      <translation>Ривер: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{first}–{second} suited</source>
      <translation>{first}–{second} одномастные</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{first}–{second} offsuit</source>
      <translation>{first}–{second} разномастные</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, with flush and straight draws</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}, флеш-дро и стрит-дро</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and a flush draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title} и флеш-дро</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and a straight draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title} и стрит-дро</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and an inside straight draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title} и гатшот</translation>
    </message>
  </context>
  <context>
    <name>Window</name>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>in this game</source>
      <translation>уже в игре</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <location filename="../../acey_qt/app/common/player_fields.py" />
      <source>Who plays</source>
      <translation>Кто играет</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <location filename="../../acey_qt/model/player.py" />
      <source>Person</source>
      <translation>Человек</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>Casual plays by feel, Steady plays by the book, and Expert is the hardest to beat.</source>
      <translation>Любитель играет по наитию, Знаток — по учебнику, а Эксперта обыграть труднее всего.</translation>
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
      <translation>Отмена</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>Whoever comes</source>
      <translation>Кто придёт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>No character</source>
      <translation>Без персонажа</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>A computer player of this level, with no style of its own</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Бот этого уровня без собственного стиля</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>New invitation</source>
      <translation>Новое приглашение</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>Play without phones</source>
      <translation>Играть без телефонов</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>Another copy of Acey is inviting phones too. After a restart, this copy’s guests must scan a new code.</source>
      <translation>Другая копия Acey тоже приглашает телефоны. После перезапуска гостям этой копии придётся отсканировать новый код.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>The invitation cannot be saved in the data folder. After a restart, guests must scan a new code.</source>
      <translation>Не удаётся сохранить приглашение в папке данных. После перезапуска гостям придётся отсканировать новый код.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>The host has taken your seat back to the computer.</source>
      <translation>Ведущий вернул ваше место на компьютер.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/player_fields.py" />
      <source>Choose a character or a level</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Выбрать персонажа или уровень</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Let the phones back in?</source>
      <translation>Впустить телефоны снова?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>On a phone when Acey closed: {names}.</source>
      <translation>Когда Acey закрылся, с телефонов играли: {names}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Each phone can return to its seat with no new scan, and its cards stay hidden until then. “{choice}” ends the old link and returns the seats to this computer.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Каждый телефон может вернуться на своё место без нового сканирования, а его карты до тех пор скрыты. «{choice}» отключает старую ссылку и возвращает места на этот компьютер.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Not now</source>
      <translation>Не сейчас</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Let them back in</source>
      <translation>Впустить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/storage_errors.py" />
      <source>Saved games</source>
      <translation>Сохранённые игры</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Every seat comes back to this computer, and the link stops working.</source>
      <translation>Все места вернутся на этот компьютер, а ссылка перестанет работать.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Stop inviting?</source>
      <translation>Закрыть доступ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Stop inviting</source>
      <translation>Закрыть доступ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Try again</source>
      <translation>Ещё раз</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Nobody gets through?</source>
      <translation>Не подключается?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Invitation</source>
      <translation>Приглашение</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Join this Wi-Fi, then scan the code.</source>
      <translation>Подключитесь к этой сети Wi-Fi и отсканируйте код.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Link</source>
      <translation>Ссылка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Copy</source>
      <translation>Копировать</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Phones get the coach</source>
      <translation>Тренер на телефонах</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Another address</source>
      <translation>Другой адрес</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>If nobody gets through, check that:
• the phones are on the same Wi-Fi as this computer;
• it is not a guest network, which keeps devices apart;
• the firewall lets Acey accept connections;
• no other address of this computer works instead.</source>
      <translation>Если никто не может подключиться, проверьте:
• телефоны в той же сети Wi-Fi, что и компьютер;
• это не гостевая сеть, изолирующая устройства;
• брандмауэр разрешает Acey принимать подключения;
• не подойдёт ли другой адрес этого компьютера.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>On the phone, turn off mobile data, or try another browser. On an iPhone, scan with the Camera app.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Отключите на телефоне мобильный интернет или попробуйте другой браузер. На iPhone сканируйте приложением «Камера».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Windows 11 marks a new network as Public, so set yours to Private. If the firewall’s prompt was cancelled, or was not answered by an administrator, Acey is blocked until its rule is deleted from the firewall.</source>
      <translation>Windows 11 считает новую сеть общедоступной, поэтому сделайте свою частной. Если запрос брандмауэра отменили или на него ответил не администратор, Acey заблокирован, пока его правило не удалят из брандмауэра.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Invite phones</source>
      <translation>Пригласить телефоны</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Done</source>
      <translation>Готово</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>at the computer</source>
      <translation>за компьютером</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>Take back</source>
      <comment>a seat</comment>
      <translation>Забрать</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Take back the seat of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Забрать место: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>joined</source>
      <translation>в игре</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>watching</source>
      <translation>смотрит</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>out of reach</source>
      <translation>нет связи</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/qr_code.py" />
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>QR code of the link</source>
      <translation>QR-код ссылки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>A phone asks to play as {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Телефон хочет играть как {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks for a seat</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} просит место</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Another phone asks for the seat of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Другой телефон просит место: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks to join</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} просится за стол</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks to watch</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} хочет посмотреть игру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Admit {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Впустить: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Refuse</source>
      <translation>Отказать</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Admit</source>
      <translation>Впустить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>d MMM</source>
      <comment>a format for QDate</comment>
      <translation>d MMM</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>d MMM yyyy</source>
      <comment>a format for QDate</comment>
      <translation>d MMM yyyy</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>Today</source>
      <translation>Сегодня</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>Yesterday</source>
      <translation>Вчера</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/empty.py" />
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>New game</source>
      <translation>Новая игра</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <source>Whoever is furthest behind chooses, or the host.</source>
      <translation>Выбирает тот, кто больше всех в минусе, или ведущий.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <source>Nobody here is behind, so the host chooses.</source>
      <translation>Здесь никто не в минусе, выбирает ведущий.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>for fun</source>
      <translation>не в зачёт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Going home</source>
      <translation>Уход домой</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>Nothing is marked as paid. The total stays in the ledger, and later games may change who pays whom.</source>
      <translation>Ничего не отмечается как оплаченное. Итог остаётся в общем счёте, а следующие игры могут изменить, кто кому платит.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>Goes home</source>
      <translation>Уходит домой</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>A game is unfinished</source>
      <translation>Игра не окончена</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>{game} is not in the totals until it ends.</source>
      <translation>Игра «{game}» не войдёт в итоги, пока не закончится.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>End it as it stands</source>
      <translation>Завершить как есть</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue</source>
      <translation>Продолжить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>Earlier columns</source>
      <translation>Предыдущие столбцы</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>Later columns</source>
      <translation>Следующие столбцы</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Results</source>
      <translation>Итоги</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>All together</source>
      <comment>a sum</comment>
      <translation>Всего</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Ledger</source>
      <translation>Общий счёт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Who pays whom</source>
      <translation>Кто кому платит</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>If you stop now</source>
      <translation>Если закончить сейчас</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Rename…</source>
      <translation>Переименовать…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename the evening</source>
      <translation>Переименовать вечер</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Export CSV…</source>
      <translation>Экспорт CSV…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Past evenings</source>
      <translation>Прошлые вечера</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Out of reach: {names}</source>
      <translation>Нет связи: {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <source>A phone that comes back while this page is open still gets the payments.</source>
      <translation>Телефон, который снова подключится, пока открыта эта страница, получит список платежей.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <source>Export the ledger</source>
      <translation>Экспорт общего счёта</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <source>Between games</source>
      <translation>Между играми</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Season</source>
      <translation>Сезон</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Save these guests as a group, and tonight starts their season.</source>
      <translation>Сохраните гостей как компанию, и сегодня начнётся их сезон.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Save group…</source>
      <translation>Сохранить…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Guests…</source>
      <translation>Гости…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Settle up</source>
      <comment>a button</comment>
      <translation>Рассчитаться</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Next game</source>
      <translation>Следующая игра</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>watches next</source>
      <translation>будет смотреть</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>plays next</source>
      <translation>будет играть</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Next: {game}</source>
      <translation>Далее: {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Plays the next game</source>
      <translation>Участвует в следующей игре</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Watches the next game</source>
      <translation>Смотрит следующую игру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Goes home…</source>
      <translation>Уходит домой…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Comes back</source>
      <translation>Возвращается</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>unfinished</source>
      <translation>не окончена</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>gone home</source>
      <translation>уже дома</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>Total</source>
      <translation>Итого</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Evenings</source>
      <translation>Вечеров</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Won</source>
      <comment>evenings</comment>
      <translation>Побед</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Best night</source>
      <translation>Лучший вечер</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>A game counts when it is finished, was played for money and had no computer player.</source>
      <translation>Игра идёт в зачёт, если она окончена, шла на деньги и без ботов.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>How the evening went</source>
      <translation>Как шёл вечер</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Adding up…</source>
      <translation>Идёт подсчёт…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>As text, for the group’s chat.</source>
      <translation>Текстом, для общего чата.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>{count:,} payments</source>
      <translation>
        <numerusform>{count:,} платёж</numerusform>
        <numerusform>{count:,} платежа</numerusform>
        <numerusform>{count:,} платежей</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Payments</source>
      <translation>Платежи</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Copied</source>
      <translation>Скопировано</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Group</source>
      <translation>Компания</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>How the season went</source>
      <translation>Как шёл сезон</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Export the season…</source>
      <translation>Экспорт сезона…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Delete…</source>
      <translation>Удалить…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Without a group</source>
      <translation>Без компании</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>No evenings yet. After a game with two or more people, choose Next game, and Acey keeps a ledger.</source>
      <translation>Вечеров пока нет. После игры, где было хотя бы два человека, нажмите «Следующая игра», и Acey поведёт общий счёт.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>No game has counted yet.</source>
      <translation>Игр в зачёт пока не было.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Click a person to rename them.</source>
      <translation>Нажмите на человека, чтобы изменить имя.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Date</source>
      <translation>Дата</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Name</source>
      <comment>of an evening</comment>
      <translation>Название</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/statistics/game_figures.py" />
      <source>Games</source>
      <translation>Игры</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <location filename="../../acey_qt/cli/text.py" />
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Result</source>
      <translation>Итог</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Export the season</source>
      <translation>Экспорт сезона</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Its ledger and its part in the season will be gone for good. Its games stay in Past games.</source>
      <translation>Его общий счёт и вклад в сезон пропадут навсегда. Сами игры останутся в «Прошлых играх».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Delete this evening?</source>
      <translation>Удалить этот вечер?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/saved_items.py" />
      <source>Delete</source>
      <translation>Удалить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Not settled yet</source>
      <translation>Расчёта ещё не было</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No winner</source>
      <translation>Без победителя</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>{count:,} evenings</source>
      <translation>
        <numerusform>{count:,} вечер</numerusform>
        <numerusform>{count:,} вечера</numerusform>
        <numerusform>{count:,} вечеров</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>{count:,} guests</source>
      <translation>
        <numerusform>{count:,} гость</numerusform>
        <numerusform>{count:,} гостя</numerusform>
        <numerusform>{count:,} гостей</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Everyone is even.</source>
      <translation>Все при своих.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Best of the evening: {names}, {amount}</source>
      <translation>Лучший итог вечера: {names}, {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>In the lead: {names}, {amount}</source>
      <translation>Впереди: {names}, {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Choose the next game</source>
      <translation>Выберите следующую игру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>{name} chooses the next game</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} выбирает следующую игру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>You choose the next game</source>
      <translation>Вы выбираете следующую игру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>For fun: these rules put no money between the players</source>
      <translation>Не в зачёт: по этим правилам игроки не платят друг другу</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>For fun: a computer player has a seat</source>
      <translation>Не в зачёт: за столом бот</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Buy-in {price} for {chips} chips</source>
      <translation>Бай-ин {price}, фишек: {chips}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Everyone plays</source>
      <translation>Играют все</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Watching: {names}</source>
      <translation>Смотрят: {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Playing: {names}</source>
      <translation>Играют: {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>No buy-in, so the sums at the table count</source>
      <translation>Без бай-ина: в зачёт идут суммы за столом</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>CSV files (*.csv)</source>
      <translation>Файлы CSV (*.csv)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>CSV files with semicolons (*.csv)</source>
      <translation>Файлы CSV с точкой с запятой (*.csv)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>{path} could not be written: {cause}.</source>
      <translation>Не удалось записать {path}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Not exported</source>
      <translation>Экспорт не выполнен</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Export the moves</source>
      <translation>Экспорт ходов</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Export…</source>
      <translation>Экспортировать…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Exporting the moves</source>
      <translation>Идёт экспорт ходов</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>A first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Учебная раздача</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Next</source>
      <comment>note</comment>
      <translation>Далее</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Choose again</source>
      <translation>Выбрать снова</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Play it anyway</source>
      <translation>Всё равно сыграть</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Back to your game</source>
      <translation>Вернуться к игре</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Play a real game</source>
      <translation>Сыграть всерьёз</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Repeat this hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Повторить раздачу</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <location filename="../../acey_qt/app/table/last_hand.py" />
      <location filename="../../acey_qt/app/table/ranking.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/kit/dialogs.py" />
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Watch the table</source>
      <translation>Следите за столом</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>{key} shows what beats what.</source>
      <translation>{key} — старшинство комбинаций.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <source>WHAT YOU HAVE LEARNED</source>
      <translation>ЧТО ВЫ УЗНАЛИ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <source>Read the guide beside the table.</source>
      <translation>Прочитайте подсказку рядом со столом.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <source>How to play {game}</source>
      <translation>Как играть: {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>The rules</source>
      <translation>Правила</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Play a first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Учебная раздача</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>After a game with two or more people, Next game keeps the guests and their phones, and adds up the results in one ledger. A game counts if it is finished, was played for money between the players and had no computer player. Settle up ends the evening, and shows the fewest payments.</source>
      <translation>После игры с двумя и более людьми кнопка «Следующая игра» сохраняет гостей и их телефоны и складывает результаты в общий счёт. Игра идёт в зачёт, если она окончена, шла на деньги между игроками и без ботов. Кнопка «Рассчитаться» завершает вечер и показывает наименьшее число платежей.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>An evening of games</source>
      <translation>Вечер игр</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Acey only keeps the score. It moves no money.</source>
      <translation>Acey только ведёт счёт и не переводит деньги.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Everywhere</source>
      <translation>Везде</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Any key</source>
      <translation>Любая клавиша</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Skip an animation; so does a click</source>
      <translation>Пропустить анимацию; можно и щелчком</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Tab, Space</source>
      <translation>Tab, пробел</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Move between the controls, and press one</source>
      <translation>Перейти между элементами и нажать выбранный</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>New game; the one in play is kept</source>
      <translation>Новая игра; текущая сохранится</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>End the game</source>
      <translation>Завершить игру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Pause or resume the game</source>
      <translation>Приостановить или продолжить игру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Look at the last hand again</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Посмотреть прошлую раздачу</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Review the hands played so far</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Разобрать сыгранные раздачи</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/table/ranking.py" />
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>What beats what</source>
      <translation>Старшинство комбинаций</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>Take back the last move</source>
      <translation>Вернуть последний ход</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Show or hide the coach</source>
      <translation>Показать или скрыть тренера</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Sound on or off</source>
      <translation>Включить или выключить звук</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Larger text</source>
      <translation>Текст крупнее</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Smaller text</source>
      <translation>Текст мельче</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Full screen</source>
      <translation>Во весь экран</translation>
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
      <translation>Назад</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Past games</source>
      <translation>Прошлые игры</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Search by name</source>
      <translation>Поиск по имени</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Places</source>
      <translation>Места</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Play the same deals</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Те же раздачи</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Replay</source>
      <translation>Повтор</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Review</source>
      <translation>Разбор</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game</source>
      <translation>Игра</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Rules</source>
      <translation>Правила</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Players</source>
      <translation>Игроки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No game has a player of that name.</source>
      <translation>Нет игр с таким игроком.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Every game you play is kept here, move by move.</source>
      <translation>Каждая ваша игра сохранится здесь, ход за ходом.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No games yet</source>
      <translation>Игр пока нет</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Game number {seed} fixed its deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Раздачи заданы номером игры {seed}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Its moves and its part in the statistics will be gone for good.</source>
      <translation>Её ходы и вклад в статистику исчезнут навсегда.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>It also leaves the ledger of {evening}, whose totals may change.</source>
      <translation>Она также исчезнет из общего счёта вечера «{evening}», и итоги могут измениться.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Delete this game?</source>
      <translation>Удалить эту игру?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Who won, and who pays whom.</source>
      <translation>Кто выиграл и кто кому платит.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Watch any game again, at your own pace.</source>
      <translation>Пересмотрите любую игру в своём темпе.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>See how good each decision was, and why.</source>
      <translation>Оценка каждого решения, с объяснением.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Each move is saved at once, so you can stop and go on later.</source>
      <translation>Каждый ход сразу сохраняется, так что можно прерваться и продолжить позже.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (arranged)</source>
      <translation>{rules} (заданные карты)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (same deals)</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>{rules} (те же раздачи)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (ended early)</source>
      <translation>{rules} (досрочно)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Unreadable</source>
      <translation>Не читается</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>This game’s record is damaged.</source>
      <translation>Запись этой игры повреждена.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Unfinished: {progress}</source>
      <translation>Не окончена: {progress}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Save this group</source>
      <translation>Сохранить компанию</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Its players, game and rules are kept under this name, in place of any that has it.</source>
      <translation>Игроки, игра и правила сохранятся под этим названием и заменят прежние, если оно занято.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Name of the group</source>
      <translation>Название компании</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Save</source>
      <translation>Сохранить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The evening stays in its season.</source>
      <translation>Вечер останется в своём сезоне.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Past evenings lists it under this name.</source>
      <translation>Под этим названием он будет в «Прошлых вечерах».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename</source>
      <translation>Переименовать</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Not renamed</source>
      <translation>Имя не изменено</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The results of {old} will be added to those of {new}. This cannot be undone.</source>
      <translation>Результаты игрока {old} будут добавлены к результатам игрока {new}. Отменить это нельзя.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Are they the same person?</source>
      <translation>Это один и тот же человек?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Merge</source>
      <translation>Объединить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The name changes in all of this group’s evenings and their games.</source>
      <translation>Имя изменится во всех вечерах этой компании и в их играх.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The name changes in all evenings without a group, and in their games.</source>
      <translation>Имя изменится во всех вечерах без компании и в их играх.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>To merge two spellings, type the other one.</source>
      <translation>Чтобы объединить два написания, введите другое.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename a person</source>
      <translation>Изменить имя</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Name</source>
      <translation>Имя</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <source>Last hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Прошлая раздача</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>No hand has been finished yet.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ещё не сыграно ни одной раздачи.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Pause</source>
      <translation>Пауза</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>costs {cost}</source>
      <translation>цена {cost}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>Your answer</source>
      <translation>Ваш ответ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>The coach</source>
      <translation>Тренер</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>Last time</source>
      <translation>В прошлый раз</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Practise my mistakes</source>
      <translation>Работа над ошибками</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>These mistakes cannot be read from their saved games.</source>
      <translation>Эти ошибки не удаётся прочитать из сохранённых игр.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Going through the games…</source>
      <translation>Разбираем игры…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Whose mistakes do you want to practise? Choose a player below.</source>
      <translation>Чьи ошибки отработать? Выберите игрока внизу.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Every mistake is retired: each was answered well twice.</source>
      <translation>Все ошибки отработаны: на каждую дважды дан хороший ответ.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>There is no mistake to practise in the finished games of {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}: в законченных играх нет ошибок для отработки.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Finish a game, and any mistakes in it will be dealt again here.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Закончите игру, и её ошибки можно будет переиграть здесь.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>{number} of {total} so far</source>
      <translation>{number} из {total} найденных</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>{number} of {total}</source>
      <translation>{number} из {total}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Practise more</source>
      <translation>Следующие ошибки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Practise again</source>
      <translation>Повторить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Practise</source>
      <translation>Отработать</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <location filename="../../acey_qt/cli/ledger.py" />
      <location filename="../../acey_qt/cli/simulate.py" />
      <location filename="../../acey_qt/cli/text.py" />
      <source>Player</source>
      <translation>Игрок</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Answered well: {good:,} of {total:,}.</source>
      <translation>Хороших ответов: {good:,} из {total:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Retired: {retired:,}. To come back: {left:,}. Two good answers retire a mistake.</source>
      <translation>Отработано: {retired:,}. Осталось: {left:,}. Ошибка отработана после двух хороших ответов.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Skipped</source>
      <translation>Пропущена</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Retired</source>
      <translation>Отработана</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Once more to retire it</source>
      <translation>Нужен ещё хороший ответ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Will come back</source>
      <translation>Ещё вернётся</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>What will you do now? The game stays as it was played.</source>
      <translation>Как сыграете теперь? Итог игры не изменится.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Skip</source>
      <translation>Пропустить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>You can try other moves now.</source>
      <translation>Теперь можно попробовать другие ходы.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Next</source>
      <comment>mistake</comment>
      <translation>Далее</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Answered well twice, so this one is retired.</source>
      <translation>Два хороших ответа: эта ошибка отработана.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Answer it well once more, next time, to retire it.</source>
      <translation>Ещё один хороший ответ в следующий раз — и ошибка отработана.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>This one will come back. You can try other moves now.</source>
      <translation>Эта ошибка ещё вернётся. Можно попробовать другие ходы.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Only the first answer counts, so this one will come back.</source>
      <translation>Засчитывается только первый ответ, так что ошибка ещё вернётся.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Preferences</source>
      <translation>Настройки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Slow</source>
      <translation>Медленно</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Normal</source>
      <translation>Обычно</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Fast</source>
      <translation>Быстро</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>No animation</source>
      <translation>Без анимации</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>System</source>
      <translation>Как в системе</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Light</source>
      <translation>Светлая</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Dark</source>
      <translation>Тёмная</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Volume</source>
      <translation>Громкость</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Language</source>
      <translation>Язык</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Money</source>
      <translation>Деньги</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Plain chips</source>
      <translation>Просто фишки</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Speed</source>
      <translation>Скорость</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Colours</source>
      <translation>Тема</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Text size</source>
      <translation>Размер текста</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Felt</source>
      <translation>Сукно</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Card back</source>
      <translation>Рубашка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Four-colour deck</source>
      <translation>Четырёхцветная колода</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Show the coach</source>
      <translation>Показывать тренера</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Sound</source>
      <translation>Звук</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Move</source>
      <translation>Ход</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Previous</source>
      <translation>Ход назад</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Next</source>
      <translation>Ход вперёд</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Play</source>
      <translation>Пуск</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Game number {seed} fixes these deals</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Раздачи заданы номером игры {seed}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>This game is still in play.</source>
      <translation>Эта игра ещё идёт.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Show all cards</source>
      <translation>Показать все карты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Replay: move {move:,} of {last:,} is damaged or lost</source>
      <translation>Повтор: ход {move:,} из {last:,} повреждён или потерян</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Replay: move {move:,} of {last:,}</source>
      <translation>Повтор: ход {move:,} из {last:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Play again</source>
      <translation>Сыграть ещё</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <source>Game number {seed}, with arranged cards.</source>
      <translation>Игра № {seed}, с заданными картами.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <source>This was game number {seed}. Past games can deal the same cards again.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Это была игра номер {seed}. Повторить раздачи можно в «Прошлых играх».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/lines.py" />
      <source>Place {place}: {name}, {score} ({net})</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Место {place}: {name}, {score} ({net})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>How it went</source>
      <translation>Как шла игра</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Chips, and result</source>
      <translation>Фишки и итог</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Money, and result</source>
      <translation>Деньги и итог</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Highlights</source>
      <translation>Яркие моменты</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Settle up</source>
      <translation>Расчёт</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Nothing to tell.</source>
      <translation>Рассказать не о чем.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>WINNER</source>
      <translation>ПОБЕДА</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>FIRST</source>
      <translation>1-Е МЕСТО</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>SECOND</source>
      <translation>2-Е МЕСТО</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>THIRD</source>
      <translation>3-Е МЕСТО</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Acey’s saved games (*.sqlite3)</source>
      <translation>Сохранённые игры Acey (*.sqlite3)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Back up the saved games</source>
      <translation>Резервная копия игр</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>What could be read is restored. What it replaced is kept as {path}.</source>
      <translation>Всё, что удалось прочитать, восстановлено. Прежние данные оставлены как {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The backup is restored. What it replaced is kept as {path}.</source>
      <translation>Резервная копия восстановлена. Прежние данные сохранены как {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore an incomplete backup?</source>
      <translation>Восстановить из неполной копии?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore the rest</source>
      <translation>Восстановить остальное</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The games and settings in {name} will take the place of those here. A copy of the present ones is kept, so that you can restore them in turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone. {name} is a player of any gender.</extracomment>
      <translation>Игры и настройки из {name} заменят текущие. Копия текущих сохранится, и их тоже можно будет восстановить.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore this backup?</source>
      <translation>Восстановить эту копию?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore</source>
      <translation>Восстановить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore a backup</source>
      <translation>Восстановление из копии</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Moves not saved: {count:,}. {cause}

If you quit now they may be lost. Acey keeps trying while it is open, and a backup on another drive will include them.</source>
      <translation>Не сохранено ходов: {count:,}. {cause}

Если выйти сейчас, они могут пропасть. Пока окно открыто, Acey повторяет попытки, а резервная копия на другом диске сохранит и эти ходы.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Quit with moves unsaved?</source>
      <translation>Выйти, не сохранив ходы?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Quit anyway</source>
      <translation>Всё равно выйти</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Back up…</source>
      <translation>Резервная копия…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The games and settings are backed up in {path}.</source>
      <translation>Копия игр и настроек сохранена в {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Only the unsaved games are backed up in {path}: the rest cannot be read.</source>
      <translation>В {path} скопированы только несохранённые игры: остальное не читается.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>The details are in {path}.</source>
      <translation>Подробности — в {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>The details could not be written to {path}.</source>
      <translation>Не удалось записать подробности в {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>Acey ran into an error that it did not expect: {error}</source>
      <translation>В Acey произошла непредвиденная ошибка: {error}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>Something went wrong</source>
      <translation>Что-то пошло не так</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Game</source>
      <translation>&amp;Игра</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;New game</source>
      <translation>&amp;Новая игра</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;End game</source>
      <translation>&amp;Завершить игру</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Back up…</source>
      <translation>&amp;Резервная копия…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Restore…</source>
      <translation>&amp;Восстановить…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Preferences…</source>
      <translation>Н&amp;астройки…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Quit</source>
      <translation>В&amp;ыход</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Table</source>
      <translation>&amp;Стол</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Add a player…</source>
      <translation>&amp;Добавить игрока…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Invite phones…</source>
      <translation>&amp;Пригласить телефоны…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;View</source>
      <translation>&amp;Вид</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Coach</source>
      <translation>&amp;Тренер</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Sound</source>
      <translation>&amp;Звук</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Code for la&amp;tecomers</source>
      <translation>Код &amp;для опоздавших</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Game log</source>
      <translation>&amp;Журнал игры</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Larger text</source>
      <translation>Текст &amp;крупнее</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>S&amp;maller text</source>
      <translation>Текст &amp;мельче</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Usual text size</source>
      <translation>&amp;Обычный размер текста</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Full screen</source>
      <translation>&amp;Во весь экран</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>H&amp;istory</source>
      <translation>Ис&amp;тория</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Past games</source>
      <translation>&amp;Прошлые игры</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Past &amp;evenings</source>
      <translation>Прошлые &amp;вечера</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Statistics</source>
      <translation>&amp;Статистика</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Practise my &amp;mistakes</source>
      <translation>&amp;Работа над ошибками</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>С&amp;правка</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;How to play</source>
      <translation>&amp;Как играть</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Play a &amp;first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>&amp;Учебная раздача</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;What beats what</source>
      <translation>&amp;Старшинство комбинаций</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;About Acey</source>
      <translation>&amp;Об Acey</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Pause</source>
      <translation>П&amp;ауза</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Last hand…</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Прошлая &amp;раздача…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Review so far</source>
      <translation>Раз&amp;бор сыгранного</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Deal the next hand automatically</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>&amp;Сдавать карты автоматически</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Watch the hand after folding</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Смотреть раздачу после &amp;фолда</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Time limit for a move</source>
      <translation>&amp;Время на ход</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>{count} seconds</source>
      <translation>
        <numerusform>{count} секунда</numerusform>
        <numerusform>{count} секунды</numerusform>
        <numerusform>{count} секунд</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>No time limit</source>
      <translation>Без ограничения</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Acey {version}: {games}, without the internet. Acey only keeps the score, and moves no money.

It is free software under the MIT licence. It uses Qt {qt} and PySide6, under the GNU Lesser General Public License, version 3.

The translations are model-translated, and no native speaker has checked them. To correct one, or to add another with Qt Linguist, see docs/translating.md.

Your games are kept in {folder}.</source>
      <translation>Acey {version}: {games} — без интернета. Acey только ведёт счёт и не переводит деньги.

Это свободная программа под лицензией MIT. Она использует Qt {qt} и PySide6 под лицензией GNU Lesser General Public License версии 3.

Переводы выполнены моделью и не проверены носителями языка. Как исправить перевод или добавить новый в Qt Linguist, описано в docs/translating.md.

Ваши игры хранятся в {folder}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>About Acey</source>
      <translation>Об Acey</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <source>When Acey last closed: {news}</source>
      <translation>При последнем закрытии Acey: {news}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <location filename="../../acey_qt/cli/saves.py" />
      <source>Saving works again, and no move is missing.</source>
      <translation>Сохранение снова работает, все ходы на месте.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <source>Dismiss</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>Qt cannot start: {reason}</source>
      <translation>Не удаётся запустить Qt: {reason}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
      <translation>Нет дисплея: не заданы ни DISPLAY, ни WAYLAND_DISPLAY.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>The display {display} does not answer.</source>
      <translation>Дисплей {display} не отвечает.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>To play in the terminal, run: acey-qt text</source>
      <translation>Чтобы играть в терминале, запустите: acey-qt text</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/window.py" />
      <source>Text size {wanted}%</source>
      <translation>Размер текста {wanted} %</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/window.py" />
      <source>Text size {wanted}%. This window has room for {got}%; enlarge it for more.</source>
      <translation>Размер текста {wanted} %. В это окно помещается {got} %; увеличьте его.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>Go on without {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Продолжить без игрока {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>{name} is away.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} отсутствует.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>{name} is out of reach.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} не на связи.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>Decide for {name}…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Решить за игрока {name}…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/controller.py" />
      <source>Click or press any key to skip the rest of the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Щёлкните или нажмите любую клавишу, чтобы пропустить остаток раздачи.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/controller.py" />
      <source>It is the turn of a player on a phone.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Ходит игрок с телефона.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>Scan to join</source>
      <translation>Сканируйте и играйте</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>PRIZES</source>
      <translation>ПРИЗЫ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <location filename="../../acey_qt/widgets/table/scoreboard.py" />
      <source>STANDINGS</source>
      <translation>ТАБЛИЦА</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/dealer.py" />
      <source>Click the table or press any key for the next hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Для следующей раздачи щёлкните по столу или нажмите любую клавишу.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/going_home.py" />
      <source>Total of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Итог: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>With a computer player, this game will be for fun and will not count.</source>
      <translation>С ботом эта игра будет не на деньги и не пойдёт в зачёт.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} comes back</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} возвращается</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Come back</source>
      <translation>Вернуться</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Play {name} at this computer</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}: играть на этом компьютере</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Play at this computer</source>
      <translation>Играть на этом компьютере</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>{name} goes home…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} уходит домой…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Go home</source>
      <translation>Уйти домой</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>That is not possible</source>
      <translation>Так нельзя</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/last_hand.py" />
      <source>Log of the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ход раздачи</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/pause_panel.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>The game is paused.</source>
      <translation>Игра приостановлена.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/pause_panel.py" />
      <source>Resume</source>
      <translation>Продолжить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/player_summary.py" />
      <source>Result so far</source>
      <translation>Текущий результат</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>Your hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ваша рука</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>Each poker hand beats all those below it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Каждая покерная комбинация бьёт все, что ниже.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>The ranks, from low to high, are 2 to 10, jack (J), queen (Q), king (K) and ace (A). The suits are ♠, ♥, ♦ and ♣, and none beats another.</source>
      <translation>Карты по старшинству: от 2 до 10, валет (J), дама (Q), король (K) и туз (A). Масти — ♠, ♥, ♦ и ♣, и все они равны.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/model/steps.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The game is over.</source>
      <translation>Игра окончена.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} is to play.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Ходит {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>You are to play.</source>
      <translation>Ваш ход.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next hand follows.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Сейчас будет новая раздача.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>{name} is thinking…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} думает…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/side_column.py" />
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>Coach</source>
      <translation>Тренер</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/side_column.py" />
      <source>GAME LOG</source>
      <translation>ЖУРНАЛ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back: {move}</source>
      <translation>Вернуть ход: {move}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Everyone is told, and the player moves again.</source>
      <translation>Об этом узнают все, и игрок сделает ход заново.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back this move?</source>
      <translation>Вернуть этот ход?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back</source>
      <comment>a move</comment>
      <translation>Вернуть ход</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>The game has gone on since that move, so it stands.</source>
      <translation>После этого хода игра продолжилась, поэтому он остаётся в силе.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/amounts.py" />
      <source>{figure}%</source>
      <translation>{figure} %</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/amounts.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>{text} could be read in two ways. For the whole amount, type {plain}.</source>
      <translation>{text} можно понять двояко. Для целой суммы введите {plain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>you</source>
      <translation>вы</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>{others} and {last}</source>
      <translation>{others} и {last}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>{title}: {value}</source>
      <translation>{title}: {value}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>“{text}”</source>
      <translation>«{text}»</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>level must be one of {levels}, not {value}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>level: нужно одно из {levels}, а не {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>a whole number</source>
      <translation>целое число</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>a view of this game</source>
      <translation>представление этой игры</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>view must be that of the seat whose action is awaited.</source>
      <translation>view должно относиться к месту, чей ход ожидается.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>There is a better move</source>
      <translation>Есть ход получше</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>That was your first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Это была ваша первая раздача</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Press “{button}”.</source>
      <translation>Нажмите «{button}».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Type {amount}, then press “{button}”.</source>
      <translation>Введите {amount} и нажмите «{button}».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Click {cards}, then press “{button}”.</source>
      <translation>Щёлкните {cards} и нажмите «{button}».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Click {cards}.</source>
      <translation>Щёлкните {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total of the counted games: {total}. This game’s prizes are still pending.</source>
      <translation>Итог игр в зачёт: {total}. Призы этой игры ещё не разыграны.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total for the evening: {total}.</source>
      <translation>Итог вечера: {total}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total for the evening: {total}, of which {result} in this game.</source>
      <translation>Итог вечера: {total}, из них в этой игре: {result}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Nothing is marked as paid.</source>
      <translation>Ничего не отмечается как оплаченное.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Going home also means missing the later games.</source>
      <translation>Кто уходит домой, пропускает и следующие игры.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>This game is in the evening’s ledger, and is not paid by itself.</source>
      <translation>Эта игра входит в общий счёт вечера и отдельно не оплачивается.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{count:,} games</source>
      <translation>
        <numerusform>{count:,} игра</numerusform>
        <numerusform>{count:,} игры</numerusform>
        <numerusform>{count:,} игр</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{games}, of which counted: {count:,}</source>
      <translation>{games}, из них в зачёт: {count:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Games of this evening that cannot be read, and are left out: {count:,}.</source>
      <translation>Не удалось прочитать и учесть игр этого вечера: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Nothing to pay or to receive.</source>
      <translation>Платить и получать нечего.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>No move has been made yet.</source>
      <translation>Ещё не сделано ни одного хода.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move has been taken back already, and earlier ones stand.</source>
      <translation>Последний ход уже возвращён, а более ранние остаются в силе.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>Only a move in turn can be taken back, and only if nothing has happened since.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Вернуть можно только ход, сделанный в свою очередь, и только если после него ничего не произошло.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>A computer player made the last move, so it stands.</source>
      <translation>Последний ход сделал бот, поэтому он остаётся в силе.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move ended a round or began one, so it stands.</source>
      <translation>Последний ход завершил или начал раунд, поэтому он остаётся в силе.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move dealt, drew or showed a card, so it stands.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>На последнем ходу была сдана, взята или показана карта, поэтому он остаётся в силе.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The saved game does not have the table as it was before the last move.</source>
      <translation>В сохранённой игре нет положения до последнего хода.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/intent/controls.py" />
      <source>Click or press any key to skip ahead.</source>
      <translation>Щёлкните или нажмите любую клавишу, чтобы пропустить.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/intent/press_filter.py" />
      <source>What was typed before this turn began is dropped.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Всё, что введено до начала этого хода, сброшено.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/badge.py" />
      <source>Seat {number}</source>
      <translation>Место {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/chart.py" />
      <source>• one game</source>
      <translation>• одна игра</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>{name} already exists. If you replace it, what it holds now will be lost.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Файл {name} уже существует. При замене его содержимое будет потеряно.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>Replace this file?</source>
      <translation>Заменить этот файл?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>Replace</source>
      <translation>Заменить</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Green</source>
      <translation>Зелёный</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Blue</source>
      <translation>Синий</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Wine</source>
      <translation>Бордовый</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Slate</source>
      <translation>Графит</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Red</source>
      <translation>Красный</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Navy</source>
      <translation>Тёмно-синий</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Black</source>
      <translation>Чёрный</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/chips.py" />
      <source>Chips worth {amount}</source>
      <translation>Фишки на {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>No chances to show</source>
      <translation>Нет данных о шансах</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>COACH</source>
      <translation>ТРЕНЕР</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/widgets/table/pile.py" />
      <source>Deck: {count} cards left</source>
      <translation>
        <numerusform>В колоде {count} карта</numerusform>
        <numerusform>В колоде {count} карты</numerusform>
        <numerusform>В колоде {count} карт</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/pile.py" />
      <source>{count} left</source>
      <translation>ещё {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/scoreboard.py" />
      <source>Standings: {players}</source>
      <translation>Таблица: {players}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>seat {number}</source>
      <translation>место {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>{level} computer</source>
      <translation>бот ({level})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>phone</source>
      <translation>телефон</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>playing</source>
      <translation>ходит</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/table.py" />
      <source>Table</source>
      <translation>Стол</translation>
    </message>
    <message>
      <location filename="../../acey_qt/worker/pool.py" />
      <source>A worker process was ended before it had finished.</source>
      <translation>Рабочий процесс был прерван до завершения.</translation>
    </message>
  </context>
</TS>
