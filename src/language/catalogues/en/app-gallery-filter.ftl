### Narrowing the gallery.

gallery-by-age = Age of the youngest player
gallery-any-age = Any age
gallery-age =
    { $is_oldest ->
        [yes] Age { $age } or more
       *[other] Age { $age }
    }
gallery-by-time = Playing time
gallery-any-time = Any length
gallery-time = Up to { $minutes } min
gallery-by-kind = Kind of game
gallery-any-kind = Any kind
gallery-show-all = Show all
gallery-nothing-fits = No game here fits all of that. Try another age, more time or another kind.
