### What is wrong with a race, and why a change to its cards or tokens is refused.

branch-noun = desvío
branch-lane-noun = pasillo del puesto { $seat }
branch-name-from-to = { $kind } de la { $from } a la { $to }
branch-name-from-by-to = { $kind } de la { $from } a la { $to } por la { $by }
branch-name-from-to-finish = { $kind } de la { $from } a la meta de la { $finish }
branch-name-to = { $kind } a la { $to }
branch-name-by-to = { $kind } a la { $to } por la { $by }
branch-name-to-finish = { $kind } a la meta de la { $finish }
check-branch-later-cell = El desvío { $number } usa la casilla { $cell }, que no está en el recorrido principal ni en un desvío anterior.
check-branch-empty = El desvío { $number } no tiene casillas, así que necesita una de la que salir y otra a la que llegar.
check-branch-from-finish = El desvío { $number } sale de la casilla { $from }, que es una meta.
check-branch-no-such-seat =
    El desvío { $number } es para el puesto { $seat }, pero el juego tiene { $count } { $count ->
        [one] jugador
       *[other] jugadores
    }.
check-branch-second-lane = El desvío { $number } es un segundo pasillo para el puesto { $seat } desde la casilla { $from }.
check-start-off-track = El puesto { $seat } empieza en la casilla { $start }, pero las casillas van de la 1 a la { $last }.
check-start-on-finish = El puesto { $seat } empieza en la casilla { $start }, que es una meta.
check-too-many-starts = Puede haber salidas para { $most } puestos como máximo.
check-pawn-count = Un jugador tiene de 0 a { $most } fichas, no { $count }.
check-pawns-home = Las fichas que deben llegar van de 1 a las que tiene un jugador: { $count }.
check-entry-throw-unused = Las fichas necesitan cierta tirada para salir, pero no empiezan fuera del tablero.
check-home-row = Una fila de meta necesita la regla de que una ficha no pueda caer sobre otra propia.
check-ring = Las casillas { $cells } forman un círculo sin fin de { $ladders } y { $snakes }.
check-cell-shared = Hay otro elemento en la misma casilla: { $object }.
check-caption-off-board = El texto de la casilla { $cell } está fuera del tablero.
check-question-no-text = La pregunta { $number } no tiene texto.
check-question-no-answer = La pregunta { $number } no tiene respuesta correcta.
check-question-both = En la pregunta { $number }, «{ $answer }» es correcta e incorrecta a la vez.
check-question-order = El orden de la pregunta { $number } debe incluir cada una de sus respuestas una vez, y ninguna otra.
check-owner-question = pregunta { $number }
check-owner-token = contador «{ $name }»
check-owner-card = carta «{ $name }»
check-questions-unasked = Las preguntas no salen nunca. Coloca una carta de pregunta o activa «{ editor-answer-to-move }».
check-token-past-limit = El contador «{ $name }» tiene un número que supera el límite de { $limit }.
check-token-starts-too-high = El contador «{ $name }» empieza en { $start }, y su máximo es { $most }.
check-head-start-shared = El puesto { $seat } tiene ventaja en el contador «{ $name }», que es compartido.
check-head-start-unlisted = El puesto { $seat } tiene ventaja en el contador «{ $name }», que no está en la lista.
check-player-count = En una carrera juegan de 1 a { $most } personas, no { $count }.
check-recharges-apart = Entre dos descansos puede haber { $most } turnos como máximo.
check-dice-count = Una tirada es de 1 a { $most } dados, no de { $count }.
check-face-count = Un dado tiene de 2 a { $most } caras, no { $count }.
check-face-too-high = Una cara es un número de 0 a { $most }, no { $face }.
check-knowledge = Un ordenador puede saber de 0 a 100 respuestas de cada 100, no { $count }.
check-answer-time = El tiempo para responder es de 1 a { $most } segundos.
check-track-too-short = Un recorrido necesita al menos dos casillas.
check-start-is-finish = La salida es también la meta; haz el tablero más grande.
check-track-off-grid = La casilla { $cell } del recorrido está en { $pos }, fuera de la cuadrícula.
check-track-crosses = El recorrido pasa dos veces por { $pos }, la segunda como casilla { $cell }.
check-too-many-head-starts = Hay ventajas para { $count } puestos; el límite es { $most }.
check-head-start-too-long = La ventaja de { cells } del puesto { $seat } es demasiada para el recorrido; el máximo es { $room }.
check-no-ending-without-pawns = Un juego sin fichas no tiene meta, así que necesita otro final, como un contador que reunir.
check-no-ending-on-loop = Un circuito no tiene meta, así que necesita otro final, como un número de vueltas o de rondas.
check-game-length =
    Una partida puede durar de 1 a { $most } { $unit ->
        [laps] vueltas
       *[rounds] rondas
    }, no { $count }.
