### The panels that playtest, compare and tune a design, and what a comparison or a search comes to.

fair-shares =
    Die Spieler gewinnen { $shares } der { $has_unfinished ->
        [yes] beendeten Partien
       *[other] Partien
    }, auf etwa { $margin } Prozentpunkte genau; gleich verteilt wären es { $even }.
fair-gap-remains = { $figures } Ein Spieler ist noch { $gap } Prozentpunkte davon entfernt.
fair-already = Es ist schon fair, darum wurde nichts geändert.
fair-nothing-fairer = Kein Versuch war sicher fairer, darum wurde nichts geändert.
fair-one-player = Ein Spiel für eine Person ist schon fair.
fair-never-won = Dieses Spiel gewinnt nie jemand, darum lassen sich die Chancen nicht ausgleichen.
fair-even = Die Chancen sind bis auf 1 Prozentpunkt gleich.
fair-unsure = Die Chancen sind fast gleich, aber vielleicht nicht bis auf 1 Prozentpunkt.
fair-uneven = Die Chancen ließen sich nicht bis auf 1 Prozentpunkt ausgleichen.
fair-start-moved = { $name } startet auf { $new } statt auf { $old }.
fair-uneven-hands =
    Die Karten gehen nicht auf: { $seats ->
        [1] Spieler { $who } hat
       *[other] Die Spieler { $who } haben
    } eine mehr als die anderen. Mit { $count } { $count ->
        [one] Karte
       *[other] Karten
    } mehr hätten alle gleich viele.
fair-starts-count-little =
    { $earlier_lead ->
        [yes] Wer früher dran ist, darf zuerst fragen und anklagen, und ein Startfeld
       *[other] Ein Startfeld
    } zählt nur, bis die Figur zum ersten Mal einen { $a_room } erreicht oder dorthin gerufen wird. Ein längerer Flur am Start von Spieler { $seat } würde mehr bewirken.
comparison-finishing =
    { $later } kommt { $is_more ->
        [yes] öfter
       *[other] seltener
    } zum Ende: { $is } ihrer Partien enden nie, statt { $was }.
comparison-one-never-finishes = Die Dauer lässt sich nicht vergleichen, weil in einer Fassung keine Partie endet.
comparison-same-games = Bei gleichem Glück dauert jede Partie gleich lang und geht gleich aus.
comparison-some-never-finish = Die Dauer lässt sich nicht vergleichen, solange Partien nie enden.
comparison-length =
    { $later } ist { $rounds } { $is_longer ->
        [yes] länger
       *[other] kürzer
    }.
comparison-same-length = Bei der Dauer gibt es keinen klaren Unterschied.
comparison-won =
    { $later } ist { $is_more ->
        [yes] leichter
       *[other] schwerer
    } zu gewinnen: Hier { $won }.
comparison-same-chance = Das Spiel wird nicht klar öfter oder seltener gewonnen.
comparison-same-seats = Bei keinem Spieler ändert sich die Gewinnchance klar.
comparison-swings = Siege in 100 Partien: { $swings }.
comparison-other-winner = Bei gleichem Glück gewinnt in { $share } der Partien jemand anderes.
comparison-same-figures = Keine Zahl ist klar anders.
comparison-figures-differ = Klar anders sind die Zahlen für { $sections }.
difference-resized = { $what } war { $was } groß und ist jetzt { $is } groß.
difference-redrawn = { $what } ist auf { $cells } anders.
difference-changed = { $what }: vorher { $old }, jetzt { $new }.
difference-set = { $what }: jetzt { $new }.
difference-unset = { $what }: vorher { $old }, jetzt wie üblich.
difference-other = { $what }: geändert.
difference-item =
    { $what }: „{ $name }“ ist { $is_new ->
        [yes] neu
       *[other] weg
    }.
difference-order = { $what }: Die Reihenfolge ist anders.
difference-switch =
    { $is_on ->
        [yes] an
       *[other] aus
    }
difference-field-of = { $owner } – { $field }
difference-floor = Der Grundriss
difference-door =
    Die Tür auf { $cell } ist { $is_new ->
        [yes] neu
       *[other] weg
    }.
difference-passage =
    { $is_new ->
        [yes] Dieser Geheimgang ist neu
       *[other] Dieser Geheimgang ist weg
    }: { $rooms }.
