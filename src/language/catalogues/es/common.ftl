### What every part of the program shares.

locale = es
list-more = { $count } más
quoted = «{ $text }»
labelled = { $name }: { $text }
semicolon = { $first }; { $second }
face = un { $number }
ordinal = { $place }.º
turns =
    { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
cells =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
laps =
    { $count ->
        [one] { $count } vuelta
       *[other] { $count } vueltas
    }
rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
heading-story = La historia
how-to-play = Cómo se juega
heading-title = El título
heading-notes = Notas numeradas
heading-continued = { $heading } (continuación)
