### A race's written rules. They must be enough to play on paper just as the program does.

heading-aim = El objetivo
heading-turn = Un turno
heading-branches = Desvíos
heading-tokens = Contadores
heading-cards = Cartas
heading-decks = Mazos y ruletas
heading-marks = Casillas marcadas
heading-questions = Preguntas
heading-paying = Los pagos
heading-cities = Ciudades
heading-small-print = La letra pequeña
heading-ties = Empates y partidas a medias
heading-on-paper = En papel

## The aim.

aim-for =
    Para { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    } y { $chance }.
aim-deck = el mazo «{ $deck }»
aim-spinner = la ruleta «{ $deck }»
aim-dice =
    { $count ->
        [one] un dado
       *[other] { $count } dados
    }
aim-dice-showing = { aim-dice } con los números { $faces }
aim-place =
    { $off ->
        [yes] fuera del tablero, a un paso de
       *[no] en
    } { $own ->
        [yes] su propia salida
       *[no] la casilla 1
    }
aim-start =
    Cada jugador empieza { $pawns ->
        [1] { aim-place }
       *[other] con { $pawns } fichas { aim-place }
    }{ $paid ->
        [yes] , con { $sum }.
       *[no] .
    }
aim-no-pawns = No hay fichas.
aim-no-pawns-money = No hay fichas. Cada jugador empieza con { $sum }.
aim-starts = La salida es { $starts }.
aim-start-of = la casilla { $cell } para el jugador { $seat }
aim-head-start = El jugador { $seat } empieza { $extras }.
aim-cells-ahead =
    con { $pawns ->
        [1] { cells }
       *[other] una ficha { cells }
    } de ventaja
aim-more = con { $extra } extra
aim-further-players = Si hay más jugadores, empiezan como el jugador { $seat }.
aim-flags = Una bandera con su número indica dónde empiezan.
aim-start-is-inert = Empezar en una casilla no es caer en ella, así que no pasa nada.
aim-order = Empieza el jugador 1, y los demás siguen por orden de número.

## Winning. $mode is "together", "scored" where money or points decide, or "first".

goal-together = Se gana o se pierde en equipo.
goal-outcome =
    { $mode ->
        [together] gana por todos
        [scored] pone fin a la partida
       *[first] gana
    }
goal-won =
    { $mode ->
        [together] Gana el equipo
        [scored] La partida termina
       *[first] Ganas
    } si { $condition }.
goal-all-lose = Pierde el equipo si { $condition }.
goal-all-out = Todos quedan fuera si { $condition }.
goal-out = Quedas fuera si { $condition }.
goal-money = Quien tenga { $sum } al final de un turno { goal-outcome }.
goal-rounds =
    La partida termina tras { rounds }{ $mode ->
        [together] , y si el equipo no ha ganado para entonces, pierde.
        [scored] .
       *[first] , y gana quien vaya más adelante.
    }
goal-richest = Gana quien tenga la mayor fortuna.
goal-points = Gana quien tenga más puntos.
goal-last-out = Si el último jugador queda fuera, pierde el equipo.
goal-last-left = Si solo queda un jugador, gana.
goal-last-solvent = Si solo queda un jugador sin arruinarse, gana.
goal-deed =
    { $deed ->
        [told] llegar a la meta
        [cell] llegar a la casilla { $cell }
        [any] llegar a una meta
        [some] llevar { $home } de sus { $pawns } fichas a la meta
       *[all] llevar sus { $pawns } fichas a la meta
    }
goal-laps = completar { laps }
goal-first = El primero en { $deeds } { goal-outcome }.
goal-first-paid = El primero en { $deeds } recibe { $sum } y { goal-outcome }.
goal-everyone =
    Cada jugador intenta { $deeds }{ $paid ->
        [yes] , y recibe { $sum } por ello.
       *[no] .
    } { $mode ->
        [together] Cuando todos lo logran, gana el equipo.
        [scored] La partida termina cuando todos lo logran.
       *[first] Gana el primero en lograrlo, y los demás siguen jugando por las siguientes posiciones.
    }
