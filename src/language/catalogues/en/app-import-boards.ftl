### Reading other programs' boards, and what writing them leaves out. A message in small letters goes on from "Cannot read FILE:".

grid-too-few-sections =
    it has { $count } { $count ->
        [one] section
       *[other] sections
    }, but a grid file has three or four
grid-fifth-section = line { $line } starts a fifth section, but a grid file has four
grid-too-many-lines = it has too many lines; the limit is { $limit }
grid-too-many-cards = it has too many different cards; the limit is { $limit }
grid-no-count = line { $line } should hold only the number of ladders
grid-not-a-cell = line { $line }: “{ $word }” is not a cell from 1 to 99
grid-not-a-jump = line { $line }: expected two numbers, from and to
grid-not-a-coin-set = line { $line }: expected two numbers, a cell and an amount
grid-not-a-card = line { $line }: a card's number is from 1 to { $highest }
grid-title-skipped = Line { $line }: skipped as a title.
grid-miscount = Line { $line }: the count is { $stated }, but { $count } follow; the lines were trusted.
grid-stray = Line { $line }: the stray “{ $text }” was ignored.
grid-terms-repeated = Line { $line }: { $name } already has a price and fee; the first were kept.
grid-no-terms = Line { $line }: { $name } has no price and fee; { $price } and { $fee } were used.
# A number on a card's line. The next two messages use it.
grid-parameter =
    { $what ->
        [price] price
        [fee] fee
        [bail] bail
        [turns] number of turns
        [parity] odd or even flag
        [target] target
        [cell] cell to go to
       *[amount] amount
    }
grid-read-as = Line { $line }: the { grid-parameter } { $word } was read as { $value }.
grid-default-used =
    Line { $line }: the { grid-parameter } is { $fault ->
        [missing] missing
        [junk] junk
        [out-of-range] out of range
       *[other] “{ $word }”, not a whole number
    }; { $value } was used.
grid-read-as-coin-sets = Line { $line }: this section could be coin sets or cards; it was read as coin sets.
grid-read-as-cards = Line { $line }: this section was read as cards, and the next as coin sets.
grid-read-as-edition = The file has three sections, and was read as the { $year } edition's.
grid-run-together = Line { $line }: numbers have run together; it was read as { $parts }.
# This and the next are names that go into the design, and must fit on a cell.
grid-card-station = Station { $number }
grid-card-gain = Gain { $amount }
grid-card-next-ladder = Next ladder
grid-card-next-snake = Next snake
grid-card-on-again = On again
grid-card-back-again = Back again
grid-card-go-to = Go to { $cell }
grid-card-send-back = Send back
grid-card-prison = Prison, bail { $bail }
grid-card-pay-bail = Pay the bail
grid-card-stay-in-prison = Stay in prison
grid-card-give-station = Give a station
loses-city-name = { $city } becomes { $name }.
loses-unused-city = { $city } has no card on the board, and is left out.
loses-object = The { $object } is left out: the format has 99 cells, five cities and fifteen cards.
loses-size = The board becomes 11 x 9; objects keep their cell numbers.
loses-numbering = Every row will run left to right; objects keep their cell numbers.
loses-rules = The rules go back to the standard ones.
loses-track = The drawn track is left out; objects keep their cell numbers.
loses-branches = Branches are left out, with their gates and lanes; objects keep their cell numbers.
loses-pawns = Each player will have one pawn.
loses-tokens = Tokens are left out.
loses-own-cards = Your own cards are left out.
loses-decks = Decks and spinners are left out.
loses-questions = Questions are left out.
loses-pictures = Your pictures are left out.
loses-marks = Marks are left out.
loses-groups = The cities' groups are left out.
loses-captions = Captions are left out.
loses-title = The title is left out.
loses-story = The story is left out.
loses-colours = Colours are left out.
loses-theme = The theme and the style of the track are left out.
loses-stickers = Stickers and scenery are left out.
loses-cell-looks = The cells' own colours and photos are left out.
loses-pawn-emoji = The pawns' emoji are left out.
loses-money = The money will be coins.
loses-locks = Locks are left out.
loses-question-pictures =
    The pictures of { $count } { $count ->
        [one] question
       *[other] questions
    } are left out.
loses-picture-tiles = Tiles that do not have words on both sides are left out.
loses-door = The door at { $cell } leads to no room, and is left out.
loses-passage = The passage from { $from } to { $to } has no free cell to be marked on, and is left out.
loses-players-and-dice = The numbers of players and dice are left out.
loses-line-breaks = Names lose line breaks, and blanks at their ends.
loses-floors = Floors are left out.
loses-furniture = Furniture is left out.
loses-weapon-icons = The weapons' icons are left out.
loses-own-words = Your own words for suspect, weapon and room are left out.
jumps-not-a-cell = row { $row }: “{ $text }” is not a cell from 1 to 100
jumps-not-two-numbers = row { $row } should hold two numbers, from and to, but holds { $count }
jumps-read-as-classic = It was read as snakes and ladders on 10 x 10 cells in a zigzag, with the classic rules.
jumps-row-numbers = The first column was taken for row numbers.
jumps-header = Row { $row } was taken for a header or a remark.
jumps-words-ignored = Row { $row }: ignored { $words }.
jumps-ends-first = As the header says, each row gives its end before its start.
jumps-to-itself = Row { $row }: { $from } leads to itself, and is left out.
jumps-repeated =
    Row { $row }: the { $kind ->
        [ladder] ladder
       *[snake] snake
    } from { $from } is listed again, and was taken once.
jumps-turned-round =
    Row { $row }: { $kind ->
        [ladder] a ladder goes up
       *[snake] a snake goes down
    }, so it runs from { $from } to { $to }.
