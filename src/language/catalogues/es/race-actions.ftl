### Why a race cannot start, or the text of an action cannot be read.

refused-race-players = En una carrera juegan de 1 a { $most } personas.
refused-race-pawn = Solo hay { $most } fichas.
refused-race-places =
    En este tablero hay sitio para { $count } { $count ->
        [one] jugador
       *[other] jugadores
    } como máximo.
race-action-not-a-number = «{ $text }» no es un número.
race-action-not-a-seat = «{ $text }» no es un número de puesto.
race-action-too-many-dice = No hay tantos dados.
race-action-half-a-count = Una cantidad necesita un número y luego un contador.
race-action-no-such-city = No hay ninguna ciudad llamada «{ $name }».
race-action-no-such-token = No hay ningún contador llamado «{ $name }».
race-action-no-such-card = No hay ninguna carta llamada «{ $name }».
race-action-no-such-answer = Esa no es una de las respuestas.
race-action-unknown = Esa acción no existe en una carrera.
