### Reading other programs' boards, and what writing them leaves out. A message in small letters goes on from "Cannot read FILE:".

grid-too-few-sections =
    Die Datei hat { $count } { $count ->
        [one] Abschnitt
       *[other] Abschnitte
    }, eine Rasterdatei aber drei oder vier
grid-fifth-section = In Zeile { $line } beginnt ein fünfter Abschnitt, eine Rasterdatei hat aber vier
grid-too-many-lines = Die Datei hat zu viele Zeilen; die Grenze ist { $limit }
grid-too-many-cards = Die Datei hat zu viele verschiedene Karten; die Grenze ist { $limit }
grid-no-count = In Zeile { $line } darf nur die Anzahl der Leitern stehen
grid-not-a-cell = Zeile { $line }: „{ $word }“ ist kein Feld von 1 bis 99
grid-not-a-jump = Zeile { $line }: Erwartet werden zwei Zahlen, von und nach
grid-not-a-coin-set = Zeile { $line }: Erwartet werden zwei Zahlen, ein Feld und ein Betrag
grid-not-a-card = Zeile { $line }: Die Nummer einer Karte geht von 1 bis { $highest }
grid-title-skipped = Zeile { $line }: als Titel übersprungen.
grid-miscount =
    Zeile { $line }: Die Anzahl ist { $stated }, es { $count ->
        [one] folgt
       *[other] folgen
    } aber { $count }; es gelten die Zeilen.
grid-stray = Zeile { $line }: „{ $text }“ ist überzählig und wurde übergangen.
grid-terms-repeated = Zeile { $line }: „{ $name }“ hat schon Preis und Miete; die ersten gelten.
grid-no-terms = Zeile { $line }: „{ $name }“ hat weder Preis noch Miete; es gelten { $price } und { $fee }.
grid-parameter =
    { $what ->
        [price] Preis
        [fee] Miete
        [bail] Kaution
        [turns] Anzahl der Züge
        [parity] gerade oder ungerade
        [target] Ziel
        [cell] Zielfeld
       *[amount] Betrag
    }
grid-read-as = Zeile { $line }, { grid-parameter }: { $word } wurde als { $value } gelesen.
grid-default-used =
    Zeile { $line }, { grid-parameter }: { $fault ->
        [missing] Der Wert fehlt
        [junk] Der Wert ist unbrauchbar
        [out-of-range] Der Wert ist zu groß oder zu klein
       *[other] „{ $word }“ ist keine ganze Zahl
    }; es gilt { $value }.
grid-read-as-coin-sets = Zeile { $line }: Dieser Abschnitt könnte Münzen oder Karten meinen; er wurde als Münzen gelesen.
grid-read-as-cards = Zeile { $line }: Dieser Abschnitt wurde als Karten gelesen, der nächste als Münzen.
grid-read-as-edition = Die Datei hat drei Abschnitte und wurde als Ausgabe von { $year } gelesen.
grid-run-together = Zeile { $line }: Zahlen hängen zusammen; gelesen wurde { $parts }.
grid-card-station = Bahnhof { $number }
grid-card-gain = Nimm { $amount }
grid-card-next-ladder = Nächste Leiter
grid-card-next-snake = Nächste Schlange
grid-card-on-again = Noch mal vor
grid-card-back-again = Wieder zurück
grid-card-go-to = Gehe zu { $cell }
grid-card-send-back = Zurückschicken
grid-card-prison = Gefängnis, Kaution { $bail }
grid-card-pay-bail = Kaution zahlen
grid-card-stay-in-prison = Im Gefängnis bleiben
grid-card-give-station = Bahnhof abgeben
loses-city-name = Aus „{ $city }“ wird „{ $name }“.
loses-unused-city = „{ $city }“ hat keine Karte auf dem Spielplan und entfällt.
loses-object = Es entfällt: { $object }. Das Format hat 99 Felder, fünf Städte und fünfzehn Karten.
loses-size = Der Spielplan wird 11 x 9 groß; alles behält seine Feldnummer.
loses-numbering = Jede Reihe läuft dann von links nach rechts; alles behält seine Feldnummer.
loses-rules = Es gelten wieder die Standardregeln.
loses-track = Die gezeichnete Strecke entfällt; alles behält seine Feldnummer.
loses-branches = Abzweigungen entfallen samt Toren und Bahnn; alles behält seine Feldnummer.
loses-pawns = Alle haben dann nur eine Figur.
loses-tokens = Plättchen entfallen.
loses-own-cards = Deine eigenen Karten entfallen.
loses-decks = Stapel und Glücksräder entfallen.
loses-questions = Fragen entfallen.
loses-pictures = Deine Bilder entfallen.
loses-marks = Markierungen entfallen.
loses-groups = Die Gruppen der Städte entfallen.
loses-captions = Die Texte der Felder entfallen.
loses-title = Der Titel entfällt.
loses-story = Die Geschichte entfällt.
loses-colours = Farben entfallen.
loses-theme = Die Spielwelt und der Stil der Strecke entfallen.
loses-stickers = Sticker und Landschaft entfallen.
loses-cell-looks = Eigene Farben und Fotos der Felder entfallen.
loses-pawn-emoji = Die Emojis der Figuren entfallen.
loses-money = Das Geld sind dann Münzen.
loses-locks = Was gesperrt ist, wird entsperrt.
loses-question-pictures =
    Die Bilder von { $count } { $count ->
        [one] Frage
       *[other] Fragen
    } entfallen.
