### The rules in the designer's own words.

rewrite-open =
    { $is_rewritten ->
        [yes] Deine Regeln bearbeiten…
       *[other] Regeln umschreiben…
    }
rewrite-title = Die Regeln in deinen Worten
rewrite-field = Text der Regeln
rewrite-note = Das lesen alle am Bildschirm und auf Papier. Schreib in jeder Sprache. Jede Zeile ist ein Absatz; eine Überschrift beginnt mit # und einem Leerzeichen.
rewrite-blank = Solange hier nichts steht, gilt der Text von Gridsmith.
rewrite-full = Hier ist Platz für { $most } Zeichen; alles danach entfällt.
rewrite-outdated = Das Spiel hat sich geändert, seit du die Regeln in deinen Worten geschrieben hast.
rewrite-unchecked = Die Regeln in deinen Worten wurden noch nicht mit diesem Spiel abgeglichen.
rewrite-was = Vorher
rewrite-now = Jetzt
rewrite-still-right = Meine Regeln stimmen noch
rewrite-go-back = Zurück zum Text von Gridsmith
rewrite-gone-back = Gridsmith schreibt die Regeln wieder selbst. „Rückgängig“ holt deine zurück.
loses-rewritten-rules = Die Regeln in deinen Worten entfallen.
