### A race's settings: its board, track, rules and money.

editor-start-from = Partir de
editor-freehand-note = Ses cases sont placées librement. Déplace-les, règle leur taille et ajoutes-en avec l’outil Parcours.
editor-numbering-rows = Gauche à droite
editor-numbering-zigzag = En zigzag
editor-numbering = Numérotation
editor-remove-strays = Retirer ce qui est hors du plateau
editor-play-on = Jouer jusqu’à l’arrivée de tous
editor-goal =
    { $kind ->
        [coins] Fin dès qu’on a
       *[other] Fin après
    }
editor-unit-laps = tours de piste
editor-unit-rounds = manches
editor-goal-switch =
    { $kind ->
        [laps] Fin selon les tours de piste
        [rounds] Fin selon les manches
       *[coins] Fin selon l’argent
    }
editor-goal-number =
    { $kind ->
        [laps] Tours de piste jusqu’à la fin
        [rounds] Manches jusqu’à la fin
       *[coins] Somme qui finit la partie
    }
editor-finish-prize = Prime du premier
editor-together = On gagne ou on perd ensemble
editor-all-win = Tout le monde gagne si…
editor-all-lose = Tout le monde perd si…
editor-you-win = Tu gagnes si…
editor-you-are-out = Tu quittes la partie si…
editor-of-winning = victoire
editor-of-losing = défaite
editor-winner-first = Le premier arrivé
editor-winner-richest = Le plus riche
editor-winner-points = Le plus de points
editor-winner = Qui gagne
editor-token-worth = Chaque « { $name } » vaut
editor-token-points = Points pour « { $name } »
editor-start-first-cell = Sur la case 1
editor-start-own = Sur leur départ
editor-start = Départ
editor-start-off-board = Hors du plateau
editor-overshoot-wins = Gagne
editor-overshoot-stays = Reste sur place
editor-overshoot-bounces = Recule
editor-overshoot = Lancer trop fort
editor-pawns-summary = nombre, rencontres
editor-pawns-each-summary = { $pawns } chacun
editor-pawns = Pions
editor-together-summary = ensemble
editor-ending = Gagner et perdre
editor-more-rules = Autres règles
editor-more-rules-summary = dés, avances
editor-head-starts = Avances
editor-track-is-loop = Le parcours est une boucle
editor-head-start-seat = Place { $seat } :
editor-head-start-cells = Cases d’avance de la place { $seat }
editor-unit-cells = cases
editor-head-start-coins = Argent en plus pour la place { $seat }
editor-head-start-tokens = En plus pour la place { $seat } : { $name }
editor-meeting-wall = Ils barrent la route aux rivaux
editor-pawns-each = Pions par joueur
editor-no-track = Il n’y a pas de parcours. Joue avec une roue ou des lancers spéciaux, et des jetons.
editor-coming-in = Entrée en jeu
editor-meeting = Si un pion tombe sur un rival
editor-meeting-field = Rencontres
editor-all-safe = Les pions partagent les cases, donc toutes sont sûres.
editor-paint-safe = Peindre des cases sûres
editor-paint-stops = Peindre des cases d’arrêt
editor-home-before = Pour finir, amène
editor-some-pawns =
    { $count } { $count ->
        [one] pion
       *[other] pions
    }
