### What a playtest finds of a race. A clause that follows "without it" or "if…" has its verb first in German.

finding-the-object =
    { $kind ->
        [card] La
        [rope] La
        [vine] La
        [staircase] La
        [turtle] La
        [eel] La
        [carpet] La
        [cobra] La
        [snake] La
        [ladder] La
       *[other] El
    } { $noun } de la casilla { $cell }
finding-listed-object = { $object }
finding-the-branch = El { $name }
finding-count-cards =
    { $count } { $count ->
        [one] carta
       *[other] cartas
    }
finding-count-city-cards = { finding-count-cards } de ciudad
finding-count-other-cards = { finding-count-cards } más
finding-count-jumps =
    { $count } { $count ->
        [one] { jump-name }
       *[other] { jump-plural }
    }
remedy-halve-price = Bajar el precio a la mitad
figure-minutes-assume-questions = Los minutos se calculan con { finding-seconds } por turno, y { $more } más por pregunta.
figure-lead-changes = Cambios de líder
figure-turns-alone = Turnos a solas (exacto)
chart-wallet-by-round = Dinero medio, por ronda
chart-wallet = Dinero medio
figure-coins-over-time = El dinero durante la partida
heat-landings-title = Paradas por partida
heat-landings = paradas por partida
figure-branches-taken = Veces que se toma cada desvío, por partida
figure-tokens = Contadores, en una partida
figure-token-gained =
    { $name }: { $shared ->
        [yes] se añaden
       *[other] se ganan
    }
figure-token-lost =
    { $name }: { $shared ->
        [yes] se quitan
       *[other] se pierden
    }
finding-questions-asked =
    En una partida salen más o menos { $count } { $count ->
        [one] pregunta
       *[other] preguntas
    }, de una lista de { $listed }.
finding-no-repeats = Ninguna se repite.
finding-few-repeats = Casi nunca se repite ninguna.
finding-repeats = Alguna se repite en el { $share } de las partidas.
finding-no-questions = En la mayoría de las partidas no sale ninguna pregunta.
figure-questions-asked = Por partida
figure-questions-repeated = Partidas con repetición
figure-answers-known = Se supone que los jugadores saben { $known } de cada 100 respuestas.
figure-questions = Preguntas
figure-cities = Ciudades, en una partida
figure-city-bought = { $name }: compras
figure-city-fees = { $name }: alquileres
finding-city-unaffordable = Nadie puede pagar «{ $name }» cuando llega allí.
finding-city-dear = Solo { $share } de quienes llegan a «{ $name }» tiene dinero para la compra.
finding-seldom-landed-on = { $object } se usa en menos de 1 de cada 20 partidas.
finding-several-seldom-landed-on = Hay { $count } elementos en los que se cae en menos de 1 de cada 20 partidas.
finding-landed-on-most = { $object } es donde más se cae: { $times } veces por partida.
figure-landings = Paradas en cada elemento, por partida
figure-ties = Ganadas por desempate
finding-ties =
    { $games } acaba en empate, y entonces gana { $broken_by ->
        [seat] el puesto que juega antes
        [place] quien va más adelante
       *[both] quien va más adelante o, si no, el puesto que juega antes
    }.
finding-cannot-lose = Con estas reglas, el equipo no puede perder.
finding-chance =
    { $together ->
        [yes] El equipo gana
       *[other] Se gana
    } { $games }.
finding-never-won = No se ganó ninguna partida.
finding-hard = El juego es difícil: se pierden más de 3 de cada 4 partidas.
finding-easy = Hay poco que temer: casi nunca se pierde.
figure-chance = Probabilidad de ganar
figure-drawn = Partidas sin ganador
finding-drawn = En { $games } no gana nadie.
figure-shared-wins = Victorias compartidas
finding-shared-wins = En { $games }, comparten la victoria jugadores con los mismos puntos.
finding-gain-in-rounds =
    termina { $rounds } { $is_sooner ->
        [yes] antes
       *[other] más tarde
    }
