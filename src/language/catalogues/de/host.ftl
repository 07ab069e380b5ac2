### What a host tells the people of its game.

refused-stranger = Du bist nicht in diesem Spiel. Melde dich noch einmal an.
refused-code = Das ist nicht der Code dieses Spiels.
refused-full = Das Spiel ist voll.
refused-stale = Das Spiel ist schon weiter.
refused-watching = Du schaust zu und hast keinen Platz.
refused-not-begun = Das Spiel hat noch nicht begonnen.
refused-that = Das kannst du gerade nicht tun.
gone-left = Du hast das Spiel verlassen.
gone-removed = Die Spielleitung hat dich aus dem Spiel genommen.
gone-replaced = Dein Platz ist jetzt in einem anderen Browser geöffnet.
host-took-back = Die Spielleitung hat einen Zug zurückgenommen.
news-stand-in = { $new } ist nicht da, darum spielt ein Computer.
news-other-computer = Ein anderer Computer spielt jetzt { $new }.
news-computer = Ein Computer übernimmt für { $old }.
news-computer-as = Ein Computer übernimmt für { $old } und spielt als { $new }.
news-at-screen = { $new } spielt jetzt am großen Bildschirm.
news-takes-over-at-screen = { $new } übernimmt für { $old }, am großen Bildschirm.
news-back = { $new } ist wieder da.
news-team = { $new } besteht jetzt aus { $people }.
news-takes-over = { $new } übernimmt für { $old }.
host-endless = Die Computer kommen in diesem Spiel nicht zum Ende, darum ist es angehalten.
pawn-at = { $who }, Ort: { $place }
your-cards-are = Das sind deine Karten. Zeig sie niemandem.
host-tiles-left =
    { $has_stages ->
        [yes] Stufe { $stage },{ " " }
       *[other] { "" }
    }noch { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }
tile-face-down = Verdeckt
tile-picture = Bild { $alias }
card-on-cell = Die Karte auf Feld { $cell }
picture-of = Das Bild zu „{ $word }“
refused-minutes = Ein Spiel dauert 1 bis 600 Minuten.
refused-results-gone = Diese Ergebnisse gibt es nicht mehr.
refused-no-misses = Es gab keine Fehler.
refused-no-practice = Daraus lässt sich kein Spiel machen.
refused-no-poll = Es ist keine Frage offen.
refused-host-answers = Die Spielleitung beantwortet keine Fragen.
refused-answered = Du hast schon geantwortet.
minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
host-no-limit = Ohne Zeitlimit
host-time-ends = Ist die Zeit um, endet das Spiel mit der Runde.
host-time-pauses = Ist die Zeit um, wird das Spiel angehalten.
host-time-up-paused = Die Zeit ist um, darum ist das Spiel angehalten.
host-last-round = Letzte Runde
host-time-up = Die Zeit ist um
host-minutes-left =
    Noch { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
host-rank = { $place } von { $count }
refused-pace = Das Tempo geht von 0 bis 2.
refused-resize = Die Zahl der Plätze lässt sich nur zwischen zwei Spielen ändern.
refused-no-pawn-left = Alle Figuren sind im Spiel.
host-absent = { $name } ist nicht da. Das Spiel wartet.
host-knock-connected = { $name } ist noch verbunden, aber eine andere Seite möchte diesen Platz. Ist das { $name }?
host-knock = Jemand möchte als { $name } zurückkommen. Ist das { $name }?
refused-key = Ein Schlüssel hat mindestens 32 Zeichen.
refused-removed-name = Die Spielleitung hat jemanden mit diesem Namen aus dem Spiel genommen.
refused-door = Die Spielleitung hat die Tür geschlossen. Frag, ob sie dich hereinlässt.
refused-host-plays = Die Spielleitung spielt nicht mit.
refused-reserved = Dieser Name gehört einem Computer oder einem Team. Häng einen Buchstaben an oder wähle einen anderen.
refused-no-name = Gib einen Namen ein.
refused-long-name = Ein Name darf höchstens 40 Zeichen haben.
host-team = Team { $name }
refused-given-name = Diesen Namen hat dir die Spielleitung gegeben. Nur sie kann ihn ändern.
refused-namesake = So heißt schon jemand. Häng einen Buchstaben an.
refused-not-away = Auf diesem Platz fehlt niemand.
refused-not-let-in = Die Spielleitung hat dich nicht hereingelassen.
refused-other-knock = Jemand anderes möchte diesen Platz. Sag der Spielleitung Bescheid.
knock-waiting = Warte, bis die Spielleitung dich hereinlässt …
knock-open-elsewhere = Dieser Platz ist noch auf einer anderen Seite offen. Schließ sie oder bitte die Spielleitung, dich hereinzulassen.
knock-finding = Dein Platz wird gesucht …
refused-no-knock = Diesen Platz möchte niemand mehr.
refused-joined-since = Dieser Browser ist inzwischen unter einem anderen Namen beigetreten.
refused-person-gone = Diese Person ist nicht mehr da.
refused-own-boards = Alle haben ihr eigenes Spielfeld.
refused-no-seat = Diesen Platz gibt es nicht.
refused-fill-seat = Das Spiel läuft schon: Setz jemanden auf diesen Platz.
refused-no-phone-seat = Kein Platz wird am Handy gespielt.
refused-teams-now = Neue Teams gibt es nur zwischen zwei Spielen.
refused-too-few = Es sind noch zu wenige dabei.
refused-few-pawns = Es gibt nicht genug Figuren.
http-try = `Gridsmith-Try` muss aus zwei ganzen Zahlen bestehen.
http-out-of-reach = Das Spiel war nicht erreichbar. Sieh nach, ob es geklappt hat.
host-fault = Auf dem Computer der Spielleitung ist etwas schiefgegangen: { $cause }.
http-too-large = Das sind mehr als 64 KiB.
http-cut-short = Die Anfrage kam nicht vollständig an.
http-unreadable = Das ist nicht lesbar: { $cause }.
http-nothing = Hier gibt es nichts.
http-guesses = Zu viele falsche Codes. Warte zwei Minuten.
http-after = `after` muss die Nummer eines Schritts sein.
http-host-only = Das darf nur die Spielleitung.
http-not-saved = Das Spiel konnte nicht gespeichert werden. Versuch es noch einmal.
http-busy = Gerade ist zu viel los. Versuch es noch einmal.
host-panicked = Ein Fehler in Gridsmith hat das Spiel angehalten: { $fault }.
refused-no-game = Es hat noch kein Spiel begonnen.
refused-has-errors = Dieses Spiel hat Fehler. Wer es gemacht hat, kann sie in Gridsmith beheben und es neu exportieren.
refused-unreadable-save = Das letzte Spiel ließ sich nicht fortsetzen.
refused-no-result = Es gibt noch kein Ergebnis.
loading = Das Spiel wird geladen …
needs-script = Wenn das so bleibt, lade die Seite neu. Sie braucht JavaScript.
too-old = Dieser Browser ist zu alt zum Spielen
too-old-advice = Das Spiel braucht mindestens iOS 15.4, Chrome 92 oder Firefox 98. Mach ein Update oder teile dir ein Gerät mit jemandem.
needs-a-browser = Wenn das so bleibt, öffne die Datei in einem Browser wie Chrome, Edge oder Firefox von 2023 oder später. In einer Vorschau läuft sie nicht. Ein iPad oder iPhone braucht einen Link zum Spiel und iOS 16.4: Frag die Person, die es geschickt hat.
