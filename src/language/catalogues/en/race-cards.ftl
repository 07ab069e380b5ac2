### What a race's cards say. A step- message is a clause, told to the player who meets the card. It is given its capital
### and its full stop afterwards, and may stand in a list with others.


## $who is "me" for that player, and otherwise the kind of player that a step is about. Each is singular.

who =
    { $who ->
        [others] everyone else
        [all] everyone
        [chosen] a player you pick
        [ahead] the next player ahead
        [leader] the leader
        [last] the last player
        [richest] the richest player
        [poorest] the poorest player
        [odd] everyone else on an odd cell
        [even] everyone else on an even cell
        [line] everyone else in your row or column
        [same] each of them
       *[me] you
    }
# For something that is not shared out.
who-each =
    { $who ->
        [others] each other player
        [all] each player
        [odd] each other player on an odd cell
        [even] each other player on an even cell
        [line] each other player in your row or column
       *[other] { who }
    }
who-moves =
    { $who ->
        [me] move
       *[other] { who } moves
    }
who-goes =
    { $who ->
        [me] go
       *[other] { who } goes
    }
who-gains =
    { $who ->
        [me] gain
       *[other] { who } gains
    }
who-loses =
    { $who ->
        [me] lose
       *[other] { who } loses
    }
step-nothing = nothing happens
step-stay = stay where you are
step-move =
    { who-moves } { $way ->
        [back] back
       *[forward] forward
    } { cells }
step-move-throws =
    { who-moves } { $way ->
        [back] back
       *[forward] forward
    } by { $count ->
        [1] your throw
       *[other] { $count } times your throw
    }
step-place =
    { $cell ->
        [0] to the start
       *[other] to cell { $to }
    }
step-go = { who-goes } { step-place }
step-go-straight = { who-goes } straight { step-place }, where nothing happens

## $by is "throws" where $count is a number of throws.

step-amount =
    { $by ->
        [throws]
            { $count ->
                [1] your throw
               *[other] { $count } times your throw
            }
       *[fixed] { $count }
    }
step-tokens =
    { $by ->
        [throws]
            { $token } to { $count ->
                [1] the number
               *[other] { $count } times the number
            } of your throw
       *[fixed] { $tokens }
    }
step-collect =
    { $who ->
        [me] collect
       *[other] { who } collects
    } { step-tokens }
step-lose-tokens = { who-loses } { step-tokens }
step-shared =
    “{ $token }” goes { $way ->
        [back] down
       *[forward] up
    } by { step-amount }
step-once-for = { $step }, once for { who-each }
step-give-tokens = give { $tokens } to { who-each }
step-take-tokens = take { $tokens } from { who-each }
step-out =
    { $who ->
        [me] you are
       *[other] { who } is
    } out of the game
step-swap = swap places with { who }
step-miss =
    { $who ->
        [me] miss
       *[other] { who } misses
    } { $count ->
        [one] a turn
       *[other] { $count } turns
    }
step-gain = { who-gains } { $sum }
step-lose = { who-loses } { $sum }
step-share =
    { $percent }% of { $who ->
        [me] your
       *[other] their
    } { $money }
step-gain-share = { who-gains } { step-share }
step-lose-share = { who-loses } { step-share }
step-lose-all =
    { who-loses } all { $who ->
        [me] your
       *[other] their
    } { $money }
step-pay-player = pay { $sum } to { who-each }
step-take = take { $sum } from { who-each }
step-prevent = prevent the next roll of { who-each }
step-lose-city =
    { who-loses } { $who ->
        [me] your
       *[other] their
    } dearest city
step-return-mortgaged =
    { $who ->
        [me] get your
       *[other] { who } gets their
    } cheapest mortgaged city back for free
step-give-city = give your dearest city to { who }
step-per-shared = { $step } for each in the count of “{ $token }”
step-per-token =
    { $step } for each { $token } that { $who ->
        [me] you
       *[other] they
    } have
step-repeat = move by your throw again, the way you were going
step-next-mark =
    go on to the { $place ->
        [1] next { $mark }
       *[other] { ordinal } { $mark } ahead
    }