finding-gain-in-wins = gana, de cada 100 partidas, { $change }
finding-all-finish = todas las partidas terminan
finding-then-none-finish = ninguna partida termina
finding-then-some-never-finish = { $share } de las partidas no termina nunca
finding-never-finish-instead = queda sin terminar { $share } de las partidas, y no { $was }
finding-another-winner = gana otra persona en { $share } de las partidas
finding-game-is-shorter =
    una partida dura { $length } { $is_shorter ->
        [yes] menos
       *[other] más
    }
finding-rounds-and-minutes = { $rounds } ({ finding-minutes })
finding-two-effects = { $length } y { $outcome }
weight-none = No hace casi nada: si se quita, casi todas las partidas duran lo mismo y las gana la misma persona.
weight-without = Si se quita, { $effect }.
weight-error = Si se quita, el juego tiene un error.
weight-hidden = Las partidas que no terminan ocultan su efecto en la duración.
weight-same-length = No cambia claramente la duración.
weight-same-chance = No cambia claramente la probabilidad de ganar.
weight-no-seat = No favorece claramente a ningún puesto.
weight-swings = Victorias en 100 partidas, si se quita: { $swings }.
weight-winner = Cambia quién gana en { $share } de las partidas.
weight-legend-length = Rojo: rondas que añade. Azul: rondas que ahorra.
weight-legend-winner = En cuántas partidas cambia cada elemento quién gana.
weight-legend-chance = Rojo: partidas que hace perder. Azul: las que hace ganar.
remedy-remove-it = Quitar
remedy-remove-both = Quitar los dos
remedy-remove-all = Quitar los { $count }
figure-every-object = Elementos, de más a menos influencia
finding-object-blocks = { $object } impide que las partidas terminen: si se quita, { $effect }.
finding-object-sways =
    { $object } es lo que más { $harms ->
        [yes] perjudica
       *[other] ayuda
    }: si se quita, { $effect }.
finding-object-slows = { $object } es lo que más frena el juego: si se quita, { $effect }.
finding-object-speeds = { $object } es lo que más acelera el juego: si se quita, { $effect }.
finding-object-needed = { $object } hace falta: si se quita, { $effect }.
finding-object-decides = { $object } es lo que más cuenta: cambia quién gana en { $share } de las partidas.
finding-object-favours = { $object } favorece a un puesto. Victorias en 100 partidas, si se quita: { $swing }.
finding-object-idle = { $object } no hace casi nada: si se quita, casi todas las partidas acaban igual.
finding-objects-idle = Estos elementos no hacen casi nada: { $objects }. Sin ellos, casi todas las partidas acaban igual.
finding-objects-matter-together = Estos elementos solo cuentan juntos: { $objects }. Si falta solo uno, casi todas las partidas acaban igual.
figure-games-without-each = Según { finding-games } sin cada uno.
figure-rounds-added = Rondas que añade cada elemento
figure-winners-changed = Partidas que decide cada elemento
figure-wins-added = Victorias de 100 que añade cada elemento
figure-each-branch = Cada desvío
finding-gate = puerta del { $name }
finding-gate-unused = En { finding-games }, nadie cruzó la { $gate }.
finding-gate-seldom = Alguien cruza la { $gate } en menos de 1 de cada 20 partidas.
finding-gate-idle = La { $gate } apenas cuenta: si queda abierta, casi todas las partidas acaban igual.
finding-gate-matters = La { $gate } cuenta: si queda abierta, { $changes }.
remedy-remove-gate = Quitar la puerta
figure-gates = Partidas que cambian sin su puerta
finding-fork-real = { $branch } es una decisión de verdad: ningún camino es siempre mejor, y se toma { $share } de las veces.
finding-fork-taken = { finding-the-branch } se toma { $share } de las veces.
finding-fork-as-good = { $branch } es más o menos igual de bueno que el otro camino, y se toma { $share } de las veces.
finding-fork-unclear = { $branch } no es claramente mejor ni peor que el otro camino; se toma { $share } de las veces.
finding-fork-habits =
    { $is_a_table ->
        [yes] un grupo que lo toma siempre { $effect } que uno que no lo toma nunca
       *[other] quien lo toma siempre { $effect } que quien no lo toma nunca
    }
