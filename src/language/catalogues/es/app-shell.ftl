### The window's frame, its dialogs, and the controls that all panels share.

field-less = Menos: { $label }
field-more = Más: { $label }
field-least = Es el mínimo.
field-most = Es el máximo.
field-move-down = Bajar: { $name }
field-move-up = Subir: { $name }
field-remove = Quitar: { $name }
field-add = Añadir { $what }
field-limit = El límite es { $limit }.
field-is-last = No hay nada después.
field-is-first = No hay nada antes.
field-needs-name = Necesita un nombre.
field-name-taken = Ese nombre ya está en uso.
field-size-would-lose = Con este tamaño se perdería: { $lost }.
field-shrink = Reducir
field-keep-size = Dejar el tamaño
field-story-written = Escrito
field-own-words = Tu propio texto
field-story-hint = Una historia o reglas de la casa. Van al principio de «Cómo se juega» y al imprimir.
field-picture-of = Imagen: { $of }
field-own-picture = Una imagen tuya…
field-remove-picture = Quitar la imagen
field-emoji-search = Buscar un emoji
field-emoji-hint = Busca: volcán, barco, estrella…
field-no-emoji = Ningún emoji se llama así.
field-too-long = Es demasiado largo para verlo entero. El { $mark } del final representa el resto.
swatch-crimson = Carmesí
swatch-orange = Naranja
swatch-yellow = Amarillo
swatch-lime = Verde lima
swatch-forest = Verde bosque
swatch-teal = Turquesa
swatch-sky = Celeste
swatch-navy = Azul marino
swatch-purple = Morado
swatch-pink = Rosa
swatch-brown = Marrón
swatch-white = Blanco
swatch-grey = Gris
swatch-black = Negro
swatch-red = Rojo
swatch-green = Verde
swatch-blue = Azul
canvas-fit = Encuadrar
canvas-how-to-pan = Para desplazarte, arrastra con el botón central o con Espacio pulsado.
dialog-discard-title = ¿Descartar para siempre?
dialog-discard = Descartar
keycap-ctrl = Ctrl
keycap-shift = Mayús
keycap-delete = Supr
keycap-backspace = Retroceso
keycap-plus = Más
keycap-minus = Menos
keycap-equals = Igual
keycap-page-up = Re Pág
keycap-page-down = Av Pág
job-failed = { $what }: algo ha fallado ({ $cause })
job-showing-picture = Mostrar una imagen
job-file-dialog = El diálogo de archivos
job-unknown-cause = causa desconocida
shell-does-not-apply = Eso no sirve aquí.
shell-search = Buscar comandos
shell-search-field = Comando
shell-search-hint = ¿Qué quieres hacer?
shell-search-nothing = Ningún comando tiene esas palabras.
shell-mode-design = Diseñar
shell-mode-play = Jugar
shell-invite = Invitar
shell-invite-hint = Cada cual juega en su móvil.
shell-design-unsaved = sin guardar
shell-unsaved = sin guardar
kind-name =
    { $kind ->
        [race] Carrera
        [pairs] Parejas
       *[mystery] Misterio
    }
shell-went-wrong = Algo ha salido mal
shell-settings-unread = No se han podido leer todos los ajustes
shell-fault-advice = Es un fallo de Gridsmith. Tu diseño y tu partida siguen como estaban y se pueden guardar.
shell-ok = Aceptar
shell-opening-game = Abriendo la partida…
shell-choose-in-other-window = Elige un archivo en la otra ventana
shell-type-path-instead = Mejor escribir la ruta
shell-guests-title = ¿Desconectar los móviles?
shell-guests-text = Los móviles se desconectan. Una partida sin terminar te espera en la pantalla de inicio.
shell-guests-stop = Desconectar
shell-guests-keep = Seguir conectados
shell-unsaved-title = ¿Guardar los cambios?
shell-unsaved-text = «{ $name }» tiene cambios sin guardar.
shell-unsaved-save = Guardar
shell-unsaved-lose = No guardar
shell-clash-title = El archivo ha cambiado
shell-clash-text = Otro programa ha cambiado «{ $name }» desde que se abrió aquí.
shell-clash-save-new = Guardar en otro archivo…
shell-clash-overwrite = Sobrescribir
shell-changed-title = El archivo ha cambiado en el disco
shell-changed-text = Otro programa ha cambiado «{ $name }», y tú tienes cambios sin guardar. Si recargas, «{ menu-undo }» recupera los tuyos.
shell-changed-reload = Recargar
shell-changed-keep = Conservar los míos
shell-replace-title = ¿Sustituir el archivo?
shell-replace-text = Esto sustituiría { $files }.
shell-replace = Sustituir
shell-path-use = Usar esta ruta
shell-path-missing = Escribe una ruta.
shell-path-ask = Escribe la ruta del archivo.
shell-path = Ruta
shell-path-hint = Carpeta y nombre del archivo
shell-untitled =
    { $kind ->
        [race] Carrera
        [pairs] Parejas
       *[mystery] Misterio
    } sin título
