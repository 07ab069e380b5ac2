### A race's written rules. They must be enough to play on paper just as the program does.

heading-aim = Ziel des Spiels
heading-turn = Ein Zug
heading-branches = Abzweigungen
heading-tokens = Plättchen
heading-cards = Karten
heading-decks = Stapel und Glücksräder
heading-marks = Markierte Felder
heading-questions = Fragen
heading-paying = Bezahlen
heading-cities = Städte
heading-small-print = Das Kleingedruckte
heading-ties = Gleichstand und Abbruch
heading-on-paper = Am Tisch

## The aim.

aim-for = Für { $players } Spieler. { $players ->
        [one] Du brauchst
       *[other] Ihr braucht
    } { $chance }.
aim-deck = den Stapel „{ $deck }“
aim-spinner = das Glücksrad „{ $deck }“
aim-dice =
    { $count ->
        [one] einen Würfel
       *[other] { $count } Würfel
    }
aim-dice-showing = { aim-dice } mit den Zahlen { $faces }
aim-place =
    { $off ->
        [yes] neben dem Spielplan, einen Schritt vor
       *[no] auf
    } { $own ->
        [yes] dem eigenen Startfeld
       *[no] Feld 1
    }
aim-start =
    Jeder beginnt { $pawns ->
        [1] { aim-place }
       *[other] mit { $pawns } Figuren { aim-place }
    }{ $paid ->
        [yes] { " " }und hat { $sum }.
       *[no] .
    }
aim-no-pawns = Es gibt keine Figuren.
aim-no-pawns-money = Es gibt keine Figuren. Jeder bekommt zu Beginn { $sum }.
aim-starts = Der Start ist { $starts }.
aim-start-of = Feld { $cell } für Spieler { $seat }
aim-head-start = Spieler { $seat } bekommt zu Beginn { $extras }.
aim-cells-ahead =
    { cells } Vorsprung{ $pawns ->
        [1] { "" }
       *[other] { " " }für eine Figur
    }
aim-more = { $extra } mehr
aim-further-players = Jeder weitere Spieler beginnt wie Spieler { $seat }.
aim-flags = Eine Fahne mit ihrer Nummer zeigt, wo sie beginnen.
aim-start-is-inert = Wer auf einem Feld beginnt, landet nicht darauf. Dort passiert also nichts.
aim-order = Spieler 1 beginnt, dann geht es den Nummern nach weiter.

## Winning. $mode is "together", "scored" where money or points decide, or "first".

goal-together = Ihr gewinnt oder verliert gemeinsam.
goal-outcome =
    { $mode ->
        [together] gewinnt für alle
        [scored] beendet das Spiel
       *[first] gewinnt
    }
goal-won =
    { $mode ->
        [together] Ihr gewinnt
        [scored] Das Spiel endet
       *[first] Du gewinnst
    }, wenn { $condition }.
goal-all-lose = Ihr verliert, wenn { $condition }.
goal-all-out = Alle scheiden aus, wenn { $condition }.
goal-out = Du scheidest aus, wenn { $condition }.
goal-money = Wer am Ende eines Zuges { $sum } hat, { goal-outcome }.
goal-rounds =
    Das Spiel endet nach { rounds }{ $mode ->
        [together] . Habt ihr bis dahin nicht gewonnen, verliert ihr.
        [scored] .
       *[first] . Wer dann am weitesten ist, gewinnt.
    }
goal-richest = Wer am reichsten ist, gewinnt.
goal-points = Wer die meisten Punkte hat, gewinnt.
goal-last-out = Scheidet auch der Letzte aus, habt ihr verloren.
goal-last-left = Wer allein übrig bleibt, gewinnt.
goal-last-solvent = Wer als Einziger nicht pleite ist, gewinnt.
goal-deed =
    { $deed ->
        [told] das Ziel erreicht
        [cell] Feld { $cell } erreicht
        [any] ein Ziel erreicht
        [some] { $home } von { $pawns } eigenen Figuren ins Ziel bringt
       *[all]
            { $pawns ->
                [2] beide Figuren
               *[other] alle { $pawns } Figuren
            } ins Ziel bringt
    }
