### What is wrong with a race, and why a change to its cards or tokens is refused.

branch-noun = embranchement
branch-lane-noun = couloir de la place { $seat }
branch-name-from-to = { $kind } de { $from } à { $to }
branch-name-from-by-to = { $kind } de { $from } à { $to } par { $by }
branch-name-from-to-finish = { $kind } de { $from } à l’arrivée en { $finish }
branch-name-to = { $kind } vers { $to }
branch-name-by-to = { $kind } vers { $to } par { $by }
branch-name-to-finish = { $kind } vers l’arrivée en { $finish }
check-branch-later-cell = L’embranchement { $number } utilise la case { $cell }, qui n’est ni sur le parcours principal ni sur un embranchement précédent.
check-branch-empty = L’embranchement { $number } n’a pas de cases : il lui faut une case à quitter et une case à rejoindre.
check-branch-from-finish = L’embranchement { $number } part de la case { $from }, qui est une arrivée.
check-branch-no-such-seat =
    L’embranchement { $number } est pour la place { $seat }, mais le jeu a { $count } { $count ->
        [one] joueur
       *[other] joueurs
    }.
check-branch-second-lane = L’embranchement { $number } est un deuxième couloir pour la place { $seat } depuis la case { $from }.
check-start-off-track = La place { $seat } part de la case { $start }, mais les cases vont de 1 à { $last }.
check-start-on-finish = La place { $seat } part de la case { $start }, qui est une arrivée.
check-too-many-starts = Il peut y avoir des départs pour { $most } places au plus.
check-pawn-count = Un joueur a de 0 à { $most } pions, pas { $count }.
check-pawns-home = Le nombre de pions à rentrer va de 1 à celui d’un joueur : { $count }.
check-entry-throw-unused = Il faut un certain lancer pour faire entrer un pion, mais les pions ne commencent pas hors du plateau.
check-home-row = Une rangée d’arrivée demande la règle qui interdit à un pion de s’arrêter sur un pion de sa couleur.
check-ring = Sur les cases { $cells }, les { $ladders } et les { $snakes } forment une boucle sans fin.
check-cell-shared = Un autre élément occupe la même case : { $object }.
check-caption-off-board = Le texte de la case { $cell } est hors du plateau.
check-question-no-text = La question { $number } n’a pas de texte.
check-question-no-answer = La question { $number } n’a pas de bonne réponse.
check-question-both = Dans la question { $number }, « { $answer } » est à la fois juste et faux.
check-question-order = L’ordre de la question { $number } doit citer chacune de ses réponses une fois, et aucune autre.
check-owner-question = question { $number }
check-owner-token = jeton « { $name } »
check-owner-card = carte « { $name } »
check-questions-unasked = Rien ne pose les questions. Place une carte question, ou active « { editor-answer-to-move } ».
check-token-past-limit = Le jeton « { $name } » a un nombre qui dépasse la limite de { $limit }.
check-token-starts-too-high = Le jeton « { $name } » commence à { $start }, alors que son maximum est { $most }.
check-head-start-shared = La place { $seat } a une avance pour le jeton « { $name } », qui est commun.
check-head-start-unlisted = La place { $seat } a une avance pour le jeton « { $name } », qui n’est pas dans la liste.
check-player-count = Une course se joue de 1 à { $most } joueurs, pas à { $count }.
check-recharges-apart = Il peut y avoir au plus { $most } tours entre deux repos.
check-dice-count = On lance de 1 à { $most } dés, pas { $count }.
check-face-count = Un dé a de 2 à { $most } faces, pas { $count }.
check-face-too-high = Une face porte un nombre de 0 à { $most }, pas { $face }.
check-knowledge = Un ordinateur peut connaître de 0 à 100 réponses sur 100, pas { $count }.
check-answer-time = Le temps de réponse va de 1 à { $most } secondes.
check-track-too-short = Un parcours a besoin d’au moins deux cases.
check-start-is-finish = Le départ est aussi l’arrivée ; agrandis le plateau.
check-track-off-grid = La case { $cell } du parcours est en { $pos }, hors de la grille.
check-track-crosses = Le parcours passe deux fois par { $pos }, la seconde comme case { $cell }.
check-too-many-head-starts = Il y a une avance pour { $count } places ; la limite est de { $most }.
check-head-start-too-long = L’avance de { cells } de la place { $seat } est trop grande pour le parcours ; le maximum est { $room }.
check-no-ending-without-pawns = Un jeu sans pions n’a pas d’arrivée : il lui faut une autre fin, comme un jeton à récolter.
check-no-ending-on-loop = Une boucle n’a pas d’arrivée : il lui faut une autre fin, comme un nombre de tours de piste ou de manches.
check-game-length =
    Une partie peut durer de 1 à { $most } { $unit ->
        [laps] tours de piste
       *[rounds] manches
    }, pas { $count }.
