### Words that many parts of the window use.

app-cancel = Abbrechen
app-close = Schließen
app-done = Fertig
app-none = Ohne
app-carry-on = Weiter
app-working = Einen Moment …
app-stop = Anhalten
app-remove = Entfernen
app-title = Titel
app-story = Geschichte
app-name = Name
app-players = Spieler
app-colour = Farbe
app-board = Spielplan
app-rules = Regeln
app-rows = Reihen
app-columns = Spalten
app-playtest = Testlauf
