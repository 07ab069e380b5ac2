### A race's written rules. They must be enough to play on paper just as the program does.

heading-aim = The aim
heading-turn = A turn
heading-branches = Branches
heading-tokens = Tokens
heading-cards = Cards
heading-decks = Decks and spinners
heading-marks = Marked cells
heading-questions = Questions
heading-paying = Paying
heading-cities = Cities
heading-small-print = The small print
heading-ties = Ties, and stopping early
heading-on-paper = On paper

## The aim.

aim-for =
    For { $players ->
        [one] { $players } player
       *[other] { $players } players
    } and { $chance }.
aim-deck = the deck “{ $deck }”
aim-spinner = the spinner “{ $deck }”
aim-dice =
    { $count ->
        [one] one die
       *[other] { $count } dice
    }
aim-dice-showing = { aim-dice } showing { $faces }
# $off is "yes" where pawns wait off the board, and $own where each player has a start of their own.
aim-place =
    { $off ->
        [yes] off the board, one step before
       *[no] on
    } { $own ->
        [yes] their own start
       *[no] cell 1
    }
aim-start =
    Everyone starts { $pawns ->
        [1] { aim-place }
       *[other] with { $pawns } pawns { aim-place }
    }{ $paid ->
        [yes] , with { $sum }.
       *[no] .
    }
aim-no-pawns = There are no pawns.
aim-no-pawns-money = There are no pawns. Everyone starts with { $sum }.
aim-starts = The start is { $starts }.
aim-start-of = cell { $cell } for player { $seat }
aim-head-start = Player { $seat } starts { $extras }.
aim-cells-ahead =
    { $pawns ->
        [1] { cells }
       *[other] one pawn { cells }
    } ahead
aim-more = with { $extra } more
aim-further-players = Any further player starts as player { $seat } does.
aim-flags = A flag with their number marks where they begin.
aim-start-is-inert = To start on a cell is not to land on it, so nothing happens there.
aim-order = Player 1 begins, and the others follow in the order of their numbers.

## Winning. $mode is "together", "scored" where money or points decide, or "first".

goal-together = Everyone wins or loses together.
goal-outcome =
    { $mode ->
        [together] wins for everyone
        [scored] ends the game
       *[first] wins
    }
goal-won =
    { $mode ->
        [together] You all win
        [scored] The game ends
       *[first] You win
    } if { $condition }.
goal-all-lose = You all lose if { $condition }.
goal-all-out = Everyone is out if { $condition }.
goal-out = You are out if { $condition }.
goal-money = Having { $sum } at the end of a turn { goal-outcome }.
goal-rounds =
    The game ends after { rounds }{ $mode ->
        [together] , and if you have not won by then you all lose.
        [scored] .
       *[first] , and whoever is furthest along wins.
    }
goal-richest = The richest player wins.
goal-points = The player with the most points wins.
goal-last-out = You all lose if the last player goes out.
goal-last-left = If only one player is left, they win.
goal-last-solvent = If only one player is not bankrupt, they win.
# What a player must do. $first is "yes" in goal-first, and "no" in goal-everyone.
goal-deed =
    { $deed ->
        [told] reach the finish
        [cell]
            { $first ->
                [yes] cell
               *[no] reach cell
            } { $cell }
        [any] reach a finish
        [some] bring { $home } of their { $pawns } pawns home
       *[all]
            { $pawns ->
                [2] bring both their pawns home
               *[other] bring all { $pawns } of their pawns home
            }
    }
goal-laps = complete { laps }
goal-first = The first to { $deeds } { goal-outcome }.
goal-first-paid = The first to { $deeds } gains { $sum } and { goal-outcome }.
goal-everyone =
    Each player tries to { $deeds }{ $paid ->
        [yes] , and gains { $sum } for it.
       *[no] .
    } { $mode ->
        [together] Once all have, you all win.
        [scored] The game ends once all have.
       *[first] The first to do so wins, and the others play on for their places.
    }