loses-picture-tiles = Steine, die nicht auf beiden Seiten Wörter haben, entfallen.
loses-door = Die Tür bei { $cell } führt in keinen Raum und entfällt.
loses-passage = Für den Geheimgang zwischen „{ $from }“ und „{ $to }“ ist kein Feld frei; er entfällt.
loses-players-and-dice = Die Anzahl der Spieler und Würfel entfällt.
loses-line-breaks = Namen verlieren Zeilenumbrüche und Leerzeichen am Rand.
loses-floors = Böden entfallen.
loses-furniture = Die Einrichtung entfällt.
loses-weapon-icons = Die Symbole der Gegenstände entfallen.
loses-own-words = Deine eigenen Wörter für Person, Gegenstand und Raum entfallen.
jumps-not-a-cell = Zeile { $row }: „{ $text }“ ist kein Feld von 1 bis 100
jumps-not-two-numbers = Zeile { $row } braucht zwei Zahlen, von und nach, hat aber { $count }
jumps-read-as-classic = Gelesen als Leiterspiel auf 10 x 10 Feldern im Zickzack, mit den klassischen Regeln.
jumps-row-numbers = Die erste Spalte wurde als Zeilennummern verstanden.
jumps-header = Zeile { $row } wurde als Überschrift oder Anmerkung verstanden.
jumps-words-ignored = Zeile { $row }: { $words } übergangen.
jumps-ends-first = Laut Überschrift steht in jeder Zeile das Ende vor dem Anfang.
jumps-to-itself = Zeile { $row }: { $from } führt zu sich selbst und entfällt.
jumps-repeated =
    Zeile { $row }: Die { $kind ->
        [ladder] Leiter
       *[snake] Schlange
    } ab { $from } steht doppelt da und zählt einmal.
jumps-turned-round =
    Zeile { $row }: { $kind ->
        [ladder] Eine Leiter führt hinauf
       *[snake] Eine Schlange führt hinab
    }, also von { $from } nach { $to }.
plan-no-board = Die Datei enthält keinen Spielplan
plan-ragged = Die Zeilen ergeben keinen Spielplan
plan-too-large = Der Spielplan ist { $columns } x { $rows } groß; die Grenze ist { $limit } x { $limit }
plan-too-many-rooms = Die Datei hat zu viele Räume; die Grenze ist { $limit }
plan-long-row = Zeile { $row } ist länger als die meisten, die { $count } Felder haben
plan-gap = Zeile { $row } hat nicht { $count } Felder wie die anderen: { $at } fehlt
plan-word-inside = In Zelle { $at } steht mitten im Spielplan das Wort „{ $text }“
plan-odd-arrow = In Zelle { $at } steht „{ $text }“; wenn der Pfeil eine Tür ist, tippe ihn als ^, v, < oder >
plan-unlisted-letter = In Zelle { $at } steht „{ $text }“, und dieser Buchstabe fehlt in der Aufbaudatei
plan-cell-of-board = { $in_sheet } ({ $on_board } des Spielplans)
plan-mark-at = { $mark } bei { $cell }
plan-surroundings-ignored =
    { $count } { $count ->
        [one] Zelle
       *[other] Zellen
    } mit Zahlen oder Notizen um den Spielplan übergangen: { $places }.
plan-tidied = Ohne Leerzeichen und mit dem Buchstaben vorn gelesen: { $places }.
plan-rows-closed-up = Leere Zeilen im Spielplan wurden entfernt, nach Zeile { $rows }.
plan-doors-dropped =
    { $count } { $count ->
        [one] Türzeichen führte
       *[other] Türzeichen führten
    } nicht von einem Flur oder Raum in einen Raum und { $count ->
        [one] entfällt
       *[other] entfallen
    }: bei { $places }.
