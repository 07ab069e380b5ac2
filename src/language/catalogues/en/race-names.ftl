### What a race's money, tokens, ladders and snakes are called.
### A designer's own names have no gender that we know of, so nothing may agree with $money, $token, $city or $who.

coin = coin
coins = coins
# Of money, or of a token that has a plural.
sum =
    { $count ->
        [one] { $count } { $one }
       *[other] { $count } { $many }
    }
# For a token that the designer has given no plural.
tokens =
    { $count ->
        [1] 1 { $token }
       *[other] { $count } × { $token }
    }

## $jump is what a theme has for a ladder or for a snake, and $way is "up" for the first and "down" for the second.

jump-name =
    { $jump ->
        [rocket] rocket
        [comet] comet
        [rope] rope
        [shark] shark
        [vine] vine
        [staircase] staircase
        [dragon] dragon
        [turtle] turtle
        [eel] eel
        [bus] bus
        [slide] slide
        [lift] ski lift
        [sledge] sledge
        [carpet] flying carpet
        [cobra] cobra
        [worm] worm
        [rainbow] rainbow
        [honey] honey spill
        [shortcut] short cut
        [setback] setback
        [snake] snake
       *[ladder] ladder
    }
jump-plural =
    { $jump ->
        [bus] buses
       *[other] { jump-name }s
    }
jump-to-next = to the next { jump-name }
# What its cell says.
jump-leads =
    { $jump ->
        [eel] An
       *[other] A
    } { jump-name } to { $to }.
log-jumps =
    { $who } { $jump ->
        [rocket] rides a rocket
        [comet] is swept back by a comet
        [rope] climbs a rope
        [shark] is chased by a shark back
        [vine] climbs a vine
        [staircase] climbs a staircase
        [dragon] flees a dragon, back
        [turtle] rides a turtle
        [eel] slips down an eel
        [bus] takes a bus
        [slide] goes down a slide
        [lift] rides a ski lift
        [sledge] rides a sledge back
        [carpet] rides a flying carpet
        [cobra] slides down a cobra
        [worm] slides down a worm
        [rainbow] crosses a rainbow
        [honey] slips on a honey spill, back
        [shortcut] takes a short cut
        [setback] has a setback, and goes
        [snake] slides down a snake
       *[ladder] climbs a ladder
    } to { $to }.
# One of the $cases of turn-stopping.
jump-rule =
    { $jump ->
        [rocket] on a rocket, fly to the end of its trail
        [comet] on the head of a comet, fall to the end of its tail
        [rope] at the foot of a rope, climb to its hook
        [shark] on a shark, flee to the end of its wake
        [vine] at the root of a vine, climb to its flower
        [staircase] at the foot of a staircase, climb to its flag
        [dragon] on the head of a dragon, flee to its tail
        [turtle] on a turtle, ride to the end of its bubbles
        [eel] on the head of an eel, slip to its tail
        [bus] on a bus, ride to the end of its lane
        [slide] at the top of a slide, go down it
        [lift] on the cabin of a ski lift, ride to its top
        [sledge] on a sledge, slide to the end of its run
        [carpet] on a flying carpet, fly to the end of its trail
        [rainbow] on the cloud of a rainbow, cross to its star
        [honey] on the pot of a honey spill, slip to its puddle
        [shortcut] at the start of a short cut, follow its green arrow
        [setback] at the start of a setback, follow its red arrow
        [ladder] at the foot of a ladder, climb it
       *[other] on the head of a { jump-name }, slide to its tail
    }
# Beside its picture on a printed board.
jump-legend =
    { $jump ->
        [rocket] Stop on it, and fly along its trail.
        [comet] Stop on its head, and fall down its tail.
        [rope] Stop at its foot, and climb to the hook.
        [shark] Stop on it, and flee down its wake.
        [vine] Stop at its root, and climb to the flower.
        [staircase] Stop at its foot, and climb to the flag.
        [dragon] Stop on its head, and flee to its tail.
        [turtle] Stop on it, and ride along the bubbles.
        [eel] Stop on its head, and slip down.
        [bus] Stop on it, and ride to the end of its lane.
        [slide] Stop at its top, and go down.
        [lift] Stop on its cabin, and ride up.
        [sledge] Stop on it, and slide down its run.
        [carpet] Stop on it, and fly along its trail.
        [rainbow] Stop on its cloud, and cross to the star.
        [honey] Stop on its pot, and slip to the puddle.
        [shortcut] Stop at its start, and follow the arrow.
        [setback] Stop at its start, and follow the arrow.
        [ladder] Stop at its foot, and climb up.
       *[other] Stop on its head, and slide down.
    }

## What a card can skip to: $target is "money", "card" or "jump".

target-to-next =
    { $target ->
        [money] to the next { $money } set
        [card] to the next card
       *[jump] { jump-to-next }
    }
# On the card's small face.
target-label =
    to { $target ->
        [money] { $money }
        [card] card
       *[jump] { jump-name }
    }
# For money that the designer has given no plural. Each rule is an ending and its plural, and the first that fits is used.
plural-endings = { "ay:ays ey:eys oy:oys uy:uys y:ies ss:sses us:uses s:s x:xes z:zes ch:ches sh:shes eaf:eaves oaf:oaves lf:lves ife:ives ato:atoes :s" }
# These words, and all that follow them, stay as they are.
plural-links = { "of" }
# Which of the words before them change: "last" or "all".
plural-words = { "last" }