goal-laps = { laps } schafft
goal-first = Wer zuerst { $deeds }, { goal-outcome }.
goal-first-paid = Wer zuerst { $deeds }, bekommt { $sum } und { goal-outcome }.
goal-everyone =
    Fertig ist, wer { $deeds }{ $paid ->
        [yes] . Dafür gibt es { $sum }.
       *[no] .
    } { $mode ->
        [together] Sind alle fertig, habt ihr gewonnen.
        [scored] Sind alle fertig, endet das Spiel.
       *[first] Wer zuerst fertig ist, gewinnt. Die anderen spielen um die Plätze weiter.
    }
goal-when-to-look = Ob das Spiel gewonnen oder verloren ist, zeigt sich immer erst am Ende eines Zuges.
goal-own-counts = Für jeden zählt, was er selbst hat.
goal-several-win = Könnten mehrere gewinnen, geht es der Reihe nach, angefangen bei dem, der am Zug war.
goal-winning-first = Gewinnen geht vor Verlieren.
goal-done = Wer fertig ist, kommt nicht mehr dran und hat mit Karten, Geschäften und Figuren nichts mehr zu tun. Auf Ausgeschiedene wartet niemand.
goal-done-cities = Wer fertig ist, bekommt für seine Städte weiter Miete und kann sie noch verlieren.
goal-first-done = Wie das Spiel auch endet: Wer zuerst fertig war, gewinnt.
goal-being-out = Wer ausgeschieden ist, kommt nicht mehr dran und kann allein nicht gewinnen. Karten und Figuren betreffen ihn nicht mehr. Scheiden die Letzten zugleich aus, gewinnt niemand.

## Ties.

stop-nobody = Brecht ihr ab, gewinnt niemand.
stop-points = Auch wenn ihr abbrecht, gewinnt, wer die meisten Punkte hat.
stop-richest = Auch wenn ihr abbrecht, gewinnt, wer am reichsten ist.
stop-money = Brecht ihr ab, gewinnt, wer die meisten { $money } hat.
stop-furthest = Brecht ihr ab, gewinnt, wer am weitesten ist.
ties-money-counted = Am Ende jedes Zuges zählen alle ihre { $money }. Haben mehrere genug, gewinnt, wer am meisten hat.
ties-points = Bei gleich vielen Punkten wird der Sieg geteilt.
ties-furthest = Bei Gleichstand gewinnt, wer weiter vorn ist. Ist auch das gleich, gewinnt die kleinere Spielernummer.
ties-seat = Bei Gleichstand gewinnt die kleinere Spielernummer.
along-no-pawns = Ohne Figuren ist niemand weiter vorn als ein anderer.
along-laps-and-cell = Weiter vorn ist, wer mehr Umrundungen hat oder bei gleich vielen auf dem höheren Feld steht.
along-steps = Weiter vorn ist, wem weniger Schritte bis zu einem Ziel fehlen.
along-laps-and-steps = Weiter vorn ist, wer mehr Umrundungen hat oder bei gleich vielen der nächsten näher ist.
along-all-pawns = Die Schritte aller eigenen Figuren werden zusammengezählt.
along-shortest = Es zählt der kürzeste erlaubte Weg.
along-gates = Alle Tore gelten dabei als offen.
along-jumps = { $ups } und { $downs } zählen nicht.

## A turn.

turn-spin = Drehe das Glücksrad und tu, was es zeigt.
turn-draw = Ziehe eine Karte und tu, was darauf steht.
turn-roll =
    { $count ->
        [one] Würfle.
       *[other] Würfle mit allen Würfeln. Ihre Summe ist deine Augenzahl.
    }
turn-roll-and-move =
    { $count ->
        [one] Würfle und ziehe so viele Felder vor.
       *[other] Würfle mit allen Würfeln. Ihre Summe ist deine Augenzahl: Ziehe so viele Felder vor.
    }
turn-goes-round = Die Strecke führt im Kreis: Auf Feld { $cell } folgt Feld 1.
turn-lap =
    Immer wenn du vorwärts auf oder über Feld 1 ziehst, hast du eine Umrundung geschafft{ $paid ->
        [yes] { " " }und bekommst { $sum }.
       *[no] .
    }
