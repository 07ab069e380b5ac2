### Play and hosting, in the window. What players read is said in the design's language.

play-fault-paused = { $fault } La partida está en pausa y se puede guardar.
play-job-dealing = El reparto
play-job-computer = La jugada del ordenador
play-job-hint = La pista
play-which = ¿Cuál eliges?
play-has-won = ¡ha ganado!
play-is-playing = está jugando…
play-read-first = Primero lee lo que se muestra y ciérralo.
play-seat-on-phone = Ese puesto se juega en un móvil.
play-not-a-choice = Eso no es una jugada.
play-no-testing = Las herramientas de ensayo no se pueden usar mientras se juega con móviles.
play-log = Qué ha pasado
play-log-empty = Nada todavía.
play-step-of = Paso { $step } de { $total }
play-previous-step = Paso anterior
play-at-start = Este es el principio.
play-step = Paso
play-next-step = Paso siguiente
play-at-end = Este es el final.
play-back-to-result = Volver al resultado
play-step-through = Paso a paso
play-seat-needed = El juego necesita este puesto.
play-seat = puesto { $number }
play-who-plays-seat = Quién juega en el puesto { $number }
play-name-of-seat = Nombre del puesto { $number }
play-as-teams = Jugar por equipos
play-name-needed = Todos necesitan un nombre.
play-start = Empezar
play-on-phones = Jugar con móviles
play-has-errors = El diseño tiene errores. Aparecen en «Diseñar», bajo el tablero.
play-earlier =
    { $count ->
        [1] Hay otra partida sin terminar.
       *[other] Hay otras { $count } partidas sin terminar.
    }
play-earlier-back =
    { $count ->
        [1] Volver a ella
       *[other] Volver a la anterior
    }
play-earlier-let-go = Descartar…
play-earlier-kept = Esta partida también se conserva.
play-earlier-discard = { play-earlier } La partida en pantalla se conserva.
hosting-stop-first = Desconecta primero los móviles.
hosting-stop-title = ¿Desconectar los móviles?
hosting-stop-loses-boards = Los móviles se desconectan y se pierden sus tableros y sus tiempos. Los resultados se conservan.
hosting-stop-goes-on = Los móviles se desconectan. La partida puede seguir en esta pantalla.
hosting-keep = Seguir conectados
hosting-rematch-title = ¿Empezar otra partida para todos?
hosting-rematch-text = Esta no ha terminado. Todos siguen dentro, en el mismo puesto.
hosting-play-on = Seguir jugando
hosting-address-changed = La dirección ha cambiado, así que todos tienen que volver a escanear el código.
hosting-results-not-kept = Los resultados no se están guardando. { $error }
hosting-phones =
    { $count } { $count ->
        [one] móvil
       *[other] móviles
    } en { $address }, código { $code }.
hosting-phones-away = { hosting-phones } Sin conexión: { $away }.
hosting-lobby = Sala de espera
hosting-asleep-title = Esta partida se jugaba con móviles
hosting-asleep-text = Vuelve a invitarlos: cada móvil que tenga la página abierta regresa solo a su puesto.
hosting-invite-again = Volver a invitar
hosting-go-on-without = Seguir sin ellos
hosting-board-each = El mismo reparto y un tablero por persona.
hosting-goes-on = Mientras tanto, la partida sigue.
hosting-latecomers-watch = Quien se una ahora será público.
hosting-free-seats-filled = Los puestos libres se cubren solos.
hosting-one-fewer = Uno menos
hosting-a-phone = Un móvil
hosting-this-screen = Esta pantalla
hosting-seat-waiting = { $name }: esperando un móvil…
hosting-everyone-answers-note = También el público. Para un equipo cuenta la respuesta de la mayoría.
hosting-scan = Escanea para unirte
hosting-or-open = o abre esta dirección y escribe el código
hosting-several-networks = Este ordenador está en varias redes. Si los móviles no se conectan, prueba otra.
hosting-qr-code = Código QR
hosting-no-network = Solo este ordenador llega a esa dirección. Conéctalo a una red wifi o al punto de acceso de un móvil, y la dirección cambiará sola.
hosting-nobody-came = Aún no se ha conectado nadie. Los móviles deben estar en la misma red wifi que este ordenador, no con datos móviles. Una red escolar o de invitados suele aislar los dispositivos: prueba el punto de acceso de un móvil. Un cortafuegos o una VPN también pueden estorbar. Para Windows una red nueva es pública, así que permite Gridsmith también en redes públicas. En un portátil escolar quizá tenga que hacerlo quien lo administra.
hosting-cannot-listen = No se puede abrir { $address }: { $cause }.
hosting-port-in-use = No se puede abrir { $address }: otro programa usa ese puerto.
hosting-foreign-address = No se puede abrir { $address }: no es una dirección de este ordenador.
hosting-port-forbidden = No se puede abrir { $address }: el sistema no lo permite.
hosting-answer-count =
    La respuesta «{ $label }» es { $is_right ->
        [yes] correcta
       *[other] incorrecta
    } y se dio { $count } { $count ->
        [one] vez
       *[other] veces
    }.
hosting-joined = En la partida: { $count }
hosting-ticked =
    { $ticked } { $ticked ->
        [one] marcada
       *[other] marcadas
    }
hosting-move-to = Mover a…
hosting-not-connected = Este móvil no está conectado. Conserva su puesto y vuelve solo.
play-tick = Marcar: { $name }
hosting-new-name = Nuevo nombre
hosting-another-name = Otro nombre
hosting-teams = Equipos…
hosting-open-door = Abrir la puerta
hosting-door-note = Mientras esté cerrada, no entra nadie nuevo.
hosting-finished =
    { $finished } de { $count } { $finished ->
        [one] ha
       *[other] han
    } terminado
hosting-late = { $name } (tarde)
hosting-rank = { ordinal }: { $name }, { $progress }
hosting-saved-stand-ins = los suplentes no corresponden a los puestos.
hosting-saved-code = el código debe tener de 4 a 16 mayúsculas.
hosting-saved-asides = los avisos están desordenados.
hosting-saved-person = la persona { $id } no tiene sitio en esta partida.
hosting-saved-board = el tablero de la persona { $id }: { $why }
hosting-taken-back = { $error } Se ha deshecho la última jugada.