difference-layout = Die Anordnung
difference-stage-moved = { $name } war vorher Stufe { $number }.
difference-stage-new = { $name } ist neu.
difference-tiles = Es werden andere Steine ausgelegt.
difference-fewer-stages = Es gab { $had } Stufen, jetzt nur noch { $has }.
difference-field =
    { $key ->
        [title] Titel
        [language] Sprache
        [story] Geschichte
        [columns] Spalten
        [rows] Reihen
        [colours] Farben
        [theme] Spielwelt
        [track_style] Stil der Strecke
        [scenery] Landschaft
        [hide_title] Titel ausblenden
        [hide_jumps] Leitern und Schlangen ausblenden
        [pawn_emoji] Emojis der Figuren
        [money] Geld
        [pictures] Bilder
        [cities] Städte
        [marks] Markierungen
        [tokens] Plättchen
        [own_cards] Eigene Karten
        [decks] Stapel
        [questions] Fragen
        [topics] Fragethemen
        [seconds_per_turn] Sekunden pro Zug
        [spaces] Lage der Felder
        [cell_looks] Aussehen der Felder
        [stickers] Sticker
        [name] Name
        [plural] Mehrzahl
        [emoji] Emoji
        [background] Hintergrund
        [logo] Logo
        [pawns] Figuren
        [players] Spieler
        [starting_coins] Startgeld
        [recharge_every] Abstand der Pausen
        [recharge_factor] Geld in der Pause
        [needs_coins] Ziehen nur mit Geld
        [overshoot] Wurf übers Ziel hinaus
        [numbering] Zählweise
        [start] Start
        [loop] Rundkurs
        [lap_coins] Geld pro Umrundung
        [dice] Würfel
        [faces] Seiten
        [throws] Sonderwürfe
        [deck] Stapel
        [meeting] Wenn Figuren sich treffen
        [starts] Startfelder
        [enter] Wurf zum Einsetzen
        [must_enter] Einsetzen ist Pflicht
        [own_meeting] Wenn eigene Figuren sich treffen
        [home_row] Zielreihe
        [together] Gemeinsam spielen
        [handicaps] Vorsprung
        [bankrupt] Pleite
        [ends] Spielende
        [winner] Wer gewinnt
        [finish_coins] Geld im Ziel
        [know] Gewusste Antworten
        [answer_seconds] Sekunden zum Antworten
        [laps] Umrundungen
        [coins] Münzen
        [rounds] Runden
        [home] Figuren im Ziel
        [everyone] Alle
        [price] Preis
        [fee] Miete
        [colour] Farbe
        [group] Gruppe
        [picture] Bild
        [cells] Felder
        [stop] Anhalten
        [shared] Gemeinsam
        [most] Höchstzahl
        [points] Punkte
        [pile] Vorrat
        [trail] Spur
        [text] Text
        [do] Wirkung
        [refill] Nachfüllen
        [cards] Karten
        [tile_set] Motivsatz
        [other_faces] Zweite Seiten
        [slide] Nachrutschen
        [outside] Wege außen herum
        [join] Verbindung
        [face_down] Verdeckt
        [seconds] Sekunden
        [hints] Tipps
        [shuffles] Mischen
        [scene] Hintergrund
        [words] Wörter
        [rooms] Räume
        [suspects] Personen
        [weapons] Gegenstände
        [room] Raum
        [suspect] Person
        [weapon] Gegenstand
        [key] Buchstabe
        [floor] Boden
        [furniture] Einrichtung
        [icon] Symbol
       *[other] { $spelt }
    }
difference-captions = Der Text ist anders auf { $cells }.
difference-track-way = Die Strecke verläuft anders.
difference-track-length = Die Strecke hatte { $old } Felder und hat jetzt { $new }.
difference-ending-new =
    Du { $wins ->
        [yes] gewinnst
       *[other] verlierst
    } jetzt, wenn { $is }.
difference-ending-gone =
    Du { $wins ->
        [yes] gewinnst
       *[other] verlierst
    } nicht mehr, wenn { $was }.
difference-ending-changed =
    Du { $wins ->
        [yes] gewinnst
       *[other] verlierst
    }, wenn { $is }. Vorher galt: wenn { $was }.
