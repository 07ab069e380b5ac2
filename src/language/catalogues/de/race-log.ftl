### A race's log, and what its cells say. $who and $other are players' names, and $sum is a sum of money with its name.

log-rolls = { $who } würfelt { $faces }.
log-spins = { $who } dreht „{ $card }“. { $text }
log-draws = { $who } zieht „{ $card }“. { $text }
log-chooses = { $who } wählt „{ $option }“.
log-questions-ran-out = Alle Fragen waren dran, also geht es wieder von vorn los.
log-last-round = Die Zeit ist um: Das ist die letzte Runde.
log-asked = Frage an { $who }: „{ $question }“
log-answers-right = { $who } antwortet „{ $answer }“. Richtig!
log-answers-wrong = { $who } antwortet „{ $answer }“. Leider falsch. Richtig ist „{ $solution }“.
log-is-right = { $who } hat recht!
log-is-wrong = { $who } liegt falsch. Richtig ist „{ $solution }“.
log-too-late = { $who } antwortet nicht rechtzeitig, und das zählt als falsch. Richtig ist „{ $solution }“.
log-picks = { $who } wählt { $other }.
log-lap = { $who } schafft die { $lap }. Umrundung.
log-lap-again = { $who } kommt wieder über den Start.
log-lap-lost = { $who } geht hinter den Start zurück und verliert die Umrundung.
log-gains = { $who } bekommt { $sum }.
log-pays-player = { $who } zahlt { $sum } an { $other }.
log-pays = { $who } zahlt { $sum }.
log-will-miss =
    { $who } muss { $count ->
        [one] einmal
       *[other] { $count }-mal
    } aussetzen.
log-waits = { $who } wartet, { $until }.
log-freed = { $who } ist frei.
log-again = { $who } ist noch einmal dran.
log-bankrupt = { $who } ist pleite und scheidet aus.
log-reads = { $who } liest: „{ $text }“
log-arrives = { $who } erreicht { $city }.
log-stops-on = { $who } landet auf „{ $card }“. { $text }
log-fizzled = Daraus wird nichts.
log-recharges = { $who } macht Pause und bekommt { $sum }.
log-picks-up = { $who } findet { $sum }.
log-loses = { $who } verliert { $sum }.
log-pays-fee = { $who } zahlt { $sum } Miete an { $other }.
log-prevents = { $who } verbietet { $other } den nächsten Wurf.
log-frozen = { $who } ist für { turns } eingefroren.
log-buys = { $who } kauft { $city } für { $sum }.
log-does-not-buy = { $who } kauft { $city } nicht.
log-sells = { $who } verkauft { $city } für { $sum }.
log-asks-loan = { $who } möchte sich von { $other } { $sum } leihen und bietet { $city } als Pfand.
log-lends = { $who } leiht { $other } { $sum } und bekommt { $city } als Pfand.
log-will-not-lend = { $who } nimmt { $city } nicht als Pfand.
log-redeems = { $who } zahlt { $sum } an { $other } zurück und löst { $city } aus.
log-takes-city = { $who } bekommt { $city } geschenkt.
log-forfeits = { $who } verliert { $city } an { $other }.
log-forfeits-to-bank = { $who } verliert { $city } an die Bank.
log-forgiven = { $who } bekommt { $city } umsonst zurück.
log-wallet-set = { $who } hat jetzt { $sum }.
log-out = { $who } scheidet aus.
log-finishes = { $who } kommt auf Platz { $place } ins Ziel.
log-gate = { $who } geht durch das Tor hinter Feld { $from }.
log-turns-off = { $who } biegt bei Feld { $from } ab.
log-shared-stays = Bei „{ $token }“ ändert sich nichts.
log-shared-steps =
    „{ $token }“ rückt { $count ->
        [one] einen Schritt
       *[other] { $count } Schritte
    } vor.
log-shared-steps-back =
    „{ $token }“ geht { $count ->
        [one] einen Schritt
       *[other] { $count } Schritte
    } zurück.
log-adds-to-pile = { $who } legt bei „{ $token }“ { $count } dazu.
log-takes-from-pile = { $who } nimmt bei „{ $token }“ { $count } weg.
log-shared-up = „{ $token }“ steigt um { $count }.
log-shared-down = „{ $token }“ sinkt um { $count }.
log-count-stays = Für { $who } ändert sich bei „{ $token }“ nichts.
log-collects = { $who } bekommt { $tokens }.
log-loses-tokens = { $who } verliert { $tokens }.
log-none-to-give = { $who } hat kein Plättchen „{ $token }“ zum Abgeben.
log-gives = { $who } gibt { $other } { $tokens }.

## Moves. Where a player has several pawns, $who may be log-pawn.

