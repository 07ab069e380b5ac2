### The log, the rules and the screens of pairs.

# These complete "Tiles ...".
slide-none = stay where they are
slide-left = slide left
slide-right = slide right
slide-up = slide up
slide-down = slide down
slide-split-across = split to the left and right
slide-split-upright = split to the top and bottom
slide-join-across = join from the left and right
slide-join-upright = join from the top and bottom
slide-shear-across = slide left above, right below
slide-shear-upright = slide down on the left, up on the right
slide-outward = slide outward to the corners
slide-inward = slide inward to the middle
the-board = The board
stage = Stage { $number }
pairs-no-known-way = No way to clear it is known.
pairs-dealt = { $stage } is dealt.
pairs-shuffled = The board is shuffled.
pairs-restarted = The same deal is laid out again.
pairs-go = { $from } and { $to } go
pairs-go-by = { $from } and { $to } go, by a path shaped like { $letter }
pairs-matched = { $went }.
pairs-matched-words = { $went }: “{ $one }” and “{ $other }”.
pairs-turned = { $tile } is turned up.
pairs-turns-up = { $who } turns up { $tile }.
pairs-missed = { $first } and { $second } do not match, and turn back.
pairs-stuck = No pair is left.
pairs-cleared = { $stage } is cleared!
pairs-timed-out = Time has run out.
pairs-lost = No pair is left, and no shuffle.
heading-stages = What is played
heading-matching = Matching
heading-taking-turns = Taking turns
heading-sliding = Sliding
heading-time = Time
heading-help-and-time = Help and time
pairs-by-path =
    Take two tiles that show the same face and can be joined by a path with at most two turns. The path runs along rows and columns, only through empty cells, never through a tile or a wall.{ $alone ->
        [yes] { " " }Clear the board to win.
       *[other] { "" }
    }
pairs-path-shapes = A path is named by its shape: I is straight, L turns once, Z turns and carries on, and U turns back.
pairs-anywhere =
    Take any two tiles that match, wherever they lie.{ $alone ->
        [yes] { " " }Clear the board to win.
       *[other] { "" }
    }
pairs-two-faces = A pair may have two faces, such as a word and its meaning. Tiles match if they belong to the same pair, whichever face they show.
pairs-face-down = Where tiles lie face down, turn up one and then another. If they match they go; if not, they turn back, so remember where they were.
pairs-in-order = The stages are played in order.
pairs-turn-order = { $count } players take turns. A match scores a pair and earns another try; a miss passes the turn.
pairs-jam-ends = A stage also ends when no two of its tiles can be matched.
pairs-next-stage = Whoever clears a stage begins the next.
pairs-most-wins = The most pairs wins, and equals share the win.
pairs-slide = Once both tiles are gone, the others slide. They keep their order and close every gap.
pairs-slide-walls = Walls stay, and cut a row or a column into parts that slide separately.
pairs-slide-halves = Where the halves of the board slide different ways, no tile crosses the middle. With an odd length, the top or left half is the shorter one.
pairs-slide-order = Tiles that slide outward or inward go up and down first, then left and right.
pairs-lay-fixed = Lay the tiles that the board pictures in their places. Shuffle the rest of the stage’s tiles, and lay one on each blank place.
pairs-lay = Shuffle the tiles and lay one on each blank place.
pairs-several = Several can play. Take turns; whoever finds a pair keeps it and goes again. The most pairs wins, and equals share the win.
pairs-shuffle = If no pair is left, shuffle the tiles within their cells. With no shuffle left, the stage is lost and can be tried again.
pairs-time-limit = If time runs out the stage is lost, and can be tried again.
pairs-time = Playing alone, the shortest time wins.
pairs-time-shuffle = { pairs-time } A shuffle adds { $shuffle } seconds to it.
pairs-time-aids = { pairs-time } A hint adds { $hint } seconds to it, and an undo { $undo }.
pairs-time-all-aids = { pairs-time } A hint adds { $hint } seconds to it, an undo { $undo } and a shuffle { $shuffle }.
pairs-time-mistake = Matching a face with that of another pair adds { $seconds } seconds.
pairs-hint-face-down = Where tiles lie face down, a hint shows the partner of the tile that you have turned.
pairs-no-path = No path is needed.
pairs-paths-outside = Paths may run round the outside.
pairs-paths-inside = Paths must stay inside the board.
pairs-hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
pairs-shuffles =
    { $count ->
        [one] { $count } shuffle
       *[other] { $count } shuffles
    }
pairs-on-the-clock = { $time } on the clock
pairs-you-have = You have { $what }.
pairs-stage-has =
    { $name } has { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }{ $face_down ->
        [yes] { " " }face down
       *[other] { "" }
    }, which { $slide } after each match.
stage-of = Stage { $number } of { $stages }
pairs-tiles-slide = Tiles { $slide }.
# Under a figure.
pairs-tiles-left = tiles left
pairs-tries = tries
button-restart = Restart
button-try-again = Try this deal again
pairs-cleared-in = Cleared in { $time }!
pairs-score =
    { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    }
pairs-goal = The most pairs wins.
pairs-prompt =
    { $face_down ->
        [yes] Turn up
       *[other] Pick
    } two { $alike ->
        [yes] like tiles
       *[other] tiles that belong together
    }{ $by_path ->
        [yes] , which a free path with at most two turns can join.
       *[other] { "." }
    }
pairs-prompt-stuck = No pair is left
pairs-prompt-timed-out = Time has run out
pairs-prompt-lost = No pair, and no shuffle
pairs-price = +{ $seconds } s
pairs-price-left = +{ $seconds } s, { $left } left
button-shuffle = Shuffle
button-hint = Hint
button-undo = Undo
