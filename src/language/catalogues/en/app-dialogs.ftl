### The dialogs for exports, printing, pictures, a class's results and help.

export-design = Gridsmith design
export-png = PNG picture
export-svg = SVG picture
export-pdf = Print-and-play PDF
export-grid = Race grid
export-sheet = Spreadsheet board
export-list = Questions or pairs
export-page = Web page
export-grid-holds = A text file that the original game can open.
export-sheet-holds = A CSV layout, with its set-up file beside it.
export-list-holds = A CSV file with a row for each, to edit in a spreadsheet and import again.
export-page-holds = One file that plays the whole game in a browser, with no network and no account.
export-go = Export…
export-share-title = What does the other person have?
export-share-page = Nothing: a web page
export-share-page-note = One file that plays in a browser, with no network.
export-share-kit = A printer: a kit
export-share-kit-note = A PDF of the board, the pieces and the rules.
export-share-design = Gridsmith: the design
export-share-design-note = A file that they can play, host and change.
export-pixels = Size in pixels
export-pixels-note = Along the longer side of the board.
export-page-sending = Send it by mail or in a chat, or put it on any web site or learning platform. Gridsmith opens it again.
export-page-apple = An iPad or an iPhone does not run a downloaded page. Put it on a site, and send the link.
export-homework = As homework
export-homework-result = Each pupil ends with a result to copy or save. Paste it or drop it on this window, with this game open.
export-homework-no-proof = The answers are inside the file, where a pupil can find them. A result can be made up, so it is not proof.
export-losses = What the file cannot hold
crop-title = Crop the picture
crop-use = Use this picture
crop-advice = Drag the frame, or move it with the arrow keys. Zoom in to keep a smaller part.
crop-frame = The part to keep
crop-zoom = Zoom
crop-turn = Turn
crop-as-it-is = As it is
crop-square = Square
crop-wide = Wide
crop-tall = Tall
print-title = Print and play
job-laying-out = Laying out the pages
print-save = Save as PDF…
print-choose-something = Choose something to print.
print-whole-game = The whole game
print-poster = A poster
print-worksheet = A worksheet
print-what = What to print
print-paper = Paper
print-answers-follow = The answers follow on a page of their own.
print-sheets =
    { $count ->
        [one] One sheet
       *[other] Up to { $count } sheets
    }
print-board-size = Board size
print-cell = Each cell is { $size } mm.
print-small-cell = { print-cell } A larger board gives the pieces more room.
print-backs = Backs
print-backs-behind = On the other side
print-backs-beside = Beside, to fold
print-parts = Parts, and copies of each
print-save-ink = Save ink
print-copies = Copies: { $name }
print-pages =
    { $count } { $count ->
        [one] page
       *[other] pages
    }.
# $two_sided is how many pages there are from $first to $last.
print-all-two-sided =
    { print-pages } Print pages { $first } { $two_sided ->
        [2] and
       *[other] to
    } { $last } on both sides.
print-some-two-sided =
    { print-pages } Print pages { $first } { $two_sided ->
        [2] and
       *[other] to
    } { $last } on both sides, and the rest on one.
print-nothing-chosen = Nothing is chosen.
print-laying-out = Laying out the pages…
print-enlarge = Click to enlarge
print-previous = Previous page
print-next = Next page
print-all-pages = All pages
print-page = Page { $name }
job-drawing-page = Drawing a page
print-not-drawn = This page cannot be shown: { $cause }.
print-size = Size
print-other-size = Another size
print-short-side = Short side, mm
print-long-side = Long side, mm
print-making = Printed
print-one-sheet = On one sheet
print-tiled = On several sheets
print-shop = At a print shop
print-one-sheet-note = For a printer that takes paper of this size.
print-tiled-note = Cut each sheet between its scissors, and glue it onto those to its left and above it.
print-shop-note = It has 3 mm of bleed and crop marks. Ask for it to be cut to size.
class-results = Results
# It ends the name of a file.
class-file-name = results
class-no-results = No results yet
class-invite-advice = Invite phones to a game with questions or pairs of words, and its results are kept here.
class-homework-advice = For homework, open the game that you sent as a web page. Then paste pupils’ results here, or drop their files.
class-game = Game
class-delete = Delete…
class-delete-title = Delete these results?
class-delete-them = Delete them
class-delete-text = This cannot be undone.
class-begin-title = Begin it for everyone?
class-begin-it = Begin it
class-begin-text = The game on the phones ends here, and its results are kept. Everyone stays joined.
class-practise = Make a game of what was missed
class-nothing-missed = Nothing was missed.
class-save-csv = Save as CSV…
class-pupil = Pupil
class-count = { $right } of { $asked }
help-use-tool = Use the tool
help-left-button = Left button
help-erase = Erase
help-right-button = Right button
help-add-to-selection = Add to the selection
help-shift-drag = Shift and drag
help-zoom = Zoom
help-wheel = Wheel
help-pan = Pan
help-pan-how = Middle button, or Space and drag
help-move-cell = Move the keyboard’s cell
help-arrows = Arrow keys
help-click-cell = Click it, or begin and end a drag
help-enter = Enter
help-cancel-drag = Cancel a drag
help-escape = Escape
help-see-cards = See your cards in a mystery
help-hold-h = Hold H
help-too-long = The rest is too long to show here. It is in the printed rules.
help-cards = Cards
help-on-the-board = On the board
help-version = Version { $version }. Invent a grid board game, prove it fair, and play it on phones or on paper.
help-credits = Credits
help-credit-emoji-names = Names of emoji: CLDR, by Unicode, Inc., under the Unicode License v3.
help-credit-type = Type: Inter, Fraunces, Grandstander, Grenze Gotisch and Oxanium, under the SIL Open Font License 1.1.
help-credit-icons = Icons: Material Symbols, by Google, under the Apache License 2.0.
help-built-with = Built with Rust and egui.
help-licences = Third-party licences
help-and-more = { $first } and { $others } more
# It ends the name of a file.
class-wrong-answers-file-name = wrong answers
