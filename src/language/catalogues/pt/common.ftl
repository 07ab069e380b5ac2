### What every part of the program shares.

locale = pt-BR
list-more = mais { $count }
quoted = “{ $text }”
labelled = { $name }: { $text }
semicolon = { $first }; { $second }
face = { $number }
ordinal = { $place }º
turns =
    { $count ->
        [one] { $count } vez
       *[other] { $count } vezes
    }
cells =
    { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    }
laps =
    { $count ->
        [one] { $count } volta
       *[other] { $count } voltas
    }
rounds =
    { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
heading-story = A história
how-to-play = Como jogar
heading-title = O título
heading-notes = Notas numeradas
heading-continued = { $heading } (continuação)