shell-game-file-name = { $stem } partida
shell-copy-file-name = { $stem } copia
shell-no-list = Este diseño no tiene preguntas ni parejas de palabras que exportar.
shell-game-ready = El juego está listo. Pulsa «{ shell-mode-play }» o cámbialo antes.
shell-game-not-opened = No se ha abierto la partida
job-opening-game = Abrir la partida
job-export = La exportación
shell-file-not-opened = No se ha abierto el archivo
shell-not-compared = No se ha comparado nada
shell-not-whole-design = { $name } aún no es un diseño completo. Impórtalo y guárdalo primero.
shell-other-kind =
    { $name } es { $kind ->
        [race] una carrera
        [pairs] un juego de parejas
       *[mystery] un misterio
    }, y solo se pueden comparar dos diseños del mismo tipo.
shell-imported = Importado. Al guardar se creará un archivo de diseño nuevo.
shell-no-file-chosen = No has elegido ningún archivo. Si no se abrió ningún diálogo, activa «{ menu-type-paths }» en el menú { menu-file }.
shell-exported = Exportado a { $path }.
shell-not-exported = No se ha exportado nada
shell-not-written = No se ha escrito nada
shell-design-not-saved = No se ha guardado el diseño
shell-changes-still-here = Tus cambios siguen aquí. Prueba «{ menu-save-as }» en otro sitio.
shell-game-not-saved = No se ha guardado la partida
shell-game-saved = La partida está guardada en { $file }.
shell-only-game-saved = { shell-game-saved } El diseño en sí está sin guardar: guárdalo en «{ shell-mode-design }».
shell-list-saved = La lista está guardada en { $file }.
shell-list-not-saved = No se ha guardado la lista
chooser-open = Abrir
chooser-any = Diseños, partidas, tableros y listas
chooser-import = Importar un tablero o una lista
chooser-importable = Cuadrículas, hojas de cálculo y listas
chooser-compare = Comparar con
chooser-comparable = Diseños, partidas y tableros
chooser-list = Elige una lista
chooser-lists = Listas de preguntas y de palabras
chooser-setup = Elige el archivo de preparación del tablero
chooser-setups = Archivos de preparación
chooser-picture = Elige una imagen
chooser-pictures = Imágenes
chooser-drawing = Elige la foto del dibujo
chooser-save-design = Guardar el diseño
chooser-save-game = Guardar la partida
chooser-games = Partida de Gridsmith
chooser-save-list = Guardar la lista
chooser-spreadsheets = Hoja de cálculo
chooser-all-files = Todos los archivos
shell-cannot-keep-files = Gridsmith no puede guardar sus propios archivos
shell-save-often = Lo que no guardes puede perderse si el programa falla, así que guarda a menudo.
shell-file-gone = { $path } ya no está o no se puede leer. El diseño sigue aquí como estaba.
shell-reloaded = El archivo ha cambiado en el disco y se ha recargado. «{ menu-undo }» recupera la versión anterior.
shell-now-other-kind = El archivo contiene ahora otro tipo de juego. El diseño sigue aquí como estaba, sin guardar.
job-picture = El trabajo con la imagen
shell-picture-not-used = No se ha usado la imagen
job-problems = La búsqueda de problemas
shell-preview-kept = Se ha conservado la vista previa. «{ menu-undo }» la quita.
shell-nothing-to-undo = No hay nada que deshacer.
shell-nothing-to-redo = No hay nada que rehacer.
shell-preview-first = Primero conserva o cancela la vista previa.
shell-select-first = Primero selecciona algo.
shell-never-saved = Este diseño aún no se ha guardado.
shell-not-copied = No se ha podido copiar: { $error }.
shell-clipboard-other-kind = El portapapeles no contiene nada de este tipo de tablero.
shell-selection = Selección
shell-settings = Ajustes
shell-compare = Comparar
shell-title-hint = Ponle un título
shell-playtest-to-tab = Devolver la prueba a su pestaña
shell-stop-comparing = Terminar
shell-comparison = Comparación
shell-cell = Casilla { $name }
shell-sticker = Pegatina
shell-back-to-settings = Volver a los ajustes
keycap-escape = Esc
shell-more-problems = Y { $count } más.
shell-no-problems = No hay problemas.
start-motto = Inventa un juego de mesa, pruébalo, juégalo en móviles e imprímelo.
start-begin = Empieza un diseño
start-recent = Archivos recientes
start-no-recent = Aquí aparecerá lo que guardes o abras.
start-list-blurb = Pega preguntas o palabras.
start-drawing-blurb = Juega en un tablero casero.
kind-blurb =
    { $kind ->
        [race] Serpientes y escaleras, con monedas, cartas y ciudades
        [pairs] Despeja el tablero uniendo fichas iguales
       *[mystery] ¿Quién fue, con qué y dónde?
    }
