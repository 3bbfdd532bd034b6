<?xml version='1.0' encoding='utf-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>All games</name>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>places must be a tuple such as (1, 3), not {value}.</source>
      <translation>places debe ser una tupla como (1, 3), no {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>The places are 1 to 5.</source>
      <translation>Las posiciones van de 1 a 5.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>Name each place only once.</source>
      <translation>Indica cada posición una sola vez.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/definition.py" />
      <source>For fun: this game is not played for money.</source>
      <translation>Por diversión: este juego no es por dinero.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>The hands, strongest first</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Las manos, de mayor a menor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>The ace is high, and also low in A-2-3-4-5. Straights do not wrap round.</source>
      <translation>El as es alto, y también bajo en A-2-3-4-5. Las escaleras no dan la vuelta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>{preset} rules</source>
      <translation>Reglas: {preset}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>0 to 9</source>
      <translation>0 a 9</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Type your bet</source>
      <translation>Escribir tu apuesta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Up, Down</source>
      <translation>Arriba, Abajo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Raise or lower it by one; so does the wheel</source>
      <translation>Subirla o bajarla en uno; también con la rueda</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Mark that card</source>
      <translation>Marcar esa carta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Before your turn: {move}</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Antes de tu turno: {move}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Keys</source>
      <translation>Teclas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>End game</source>
      <translation>Terminar partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>End this game?</source>
      <translation>¿Terminar esta partida?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>Everyone keeps what they have, and the results are final.</source>
      <translation>Cada uno conserva lo que tiene, y los resultados son definitivos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>--seen: leave at least {count} to draw from.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>--seen: deja al menos {count} para robar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>{count} cards for {game}</source>
      <translation>{count} cartas para {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>odds takes {uses}, not {count}.</source>
      <translation>odds requiere {uses}, no {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>--{option} goes with {use}.</source>
      <translation>--{option} se usa con {use}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/phone.py" />
      <source>net {amount}</source>
      <translation>neto {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Ten to ace, one suit</source>
      <translation>Del diez al as, un solo palo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five in a row, one suit</source>
      <translation>Cinco seguidas, un solo palo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Four of one rank</source>
      <translation>Cuatro del mismo valor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Three and a pair</source>
      <translation>Un trío y una pareja</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five of one suit</source>
      <translation>Cinco del mismo palo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five in a row</source>
      <translation>Cinco seguidas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Three of one rank</source>
      <translation>Tres del mismo valor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Two different pairs</source>
      <translation>Dos parejas distintas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Two of one rank</source>
      <translation>Dos del mismo valor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>None of the above</source>
      <translation>Nada de lo anterior</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The game has been ended.</source>
      <translation>Se ha puesto fin a la partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Nobody is left at the table, so the game is over.</source>
      <translation>No queda nadie en la mesa: fin de la partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Only computer players are left, so the game is over.</source>
      <translation>Solo quedan bots: fin de la partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Only one player is left, so the game is over.</source>
      <translation>Solo queda un jugador: fin de la partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>That was the last round, so the game is over.</source>
      <translation>Era la última ronda: fin de la partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count:,} of {total:,} ({share})</source>
      <translation>{count:,} de {total:,} ({share})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>That was the last hand, so the game is over.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Era la última mano: fin de la partida.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count:,} rounds</source>
      <translation>
        <numerusform>{count:,} ronda</numerusform>
        <numerusform>{count:,} rondas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count} players left</source>
      <translation>
        <numerusform>Queda {count} jugador</numerusform>
        <numerusform>Quedan {count} jugadores</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Everyone finishes level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Todos terminan empatados.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} wins the game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gana la partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You win the game.</source>
      <translation>Ganas la partida.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count} players share first place.</source>
      <translation>
        <numerusform>{count} jugador comparte el primer puesto.</numerusform>
        <numerusform>{count} jugadores comparten el primer puesto.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{names} share first place.</source>
      <translation>{names} comparten el primer puesto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>This game was for fun, so nobody pays anybody.</source>
      <translation>Esta partida fue por diversión, así que nadie paga nada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} pays you {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} te paga {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{name} pays {payee} {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} paga {amount} a {payee}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You pay {payee} {amount}.</source>
      <translation>Pagas {amount} a {payee}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Nobody owes anything.</source>
      <translation>Nadie debe nada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} wins a prize of {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gana un premio de {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You win a prize of {amount}.</source>
      <translation>Ganas un premio de {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>With rising blinds, only a game with a buy-in is for money.</source>
      <translation>Con ciegas crecientes, solo se juega por dinero si hay entrada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Then everyone is even.</source>
      <translation>Así quedan saldadas las cuentas.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The deck is reshuffled: {count} cards.</source>
      <translation>
        <numerusform>Se vuelve a barajar: {count} carta.</numerusform>
        <numerusform>Se vuelve a barajar: {count} cartas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The host takes back {name}’s last move.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>El anfitrión revierte la última jugada de {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Your last move is taken back.</source>
      <translation>Se revierte tu última jugada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have only {hand}: no two cards match.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Solo tienes {hand}: no hay dos cartas del mismo valor.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}: two cards that match.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tienes {hand}: dos cartas del mismo valor.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}. That beats any single pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tienes {hand}. Eso gana a cualquier pareja.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}. Three of a kind beats even two pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tienes {hand}. Un trío gana incluso a una doble pareja.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}: three that match, and a pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tienes {hand}: tres del mismo valor y una pareja.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You have {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tienes {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>That breaks up cards that match, and they are what makes your hand strong.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Eso separa cartas del mismo valor, que son las que dan fuerza a tu mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>A card that matches nothing is free to swap, and the new one may match.</source>
      <translation>Cambiar una carta suelta es gratis, y la nueva quizá coincida con otra.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Keep hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Plantarse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap those cards</source>
      <translation>Cambiar esas cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap that card</source>
      <translation>Cambiar esa carta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap</source>
      <translation>Cambiar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Click cards, or press 1 to 5, to mark them. You swap only once.</source>
      <translation>Marca las cartas con un clic o con las teclas 1 a 5. Solo cambias una vez.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Tap the cards to swap. You swap only once.</source>
      <translation>Toca las cartas que quieras cambiar. Solo cambias una vez.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Click a card, or press 1 to 5, to swap it for the top of the deck.</source>
      <translation>Haz clic en una carta, o presiona de 1 a 5, para cambiarla por la primera del mazo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Tap a card to swap it. Swaps left: {count}.</source>
      <translation>Toca una carta para cambiarla. Cambios restantes: {count}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap {count} cards</source>
      <translation>
        <numerusform>Cambiar {count} carta</numerusform>
        <numerusform>Cambiar {count} cartas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/place_keys.py" />
      <source>Keys 1 to 5 choose a card</source>
      <translation>Las teclas 1 a 5 eligen una carta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Breaking up a made hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Romper una mano hecha</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Keep the cards that match, and swap the others.</source>
      <translation>Conserva las cartas que combinan y cambia las demás.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Standing too soon</source>
      <translation>Plantarse demasiado pronto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swapping a card that does not count costs nothing.</source>
      <translation>Cambiar una carta que no cuenta no cuesta nada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Holding on to spare cards</source>
      <translation>Guardar cartas que sobran</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Each card that you keep is one chance fewer to improve.</source>
      <translation>Cada carta que conservas es una opción menos de mejorar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Throwing away a good start</source>
      <translation>Desechar un buen comienzo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>High cards, and four to a straight or a flush, can be worth keeping.</source>
      <translation>Puede convenir guardar las cartas altas, o cuatro para escalera o color.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swapping the wrong cards</source>
      <translation>Cambiar las cartas equivocadas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Think of the hand that you need, and keep the cards that lead to it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Piensa en la mano que necesitas y conserva las cartas que llevan a ella.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you broke up hands that were already made</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>rompiste manos que ya estaban hechas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you kept hands that a swap could have improved</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>te plantaste con manos que un cambio podía mejorar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you held on to cards that did not help</source>
      <translation>conservaste cartas que no ayudaban</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you threw away cards that were worth keeping</source>
      <translation>descartaste cartas que valía la pena conservar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you swapped the wrong cards</source>
      <translation>cambiaste las cartas equivocadas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Swap all</source>
      <translation>Cambiar todas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swap {cards}</source>
      <translation>Cambiar {cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>swapping all five</source>
      <translation>cambiar las cinco</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>keeping all five</source>
      <translation>conservar las cinco</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>swapping {cards}</source>
      <translation>cambiar {cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: {name} won {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{round}: {name} ganó {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: you won {amount}</source>
      <translation>{round}: ganaste {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: {name} lost {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{round}: {name} perdió {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: you lost {amount}</source>
      <translation>{round}: perdiste {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Best</source>
      <translation>Óptima</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Fine</source>
      <translation>Correcta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Mistake</source>
      <translation>Error</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Blunder</source>
      <translation>Error grave</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Own errors</source>
      <translation>Errores propios</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>What they cost</source>
      <translation>Lo que costaron</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Luck</source>
      <translation>Suerte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>How the cards fell</source>
      <translation>Azar del reparto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Rivals’ errors</source>
      <translation>Errores ajenos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>What they gave</source>
      <translation>Lo que regalaron</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Won or lost</source>
      <translation>Ganado o perdido</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>“{move}” was better</source>
      <translation>«{move}» era mejor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>That is as good as the coach’s “{move}”</source>
      <translation>Es tan bueno como «{move}», la jugada del entrenador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>That works, though the coach prefers “{move}”</source>
      <translation>Sirve, aunque el entrenador prefiere «{move}»</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>{move}. {reason}</source>
      <translation>{move}. {reason}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>{points:.1f} points</source>
      <translation>{points:.1f} puntos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Nothing to grade, {name}:{split} no decision of yours could be judged.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Nada que calificar, {name}:{split} no se pudo juzgar ninguna decisión tuya.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} but {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Bien jugado, {name},{split} pero {habit}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Not bad, {name},{split} but {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Nada mal, {name},{split} pero {habit}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>One thing to work on, {name}:{split} {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Algo que mejorar, {name}:{split} {habit}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>No mistakes, {name},{split} but too few decisions to say more.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Sin errores, {name},{split} pero con muy pocas decisiones para decir más.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Too few decisions to judge, {name},{split} but there is a mistake to learn from.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Muy pocas decisiones para juzgar, {name},{split} pero hay un error del que aprender.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} without a single mistake.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Bien jugado, {name},{split} sin un solo error.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} with no mistake that became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Bien jugado, {name},{split} y ningún error se volvió un hábito.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Mostly good moves, {name},{split} and no mistake became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Buenas jugadas en general, {name},{split} y ningún error se volvió un hábito.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>There is room to improve, {name},{split} though no one mistake became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Hay margen de mejora, {name},{split} aunque ningún error se volvió un hábito.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/ui/coach.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>No suggestion yet</source>
      <translation>Aún sin sugerencia</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>rank must be a whole number from 1 to 13, not {value}.</source>
      <translation>rank debe ser un entero de 1 a 13, no {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>suit must be one of s, h, d, c, not {value}.</source>
      <translation>suit debe ser s, h, d o c, no {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <location filename="../../acey_qt/model/deck.py" />
      <location filename="../../acey_qt/model/player.py" />
      <source>text</source>
      <translation>texto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>{text} is not a card. Write a rank (A, 2 to 10, T, J, Q, K) and a suit (s, h, d, c), such as Qs.</source>
      <translation>{text} no es una carta. Escribe un valor (A, 2 a 10, T, J, Q, K) y un palo (s, h, d, c), como Qs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>{card} is named twice.</source>
      <translation>{card} aparece dos veces.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Stays in to see what happens, and hates to raise.</source>
      <translation>Sigue para ver qué pasa y odia subir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Finds something to like in most hands, and bets big.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Le ve algo a casi cualquier mano y apuesta fuerte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>A nervous beginner who folds early and bets small.</source>
      <translation>Un novato nervioso que se retira pronto y apuesta poco.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Looks harmless, and loves to hide a big hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Parece inofensiva, pero le encanta ocultar una gran mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Picks good hands, and bets them firmly.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Elige buenas manos y las apuesta con firmeza.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Can wait all night for a hand, and never risks much.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Puede esperar una mano toda la noche y nunca arriesga mucho.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Hates to be left out, and plays a few hands too many.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Odia quedarse fuera y juega alguna mano de más.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Lets you do the betting when the cards are good.</source>
      <translation>Te deja apostar a ti cuando tiene buenas cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Plays few hands, and plays them hard.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Juega pocas manos, pero las juega fuerte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Attacks with all sorts of hands, and rarely lets up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ataca con todo tipo de manos y rara vez afloja.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Patient and quiet. A check may well be a trap.</source>
      <translation>Paciente y callada. Si pasa, puede ser una trampa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Plays many hands, and keeps the pots small.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Juega muchas manos y mantiene los botes pequeños.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>There is no such character at that level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>No hay tal personaje en ese nivel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>That character is already in this game.</source>
      <translation>Ese personaje ya está en esta partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>a seat’s number</source>
      <translation>el número de un asiento</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>a function</source>
      <translation>una función</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>step must be the number of a step.</source>
      <translation>step debe ser el número de un paso.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>That turn has already been played.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Ese turno ya se jugó.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>It is another player’s turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Es el turno de otro jugador.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>seed, the game number, is a whole number from 0 to {largest}.</source>
      <translation>seed, el número de partida, es un entero de 0 a {largest}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>The deck has no cards left. Shuffle it again.</source>
      <translation>No quedan cartas en el mazo. Vuelve a barajar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>The deck has no cards until it is shuffled.</source>
      <translation>El mazo no tiene cartas hasta que se baraja.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/errors.py" />
      <source>{name} must be {wanted}, not {value}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} debe ser {wanted}, no {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>{game} is for {fewest} to {most} players, not {count}.</source>
      <translation>{game} admite de {fewest} a {most} jugadores, no {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>{game} is for exactly {most} players, not {count}.</source>
      <translation>{game} es para exactamente {most} jugadores, no {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <source>That is not possible in this game.</source>
      <translation>Eso no es posible en este juego.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>the rules of a game</source>
      <translation>las reglas de un juego</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/model/game.py" />
      <source>The table is full: it has {count} seats.</source>
      <translation>
        <numerusform>La mesa está llena: tiene {count} asiento.</numerusform>
        <numerusform>La mesa está llena: tiene {count} asientos.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>a whole number from {low:,} to {high:,}</source>
      <translation>un entero de {low:,} a {high:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>one of {values}</source>
      <translation>uno de estos valores: {values}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>true or false</source>
      <translation>true o false</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{cause}. The options, given by keyword, are: {keys}.</source>
      <translation>{cause}. Las opciones, que se pasan por nombre, son: {keys}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>“{option}” ({key})</source>
      <translation>«{option}» ({key})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{key} is not an option of this game. Its options are: {keys}.</source>
      <translation>{key} no es una opción de este juego. Sus opciones son: {keys}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{key} must be {allowed}, not {value}.</source>
      <translation>{key} debe ser {allowed}, no {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Casual</source>
      <translation>Casual</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Steady</source>
      <translation>Sólido</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Expert</source>
      <translation>Experto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name has at most {most} characters.</source>
      <translation>Un nombre tiene {most} caracteres como máximo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name cannot contain control characters.</source>
      <translation>Un nombre no puede contener caracteres de control.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name cannot be empty.</source>
      <translation>Un nombre no puede estar vacío.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Another player is already called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>Ya hay otro jugador que se llama {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Player {number}</source>
      <translation>Jugador {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>a name or a Player</source>
      <translation>un nombre o un Player</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Seat {number}: the levels are {levels}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Asiento {number}: los niveles son {levels}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>{entry} is not a computer player. They are: {levels}.</source>
      <translation>{entry} no es un bot. Los bots son: {levels}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/setup.py" />
      <source>a list of names or Players</source>
      <translation>una lista de nombres o de Player</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/steps.py" />
      <source>action must be a move, not {value}.</source>
      <translation>action debe ser una jugada, no {value}.</translation>
    </message>
  </context>
  <context>
    <name>Cards and hands</name>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>two</source>
      <translation>dos|el dos|al dos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>twos</source>
      <translation>doses</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>three</source>
      <translation>tres|el tres|al tres</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>threes</source>
      <translation>treses</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>four</source>
      <translation>cuatro|el cuatro|al cuatro</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>fours</source>
      <translation>cuatros</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>five</source>
      <translation>cinco|el cinco|al cinco</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>fives</source>
      <translation>cincos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>six</source>
      <translation>seis|el seis|al seis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>sixes</source>
      <translation>seises</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>seven</source>
      <translation>siete|el siete|al siete</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>sevens</source>
      <translation>sietes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>eight</source>
      <translation>ocho|el ocho|al ocho</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>eights</source>
      <translation>ochos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>nine</source>
      <translation>nueve|el nueve|al nueve</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>nines</source>
      <translation>nueves</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>ten</source>
      <translation>diez|el diez|al diez</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>tens</source>
      <translation>dieces</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>jack</source>
      <translation>jota|la jota|a la jota</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>jacks</source>
      <translation>jotas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>queen</source>
      <translation>reina|la reina|a la reina</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>queens</source>
      <translation>reinas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>king</source>
      <translation>rey|el rey|al rey</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>kings</source>
      <translation>reyes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>ace</source>
      <translation>as|el as|al as</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>aces</source>
      <translation>ases</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of spades</source>
      <translation>{rank} de picas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of hearts</source>
      <translation>{rank} de corazones</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of diamonds</source>
      <translation>{rank} de diamantes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of clubs</source>
      <translation>{rank} de tréboles</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>High card</source>
      <translation>Carta alta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>carta alta ({top})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Pair</source>
      <translation>Pareja</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Pair of {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Pareja de {firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a pair of {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>pareja de {firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Two pair</source>
      <translation>Doble pareja</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Two pair, {firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Doble pareja, {firsts} y {seconds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>two pair, {firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>doble pareja de {firsts} y {seconds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Three of a kind</source>
      <translation>Trío</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Three {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Trío de {firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>three {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>trío de {firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight</source>
      <translation>Escalera</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Escalera {top:2}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a straight to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>escalera {top:2}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Flush</source>
      <translation>Color</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Flush, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Color {top:2}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a flush to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>color {top:2}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Full house</source>
      <translation>Full</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Full house, {firsts} over {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Full de {firsts} y {seconds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a full house of {firsts} over {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>full de {firsts} y {seconds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Four of a kind</source>
      <translation>Póker</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Four {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Póker de {firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>four {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>póker de {firsts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight flush</source>
      <translation>Escalera de color</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight flush, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Escalera de color {top:2}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a straight flush to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>escalera de color {top:2}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Royal flush</source>
      <translation>Escalera real</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a royal flush</source>
      <translation>escalera real</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Face-down card</source>
      <translation>Carta boca abajo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{firsts} y {seconds}</translation>
    </message>
  </context>
  <context>
    <name>Desktop listings</name>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Card Game</source>
      <translation>Juego de cartas</translation>
    </message>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Play In-Between, Texas hold’em, draw poker and the five-card duel</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Juega a In-Between, Texas Hold’em, Póker tapado y el Duelo de cinco cartas</translation>
    </message>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Acey is a card table for In-Between, where up to ten players bet that the next card falls between two, for Texas hold’em, for draw poker and for the five-card duel. Play against computer players, or host a night with each guest’s phone as their seat. A coach gives the odds, and a review grades every decision. Acey only keeps the score, and moves no money. It needs no internet.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Acey es una mesa de cartas para In-Between, donde hasta diez jugadores apuestan a que la siguiente carta cae entre otras dos, para Texas Hold’em, para Póker tapado y para el Duelo de cinco cartas. Juega contra bots u organiza una noche de juego en la que el teléfono de cada invitado es su asiento. Un entrenador da las probabilidades y un análisis califica cada decisión. Acey solo lleva la cuenta y no mueve dinero. No necesita internet.</translation>
    </message>
  </context>
  <context>
    <name>Draw poker</name>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Your five cards, at the bottom, are your hand. Only you see them. Everyone bets, swaps some cards for new ones, and bets again.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tus cinco cartas, abajo, son tu mano. Solo tú las ves. Todos apuestan, cambian algunas cartas por otras y vuelven a apostar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Cards that match, such as two kings (K), make a hand strong. You win with the best hand, or when everyone else gives up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Las cartas del mismo valor, como dos reyes (K), dan fuerza a una mano. Ganas con la mejor mano o si los demás se retiran.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The idea</source>
      <translation>La idea</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>That is a strong start. Raise, so that the others must pay more to stay in.</source>
      <translation>Es un buen comienzo. Sube, para que los demás tengan que pagar más por seguir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The first bets</source>
      <translation>Las primeras apuestas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Mira has folded, and Otto has swapped three cards. You may swap once too, which is called the draw. Keep your kings, and swap the three cards that match nothing.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. To call is to match a bet.</extracomment>
      <translation>Mira se ha retirado y Otto ha cambiado tres cartas. Tú también puedes cambiar una vez: es el descarte. Conserva tus reyes y cambia las tres cartas sueltas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Swapping cards</source>
      <translation>Cambiar cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets, but your hand is probably better. Raise to win more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Otto apuesta, pero tu mano probablemente es mejor. Sube para ganar más.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets. Your hand may still be better, and it costs little to call.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>Otto apuesta. Tu mano aún puede ser mejor, e igualar cuesta poco.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets, and almost any hand beats yours. Fold to save your money.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Otto apuesta, y casi cualquier mano gana a la tuya. Retírate y ahorra tu dinero.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The last bets</source>
      <translation>Las últimas apuestas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Folding gives up a hand that is probably the best at the table.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Al retirarte abandonas una mano que probablemente es la mejor de la mesa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>That keeps the pot small, just when your hand is likely to win it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Así el bote se queda pequeño, justo cuando es probable que lo ganes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The bet is under half the pot, so a call need not win often to pay.</source>
      <extracomment>To call is to match a bet.</extracomment>
      <translation>La apuesta es menos de medio bote, así que igualar compensa aunque no ganes a menudo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto’s bet suggests a good hand, and yours is too weak for that move.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La apuesta de Otto sugiere una buena mano, y la tuya es demasiado débil para esa jugada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/game.py" />
      <source>Draw poker</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Póker tapado</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/game.py" />
      <source>Bet, swap cards, bet again. Best hand wins.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Apuesta, cambia y vuelve a apostar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Classic</source>
      <translation>Clásico</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <source>Bets of a fixed size. The richest player wins.</source>
      <translation>Apuestas fijas. Gana quien más tenga.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>Tournament</source>
      <translation>Torneo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit and rising blinds, until one player has it all.</source>
      <translation>Sin límite y con ciegas crecientes, hasta que alguien lo tenga todo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Game night</source>
      <translation>Noche de juego</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <source>Bet up to the pot, with three buy-backs each. Come and go as you like.</source>
      <translation>Apuestas hasta el bote, tres recompras por jugador. Entra y sal a tu gusto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/streets.py" />
      <source>The draw. The pot is {pot}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Descarte. El bote es de {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/streets.py" />
      <source>Last bets.</source>
      <translation>Últimas apuestas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: your hand is probably the best, so make the others pay to draw.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: es probable que tengas la mejor mano; que los demás paguen por cambiar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: the draw is free, and a raise would be called mostly by better hands.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>{move}: el cambio es gratis, y una subida la igualarían sobre todo manos mejores.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>Best is {move}: it wins most often against their likely hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Lo mejor es {move}: es lo que más gana contra sus manos probables.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: this rival bets and raises unusually often, so your hand is worth the price.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: este rival apuesta y sube mucho más de lo normal, así que tu mano vale el precio.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: this rival bets and raises unusually often, and you are probably well ahead.</source>
      <translation>{move}: este rival apuesta y sube mucho más de lo normal, y probablemente vas muy por delante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: a rival after you raises most of the time, and this hand could not call.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>{move}: un rival que habla después casi siempre sube, y con esta mano no podrías igualar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: whoever is left has been folding almost every time, so any cards can win the pot.</source>
      <translation>{move}: quien sigue en la mano se ha retirado casi siempre, así que cualquier mano puede ganar el bote.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: a rival in this hand hardly ever folds, so do not bluff.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: un rival de esta mano casi nunca se retira, así que no vayas de farol.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: whoever is left hardly ever folds, so many worse hands will pay you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: quien sigue en la mano casi nunca se retira, así que muchas manos peores te pagarán.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/review_text.py" />
      <source>{move}: it wins most often against their likely hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: es lo que más gana contra sus manos probables.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Before the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Antes del descarte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Folded before the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Retirada antes del descarte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>The draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>El descarte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>After the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Tras el descarte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Folded after the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Retirada tras el descarte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/terminal.py" />
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>drew {count}</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>cambió {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>estimated chance to win, if all stay in</source>
      <translation>de ganar (estimado), si todos siguen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>estimated chance to win, by how your rivals played</source>
      <translation>de ganar (estimado), según jugaron tus rivales</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>estimated, by {choice}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>de ganar (estimado) al {choice}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Mark the suggested cards</source>
      <translation>Marcar las cartas sugeridas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Keep, as suggested</source>
      <translation>Plantarse (sugerido)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>{hand} or better</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{hand} o mejor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Each bet or raise is one big blind before the draw and two after it, with at most four in a round.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Cada apuesta o subida es de una ciega grande antes del descarte y de dos después, con un máximo de cuatro por ronda.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Two players post the blinds, {small} and {big}, and everyone gets five cards.</source>
      <translation>Dos jugadores ponen las ciegas, {small} y {big}, y todos reciben cinco cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>You bet, swap any of your cards once, and bet again.</source>
      <translation>Apuestas, cambias una vez las cartas que quieras y vuelves a apostar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>The best hand still in takes the pot, or the last player who has not folded does.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Se lleva el bote la mejor mano que siga en juego, o el único que no se haya retirado.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Others see how many cards you draw, but not which.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Los demás ven cuántas cartas cambias, pero no cuáles.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>The button, marked D, moves on with each hand, and acts last after the draw.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>El botón, marcado con una D, avanza en cada mano y habla en último lugar tras el descarte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/table.py" />
      <source>Draw of {name}: {count}</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>Cartas cambiadas ({name}): {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name}, which cards will you swap?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, ¿qué cartas cambias?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>Which cards will you swap?</source>
      <translation>¿Qué cartas cambias?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} keeps the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} se planta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You keep the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Te plantas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name} draws {count}: {cards}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>{name} cambia {count} y recibe {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>You draw {count}: {cards}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Cambias {count} y recibes {cards}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name} draws {count}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name} cambia {count} carta.</numerusform>
        <numerusform>{name} cambia {count} cartas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>You draw {count}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>
        <numerusform>Cambias {count} carta.</numerusform>
        <numerusform>Cambias {count} cartas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>kept all</source>
      <translation>se plantó</translation>
    </message>
  </context>
  <context>
    <name>First page</name>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Add player</source>
      <translation>Añadir jugador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Add computer</source>
      <translation>Añadir bot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Shuffle</source>
      <translation>Mezclar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Guests</source>
      <translation>Invitados</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Seated: {count}</source>
      <translation>Juegan: {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>On phones: {count}</source>
      <translation>En teléfonos: {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Move to seat {number}</source>
      <translation>Mover al asiento {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <location filename="../../acey_qt/model/player.py" />
      <location filename="../../acey_qt/model/setup.py" />
      <source>Seat {number}: {problem}</source>
      <translation>Asiento {number}: {problem}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>at this computer</source>
      <translation>en este equipo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>on a phone</source>
      <translation>en un teléfono</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Move seat {number}</source>
      <translation>Mover el asiento {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Move to another seat</source>
      <translation>Mover a otro asiento</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Name of player {number}</source>
      <translation>Nombre del jugador {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Who plays seat {number}</source>
      <translation>Quién juega en el asiento {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Remove player {number}</source>
      <translation>Quitar al jugador {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>This name is in the ledger. Click the badge beside it to rename them.</source>
      <translation>Este nombre figura en las cuentas. Para cambiarlo, haz clic en la insignia de al lado.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Plays</source>
      <translation>Juega</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Watches</source>
      <translation>Solo mira</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Let {name} watch</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Dejar que {name} mire</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Let {name} play</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Dejar que {name} juegue</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Change who plays</source>
      <translation>Cambiar quién juega</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Everything is set. Just press Start game.</source>
      <translation>Todo listo. Solo presiona Empezar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Gather your guests once. They stay for every game of the evening.</source>
      <translation>Reúne a tus invitados una vez. Se quedan toda la velada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>A card table</source>
      <translation>Una mesa de cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Unfinished</source>
      <translation>Sin terminar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Back to the evening</source>
      <translation>Volver a la velada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue {game}: {round}</source>
      <translation>Continuar {game}: {round}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue the evening {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Continuar la velada {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>House rules</source>
      <translation>Reglas de la casa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Save under the name</source>
      <translation>Guardar con el nombre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Optional</source>
      <translation>Opcional</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Use these rules</source>
      <translation>Usar estas reglas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>“{option}” is now off, because it cannot be used with “{other}”.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Se ha desactivado «{option}», porque no se puede usar con «{other}».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>“{option}” needs {allowed}.</source>
      <translation>«{option}» requiere {allowed}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Acey’s own rules have that name. Choose another.</source>
      <translation>Unas reglas de Acey ya tienen ese nombre. Elige otro.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Invite phones…</source>
      <translation>Invitar teléfonos…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Phones are invited</source>
      <translation>Los teléfonos están invitados</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Show the code again for anyone who comes later.</source>
      <translation>Vuelve a mostrar el código a quien llegue más tarde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Friends in the room?</source>
      <translation>¿Amigos en casa?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Everyone holds their cards on their own phone. Nothing to install.</source>
      <translation>Cada cual tiene sus cartas en su teléfono. Sin instalar nada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Buy-in</source>
      <translation>Entrada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Price of the buy-in</source>
      <translation>Precio de la entrada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Chips for the buy-in</source>
      <translation>Fichas por la entrada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>for</source>
      <translation>por</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>chips</source>
      <translation>fichas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Money, for the whole evening</source>
      <translation>Dinero, para toda la velada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>“{option}” needs a whole number from 1 to {most}.</source>
      <translation>«{option}» necesita un número entero de 1 a {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Prizes: {prizes}.</source>
      <translation>Premios: {prizes}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>{chips} chips are worth {price}.</source>
      <translation>{chips} fichas valen {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>A chip is worth {price}.</source>
      <translation>Una ficha vale {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>Acey only keeps the score, and moves no money.</source>
      <translation>Acey solo lleva la cuenta y no mueve dinero.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>{count:,} chips</source>
      <translation>
        <numerusform>{count:,} ficha</numerusform>
        <numerusform>{count:,} fichas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Saved groups</source>
      <translation>Grupos guardados</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Delete this group</source>
      <translation>Eliminar este grupo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>No group</source>
      <translation>Sin grupo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Past evenings…</source>
      <translation>Veladas anteriores…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>New to this game? Play a first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>¿Primera vez? Juega una mano guiada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Short</source>
      <translation>Corta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Medium</source>
      <translation>Media</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Long</source>
      <translation>Larga</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Open</source>
      <translation>Libre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Saved house rules</source>
      <translation>Reglas guardadas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Delete these saved rules</source>
      <translation>Eliminar estas reglas guardadas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>LENGTH</source>
      <translation>DURACIÓN</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>House rules…</source>
      <translation>Reglas de la casa…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Buy-in {price}</source>
      <translation>Entrada de {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>No set length</source>
      <translation>Sin duración fija</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>About {time}</source>
      <translation>Aprox. {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>no end</source>
      <translation>sin fin</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>about {time}</source>
      <translation>≈ {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>no set end</source>
      <translation>sin límite</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>{hours:,} h</source>
      <translation>{hours:,} h</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>{minutes} min</source>
      <translation>{minutes} min</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>{preset}, with {count} changes.</source>
      <translation>
        <numerusform>{preset}, con {count} cambio.</numerusform>
        <numerusform>{preset}, con {count} cambios.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/saved_items.py" />
      <source>{name} will no longer be offered. Past games stay as they are.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} dejará de ofrecerse. Las partidas anteriores no cambian.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Remove computers</source>
      <translation>Quitar bots</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Part of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Parte de {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Start game</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>{name} is still waiting to be let in.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} aún espera para entrar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>{game} with {players}</source>
      <translation>{game} · {players}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>{game} for {count} players</source>
      <translation>
        <numerusform>{game} para {count} jugador</numerusform>
        <numerusform>{game} para {count} jugadores</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <location filename="../../acey_qt/cli/prompts.py" />
      <location filename="../../acey_qt/play/evening.py" />
      <source>At least one player must be a person.</source>
      <translation>Al menos un jugador debe ser una persona.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>For fun: a game with a computer player does not count.</source>
      <translation>Por diversión: una partida con un bot no cuenta.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <source>{fewest} to {count} players</source>
      <translation>
        <numerusform>{fewest} a {count} jugador</numerusform>
        <numerusform>{fewest} a {count} jugadores</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>{count} players</source>
      <translation>
        <numerusform>{count} jugador</numerusform>
        <numerusform>{count} jugadores</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>How to play</source>
      <translation>Cómo jugar</translation>
    </message>
  </context>
  <context>
    <name>Five-card duel</name>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>the finished hand to beat</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>la mano final que hay que superar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>the single swaps still allowed</source>
      <translation>los cambios de una carta que quedan</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>One swap of any cards</source>
      <translation>Un solo cambio de cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Up to five swaps</source>
      <translation>Hasta cinco cambios</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Hidden hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Manos ocultas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Open hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Manos a la vista</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You and Mira each get five cards, called a hand, and one turn to improve it. The better hand wins. Nobody bets.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. Called means named. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Recibes cinco cartas, llamadas mano, y un turno para mejorarla. Mira también. Gana la mejor mano. Nadie apuesta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Your cards are face down. Turn them up, and look for cards with the same number or letter: the more that match, the stronger the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Tus cartas están boca abajo. Descúbrelas y busca cartas con el mismo número o letra: cuantas más coincidan, más fuerte es la mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Your five cards</source>
      <translation>Tus cinco cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>All five cards count now, so stop. Mira will then try to beat your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ahora cuentan las cinco cartas, así que plántate. Luego Mira intentará superar tu mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Swap a card that matches nothing for a new one from the deck. Swaps left: {count}.</source>
      <translation>Cambia una carta suelta por una nueva del mazo. Cambios restantes: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}, so you win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tienes {own} y Mira tiene {other}, así que ganas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}, so Mira wins.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tienes {own} y Mira tiene {other}, así que gana Mira.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}. Here, hands of the same kind tie.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tienes {own} y Mira tiene {other}. Aquí, las manos del mismo tipo empatan.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Five cards in a row, or five of one suit (♠, ♥, ♦ or ♣), are strong too.</source>
      <translation>Cinco cartas seguidas, o cinco del mismo palo (♠, ♥, ♦ o ♣), también son fuertes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/game.py" />
      <source>Five-card duel</source>
      <translation>Duelo de cinco cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/game.py" />
      <source>The classic five-card draw, without betting.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>El clásico de cinco cartas, sin apuestas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Cards are swapped</source>
      <translation>Las cartas se cambian</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>One by one</source>
      <translation>Una a una</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>All together</source>
      <translation>Todas a la vez</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Two hands of one kind</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Dos manos del mismo tipo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Draw</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Empate</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Go to the higher cards</source>
      <translation>Ganan las cartas más altas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>A hand is seen by</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Quién ve la mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Both players</source>
      <translation>Ambos jugadores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Its player alone</source>
      <translation>Solo su jugador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Take turns to go first</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Turnarse para empezar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Hands in the match (0: no limit)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Manos de la partida (0: sin límite)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Open hands, swapped card by card. Any pair draws with any other.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Manos a la vista, cambios de una en una. Todas las parejas empatan.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Standard</source>
      <translation>Estándar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Hidden hands and one draw, ranked as in poker.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Manos ocultas y un descarte, con el orden del póker.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <source>All five can be swapped only before any single swap.</source>
      <translation>Solo puedes cambiar las cinco si aún no has cambiado ninguna.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <source>These rules swap one card at a time.</source>
      <translation>Con estas reglas, las cartas se cambian de una en una.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Deal</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Repartir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Reveal</source>
      <translation>Descubrir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Ready</source>
      <translation>Adelante</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>--against takes five cards, not {count}.</source>
      <translation>--against requiere cinco cartas, no {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>--swaps-left needs --against, and the rule swaps=one-by-one.</source>
      <translation>--swaps-left requiere --against y la regla swaps=one-by-one.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Wins plus half the draws, with best play after. Close, not exact.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Victorias más la mitad de los empates, con juego óptimo después. Aproximado.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Share</source>
      <translation>Porcentaje</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>The estimate is the share of wins, plus half the draws, against a typical hand.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La estimación es el porcentaje de victorias, más la mitad de los empates, contra una mano típica.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Swapping card by card you can adapt, so you can do at least this well.</source>
      <translation>Al cambiar carta a carta puedes adaptarte, así que puedes lograr al menos esto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>For the value of best play, give --against and --swaps-left.</source>
      <translation>Para el valor con juego óptimo, indica --against y --swaps-left.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Win</source>
      <translation>Victoria</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Estimate</source>
      <translation>Estimación</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Keep</source>
      <translation>Conservar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Most likely hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Manos más probables</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>nothing</source>
      <translation>nada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/phone.py" />
      <source>Best is {choice}: about {chance} to win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Lo mejor es {choice}: aprox. {chance} de ganar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>No draw can catch up any more.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Ya no hay cambio que permita remontar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>You already beat {rival}, so keep the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu mano ya supera a la rival, {rival}: plántate.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>No swap is likely to do better than {own}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Es poco probable que un cambio dé algo mejor que {own}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep {own}, and draw to improve it.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Conserva tu {own} y roba para mejorar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep the cards of one suit, for a chance of a flush.</source>
      <translation>Conserva las cartas de un palo, para buscar color.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep four cards that are close, for a chance of a straight.</source>
      <translation>Conserva cuatro cartas cercanas, para buscar escalera.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Break it up: {own} gives less of a chance than new cards do.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Rompe la mano: tu {own} da menos opciones que unas cartas nuevas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Nothing matches yet, so swap what is least likely to help.</source>
      <translation>Aún no combina nada: cambia lo que menos pueda ayudar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Hands ahead</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Manos de ventaja</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>A cost is the chance of winning the hand that was given up; a draw counts half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La pérdida es cuánto bajó la probabilidad de ganar la mano; el empate vale la mitad.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Against {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Contra {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>{chance} to win as played</source>
      <translation>{chance} de ganar tal como se jugó</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Weakest winner</source>
      <translation>Ganadora más débil</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>won the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>mano ganada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>swapped {count}</source>
      <translation>cambió {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>kept</source>
      <translation>se plantó</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>{name} wins the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} gana la mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>You win the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ganas la mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Drawn: {cards}</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Cartas robadas: {cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>The chances appear when a player is choosing cards.</source>
      <translation>Las probabilidades aparecen cuando alguien elige cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>to win by {choice}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>de ganar al {choice}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>The chance of a draw is {chance}.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Probabilidad de empate: {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>An estimate; draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Estimación; el empate vale la mitad.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>to win by {choice}, then playing best</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>de ganar al {choice} y seguir sin errores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Close, not exact; draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Aproximado; el empate vale la mitad.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>El empate vale la mitad.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>{move}, as suggested</source>
      <translation>{move} (sugerido)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Press Enter to play again, or choose End game in the Game menu.</source>
      <translation>Presiona Enter para jugar otra vez, o elige Terminar partida en el menú Partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Press S to deal. The better poker hand wins; F5 shows the hands in order.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Presiona S para repartir. Gana la mejor mano de póker; F5 muestra su orden.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Hands are hidden: anyone playing against you should look away.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Las manos están ocultas: quien juegue contra ti no debe mirar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>The better poker hand wins. F5 shows the hands in order.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Gana la mejor mano de póker. F5 muestra su orden.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Two players get five cards each, and take one turn each to improve them.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Dos jugadores reciben cinco cartas cada uno y tienen un turno para mejorarlas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Mark the cards you do not want, then swap them all at once.</source>
      <translation>Marca las cartas que no quieras y cámbialas todas a la vez.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Swap up to five times, one card at a time, or swap all five at once.</source>
      <translation>Cambia hasta cinco veces, de una en una, o las cinco a la vez.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Only you see your hand until the result; the number of cards swapped is public.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Solo tú ves tu mano hasta el resultado; el número de cartas cambiadas es público.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Hands are open, so the second player knows the hand to beat.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Las manos están a la vista, así que el segundo jugador sabe cuál debe superar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>The players take turns to go first.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Los jugadores se turnan para empezar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Seat 1 always goes first; the house rule “Take turns to go first” evens that out.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Siempre empieza el asiento 1; la regla de la casa «Turnarse para empezar» lo equilibra.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>The stronger kind of hand wins.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Gana el tipo de mano más fuerte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Within a kind the higher cards win, as in poker. Suits never break a tie.</source>
      <translation>Dentro de un tipo ganan las cartas más altas, como en el póker. El palo nunca desempata.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Two high-card hands compare their top card only.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Entre dos manos de carta alta solo se compara la más alta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Any other two hands of one kind draw, even a pair of aces and a pair of twos.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Las demás manos del mismo tipo empatan, incluso una pareja de ases y una de doses.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>There is no betting. Whoever has won more after hand {count:,} wins the match.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>No hay apuestas. Gana la partida quien lleve más victorias tras la mano {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>There is no betting. Play as many hands as you like.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>No hay apuestas. Juega tantas manos como quieras.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Deal the cards. {name} goes first.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>Reparte las cartas. Empieza {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Deal the cards. You go first.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Reparte las cartas. Empiezas tú.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, it is your turn. Are you ready?</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone. {name} is a player of any gender.</extracomment>
      <translation>{name}, te toca. ¿Empezamos?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is your turn. Are you ready?</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Te toca. ¿Empezamos?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, choose the cards to swap, or keep your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}, elige qué cartas cambiar, o plántate.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Choose the cards to swap, or keep your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Elige qué cartas cambiar, o plántate.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, choose a card to swap. {count} swaps left.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name}, elige qué carta cambiar. Queda {count} cambio.</numerusform>
        <numerusform>{name}, elige qué carta cambiar. Quedan {count} cambios.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Choose a card to swap. {count} swaps left.</source>
      <translation>
        <numerusform>Elige qué carta cambiar. Queda {count} cambio.</numerusform>
        <numerusform>Elige qué carta cambiar. Quedan {count} cambios.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, reveal your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}, descubre tu mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Reveal your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Descubre tu mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hands won</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Manos ganadas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Cards swapped per hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Cartas cambiadas por mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round}: {name} goes first.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Mano {round}: empieza {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round}: you go first.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mano {round}: empiezas tú.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Five cards each are dealt face down.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Se reparten cinco cartas boca abajo a cada uno.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} looks at the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} mira su mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You look at the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Miras tu mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} reveals {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} voltea sus cartas: {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You reveal {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Volteas tus cartas: {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} swaps {old} for {new}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} cambia {old} por {new}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You swap {old} for {new}.</source>
      <translation>Cambias {old} por {new}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} swaps {count} cards.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name} cambia {count} carta.</numerusform>
        <numerusform>{name} cambia {count} cartas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You swap {count} cards.</source>
      <translation>
        <numerusform>Cambias {count} carta.</numerusform>
        <numerusform>Cambias {count} cartas.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} lays the hand face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} deja su mano boca abajo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You lay the hand face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Dejas tu mano boca abajo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} is ready.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} empieza su turno.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You are ready.</source>
      <translation>Empiezas tu turno.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} has {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} tiene {hand}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{count} wins</source>
      <translation>
        <numerusform>{count} victoria</numerusform>
        <numerusform>{count} victorias</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is a draw: Classic rules compare only the kind of hand, where Standard rules would compare the cards.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Empate: en Clásico solo se compara el tipo de mano; en Estándar se compararían las cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is a draw: both have {higher}.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Empate: ambos tienen {higher}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} wins on the next highest card: {high} beats {low}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} gana por la siguiente carta más alta: {high} contra {low}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You win on the next highest card: {high} beats {low}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Ganas por la siguiente carta más alta: {high} contra {low}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} wins: {higher} beats {lower}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} gana: {higher} contra {lower}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You win: {higher} beats {lower}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Ganas: {higher} contra {lower}.</translation>
    </message>
  </context>
  <context>
    <name>Game night</name>
    <message>
      <location filename="../../acey_qt/games/common/cash/definition.py" />
      <source>{balance} each for {price}</source>
      <translation>{balance} cada uno por {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/definition.py" />
      <source>{balance} each</source>
      <translation>{balance} cada uno</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>The buy-in is (0: none)</source>
      <translation>Entrada (0: ninguna)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>Buy-backs for each player</source>
      <translation>Recompras por jugador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/roster.py" />
      <source>There is no such seat.</source>
      <translation>Ese asiento no existe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is no longer at the table.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ya no está en la mesa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You have left the table.</source>
      <translation>Ya no estás en la mesa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is not sitting out.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} no está ausente.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You are not sitting out.</source>
      <translation>No estás ausente.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is sitting out already.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ya está ausente.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You are sitting out already.</source>
      <translation>Ya estás ausente.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>At least one person must go on playing.</source>
      <translation>Al menos una persona debe seguir jugando.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>At least two players must go on playing, and one of them a person.</source>
      <translation>Deben seguir al menos dos jugadores, y uno debe ser una persona.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>One game can have {count} players in all.</source>
      <translation>
        <numerusform>Una partida admite {count} jugador en total.</numerusform>
        <numerusform>Una partida admite {count} jugadores en total.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>The levels are {levels}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Los niveles son {levels}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Click a seat, or open the Table menu, to let a player leave.</source>
      <translation>Haz clic en un asiento, o abre el menú Mesa, para que un jugador se vaya.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Click a seat, or open the Table menu, to let a player sit out, come back or leave. A newcomer joins from that menu, and plays from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Haz clic en un asiento, o abre el menú Mesa, para que un jugador se ausente, vuelva o se vaya. Quien llega se une desde ese menú y juega desde el siguiente reparto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>A player with no money may buy back in for {balance}. Buy-backs each: {count}.</source>
      <translation>Quien se queda sin dinero puede recomprar por {balance}. Recompras por jugador: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>A player with no money is out.</source>
      <translation>Quien se queda sin dinero queda fuera.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Your result is what you end with, less all that you brought.</source>
      <translation>Tu resultado es lo que tienes al final, menos todo lo que pusiste.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Coming and going</source>
      <translation>Entrar y salir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>The buy-in is {price}, for {chips} in chips.</source>
      <translation>La entrada cuesta {price} y da {chips} en fichas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Every buy-in and buy-back goes into the prizes, and equal places share theirs. Your result is your prize, less what you paid in.</source>
      <translation>Cada entrada y cada recompra van a los premios, y los empatados se reparten los suyos. Tu resultado es tu premio menos lo que pagaste.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>At the end, chips are cashed in at that rate.</source>
      <translation>Al final, las fichas se cambian a ese mismo precio.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave table</source>
      <translation>Dejar la mesa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Stay out</source>
      <translation>No recomprar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Buy back in</source>
      <translation>Recomprar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Add a player</source>
      <translation>Añadir jugador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Sit out</source>
      <translation>Ausentarse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Min</source>
      <translation>Mín.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>½ pot</source>
      <translation>½ bote</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Pot</source>
      <translation>Bote</translation>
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
      <translation>{name}, no podrás volver a esta partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You cannot come back to this game.</source>
      <translation>No podrás volver a esta partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Stay out?</source>
      <translation>¿Te quedas fuera?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Buy back in for {amount}</source>
      <translation>Recomprar por {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} buys back in</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} recompra</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} sits out</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} se ausenta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} leaves…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} se va…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>The buy-in is {price}.</source>
      <translation>La entrada cuesta {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Join</source>
      <translation>Unirse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Add a player…</source>
      <translation>Añadir jugador…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>It counts against your result. Buy-backs left: {count}.</source>
      <translation>Se resta de tu resultado. Recompras restantes: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>It costs {price}, for {chips} in chips. Buy-backs left: {count}.</source>
      <translation>Cuesta {price} y da {chips} en fichas. Recompras restantes: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Those still playing are placed by their chips, and the prizes are final.</source>
      <translation>Quienes siguen jugando se clasifican por sus fichas, y los premios son definitivos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>They bring {balance}, and play from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Trae {balance} y juega desde el siguiente reparto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, this puts in all of your {balance}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, así te juegas todo tu saldo: {balance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>This puts in all of your {balance}.</source>
      <translation>Así te juegas todo tu saldo: {balance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>If you lose it, you can buy back in.</source>
      <translation>Si lo pierdes, puedes recomprar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>If you lose it, you are out for good.</source>
      <translation>Si lo pierdes, quedas fuera para siempre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Go all in?</source>
      <translation>¿Apostarlo todo?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Go all in</source>
      <translation>Apostarlo todo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, your chips are not cashed in, and you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, tus fichas no se cambian por dinero y no podrás volver a esta partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Your chips are not cashed in, and you cannot come back to this game.</source>
      <translation>Tus fichas no se cambian por dinero y no podrás volver a esta partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, you keep your {balance}, but you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, conservas tu saldo de {balance}, pero no podrás volver a esta partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You keep your {balance}, but you cannot come back to this game.</source>
      <translation>Conservas tu saldo de {balance}, pero no podrás volver a esta partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Those chips are worth {price}.</source>
      <translation>Esas fichas valen {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You will be placed below everyone who stays.</source>
      <translation>Quedarás por debajo de todos los que sigan.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave the table?</source>
      <translation>¿Dejar la mesa?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave</source>
      <translation>Irse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/view.py" />
      <source>Nobody is being asked to buy back in.</source>
      <translation>No se le está ofreciendo una recompra a nadie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/view.py" />
      <source>First buy back in, or stay out.</source>
      <translation>Primero recompra o quédate fuera.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Biggest win</source>
      <translation>Mayor ganancia</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>○ bought back in</source>
      <translation>○ recompra</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name}, you have no money left. Buy back in?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, no te queda dinero. ¿Recompras?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You have no money left. Buy back in?</source>
      <translation>No te queda dinero. ¿Recompras?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} has no money left, and may buy back in.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} no tiene dinero y puede recomprar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>prize: {amount}</source>
      <translation>premio: {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>left early</source>
      <translation>se fue antes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>buy-backs: {count}</source>
      <translation>recompras: {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} leaves the table with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} deja la mesa con {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You leave the table with {amount}.</source>
      <translation>Dejas la mesa con {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} has no money left and is out.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ya no tiene dinero y queda fuera.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You have no money left and are out.</source>
      <translation>Ya no tienes dinero y quedas fuera.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} joins with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} se une con {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You join with {amount}.</source>
      <translation>Te unes con {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} joins with {amount}, and adds {share} to the pot.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} se une con {amount} y pone {share} en el bote.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You join with {amount}, and add {share} to the pot.</source>
      <translation>Te unes con {amount} y pones {share} en el bote.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} sits out from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>{name} se ausenta desde el siguiente reparto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You sit out from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Te ausentas desde el siguiente reparto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} is back.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} vuelve.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You are back.</source>
      <translation>Vuelves.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} buys back in for {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} recompra por {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You buy back in for {amount}.</source>
      <translation>Recompras por {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>sitting out</source>
      <translation>ausente</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>left the table</source>
      <translation>dejó la mesa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>out</source>
      <translation>fuera</translation>
    </message>
  </context>
  <context>
    <name>In-Between</name>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>For fun: the pot is the house’s. Set a buy-in to make it count.</source>
      <translation>Por diversión: el bote es de la banca. Pon una entrada para que cuente.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>your money</source>
      <translation>tu dinero</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>the pot</source>
      <translation>el bote</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>4 to Q wins</source>
      <translation>Ganas con 4 a Q</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>{pot} in the pot</source>
      <translation>{pot} en el bote</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>{refill} each into the pot</source>
      <translation>{refill} cada uno al bote</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are low</source>
      <translation>Ases bajos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are high</source>
      <translation>Ases altos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are called</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Ases a elección</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Two cards lie face up. You bet that the next card will fall between them. If it does, you win as much as you bet from the pot, which is the money in the middle. If not, your bet goes into the pot.</source>
      <translation>Hay dos cartas boca arriba. Apuestas a que la siguiente caerá entre ellas. Si es así, cobras lo apostado del bote, que es el dinero del centro. Si no, tu apuesta va al bote.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>The ace (A) is lowest. Then come 2 to 10, jack (J), queen (Q) and king (K).</source>
      <translation>El as (A) es la más baja. Siguen del 2 al 10, la jota (J), la reina (Q) y el rey (K).</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>The chance that the next card falls between {first} and {second} is {chance}.</source>
      <translation>La probabilidad de que la siguiente carta caiga entre {first} y {second} es del {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A wide gap</source>
      <translation>Un hueco amplio</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You will usually win, so bet a good amount.</source>
      <translation>Ganarás casi siempre, así que apuesta una buena cantidad.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That is only a little better than even, so keep the bet small.</source>
      <translation>Es poco más de la mitad, así que apuesta poco.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A middling gap</source>
      <translation>Un hueco mediano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Mira lost on these cards, so now you must bet on them. Bet as little as you can.</source>
      <translation>Mira ha perdido con estas cartas, así que ahora debes apostar tú. Apuesta lo mínimo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A narrow gap</source>
      <translation>Un hueco estrecho</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>This bet loses {chance} of the time, so the more you bet, the more you lose.</source>
      <translation>Esta apuesta pierde el {chance} de las veces: cuanto más apuestas, más pierdes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You cannot win more than the pot of {pot}, but you can lose your whole bet.</source>
      <translation>No puedes ganar más que el bote de {pot}, pero sí perder toda tu apuesta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That is much of your money, for a bet that loses {chance} of the time.</source>
      <translation>Es mucho de tu dinero para una apuesta que pierde el {chance} de las veces.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Cards this good are rare, and so small a bet wins almost nothing with them.</source>
      <translation>Unas cartas tan buenas son raras, y con una apuesta tan pequeña casi no ganas nada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Your last card, {card}, fell between the two, and won you {amount}.</source>
      <translation>Tu última carta, {card}, cayó entre las dos y ganaste {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Your last card, {card}, matched one of the two. That is not between them, so you lost {amount}.</source>
      <translation>Tu última carta, {card}, coincidió con una de las dos. Eso no es entre ellas, así que perdiste {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That emptied the pot, so everyone paid in to fill it again.</source>
      <translation>Eso vació el bote, así que todos pagaron para reponerlo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You have no money left, so you are out of the game.</source>
      <translation>No te queda dinero, así que quedas fuera de la partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You began with {start}, and you finish with {end}.</source>
      <translation>Empezaste con {start} y terminas con {end}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Bet more on a wide gap, and the least on a narrow one.</source>
      <translation>Apuesta más con un hueco amplio, y lo mínimo con uno estrecho.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A card that matches one of the two loses.</source>
      <translation>Una carta que coincide con una de las dos pierde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Never bet more than the pot, because you cannot win more than it holds.</source>
      <translation>Nunca apuestes más que el bote, porque no puedes ganar más de lo que contiene.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/game.py" />
      <source>In-Between</source>
      <translation>In-Between</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/game.py" />
      <source>Bet that the next card falls between two.</source>
      <translation>Apuesta a que la carta cae entre otras dos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The pot starts with</source>
      <translation>El bote empieza con</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each player refills an empty pot with</source>
      <translation>Cada jugador repone el bote vacío con</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The smallest bet is</source>
      <translation>La apuesta mínima es</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Turns each (0: no limit)</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Turnos por jugador (0: sin límite)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Reshuffle at this many cards left</source>
      <translation>Cartas restantes para volver a barajar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>New cards are dealt</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Se dan cartas nuevas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After a win or a turn each</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Tras un acierto o una vuelta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After a win</source>
      <translation>Tras un acierto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After every turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Tras cada turno</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Aces are</source>
      <translation>El as es</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Low</source>
      <translation>Bajo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>High</source>
      <translation>Alto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Called if dealt first, else high</source>
      <extracomment>To call is to declare low or high, or lower or higher. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>A elección si sale primero; si no, alto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Cards with no gap are</source>
      <translation>Las cartas sin hueco</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Dealt again</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Se reparten de nuevo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Bet on anyway</source>
      <translation>Se juegan igual</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>On a pair, bet on higher or lower</source>
      <translation>Con pareja, apostar a mayor o menor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Matching either card costs double</source>
      <translation>Una carta repetida cuesta el doble</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>A player may pass</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Se puede pasar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>No bet may be larger than the pot</source>
      <translation>Ninguna apuesta puede superar el bote</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The first pot comes from</source>
      <translation>El primer bote lo pone</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The house</source>
      <translation>La banca</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>A refill by the players</source>
      <translation>Cada jugador, a partes iguales</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>End when one player is left</source>
      <translation>Terminar cuando quede un jugador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>{option} needs a pot that the players put up, not pot_from=house.</source>
      <translation>{option} necesita un bote que pongan los jugadores, no pot_from=house.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>When the players put up the pot (pot_from), the balance ({balance}) must be above the refill ({refill}).</source>
      <translation>Si los jugadores ponen el bote (pot_from), el saldo ({balance}) debe superar la reposición ({refill}).</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Players take turns to open, and bet on the same two cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Los jugadores abren por turnos y apuestan con las mismas dos cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Party</source>
      <translation>Fiesta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each turn on your own cards. Pass, call aces, pay double for a match.</source>
      <extracomment>To call is to declare low or high, or lower or higher. To pass is not to bet. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Cartas propias en cada turno. Puedes pasar y elegir el as; la repetida cuesta el doble.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Party, for a pot that the players put up, with three buy-backs each.</source>
      <translation>Fiesta, con un bote que ponen los jugadores y tres recompras cada uno.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>{count:,} turns each</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>{count:,} turno cada uno</numerusform>
        <numerusform>{count:,} turnos cada uno</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>There is no ace to call.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>No hay ningún as que elegir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>Call the ace low or high first.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Primero elige si el as es bajo o alto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>These rules do not allow passing.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Estas reglas no permiten pasar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>That is not a move in In-Between.</source>
      <translation>Esa jugada no existe en In-Between.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>A bet is a whole amount from {least} to {most}.</source>
      <translation>La apuesta es una cantidad entera de {least} a {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>On a pair, say higher or lower with the bet.</source>
      <translation>Con pareja, indica mayor o menor al apostar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>Higher or lower is called only on a pair.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Mayor o menor solo se elige con pareja.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Pass</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Pasar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Lower</source>
      <translation>Menor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Higher</source>
      <translation>Mayor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>A low ace is below 2, a high one above the king. The second card follows.</source>
      <translation>El as bajo va por debajo del 2; el alto, por encima del rey. Luego sale la segunda carta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet {amount} on lower</source>
      <translation>Apostar {amount} a menor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet {amount} on higher</source>
      <translation>Apostar {amount} a mayor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} if you call the next card right, or lose {bet}.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Ganas {win} si aciertas con la siguiente carta, o pierdes {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} if the next card falls between the two, or lose {bet}.</source>
      <translation>Ganas {win} si la siguiente carta cae entre las dos, o pierdes {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} or lose {bet}. A matching card loses {worst}.</source>
      <translation>Ganas {win} o pierdes {bet} ({worst} con carta repetida).</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Only the pot of {win} can be won. You can lose {worst}.</source>
      <translation>Solo puedes ganar el bote de {win}. Puedes perder {worst}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>They bring {balance}, and {share} for the pot, and play from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Trae {balance}, más {share} para el bote, y juega desde el siguiente reparto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The better call is higher.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Es mejor elegir mayor.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The better call is lower.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Es mejor elegir menor.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>With {balance} and a pot of {pot}, bet {bet}: {average} on average.</source>
      <translation>Con {balance} y un bote de {pot}, apuesta {bet}: {average} en promedio.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>With {balance} and a pot of {pot}, pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Con {balance} y un bote de {pot}, pasa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Wins</source>
      <translation>Gana</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches a card</source>
      <translation>Repite carta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Loses</source>
      <translation>Pierde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The next card</source>
      <translation>La siguiente carta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>Cards</source>
      <comment>how many</comment>
      <translation>Cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Low or high?</source>
      <translation>¿Bajo o alto?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round:,}</source>
      <translation>Ronda {round:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <source>{chance} to win.</source>
      <translation>{chance} de ganar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <source>Suggested: {move}.</source>
      <translation>Sugerencia: {move}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can win, so bet as little as you can.</source>
      <translation>Ninguna carta gana: apuesta lo mínimo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can win, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Ninguna carta gana: pasa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Most cards lose, so bet as little as you can.</source>
      <translation>La mayoría de las cartas pierde: apuesta lo mínimo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Most cards lose, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>La mayoría de las cartas pierde: pasa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>As many cards lose as win, so a larger bet only adds risk.</source>
      <translation>Pierden tantas cartas como ganan: apostar más solo añade riesgo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>As many cards lose as win, so a bet only adds risk.</source>
      <translation>Pierden tantas cartas como ganan: apostar solo añade riesgo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A matching card costs so much that a larger bet gains nothing.</source>
      <translation>Una carta repetida cuesta tanto que apostar más no aporta nada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A matching card costs so much that a bet gains nothing.</source>
      <translation>Una carta repetida cuesta tanto que apostar no aporta nada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The pot is not worth the refill that winning it brings, so bet the least.</source>
      <translation>El bote no compensa tener que reponerlo: apuesta lo mínimo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The pot is not worth the refill that winning it brings, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>El bote no compensa tener que reponerlo: pasa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Even the smallest bet risks more than these odds are worth.</source>
      <translation>Hasta la apuesta mínima arriesga demasiado para esta probabilidad.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Even the smallest bet risks more than these odds are worth, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Hasta la apuesta mínima arriesga demasiado para esta probabilidad: pasa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can lose, so bet all you can.</source>
      <translation>Ninguna carta pierde: apuesta todo lo que puedas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>{one} less than the pot avoids paying the refill.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{one} menos que el bote evita pagar la reposición.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds are good enough to go for the whole pot.</source>
      <translation>La probabilidad basta para jugarse todo el bote.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds favour you, and staking {share} of your money grows it fastest.</source>
      <translation>Llevas las de ganar, y apostar el {share} de tu dinero es lo que más rápido lo hace crecer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>First place is all but out of reach, so play for the money.</source>
      <translation>El primer puesto es casi inalcanzable: juega por el dinero.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, and this is just enough to take the lead.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Vas {gap} por detrás {when}, y esto es lo justo para ponerte en cabeza.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, so this is the time to bet big.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Vas {gap} por detrás {when}: es el momento de apostar fuerte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, so take some risk to catch up.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Vas {gap} por detrás {when}: arriesga algo para remontar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>{one} less than the pot leaves your rivals almost nothing to win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{one} menos que el bote deja a tus rivales casi sin nada que ganar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are level for the lead {when}, so take some risk to get ahead.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even. {when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Empatas en cabeza {when}: arriesga algo para adelantarte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A lead of {gap} is not safe {when}, so take some risk to widen it.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Una ventaja de {gap} no es segura {when}: arriesga algo para ampliarla.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You lead by {gap} {when}, and still will if this bet loses.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Llevas {gap} de ventaja {when}, y seguirás delante aunque pierdas esta apuesta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You lead by {gap} {when}, so take less risk than the odds invite.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Llevas {gap} de ventaja {when}: arriesga menos de lo que sugiere la probabilidad.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Winning this puts you in the lead, and more would only add risk.</source>
      <translation>Ganar esto te pone en cabeza, y apostar más solo añade riesgo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Keep your money for a chance that can bring you the lead.</source>
      <translation>Guarda tu dinero para una ocasión que pueda ponerte en cabeza.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, a low ace wins {low} and a high one {high}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Con las cartas que quedan, el as bajo gana el {low} y el alto, el {high}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>This call wins no more often, but gives more of the good gaps that first place needs.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Esta elección no gana más veces, pero da más huecos buenos, necesarios para el primer puesto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are behind, so it takes some risk to finish first.</source>
      <translation>Vas por detrás, así que hay que arriesgar para ganar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>First place is not safe yet, so some risk is worth taking.</source>
      <translation>El primer puesto aún no es seguro, así que conviene arriesgar algo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are in the lead, so there is no need to gamble.</source>
      <translation>Vas en cabeza, así que no hace falta arriesgar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, that call wins at least as often as the other.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Con las cartas que quedan, esa elección gana al menos tanto como la otra.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Finish first</source>
      <translation>Primer puesto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Grow money</source>
      <translation>Ganar dinero</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds are good enough for a larger bet.</source>
      <translation>Las probabilidades dan para una apuesta mayor.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Some risk is worth taking, but not that much.</source>
      <translation>Vale la pena arriesgar algo, pero no tanto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, either call wins as often.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Con las cartas que quedan, ambas opciones ganan por igual.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>One dollar</source>
      <translation>Un dólar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>for now</source>
      <translation>por ahora</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>on your last turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>en tu último turno</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>in the last round</source>
      <translation>en la última ronda</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>with {count:,} rounds left</source>
      <translation>
        <numerusform>a falta de {count:,} ronda</numerusform>
        <numerusform>a falta de {count:,} rondas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>with {count:,} turns left</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>a falta de {count:,} turno</numerusform>
        <numerusform>a falta de {count:,} turnos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting big on a narrow gap</source>
      <translation>Apostar fuerte con poco hueco</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>When most cards lose, bet little unless you must catch up.</source>
      <translation>Si la mayoría de las cartas pierde, apuesta poco, salvo que debas remontar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Staking too much on good cards</source>
      <translation>Arriesgar de más con buenas cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Even a wide gap can lose, so keep enough to go on with.</source>
      <translation>Hasta un hueco amplio puede perder: guarda lo bastante para seguir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting more than the pot</source>
      <translation>Apostar más que el bote</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Only the pot can be won, but the whole bet can be lost.</source>
      <translation>Solo se puede ganar el bote, pero se puede perder toda la apuesta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Emptying the pot</source>
      <translation>Vaciar el bote</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A little less wins nearly as much, and brings no refill.</source>
      <translation>Un poco menos gana casi lo mismo, y evita la reposición.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Gambling with a lead</source>
      <translation>Arriesgar con ventaja</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>When you are ahead, let the others take the risks.</source>
      <translation>Si vas delante, deja que arriesguen los demás.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting too little on a wide gap</source>
      <translation>Apostar poco con mucho hueco</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Good cards are rare, and they have to pay for all the others.</source>
      <translation>Las buenas cartas escasean, y tienen que compensar todas las demás.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Playing safe from behind</source>
      <translation>No arriesgar yendo detrás</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Small bets will not catch the leader before the end.</source>
      <translation>Con apuestas pequeñas no alcanzarás al líder antes del final.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Calling the wrong side of a pair</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Elegir mal con una pareja</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Call the side with more cards left.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Elige el lado en el que quedan más cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Calling the ace the wrong way</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Elegir mal el valor del as</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Call it away from the ranks that are still in the deck.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Ponlo lejos de los valores que siguen en el mazo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet too much on narrow gaps</source>
      <translation>apostaste demasiado en huecos estrechos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you staked too much on good cards</source>
      <translation>arriesgaste demasiado con buenas cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet more than the pot could pay</source>
      <translation>apostaste más de lo que el bote podía pagar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you emptied the pot and had to refill it</source>
      <translation>vaciaste el bote y tuviste que reponerlo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you gambled when you were in the lead</source>
      <translation>arriesgaste cuando ibas en cabeza</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet too little on wide gaps</source>
      <translation>apostaste muy poco en huecos amplios</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you played safe when you were behind</source>
      <translation>fuiste a lo seguro cuando ibas por detrás</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you called the wrong side of pairs</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>elegiste el lado equivocado en las parejas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you called aces the wrong way</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>elegiste mal el valor de los ases</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Skill</source>
      <translation>Habilidad</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>The bets’ worth</source>
      <translation>Valor esperado</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>The pot</source>
      <translation>El bote</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Refills, any share</source>
      <translation>Pagos y reparto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Round</source>
      <translation>Ronda</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A cost is the estimated chance of first place that was given up.</source>
      <translation>La pérdida es cuánto bajó la probabilidad estimada de lograr el primer puesto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A cost is the money that was given up, with the risk allowed for.</source>
      <translation>La pérdida es el dinero que se dejó de ganar, teniendo en cuenta el riesgo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>The ace came first</source>
      <translation>El as salió primero</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>{chance} to win: {win} of {unseen} cards</source>
      <translation>{chance} de ganar: {win} de {unseen} cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Won by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Para {name:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Worst loss</source>
      <translation>Mayor pérdida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Lost by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Para {name:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Longest shot</source>
      <translation>Mayor sorpresa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Won by {name}, at {chance}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Para {name:1} ({chance}).</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>passed</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>pasó</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>lost {amount}</source>
      <translation>perdió {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Passed</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Sin apuesta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Bet {amount}, drew {card}</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Apuesta de {amount}, salió {card}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Balance {amount}</source>
      <translation>Saldo {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>The bet</source>
      <translation>La apuesta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/terminal.py" />
      <source>{cards}   The pot is {pot}, {name} has {balance}, and {deck} cards are left.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{cards}   El bote es de {pot}, {name} tiene {balance} y quedan {deck} cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/terminal.py" />
      <source>{cards}   The pot is {pot}, you have {balance}, and {deck} cards are left.</source>
      <translation>{cards}   El bote es de {pot}, tienes {balance} y quedan {deck} cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>The chances appear when the cards are dealt.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Las probabilidades aparecen al repartir las cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Between</source>
      <translation>Dentro</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Outside</source>
      <translation>Fuera</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches {low}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Repite {low}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches {low} or {high}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Repite {low}/{high}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win: {win} of the {unseen} unseen cards</source>
      <translation>de ganar: {win} de {unseen} cartas sin ver</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win on higher: {win} of the {unseen} unseen cards</source>
      <translation>de ganar a mayor: {win} de {unseen} cartas sin ver</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win on lower: {win} of the {unseen} unseen cards</source>
      <translation>de ganar a menor: {win} de {unseen} cartas sin ver</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>{average} on average,
for a bet of {bet}.</source>
      <translation>{average} en promedio,
al apostar {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Estimate to finish first: {chance} as suggested, {own} with {bet}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Primer puesto (estimado): {chance} con lo sugerido, {own} con {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win if you call the ace high</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>de ganar si eliges as alto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win if you call the ace low</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>de ganar si eliges as bajo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Estimate to finish first: {chance}.</source>
      <translation>Primer puesto (estimado): {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Call high, as suggested</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>As alto (sugerido)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Call low, as suggested</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>As bajo (sugerido)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use {amount} on higher</source>
      <translation>Usar {amount} a mayor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use {amount} on lower</source>
      <translation>Usar {amount} a menor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Pass, as suggested</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Pasar (sugerido)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <source>Call</source>
      <comment>higher or lower</comment>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Elección</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <source>A pair: choose Lower (L) or Higher (H), then bet.</source>
      <translation>Pareja: elige Menor (L) o Mayor (H), y apuesta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Place for the drawn card</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Lugar de la carta robada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Last drawn: {card}</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Última robada: {card}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>last drawn</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>última</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Cards left by rank. {counts}</source>
      <translation>Cartas restantes por valor. {counts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards lie face up. You bet, then draw a third.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Hay dos cartas boca arriba. Apuestas y robas una tercera.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>If its rank falls between the two, you win your bet from the pot.</source>
      <translation>Si su valor cae entre las dos, ganas del bote lo que apostaste.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Otherwise the pot takes your bet. Suits do not count.</source>
      <translation>Si no, tu apuesta va al bote. Los palos no cuentan.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Between: you win</source>
      <translation>Dentro: ganas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Outside: you lose</source>
      <translation>Fuera: pierdes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A match loses double</source>
      <translation>Repetida: pierdes doble</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A match loses too</source>
      <translation>Repetida: también pierdes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The cards</source>
      <translation>Las cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each player starts with {balance}, and the pot with {pot}.</source>
      <translation>Cada jugador empieza con {balance}, y el bote con {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each player brings {balance}, and pays {refill} of it into the pot.</source>
      <translation>Cada jugador trae {balance} y, de ahí, pone {refill} en el bote.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>What is left in the pot at the end is shared equally.</source>
      <translation>Lo que queda en el bote al final se reparte a partes iguales.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A bet is from {least} up to the pot or your balance, whichever is less.</source>
      <translation>La apuesta va de {least} hasta el bote o tu saldo, lo que sea menor.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A bet is from {least} up to your whole balance, but only the pot can be won.</source>
      <translation>La apuesta va de {least} hasta todo tu saldo, pero solo se puede ganar el bote.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>You may pass instead.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>También puedes pasar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>There is no passing.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>No se puede pasar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A card of the same rank as either of the two costs twice the bet.</source>
      <translation>Una carta del mismo valor que una de las dos cuesta el doble de la apuesta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>When the pot is empty, everyone at the table pays in {refill}, the winner too.</source>
      <translation>Cuando el bote se vacía, todos en la mesa ponen {refill}, también quien ganó.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The ace is low, and the king is the highest card.</source>
      <translation>El as es bajo, y el rey es la carta más alta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The ace is high, above the king.</source>
      <translation>El as es alto, por encima del rey.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>If the first card is an ace, the opener calls it low or high. Other aces are high.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Si la primera carta es un as, quien abre elige si es bajo o alto. Los demás ases son altos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>On a pair you bet that the next card is higher, or that it is lower.</source>
      <translation>Con pareja, apuestas a que la siguiente carta es mayor, o a que es menor.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A third card of that rank costs three times the bet.</source>
      <translation>Una tercera carta de ese valor cuesta el triple de la apuesta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards that leave no way to win are dealt again.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Si con las dos cartas es imposible ganar, se reparten otras.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards that leave no way to win are bet on all the same.</source>
      <translation>Aunque con las dos cartas sea imposible ganar, se apuesta igual.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The two cards stay until someone wins or everyone has had a turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Las dos cartas siguen hasta que alguien gana o todos han tenido su turno.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The two cards stay until someone wins, or for one turn each if nobody could.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Las dos cartas siguen hasta que alguien gana, o una sola vuelta si es imposible ganar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each turn has two new cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Cada turno tiene dos cartas nuevas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>They also go when everyone has passed.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>También se cambian cuando todos han pasado.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Players take turns to open. The deck is reshuffled when {cards} or fewer are left.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Los jugadores abren por turnos. Se vuelve a barajar cuando quedan {cards} cartas o menos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends after turn {orbits}; in each turn, every player opens one round.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>La partida acaba tras la vuelta {orbits}; en cada vuelta, cada jugador abre una ronda.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The best result wins; whoever left early is placed below all who stayed.</source>
      <translation>Gana el mejor resultado; quien se fue antes queda por debajo de quienes siguieron.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends when no person is left, or when the host ends it.</source>
      <translation>La partida termina cuando no queda ninguna persona o cuando el anfitrión la termina.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends when no person is left, or when you choose End game in the menu.</source>
      <translation>La partida acaba cuando no queda ninguna persona, o si eliges Terminar partida en el menú.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The best result wins.</source>
      <translation>Gana el mejor resultado.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>It also ends when only one player is left at the table.</source>
      <translation>También acaba cuando solo queda un jugador en la mesa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>Everyone refills the pot</source>
      <translation>Todos reponen el bote</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>{name} is out</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} queda fuera</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>You are out</source>
      <translation>Quedas fuera</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>{name} bets {bet}…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} apuesta {bet}…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>You bet {bet}…</source>
      <translation>Apuestas {bet}…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>The whole pot!</source>
      <translation>¡Todo el bote!</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws {card} and wins {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name} apuesta {bet}, roba {card} y gana {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw {card} and win {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Apuestas {bet}, robas {card} y ganas {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws {card} and loses {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name} apuesta {bet}, roba {card} y pierde {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw {card} and lose {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Apuestas {bet}, robas {card} y pierdes {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws a matching {card} and loses {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name} apuesta {bet}, repite valor con {card} y pierde {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw a matching {card} and lose {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Apuestas {bet}, repites valor con {card} y pierdes {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{game}, alone against the pot</source>
      <translation>{game}, a solas contra el bote</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The pot wins.</source>
      <translation>El bote gana.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} finishes ahead.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} termina con ganancias.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You finish ahead.</source>
      <translation>Terminas con ganancias.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} does not beat the pot.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} no le gana al bote.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You do not beat the pot.</source>
      <translation>No le ganas al bote.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house ends level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>La banca ni gana ni pierde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house gains {amount}.</source>
      <translation>La banca gana {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house loses {amount}.</source>
      <translation>La banca pierde {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>It put up the pot, so nobody pays anybody.</source>
      <translation>Puso el bote, así que nadie paga a nadie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The last pot, {pot}, was shared.</source>
      <translation>El último bote, de {pot}, se repartió.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bets won</source>
      <translation>Apuestas ganadas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turns passed</source>
      <extracomment>To pass is not to bet. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Turnos pasados</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Average bet</source>
      <translation>Apuesta media</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Biggest loss</source>
      <translation>Mayor pérdida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turn {turn:,} of {last:,}, the last round</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Vuelta {turn:,} de {last:,}, última ronda</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turn {turn:,} of {last:,}</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Vuelta {turn:,} de {last:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, is the ace low or high?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, ¿el as es bajo o alto?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Is the ace low or high?</source>
      <translation>¿El as es bajo o alto?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, bet on higher or lower.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, apuesta a mayor o menor.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bet on higher or lower.</source>
      <translation>Apuesta a mayor o menor.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, how much will you bet?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, ¿cuánto apuestas?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>How much will you bet?</source>
      <translation>¿Cuánto apuestas?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round}: the first card is {card}.</source>
      <translation>Ronda {round}: la primera carta es {card}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} calls the ace high.</source>
      <extracomment>To call is to declare low or high, or lower or higher. {name} is a player of any gender.</extracomment>
      <translation>{name} elige as alto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You call the ace high.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Eliges as alto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} calls the ace low.</source>
      <extracomment>To call is to declare low or high, or lower or higher. {name} is a player of any gender.</extracomment>
      <translation>{name} elige as bajo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You call the ace low.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Eliges as bajo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>No card fits between {first} and {second}, so two more are dealt.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>No cabe ninguna carta entre {first} y {second}: se reparten otras dos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round}: the cards are {first} and {second}.</source>
      <translation>Ronda {round}: las cartas son {first} y {second}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} passes.</source>
      <extracomment>To pass is not to bet. {name} is a player of any gender.</extracomment>
      <translation>{name} pasa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Pasas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Everyone pays in {share}, for a pot of {pot}.</source>
      <translation>Todos ponen {share}, para un bote de {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The last pot, {pot}, is shared among all the players.</source>
      <translation>El último bote, de {pot}, se reparte entre todos los jugadores.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The pot is empty, so everyone pays in {share} to refill it to {pot}.</source>
      <translation>El bote está vacío: todos ponen {share} para reponerlo hasta {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} can pay only {paid}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} solo puede pagar {paid}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You can pay only {paid}.</source>
      <translation>Solo puedes pagar {paid}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{amount} on higher</source>
      <translation>{amount} a mayor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{amount} on lower</source>
      <translation>{amount} a menor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Higher or lower than {rank}?</source>
      <translation>¿Mayor o menor que {rank}?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>No card wins</source>
      <translation>Ninguna carta gana</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Only {low} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Solo gana {low}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{low} or {high} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Ganan {low} y {high}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{low} to {high} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Ganas con {low} a {high}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Ace high</source>
      <translation>As alto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Ace low</source>
      <translation>As bajo</translation>
    </message>
  </context>
  <context>
    <name>Phones</name>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>{text} is not one IPv4 address of this computer and a port from 0 to 65535, such as 192.168.1.20:8123.</source>
      <translation>{text} no es una dirección IPv4 de este equipo con un puerto de 0 a 65535, como 192.168.1.20:8123.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>The networks cannot be listed: {cause}.</source>
      <translation>No se pueden listar las redes: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>This computer is on no home network. Join the Wi-Fi first.</source>
      <translation>Este equipo no está en ninguna red doméstica. Conéctate primero al wifi.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Port {port} is busy: another program is using it.</source>
      <translation>El puerto {port} está ocupado: lo usa otro programa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey cannot listen at {address}:{port}: {cause}.</source>
      <translation>Acey no puede escuchar en {address}:{port}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey is no longer at port {port}. Guests get their seats back by scanning this code.</source>
      <translation>Acey ya no está en el puerto {port}. Los invitados recuperan sus asientos al escanear este código.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey is no longer at {address}. Guests must scan this code and ask for their seats.</source>
      <translation>Acey ya no está en {address}. Los invitados deben escanear este código y pedir sus asientos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You play in the next game.</source>
      <translation>Juegas en la siguiente partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You watch the next game.</source>
      <translation>En la siguiente partida te toca mirar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <source>You play next if the game is one of these: {games}.</source>
      <translation>Juegas la siguiente si es uno de estos juegos: {games}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Your evening</source>
      <translation>Tu velada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Your evening so far</source>
      <translation>Tu velada hasta ahora</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The payments follow when this game has ended.</source>
      <translation>Los pagos aparecerán cuando termine esta partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The host is busy. Try again in a moment.</source>
      <translation>El anfitrión está ocupado. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The host is preparing the next game.</source>
      <translation>El anfitrión está preparando la siguiente partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You have gone home.</source>
      <translation>Te has ido a casa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You are furthest behind, so the choice is yours.</source>
      <translation>Eres quien más pierde, así que eliges tú.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Play {game}</source>
      <translation>Jugar: {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Host</source>
      <translation>Anfitrión</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Connecting…</source>
      <translation>Conectando…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>The host is out of reach. Trying again…</source>
      <translation>Sin conexión con el anfitrión. Reintentando…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>This link is not a current invitation. Scan the code on the host’s screen.</source>
      <translation>Este enlace no es una invitación vigente. Escanea el código en la pantalla del anfitrión.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>This browser is too old for Acey. Update it, or try another browser.</source>
      <translation>Este navegador es demasiado antiguo para Acey. Actualízalo o prueba con otro navegador.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Which seat is yours?</source>
      <translation>¿Cuál es tu asiento?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Join under another name…</source>
      <translation>Unirse con otro nombre…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Menu</source>
      <translation>Menú</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Last hand</source>
      <comment>of a finished game</comment>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Última mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>You have this now</source>
      <translation>Es lo que tienes ahora</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/table/log.py" />
      <source>Game log</source>
      <translation>Registro</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/intent/amount.py" />
      <source>Bet amount</source>
      <translation>Cantidad apostada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/intent/amount.py" />
      <source>Bet slider</source>
      <translation>Control de apuesta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Less</source>
      <translation>Menos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Chime</source>
      <translation>Aviso sonoro</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Keep screen on</source>
      <translation>Pantalla encendida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>The host answers, but this browser cannot stay connected. Try another browser, or turn off iCloud Private Relay.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>El anfitrión responde, pero este navegador no mantiene la conexión. Prueba otro navegador o desactiva el relay privado de iCloud.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>your turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>tu turno</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Sending your move…</source>
      <translation>Enviando tu jugada…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>There is no longer a seat for you.</source>
      <translation>Ya no hay asiento para ti.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has given your seat to another phone.</source>
      <translation>El anfitrión le dio tu asiento a otro teléfono.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>{name} watches for now.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} mira por ahora.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has not let you in.</source>
      <translation>El anfitrión no te dejó entrar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has not given you a seat.</source>
      <translation>El anfitrión no te ha dado un asiento.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>This phone no longer has a seat.</source>
      <translation>Este teléfono ya no tiene asiento.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>This phone has no seat in that game.</source>
      <translation>Este teléfono no tiene asiento en esa partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>Others are waiting to be let in. Try again in a moment.</source>
      <translation>Hay otros esperando para entrar. Reinténtalo en un momento.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You have asked the host for a seat.</source>
      <translation>Has pedido un asiento al anfitrión.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/messages.py" />
      <source>Stop using this phone</source>
      <translation>Dejar de usar este teléfono</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>Waiting for the host to let you in as {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Esperando a que el anfitrión te admita como {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You are seated as {name}. The game will begin here.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Tienes asiento como {name}. La partida empezará aquí.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You are here as {name}. The game will appear here.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Estás aquí como {name}. La partida aparecerá aquí.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/messages.py" />
      <source>Your seat, with your cards, will be played at the computer.</source>
      <translation>Tu asiento, con tus cartas, se jugará desde el equipo anfitrión.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/messages.py" />
      <source>To watch again, you will need the host to let you in.</source>
      <translation>Para volver a mirar, el anfitrión tendrá que dejarte entrar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>The next hand waits for a click at the computer.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La siguiente mano espera un clic en el equipo anfitrión.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>Waiting for {names}.</source>
      <translation>Esperando a {names}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>The game ends after this hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La partida termina tras esta mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>Next hand in {seconds} s.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Siguiente mano en {seconds} s.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next hand waits for you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La siguiente mano te espera.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Time to move: {seconds} s</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tiempo para jugar: {seconds} s</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>{seconds} s left</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>quedan {seconds} s</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Withdraw my request to end</source>
      <translation>Retirar mi petición de terminar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Ask to end the game</source>
      <translation>Pedir terminar la partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The game ends between hands, once every player in reach has asked. The results are then final.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La partida termina entre dos manos, cuando lo hayan pedido todos los jugadores conectados. Los resultados serán definitivos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next game follows when the computer is free.</source>
      <translation>La siguiente partida llegará cuando el equipo anfitrión esté libre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Asking to end the game: {names}</source>
      <translation>A favor de terminar la partida: {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>You are sitting out.</source>
      <translation>Estás ausente.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Until you come back, the move that risks least is made for you.</source>
      <translation>Hasta que vuelvas, se hace por ti la jugada de menor riesgo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Hurry the computer players</source>
      <translation>Acelerar a los bots</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>How you played</source>
      <translation>Cómo jugaste</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Good moves: {share}, or {good:,} of {graded:,}.</source>
      <translation>Aciertos: {share} ({good:,} de {graded:,}).</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Your move</source>
      <translation>Tu jugada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>The coach’s move</source>
      <translation>Jugada del entrenador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>What cost you most: {when}</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Lo que más te costó: {when}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>The host will let you in.</source>
      <translation>El anfitrión te dejará entrar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>The host will let you in. No new seat is free, so a newcomer watches.</source>
      <translation>El anfitrión te dejará entrar. No hay asientos nuevos libres, así que quien llega mira.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>joining</source>
      <translation>entrando</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>taken</source>
      <translation>ocupado</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>Play as {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Jugar como {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>Previous hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Manos anteriores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>Standings</source>
      <translation>Clasificación</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>That hand is over.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Esa mano ya terminó.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>Watch the table…</source>
      <translation>Mirar la mesa…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>Ask for a seat</source>
      <translation>Pedir un asiento</translation>
    </message>
  </context>
  <context>
    <name>Poker</name>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>Blinds rise every {count:,} hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>Las ciegas suben en cada mano</numerusform>
        <numerusform>Las ciegas suben cada {count:,} manos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>Blinds rise every {count:,} minutes</source>
      <translation>
        <numerusform>Las ciegas suben cada minuto</numerusform>
        <numerusform>Las ciegas suben cada {count:,} minutos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>For fun: rising blinds count only with a buy-in.</source>
      <translation>Por diversión: con ciegas crecientes solo cuenta si hay entrada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Blinds {small} / {big}</source>
      <translation>Ciegas {small} / {big}</translation>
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
      <translation>Posición temprana</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Middle position</source>
      <translation>Posición media</translation>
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
      <translation>En el botón</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Small blind</source>
      <translation>Ciega pequeña</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blind</source>
      <translation>Ciega grande</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Poker figures</source>
      <translation>Cifras de póker</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blinds won in 100 hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ciegas grandes por 100 manos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Without all-in luck</source>
      <translation>Sin la suerte de los all-in</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>By position</source>
      <translation>Por posición</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Plays a hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Juega la mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Raises</source>
      <translation>Sube</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Goes to a showdown</source>
      <translation>Llega al showdown</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Pocas manos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Shares of the hands dealt, from {count} hands on. Playing and raising count in the first round of bets. The band is the 95% margin, and the mark is Expert at tables of the same sizes, under Classic rules.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Parte de las manos recibidas, a partir de {count} manos. Jugar y subir cuentan en la primera ronda de apuestas. La banda es el margen del 95 %, y la marca es el Experto en mesas del mismo tamaño, con las reglas clásicas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{count} of {needed} so far</source>
      <translation>{count} de {needed} por ahora</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>±{margin} (95% margin)</source>
      <translation>±{margin} (margen del 95 %)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>All-in luck, in big blinds</source>
      <translation>Suerte en all-in, en ciegas grandes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>No all-in with cards to come</source>
      <translation>Ningún all-in con cartas por salir</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>in {count:,} all-ins</source>
      <translation>
        <numerusform>en {count:,} all-in</numerusform>
        <numerusform>en {count:,} all-in</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{even} without it</source>
      <translation>{even} sin ella</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>A win rate needs at least {needed} hands. The result so far: {won}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Para una tasa de ganancia hacen falta al menos {needed} manos. Resultado por ahora: {won}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{amount} big blinds</source>
      <translation>{amount} ciegas grandes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands to tell.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Pocas manos para saberlo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Winning, by more than chance explains.</source>
      <translation>Ganancias que el azar no explica.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Losing, by more than chance explains.</source>
      <translation>Pérdidas que el azar no explica.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands to tell a winner from a loser.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Pocas manos para saber si se gana o se pierde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Without all-in luck, the true rate is likely {low} to {high} in 100 hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Sin la suerte de los all-in, la tasa real estará entre {low} y {high} por 100 manos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Even luck</source>
      <translation>Suerte neutra</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>With even luck, each all-in pays what its chances were worth when betting ended.</source>
      <translation>Con suerte neutra, cada all-in paga lo que valían sus opciones al acabar las apuestas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Result over time</source>
      <translation>Evolución del resultado</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blinds</source>
      <translation>Ciegas grandes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Una mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Betting</source>
      <translation>Las apuestas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The showdown</source>
      <translation>El showdown</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The end</source>
      <translation>El final</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Show or hide your cards, when several people share the screen</source>
      <translation>Mostrar u ocultar tus cartas, si varias personas comparten pantalla</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Before the blinds, everyone pays an ante of {ante} into the pot.</source>
      <translation>Antes de las ciegas, todos ponen en el bote un ante de {ante}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The ante rises with the blinds.</source>
      <translation>El ante sube con las ciegas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Facing a bet, you fold, call or raise. Otherwise you check or bet.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Ante una apuesta, te retiras, igualas o subes. Si no la hay, pasas o apuestas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A raise is at least the big blind and the last raise, and at most the pot as it would be after calling.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>La subida mínima es la ciega grande o la última subida, si es mayor; la máxima, el bote que habría tras igualar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A raise is at least the big blind and the last raise, and may be all you have.</source>
      <translation>La subida mínima es la ciega grande o la última subida, si es mayor; la máxima, todo lo que tienes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>If you cannot pay in full, you are all-in, and win from each player what you put in.</source>
      <translation>Si no puedes pagarlo todo, quedas all-in y ganas de cada jugador lo que hayas puesto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The rest forms a side pot for the others.</source>
      <translation>El resto forma un bote lateral para los demás.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>An all-in of less than a full raise does not let those who have moved raise again.</source>
      <translation>Un all-in menor que una subida completa no permite resubir a quienes ya hablaron.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The last player to bet or raise in the last round of bets shows first, or else the one left of the button.</source>
      <translation>Muestra primero quien hizo la última apuesta o subida de la última ronda de apuestas; si no la hubo, quien está a la izquierda del botón.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A hand that is already beaten is mucked, which means that it stays face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Una mano que ya está vencida no se muestra: se queda boca abajo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>If anyone is all-in, every hand is shown.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Si alguien está all-in, se muestran todas las manos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Equal hands split the pot.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Las manos iguales se reparten el bote.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>At the result, you may show a hand that is still face down, unless you folded it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Al acabar la mano, puedes mostrar tus cartas si siguen boca abajo y no te has retirado.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds rise by a level after every {count:,} hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>
        <numerusform>Las ciegas suben un nivel tras cada mano.</numerusform>
        <numerusform>Las ciegas suben un nivel cada {count:,} manos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds rise by a level after every {count:,} minutes of play.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>
        <numerusform>Las ciegas suben un nivel tras cada minuto de juego.</numerusform>
        <numerusform>Las ciegas suben un nivel cada {count:,} minutos de juego.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Newcomers may join until the end of level {level}.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Se admiten jugadores nuevos hasta el final del nivel {level}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A player who sits out still pays the blinds and any ante, and checks or folds.</source>
      <translation>Quien se ausenta sigue pagando las ciegas y el ante, si lo hay, y pasa o se retira.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Each player starts with {balance}.</source>
      <translation>Cada jugador empieza con {balance}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds double after every {count:,} hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>Las ciegas se doblan tras cada mano.</numerusform>
        <numerusform>Las ciegas se doblan cada {count:,} manos.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A player with less may top up to {balance} for the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Quien tenga menos puede recargar hasta {balance} para la siguiente mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The best result wins after hand {hands:,}, or when no rival is left.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Gana el mejor resultado tras la mano {hands:,}, o cuando no quedan rivales.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The game ends when one player is left, or when the host ends it.</source>
      <translation>La partida termina cuando queda un solo jugador o cuando el anfitrión la termina.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The game ends when one player is left, or when you choose End game in the menu.</source>
      <translation>La partida acaba cuando queda un jugador, o si eliges Terminar partida en el menú.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Whoever leaves or goes out is placed below all who stay longer.</source>
      <translation>Quien se va o se queda sin dinero se clasifica por debajo de quienes duran más.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The prizes go by place. {prizes}.</source>
      <translation>Los premios se dan por puesto. {prizes}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>The money that is bet makes up the pot. To start it, two players must bet: Mira the small blind (SB) of {small}, and Otto the big blind (BB) of {big}. The D marks you as the dealer.</source>
      <translation>El dinero apostado forma el bote. Para empezarlo, dos deben apostar: Mira pone la ciega pequeña (CP) de {small} y Otto, la ciega grande (CG) de {big}. La D indica que repartes tú.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>When there is a bet, you can call (pay the same), raise (make it more) or fold (give up the hand). When there is none, you can check (stay in for free) or bet.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Si hay una apuesta, puedes igualar (pagar lo mismo), subir (aumentarla) o retirarte (dejar la mano). Si no, puedes pasar (seguir gratis) o apostar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>That is far more than the pot of {pot}. Weaker hands usually fold to so large a bet, and then they pay you nothing more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Es mucho más que el bote de {pot}. Las manos más débiles suelen retirarse ante una apuesta tan grande, y ya no te pagan nada más.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>Going all-in means betting all your money.</source>
      <translation>Ir all-in es apostar todo tu dinero.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>You folded, so you gave up the pot. The hand cost you {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Te has retirado y has renunciado al bote. La mano te ha costado {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>At the showdown, the cards are turned up. You have {own} and Otto has {other}, so you win the pot of {pot}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>En el showdown se descubren las cartas. Tienes {own} y Otto tiene {other}, así que ganas el bote de {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>At the showdown, the cards are turned up. You have {own} and Otto has {other}, so Otto wins the pot of {pot}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>En el showdown se descubren las cartas. Tienes {own} y Otto tiene {other}, así que Otto gana el bote de {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>You were all-in: all your money was in, so the betting stopped.</source>
      <translation>Estabas all-in: habías puesto todo tu dinero, así que no hubo más apuestas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>Bet or raise with a strong hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Apuesta o sube con una mano fuerte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>With a weak one, check if it is free, and fold if staying in is expensive.</source>
      <translation>Con una débil, pasa si es gratis y retírate si seguir sale caro.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>The levels of this game do not go by the clock.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Los niveles de esta partida no van por tiempo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>These rules do not allow topping up.</source>
      <translation>Estas reglas no permiten recargar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>That top-up has been asked for already.</source>
      <translation>Esa recarga ya está pedida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>Nobody can join after level {level}.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Nadie puede unirse después del nivel {level}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>Nobody can join or sit out in a game whose blinds double.</source>
      <translation>Nadie puede unirse ni ausentarse en una partida cuyas ciegas se doblan.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/game.py" />
      <source>A computer player shows its cards only when it must.</source>
      <translation>Un bot solo muestra sus cartas cuando es obligatorio.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/game.py" />
      <source>Only a hand that is still in and face down at a result can be shown.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Solo se pueden mostrar cartas que sigan en juego y boca abajo al acabar la mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Limit</source>
      <translation>Con límite</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Pot limit</source>
      <translation>Límite de bote</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>No limit</source>
      <translation>Sin límite</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Every hand is shown</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Todos muestran</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Beaten hands are mucked</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Quien pierde no muestra</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>None: chips are cashed in</source>
      <translation>Ninguno: cuentan las fichas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>The winner takes all</source>
      <translation>Todo para quien gana</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Top two: 65%, 35%</source>
      <translation>Dos primeros: 65 %, 35 %</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Top three: 50%, 30%, 20%</source>
      <translation>Tres primeros: 50 %, 30 %, 20 %</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Betting is</source>
      <translation>Tipo de apuestas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>At the showdown</source>
      <translation>En el showdown</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each player starts with</source>
      <translation>Cada jugador empieza con</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>The big blind is</source>
      <translation>La ciega grande es</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands until the blinds double (0: never)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Manos hasta doblar las ciegas (0: nunca)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands in the game (0: no limit)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Manos de la partida (0: sin límite)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Each player’s ante is</source>
      <translation>El ante es</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands in each level (0: no levels)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Manos por nivel (0: sin niveles)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Minutes in each level (0: no clock)</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Minutos por nivel (0: sin reloj)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Players may top up their money</source>
      <translation>Se permite recargar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Prizes</source>
      <translation>Premios</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>{option} needs {other} to be above 0.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{option} necesita que {other} sea mayor que 0.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>{options} cannot be used together.</source>
      <translation>{options} no se pueden usar a la vez.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>There is no bet to match, so check or bet.</source>
      <translation>No hay apuesta que igualar: pasa o apuesta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>It costs {amount} to stay in, so call or fold.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Seguir cuesta {amount}: iguala o retírate.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <location filename="../../acey_qt/phones/ahead.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>That is not possible now.</source>
      <translation>Eso no es posible ahora.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>No raise is allowed now.</source>
      <translation>Ahora no se puede subir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>The amount must be {least}.</source>
      <translation>La cantidad debe ser {least}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>The amount must be a whole number from {least} to {most}.</source>
      <translation>La cantidad debe ser un entero de {least} a {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold</source>
      <translation>Retirarse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check</source>
      <translation>Pasar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Call</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Igualar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet</source>
      <translation>Apostar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Raise</source>
      <translation>Subir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Next hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Otra mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Show my hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mostrar a todos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up</source>
      <translation>Recargar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Next level</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Siguiente nivel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Check or fold</source>
      <translation>Pasar/Retirarse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Checks if it is free, folds to a bet.</source>
      <translation>Pasa si es gratis y se retira ante una apuesta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Only this amount.</source>
      <translation>Solo esta cantidad.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>{name} tops up to {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} recarga hasta {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up to {amount}</source>
      <translation>Recargar hasta {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>{name} shows the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} muestra su mano a todos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Next: {blinds} in {time}</source>
      <translation>Siguientes: {blinds} en {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The only bet is {least}.</source>
      <translation>Solo se puede apostar {least}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The only raise is to {least}.</source>
      <translation>Solo se puede subir a {least}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Bet any sum from {least} to {most}.</source>
      <translation>Apuesta entre {least} y {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Raise to any sum from {least} to {most}.</source>
      <translation>Sube a una cantidad entre {least} y {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bet {amount}</source>
      <translation>Apostar {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Raise to {amount}</source>
      <translation>Subir a {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The chips are made up to {amount} at the next deal. Now that would cost {price}.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Las fichas se recargan hasta {amount} en el próximo reparto. Ahora costaría {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up?</source>
      <translation>¿Recargar?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>You give up the hand in play.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Renuncias a la mano en juego.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The hand in play is called off, and its bets are returned.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>La mano en juego se anula y se devuelven sus apuestas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Call {amount}</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Igualar {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>POT</source>
      <translation>BOTE</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>MAIN POT</source>
      <translation>BOTE PRINCIPAL</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>SIDE POT</source>
      <translation>BOTE LATERAL</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/duel/phone.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round:,}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mano {round:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>folded</source>
      <translation>se retiró</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>mucked</source>
      <translation>no mostró</translation>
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
      <translation>botón</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>SB</source>
      <translation>CP</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>small blind</source>
      <translation>ciega pequeña</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>BB</source>
      <translation>CG</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>big blind</source>
      <translation>ciega grande</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: you will win more than your share, so build the pot.</source>
      <translation>{move}: ganarás más de lo que te toca, así que agranda el bote.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: from here a raise often wins at once, and can still win later.</source>
      <translation>{move}: desde aquí, subir suele ganar al instante, y aún puede ganar después.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: you are very likely ahead, and a worse hand may pay you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: es muy probable que vayas delante, y una mano peor puede pagarte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: a bet would be called mostly by better hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>{move}: una apuesta la igualarían sobre todo manos mejores.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is above the price of paying {cost} to win {gain}.</source>
      <translation>{move}: tu probabilidad supera el precio de pagar {cost} para ganar {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is a little below the price, but a good draw wins more bets.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>{move}: tu probabilidad queda algo por debajo del precio, pero un buen cambio gana más apuestas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is below the price of paying {cost} to win {gain}.</source>
      <translation>{move}: tu probabilidad no justifica pagar {cost} para ganar {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: the price looks fair, but this hand would lose more in the bets still to come.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: el precio parece justo, pero esta mano perdería más en las apuestas que faltan.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>Estimate to win: {chance}.</source>
      <translation>Prob. estimada de ganar: {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Calling with too little</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Igualar con muy poco</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Fold when your chance to win is below the price of the call.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Retírate si tu probabilidad de ganar no llega al precio de igualar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Folding too easily</source>
      <translation>Retirarse a la ligera</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Stay in when your chance to win is above the price of the call.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Sigue si tu probabilidad de ganar supera el precio de igualar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Not betting a strong hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>No apostar con una mano fuerte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>When you are probably ahead, make the others pay.</source>
      <translation>Si es probable que vayas delante, haz pagar a los demás.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Betting a hand that is not strong enough</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Apostar con una mano demasiado débil</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Worse hands fold and better ones call, so the bet only loses.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Las manos peores se retiran y las mejores igualan: la apuesta solo pierde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Betting far more than the pot</source>
      <translation>Apostar mucho más que el bote</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>A huge bet is called only by the hands that beat you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Una apuesta enorme solo la igualan las manos que te ganan.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you called too often with weak hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>igualaste demasiado con manos débiles</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you folded hands that were worth playing</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>te retiraste con manos que valía la pena jugar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you bet too little with your strong hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>apostaste muy poco con tus manos fuertes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you put too much in with weak hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>pusiste demasiado con manos débiles</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you bet so much that only better hands would call</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>apostaste tanto que solo igualarían manos mejores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{move}: it costs nothing to stay in.</source>
      <translation>{move}: seguir en la mano no cuesta nada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>A cost estimates what a move loses on average, however the hand ended.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La pérdida estima lo que una jugada pierde en promedio, acabe como acabe la mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{blinds:.1f} big blinds</source>
      <translation>{blinds:.1f} CG</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{chance} to win; the price was {price}</source>
      <translation>{chance} de ganar; el precio era {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>{chance} to win</source>
      <translation>{chance} de ganar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Biggest pot</source>
      <translation>Mayor bote</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Best hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mejor mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Best hand beaten</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mejor mano vencida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Taken unseen by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Para {name:1}, sin mostrar las cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>{hand}, held by {name}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{hand}, para {name:1}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>waiting</source>
      <translation>en espera</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>all-in for {amount}</source>
      <translation>all-in por {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>last hand for now</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>última mano por ahora</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>checked</source>
      <translation>pasó</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>called {amount}</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>igualó {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>bet {amount}</source>
      <translation>apostó {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>raised to {amount}</source>
      <translation>subió a {amount}</translation>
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
      <translation>ganó {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>Folded at once</source>
      <translation>Retirada inmediata</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Not played out</source>
      <translation>Sin terminar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Left the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mano abandonada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>Everyone else folded</source>
      <translation>Los demás se retiraron</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Lost: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Derrota: {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Won: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Victoria: {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Split: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Empate: {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>In the small blind</source>
      <translation>En la ciega pequeña</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>In the big blind</source>
      <translation>En la ciega grande</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Pot {amount}.</source>
      <translation>Bote: {amount}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>{count} players fold.</source>
      <translation>
        <numerusform>{count} jugador se retira.</numerusform>
        <numerusform>{count} jugadores se retiran.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>You</source>
      <translation>Tú</translation>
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
      <translation>Resultado</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>The pot is {pot}.</source>
      <translation>El bote es de {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>Board</source>
      <translation>Cartas comunitarias</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>away</source>
      <translation>ausente</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>stake {amount}</source>
      <translation>apuesta {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>without {names}</source>
      <translation>sin {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>without you</source>
      <translation>sin ti</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>The chances appear on your turn, once you see your cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Las probabilidades aparecen en tu turno, cuando veas tus cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Chance to win</source>
      <translation>Prob. de ganar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Price of the call</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Precio de igualar</translation>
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
      <translation>Usar lo sugerido: {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Fold, as suggested</source>
      <translation>Retirarse (sugerido)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Check, as suggested</source>
      <translation>Pasar (sugerido)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Call, as suggested</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Igualar (sugerido)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Show</source>
      <comment>your cards</comment>
      <translation>Mostrar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>To stop and see the results, choose End game in the Game menu.</source>
      <translation>Para parar y ver los resultados, elige Terminar partida en el menú Partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Show your cards when the others look away.</source>
      <translation>Muestra tus cartas cuando los demás no miren.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Hide</source>
      <translation>Ocultar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Hide cards</source>
      <translation>Ocultar cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Show cards</source>
      <translation>Mostrar cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/games/common/ui/ahead_buttons.py" />
      <source>You can set your move before your turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Puedes elegir tu jugada por adelantado.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>Stake of {name}: {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Apuesta ({name}): {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>Empty place</source>
      <translation>Espacio vacío</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/hands.py" />
      <source>{name}’s cards</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Cartas de {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/hands.py" />
      <source>Your cards</source>
      <translation>Tus cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Pot: {amount}</source>
      <translation>Bote: {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>{amount} in all, with the bets</source>
      <translation>{amount} en total, con las apuestas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>SIDE</source>
      <translation>LATERAL</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>MAIN</source>
      <translation>PRINC.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Button: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Botón: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Small blind: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Ciega pequeña: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Big blind: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Ciega grande: {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Next hand: {blinds}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Próxima mano: {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>New blinds: {blinds}</source>
      <translation>Nuevas ciegas: {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} folds.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} se retira.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You fold.</source>
      <translation>Te retiras.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} checks.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} pasa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You check.</source>
      <translation>Pasas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} calls {amount}.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name} iguala {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You call {amount}.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Igualas {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} bets {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} apuesta {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You bet {amount}.</source>
      <translation>Apuestas {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} raises to {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} sube a {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You raise to {amount}.</source>
      <translation>Subes a {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gana {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win {amount}</source>
      <translation>Ganas {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split {amount}</source>
      <translation>{names} se reparten {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins the main pot of {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gana el bote principal de {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win the main pot of {amount}</source>
      <translation>Ganas el bote principal de {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split the main pot of {amount}</source>
      <translation>{names} se reparten el bote principal de {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins a side pot of {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gana un bote lateral de {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win a side pot of {amount}</source>
      <translation>Ganas un bote lateral de {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split a side pot of {amount}</source>
      <translation>{names} se reparten un bote lateral de {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Another hand?</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>¿Otra mano?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: fold, call or raise?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name}: ¿te retiras, igualas o subes?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold, call or raise?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>¿Te retiras, igualas o subes?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: fold or call?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name}: ¿te retiras o igualas?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold or call?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>¿Te retiras o igualas?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: check or bet?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}: ¿pasas o apuestas?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check or bet?</source>
      <translation>¿Pasas o apuestas?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: check or raise?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}: ¿pasas o subes?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check or raise?</source>
      <translation>¿Pasas o subes?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}, you can only check.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, solo puedes pasar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You can only check.</source>
      <translation>Solo puedes pasar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round:,} of {last:,}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mano {round:,} de {last:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Prizes {amounts}</source>
      <translation>Premios {amounts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Prize {amounts}</source>
      <translation>Premio {amounts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Level {level}</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Nivel {level}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>BLINDS</source>
      <translation>CIEGAS</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>LEVEL {level} · BLINDS</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>NIVEL {level} · CIEGAS</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Next: {blinds}</source>
      <translation>Después: {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>1st place</source>
      <translation>1.º</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>2nd place</source>
      <translation>2.º</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>3rd place</source>
      <translation>3.º</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hands played</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Manos jugadas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Raised in the first round</source>
      <translation>Subidas en la primera ronda</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Folded to a bet</source>
      <translation>Retiradas ante una apuesta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Showdowns won</source>
      <translation>Showdowns ganados</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Last showed</source>
      <translation>Últimas manos mostradas</translation>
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
      <translation>{name} no muestra sus cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You muck.</source>
      <translation>No muestras tus cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} shows {cards}: {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} muestra {cards}: {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You show {cards}: {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Muestras {cards}: {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} shows {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} muestra {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You show {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Muestras {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{amount}, all-in</source>
      <translation>{amount}, all-in</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The board: {cards}.</source>
      <translation>Cartas comunitarias: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} takes back {amount} that nobody matched.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} recupera {amount} que nadie igualó.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You take back {amount} that nobody matched.</source>
      <translation>Recuperas {amount} que nadie igualó.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} will top up before the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>{name} recargará antes de la siguiente mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You will top up before the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Recargarás antes de la siguiente mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} tops up with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} recarga {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You top up with {amount}.</source>
      <translation>Recargas {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Time is up. Level {level} begins with the next deal: {blinds}.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Se acabó el tiempo. El nivel {level} empieza en la siguiente mano: {blinds}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The blinds rise to {small} and {big}.</source>
      <translation>Las ciegas suben a {small} y {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The antes, {ante} each, make {pot}.</source>
      <translation>Ante de {ante} por jugador: {pot} en total.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The antes make {pot}.</source>
      <translation>El ante suma {pot} en total.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} is all in for the ante, and posts no blind.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} va all-in con el ante y no pone ciega.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You are all in for the ante, and post no blind.</source>
      <translation>Vas all-in con el ante y no pones ciega.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Mano {round}: {name} pone {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: you post {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mano {round}: pones {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {small} and you post {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Mano {round}: {name} pone {small} y tú pones {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {small} and {second} posts {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Mano {round}: {name} pone {small} y {second} pone {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: you post {small} and {second} posts {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mano {round}: tú pones {small} y {second} pone {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>the board plays, with {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>juegan las cartas comunitarias, con {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, with equal kickers</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>empate con {hand} y kickers iguales</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, with an equal kicker</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>empate con {hand} y el mismo kicker</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>empate con {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{small} / {big}, ante {ante}</source>
      <translation>{small} / {big}, ante {ante}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Side pot {amount}</source>
      <translation>Bote lateral {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Main pot {amount}</source>
      <translation>Bote principal {amount}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{blinds} in {count:,} hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>{blinds} en {count:,} mano</numerusform>
        <numerusform>{blinds} en {count:,} manos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{blinds} from the next hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{blinds} desde la próxima mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, and their {one} beats a rival’s {other}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>empate con {hand}, y frente al resto {one:1} gana {other:2}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>both have {hand}, but the {one} beats the {other}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>ambos tienen {hand}, pero {one:1} gana {other:2}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{winner} beat {loser}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{winner} contra {loser}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{winner} beats {loser}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{winner} contra {loser}</translation>
    </message>
  </context>
  <context>
    <name>Review and statistics</name>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>Chance</source>
      <translation>Prob.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Cost</source>
      <translation>Pérdida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <source>Grading…</source>
      <translation>Calificando…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_chart.py" />
      <source>Won or lost. Dots mark mistakes.</source>
      <translation>Ganado o perdido. Puntos: errores.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Previous</source>
      <comment>hand or turn</comment>
      <translation>Anterior</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Next</source>
      <comment>hand or turn</comment>
      <translation>Siguiente</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Moves</source>
      <translation>Jugadas</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>{count} mistakes cost about {cost}</source>
      <translation>
        <numerusform>{count} error costó cerca de {cost}</numerusform>
        <numerusform>{count} errores costaron cerca de {cost}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>{count:,} turns</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>{count:,} turno</numerusform>
        <numerusform>{count:,} turnos</numerusform>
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
        <numerusform>{count:,} mano</numerusform>
        <numerusform>{count:,} manos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>All</source>
      <translation>Todo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>Mistakes only</source>
      <translation>Solo errores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>Show</source>
      <comment>a filter</comment>
      <translation>Mostrar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Luck against skill</source>
      <translation>Suerte y habilidad</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>Goal</source>
      <translation>Objetivo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Another player</source>
      <translation>Otro jugador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Going through the moves…</source>
      <translation>Analizando las jugadas…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>I am {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Soy {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Moves that are damaged or lost, and not counted here: {count:,}.</source>
      <translation>Jugadas dañadas o perdidas, que no cuentan aquí: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Nothing to review: the game ended before this player finished a hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>No hay nada que analizar: la partida terminó antes de que esta persona acabara una mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Nothing to review yet. A hand appears here once it has been played out.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Aún no hay nada que analizar. Cada mano aparece aquí cuando termina.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Whose review? It shows that player’s cards, so the others should look away.</source>
      <translation>¿De quién es el análisis? Muestra sus cartas, así que los demás no deben mirar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Everyone plays on a phone, so their cards are not shown here.</source>
      <translation>Todos juegan en el teléfono, así que sus cartas no se muestran aquí.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Good moves</source>
      <translation>Aciertos</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>{count:,} moves</source>
      <translation>
        <numerusform>{count:,} jugada</numerusform>
        <numerusform>{count:,} jugadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Practise {count:,} mistakes</source>
      <translation>
        <numerusform>Practicar {count:,} error</numerusform>
        <numerusform>Practicar {count:,} errores</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>{some:,} of the {count:,} mistakes</source>
      <translation>
        <numerusform>{some:,} de {count:,} error</numerusform>
        <numerusform>{some:,} de los {count:,} errores</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>A computer player’s skill stays as it is.</source>
      <translation>El nivel de un bot no cambia.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>You are getting better.</source>
      <translation>Estás mejorando.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Your play has slipped.</source>
      <translation>Tu juego ha empeorado.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>No clear change in your play yet.</source>
      <translation>Aún no hay un cambio claro en tu juego.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>It takes {count} graded games to see a trend.</source>
      <translation>
        <numerusform>Hace falta {count} partida calificada para ver una tendencia.</numerusform>
        <numerusform>Hacen falta {count} partidas calificadas para ver una tendencia.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Ahead so far.</source>
      <translation>Ganando por ahora.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Behind so far.</source>
      <translation>Perdiendo por ahora.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Level so far.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>A la par por ahora.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The luck was ordinary.</source>
      <translation>La suerte fue normal.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were kind.</source>
      <translation>Las cartas ayudaron.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were unkind.</source>
      <translation>Las cartas no ayudaron.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were very kind.</source>
      <translation>Las cartas ayudaron mucho.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were cruel.</source>
      <translation>Las cartas fueron crueles.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Played</source>
      <translation>Jugada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Show</source>
      <translation>Ver</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Statistics</source>
      <translation>Estadísticas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>All time</source>
      <translation>Todo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last year</source>
      <translation>Último año</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last 3 months</source>
      <translation>Últimos 3 meses</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last month</source>
      <translation>Último mes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last week</source>
      <translation>Última semana</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Period</source>
      <translation>Periodo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Overview</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Skill over time</source>
      <translation>Evolución del nivel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Most common mistake</source>
      <translation>Error más común</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Against each rival</source>
      <translation>Contra cada rival</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Finish a game of {game} to see figures here.</source>
      <translation>Termina una partida de {game} para ver cifras aquí.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No game of {game} counts in this period. Choose a longer one.</source>
      <translation>Ninguna partida de {game} cuenta en este periodo. Elige uno más largo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No figures yet</source>
      <translation>Aún no hay cifras</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games still to count: {count:,}. Each is counted only once.</source>
      <translation>Partidas por contar: {count:,}. Cada una se cuenta una sola vez.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games still to grade: {count:,}. Each is graded only once.</source>
      <translation>Partidas por calificar: {count:,}. Cada una se califica una sola vez.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Even luck: {result}</source>
      <translation>Con suerte neutra: {result}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>over {count:,} games</source>
      <translation>
        <numerusform>en {count:,} partida</numerusform>
        <numerusform>en {count:,} partidas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{net} a game</source>
      <translation>{net} por partida</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>of {count:,} played</source>
      <translation>
        <numerusform>de {count:,} partida</numerusform>
        <numerusform>de {count:,} partidas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{share} of them</source>
      <translation>{share} del total</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games won</source>
      <translation>Victorias</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>A good move is the coach’s choice, or close to it.</source>
      <translation>Un acierto es la jugada del entrenador, o una parecida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No game has been graded.</source>
      <translation>No se ha calificado ninguna partida.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>average of {count} games</source>
      <translation>
        <numerusform>{count} partida</numerusform>
        <numerusform>promedio de {count} partidas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game, from {first} to {last}</source>
      <translation>Partida, de {first} a {last}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game, on {last}</source>
      <translation>Partida, {last}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games finished ahead of each rival, and behind</source>
      <translation>Partidas terminadas por delante y por detrás de cada rival</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Beat them, lost to them</source>
      <translation>Ganadas, perdidas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>None yet</source>
      <translation>Nada aún</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No mistake so far.</source>
      <translation>Ningún error por ahora.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Nothing has been graded yet.</source>
      <translation>Aún no se ha calificado nada.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>last {count} games</source>
      <translation>
        <numerusform>en {count} partida</numerusform>
        <numerusform>últimas {count} partidas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>at first {share}</source>
      <translation>al principio, {share}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{level}, no character</source>
      <translation>{level}, sin personaje</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Whether you play better from game to game.</source>
      <translation>Si juegas mejor de una partida a otra.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>How much of a result the cards decided.</source>
      <translation>Cuánto del resultado decidieron las cartas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>What to work on, with a real example.</source>
      <translation>Qué mejorar, con un ejemplo real.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games that were arranged, dealt before, or ended before anyone moved or before their set length do not count.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>No cuentan las partidas preparadas, ya repartidas antes, o terminadas antes de la primera jugada o de su duración fijada.</translation>
    </message>
  </context>
  <context>
    <name>Saved games</name>
    <message>
      <location filename="../../acey_qt/storage/archive.py" />
      <source>An unfinished game cannot be read, and is passed over.</source>
      <extracomment>To pass is to go on, or by.</extracomment>
      <translation>Una partida sin terminar no se puede leer, y se omite.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/archive.py" />
      <source>There is no unfinished game to resume.</source>
      <translation>No hay ninguna partida sin terminar que reanudar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/backups.py" />
      <source>{path} is the file that Acey is using. Choose another.</source>
      <translation>{path} es el archivo que Acey está usando. Elige otro.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>It is cut short, or has extra bytes at its end.</source>
      <translation>El archivo está truncado o tiene bytes de más al final.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>In its table {table}, these columns are missing or wrong: {columns}.</source>
      <translation>En la tabla {table} faltan o son incorrectas estas columnas: {columns}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>It fails SQLite’s check of its pages.</source>
      <translation>El archivo no supera la comprobación de páginas de SQLite.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>{path} is damaged, or is not a backup of Acey’s saved games.</source>
      <translation>{path} está dañado o no es una copia de seguridad de las partidas de Acey.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>SQLite says: {cause}.</source>
      <translation>SQLite indica: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Nothing has been replaced.</source>
      <translation>No se ha sustituido nada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Part of {path} is damaged or missing.</source>
      <translation>Parte de {path} está dañada o falta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Games that cannot be read: {count:,}.</source>
      <translation>Partidas ilegibles: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Moves that cannot be read: {count:,}.</source>
      <translation>Jugadas ilegibles: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Settings that cannot be read: {count:,}.</source>
      <translation>Ajustes ilegibles: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} is damaged, and will be repaired at the next start.</source>
      <translation>{path} está dañado, y se reparará en el próximo inicio.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} was deleted or moved, so a new one is begun.</source>
      <translation>{path} se eliminó o se movió, así que se crea uno nuevo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} was replaced by another file, which is used from now on.</source>
      <translation>{path} se sustituyó por otro archivo, que se usará desde ahora.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>{path} is from a newer version of Acey, and is left untouched.</source>
      <translation>{path} es de una versión más reciente de Acey, y se deja intacto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>{path} cannot be used: {cause}.</source>
      <translation>No se puede usar {path}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>That game's record is damaged or gone, and cannot be read.</source>
      <translation>El registro de esa partida está dañado o ya no existe, y no se puede leer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/renaming.py" />
      <source>Finish the game in play before you rename one of its players.</source>
      <translation>Termina la partida en curso antes de cambiar el nombre de uno de sus jugadores.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/renaming.py" />
      <source>{old} and {new} sat in the same game, so they cannot be one person.</source>
      <translation>{old} y {new} jugaron la misma partida, así que no pueden ser la misma persona.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>A file of unsaved moves was damaged, and is kept as {path}.</source>
      <translation>Un archivo de jugadas sin guardar estaba dañado, y se conserva como {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>The file of saved games was damaged, and is kept as {path}.</source>
      <translation>El archivo de partidas guardadas estaba dañado, y se conserva como {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>The saved games are gone. Their last backup is kept as {path}.</source>
      <translation>Las partidas guardadas han desaparecido. Su última copia de seguridad se conserva como {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games read from it: {count:,}.</source>
      <translation>Partidas leídas de él: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Taken from the automatic backup of {date}: games {games:,}, moves of other games {moves:,}, settings {settings:,}.</source>
      <translation>Recuperado de la copia de seguridad automática del {date}: partidas {games:,}, jugadas de otras partidas {moves:,}, ajustes {settings:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>There is no sound automatic backup of it.</source>
      <translation>No hay ninguna copia de seguridad automática en buen estado.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games lost: {count:,}.</source>
      <translation>Partidas no recuperadas: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games that went back to an earlier move: {count:,}.</source>
      <translation>Partidas que han vuelto a una jugada anterior: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Moves lost: {count:,}.</source>
      <translation>Jugadas perdidas: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Settings lost: {count:,}.</source>
      <translation>Ajustes perdidos: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Anything else saved since that backup is lost.</source>
      <translation>Todo lo demás que se guardó después de esa copia se ha perdido.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Anything else that it held is lost.</source>
      <translation>Todo lo demás que contenía se ha perdido.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Nothing was found to be missing.</source>
      <translation>No parece faltar nada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game has gone on in another copy of Acey, so that move was not played. The table now shows the game as it stands.</source>
      <translation>Esta partida continuó en otra instancia de Acey, así que esa jugada no se hizo. La mesa muestra ahora su estado actual.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game was deleted or cut short elsewhere, and is saved again, whole.</source>
      <translation>Esta partida se eliminó o se acortó en otro lugar, y se vuelve a guardar entera.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game also went on in another copy of Acey while its moves could not be saved here. Both are kept, as two games.</source>
      <translation>Esta partida también continuó en otra instancia de Acey mientras aquí no se podían guardar sus jugadas. Se conservan ambas, como dos partidas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game is not being saved. {cause}</source>
      <translation>Esta partida no se está guardando. {cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The unsaved moves are kept in {path}, and taken up at the next start.</source>
      <translation>Las jugadas sin guardar se conservan en {path}, y se recuperarán en el próximo inicio.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>Unsaved moves that are lost: {count:,}. {cause}</source>
      <translation>Jugadas sin guardar que se pierden: {count:,}. {cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The automatic backup was not renewed. {cause}</source>
      <translation>No se ha renovado la copia de seguridad automática. {cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The game in play keeps all its moves.</source>
      <translation>La partida en curso conserva todas sus jugadas.</translation>
    </message>
  </context>
  <context>
    <name>Terminal</name>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>A table for card games. With no command, the window opens.</source>
      <translation>Una mesa para juegos de cartas. Sin comando, se abre la ventana.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>invite phones to the window, and print the link; port 0 is any free one</source>
      <translation>invitar teléfonos a la ventana e imprimir el enlace; el puerto 0 es cualquiera libre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>commands</source>
      <translation>comandos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>play in the terminal</source>
      <translation>jugar en la terminal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>count the exact odds of some cards</source>
      <translation>calcular las probabilidades exactas de unas cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>pit computer players together</source>
      <translation>enfrentar bots entre sí</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>show an evening’s totals and payments</source>
      <translation>mostrar los totales y pagos de una velada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>default: the latest evening</source>
      <translation>por defecto: la última velada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>how many to play</source>
      <translation>cuántas jugar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>go on with the latest game</source>
      <translation>continuar la última partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>print JSON, for programs</source>
      <translation>imprimir JSON, para programas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>one house rule; may be repeated</source>
      <translation>una regla de la casa; se puede repetir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>where games and settings are kept</source>
      <translation>dónde se guardan las partidas y los ajustes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--resume goes on with a saved game, so it takes no game options</source>
      <translation>--resume continúa una partida guardada, así que no admite opciones de juego</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--evening is for a game that is played and saved</source>
      <translation>--evening es para una partida que se juega y se guarda</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--invite is for the window, and takes no command</source>
      <translation>--invite es para la ventana, y no admite comandos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>two, or a hand of five</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>dos, o una mano de cinco</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>needed for {games}; otherwise the number of cards decides</source>
      <translation>necesario para {games}; si no, decide el número de cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>cards that are out of the deck</source>
      <translation>cartas que están fuera del mazo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source> or </source>
      <translation> o </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>default: {game}</source>
      <translation>por defecto: {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the seats in order, such as "Ann, Bo, bot:expert"</source>
      <translation>los asientos en orden, como "Ana, Leo, bot:expert"</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the game number</source>
      <translation>el número de partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the top of each shuffle, such as "8h Qs Jd / 2c 3c"</source>
      <translation>las primeras cartas tras cada barajado, como "8h Qs Jd / 2c 3c"</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>add the game to the evening of that name</source>
      <translation>añadir la partida a la velada con ese nombre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>{text} is not a whole number from {low:,} to {high:,}</source>
      <translation>{text} no es un entero de {low:,} a {high:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/choices.py" />
      <source>--rules: {game} has no preset {preset}. Its presets are: {presets}.</source>
      <translation>--rules: {game} no tiene la modalidad {preset}. Sus modalidades son: {presets}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/choices.py" />
      <source>--players: seat at least one person, or use the simulate command.</source>
      <translation>--players: sienta al menos a una persona, o usa el comando simulate.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>There is no evening yet. Begin one with --evening NAME.</source>
      <translation>Aún no hay ninguna velada. Empieza una con --evening NAME.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>There is no evening called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>No hay ninguna velada llamada {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/main.py" />
      <source>Input or output failed: {cause}.</source>
      <translation>Error de entrada o salida: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/odds.py" />
      <source>Counting</source>
      <translation>Contando</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>How many players ({fewest} to {most})? </source>
      <translation>¿Cuántos jugadores ({fewest} a {most})? </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>Type a number from {fewest} to {most}.</source>
      <translation>Escribe un número de {fewest} a {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>For a computer player, type bot:casual, bot:steady or bot:expert.</source>
      <translation>Para un bot, escribe bot:casual, bot:steady o bot:expert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>Name of player {number} [{default}]: </source>
      <translation>Nombre del jugador {number} [{default}]: </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>--players: simulate seats only bot:casual, bot:steady and bot:expert, not {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>--players: simulate solo admite bot:casual, bot:steady y bot:expert, no {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>Playing</source>
      <translation>Jugando</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>First</source>
      <translation>Primero</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>95% margin</source>
      <translation>Margen del 95 %</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>Games: {games:,}. Moves: {turns:,}. To repeat this run, add --seed {seed}.</source>
      <translation>Partidas: {games:,}. Jugadas: {turns:,}. Para repetir esta simulación, añade --seed {seed}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>{name}, press Enter to see your cards. </source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, presiona Enter para ver tus cartas. </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter to see your cards. </source>
      <translation>Presiona Enter para ver tus cartas. </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter alone. Your move comes after that.</source>
      <translation>Presiona solo Enter. Tu jugada va después.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter to hide your cards and pass the turn on. </source>
      <extracomment>To pass is to go on, or by. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Presiona Enter para ocultar tus cartas y ceder el turno. </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Place</source>
      <translation>Puesto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Ends with</source>
      <translation>Termina con</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>This was game number {seed}. Give it as --seed for the same deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Esta fue la partida número {seed}. Indica ese número en --seed para tener los mismos repartos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>{line} is not a move now.</source>
      <translation>{line} no es una jugada válida ahora.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>You can type: {moves}.</source>
      <translation>Puedes escribir: {moves}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>NAME</source>
      <translation>NOMBRE</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>At any time: {moves}.</source>
      <translation>En cualquier momento: {moves}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>1 to 5</source>
      <translation>1 a 5</translation>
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
      <translation>de {least} a {most}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>Put a name after {word}.</source>
      <translation>Pon un nombre después de {word}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>Nobody here is called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>Aquí nadie se llama {name}.</translation>
    </message>
  </context>
  <context>
    <name>Texas hold'em</name>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>the three to five shared cards</source>
      <translation>las cartas comunitarias, de tres a cinco</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>two cards for each rival</source>
      <translation>dos cartas por rival</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>how many random hands to beat</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>cuántas manos al azar hay que superar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your two cards are at the bottom, and only you see them. Five more will be dealt face up in the middle, for everyone to share.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Tus dos cartas están abajo y solo tú las ves. Se repartirán cinco más boca arriba en el centro, para todos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your hand is the best five of those seven. You win with the best hand, or when everyone else gives up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tu mano son las cinco mejores de esas siete. Ganas con la mejor mano o si los demás se retiran.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>An ace (A) and a king (K) are the two highest cards, and yours are suited: both are hearts.</source>
      <translation>El as (A) y el rey (K) son las dos cartas más altas, y las tuyas son del mismo palo: corazones.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your two cards</source>
      <translation>Tus dos cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The first three shared cards are called the flop. With them you have four hearts, or a flush draw. One more would make a flush: five cards of one suit, and a very strong hand.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush. A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Las tres primeras cartas comunitarias se llaman flop. Con ellas tienes cuatro corazones, un proyecto de color. Uno más daría color: cinco cartas del mismo palo, una mano muy fuerte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Otto bets {bet}. That is much less than the pot, so call and see the next card.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Otto apuesta {bet}. Es poco frente al bote, así que iguala para ver la siguiente carta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The flop</source>
      <translation>El flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The fourth shared card is called the turn. It is not a heart. Otto has checked, so you can check too, and see the last card for free.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>La cuarta carta comunitaria se llama turn. No es un corazón. Otto ha pasado, así que puedes pasar también y ver gratis la última carta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>El turn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The last shared card is called the river. It is a heart, so you have your flush, and nobody can have a better hand. Otto has checked. Bet, so that you win more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>La última carta comunitaria se llama river. Es un corazón: ya tienes color y nadie puede tener una mano mejor. Otto ha pasado. Apuesta para ganar más.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The river</source>
      <translation>El river</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>One of the last two cards will be a heart about one time in three. That chance is worth this small bet.</source>
      <translation>Una de las dos últimas cartas será un corazón cerca de una de cada tres veces. Esa opción vale esta pequeña apuesta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your hand is the best five of your cards and the shared ones.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tu mano son las cinco mejores entre tus cartas y las comunitarias.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/game.py" />
      <source>Texas hold’em</source>
      <translation>Texas Hold’em</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/game.py" />
      <source>Two cards each, and five to share.</source>
      <translation>Dos cartas propias y cinco comunes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit, with fixed blinds. The richest player wins.</source>
      <translation>Sin límite y con ciegas fijas. Gana quien más tenga.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit, with top-ups and three buy-backs each. Come and go as you like.</source>
      <translation>Sin límite, con recargas y tres recompras por jugador. Entra y sal a tu gusto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/streets.py" />
      <source>flop</source>
      <translation>flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/streets.py" />
      <source>turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>turn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/streets.py" />
      <source>river</source>
      <translation>river</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>--board takes three, four or five cards, not {count}.</source>
      <translation>--board requiere tres, cuatro o cinco cartas, no {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Give either --against or --rivals, not both.</source>
      <translation>Indica --against o --rivals, pero no ambos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>--against takes two cards for each of 1 to {most} rivals, not {count}.</source>
      <translation>--against requiere dos cartas por rival, para 1 a {most} rivales. Cartas indicadas: {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Possible boards: {boards:,}. A share is the wins plus a part of each tie.</source>
      <translation>Combinaciones de cartas comunitarias: {boards:,}. El porcentaje suma las victorias y una parte de cada empate.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Cards</source>
      <translation>Cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Tie</source>
      <translation>Empate</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Random rivals: {rivals}. The shares are estimates, within half a percentage point.</source>
      <translation>Rivales al azar: {rivals}. Los porcentajes son estimaciones, con un margen de medio punto.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Each rival</source>
      <translation>Cada rival</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>top pair</source>
      <translation>pareja máxima</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>two pair</source>
      <translation>doble pareja</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>three of a kind</source>
      <translation>trío</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a straight</source>
      <translation>escalera</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a flush</source>
      <translation>color</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a full house</source>
      <translation>full</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>four of a kind</source>
      <translation>póker</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>{count} of {unseen} unseen cards</source>
      <translation>{count} de {unseen} no vistas</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>{count} make {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>
        <numerusform>{count} da {hand}</numerusform>
        <numerusform>{count} dan {hand}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>Cards that would improve your hand appear here at your move on the flop and the turn.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Las cartas que mejorarían tu mano aparecen aquí cuando te toca en el flop y el turn.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>Your hand is strong already, and needs no outs.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tu mano ya es fuerte y no necesita outs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>No single card would clearly improve your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ninguna carta por sí sola mejoraría claramente tu mano.</translation>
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
      <translation>Tus outs</translation>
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
      <translation>Historiales de manos PHH (*.phhs)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Export hands…</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Exportar manos…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Export hand histories</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Exportar historiales de manos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>The hands of this game go into one file in PHH, an open format for poker hand histories.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Las manos de esta partida se guardan en un archivo PHH, un formato abierto para historiales de manos de póker.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Include cards that were never shown</source>
      <translation>Incluir las cartas no mostradas</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>{count:,} hands could not be written in PHH. Comments in the file say why.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>No se pudo escribir {count:,} mano en PHH. Un comentario en el archivo explica por qué.</numerusform>
        <numerusform>No se pudieron escribir {count:,} manos en PHH. Los comentarios del archivo explican por qué.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these are good starting cards, so make the others pay.</source>
      <translation>{move}: son buenas cartas iniciales, así que haz pagar a los demás.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: there is little left to bet beside the blinds, and these cards are worth it all.</source>
      <translation>{move}: queda poco que apostar frente a las ciegas, y estas cartas merecen jugarlo todo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: few players are left to move, so these cards are worth a try for the blinds.</source>
      <translation>{move}: quedan pocos por hablar, así que con estas cartas vale la pena ir a por las ciegas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a player who only calls the blind is usually weak, and these cards are better.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>{move}: quien solo iguala la ciega suele ir flojo, y estas cartas son mejores.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards would do from a late seat, but too many players are still to move.</source>
      <translation>{move}: estas cartas valdrían en posición tardía, pero aún quedan demasiados por hablar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: from this seat, these cards lose money in the bets still to come.</source>
      <translation>{move}: desde esta posición, estas cartas pierden dinero en las apuestas que faltan.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards are not worth a raise, but the flop is cheap.</source>
      <translation>{move}: estas cartas no merecen una subida, pero ver el flop es barato.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards are not worth a raise, and the flop is free.</source>
      <translation>{move}: estas cartas no merecen una subida, y ver el flop es gratis.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the others may fold, and if not you can still make a straight or a flush.</source>
      <translation>{move}: los demás pueden retirarse y, si no, aún puedes ligar escalera o color.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff. You raised before, and most hands miss the board and fold.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: es un farol. Ya subiste antes, y la mayoría de las manos no ligan y se retiran.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff. You would seldom win a showdown, but better hands may fold.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: es un farol. Rara vez ganarías al mostrar, pero manos mejores pueden retirarse.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you have a draw, and may see the next card for nothing.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move}: tienes un proyecto y quizá veas gratis la siguiente carta.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you are probably behind, and a bluff would not work often enough.</source>
      <translation>{move}: probablemente vas por detrás, y un farol no funcionaría lo bastante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: your draw comes in often enough to be worth paying {cost} to win {gain}.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move}: tu proyecto se liga lo bastante como para pagar {cost} para ganar {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: your draw does not come in often enough to be worth paying {cost} to win {gain}.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move}: tu proyecto no se liga lo bastante como para pagar {cost} para ganar {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: those still to move will mostly fold, and against the rest the price is right.</source>
      <translation>{move}: los que faltan por hablar suelen retirarse, y contra el resto el precio es bueno.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: it is close, but if you gave up hands as good as this, every bluff would work.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: está justo, pero si tiraras manos como esta, todos los faroles funcionarían.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price looks fair, but a rival would move after you in every later round.</source>
      <translation>{move}: el precio parece justo, pero un rival hablaría después de ti en cada ronda siguiente.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price looks fair, but a player still to move may have you beaten.</source>
      <translation>{move}: el precio parece justo, pero alguien que falta por hablar puede llevar mejor mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price is only just fair, and a bet like this is seldom a bluff.</source>
      <translation>{move}: el precio es apenas justo, y una apuesta así rara vez es un farol.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this rival bets far more often than good cards come, so this bet means little.</source>
      <translation>{move}: este rival apuesta mucho más de lo que llegan buenas cartas, así que esta apuesta dice poco.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this rival bets only with good cards, so believe it.</source>
      <translation>{move}: este rival solo apuesta con buenas cartas, así que créetelo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff, which works because whoever is left gives up too easily.</source>
      <translation>{move}: es un farol, y funciona porque quien queda se rinde con demasiada facilidad.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a bluff would be wasted on a rival who seldom folds.</source>
      <translation>{move}: un farol no serviría contra un rival que rara vez se retira.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a rival here calls with weak hands, and yours beats those.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>{move}: aquí hay un rival que iguala con manos flojas, y la tuya las supera.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you are very likely ahead, so let the last player to bet put more money in.</source>
      <translation>{move}: muy probablemente vas por delante, así que deja que quien apostó antes ponga más dinero.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the last player to bet may well bet again, so see what they do.</source>
      <translation>{move}: quien hizo la última apuesta puede volver a apostar, así que espera a ver qué hace.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: no hand beats yours now.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move}: ahora ninguna mano supera la tuya.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: paying {cost} to win {gain} is worth even a slim chance.</source>
      <translation>{move}: pagar {cost} para ganar {gain} compensa incluso con poca probabilidad.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/review_text.py" />
      <source>A call needs a chance above its price, and well above while more bets can come.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Para igualar, tu probabilidad debe superar el precio, y con holgura si aún faltan apuestas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Before the flop</source>
      <translation>Antes del flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded before the flop</source>
      <translation>Retirada antes del flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the flop</source>
      <translation>En el flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the flop</source>
      <translation>Retirada en el flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>En el turn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Retirada en el turn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the river</source>
      <translation>En el river</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the river</source>
      <translation>Retirada en el river</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>It costs nothing to stay in.</source>
      <translation>Seguir no cuesta nada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>You pay {cost} to win {gain}.</source>
      <translation>Pagas {cost} para ganar {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Each bet or raise is one big blind up to the flop and two after it, with at most four in a round.</source>
      <translation>Cada apuesta o subida es de una ciega grande hasta el flop inclusive y de dos después, con un máximo de cuatro por ronda.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Two players post the blinds, {small} and {big}, and everyone gets two hidden cards.</source>
      <translation>Dos jugadores ponen las ciegas, {small} y {big}, y todos reciben dos cartas tapadas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Five shared cards, the board, are dealt face up: three called the flop, then the turn, and last the river.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named. To deal is to give out cards, and a deal is the cards so given. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Se reparten boca arriba cinco cartas comunitarias: primero tres, el flop; luego el turn y, por último, el river.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>You bet before the flop, and again after each of those deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Se apuesta antes del flop, y de nuevo tras cada uno de esos repartos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Your hand is the best five of your own two cards and the board.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tu mano son las cinco mejores entre tus dos cartas y las comunitarias.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>The button, marked D, moves on with each hand, and acts last from the flop on.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>El botón, marcado con una D, avanza en cada mano y habla en último lugar a partir del flop.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The flop: {cards}.</source>
      <translation>El flop: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The turn: {cards}.</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>El turn: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The river: {cards}.</source>
      <translation>El river: {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{first}–{second} suited</source>
      <translation>{first}–{second} del mismo palo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{first}–{second} offsuit</source>
      <translation>{first}–{second} de distinto palo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, with flush and straight draws</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}, con proyectos de color y escalera</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and a flush draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}, con proyecto de color</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and a straight draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}, con proyecto de escalera</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and an inside straight draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}, con proyecto de escalera interna</translation>
    </message>
  </context>
  <context>
    <name>Window</name>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>in this game</source>
      <translation>ya juega</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <location filename="../../acey_qt/app/common/player_fields.py" />
      <source>Who plays</source>
      <translation>Quién juega</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <location filename="../../acey_qt/model/player.py" />
      <source>Person</source>
      <translation>Persona</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>Casual plays by feel, Steady plays by the book, and Expert is the hardest to beat.</source>
      <translation>Casual juega por intuición, Sólido sigue el manual y Experto es el más difícil de vencer.</translation>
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
      <translation>Cancelar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>Whoever comes</source>
      <translation>Quien venga</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>No character</source>
      <translation>Sin personaje</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>A computer player of this level, with no style of its own</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Un bot de este nivel, sin estilo propio</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>New invitation</source>
      <translation>Nueva invitación</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>Play without phones</source>
      <translation>Jugar sin teléfonos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>Another copy of Acey is inviting phones too. After a restart, this copy’s guests must scan a new code.</source>
      <translation>Otra copia de Acey también está invitando teléfonos. Tras un reinicio, los invitados de esta copia deberán escanear un código nuevo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>The invitation cannot be saved in the data folder. After a restart, guests must scan a new code.</source>
      <translation>No se puede guardar la invitación en la carpeta de datos. Tras un reinicio, los invitados deberán escanear un código nuevo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>The host has taken your seat back to the computer.</source>
      <translation>El anfitrión recuperó tu asiento en su equipo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/player_fields.py" />
      <source>Choose a character or a level</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Elige un personaje o un nivel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Let the phones back in?</source>
      <translation>¿Dejar que vuelvan los teléfonos?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>On a phone when Acey closed: {names}.</source>
      <translation>En el teléfono cuando se cerró Acey: {names}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Each phone can return to its seat with no new scan, and its cards stay hidden until then. “{choice}” ends the old link and returns the seats to this computer.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Cada teléfono puede volver a su asiento sin escanear de nuevo, y sus cartas siguen ocultas mientras tanto. «{choice}» anula el enlace anterior y devuelve los asientos a este equipo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Not now</source>
      <translation>Ahora no</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Let them back in</source>
      <translation>Dejar que vuelvan</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/storage_errors.py" />
      <source>Saved games</source>
      <translation>Partidas guardadas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Every seat comes back to this computer, and the link stops working.</source>
      <translation>Todos los asientos vuelven a este equipo y el enlace deja de funcionar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Stop inviting?</source>
      <translation>¿Dejar de invitar?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Stop inviting</source>
      <translation>Dejar de invitar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Nobody gets through?</source>
      <translation>¿Nadie logra conectarse?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Invitation</source>
      <translation>Invitación</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Join this Wi-Fi, then scan the code.</source>
      <translation>Conéctate a este wifi y escanea el código.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Link</source>
      <translation>Enlace</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Phones get the coach</source>
      <translation>Entrenador en los teléfonos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Another address</source>
      <translation>Otra dirección</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>If nobody gets through, check that:
• the phones are on the same Wi-Fi as this computer;
• it is not a guest network, which keeps devices apart;
• the firewall lets Acey accept connections;
• no other address of this computer works instead.</source>
      <translation>Si nadie logra conectarse, comprueba:
• que los teléfonos usan el mismo wifi que este equipo;
• que no es una red de invitados, que aísla los dispositivos;
• que el firewall deja que Acey acepte conexiones;
• si funciona otra dirección de este equipo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>On the phone, turn off mobile data, or try another browser. On an iPhone, scan with the Camera app.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>En el teléfono, desactiva los datos móviles o prueba otro navegador. En un iPhone, escanea con la app Cámara.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Windows 11 marks a new network as Public, so set yours to Private. If the firewall’s prompt was cancelled, or was not answered by an administrator, Acey is blocked until its rule is deleted from the firewall.</source>
      <translation>Windows 11 marca una red nueva como pública, así que cambia la tuya a privada. Si el aviso del firewall se canceló o no lo respondió un administrador, Acey queda bloqueado hasta que se elimine su regla del firewall.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Invite phones</source>
      <translation>Invitar teléfonos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>at the computer</source>
      <translation>en este equipo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>Take back</source>
      <comment>a seat</comment>
      <translation>Recuperar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Take back the seat of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Recuperar el asiento de {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>joined</source>
      <translation>en línea</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>watching</source>
      <translation>mirando</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>out of reach</source>
      <translation>sin conexión</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/qr_code.py" />
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>QR code of the link</source>
      <translation>Código QR del enlace</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>A phone asks to play as {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Un teléfono pide jugar como {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks for a seat</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} pide un asiento</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Another phone asks for the seat of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Otro teléfono pide el asiento de {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks to join</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} pide unirse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks to watch</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} pide mirar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Admit {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Admitir a {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Refuse</source>
      <translation>Rechazar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Admit</source>
      <translation>Admitir</translation>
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
      <translation>Hoy</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>Yesterday</source>
      <translation>Ayer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/empty.py" />
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>New game</source>
      <translation>Nueva partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <source>Whoever is furthest behind chooses, or the host.</source>
      <translation>Elige quien más pierde, o el anfitrión.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <source>Nobody here is behind, so the host chooses.</source>
      <translation>Aquí nadie pierde, así que elige el anfitrión.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>for fun</source>
      <translation>por diversión</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Going home</source>
      <translation>Irse a casa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>Nothing is marked as paid. The total stays in the ledger, and later games may change who pays whom.</source>
      <translation>Nada se marca como pagado. El total sigue en las cuentas, y otras partidas pueden cambiar quién paga a quién.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>Goes home</source>
      <translation>Se va a casa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>A game is unfinished</source>
      <translation>Hay una partida sin terminar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>{game} is not in the totals until it ends.</source>
      <translation>{game} no entra en los totales hasta que termine.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>End it as it stands</source>
      <translation>Terminarla como está</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>Earlier columns</source>
      <translation>Columnas anteriores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>Later columns</source>
      <translation>Columnas siguientes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Results</source>
      <translation>Resultados</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>All together</source>
      <comment>a sum</comment>
      <translation>En conjunto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Ledger</source>
      <translation>Cuentas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Who pays whom</source>
      <translation>Quién paga a quién</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>If you stop now</source>
      <translation>Si se acaba ahora</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Rename…</source>
      <translation>Renombrar…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename the evening</source>
      <translation>Renombrar la velada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Export CSV…</source>
      <translation>Exportar CSV…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Past evenings</source>
      <translation>Veladas anteriores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Out of reach: {names}</source>
      <translation>Sin conexión: {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <source>A phone that comes back while this page is open still gets the payments.</source>
      <translation>Un teléfono que vuelva a conectarse mientras esta página esté abierta aún recibirá la lista de pagos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <source>Export the ledger</source>
      <translation>Exportar las cuentas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <source>Between games</source>
      <translation>Entre partidas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Season</source>
      <translation>Temporada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Save these guests as a group, and tonight starts their season.</source>
      <translation>Guarda a estos invitados como grupo y hoy empezará su temporada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Save group…</source>
      <translation>Guardar grupo…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Guests…</source>
      <translation>Invitados…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Settle up</source>
      <comment>a button</comment>
      <translation>Saldar cuentas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Next game</source>
      <translation>Siguiente partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>watches next</source>
      <translation>mirará</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>plays next</source>
      <translation>jugará</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Next: {game}</source>
      <translation>A continuación: {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Plays the next game</source>
      <translation>Juega la siguiente partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Watches the next game</source>
      <translation>Mira la siguiente partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Goes home…</source>
      <translation>Se va a casa…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Comes back</source>
      <translation>Vuelve</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>unfinished</source>
      <translation>sin terminar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>gone home</source>
      <translation>se ha ido</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Evenings</source>
      <translation>Veladas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Won</source>
      <comment>evenings</comment>
      <translation>Ganadas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Best night</source>
      <translation>Mejor velada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>A game counts when it is finished, was played for money and had no computer player.</source>
      <translation>Una partida cuenta si ha terminado, fue por dinero y no jugó ningún bot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>How the evening went</source>
      <translation>Cómo fue la velada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Adding up…</source>
      <translation>Sumando…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>As text, for the group’s chat.</source>
      <translation>Como texto, para el chat.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>{count:,} payments</source>
      <translation>
        <numerusform>{count:,} pago</numerusform>
        <numerusform>{count:,} pagos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Payments</source>
      <translation>Pagos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Copied</source>
      <translation>Copiado</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Group</source>
      <translation>Grupo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>How the season went</source>
      <translation>Cómo fue la temporada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Export the season…</source>
      <translation>Exportar la temporada…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Delete…</source>
      <translation>Eliminar…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Without a group</source>
      <translation>Sin grupo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>No evenings yet. After a game with two or more people, choose Next game, and Acey keeps a ledger.</source>
      <translation>Aún no hay veladas. Tras una partida con dos o más personas, elige «Siguiente partida» y Acey llevará las cuentas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>No game has counted yet.</source>
      <translation>Aún no cuenta ninguna partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Click a person to rename them.</source>
      <translation>Haz clic en una persona para renombrarla.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Date</source>
      <translation>Fecha</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Name</source>
      <comment>of an evening</comment>
      <translation>Nombre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/statistics/game_figures.py" />
      <source>Games</source>
      <translation>Partidas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <location filename="../../acey_qt/cli/text.py" />
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Export the season</source>
      <translation>Exportar la temporada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Its ledger and its part in the season will be gone for good. Its games stay in Past games.</source>
      <translation>Sus cuentas y su parte en la temporada se perderán para siempre. Sus partidas siguen en «Partidas anteriores».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Delete this evening?</source>
      <translation>¿Eliminar esta velada?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/saved_items.py" />
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Not settled yet</source>
      <translation>Aún sin saldar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No winner</source>
      <translation>Sin ganador</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>{count:,} evenings</source>
      <translation>
        <numerusform>{count:,} velada</numerusform>
        <numerusform>{count:,} veladas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>{count:,} guests</source>
      <translation>
        <numerusform>{count:,} invitado</numerusform>
        <numerusform>{count:,} invitados</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Everyone is even.</source>
      <translation>Nadie gana ni pierde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Best of the evening: {names}, {amount}</source>
      <translation>Mejor de la velada: {names}, {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>In the lead: {names}, {amount}</source>
      <translation>En cabeza: {names}, {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Choose the next game</source>
      <translation>Elige la siguiente partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>{name} chooses the next game</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} elige la siguiente partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>You choose the next game</source>
      <translation>Tú eliges la siguiente partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>For fun: these rules put no money between the players</source>
      <translation>Por diversión: con estas reglas no hay dinero entre jugadores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>For fun: a computer player has a seat</source>
      <translation>Por diversión: juega un bot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Buy-in {price} for {chips} chips</source>
      <translation>Entrada de {price} por {chips} fichas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Everyone plays</source>
      <translation>Juegan todos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Watching: {names}</source>
      <translation>Miran: {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Playing: {names}</source>
      <translation>Juegan: {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>No buy-in, so the sums at the table count</source>
      <translation>Sin entrada, así que cuentan las cantidades de la mesa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>CSV files (*.csv)</source>
      <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>CSV files with semicolons (*.csv)</source>
      <translation>Archivos CSV con punto y coma (*.csv)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>{path} could not be written: {cause}.</source>
      <translation>No se pudo escribir {path}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Not exported</source>
      <translation>No se exportó</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Export the moves</source>
      <translation>Exportar las jugadas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Exporting the moves</source>
      <translation>Exportando las jugadas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>A first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mano guiada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Next</source>
      <comment>note</comment>
      <translation>Siguiente</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Choose again</source>
      <translation>Elegir de nuevo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Play it anyway</source>
      <translation>Jugarla igualmente</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Back to your game</source>
      <translation>Volver a tu partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Play a real game</source>
      <translation>Jugar de verdad</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Repeat this hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Repetir esta mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <location filename="../../acey_qt/app/table/last_hand.py" />
      <location filename="../../acey_qt/app/table/ranking.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/kit/dialogs.py" />
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Watch the table</source>
      <translation>Observa la mesa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>{key} shows what beats what.</source>
      <translation>{key} muestra el orden de las manos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <source>WHAT YOU HAVE LEARNED</source>
      <translation>LO QUE HAS APRENDIDO</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <source>Read the guide beside the table.</source>
      <translation>Lee la guía junto a la mesa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <source>How to play {game}</source>
      <translation>Cómo jugar a {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>The rules</source>
      <translation>Las reglas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Play a first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Jugar una mano guiada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>After a game with two or more people, Next game keeps the guests and their phones, and adds up the results in one ledger. A game counts if it is finished, was played for money between the players and had no computer player. Settle up ends the evening, and shows the fewest payments.</source>
      <translation>Tras una partida con dos o más personas, «Siguiente partida» conserva a los invitados y sus teléfonos, y suma los resultados en las cuentas. Una partida cuenta si ha terminado, se jugó por dinero entre los jugadores y no jugó ningún bot. «Saldar cuentas» termina la velada y muestra el mínimo de pagos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>An evening of games</source>
      <translation>Una velada de juegos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Acey only keeps the score. It moves no money.</source>
      <translation>Acey solo lleva la cuenta. No mueve dinero.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Everywhere</source>
      <translation>En todas partes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Any key</source>
      <translation>Cualquier tecla</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Skip an animation; so does a click</source>
      <translation>Saltar una animación; también con un clic</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Tab, Space</source>
      <translation>Tab, Espacio</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Move between the controls, and press one</source>
      <translation>Moverse entre los controles y activar uno</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>New game; the one in play is kept</source>
      <translation>Nueva partida; la actual se conserva</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>End the game</source>
      <translation>Terminar la partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Pause or resume the game</source>
      <translation>Pausar o reanudar la partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Look at the last hand again</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Volver a ver la última mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Review the hands played so far</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Analizar las manos jugadas hasta ahora</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/table/ranking.py" />
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>What beats what</source>
      <translation>Orden de las manos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>Take back the last move</source>
      <translation>Revertir la última jugada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Show or hide the coach</source>
      <translation>Mostrar u ocultar el entrenador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Sound on or off</source>
      <translation>Activar o desactivar el sonido</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Larger text</source>
      <translation>Aumentar texto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Smaller text</source>
      <translation>Reducir texto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Full screen</source>
      <translation>Pantalla completa</translation>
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
      <translation>Atrás</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Past games</source>
      <translation>Partidas anteriores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Search by name</source>
      <translation>Buscar por nombre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Places</source>
      <translation>Puestos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Play the same deals</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Repetir los repartos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Replay</source>
      <translation>Repetición</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Review</source>
      <translation>Análisis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Players</source>
      <translation>Jugadores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No game has a player of that name.</source>
      <translation>Ninguna partida tiene un jugador con ese nombre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Every game you play is kept here, move by move.</source>
      <translation>Cada partida que juegas se guarda aquí, jugada a jugada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No games yet</source>
      <translation>Aún no hay partidas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Game number {seed} fixed its deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>El número de partida {seed} fijó sus repartos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Its moves and its part in the statistics will be gone for good.</source>
      <translation>Sus jugadas y su parte en las estadísticas se perderán para siempre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>It also leaves the ledger of {evening}, whose totals may change.</source>
      <translation>También sale de las cuentas de {evening}, cuyos totales pueden cambiar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Delete this game?</source>
      <translation>¿Eliminar esta partida?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Who won, and who pays whom.</source>
      <translation>Quién ganó y quién paga a quién.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Watch any game again, at your own pace.</source>
      <translation>Vuelve a ver cualquier partida, a tu ritmo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>See how good each decision was, and why.</source>
      <translation>Mira si cada decisión fue buena, y por qué.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Each move is saved at once, so you can stop and go on later.</source>
      <translation>Cada jugada se guarda al momento, así que puedes parar y seguir más tarde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (arranged)</source>
      <translation>{rules} (preparada)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (same deals)</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>{rules} (mismos repartos)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (ended early)</source>
      <translation>{rules} (acortada)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Unreadable</source>
      <translation>Ilegible</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>This game’s record is damaged.</source>
      <translation>El registro de esta partida está dañado.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Unfinished: {progress}</source>
      <translation>Sin terminar: {progress}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Save this group</source>
      <translation>Guardar este grupo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Its players, game and rules are kept under this name, in place of any that has it.</source>
      <translation>Sus jugadores, juego y reglas se guardan con este nombre, y sustituyen al grupo que ya lo tenga.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Name of the group</source>
      <translation>Nombre del grupo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The evening stays in its season.</source>
      <translation>La velada sigue en su temporada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Past evenings lists it under this name.</source>
      <translation>Aparecerá con este nombre en «Veladas anteriores».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename</source>
      <translation>Renombrar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Not renamed</source>
      <translation>No se ha renombrado</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The results of {old} will be added to those of {new}. This cannot be undone.</source>
      <translation>Los resultados de {old} se sumarán a los de {new}. No se puede deshacer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Are they the same person?</source>
      <translation>¿Son la misma persona?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Merge</source>
      <translation>Unir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The name changes in all of this group’s evenings and their games.</source>
      <translation>El nombre cambia en todas las veladas de este grupo y en sus partidas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The name changes in all evenings without a group, and in their games.</source>
      <translation>El nombre cambia en todas las veladas sin grupo y en sus partidas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>To merge two spellings, type the other one.</source>
      <translation>Para unir dos formas de un nombre, escribe la otra.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename a person</source>
      <translation>Renombrar a una persona</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <source>Last hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Última mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>No hand has been finished yet.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Aún no ha terminado ninguna mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>costs {cost}</source>
      <translation>cuesta {cost}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>Your answer</source>
      <translation>Tu respuesta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>The coach</source>
      <translation>Entrenador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>Last time</source>
      <translation>La vez anterior</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Practise my mistakes</source>
      <translation>Practicar mis errores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>These mistakes cannot be read from their saved games.</source>
      <translation>Estos errores no se pueden leer de sus partidas guardadas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Going through the games…</source>
      <translation>Analizando las partidas…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Whose mistakes do you want to practise? Choose a player below.</source>
      <translation>¿De quién son los errores que quieres practicar? Elige abajo un jugador.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Every mistake is retired: each was answered well twice.</source>
      <translation>Todos los errores están superados: cada uno se acertó dos veces.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>There is no mistake to practise in the finished games of {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>No hay errores que practicar en las partidas terminadas de {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Finish a game, and any mistakes in it will be dealt again here.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Termina una partida y sus errores se repartirán de nuevo aquí.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>{number} of {total} so far</source>
      <translation>{number} de {total} por ahora</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>{number} of {total}</source>
      <translation>{number} de {total}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Practise more</source>
      <translation>Practicar más</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Practise again</source>
      <translation>Practicar de nuevo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Practise</source>
      <translation>Practicar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <location filename="../../acey_qt/cli/ledger.py" />
      <location filename="../../acey_qt/cli/simulate.py" />
      <location filename="../../acey_qt/cli/text.py" />
      <source>Player</source>
      <translation>Jugador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Answered well: {good:,} of {total:,}.</source>
      <translation>Aciertos: {good:,} de {total:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Retired: {retired:,}. To come back: {left:,}. Two good answers retire a mistake.</source>
      <translation>Superados: {retired:,}. Pendientes: {left:,}. Un error se supera con dos aciertos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Skipped</source>
      <translation>Omitido</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Retired</source>
      <translation>Superado</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Once more to retire it</source>
      <translation>Falta un acierto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Will come back</source>
      <translation>Volverá</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>What will you do now? The game stays as it was played.</source>
      <translation>¿Qué harás ahora? La partida original no cambia.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Skip</source>
      <translation>Omitir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>You can try other moves now.</source>
      <translation>Ahora puedes probar otras jugadas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Next</source>
      <comment>mistake</comment>
      <translation>Siguiente</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Answered well twice, so this one is retired.</source>
      <translation>Dos aciertos: este error está superado.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Answer it well once more, next time, to retire it.</source>
      <translation>Acierta también la próxima vez para superarlo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>This one will come back. You can try other moves now.</source>
      <translation>Este volverá. Ahora puedes probar otras jugadas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Only the first answer counts, so this one will come back.</source>
      <translation>Solo cuenta la primera respuesta, así que este volverá.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Preferences</source>
      <translation>Preferencias</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Slow</source>
      <translation>Lenta</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Fast</source>
      <translation>Rápida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>No animation</source>
      <translation>Sin animación</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>System</source>
      <translation>Sistema</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Dark</source>
      <translation>Oscuro</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Volume</source>
      <translation>Volumen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Money</source>
      <translation>Dinero</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Plain chips</source>
      <translation>Solo fichas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Speed</source>
      <translation>Velocidad</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Colours</source>
      <translation>Tema</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Text size</source>
      <translation>Tamaño del texto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Felt</source>
      <translation>Tapete</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Card back</source>
      <translation>Reverso</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Four-colour deck</source>
      <translation>Mazo de cuatro colores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Show the coach</source>
      <translation>Mostrar el entrenador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Sound</source>
      <translation>Sonido</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Move</source>
      <translation>Jugada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Previous</source>
      <translation>Anterior</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Next</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Play</source>
      <translation>Reproducir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Game number {seed} fixes these deals</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>El número de partida {seed} fija estos repartos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>This game is still in play.</source>
      <translation>Esta partida sigue en curso.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Show all cards</source>
      <translation>Ver todas las cartas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Replay: move {move:,} of {last:,} is damaged or lost</source>
      <translation>Repetición: la jugada {move:,} de {last:,} está dañada o se perdió</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Replay: move {move:,} of {last:,}</source>
      <translation>Repetición: jugada {move:,} de {last:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Play again</source>
      <translation>Jugar otra vez</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <source>Game number {seed}, with arranged cards.</source>
      <translation>Partida número {seed}, con cartas preparadas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <source>This was game number {seed}. Past games can deal the same cards again.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Esta fue la partida número {seed}. Repite sus repartos desde Partidas anteriores.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/lines.py" />
      <source>Place {place}: {name}, {score} ({net})</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Puesto {place}: {name}, {score} ({net})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>How it went</source>
      <translation>Cómo fue</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Chips, and result</source>
      <translation>Fichas y resultado</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Money, and result</source>
      <translation>Dinero y resultado</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Highlights</source>
      <translation>Lo más destacado</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Settle up</source>
      <translation>Saldar cuentas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Nothing to tell.</source>
      <translation>Nada que contar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>WINNER</source>
      <translation>GANA</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>FIRST</source>
      <translation>1.º</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>SECOND</source>
      <translation>2.º</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>THIRD</source>
      <translation>3.º</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Acey’s saved games (*.sqlite3)</source>
      <translation>Partidas guardadas de Acey (*.sqlite3)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Back up the saved games</source>
      <translation>Copia de seguridad de las partidas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>What could be read is restored. What it replaced is kept as {path}.</source>
      <translation>Se ha restaurado lo que se pudo leer. Lo sustituido se conserva como {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The backup is restored. What it replaced is kept as {path}.</source>
      <translation>Copia restaurada. Lo que había antes se conserva como {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore an incomplete backup?</source>
      <translation>¿Restaurar una copia de seguridad incompleta?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore the rest</source>
      <translation>Restaurar el resto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The games and settings in {name} will take the place of those here. A copy of the present ones is kept, so that you can restore them in turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone. {name} is a player of any gender.</extracomment>
      <translation>Las partidas y los ajustes de {name} sustituirán a los actuales. Se guarda una copia de estos, para que también puedas restaurarlos.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore this backup?</source>
      <translation>¿Restaurar esta copia?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore</source>
      <translation>Restaurar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore a backup</source>
      <translation>Restaurar una copia</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Moves not saved: {count:,}. {cause}

If you quit now they may be lost. Acey keeps trying while it is open, and a backup on another drive will include them.</source>
      <translation>Jugadas sin guardar: {count:,}. {cause}

Si sales ahora, podrían perderse. Acey lo sigue intentando mientras esté abierto, y una copia de seguridad en otra unidad las incluirá.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Quit with moves unsaved?</source>
      <translation>¿Salir con jugadas sin guardar?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Quit anyway</source>
      <translation>Salir de todos modos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Back up…</source>
      <translation>Hacer copia…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The games and settings are backed up in {path}.</source>
      <translation>Las partidas y los ajustes se copiaron en {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Only the unsaved games are backed up in {path}: the rest cannot be read.</source>
      <translation>Solo se copiaron en {path} las partidas sin guardar: el resto no se puede leer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>The details are in {path}.</source>
      <translation>Los detalles están en {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>The details could not be written to {path}.</source>
      <translation>No se pudieron escribir los detalles en {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>Acey ran into an error that it did not expect: {error}</source>
      <translation>Acey encontró un error inesperado: {error}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>Something went wrong</source>
      <translation>Algo salió mal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Game</source>
      <translation>&amp;Partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;New game</source>
      <translation>&amp;Nueva partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;End game</source>
      <translation>&amp;Terminar partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Back up…</source>
      <translation>&amp;Copia de seguridad…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Restore…</source>
      <translation>&amp;Restaurar…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Preferences…</source>
      <translation>&amp;Preferencias…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Quit</source>
      <translation>&amp;Salir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Table</source>
      <translation>&amp;Mesa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Add a player…</source>
      <translation>&amp;Añadir jugador…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Invite phones…</source>
      <translation>&amp;Invitar teléfonos…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Coach</source>
      <translation>&amp;Entrenador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Sound</source>
      <translation>&amp;Sonido</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Code for la&amp;tecomers</source>
      <translation>&amp;Código para quien llega tarde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Game log</source>
      <translation>Re&amp;gistro</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Larger text</source>
      <translation>&amp;Aumentar texto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>S&amp;maller text</source>
      <translation>&amp;Reducir texto</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Usual text size</source>
      <translation>Texto &amp;normal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Full screen</source>
      <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>H&amp;istory</source>
      <translation>H&amp;istorial</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Past games</source>
      <translation>&amp;Partidas anteriores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Past &amp;evenings</source>
      <translation>&amp;Veladas anteriores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Statistics</source>
      <translation>&amp;Estadísticas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Practise my &amp;mistakes</source>
      <translation>Practicar &amp;mis errores</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;How to play</source>
      <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Play a &amp;first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Jugar una &amp;mano guiada</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;What beats what</source>
      <translation>&amp;Orden de las manos</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;About Acey</source>
      <translation>&amp;Acerca de Acey</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Pause</source>
      <translation>&amp;Pausa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Last hand…</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Última &amp;mano…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Review so far</source>
      <translation>Análisis &amp;hasta ahora</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Deal the next hand automatically</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>&amp;Repartir la siguiente mano automáticamente</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Watch the hand after folding</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>&amp;Ver la mano tras retirarse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Time limit for a move</source>
      <translation>&amp;Tiempo límite por jugada</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>{count} seconds</source>
      <translation>
        <numerusform>{count} segundo</numerusform>
        <numerusform>{count} segundos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>No time limit</source>
      <translation>Sin límite de tiempo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Acey {version}: {games}, without the internet. Acey only keeps the score, and moves no money.

It is free software under the MIT licence. It uses Qt {qt} and PySide6, under the GNU Lesser General Public License, version 3.

The translations are model-translated, and no native speaker has checked them. To correct one, or to add another with Qt Linguist, see docs/translating.md.

Your games are kept in {folder}.</source>
      <translation>Acey {version}: {games}, sin internet. Acey solo lleva la cuenta y no mueve dinero.

Es software libre bajo la licencia MIT. Usa Qt {qt} y PySide6, bajo la Licencia Pública General Reducida de GNU (LGPL), versión 3.

Las traducciones las hizo un modelo de IA y ningún hablante nativo las ha revisado. Para corregir una, o añadir otra con Qt Linguist, consulta docs/translating.md.

Tus partidas se guardan en {folder}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>About Acey</source>
      <translation>Acerca de Acey</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <source>When Acey last closed: {news}</source>
      <translation>La última vez que se cerró Acey: {news}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <location filename="../../acey_qt/cli/saves.py" />
      <source>Saving works again, and no move is missing.</source>
      <translation>Ya se puede guardar de nuevo, y no falta ninguna jugada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>Qt cannot start: {reason}</source>
      <translation>Qt no puede iniciarse: {reason}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
      <translation>No hay pantalla: no se ha definido DISPLAY ni WAYLAND_DISPLAY.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>The display {display} does not answer.</source>
      <translation>La pantalla {display} no responde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>To play in the terminal, run: acey-qt text</source>
      <translation>Para jugar en la terminal, ejecuta: acey-qt text</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/window.py" />
      <source>Text size {wanted}%</source>
      <translation>Texto al {wanted} %</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/window.py" />
      <source>Text size {wanted}%. This window has room for {got}%; enlarge it for more.</source>
      <translation>Texto al {wanted} %. En esta ventana cabe al {got} %; agrándala para más.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>Go on without {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Seguir sin {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>{name} is away.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} no está.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>{name} is out of reach.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} está sin conexión.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>Decide for {name}…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Decidir por {name}…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/controller.py" />
      <source>Click or press any key to skip the rest of the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Haz clic o presiona una tecla para saltar el resto de la mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/controller.py" />
      <source>It is the turn of a player on a phone.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Le toca a alguien que juega desde un teléfono.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>Scan to join</source>
      <translation>Escanea para unirte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>PRIZES</source>
      <translation>PREMIOS</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <location filename="../../acey_qt/widgets/table/scoreboard.py" />
      <source>STANDINGS</source>
      <translation>CLASIFICACIÓN</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/dealer.py" />
      <source>Click the table or press any key for the next hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Haz clic en la mesa o presiona una tecla para la siguiente mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/going_home.py" />
      <source>Total of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Total de {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>With a computer player, this game will be for fun and will not count.</source>
      <translation>Con un bot, esta partida será por diversión y no contará.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} comes back</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} vuelve</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Come back</source>
      <translation>Volver</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Play {name} at this computer</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Jugar como {name} en este equipo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Play at this computer</source>
      <translation>Jugar en este equipo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>{name} goes home…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} se va a casa…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Go home</source>
      <translation>Irse a casa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>That is not possible</source>
      <translation>Eso no es posible</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/last_hand.py" />
      <source>Log of the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Registro de la mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/pause_panel.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>The game is paused.</source>
      <translation>La partida está en pausa.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/pause_panel.py" />
      <source>Resume</source>
      <translation>Reanudar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/player_summary.py" />
      <source>Result so far</source>
      <translation>Resultado hasta ahora</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>Your hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tu mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>Each poker hand beats all those below it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Cada mano de póker gana a todas las de debajo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>The ranks, from low to high, are 2 to 10, jack (J), queen (Q), king (K) and ace (A). The suits are ♠, ♥, ♦ and ♣, and none beats another.</source>
      <translation>Los valores, de menor a mayor, son del 2 al 10, jota (J), reina (Q), rey (K) y as (A). Los palos son ♠, ♥, ♦ y ♣, y ninguno gana a otro.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/model/steps.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The game is over.</source>
      <translation>Fin de la partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} is to play.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Le toca a {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>You are to play.</source>
      <translation>Te toca.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next hand follows.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Enseguida, otra mano.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>{name} is thinking…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} está pensando…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/side_column.py" />
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>Coach</source>
      <translation>Entrenador</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/side_column.py" />
      <source>GAME LOG</source>
      <translation>REGISTRO</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back: {move}</source>
      <translation>Revertir: {move}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Everyone is told, and the player moves again.</source>
      <translation>Se avisa a todos, y se repite el turno.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back this move?</source>
      <translation>¿Revertir esta jugada?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back</source>
      <comment>a move</comment>
      <translation>Revertir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>The game has gone on since that move, so it stands.</source>
      <translation>La partida ha seguido desde esa jugada, así que se mantiene.</translation>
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
      <translation>{text} se puede leer de dos formas. Para la cantidad entera, escribe {plain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>you</source>
      <translation>tú|ti</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>{others} and {last}</source>
      <translation>{others} y {last}</translation>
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
      <translation>level debe ser uno de {levels}, no {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>a whole number</source>
      <translation>un entero</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>a view of this game</source>
      <translation>una vista de esta partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>view must be that of the seat whose action is awaited.</source>
      <translation>view debe ser la del asiento cuya acción se espera.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>There is a better move</source>
      <translation>Hay una jugada mejor</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>That was your first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Esa fue tu primera mano</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Press “{button}”.</source>
      <translation>Presiona «{button}».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Type {amount}, then press “{button}”.</source>
      <translation>Escribe {amount} y presiona «{button}».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Click {cards}, then press “{button}”.</source>
      <translation>Haz clic en {cards} y presiona «{button}».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Click {cards}.</source>
      <translation>Haz clic en {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total of the counted games: {total}. This game’s prizes are still pending.</source>
      <translation>Total de las partidas que cuentan: {total}. Los premios de esta partida siguen pendientes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total for the evening: {total}.</source>
      <translation>Total de la velada: {total}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total for the evening: {total}, of which {result} in this game.</source>
      <translation>Total de la velada: {total}, con {result} en esta partida.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Nothing is marked as paid.</source>
      <translation>Nada se marca como pagado.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Going home also means missing the later games.</source>
      <translation>Quien se va a casa tampoco juega las siguientes partidas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>This game is in the evening’s ledger, and is not paid by itself.</source>
      <translation>Esta partida está en las cuentas de la velada y no se paga por separado.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{count:,} games</source>
      <translation>
        <numerusform>{count:,} partida</numerusform>
        <numerusform>{count:,} partidas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{games}, of which counted: {count:,}</source>
      <translation>{games}; cuentan: {count:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Games of this evening that cannot be read, and are left out: {count:,}.</source>
      <translation>Partidas de esta velada que no se pueden leer y se omiten: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Nothing to pay or to receive.</source>
      <translation>Nada que pagar ni que cobrar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>No move has been made yet.</source>
      <translation>Aún no se ha hecho ninguna jugada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move has been taken back already, and earlier ones stand.</source>
      <translation>La última jugada ya se ha revertido, y las anteriores se mantienen.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>Only a move in turn can be taken back, and only if nothing has happened since.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Solo se puede revertir una jugada hecha en su turno, y solo si no ha pasado nada después.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>A computer player made the last move, so it stands.</source>
      <translation>La última jugada la hizo un bot, así que se mantiene.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move ended a round or began one, so it stands.</source>
      <translation>La última jugada terminó o empezó una ronda, así que se mantiene.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move dealt, drew or showed a card, so it stands.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>En la última jugada se repartió, robó o mostró una carta, así que se mantiene.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The saved game does not have the table as it was before the last move.</source>
      <translation>La partida guardada no tiene la mesa tal como estaba antes de la última jugada.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/intent/controls.py" />
      <source>Click or press any key to skip ahead.</source>
      <translation>Haz clic o presiona una tecla para avanzar.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/intent/press_filter.py" />
      <source>What was typed before this turn began is dropped.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Se descarta lo escrito antes de empezar este turno.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/badge.py" />
      <source>Seat {number}</source>
      <translation>Asiento {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/chart.py" />
      <source>• one game</source>
      <translation>• una partida</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>{name} already exists. If you replace it, what it holds now will be lost.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ya existe. Si se reemplaza, se perderá su contenido actual.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>Replace this file?</source>
      <translation>¿Reemplazar este archivo?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>Replace</source>
      <translation>Reemplazar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Green</source>
      <translation>Verde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Blue</source>
      <translation>Azul</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Wine</source>
      <translation>Vino</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Slate</source>
      <translation>Pizarra</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Red</source>
      <translation>Rojo</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Navy</source>
      <translation>Marino</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Black</source>
      <translation>Negro</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/chips.py" />
      <source>Chips worth {amount}</source>
      <translation>Fichas por valor de {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>No chances to show</source>
      <translation>Sin probabilidades</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>COACH</source>
      <translation>ENTRENADOR</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/widgets/table/pile.py" />
      <source>Deck: {count} cards left</source>
      <translation>
        <numerusform>Mazo: queda {count} carta</numerusform>
        <numerusform>Mazo: quedan {count} cartas</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/pile.py" />
      <source>{count} left</source>
      <translation>quedan {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/scoreboard.py" />
      <source>Standings: {players}</source>
      <translation>Clasificación: {players}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>seat {number}</source>
      <translation>asiento {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>{level} computer</source>
      <translation>bot {level}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>phone</source>
      <translation>teléfono</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>playing</source>
      <translation>jugando</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/table.py" />
      <source>Table</source>
      <translation>Mesa</translation>
    </message>
    <message>
      <location filename="../../acey_qt/worker/pool.py" />
      <source>A worker process was ended before it had finished.</source>
      <translation>Un proceso de trabajo se cerró antes de terminar.</translation>
    </message>
  </context>
</TS>