turn-overshoot-wins = Du musst das Ziel nicht genau treffen.
turn-overshoot-barred = Ein Zug über das Ziel hinaus ist nicht erlaubt. Ist kein Zug möglich, passiert nichts.
turn-overshoot-stays = Kämst du über das Ziel hinaus, bleibst du stehen, und es passiert nichts.
turn-overshoot-bounces = Kämst du über das Ziel hinaus, zählst du den Rest von dort rückwärts, höchstens bis Feld 1.
turn-rows = Folge den Zahlen: Am Ende einer Reihe geht es links in der Reihe darüber weiter.
turn-zigzag = Folge den Zahlen: Am Ende jeder Reihe kehrt die Strecke um.
turn-zero = Eine 0 ist kein Zug, also wirkt dein Feld nicht noch einmal.
turn-stranded =
    Ohne { $money } würfelst du zwar, ziehst aber nicht{ $special ->
        [yes] , und kein Wurf ist ein Sonderwurf.
       *[no] .
    }
turn-answer-to-move = Bevor du ziehst, musst du eine Frage beantworten. Liegst du falsch, bleibst du stehen.
turn-throws-alone = Es gilt die erste dieser Regeln, die passt. Passt keine, passiert nichts.
turn-throws = Es gibt Sonderwürfe. Statt zu ziehen, folgst du der ersten dieser Regeln, die passt.
turn-recharge = In deinem { $first }., { $second }., { $third }. Zug und so weiter machst du Pause: Du würfelst, ziehst aber nicht und nimmst dir { $sum } für jedes Auge.
turn-recharge-plain = In einer Pause gibt es keine Sonderwürfe.
turn-recharge-extra = Ein zusätzlicher Zug zählt dabei mit.
turn-recharge-missed = Aussetzen zählt dabei nicht mit.
turn-on-money = auf einem Feld mit „{ $money }“ nimmst du dir so viele, wie dort steht
turn-on-card = auf einer Karte tust du, was darauf steht
turn-on-caption = auf einem Feld mit Text liest du ihn vor
turn-stopping =
    Es zählt, wo du landest – { $cases }. Wie du dorthin gekommen bist, ist egal, aber jedes Feld wirkt nur einmal pro Zug{ $repeats ->
        [yes] { " " }({ $twice } zweimal).
       *[no] .
    } Beim Vorbeiziehen passiert nichts.
turn-jumps-and-laps = { $ups }, { $downs } und „{ card-next }“ bringen oder kosten nie eine Umrundung.

## On paper.

paper-bank = Einer führt die Bank und wechselt. Geht ihr das Geld aus, schreibt auf, was sie schuldet.
paper-tally = Führt eine Strichliste über { $things }.
paper-turns = die Züge jedes Spielers
paper-laps = die Umrundungen jedes Spielers
paper-rounds = die Runden
paper-cities = Die Karten deiner Städte liegen vor dir. Solange eine Stadt verpfändet ist, liegt ihre Karte verdeckt zwischen dir und dem Geldgeber.
paper-questions = Mischt die Fragekarten. Ein Mitspieler nimmt eine, liest sie samt Auswahl vor und verdeckt die Antwort auf der Rückseite.
paper-own-tokens = Lege deine Plättchen vor dich. Der Rest kommt neben den Spielplan.
paper-piles = Zeigt den Stand von { $tokens } mit einem Vorrat an Plättchen, auf dem Spielplan, wenn dort Platz dafür ist. Steigt er, legt eins dazu; sinkt er, nehmt eins weg.
paper-trail = Stellt „{ $token }“ auf das blasse Bild. Steigt oder sinkt der Stand um 1, rückt die Figur einen Stein vor oder zurück.

## Branches.

