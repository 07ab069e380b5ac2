### The sentences of the card editor. In a row- message each part is a control, to be put where the language needs it.

# A kind of step has a line in the menu, and a -word that stands for that menu in its row. A control shows 30 letters.
# $who is as in race-cards.ftl.
verb-move = Move forward or back
verb-move-word = Move
verb-go-to = Go to a cell
verb-go-to-word = Send
verb-next = Go on to the next…
verb-next-word = Go on to
verb-skip = Skip to the next…
verb-skip-word = Skip to the next
verb-repeat = Repeat the move
verb-repeat-word = Move by the throw again
verb-swap = Swap places
verb-swap-word = Swap places with
verb-again = Take another turn
verb-again-word = Take another turn
verb-miss = Miss turns
verb-miss-word = Make
verb-prevent = Prevent a roll
verb-prevent-word = Prevent the next roll of
verb-wait = Wait until…
verb-wait-word = Wait until
verb-draw = Draw a card, or spin
verb-draw-word = Draw from
verb-choose = Choose between…
verb-choose-word = Choose between
verb-ask = Ask a question
verb-ask-word = Ask a question
verb-if = If… then… otherwise
verb-if-word = If
verb-collect = Collect a token
verb-collect-word = Give
verb-forfeit = Lose a token
verb-forfeit-word = Take away
verb-steal = Steal a token
verb-steal-word = Steal
verb-hand-over = Hand a token to a player
verb-hand-over-word = Hand over
verb-finish = Reach the finish
verb-finish-word = Reach the finish at once
verb-out = Be out of the game
verb-out-word = Put
verb-gain = Gain { $money }
verb-gain-word = Give
verb-lose = Lose { $money }
verb-lose-word = Fine
verb-take = Take { $money } from a player
verb-take-word = Take
verb-pay = Pay { $money } to a player
verb-pay-word = Pay
verb-give-city = Give away a city
verb-give-city-word = Give your dearest city to
verb-visit = Visit a city
verb-visit-word = Buy, or pay the fee of
verb-take-city = Take a city
verb-take-city-word = Take any city for free
verb-lose-city = Lose a city
verb-lose-city-word = Take away the dearest city of
verb-return-mortgaged = Forgive a mortgage
verb-return-mortgaged-word = Forgive the cheapest mortgage of
verb-collect-fees = Collect all fees
verb-collect-fees-word = Collect all fees for
# $is_subject is "no" where the player who meets the card does something to them.
row-who = { who }
row-verb-alone = { $verb }
# $per is row-once or row-for-each, or is not there.
row-move = { $verb } { $who } { $way } { $number } { $unit } { $per }
row-forward = forward
row-back = back
row-cells =
    { $count ->
        [one] cell
       *[other] cells
    }
row-times-the-throw = × the throw
row-once = once
row-for-each = for each { $token }
row-go-to = { $verb } { $who } { $place } { $cell } { $arrival }
row-to-cell = to cell
row-to-start = to the start
row-and-play-it = and play that cell
row-and-rest = where nothing happens
row-miss =
    { $verb } { $who } miss { $number } { $count ->
        [one] turn
       *[other] turns
    }
row-money = { $verb } { $who } { $number } { $unit } { $per }
row-share-of-wallet = % of the wallet
row-take-money =
    { $verb } { $number } { $money } { $gives ->
        [yes] to
       *[no] from
    } { $who }
row-collect =
    { $verb } { $number } { $unit } { $token } { $loses ->
        [yes] from
       *[no] to
    } { $is_shared ->
        [yes] the table, for { $who }
       *[no] { $who }
    } { $per }
row-times-the-throw-in = × the throw in
row-token =
    { $count ->
        [one] { $one }
       *[other] { $many }
    }
row-new-token = a new token…
row-steal =
    { $verb } { $number } { $token } { $gives ->
        [yes] to
       *[no] from
    } { $who }
row-out = { $verb } { $who } out of the game
row-swap = { $verb } { $who }
row-prevent = { $verb } { $who }
row-give-city = { $verb } { $who }
row-lose-city = { $verb } { $who }
row-return-mortgaged = { $verb } { $who }
row-draw = { $verb } { $deck }
row-visit = { $verb } { $city }
row-collect-fees =
    { $verb } { $number } { $count ->
        [one] more roll
       *[other] more rolls
    }
row-ask = { $verb } { $topic }
row-on-any-topic = on any topic
row-on-topic = on { $topic }
row-any-topic = any topic
row-skip = { $verb } { $goal }
row-target =
    { $target ->
        [money] { $money } set
        [card] card
       *[jump] { jump-name }
    }
