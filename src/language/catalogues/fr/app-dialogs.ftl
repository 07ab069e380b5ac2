### The dialogs for exports, printing, pictures, a class's results and help.

export-design = Création Gridsmith
export-png = Image PNG
export-svg = Image SVG
export-pdf = PDF à imprimer
export-grid = Grille de course
export-sheet = Plateau en feuille de calcul
export-list = Questions ou paires
export-page = Page web
export-grid-holds = Un fichier texte que le jeu d’origine peut ouvrir.
export-sheet-holds = Un plan CSV, avec son fichier de mise en place à côté.
export-list-holds = Un fichier CSV avec une ligne pour chacune, à modifier dans un tableur puis à réimporter.
export-page-holds = Un seul fichier pour jouer à tout le jeu dans un navigateur, sans réseau ni compte.
export-go = Exporter…
export-share-title = De quoi dispose l’autre personne ?
export-share-page = De rien : une page web
export-share-page-note = Un seul fichier pour jouer dans un navigateur, sans réseau.
export-share-kit = D’une imprimante : un kit
export-share-kit-note = Un PDF avec le plateau, le matériel et les règles.
export-share-design = De Gridsmith : la création
export-share-design-note = Un fichier pour jouer, inviter et modifier.
export-pixels = Taille en pixels
export-pixels-note = Sur le plus grand côté du plateau.
export-page-sending = Envoie-le par e-mail ou par messagerie, ou mets-le sur un site ou une plateforme scolaire. Gridsmith peut le rouvrir.
export-page-apple = Un iPad ou un iPhone ne lance pas une page téléchargée. Mets-la sur un site et envoie le lien.
export-homework = Comme devoir
export-homework-result = Chaque élève obtient à la fin un résultat à copier ou à enregistrer. Colle-le ou dépose-le dans cette fenêtre, avec ce jeu ouvert.
export-homework-no-proof = Les réponses sont dans le fichier, où un élève peut les trouver. Un résultat peut être inventé, ce n’est donc pas une preuve.
export-losses = Ce que le fichier ne peut pas contenir
crop-title = Recadrer l’image
crop-use = Utiliser cette image
crop-advice = Fais glisser le cadre, ou déplace-le avec les flèches. Zoome pour garder une plus petite partie.
crop-frame = La partie à garder
crop-zoom = Zoom
crop-turn = Pivoter
crop-as-it-is = Telle quelle
crop-square = Carrée
crop-wide = Large
crop-tall = Haute
print-title = Imprimer et jouer
job-laying-out = Mise en page
print-save = Enregistrer en PDF…
print-choose-something = Choisis quelque chose à imprimer.
print-whole-game = Tout le jeu
print-poster = Une affiche
print-worksheet = Une fiche d’exercices
print-what = À imprimer
print-paper = Papier
print-answers-follow = Les réponses suivent sur une page à part.
print-sheets =
    { $count ->
        [one] Une feuille
       *[other] Jusqu’à { $count } feuilles
    }
print-board-size = Taille du plateau
print-cell = Chaque case mesure { $size } mm.
print-small-cell = { print-cell } Un plateau plus grand laisse plus de place aux pions.
print-backs = Dos
print-backs-behind = Au verso
print-backs-beside = À côté, à plier
print-parts = Éléments et exemplaires
print-save-ink = Économiser l’encre
print-copies = Exemplaires : { $name }
print-pages =
    { $count } { $count ->
        [one] page
       *[other] pages
    }.
print-all-two-sided =
    { print-pages } Imprime les pages { $first } { $two_sided ->
        [2] et
       *[other] à
    } { $last } en recto verso.
print-some-two-sided =
    { print-pages } Imprime les pages { $first } { $two_sided ->
        [2] et
       *[other] à
    } { $last } en recto verso, et le reste en recto.
print-nothing-chosen = Rien n’est choisi.
print-laying-out = Mise en page…
print-enlarge = Clique pour agrandir
print-previous = Page précédente
print-next = Page suivante
print-all-pages = Toutes les pages
print-page = Page { $name }
job-drawing-page = Dessin d’une page
print-not-drawn = Impossible d’afficher cette page : { $cause }.
print-size = Format
print-other-size = Autre format
print-short-side = Petit côté, mm
print-long-side = Grand côté, mm
print-making = Impression
print-one-sheet = Sur une feuille
print-tiled = Sur plusieurs feuilles
print-shop = Chez un imprimeur
print-one-sheet-note = Pour une imprimante qui accepte ce format de papier.
print-tiled-note = Coupe chaque feuille entre ses ciseaux, et colle-la sur celles de gauche et du dessus.
print-shop-note = Elle a 3 mm de fond perdu et des traits de coupe. Demande qu’on la coupe au format.
class-results = Résultats
class-file-name = résultats
class-no-results = Pas encore de résultats
class-invite-advice = Invite des téléphones à un jeu de questions ou de paires de mots, et ses résultats seront gardés ici.
class-homework-advice = Pour les devoirs, ouvre le jeu envoyé en page web. Colle ensuite ici les résultats des élèves, ou dépose leurs fichiers.
class-game = Partie
class-delete = Supprimer…
class-delete-title = Supprimer ces résultats ?
class-delete-them = Supprimer
class-delete-text = C’est définitif.
class-begin-title = Le lancer pour tout le monde ?
class-begin-it = Lancer
class-begin-text = La partie sur les téléphones s’arrête là, et ses résultats sont gardés. Tout le monde reste connecté.
class-practise = Faire un jeu avec les erreurs
class-nothing-missed = Il n’y a pas eu d’erreur.
class-save-csv = Enregistrer en CSV…
class-pupil = Élève
class-count = { $right } sur { $asked }
help-use-tool = Utiliser l’outil
help-left-button = Bouton gauche
help-erase = Effacer
help-right-button = Bouton droit
help-add-to-selection = Ajouter à la sélection
help-shift-drag = Maj et glisser
help-zoom = Zoomer
help-wheel = Molette
help-pan = Se déplacer
help-pan-how = Bouton du milieu, ou Espace et glisser
help-move-cell = Déplacer la case du clavier
help-arrows = Flèches
help-click-cell = Cliquer, ou commencer et finir un glisser
help-enter = Entrée
help-cancel-drag = Annuler un glisser
help-escape = Échap
help-see-cards = Voir tes cartes dans une enquête
help-hold-h = Maintenir H
help-too-long = La suite est trop longue pour s’afficher ici. Elle figure dans les règles imprimées.
help-cards = Cartes
help-on-the-board = Sur le plateau
help-version = Version { $version }. Invente un jeu de plateau, vérifie qu’il est équitable, et joue sur téléphone ou sur papier.
help-credits = Crédits
help-credit-emoji-names = Noms des émojis : CLDR, par Unicode, Inc., sous Unicode License v3.
help-credit-type = Polices : Inter, Fraunces, Grandstander, Grenze Gotisch et Oxanium, sous SIL Open Font License 1.1.
help-credit-icons = Icônes : Material Symbols, par Google, sous Apache License 2.0.
help-built-with = Réalisé avec Rust et egui.
help-licences = Licences tierces
help-and-more = { $first } et { $others } de plus
class-wrong-answers-file-name = mauvaises réponses
