### Telling what a file is, and the dialog that shows an import. A message in small letters goes on from "Cannot read FILE:".

import-empty = il est vide
import-not-ours = ce n’est ni un fichier Gridsmith, ni un plateau ou une liste à importer : { $seems }
import-setup-file = c’est un fichier de mise en place ; ouvre le tableau qui va avec (si c’est une liste de mots, utilise « { start-from-list } »)
import-homework = c’est le résultat d’un élève ; ouvre le jeu correspondant et dépose le fichier dans la fenêtre
import-all-hidden = toutes ses feuilles non vides sont masquées
import-list-form = une liste demande une tabulation ou une virgule entre les deux côtés de chaque ligne, ou une ligne comme « Réponse: B » sous chaque question
import-no-list = ce n’est pas une liste ; { import-list-form }
import-paste-no-list = Ce n’est pas une liste ; { import-list-form }.
import-paste-unreadable = Impossible de lire le texte : { $cause }.
import-too-long = il dépasse la limite de 16 Mio
import-layout-fault = { $cause } (le fichier de mise en place est { $setup })
foreign-json = c’est du JSON d’un autre programme ; une liste peut venir d’un CSV ou être collée depuis un tableur
foreign-format = son `format` est « { $format } », ni une création ni une partie enregistrée
foreign-picture = c’est une image ou un PDF, dont on ne peut pas tirer de plateau ; le texte d’une liste peut être copié et collé dans la fenêtre
foreign-binary = il contient les données d’un autre programme, ou c’est de l’UTF-16 sans BOM, à enregistrer en UTF-8
foreign-page = c’est une page web que Gridsmith n’a pas exportée ; si elle vient d’un tableur, enregistre-la en .xlsx, .ods ou .csv
foreign-markup = c’est une page web ou du XML ; s’il vient d’un tableur, enregistre-le en .xlsx, .ods ou .csv
foreign-drawing = on dirait un plan dessiné en caractères ; un plateau demande une cellule de tableur par case
foreign-table = c’est un tableau sans lettres de plateau, ni serpents et échelles, ni questions ou paires claires
foreign-text = c’est un texte qui ne commence pas comme une création, une partie enregistrée, une grille, un tableau ou une liste ; { import-list-form }
workbook-too-many-cells = il a beaucoup trop de cellules ; la limite d’un plateau est de 128 × 128
workbook-too-many-sheets = il a trop de feuilles ; la limite est de { $limit }
workbook-too-large = décompressé, il dépasse la limite de 16 Mio
workbook-password = il est protégé par un mot de passe ; enregistre une copie sans
workbook-other-document = ce n’est ni un fichier Gridsmith ni un classeur, mais un document ou une archive d’un autre programme ; s’il contient une liste, copie-la dans la fenêtre ou enregistre-la en texte brut
workbook-damaged = ce n’est pas un classeur lisible ({ $detail })
workbook-inconsistent = son contenu est incohérent
workbook-open-quote = Un guillemet de la ligne { $row } n’est pas fermé à la fin de sa cellule, donc les guillemets ont été lus comme du texte.
import-the-file = Le fichier
import-the-sheet = la feuille « { $name } »
import-encoding-guessed = { $file } n’est pas en UTF-8 ; l’encodage supposé est { $encoding }.
import-encoding-damaged = { $file } contient du texte { $encoding } abîmé à partir de la ligne { $line }, remplacé par « � ».
import-name-guessed = { $file }, qui n’est pas en UTF-8 et a été lu en { $encoding } ; enregistre-le en UTF-8
import-name-damaged = { $file }, qui contient du texte { $encoding } abîmé à partir de la ligne { $line }, remplacé par « � » ; enregistre-le en UTF-8
import-setup-found = Le fichier de mise en place était à côté : { $name }.
import-setup-preferred = Le fichier de mise en place était à côté : { $name }. Il a été préféré à { $rivals }.
import-from-page = La création a été reprise en entier d’une page web exportée par Gridsmith.
import-sheet-chosen = Le plateau est la feuille { $chosen }, et non { $others }.
import-sheets-hidden = Les feuilles masquées n’ont pas été lues : { $sheets }.
import-merged-filled =
    { $count } { $count ->
        [one] bloc de cellules fusionnées a été rempli avec sa
       *[other] blocs de cellules fusionnées ont été remplis avec leur
    } première cellule.
import-summary = { $columns } × { $rows } cases, avec { $things }
import-summary-empty = { $columns } × { $rows } cases vides
import-summary-things =
    { $count } { $kind ->
        [ladder]
            { $count ->
                [one] échelle
               *[other] échelles
            }
        [snake]
            { $count ->
                [one] serpent
               *[other] serpents
            }
        [coins] tas de pièces
        [card]
            { $count ->
                [one] carte
               *[other] cartes
            }
        [room]
            { $count ->
                [one] lieu
               *[other] lieux
            }
        [door]
            { $count ->
                [one] porte
               *[other] portes
            }
       *[passage]
            { $count ->
                [one] passage secret
               *[other] passages secrets
            }
    }
import-summary-stages =
    { $count } { $count ->
        [one] niveau
       *[other] niveaux
    }
import-title = Importer { $name }
import-understood = Voici ce que Gridsmith a compris. L’import fait une nouvelle création et ne modifie aucun de tes fichiers.
import-accept = Importer
import-other-setup = Autre fichier de mise en place…
import-edition-first = Choisis d’abord l’édition.
import-choose-setup = Choisir le fichier de mise en place…
import-needs-setup = Ce plateau a besoin de son fichier de mise en place
import-about-setup = { $name } a une lettre dans chaque cellule. Un second fichier dit ce qu’elles signifient, avec des lignes comme « Room, Cuisine, C » ou « C, Cuisine ».
import-no-setup-beside = Aucun fichier de son dossier n’explique ces lettres.
import-notes = Deviné, réparé ou ignoré
import-no-notes = Rien : le fichier a été lu tel quel.
import-show-more = Afficher plus
import-editions = Édition du jeu d’origine
import-edition-unclear = Le fichier n’indique pas son édition, et leurs cartes diffèrent. Essaie chacune et regarde laquelle convient.
import-edition = Édition de { $year }
import-edition-refused = Ce n’est pas possible : { $cause }.
