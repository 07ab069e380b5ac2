### A race's log, and what its cells say. $who and $other are players' names, and $sum is a sum of money with its name.

log-rolls = { $who } fait { $faces }.
log-spins = { $who } tourne la roue : « { $card } ». { $text }
log-draws = { $who } pioche « { $card } ». { $text }
log-chooses = { $who } choisit « { $option } ».
log-questions-ran-out = Toutes les questions ont été posées : on les reprend.
log-last-round = Le temps est écoulé : c’est la dernière manche.
log-asked = Question pour { $who } : « { $question } »
log-answers-right = { $who } répond « { $answer } ». Bravo !
log-answers-wrong = { $who } répond « { $answer } ». Raté ! C’était « { $solution } ».
log-is-right = { $who } a raison !
log-is-wrong = { $who } se trompe. C’était « { $solution } ».
log-too-late = { $who } n’a pas répondu à temps, ce qui compte comme une erreur. C’était « { $solution } ».
log-picks = { $who } choisit { $other }.
log-lap = { $who } termine son tour de piste n° { $lap }.
log-lap-again = { $who } repasse par le départ.
log-lap-lost = { $who } recule avant le départ et perd son tour de piste.
log-gains = { $who } gagne { $sum }.
log-pays-player = { $who } paie { $sum } à { $other }.
log-pays = { $who } paie { $sum }.
log-will-miss =
    { $who } passera { $count ->
        [one] son tour
       *[other] { $count } tours
    }.
log-waits = { $who } attend { $until }.
log-freed = { $who } est libre.
log-again = { $who } rejoue.
log-bankrupt = { $who } fait faillite et quitte la partie.
log-reads = { $who } lit : « { $text } »
log-arrives = { $who } arrive sur « { $city } ».
log-stops-on = { $who } s’arrête sur « { $card } ». { $text }
log-fizzled = C’est sans effet.
log-recharges = { $who } se repose et reçoit { $sum }.
log-picks-up = { $who } ramasse { $sum }.
log-loses = { $who } perd { $sum }.
log-pays-fee = { $who } paie à { $other } un loyer de { $sum }.
log-prevents = { $who } prive { $other } de son prochain lancer.
log-frozen = { $who } gèle sur place pendant { turns }.
log-buys = { $who } achète { $city } pour { $sum }.
log-does-not-buy = { $who } n’achète pas { $city }.
log-sells = { $who } vend { $city } pour { $sum }.
log-asks-loan = { $who } demande à { $other } un prêt de { $sum } sur { $city }.
log-lends = { $who } prête { $sum } à { $other } et garde { $city } en gage.
log-will-not-lend = { $who } refuse de prêter sur { $city }.
log-redeems = { $who } rembourse { $sum } à { $other } et récupère { $city }.
log-takes-city = { $who } prend { $city } gratuitement.
log-forfeits = { $who } cède { $city } à { $other }.
log-forfeits-to-bank = { $who } cède { $city } à la banque.
log-forgiven = { $who } récupère { $city } gratuitement.
log-wallet-set = { $who } a maintenant { $sum }.
log-out = { $who } quitte la partie.
log-finishes = { $who } termine au { ordinal } rang.
log-gate = { $who } passe la barrière après la case { $from }.
log-turns-off = { $who } bifurque à la case { $from }.
log-shared-stays = « { $token } » ne change pas.
log-shared-steps =
    « { $token } » avance { $count ->
        [one] d’un pas
       *[other] de { $count } pas
    }.
log-shared-steps-back =
    « { $token } » recule { $count ->
        [one] d’un pas
       *[other] de { $count } pas
    }.
log-adds-to-pile = { $who } ajoute { $count } à « { $token } ».
log-takes-from-pile = { $who } retire { $count } de « { $token } ».
log-shared-up = « { $token } » augmente de { $count }.
log-shared-down = « { $token } » baisse de { $count }.
log-count-stays = Pour { $who }, le compte de « { $token } » ne change pas.
log-collects = { $who } obtient { $tokens }.
log-loses-tokens = { $who } perd { $tokens }.
log-none-to-give = { $who } n’a pas de « { $token } » à donner.
log-gives = { $who } donne { $tokens } à { $other }.

## Moves. Where a player has several pawns, $who may be log-pawn.

