### Play and hosting, in the window. What players read is said in the design's language.

play-fault-paused = { $fault } The game is paused, and can be saved.
# These name a piece of work, should it fail.
play-job-dealing = Dealing
play-job-computer = The computer’s move
play-job-hint = The hint
play-which = Which of them?
# These follow a player's name.
play-has-won = has won!
play-is-playing = is playing…
play-read-first = First read what is shown, and put it away.
play-seat-on-phone = That seat is played on a phone.
play-not-a-choice = That is not a player’s choice.
play-no-testing = The testing tools cannot be used while phones play.
play-log = What happened
play-log-empty = Nothing yet.
play-step-of = Step { $step } of { $total }
play-previous-step = Previous step
play-at-start = This is the start.
play-step = Step
play-next-step = Next step
play-at-end = This is the end.
play-back-to-result = Back to the result
play-step-through = Step through
play-seat-needed = The game needs this seat.
# What a button removes.
play-seat = seat { $number }
play-who-plays-seat = Who plays seat { $number }
play-name-of-seat = Name of seat { $number }
play-as-teams = Play as teams
play-name-needed = Everyone needs a name.
play-start = Start the game
play-on-phones = Play on phones
play-has-errors = The design has errors. They are listed under the board in Design.
play-earlier =
    { $count ->
        [1] Another game is not finished.
       *[other] { $count } other games are not finished.
    }
play-earlier-back =
    { $count ->
        [1] Go back to it
       *[other] Go back one game
    }
play-earlier-let-go =
    { $count ->
        [1] Let it go…
       *[other] Let them go…
    }
play-earlier-kept = This game is kept too.
play-earlier-discard = { play-earlier } The game on the screen is kept.
hosting-stop-first = Stop hosting first.
hosting-stop-title = Stop hosting?
hosting-stop-loses-boards = The phones are disconnected, and their boards and times are lost. Results are kept.
hosting-stop-goes-on = The phones are disconnected. The game can go on at this screen.
hosting-keep = Keep hosting
hosting-rematch-title = Begin a new game for everyone?
hosting-rematch-text = This one is not finished. Everyone stays joined, in the same seat.
hosting-play-on = Play on
hosting-address-changed = The address has changed, so everyone must scan the code again.
hosting-results-not-kept = The results are not being kept. { $error }
hosting-phones =
    { $count } { $count ->
        [one] phone
       *[other] phones
    } joined at { $address }, code { $code }.
hosting-phones-away = { hosting-phones } Not connected: { $away }.
hosting-lobby = Lobby
hosting-asleep-title = This game was on phones
hosting-asleep-text = Invite them again, and each phone that has the page open comes back to its seat by itself.
hosting-invite-again = Invite again
hosting-go-on-without = Go on without them
hosting-board-each = The same deal, and a board each.
hosting-goes-on = The game goes on meanwhile.
hosting-latecomers-watch = Whoever joins now can watch.
hosting-free-seats-filled = Seats that stay free are filled for you.
hosting-one-fewer = One fewer
hosting-a-phone = A phone
hosting-this-screen = This screen
hosting-seat-waiting = { $name }: waiting for a phone…
hosting-everyone-answers-note = Watchers too. A team moves by the answer that most of it gave.
hosting-scan = Scan to join
hosting-or-open = or open this address, and type the code
hosting-several-networks = This computer is on several networks. If phones cannot connect, try another.
hosting-qr-code = QR code
hosting-no-network = Only this computer can reach that address. Connect it to a Wi-Fi or to a phone’s hotspot, and the address changes by itself.
hosting-nobody-came = Nobody has connected yet. The phones must be on the same Wi-Fi as this computer, and not on mobile data. A guest or school network often keeps devices apart: try a phone’s hotspot. A firewall or a VPN may also be in the way. Windows calls a new network Public, so allow Gridsmith on public networks too. On a school’s laptop that may need its administrator.
hosting-cannot-listen = Cannot listen on { $address }: { $cause }.
hosting-port-in-use = Cannot listen on { $address }: another program is using that port.
hosting-foreign-address = Cannot listen on { $address }: that is not an address of this computer.
hosting-port-forbidden = Cannot listen on { $address }: the system does not allow it.
# For a screen reader.
hosting-answer-count =
    “{ $label }” is { $is_right ->
        [yes] right
       *[other] wrong
    }, and was given { $count } { $count ->
        [one] time
       *[other] times
    }.
hosting-joined = { $count } joined
hosting-ticked = { $ticked } ticked
hosting-move-to = Move to…
hosting-not-connected = This phone is not connected. It keeps its seat, and comes back by itself.
play-tick = Tick { $name }
hosting-new-name = New name
hosting-another-name = Another name
hosting-teams = Teams…
hosting-open-door = Open the door
hosting-door-note = While it is closed, nobody new can join.
hosting-finished = { $finished } of { $count } have finished
# They joined after the deal.
hosting-late = { $name } (late)
hosting-rank = { ordinal }: { $name }, { $progress }
# These say, after a colon, why a saved game on phones cannot be opened.
hosting-saved-stand-ins = the stand-ins do not fit the seats.
hosting-saved-code = the code must be 4 to 16 capital letters.
hosting-saved-asides = the asides are out of order.
hosting-saved-person = person { $id } has no place in this game.
hosting-saved-board = the board of person { $id }: { $why }
hosting-taken-back = { $error } The last move was taken back.
