### Telling what a file is, and the dialog that shows an import. A message in small letters goes on from "Cannot read FILE:".

import-empty = Die Datei ist leer
import-not-ours = Das ist weder eine Gridsmith-Datei noch ein Spielplan oder eine Liste zum Importieren: { $seems }
import-setup-file = Das ist eine Aufbaudatei; öffne die Tabelle, die dazugehört (ist es eine Wortliste, nimm „{ start-from-list }“)
import-homework = Das ist das Ergebnis einer Hausaufgabe; öffne das Spiel dazu und ziehe die Datei ins Fenster
import-all-hidden = Alle Blätter mit Inhalt sind ausgeblendet
import-list-form = eine Liste braucht in jeder Zeile einen Tabulator oder ein Komma zwischen den zwei Seiten, oder unter jeder Frage eine Zeile wie „Antwort: B“
import-no-list = Das ist keine Liste; { import-list-form }
import-paste-no-list = Das ist keine Liste; { import-list-form }.
import-paste-unreadable = Die Liste lässt sich nicht lesen: { $cause }.
import-too-long = Die Datei ist größer als die Grenze von 16 MiB
import-layout-fault = { $cause } (die Aufbaudatei ist { $setup })
foreign-json = Sie ist JSON eines anderen Programms; eine Liste geht als CSV oder aus einer Tabelle eingefügt
foreign-format = Ihr `format` ist „{ $format }“, also kein Entwurf und kein Spielstand
foreign-picture = Sie ist ein Bild oder PDF, aus dem sich kein Spielplan zurückholen lässt; den Text einer Liste kannst du kopieren und ins Fenster einfügen
foreign-binary = Sie enthält Daten eines anderen Programms, oder sie ist UTF-16 ohne BOM und muss als UTF-8 gespeichert werden
foreign-page = Sie ist eine Webseite, die nicht von Gridsmith stammt; kommt sie aus einer Tabellenkalkulation, speichere sie als .xlsx, .ods oder .csv
foreign-markup = Sie ist eine Webseite oder XML; kommt sie aus einer Tabellenkalkulation, speichere sie als .xlsx, .ods oder .csv
foreign-drawing = Sie sieht aus wie ein Plan aus Schriftzeichen; ein Spielplan braucht für jedes Feld eine Tabellenzelle
foreign-table = Sie ist eine Tabelle ohne Buchstaben eines Spielplans, ohne Leitern und Schlangen und ohne klare Fragen oder Paare
foreign-text = Ihr Text beginnt nicht wie ein Entwurf, ein Spielstand, eine Rasterdatei, eine Tabelle oder eine Liste; { import-list-form }
workbook-too-many-cells = Die Datei hat viel zu viele Zellen; die Grenze für einen Spielplan ist 128 x 128
workbook-too-many-sheets = Die Datei hat zu viele Blätter; die Grenze ist { $limit }
workbook-too-large = Entpackt ist die Datei größer als die Grenze von 16 MiB
workbook-password = Die Datei ist mit einem Passwort geschützt; speichere eine Kopie ohne
workbook-other-document = Das ist keine Gridsmith-Datei und keine Tabelle, sondern ein Dokument oder Archiv eines anderen Programms; steht eine Liste darin, kopiere diese ins Fenster oder speichere sie als reinen Text
workbook-damaged = Das ist keine lesbare Tabelle ({ $detail })
workbook-inconsistent = ihr Inhalt passt nicht zusammen
workbook-open-quote = Ein Anführungszeichen in Zeile { $row } wird am Ende seiner Zelle nicht geschlossen, also wurden Anführungszeichen als Text gelesen.
import-the-file = Die Datei
import-the-sheet = Blatt „{ $name }“
import-encoding-guessed = { $file } ist nicht UTF-8; als Kodierung wurde { $encoding } angenommen.
import-encoding-damaged = { $file } hat ab Zeile { $line } beschädigtes { $encoding }, das zu „�“ wurde.
import-name-guessed = { $file }; sie ist nicht UTF-8 und wurde als { $encoding } gelesen, speichere sie als UTF-8
import-name-damaged = { $file }; sie hat ab Zeile { $line } beschädigtes { $encoding }, das zu „�“ wurde, speichere sie als UTF-8
import-setup-found = Die Aufbaudatei lag daneben: { $name }.
import-setup-preferred = Die Aufbaudatei lag daneben: { $name }. Nicht genommen: { $rivals }.
import-from-page = Der Entwurf wurde vollständig aus einer von Gridsmith exportierten Webseite übernommen.
import-sheet-chosen = Der Spielplan ist das Blatt { $chosen }, nicht { $others }.
import-sheets-hidden = Ausgeblendete Blätter wurden nicht gelesen: { $sheets }.
import-merged-filled =
    { $count } { $count ->
        [one] Block
       *[other] Blöcke
    } verbundener Zellen mit der jeweils ersten Zelle gefüllt.
import-summary = { $columns } × { $rows } Felder: { $things }
import-summary-empty = { $columns } × { $rows } leere Felder
import-summary-things =
    { $count } { $kind ->
        [ladder]
            { $count ->
                [one] Leiter
               *[other] Leitern
            }
        [snake]
            { $count ->
                [one] Schlange
               *[other] Schlangen
            }
        [coins]
            { $count ->
                [one] Münzfeld
               *[other] Münzfelder
            }
        [card]
            { $count ->
                [one] Karte
               *[other] Karten
            }
        [room]
            { $count ->
                [one] Raum
               *[other] Räume
            }
        [door]
            { $count ->
                [one] Tür
               *[other] Türen
            }
       *[passage]
            { $count ->
                [one] Geheimgang
               *[other] Geheimgänge
            }
    }
import-summary-stages =
    { $count } { $count ->
        [one] Stufe
       *[other] Stufen
    }
import-title = { $name } importieren
import-understood = So hat Gridsmith es verstanden. Der Import legt einen neuen Entwurf an und ändert keine deiner Dateien.
import-accept = Importieren
import-other-setup = Andere Aufbaudatei…
import-edition-first = Wähle zuerst die Ausgabe.
import-choose-setup = Aufbaudatei wählen…
import-needs-setup = Dieser Spielplan braucht seine Aufbaudatei
import-about-setup = { $name } hat in jeder Zelle einen Buchstaben. Eine zweite Datei sagt, was sie bedeuten, in Zeilen wie „Room, Küche, K“ oder „K, Küche“.
import-no-setup-beside = Keine Datei im selben Ordner nennt diese Buchstaben.
import-notes = Geraten, repariert oder weggelassen
import-no-notes = Nichts: Die Datei wurde genau so gelesen, wie sie ist.
import-show-more = Mehr zeigen
import-editions = Ausgabe des Originalspiels
import-edition-unclear = Die Datei zeigt nicht, aus welcher Ausgabe sie stammt, und die Karten sind verschieden. Probiere beide und schau, welche passt.
import-edition = Ausgabe von { $year }
import-edition-refused = Das kann nicht sein: { $cause }.
