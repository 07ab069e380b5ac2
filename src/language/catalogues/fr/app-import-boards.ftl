### Reading other programs' boards, and what writing them leaves out. A message in small letters goes on from "Cannot read FILE:".

grid-too-few-sections =
    il a { $count } { $count ->
        [one] section
       *[other] sections
    }, mais un fichier de grille en a trois ou quatre
grid-fifth-section = la ligne { $line } ouvre une cinquième section, mais un fichier de grille en a quatre
grid-too-many-lines = il a trop de lignes ; la limite est de { $limit }
grid-too-many-cards = il a trop de cartes différentes ; la limite est de { $limit }
grid-no-count = la ligne { $line } ne doit contenir que le nombre d’échelles
grid-not-a-cell = ligne { $line } : « { $word } » n’est pas une case de 1 à 99
grid-not-a-jump = ligne { $line } : il faut deux nombres, le départ et l’arrivée
grid-not-a-coin-set = ligne { $line } : il faut deux nombres, une case et un montant
grid-not-a-card = ligne { $line } : le numéro d’une carte va de 1 à { $highest }
grid-title-skipped = Ligne { $line } : ignorée, car c’est un titre.
grid-miscount = Ligne { $line } : le nombre annoncé est { $stated }, mais il y en a { $count } ; les lignes font foi.
grid-stray = Ligne { $line } : « { $text } » est en trop et a été ignoré.
grid-terms-repeated = Ligne { $line } : « { $name } » a déjà un prix et un loyer ; les premiers sont gardés.
grid-no-terms = Ligne { $line } : « { $name } » n’a ni prix ni loyer ; { $price } et { $fee } ont été utilisés.
grid-parameter =
    { $what ->
        [price] prix
        [fee] loyer
        [bail] caution
        [turns] nombre de tours
        [parity] pair ou impair
        [target] cible
        [cell] case d’arrivée
       *[amount] montant
    }
grid-read-as = Ligne { $line }, { grid-parameter } : { $word } a été lu comme { $value }.
grid-default-used =
    Ligne { $line }, { grid-parameter } : { $fault ->
        [missing] la valeur manque
        [junk] la valeur est inutilisable
        [out-of-range] la valeur est hors limites
       *[other] « { $word } » n’est pas un nombre entier
    } ; { $value } a été utilisé.
grid-read-as-coin-sets = Ligne { $line } : cette section peut contenir des pièces ou des cartes ; elle a été lue comme des pièces.
grid-read-as-cards = Ligne { $line } : cette section a été lue comme des cartes, et la suivante comme des pièces.
grid-read-as-edition = Le fichier a trois sections et a été lu selon l’édition de { $year }.
grid-run-together = Ligne { $line } : des nombres sont collés ; elle a été lue comme { $parts }.
grid-card-station = Gare { $number }
grid-card-gain = Gagne { $amount }
grid-card-next-ladder = Échelle suivante
grid-card-next-snake = Serpent suivant
grid-card-on-again = Avance encore
grid-card-back-again = Recule d’autant
grid-card-go-to = Va en { $cell }
grid-card-send-back = Renvoi au départ
grid-card-prison = Prison, caution { $bail }
grid-card-pay-bail = Payer la caution
grid-card-stay-in-prison = Rester en prison
grid-card-give-station = Donne une gare
loses-city-name = « { $city } » devient « { $name } ».
loses-unused-city = « { $city } » n’a pas de carte sur le plateau et disparaît.
loses-object = Non repris : { $object }. Le format a 99 cases, cinq villes et quinze cartes.
loses-size = Le plateau passe à 11 × 9 ; tout garde son numéro de case.
loses-numbering = Chaque ligne ira de gauche à droite ; tout garde son numéro de case.
loses-rules = Les règles redeviennent celles de base.
loses-track = Le parcours dessiné n’est pas repris ; tout garde son numéro de case.
loses-branches = Les embranchements, leurs barrières et leurs couloirs ne sont pas repris ; tout garde son numéro de case.
loses-pawns = Chaque joueur aura un seul pion.
loses-tokens = Les jetons ne sont pas repris.
loses-own-cards = Tes propres cartes ne sont pas reprises.
loses-decks = Les pioches et les roues ne sont pas reprises.
loses-questions = Les questions ne sont pas reprises.
loses-pictures = Tes images ne sont pas reprises.
loses-marks = Les marques ne sont pas reprises.
loses-groups = Les groupes de villes ne sont pas repris.
loses-captions = Les textes des cases ne sont pas repris.
loses-title = Le titre n’est pas repris.
loses-story = L’histoire n’est pas reprise.
loses-colours = Les couleurs ne sont pas reprises.
loses-theme = Le thème et le style du parcours ne sont pas repris.
loses-stickers = Les autocollants et le décor ne sont pas repris.
loses-cell-looks = Les couleurs et les photos des cases ne sont pas reprises.
loses-pawn-emoji = Les émojis des pions ne sont pas repris.
loses-money = L’argent redevient des pièces.
loses-locks = Les verrouillages ne sont pas repris.
loses-question-pictures =
    Les images de { $count } { $count ->
        [one] question
       *[other] questions
    } ne sont pas reprises.
