### Designing and playing pairs, in the window. In a problem, $name is "The board" or "Stage 2".

pairs-no-stages = The design has no stage.
pairs-player-range = Pairs is for 1 to { $most } players.
pairs-face-up-in-turns = { $name } lies face up, and several players need every stage face down.
# These two say whose picture is damaged.
pairs-whose-picture-tile = the tile “{ $key }”
pairs-whose-picture-background = the background
pairs-no-tiles = { $name } has no tile.
pairs-odd-tiles =
    { $name } has { $count } { $count ->
        [one] tile
       *[other] tiles
    }, an odd number; add or remove one.
pairs-counts-differ = { $name } has { cells } to deal, but its counts add up to { $counted }.
pairs-count-of-no-tile = { $name } has a count for “{ $key }”, which cannot be a tile.
pairs-odd-count = { $name } has { $total } of the tile “{ $key }”, an odd number.
pairs-no-time = { $name } has a time limit of 0 seconds.
pairs-blank-faces = { $name } has { pairs-score } with a blank face.
pairs-same-text = { $name } has tiles that look the same but do not match: “{ $text }”.
pairs-same-picture = { $name } has tiles that show the same picture but do not match.
pairs-never-dealt = No stage deals { pairs-score }: { $names }.
pairs-needs-shuffle = { $name } cannot be cleared without a shuffle.
pairs-no-room = The design has no room for another pair.
pairs-replace-blank = The pairs take the place of the blank board.
pairs-left-out-alike = Left out: { $names }. Each stage with room has a tile that looks the same, and the limit is { $stages } stages.
pairs-left-out-last = Left out: the last { pairs-score }, from “{ $first }” on. The limit is { $stages } stages of { $pairs } pairs, and { $faces } faces.
pairs-scene-felt = Felt
pairs-scene-meadow = Meadow
pairs-scene-sea = Sea
pairs-scene-space = Space
pairs-watching = Watching a solution. P pauses, and F5 goes back to Design.
pairs-dealing = Dealing…
# What a smaller board would lose.
pairs-lost-walls =
    { $count } { $count ->
        [one] wall
       *[other] walls
    }
pairs-lost-fixed =
    { $count } fixed { $count ->
        [one] tile
       *[other] tiles
    }
pairs-outside = Paths may run outside the board
pairs-time-and-help = Time and help
pairs-is-timed = Time limit
pairs-seconds = Seconds
pairs-hints-allowed = Hints
pairs-shuffles-allowed = Shuffles
pairs-how-tiles-match = Tiles match
pairs-join-path = By a path
pairs-join-anywhere = Anywhere
pairs-is-face-down = Face down: the memory game
pairs-same-everywhere = Do the same in every stage
pairs-players-in-turns = Players, in turns
pairs-different-tiles = Different tiles
pairs-spread = Spread evenly
pairs-is-spread = They are spread evenly.
pairs-cells-filled = { $counted } of { $cells } cells filled
pairs-how-many-of-each = How many of each
pairs-count-of = Count of { $key }
pairs-after-a-match = After a match
pairs-mode-standard = Standard
pairs-mode-sliding = Sliding
pairs-slide-option = Tiles { $slide }
pairs-reshaping = The board before and after its first slide
pairs-reshaping-note = The first slide also closes the gaps in your shape. Walls keep a shape.
pairs-stages = Stages
pairs-stage-clearable = Can be cleared
pairs-stage-impossible = Impossible
pairs-stage-unknown = Unknown
pairs-stage-working = Working it out…
pairs-stage-waits = Waits for the errors
pairs-stage-limit = The limit is { $limit } stages.
pairs-add-stage = Add a stage
pairs-duplicate-stage = Duplicate the stage
# What a button moves or removes.
pairs-the-stage = the stage
pairs-stage-needed = A design needs a stage.
pairs-clock-stopped = The clock has stopped.
pairs-go-on = Go on
pairs-stuck-prices = A shuffle adds { $shuffle } seconds, and an undo { $undo }. A restart keeps the time spent.
pairs-lost-ways-on = Only this stage begins again. The same deal keeps the time it has taken; a new deal is timed afresh.
pairs-try-new-deal = Try a new deal
pairs-solution-shown = That is one solution
pairs-solution-note = Every deal has its own.
pairs-back-to-design = Back to Design
pairs-go-to-next-stage = Next stage
pairs-unranked = { $stage }, unranked
pairs-go-to-stage = Go to a stage
pairs-skipping-note = A game that skips a stage does not enter the leaderboard.
# These three stand under a figure, in very little room.
pairs-total-time = total time
pairs-time-left = time left
pairs-free = pairs free
pairs-keys-too = { $prompt } The arrow keys and Enter work too.
pairs-no-stage-played = No stage is being played.
pairs-add-pair = Add a pair
pairs-paste-rows = Paste rows
pairs-from-file = From a file…
pairs-two-faces-note = A pair has two faces: a word and its translation, a sum and its answer, a picture and its name.
pairs-adding-note = Add them one by one, or copy two columns from a spreadsheet and paste them here.
# Over a column with room for five letters.
pairs-column-stage = Stage
pairs-column-one-face = One face
pairs-column-other-face = The other face
# What a button removes.
pairs-row = pair { $number }
pairs-face-of-row =
    { $is_first ->
        [yes] First
       *[other] Second
    } face of pair { $row }
