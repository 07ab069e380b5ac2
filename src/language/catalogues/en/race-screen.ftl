### What a race asks of its players, and says of them, on a screen.

prompt-recharge = Roll to recharge.
button-chance =
    { $chance ->
        [spin] Spin
        [draw] Draw
        [ask] Ask the question
       *[other] Roll
    }
prompt-get-free =
    { $chance ->
        [spin] Spin
        [draw] Draw
       *[other] Roll
    } to get free.
prompt-or-deal =
    { $chance ->
        [spin] Spin
        [draw] Draw
       *[other] Roll
    }, or first deal in a city of yours.
prompt-again =
    { $chance ->
        [spin] Spin
        [draw] Draw
       *[other] Roll
    } again.
prompt-take-turn =
    { $chance ->
        [spin] Spin
        [draw] Draw
       *[other] Roll
    } to take your turn.
prompt-move =
    { $chance ->
        [spin] Spin
        [draw] Draw
       *[other] Roll
    } to move.
prompt-spin = Spin “{ $deck }”.
prompt-draw = Draw a card from “{ $deck }”.
prompt-way = Choose your way.
prompt-pawn-on =
    Choose a pawn to move { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }.
prompt-pawn-back =
    Choose a pawn to move back { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }.
prompt-pawn = Choose a pawn to move.
prompt-choose = Choose one.
prompt-judge = What does the table say?
prompt-say-answer = Say your answer aloud.
prompt-answer = Answer a question.
prompt-raise-price = { $name } costs { $price }, and you have { $coins }. Sell or mortgage a city, or pass.
prompt-too-dear = You cannot buy { $name }: it costs { $price }, and you have { $coins }.
prompt-buy = Buy { $city }? Its fee is { $fee }.
prompt-lend = Lend { $sum } on { $city }, and take its fees?
prompt-pick =
    { $purpose ->
        [prevent] Who must miss a roll?
        [take] Which city will you take?
       *[other] Pick a player.
    }
button-pick =
    { $purpose ->
        [prevent] Prevent { $name }
        [take] Take { $name }
       *[other] Pick { $name }
    }
button-choose = Choose
button-right = Right
button-wrong = Wrong
button-buy-for = Buy for { $price }
button-go-to = Go to { $to }
button-new-pawn = A new pawn to { $to }
button-off-board = From { $from } off the board
button-from-to = From { $from } to { $to }
button-buy = Buy
button-pass = Pass
button-mortgage = Mortgage to { $who } for { $loan }
button-accept = Accept
button-decline = Decline
button-redeem = Redeem for { $loan }
button-sell = Sell for { $price }
city-mortgaged = { $owner } owes { $lender } { $loan } on it. Until that is paid, { $lender } takes its fee of { $fee }.
city-held = { $owner } holds it, and its fee is { $fee }.
city-for-sale = Its price is { $price }, and its fee { $fee }.
round-of = Round { $round } of { $rounds }
# These follow a player's name, in a list of facts about them.
status-lap = lap { $lap }
status-lap-of = lap { $lap } of { $laps }
status-worth = worth { $worth }
status-recharges-now = recharges now
status-recharges-next = recharges next turn
status-recharges = recharges in { $turns } turns
status-frozen =
    frozen for { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
status-misses =
    misses { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
status-prevented = prevented
status-collects = collects all fees
status-bankrupt = bankrupt
status-out = out
stopped-together = You all lose together.
stopped-points = The player with the most points wins.
stopped-first = Whoever finished first wins, or else the player who is ahead.
stopped-richest = The richest player wins. If that is a tie, the one furthest along does.
stopped-furthest = The player furthest along wins.
chart-points = Points, round by round
chart-wealth = Wealth, round by round
chart-race = The race, round by round
chart-led = { $name } led from the first round.
chart-came-back = { $name } came from behind in the very last round.
chart-took-lead = { $name } took the lead for good in round { $round }.
place-count = It stands at { $count }.
place-cell = Cell { $cell }
place-plain = Nothing happens here.
place-pile = A pile that all share.
place-trail = It takes a step for each that it counts.
status-bankrupt-out = bankrupt, and out
status-finished = finished { $place }
status-cell = cell { $cell }
status-home = { $home }/{ $needed } home
status-cells = cells { $cells }
city-lent = Lent { $loan } on { $city }
city-mortgaged-to = { $name }, mortgaged to { $who }
reading-caption = { $who } is on { $cell }
reading-card = { $who } gets “{ $card }”
move-comes-home = Comes home.
pawn-on-cell = { $who }, on cell { $cell }
question-picture = The question’s picture
button-show-answer = Show the answer