finding-fork-worth-it-once-open = { $branch } merece la pena una vez abierto: { $facts }.
finding-fork-always-better = { $branch } apenas da que pensar, porque casi siempre es mejor: { $facts }.
finding-fork-never-worth-it = { $branch } casi nunca merece la pena: { $facts }.
finding-fork-better = { $branch } es, en general, el mejor camino: { $facts }.
finding-fork-worse = { $branch } es, en general, el peor camino: { $facts }.
figure-fork-rounds = Rondas ahorradas al tomarlo siempre
figure-fork-wins = Victorias extra de 100 al tomarlo siempre
figure-fork-taken = Lo toman quienes pueden elegir
figure-fork-note = Frente a no tomarlo nunca, con la misma suerte.
figure-each-choice = Cada decisión
figure-expert = Un experto
figure-guesser = Al azar, en su puesto
figure-wins-among-guessers =
    Victorias { $against ->
        [yes] contra
       *[other] junto a
    } quienes eligen al azar
finding-skill-unclear = Estas partidas no muestran que a un experto le vaya mejor que a quien elige al azar.
finding-skill-idle = La habilidad apenas cuenta: a un experto le va casi igual que a quien elige al azar.
finding-choices-matter =
    Las decisiones cuentan{ $is_worthwhile ->
        [yes] { "" }
       *[other] { " " }poco
    }
finding-expert-sooner = { finding-choices-matter }: un experto termina { $rounds } antes que quien elige al azar.
finding-expert-wins = { finding-choices-matter }: entre jugadores que eligen al azar, un experto gana { $skill } de las partidas, y no { $luck }.
finding-with-an-expert =
    { $together ->
        [yes] con un experto en el grupo
       *[other] un experto
    }
finding-guessers-win = Quienes eligen al azar ganan el { $luck } de las partidas; { finding-with-an-expert }, el { $skill }.
finding-guessers-win-as-often = Quienes eligen al azar ganan { $luck } de las partidas; { finding-with-an-expert }, más o menos lo mismo.
finding-city-worth =
    «{ $name }» es { $is_best ->
        [yes] la mejor
       *[other] una mala
    } compra: quien compra esa ciudad { $effect }.
