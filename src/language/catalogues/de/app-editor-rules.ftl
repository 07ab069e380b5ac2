### A race's settings: its board, track, rules and money.

editor-start-from = Vorlage
editor-freehand-note = Die Felder liegen frei. Mit dem Werkzeug „{ editor-track }“ verschiebst du sie, änderst ihre Größe und fügst neue hinzu.
editor-numbering-rows = Nach rechts
editor-numbering-zigzag = Zickzack
editor-numbering = Zählweise
editor-remove-strays = Entfernen, was außerhalb liegt
editor-play-on = Spielen, bis alle im Ziel sind
editor-goal =
    { $kind ->
        [coins] Ende bei
       *[other] Ende nach
    }
editor-unit-laps = Umrundungen
editor-unit-rounds = Runden
editor-goal-switch =
    { $kind ->
        [laps] Ende nach Umrundungen
        [rounds] Ende nach Runden
       *[coins] Ende bei genug Geld
    }
editor-goal-number =
    { $kind ->
        [laps] Umrundungen bis zum Ende
        [rounds] Runden bis zum Ende
       *[coins] Betrag, der das Spiel beendet
    }
editor-finish-prize = Siegprämie
editor-together = Alle spielen gemeinsam
editor-all-win = Alle gewinnen, wenn…
editor-all-lose = Alle verlieren, wenn…
editor-you-win = Du gewinnst, wenn…
editor-you-are-out = Du scheidest aus, wenn…
editor-of-winning = Sieg
editor-of-losing = Niederlage
editor-winner-first = Wer zuerst da ist
editor-winner-richest = Der Reichste
editor-winner-points = Meiste Punkte
editor-winner = Es gewinnt
editor-token-worth = 1 × { $name } zählt
editor-token-points = Punkte für „{ $name }“
editor-start-first-cell = Auf Feld 1
editor-start-own = Auf ihrem Start
editor-start = Start
editor-start-off-board = Außerhalb
editor-overshoot-wins = Gewinnt
editor-overshoot-stays = Bleibt stehen
editor-overshoot-bounces = Prallt zurück
editor-overshoot = Zu hoher Wurf
editor-pawns-summary = Anzahl, Begegnungen
editor-pawns-each-summary = je { $pawns }
editor-pawns = Figuren
editor-together-summary = zusammen
editor-ending = Sieg und Niederlage
editor-more-rules = Mehr Regeln
editor-more-rules-summary = Würfel, Vorsprung
editor-head-starts = Vorsprung
editor-track-is-loop = Die Strecke ist ein Rundkurs
editor-head-start-seat = Spieler { $seat }:
editor-head-start-cells = Felder Vorsprung für Spieler { $seat }
editor-unit-cells = Felder
editor-head-start-coins = Mehr Geld für Spieler { $seat }
editor-head-start-tokens = Zusätzlich für Spieler { $seat }: { $name }
editor-meeting-wall = Sie bilden eine Mauer für Gegner
editor-pawns-each = Figuren je Spieler
editor-no-track = Es gibt keine Strecke. Spiele mit Glücksrad oder Sonderwürfen und mit Plättchen.
editor-coming-in = Einsetzen
editor-meeting = Trifft eine Figur einen Gegner
editor-meeting-field = Begegnungen
editor-all-safe = Figuren teilen sich Felder, also sind alle sicher.
editor-paint-safe = Sichere Felder malen
editor-paint-stops = Haltefelder malen
editor-home-before = Zum Sieg bringe
editor-some-pawns =
    { $count } { $count ->
        [one] Figur
       *[other] Figuren
    }
