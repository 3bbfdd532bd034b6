<?xml version='1.0' encoding='utf-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>All games</name>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>places must be a tuple such as (1, 3), not {value}.</source>
      <translation>places doit être un tuple tel que (1, 3), et non {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>The places are 1 to 5.</source>
      <translation>Les positions vont de 1 à 5.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/actions.py" />
      <source>Name each place only once.</source>
      <translation>N’indique chaque position qu’une fois.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/definition.py" />
      <source>For fun: this game is not played for money.</source>
      <translation>Pour le plaisir : ce jeu se joue sans argent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>The hands, strongest first</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Les mains, par force décroissante</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>The ace is high, and also low in A-2-3-4-5. Straights do not wrap round.</source>
      <translation>L’as est la plus haute carte, mais vaut aussi 1 dans A-2-3-4-5. Il ne peut pas être au milieu d’une suite.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>{preset} rules</source>
      <translation>Règles « {preset} »</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>0 to 9</source>
      <translation>0 à 9</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Type your bet</source>
      <translation>Saisir ta mise</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Up, Down</source>
      <translation>Haut, Bas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Raise or lower it by one; so does the wheel</source>
      <translation>L’augmenter ou la baisser de 1 ; la molette aussi</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Mark that card</source>
      <translation>Marquer cette carte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Before your turn: {move}</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Avant ton tour : {move}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Keys</source>
      <translation>Touches</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>End game</source>
      <translation>Finir la partie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>End this game?</source>
      <translation>Finir cette partie ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>Everyone keeps what they have, and the results are final.</source>
      <translation>Chacun garde ce qu’il a, et les résultats sont définitifs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>--seen: leave at least {count} to draw from.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>--seen : laisse au moins {count} cartes à tirer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>{count} cards for {game}</source>
      <translation>{count} cartes pour {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>odds takes {uses}, not {count}.</source>
      <translation>odds demande {uses}, pas {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source>--{option} goes with {use}.</source>
      <translation>--{option} va avec {use}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/phone.py" />
      <source>net {amount}</source>
      <translation>net {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Ten to ace, one suit</source>
      <translation>Du dix à l’as, une seule couleur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five in a row, one suit</source>
      <translation>Cinq à la suite, une seule couleur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Four of one rank</source>
      <translation>Quatre de même valeur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Three and a pair</source>
      <translation>Un brelan et une paire</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five of one suit</source>
      <translation>Cinq de même couleur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Five in a row</source>
      <translation>Cinq à la suite</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Three of one rank</source>
      <translation>Trois de même valeur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Two different pairs</source>
      <translation>Deux paires différentes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>Two of one rank</source>
      <translation>Deux de même valeur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/ranking.py" />
      <source>None of the above</source>
      <translation>Rien de tout cela</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The game has been ended.</source>
      <translation>La partie a été arrêtée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Nobody is left at the table, so the game is over.</source>
      <translation>Il n’y a plus personne à table : la partie est finie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Only computer players are left, so the game is over.</source>
      <translation>Il ne reste que des ordinateurs : la partie est finie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Only one player is left, so the game is over.</source>
      <translation>Il ne reste qu’un joueur : la partie est finie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>That was the last round, so the game is over.</source>
      <translation>C’était la dernière manche : la partie est finie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count:,} of {total:,} ({share})</source>
      <translation>{count:,} sur {total:,} ({share})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>That was the last hand, so the game is over.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>C’était la dernière main : la partie est finie.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count:,} rounds</source>
      <translation>
        <numerusform>{count:,} manche</numerusform>
        <numerusform>{count:,} manches</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count} players left</source>
      <translation>
        <numerusform>{count} joueur restant</numerusform>
        <numerusform>{count} joueurs restants</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Everyone finishes level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Tout le monde finit à égalité.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} wins the game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gagne la partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You win the game.</source>
      <translation>Tu gagnes la partie.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{count} players share first place.</source>
      <translation>
        <numerusform>{count} joueur en tête.</numerusform>
        <numerusform>{count} joueurs ex æquo en tête.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{names} share first place.</source>
      <translation>En tête ex æquo : {names}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>This game was for fun, so nobody pays anybody.</source>
      <translation>Cette partie était pour le plaisir : personne ne paie rien.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} pays you {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} te paie {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{name} pays {payee} {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} paie {amount} à {payee}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You pay {payee} {amount}.</source>
      <translation>Tu paies {amount} à {payee}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Nobody owes anything.</source>
      <translation>Personne ne doit rien.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} wins a prize of {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} remporte un prix de {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>You win a prize of {amount}.</source>
      <translation>Tu remportes un prix de {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>With rising blinds, only a game with a buy-in is for money.</source>
      <translation>Quand les blindes montent, on ne joue pour de l’argent qu’avec une cave payante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Then everyone is even.</source>
      <translation>Ensuite, tout le monde est quitte.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The deck is reshuffled: {count} cards.</source>
      <translation>
        <numerusform>Le paquet est rebattu : {count} carte.</numerusform>
        <numerusform>Le paquet est rebattu : {count} cartes.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>The host takes back {name}’s last move.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>L’hôte fait reprendre son dernier coup à {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>Your last move is taken back.</source>
      <translation>Ton dernier coup est repris.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have only {hand}: no two cards match.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu n’as que {hand} : aucune carte n’a la valeur d’une autre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}: two cards that match.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu as {hand} : deux cartes de même valeur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}. That beats any single pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu as {hand}. Cela bat n’importe quelle paire.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}. Three of a kind beats even two pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu as {hand}. Un brelan bat même une double paire.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>You have {hand}: three that match, and a pair.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu as {hand} : trois cartes de même valeur et une paire.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You have {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu as {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>That breaks up cards that match, and they are what makes your hand strong.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Cela sépare des cartes de même valeur, qui font la force de ta main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/lesson.py" />
      <source>A card that matches nothing is free to swap, and the new one may match.</source>
      <translation>Changer une carte isolée ne coûte rien, et la nouvelle ira peut-être avec une autre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Keep hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tout garder</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap those cards</source>
      <translation>Changer ces cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap that card</source>
      <translation>Changer cette carte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap</source>
      <translation>Changer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Click cards, or press 1 to 5, to mark them. You swap only once.</source>
      <translation>Clique sur les cartes, ou tape 1 à 5, pour les marquer. Un seul échange.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Tap the cards to swap. You swap only once.</source>
      <translation>Touche les cartes à changer. Un seul échange.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Click a card, or press 1 to 5, to swap it for the top of the deck.</source>
      <translation>Clique sur une carte, ou tape 1 à 5, pour en tirer une autre à sa place.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Tap a card to swap it. Swaps left: {count}.</source>
      <translation>Touche une carte pour la changer. Encore {count} fois.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/five_card/moves.py" />
      <source>Swap {count} cards</source>
      <translation>
        <numerusform>Changer {count} carte</numerusform>
        <numerusform>Changer {count} cartes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/place_keys.py" />
      <source>Keys 1 to 5 choose a card</source>
      <translation>Les touches 1 à 5 choisissent une carte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Breaking up a made hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Casser une main faite</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Keep the cards that match, and swap the others.</source>
      <translation>Garde les cartes qui vont ensemble et change les autres.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Standing too soon</source>
      <translation>S’arrêter trop tôt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swapping a card that does not count costs nothing.</source>
      <translation>Changer une carte inutile ne coûte rien.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Holding on to spare cards</source>
      <translation>Garder des cartes inutiles</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Each card that you keep is one chance fewer to improve.</source>
      <translation>Chaque carte gardée est une chance en moins d’améliorer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Throwing away a good start</source>
      <translation>Jeter un bon départ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>High cards, and four to a straight or a flush, can be worth keeping.</source>
      <translation>Les cartes hautes et les tirages à la suite ou à la couleur valent parfois d’être gardés.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swapping the wrong cards</source>
      <translation>Changer les mauvaises cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Think of the hand that you need, and keep the cards that lead to it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Pense à la main qu’il te faut et garde les cartes qui y mènent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you broke up hands that were already made</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>tu as cassé des mains déjà faites</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you kept hands that a swap could have improved</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>tu as gardé des mains qu’un échange pouvait améliorer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you held on to cards that did not help</source>
      <translation>tu as gardé des cartes inutiles</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you threw away cards that were worth keeping</source>
      <translation>tu as jeté des cartes à garder</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>you swapped the wrong cards</source>
      <translation>tu as changé les mauvaises cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Swap all</source>
      <translation>Tout changer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>Swap {cards}</source>
      <translation>Changer {cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>swapping all five</source>
      <translation>changer les cinq|en changeant les cinq</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>keeping all five</source>
      <translation>garder les cinq|en gardant les cinq</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/five_card/swaps.py" />
      <source>swapping {cards}</source>
      <translation>changer {cards}|en changeant {cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: {name} won {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{round} : {name} a gagné {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: you won {amount}</source>
      <translation>{round} : tu as gagné {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: {name} lost {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{round} : {name} a perdu {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/story.py" />
      <source>{round}: you lost {amount}</source>
      <translation>{round} : tu as perdu {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Best</source>
      <translation>Parfait</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Fine</source>
      <translation>Correct</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Mistake</source>
      <translation>Erreur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Blunder</source>
      <translation>Gaffe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Own errors</source>
      <translation>Erreurs faites</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>What they cost</source>
      <translation>Leur coût</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Luck</source>
      <translation>Chance</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>How the cards fell</source>
      <translation>Hasard des cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Rivals’ errors</source>
      <translation>Erreurs adverses</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>What they gave</source>
      <translation>Leurs cadeaux</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>Won or lost</source>
      <translation>Gain ou perte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>“{move}” was better</source>
      <translation>« {move} » valait mieux</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>That is as good as the coach’s “{move}”</source>
      <translation>Cela vaut « {move} », le choix du coach</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>That works, though the coach prefers “{move}”</source>
      <translation>Ça se joue, mais le coach préfère « {move} »</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>{move}. {reason}</source>
      <translation>{move}. {reason}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/text.py" />
      <source>{points:.1f} points</source>
      <translation>{points:.1f} pts</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Nothing to grade, {name}:{split} no decision of yours could be judged.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Rien à noter, {name} :{split} aucune de tes décisions n’a pu être jugée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} but {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Bien joué, {name},{split} mais {habit}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Not bad, {name},{split} but {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Pas mal, {name},{split} mais {habit}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>One thing to work on, {name}:{split} {habit}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Un point à travailler, {name} :{split} {habit}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>No mistakes, {name},{split} but too few decisions to say more.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Aucune erreur, {name},{split} mais trop peu de décisions pour en dire plus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Too few decisions to judge, {name},{split} but there is a mistake to learn from.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Trop peu de décisions pour juger, {name},{split} mais il y a une erreur à retenir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} without a single mistake.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Bien joué, {name},{split} sans la moindre erreur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Well played, {name},{split} with no mistake that became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Bien joué, {name},{split} et aucune erreur n’est devenue une habitude.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>Mostly good moves, {name},{split} and no mistake became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Surtout de bons coups, {name},{split} et aucune erreur n’est devenue une habitude.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/review/verdict.py" />
      <source>There is room to improve, {name},{split} though no one mistake became a habit.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Tu peux progresser, {name},{split} même si aucune erreur n’est devenue une habitude.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/ui/coach.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>No suggestion yet</source>
      <translation>Pas encore de conseil</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>rank must be a whole number from 1 to 13, not {value}.</source>
      <translation>rank doit être un entier de 1 à 13, et non {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>suit must be one of s, h, d, c, not {value}.</source>
      <translation>suit doit être s, h, d ou c, et non {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <location filename="../../acey_qt/model/deck.py" />
      <location filename="../../acey_qt/model/player.py" />
      <source>text</source>
      <translation>du texte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>{text} is not a card. Write a rank (A, 2 to 10, T, J, Q, K) and a suit (s, h, d, c), such as Qs.</source>
      <translation>{text} n’est pas une carte. Écris une valeur (A, 2 à 10, T, J, Q, K) et une couleur (s, h, d, c), par exemple Qs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/cards.py" />
      <source>{card} is named twice.</source>
      <translation>{card} figure deux fois.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Stays in to see what happens, and hates to raise.</source>
      <translation>Reste pour voir, et déteste relancer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Finds something to like in most hands, and bets big.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Trouve du bon à presque chaque main, et mise gros.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>A nervous beginner who folds early and bets small.</source>
      <translation>Un débutant nerveux qui se couche tôt et mise peu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Looks harmless, and loves to hide a big hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>A l’air inoffensive, et adore cacher une grosse main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Picks good hands, and bets them firmly.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Choisit de bonnes mains, et mise avec fermeté.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Can wait all night for a hand, and never risks much.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Peut attendre une main toute la nuit, et risque peu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Hates to be left out, and plays a few hands too many.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Déteste rester à l’écart, et joue quelques mains de trop.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Lets you do the betting when the cards are good.</source>
      <translation>Laisse miser les autres quand ses cartes sont bonnes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Plays few hands, and plays them hard.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Joue peu de mains, mais les joue à fond.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Attacks with all sorts of hands, and rarely lets up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Attaque avec toutes sortes de mains, et lâche rarement.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Patient and quiet. A check may well be a trap.</source>
      <translation>Patiente et discrète. Son « parole » peut être un piège.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>Plays many hands, and keeps the pots small.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Joue beaucoup de mains, et garde les pots petits.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>There is no such character at that level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Ce personnage n’existe pas à ce niveau.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/characters.py" />
      <source>That character is already in this game.</source>
      <translation>Ce personnage est déjà dans cette partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>a seat’s number</source>
      <translation>un numéro de place</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>a function</source>
      <translation>une fonction</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>step must be the number of a step.</source>
      <translation>step doit être le numéro d’une étape.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>That turn has already been played.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Ce tour a déjà été joué.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/console.py" />
      <source>It is another player’s turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>C’est le tour d’un autre joueur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>seed, the game number, is a whole number from 0 to {largest}.</source>
      <translation>seed, le numéro de partie, est un entier de 0 à {largest}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>The deck has no cards left. Shuffle it again.</source>
      <translation>Le paquet est vide. Rebats-le.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/deck.py" />
      <source>The deck has no cards until it is shuffled.</source>
      <translation>Le paquet est vide tant qu’il n’est pas battu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/errors.py" />
      <source>{name} must be {wanted}, not {value}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} doit être {wanted}, et non {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>{game} is for {fewest} to {most} players, not {count}.</source>
      <translation>{game} se joue de {fewest} à {most} joueurs, pas à {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>{game} is for exactly {most} players, not {count}.</source>
      <translation>{game} se joue à {most} joueurs exactement, pas à {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <source>That is not possible in this game.</source>
      <translation>Ce n’est pas possible dans ce jeu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/game.py" />
      <source>the rules of a game</source>
      <translation>les règles d’un jeu</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/model/game.py" />
      <source>The table is full: it has {count} seats.</source>
      <translation>
        <numerusform>La table est pleine : elle a {count} place.</numerusform>
        <numerusform>La table est pleine : elle a {count} places.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>a whole number from {low:,} to {high:,}</source>
      <translation>un entier de {low:,} à {high:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>one of {values}</source>
      <translation>une valeur parmi {values}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>true or false</source>
      <translation>true ou false</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{cause}. The options, given by keyword, are: {keys}.</source>
      <translation>{cause}. Les options, à passer par mot-clé, sont : {keys}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>“{option}” ({key})</source>
      <translation>« {option} » ({key})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{key} is not an option of this game. Its options are: {keys}.</source>
      <translation>{key} n’est pas une option de ce jeu. Ses options sont : {keys}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/options.py" />
      <source>{key} must be {allowed}, not {value}.</source>
      <translation>{key} doit être {allowed}, et non {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Casual</source>
      <translation>Amateur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Steady</source>
      <translation>Régulier</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Expert</source>
      <translation>Expert</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name has at most {most} characters.</source>
      <translation>Un nom compte au plus {most} caractères.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name cannot contain control characters.</source>
      <translation>Un nom ne peut pas contenir de caractères de contrôle.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>A name cannot be empty.</source>
      <translation>Un nom ne peut pas être vide.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Another player is already called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>Quelqu’un s’appelle déjà {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Player {number}</source>
      <translation>Joueur {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>a name or a Player</source>
      <translation>un nom ou un Player</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>Seat {number}: the levels are {levels}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Place {number} : les niveaux sont {levels}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/player.py" />
      <source>{entry} is not a computer player. They are: {levels}.</source>
      <translation>{entry} n’est pas un joueur ordinateur. Au choix : {levels}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/setup.py" />
      <source>a list of names or Players</source>
      <translation>une liste de noms ou de Player</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/steps.py" />
      <source>action must be a move, not {value}.</source>
      <translation>action doit être un coup, et non {value}.</translation>
    </message>
  </context>
  <context>
    <name>Cards and hands</name>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>two</source>
      <translation>deux|au deux|le deux</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>twos</source>
      <translation>deux|de deux|aux deux|les deux</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>three</source>
      <translation>trois|au trois|le trois</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>threes</source>
      <translation>trois|de trois|aux trois|les trois</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>four</source>
      <translation>quatre|au quatre|le quatre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>fours</source>
      <translation>quatre|de quatre|aux quatre|les quatre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>five</source>
      <translation>cinq|au cinq|le cinq</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>fives</source>
      <translation>cinq|de cinq|aux cinq|les cinq</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>six</source>
      <translation>six|au six|le six</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>sixes</source>
      <translation>six|de six|aux six|les six</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>seven</source>
      <translation>sept|au sept|le sept</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>sevens</source>
      <translation>sept|de sept|aux sept|les sept</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>eight</source>
      <translation>huit|au huit|le huit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>eights</source>
      <translation>huit|de huit|aux huit|les huit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>nine</source>
      <translation>neuf|au neuf|le neuf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>nines</source>
      <translation>neuf|de neuf|aux neuf|les neuf</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>ten</source>
      <translation>dix|au dix|le dix</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>tens</source>
      <translation>dix|de dix|aux dix|les dix</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>jack</source>
      <translation>valet|au valet|le valet</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>jacks</source>
      <translation>valets|de valets|aux valets|les valets</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>queen</source>
      <translation>dame|à la dame|la dame</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>queens</source>
      <translation>dames|de dames|aux dames|les dames</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>king</source>
      <translation>roi|au roi|le roi</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>kings</source>
      <translation>rois|de rois|aux rois|les rois</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>ace</source>
      <translation>as|à l’as|l’as</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>aces</source>
      <translation>as|d’as|aux as|les as</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of spades</source>
      <translation>{rank} de pique</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of hearts</source>
      <translation>{rank} de cœur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of diamonds</source>
      <translation>{rank} de carreau</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{rank} of clubs</source>
      <translation>{rank} de trèfle</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>High card</source>
      <translation>Carte haute</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>hauteur {top}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Pair</source>
      <translation>Paire</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Pair of {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Paire {firsts:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a pair of {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>une paire {firsts:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Two pair</source>
      <translation>Double paire</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Two pair, {firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Double paire, {firsts} et {seconds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>two pair, {firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>une double paire {firsts}-{seconds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Three of a kind</source>
      <translation>Brelan</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Three {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Brelan {firsts:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>three {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>un brelan {firsts:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight</source>
      <translation>Suite</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Suite {top:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a straight to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>une suite {top:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Flush</source>
      <translation>Couleur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Flush, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Couleur {top:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a flush to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>une couleur {top:1}</translation>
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
      <translation>Full {firsts:2} par {seconds:3}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a full house of {firsts} over {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>un full {firsts:2} par {seconds:3}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Four of a kind</source>
      <translation>Carré</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Four {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Carré {firsts:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>four {firsts}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>un carré {firsts:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight flush</source>
      <translation>Quinte flush</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Straight flush, {top} high</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Quinte flush {top:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a straight flush to the {top}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>une quinte flush {top:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>Royal flush</source>
      <translation>Quinte royale</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>a royal flush</source>
      <translation>une quinte flush royale</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Face-down card</source>
      <translation>Carte face cachée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/model/card_names.py" />
      <source>{firsts} and {seconds}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>deux paires {firsts:1} et {seconds:1}</translation>
    </message>
  </context>
  <context>
    <name>Desktop listings</name>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Card Game</source>
      <translation>Jeu de cartes</translation>
    </message>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Play In-Between, Texas hold’em, draw poker and the five-card duel</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Joue à l’In-Between, au Texas hold’em, au poker fermé et au Duel à cinq cartes</translation>
    </message>
    <message>
      <location filename="../../packaging/linux/deb.py" />
      <source>Acey is a card table for In-Between, where up to ten players bet that the next card falls between two, for Texas hold’em, for draw poker and for the five-card duel. Play against computer players, or host a night with each guest’s phone as their seat. A coach gives the odds, and a review grades every decision. Acey only keeps the score, and moves no money. It needs no internet.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Acey est une table de jeu pour l’In-Between, où jusqu’à dix joueurs parient que la prochaine carte tombera entre deux autres, pour le Texas hold’em, pour le poker fermé et pour le Duel à cinq cartes. Joue contre l’ordinateur, ou organise une soirée où chacun joue sur son téléphone. Un coach donne les probabilités et une analyse note chaque décision. Acey tient seulement les comptes et ne transfère pas d’argent. Internet n’est pas nécessaire.</translation>
    </message>
  </context>
  <context>
    <name>Draw poker</name>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Your five cards, at the bottom, are your hand. Only you see them. Everyone bets, swaps some cards for new ones, and bets again.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tes cinq cartes, en bas, forment ta main. Les autres ne les voient pas. Chacun mise, change des cartes, puis mise à nouveau.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Cards that match, such as two kings (K), make a hand strong. You win with the best hand, or when everyone else gives up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Des cartes de même valeur, comme deux rois (K), font une main forte. Tu gagnes avec la meilleure main, ou si tous les autres se couchent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The idea</source>
      <translation>Le principe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>That is a strong start. Raise, so that the others must pay more to stay in.</source>
      <translation>C’est un bon départ. Relance : les autres devront payer plus pour rester.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The first bets</source>
      <translation>Les premières mises</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Mira has folded, and Otto has swapped three cards. You may swap once too, which is called the draw. Keep your kings, and swap the three cards that match nothing.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. To call is to match a bet.</extracomment>
      <translation>Mira s’est couchée et Otto a changé trois cartes. Toi aussi, tu peux changer une fois : c’est le tirage. Garde tes rois et change les trois cartes isolées.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Swapping cards</source>
      <translation>Changer des cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets, but your hand is probably better. Raise to win more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Otto mise, mais ta main est sans doute meilleure. Relance pour gagner plus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets. Your hand may still be better, and it costs little to call.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>Otto mise. Ta main peut encore être meilleure, et suivre coûte peu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto bets, and almost any hand beats yours. Fold to save your money.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Otto mise, et presque toutes les mains battent la tienne. Couche-toi pour garder ton argent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The last bets</source>
      <translation>Les dernières mises</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Folding gives up a hand that is probably the best at the table.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>En te couchant, tu abandonnes sans doute la meilleure main de la table.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>That keeps the pot small, just when your hand is likely to win it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Le pot reste petit, alors que ta main va sans doute le gagner.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>The bet is under half the pot, so a call need not win often to pay.</source>
      <extracomment>To call is to match a bet.</extracomment>
      <translation>La mise fait moins de la moitié du pot : suivre rapporte même sans gagner souvent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/lesson.py" />
      <source>Otto’s bet suggests a good hand, and yours is too weak for that move.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La mise d’Otto annonce une bonne main, et la tienne est trop faible pour ce coup.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/game.py" />
      <source>Draw poker</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Poker fermé</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/game.py" />
      <source>Bet, swap cards, bet again. Best hand wins.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mise, change, mise. Que le meilleur gagne !</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Classic</source>
      <translation>Classique</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <source>Bets of a fixed size. The richest player wins.</source>
      <translation>Des mises fixes. Le plus riche gagne.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>Tournament</source>
      <translation>Tournoi</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit and rising blinds, until one player has it all.</source>
      <translation>No-limit et blindes croissantes, jusqu’à ce qu’un joueur ait tout.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Game night</source>
      <translation>Soirée jeux</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/rules.py" />
      <source>Bet up to the pot, with three buy-backs each. Come and go as you like.</source>
      <translation>Mises jusqu’au pot, trois recaves chacun. On va et vient à sa guise.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/streets.py" />
      <source>The draw. The pot is {pot}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Tirage. Le pot est de {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/model/streets.py" />
      <source>Last bets.</source>
      <translation>Dernières mises.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: your hand is probably the best, so make the others pay to draw.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move} : ta main est sans doute la meilleure, fais payer le tirage aux autres.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: the draw is free, and a raise would be called mostly by better hands.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>{move} : le tirage est gratuit, et une relance serait surtout suivie par de meilleures mains.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>Best is {move}: it wins most often against their likely hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Le mieux : {move}. Cela gagne le plus souvent contre leurs mains probables.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: this rival bets and raises unusually often, so your hand is worth the price.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move} : cet adversaire mise et relance bien plus que la normale, donc ta main vaut ce prix.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: this rival bets and raises unusually often, and you are probably well ahead.</source>
      <translation>{move} : cet adversaire mise et relance bien plus que la normale, et tu es sans doute loin devant.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: a rival after you raises most of the time, and this hand could not call.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet.</extracomment>
      <translation>{move} : un adversaire après toi relance la plupart du temps, et cette main ne pourrait pas suivre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: whoever is left has been folding almost every time, so any cards can win the pot.</source>
      <translation>{move} : en face, on s’est presque toujours couché, donc n’importe quelle main peut gagner le pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: a rival in this hand hardly ever folds, so do not bluff.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move} : un adversaire dans cette main ne se couche presque jamais, donc ne bluffe pas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/reasons.py" />
      <source>{move}: whoever is left hardly ever folds, so many worse hands will pay you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move} : en face, on ne se couche presque jamais, donc beaucoup de mains moins bonnes te paieront.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/review_text.py" />
      <source>{move}: it wins most often against their likely hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move} : c’est ce qui gagne le plus souvent contre leurs mains probables.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Before the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Avant le tirage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Folded before the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Abandon avant le tirage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>The draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Le tirage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>After the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Après le tirage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Folded after the draw</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Abandon après le tirage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/terminal.py" />
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>drew {count}</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>en tire {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>estimated chance to win, if all stay in</source>
      <translation>de chances estimées, si tous restent</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>estimated chance to win, by how your rivals played</source>
      <translation>de chances estimées, vu le jeu adverse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>estimated, by {choice}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>de chances estimées {choice:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Mark the suggested cards</source>
      <translation>Marquer (conseillé)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Keep, as suggested</source>
      <translation>Garder (conseillé)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/coach.py" />
      <source>{hand} or better</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{hand} ou mieux</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Each bet or raise is one big blind before the draw and two after it, with at most four in a round.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Chaque mise ou relance vaut une grosse blinde avant le tirage et deux après, avec quatre au plus par tour.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Two players post the blinds, {small} and {big}, and everyone gets five cards.</source>
      <translation>Deux joueurs posent les blindes, {small} et {big}, et chacun reçoit cinq cartes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>You bet, swap any of your cards once, and bet again.</source>
      <translation>Tu mises, tu changes une fois les cartes de ton choix, puis tu mises encore.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>The best hand still in takes the pot, or the last player who has not folded does.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Le pot va à la meilleure main en jeu, ou au dernier joueur qui ne s’est pas couché.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>Others see how many cards you draw, but not which.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Les autres voient combien de cartes tu tires, mais pas lesquelles.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/help.py" />
      <source>The button, marked D, moves on with each hand, and acts last after the draw.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Le bouton, marqué D, avance à chaque main et parle en dernier après le tirage.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/ui/table.py" />
      <source>Draw of {name}: {count}</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>{name}, cartes tirées : {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name}, which cards will you swap?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, quelles cartes changes-tu ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>Which cards will you swap?</source>
      <translation>Quelles cartes changes-tu ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} keeps the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} garde sa main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You keep the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tu gardes ta main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name} draws {count}: {cards}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>{name} en tire {count} : {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>You draw {count}: {cards}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>Tu en tires {count} : {cards}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>{name} draws {count}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones. {name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name} tire {count} carte.</numerusform>
        <numerusform>{name} tire {count} cartes.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>You draw {count}.</source>
      <extracomment>The draw is the swapping of cards, and to draw is to take new ones.</extracomment>
      <translation>
        <numerusform>Tu tires {count} carte.</numerusform>
        <numerusform>Tu tires {count} cartes.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/draw_poker/words.py" />
      <source>kept all</source>
      <translation>garde tout</translation>
    </message>
  </context>
  <context>
    <name>First page</name>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Add player</source>
      <translation>Ajouter un joueur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Add computer</source>
      <translation>Ajouter un ordi</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Shuffle</source>
      <translation>Mélanger</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Guests</source>
      <translation>Invités</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Seated: {count}</source>
      <translation>À table : {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>On phones: {count}</source>
      <translation>Sur téléphone : {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Move to seat {number}</source>
      <translation>Mettre à la place {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <location filename="../../acey_qt/model/player.py" />
      <location filename="../../acey_qt/model/setup.py" />
      <source>Seat {number}: {problem}</source>
      <translation>Place {number} : {problem}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>at this computer</source>
      <translation>sur cet ordinateur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>on a phone</source>
      <translation>sur téléphone</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Move seat {number}</source>
      <translation>Déplacer la place {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Move to another seat</source>
      <translation>Changer de place</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Name of player {number}</source>
      <translation>Nom du joueur {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Who plays seat {number}</source>
      <translation>Qui joue à la place {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Remove player {number}</source>
      <translation>Retirer le joueur {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>This name is in the ledger. Click the badge beside it to rename them.</source>
      <translation>Ce nom figure dans les comptes. Pour le changer, clique sur la pastille à côté.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Plays</source>
      <translation>Joue</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Watches</source>
      <translation>Regarde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Let {name} watch</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Laisser {name} regarder</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Let {name} play</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Laisser {name} jouer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <source>Change who plays</source>
      <translation>Changer qui joue</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Everything is set. Just press Start game.</source>
      <translation>Tout est prêt. Appuie sur Commencer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Gather your guests once. They stay for every game of the evening.</source>
      <translation>Réunis tes invités une fois. Ils restent toute la soirée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>A card table</source>
      <translation>Une table de jeu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Unfinished</source>
      <translation>En cours</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Back to the evening</source>
      <translation>Retour à la soirée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue {game}: {round}</source>
      <translation>Reprendre {game} : {round}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue the evening {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Reprendre la soirée « {name} »</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>House rules</source>
      <translation>Règles maison</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Save under the name</source>
      <translation>Enregistrer sous le nom</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Optional</source>
      <translation>Facultatif</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Use these rules</source>
      <translation>Utiliser ces règles</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>“{option}” is now off, because it cannot be used with “{other}”.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>L’option « {option} » est désactivée, car elle est incompatible avec « {other} ».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>“{option}” needs {allowed}.</source>
      <translation>« {option} » demande {allowed}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/house_rules.py" />
      <source>Acey’s own rules have that name. Choose another.</source>
      <translation>Des règles d’Acey portent ce nom. Choisis-en un autre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Invite phones…</source>
      <translation>Inviter des téléphones…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Phones are invited</source>
      <translation>Les téléphones sont invités</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Show the code again for anyone who comes later.</source>
      <translation>Réaffiche le code pour les retardataires.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Friends in the room?</source>
      <translation>Des amis chez toi ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Everyone holds their cards on their own phone. Nothing to install.</source>
      <translation>Chacun a ses cartes sur son téléphone. Rien à installer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Buy-in</source>
      <translation>Cave</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Price of the buy-in</source>
      <translation>Prix de la cave</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Chips for the buy-in</source>
      <translation>Jetons pour la cave</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>for</source>
      <translation>pour</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>chips</source>
      <translation>jetons</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Money, for the whole evening</source>
      <translation>Argent, pour toute la soirée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>“{option}” needs a whole number from 1 to {most}.</source>
      <translation>« {option} » demande un nombre entier de 1 à {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>Prizes: {prizes}.</source>
      <translation>Dotation : {prizes}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>{chips} chips are worth {price}.</source>
      <translation>{chips} jetons valent {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <source>A chip is worth {price}.</source>
      <translation>Un jeton vaut {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/money.py" />
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>Acey only keeps the score, and moves no money.</source>
      <translation>Acey tient seulement les comptes et ne transfère pas d’argent.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>{count:,} chips</source>
      <translation>
        <numerusform>{count:,} jeton</numerusform>
        <numerusform>{count:,} jetons</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Saved groups</source>
      <translation>Groupes enregistrés</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Delete this group</source>
      <translation>Supprimer ce groupe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>No group</source>
      <translation>Aucun groupe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Past evenings…</source>
      <translation>Soirées passées…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>New to this game? Play a first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tu débutes ? Joue une main guidée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Short</source>
      <translation>Courte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Medium</source>
      <translation>Moyenne</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Long</source>
      <translation>Longue</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Open</source>
      <translation>Libre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Saved house rules</source>
      <translation>Règles maison enregistrées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Delete these saved rules</source>
      <translation>Supprimer ces règles</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>LENGTH</source>
      <translation>DURÉE</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>House rules…</source>
      <translation>Règles maison…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Buy-in {price}</source>
      <translation>Cave de {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>No set length</source>
      <translation>Durée libre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>About {time}</source>
      <translation>Environ {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>no end</source>
      <translation>sans fin</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>about {time}</source>
      <translation>env. {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>no set end</source>
      <translation>sans limite</translation>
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
        <numerusform>{preset}, avec {count} changement.</numerusform>
        <numerusform>{preset}, avec {count} changements.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/saved_items.py" />
      <source>{name} will no longer be offered. Past games stay as they are.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} disparaîtra de la liste. Les parties passées restent intactes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Remove computers</source>
      <translation>Retirer les ordis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Part of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Fait partie de {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>Start game</source>
      <translation>Commencer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>{name} is still waiting to be let in.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} attend encore d’entrer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>{game} with {players}</source>
      <translation>{game} avec {players}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>{game} for {count} players</source>
      <translation>
        <numerusform>{game} à {count} joueur</numerusform>
        <numerusform>{game} à {count} joueurs</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <location filename="../../acey_qt/cli/prompts.py" />
      <location filename="../../acey_qt/play/evening.py" />
      <source>At least one player must be a person.</source>
      <translation>Il faut au moins un joueur humain.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/start_bar.py" />
      <source>For fun: a game with a computer player does not count.</source>
      <translation>Pour le plaisir : une partie avec l’ordinateur ne compte pas.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <source>{fewest} to {count} players</source>
      <translation>
        <numerusform>{fewest} à {count} joueur</numerusform>
        <numerusform>{fewest} à {count} joueurs</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>{count} players</source>
      <translation>
        <numerusform>{count} joueur</numerusform>
        <numerusform>{count} joueurs</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>How to play</source>
      <translation>Comment jouer</translation>
    </message>
  </context>
  <context>
    <name>Five-card duel</name>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>the finished hand to beat</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>la main finale à battre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>the single swaps still allowed</source>
      <translation>les échanges d’une carte encore permis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>One swap of any cards</source>
      <translation>Un seul échange, au choix</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Up to five swaps</source>
      <translation>Jusqu’à cinq échanges</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Hidden hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mains cachées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/__init__.py" />
      <source>Open hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mains visibles</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You and Mira each get five cards, called a hand, and one turn to improve it. The better hand wins. Nobody bets.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. Called means named. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Mira et toi recevez chacun cinq cartes, appelées une main, et avez un tour pour l’améliorer. La meilleure main gagne. Personne ne mise.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Your cards are face down. Turn them up, and look for cards with the same number or letter: the more that match, the stronger the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Tes cartes sont face cachée. Retourne-les et cherche celles qui ont le même chiffre ou la même lettre : plus il y en a, plus la main est forte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Your five cards</source>
      <translation>Tes cinq cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>All five cards count now, so stop. Mira will then try to beat your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tes cinq cartes comptent : garde-les. Mira essaiera ensuite de battre ta main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Swap a card that matches nothing for a new one from the deck. Swaps left: {count}.</source>
      <translation>Change une carte isolée contre une nouvelle du paquet. Échanges restants : {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}, so you win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu as {own} et Mira a {other} : tu gagnes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}, so Mira wins.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu as {own} et Mira a {other} : Mira gagne.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>You have {own} and Mira has {other}. Here, hands of the same kind tie.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu as {own} et Mira a {other}. Ici, les mains de même type sont à égalité.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/lesson.py" />
      <source>Five cards in a row, or five of one suit (♠, ♥, ♦ or ♣), are strong too.</source>
      <translation>Cinq cartes qui se suivent, ou cinq de même couleur (♠, ♥, ♦ ou ♣), sont fortes aussi.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/game.py" />
      <source>Five-card duel</source>
      <translation>Duel à cinq cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/game.py" />
      <source>The classic five-card draw, without betting.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Le poker fermé classique, sans miser.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Cards are swapped</source>
      <translation>On change les cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>One by one</source>
      <translation>Une par une</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>All together</source>
      <translation>En une fois</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Two hands of one kind</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Deux mains du même type</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Draw</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Égalité</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Go to the higher cards</source>
      <translation>Les plus hautes cartes gagnent</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>A hand is seen by</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Une main est vue par</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Both players</source>
      <translation>Les deux joueurs</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Its player alone</source>
      <translation>Son joueur seul</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Take turns to go first</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Commencer à tour de rôle</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Hands in the match (0: no limit)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mains par match (0 : sans limite)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/rules.py" />
      <source>Open hands, swapped card by card. Any pair draws with any other.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mains visibles, changées carte par carte. Toutes les paires se valent.</translation>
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
      <translation>Mains cachées et un seul tirage, classées comme au poker.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <source>All five can be swapped only before any single swap.</source>
      <translation>On ne peut changer les cinq qu’avant tout autre échange.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <source>These rules swap one card at a time.</source>
      <translation>Avec ces règles, on change une carte à la fois.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Deal</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Distribuer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Reveal</source>
      <translation>Révéler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Ready</source>
      <translation>On y va</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>--against takes five cards, not {count}.</source>
      <translation>--against demande cinq cartes, pas {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>--swaps-left needs --against, and the rule swaps=one-by-one.</source>
      <translation>--swaps-left demande --against et la règle swaps=one-by-one.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Wins plus half the draws, with best play after. Close, not exact.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Victoires plus la moitié des égalités, en jouant ensuite au mieux. Valeur approchée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Share</source>
      <translation>Part</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>The estimate is the share of wins, plus half the draws, against a typical hand.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>L’estimation est la part de victoires, plus la moitié des égalités, contre une main typique.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Swapping card by card you can adapt, so you can do at least this well.</source>
      <translation>Carte par carte, tu peux t’adapter, donc faire au moins aussi bien.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>For the value of best play, give --against and --swaps-left.</source>
      <translation>Pour la valeur du meilleur jeu, indique --against et --swaps-left.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Win</source>
      <translation>Victoire</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Estimate</source>
      <translation>Estimation</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Keep</source>
      <translation>Garder</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Most likely hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mains les plus probables</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>nothing</source>
      <translation>rien</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/phone.py" />
      <source>Best is {choice}: about {chance} to win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Le mieux est de {choice} : environ {chance} de chances.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>No draw can catch up any more.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Aucun tirage ne peut plus combler l’écart.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>You already beat {rival}, so keep the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu bats déjà {rival} : garde ta main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>No swap is likely to do better than {own}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu as {own} : aucun échange ne devrait faire mieux.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep {own}, and draw to improve it.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Garde {own} et tire pour améliorer ta main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep the cards of one suit, for a chance of a flush.</source>
      <translation>Garde les cartes assorties, pour tenter la couleur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Keep four cards that are close, for a chance of a straight.</source>
      <translation>Garde quatre cartes proches, pour tenter la suite.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Break it up: {own} gives less of a chance than new cards do.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Casse ta main : avec {own}, tu as moins de chances qu’avec de nouvelles cartes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/reasons.py" />
      <source>Nothing matches yet, so swap what is least likely to help.</source>
      <translation>Aucune combinaison pour l’instant : change les cartes les moins utiles.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Hands ahead</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mains d’avance</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>A cost is the chance of winning the hand that was given up; a draw counts half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Le coût est la part de chances de gain sacrifiée ; une égalité compte pour moitié.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Against {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Contre {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>{chance} to win as played</source>
      <translation>{chance} de chances avec ce coup</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Weakest winner</source>
      <translation>Plus petite gagnante</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>won the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>main gagnée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>swapped {count}</source>
      <translation>en change {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/seat_status.py" />
      <source>kept</source>
      <translation>garde tout</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>{name} wins the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} gagne la main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>You win the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tu gagnes la main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Drawn: {cards}</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Tirage : {cards}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>The chances appear when a player is choosing cards.</source>
      <translation>Les chances s’affichent quand un joueur choisit ses cartes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>to win by {choice}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>de chances {choice:1}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>The chance of a draw is {chance}.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>La probabilité d’égalité est de {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>An estimate; draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Estimation ; une égalité compte pour moitié.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>to win by {choice}, then playing best</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>de chances {choice:1}, puis au mieux</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Close, not exact; draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Valeur approchée ; une égalité compte pour moitié.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>Draws count half.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>Une égalité compte pour moitié.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/coach.py" />
      <source>{move}, as suggested</source>
      <translation>{move} (conseillé)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Press Enter to play again, or choose End game in the Game menu.</source>
      <translation>Appuie sur Entrée pour rejouer, ou choisis Finir la partie dans le menu Partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Press S to deal. The better poker hand wins; F5 shows the hands in order.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Appuie sur S pour distribuer. La meilleure main de poker gagne ; F5 en donne l’ordre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>Hands are hidden: anyone playing against you should look away.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Les mains sont cachées : ton adversaire doit regarder ailleurs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/controls.py" />
      <source>The better poker hand wins. F5 shows the hands in order.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La meilleure main de poker gagne. F5 donne l’ordre des mains.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Two players get five cards each, and take one turn each to improve them.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Deux joueurs reçoivent cinq cartes et ont chacun un tour pour les améliorer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Mark the cards you do not want, then swap them all at once.</source>
      <translation>Marque les cartes dont tu ne veux pas, puis change-les en une fois.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Swap up to five times, one card at a time, or swap all five at once.</source>
      <translation>Change jusqu’à cinq fois, une carte à la fois, ou les cinq d’un coup.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Only you see your hand until the result; the number of cards swapped is public.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Personne d’autre ne voit ta main avant le résultat ; le nombre de cartes changées est public.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Hands are open, so the second player knows the hand to beat.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Les mains sont visibles : le second joueur connaît donc la main à battre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>The players take turns to go first.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Les joueurs commencent à tour de rôle.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Seat 1 always goes first; the house rule “Take turns to go first” evens that out.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>La place 1 commence toujours ; la règle maison « Commencer à tour de rôle » rétablit l’équilibre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>The stronger kind of hand wins.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Le type de main le plus fort gagne.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Within a kind the higher cards win, as in poker. Suits never break a tie.</source>
      <translation>À type égal, les plus hautes cartes gagnent, comme au poker. Les couleurs ne départagent jamais.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Two high-card hands compare their top card only.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Entre deux mains sans combinaison, seule la plus haute carte compte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>Any other two hands of one kind draw, even a pair of aces and a pair of twos.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Sinon, deux mains du même type sont à égalité, même une paire d’as et une paire de deux.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>There is no betting. Whoever has won more after hand {count:,} wins the match.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>On ne mise pas. Le match revient à qui a le plus de victoires après la main {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/ui/help.py" />
      <source>There is no betting. Play as many hands as you like.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>On ne mise pas. Joue autant de mains que tu veux.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Deal the cards. {name} goes first.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>Distribue les cartes. {name} commence.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Deal the cards. You go first.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Distribue les cartes. Tu commences.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, it is your turn. Are you ready?</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone. {name} is a player of any gender.</extracomment>
      <translation>{name}, c’est à toi. On y va ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is your turn. Are you ready?</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>C’est à toi. On y va ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, choose the cards to swap, or keep your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}, choisis les cartes à changer, ou garde ta main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Choose the cards to swap, or keep your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Choisis les cartes à changer, ou garde ta main.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, choose a card to swap. {count} swaps left.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name}, quelle carte changer ? Encore {count} échange.</numerusform>
        <numerusform>{name}, quelle carte changer ? Encore {count} échanges.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Choose a card to swap. {count} swaps left.</source>
      <translation>
        <numerusform>Quelle carte changer ? Encore {count} échange.</numerusform>
        <numerusform>Quelle carte changer ? Encore {count} échanges.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name}, reveal your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name}, révèle ta main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Reveal your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Révèle ta main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hands won</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mains gagnées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Cards swapped per hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Cartes changées par main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round}: {name} goes first.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Main {round} : {name} commence.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round}: you go first.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Main {round} : tu commences.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Five cards each are dealt face down.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Chacun reçoit cinq cartes face cachée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} looks at the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} regarde sa main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You look at the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tu regardes ta main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} reveals {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} révèle {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You reveal {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu révèles {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} swaps {old} for {new}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} échange {old} contre {new}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You swap {old} for {new}.</source>
      <translation>Tu échanges {old} contre {new}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} swaps {count} cards.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>
        <numerusform>{name} change {count} carte.</numerusform>
        <numerusform>{name} change {count} cartes.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You swap {count} cards.</source>
      <translation>
        <numerusform>Tu changes {count} carte.</numerusform>
        <numerusform>Tu changes {count} cartes.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} lays the hand face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} pose sa main face cachée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You lay the hand face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tu poses ta main face cachée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} is ready.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} prend son tour.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You are ready.</source>
      <translation>Tu prends ton tour.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} has {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} a {hand}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{count} wins</source>
      <translation>
        <numerusform>{count} victoire</numerusform>
        <numerusform>{count} victoires</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is a draw: Classic rules compare only the kind of hand, where Standard rules would compare the cards.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Égalité : les règles « Classique » ne comparent que le type de main, là où les règles « Standard » compareraient les cartes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>It is a draw: both have {higher}.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Égalité : {higher} de chaque côté.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} wins on the next highest card: {high} beats {low}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} gagne à la carte suivante : {high:2} bat {low:2}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You win on the next highest card: {high} beats {low}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu gagnes à la carte suivante : {high:2} bat {low:2}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>{name} wins: {higher} beats {lower}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} gagne : {higher} bat {lower}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>You win: {higher} beats {lower}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu gagnes : {higher} bat {lower}.</translation>
    </message>
  </context>
  <context>
    <name>Game night</name>
    <message>
      <location filename="../../acey_qt/games/common/cash/definition.py" />
      <source>{balance} each for {price}</source>
      <translation>{balance} chacun pour {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/definition.py" />
      <source>{balance} each</source>
      <translation>{balance} chacun</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>The buy-in is (0: none)</source>
      <translation>Prix de la cave (0 : aucun)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>Buy-backs for each player</source>
      <translation>Recaves par joueur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/roster.py" />
      <source>There is no such seat.</source>
      <translation>Cette place n’existe pas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is no longer at the table.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} n’est plus à table.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You have left the table.</source>
      <translation>Tu as quitté la table.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is not sitting out.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} n’est pas en pause.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You are not sitting out.</source>
      <translation>Tu n’es pas en pause.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>{name} is sitting out already.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} est déjà en pause.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>You are sitting out already.</source>
      <translation>Tu es déjà en pause.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>At least one person must go on playing.</source>
      <translation>Au moins une personne doit continuer à jouer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>At least two players must go on playing, and one of them a person.</source>
      <translation>Au moins deux joueurs doivent continuer, dont un humain.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>One game can have {count} players in all.</source>
      <translation>
        <numerusform>Une partie peut compter {count} joueur en tout.</numerusform>
        <numerusform>Une partie peut compter {count} joueurs en tout.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/game.py" />
      <source>The levels are {levels}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Les niveaux sont {levels}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Click a seat, or open the Table menu, to let a player leave.</source>
      <translation>Clique sur une place, ou ouvre le menu Table, pour laisser partir un joueur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Click a seat, or open the Table menu, to let a player sit out, come back or leave. A newcomer joins from that menu, and plays from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Clique sur une place, ou ouvre le menu Table, pour qu’un joueur fasse une pause, revienne ou parte. Ce menu permet aussi d’ajouter quelqu’un, qui joue dès la donne suivante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>A player with no money may buy back in for {balance}. Buy-backs each: {count}.</source>
      <translation>Un joueur sans argent peut se recaver pour {balance}. Recaves par joueur : {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>A player with no money is out.</source>
      <translation>Un joueur sans argent est éliminé.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Your result is what you end with, less all that you brought.</source>
      <translation>Ton résultat est ce que tu as à la fin, moins tout ce que tu as apporté.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Coming and going</source>
      <translation>Arrivées et départs</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>The buy-in is {price}, for {chips} in chips.</source>
      <translation>La cave coûte {price}, pour {chips} en jetons.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>Every buy-in and buy-back goes into the prizes, and equal places share theirs. Your result is your prize, less what you paid in.</source>
      <translation>Chaque cave et chaque recave alimentent la dotation, et les ex æquo partagent leurs prix. Ton résultat est ton prix, moins ce que tu as payé.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/help.py" />
      <source>At the end, chips are cashed in at that rate.</source>
      <translation>À la fin, les jetons sont convertis au même taux.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave table</source>
      <translation>Quitter la table</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Stay out</source>
      <translation>En rester là</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Buy back in</source>
      <translation>Se recaver</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Add a player</source>
      <translation>Ajouter un joueur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Sit out</source>
      <translation>Faire une pause</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Min</source>
      <translation>Min</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>½ pot</source>
      <translation>½ pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Pot</source>
      <translation>Pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>All in</source>
      <translation>Tapis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, tu ne pourras pas revenir dans cette partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You cannot come back to this game.</source>
      <translation>Tu ne pourras pas revenir dans cette partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Stay out?</source>
      <translation>En rester là ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Buy back in for {amount}</source>
      <translation>Se recaver pour {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} buys back in</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} se recave</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} sits out</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} fait une pause</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} leaves…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} s’en va…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>The buy-in is {price}.</source>
      <translation>La cave coûte {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Join</source>
      <translation>Rejoindre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Add a player…</source>
      <translation>Ajouter un joueur…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>It counts against your result. Buy-backs left: {count}.</source>
      <translation>C’est déduit de ton résultat. Recaves restantes : {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>It costs {price}, for {chips} in chips. Buy-backs left: {count}.</source>
      <translation>Cela coûte {price}, pour {chips} en jetons. Recaves restantes : {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Those still playing are placed by their chips, and the prizes are final.</source>
      <translation>Les joueurs encore en jeu sont classés selon leurs jetons, et les prix sont définitifs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>They bring {balance}, and play from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Ce joueur apporte {balance} et joue dès la prochaine donne.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, this puts in all of your {balance}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, tu engages tout ton tapis : {balance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>This puts in all of your {balance}.</source>
      <translation>Tu engages tout ton tapis : {balance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>If you lose it, you can buy back in.</source>
      <translation>Si tu le perds, tu pourras te recaver.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>If you lose it, you are out for good.</source>
      <translation>Si tu le perds, tu sors du jeu pour de bon.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Go all in?</source>
      <translation>Faire tapis ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Go all in</source>
      <translation>Faire tapis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, your chips are not cashed in, and you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, tes jetons ne sont pas remboursés, et tu ne pourras pas revenir dans cette partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Your chips are not cashed in, and you cannot come back to this game.</source>
      <translation>Tes jetons ne sont pas remboursés, et tu ne pourras pas revenir dans cette partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name}, you keep your {balance}, but you cannot come back to this game.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, tu gardes {balance}, mais tu ne pourras pas revenir dans cette partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You keep your {balance}, but you cannot come back to this game.</source>
      <translation>Tu gardes {balance}, mais tu ne pourras pas revenir dans cette partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Those chips are worth {price}.</source>
      <translation>Ces jetons valent {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>You will be placed below everyone who stays.</source>
      <translation>Tu te classeras derrière tous ceux qui restent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave the table?</source>
      <translation>Quitter la table ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>Leave</source>
      <translation>Partir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/view.py" />
      <source>Nobody is being asked to buy back in.</source>
      <translation>Aucune recave n’est proposée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/view.py" />
      <source>First buy back in, or stay out.</source>
      <translation>Choisis d’abord : te recaver ou en rester là.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Biggest win</source>
      <translation>Plus gros gain</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>○ bought back in</source>
      <translation>○ recave</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name}, you have no money left. Buy back in?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, tu n’as plus d’argent. Une recave ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You have no money left. Buy back in?</source>
      <translation>Tu n’as plus d’argent. Une recave ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} has no money left, and may buy back in.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} n’a plus d’argent et peut se recaver.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>prize: {amount}</source>
      <translation>prix : {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>left early</source>
      <translation>départ anticipé</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>buy-backs: {count}</source>
      <translation>recaves : {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} leaves the table with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} quitte la table avec {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You leave the table with {amount}.</source>
      <translation>Tu quittes la table avec {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} has no money left and is out.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} n’a plus d’argent et sort du jeu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You have no money left and are out.</source>
      <translation>Tu n’as plus d’argent et sors du jeu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} joins with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} arrive avec {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You join with {amount}.</source>
      <translation>Tu arrives avec {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} joins with {amount}, and adds {share} to the pot.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} arrive avec {amount} et ajoute {share} au pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You join with {amount}, and add {share} to the pot.</source>
      <translation>Tu arrives avec {amount} et ajoutes {share} au pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} sits out from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>{name} fait une pause dès la prochaine donne.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You sit out from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Tu fais une pause dès la prochaine donne.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} is back.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} est de retour.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You are back.</source>
      <translation>Tu es de retour.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>{name} buys back in for {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} se recave pour {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>You buy back in for {amount}.</source>
      <translation>Tu te recaves pour {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>sitting out</source>
      <translation>en pause</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>left the table</source>
      <translation>a quitté la table</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/cash/words.py" />
      <source>out</source>
      <translation>hors jeu</translation>
    </message>
  </context>
  <context>
    <name>In-Between</name>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>For fun: the pot is the house’s. Set a buy-in to make it count.</source>
      <translation>Pour le plaisir : le pot est à la banque. Avec une cave payante, la partie compte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>your money</source>
      <translation>ton argent</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>the pot</source>
      <translation>le pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>4 to Q wins</source>
      <translation>4 à Q gagne</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>{pot} in the pot</source>
      <translation>{pot} dans le pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>{refill} each into the pot</source>
      <translation>{refill} chacun dans le pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are low</source>
      <translation>As bas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are high</source>
      <translation>As hauts</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/__init__.py" />
      <source>Aces are called</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>As annoncés</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Two cards lie face up. You bet that the next card will fall between them. If it does, you win as much as you bet from the pot, which is the money in the middle. If not, your bet goes into the pot.</source>
      <translation>Deux cartes sont visibles. Tu paries que la suivante tombera entre elles. Si oui, le pot, l’argent au milieu, te paie autant que ta mise. Sinon, ta mise va au pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>The ace (A) is lowest. Then come 2 to 10, jack (J), queen (Q) and king (K).</source>
      <translation>L’as (A) est la carte la plus basse. Viennent ensuite 2 à 10, le valet (J), la dame (Q) et le roi (K).</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>The chance that the next card falls between {first} and {second} is {chance}.</source>
      <translation>La probabilité que la carte suivante tombe entre {first} et {second} est de {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A wide gap</source>
      <translation>Un grand écart</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You will usually win, so bet a good amount.</source>
      <translation>Tu gagneras le plus souvent : mise une bonne somme.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That is only a little better than even, so keep the bet small.</source>
      <translation>C’est à peine plus d’une chance sur deux : mise peu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A middling gap</source>
      <translation>Un écart moyen</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Mira lost on these cards, so now you must bet on them. Bet as little as you can.</source>
      <translation>Mira a perdu sur ces cartes, c’est donc à toi de miser dessus. Mise le moins possible.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A narrow gap</source>
      <translation>Un petit écart</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>This bet loses {chance} of the time, so the more you bet, the more you lose.</source>
      <translation>Cette mise perd dans {chance} des cas : plus tu mises, plus tu perds.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You cannot win more than the pot of {pot}, but you can lose your whole bet.</source>
      <translation>Tu ne peux pas gagner plus que le pot de {pot}, mais tu peux perdre toute ta mise.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That is much of your money, for a bet that loses {chance} of the time.</source>
      <translation>C’est une grosse part de ton argent, pour une mise qui perd dans {chance} des cas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Cards this good are rare, and so small a bet wins almost nothing with them.</source>
      <translation>D’aussi bonnes cartes sont rares, et une si petite mise ne rapporte presque rien.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Your last card, {card}, fell between the two, and won you {amount}.</source>
      <translation>Ta dernière carte, {card}, est tombée entre les deux et t’a rapporté {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Your last card, {card}, matched one of the two. That is not between them, so you lost {amount}.</source>
      <translation>Ta dernière carte, {card}, égalait l’une des deux. Ce n’est pas entre elles : tu as perdu {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>That emptied the pot, so everyone paid in to fill it again.</source>
      <translation>Le pot était alors vide, et chacun a payé pour le recharger.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You have no money left, so you are out of the game.</source>
      <translation>Tu n’as plus d’argent : la partie est finie pour toi.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>You began with {start}, and you finish with {end}.</source>
      <translation>Tu as commencé avec {start} et tu finis avec {end}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Bet more on a wide gap, and the least on a narrow one.</source>
      <translation>Mise plus sur un grand écart, et le minimum sur un petit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>A card that matches one of the two loses.</source>
      <translation>Une carte égale à l’une des deux perd.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/lesson.py" />
      <source>Never bet more than the pot, because you cannot win more than it holds.</source>
      <translation>Ne mise jamais plus que le pot, car tu ne peux pas gagner plus qu’il ne contient.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/game.py" />
      <source>In-Between</source>
      <translation>In-Between</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/game.py" />
      <source>Bet that the next card falls between two.</source>
      <translation>Parie que la carte tombera entre les deux.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The pot starts with</source>
      <translation>Pot de départ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each player refills an empty pot with</source>
      <translation>Recharge d’un pot vide, par joueur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The smallest bet is</source>
      <translation>Mise minimale</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Turns each (0: no limit)</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Tours par joueur (0 : sans limite)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Reshuffle at this many cards left</source>
      <translation>Cartes restantes avant de rebattre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>New cards are dealt</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Redistribuer après</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After a win or a turn each</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Un gain ou un tour chacun</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After a win</source>
      <translation>Un gain</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>After every turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Chaque tour</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Aces are</source>
      <translation>L’as est</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Low</source>
      <translation>Bas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>High</source>
      <translation>Haut</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Called if dealt first, else high</source>
      <extracomment>To call is to declare low or high, or lower or higher. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Annoncé si 1er, sinon haut</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Cards with no gap are</source>
      <translation>Les cartes sans écart sont</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Dealt again</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Redistribuées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Bet on anyway</source>
      <translation>Jouées quand même</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>On a pair, bet on higher or lower</source>
      <translation>Sur une paire, miser plus haut ou plus bas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Matching either card costs double</source>
      <translation>Le poteau (carte égale) coûte double</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>A player may pass</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>On peut passer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>No bet may be larger than the pot</source>
      <translation>Aucune mise ne peut dépasser le pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The first pot comes from</source>
      <translation>Le premier pot est fourni par</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>The house</source>
      <translation>La banque</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>A refill by the players</source>
      <translation>Les joueurs</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>End when one player is left</source>
      <translation>Finir quand il reste un seul joueur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>{option} needs a pot that the players put up, not pot_from=house.</source>
      <translation>{option} exige un pot fourni par les joueurs, et non pot_from=house.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>When the players put up the pot (pot_from), the balance ({balance}) must be above the refill ({refill}).</source>
      <translation>Quand les joueurs fournissent le pot (pot_from), le solde ({balance}) doit dépasser la recharge ({refill}).</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Players take turns to open, and bet on the same two cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>On ouvre à tour de rôle, et tous misent sur les deux mêmes cartes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Party</source>
      <translation>Fête</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each turn on your own cards. Pass, call aces, pay double for a match.</source>
      <extracomment>To call is to declare low or high, or lower or higher. To pass is not to bet. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Chacun ses cartes. On peut passer, on annonce les as, le poteau coûte double.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Party, for a pot that the players put up, with three buy-backs each.</source>
      <translation>Comme Fête, avec un pot fourni par les joueurs et trois recaves chacun.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>{count:,} turns each</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>{count:,} tour chacun</numerusform>
        <numerusform>{count:,} tours chacun</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>There is no ace to call.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Il n’y a pas d’as à annoncer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>Call the ace low or high first.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Annonce d’abord l’as bas ou haut.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>These rules do not allow passing.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Ces règles ne permettent pas de passer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>That is not a move in In-Between.</source>
      <translation>Ce coup n’existe pas à l’In-Between.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>A bet is a whole amount from {least} to {most}.</source>
      <translation>Une mise est un montant entier de {least} à {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>On a pair, say higher or lower with the bet.</source>
      <translation>Sur une paire, annonce plus haut ou plus bas avec la mise.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/model/view.py" />
      <source>Higher or lower is called only on a pair.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Plus haut ou plus bas ne s’annonce que sur une paire.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Pass</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Passer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Lower</source>
      <translation>Plus bas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Higher</source>
      <translation>Plus haut</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>A low ace is below 2, a high one above the king. The second card follows.</source>
      <translation>Un as bas est sous le 2, un as haut au-dessus du roi. La seconde carte suit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet {amount} on lower</source>
      <translation>Miser {amount}, plus bas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet {amount} on higher</source>
      <translation>Miser {amount}, plus haut</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} if you call the next card right, or lose {bet}.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Gagne {win} si ton annonce est juste, ou perds {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} if the next card falls between the two, or lose {bet}.</source>
      <translation>Gagne {win} si la prochaine carte tombe entre les deux, ou perds {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Win {win} or lose {bet}. A matching card loses {worst}.</source>
      <translation>Gagne {win} ou perds {bet}. Un poteau coûte {worst}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Only the pot of {win} can be won. You can lose {worst}.</source>
      <translation>Tu ne peux gagner que le pot de {win}. Tu peux perdre {worst}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>They bring {balance}, and {share} for the pot, and play from the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Ce joueur apporte {balance}, plus {share} pour le pot, et joue dès la prochaine donne.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The better call is higher.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Mieux vaut annoncer plus haut.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The better call is lower.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Mieux vaut annoncer plus bas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>With {balance} and a pot of {pot}, bet {bet}: {average} on average.</source>
      <translation>Avec {balance} et un pot de {pot}, mise {bet} : {average} en moyenne.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>With {balance} and a pot of {pot}, pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Avec {balance} et un pot de {pot}, passe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Wins</source>
      <translation>Gagne</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches a card</source>
      <translation>Poteau</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Loses</source>
      <translation>Perd</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>The next card</source>
      <translation>La prochaine carte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>Cards</source>
      <comment>how many</comment>
      <translation>Cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Low or high?</source>
      <translation>Bas ou haut ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round:,}</source>
      <translation>Manche {round:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <source>{chance} to win.</source>
      <translation>{chance} de chances.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/phone.py" />
      <source>Suggested: {move}.</source>
      <translation>Conseil : {move}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can win, so bet as little as you can.</source>
      <translation>Aucune carte ne gagne : mise le moins possible.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can win, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Aucune carte ne gagne : passe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Most cards lose, so bet as little as you can.</source>
      <translation>La plupart des cartes perdent : mise le moins possible.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Most cards lose, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>La plupart des cartes perdent : passe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>As many cards lose as win, so a larger bet only adds risk.</source>
      <translation>Autant de cartes perdent que gagnent : miser plus n’ajoute que du risque.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>As many cards lose as win, so a bet only adds risk.</source>
      <translation>Autant de cartes perdent que gagnent : miser n’ajoute que du risque.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A matching card costs so much that a larger bet gains nothing.</source>
      <translation>Le poteau coûte si cher que miser plus ne rapporte rien.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A matching card costs so much that a bet gains nothing.</source>
      <translation>Le poteau coûte si cher que miser ne rapporte rien.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The pot is not worth the refill that winning it brings, so bet the least.</source>
      <translation>Le pot ne vaut pas la recharge qui suivrait : mise le minimum.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The pot is not worth the refill that winning it brings, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Le pot ne vaut pas la recharge qui suivrait : passe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Even the smallest bet risks more than these odds are worth.</source>
      <translation>Même la mise minimale est trop risquée pour ces chances.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Even the smallest bet risks more than these odds are worth, so pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Même la mise minimale est trop risquée pour ces chances : passe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>No card can lose, so bet all you can.</source>
      <translation>Aucune carte ne perd : mise le maximum.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>{one} less than the pot avoids paying the refill.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{one} de moins que le pot évite de payer la recharge.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds are good enough to go for the whole pot.</source>
      <translation>Les chances sont assez bonnes pour viser tout le pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds favour you, and staking {share} of your money grows it fastest.</source>
      <translation>Les chances sont pour toi, et miser {share} de ton argent le fait croître au plus vite.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>First place is all but out of reach, so play for the money.</source>
      <translation>La première place est presque hors d’atteinte : joue pour l’argent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, and this is just enough to take the lead.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Tu as {gap} de retard {when}, et cette mise suffit tout juste pour passer en tête.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, so this is the time to bet big.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Tu as {gap} de retard {when} : c’est le moment de miser gros.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You trail by {gap} {when}, so take some risk to catch up.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Tu as {gap} de retard {when} : prends des risques pour revenir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>{one} less than the pot leaves your rivals almost nothing to win.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{one} de moins que le pot ne laisse presque rien à gagner aux autres.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are level for the lead {when}, so take some risk to get ahead.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even. {when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Tu es ex æquo en tête {when} : prends des risques pour passer devant.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>A lead of {gap} is not safe {when}, so take some risk to widen it.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Une avance de {gap} n’est pas sûre {when} : prends des risques pour la creuser.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You lead by {gap} {when}, and still will if this bet loses.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Tu mènes de {gap} {when}, et resteras en tête si cette mise perd.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You lead by {gap} {when}, so take less risk than the odds invite.</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Tu mènes de {gap} {when} : prends moins de risques que tes chances ne le permettent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Winning this puts you in the lead, and more would only add risk.</source>
      <translation>Ce gain te met en tête, et miser plus n’ajouterait que du risque.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Keep your money for a chance that can bring you the lead.</source>
      <translation>Garde ton argent pour une occasion de passer en tête.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, a low ace wins {low} and a high one {high}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Avec les cartes restantes, un as bas gagne à {low} et un as haut à {high}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>This call wins no more often, but gives more of the good gaps that first place needs.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Cette annonce ne gagne pas plus souvent, mais offre davantage de grands écarts, nécessaires pour finir en tête.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are behind, so it takes some risk to finish first.</source>
      <translation>Tu es derrière, il faut donc prendre des risques pour finir en tête.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>First place is not safe yet, so some risk is worth taking.</source>
      <translation>La première place n’est pas acquise, un peu de risque en vaut donc la peine.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>You are in the lead, so there is no need to gamble.</source>
      <translation>Tu es en tête, inutile donc de prendre des risques.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, that call wins at least as often as the other.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Avec les cartes qui restent, cette annonce gagne au moins aussi souvent que l’autre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Finish first</source>
      <translation>Finir en tête</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Grow money</source>
      <translation>Gagner plus</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>The odds are good enough for a larger bet.</source>
      <translation>Les chances justifient une mise plus forte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>Some risk is worth taking, but not that much.</source>
      <translation>Un peu de risque se justifie, mais pas autant.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>With the cards that are left, either call wins as often.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Avec les cartes restantes, les deux annonces se valent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>One dollar</source>
      <translation>Un dollar</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>for now</source>
      <translation>pour l’instant</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>on your last turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>à ton dernier tour</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>in the last round</source>
      <translation>à la dernière manche</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>with {count:,} rounds left</source>
      <translation>
        <numerusform>à {count:,} manche de la fin</numerusform>
        <numerusform>à {count:,} manches de la fin</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/in_between/reasons.py" />
      <source>with {count:,} turns left</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>à {count:,} tour de la fin</numerusform>
        <numerusform>à {count:,} tours de la fin</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting big on a narrow gap</source>
      <translation>Miser gros sur un petit écart</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>When most cards lose, bet little unless you must catch up.</source>
      <translation>Quand la plupart des cartes perdent, mise peu, sauf si tu dois remonter.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Staking too much on good cards</source>
      <translation>Trop miser sur de bonnes cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Even a wide gap can lose, so keep enough to go on with.</source>
      <translation>Même un grand écart peut perdre : garde de quoi continuer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting more than the pot</source>
      <translation>Miser plus que le pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Only the pot can be won, but the whole bet can be lost.</source>
      <translation>On ne peut gagner que le pot, mais on peut perdre toute la mise.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Emptying the pot</source>
      <translation>Vider le pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A little less wins nearly as much, and brings no refill.</source>
      <translation>Un peu moins rapporte presque autant, sans recharge à payer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Gambling with a lead</source>
      <translation>Risquer son avance</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>When you are ahead, let the others take the risks.</source>
      <translation>Quand tu mènes, laisse les autres prendre les risques.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Betting too little on a wide gap</source>
      <translation>Miser trop peu sur un grand écart</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Good cards are rare, and they have to pay for all the others.</source>
      <translation>Les bonnes cartes sont rares et doivent payer pour toutes les autres.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Playing safe from behind</source>
      <translation>Jouer petit malgré le retard</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Small bets will not catch the leader before the end.</source>
      <translation>De petites mises ne suffiront pas à revenir en tête avant la fin.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Calling the wrong side of a pair</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Annoncer le mauvais côté d’une paire</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Call the side with more cards left.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Annonce le côté où il reste le plus de cartes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Calling the ace the wrong way</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Mal annoncer l’as</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Call it away from the ranks that are still in the deck.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Annonce-le à l’opposé des valeurs encore dans le paquet.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet too much on narrow gaps</source>
      <translation>tu as trop misé sur de petits écarts</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you staked too much on good cards</source>
      <translation>tu as trop misé sur de bonnes cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet more than the pot could pay</source>
      <translation>tu as misé plus que le pot ne pouvait payer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you emptied the pot and had to refill it</source>
      <translation>tu as vidé le pot et dû le recharger</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you gambled when you were in the lead</source>
      <translation>tu as pris des risques en étant en tête</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you bet too little on wide gaps</source>
      <translation>tu as trop peu misé sur de grands écarts</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you played safe when you were behind</source>
      <translation>tu as joué la prudence en étant derrière</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you called the wrong side of pairs</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>tu as annoncé le mauvais côté sur les paires</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>you called aces the wrong way</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>tu as mal annoncé les as</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Skill</source>
      <translation>Talent</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>The bets’ worth</source>
      <translation>La valeur des mises</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>The pot</source>
      <translation>Le pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Refills, any share</source>
      <translation>Recharges, partage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Round</source>
      <translation>Manche</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A cost is the estimated chance of first place that was given up.</source>
      <translation>Le coût est la part estimée des chances de finir en tête qui a été sacrifiée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>A cost is the money that was given up, with the risk allowed for.</source>
      <translation>Le coût est l’argent sacrifié, compte tenu du risque.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>The ace came first</source>
      <translation>L’as est sorti en premier</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>{chance} to win: {win} of {unseen} cards</source>
      <translation>{chance} de chances : {win} cartes sur {unseen}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Won by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Gagné par {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Worst loss</source>
      <translation>Pire perte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Lost by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Perdu par {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Longest shot</source>
      <translation>Coup de chance</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/review_text.py" />
      <source>Won by {name}, at {chance}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Gagné par {name}, à {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>passed</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>passe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>lost {amount}</source>
      <translation>perd {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Passed</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Sans mise</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Bet {amount}, drew {card}</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Mise de {amount}, tirage {card}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Balance {amount}</source>
      <translation>Solde {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>The bet</source>
      <translation>La mise</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/terminal.py" />
      <source>{cards}   The pot is {pot}, {name} has {balance}, and {deck} cards are left.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{cards}   Le pot est de {pot}, {name} a {balance} et il reste {deck} cartes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/terminal.py" />
      <source>{cards}   The pot is {pot}, you have {balance}, and {deck} cards are left.</source>
      <translation>{cards}   Le pot est de {pot}, tu as {balance} et il reste {deck} cartes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>The chances appear when the cards are dealt.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Les chances s’affichent une fois les cartes distribuées.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Between</source>
      <translation>Entre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Outside</source>
      <translation>En dehors</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches {low}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Poteau : {low}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Matches {low} or {high}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Poteau : {low} ou {high}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win: {win} of the {unseen} unseen cards</source>
      <translation>de chances : {win} sur {unseen} cartes non vues</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win on higher: {win} of the {unseen} unseen cards</source>
      <translation>pour « plus haut » : {win} sur {unseen} cartes non vues</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win on lower: {win} of the {unseen} unseen cards</source>
      <translation>pour « plus bas » : {win} sur {unseen} cartes non vues</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>{average} on average,
for a bet of {bet}.</source>
      <translation>{average} en moyenne,
pour une mise de {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Estimate to finish first: {chance} as suggested, {own} with {bet}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Chances estimées de finir en tête : {chance} avec le conseil, {own} avec {bet}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win if you call the ace high</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>de chances si tu annonces l’as haut</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>to win if you call the ace low</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>de chances si tu annonces l’as bas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Estimate to finish first: {chance}.</source>
      <translation>Chances estimées de finir en tête : {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Call high, as suggested</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>As haut (conseillé)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Call low, as suggested</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>As bas (conseillé)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use {amount} on higher</source>
      <translation>Conseil : {amount}, plus haut</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use {amount} on lower</source>
      <translation>Conseil : {amount}, plus bas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Pass, as suggested</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Passer (conseillé)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <source>Call</source>
      <comment>higher or lower</comment>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Annonce</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <source>A pair: choose Lower (L) or Higher (H), then bet.</source>
      <translation>Une paire : choisis Plus bas (L) ou Plus haut (H), puis mise.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Place for the drawn card</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Emplacement de la carte tirée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Last drawn: {card}</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Dernière tirée : {card}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>last drawn</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>dernière</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <source>Cards left by rank. {counts}</source>
      <translation>Cartes restantes par valeur. {counts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards lie face up. You bet, then draw a third.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Deux cartes sont face visible. Tu mises, puis tu en tires une troisième.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>If its rank falls between the two, you win your bet from the pot.</source>
      <translation>Si sa valeur tombe entre les deux, le pot te paie ta mise.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Otherwise the pot takes your bet. Suits do not count.</source>
      <translation>Sinon, ta mise va au pot. Les couleurs ne comptent pas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Between: you win</source>
      <translation>Entre : tu gagnes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Outside: you lose</source>
      <translation>En dehors : tu perds</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A match loses double</source>
      <translation>Poteau : perte double</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A match loses too</source>
      <translation>Poteau : perdu aussi</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The cards</source>
      <translation>Les cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each player starts with {balance}, and the pot with {pot}.</source>
      <translation>Chaque joueur commence avec {balance}, et le pot avec {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each player brings {balance}, and pays {refill} of it into the pot.</source>
      <translation>Chaque joueur apporte {balance} et en verse {refill} au pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>What is left in the pot at the end is shared equally.</source>
      <translation>Ce qui reste dans le pot à la fin est partagé à parts égales.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A bet is from {least} up to the pot or your balance, whichever is less.</source>
      <translation>Une mise va de {least} jusqu’au pot, dans la limite de ton solde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A bet is from {least} up to your whole balance, but only the pot can be won.</source>
      <translation>Une mise va de {least} à tout ton solde, mais tu ne peux gagner que le pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>You may pass instead.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Tu peux aussi passer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>There is no passing.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>On ne peut pas passer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A card of the same rank as either of the two costs twice the bet.</source>
      <translation>Une carte de même valeur que l’une des deux (le poteau) coûte le double de la mise.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>When the pot is empty, everyone at the table pays in {refill}, the winner too.</source>
      <translation>Quand le pot est vide, toute la table verse {refill}, gagnant compris.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The ace is low, and the king is the highest card.</source>
      <translation>L’as est bas, et le roi est la plus haute carte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The ace is high, above the king.</source>
      <translation>L’as est haut, au-dessus du roi.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>If the first card is an ace, the opener calls it low or high. Other aces are high.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Si la première carte est un as, le joueur qui ouvre l’annonce bas ou haut. Les autres as sont hauts.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>On a pair you bet that the next card is higher, or that it is lower.</source>
      <translation>Sur une paire, tu paries que la prochaine carte sera plus haute, ou plus basse.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>A third card of that rank costs three times the bet.</source>
      <translation>Une troisième carte de cette valeur coûte le triple de la mise.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards that leave no way to win are dealt again.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Deux cartes qui ne permettent pas de gagner sont redistribuées.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Two cards that leave no way to win are bet on all the same.</source>
      <translation>On mise même sur deux cartes qui ne permettent pas de gagner.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The two cards stay until someone wins or everyone has had a turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Les deux cartes restent jusqu’à ce que quelqu’un gagne ou que tous aient joué.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The two cards stay until someone wins, or for one turn each if nobody could.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Les deux cartes restent jusqu’à ce que quelqu’un gagne, ou un tour chacun si c’est impossible.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Each turn has two new cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>On donne deux nouvelles cartes à chaque tour.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>They also go when everyone has passed.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Elles changent aussi quand tout le monde a passé.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Players take turns to open. The deck is reshuffled when {cards} or fewer are left.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>On ouvre à tour de rôle. Le paquet est rebattu quand il reste {cards} cartes ou moins.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends after turn {orbits}; in each turn, every player opens one round.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>La partie finit après le tour {orbits} ; à chaque tour, chaque joueur ouvre une manche.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The best result wins; whoever left early is placed below all who stayed.</source>
      <translation>Le meilleur résultat gagne ; quiconque part avant la fin se classe derrière ceux qui restent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends when no person is left, or when the host ends it.</source>
      <translation>La partie se termine quand il ne reste plus aucune personne, ou quand l’hôte y met fin.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The game ends when no person is left, or when you choose End game in the menu.</source>
      <translation>La partie s’arrête quand il ne reste aucun humain, ou quand tu choisis Finir la partie dans le menu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The best result wins.</source>
      <translation>Le meilleur résultat gagne.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>It also ends when only one player is left at the table.</source>
      <translation>Elle s’arrête aussi quand il ne reste qu’un joueur à table.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>Everyone refills the pot</source>
      <translation>Tout le monde recharge le pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>{name} is out</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} sort du jeu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>You are out</source>
      <translation>Tu sors du jeu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>{name} bets {bet}…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} mise {bet}…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>You bet {bet}…</source>
      <translation>Tu mises {bet}…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/ui/table.py" />
      <source>The whole pot!</source>
      <translation>Tout le pot !</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws {card} and wins {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name} mise {bet}, tire {card} et gagne {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw {card} and win {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Tu mises {bet}, tires {card} et gagnes {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws {card} and loses {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name} mise {bet}, tire {card} et perd {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw {card} and lose {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Tu mises {bet}, tires {card} et perds {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} bets {bet}, draws a matching {card} and loses {amount}.</source>
      <extracomment>To draw is to take the top card. {name} is a player of any gender.</extracomment>
      <translation>{name} mise {bet}, tire {card} (poteau) et perd {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You bet {bet}, draw a matching {card} and lose {amount}.</source>
      <extracomment>To draw is to take the top card.</extracomment>
      <translation>Tu mises {bet}, tires {card} (poteau) et perds {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{game}, alone against the pot</source>
      <translation>{game}, en solo contre le pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The pot wins.</source>
      <translation>Le pot gagne.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} finishes ahead.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} finit en positif.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You finish ahead.</source>
      <translation>Tu finis en positif.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} does not beat the pot.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ne bat pas le pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You do not beat the pot.</source>
      <translation>Tu ne bats pas le pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house ends level.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>La banque finit à l’équilibre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house gains {amount}.</source>
      <translation>La banque gagne {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The house loses {amount}.</source>
      <translation>La banque perd {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>It put up the pot, so nobody pays anybody.</source>
      <translation>Elle a fourni le pot : personne ne doit rien.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The last pot, {pot}, was shared.</source>
      <translation>Le dernier pot, {pot}, a été partagé.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bets won</source>
      <translation>Mises gagnées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turns passed</source>
      <extracomment>To pass is not to bet. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Tours passés</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Average bet</source>
      <translation>Mise moyenne</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Biggest loss</source>
      <translation>Plus grosse perte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turn {turn:,} of {last:,}, the last round</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Tour {turn:,} sur {last:,}, dernière manche</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Turn {turn:,} of {last:,}</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Tour {turn:,} sur {last:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, is the ace low or high?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, l’as est-il bas ou haut ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Is the ace low or high?</source>
      <translation>L’as est-il bas ou haut ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, bet on higher or lower.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, mise : plus haut ou plus bas ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bet on higher or lower.</source>
      <translation>Mise : plus haut ou plus bas ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name}, how much will you bet?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, combien mises-tu ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>How much will you bet?</source>
      <translation>Combien mises-tu ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round}: the first card is {card}.</source>
      <translation>Manche {round} : la première carte est {card}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} calls the ace high.</source>
      <extracomment>To call is to declare low or high, or lower or higher. {name} is a player of any gender.</extracomment>
      <translation>{name} annonce l’as haut.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You call the ace high.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Tu annonces l’as haut.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} calls the ace low.</source>
      <extracomment>To call is to declare low or high, or lower or higher. {name} is a player of any gender.</extracomment>
      <translation>{name} annonce l’as bas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You call the ace low.</source>
      <extracomment>To call is to declare low or high, or lower or higher.</extracomment>
      <translation>Tu annonces l’as bas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>No card fits between {first} and {second}, so two more are dealt.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Aucun écart entre {first} et {second} : on donne deux autres cartes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Round {round}: the cards are {first} and {second}.</source>
      <translation>Manche {round} : les cartes sont {first} et {second}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} passes.</source>
      <extracomment>To pass is not to bet. {name} is a player of any gender.</extracomment>
      <translation>{name} passe.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You pass.</source>
      <extracomment>To pass is not to bet.</extracomment>
      <translation>Tu passes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Everyone pays in {share}, for a pot of {pot}.</source>
      <translation>Chacun verse {share}, pour un pot de {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The last pot, {pot}, is shared among all the players.</source>
      <translation>Le dernier pot, {pot}, est partagé entre tous les joueurs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>The pot is empty, so everyone pays in {share} to refill it to {pot}.</source>
      <translation>Le pot est vide : chacun verse {share} pour le recharger à {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{name} can pay only {paid}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ne peut payer que {paid}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>You can pay only {paid}.</source>
      <translation>Tu ne peux payer que {paid}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{amount} on higher</source>
      <translation>{amount}, plus haut</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{amount} on lower</source>
      <translation>{amount}, plus bas</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Higher or lower than {rank}?</source>
      <translation>Plus haut ou plus bas que {rank} ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>No card wins</source>
      <translation>Aucune carte ne gagne</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Only {low} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Seul {low} gagne</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{low} or {high} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Gagne avec {low} ou {high}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>{low} to {high} wins</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{low} à {high} gagne</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Ace high</source>
      <translation>As haut</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Ace low</source>
      <translation>As bas</translation>
    </message>
  </context>
  <context>
    <name>Phones</name>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>{text} is not one IPv4 address of this computer and a port from 0 to 65535, such as 192.168.1.20:8123.</source>
      <translation>{text} n’est pas une adresse IPv4 de cet ordinateur suivie d’un port de 0 à 65535, comme 192.168.1.20:8123.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>The networks cannot be listed: {cause}.</source>
      <translation>Impossible de lister les réseaux : {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>This computer is on no home network. Join the Wi-Fi first.</source>
      <translation>Cet ordinateur n’est sur aucun réseau local. Connecte-le d’abord au Wi-Fi.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Port {port} is busy: another program is using it.</source>
      <translation>Le port {port} est occupé par un autre programme.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey cannot listen at {address}:{port}: {cause}.</source>
      <translation>Acey ne peut pas écouter sur {address}:{port} : {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey is no longer at port {port}. Guests get their seats back by scanning this code.</source>
      <translation>Acey n’est plus sur le port {port}. Les invités retrouvent leur place en scannant ce code.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/addresses.py" />
      <source>Acey is no longer at {address}. Guests must scan this code and ask for their seats.</source>
      <translation>Acey n’est plus à l’adresse {address}. Les invités doivent scanner ce code et demander leur place.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You play in the next game.</source>
      <translation>Tu joues la partie suivante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You watch the next game.</source>
      <translation>Tu regardes la partie suivante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening.py" />
      <source>You play next if the game is one of these: {games}.</source>
      <translation>Tu joues ensuite si c’est l’un de ces jeux : {games}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Your evening</source>
      <translation>Ta soirée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Your evening so far</source>
      <translation>Ta soirée jusqu’ici</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The payments follow when this game has ended.</source>
      <translation>Les paiements suivront à la fin de cette partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The host is busy. Try again in a moment.</source>
      <translation>L’hôte est occupé. Réessaie dans un instant.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>The host is preparing the next game.</source>
      <translation>L’hôte prépare la partie suivante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You have gone home.</source>
      <translation>Tu as quitté la soirée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>You are furthest behind, so the choice is yours.</source>
      <translation>C’est toi qui perds le plus : à toi de choisir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Play {game}</source>
      <translation>Jouer : {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Host</source>
      <translation>Hôte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Connecting…</source>
      <translation>Connexion…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>The host is out of reach. Trying again…</source>
      <translation>L’hôte est injoignable. Nouvel essai…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>This link is not a current invitation. Scan the code on the host’s screen.</source>
      <translation>Ce lien n’est pas une invitation valide. Scanne le code sur l’écran de l’hôte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>This browser is too old for Acey. Update it, or try another browser.</source>
      <translation>Ce navigateur est trop ancien pour Acey. Mets-le à jour ou essaie un autre navigateur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Which seat is yours?</source>
      <translation>Quelle est ta place ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Join under another name…</source>
      <translation>Rejoindre sous un autre nom…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Your name</source>
      <translation>Ton nom</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Last hand</source>
      <comment>of a finished game</comment>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Dernière main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>You have this now</source>
      <translation>Ta main actuelle</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/table/log.py" />
      <source>Game log</source>
      <translation>Journal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/intent/amount.py" />
      <source>Bet amount</source>
      <translation>Montant de la mise</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/intent/amount.py" />
      <source>Bet slider</source>
      <translation>Curseur de mise</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Less</source>
      <translation>Moins</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>More</source>
      <translation>Plus</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Chime</source>
      <translation>Sonnerie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Keep screen on</source>
      <translation>Garder l’écran allumé</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>The host answers, but this browser cannot stay connected. Try another browser, or turn off iCloud Private Relay.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>L’hôte répond, mais ce navigateur ne reste pas connecté. Essaie un autre navigateur ou désactive le relais privé iCloud.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>your turn</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>à toi</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/files.py" />
      <source>Sending your move…</source>
      <translation>Envoi de ton coup…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>There is no longer a seat for you.</source>
      <translation>Il n’y a plus de place pour toi.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has given your seat to another phone.</source>
      <translation>L’hôte a donné ta place à un autre téléphone.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>{name} watches for now.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} regarde pour l’instant.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has not let you in.</source>
      <translation>L’hôte a refusé ta demande.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>The host has not given you a seat.</source>
      <translation>L’hôte ne t’a pas donné de place.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>This phone no longer has a seat.</source>
      <translation>Ce téléphone n’a plus de place à table.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>This phone has no seat in that game.</source>
      <translation>Ce téléphone n’a pas de place dans cette partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>Others are waiting to be let in. Try again in a moment.</source>
      <translation>D’autres attendent pour entrer. Réessaie dans un instant.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You have asked the host for a seat.</source>
      <translation>Tu as demandé une place à l’hôte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/messages.py" />
      <source>Stop using this phone</source>
      <translation>Ne plus utiliser ce téléphone</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>Waiting for the host to let you in as {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>L’hôte doit encore t’accepter sous le nom {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You are seated as {name}. The game will begin here.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Tu es à table sous le nom {name}. La partie commencera ici.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/hub.py" />
      <source>You are here as {name}. The game will appear here.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Tu es là sous le nom {name}. La partie s’affichera ici.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/messages.py" />
      <source>Your seat, with your cards, will be played at the computer.</source>
      <translation>Ta place, avec tes cartes, se jouera sur l’ordinateur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/messages.py" />
      <source>To watch again, you will need the host to let you in.</source>
      <translation>Pour regarder à nouveau, il faudra que l’hôte te fasse entrer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>The next hand waits for a click at the computer.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La main suivante attend un clic sur l’ordinateur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>Waiting for {names}.</source>
      <translation>On attend {names}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>The game ends after this hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La partie se termine après cette main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace.py" />
      <source>Next hand in {seconds} s.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Main suivante dans {seconds} s.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next hand waits for you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La main suivante t’attend.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Time to move: {seconds} s</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Temps pour jouer : {seconds} s</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>{seconds} s left</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>encore {seconds} s</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Withdraw my request to end</source>
      <translation>Retirer ma demande d’arrêt</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Ask to end the game</source>
      <translation>Demander la fin de la partie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The game ends between hands, once every player in reach has asked. The results are then final.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La partie se termine entre deux mains, dès que tous les joueurs joignables l’ont demandé. Les résultats sont alors définitifs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next game follows when the computer is free.</source>
      <translation>La partie suivante viendra quand l’ordinateur sera libre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Asking to end the game: {names}</source>
      <translation>Pour terminer la partie : {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>You are sitting out.</source>
      <translation>Tu es en pause.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Until you come back, the move that risks least is made for you.</source>
      <translation>Jusqu’à ton retour, le coup le moins risqué est joué pour toi.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Hurry the computer players</source>
      <translation>Accélérer les ordinateurs</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>How you played</source>
      <translation>Comment tu as joué</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Good moves: {share}, or {good:,} of {graded:,}.</source>
      <translation>Bons coups : {share}, soit {good:,} sur {graded:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Your move</source>
      <translation>Ton coup</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>The coach’s move</source>
      <translation>Le coup du coach</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>What cost you most: {when}</source>
      <extracomment>{when} is a phrase such as “with 3 turns left” or “in the last round”.</extracomment>
      <translation>Le plus coûteux : {when}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>The host will let you in.</source>
      <translation>L’hôte va te faire entrer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>The host will let you in. No new seat is free, so a newcomer watches.</source>
      <translation>L’hôte va te faire entrer. Aucune nouvelle place n’est libre, donc les nouveaux venus regardent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>joining</source>
      <translation>arrive</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>taken</source>
      <translation>prise</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/roster.py" />
      <source>Play as {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Jouer sous le nom {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>Previous hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mains précédentes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>Standings</source>
      <translation>Classement</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>That hand is over.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Cette main est terminée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>Watch the table…</source>
      <translation>Regarder la table…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>Ask for a seat</source>
      <translation>Demander une place</translation>
    </message>
  </context>
  <context>
    <name>Poker</name>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>Blinds rise every {count:,} hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>Blindes en hausse à chaque main</numerusform>
        <numerusform>Blindes en hausse toutes les {count:,} mains</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>Blinds rise every {count:,} minutes</source>
      <translation>
        <numerusform>Blindes en hausse chaque minute</numerusform>
        <numerusform>Blindes en hausse toutes les {count:,} minutes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <source>For fun: rising blinds count only with a buy-in.</source>
      <translation>Pour le plaisir : les blindes croissantes ne comptent qu’avec une cave payante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/definition.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Blinds {small} / {big}</source>
      <translation>Blindes {small} / {big}</translation>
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
      <translation>Début de parole</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Middle position</source>
      <translation>Milieu de parole</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Cutoff</source>
      <translation>Cut-off</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>On the button</source>
      <translation>Au bouton</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Small blind</source>
      <translation>Petite blinde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blind</source>
      <translation>Grosse blinde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Poker figures</source>
      <translation>Chiffres du poker</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blinds won in 100 hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Grosses blindes pour 100 mains</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Without all-in luck</source>
      <translation>Sans la chance des tapis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>By position</source>
      <translation>Par position</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Plays a hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Joue la main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Raises</source>
      <translation>Relance</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Goes to a showdown</source>
      <translation>Va à l’abattage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Peu de mains</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Shares of the hands dealt, from {count} hands on. Playing and raising count in the first round of bets. The band is the 95% margin, and the mark is Expert at tables of the same sizes, under Classic rules.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Part des mains reçues, à partir de {count} mains. Jouer et relancer comptent au premier tour d’enchères. La bande est la marge à 95 %, et le trait l’Expert à des tables de même taille, en règles classiques.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{count} of {needed} so far</source>
      <translation>{count} sur {needed} pour l’instant</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>±{margin} (95% margin)</source>
      <translation>±{margin} (marge à 95 %)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>All-in luck, in big blinds</source>
      <translation>Chance à tapis, en grosses blindes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>No all-in with cards to come</source>
      <translation>Aucun tapis avant la dernière carte</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>in {count:,} all-ins</source>
      <translation>
        <numerusform>sur {count:,} tapis</numerusform>
        <numerusform>sur {count:,} tapis</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{even} without it</source>
      <translation>{even} sans elle</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>A win rate needs at least {needed} hands. The result so far: {won}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Un taux de gain demande au moins {needed} mains. Résultat pour l’instant : {won}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>{amount} big blinds</source>
      <translation>{amount} grosses blindes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands to tell.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Trop peu de mains pour conclure.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Winning, by more than chance explains.</source>
      <translation>Des gains que le hasard n’explique pas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Losing, by more than chance explains.</source>
      <translation>Des pertes que le hasard n’explique pas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Too few hands to tell a winner from a loser.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Trop peu de mains pour dire gagnant ou perdant.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Without all-in luck, the true rate is likely {low} to {high} in 100 hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Sans la chance des tapis, le vrai taux va sans doute de {low} à {high} pour 100 mains.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Even luck</source>
      <translation>Chance égale</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>With even luck, each all-in pays what its chances were worth when betting ended.</source>
      <translation>À chance égale, chaque tapis rapporte ce que valaient ses chances à la fin des enchères.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Result over time</source>
      <translation>Évolution du résultat</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Big blinds</source>
      <translation>Grosses blindes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Une main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>Betting</source>
      <translation>Les mises</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The showdown</source>
      <translation>L’abattage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <location filename="../../acey_qt/games/in_between/ui/help.py" />
      <source>The end</source>
      <translation>La fin</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Show or hide your cards, when several people share the screen</source>
      <translation>Voir ou cacher tes cartes, quand l’écran est partagé</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Before the blinds, everyone pays an ante of {ante} into the pot.</source>
      <translation>Avant les blindes, chacun verse au pot un ante de {ante}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The ante rises with the blinds.</source>
      <translation>L’ante augmente avec les blindes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Facing a bet, you fold, call or raise. Otherwise you check or bet.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Face à une mise, tu peux te coucher, suivre ou relancer. Sinon, tu dis « parole » ou tu mises.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A raise is at least the big blind and the last raise, and at most the pot as it would be after calling.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Une relance vaut au moins la grosse blinde et la dernière relance, et au plus le pot après avoir suivi.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A raise is at least the big blind and the last raise, and may be all you have.</source>
      <translation>Une relance vaut au moins la grosse blinde et la dernière relance, et peut aller jusqu’au tapis.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>If you cannot pay in full, you are all-in, and win from each player what you put in.</source>
      <translation>Si tu ne peux pas tout payer, tu es à tapis et peux gagner de chaque joueur ce que tu as misé.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The rest forms a side pot for the others.</source>
      <translation>Le reste forme un pot annexe pour les autres.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>An all-in of less than a full raise does not let those who have moved raise again.</source>
      <translation>Un tapis inférieur à une relance complète ne permet pas à ceux qui ont parlé de relancer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The last player to bet or raise in the last round of bets shows first, or else the one left of the button.</source>
      <translation>La dernière personne à avoir misé ou relancé au dernier tour d’enchères montre en premier ; à défaut, celle qui est à gauche du bouton.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A hand that is already beaten is mucked, which means that it stays face down.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Une main déjà battue n’est pas montrée : elle reste face cachée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>If anyone is all-in, every hand is shown.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Si quelqu’un est à tapis, toutes les mains sont montrées.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Equal hands split the pot.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Les mains égales se partagent le pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>At the result, you may show a hand that is still face down, unless you folded it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>À la fin d’une main, tu peux montrer tes cartes encore cachées, sauf après un abandon.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds rise by a level after every {count:,} hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>
        <numerusform>Les blindes montent d’un niveau après chaque main.</numerusform>
        <numerusform>Les blindes montent d’un niveau toutes les {count:,} mains.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds rise by a level after every {count:,} minutes of play.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>
        <numerusform>Les blindes montent d’un niveau après chaque minute de jeu.</numerusform>
        <numerusform>Les blindes montent d’un niveau toutes les {count:,} minutes de jeu.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Newcomers may join until the end of level {level}.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>On peut rejoindre la partie jusqu’à la fin du niveau {level}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A player who sits out still pays the blinds and any ante, and checks or folds.</source>
      <translation>Un joueur en pause paie quand même les blindes et l’ante éventuel, et dit « parole » ou se couche.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Each player starts with {balance}.</source>
      <translation>Chaque joueur commence avec {balance}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The blinds double after every {count:,} hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>Les blindes doublent après {count:,} main.</numerusform>
        <numerusform>Les blindes doublent toutes les {count:,} mains.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>A player with less may top up to {balance} for the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Un joueur qui a moins peut compléter sa cave à {balance} pour la donne suivante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The best result wins after hand {hands:,}, or when no rival is left.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Le meilleur résultat gagne après la main {hands:,}, ou quand il ne reste plus d’adversaire.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The game ends when one player is left, or when the host ends it.</source>
      <translation>La partie se termine quand il ne reste qu’un joueur, ou quand l’hôte y met fin.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The game ends when one player is left, or when you choose End game in the menu.</source>
      <translation>La partie s’arrête quand il reste un seul joueur, ou quand tu choisis Finir la partie dans le menu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>Whoever leaves or goes out is placed below all who stay longer.</source>
      <translation>Quiconque part ou se fait éliminer se classe derrière tous ceux qui restent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/help.py" />
      <source>The prizes go by place. {prizes}.</source>
      <translation>Les prix dépendent du classement. {prizes}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>The money that is bet makes up the pot. To start it, two players must bet: Mira the small blind (SB) of {small}, and Otto the big blind (BB) of {big}. The D marks you as the dealer.</source>
      <translation>L’argent misé forme le pot. Pour l’ouvrir, deux joueurs doivent miser : Mira la petite blinde (PB) de {small}, et Otto la grosse blinde (GB) de {big}. Le D indique que tu donnes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>When there is a bet, you can call (pay the same), raise (make it more) or fold (give up the hand). When there is none, you can check (stay in for free) or bet.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Face à une mise, tu peux suivre (payer autant), relancer (miser plus) ou te coucher (abandonner). Sinon, tu peux dire « parole » (rester sans payer) ou miser.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>That is far more than the pot of {pot}. Weaker hands usually fold to so large a bet, and then they pay you nothing more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>C’est bien plus que le pot de {pot}. Les mains plus faibles se couchent en général devant une telle mise, et ne te paient plus rien.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>Going all-in means betting all your money.</source>
      <translation>Faire tapis, c’est miser tout ton argent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>You folded, so you gave up the pot. The hand cost you {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>En te couchant, tu as renoncé au pot. La main t’a coûté {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>At the showdown, the cards are turned up. You have {own} and Otto has {other}, so you win the pot of {pot}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>À l’abattage, les cartes sont retournées. Tu as {own} et Otto a {other} : tu gagnes le pot de {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>At the showdown, the cards are turned up. You have {own} and Otto has {other}, so Otto wins the pot of {pot}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>À l’abattage, les cartes sont retournées. Tu as {own} et Otto a {other} : Otto gagne le pot de {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>You were all-in: all your money was in, so the betting stopped.</source>
      <translation>Tu étais à tapis : tout ton argent était misé, donc les mises ont cessé.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>Bet or raise with a strong hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mise ou relance avec une main forte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/lesson.py" />
      <source>With a weak one, check if it is free, and fold if staying in is expensive.</source>
      <translation>Avec une main faible, dis « parole » si c’est gratuit, et couche-toi si c’est cher.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>The levels of this game do not go by the clock.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Les niveaux de cette partie ne sont pas chronométrés.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>These rules do not allow topping up.</source>
      <translation>Ces règles ne permettent pas de compléter sa cave.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>That top-up has been asked for already.</source>
      <translation>Ce complément de cave a déjà été demandé.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>Nobody can join after level {level}.</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Nul ne peut rejoindre la partie après le niveau {level}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/blinds.py" />
      <source>Nobody can join or sit out in a game whose blinds double.</source>
      <translation>Nul ne peut arriver ni faire une pause dans une partie où les blindes doublent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/game.py" />
      <source>A computer player shows its cards only when it must.</source>
      <translation>Un joueur ordinateur ne montre ses cartes que s’il le doit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/game.py" />
      <source>Only a hand that is still in and face down at a result can be shown.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>On ne peut montrer que des cartes encore en jeu et face cachée à la fin d’une main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Limit</source>
      <translation>Limite fixe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Pot limit</source>
      <translation>Pot-limit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>No limit</source>
      <translation>No-limit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Every hand is shown</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tout le monde montre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Beaten hands are mucked</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mains battues cachées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>None: chips are cashed in</source>
      <translation>Aucune : les jetons comptent</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>The winner takes all</source>
      <translation>Tout au vainqueur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Top two: 65%, 35%</source>
      <translation>Top 2 : 65 %, 35 %</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Top three: 50%, 30%, 20%</source>
      <translation>Top 3 : 50 %, 30 %, 20 %</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Betting is</source>
      <translation>Type de mises</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>At the showdown</source>
      <translation>À l’abattage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <location filename="../../acey_qt/games/in_between/model/rules.py" />
      <source>Each player starts with</source>
      <translation>Solde de départ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>The big blind is</source>
      <translation>Grosse blinde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands until the blinds double (0: never)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mains avant de doubler les blindes (0 : jamais)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands in the game (0: no limit)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mains par partie (0 : sans limite)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Each player’s ante is</source>
      <translation>Ante par joueur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Hands in each level (0: no levels)</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Mains par niveau (0 : sans niveaux)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Minutes in each level (0: no clock)</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Minutes par niveau (0 : sans chrono)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Players may top up their money</source>
      <translation>On peut compléter sa cave</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>Prizes</source>
      <translation>Dotation</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>{option} needs {other} to be above 0.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{option} exige que {other} soit supérieur à 0.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/rules.py" />
      <source>{options} cannot be used together.</source>
      <translation>Les options {options} sont incompatibles.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>There is no bet to match, so check or bet.</source>
      <translation>Il n’y a pas de mise à suivre : dis « parole » ou mise.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>It costs {amount} to stay in, so call or fold.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Rester coûte {amount} : tu peux suivre ou te coucher.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <location filename="../../acey_qt/games/duel/model/view.py" />
      <location filename="../../acey_qt/phones/ahead.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/hub.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>That is not possible now.</source>
      <translation>Ce n’est pas possible maintenant.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>No raise is allowed now.</source>
      <translation>Aucune relance n’est permise maintenant.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>The amount must be {least}.</source>
      <translation>Le montant doit être de {least}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/model/view.py" />
      <source>The amount must be a whole number from {least} to {most}.</source>
      <translation>Le montant doit être un entier de {least} à {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold</source>
      <translation>Se coucher</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check</source>
      <translation>Parole</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Call</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Suivre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <source>Bet</source>
      <translation>Miser</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Raise</source>
      <translation>Relancer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Next hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Main suivante</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Show my hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Montrer ma main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up</source>
      <translation>Compléter</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Next level</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Niveau suivant</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Check or fold</source>
      <translation>Parole/Se coucher</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Checks if it is free, folds to a bet.</source>
      <translation>Parole si c’est gratuit, se couche sinon.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Only this amount.</source>
      <translation>Ce montant seulement.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>{name} tops up to {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} complète à {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up to {amount}</source>
      <translation>Compléter à {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>{name} shows the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>{name} montre sa main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Next: {blinds} in {time}</source>
      <translation>Ensuite : {blinds} dans {time}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The only bet is {least}.</source>
      <translation>La seule mise possible est {least}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The only raise is to {least}.</source>
      <translation>La seule relance possible est à {least}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Bet any sum from {least} to {most}.</source>
      <translation>Mise entre {least} et {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Raise to any sum from {least} to {most}.</source>
      <translation>Relance entre {least} et {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/in_between/moves.py" />
      <location filename="../../acey_qt/games/in_between/ui/controls.py" />
      <location filename="../../acey_qt/games/in_between/words.py" />
      <source>Bet {amount}</source>
      <translation>Miser {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Raise to {amount}</source>
      <translation>Relancer à {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The chips are made up to {amount} at the next deal. Now that would cost {price}.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>La cave sera complétée à {amount} à la prochaine donne. Pour l’instant, cela coûterait {price}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>Top up?</source>
      <translation>Compléter la cave ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>You give up the hand in play.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Tu abandonnes la main en cours.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <source>The hand in play is called off, and its bets are returned.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>La main en cours est annulée, et ses mises sont rendues.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/moves.py" />
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Call {amount}</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Suivre {amount}</translation>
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
      <translation>POT PRINCIPAL</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>SIDE POT</source>
      <translation>POT ANNEXE</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/common/review/text.py" />
      <location filename="../../acey_qt/games/duel/phone.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round:,}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Main {round:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>folded</source>
      <translation>se couche</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>mucked</source>
      <translation>ne montre pas</translation>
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
      <translation>bouton</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>SB</source>
      <translation>PB</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>small blind</source>
      <translation>petite blinde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>BB</source>
      <translation>GB</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/phone.py" />
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>big blind</source>
      <translation>grosse blinde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: you will win more than your share, so build the pot.</source>
      <translation>{move} : tu gagneras plus que ta part, fais grossir le pot.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: from here a raise often wins at once, and can still win later.</source>
      <translation>{move} : dans cette position, une relance gagne souvent tout de suite, et peut encore gagner après.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: you are very likely ahead, and a worse hand may pay you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move} : tu es très probablement devant, et une main plus faible peut payer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: a bet would be called mostly by better hands.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>{move} : une mise serait surtout suivie par de meilleures mains.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is above the price of paying {cost} to win {gain}.</source>
      <translation>{move} : tes chances justifient de payer {cost} pour gagner {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is a little below the price, but a good draw wins more bets.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards.</extracomment>
      <translation>{move} : tes chances sont un peu sous la cote, mais un bon tirage rapporte d’autres mises.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: your chance is below the price of paying {cost} to win {gain}.</source>
      <translation>{move} : tes chances ne justifient pas de payer {cost} pour gagner {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>{move}: the price looks fair, but this hand would lose more in the bets still to come.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move} : la cote semble correcte, mais cette main perdrait plus dans les mises à venir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/reasons.py" />
      <source>Estimate to win: {chance}.</source>
      <translation>Chances estimées : {chance}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Calling with too little</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Suivre avec trop peu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Fold when your chance to win is below the price of the call.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Couche-toi quand tes chances de gain sont sous la cote.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Folding too easily</source>
      <translation>Se coucher trop vite</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Stay in when your chance to win is above the price of the call.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Reste quand tes chances de gain dépassent la cote.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Not betting a strong hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ne pas miser une main forte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>When you are probably ahead, make the others pay.</source>
      <translation>Quand tu es sans doute devant, fais payer les autres.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Betting a hand that is not strong enough</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Miser une main trop faible</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Worse hands fold and better ones call, so the bet only loses.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Les mains plus faibles se couchent, les meilleures suivent : la mise ne peut que perdre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Betting far more than the pot</source>
      <translation>Miser bien plus que le pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>A huge bet is called only by the hands that beat you.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Une énorme mise n’est suivie que par les mains qui te battent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you called too often with weak hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>tu as trop souvent suivi avec des mains faibles</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you folded hands that were worth playing</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>tu as jeté des mains qui valaient d’être jouées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you bet too little with your strong hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>tu as trop peu misé avec tes mains fortes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you put too much in with weak hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>tu as trop misé avec des mains faibles</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>you bet so much that only better hands would call</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>tu as tant misé que seules de meilleures mains suivraient</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{move}: it costs nothing to stay in.</source>
      <translation>{move} : rester dans le coup ne coûte rien.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>A cost estimates what a move loses on average, however the hand ended.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Le coût estime ce qu’un coup perd en moyenne, quelle que soit l’issue de la main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{blinds:.1f} big blinds</source>
      <translation>{blinds:.1f} GB</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>{chance} to win; the price was {price}</source>
      <translation>{chance} de chances ; la cote était de {price}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>{chance} to win</source>
      <translation>{chance} de chances</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Biggest pot</source>
      <translation>Plus gros pot</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Best hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Meilleure main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>Best hand beaten</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Meilleure main battue</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <source>Taken unseen by {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Remporté sans abattage par {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/review_text.py" />
      <location filename="../../acey_qt/games/duel/review_text.py" />
      <source>{hand}, held by {name}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{hand}, pour {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>waiting</source>
      <translation>en attente</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>all-in for {amount}</source>
      <translation>tapis à {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>last hand for now</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>pause après la main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>checked</source>
      <translation>parole</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>called {amount}</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>suit {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>bet {amount}</source>
      <translation>mise {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <source>raised to {amount}</source>
      <translation>relance à {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>all-in</source>
      <translation>tapis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/seat_status.py" />
      <location filename="../../acey_qt/games/in_between/seat_status.py" />
      <source>won {amount}</source>
      <translation>gagne {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>Folded at once</source>
      <translation>Abandon d’entrée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Not played out</source>
      <translation>Non terminée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/draw_poker/story.py" />
      <source>Left the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Main quittée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>Everyone else folded</source>
      <translation>Les autres se sont couchés</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Lost: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Perdu : {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Won: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Gagné : {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Split: {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Partagé : {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>In the small blind</source>
      <translation>En petite blinde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>In the big blind</source>
      <translation>En grosse blinde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Pot {amount}.</source>
      <translation>Pot : {amount}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <source>{count} players fold.</source>
      <translation>
        <numerusform>{count} joueur se couche.</numerusform>
        <numerusform>{count} joueurs se couchent.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>You</source>
      <translation>Toi</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <source>Showdown</source>
      <translation>Abattage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/story.py" />
      <location filename="../../acey_qt/games/duel/story.py" />
      <location filename="../../acey_qt/games/in_between/story.py" />
      <source>Result</source>
      <comment>of one hand</comment>
      <translation>Résultat</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>The pot is {pot}.</source>
      <translation>Le pot est de {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>Board</source>
      <translation>Tableau</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>away</source>
      <translation>en pause</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/terminal.py" />
      <source>stake {amount}</source>
      <translation>mise {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>without {names}</source>
      <translation>sans {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/chips.py" />
      <source>without you</source>
      <translation>sans toi</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>The chances appear on your turn, once you see your cards.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Les chances s’affichent à ton tour, une fois tes cartes vues.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Chance to win</source>
      <translation>Chances de gain</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Price of the call</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Cote pour suivre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>free</source>
      <translation>gratuit</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <location filename="../../acey_qt/games/in_between/ui/coach.py" />
      <source>Use suggested bet: {amount}</source>
      <translation>Mise conseillée : {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Fold, as suggested</source>
      <translation>Se coucher (conseillé)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Check, as suggested</source>
      <translation>Parole (conseillé)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/coach.py" />
      <source>Call, as suggested</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Suivre (conseillé)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Show</source>
      <comment>your cards</comment>
      <translation>Voir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>To stop and see the results, choose End game in the Game menu.</source>
      <translation>Pour arrêter et voir les résultats, choisis Finir la partie dans le menu Partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Show your cards when the others look away.</source>
      <translation>Affiche tes cartes quand les autres regardent ailleurs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <source>Hide</source>
      <translation>Cacher</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Hide cards</source>
      <translation>Cacher les cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Show cards</source>
      <translation>Voir les cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/controls.py" />
      <location filename="../../acey_qt/games/common/ui/ahead_buttons.py" />
      <source>You can set your move before your turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Tu peux choisir ton coup à l’avance.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>Stake of {name}: {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, mise : {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/felt.py" />
      <source>Empty place</source>
      <translation>Emplacement vide</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/hands.py" />
      <source>{name}’s cards</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Cartes : {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/hands.py" />
      <source>Your cards</source>
      <translation>Tes cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <location filename="../../acey_qt/games/in_between/ui/felt.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Pot: {amount}</source>
      <translation>Pot : {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>{amount} in all, with the bets</source>
      <translation>{amount} en tout, avec les mises</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/pots.py" />
      <source>SIDE</source>
      <translation>ANNEXE</translation>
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
      <translation>Bouton : {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Small blind: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Petite blinde : {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Big blind: {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Grosse blinde : {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>Next hand: {blinds}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Main suivante : {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/ui/table.py" />
      <source>New blinds: {blinds}</source>
      <translation>Nouvelles blindes : {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} folds.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} se couche.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You fold.</source>
      <translation>Tu te couches.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} checks.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} dit « parole ».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You check.</source>
      <translation>Tu dis « parole ».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} calls {amount}.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name} suit pour {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You call {amount}.</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Tu suis pour {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} bets {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} mise {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You bet {amount}.</source>
      <translation>Tu mises {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} raises to {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} relance à {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You raise to {amount}.</source>
      <translation>Tu relances à {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gagne {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win {amount}</source>
      <translation>Tu gagnes {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split {amount}</source>
      <translation>Partage de {amount} entre {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins the main pot of {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gagne le pot principal de {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win the main pot of {amount}</source>
      <translation>Tu gagnes le pot principal de {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split the main pot of {amount}</source>
      <translation>Pot principal de {amount} partagé entre {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} wins a side pot of {amount}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} gagne un pot annexe de {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You win a side pot of {amount}</source>
      <translation>Tu gagnes un pot annexe de {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{names} split a side pot of {amount}</source>
      <translation>Pot annexe de {amount} partagé entre {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Another hand?</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Encore une main ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: fold, call or raise?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name} : se coucher, suivre ou relancer ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold, call or raise?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Se coucher, suivre ou relancer ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: fold or call?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled. {name} is a player of any gender.</extracomment>
      <translation>{name} : se coucher ou suivre ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Fold or call?</source>
      <extracomment>To call is to match a bet, but a hand that is called off is cancelled.</extracomment>
      <translation>Se coucher ou suivre ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: check or bet?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} : parole ou mise ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check or bet?</source>
      <translation>Parole ou mise ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}: check or raise?</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} : parole ou relance ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Check or raise?</source>
      <translation>Parole ou relance ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name}, you can only check.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, tu ne peux que dire « parole ».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You can only check.</source>
      <translation>Tu ne peux que dire « parole ».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Hand {round:,} of {last:,}</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Main {round:,} sur {last:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Prizes {amounts}</source>
      <translation>Dotation {amounts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Prize {amounts}</source>
      <translation>Dotation {amounts}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Level {level}</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Niveau {level}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>BLINDS</source>
      <translation>BLINDES</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>LEVEL {level} · BLINDS</source>
      <extracomment>A level is a stretch of the game with the same blinds.</extracomment>
      <translation>NIVEAU {level} · BLINDES</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Next: {blinds}</source>
      <translation>Ensuite : {blinds}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>1st place</source>
      <translation>1re place</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>2nd place</source>
      <translation>2e place</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>3rd place</source>
      <translation>3e place</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hands played</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Mains jouées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Raised in the first round</source>
      <translation>Relances au premier tour</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Folded to a bet</source>
      <translation>Abandons face à une mise</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Showdowns won</source>
      <translation>Abattages gagnés</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <location filename="../../acey_qt/games/duel/words.py" />
      <source>Last showed</source>
      <translation>Dernières mains montrées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{who}.</source>
      <translation>{who}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{who}: {why}.</source>
      <translation>{who} : {why}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} mucks.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ne montre pas ses cartes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You muck.</source>
      <translation>Tu ne montres pas tes cartes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} shows {cards}: {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} montre {cards} : {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You show {cards}: {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu montres {cards} : {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} shows {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form. {name} is a player of any gender.</extracomment>
      <translation>{name} montre {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You show {hand}.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Tu montres {hand}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{amount}, all-in</source>
      <translation>{amount}, tapis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The board: {cards}.</source>
      <translation>Le tableau : {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} takes back {amount} that nobody matched.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} reprend sa mise non suivie de {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You take back {amount} that nobody matched.</source>
      <translation>Tu reprends ta mise non suivie de {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} will top up before the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. {name} is a player of any gender.</extracomment>
      <translation>{name} complétera sa cave avant la donne suivante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You will top up before the next deal.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Tu compléteras ta cave avant la donne suivante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} tops up with {amount}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} ajoute {amount} à sa cave.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You top up with {amount}.</source>
      <translation>Tu ajoutes {amount} à ta cave.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Time is up. Level {level} begins with the next deal: {blinds}.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given. A level is a stretch of the game with the same blinds.</extracomment>
      <translation>Le temps est écoulé. Le niveau {level} commence à la donne suivante : {blinds}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The blinds rise to {small} and {big}.</source>
      <translation>Les blindes passent à {small} et {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The antes, {ante} each, make {pot}.</source>
      <translation>Antes de {ante} : {pot} en tout.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>The antes make {pot}.</source>
      <translation>Les antes font {pot}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{name} is all in for the ante, and posts no blind.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} est à tapis avec l’ante et ne pose pas de blinde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>You are all in for the ante, and post no blind.</source>
      <translation>Tu es à tapis avec l’ante et ne poses pas de blinde.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Main {round} : {name} pose {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: you post {amount}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Main {round} : tu poses {amount}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {small} and you post {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Main {round} : {name} pose {small} et tu poses {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: {name} posts {small} and {second} posts {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. {name} is a player of any gender.</extracomment>
      <translation>Main {round} : {name} pose {small} et {second} pose {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Hand {round}: you post {small} and {second} posts {big}.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Main {round} : tu poses {small} et {second} pose {big}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>the board plays, with {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>le tableau joue, avec {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, with equal kickers</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>chacun a {hand}, avec les mêmes kickers</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, with an equal kicker</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>chacun a {hand}, avec le même kicker</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>chacun a {hand}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{small} / {big}, ante {ante}</source>
      <translation>{small} / {big}, ante {ante}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Side pot {amount}</source>
      <translation>Pot annexe {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>Main pot {amount}</source>
      <translation>Pot principal {amount}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{blinds} in {count:,} hands</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>{blinds} dans {count:,} main</numerusform>
        <numerusform>{blinds} dans {count:,} mains</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{blinds} from the next hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{blinds} dès la main suivante</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>each has {hand}, and their {one} beats a rival’s {other}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>chacun a {hand}, et face aux autres {one:2} bat {other:2}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>both have {hand}, but the {one} beats the {other}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{hand} de chaque côté, mais {one:2} bat {other:2}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{winner} beat {loser}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{winner} contre {loser}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/common/betting/words.py" />
      <source>{winner} beats {loser}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>{winner} bat {loser}</translation>
    </message>
  </context>
  <context>
    <name>Review and statistics</name>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <location filename="../../acey_qt/games/in_between/odds_command.py" />
      <source>Chance</source>
      <translation>Chances</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Cost</source>
      <translation>Coût</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/decision.py" />
      <source>Grading…</source>
      <translation>Notation…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_chart.py" />
      <source>Won or lost. Dots mark mistakes.</source>
      <translation>Gains et pertes. Points : erreurs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Previous</source>
      <comment>hand or turn</comment>
      <translation>Précédent</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Next</source>
      <comment>hand or turn</comment>
      <translation>Suivant</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Moves</source>
      <translation>Coups</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>{count} mistakes cost about {cost}</source>
      <translation>
        <numerusform>{count} erreur a coûté environ {cost}</numerusform>
        <numerusform>{count} erreurs ont coûté environ {cost}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>{count:,} turns</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>
        <numerusform>{count:,} tour</numerusform>
        <numerusform>{count:,} tours</numerusform>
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
        <numerusform>{count:,} main</numerusform>
        <numerusform>{count:,} mains</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>All</source>
      <translation>Tout</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>Mistakes only</source>
      <translation>Erreurs seules</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <source>Show</source>
      <comment>a filter</comment>
      <translation>Afficher</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/overview.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Luck against skill</source>
      <translation>Chance et talent</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>Goal</source>
      <translation>Objectif</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Another player</source>
      <translation>Autre joueur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/phones/reviews.py" />
      <source>Going through the moves…</source>
      <translation>Analyse des coups…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>I am {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Je suis {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Moves that are damaged or lost, and not counted here: {count:,}.</source>
      <translation>Coups endommagés ou perdus, non comptés ici : {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Nothing to review: the game ended before this player finished a hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Rien à analyser : la partie a pris fin avant que cette personne ait terminé une main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Nothing to review yet. A hand appears here once it has been played out.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Rien à analyser pour l’instant. Une main apparaît ici une fois terminée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Whose review? It shows that player’s cards, so the others should look away.</source>
      <translation>Pour qui est l’analyse ? Elle montre ses cartes, les autres doivent donc détourner les yeux.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Everyone plays on a phone, so their cards are not shown here.</source>
      <translation>Tout le monde joue sur un téléphone, les cartes ne sont donc pas montrées ici.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Good moves</source>
      <translation>Bons coups</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>{count:,} moves</source>
      <translation>
        <numerusform>{count:,} coup</numerusform>
        <numerusform>{count:,} coups</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Practise {count:,} mistakes</source>
      <translation>
        <numerusform>Travailler {count:,} erreur</numerusform>
        <numerusform>Travailler {count:,} erreurs</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>{some:,} of the {count:,} mistakes</source>
      <translation>
        <numerusform>{some:,} sur {count:,} erreur</numerusform>
        <numerusform>{some:,} sur {count:,} erreurs</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>A computer player’s skill stays as it is.</source>
      <translation>Le niveau d’un ordinateur ne change pas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>You are getting better.</source>
      <translation>Tu progresses.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Your play has slipped.</source>
      <translation>Ton jeu a baissé.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>No clear change in your play yet.</source>
      <translation>Pas encore d’évolution nette dans ton jeu.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>It takes {count} graded games to see a trend.</source>
      <translation>
        <numerusform>Il faut {count} partie notée pour voir une tendance.</numerusform>
        <numerusform>Il faut {count} parties notées pour voir une tendance.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Ahead so far.</source>
      <translation>En positif jusqu’ici.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Behind so far.</source>
      <translation>En négatif jusqu’ici.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>Level so far.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>À l’équilibre jusqu’ici.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The luck was ordinary.</source>
      <translation>Une chance ordinaire.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were kind.</source>
      <translation>Les cartes ont été favorables.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were unkind.</source>
      <translation>Les cartes ont été défavorables.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were very kind.</source>
      <translation>Les cartes ont été très favorables.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <source>The cards were cruel.</source>
      <translation>Les cartes ont été cruelles.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Played</source>
      <translation>Joué</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Show</source>
      <translation>Voir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Statistics</source>
      <translation>Statistiques</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>All time</source>
      <translation>Tout</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last year</source>
      <translation>12 derniers mois</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last 3 months</source>
      <translation>3 derniers mois</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last month</source>
      <translation>30 derniers jours</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Last week</source>
      <translation>7 derniers jours</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Period</source>
      <translation>Période</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Overview</source>
      <translation>Aperçu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Skill over time</source>
      <translation>Progression</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Most common mistake</source>
      <translation>Erreur fréquente</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Against each rival</source>
      <translation>Contre chaque adversaire</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Finish a game of {game} to see figures here.</source>
      <translation>{game} : termine une partie pour voir des chiffres ici.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No game of {game} counts in this period. Choose a longer one.</source>
      <translation>{game} : aucune partie ne compte sur cette période. Choisis-en une plus longue.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No figures yet</source>
      <translation>Pas encore de chiffres</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games still to count: {count:,}. Each is counted only once.</source>
      <translation>Parties encore à compter : {count:,}. Chacune ne l’est qu’une fois.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games still to grade: {count:,}. Each is graded only once.</source>
      <translation>Parties encore à noter : {count:,}. Chacune ne l’est qu’une fois.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Even luck: {result}</source>
      <translation>À chance égale : {result}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>over {count:,} games</source>
      <translation>
        <numerusform>en {count:,} partie</numerusform>
        <numerusform>en {count:,} parties</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{net} a game</source>
      <translation>{net} par partie</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>of {count:,} played</source>
      <translation>
        <numerusform>sur {count:,} jouée</numerusform>
        <numerusform>sur {count:,} jouées</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{share} of them</source>
      <translation>soit {share}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games won</source>
      <translation>Parties gagnées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>A good move is the coach’s choice, or close to it.</source>
      <translation>Un bon coup est le choix du coach, ou presque.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No game has been graded.</source>
      <translation>Aucune partie n’a été notée.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>average of {count} games</source>
      <translation>
        <numerusform>{count} partie</numerusform>
        <numerusform>moyenne de {count} parties</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game, from {first} to {last}</source>
      <translation>Partie, de {first} à {last}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Game, on {last}</source>
      <translation>Partie : {last}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games finished ahead of each rival, and behind</source>
      <translation>Parties finies devant et derrière chaque adversaire</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Beat them, lost to them</source>
      <translation>Victoires, défaites</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>None yet</source>
      <translation>Rien encore</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>No mistake so far.</source>
      <translation>Aucune erreur pour l’instant.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Nothing has been graded yet.</source>
      <translation>Rien n’a encore été noté.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>last {count} games</source>
      <translation>
        <numerusform>en {count} partie</numerusform>
        <numerusform>{count} dernières parties</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>at first {share}</source>
      <translation>{share} au début</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>{level}, no character</source>
      <translation>{level}, sans personnage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Whether you play better from game to game.</source>
      <translation>Tes progrès d’une partie à l’autre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>How much of a result the cards decided.</source>
      <translation>La part du résultat due aux cartes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>What to work on, with a real example.</source>
      <translation>Quoi travailler, avec un exemple réel.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Games that were arranged, dealt before, or ended before anyone moved or before their set length do not count.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Les parties arrangées, déjà distribuées, ou arrêtées avant le premier coup ou avant leur durée prévue ne comptent pas.</translation>
    </message>
  </context>
  <context>
    <name>Saved games</name>
    <message>
      <location filename="../../acey_qt/storage/archive.py" />
      <source>An unfinished game cannot be read, and is passed over.</source>
      <extracomment>To pass is to go on, or by.</extracomment>
      <translation>Une partie en cours est illisible : elle est ignorée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/archive.py" />
      <source>There is no unfinished game to resume.</source>
      <translation>Il n’y a aucune partie à reprendre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/backups.py" />
      <source>{path} is the file that Acey is using. Choose another.</source>
      <translation>{path} est le fichier qu’Acey utilise. Choisis-en un autre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>It is cut short, or has extra bytes at its end.</source>
      <translation>Le fichier est tronqué ou a des octets en trop à la fin.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>In its table {table}, these columns are missing or wrong: {columns}.</source>
      <translation>Dans la table {table}, ces colonnes sont absentes ou incorrectes : {columns}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>It fails SQLite’s check of its pages.</source>
      <translation>Le fichier échoue à la vérification des pages par SQLite.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>{path} is damaged, or is not a backup of Acey’s saved games.</source>
      <translation>{path} est endommagé, ou n’est pas une sauvegarde des parties d’Acey.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>SQLite says: {cause}.</source>
      <translation>SQLite indique : {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Nothing has been replaced.</source>
      <translation>Rien n’a été remplacé.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Part of {path} is damaged or missing.</source>
      <translation>Une partie de {path} est endommagée ou manquante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Games that cannot be read: {count:,}.</source>
      <translation>Parties illisibles : {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Moves that cannot be read: {count:,}.</source>
      <translation>Coups illisibles : {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/checks.py" />
      <source>Settings that cannot be read: {count:,}.</source>
      <translation>Réglages illisibles : {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} is damaged, and will be repaired at the next start.</source>
      <translation>{path} est endommagé, et sera réparé au prochain démarrage.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} was deleted or moved, so a new one is begun.</source>
      <translation>{path} a été supprimé ou déplacé : un nouveau fichier est créé.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/database.py" />
      <source>{path} was replaced by another file, which is used from now on.</source>
      <translation>{path} a été remplacé par un autre fichier, utilisé désormais.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>{path} is from a newer version of Acey, and is left untouched.</source>
      <translation>{path} vient d’une version plus récente d’Acey et reste intact.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>{path} cannot be used: {cause}.</source>
      <translation>{path} est inutilisable : {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/errors.py" />
      <source>That game's record is damaged or gone, and cannot be read.</source>
      <translation>L’enregistrement de cette partie est endommagé ou a disparu : il est illisible.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/renaming.py" />
      <source>Finish the game in play before you rename one of its players.</source>
      <translation>Termine la partie en cours avant de renommer l’un de ses joueurs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/renaming.py" />
      <source>{old} and {new} sat in the same game, so they cannot be one person.</source>
      <translation>{old} et {new} ont joué la même partie : ce ne peut pas être la même personne.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>A file of unsaved moves was damaged, and is kept as {path}.</source>
      <translation>Un fichier de coups non enregistrés était endommagé ; il est conservé sous {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>The file of saved games was damaged, and is kept as {path}.</source>
      <translation>Le fichier des parties était endommagé ; il est conservé sous {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/repair.py" />
      <source>The saved games are gone. Their last backup is kept as {path}.</source>
      <translation>Les parties enregistrées ont disparu. Leur dernière sauvegarde est conservée sous {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games read from it: {count:,}.</source>
      <translation>Parties lues dans ce fichier : {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Taken from the automatic backup of {date}: games {games:,}, moves of other games {moves:,}, settings {settings:,}.</source>
      <translation>Repris de la sauvegarde automatique du {date} : parties {games:,}, coups d’autres parties {moves:,}, réglages {settings:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>There is no sound automatic backup of it.</source>
      <translation>Il n’en existe aucune sauvegarde automatique intacte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games lost: {count:,}.</source>
      <translation>Parties irrécupérables : {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Games that went back to an earlier move: {count:,}.</source>
      <translation>Parties revenues à un coup antérieur : {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Moves lost: {count:,}.</source>
      <translation>Coups perdus : {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Settings lost: {count:,}.</source>
      <translation>Réglages perdus : {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Anything else saved since that backup is lost.</source>
      <translation>Tout le reste de ce qui a été enregistré depuis cette sauvegarde est perdu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Anything else that it held is lost.</source>
      <translation>Tout le reste de son contenu est perdu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/salvage.py" />
      <source>Nothing was found to be missing.</source>
      <translation>Rien ne semble manquer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game has gone on in another copy of Acey, so that move was not played. The table now shows the game as it stands.</source>
      <translation>Cette partie a continué dans une autre instance d’Acey : ce coup n’a donc pas été joué. La table montre maintenant l’état actuel de la partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game was deleted or cut short elsewhere, and is saved again, whole.</source>
      <translation>Cette partie a été supprimée ou écourtée ailleurs ; elle est réenregistrée en entier.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game also went on in another copy of Acey while its moves could not be saved here. Both are kept, as two games.</source>
      <translation>Cette partie a aussi continué dans une autre instance d’Acey pendant que ses coups ne pouvaient pas être enregistrés ici. Les deux sont gardées, comme deux parties.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/saver.py" />
      <source>This game is not being saved. {cause}</source>
      <translation>Cette partie n’est pas enregistrée. {cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The unsaved moves are kept in {path}, and taken up at the next start.</source>
      <translation>Les coups non enregistrés sont gardés dans {path} et seront repris au prochain démarrage.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>Unsaved moves that are lost: {count:,}. {cause}</source>
      <translation>Coups non enregistrés perdus : {count:,}. {cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The automatic backup was not renewed. {cause}</source>
      <translation>La sauvegarde automatique n’a pas été renouvelée. {cause}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/storage/store.py" />
      <source>The game in play keeps all its moves.</source>
      <translation>La partie en cours garde tous ses coups.</translation>
    </message>
  </context>
  <context>
    <name>Terminal</name>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>A table for card games. With no command, the window opens.</source>
      <translation>Une table de jeux de cartes. Sans commande, la fenêtre s’ouvre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>invite phones to the window, and print the link; port 0 is any free one</source>
      <translation>inviter des téléphones dans la fenêtre et afficher le lien ; le port 0 prend un port libre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>commands</source>
      <translation>commandes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>play in the terminal</source>
      <translation>jouer dans le terminal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>count the exact odds of some cards</source>
      <translation>calculer les chances exactes de certaines cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>pit computer players together</source>
      <translation>faire s’affronter des ordinateurs</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>show an evening’s totals and payments</source>
      <translation>afficher les totaux et les paiements d’une soirée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>default: the latest evening</source>
      <translation>par défaut : la dernière soirée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>how many to play</source>
      <translation>combien en jouer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>go on with the latest game</source>
      <translation>reprendre la dernière partie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>print JSON, for programs</source>
      <translation>afficher du JSON, pour les programmes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>one house rule; may be repeated</source>
      <translation>une règle maison ; peut être répété</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>where games and settings are kept</source>
      <translation>où sont gardés les parties et les réglages</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--resume goes on with a saved game, so it takes no game options</source>
      <translation>--resume reprend une partie enregistrée et n’accepte donc pas d’options de jeu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--evening is for a game that is played and saved</source>
      <translation>--evening ne vaut que pour une partie jouée et enregistrée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>--invite is for the window, and takes no command</source>
      <translation>--invite concerne la fenêtre et n’accepte pas de commande</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>two, or a hand of five</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>deux, ou une main de cinq</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>needed for {games}; otherwise the number of cards decides</source>
      <translation>nécessaire pour {games} ; sinon, le nombre de cartes décide</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>cards that are out of the deck</source>
      <translation>cartes sorties du paquet</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <location filename="../../acey_qt/games/common/api/odds.py" />
      <source> or </source>
      <translation> ou </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>default: {game}</source>
      <translation>par défaut : {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the seats in order, such as "Ann, Bo, bot:expert"</source>
      <translation>les places dans l’ordre, comme "Anne, Léo, bot:expert"</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the game number</source>
      <translation>le numéro de partie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>the top of each shuffle, such as "8h Qs Jd / 2c 3c"</source>
      <translation>le dessus du paquet à chaque mélange, comme "8h Qs Jd / 2c 3c"</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>add the game to the evening of that name</source>
      <translation>ajouter la partie à la soirée de ce nom</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/arguments.py" />
      <source>{text} is not a whole number from {low:,} to {high:,}</source>
      <translation>{text} n’est pas un entier de {low:,} à {high:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/choices.py" />
      <source>--rules: {game} has no preset {preset}. Its presets are: {presets}.</source>
      <translation>--rules : {game} n’a pas de variante {preset}. Ses variantes sont : {presets}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/choices.py" />
      <source>--players: seat at least one person, or use the simulate command.</source>
      <translation>--players : place au moins un humain, ou utilise la commande simulate.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>There is no evening yet. Begin one with --evening NAME.</source>
      <translation>Il n’y a pas encore de soirée. Commences-en une avec --evening NAME.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/ledger.py" />
      <source>There is no evening called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>Aucune soirée ne s’appelle {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/main.py" />
      <source>Input or output failed: {cause}.</source>
      <translation>Échec d’entrée ou de sortie : {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/odds.py" />
      <source>Counting</source>
      <translation>Calcul en cours</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>How many players ({fewest} to {most})? </source>
      <translation>Combien de joueurs ({fewest} à {most}) ? </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>Type a number from {fewest} to {most}.</source>
      <translation>Tape un nombre de {fewest} à {most}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>For a computer player, type bot:casual, bot:steady or bot:expert.</source>
      <translation>Pour un ordinateur, tape bot:casual, bot:steady ou bot:expert.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/prompts.py" />
      <source>Name of player {number} [{default}]: </source>
      <translation>Nom du joueur {number} [{default}] : </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>--players: simulate seats only bot:casual, bot:steady and bot:expert, not {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>--players : simulate n’accepte que bot:casual, bot:steady et bot:expert, pas {name}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>Playing</source>
      <translation>En cours</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>First</source>
      <translation>En tête</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>95% margin</source>
      <translation>Marge à 95 %</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/simulate.py" />
      <source>Games: {games:,}. Moves: {turns:,}. To repeat this run, add --seed {seed}.</source>
      <translation>Parties : {games:,}. Coups : {turns:,}. Pour refaire cette série, ajoute --seed {seed}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>{name}, press Enter to see your cards. </source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name}, appuie sur Entrée pour voir tes cartes. </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter to see your cards. </source>
      <translation>Appuie sur Entrée pour voir tes cartes. </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter alone. Your move comes after that.</source>
      <translation>Appuie seulement sur Entrée. Ton coup vient ensuite.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Press Enter to hide your cards and pass the turn on. </source>
      <extracomment>To pass is to go on, or by. A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Appuie sur Entrée pour cacher tes cartes et passer au joueur suivant. </translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Place</source>
      <translation>Rang</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>Ends with</source>
      <translation>Finit avec</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/text.py" />
      <source>This was game number {seed}. Give it as --seed for the same deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>C’était la partie nº {seed}. Passe ce numéro à --seed pour avoir les mêmes donnes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>{line} is not a move now.</source>
      <translation>{line} n’est pas un coup possible ici.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>You can type: {moves}.</source>
      <translation>Tu peux taper : {moves}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>NAME</source>
      <translation>NOM</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>At any time: {moves}.</source>
      <translation>À tout moment : {moves}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>1 to 5</source>
      <translation>1 à 5</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <location filename="../../acey_qt/games/common/api/help.py" />
      <source>Enter</source>
      <translation>Entrée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>{least} to {most}</source>
      <translation>de {least} à {most}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>Put a name after {word}.</source>
      <translation>Mets un nom après {word}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/cli/typed_moves.py" />
      <source>Nobody here is called {name}.</source>
      <extracomment>Called means named. {name} is a player of any gender.</extracomment>
      <translation>Personne ici ne s’appelle {name}.</translation>
    </message>
  </context>
  <context>
    <name>Texas hold'em</name>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>the three to five shared cards</source>
      <translation>les trois à cinq cartes du tableau</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>two cards for each rival</source>
      <translation>deux cartes par adversaire</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/__init__.py" />
      <source>how many random hands to beat</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>le nombre de mains aléatoires à battre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your two cards are at the bottom, and only you see them. Five more will be dealt face up in the middle, for everyone to share.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Tes deux cartes sont en bas, et les autres ne les voient pas. Cinq autres seront posées face visible au milieu, communes à tous.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your hand is the best five of those seven. You win with the best hand, or when everyone else gives up.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ta main, ce sont les cinq meilleures de ces sept cartes. Tu gagnes avec la meilleure main, ou si tous les autres se couchent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>An ace (A) and a king (K) are the two highest cards, and yours are suited: both are hearts.</source>
      <translation>L’as (A) et le roi (K) sont les deux plus hautes cartes, et les tiennes sont assorties : deux cœurs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your two cards</source>
      <translation>Tes deux cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The first three shared cards are called the flop. With them you have four hearts, or a flush draw. One more would make a flush: five cards of one suit, and a very strong hand.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush. A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Les trois premières cartes communes s’appellent le flop. Avec elles, tu as quatre cœurs, un tirage couleur. Un de plus ferait une couleur : cinq cartes assorties, une main très forte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Otto bets {bet}. That is much less than the pot, so call and see the next card.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Otto mise {bet}. C’est peu par rapport au pot : tu peux suivre pour voir la carte suivante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The flop</source>
      <translation>Le flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The fourth shared card is called the turn. It is not a heart. Otto has checked, so you can check too, and see the last card for free.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>La quatrième carte commune s’appelle le turn. Ce n’est pas un cœur. Otto a dit « parole » : fais de même, et vois la dernière carte sans payer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Le turn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The last shared card is called the river. It is a heart, so you have your flush, and nobody can have a better hand. Otto has checked. Bet, so that you win more.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>La dernière carte commune s’appelle la river. C’est un cœur : tu as ta couleur, et personne ne peut avoir mieux. Otto a dit « parole ». Mise pour gagner plus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>The river</source>
      <translation>La river</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>One of the last two cards will be a heart about one time in three. That chance is worth this small bet.</source>
      <translation>L’une des deux dernières cartes sera un cœur environ une fois sur trois. Cette chance vaut cette petite mise.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/lesson.py" />
      <source>Your hand is the best five of your cards and the shared ones.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ta main réunit les cinq meilleures cartes parmi les tiennes et les cartes communes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/game.py" />
      <source>Texas hold’em</source>
      <translation>Texas hold’em</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/game.py" />
      <source>Two cards each, and five to share.</source>
      <translation>Deux cartes chacun, cinq en commun.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit, with fixed blinds. The richest player wins.</source>
      <translation>No-limit et blindes fixes. Le plus riche gagne.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/model/rules.py" />
      <source>No limit, with top-ups and three buy-backs each. Come and go as you like.</source>
      <translation>No-limit, compléments de cave et trois recaves chacun. On va et vient à sa guise.</translation>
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
      <translation>--board demande trois, quatre ou cinq cartes, pas {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Give either --against or --rivals, not both.</source>
      <translation>Indique --against ou --rivals, pas les deux.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>--against takes two cards for each of 1 to {most} rivals, not {count}.</source>
      <translation>--against demande deux cartes par adversaire, pour 1 à {most} adversaires. Cartes indiquées : {count}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Possible boards: {boards:,}. A share is the wins plus a part of each tie.</source>
      <translation>Tableaux possibles : {boards:,}. Une part compte les victoires et une fraction de chaque égalité.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Cards</source>
      <translation>Cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Tie</source>
      <translation>Égalité</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Random rivals: {rivals}. The shares are estimates, within half a percentage point.</source>
      <translation>Adversaires aléatoires : {rivals}. Les parts sont estimées à un demi-point près.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/odds_command.py" />
      <source>Each rival</source>
      <translation>Chaque adversaire</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>top pair</source>
      <translation>top paire</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>two pair</source>
      <translation>double paire</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>three of a kind</source>
      <translation>brelan</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a straight</source>
      <translation>suite</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a flush</source>
      <translation>couleur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>a full house</source>
      <translation>full</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>four of a kind</source>
      <translation>carré</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>{count} of {unseen} unseen cards</source>
      <translation>{count} sur {unseen} inconnues</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>{count} make {hand}</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>
        <numerusform>{count} pour {hand}</numerusform>
        <numerusform>{count} pour {hand}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>Cards that would improve your hand appear here at your move on the flop and the turn.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Les cartes qui amélioreraient ta main s’affichent ici quand c’est à toi, au flop et au turn.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>Your hand is strong already, and needs no outs.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ta main est déjà forte et n’a pas besoin d’outs.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/outs_text.py" />
      <source>No single card would clearly improve your hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Aucune carte seule n’améliorerait nettement ta main.</translation>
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
      <translation>Tes outs</translation>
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
      <translation>Historiques de mains PHH (*.phhs)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Export hands…</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Exporter les mains…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Export hand histories</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Exporter les historiques de mains</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>The hands of this game go into one file in PHH, an open format for poker hand histories.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Les mains de cette partie sont enregistrées dans un fichier PHH, un format ouvert d’historiques de mains de poker.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>Include cards that were never shown</source>
      <translation>Inclure les cartes jamais montrées</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/games/holdem/phh/export.py" />
      <source>{count:,} hands could not be written in PHH. Comments in the file say why.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>
        <numerusform>{count:,} main n’a pas pu être écrite en PHH. Un commentaire dans le fichier en donne la raison.</numerusform>
        <numerusform>{count:,} mains n’ont pas pu être écrites en PHH. Des commentaires dans le fichier en donnent la raison.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these are good starting cards, so make the others pay.</source>
      <translation>{move} : ce sont de bonnes cartes de départ, alors fais payer les autres.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: there is little left to bet beside the blinds, and these cards are worth it all.</source>
      <translation>{move} : il reste peu à miser par rapport aux blindes, et ces cartes méritent de tout miser.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: few players are left to move, so these cards are worth a try for the blinds.</source>
      <translation>{move} : il reste peu de joueurs à parler, ces cartes suffisent donc pour viser les blindes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a player who only calls the blind is usually weak, and these cards are better.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>{move} : qui se contente de suivre la blinde est souvent faible, et ces cartes sont meilleures.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards would do from a late seat, but too many players are still to move.</source>
      <translation>{move} : ces cartes iraient en fin de parole, mais trop de joueurs doivent encore parler.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: from this seat, these cards lose money in the bets still to come.</source>
      <translation>{move} : dans cette position, ces cartes perdent de l’argent dans les mises à venir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards are not worth a raise, but the flop is cheap.</source>
      <translation>{move} : ces cartes ne valent pas une relance, mais le flop coûte peu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: these cards are not worth a raise, and the flop is free.</source>
      <translation>{move} : ces cartes ne valent pas une relance, et le flop est gratuit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the others may fold, and if not you can still make a straight or a flush.</source>
      <translation>{move} : les autres peuvent se coucher, et sinon tu peux encore toucher une suite ou une couleur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff. You raised before, and most hands miss the board and fold.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move} : c’est un bluff. Tu as relancé avant, et la plupart des mains ratent le tableau et se couchent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff. You would seldom win a showdown, but better hands may fold.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move} : c’est un bluff. Tu gagnerais rarement à l’abattage, mais de meilleures mains peuvent se coucher.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you have a draw, and may see the next card for nothing.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move} : tu as un tirage, et tu verras peut-être la carte suivante gratuitement.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you are probably behind, and a bluff would not work often enough.</source>
      <translation>{move} : tu es sans doute derrière, et un bluff ne passerait pas assez souvent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: your draw comes in often enough to be worth paying {cost} to win {gain}.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move} : ton tirage rentre assez souvent pour payer {cost} et gagner {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: your draw does not come in often enough to be worth paying {cost} to win {gain}.</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{move} : ton tirage rentre trop rarement pour payer {cost} et gagner {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: those still to move will mostly fold, and against the rest the price is right.</source>
      <translation>{move} : ceux qui doivent encore parler se coucheront le plus souvent, et contre les autres la cote est bonne.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: it is close, but if you gave up hands as good as this, every bluff would work.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move} : c’est serré, mais si tu lâchais des mains pareilles, tous les bluffs passeraient.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price looks fair, but a rival would move after you in every later round.</source>
      <translation>{move} : la cote semble correcte, mais un adversaire parlerait après toi à chaque tour suivant.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price looks fair, but a player still to move may have you beaten.</source>
      <translation>{move} : la cote semble correcte, mais un joueur qui doit encore parler peut te battre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the price is only just fair, and a bet like this is seldom a bluff.</source>
      <translation>{move} : la cote est tout juste correcte, et une telle mise est rarement un bluff.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this rival bets far more often than good cards come, so this bet means little.</source>
      <translation>{move} : cet adversaire mise bien plus souvent qu’on ne touche de bonnes cartes, sa mise dit donc peu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this rival bets only with good cards, so believe it.</source>
      <translation>{move} : cet adversaire ne mise qu’avec de bonnes cartes, il faut donc y croire.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: this is a bluff, which works because whoever is left gives up too easily.</source>
      <translation>{move} : c’est un bluff, qui passe parce qu’en face on abandonne trop facilement.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a bluff would be wasted on a rival who seldom folds.</source>
      <translation>{move} : un bluff serait gâché contre un adversaire qui se couche rarement.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: a rival here calls with weak hands, and yours beats those.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>{move} : un adversaire suit ici avec des mains faibles, et la tienne les bat.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: you are very likely ahead, so let the last player to bet put more money in.</source>
      <translation>{move} : tu es très probablement devant, laisse donc le dernier à avoir misé remettre de l’argent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: the last player to bet may well bet again, so see what they do.</source>
      <translation>{move} : la dernière personne à avoir misé peut recommencer, alors attends de voir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: no hand beats yours now.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>{move} : aucune main ne bat la tienne pour l’instant.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/reasons.py" />
      <source>{move}: paying {cost} to win {gain} is worth even a slim chance.</source>
      <translation>{move} : payer {cost} pour gagner {gain} vaut la peine, même avec peu de chances.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/review_text.py" />
      <source>A call needs a chance above its price, and well above while more bets can come.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named.</extracomment>
      <translation>Pour suivre, tes chances doivent dépasser la cote, et nettement s’il reste des mises à venir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Before the flop</source>
      <translation>Avant le flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded before the flop</source>
      <translation>Abandon avant le flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the flop</source>
      <translation>Au flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the flop</source>
      <translation>Abandon au flop</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Au turn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the turn</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Abandon au turn</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>On the river</source>
      <translation>À la river</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/story.py" />
      <source>Folded on the river</source>
      <translation>Abandon à la river</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>It costs nothing to stay in.</source>
      <translation>Rester ne coûte rien.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/coach.py" />
      <source>You pay {cost} to win {gain}.</source>
      <translation>Tu paies {cost} pour gagner {gain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Each bet or raise is one big blind up to the flop and two after it, with at most four in a round.</source>
      <translation>Chaque mise ou relance vaut une grosse blinde jusqu’au flop inclus et deux après, avec quatre au plus par tour.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Two players post the blinds, {small} and {big}, and everyone gets two hidden cards.</source>
      <translation>Deux joueurs posent les blindes, {small} et {big}, et chacun reçoit deux cartes cachées.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Five shared cards, the board, are dealt face up: three called the flop, then the turn, and last the river.</source>
      <extracomment>To call is to match a bet, but “called the flop” means named. To deal is to give out cards, and a deal is the cards so given. The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Cinq cartes communes, le tableau, sont distribuées face visible : d’abord trois, le flop, puis le turn et enfin la river.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>You bet before the flop, and again after each of those deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>On mise avant le flop, puis après chacune de ces trois étapes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>Your hand is the best five of your own two cards and the board.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ta main est formée des cinq meilleures cartes parmi les deux tiennes et le tableau.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/ui/help.py" />
      <source>The button, marked D, moves on with each hand, and acts last from the flop on.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Le bouton, marqué D, avance à chaque main et parle en dernier à partir du flop.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The flop: {cards}.</source>
      <translation>Le flop : {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The turn: {cards}.</source>
      <extracomment>The turn is the fourth card of the board, and your turn is your go.</extracomment>
      <translation>Le turn : {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>The river: {cards}.</source>
      <translation>La river : {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{first}–{second} suited</source>
      <translation>{first}–{second} assortis</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{first}–{second} offsuit</source>
      <translation>{first}–{second} dépareillés</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, with flush and straight draws</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}, avec tirages couleur et suite</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and a flush draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}, avec tirage couleur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and a straight draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}, avec tirage suite</translation>
    </message>
    <message>
      <location filename="../../acey_qt/games/holdem/words.py" />
      <source>{title}, and an inside straight draw</source>
      <extracomment>A draw is a hand that needs one more card for a straight or a flush.</extracomment>
      <translation>{title}, avec tirage ventral</translation>
    </message>
  </context>
  <context>
    <name>Window</name>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>in this game</source>
      <translation>déjà en jeu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <location filename="../../acey_qt/app/common/player_fields.py" />
      <source>Who plays</source>
      <translation>Qui joue</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <location filename="../../acey_qt/model/player.py" />
      <source>Person</source>
      <translation>Humain</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>Casual plays by feel, Steady plays by the book, and Expert is the hardest to beat.</source>
      <translation>Amateur joue à l’instinct, Régulier suit la théorie, et Expert est le plus dur à battre.</translation>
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
      <translation>Annuler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>Whoever comes</source>
      <translation>Au hasard</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>No character</source>
      <translation>Sans personnage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/character_picker.py" />
      <source>A computer player of this level, with no style of its own</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Un joueur ordinateur de ce niveau, sans style propre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>New invitation</source>
      <translation>Nouvelle invitation</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>Play without phones</source>
      <translation>Jouer sans téléphones</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>Another copy of Acey is inviting phones too. After a restart, this copy’s guests must scan a new code.</source>
      <translation>Une autre instance d’Acey invite aussi des téléphones. Après un redémarrage, les invités de celle-ci devront scanner un nouveau code.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>The invitation cannot be saved in the data folder. After a restart, guests must scan a new code.</source>
      <translation>L’invitation ne peut pas être enregistrée dans le dossier de données. Après un redémarrage, les invités devront scanner un nouveau code.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/phone_service.py" />
      <source>The host has taken your seat back to the computer.</source>
      <translation>L’hôte a repris ta place sur l’ordinateur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/player_fields.py" />
      <source>Choose a character or a level</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>Choisir un personnage ou un niveau</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Let the phones back in?</source>
      <translation>Laisser revenir les téléphones ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>On a phone when Acey closed: {names}.</source>
      <translation>Sur un téléphone à la fermeture d’Acey : {names}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Each phone can return to its seat with no new scan, and its cards stay hidden until then. “{choice}” ends the old link and returns the seats to this computer.</source>
      <extracomment>If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form.</extracomment>
      <translation>Chaque téléphone peut retrouver sa place sans nouveau scan, et ses cartes restent cachées d’ici là. « {choice} » met fin à l’ancien lien et rend les places à cet ordinateur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Not now</source>
      <translation>Pas maintenant</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/return_question.py" />
      <source>Let them back in</source>
      <translation>Les laisser revenir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/common/storage_errors.py" />
      <source>Saved games</source>
      <translation>Parties enregistrées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Every seat comes back to this computer, and the link stops working.</source>
      <translation>Toutes les places reviennent à cet ordinateur, et le lien cesse de fonctionner.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Stop inviting?</source>
      <translation>Ne plus inviter ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Stop inviting</source>
      <translation>Ne plus inviter</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>Try again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Nobody gets through?</source>
      <translation>Personne ne se connecte ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Invitation</source>
      <translation>Invitation</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Join this Wi-Fi, then scan the code.</source>
      <translation>Rejoins ce Wi-Fi, puis scanne le code.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Link</source>
      <translation>Lien</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Copy</source>
      <translation>Copier</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Phones get the coach</source>
      <translation>Coach sur les téléphones</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Another address</source>
      <translation>Autre adresse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>If nobody gets through, check that:
• the phones are on the same Wi-Fi as this computer;
• it is not a guest network, which keeps devices apart;
• the firewall lets Acey accept connections;
• no other address of this computer works instead.</source>
      <translation>Si personne ne se connecte, vérifie que :
• les téléphones sont sur le même Wi-Fi que cet ordinateur ;
• ce n’est pas un réseau invité, qui isole les appareils ;
• le pare-feu laisse Acey accepter des connexions ;
• aucune autre adresse de cet ordinateur ne marche mieux.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>On the phone, turn off mobile data, or try another browser. On an iPhone, scan with the Camera app.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Sur le téléphone, désactive les données mobiles ou essaie un autre navigateur. Sur un iPhone, scanne avec l’app Appareil photo.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/link.py" />
      <source>Windows 11 marks a new network as Public, so set yours to Private. If the firewall’s prompt was cancelled, or was not answered by an administrator, Acey is blocked until its rule is deleted from the firewall.</source>
      <translation>Windows 11 classe un nouveau réseau comme public : passe le tien en privé. Si la demande du pare-feu a été annulée, ou si ce n’est pas un administrateur qui y a répondu, Acey reste bloqué jusqu’à la suppression de sa règle dans le pare-feu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Invite phones</source>
      <translation>Inviter des téléphones</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <location filename="../../acey_qt/app/pages/setup/invitation_column.py" />
      <source>Done</source>
      <translation>Terminé</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>at the computer</source>
      <translation>sur l’ordinateur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>Take back</source>
      <comment>a seat</comment>
      <translation>Reprendre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Take back the seat of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Reprendre la place « {name} »</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <source>joined</source>
      <translation>à table</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>watching</source>
      <translation>regarde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/panel.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>out of reach</source>
      <translation>injoignable</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/qr_code.py" />
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>QR code of the link</source>
      <translation>Code QR du lien</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>A phone asks to play as {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Un téléphone veut jouer sous le nom {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks for a seat</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} demande une place</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Another phone asks for the seat of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Un autre téléphone demande la place « {name} »</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks to join</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} demande à jouer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>{name} asks to watch</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} demande à regarder</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Admit {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Accepter {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Refuse</source>
      <translation>Refuser</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/invitation/requests.py" />
      <source>Admit</source>
      <translation>Accepter</translation>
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
      <translation>Aujourd’hui</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/dates.py" />
      <source>Yesterday</source>
      <translation>Hier</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/empty.py" />
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>New game</source>
      <translation>Nouvelle partie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <source>Whoever is furthest behind chooses, or the host.</source>
      <translation>Qui perd le plus choisit, ou bien l’hôte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <source>Nobody here is behind, so the host chooses.</source>
      <translation>Personne ici ne perd, donc l’hôte choisit.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/chooser.py" />
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>for fun</source>
      <translation>pour le plaisir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Going home</source>
      <translation>Départ</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>Nothing is marked as paid. The total stays in the ledger, and later games may change who pays whom.</source>
      <translation>Rien n’est marqué comme payé. Le total reste dans les comptes, et les parties suivantes peuvent changer qui paie qui.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>Goes home</source>
      <translation>S’en va</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>A game is unfinished</source>
      <translation>Une partie est inachevée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>{game} is not in the totals until it ends.</source>
      <translation>{game} n’entre dans les totaux qu’une fois la partie finie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <source>End it as it stands</source>
      <translation>La terminer en l’état</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/dialogs.py" />
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Continue</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>Earlier columns</source>
      <translation>Colonnes précédentes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>Later columns</source>
      <translation>Colonnes suivantes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Results</source>
      <translation>Résultats</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/figures.py" />
      <source>All together</source>
      <comment>a sum</comment>
      <translation>Ensemble</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Ledger</source>
      <translation>Comptes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Who pays whom</source>
      <translation>Qui paie qui</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>If you stop now</source>
      <translation>Si on s’arrête là</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_list.py" />
      <source>Rename…</source>
      <translation>Renommer…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename the evening</source>
      <translation>Renommer la soirée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Export CSV…</source>
      <translation>Export CSV…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Past evenings</source>
      <translation>Soirées passées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Out of reach: {names}</source>
      <translation>Injoignable : {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <source>A phone that comes back while this page is open still gets the payments.</source>
      <translation>Un téléphone qui se reconnecte tant que cette page est ouverte reçoit encore la liste des paiements.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/ledger_page.py" />
      <source>Export the ledger</source>
      <translation>Exporter les comptes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <source>Between games</source>
      <translation>Entre deux parties</translation>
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
      <translation>Enregistre ces invités comme groupe, et leur saison commence ce soir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>Save group…</source>
      <translation>Enregistrer…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Guests…</source>
      <translation>Invités…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Settle up</source>
      <comment>a button</comment>
      <translation>Faire les comptes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Next game</source>
      <translation>Partie suivante</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>watches next</source>
      <translation>regardera</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>plays next</source>
      <translation>jouera</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Next: {game}</source>
      <translation>Ensuite : {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Plays the next game</source>
      <translation>Joue la partie suivante</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Watches the next game</source>
      <translation>Regarde la partie suivante</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Goes home…</source>
      <translation>S’en va…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/page.py" />
      <source>Comes back</source>
      <translation>Revient</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>unfinished</source>
      <translation>inachevée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>gone home</source>
      <translation>a quitté la soirée</translation>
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
      <translation>Soirées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Won</source>
      <comment>evenings</comment>
      <translation>Gagnées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Best night</source>
      <translation>Record</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>A game counts when it is finished, was played for money and had no computer player.</source>
      <translation>Une partie compte si elle est finie, jouée pour de l’argent et sans ordinateur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>How the evening went</source>
      <translation>Déroulement de la soirée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>Adding up…</source>
      <translation>Calcul…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>As text, for the group’s chat.</source>
      <translation>En texte, pour le groupe.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <source>{count:,} payments</source>
      <translation>
        <numerusform>{count:,} paiement</numerusform>
        <numerusform>{count:,} paiements</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Payments</source>
      <translation>Paiements</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/panels.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Copied</source>
      <translation>Copié</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Group</source>
      <translation>Groupe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>How the season went</source>
      <translation>Déroulement de la saison</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Export the season…</source>
      <translation>Exporter la saison…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Delete…</source>
      <translation>Supprimer…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Without a group</source>
      <translation>Sans groupe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>No evenings yet. After a game with two or more people, choose Next game, and Acey keeps a ledger.</source>
      <translation>Aucune soirée pour l’instant. Après une partie à deux personnes ou plus, choisis « Partie suivante », et Acey tient les comptes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>No game has counted yet.</source>
      <translation>Aucune partie ne compte encore.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Click a person to rename them.</source>
      <translation>Clique sur une personne pour la renommer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Date</source>
      <translation>Date</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Name</source>
      <comment>of an evening</comment>
      <translation>Nom</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/statistics/game_figures.py" />
      <source>Games</source>
      <translation>Parties</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/review/verdicts.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <location filename="../../acey_qt/cli/text.py" />
      <location filename="../../acey_qt/games/common/betting/figures/report.py" />
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Export the season</source>
      <translation>Exporter la saison</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Its ledger and its part in the season will be gone for good. Its games stay in Past games.</source>
      <translation>Ses comptes et sa part dans la saison seront perdus pour de bon. Ses parties restent dans « Parties passées ».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <source>Delete this evening?</source>
      <translation>Supprimer cette soirée ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/saved_items.py" />
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/setup/header.py" />
      <source>Not settled yet</source>
      <translation>Comptes à faire</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/past.py" />
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No winner</source>
      <translation>Pas de gagnant</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>{count:,} evenings</source>
      <translation>
        <numerusform>{count:,} soirée</numerusform>
        <numerusform>{count:,} soirées</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>{count:,} guests</source>
      <translation>
        <numerusform>{count:,} invité</numerusform>
        <numerusform>{count:,} invités</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Everyone is even.</source>
      <translation>Tout le monde est quitte.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Best of the evening: {names}, {amount}</source>
      <translation>En tête de la soirée : {names}, {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>In the lead: {names}, {amount}</source>
      <translation>En tête : {names}, {amount}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>Choose the next game</source>
      <translation>Choisis la partie suivante</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <source>{name} chooses the next game</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} choisit la partie suivante</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>You choose the next game</source>
      <translation>Tu choisis la partie suivante</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>For fun: these rules put no money between the players</source>
      <translation>Pour le plaisir : pas d’argent entre joueurs avec ces règles</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>For fun: a computer player has a seat</source>
      <translation>Pour le plaisir : un ordinateur joue</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Buy-in {price} for {chips} chips</source>
      <translation>Cave de {price} pour {chips} jetons</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Everyone plays</source>
      <translation>Tout le monde joue</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Watching: {names}</source>
      <translation>Spectateurs : {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>Playing: {names}</source>
      <translation>Joueurs : {names}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/evening/words.py" />
      <source>No buy-in, so the sums at the table count</source>
      <translation>Pas de cave payante, donc les sommes de la table comptent</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>CSV files (*.csv)</source>
      <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>CSV files with semicolons (*.csv)</source>
      <translation>Fichiers CSV avec points-virgules (*.csv)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>{path} could not be written: {cause}.</source>
      <translation>Impossible d’écrire {path} : {cause}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Not exported</source>
      <translation>Échec de l’export</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Export the moves</source>
      <translation>Exporter les coups</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/exporter.py" />
      <source>Exporting the moves</source>
      <translation>Export des coups</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <location filename="../../acey_qt/app/pages/setup/page.py" />
      <source>A first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Main guidée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Next</source>
      <comment>note</comment>
      <translation>Suivant</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Choose again</source>
      <translation>Choisir à nouveau</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Play it anyway</source>
      <translation>Jouer quand même</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Back to your game</source>
      <translation>Retour à la partie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Play a real game</source>
      <translation>Jouer pour de bon</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Repeat this hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Rejouer cette main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <location filename="../../acey_qt/app/table/last_hand.py" />
      <location filename="../../acey_qt/app/table/ranking.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <location filename="../../acey_qt/widgets/kit/dialogs.py" />
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>Watch the table</source>
      <translation>Regarde la table</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/page.py" />
      <source>{key} shows what beats what.</source>
      <translation>{key} affiche l’ordre des mains.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <source>WHAT YOU HAVE LEARNED</source>
      <translation>CE QUE TU AS APPRIS</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/first_hand/screen.py" />
      <source>Read the guide beside the table.</source>
      <translation>Lis le guide à côté de la table.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/pages/setup/tiles.py" />
      <source>How to play {game}</source>
      <translation>Comment jouer : {game}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>The rules</source>
      <translation>Les règles</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Play a first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Jouer une main guidée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>After a game with two or more people, Next game keeps the guests and their phones, and adds up the results in one ledger. A game counts if it is finished, was played for money between the players and had no computer player. Settle up ends the evening, and shows the fewest payments.</source>
      <translation>Après une partie à deux personnes ou plus, « Partie suivante » garde les invités et leurs téléphones, et additionne les résultats dans les comptes. Une partie compte si elle est terminée, jouée pour de l’argent entre les joueurs et sans joueur ordinateur. « Faire les comptes » termine la soirée et affiche le moins de paiements possible.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>An evening of games</source>
      <translation>Une soirée de jeux</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Acey only keeps the score. It moves no money.</source>
      <translation>Acey tient seulement les comptes et ne transfère pas d’argent.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Everywhere</source>
      <translation>Partout</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Any key</source>
      <translation>Toute touche</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Skip an animation; so does a click</source>
      <translation>Sauter une animation ; un clic aussi</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Tab, Space</source>
      <translation>Tab, Espace</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Move between the controls, and press one</source>
      <translation>Passer d’une commande à l’autre, et l’activer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>New game; the one in play is kept</source>
      <translation>Nouvelle partie ; celle en cours est gardée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>End the game</source>
      <translation>Finir la partie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Pause or resume the game</source>
      <translation>Mettre la partie en pause ou la reprendre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Look at the last hand again</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Revoir la dernière main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Review the hands played so far</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Analyser les mains déjà jouées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/table/ranking.py" />
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/phones/sheets.py" />
      <source>What beats what</source>
      <translation>Ordre des mains</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/games/common/api/moves.py" />
      <source>Take back the last move</source>
      <translation>Reprendre le dernier coup</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Show or hide the coach</source>
      <translation>Afficher ou masquer le coach</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Sound on or off</source>
      <translation>Activer ou couper le son</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Larger text</source>
      <translation>Agrandir le texte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Smaller text</source>
      <translation>Réduire le texte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Full screen</source>
      <translation>Plein écran</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <source>Esc</source>
      <translation>Échap</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/help.py" />
      <location filename="../../acey_qt/app/pages/page.py" />
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Back</source>
      <translation>Retour</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Past games</source>
      <translation>Parties passées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Search by name</source>
      <translation>Chercher par nom</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Places</source>
      <translation>Classement</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Play the same deals</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Rejouer ces donnes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/app/pages/review/hand_panel.py" />
      <source>Replay</source>
      <translation>Revoir</translation>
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
      <translation>Jeu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <location filename="../../acey_qt/app/pages/setup/rules_picker.py" />
      <source>Rules</source>
      <translation>Règles</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Players</source>
      <translation>Joueurs</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No game has a player of that name.</source>
      <translation>Aucune partie n’a de joueur de ce nom.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Every game you play is kept here, move by move.</source>
      <translation>Chaque partie jouée est gardée ici, coup par coup.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>No games yet</source>
      <translation>Pas encore de partie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Game number {seed} fixed its deals.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Le numéro de partie {seed} a fixé ses donnes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Its moves and its part in the statistics will be gone for good.</source>
      <translation>Ses coups et sa part dans les statistiques disparaîtront pour de bon.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>It also leaves the ledger of {evening}, whose totals may change.</source>
      <translation>Elle sort aussi des comptes de « {evening} », dont les totaux peuvent changer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Delete this game?</source>
      <translation>Supprimer cette partie ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Who won, and who pays whom.</source>
      <translation>Qui a gagné, et qui paie qui.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Watch any game again, at your own pace.</source>
      <translation>Revois chaque partie à ton rythme.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>See how good each decision was, and why.</source>
      <translation>Vois ce que valait chaque décision, et pourquoi.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Each move is saved at once, so you can stop and go on later.</source>
      <translation>Chaque coup est enregistré aussitôt : tu peux arrêter et reprendre plus tard.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (arranged)</source>
      <translation>{rules} (cartes arrangées)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (same deals)</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>{rules} (mêmes donnes)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>{rules} (ended early)</source>
      <translation>{rules} (partie écourtée)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Unreadable</source>
      <translation>Illisible</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>This game’s record is damaged.</source>
      <translation>L’enregistrement de cette partie est endommagé.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/history.py" />
      <source>Unfinished: {progress}</source>
      <translation>En cours : {progress}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Save this group</source>
      <translation>Enregistrer ce groupe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Its players, game and rules are kept under this name, in place of any that has it.</source>
      <translation>Ses joueurs, son jeu et ses règles sont gardés sous ce nom, à la place de tout groupe du même nom.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Name of the group</source>
      <translation>Nom du groupe</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The evening stays in its season.</source>
      <translation>La soirée reste dans sa saison.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Past evenings lists it under this name.</source>
      <translation>Elle figurera sous ce nom dans « Soirées passées ».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename</source>
      <translation>Renommer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Not renamed</source>
      <translation>Nom inchangé</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The results of {old} will be added to those of {new}. This cannot be undone.</source>
      <translation>Les résultats de « {old} » seront ajoutés à ceux de « {new} ». C’est irréversible.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Are they the same person?</source>
      <translation>Est-ce la même personne ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Merge</source>
      <translation>Fusionner</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The name changes in all of this group’s evenings and their games.</source>
      <translation>Le nom change dans toutes les soirées de ce groupe et dans leurs parties.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>The name changes in all evenings without a group, and in their games.</source>
      <translation>Le nom change dans toutes les soirées sans groupe et dans leurs parties.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>To merge two spellings, type the other one.</source>
      <translation>Pour fusionner deux orthographes, saisis l’autre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <source>Rename a person</source>
      <translation>Renommer une personne</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/naming.py" />
      <location filename="../../acey_qt/app/pages/setup/guest_row.py" />
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <source>Last hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Dernière main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/play.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>No hand has been finished yet.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Aucune main n’est encore terminée.</translation>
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
      <translation>coûte {cost}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>Your answer</source>
      <translation>Ta réponse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <location filename="../../acey_qt/app/pages/statistics/habit.py" />
      <source>The coach</source>
      <translation>Le coach</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/answer.py" />
      <source>Last time</source>
      <translation>La dernière fois</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Practise my mistakes</source>
      <translation>Travailler mes erreurs</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>These mistakes cannot be read from their saved games.</source>
      <translation>Ces erreurs sont illisibles dans leurs parties enregistrées.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <source>Going through the games…</source>
      <translation>Analyse des parties…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Whose mistakes do you want to practise? Choose a player below.</source>
      <translation>De qui veux-tu travailler les erreurs ? Choisis un joueur ci-dessous.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Every mistake is retired: each was answered well twice.</source>
      <translation>Toutes les erreurs sont corrigées : chacune a eu deux bonnes réponses.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>There is no mistake to practise in the finished games of {name}.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Aucune erreur à travailler pour {name} dans ses parties terminées.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Finish a game, and any mistakes in it will be dealt again here.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Termine une partie, et ses erreurs seront redistribuées ici.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>{number} of {total} so far</source>
      <translation>{number} sur {total} pour l’instant</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>{number} of {total}</source>
      <translation>{number} sur {total}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Practise more</source>
      <translation>Travailler la suite</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Practise again</source>
      <translation>Recommencer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <source>Practise</source>
      <translation>Travailler</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/page.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <location filename="../../acey_qt/app/pages/statistics/page.py" />
      <location filename="../../acey_qt/cli/ledger.py" />
      <location filename="../../acey_qt/cli/simulate.py" />
      <location filename="../../acey_qt/cli/text.py" />
      <source>Player</source>
      <translation>Joueur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Answered well: {good:,} of {total:,}.</source>
      <translation>Bonnes réponses : {good:,} sur {total:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Retired: {retired:,}. To come back: {left:,}. Two good answers retire a mistake.</source>
      <translation>Corrigées : {retired:,}. À travailler : {left:,}. Deux bonnes réponses corrigent une erreur.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Skipped</source>
      <translation>Ignorée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Retired</source>
      <translation>Corrigée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Once more to retire it</source>
      <translation>Encore une bonne réponse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/summary.py" />
      <source>Will come back</source>
      <translation>Reviendra</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>What will you do now? The game stays as it was played.</source>
      <translation>Et maintenant ? La partie reste telle qu’elle a été jouée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Skip</source>
      <translation>Ignorer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>You can try other moves now.</source>
      <translation>Tu peux maintenant essayer d’autres coups.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Next</source>
      <comment>mistake</comment>
      <translation>Suivante</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Answered well twice, so this one is retired.</source>
      <translation>Deux bonnes réponses : cette erreur est corrigée.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Answer it well once more, next time, to retire it.</source>
      <translation>Réponds bien la prochaine fois aussi pour la corriger.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>This one will come back. You can try other moves now.</source>
      <translation>Celle-ci reviendra. Tu peux essayer d’autres coups.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/practice/table.py" />
      <source>Only the first answer counts, so this one will come back.</source>
      <translation>Seule la première réponse compte : celle-ci reviendra.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Preferences</source>
      <translation>Préférences</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Slow</source>
      <translation>Lente</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Normal</source>
      <translation>Normale</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Fast</source>
      <translation>Rapide</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>No animation</source>
      <translation>Sans animation</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>System</source>
      <translation>Système</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Light</source>
      <translation>Clair</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Dark</source>
      <translation>Sombre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Volume</source>
      <translation>Volume</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Language</source>
      <translation>Langue</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Money</source>
      <translation>Monnaie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Plain chips</source>
      <translation>Simples jetons</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Speed</source>
      <translation>Vitesse</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Colours</source>
      <translation>Thème</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Text size</source>
      <translation>Taille du texte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Felt</source>
      <translation>Tapis de jeu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Card back</source>
      <translation>Dos des cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Four-colour deck</source>
      <translation>Jeu à quatre couleurs</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Show the coach</source>
      <translation>Afficher le coach</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/preferences.py" />
      <source>Sound</source>
      <translation>Son</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/games/duel/odds_command.py" />
      <source>Move</source>
      <translation>Coup</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Previous</source>
      <translation>Précédent</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Next</source>
      <translation>Suivant</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Play</source>
      <translation>Lecture</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Game number {seed} fixes these deals</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Le numéro de partie {seed} fixe ces donnes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>This game is still in play.</source>
      <translation>Cette partie est encore en cours.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <location filename="../../acey_qt/app/pages/review/page.py" />
      <source>Show all cards</source>
      <translation>Voir toutes les cartes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Replay: move {move:,} of {last:,} is damaged or lost</source>
      <translation>Replay : le coup {move:,} sur {last:,} est endommagé ou perdu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/replay.py" />
      <source>Replay: move {move:,} of {last:,}</source>
      <translation>Replay : coup {move:,} sur {last:,}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <location filename="../../acey_qt/games/duel/moves.py" />
      <source>Play again</source>
      <translation>Rejouer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <source>Game number {seed}, with arranged cards.</source>
      <translation>Partie nº {seed}, avec des cartes arrangées.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/bar.py" />
      <source>This was game number {seed}. Past games can deal the same cards again.</source>
      <extracomment>To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>C’était la partie numéro {seed}. Rejoue ses donnes depuis Parties passées.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/lines.py" />
      <source>Place {place}: {name}, {score} ({net})</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Rang {place} : {name}, {score} ({net})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>How it went</source>
      <translation>Déroulement</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Chips, and result</source>
      <translation>Jetons et résultat</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Money, and result</source>
      <translation>Argent et résultat</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Highlights</source>
      <translation>Temps forts</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>Settle up</source>
      <translation>Faire les comptes</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/page.py" />
      <source>Nothing to tell.</source>
      <translation>Rien à signaler.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>WINNER</source>
      <translation>VICTOIRE</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>FIRST</source>
      <translation>1RE PLACE</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>SECOND</source>
      <translation>2E PLACE</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/pages/results/podium.py" />
      <source>THIRD</source>
      <translation>3E PLACE</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Acey’s saved games (*.sqlite3)</source>
      <translation>Parties enregistrées d’Acey (*.sqlite3)</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Back up the saved games</source>
      <translation>Sauvegarder les parties</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>What could be read is restored. What it replaced is kept as {path}.</source>
      <translation>Ce qui était lisible est restauré. Ce qui a été remplacé est conservé sous {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The backup is restored. What it replaced is kept as {path}.</source>
      <translation>La sauvegarde est restaurée. Ce qu’elle remplace est conservé sous {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore an incomplete backup?</source>
      <translation>Restaurer une sauvegarde incomplète ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore the rest</source>
      <translation>Restaurer le reste</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The games and settings in {name} will take the place of those here. A copy of the present ones is kept, so that you can restore them in turn.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone. {name} is a player of any gender.</extracomment>
      <translation>Les parties et réglages de {name} remplaceront ceux d’ici. Une copie des données actuelles est gardée, pour que tu puisses les restaurer à leur tour.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore this backup?</source>
      <translation>Restaurer cette sauvegarde ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore</source>
      <translation>Restaurer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Restore a backup</source>
      <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Moves not saved: {count:,}. {cause}

If you quit now they may be lost. Acey keeps trying while it is open, and a backup on another drive will include them.</source>
      <translation>Coups non enregistrés : {count:,}. {cause}

Si tu quittes maintenant, ils risquent d’être perdus. Acey réessaie tant qu’il est ouvert, et une sauvegarde sur un autre disque les inclura.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Quit with moves unsaved?</source>
      <translation>Quitter avec des coups non enregistrés ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Quit anyway</source>
      <translation>Quitter quand même</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Back up…</source>
      <translation>Sauvegarder…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>The games and settings are backed up in {path}.</source>
      <translation>Les parties et les réglages sont sauvegardés dans {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/backup_dialogs.py" />
      <source>Only the unsaved games are backed up in {path}: the rest cannot be read.</source>
      <translation>Seules les parties non enregistrées sont sauvegardées dans {path} : le reste est illisible.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>The details are in {path}.</source>
      <translation>Les détails sont dans {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>The details could not be written to {path}.</source>
      <translation>Les détails n’ont pas pu être écrits dans {path}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>Acey ran into an error that it did not expect: {error}</source>
      <translation>Acey a rencontré une erreur inattendue : {error}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/errors.py" />
      <source>Something went wrong</source>
      <translation>Un problème est survenu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Game</source>
      <translation>&amp;Partie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;New game</source>
      <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;End game</source>
      <translation>&amp;Finir la partie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Back up…</source>
      <translation>&amp;Sauvegarder…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Restore…</source>
      <translation>&amp;Restaurer…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Preferences…</source>
      <translation>&amp;Préférences…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Quit</source>
      <translation>&amp;Quitter</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Table</source>
      <translation>&amp;Table</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Add a player…</source>
      <translation>&amp;Ajouter un joueur…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Invite phones…</source>
      <translation>&amp;Inviter des téléphones…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;View</source>
      <translation>&amp;Affichage</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Coach</source>
      <translation>&amp;Coach</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Sound</source>
      <translation>&amp;Son</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Code for la&amp;tecomers</source>
      <translation>Co&amp;de pour les retardataires</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Game log</source>
      <translation>&amp;Journal</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Larger text</source>
      <translation>&amp;Agrandir le texte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>S&amp;maller text</source>
      <translation>&amp;Réduire le texte</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Usual text size</source>
      <translation>Taille &amp;normale</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Full screen</source>
      <translation>&amp;Plein écran</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>H&amp;istory</source>
      <translation>&amp;Historique</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Past games</source>
      <translation>&amp;Parties passées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Past &amp;evenings</source>
      <translation>S&amp;oirées passées</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Statistics</source>
      <translation>&amp;Statistiques</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Practise my &amp;mistakes</source>
      <translation>Travailler &amp;mes erreurs</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>Aid&amp;e</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;How to play</source>
      <translation>&amp;Comment jouer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Play a &amp;first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Jouer une &amp;main guidée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;What beats what</source>
      <translation>&amp;Ordre des mains</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;About Acey</source>
      <translation>À &amp;propos d’Acey</translation>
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
      <translation>Dernière &amp;main…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Review so far</source>
      <translation>Analyse &amp;jusqu’ici</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Deal the next hand automatically</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>&amp;Distribuer la main suivante automatiquement</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Watch the hand after folding</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>&amp;Regarder la main après un abandon</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>&amp;Time limit for a move</source>
      <translation>&amp;Temps limite par coup</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>{count} seconds</source>
      <translation>
        <numerusform>{count} seconde</numerusform>
        <numerusform>{count} secondes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>No time limit</source>
      <translation>Sans limite de temps</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>Acey {version}: {games}, without the internet. Acey only keeps the score, and moves no money.

It is free software under the MIT licence. It uses Qt {qt} and PySide6, under the GNU Lesser General Public License, version 3.

The translations are model-translated, and no native speaker has checked them. To correct one, or to add another with Qt Linguist, see docs/translating.md.

Your games are kept in {folder}.</source>
      <translation>Acey {version} : {games}, sans Internet. Acey tient seulement les comptes et ne transfère pas d’argent.

C’est un logiciel libre sous licence MIT. Il utilise Qt {qt} et PySide6, sous la GNU Lesser General Public License, version 3.

Les traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a relues. Pour en corriger une, ou en ajouter une avec Qt Linguist, voir docs/translating.md.

Tes parties sont gardées dans {folder}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/menus.py" />
      <source>About Acey</source>
      <translation>À propos d’Acey</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <source>When Acey last closed: {news}</source>
      <translation>À la dernière fermeture d’Acey : {news}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <location filename="../../acey_qt/cli/saves.py" />
      <source>Saving works again, and no move is missing.</source>
      <translation>L’enregistrement fonctionne à nouveau, et aucun coup ne manque.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/notice.py" />
      <source>Dismiss</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>Qt cannot start: {reason}</source>
      <translation>Qt ne peut pas démarrer : {reason}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
      <translation>Aucun affichage : ni DISPLAY ni WAYLAND_DISPLAY n’est défini.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>The display {display} does not answer.</source>
      <translation>L’affichage {display} ne répond pas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/startup.py" />
      <source>To play in the terminal, run: acey-qt text</source>
      <translation>Pour jouer dans le terminal, lance : acey-qt text</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/window.py" />
      <source>Text size {wanted}%</source>
      <translation>Taille du texte : {wanted} %</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/shell/window.py" />
      <source>Text size {wanted}%. This window has room for {got}%; enlarge it for more.</source>
      <translation>Taille du texte : {wanted} %. Cette fenêtre permet {got} % ; agrandis-la pour aller au-delà.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>Go on without {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Continuer sans {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>{name} is away.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} n’est pas là.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>{name} is out of reach.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} est injoignable.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/absence.py" />
      <source>Decide for {name}…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Décider pour {name}…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/controller.py" />
      <source>Click or press any key to skip the rest of the hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Clique ou appuie sur une touche pour sauter la fin de la main.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/controller.py" />
      <source>It is the turn of a player on a phone.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>C’est le tour d’un joueur sur téléphone.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>Scan to join</source>
      <translation>Scanne pour jouer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <source>PRIZES</source>
      <translation>DOTATION</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/corners.py" />
      <location filename="../../acey_qt/widgets/table/scoreboard.py" />
      <source>STANDINGS</source>
      <translation>CLASSEMENT</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/dealer.py" />
      <source>Click the table or press any key for the next hand.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Clique sur la table ou appuie sur une touche pour la main suivante.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/going_home.py" />
      <source>Total of {name}</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Total pour {name}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>With a computer player, this game will be for fun and will not count.</source>
      <translation>Avec un joueur ordinateur, cette partie sera pour le plaisir et ne comptera pas.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <source>{name} comes back</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} revient</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/games/common/cash/moves.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>Come back</source>
      <translation>Revenir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Play {name} at this computer</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>Faire jouer {name} sur cet ordinateur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>Play at this computer</source>
      <translation>Jouer sur cet ordinateur</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <source>{name} goes home…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} quitte la soirée…</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/phones/evening_viewer.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Go home</source>
      <translation>Quitter la soirée</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/hosting.py" />
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>That is not possible</source>
      <translation>Ce n’est pas possible</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/last_hand.py" />
      <source>Log of the hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Journal de la main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/pause_panel.py" />
      <location filename="../../acey_qt/phones/viewer.py" />
      <source>The game is paused.</source>
      <translation>La partie est en pause.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/pause_panel.py" />
      <source>Resume</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/player_summary.py" />
      <source>Result so far</source>
      <translation>Résultat actuel</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>Your hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Ta main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>Each poker hand beats all those below it.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>Chaque main de poker bat toutes celles du dessous.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/ranking.py" />
      <source>The ranks, from low to high, are 2 to 10, jack (J), queen (Q), king (K) and ace (A). The suits are ♠, ♥, ♦ and ♣, and none beats another.</source>
      <translation>Les valeurs, par ordre croissant, sont 2 à 10, valet (J), dame (Q), roi (K) et as (A). Les couleurs sont ♠, ♥, ♦ et ♣, et aucune n’en bat une autre.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/model/steps.py" />
      <location filename="../../acey_qt/phones/seat_source.py" />
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The game is over.</source>
      <translation>La partie est finie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/games/common/api/words.py" />
      <source>{name} is to play.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>C’est à {name} de jouer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>You are to play.</source>
      <translation>C’est à toi de jouer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <location filename="../../acey_qt/phones/pace_viewer.py" />
      <source>The next hand follows.</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>La main suivante arrive.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/screen.py" />
      <source>{name} is thinking…</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} réfléchit…</translation>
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
      <translation>JOURNAL</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back: {move}</source>
      <translation>Reprendre : {move}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Everyone is told, and the player moves again.</source>
      <translation>Tout le monde est prévenu, et le coup est à rejouer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back this move?</source>
      <translation>Reprendre ce coup ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>Take back</source>
      <comment>a move</comment>
      <translation>Reprendre le coup</translation>
    </message>
    <message>
      <location filename="../../acey_qt/app/table/take_back.py" />
      <source>The game has gone on since that move, so it stands.</source>
      <translation>La partie a continué depuis ce coup, il est donc maintenu.</translation>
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
      <translation>{text} peut se lire de deux façons. Pour le montant entier, tape {plain}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>you</source>
      <translation>toi</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>{others} and {last}</source>
      <translation>{others} et {last}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <source>{title}: {value}</source>
      <translation>{title} : {value}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/i18n/translation.py" />
      <location filename="../../acey_qt/phones/files.py" />
      <source>“{text}”</source>
      <translation>« {text} »</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>level must be one of {levels}, not {value}.</source>
      <extracomment>A level is a computer player's skill, and to be level is to be even.</extracomment>
      <translation>level doit être une valeur parmi {levels}, et non {value}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>a whole number</source>
      <translation>un entier</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>a view of this game</source>
      <translation>une vue de cette partie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/computer.py" />
      <source>view must be that of the seat whose action is awaited.</source>
      <translation>view doit être la vue de la place dont on attend le coup.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>There is a better move</source>
      <translation>Il y a un meilleur coup</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>That was your first hand</source>
      <extracomment>A hand is one deal if numbered, counted or played, and otherwise a player's cards.</extracomment>
      <translation>C’était ta première main</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Press “{button}”.</source>
      <translation>Appuie sur « {button} ».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Type {amount}, then press “{button}”.</source>
      <translation>Tape {amount}, puis appuie sur « {button} ».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Click {cards}, then press “{button}”.</source>
      <translation>Clique sur {cards}, puis appuie sur « {button} ».</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/first_hand.py" />
      <source>Click {cards}.</source>
      <translation>Clique sur {cards}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total of the counted games: {total}. This game’s prizes are still pending.</source>
      <translation>Total des parties comptées : {total}. Les prix de cette partie restent à attribuer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total for the evening: {total}.</source>
      <translation>Total de la soirée : {total}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Total for the evening: {total}, of which {result} in this game.</source>
      <translation>Total de la soirée : {total}, dont {result} dans cette partie.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Nothing is marked as paid.</source>
      <translation>Rien n’est marqué comme payé.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/going_home.py" />
      <source>Going home also means missing the later games.</source>
      <translation>Quitter la soirée, c’est aussi manquer les parties suivantes.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>This game is in the evening’s ledger, and is not paid by itself.</source>
      <translation>Cette partie figure dans les comptes de la soirée et ne se règle pas à part.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{count:,} games</source>
      <translation>
        <numerusform>{count:,} partie</numerusform>
        <numerusform>{count:,} parties</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>{games}, of which counted: {count:,}</source>
      <translation>{games} (en compte : {count:,})</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Games of this evening that cannot be read, and are left out: {count:,}.</source>
      <translation>Parties de cette soirée illisibles, donc omises : {count:,}.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/ledger_words.py" />
      <source>Nothing to pay or to receive.</source>
      <translation>Rien à payer ni à recevoir.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>No move has been made yet.</source>
      <translation>Aucun coup n’a encore été joué.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move has been taken back already, and earlier ones stand.</source>
      <translation>Le dernier coup a déjà été repris, et les précédents sont maintenus.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>Only a move in turn can be taken back, and only if nothing has happened since.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Seul un coup joué à son tour peut être repris, et seulement si rien ne s’est passé depuis.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>A computer player made the last move, so it stands.</source>
      <translation>Le dernier coup a été joué par l’ordinateur, il est donc maintenu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move ended a round or began one, so it stands.</source>
      <translation>Le dernier coup a terminé ou commencé un tour, il est donc maintenu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The last move dealt, drew or showed a card, so it stands.</source>
      <extracomment>A draw is a tie if it is counted or declared, and otherwise the taking of new cards. To deal is to give out cards, and a deal is the cards so given.</extracomment>
      <translation>Le dernier coup a distribué, tiré ou montré une carte, il est donc maintenu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/play/take_back.py" />
      <source>The saved game does not have the table as it was before the last move.</source>
      <translation>La partie enregistrée ne contient pas la table telle qu’elle était avant le dernier coup.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/intent/controls.py" />
      <source>Click or press any key to skip ahead.</source>
      <translation>Clique ou appuie sur une touche pour avancer.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/intent/press_filter.py" />
      <source>What was typed before this turn began is dropped.</source>
      <extracomment>A turn is a player's go, or if numbered or counted, one go for everyone.</extracomment>
      <translation>Ce qui a été tapé avant ce tour est ignoré.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/badge.py" />
      <source>Seat {number}</source>
      <translation>Place {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/chart.py" />
      <source>• one game</source>
      <translation>• une partie</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>{name} already exists. If you replace it, what it holds now will be lost.</source>
      <extracomment>{name} is a player of any gender.</extracomment>
      <translation>{name} existe déjà. En cas de remplacement, son contenu actuel sera perdu.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>Replace this file?</source>
      <translation>Remplacer ce fichier ?</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/kit/file_dialogs.py" />
      <source>Replace</source>
      <translation>Remplacer</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Green</source>
      <translation>Vert</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Blue</source>
      <translation>Bleu</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Wine</source>
      <translation>Bordeaux</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Slate</source>
      <translation>Ardoise</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Red</source>
      <translation>Rouge</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Navy</source>
      <translation>Marine</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/style/theme.py" />
      <source>Black</source>
      <translation>Noir</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/chips.py" />
      <source>Chips worth {amount}</source>
      <translation>{amount} en jetons</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/coach.py" />
      <source>No chances to show</source>
      <translation>Aucune probabilité à afficher</translation>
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
        <numerusform>Paquet : {count} carte restante</numerusform>
        <numerusform>Paquet : {count} cartes restantes</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/pile.py" />
      <source>{count} left</source>
      <translation>reste {count}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/scoreboard.py" />
      <source>Standings: {players}</source>
      <translation>Classement : {players}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>seat {number}</source>
      <translation>place {number}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>{level} computer</source>
      <translation>ordi {level}</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>phone</source>
      <translation>tél.</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/seat.py" />
      <source>playing</source>
      <translation>joue</translation>
    </message>
    <message>
      <location filename="../../acey_qt/widgets/table/table.py" />
      <source>Table</source>
      <translation>Table</translation>
    </message>
    <message>
      <location filename="../../acey_qt/worker/pool.py" />
      <source>A worker process was ended before it had finished.</source>
      <translation>Un processus de calcul a été arrêté avant d’avoir fini.</translation>
    </message>
  </context>
</TS>
