### Reading lists of questions and of words, and making games of them.

list-game-quiz-race = Preguntas
list-game-pairs = Parejas
list-game-memory = Memoria
list-unsuited-left-out =
    Sin usar: { $count } { $kind ->
        [question]
            { $count ->
                [one] pregunta
               *[other] preguntas
            }
       *[pair]
            { $count ->
                [one] pareja
               *[other] parejas
            }
    } con una imagen o en blanco.
list-default-title = Mi lista
list-truth =
    { $holds ->
        [yes] Verdadero
       *[no] Falso
    }
list-add-title = Añadir una lista
list-source = La lista
list-game = El juego
list-title-field = Título del juego nuevo
list-untitled = Sin título
list-clear = Vaciar
list-text-field = Texto de la lista
list-lines-pasted =
    { $count } { $count ->
        [one] línea pegada
       *[other] líneas pegadas
    }.
list-hint = Pega desde una hoja de cálculo, Quizlet, Anki o Moodle, o escribe:
list-hint-cat = the cat = el gato
list-hint-dog = the dog = el perro
list-what-fits = Qué se puede usar
list-fits-two-columns = Dos columnas, como palabras y sus traducciones, u operaciones y sus resultados. Serán parejas o preguntas abiertas.
list-fits-sheet = Una hoja con una pregunta, sus opciones y la respuesta correcta en cada fila. Será una carrera de preguntas.
list-fits-typed = Un cuestionario escrito como texto, con un * delante de cada opción correcta o una línea como «Respuesta: B» debajo.
list-fits-programs = Archivos de Kahoot, Blooket, Quizizz, Socrative, Gimkit, Quizlet, Anki, Open Trivia DB y Moodle, tal como están.
list-paste-first = Primero pega una lista o elige un archivo.
list-add = Añadir a este diseño
list-make-new = Crear un juego nuevo
list-make = Crear el juego
list-choose-file = Elegir un archivo…
list-has-headings = La primera fila tiene encabezados
list-untick-headings = { $guess } Si es un elemento, desmarca «{ list-has-headings }».
list-tick-headings = { $guess } Si son encabezados, marca «{ list-has-headings }».
list-role-one-side = Una cara
list-role-other-side = Otra cara
list-role-question = Pregunta
list-role-right = Correcta
list-role-wrong = Incorrecta
list-role-choice = Una opción
list-role-key = Solución
list-role-topic = Tema
list-role-order = Orden
list-role-ignored = Sin usar
list-columns = Qué hay en cada columna
list-column = Columna { $number }
list-made-heading = Opción { $number }
list-sheet = Hoja
list-sheet-field = Hoja del libro
list-read-sheet = Leer esta hoja
list-which-right = ¿Qué respuestas son correctas?
list-keys-are-places = Las soluciones son posiciones, así que vale «{ $answer }»
list-keys-are-answers = Las soluciones son respuestas, así que vale «{ $answer }»
list-first-is-right = Siempre es la primera opción, así que vale «{ $answer }»
list-mark-right-choices = Si no, pon un * delante de cada opción correcta, o añade una columna o líneas con «Respuesta».
list-items-from =
    { $items } a partir de { $format }{ $count ->
        [0] { "" }
       *[other] , y { $count } sin usar
    }
list-questions =
    { $count } { $count ->
        [one] pregunta
       *[other] preguntas
    }
list-pairs =
    { $count } { $count ->
        [one] pareja
       *[other] parejas
    }
list-format-questions = una hoja de preguntas
list-format-two-columns = dos columnas
list-format-anki = notas de Anki
list-format-typed = un cuestionario escrito
list-remarks = Deducido u omitido
list-no-remarks = Nada: la lista se leyó tal como está.
list-nothing-to-paste = En el portapapeles no hay nada de este tipo de tablero. { $why }
list-not-read = No se leyó la lista
list-needs-words = Ese juego necesita una lista de palabras, y esta solo tiene imágenes o huecos.
list-partly-unsuited = No toda la lista sirve para este juego
list-added = Se añadió la lista. «{ menu-undo }» la quita de nuevo.
list-empty = La lista no tiene elementos.
list-none-usable = Ningún elemento de la lista sirve; en la { $place }, { $flaw }.
list-no-columns = La lista ({ $format }) no tiene columnas ni encabezados que elegir.
list-no-such-column = No tiene columna { $wanted }; solo hay { $count }.
list-wrong-game = Las preguntas van en una carrera, y las parejas en un juego de parejas.
list-no-room = La lista no cabe. { $why }
list-doubt-key = La solución «{ $key }» de «{ $question }» puede ser la posición de una opción o la respuesta misma.
list-doubt-no-key = No se indica qué opción es la correcta, por ejemplo en «{ $question }».
list-place =
    { $unit ->
        [line] línea
       *[row] fila
    } { $number }
