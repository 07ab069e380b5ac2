### Files that cannot be read or written. A cause follows a colon, and has no full stop.

file-cannot-read = No se puede leer { $path }: { $cause }.
file-cannot-resume = No se puede leer { $path }: { $cause }
file-cannot-write = No se puede escribir { $path }: { $cause }.
file-unconfirmed = El archivo se ha escrito, pero podría perderse con un apagón, porque el disco no ha confirmado { $path }: { $cause }.
file-not-found = no existe
file-denied = no hay permiso
file-is-folder = es una carpeta
file-disk-full = no cabe en el disco
file-disk-read-only = el disco es de solo lectura
file-not-a-file = es una carpeta o un dispositivo, no un archivo
file-read-only = es de solo lectura
file-no-folder = su carpeta no existe
file-link-circle = sus enlaces simbólicos forman un círculo
file-not-flushed = el disco no ha podido guardar el contenido nuevo, así que no se ha sustituido nada: { $cause }
file-holds-design = contiene un diseño, que se perdería; elige otro nombre
file-holds-game = contiene una partida guardada, cuyas jugadas se perderían; elige otro nombre
file-holds-party = contiene una partida a la que se han unido móviles; elige otro nombre, ábrela para continuarla o usa `serve { $path } --save { $path }`
file-holds-other = no contiene ni un diseño ni una partida guardada, y se perdería; elige otro nombre
file-hosted-elsewhere = otro Gridsmith dirige esta partida; detenla allí primero
file-no-stage = el diseño no tiene nivel { $stage }
file-not-a-race = solo una carrera puede guardarse como archivo de cuadrícula
file-not-a-mystery = solo un misterio puede guardarse como hoja de cálculo
file-no-list = el diseño no tiene preguntas ni parejas de palabras, y solo el tablero de un misterio puede guardarse como hoja de cálculo
file-is-source = el diseño se leyó de ese archivo; elige otro nombre
file-strangers = el archivo de preparación sustituiría ahí a uno que Gridsmith no escribió o que se editó después; elige otro nombre para el plano
file-would-be-too-large = superaría el límite de 16 MiB; usa menos imágenes
file-too-large = supera el límite de { $limit } MiB
file-not-unicode = la línea { $line } no es texto UTF-8; guarda el archivo como UTF-8
file-page-cut-short = es una página de Gridsmith que se corta en mitad del diseño
file-page-design = el diseño de esta página no se puede leer: { $cause }
file-game-other-kind = es una partida de otro tipo de juego.
file-game-design-errors = su diseño tiene errores.
file-game-field = campo `{ $field }`: { $why }
file-game-record = campo `record`: { $detail }.
file-game-action = acción { $number }, «{ $text }»: { $why }
file-game-cancelled = se ha cancelado la apertura.
file-game-phone-seat = solo una partida con invitación tiene puestos en móviles.
file-version-zero = no existe la versión 0
file-version-newer = la versión { $found } es de un Gridsmith más nuevo, y este lee hasta la versión { $latest }; actualízalo
photo-cut-off = la imagen está incompleta
photo-damaged = la imagen está dañada
photo-not-base64 = la imagen no está en base64 ({ $detail })
photo-not-earlier = repite una imagen que no aparece antes en el archivo
photo-not-keepable = no es una imagen PNG ni JPEG
photo-unknown-format = no es una imagen PNG, JPEG, WebP ni GIF; ábrela en un programa de fotos y guárdala en uno de esos formatos
photo-heif = es una foto HEIC o AVIF, que Gridsmith no puede leer; ábrela en Fotos o Vista Previa y expórtala como JPEG
photo-too-large-to-import = la imagen mide { $width } x { $height } píxeles; el límite es de { $limit } megapíxeles
photo-too-large-to-keep = la imagen mide { $width } x { $height } píxeles; el límite es de { $limit } por lado
photo-unreadable = la imagen no se puede leer ({ $detail })
render-not-drawn = no se ha podido dibujar la imagen ({ $detail })
render-replace-picture = hay que sustituir una imagen del diseño: { $cause }
render-too-large = la imagen es demasiado grande
render-not-made = no se ha podido crear el { $format } ({ $detail })
render-not-in-pdf = una imagen del diseño no puede ir en un PDF ({ $detail })
handed-cut-short = está incompleto; pídelo otra vez, con sus dos corchetes
handed-damaged = está dañado, con letras perdidas o cambiadas; pídelo otra vez
handed-other-game = es de otro juego, «{ $title }»; abre primero ese juego
handed-other-questions = es de un juego con este título pero con otras preguntas; abre la página que enviaste, que contiene ese juego
handed-repeated = ya está en el informe
handed-full = el informe está lleno
problem-unnamed =
    Hay { $what ->
        [deck] un mazo
        [mark] una marca
        [token] un contador
        [city] una ciudad
       *[card] una carta
    } sin nombre.
problem-same-name =
    Más de { $what ->
        [deck] un mazo
        [mark] una marca
        [token] un contador
        [city] una ciudad
       *[card] una carta
    } se llama «{ $name }».
problem-picture-cut-off = Hay una imagen incompleta: { $of }. Elígela otra vez o quítala.
problem-picture-damaged = Hay una imagen dañada: { $of }. Elígela otra vez o quítala.
file-page-has-errors = El diseño tiene errores, así que no se puede jugar en su página. Corrígelos y vuelve a exportarlo.
file-no-font = Ninguna fuente de este ordenador puede dibujar «{ $missing }»; instala una para esa escritura.
file-leaderboard-set-aside = No se ha podido leer la lista de mejores tiempos ({ $cause }). Se ha apartado como { $path } y se ha empezado otra.
file-settings-unreadable = { $error } Se usan los ajustes habituales.
file-settings-bad-value = En { $file } no se ha usado { $place }: { $cause }.
file-settings-a-value = un valor
file-settings-item = el elemento { $number } de { $field }
file-settings-key = `{ $key }` de { $field }
file-settings-newer = { $file } es de un Gridsmith más nuevo y se deja como está, así que no se guardarán los cambios en los ajustes.
file-settings-kept-as = Cuando cambie un ajuste, el archivo actual se conservará como { $path }.
handed-title = { $title } (tarea)
handed-none-added = No se ha añadido ningún resultado
handed-not-all-added = No se han añadido todos los resultados
handed-open-first = Abre primero las preguntas o las parejas de palabras que mandaste, o la página web que enviaste.
handed-added =
    { $count } { $count ->
        [one] resultado añadido
       *[other] resultados añadidos
    }.
handed-pasted-text = texto pegado
handed-no-result = Aquí no hay ningún resultado: { $place }.
handed-named = Resultado de { $name }
handed-numbered = Resultado { $number }
handed-refused = { $which } ({ $place }): { $why }.

file-change-misfit = este cambio no encaja en la partida