difference-jump-lock =
    { $object } ist { $is_locked ->
        [yes] jetzt
       *[other] nicht mehr
    } gesperrt.
difference-jump-end = { $object } führt zu Feld { $is } statt zu { $was }.
difference-cell-changed = Feld { $number } – vorher: { $had }; jetzt: { $has }.
difference-cell-emptied = Von Feld { $number } entfernt: { $had }.
difference-cell-filled = Neu auf Feld { $number }: { $has }.
difference-jump = { editor-a-jump } bis Feld { $to }
difference-card =
    Karte „{ $name }“{ $has_values ->
        [yes] { " " }({ $values })
       *[other] { "" }
    }
difference-branch =
    { $branch } ist { $is_new ->
        [yes] neu
       *[other] weg
    }.
difference-branch-left-from = { $branch } begann vorher bei Feld { $cell }.
difference-branch-was-way-in = { $branch } war vorher ein Zugang.
difference-branch-led-to = { $branch } führte vorher zu Feld { $cell }.
difference-branch-had-finish = { $branch } endete vorher in einem Ziel.
difference-branch-cells = { $branch } hatte { cells } und hat jetzt { $has }.
difference-branch-way = { $branch } verläuft anders.
difference-branch-was-lane = { $branch } war die Bahn von Spieler { $seat }.
difference-branch-was-open = { $branch } war vorher für alle.
difference-gate-new = { $branch } hat jetzt ein Tor, das sich öffnet, wenn { $is }.
difference-gate-gone = { $branch } hat kein Tor mehr.
difference-gate-changed = { $branch } öffnet sich, wenn { $is }. Vorher galt: wenn { $was }.
fair-together = Alle gewinnen oder verlieren gemeinsam, darum hat jeder dieselbe Chance.
fair-head-starts-removed = Der Vorsprung wurde gestrichen, weil er nicht geholfen hat.
fair-no-head-start-nearer = Kein ausprobierter Vorsprung kommt näher heran. In einem kurzen Spiel zählt ein Schritt viel; ein längeres Spiel oder eines mit weniger Spielern lässt sich vielleicht leichter ausgleichen.
tuning-chance-rivals = Nur ein Spiel, das alle gemeinsam gewinnen oder verlieren, hat eine einzige Gewinnchance.
tuning-chance-cannot-lose = Das Spiel kann man nicht verlieren. Lege erst fest, wann man verliert, oder begrenze die Runden.
tuning-chance-no-dials = Es gibt keine Zahl zum Ändern: kein Plättchen, das das Spiel beendet, keine Rundenzahl und keinen Stapel.
tuning-mend-endless = Behebe zuerst, warum manche Partien nie enden. Der Testlauf nennt den Grund.
tuning-chance-spent = Die Suche hat ihre Zeit oder ihre Versuche verbraucht; stelle das Ergebnis noch einmal ein, dann kommt es vielleicht näher.
tuning-chance-no-nearer = Mit ein oder zwei Änderungen kam kein Versuch näher heran.
tuning-token-start =
    { $names } { $count ->
        [one] beginnt
       *[other] beginnen jeweils
    } bei { $value } statt bei { $was }.
tuning-token-goal =
    Zum { $wins ->
        [yes] Gewinnen
       *[other] Verlieren
    } { $count ->
        [one] muss
       *[other] müssen
    } { $names } auf { $value } kommen statt auf { $was }.
tuning-last-round = Das Spiel endet nach { rounds } statt nach { $was }.
tuning-copies = In { $deck } liegt { $card } { $value }-mal statt { $was }-mal.
tuning-card-taken-off = { $object } wird entfernt.
tuning-none-finish = Keine Partie endet.
tuning-none-in-time = Keine Partie wurde rechtzeitig fertig.
tuning-nothing-changed = Nichts wurde geändert.
tuning-skilled-win = Geübte Spieler gewinnen { $share } der Partien, auf etwa { $margin } Prozentpunkte genau.
tuning-not-reached = { $wish } ließ sich nicht erreichen; das hier kommt am nächsten. { $why }
tuning-wish-chance = Eine Chance von { $share }
tuning-wish-rounds = Eine Dauer von { rounds }
tuning-wish-minutes = Eine Dauer von { finding-minutes }
tuning-wish-limit = Eine Grenze von { rounds } für die längsten Partien
tuning-wish-end = Ein Ende des Spiels
tuning-some-never-finish = { $share } der Partien enden nie; 99 von 100 dauern höchstens { $longest }.
tuning-length =
    Eine Partie dauert { $rounds }{ $is_rough ->
        [yes] { " " }({ $margin } mehr oder weniger)
       *[other] { "" }
    }, etwa { finding-minutes }; 99 von 100 dauern höchstens { $longest }.
