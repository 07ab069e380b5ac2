### A race's written rules. They must be enough to play on paper just as the program does.

heading-aim = But du jeu
heading-turn = Un tour de jeu
heading-branches = Embranchements
heading-tokens = Jetons
heading-cards = Cartes
heading-decks = Pioches et roues
heading-marks = Cases marquées
heading-questions = Questions
heading-paying = Payer
heading-cities = Villes
heading-small-print = Les petits détails
heading-ties = Égalités et arrêt avant la fin
heading-on-paper = Sur papier

## The aim.

aim-for =
    Pour { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    } et { $chance }.
aim-deck = la pioche « { $deck } »
aim-spinner = la roue « { $deck } »
aim-dice =
    { $count ->
        [one] un dé
       *[other] { $count } dés
    }
aim-dice-showing = { aim-dice } (faces : { $faces })
aim-place =
    { $off ->
        [yes] hors du plateau, un pas avant
       *[no] sur
    } { $own ->
        [yes] sa propre case de départ
       *[no] la case 1
    }
aim-start =
    Chacun commence { $pawns ->
        [1] { aim-place }
       *[other] avec { $pawns } pions { aim-place }
    }{ $paid ->
        [yes] , avec { $sum }.
       *[no] .
    }
aim-no-pawns = Il n’y a pas de pions.
aim-no-pawns-money = Il n’y a pas de pions. Chacun commence avec { $sum }.
aim-starts = Le départ est { $starts }.
aim-start-of = la case { $cell } pour le joueur { $seat }
aim-head-start = Le joueur { $seat } commence { $extras }.
aim-cells-ahead =
    avec { $pawns ->
        [1] { cells }
       *[other] un pion à { cells }
    } d’avance
aim-more = avec { $extra } en plus
aim-further-players = Tout autre joueur commence comme le joueur { $seat }.
aim-flags = Un drapeau à leur numéro montre où ils commencent.
aim-start-is-inert = Commencer sur une case n’est pas s’y arrêter : il ne s’y passe rien.
aim-order = Le joueur 1 commence, puis les autres suivent dans l’ordre de leurs numéros.

## Winning. $mode is "together", "scored" where money or points decide, or "first".

goal-together = Vous gagnez ou perdez tous ensemble.
goal-outcome =
    { $mode ->
        [together] fait gagner tout le monde
        [scored] met fin à la partie
       *[first] gagne
    }
goal-won =
    { $mode ->
        [together] Vous gagnez tous
        [scored] La partie s’arrête
       *[first] Tu gagnes
    } si { $condition }.
goal-all-lose = Vous perdez tous si { $condition }.
goal-all-out = Tout le monde est éliminé si { $condition }.
goal-out = Tu quittes la partie si { $condition }.
goal-money = Qui possède { $sum } à la fin d’un tour { goal-outcome }.
goal-rounds =
    La partie s’arrête après { rounds }{ $mode ->
        [together] { " " }: si vous n’avez pas gagné d’ici là, vous perdez tous.
        [scored] .
       *[first] , et la personne la plus avancée gagne.
    }
goal-richest = La personne la plus riche gagne.
goal-points = La personne qui a le plus de points gagne.
goal-last-out = Si le dernier joueur est éliminé, vous perdez tous.
goal-last-left = S’il ne reste qu’un joueur, il gagne.
goal-last-solvent = Si un seul joueur n’a pas fait faillite, il gagne.
goal-deed =
    { $deed ->
        [told] atteindre l’arrivée
        [cell] atteindre la case { $cell }
        [any] atteindre une arrivée
        [some] amener { $home } de ses { $pawns } pions à l’arrivée
       *[all] amener ses { $pawns } pions à l’arrivée
    }
goal-laps = faire { laps }
goal-first = Le premier à { $deeds } { goal-outcome }.
goal-first-paid = Le premier à { $deeds } reçoit { $sum } et { goal-outcome }.
goal-everyone =
    Chaque joueur doit { $deeds }{ $paid ->
        [yes] , ce qui lui rapporte { $sum }.
       *[no] .
    } { $mode ->
        [together] Quand tout le monde a réussi, vous gagnez tous.
        [scored] La partie s’arrête quand tout le monde a réussi.
       *[first] Le premier qui réussit gagne, et les autres continuent pour le classement.
    }
