### The window's frame, its dialogs, and the controls that all panels share.

field-less = Weniger: { $label }
field-more = Mehr: { $label }
field-least = Weniger geht nicht.
field-most = Mehr geht nicht.
field-move-down = Nach unten: { $name }
field-move-up = Nach oben: { $name }
field-remove = Entfernen: { $name }
field-add = { $what } hinzufügen
field-limit = Mehr als { $limit } gehen nicht.
field-is-last = Danach kommt nichts mehr.
field-is-first = Davor kommt nichts mehr.
field-needs-name = Hier fehlt ein Name.
field-name-taken = Der Name ist schon vergeben.
field-size-would-lose = Bei dieser Größe fällt weg: { $lost }.
field-shrink = Verkleinern
field-keep-size = Größe behalten
field-story-written = Vorhanden
field-own-words = Dein eigener Text
field-story-hint = Eine Geschichte oder Hausregeln. Sie stehen in der Spielanleitung und im Druck ganz vorn.
field-picture-of = Bild: { $of }
field-own-picture = Eigenes Bild…
field-remove-picture = Bild entfernen
field-emoji-search = Emojis durchsuchen
field-emoji-hint = Suche: Vulkan, Boot, Stern…
field-no-emoji = Kein Emoji heißt so.
field-too-long = Das ist zu lang, um es ganz zu zeigen. { $mark } am Ende steht für den Rest.
swatch-crimson = Karminrot
swatch-orange = Orange
swatch-yellow = Gelb
swatch-lime = Hellgrün
swatch-forest = Waldgrün
swatch-teal = Türkis
swatch-sky = Himmelblau
swatch-navy = Marineblau
swatch-purple = Lila
swatch-pink = Rosa
swatch-brown = Braun
swatch-white = Weiß
swatch-grey = Grau
swatch-black = Schwarz
swatch-red = Rot
swatch-green = Grün
swatch-blue = Blau
canvas-fit = Einpassen
canvas-how-to-pan = Zum Verschieben ziehe mit der mittleren Maustaste oder mit gedrückter Leertaste.
dialog-discard-title = Endgültig verwerfen?
dialog-discard = Verwerfen
keycap-ctrl = Strg
keycap-shift = Umschalt
keycap-delete = Entf
keycap-backspace = Rücktaste
keycap-plus = Plus
keycap-minus = Minus
keycap-equals = Gleich
keycap-page-up = Bild auf
keycap-page-down = Bild ab
job-failed = { $what }: fehlgeschlagen ({ $cause })
job-showing-picture = Anzeigen eines Bildes
job-file-dialog = Dateiauswahl
job-unknown-cause = Ursache unbekannt
shell-does-not-apply = Das geht hier nicht.
shell-search = Befehle suchen
shell-search-field = Befehl
shell-search-hint = Was möchtest du tun?
shell-search-nothing = Kein Befehl enthält diese Wörter.
shell-mode-design = Entwerfen
shell-mode-play = Spielen
shell-invite = Einladen
shell-invite-hint = Alle spielen auf ihrem Handy.
shell-design-unsaved = ungespeichert
shell-unsaved = ungespeichert
kind-name =
    { $kind ->
        [race] Laufspiel
        [pairs] Paarspiel
       *[mystery] Krimi
    }
shell-went-wrong = Etwas ist schiefgegangen
shell-settings-unread = Nicht alle Einstellungen waren lesbar
shell-fault-advice = Das ist ein Fehler in Gridsmith. Dein Entwurf und dein Spiel sind unverändert und lassen sich speichern.
shell-ok = OK
shell-opening-game = Das Spiel wird geöffnet …
shell-choose-in-other-window = Wähle eine Datei im anderen Fenster
shell-type-path-instead = Stattdessen den Pfad eintippen
shell-guests-title = Handys trennen?
shell-guests-text = Die Handys werden getrennt. Ein angefangenes Spiel wartet auf der Startseite.
shell-guests-stop = Trennen
shell-guests-keep = Verbunden bleiben
shell-unsaved-title = Änderungen speichern?
shell-unsaved-text = „{ $name }“ hat ungespeicherte Änderungen.
shell-unsaved-save = Speichern
shell-unsaved-lose = Nicht speichern
shell-clash-title = Die Datei wurde geändert
shell-clash-text = „{ $name }“ wurde seit dem Öffnen außerhalb dieses Fensters geändert.
shell-clash-save-new = Als neue Datei speichern…
shell-clash-overwrite = Überschreiben
shell-changed-title = Die Datei wurde auf dem Laufwerk geändert
shell-changed-text = „{ $name }“ wurde außerhalb dieses Fensters geändert, und du hast ungespeicherte Änderungen. Lädst du neu, holt „{ menu-undo }“ deine zurück.
shell-changed-reload = Neu laden
shell-changed-keep = Meine behalten
shell-replace-title = Datei ersetzen?
shell-replace-text = Das würde { $files } ersetzen.
shell-replace = Ersetzen
shell-path-use = Diesen Pfad nehmen
shell-path-missing = Tippe einen Pfad ein.
shell-path-ask = Tippe den Pfad der Datei ein.
shell-path = Pfad
shell-path-hint = Ordner und Dateiname
shell-untitled =
    { $kind ->
        [race] Laufspiel
        [pairs] Paarspiel
       *[mystery] Krimi
    } ohne Titel
