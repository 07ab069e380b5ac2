### What a playtest finds of a race. A clause that follows "without it" or "if…" has its verb first in German.

finding-the-object =
    { $kind ->
        [rope] Das
        [coins] Der Haufen
        [card] Die
        [rocket] Die
        [vine] Die
        [staircase] Die
        [turtle] Die
        [slide] Die
        [cobra] Die
        [honey] Die
        [shortcut] Die
        [snake] Die
        [ladder] Die
       *[other] Der
    } { $noun } auf Feld { $cell }
finding-listed-object = { $object }
finding-the-branch = Die { $name }
finding-count-cards =
    { $count } { $count ->
        [one] Karte
       *[other] Karten
    }
finding-count-city-cards =
    { $count } { $count ->
        [one] Stadtkarte
       *[other] Stadtkarten
    }
finding-count-other-cards =
    { $count } andere { $count ->
        [one] Karte
       *[other] Karten
    }
finding-count-jumps =
    { $count } { $count ->
        [one] { jump-name }
       *[other] { jump-plural }
    }
remedy-halve-price = Preis halbieren
figure-minutes-assume-questions = Die Minuten sind mit { finding-seconds } pro Zug gerechnet, und { $more } mehr für eine Frage.
figure-lead-changes = Führungswechsel
figure-turns-alone = Züge allein (genau)
chart-wallet-by-round = Geld im Schnitt, nach Runde
chart-wallet = Geld im Schnitt
figure-coins-over-time = Geld im Lauf der Partie
heat-landings-title = Landungen pro Partie
heat-landings = Landungen pro Partie
figure-branches-taken = Wie oft jede Abzweigung genommen wird, pro Partie
figure-tokens = Plättchen, in einer Partie
figure-token-gained =
    { $name }: { $shared ->
        [yes] dazugelegt
       *[other] bekommen
    }
figure-token-lost =
    { $name }: { $shared ->
        [yes] weggenommen
       *[other] verloren
    }
finding-questions-asked =
    Pro Partie gibt es etwa { $count } { $count ->
        [one] Frage
       *[other] Fragen
    }, aus einer Liste von { $listed }.
finding-no-repeats = Keine kommt zweimal.
finding-few-repeats = Fast nie kommt eine zweimal.
finding-repeats = In { $share } der Partien kommen manche zweimal.
finding-no-questions = In den meisten Partien kommt gar keine Frage.
figure-questions-asked = Gestellt pro Partie
figure-questions-repeated = Partien mit Wiederholung
figure-answers-known = Angenommen wird, dass man { $known } von 100 Antworten weiß.
figure-questions = Fragen
figure-cities = Städte, in einer Partie
figure-city-bought = { $name }: gekauft
figure-city-fees = { $name }: Mieten
finding-city-unaffordable = Niemand, der dort ankommt, kann sich „{ $name }“ leisten.
finding-city-dear = Nur { $share } derer, die dort ankommen, können sich „{ $name }“ leisten.
finding-seldom-landed-on = { $object } kommt in weniger als 1 von 20 Partien zum Einsatz.
finding-several-seldom-landed-on = { $count } Elemente kommen jeweils in weniger als 1 von 20 Partien zum Einsatz.
finding-landed-on-most = { $object } kommt am häufigsten zum Einsatz: { $times }-mal pro Partie.
figure-landings = Landungen je Element, in einer Partie
figure-ties = Siege nach Gleichstand
finding-ties = { $games } enden mit Gleichstand. Dann gewinnt, wer { $broken_by ->
        [seat] früher an der Reihe ist
        [place] weiter vorn ist
       *[both] weiter vorn ist, und sonst, wer früher an der Reihe ist
    }.
finding-cannot-lose = Nach diesen Regeln kann die Gruppe nicht verlieren.
finding-chance =
    { $together ->
        [yes] Die Gruppe gewinnt gemeinsam
       *[other] Wer allein spielt, gewinnt
    } { $games }.
finding-never-won = Keine Partie wurde gewonnen.
finding-hard = Das Spiel ist schwer: Mehr als 3 von 4 Partien gehen verloren.
finding-easy = Die Spannung fehlt: Das Spiel geht fast nie verloren.
figure-chance = Gewinnchance
figure-drawn = Partien ohne Sieg
finding-drawn = In { $games } gewinnt niemand.
figure-shared-wins = Geteilte Siege
finding-shared-wins = In { $games } teilen sich Spieler mit gleich vielen Punkten den Sieg.
finding-gain-in-rounds =
    ist { $rounds } { $is_sooner ->
        [yes] früher
       *[other] später
    } fertig
