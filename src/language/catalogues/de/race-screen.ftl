### What a race asks of its players, and says of them, on a screen.

prompt-recharge = Pause: Würfle, ohne zu ziehen.
button-chance =
    { $chance ->
        [spin] Drehen
        [draw] Karte ziehen
        [ask] Frage stellen
       *[other] Würfeln
    }
prompt-get-free =
    { $chance ->
        [spin] Dreh das Rad
        [draw] Zieh eine Karte
       *[other] Würfle
    }, um freizukommen.
prompt-or-deal =
    { $chance ->
        [spin] Dreh das Rad
        [draw] Zieh eine Karte
       *[other] Würfle
    } oder mach vorher ein Geschäft mit einer deiner Städte.
prompt-again =
    { $chance ->
        [spin] Dreh
        [draw] Zieh
       *[other] Würfle
    } noch einmal.
prompt-take-turn =
    Du bist dran: { $chance ->
        [spin] Dreh das Rad
        [draw] Zieh eine Karte
       *[other] Würfle
    }.
prompt-move =
    { $chance ->
        [spin] Dreh das Rad
        [draw] Nimm eine Karte
       *[other] Würfle
    } und zieh vor.
prompt-spin = Dreh das Rad „{ $deck }“.
prompt-draw = Zieh eine Karte vom Stapel „{ $deck }“.
prompt-way = Wähle deinen Weg.
prompt-pawn-on =
    Wähle die Figur, die { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } vorzieht.
prompt-pawn-back =
    Wähle die Figur, die { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } zurückgeht.
prompt-pawn = Wähle eine Figur.
prompt-choose = Entscheide dich.
prompt-judge = Was sagen die anderen?
prompt-say-answer = Sag deine Antwort laut.
prompt-answer = Beantworte eine Frage.
prompt-raise-price = { $name } kostet { $price }, und du hast { $coins }. Verkaufe oder verpfände eine Stadt oder verzichte.
prompt-too-dear = Du kannst { $name } nicht kaufen: Die Stadt kostet { $price }, und du hast { $coins }.
prompt-buy = { $city } kaufen? Die Miete beträgt { $fee }.
prompt-lend = { $sum } verleihen, { $city } als Pfand nehmen und dort die Miete kassieren?
prompt-pick =
    { $purpose ->
        [prevent] Wer darf einmal nicht würfeln?
        [take] Welche Stadt nimmst du dir?
       *[other] Wähle jemanden aus.
    }
button-pick =
    { $purpose ->
        [prevent] { $name } sperren
        [take] { $name } nehmen
       *[other] { $name } wählen
    }
button-choose = Wählen
button-right = Richtig
button-wrong = Falsch
button-buy-for = Für { $price } kaufen
button-go-to = Auf Feld { $to }
button-new-pawn = Neue Figur auf { $to }
button-off-board = Von { $from } hinaus
button-from-to = Von { $from } auf { $to }
button-buy = Kaufen
button-pass = Verzichten
button-mortgage = Für { $loan } an { $who } verpfänden
button-accept = Annehmen
button-decline = Ablehnen
button-redeem = Für { $loan } auslösen
button-sell = Für { $price } verkaufen
city-mortgaged = { $owner } schuldet { $lender } dafür { $loan }. Bis das bezahlt ist, kassiert { $lender } die Miete von { $fee }.
city-held = Sie gehört { $owner }, die Miete beträgt { $fee }.
city-for-sale = Sie kostet { $price }, die Miete beträgt { $fee }.
round-of = Runde { $round } von { $rounds }
status-lap = Umrundung { $lap }
status-lap-of = Umrundung { $lap } von { $laps }
status-worth = Vermögen: { $worth }
status-recharges-now = macht jetzt Pause
status-recharges-next = macht im nächsten Zug Pause
status-recharges = Pause in { $turns } Zügen
status-frozen =
    für { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } eingefroren
status-misses = setzt { $count }-mal aus
status-prevented = gesperrt
status-collects = kassiert alle Mieten
status-bankrupt = pleite
status-out = ausgeschieden
stopped-together = Ihr verliert gemeinsam.
stopped-points = Wer die meisten Punkte hat, gewinnt.
stopped-first = Es gewinnt, wer zuerst im Ziel war, sonst wer vorn liegt.
stopped-richest = Wer am reichsten ist, gewinnt. Bei Gleichstand gewinnt, wer weiter vorn ist.
stopped-furthest = Wer am weitesten ist, gewinnt.
chart-points = Die Punkte, Runde für Runde
chart-wealth = Das Vermögen, Runde für Runde
chart-race = Das Rennen, Runde für Runde
chart-led = { $name } lag von der ersten Runde an vorn.
chart-came-back = { $name } zog erst in der allerletzten Runde vorbei.
chart-took-lead = { $name } ging in Runde { $round } endgültig in Führung.
place-count = Der Stand ist { $count }.
place-cell = Feld { $cell }
place-plain = Hier passiert nichts.
place-pile = Ein Vorrat für alle.
place-trail = Steigt der Stand um 1, geht es einen Schritt weiter.
status-bankrupt-out = pleite und ausgeschieden
status-finished = als { $place } im Ziel
status-cell = Feld { $cell }
status-home = { $home }/{ $needed } im Ziel
status-cells = Felder { $cells }
city-lent = { $loan } verliehen, Pfand: { $city }
city-mortgaged-to = { $name }, verpfändet an { $who }
reading-caption = { $who } steht auf Feld { $cell }
reading-card = { $who } bekommt „{ $card }“
move-comes-home = Kommt ins Ziel.
pawn-on-cell = { $who }, auf Feld { $cell }
question-picture = Das Bild zur Frage
button-show-answer = Antwort zeigen
