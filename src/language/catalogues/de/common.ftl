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
