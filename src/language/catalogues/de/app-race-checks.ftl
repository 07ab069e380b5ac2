### What is wrong with a race, and why a change to its cards or tokens is refused.

branch-noun = Abzweigung
branch-lane-noun = Bahn von Spieler { $seat }
branch-name-from-to = { $kind } von { $from } nach { $to }
branch-name-from-by-to = { $kind } von { $from } über { $by } nach { $to }
branch-name-from-to-finish = { $kind } von { $from } zum Ziel auf { $finish }
branch-name-to = { $kind } nach { $to }
branch-name-by-to = { $kind } über { $by } nach { $to }
branch-name-to-finish = { $kind } zum Ziel auf { $finish }
check-branch-later-cell = Abzweigung { $number } nennt Feld { $cell }, das weder auf der Hauptstrecke noch auf einer früheren Abzweigung liegt.
check-branch-empty = Abzweigung { $number } hat keine eigenen Felder und braucht darum ein Anfangs- und ein Endfeld.
check-branch-from-finish = Abzweigung { $number } beginnt auf Feld { $from }, aber das ist ein Ziel.
check-branch-no-such-seat = Abzweigung { $number } ist für Spieler { $seat }, aber es gibt nur { $count } Spieler.
check-branch-second-lane = Abzweigung { $number } ist eine zweite Bahn für Spieler { $seat } ab Feld { $from }.
check-start-off-track = Spieler { $seat } startet auf Feld { $start }, aber es gibt nur die Felder 1 bis { $last }.
check-start-on-finish = Spieler { $seat } startet auf Feld { $start }, aber das ist ein Ziel.
check-too-many-starts = Startfelder gibt es für höchstens { $most } Spieler.
check-pawn-count = Ein Spieler hat 0 bis { $most } Figuren, nicht { $count }.
check-pawns-home = Ins Ziel muss mindestens 1 Figur, höchstens aber so viele, wie ein Spieler hat: { $count }.
check-entry-throw-unused = Figuren kommen nur mit einem bestimmten Wurf ins Spiel, starten aber nicht außerhalb des Spielplans.
check-home-row = Eine Zielreihe braucht die Regel, dass keine Figur auf einer eigenen landen darf.
check-ring = Die { $ladders } und { $snakes } auf { $cells } bilden einen endlosen Kreis.
check-cell-shared = { $object }: Auf diesem Feld liegt schon etwas anderes.
check-caption-off-board = Der Text auf Feld { $cell } liegt außerhalb des Spielplans.
check-question-no-text = Frage { $number } hat keinen Text.
check-question-no-answer = Frage { $number } hat keine richtige Antwort.
check-question-both = In Frage { $number } ist „{ $answer }“ zugleich richtig und falsch.
check-question-order = Die Reihenfolge von Frage { $number } muss jede ihrer Antworten genau einmal nennen, und keine andere.
check-owner-question = Frage { $number }
check-owner-token = Plättchen „{ $name }“
check-owner-card = Karte „{ $name }“
check-questions-unasked = Die Fragen kommen nie dran. Lege eine Fragekarte oder schalte „{ editor-answer-to-move }“ ein.
check-token-past-limit = Beim Plättchen „{ $name }“ liegt eine Zahl über der Grenze von { $limit }.
check-token-starts-too-high = Das Plättchen „{ $name }“ beginnt bei { $start }, aber mehr als { $most } sind nicht erlaubt.
check-head-start-shared = Spieler { $seat } hat einen Vorsprung beim Plättchen „{ $name }“, aber das gehört allen gemeinsam.
check-head-start-unlisted = Spieler { $seat } hat einen Vorsprung beim Plättchen „{ $name }“, das nicht in der Liste steht.
check-player-count = Ein Laufspiel ist für 1 bis { $most } Spieler, nicht für { $count }.
check-recharges-apart = Zwischen zwei Pausen dürfen höchstens { $most } Züge liegen.
check-dice-count = Gewürfelt wird mit 1 bis { $most } Würfeln, nicht mit { $count }.
check-face-count = Ein Würfel hat 2 bis { $most } Seiten, nicht { $count }.
check-face-too-high = Eine Würfelseite zeigt eine Zahl von 0 bis { $most }, nicht { $face }.
check-knowledge = Ein Computer kann 0 bis 100 von 100 Antworten wissen, nicht { $count }.
check-answer-time = Die Zeit für eine Antwort beträgt 1 bis { $most } Sekunden.
check-track-too-short = Eine Strecke braucht mindestens zwei Felder.
check-start-is-finish = Der Start ist zugleich das Ziel; mach den Spielplan größer.
check-track-off-grid = Feld { $cell } der Strecke liegt auf { $pos }, außerhalb des Rasters.
check-track-crosses = Die Strecke führt zweimal über { $pos }, beim zweiten Mal als Feld { $cell }.
check-too-many-head-starts = Es gibt Vorsprünge für { $count } Spieler; die Grenze liegt bei { $most }.
check-head-start-too-long = Der Vorsprung von Spieler { $seat } ({ cells }) ist zu groß für die Strecke; mehr als { $room } geht nicht.
check-no-ending-without-pawns = Ein Spiel ohne Figuren hat kein Ziel und braucht ein anderes Ende, etwa ein Plättchen zum Sammeln.
check-no-ending-on-loop = Ein Rundkurs hat kein Ziel und braucht ein anderes Ende, etwa eine Zahl von Umrundungen oder Runden.
check-game-length =
    Ein Spiel kann 1 bis { $most } { $unit ->
        [laps] Umrundungen
       *[rounds] Runden
    } dauern, nicht { $count }.
