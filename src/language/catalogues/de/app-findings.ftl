### What a playtest finds of any game, and of pairs and mysteries. Write for a parent, with no terms of statistics.

figure-decimal = { $whole },{ $fraction }
figure-signed = { $sign }{ $size }
figure-with-margin = { $sign }{ $size } ± { $margin }
figure-under = unter { $margin }
figure-no-clear-change = kein klarer Effekt
finding-sentences = { $first } { $second }
finding-percent = { $share }
finding-percent-opening =
    { $kind ->
        [percent-tiny] Unter 1 %
        [percent-almost-all] Fast 100 %
       *[other] { $share }
    }
finding-games =
    { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
finding-minutes =
    { $count } { $count ->
        [one] Minute
       *[other] Minuten
    }
finding-seconds =
    { $count } { $count ->
        [one] Sekunde
       *[other] Sekunden
    }
finding-length = { finding-minutes } ({ $rounds })
finding-more-or-fewer =
    { $size } { $is_more ->
        [yes] mehr
       *[other] weniger
    }
finding-swing = { $change } für Spieler { $seat }
finding-won-instead = werden { $is } der Partien gewonnen statt { $was }
finding-share-of-games =
    { $share } der { $has_unfinished ->
        [yes] beendeten Partien
       *[other] Partien
    }
finding-none-finish = Keine Partie endet, darum hat der Testlauf nach { finding-games } aufgehört.
finding-some-never-finish = { $share } der Partien enden nie.
finding-given-up = Sie wurden als zu lang abgebrochen; die Grenze liegt bei { rounds }.
finding-half-end-within = Die Hälfte aller Partien dauert höchstens { $length }.
finding-lasts = Eine Partie dauert etwa { $length }.
finding-lasts-mostly-within = Eine Partie dauert etwa { $length }; 9 von 10 dauern höchstens { finding-minutes }.
finding-games-drag = Manche Partien ziehen sich: 1 von 100 dauert { $length } oder mehr, { $times }-mal so lang wie üblich.
finding-nearly-all-end-within = Von 100 Partien dauern 99 höchstens { $length }.
finding-seat-standing =
    Spieler { $seat } { $standing ->
        [favoured] gewinnt
        [hindered] gewinnt nur
        [ahead] ist im Vorteil und gewinnt
       *[behind] ist im Nachteil und gewinnt
    } { $games }; fair wären { $fair }.
finding-seats-even = Die Chancen sind fast gleich: Jeder gewinnt etwa { $games }.
finding-no-seat-ahead = In diesen Partien liegt kein Spieler klar vorn.
figure-seat = Spieler { $seat }
figure-shares-of-finished = Gezählt sind nur die beendeten Partien.
figure-shared-win-split = Ein gemeinsamer Sieg wird gleichmäßig aufgeteilt.
figure-wins-by-seat = Siege je Spieler
figure-games-won = Gewonnene Partien
figure-length = Dauer
figure-rounds = Runden
figure-minutes = Minuten
figure-rounds-at-least = Runden, mindestens
figure-minutes-at-least = Minuten, mindestens
figure-longest = 99 % enden bis Runde
figure-unfinished = Partien ohne Ende
figure-unfinished-counts-as = Eine Partie ohne Ende zählt als { rounds }.
figure-minutes-assume = Die Minuten sind mit { finding-seconds } pro Zug gerechnet.
chart-games-by-rounds = % der Partien, nach Runden
chart-share-of-games = % der Partien
figure-long-games = Lange Partien
figure-each-start = Jedes Startfeld
finding-start =
    Das Startfeld von „{ $name }“ ist { $is_favoured ->
        [yes] besonders gut
       *[other] schlecht
    }: Wer dort startet, gewinnt im Schnitt { $share } der Partien; fair wären { $fair }.
finding-starts-even = Kein Startfeld ist klar besser als ein anderes.
figure-wins-by-start = Siege je Startfeld, egal wer beginnt
heat-footsteps-title = Schritte pro Partie
heat-footsteps = Schritte pro Partie
finding-room-visits =
    „{ $name }“ wird { $is_lonely ->
        [yes] kaum
       *[other] am seltensten
    } besucht: { $visits }-mal pro Partie, ein durchschnittlicher { $room } dagegen { $typical }-mal.
finding-rooms-even = Kein { $room } wird viel seltener besucht als die anderen.
figure-room-visits = Besuche je { $room }, in einer Partie
remedy-add-passage = Geheimgang von „{ $name }“
finding-starts-unlike = { $far } startet { $most } Schritte vom nächsten { $a_room } entfernt, { $near } aber nur { $fewest }.
figure-steps-to-a-room = Schritte vom Start zum nächsten { $a_room }
figure-stage-order = Die Reihenfolge der Stufen
finding-stages-in-order = Keine Stufe ist klar leichter als eine frühere.
finding-stage-too-easy = Stufe { $later } ist leichter als Stufe { $earlier }, die davor kommt.
finding-stages-too-easy = Die Stufen { $stages } sind jeweils leichter als eine Stufe davor.
remedy-easiest-first = Die leichteste zuerst
finding-stage-unsolved =
    { $name } { $is_impossible ->
        [yes] ist unlösbar
       *[other] ist ungeklärt: Eine Lösung wurde weder gefunden noch ausgeschlossen
    }.
finding-stage-difficulty =
    { $name } ist { $grade ->
        [easy] leicht
        [moderate] mittelschwer
        [hard] schwer
       *[very-hard] sehr schwer
    }: Wer drauflosspielt, bleibt in { $share } der Partien stecken.
finding-stage-undealt = { $name }: Das Austeilen dauert für den Testlauf zu lange, daher ist die Schwierigkeit unbekannt.
finding-stage-tries =
    { $name } braucht { $is_least ->
        [yes] mindestens
       *[other] etwa
    } { $tries } Versuche für { $count } { $count ->
        [one] Paar
       *[other] Paare
    }, wenn man sich die letzten { $tiles } Steine merkt.
finding-stage-too-brief = { $name } lässt weniger Zeit als die { $minutes } Minuten, die man wohl braucht.
remedy-allow-minutes = { finding-minutes } Zeit geben
finding-pairs-length =
    Eine Partie dauert { $is_least ->
        [yes] mindestens
       *[other] etwa
    } { finding-minutes }, bei { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } pro { $has_tries ->
        [yes] Versuch
       *[other] Paar
    }.
finding-deals-clearable = Jede Auslage lässt sich abräumen.
figure-stuck = Drauflos: festgefahren
figure-difficulty = Schwierigkeit, 1 bis 10
figure-tight-moves = Züge mit wenig Paaren
figure-tries = Versuche
figure-stage-clearable = Es gibt eine Lösung.
figure-stage-impossible = Es gibt keine Lösung.
figure-stage-undecided = Eine Lösung wurde weder gefunden noch ausgeschlossen.
figure-stage-mention =
    { $stages ->
        [1] das Spielfeld
       *[other] Stufe { $number }
    }
chart-pairs-by-move = Freie Paare, nach Zug
chart-pairs-available = Freie Paare

finding-too-slow-to-explain = Hier gibt es zu viel, um jedes Element in wenigen Sekunden zu prüfen. Deshalb geht es nur um das Spiel als Ganzes.