finding-gain-in-wins = gewinnt von 100 Partien { $change }
finding-all-finish = endet jede Partie
finding-then-none-finish = endet keine Partie
finding-then-some-never-finish = enden { $share } der Partien nie
finding-never-finish-instead = enden { $share } der Partien nie, statt { $was }
finding-another-winner = gewinnt in { $share } der Partien jemand anderes
finding-game-is-shorter =
    ist eine Partie { $length } { $is_shorter ->
        [yes] kürzer
       *[other] länger
    }
finding-rounds-and-minutes = { $rounds } ({ finding-minutes })
finding-two-effects = { $length }, und es { $outcome }
weight-none = Dieses Element bewirkt fast nichts: Fehlt es, dauert fast jede Partie gleich lang und geht gleich aus.
weight-without = Ohne dieses Element { $effect }.
weight-error = Ohne dieses Element hat das Spiel einen Fehler.
weight-hidden = Partien, die nie enden, verdecken seine Wirkung auf die Dauer.
weight-same-length = Dieses Element ändert die Dauer nicht erkennbar.
weight-same-chance = Es ändert die Gewinnchance nicht erkennbar.
weight-no-seat = Es bevorzugt keinen Spieler erkennbar.
weight-swings = Siege in 100 Partien ohne dieses Element: { $swings }.
weight-winner = Es ändert in { $share } der Partien, wer gewinnt.
weight-legend-length = Rot: Runden mehr. Blau: Runden weniger.
weight-legend-winner = In wie vielen Partien jedes Element ändert, wer gewinnt.
weight-legend-chance = Rot: dadurch verlorene Partien. Blau: dadurch gewonnene.
remedy-remove-it = Entfernen
remedy-remove-both = Beide entfernen
remedy-remove-all = Alle { $count } entfernen
figure-every-object = Alle Elemente, die stärksten zuerst
finding-object-blocks = { $object } verhindert, dass Partien enden: Ohne dieses Element { $effect }.
finding-object-sways =
    { $object } { $harms ->
        [yes] schadet
       *[other] hilft
    } am meisten: Ohne dieses Element { $effect }.
finding-object-slows = { $object } hält das Spiel am meisten auf: Ohne dieses Element { $effect }.
finding-object-speeds = { $object } beschleunigt das Spiel am meisten: Ohne dieses Element { $effect }.
finding-object-needed = { $object } wird gebraucht: Ohne dieses Element { $effect }.
finding-object-decides = { $object } ist am wichtigsten und ändert in { $share } der Partien, wer gewinnt.
finding-object-favours = { $object } bevorzugt einen Spieler. Siege in 100 Partien ohne dieses Element: { $swing }.
finding-object-idle = { $object } bewirkt fast nichts: Ohne dieses Element endet fast jede Partie genauso.
finding-objects-idle = Diese Elemente bewirken fast nichts: { $objects }. Ohne sie endet fast jede Partie genauso.
finding-objects-matter-together = Diese Elemente zählen nur zusammen: { $objects }. Fehlt nur eines, endet fast jede Partie genauso.
figure-games-without-each = Aus je { finding-games } ohne das Element.
figure-rounds-added = Runden mehr durch jedes Element
figure-winners-changed = Partien, die jedes Element entscheidet
figure-wins-added = Siege mehr je Element, in 100 Partien
figure-each-branch = Jede Abzweigung
finding-gate = Tor der { $name }
finding-gate-unused = In { finding-games } ging niemand durch das { $gate }.
finding-gate-seldom = In weniger als 1 von 20 Partien geht jemand durch das { $gate }.
finding-gate-idle = Das { $gate } spielt kaum eine Rolle: Steht es offen, endet fast jede Partie genauso.
finding-gate-matters = Das { $gate } ist wichtig: Steht es offen, { $changes }.
remedy-remove-gate = Tor entfernen
figure-gates = Partien, die ohne das Tor anders enden
finding-fork-real = { $branch } ist eine echte Wahl: Kein Weg ist immer besser, und sie wird in { $share } der Fälle genommen.
finding-fork-taken = { finding-the-branch } wird in { $share } der Fälle genommen.
finding-fork-as-good = { $branch } ist etwa so gut wie der andere Weg und wird in { $share } der Fälle genommen.
finding-fork-unclear = { $branch } ist nicht klar besser oder schlechter als der andere Weg; sie wird in { $share } der Fälle genommen.
finding-fork-habits =
    { $is_a_table ->
        [yes] Eine Gruppe, die sie immer nimmt, { $effect } als eine, die das nie tut
       *[other] Wer sie immer nimmt, { $effect } als jemand, der das nie tut
    }
