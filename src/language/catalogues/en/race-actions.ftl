### Why a race cannot start, or the text of an action cannot be read.

refused-race-players = A race is for 1 to { $most } players.
refused-race-pawn = There are only { $most } pawns.
refused-race-places =
    This board has places for { $count } { $count ->
        [one] player
       *[other] players
    } at most.
race-action-not-a-number = “{ $text }” is not a number.
race-action-not-a-seat = “{ $text }” is not a seat number.
race-action-too-many-dice = There are not that many dice.
race-action-half-a-count = A count needs a number and then a token.
race-action-no-such-city = There is no city called “{ $name }”.
race-action-no-such-token = There is no token called “{ $name }”.
race-action-no-such-card = There is no card called “{ $name }”.
race-action-no-such-answer = That is not one of the answers.
race-action-unknown = That is not an action of the race.