branches-main = Die Hauptstrecke führt über die Felder 1 bis { $cell }. Folge den Pfeilen.
branches-signpost = Ziehst du von einem Wegweiser aus oder über ihn hinweg, wählst du deinen Weg. Du musst dort nicht anhalten und darfst vorher abzählen.
branches-gate = Ob ein Tor offen ist, hängt davon ab, was du zu Beginn deines Zuges hast. Das Durchgehen kostet nichts.
branches-lane = In deine eigene Bahn musst du abbiegen, wenn sie offen ist. In eine fremde darfst du nie.
branches-put-in-lane = Eine Figur, die in eine fremde Bahn gesetzt wird, folgt ihr, auch bis in deren Ziel.
branches-no-swap = Keine Karte kann zwei Figuren tauschen, solange eine davon in einer Bahn steht.
branches-back-by-lane = Rückwärts nimmst du deine eigene Bahn, wo sie einmündet, und bleibst sonst auf deinem Weg.
branches-back = Rückwärts bleibst du auf deinem Weg und verlässt eine Abzweigung dort, wo sie begonnen hat.
branches-others = Eine Figur, die im Zug eines anderen bewegt wird, bleibt auf der Hauptstrecke.
branches-next = Suchst du das nächste Feld einer Art, bleibst du auf der Hauptstrecke.
route =
    { $kind ->
        [lane] Die Bahn von Spieler { $seat }
        [branch] Eine Abzweigung
       *[entry] Ein Zugang
    } { $steps }.
route-leaves = beginnt bei Feld { $cell }
route-over-one = führt über Feld { $cell }
route-over = führt über die Felder { $first } bis { $last }
route-joins = mündet in Feld { $cell }
route-leaps = führt mit einem Schritt auf Feld { $cell }
route-finishes = hat das Ziel auf Feld { $cell }
route-gate = Das Tor dort öffnet sich nur, wenn { $condition }.

## Cards, decks, marks and questions.

rules-card = { $card } (auf { $cells }): { $text }
rules-spinner =
    „{ $deck }“ ist ein Glücksrad mit { $count ->
        [one] einem Feld
       *[other] { $count } Feldern
    }.
rules-deck =
    „{ $deck }“ ist ein Stapel mit { $count ->
        [one] einer Karte
       *[other] { $count } Karten
    }. Spiele eine Karte sofort und lege sie ab. Sind alle gezogen, wird neu gemischt.
rules-deck-card = { $card } (×{ $count }): { $text }
mark-cells = { $mark }: { $cells }.
mark-no-cell = { $mark }: kein Feld.
mark-stop = Wer vorwärts zieht, hält hier an, auch wenn noch Schritte übrig sind.
mark-block = Hier ist eine Figur sicher: Kein Mitspieler darf auf ihr Feld ziehen.
mark-bump = Landest du hier auf einer fremden Figur, muss sie zurück an ihren Start.
mark-swap = Landest du hier auf einer fremden Figur, kommt sie dorthin, wo deine den Zug begonnen hat.
mark-back = Landest du hier auf einer fremden Figur, gehst du dorthin zurück, wo du den Zug begonnen hast.
marks-search-round = Gehst du zu einem markierten Feld weiter, zählt dein eigenes nicht mit. Die Suche geht über den Start hinaus weiter.
marks-search = Gehst du zu einem markierten Feld weiter, zählt dein eigenes nicht mit. Gibt es nicht mehr genug, gehst du ins Ziel.
marks-first-counts = Regeln zwei davon, was beim Treffen auf einem Feld passiert, gilt die erste.
questions-by-topic = Eine Frage wird zufällig aus ihrem Thema gezogen, oder aus allen, wenn keins genannt ist. Keine kommt zweimal, bevor alle passenden dran waren.
questions-drawn = Eine Frage wird zufällig gezogen. Keine kommt zweimal, bevor alle dran waren.
questions-open = Gibt es keine Auswahl, sag deine Antwort. Die anderen sehen dann nach und entscheiden.
questions-several-right = Sind mehrere Antworten richtig, genügt eine.
questions-time =
    Du hast { $count ->
        [one] eine Sekunde
       *[other] { $count } Sekunden
    } Zeit. Eine zu späte Antwort gilt als falsch.

## Debts and cities.