loses-picture-tiles = Les tuiles sans mots des deux côtés ne sont pas reprises.
loses-door = La porte en { $cell } ne mène à aucun lieu et n’est pas reprise.
loses-passage = Le passage entre « { $from } » et « { $to } » n’a pas de case libre où être noté et n’est pas repris.
loses-players-and-dice = Le nombre de joueurs et de dés n’est pas repris.
loses-line-breaks = Les noms perdent leurs retours à la ligne et leurs espaces de début et de fin.
loses-floors = Les sols ne sont pas repris.
loses-furniture = Les meubles ne sont pas repris.
loses-weapon-icons = Les icônes des objets ne sont pas reprises.
loses-own-words = Tes mots pour suspect, objet et lieu ne sont pas repris.
jumps-not-a-cell = ligne { $row } : « { $text } » n’est pas une case de 1 à 100
jumps-not-two-numbers = la ligne { $row } doit contenir deux nombres, le départ et l’arrivée, mais en contient { $count }
jumps-read-as-classic = Lu comme un jeu de serpents et échelles de 10 × 10 cases en zigzag, avec les règles classiques.
jumps-row-numbers = La première colonne a été prise pour des numéros de ligne.
jumps-header = La ligne { $row } a été prise pour un en-tête ou une remarque.
jumps-words-ignored = Ligne { $row }, texte ignoré : { $words }.
jumps-ends-first = Comme l’indique l’en-tête, chaque ligne donne l’arrivée avant le départ.
jumps-to-itself = Ligne { $row } : la case { $from } mène à elle-même et est ignorée.
jumps-repeated =
    Ligne { $row } : { $kind ->
        [ladder] l’échelle
       *[snake] le serpent
    } de la case { $from } figure deux fois et ne compte qu’une fois.
jumps-turned-round =
    Ligne { $row } : { $kind ->
        [ladder] une échelle monte
       *[snake] un serpent descend
    }, donc de { $from } à { $to }.
plan-no-board = il ne contient pas de plateau
plan-ragged = ses lignes ne forment pas un plateau
plan-too-large = le plateau fait { $columns } × { $rows } ; la limite est de { $limit } × { $limit }
plan-too-many-rooms = il a trop de lieux ; la limite est de { $limit }
plan-long-row = la ligne { $row } est plus longue que la plupart, qui ont { $count } cases
plan-gap = la ligne { $row } n’a pas les { $count } cases des autres : il manque { $at }
plan-word-inside = la cellule { $at } contient le mot « { $text } », au milieu du plateau
plan-odd-arrow = la cellule { $at } contient « { $text } » ; si cette flèche est une porte, écris-la ^, v, < ou >
plan-unlisted-letter = la cellule { $at } contient « { $text } », dont la lettre n’est pas dans le fichier de mise en place
plan-cell-of-board = { $in_sheet } ({ $on_board } du plateau)
plan-mark-at = { $mark } en { $cell }
plan-surroundings-ignored =
    { $count } { $count ->
        [one] cellule ignorée
       *[other] cellules ignorées
    } autour du plateau, avec des nombres ou des notes : { $places }.
plan-tidied = Lu sans espaces, avec la lettre en premier : { $places }.
plan-rows-closed-up = Les lignes vides du plateau ont été retirées, après la ligne { $rows }.
plan-doors-dropped =
    { $count } { $count ->
        [one] porte retirée, qui ne menait
       *[other] portes retirées, qui ne menaient
    } pas d’un couloir ou d’un lieu à un lieu : en { $places }.
