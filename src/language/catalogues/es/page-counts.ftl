page-count-playing = en juego
page-count-finished =
    { $plural ->
        [one] ha terminado
       *[other] han terminado
    }
page-percent = { $count } %
