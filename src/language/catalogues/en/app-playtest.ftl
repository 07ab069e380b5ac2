### The panels that playtest, compare and tune a design, and what a comparison or a search comes to.

fair-shares =
    The seats win { $shares } of { $has_unfinished ->
        [yes] finished games
       *[other] games
    }, give or take { $margin } points; { $even } is even.
fair-gap-remains = { $figures } A seat is still { $gap } points from that.
fair-already = It is fair already, so nothing was changed.
fair-nothing-fairer = Nothing that was tried is surely fairer, so nothing was changed.
fair-one-player = A game for one player is fair as it is.
fair-never-won = Nobody ever wins this game, so its seats cannot be evened.
fair-even = Every seat is within 1 point of even.
fair-unsure = The seats are close to even, but perhaps not within 1 point.
fair-uneven = The seats could not be brought within 1 point of even.
fair-start-moved = { $name } starts on { $new } instead of { $old }.
fair-uneven-hands =
    The cards do not deal evenly: { $seats ->
        [1] seat { $who } holds
       *[other] seats { $who } hold
    } one more than the rest. { $count } { $count ->
        [one] card
       *[other] cards
    } more would even the hands.
fair-starts-count-little =
    { $earlier_lead ->
        [yes] Earlier seats get to ask and to accuse first, and a start
       *[other] A start
    } counts only until the pawn first reaches { $a_room }, or is called to one. A longer corridor for seat { $seat } to start in would do more.
# $later is comparison-this-design.
comparison-finishing =
    { $later } finishes { $is_more ->
        [yes] more
       *[other] less
    } often: { $is } of its games never do, instead of { $was }.
comparison-one-never-finishes = The lengths cannot be compared, since no game of one design finishes.
comparison-same-games = With the same luck, every game has the same length and the same winner.
comparison-some-never-finish = The lengths cannot be compared while games never finish.
comparison-length =
    { $later } is { $rounds } { $is_longer ->
        [yes] longer
       *[other] shorter
    }.
comparison-same-length = There is no clear difference in length.
comparison-won =
    { $later } is won { $is_more ->
        [yes] more
       *[other] less
    } often: { $won }.
comparison-same-chance = There is no clear difference in how often the game is won.
comparison-same-seats = No seat’s chance of winning clearly changes.
comparison-swings = In 100 games, { $swings }.
comparison-other-winner = With the same luck, the winner is not the same in { $share } of games.
comparison-same-figures = No figure clearly differs.
comparison-figures-differ = The figures clearly differ for { $sections }.
# $what is difference-floor or difference-layout.
difference-resized = { $what } was { $was }, and is { $is }.
difference-redrawn = { $what } differs on { $cells }.
# From here on $what is difference-field or difference-field-of.
difference-changed = { $what } changed from { $old } to { $new }.
difference-set = { $what } changed to { $new }.
difference-unset = { $what } changed from { $old } to the usual.
difference-other = { $what } changed.
difference-item =
    { $what }: “{ $name }” is { $is_new ->
        [yes] new
       *[other] gone
    }.
difference-order = { $what }: the order changed.
difference-switch =
    { $is_on ->
        [yes] on
       *[other] off
    }
difference-field-of = { $owner }: { $field }
difference-floor = The floor
difference-door =
    The door on { $cell } is { $is_new ->
        [yes] new
       *[other] gone
    }.
difference-passage =
    The passage between { $rooms } is { $is_new ->
        [yes] new
       *[other] gone
    }.
difference-layout = The layout
difference-stage-moved = { $name } was stage { $number }.
difference-stage-new = { $name } is new.
difference-tiles = The tiles that are dealt changed.
difference-fewer-stages = There were { $had } stages, and now { $has }.
# A field of a design file. $spelt is its $key with spaces, which is English: name each key in other languages.
difference-field =
    { $key ->
        [do] what it does
       *[other] { $spelt }
    }
difference-captions = The caption differs on { $cells }.
difference-track-way = The track takes another way.
difference-track-length = The track had { $old } cells, and has { $new }.
difference-ending-new =
    You now { $wins ->
        [yes] win
       *[other] lose
    } if { $is }.
difference-ending-gone =
    You no longer { $wins ->
        [yes] win
       *[other] lose
    } if { $was }.
difference-ending-changed =
    You { $wins ->
        [yes] win
       *[other] lose
    } if { $is }, and used to if { $was }.
# $object is finding-the-object.
difference-jump-lock =
    { $object } is { $is_locked ->
        [yes] locked
       *[other] unlocked
    }.