goal-when-to-look = Look at the end of every turn, and only then, whether the game is won or lost.
goal-own-counts = Each player goes by what they themselves have.
goal-several-win = If several could win, start from the player whose turn it was.
goal-winning-first = Winning comes before losing.
goal-done = A player who is done takes no more turns, and no card, deal or pawn involves them. Nobody waits for a player who is out.
goal-done-cities = The cities of a player who is done still earn fees, and can still be taken.
goal-first-done = However the game ends, the first player who was done wins.
goal-being-out = A player who is out takes no more turns and cannot win alone, and no card or pawn affects them any more. If the last players go out at once, nobody wins.

## Ties.

stop-nobody = If you stop early, nobody wins.
stop-points = If you stop early, the player with the most points still wins.
stop-richest = If you stop early, the richest player still wins.
stop-money = If you stop early, the player with the most { $money } wins.
stop-furthest = If you stop early, whoever is furthest along wins.
ties-money-counted = Everyone's { $money } are counted at the end of every turn. If several have enough, the one with the most wins.
ties-points = Players with equal points share the win.
ties-furthest = A tie goes to the player who is furthest along. If they are level too, the lower player number wins.
ties-seat = A tie goes to the lower player number.
along-no-pawns = With no pawns, nobody is further along than another.
along-laps-and-cell = To be further along is to have more laps, or as many laps and a higher cell.
along-steps = To be further along is to have fewer steps left to a finish.
along-laps-and-steps = To be further along is to have more laps, or as many laps and fewer steps left to the next.
along-all-pawns = Add up the steps of all a player's pawns.
along-shortest = Count the shortest way that they may take.
along-gates = Take every gate to be open.
# $ups and $downs are the theme's ladders and snakes. It is given its capital afterwards.
along-jumps = { $ups } and { $downs } do not count.

## A turn.

turn-spin = Spin the spinner and do what it says.
turn-draw = Draw a card and do what it says.
turn-roll =
    { $count ->
        [one] Roll the die.
       *[other] Roll the dice. Their total is your throw.
    }
turn-roll-and-move =
    { $count ->
        [one] Roll the die and move that many cells.
       *[other] Roll the dice. Their total is your throw: move that many cells.
    }
turn-goes-round = The track goes round: cell 1 follows cell { $cell }.
turn-lap =
    Each time you go forward onto or past cell 1 you complete a lap{ $paid ->
        [yes] , and gain { $sum }.
       *[no] .
    }
turn-overshoot-wins = You need not land on the finish exactly.
turn-overshoot-barred = You cannot make a move that would go past the finish. With no move to make, nothing happens.
turn-overshoot-stays = If a count would take you past the finish, stay where you are, and nothing happens.
turn-overshoot-bounces = If a count would take you past the finish, count the rest backwards from it, to cell 1 at the lowest.
turn-rows = Follow the numbers: after the end of a row comes the left end of the row above.
turn-zigzag = Follow the numbers: the track turns back at the end of each row.
turn-zero = A throw of 0 is no move, so your cell does not work again.
turn-stranded =
    With no { $money } you still roll, but do not move{ $special ->
        [yes] , and no throw is special.
       *[no] .
    }
turn-answer-to-move = Before you move you must answer a question. If you get it wrong, stay where you are.
turn-throws-alone = Follow the first of these that fits. If none does, nothing happens.
turn-throws = Some throws are special. Follow the first of these that fits, in place of your move.
turn-recharge =
    Your turns number { $first }, { $second }, { $third } and so on are recharges: roll, but do not move, and take { $sum } for each spot on the { $count ->
        [one] die
       *[other] dice
    }.
turn-recharge-plain = No throw is special on a recharge.
turn-recharge-extra = An extra turn counts towards it.
turn-recharge-missed = A missed turn does not count towards it.
turn-on-money = on { $money }, take that many
turn-on-card = on a card, do what it says
turn-on-caption = on a caption, read it out
# $repeats is "yes" where the cards $twice work twice.
turn-stopping =
    Whenever you stop { $cases }. That holds however you came there, but each works only once in a turn{ $repeats ->
        [yes] { " " }({ $twice } twice).
       *[no] .
    } Passing over does nothing.