debts-sell = Kannst du nicht alles zahlen, verkaufe deine unverpfändeten Städte an die Bank, die billigste zuerst, bis es reicht. Reicht es immer noch nicht, zahlst du, was du hast, und bist pleite. Deine verpfändeten Städte gehen an die Geldgeber, und was bei dir als Pfand lag, geht umsonst an die Besitzer zurück.
debts-bankrupt = Kannst du etwas nicht ganz bezahlen, zahlst du, was du hast, und bist pleite.
debts-forgiven = Kannst du etwas nicht ganz bezahlen, zahlst du, was du hast. Der Rest verfällt.
debts-out = Wer pleite ist, scheidet sofort aus: Sein Zug endet, er bekommt nichts mehr, und Karten und Figuren betreffen ihn nicht mehr.
cities-stopping = Landest du in einer Stadt, die niemandem gehört, darfst du sie mit all ihren Feldern kaufen, wenn du den Preis zahlen kannst. In der Stadt eines Mitspielers zahlst du ihm Miete.
cities-deals = Zu Beginn deines Zuges oder wenn du kaufen darfst, kannst du Geschäfte machen: Verkaufe eine unverpfändete Stadt an die Bank, oder verpfände sie an einen Mitspieler, der zustimmt und dir den Kredit gibt (frage jeden nur einmal pro Zug), oder löse sie für dieselbe Summe wieder aus. Bis dahin hat der Geldgeber die Stadt und kassiert die Miete, auch von dir.
cities-groups = Wer alle Städte einer Gruppe hat, bekommt dort doppelte Miete.
cities-richest = So reich bist du: Zähle deine { $money }, den Preis jeder eigenen Stadt und dein verliehenes Geld zusammen und ziehe deine Schulden ab.
cities-by-price = Welche Stadt am teuersten oder billigsten ist, sagt ihr Preis. Bei gleichem Preis gilt die erste in dieser Liste.
cities-terms = { $city }: Preis { $price }, Miete { $fee }, Kredit { $loan }, Verkauf { $sale }.

## Pawns.

pawns-any = Ziehe eine deiner Figuren, die den Zug machen kann. Kann es eine, musst du ziehen. Alles Weitere in diesem Zug betrifft dieselbe Figur.
pawns-leading = Sonst ist, wo ein Spieler bewegt oder sein Feld genannt wird, seine vorderste Figur gemeint: die einem Ziel am nächsten ist, ohne darauf zu stehen.
pawns-home-row = Als Ziel gelten die letzten { cells } des Weges, und dort darf eine Figur noch aufrücken. Auf jedes passt eine Figur, auch auf das letzte.
pawns-home = Eine Figur im Ziel zieht nicht mehr.
pawns-enter = Um eine Figur ins Spiel zu bringen, brauchst du { $faces }. Stelle sie auf deinen Start und nicht weiter.
pawns-must-enter = Solange noch eine deiner Figuren draußen wartet, musst du wenn möglich deinen Start räumen und sonst wenn möglich eine Figur ins Spiel bringen.
pawns-share = Auf einem Feld dürfen beliebig viele Figuren stehen.
pawns-rivals-share = Figuren verschiedener Spieler dürfen auf einem Feld stehen.
pawns-block = Du darfst nicht auf ein Feld ziehen, auf dem ein Mitspieler steht. Kommst du anders dorthin, teilt ihr es euch.
pawns-back-home =
    { $home ->
        [yard] ins Haus
        [start] zum Start
       *[own-start] zum eigenen Start
    }
pawns-bump =
    { $pawns ->
        [1] Landest du auf dem Feld eines Mitspielers, muss er zurück { pawns-back-home }, wo ihm nichts weiter passiert. Dein Feld wirkt dann wie immer.
       *[other] Landest du auf fremden Figuren, müssen sie alle zurück { pawns-back-home }.
    }
pawns-swap =
    { $pawns ->
        [1] Landest du auf dem Feld eines Mitspielers, auch auf dem Start, kommt er dorthin, wo dein Zug begonnen hat, und dort passiert ihm nichts. Dein Feld wirkt dann wie immer.
       *[other] Landest du auf fremden Figuren, kommen sie alle dorthin, wo deine Figur diesen Zug begonnen hat, und dort passiert ihnen nichts.
    }