list-place-of-sheet = { $place } de «{ $sheet }»
list-place-and-start = { $place } («{ $start }»)
list-item-left-out = Se omitió la { $place }: { $flaw }.
list-taken-for-headings =
    La { $unit ->
        [line] línea
       *[row] fila
    } { $number } («{ $start }») se tomó como encabezados.
list-taken-for-item =
    La { $unit ->
        [line] línea
       *[row] fila
    } { $number } («{ $start }») se leyó como un elemento.
list-note-in-sheet = { $note } (En «{ $sheet }».)
list-last-items-left-out =
    { $count ->
        [one] Se omitió { $count } elemento
       *[other] Se omitieron { $count } elementos
    } del final: el límite es { $limit }.
list-past-most-items = Se omitió todo desde la { $place }: el límite es de { $limit } elementos.
list-past-most-rows = Se omitió todo desde la { $place }: el límite es de { $limit } filas.
list-past-most-lines = Se omitió todo tras la línea { $line }: el límite es de { $limit } líneas.
list-repeated-answers = Una respuesta repetida solo cuenta una vez ({ $places }).
list-media-left-out = Se omitieron imágenes y sonidos: { $places }.
list-tex-as-typed = Parte del TeX no se puede mostrar como fórmula y queda como se escribió: { $places }.
list-other-separator = Las notas no tienen el separador que indica el archivo y se dividieron por { $sign }.
list-cloze-notes = Cada hueco de una nota con huecos es un elemento. Se omitió el texto extra de las notas.
list-sheets-read = Se leyeron estas hojas: { $sheets }.
list-sheets-of-other-kind = Se omitieron estas hojas, con otro tipo de lista: { $sheets }.
list-sheets-without-list = Se omitieron estas hojas, que no tienen lista: { $sheets }.
list-sheets-hidden = Se omitieron estas hojas ocultas: { $sheets }.
list-cells-cut-short = Se recortaron celdas muy largas en { $sheet }: { $places }. Guárdala como CSV para conservarlas enteras.
list-other-answers-left-out = Una pareja tiene una pregunta y su primera respuesta correcta. Las demás respuestas se omitieron.
list-split-at = Cada línea se dividió por «{ $sign }».
list-titles-left-out = Se omitió por ser un título o instrucciones: { $places }.
list-remarks-left-out = Se omitió por ser un comentario a una pregunta: { $places }.
list-columns-left-out = No se usa: { $columns }.
list-column-named = columna { $number } («{ $name }»)
list-quote-unclosed = Unas comillas de la línea { $line } no se cierran en ella, así que se leyeron como parte del texto.
list-quote-runs-on = Unas comillas de la línea { $line } se cierran más abajo, así que las líneas intermedias son una sola celda.
list-side-by-side = Hay { $count } listas una junto a otra, y se leyeron una tras otra.
list-choices-gathered = Cada opción tiene su propia fila, y se agruparon por pregunta.
list-choices-split-at = Las opciones están en una sola celda y se dividieron por { $sign }.
list-choices-split-at-letters = Las opciones están en una sola celda y se dividieron por sus letras.
list-key-column = Se entendió que la columna { $number } dice qué opción es correcta.
list-choices-are-wrong = Las respuestas correctas no están entre las opciones, así que estas se tomaron como incorrectas.
list-columns-guessed = Las columnas se reconocieron por su contenido.
flaw-no-text = la pregunta o la primera cara está vacía
flaw-no-answer = falta la respuesta correcta o la segunda cara
flaw-none-right = ninguna opción está marcada como correcta
flaw-no-such-choice = su respuesta, «{ $answer }», no está entre las opciones
flaw-letter-twice = dos opciones tienen la misma letra
flaw-two-keys = dos opciones distintas se dan como la correcta
flaw-broken-order = su orden no nombra cada respuesta una vez, por su letra
flaw-formula-error = una celda muestra el error { $error }
flaw-no-choices = su respuesta nombra una opción, y no hay ninguna
flaw-no-answer-line = no tiene opciones ni una línea como «Respuesta: …»
flaw-too-many-answers = tiene más de { $limit } respuestas
flaw-no-braces = no tiene respuestas entre llaves
flaw-open-brace = su llave no se cierra antes de la siguiente línea en blanco
flaw-several-gaps = tiene varios grupos de respuestas; entre dos preguntas debe haber una línea en blanco
flaw-unmarked-answer = su primera respuesta no empieza por = ni por ~
flaw-matching = es una pregunta de emparejar
flaw-essay = es una pregunta de desarrollo
flaw-other-kind = es una pregunta del tipo «{ $kind }»
flaw-broken-xml = el XML está dañado ahí, así que tampoco se leyó lo que sigue
list-explanations-left-out = Una pareja no tiene explicación, así que las explicaciones se han omitido.
list-doubt-zero = Hay un 0 entre las soluciones, así que la solución «{ $key }» de «{ $question }» puede contar desde 0.
list-keys-count-from-zero = Las soluciones son posiciones desde 0, así que vale «{ $answer }»
