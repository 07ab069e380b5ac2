### What a playtest finds of any game, and of pairs and mysteries. Write for a parent, with no terms of statistics.

figure-decimal = { $whole },{ $fraction }
figure-signed = { $sign }{ $size }
figure-with-margin = { $sign }{ $size } ± { $margin }
figure-under = menos de { $margin }
figure-no-clear-change = sin cambio claro
finding-sentences = { $first } { $second }
finding-percent =
    { $kind ->
        [percent] el { $share }
       *[other] { $share }
    }
finding-percent-opening =
    { $kind ->
        [percent-tiny] Menos del 1 %
        [percent-almost-all] Casi el 100 %
       *[other] El { $share }
    }
finding-games =
    { $count } { $count ->
        [one] partida
       *[other] partidas
    }
finding-minutes =
    { $count } { $count ->
        [one] minuto
       *[other] minutos
    }
finding-seconds =
    { $count } { $count ->
        [one] segundo
       *[other] segundos
    }
finding-length = { finding-minutes } ({ $rounds })
finding-more-or-fewer =
    { $size } { $is_more ->
        [yes] más
       *[other] menos
    }
finding-swing = { $change } para el puesto { $seat }
finding-won-instead = se gana { $is } de las partidas, y no { $was }
finding-share-of-games =
    { $share } de las { $has_unfinished ->
        [yes] partidas terminadas
       *[other] partidas
    }
finding-none-finish = Ninguna partida termina, así que la prueba se detuvo tras { finding-games }.
finding-some-never-finish = { $share } de las partidas no termina nunca.
finding-given-up = Se abandonaron por ser demasiado largas; el límite es de { rounds }.
finding-half-end-within = La mitad de las partidas dura como mucho { $length }.
finding-lasts = Una partida dura más o menos { $length }.
finding-lasts-mostly-within = Una partida dura más o menos { $length }; 9 de cada 10 duran como mucho { finding-minutes }.
finding-games-drag = Algunas partidas se alargan: 1 de cada 100 dura { $length } o más, { $times } veces lo normal.
finding-nearly-all-end-within = De cada 100 partidas, 99 duran como mucho { $length }.
finding-seat-standing =
    El puesto { $seat } { $standing ->
        [favoured] gana
        [hindered] solo gana
        [ahead] tiene ventaja: gana
       *[behind] está en desventaja: gana
    } { $games }; lo justo sería { $fair }.
finding-seats-even = Los puestos están casi igualados: cada uno gana más o menos { $games }.
finding-no-seat-ahead = En estas partidas ningún puesto lleva una ventaja clara.
figure-seat = Puesto { $seat }
figure-shares-of-finished = Solo cuentan las partidas terminadas.
figure-shared-win-split = Una victoria compartida se reparte por igual.
figure-wins-by-seat = Victorias por puesto
figure-games-won = Partidas ganadas
figure-length = Duración
figure-rounds = Rondas
figure-minutes = Minutos
figure-rounds-at-least = Rondas, al menos
figure-minutes-at-least = Minutos, al menos
figure-longest = 99 % acaba en la ronda
figure-unfinished = Partidas sin terminar
figure-unfinished-counts-as = Una partida sin terminar cuenta como { rounds }.
figure-minutes-assume = Los minutos se calculan con { finding-seconds } por turno.
chart-games-by-rounds = % de partidas, según las rondas
chart-share-of-games = % de partidas
figure-long-games = Partidas largas
figure-each-start = Cada salida
finding-start =
    La salida de «{ $name }» es { $is_favoured ->
        [yes] ventajosa
       *[other] mala
    }: contando todos los puestos, gana el { $share } de las partidas, y lo justo sería el { $fair }.
finding-starts-even = Ninguna salida es claramente mejor que otra.
figure-wins-by-start = Victorias por salida, en cualquier puesto
heat-footsteps-title = Pasos por partida
heat-footsteps = pasos por partida
finding-room-visits =
    «{ $name }» { $is_lonely ->
        [yes] apenas recibe visitas
       *[other] recibe menos visitas que el resto
    }: { $visits } por partida, frente a { $typical } de media por { $room }.
finding-rooms-even = Ningún { $room } se visita mucho menos que los demás.
figure-room-visits = Visitas a cada { $room }, en una partida
remedy-add-passage = Añadir pasadizo desde «{ $name }»
finding-starts-unlike = { $far } sale a { $most } pasos de { $a_room }, pero { $near } solo a { $fewest }.
figure-steps-to-a-room = Pasos de cada salida a { $a_room }
figure-stage-order = El orden de los niveles
finding-stages-in-order = Ningún nivel es claramente más fácil que uno anterior.
finding-stage-too-easy = El nivel { $later } es más fácil que el nivel { $earlier }, que va antes.
finding-stages-too-easy = Los niveles { $stages } son más fáciles que algún nivel anterior.
remedy-easiest-first = Empezar por el más fácil
finding-stage-unsolved =
    { $name }: { $is_impossible ->
        [yes] no tiene solución
       *[other] no se ha encontrado solución, pero tampoco se ha descartado
    }.
finding-stage-difficulty =
    { $name }: { $grade ->
        [easy] fácil
        [moderate] dificultad media
        [hard] difícil
       *[very-hard] muy difícil
    }. Jugando al azar, se atasca { $share } de las partidas.
finding-stage-undealt = { $name }: el reparto tarda demasiado para la prueba, así que no se conoce su dificultad.
finding-stage-tries =
    { $name }: hacen falta { $is_least ->
        [yes] al menos
       *[other] unos
    } { $tries } intentos para { $count } { $count ->
        [one] pareja
       *[other] parejas
    }, si se recuerdan las últimas { $tiles } fichas.
finding-stage-too-brief = { $name }: hay menos tiempo que los { $minutes } minutos que suelen hacer falta.
remedy-allow-minutes = Dar { finding-minutes }
finding-pairs-length =
    Una partida dura { $is_least ->
        [yes] al menos
       *[other] más o menos
    } { finding-minutes }, a { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    } por { $has_tries ->
        [yes] intento
       *[other] pareja
    }.
finding-deals-clearable = Todos los repartos tienen solución.
figure-stuck = Atascos jugando al azar
figure-difficulty = Dificultad, de 1 a 10
figure-tight-moves = Jugadas con pocas parejas
figure-tries = Intentos
figure-stage-clearable = Tiene solución.
figure-stage-impossible = No tiene solución.
figure-stage-undecided = No se ha encontrado solución, pero tampoco se ha descartado.
figure-stage-mention =
    { $stages ->
        [1] el tablero
       *[other] el nivel { $number }
    }
chart-pairs-by-move = Parejas libres, por jugada
chart-pairs-available = Parejas libres

finding-too-slow-to-explain = Hay demasiado para valorar cada elemento en unos segundos, así que la prueba solo habla del juego en conjunto.
