### A race's log, and what its cells say. $who and $other are players' names, and $sum is a sum of money with its name.

log-rolls = { $who } saca { $faces }.
log-spins = { $who } gira la ruleta y sale «{ $card }». { $text }
log-draws = { $who } roba «{ $card }». { $text }
log-chooses = { $who } elige «{ $option }».
log-questions-ran-out = Ya han salido todas las preguntas, así que ahora se repiten.
log-last-round = Se acabó el tiempo: esta es la última ronda.
log-asked = Pregunta para { $who }: «{ $question }»
log-answers-right = { $who } responde «{ $answer }». ¡Correcto!
log-answers-wrong = { $who } responde «{ $answer }», pero no es correcto. Era «{ $solution }».
log-is-right = ¡{ $who } acierta!
log-is-wrong = { $who } falla. Era «{ $solution }».
log-too-late = A { $who } se le acaba el tiempo, y cuenta como fallo. Era «{ $solution }».
log-picks = { $who } elige a { $other }.
log-lap = { $who } completa la vuelta { $lap }.
log-lap-again = { $who } vuelve a pasar por la salida.
log-lap-lost = { $who } retrocede más allá de la salida y pierde la vuelta.
log-gains = { $who } gana { $sum }.
log-pays-player = { $who } paga { $sum } a { $other }.
log-pays = { $who } paga { $sum }.
log-will-miss = { $who } perderá { turns }.
log-waits = { $who } espera { $until }.
log-freed = { $who } queda libre.
log-again = { $who } juega otra vez.
log-bankrupt = { $who } se arruina y queda fuera de la partida.
log-reads = { $who } lee: «{ $text }»
log-arrives = { $who } llega a { $city }.
log-stops-on = { $who } cae en «{ $card }». { $text }
log-fizzled = No tiene efecto.
log-recharges = { $who } descansa y recibe { $sum }.
log-picks-up = { $who } recoge { $sum }.
log-loses = { $who } pierde { $sum }.
log-pays-fee = { $who } paga a { $other } un alquiler de { $sum }.
log-prevents = { $who } deja a { $other } sin su próxima tirada.
log-frozen = { $who } se congela durante { turns }.
log-buys = { $who } compra { $city } por { $sum }.
log-does-not-buy = { $who } no compra { $city }.
log-sells = { $who } vende { $city } por { $sum }.
log-asks-loan = { $who } pide a { $other } un préstamo de { $sum } con { $city } como garantía.
log-lends = { $who } presta { $sum } a { $other } y recibe { $city } como garantía.
log-will-not-lend = { $who } no acepta { $city } como garantía.
log-redeems = { $who } devuelve { $sum } a { $other } y recupera { $city }.
log-takes-city = { $who } se lleva { $city } gratis.
log-forfeits = { $who } pierde { $city }, que pasa a { $other }.
log-forfeits-to-bank = { $who } pierde { $city }, que pasa a la banca.
log-forgiven = { $who } recupera { $city } gratis.
log-wallet-set = { $who } pasa a tener { $sum }.
log-out = { $who } queda fuera de la partida.
log-finishes = { $who } termina en { $place }.ª posición.
log-gate = { $who } cruza la puerta que hay tras la casilla { $from }.
log-turns-off = { $who } se desvía en la casilla { $from }.
log-shared-stays = «{ $token }» no cambia.
log-shared-steps =
    «{ $token }» avanza { $count ->
        [one] un paso
       *[other] { $count } pasos
    }.
log-shared-steps-back =
    «{ $token }» retrocede { $count ->
        [one] un paso
       *[other] { $count } pasos
    }.
log-adds-to-pile = { $who } añade { $count } a «{ $token }».
log-takes-from-pile = { $who } quita { $count } de «{ $token }».
log-shared-up = «{ $token }» sube { $count }.
log-shared-down = «{ $token }» baja { $count }.
log-count-stays = La cuenta de «{ $token }» de { $who } no cambia.
log-collects = { $who } consigue { $tokens }.
log-loses-tokens = { $who } pierde { $tokens }.
log-none-to-give = { $who } no tiene «{ $token }» para dar.
log-gives = { $who } da { $tokens } a { $other }.

## Moves. Where a player has several pawns, $who may be log-pawn.

