### Play and hosting, in the window. What players read is said in the design's language.

play-fault-paused = { $fault } Das Spiel ist angehalten und kann gespeichert werden.
play-job-dealing = Das Austeilen
play-job-computer = Der Zug des Computers
play-job-hint = Der Tipp
play-which = Was davon?
play-has-won = hat gewonnen!
play-is-playing = ist dran …
play-read-first = Lies erst, was gezeigt wird, und leg es weg.
play-seat-on-phone = Dieser Platz wird an einem Handy gespielt.
play-not-a-choice = Das ist kein Spielzug.
play-no-testing = Solange Handys mitspielen, sind die Testwerkzeuge gesperrt.
play-log = Verlauf
play-log-empty = Noch nichts.
play-step-of = Schritt { $step } von { $total }
play-previous-step = Voriger Schritt
play-at-start = Das ist der Anfang.
play-step = Schritt
play-next-step = Nächster Schritt
play-at-end = Das ist das Ende.
play-back-to-result = Zurück zum Ergebnis
play-step-through = Zug für Zug
play-seat-needed = Das Spiel braucht diesen Platz.
play-seat = Platz { $number }
play-who-plays-seat = Wer spielt auf Platz { $number }
play-name-of-seat = Name für Platz { $number }
play-as-teams = In Teams spielen
play-name-needed = Alle brauchen einen Namen.
play-start = Spiel starten
play-on-phones = Mit Handys spielen
play-has-errors = Der Entwurf hat Fehler. Du findest sie bei „{ shell-mode-design }“ unter dem Spielplan.
play-earlier =
    { $count ->
        [1] Ein anderes Spiel ist noch nicht zu Ende.
       *[other] { $count } andere Spiele sind noch nicht zu Ende.
    }
play-earlier-back =
    { $count ->
        [1] Dorthin zurück
       *[other] Ein Spiel zurück
    }
play-earlier-let-go = Verwerfen…
play-earlier-kept = Auch dieses Spiel bleibt erhalten.
play-earlier-discard = { play-earlier } Das Spiel auf dem Bildschirm bleibt erhalten.
hosting-stop-first = Trenne zuerst die Handys.
hosting-stop-title = Handys trennen?
hosting-stop-loses-boards = Die Handys werden getrennt, und ihre Spielfelder und Zeiten gehen verloren. Die Ergebnisse bleiben erhalten.
hosting-stop-goes-on = Die Handys werden getrennt. Das Spiel kann an diesem Bildschirm weitergehen.
hosting-keep = Verbunden bleiben
hosting-rematch-title = Für alle ein neues Spiel beginnen?
hosting-rematch-text = Dieses ist noch nicht zu Ende. Alle bleiben dabei und behalten ihren Platz.
hosting-play-on = Weiterspielen
hosting-address-changed = Die Adresse hat sich geändert. Alle müssen den Code neu scannen.
hosting-results-not-kept = Die Ergebnisse werden nicht gespeichert. { $error }
hosting-phones =
    { $count } { $count ->
        [one] Handy
       *[other] Handys
    } dabei unter { $address }, Code { $code }.
hosting-phones-away = { hosting-phones } Nicht verbunden: { $away }.
hosting-lobby = Warteraum
hosting-asleep-title = Dieses Spiel lief auf Handys
hosting-asleep-text = Lade sie wieder ein. Jedes Handy, das die Seite noch offen hat, kommt von selbst auf seinen Platz zurück.
hosting-invite-again = Wieder einladen
hosting-go-on-without = Ohne sie weiter
hosting-board-each = Dieselben Steine, für alle ein Spielfeld.
hosting-goes-on = Das Spiel läuft inzwischen weiter.
hosting-latecomers-watch = Wer jetzt kommt, kann zuschauen.
hosting-free-seats-filled = Freie Plätze werden aufgefüllt.
hosting-one-fewer = Einer weniger
hosting-a-phone = Ein Handy
hosting-this-screen = Dieser Bildschirm
hosting-seat-waiting = { $name }: wartet auf ein Handy …
hosting-everyone-answers-note = Auch wer zuschaut. Für ein Team zählt die Antwort der Mehrheit.
hosting-scan = Scannen und mitspielen
hosting-or-open = oder diese Adresse öffnen und den Code eingeben
hosting-several-networks = Dieser Computer ist in mehreren Netzwerken. Wenn Handys keine Verbindung bekommen, probiere ein anderes.
hosting-qr-code = QR-Code
hosting-no-network = Nur dieser Computer erreicht diese Adresse. Verbinde ihn mit einem WLAN oder dem Hotspot eines Handys, dann ändert sich die Adresse von selbst.
hosting-nobody-came = Noch niemand ist verbunden. Die Handys müssen im selben WLAN sein wie dieser Computer, nicht im Mobilfunknetz. Gast- und Schulnetze trennen Geräte oft: Probiere den Hotspot eines Handys. Auch eine Firewall oder ein VPN kann stören. Für Windows ist ein neues Netzwerk „öffentlich“, also erlaube Gridsmith auch dort. Auf einem Schul-Laptop geht das vielleicht nur mit Adminrechten.
hosting-cannot-listen = { $address } lässt sich nicht öffnen: { $cause }.
hosting-port-in-use = { $address } lässt sich nicht öffnen: Ein anderes Programm benutzt diesen Port.
hosting-foreign-address = { $address } lässt sich nicht öffnen: Das ist keine Adresse dieses Computers.
hosting-port-forbidden = { $address } lässt sich nicht öffnen: Das System erlaubt es nicht.
hosting-answer-count =
    „{ $label }“ ist { $is_right ->
        [yes] richtig
       *[other] falsch
    } und wurde { $count }-mal gewählt.
hosting-joined = { $count } dabei
hosting-ticked = { $ticked } gewählt
hosting-move-to = Umsetzen…
hosting-not-connected = Dieses Handy ist nicht verbunden. Es behält seinen Platz und kommt von selbst zurück.
play-tick = Abhaken: { $name }
hosting-new-name = Neuer Name
hosting-another-name = Ein anderer Name
hosting-teams = Teams…
hosting-open-door = Tür öffnen
hosting-door-note = Solange sie zu ist, kommt niemand Neues herein.
hosting-finished =
    { $finished } von { $count } { $finished ->
        [one] ist
       *[other] sind
    } fertig
hosting-late = { $name } (später)
hosting-rank = Platz { $place }: { $name }, { $progress }
hosting-saved-stand-ins = die Vertretungen passen nicht zu den Plätzen.
hosting-saved-code = der Code muss aus 4 bis 16 Großbuchstaben bestehen.
hosting-saved-asides = die Mitteilungen stehen in falscher Reihenfolge.
hosting-saved-person = Person { $id } hat in diesem Spiel keinen Platz.
hosting-saved-board = das Spielfeld von Person { $id }: { $why }
hosting-taken-back = { $error } Der letzte Zug wurde zurückgenommen.
