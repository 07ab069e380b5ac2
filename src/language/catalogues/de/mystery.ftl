### The log, the rules and the screens of a mystery.

mystery-noun =
    { $own ->
        [yes]
            { $form ->
                [label] { $word }
               *[other]
                    { $kind ->
                        [suspect] Person
                        [weapon] Gegenstand
                       *[other] Ort
                    }
            }
       *[other]
            { $kind ->
                [suspect] Person
                [weapon] Gegenstand
               *[other] Raum
            }
    }
mystery-any = { $noun }
mystery-nouns =
    { $kind ->
        [suspect] Personen
        [weapon] Gegenstände
       *[other] Räume
    }
mystery-own-cards = { $noun }-Karten
mystery-theory = { $suspect }, { $weapon }, { $room }
mystery-dealt = Drei Karten kommen in den Umschlag, die übrigen werden verteilt.
mystery-rolls = { $who } würfelt { $dice }.
mystery-enters = { $who } betritt den Ort „{ $room }“.
mystery-walks = { $who } geht nach { $pos }.
mystery-takes-door = { $who } geht durch die Tür zum Ort „{ $room }“.
mystery-takes-passage = { $who } nimmt den Geheimgang zum Ort „{ $room }“.
mystery-called = { $who } wird zum Ort „{ $room }“ gerufen.
mystery-retires = { $who } zieht sich zum Ort „{ $room }“ zurück.
mystery-suggests = { $who } vermutet: { $theory }.
mystery-passes = { $who } passt.
mystery-shows-seen = { $who } zeigt { $other } eine Karte: { $card }.
mystery-shows = { $who } zeigt { $other } eine Karte.
mystery-unrefuted = Niemand kann eine Karte zeigen.
mystery-accuses = { $who } klagt an: { $theory }.
mystery-wrong-seen = { $who } irrt sich und scheidet aus. Die Lösung: { $theory }.
mystery-wrong = { $who } irrt sich und scheidet aus.
mystery-wins = { $who } gewinnt! Die Lösung: { $theory }.
mystery-nobody-wins = Niemand gewinnt. Die Lösung: { $theory }.
heading-case = Der Fall
heading-moving = Ziehen
heading-suggesting = Einen Verdacht äußern
heading-accusing = Anklagen
mystery-cards = Die { $suspects } sind { $who }. Die { $weapons } sind { $what }. Die { $rooms } sind { $places }.
mystery-set-up = Für { $count } Spieler. Jeder übernimmt eine { $a_suspect }. Jede Figur kommt auf ihr Startfeld, auch wenn niemand sie spielt. Jeder { $weapon } kommt zufällig in einen { $a_room }, möglichst jeder in einen anderen. Gespielt wird im Uhrzeigersinn in der Reihenfolge der { $suspects }. Die erste, die jemand übernommen hat, beginnt.
mystery-dealing = Von jeder Sorte kommt eine Karte ungesehen in den Umschlag: Finde heraus, welche! Alle übrigen werden gemischt und gegen den Uhrzeigersinn verteilt. Wer anfängt, bekommt die erste; manche haben am Ende eine mehr. Halte deine geheim und hake sie auf deinem Notizblatt ab.
mystery-walking =
    Würfle mit { $dice ->
        [1] einem Würfel
       *[other] zwei Würfeln
    } und geh genau so weit: nicht schräg, auf kein Feld zweimal im selben Zug und im Flur weder auf noch über eine andere Figur. Eine Tür ist ein Schritt. Betrittst du einen { $a_room }, endet dein Zug, auch wenn Schritte übrig sind. Dort haben beliebig viele Figuren Platz. Du darfst ihn durch jede Tür verlassen, aber nicht im selben Zug zurückkehren.
mystery-link = { $one } – { $other }
mystery-doors = Statt zu würfeln darfst du durch eine Tür in den { $room } nebenan gehen, in beide Richtungen: { $doors }.
mystery-passages = Statt zu würfeln darfst du einen Geheimgang nehmen, in beide Richtungen: { $passages }.
mystery-hemmed-in = Kommst du weder so weit noch in einen { $a_room }, geh, so weit du kannst. Kannst du keinen Schritt tun, würfelst du nicht.
mystery-staying = Hat dich seit deinem letzten Zug ein fremder Verdacht in einen { $a_room } geholt, darfst du dort bleiben und gleich selbst einen äußern.
mystery-suggesting = Betrittst du einen { $a_room }, darfst du einen Verdacht äußern: eine { $a_suspect }, einen { $a_weapon } und diesen { $room }. Du hast freie Wahl, auch unter deinen eigenen Karten, und beide kommen dorthin. Wer im Uhrzeigersinn als Erstes eine der drei Karten hat, muss dir, und nur dir, eine davon zeigen. Alle sehen, wer gepasst und wer gezeigt hat.
mystery-once = Du äußerst nur einen Verdacht. Für einen weiteren musst du diesen { $room } verlassen und wiederkommen.
mystery-accusing = In deinem Zug darfst du jederzeit anklagen: Nenne laut { $suspect }, { $weapon } und { $room } und schau allein in den Umschlag. Hast du recht, zeigst du die Karten und gewinnst.
mystery-mistaken = Irrst du dich, kommst du nicht mehr dran und kannst nicht gewinnen, zeigst aber weiter Karten. Deine Figur geht vom Flur in den nächsten { $room }; Figuren im Weg zählen nicht. Bei gleicher Entfernung gilt der zuerst genannte.
mystery-last = Auch wer zuletzt übrig ist, muss richtig anklagen. Irren sich alle, gewinnt niemand.
mystery-it-was = Die Lösung: { $theory }.
mystery-leads-to = Von hier geht es ohne Würfeln zum Ort „{ $room }“.
mystery-goal = Gesucht: { $suspect }, { $weapon } und { $room }.
mystery-hand =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
mystery-solved = hat den Fall gelöst
mystery-looking = sucht noch
mystery-accused-wrongly = hat falsch angeklagt
mystery-prompt-show = Zeig eine Karte.
mystery-prompt-called = Du wurdest hergerufen: Würfle oder bleib und äußere einen Verdacht.
mystery-prompt-blocked = Alle Ausgänge sind versperrt.
mystery-prompt-walk = Wähle, wohin du gehst.
mystery-prompt-suggest = Äußere einen Verdacht.
mystery-prompt-end = Klage an oder beende deinen Zug.
mystery-suggest-in = Dein Verdacht am Ort „{ $room }“
mystery-suggest-note = Wer als Erstes eine der drei Karten hat, zeigt sie dir.
button-suggest-more = Verdacht…
button-suggest = Verdacht äußern
mystery-accuse-note = Hast du recht, gewinnst du. Sonst scheidest du aus.
button-accuse-more = Anklagen…
mystery-accusation = Deine Anklage
button-accuse = Anklagen
button-end-turn = Zug beenden
button-door = Tür: { $room }
button-passage = Geheimgang: { $room }
button-walk = Nach { $pos } gehen
button-enter = „{ $room }“ betreten
button-show = „{ $card }“ zeigen
button-take-back = Zug zurücknehmen
known-in-hand = auf deiner Hand
known-shown = wurde dir gezeigt
known-ticked = abgehakt
odds-exact =
    Genaue Prozentwerte aus { $count ->
        [one] { $count } möglichen Verteilung
       *[other] { $count } möglichen Verteilungen
    }.
odds-estimated = Es sind zu viele Karten zum Auszählen, darum sind die Werte geschätzt.