log-pawn = { $who } (pion de la case { $from })
log-brings-home = { $who } amène un pion à l’arrivée, sur la case { $to }.
log-brings-in = { $who } fait entrer un pion, sur la case { $to }.
log-moves-from = { $who } va de la case { $from } à la case { $to }.
log-back-to-start = { $who } retourne au départ.
log-moves-back = { $who } recule jusqu’à la case { $to }.
log-moves = { $who } avance jusqu’à la case { $to }.
log-goes = { $who } va sur la case { $to }.
log-swapped = { $who } change de place et passe sur la case { $to }.
log-bumped = { $who } se fait chasser et retourne au départ.
log-returned = { $who } trouve la case occupée et retourne sur la case { $to }.
log-skips = { $who } saute sur la case { $to }.
log-pushed-off = { $who } se fait pousser hors du plateau.
log-pushed = { $who } se fait repousser sur la case { $to }.
log-burnt = { $who } fuit le feu et retourne au départ.
log-put = { $who } passe sur la case { $to }.
log-no-money = { $who } n’a plus rien ({ $money } : 0) et ne peut pas avancer.
log-overshoots = { $who } doit faire moins pour arriver et ne bouge pas.
log-frozen-misses = { $who } reste dans la glace et passe son tour.
log-misses = { $who } passe son tour.
log-not-in = { $who } ne peut pas faire entrer de pion avec ce lancer.
log-blocked = { $who } a la route barrée et ne peut pas avancer.
log-waits-on = { $who } doit encore attendre.
log-unrelieved = { $who } attend toujours de l’aide.
log-prevented = { $who } n’a pas le droit de lancer.

## The end. $cause is one of the ending- messages.

ending-finish = L’arrivée est atteinte
ending-laps = Le dernier tour de piste est bouclé
ending-money = L’objectif en { $money } est atteint
ending-won = L’objectif est atteint
ending-rounds = La dernière manche est jouée
ending-stopped = La partie est arrêtée
ending-one-left = Il ne reste qu’un joueur
ending-all-waiting = Tout le monde attend de l’aide
ending-nobody-left = Il ne reste aucun joueur
ending-token-reached = « { $token } » a atteint { $count }
ending-token-down = « { $token } » n’est plus qu’à { $count }
log-all-lose = { $cause }. Vous perdez tous ensemble.
log-nobody-wins = { $cause } : personne ne gagne.
log-all-win = { $cause }. Vous gagnez tous ensemble !
log-share-win = { $cause }. { $winners } ont le plus de points et se partagent la victoire !
log-last-left-wins = Tous les autres sont éliminés : { $who } gagne !
log-richest-wins = { $cause }. { $who } a la plus grande fortune et gagne !
log-points-win = { $cause }. { $who } a le plus de points et gagne !
log-wins = { $cause }, et { $who } gagne.
log-finish-wins = { $who } atteint l’arrivée et gagne !
log-lap-wins = { $who } boucle le dernier tour de piste et gagne !
log-tie-broken = { $cause }. { $tie }
tie-further-along = Les fortunes sont égales : { $who } gagne grâce à son avance.
tie-earlier-seat = Il y a égalité : { $who } gagne, car son tour vient avant.

## What a cell says.

cell-money = Ramasse { $sum }.
cell-finish = L’arrivée.
cell-start = Le départ.
cell-start-of =
    Le départ { $count ->
        [one] du joueur
       *[other] des joueurs
    } { $players }.
cell-lap = Y arriver ou la dépasser termine un tour de piste.
cell-lap-pays = Y arriver ou la dépasser termine un tour de piste et rapporte { $sum }.
cell-lane = Le couloir du joueur { $seat }.
cell-lane-begins =
    Le joueur { $seat } bifurque vers la case { $to }{ $gate ->
        [yes] , seulement si { $condition }.
       *[no] .
    }
cell-fork =
    Une bifurcation : tu peux bifurquer vers la case { $to }{ $gate ->
        [yes] , seulement si { $condition }.
       *[no] .
    }
cell-marked = Marque : { $marks }.
meeting-share = Ici, les pions sont à l’abri et partagent la case.
cell-block = Ici, un pion est à l’abri, et aucun adversaire ne peut s’y arrêter.
cell-bump = Qui s’arrête ici renvoie ses adversaires au départ.
cell-swap = Qui s’arrête ici échange sa place avec ses adversaires.
cell-back = Qui trouve un adversaire ici fait demi-tour.
cell-stop = Tout le monde s’arrête ici, même s’il reste des pas à faire.