tuning-moved = Verschobene { $up } und { $down }: { $moved } von { $all }.
tuning-no-tidy-move = Kein Versuch, der den Spielplan ordentlich lässt, kommt näher heran.
tuning-out-of-effort = Die Suche hat alle Versuche verbraucht; stelle das Ergebnis noch einmal ein, dann kommt es vielleicht näher.
tuning-out-of-time = Der Suche ging die Zeit aus, darum kann dieselbe Suche einen anderen Spielplan ergeben.
tuning-head-starts-changed-length = Der Vorsprung hat die Dauer verändert.
tuning-no-pawns = Ein Spiel ohne Figuren hat keine Leitern oder Schlangen zum Verschieben: Ändere stattdessen seine Plättchen oder Karten.
tuning-set-rounds = Die Regeln legen die Rundenzahl fest: Ändere sie dort.
tuning-all-locked = Zeichne oder entsperre eine Leiter oder Schlange, die verschoben werden darf.
tuning-none-movable = Verschoben werden nur Leitern und Schlangen, die auf einem Weg bleiben, abseits von Bahnen, Gabelungen und Haltefeldern. Zeichne eine.
tuning-mend-first = Behebe zuerst die Fehler.
tuning-no-track = Ein Spiel ohne Figuren hat keine Strecke zum Füllen.
tuning-chance-heading = Gewinnchance einstellen
tuning-chance-help = Ändert ein oder zwei Dinge: die Plättchen, die das Spiel beenden, die Runden oder wie oft es eine Karte gibt.
tuning-surprise-heading = Überrasch mich
tuning-fill-track-help = Füllt die Strecke zufällig und stellt die gewünschte Dauer ein. Abzweigungen und deine eigenen Karten bleiben.
tuning-fill-board-help = Füllt einen neuen Spielplan zufällig und stellt die gewünschte Dauer ein.
tuning-length-heading = Dauer einstellen
tuning-length-help = Verschiebt so wenige { $up } und { $down } wie möglich. Gesperrte bleiben.
tuning-cut-heading = Lange Partien kürzen
tuning-cut-help = Verschiebt so wenige { $up } und { $down } wie möglich und behält die übliche Dauer. Gesperrte bleiben.
tuning-minutes-note = Die Minuten sind wie im Testlauf gerechnet, für { $count } Spieler.
tuning-try-another = Noch ein Versuch
tuning-make-board = Spielplan erstellen
tuning-go = Einstellen
tuning-failed = Ein Spielplan lässt sich erst erstellen, wenn die Fehler in den Regeln und Städten behoben sind.
tuning-keep = Behalten
tuning-no-result = Es gibt noch kein Ergebnis.
tuning-wins = Siege von 100
tuning-wins-note = Bei Spielern, die gut wählen, wie im Testlauf.
tuning-cards = Karten
tuning-no-cards = Keine
tuning-mix-tricks = Münzen und Tricks
tuning-mix-cities = Münzen und Städte
tuning-mix-all = Alle 15
tuning-mix-same = Wie jetzt
tuning-unit = Gemessen in
tuning-longest = Längste Partien
tuning-any-length = Beliebig lang
tuning-twice-usual = Doppelt so lang
tuning-times-usual = { $times }-mal so lang
tuning-longest-note = Von 100 Partien sollen 99 nicht länger dauern.
fair-stopped = Das Spiel hat sich geändert, darum wurde „{ menu-make-it-fair }“ angehalten.
fair-help = Spielt viele Partien, um die kleinste Änderung zu finden, die allen dieselbe Chance gibt.
fair-take-back = Zurücknehmen
comparison-this-design = Diese Fassung
comparison-with =
    Mit { $is_file ->
        [yes] { $file }
       *[other] der gespeicherten Fassung
    }, in je { finding-games } bei gleichem Glück.
