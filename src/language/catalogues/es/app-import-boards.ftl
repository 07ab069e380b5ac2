### Reading other programs' boards, and what writing them leaves out. A message in small letters goes on from "Cannot read FILE:".

grid-too-few-sections =
    tiene { $count } { $count ->
        [one] sección
       *[other] secciones
    }, pero un archivo de cuadrícula tiene tres o cuatro
grid-fifth-section = en la línea { $line } empieza una quinta sección, pero un archivo de cuadrícula tiene cuatro
grid-too-many-lines = tiene demasiadas líneas; el límite es { $limit }
grid-too-many-cards = tiene demasiadas cartas distintas; el límite es { $limit }
grid-no-count = la línea { $line } solo debe tener el número de escaleras
grid-not-a-cell = línea { $line }: «{ $word }» no es una casilla del 1 al 99
grid-not-a-jump = línea { $line }: se esperaban dos números, origen y destino
grid-not-a-coin-set = línea { $line }: se esperaban dos números, una casilla y una cantidad
grid-not-a-card = línea { $line }: el número de una carta va del 1 al { $highest }
grid-title-skipped = Línea { $line }: se omitió por ser un título.
grid-miscount =
    Línea { $line }: dice { $stated }, pero { $count ->
        [one] sigue
       *[other] siguen
    } { $count }; valen las líneas.
grid-stray = Línea { $line }: «{ $text }» sobra y se ignoró.
grid-terms-repeated = Línea { $line }: «{ $name }» ya tiene precio y alquiler; valen los primeros.
grid-no-terms = Línea { $line }: «{ $name }» no tiene precio ni alquiler; se usaron { $price } y { $fee }.
grid-parameter =
    { $what ->
        [price] precio
        [fee] alquiler
        [bail] fianza
        [turns] número de turnos
        [parity] par o impar
        [target] objetivo
        [cell] casilla de destino
       *[amount] cantidad
    }
grid-read-as = Línea { $line }, { grid-parameter }: { $word } se leyó como { $value }.
grid-default-used =
    Línea { $line }, { grid-parameter }: { $fault ->
        [missing] falta el valor
        [junk] el valor no sirve
        [out-of-range] el valor está fuera de los límites
       *[other] «{ $word }» no es un número entero
    }; se usó { $value }.
grid-read-as-coin-sets = Línea { $line }: esta sección puede ser de monedas o de cartas; se leyó como monedas.
grid-read-as-cards = Línea { $line }: esta sección se leyó como cartas, y la siguiente como monedas.
grid-read-as-edition = El archivo tiene tres secciones y se leyó como de la edición de { $year }.
grid-run-together = Línea { $line }: hay números pegados; se leyó como { $parts }.
grid-card-station = Estación { $number }
grid-card-gain = Gana { $amount }
grid-card-next-ladder = Próxima escalera
grid-card-next-snake = Próxima serpiente
grid-card-on-again = Avanza otra vez
grid-card-back-again = Vuelve atrás
grid-card-go-to = Ve a { $cell }
grid-card-send-back = Mandar atrás
grid-card-prison = Cárcel, fianza { $bail }
grid-card-pay-bail = Pagar la fianza
grid-card-stay-in-prison = Seguir en la cárcel
grid-card-give-station = Da una estación
loses-city-name = «{ $city }» pasa a ser «{ $name }».
loses-unused-city = «{ $city }» no tiene carta en el tablero y se omite.
loses-object = Se omite: { $object }. El formato tiene 99 casillas, cinco ciudades y quince cartas.
loses-size = El tablero pasa a 11 x 9; todo conserva su número de casilla.
loses-numbering = Todas las filas irán de izquierda a derecha; todo conserva su número de casilla.
loses-rules = Vuelven las reglas normales.
loses-track = Se omite el recorrido dibujado; todo conserva su número de casilla.
loses-branches = Se omiten los desvíos, con sus puertas y pasillos; todo conserva su número de casilla.
loses-pawns = Cada jugador tendrá una sola ficha.
loses-tokens = Se omiten los contadores.
loses-own-cards = Se omiten tus propias cartas.
loses-decks = Se omiten los mazos y las ruletas.
loses-questions = Se omiten las preguntas.
loses-pictures = Se omiten tus imágenes.
loses-marks = Se omiten las marcas.
loses-groups = Se omiten los grupos de ciudades.
loses-captions = Se omiten los textos de las casillas.
loses-title = Se omite el título.
loses-story = Se omite la historia.
loses-colours = Se omiten los colores.
loses-theme = Se omiten el ambiente y el estilo del recorrido.
loses-stickers = Se omiten las pegatinas y el paisaje.
loses-cell-looks = Se omiten los colores y las fotos de las casillas.
loses-pawn-emoji = Se omiten los emojis de las fichas.
loses-money = Como dinero se usarán monedas.
loses-locks = Lo que estaba fijo deja de estarlo.
loses-question-pictures =
    Se omiten las imágenes de { $count } { $count ->
        [one] pregunta
       *[other] preguntas
    }.
