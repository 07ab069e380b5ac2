### The dialogs for exports, printing, pictures, a class's results and help.

export-design = Gridsmith-Entwurf
export-png = PNG-Bild
export-svg = SVG-Bild
export-pdf = PDF zum Ausdrucken
export-grid = Laufspiel-Raster
export-sheet = Spielplan als Tabelle
export-list = Fragen oder Paare
export-page = Webseite
export-grid-holds = Eine Textdatei, die das Originalspiel öffnen kann.
export-sheet-holds = Ein CSV-Grundriss, mit seiner Aufbaudatei daneben.
export-list-holds = Eine CSV-Datei mit einer Zeile je Eintrag, zum Bearbeiten in einer Tabelle und erneuten Importieren.
export-page-holds = Eine Datei, mit der das ganze Spiel im Browser läuft, ohne Netz und ohne Konto.
export-go = Exportieren…
export-share-title = Was hat die andere Person?
export-share-page = Nur einen Browser: Webseite
export-share-page-note = Eine Datei, die im Browser läuft, ohne Netz.
export-share-kit = Einen Drucker: Bastelbogen
export-share-kit-note = Ein PDF mit Spielplan, Spielmaterial und Regeln.
export-share-design = Gridsmith: Entwurf
export-share-design-note = Eine Datei zum Spielen, Einladen und Ändern.
export-pixels = Größe in Pixeln
export-pixels-note = An der längeren Seite des Spielplans.
export-page-sending = Verschicke sie per Mail oder Chat oder stelle sie auf eine Website oder Lernplattform. Gridsmith öffnet sie auch wieder.
export-page-apple = Auf iPad und iPhone läuft eine heruntergeladene Seite nicht. Stelle sie auf eine Website und verschicke den Link.
export-homework = Als Hausaufgabe
export-homework-result = Jedes Kind bekommt am Ende ein Ergebnis zum Kopieren oder Speichern. Füge es hier ein oder ziehe es auf dieses Fenster, während dieses Spiel offen ist.
export-homework-no-proof = Die Antworten stehen in der Datei, wo ein Kind sie finden kann. Ein Ergebnis lässt sich fälschen und ist daher kein Beweis.
export-losses = Was die Datei nicht enthalten kann
crop-title = Bild zuschneiden
crop-use = Dieses Bild nehmen
crop-advice = Ziehe den Rahmen oder bewege ihn mit den Pfeiltasten. Zoome hinein, um einen kleineren Teil zu behalten.
crop-frame = Der Ausschnitt
crop-zoom = Zoom
crop-turn = Drehen
crop-as-it-is = Wie es ist
crop-square = Quadratisch
crop-wide = Breit
crop-tall = Hoch
print-title = Ausdrucken und spielen
job-laying-out = Setzen der Seiten
print-save = Als PDF speichern…
print-choose-something = Wähle etwas zum Drucken.
print-whole-game = Das ganze Spiel
print-poster = Ein Poster
print-worksheet = Ein Arbeitsblatt
print-what = Inhalt
print-paper = Papier
print-answers-follow = Die Lösungen folgen auf einer eigenen Seite.
print-sheets =
    { $count ->
        [one] Ein Blatt
       *[other] Bis zu { $count } Blätter
    }
print-board-size = Spielplangröße
print-cell = Jedes Feld misst { $size } mm.
print-small-cell = { print-cell } Auf einem größeren Spielplan haben die Figuren mehr Platz.
print-backs = Rückseiten
print-backs-behind = Beidseitig
print-backs-beside = Zum Falten
print-parts = Teile und ihre Anzahl
print-save-ink = Tinte sparen
print-copies = Anzahl: { $name }
print-pages =
    { $count } { $count ->
        [one] Seite
       *[other] Seiten
    }.
print-all-two-sided =
    { print-pages } Drucke die Seiten { $first } { $two_sided ->
        [2] und
       *[other] bis
    } { $last } beidseitig.