pawns-back =
    { $pawns ->
        [1] Landest du auf dem Feld eines Mitspielers, auch auf dem Start, gehst du dorthin zurück, wo dein Zug begonnen hat.
       *[other] Landest du auf einer fremden Figur, geht deine dorthin zurück, wo sie diesen Zug begonnen hat.
    } Keins der beiden Felder wirkt, aber was du unterwegs bekommen hast, behältst du.
pawns-keep-laps = Figuren treffen sich unabhängig von ihren Umrundungen und behalten sie.
pawns-lose-lap = Figuren treffen sich unabhängig von ihren Umrundungen. Eine Umrundung aus diesem Zug geht verloren.
pawns-spared = Im Ziel und neben dem Spielplan treffen sich keine Figuren.
pawns-own-block = Du darfst nicht auf ein Feld ziehen, auf dem schon eine deiner Figuren steht.
pawns-wall = Zwei Figuren eines Spielers auf einem Feld bilden eine Mauer, außer im Ziel. Kein Mitspieler darf darauf oder vorwärts darüber ziehen.

## Tokens.

tokens-open = Alle dürfen jeden Stand sehen, und keiner sinkt unter 0.
tokens-handing = Wer zu wenige hat, gibt ab, was er hat. Wofür der Empfänger keinen Platz hat, das geht verloren.
tokens-shared =
    Es gibt einen Stand für alle. Er beginnt bei { $start }{ $capped ->
        [yes] { " " }und steigt höchstens auf { $most }.
       *[no] .
    }
tokens-own =
    Jeder beginnt mit { $start }{ $capped ->
        [yes] { " " }und kann höchstens { $most } haben.
       *[no] .
    }
tokens-worth =
    Jedes Plättchen zählt { $count ->
        [one] einen Punkt
       *[other] { $count } Punkte
    }.

## The small print.

note-throw-is-total = Muss eine bestimmte Zahl fallen, ist die Summe der Würfel gemeint, nicht ein einzelner.
note-no-throw = Es wird nicht gewürfelt, also ist „deine Augenzahl“ immer 0.
note-no-double = Es wird nicht gewürfelt, also gibt es nie einen Pasch.
note-one-die = Mit einem Würfel ist jeder Wurf ein Pasch.
note-double = Bei einem Pasch zeigen alle Würfel dasselbe.
note-stopping = Führe erst alles der Reihe nach aus. Erst dann landest du auf dem Feld, auf das es dich gebracht hat. Wurdest du gar nicht bewegt, wirkt dein Feld nicht noch einmal.
note-others-moved =
    Wird eine Figur im Zug eines anderen bewegt, wirkt sofort, was auf ihrem neuen Feld liegt, außer einer Karte, und sie trifft auf niemanden. { $circular ->
        [yes] Umrundungen gewinnt und verliert sie wie immer.
       *[no] Kommt sie ins Ziel, zählt das wie immer.
    }
