### Narrowing the gallery.

gallery-by-age = Alter des jüngsten Kindes
gallery-any-age = Jedes Alter
gallery-age =
    { $is_oldest ->
        [yes] Ab { $age } Jahren
       *[other] { $age } Jahre
    }
gallery-by-time = Spieldauer
gallery-any-time = Jede Dauer
gallery-time = Bis { $minutes } Min.
gallery-by-kind = Spielart
gallery-any-kind = Jede Spielart
gallery-show-all = Alle zeigen
gallery-nothing-fits = Dazu passt hier kein Spiel. Versuch ein anderes Alter, mehr Zeit oder eine andere Spielart.