plan-corridor-guessed = Keine Tür zeigt, welcher Buchstabe der Flur ist; angenommen wurde { $letter }.
plan-became-wall = „{ $name }“ ({ $letter }) wurde zur Wand.
plan-room-without-cells = „{ $name }“ hat kein Feld und entfällt.
plan-marks-ignored = Zeichen ohne Bedeutung wurden übergangen: { $cells }.
plan-doors-in-other-case = Trotz anderer Groß- und Kleinschreibung als Türen gelesen: { $places }.
plan-one-way-passage = Der Geheimgang zwischen „{ $from }“ und „{ $to }“ ist nur an einem Ende markiert; er führt in beide Richtungen.
plan-doors-as-letters = Die Aufbaudatei hat Room-Zeilen, aber die Türen sind als KU oder KD markiert und wurden so gelesen.
plan-doors-as-arrows = Die Aufbaudatei hat keine Room-Zeilen, aber die Türen sind mit Pfeilen markiert und wurden so gelesen.
legend-file-too-many-lines = Die Datei hat zu viele Zeilen für eine Aufbaudatei; die Grenze ist { $limit }
legend-file-long-line = Zeile { $line } ist zu lang für eine Aufbaudatei; die Grenze ist { $limit } Bytes
legend-file-no-room = Die Datei nennt keinen Raum; eine Aufbaudatei hat Zeilen wie „Room, Küche, K“ oder „K, Küche“
legend-file-letter-again = { $file }: Zeile { $number } nennt den Buchstaben { $letter } noch einmal; der erste gilt.
legend-file-misspelt = { $file }: Zeile { $number } beginnt weder mit Room noch mit Space; mit einer Tür ist „{ $name }“ ein Raum.
cast-starts-in-order = { $file }: Die Startfelder wurden den Personen der Reihe nach gegeben.
cast-line-not-understood = { $file }: Zeile { $number } wurde nicht verstanden und entfällt: „{ $text }“.
cast-taken-from =
    { $kind ->
        [suspect] Personen
        [weapon] Gegenstände
       *[room] Räume
    } aus { $file }: { $names }.
cast-standard =
    Keine Datei nennt { $kind ->
        [suspect] Personen
       *[weapon] Gegenstände
    }, also kamen die üblichen dazu: { $names }.
cast-file-unused = { $file } nennt auch Karten, aber keine wurde übernommen.
cast-second-card = Eine zweite Karte namens „{ $wanted }“ heißt jetzt „{ $name }“.
cast-cards-of-people = Als Karten schon genannter Personen verstanden: { $names }.
cast-rest-are-weapons = Karten, die weder Personen noch Räume sind, gelten als Gegenstände.
cast-kinds-guessed = Dort steht nicht, welche Karten Personen und welche Gegenstände sind; das wurde geraten.
cast-kind-unknown = Dort steht nicht, was für Karten das sind, also entfallen sie: { $names }.
cast-column-then-row = Startfelder wurden als Spalte, dann Zeile gelesen, denn nur so liegen alle im Flur.
cast-cell-numbers = Startfelder wurden als Feldnummern gelesen, zeilenweise ab 0 gezählt.
cast-beside-people = Neben den Namen der Personen stand etwas ohne Bedeutung, das entfällt: { $listed }.
cast-person-taken = „{ $name }“ stammt von dort.
cast-details-taken = Von dort stammen Farben oder Startfelder für: { $names }.
cast-other-people = Diese Personen entfallen, weil eine andere Datei die Personen nennt: { $listed }.
cast-too-many-people = Die Grenze ist { $limit } Personen, also entfallen diese: { $listed }.
cast-starts-replaced = Startfelder außerhalb des Spielplans, in einer Wand oder doppelt belegt wurden ersetzt, für: { $names }.
cast-starts-chosen = Fehlende Startfelder wurden gut verteilt gewählt, für: { $names }.
cast-only-one-person = Dort steht nur eine Person, also kamen die üblichen dazu.
cast-weapons-twice = Diese Gegenstände stehen doppelt da und zählen einmal: { $listed }.
cast-too-many-weapons = Die Grenze ist { $limit } Gegenstände, also entfallen diese: { $listed }.
cast-beside-weapons = Neben den Namen der Gegenstände stand etwas ohne Bedeutung, das entfällt: { $listed }.
cast-other-weapons = Diese Gegenstände entfallen, weil eine andere Datei die Gegenstände nennt: { $listed }.
cast-suspects = Personen und ihre Startfelder
cast-weapons = Gegenstände
cast-rooms = Räume
cast-passages = Geheimgänge
cast-new-suspect = Neue Person
cast-new-weapon = Neuer Gegenstand
cast-removed-room = Ein Raum, den du entfernst, wird zur Wand. Neue Räume malst du nach dem Import.
cast-from-no-file = Keine Datei nennt welche, also sind es die üblichen
cast-from = Aus { $file }
cast-name-of =
    Name { $kind ->
        [suspect] der importierten Person
        [weapon] des importierten Gegenstands
       *[room] des importierten Raums
    } { $number }
cast-needs-two = Ein Krimi braucht zwei Personen.
cast-needs-one =
    Ein Krimi braucht einen { $kind ->
        [weapon] Gegenstand
       *[room] Raum
    }.
cast-colour-of = Farbe: { $name }
cast-start-of = Startfeld: { $name }
cast-start-hint = Feld
cast-start-help = Tippe ein freies Flurfeld oder ein Feld eines Raums, etwa B3.