finding-fork-worth-it-once-open = { $branch } lohnt sich, sobald sie offen ist: { $facts }.
finding-fork-always-better = { $branch } ist kaum eine Wahl, denn sie ist fast immer besser: { $facts }.
finding-fork-never-worth-it = { $branch } lohnt sich fast nie: { $facts }.
finding-fork-better = { $branch } ist insgesamt der bessere Weg: { $facts }.
finding-fork-worse = { $branch } ist insgesamt der schlechtere Weg: { $facts }.
figure-fork-rounds = Gesparte Runden, wenn man sie immer nimmt
figure-fork-wins = Siege mehr von 100, wenn man sie immer nimmt
figure-fork-taken = Genommen, wenn man die Wahl hat
figure-fork-note = Verglichen damit, sie nie zu nehmen, bei gleichem Glück.
figure-each-choice = Jede Wahl
figure-expert = Ein Profi
figure-guesser = Wer dort nur rät
figure-wins-among-guessers =
    Siege { $against ->
        [yes] gegen Spieler
       *[other] mit Mitspielern
    }, die raten
finding-skill-unclear = Diese Partien zeigen nicht, dass ein Profi besser abschneidet als jemand, der rät.
finding-skill-idle = Können spielt kaum eine Rolle: Ein Profi schneidet etwa so gut ab wie jemand, der rät.
finding-choices-matter =
    Entscheidungen zählen{ $is_worthwhile ->
        [yes] { "" }
       *[other] { " " }nur wenig
    }
finding-expert-sooner = { finding-choices-matter }: Ein Profi ist { $rounds } früher fertig als jemand, der rät.
finding-expert-wins = { finding-choices-matter }: Gegen Spieler, die raten, gewinnt ein Profi { $skill } der Partien statt { $luck }.
finding-with-an-expert =
    { $together ->
        [yes] mit einem Profi in der Gruppe
       *[other] ein Profi
    }
finding-guessers-win = Wer rät, gewinnt { $luck } der Partien, { finding-with-an-expert } { $skill }.
finding-guessers-win-as-often = Wer rät, gewinnt { $luck } der Partien, { finding-with-an-expert } nicht erkennbar mehr.
finding-city-worth =
    „{ $name }“ ist { $is_best ->
        [yes] der beste
       *[other] ein schlechter
    } Kauf: Wer diese Stadt kauft, { $effect }.
