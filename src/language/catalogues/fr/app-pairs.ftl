### Designing and playing pairs, in the window. In a problem, $name is "The board" or "Stage 2".

pairs-no-stages = Le jeu n’a aucun niveau.
pairs-player-range = Le jeu de paires se joue de 1 à { $most } joueurs.
pairs-face-up-in-turns = { $name } est face visible, mais à plusieurs, tous les niveaux doivent être face cachée.
pairs-whose-picture-tile = tuile « { $key } »
pairs-whose-picture-background = fond
pairs-no-tiles = { $name } n’a aucune tuile.
pairs-odd-tiles =
    { $name } a { $count } { $count ->
        [one] tuile
       *[other] tuiles
    }, un nombre impair ; ajoutes-en ou retires-en une.
pairs-counts-differ = { $name } a { cells } à remplir, mais les quantités font { $counted }.
pairs-count-of-no-tile = { $name } a une quantité pour « { $key } », qui ne peut pas être une tuile.
pairs-odd-count = { $name } a { $total } fois la tuile « { $key } », un nombre impair.
pairs-no-time = { $name } a une limite de temps de 0 seconde.
pairs-blank-faces = { $name } a { pairs-score } avec une face vide.
pairs-same-text = { $name } a des tuiles identiques qui ne vont pas ensemble : « { $text } ».
pairs-same-picture = { $name } a des tuiles avec la même image qui ne vont pas ensemble.
pairs-never-dealt =
    { pairs-score } { $count ->
        [one] n’apparaît
       *[other] n’apparaissent
    } dans aucun niveau : { $names }.
pairs-needs-shuffle = { $name } ne peut pas être vidé sans mélanger.
pairs-no-room = Il n’y a plus de place pour une autre paire.
pairs-replace-blank = Les paires remplacent le plateau vierge.
pairs-left-out-alike = Laissé de côté : { $names }. Chaque niveau où il reste de la place a déjà une tuile identique, et la limite est de { $stages } niveaux.
pairs-left-out-last = Laissé de côté : { pairs-score } à la fin, à partir de « { $first } ». La limite est de { $stages } niveaux de { $pairs } paires, et { $faces } faces.
pairs-scene-felt = Feutre
pairs-scene-meadow = Prairie
pairs-scene-sea = Mer
pairs-scene-space = Espace
pairs-watching = Tu regardes une solution. P met en pause, F5 revient à « Créer ».
pairs-dealing = Distribution…
pairs-lost-walls =
    { $count } { $count ->
        [one] mur
       *[other] murs
    }
pairs-lost-fixed =
    { $count } { $count ->
        [one] tuile fixe
       *[other] tuiles fixes
    }
pairs-outside = Les chemins peuvent passer dehors
pairs-time-and-help = Temps et aides
pairs-is-timed = Temps limité
pairs-seconds = Secondes
pairs-hints-allowed = Indices
pairs-shuffles-allowed = Mélanges
pairs-how-tiles-match = Les tuiles s’associent
pairs-join-path = Par un chemin
pairs-join-anywhere = N’importe où
pairs-is-face-down = Face cachée : jeu de mémoire
pairs-same-everywhere = Pareil à tous les niveaux
pairs-players-in-turns = Joueurs
pairs-different-tiles = Sortes de tuiles
pairs-spread = Égaliser
pairs-is-spread = Elles sont déjà réparties également.
pairs-cells-filled = Cases : { $counted } sur { $cells }
pairs-how-many-of-each = Combien de chaque
pairs-count-of = Quantité de { $key }
pairs-after-a-match = Après une paire
pairs-mode-standard = Normal
pairs-mode-sliding = Glissement
pairs-slide-option = Les tuiles { $slide }
pairs-reshaping = Le plateau avant et après le premier glissement
pairs-reshaping-note = Le premier glissement comble aussi les trous de ta forme. Les murs la maintiennent.
pairs-stages = Niveaux
pairs-stage-clearable = Faisable
pairs-stage-impossible = Impossible
pairs-stage-unknown = Incertain
pairs-stage-working = Calcul…
pairs-stage-waits = Erreurs à corriger
pairs-stage-limit = La limite est de { $limit } niveaux.
pairs-add-stage = Ajouter un niveau
pairs-duplicate-stage = Dupliquer le niveau
pairs-the-stage = niveau
pairs-stage-needed = Il faut au moins un niveau.
pairs-clock-stopped = Le chrono est arrêté.
pairs-go-on = Continuer
pairs-stuck-prices = Mélanger coûte { $shuffle } secondes, et annuler { $undo }. Recommencer garde le temps écoulé.
pairs-lost-ways-on = Seul ce niveau recommence. La même donne garde son temps ; une nouvelle repart de zéro.
pairs-try-new-deal = Nouvelle donne
pairs-solution-shown = Voilà une solution
pairs-solution-note = Chaque donne a la sienne.
pairs-back-to-design = Retour à Créer
pairs-go-to-next-stage = Niveau suivant
pairs-unranked = { $stage }, non classé
pairs-go-to-stage = Aller à
pairs-skipping-note = Une partie qui saute un niveau n’entre pas dans les meilleurs temps.
pairs-total-time = temps
pairs-time-left = il reste
pairs-free = paires libres
pairs-keys-too = { $prompt } Les flèches et Entrée marchent aussi.
pairs-no-stage-played = Aucun niveau n’est en cours.
pairs-add-pair = Ajouter
pairs-paste-rows = Coller
pairs-from-file = D’un fichier…
pairs-two-faces-note = Une paire a deux faces : un mot et sa traduction, un calcul et son résultat, une image et son nom.
pairs-adding-note = Ajoute-les une à une, ou copie deux colonnes d’un tableur et colle-les ici.
pairs-column-stage = Niv.
pairs-column-one-face = Une face
pairs-column-other-face = L’autre face
pairs-row = paire { $number }
pairs-face-of-row =
    { $is_first ->
        [yes] Première
       *[other] Seconde
    } face de la paire { $row }
