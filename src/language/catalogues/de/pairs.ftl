### The log, the rules and the screens of pairs.

slide-none = bleiben liegen
slide-left = rutschen nach links
slide-right = rutschen nach rechts
slide-up = rutschen nach oben
slide-down = rutschen nach unten
slide-split-across = rutschen nach links und rechts auseinander
slide-split-upright = rutschen nach oben und unten auseinander
slide-join-across = rutschen von links und rechts zusammen
slide-join-upright = rutschen von oben und unten zusammen
slide-shear-across = rutschen oben nach links und unten nach rechts
slide-shear-upright = rutschen links nach unten und rechts nach oben
slide-outward = rutschen in die Ecken
slide-inward = rutschen zur Mitte
the-board = Das Spielfeld
stage = Stufe { $number }
pairs-no-known-way = Ob sich alles abräumen lässt, ist ungewiss.
pairs-dealt = { $stage } ist ausgelegt.
pairs-shuffled = Die Steine werden gemischt.
pairs-restarted = Die Steine liegen wieder wie am Anfang.
pairs-go = { $from } und { $to } sind weg
pairs-go-by = { $from } und { $to } sind weg, über einen Weg in { $letter }-Form
pairs-matched = { $went }.
pairs-matched-words = { $went }: „{ $one }“ und „{ $other }“.
pairs-turned = { $tile } wird aufgedeckt.
pairs-turns-up = { $who } deckt { $tile } auf.
pairs-missed = { $first } und { $second } passen nicht zusammen und werden wieder umgedreht.
pairs-stuck = Es gibt kein Paar mehr.
pairs-cleared = { $stage } ist geschafft!
pairs-timed-out = Die Zeit ist um.
pairs-lost = Es gibt kein Paar mehr, und du darfst nicht mehr mischen.
heading-stages = Was gespielt wird
heading-matching = Paare finden
heading-taking-turns = Reihum spielen
heading-sliding = Nachrutschen
heading-time = Zeit
heading-help-and-time = Hilfen und Zeit
pairs-by-path =
    Nimm zwei gleiche Steine, die sich durch einen Weg mit höchstens zwei Knicken verbinden lassen. Der Weg läuft waagerecht und senkrecht über leere Felder, nie durch einen Stein oder eine Mauer.{ $alone ->
        [yes] { " " }Räumst du alles ab, hast du gewonnen.
       *[other] { "" }
    }
pairs-path-shapes = Ein Weg heißt wie seine Form: I ist gerade, L knickt einmal ab, Z knickt ab und läuft weiter, U kehrt um.
pairs-anywhere =
    Nimm zwei Steine, die zusammenpassen, egal wo sie liegen.{ $alone ->
        [yes] { " " }Räumst du alles ab, hast du gewonnen.
       *[other] { "" }
    }
pairs-two-faces = Ein Paar kann zwei Seiten haben, etwa ein Wort und seine Bedeutung. Steine passen zusammen, wenn sie zum selben Paar gehören, egal was sie zeigen.
pairs-face-down = Liegen die Steine verdeckt, deckst du erst einen auf und dann noch einen. Passen sie, kommen sie weg. Sonst werden sie wieder umgedreht: Merk dir, wo sie liegen!
pairs-in-order = Die Stufen werden der Reihe nach gespielt.
pairs-turn-order = { $count } Spieler wechseln sich ab. Wer ein Paar findet, behält es und ist noch einmal dran. Sonst geht es reihum weiter.
pairs-jam-ends = Eine Stufe endet auch, wenn sich kein Paar mehr bilden lässt.
pairs-next-stage = Wer eine Stufe abräumt, beginnt die nächste.
pairs-most-wins = Wer die meisten Paare hat, gewinnt. Bei Gleichstand gewinnen mehrere.
pairs-slide = Sind beide Steine weg, rutschen die anderen nach. Sie behalten ihre Reihenfolge und schließen jede Lücke.
pairs-slide-walls = Mauern bleiben stehen. Sie teilen eine Reihe oder Spalte in Stücke, die getrennt rutschen.
pairs-slide-halves = Rutschen die Hälften des Spielfelds in verschiedene Richtungen, überquert kein Stein die Mitte. Bei ungerader Länge ist die obere oder linke Hälfte die kürzere.
pairs-slide-order = Steine, die nach außen oder innen rutschen, tun das erst senkrecht, dann waagerecht.
pairs-lay-fixed = Leg die abgebildeten Steine auf ihre Plätze. Misch die übrigen Steine der Stufe und leg auf jeden freien Platz einen.
pairs-lay = Misch die Steine und leg auf jeden freien Platz einen.
pairs-several = Ihr könnt auch zu mehreren spielen, immer reihum. Wer ein Paar findet, behält es und ist noch einmal dran. Wer die meisten Paare hat, gewinnt; bei Gleichstand gewinnen mehrere.
pairs-shuffle = Gibt es kein Paar mehr, misch die Steine auf ihren Feldern. Darfst du nicht mehr mischen, ist die Stufe verloren, und du kannst sie noch einmal versuchen.
pairs-time-limit = Ist die Zeit um, ist die Stufe verloren, und du kannst sie noch einmal versuchen.
pairs-time = Spielst du allein, zählt die kürzeste Zeit.
pairs-time-shuffle = { pairs-time } Mischen kostet { $shuffle } Sekunden.
pairs-time-aids = { pairs-time } Ein Tipp kostet { $hint } Sekunden, das Zurücknehmen { $undo }.
pairs-time-all-aids = { pairs-time } Ein Tipp kostet { $hint } Sekunden, das Zurücknehmen { $undo } und das Mischen { $shuffle }.
pairs-time-mistake = Ein falsches Paar kostet { $seconds } Sekunden.
pairs-hint-face-down = Bei verdeckten Steinen zeigt ein Tipp das Gegenstück zu dem Stein, den du aufgedeckt hast.
pairs-no-path = Ein Weg ist nicht nötig.
pairs-paths-outside = Wege dürfen außen herum führen.
pairs-paths-inside = Wege müssen im Spielfeld bleiben.
pairs-hints =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
pairs-shuffles = { $count }-mal Mischen
pairs-on-the-clock = { $time } auf der Uhr
pairs-you-have = Du hast { $what }.
pairs-stage-has =
    { $name } hat { $count }{ $face_down ->
        [yes] { " " }verdeckte
       *[other] { "" }
    } Steine. Sie { $slide }, wenn ein Paar weg ist.
stage-of = Stufe { $number } von { $stages }
pairs-tiles-slide = Die Steine { $slide }.
pairs-tiles-left = Steine übrig
pairs-tries = Versuche
button-restart = Neu anfangen
button-try-again = Noch einmal versuchen
pairs-cleared-in = Geschafft in { $time }!
pairs-score =
    { $count ->
        [one] { $count } Paar
       *[other] { $count } Paare
    }
pairs-goal = Wer die meisten Paare hat, gewinnt.
pairs-prompt =
    { $face_down ->
        [yes] Finde
       *[other] Wähle
    } zwei { $alike ->
        [yes] gleiche
       *[other] zusammengehörige
    } Steine{ $by_path ->
        [yes] , die ein freier Weg mit höchstens zwei Knicken verbindet.
       *[other] { "." }
    }
pairs-prompt-stuck = Kein Paar mehr
pairs-prompt-timed-out = Die Zeit ist um
pairs-prompt-lost = Kein Paar und kein Mischen mehr
pairs-price = +{ $seconds } s
pairs-price-left = +{ $seconds } s, noch { $left }
button-shuffle = Mischen
button-hint = Tipp
button-undo = Zurück
