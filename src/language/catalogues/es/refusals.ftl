### Why something cannot be done in a game.

refused-no-hints = En este juego no hay pistas.
refused-set-up = La partida ya está preparada.
refused-not-your-turn = No te toca.
refused-empty-seat = En ese puesto no hay nadie.
refused-computer-seat = En ese puesto juega el ordenador.
refused-wait = Espera a que termine la última jugada.
game-paused = La partida está en pausa.
refused-no-choice = No se ha encontrado ninguna jugada.
refused-race-undo = Todavía no ha jugado ninguna persona.
refused-buy = No hay dinero suficiente para comprarla.
refused-offer-self = Ofrécesela a otra persona.
refused-offer-again = Ya le has hecho esta oferta en este turno.
refused-offer-dear = No tiene dinero suficiente para el préstamo.
refused-loan = No hay dinero suficiente para el préstamo.
refused-not-mortgaged = Esa ciudad no está hipotecada.
refused-repay = No hay dinero suficiente para devolver el préstamo.
refused-not-your-city = Esa ciudad no es tuya.
refused-mortgaged = Esa ciudad está hipotecada; recupérala primero.
refused-no-option = Esa opción no existe.
refused-money = No hay dinero suficiente para eso.
refused-option-shut = Ahora no puedes elegir esa opción.
refused-last-round = Esta ya es la última ronda.
refused-move = Ese movimiento no es posible.
refused-pick-city = Elige una ciudad del tablero que no sea tuya.
refused-pick-self = No puedes elegirte a ti. Elige a otra persona.
refused-topic = Esa pregunta no es de este tema.
refused-asked = Esa pregunta ya ha salido.
refused-answer = Esa no es una de las respuestas.
refused-judging = Elige una de las respuestas.
refused-no-question = Ahora no hay ninguna pregunta.
refused-roll-first = Ahora toca tirar.
refused-draw-first = Ahora toca robar una carta.
refused-choose-first = Primero elige una opción de la carta.
refused-move-first = Primero elige un movimiento.
refused-ask-first = Ahora toca una pregunta.
refused-answer-first = Primero responde a la pregunta.
refused-buy-first = Primero compra la ciudad o pasa.
refused-reply-first = Primero hay que aceptar o rechazar la oferta.
refused-pick-first =
    { $purpose ->
        [take] Primero elige una ciudad.
       *[other] Primero elige a alguien.
    }
usual-faces = de 1 a 6
refused-throw =
    { $count ->
        [1] Un dado marca { $faces }.
       *[other] Una tirada tiene { $count } números, y un dado marca { $faces }.
    }
refused-card = Esa carta ya no está en el mazo.
refused-cell = Elige una casilla del recorrido, antes de la meta.
refused-no-pawn = Esa persona no tiene ninguna ficha ahí.
refused-out = Esa persona está fuera.
refused-finished = Esa persona ya ha llegado.
refused-stage-over = El nivel ha terminado.
refused-hints-in-turns = Con varias personas no hay pistas.
refused-no-hint = No quedan pistas.
refused-turn-first = Destapa primero una ficha. La pista muestra dónde está su pareja.
refused-no-partner = Ningún camino lleva de esa ficha a su pareja.
refused-shuffles-in-turns = Con varias personas no se puede mezclar.
refused-no-shuffle = Ya no puedes mezclar.
refused-pairs-undo = No se ha retirado ninguna pareja desde el reparto.
refused-two-to-eight = En este juego participan de 2 a 8 personas.
refused-one-player = Este juego es para una persona.
refused-face-down = Las fichas están boca abajo; destápalas de una en una.
refused-mistake = Esas fichas no hacen pareja: +{ $seconds } s.
refused-dealt = Las fichas ya están repartidas.
refused-other-tiles = Al mezclar tienen que quedar las mismas fichas.
refused-alone-only = Eso es solo para jugar en solitario.
refused-no-stage = Ese nivel no existe.
refused-pick-two = Elige dos fichas.
refused-no-pair = Esas fichas no hacen pareja.
refused-unlike = Esas fichas son distintas.
refused-no-path = Ningún camino con dos giros o menos une esas fichas.
refused-face-up = Las fichas están boca arriba; une dos.
refused-pick-tile = Elige una ficha.
refused-turned = Esa ficha ya está destapada.
refused-not-dealt = Las fichas aún no se han repartido.
refused-stage-lost = Has perdido el nivel; inténtalo otra vez.
refused-setting-up = La partida aún se está preparando.
refused-moved = En este turno ya has tirado o te has movido.
refused-show-other = Enseña una carta tuya de las que se han nombrado.
refused-show-first = Primero hay que enseñar una carta.
refused-not-asked = No se le ha pedido una carta a nadie.
refused-blocked = Todas las salidas están bloqueadas, así que no puedes tirar.
refused-no-passage = Desde aquí no hay pasadizo hasta allí.
refused-same-place = No puedes terminar donde has empezado.
refused-taken = Ahí hay otra ficha.
refused-too-far = Con esta tirada no se llega ahí.
refused-walk-first = Primero camina lo que has sacado.
refused-roll = Tira primero.
refused-in-corridor = Solo se sospecha dentro de { $a_room }.
refused-come-back = Para sospechar en este { $room }, sal y vuelve.
refused-suggested = Solo hay una sospecha por visita.
refused-must-move = Primero tienes que moverte.
refused-mystery-undo = Solo se puede deshacer un movimiento, nunca un dado ni un secreto.
refused-two-detectives = Un misterio necesita al menos dos personas.
refused-not-a-cell-name = «{ $text }» no es una casilla; escribe una como B3
