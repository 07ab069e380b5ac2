### A race's settings: its board, track, rules and money.

editor-start-from = Empezar con
editor-freehand-note = Sus casillas están en cualquier sitio. Muévelas, ajústalas y añade más con la herramienta Recorrido.
editor-numbering-rows = Hacia la derecha
editor-numbering-zigzag = En zigzag
editor-numbering = Numeración
editor-remove-strays = Quitar lo que queda fuera
editor-play-on = Jugar hasta que lleguen todos
editor-goal =
    { $kind ->
        [laps] Acaba al dar
        [rounds] Acaba tras
       *[coins] Acaba al reunir
    }
editor-unit-laps = vueltas
editor-unit-rounds = rondas
editor-goal-switch =
    { $kind ->
        [laps] Acabar por vueltas
        [rounds] Acabar por rondas
       *[coins] Acabar por dinero
    }
editor-goal-number =
    { $kind ->
        [laps] Vueltas hasta el final
        [rounds] Rondas hasta el final
       *[coins] Cantidad que acaba la partida
    }
editor-finish-prize = Premio al primero
editor-together = Todos ganan o pierden juntos
editor-all-win = Todos ganan si…
editor-all-lose = Todos pierden si…
editor-you-win = Ganas si…
editor-you-are-out = Quedas fuera si…
editor-of-winning = victoria
editor-of-losing = derrota
editor-winner-first = Quien llega antes
editor-winner-richest = Quien más tiene
editor-winner-points = Quien suma más puntos
editor-winner = Gana
editor-token-worth = Cada «{ $name }» vale
editor-token-points = Puntos por «{ $name }»
editor-start-first-cell = En la casilla 1
editor-start-own = En sus salidas
editor-start = Salida
editor-start-off-board = Fuera del tablero
editor-overshoot-wins = Gana
editor-overshoot-stays = No se mueve
editor-overshoot-bounces = Rebota
editor-overshoot = Si se pasa
editor-pawns-summary = cuántas, encuentros
editor-pawns-each-summary = { $pawns } cada uno
editor-pawns = Fichas
editor-together-summary = juntos
editor-ending = Ganar y perder
editor-more-rules = Más reglas
editor-more-rules-summary = dados, ventajas
editor-head-starts = Ventajas
editor-track-is-loop = Recorrido en circuito
editor-head-start-seat = Puesto { $seat }:
editor-head-start-cells = Casillas de ventaja del puesto { $seat }
editor-unit-cells = casillas
editor-head-start-coins = Dinero extra del puesto { $seat }
editor-head-start-tokens = Extra del puesto { $seat }: { $name }
editor-meeting-wall = Forman una barrera para los rivales
editor-pawns-each = Fichas por jugador
editor-no-track = No hay recorrido. Juega con una ruleta o tiradas especiales, y contadores.
editor-coming-in = Sacar ficha
editor-meeting = Si una ficha cae sobre un rival
editor-meeting-field = Encuentros
editor-all-safe = Las fichas comparten casilla, así que todas son seguras.
editor-paint-safe = Pintar casillas seguras
editor-paint-stops = Pintar casillas de parada
editor-home-before = Para acabar, lleva
editor-some-pawns =
    { $count } { $count ->
        [one] ficha
       *[other] fichas
    }
