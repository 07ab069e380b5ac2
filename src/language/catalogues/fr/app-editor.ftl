### Design mode's tools and board, and the race's editor.

editor-more-tools = Autres outils
editor-tool-select = Sélection
editor-tool-brush = Pinceau
editor-hint-brush = Fais glisser pour peindre. Le bouton droit efface.
editor-tool-rectangle = Rectangle
editor-hint-rectangle = Fais glisser d’un coin à l’autre. Le bouton droit efface.
editor-tool-fill = Remplir
editor-hint-fill = Clique pour remplir une zone de cases semblables. Le bouton droit efface.
editor-preview-banner = Ceci est un aperçu. Garde-le ou annule, à droite.
editor-jump-title =
    { $jump ->
        [rocket] Fusée
        [comet] Comète
        [rope] Corde
        [shark] Requin
        [vine] Liane
        [staircase] Escalier
        [dragon] Dragon
        [turtle] Tortue
        [eel] Anguille
        [bus] Bus
        [slide] Toboggan
        [lift] Télécabine
        [sledge] Luge
        [carpet] Tapis volant
        [cobra] Cobra
        [worm] Ver
        [rainbow] Arc-en-ciel
        [honey] Coulée de miel
        [shortcut] Raccourci
        [setback] Contretemps
        [snake] Serpent
       *[ladder] Échelle
    }
editor-hint-select = Clique pour examiner. Fais glisser un élément ou un de ses bouts, ou entoures-en plusieurs.
editor-hint-ladder = Fais glisser du pied jusqu’en haut. Le bouton droit efface.
editor-hint-snake = Fais glisser de la tête jusqu’à la queue. Le bouton droit efface.
editor-hint-jump-up = Fais glisser vers le haut, du début à la fin. Le bouton droit efface.
editor-hint-jump-down = Fais glisser vers le bas, du début à la fin. Le bouton droit efface.
editor-tool-coins = Pièces
editor-hint-coins = Clique sur une case pour y poser des pièces. Le bouton droit efface.
editor-hint-money = Clique sur une case pour y poser des { $money }. Le bouton droit efface.
editor-card = Carte
editor-hint-card = Choisis une carte, puis clique sur une case. Le bouton droit efface.
editor-caption = Texte
editor-hint-caption = Clique sur une case, et écris ce que verra celui qui s’y arrête.
editor-tool-stickers = Autocollants
editor-hint-stickers = Ajoute un autocollant à gauche. Fais-le glisser ; ses poignées l’agrandissent et le tournent. Le bouton droit efface.
editor-track = Parcours
editor-hint-track = Fais glisser pour tracer le parcours, ou depuis une case pour le modifier. Le bouton droit retire des cases.
editor-tool-branch = Embranchement
editor-hint-branch = Fais glisser depuis une case, puis reviens sur le parcours ou finis dehors. Le bouton droit retire un embranchement.
editor-token = Jeton
editor-hint-token = Choisis un jeton, puis clique sur les cases où on le trouve. Le bouton droit efface.
editor-marks = Marques
editor-hint-marks = Fais glisser pour colorer des cases, où des cartes pourront mener. Le bouton droit efface.
editor-hint-spaces = Clique pour ajouter une case. Fais-la glisser, ou son bord. Le bouton droit la retire.
editor-prompt-target = Clique sur la case où cela mène.
editor-prompt-card = Clique sur des cases pour y poser la carte.
editor-prompt-token = Clique sur des cases pour y poser le jeton.
editor-prompt-start = Clique sur sa case de départ.
editor-first-step = Choisis « Échelle » et fais glisser vers le haut, ou essaie Outils > Surprends-moi.
editor-fork-first = Clique d’abord sur la case où le parcours se divise.
editor-prompt-first-space = Clique sur la case où le jeu commence.
editor-prompt-insert-space = Un clic ajoute une case après celle-ci.
editor-prompt-next-space = Clique sur la case suivante. La dernière est l’arrivée.
editor-prompt-fork = Clique sur la case où le parcours se divise.
editor-prompt-other-way = Clique sur la première case de l’autre chemin.
editor-prompt-join = Clique sur sa case suivante, ou sur celle où il rejoint le parcours.
editor-spaces = Cases
editor-spaces-note = Clique dessus dans l’ordre, du départ à l’arrivée. Fais-en glisser une pour la déplacer, ou son bord pour changer sa taille.
editor-spaces-fork-note = Là où le parcours se divise, suis le chemin le plus long. Ajoute l’autre ensuite, avec Embranchement.
editor-drag-further = Garde le bouton enfoncé, et fais glisser vers une autre case.
editor-weights-legend = { $legend } Estompé : presque sans effet.
editor-weight-heading = Son effet sur le jeu
editor-sheet-card = Ta carte
editor-sheet-spinner = Ta roue
editor-sheet-deck = Ta pioche
editor-sheet-throw = Lancer spécial
editor-sheet-token = Ton jeton
editor-sheet-questions = Questions
editor-leads-to = Mène à la case
editor-locked = Verrouillé : le réglage n’y touche pas
editor-amount = Montant
editor-card-kind = Sorte
editor-card-skips-to = Saute
editor-card-parity = Sur les cases
editor-card-turns = Tours
editor-change-card = Modifier cette carte…
editor-change-token = Modifier le jeton « { $name } »…
editor-pick-target = Choisir la case où elle mène
editor-change-deck = Modifier « { $name } »…
editor-change-questions = Modifier les questions…
editor-card-copies = Elle est sur { $copies } cases, et un changement vaut pour toutes.
editor-stop-here = Tous s’arrêtent ici
editor-selection-holds =
    { $count ->
        [0] Elles ne portent aucun élément.
        [one] Elles portent { $count } élément. Fais glisser la sélection pour la déplacer.
       *[other] Elles portent { $count } éléments. Fais glisser la sélection pour la déplacer.
    }