goal-when-to-look = Solo al final de cada turno se mira si la partida está ganada o perdida.
goal-own-counts = A cada jugador solo le cuenta lo suyo.
goal-several-win = Si pueden ganar varios, se empieza a mirar por quien tenía el turno.
goal-winning-first = Si se gana y se pierde a la vez, se gana.
goal-done = Quien ha terminado ya no juega, y no le afectan cartas, tratos ni fichas. A quien está fuera no se le espera.
goal-done-cities = Las ciudades de quien ha terminado siguen cobrando alquiler, y aún se le pueden quitar.
goal-first-done = Acabe como acabe la partida, gana el primero que terminó.
goal-being-out = Quien está fuera ya no juega ni puede ganar solo, y no le afectan cartas ni fichas. Si los últimos quedan fuera a la vez, no gana nadie.

## Ties.

stop-nobody = Si la partida se deja a medias, no gana nadie.
stop-points = Si la partida se deja a medias, gana igualmente quien tenga más puntos.
stop-richest = Si la partida se deja a medias, gana igualmente quien tenga la mayor fortuna.
stop-money = Si la partida se deja a medias, gana quien tenga más { $money }.
stop-furthest = Si la partida se deja a medias, gana quien vaya más adelante.
ties-money-counted = Al final de cada turno todos cuentan sus { $money }. Si varios llegan al objetivo, gana quien tenga más.
ties-points = Quienes empatan a puntos comparten la victoria.
ties-furthest = En caso de empate gana quien vaya más adelante y, si van a la par, el jugador de número más bajo.
ties-seat = En caso de empate gana el jugador de número más bajo.
along-no-pawns = Sin fichas, nadie va más adelante que otro.
along-laps-and-cell = Va más adelante quien lleva más vueltas o, con las mismas, está en una casilla más alta.
along-steps = Va más adelante quien está a menos pasos de una meta.
along-laps-and-steps = Va más adelante quien lleva más vueltas o, con las mismas, está más cerca de la siguiente.
along-all-pawns = Se suman los pasos de todas las fichas de un jugador.
along-shortest = Cuenta el camino más corto que pueda tomar.
along-gates = Todas las puertas se dan por abiertas.
along-jumps = No cuentan { $ups } ni { $downs }.

## A turn.

turn-spin = Gira la ruleta y haz lo que diga.
turn-draw = Roba una carta y haz lo que diga.
turn-roll =
    { $count ->
        [one] Tira el dado.
       *[other] Tira los dados. Su suma es tu tirada.
    }
turn-roll-and-move =
    { $count ->
        [one] Tira el dado y avanza tantas casillas como indique.
       *[other] Tira los dados. Su suma es tu tirada: avanza ese número de casillas.
    }
turn-goes-round = El recorrido es circular: después de la casilla { $cell } viene la 1.
turn-lap =
    Cada vez que llegas a la casilla 1 o la pasas hacia delante, completas una vuelta{ $paid ->
        [yes] { " " }y ganas { $sum }.
       *[no] .
    }
turn-overshoot-wins = No hace falta llegar a la meta con el número exacto.
turn-overshoot-barred = No puedes hacer un movimiento que se pase de la meta. Si no tienes ninguno, no pasa nada.
turn-overshoot-stays = Si con tu tirada te pasas de la meta, quédate donde estás, y no pasa nada.
turn-overshoot-bounces = Si te pasas de la meta, rebota: cuenta hacia atrás lo que te sobre, como mucho hasta la casilla 1.
turn-rows = Sigue los números: al final de una fila se pasa al extremo izquierdo de la de arriba.
turn-zigzag = Sigue los números: el recorrido cambia de sentido al final de cada fila.
turn-zero = Un 0 no es un movimiento, así que tu casilla no vuelve a actuar.
turn-stranded =
    Sin { $money } tiras igualmente, pero no te mueves{ $special ->
        [yes] , y ninguna tirada es especial.
       *[no] .
    }