note-back-keeps-money = Wer hinter Feld 1 zurückgeht, verliert eine Umrundung, auch unter 0, aber keine { $money }. Beim nächsten Überqueren wird wieder gezahlt.
note-back-loses-lap = Wer hinter Feld 1 zurückgeht, verliert eine Umrundung, auch unter 0.
note-back-off-board = Weiter als zum Start neben dem Spielplan geht niemand zurück.
note-back = Weiter als zum Start geht niemand zurück.
note-going-round = Zu einem Feld oder zum Start gehst du vorwärts und schaffst dabei wie immer eine Umrundung. Wer direkt dorthin geht, schafft keine.
note-repeating-round = Deine Richtung ist rückwärts, wenn du in diesem Zug zuletzt rückwärts gezogen bist. Wer hinter Feld 1 zurückgeht, verliert eine Umrundung.
note-repeating = Deine Richtung ist rückwärts, wenn du in diesem Zug zuletzt rückwärts gezogen oder vom Ziel zurückgeprallt bist.
note-next-jump-round = Die Suche nach dem nächsten Feld mit { $up } oder { $down } geht über den Start hinaus weiter.
note-next-jump = Liegt vor dir kein Feld mehr mit { $up } oder { $down }, bleibst du stehen.
note-swapping-round = Wer die Plätze tauscht, tauscht auch die Umrundungen. Keins der beiden Felder wirkt.
note-swapping = Beim Platztausch wirkt keins der beiden Felder.
note-picked = Du kannst nicht dich selbst wählen. Wähle jedes Mal neu.
note-groups = Was mehrere Spieler betrifft, geschieht der Reihe nach, bei dir beginnend.
note-ranked = Geht es um den vordersten, letzten, reichsten oder ärmsten Spieler, kannst das auch du sein; der nächste vor dir ist immer ein anderer. Bei Gleichstand gilt, wer von dir aus zuerst dran ist. Passt niemand, passiert nichts.
note-extra-turn = Der zusätzliche Zug folgt sofort, außer du musst inzwischen aussetzen oder warten. Ein Zug bringt nur einen weiteren, und mehr als { $most } in Folge gibt es nicht.
note-missed-turns = Aussetzen wird nicht zusammengezählt: Es gilt nur die größere Zahl.
note-prevented-too = Zuerst wird ausgesetzt, danach entfällt der verbotene Wurf.
note-off-the-board = Eine Figur neben dem Spielplan steht weder auf einem geraden noch auf einem ungeraden Feld.
note-relief = Solange du darauf wartest, dass jemand auf deinem Feld landet, verfallen deine Züge. Wer im eigenen Zug dort landet, befreit dich und tut dir sonst nichts. Auch wenn du bewegt wirst, bist du frei. Warten alle auf Hilfe, gewinnt niemand.
note-offered = Steht dir keine der Möglichkeiten offen, passiert nichts.
note-finishing = Heißt es, du hast das Ziel erreicht, gilt das, egal wo du stehst.
note-percent = Ein Anteil der { $money } wird abgerundet.
note-giving-city = Eine verpfändete Stadt kannst du nicht verschenken: Gib die teuerste deiner übrigen, falls du welche hast.
note-affording = Wählen kannst du nur, was du ganz bezahlen kannst. Kannst du dir nichts leisten, passiert nichts.
note-next = Gibt es vor dir nichts davon, suche ab Feld 1 weiter. Gibt es sonst gar nichts davon, bleib stehen.
note-backward = Sie ziehen der Reihe nach, höchstens bis zum Start, und was dort liegt, wirkt, außer einer Karte.
note-prevent = Wer zweimal gewählt wird, verliert trotzdem nur einen Wurf.
note-prevent-recharge = Er zählt als Zug, und fällt er auf eine Pause, gibt es nichts.
note-fire = Der Verlust wird abgerundet.
note-freeze = Für alle, die ohnehin länger aussetzen müssen, ändert sich nichts.
note-freeze-recharge = Ausgesetzte Züge zählen nicht für die Pause.
note-take-city = Ist sie verpfändet, verfällt der Kredit.
note-lose-city = Sie geht an den Geldgeber, wenn sie verpfändet ist, und sonst an die Bank.
note-forgiven = Der Geldgeber bekommt nichts.
note-all-fees = Das gilt bis zum Ende des letzten dieser Züge oder bis jemand anderes so eine Karte bekommt. Du zahlst so lange keine Miete, und in der eigenen Stadt zahlt weiterhin niemand.
wait-draws = Auch beim Warten ziehst oder drehst du in deinem Zug.
wait-rolls = Auch beim Warten würfelst du in deinem Zug.
wait-result = Kommt, worauf du wartest, bist du frei und spielst es wie immer. Sonst passiert nichts.
wait-tries = Sind deine Versuche aufgebraucht, bist du ab dem nächsten Zug frei.
wait-recharge = Eine Pause ist kein Versuch.
wait-no-money = Ein Wurf ohne { $money } ist kein Versuch.
wait-moved = Auch wenn du bewegt wirst, bist du frei, und ein neues Warten ersetzt das alte.
note-in-line = Deine Reihe und deine Spalte sind die Felder, die eine waagerechte oder senkrechte Linie durch die Mitte deines Feldes kreuzt.
