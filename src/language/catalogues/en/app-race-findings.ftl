### What a playtest finds of a race. A clause that follows "without it" or "if…" has its verb first in German.

# The $object that starts a sentence. $kind is "coins", "card" or a key of jump-name.
finding-the-object = The { $noun } on { $cell }
finding-listed-object =
    { $is_first ->
        [yes] The
       *[other] the
    } { $object }
# The $branch that starts a sentence.
finding-the-branch = The { $name }
finding-count-cards =
    { $count } { $count ->
        [one] card
       *[other] cards
    }
finding-count-city-cards =
    { $count } city { $count ->
        [one] card
       *[other] cards
    }
finding-count-other-cards =
    { $count } other { $count ->
        [one] card
       *[other] cards
    }
finding-count-jumps =
    { $count } { $count ->
        [one] { jump-name }
       *[other] { jump-plural }
    }
remedy-halve-price = Halve its price
figure-minutes-assume-questions = Minutes assume { finding-seconds } a turn, and { $more } more for a question.
figure-lead-changes = Lead changes
figure-turns-alone = Turns alone (exact)
chart-wallet-by-round = Mean wallet, by round
chart-wallet = Mean wallet
figure-coins-over-time =
    { $named ->
        [yes] Money
       *[other] Coins
    } over time
heat-landings-title = Landings a game
# After a number.
heat-landings = landings a game
figure-branches-taken = Times each branch is taken, in one game
figure-tokens = Tokens, in one game
figure-token-gained =
    { $name }: { $shared ->
        [yes] added
       *[other] gained
    }
figure-token-lost =
    { $name }: { $shared ->
        [yes] taken off
       *[other] lost
    }
finding-questions-asked =
    A game asks about { $count } { $count ->
        [one] question
       *[other] questions
    }, from a list of { $listed }.
finding-no-repeats = None comes twice.
finding-few-repeats = One hardly ever comes twice.
finding-repeats = Some come twice in { $share } of games.
finding-no-questions = Most games ask no question at all.
figure-questions-asked = Asked in one game
figure-questions-repeated = Games with a repeat
figure-answers-known = Players are taken to know { $known } answers in 100.
figure-questions = Questions
figure-cities = Cities, in one game
figure-city-bought = { $name }: bought
figure-city-fees = { $name }: fees
finding-city-unaffordable = Nobody can afford { $name } when they reach it.
finding-city-dear = Only { $share } of those who reach { $name } can afford it.
finding-seldom-landed-on = { $object } is landed on in fewer than 1 game in 20.
finding-several-seldom-landed-on = { $count } objects are each landed on in fewer than 1 game in 20.
finding-landed-on-most = { $object } is landed on most: { $times } times a game.
figure-landings = Landings on each object, in one game
figure-ties = Games won on a tie-break
finding-ties =
    { $games } end in a tie, which goes to { $broken_by ->
        [seat] the earlier seat
        [place] whoever is further along
       *[both] whoever is further along, or else to the earlier seat
    }.
finding-cannot-lose = The rules have no way for the table to lose.
finding-chance =
    { $together ->
        [yes] The table wins together in
       *[other] The player wins
    } { $games }.
finding-never-won = No game was won.
finding-hard = The game is hard: more than 3 games in 4 are lost.
finding-easy = There is little to fear: the game is hardly ever lost.
figure-chance = Chance of winning
figure-drawn = Games that nobody wins
finding-drawn = Nobody wins { $games }.
figure-shared-wins = Games with a shared win
finding-shared-wins = Players with equal points share the win in { $games }.
# An $effect of a habit or a purchase. "than…" may follow.
finding-gain-in-rounds =
    finishes { $rounds } { $is_sooner ->
        [yes] sooner
       *[other] later
    }
finding-gain-in-wins = wins { $change } games in 100
# These are each an $effect, or the $changes, of taking something away.
finding-all-finish = every game finishes
finding-then-none-finish = no game finishes
finding-then-some-never-finish = { $share } of games never finish
finding-never-finish-instead = { $share } of games never finish, instead of { $was }
finding-another-winner = { $share } of games have another winner
finding-game-is-shorter =
    a game is { $length } { $is_shorter ->
        [yes] shorter
       *[other] longer
    }
finding-rounds-and-minutes = { $rounds } ({ finding-minutes })
finding-two-effects = { $length } and { $outcome }
weight-none = It does next to nothing: without it, almost every game has the same length and winner.
weight-without = Without it, { $effect }.
weight-error = Without it, the design has an error.
weight-hidden = Its effect on the length is hidden by games that never finish.
weight-same-length = It makes no clear difference to the length.
weight-same-chance = It makes no clear difference to the chance of winning.
weight-no-seat = It does not clearly favour any seat.
weight-swings = In 100 games without it, { $swings }.
weight-winner = It changes who wins in { $share } of games.
weight-legend-length = Red: rounds added. Blue: rounds saved.
weight-legend-winner = The share of games in which each object changes who wins.
weight-legend-chance = Red: games lost by it. Blue: games won by it.
remedy-remove-it = Remove it
remedy-remove-both = Remove both
remedy-remove-all = Remove all { $count }
figure-every-object = Every object, heaviest first
finding-object-blocks = { $object } keeps games from finishing: without it, { $effect }.
finding-object-sways =
    { $object } { $harms ->
        [yes] does most harm
       *[other] helps most
    }: without it, { $effect }.
