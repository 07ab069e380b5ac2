### A race's settings: its board, track, rules and money.

editor-start-from = Start from
editor-freehand-note = Its spaces lie anywhere. Move, size and add them with the Track tool.
editor-numbering-rows = Left to right
editor-numbering-zigzag = Zigzag
editor-numbering = Numbering
editor-remove-strays = Remove what is off the board
editor-play-on = Play on until everyone has finished
# A number follows, and then its unit: laps, rounds, or the name of the money.
editor-goal =
    { $kind ->
        [laps] End when someone runs
        [rounds] End after
       *[coins] End when someone has
    }
editor-unit-laps = laps
editor-unit-rounds = rounds
editor-goal-switch =
    { $kind ->
        [laps] End when someone runs laps
        [rounds] End after rounds
       *[coins] End when someone has coins
    }
editor-goal-number =
    { $kind ->
        [laps] Laps that end the game
        [rounds] Rounds that end the game
       *[coins] Coins that end the game
    }
editor-finish-prize = Prize for the first
editor-together = Everyone wins or loses together
editor-all-win = All win when…
editor-all-lose = All lose when…
editor-you-win = You win when…
editor-you-are-out = You are out when…
# Whose condition it is. Other languages put these after a colon.
editor-of-winning = the way to win
editor-of-losing = the way to lose
editor-winner-first = The first there
editor-winner-richest = The richest
editor-winner-points = Who has most points
editor-winner = The winner is
# The points follow.
editor-token-worth = Each { $name } is worth
editor-token-points = Points for { $name }
editor-start-first-cell = On cell 1
editor-start-own = On their starts
editor-start = Start
editor-start-off-board = Off the board
editor-overshoot-wins = Wins
editor-overshoot-stays = Stays put
editor-overshoot-bounces = Bounces back
editor-overshoot = Too high a roll
editor-pawns-summary = how many, meetings
editor-pawns-each-summary = { $pawns } each
editor-pawns = Pawns
editor-together-summary = together
editor-ending = Winning and losing
editor-more-rules = More rules
editor-more-rules-summary = dice, head starts
editor-head-starts = Head starts
editor-track-is-loop = The track is a loop
editor-head-start-seat = Seat { $seat }:
editor-head-start-cells = Cells ahead for seat { $seat }
editor-unit-cells = cells
editor-head-start-coins = Extra coins for seat { $seat }
editor-head-start-tokens = Extra { $name } for seat { $seat }
editor-meeting-wall = They make a wall that rivals cannot pass
editor-pawns-each = Pawns each
editor-no-track = There is no track. Play with a spinner or special throws, and tokens.
editor-coming-in = Coming in
editor-meeting = When a pawn stops on a rival
editor-meeting-field = Meetings
editor-all-safe = Pawns share cells, so all are safe.
editor-paint-safe = Paint safe cells
editor-paint-stops = Paint cells where everyone stops
# A menu of how many pawns follows, and then editor-home-after.
editor-home-before = To finish, get
editor-some-pawns =
    { $count } { $count ->
        [one] pawn
       *[other] pawns
    }
