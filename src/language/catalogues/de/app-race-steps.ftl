### The sentences of the card editor. In a row- message each part is a control, to be put where the language needs it.

verb-move = Vor- oder zurückgehen
verb-move-word =
    { $who ->
        [me] gehst
       *[other] geht
    }
verb-go-to = Auf ein Feld gehen
verb-go-to-word =
    { $who ->
        [me] gehst
       *[other] geht
    }
verb-next = Weitergehen bis…
verb-next-word = Gehe weiter
verb-skip = Springen bis…
verb-skip-word = Springe
verb-repeat = Noch einmal so weit gehen
verb-repeat-word = Gehe noch einmal so weit
verb-swap = Plätze tauschen
verb-swap-word = Tausche den Platz
verb-again = Noch einmal dran sein
verb-again-word = Du bist noch einmal dran
verb-miss = Aussetzen
verb-miss-word = setzt
verb-prevent = Einen Wurf verbieten
verb-prevent-word = Verbiete
verb-wait = Warten, bis…
verb-wait-word = Warte
verb-draw = Karte ziehen oder drehen
verb-draw-word = Ziehe
verb-choose = Wählen zwischen…
verb-choose-word = Wähle
verb-ask = Eine Frage stellen
verb-ask-word = Beantworte eine Frage
verb-if = Wenn… dann… sonst
verb-if-word = Wenn
verb-collect = Ein Plättchen sammeln
verb-collect-word =
    { $who ->
        [me] sammelst
       *[other] sammelt
    }
verb-forfeit = Ein Plättchen verlieren
verb-forfeit-word =
    { $who ->
        [me] verlierst
       *[other] verliert
    }
verb-steal = Ein Plättchen stehlen
verb-steal-word = Stiehl
verb-hand-over = Jemandem ein Plättchen geben
verb-hand-over-word = Gib
verb-finish = Das Ziel erreichen
verb-finish-word = Du bist sofort im Ziel
verb-out = Ausscheiden
verb-out-word =
    { $who ->
        [me] scheidest aus
       *[other] scheidet aus
    }
verb-gain = { $money } bekommen
verb-gain-word =
    { $who ->
        [me] bekommst
       *[other] bekommt
    }
verb-lose = { $money } verlieren
verb-lose-word =
    { $who ->
        [me] verlierst
       *[other] verliert
    }
verb-take = Jemandem { $money } wegnehmen
verb-take-word = Nimm
verb-pay = Jemandem { $money } zahlen
verb-pay-word = Zahle
verb-give-city = Eine Stadt verschenken
verb-give-city-word = Gib
verb-visit = Eine Stadt besuchen
verb-visit-word = Kaufe
verb-take-city = Eine Stadt nehmen
verb-take-city-word = Nimm dir umsonst eine Stadt
verb-lose-city = Eine Stadt verlieren
verb-lose-city-word =
    { $who ->
        [me] verlierst
       *[other] verliert
    }
verb-return-mortgaged = Schulden erlassen
verb-return-mortgaged-word =
    { $who ->
        [me] bekommst
       *[other] bekommt
    }
verb-collect-fees = Alle Mieten kassieren
verb-collect-fees-word = Kassiere alle Mieten
row-who =
    { $is_subject ->
        [no] { who-dative }
       *[yes]
            { $who ->
                [others] Jeder Mitspieler
                [all] Jeder
                [chosen] Ein Mitspieler deiner Wahl
                [ahead] Der nächste Spieler vor dir
                [leader] Der vorderste Spieler
                [last] Der letzte Spieler
                [richest] Der reichste Spieler
                [poorest] Der ärmste Spieler
                [odd] Jeder andere auf ungeradem Feld
                [even] Jeder andere auf geradem Feld
                [line] Jeder andere in deiner Reihe oder Spalte
                [same] Jeder von ihnen
               *[me] Du
            }
    }
row-verb-alone = { $verb }
row-move = { $who } { $verb } { $per } { $number } { $unit } { $way }
row-forward = vor
row-back = zurück
row-cells =
    { $count ->
        [one] Feld
       *[other] Felder
    }
row-times-the-throw = × die Augenzahl
row-once = insgesamt
row-for-each = je „{ $token }“
row-go-to = { $who } { $verb } { $place } { $cell } { $arrival }
row-to-cell = auf Feld
row-to-start = zum Start
row-and-play-it = und das Feld wirkt
row-and-rest = und dort passiert nichts
row-miss =
    { $who } { $verb } { $number } { $count ->
        [one] Zug
       *[other] Züge
    } aus
row-money = { $who } { $verb } { $per } { $number } { $unit }
row-share-of-wallet = % des Geldes
row-take-money =
    { $gives ->
        [yes] { $verb } { $who } { $number } { $money }
       *[no] { $verb } { $who } { $number } { $money } weg
    }
row-collect =
    { $who } { $verb } { $per } { $number } { $unit } { $token } { $is_shared ->
        [yes] für alle
       *[no] { "" }
    }
row-times-the-throw-in = × die Augenzahl an
row-token =
    { $count ->
        [one] { $one }
       *[other] { $many }
    }