finding-cities-idle = Comprar una ciudad no cambia claramente las opciones de quien la compra.
figure-buying-rounds = Rondas ahorradas al comprar
figure-buying-wins = Victorias extra de 100 al comprar
finding-special-throw = una tirada especial
finding-options-too-dear = En { $title }, nadie puede elegir nunca { $options }: en { finding-games }, no llegó nadie que pudiera pagar { $sum }.
remedy-halve-cost = Bajar el coste a la mitad
finding-option-worth-cost = En { $title }, casi siempre merece la pena pagar { $cost } por «{ $label }».
finding-option-best-on-offer = En { $title }, «{ $label }» es casi siempre lo mejor, cuando se puede elegir.
finding-choice-obvious = En { $title } no hay nada que decidir: «{ $label }» es casi siempre mejor.
finding-choice-real = En { $title } hay una decisión de verdad: ninguna opción es siempre la mejor.
finding-option-never-best = En { $title }, «{ $label }» casi nunca es la mejor opción.
remedy-remove-option = Quitar esa opción
finding-no-option-always-best = En { $title }, ninguna opción es la mejor todas las veces.
finding-option-best = En { $title }, «{ $label }» es la mejor opción { $share } de las veces.
finding-option-best-for-payers = En { $title }, «{ $label }» es la mejor opción para { $share } de quienes pueden pagarla.
finding-choice-idle = En { $title } no hay nada que decidir: la partida acaba igual se elija lo que se elija.
finding-option-habit = En { $title }, quien elige «{ $better }» siempre que puede { $effect } que quien elige «{ $worse }».
finding-options-alike = En { $title }, ninguna opción es claramente mejor que otra.
remedy-drop-choice = Quitar la decisión
figure-options-on-offer = Solo cuentan las veces que se podía elegir. Entre iguales, cuenta la primera.
figure-options-paid-for = Solo cuentan las veces que se podía pagar.
figure-options = Cuánto prefiere un experto cada opción de { $title }
figure-leads-and-waits = Líderes y esperas
figure-leader-wins = Gana quien lidera a la mitad
figure-leads = Líderes
finding-lead = Quien va delante a mitad de partida gana { $wins }.
finding-lead-decides = El juego se decide pronto. { finding-lead }
finding-lead-counts = Ponerse pronto delante cuenta mucho. { finding-lead }
finding-lead-open = El juego sigue abierto. { finding-lead }
figure-idle-turns = Turnos en blanco
figure-usual-wait = Mayor espera por partida
figure-longest-wait = Mayor espera de todas
figure-waits-note = Una espera son los turnos seguidos en que alguien no se mueve, no gana nada y no cambia ningún contador, sin contar los descansos.
figure-waits = Esperas
finding-idle-for-good = En { $games } de las partidas alguien se queda sin hacer nada para siempre, { $why }.
finding-long-waits = En 1 de cada 10 partidas alguien pasa { $common } turnos o más sin hacer nada, { $why }; la espera más larga fue de { $longest }.
finding-idle-share = Los jugadores no hacen nada en { $turns } de los turnos; la espera más larga fue de { $longest }, { $why }.
wait-mostly = casi siempre { $why }
wait-no-move = por tiradas o cartas que no hacen nada
wait-wrong-answers = por fallar respuestas
wait-not-in = esperando una tirada para sacar ficha
wait-blocked = porque otras fichas cierran el paso
wait-exact-throw = esperando la tirada exacta para llegar
wait-missed-turns = por perder turnos
wait-stuck = sin poder salir de la casilla { $cell }
wait-bankrupt = tras arruinarse
wait-out = tras quedar fuera
remedy-move-without-money = Dejar moverse sin { $money }
remedy-any-throw-enters = Sacar ficha con cualquier tirada
remedy-any-throw-finishes = Llegar con cualquier tirada
remedy-nobody-out = Que nadie quede fuera
remedy-cut-waits = Limitar esperas a { turns }
finding-tokens-unchanging = { $names }: nadie gana ni pierde nunca nada de eso.
finding-tokens-unread =
    Ninguna regla depende de { $names }, así que reunir { $count ->
        [one] ese contador
       *[other] esos contadores
    } no cambia nada.
finding-tokens-idle =
    { $names } { $count ->
        [one] cuenta poco: si nadie gana ni pierde ese contador
       *[other] cuentan poco por separado: si nadie gana ni pierde uno de esos contadores
    }, casi todas las partidas acaban igual.
finding-tokens-matter =
    { $names } { $count ->
        [one] cuenta: si nadie gana ni pierde ese contador
       *[other] cuentan: si nadie gana ni pierde uno de esos contadores
    }, { $changes }.
figure-each-token = Cada contador
figure-tokens-note = Frente a las mismas partidas con su cantidad siempre como al principio.
figure-tokens-change = Partidas cuyo final cambia
figure-money = Dinero
finding-money-never-held = El juego cuenta { $money }, pero nadie tiene nunca nada.
finding-money-never-moves = Nadie gana ni paga nunca { $money }.
finding-stake-length = cuánto dura el juego
finding-stake-chance = si se gana o no
finding-stake-winner = quién gana
finding-money-changes-seldom = solo cambia { $what } en 1 de cada { $games } partidas
finding-money-changes-almost-never = casi nunca cambia { $what }
finding-money-changes = cambia { $what } en { $share } de las partidas
finding-money-matters = El dinero cuenta: { $changes }.
finding-money-hardly-matters = El dinero apenas cuenta: { $changes }{ finding-money-if-richest }.
finding-money-no-matter = El dinero no cuenta: nunca cambia { $what }{ finding-money-if-richest }.
finding-money-if-richest =
    { $has_better ->
        [yes] , pero lo haría en { $if_richest } de las partidas si ganara quien más tiene
       *[other] { "" }
    }
remedy-richest-wins = Que gane quien más tenga
finding-count-coin-sets =
    { $count } { $count ->
        [one] montón
       *[other] montones
    } de { $money }
wait-without-money = sin { $money } para moverse
