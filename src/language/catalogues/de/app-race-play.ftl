### What the window adds to a race that is being played.

race-play-paused = Angehalten. Mit P geht es weiter.
race-play-click-pawn = Klicke auf eine leuchtende Figur oder dorthin, wo sie hin soll.
race-play-click-pile = Klicke auf einen leuchtenden Stapel.
race-play-click-cell = Klicke auf ein leuchtendes Feld.
race-play-begins = { $name } beginnt: Drücke R oder klicke auf „{ $button }“.
race-play-turnout =
    { $answered } von { $of } { $answered ->
        [one] hat
       *[other] haben
    } geantwortet
race-play-close-question = Frage schließen
race-play-resume = Fortsetzen
race-play-right = Richtig!
race-play-too-late = Die Zeit ist um.
race-play-wrong = Diesmal nicht.
race-play-question = Eine Frage
race-play-thinking = Mal überlegen…
race-play-save-wrong = Falsche Antworten speichern…
race-play-stop-now = Das Spiel jetzt beenden?
race-play-stop = Spiel beenden
race-play-play-on = Weiterspielen
race-play-test-seat = Für
race-play-test-coins = Betrag für den Geldbeutel
race-play-test-wallet = Geld festlegen
race-play-test-on-cell = Auf Feld { $cell }
race-play-test-pawn = Figur
race-play-test-cell = Feld für die Figur
race-play-test-put = Figur dorthin setzen
race-play-test-count = Anzahl der Plättchen
race-play-test-set-count = Anzahl festlegen
race-play-test-wait = Warte, bis ein Mensch am Zug ist.
race-play-test-answer-first = Beantworte zuerst die Frage.
race-play-test-roll = Würfle eine
race-play-test-throw = Wurf wählen
race-play-test-card = Karte wählen