goal-when-to-look = On ne regarde si la partie est gagnée ou perdue qu’à la fin de chaque tour.
goal-own-counts = Chacun compte ce qu’il possède lui-même.
goal-several-win = Si plusieurs joueurs peuvent gagner, on commence par celui dont c’était le tour.
goal-winning-first = La victoire passe avant la défaite.
goal-done = Un joueur qui a fini ne joue plus, et aucune carte, aucune négociation ni aucun pion ne le concerne. On n’attend pas un joueur éliminé.
goal-done-cities = Les villes d’un joueur qui a fini rapportent encore des loyers et peuvent encore être prises.
goal-first-done = Quelle que soit la fin de la partie, le premier joueur à avoir fini gagne.
goal-being-out = Un joueur éliminé ne joue plus et ne peut pas gagner seul ; aucune carte ni aucun pion ne le touche. Si les derniers sont éliminés ensemble, personne ne gagne.

## Ties.

stop-nobody = Si vous arrêtez avant la fin, personne ne gagne.
stop-points = Si vous arrêtez avant la fin, c’est encore le plus grand nombre de points qui l’emporte.
stop-richest = Si vous arrêtez avant la fin, c’est encore la personne la plus riche qui gagne.
stop-money = Si vous arrêtez avant la fin, la personne la plus riche en { $money } gagne.
stop-furthest = Si vous arrêtez avant la fin, la personne la plus avancée gagne.
ties-money-counted = À la fin de chaque tour, chacun compte ses { $money }. Si plusieurs en ont assez, celui qui en a le plus gagne.
ties-points = À égalité de points, la victoire est partagée.
ties-furthest = En cas d’égalité, la personne la plus avancée gagne, puis le plus petit numéro de joueur.
ties-seat = En cas d’égalité, le plus petit numéro de joueur gagne.
along-no-pawns = Sans pions, personne n’est plus avancé qu’un autre.
along-laps-and-cell = Le plus avancé est celui qui a fait plus de tours de piste ou, à égalité, se trouve sur une case plus haute.
along-steps = Le plus avancé est celui qui a moins de pas à faire jusqu’à une arrivée.
along-laps-and-steps = Le plus avancé est celui qui a fait plus de tours de piste ou, à égalité, est plus près de finir le suivant.
along-all-pawns = On additionne les pas de tous les pions d’un joueur.
along-shortest = On compte le plus court chemin permis.
along-gates = On fait comme si toutes les barrières étaient ouvertes.
along-jumps = { $ups } et { $downs } ne comptent pas.

## A turn.

turn-spin = Tourne la roue et fais ce qu’elle indique.
turn-draw = Pioche une carte et fais ce qu’elle dit.
turn-roll =
    { $count ->
        [one] Lance le dé.
       *[other] Lance les dés. Leur total est ton lancer.
    }
turn-roll-and-move =
    { $count ->
        [one] Lance le dé et avance d’autant de cases.
       *[other] Lance les dés. Leur total est ton lancer : avance d’autant de cases.
    }
turn-goes-round = Le parcours forme une boucle : après la case { $cell } vient la case 1.
turn-lap =
    Chaque fois que tu atteins ou dépasses la case 1 en avançant, tu termines un tour de piste{ $paid ->
        [yes] { " " }et gagnes { $sum }.
       *[no] .
    }
turn-overshoot-wins = Il n’est pas nécessaire de tomber pile sur l’arrivée.
turn-overshoot-barred = Tu ne peux pas faire un déplacement qui dépasse l’arrivée. Si aucun n’est possible, il ne se passe rien.
turn-overshoot-stays = Si tu devais dépasser l’arrivée, reste où tu es : il ne se passe rien.
turn-overshoot-bounces = Si tu devais dépasser l’arrivée, compte le reste à reculons, au plus jusqu’à la case 1.
turn-rows = Suis les numéros : au bout d’une ligne, on repart à gauche de la ligne du dessus.
turn-zigzag = Suis les numéros : le parcours fait demi-tour au bout de chaque ligne.
turn-zero = Un 0 n’est pas un déplacement : ta case n’agit pas de nouveau.
turn-stranded =
    Sans { $money }, tu lances quand même mais tu n’avances pas{ $special ->
        [yes] , et aucun lancer n’est spécial.
       *[no] .
    }
