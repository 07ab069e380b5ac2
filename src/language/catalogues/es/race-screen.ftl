### What a race asks of its players, and says of them, on a screen.

prompt-recharge = Descanso: tira sin moverte.
button-chance =
    { $chance ->
        [spin] Girar
        [draw] Robar
        [ask] Ver la pregunta
       *[other] Tirar
    }
prompt-get-free =
    { $chance ->
        [spin] Gira
        [draw] Roba
       *[other] Tira
    } para liberarte.
prompt-or-deal =
    { $chance ->
        [spin] Gira
        [draw] Roba
       *[other] Tira
    }, o negocia antes con una de tus ciudades.
prompt-again =
    { $chance ->
        [spin] Gira
        [draw] Roba
       *[other] Tira
    } otra vez.
prompt-take-turn =
    Te toca: { $chance ->
        [spin] gira
        [draw] roba
       *[other] tira
    }.
prompt-move =
    { $chance ->
        [spin] Gira
        [draw] Roba
       *[other] Tira
    } para avanzar.
prompt-spin = Gira la ruleta «{ $deck }».
prompt-draw = Roba una carta del mazo «{ $deck }».
prompt-way = Elige tu camino.
prompt-pawn-on =
    Elige qué ficha avanza { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }.
prompt-pawn-back =
    Elige qué ficha retrocede { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }.
prompt-pawn = Elige qué ficha mover.
prompt-choose = Elige una opción.
prompt-judge = ¿Qué dicen los demás?
prompt-say-answer = Di tu respuesta en voz alta.
prompt-answer = Responde a una pregunta.
prompt-raise-price = { $name } cuesta { $price } y tienes { $coins }. Vende o hipoteca una ciudad, o pasa.
prompt-too-dear = No puedes comprar { $name }: cuesta { $price } y tienes { $coins }.
prompt-buy = ¿Compras { $city }? Su alquiler es de { $fee }.
prompt-lend = ¿Prestas { $sum } por { $city } y cobras su alquiler?
prompt-pick =
    { $purpose ->
        [prevent] ¿Quién pierde una tirada?
        [take] ¿Con qué ciudad te quedas?
       *[other] Elige a alguien.
    }
button-pick =
    { $purpose ->
        [prevent] Bloquear a { $name }
        [take] Elegir { $name }
       *[other] Elegir a { $name }
    }
button-choose = Elegir
button-right = Correcto
button-wrong = Incorrecto
button-buy-for = Comprar por { $price }
button-go-to = Ir a la { $to }
button-new-pawn = Sacar ficha a la { $to }
button-off-board = De la { $from }, fuera del tablero
button-from-to = De la { $from } a la { $to }
button-buy = Comprar
button-pass = Pasar
button-mortgage = Hipotecar con { $who } por { $loan }
button-accept = Aceptar
button-decline = Rechazar
button-redeem = Recuperar por { $loan }
button-sell = Vender por { $price }
city-mortgaged = { $owner } debe { $loan } a { $lender } por ella. Hasta que pague, { $lender } cobra su alquiler de { $fee }.
city-held = Es de { $owner } y su alquiler es de { $fee }.
city-for-sale = Cuesta { $price } y su alquiler es de { $fee }.
round-of = Ronda { $round } de { $rounds }
status-lap = vuelta { $lap }
status-lap-of = vuelta { $lap } de { $laps }
status-worth = fortuna: { $worth }
status-recharges-now = descansa ahora
status-recharges-next = descansa en el próximo turno
status-recharges = descansa en { $turns } turnos
status-frozen =
    en el hielo { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
status-misses =
    pierde { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
status-prevented = pierde una tirada
status-collects = cobra todos los alquileres
status-bankrupt = en bancarrota
status-out = fuera
stopped-together = Pierde todo el equipo.
stopped-points = Gana quien tenga más puntos.
stopped-first = Gana quien llegó antes a la meta o, si no, quien vaya por delante.
stopped-richest = Gana quien tenga más fortuna. Si hay empate, quien vaya por delante.
stopped-furthest = Gana quien vaya por delante.
chart-points = Los puntos, ronda a ronda
chart-wealth = La fortuna, ronda a ronda
chart-race = La carrera, ronda a ronda
chart-led = { $name } fue en cabeza desde la primera ronda.
chart-came-back = { $name } remontó en la última ronda.
chart-took-lead = { $name } se puso en cabeza en la ronda { $round } y ya no perdió la delantera.
place-count = Su cuenta es { $count }.
place-cell = Casilla { $cell }
place-plain = Aquí no pasa nada.
place-pile = Un montón común.
place-trail = Da un paso cada vez que sube su cuenta.
status-bankrupt-out = en bancarrota y fuera
status-finished = en la meta ({ $place })
status-cell = casilla { $cell }
status-home = { $home }/{ $needed } en la meta
status-cells = casillas { $cells }
city-lent = Préstamo de { $loan } por { $city }
city-mortgaged-to = { $name }, en hipoteca con { $who }
reading-caption = { $who } está en la casilla { $cell }
reading-card = A { $who } le sale «{ $card }»
move-comes-home = Llega a la meta.
pawn-on-cell = { $who }, en la casilla { $cell }
question-picture = La imagen de la pregunta
button-show-answer = Ver la respuesta
