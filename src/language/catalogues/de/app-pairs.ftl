### Designing and playing pairs, in the window. In a problem, $name is "The board" or "Stage 2".

pairs-no-stages = Der Entwurf hat keine Stufe.
pairs-player-range = Ein Paarspiel ist für 1 bis { $most } Spieler.
pairs-face-up-in-turns = { $name } liegt offen, doch für mehrere Spieler muss jede Stufe verdeckt sein.
pairs-whose-picture-tile = Stein „{ $key }“
pairs-whose-picture-background = Hintergrund
pairs-no-tiles = { $name } hat keinen Stein.
pairs-odd-tiles =
    { $name } hat { $count } { $count ->
        [one] Stein
       *[other] Steine
    }, eine ungerade Zahl. Füge einen hinzu oder entferne einen.
pairs-counts-differ = { $name } hat { cells } zu belegen, aber die Anzahlen ergeben { $counted }.
pairs-count-of-no-tile = { $name } hat eine Anzahl für „{ $key }“, doch das kann kein Stein sein.
pairs-odd-count = { $name } hat den Stein „{ $key }“ { $total }-mal, eine ungerade Zahl.
pairs-no-time = { $name } hat ein Zeitlimit von 0 Sekunden.
pairs-blank-faces = { $name } hat { pairs-score } mit einer leeren Seite.
pairs-same-text = { $name } hat Steine, die gleich aussehen, aber nicht zusammenpassen: „{ $text }“.
pairs-same-picture = { $name } hat Steine mit demselben Bild, die nicht zusammenpassen.
pairs-never-dealt =
    { pairs-score } { $count ->
        [one] kommt
       *[other] kommen
    } in keiner Stufe vor: { $names }.
pairs-needs-shuffle = { $name } ist ohne Mischen nicht zu schaffen.
pairs-no-room = Im Entwurf ist kein Platz für noch ein Paar.
pairs-replace-blank = Die Paare ersetzen das leere Spielfeld.
pairs-left-out-alike = Ausgelassen: { $names }. Jede Stufe mit Platz hat schon einen Stein, der genauso aussieht, und mehr als { $stages } Stufen gehen nicht.
pairs-left-out-last = Ausgelassen: { pairs-score } am Ende, ab „{ $first }“. Möglich sind { $stages } Stufen mit je { $pairs } Paaren und { $faces } Motive.
pairs-scene-felt = Filz
pairs-scene-meadow = Wiese
pairs-scene-sea = Meer
pairs-scene-space = Weltraum
pairs-watching = Du siehst eine Lösung. P hält an, F5 führt zurück zum Entwerfen.
pairs-dealing = Wird ausgelegt …
pairs-lost-walls =
    { $count } { $count ->
        [one] Mauer
       *[other] Mauern
    }
pairs-lost-fixed =
    { $count } { $count ->
        [one] fester Stein
       *[other] feste Steine
    }
pairs-outside = Wege dürfen außen herum führen
pairs-time-and-help = Zeit und Hilfen
pairs-is-timed = Zeitlimit
pairs-seconds = Sekunden
pairs-hints-allowed = Tipps
pairs-shuffles-allowed = Mischen
pairs-how-tiles-match = Steine passen
pairs-join-path = Über einen Weg
pairs-join-anywhere = Überall
pairs-is-face-down = Verdeckt: das Merkspiel
pairs-same-everywhere = In jeder Stufe genauso
pairs-players-in-turns = Spieler, reihum
pairs-different-tiles = Motive
pairs-spread = Verteilen
pairs-is-spread = Sie sind gleichmäßig verteilt.
pairs-cells-filled = { $counted } von { $cells } Feldern
pairs-how-many-of-each = Wie viele je Motiv
pairs-count-of = Anzahl von { $key }
pairs-after-a-match = Nach einem Paar
pairs-mode-standard = Normal
pairs-mode-sliding = Rutschen
pairs-slide-option = Steine { $slide }
pairs-reshaping = Das Spielfeld vor und nach dem ersten Rutschen
pairs-reshaping-note = Das erste Rutschen schließt auch die Lücken in deiner Form. Mauern halten eine Form.
pairs-stages = Stufen
pairs-stage-clearable = Lösbar
pairs-stage-impossible = Unlösbar
pairs-stage-unknown = Unklar
pairs-stage-working = Wird geprüft …
pairs-stage-waits = Erst Fehler beheben
pairs-stage-limit = Mehr als { $limit } Stufen gehen nicht.
pairs-add-stage = Stufe hinzufügen
pairs-duplicate-stage = Stufe duplizieren
pairs-the-stage = Stufe
pairs-stage-needed = Ein Entwurf braucht eine Stufe.
pairs-clock-stopped = Die Uhr steht.
pairs-go-on = Weiter
pairs-stuck-prices = Mischen kostet { $shuffle } Sekunden, Zurücknehmen { $undo }. Bei einem Neustart läuft die Zeit weiter.
pairs-lost-ways-on = Nur diese Stufe beginnt von vorn. Mit denselben Steinen läuft die Zeit weiter, neu ausgelegt zählt sie neu.
pairs-try-new-deal = Neu auslegen
pairs-solution-shown = Das ist eine Lösung
pairs-solution-note = Jede Auslage hat ihre eigene.
pairs-back-to-design = Zurück zum Entwerfen
pairs-go-to-next-stage = Nächste Stufe
pairs-unranked = { $stage }, ohne Wertung
pairs-go-to-stage = Gehe zu
pairs-skipping-note = Wer eine Stufe überspringt, kommt nicht in die Bestenliste.
pairs-total-time = Zeit
pairs-time-left = Restzeit
pairs-free = Paare frei
pairs-keys-too = { $prompt } Das geht auch mit den Pfeiltasten und der Eingabetaste.
pairs-no-stage-played = Gerade wird keine Stufe gespielt.
pairs-add-pair = Neues Paar
pairs-paste-rows = Einfügen
pairs-from-file = Aus Datei…
pairs-two-faces-note = Ein Paar hat zwei Seiten: ein Wort und seine Übersetzung, eine Aufgabe und ihr Ergebnis, ein Bild und seinen Namen.
pairs-adding-note = Füge sie einzeln hinzu oder kopiere zwei Spalten aus einer Tabelle und füge sie hier ein.
pairs-column-stage = Stufe
pairs-column-one-face = Eine Seite
pairs-column-other-face = Die andere Seite
pairs-row = Paar { $number }
pairs-face-of-row =
    { $is_first ->
        [yes] Erste
       *[other] Zweite
    } Seite von Paar { $row }