comparison-board-of =
    { $is_file ->
        [yes] Der Spielplan von { $file }
       *[other] Der gespeicherte Spielplan
    }:
comparison-progress = Fortschritt des Vergleichs
comparison-column-file = Datei
comparison-column-saved = Vorher
comparison-column-now = Jetzt
comparison-column-change = Differenz
comparison-differences = Was anders ist
comparison-no-differences = Nichts: Die Fassungen sind gleich.
comparison-note = Eine Änderung steht nur da, wenn sie mehr als Zufall ist. Zeige auf eine Zahl, um zu sehen, wie genau sie ist (zu 95 % sicher).
comparison-other-has-errors = Die andere Fassung hat Fehler und lässt sich nicht spielen.
comparison-mend-first = Die Zahlen kommen, sobald die Fehler unter dem Spielplan behoben sind.
playtest-compare = Vergleichen
playtest-mend-first = Der Testlauf beginnt, sobald die Fehler unter dem Spielplan behoben sind.
playtest-failed = Der Testlauf ist fehlgeschlagen. Nach der nächsten Änderung startet er neu.
playtest-progress = Fortschritt des Testlaufs
playtest-pin = Stand merken
playtest-pin-hint = Vergleicht künftig mit dem jetzigen Stand statt mit dem vor der letzten Änderung.
playtest-seconds-a-turn =
    Sek. pro { $turn ->
        [try] Versuch
       *[other] Zug
    }
