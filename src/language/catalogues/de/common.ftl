### What every part of the program shares.

locale = de
list-more = { $count } weitere
quoted = „{ $text }“
labelled = { $name }: { $text }
semicolon = { $first }; { $second }
face = eine { $number }
ordinal = { $place }.
turns =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
cells =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
laps =
    { $count ->
        [one] { $count } Umrundung
       *[other] { $count } Umrundungen
    }
rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
heading-story = Die Geschichte
how-to-play = Spielanleitung
heading-title = Der Titel
heading-notes = Anmerkungen
heading-continued = { $heading } (Fortsetzung)
verbatim = { $text }
pawn-colour =
    { $piece ->
        [0] Rot
        [1] Blau
        [2] Grün
        [3] Gelb
        [4] Lila
        [5] Orange
        [6] Türkis
       *[other] Rosa
    }
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
result-winners =
    { $count ->
        [0] Niemand gewinnt
        [1] { $who } gewinnt!
       *[other] { $who } teilen sich den Sieg!
    }
refused-now = Das geht gerade nicht.
game-over = Das Spiel ist zu Ende.
edit-off-the-board = Das würde über den Spielplan hinausragen.
lone-player = Spieler
refused-not-your-move = Du bist nicht dran.
team-name = Team { $colour }
language-name = Deutsch
percent = { $count } %
percent-tiny = unter 1 %
percent-almost-all = fast 100 %