editor-lock-jumps = Verrouiller leurs { $ups } et { $downs }
editor-theme = Thème
editor-more-looks = Aspect
editor-more-looks-summary = Thèmes, couleurs, images
editor-theme-named = Thème { $name }
editor-look-classic = Classique
editor-palette-named = Couleurs : { $name }
editor-as-theme = Selon le thème
editor-as-arranged = Tel qu’il est
editor-scenery = Décor
editor-show-title = Montrer le titre sur le plateau
editor-add-sticker = Ajouter un autocollant
editor-sticker-emoji = Un émoji…
editor-sticker-photo = Une photo…
editor-sticker-words = Des mots
editor-your-words = Tes mots
editor-sticker-patch = Une tache de couleur
editor-drop-photos = Tu peux aussi déposer des photos sur la fenêtre, plusieurs à la fois.
editor-to-front = Devant
editor-to-back = Derrière
editor-sticker-outside = Il est hors de la grille, alors le plateau s’est agrandi.
editor-emoji = Émoji
editor-sticker-emoji-field = Émoji de l’autocollant
editor-sticker-words-field = Mots de l’autocollant
editor-title-hint = Donne-lui un titre
editor-sticker-width = Largeur, en %
editor-sticker-turn = Angle, en degrés
editor-sticker-colour = Couleur de l’autocollant
editor-sticker-border = Avec une bordure
editor-sticker-flipped = Dans l’autre sens
editor-sticker-over = Par-dessus le parcours
editor-photo = Photo
editor-space-size = Taille, en %
editor-drawn-jumps = L’image a ses propres échelles
editor-drawn-jumps-about = Les échelles et les serpents ne sont alors montrés que par le numéro où ils mènent.
editor-cell-look = Aspect
editor-cell-colour = Couleur de la case
editor-cell-plain = Aucune
editor-cell-marked = Une case marquée a la couleur de sa marque, que les règles peuvent citer.
editor-caption-field = Texte de la case
editor-caption-hint = Un lieu, ou une question
editor-captions-many = Plusieurs à la fois
editor-captions-hint = Colle une liste, avec une phrase par ligne.
editor-captions-field = Liste des textes
editor-captions-spread = Répartir jusqu’au bout
editor-captions-write = Écrire dès la case { $cell }
editor-captions-none = Colle ou écris d’abord une liste.
editor-your-pictures = Tes images
editor-background = Fond
editor-logo = Logo
editor-pictures-note = Clique sur l’une d’elles pour lui donner une photo. Un pion peut aussi être un émoji.
editor-corner-top-left = Coin en haut à gauche
editor-corner-top-right = Coin en haut à droite
editor-corner-bottom-right = Coin en bas à droite
editor-corner-bottom-left = Coin en bas à gauche
editor-straighten = Redresser le dessin
editor-straighten-note = Fais glisser chaque point sur un coin de la feuille. À droite, tu vois le plateau obtenu.
editor-straighten-turn = Pivoter
editor-straighten-whiten = Enlever les ombres et blanchir le papier
editor-straighten-next = Suite : cliquer sur les cases
editor-import-list = Importer une liste…
editor-paste-rows = Coller des lignes
editor-search-questions = Chercher dans les questions
editor-search = Chercher
editor-answer-needs-dice = Il faut les dés. Mets plutôt une carte question dans la pioche.
editor-answer-needs-question = Ajoute d’abord une question.
editor-answer-to-move = Répondre pour avancer
editor-answer-to-move-about = Chaque déplacement demande une bonne réponse.
editor-time-limit = Limite de
editor-time-limit-field = Secondes pour répondre
editor-unit-seconds = secondes
editor-computers-know = Les ordinateurs savent
editor-computers-know-field = Réponses sur 100 que savent les ordinateurs
editor-topics-none = Donne un sujet aux questions, et il aura ici une couleur.
editor-topics = Sujets :
editor-topic-colour = Couleur de « { $topic } »
editor-answer-order = Ordre des réponses à la question { $number }
editor-answer-order-none = Sans mauvaise réponse, il n’y a rien à ordonner.
editor-answer-order-fixed = Toujours dans cet ordre
editor-column-right = Bonne réponse
editor-column-also-right = Aussi juste { $place }
editor-column-wrong = Fausse { $place }
editor-column-explanation = Explication
editor-most-answers = Une question peut avoir { $most } réponses au plus.
editor-answers-limit = La limite est de { $most } réponses.
editor-add-column = Ajouter une colonne
editor-add-column-right = Pour une autre bonne réponse
editor-add-column-wrong = Pour une autre mauvaise réponse
editor-column-exists = Il y en a déjà une.
editor-add-column-explanation = Pour une explication
editor-questions-shown =
    { $found } sur { $count } { $count ->
        [one] question
       *[other] questions
    }. Sans mauvaise réponse, on répond à voix haute.
editor-question-hint = Écris une question, ou colles-en plusieurs
editor-question-field = Question { $number } : { $column }
editor-question-picture = Image de la question { $number }
editor-choose-another = En choisir une autre…
editor-remove-it = Retirer
editor-in-scenery = { $place } (décor)
editor-card-odd = impaires
editor-card-even = paires