plan-corridor-guessed = Aucune porte n’indique la lettre du couloir ; { $letter } a été retenu.
plan-became-wall = « { $name } » ({ $letter }) est maintenant un mur.
plan-room-without-cells = « { $name } » n’a aucune case et disparaît.
plan-marks-ignored = Des signes sans signification ici ont été ignorés : { $cells }.
plan-doors-in-other-case = Lus comme des portes, malgré une casse différente : { $places }.
plan-one-way-passage = Le passage entre « { $from } » et « { $to } » n’est noté qu’à un bout ; il va dans les deux sens.
plan-doors-as-letters = Le fichier de mise en place a des lignes Room, mais les portes sont notées KU ou KD et ont été lues ainsi.
plan-doors-as-arrows = Le fichier de mise en place n’a pas de lignes Room, mais les portes sont notées par des flèches et ont été lues ainsi.
legend-file-too-many-lines = il a trop de lignes pour un fichier de mise en place ; la limite est de { $limit }
legend-file-long-line = la ligne { $line } est trop longue pour un fichier de mise en place ; la limite est de { $limit } octets
legend-file-no-room = il ne nomme aucun lieu ; un fichier de mise en place a des lignes comme « Room, Cuisine, C » ou « C, Cuisine »
legend-file-letter-again = { $file } : la ligne { $number } répète la lettre { $letter } ; la première est gardée.
legend-file-misspelt = { $file } : la ligne { $number } ne commence ni par Room ni par Space ; avec une porte, « { $name } » est un lieu.
cast-starts-in-order = { $file } : les départs ont été donnés aux personnages dans l’ordre.
cast-line-not-understood = { $file } : la ligne { $number } n’a pas été comprise et est ignorée : « { $text } ».
cast-taken-from =
    { $kind ->
        [suspect] Suspects
        [weapon] Objets
       *[room] Lieux
    } d’après { $file } : { $names }.
cast-standard =
    Aucun fichier ne contient { $kind ->
        [suspect] de suspects
       *[weapon] d’objets
    }, donc ceux de base ont été ajoutés : { $names }.
cast-file-unused = Il y a aussi des cartes dans { $file }, mais aucune n’a été prise.
cast-second-card = Une deuxième carte nommée « { $wanted } » est devenue « { $name } ».
cast-cards-of-people = pris pour les cartes de personnages déjà cités : { $names }.
cast-rest-are-weapons = les cartes qui ne sont ni des personnages ni des lieux ont été prises pour des objets.
cast-kinds-guessed = rien ne distingue les personnages des objets, donc cela a été deviné.
cast-kind-unknown = rien n’indique le type de ces cartes, donc elles sont ignorées : { $names }.
cast-column-then-row = les départs ont été lus comme colonne puis ligne, seule façon de les placer tous dans un couloir.
cast-cell-numbers = les départs ont été lus comme des numéros de case, comptés depuis 0 ligne par ligne.
cast-beside-people = à côté des noms des personnages, ceci ne signifie rien ici et est ignoré : { $listed }.
cast-person-taken = « { $name } » vient de là.
cast-details-taken = de là viennent les couleurs ou les départs de : { $names }.
cast-other-people = ces personnages sont ignorés, car un autre fichier donne les suspects : { $listed }.
cast-too-many-people = la limite est de { $limit } personnages, donc ceux-ci sont ignorés : { $listed }.
cast-starts-replaced = les départs hors du plateau, dans un mur ou déjà pris ont été remplacés, pour : { $names }.
cast-starts-chosen = des départs manquaient et ont été choisis bien espacés, pour : { $names }.
cast-only-one-person = un seul personnage y figure, donc les suspects de base ont été ajoutés.
cast-weapons-twice = ces objets figurent deux fois et ne comptent qu’une fois : { $listed }.
cast-too-many-weapons = la limite est de { $limit } objets, donc ceux-ci sont ignorés : { $listed }.
cast-beside-weapons = à côté des noms des objets, ceci ne signifie rien ici et est ignoré : { $listed }.
cast-other-weapons = ces objets sont ignorés, car un autre fichier donne les objets : { $listed }.
cast-suspects = Suspects et cases de départ
cast-weapons = Objets
cast-rooms = Lieux
cast-passages = Passages secrets
cast-new-suspect = Nouveau suspect
cast-new-weapon = Nouvel objet
cast-removed-room = Un lieu que tu retires devient un mur. Les nouveaux lieux se peignent après l’import.
cast-from-no-file = Aucun fichier n’en contient ; voici ceux de base
cast-from = D’après { $file }
cast-name-of =
    Nom { $kind ->
        [suspect] du suspect importé
        [weapon] de l’objet importé
       *[room] du lieu importé
    } { $number }
cast-needs-two = Une enquête a besoin de deux suspects.
cast-needs-one =
    Une enquête a besoin { $kind ->
        [weapon] d’un objet
       *[room] d’un lieu
    }.
cast-colour-of = Couleur : { $name }
cast-start-of = Départ : { $name }
cast-start-hint = Case
cast-start-help = Écris une case libre d’un couloir ou une case d’un lieu, comme B3.
