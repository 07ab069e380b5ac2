### The window's frame, its dialogs, and the controls that all panels share.

# $label is a field's label.
field-less = Less: { $label }
field-more = More: { $label }
field-least = This is the least.
field-most = This is the most.
# In these three, $name may be anything, so it must need no gender or case.
field-move-down = Move { $name } down
field-move-up = Move { $name } up
field-remove = Remove { $name }
# $what is a noun with no article.
field-add = Add a { $what }
field-limit = The limit is { $limit }.
field-is-last = It is the last.
field-is-first = It is the first.
field-needs-name = It needs a name.
field-name-taken = That name is taken.
field-size-would-lose = This size would lose: { $lost }.
field-shrink = Shrink anyway
field-keep-size = Keep the size
field-story-written = Written
field-own-words = Your own words
field-story-hint = A story, or rules of the house. They come first in How to play and in print.
field-picture-of = Picture of { $of }
field-own-picture = A picture of your own…
field-remove-picture = Remove the picture
field-emoji-search = Search the emoji
field-emoji-hint = Search: volcano, boat, star…
field-no-emoji = No emoji has that name.
field-too-long = This is too long to show in full. { $mark } at its end stands for the rest.
swatch-crimson = Crimson
swatch-orange = Orange
swatch-yellow = Yellow
swatch-lime = Lime
swatch-forest = Forest
swatch-teal = Teal
swatch-sky = Sky
swatch-navy = Navy
swatch-purple = Purple
swatch-pink = Pink
swatch-brown = Brown
swatch-white = White
swatch-grey = Grey
swatch-black = Black
swatch-red = Red
swatch-green = Green
swatch-blue = Blue
canvas-fit = Fit
canvas-how-to-pan = To pan, drag with the middle button, or with Space held down.
dialog-discard-title =
    Discard { $count ->
        [one] it
       *[other] them
    } for good?
dialog-discard =
    Discard { $count ->
        [one] it
       *[other] them
    }
# As they are printed on a keyboard.
keycap-ctrl = Ctrl
keycap-shift = Shift
keycap-delete = Delete
keycap-backspace = Backspace
keycap-plus = Plus
keycap-minus = Minus
keycap-equals = Equals
keycap-page-up = PageUp
keycap-page-down = PageDown
# $what names a piece of work, such as the next ones.
job-failed = { $what } failed: { $cause }
job-showing-picture = Showing a picture
job-file-dialog = The file dialog
job-unknown-cause = no cause is known
shell-does-not-apply = That does not apply here.
shell-search = Search commands
shell-search-field = Command
shell-search-hint = What do you want to do?
shell-search-nothing = No command has those words.
shell-mode-design = Design
shell-mode-play = Play
shell-invite = Invite
shell-invite-hint = Play on everyone’s phone.
shell-design-unsaved = design unsaved
shell-unsaved = unsaved
kind-name =
    { $kind ->
        [race] Race
        [pairs] Pairs
       *[mystery] Mystery
    }
shell-went-wrong = Something went wrong
shell-settings-unread = The settings could not all be read
shell-fault-advice = This is a fault in Gridsmith. Your design and your game are as they were, and can be saved.
shell-ok = OK
shell-opening-game = Opening the game…
shell-choose-in-other-window = Choose a file in the other window
shell-type-path-instead = Type the path instead
shell-guests-title = Stop hosting?
shell-guests-text = The phones are disconnected. A game that is not finished waits on the start screen.
shell-guests-stop = Stop
shell-guests-keep = Keep hosting
shell-unsaved-title = Save your changes?
shell-unsaved-text = “{ $name }” has changes that are not saved.
shell-unsaved-save = Save changes
shell-unsaved-lose = Don’t save
shell-clash-title = The file has changed
shell-clash-text = Something else has changed “{ $name }” since it was opened here.
shell-clash-save-new = Save as a new file…
shell-clash-overwrite = Overwrite their change
shell-changed-title = The file has changed on disk
shell-changed-text = Something else has changed “{ $name }”, and you have unsaved changes. If you reload, Undo brings yours back.
shell-changed-reload = Reload
shell-changed-keep = Keep mine
shell-replace-title = Replace the file?
shell-replace-text = This would replace { $files }.
shell-replace = Replace
shell-path-use = Use this path
shell-path-missing = Type a path.
shell-path-ask = Type the file’s path.
shell-path = Path
shell-path-hint = Folder and file name
shell-untitled =
    Untitled { $kind ->
        [race] race
        [pairs] pairs
       *[mystery] mystery
    }