difference-jump-end = { $object } leads to { $is }, not { $was }.
# $had and $has are a sum of money, difference-jump or difference-card.
difference-cell-changed = Cell { $number } had { $had }, and has { $has }.
difference-cell-emptied = Cell { $number } no longer has { $had }.
difference-cell-filled = Cell { $number } now has { $has }.
difference-jump = { editor-a-jump } to { $to }
difference-card =
    the card “{ $name }”{ $has_values ->
        [yes] { " " }({ $values })
       *[other] { "" }
    }
# $branch is finding-the-branch.
difference-branch =
    { $branch } is { $is_new ->
        [yes] new
       *[other] gone
    }.
difference-branch-left-from = { $branch } used to leave from { $cell }.
difference-branch-was-way-in = { $branch } used to be a way in.
difference-branch-led-to = { $branch } used to lead to { $cell }.
difference-branch-had-finish = { $branch } used to end in a finish.
difference-branch-cells = { $branch } had { cells }, and has { $has }.
difference-branch-way = { $branch } takes another way.
difference-branch-was-lane = { $branch } was the lane of seat { $seat }.
difference-branch-was-open = { $branch } was for anyone.
difference-gate-new = { $branch } now has a gate, which opens if { $is }.
difference-gate-gone = { $branch } no longer has a gate.
difference-gate-changed = { $branch } opens if { $is }, and used to if { $was }.
fair-together = Everyone wins or loses together, so every seat has the same chance.
fair-head-starts-removed = The head starts were taken away, since they did not help.
fair-no-head-start-nearer = No head start that was tried comes nearer. In a short game one step counts for a lot, so a longer game or fewer players may be easier to even.
tuning-chance-rivals = Only a game that everyone wins or loses together has one chance of winning.
tuning-chance-cannot-lose = The game cannot be lost. First give it a way to lose, or a number of rounds.
tuning-chance-no-dials = There is no number to change: no token that ends the game, no number of rounds and no deck.
tuning-mend-endless = First mend what keeps games from finishing, which the playtest names.
tuning-chance-spent = The search ran out of time or effort; tuning the result again may come nearer.
tuning-chance-no-nearer = No one or two changes that were tried come nearer.
tuning-token-start =
    { $names } { $count ->
        [one] starts
       *[other] each start
    } at { $value }, not { $was }.
tuning-token-goal =
    To { $wins ->
        [yes] win
       *[other] lose
    }, { $names } must come to { $value }, not { $was }.
tuning-last-round = The game ends after { rounds }, not { $was }.
tuning-copies = { $deck } has { $value } of { $card }, not { $was }.
tuning-card-taken-off = { $object } is taken off.
tuning-none-finish = No game finishes.
tuning-none-in-time = No game finished in time.
tuning-nothing-changed = Nothing was changed.
tuning-skilled-win = Skilled players win { $share } of games, give or take { $margin } points.
# $wish is one of the five after it.
tuning-not-reached = { $wish } could not be reached; this is the nearest result. { $why }
tuning-wish-chance = A chance of { $share }
tuning-wish-rounds = A length of { rounds }
tuning-wish-minutes = A length of { finding-minutes }
tuning-wish-limit = A limit of { rounds } on the longest games
tuning-wish-end = An end to the game
tuning-some-never-finish = { $share } of games never finish; 99 in 100 end within { $longest }.
tuning-length =
    A game lasts { $rounds }{ $is_rough ->
        [yes] { " " }(give or take { $margin })
       *[other] { "" }
    }, about { finding-minutes }; 99 in 100 end within { $longest }.
# $up and $down are the plurals of what the theme has for ladders and snakes.
tuning-moved =
    { $themed ->
        [yes] Of the { $up } and { $down }, it moved
       *[other] Ladders and snakes moved:
    } { $moved } of { $all }.
tuning-no-tidy-move = No tidy move that was tried comes nearer.
tuning-out-of-effort = The search has used up its effort; tuning the result again may come nearer.
tuning-out-of-time = The search ran out of time, so the same seed may give another board.
tuning-head-starts-changed-length = The head starts have changed the length.
tuning-no-pawns = A game without pawns has no ladders or snakes to move: change its tokens or its cards instead.
tuning-set-rounds = The rules set the number of rounds: change that instead.
tuning-all-locked = Draw or unlock a ladder or a snake for it to move.
tuning-none-movable = It moves only ladders and snakes that keep to one path, clear of lanes, forks and stops. Draw one.
tuning-mend-first = Mend the errors first.
tuning-no-track = A game without pawns has no track to fill.
tuning-chance-heading = Tune the chance of winning
tuning-chance-help = Makes one or two changes: to the tokens that end the game, the rounds, or the copies of a card.
tuning-surprise-heading = Surprise me
tuning-fill-track-help = Fills the track at random, and tunes it to the length you want. Branches and your own cards stay.
tuning-fill-board-help = Fills a new board at random, and tunes it to the length you want.
tuning-length-heading = Tune the length
tuning-length-help = Moves as few { $up } and { $down } as it can. Locked ones stay.
tuning-cut-heading = Cut long games short
tuning-cut-help = Moves as few { $up } and { $down } as it can, and keeps the usual length. Locked ones stay.
tuning-minutes-note =
    Minutes are counted as in the playtest, for { $count } { $count ->
        [one] player
       *[other] players
    }.