check-laps-without-loop = Das Spiel soll nach Umrundungen enden, aber die Strecke ist kein Rundkurs.
check-no-finish =
    { $count ->
        [one] Das Ziel ist nicht erreichbar.
       *[other] Kein Ziel ist erreichbar.
    }
check-no-finish-no-win =
    { $count ->
        [one] Das Ziel ist nicht
       *[other] Kein Ziel ist
    } erreichbar, also kann niemand gewinnen.
check-never-won = Das Spiel ist nie zu gewinnen: Kein Ende mit einem Sieger kann eintreten.
check-never-ends = Das Spiel kann nie enden: Keines seiner Enden kann eintreten.
check-trap = Wer auf Feld { $cell } gerät, kommt nie ins Ziel.
check-trap-for-pawn = Eine Figur, die auf Feld { $cell } gerät, kommt nie ins Ziel.
check-trap-for-seat = Eine Figur von Spieler { $seat }, die auf Feld { $cell } gerät, kommt nie ins Ziel.
check-seats-cannot-finish =
    { $count ->
        [one] Spieler { $seats } kann
       *[other] Die Spieler { $seats } können
    } kein Ziel erreichen.
check-finish-unreached = Das Ziel auf { $finish } ist nicht erreichbar.
check-cell-run = { $first } bis { $last }
check-cells-unreached =
    Niemand kommt auf { $count ->
        [one] Feld
       *[other] die Felder
    } { $cells }.
check-object-unreached = { $object }: Hier kann niemand landen.
check-gate-never-opens = Das Tor der { $branch } kann sich nie öffnen: { $why }.
check-ending-never-met =
    Die Bedingung fürs { $wins ->
        [yes] Gewinnen
       *[no] Verlieren
    } ist nie erfüllt: { $why }.
check-card-never-met = Eine Bedingung der Karte „{ $name }“ ist nie erfüllt: { $why }.
check-throw-never-met = Eine Bedingung von Sonderwurf { $number } ist nie erfüllt: { $why }.
check-card-endless-wait = Das Warten bei der Karte „{ $name }“ endet nie: { $why }.
check-throw-endless-wait = Das Warten bei Sonderwurf { $number } endet nie: { $why }.
check-city-too-dear = Niemand kann sich „{ $city }“ leisten: Die Stadt kostet { $price }, und mit viel Glück hat man { $wealth }.
check-stuck-wallet = Wer nichts mehr hat, sitzt für immer fest: Zum Ziehen braucht man { $money }, und keine Pause bringt etwas ein.
check-throw-never-happens = Sonderwurf { $number } kommt nie vor: { $why }.
never-faces-for-dice =
    Er muss { $count } { $count ->
        [one] Augenzahl
       *[other] Augenzahlen
    } nennen, eine je Würfel
never-such-a-face = Kein Würfel zeigt { face }
never-off-the-board = Niemand startet außerhalb des Spielplans
never-so-many-turns = Züge in Folge zählen von 1 bis { $most }
never-relieved = Es gibt keinen Mitspieler, der vorbeikommen könnte
never-thrown = Gewartet wird auf einen Wurf, aber statt zu würfeln zieht man von „{ $deck }“
never-such-a-total = Gewartet wird auf die Augenzahl { $number }, die kein Wurf ergibt
never-drawn = Gewartet wird auf eine Karte, aber in jedem Zug wird gewürfelt
never-in-the-deck = Gewartet wird auf eine Karte, die in „{ $deck }“ fehlt, und davon wird in jedem Zug gezogen
never-nothing =
    { $is_out_of_reach ->
        [yes] Nichts Erreichbares
       *[no] Nichts
    }