shell-game-file-name = { $stem } Spielstand
shell-copy-file-name = { $stem } Kopie
shell-no-list = Dieser Entwurf hat weder Fragen noch Wortpaare zum Exportieren.
shell-game-ready = Das Spiel ist fertig. Klicke auf „{ shell-mode-play }“ oder ändere es erst noch.
shell-game-not-opened = Das Spiel wurde nicht geöffnet
job-opening-game = Öffnen des Spiels
job-export = Export
shell-file-not-opened = Die Datei wurde nicht geöffnet
shell-not-compared = Nichts wurde verglichen
shell-not-whole-design = { $name } ist noch kein ganzer Entwurf. Importiere und speichere die Datei zuerst.
shell-other-kind =
    { $name } ist ein { $kind ->
        [race] Laufspiel
        [pairs] Paarspiel
       *[mystery] Krimi
    }, und vergleichen lassen sich nur zwei Entwürfe derselben Art.
shell-imported = Importiert. Beim Speichern entsteht eine neue Entwurfsdatei.
shell-no-file-chosen = Keine Datei gewählt. Falls kein Dialog aufging, schalte „{ menu-type-paths }“ im Menü „{ menu-file }“ ein.
shell-exported = Exportiert nach { $path }.
shell-not-exported = Nichts wurde exportiert
shell-not-written = Nichts wurde geschrieben
shell-design-not-saved = Der Entwurf wurde nicht gespeichert
shell-changes-still-here = Deine Änderungen sind noch da. Versuche „{ menu-save-as }“ an einem anderen Ort.
shell-game-not-saved = Das Spiel wurde nicht gespeichert
shell-game-saved = Das Spiel ist in { $file } gespeichert.
shell-only-game-saved = { shell-game-saved } Der Entwurf selbst ist ungespeichert: Speichere ihn unter „{ shell-mode-design }“.
shell-list-saved = Die Liste ist in { $file } gespeichert.
shell-list-not-saved = Die Liste wurde nicht gespeichert
chooser-open = Öffnen
chooser-any = Entwürfe, Spiele, Spielpläne und Listen
chooser-import = Spielplan oder Liste importieren
chooser-importable = Raster, Tabellen und Listen
chooser-compare = Vergleichen mit
chooser-comparable = Entwürfe, Spiele und Spielpläne
chooser-list = Liste wählen
chooser-lists = Fragen- und Wortlisten
chooser-setup = Aufbaudatei des Spielplans wählen
chooser-setups = Aufbaudateien
chooser-picture = Bild wählen
chooser-pictures = Bilder
chooser-drawing = Foto der Zeichnung wählen
chooser-save-design = Entwurf speichern
chooser-save-game = Spiel speichern
chooser-games = Gridsmith-Spielstand
chooser-save-list = Liste speichern
chooser-spreadsheets = Tabelle
chooser-all-files = Alle Dateien
shell-cannot-keep-files = Gridsmith kann seine eigenen Dateien nicht speichern
shell-save-often = Ungespeichertes kann bei einem Absturz verloren gehen, also speichere oft.
shell-file-gone = { $path } ist weg oder nicht mehr lesbar. Der Entwurf hier ist unverändert.
shell-reloaded = Die Datei wurde auf dem Laufwerk geändert und neu geladen. „{ menu-undo }“ holt die vorige Fassung zurück.
shell-now-other-kind = Die Datei enthält jetzt eine andere Art von Spiel. Der Entwurf hier ist unverändert und ungespeichert.
job-picture = Bearbeiten des Bildes
shell-picture-not-used = Das Bild wurde nicht verwendet
job-problems = Suche nach Problemen
shell-preview-kept = Du hast die Vorschau behalten. „{ menu-undo }“ nimmt das zurück.
shell-nothing-to-undo = Es gibt nichts rückgängig zu machen.
shell-nothing-to-redo = Es gibt nichts zu wiederholen.
shell-preview-first = Behalte zuerst die Vorschau oder brich sie ab.
shell-select-first = Wähle zuerst etwas aus.
shell-never-saved = Dieser Entwurf wurde noch nicht gespeichert.
shell-not-copied = Das ließ sich nicht kopieren: { $error }.
shell-clipboard-other-kind = Die Zwischenablage enthält nichts von dieser Art Spielplan.
shell-selection = Auswahl
shell-settings = Einstellungen
shell-compare = Vergleich
shell-title-hint = Titel des Spiels
shell-playtest-to-tab = Testlauf zurück in seinen Reiter
shell-stop-comparing = Beenden
shell-comparison = Vergleich
shell-cell = Feld { $name }
shell-sticker = Sticker
shell-back-to-settings = Zu den Einstellungen
keycap-escape = Esc
shell-more-problems = Und { $count } weitere.
shell-no-problems = Keine Probleme.
start-motto = Erfinde ein Brettspiel, teste es, spiele es auf Handys und drucke es aus.
start-begin = Neuer Entwurf
start-recent = Letzte Dateien
start-no-recent = Was du speicherst oder öffnest, steht dann hier.
start-list-blurb = Füge Fragen oder Wörter ein.
start-drawing-blurb = Spiele auf selbst Gemaltem.
kind-blurb =
    { $kind ->
        [race] Schlangen und Leitern, mit Münzen, Karten und Städten
        [pairs] Verbinde passende Steine und räume alles ab
       *[mystery] Wer war es, womit und wo?
    }