tuning-try-another = Try another
tuning-make-board = Make a board
tuning-go = Tune it
tuning-failed = No board can be made until the errors in the rules and cities are mended.
tuning-keep = Keep it
tuning-no-result = There is no result yet.
tuning-wins = Wins in 100
tuning-wins-note = Among players who choose well, as in the playtest.
tuning-cards = Cards
# No cards.
tuning-no-cards = None
tuning-mix-tricks = Coins and tricks
tuning-mix-cities = Coins and cities
tuning-mix-all = All 15
tuning-mix-same = The same as now
tuning-unit = Measured in
tuning-longest = Longest games
tuning-any-length = Any length
tuning-twice-usual = Twice the usual
tuning-times-usual = { $times } times the usual
tuning-longest-note = Of 100 games, 99 are to end within that.
fair-stopped = The design changed, so “{ menu-make-it-fair }” has stopped.
fair-help = Plays many games, to find the smallest change that gives every seat the same chance.
fair-take-back = Take it back
comparison-this-design = This design
comparison-with =
    With { $is_file ->
        [yes] { $file }
       *[other] the last save
    }, on { finding-games } of each with the same luck.
comparison-board-of =
    The board of { $is_file ->
        [yes] { $file }
       *[other] the last save
    }:
comparison-progress = Comparison progress
# These four head columns of about eight letters.
comparison-column-file = File
comparison-column-saved = Saved
comparison-column-now = Now
comparison-column-change = Change
comparison-differences = What differs
comparison-no-differences = Nothing: the designs are the same.
comparison-note = A change is given only if it is more than noise. Point at a figure for its 95% interval.
comparison-other-has-errors = The other design has errors, so it cannot be played.
comparison-mend-first = The figures come as soon as the errors under the board are mended.
playtest-compare = Compare
playtest-mend-first = The playtest starts as soon as the errors under the board are mended.
playtest-failed = The playtest failed. It is tried again after the next edit.
playtest-progress = Playtest progress
playtest-pin = Pin baseline
playtest-pin-hint = Show changes from the board as it is now, not from the last edit.
playtest-seconds-a-turn =
    Seconds a { $turn ->
        [try] try
       *[other] turn
    }