# These two are proposed as the names of files.
shell-game-file-name = { $stem } game
shell-copy-file-name = { $stem } copy
shell-no-list = This design has no questions and no pairs of words to export.
shell-game-ready = The game is ready. Press Play, or change it first.
shell-game-not-opened = The game was not opened
job-opening-game = Opening the game
job-export = The export
shell-file-not-opened = The file was not opened
shell-not-compared = Nothing was compared
shell-not-whole-design = { $name } is not a whole design yet. Import it and save it first.
shell-other-kind =
    { $name } is a { $kind ->
        [race] race
        [pairs] pairs
       *[mystery] mystery
    } design, and only two of one game can be compared.
shell-imported = Imported. Saving will make a new design file.
shell-no-file-chosen = No file was chosen. If no dialog opened, turn on “Type paths” in the File menu.
shell-exported = Exported to { $path }.
shell-not-exported = Nothing was exported
shell-not-written = Nothing was written
shell-design-not-saved = The design was not saved
shell-changes-still-here = Your changes are still here. Try “{ menu-save-as }” in another place.
shell-game-not-saved = The game was not saved
shell-game-saved = The game is saved in { $file }.
shell-only-game-saved = { shell-game-saved } The design itself is unsaved: save it in { shell-mode-design }.
shell-list-saved = The list is saved in { $file }.
shell-list-not-saved = The list was not saved
# The titles of the system's file dialogs, and their filters.
chooser-open = Open
chooser-any = Designs, games, boards and lists
chooser-import = Import a board or a list
chooser-importable = Grids, spreadsheets and lists
chooser-compare = Compare with
chooser-comparable = Designs, games and boards
chooser-list = Choose a list
chooser-lists = Question lists and word lists
chooser-setup = Choose the board’s set-up file
chooser-setups = Set-up files
chooser-picture = Choose a picture
chooser-pictures = Pictures
chooser-drawing = Choose the photo of the drawing
chooser-save-design = Save the design
chooser-save-game = Save the game
chooser-games = Gridsmith game
chooser-save-list = Save the list
chooser-spreadsheets = Spreadsheet
chooser-all-files = All files
shell-cannot-keep-files = Gridsmith cannot keep its own files
shell-save-often = Unsaved work may not survive a crash, so save often.
shell-file-gone = { $path } is gone or can no longer be read. The design here is as it was.
shell-reloaded = The file changed on disk, and was reloaded. Undo brings back the version before.
shell-now-other-kind = The file now holds another kind of game. The design here is as it was, and unsaved.
job-picture = The work on the picture
shell-picture-not-used = The picture was not used
job-problems = The search for problems
shell-preview-kept = The preview was kept. Undo takes it back.
shell-nothing-to-undo = There is nothing to undo.
shell-nothing-to-redo = There is nothing to redo.
shell-preview-first = Keep the preview or cancel it first.
shell-select-first = Select something first.
shell-never-saved = This design has not been saved.
shell-not-copied = It could not be copied: { $error }.
shell-clipboard-other-kind = The clipboard holds nothing from this kind of board.
shell-selection = Selection
shell-settings = Settings
shell-compare = Compare
shell-title-hint = Give it a title
shell-playtest-to-tab = Put the playtest back in its tab
shell-stop-comparing = Stop comparing
shell-comparison = Comparison
shell-cell = Cell { $name }
shell-sticker = Sticker
shell-back-to-settings = Back to the settings
keycap-escape = Esc
shell-more-problems = And { $count } more.
shell-no-problems = No problems.
start-motto = Invent a board game, test it, play it on phones, and print it.
start-begin = Begin a design
start-recent = Recent files
start-no-recent = What you save or open will be listed here.
start-list-blurb = Paste questions or words.
start-drawing-blurb = Play on a child’s own board.
kind-blurb =
    { $kind ->
        [race] Snakes and ladders, with coins, cards and cities
        [pairs] Clear the board by joining matching tiles
       *[mystery] Who did it, with what, and where?
    }