step-next-jump = go on { jump-to-next }
step-skip = skip { target-to-next }
step-visit = buy { $city }, or pay its holder the fee
step-take-city = take any city that you do not own, for free
step-collect-fees =
    collect every fee for { $count ->
        [one] { $count } more roll
       *[other] { $count } more rolls
    }
step-finish = you have reached the finish
step-if = if { $condition }
step-otherwise = { $then }; otherwise { $otherwise }
step-again = take another turn
step-wait = wait here { $until }
step-spin = spin “{ $deck }”
step-draw = draw from “{ $deck }”
step-ask = answer a question
step-ask-on = answer a question on { $topic }
step-if-right = if right, { $steps }
step-if-wrong = if wrong, { $steps }
step-choose = choose
step-or = { $first }; or { $second }
step-pay = pay { $sum }
step-do-nothing = do nothing
step-only-if = { $steps }, only if { $condition }

## A condition follows "if". $bound is "exactly", "between", "least" or "most", and $count is the last of its numbers.

condition-none = anything at all
condition-amount =
    { $bound ->
        [exactly] exactly
        [between] from { $least } to
        [least] at least
       *[most] at most
    }
condition-value =
    { $bound ->
        [least] { $count } or more
        [most] { $count } or less
       *[other] { condition-amount } { $count }
    }
condition-shared-empty = “{ $token }” is down to 0
condition-shared = “{ $token }” is { condition-value }
condition-no-token = you have no { $token }
condition-count = your count of “{ $token }” is { condition-value }
condition-tokens = you have { condition-amount } { $tokens }
condition-money = you have { condition-amount } { sum }
condition-laps = you have completed { condition-amount } { laps }
condition-throw = your throw is { condition-value }

## How long someone waits. $told is "yes" where it is said to them, and "no" where it is said of them.

until-double =
    until { $told ->
        [yes] you
       *[no] they
    } throw a double
until-throw =
    until { $told ->
        [yes] your
       *[no] their
    } throw comes to { $value }
until-card =
    until { $told ->
        [yes] you
       *[no] they
    } draw { $cards }
until-relieved = until someone else stops on this cell
until-at-most = { $until }, or for { turns } at most

## Special throws.

throw-as-double = { $faces } as a double
throw-double = a double
throw-any = any throw
throw-from =
    { $throw } from { $cell ->
        [0] the start
       *[other] cell { $from }
    }
throw-nth = { $throw }, on your { ordinal } turn in a row

## The original cards: a name, the few words on the board, and what it does.

card-lose-coins = Lose coins
card-pay-up = Pay up
card-lose-text = Lose { $sum }.
card-next = Skip to next
card-next-text = Move { target-to-next }.
card-backward = Push back
card-backward-label = push back
card-backward-text = Everyone else moves back by your roll.
card-prevent = Prevent
card-prevent-label = prevent
card-prevent-text = Pick a player to miss their next roll.
card-fire = Fire
card-fire-label = fire
card-fire-text = Others in this row or column go to the start and lose half their { $money }.
card-fire-text-without-money = Others in this row or column go to the start.
card-freeze = Freeze
card-freeze-label =
    { $cells ->
        [odd] odd
       *[even] even
    } ×{ $count }
card-freeze-text =
    Others on { $cells ->
        [odd] odd
       *[even] even
    } cells lose { turns }.
card-city-text = Buy this city, or pay its holder the fee.
card-take-city = Take a city
card-take-city-label = take city
card-take-city-text = Take any city you do not own, for free.
card-lose-city = Lose a city
card-lose-city-label = lose city
card-lose-city-text = Lose your dearest city.
card-forgiven = Debt forgiven
card-forgiven-label = forgiven
card-forgiven-text = Get your cheapest mortgaged city back for free.
card-all-fees = Collect all fees
card-all-fees-label = all fees ×{ $count }
card-all-fees-text =
    Every fee goes to you for { $count ->
        [one] { $count } more roll
       *[other] { $count } more rolls
    }.
card-unlisted-text = It is not listed.
