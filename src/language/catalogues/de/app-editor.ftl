### Design mode's tools and board, and the race's editor.

editor-more-tools = Mehr Werkzeuge
editor-tool-select = Auswählen
editor-tool-brush = Pinsel
editor-hint-brush = Ziehe, um zu malen. Rechtsklick radiert.
editor-tool-rectangle = Rechteck
editor-hint-rectangle = Ziehe von Ecke zu Ecke. Rechtsklick radiert.
editor-tool-fill = Füllen
editor-hint-fill = Klicke, um eine Fläche gleicher Felder zu füllen. Rechtsklick radiert.
editor-preview-banner = Das ist eine Vorschau. Rechts kannst du sie behalten oder abbrechen.
editor-jump-title =
    { $jump ->
        [rocket] Rakete
        [comet] Komet
        [rope] Seil
        [shark] Hai
        [vine] Liane
        [staircase] Treppe
        [dragon] Drache
        [turtle] Schildkröte
        [eel] Aal
        [bus] Bus
        [slide] Rutsche
        [lift] Skilift
        [sledge] Schlitten
        [carpet] Flugteppich
        [cobra] Kobra
        [worm] Wurm
        [rainbow] Regenbogen
        [honey] Honigspur
        [shortcut] Abkürzung
        [setback] Rückschlag
        [snake] Schlange
       *[ladder] Leiter
    }
editor-hint-select = Klicke zum Ansehen. Ziehe ein Element, ein Ende oder einen Rahmen.
editor-hint-ladder = Ziehe vom Fuß hinauf zur Spitze. Rechtsklick radiert.
editor-hint-snake = Ziehe vom Kopf hinunter zum Schwanz. Rechtsklick radiert.
editor-hint-jump-up = Ziehe vom Anfang hinauf zum Ende. Rechtsklick radiert.
editor-hint-jump-down = Ziehe vom Anfang hinunter zum Ende. Rechtsklick radiert.
editor-tool-coins = Münzen
editor-hint-coins = Klicke auf ein Feld, um Münzen daraufzulegen. Rechtsklick radiert.
editor-hint-money = Klicke auf ein Feld, um { $money } daraufzulegen. Rechtsklick radiert.
editor-card = Karte
editor-hint-card = Wähle eine Karte und klicke auf ein Feld. Rechtsklick radiert.
editor-caption = Text
editor-hint-caption = Klicke auf ein Feld und schreibe den Text für alle, die dort landen.
editor-tool-stickers = Sticker
editor-hint-stickers = Füge links einen Sticker hinzu. Ziehe ihn oder seine Griffe. Rechtsklick radiert.
editor-track = Strecke
editor-hint-track = Ziehe, um die Strecke zu zeichnen oder zu ändern. Rechtsklick entfernt Felder.
editor-tool-branch = Abzweigung
editor-hint-branch = Ziehe von einem Feld zurück zur Strecke oder ins Freie. Rechtsklick entfernt.
editor-token = Plättchen
editor-hint-token = Wähle ein Plättchen und klicke auf Felder. Rechtsklick radiert.
editor-marks = Markierungen
editor-hint-marks = Ziehe, um Felder als Ziele für Karten zu färben. Rechtsklick radiert.
editor-hint-spaces = Ein Klick fügt ein Feld hinzu. Ziehe ein Feld oder seinen Rand. Rechtsklick entfernt es.
editor-prompt-target = Klicke auf das Feld, zu dem es führt.
editor-prompt-card = Klicke auf Felder, um die Karte daraufzulegen.
editor-prompt-token = Klicke auf Felder, um das Plättchen daraufzulegen.
editor-prompt-start = Klicke auf das Feld, auf dem sie startet.
editor-first-step = Wähle „Leiter“ und ziehe nach oben. Oder probiere „{ tuning-surprise-heading }“ im Menü „{ menu-tools }“.
editor-fork-first = Klicke zuerst auf das Feld, an dem sich der Weg gabelt.
editor-prompt-first-space = Klicke auf das Feld, auf dem das Spiel beginnt.
editor-prompt-insert-space = Ein Klick fügt nach diesem Feld eines ein.
editor-prompt-next-space = Klicke auf das nächste Feld. Das letzte ist das Ziel.
editor-prompt-fork = Klicke auf das Feld, an dem sich der Weg gabelt.
editor-prompt-other-way = Klicke auf das erste Feld des anderen Wegs.
editor-prompt-join = Klicke auf sein nächstes Feld oder auf das, wo er wieder einmündet.
editor-spaces = Felder
editor-spaces-note = Klicke sie der Reihe nach an, vom Start bis zum Ziel. Ziehe ein Feld, um es zu verschieben, oder seinen Rand für die Größe.
editor-spaces-fork-note = Wo sich der Weg gabelt, folge dem längeren. Den anderen fügst du danach mit „Abzweigung“ hinzu.
editor-drag-further = Halte die Maustaste gedrückt und ziehe zu einem anderen Feld.
editor-weights-legend = { $legend } Blass: Es bewirkt fast nichts.
editor-weight-heading = Wirkung auf das Spiel
editor-sheet-card = Deine Karte
editor-sheet-spinner = Dein Glücksrad
editor-sheet-deck = Dein Stapel
editor-sheet-throw = Sonderwurf
editor-sheet-token = Dein Plättchen
editor-sheet-questions = Fragen
editor-leads-to = Führt zu Feld
editor-locked = Beim Einstellen gesperrt
editor-amount = Betrag
editor-card-kind = Art
editor-card-skips-to = Springt
editor-card-parity = Felder
editor-card-turns = Züge
editor-change-card = Diese Karte ändern…
editor-change-token = Plättchen „{ $name }“ ändern…
editor-pick-target = Zielfeld wählen
editor-change-deck = „{ $name }“ ändern…
editor-change-questions = Fragen ändern…
editor-card-copies = Sie liegt auf { $copies } Feldern, und eine Änderung gilt für alle.
editor-stop-here = Wer vorbeikommt, hält hier an
editor-selection-holds =
    { $count ->
        [0] Darauf liegt kein Element.
        [one] Darauf liegt { $count } Element. Ziehe die Auswahl, um sie zu verschieben.
       *[other] Darauf liegen { $count } Elemente. Ziehe die Auswahl, um sie zu verschieben.
    }
