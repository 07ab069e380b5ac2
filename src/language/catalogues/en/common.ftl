### What every part of the program shares.

# Whose rules numbers and lists follow.
locale = en-GB
list-more = { $count } more
quoted = “{ $text }”
# A name, and what there is to say of it.
labelled = { $name }: { $text }
# Between the parts of a long sentence.
semicolon = { $first }; { $second }
# What a die shows.
face =
    { $number ->
        [8] an 8
        [11] an 11
        [18] an 18
        [80] an 80
        [81] an 81
        [82] an 82
        [83] an 83
        [84] an 84
        [85] an 85
        [86] an 86
        [87] an 87
        [88] an 88
        [89] an 89
       *[other] a { $number }
    }
# Other messages use it for their $place.
ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
# Other messages use these for their $count.
turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
laps =
    { $count ->
        [one] { $count } lap
       *[other] { $count } laps
    }
rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
heading-story = The story
how-to-play = How to play
heading-title = The title
heading-notes = Numbered notes
heading-continued = { $heading }, continued
verbatim = { $text }
# A plain pawn's colour, which is its player's name until they choose another.
pawn-colour =
    { $piece ->
        [0] Red
        [1] Blue
        [2] Green
        [3] Yellow
        [4] Purple
        [5] Orange
        [6] Teal
       *[other] Pink
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
result-winners =
    { $count ->
        [0] Nobody wins
        [1] { $who } wins!
       *[other] { $who } share the win!
    }
refused-now = That cannot be done now.
game-over = The game is over.
edit-off-the-board = That would go off the board.
lone-player = Player
refused-not-your-move = It is not your move.
team-name = { $colour } team
language-name = English
percent = { $count }%
percent-tiny = under 1%
percent-almost-all = almost 100%