leftover-games = { $count } partidas sin terminar
leftover-work-and-games = Trabajo sin guardar y { leftover-games }
leftover-discard-all = Descartar todas…
leftover-discard = Descartar…
leftover-resume = Continuar
leftover-recover = Recuperar
leftover-untitled = { shell-untitled }
leftover-draft = Trabajo sin guardar: { $name }, del { $when }
leftover-game = Partida sin terminar: { $name }, del { $when }
leftover-damaged = Copia de recuperación dañada, del { $when }: { $cause }
leftover-discard-warning = { $what }. Esto no se puede deshacer.
leftover-later-title = Hay trabajo más reciente que recuperar
leftover-later-text = { $what }. No está en este archivo. Si lo dejas por ahora, seguirá en la pantalla de inicio.
leftover-recover-it = Recuperar
leftover-not-now = Ahora no
gallery-figures = { $kind } · { $youngest }+ años · { $minutes } min
gallery-play = Jugar
gallery-edit = Editar
gallery-play-named = Jugar: { $title }
gallery-edit-named = Editar: { $title }
gallery-children = Para los más pequeños
gallery-family = Para toda la familia
gallery-class = Para una clase
gallery-one-player = En solitario, o todos contra el reloj
gallery-missing-trophy = Un misterio sin víctimas
gallery-parrot-island = Desvíos, gemas y una puerta
gallery-ludo = Con cuatro fichas por jugador
gallery-ur = Un duelo de hace 4500 años
gallery-nile-run = Las 15 cartas y cinco ciudades
gallery-harbour-towns = Compra bien: gana el más rico
gallery-station-sabotage = Un caso rápido en órbita
gallery-blackwood-manor = Los nueve lugares de siempre
gallery-puddle-lane = Colores, sin contar
gallery-ducklings = En equipo y sin saber leer
gallery-teddys-picnic = Una carrera corta con cuento
gallery-snakes-and-ladders = Las 100 casillas clásicas
gallery-goose = La vieja espiral de 63 casillas
gallery-quiz-safari = 48 preguntas de cuatro temas
gallery-first-french = Une palabras y recuérdalas
gallery-first-pairs = Un primer tablero pequeño
gallery-walled-garden = Un tablero con forma y muros
gallery-shifting-sands = Nueve niveles de fichas móviles
window-cannot-start = Gridsmith no puede iniciarse
window-needs-opengl = Gridsmith necesita OpenGL 2.1 o posterior. Suele venir con el controlador de la tarjeta gráfica; en una máquina virtual o un escritorio remoto, activa los gráficos 3D.
window-command-line = La línea de comandos funciona sin ventana: consulta `gridsmith --help`.
window-no-display = No hay ninguna pantalla en la que abrir una ventana. { window-command-line }
window-no-opengl = Falta OpenGL o es demasiado antiguo. { window-needs-opengl } { window-command-line }
window-not-on-display = No se puede abrir una ventana en esta pantalla ({ $cause }). { window-command-line }
window-not-opened = No se puede abrir una ventana. { window-needs-opengl } { window-command-line }
window-detail = Detalle: { $detail }
window-no-pixel-format = ningún formato de píxel ({ $cause })
macos-services = Servicios
macos-hide = Ocultar Gridsmith
macos-hide-others = Ocultar otros
macos-show-all = Mostrar todo
macos-quit = Salir de Gridsmith

gallery-by-age = Edad del más pequeño
gallery-any-age = Cualquier edad
gallery-age =
    { $is_oldest ->
        [yes] { $age } años o más
       *[other] { $age } años
    }
gallery-by-time = Duración
gallery-any-time = Cualquier duración
gallery-time = Hasta { $minutes } min
gallery-by-kind = Tipo de juego
gallery-any-kind = Cualquier tipo
gallery-show-all = Mostrar todos
gallery-nothing-fits = Ningún juego cumple todo eso. Prueba con otra edad, más tiempo u otro tipo.