editor-lock-jumps = { $ups } und { $downs } sperren
editor-theme = Spielwelt
editor-more-looks = Aussehen
editor-more-looks-summary = Welten, Farben, Bilder
editor-theme-named = Spielwelt { $name }
editor-look-classic = Klassisch
editor-palette-named = Farben: { $name }
editor-as-theme = Wie die Spielwelt
editor-as-arranged = Wie angeordnet
editor-scenery = Landschaft
editor-show-title = Titel auf dem Spielplan zeigen
editor-add-sticker = Sticker hinzufügen
editor-sticker-emoji = Ein Emoji…
editor-sticker-photo = Ein Foto…
editor-sticker-words = Text
editor-your-words = Dein Text
editor-sticker-patch = Ein Farbfleck
editor-drop-photos = Du kannst Fotos auch ins Fenster ziehen, viele auf einmal.
editor-to-front = Nach vorn
editor-to-back = Nach hinten
editor-sticker-outside = Er liegt außerhalb des Rasters, darum ist der Spielplan gewachsen.
editor-emoji = Emoji
editor-sticker-emoji-field = Emoji des Stickers
editor-sticker-words-field = Text des Stickers
editor-title-hint = Titel des Spiels
editor-sticker-width = Breite in %
editor-sticker-turn = Drehung in Grad
editor-sticker-colour = Farbe des Stickers
editor-sticker-border = Mit Rand
editor-sticker-flipped = Gespiegelt
editor-sticker-over = Über der Strecke
editor-photo = Foto
editor-space-size = Größe in %
editor-drawn-jumps = Das Bild hat eigene Leitern
editor-drawn-jumps-about = Bei Leitern und Schlangen steht dann nur die Zahl des Felds, zu dem sie führen.
editor-cell-look = Aussehen
editor-cell-colour = Farbe des Felds
editor-cell-plain = Ohne
editor-cell-marked = Ein markiertes Feld zeigt die Farbe seiner Markierung, die in den Regeln vorkommen kann.
editor-caption-field = Text des Felds
editor-caption-hint = Ein Ort oder eine Frage
editor-captions-many = Viele auf einmal
editor-captions-hint = Füge eine Liste ein, mit einem Satz pro Zeile.
editor-captions-field = Liste der Texte
editor-captions-spread = Bis zum Ende verteilen
editor-captions-write = Ab Feld { $cell } schreiben
editor-captions-none = Füge zuerst eine Liste ein oder tippe eine.
editor-your-pictures = Deine Bilder
editor-background = Hintergrund
editor-logo = Logo
editor-pictures-note = Klicke auf eines, um ihm ein Foto zu geben. Eine Figur kann auch ein Emoji sein.
editor-corner-top-left = Ecke oben links
editor-corner-top-right = Ecke oben rechts
editor-corner-bottom-right = Ecke unten rechts
editor-corner-bottom-left = Ecke unten links
editor-straighten = Zeichnung begradigen
editor-straighten-note = Ziehe jeden Punkt auf eine Ecke des Papiers. Rechts siehst du den Spielplan, der daraus wird.
editor-straighten-turn = Drehen
editor-straighten-whiten = Schatten entfernen und das Papier aufhellen
editor-straighten-next = Weiter: Felder anklicken
editor-import-list = Liste importieren…
editor-paste-rows = Zeilen einfügen
editor-search-questions = Fragen durchsuchen
editor-search = Suchen
editor-answer-needs-dice = Dafür braucht es die Würfel. Lege stattdessen eine Fragekarte in den Stapel.
editor-answer-needs-question = Füge zuerst eine Frage hinzu.
editor-answer-to-move = Erst antworten, dann ziehen
editor-answer-to-move-about = Jeder Zug braucht eine richtige Antwort.
editor-time-limit = Zeitlimit von
editor-time-limit-field = Sekunden für eine Antwort
editor-unit-seconds = Sekunden
editor-computers-know = Computer wissen
editor-computers-know-field = Wie viele von 100 Antworten Computer wissen
editor-topics-none = Gib Fragen ein Thema, dann bekommt es hier eine Farbe.
editor-topics = Themen:
editor-topic-colour = Farbe von „{ $topic }“
editor-answer-order = Reihenfolge der Antworten auf Frage { $number }
editor-answer-order-none = Ohne falsche Antworten gibt es nichts zu ordnen.
editor-answer-order-fixed = Immer in dieser Reihenfolge
editor-column-right = Richtig
editor-column-also-right = Auch richtig { $place }
editor-column-wrong = Falsch { $place }
editor-column-explanation = Erklärung
editor-most-answers = Eine Frage kann höchstens { $most } Antworten haben.
editor-answers-limit = Mehr als { $most } Antworten gehen nicht.
editor-add-column = Spalte hinzufügen
editor-add-column-right = Für eine weitere richtige Antwort
editor-add-column-wrong = Für eine weitere falsche Antwort
editor-column-exists = Es gibt schon eine.
editor-add-column-explanation = Für eine Erklärung
editor-questions-shown =
    { $found } von { $count } { $count ->
        [one] Frage
       *[other] Fragen
    }. Ohne falsche Antworten wird laut geantwortet.
editor-question-hint = Tippe eine Frage oder füge viele ein
editor-question-field = Frage { $number }: { $column }
editor-question-picture = Bild zu Frage { $number }
editor-choose-another = Anderes wählen…
editor-remove-it = Entfernen
editor-in-scenery = { $place } (Landschaft)
editor-card-odd = ungerade
editor-card-even = gerade
