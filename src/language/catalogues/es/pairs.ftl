### The log, the rules and the screens of pairs.

slide-none = se quedan donde están
slide-left = se deslizan a la izquierda
slide-right = se deslizan a la derecha
slide-up = se deslizan hacia arriba
slide-down = se deslizan hacia abajo
slide-split-across = se separan a izquierda y derecha
slide-split-upright = se separan hacia arriba y hacia abajo
slide-join-across = se juntan desde los lados
slide-join-upright = se juntan desde arriba y desde abajo
slide-shear-across = van a la izquierda por arriba y a la derecha por abajo
slide-shear-upright = bajan por la izquierda y suben por la derecha
slide-outward = se deslizan hacia las esquinas
slide-inward = se deslizan hacia el centro
the-board = El tablero
stage = Nivel { $number }
pairs-no-known-way = No se sabe si se puede despejar.
pairs-dealt = { $stage }: fichas repartidas.
pairs-shuffled = Se mezclan las fichas.
pairs-restarted = Se vuelve a poner el mismo reparto.
pairs-go = Se retiran { $from } y { $to }
pairs-go-by = Se retiran { $from } y { $to }, por un camino en forma de { $letter }
pairs-matched = { $went }.
pairs-matched-words = { $went }: «{ $one }» y «{ $other }».
pairs-turned = Se destapa { $tile }.
pairs-turns-up = { $who } destapa { $tile }.
pairs-missed = { $first } y { $second } no hacen pareja y se vuelven a tapar.
pairs-stuck = No queda ninguna pareja.
pairs-cleared = { $stage }: ¡conseguido!
pairs-timed-out = Se ha acabado el tiempo.
pairs-lost = No queda ninguna pareja y ya no se puede mezclar.
heading-stages = A qué se juega
heading-matching = Hacer parejas
heading-taking-turns = Por turnos
heading-sliding = Deslizamiento
heading-time = Tiempo
heading-help-and-time = Ayudas y tiempo
pairs-by-path =
    Retira dos fichas iguales que se puedan unir por un camino con dos giros como mucho. El camino va por filas y columnas, solo por casillas vacías, y nunca atraviesa una ficha ni un muro.{ $alone ->
        [yes] { " " }Despeja el tablero para ganar.
       *[other] { "" }
    }
pairs-path-shapes = Cada camino tiene forma de letra: la I es recta, la L gira una vez, la Z gira y sigue, y la U da media vuelta.
pairs-anywhere =
    Retira dos fichas que hagan pareja, estén donde estén.{ $alone ->
        [yes] { " " }Despeja el tablero para ganar.
       *[other] { "" }
    }
pairs-two-faces = Una pareja puede tener dos caras distintas, como una palabra y su significado. Dos fichas van juntas si son de la misma pareja, muestren la cara que muestren.
pairs-face-down = Si las fichas están boca abajo, destapa una y luego otra. Si hacen pareja, se retiran; si no, se vuelven a tapar, así que recuerda dónde estaban.
pairs-in-order = Los niveles se juegan por orden.
pairs-turn-order = Juegan { $count } personas, por turnos. Quien acierta se lleva la pareja y repite; quien falla pasa el turno.
pairs-jam-ends = Un nivel también termina cuando ya no se puede hacer ninguna pareja.
pairs-next-stage = Quien termina un nivel empieza el siguiente.
pairs-most-wins = Gana quien tenga más parejas; si hay empate, se comparte la victoria.
pairs-slide = Al retirar las dos fichas, las demás se deslizan. Mantienen su orden y cierran todos los huecos.
pairs-slide-walls = Los muros no se mueven y parten una fila o una columna en tramos que se deslizan por separado.
pairs-slide-halves = Si las mitades del tablero se deslizan en sentidos distintos, ninguna ficha cruza el centro. Con una longitud impar, la mitad más corta es la de arriba o la de la izquierda.
pairs-slide-order = Las fichas que van hacia fuera o hacia dentro se mueven primero en vertical y luego en horizontal.
pairs-lay-fixed = Pon en su sitio las fichas dibujadas en el tablero. Mezcla las demás fichas del nivel y pon una en cada hueco.
pairs-lay = Mezcla las fichas y pon una en cada hueco.
pairs-several = Pueden jugar varias personas, por turnos. Quien encuentra una pareja se la queda y repite. Gana quien tenga más parejas; si hay empate, se comparte la victoria.
pairs-shuffle = Si no queda ninguna pareja, mezcla las fichas en sus casillas. Si ya no puedes mezclar, pierdes el nivel y puedes volver a intentarlo.
pairs-time-limit = Si se acaba el tiempo, pierdes el nivel y puedes volver a intentarlo.
pairs-time = En solitario, gana el mejor tiempo.
pairs-time-shuffle = { pairs-time } Mezclar suma { $shuffle } segundos.
pairs-time-aids = { pairs-time } Una pista suma { $hint } segundos, y deshacer, { $undo }.
pairs-time-all-aids = { pairs-time } Una pista suma { $hint } segundos; deshacer, { $undo }, y mezclar, { $shuffle }.
pairs-time-mistake = Unir caras de parejas distintas suma { $seconds } segundos.
pairs-hint-face-down = Con las fichas boca abajo, una pista muestra la pareja de la que has destapado.
pairs-no-path = No hace falta camino.
pairs-paths-outside = Los caminos pueden ir por fuera.
pairs-paths-inside = Los caminos no pueden salir del tablero.
pairs-hints =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
pairs-shuffles =
    { $count ->
        [one] { $count } mezcla
       *[other] { $count } mezclas
    }
pairs-on-the-clock = { $time } de tiempo
pairs-you-have = Tienes { $what }.
pairs-stage-has =
    { $name } tiene { $count } fichas{ $face_down ->
        [yes] { " " }boca abajo
       *[other] { "" }
    }, que { $slide } tras cada pareja.
stage-of = Nivel { $number } de { $stages }
pairs-tiles-slide = Las fichas { $slide }.
pairs-tiles-left = fichas
pairs-tries = intentos
button-restart = Reiniciar
button-try-again = Volver a intentarlo
pairs-cleared-in = ¡Conseguido en { $time }!
pairs-score =
    { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }
pairs-goal = Gana quien tenga más parejas.
pairs-prompt =
    { $face_down ->
        [yes] Destapa
       *[other] Elige
    } dos fichas { $alike ->
        [yes] iguales
       *[other] que hagan pareja
    }{ $by_path ->
        [yes] , unidas por un camino libre con dos giros como mucho.
       *[other] { "." }
    }
pairs-prompt-stuck = No queda ninguna pareja
pairs-prompt-timed-out = Se ha acabado el tiempo
pairs-prompt-lost = Sin parejas y sin poder mezclar
pairs-price = +{ $seconds } s
pairs-price-left =
    +{ $seconds } s, { $left ->
        [one] queda { $left }
       *[other] quedan { $left }
    }
button-shuffle = Mezclar
button-hint = Pista
button-undo = Deshacer
