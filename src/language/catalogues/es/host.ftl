### What a host tells the people of its game.

refused-stranger = No estás en esta partida. Vuelve a unirte.
refused-code = Ese no es el código de esta partida.
refused-full = La partida está llena.
refused-stale = La partida ya ha avanzado.
refused-watching = Estás como público y no tienes puesto.
refused-not-begun = La partida aún no ha empezado.
refused-that = Ahora no puedes hacer eso.
gone-left = Has salido de la partida.
gone-removed = Te han sacado de esta partida.
gone-replaced = Tu puesto está abierto en otro navegador.
host-took-back = Quien dirige la partida ha deshecho una jugada.
news-stand-in = El ordenador juega por { $new }, que no está.
news-other-computer = Ahora otro ordenador juega como { $new }.
news-computer = El ordenador sustituye a { $old }.
news-computer-as = El ordenador sustituye a { $old } y juega como { $new }.
news-at-screen = { $new } juega ahora en la pantalla grande.
news-takes-over-at-screen = { $new } sustituye a { $old }, en la pantalla grande.
news-back = { $new } ha vuelto.
news-team = En { $new } están ahora { $people }.
news-takes-over = { $new } sustituye a { $old }.
host-endless = Los ordenadores no consiguen terminar esta partida, así que queda en pausa.
pawn-at = { $who }: { $place }
your-cards-are = Estas son tus cartas. No las enseñes.
host-tiles-left =
    { $has_stages ->
        [yes] nivel { $stage },{ " " }
       *[other] { "" }
    }{ $count ->
        [one] queda { $count } ficha
       *[other] quedan { $count } fichas
    }
tile-face-down = Boca abajo
tile-picture = Imagen { $alias }
card-on-cell = La carta de la casilla { $cell }
picture-of = La imagen de «{ $word }»
refused-minutes = Una partida dura de 1 a 600 minutos.
refused-results-gone = Esos resultados ya no están.
refused-no-misses = No ha habido fallos.
refused-no-practice = Con eso no se puede hacer un juego.
refused-no-poll = No hay ninguna pregunta abierta.
refused-host-answers = Quien dirige la partida no responde.
refused-answered = Ya has respondido.
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
host-no-limit = Sin límite de tiempo
host-time-ends = Cuando se acabe el tiempo, la partida terminará con esa ronda.
host-time-pauses = Cuando se acabe el tiempo, la partida quedará en pausa.
host-time-up-paused = Se ha acabado el tiempo y la partida está en pausa.
host-last-round = Última ronda
host-time-up = Se ha acabado el tiempo
host-minutes-left =
    { $count ->
        [one] Queda { $count } minuto
       *[other] Quedan { $count } minutos
    }
host-rank = { $place } de { $count }
refused-pace = El ritmo va de 0 a 2.
refused-resize = El número de puestos solo se cambia entre partidas.
refused-no-pawn-left = Todas las fichas están en juego.
host-absent = La partida espera a { $name }, que no está.
host-knock-connected = { $name } sigue en línea, pero otra página pide su puesto. ¿Es { $name }?
host-knock = Alguien pide volver como { $name }. ¿Es { $name }?
refused-key = Una clave tiene al menos 32 caracteres.
refused-removed-name = Quien dirige la partida ha sacado a alguien con ese nombre.
refused-door = La puerta está cerrada. Pide que la abran.
refused-host-plays = Quien dirige la partida no juega.
refused-reserved = Ese nombre está reservado para un ordenador o un equipo. Añádele una letra o elige otro.
refused-no-name = Escribe un nombre.
refused-long-name = Un nombre puede tener 40 caracteres como mucho.
host-team = Equipo { $name }
refused-given-name = Ese nombre te lo ha puesto quien dirige la partida. Pídele que lo cambie.
refused-namesake = Ya hay alguien con ese nombre. Añádele una letra.
refused-not-away = En ese puesto no falta nadie.
refused-not-let-in = No te han dejado entrar.
refused-other-knock = Otra persona pide ese puesto. Avisa a quien dirige la partida.
knock-waiting = Esperando a que te dejen entrar…
knock-open-elsewhere = Ese puesto sigue abierto en otra página. Ciérrala o pide que te dejen entrar.
knock-finding = Buscando tu puesto…
refused-no-knock = Ya nadie pide ese puesto.
refused-joined-since = Ese navegador ya ha entrado con otro nombre.
refused-person-gone = Esa persona se ha ido.
refused-own-boards = Cada cual tiene su propio tablero.
refused-no-seat = Ese puesto no existe.
refused-fill-seat = La partida ha empezado: pon a alguien en ese puesto.
refused-no-phone-seat = Ningún puesto se juega con móvil.
refused-teams-now = Los equipos solo se rehacen entre partidas.
refused-too-few = Aún no se ha unido suficiente gente.
refused-few-pawns = No hay fichas suficientes.
http-try = `Gridsmith-Try` debe tener dos números enteros.
http-out-of-reach = No había conexión con la partida. Mira si se ha hecho.
host-fault = Algo ha fallado en el ordenador anfitrión: { $cause }.
http-too-large = Eso pasa de 64 KiB.
http-cut-short = La petición ha llegado incompleta.
http-unreadable = Eso no se puede leer: { $cause }.
http-nothing = Aquí no hay nada.
http-guesses = Demasiados códigos erróneos. Espera dos minutos.
http-after = `after` debe ser el número de un paso.
http-host-only = Eso solo puede hacerlo quien dirige la partida.
http-not-saved = No se ha podido guardar la partida. Inténtalo otra vez.
http-busy = El anfitrión está ocupado. Inténtalo otra vez.
host-panicked = Un fallo de Gridsmith ha pausado la partida: { $fault }.
refused-no-game = No ha empezado ninguna partida.
refused-has-errors = Este juego tiene errores. Quien lo hizo puede corregirlos en Gridsmith y volver a exportarlo.
refused-unreadable-save = No se ha podido continuar la última partida.
refused-no-result = Todavía no hay resultado.
loading = Cargando el juego…
needs-script = Si no cambia, recarga la página. Necesita JavaScript.
too-old = Este navegador es demasiado antiguo para jugar
too-old-advice = El juego necesita iOS 15.4, Chrome 92 o Firefox 98, o posterior. Actualízalo o comparte un dispositivo con alguien.
needs-a-browser = Si no cambia, abre el archivo en un navegador como Chrome, Edge o Firefox, de 2023 o posterior. En una vista previa no funciona. Un iPad o un iPhone necesita un enlace al juego e iOS 16.4: pídeselo a quien te lo envió.
