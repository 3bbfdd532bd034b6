<?xml version='1.0' encoding='utf-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>All games</name>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>places must be a tuple such as (1, 3), not {value}.</source>
      <translation>places muss ein Tupel wie (1, 3) sein, nicht {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>The places are 1 to 5.</source>
      <translation>Die Positionen sind 1 bis 5.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>Name each place only once.</source>
      <translation>Nenne jede Position nur einmal.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/definition.py" />
      <source>For fun: this game is not played for money.</source>
      <translation>Zum Spaß: In diesem Spiel geht es nicht um Geld.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>The hands, strongest first</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die Rangfolge der Hände</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>The ace is high, and also low in A-2-3-4-5. Straights do not wrap round.</source>
      <translation>Das Ass ist hoch, in A-2-3-4-5 auch niedrig. Straßen gehen nicht um die Ecke.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>{preset} rules</source>
      <translation>Regeln: {preset}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>0 to 9</source>
      <translation>0 bis 9</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Type your bet</source>
      <translation>Deinen Einsatz eintippen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Up, Down</source>
      <translation>Auf, Ab</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Raise or lower it by one; so does the wheel</source>
      <translation>Um eins erhöhen oder senken; auch mit dem Mausrad</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Mark that card</source>
      <translation>Diese Karte markieren</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Before your turn: {move}</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Vor deinem Zug: {move}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Keys</source>
      <translation>Tasten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>End game</source>
      <translation>Spiel beenden</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>End this game?</source>
      <translation>Dieses Spiel beenden?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>Everyone keeps what they have, and the results are final.</source>
      <translation>Alle behalten, was sie haben, und die Ergebnisse stehen fest.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>--seen: leave at least {count} to draw from.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>--seen: Lass mindestens {count} zum Ziehen übrig.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>{count} cards for {game}</source>
      <translation>{count} Karten für {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>odds takes {uses}, not {count}.</source>
      <translation>odds braucht {uses}, nicht {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>--{option} goes with {use}.</source>
      <translation>--{option} braucht {use}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/phone.py" />
      <source>net {amount}</source>
      <translation>netto {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Ten to ace, one suit</source>
      <translation>Zehn bis Ass, eine Farbe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five in a row, one suit</source>
      <translation>Fünf in Folge, eine Farbe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Four of one rank</source>
      <translation>Vier vom gleichen Wert</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Three and a pair</source>
      <translation>Drilling und Paar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five of one suit</source>
      <translation>Fünf einer Farbe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five in a row</source>
      <translation>Fünf in Folge</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Three of one rank</source>
      <translation>Drei vom gleichen Wert</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Two different pairs</source>
      <translation>Zwei verschiedene Paare</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Two of one rank</source>
      <translation>Zwei vom gleichen Wert</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>None of the above</source>
      <translation>Nichts davon</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The game has been ended.</source>
      <translation>Das Spiel wurde beendet.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Nobody is left at the table, so the game is over.</source>
      <translation>Niemand sitzt mehr am Tisch, das Spiel ist aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Only computer players are left, so the game is over.</source>
      <translation>Nur Computerspieler sind übrig, das Spiel ist aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Only one player is left, so the game is over.</source>
      <translation>Nur ein Spieler ist übrig, das Spiel ist aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>That was the last round, so the game is over.</source>
      <translation>Das war die letzte Runde, das Spiel ist aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count:,} of {total:,} ({share})</source>
      <translation>{count:,} von {total:,} ({share})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>That was the last hand, so the game is over.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Das war die letzte Hand, das Spiel ist aus.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count:,} rounds</source>
      <translation>
        <numerusform>{count:,} Runde</numerusform>
        <numerusform>{count:,} Runden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count} players left</source>
      <translation>
        <numerusform>noch {count} Spieler</numerusform>
        <numerusform>noch {count} Spieler</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Everyone finishes level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Alle liegen gleichauf.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} wins the game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gewinnt das Spiel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You win the game.</source>
      <translation>Du gewinnst das Spiel.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count} players share first place.</source>
      <translation>
        <numerusform>{count} Spieler belegt Platz 1.</numerusform>
        <numerusform>{count} Spieler teilen sich Platz 1.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{names} share first place.</source>
      <translation>Gemeinsam auf Platz 1: {names}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>This game was for fun, so nobody pays anybody.</source>
      <translation>Dieses Spiel war nur zum Spaß, also zahlt niemand etwas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} pays you {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} zahlt dir {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{name} pays {payee} {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} zahlt {amount} an {payee}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You pay {payee} {amount}.</source>
      <translation>Du zahlst {amount} an {payee}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Nobody owes anything.</source>
      <translation>Niemand schuldet etwas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} wins a prize of {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gewinnt ein Preisgeld von {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You win a prize of {amount}.</source>
      <translation>Du gewinnst ein Preisgeld von {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>With rising blinds, only a game with a buy-in is for money.</source>
      <translation>Bei steigenden Blinds geht es nur mit Buy-in um Geld.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Then everyone is even.</source>
      <translation>Dann sind alle quitt.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The deck is reshuffled: {count} cards.</source>
      <translation>
        <numerusform>Es wird neu gemischt: {count} Karte.</numerusform>
        <numerusform>Es wird neu gemischt: {count} Karten.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The host takes back {name}’s last move.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Der Gastgeber nimmt den letzten Zug von {name} zurück.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Your last move is taken back.</source>
      <translation>Dein letzter Zug wird zurückgenommen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have only {hand}: no two cards match.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du hast nur {hand:1}: Keine zwei Karten haben denselben Wert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}: two cards that match.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du hast {hand:1}: zwei Karten mit gleichem Wert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}. That beats any single pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du hast {hand:1}. Das schlägt jedes einzelne Paar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}. Three of a kind beats even two pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du hast {hand:1}. Ein Drilling schlägt sogar zwei Paare.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}: three that match, and a pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du hast {hand:1}: drei gleiche Karten und ein Paar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You have {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du hast {hand:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>That breaks up cards that match, and they are what makes your hand strong.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Das trennt Karten, die zusammenpassen, und gerade sie machen deine Hand stark.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>A card that matches nothing is free to swap, and the new one may match.</source>
      <translation>Eine Karte, die zu nichts passt, kannst du umsonst tauschen, und die neue passt vielleicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Keep hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hand behalten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap those cards</source>
      <translation>Diese Karten tauschen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap that card</source>
      <translation>Diese Karte tauschen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap</source>
      <translation>Tausch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Click cards, or press 1 to 5, to mark them. You swap only once.</source>
      <translation>Markiere Karten per Klick oder mit 1 bis 5. Du tauschst nur einmal.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Tap the cards to swap. You swap only once.</source>
      <translation>Tippe die Karten zum Tauschen an. Du tauschst nur einmal.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Click a card, or press 1 to 5, to swap it for the top of the deck.</source>
      <translation>Tausche eine Karte per Klick oder mit 1 bis 5 gegen die oberste vom Stapel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Tap a card to swap it. Swaps left: {count}.</source>
      <translation>Tippe zum Tauschen auf eine Karte. Noch {count}-mal.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap {count} cards</source>
      <translation>
        <numerusform>{count} Karte tauschen</numerusform>
        <numerusform>{count} Karten tauschen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/place_keys.py" />
      <source>Keys 1 to 5 choose a card</source>
      <translation>Tasten 1 bis 5 wählen eine Karte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Breaking up a made hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Fertige Hand aufgelöst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Keep the cards that match, and swap the others.</source>
      <translation>Behalte die passenden Karten und tausche die anderen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Standing too soon</source>
      <translation>Zu früh aufgehört</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swapping a card that does not count costs nothing.</source>
      <translation>Eine Karte zu tauschen, die nicht zählt, kostet nichts.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Holding on to spare cards</source>
      <translation>Unnötige Karten behalten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Each card that you keep is one chance fewer to improve.</source>
      <translation>Jede Karte, die du behältst, ist eine Chance weniger, dich zu verbessern.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Throwing away a good start</source>
      <translation>Guten Anfang weggeworfen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>High cards, and four to a straight or a flush, can be worth keeping.</source>
      <translation>Hohe Karten und vier Karten zu Straße oder Flush zu behalten, kann sich lohnen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swapping the wrong cards</source>
      <translation>Falsche Karten getauscht</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Think of the hand that you need, and keep the cards that lead to it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Überlege, welche Hand du brauchst, und behalte die Karten, die dorthin führen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you broke up hands that were already made</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>du hast fertige Hände aufgelöst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you kept hands that a swap could have improved</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>du hast Hände behalten, die ein Tausch verbessern konnte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you held on to cards that did not help</source>
      <translation>du hast Karten behalten, die nicht halfen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you threw away cards that were worth keeping</source>
      <translation>du hast wertvolle Karten weggeworfen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you swapped the wrong cards</source>
      <translation>du hast die falschen Karten getauscht</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Swap all</source>
      <translation>Alle tauschen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swap {cards}</source>
      <translation>{cards} tauschen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>swapping all five</source>
      <translation>Tausch aller fünf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>keeping all five</source>
      <translation>Verzicht auf den Tausch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>swapping {cards}</source>
      <translation>Tausch von {cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: {name} won {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{round}: {name} hat {amount} gewonnen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: you won {amount}</source>
      <translation>{round}: Du hast {amount} gewonnen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: {name} lost {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{round}: {name} hat {amount} verloren</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: you lost {amount}</source>
      <translation>{round}: Du hast {amount} verloren</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Best</source>
      <translation>Optimal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Fine</source>
      <translation>Gut</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Mistake</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Blunder</source>
      <translation>Patzer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Own errors</source>
      <translation>Eigene Fehler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>What they cost</source>
      <translation>Was sie kosteten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Luck</source>
      <translation>Glück</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>How the cards fell</source>
      <translation>Kartenverlauf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Rivals’ errors</source>
      <translation>Gegnerfehler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>What they gave</source>
      <translation>Was sie brachten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Won or lost</source>
      <translation>Gewinn/Verlust</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>“{move}” was better</source>
      <translation>„{move}“ war besser</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>That is as good as the coach’s “{move}”</source>
      <translation>Das ist so gut wie „{move}“, die Wahl des Coachs</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>That works, though the coach prefers “{move}”</source>
      <translation>Das geht, aber der Coach bevorzugt „{move}“</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>{move}. {reason}</source>
      <translation>{move}. {reason}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>{points:.1f} points</source>
      <translation>{points:.1f} Punkte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Nothing to grade, {name}:{split} no decision of yours could be judged.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Nichts zu bewerten, {name}:{split} Keine deiner Entscheidungen ließ sich beurteilen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} but {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Gut gespielt, {name},{split} aber {habit}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Not bad, {name},{split} but {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Nicht schlecht, {name},{split} aber {habit}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>One thing to work on, {name}:{split} {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Daran kannst du arbeiten, {name} –{split} {habit}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>No mistakes, {name},{split} but too few decisions to say more.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Keine Fehler, {name},{split} aber zu wenige Entscheidungen, um mehr zu sagen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Too few decisions to judge, {name},{split} but there is a mistake to learn from.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Zu wenige Entscheidungen für ein Urteil, {name},{split} aber aus einem Fehler kannst du lernen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} without a single mistake.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Gut gespielt, {name},{split} ohne einen einzigen Fehler.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} with no mistake that became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Gut gespielt, {name},{split} und kein Fehler wurde zur Gewohnheit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Mostly good moves, {name},{split} and no mistake became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Meist gute Züge, {name},{split} und kein Fehler wurde zur Gewohnheit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>There is room to improve, {name},{split} though no one mistake became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Da geht noch mehr, {name},{split} auch wenn kein Fehler zur Gewohnheit wurde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/ui/coach.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>No suggestion yet</source>
      <translation>Noch keine Empfehlung</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>rank must be a whole number from 1 to 13, not {value}.</source>
      <translation>rank muss eine ganze Zahl von 1 bis 13 sein, nicht {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>suit must be one of s, h, d, c, not {value}.</source>
      <translation>suit muss s, h, d oder c sein, nicht {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <location filename="../../acey_qt/model/deck.py" />
      <location filename="../../acey_qt/model/player.py" />
      <source>text</source>
      <translation>Text</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>{text} is not a card. Write a rank (A, 2 to 10, T, J, Q, K) and a suit (s, h, d, c), such as Qs.</source>
      <translation>{text} ist keine Karte. Schreibe einen Wert (A, 2 bis 10, T, J, Q, K) und eine Farbe (s, h, d, c), etwa Qs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>{card} is named twice.</source>
      <translation>{card} ist doppelt genannt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Stays in to see what happens, and hates to raise.</source>
      <translation>Bleibt aus Neugier dabei und erhöht nur ungern.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Finds something to like in most hands, and bets big.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Findet an fast jeder Hand etwas und setzt hoch.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>A nervous beginner who folds early and bets small.</source>
      <translation>Ein nervöser Anfänger, der früh passt und wenig setzt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Looks harmless, and loves to hide a big hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Wirkt harmlos und versteckt gern eine starke Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Picks good hands, and bets them firmly.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Wählt gute Hände und setzt damit entschlossen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Can wait all night for a hand, and never risks much.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Wartet notfalls die ganze Nacht und riskiert nie viel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Hates to be left out, and plays a few hands too many.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Will immer dabei sein und spielt ein paar Hände zu viel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Lets you do the betting when the cards are good.</source>
      <translation>Überlässt dir das Setzen, wenn die Karten gut sind.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Plays few hands, and plays them hard.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Spielt wenige Hände, die aber mit Nachdruck.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Attacks with all sorts of hands, and rarely lets up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Greift mit allen möglichen Händen an und lässt selten locker.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Patient and quiet. A check may well be a trap.</source>
      <translation>Geduldig und still. Ein Check kann eine Falle sein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Plays many hands, and keeps the pots small.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Spielt viele Hände und hält die Pots klein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>There is no such character at that level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Auf dieser Stufe gibt es keine solche Figur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>That character is already in this game.</source>
      <translation>Diese Figur ist schon in diesem Spiel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>a seat’s number</source>
      <translation>eine Platznummer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>a function</source>
      <translation>eine Funktion</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>step must be the number of a step.</source>
      <translation>step muss die Nummer eines Schritts sein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>That turn has already been played.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Dieser Zug wurde schon gespielt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>It is another player’s turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Jemand anders ist am Zug.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>seed, the game number, is a whole number from 0 to {largest}.</source>
      <translation>seed, die Spielnummer, ist eine ganze Zahl von 0 bis {largest}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>The deck has no cards left. Shuffle it again.</source>
      <translation>Der Stapel ist leer. Mische ihn neu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>The deck has no cards until it is shuffled.</source>
      <translation>Der Stapel hat erst nach dem Mischen Karten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/errors.py" />
      <source>{name} must be {wanted}, not {value}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} muss {wanted} sein, nicht {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>{game} is for {fewest} to {most} players, not {count}.</source>
      <translation>{game} ist für {fewest} bis {most} Spieler, nicht für {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>{game} is for exactly {most} players, not {count}.</source>
      <translation>{game} ist für genau {most} Spieler, nicht für {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <source>That is not possible in this game.</source>
      <translation>Das geht in diesem Spiel nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>the rules of a game</source>
      <translation>das Regelwerk eines Spiels</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/model/game.py" />
      <source>The table is full: it has {count} seats.</source>
      <translation>
        <numerusform>Der Tisch ist voll: Er hat {count} Platz.</numerusform>
        <numerusform>Der Tisch ist voll: Er hat {count} Plätze.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>a whole number from {low:,} to {high:,}</source>
      <translation>eine ganze Zahl von {low:,} bis {high:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>one of {values}</source>
      <translation>eins von {values}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>true or false</source>
      <translation>true oder false</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{cause}. The options, given by keyword, are: {keys}.</source>
      <translation>{cause}. Die Optionen, per Schlüsselwort angegeben, sind: {keys}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>“{option}” ({key})</source>
      <translation>„{option}“ ({key})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{key} is not an option of this game. Its options are: {keys}.</source>
      <translation>{key} ist keine Option dieses Spiels. Seine Optionen sind: {keys}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{key} must be {allowed}, not {value}.</source>
      <translation>{key} muss {allowed} sein, nicht {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Casual</source>
      <translation>Locker</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Steady</source>
      <translation>Solide</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Expert</source>
      <translation>Experte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name has at most {most} characters.</source>
      <translation>Ein Name hat höchstens {most} Zeichen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name cannot contain control characters.</source>
      <translation>Ein Name darf keine Steuerzeichen enthalten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name cannot be empty.</source>
      <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Another player is already called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>Jemand anders heißt schon {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Player {number}</source>
      <translation>Spieler {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>a name or a Player</source>
      <translation>ein Name oder ein Player</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Seat {number}: the levels are {levels}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Platz {number}: Die Stufen sind {levels}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>{entry} is not a computer player. They are: {levels}.</source>
      <translation>{entry} ist kein Computerspieler. Es gibt: {levels}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/setup.py" />
      <source>a list of names or Players</source>
      <translation>eine Liste von Namen oder Player-Objekten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/steps.py" />
      <source>action must be a move, not {value}.</source>
      <translation>action muss ein Zug sein, nicht {value}.</translation>
    </message>
  </context>
  <context>
    <name>Cards and hands</name>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>two</source>
      <translation>Zwei|die Zwei|die Zwei|zur Zwei</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>twos</source>
      <translation>Zweien</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>three</source>
      <translation>Drei|die Drei|die Drei|zur Drei</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>threes</source>
      <translation>Dreien</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>four</source>
      <translation>Vier|die Vier|die Vier|zur Vier</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>fours</source>
      <translation>Vieren</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>five</source>
      <translation>Fünf|die Fünf|die Fünf|zur Fünf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>fives</source>
      <translation>Fünfen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>six</source>
      <translation>Sechs|die Sechs|die Sechs|zur Sechs</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>sixes</source>
      <translation>Sechsen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>seven</source>
      <translation>Sieben|die Sieben|die Sieben|zur Sieben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>sevens</source>
      <translation>Siebenen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>eight</source>
      <translation>Acht|die Acht|die Acht|zur Acht</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>eights</source>
      <translation>Achten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>nine</source>
      <translation>Neun|die Neun|die Neun|zur Neun</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>nines</source>
      <translation>Neunen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>ten</source>
      <translation>Zehn|die Zehn|die Zehn|zur Zehn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>tens</source>
      <translation>Zehnen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>jack</source>
      <translation>Bube|der Bube|den Buben|zum Buben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>jacks</source>
      <translation>Buben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>queen</source>
      <translation>Dame|die Dame|die Dame|zur Dame</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>queens</source>
      <translation>Damen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>king</source>
      <translation>König|der König|den König|zum König</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>kings</source>
      <translation>Könige|Königen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>ace</source>
      <translation>Ass|das Ass|das Ass|zum Ass</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>aces</source>
      <translation>Asse|Assen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of spades</source>
      <translation>Pik-{rank}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of hearts</source>
      <translation>Herz-{rank}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of diamonds</source>
      <translation>Karo-{rank}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of clubs</source>
      <translation>Kreuz-{rank}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>High card</source>
      <translation>Höchste Karte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{top} hoch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Pair</source>
      <translation>Paar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Pair of {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Paar {firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a pair of {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>ein Paar {firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Two pair</source>
      <translation>Zwei Paare</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Two pair, {firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Zwei Paare, {firsts} und {seconds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>two pair, {firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>zwei Paare, {firsts} und {seconds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Three of a kind</source>
      <translation>Drilling</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Three {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Drei {firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>three {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>drei {firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight</source>
      <translation>Straße</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Straße bis {top:3}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a straight to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>eine Straße bis {top:3}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Flush</source>
      <translation>Flush</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Flush, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Flush, {top} hoch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a flush to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>ein Flush bis {top:3}|einen Flush bis {top:3}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Full house</source>
      <translation>Full House</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Full house, {firsts} over {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Full House, {firsts} über {seconds:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a full house of {firsts} over {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>ein Full House aus {firsts:1} über {seconds:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Four of a kind</source>
      <translation>Vierling</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Four {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Vier {firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>four {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>vier {firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight flush</source>
      <translation>Straight Flush</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight flush, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Straight Flush bis {top:3}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a straight flush to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>ein Straight Flush bis {top:3}|einen Straight Flush bis {top:3}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Royal flush</source>
      <translation>Royal Flush</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a royal flush</source>
      <translation>ein Royal Flush|einen Royal Flush</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Face-down card</source>
      <translation>Verdeckte Karte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{firsts} und {seconds}</translation>
    </message>
  </context>
  <context>
    <name>Desktop listings</name>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Card Game</source>
      <translation>Kartenspiel</translation>
    </message>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Play In-Between, Texas hold’em, draw poker and the five-card duel</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>In-Between, Texas Hold’em, Draw Poker und das Fünf-Karten-Duell spielen</translation>
    </message>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Acey is a card table for In-Between, where up to ten players bet that the next card falls between two, for Texas hold’em, for draw poker and for the five-card duel. Play against computer players, or host a night with each guest’s phone as their seat. A coach gives the odds, and a review grades every decision. Acey only keeps the score, and moves no money. It needs no internet.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Acey ist ein Kartentisch für In-Between, bei dem bis zu zehn Spieler darauf setzen, dass die nächste Karte zwischen zwei anderen liegt, für Texas Hold’em, für Draw Poker und für das Fünf-Karten-Duell. Spiele gegen den Computer oder lade zum Spieleabend, bei dem alle Gäste am eigenen Handy spielen. Ein Coach nennt die Chancen, und eine Analyse bewertet jede Entscheidung. Acey zählt nur mit und bewegt kein Geld. Internet ist nicht nötig.</translation>
    </message>
  </context>
  <context>
    <name>Draw poker</name>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Your five cards, at the bottom, are your hand. Only you see them. Everyone bets, swaps some cards for new ones, and bets again.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Deine fünf Karten unten sind deine Hand. Nur du siehst sie. Alle setzen, tauschen Karten gegen neue und setzen noch einmal.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Cards that match, such as two kings (K), make a hand strong. You win with the best hand, or when everyone else gives up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Gleiche Karten, etwa zwei Könige (K), machen eine Hand stark. Du gewinnst mit der besten Hand oder wenn alle anderen passen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The idea</source>
      <translation>Die Idee</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>That is a strong start. Raise, so that the others must pay more to stay in.</source>
      <translation>Das ist ein starker Anfang. Erhöhe, damit die anderen mehr zahlen müssen, um dabeizubleiben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The first bets</source>
      <translation>Die ersten Einsätze</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Mira has folded, and Otto has swapped three cards. You may swap once too, which is called the draw. Keep your kings, and swap the three cards that match nothing.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. To call is to match a bet.</extracomment>
      <translation>Mira hat gepasst, und Otto hat drei Karten getauscht. Auch du darfst einmal tauschen. Behalte deine Könige und tausche die drei Karten, die zu nichts passen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Swapping cards</source>
      <translation>Karten tauschen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets, but your hand is probably better. Raise to win more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Otto setzt, aber deine Hand ist wohl besser. Erhöhe, um mehr zu gewinnen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets. Your hand may still be better, and it costs little to call.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>Otto setzt. Deine Hand kann trotzdem besser sein, und Mitgehen kostet wenig.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets, and almost any hand beats yours. Fold to save your money.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Otto setzt, und fast jede Hand schlägt deine. Passe und spare dein Geld.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The last bets</source>
      <translation>Die letzten Einsätze</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Folding gives up a hand that is probably the best at the table.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Wenn du passt, gibst du die wohl beste Hand am Tisch auf.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>That keeps the pot small, just when your hand is likely to win it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>So bleibt der Pot klein, gerade wenn deine Hand ihn wohl gewinnt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The bet is under half the pot, so a call need not win often to pay.</source>
      <extracomment>To call is to match a bet.</extracomment>
      <translation>Der Einsatz ist weniger als der halbe Pot. Mitgehen lohnt sich also, auch wenn es nicht oft gewinnt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto’s bet suggests a good hand, and yours is too weak for that move.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ottos Einsatz spricht für eine gute Hand, und deine ist für diesen Zug zu schwach.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/game.py" />
      <source>Draw poker</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Draw Poker</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/game.py" />
      <source>Bet, swap cards, bet again. Best hand wins.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Setzen, tauschen, setzen. Beste Hand siegt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Classic</source>
      <translation>Klassisch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <source>Bets of a fixed size. The richest player wins.</source>
      <translation>Feste Einsätze. Wer am meisten hat, gewinnt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>Tournament</source>
      <translation>Turnier</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit and rising blinds, until one player has it all.</source>
      <translation>No Limit und steigende Blinds, bis jemand alles hat.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Game night</source>
      <translation>Spieleabend</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <source>Bet up to the pot, with three buy-backs each. Come and go as you like.</source>
      <translation>Einsätze bis zum Pot, je drei Rebuys. Komm und geh, wie du magst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/streets.py" />
      <source>The draw. The pot is {pot}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Der Tausch. Im Pot: {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/streets.py" />
      <source>Last bets.</source>
      <translation>Letzte Setzrunde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: your hand is probably the best, so make the others pay to draw.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: Deine Hand ist wohl die beste, also lass die anderen fürs Ziehen zahlen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: the draw is free, and a raise would be called mostly by better hands.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>{move}: Ziehen ist gratis, und bei einer Erhöhung gingen meist bessere Hände mit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>Best is {move}: it wins most often against their likely hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Am besten: {move}. Das gewinnt am häufigsten gegen die vermuteten Hände.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: this rival bets and raises unusually often, so your hand is worth the price.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: Dieser Gegner setzt und erhöht ungewöhnlich oft, also ist deine Hand den Preis wert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: this rival bets and raises unusually often, and you are probably well ahead.</source>
      <translation>{move}: Dieser Gegner setzt und erhöht ungewöhnlich oft, und du liegst wohl klar vorn.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: a rival after you raises most of the time, and this hand could not call.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>{move}: Ein Gegner nach dir erhöht meistens, und mit dieser Hand könntest du nicht mitgehen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: whoever is left has been folding almost every time, so any cards can win the pot.</source>
      <translation>{move}: Wer noch dabei ist, hat bisher fast immer gepasst, also kann jede Hand den Pot gewinnen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: a rival in this hand hardly ever folds, so do not bluff.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: Ein Gegner in dieser Hand passt fast nie, also bluffe nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: whoever is left hardly ever folds, so many worse hands will pay you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: Wer noch dabei ist, passt fast nie, also zahlen dich viele schlechtere Hände aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/review_text.py" />
      <source>{move}: it wins most often against their likely hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: Das gewinnt am häufigsten gegen die vermuteten Hände.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Before the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Vor dem Tausch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Folded before the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Vor dem Tausch gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>The draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Der Tausch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>After the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Nach dem Tausch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Folded after the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Nach dem Tausch gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/terminal.py" />
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>drew {count}</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>zog {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>estimated chance to win, if all stay in</source>
      <translation>geschätzte Siegchance, wenn alle dabeibleiben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>estimated chance to win, by how your rivals played</source>
      <translation>geschätzte Siegchance, nach dem Spiel deiner Gegner</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>estimated, by {choice}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>geschätzt, bei {choice}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Mark the suggested cards</source>
      <translation>Empfehlung markieren</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Keep, as suggested</source>
      <translation>Behalten, wie empfohlen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>{hand} or better</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{hand} oder besser</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Each bet or raise is one big blind before the draw and two after it, with at most four in a round.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Jeder Einsatz und jede Erhöhung beträgt vor dem Tausch einen Big Blind, danach zwei; höchstens vier pro Runde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Two players post the blinds, {small} and {big}, and everyone gets five cards.</source>
      <translation>Zwei Spieler setzen die Blinds, {small} und {big}, und alle bekommen fünf Karten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>You bet, swap any of your cards once, and bet again.</source>
      <translation>Du setzt, tauschst einmal beliebig viele Karten und setzt erneut.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>The best hand still in takes the pot, or the last player who has not folded does.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Den Pot holt die beste verbliebene Hand oder wer übrig bleibt, wenn alle anderen passen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Others see how many cards you draw, but not which.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Die anderen sehen, wie viele Karten du ziehst, aber nicht welche.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>The button, marked D, moves on with each hand, and acts last after the draw.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Der Button (D) wandert mit jeder Hand weiter und ist nach dem Tausch zuletzt dran.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/table.py" />
      <source>Draw of {name}: {count}</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>Tausch von {name:2}: {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name}, which cards will you swap?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, welche Karten tauschst du?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>Which cards will you swap?</source>
      <translation>Welche Karten tauschst du?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} keeps the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} behält die Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You keep the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Du behältst die Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name} draws {count}: {cards}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>{name} zieht {count}: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>You draw {count}: {cards}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Du ziehst {count}: {cards}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name} draws {count}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name} zieht {count}.</numerusform>
        <numerusform>{name} zieht {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>You draw {count}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>
        <numerusform>Du ziehst {count}.</numerusform>
        <numerusform>Du ziehst {count}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>kept all</source>
      <translation>kein Tausch</translation>
    </message>
  </context>
  <context>
    <name>First page</name>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Add player</source>
      <translation>+ Spieler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Add computer</source>
      <translation>+ Computer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Shuffle</source>
      <translation>Mischen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Guests</source>
      <translation>Gäste</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Seated: {count}</source>
      <translation>Am Tisch: {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>On phones: {count}</source>
      <translation>Am Handy: {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Move to seat {number}</source>
      <translation>Auf Platz {number} setzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <location filename="../../acey_qt/model/player.py" />
      <location filename="../../acey_qt/model/setup.py" />
      <source>Seat {number}: {problem}</source>
      <translation>Platz {number}: {problem}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>at this computer</source>
      <translation>an diesem Computer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>on a phone</source>
      <translation>am Handy</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Move seat {number}</source>
      <translation>Platz {number} verschieben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Move to another seat</source>
      <translation>Auf einen anderen Platz setzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Name of player {number}</source>
      <translation>Name von Spieler {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Who plays seat {number}</source>
      <translation>Wer auf Platz {number} spielt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Remove player {number}</source>
      <translation>Spieler {number} entfernen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>This name is in the ledger. Click the badge beside it to rename them.</source>
      <translation>Dieser Name steht in der Abrechnung. Klicke zum Umbenennen auf das Symbol daneben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Plays</source>
      <translation>Spielt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Watches</source>
      <translation>Schaut zu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Let {name} watch</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} zuschauen lassen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Let {name} play</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} mitspielen lassen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Change who plays</source>
      <translation>Ändern, wer spielt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Everything is set. Just press Start game.</source>
      <translation>Alles bereit. Drücke einfach „Spiel starten“.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Gather your guests once. They stay for every game of the evening.</source>
      <translation>Trage deine Gäste einmal ein. Sie bleiben den ganzen Abend.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>A card table</source>
      <translation>Ein Kartentisch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Unfinished</source>
      <translation>Nicht beendet</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Back to the evening</source>
      <translation>Zurück zum Abend</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue {game}: {round}</source>
      <translation>{game} fortsetzen: {round}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue the evening {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Abend „{name}“ fortsetzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>House rules</source>
      <translation>Hausregeln</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Save under the name</source>
      <translation>Speichern als</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Optional</source>
      <translation>Optional</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Use these rules</source>
      <translation>Regeln übernehmen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>“{option}” is now off, because it cannot be used with “{other}”.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>„{option}“ ist jetzt aus, weil es sich nicht mit „{other}“ kombinieren lässt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>“{option}” needs {allowed}.</source>
      <translation>„{option}“ muss {allowed} sein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Acey’s own rules have that name. Choose another.</source>
      <translation>So heißen schon Regeln von Acey. Wähle einen anderen Namen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Invite phones…</source>
      <translation>Handys einladen…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Phones are invited</source>
      <translation>Handys sind eingeladen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Show the code again for anyone who comes later.</source>
      <translation>Für Nachzügler lässt sich der Code wieder anzeigen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Friends in the room?</source>
      <translation>Freunde zu Besuch?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Everyone holds their cards on their own phone. Nothing to install.</source>
      <translation>Alle haben ihre Karten auf dem eigenen Handy. Ohne Installation.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Buy-in</source>
      <translation>Buy-in</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Price of the buy-in</source>
      <translation>Preis des Buy-ins</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Chips for the buy-in</source>
      <translation>Chips für den Buy-in</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>for</source>
      <translation>für</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>chips</source>
      <translation>Chips</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Money, for the whole evening</source>
      <translation>Geld, für den ganzen Abend</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>“{option}” needs a whole number from 1 to {most}.</source>
      <translation>„{option}“ braucht eine ganze Zahl von 1 bis {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Prizes: {prizes}.</source>
      <translation>Preisgelder: {prizes}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>{chips} chips are worth {price}.</source>
      <translation>{chips} Chips sind {price} wert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>A chip is worth {price}.</source>
      <translation>Ein Chip ist {price} wert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>Acey only keeps the score, and moves no money.</source>
      <translation>Acey zählt nur mit und bewegt kein Geld.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>{count:,} chips</source>
      <translation>
        <numerusform>{count:,} Chip</numerusform>
        <numerusform>{count:,} Chips</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Saved groups</source>
      <translation>Gespeicherte Gruppen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Delete this group</source>
      <translation>Diese Gruppe löschen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>No group</source>
      <translation>Keine Gruppe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Past evenings…</source>
      <translation>Frühere Abende…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>New to this game? Play a first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Neu hier? Spiele eine Übungshand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Short</source>
      <translation>Kurz</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Medium</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Long</source>
      <translation>Lang</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Open</source>
      <translation>Offen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Saved house rules</source>
      <translation>Gespeicherte Hausregeln</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Delete these saved rules</source>
      <translation>Diese gespeicherten Regeln löschen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>LENGTH</source>
      <translation>DAUER</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>House rules…</source>
      <translation>Hausregeln…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Buy-in {price}</source>
      <translation>Buy-in {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>No set length</source>
      <translation>Keine feste Dauer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>About {time}</source>
      <translation>Etwa {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>no end</source>
      <translation>endlos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>about {time}</source>
      <translation>ca. {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>no set end</source>
      <translation>ohne Ende</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>{hours:,} h</source>
      <translation>{hours:,} Std.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>{minutes} min</source>
      <translation>{minutes} Min.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>{preset}, with {count} changes.</source>
      <translation>
        <numerusform>{preset}, mit {count} Änderung.</numerusform>
        <numerusform>{preset}, mit {count} Änderungen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/saved_items.py" />
      <source>{name} will no longer be offered. Past games stay as they are.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} wird nicht mehr angeboten. Frühere Spiele bleiben, wie sie sind.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Remove computers</source>
      <translation>Computer entfernen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Part of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Teil von {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Start game</source>
      <translation>Spiel starten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>{name} is still waiting to be let in.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} wartet noch auf Einlass.</translation>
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
        <numerusform>{game} für {count} Spieler</numerusform>
        <numerusform>{game} für {count} Spieler</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <location filename="../../acey_qt/cli/prompts.py" />
      <location filename="../../acey_qt/play/evening.py" />
      <source>At least one player must be a person.</source>
      <translation>Mindestens ein Spieler muss ein Mensch sein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>For fun: a game with a computer player does not count.</source>
      <translation>Zum Spaß: Ein Spiel mit Computerspieler zählt nicht.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <source>{fewest} to {count} players</source>
      <translation>
        <numerusform>{fewest} bis {count} Spieler</numerusform>
        <numerusform>{fewest} bis {count} Spieler</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>{count} players</source>
      <translation>
        <numerusform>{count} Spieler</numerusform>
        <numerusform>{count} Spieler</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>How to play</source>
      <translation>Anleitung</translation>
    </message>
  </context>
  <context>
    <name>Five-card duel</name>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>the finished hand to beat</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>die fertige Hand, die zu schlagen ist</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>the single swaps still allowed</source>
      <translation>wie oft noch einzeln getauscht werden darf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>One swap of any cards</source>
      <translation>Ein Tausch, beliebige Karten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Up to five swaps</source>
      <translation>Bis zu fünfmal tauschen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Hidden hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Verdeckte Hände</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Open hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Offene Hände</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You and Mira each get five cards, called a hand, and one turn to improve it. The better hand wins. Nobody bets.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. Called means named. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Mira und du, ihr bekommt je fünf Karten – eine Hand – und einen Zug, um sie zu verbessern. Die bessere Hand gewinnt. Niemand setzt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Your cards are face down. Turn them up, and look for cards with the same number or letter: the more that match, the stronger the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Deine Karten liegen verdeckt. Decke sie auf und suche Karten mit gleicher Zahl oder gleichem Buchstaben: Je mehr zusammenpassen, desto stärker die Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Your five cards</source>
      <translation>Deine fünf Karten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>All five cards count now, so stop. Mira will then try to beat your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Jetzt zählen alle fünf Karten, also behalte die Hand. Dann versucht Mira, deine Hand zu schlagen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Swap a card that matches nothing for a new one from the deck. Swaps left: {count}.</source>
      <translation>Tausche eine Karte, die zu nichts passt, gegen eine neue vom Stapel. Noch {count}-mal möglich.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}, so you win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du hast {own:1} und Mira hat {other:1}, also gewinnst du.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}, so Mira wins.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du hast {own:1} und Mira hat {other:1}, also gewinnt Mira.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}. Here, hands of the same kind tie.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du hast {own:1} und Mira hat {other:1}. Hände derselben Art ergeben hier ein Remis.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Five cards in a row, or five of one suit (♠, ♥, ♦ or ♣), are strong too.</source>
      <translation>Fünf Karten in Folge oder fünf einer Farbe (♠, ♥, ♦ oder ♣) sind auch stark.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/game.py" />
      <source>Five-card duel</source>
      <translation>Fünf-Karten-Duell</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/game.py" />
      <source>The classic five-card draw, without betting.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Klassisches Five Card Draw, ohne Einsätze.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Cards are swapped</source>
      <translation>Getauscht wird</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>One by one</source>
      <translation>Einzeln</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>All together</source>
      <translation>Auf einmal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Two hands of one kind</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Zwei Hände gleicher Art</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Draw</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Remis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Go to the higher cards</source>
      <translation>Höhere Karten gewinnen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>A hand is seen by</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Eine Hand ist sichtbar für</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Both players</source>
      <translation>Beide Spieler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Its player alone</source>
      <translation>Die eigene Seite</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Take turns to go first</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Abwechselnd beginnen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Hands in the match (0: no limit)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hände im Match (0: unbegrenzt)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Open hands, swapped card by card. Any pair draws with any other.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Offene Hände, Karte für Karte getauscht. Paar gegen Paar ist immer remis.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Standard</source>
      <translation>Standard</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Hidden hands and one draw, ranked as in poker.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Verdeckte Hände und ein Tausch, gewertet wie beim Poker.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <source>All five can be swapped only before any single swap.</source>
      <translation>Alle fünf lassen sich nur vor dem ersten Einzeltausch tauschen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <source>These rules swap one card at a time.</source>
      <translation>Nach diesen Regeln wird Karte für Karte getauscht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Deal</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Geben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Reveal</source>
      <translation>Aufdecken</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Ready</source>
      <translation>Bereit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>--against takes five cards, not {count}.</source>
      <translation>--against braucht fünf Karten, nicht {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>--swaps-left needs --against, and the rule swaps=one-by-one.</source>
      <translation>--swaps-left braucht --against und die Regel swaps=one-by-one.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Wins plus half the draws, with best play after. Close, not exact.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Siege plus die Hälfte der Remis, bei bestem weiterem Spiel. Ein Näherungswert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Share</source>
      <translation>Anteil</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>The estimate is the share of wins, plus half the draws, against a typical hand.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die Schätzung ist der Anteil der Siege plus die Hälfte der Remis, gegen eine typische Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Swapping card by card you can adapt, so you can do at least this well.</source>
      <translation>Beim Einzeltausch kannst du reagieren und erreichst daher mindestens so viel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>For the value of best play, give --against and --swaps-left.</source>
      <translation>Für den Wert bei bestem Spiel gib --against und --swaps-left an.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Win</source>
      <translation>Sieg</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Estimate</source>
      <translation>Schätzung</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Keep</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Most likely hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Wahrscheinlichste Hände</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>nothing</source>
      <translation>nichts</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/phone.py" />
      <source>Best is {choice}: about {chance} to win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Am besten: {choice}, mit etwa {chance} Siegchance.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>No draw can catch up any more.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Kein Tausch kann das noch aufholen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>You already beat {rival}, so keep the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du schlägst {rival:1} schon, also behalte die Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>No swap is likely to do better than {own}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Ein Tausch bringt wohl nichts Besseres als {own:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep {own}, and draw to improve it.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Behalte {own:1} und ziehe, um dich zu verbessern.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep the cards of one suit, for a chance of a flush.</source>
      <translation>Behalte die Karten einer Farbe, für die Chance auf einen Flush.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep four cards that are close, for a chance of a straight.</source>
      <translation>Behalte vier benachbarte Karten, für die Chance auf eine Straße.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Break it up: {own} gives less of a chance than new cards do.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Trenn dich davon: Neue Karten bieten mehr Chancen als {own}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Nothing matches yet, so swap what is least likely to help.</source>
      <translation>Noch passt nichts zusammen, also tausche, was am wenigsten hilft.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Hands ahead</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hände Vorsprung</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>A cost is the chance of winning the hand that was given up; a draw counts half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die Kosten sind die verschenkte Chance, die Hand zu gewinnen; ein Remis zählt halb.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Against {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Gegen {hand:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>{chance} to win as played</source>
      <translation>{chance} Siegchance wie gespielt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Weakest winner</source>
      <translation>Schwächste Siegerhand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>won the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hand gewonnen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>swapped {count}</source>
      <translation>tauschte {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>kept</source>
      <translation>kein Tausch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>{name} wins the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} gewinnt die Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>You win the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Du gewinnst die Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Drawn: {cards}</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Gezogen: {cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>The chances appear when a player is choosing cards.</source>
      <translation>Die Chancen erscheinen, wenn jemand Karten auswählt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>to win by {choice}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Siegchance bei {choice}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>The chance of a draw is {chance}.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Die Chance auf ein Remis ist {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>An estimate; draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Geschätzt; Remis zählen halb.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>to win by {choice}, then playing best</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Siegchance bei {choice}, dann optimal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Close, not exact; draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Näherungswert; Remis zählen halb.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Remis zählen halb.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>{move}, as suggested</source>
      <translation>{move}, wie empfohlen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Press Enter to play again, or choose End game in the Game menu.</source>
      <translation>Drücke Enter für eine neue Hand oder wähle „Spiel beenden“ im Menü „Spiel“.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Press S to deal. The better poker hand wins; F5 shows the hands in order.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Drücke S zum Geben. Die bessere Pokerhand gewinnt; F5 zeigt die Rangfolge.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Hands are hidden: anyone playing against you should look away.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die Hände sind verdeckt: Wer gegen dich spielt, sollte wegschauen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>The better poker hand wins. F5 shows the hands in order.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die bessere Pokerhand gewinnt. F5 zeigt die Rangfolge.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Two players get five cards each, and take one turn each to improve them.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Zwei Spieler bekommen je fünf Karten und haben je einen Zug, um sie zu verbessern.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Mark the cards you do not want, then swap them all at once.</source>
      <translation>Markiere die Karten, die du nicht willst, und tausche sie auf einmal.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Swap up to five times, one card at a time, or swap all five at once.</source>
      <translation>Tausche bis zu fünfmal je eine Karte, oder alle fünf auf einmal.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Only you see your hand until the result; the number of cards swapped is public.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Bis zum Ergebnis siehst nur du deine Hand; die Zahl der getauschten Karten sehen alle.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Hands are open, so the second player knows the hand to beat.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die Hände liegen offen: Der zweite Spieler weiß, was zu schlagen ist.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>The players take turns to go first.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Die Spieler beginnen abwechselnd.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Seat 1 always goes first; the house rule “Take turns to go first” evens that out.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Wer auf Platz 1 sitzt, beginnt immer; die Hausregel „Abwechselnd beginnen“ gleicht das aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>The stronger kind of hand wins.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die stärkere Art von Hand gewinnt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Within a kind the higher cards win, as in poker. Suits never break a tie.</source>
      <translation>Bei gleicher Art gewinnen die höheren Karten, wie beim Poker. Farben entscheiden nie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Two high-card hands compare their top card only.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Haben beide nur eine höchste Karte, wird allein diese verglichen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Any other two hands of one kind draw, even a pair of aces and a pair of twos.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Sonst sind zwei Hände gleicher Art remis, selbst ein Paar Asse und ein Paar Zweien.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>There is no betting. Whoever has won more after hand {count:,} wins the match.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Es wird nicht gesetzt. Wer nach Hand {count:,} mehr Siege hat, gewinnt das Match.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>There is no betting. Play as many hands as you like.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Es wird nicht gesetzt. Spiele so viele Hände, wie du magst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Deal the cards. {name} goes first.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>Gib die Karten. {name} beginnt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Deal the cards. You go first.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Gib die Karten. Du beginnst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, it is your turn. Are you ready?</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone. {name} is a player of any gender.</extracomment>
      <translation>{name}, du bist dran. Bereit?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is your turn. Are you ready?</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Du bist dran. Bereit?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, choose the cards to swap, or keep your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}, wähle Karten zum Tauschen oder behalte deine Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Choose the cards to swap, or keep your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Wähle Karten zum Tauschen oder behalte deine Hand.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, choose a card to swap. {count} swaps left.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name}, tausche eine Karte. Noch {count}-mal möglich.</numerusform>
        <numerusform>{name}, tausche eine Karte. Noch {count}-mal möglich.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Choose a card to swap. {count} swaps left.</source>
      <translation>
        <numerusform>Tausche eine Karte. Noch {count}-mal möglich.</numerusform>
        <numerusform>Tausche eine Karte. Noch {count}-mal möglich.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, reveal your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}, decke deine Hand auf.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Reveal your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Decke deine Hand auf.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hands won</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hände gewonnen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Cards swapped per hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Getauschte Karten je Hand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round}: {name} goes first.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Hand {round}: {name} beginnt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round}: you go first.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hand {round}: Du beginnst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Five cards each are dealt face down.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Je fünf Karten werden verdeckt gegeben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} looks at the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} sieht sich die Hand an.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You look at the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Du siehst dir die Hand an.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} reveals {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} deckt auf: {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You reveal {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du deckst auf: {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} swaps {old} for {new}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} tauscht {old} gegen {new}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You swap {old} for {new}.</source>
      <translation>Du tauschst {old} gegen {new}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} swaps {count} cards.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name} tauscht {count} Karte.</numerusform>
        <numerusform>{name} tauscht {count} Karten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You swap {count} cards.</source>
      <translation>
        <numerusform>Du tauschst {count} Karte.</numerusform>
        <numerusform>Du tauschst {count} Karten.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} lays the hand face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} legt die Hand verdeckt hin.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You lay the hand face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Du legst die Hand verdeckt hin.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} is ready.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ist bereit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You are ready.</source>
      <translation>Du bist bereit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} has {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} hat {hand:1}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{count} wins</source>
      <translation>
        <numerusform>{count} Sieg</numerusform>
        <numerusform>{count} Siege</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is a draw: Classic rules compare only the kind of hand, where Standard rules would compare the cards.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Remis: Die klassischen Regeln vergleichen nur die Art der Hand, die Standardregeln auch die Karten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is a draw: both have {higher}.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Remis: Beide haben {higher:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} wins on the next highest card: {high} beats {low}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} gewinnt mit der nächsthöchsten Karte: {high} gegen {low}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You win on the next highest card: {high} beats {low}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du gewinnst mit der nächsthöchsten Karte: {high} gegen {low}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} wins: {higher} beats {lower}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} gewinnt: {higher} gegen {lower:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You win: {higher} beats {lower}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du gewinnst: {higher} gegen {lower:1}.</translation>
    </message>
  </context>
  <context>
    <name>Game night</name>
    <message>
      <location filename="../../acey_qt/games/common/cash/definition.py" />
      <source>{balance} each for {price}</source>
      <translation>Je {balance} für {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/definition.py" />
      <source>{balance} each</source>
      <translation>Je {balance}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>The buy-in is (0: none)</source>
      <translation>Buy-in (0: keiner)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>Buy-backs for each player</source>
      <translation>Rebuys pro Spieler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/roster.py" />
      <source>There is no such seat.</source>
      <translation>Diesen Platz gibt es nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is no longer at the table.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} sitzt nicht mehr am Tisch.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You have left the table.</source>
      <translation>Du hast den Tisch verlassen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is not sitting out.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} setzt nicht aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You are not sitting out.</source>
      <translation>Du setzt nicht aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is sitting out already.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} setzt schon aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You are sitting out already.</source>
      <translation>Du setzt schon aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>At least one person must go on playing.</source>
      <translation>Mindestens ein Mensch muss weiterspielen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>At least two players must go on playing, and one of them a person.</source>
      <translation>Mindestens zwei Spieler müssen weiterspielen, darunter ein Mensch.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>One game can have {count} players in all.</source>
      <translation>
        <numerusform>Ein Spiel kann insgesamt {count} Spieler haben.</numerusform>
        <numerusform>Ein Spiel kann insgesamt {count} Spieler haben.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>The levels are {levels}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Die Stufen sind {levels}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Click a seat, or open the Table menu, to let a player leave.</source>
      <translation>Klicke auf einen Platz oder öffne das Menü „Tisch“, um jemanden gehen zu lassen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Click a seat, or open the Table menu, to let a player sit out, come back or leave. A newcomer joins from that menu, and plays from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Klicke auf einen Platz oder öffne das Menü „Tisch“, um jemanden aussetzen, zurückkommen oder gehen zu lassen. Neue steigen über dieses Menü ein und spielen ab dem nächsten Geben mit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>A player with no money may buy back in for {balance}. Buy-backs each: {count}.</source>
      <translation>Wer kein Geld mehr hat, darf für {balance} nachkaufen. Rebuys pro Spieler: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>A player with no money is out.</source>
      <translation>Wer kein Geld mehr hat, scheidet aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Your result is what you end with, less all that you brought.</source>
      <translation>Dein Ergebnis ist dein Endstand minus alles, was du mitgebracht hast.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Coming and going</source>
      <translation>Kommen und Gehen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>The buy-in is {price}, for {chips} in chips.</source>
      <translation>Der Buy-in beträgt {price} für {chips} in Chips.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Every buy-in and buy-back goes into the prizes, and equal places share theirs. Your result is your prize, less what you paid in.</source>
      <translation>Jeder Buy-in und jeder Rebuy fließt ins Preisgeld, und Gleichplatzierte teilen sich ihres. Dein Ergebnis ist dein Preisgeld abzüglich deiner Einzahlungen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>At the end, chips are cashed in at that rate.</source>
      <translation>Am Ende werden die Chips zu diesem Kurs abgerechnet.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave table</source>
      <translation>Aufstehen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Stay out</source>
      <translation>Aussteigen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Buy back in</source>
      <translation>Nachkaufen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Add a player</source>
      <translation>Spieler hinzufügen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Sit out</source>
      <translation>Aussetzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Min</source>
      <translation>Min.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>½ pot</source>
      <translation>½ Pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Pot</source>
      <translation>Pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>All in</source>
      <translation>All-in</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, du kannst nicht in dieses Spiel zurück.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You cannot come back to this game.</source>
      <translation>Du kannst nicht in dieses Spiel zurück.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Stay out?</source>
      <translation>Aussteigen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Buy back in for {amount}</source>
      <translation>Für {amount} nachkaufen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} buys back in</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} kauft nach</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} sits out</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} setzt aus</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} leaves…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} geht…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>The buy-in is {price}.</source>
      <translation>Der Buy-in beträgt {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Join</source>
      <translation>Einsteigen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Add a player…</source>
      <translation>Spieler hinzufügen…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>It counts against your result. Buy-backs left: {count}.</source>
      <translation>Das geht von deinem Ergebnis ab. Übrige Rebuys: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>It costs {price}, for {chips} in chips. Buy-backs left: {count}.</source>
      <translation>Das kostet {price} für {chips} in Chips. Übrige Rebuys: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Those still playing are placed by their chips, and the prizes are final.</source>
      <translation>Wer noch spielt, wird nach Chips platziert, und die Preisgelder stehen fest.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>They bring {balance}, and play from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Neue bringen {balance} mit und spielen ab dem nächsten Geben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, this puts in all of your {balance}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, damit setzt du deine ganzen {balance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>This puts in all of your {balance}.</source>
      <translation>Damit setzt du deine ganzen {balance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>If you lose it, you can buy back in.</source>
      <translation>Verlierst du, kannst du nachkaufen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>If you lose it, you are out for good.</source>
      <translation>Verlierst du, bist du endgültig raus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Go all in?</source>
      <translation>All-in gehen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Go all in</source>
      <translation>All-in gehen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, your chips are not cashed in, and you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, deine Chips werden nicht ausgezahlt, und du kannst nicht in dieses Spiel zurück.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Your chips are not cashed in, and you cannot come back to this game.</source>
      <translation>Deine Chips werden nicht ausgezahlt, und du kannst nicht in dieses Spiel zurück.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, you keep your {balance}, but you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, du behältst deine {balance}, kannst aber nicht in dieses Spiel zurück.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You keep your {balance}, but you cannot come back to this game.</source>
      <translation>Du behältst deine {balance}, kannst aber nicht in dieses Spiel zurück.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Those chips are worth {price}.</source>
      <translation>Diese Chips sind {price} wert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You will be placed below everyone who stays.</source>
      <translation>Du landest hinter allen, die bleiben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave the table?</source>
      <translation>Den Tisch verlassen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave</source>
      <translation>Gehen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/view.py" />
      <source>Nobody is being asked to buy back in.</source>
      <translation>Gerade steht kein Rebuy an.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/view.py" />
      <source>First buy back in, or stay out.</source>
      <translation>Kaufe erst nach oder steig aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Biggest win</source>
      <translation>Größter Gewinn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>○ bought back in</source>
      <translation>○ nachgekauft</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name}, you have no money left. Buy back in?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, du hast kein Geld mehr. Nachkaufen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You have no money left. Buy back in?</source>
      <translation>Du hast kein Geld mehr. Nachkaufen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} has no money left, and may buy back in.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} hat kein Geld mehr und darf nachkaufen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>prize: {amount}</source>
      <translation>Preisgeld: {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>left early</source>
      <translation>früher gegangen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>buy-backs: {count}</source>
      <translation>Rebuys: {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} leaves the table with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} verlässt den Tisch mit {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You leave the table with {amount}.</source>
      <translation>Du verlässt den Tisch mit {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} has no money left and is out.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} hat kein Geld mehr und scheidet aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You have no money left and are out.</source>
      <translation>Du hast kein Geld mehr und scheidest aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} joins with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} steigt mit {amount} ein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You join with {amount}.</source>
      <translation>Du steigst mit {amount} ein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} joins with {amount}, and adds {share} to the pot.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} steigt mit {amount} ein und zahlt {share} in den Pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You join with {amount}, and add {share} to the pot.</source>
      <translation>Du steigst mit {amount} ein und zahlst {share} in den Pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} sits out from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>{name} setzt ab dem nächsten Geben aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You sit out from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Du setzt ab dem nächsten Geben aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} is back.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ist zurück.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You are back.</source>
      <translation>Du bist zurück.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} buys back in for {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} kauft für {amount} nach.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You buy back in for {amount}.</source>
      <translation>Du kaufst für {amount} nach.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>sitting out</source>
      <translation>setzt aus</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>left the table</source>
      <translation>gegangen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>out</source>
      <translation>raus</translation>
    </message>
  </context>
  <context>
    <name>In-Between</name>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>For fun: the pot is the house’s. Set a buy-in to make it count.</source>
      <translation>Zum Spaß: Der Pot gehört der Bank. Mit Buy-in zählt das Spiel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>your money</source>
      <translation>dein Geld</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>the pot</source>
      <translation>der Pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>4 to Q wins</source>
      <translation>4 bis Q gewinnt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>{pot} in the pot</source>
      <translation>{pot} im Pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>{refill} each into the pot</source>
      <translation>Je {refill} in den Pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are low</source>
      <translation>Asse sind niedrig</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are high</source>
      <translation>Asse sind hoch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are called</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Asse mit Ansage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Two cards lie face up. You bet that the next card will fall between them. If it does, you win as much as you bet from the pot, which is the money in the middle. If not, your bet goes into the pot.</source>
      <translation>Zwei Karten liegen offen. Du setzt darauf, dass die nächste dazwischen liegt. Wenn ja, gewinnst du so viel wie deinen Einsatz aus dem Pot, dem Geld in der Mitte. Wenn nicht, geht dein Einsatz in den Pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>The ace (A) is lowest. Then come 2 to 10, jack (J), queen (Q) and king (K).</source>
      <translation>Das Ass (A) ist am niedrigsten. Dann kommen 2 bis 10, Bube (J), Dame (Q) und König (K).</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>The chance that the next card falls between {first} and {second} is {chance}.</source>
      <translation>Die Chance, dass die nächste Karte zwischen {first} und {second} liegt, beträgt {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A wide gap</source>
      <translation>Eine weite Lücke</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You will usually win, so bet a good amount.</source>
      <translation>Du gewinnst meistens, also setze ordentlich.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That is only a little better than even, so keep the bet small.</source>
      <translation>Das ist nur wenig mehr als die Hälfte, also setze wenig.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A middling gap</source>
      <translation>Eine mittlere Lücke</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Mira lost on these cards, so now you must bet on them. Bet as little as you can.</source>
      <translation>Mira hat mit diesen Karten verloren, also musst jetzt du auf sie setzen. Setze so wenig wie möglich.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A narrow gap</source>
      <translation>Eine enge Lücke</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>This bet loses {chance} of the time, so the more you bet, the more you lose.</source>
      <translation>Dieser Einsatz verliert in {chance} der Fälle. Je mehr du setzt, desto mehr verlierst du.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You cannot win more than the pot of {pot}, but you can lose your whole bet.</source>
      <translation>Du kannst nicht mehr als den Pot von {pot} gewinnen, aber deinen ganzen Einsatz verlieren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That is much of your money, for a bet that loses {chance} of the time.</source>
      <translation>Das ist viel von deinem Geld für einen Einsatz, der in {chance} der Fälle verliert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Cards this good are rare, and so small a bet wins almost nothing with them.</source>
      <translation>So gute Karten sind selten, und ein so kleiner Einsatz gewinnt mit ihnen fast nichts.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Your last card, {card}, fell between the two, and won you {amount}.</source>
      <translation>Deine letzte Karte, {card}, lag dazwischen und brachte dir {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Your last card, {card}, matched one of the two. That is not between them, so you lost {amount}.</source>
      <translation>Deine letzte Karte, {card}, hatte den Wert einer der beiden. Das ist nicht dazwischen, also hast du {amount} verloren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That emptied the pot, so everyone paid in to fill it again.</source>
      <translation>Damit war der Pot leer, also haben alle eingezahlt, um ihn zu füllen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You have no money left, so you are out of the game.</source>
      <translation>Du hast kein Geld mehr und bist ausgeschieden.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You began with {start}, and you finish with {end}.</source>
      <translation>Du hast mit {start} begonnen und hörst mit {end} auf.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Bet more on a wide gap, and the least on a narrow one.</source>
      <translation>Setze bei weiter Lücke mehr, bei enger das Minimum.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A card that matches one of the two loses.</source>
      <translation>Eine Karte mit dem Wert einer der beiden verliert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Never bet more than the pot, because you cannot win more than it holds.</source>
      <translation>Setze nie mehr als den Pot, denn mehr kannst du nicht gewinnen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/game.py" />
      <source>In-Between</source>
      <translation>In-Between</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/game.py" />
      <source>Bet that the next card falls between two.</source>
      <translation>Fällt die nächste Karte dazwischen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The pot starts with</source>
      <translation>Der Pot startet mit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each player refills an empty pot with</source>
      <translation>Nachschuss bei leerem Pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The smallest bet is</source>
      <translation>Der Mindesteinsatz ist</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Turns each (0: no limit)</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Durchgänge (0: unbegrenzt)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Reshuffle at this many cards left</source>
      <translation>Neu mischen bei so vielen Restkarten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>New cards are dealt</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Neue Karten gibt es</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After a win or a turn each</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Nach Gewinn/Umlauf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After a win</source>
      <translation>Nach einem Gewinn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After every turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Nach jedem Zug</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Aces are</source>
      <translation>Asse sind</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Low</source>
      <translation>Niedrig</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>High</source>
      <translation>Hoch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Called if dealt first, else high</source>
      <extracomment>To call is to declare low or high, or lower or higher. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Ansage (1. Karte)/hoch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Cards with no gap are</source>
      <translation>Karten ohne Lücke</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Dealt again</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Neu geben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Bet on anyway</source>
      <translation>Trotzdem spielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>On a pair, bet on higher or lower</source>
      <translation>Bei einem Paar auf höher oder tiefer setzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Matching either card costs double</source>
      <translation>Ein Pfostentreffer (gleicher Wert) kostet doppelt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>A player may pass</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Passen ist erlaubt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>No bet may be larger than the pot</source>
      <translation>Kein Einsatz darf größer sein als der Pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The first pot comes from</source>
      <translation>Erster Pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The house</source>
      <translation>Von der Bank</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>A refill by the players</source>
      <translation>Von den Spielern</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>End when one player is left</source>
      <translation>Ende, wenn nur ein Spieler übrig ist</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>{option} needs a pot that the players put up, not pot_from=house.</source>
      <translation>{option} braucht einen Pot, den die Spieler stellen, nicht pot_from=house.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>When the players put up the pot (pot_from), the balance ({balance}) must be above the refill ({refill}).</source>
      <translation>Wenn die Spieler den Pot stellen (pot_from), muss das Guthaben ({balance}) über dem Nachschuss ({refill}) liegen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Players take turns to open, and bet on the same two cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Es wird reihum eröffnet, und alle setzen auf dieselben zwei Karten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Party</source>
      <translation>Party</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each turn on your own cards. Pass, call aces, pay double for a match.</source>
      <extracomment>To call is to declare low or high, or lower or higher. To pass is not to bet. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Eigene Karten in jedem Zug. Passen, Asse ansagen, Pfosten kostet doppelt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Party, for a pot that the players put up, with three buy-backs each.</source>
      <translation>Party, um einen Pot, den die Spieler stellen, mit je drei Rebuys.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>{count:,} turns each</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>{count:,} Durchgang</numerusform>
        <numerusform>{count:,} Durchgänge</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>There is no ace to call.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Es ist kein Ass anzusagen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>Call the ace low or high first.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Sage das Ass erst niedrig oder hoch an.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>These rules do not allow passing.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Diese Regeln erlauben kein Passen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>That is not a move in In-Between.</source>
      <translation>Diesen Zug gibt es bei In-Between nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>A bet is a whole amount from {least} to {most}.</source>
      <translation>Ein Einsatz ist ein ganzer Betrag von {least} bis {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>On a pair, say higher or lower with the bet.</source>
      <translation>Sage bei einem Paar zum Einsatz höher oder tiefer an.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>Higher or lower is called only on a pair.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Höher oder tiefer wird nur bei einem Paar angesagt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Pass</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Passen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Lower</source>
      <translation>Tiefer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Higher</source>
      <translation>Höher</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>A low ace is below 2, a high one above the king. The second card follows.</source>
      <translation>Ein niedriges Ass liegt unter der 2, ein hohes über dem König. Die zweite Karte folgt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet {amount} on lower</source>
      <translation>{amount} auf tiefer setzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet {amount} on higher</source>
      <translation>{amount} auf höher setzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} if you call the next card right, or lose {bet}.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Gewinne {win}, wenn deine Ansage stimmt, oder verliere {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} if the next card falls between the two, or lose {bet}.</source>
      <translation>Gewinne {win}, wenn die nächste Karte dazwischen liegt, oder verliere {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} or lose {bet}. A matching card loses {worst}.</source>
      <translation>Gewinne {win} oder verliere {bet}. Ein Pfostentreffer kostet {worst}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Only the pot of {win} can be won. You can lose {worst}.</source>
      <translation>Zu gewinnen ist nur der Pot von {win}. Du kannst {worst} verlieren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>They bring {balance}, and {share} for the pot, and play from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Neue bringen {balance} und {share} für den Pot mit und spielen ab dem nächsten Geben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The better call is higher.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Die bessere Ansage ist höher.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The better call is lower.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Die bessere Ansage ist tiefer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>With {balance} and a pot of {pot}, bet {bet}: {average} on average.</source>
      <translation>Mit {balance} Guthaben und {pot} im Pot: Setze {bet}. Im Schnitt {average}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>With {balance} and a pot of {pot}, pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Mit {balance} Guthaben und {pot} im Pot: Passe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Wins</source>
      <translation>Gewinnt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches a card</source>
      <translation>Trifft Pfosten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Loses</source>
      <translation>Verliert</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The next card</source>
      <translation>Die nächste Karte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>Cards</source>
      <comment>how many</comment>
      <translation>Karten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Low or high?</source>
      <translation>Niedrig oder hoch?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round:,}</source>
      <translation>Runde {round:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <source>{chance} to win.</source>
      <translation>{chance} Siegchance.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <source>Suggested: {move}.</source>
      <translation>Empfohlen: {move}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can win, so bet as little as you can.</source>
      <translation>Keine Karte kann gewinnen, also setze so wenig wie möglich.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can win, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Keine Karte kann gewinnen, also passe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Most cards lose, so bet as little as you can.</source>
      <translation>Die meisten Karten verlieren, also setze so wenig wie möglich.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Most cards lose, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Die meisten Karten verlieren, also passe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>As many cards lose as win, so a larger bet only adds risk.</source>
      <translation>Gleich viele Karten verlieren und gewinnen: Mehr Einsatz bringt nur Risiko.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>As many cards lose as win, so a bet only adds risk.</source>
      <translation>Gleich viele Karten verlieren und gewinnen: Ein Einsatz bringt nur Risiko.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A matching card costs so much that a larger bet gains nothing.</source>
      <translation>Ein Pfostentreffer kostet so viel, dass mehr Einsatz nichts bringt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A matching card costs so much that a bet gains nothing.</source>
      <translation>Ein Pfostentreffer kostet so viel, dass ein Einsatz nichts bringt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The pot is not worth the refill that winning it brings, so bet the least.</source>
      <translation>Der Pot ist den folgenden Nachschuss nicht wert, also setze das Minimum.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The pot is not worth the refill that winning it brings, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Der Pot ist den folgenden Nachschuss nicht wert, also passe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Even the smallest bet risks more than these odds are worth.</source>
      <translation>Schon der Mindesteinsatz riskiert mehr, als diese Chancen wert sind.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Even the smallest bet risks more than these odds are worth, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Schon der Mindesteinsatz riskiert mehr, als diese Chancen wert sind, also passe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can lose, so bet all you can.</source>
      <translation>Keine Karte kann verlieren, also setze so viel wie möglich.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>{one} less than the pot avoids paying the refill.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{one} weniger als der Pot erspart dir den Nachschuss.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds are good enough to go for the whole pot.</source>
      <translation>Die Chancen sind gut genug, um auf den ganzen Pot zu gehen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds favour you, and staking {share} of your money grows it fastest.</source>
      <translation>Die Chancen stehen gut, und mit {share} als Einsatz wächst dein Geld am schnellsten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>First place is all but out of reach, so play for the money.</source>
      <translation>Platz 1 ist kaum noch erreichbar, also spiele ums Geld.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, and this is just enough to take the lead.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Du liegst {when} um {gap} zurück, und das reicht gerade für die Führung.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, so this is the time to bet big.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Du liegst {when} um {gap} zurück, also ist es Zeit, hoch zu setzen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, so take some risk to catch up.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Du liegst {when} um {gap} zurück, also riskiere etwas, um aufzuholen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>{one} less than the pot leaves your rivals almost nothing to win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{one} weniger als der Pot lässt deinen Gegnern fast nichts zu gewinnen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are level for the lead {when}, so take some risk to get ahead.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even. {when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Du liegst {when} gleichauf an der Spitze, also riskiere etwas für die Führung.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A lead of {gap} is not safe {when}, so take some risk to widen it.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Ein Vorsprung von {gap} ist {when} nicht sicher, also riskiere etwas, um ihn auszubauen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You lead by {gap} {when}, and still will if this bet loses.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Du führst {when} mit {gap} und bleibst vorn, auch wenn dieser Einsatz verliert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You lead by {gap} {when}, so take less risk than the odds invite.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Du führst {when} mit {gap}, also riskiere weniger, als die Chancen nahelegen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Winning this puts you in the lead, and more would only add risk.</source>
      <translation>Ein Gewinn bringt dich in Führung; mehr brächte nur Risiko.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Keep your money for a chance that can bring you the lead.</source>
      <translation>Spare dein Geld für eine Chance, die dir die Führung bringen kann.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, a low ace wins {low} and a high one {high}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Mit den restlichen Karten gewinnt ein niedriges Ass zu {low}, ein hohes zu {high}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>This call wins no more often, but gives more of the good gaps that first place needs.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Diese Ansage gewinnt nicht öfter, bringt aber mehr der guten Lücken, die Platz 1 braucht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are behind, so it takes some risk to finish first.</source>
      <translation>Du liegst zurück, also musst du für Platz 1 etwas riskieren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>First place is not safe yet, so some risk is worth taking.</source>
      <translation>Platz 1 ist noch nicht sicher, also lohnt sich etwas Risiko.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are in the lead, so there is no need to gamble.</source>
      <translation>Du führst, also musst du nichts riskieren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, that call wins at least as often as the other.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Mit den restlichen Karten gewinnt diese Ansage mindestens so oft wie die andere.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Finish first</source>
      <translation>Platz 1 holen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Grow money</source>
      <translation>Mehr Geld</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds are good enough for a larger bet.</source>
      <translation>Die Chancen reichen für einen höheren Einsatz.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Some risk is worth taking, but not that much.</source>
      <translation>Etwas Risiko lohnt sich, aber nicht so viel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, either call wins as often.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Mit den restlichen Karten gewinnen beide Ansagen gleich oft.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>One dollar</source>
      <translation>Ein Dollar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>for now</source>
      <translation>derzeit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>on your last turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>in deinem letzten Zug</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>in the last round</source>
      <translation>in der letzten Runde</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>with {count:,} rounds left</source>
      <translation>
        <numerusform>{count:,} Runde vor Schluss</numerusform>
        <numerusform>{count:,} Runden vor Schluss</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>with {count:,} turns left</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>{count:,} Zug vor Schluss</numerusform>
        <numerusform>{count:,} Züge vor Schluss</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting big on a narrow gap</source>
      <translation>Viel auf eine enge Lücke gesetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>When most cards lose, bet little unless you must catch up.</source>
      <translation>Wenn die meisten Karten verlieren, setze wenig, außer du musst aufholen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Staking too much on good cards</source>
      <translation>Zu viel auf gute Karten gesetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Even a wide gap can lose, so keep enough to go on with.</source>
      <translation>Auch eine weite Lücke kann verlieren, also behalte genug zum Weiterspielen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting more than the pot</source>
      <translation>Mehr als den Pot gesetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Only the pot can be won, but the whole bet can be lost.</source>
      <translation>Gewinnen kannst du nur den Pot, verlieren aber den ganzen Einsatz.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Emptying the pot</source>
      <translation>Den Pot geleert</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A little less wins nearly as much, and brings no refill.</source>
      <translation>Etwas weniger gewinnt fast genauso viel und kostet keinen Nachschuss.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Gambling with a lead</source>
      <translation>Die Führung riskiert</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>When you are ahead, let the others take the risks.</source>
      <translation>Wenn du vorn liegst, überlass das Risiko den anderen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting too little on a wide gap</source>
      <translation>Zu wenig auf eine weite Lücke gesetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Good cards are rare, and they have to pay for all the others.</source>
      <translation>Gute Karten sind selten und müssen die schlechten ausgleichen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Playing safe from behind</source>
      <translation>Im Rückstand zu vorsichtig</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Small bets will not catch the leader before the end.</source>
      <translation>Mit kleinen Einsätzen holst du die Spitze nicht mehr ein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Calling the wrong side of a pair</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Beim Paar falsch angesagt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Call the side with more cards left.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Sage die Seite an, auf der mehr Karten übrig sind.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Calling the ace the wrong way</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Das Ass falsch angesagt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Call it away from the ranks that are still in the deck.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Sage es möglichst weit weg von den Werten an, die noch im Stapel sind.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet too much on narrow gaps</source>
      <translation>du hast zu viel auf enge Lücken gesetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you staked too much on good cards</source>
      <translation>du hast zu viel auf gute Karten gesetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet more than the pot could pay</source>
      <translation>du hast mehr gesetzt, als der Pot zahlen konnte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you emptied the pot and had to refill it</source>
      <translation>du hast den Pot geleert und musstest nachschießen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you gambled when you were in the lead</source>
      <translation>du hast in Führung zu viel riskiert</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet too little on wide gaps</source>
      <translation>du hast zu wenig auf weite Lücken gesetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you played safe when you were behind</source>
      <translation>du hast im Rückstand zu vorsichtig gespielt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you called the wrong side of pairs</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>du hast bei Paaren die falsche Seite angesagt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you called aces the wrong way</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>du hast Asse falsch angesagt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Skill</source>
      <translation>Können</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>The bets’ worth</source>
      <translation>Wert der Einsätze</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>The pot</source>
      <translation>Der Pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Refills, any share</source>
      <translation>Nachschüsse, Anteil</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Round</source>
      <translation>Runde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A cost is the estimated chance of first place that was given up.</source>
      <translation>Die Kosten sind die geschätzte verschenkte Chance auf Platz 1.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A cost is the money that was given up, with the risk allowed for.</source>
      <translation>Die Kosten sind das verschenkte Geld, das Risiko eingerechnet.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>The ace came first</source>
      <translation>Das Ass kam zuerst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>{chance} to win: {win} of {unseen} cards</source>
      <translation>{chance} Siegchance: {win} von {unseen} Karten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Won by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Gewonnen von {name:2}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Worst loss</source>
      <translation>Größter Verlust</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Lost by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Verloren von {name:2}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Longest shot</source>
      <translation>Glückstreffer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Won by {name}, at {chance}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Gewonnen von {name:2}, bei {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>passed</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>lost {amount}</source>
      <translation>verlor {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Passed</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Bet {amount}, drew {card}</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>{amount} gesetzt, {card} gezogen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Balance {amount}</source>
      <translation>Guthaben {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>The bet</source>
      <translation>Der Einsatz</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/terminal.py" />
      <source>{cards}   The pot is {pot}, {name} has {balance}, and {deck} cards are left.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{cards}   Im Pot: {pot}. {name} hat {balance}, Restkarten: {deck}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/terminal.py" />
      <source>{cards}   The pot is {pot}, you have {balance}, and {deck} cards are left.</source>
      <translation>{cards}   Im Pot: {pot}. Du hast {balance}, Restkarten: {deck}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>The chances appear when the cards are dealt.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Die Chancen erscheinen, sobald die Karten gegeben sind.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Between</source>
      <translation>Dazwischen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Outside</source>
      <translation>Außerhalb</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches {low}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Trifft {low}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches {low} or {high}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Trifft {low} oder {high}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win: {win} of the {unseen} unseen cards</source>
      <translation>Siegchance: {win} von {unseen} Restkarten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win on higher: {win} of the {unseen} unseen cards</source>
      <translation>bei „Höher“: {win} von {unseen} Restkarten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win on lower: {win} of the {unseen} unseen cards</source>
      <translation>bei „Tiefer“: {win} von {unseen} Restkarten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>{average} on average,
for a bet of {bet}.</source>
      <translation>{average} im Schnitt,
bei {bet} Einsatz.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Estimate to finish first: {chance} as suggested, {own} with {bet}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Geschätzte Chance auf Platz 1: {chance} wie empfohlen, {own} mit {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win if you call the ace high</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Siegchance, wenn du das Ass hoch ansagst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win if you call the ace low</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Siegchance, wenn du das Ass niedrig ansagst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Estimate to finish first: {chance}.</source>
      <translation>Geschätzte Chance auf Platz 1: {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Call high, as suggested</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Hoch, wie empfohlen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Call low, as suggested</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Niedrig, wie empfohlen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use {amount} on higher</source>
      <translation>Tipp: {amount} auf höher</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use {amount} on lower</source>
      <translation>Tipp: {amount} auf tiefer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Pass, as suggested</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Passen, wie empfohlen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <source>Call</source>
      <comment>higher or lower</comment>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Ansage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <source>A pair: choose Lower (L) or Higher (H), then bet.</source>
      <translation>Ein Paar: Wähle Tiefer (L) oder Höher (H) und setze dann.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Place for the drawn card</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Platz für die gezogene Karte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Last drawn: {card}</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Zuletzt gezogen: {card}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>last drawn</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>zuletzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Cards left by rank. {counts}</source>
      <translation>Restkarten nach Wert. {counts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards lie face up. You bet, then draw a third.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Zwei Karten, die Pfosten, liegen offen. Du setzt und ziehst eine dritte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>If its rank falls between the two, you win your bet from the pot.</source>
      <translation>Liegt ihr Wert zwischen den beiden, gewinnst du deinen Einsatz aus dem Pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Otherwise the pot takes your bet. Suits do not count.</source>
      <translation>Sonst geht dein Einsatz in den Pot. Farben zählen nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Between: you win</source>
      <translation>Dazwischen: Gewinn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Outside: you lose</source>
      <translation>Außerhalb: Verlust</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A match loses double</source>
      <translation>Pfosten kostet doppelt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A match loses too</source>
      <translation>Pfosten verliert auch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The cards</source>
      <translation>Die Karten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each player starts with {balance}, and the pot with {pot}.</source>
      <translation>Alle starten mit {balance}, der Pot mit {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each player brings {balance}, and pays {refill} of it into the pot.</source>
      <translation>Alle bringen {balance} mit und zahlen davon {refill} in den Pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>What is left in the pot at the end is shared equally.</source>
      <translation>Was am Ende im Pot bleibt, wird gleichmäßig geteilt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A bet is from {least} up to the pot or your balance, whichever is less.</source>
      <translation>Ein Einsatz reicht von {least} bis zum Pot oder deinem Guthaben, je nachdem, was kleiner ist.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A bet is from {least} up to your whole balance, but only the pot can be won.</source>
      <translation>Ein Einsatz reicht von {least} bis zu deinem ganzen Guthaben, zu gewinnen ist aber nur der Pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>You may pass instead.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Du darfst stattdessen passen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>There is no passing.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Passen ist nicht erlaubt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A card of the same rank as either of the two costs twice the bet.</source>
      <translation>Eine Karte vom Wert eines der beiden Pfosten kostet den doppelten Einsatz.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>When the pot is empty, everyone at the table pays in {refill}, the winner too.</source>
      <translation>Ist der Pot leer, zahlen alle am Tisch {refill} ein, auch wer ihn gewonnen hat.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The ace is low, and the king is the highest card.</source>
      <translation>Das Ass ist niedrig, der König ist die höchste Karte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The ace is high, above the king.</source>
      <translation>Das Ass ist hoch, über dem König.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>If the first card is an ace, the opener calls it low or high. Other aces are high.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Ist die erste Karte ein Ass, gilt: Wer eröffnet, sagt es als niedrig oder hoch an. Andere Asse sind hoch.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>On a pair you bet that the next card is higher, or that it is lower.</source>
      <translation>Bei einem Paar setzt du darauf, dass die nächste Karte höher oder dass sie tiefer ist.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A third card of that rank costs three times the bet.</source>
      <translation>Eine dritte Karte dieses Werts kostet den dreifachen Einsatz.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards that leave no way to win are dealt again.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Zwei Karten ohne Siegchance werden neu gegeben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards that leave no way to win are bet on all the same.</source>
      <translation>Auf zwei Karten ohne Siegchance wird trotzdem gesetzt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The two cards stay until someone wins or everyone has had a turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Die zwei Karten bleiben liegen, bis jemand gewinnt oder alle dran waren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The two cards stay until someone wins, or for one turn each if nobody could.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Die zwei Karten bleiben liegen, bis jemand gewinnt, oder für je einen Zug, wenn das unmöglich ist.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each turn has two new cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>In jedem Zug gibt es zwei neue Karten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>They also go when everyone has passed.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Sie gehen auch weg, wenn alle gepasst haben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Players take turns to open. The deck is reshuffled when {cards} or fewer are left.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Es wird reihum eröffnet. Bei höchstens {cards} Restkarten wird neu gemischt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends after turn {orbits}; in each turn, every player opens one round.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Das Spiel endet nach Durchgang {orbits}; in jedem Durchgang eröffnen alle je eine Runde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The best result wins; whoever left early is placed below all who stayed.</source>
      <translation>Das beste Ergebnis gewinnt; wer früher ging, landet hinter allen, die blieben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends when no person is left, or when the host ends it.</source>
      <translation>Das Spiel endet, wenn kein Mensch mehr mitspielt oder der Gastgeber es beendet.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends when no person is left, or when you choose End game in the menu.</source>
      <translation>Das Spiel endet, wenn kein Mensch mehr dabei ist oder du im Menü „Spiel beenden“ wählst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The best result wins.</source>
      <translation>Das beste Ergebnis gewinnt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>It also ends when only one player is left at the table.</source>
      <translation>Es endet auch, wenn nur noch ein Spieler am Tisch sitzt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>Everyone refills the pot</source>
      <translation>Alle füllen den Pot auf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>{name} is out</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ist raus</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>You are out</source>
      <translation>Du bist raus</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>{name} bets {bet}…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} setzt {bet}…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>You bet {bet}…</source>
      <translation>Du setzt {bet}…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>The whole pot!</source>
      <translation>Der ganze Pot!</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws {card} and wins {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name} setzt {bet}, zieht {card} und gewinnt {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw {card} and win {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Du setzt {bet}, ziehst {card} und gewinnst {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws {card} and loses {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name} setzt {bet}, zieht {card} und verliert {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw {card} and lose {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Du setzt {bet}, ziehst {card} und verlierst {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws a matching {card} and loses {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name} setzt {bet}, trifft mit {card} den Pfosten und verliert {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw a matching {card} and lose {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Du setzt {bet}, triffst mit {card} den Pfosten und verlierst {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{game}, alone against the pot</source>
      <translation>{game}, allein gegen den Pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The pot wins.</source>
      <translation>Der Pot gewinnt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} finishes ahead.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} schließt im Plus ab.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You finish ahead.</source>
      <translation>Du schließt im Plus ab.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} does not beat the pot.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} schlägt den Pot nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You do not beat the pot.</source>
      <translation>Du schlägst den Pot nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house ends level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Die Bank geht bei null raus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house gains {amount}.</source>
      <translation>Die Bank gewinnt {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house loses {amount}.</source>
      <translation>Die Bank verliert {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>It put up the pot, so nobody pays anybody.</source>
      <translation>Sie stellte den Pot, also zahlt niemand etwas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The last pot, {pot}, was shared.</source>
      <translation>Der letzte Pot, {pot}, wurde geteilt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bets won</source>
      <translation>Einsätze gewonnen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turns passed</source>
      <extracomment>To pass is not to bet. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Züge gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Average bet</source>
      <translation>Mittlerer Einsatz</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Biggest loss</source>
      <translation>Größter Verlust</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turn {turn:,} of {last:,}, the last round</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Durchgang {turn:,} von {last:,}, letzte Runde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turn {turn:,} of {last:,}</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Durchgang {turn:,} von {last:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, is the ace low or high?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, ist das Ass niedrig oder hoch?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Is the ace low or high?</source>
      <translation>Ist das Ass niedrig oder hoch?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, bet on higher or lower.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, setze auf höher oder tiefer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bet on higher or lower.</source>
      <translation>Setze auf höher oder tiefer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, how much will you bet?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, wie viel setzt du?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>How much will you bet?</source>
      <translation>Wie viel setzt du?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round}: the first card is {card}.</source>
      <translation>Runde {round}: Die erste Karte ist {card}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} calls the ace high.</source>
      <extracomment>To call is to declare low or high, or lower or higher. {name} is a player of any gender.</extracomment>
      <translation>{name} sagt das Ass hoch an.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You call the ace high.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Du sagst das Ass hoch an.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} calls the ace low.</source>
      <extracomment>To call is to declare low or high, or lower or higher. {name} is a player of any gender.</extracomment>
      <translation>{name} sagt das Ass niedrig an.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You call the ace low.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Du sagst das Ass niedrig an.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>No card fits between {first} and {second}, so two more are dealt.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Zwischen {first} und {second} passt keine Karte, also gibt es zwei neue.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round}: the cards are {first} and {second}.</source>
      <translation>Runde {round}: Die Karten sind {first} und {second}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} passes.</source>
      <extracomment>To pass is not to bet. {name} is a player of any gender.</extracomment>
      <translation>{name} passt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Du passt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Everyone pays in {share}, for a pot of {pot}.</source>
      <translation>Alle zahlen {share} ein, für einen Pot von {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The last pot, {pot}, is shared among all the players.</source>
      <translation>Der letzte Pot, {pot}, wird unter allen geteilt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The pot is empty, so everyone pays in {share} to refill it to {pot}.</source>
      <translation>Der Pot ist leer, also füllen ihn alle mit je {share} auf {pot} auf.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} can pay only {paid}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} kann nur {paid} zahlen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You can pay only {paid}.</source>
      <translation>Du kannst nur {paid} zahlen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{amount} on higher</source>
      <translation>{amount} auf höher</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{amount} on lower</source>
      <translation>{amount} auf tiefer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Higher or lower than {rank}?</source>
      <translation>Höher oder tiefer als {rank}?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>No card wins</source>
      <translation>Keine Karte gewinnt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Only {low} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Nur {low} gewinnt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{low} or {high} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{low} oder {high} gewinnt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{low} to {high} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{low} bis {high} gewinnt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Ace high</source>
      <translation>Ass hoch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Ace low</source>
      <translation>Ass niedrig</translation>
    </message>
  </context>
  <context>
    <name>Phones</name>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>{text} is not one IPv4 address of this computer and a port from 0 to 65535, such as 192.168.1.20:8123.</source>
      <translation>{text} ist keine IPv4-Adresse dieses Computers mit einem Port von 0 bis 65535, wie etwa 192.168.1.20:8123.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>The networks cannot be listed: {cause}.</source>
      <translation>Die Netzwerke lassen sich nicht auflisten: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>This computer is on no home network. Join the Wi-Fi first.</source>
      <translation>Dieser Computer ist in keinem Heimnetz. Verbinde ihn erst mit dem WLAN.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Port {port} is busy: another program is using it.</source>
      <translation>Port {port} ist belegt: Ein anderes Programm nutzt ihn.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey cannot listen at {address}:{port}: {cause}.</source>
      <translation>Acey kann auf {address}:{port} keine Verbindungen annehmen: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey is no longer at port {port}. Guests get their seats back by scanning this code.</source>
      <translation>Acey ist nicht mehr an Port {port}. Gäste bekommen ihre Plätze zurück, wenn sie diesen Code scannen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey is no longer at {address}. Guests must scan this code and ask for their seats.</source>
      <translation>Acey ist nicht mehr unter {address} erreichbar. Gäste müssen diesen Code scannen und um ihre Plätze bitten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You play in the next game.</source>
      <translation>Du spielst im nächsten Spiel mit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You watch the next game.</source>
      <translation>Beim nächsten Spiel schaust du zu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <source>You play next if the game is one of these: {games}.</source>
      <translation>Du spielst mit, wenn eines dieser Spiele folgt: {games}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Your evening</source>
      <translation>Dein Abend</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Your evening so far</source>
      <translation>Dein Abend bisher</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The payments follow when this game has ended.</source>
      <translation>Die Zahlungen folgen, wenn dieses Spiel zu Ende ist.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The host is busy. Try again in a moment.</source>
      <translation>Der Gastgeber ist beschäftigt. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The host is preparing the next game.</source>
      <translation>Der Gastgeber bereitet das nächste Spiel vor.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You have gone home.</source>
      <translation>Du bist nach Hause gegangen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You are furthest behind, so the choice is yours.</source>
      <translation>Du liegst am weitesten zurück, also wählst du.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Play {game}</source>
      <translation>{game} spielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Host</source>
      <translation>Gastgeber</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Connecting…</source>
      <translation>Verbinde…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>The host is out of reach. Trying again…</source>
      <translation>Der Gastgeber ist nicht erreichbar. Neuer Versuch…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>This link is not a current invitation. Scan the code on the host’s screen.</source>
      <translation>Dieser Link ist keine gültige Einladung. Scanne den Code auf dem Bildschirm des Gastgebers.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>This browser is too old for Acey. Update it, or try another browser.</source>
      <translation>Dieser Browser ist zu alt für Acey. Aktualisiere ihn oder versuche es mit einem anderen Browser.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Which seat is yours?</source>
      <translation>Welcher Platz ist deiner?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Join under another name…</source>
      <translation>Mit anderem Namen einsteigen…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Your name</source>
      <translation>Dein Name</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Menu</source>
      <translation>Menü</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Last hand</source>
      <comment>of a finished game</comment>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Letzte Hand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>You have this now</source>
      <translation>Das hast du gerade</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/table/log.py" />
      <source>Game log</source>
      <translation>Spielprotokoll</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/intent/amount.py" />
      <source>Bet amount</source>
      <translation>Einsatzhöhe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/intent/amount.py" />
      <source>Bet slider</source>
      <translation>Einsatzregler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Less</source>
      <translation>Weniger</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Chime</source>
      <translation>Signalton</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Keep screen on</source>
      <translation>Display anlassen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>The host answers, but this browser cannot stay connected. Try another browser, or turn off iCloud Private Relay.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Der Gastgeber antwortet, aber dieser Browser hält die Verbindung nicht. Versuche einen anderen Browser oder schalte iCloud Privat-Relay aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>your turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>du bist dran</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Sending your move…</source>
      <translation>Dein Zug wird gesendet…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>There is no longer a seat for you.</source>
      <translation>Für dich gibt es keinen Platz mehr.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has given your seat to another phone.</source>
      <translation>Der Gastgeber hat deinen Platz einem anderen Handy gegeben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>{name} watches for now.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} schaut vorerst zu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has not let you in.</source>
      <translation>Der Gastgeber hat dich nicht eingelassen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has not given you a seat.</source>
      <translation>Der Gastgeber hat dir keinen Platz gegeben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>This phone no longer has a seat.</source>
      <translation>Dieses Handy hat keinen Platz mehr.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>This phone has no seat in that game.</source>
      <translation>Dieses Handy hat in dem Spiel keinen Platz.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>Others are waiting to be let in. Try again in a moment.</source>
      <translation>Andere warten auf Einlass. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You have asked the host for a seat.</source>
      <translation>Du hast den Gastgeber um einen Platz gebeten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/messages.py" />
      <source>Stop using this phone</source>
      <translation>Dieses Handy abmelden</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>Waiting for the host to let you in as {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Warte, bis der Gastgeber dich als {name} einlässt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You are seated as {name}. The game will begin here.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Du sitzt als {name} am Tisch. Das Spiel beginnt hier.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You are here as {name}. The game will appear here.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Du bist als {name} dabei. Das Spiel erscheint hier.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/messages.py" />
      <source>Your seat, with your cards, will be played at the computer.</source>
      <translation>Dein Platz wird mit deinen Karten am Computer weitergespielt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/messages.py" />
      <source>To watch again, you will need the host to let you in.</source>
      <translation>Um wieder zuzuschauen, muss dich der Gastgeber einlassen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>The next hand waits for a click at the computer.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die nächste Hand wartet auf einen Klick am Computer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>Waiting for {names}.</source>
      <translation>Warten auf {names}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>The game ends after this hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Das Spiel endet nach dieser Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>Next hand in {seconds} s.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Nächste Hand in {seconds} s.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next hand waits for you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die nächste Hand wartet auf dich.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Time to move: {seconds} s</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Zeit für den Zug: {seconds} s</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>{seconds} s left</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>noch {seconds} s</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Withdraw my request to end</source>
      <translation>Bitte um Spielende zurückziehen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Ask to end the game</source>
      <translation>Um Spielende bitten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The game ends between hands, once every player in reach has asked. The results are then final.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Das Spiel endet zwischen zwei Händen, sobald alle erreichbaren Spieler darum gebeten haben. Die Ergebnisse sind dann endgültig.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next game follows when the computer is free.</source>
      <translation>Das nächste Spiel folgt, sobald der Computer frei ist.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Asking to end the game: {names}</source>
      <translation>Für das Spielende: {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>You are sitting out.</source>
      <translation>Du setzt aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Until you come back, the move that risks least is made for you.</source>
      <translation>Bis du zurückkommst, wird für dich der Zug mit dem geringsten Risiko gemacht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Hurry the computer players</source>
      <translation>Computerspieler beschleunigen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>How you played</source>
      <translation>So hast du gespielt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Good moves: {share}, or {good:,} of {graded:,}.</source>
      <translation>Gute Züge: {share}, also {good:,} von {graded:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Your move</source>
      <translation>Dein Zug</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>The coach’s move</source>
      <translation>Zug des Coachs</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>What cost you most: {when}</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Am teuersten: {when}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>The host will let you in.</source>
      <translation>Der Gastgeber lässt dich ein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>The host will let you in. No new seat is free, so a newcomer watches.</source>
      <translation>Der Gastgeber lässt dich ein. Es ist kein neuer Platz frei, wer neu ist, schaut also zu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>joining</source>
      <translation>steigt ein</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>taken</source>
      <translation>besetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>Play as {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Als {name} spielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>Previous hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Frühere Hände</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>Standings</source>
      <translation>Rangliste</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>That hand is over.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Diese Hand ist vorbei.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>Watch the table…</source>
      <translation>Zuschauen…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>Ask for a seat</source>
      <translation>Um einen Platz bitten</translation>
    </message>
  </context>
  <context>
    <name>Poker</name>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>Blinds rise every {count:,} hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>Blinds steigen nach jeder Hand</numerusform>
        <numerusform>Blinds steigen alle {count:,} Hände</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>Blinds rise every {count:,} minutes</source>
      <translation>
        <numerusform>Blinds steigen jede Minute</numerusform>
        <numerusform>Blinds steigen alle {count:,} Minuten</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>For fun: rising blinds count only with a buy-in.</source>
      <translation>Zum Spaß: Steigende Blinds zählen nur mit Buy-in.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Blinds {small} / {big}</source>
      <translation>Blinds {small} / {big}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Ante {amount}</source>
      <translation>Ante {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Early position</source>
      <translation>Frühe Position</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Middle position</source>
      <translation>Mittlere Position</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Cutoff</source>
      <translation>Cutoff</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>On the button</source>
      <translation>Am Button</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Small blind</source>
      <translation>Small Blind</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blind</source>
      <translation>Big Blind</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Poker figures</source>
      <translation>Pokerstatistik</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blinds won in 100 hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Big Blinds pro 100 Hände</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Without all-in luck</source>
      <translation>Ohne All-in-Glück</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>By position</source>
      <translation>Nach Position</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Plays a hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Spielt eine Hand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Raises</source>
      <translation>Erhöht</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Goes to a showdown</source>
      <translation>Geht zum Showdown</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Zu wenige Hände</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Shares of the hands dealt, from {count} hands on. Playing and raising count in the first round of bets. The band is the 95% margin, and the mark is Expert at tables of the same sizes, under Classic rules.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Anteile der erhaltenen Hände, ab {count} Händen. Spielen und Erhöhen zählen in der ersten Setzrunde. Das Band ist die 95-%-Spanne, der Strich der Experte an gleich großen Tischen mit klassischen Regeln.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{count} of {needed} so far</source>
      <translation>bisher {count} von {needed}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>±{margin} (95% margin)</source>
      <translation>±{margin} (95-%-Spanne)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>All-in luck, in big blinds</source>
      <translation>All-in-Glück in Big Blinds</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>No all-in with cards to come</source>
      <translation>Kein All-in vor der letzten Karte</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>in {count:,} all-ins</source>
      <translation>
        <numerusform>in {count:,} All-in</numerusform>
        <numerusform>in {count:,} All-ins</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{even} without it</source>
      <translation>ohne Glück {even}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>A win rate needs at least {needed} hands. The result so far: {won}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Eine Winrate braucht mindestens {needed} Hände. Ergebnis bisher: {won}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{amount} big blinds</source>
      <translation>{amount} Big Blinds</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands to tell.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Zu wenige Hände für ein Urteil.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Winning, by more than chance explains.</source>
      <translation>Im Plus, und zwar mehr, als der Zufall erklärt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Losing, by more than chance explains.</source>
      <translation>Im Minus, und zwar mehr, als der Zufall erklärt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands to tell a winner from a loser.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Zu wenige Hände, um Können von Zufall zu trennen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Without all-in luck, the true rate is likely {low} to {high} in 100 hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Ohne All-in-Glück liegt die wahre Winrate wohl bei {low} bis {high} pro 100 Hände.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Even luck</source>
      <translation>Glücksbereinigt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>With even luck, each all-in pays what its chances were worth when betting ended.</source>
      <translation>Glücksbereinigt zahlt jedes All-in, was seine Chancen nach dem letzten Einsatz wert waren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Result over time</source>
      <translation>Ergebnis im Verlauf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blinds</source>
      <translation>Big Blinds</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Eine Hand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Betting</source>
      <translation>Einsätze</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The showdown</source>
      <translation>Der Showdown</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The end</source>
      <translation>Das Ende</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Show or hide your cards, when several people share the screen</source>
      <translation>Deine Karten zeigen oder verdecken, wenn mehrere am Bildschirm sitzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Before the blinds, everyone pays an ante of {ante} into the pot.</source>
      <translation>Vor den Blinds zahlen alle ein Ante von {ante} in den Pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The ante rises with the blinds.</source>
      <translation>Das Ante steigt mit den Blinds.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Facing a bet, you fold, call or raise. Otherwise you check or bet.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Nach einem Einsatz kannst du passen, mitgehen oder erhöhen, sonst checken oder setzen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A raise is at least the big blind and the last raise, and at most the pot as it would be after calling.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Erhöht wird mindestens um den Big Blind und die letzte Erhöhung, höchstens um den Pot nach dem Mitgehen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A raise is at least the big blind and the last raise, and may be all you have.</source>
      <translation>Erhöht wird mindestens um den Big Blind und die letzte Erhöhung, höchstens um alles, was du hast.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>If you cannot pay in full, you are all-in, and win from each player what you put in.</source>
      <translation>Kannst du nicht voll zahlen, bist du all-in und gewinnst von jedem so viel, wie du gesetzt hast.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The rest forms a side pot for the others.</source>
      <translation>Der Rest bildet einen Nebenpot für die anderen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>An all-in of less than a full raise does not let those who have moved raise again.</source>
      <translation>Nach einem All-in unter einer vollen Erhöhung darf nicht erneut erhöhen, wer schon dran war.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The last player to bet or raise in the last round of bets shows first, or else the one left of the button.</source>
      <translation>Zuerst zeigt, wer in der letzten Setzrunde zuletzt gesetzt oder erhöht hat, sonst wer links vom Button sitzt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A hand that is already beaten is mucked, which means that it stays face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Eine bereits geschlagene Hand wird nicht gezeigt, sondern bleibt verdeckt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>If anyone is all-in, every hand is shown.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ist jemand all-in, werden alle Hände gezeigt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Equal hands split the pot.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Gleich starke Hände teilen sich den Pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>At the result, you may show a hand that is still face down, unless you folded it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Am Ende einer Hand darfst du deine noch verdeckten Karten zeigen, wenn du nicht gepasst hast.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds rise by a level after every {count:,} hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>
        <numerusform>Die Blinds steigen nach jeder Hand um ein Level.</numerusform>
        <numerusform>Die Blinds steigen alle {count:,} Hände um ein Level.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds rise by a level after every {count:,} minutes of play.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>
        <numerusform>Die Blinds steigen nach jeder Spielminute um ein Level.</numerusform>
        <numerusform>Die Blinds steigen alle {count:,} Spielminuten um ein Level.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Newcomers may join until the end of level {level}.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Neue können bis zum Ende von Level {level} einsteigen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A player who sits out still pays the blinds and any ante, and checks or folds.</source>
      <translation>Wer aussetzt, zahlt weiter die Blinds und ein etwaiges Ante und checkt oder passt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Each player starts with {balance}.</source>
      <translation>Alle starten mit {balance}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds double after every {count:,} hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>Die Blinds verdoppeln sich nach jeder Hand.</numerusform>
        <numerusform>Die Blinds verdoppeln sich alle {count:,} Hände.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A player with less may top up to {balance} for the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Wer weniger hat, darf für die nächste Hand auf {balance} aufstocken.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The best result wins after hand {hands:,}, or when no rival is left.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Das beste Ergebnis gewinnt nach Hand {hands:,}, oder wenn kein Gegner mehr übrig ist.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The game ends when one player is left, or when the host ends it.</source>
      <translation>Das Spiel endet, wenn nur noch ein Spieler übrig ist oder der Gastgeber es beendet.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The game ends when one player is left, or when you choose End game in the menu.</source>
      <translation>Das Spiel endet, wenn nur ein Spieler übrig ist oder du im Menü „Spiel beenden“ wählst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Whoever leaves or goes out is placed below all who stay longer.</source>
      <translation>Wer geht oder ausscheidet, landet hinter allen, die länger bleiben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The prizes go by place. {prizes}.</source>
      <translation>Die Preisgelder richten sich nach der Platzierung. {prizes}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>The money that is bet makes up the pot. To start it, two players must bet: Mira the small blind (SB) of {small}, and Otto the big blind (BB) of {big}. The D marks you as the dealer.</source>
      <translation>Das gesetzte Geld bildet den Pot. Zu Beginn müssen zwei setzen: Mira den Small Blind (SB) von {small}, Otto den Big Blind (BB) von {big}. Das D zeigt, dass du gibst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>When there is a bet, you can call (pay the same), raise (make it more) or fold (give up the hand). When there is none, you can check (stay in for free) or bet.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Liegt ein Einsatz, kannst du mitgehen (gleich viel zahlen), erhöhen (mehr setzen) oder passen (aufgeben). Sonst kannst du checken (umsonst dabeibleiben) oder setzen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>That is far more than the pot of {pot}. Weaker hands usually fold to so large a bet, and then they pay you nothing more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Das ist weit mehr als der Pot von {pot}. Schwächere Hände passen meist bei einem so hohen Einsatz und zahlen dir dann nichts mehr.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>Going all-in means betting all your money.</source>
      <translation>All-in heißt, dein ganzes Geld zu setzen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>You folded, so you gave up the pot. The hand cost you {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Du hast gepasst und damit den Pot aufgegeben. Die Hand hat dich {amount} gekostet.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>At the showdown, the cards are turned up. You have {own} and Otto has {other}, so you win the pot of {pot}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Im Showdown werden die Karten aufgedeckt. Du hast {own:1} und Otto hat {other:1}, also gewinnst du den Pot von {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>At the showdown, the cards are turned up. You have {own} and Otto has {other}, so Otto wins the pot of {pot}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Im Showdown werden die Karten aufgedeckt. Du hast {own:1} und Otto hat {other:1}, also gewinnt Otto den Pot von {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>You were all-in: all your money was in, so the betting stopped.</source>
      <translation>Du warst all-in: Dein ganzes Geld war gesetzt, also gab es keine weiteren Einsätze.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>Bet or raise with a strong hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Setze oder erhöhe mit einer starken Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>With a weak one, check if it is free, and fold if staying in is expensive.</source>
      <translation>Checke mit einer schwachen, wenn es nichts kostet, und passe, wenn es teuer wird.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>The levels of this game do not go by the clock.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>In diesem Spiel steigen die Level nicht nach der Uhr.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>These rules do not allow topping up.</source>
      <translation>Diese Regeln erlauben kein Aufstocken.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>That top-up has been asked for already.</source>
      <translation>Das Aufstocken ist schon vorgemerkt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>Nobody can join after level {level}.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Nach Level {level} kann niemand mehr einsteigen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>Nobody can join or sit out in a game whose blinds double.</source>
      <translation>Wenn sich die Blinds verdoppeln, kann niemand einsteigen oder aussetzen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/game.py" />
      <source>A computer player shows its cards only when it must.</source>
      <translation>Ein Computerspieler zeigt seine Karten nur, wenn er muss.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/game.py" />
      <source>Only a hand that is still in and face down at a result can be shown.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Zeigen kann nur, wer am Ende einer Hand noch dabei ist und verdeckte Karten hat.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Limit</source>
      <translation>Limit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Pot limit</source>
      <translation>Pot Limit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>No limit</source>
      <translation>No Limit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Every hand is shown</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Alle zeigen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Beaten hands are mucked</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Geschlagene zeigen nicht</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>None: chips are cashed in</source>
      <translation>Keine: Chips zählen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>The winner takes all</source>
      <translation>Alles für Platz 1</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Top two: 65%, 35%</source>
      <translation>Top 2: 65 %, 35 %</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Top three: 50%, 30%, 20%</source>
      <translation>Top 3: 50 %, 30 %, 20 %</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Betting is</source>
      <translation>Setzstruktur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>At the showdown</source>
      <translation>Beim Showdown</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each player starts with</source>
      <translation>Alle starten mit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>The big blind is</source>
      <translation>Der Big Blind beträgt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands until the blinds double (0: never)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hände bis zur Blind-Verdopplung (0: nie)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands in the game (0: no limit)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hände im Spiel (0: unbegrenzt)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Each player’s ante is</source>
      <translation>Das Ante beträgt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands in each level (0: no levels)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Hände pro Level (0: keine Level)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Minutes in each level (0: no clock)</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Minuten pro Level (0: keine Uhr)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Players may top up their money</source>
      <translation>Aufstocken ist erlaubt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Prizes</source>
      <translation>Preisgelder</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>{option} needs {other} to be above 0.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Für {option} muss {other} über 0 liegen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>{options} cannot be used together.</source>
      <translation>{options} lassen sich nicht kombinieren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>There is no bet to match, so check or bet.</source>
      <translation>Es gibt keinen Einsatz zum Mitgehen, also checke oder setze.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>It costs {amount} to stay in, so call or fold.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Dabeibleiben kostet {amount}, also geh mit oder passe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <location filename="../../acey_qt/phones/ahead.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>That is not possible now.</source>
      <translation>Das geht jetzt nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>No raise is allowed now.</source>
      <translation>Erhöhen ist jetzt nicht erlaubt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>The amount must be {least}.</source>
      <translation>Der Betrag muss {least} sein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>The amount must be a whole number from {least} to {most}.</source>
      <translation>Der Betrag muss eine ganze Zahl von {least} bis {most} sein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold</source>
      <translation>Passen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check</source>
      <translation>Checken</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Call</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Mitgehen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet</source>
      <translation>Setzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Raise</source>
      <translation>Erhöhen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Next hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Nächste Hand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Show my hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Allen zeigen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up</source>
      <translation>Aufstocken</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Next level</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Nächstes Level</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Check or fold</source>
      <translation>Checken/Passen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Checks if it is free, folds to a bet.</source>
      <translation>Checkt, wenn es nichts kostet, und passt sonst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Only this amount.</source>
      <translation>Nur diesen Betrag.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>{name} tops up to {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} stockt auf {amount} auf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up to {amount}</source>
      <translation>Auf {amount} aufstocken</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>{name} shows the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} zeigt allen die Karten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Next: {blinds} in {time}</source>
      <translation>Danach: {blinds} in {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The only bet is {least}.</source>
      <translation>Der einzig mögliche Einsatz ist {least}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The only raise is to {least}.</source>
      <translation>Erhöhen geht nur auf {least}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Bet any sum from {least} to {most}.</source>
      <translation>Setze einen Betrag von {least} bis {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Raise to any sum from {least} to {most}.</source>
      <translation>Erhöhe auf einen Betrag von {least} bis {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bet {amount}</source>
      <translation>{amount} setzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Raise to {amount}</source>
      <translation>Auf {amount} erhöhen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The chips are made up to {amount} at the next deal. Now that would cost {price}.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Die Chips werden beim nächsten Geben auf {amount} aufgestockt. Jetzt würde das {price} kosten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up?</source>
      <translation>Aufstocken?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>You give up the hand in play.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Du gibst die laufende Hand auf.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The hand in play is called off, and its bets are returned.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Die laufende Hand wird abgebrochen, und ihre Einsätze gehen zurück.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Call {amount}</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>{amount} mitgehen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>POT</source>
      <translation>POT</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>MAIN POT</source>
      <translation>HAUPTPOT</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>SIDE POT</source>
      <translation>NEBENPOT</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/duel/phone.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round:,}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hand {round:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>folded</source>
      <translation>gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>mucked</source>
      <translation>nicht gezeigt</translation>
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
      <translation>Button</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>SB</source>
      <translation>SB</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>small blind</source>
      <translation>Small Blind</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>BB</source>
      <translation>BB</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>big blind</source>
      <translation>Big Blind</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: you will win more than your share, so build the pot.</source>
      <translation>{move}: Du gewinnst mehr als deinen Anteil, also bau den Pot auf.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: from here a raise often wins at once, and can still win later.</source>
      <translation>{move}: Aus dieser Position gewinnt eine Erhöhung oft sofort, sonst vielleicht später.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: you are very likely ahead, and a worse hand may pay you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: Du liegst sehr wahrscheinlich vorn, und eine schlechtere Hand zahlt vielleicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: a bet would be called mostly by better hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>{move}: Bei einem Einsatz gingen meist bessere Hände mit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is above the price of paying {cost} to win {gain}.</source>
      <translation>{move}: Deine Chance ist gut genug, um {cost} für {gain} Gewinn zu zahlen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is a little below the price, but a good draw wins more bets.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>{move}: Deine Chance liegt knapp unter dem Preis, aber ein guter Tausch bringt weitere Einsätze.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is below the price of paying {cost} to win {gain}.</source>
      <translation>{move}: Deine Chance ist zu klein, um {cost} für {gain} Gewinn zu zahlen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: the price looks fair, but this hand would lose more in the bets still to come.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: Der Preis wirkt fair, aber diese Hand verlöre bei den kommenden Einsätzen mehr.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>Estimate to win: {chance}.</source>
      <translation>Geschätzte Siegchance: {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Calling with too little</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Mit zu wenig mitgegangen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Fold when your chance to win is below the price of the call.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Passe, wenn deine Siegchance unter dem Preis fürs Mitgehen liegt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Folding too easily</source>
      <translation>Zu schnell gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Stay in when your chance to win is above the price of the call.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Bleib dabei, wenn deine Siegchance über dem Preis fürs Mitgehen liegt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Not betting a strong hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mit starker Hand nicht gesetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>When you are probably ahead, make the others pay.</source>
      <translation>Wenn du wahrscheinlich vorn liegst, lass die anderen zahlen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Betting a hand that is not strong enough</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mit zu schwacher Hand gesetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Worse hands fold and better ones call, so the bet only loses.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Schlechtere Hände passen, bessere gehen mit: Der Einsatz verliert nur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Betting far more than the pot</source>
      <translation>Weit mehr als den Pot gesetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>A huge bet is called only by the hands that beat you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Bei einem riesigen Einsatz gehen nur Hände mit, die dich schlagen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you called too often with weak hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>du bist zu oft mit schwachen Händen mitgegangen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you folded hands that were worth playing</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>du hast mit spielbaren Händen gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you bet too little with your strong hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>du hast mit starken Händen zu wenig gesetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you put too much in with weak hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>du hast mit schwachen Händen zu viel gesetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you bet so much that only better hands would call</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>du hast so viel gesetzt, dass nur bessere Hände mitgehen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{move}: it costs nothing to stay in.</source>
      <translation>{move}: Dabeibleiben kostet nichts.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>A cost estimates what a move loses on average, however the hand ended.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die Kosten schätzen, was ein Zug im Schnitt verliert, egal wie die Hand ausging.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{blinds:.1f} big blinds</source>
      <translation>{blinds:.1f} BB</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{chance} to win; the price was {price}</source>
      <translation>{chance} Siegchance; der Preis war {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>{chance} to win</source>
      <translation>{chance} Siegchance</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Biggest pot</source>
      <translation>Größter Pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Best hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Beste Hand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Best hand beaten</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Beste Verliererhand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Taken unseen by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Ging ungesehen an {name:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>{hand}, held by {name}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{hand}, bei {name:2}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>waiting</source>
      <translation>wartet</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>all-in for {amount}</source>
      <translation>all-in mit {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>last hand for now</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>vorerst letzte Hand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>checked</source>
      <translation>gecheckt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>called {amount}</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>ging {amount} mit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>bet {amount}</source>
      <translation>setzte {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>raised to {amount}</source>
      <translation>erhöhte auf {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>all-in</source>
      <translation>all-in</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>won {amount}</source>
      <translation>gewann {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>Folded at once</source>
      <translation>Sofort gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Not played out</source>
      <translation>Nicht zu Ende gespielt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Left the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hand verlassen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>Everyone else folded</source>
      <translation>Alle anderen passten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Lost: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Verloren: {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Won: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Gewonnen: {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Split: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Geteilt: {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>In the small blind</source>
      <translation>Im Small Blind</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>In the big blind</source>
      <translation>Im Big Blind</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Pot {amount}.</source>
      <translation>Pot {amount}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>{count} players fold.</source>
      <translation>
        <numerusform>{count} Spieler passt.</numerusform>
        <numerusform>{count} Spieler passen.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>You</source>
      <translation>Du</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Showdown</source>
      <translation>Showdown</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Result</source>
      <comment>of one hand</comment>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>The pot is {pot}.</source>
      <translation>Im Pot: {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>Board</source>
      <translation>Board</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>away</source>
      <translation>abwesend</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>stake {amount}</source>
      <translation>Einsatz {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>without {names}</source>
      <translation>ohne {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>without you</source>
      <translation>ohne dich</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>The chances appear on your turn, once you see your cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Die Chancen erscheinen, wenn du am Zug bist und deine Karten siehst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Chance to win</source>
      <translation>Siegchance</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Price of the call</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Preis fürs Mitgehen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>free</source>
      <translation>gratis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use suggested bet: {amount}</source>
      <translation>Übernehmen: {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Fold, as suggested</source>
      <translation>Passen, wie empfohlen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Check, as suggested</source>
      <translation>Checken, wie empfohlen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Call, as suggested</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Mitgehen, wie empfohlen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Show</source>
      <comment>your cards</comment>
      <translation>Zeigen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>To stop and see the results, choose End game in the Game menu.</source>
      <translation>Zum Aufhören und für die Ergebnisse wähle „Spiel beenden“ im Menü „Spiel“.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Show your cards when the others look away.</source>
      <translation>Zeige deine Karten, wenn die anderen wegschauen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Hide</source>
      <translation>Verdecken</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Hide cards</source>
      <translation>Karten verdecken</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Show cards</source>
      <translation>Karten zeigen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/games/common/ui/ahead_buttons.py" />
      <source>You can set your move before your turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Du kannst deinen Zug vorab wählen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>Stake of {name}: {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Einsatz von {name:2}: {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>Empty place</source>
      <translation>Leeres Kartenfeld</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/hands.py" />
      <source>{name}’s cards</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Karten von {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/hands.py" />
      <source>Your cards</source>
      <translation>Deine Karten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Pot: {amount}</source>
      <translation>Pot: {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>{amount} in all, with the bets</source>
      <translation>{amount} samt Einsätzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>SIDE</source>
      <translation>NEBEN</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>MAIN</source>
      <translation>HAUPT</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Button: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Button: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Small blind: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Small Blind: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Big blind: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Big Blind: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Next hand: {blinds}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Nächste Hand: {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>New blinds: {blinds}</source>
      <translation>Neue Blinds: {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} folds.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} passt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You fold.</source>
      <translation>Du passt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} checks.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} checkt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You check.</source>
      <translation>Du checkst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} calls {amount}.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name} geht {amount} mit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You call {amount}.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Du gehst {amount} mit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} bets {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} setzt {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You bet {amount}.</source>
      <translation>Du setzt {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} raises to {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} erhöht auf {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You raise to {amount}.</source>
      <translation>Du erhöhst auf {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gewinnt {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win {amount}</source>
      <translation>Du gewinnst {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split {amount}</source>
      <translation>{amount} werden geteilt ({names})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins the main pot of {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gewinnt den Hauptpot von {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win the main pot of {amount}</source>
      <translation>Du gewinnst den Hauptpot von {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split the main pot of {amount}</source>
      <translation>Der Hauptpot von {amount} wird geteilt ({names})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins a side pot of {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gewinnt einen Nebenpot von {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win a side pot of {amount}</source>
      <translation>Du gewinnst einen Nebenpot von {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split a side pot of {amount}</source>
      <translation>Ein Nebenpot von {amount} wird geteilt ({names})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Another hand?</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Noch eine Hand?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: fold, call or raise?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name}: passen, mitgehen oder erhöhen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold, call or raise?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Passen, mitgehen oder erhöhen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: fold or call?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name}: passen oder mitgehen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold or call?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Passen oder mitgehen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: check or bet?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}: checken oder setzen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check or bet?</source>
      <translation>Checken oder setzen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: check or raise?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}: checken oder erhöhen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check or raise?</source>
      <translation>Checken oder erhöhen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}, you can only check.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, du kannst nur checken.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You can only check.</source>
      <translation>Du kannst nur checken.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round:,} of {last:,}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hand {round:,} von {last:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Prizes {amounts}</source>
      <translation>Preisgelder {amounts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Prize {amounts}</source>
      <translation>Preisgeld {amounts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Level {level}</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Level {level}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>BLINDS</source>
      <translation>BLINDS</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>LEVEL {level} · BLINDS</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>LEVEL {level} · BLINDS</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Next: {blinds}</source>
      <translation>Danach: {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>1st place</source>
      <translation>1. Platz</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>2nd place</source>
      <translation>2. Platz</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>3rd place</source>
      <translation>3. Platz</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hands played</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hände gespielt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Raised in the first round</source>
      <translation>In der ersten Runde erhöht</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Folded to a bet</source>
      <translation>Auf einen Einsatz gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Showdowns won</source>
      <translation>Showdowns gewonnen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Last showed</source>
      <translation>Zuletzt gezeigt</translation>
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
      <translation>{name} zeigt die Karten nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You muck.</source>
      <translation>Du zeigst deine Karten nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} shows {cards}: {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} zeigt {cards}: {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You show {cards}: {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du zeigst {cards}: {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} shows {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} zeigt {hand:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You show {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Du zeigst {hand:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{amount}, all-in</source>
      <translation>{amount}, all-in</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The board: {cards}.</source>
      <translation>Das Board: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} takes back {amount} that nobody matched.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} nimmt {amount} zurück, da niemand mitging.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You take back {amount} that nobody matched.</source>
      <translation>Du nimmst {amount} zurück, da niemand mitging.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} will top up before the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>{name} stockt vor der nächsten Hand auf.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You will top up before the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Du stockst vor der nächsten Hand auf.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} tops up with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} stockt um {amount} auf.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You top up with {amount}.</source>
      <translation>Du stockst um {amount} auf.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Time is up. Level {level} begins with the next deal: {blinds}.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Die Zeit ist um. Level {level} beginnt mit der nächsten Hand: {blinds}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The blinds rise to {small} and {big}.</source>
      <translation>Die Blinds steigen auf {small} und {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The antes, {ante} each, make {pot}.</source>
      <translation>Antes: je {ante}, zusammen {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The antes make {pot}.</source>
      <translation>Die Antes ergeben {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} is all in for the ante, and posts no blind.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ist mit dem Ante all-in und setzt keinen Blind.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You are all in for the ante, and post no blind.</source>
      <translation>Du bist mit dem Ante all-in und setzt keinen Blind.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Hand {round}: {name} setzt {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: you post {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hand {round}: Du setzt {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {small} and you post {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Hand {round}: {name} setzt {small} und du setzt {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {small} and {second} posts {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Hand {round}: {name} setzt {small} und {second} setzt {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: you post {small} and {second} posts {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hand {round}: Du setzt {small} und {second} setzt {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>the board plays, with {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>das Board spielt, alle haben {hand:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, with equal kickers</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>alle haben {hand:1}, mit gleichen Kickern</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, with an equal kicker</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>alle haben {hand:1}, mit gleichem Kicker</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>alle haben {hand:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{small} / {big}, ante {ante}</source>
      <translation>{small} / {big}, Ante {ante}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Side pot {amount}</source>
      <translation>Nebenpot {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Main pot {amount}</source>
      <translation>Hauptpot {amount}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{blinds} in {count:,} hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>{blinds} in {count:,} Hand</numerusform>
        <numerusform>{blinds} in {count:,} Händen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{blinds} from the next hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{blinds} ab der nächsten Hand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, and their {one} beats a rival’s {other}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>alle haben {hand:1}, und gegen den Rest gilt: {one:1} schlägt {other:2}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>both have {hand}, but the {one} beats the {other}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>beide haben {hand:1}, aber {one:1} schlägt {other:2}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{winner} beat {loser}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{winner} schlagen {loser:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{winner} beats {loser}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{winner} schlägt {loser:1}</translation>
    </message>
  </context>
  <context>
    <name>Review and statistics</name>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>Chance</source>
      <translation>Chance</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Cost</source>
      <translation>Kosten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <source>Grading…</source>
      <translation>Wird bewertet…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_chart.py" />
      <source>Won or lost. Dots mark mistakes.</source>
      <translation>Gewinn und Verlust. Punkte: Fehler.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Previous</source>
      <comment>hand or turn</comment>
      <translation>Zurück</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Next</source>
      <comment>hand or turn</comment>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Moves</source>
      <translation>Züge</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>{count} mistakes cost about {cost}</source>
      <translation>
        <numerusform>{count} Fehler kostete etwa {cost}</numerusform>
        <numerusform>{count} Fehler kosteten etwa {cost}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>{count:,} turns</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>{count:,} Runde</numerusform>
        <numerusform>{count:,} Runden</numerusform>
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
        <numerusform>{count:,} Hand</numerusform>
        <numerusform>{count:,} Hände</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>Mistakes only</source>
      <translation>Nur Fehler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>Show</source>
      <comment>a filter</comment>
      <translation>Anzeigen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Luck against skill</source>
      <translation>Glück und Können</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>Goal</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Another player</source>
      <translation>Anderer Spieler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Going through the moves…</source>
      <translation>Die Züge werden geprüft…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>I am {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Ich bin {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Moves that are damaged or lost, and not counted here: {count:,}.</source>
      <translation>Beschädigte oder verlorene Züge, hier nicht gezählt: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Nothing to review: the game ended before this player finished a hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Nichts zu analysieren: Das Spiel endete, bevor diese Person eine Hand zu Ende gespielt hatte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Nothing to review yet. A hand appears here once it has been played out.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Noch nichts zu analysieren. Eine Hand erscheint hier, sobald sie zu Ende gespielt ist.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Whose review? It shows that player’s cards, so the others should look away.</source>
      <translation>Wessen Analyse? Sie zeigt die Karten dieses Spielers, also sollten die anderen wegsehen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Everyone plays on a phone, so their cards are not shown here.</source>
      <translation>Alle spielen am Handy, daher werden ihre Karten hier nicht gezeigt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Good moves</source>
      <translation>Gute Züge</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>{count:,} moves</source>
      <translation>
        <numerusform>{count:,} Zug</numerusform>
        <numerusform>{count:,} Züge</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Practise {count:,} mistakes</source>
      <translation>
        <numerusform>{count:,} Fehler üben</numerusform>
        <numerusform>{count:,} Fehler üben</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>{some:,} of the {count:,} mistakes</source>
      <translation>
        <numerusform>{some:,} von {count:,} Fehler</numerusform>
        <numerusform>{some:,} von {count:,} Fehlern</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>A computer player’s skill stays as it is.</source>
      <translation>Das Können eines Computerspielers bleibt gleich.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>You are getting better.</source>
      <translation>Du wirst besser.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Your play has slipped.</source>
      <translation>Dein Spiel hat nachgelassen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>No clear change in your play yet.</source>
      <translation>Noch keine klare Veränderung in deinem Spiel.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>It takes {count} graded games to see a trend.</source>
      <translation>
        <numerusform>Für einen Trend braucht es {count} bewertetes Spiel.</numerusform>
        <numerusform>Für einen Trend braucht es {count} bewertete Spiele.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Ahead so far.</source>
      <translation>Bisher im Plus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Behind so far.</source>
      <translation>Bisher im Minus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Level so far.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Bisher ausgeglichen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The luck was ordinary.</source>
      <translation>Die Karten liefen normal.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were kind.</source>
      <translation>Die Karten liefen gut.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were unkind.</source>
      <translation>Die Karten liefen schlecht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were very kind.</source>
      <translation>Die Karten liefen sehr gut.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were cruel.</source>
      <translation>Die Karten liefen miserabel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Played</source>
      <translation>Gespielt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Show</source>
      <translation>Ansehen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Statistics</source>
      <translation>Statistik</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>All time</source>
      <translation>Gesamt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last year</source>
      <translation>Letztes Jahr</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last 3 months</source>
      <translation>Letzte 3 Monate</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last month</source>
      <translation>Letzter Monat</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last week</source>
      <translation>Letzte Woche</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Period</source>
      <translation>Zeitraum</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Overview</source>
      <translation>Überblick</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Skill over time</source>
      <translation>Können im Verlauf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Most common mistake</source>
      <translation>Häufigster Fehler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Against each rival</source>
      <translation>Bilanz je Gegner</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Finish a game of {game} to see figures here.</source>
      <translation>Spiele {game} einmal zu Ende, um hier Zahlen zu sehen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No game of {game} counts in this period. Choose a longer one.</source>
      <translation>In diesem Zeitraum zählt für {game} kein Spiel. Wähle einen längeren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No figures yet</source>
      <translation>Noch keine Zahlen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games still to count: {count:,}. Each is counted only once.</source>
      <translation>Noch auszuzählende Spiele: {count:,}. Jedes wird nur einmal ausgezählt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games still to grade: {count:,}. Each is graded only once.</source>
      <translation>Noch zu bewertende Spiele: {count:,}. Jedes wird nur einmal bewertet.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Even luck: {result}</source>
      <translation>Glücksbereinigt: {result}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>over {count:,} games</source>
      <translation>
        <numerusform>in {count:,} Spiel</numerusform>
        <numerusform>in {count:,} Spielen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{net} a game</source>
      <translation>{net} pro Spiel</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>of {count:,} played</source>
      <translation>
        <numerusform>aus {count:,} Spiel</numerusform>
        <numerusform>aus {count:,} Spielen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{share} of them</source>
      <translation>Quote: {share}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games won</source>
      <translation>Siege</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>A good move is the coach’s choice, or close to it.</source>
      <translation>Ein guter Zug ist die Wahl des Coachs oder nah daran.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No game has been graded.</source>
      <translation>Kein Spiel wurde bewertet.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>average of {count} games</source>
      <translation>
        <numerusform>{count} Spiel</numerusform>
        <numerusform>Schnitt aus {count} Spielen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game, from {first} to {last}</source>
      <translation>Spiel, {first} bis {last}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game, on {last}</source>
      <translation>Spiel, {last}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games finished ahead of each rival, and behind</source>
      <translation>Spiele, die du vor und hinter jedem Gegner beendet hast</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Beat them, lost to them</source>
      <translation>Siege, Niederlagen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>None yet</source>
      <translation>Noch keine</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No mistake so far.</source>
      <translation>Bisher kein Fehler.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Nothing has been graded yet.</source>
      <translation>Noch wurde nichts bewertet.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>last {count} games</source>
      <translation>
        <numerusform>in {count} Spiel</numerusform>
        <numerusform>letzte {count} Spiele</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>at first {share}</source>
      <translation>anfangs {share}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{level}, no character</source>
      <translation>{level}, ohne Figur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Whether you play better from game to game.</source>
      <translation>Ob du von Spiel zu Spiel besser wirst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>How much of a result the cards decided.</source>
      <translation>Wie viel vom Ergebnis an den Karten lag.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>What to work on, with a real example.</source>
      <translation>Woran du arbeiten kannst, mit echtem Beispiel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games that were arranged, dealt before, or ended before anyone moved or before their set length do not count.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Spiele zählen nicht, wenn sie gelegt oder schon einmal gegeben wurden oder vor dem ersten Zug oder ihrer festen Länge endeten.</translation>
    </message>
  </context>
  <context>
    <name>Saved games</name>
    <message>
      <location filename="../../acey_qt/storage/archive.py" />
      <source>An unfinished game cannot be read, and is passed over.</source>
      <extracomment>To pass is to go on, or by.</extracomment>
      <translation>Ein nicht beendetes Spiel ist unlesbar und wird übergangen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/archive.py" />
      <source>There is no unfinished game to resume.</source>
      <translation>Es gibt kein Spiel zum Fortsetzen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/backups.py" />
      <source>{path} is the file that Acey is using. Choose another.</source>
      <translation>{path} ist die Datei, die Acey gerade nutzt. Wähle eine andere.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>It is cut short, or has extra bytes at its end.</source>
      <translation>Die Datei ist abgeschnitten oder hat überzählige Bytes am Ende.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>In its table {table}, these columns are missing or wrong: {columns}.</source>
      <translation>In der Tabelle {table} fehlen diese Spalten oder sind falsch: {columns}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>It fails SQLite’s check of its pages.</source>
      <translation>Die Datei besteht SQLites Prüfung ihrer Seiten nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>{path} is damaged, or is not a backup of Acey’s saved games.</source>
      <translation>{path} ist beschädigt oder keine Sicherung von Aceys Spielständen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>SQLite says: {cause}.</source>
      <translation>SQLite meldet: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Nothing has been replaced.</source>
      <translation>Es wurde nichts ersetzt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Part of {path} is damaged or missing.</source>
      <translation>Ein Teil von {path} ist beschädigt oder fehlt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Games that cannot be read: {count:,}.</source>
      <translation>Unlesbare Spiele: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Moves that cannot be read: {count:,}.</source>
      <translation>Unlesbare Züge: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Settings that cannot be read: {count:,}.</source>
      <translation>Unlesbare Einstellungen: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} is damaged, and will be repaired at the next start.</source>
      <translation>{path} ist beschädigt und wird beim nächsten Start repariert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} was deleted or moved, so a new one is begun.</source>
      <translation>{path} wurde gelöscht oder verschoben, daher wird eine neue Datei angelegt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} was replaced by another file, which is used from now on.</source>
      <translation>{path} wurde durch eine andere Datei ersetzt, die ab jetzt genutzt wird.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>{path} is from a newer version of Acey, and is left untouched.</source>
      <translation>{path} stammt von einer neueren Acey-Version und bleibt unverändert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>{path} cannot be used: {cause}.</source>
      <translation>{path} ist nicht nutzbar: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>That game's record is damaged or gone, and cannot be read.</source>
      <translation>Die Aufzeichnung dieses Spiels ist beschädigt oder fehlt und lässt sich nicht lesen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/renaming.py" />
      <source>Finish the game in play before you rename one of its players.</source>
      <translation>Beende das laufende Spiel, bevor du jemanden daraus umbenennst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/renaming.py" />
      <source>{old} and {new} sat in the same game, so they cannot be one person.</source>
      <translation>{old} und {new} saßen im selben Spiel und können daher nicht dieselbe Person sein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>A file of unsaved moves was damaged, and is kept as {path}.</source>
      <translation>Eine Datei mit ungespeicherten Zügen war beschädigt und wird als {path} aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>The file of saved games was damaged, and is kept as {path}.</source>
      <translation>Die Datei der Spielstände war beschädigt und wird als {path} aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>The saved games are gone. Their last backup is kept as {path}.</source>
      <translation>Die Spielstände sind nicht mehr da. Ihre letzte Sicherung wird als {path} aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games read from it: {count:,}.</source>
      <translation>Daraus gelesene Spiele: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Taken from the automatic backup of {date}: games {games:,}, moves of other games {moves:,}, settings {settings:,}.</source>
      <translation>Aus der automatischen Sicherung vom {date} übernommen: Spiele {games:,}, Züge anderer Spiele {moves:,}, Einstellungen {settings:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>There is no sound automatic backup of it.</source>
      <translation>Es gibt keine intakte automatische Sicherung davon.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games lost: {count:,}.</source>
      <translation>Verloren gegangene Spiele: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games that went back to an earlier move: {count:,}.</source>
      <translation>Auf einen früheren Zug zurückgesetzte Spiele: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Moves lost: {count:,}.</source>
      <translation>Verloren gegangene Züge: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Settings lost: {count:,}.</source>
      <translation>Verloren gegangene Einstellungen: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Anything else saved since that backup is lost.</source>
      <translation>Alles andere, was seit dieser Sicherung gespeichert wurde, ist verloren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Anything else that it held is lost.</source>
      <translation>Alles andere, was die Datei enthielt, ist verloren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Nothing was found to be missing.</source>
      <translation>Es scheint nichts zu fehlen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game has gone on in another copy of Acey, so that move was not played. The table now shows the game as it stands.</source>
      <translation>Dieses Spiel lief in einer anderen Acey-Instanz weiter, daher wurde der Zug nicht gespielt. Der Tisch zeigt jetzt den aktuellen Stand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game was deleted or cut short elsewhere, and is saved again, whole.</source>
      <translation>Dieses Spiel wurde anderswo gelöscht oder gekürzt und wird vollständig neu gespeichert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game also went on in another copy of Acey while its moves could not be saved here. Both are kept, as two games.</source>
      <translation>Dieses Spiel lief auch in einer anderen Acey-Instanz weiter, während sich seine Züge hier nicht speichern ließen. Beide bleiben als zwei Spiele erhalten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game is not being saved. {cause}</source>
      <translation>Dieses Spiel wird nicht gespeichert. {cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The unsaved moves are kept in {path}, and taken up at the next start.</source>
      <translation>Die ungespeicherten Züge liegen in {path} und werden beim nächsten Start übernommen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>Unsaved moves that are lost: {count:,}. {cause}</source>
      <translation>Verloren gegangene ungespeicherte Züge: {count:,}. {cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The automatic backup was not renewed. {cause}</source>
      <translation>Die automatische Sicherung wurde nicht erneuert. {cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The game in play keeps all its moves.</source>
      <translation>Das laufende Spiel behält alle seine Züge.</translation>
    </message>
  </context>
  <context>
    <name>Terminal</name>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>A table for card games. With no command, the window opens.</source>
      <translation>Ein Tisch für Kartenspiele. Ohne Befehl öffnet sich das Fenster.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>invite phones to the window, and print the link; port 0 is any free one</source>
      <translation>Handys zum Fenster einladen und den Link ausgeben; Port 0 wählt einen freien</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>commands</source>
      <translation>Befehle</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>play in the terminal</source>
      <translation>im Terminal spielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>count the exact odds of some cards</source>
      <translation>die genauen Chancen für bestimmte Karten berechnen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>pit computer players together</source>
      <translation>Computerspieler gegeneinander antreten lassen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>show an evening’s totals and payments</source>
      <translation>Summen und Zahlungen eines Abends anzeigen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>default: the latest evening</source>
      <translation>Vorgabe: der letzte Abend</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>how many to play</source>
      <translation>Anzahl der Spiele</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>go on with the latest game</source>
      <translation>das letzte Spiel fortsetzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>print JSON, for programs</source>
      <translation>JSON ausgeben, für Programme</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>one house rule; may be repeated</source>
      <translation>eine Hausregel; mehrfach möglich</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>where games and settings are kept</source>
      <translation>Speicherort für Spiele und Einstellungen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--resume goes on with a saved game, so it takes no game options</source>
      <translation>--resume setzt ein gespeichertes Spiel fort und nimmt daher keine Spieloptionen an</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--evening is for a game that is played and saved</source>
      <translation>--evening gilt nur für ein Spiel, das gespielt und gespeichert wird</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--invite is for the window, and takes no command</source>
      <translation>--invite gilt für das Fenster und nimmt keinen Befehl an</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>two, or a hand of five</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>zwei, oder eine Hand aus fünf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>needed for {games}; otherwise the number of cards decides</source>
      <translation>nötig für {games}; sonst entscheidet die Zahl der Karten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>cards that are out of the deck</source>
      <translation>Karten, die nicht mehr im Stapel sind</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source> or </source>
      <translation> oder </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>default: {game}</source>
      <translation>Vorgabe: {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the seats in order, such as "Ann, Bo, bot:expert"</source>
      <translation>die Plätze der Reihe nach, etwa "Ann, Bo, bot:expert"</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the game number</source>
      <translation>die Spielnummer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the top of each shuffle, such as "8h Qs Jd / 2c 3c"</source>
      <translation>die obersten Karten nach jedem Mischen, etwa "8h Qs Jd / 2c 3c"</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>add the game to the evening of that name</source>
      <translation>das Spiel dem Abend dieses Namens hinzufügen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>{text} is not a whole number from {low:,} to {high:,}</source>
      <translation>{text} ist keine ganze Zahl von {low:,} bis {high:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/choices.py" />
      <source>--rules: {game} has no preset {preset}. Its presets are: {presets}.</source>
      <translation>--rules: {game} hat keine Vorlage {preset}. Die Vorlagen sind: {presets}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/choices.py" />
      <source>--players: seat at least one person, or use the simulate command.</source>
      <translation>--players: Setze mindestens einen Menschen an den Tisch oder nutze den Befehl simulate.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>There is no evening yet. Begin one with --evening NAME.</source>
      <translation>Es gibt noch keinen Abend. Beginne einen mit --evening NAME.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>There is no evening called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>Es gibt keinen Abend namens {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/main.py" />
      <source>Input or output failed: {cause}.</source>
      <translation>Ein- oder Ausgabe fehlgeschlagen: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/odds.py" />
      <source>Counting</source>
      <translation>Zählung läuft</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>How many players ({fewest} to {most})? </source>
      <translation>Wie viele Spieler ({fewest} bis {most})? </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>Type a number from {fewest} to {most}.</source>
      <translation>Tippe eine Zahl von {fewest} bis {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>For a computer player, type bot:casual, bot:steady or bot:expert.</source>
      <translation>Für einen Computerspieler tippe bot:casual, bot:steady oder bot:expert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>Name of player {number} [{default}]: </source>
      <translation>Name von Spieler {number} [{default}]: </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>--players: simulate seats only bot:casual, bot:steady and bot:expert, not {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>--players: simulate erlaubt nur bot:casual, bot:steady und bot:expert, nicht {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>Playing</source>
      <translation>Spiele laufen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>First</source>
      <translation>Platz 1</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>95% margin</source>
      <translation>95-%-Spanne</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>Games: {games:,}. Moves: {turns:,}. To repeat this run, add --seed {seed}.</source>
      <translation>Spiele: {games:,}. Züge: {turns:,}. Zum Wiederholen dieses Laufs ergänze --seed {seed}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>{name}, press Enter to see your cards. </source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, drücke Enter, um deine Karten zu sehen. </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter to see your cards. </source>
      <translation>Drücke Enter, um deine Karten zu sehen. </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter alone. Your move comes after that.</source>
      <translation>Drücke nur Enter. Dein Zug kommt danach.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter to hide your cards and pass the turn on. </source>
      <extracomment>To pass is to go on, or by. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Drücke Enter, um deine Karten zu verdecken und weiterzugeben. </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Place</source>
      <translation>Rang</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Ends with</source>
      <translation>Endstand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>This was game number {seed}. Give it as --seed for the same deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Das war Spielnummer {seed}. Gib sie als --seed an, um dieselben Karten zu bekommen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>{line} is not a move now.</source>
      <translation>{line} ist jetzt kein gültiger Zug.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>You can type: {moves}.</source>
      <translation>Du kannst eingeben: {moves}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>NAME</source>
      <translation>NAME</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>At any time: {moves}.</source>
      <translation>Jederzeit: {moves}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>1 to 5</source>
      <translation>1 bis 5</translation>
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
      <translation>{least} bis {most}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>Put a name after {word}.</source>
      <translation>Schreibe einen Namen hinter {word}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>Nobody here is called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>Hier heißt niemand {name}.</translation>
    </message>
  </context>
  <context>
    <name>Texas hold'em</name>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>the three to five shared cards</source>
      <translation>die drei bis fünf Karten des Boards</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>two cards for each rival</source>
      <translation>zwei Karten je Gegner</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>how many random hands to beat</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>wie viele zufällige Hände zu schlagen sind</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your two cards are at the bottom, and only you see them. Five more will be dealt face up in the middle, for everyone to share.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Deine zwei Karten liegen unten, und nur du siehst sie. Fünf weitere kommen offen in die Mitte und gelten für alle.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your hand is the best five of those seven. You win with the best hand, or when everyone else gives up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Deine Hand sind die besten fünf dieser sieben. Du gewinnst mit der besten Hand oder wenn alle anderen passen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>An ace (A) and a king (K) are the two highest cards, and yours are suited: both are hearts.</source>
      <translation>Ass (A) und König (K) sind die zwei höchsten Karten, und deine sind suited: Beide sind Herz.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your two cards</source>
      <translation>Deine zwei Karten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The first three shared cards are called the flop. With them you have four hearts, or a flush draw. One more would make a flush: five cards of one suit, and a very strong hand.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush. A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Die ersten drei gemeinsamen Karten heißen Flop. Mit ihnen hast du viermal Herz, einen Flush-Draw. Noch ein Herz ergibt einen Flush: fünf Karten einer Farbe, eine sehr starke Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Otto bets {bet}. That is much less than the pot, so call and see the next card.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Otto setzt {bet}. Das ist wenig im Vergleich zum Pot, also geh mit und sieh dir die nächste Karte an.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The flop</source>
      <translation>Der Flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The fourth shared card is called the turn. It is not a heart. Otto has checked, so you can check too, and see the last card for free.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Die vierte gemeinsame Karte heißt Turn. Sie ist kein Herz. Otto hat gecheckt, also kannst du auch checken und die letzte Karte umsonst sehen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Der Turn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The last shared card is called the river. It is a heart, so you have your flush, and nobody can have a better hand. Otto has checked. Bet, so that you win more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Die letzte gemeinsame Karte heißt River. Sie ist ein Herz: Du hast deinen Flush, und niemand kann eine bessere Hand haben. Otto hat gecheckt. Setze, um mehr zu gewinnen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The river</source>
      <translation>Der River</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>One of the last two cards will be a heart about one time in three. That chance is worth this small bet.</source>
      <translation>Etwa jedes dritte Mal ist eine der letzten zwei Karten ein Herz. Diese Chance ist den kleinen Einsatz wert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your hand is the best five of your cards and the shared ones.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Deine Hand sind die besten fünf aus deinen und den gemeinsamen Karten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/game.py" />
      <source>Texas hold’em</source>
      <translation>Texas Hold’em</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/game.py" />
      <source>Two cards each, and five to share.</source>
      <translation>Zwei eigene Karten, fünf für alle.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit, with fixed blinds. The richest player wins.</source>
      <translation>No Limit mit festen Blinds. Wer am meisten hat, gewinnt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit, with top-ups and three buy-backs each. Come and go as you like.</source>
      <translation>No Limit mit Aufstocken und je drei Rebuys. Komm und geh, wie du magst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/streets.py" />
      <source>flop</source>
      <translation>Flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/streets.py" />
      <source>turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Turn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/streets.py" />
      <source>river</source>
      <translation>River</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>--board takes three, four or five cards, not {count}.</source>
      <translation>--board braucht drei, vier oder fünf Karten, nicht {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Give either --against or --rivals, not both.</source>
      <translation>Gib entweder --against oder --rivals an, nicht beides.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>--against takes two cards for each of 1 to {most} rivals, not {count}.</source>
      <translation>--against braucht je zwei Karten für 1 bis {most} Gegner. Angegebene Karten: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Possible boards: {boards:,}. A share is the wins plus a part of each tie.</source>
      <translation>Mögliche Boards: {boards:,}. Ein Anteil zählt die Siege und einen Teil jedes Remis.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Cards</source>
      <translation>Karten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Tie</source>
      <translation>Remis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Random rivals: {rivals}. The shares are estimates, within half a percentage point.</source>
      <translation>Zufällige Gegner: {rivals}. Die Anteile sind auf einen halben Prozentpunkt genau geschätzt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Each rival</source>
      <translation>Jeder Gegner</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>top pair</source>
      <translation>Top Pair</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>two pair</source>
      <translation>Zwei Paare</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>three of a kind</source>
      <translation>Drilling</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a straight</source>
      <translation>Straße</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a flush</source>
      <translation>Flush</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a full house</source>
      <translation>Full House</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>four of a kind</source>
      <translation>Vierling</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>{count} of {unseen} unseen cards</source>
      <translation>{count} von {unseen} Karten</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>{count} make {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>
        <numerusform>{count} für {hand}</numerusform>
        <numerusform>{count} für {hand}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>Cards that would improve your hand appear here at your move on the flop and the turn.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Karten, die deine Hand verbessern würden, erscheinen hier am Flop und am Turn, wenn du dran bist.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>Your hand is strong already, and needs no outs.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Deine Hand ist schon stark und braucht keine Outs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>No single card would clearly improve your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Keine einzelne Karte würde deine Hand klar verbessern.</translation>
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
      <translation>Deine Outs</translation>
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
      <translation>PHH-Handverläufe (*.phhs)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Export hands…</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hände exportieren…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Export hand histories</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Handverläufe exportieren</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>The hands of this game go into one file in PHH, an open format for poker hand histories.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die Hände dieses Spiels kommen in eine Datei in PHH, einem offenen Format für Poker-Handverläufe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Include cards that were never shown</source>
      <translation>Auch nie gezeigte Karten aufnehmen</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>{count:,} hands could not be written in PHH. Comments in the file say why.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>{count:,} Hand ließ sich nicht in PHH schreiben. Ein Kommentar in der Datei nennt den Grund.</numerusform>
        <numerusform>{count:,} Hände ließen sich nicht in PHH schreiben. Kommentare in der Datei nennen die Gründe.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these are good starting cards, so make the others pay.</source>
      <translation>{move}: Das sind gute Startkarten, also lass die anderen zahlen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: there is little left to bet beside the blinds, and these cards are worth it all.</source>
      <translation>{move}: Gemessen an den Blinds bleibt wenig zu setzen, und diese Karten sind den ganzen Rest wert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: few players are left to move, so these cards are worth a try for the blinds.</source>
      <translation>{move}: Nur wenige sind noch am Zug, also lohnt mit diesen Karten der Griff nach den Blinds.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a player who only calls the blind is usually weak, and these cards are better.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>{move}: Wer nur den Blind mitgeht, ist meist schwach, und diese Karten sind besser.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards would do from a late seat, but too many players are still to move.</source>
      <translation>{move}: In später Position wären diese Karten spielbar, aber zu viele sind noch am Zug.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: from this seat, these cards lose money in the bets still to come.</source>
      <translation>{move}: Aus dieser Position verlieren diese Karten in den kommenden Setzrunden Geld.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards are not worth a raise, but the flop is cheap.</source>
      <translation>{move}: Diese Karten sind keine Erhöhung wert, aber der Flop ist billig.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards are not worth a raise, and the flop is free.</source>
      <translation>{move}: Diese Karten sind keine Erhöhung wert, und der Flop ist gratis.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the others may fold, and if not you can still make a straight or a flush.</source>
      <translation>{move}: Die anderen passen vielleicht, und sonst kannst du noch eine Straße oder einen Flush treffen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff. You raised before, and most hands miss the board and fold.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: Das ist ein Bluff. Du hast zuvor erhöht, und die meisten Hände verfehlen das Board und passen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff. You would seldom win a showdown, but better hands may fold.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: Das ist ein Bluff. Im Showdown gewinnst du selten, aber bessere Hände passen vielleicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you have a draw, and may see the next card for nothing.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move}: Du hast einen Draw und siehst die nächste Karte vielleicht umsonst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you are probably behind, and a bluff would not work often enough.</source>
      <translation>{move}: Du liegst wohl hinten, und ein Bluff klappt nicht oft genug.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: your draw comes in often enough to be worth paying {cost} to win {gain}.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move}: Dein Draw kommt oft genug an, um {cost} für {gain} Gewinn zu zahlen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: your draw does not come in often enough to be worth paying {cost} to win {gain}.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move}: Dein Draw kommt zu selten an, um {cost} für {gain} Gewinn zu zahlen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: those still to move will mostly fold, and against the rest the price is right.</source>
      <translation>{move}: Wer noch am Zug ist, wird meist passen, und gegen die Übrigen stimmt der Preis.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: it is close, but if you gave up hands as good as this, every bluff would work.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: Es ist knapp, aber wenn du so gute Hände aufgibst, klappt jeder Bluff.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price looks fair, but a rival would move after you in every later round.</source>
      <translation>{move}: Der Preis wirkt fair, aber in jeder weiteren Runde wäre ein Gegner nach dir am Zug.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price looks fair, but a player still to move may have you beaten.</source>
      <translation>{move}: Der Preis wirkt fair, aber wer noch am Zug ist, hat dich vielleicht geschlagen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price is only just fair, and a bet like this is seldom a bluff.</source>
      <translation>{move}: Der Preis ist nur knapp fair, und so ein Einsatz ist selten ein Bluff.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this rival bets far more often than good cards come, so this bet means little.</source>
      <translation>{move}: Dieser Gegner setzt viel öfter, als gute Karten kommen, also sagt der Einsatz wenig.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this rival bets only with good cards, so believe it.</source>
      <translation>{move}: Dieser Gegner setzt nur mit guten Karten, also glaub dem Einsatz.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff, which works because whoever is left gives up too easily.</source>
      <translation>{move}: Das ist ein Bluff. Er klappt, denn wer noch dabei ist, gibt zu leicht auf.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a bluff would be wasted on a rival who seldom folds.</source>
      <translation>{move}: Ein Bluff wäre gegen jemanden verschwendet, der selten passt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a rival here calls with weak hands, and yours beats those.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>{move}: Ein Gegner hier geht mit schwachen Händen mit, und die schlägst du.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you are very likely ahead, so let the last player to bet put more money in.</source>
      <translation>{move}: Du liegst sehr wahrscheinlich vorn, also lass nachlegen, wer zuletzt gesetzt hat.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the last player to bet may well bet again, so see what they do.</source>
      <translation>{move}: Wer zuletzt gesetzt hat, setzt wohl wieder, also warte ab.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: no hand beats yours now.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: Im Moment schlägt keine Hand deine.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: paying {cost} to win {gain} is worth even a slim chance.</source>
      <translation>{move}: {cost} für {gain} Gewinn zu zahlen, lohnt sich schon bei kleiner Chance.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/review_text.py" />
      <source>A call needs a chance above its price, and well above while more bets can come.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Zum Mitgehen muss die Chance über dem Preis liegen, und deutlich darüber, solange noch gesetzt wird.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Before the flop</source>
      <translation>Vor dem Flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded before the flop</source>
      <translation>Vor dem Flop gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the flop</source>
      <translation>Am Flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the flop</source>
      <translation>Am Flop gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Am Turn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Am Turn gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the river</source>
      <translation>Am River</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the river</source>
      <translation>Am River gepasst</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>It costs nothing to stay in.</source>
      <translation>Dabeibleiben kostet nichts.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>You pay {cost} to win {gain}.</source>
      <translation>Du zahlst {cost} für {gain} Gewinn.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Each bet or raise is one big blind up to the flop and two after it, with at most four in a round.</source>
      <translation>Jeder Einsatz und jede Erhöhung beträgt bis einschließlich Flop einen Big Blind, danach zwei; höchstens vier pro Runde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Two players post the blinds, {small} and {big}, and everyone gets two hidden cards.</source>
      <translation>Zwei Spieler setzen die Blinds, {small} und {big}, und alle bekommen zwei verdeckte Karten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Five shared cards, the board, are dealt face up: three called the flop, then the turn, and last the river.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named. To deal is to give out cards, and a deal is the cards so given. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Fünf gemeinsame Karten, das Board, werden offen gegeben: erst drei, der Flop, dann der Turn und zuletzt der River.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>You bet before the flop, and again after each of those deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Gesetzt wird vor dem Flop und erneut nach Flop, Turn und River.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Your hand is the best five of your own two cards and the board.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Deine Hand sind die besten fünf aus deinen zwei Karten und dem Board.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>The button, marked D, moves on with each hand, and acts last from the flop on.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Der Button (D) wandert mit jeder Hand weiter und ist ab dem Flop zuletzt dran.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The flop: {cards}.</source>
      <translation>Der Flop: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The turn: {cards}.</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Der Turn: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The river: {cards}.</source>
      <translation>Der River: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{first}–{second} suited</source>
      <translation>{first}–{second} suited</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{first}–{second} offsuit</source>
      <translation>{first}–{second} offsuit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, with flush and straight draws</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}, mit Flush- und Straight-Draw</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and a flush draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}, mit Flush-Draw</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and a straight draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}, mit Straight-Draw</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and an inside straight draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}, mit Gutshot</translation>
    </message>
  </context>
  <context>
    <name>Window</name>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>in this game</source>
      <translation>schon dabei</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <location filename="../../acey_qt/app/common/player_fields.py" />
      <source>Who plays</source>
      <translation>Wer spielt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <location filename="../../acey_qt/model/player.py" />
      <source>Person</source>
      <translation>Mensch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>Casual plays by feel, Steady plays by the book, and Expert is the hardest to beat.</source>
      <translation>„Locker“ spielt nach Gefühl, „Solide“ nach Lehrbuch, und „Experte“ ist am schwersten zu schlagen.</translation>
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
      <translation>Abbrechen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>Whoever comes</source>
      <translation>Zufällig</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>No character</source>
      <translation>Keine Figur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>A computer player of this level, with no style of its own</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Ein Computerspieler dieser Stufe, ohne eigenen Stil</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>New invitation</source>
      <translation>Neue Einladung</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>Play without phones</source>
      <translation>Ohne Handys spielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>Another copy of Acey is inviting phones too. After a restart, this copy’s guests must scan a new code.</source>
      <translation>Ein anderes Acey-Fenster lädt ebenfalls Handys ein. Nach einem Neustart müssen die Gäste dieses Fensters einen neuen Code scannen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>The invitation cannot be saved in the data folder. After a restart, guests must scan a new code.</source>
      <translation>Die Einladung lässt sich nicht im Datenordner speichern. Nach einem Neustart müssen Gäste einen neuen Code scannen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>The host has taken your seat back to the computer.</source>
      <translation>Der Gastgeber hat deinen Platz an den Computer zurückgeholt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/player_fields.py" />
      <source>Choose a character or a level</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Figur oder Stufe wählen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Let the phones back in?</source>
      <translation>Die Handys wieder einlassen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>On a phone when Acey closed: {names}.</source>
      <translation>Am Handy, als Acey geschlossen wurde: {names}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Each phone can return to its seat with no new scan, and its cards stay hidden until then. “{choice}” ends the old link and returns the seats to this computer.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Jedes Handy kann ohne neuen Scan an seinen Platz zurück, und seine Karten bleiben bis dahin verdeckt. „{choice}“ macht den alten Link ungültig und gibt die Plätze an diesen Computer zurück.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Not now</source>
      <translation>Nicht jetzt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Let them back in</source>
      <translation>Wieder einlassen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/storage_errors.py" />
      <source>Saved games</source>
      <translation>Spielstände</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Every seat comes back to this computer, and the link stops working.</source>
      <translation>Alle Plätze gehen an diesen Computer zurück, und der Link wird ungültig.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Stop inviting?</source>
      <translation>Link sperren?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Stop inviting</source>
      <translation>Link sperren</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Try again</source>
      <translation>Nochmal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Nobody gets through?</source>
      <translation>Niemand kommt durch?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Invitation</source>
      <translation>Einladung</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Join this Wi-Fi, then scan the code.</source>
      <translation>Geh in dieses WLAN und scanne den Code.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Link</source>
      <translation>Link</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Phones get the coach</source>
      <translation>Coach auch auf Handys</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Another address</source>
      <translation>Andere Adresse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>If nobody gets through, check that:
• the phones are on the same Wi-Fi as this computer;
• it is not a guest network, which keeps devices apart;
• the firewall lets Acey accept connections;
• no other address of this computer works instead.</source>
      <translation>Wenn niemand durchkommt, prüfe, ob:
• die Handys im selben WLAN sind wie dieser Computer;
• es kein Gastnetz ist, das Geräte voneinander trennt;
• die Firewall Acey Verbindungen annehmen lässt;
• eine andere Adresse dieses Computers funktioniert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>On the phone, turn off mobile data, or try another browser. On an iPhone, scan with the Camera app.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Schalte am Handy die mobilen Daten aus oder probiere einen anderen Browser. Scanne auf einem iPhone mit der Kamera-App.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Windows 11 marks a new network as Public, so set yours to Private. If the firewall’s prompt was cancelled, or was not answered by an administrator, Acey is blocked until its rule is deleted from the firewall.</source>
      <translation>Windows 11 stuft ein neues Netzwerk als öffentlich ein; stelle deines auf privat. Wurde die Abfrage der Firewall abgebrochen oder nicht von einem Administrator beantwortet, bleibt Acey blockiert, bis seine Regel in der Firewall gelöscht wird.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Invite phones</source>
      <translation>Handys einladen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>at the computer</source>
      <translation>am Computer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>Take back</source>
      <comment>a seat</comment>
      <translation>Zurückholen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Take back the seat of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Den Platz von {name:2} zurückholen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>joined</source>
      <translation>verbunden</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>watching</source>
      <translation>schaut zu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>out of reach</source>
      <translation>nicht erreichbar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/qr_code.py" />
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>QR code of the link</source>
      <translation>QR-Code des Links</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>A phone asks to play as {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Ein Handy möchte als {name} spielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks for a seat</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} bittet um einen Platz</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Another phone asks for the seat of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Ein anderes Handy möchte den Platz von {name:2}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks to join</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} möchte einsteigen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks to watch</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} möchte zuschauen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Admit {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} einlassen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Refuse</source>
      <translation>Ablehnen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Admit</source>
      <translation>Einlassen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>d MMM</source>
      <comment>a format for QDate</comment>
      <translation>d. MMM</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>d MMM yyyy</source>
      <comment>a format for QDate</comment>
      <translation>d. MMM yyyy</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>Today</source>
      <translation>Heute</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>Yesterday</source>
      <translation>Gestern</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/empty.py" />
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>New game</source>
      <translation>Neues Spiel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <source>Whoever is furthest behind chooses, or the host.</source>
      <translation>Wer am weitesten zurückliegt, wählt – oder der Gastgeber.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <source>Nobody here is behind, so the host chooses.</source>
      <translation>Niemand hier liegt zurück, also wählt der Gastgeber.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>for fun</source>
      <translation>zum Spaß</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Going home</source>
      <translation>Nach Hause gehen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>Nothing is marked as paid. The total stays in the ledger, and later games may change who pays whom.</source>
      <translation>Nichts wird als bezahlt vermerkt. Die Summe bleibt in der Abrechnung, und spätere Spiele können ändern, wer an wen zahlt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>Goes home</source>
      <translation>Geht nach Hause</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>A game is unfinished</source>
      <translation>Ein Spiel ist nicht beendet</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>{game} is not in the totals until it ends.</source>
      <translation>{game} zählt erst mit, wenn das Spiel beendet ist.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>End it as it stands</source>
      <translation>Beim jetzigen Stand beenden</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>Earlier columns</source>
      <translation>Frühere Spalten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>Later columns</source>
      <translation>Spätere Spalten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Results</source>
      <translation>Ergebnisse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>All together</source>
      <comment>a sum</comment>
      <translation>Zusammen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Ledger</source>
      <translation>Abrechnung</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Who pays whom</source>
      <translation>Wer an wen zahlt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>If you stop now</source>
      <translation>Wenn jetzt Schluss ist</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Rename…</source>
      <translation>Umbenennen…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename the evening</source>
      <translation>Abend umbenennen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Export CSV…</source>
      <translation>CSV-Export…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Past evenings</source>
      <translation>Frühere Abende</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Out of reach: {names}</source>
      <translation>Nicht erreichbar: {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <source>A phone that comes back while this page is open still gets the payments.</source>
      <translation>Ein Handy, das sich wieder verbindet, solange diese Seite offen ist, erhält die Liste der Zahlungen noch.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <source>Export the ledger</source>
      <translation>Abrechnung exportieren</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <source>Between games</source>
      <translation>Zwischen den Spielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Season</source>
      <translation>Saison</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Save these guests as a group, and tonight starts their season.</source>
      <translation>Speichere diese Gäste als Gruppe, und heute beginnt ihre Saison.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Save group…</source>
      <translation>Gruppe speichern…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Guests…</source>
      <translation>Gäste…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Settle up</source>
      <comment>a button</comment>
      <translation>Abrechnen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Next game</source>
      <translation>Nächstes Spiel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>watches next</source>
      <translation>schaut dann zu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>plays next</source>
      <translation>spielt dann</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Next: {game}</source>
      <translation>Als Nächstes: {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Plays the next game</source>
      <translation>Spielt im nächsten Spiel mit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Watches the next game</source>
      <translation>Schaut beim nächsten Spiel zu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Goes home…</source>
      <translation>Geht nach Hause…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Comes back</source>
      <translation>Kommt zurück</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>unfinished</source>
      <translation>nicht beendet</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>gone home</source>
      <translation>gegangen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>Total</source>
      <translation>Gesamt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Evenings</source>
      <translation>Abende</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Won</source>
      <comment>evenings</comment>
      <translation>Siege</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Best night</source>
      <translation>Bester Abend</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>A game counts when it is finished, was played for money and had no computer player.</source>
      <translation>Ein Spiel zählt, wenn es beendet ist, um Geld ging und kein Computerspieler mitgespielt hat.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>How the evening went</source>
      <translation>Verlauf des Abends</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Adding up…</source>
      <translation>Wird berechnet…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>As text, for the group’s chat.</source>
      <translation>Als Text für den Gruppenchat.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>{count:,} payments</source>
      <translation>
        <numerusform>{count:,} Zahlung</numerusform>
        <numerusform>{count:,} Zahlungen</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Payments</source>
      <translation>Zahlungen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Group</source>
      <translation>Gruppe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>How the season went</source>
      <translation>Verlauf der Saison</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Export the season…</source>
      <translation>Saison exportieren…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Delete…</source>
      <translation>Löschen…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Without a group</source>
      <translation>Ohne Gruppe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>No evenings yet. After a game with two or more people, choose Next game, and Acey keeps a ledger.</source>
      <translation>Noch keine Abende. Wähle nach einem Spiel mit zwei oder mehr Personen „Nächstes Spiel“, und Acey führt eine Abrechnung.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>No game has counted yet.</source>
      <translation>Noch zählt kein Spiel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Click a person to rename them.</source>
      <translation>Klicke auf eine Person, um sie umzubenennen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Name</source>
      <comment>of an evening</comment>
      <translation>Name</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/statistics/game_figures.py" />
      <source>Games</source>
      <translation>Spiele</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <location filename="../../acey_qt/cli/text.py" />
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Export the season</source>
      <translation>Saison exportieren</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Its ledger and its part in the season will be gone for good. Its games stay in Past games.</source>
      <translation>Seine Abrechnung und sein Anteil an der Saison gehen endgültig verloren. Seine Spiele bleiben unter „Frühere Spiele“.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Delete this evening?</source>
      <translation>Diesen Abend löschen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/saved_items.py" />
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Not settled yet</source>
      <translation>Noch nicht abgerechnet</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No winner</source>
      <translation>Kein Sieger</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>{count:,} evenings</source>
      <translation>
        <numerusform>{count:,} Abend</numerusform>
        <numerusform>{count:,} Abende</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>{count:,} guests</source>
      <translation>
        <numerusform>{count:,} Gast</numerusform>
        <numerusform>{count:,} Gäste</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Everyone is even.</source>
      <translation>Alle stehen bei null.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Best of the evening: {names}, {amount}</source>
      <translation>Vorn an diesem Abend: {names}, {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>In the lead: {names}, {amount}</source>
      <translation>In Führung: {names}, {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Choose the next game</source>
      <translation>Nächstes Spiel wählen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>{name} chooses the next game</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} wählt das nächste Spiel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>You choose the next game</source>
      <translation>Du wählst das nächste Spiel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>For fun: these rules put no money between the players</source>
      <translation>Zum Spaß: Nach diesen Regeln fließt kein Geld zwischen den Spielern</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>For fun: a computer player has a seat</source>
      <translation>Zum Spaß: Ein Computer spielt mit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Buy-in {price} for {chips} chips</source>
      <translation>Buy-in {price} für {chips} Chips</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Everyone plays</source>
      <translation>Alle spielen mit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Watching: {names}</source>
      <translation>Zuschauer: {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Playing: {names}</source>
      <translation>Es spielen: {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>No buy-in, so the sums at the table count</source>
      <translation>Kein Buy-in, also zählen die Beträge am Tisch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>CSV files (*.csv)</source>
      <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>CSV files with semicolons (*.csv)</source>
      <translation>CSV-Dateien mit Semikolons (*.csv)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>{path} could not be written: {cause}.</source>
      <translation>{path} ließ sich nicht schreiben: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Not exported</source>
      <translation>Nicht exportiert</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Export the moves</source>
      <translation>Züge exportieren</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Exporting the moves</source>
      <translation>Züge werden exportiert</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>A first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Übungshand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Next</source>
      <comment>note</comment>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Choose again</source>
      <translation>Neu wählen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Play it anyway</source>
      <translation>Trotzdem spielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Back to your game</source>
      <translation>Zurück zum Spiel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Play a real game</source>
      <translation>Richtig spielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Repeat this hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Hand wiederholen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <location filename="../../acey_qt/app/table/last_hand.py" />
      <location filename="../../acey_qt/app/table/ranking.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/kit/dialogs.py" />
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Watch the table</source>
      <translation>Schau auf den Tisch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>{key} shows what beats what.</source>
      <translation>{key} zeigt die Rangfolge der Hände.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <source>WHAT YOU HAVE LEARNED</source>
      <translation>DAS HAST DU GELERNT</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <source>Read the guide beside the table.</source>
      <translation>Lies die Erklärung neben dem Tisch.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <source>How to play {game}</source>
      <translation>So geht {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>The rules</source>
      <translation>Die Regeln</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Play a first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Übungshand spielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>After a game with two or more people, Next game keeps the guests and their phones, and adds up the results in one ledger. A game counts if it is finished, was played for money between the players and had no computer player. Settle up ends the evening, and shows the fewest payments.</source>
      <translation>Nach einem Spiel mit mindestens zwei Personen behält „Nächstes Spiel“ die Gäste und ihre Handys und addiert die Ergebnisse in einer Abrechnung. Ein Spiel zählt, wenn es beendet ist, untereinander um Geld gespielt wurde und kein Computerspieler dabei war. „Abrechnen“ beendet den Abend und zeigt, wie es mit den wenigsten Zahlungen aufgeht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>An evening of games</source>
      <translation>Ein Spieleabend</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Acey only keeps the score. It moves no money.</source>
      <translation>Acey zählt nur mit und bewegt kein Geld.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Everywhere</source>
      <translation>Überall</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Any key</source>
      <translation>Beliebige Taste</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Skip an animation; so does a click</source>
      <translation>Animation überspringen; auch per Klick</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Tab, Space</source>
      <translation>Tab, Leertaste</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Move between the controls, and press one</source>
      <translation>Zwischen Bedienelementen wechseln und eines auslösen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>New game; the one in play is kept</source>
      <translation>Neues Spiel; das laufende bleibt erhalten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>End the game</source>
      <translation>Das Spiel beenden</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Pause or resume the game</source>
      <translation>Spiel anhalten oder fortsetzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Look at the last hand again</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die letzte Hand noch einmal ansehen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Review the hands played so far</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die bisher gespielten Hände analysieren</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/table/ranking.py" />
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>What beats what</source>
      <translation>Rangfolge der Hände</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>Take back the last move</source>
      <translation>Letzten Zug zurücknehmen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Show or hide the coach</source>
      <translation>Coach ein- oder ausblenden</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Sound on or off</source>
      <translation>Ton an oder aus</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Larger text</source>
      <translation>Größere Schrift</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Smaller text</source>
      <translation>Kleinere Schrift</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Full screen</source>
      <translation>Vollbild</translation>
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
      <translation>Zurück</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Past games</source>
      <translation>Frühere Spiele</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Search by name</source>
      <translation>Nach Namen suchen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Places</source>
      <translation>Platzierungen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Play the same deals</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Mit gleichen Karten</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Replay</source>
      <translation>Wiedergabe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game</source>
      <translation>Spiel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Players</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No game has a player of that name.</source>
      <translation>In keinem Spiel heißt jemand so.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Every game you play is kept here, move by move.</source>
      <translation>Jedes deiner Spiele wird hier Zug für Zug gespeichert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No games yet</source>
      <translation>Noch keine Spiele</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Game number {seed} fixed its deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Spielnummer {seed} legte die Karten fest.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Its moves and its part in the statistics will be gone for good.</source>
      <translation>Seine Züge und sein Anteil an der Statistik gehen endgültig verloren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>It also leaves the ledger of {evening}, whose totals may change.</source>
      <translation>Es fällt auch aus der Abrechnung von {evening}, deren Summen sich ändern können.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Delete this game?</source>
      <translation>Dieses Spiel löschen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Who won, and who pays whom.</source>
      <translation>Wer gewonnen hat und wer an wen zahlt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Watch any game again, at your own pace.</source>
      <translation>Sieh dir jedes Spiel noch einmal an, in deinem Tempo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>See how good each decision was, and why.</source>
      <translation>Sieh, wie gut jede Entscheidung war und warum.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Each move is saved at once, so you can stop and go on later.</source>
      <translation>Jeder Zug wird sofort gespeichert, du kannst also aufhören und später weiterspielen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (arranged)</source>
      <translation>{rules} (gelegt)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (same deals)</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>{rules} (gleiche Karten)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (ended early)</source>
      <translation>{rules} (abgebrochen)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Unreadable</source>
      <translation>Unlesbar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>This game’s record is damaged.</source>
      <translation>Die Aufzeichnung dieses Spiels ist beschädigt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Unfinished: {progress}</source>
      <translation>Nicht beendet: {progress}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Save this group</source>
      <translation>Diese Gruppe speichern</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Its players, game and rules are kept under this name, in place of any that has it.</source>
      <translation>Spieler, Spiel und Regeln werden unter diesem Namen gespeichert. Eine gleichnamige Gruppe wird ersetzt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Name of the group</source>
      <translation>Name der Gruppe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The evening stays in its season.</source>
      <translation>Der Abend bleibt in seiner Saison.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Past evenings lists it under this name.</source>
      <translation>Unter diesem Namen steht er in „Frühere Abende“.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename</source>
      <translation>Umbenennen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Not renamed</source>
      <translation>Nicht umbenannt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The results of {old} will be added to those of {new}. This cannot be undone.</source>
      <translation>Die Ergebnisse von {old} werden zu denen von {new} gezählt. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Are they the same person?</source>
      <translation>Ist das dieselbe Person?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Merge</source>
      <translation>Zusammenführen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The name changes in all of this group’s evenings and their games.</source>
      <translation>Der Name ändert sich in allen Abenden dieser Gruppe und in deren Spielen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The name changes in all evenings without a group, and in their games.</source>
      <translation>Der Name ändert sich in allen Abenden ohne Gruppe und in deren Spielen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>To merge two spellings, type the other one.</source>
      <translation>Um zwei Schreibweisen zusammenzuführen, gib die andere ein.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename a person</source>
      <translation>Person umbenennen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <source>Last hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Letzte Hand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>No hand has been finished yet.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Es wurde noch keine Hand zu Ende gespielt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>costs {cost}</source>
      <translation>kostet {cost}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>Your answer</source>
      <translation>Deine Antwort</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>The coach</source>
      <translation>Der Coach</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>Last time</source>
      <translation>Letztes Mal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Practise my mistakes</source>
      <translation>Meine Fehler üben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>These mistakes cannot be read from their saved games.</source>
      <translation>Diese Fehler lassen sich nicht aus ihren gespeicherten Spielen lesen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Going through the games…</source>
      <translation>Die Spiele werden geprüft…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Whose mistakes do you want to practise? Choose a player below.</source>
      <translation>Wessen Fehler möchtest du üben? Wähle unten einen Spieler.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Every mistake is retired: each was answered well twice.</source>
      <translation>Alle Fehler sind erledigt: Jeder wurde zweimal gut gelöst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>There is no mistake to practise in the finished games of {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>In den beendeten Spielen von {name} gibt es keinen Fehler zum Üben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Finish a game, and any mistakes in it will be dealt again here.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Beende ein Spiel, dann werden seine Fehler hier noch einmal gegeben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>{number} of {total} so far</source>
      <translation>{number} von bisher {total}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>{number} of {total}</source>
      <translation>{number} von {total}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Practise more</source>
      <translation>Weiter üben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Practise again</source>
      <translation>Nochmal üben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Practise</source>
      <translation>Üben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <location filename="../../acey_qt/cli/ledger.py" />
      <location filename="../../acey_qt/cli/simulate.py" />
      <location filename="../../acey_qt/cli/text.py" />
      <source>Player</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Answered well: {good:,} of {total:,}.</source>
      <translation>Gut gelöst: {good:,} von {total:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Retired: {retired:,}. To come back: {left:,}. Two good answers retire a mistake.</source>
      <translation>Erledigt: {retired:,}. Noch offen: {left:,}. Nach zwei guten Antworten ist ein Fehler erledigt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Skipped</source>
      <translation>Übersprungen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Retired</source>
      <translation>Erledigt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Once more to retire it</source>
      <translation>Noch einmal, dann erledigt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Will come back</source>
      <translation>Kommt wieder</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>What will you do now? The game stays as it was played.</source>
      <translation>Was tust du jetzt? Das Originalspiel bleibt unverändert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Skip</source>
      <translation>Überspringen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>You can try other moves now.</source>
      <translation>Du kannst jetzt andere Züge probieren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Next</source>
      <comment>mistake</comment>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Answered well twice, so this one is retired.</source>
      <translation>Zweimal gut gelöst: Dieser Fehler ist erledigt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Answer it well once more, next time, to retire it.</source>
      <translation>Löse ihn nächstes Mal wieder gut, dann ist er erledigt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>This one will come back. You can try other moves now.</source>
      <translation>Dieser kommt wieder. Du kannst jetzt andere Züge probieren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Only the first answer counts, so this one will come back.</source>
      <translation>Nur die erste Antwort zählt, also kommt dieser wieder.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Preferences</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Slow</source>
      <translation>Langsam</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Fast</source>
      <translation>Schnell</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>No animation</source>
      <translation>Keine Animation</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>System</source>
      <translation>System</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Volume</source>
      <translation>Lautstärke</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Money</source>
      <translation>Geld</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Plain chips</source>
      <translation>Nur Chips</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Speed</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Colours</source>
      <translation>Farben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Text size</source>
      <translation>Schriftgröße</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Felt</source>
      <translation>Filz</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Card back</source>
      <translation>Kartenrücken</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Four-colour deck</source>
      <translation>Vierfarbiges Blatt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Show the coach</source>
      <translation>Coach anzeigen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Sound</source>
      <translation>Ton</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Move</source>
      <translation>Zug</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Previous</source>
      <translation>Voriger</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Next</source>
      <translation>Nächster</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Play</source>
      <translation>Abspielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Game number {seed} fixes these deals</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Spielnummer {seed} legt diese Karten fest</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>This game is still in play.</source>
      <translation>Dieses Spiel läuft noch.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Show all cards</source>
      <translation>Alle Karten zeigen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Replay: move {move:,} of {last:,} is damaged or lost</source>
      <translation>Wiedergabe: Zug {move:,} von {last:,} ist beschädigt oder fehlt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Replay: move {move:,} of {last:,}</source>
      <translation>Wiedergabe: Zug {move:,} von {last:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Play again</source>
      <translation>Noch einmal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <source>Game number {seed}, with arranged cards.</source>
      <translation>Spielnummer {seed}, mit gelegten Karten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <source>This was game number {seed}. Past games can deal the same cards again.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Das war Spielnummer {seed}. „Frühere Spiele“ gibt dieselben Karten erneut.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/lines.py" />
      <source>Place {place}: {name}, {score} ({net})</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Rang {place}: {name}, {score} ({net})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>How it went</source>
      <translation>Spielverlauf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Chips, and result</source>
      <translation>Chips und Ergebnis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Money, and result</source>
      <translation>Geld und Ergebnis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Highlights</source>
      <translation>Höhepunkte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Settle up</source>
      <translation>Abrechnen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Nothing to tell.</source>
      <translation>Nichts zu berichten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>WINNER</source>
      <translation>SIEG</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>FIRST</source>
      <translation>PLATZ 1</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>SECOND</source>
      <translation>PLATZ 2</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>THIRD</source>
      <translation>PLATZ 3</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Acey’s saved games (*.sqlite3)</source>
      <translation>Acey-Spielstände (*.sqlite3)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Back up the saved games</source>
      <translation>Spielstände sichern</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>What could be read is restored. What it replaced is kept as {path}.</source>
      <translation>Was lesbar war, ist wiederhergestellt. Der vorherige Stand wird als {path} aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The backup is restored. What it replaced is kept as {path}.</source>
      <translation>Die Sicherung ist wiederhergestellt. Der vorige Stand liegt in {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore an incomplete backup?</source>
      <translation>Unvollständige Sicherung wiederherstellen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore the rest</source>
      <translation>Rest wiederherstellen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The games and settings in {name} will take the place of those here. A copy of the present ones is kept, so that you can restore them in turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone. {name} is a player of any gender.</extracomment>
      <translation>Die Spiele und Einstellungen in {name} ersetzen die jetzigen. Von diesen bleibt eine Kopie, die du ebenfalls wiederherstellen kannst.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore this backup?</source>
      <translation>Diese Sicherung wiederherstellen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore</source>
      <translation>Wiederherstellen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore a backup</source>
      <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Moves not saved: {count:,}. {cause}

If you quit now they may be lost. Acey keeps trying while it is open, and a backup on another drive will include them.</source>
      <translation>Nicht gespeicherte Züge: {count:,}. {cause}

Wenn du jetzt beendest, können sie verloren gehen. Acey versucht es weiter, solange es läuft, und eine Sicherung auf einem anderen Laufwerk enthält sie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Quit with moves unsaved?</source>
      <translation>Trotz ungespeicherter Züge beenden?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Quit anyway</source>
      <translation>Trotzdem beenden</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Back up…</source>
      <translation>Sichern…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The games and settings are backed up in {path}.</source>
      <translation>Die Spiele und Einstellungen sind in {path} gesichert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Only the unsaved games are backed up in {path}: the rest cannot be read.</source>
      <translation>Nur die ungespeicherten Spiele sind in {path} gesichert: Der Rest ist unlesbar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>The details are in {path}.</source>
      <translation>Die Details stehen in {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>The details could not be written to {path}.</source>
      <translation>Die Details ließen sich nicht in {path} schreiben.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>Acey ran into an error that it did not expect: {error}</source>
      <translation>In Acey ist ein unerwarteter Fehler aufgetreten: {error}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>Something went wrong</source>
      <translation>Etwas ist schiefgelaufen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Game</source>
      <translation>&amp;Spiel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;New game</source>
      <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;End game</source>
      <translation>S&amp;piel beenden</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Back up…</source>
      <translation>&amp;Sichern…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Restore…</source>
      <translation>&amp;Wiederherstellen…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Preferences…</source>
      <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Table</source>
      <translation>&amp;Tisch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Add a player…</source>
      <translation>&amp;Spieler hinzufügen…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Invite phones…</source>
      <translation>&amp;Handys einladen…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Coach</source>
      <translation>&amp;Coach</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Sound</source>
      <translation>&amp;Ton</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Code for la&amp;tecomers</source>
      <translation>Code für Nach&amp;zügler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Game log</source>
      <translation>Spiel&amp;protokoll</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Larger text</source>
      <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>S&amp;maller text</source>
      <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Usual text size</source>
      <translation>&amp;Normale Schriftgröße</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Full screen</source>
      <translation>&amp;Vollbild</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>H&amp;istory</source>
      <translation>&amp;Verlauf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Past games</source>
      <translation>&amp;Frühere Spiele</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Past &amp;evenings</source>
      <translation>Frühere &amp;Abende</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Statistics</source>
      <translation>&amp;Statistik</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Practise my &amp;mistakes</source>
      <translation>&amp;Meine Fehler üben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;How to play</source>
      <translation>&amp;Anleitung</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Play a &amp;first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Übungs&amp;hand spielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;What beats what</source>
      <translation>&amp;Rangfolge der Hände</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;About Acey</source>
      <translation>Ü&amp;ber Acey</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Pause</source>
      <translation>&amp;Pause</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Last hand…</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>&amp;Letzte Hand…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Review so far</source>
      <translation>Bisherige &amp;Analyse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Deal the next hand automatically</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>&amp;Nächste Hand automatisch geben</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Watch the hand after folding</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Nach dem Passen &amp;zuschauen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Time limit for a move</source>
      <translation>Ze&amp;itlimit für einen Zug</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>{count} seconds</source>
      <translation>
        <numerusform>{count} Sekunde</numerusform>
        <numerusform>{count} Sekunden</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>No time limit</source>
      <translation>Kein Zeitlimit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Acey {version}: {games}, without the internet. Acey only keeps the score, and moves no money.

It is free software under the MIT licence. It uses Qt {qt} and PySide6, under the GNU Lesser General Public License, version 3.

The translations are model-translated, and no native speaker has checked them. To correct one, or to add another with Qt Linguist, see docs/translating.md.

Your games are kept in {folder}.</source>
      <translation>Acey {version}: {games}, ohne Internet. Acey zählt nur mit und bewegt kein Geld.

Es ist freie Software unter der MIT-Lizenz. Es nutzt Qt {qt} und PySide6 unter der GNU Lesser General Public License, Version 3.

Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft. Wie du eine korrigierst oder mit Qt Linguist eine weitere hinzufügst, steht in docs/translating.md.

Deine Spiele liegen in {folder}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>About Acey</source>
      <translation>Über Acey</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <source>When Acey last closed: {news}</source>
      <translation>Beim letzten Beenden von Acey: {news}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <location filename="../../acey_qt/cli/saves.py" />
      <source>Saving works again, and no move is missing.</source>
      <translation>Das Speichern geht wieder, und kein Zug fehlt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <source>Dismiss</source>
      <translation>Ausblenden</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>Qt cannot start: {reason}</source>
      <translation>Qt kann nicht starten: {reason}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
      <translation>Es gibt kein Display: Weder DISPLAY noch WAYLAND_DISPLAY ist gesetzt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>The display {display} does not answer.</source>
      <translation>Das Display {display} antwortet nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>To play in the terminal, run: acey-qt text</source>
      <translation>Zum Spielen im Terminal starte: acey-qt text</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/window.py" />
      <source>Text size {wanted}%</source>
      <translation>Schriftgröße {wanted} %</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/window.py" />
      <source>Text size {wanted}%. This window has room for {got}%; enlarge it for more.</source>
      <translation>Schriftgröße {wanted} %. In dieses Fenster passen {got} %; vergrößere es für mehr.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>Go on without {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Ohne {name} weiterspielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>{name} is away.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ist abwesend.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>{name} is out of reach.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ist nicht erreichbar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>Decide for {name}…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Für {name} entscheiden…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/controller.py" />
      <source>Click or press any key to skip the rest of the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ein Klick oder eine Taste überspringt den Rest der Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/controller.py" />
      <source>It is the turn of a player on a phone.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Jemand am Handy ist dran.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>Scan to join</source>
      <translation>Scannen und mitspielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>PRIZES</source>
      <translation>PREISGELDER</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <location filename="../../acey_qt/widgets/table/scoreboard.py" />
      <source>STANDINGS</source>
      <translation>RANGLISTE</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/dealer.py" />
      <source>Click the table or press any key for the next hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Klicke auf den Tisch oder drücke eine Taste für die nächste Hand.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/going_home.py" />
      <source>Total of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Summe von {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>With a computer player, this game will be for fun and will not count.</source>
      <translation>Mit einem Computerspieler ist dieses Spiel nur zum Spaß und zählt nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} comes back</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} kommt zurück</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Come back</source>
      <translation>Zurückkommen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Play {name} at this computer</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} an diesem Computer spielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Play at this computer</source>
      <translation>An diesem Computer spielen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>{name} goes home…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} geht nach Hause…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Go home</source>
      <translation>Nach Hause gehen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>That is not possible</source>
      <translation>Das geht nicht</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/last_hand.py" />
      <source>Log of the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Verlauf der Hand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/pause_panel.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>The game is paused.</source>
      <translation>Das Spiel ist angehalten.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/pause_panel.py" />
      <source>Resume</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/player_summary.py" />
      <source>Result so far</source>
      <translation>Bisheriges Ergebnis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>Your hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Deine Hand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>Each poker hand beats all those below it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Jede Pokerhand schlägt alle darunter.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>The ranks, from low to high, are 2 to 10, jack (J), queen (Q), king (K) and ace (A). The suits are ♠, ♥, ♦ and ♣, and none beats another.</source>
      <translation>Die Werte sind aufsteigend 2 bis 10, Bube (J), Dame (Q), König (K) und Ass (A). Die Farben sind ♠, ♥, ♦ und ♣, und keine schlägt eine andere.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/model/steps.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The game is over.</source>
      <translation>Das Spiel ist aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} is to play.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ist dran.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>You are to play.</source>
      <translation>Du bist dran.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next hand follows.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Die nächste Hand folgt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>{name} is thinking…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} überlegt…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/side_column.py" />
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>Coach</source>
      <translation>Coach</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/side_column.py" />
      <source>GAME LOG</source>
      <translation>PROTOKOLL</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back: {move}</source>
      <translation>Zurücknehmen: {move}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Everyone is told, and the player moves again.</source>
      <translation>Alle erfahren es, und der Zug wird neu gemacht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back this move?</source>
      <translation>Diesen Zug zurücknehmen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back</source>
      <comment>a move</comment>
      <translation>Zurücknehmen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>The game has gone on since that move, so it stands.</source>
      <translation>Das Spiel ist seit diesem Zug weitergegangen, daher bleibt er gültig.</translation>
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
      <translation>{text} ist doppeldeutig. Für den ganzen Betrag tippe {plain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>you</source>
      <translation>du|dich|dir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>{others} and {last}</source>
      <translation>{others} und {last}</translation>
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
      <translation>„{text}“</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>level must be one of {levels}, not {value}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>level muss eins von {levels} sein, nicht {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>a whole number</source>
      <translation>eine ganze Zahl</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>a view of this game</source>
      <translation>eine Ansicht dieses Spiels</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>view must be that of the seat whose action is awaited.</source>
      <translation>view muss zu dem Platz gehören, der am Zug ist.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>There is a better move</source>
      <translation>Es gibt einen besseren Zug</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>That was your first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Das war deine erste Hand</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Press “{button}”.</source>
      <translation>Drücke „{button}“.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Type {amount}, then press “{button}”.</source>
      <translation>Tippe {amount} und drücke dann „{button}“.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Click {cards}, then press “{button}”.</source>
      <translation>Klicke auf {cards} und drücke dann „{button}“.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Click {cards}.</source>
      <translation>Klicke auf {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total of the counted games: {total}. This game’s prizes are still pending.</source>
      <translation>Summe der gezählten Spiele: {total}. Die Preisgelder dieses Spiels stehen noch aus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total for the evening: {total}.</source>
      <translation>Summe des Abends: {total}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total for the evening: {total}, of which {result} in this game.</source>
      <translation>Summe des Abends: {total}, davon {result} in diesem Spiel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Nothing is marked as paid.</source>
      <translation>Nichts wird als bezahlt vermerkt.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Going home also means missing the later games.</source>
      <translation>Wer nach Hause geht, spielt auch die späteren Spiele nicht mit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>This game is in the evening’s ledger, and is not paid by itself.</source>
      <translation>Dieses Spiel steht in der Abrechnung des Abends und wird nicht einzeln bezahlt.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{count:,} games</source>
      <translation>
        <numerusform>{count:,} Spiel</numerusform>
        <numerusform>{count:,} Spiele</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{games}, of which counted: {count:,}</source>
      <translation>{games}, davon gezählt: {count:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Games of this evening that cannot be read, and are left out: {count:,}.</source>
      <translation>Unlesbare und daher ausgelassene Spiele dieses Abends: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Nothing to pay or to receive.</source>
      <translation>Nichts zu zahlen und nichts zu bekommen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>No move has been made yet.</source>
      <translation>Es wurde noch kein Zug gemacht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move has been taken back already, and earlier ones stand.</source>
      <translation>Der letzte Zug wurde schon zurückgenommen, und frühere bleiben gültig.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>Only a move in turn can be taken back, and only if nothing has happened since.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Nur ein Zug des Spielers, der an der Reihe war, lässt sich zurücknehmen, und nur, wenn seitdem nichts geschehen ist.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>A computer player made the last move, so it stands.</source>
      <translation>Den letzten Zug hat ein Computerspieler gemacht, daher bleibt er gültig.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move ended a round or began one, so it stands.</source>
      <translation>Der letzte Zug hat eine Runde beendet oder begonnen, daher bleibt er gültig.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move dealt, drew or showed a card, so it stands.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Beim letzten Zug wurde eine Karte gegeben, gezogen oder gezeigt, daher bleibt er gültig.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The saved game does not have the table as it was before the last move.</source>
      <translation>Das gespeicherte Spiel enthält den Stand vor dem letzten Zug nicht.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/intent/controls.py" />
      <source>Click or press any key to skip ahead.</source>
      <translation>Ein Klick oder eine Taste springt vor.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/intent/press_filter.py" />
      <source>What was typed before this turn began is dropped.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Was vor diesem Zug getippt wurde, wird verworfen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/badge.py" />
      <source>Seat {number}</source>
      <translation>Platz {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/chart.py" />
      <source>• one game</source>
      <translation>• ein Spiel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>{name} already exists. If you replace it, what it holds now will be lost.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gibt es schon. Beim Ersetzen geht der bisherige Inhalt verloren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>Replace this file?</source>
      <translation>Diese Datei ersetzen?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>Replace</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Green</source>
      <translation>Grün</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Blue</source>
      <translation>Blau</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Wine</source>
      <translation>Weinrot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Slate</source>
      <translation>Schiefer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Red</source>
      <translation>Rot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Navy</source>
      <translation>Marine</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Black</source>
      <translation>Schwarz</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/chips.py" />
      <source>Chips worth {amount}</source>
      <translation>Chips im Wert von {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>No chances to show</source>
      <translation>Keine Chancen anzuzeigen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>COACH</source>
      <translation>COACH</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/widgets/table/pile.py" />
      <source>Deck: {count} cards left</source>
      <translation>
        <numerusform>Stapel: noch {count} Karte</numerusform>
        <numerusform>Stapel: noch {count} Karten</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/pile.py" />
      <source>{count} left</source>
      <translation>noch {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/scoreboard.py" />
      <source>Standings: {players}</source>
      <translation>Rangliste: {players}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>seat {number}</source>
      <translation>Platz {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>{level} computer</source>
      <translation>Computer ({level})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>phone</source>
      <translation>Handy</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>playing</source>
      <translation>am Zug</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/table.py" />
      <source>Table</source>
      <translation>Tisch</translation>
    </message>
    <message>
      <location filename="../../acey_qt/worker/pool.py" />
      <source>A worker process was ended before it had finished.</source>
      <translation>Ein Arbeitsprozess wurde beendet, bevor er fertig war.</translation>
    </message>
  </context>
</TS>
