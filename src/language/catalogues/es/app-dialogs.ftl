### The dialogs for exports, printing, pictures, a class's results and help.

export-design = Diseño de Gridsmith
export-png = Imagen PNG
export-svg = Imagen SVG
export-pdf = PDF para imprimir y jugar
export-grid = Cuadrícula de carrera
export-sheet = Tablero en hoja de cálculo
export-list = Preguntas o parejas
export-page = Página web
export-grid-holds = Un archivo de texto que el juego original puede abrir.
export-sheet-holds = Un plano CSV, con su archivo de preparación al lado.
export-list-holds = Un archivo CSV con una fila para cada una, para editarlo en una hoja de cálculo y volver a importarlo.
export-page-holds = Un solo archivo para jugar al juego entero en un navegador, sin red y sin cuenta.
export-go = Exportar…
export-share-title = ¿Qué tiene la otra persona?
export-share-page = Nada: una página web
export-share-page-note = Un solo archivo para jugar en un navegador, sin red.
export-share-kit = Una impresora: para recortar
export-share-kit-note = Un PDF con el tablero, las piezas y las reglas.
export-share-design = Gridsmith: el diseño
export-share-design-note = Un archivo para jugar, invitar a otros y hacer cambios.
export-pixels = Tamaño (píxeles)
export-pixels-note = En el lado más largo del tablero.
export-page-sending = Envíalo por correo o por chat, o ponlo en cualquier web o plataforma educativa. Gridsmith puede volver a abrirlo.
export-page-apple = Un iPad o un iPhone no ejecuta una página descargada. Ponla en una web y envía el enlace.
export-homework = Como tarea para casa
export-homework-result = Cada estudiante obtiene al final un resultado para copiar o guardar. Pégalo o suéltalo en esta ventana, con este juego abierto.
export-homework-no-proof = Las respuestas están en el archivo, donde un estudiante puede encontrarlas. Un resultado se puede inventar, así que no es una prueba.
export-losses = Lo que el archivo no puede contener
crop-title = Recortar la imagen
crop-use = Usar esta imagen
crop-advice = Arrastra el marco o muévelo con las flechas. Amplía para quedarte con una parte menor.
crop-frame = La parte que se conserva
crop-zoom = Zoom
crop-turn = Girar
crop-as-it-is = Tal cual
crop-square = Cuadrada
crop-wide = Ancha
crop-tall = Alta
print-title = Imprimir y jugar
job-laying-out = Componer las páginas
print-save = Guardar como PDF…
print-choose-something = Elige algo para imprimir.
print-whole-game = El juego entero
print-poster = Un póster
print-worksheet = Una hoja de ejercicios
print-what = Qué imprimir
print-paper = Papel
print-answers-follow = Las respuestas van después, en su propia página.
print-sheets =
    { $count ->
        [one] Una hoja
       *[other] Hasta { $count } hojas
    }
print-board-size = Tamaño
print-cell = Cada casilla mide { $size } mm.
print-small-cell = { print-cell } Un tablero mayor deja más sitio a las piezas.
print-backs = Dorsos
print-backs-behind = Por la otra cara
print-backs-beside = Al lado, para doblar
print-parts = Partes y copias de cada una
print-save-ink = Ahorrar tinta
print-copies = Copias: { $name }
print-pages =
    { $count } { $count ->
        [one] página
       *[other] páginas
    }.
print-all-two-sided =
    { print-pages } Imprime las páginas { $first } { $two_sided ->
        [2] y
       *[other] a
    } { $last } a doble cara.
print-some-two-sided =
    { print-pages } Imprime las páginas { $first } { $two_sided ->
        [2] y
       *[other] a
    } { $last } a doble cara y el resto a una.
print-nothing-chosen = No hay nada elegido.
print-laying-out = Componiendo las páginas…
print-enlarge = Haz clic para ampliar
print-previous = Página anterior
print-next = Página siguiente
print-all-pages = Todas las páginas
print-page = Página { $name }
job-drawing-page = Dibujar una página
print-not-drawn = Esta página no se puede mostrar: { $cause }.
print-size = Tamaño
print-other-size = Otro tamaño
print-short-side = Lado corto, mm
print-long-side = Lado largo, mm
print-making = Impreso
print-one-sheet = En una hoja
print-tiled = En varias hojas
print-shop = En una imprenta
print-one-sheet-note = Para una impresora que admita papel de este tamaño.
print-tiled-note = Corta cada hoja de tijera a tijera y pégala sobre la de su izquierda y la de arriba.
print-shop-note = Lleva 3 mm de sangrado y marcas de corte. Pide que lo corten a su tamaño.
class-results = Resultados
class-file-name = resultados
class-no-results = Aún no hay resultados
class-invite-advice = Juega con móviles una partida de preguntas o de parejas de palabras, y sus resultados se guardarán aquí.
class-homework-advice = Para una tarea, abre el juego que enviaste como página web. Luego pega aquí los resultados o suelta sus archivos.
class-game = Partida
class-delete = Eliminar…
class-delete-title = ¿Eliminar estos resultados?
class-delete-them = Eliminar
class-delete-text = Esto no se puede deshacer.
class-begin-title = ¿Empezar para todos?
class-begin-it = Empezar
class-begin-text = La partida de los móviles termina aquí y sus resultados se guardan. Todos siguen conectados.
class-practise = Crear un repaso con los fallos
class-nothing-missed = No ha habido fallos.
class-save-csv = Guardar como CSV…
class-pupil = Estudiante
class-count = { $right } de { $asked }
help-use-tool = Usar la herramienta
help-left-button = Botón izquierdo
help-erase = Borrar
help-right-button = Botón derecho
help-add-to-selection = Añadir a la selección
help-shift-drag = Mayús y arrastrar
help-zoom = Ampliar o reducir
help-wheel = Rueda
help-pan = Desplazarse
help-pan-how = Botón central, o Espacio y arrastrar
help-move-cell = Mover el cursor por las casillas
help-arrows = Flechas
help-click-cell = Hacer clic, o empezar y acabar un arrastre
help-enter = Intro
help-cancel-drag = Cancelar un arrastre
help-escape = Esc
help-see-cards = Ver tus cartas en un misterio
help-hold-h = Mantener H
help-too-long = El resto es demasiado largo para mostrarlo aquí. Está en las reglas impresas.
help-cards = Cartas
help-on-the-board = En el tablero
help-version = Versión { $version }. Inventa un juego de tablero, comprueba que es justo y juégalo en móviles o en papel.
help-credits = Créditos
help-credit-emoji-names = Nombres de los emojis: CLDR, de Unicode, Inc., con la Unicode License v3.
help-credit-type = Tipografías: Inter, Fraunces, Grandstander, Grenze Gotisch y Oxanium, con la SIL Open Font License 1.1.
help-credit-icons = Iconos: Material Symbols, de Google, con la Apache License 2.0.
help-built-with = Hecho con Rust y egui.
help-licences = Licencias de terceros
help-and-more = { $first } y { $others } más
class-wrong-answers-file-name = respuestas incorrectas