row-next-jump = { $verb } the next { $goal }
row-jump = { jump-name }
row-next-mark = { $verb } { $which } { $goal }
row-nth-mark =
    the { $place ->
        [1] next
       *[other] { ordinal }
    }
row-mark = { $mark }
# $release is one of the row-until- messages, and $what the number or the cards that it needs, if any.
row-wait = { $verb } { $release } { $what } { $limit }
row-wait-at-most =
    { row-wait } { $number } { $count ->
        [one] turn
       *[other] turns
    }
row-wait-for-help = { $verb } { $release }
row-until-throw = you throw a
row-until-double = you throw a double
row-until-card = you draw
row-until-relieved = someone else stops here
row-or-at-most = or at most
row-however-long = however long it takes
# A test follows "if" or "when". $amount is row-amount or row-amount-between.
row-test-count = { $subject } { $amount } { $things }
row-test-laps = { $subject } { $amount } laps
row-test-throw = { $subject } { $amount }
row-you-have = you have
row-table-has = the table has
row-throw-is = your throw is
row-you-have-run = you have run
row-amount = { $bound } { $number }
row-amount-between = { $bound } { $number } to { $highest }
row-at-least = at least
row-at-most = at most
row-exactly = exactly
row-from = from
# These three follow each other, and say when a throw is special.
row-throw-shows = The throw is { $showing } { $faces }
row-throw-place = and the player is { $place } { $cell }
row-throw-turn = and it is { $turn }
row-a-double = a double
row-anything = anything
row-anywhere = anywhere
row-on-start = on the start
row-on-cell = on cell
row-any-turn = any turn
row-nth-turn = their { ordinal } turn in a row
row-token-start =
    { $shared ->
        [yes] The table
       *[no] Each player
    } starts with { $number } and can have { $limit } { $most }
row-any-number = any number
row-token-worth =
    Each is worth { $number } { $count ->
        [one] point
       *[other] points
    }
steps-add = Add a step
steps-and-then = And then…
steps-no-deeper = Choices, questions and conditions go no deeper.
steps-if-answer =
    If the answer is { $is_right ->
        [yes] right
       *[no] wrong
    }
steps-then-or-otherwise =
    { $holds ->
        [yes] Then
       *[no] Otherwise
    }
steps-either-or =
    { $is_first ->
        [yes] Either
       *[no] Or
    }
steps-option-costs = costs
steps-offered-only-if = Offered only if
steps-add-option = Add an option
steps-last-option = A choice needs an option.
steps-add-test = Add a test
test-and = and
# From here on, what a screen reader calls things. $list is one of the steps-list- messages.
steps-name-within = { step-place-number } { $list }
steps-add-within = { steps-add } { $list }
steps-list-of-answer =
    if { $step } is { $is_right ->
        [yes] right
       *[no] wrong
    }
steps-list-of-if =
    if { $step } { $holds ->
        [yes] holds
       *[no] fails
    }
steps-list-of-option = in { $option }
steps-option-name = option { $number } of { $step }
steps-reorder = Reorder { $name }
# $of is a step, an option, a gate or an ending.
test-name = test { $number } of { $of }
test-add = Add a test to { $of }
control-pick-cell = Pick the cell of { $name } on the board
control-showing = What the dice show
control-face = Face of die { $number }
control-player-place = Where the player is
control-player-cell = Cell of the player
control-turn = Which turn it is
control-token-start = Count at the start
control-token-limit = Limit of the token
control-token-most = Most of the token
control-token-points = Points for the token
control-kind = Kind of { $name }
control-who = Who in { $name }
control-direction = Direction of { $name }
control-number = Number in { $name }
control-highest = Highest number in { $name }
control-unit = Unit of { $name }
control-how-often = How often in { $name }
control-where = Where in { $name }
control-cell = Cell in { $name }
control-arrival = Arrival in { $name }
control-token = Token in { $name }
control-deck = Deck of { $name }
control-topic = Topic of { $name }
control-goal = Goal of { $name }
control-city = City of { $name }
control-count = Count in { $name }
control-release = Release in { $name }
control-throw = Throw in { $name }
control-cards = Cards in { $name }
control-limit = Limit of { $name }
control-cost = Cost of { $name }
control-label = Label of { $name }
control-subject = Subject of { $name }
control-bound = Bound of { $name }
control-counted = What { $name } counts