pairs-picture-of-row =
    Bild: { $is_first ->
        [yes] erste
       *[other] zweite
    } Seite von Paar { $row }
pairs-use-words = Lieber Wörter
pairs-is-memory = Merkspiel
pairs-is-memory-note = Legt die Steine jeder Stufe verdeckt.
pairs-tiles-everywhere = Steine, in jeder Stufe
pairs-set-letters = Buchstaben
pairs-set-animals = Tiere
pairs-set-food = Essen
pairs-set-things = Dinge
pairs-tile-set = Motivsatz
pairs-own-faces = Eigene Motive
pairs-background = Hintergrund, hinter den Steinen
pairs-background-option = Hintergrund: { $scene }
pairs-own-photo = Eigenes Foto verwenden…
pairs-face-of = Motiv von { $key }
pairs-face = Motiv
pairs-face-hint = Wörter oder ein Emoji
pairs-second-face = Zweite Seite
pairs-second-face-hint = Zweite Seite, etwa der Name
pairs-face-picture = Bild…
pairs-use-set = Aus dem Motivsatz
pairs-has-set-face = Das Motiv ist schon aus dem Motivsatz.
pairs-time-in-tenths = { $clock },{ $tenths }
pairs-took = In { $time }.
pairs-took-best = In { $time }, der Bestzeit für diese Stufe.
pairs-took-longer = In { $time }. Die Bestzeit ist { $best }.
pairs-ranked = Das ist Platz { $place } in der Bestenliste. Wer hat gespielt?
pairs-add-time = Zeit eintragen
pairs-keep-time-out = Diesmal nicht
pairs-best-stage-times = Bestzeit je Stufe
pairs-times-listed = Einträge
pairs-no-times = Für das ganze Spiel gibt es noch keine Zeit.
play-paint-with = Malen mit
pairs-ink-dealt = Zufallsstein
pairs-ink-gap = Lücke
pairs-ink-wall = Mauer
pairs-ink-fixed = Fester Stein
pairs-ink-fixed-note = Beginnt immer hier
pairs-paint-key = { $key } malen
pairs-mirror-across = Links–rechts spiegeln
pairs-mirror-upright = Oben–unten spiegeln
pairs-another-sample = Anderes Beispiel
pairs-sample = Beispiel
pairs-play-stage = Stufe spielen
pairs-watch-solution = Lösung ansehen
pairs-two-sided = Paare mit zwei Seiten…
pairs-selection-note = Ziehe die Auswahl, um sie zu verschieben oder mach daraus:
pairs-all-dealt = Zufallssteine
pairs-all-gaps = Lücken
pairs-all-walls = Mauern
pairs-select-hint = Ziehe, um Felder auszuwählen, und ziehe sie dann, um sie zu verschieben.
pairs-job-sample = Das Beispiel
pairs-mend-first = Behebe zuerst die Fehler.
pairs-solution-for-one = Eine Lösung gibt es nur für eine Person.
pairs-no-solution = Es ist keine Lösung bekannt.
pairs-first-add-stage = Füge links mit dem + eine Stufe hinzu.
pairs-first-size = Gib der Stufe rechts ein paar Spalten und Reihen.
pairs-first-shape = Wähle links „{ pairs-ink-dealt }“ und male eine Form.
pairs-first-paint = Male Mauern oder Lücken ins Spielfeld oder drücke F5 zum Spielen.