leftover-games = { $count } unfinished games
leftover-work-and-games = Unsaved work, and { leftover-games }
leftover-discard-all = Discard all games…
leftover-discard = Discard…
leftover-resume = Resume
leftover-recover = Recover
# It is $name in the next two.
leftover-untitled =
    an untitled { $kind ->
        [race] race
        [pairs] pairs
       *[mystery] mystery
    } design
# $when is a day and a time.
leftover-draft = Unsaved work on { $name }, from { $when }
leftover-game = An unfinished game of { $name }, from { $when }
leftover-damaged = A damaged recovery copy, from { $when }: { $cause }
leftover-discard-warning = { $what }. This cannot be undone.
leftover-later-title = There is later work to recover
leftover-later-text = { $what }. It is not in this file. If you leave it for now, the start screen still offers it.
leftover-recover-it = Recover it
leftover-not-now = Not now
gallery-figures = { $kind } · age { $youngest }+ · { $minutes } min
gallery-play = Play
# With Play, it must fit in 150 pixels.
gallery-edit = Edit
gallery-play-named = Play { $title }
gallery-edit-named = Edit { $title }
gallery-children = For young children
gallery-family = For the whole family
gallery-class = For a class
gallery-one-player = On your own, or everyone against the clock
# Each shipped design has one line, of about 30 letters.
gallery-missing-trophy = A mystery with nobody hurt
gallery-parrot-island = Forks, gems and a locked gate
gallery-ludo = Four pawns each, round the cross
gallery-ur = A duel from 4,500 years ago
gallery-nile-run = All 15 cards and five cities
gallery-harbour-towns = Buy well: the richest wins
gallery-station-sabotage = A quick case in orbit
gallery-blackwood-manor = The standard nine rooms
gallery-puddle-lane = Colours, with no counting
gallery-ducklings = Win together, with no reading
gallery-teddys-picnic = A short race with a story
gallery-snakes-and-ladders = The classic 100 cells
gallery-goose = The old spiral of 63
gallery-quiz-safari = 48 questions on four topics
gallery-first-french = Match words, then recall them
gallery-first-pairs = A small first board
gallery-walled-garden = A shaped board with walls
gallery-shifting-sands = Nine stages of sliding tiles
window-cannot-start = Gridsmith cannot start
window-needs-opengl = Gridsmith needs OpenGL 2.1 or later. Installing the graphics card’s driver usually provides it; in a virtual machine or a remote desktop, turn on 3D graphics.
window-command-line = The command line works without a window: see `gridsmith --help`.
window-no-display = There is no display to open a window on. { window-command-line }
window-no-opengl = OpenGL is missing or too old. { window-needs-opengl } { window-command-line }
window-not-on-display = A window cannot be opened on this display ({ $cause }). { window-command-line }
window-not-opened = A window cannot be opened. { window-needs-opengl } { window-command-line }
window-detail = Detail: { $detail }
window-no-pixel-format = no pixel format ({ $cause })
# In the words that macOS has for every app.
macos-services = Services
macos-hide = Hide Gridsmith
macos-hide-others = Hide Others
macos-show-all = Show All
macos-quit = Quit Gridsmith

gallery-by-age = Age of the youngest player
gallery-any-age = Any age
gallery-age =
    { $is_oldest ->
        [yes] Age { $age } or more
       *[other] Age { $age }
    }
gallery-by-time = Playing time
gallery-any-time = Any length
gallery-time = Up to { $minutes } min
gallery-by-kind = Kind of game
gallery-any-kind = Any kind
gallery-show-all = Show all
gallery-nothing-fits = No game here fits all of that. Try another age, more time or another kind.
