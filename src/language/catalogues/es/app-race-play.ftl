### What the window adds to a race that is being played.

race-play-paused = En pausa. Pulsa P para seguir.
race-play-click-pawn = Haz clic en una ficha iluminada o en su destino.
race-play-click-pile = Haz clic en un montón iluminado.
race-play-click-cell = Haz clic en una casilla iluminada.
race-play-begins = Empieza { $name }: pulsa R o haz clic en «{ $button }».
race-play-turnout =
    { $answered ->
        [one] Ha
       *[other] Han
    } respondido { $answered } de { $of }
race-play-close-question = Cerrar la pregunta
race-play-resume = Reanudar
race-play-right = ¡Correcto!
race-play-too-late = Se acabó el tiempo.
race-play-wrong = Esta vez no.
race-play-question = Una pregunta
race-play-thinking = Pensando…
race-play-save-wrong = Guardar los fallos…
race-play-stop-now = ¿Terminar la partida ahora?
race-play-stop = Terminar la partida
race-play-play-on = Seguir jugando
race-play-test-seat = Para
race-play-test-coins = Cantidad de dinero
race-play-test-wallet = Fijar el dinero
race-play-test-on-cell = En la casilla { $cell }
race-play-test-pawn = Ficha
race-play-test-cell = Casilla donde poner la ficha
race-play-test-put = Poner la ficha ahí
race-play-test-count = Cantidad de contadores
race-play-test-set-count = Fijar la cantidad
race-play-test-wait = Espera al turno de una persona.
race-play-test-answer-first = Responde antes a la pregunta.
race-play-test-roll = Sacar un
race-play-test-throw = Elegir la tirada
race-play-test-card = Elegir la carta
