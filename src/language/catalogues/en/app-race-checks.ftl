### What is wrong with a race, and why a change to its cards or tokens is refused.

# A branch's name has no article. $kind is one of these two, and every other part is a cell.
branch-noun = branch
branch-lane-noun = lane of seat { $seat }
branch-name-from-to = { $kind } from { $from } to { $to }
branch-name-from-by-to = { $kind } from { $from } by { $by } to { $to }
branch-name-from-to-finish = { $kind } from { $from } to the finish on { $finish }
branch-name-to = { $kind } to { $to }
branch-name-by-to = { $kind } by { $by } to { $to }
branch-name-to-finish = { $kind } to the finish on { $finish }
check-branch-later-cell = Branch { $number } names cell { $cell }, which is neither on the main track nor on an earlier branch.
check-branch-empty = Branch { $number } has no cells, so it needs both a cell to leave and a cell to join.
check-branch-from-finish = Branch { $number } leaves cell { $from }, which is a finish.
check-branch-no-such-seat =
    Branch { $number } is for seat { $seat }, but the game has { $count } { $count ->
        [one] player
       *[other] players
    }.
check-branch-second-lane = Branch { $number } is a second lane for seat { $seat } from cell { $from }.
check-start-off-track = Seat { $seat } starts on cell { $start }, but the cells are 1 to { $last }.
check-start-on-finish = Seat { $seat } starts on cell { $start }, which is a finish.
check-too-many-starts = There can be starts for { $most } seats at most.
check-pawn-count = A player has 0 to { $most } pawns, not { $count }.
check-pawns-home = The pawns that must be home are from 1 to the { $count } that a player has.
check-entry-throw-unused = Pawns need a certain throw to come in, but they do not start off the board.
check-home-row = A home row needs the rule that a pawn cannot stop on another of its own.
check-ring = The { $ladders } and { $snakes } on { $cells } form a ring that never ends.
# $object is such as "ladder on 5", with no article.
check-cell-shared = The { $object } shares its cell with another object.
check-caption-off-board = The caption on { $cell } is off the board.
check-question-no-text = Question { $number } has no text.
check-question-no-answer = Question { $number } has no right answer.
check-question-both = In question { $number }, “{ $answer }” is both right and wrong.
check-question-order = The order of question { $number } must list each of its answers once, and no other.
# These three say whose picture is damaged. Other languages put them after a colon.
check-owner-question = question { $number }
check-owner-token = the token “{ $name }”
check-owner-card = the card “{ $name }”
check-questions-unasked = Nothing asks the questions. Place a question card, or turn on “{ editor-answer-to-move }”.
check-token-past-limit = The token “{ $name }” has a number past the limit of { $limit }.
check-token-starts-too-high = The token “{ $name }” starts at { $start }, and { $most } is its most.
check-head-start-shared = Seat { $seat } has a head start in “{ $name }”, which is shared.
check-head-start-unlisted = Seat { $seat } has a head start in “{ $name }”, which is not listed.
check-player-count = A race is for 1 to { $most } players, not { $count }.
check-recharges-apart = Recharges can be at most { $most } turns apart.
check-dice-count = A throw is of 1 to { $most } dice, not { $count }.
check-face-count = A die has 2 to { $most } faces, not { $count }.
check-face-too-high = A face is a number from 0 to { $most }, not { $face }.
check-knowledge = A computer can know 0 to 100 answers in 100, not { $count }.
check-answer-time = The time for an answer is 1 to { $most } seconds.
check-track-too-short = A track needs at least two cells.
check-start-is-finish = The start is also the finish; make the board larger.
check-track-off-grid = Cell { $cell } of the track is on { $pos }, outside the grid.
check-track-crosses = The track comes to { $pos } twice, the second time as cell { $cell }.
check-too-many-head-starts = There are head starts for { $count } seats; the limit is { $most }.
check-head-start-too-long = Seat { $seat }'s head start of { cells } is too long for the track; { $room } is the most.
check-no-ending-without-pawns = A game without pawns has no finish, so it needs another ending, such as a token to collect.
check-no-ending-on-loop = A loop has no finish, so it needs another ending, such as a number of laps or rounds.
check-game-length =
    A game can last 1 to { $most } { $unit ->
        [laps] laps
       *[rounds] rounds
    }, not { $count }.
check-laps-without-loop = The game is to end on laps, but the track is not a loop.
check-no-finish =
    { $count ->
        [one] The finish cannot be reached.
       *[other] No finish can be reached.
    }
check-no-finish-no-win =
    { $count ->
        [one] The finish cannot
       *[other] No finish can
    } be reached, so nobody can win.
check-never-won = The game can never be won: it has no ending with a winner that can come about.
check-never-ends = The game can never end: none of its endings can come about.
check-trap = A player who gets to cell { $cell } can never finish.
check-trap-for-pawn = A pawn that gets to cell { $cell } can never finish.
check-trap-for-seat = A pawn of seat { $seat } that gets to cell { $cell } can never finish.
check-seats-cannot-finish =
    { $count ->
        [one] Seat
       *[other] Seats
    } { $seats } cannot reach a finish.
check-finish-unreached = The finish on { $finish } cannot be reached.
check-cell-run = { $first } to { $last }
check-cells-unreached =
    Nobody can get to { $count ->
        [one] cell
       *[other] cells
    } { $cells }.
check-object-unreached = Nobody can land on the { $object }.
# $why, here and below, is one of the never- messages.
check-gate-never-opens = The gate of the { $branch } can never open: { $why }.
check-ending-never-met =
    The condition for { $wins ->
        [yes] winning
       *[no] losing
    } can never be met: { $why }.
