### The log, the rules and the screens of a mystery.

# $word is the designer's own. A language with genders puts a general noun in a sentence, so that $word needs none.
mystery-noun =
    { $own ->
        [yes] { $word }
       *[other]
            { $kind ->
                [suspect] suspect
                [weapon] weapon
               *[other] room
            }
    }
# Where the article depends on the case, leave it to the sentence.
mystery-any =
    { $takes_an ->
        [yes] an
       *[other] a
    } { $noun }
mystery-nouns =
    { $kind ->
        [suspect] suspects
        [weapon] weapons
       *[other] rooms
    }
mystery-own-cards = { $noun } cards
mystery-theory = { $suspect } with { $weapon } in { $room }
mystery-dealt = Three cards go into the envelope, and the rest are dealt.
mystery-rolls = { $who } rolls { $dice }.
mystery-enters = { $who } enters { $room }.
mystery-walks = { $who } walks to { $pos }.
mystery-takes-door = { $who } goes through the door to { $room }.
mystery-takes-passage = { $who } takes the secret passage to { $room }.
mystery-called = { $who } is called to { $room }.
mystery-retires = { $who } retires to { $room }.
mystery-suggests = { $who } suggests { $theory }.
mystery-passes = { $who } passes.
mystery-shows-seen = { $who } shows { $other } a card: { $card }.
mystery-shows = { $who } shows { $other } a card.
mystery-unrefuted = Nobody can show a card.
mystery-accuses = { $who } accuses { $theory }.
mystery-wrong-seen = { $who } is wrong, and out. It was { $theory }.
mystery-wrong = { $who } is wrong, and out.
mystery-wins = { $who } wins! It was { $theory }.
mystery-nobody-wins = Nobody wins. It was { $theory }.
heading-case = The case
heading-moving = Moving
heading-suggesting = Suggesting
heading-accusing = Accusing
mystery-cards = The { $suspects } are { $who }. The { $weapons } are { $what }. The { $rooms } are { $places }.
mystery-set-up =
    For { $count ->
        [one] { $count } player
       *[other] { $count } players
    }, each playing { $a_suspect }. Every pawn goes on its start, played or not, and each { $weapon } into { $a_room } at random, one to each as far as they last. Play goes clockwise in the order of the { $suspects }, and the first who is played begins.
mystery-dealing = One card of each kind goes unseen into the envelope; find out which. All the rest are shuffled and dealt, counter-clockwise from the first player, even if some get one more. Keep yours secret, and tick them off on your note sheet.
mystery-walking =
    Roll { $dice ->
        [1] one die
       *[other] two dice
    } and walk exactly that far: not diagonally, not onto a cell that you have been on in this turn, and not onto or through another pawn in a corridor. A door is one step. Entering { $a_room } ends the move, even with steps to spare. It holds any number of pawns and is left by any door, but you cannot return to it in the same move.
mystery-link = { $one } to { $other }
mystery-doors = Instead of rolling you may go through a door into the next { $room }, either way: { $doors }.
mystery-passages = Instead of rolling you may take a secret passage, either way: { $passages }.
mystery-hemmed-in = If you can neither walk so far nor reach { $a_room }, go as far as you can. If you cannot take one step, do not roll.
mystery-staying = If another player's suggestion has moved you into { $a_room } since your last turn, you may stay there and suggest instead.
mystery-suggesting = On entering { $a_room } you may suggest { $a_suspect } and { $a_weapon }, with that { $room }. Any will do, your own too, and both move there. Clockwise, the first player who holds any of the three must show one of their choice, to you alone. Everyone sees who passed and who showed.
mystery-once = You suggest only once. To suggest in that { $room } again, you must leave it and come back.
mystery-accusing = At any point of your turn you may accuse any { $suspect }, { $weapon } and { $room }. Say them aloud, and look in the envelope alone. If you are right, show it, and you win.
mystery-mistaken = If you are wrong, you take no more turns and cannot win, but still show cards. Your pawn goes from a corridor to the nearest { $room }, counting steps as if there were no pawns; of equals, to the one that is listed first.
mystery-last = The last player left must still accuse rightly. If all are wrong, nobody wins.
mystery-it-was = It was { $theory }.
mystery-leads-to = It leads to { $room } without a roll.
mystery-goal = Find the { $suspect }, the { $weapon } and the { $room }.
mystery-hand =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
mystery-solved = solved it
mystery-looking = still looking
mystery-accused-wrongly = accused wrongly
mystery-prompt-show = Show one card.
mystery-prompt-called = You were called here: roll, or stay and suggest.
mystery-prompt-blocked = Every way out is blocked.
mystery-prompt-walk = Pick where to go.
mystery-prompt-suggest = Make a suggestion.
mystery-prompt-end = Accuse, or end your turn.
mystery-suggest-in = Suggest, in { $room }
mystery-suggest-note = The first who holds one of the three shows it to you.
button-suggest-more = Suggest…
button-suggest = Suggest
mystery-accuse-note = If you are right, you win. If not, you are out.
button-accuse-more = Accuse…
mystery-accusation = Make an accusation
button-accuse = Accuse
button-end-turn = End turn
button-door = Door to { $room }
button-passage = Passage to { $room }
button-walk = Walk to { $pos }
button-enter = Enter { $room }
button-show = Show { $card }
button-take-back = Take the move back
known-in-hand = in your hand
known-shown = shown to you
known-ticked = ticked
odds-exact =
    Exact percentages, of { $count ->
        [one] { $count } deal
       *[other] { $count } deals
    }.
odds-estimated = This deck is too large to count, so the odds are estimates.
