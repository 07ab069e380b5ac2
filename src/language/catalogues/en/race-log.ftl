### A race's log, and what its cells say. $who and $other are players' names, and $sum is a sum of money with its name.

log-rolls = { $who } rolls { $faces }.
log-spins = { $who } spins “{ $card }”. { $text }
log-draws = { $who } draws “{ $card }”. { $text }
log-chooses = { $who } chooses “{ $option }”.
log-questions-ran-out = Every question has been asked, so they come round again.
log-last-round = The time is up, so this is the last round.
log-asked = { $who } is asked: “{ $question }”
log-answers-right = { $who } answers “{ $answer }”, which is right!
log-answers-wrong = { $who } answers “{ $answer }”, which is wrong. It is “{ $solution }”.
log-is-right = { $who } is right!
log-is-wrong = { $who } is wrong. It is “{ $solution }”.
log-too-late = { $who } runs out of time, which counts as wrong. It is “{ $solution }”.
log-picks = { $who } picks { $other }.
log-lap = { $who } completes lap { $lap }.
log-lap-again = { $who } passes the start again.
log-lap-lost = { $who } goes back past the start, and loses the lap.
log-gains = { $who } gains { $sum }.
log-pays-player = { $who } pays { $other } { $sum }.
log-pays = { $who } pays { $sum }.
log-will-miss = { $who } will miss { turns }.
log-waits = { $who } waits { $until }.
log-freed = { $who } is free.
log-again = { $who } has another turn.
log-bankrupt = { $who } is bankrupt, and out of the game.
log-reads = { $who } reads: “{ $text }”
log-arrives = { $who } arrives in { $city }.
log-stops-on = { $who } stops on “{ $card }”. { $text }
log-fizzled = Nothing comes of it.
log-recharges = { $who } rests and recharges { $sum }.
log-picks-up = { $who } picks up { $sum }.
log-loses = { $who } loses { $sum }.
log-pays-fee = { $who } pays { $other } a fee of { $sum }.
log-prevents = { $who } prevents { $other }'s next roll.
log-frozen = { $who } is frozen for { turns }.
log-buys = { $who } buys { $city } for { $sum }.
log-does-not-buy = { $who } does not buy { $city }.
log-sells = { $who } sells { $city } for { $sum }.
log-asks-loan = { $who } asks { $other } for a loan of { $sum } on { $city }.
log-lends = { $who } lends { $other } { $sum } and holds { $city }.
log-will-not-lend = { $who } will not lend on { $city }.
log-redeems = { $who } repays { $other } { $sum } and redeems { $city }.
log-takes-city = { $who } takes { $city } for free.
log-forfeits = { $who } loses { $city } to { $other }.
log-forfeits-to-bank = { $who } loses { $city } to the bank.
log-forgiven = { $who } gets { $city } back for free.
log-wallet-set = { $who }'s wallet is set to { $sum }.
log-out = { $who } is out of the game.
log-finishes = { $who } finishes { ordinal }.
log-gate = { $who } goes through the gate after { $from }.
log-turns-off = { $who } turns off at { $from }.
log-shared-stays = “{ $token }” stays as it is.
log-shared-steps =
    “{ $token }” takes { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }.
log-shared-steps-back =
    “{ $token }” goes back { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }.
log-adds-to-pile = { $who } adds { $count } to “{ $token }”.
log-takes-from-pile = { $who } takes { $count } from “{ $token }”.
log-shared-up = “{ $token }” goes up by { $count }.
log-shared-down = “{ $token }” goes down by { $count }.
log-count-stays = { $who }'s count of “{ $token }” stays as it is.
log-collects = { $who } collects { $tokens }.
log-loses-tokens = { $who } loses { $tokens }.
log-none-to-give = { $who } has no { $token } to give.
log-gives = { $who } gives { $other } { $tokens }.

## Moves. Where a player has several pawns, $who may be log-pawn.

log-pawn = { $who }'s pawn on { $from }
log-brings-home = { $who } brings a pawn home, to { $to }.
log-brings-in = { $who } brings a pawn in, to { $to }.
log-moves-from = { $who } moves from { $from } to { $to }.
log-back-to-start = { $who } goes back to the start.
log-moves-back = { $who } moves back to { $to }.
log-moves = { $who } moves to { $to }.
log-goes = { $who } goes to { $to }.
log-swapped = { $who } changes places, to { $to }.
log-bumped = { $who } is bumped back to the start.
log-returned = { $who } finds the cell taken, and returns to { $to }.
log-skips = { $who } skips to { $to }.
log-pushed-off = { $who } is pushed off the board.
log-pushed = { $who } is pushed back to { $to }.
log-burnt = { $who } flees the fire, back to the start.
log-put = { $who } is put on { $to }.
log-no-money = { $who } has no { $money } and cannot move.
log-overshoots = { $who } needs a smaller roll to finish, and stays.
log-frozen-misses = { $who } is frozen and misses a turn.
log-misses = { $who } misses a turn.
log-not-in = { $who } cannot bring a pawn in with that.
log-blocked = { $who } is blocked, and cannot move.
log-waits-on = { $who } has to go on waiting.
log-unrelieved = { $who } is still waiting to be freed.
log-prevented = { $who } is prevented from rolling.

## The end. $cause is one of the ending- messages.

ending-finish = The finish is reached
ending-laps = The last lap is run
ending-money = The goal in { $money } is reached
ending-won = The goal is reached
ending-rounds = The last round is played
ending-stopped = The game is stopped
ending-one-left = Only one player is left
ending-all-waiting = Everyone is waiting to be freed
ending-nobody-left = No player is left
ending-token-reached = “{ $token }” has reached { $count }
ending-token-down = “{ $token }” is down to { $count }
log-all-lose = { $cause }. You all lose together.
log-nobody-wins = { $cause }, so nobody wins.
log-all-win = { $cause }. You all win together!
log-share-win = { $cause }. { $winners } have the most points, and share the win!
log-last-left-wins = { $who } is the last one left, and wins!
log-richest-wins = { $cause }. { $who } is the richest, and wins!
log-points-win = { $cause }. { $who } has the most points, and wins!
log-wins = { $cause }, and { $who } wins.
log-finish-wins = { $who } reaches the finish and wins!
log-lap-wins = { $who } completes the last lap and wins!
log-tie-broken = { $cause }. { $tie }
tie-further-along = It is a tie on money, and { $who } wins by being further along.
tie-earlier-seat = It is a tie, and { $who } wins by coming earlier in the order of play.

## What a cell says.

cell-money = Pick up { $sum }.
cell-finish = The finish.
cell-start = The start.
cell-start-of =
    The start of { $count ->
        [one] player
       *[other] players
    } { $players }.
cell-lap = Reaching or passing it completes a lap.
cell-lap-pays = Reaching or passing it completes a lap, and pays { $sum }.
cell-lane = The lane of player { $seat }.
cell-lane-begins =
    Player { $seat } turns off to { $to }{ $gate ->
        [yes] { " " }if { $condition }.
       *[no] .
    }
cell-fork =
    A fork: you may turn off to { $to }{ $gate ->
        [yes] { " " }if { $condition }.
       *[no] .
    }
cell-marked = Marked { $marks }.
meeting-share = Pawns are safe here, and share the cell.
cell-block = A pawn is safe here, and no rival can stop on it.
cell-bump = Whoever stops here bumps rivals back to the start.
cell-swap = Whoever stops here changes places with rivals.
cell-back = Whoever finds a rival here goes back.
cell-stop = Everyone stops here, even with steps left.