row-new-token = ein neues Plättchen…
row-steal = { $verb } { $who } { $number } { $token }
row-out = { $who } { $verb }
row-swap = { $verb } mit { $who }
row-prevent = { $verb } { $who } den nächsten Wurf
row-give-city = { $verb } { $who } deine teuerste Stadt
row-lose-city = { $who } { $verb } die teuerste eigene Stadt
row-return-mortgaged = { $who } { $verb } die billigste verpfändete Stadt zurück
row-draw = { $verb } von { $deck }
row-visit = { $verb } { $city } oder zahle dort Miete
row-collect-fees =
    { $verb } für { $number } { $count ->
        [one] weiteren Wurf
       *[other] weitere Würfe
    }
row-ask = { $verb } { $topic }
row-on-any-topic = zu irgendeinem Thema
row-on-topic = zu „{ $topic }“
row-any-topic = irgendein Thema
row-skip = { $verb } { $goal }
row-target = { target-to-next }
row-next-jump = { $verb } { $goal }
row-jump = { jump-to-next }
row-next-mark = { $verb } { $which } { $goal }
row-nth-mark =
    zum { $place ->
        [1] nächsten
       *[other] { ordinal }
    }
row-mark = Feld „{ $mark }“
row-wait = { $verb } { $release } { $what } { $limit }
row-wait-at-most =
    { row-wait } { $number } { $count ->
        [one] Zug
       *[other] Züge
    }
row-wait-for-help = { $verb } { $release }
row-until-throw = auf die Augenzahl
row-until-double = auf einen Pasch
row-until-card = auf die Karte
row-until-relieved = bis jemand hier landet
row-or-at-most = oder höchstens
row-however-long = egal wie lange
row-test-count =
    { $subject } { $amount } { $things } { $is_shared ->
        [yes] hat
       *[no] hast
    }
row-test-laps = { $subject } { $amount } ist
row-test-throw = { $subject } { $amount } ist
row-you-have = du
row-table-has = die Gruppe
row-throw-is = deine Augenzahl
row-you-have-run = die Zahl deiner Umrundungen
row-amount = { $bound } { $number }
row-amount-between = { $bound } { $number } und { $highest }
row-at-least = mindestens
row-at-most = höchstens
row-exactly = genau
row-from = zwischen
row-throw-shows = Der Wurf ist { $showing } { $faces }
row-throw-place = und der Spieler steht { $place } { $cell }
row-throw-turn = und es ist { $turn }
row-a-double = ein Pasch
row-anything = beliebig
row-anywhere = irgendwo
row-on-start = auf dem Start
row-on-cell = auf Feld
row-any-turn = irgendein Zug
row-nth-turn = der { ordinal } Zug in Folge
row-token-start =
    { $shared ->
        [yes] Die Gruppe
       *[no] Jeder Spieler
    } beginnt mit { $number } und darf { $limit } { $most } haben
row-any-number = beliebig viele
row-token-worth =
    Jedes ist { $number } { $count ->
        [one] Punkt
       *[other] Punkte
    } wert
steps-add = Schritt hinzufügen
steps-and-then = Und dann…
steps-no-deeper = Tiefer lassen sich Auswahl, Frage und Bedingung nicht verschachteln.
steps-if-answer =
    Bei { $is_right ->
        [yes] richtiger
       *[no] falscher
    } Antwort
steps-then-or-otherwise =
    { $holds ->
        [yes] Dann
       *[no] Sonst
    }
steps-either-or =
    { $is_first ->
        [yes] Entweder
       *[no] Oder
    }
steps-option-costs = kostet
steps-offered-only-if = Nur wählbar, wenn
steps-add-option = Möglichkeit hinzufügen
steps-last-option = Eine Auswahl braucht eine Möglichkeit.
steps-add-test = Bedingung hinzufügen
test-and = und
steps-name-within = { step-place-number } { $list }
steps-add-within = { steps-add } { $list }
steps-list-of-answer =
    bei { $is_right ->
        [yes] richtiger
       *[no] falscher
    } Antwort in { $step }
steps-list-of-if = unter „{ steps-then-or-otherwise }“ in { $step }
steps-list-of-option = in { $option }
steps-option-name = Möglichkeit { $number } von { $step }
steps-reorder = { $name } verschieben
test-name = Bedingung { $number } ({ $of })
test-add = { steps-add-test }: { $of }
control-pick-cell = Das Feld für { $name } auf dem Spielplan wählen
control-showing = Was die Würfel zeigen
control-face = Augenzahl von Würfel { $number }
control-player-place = Wo der Spieler steht
control-player-cell = Feld des Spielers
control-turn = Welcher Zug es ist
control-token-start = Anzahl zu Beginn
control-token-limit = Grenze des Plättchens
control-token-most = Höchstzahl des Plättchens
control-token-points = Punkte für das Plättchen
control-kind = Art: { $name }
control-who = Wer: { $name }
control-direction = Richtung: { $name }
control-number = Zahl: { $name }
control-highest = Höchste Zahl: { $name }
control-unit = Einheit: { $name }
control-how-often = Wie oft: { $name }
control-where = Wohin: { $name }
control-cell = Feld: { $name }
control-arrival = Ankunft: { $name }
control-token = Plättchen: { $name }
control-deck = Stapel: { $name }
control-topic = Thema: { $name }
control-goal = Wohin: { $name }
control-city = Stadt: { $name }
control-count = Das wievielte: { $name }
control-release = Ende des Wartens: { $name }
control-throw = Augenzahl: { $name }
control-cards = Karten: { $name }
control-limit = Grenze: { $name }
control-cost = Kosten: { $name }
control-label = Beschriftung: { $name }
control-subject = Worum es geht: { $name }
control-bound = Vergleich: { $name }
control-counted = Was gezählt wird: { $name }