turn-answer-to-move = Antes de moverte tienes que responder a una pregunta. Si fallas, te quedas donde estás.
turn-throws-alone = Sigue la primera de estas reglas que se cumpla. Si no se cumple ninguna, no pasa nada.
turn-throws = Algunas tiradas son especiales. En lugar de moverte, sigue la primera de estas reglas que se cumpla.
turn-recharge = Tus turnos número { $first }, { $second }, { $third }, etcétera, son de descanso: tiras, pero no te mueves, y recibes { $sum } por cada punto que saques.
turn-recharge-plain = En un descanso ninguna tirada es especial.
turn-recharge-extra = Los turnos extra cuentan para el descanso.
turn-recharge-missed = Los turnos perdidos no cuentan para el descanso.
turn-on-money = en una casilla con «{ $money }», recoge esa cantidad
turn-on-card = en una carta, haz lo que diga
turn-on-caption = en un texto, léelo en voz alta
turn-stopping =
    Siempre que caigas { $cases }. Da igual cómo llegues, pero cada casilla actúa una sola vez por turno{ $repeats ->
        [yes] { " " }({ $twice }, dos veces).
       *[no] .
    } Pasar de largo no cuenta.
turn-jumps-and-laps = Con { $ups }, { $downs } y «{ card-next }» nunca se gana ni se pierde una vuelta.

## On paper.

paper-bank = Un jugador lleva la banca y da el cambio. Si se agota, se apunta lo que debe.
paper-tally = Hay que ir apuntando { $things }.
paper-turns = los turnos de cada jugador
paper-laps = las vueltas de cada jugador
paper-rounds = las rondas
paper-cities = Quien posee una ciudad tiene su carta. Mientras esté hipotecada, deja la carta boca abajo entre quien te prestó y tú.
paper-questions = Se barajan las cartas de preguntas. Otro jugador toma una y la lee con sus opciones, tapando la respuesta del dorso.
paper-own-tokens = Ten tus contadores delante de ti, y el resto en un montón junto al tablero.
paper-piles = La cuenta de { $tokens } se lleva con un montón de contadores, en el tablero si tiene su sitio. Se pone uno cuando sube y se quita uno cuando baja.
paper-trail = Se coloca «{ $token }» sobre su silueta, y se mueve una piedra por cada punto que suba o baje.

## Branches.

branches-main = El recorrido principal va de la casilla 1 a la { $cell }. Sigue las flechas.
branches-signpost = Cuando avances desde un cruce señalizado o pases por él, elige tu camino. No hace falta pararse, y puedes mirar adónde te lleva cada uno.
branches-gate = Una puerta está abierta o cerrada según lo que tengas al empezar a moverte. Cruzarla no cuesta nada.
branches-lane = Tienes que entrar en tu pasillo si está abierto, y nunca puedes entrar en el de otro.
branches-put-in-lane = Una ficha colocada en el pasillo de otro lo sigue, también hasta su meta.
branches-no-swap = Una carta no puede intercambiar dos fichas si alguna está en un pasillo.
branches-back-by-lane = Hacia atrás, toma tu pasillo donde se une y, si no, sigue por el camino en el que estás.
branches-back = Hacia atrás, sigue por el camino en el que estás, y sal de un desvío por donde empezó.
branches-others = Una ficha que se mueve en el turno de otro sigue el recorrido principal.
branches-next = Cuando tengas que avanzar hasta la siguiente casilla de algún tipo, sigue el recorrido principal.
route =
    { $kind ->
        [lane] El pasillo del jugador { $seat }
        [branch] Un desvío
       *[entry] Una entrada
    } { $steps }.
route-leaves = sale de la casilla { $cell }
route-over-one = pasa por la casilla { $cell }
route-over = pasa por las casillas { $first } a { $last }
route-joins = se une a la casilla { $cell }
route-leaps = lleva en un paso a la casilla { $cell }
route-finishes = termina en la casilla { $cell }
route-gate = Su puerta solo se abre si { $condition }.

## Cards, decks, marks and questions.

rules-card = { $card } (en { $cells }): { $text }
rules-spinner =
    «{ $deck }» es una ruleta de { $count ->
        [one] { $count } sector
       *[other] { $count } sectores
    }.
rules-deck =
    «{ $deck }» es un mazo de { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }. Juega la carta enseguida y apártala; cuando hayan salido todas, se barajan de nuevo.
