### Design mode's tools and board, and the race's editor.

editor-more-tools = Más herramientas
editor-tool-select = Seleccionar
editor-tool-brush = Pincel
editor-hint-brush = Arrastra para pintar. El botón derecho borra.
editor-tool-rectangle = Rectángulo
editor-hint-rectangle = Arrastra de esquina a esquina. El botón derecho borra.
editor-tool-fill = Rellenar
editor-hint-fill = Haz clic para rellenar una zona de casillas iguales. El botón derecho borra.
editor-preview-banner = Esto es una vista previa. Consérvala o cancela, a la derecha.
editor-jump-title =
    { $jump ->
        [rocket] Cohete
        [comet] Cometa
        [rope] Cuerda
        [shark] Tiburón
        [vine] Liana
        [staircase] Escalinata
        [dragon] Dragón
        [turtle] Tortuga
        [eel] Anguila
        [bus] Autobús
        [slide] Tobogán
        [lift] Teleférico
        [sledge] Trineo
        [carpet] Alfombra voladora
        [cobra] Cobra
        [worm] Gusano
        [rainbow] Arcoíris
        [honey] Reguero de miel
        [shortcut] Atajo
        [setback] Tropiezo
        [snake] Serpiente
       *[ladder] Escalera
    }
editor-hint-select = Haz clic para ver detalles. Arrastra un elemento o un extremo, o rodea varios.
editor-hint-ladder = Arrastra desde el pie hasta arriba. El botón derecho borra.
editor-hint-snake = Arrastra desde la cabeza hasta la cola. El botón derecho borra.
editor-hint-jump-up = Arrastra hacia arriba, de donde empieza a donde lleva. El botón derecho borra.
editor-hint-jump-down = Arrastra hacia abajo, de donde empieza a donde lleva. El botón derecho borra.
editor-tool-coins = Monedas
editor-hint-coins = Haz clic en una casilla para poner monedas. El botón derecho borra.
editor-hint-money = Haz clic en una casilla para poner { $money }. El botón derecho borra.
editor-card = Carta
editor-hint-card = Elige una carta y haz clic en una casilla. El botón derecho borra.
editor-caption = Texto
editor-hint-caption = Haz clic en una casilla y escribe lo que verá quien caiga en ella.
editor-tool-stickers = Pegatinas
editor-hint-stickers = Añade una pegatina a la izquierda. Arrástrala, o usa sus tiradores para ajustarla y girarla. El botón derecho borra.
editor-track = Recorrido
editor-hint-track = Arrastra para dibujar el recorrido, o desde una casilla para cambiarlo. El botón derecho quita casillas.
editor-tool-branch = Desvío
editor-hint-branch = Arrastra desde una casilla, de vuelta al recorrido o hacia fuera. El botón derecho quita un desvío.
editor-token = Contador
editor-hint-token = Elige un contador y haz clic en sus casillas. El botón derecho borra.
editor-marks = Marcas
editor-hint-marks = Arrastra para colorear casillas, a las que luego pueden llevar las cartas. El botón derecho borra.
editor-hint-spaces = Haz clic para añadir una casilla. Arrástrala, o arrastra su borde. El botón derecho la quita.
editor-prompt-target = Haz clic en la casilla a la que lleva.
editor-prompt-card = Haz clic en las casillas donde va la carta.
editor-prompt-token = Haz clic en las casillas donde va el contador.
editor-prompt-start = Haz clic en la casilla de la que sale.
editor-first-step = Elige Escalera y arrastra hacia arriba, o prueba Herramientas > Sorpréndeme.
editor-fork-first = Haz clic primero en la casilla donde se bifurca el camino.
editor-prompt-first-space = Haz clic en la casilla donde empieza el juego.
editor-prompt-insert-space = Un clic añade una casilla después de esta.
editor-prompt-next-space = Haz clic en la siguiente casilla. La última es la meta.
editor-prompt-fork = Haz clic en la casilla donde se bifurca el camino.
editor-prompt-other-way = Haz clic en la primera casilla del otro camino.
editor-prompt-join = Haz clic en su siguiente casilla, o en aquella donde vuelve al recorrido.
editor-spaces = Casillas
editor-spaces-note = Haz clic en ellas por orden, de la salida a la meta. Arrastra una para moverla, o su borde para cambiar su tamaño.
editor-spaces-fork-note = Donde el camino se bifurque, sigue por el más largo. Añade el otro después, con Desvío.
editor-drag-further = Mantén pulsado el botón y arrastra hasta otra casilla.
editor-weights-legend = { $legend } Atenuado: casi no influye.
editor-weight-heading = Su efecto en el juego
editor-sheet-card = Tu carta
editor-sheet-spinner = Tu ruleta
editor-sheet-deck = Tu mazo
editor-sheet-throw = Tirada especial
editor-sheet-token = Tu contador
editor-sheet-questions = Preguntas
editor-leads-to = Lleva a la casilla
editor-locked = Fijo: el ajuste no lo toca
editor-amount = Cantidad
editor-card-kind = Tipo
editor-card-skips-to = Salta
editor-card-parity = En casillas
editor-card-turns = Turnos
editor-change-card = Cambiar esta carta…
editor-change-token = Cambiar el contador «{ $name }»…
editor-pick-target = Elegir la casilla a la que lleva
editor-change-deck = Cambiar «{ $name }»…
editor-change-questions = Cambiar las preguntas…
editor-card-copies = Está en { $copies } casillas, y un cambio vale para todas.
editor-stop-here = Quien pase se detiene aquí
editor-selection-holds =
    { $count ->
        [0] No contienen ningún elemento.
        [one] Contienen { $count } elemento. Arrastra la selección para moverla.
       *[other] Contienen { $count } elementos. Arrastra la selección para moverla.
    }