loses-picture-tiles = Se omiten las fichas que no tienen palabras en las dos caras.
loses-door = La puerta de { $cell } no da a ningún lugar y se omite.
loses-passage = El pasadizo de «{ $from }» a «{ $to }» no tiene casilla libre donde marcarse y se omite.
loses-players-and-dice = Se omiten el número de jugadores y el de dados.
loses-line-breaks = Los nombres pierden los saltos de línea y los espacios de los extremos.
loses-floors = Se omiten los suelos.
loses-furniture = Se omiten los muebles.
loses-weapon-icons = Se omiten los iconos de los objetos.
loses-own-words = Se omiten tus palabras para sospechoso, objeto y lugar.
jumps-not-a-cell = fila { $row }: «{ $text }» no es una casilla del 1 al 100
jumps-not-two-numbers = la fila { $row } debe tener dos números, origen y destino, pero tiene { $count }
jumps-read-as-classic = Se leyó como serpientes y escaleras en 10 x 10 casillas en zigzag, con las reglas clásicas.
jumps-row-numbers = La primera columna se tomó como números de fila.
jumps-header = La fila { $row } se tomó como encabezado o comentario.
jumps-words-ignored = Fila { $row }: se ignoró { $words }.
jumps-ends-first = Como dice el encabezado, cada fila da el final antes que el principio.
jumps-to-itself = Fila { $row }: { $from } lleva a sí misma y se omite.
jumps-repeated =
    Fila { $row }: la { $kind ->
        [ladder] escalera
       *[snake] serpiente
    } desde { $from } se repite y cuenta una vez.
jumps-turned-round =
    Fila { $row }: { $kind ->
        [ladder] una escalera sube
       *[snake] una serpiente baja
    }, así que va de { $from } a { $to }.
plan-no-board = no contiene ningún tablero
plan-ragged = sus filas no forman un tablero
plan-too-large = el tablero es de { $columns } x { $rows }; el límite es { $limit } x { $limit }
plan-too-many-rooms = tiene demasiados lugares; el límite es { $limit }
plan-long-row = la fila { $row } es más larga que la mayoría, que tienen { $count } casillas
plan-gap = la fila { $row } no llega a las { $count } casillas de las demás: falta { $at }
plan-word-inside = la celda { $at } tiene la palabra «{ $text }», dentro del tablero
plan-odd-arrow = la celda { $at } tiene «{ $text }»; si esa flecha es una puerta, escríbela como ^, v, < o >
plan-unlisted-letter = la celda { $at } tiene «{ $text }», cuya letra no está en el archivo de preparación
plan-cell-of-board = { $in_sheet } ({ $on_board } del tablero)
plan-mark-at = { $mark } en { $cell }
plan-surroundings-ignored =
    { $count ->
        [one] Se ignoró { $count } celda
       *[other] Se ignoraron { $count } celdas
    } con números o notas alrededor del tablero: { $places }.
plan-tidied = Se leyó sin espacios y con la letra delante: { $places }.
plan-rows-closed-up = Se quitaron las filas vacías del tablero, tras la fila { $rows }.
plan-doors-dropped =
    { $count ->
        [one] Se quitó { $count } puerta que no daba
       *[other] Se quitaron { $count } puertas que no daban
    } a un lugar desde un pasillo u otro lugar: en { $places }.
