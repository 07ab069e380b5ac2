### What is written on a race's board, and beside it.

legend-city = Stadt
legend-money = Nimm dir so viele, wie dort steht.
legend-head-start = Vorsprung
legend-head-start-text = Wer diese Nummer hat, beginnt hier.
legend-mark = Felder in dieser Farbe.
legend-trail = Zieht von Stein zu Stein, wenn sich der Stand ändert.
legend-signpost = Wegweiser
legend-signpost-text = Wähle im Vorbeigehen deinen Weg.
legend-lane = Eigene Bahn
legend-lane-text = Nur wer diese Nummer hat, biegt hier ab.
legend-gate = Tor
legend-gate-text = Öffnet sich nur, wenn { $when }.
result-after =
    Nach { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }.
result-cause =
    { $cause }, nach { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }.
result-all-lose = Ihr verliert gemeinsam
result-all-win = Ihr gewinnt gemeinsam!
status-waits = wartet, { $until }
legend-see-rules = Siehe Regeln.
ready-next = Weiter: { jump-name }
ready-badge = Abzeichen { $topic }