never-token-lost = { never-nothing } nimmt „{ $name }“ weg
never-token-given = { never-nothing } bringt „{ $name }“ ein
never-token-so-high = { never-nothing } bringt „{ $name }“ über { $most }
never-token-past-limit = „{ $name }“ steigt nie über { $most }
never-so-rich = Niemand hat je so viele { $money }
never-a-lap = Die Strecke ist kein Rundkurs, also gibt es keine Umrundungen
never-throw-so-high = Kein Wurf ergibt mehr als { $most }
never-any-number = Keine Zahl erfüllt alle Bedingungen zugleich
check-mark-off-track = Die Markierung „{ $name }“ liegt auf Feld { $cell }, aber die Strecke hat die Felder 1 bis { $last }.
check-throw-off-track = Sonderwurf { $number } gilt auf Feld { $cell }, aber die Strecke hat die Felder 1 bis { $last }.
check-gate-token-unlisted = Das Tor von Abzweigung { $number } nennt das Plättchen „{ $name }“, das nicht in der Liste steht.
check-ending-token-unlisted =
    Die Bedingung fürs { $wins ->
        [yes] Gewinnen
       *[no] Verlieren
    } nennt das Plättchen „{ $name }“, das nicht in der Liste steht.
check-turn-deck-empty = In jedem Zug wird von „{ $name }“ gezogen, aber dort gibt es keine Karten.
check-turn-deck-unlisted = In jedem Zug wird vom Stapel „{ $name }“ gezogen, der nicht in der Liste steht.
check-deck-card-unlisted =
    { $is_spinner ->
        [yes] Das Glücksrad
       *[no] Der Stapel
    } „{ $deck }“ enthält die Karte „{ $name }“, die nicht in der Liste steht.
check-deck-draws-itself =
    Die Karte „{ $name }“ gehört zum { $is_spinner ->
        [yes] Glücksrad
       *[no] Stapel
    } „{ $deck }“ und kann wieder dorthin führen.
check-card-step = Karte „{ $name }“, { $step }: { $fault }.
check-throw-step = Sonderwurf { $number }, { $step }: { $fault }.
step-place-number = Schritt { $number }
step-place-in-answer =
    { step-place-number }, wenn { $is_right ->
        [yes] richtig
       *[no] falsch
    }, { $step }
step-place-in-if =
    { step-place-number }, { $holds ->
        [yes] dann
       *[no] sonst
    }, { $step }
step-place-in-option = { step-place-number }, Möglichkeit { $option }, { $step }
step-fault-same-as-nobody = Er gilt für dieselben Spieler, aber der Schritt davor gilt für niemanden
step-fault-unlisted =
    { $kind ->
        [token] Das Plättchen
        [mark] Die Markierung
        [city] Die Stadt
        [deck] Der Stapel
       *[card] Die Karte
    } „{ $name }“ steht nicht in der Liste
step-fault-steals-shared = Er nimmt einem Spieler „{ $name }“ weg, aber dieses Plättchen gehört allen gemeinsam
step-fault-group = Das geht nur mit einem einzelnen Spieler, nicht mit { who-dative }
step-fault-off-track = Er führt auf Feld { $cell }, aber die Strecke hat die Felder 1 bis { $last }
step-fault-turns = Er muss 1 bis { $most } Züge dauern
step-fault-counts-no-mark = Er muss mindestens eine Markierung weit führen
step-fault-no-questions = Er stellt eine Frage, aber es gibt noch keine
step-fault-no-such-topic = Er stellt eine Frage zu „{ $topic }“, aber keine hat dieses Thema
step-fault-empty-deck = Er zieht von „{ $name }“, aber dort gibt es keine Karten
too-many-own-cards = Ein Spiel kann { $most } eigene Karten haben.
too-many-decks = Ein Spiel kann { $most } Stapel und Glücksräder haben.
too-many-needed-by-card = Für die nötigen Stapel, Markierungen, Städte und Plättchen ist kein Platz.
too-many-tokens = Ein Spiel kann { $most } Plättchen haben.
token-not-beside-track = Klicke auf ein Feld der Strecke. Daneben steht nur ein Plättchen, das allen gemeinsam gehört.
ready-throw-six-again = Bei einer Sechs noch mal
ready-throw-doubles-again = Bei einem Pasch noch mal
ready-throw-six-to-start = Start nur mit einer Sechs
ready-throw-no-room = Für weitere Sonderwürfe ist kein Platz.
ready-throw-impossible = Das können die Würfel nicht zeigen.
used-where = Verwendet { $places }.
used-on-cells =
    auf { $count ->
        [one] Feld
       *[other] den Feldern
    } { $cells }
used-in-deck =
    im { $is_spinner ->
        [yes] Glücksrad
       *[no] Stapel
    } „{ $name }“
used-for-dice = statt der Würfel
used-by-card = von der Karte „{ $name }“
used-by-throw = von Sonderwurf { $number }
used-at-gate = an einem Tor
used-to-win = fürs Gewinnen
used-to-lose = fürs Verlieren
used-in-head-start = in einem Vorsprung
