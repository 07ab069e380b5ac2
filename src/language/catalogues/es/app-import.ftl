### Telling what a file is, and the dialog that shows an import. A message in small letters goes on from "Cannot read FILE:".

import-empty = está vacío
import-not-ours = no es un archivo de Gridsmith, ni un tablero o una lista que se pueda importar: { $seems }
import-setup-file = es un archivo de preparación; abre la hoja de cálculo que lo acompaña (si es una lista de palabras, usa «{ start-from-list }»)
import-homework = es el resultado de un estudiante; abre su juego y suelta el archivo en la ventana
import-all-hidden = todas sus hojas con contenido están ocultas
import-list-form = hace falta un tabulador o una coma entre las dos partes de cada línea, o una línea como «Respuesta: B» bajo cada pregunta
import-no-list = no es una lista: { import-list-form }
import-paste-no-list = No es una lista: { import-list-form }.
import-paste-unreadable = No se puede leer el texto: { $cause }.
import-too-long = supera el límite de 16 MiB
import-layout-fault = { $cause } (el archivo de preparación es { $setup })
foreign-json = es JSON de otro programa; una lista puede entrar como CSV o pegada desde una hoja
foreign-format = su `format` es «{ $format }», no un diseño ni una partida guardada
foreign-picture = es una imagen o un PDF, de donde no se puede recuperar un tablero; el texto de una lista se puede copiar y pegar en la ventana
foreign-binary = contiene datos de otro programa, o es UTF-16 sin BOM y hay que guardarlo como UTF-8
foreign-page = es una página web que no exportó Gridsmith; si viene de una hoja de cálculo, guárdala como .xlsx, .ods o .csv
foreign-markup = es una página web o XML; si viene de una hoja de cálculo, guárdalo como .xlsx, .ods o .csv
foreign-drawing = parece un mapa dibujado con caracteres; un tablero necesita una celda de hoja de cálculo por casilla
foreign-table = es una tabla sin letras de tablero, serpientes y escaleras, ni preguntas o parejas claras
foreign-text = es un texto que no empieza como un diseño, una partida guardada, una cuadrícula, una hoja de cálculo ni una lista; en una lista { import-list-form }
workbook-too-many-cells = tiene demasiadas celdas; el límite de un tablero es 128 x 128
workbook-too-many-sheets = tiene demasiadas hojas; el límite es { $limit }
workbook-too-large = descomprimido, supera el límite de 16 MiB
workbook-password = está protegido con contraseña; guarda una copia sin ella
workbook-other-document = no es un archivo de Gridsmith ni un libro de cálculo, sino un documento o archivo comprimido de otro programa; si tiene una lista, cópiala y pégala en la ventana, o guárdala como texto sin formato
workbook-damaged = no es una hoja de cálculo legible ({ $detail })
workbook-inconsistent = su contenido no encaja
workbook-open-quote = Unas comillas de la fila { $row } no se cierran al acabar su celda, así que las comillas se leyeron como texto.
import-the-file = El archivo
import-the-sheet = la hoja «{ $name }»
import-encoding-guessed = { $file } no está en UTF-8; se supuso la codificación { $encoding }.
import-encoding-damaged = { $file } tiene { $encoding } dañado desde la línea { $line }, que pasó a ser «�».
import-name-guessed = { $file }, que no está en UTF-8 y se leyó como { $encoding }; guárdalo como UTF-8
import-name-damaged = { $file }, que tiene { $encoding } dañado desde la línea { $line }, leído como «�»; guárdalo como UTF-8
import-setup-found = El archivo de preparación estaba al lado: { $name }.
import-setup-preferred = El archivo de preparación estaba al lado: { $name }. Se prefirió a { $rivals }.
import-from-page = El diseño se tomó entero de una página web exportada por Gridsmith.
import-sheet-chosen = El tablero es la hoja { $chosen }, y no { $others }.
import-sheets-hidden = No se leyeron las hojas ocultas: { $sheets }.
import-merged-filled =
    { $count ->
        [one] Se rellenó { $count } bloque
       *[other] Se rellenaron { $count } bloques
    } de celdas combinadas con su primera celda.
import-summary = { $columns } × { $rows } casillas, con { $things }
import-summary-empty = { $columns } × { $rows } casillas vacías
import-summary-things =
    { $count } { $kind ->
        [ladder]
            { $count ->
                [one] escalera
               *[other] escaleras
            }
        [snake]
            { $count ->
                [one] serpiente
               *[other] serpientes
            }
        [coins]
            { $count ->
                [one] montón de monedas
               *[other] montones de monedas
            }
        [card]
            { $count ->
                [one] carta
               *[other] cartas
            }
        [room]
            { $count ->
                [one] lugar
               *[other] lugares
            }
        [door]
            { $count ->
                [one] puerta
               *[other] puertas
            }
       *[passage]
            { $count ->
                [one] pasadizo secreto
               *[other] pasadizos secretos
            }
    }
import-summary-stages =
    { $count } { $count ->
        [one] nivel
       *[other] niveles
    }
import-title = Importar { $name }
import-understood = Esto es lo que ha entendido Gridsmith. Importar crea un diseño nuevo y no cambia tus archivos.
import-accept = Importar
import-other-setup = Usar otro archivo de preparación…
import-edition-first = Elige primero la edición.
import-choose-setup = Elegir el archivo de preparación…
import-needs-setup = Este tablero necesita su archivo de preparación
import-about-setup = { $name } tiene una letra en cada celda. Un segundo archivo dice qué significan, con líneas como «Room, Cocina, C» o «C, Cocina».
import-no-setup-beside = Ningún archivo de su carpeta explica estas letras.
import-notes = Deducido, reparado u omitido
import-no-notes = Nada: el archivo se leyó tal como está.
import-show-more = Mostrar más
import-editions = Edición del juego original
import-edition-unclear = El archivo no indica de qué edición es, y sus cartas son distintas. Prueba cada una y mira cuál encaja.
import-edition = Edición de { $year }
import-edition-refused = No puede ser: { $cause }.
