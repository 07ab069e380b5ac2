### What a race's parts are called, and why an edit to it is refused.

editor-object-coins = coin set
editor-object-money = set of { $money }
editor-object-card = “{ $name }” card
# These two stand after a colon, unless the language needs no gender for an article.
editor-a-jump =
    { $jump ->
        [eel] an
       *[other] a
    } { jump-name }
editor-an-object = a { $kind }
# The $object of the faults that follow. It has no article, and nothing may agree with it.
editor-object-on = { $kind } on { $cell }
editor-fault-off-board = The { $object } is off the board, whose last cell is { $last }.
editor-fault-on-start = The { $object } is on the start, which must stay empty.
editor-fault-on-finish = The { $object } is on the finish, which must stay empty.
editor-fault-ends-off-board = The { $object } ends off the board, on { $to }.
editor-fault-must-climb = The { $object } must lead to a higher cell.
editor-fault-must-fall = The { $object } must lead to a lower cell.
editor-fault-no-city = The { $object } names a city that is not in the list.
editor-fault-no-card = The { $object } is not in the list of own cards.
editor-fault-turns = The { $object } must last from 1 to { $most } turns.
editor-cell-taken = Cell { $cell } already holds { $object }.
editor-ring-of-jumps = That would make a ring of { $ups } and { $downs }.
# Whose picture it is. Other languages put these after a colon.
editor-slot-background = the background
editor-slot-logo = the logo
editor-slot-pawn = pawn { $number }
editor-slot-cell = cell { $cell }
editor-slot-sticker = sticker { $number }
editor-palette-sand = Sand
editor-look-meadow = Meadow
editor-palette-ocean = Ocean
editor-palette-candy = Candy
editor-palette-night = Night
editor-palette-paper = Paper
editor-form-box = Box
editor-form-oval = Oval
editor-form-pebble = Pebble
editor-form-hill = Hill
editor-form-peak = Peak
editor-look-space = Space
editor-look-pirates = Pirates
editor-look-jungle = Jungle
editor-look-castle = Castle
editor-look-sea = Sea
editor-look-town = Town
editor-look-winter = Winter
editor-look-desert = Desert
editor-look-farm = Farm
editor-look-sweets = Sweets
editor-look-plain = Plain
editor-style-squares = Squares
editor-style-road = Road
editor-style-stones = Stepping stones
editor-style-drawn = As in the background
editor-look-night-sky = Night sky
editor-look-party = Party
editor-shape-grid = Full grid
editor-shape-spiral = Spiral
editor-shape-ring = Ring
editor-shape-road = Winding road
# These stand in a list of what a change would lose.
editor-lost-cells = { cells } of the track
editor-lost-places = places of “{ $name }”
editor-lost-caption = caption on { $cell }
editor-lost-photo = photo on { $cell }
editor-lost-mark = “{ $name }” mark
editor-shape-over-branch = That shape would run over a branch. Remove the branch first.
editor-repeat-needs-loop = The track must be a loop.
editor-repeat-needs-seats = There are no other seats.
editor-repeat-needs-main = A lane must leave and join the main track.
editor-repeat-no-room = There is no room for the other seats’ lanes. Draw this one shorter.
editor-finish-no-fork = Nothing leaves a finish. Click the space where the way forks.
editor-no-more-spaces = This board has room for no more spaces.
editor-drag-from-track = Drag from a cell of the track out over the scenery.
editor-runs-into-branch = That runs into a branch. Draw round it, or remove it first.
editor-drag-whole-track = Hold the button down, and drag from the start to the finish.
editor-way-too-short = This way has no room for: { $lost }. Draw it longer, or erase things first.
editor-branch-needs-track = A branch begins or ends on the track.
editor-branch-leads-nowhere = Drag out over the scenery, or across to another part of the track.
editor-finish-no-branch = Nothing leaves a finish. The Track tool makes the track longer.
editor-most-branches = A design can have { $most } branches.
editor-off-the-track = That is off the track.
editor-start-on-finish = Nobody can start on a finish.
editor-start-taken = A start must stay empty, and cell { $cell } holds { $object }.
editor-most-marks = A design can have { $most } marks.
editor-most-questions = A design can have { $most } questions.
editor-too-few-cells =
    That is { $count } { $things ->
        [pictures]
            { $count ->
                [one] picture
               *[other] pictures
            }
       *[lines]
            { $count ->
                [one] line
               *[other] lines
            }
    }, and from cell { $first } on the track has only { $room } { $room ->
        [one] cell
       *[other] cells
    }.
editor-most-stickers = A board can have { $most } stickers, and no more.
editor-list-empty = The list is empty. Write one sentence to a line.
# A starter's name stands on a tile that has room for two short words.
editor-starter-plain = Snakes & ladders
editor-starter-plain-about = 100 cells and one die.
editor-starter-original = Cards and cities
editor-starter-original-about = The original game, with its 15 cards.
editor-starter-spiral-about = 63 cells to the middle, with two dice.
editor-starter-colours = Colour walk
editor-starter-colours-about = Draw a colour and go there. No counting.
editor-starter-buying = Buying loop
editor-starter-buying-about = Go round and buy cities.
editor-starter-treasure = Treasure hunt
editor-starter-treasure-about = A risky short cut, and a gate that needs a key.
editor-starter-cross = Cross for four
editor-starter-cross-about = Four pawns each, round the cross and home.
editor-starter-together = Win together
editor-starter-together-about = Everyone must be home before the wolf comes.