check-laps-without-loop = La partie doit finir aux tours de piste, mais le parcours n’est pas une boucle.
check-no-finish =
    { $count ->
        [one] L’arrivée est inaccessible.
       *[other] Aucune arrivée n’est accessible.
    }
check-no-finish-no-win =
    { $count ->
        [one] L’arrivée est inaccessible
       *[other] Aucune arrivée n’est accessible
    }, donc personne ne peut gagner.
check-never-won = La partie ne peut jamais être gagnée : aucune fin avec un gagnant ne peut se produire.
check-never-ends = La partie ne peut jamais finir : aucune de ses fins ne peut se produire.
check-trap = Un joueur qui atteint la case { $cell } ne peut plus finir.
check-trap-for-pawn = Un pion qui atteint la case { $cell } ne peut plus finir.
check-trap-for-seat = Un pion de la place { $seat } qui atteint la case { $cell } ne peut plus finir.
check-seats-cannot-finish =
    { $count ->
        [one] La place { $seats } ne peut
       *[other] Les places { $seats } ne peuvent
    } atteindre aucune arrivée.
check-finish-unreached = L’arrivée de la case { $finish } est inaccessible.
check-cell-run = { $first } à { $last }
check-cells-unreached =
    Personne ne peut atteindre { $count ->
        [one] la case
       *[other] les cases
    } { $cells }.
check-object-unreached = Personne ne peut s’arrêter ici : { $object }.
check-gate-never-opens = Une barrière ne peut jamais s’ouvrir ({ $branch }) : { $why }.
check-ending-never-met =
    La condition pour { $wins ->
        [yes] gagner
       *[no] perdre
    } ne peut jamais être remplie : { $why }.
check-card-never-met = Une condition de la carte « { $name } » ne peut jamais être remplie : { $why }.
check-throw-never-met = Une condition du lancer spécial { $number } ne peut jamais être remplie : { $why }.
check-card-endless-wait = L’attente de la carte « { $name } » ne peut jamais finir : { $why }.
check-throw-endless-wait = L’attente du lancer spécial { $number } ne peut jamais finir : { $why }.
check-city-too-dear = Personne ne pourrait s’offrir « { $city } » : la ville coûte { $price }, et un joueur chanceux a { $wealth }.
check-stuck-wallet = Qui n’a plus rien reste bloqué pour de bon : il faut des { $money } pour avancer, et aucun repos n’en rapporte.
check-throw-never-happens = Le lancer spécial { $number } ne peut jamais se produire : { $why }.
never-faces-for-dice =
    il doit indiquer { $count } { $count ->
        [one] face
       *[other] faces
    }, une par dé
never-such-a-face = aucun dé ne montre { face }
never-off-the-board = personne ne commence hors du plateau
never-so-many-turns = les tours de suite se comptent de 1 à { $most }
never-relieved = aucun autre joueur ne peut passer par là
never-thrown = on attend un lancer, mais à chaque tour on pioche dans « { $deck } »
never-such-a-total = on attend { face }, qu’aucun lancer ne donne
never-drawn = on attend une carte, mais à chaque tour on lance les dés
never-in-the-deck = on attend une carte absente de « { $deck } », où l’on pioche à chaque tour
never-nothing =
    { $is_out_of_reach ->
        [yes] rien d’accessible
       *[no] rien
    }
