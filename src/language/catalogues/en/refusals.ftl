### Why something cannot be done in a game.

refused-no-hints = This game has no hints.
refused-set-up = The game has already been set up.
refused-not-your-turn = It is not your turn.
refused-empty-seat = Nobody sits in that seat.
refused-computer-seat = A computer plays that seat.
refused-wait = Wait for the last choice to be carried out.
game-paused = The game is paused.
refused-no-choice = No choice was found.
refused-race-undo = No person has made a move yet.
refused-buy = There is not enough money to buy it.
refused-offer-self = Offer it to another player.
refused-offer-again = They have had this offer in this turn.
refused-offer-dear = They cannot afford the loan.
refused-loan = There is not enough money for the loan.
refused-not-mortgaged = That city is not mortgaged.
refused-repay = There is not enough money to repay the loan.
refused-not-your-city = That city is not yours.
refused-mortgaged = That city is mortgaged; redeem it first.
refused-no-option = There is no such option.
refused-money = There is not enough money for that.
refused-option-shut = That option is not open to you now.
refused-last-round = This is the last round already.
refused-move = That is not one of the moves that can be made.
refused-pick-city = Pick a city on the board that is not yours.
refused-pick-self = Pick another player, not yourself.
refused-topic = That is not a question of this topic.
refused-asked = That question has been asked.
refused-answer = That is not one of the answers.
refused-judging = Choose one of the answers.
refused-no-question = No question is being asked.
refused-roll-first = It is time to roll.
refused-draw-first = It is time to draw a card.
refused-choose-first = First choose one of the card's options.
refused-move-first = First choose a move.
refused-ask-first = It is time for a question.
refused-answer-first = First answer the question.
refused-buy-first = First buy the city or pass.
refused-reply-first = First the offer must be accepted or declined.
refused-pick-first =
    { $purpose ->
        [prevent] First pick a player to prevent.
        [take] First pick a city to take.
       *[other] First pick a player.
    }
usual-faces = 1 to 6
refused-throw =
    { $count ->
        [1] A die shows { $faces }.
       *[other] A throw has { $count } numbers, and a die shows { $faces }.
    }
refused-card = That card is not among those left in the deck.
refused-cell = Pick a cell of the track, before any finish.
refused-no-pawn = That player has no pawn there.
refused-out = That player is out.
refused-finished = That player has finished.
refused-stage-over = The stage is over.
refused-hints-in-turns = There are no hints with several players.
refused-no-hint = No hint is left.
refused-turn-first = Turn a tile first. The hint shows where its partner lies.
refused-no-partner = No path leads from that tile to a partner.
refused-shuffles-in-turns = There are no shuffles with several players.
refused-no-shuffle = No shuffle is left.
refused-pairs-undo = No pair has been taken since the tiles were laid out.
refused-two-to-eight = This game is for 2 to 8 players.
refused-one-player = This game is for one player.
refused-face-down = The tiles are face down; turn one at a time.
refused-mistake = Those tiles are not a pair: +{ $seconds } s.
refused-dealt = The tiles are already dealt.
refused-other-tiles = A shuffle must keep the same tiles.
refused-alone-only = That is for one player alone.
refused-no-stage = There is no such stage.
refused-pick-two = Pick two tiles.
refused-no-pair = Those tiles are not a pair.
refused-unlike = Those tiles differ.
refused-no-path = No path of at most two turns joins those tiles.
refused-face-up = The tiles are face up; match two.
refused-pick-tile = Pick a tile.
refused-turned = That tile is already turned.
refused-not-dealt = The tiles have not been dealt.
refused-stage-lost = The stage is lost; try it again.
refused-setting-up = The game is still being set up.
refused-moved = You have already moved or rolled in this turn.
refused-show-other = Show a card that you hold and that was named.
refused-show-first = First a card must be shown.
refused-not-asked = Nobody has been asked for a card.
refused-blocked = Every way out is blocked, so you cannot roll.
refused-no-passage = No secret passage leads there from here.
refused-same-place = You cannot end your move where it began.
refused-taken = Another pawn stands there.
refused-too-far = No walk of this roll ends there.
refused-walk-first = First walk as far as you rolled.
refused-roll = Roll first.
refused-in-corridor = A suggestion is made in { $a_room }.
refused-come-back = To suggest in this { $room }, leave it and come back.
refused-suggested = There is one suggestion to a visit.
refused-must-move = You must move first.
refused-mystery-undo = Only a move can be taken back, never a die or a secret.
refused-two-detectives = A mystery needs at least two players.
refused-not-a-cell-name = “{ $text }” is not a cell; write one like B3