plan-no-board = it holds no board
plan-ragged = its rows do not line up as a board
plan-too-large = the board is { $columns } x { $rows }; the limit is { $limit } x { $limit }
plan-too-many-rooms = it has too many rooms; the limit is { $limit }
plan-long-row = row { $row } is longer than most rows, which have { $count } cells
plan-gap = row { $row } is short of the { $count } cells that the others have: { $at } is missing
plan-word-inside = cell { $at } holds the word “{ $text }”, inside the board
plan-odd-arrow = cell { $at } holds “{ $text }”; if that arrow is a door, type it as ^, v, < or >
plan-unlisted-letter = cell { $at } holds “{ $text }”, whose letter is not in the set-up file
plan-cell-of-board = { $in_sheet } ({ $on_board } of the board)
plan-mark-at = { $mark } at { $cell }
plan-surroundings-ignored =
    Ignored { $count } { $count ->
        [one] cell
       *[other] cells
    } of numbers or notes around the board: { $places }.
plan-tidied = Read without blanks, and with the letter first: { $places }.
plan-rows-closed-up = Closed up the blank rows inside the board, after row { $rows }.
plan-doors-dropped =
    Dropped { $count } { $count ->
        [one] door mark
       *[other] door marks
    } that did not lead into a room from a corridor or another room: at { $places }.
plan-corridor-guessed = No door shows which letter is the corridor; { $letter } was taken for it.
plan-became-wall = { $name } ({ $letter }) became wall.
plan-room-without-cells = { $name } has no cell, and was dropped.
plan-marks-ignored = Marks that mean nothing here were ignored, in { $cells }.
plan-doors-in-other-case = These were read as doors, though in the other case of letter: { $places }.
plan-one-way-passage = The passage from { $from } to { $to } is marked at one end only; it goes both ways.
plan-doors-as-letters = The set-up file has Room lines, but the doors are marked as KU or KD, and were read so.
plan-doors-as-arrows = The set-up file has no Room lines, but the doors are marked with arrows, and were read so.
legend-file-too-many-lines = it has too many lines for a set-up file; the limit is { $limit }
legend-file-long-line = line { $line } is too long for a set-up file; the limit is { $limit } bytes
# “Room” and “Space” are words of the file, in any language.
legend-file-no-room = it lists no room; a set-up file has lines like “Room, Kitchen, K” or “K, Kitchen”
legend-file-letter-again = { $file }: line { $number } lists the letter { $letter } again; the first was kept.
legend-file-misspelt = { $file }: line { $number } begins with neither Room nor Space; { $name } is a room if it has a door.
cast-starts-in-order = { $file }: the starts were given to the people in order.
cast-line-not-understood = { $file }: line { $number } was not understood, and is left out: “{ $text }”.
cast-taken-from =
    { $kind ->
        [suspect] Suspects
        [weapon] Weapons
       *[room] Rooms
    } from { $file }: { $names }.
cast-standard =
    { $kind ->
        [suspect] Suspects
       *[weapon] Weapons
    } were not found in any file, so the standard ones were added: { $names }.
cast-file-unused = { $file } also lists cards, but none was taken from it.
cast-second-card = A second card called { $wanted } became { $name }.
# This and the next follow a file's name and a colon.
cast-cards-of-people = { $names } were taken for the cards of people listed already.
cast-rest-are-weapons = the cards that are neither people nor rooms were taken for weapons.
cast-kinds-guessed = it does not say which cards are people and which are weapons, so that was guessed.
cast-kind-unknown = it does not say what kind of card these are, so they are left out: { $names }.
cast-column-then-row = starts were read as column then row, since only that puts them all on corridors.
cast-cell-numbers = starts were read as cell numbers, counted from 0 along the rows.
cast-beside-people = beside people's names, these meant nothing here and are left out: { $listed }.
cast-person-taken = { $name } was taken from it.
cast-details-taken = the colours or starts of { $names } were taken from it.
cast-other-people = these people are left out, since another file gives the suspects: { $listed }.
cast-too-many-people = the limit is { $limit } people, so these are left out: { $listed }.
cast-starts-replaced = new starts were chosen for { $names }, in place of ones off the board, on a wall or taken.
cast-starts-chosen = it gives no start for { $names }, so spread-out ones were chosen.
cast-only-one-person = it lists only one person, so standard suspects were added.
cast-weapons-twice = these weapons are listed twice, and were taken once: { $listed }.
cast-too-many-weapons = the limit is { $limit } weapons, so these are left out: { $listed }.
cast-beside-weapons = beside weapons' names, these meant nothing here and are left out: { $listed }.
cast-other-weapons = these weapons are left out, since another file gives the weapons: { $listed }.
cast-suspects = Suspects, and the cells they start on
cast-weapons = Weapons
cast-rooms = Rooms
cast-passages = Secret passages
cast-new-suspect = New suspect
cast-new-weapon = New weapon
cast-removed-room = A room that you remove becomes wall. New rooms are painted after importing.
cast-from-no-file = No file lists any, so these are the standard ones
cast-from = From { $file }
cast-name-of =
    Name of imported { $kind ->
        [suspect] suspect
        [weapon] weapon
       *[room] room
    } { $number }
cast-needs-two = A mystery needs two suspects.
cast-needs-one =
    A mystery needs a { $kind ->
        [weapon] weapon
       *[room] room
    }.
cast-colour-of = Colour of { $name }
cast-start-of = Start of { $name }
cast-start-hint = Cell
cast-start-help = Type a free corridor cell or a cell of a room, such as B3.
