### Reading lists of questions and of words, and making games of them.

list-game-quiz-race = Course quiz
list-game-pairs = Paires
list-game-memory = Mémoire
list-unsuited-left-out =
    Non repris : { $count } { $kind ->
        [question]
            { $count ->
                [one] question
               *[other] questions
            }
       *[pair]
            { $count ->
                [one] paire
               *[other] paires
            }
    } avec une image ou un vide.
list-default-title = Ma liste
list-truth =
    { $holds ->
        [yes] Vrai
       *[no] Faux
    }
list-add-title = Ajouter une liste
list-source = La liste
list-game = Le jeu
list-title-field = Titre du nouveau jeu
list-untitled = Sans titre
list-clear = Effacer
list-text-field = Texte de la liste
list-lines-pasted =
    { $count } { $count ->
        [one] ligne collée
       *[other] lignes collées
    }.
list-hint = Colle depuis un tableur, Quizlet, Anki ou Moodle, ou écris :
list-hint-cat = the cat = le chat
list-hint-dog = the dog = le chien
list-what-fits = Ce que tu peux utiliser
list-fits-two-columns = Deux colonnes, comme des mots et leurs traductions, ou des calculs et leurs résultats. Elles deviennent des paires ou des questions ouvertes.
list-fits-sheet = Un tableau avec une question, ses choix et la bonne réponse sur chaque ligne. Il devient une course quiz.
list-fits-typed = Un quiz tel que tu l’écrirais, avec un * devant chaque bon choix, ou une ligne comme « Réponse: B » en dessous.
list-fits-programs = Les fichiers de Kahoot, Blooket, Quizizz, Socrative, Gimkit, Quizlet, Anki, Open Trivia DB et Moodle, tels quels.
list-paste-first = Colle d’abord une liste, ou choisis un fichier.
list-add = Ajouter à cette création
list-make-new = Créer un nouveau jeu
list-make = Créer le jeu
list-choose-file = Choisir un fichier…
list-has-headings = La première ligne contient des en-têtes
list-untick-headings = { $guess } Si c’est un élément, décoche « { list-has-headings } ».
list-tick-headings = { $guess } Si ce sont des en-têtes, coche « { list-has-headings } ».
list-role-one-side = Un côté
list-role-other-side = Autre côté
list-role-question = Question
list-role-right = Bonne réponse
list-role-wrong = Mauvaise réponse
list-role-choice = Un choix
list-role-key = Lequel est bon
list-role-topic = Sujet
list-role-order = Ordre des choix
list-role-ignored = Non utilisée
list-columns = Ce que contient chaque colonne
list-column = Colonne { $number }
list-made-heading = Choix { $number }
list-sheet = Feuille
list-sheet-field = Feuille du classeur
list-read-sheet = Lire cette feuille
list-which-right = Quelles sont les bonnes réponses ?
list-keys-are-places = Les solutions sont des positions, donc « { $answer } » est juste
list-keys-are-answers = Les solutions sont des réponses, donc « { $answer } » est juste
list-first-is-right = C’est toujours le premier choix, donc « { $answer } » est juste
list-mark-right-choices = Sinon, mets un * devant chaque bon choix, ou ajoute une colonne ou des lignes « Réponse ».
list-items-from =
    { $items } ({ $format }){ $count ->
        [0] { "" }
       *[other] , et { $count } de côté
    }
list-questions =
    { $count } { $count ->
        [one] question
       *[other] questions
    }
list-pairs =
    { $count } { $count ->
        [one] paire
       *[other] paires
    }
list-format-questions = un tableau de questions
list-format-two-columns = deux colonnes
list-format-anki = notes Anki
list-format-typed = un quiz écrit
list-remarks = Deviné ou ignoré
list-no-remarks = Rien : la liste a été lue telle quelle.
list-nothing-to-paste = Le presse-papiers ne contient rien de ce type de plateau. { $why }
list-not-read = La liste n’a pas été lue
list-needs-words = Ce jeu demande une liste de mots, et celle-ci n’a que des images ou des vides.
list-partly-unsuited = Toute la liste ne convient pas à ce jeu
list-added = La liste a été ajoutée. « { menu-undo } » la retire.
list-empty = La liste n’a aucun élément.
list-none-usable = Aucun élément de la liste n’est utilisable ; à la { $place }, { $flaw }.
list-no-columns = La liste ({ $format }) n’a ni colonnes ni en-têtes à choisir.
list-no-such-column = Il n’y a pas de colonne { $wanted }, seulement { $count }.
list-wrong-game = Les questions vont dans une course, et les paires dans un jeu de paires.
list-no-room = Il n’y a pas de place pour la liste. { $why }
list-doubt-key = La solution « { $key } » de « { $question } » peut être la position d’un choix ou la réponse elle-même.
list-doubt-no-key = Rien n’indique le bon choix, comme dans « { $question } ».
list-place = ligne { $number }
list-place-of-sheet = { $place } de « { $sheet } »
list-place-and-start = { $place } (« { $start } »)
list-item-left-out = La { $place } est ignorée : { $flaw }.
list-taken-for-headings = La ligne { $number } (« { $start } ») a été prise pour des en-têtes.
list-taken-for-item = La ligne { $number } (« { $start } ») a été lue comme un élément.
list-note-in-sheet = { $note } (Dans « { $sheet } ».)
list-last-items-left-out =
    { $count } { $count ->
        [one] élément ignoré
       *[other] éléments ignorés
    } à la fin : la limite est de { $limit }.
