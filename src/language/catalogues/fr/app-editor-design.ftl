### What a race's parts are called, and why an edit to it is refused.

editor-object-coins = tas de pièces
editor-object-money = tas « { $money } »
editor-object-card = carte « { $name } »
editor-a-jump = { jump-name }
editor-an-object = { $kind }
editor-object-on = { $kind } en { $cell }
editor-fault-off-board = Ceci est hors du plateau, dont la dernière case est la { $last } : { $object }.
editor-fault-on-start = Ceci est sur le départ, qui doit rester vide : { $object }.
editor-fault-on-finish = Ceci est sur l’arrivée, qui doit rester vide : { $object }.
editor-fault-ends-off-board = Ceci finit hors du plateau, en { $to } : { $object }.
editor-fault-must-climb = Ceci doit mener à une case plus haute : { $object }.
editor-fault-must-fall = Ceci doit mener à une case plus basse : { $object }.
editor-fault-no-city = La { $object } nomme une ville absente de la liste.
editor-fault-no-card = La { $object } n’est pas dans la liste de tes cartes.
editor-fault-turns = La { $object } doit durer de 1 à { $most } tours.
editor-cell-taken = La case { $cell } est déjà prise : { $object }.
editor-ring-of-jumps = Cela ferait tourner en rond, entre { $ups } et { $downs }.
editor-slot-background = fond
editor-slot-logo = logo
editor-slot-pawn = pion { $number }
editor-slot-cell = case { $cell }
editor-slot-sticker = autocollant { $number }
editor-palette-sand = Sable
editor-look-meadow = Prairie
editor-palette-ocean = Océan
editor-palette-candy = Bonbon
editor-palette-night = Nuit
editor-palette-paper = Papier
editor-form-box = Cadre
editor-form-oval = Ovale
editor-form-pebble = Galet
editor-form-hill = Colline
editor-form-peak = Pic
editor-look-space = Espace
editor-look-pirates = Pirates
editor-look-jungle = Jungle
editor-look-castle = Château
editor-look-sea = Mer
editor-look-town = Ville
editor-look-winter = Hiver
editor-look-desert = Désert
editor-look-farm = Ferme
editor-look-sweets = Bonbons
editor-look-plain = Sobre
editor-style-squares = Carrés
editor-style-road = Route
editor-style-stones = Pas japonais
editor-style-drawn = Comme sur le fond
editor-look-night-sky = Ciel étoilé
editor-look-party = Fête
editor-shape-grid = Grille pleine
editor-shape-spiral = Spirale
editor-shape-ring = Anneau
editor-shape-road = Route en lacets
editor-lost-cells = { cells } du parcours
editor-lost-places = emplacements de « { $name } »
editor-lost-caption = texte en { $cell }
editor-lost-photo = photo en { $cell }
editor-lost-mark = marque « { $name } »
editor-shape-over-branch = Cette forme passerait sur un embranchement. Retire-le d’abord.
editor-repeat-needs-loop = Le parcours doit être une boucle.
editor-repeat-needs-seats = Il n’y a pas d’autre place.
editor-repeat-needs-main = Un couloir doit quitter et rejoindre le parcours principal.
editor-repeat-no-room = Il n’y a pas de place pour les couloirs des autres. Dessine celui-ci plus court.
editor-finish-no-fork = Rien ne part d’une arrivée. Clique sur la case où le parcours se divise.
editor-no-more-spaces = Ce plateau ne peut pas avoir plus de cases.
editor-drag-from-track = Fais glisser depuis une case du parcours vers le décor.
editor-runs-into-branch = Cela bute sur un embranchement. Contourne-le, ou retire-le d’abord.
editor-drag-whole-track = Garde le bouton enfoncé, et fais glisser du départ à l’arrivée.
editor-way-too-short = Sur ce parcours, la place manque pour : { $lost }. Dessine-le plus long, ou efface d’abord quelque chose.
editor-branch-needs-track = Un embranchement commence ou finit sur le parcours.
editor-branch-leads-nowhere = Fais glisser vers le décor, ou jusqu’à une autre partie du parcours.
editor-finish-no-branch = Rien ne part d’une arrivée. L’outil Parcours allonge le parcours.
editor-most-branches = Un jeu peut avoir { $most } embranchements au plus.
editor-off-the-track = C’est hors du parcours.
editor-start-on-finish = Personne ne peut partir d’une arrivée.
editor-start-taken = Un départ doit rester vide, et la case { $cell } est prise : { $object }.
editor-most-marks = Un jeu peut avoir { $most } marques au plus.
editor-most-questions = Un jeu peut avoir { $most } questions au plus.
editor-too-few-cells =
    À partir de la case { $first }, le parcours n’a que { $room } { $room ->
        [one] case
       *[other] cases
    }. C’est trop peu pour { $count } { $things ->
        [pictures]
            { $count ->
                [one] image
               *[other] images
            }
       *[lines]
            { $count ->
                [one] ligne
               *[other] lignes
            }
    }.
editor-most-stickers = Un plateau peut avoir { $most } autocollants au plus.
editor-list-empty = La liste est vide. Écris une phrase par ligne.
editor-starter-plain = Serpents et échelles
editor-starter-plain-about = 100 cases et un dé.
editor-starter-original = Cartes et villes
editor-starter-original-about = Le jeu d’origine, avec ses 15 cartes.
editor-starter-spiral-about = 63 cases jusqu’au centre, avec deux dés.
editor-starter-colours = Balade en couleurs
editor-starter-colours-about = Pioche une couleur et vas-y. Sans compter.
editor-starter-buying = Achat de villes
editor-starter-buying-about = Fais le tour et achète des villes.
editor-starter-treasure = Chasse au trésor
editor-starter-treasure-about = Un raccourci risqué, et une barrière qui demande une clé.
editor-starter-cross = Croix à quatre
editor-starter-cross-about = Quatre pions chacun, le tour de la croix, puis l’arrivée.
editor-starter-together = Gagner ensemble
editor-starter-together-about = Tout le monde doit être rentré avant que le loup arrive.