check-laps-without-loop = La partida debe acabar por vueltas, pero el recorrido no es un circuito.
check-no-finish =
    No se puede llegar a { $count ->
        [one] la
       *[other] ninguna
    } meta.
check-no-finish-no-win =
    No se puede llegar a { $count ->
        [one] la
       *[other] ninguna
    } meta, así que nadie puede ganar.
check-never-won = La partida nunca se puede ganar: no puede darse ningún final con ganador.
check-never-ends = La partida nunca puede acabar: no puede darse ninguno de sus finales.
check-trap = Quien llegue a la casilla { $cell } nunca podrá terminar.
check-trap-for-pawn = Una ficha que llegue a la casilla { $cell } nunca podrá terminar.
check-trap-for-seat = Una ficha del puesto { $seat } que llegue a la casilla { $cell } nunca podrá terminar.
check-seats-cannot-finish =
    { $count ->
        [one] El puesto { $seats } no puede
       *[other] Los puestos { $seats } no pueden
    } llegar a una meta.
check-finish-unreached = No se puede llegar a la meta de la casilla { $finish }.
check-cell-run = { $first } a { $last }
check-cells-unreached =
    Nadie puede llegar a { $count ->
        [one] la casilla
       *[other] las casillas
    } { $cells }.
check-object-unreached = Nadie puede caer aquí: { $object }.
check-gate-never-opens = La puerta del { $branch } nunca puede abrirse: { $why }.
check-ending-never-met =
    La condición para { $wins ->
        [yes] ganar
       *[no] perder
    } nunca puede cumplirse: { $why }.
check-card-never-met = Una condición de la carta «{ $name }» nunca puede cumplirse: { $why }.
check-throw-never-met = Una condición de la tirada especial { $number } nunca puede cumplirse: { $why }.
check-card-endless-wait = La espera de la carta «{ $name }» nunca puede acabar: { $why }.
check-throw-endless-wait = La espera de la tirada especial { $number } nunca puede acabar: { $why }.
check-city-too-dear = Nadie podría pagar «{ $city }»: cuesta { $price }, y con suerte se llega a { $wealth }.
check-stuck-wallet = Quien se quede sin nada se atasca para siempre: para mover hay que tener { $money }, y no se gana nada al descansar.
check-throw-never-happens = La tirada especial { $number } nunca puede darse: { $why }.
never-faces-for-dice =
    debe indicar { $count } { $count ->
        [one] cara
       *[other] caras
    }, una por dado
never-such-a-face = ningún dado tiene { face }
never-off-the-board = nadie empieza fuera del tablero
never-so-many-turns = los turnos seguidos se cuentan de 1 a { $most }
never-relieved = no hay otro jugador que pueda pasar
never-thrown = se espera una tirada, pero en cada turno se roba de «{ $deck }»
never-such-a-total = se espera { face }, y ninguna tirada suma eso
never-drawn = se espera una carta, pero en cada turno se tiran los dados
never-in-the-deck = se espera una carta que no está en «{ $deck }», de donde se roba en cada turno
never-nothing =
    { $is_out_of_reach ->
        [yes] nada que esté al alcance
       *[no] nada
    }
