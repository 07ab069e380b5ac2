### The log, the rules and the screens of pairs.

slide-none = restent en place
slide-left = glissent vers la gauche
slide-right = glissent vers la droite
slide-up = glissent vers le haut
slide-down = glissent vers le bas
slide-split-across = s’écartent à gauche et à droite
slide-split-upright = s’écartent en haut et en bas
slide-join-across = se rapprochent depuis les côtés
slide-join-upright = se rapprochent depuis le haut et le bas
slide-shear-across = vont à gauche en haut et à droite en bas
slide-shear-upright = descendent à gauche et montent à droite
slide-outward = glissent vers les coins
slide-inward = glissent vers le centre
the-board = Le plateau
stage = Niveau { $number }
pairs-no-known-way = On ne sait pas s’il y a une solution.
pairs-dealt = { $stage } : les tuiles sont en place.
pairs-shuffled = Les tuiles sont mélangées.
pairs-restarted = La même donne est remise en place.
pairs-go = { $from } et { $to } s’en vont
pairs-go-by = { $from } et { $to } s’en vont, par un chemin en { $letter }
pairs-matched = { $went }.
pairs-matched-words = { $went } : « { $one } » et « { $other } ».
pairs-turned = On retourne { $tile }.
pairs-turns-up = { $who } retourne { $tile }.
pairs-missed = { $first } et { $second } ne vont pas ensemble : on les remet face cachée.
pairs-stuck = Il ne reste aucune paire.
pairs-cleared = { $stage } : c’est gagné !
pairs-timed-out = Le temps est écoulé.
pairs-lost = Il ne reste aucune paire, et on ne peut plus mélanger.
heading-stages = Les niveaux
heading-matching = Former des paires
heading-taking-turns = Chacun son tour
heading-sliding = Glissement
heading-time = Temps
heading-help-and-time = Aides et temps
pairs-by-path =
    Prends deux tuiles identiques reliées par un chemin qui tourne deux fois au plus. Le chemin suit les lignes et les colonnes par les cases vides, sans jamais traverser une tuile ou un mur.{ $alone ->
        [yes] { " " }Vide le plateau pour gagner.
       *[other] { "" }
    }
pairs-path-shapes = Un chemin porte le nom de sa forme : le I est droit, le L tourne une fois, le Z tourne et continue, le U fait demi-tour.
pairs-anywhere =
    Prends deux tuiles qui vont ensemble, où qu’elles soient.{ $alone ->
        [yes] { " " }Vide le plateau pour gagner.
       *[other] { "" }
    }
pairs-two-faces = Une paire peut avoir deux faces, comme un mot et son sens. Deux tuiles vont ensemble si elles sont de la même paire, quelle que soit leur face.
pairs-face-down = Si les tuiles sont face cachée, retournes-en une, puis une autre. Si elles vont ensemble, elles s’en vont ; sinon, on les remet face cachée : retiens bien leur place.
pairs-in-order = Les niveaux se jouent dans l’ordre.
pairs-turn-order = On joue à { $count }, chacun son tour. Qui trouve une paire la garde et rejoue ; qui se trompe passe la main.
pairs-jam-ends = Un niveau se termine aussi quand on ne peut plus former de paire.
pairs-next-stage = Qui termine un niveau commence le suivant.
pairs-most-wins = Qui a le plus de paires gagne ; en cas d’égalité, on partage la victoire.
pairs-slide = Une fois les deux tuiles retirées, les autres glissent. Elles gardent leur ordre et comblent tous les trous.
pairs-slide-walls = Les murs ne bougent pas, et coupent une ligne ou une colonne en morceaux qui glissent séparément.
pairs-slide-halves = Si les moitiés du plateau glissent dans des sens différents, aucune tuile ne franchit le milieu. Avec une longueur impaire, la moitié du haut ou de gauche est la plus courte.
pairs-slide-order = Les tuiles qui vont vers l’extérieur ou l’intérieur glissent d’abord à la verticale, puis à l’horizontale.
pairs-lay-fixed = Pose à leur place les tuiles dessinées sur le plateau. Mélange les autres tuiles du niveau, et poses-en une sur chaque case vide.
pairs-lay = Mélange les tuiles et poses-en une sur chaque case vide.
pairs-several = On peut jouer à plusieurs, chacun son tour. Qui trouve une paire la garde et rejoue. Qui a le plus de paires gagne ; en cas d’égalité, on partage la victoire.
pairs-shuffle = S’il ne reste aucune paire, mélange les tuiles sur leurs cases. Si tu ne peux plus mélanger, le niveau est perdu, et tu peux le retenter.
pairs-time-limit = Si le temps est écoulé, le niveau est perdu, et tu peux le retenter.
pairs-time = En solo, le meilleur temps gagne.
pairs-time-shuffle = { pairs-time } Mélanger coûte { $shuffle } secondes.
pairs-time-aids = { pairs-time } Un indice coûte { $hint } secondes, et annuler { $undo }.
pairs-time-all-aids = { pairs-time } Un indice coûte { $hint } secondes, annuler { $undo } et mélanger { $shuffle }.
pairs-time-mistake = Associer deux faces de paires différentes coûte { $seconds } secondes.
pairs-hint-face-down = Quand les tuiles sont cachées, un indice montre celle qui va avec la tuile retournée.
pairs-no-path = Aucun chemin n’est nécessaire.
pairs-paths-outside = Les chemins peuvent passer par l’extérieur.
pairs-paths-inside = Les chemins doivent rester sur le plateau.
pairs-hints =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
pairs-shuffles =
    { $count ->
        [one] { $count } mélange
       *[other] { $count } mélanges
    }
pairs-on-the-clock = { $time } au chrono
pairs-you-have = Tu as { $what }.
pairs-stage-has =
    { $name } : { $count } tuiles{ $face_down ->
        [yes] { " " }face cachée
       *[other] { "" }
    }, qui { $slide } après chaque paire.
stage-of = Niveau { $number } sur { $stages }
pairs-tiles-slide = Les tuiles { $slide }.
pairs-tiles-left = tuiles restantes
pairs-tries = essais
button-restart = Recommencer
button-try-again = Retenter cette donne
pairs-cleared-in = Terminé en { $time } !
pairs-score =
    { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }
pairs-goal = Qui a le plus de paires gagne.
pairs-prompt =
    { $face_down ->
        [yes] Retourne
       *[other] Choisis
    } deux tuiles { $alike ->
        [yes] identiques
       *[other] qui vont ensemble
    }{ $by_path ->
        [yes] , reliées par un chemin libre avec deux virages au plus.
       *[other] { "." }
    }
pairs-prompt-stuck = Plus aucune paire
pairs-prompt-timed-out = Le temps est écoulé
pairs-prompt-lost = Plus de paire, plus de mélange
pairs-price = +{ $seconds } s
pairs-price-left = +{ $seconds } s, encore { $left }
button-shuffle = Mélanger
button-hint = Indice
button-undo = Annuler
