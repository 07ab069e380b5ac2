### What a playtest finds of any game, and of pairs and mysteries. Write for a parent, with no terms of statistics.

figure-decimal = { $whole }.{ $fraction }
figure-signed = { $sign }{ $size }
figure-with-margin = { $sign }{ $size } ± { $margin }
figure-under = under { $margin }
figure-no-clear-change = no clear change
finding-sentences = { $first } { $second }
# $kind is the id of the message in $share.
finding-percent = { $share }
finding-percent-opening =
    { $kind ->
        [percent-tiny] Under 1%
        [percent-almost-all] Almost 100%
       *[other] { $share }
    }
finding-games =
    { $count } { $count ->
        [one] game
       *[other] games
    }
finding-minutes =
    { $count } { $count ->
        [one] minute
       *[other] minutes
    }
finding-seconds =
    { $count } { $count ->
        [one] second
       *[other] seconds
    }
finding-length = { finding-minutes } ({ $rounds })
# Of 100 games.
finding-more-or-fewer =
    { $size } { $is_more ->
        [yes] more
       *[other] fewer
    }
# One of a list of $swings.
finding-swing = seat { $seat } wins { $change }
# A clause that never opens a sentence, so German has its verb first.
finding-won-instead = { $is } of games are won instead of { $was }
finding-share-of-games =
    { $share } of { $has_unfinished ->
        [yes] finished games
       *[other] games
    }
finding-none-finish = No game finishes, so the playtest stopped after { finding-games }.
finding-some-never-finish = { $share } of games never finish.
finding-given-up = Each was given up as too long; the limit is { rounds }.
finding-half-end-within = Half of all games end within { $length }.
finding-lasts = A game lasts about { $length }.
finding-lasts-mostly-within = A game lasts about { $length }; 9 in 10 end within { finding-minutes }.
finding-games-drag = Some games drag: 1 in 100 takes { $length } or more, { $times } times the usual length.
finding-nearly-all-end-within = Of 100 games, 99 end within { $length }.
finding-seat-standing =
    Seat { $seat } { $standing ->
        [favoured] wins
        [hindered] wins only
        [ahead] has an edge: it wins
       *[behind] is behind: it wins
    } { $games }; { $fair } would be fair.
finding-seats-even = The seats are close to even: each wins about { $games }.
finding-no-seat-ahead = These games show no seat to be clearly ahead.
figure-seat = Seat { $seat }
figure-shares-of-finished = These are shares of the finished games.
figure-shared-win-split = A shared win is split evenly.
figure-wins-by-seat = Wins by seat
figure-games-won = Games won
figure-length = Length
figure-rounds = Rounds
figure-minutes = Minutes
figure-rounds-at-least = Rounds, at least
figure-minutes-at-least = Minutes, at least
figure-longest = 99% end by round
figure-unfinished = Unfinished games
figure-unfinished-counts-as = An unfinished game counts as { rounds }.
figure-minutes-assume = Minutes assume { finding-seconds } a turn.
chart-games-by-rounds = % of games, by rounds
chart-share-of-games = % of games
figure-long-games = Long games
figure-each-start = Each start
finding-start =
    The start of { $name } is { $is_favoured ->
        [yes] favoured
       *[other] a poor one
    }: over all seats it wins { $share } of games, where { $fair } would be fair.
finding-starts-even = No start is clearly better than another.
figure-wins-by-start = Wins from each start, in any seat
heat-footsteps-title = Footsteps a game
# After a number.
heat-footsteps = footsteps a game
# $room and $a_room are mystery-noun and mystery-any.
finding-room-visits =
    { $name } is { $is_lonely ->
        [yes] hardly visited
       *[other] visited least
    }: { $visits } times a game, against { $typical } for the average { $room }.
finding-rooms-even = No { $room } is visited much less than the others.
figure-room-visits = Visits to each { $room }, in one game
remedy-add-passage = Add a passage from { $name }
finding-starts-unlike = { $far } starts { $most } steps from { $a_room }, but { $near } only { $fewest }.
figure-steps-to-a-room = Steps from each start to { $a_room }
figure-stage-order = The order of stages
finding-stages-in-order = No stage is clearly easier than one before it.
finding-stage-too-easy = Stage { $later } is easier than stage { $earlier }, which comes before it.
finding-stages-too-easy = Stages { $stages } are each easier than a stage that comes before them.
remedy-easiest-first = Put the easiest first
# $name is "Stage 2" or "The board".
finding-stage-unsolved =
    { $name } { $is_impossible ->
        [yes] is impossible
       *[other] is undecided: no solution was found, and none ruled out
    }.
finding-stage-difficulty =
    { $name } is { $grade ->
        [easy] easy
        [moderate] moderate
        [hard] hard
       *[very-hard] very hard
    }: { $share } of careless games get stuck.
finding-stage-undealt = { $name } takes too long to deal for the playtest, so its difficulty is not known.
finding-stage-tries =
    { $name } takes { $is_least ->
        [yes] at least
       *[other] about
    } { $tries } tries for { $count } { $count ->
        [one] pair
       *[other] pairs
    }, for someone who remembers the last { $tiles } tiles.
finding-stage-too-brief = { $name } allows less time than the { $minutes } minutes it is likely to take.
remedy-allow-minutes = Allow { finding-minutes }
finding-pairs-length =
    A game takes { $is_least ->
        [yes] at least
       *[other] about
    } { finding-minutes }, at { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } a { $has_tries ->
        [yes] try
       *[other] pair
    }.
finding-deals-clearable = Every deal can be cleared.
figure-stuck = Careless games stuck
figure-difficulty = Difficulty, 1 to 10
figure-tight-moves = Moves with few pairs
figure-tries = Tries
figure-stage-clearable = It can be cleared.
figure-stage-impossible = It is impossible.
figure-stage-undecided = It is undecided: no solution was found, and none ruled out.
# One of the $sections of comparison-figures-differ.
figure-stage-mention =
    { $stages ->
        [1] the board
       *[other] stage { $number }
    }
chart-pairs-by-move = Pairs available, by move
chart-pairs-available = Pairs available

finding-too-slow-to-explain = There is too much here to weigh each part in a few seconds, so the playtest tells only of the whole game.