never-token-lost = { never-nothing } ne retire « { $name } »
never-token-given = { never-nothing } ne donne « { $name } »
never-token-so-high = { never-nothing } ne porte « { $name } » au-dessus de { $most }
never-token-past-limit = « { $name } » ne dépasse jamais { $most }
never-so-rich = personne n’a jamais autant de { $money }
never-a-lap = le parcours n’est pas une boucle, donc il n’y a pas de tours de piste
never-throw-so-high = aucun lancer ne donne plus de { $most }
never-any-number = aucun nombre ne remplit toutes ses conditions
check-mark-off-track = La marque « { $name } » est sur la case { $cell }, mais le parcours va de 1 à { $last }.
check-throw-off-track = Le lancer spécial { $number } part de la case { $cell }, mais le parcours va de 1 à { $last }.
check-gate-token-unlisted = La barrière de l’embranchement { $number } utilise le jeton « { $name } », qui n’est pas dans la liste.
check-ending-token-unlisted =
    La condition pour { $wins ->
        [yes] gagner
       *[no] perdre
    } utilise le jeton « { $name } », qui n’est pas dans la liste.
check-turn-deck-empty = À chaque tour, on pioche dans « { $name } », qui n’a pas de cartes.
check-turn-deck-unlisted = À chaque tour, on tire dans la pioche « { $name } », qui n’est pas dans la liste.
check-deck-card-unlisted =
    La { $is_spinner ->
        [yes] roue
       *[no] pioche
    } « { $deck } » contient la carte « { $name } », qui n’est pas dans la liste.
check-deck-draws-itself =
    La carte « { $name } » est dans la { $is_spinner ->
        [yes] roue
       *[no] pioche
    } « { $deck } » et peut y renvoyer.
check-card-step = Carte « { $name } », { $step } : { $fault }.
check-throw-step = Lancer spécial { $number }, { $step } : { $fault }.
step-place-number = étape { $number }
step-place-in-answer =
    { step-place-number }, si c’est { $is_right ->
        [yes] juste
       *[no] faux
    }, { $step }
step-place-in-if =
    { step-place-number }, { $holds ->
        [yes] alors
       *[no] sinon
    }, { $step }
step-place-in-option = { step-place-number }, option { $option }, { $step }
step-fault-same-as-nobody = elle vise les mêmes joueurs, mais l’étape précédente ne vise personne
step-fault-unlisted =
    { $kind ->
        [token] le jeton
        [mark] la marque
        [city] la ville
        [deck] la pioche
       *[card] la carte
    } « { $name } » n’est pas dans la liste
step-fault-steals-shared = elle prend « { $name } » à un joueur, mais ce jeton est commun
step-fault-group = cela ne se fait qu’avec un seul joueur, pas avec { who }
step-fault-off-track = elle mène à la case { $cell }, mais le parcours va de 1 à { $last }
step-fault-turns = elle doit durer de 1 à { $most } tours
step-fault-counts-no-mark = elle doit compter au moins une marque
step-fault-no-questions = elle pose une question, mais il n’y en a pas encore
step-fault-no-such-topic = elle pose une question sur « { $topic } », mais aucune n’a ce sujet
step-fault-empty-deck = elle pioche dans « { $name } », qui n’a pas de cartes
too-many-own-cards = Un jeu peut avoir { $most } cartes à lui.
too-many-decks = Un jeu peut avoir { $most } pioches et roues.
too-many-needed-by-card = Il n’y a pas de place pour les pioches, marques, villes et jetons nécessaires.
too-many-tokens = Un jeu peut avoir { $most } jetons.
token-not-beside-track = Clique sur une case du parcours. Seul un jeton commun se place à côté.
ready-throw-six-again = Un six fait rejouer
ready-throw-doubles-again = Un double fait rejouer
ready-throw-six-to-start = Un six pour partir
ready-throw-no-room = Il n’y a plus de place pour un lancer spécial.
ready-throw-impossible = Les dés ne peuvent pas donner cela.
used-where = On s’en sert { $places }.
used-on-cells =
    sur { $count ->
        [one] la case
       *[other] les cases
    } { $cells }
used-in-deck =
    dans la { $is_spinner ->
        [yes] roue
       *[no] pioche
    } « { $name } »
used-for-dice = à la place des dés
used-by-card = dans la carte « { $name } »
used-by-throw = dans le lancer spécial { $number }
used-at-gate = à une barrière
used-to-win = dans la condition pour gagner
used-to-lose = dans la condition pour perdre
used-in-head-start = dans une avance