turn-answer-to-move = Avant d’avancer, tu dois répondre à une question. Si tu te trompes, reste où tu es.
turn-throws-alone = Suis la première de ces règles qui convient. Si aucune ne convient, il ne se passe rien.
turn-throws = Certains lancers sont spéciaux. Au lieu d’avancer, suis la première de ces règles qui convient.
turn-recharge = Tes tours numéro { $first }, { $second }, { $third } et ainsi de suite sont des repos : tu lances sans avancer, et tu prends { $sum } par point obtenu.
turn-recharge-plain = Pendant un repos, aucun lancer n’est spécial.
turn-recharge-extra = Un tour supplémentaire compte.
turn-recharge-missed = Un tour passé ne compte pas.
turn-on-money = sur une case « { $money } », prends cette somme
turn-on-card = sur une carte, fais ce qu’elle dit
turn-on-caption = sur un texte, lis-le à voix haute
turn-stopping =
    Quand tu t’arrêtes { $cases }. Peu importe comment tu y arrives, mais chaque chose n’agit qu’une fois par tour{ $repeats ->
        [yes] { " " }({ $twice } : deux fois).
       *[no] .
    } Passer dessus ne fait rien.
turn-jumps-and-laps = { $ups }, { $downs } et « { card-next } » ne font jamais gagner ni perdre un tour de piste.

## On paper.

paper-bank = Un joueur tient la banque et rend la monnaie. Si elle est vide, notez ce qu’elle doit.
paper-tally = Notez au fur et à mesure { $things }.
paper-turns = les tours de chaque joueur
paper-laps = les tours de piste de chaque joueur
paper-rounds = les manches
paper-cities = Le propriétaire d’une ville en garde la carte. Tant qu’elle est hypothéquée, pose la carte face cachée entre le prêteur et toi.
paper-questions = Mélangez les cartes questions. Un autre joueur en prend une et la lit avec ses choix, en cachant la réponse au dos.
paper-own-tokens = Garde tes jetons devant toi, et le reste en tas à côté du plateau.
paper-piles = Montrez le compte de { $tokens } avec un tas de jetons, sur le plateau s’il y a sa place. Ajoutez-en un quand il augmente, retirez-en un quand il baisse.
paper-trail = Posez « { $token } » sur son dessin pâle, et déplacez la figurine d’une pierre pour chaque point en plus ou en moins.

## Branches.

branches-main = Le parcours principal va de la case 1 à la case { $cell }. Suis les flèches.
branches-signpost = Quand tu pars d’un panneau ou que tu le dépasses, choisis ton chemin. Tu n’as pas à t’y arrêter, et tu peux regarder où chacun te mènerait.
branches-gate = Une barrière est ouverte ou fermée selon ce que tu as au début de ton déplacement. La passer ne coûte rien.
branches-lane = Tu dois entrer dans ton couloir s’il est ouvert, et jamais dans celui d’un autre.
branches-put-in-lane = Un pion posé dans le couloir d’un autre le suit, jusqu’à son arrivée.
branches-no-swap = Une carte ne peut pas échanger deux pions si l’un d’eux est dans un couloir.
branches-back-by-lane = En reculant, prends ton couloir là où il rejoint le parcours ; sinon, reste sur ton chemin.
branches-back = En reculant, reste sur ton chemin, et quitte un embranchement là où il a commencé.
branches-others = Un pion déplacé pendant le tour d’un autre reste sur le chemin principal.
branches-next = Pour aller jusqu’à la prochaine case d’une sorte, reste sur le chemin principal.
route =
    { $kind ->
        [lane] Le couloir du joueur { $seat }
        [branch] Un embranchement
       *[entry] Une entrée
    } { $steps }.
route-leaves = part de la case { $cell }
route-over-one = passe par la case { $cell }
route-over = passe par les cases { $first } à { $last }
route-joins = rejoint la case { $cell }
route-leaps = mène en un pas à la case { $cell }
route-finishes = finit à la case { $cell }
route-gate = Sa barrière ne s’ouvre que si { $condition }.

## Cards, decks, marks and questions.

rules-card = { $card } (sur { $cells }) : { $text }
rules-spinner =
    « { $deck } » est une roue à { $count ->
        [one] { $count } secteur
       *[other] { $count } secteurs
    }.
rules-deck =
    « { $deck } » est une pioche de { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }. Joue la carte aussitôt et mets-la de côté ; mélange-les de nouveau quand toutes sont sorties.
