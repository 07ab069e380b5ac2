### The window's frame, its dialogs, and the controls that all panels share.

field-less = Moins : { $label }
field-more = Plus : { $label }
field-least = C’est le minimum.
field-most = C’est le maximum.
field-move-down = Descendre : { $name }
field-move-up = Monter : { $name }
field-remove = Retirer : { $name }
field-add = Ajouter : { $what }
field-limit = La limite est de { $limit }.
field-is-last = Il n’y a rien après.
field-is-first = Il n’y a rien avant.
field-needs-name = Il faut un nom.
field-name-taken = Ce nom est déjà pris.
field-size-would-lose = Cette taille ferait perdre : { $lost }.
field-shrink = Réduire
field-keep-size = Garder la taille
field-story-written = Rédigé
field-own-words = Ton propre texte
field-story-hint = Une histoire ou des règles maison. Elles ouvrent la règle du jeu, à l’écran et sur papier.
field-picture-of = Image : { $of }
field-own-picture = Une image à toi…
field-remove-picture = Retirer l’image
field-emoji-search = Chercher un émoji
field-emoji-hint = Cherche : volcan, bateau, étoile…
field-no-emoji = Aucun émoji ne porte ce nom.
field-too-long = C’est trop long pour tout afficher. Le { $mark } à la fin remplace la suite.
swatch-crimson = Carmin
swatch-orange = Orange
swatch-yellow = Jaune
swatch-lime = Vert anis
swatch-forest = Vert forêt
swatch-teal = Turquoise
swatch-sky = Bleu ciel
swatch-navy = Bleu marine
swatch-purple = Violet
swatch-pink = Rose
swatch-brown = Marron
swatch-white = Blanc
swatch-grey = Gris
swatch-black = Noir
swatch-red = Rouge
swatch-green = Vert
swatch-blue = Bleu
canvas-fit = Ajuster
canvas-how-to-pan = Pour te déplacer, fais glisser avec le bouton du milieu ou en maintenant Espace.
dialog-discard-title = Supprimer pour de bon ?
dialog-discard = Supprimer
keycap-ctrl = Ctrl
keycap-shift = Maj
keycap-delete = Suppr
keycap-backspace = Retour arrière
keycap-plus = Plus
keycap-minus = Moins
keycap-equals = Égal
keycap-page-up = Page préc.
keycap-page-down = Page suiv.
job-failed = { $what } : échec ({ $cause })
job-showing-picture = Affichage d’une image
job-file-dialog = Choix du fichier
job-unknown-cause = cause inconnue
shell-does-not-apply = Cela ne s’applique pas ici.
shell-search = Chercher une commande
shell-search-field = Commande
shell-search-hint = Que veux-tu faire ?
shell-search-nothing = Aucune commande ne contient ces mots.
shell-mode-design = Créer
shell-mode-play = Jouer
shell-invite = Inviter
shell-invite-hint = Chacun joue sur son téléphone.
shell-design-unsaved = jeu modifié
shell-unsaved = modifié
kind-name =
    { $kind ->
        [race] Course
        [pairs] Paires
       *[mystery] Enquête
    }
shell-went-wrong = Un problème est survenu
shell-settings-unread = Certains réglages sont illisibles
shell-fault-advice = C’est une erreur de Gridsmith. Ta création et ta partie sont intactes et peuvent être enregistrées.
shell-ok = OK
shell-opening-game = Ouverture de la partie…
shell-choose-in-other-window = Choisis un fichier dans l’autre fenêtre
shell-type-path-instead = Saisir plutôt le chemin
shell-guests-title = Déconnecter les téléphones ?
shell-guests-text = Les téléphones seront déconnectés. Une partie inachevée attend sur l’écran d’accueil.
shell-guests-stop = Déconnecter
shell-guests-keep = Rester connectés
shell-unsaved-title = Enregistrer les modifications ?
shell-unsaved-text = « { $name } » a des modifications non enregistrées.
shell-unsaved-save = Enregistrer
shell-unsaved-lose = Ne pas enregistrer
shell-clash-title = Le fichier a changé
shell-clash-text = Un autre programme a modifié « { $name } » depuis son ouverture ici.
shell-clash-save-new = Enregistrer à part…
shell-clash-overwrite = Écraser
shell-changed-title = Le fichier a changé sur le disque
shell-changed-text = Un autre programme a modifié « { $name } », et tu as des modifications non enregistrées. Si tu recharges, « { menu-undo } » ramène les tiennes.
shell-changed-reload = Recharger
shell-changed-keep = Garder les miennes
shell-replace-title = Remplacer le fichier ?
shell-replace-text = Cela remplacerait { $files }.
shell-replace = Remplacer
shell-path-use = Utiliser ce chemin
shell-path-missing = Saisis un chemin.
shell-path-ask = Saisis le chemin du fichier.
shell-path = Chemin
shell-path-hint = Dossier et nom du fichier
shell-untitled =
    { $kind ->
        [race] Course
        [pairs] Paires
       *[mystery] Enquête
    } sans titre
