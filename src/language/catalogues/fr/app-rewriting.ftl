### The rules in the designer's own words.

rewrite-open =
    { $is_rewritten ->
        [yes] Modifier tes règles…
       *[other] Réécrire les règles…
    }
rewrite-title = Les règles avec tes mots
rewrite-field = Texte des règles
rewrite-note = Ce texte se lit à l’écran et sur papier. Écris dans la langue de ton choix. Chaque ligne est un paragraphe ; un titre commence par # et une espace.
rewrite-blank = Tant que c’est vide, on lit le texte de Gridsmith.
rewrite-full = Il y a de la place pour { $most } caractères ; la suite n’est pas reprise.
rewrite-outdated = Le jeu a changé depuis que tu as écrit les règles avec tes mots.
rewrite-unchecked = Les règles avec tes mots n’ont pas encore été comparées à ce jeu.
rewrite-was = Avant
rewrite-now = Après
rewrite-still-right = Mes règles restent justes
rewrite-go-back = Revenir au texte de Gridsmith
rewrite-gone-back = Gridsmith écrit de nouveau les règles. « Annuler » rétablit les tiennes.
loses-rewritten-rules = Les règles avec tes mots ne sont pas reprises.