never-token-lost = { never-nothing } quita «{ $name }»
never-token-given = { never-nothing } da «{ $name }»
never-token-so-high = { never-nothing } sube «{ $name }» por encima de { $most }
never-token-past-limit = «{ $name }» nunca pasa de { $most }
never-so-rich = nadie llega a esa cantidad de { $money }
never-a-lap = el recorrido no es un circuito, así que no hay vueltas
never-throw-so-high = ninguna tirada suma más de { $most }
never-any-number = ningún número cumple todas sus partes
check-mark-off-track = La marca «{ $name }» está en la casilla { $cell }, pero el recorrido va de la 1 a la { $last }.
check-throw-off-track = La tirada especial { $number } es desde la casilla { $cell }, pero el recorrido va de la 1 a la { $last }.
check-gate-token-unlisted = La puerta del desvío { $number } usa el contador «{ $name }», que no está en la lista.
check-ending-token-unlisted =
    La condición para { $wins ->
        [yes] ganar
       *[no] perder
    } usa el contador «{ $name }», que no está en la lista.
check-turn-deck-empty = En cada turno se roba de «{ $name }», que no tiene cartas.
check-turn-deck-unlisted = En cada turno se roba del mazo «{ $name }», que no está en la lista.
check-deck-card-unlisted =
    { $is_spinner ->
        [yes] La ruleta
       *[no] El mazo
    } «{ $deck }» contiene la carta «{ $name }», que no está en la lista.
check-deck-draws-itself =
    La carta «{ $name }» está en { $is_spinner ->
        [yes] la ruleta
       *[no] el mazo
    } «{ $deck }» y puede volver a robar de ahí.
check-card-step = Carta «{ $name }», { $step }: { $fault }.
check-throw-step = Tirada especial { $number }, { $step }: { $fault }.
step-place-number = paso { $number }
step-place-in-answer =
    { step-place-number }, si se { $is_right ->
        [yes] acierta
       *[no] falla
    }, { $step }
step-place-in-if =
    { step-place-number }, { $holds ->
        [yes] entonces
       *[no] si no
    }, { $step }
step-place-in-option = { step-place-number }, opción { $option }, { $step }
step-fault-same-as-nobody = es para los mismos jugadores, pero el paso anterior no es para nadie
step-fault-unlisted =
    { $kind ->
        [token] el contador
        [mark] la marca
        [city] la ciudad
        [deck] el mazo
       *[card] la carta
    } «{ $name }» no está en la lista
step-fault-steals-shared = le quita «{ $name }» a un jugador, pero ese contador es compartido
step-fault-group = solo puede ser con un jugador, no con { who }
step-fault-off-track = lleva a la casilla { $cell }, pero el recorrido va de la 1 a la { $last }
step-fault-turns = debe durar de 1 a { $most } turnos
step-fault-counts-no-mark = debe contar al menos una marca
step-fault-no-questions = hace una pregunta, pero aún no hay ninguna
step-fault-no-such-topic = hace una pregunta de «{ $topic }», pero ninguna tiene ese tema
step-fault-empty-deck = roba de «{ $name }», que no tiene cartas
too-many-own-cards = Un juego puede tener hasta { $most } cartas propias.
too-many-decks = Un juego puede tener hasta { $most } mazos y ruletas.
too-many-needed-by-card = No hay sitio para los mazos, marcas, ciudades y contadores que necesita.
too-many-tokens = Un juego puede tener hasta { $most } contadores.
token-not-beside-track = Haz clic en una casilla del recorrido. Al lado solo va un contador compartido.
ready-throw-six-again = Con un seis se repite
ready-throw-doubles-again = Con dobles se repite
ready-throw-six-to-start = Un seis para salir
ready-throw-no-room = No caben más tiradas especiales.
ready-throw-impossible = Eso no puede salir con estos dados.
used-where = Se usa { $places }.
used-on-cells =
    en { $count ->
        [one] la casilla
       *[other] las casillas
    } { $cells }
used-in-deck =
    en { $is_spinner ->
        [yes] la ruleta
       *[no] el mazo
    } «{ $name }»
used-for-dice = en lugar de los dados
used-by-card = en la carta «{ $name }»
used-by-throw = en la tirada especial { $number }
used-at-gate = en una puerta
used-to-win = en la condición para ganar
used-to-lose = en la condición para perder
used-in-head-start = en una ventaja
