### Files that cannot be read or written. A cause follows a colon, and has no full stop.

file-cannot-read = Cannot read { $path }: { $cause }.
# Here, and in each file-game message, the cause ends with its own full stop.
file-cannot-resume = Cannot read { $path }: { $cause }
file-cannot-write = Cannot write { $path }: { $cause }.
file-unconfirmed = The file was written, but may not last a power cut, for the disk failed to confirm { $path }: { $cause }.
file-not-found = it does not exist
file-denied = permission is denied
file-is-folder = it is a folder
file-disk-full = the disk has no room for it
file-disk-read-only = the disk is read-only
file-not-a-file = it is a folder or a device, not a file
file-read-only = it is read-only
file-no-folder = its folder does not exist
file-link-circle = its symbolic links run in a circle
file-not-flushed = the disk failed to store the new contents, so nothing was replaced: { $cause }
file-holds-design = it holds a design, which would be lost; choose another name
file-holds-game = it holds a saved game, whose moves would be lost; choose another name
file-holds-party = it holds a hosted game that people have joined; choose another name, or carry that game on by opening it, or use `serve { $path } --save { $path }`
file-holds-other = it holds neither a design nor a saved game, and would be lost; choose another name
file-hosted-elsewhere = another Gridsmith is hosting this game; stop it there first
file-no-stage = the design has no stage { $stage }
file-not-a-race = only a race can be written as a grid file
file-not-a-mystery = only a mystery can be written as a spreadsheet
file-no-list = the design has no questions and no pairs of words, and only a mystery's board can be written as a spreadsheet
file-is-source = the design was read from it; choose another name
file-strangers = the set-up file would go there, over a file that Gridsmith did not write or that was edited since; choose another name for the layout
file-would-be-too-large = it would be larger than the limit of 16 MiB; use fewer pictures
file-too-large = it is larger than the limit of { $limit } MiB
file-not-unicode = line { $line } is not UTF-8 text; save the file as UTF-8
file-page-cut-short = it is a page of Gridsmith's that is cut short, inside its design
file-page-design = the design in this page cannot be read: { $cause }
file-game-other-kind = it is a game of another kind.
file-game-design-errors = its design has errors.
file-game-field = field `{ $field }`: { $why }
file-game-record = field `record`: { $detail }.
file-game-action = action { $number }, “{ $text }”: { $why }
file-game-cancelled = opening it was cancelled.
file-game-phone-seat = only a hosted game has a seat on a phone.
file-version-zero = there is no version 0
file-version-newer = version { $found } is from a newer Gridsmith, and this one reads up to version { $latest }; please update
photo-cut-off = the picture is cut off
photo-damaged = the picture is damaged
photo-not-base64 = the picture is not base64 ({ $detail })
photo-not-earlier = it repeats a picture that does not stand earlier in the file
photo-not-keepable = it is not a PNG or JPEG picture
photo-unknown-format = it is not a PNG, JPEG, WebP or GIF picture; open it in a photo program, and save it as one of those
photo-heif = it is a HEIC or AVIF photo, which Gridsmith cannot read; open it in Photos or Preview, and export it as a JPEG
photo-too-large-to-import = the picture is { $width } x { $height } pixels; the limit is { $limit } megapixels
photo-too-large-to-keep = the picture is { $width } x { $height } pixels; the limit is { $limit } to a side
photo-unreadable = the picture cannot be read ({ $detail })
render-not-drawn = the picture could not be drawn ({ $detail })
render-replace-picture = one of the design's pictures must be replaced: { $cause }
render-too-large = the picture is too large
render-not-made = the { $format } could not be made ({ $detail })
render-not-in-pdf = one of the design's pictures cannot be put in a PDF ({ $detail })
handed-cut-short = it is cut short; ask for it again, with both of its square brackets
handed-damaged = it is damaged: some of its letters have been lost or changed; ask for it again
handed-other-game = it is of another game, “{ $title }”; open that game first
handed-other-questions = it is of a game of this title that had other questions; open the page that you sent, which holds that game
handed-repeated = it is in the report already
handed-full = the report is full
# Problems of a design, each a sentence.
problem-unnamed =
    A { $what ->
        [deck] deck
        [mark] mark
        [token] token
        [city] city
       *[card] card
    } has no name.
problem-same-name =
    More than one { $what ->
        [deck] deck
        [mark] mark
        [token] token
        [city] city
       *[card] card
    } is called “{ $name }”.
problem-picture-cut-off = The picture of { $of } is cut off; choose it again, or remove it.
problem-picture-damaged = The picture of { $of } is damaged; choose it again, or remove it.
file-page-has-errors = The design has errors, so its page cannot be played. Mend them, and export it again.
file-no-font = No font on this computer can draw “{ $missing }”; install one for that script.
file-leaderboard-set-aside = The leaderboard could not be read ({ $cause }). It was set aside as { $path }, and a new one begun.
file-settings-unreadable = { $error } The usual settings are in use.
# $place is the name of a field, or one of the next three.
file-settings-bad-value = In { $file }, { $place } was not used: { $cause }.
file-settings-a-value = a value
file-settings-item = item { $number } of { $field }
file-settings-key = `{ $key }` of { $field }
file-settings-newer = { $file } is from a newer Gridsmith, and is left as it is, so changes to the settings will not be saved.
file-settings-kept-as = When a setting next changes, the file as it is now will be kept as { $path }.
# Pupils' results that are handed in.
handed-title = { $title } (homework)
handed-none-added = No result was added
handed-not-all-added = Not every result was added
handed-open-first = First open the quiz or the word pairs that you set, or the web page that you sent.
handed-added =
    Added { $count } { $count ->
        [one] result
       *[other] results
    }.
# It, or the name of a file, is $place below.
handed-pasted-text = the pasted text
handed-no-result = There is no pupil’s result in { $place }.
handed-named = The result of { $name }
handed-numbered = Result { $number }
handed-refused = { $which }, in { $place }: { $why }.

file-change-misfit = this change does not fit the game
