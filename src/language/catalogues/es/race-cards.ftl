### What a race's cards say. A step- message is a clause, told to the player who meets the card. It is given its capital
### and its full stop afterwards, and may stand in a list with others.


## $who is "me" for that player, and otherwise the kind of player that a step is about. Each is singular.

who =
    { $who ->
        [others] cada rival
        [all] cada jugador
        [chosen] un rival que tú elijas
        [ahead] quien va justo delante de ti
        [leader] quien va en cabeza
        [last] quien va en último lugar
        [richest] quien más tiene
        [poorest] quien menos tiene
        [odd] cada rival en una casilla impar
        [even] cada rival en una casilla par
        [line] cada rival de tu fila o columna
        [same] cada uno de ellos
       *[me] tú
    }
who-moves =
    { $who ->
        [me]
            { $way ->
                [back] retrocede
               *[forward] avanza
            }
       *[other]
            { who } { $way ->
                [back] retrocede
               *[forward] avanza
            }
    }
who-goes =
    { $who ->
        [me] ve
       *[other] { who } va
    }
who-gains =
    { $who ->
        [me] ganas
       *[other] { who } gana
    }
who-loses =
    { $who ->
        [me] pierdes
       *[other] { who } pierde
    }
step-nothing = no pasa nada
step-stay = quédate donde estás
step-move = { who-moves } { cells }
step-move-throws =
    { who-moves } { $count ->
        [1] lo que hayas sacado
       *[other] { $count } veces lo que hayas sacado
    }
step-place =
    { $cell ->
        [0] a la salida
       *[other] a la casilla { $to }
    }
step-go = { who-goes } { step-place }
step-go-straight = { who-goes } directamente { step-place }, donde no pasa nada

## $by is "throws" where $count is a number of throws.

step-amount =
    { $by ->
        [throws]
            { $count ->
                [1] lo que hayas sacado
               *[other] { $count } veces lo que hayas sacado
            }
       *[fixed] { $count }
    }
step-tokens =
    { $by ->
        [throws] { step-amount } en unidades de «{ $token }»
       *[fixed] { $tokens }
    }
step-collect =
    { $who ->
        [me] consigues
       *[other] { who } consigue
    } { step-tokens }
step-lose-tokens = { who-loses } { step-tokens }
step-shared =
    «{ $token }» { $way ->
        [back] baja
       *[forward] sube
    } { step-amount }
step-once-for = { $step }, una vez por { who }
step-give-tokens = da { $tokens } a { who }
step-take-tokens = quita { $tokens } a { who }
step-out =
    { $who ->
        [me] quedas
       *[other] { who } queda
    } fuera de la partida
step-swap = cambia de sitio con { who }
step-miss =
    { who-loses } { $count ->
        [one] un turno
       *[other] { $count } turnos
    }
step-gain = { who-gains } { $sum }
step-lose = { who-loses } { $sum }
step-share =
    el { $percent } % de { $who ->
        [me] tus
       *[other] sus
    } { $money }
step-gain-share = { who-gains } { step-share }
step-lose-share = { who-loses } { step-share }
step-lose-all =
    { who-loses } todo lo que { $who ->
        [me] tienes
       *[other] tiene
    } en { $money }
step-pay-player = paga { $sum } a { who }
step-take = quita { $sum } a { who }
step-prevent = deja sin su próxima tirada a { who }
step-lose-city =
    { who-loses } { $who ->
        [me] tu
       *[other] su
    } ciudad más cara
step-return-mortgaged =
    { $who ->
        [me] recuperas gratis tu
       *[other] { who } recupera gratis su
    } ciudad hipotecada más barata
step-give-city = da tu ciudad más cara a { who }
step-per-shared = { $step } por cada unidad de «{ $token }»
step-per-token =
    { $step } por cada «{ $token }» que { $who ->
        [me] tengas
       *[other] tenga
    }
step-repeat = muévete otra vez lo que hayas sacado, en el mismo sentido
step-next-mark =
    avanza hasta la { $place ->
        [1] siguiente
       *[other] { $place }.ª
    } casilla «{ $mark }»{ $place ->
        [1] { "" }
       *[other] { " " }que encuentres
    }
