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
verbatim = { $text }
pawn-colour =
    { $piece ->
        [0] Rojo
        [1] Azul
        [2] Verde
        [3] Amarillo
        [4] Morado
        [5] Naranja
        [6] Turquesa
       *[other] Rosa
    }
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
result-winners =
    { $count ->
        [0] No gana nadie
        [1] ¡Gana { $who }!
       *[other] ¡{ $who } comparten la victoria!
    }
refused-now = Eso no se puede hacer ahora.
game-over = La partida ha terminado.
edit-off-the-board = Eso se saldría del tablero.
lone-player = Jugador
refused-not-your-move = No es tu turno.
team-name = Equipo { $colour }
language-name = Español
percent = { $count } %
percent-tiny = menos del 1 %
percent-almost-all = casi el 100 %
