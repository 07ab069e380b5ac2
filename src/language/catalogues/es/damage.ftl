### Where a file is damaged. An exported page says it of its own design.

exported-damaged = Esta página está dañada: { $cause }.
file-cut-short = se corta en la línea { $line }
file-at-column = error en la línea { $line }, columna { $column }: { $cause }
file-at-line = error en la línea { $line }: { $cause }
file-at-field = error en la línea { $line }, campo `{ $field }`: { $cause }
file-unknown-field = campo desconocido `{ $name }`; se esperaba { $known }
file-unknown-value = valor desconocido `{ $name }`; se esperaba { $known }
file-missing-field = falta el campo `{ $name }`
file-duplicate-field = el campo `{ $name }` está repetido
file-wrong-type =
    se esperaba { $kind ->
        [whole] un número entero dentro del intervalo
        [number] un número
        [flag] `true` o `false`
        [character] un solo carácter
        [text] un texto entre comillas
        [list] una lista
        [object] un objeto JSON
       *[other] otro tipo de valor
    }
file-wrong-length = la lista tiene un número incorrecto de elementos
file-expected-signs = se esperaba { $signs }
file-expected-value = se esperaba un valor
file-trailing-comma = no hay nada después de la coma
file-trailing-text = hay caracteres después del final
file-unquoted-field = se esperaba el nombre de un campo entre comillas
file-nested-too-deep = hay demasiados niveles de anidación
file-bad-number = el número no es válido o es demasiado grande
file-bad-character = un texto tiene un salto de línea, un carácter de control o un escape no válido
file-too-many = hay demasiados; el límite es { $limit }
file-text-too-long = el texto es demasiado largo; el límite es de { $limit } caracteres
file-given-twice = «{ $key }» está repetido
file-row-too-long = la fila { $row } es demasiado larga; el límite es { $limit } x { $limit }
file-uneven-rows = la fila { $row } tiene { $cells } casillas, pero la fila 1 tiene { $columns }
file-out-of-range = { $value } está fuera del límite de { $least } a { $most }
file-past-limit = { $value } supera el límite de { $limit }
file-not-a-colour = «{ $text }» no es un color; escríbelo como #3366cc
file-not-a-language = «{ $text }» no es un código de idioma; escríbelo como de o pt-BR
file-not-a-hash = el hash de un token tiene 64 cifras hexadecimales
file-not-a-score = el resultado { $number } debe ser aciertos/respondidas/preguntadas, como 1/2/2
file-needs-field = aquí falta el campo { $field }
file-stray-field = el campo `{ $field }` no sirve aquí
file-stray-card-field = el campo `{ $field }` no sirve en la carta de la casilla { $cell }
file-test-counts-one = una condición necesita o bien `token` o bien `of`
file-test-needs-bound = una condición necesita `at_least`, `at_most` o ambos
file-next-is-for-jumps = `next` lleva a una escalera o una serpiente; para monedas o una carta está `skip`
file-sticker-faces = una pegatina tiene uno de `emoji`, `picture`, `text` y `title`, o solo `shape`
file-sticker-too-far = la pegatina está demasiado lejos del tablero; el límite es de { $limit } casillas
file-sticker-size = el tamaño de la pegatina está fuera del límite de { $least } a { $most } casillas
file-too-many-answers = la pregunta «{ $text }» tiene demasiadas respuestas; el límite es { $limit }
file-too-many-cards = el mazo «{ $name }» tiene demasiadas cartas; el límite es { $limit }
file-card-has = la carta «{ $name }» tiene { $excess }
file-throw-has = esta tirada especial tiene { $excess }
file-excess-effects = una lista de { $count } pasos; el límite es { $limit }
file-excess-options = una elección de { $count } opciones; el límite es { $limit }
file-excess-nesting = elecciones, preguntas o condiciones demasiado anidadas; el límite es { $limit }