list-past-most-items = Tout est ignoré à partir de la { $place } : la limite est de { $limit } éléments.
list-past-most-rows = Tout est ignoré à partir de la { $place } : la limite est de { $limit } lignes.
list-past-most-lines = Tout est ignoré après la ligne { $line } : la limite est de { $limit } lignes.
list-repeated-answers = Une réponse répétée ne compte qu’une fois : { $places }.
list-media-left-out = Les images et les sons ont été ignorés : { $places }.
list-tex-as-typed = Une partie du TeX ne peut pas s’afficher en formule et reste telle quelle : { $places }.
list-other-separator = Les notes n’ont pas le séparateur annoncé par le fichier et ont été coupées à { $sign }.
list-cloze-notes = Chaque trou d’un texte à trous est un élément. Le texte en plus des notes a été ignoré.
list-sheets-read = Ces feuilles ont été lues : { $sheets }.
list-sheets-of-other-kind = Ces feuilles, avec un autre type de liste, sont ignorées : { $sheets }.
list-sheets-without-list = Ces feuilles sans liste sont ignorées : { $sheets }.
list-sheets-hidden = Ces feuilles masquées sont ignorées : { $sheets }.
list-cells-cut-short = De très longues cellules de { $sheet } ont été coupées : { $places }. Enregistre en CSV pour les garder entières.
list-other-answers-left-out = Une paire réunit une question et sa première bonne réponse. Les autres réponses ont été ignorées.
list-split-at = Chaque ligne a été coupée à « { $sign } ».
list-titles-left-out = Ignoré comme titre ou consignes : { $places }.
list-remarks-left-out = Ignoré comme remarque sur une question : { $places }.
list-columns-left-out = Non utilisé, donc ignoré : { $columns }.
list-column-named = colonne { $number } (« { $name } »)
list-quote-unclosed = Un guillemet de la ligne { $line } n’y est pas fermé, donc il a été lu comme du texte.
list-quote-runs-on = Un guillemet de la ligne { $line } n’est fermé que plus loin, donc les lignes entre les deux forment une cellule.
list-side-by-side = { $count } listes sont côte à côte et ont été lues l’une après l’autre.
list-choices-gathered = Chaque choix a sa propre ligne ; ils ont été regroupés par question.
list-choices-split-at = Les choix sont dans une seule cellule et ont été coupés à { $sign }.
list-choices-split-at-letters = Les choix sont dans une seule cellule et ont été coupés à leurs lettres.
list-key-column = La colonne { $number } a été prise pour celle des solutions.
list-choices-are-wrong = Les bonnes réponses ne sont pas parmi les choix, donc ceux-ci ont été pris pour les mauvaises.
list-columns-guessed = Les colonnes ont été reconnues à leur contenu.
flaw-no-text = sa question, ou son premier côté, est vide
flaw-no-answer = il manque la bonne réponse, ou le second côté
flaw-none-right = aucun choix n’est marqué comme bon
flaw-no-such-choice = sa réponse, « { $answer } », n’est pas parmi les choix
flaw-letter-twice = deux choix ont la même lettre
flaw-two-keys = deux choix différents sont donnés comme le bon
flaw-broken-order = son ordre ne cite pas chaque réponse une fois, par sa lettre
flaw-formula-error = une cellule affiche l’erreur { $error }
flaw-no-choices = sa réponse désigne un choix, mais il n’y en a aucun
flaw-no-answer-line = il n’y a ni choix ni ligne comme « Réponse: … »
flaw-too-many-answers = il y a plus de { $limit } réponses
flaw-no-braces = il n’y a pas de réponses entre accolades
flaw-open-brace = son accolade n’est pas fermée avant la ligne vide suivante
flaw-several-gaps = il y a plusieurs groupes de réponses ; une ligne vide doit séparer deux questions
flaw-unmarked-answer = sa première réponse ne commence ni par = ni par ~
flaw-matching = c’est une question d’appariement
flaw-essay = c’est une question de composition
flaw-other-kind = c’est une question du type « { $kind } »
flaw-broken-xml = le XML y est abîmé, donc la suite n’a pas été lue non plus
list-explanations-left-out = Une paire n’a pas d’explication : les explications ont donc été omises.
list-doubt-zero = Il y a un 0 parmi les solutions : la solution « { $key } » de « { $question } » compte donc peut-être à partir de 0.
list-keys-count-from-zero = Les solutions sont des positions à partir de 0, donc « { $answer } » est juste
