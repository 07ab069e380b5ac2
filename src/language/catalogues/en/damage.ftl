### Where a file is damaged. An exported page says it of its own design.

exported-damaged = This page is damaged: { $cause }.
file-cut-short = it is cut short at line { $line }
# In these three, $cause is one of the messages below. Words in backticks are the file's own.
file-at-column = line { $line }, column { $column }: { $cause }
file-at-line = line { $line }: { $cause }
file-at-field = line { $line }, field `{ $field }`: { $cause }
file-unknown-field = unknown field `{ $name }`; expected { $known }
file-unknown-value = unknown value `{ $name }`; expected { $known }
file-missing-field = missing field `{ $name }`
file-duplicate-field = duplicate field `{ $name }`
file-wrong-type =
    expected { $kind ->
        [whole] a whole number in range
        [number] a number
        [flag] `true` or `false`
        [character] a single character
        [text] a text in quotes
        [list] a list
        [object] a JSON object
       *[other] another type of value
    }
file-wrong-length = the list has the wrong number of items
file-expected-signs = expected { $signs }
file-expected-value = expected a value
file-trailing-comma = a trailing comma has nothing after it
file-trailing-text = there are trailing characters after the end
file-unquoted-field = expected a field’s name in double quotes
file-nested-too-deep = it is nested too deep
file-bad-number = the number is invalid or out of range
file-bad-character = a text has a line break, a control character or an invalid escape
file-too-many = there are too many; the limit is { $limit }
file-text-too-long = the text is too long; the limit is { $limit } characters
file-given-twice = “{ $key }” is given twice
file-row-too-long = row { $row } is too long; the limit is { $limit } x { $limit }
file-uneven-rows = row { $row } has { $cells } cells, but row 1 has { $columns }
file-out-of-range = { $value } is outside the limit of { $least } to { $most }
file-past-limit = { $value } is past the limit of { $limit }
file-not-a-colour = “{ $text }” is not a colour; write one like #3366cc
file-not-a-language = “{ $text }” is not a language tag; write one like de or pt-BR
file-not-a-hash = a token's hash is 64 hexadecimal digits
file-not-a-score = score { $number } must be right/answered/asked, such as 1/2/2
file-needs-field = this needs the field { $field }
file-stray-field = this has no use for the field `{ $field }`
file-stray-card-field = the card on cell { $cell } has no use for the field `{ $field }`
file-test-counts-one = a test needs either the field `token` or the field `of`
file-test-needs-bound = a test needs `at_least`, `at_most` or both
file-next-is-for-jumps = `next` goes to a ladder or a snake; for coins or a card, use `skip`
file-sticker-faces = a sticker has one of `emoji`, `picture`, `text` and `title`, or a `shape` alone
file-sticker-too-far = the sticker is too far from the board; the limit is { $limit } cells
file-sticker-size = the sticker's size is outside the limit of { $least } to { $most } cells
file-too-many-answers = the question “{ $text }” has too many answers; the limit is { $limit }
file-too-many-cards = the deck “{ $name }” has too many cards; the limit is { $limit }
file-card-has = the card “{ $name }” has { $excess }
file-throw-has = this special throw has { $excess }
file-excess-effects = a list of { $count } effects; the limit is { $limit }
file-excess-options = a choice of { $count } options; the limit is { $limit }
file-excess-nesting = choices, questions or conditions that are nested too deep; the limit is { $limit }