pairs-picture-of-row =
    Image : { $is_first ->
        [yes] première
       *[other] seconde
    } face de la paire { $row }
pairs-use-words = Mettre des mots
pairs-is-memory = Mémoire
pairs-is-memory-note = Met les tuiles de tous les niveaux face cachée.
pairs-tiles-everywhere = Tuiles, à tous les niveaux
pairs-set-letters = Lettres
pairs-set-animals = Animaux
pairs-set-food = Nourriture
pairs-set-things = Objets
pairs-tile-set = Série
pairs-own-faces = Tes propres faces
pairs-background = Fond, dévoilé peu à peu
pairs-background-option = Fond : { $scene }
pairs-own-photo = Utiliser ta photo…
pairs-face-of = Face de { $key }
pairs-face = Face
pairs-face-hint = Des mots ou un émoji
pairs-second-face = Seconde face
pairs-second-face-hint = Une autre face, comme son nom
pairs-face-picture = Image…
pairs-use-set = Celle de la série
pairs-has-set-face = Elle a déjà la face de la série.
pairs-time-in-tenths = { $clock },{ $tenths }
pairs-took = En { $time }.
pairs-took-best = En { $time }, le meilleur temps de ce niveau.
pairs-took-longer = En { $time }. Le record est de { $best }.
pairs-ranked = C’est le n° { $place } des meilleurs temps. Qui a joué ?
pairs-add-time = Ajouter mon temps
pairs-keep-time-out = Pas cette fois
pairs-best-stage-times = Meilleur temps par niveau
pairs-times-listed = Temps affichés
pairs-no-times = Il n’y a pas encore de temps pour le jeu entier.
play-paint-with = Peindre avec
pairs-ink-dealt = Tuile au hasard
pairs-ink-gap = Trou
pairs-ink-wall = Mur
pairs-ink-fixed = Tuile fixe
pairs-ink-fixed-note = Commence toujours ici
pairs-paint-key = Peindre { $key }
pairs-mirror-across = Miroir gauche-droite
pairs-mirror-upright = Miroir haut-bas
pairs-another-sample = Un autre exemple
pairs-sample = Exemple
pairs-play-stage = Jouer ce niveau
pairs-watch-solution = Voir une solution
pairs-two-sided = Paires à deux faces…
pairs-selection-note = Fais glisser la sélection pour la déplacer, ou change-la en :
pairs-all-dealt = Tuiles au hasard
pairs-all-gaps = Trous
pairs-all-walls = Murs
pairs-select-hint = Fais glisser pour sélectionner des cases, puis pour les déplacer.
pairs-job-sample = L’exemple de donne
pairs-mend-first = Corrige d’abord les erreurs.
pairs-solution-for-one = Une solution vaut pour un seul joueur.
pairs-no-solution = Aucune solution n’est connue.
pairs-first-add-stage = Ajoute un niveau avec le + à gauche.
pairs-first-size = Donne des colonnes et des lignes au niveau, à droite.
pairs-first-shape = Choisis « { pairs-ink-dealt } » à gauche, et peins une forme.
pairs-first-paint = Peins des murs ou des trous sur le plateau, ou appuie sur F5 pour jouer.