check-card-never-met = A condition on the card “{ $name }” can never be met: { $why }.
check-throw-never-met = A condition on special throw { $number } can never be met: { $why }.
check-card-endless-wait = The wait on the card “{ $name }” can never end: { $why }.
check-throw-endless-wait = The wait on special throw { $number } can never end: { $why }.
check-city-too-dear = Nobody could afford { $city }: it costs { $price }, and a lucky player has { $wealth }.
check-stuck-wallet = An empty wallet is stuck for good: moving needs { $money }, and no recharge brings any.
check-throw-never-happens = Special throw { $number } can never happen: { $why }.
never-faces-for-dice =
    it must name { $count } { $count ->
        [one] face
       *[other] faces
    }, one for each die
never-such-a-face = no die shows { face }
never-off-the-board = nobody starts off the board
never-so-many-turns = turns in a row count from 1 to { $most }
never-relieved = there is no other player to come by
never-thrown = it is for a throw, but a turn draws from “{ $deck }” instead
never-such-a-total = it is for { face }, which no throw comes to
never-drawn = it is for a card, but a turn throws the dice instead
never-in-the-deck = it is for a card that is not in “{ $deck }”, which a turn draws from
# Other messages begin with it. $is_out_of_reach is "yes" where something would, but no player gets to it.
never-nothing =
    { $is_out_of_reach ->
        [yes] nothing that a player can get to
       *[no] nothing
    }
never-token-lost = { never-nothing } takes “{ $name }” away
never-token-given = { never-nothing } gives “{ $name }”
never-token-so-high = { never-nothing } takes “{ $name }” above { $most }
never-token-past-limit = “{ $name }” never goes above { $most }
never-so-rich = nobody ever has so many { $money }
never-a-lap = the track is not a loop, so there are no laps
never-throw-so-high = no throw comes to more than { $most }
never-any-number = no number passes its tests
check-mark-off-track = The mark “{ $name }” is on cell { $cell }, but the track's cells are 1 to { $last }.
check-throw-off-track = Special throw { $number } is from cell { $cell }, but the track's cells are 1 to { $last }.
check-gate-token-unlisted = The gate of branch { $number } names the token “{ $name }”, which is not listed.
check-ending-token-unlisted =
    The way to { $wins ->
        [yes] win
       *[no] lose
    } names the token “{ $name }”, which is not listed.
check-turn-deck-empty = A turn draws from “{ $name }”, which has no cards.
check-turn-deck-unlisted = A turn draws from the deck “{ $name }”, which is not listed.
check-deck-card-unlisted =
    The { $is_spinner ->
        [yes] spinner
       *[no] deck
    } “{ $deck }” holds the card “{ $name }”, which is not listed.
check-deck-draws-itself =
    The card “{ $name }” is in the { $is_spinner ->
        [yes] spinner
       *[no] deck
    } “{ $deck }”, and can draw from it again.
# $step is one of the step-place- messages, and $fault one of the step-fault- messages.
check-card-step = The card “{ $name }”, { $step }, { $fault }.
check-throw-step = Special throw { $number }, { $step }, { $fault }.
step-place-number = step { $number }
step-place-in-answer =
    { step-place-number }, if { $is_right ->
        [yes] right
       *[no] wrong
    }, { $step }
step-place-in-if =
    { step-place-number }, { $holds ->
        [yes] then
       *[no] otherwise
    }, { $step }
step-place-in-option = { step-place-number }, option { $option }, { $step }
step-fault-same-as-nobody = is for the same players, but the step before it is for nobody
step-fault-unlisted =
    names the { $kind ->
        [token] token
        [mark] mark
        [city] city
        [deck] deck
       *[card] card
    } “{ $name }”, which is not listed
step-fault-steals-shared = takes “{ $name }” from a player, but that token is shared
step-fault-group = can be with one player only, not { who }
step-fault-off-track = goes to cell { $cell }, but the track's cells are 1 to { $last }
step-fault-turns = must last from 1 to { $most } turns
step-fault-counts-no-mark = must count at least one mark
step-fault-no-questions = asks a question, but there are none yet
step-fault-no-such-topic = asks a question on “{ $topic }”, but none has that topic
step-fault-empty-deck = draws from “{ $name }”, which has no cards
too-many-own-cards = A design can have { $most } cards of its own.
too-many-decks = A design can have { $most } decks and spinners.
too-many-needed-by-card = There is no room for the decks, marks, cities and tokens that it needs.
too-many-tokens = A design can have { $most } tokens.
token-not-beside-track = Click a cell of the track. Only a token that everyone shares stands beside it.
ready-throw-six-again = A six throws again
ready-throw-doubles-again = Doubles throw again
ready-throw-six-to-start = A six to start
ready-throw-no-room = There is no room for more special throws.
ready-throw-impossible = The dice cannot show that.
# $places is a list of the other used- messages.
used-where = It is used { $places }.
used-on-cells =
    on { $count ->
        [one] cell
       *[other] cells
    } { $cells }
used-in-deck =
    in the { $is_spinner ->
        [yes] spinner
       *[no] deck
    } “{ $name }”
used-for-dice = in place of the dice
used-by-card = by the card “{ $name }”
used-by-throw = by special throw { $number }
used-at-gate = at a gate
used-to-win = in the way to win
used-to-lose = in the way to lose
used-in-head-start = in a head start