finding-cities-idle = Eine Stadt zu kaufen ändert die eigenen Chancen nicht erkennbar.
figure-buying-rounds = Durch den Kauf gesparte Runden
figure-buying-wins = Siege mehr von 100 durch den Kauf
finding-special-throw = einem Sonderwurf
finding-options-too-dear = Bei { $title } kann nie jemand { $options } wählen: In { finding-games } kam niemand dorthin, der { $sum } zahlen konnte.
remedy-halve-cost = Kosten halbieren
finding-option-worth-cost = Bei { $title } lohnt es sich fast immer, für „{ $label }“ { $cost } zu zahlen.
finding-option-best-on-offer = Bei { $title } ist „{ $label }“ fast immer am besten, wenn es zur Wahl steht.
finding-choice-obvious = Die Wahl bei { $title } ist keine: „{ $label }“ ist fast immer besser.
finding-choice-real = Die Wahl bei { $title } ist eine echte: Keine Möglichkeit ist immer die beste.
finding-option-never-best = Bei { $title } ist „{ $label }“ fast nie die beste Wahl.
remedy-remove-option = Möglichkeit entfernen
finding-no-option-always-best = Bei { $title } ist keine Möglichkeit jedes Mal die beste.
finding-option-best = Bei { $title } ist „{ $label }“ in { $share } der Fälle die beste Wahl.
finding-option-best-for-payers = Bei { $title } ist „{ $label }“ die beste Wahl für { $share } derer, die es bezahlen können.
finding-choice-idle = Die Wahl bei { $title } ist keine: Die Partie endet gleich, egal was man wählt.
finding-option-habit = Wer bei { $title } möglichst immer „{ $better }“ wählt, { $effect } als jemand, der „{ $worse }“ wählt.
finding-options-alike = Bei { $title } ist keine Möglichkeit klar besser als eine andere.
remedy-drop-choice = Die Wahl weglassen
figure-options-on-offer = Gezählt ist jeweils nur, wenn sie zur Wahl stand. Bei gleich guten zählt die erste.
figure-options-paid-for = Gezählt ist jeweils nur, wenn man sie bezahlen konnte.
figure-options = Wie oft ein Profi bei { $title } was wählt
figure-leads-and-waits = Führung und Warten
figure-leader-wins = Sieg nach Halbzeitführung
figure-leads = Führung
finding-lead = Wer zur Halbzeit führt, gewinnt { $wins }.
finding-lead-decides = Das Spiel ist früh entschieden: { finding-lead }
finding-lead-counts = Eine frühe Führung zählt viel: { finding-lead }
finding-lead-open = Das Spiel bleibt offen: { finding-lead }
figure-idle-turns = Züge ohne Wirkung
figure-usual-wait = Längstes Warten je Partie
figure-longest-wait = Längstes Warten überhaupt
figure-waits-note = Warten heißt: Züge in Folge, in denen man nicht zieht, nichts bekommt und sich kein Plättchen ändert. Pausen zählen nicht.
figure-waits = Warten
finding-idle-for-good = In { $games } der Partien sitzt jemand für immer untätig da, { $why }.
finding-long-waits = In 1 von 10 Partien sitzt jemand { $common } Züge oder länger untätig da, { $why }; das längste Warten dauerte { $longest }.
finding-idle-share = In { $turns } der Züge sitzt man untätig da; das längste Warten dauerte { $longest }, { $why }.
wait-mostly = meist { $why }
wait-no-move = wegen Würfen oder Karten ohne Wirkung
wait-wrong-answers = wegen falscher Antworten
wait-not-in = beim Warten auf einen Wurf zum Einsetzen
wait-blocked = von anderen Figuren blockiert
wait-exact-throw = beim Warten auf den genauen Wurf ins Ziel
wait-missed-turns = wegen Aussetzens
wait-stuck = festgehalten auf Feld { $cell }
wait-bankrupt = nach einer Pleite
wait-out = nach dem Ausscheiden
remedy-move-without-money = Auch ohne { $money } ziehen
remedy-any-throw-enters = Mit jedem Wurf einsetzen
remedy-any-throw-finishes = Mit jedem Wurf ins Ziel
remedy-nobody-out = Niemand scheidet aus
remedy-cut-waits = Warten auf { turns } kürzen
finding-tokens-unchanging = { $names }: Davon bekommt oder verliert nie jemand etwas.
finding-tokens-unread = Keine Regel hängt von { $names } ab, darum ändert das Sammeln nichts.
finding-tokens-idle =
    { $names } { $count ->
        [one] zählt
       *[other] zählen jeweils
    } wenig: Bekommt oder verliert niemand etwas davon, endet fast jede Partie genauso.
finding-tokens-matter =
    { $names } { $count ->
        [one] zählt
       *[other] zählen alle
    }: Bekommt oder verliert niemand etwas davon, { $changes }.
figure-each-token = Jedes Plättchen
figure-tokens-note = Verglichen mit denselben Partien, in denen seine Anzahl bleibt wie am Anfang.
figure-tokens-change = Partien, deren Ende es ändert
figure-money = Geld
finding-money-never-held = Das Spiel zählt { $money }, aber nie hat jemand etwas davon.
finding-money-never-moves = Nie bekommt oder zahlt jemand { $money }.
finding-stake-length = wie lange die Partie dauert
finding-stake-chance = ob die Partie gewonnen wird
finding-stake-winner = wer gewinnt
finding-money-changes-seldom = ändert nur in 1 von { $games } Partien, { $what }
finding-money-changes-almost-never = ändert fast nie, { $what }
finding-money-changes = ändert in { $share } der Partien, { $what }
finding-money-matters = Geld ist wichtig: Es { $changes }.
finding-money-hardly-matters = Geld spielt kaum eine Rolle: Es { $changes }{ finding-money-if-richest }.
finding-money-no-matter = Geld spielt keine Rolle: Es ändert nie, { $what }{ finding-money-if-richest }.
finding-money-if-richest =
    { $has_better ->
        [yes] . Würde der Reichste gewinnen, käme es in { $if_richest } der Partien darauf an
       *[other] { "" }
    }
remedy-richest-wins = Der Reichste gewinnt
finding-count-coin-sets = { $count } Haufen { $money }
wait-without-money = ohne { $money } zum Ziehen