shell-game-file-name = { $stem } partie
shell-copy-file-name = { $stem } copie
shell-no-list = Cette création n’a ni questions ni paires de mots à exporter.
shell-game-ready = Le jeu est prêt. Clique sur « { shell-mode-play } », ou modifie-le d’abord.
shell-game-not-opened = La partie n’a pas été ouverte
job-opening-game = Ouverture de la partie
job-export = Export
shell-file-not-opened = Le fichier n’a pas été ouvert
shell-not-compared = Rien n’a été comparé
shell-not-whole-design = { $name } n’est pas encore une création complète. Importe ce fichier et enregistre-le d’abord.
shell-other-kind =
    { $name } est { $kind ->
        [race] une course
        [pairs] un jeu de paires
       *[mystery] une enquête
    }, et on ne peut comparer que deux créations du même type.
shell-imported = Import terminé. Enregistrer créera un nouveau fichier.
shell-no-file-chosen = Aucun fichier choisi. Si aucune fenêtre ne s’est ouverte, active « { menu-type-paths } » dans le menu { menu-file }.
shell-exported = Exporté vers { $path }.
shell-not-exported = Rien n’a été exporté
shell-not-written = Rien n’a été écrit
shell-design-not-saved = La création n’a pas été enregistrée
shell-changes-still-here = Tes modifications sont toujours là. Essaie « { menu-save-as } » ailleurs.
shell-game-not-saved = La partie n’a pas été enregistrée
shell-game-saved = La partie est enregistrée dans { $file }.
shell-only-game-saved = { shell-game-saved } La création, elle, ne l’est pas : enregistre-la dans « { shell-mode-design } ».
shell-list-saved = La liste est enregistrée dans { $file }.
shell-list-not-saved = La liste n’a pas été enregistrée
chooser-open = Ouvrir
chooser-any = Créations, parties, plateaux et listes
chooser-import = Importer un plateau ou une liste
chooser-importable = Grilles, feuilles de calcul et listes
chooser-compare = Comparer à
chooser-comparable = Créations, parties et plateaux
chooser-list = Choisir une liste
chooser-lists = Listes de questions et de mots
chooser-setup = Choisir le fichier de mise en place du plateau
chooser-setups = Fichiers de mise en place
chooser-picture = Choisir une image
chooser-pictures = Images
chooser-drawing = Choisir la photo du dessin
chooser-save-design = Enregistrer la création
chooser-save-game = Enregistrer la partie
chooser-games = Partie Gridsmith
chooser-save-list = Enregistrer la liste
chooser-spreadsheets = Feuille de calcul
chooser-all-files = Tous les fichiers
shell-cannot-keep-files = Gridsmith ne peut pas conserver ses propres fichiers
shell-save-often = Un plantage peut faire perdre le travail non enregistré, alors enregistre souvent.
shell-file-gone = { $path } a disparu ou n’est plus lisible. La création ouverte ici est intacte.
shell-reloaded = Le fichier a changé sur le disque et a été rechargé. « { menu-undo } » ramène la version précédente.
shell-now-other-kind = Le fichier contient maintenant un autre type de jeu. La création ouverte ici est intacte, et non enregistrée.
job-picture = Traitement de l’image
shell-picture-not-used = L’image n’a pas été utilisée
job-problems = Recherche des problèmes
shell-preview-kept = L’aperçu a été gardé. « { menu-undo } » revient en arrière.
shell-nothing-to-undo = Il n’y a rien à annuler.
shell-nothing-to-redo = Il n’y a rien à rétablir.
shell-preview-first = Garde d’abord l’aperçu, ou annule-le.
shell-select-first = Sélectionne d’abord quelque chose.
shell-never-saved = Cette création n’a pas encore été enregistrée.
shell-not-copied = La copie a échoué : { $error }.
shell-clipboard-other-kind = Le presse-papiers ne contient rien de ce type de plateau.
shell-selection = Sélection
shell-settings = Réglages
shell-compare = Comparer
shell-title-hint = Donne-lui un titre
shell-playtest-to-tab = Remettre le test dans son onglet
shell-stop-comparing = Terminer
shell-comparison = Comparaison
shell-cell = Case { $name }
shell-sticker = Autocollant
shell-back-to-settings = Retour aux réglages
keycap-escape = Échap
shell-more-problems = Et { $count } de plus.
shell-no-problems = Aucun problème.
start-motto = Invente un jeu de plateau, teste-le, joue sur téléphone et imprime-le.
start-begin = Nouvelle création
start-recent = Fichiers récents
start-no-recent = Ce que tu enregistres ou ouvres apparaîtra ici.
start-list-blurb = Colle des questions, des mots.
start-drawing-blurb = Joue sur le plateau d’un enfant.
kind-blurb =
    { $kind ->
        [race] Serpents et échelles, avec pièces, cartes et villes
        [pairs] Vide le plateau en reliant les tuiles assorties
       *[mystery] Qui, avec quoi, et où ?
    }
