### What a race's money, tokens, ladders and snakes are called.
### A designer's own names have no gender that we know of, so nothing may agree with $money, $token, $city or $who.

coin = Münze
coins = Münzen
sum =
    { $count ->
        [one] { $count } { $one }
       *[other] { $count } { $many }
    }
tokens = { $count } × { $token }

## $jump is what a theme has for a ladder or for a snake, and $way is "up" for the first and "down" for the second.

jump-name =
    { $jump ->
        [rocket] Rakete
        [comet] Komet
        [rope] Seil
        [shark] Hai
        [vine] Liane
        [staircase] Treppe
        [dragon] Drache
        [turtle] Schildkröte
        [eel] Aal
        [bus] Bus
        [slide] Rutsche
        [lift] Skilift
        [sledge] Schlitten
        [carpet] Flugteppich
        [cobra] Kobra
        [worm] Wurm
        [rainbow] Regenbogen
        [honey] Honigspur
        [shortcut] Abkürzung
        [setback] Rückschlag
        [snake] Schlange
       *[ladder] Leiter
    }
jump-plural =
    { $jump ->
        [rocket] Raketen
        [comet] Kometen
        [rope] Seile
        [shark] Haie
        [vine] Lianen
        [staircase] Treppen
        [dragon] Drachen
        [turtle] Schildkröten
        [eel] Aale
        [bus] Busse
        [slide] Rutschen
        [lift] Skilifte
        [sledge] Schlitten
        [carpet] Flugteppiche
        [cobra] Kobras
        [worm] Würmer
        [rainbow] Regenbögen
        [honey] Honigspuren
        [shortcut] Abkürzungen
        [setback] Rückschläge
        [snake] Schlangen
       *[ladder] Leitern
    }
jump-to-next =
    { $jump ->
        [comet] zum nächsten Kometen
        [dragon] zum nächsten Drachen
        [rocket] zur nächsten Rakete
        [vine] zur nächsten Liane
        [staircase] zur nächsten Treppe
        [turtle] zur nächsten Schildkröte
        [slide] zur nächsten Rutsche
        [cobra] zur nächsten Kobra
        [honey] zur nächsten Honigspur
        [shortcut] zur nächsten Abkürzung
        [snake] zur nächsten Schlange
        [ladder] zur nächsten Leiter
       *[other] zum nächsten { jump-name }
    }
jump-leads = { jump-name }: bis Feld { $to }.
log-jumps =
    { $who } { $jump ->
        [rocket] fliegt mit einer Rakete
        [comet] stürzt mit einem Kometen zurück
        [rope] klettert an einem Seil
        [shark] flieht vor einem Hai zurück
        [vine] klettert an einer Liane
        [staircase] steigt über eine Treppe
        [dragon] flieht vor einem Drachen zurück
        [turtle] reitet auf einer Schildkröte
        [eel] rutscht an einem Aal zurück
        [bus] fährt mit dem Bus
        [slide] saust über eine Rutsche zurück
        [lift] fährt mit dem Skilift
        [sledge] rodelt zurück
        [carpet] schwebt mit einem Flugteppich
        [cobra] rutscht an einer Kobra zurück
        [worm] rutscht an einem Wurm zurück
        [rainbow] läuft über einen Regenbogen
        [honey] schlittert über eine Honigspur zurück
        [shortcut] nimmt eine Abkürzung
        [setback] hat Pech und geht zurück
        [snake] rutscht an einer Schlange zurück
       *[ladder] klettert über eine Leiter
    } auf Feld { $to }.
# The end of it that sets it off.
jump-start =
    { $jump ->
        [rocket] auf einer Rakete
        [comet] auf dem Kopf eines Kometen
        [rope] am unteren Ende eines Seils
        [shark] auf einem Hai
        [vine] an der Wurzel einer Liane
        [staircase] am Fuß einer Treppe
        [dragon] auf dem Kopf eines Drachen
        [turtle] auf einer Schildkröte
        [eel] auf dem Kopf eines Aals
        [bus] auf einem Bus
        [slide] oben auf einer Rutsche
        [lift] auf der Gondel eines Skilifts
        [sledge] auf einem Schlitten
        [carpet] auf einem Flugteppich
        [cobra] auf dem Kopf einer Kobra
        [worm] auf dem Kopf eines Wurms
        [rainbow] auf der Wolke eines Regenbogens
        [honey] auf dem Topf einer Honigspur
        [shortcut] am Anfang eines grünen Pfeils
        [setback] am Anfang eines roten Pfeils
        [snake] auf dem Kopf einer Schlange
       *[ladder] am Fuß einer Leiter
    }
jump-rule =
    { jump-start } { $way ->
        [up] rückst du bis ans andere Ende vor
       *[down] geht es bis ans andere Ende zurück
    }
jump-legend =
    Landest du { jump-start }, { $way ->
        [up] rückst du vor
       *[down] geht es zurück
    }.

## What a card can skip to: $target is "money", "card" or "jump".

target-to-next =
    { $target ->
        [money] zum nächsten Feld mit „{ $money }“
        [card] zur nächsten Karte
       *[jump] { jump-to-next }
    }
target-label =
    → { $target ->
        [money] { $money }
        [card] Karte
       *[jump] { jump-name }
    }
plural-endings = { ":" }
plural-links = { "aus" }
plural-words = { "last" }
