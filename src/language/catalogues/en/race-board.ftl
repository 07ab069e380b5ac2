### What is written on a race's board, and beside it.

legend-city = A city
# Under the name of the money.
legend-money = Take that many.
legend-head-start = Head start
legend-head-start-text = The player with this number begins here.
legend-mark = Cells of this colour.
legend-trail = It moves from stone to stone as its count changes.
legend-signpost = Signpost
legend-signpost-text = Choose your way as you pass.
legend-lane = Lane
legend-lane-text = The player with this number turns in here, and nobody else.
legend-gate = Gate
legend-gate-text = Opens only if { $when }.
result-after =
    After { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }.
result-cause =
    { $cause }, after { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }.
result-all-lose = You lose together
result-all-win = You all win together!
status-waits = waits { $until }
legend-see-rules = See the rules.
ready-next = Next { jump-name }
ready-badge = { $topic } badge
