### Where a file is damaged. An exported page says it of its own design.

exported-damaged = Cette page est endommagée : { $cause }.
file-cut-short = il s’interrompt à la ligne { $line }
file-at-column = erreur à la ligne { $line }, colonne { $column } : { $cause }
file-at-line = erreur à la ligne { $line } : { $cause }
file-at-field = erreur à la ligne { $line }, champ `{ $field }` : { $cause }
file-unknown-field = champ inconnu `{ $name }` ; attendu : { $known }
file-unknown-value = valeur inconnue `{ $name }` ; attendu : { $known }
file-missing-field = il manque le champ `{ $name }`
file-duplicate-field = le champ `{ $name }` est en double
file-wrong-type =
    il faut { $kind ->
        [whole] un nombre entier dans les limites
        [number] un nombre
        [flag] `true` ou `false`
        [character] un seul caractère
        [text] un texte entre guillemets
        [list] une liste
        [object] un objet JSON
       *[other] un autre type de valeur
    }
file-wrong-length = la liste n’a pas le bon nombre d’éléments
file-expected-signs = il faut { $signs }
file-expected-value = il faut une valeur
file-trailing-comma = rien ne suit la virgule
file-trailing-text = il y a des caractères après la fin
file-unquoted-field = il faut un nom de champ entre guillemets
file-nested-too-deep = l’imbrication est trop profonde
file-bad-number = le nombre est incorrect ou trop grand
file-bad-character = un texte contient un saut de ligne, un caractère de contrôle ou un échappement incorrect
file-too-many = il y en a trop ; la limite est de { $limit }
file-text-too-long = le texte est trop long ; la limite est de { $limit } caractères
file-given-twice = « { $key } » est en double
file-row-too-long = la rangée { $row } est trop longue ; la limite est de { $limit } x { $limit }
file-uneven-rows = la rangée { $row } a { $cells } cases, mais la rangée 1 en a { $columns }
file-out-of-range = { $value } sort des limites, de { $least } à { $most }
file-past-limit = { $value } dépasse la limite de { $limit }
file-not-a-colour = « { $text } » n’est pas une couleur ; exemple : #3366cc
file-not-a-language = « { $text } » n’est pas un code de langue ; exemples : de ou pt-BR
file-not-a-hash = l’empreinte d’un jeton a 64 chiffres hexadécimaux
file-not-a-score = le résultat { $number } doit être justes/répondues/posées, comme 1/2/2
file-needs-field = il manque ici le champ { $field }
file-stray-field = le champ `{ $field }` ne sert à rien ici
file-stray-card-field = le champ `{ $field }` ne sert à rien dans la carte de la case { $cell }
file-test-counts-one = une condition demande soit `token`, soit `of`
file-test-needs-bound = une condition demande `at_least`, `at_most` ou les deux
file-next-is-for-jumps = `next` mène à une échelle ou à un serpent ; pour des pièces ou une carte, il faut `skip`
file-sticker-faces = un autocollant a un seul de `emoji`, `picture`, `text` et `title`, ou seulement `shape`
file-sticker-too-far = l’autocollant est trop loin du plateau ; la limite est de { $limit } cases
file-sticker-size = la taille de l’autocollant sort des limites, de { $least } à { $most } cases
file-too-many-answers = la question « { $text } » a trop de réponses ; la limite est de { $limit }
file-too-many-cards = la pioche « { $name } » a trop de cartes ; la limite est de { $limit }
file-card-has = la carte « { $name } » a { $excess }
file-throw-has = ce lancer spécial a { $excess }
file-excess-effects = une liste de { $count } étapes ; la limite est de { $limit }
file-excess-options = un choix de { $count } options ; la limite est de { $limit }
file-excess-nesting = des choix, des questions ou des conditions trop imbriqués ; la limite est de { $limit }
