page-count-playing = en jeu
page-count-finished =
    { $plural ->
        [one] a fini
       *[other] ont fini
    }
page-percent = { $count } %
