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