editor-all-pawns = todas las fichas
editor-home-after = a la meta
editor-home-field = Fichas que deben llegar a la meta
editor-home-row = La meta tiene una casilla por ficha
editor-home-row-about = Las últimas casillas antes de la meta también cuentan como meta.
editor-own-meeting = Si cae sobre una de su color
editor-own-meeting-field = Encuentros de fichas propias
editor-pawns-wait = Las fichas esperan fuera
editor-enter-with = Salen con
editor-any-throw = cualquier tirada
editor-enter-field = Tiradas para sacar ficha
editor-must-enter = Sacar ficha antes que mover
editor-must-enter-about = Mientras una ficha espera, hay que despejar la salida o sacarla, si se puede.
editor-turn = Un turno
editor-special-throws = Tiradas especiales
editor-by-dice = Los dados
editor-move-by = Mover con
editor-change-turn-deck = Cambiar sus cartas…
editor-use-spinner = Usar una ruleta…
editor-dice = Dados
editor-faces = Caras
editor-face-field = Cara { $number }
editor-meeting-share = Comparten la casilla
editor-meeting-bump = La otra vuelve a la salida
editor-meeting-swap = Se cambian de sitio
editor-meeting-back = La que llega retrocede
editor-meeting-block = No se puede mover ahí
editor-loop-about = Tras la última casilla viene la 1, y no hay meta.
editor-loop = Es un circuito
editor-freehand-about = Cada casilla se puede sacar entonces de la cuadrícula y cambiar de tamaño.
editor-freehand = Casillas libres
editor-track-length = El recorrido tiene { cells }.
editor-shapes = Empezar con una forma
editor-draw-track-note = O arrastra por el tablero, de la salida a la meta. Acaba donde empezaste para hacer un circuito.
editor-change-track-note = Arrastra desde la última casilla para alargarlo. Arrastra hacia fuera y de vuelta para dar un rodeo, que hereda lo que había en ese tramo, o haz clic al lado para añadir una casilla.
editor-mark-name = Nombre de la marca
editor-pattern = Patrón repetido
editor-pattern-gap-field = Casillas lisas entre marcas
editor-pattern-gap = casillas en medio
editor-pattern-repeat = Repetirlas todas
editor-this-mark = Esta marca
editor-mark-colour = Color de la marca
editor-mark-stops = Aquí paran todos
editor-mark-stops-about = Quien avanza se detiene aquí, saque lo que saque.
editor-mark-meeting = Si una ficha cae aquí sobre un rival:
editor-mark-meeting-usual = Como en las demás
editor-mark-meeting-field = Encuentros en esta marca
editor-branch-lane = Pasillo del puesto { $seat }
editor-branch-way-in = Entrada
editor-branch-to-finish = Camino a una meta
editor-branch-short-cut = Atajo
editor-branch-fork = Bifurcación
editor-course-between = { cells } de la { $from } a la { $to }
editor-course-from = { cells } desde la { $from }
editor-course-to = { cells } hasta la { $to }
editor-gate-unopenable = Nadie puede conseguir «{ $token }» todavía. Ponlo en una casilla con la herramienta Contador.
editor-way-in-unused = Dásela a un puesto, que saldrá entonces de ella.
editor-lane-about = El puesto { $seat } debe tomarlo, y nadie más puede.
editor-branch-room = Sitio para un desvío
editor-branch-room-note = El recorrido llena la cuadrícula. Elige una forma o dibuja una con la herramienta Recorrido.
editor-branches = Desvíos
editor-remove-branch = Quitar este desvío
editor-click-branch-note = Haz clic en la casilla donde se bifurca el camino, luego en cada casilla del otro y al final en la casilla donde se unen.
editor-drag-branch-note = Arrastra desde una casilla y vuelve al recorrido para hacer una bifurcación. Acaba fuera para tener otra meta, o empieza fuera para una entrada.
editor-starts = Salidas
editor-start-of = Salida del puesto { $seat }
editor-starts-note = Haz clic en una ficha y luego en la casilla de la que sale.
editor-starts-reset = Todos salen de la 1
editor-starts-spread = Repartirlas por igual
editor-branch-joins-finish = De una meta no sale nada.
editor-branch-reverse = Invertir
editor-lane-repeat = Repetir por todo el tablero
editor-access-seat = Solo el puesto { $seat }
editor-access-anyone = Abierto a todos
editor-access-gate = Solo quien tenga…
editor-access-field = Quién puede pasar
editor-of-gate = puerta
editor-only-if = Solo si…
editor-branch-leaves = Sale de la casilla
editor-branch-begins-open = Empieza fuera
editor-branch-joins = y llega a la
editor-branch-ends-open = y acaba en una meta.
editor-branch-leaves-field = Casilla de la que sale
editor-branch-joins-field = Casilla a la que llega
editor-repeat-about = Los demás puestos reciben una salida y pasillos como los del puesto { $seat }.
editor-money-name = Nombre y aspecto
editor-money-one = Singular
editor-money-several = Plural
editor-money-look = Aspecto
editor-money-look-field = Aspecto del dinero
editor-money-reset = Monedas
editor-money = Dinero
editor-starting-coins = Dinero inicial
editor-lap-coins = Dinero por vuelta
editor-recharge-every = Descanso cada
editor-recharge-factor = Multiplicador
editor-no-recharges = No hay descansos.
editor-recharge-note = Un turno de cada { $every } paga la tirada × { $factor } y no se avanza. Con 0 se desactiva.
editor-needs-coins = Para mover hace falta dinero
editor-bankrupt = Sin dinero para pagar, fuera
editor-with-money = Jugar con dinero
editor-with-money-about = Desactívalo para jugar solo a serpientes y escaleras.
editor-money-still-used = Las reglas del dinero están desactivadas, pero en el tablero hay monedas, ciudades o cartas que aún lo usan.
editor-city-group = Grupo
editor-city-group-note = Pon ciudades en el mismo grupo y su alquiler se duplica para quien las tenga todas.
editor-city-doubles = Su alquiler se duplica con { $cities }.
editor-city-name = Nombre de la ciudad { $number }
editor-city-columns = Color y nombre
editor-city-fee = Alquiler de la ciudad { $number }
editor-city-price = Precio de la ciudad { $number }
editor-city-colour = Color de la ciudad { $number }
editor-noun-mark = marca
editor-noun-city = ciudad
editor-noun-throw = tirada especial
editor-throw-numbered = tirada especial { $number }
editor-city-and-cards = { $name } y sus cartas
editor-question-numbered = pregunta { $number }