# It is given its capital afterwards.
turn-jumps-and-laps = { $ups }, { $downs } and { card-next } never gain or lose a lap.

## On paper.

paper-bank = One player keeps the bank, and gives change. Should it run out, write down what it owes.
paper-tally = Keep a tally of { $things }.
paper-turns = each player's turns
paper-laps = each player's laps
paper-rounds = the rounds
paper-cities = Whoever owns a city has its card. While it is mortgaged, lay the card face down between you and the lender.
paper-questions = Shuffle the question cards. Another player takes one and reads it out with any choices, hiding the answer on its back.
paper-own-tokens = Keep your tokens in front of you, and the rest in a heap beside the board.
paper-piles = Show the count of { $tokens } with a pile of tokens, on the board if it has a place there. Put one on as the count goes up, and take one off as it goes down.
paper-trail = Stand “{ $token }” on its faint picture, and move it one stone for each that it goes up or down.

## Branches.

branches-main = The main track is cells 1 to { $cell }. Follow the arrows.
branches-signpost = When you count forward from or over a signpost, choose your way. You need not stop on it, and may look where each way would bring you.
branches-gate = A gate is open or shut by what you have as your move begins. Passing it costs you nothing.
branches-lane = You must turn into your own lane if it is open, and may never turn into another player's.
branches-put-in-lane = A pawn that is put in another player's lane follows it, to its finish too.
branches-no-swap = A card cannot swap two pawns while either is in a lane.
branches-back-by-lane = Going back, take your own lane where it joins, and otherwise keep to the path that you are on.
branches-back = Going back, keep to the path that you are on, and leave a branch where it began.
branches-others = A pawn that is moved in another player's turn keeps to the main way.
branches-next = To go on to the next of anything, keep to the main way.
# $kind is "lane", "branch" or "entry".
route =
    { $kind ->
        [lane] Player { $seat }'s lane
        [branch] A branch
       *[entry] A way in
    } { $steps }.
route-leaves = leaves cell { $cell }
route-over-one = runs over cell { $cell }
route-over = runs over cells { $first } to { $last }
route-joins = joins cell { $cell }
route-leaps = leads in one step to cell { $cell }
route-finishes = finishes on cell { $cell }
route-gate = Its gate opens only if { $condition }.

## Cards, decks, marks and questions.

rules-card = { $card } (on { $cells }): { $text }
rules-spinner =
    “{ $deck }” is a spinner of { $count ->
        [one] { $count } part
       *[other] { $count } parts
    }.
rules-deck =
    “{ $deck }” is a deck of { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }. Play a card at once and put it aside; shuffle them again once all are drawn.
rules-deck-card = { $card } (×{ $count }): { $text }
mark-cells = { $mark }: { $cells }.
mark-no-cell = { $mark }: no cell.
mark-stop = A count forward ends here, even if steps are left.
mark-block = A pawn is safe here: no other player can count to its cell.
mark-bump = Stop on another player's pawn here, and it goes back to where it starts.
mark-swap = Stop on another player's pawn here, and it goes to where yours began this turn.
mark-back = Stop on another player's pawn here, and you go back to where you began this turn.
marks-search-round = When you go on to a marked cell, your own cell does not count, and the search goes round the track.
marks-search = When you go on to a marked cell, your own cell does not count. If too few are left, go to the finish.
marks-first-counts = If two of these say what happens when pawns meet on one cell, the first counts.
questions-by-topic = A question is drawn by chance from those of its topic, or from all if none is named. None is asked twice until all that fit have been; then those are used again.
questions-drawn = A question is drawn by chance. None is asked twice until all have been; then they are used again.
questions-open = Where there are no choices, say your answer. The others then look, and rule on it.
questions-several-right = Where several answers are right, any one will do.
questions-time =
    You have { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    } to answer. An answer that comes too late is wrong.

## Debts and cities.

