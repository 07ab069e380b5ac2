page-count-playing = em jogo
page-count-finished =
    { $plural ->
        [one] terminou
       *[other] terminaram
    }
page-percent = { $count }%
