### Designing and playing pairs, in the window. In a problem, $name is "The board" or "Stage 2".

pairs-no-stages = El diseño no tiene ningún nivel.
pairs-player-range = A las parejas pueden jugar de 1 a { $most } personas.
pairs-face-up-in-turns = { $name } está boca arriba, y con varias personas todos los niveles van boca abajo.
pairs-whose-picture-tile = ficha «{ $key }»
pairs-whose-picture-background = fondo
pairs-no-tiles = { $name } no tiene fichas.
pairs-odd-tiles =
    { $name } tiene { $count } { $count ->
        [one] ficha
       *[other] fichas
    }, un número impar; añade o quita una.
pairs-counts-differ = { $name } tiene { cells } por llenar, pero las cantidades suman { $counted }.
pairs-count-of-no-tile = { $name } tiene una cantidad para «{ $key }», que no puede ser una ficha.
pairs-odd-count = { $name } tiene { $total } de la ficha «{ $key }», un número impar.
pairs-no-time = { $name } tiene un límite de tiempo de 0 segundos.
pairs-blank-faces = { $name } tiene { pairs-score } con una cara en blanco.
pairs-same-text = { $name } tiene fichas que parecen iguales pero no hacen pareja: «{ $text }».
pairs-same-picture = { $name } tiene fichas con la misma imagen que no hacen pareja.
pairs-never-dealt = Hay { pairs-score } fuera de todos los niveles: { $names }.
pairs-needs-shuffle = { $name } no se puede despejar sin mezclar.
pairs-no-room = En el diseño no cabe otra pareja.
pairs-replace-blank = Las parejas sustituyen al tablero en blanco.
pairs-left-out-alike = Sin usar: { $names }. Cada nivel con sitio tiene ya una ficha igual, y el límite es de { $stages } niveles.
pairs-left-out-last = Sin usar: { pairs-score } del final, desde «{ $first }». El límite es de { $stages } niveles de { $pairs } parejas, y { $faces } caras.
pairs-scene-felt = Fieltro
pairs-scene-meadow = Pradera
pairs-scene-sea = Mar
pairs-scene-space = Espacio
pairs-watching = Estás viendo una solución. Pulsa P para pausar, o F5 para volver a «{ shell-mode-design }».
pairs-dealing = Repartiendo…
pairs-lost-walls =
    { $count } { $count ->
        [one] muro
       *[other] muros
    }
pairs-lost-fixed =
    { $count } { $count ->
        [one] ficha fija
       *[other] fichas fijas
    }
pairs-outside = Los caminos pueden ir por fuera
pairs-time-and-help = Tiempo y ayudas
pairs-is-timed = Límite de tiempo
pairs-seconds = Segundos
pairs-hints-allowed = Pistas
pairs-shuffles-allowed = Mezclas
pairs-how-tiles-match = Las fichas se unen
pairs-join-path = Por un camino
pairs-join-anywhere = Donde sea
pairs-is-face-down = Boca abajo: juego de memoria
pairs-same-everywhere = Igual en todos los niveles
pairs-players-in-turns = Jugadores
pairs-different-tiles = Fichas distintas
pairs-spread = Igualar
pairs-is-spread = Ya están repartidas por igual.
pairs-cells-filled = { $counted } de { $cells } casillas
pairs-how-many-of-each = Cuántas de cada una
pairs-count-of = Cantidad de { $key }
pairs-after-a-match = Tras una pareja
pairs-mode-standard = Normal
pairs-mode-sliding = Deslizar
pairs-slide-option = Las fichas { $slide }
pairs-reshaping = El tablero antes y después del primer deslizamiento
pairs-reshaping-note = El primer deslizamiento también cierra los huecos de tu forma. Los muros la conservan.
pairs-stages = Niveles
pairs-stage-clearable = Tiene solución
pairs-stage-impossible = Imposible
pairs-stage-unknown = No se sabe
pairs-stage-working = Calculando…
pairs-stage-waits = Hay errores
pairs-stage-limit = El límite es de { $limit } niveles.
pairs-add-stage = Añadir un nivel
pairs-duplicate-stage = Duplicar el nivel
pairs-the-stage = nivel
pairs-stage-needed = Un diseño necesita un nivel.
pairs-clock-stopped = El reloj está parado.
pairs-go-on = Seguir
pairs-stuck-prices = Mezclar suma { $shuffle } segundos, y deshacer, { $undo }. Al reiniciar se conserva el tiempo gastado.
pairs-lost-ways-on = Solo se repite este nivel. Con el mismo reparto se conserva el tiempo; con uno nuevo, empieza de cero.
pairs-try-new-deal = Nuevo reparto
pairs-solution-shown = Esta es una solución
pairs-solution-note = Cada reparto tiene la suya.
pairs-back-to-design = Volver a Diseñar
pairs-go-to-next-stage = Siguiente nivel
pairs-unranked = { $stage }, sin puntuar
pairs-go-to-stage = Ir a un nivel
pairs-skipping-note = Si te saltas un nivel, la partida no entra en los mejores tiempos.
pairs-total-time = tiempo
pairs-time-left = restante
pairs-free = parejas libres
pairs-keys-too = { $prompt } También sirven las flechas e Intro.
pairs-no-stage-played = No se está jugando ningún nivel.
pairs-add-pair = Añadir
pairs-paste-rows = Pegar filas
pairs-from-file = De un archivo…
pairs-two-faces-note = Una pareja tiene dos caras: una palabra y su traducción, una operación y su resultado, una imagen y su nombre.
pairs-adding-note = Añádelas una a una, o copia dos columnas de una hoja de cálculo y pégalas aquí.
pairs-column-stage = Nivel
pairs-column-one-face = Una cara
pairs-column-other-face = La otra cara
pairs-row = pareja { $number }
pairs-face-of-row =
    { $is_first ->
        [yes] Primera
       *[other] Segunda
    } cara de la pareja { $row }