debts-sell = If you cannot pay in full, sell your unmortgaged cities to the bank, cheapest first, until you can. If you still cannot, pay what you have, and you are bankrupt. Your mortgaged cities go to their lenders, and those that you lent on are their owners' again for free.
debts-bankrupt = If you cannot pay something in full, pay what you have, and you are bankrupt.
debts-forgiven = If you cannot pay something in full, pay what you have. The rest is not owed.
debts-out = A bankrupt player is out at once: their turn ends, they collect nothing, and no card or pawn affects them any more.
cities-stopping = If you stop in a city that nobody owns, you may buy it, with all its cells, if you have its price. In a city that another player holds, pay them the fee.
cities-deals = At the start of your turn, or when you may buy, you can make deals. Sell an unmortgaged city to the bank; or mortgage it to a player who agrees and pays you the loan, asking each only once a turn; or end a mortgage by paying the lender the same sum. Until then the lender holds the city and takes its fees, even from you.
cities-groups = Fees double for a player who holds every city of a group.
cities-richest = To find the richest, add the price of each city that you own and the loans that you gave to your { $money }, and take off the loans that you owe.
cities-by-price = The dearest or cheapest city goes by price. Of equals, take the first in this list.
cities-terms = { $city }: price { $price }, fee { $fee }, mortgage { $loan }, sells for { $sale }.

## Pawns.

pawns-any = Move any one of your pawns that can make the move; if one can, you must. All that follows in that turn happens to the same pawn.
pawns-leading = Otherwise, what moves a player or names their cell means their leading pawn: the one nearest to a finish that is not on one.
pawns-home-row = A pawn is home on the last { cells } of its way, and may still move up there. Each holds one pawn, the finish too.
pawns-home = A pawn on a finish is home, and moves no more.
pawns-enter = A pawn comes onto the board only with { $faces }. Put it on your start, and no further.
pawns-must-enter = While a pawn of yours waits off the board, you must move a pawn off your start if you can, and failing that bring one in if you can.
pawns-share = Any number of pawns may share a cell.
pawns-rivals-share = Pawns of different players may share a cell.
pawns-block = You cannot count to a cell where another player is. If you get there in another way, you share it.
# $home is "yard", "start" or "own-start".
pawns-back-home =
    { $home ->
        [yard] to their yard
        [start] to the start
       *[own-start] to their start
    }
pawns-bump =
    { $pawns ->
        [1] If you stop on another player's cell, they go back { pawns-back-home }, and nothing happens to them there. Your cell then works as usual.
       *[other] If you stop on pawns of other players, they all go back { pawns-back-home }.
    }
pawns-swap =
    { $pawns ->
        [1] If you stop on another player's cell, the start included, they go to the cell where your turn began, and nothing happens to them there. Your cell then works as usual.
       *[other] If you stop on pawns of other players, they all go to the cell that your pawn came from in this turn, and nothing happens to them there.
    }
pawns-back =
    { $pawns ->
        [1] If you stop on another player's cell, the start included, go back to where your turn began.
       *[other] If you stop on a pawn of another player, go back to the cell that your pawn came from in this turn.
    } Neither cell works, but you keep whatever you gained on the way.
pawns-keep-laps = Pawns meet whatever their laps, and keep them.
pawns-lose-lap = Pawns meet whatever their laps, and a lap that you made in this turn is lost.
pawns-spared = No pawns meet on a finish, or off the board.
pawns-own-block = You cannot count to a cell that holds another of your own pawns.
pawns-wall = Two pawns of one player on a cell make a wall, unless it is a finish. No other player can count onto it, or forward past it.

## Tokens.

tokens-open = Everyone may see every count, and none goes below 0.
tokens-handing = Whoever has too few to give hands over what they have. Any that the taker has no room for are lost.
# $capped is "yes" where there is a $most.
tokens-shared =
    The table has one count. It starts at { $start }{ $capped ->
        [yes] , and goes no higher than { $most }.
       *[no] .
    }
tokens-own =
    Each player starts with { $start ->
        [0] none
       *[other] { $start }
    }{ $capped ->
        [yes] , and can hold { $most } at most.
       *[no] .
    }