playtest-blank = Der Spielplan ist noch leer. Hinweise kommen, sobald du etwas darauf legst.
playtest-how-long = Wie lange dauert es?
playtest-how-often = Wie oft gewinnt man?
playtest-most-worth-changing = Hier lohnt sich eine Änderung
playtest-explaining = Wird ausgewertet …
playtest-no-concerns = Nichts fällt auf.
playtest-more-findings = Weitere Hinweise
playtest-figures = Zahlen
playtest-figures-note = ± zeigt, wie genau eine Zahl ist (zu 95 % sicher). Ein Pfeil markiert eine Änderung, die mehr als Zufall ist.
playtest-stale = Das Spiel hat sich seitdem geändert.
playtest-mended = Erledigt. { $keys } nimmt es zurück.
playtest-unlisted = Und noch { $count }.
chart-name = Diagramm: { $title }
chart-low = Untergrenze (95 %)
chart-high = Obergrenze (95 %)
heat-reading = { $figure } { $what }
playtest-job = Der Testlauf
comparison-job = Der Vergleich
fair-job = Fair machen
tuning-job = Das Einstellen
difference-value =
    { $key ->
        [colours]
            { $text ->
                [sand] { editor-palette-sand }
                [meadow] { editor-look-meadow }
                [ocean] { editor-palette-ocean }
                [candy] { editor-palette-candy }
                [night] { editor-palette-night }
                [paper] { editor-palette-paper }
               *[other] { $text }
            }
        [theme]
            { $text ->
                [space] { editor-look-space }
                [pirates] { editor-look-pirates }
                [jungle] { editor-look-jungle }
                [castle] { editor-look-castle }
                [sea] { editor-look-sea }
                [town] { editor-look-town }
                [winter] { editor-look-winter }
                [desert] { editor-look-desert }
                [farm] { editor-look-farm }
                [sweets] { editor-look-sweets }
                [plain] { editor-look-plain }
               *[other] { $text }
            }
        [track_style]
            { $text ->
                [squares] { editor-style-squares }
                [road] { editor-style-road }
                [stones] { editor-style-stones }
                [drawn] { editor-style-drawn }
               *[other] { $text }
            }
        [scenery]
            { $text ->
                [none] { app-none }
                [meadow] { editor-look-meadow }
                [farm] { editor-look-farm }
                [jungle] { editor-look-jungle }
                [desert] { editor-look-desert }
                [winter] { editor-look-winter }
                [sea] { editor-look-sea }
                [pirates] { editor-look-pirates }
                [castle] { editor-look-castle }
                [town] { editor-look-town }
                [space] { editor-look-space }
                [night] { editor-look-night-sky }
                [sweets] { editor-look-sweets }
                [party] { editor-look-party }
               *[other] { $text }
            }
        [overshoot]
            { $text ->
                [win] { editor-overshoot-wins }
                [stay] { editor-overshoot-stays }
                [bounce] { editor-overshoot-bounces }
               *[other] { $text }
            }
        [numbering]
            { $text ->
                [rows] { editor-numbering-rows }
                [zigzag] { editor-numbering-zigzag }
               *[other] { $text }
            }
        [start]
            { $text ->
                [first_cell] { editor-start-first-cell }
                [off_board] { editor-start-off-board }
               *[other] { $text }
            }
        [meeting]
            { $text ->
                [share] { editor-meeting-share }
                [bump] { editor-meeting-bump }
                [swap] { editor-meeting-swap }
                [back] { editor-meeting-back }
                [block] { editor-meeting-block }
               *[other] { $text }
            }
        [own_meeting]
            { $text ->
                [share] { editor-meeting-share }
                [block] { editor-meeting-block }
                [wall] { editor-meeting-wall }
               *[other] { $text }
            }
        [winner]
            { $text ->
                [first] { editor-winner-first }
                [richest] { editor-winner-richest }
                [points] { editor-winner-points }
               *[other] { $text }
            }
        [refill]
            { $text ->
                [empty] { decks-noun-deck }
                [always] { decks-noun-spinner }
               *[other] { $text }
            }
        [tile_set]
            { $text ->
                [letters] { pairs-set-letters }
                [animals] { pairs-set-animals }
                [food] { pairs-set-food }
                [things] { pairs-set-things }
               *[other] { $text }
            }
        [slide]
            { $text ->
                [none] { slide-none }
                [left] { slide-left }
                [right] { slide-right }
                [up] { slide-up }
                [down] { slide-down }
                [split_left_right] { slide-split-across }
                [split_up_down] { slide-split-upright }
                [join_left_right] { slide-join-across }
                [join_up_down] { slide-join-upright }
                [top_left_bottom_right] { slide-shear-across }
                [left_down_right_up] { slide-shear-upright }
                [outward] { slide-outward }
                [inward] { slide-inward }
               *[other] { $text }
            }
        [join]
            { $text ->
                [path] { pairs-join-path }
                [anywhere] { pairs-join-anywhere }
               *[other] { $text }
            }
        [scene]
            { $text ->
                [felt] { pairs-scene-felt }
                [meadow] { pairs-scene-meadow }
                [sea] { pairs-scene-sea }
                [space] { pairs-scene-space }
               *[other] { $text }
            }
        [floor]
            { $text ->
                [oak] { mystery-floor-oak }
                [marble] { mystery-floor-marble }
                [red_carpet] { mystery-floor-red-carpet }
                [walnut] { mystery-floor-walnut }
                [green_carpet] { mystery-floor-green-carpet }
                [garden] { mystery-floor-garden }
                [blue_carpet] { mystery-floor-blue-carpet }
                [tiles] { mystery-floor-tiles }
                [parquet] { mystery-floor-parquet }
                [steel] { mystery-floor-steel }
               *[other] { $text }
            }
        [furniture]
            { $text ->
                [library] { mystery-furniture-library }
                [hall] { mystery-furniture-hall }
                [lounge] { mystery-furniture-lounge }
                [study] { mystery-furniture-study }
                [games] { mystery-furniture-games }
                [garden] { mystery-furniture-garden }
                [dining] { mystery-furniture-dining }
                [kitchen] { mystery-furniture-kitchen }
                [music] { mystery-furniture-music }
                [workshop] { mystery-furniture-workshop }
                [bedroom] { mystery-furniture-bedroom }
                [bathroom] { mystery-furniture-bathroom }
                [laboratory] { mystery-furniture-science }
                [reactor] { mystery-furniture-reactor }
                [controls] { mystery-furniture-controls }
                [hangar] { mystery-furniture-hangar }
                [store] { mystery-furniture-store }
                [garage] { mystery-furniture-garage }
                [classroom] { mystery-furniture-classroom }
                [gym] { mystery-furniture-gym }
                [theatre] { mystery-furniture-theatre }
                [canteen] { mystery-furniture-canteen }
                [art] { mystery-furniture-art }
                [playground] { mystery-furniture-playground }
                [bare] { app-none }
               *[other] { $text }
            }
       *[other] { $text }
    }