rules-deck-card = { $card } (×{ $count }) : { $text }
mark-cells = { $mark } : { $cells }.
mark-no-cell = { $mark } : aucune case.
mark-stop = En avançant, on s’arrête ici, même s’il reste des pas.
mark-block = Ici, un pion est à l’abri : aucun autre joueur ne peut finir son déplacement sur sa case.
mark-bump = Si tu t’arrêtes ici sur le pion d’un autre, il retourne à son départ.
mark-swap = Si tu t’arrêtes ici sur le pion d’un autre, il va là où le tien a commencé ce tour.
mark-back = Si tu t’arrêtes ici sur le pion d’un autre, tu retournes là où tu as commencé ce tour.
marks-search-round = Pour aller jusqu’à une case marquée, la tienne ne compte pas, et on cherche tout autour du parcours.
marks-search = Pour aller jusqu’à une case marquée, la tienne ne compte pas. S’il n’en reste pas assez, va à l’arrivée.
marks-first-counts = Si deux d’entre elles disent ce qui arrive quand des pions se rencontrent, la première compte.
questions-by-topic = La question est tirée au hasard dans son sujet, ou parmi toutes si aucun n’est indiqué. Aucune ne revient avant que toutes celles qui conviennent soient passées.
questions-drawn = La question est tirée au hasard. Aucune ne revient avant que toutes soient passées.
questions-open = S’il n’y a pas de choix, dis ta réponse. Les autres vérifient et tranchent.
questions-several-right = Si plusieurs réponses sont justes, une seule suffit.
questions-time =
    Tu as { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    } pour répondre. Une réponse trop tardive est fausse.

## Debts and cities.

debts-sell = Si tu ne peux pas tout payer, vends à la banque tes villes non hypothéquées, la moins chère d’abord, jusqu’à y arriver. Si cela ne suffit pas, paie ce que tu as : tu fais faillite. Tes villes hypothéquées vont à leurs prêteurs, et celles que tu avais en gage retournent gratuitement à leurs propriétaires.
debts-bankrupt = Si tu ne peux pas tout payer, paie ce que tu as : tu fais faillite.
debts-forgiven = Si tu ne peux pas tout payer, paie ce que tu as. Le reste n’est pas dû.
debts-out = Un joueur en faillite est aussitôt éliminé : son tour s’arrête, il ne reçoit plus rien, et aucune carte ni aucun pion ne le touche.
cities-stopping = Si tu t’arrêtes dans une ville qui n’est à personne, tu peux l’acheter avec toutes ses cases, si tu en as le prix. Dans la ville d’un autre joueur, paie-lui le loyer.
cities-deals = Au début de ton tour, ou quand tu peux acheter, tu peux négocier : vendre à la banque une ville non hypothéquée ; l’hypothéquer auprès d’un joueur qui accepte et te verse le prêt, en ne demandant qu’une fois à chacun par tour ; ou lever une hypothèque en rendant la même somme. D’ici là, le prêteur garde la ville et touche ses loyers, même de ta part.
cities-groups = Les loyers doublent pour qui détient toutes les villes d’un groupe.
cities-richest = Pour savoir qui est le plus riche, ajoute à tes { $money } le prix de chacune de tes villes et ce que tu as prêté, puis retire ce que tu dois.
cities-by-price = La ville la plus ou la moins chère se juge à son prix. À prix égal, on prend la première de cette liste.
cities-terms = { $city } : prix { $price }, loyer { $fee }, hypothèque { $loan }, revente { $sale }.

## Pawns.

pawns-any = Déplace un de tes pions qui peut faire le déplacement ; si l’un le peut, c’est obligatoire. Toute la suite de ce tour concerne le même pion.
pawns-leading = Sinon, ce qui déplace un joueur ou nomme sa case vise son pion de tête : le plus proche d’une arrivée sans y être.
pawns-home-row = Un pion est arrivé sur les { cells } de la fin de son chemin, où il peut encore avancer. Chacune reçoit un seul pion, la dernière aussi.
pawns-home = Un pion qui est sur une arrivée ne bouge plus.
pawns-enter = Un pion n’entre sur le plateau qu’avec { $faces }. Pose-le sur ton départ, sans aller plus loin.
pawns-must-enter = Tant qu’un de tes pions attend dehors, tu dois libérer ton départ si tu le peux, et sinon faire entrer un pion si tu le peux.
pawns-share = Plusieurs pions peuvent occuper la même case.
pawns-rivals-share = Des pions de joueurs différents peuvent occuper la même case.
pawns-block = Tu ne peux pas finir ton déplacement sur la case d’un autre joueur. Si tu y arrives autrement, vous la partagez.
pawns-back-home =
    { $home ->
        [yard] à la maison
        [start] au départ
       *[own-start] au départ de sa couleur
    }