finding-object-slows = { $object } holds the game up most: without it, { $effect }.
finding-object-speeds = { $object } speeds the game up most: without it, { $effect }.
finding-object-needed = { $object } is needed: without it, { $effect }.
finding-object-decides = { $object } matters most: it changes who wins in { $share } of games.
finding-object-favours = { $object } favours a seat: in 100 games without it, { $swing }.
finding-object-idle = { $object } does next to nothing: almost every game ends the same without it.
finding-objects-idle = { $objects } do next to nothing: almost every game ends the same without them.
finding-objects-matter-together = { $objects } matter only together: almost every game ends the same without any one of them.
figure-games-without-each = From { finding-games } without each.
figure-rounds-added = Rounds that each object adds
figure-winners-changed = Games whose winner each object changes
figure-wins-added = Wins in 100 that each object adds
figure-each-branch = Each branch
finding-gate = gate of the { $name }
finding-gate-unused = In { finding-games }, nobody went through the { $gate }.
finding-gate-seldom = Someone goes through the { $gate } in fewer than 1 game in 20.
finding-gate-idle = The { $gate } hardly matters: almost every game ends the same if it stands open.
finding-gate-matters = The { $gate } matters: if it stands open, { $changes }.
remedy-remove-gate = Take the gate away
figure-gates = Games that end otherwise without its gate
finding-fork-real = { $branch } is a real choice: neither way is always better, and players take it { $share } of the time.
finding-fork-taken = Players take the { $name } { $share } of the time.
finding-fork-as-good = { $branch } is about as good as the other way, and players take it { $share } of the time.
finding-fork-unclear = { $branch } is not clearly better or worse than the other way; players take it { $share } of the time.
# The $facts of the messages below, after their colon.
finding-fork-habits =
    { $is_a_table ->
        [yes] a table that always takes it { $effect } than one that never does
       *[other] who always takes it { $effect } than who never does
    }
finding-fork-worth-it-once-open = { $branch } is worth taking once it is open: { $facts }.
finding-fork-always-better = { $branch } is hardly a choice, since it is almost always better: { $facts }.
finding-fork-never-worth-it = { $branch } is hardly ever worth taking: { $facts }.
finding-fork-better = { $branch } is the better way on the whole: { $facts }.
finding-fork-worse = { $branch } is the worse way on the whole: { $facts }.
figure-fork-rounds = Rounds saved by always taking it
figure-fork-wins = Wins in 100 gained by always taking it
figure-fork-taken = Taken by those who have the choice
figure-fork-note = Against never taking it, with the same luck.
figure-each-choice = Each choice
figure-expert = An expert
figure-guesser = A guesser in the same seat
figure-wins-among-guessers =
    Wins { $against ->
        [yes] against
       *[other] beside
    } players who guess
finding-skill-unclear = These games do not show an expert to do better than a player who guesses.
finding-skill-idle = Skill hardly counts: an expert does about as well as a player who guesses.
finding-choices-matter =
    Choices matter{ $is_worthwhile ->
        [yes] { "" }
       *[other] { " " }only a little
    }
finding-expert-sooner = { finding-choices-matter }: an expert finishes { $rounds } sooner than a player who guesses.
finding-expert-wins = { finding-choices-matter }: among players who guess, an expert wins { $skill } of games instead of { $luck }.
finding-with-an-expert =
    { $together ->
        [yes] with one expert among them
       *[other] an expert
    }
finding-guessers-win = Players who guess win { $luck } of games, and { finding-with-an-expert } { $skill }.
finding-guessers-win-as-often = Players who guess win { $luck } of games, and { finding-with-an-expert } not clearly more.
finding-city-worth =
    { $name } is { $is_best ->
        [yes] the best buy
       *[other] a bad buy
    }: whoever buys it { $effect }.
