### What a host tells the people of its game.

refused-stranger = You are not in this game. Join it again.
refused-code = That is not this game’s code.
refused-full = The game is full.
refused-stale = The game has moved on.
refused-watching = You are watching, and have no seat.
refused-not-begun = The game has not begun.
refused-that = You cannot do that now.
gone-left = You have left the game.
gone-removed = The host has removed you from this game.
gone-replaced = Your place is now open in another browser.
host-took-back = The host has taken back a move.
news-stand-in = A computer plays for { $new }, who is away.
news-other-computer = Another computer now plays { $new }.
news-computer = A computer takes over from { $old }.
news-computer-as = A computer takes over from { $old }, and plays as { $new }.
news-at-screen = { $new } now plays at the big screen.
news-takes-over-at-screen = { $new } takes over from { $old }, at the big screen.
news-back = { $new } is back.
news-team = { $new } is now { $people }.
news-takes-over = { $new } takes over from { $old }.
host-endless = The computers cannot finish this game, so it is paused.
pawn-at = { $who }, at { $place }
your-cards-are = These are your cards. Keep them to yourself.
host-tiles-left =
    { $has_stages ->
        [yes] stage { $stage },{ " " }
       *[other] { "" }
    }{ $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    } left
tile-face-down = Face down
tile-picture = Picture { $alias }
card-on-cell = The card on cell { $cell }
picture-of = The picture of “{ $word }”
refused-minutes = A game lasts from 1 to 600 minutes.
refused-results-gone = Those results are gone.
refused-no-misses = Nothing was missed.
refused-no-practice = No game can be made of those.
refused-no-poll = No question is open.
refused-host-answers = The host does not answer.
refused-answered = You have answered already.
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
host-no-limit = No time limit
host-time-ends = When the time is up, the game ends with the round.
host-time-pauses = When the time is up, the game is paused.
host-time-up-paused = The time is up, so the game is paused.
host-last-round = Last round
host-time-up = The time is up
host-minutes-left =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    } left
host-rank = { $place } of { $count }
refused-pace = The pace is from 0 to 2.
refused-resize = The number of seats can change only between games.
refused-no-pawn-left = Every pawn is in play.
host-absent = The game is waiting for { $name }, who is away.
host-knock-connected = { $name } is still connected, but another page asks for that place. Is it { $name }?
host-knock = Someone asks to come back as { $name }. Is it { $name }?
refused-key = A key has 32 characters at least.
refused-removed-name = The host has removed someone of that name from this game.
refused-door = The host has closed the door. Ask to have it opened.
refused-host-plays = The host is not a player.
refused-reserved = That name is kept for a computer or a team. Add a letter to it, or choose another.
refused-no-name = Type a name.
refused-long-name = A name can have 40 characters at most.
host-team = Team { $name }
refused-given-name = The host gave you this name. Ask the host to change it.
refused-namesake = Someone else has that name. Add a letter to it.
refused-not-away = Nobody is away from that seat.
refused-not-let-in = The host has not let you in.
refused-other-knock = Someone else is asking for that place. Tell the host.
knock-waiting = Waiting for the host to let you in…
knock-open-elsewhere = That place is still open on another page. Close it, or ask the host to let you in.
knock-finding = Finding your place…
refused-no-knock = Nobody is asking for that place any more.
refused-joined-since = That browser has joined under another name since.
refused-person-gone = That person has gone.
refused-own-boards = Everyone has a board of their own.
refused-no-seat = There is no such seat.
refused-fill-seat = The game has begun: move someone into that seat.
refused-no-phone-seat = No seat is played on a phone.
refused-teams-now = Teams can be made anew only between games.
refused-too-few = Too few people have joined.
refused-few-pawns = There are not enough pawns.
http-try = `Gridsmith-Try` must be two whole numbers.
http-out-of-reach = The game was out of reach. See whether that was done.
host-fault = Something went wrong in the host: { $cause }.
http-too-large = That is more than 64 KiB.
http-cut-short = The request was cut short.
http-unreadable = The host cannot read that: { $cause }.
http-nothing = There is nothing here.
http-guesses = Too many wrong codes. Wait two minutes.
http-after = `after` must be a step’s number.
http-host-only = Only the host can do that.
http-not-saved = The host could not save the game. Try again.
http-busy = The host is busy. Try again.
host-panicked = A fault in Gridsmith has paused the game: { $fault }.
refused-no-game = No game has begun.
refused-has-errors = This game has errors. Whoever made it can mend them in Gridsmith, and export it again.
refused-unreadable-save = The last game could not be carried on.
refused-no-result = There is no result yet.
loading = Loading the game…
needs-script = If this stays, reload the page. It needs JavaScript.
too-old = This browser is too old to play
too-old-advice = The game needs iOS 15.4, Chrome 92 or Firefox 98, or newer. Update it, or share a device with someone.
needs-a-browser = If this stays, open the file in a web browser such as Chrome, Edge or Firefox, from 2023 or later. A preview cannot play it. An iPad or an iPhone needs a link to the game, and iOS 16.4: ask whoever sent it.