print-some-two-sided =
    { print-pages } Drucke die Seiten { $first } { $two_sided ->
        [2] und
       *[other] bis
    } { $last } beidseitig, den Rest einseitig.
print-nothing-chosen = Nichts ist ausgewählt.
print-laying-out = Die Seiten werden erstellt …
print-enlarge = Zum Vergrößern klicken
print-previous = Vorige Seite
print-next = Nächste Seite
print-all-pages = Alle Seiten
print-page = Seite { $name }
job-drawing-page = Zeichnen einer Seite
print-not-drawn = Diese Seite lässt sich nicht zeigen: { $cause }.
print-size = Größe
print-other-size = Andere Größe
print-short-side = Kurze Seite, mm
print-long-side = Lange Seite, mm
print-making = Druck
print-one-sheet = Auf einem Blatt
print-tiled = Auf mehreren Blättern
print-shop = In einer Druckerei
print-one-sheet-note = Für einen Drucker, der Papier dieser Größe nimmt.
print-tiled-note = Schneide jedes Blatt zwischen den Scheren ab und klebe es auf die Blätter links davon und darüber.
print-shop-note = Es hat 3 mm Beschnitt und Schnittmarken. Lass es auf Format schneiden.
class-results = Ergebnisse
class-file-name = Ergebnisse
class-no-results = Noch keine Ergebnisse
class-invite-advice = Lade Handys zu einem Spiel mit Fragen oder Wortpaaren ein, dann werden seine Ergebnisse hier aufbewahrt.
class-homework-advice = Für Hausaufgaben öffne das Spiel, das du als Webseite verschickt hast. Füge die Ergebnisse dann hier ein oder ziehe ihre Dateien hierher.
class-game = Spiel
class-delete = Löschen…
class-delete-title = Diese Ergebnisse löschen?
class-delete-them = Löschen
class-delete-text = Das lässt sich nicht rückgängig machen.
class-begin-title = Für alle starten?
class-begin-it = Starten
class-begin-text = Das Spiel auf den Handys endet hier, seine Ergebnisse bleiben erhalten. Alle bleiben verbunden.
class-practise = Ein Spiel aus den Fehlern machen
class-nothing-missed = Es gab keine Fehler.
class-save-csv = Als CSV speichern…
class-pupil = Name
class-count = { $right } von { $asked }
help-use-tool = Werkzeug benutzen
help-left-button = Linke Maustaste
help-erase = Radieren
help-right-button = Rechte Maustaste
help-add-to-selection = Auswahl erweitern
help-shift-drag = Umschalt und ziehen
help-zoom = Zoomen
help-wheel = Mausrad
help-pan = Verschieben
help-pan-how = Mittlere Maustaste oder Leertaste und ziehen
help-move-cell = Feld per Tastatur wählen
help-arrows = Pfeiltasten
help-click-cell = Feld anklicken, Ziehen beginnen oder beenden
help-enter = Eingabe
help-cancel-drag = Ziehen abbrechen
help-escape = Esc
help-see-cards = Im Krimi deine Karten ansehen
help-hold-h = H gedrückt halten
help-too-long = Der Rest passt nicht mehr hierher. Er steht in den gedruckten Regeln.
help-cards = Karten
help-on-the-board = Auf dem Spielplan
help-version = Version { $version }. Erfinde ein Brettspiel, prüfe, ob es fair ist, und spiele es auf Handys oder auf Papier.
help-credits = Danksagung
help-credit-emoji-names = Namen der Emojis: CLDR, von Unicode, Inc., unter der Unicode License v3.
help-credit-type = Schriften: Inter, Fraunces, Grandstander, Grenze Gotisch und Oxanium, unter der SIL Open Font License 1.1.
help-credit-icons = Symbole: Material Symbols, von Google, unter der Apache License 2.0.
help-built-with = Gebaut mit Rust und egui.
help-licences = Lizenzen Dritter
help-and-more = { $first } und { $others } weitere
class-wrong-answers-file-name = falsche Antworten
