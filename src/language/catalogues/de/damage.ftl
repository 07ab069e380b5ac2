### Where a file is damaged. An exported page says it of its own design.

exported-damaged = Diese Seite ist beschädigt: { $cause }.
file-cut-short = Der Text bricht in Zeile { $line } ab
file-at-column = Fehler in Zeile { $line }, Spalte { $column }: { $cause }
file-at-line = Fehler in Zeile { $line }: { $cause }
file-at-field = Fehler in Zeile { $line }, Eintrag `{ $field }`: { $cause }
file-unknown-field = unbekannter Eintrag `{ $name }`; möglich ist { $known }
file-unknown-value = unbekannter Wert `{ $name }`; möglich ist { $known }
file-missing-field = der Eintrag `{ $name }` fehlt
file-duplicate-field = der Eintrag `{ $name }` steht doppelt
file-wrong-type =
    erwartet wird { $kind ->
        [whole] eine ganze Zahl im erlaubten Bereich
        [number] eine Zahl
        [flag] `true` oder `false`
        [character] ein einzelnes Zeichen
        [text] ein Text in Anführungszeichen
        [list] eine Liste
        [object] ein JSON-Objekt
       *[other] ein Wert anderer Art
    }
file-wrong-length = die Liste hat die falsche Länge
file-expected-signs = erwartet wird { $signs }
file-expected-value = erwartet wird ein Wert
file-trailing-comma = nach dem Komma folgt nichts
file-trailing-text = nach dem Ende steht noch etwas
file-unquoted-field = erwartet wird der Name eines Eintrags in Anführungszeichen
file-nested-too-deep = es ist zu tief verschachtelt
file-bad-number = die Zahl ist ungültig oder zu groß
file-bad-character = ein Text enthält einen Zeilenumbruch, ein Steuerzeichen oder eine ungültige Escape-Folge
file-too-many = es sind zu viele; die Grenze ist { $limit }
file-text-too-long = der Text ist zu lang; die Grenze ist { $limit } Zeichen
file-given-twice = „{ $key }“ steht doppelt
file-row-too-long = Reihe { $row } ist zu lang; die Grenze ist { $limit } x { $limit }
file-uneven-rows = Reihe { $row } hat { $cells } Felder, Reihe 1 aber { $columns }
file-out-of-range = { $value } liegt nicht zwischen { $least } und { $most }
file-past-limit = { $value } liegt über der Grenze von { $limit }
file-not-a-colour = „{ $text }“ ist keine Farbe; schreibe sie wie #3366cc
file-not-a-language = „{ $text }“ ist kein Sprachkürzel; schreibe es wie de oder pt-BR
file-not-a-hash = der Hashwert eines Tokens hat 64 Hexadezimalziffern
file-not-a-score = Ergebnis { $number } muss richtig/beantwortet/gefragt lauten, etwa 1/2/2
file-needs-field = hier fehlt der Eintrag { $field }
file-stray-field = der Eintrag `{ $field }` gehört nicht hierher
file-stray-card-field = der Eintrag `{ $field }` gehört nicht zur Karte auf Feld { $cell }
file-test-counts-one = eine Bedingung braucht entweder `token` oder `of`
file-test-needs-bound = eine Bedingung braucht `at_least`, `at_most` oder beide
file-next-is-for-jumps = `next` führt zu einer Leiter oder Schlange; für Münzen oder eine Karte gibt es `skip`
file-sticker-faces = ein Sticker hat eines von `emoji`, `picture`, `text` und `title` oder nur `shape`
file-sticker-too-far = der Sticker liegt zu weit vom Brett; die Grenze ist { $limit } Felder
file-sticker-size = die Größe des Stickers liegt nicht zwischen { $least } und { $most } Feldern
file-too-many-answers = die Frage „{ $text }“ hat zu viele Antworten; die Grenze ist { $limit }
file-too-many-cards = der Stapel „{ $name }“ hat zu viele Karten; die Grenze ist { $limit }
file-card-has = die Karte „{ $name }“ hat { $excess }
file-throw-has = dieser Sonderwurf hat { $excess }
file-excess-effects = eine Liste mit { $count } Schritten; die Grenze ist { $limit }
file-excess-options = eine Wahl mit { $count } Möglichkeiten; die Grenze ist { $limit }
file-excess-nesting = zu tief verschachtelte Wahlen, Fragen oder Bedingungen; die Grenze ist { $limit }
