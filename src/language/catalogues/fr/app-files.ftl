### Files that cannot be read or written. A cause follows a colon, and has no full stop.

file-cannot-read = Impossible de lire { $path } : { $cause }.
file-cannot-resume = Impossible de lire { $path } : { $cause }
file-cannot-write = Impossible d’écrire { $path } : { $cause }.
file-unconfirmed = Le fichier est écrit, mais une coupure de courant pourrait l’effacer, car le disque n’a pas confirmé { $path } : { $cause }.
file-not-found = il n’existe pas
file-denied = l’accès est refusé
file-is-folder = c’est un dossier
file-disk-full = il n’y a plus de place sur le disque
file-disk-read-only = le disque est en lecture seule
file-not-a-file = c’est un dossier ou un périphérique, pas un fichier
file-read-only = il est en lecture seule
file-no-folder = son dossier n’existe pas
file-link-circle = ses liens symboliques tournent en rond
file-not-flushed = le disque n’a pas pu stocker le nouveau contenu, donc rien n’a été remplacé : { $cause }
file-holds-design = il contient une création, qui serait perdue ; choisis un autre nom
file-holds-game = il contient une partie enregistrée, dont les coups seraient perdus ; choisis un autre nom
file-holds-party = il contient une partie que des téléphones ont rejointe ; choisis un autre nom, ouvre-la pour la continuer, ou utilise `serve { $path } --save { $path }`
file-holds-other = il ne contient ni création ni partie enregistrée, et serait perdu ; choisis un autre nom
file-hosted-elsewhere = un autre Gridsmith héberge cette partie ; arrête-la d’abord là-bas
file-no-stage = la création n’a pas de niveau { $stage }
file-not-a-race = seule une course peut devenir un fichier de grille
file-not-a-mystery = seule une enquête peut devenir une feuille de calcul
file-no-list = la création n’a ni questions ni paires de mots, et seul le plateau d’une enquête peut devenir une feuille de calcul
file-is-source = la création vient de ce fichier ; choisis un autre nom
file-strangers = le fichier de mise en place y remplacerait un fichier que Gridsmith n’a pas écrit ou qui a été modifié depuis ; choisis un autre nom pour le plan
file-would-be-too-large = il dépasserait la limite de 16 Mio ; utilise moins d’images
file-too-large = il dépasse la limite de { $limit } Mio
file-not-unicode = la ligne { $line } n’est pas du texte UTF-8 ; enregistre le fichier en UTF-8
file-page-cut-short = c’est une page de Gridsmith qui s’interrompt au milieu de sa création
file-page-design = la création de cette page est illisible : { $cause }
file-game-other-kind = c’est une partie d’un autre type de jeu.
file-game-design-errors = sa création contient des erreurs.
file-game-field = champ `{ $field }` : { $why }
file-game-record = champ `record` : { $detail }.
file-game-action = action { $number }, « { $text } » : { $why }
file-game-cancelled = l’ouverture a été annulée.
file-game-phone-seat = seule une partie hébergée a des places sur téléphone.
file-version-zero = il n’y a pas de version 0
file-version-newer = la version { $found } vient d’un Gridsmith plus récent, et celui-ci lit jusqu’à la version { $latest } ; mets-le à jour
photo-cut-off = l’image est incomplète
photo-damaged = l’image est abîmée
photo-not-base64 = l’image n’est pas en base64 ({ $detail })
photo-not-earlier = il reprend une image qui ne figure pas plus haut dans le fichier
photo-not-keepable = ce n’est pas une image PNG ou JPEG
photo-unknown-format = ce n’est pas une image PNG, JPEG, WebP ou GIF ; ouvre-la dans un logiciel photo et enregistre-la dans l’un de ces formats
photo-heif = c’est une photo HEIC ou AVIF, que Gridsmith ne sait pas lire ; ouvre-la dans Photos ou Aperçu et exporte-la en JPEG
photo-too-large-to-import = l’image fait { $width } × { $height } pixels ; la limite est de { $limit } mégapixels
photo-too-large-to-keep = l’image fait { $width } × { $height } pixels ; la limite est de { $limit } par côté
photo-unreadable = l’image est illisible ({ $detail })
render-not-drawn = l’image n’a pas pu être dessinée ({ $detail })
render-replace-picture = il faut remplacer une image de la création : { $cause }
render-too-large = l’image est trop grande
render-not-made = le { $format } n’a pas pu être créé ({ $detail })
render-not-in-pdf = une image de la création ne peut pas aller dans un PDF ({ $detail })
handed-cut-short = il est incomplet ; redemande-le, avec ses deux crochets
handed-damaged = il est abîmé, des lettres sont perdues ou changées ; redemande-le
handed-other-game = il vient d’un autre jeu, « { $title } » ; ouvre d’abord ce jeu
handed-other-questions = il vient d’un jeu du même titre, avec d’autres questions ; ouvre la page envoyée, qui contient ce jeu
handed-repeated = il est déjà dans le bilan
handed-full = le bilan est plein
problem-unnamed =
    { $what ->
        [deck] Une pioche
        [mark] Une marque
        [token] Un jeton
        [city] Une ville
       *[card] Une carte
    } n’a pas de nom.
problem-same-name =
    Plusieurs { $what ->
        [deck] pioches
        [mark] marques
        [token] jetons
        [city] villes
       *[card] cartes
    } s’appellent « { $name } ».
problem-picture-cut-off = Une image est incomplète : { $of }. Choisis-la de nouveau ou retire-la.
problem-picture-damaged = Une image est abîmée : { $of }. Choisis-la de nouveau ou retire-la.
file-page-has-errors = La création contient des erreurs, donc sa page n’est pas jouable. Corrige-les et exporte-la de nouveau.
file-no-font = Aucune police de cet ordinateur ne sait tracer « { $missing } » ; installes-en une pour cette écriture.
file-leaderboard-set-aside = Le tableau des meilleurs temps était illisible ({ $cause }). Il a été mis de côté sous { $path }, et un nouveau commence.
file-settings-unreadable = { $error } Les réglages habituels s’appliquent.
file-settings-bad-value = Dans { $file }, Gridsmith a ignoré { $place } : { $cause }.
file-settings-a-value = une valeur
file-settings-item = l’élément { $number } de { $field }
file-settings-key = `{ $key }` de { $field }
file-settings-newer = { $file } vient d’un Gridsmith plus récent et reste tel quel, donc les changements de réglages ne seront pas enregistrés.
file-settings-kept-as = Au prochain changement de réglage, le fichier actuel sera conservé sous { $path }.
handed-title = { $title } (devoirs)
handed-none-added = Aucun résultat n’a été ajouté
handed-not-all-added = Certains résultats n’ont pas été ajoutés
handed-open-first = Ouvre d’abord le quiz ou les paires de mots donnés à faire, ou la page web envoyée.
handed-added =
    { $count } { $count ->
        [one] résultat ajouté
       *[other] résultats ajoutés
    }.
handed-pasted-text = texte collé
handed-no-result = Aucun résultat d’élève ici : { $place }.
handed-named = Résultat de « { $name } »
handed-numbered = Résultat { $number }
handed-refused = { $which } ({ $place }) : { $why }.

file-change-misfit = cette modification ne correspond pas à la partie