playtest-blank = The board is still blank. Findings come as you put things on it.
playtest-how-long = How long is a game?
playtest-how-often = How often is it won?
playtest-most-worth-changing = Most worth changing
playtest-explaining = Working out what matters…
playtest-no-concerns = Nothing stands out.
playtest-more-findings = More findings
playtest-figures = Figures
playtest-figures-note = ± is the 95% interval. An arrow marks a change that is more than noise.
playtest-stale = The design has changed since.
playtest-mended = Done. { $keys } takes it back.
playtest-unlisted = And { $count } more.
chart-name = Chart: { $title }
chart-low = 95% low
chart-high = 95% high
heat-reading = { $figure } { $what }
# These four are the $what of job-failed.
playtest-job = The playtest
comparison-job = The comparison
fair-job = Making it fair
tuning-job = Tuning
# What the field $key holds, as the editor calls it.
difference-value =
    { $key ->
        [colours]
            { $text ->
                [sand] { editor-palette-sand }
                [meadow] { editor-look-meadow }
                [ocean] { editor-palette-ocean }
                [candy] { editor-palette-candy }
                [night] { editor-palette-night }
                [paper] { editor-palette-paper }
               *[other] { $text }
            }
        [theme]
            { $text ->
                [space] { editor-look-space }
                [pirates] { editor-look-pirates }
                [jungle] { editor-look-jungle }
                [castle] { editor-look-castle }
                [sea] { editor-look-sea }
                [town] { editor-look-town }
                [winter] { editor-look-winter }
                [desert] { editor-look-desert }
                [farm] { editor-look-farm }
                [sweets] { editor-look-sweets }
                [plain] { editor-look-plain }
               *[other] { $text }
            }
        [track_style]
            { $text ->
                [squares] { editor-style-squares }
                [road] { editor-style-road }
                [stones] { editor-style-stones }
                [drawn] { editor-style-drawn }
               *[other] { $text }
            }
        [scenery]
            { $text ->
                [none] { app-none }
                [meadow] { editor-look-meadow }
                [farm] { editor-look-farm }
                [jungle] { editor-look-jungle }
                [desert] { editor-look-desert }
                [winter] { editor-look-winter }
                [sea] { editor-look-sea }
                [pirates] { editor-look-pirates }
                [castle] { editor-look-castle }
                [town] { editor-look-town }
                [space] { editor-look-space }
                [night] { editor-look-night-sky }
                [sweets] { editor-look-sweets }
                [party] { editor-look-party }
               *[other] { $text }
            }
        [overshoot]
            { $text ->
                [win] { editor-overshoot-wins }
                [stay] { editor-overshoot-stays }
                [bounce] { editor-overshoot-bounces }
               *[other] { $text }
            }
        [numbering]
            { $text ->
                [rows] { editor-numbering-rows }
                [zigzag] { editor-numbering-zigzag }
               *[other] { $text }
            }
        [start]
            { $text ->
                [first_cell] { editor-start-first-cell }
                [off_board] { editor-start-off-board }
               *[other] { $text }
            }
        [meeting]
            { $text ->
                [share] { editor-meeting-share }
                [bump] { editor-meeting-bump }
                [swap] { editor-meeting-swap }
                [back] { editor-meeting-back }
                [block] { editor-meeting-block }
               *[other] { $text }
            }
        [own_meeting]
            { $text ->
                [share] { editor-meeting-share }
                [block] { editor-meeting-block }
                [wall] { editor-meeting-wall }
               *[other] { $text }
            }
        [winner]
            { $text ->
                [first] { editor-winner-first }
                [richest] { editor-winner-richest }
                [points] { editor-winner-points }
               *[other] { $text }
            }
        [refill]
            { $text ->
                [empty] { decks-noun-deck }
                [always] { decks-noun-spinner }
               *[other] { $text }
            }
        [tile_set]
            { $text ->
                [letters] { pairs-set-letters }
                [animals] { pairs-set-animals }
                [food] { pairs-set-food }
                [things] { pairs-set-things }
               *[other] { $text }
            }
        [slide]
            { $text ->
                [none] { slide-none }
                [left] { slide-left }
                [right] { slide-right }
                [up] { slide-up }
                [down] { slide-down }
                [split_left_right] { slide-split-across }
                [split_up_down] { slide-split-upright }
                [join_left_right] { slide-join-across }
                [join_up_down] { slide-join-upright }
                [top_left_bottom_right] { slide-shear-across }
                [left_down_right_up] { slide-shear-upright }
                [outward] { slide-outward }
                [inward] { slide-inward }
               *[other] { $text }
            }
        [join]
            { $text ->
                [path] { pairs-join-path }
                [anywhere] { pairs-join-anywhere }
               *[other] { $text }
            }
        [scene]
            { $text ->
                [felt] { pairs-scene-felt }
                [meadow] { pairs-scene-meadow }
                [sea] { pairs-scene-sea }
                [space] { pairs-scene-space }
               *[other] { $text }
            }
        [floor]
            { $text ->
                [oak] { mystery-floor-oak }
                [marble] { mystery-floor-marble }
                [red_carpet] { mystery-floor-red-carpet }
                [walnut] { mystery-floor-walnut }
                [green_carpet] { mystery-floor-green-carpet }
                [garden] { mystery-floor-garden }
                [blue_carpet] { mystery-floor-blue-carpet }
                [tiles] { mystery-floor-tiles }
                [parquet] { mystery-floor-parquet }
                [steel] { mystery-floor-steel }
               *[other] { $text }
            }
        [furniture]
            { $text ->
                [library] { mystery-furniture-library }
                [hall] { mystery-furniture-hall }
                [lounge] { mystery-furniture-lounge }
                [study] { mystery-furniture-study }
                [games] { mystery-furniture-games }
                [garden] { mystery-furniture-garden }
                [dining] { mystery-furniture-dining }
                [kitchen] { mystery-furniture-kitchen }
                [music] { mystery-furniture-music }
                [workshop] { mystery-furniture-workshop }
                [bedroom] { mystery-furniture-bedroom }
                [bathroom] { mystery-furniture-bathroom }
                [laboratory] { mystery-furniture-science }
                [reactor] { mystery-furniture-reactor }
                [controls] { mystery-furniture-controls }
                [hangar] { mystery-furniture-hangar }
                [store] { mystery-furniture-store }
                [garage] { mystery-furniture-garage }
                [classroom] { mystery-furniture-classroom }
                [gym] { mystery-furniture-gym }
                [theatre] { mystery-furniture-theatre }
                [canteen] { mystery-furniture-canteen }
                [art] { mystery-furniture-art }
                [playground] { mystery-furniture-playground }
                [bare] { app-none }
               *[other] { $text }
            }
       *[other] { $text }
    }