rules-deck-card = { $card } (×{ $count }): { $text }
mark-cells = { $mark }: { $cells }.
mark-no-cell = { $mark }: ninguna casilla.
mark-stop = Al avanzar hay que pararse aquí, aunque queden pasos.
mark-block = Aquí una ficha está a salvo: ningún otro jugador puede mover a su casilla.
mark-bump = Si caes aquí sobre la ficha de otro, esa ficha vuelve a su salida.
mark-swap = Si caes aquí sobre la ficha de otro, esa ficha va a donde la tuya empezó el turno.
mark-back = Si caes aquí sobre la ficha de otro, vuelves a donde empezaste el turno.
marks-search-round = Al avanzar hasta una casilla marcada, la tuya no cuenta, y se busca dando la vuelta al recorrido.
marks-search = Al avanzar hasta una casilla marcada, la tuya no cuenta. Si no quedan bastantes, ve a la meta.
marks-first-counts = Si dos de ellas dicen qué pasa cuando se juntan fichas en una casilla, vale la primera.
questions-by-topic = La pregunta sale al azar entre las de su tema, o entre todas si no se indica ninguno. Ninguna se repite hasta que han salido todas las que valen.
questions-drawn = La pregunta sale al azar. Ninguna se repite hasta que han salido todas.
questions-open = Si no hay opciones, di tu respuesta. Luego los demás la comprueban y deciden.
questions-several-right = Si hay varias respuestas correctas, basta con una.
questions-time =
    Tienes { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    } para responder. Una respuesta que llega tarde cuenta como fallo.

## Debts and cities.

debts-sell = Si no puedes pagarlo todo, vende a la banca tus ciudades sin hipotecar, empezando por la más barata, hasta que puedas. Si aun así no puedes, paga lo que tengas: te has arruinado. Tus ciudades hipotecadas pasan a quienes te prestaron, y las que tenías como garantía vuelven gratis a sus dueños.
debts-bankrupt = Si no puedes pagar algo entero, paga lo que tengas: te has arruinado.
debts-forgiven = Si no puedes pagar algo entero, paga lo que tengas. El resto no se debe.
debts-out = Quien se arruina queda fuera al instante: su turno termina, no cobra nada y ya no le afectan cartas ni fichas.
cities-stopping = Si caes en una ciudad sin dueño, puedes comprarla con todas sus casillas si tienes su precio. En la ciudad de otro jugador, págale el alquiler.
cities-deals = Al empezar tu turno, o cuando puedas comprar, puedes hacer tratos: vender a la banca una ciudad sin hipotecar; hipotecarla a un jugador que acepte y te pague el préstamo, preguntando a cada uno una sola vez por turno; o levantar una hipoteca devolviendo la misma cantidad. Hasta entonces, quien prestó tiene la ciudad y cobra su alquiler, también a ti.
cities-groups = Quien tiene todas las ciudades de un grupo cobra el doble de alquiler.
cities-richest = Para saber quién tiene la mayor fortuna, suma a tus { $money } el precio de cada ciudad tuya y lo que has prestado, y resta lo que debes.
cities-by-price = La ciudad más cara o más barata se decide por el precio. A igual precio, vale la primera de esta lista.
cities-terms = { $city }: precio { $price }, alquiler { $fee }, hipoteca { $loan }, venta { $sale }.

## Pawns.

pawns-any = Mueve cualquiera de tus fichas que pueda hacer el movimiento; si alguna puede, es obligatorio. Todo lo demás de ese turno le pasa a la misma ficha.
pawns-leading = Por lo demás, lo que mueve a un jugador o nombra su casilla se refiere a su ficha más adelantada: la más cercana a una meta que aún no haya llegado.
pawns-home-row = Una ficha está en la meta en las últimas { cells } de su camino, donde aún puede avanzar. En cada una cabe una ficha, también en la última.
pawns-home = Una ficha que ha llegado a una meta ya no se mueve.
pawns-enter = Una ficha solo sale al tablero con { $faces }. Ponla en tu salida, sin avanzar más.
pawns-must-enter = Mientras alguna ficha tuya espere fuera, tienes que despejar tu salida si puedes y, si no, sacar una ficha si puedes.
pawns-share = En una casilla puede haber varias fichas, sin límite.
pawns-rivals-share = Las fichas de jugadores distintos pueden compartir casilla.
pawns-block = No puedes mover a una casilla donde esté otro jugador. Si llegas de otra forma, la casilla se comparte.
pawns-back-home =
    { $home ->
        [yard] a su casa
        [start] a la salida
       *[own-start] a su salida
    }