leftover-games = { $count } angefangene Spiele
leftover-work-and-games = Ungespeichertes und { leftover-games }
leftover-discard-all = Alle Spiele verwerfen…
leftover-discard = Verwerfen…
leftover-resume = Fortsetzen
leftover-recover = Wiederherstellen
leftover-untitled = { shell-untitled }
leftover-draft = Ungespeicherte Arbeit: { $name }, vom { $when }
leftover-game = Angefangenes Spiel: { $name }, vom { $when }
leftover-damaged = Beschädigte Sicherungskopie vom { $when }: { $cause }
leftover-discard-warning = { $what }. Das lässt sich nicht rückgängig machen.
leftover-later-title = Es gibt einen neueren Stand
leftover-later-text = { $what }. Dieser Stand ist nicht in der Datei. Lässt du ihn vorerst liegen, bietet ihn die Startseite weiter an.
leftover-recover-it = Wiederherstellen
leftover-not-now = Nicht jetzt
gallery-figures = { $kind } · ab { $youngest } · { $minutes } Min.
gallery-play = Spielen
gallery-edit = Ändern
gallery-play-named = Spielen: { $title }
gallery-edit-named = Ändern: { $title }
gallery-children = Für kleine Kinder
gallery-family = Für die ganze Familie
gallery-class = Für eine Klasse
gallery-one-player = Allein oder alle gegen die Uhr
gallery-missing-trophy = Ein Krimi ohne Gewalt
gallery-parrot-island = Gabelungen, Juwelen und ein Tor
gallery-ludo = Mit vier Figuren ums Kreuz
gallery-ur = Ein 4500 Jahre altes Duell
gallery-nile-run = Alle 15 Karten und fünf Städte
gallery-harbour-towns = Kauf klug: Reichtum gewinnt
gallery-station-sabotage = Ein schneller Fall im All
gallery-blackwood-manor = Die üblichen neun Räume
gallery-puddle-lane = Farben, ganz ohne Zählen
gallery-ducklings = Gemeinsam gewinnen, ohne Lesen
gallery-teddys-picnic = Kurz und mit einer Geschichte
gallery-snakes-and-ladders = Die klassischen 100 Felder
gallery-goose = Die alte Spirale mit 63 Feldern
gallery-quiz-safari = 48 Fragen zu vier Themen
gallery-first-french = Wörter zuordnen, dann merken
gallery-first-pairs = Ein kleines erstes Spielfeld
gallery-walled-garden = Ein Spielfeld mit Mauern
gallery-shifting-sands = Neun Stufen, rutschende Steine
window-cannot-start = Gridsmith kann nicht starten
window-needs-opengl = Gridsmith braucht OpenGL 2.1 oder neuer. Meist kommt es mit dem Treiber der Grafikkarte; schalte in einer virtuellen Maschine oder auf einem Remote-Desktop die 3D-Grafik ein.
window-command-line = Die Befehlszeile geht auch ohne Fenster: siehe `gridsmith --help`.
window-no-display = Es gibt keinen Bildschirm für ein Fenster. { window-command-line }
window-no-opengl = OpenGL fehlt oder ist zu alt. { window-needs-opengl } { window-command-line }
window-not-on-display = Auf diesem Bildschirm lässt sich kein Fenster öffnen ({ $cause }). { window-command-line }
window-not-opened = Es lässt sich kein Fenster öffnen. { window-needs-opengl } { window-command-line }
window-detail = Details: { $detail }
window-no-pixel-format = kein Pixelformat ({ $cause })
macos-services = Dienste
macos-hide = Gridsmith ausblenden
macos-hide-others = Andere ausblenden
macos-show-all = Alle einblenden
macos-quit = Gridsmith beenden

gallery-by-age = Alter des jüngsten Kindes
gallery-any-age = Jedes Alter
gallery-age =
    { $is_oldest ->
        [yes] Ab { $age } Jahren
       *[other] { $age } Jahre
    }
gallery-by-time = Spieldauer
gallery-any-time = Jede Dauer
gallery-time = Bis { $minutes } Min.
gallery-by-kind = Spielart
gallery-any-kind = Jede Spielart
gallery-show-all = Alle zeigen
gallery-nothing-fits = Dazu passt hier kein Spiel. Versuch ein anderes Alter, mehr Zeit oder eine andere Spielart.