tokens-worth =
    Each is worth { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.

## The small print.

note-throw-is-total = A throw that must come to a number is the total of the dice, not one die.
note-no-throw = No dice are thrown, so “your throw” is always 0.
note-no-double = No dice are thrown, so there is never a double.
note-one-die = With one die, every throw is a double.
note-double = A double is a throw in which all the dice are alike.
note-stopping = Do all that you are told, in order, and only then stop on the cell that it has brought you to. If you were not moved at all, your cell does not work again.
note-others-moved =
    A pawn that is moved in another player's turn takes whatever is on its new cell at once, except a card, and meets nobody. { $circular ->
        [yes] It gains and loses laps as usual.
       *[no] If it comes to the finish, that counts as usual.
    }
note-back-keeps-money = Going back past cell 1 loses a lap, even below 0, but no { $money }. Passing it again pays again.
note-back-loses-lap = Going back past cell 1 loses a lap, even below 0.
note-back-off-board = Nobody goes back further than the start, off the board.
note-back = Nobody goes back further than the start.
note-going-round = To go to a cell, or to the start, go forward round the track, completing a lap as usual. Going straight there completes none.
note-repeating-round = The way you were going is backwards if your last count in this turn went back. Going back past cell 1 loses a lap.
note-repeating = The way you were going is backwards if your last count in this turn went back, or came back from the finish.
# $up and $down are the theme's ladder and snake.
note-next-jump-round = The search for the next { $up } or { $down } goes round the track.
note-next-jump = If there is no next { $up } or { $down } ahead of you, stay where you are.
note-swapping-round = Players who swap places swap their laps too, and neither cell works.
note-swapping = When players swap places, neither cell works.
note-picked = A player that you pick must be another player. Pick afresh each time.
note-groups = What happens to several players happens to each in turn order, starting from you.
note-ranked = Where a player is named by their place in the game, that may be you, unless they must be ahead of you. Of equals take the first in turn order, counting from yourself. If nobody fits, nothing happens.
note-extra-turn = Another turn follows at once, unless you are by then to miss a turn or to wait. One turn earns only one more, and { $most } in a row is the most.
note-missed-turns = Turns to miss do not add up: only the larger number counts.
note-prevented-too = Lost turns come first, and a prevented roll after them.
note-off-the-board = A pawn that is off the board is on neither an odd nor an even cell.
note-relief = While you wait for someone to stop on your cell, your turns pass and count for nothing. A player who stops there in their own turn frees you, and does nothing else to you. Being moved frees you too. If everyone is waiting to be freed, nobody wins.
note-offered = If no option of a choice is open to you, nothing happens.
note-finishing = When you are told that you have reached the finish, that holds wherever you are.
note-percent = A share of someone's { $money } is rounded down.
note-giving-city = A mortgaged city cannot be given: give the dearest of your others, if you have any.
note-affording = You can choose an option only if you can afford to pay for it in full. If you can afford none, nothing happens.
note-next = If there is none ahead, search again from cell 1; with no other at all, stay.
note-backward = They move in turn order, no further back than the start, and take whatever is there, except a card.
note-prevent = Being picked twice still costs one roll.
note-prevent-recharge = It counts as a turn, and if it is their recharge that pays nothing.
note-fire = The loss is rounded down.
note-freeze = Whoever has more to lose already keeps that.
note-freeze-recharge = Lost turns do not count towards a recharge.
note-take-city = A mortgage on it is cancelled.
note-lose-city = It goes to its lender if it has one, or else to the bank.
note-forgiven = The lender gets nothing.
note-all-fees = That lasts to the end of the last of those turns, or until someone else takes such a card. You pay no fee meanwhile, and a holder still pays none in their own city.
wait-draws = While you wait you still take a card or a spin in your turn.
wait-rolls = While you wait you still roll in your turn.
wait-result = If it is what you wait for, you are free and play it as usual; if not, nothing happens.
wait-tries = Once your tries are used up, you are free from your next turn.
wait-recharge = A recharge is not a try.
wait-no-money = A roll with no { $money } is not a try.
wait-moved = Being moved frees you too, and a new wait replaces the old.
note-in-line = Your row and your column are the cells that a level or an upright line through the middle of your cell crosses.