editor-lock-jumps = Fijar sus { $ups } y { $downs }
editor-theme = Ambiente
editor-more-looks = Aspecto
editor-more-looks-summary = Ambientes, colores, fotos
editor-theme-named = Ambiente: { $name }
editor-look-classic = Clásico
editor-palette-named = Colores: { $name }
editor-as-theme = Según el ambiente
editor-as-arranged = Como está
editor-scenery = Paisaje
editor-show-title = Mostrar el título en el tablero
editor-add-sticker = Añadir una pegatina
editor-sticker-emoji = Un emoji…
editor-sticker-photo = Una foto…
editor-sticker-words = Texto
editor-your-words = Tu texto
editor-sticker-patch = Una mancha de color
editor-drop-photos = También puedes soltar fotos en la ventana, muchas a la vez.
editor-to-front = Al frente
editor-to-back = Al fondo
editor-sticker-outside = Está fuera de la cuadrícula, así que el tablero ha crecido.
editor-emoji = Emoji
editor-sticker-emoji-field = Emoji de la pegatina
editor-sticker-words-field = Texto de la pegatina
editor-title-hint = Ponle un título
editor-sticker-width = Ancho, % casilla
editor-sticker-turn = Giro, en grados
editor-sticker-colour = Color de la pegatina
editor-sticker-border = Con borde
editor-sticker-flipped = Mirando al otro lado
editor-sticker-over = Sobre el recorrido
editor-photo = Foto
editor-space-size = Tamaño, en %
editor-drawn-jumps = La imagen ya tiene escaleras
editor-drawn-jumps-about = De las escaleras y serpientes solo se ve entonces el número al que llevan.
editor-cell-look = Aspecto
editor-cell-colour = Color de la casilla
editor-cell-plain = Sin color
editor-cell-marked = Una casilla marcada muestra el color de su marca, que las reglas pueden nombrar.
editor-caption-field = Texto de la casilla
editor-caption-hint = Un lugar o una pregunta
editor-captions-many = Muchos a la vez
editor-captions-hint = Pega una lista, con una frase por línea.
editor-captions-field = Lista de textos
editor-captions-spread = Repartir hasta el final
editor-captions-write = Escribir desde la { $cell }
editor-captions-none = Pega o escribe antes una lista.
editor-your-pictures = Tus imágenes
editor-background = Fondo
editor-logo = Logotipo
editor-pictures-note = Haz clic en una para ponerle una foto. Una ficha también puede ser un emoji.
editor-corner-top-left = Esquina superior izquierda
editor-corner-top-right = Esquina superior derecha
editor-corner-bottom-right = Esquina inferior derecha
editor-corner-bottom-left = Esquina inferior izquierda
editor-straighten = Enderezar el dibujo
editor-straighten-note = Arrastra cada punto a una esquina del papel. A la derecha está el tablero que resulta.
editor-straighten-turn = Girar
editor-straighten-whiten = Quitar las sombras y blanquear el papel
editor-straighten-next = Siguiente: marcar las casillas
editor-import-list = Importar una lista…
editor-paste-rows = Pegar filas
editor-search-questions = Buscar en las preguntas
editor-search = Buscar
editor-answer-needs-dice = Hacen falta los dados. Pon en su lugar una carta de pregunta en el mazo.
editor-answer-needs-question = Añade antes una pregunta.
editor-answer-to-move = Responder para mover
editor-answer-to-move-about = Para moverse hay que acertar siempre.
editor-time-limit = Límite de
editor-time-limit-field = Segundos para responder
editor-unit-seconds = segundos
editor-computers-know = Los ordenadores saben el
editor-computers-know-field = Respuestas de cada 100 que saben los ordenadores
editor-topics-none = Pon un tema a las preguntas y aquí tendrá un color.
editor-topics = Temas:
editor-topic-colour = Color de «{ $topic }»
editor-answer-order = Orden de las respuestas a la pregunta { $number }
editor-answer-order-none = Sin respuestas incorrectas no hay nada que ordenar.
editor-answer-order-fixed = Siempre en este orden
editor-column-right = Correcta
editor-column-also-right = Otra correcta { $place }
editor-column-wrong = Incorrecta { $place }
editor-column-explanation = Explicación
editor-most-answers = Una pregunta puede tener hasta { $most } respuestas.
editor-answers-limit = El límite es de { $most } respuestas.
editor-add-column = Añadir columna
editor-add-column-right = Para otra respuesta correcta
editor-add-column-wrong = Para otra respuesta incorrecta
editor-column-exists = Ya hay una.
editor-add-column-explanation = Para una explicación
editor-questions-shown =
    { $found } de { $count } { $count ->
        [one] pregunta
       *[other] preguntas
    }. Sin respuestas incorrectas, se responde en voz alta.
editor-question-hint = Escribe una pregunta o pega muchas
editor-question-field = Pregunta { $number }: { $column }
editor-question-picture = Imagen de la pregunta { $number }
editor-choose-another = Elegir otra…
editor-remove-it = Quitar
editor-in-scenery = { $place } (paisaje)
editor-card-odd = impares
editor-card-even = pares