pawns-bump =
    { $pawns ->
        [1] Si tu t’arrêtes sur la case d’un autre joueur, il retourne { pawns-back-home }, où rien ne lui arrive. Ta case agit ensuite comme d’habitude.
       *[other] Si tu t’arrêtes sur des pions adverses, chacun retourne { pawns-back-home }.
    }
pawns-swap =
    { $pawns ->
        [1] Si tu t’arrêtes sur la case d’un autre joueur, départ compris, il va là où ton tour a commencé, et rien ne lui arrive. Ta case agit ensuite comme d’habitude.
       *[other] Si tu t’arrêtes sur des pions adverses, ils vont tous sur la case d’où ton pion est parti à ce tour, et rien ne leur arrive.
    }
pawns-back =
    { $pawns ->
        [1] Si tu t’arrêtes sur la case d’un autre joueur, départ compris, retourne là où ton tour a commencé.
       *[other] Si tu t’arrêtes sur un pion adverse, retourne sur la case d’où ton pion est parti à ce tour.
    } Aucune des deux cases n’agit, mais tu gardes ce que tu as gagné en chemin.
pawns-keep-laps = Les pions se rencontrent quels que soient leurs tours de piste, et les gardent.
pawns-lose-lap = Les pions se rencontrent quels que soient leurs tours de piste, et celui que tu as terminé à ce tour est perdu.
pawns-spared = Les pions ne se rencontrent ni sur une arrivée, ni hors du plateau.
pawns-own-block = Tu ne peux pas finir ton déplacement sur une case où se trouve un de tes pions.
pawns-wall = Deux pions d’un même joueur sur une case forment un barrage, sauf à l’arrivée. Personne d’autre ne peut s’y arrêter ni le dépasser en avançant.

## Tokens.

tokens-open = Tous les comptes sont visibles, et aucun ne descend sous 0.
tokens-handing = Qui n’en a pas assez donne ce qu’il a. Ceux que l’autre ne peut pas garder sont perdus.
tokens-shared =
    Il y a un seul compte pour tous. Il commence à { $start }{ $capped ->
        [yes] { " " }et ne dépasse pas { $most }.
       *[no] .
    }
tokens-own =
    Chacun commence avec { $start }{ $capped ->
        [yes] { " " }et peut en avoir { $most } au plus.
       *[no] .
    }