editor-all-pawns = all pawns
editor-home-after = home
editor-home-field = Pawns that must be home
editor-home-row = Home is a row, a cell to each pawn
editor-home-row-about = The last cells before the finish count as home too.
editor-own-meeting = When a pawn stops on its own colour
editor-own-meeting-field = Own meetings
editor-pawns-wait = Pawns wait off the board
# A menu of throws follows: "a 1 or a 6".
editor-enter-with = They come in with
editor-any-throw = any throw
editor-enter-field = Throws that bring a pawn in
editor-must-enter = Coming in goes before other moves
editor-must-enter-about = While a pawn waits, a player must clear their start, or else bring it in, if they can.
editor-turn = A turn
editor-special-throws = Special throws
editor-by-dice = The dice
editor-move-by = Move by
editor-change-turn-deck = Change its cards…
editor-use-spinner = Use a spinner instead…
editor-dice = Dice
editor-faces = Faces
editor-face-field = Face { $number }
editor-meeting-share = They share the cell
editor-meeting-bump = The other goes to the start
editor-meeting-swap = They change places
editor-meeting-back = The newcomer goes back
editor-meeting-block = The move is not allowed
editor-loop-about = Cell 1 follows the last cell, and there is no finish.
editor-loop = It is a loop
editor-freehand-about = Each cell can then be dragged off the grid, and given its own size.
editor-freehand = Cells lie anywhere
editor-track-length = The track has { cells }.
editor-shapes = Start from a shape
editor-draw-track-note = Or drag on the board, from the start to the finish. End where you began to make a loop.
editor-change-track-note = Drag on from the last cell to lengthen it. Drag out from any cell and back in to make a detour, which takes over what lay on the way, or click beside it to add one cell.
editor-mark-name = Name of the mark
editor-pattern = Repeating pattern
editor-pattern-gap-field = Plain cells between marks
# It follows a number.
editor-pattern-gap = plain cells between
editor-pattern-repeat = Repeat them all
editor-this-mark = This mark
editor-mark-colour = Colour of the mark
editor-mark-stops = Everyone stops here
editor-mark-stops-about = A move forward ends here, whatever was thrown.
editor-mark-meeting = When a pawn stops on a rival here:
editor-mark-meeting-usual = As on any cell
editor-mark-meeting-field = Meetings on this mark
editor-branch-lane = Lane of seat { $seat }
editor-branch-way-in = Way in
editor-branch-to-finish = Way to a finish
editor-branch-short-cut = Short cut
editor-branch-fork = Fork
editor-course-between = { cells } from { $from } to { $to }
editor-course-from = { cells } from { $from }
editor-course-to = { cells } to { $to }
editor-gate-unopenable = Nobody can get “{ $token }” yet. Put it on a cell with the Token tool.
editor-way-in-unused = Give it to a seat, which then starts on it.
editor-lane-about = Seat { $seat } must take it, and nobody else may.
editor-branch-room = Room for a branch
editor-branch-room-note = The track fills the grid. Pick a shape, or draw one with the Track tool.
editor-branches = Branches
editor-remove-branch = Remove this branch
editor-click-branch-note = Click the space where the way forks, then each space of the other way, and last the one where it joins again.
editor-drag-branch-note = Drag out from a cell and back onto the track for a fork. End in the open for another finish, or begin there for a way in.
editor-starts = Starts
editor-start-of = Start of seat { $seat }
editor-starts-note = Click a pawn, and then the cell that it starts on.
editor-starts-reset = All start on cell 1
editor-starts-spread = Spread them evenly
editor-branch-joins-finish = Nothing leaves a finish.
editor-branch-reverse = Turn it round
editor-lane-repeat = Repeat it round the board
editor-access-seat = Only seat { $seat }
editor-access-anyone = Anyone may take it
editor-access-gate = Only someone who has…
editor-access-field = Who may take it
editor-of-gate = the gate
editor-only-if = Only if…
# One of these two begins a sentence, and one of the next two ends it. A cell's number follows "leaves" and "joins".
editor-branch-leaves = It leaves cell
editor-branch-begins-open = It begins in the open
editor-branch-joins = and joins
editor-branch-ends-open = and ends in a finish.
editor-branch-leaves-field = Cell that it leaves
editor-branch-joins-field = Cell that it joins
editor-repeat-about = Every other seat gets a start, and any lanes, like those of seat { $seat }.
editor-money-name = Its name and look
editor-money-one = One of it
editor-money-several = Several
editor-money-look = It looks like
editor-money-look-field = Look of the money
editor-money-reset = Coins again
editor-money = Money
editor-starting-coins = Starting coins
editor-lap-coins = Coins for a lap
editor-recharge-every = Recharge every
editor-recharge-factor = Recharge factor
editor-no-recharges = There are no recharges.
editor-recharge-note = One turn in { $every } pays the throw × { $factor } and does not move. 0 turns that off.
editor-needs-coins = Moving needs coins
editor-bankrupt = Who cannot pay is out
editor-with-money = Play with money
editor-with-money-about = Turn this off for plain snakes and ladders.
editor-money-still-used = The money rules are off, but coins, cities or cards on the board still use money.
editor-city-group = Group
editor-city-group-note = Give cities the same group, and their fees double for whoever holds them all.
editor-city-doubles = Its fee doubles with { $cities }.
editor-city-name = Name of city { $number }
editor-city-columns = Colour and name
editor-city-fee = Fee of city { $number }
editor-city-price = Price of city { $number }
editor-city-colour = Colour of city { $number }
# These three follow "Add a".
editor-noun-mark = mark
editor-noun-city = city
editor-noun-throw = special throw
# These three follow "Move" or "Remove".
editor-throw-numbered = special throw { $number }
editor-city-and-cards = { $name } and its cards
editor-question-numbered = question { $number }