plan-corridor-guessed = Ninguna puerta indica qué letra es el pasillo; se tomó { $letter }.
plan-became-wall = «{ $name }» ({ $letter }) pasó a ser pared.
plan-room-without-cells = «{ $name }» no tiene casillas y se quitó.
plan-marks-ignored = Se ignoraron marcas que aquí no significan nada: { $cells }.
plan-doors-in-other-case = Se leyeron como puertas, aunque cambian mayúsculas y minúsculas: { $places }.
plan-one-way-passage = El pasadizo de «{ $from }» a «{ $to }» solo está marcado en un extremo; va en los dos sentidos.
plan-doors-as-letters = El archivo de preparación tiene líneas Room, pero las puertas están marcadas como KU o KD, y así se leyeron.
plan-doors-as-arrows = El archivo de preparación no tiene líneas Room, pero las puertas están marcadas con flechas, y así se leyeron.
legend-file-too-many-lines = tiene demasiadas líneas para un archivo de preparación; el límite es { $limit }
legend-file-long-line = la línea { $line } es demasiado larga para un archivo de preparación; el límite es de { $limit } bytes
legend-file-no-room = no nombra ningún lugar; un archivo de preparación tiene líneas como «Room, Cocina, C» o «C, Cocina»
legend-file-letter-again = { $file }: la línea { $number } repite la letra { $letter }; vale la primera.
legend-file-misspelt = { $file }: la línea { $number } no empieza por Room ni por Space; «{ $name }» es un lugar si tiene puerta.
cast-starts-in-order = { $file }: las salidas se dieron a los personajes por orden.
cast-line-not-understood = { $file }: la línea { $number } no se entendió y se omite: «{ $text }».
cast-taken-from =
    { $kind ->
        [suspect] Sospechosos
        [weapon] Objetos
       *[room] Lugares
    } de { $file }: { $names }.
cast-standard =
    Ningún archivo tiene { $kind ->
        [suspect] sospechosos
       *[weapon] objetos
    }, así que se añadieron los habituales: { $names }.
cast-file-unused = También hay cartas en { $file }, pero no se tomó ninguna.
cast-second-card = Una segunda carta llamada «{ $wanted }» pasó a ser «{ $name }».
cast-cards-of-people = se tomaron como cartas de personajes ya nombrados: { $names }.
cast-rest-are-weapons = las cartas que no son personajes ni lugares se tomaron como objetos.
cast-kinds-guessed = no dice qué cartas son personajes y cuáles objetos, así que se dedujo.
cast-kind-unknown = no dice de qué tipo son estas cartas, así que se omiten: { $names }.
cast-column-then-row = las salidas se leyeron como columna y luego fila, pues solo así caen todas en pasillos.
cast-cell-numbers = las salidas se leyeron como números de casilla, contados desde 0 por filas.
cast-beside-people = junto a los nombres de los personajes, esto no significa nada aquí y se omite: { $listed }.
cast-person-taken = de ahí se tomó «{ $name }».
cast-details-taken = de ahí se tomaron los colores o las salidas de: { $names }.
cast-other-people = estos personajes se omiten, porque otro archivo da los sospechosos: { $listed }.
cast-too-many-people = el límite es de { $limit } personajes, así que se omiten estos: { $listed }.
cast-starts-replaced = se cambiaron las salidas que estaban fuera del tablero, en una pared u ocupadas, para: { $names }.
cast-starts-chosen = faltaban salidas y se eligieron bien repartidas, para: { $names }.
cast-only-one-person = solo nombra un personaje, así que se añadieron los sospechosos habituales.
cast-weapons-twice = estos objetos se repiten y cuentan una vez: { $listed }.
cast-too-many-weapons = el límite es de { $limit } objetos, así que se omiten estos: { $listed }.
cast-beside-weapons = junto a los nombres de los objetos, esto no significa nada aquí y se omite: { $listed }.
cast-other-weapons = estos objetos se omiten, porque otro archivo da los objetos: { $listed }.
cast-suspects = Sospechosos y sus casillas de salida
cast-weapons = Objetos
cast-rooms = Lugares
cast-passages = Pasadizos secretos
cast-new-suspect = Nuevo sospechoso
cast-new-weapon = Nuevo objeto
cast-removed-room = Un lugar que quites pasa a ser pared. Los lugares nuevos se pintan después de importar.
cast-from-no-file = No están en ningún archivo; estos son los habituales
cast-from = De { $file }
cast-name-of =
    Nombre { $kind ->
        [suspect] del sospechoso importado
        [weapon] del objeto importado
       *[room] del lugar importado
    } { $number }
cast-needs-two = Un misterio necesita dos sospechosos.
cast-needs-one =
    Un misterio necesita { $kind ->
        [weapon] un objeto
       *[room] un lugar
    }.
cast-colour-of = Color: { $name }
cast-start-of = Salida: { $name }
cast-start-hint = Casilla
cast-start-help = Escribe una casilla libre de pasillo o de un lugar, como B3.
