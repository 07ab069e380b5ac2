### Narrowing the gallery.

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