pairs-picture-of-row =
    Picture: { $is_first ->
        [yes] first
       *[other] second
    } face of pair { $row }
pairs-use-words = Use words instead
pairs-is-memory = Memory game
pairs-is-memory-note = Lays every stage’s tiles face down.
pairs-tiles-everywhere = Tiles, in every stage
pairs-set-letters = Letters
pairs-set-animals = Animals
pairs-set-food = Food
pairs-set-things = Things
pairs-tile-set = Tile set
pairs-own-faces = Faces of your own
pairs-background = Background, uncovered as tiles go
pairs-background-option = { $scene } background
pairs-own-photo = Use a photo of your own…
pairs-face-of = Face of { $key }
pairs-face = Face
pairs-face-hint = Words or an emoji
pairs-second-face = Second face
pairs-second-face-hint = A second face, like its name
pairs-face-picture = Picture…
pairs-use-set = Use the set’s
pairs-has-set-face = It has the set’s face.
pairs-time-in-tenths = { $clock }.{ $tenths }
pairs-took = In { $time }.
pairs-took-best = In { $time }, the best time for this stage.
pairs-took-longer = In { $time }. The best is { $best }.
pairs-ranked = That is number { $place } on the leaderboard. Who played?
pairs-add-time = Add my time
pairs-keep-time-out = Not this time
pairs-best-stage-times = Best time for each stage
pairs-times-listed = Times listed
pairs-no-times = Nobody has set a time for the whole game yet.
play-paint-with = Paint with
pairs-ink-dealt = Dealt tile
pairs-ink-gap = Gap
pairs-ink-wall = Wall
pairs-ink-fixed = Fixed tile
pairs-ink-fixed-note = Starts here in every deal
pairs-paint-key = Paint { $key }
pairs-mirror-across = Mirror left and right
pairs-mirror-upright = Mirror top and bottom
pairs-another-sample = Another sample deal
pairs-sample = Sample deal
pairs-play-stage = Play this stage
pairs-watch-solution = Watch a solution
pairs-two-sided = Two-sided pairs…
pairs-selection-note = Drag the selection to move it, or turn it all into:
pairs-all-dealt = Dealt tiles
pairs-all-gaps = Gaps
pairs-all-walls = Walls
pairs-select-hint = Drag to select cells, then drag them to move them.
# It names a piece of work, should it fail.
pairs-job-sample = The sample deal
pairs-mend-first = Mend the errors first.
pairs-solution-for-one = A solution is for one player.
pairs-no-solution = No solution is known.
pairs-first-add-stage = Add a stage with the + on the left.
pairs-first-size = Give the stage some columns and rows, on the right.
pairs-first-shape = Pick { pairs-ink-dealt } on the left, and paint a shape.
pairs-first-paint = Paint walls or gaps into the board, or press F5 to play it.