editor-all-pawns = alle Figuren
editor-home-after = ins Ziel
editor-home-field = Figuren, die im Ziel sein müssen
editor-home-row = Das Ziel hat ein Feld je Figur
editor-home-row-about = Die letzten Felder vor dem Ziel zählen auch als Ziel.
editor-own-meeting = Trifft eine Figur die eigene Farbe
editor-own-meeting-field = Begegnungen eigener Figuren
editor-pawns-wait = Figuren warten außerhalb
editor-enter-with = Zum Einsetzen braucht es
editor-any-throw = irgendeinen Wurf
editor-enter-field = Würfe, die eine Figur einsetzen
editor-must-enter = Einsetzen geht vor
editor-must-enter-about = Solange eine Figur wartet, muss man den Start räumen oder sie einsetzen, wenn es geht.
editor-turn = Ein Zug
editor-special-throws = Sonderwürfe
editor-by-dice = Würfeln
editor-move-by = Ziehen mit
editor-change-turn-deck = Karten ändern…
editor-use-spinner = Lieber ein Glücksrad…
editor-dice = Würfel
editor-faces = Seiten
editor-face-field = Seite { $number }
editor-meeting-share = Sie teilen sich das Feld
editor-meeting-bump = Die andere muss zum Start
editor-meeting-swap = Sie tauschen die Plätze
editor-meeting-back = Die neue muss zurück
editor-meeting-block = Der Zug ist nicht erlaubt
editor-loop-about = Auf das letzte Feld folgt Feld 1, und es gibt kein Ziel.
editor-loop = Rundkurs
editor-freehand-about = Jedes Feld lässt sich dann aus dem Raster ziehen und in der Größe ändern.
editor-freehand = Felder liegen frei
editor-track-length = Die Strecke hat { cells }.
editor-shapes = Mit einer Form beginnen
editor-draw-track-note = Oder ziehe auf dem Spielplan vom Start zum Ziel. Endest du am Anfang, wird es ein Rundkurs.
editor-change-track-note = Ziehe vom letzten Feld weiter, um sie zu verlängern. Für einen Umweg ziehst du von einem Feld hinaus und wieder zurück; was dort lag, wandert mit. Ein Klick daneben fügt ein Feld ein.
editor-mark-name = Name der Markierung
editor-pattern = Muster
editor-pattern-gap-field = Leere Felder zwischen Markierungen
editor-pattern-gap = Felder Abstand
editor-pattern-repeat = Alle wiederholen
editor-this-mark = Diese Markierung
editor-mark-colour = Farbe der Markierung
editor-mark-stops = Hier halten alle
editor-mark-stops-about = Ein Zug vorwärts endet hier, egal was gewürfelt wurde.
editor-mark-meeting = Trifft eine Figur hier einen Gegner:
editor-mark-meeting-usual = Wie auf jedem Feld
editor-mark-meeting-field = Begegnungen auf dieser Markierung
editor-branch-lane = Bahn von Spieler { $seat }
editor-branch-way-in = Zugang
editor-branch-to-finish = Weg zu einem Ziel
editor-branch-short-cut = Abkürzung
editor-branch-fork = Gabelung
editor-course-between = { cells } von { $from } bis { $to }
editor-course-from = { cells } ab { $from }
editor-course-to = { cells } bis { $to }
editor-gate-unopenable = „{ $token }“ kann noch niemand bekommen. Lege es mit dem Werkzeug „Plättchen“ auf ein Feld.
editor-way-in-unused = Gib ihn einem Spieler, der dann darauf startet.
editor-lane-about = Spieler { $seat } muss sie nehmen, und sonst darf es niemand.
editor-branch-room = Platz zum Abzweigen
editor-branch-room-note = Die Strecke füllt das Raster. Wähle eine Form oder zeichne eine mit dem Werkzeug „{ editor-track }“.
editor-branches = Abzweigungen
editor-remove-branch = Abzweigung entfernen
editor-click-branch-note = Klicke auf das Feld, an dem sich der Weg gabelt, dann auf jedes Feld des anderen Wegs und zuletzt auf das, wo er wieder einmündet.
editor-drag-branch-note = Für eine Gabelung ziehst du von einem Feld hinaus und zurück auf die Strecke. Endest du im Freien, entsteht ein weiteres Ziel; beginnst du dort, ein Zugang.
editor-starts = Startfelder
editor-start-of = Start von Spieler { $seat }
editor-starts-note = Klicke auf eine Figur und dann auf ihr Startfeld.
editor-starts-reset = Alle starten auf Feld 1
editor-starts-spread = Gleichmäßig verteilen
editor-branch-joins-finish = Von einem Ziel geht nichts ab.
editor-branch-reverse = Umkehren
editor-lane-repeat = Rundherum wiederholen
editor-access-seat = Nur Spieler { $seat }
editor-access-anyone = Offen für alle
editor-access-gate = Nur wer etwas hat…
editor-access-field = Wer hier entlangdarf
editor-of-gate = Tor
editor-only-if = Nur wenn…
editor-branch-leaves = Sie beginnt bei Feld
editor-branch-begins-open = Sie beginnt im Freien
editor-branch-joins = und mündet in
editor-branch-ends-open = und endet in einem Ziel.
editor-branch-leaves-field = Feld, bei dem sie beginnt
editor-branch-joins-field = Feld, in das sie mündet
editor-repeat-about = Jeder andere Spieler bekommt Start und Bahnen wie Spieler { $seat }.
editor-money-name = Name und Aussehen
editor-money-one = Einzahl
editor-money-several = Mehrzahl
editor-money-look = Sieht aus wie
editor-money-look-field = Aussehen des Gelds
editor-money-reset = Münzen
editor-money = Geld
editor-starting-coins = Startgeld
editor-lap-coins = Je Umrundung
editor-recharge-every = Pausenabstand
editor-recharge-factor = Pausenfaktor
editor-no-recharges = Es gibt keine Pausen.
editor-recharge-note = Jeder { $every }. Zug ist eine Pause: Man bleibt stehen und bekommt den Wurf × { $factor }. 0 schaltet das aus.
editor-needs-coins = Ziehen geht nur mit Geld
editor-bankrupt = Wer nicht zahlen kann, ist raus
editor-with-money = Mit Geld spielen
editor-with-money-about = Schalte das aus für ein einfaches Leiterspiel.
editor-money-still-used = Die Geldregeln sind aus, aber Münzen, Städte oder Karten auf dem Spielplan brauchen noch Geld.
editor-city-group = Gruppe
editor-city-group-note = Gib Städten dieselbe Gruppe, dann verdoppelt sich die Miete für den, der sie alle besitzt.
editor-city-doubles = Ihre Miete verdoppelt sich mit { $cities }.
editor-city-name = Name von Stadt { $number }
editor-city-columns = Farbe und Name
editor-city-fee = Miete von Stadt { $number }
editor-city-price = Preis von Stadt { $number }
editor-city-colour = Farbe von Stadt { $number }
editor-noun-mark = Markierung
editor-noun-city = Stadt
editor-noun-throw = Sonderwurf
editor-throw-numbered = Sonderwurf { $number }
editor-city-and-cards = { $name } samt Karten
editor-question-numbered = Frage { $number }
