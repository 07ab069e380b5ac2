### The sentences of the card editor. In a row- message each part is a control, to be put where the language needs it.

verb-move = Avanzar o retroceder
verb-move-word =
    { $who ->
        [me] te mueves
       *[other] se mueve
    }
verb-go-to = Ir a una casilla
verb-go-to-word =
    { $who ->
        [me] vas
       *[other] va
    }
verb-next = Avanzar hasta…
verb-next-word = Avanza
verb-skip = Saltar hasta…
verb-skip-word = Salta
verb-repeat = Repetir el movimiento
verb-repeat-word = Repite el movimiento
verb-swap = Cambiar de sitio
verb-swap-word = Cambia de sitio
verb-again = Jugar otra vez
verb-again-word = Juega otra vez
verb-miss = Perder turnos
verb-miss-word =
    { $who ->
        [me] pierdes
       *[other] pierde
    }
verb-prevent = Bloquear una tirada
verb-prevent-word = Deja sin tirada
verb-wait = Esperar hasta…
verb-wait-word = Espera
verb-draw = Robar una carta o girar
verb-draw-word = Roba
verb-choose = Elegir entre…
verb-choose-word = Elige
verb-ask = Hacer una pregunta
verb-ask-word = Responde a una pregunta
verb-if = Si… entonces… si no
verb-if-word = Si
verb-collect = Conseguir un contador
verb-collect-word =
    { $who ->
        [me] consigues
       *[other] consigue
    }
verb-forfeit = Perder un contador
verb-forfeit-word =
    { $who ->
        [me] pierdes
       *[other] pierde
    }
verb-steal = Quitarle un contador a alguien
verb-steal-word = Quita
verb-hand-over = Dar un contador a alguien
verb-hand-over-word = Da
verb-finish = Llegar a la meta
verb-finish-word = Llegas a la meta al instante
verb-out = Quedar fuera de la partida
verb-out-word =
    { $who ->
        [me] quedas fuera
       *[other] queda fuera
    }
verb-gain = Ganar { $money }
verb-gain-word =
    { $who ->
        [me] ganas
       *[other] gana
    }
verb-lose = Perder { $money }
verb-lose-word =
    { $who ->
        [me] pierdes
       *[other] pierde
    }
verb-take = Quitarle { $money } a alguien
verb-take-word = Quita
verb-pay = Pagar { $money } a alguien
verb-pay-word = Paga
verb-give-city = Regalar una ciudad
verb-give-city-word = Da tu ciudad más cara
verb-visit = Visitar una ciudad
verb-visit-word = Compra
verb-take-city = Llevarse una ciudad
verb-take-city-word = Llévate gratis una ciudad
verb-lose-city = Perder una ciudad
verb-lose-city-word =
    { $who ->
        [me] pierdes
       *[other] pierde
    }
verb-return-mortgaged = Perdonar una hipoteca
verb-return-mortgaged-word =
    { $who ->
        [me] recuperas
       *[other] recupera
    }
verb-collect-fees = Cobrar todos los alquileres
verb-collect-fees-word = Cobra todos los alquileres
row-who =
    { $is_subject ->
        [no] { who }
       *[yes]
            { $who ->
                [others] Cada rival
                [all] Cada jugador
                [chosen] Un rival que tú elijas
                [ahead] Quien va justo delante de ti
                [leader] Quien va en cabeza
                [last] Quien va en último lugar
                [richest] Quien más tiene
                [poorest] Quien menos tiene
                [odd] Cada rival en casilla impar
                [even] Cada rival en casilla par
                [line] Cada rival de tu fila o columna
                [same] Cada uno de ellos
               *[me] Tú
            }
    }
row-verb-alone = { $verb }
row-move = { $who } { $verb } { $number } { $unit } { $way } { $per }
row-forward = adelante
row-back = atrás
row-cells =
    { $count ->
        [one] casilla
       *[other] casillas
    }
row-times-the-throw = × la tirada
row-once = una vez
row-for-each = por cada «{ $token }»
row-go-to = { $who } { $verb } { $place } { $cell } { $arrival }
row-to-cell = a la casilla
row-to-start = a la salida
row-and-play-it =
    y { $who ->
        [me] juegas
       *[other] juega
    } esa casilla
row-and-rest = y allí no pasa nada
row-miss =
    { $who } { $verb } { $number } { $count ->
        [one] turno
       *[other] turnos
    }
row-money = { $who } { $verb } { $number } { $unit } { $per }
row-share-of-wallet = % del dinero
row-take-money = { $verb } { $number } { $money } a { $who }
row-collect =
    { $who } { $verb } { $number } { $unit } { $token } { $is_shared ->
        [yes] en la cuenta común
       *[no] { "" }
    } { $per }
row-times-the-throw-in = × la tirada en
row-token =
    { $count ->
        [one] { $one }
       *[other] { $many }
    }