pairs-picture-of-row =
    Imagen: { $is_first ->
        [yes] primera
       *[other] segunda
    } cara de la pareja { $row }
pairs-use-words = Usar palabras
pairs-is-memory = Memoria
pairs-is-memory-note = Pone boca abajo las fichas de todos los niveles.
pairs-tiles-everywhere = Fichas, en todos los niveles
pairs-set-letters = Letras
pairs-set-animals = Animales
pairs-set-food = Comida
pairs-set-things = Cosas
pairs-tile-set = Colección
pairs-own-faces = Tus propias caras
pairs-background = Fondo, que se va descubriendo
pairs-background-option = Fondo: { $scene }
pairs-own-photo = Usar una foto tuya…
pairs-face-of = Cara de { $key }
pairs-face = Cara
pairs-face-hint = Palabras o un emoji
pairs-second-face = Segunda cara
pairs-second-face-hint = Otra cara, como su nombre
pairs-face-picture = Imagen…
pairs-use-set = La de la colección
pairs-has-set-face = Ya tiene la cara de la colección.
pairs-time-in-tenths = { $clock },{ $tenths }
pairs-took = En { $time }.
pairs-took-best = En { $time }, el mejor tiempo de este nivel.
pairs-took-longer = En { $time }. El mejor tiempo es { $best }.
pairs-ranked = Es el número { $place } de los mejores tiempos. ¿Quién ha jugado?
pairs-add-time = Añadir mi tiempo
pairs-keep-time-out = Esta vez no
pairs-best-stage-times = Mejor tiempo de cada nivel
pairs-times-listed = Tiempos visibles
pairs-no-times = Aún no hay ningún tiempo del juego completo.
play-paint-with = Pintar con
pairs-ink-dealt = Ficha al azar
pairs-ink-gap = Hueco
pairs-ink-wall = Muro
pairs-ink-fixed = Ficha fija
pairs-ink-fixed-note = Empieza siempre aquí
pairs-paint-key = Pintar { $key }
pairs-mirror-across = Espejo horizontal
pairs-mirror-upright = Espejo vertical
pairs-another-sample = Otro ejemplo
pairs-sample = Ejemplo
pairs-play-stage = Jugar el nivel
pairs-watch-solution = Ver una solución
pairs-two-sided = Parejas de dos caras…
pairs-selection-note = Arrastra la selección para moverla, o conviértela en:
pairs-all-dealt = Fichas al azar
pairs-all-gaps = Huecos
pairs-all-walls = Muros
pairs-select-hint = Arrastra para seleccionar casillas, y luego arrástralas para moverlas.
pairs-job-sample = El reparto de ejemplo
pairs-mend-first = Corrige primero los errores.
pairs-solution-for-one = Una solución es para una sola persona.
pairs-no-solution = No se conoce ninguna solución.
pairs-first-add-stage = Añade un nivel con el + de la izquierda.
pairs-first-size = Dale al nivel columnas y filas, a la derecha.
pairs-first-shape = Elige «{ pairs-ink-dealt }» a la izquierda y pinta una forma.
pairs-first-paint = Pinta muros o huecos en el tablero, o pulsa F5 para jugar.