pawns-bump =
    { $pawns ->
        [1] Si caes en la casilla de otro jugador, su ficha vuelve { pawns-back-home }, donde no le pasa nada. Después tu casilla actúa como siempre.
       *[other] Si caes sobre fichas de otros jugadores, todas vuelven { pawns-back-home }.
    }
pawns-swap =
    { $pawns ->
        [1] Si caes en la casilla de otro jugador, incluida la salida, su ficha va a donde empezó tu turno, y allí no le pasa nada. Después tu casilla actúa como siempre.
       *[other] Si caes sobre fichas de otros jugadores, todas van a la casilla de la que salió tu ficha en este turno, y allí no les pasa nada.
    }
pawns-back =
    { $pawns ->
        [1] Si caes en la casilla de otro jugador, incluida la salida, vuelve a donde empezó tu turno.
       *[other] Si caes sobre la ficha de otro jugador, vuelve a la casilla de la que salió tu ficha en este turno.
    } Ninguna de las dos casillas actúa, pero te quedas lo que hayas ganado por el camino.
pawns-keep-laps = Dos fichas coinciden aunque lleven distintas vueltas, y cada una conserva las suyas.
pawns-lose-lap = Dos fichas coinciden aunque lleven distintas vueltas, y la vuelta que hayas completado en este turno se pierde.
pawns-spared = Nada de esto pasa en una meta ni fuera del tablero.
pawns-own-block = No puedes mover a una casilla donde haya otra ficha tuya.
pawns-wall = Dos fichas de un jugador en una casilla forman una barrera, salvo en una meta. Nadie más puede caer en ella ni pasarla hacia delante.

## Tokens.

tokens-open = Todas las cuentas están a la vista, y ninguna baja de 0.
tokens-handing = Quien no tenga bastantes entrega los que tenga. Los que no le quepan a quien los recibe se pierden.
tokens-shared =
    Hay una sola cuenta para todos. Empieza en { $start }{ $capped ->
        [yes] { " " }y no pasa de { $most }.
       *[no] .
    }
tokens-own =
    Cada jugador empieza con { $start }{ $capped ->
        [yes] { " " }y puede tener { $most } como mucho.
       *[no] .
    }
tokens-worth =
    Cada contador vale { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }.

## The small print.

note-throw-is-total = Cuando hay que sacar un número, cuenta la suma de los dados, no uno solo.
note-no-throw = No se tiran dados, así que «lo que hayas sacado» siempre es 0.
note-no-double = No se tiran dados, así que nunca hay dobles.
note-one-die = Con un solo dado, toda tirada cuenta como dobles.
note-double = Hay dobles cuando todos los dados muestran lo mismo.
note-stopping = Primero haz todo lo que se te indica, por orden. Solo entonces actúa la casilla en la que acabes. Si no te has movido, tu casilla no vuelve a actuar.
note-others-moved =
    A una ficha movida en el turno de otro le afecta enseguida lo que haya en su nueva casilla, salvo una carta, y no pasa nada si coincide con otra. { $circular ->
        [yes] Gana y pierde vueltas como siempre.
       *[no] Si llega a la meta, cuenta como siempre.
    }