leftover-games = { $count } parties inachevées
leftover-work-and-games = Du travail non enregistré et { leftover-games }
leftover-discard-all = Supprimer les parties…
leftover-discard = Supprimer…
leftover-resume = Reprendre
leftover-recover = Récupérer
leftover-untitled = { shell-untitled }
leftover-draft = Travail non enregistré : { $name }, du { $when }
leftover-game = Partie inachevée : { $name }, du { $when }
leftover-damaged = Copie de secours abîmée, du { $when } : { $cause }
leftover-discard-warning = { $what }. C’est définitif.
leftover-later-title = Un travail plus récent peut être récupéré
leftover-later-text = { $what }. Ce n’est pas dans ce fichier. Si tu attends, l’écran d’accueil le proposera encore.
leftover-recover-it = Récupérer
leftover-not-now = Plus tard
gallery-figures = { $kind } · dès { $youngest } ans · { $minutes } min
gallery-play = Jouer
gallery-edit = Modifier
gallery-play-named = Jouer : { $title }
gallery-edit-named = Modifier : { $title }
gallery-children = Pour les petits
gallery-family = Pour toute la famille
gallery-class = Pour une classe
gallery-one-player = En solo, ou tous contre la montre
gallery-missing-trophy = Une enquête sans victime
gallery-parrot-island = Détours, gemmes et barrière
gallery-ludo = Quatre pions autour de la croix
gallery-ur = Un duel vieux de 4 500 ans
gallery-nile-run = Les 15 cartes et cinq villes
gallery-harbour-towns = Achète bien : le plus riche gagne
gallery-station-sabotage = Une affaire rapide en orbite
gallery-blackwood-manor = Les neuf lieux classiques
gallery-puddle-lane = Des couleurs, sans compter
gallery-ducklings = Gagner ensemble, sans lire
gallery-teddys-picnic = Une petite course à raconter
gallery-snakes-and-ladders = Les 100 cases classiques
gallery-goose = La vieille spirale de 63 cases
gallery-quiz-safari = 48 questions sur quatre sujets
gallery-first-french = Associe des mots, retiens-les
gallery-first-pairs = Un premier petit plateau
gallery-walled-garden = Un plateau avec des murs
gallery-shifting-sands = Neuf niveaux de tuiles mobiles
window-cannot-start = Gridsmith ne peut pas démarrer
window-needs-opengl = Gridsmith a besoin d’OpenGL 2.1 ou plus récent. Le pilote de la carte graphique le fournit en général ; dans une machine virtuelle ou un bureau à distance, active la 3D.
window-command-line = La ligne de commande marche sans fenêtre : voir `gridsmith --help`.
window-no-display = Il n’y a aucun écran où ouvrir une fenêtre. { window-command-line }
window-no-opengl = OpenGL est absent ou trop ancien. { window-needs-opengl } { window-command-line }
window-not-on-display = Impossible d’ouvrir une fenêtre sur cet écran ({ $cause }). { window-command-line }
window-not-opened = Impossible d’ouvrir une fenêtre. { window-needs-opengl } { window-command-line }
window-detail = Détail : { $detail }
window-no-pixel-format = aucun format de pixel ({ $cause })
macos-services = Services
macos-hide = Masquer Gridsmith
macos-hide-others = Masquer les autres
macos-show-all = Tout afficher
macos-quit = Quitter Gridsmith

gallery-by-age = Âge du plus jeune
gallery-any-age = Tout âge
gallery-age =
    { $is_oldest ->
        [yes] { $age } ans et plus
       *[other] { $age } ans
    }
gallery-by-time = Durée
gallery-any-time = Toute durée
gallery-time = Jusqu’à { $minutes } min
gallery-by-kind = Type de jeu
gallery-any-kind = Tout type
gallery-show-all = Tout afficher
gallery-nothing-fits = Aucun jeu ne correspond à tout cela. Essaie un autre âge, plus de temps ou un autre type.