log-pawn = Die Figur von { $who } auf Feld { $from }
log-brings-home = { $who } bringt eine Figur ins Ziel, auf Feld { $to }.
log-brings-in = { $who } bringt eine Figur ins Spiel, auf Feld { $to }.
log-moves-from = { $who } zieht von Feld { $from } auf Feld { $to }.
log-back-to-start = { $who } geht zurück zum Start.
log-moves-back = { $who } geht zurück auf Feld { $to }.
log-moves = { $who } zieht auf Feld { $to }.
log-goes = { $who } geht auf Feld { $to }.
log-swapped = { $who } tauscht den Platz und steht auf Feld { $to }.
log-bumped = { $who } fliegt raus und muss zurück zum Start.
log-returned = { $who } findet das Feld besetzt und kehrt auf Feld { $to } zurück.
log-skips = { $who } springt auf Feld { $to }.
log-pushed-off = { $who } wird vom Spielplan geschubst.
log-pushed = { $who } wird auf Feld { $to } zurückgeschubst.
log-burnt = { $who } flieht vor dem Feuer zurück zum Start.
log-put = { $who } wird auf Feld { $to } gesetzt.
log-no-money = { $who } hat keine { $money } und kann nicht ziehen.
log-overshoots = { $who } braucht fürs Ziel eine kleinere Zahl und bleibt stehen.
log-frozen-misses = { $who } ist eingefroren und setzt aus.
log-misses = { $who } setzt aus.
log-not-in = { $who } kann damit keine Figur ins Spiel bringen.
log-blocked = { $who } ist blockiert und kann nicht ziehen.
log-waits-on = { $who } muss weiter warten.
log-unrelieved = { $who } wartet noch auf Hilfe.
log-prevented = { $who } darf nicht würfeln.

## The end. $cause is one of the ending- messages.

ending-finish = Das Ziel ist erreicht
ending-laps = Die letzte Umrundung ist geschafft
ending-money = Es sind genug { $money } beisammen
ending-won = Die Aufgabe ist geschafft
ending-rounds = Die letzte Runde ist gespielt
ending-stopped = Das Spiel wurde abgebrochen
ending-one-left = Es ist nur noch einer im Spiel
ending-all-waiting = Alle warten auf Hilfe
ending-nobody-left = Es ist niemand mehr im Spiel
ending-token-reached = „{ $token }“ steht auf { $count }
ending-token-down = „{ $token }“ ist auf { $count } gesunken
log-all-lose = { $cause }. Ihr habt gemeinsam verloren.
log-nobody-wins = { $cause }, also gewinnt niemand.
log-all-win = { $cause }. Ihr habt gemeinsam gewonnen!
log-share-win = { $cause }. { $winners } haben die meisten Punkte und teilen sich den Sieg!
log-last-left-wins = Nur { $who } ist noch im Spiel und gewinnt!
log-richest-wins = { $cause }. { $who } ist am reichsten und gewinnt!
log-points-win = { $cause }. { $who } hat die meisten Punkte und gewinnt!
log-wins = { $cause }, und { $who } gewinnt.
log-finish-wins = { $who } erreicht das Ziel und gewinnt!
log-lap-wins = { $who } schafft die letzte Umrundung und gewinnt!
log-tie-broken = { $cause }. { $tie }
tie-further-along = Beim Geld herrscht Gleichstand. { $who } liegt weiter vorn und gewinnt.
tie-earlier-seat = Es herrscht Gleichstand. { $who } ist früher an der Reihe und gewinnt.

## What a cell says.

cell-money = Nimm { $sum }.
cell-finish = Das Ziel.
cell-start = Der Start.
cell-start-of = Der Start von Spieler { $players }.
cell-lap = Wer hier ankommt oder vorbeikommt, hat eine Umrundung geschafft.
cell-lap-pays = Wer hier ankommt oder vorbeikommt, hat eine Umrundung geschafft und bekommt { $sum }.
cell-lane = Die Bahn von Spieler { $seat }.
cell-lane-begins =
    Spieler { $seat } biegt zu Feld { $to } ab{ $gate ->
        [yes] . Das geht nur, wenn { $condition }.
       *[no] .
    }
cell-fork =
    Eine Gabelung: Du darfst zu Feld { $to } abbiegen{ $gate ->
        [yes] , wenn { $condition }.
       *[no] .
    }
cell-marked = Markierung: { $marks }.
meeting-share = Hier sind Figuren sicher und teilen sich das Feld.
cell-block = Hier ist eine Figur sicher, und kein Gegner darf auf ihr Feld.
cell-bump = Wer hier landet, wirft Gegner raus.
cell-swap = Wer hier landet, tauscht mit Gegnern den Platz.
cell-back = Wer hier einen Gegner antrifft, muss zurück.
cell-stop = Hier halten alle an, auch wenn noch Schritte übrig sind.