note-back-keeps-money = Retroceder más allá de la casilla 1 quita una vuelta, incluso por debajo de 0, pero no { $money }. Al volver a pasarla se cobra otra vez.
note-back-loses-lap = Retroceder más allá de la casilla 1 quita una vuelta, incluso por debajo de 0.
note-back-off-board = Nadie retrocede más allá de la salida, fuera del tablero.
note-back = Nadie retrocede más allá de la salida.
note-going-round = Para ir a una casilla o a la salida, avanza por el recorrido y completa la vuelta como siempre. Si vas directamente, no la completas.
note-repeating-round = Tu sentido es hacia atrás si tu último movimiento de este turno fue hacia atrás. Retroceder más allá de la casilla 1 quita una vuelta.
note-repeating = Tu sentido es hacia atrás si tu último movimiento de este turno fue hacia atrás o rebotó en la meta.
note-next-jump-round = La siguiente casilla con { $up } o { $down } se busca dando la vuelta al recorrido.
note-next-jump = Si no queda por delante ninguna casilla con { $up } o { $down }, quédate donde estás.
note-swapping-round = Quienes cambian de sitio cambian también sus vueltas, y ninguna de las dos casillas actúa.
note-swapping = Al cambiar de sitio, ninguna de las dos casillas actúa.
note-picked = No puedes elegirte a ti. Elige de nuevo cada vez.
note-groups = Lo que afecta a varios jugadores se aplica por orden de turno, empezando por ti.
note-ranked = Cuando se nombra a alguien por su posición en la partida, puedes ser tú, salvo que deba ir delante de ti. Si hay empate, vale el primero en el orden de turno contando desde ti. Si no hay nadie, no pasa nada.
note-extra-turn = El turno extra se juega enseguida, salvo que te toque perder turno o esperar. Cada turno da uno extra como mucho, y no se juegan más de { $most } seguidos.
note-missed-turns = Los turnos perdidos no se suman: solo cuenta el número mayor.
note-prevented-too = Primero van los turnos perdidos, y después la tirada bloqueada.
note-off-the-board = Una ficha fuera del tablero no está en casilla par ni impar.
note-relief = Mientras esperas a que alguien caiga en tu casilla, tus turnos pasan sin contar. Quien cae allí en su propio turno te rescata y no te hace nada más. Si te mueven, también quedas libre. Si todos esperan un rescate, no gana nadie.
note-offered = Si no puedes tomar ninguna de las opciones, no pasa nada.
note-finishing = Si se te dice que has llegado a la meta, vale estés donde estés.
note-percent = Los porcentajes de { $money } se redondean hacia abajo.
note-giving-city = Una ciudad hipotecada no se puede dar: da la más cara de las demás, si tienes alguna.
note-affording = Solo puedes elegir una opción si puedes pagarla entera. Si no puedes pagar ninguna, no pasa nada.
note-next = Si no hay ninguna por delante, busca de nuevo desde la casilla 1; si no hay ninguna otra, quédate.
note-backward = Se mueven por orden de turno, como mucho hasta la salida, y les afecta lo que haya allí, salvo una carta.
note-prevent = Que te elijan dos veces cuesta igualmente una sola tirada.
note-prevent-recharge = Cuenta como un turno, y si era su descanso no recibe nada.
note-fire = La pérdida se redondea hacia abajo.
note-freeze = Quien ya tenía más turnos que perder se queda con esos.
note-freeze-recharge = Los turnos perdidos no cuentan para el descanso.
note-take-city = Si estaba hipotecada, la hipoteca se anula.
note-lose-city = Si está hipotecada, pasa a quien hizo el préstamo; si no, a la banca.
note-forgiven = Quien prestó no recibe nada.
note-all-fees = Dura hasta el final del último de esos turnos, o hasta que otro reciba una carta así. Mientras tanto no pagas alquiler, y nadie lo paga en su propia ciudad.
wait-draws = Mientras esperas, sigues robando o girando la ruleta en tu turno.
wait-rolls = Mientras esperas, sigues tirando en tu turno.
wait-result = Si sale lo que esperas, quedas libre y lo juegas como siempre; si no, no pasa nada.
wait-tries = Cuando agotes tus intentos, quedas libre desde tu siguiente turno.
wait-recharge = Un descanso no es un intento.
wait-no-money = Una tirada sin { $money } no es un intento.
wait-moved = Si te mueven, también quedas libre, y una nueva espera sustituye a la anterior.
note-in-line = Tu fila y tu columna son las casillas que cruza una línea horizontal o vertical trazada por el centro de la tuya.
