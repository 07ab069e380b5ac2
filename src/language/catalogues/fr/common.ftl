### What every part of the program shares.

locale = fr
list-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
quoted = « { $text } »
labelled = { $name } : { $text }
semicolon = { $first } ; { $second }
face = un { $number }
ordinal =
    { $place ->
        [1] 1er
       *[other] { $place }e
    }
turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
cells =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
laps =
    { $count ->
        [one] { $count } tour de piste
       *[other] { $count } tours de piste
    }
rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
heading-story = L’histoire
how-to-play = Règle du jeu
heading-title = Le titre
heading-notes = Notes numérotées
heading-continued = { $heading } (suite)