log-pawn = La ficha de { $who } en la casilla { $from }
log-brings-home = { $who } lleva una ficha a la meta, en la casilla { $to }.
log-brings-in = { $who } saca una ficha a la casilla { $to }.
log-moves-from = { $who } va de la casilla { $from } a la { $to }.
log-back-to-start = { $who } vuelve a la salida.
log-moves-back = { $who } retrocede a la casilla { $to }.
log-moves = { $who } avanza a la casilla { $to }.
log-goes = { $who } va a la casilla { $to }.
log-swapped = { $who } cambia de sitio y pasa a la casilla { $to }.
log-bumped = { $who } pierde su sitio y vuelve a la salida.
log-returned = { $who } encuentra la casilla ocupada y vuelve a la { $to }.
log-skips = { $who } salta a la casilla { $to }.
log-pushed-off = { $who } recibe un empujón y sale del tablero.
log-pushed = { $who } recibe un empujón y retrocede a la casilla { $to }.
log-burnt = { $who } huye del fuego y vuelve a la salida.
log-put = { $who } pasa a la casilla { $to }.
log-no-money = { $who } no tiene { $money } y no puede moverse.
log-overshoots = { $who } necesita un número más bajo para llegar y no se mueve.
log-frozen-misses = { $who } sigue en el hielo y pierde el turno.
log-misses = { $who } pierde el turno.
log-not-in = { $who } no puede sacar ficha con eso.
log-blocked = { $who } tiene el paso cortado y no puede moverse.
log-waits-on = { $who } tiene que seguir esperando.
log-unrelieved = { $who } sigue esperando el rescate.
log-prevented = { $who } no puede tirar.

## The end. $cause is one of the ending- messages.

ending-finish = Se ha llegado a la meta
ending-laps = Se ha completado la última vuelta
ending-money = Se ha alcanzado el objetivo de { $money }
ending-won = Se ha cumplido el objetivo
ending-rounds = Se ha jugado la última ronda
ending-stopped = Se ha parado la partida
ending-one-left = Solo queda un jugador
ending-all-waiting = Todos esperan un rescate
ending-nobody-left = No queda ningún jugador
ending-token-reached = «{ $token }» ha llegado a { $count }
ending-token-down = «{ $token }» ha bajado a { $count }
log-all-lose = { $cause }. Pierde todo el equipo.
log-nobody-wins = { $cause }, así que no gana nadie.
log-all-win = { $cause }. ¡Gana todo el equipo!
log-share-win = { $cause }. ¡{ $winners } tienen más puntos y comparten la victoria!
log-last-left-wins = ¡Solo queda { $who }, que gana!
log-richest-wins = { $cause }. ¡{ $who } tiene la mayor fortuna y gana!
log-points-win = { $cause }. ¡{ $who } tiene más puntos y gana!
log-wins = { $cause }, y gana { $who }.
log-finish-wins = ¡{ $who } llega a la meta y gana!
log-lap-wins = ¡{ $who } completa la última vuelta y gana!
log-tie-broken = { $cause }. { $tie }
tie-further-along = Hay empate en dinero, y gana { $who } por ir más adelante.
tie-earlier-seat = Hay empate, y gana { $who } por ir antes en el orden de juego.

## What a cell says.

cell-money = Recoge { $sum }.
cell-finish = La meta.
cell-start = La salida.
cell-start-of =
    La salida { $count ->
        [one] del jugador
       *[other] de los jugadores
    } { $players }.
cell-lap = Al llegar aquí o pasar, completas una vuelta.
cell-lap-pays = Al llegar aquí o pasar, completas una vuelta y ganas { $sum }.
cell-lane = El pasillo del jugador { $seat }.
cell-lane-begins =
    El jugador { $seat } se desvía a la casilla { $to }{ $gate ->
        [yes] , solo si { $condition }.
       *[no] .
    }
cell-fork =
    Un cruce: puedes desviarte a la casilla { $to }{ $gate ->
        [yes] , solo si { $condition }.
       *[no] .
    }
cell-marked = Marca: { $marks }.
meeting-share = Aquí las fichas están a salvo y comparten la casilla.
cell-block = Aquí una ficha está a salvo, y ningún rival puede pararse encima.
cell-bump = Quien cae aquí manda a los rivales a la salida.
cell-swap = Quien cae aquí cambia de sitio con los rivales.
cell-back = Quien encuentra aquí a un rival vuelve atrás.
cell-stop = Aquí se paran todos, aunque les queden pasos.
