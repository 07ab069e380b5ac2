### What the window adds to a race that is being played.

race-play-paused = Paused. Press P to go on.
race-play-click-pawn = Click a lit pawn, or where it should go.
race-play-click-pile = Click a lit pile.
race-play-click-cell = Click a lit cell.
race-play-begins = { $name } begins: press R or click { $button }.
race-play-turnout = { $answered } of { $of } have answered
race-play-close-question = Close the question
race-play-resume = Resume
race-play-right = Right!
race-play-too-late = Time is up.
race-play-wrong = Not this time.
race-play-question = A question
race-play-thinking = Thinking…
race-play-save-wrong = Save the wrong answers…
race-play-stop-now = Stop the game now?
race-play-stop = Stop the game
race-play-play-on = Play on
race-play-test-seat = For
race-play-test-coins = Coins for the wallet
race-play-test-wallet = Set the wallet
race-play-test-on-cell = On cell { $cell }
race-play-test-pawn = Pawn
race-play-test-cell = Cell to put the pawn on
race-play-test-put = Put the pawn there
race-play-test-count = Count for the token
race-play-test-set-count = Set the count
race-play-test-wait = Wait for a person’s turn.
race-play-test-answer-first = First answer the question.
# A button for each face follows.
race-play-test-roll = Roll a
race-play-test-throw = Choose the throw
race-play-test-card = Choose the card
