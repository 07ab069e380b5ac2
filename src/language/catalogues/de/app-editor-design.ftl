### What a race's parts are called, and why an edit to it is refused.

editor-object-coins = Münzen
editor-object-money = { $money }
editor-object-card = Karte „{ $name }“
editor-a-jump = { jump-name }
editor-an-object = { $kind }
editor-object-on = { $kind } auf Feld { $cell }
editor-fault-off-board = { $object }: Der Spielplan endet schon mit Feld { $last }.
editor-fault-on-start = { $object }: Der Start muss frei bleiben.
editor-fault-on-finish = { $object }: Das Ziel muss frei bleiben.
editor-fault-ends-off-board = { $object }: Das Ende liegt außerhalb des Spielplans, auf Feld { $to }.
editor-fault-must-climb = { $object }: Das Ende muss auf einem höheren Feld liegen.
editor-fault-must-fall = { $object }: Das Ende muss auf einem niedrigeren Feld liegen.
editor-fault-no-city = Die { $object } nennt eine Stadt, die nicht in der Liste steht.
editor-fault-no-card = Die { $object } steht nicht in der Liste deiner Karten.
editor-fault-turns = Die { $object } muss 1 bis { $most } Züge lang gelten.
editor-cell-taken = Auf Feld { $cell } liegt schon etwas: { $object }.
editor-ring-of-jumps = So würden { $ups } und { $downs } im Kreis führen.
editor-slot-background = Hintergrund
editor-slot-logo = Logo
editor-slot-pawn = Figur { $number }
editor-slot-cell = Feld { $cell }
editor-slot-sticker = Sticker { $number }
editor-palette-sand = Sand
editor-look-meadow = Wiese
editor-palette-ocean = Ozean
editor-palette-candy = Bonbon
editor-palette-night = Nacht
editor-palette-paper = Papier
editor-form-box = Kasten
editor-form-oval = Oval
editor-form-pebble = Kiesel
editor-form-hill = Hügel
editor-form-peak = Gipfel
editor-look-space = Weltraum
editor-look-pirates = Piraten
editor-look-jungle = Dschungel
editor-look-castle = Burg
editor-look-sea = Meer
editor-look-town = Stadt
editor-look-winter = Winter
editor-look-desert = Wüste
editor-look-farm = Bauernhof
editor-look-sweets = Süßigkeiten
editor-look-plain = Schlicht
editor-style-squares = Quadrate
editor-style-road = Straße
editor-style-stones = Trittsteine
editor-style-drawn = Wie im Hintergrund
editor-look-night-sky = Nachthimmel
editor-look-party = Party
editor-shape-grid = Ganzes Raster
editor-shape-spiral = Spirale
editor-shape-ring = Ring
editor-shape-road = Serpentine
editor-lost-cells = { cells } der Strecke
editor-lost-places = Plätze von „{ $name }“
editor-lost-caption = Text auf { $cell }
editor-lost-photo = Foto auf { $cell }
editor-lost-mark = Markierung „{ $name }“
editor-shape-over-branch = Diese Form würde über eine Abzweigung laufen. Entferne die Abzweigung zuerst.
editor-repeat-needs-loop = Die Strecke muss ein Rundkurs sein.
editor-repeat-needs-seats = Es gibt keine anderen Spieler.
editor-repeat-needs-main = Eine Bahn muss von der Hauptstrecke abgehen und wieder in sie münden.
editor-repeat-no-room = Für die Bahnen der anderen ist kein Platz. Zeichne diese kürzer.
editor-finish-no-fork = Von einem Ziel geht nichts ab. Klicke auf das Feld, an dem sich der Weg gabelt.
editor-no-more-spaces = Auf diesen Spielplan passen keine weiteren Felder.
editor-drag-from-track = Ziehe von einem Feld der Strecke hinaus in die Landschaft.
editor-runs-into-branch = Das stößt auf eine Abzweigung. Zeichne darum herum oder entferne sie zuerst.
editor-drag-whole-track = Halte die Maustaste gedrückt und ziehe vom Start zum Ziel.
editor-way-too-short = Auf dieser Strecke fehlt der Platz für: { $lost }. Zeichne sie länger oder lösche zuerst etwas.
editor-branch-needs-track = Eine Abzweigung beginnt oder endet auf der Strecke.
editor-branch-leads-nowhere = Ziehe hinaus in die Landschaft oder hinüber zu einem anderen Teil der Strecke.
editor-finish-no-branch = Von einem Ziel geht nichts ab. Mit dem Werkzeug „{ editor-track }“ verlängerst du die Strecke.
editor-most-branches = Ein Spiel kann höchstens { $most } Abzweigungen haben.
editor-off-the-track = Das liegt neben der Strecke.
editor-start-on-finish = Auf einem Ziel kann niemand starten.
editor-start-taken = Ein Start muss frei bleiben, und auf Feld { $cell } liegt etwas: { $object }.
editor-most-marks = Ein Spiel kann höchstens { $most } Markierungen haben.
editor-most-questions = Ein Spiel kann höchstens { $most } Fragen haben.
editor-too-few-cells =
    Ab Feld { $first } hat die Strecke nur { $room } { $room ->
        [one] Feld
       *[other] Felder
    }. Das reicht nicht für { $count } { $things ->
        [pictures]
            { $count ->
                [one] Bild
               *[other] Bilder
            }
       *[lines]
            { $count ->
                [one] Zeile
               *[other] Zeilen
            }
    }.
editor-most-stickers = Ein Spielplan kann höchstens { $most } Sticker haben.
editor-list-empty = Die Liste ist leer. Schreibe in jede Zeile einen Satz.
editor-starter-plain = Leiterspiel
editor-starter-plain-about = 100 Felder und ein Würfel.
editor-starter-original = Karten und Städte
editor-starter-original-about = Das ursprüngliche Spiel mit seinen 15 Karten.
editor-starter-spiral-about = 63 Felder bis zur Mitte, mit zwei Würfeln.
editor-starter-colours = Farbenweg
editor-starter-colours-about = Zieh eine Farbe und geh dorthin. Ohne Zählen.
editor-starter-buying = Städte kaufen
editor-starter-buying-about = Geh im Kreis und kaufe Städte.
editor-starter-treasure = Schatzjagd
editor-starter-treasure-about = Eine riskante Abkürzung und ein Tor, das einen Schlüssel braucht.
editor-starter-cross = Kreuz für vier
editor-starter-cross-about = Je vier Figuren, einmal ums Kreuz und ins Ziel.
editor-starter-together = Als Team gewinnen
editor-starter-together-about = Alle müssen zu Hause sein, bevor der Wolf kommt.