editor-all-pawns = tous les pions
editor-home-after = à l’arrivée
editor-home-field = Pions qui doivent arriver
editor-home-row = L’arrivée a une case par pion
editor-home-row-about = Les dernières cases avant l’arrivée comptent aussi comme arrivée.
editor-own-meeting = S’il tombe sur un pion de sa couleur
editor-own-meeting-field = Rencontres de ses propres pions
editor-pawns-wait = Les pions attendent dehors
editor-enter-with = Ils entrent avec
editor-any-throw = tout lancer
editor-enter-field = Lancers qui font entrer un pion
editor-must-enter = Entrer passe avant le reste
editor-must-enter-about = Tant qu’un pion attend, il faut libérer son départ ou le faire entrer, si possible.
editor-turn = Un tour
editor-special-throws = Lancers spéciaux
editor-by-dice = Les dés
editor-move-by = Avancer avec
editor-change-turn-deck = Modifier ses cartes…
editor-use-spinner = Utiliser une roue…
editor-dice = Dés
editor-faces = Faces
editor-face-field = Face { $number }
editor-meeting-share = Ils partagent la case
editor-meeting-bump = L’autre retourne au départ
editor-meeting-swap = Ils échangent leurs cases
editor-meeting-back = Celui qui arrive repart
editor-meeting-block = Ce coup est interdit
editor-loop-about = La case 1 suit la dernière, et il n’y a pas d’arrivée.
editor-loop = C’est une boucle
editor-freehand-about = Chaque case peut alors sortir de la grille et avoir sa propre taille.
editor-freehand = Cases libres
editor-track-length = Le parcours a { cells }.
editor-shapes = Partir d’une forme
editor-draw-track-note = Ou fais glisser sur le plateau, du départ à l’arrivée. Finis où tu as commencé pour faire une boucle.
editor-change-track-note = Fais glisser depuis la dernière case pour l’allonger. Sors d’une case et reviens pour faire un détour, qui reprend ce qui s’y trouvait, ou clique à côté pour ajouter une case.
editor-mark-name = Nom de la marque
editor-pattern = Motif répété
editor-pattern-gap-field = Cases simples entre les marques
editor-pattern-gap = cases d’écart
editor-pattern-repeat = Toutes les répéter
editor-this-mark = Cette marque
editor-mark-colour = Couleur de la marque
editor-mark-stops = Tous s’arrêtent ici
editor-mark-stops-about = En avançant, on s’arrête ici, quel que soit le lancer.
editor-mark-meeting = Si un pion tombe ici sur un rival :
editor-mark-meeting-usual = Comme ailleurs
editor-mark-meeting-field = Rencontres sur cette marque
editor-branch-lane = Couloir de la place { $seat }
editor-branch-way-in = Entrée
editor-branch-to-finish = Vers une arrivée
editor-branch-short-cut = Raccourci
editor-branch-fork = Bifurcation
editor-course-between = { cells } de { $from } à { $to }
editor-course-from = { cells } depuis { $from }
editor-course-to = { cells } jusqu’à { $to }
editor-gate-unopenable = Personne ne peut encore obtenir « { $token } ». Pose ce jeton sur une case avec l’outil Jeton.
editor-way-in-unused = Donne-la à une place, qui partira alors d’ici.
editor-lane-about = La place { $seat } doit le prendre, et personne d’autre ne peut.
editor-branch-room = Faire de la place
editor-branch-room-note = Le parcours remplit la grille. Choisis une forme, ou traces-en une avec l’outil Parcours.
editor-branches = Embranchements
editor-remove-branch = Retirer celui-ci
editor-click-branch-note = Clique sur la case où le parcours se divise, puis sur chaque case de l’autre chemin, et enfin sur celle où ils se rejoignent.
editor-drag-branch-note = Sors d’une case et reviens sur le parcours pour une bifurcation. Finis dehors pour une autre arrivée, ou commence dehors pour une entrée.
editor-starts = Départs
editor-start-of = Départ de la place { $seat }
editor-starts-note = Clique sur un pion, puis sur sa case de départ.
editor-starts-reset = Tous partent de la case 1
editor-starts-spread = Les répartir
editor-branch-joins-finish = Rien ne part d’une arrivée.
editor-branch-reverse = Inverser
editor-lane-repeat = Répéter autour du plateau
editor-access-seat = Seulement la place { $seat }
editor-access-anyone = Ouvert à tous
editor-access-gate = Seulement si on a…
editor-access-field = Qui peut passer
editor-of-gate = barrière
editor-only-if = Seulement si…
editor-branch-leaves = Il part de la case
editor-branch-begins-open = Il commence dehors
editor-branch-joins = et rejoint la
editor-branch-ends-open = et finit par une arrivée.
editor-branch-leaves-field = Case d’où il part
editor-branch-joins-field = Case qu’il rejoint
editor-repeat-about = Chaque autre place reçoit un départ et des couloirs comme ceux de la place { $seat }.
editor-money-name = Nom et aspect
editor-money-one = Singulier
editor-money-several = Pluriel
editor-money-look = Aspect
editor-money-look-field = Aspect de l’argent
editor-money-reset = Pièces
editor-money = Argent
editor-starting-coins = Argent au départ
editor-lap-coins = Par tour de piste
editor-recharge-every = Repos tous les
editor-recharge-factor = Multiplicateur
editor-no-recharges = Il n’y a pas de repos.
editor-recharge-note = Un tour sur { $every } rapporte le lancer × { $factor }, sans avancer. 0 désactive cela.
editor-needs-coins = Il faut de l’argent pour avancer
editor-bankrupt = Qui ne peut pas payer a perdu
editor-with-money = Jouer avec de l’argent
editor-with-money-about = Désactive ceci pour un simple jeu de serpents et échelles.
editor-money-still-used = Les règles d’argent sont désactivées, mais des pièces, des villes ou des cartes du plateau en utilisent encore.
editor-city-group = Groupe
editor-city-group-note = Mets des villes dans le même groupe, et leurs loyers doublent pour qui les a toutes.
editor-city-doubles = Son loyer double avec { $cities }.
editor-city-name = Nom de la ville { $number }
editor-city-columns = Couleur et nom
editor-city-fee = Loyer de la ville { $number }
editor-city-price = Prix de la ville { $number }
editor-city-colour = Couleur de la ville { $number }
editor-noun-mark = marque
editor-noun-city = ville
editor-noun-throw = lancer spécial
editor-throw-numbered = lancer spécial { $number }
editor-city-and-cards = { $name } et ses cartes
editor-question-numbered = question { $number }