tokens-worth =
    Chaque jeton vaut { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.

## The small print.

note-throw-is-total = Quand il faut faire un nombre, c’est le total des dés qui compte, pas un seul dé.
note-no-throw = On ne lance pas de dés : « ton lancer » vaut donc toujours 0.
note-no-double = On ne lance pas de dés : il n’y a donc jamais de double.
note-one-die = Avec un seul dé, chaque lancer est un double.
note-double = Un double est un lancer où tous les dés sont pareils.
note-stopping = Fais dans l’ordre tout ce qui est demandé, et alors seulement arrête-toi sur la case où cela te mène. Si tu n’as pas bougé, ta case n’agit pas de nouveau.
note-others-moved =
    Un pion déplacé pendant le tour d’un autre subit aussitôt ce qui est sur sa nouvelle case, sauf une carte, et ne rencontre personne. { $circular ->
        [yes] Il gagne et perd des tours de piste comme d’habitude.
       *[no] S’il atteint l’arrivée, cela compte comme d’habitude.
    }
note-back-keeps-money = Reculer avant la case 1 fait perdre un tour de piste, même sous 0, mais tu gardes tes { $money }. La repasser rapporte de nouveau.
note-back-loses-lap = Reculer avant la case 1 fait perdre un tour de piste, même sous 0.
note-back-off-board = Personne ne recule plus loin que le départ, hors du plateau.
note-back = Personne ne recule plus loin que le départ.
note-going-round = Pour aller sur une case ou au départ, avance le long du parcours, en terminant ton tour de piste comme d’habitude. Y aller directement n’en termine aucun.
note-repeating-round = Tu repars en arrière si ton dernier déplacement de ce tour était un recul. Reculer avant la case 1 fait perdre un tour de piste.
note-repeating = Tu repars en arrière si ton dernier déplacement de ce tour était un recul, ou s’il a rebondi sur l’arrivée.
note-next-jump-round = La prochaine case avec { $up } ou { $down } se cherche tout autour du parcours.
note-next-jump = S’il n’y a plus de case avec { $up } ou { $down } devant toi, reste où tu es.
note-swapping-round = Les joueurs qui échangent leurs places échangent aussi leurs tours de piste, et aucune des deux cases n’agit.
note-swapping = Quand des joueurs échangent leurs places, aucune des deux cases n’agit.
note-picked = Tu ne peux pas te choisir toi-même. Choisis de nouveau à chaque fois.
note-groups = Ce qui touche plusieurs joueurs s’applique dans l’ordre du jeu, à partir de toi.
note-ranked = Quand un joueur est désigné par son rang, ce peut être toi, sauf s’il doit être devant toi. À égalité, on prend le premier dans l’ordre du jeu à partir de toi. Si personne ne convient, il ne se passe rien.
note-extra-turn = Tu rejoues aussitôt, sauf si tu dois entre-temps passer un tour ou attendre. Un tour n’en donne qu’un de plus, et on ne dépasse pas { $most } de suite.
note-missed-turns = Les tours à passer ne s’additionnent pas : seul le plus grand nombre compte.
note-prevented-too = On passe d’abord les tours perdus, puis le lancer interdit.
note-off-the-board = Un pion hors du plateau n’est ni sur une case paire, ni sur une case impaire.
note-relief = Tant que tu attends que quelqu’un s’arrête sur ta case, tes tours passent sans compter. Un joueur qui s’y arrête à son propre tour te délivre et ne te fait rien d’autre. Si on te déplace, tu es libre aussi. Si tout le monde attend de l’aide, personne ne gagne.
note-offered = Si aucune option n’est possible, il ne se passe rien.
note-finishing = Quand on te dit que tu as atteint l’arrivée, cela vaut où que tu sois.
note-percent = Une part calculée en { $money } est arrondie à l’unité inférieure.
note-giving-city = Une ville hypothéquée ne se donne pas : donne la plus chère de tes autres villes, si tu en as.
note-affording = Tu ne peux choisir une option que si tu peux la payer en entier. Si tu n’en peux payer aucune, il ne se passe rien.
note-next = S’il n’y en a pas devant toi, cherche de nouveau depuis la case 1 ; s’il n’y en a nulle part ailleurs, reste.
note-backward = Ils reculent dans l’ordre du jeu, au plus jusqu’au départ, et subissent ce qui s’y trouve, sauf une carte.
note-prevent = Être choisi deux fois ne coûte qu’un lancer.
note-prevent-recharge = Cela compte comme un tour, et si c’était son repos, il ne rapporte rien.
note-fire = La perte est arrondie à l’unité inférieure.
note-freeze = Qui devait déjà en passer davantage garde ce nombre.
note-freeze-recharge = Les tours perdus ne comptent pas pour le repos.
note-take-city = Si elle était hypothéquée, l’hypothèque est annulée.
note-lose-city = Elle va à son prêteur s’il y en a un, sinon à la banque.
note-forgiven = Le prêteur ne reçoit rien.
note-all-fees = Cela dure jusqu’à la fin du dernier de ces tours, ou jusqu’à ce qu’un autre prenne une telle carte. Tu ne paies aucun loyer d’ici là, et personne n’en paie dans sa propre ville.
wait-draws = Pendant que tu attends, tu continues à piocher ou à tourner la roue à ton tour.
wait-rolls = Pendant que tu attends, tu lances quand même à ton tour.
wait-result = Si c’est ce que tu attends, tu es libre et tu le joues comme d’habitude ; sinon, il ne se passe rien.
wait-tries = Une fois tes essais épuisés, tu es libre à partir de ton prochain tour.
wait-recharge = Un repos n’est pas un essai.
wait-no-money = Un lancer sans { $money } n’est pas un essai.
wait-moved = Si on te déplace, tu es libre aussi, et une nouvelle attente remplace l’ancienne.
note-in-line = Ta ligne et ta colonne sont les cases que traverse une droite horizontale ou verticale passant par le milieu de la tienne.
