### What a race's parts are called, and why an edit to it is refused.

editor-object-coins = montón de monedas
editor-object-money = montón de { $money }
editor-object-card = carta «{ $name }»
editor-a-jump = { jump-name }
editor-an-object = { $kind }
editor-object-on = { $kind } en la { $cell }
editor-fault-off-board = Fuera del tablero: { $object }. La última casilla es la { $last }.
editor-fault-on-start = La salida debe quedar vacía, y hay algo en ella: { $object }.
editor-fault-on-finish = La meta debe quedar vacía, y hay algo en ella: { $object }.
editor-fault-ends-off-board = Termina en la { $to }, fuera del tablero: { $object }.
editor-fault-must-climb = Debe llevar a una casilla más alta: { $object }.
editor-fault-must-fall = Debe llevar a una casilla más baja: { $object }.
editor-fault-no-city = La { $object } nombra una ciudad que no está en la lista.
editor-fault-no-card = La { $object } no está en la lista de tus cartas.
editor-fault-turns = La { $object } debe durar de 1 a { $most } turnos.
editor-cell-taken = En la casilla { $cell } ya hay algo: { $object }.
editor-ring-of-jumps = Eso formaría un círculo de { $ups } y { $downs }.
editor-slot-background = fondo
editor-slot-logo = logotipo
editor-slot-pawn = ficha { $number }
editor-slot-cell = casilla { $cell }
editor-slot-sticker = pegatina { $number }
editor-palette-sand = Arena
editor-look-meadow = Pradera
editor-palette-ocean = Océano
editor-palette-candy = Caramelo
editor-palette-night = Noche
editor-palette-paper = Papel
editor-form-box = Recuadro
editor-form-oval = Óvalo
editor-form-pebble = Guijarro
editor-form-hill = Colina
editor-form-peak = Cumbre
editor-look-space = Espacio
editor-look-pirates = Piratas
editor-look-jungle = Selva
editor-look-castle = Castillo
editor-look-sea = Mar
editor-look-town = Ciudad
editor-look-winter = Invierno
editor-look-desert = Desierto
editor-look-farm = Granja
editor-look-sweets = Dulces
editor-look-plain = Sencillo
editor-style-squares = Cuadrados
editor-style-road = Carretera
editor-style-stones = Piedras
editor-style-drawn = Como en el fondo
editor-look-night-sky = Cielo nocturno
editor-look-party = Fiesta
editor-shape-grid = Cuadrícula
editor-shape-spiral = Espiral
editor-shape-ring = Anillo
editor-shape-road = Con curvas
editor-lost-cells = { cells } del recorrido
editor-lost-places = lugares de «{ $name }»
editor-lost-caption = texto en la { $cell }
editor-lost-photo = foto en la { $cell }
editor-lost-mark = marca «{ $name }»
editor-shape-over-branch = Esa forma pasaría por encima de un desvío. Quita antes el desvío.
editor-repeat-needs-loop = El recorrido tiene que ser un circuito.
editor-repeat-needs-seats = No hay más puestos.
editor-repeat-needs-main = Un pasillo debe salir del recorrido principal y volver a él.
editor-repeat-no-room = No hay sitio para los pasillos de los demás. Dibuja este más corto.
editor-finish-no-fork = De una meta no sale nada. Haz clic en la casilla donde se bifurca el camino.
editor-no-more-spaces = En este tablero no caben más casillas.
editor-drag-from-track = Arrastra desde una casilla del recorrido hacia el paisaje.
editor-runs-into-branch = Eso choca con un desvío. Rodéalo o quítalo antes.
editor-drag-whole-track = Mantén pulsado el botón y arrastra de la salida a la meta.
editor-way-too-short = En este recorrido no hay sitio para: { $lost }. Dibújalo más largo o borra algo antes.
editor-branch-needs-track = Un desvío empieza o termina en el recorrido.
editor-branch-leads-nowhere = Arrastra hacia el paisaje o hasta otra parte del recorrido.
editor-finish-no-branch = De una meta no sale nada. Para alargar el recorrido, usa la herramienta { editor-track }.
editor-most-branches = Un juego puede tener hasta { $most } desvíos.
editor-off-the-track = Eso está fuera del recorrido.
editor-start-on-finish = Nadie puede salir de una meta.
editor-start-taken = Una salida debe quedar vacía, y en la casilla { $cell } hay algo: { $object }.
editor-most-marks = Un juego puede tener hasta { $most } marcas.
editor-most-questions = Un juego puede tener hasta { $most } preguntas.
editor-too-few-cells =
    Desde la casilla { $first } el recorrido solo tiene { $room } { $room ->
        [one] casilla
       *[other] casillas
    }. No hay sitio para { $count } { $things ->
        [pictures]
            { $count ->
                [one] imagen
               *[other] imágenes
            }
       *[lines]
            { $count ->
                [one] línea
               *[other] líneas
            }
    }.
editor-most-stickers = Un tablero puede tener hasta { $most } pegatinas.
editor-list-empty = La lista está vacía. Escribe una frase por línea.
editor-starter-plain = Serpientes y escaleras
editor-starter-plain-about = 100 casillas y un dado.
editor-starter-original = Cartas y ciudades
editor-starter-original-about = El juego original, con sus 15 cartas.
editor-starter-spiral-about = 63 casillas hasta el centro, con dos dados.
editor-starter-colours = Paseo de colores
editor-starter-colours-about = Saca un color y ve hasta él. Sin contar.
editor-starter-buying = Comprar ciudades
editor-starter-buying-about = Da vueltas y compra ciudades.
editor-starter-treasure = Caza del tesoro
editor-starter-treasure-about = Un atajo arriesgado y una puerta que pide una llave.
editor-starter-cross = Cruz para cuatro
editor-starter-cross-about = Cuatro fichas cada uno, una vuelta a la cruz y a la meta.
editor-starter-together = Ganar juntos
editor-starter-together-about = Todos tienen que llegar a casa antes que el lobo.