row-new-token = un contador nuevo…
row-steal = { $verb } { $number } { $token } a { $who }
row-out = { $who } { $verb } de la partida
row-swap = { $verb } con { $who }
row-prevent = { $verb } a { $who }
row-give-city = { $verb } a { $who }
row-lose-city = { $who } { $verb } la ciudad propia más cara
row-return-mortgaged = { $who } { $verb } gratis la ciudad hipotecada más barata
row-draw = { $verb } de { $deck }
row-visit = { $verb } { $city } o paga su alquiler
row-collect-fees =
    { $verb } durante { $number } { $count ->
        [one] tirada
       *[other] tiradas
    } más
row-ask = { $verb } { $topic }
row-on-any-topic = de cualquier tema
row-on-topic = de «{ $topic }»
row-any-topic = cualquier tema
row-skip = { $verb } { $goal }
row-target = { target-to-next }
row-next-jump = { $verb } { $goal }
row-jump = { jump-to-next }
row-next-mark = { $verb } hasta { $which } { $goal }
row-nth-mark =
    la { $place ->
        [1] siguiente
       *[other] { $place }.ª
    }
row-mark = casilla «{ $mark }»
row-wait = { $verb } { $release } { $what } { $limit }
row-wait-at-most =
    { row-wait } { $number } { $count ->
        [one] turno
       *[other] turnos
    }
row-wait-for-help = { $verb } { $release }
row-until-throw = hasta sacar un
row-until-double = hasta sacar dobles
row-until-card = hasta robar
row-until-relieved = hasta que alguien caiga aquí
row-or-at-most = o como mucho
row-however-long = tarde lo que tarde
row-test-count = { $subject } { $amount } { $things }
row-test-laps = { $subject } { $amount } vueltas
row-test-throw = { $subject } { $amount }
row-you-have = tienes
row-table-has = entre todos hay
row-throw-is = tu tirada es
row-you-have-run = has dado
row-amount = { $bound } { $number }
row-amount-between = { $bound } { $number } a { $highest }
row-at-least = al menos
row-at-most = como mucho
row-exactly = exactamente
row-from = de
row-throw-shows = El jugador saca { $showing } { $faces }
row-throw-place = y está { $place } { $cell }
row-throw-turn = y es { $turn }
row-a-double = dobles
row-anything = cualquier cosa
row-anywhere = en cualquier sitio
row-on-start = en la salida
row-on-cell = en la casilla
row-any-turn = cualquier turno
row-nth-turn = su turno seguido n.º { $place }
row-token-start =
    { $shared ->
        [yes] La cuenta común
       *[no] Cada jugador
    } empieza con { $number } y puede tener { $limit } { $most }
row-any-number = cualquier cantidad
row-token-worth =
    Cada uno vale { $number } { $count ->
        [one] punto
       *[other] puntos
    }
steps-add = Añadir un paso
steps-and-then = Y luego…
steps-no-deeper = Las elecciones, preguntas y condiciones no se pueden anidar más.
steps-if-answer =
    Si la respuesta es { $is_right ->
        [yes] correcta
       *[no] incorrecta
    }
steps-then-or-otherwise =
    { $holds ->
        [yes] Entonces
       *[no] Si no
    }
steps-either-or =
    { $is_first ->
        [yes] O bien
       *[no] O
    }
steps-option-costs = cuesta
steps-offered-only-if = Solo se ofrece si
steps-add-option = Añadir una opción
steps-last-option = Una elección necesita una opción.
steps-add-test = Añadir una condición
test-and = y
steps-name-within = { step-place-number } { $list }
steps-add-within = { steps-add } { $list }
steps-list-of-answer =
    si se { $is_right ->
        [yes] acierta
       *[no] falla
    } el { $step }
steps-list-of-if =
    si { $holds ->
        [yes] se
       *[no] no se
    } cumple el { $step }
steps-list-of-option = en la { $option }
steps-option-name = opción { $number } del { $step }
steps-reorder = Mover el { $name }
test-name = condición { $number } ({ $of })
test-add = { steps-add-test }: { $of }
control-pick-cell = Elegir en el tablero la casilla del { $name }
control-showing = Lo que sale en los dados
control-face = Cara del dado { $number }
control-player-place = Dónde está el jugador
control-player-cell = Casilla del jugador
control-turn = Qué turno es
control-token-start = Cantidad al empezar
control-token-limit = Límite del contador
control-token-most = Máximo del contador
control-token-points = Puntos del contador
control-kind = Tipo: { $name }
control-who = Quién: { $name }
control-direction = Sentido: { $name }
control-number = Número: { $name }
control-highest = Número más alto: { $name }
control-unit = Unidad: { $name }
control-how-often = Cuántas veces: { $name }
control-where = Adónde: { $name }
control-cell = Casilla: { $name }
control-arrival = Al llegar: { $name }
control-token = Contador: { $name }
control-deck = Mazo: { $name }
control-topic = Tema: { $name }
control-goal = Destino: { $name }
control-city = Ciudad: { $name }
control-count = Cuál: { $name }
control-release = Fin de la espera: { $name }
control-throw = Tirada: { $name }
control-cards = Cartas: { $name }
control-limit = Límite: { $name }
control-cost = Coste: { $name }
control-label = Texto: { $name }
control-subject = De qué trata: { $name }
control-bound = Comparación: { $name }
control-counted = Qué se cuenta: { $name }