finding-cities-idle = Buying a city makes no clear difference to the buyer’s chances.
figure-buying-rounds = Rounds saved by buying
figure-buying-wins = Wins in 100 gained by buying
# A $title is this, or a card's name in quotation marks. German has it after "bei".
finding-special-throw = a special throw
finding-options-too-dear = Nobody can ever take { $options } on { $title }: in { finding-games }, nobody came to it who could afford { $sum }.
remedy-halve-cost = Halve the cost
finding-option-worth-cost = On { $title }, “{ $label }” is almost always worth its { $cost }.
finding-option-best-on-offer = On { $title }, “{ $label }” is almost always best, where it is on offer.
finding-choice-obvious = The choice on { $title } is no choice: “{ $label }” is almost always better.
finding-choice-real = The choice on { $title } is a real one: no option is always the best.
finding-option-never-best = On { $title }, “{ $label }” is almost never the best option.
remedy-remove-option = Remove that option
finding-no-option-always-best = On { $title }, no option is the best every time.
finding-option-best = On { $title }, “{ $label }” is the best option { $share } of the time.
finding-option-best-for-payers = On { $title }, “{ $label }” is the best option for { $share } of those who can pay for it.
finding-choice-idle = The choice on { $title } is no choice: the game ends the same whichever is taken.
finding-option-habit = On { $title }, who takes “{ $better }” whenever they can { $effect } than who takes “{ $worse }”.
finding-options-alike = On { $title }, no option clearly does better than another.
remedy-drop-choice = Drop the choice
figure-options-on-offer = Each is a share of the times that it was on offer. Of equals, the first counts.
figure-options-paid-for = Each is a share of the times that it could be paid for.
figure-options = How often an expert prefers each option of { $title }
figure-leads-and-waits = Leads and waits
figure-leader-wins = Half-time leader wins
figure-leads = Leads
finding-lead = Whoever leads at half time wins { $wins }.
finding-lead-decides = The game is decided early: whoever leads at half time wins { $wins }.
finding-lead-counts = An early lead counts for a lot: whoever leads at half time wins { $wins }.
finding-lead-open = The game stays open: whoever leads at half time wins { $wins }.
figure-idle-turns = Idle turns
figure-usual-wait = A game’s longest wait
figure-longest-wait = Longest wait of all
figure-waits-note = A wait is a player’s turns in a row with no move, no gain and no change in a token, recharges aside.
figure-waits = Waits
finding-idle-for-good = In { $games } of games someone sits idle for good, { $why }.
finding-long-waits = In 1 game in 10 someone sits idle for { $common } turns or more, { $why }; the longest wait was { $longest }.
finding-idle-share = Players sit idle in { $turns } of turns; the longest wait was { $longest }, { $why }.
# Each of these is a $why.
wait-mostly = mostly { $why }
wait-no-move = with throws or cards that do nothing
wait-wrong-answers = giving wrong answers
wait-not-in = waiting for a throw that brings a pawn in
wait-blocked = blocked by other pawns
wait-exact-throw = waiting for the exact throw to finish
wait-missed-turns = missing turns
wait-stuck = stuck on cell { $cell }
wait-bankrupt = after going bankrupt
wait-out = after going out
remedy-move-without-money = Let players move without { $money }
remedy-any-throw-enters = Let any throw bring a pawn in
remedy-any-throw-finishes = Let any throw finish
remedy-nobody-out = Let nobody go out
remedy-cut-waits = Cut waits to { turns }
finding-tokens-unchanging = { $names }: nobody ever gains or loses any.
finding-tokens-unread =
    No rule depends on { $names }, so collecting { $count ->
        [one] it
       *[other] them
    } changes nothing.
finding-tokens-idle =
    { $names } { $count ->
        [one] matters
       *[other] each matter
    } little: almost every game ends the same if nobody gains or loses { $count ->
        [one] any
       *[other] one of them
    }.
finding-tokens-matter =
    { $names } { $count ->
        [one] matters
       *[other] each matter
    }: if nobody gains or loses { $count ->
        [one] any
       *[other] one of them
    }, { $changes }.
figure-each-token = Each token
figure-tokens-note = Against the same games in which its count stays as it starts.
figure-tokens-change = Games whose end it changes
figure-money = Money
finding-money-never-held =
    The game counts { $money }, but nobody ever has { $named ->
        [yes] any
       *[other] one
    }.
finding-money-never-moves =
    Nobody ever gains or pays { $named ->
        [yes] any { $money }
       *[other] a coin
    }.
# Each of these is $what money changes.
finding-stake-length = how long the game takes
finding-stake-chance = whether the game is won
finding-stake-winner = who wins
# Each of these is how often it $changes that.
finding-money-changes-seldom = changes { $what } in only 1 game in { $games }
finding-money-changes-almost-never = almost never changes { $what }
finding-money-changes = changes { $what } in { $share } of games
finding-money-matters = Money matters: it { $changes }.
finding-money-hardly-matters = Money hardly matters: it { $changes }{ finding-money-if-richest }.
finding-money-no-matter =
    Money does not matter: { $named ->
        [yes] it never changes
       *[other] coins never change
    } { $what }{ finding-money-if-richest }.
finding-money-if-richest =
    { $has_better ->
        [yes] , but would in { $if_richest } of games if the richest won
       *[other] { "" }
    }
remedy-richest-wins = Let the richest win
# $named is "yes" where $money is the designer's own name for it.
finding-count-coin-sets =
    { $count } { $named ->
        [yes]
            { $count ->
                [one] set
               *[other] sets
            } of { $money }
       *[other]
            coin { $count ->
                [one] set
               *[other] sets
            }
    }
# A $why of a wait.
wait-without-money = with no { $money } to move