step-next-jump = avanza { jump-to-next }
step-skip = salta { target-to-next }
step-visit = compra { $city } o paga su alquiler
step-take-city = llévate gratis una ciudad que no sea tuya
step-collect-fees =
    cobra todos los alquileres durante { $count ->
        [one] una tirada
       *[other] { $count } tiradas
    } más
step-finish = has llegado a la meta
step-if = si { $condition }
step-otherwise = { $then }; si no, { $otherwise }
step-again = juega otra vez
step-wait = espera aquí { $until }
step-spin = gira la ruleta «{ $deck }»
step-draw = roba una carta de «{ $deck }»
step-ask = responde a una pregunta
step-ask-on = responde a una pregunta de «{ $topic }»
step-if-right = si aciertas, { $steps }
step-if-wrong = si fallas, { $steps }
step-choose = elige
step-or = { $first }; o bien { $second }
step-pay = paga { $sum }
step-do-nothing = no hagas nada
step-only-if = { $steps }, solo si { $condition }

## A condition follows "if". $bound is "exactly", "between", "least" or "most", and $count is the last of its numbers.

condition-none = vale cualquier cosa
condition-amount =
    { $bound ->
        [exactly] exactamente
        [between] de { $least } a
        [least] al menos
       *[most] como mucho
    }
condition-value = { condition-amount } { $count }
condition-shared-empty = «{ $token }» ha bajado a 0
condition-shared = «{ $token }» vale { condition-value }
condition-no-token = no tienes «{ $token }»
condition-count = tu cuenta de «{ $token }» es { condition-value }
condition-tokens = tienes { condition-amount } { $tokens }
condition-money = tienes { condition-amount } { sum }
condition-laps = has completado { condition-amount } { laps }
condition-throw = has sacado { condition-value }

## How long someone waits. $told is "yes" where it is said to them, and "no" where it is said of them.

until-double = hasta sacar dobles
until-throw = hasta sacar un { $value }
until-card = hasta robar { $cards }
until-relieved = hasta que alguien más caiga en esta casilla
until-at-most = { $until }, o como mucho { turns }

## Special throws.

throw-as-double = { $faces } como dobles
throw-double = dobles
throw-any = cualquier tirada
throw-from =
    { $throw } desde { $cell ->
        [0] la salida
       *[other] la casilla { $from }
    }
throw-nth = { $throw }, en tu turno seguido número { $place }

## The original cards: a name, the few words on the board, and what it does.

card-lose-coins = Pierdes monedas
card-pay-up = A pagar
card-lose-text = Pierdes { $sum }.
card-next = Salto adelante
card-next-text = Avanza { target-to-next }.
card-backward = Empujón
card-backward-label = empujón
card-backward-text = Los demás retroceden lo que hayas sacado.
card-prevent = Bloqueo
card-prevent-label = bloqueo
card-prevent-text = Elige quién se queda sin su próxima tirada.
card-fire = Fuego
card-fire-label = fuego
card-fire-text = Los demás de esta fila o columna vuelven a la salida y pierden la mitad de sus { $money }.
card-fire-text-without-money = Los demás de esta fila o columna vuelven a la salida.
card-freeze = Helada
card-freeze-label =
    { $cells ->
        [odd] impares
       *[even] pares
    } ×{ $count }
card-freeze-text =
    Los demás que estén en casillas { $cells ->
        [odd] impares
       *[even] pares
    } pierden { turns }.
card-city-text = Compra esta ciudad o paga el alquiler.
card-take-city = Ciudad gratis
card-take-city-label = + ciudad
card-take-city-text = Llévate gratis una ciudad que no sea tuya.
card-lose-city = Pierdes una ciudad
card-lose-city-label = − ciudad
card-lose-city-text = Pierdes tu ciudad más cara.
card-forgiven = Deuda perdonada
card-forgiven-label = perdón
card-forgiven-text = Recuperas gratis tu ciudad hipotecada más barata.
card-all-fees = Todos los alquileres
card-all-fees-label = alquiler ×{ $count }
card-all-fees-text =
    Todos los alquileres son para ti durante { $count ->
        [one] una tirada
       *[other] { $count } tiradas
    } más.
card-unlisted-text = Esta carta no existe.
