### Reading lists of questions and of words, and making games of them.

list-game-quiz-race = Quiz race
list-game-pairs = Pairs
list-game-memory = Memory
list-unsuited-left-out =
    Left out: { $count } { $kind ->
        [question]
            { $count ->
                [one] question
               *[other] questions
            }
       *[pair]
            { $count ->
                [one] pair
               *[other] pairs
            }
    } with a picture or a blank.
# It goes into the design.
list-default-title = My list
# The choices of a true-or-false question. They go into the design.
list-truth =
    { $holds ->
        [yes] True
       *[no] False
    }
list-add-title = Add a list
list-source = The list
list-game = The game
list-title-field = Title of the new game
list-untitled = Untitled
list-clear = Clear
list-text-field = The list’s text
list-lines-pasted =
    { $count } { $count ->
        [one] line
       *[other] lines
    } pasted.
# The next two follow it, each on a line.
list-hint = Paste from a spreadsheet, Quizlet, Anki or Moodle, or type:
list-hint-cat = le chat = the cat
list-hint-dog = le chien = the dog
list-what-fits = What can come in
list-fits-two-columns = Two columns, such as words and their translations, or sums and their answers. They become pairs or open questions.
list-fits-sheet = A sheet with a question, its choices and the right answer in each row. It becomes a quiz race.
list-fits-typed = A quiz as you would type it, with a * before each right choice, or a line like “Answer: B” under it.
list-fits-programs = Files from Kahoot, Blooket, Quizizz, Socrative, Gimkit, Quizlet, Anki, Open Trivia DB and Moodle, just as they are.
list-paste-first = First paste a list, or choose a file.
list-add = Add to this design
list-make-new = Make a new game
list-make = Make the game
list-choose-file = Choose a file…
list-has-headings = The first row has headings
list-untick-headings = { $guess } If it is an item, untick “{ list-has-headings }”.
list-tick-headings = { $guess } If it holds headings, tick “{ list-has-headings }”.
list-role-one-side = One side
list-role-other-side = Other side
list-role-question = Question
list-role-right = Right answer
list-role-wrong = Wrong answer
list-role-choice = A choice
list-role-key = Which is right
list-role-topic = Topic
list-role-order = Order of answers
list-role-ignored = Not used
list-columns = What each column holds
list-column = Column { $number }
list-made-heading = Choice { $number }
list-sheet = Sheet
list-sheet-field = Sheet of the workbook
list-read-sheet = Read this sheet
list-which-right = Which answers are right?
list-keys-are-places = Keys are places, so “{ $answer }” is right
list-keys-are-answers = Keys are answers, so “{ $answer }” is right
list-first-is-right = It is always the first choice, so “{ $answer }” is right
list-mark-right-choices = If it is not, put a * before each right choice, or add a column or lines headed “Answer”.
# $count is how many were left out.
list-items-from =
    { $items } from { $format }{ $count ->
        [0] { "" }
       *[other] , and { $count } left out
    }
list-questions =
    { $count } { $count ->
        [one] question
       *[other] questions
    }
list-pairs =
    { $count } { $count ->
        [one] pair
       *[other] pairs
    }
list-format-questions = a sheet of questions
list-format-two-columns = two columns
list-format-anki = Anki notes
list-format-typed = a typed quiz
list-remarks = Guessed or left out
list-no-remarks = Nothing: the list was read just as it is written.
list-nothing-to-paste = The clipboard holds nothing from this kind of board. { $why }
list-not-read = The list was not read
list-needs-words = That game needs a list of words, and this one has only pictures or blanks.
list-partly-unsuited = Not all of the list suits this game
list-added = The list was added. Undo takes it out again.
list-empty = The list has no items.
list-none-usable = No item of the list can be used; at { $place }, { $flaw }.
list-no-columns = It is { $format }, which has no columns or headings to choose.
list-no-such-column = It has no column { $wanted }, but only { $count }.
list-wrong-game = Questions go into a race, and pairs into a pairs design.
list-no-room = There is no room for the list: { $why }
list-doubt-key = The key “{ $key }” of “{ $question }” may be the place of a choice, or the answer itself.
list-doubt-no-key = Nothing says which choice is right, as in “{ $question }”.
# A line of a text, or a row of a sheet. It is the $place of other messages, and several are $places.
list-place =
    { $unit ->
        [line] line
       *[row] row
    } { $number }
list-place-of-sheet = { $place } of “{ $sheet }”
list-place-and-start = { $place } (“{ $start }”)
list-item-left-out = Left out { $place }: { $flaw }.
list-taken-for-headings =
    { $unit ->
        [line] Line
       *[row] Row
    } { $number } (“{ $start }”) was taken for headings.
list-taken-for-item =
    { $unit ->
        [line] Line
       *[row] Row
    } { $number } (“{ $start }”) was read as an item.
list-note-in-sheet = { $note } (In “{ $sheet }”.)
list-last-items-left-out =
    Left out the last { $count } { $count ->
        [one] item
       *[other] items
    }: the limit is { $limit }.
list-past-most-items = Left out everything from { $place } on: the limit is { $limit } items.
list-past-most-rows = Left out everything from { $place } on: the limit is { $limit } rows.
list-past-most-lines = Left out everything after line { $line }: the limit is { $limit } lines.
list-repeated-answers = A repeated answer counts once, in { $places }.
list-media-left-out = Pictures and sounds were left out, in { $places }.
list-tex-as-typed = Some TeX cannot be shown as a formula, and stands as it was typed, in { $places }.
list-other-separator = The notes lack the separator that the file names, and were split at { $sign }.
list-cloze-notes = Each gap of a cloze note is an item. The notes’ extra text was left out.
list-sheets-read = These sheets were read: { $sheets }.
list-sheets-of-other-kind = Left out these sheets, which hold another kind of list: { $sheets }.
list-sheets-without-list = Left out these sheets, which hold no list: { $sheets }.
list-sheets-hidden = Left out these sheets, which are hidden: { $sheets }.
list-cells-cut-short = Very long cells were cut short, in { $places } of { $sheet }. Save it as CSV to keep them whole.
list-other-answers-left-out = A pair has a question and its first right answer. The other answers were left out.
list-split-at = Each line was split at “{ $sign }”.
list-titles-left-out = Left out { $places }, as a title or instructions.
list-remarks-left-out = Left out { $places }, as remarks on a question.
list-columns-left-out = Left out, as not used: { $columns }.
list-column-named = column { $number } (“{ $name }”)
list-quote-unclosed = A quote in line { $line } is not closed in that line, so it was read as part of the text.
list-quote-runs-on = A quote in line { $line } is closed only in a later line, so the lines between are one cell.
list-side-by-side = { $count } lists stand side by side, and were read one after another.
list-choices-gathered = Each choice has a row of its own, and they were gathered by their question.
list-choices-split-at = The choices stand in one cell, and were split at { $sign }.
list-choices-split-at-letters = The choices stand in one cell, and were split at their letters.
list-key-column = Column { $number } was taken to say which choice is right.
list-choices-are-wrong = The right answers are not among the choices, so those were taken for the wrong ones.
list-columns-guessed = The columns were told by what they hold.
# This and the rest say why an item is left out, after its place.
flaw-no-text = its question, or first side, is empty
flaw-no-answer = it has no right answer, or second side
flaw-none-right = none of its choices is marked right
flaw-no-such-choice = its answer, “{ $answer }”, is none of its choices
flaw-letter-twice = two of its choices have the same letter
flaw-two-keys = two different choices are each given as the right one
flaw-broken-order = its order does not name each of its answers once, by letter
flaw-formula-error = one of its cells shows the error { $error }
flaw-no-choices = its answer names a choice, and it has none
flaw-no-answer-line = it has neither choices nor a line like “Answer: …”
flaw-too-many-answers = it has more than { $limit } answers
flaw-no-braces = it has no answers in braces
flaw-open-brace = its brace is not closed before the next blank line
flaw-several-gaps = it has several sets of answers; a blank line must part two questions
flaw-unmarked-answer = its first answer begins with neither = nor ~
flaw-matching = it is a matching question
flaw-essay = it is an essay question
flaw-other-kind = it is a question of the kind “{ $kind }”
flaw-broken-xml = the XML is damaged there, so nothing after it was read either
list-explanations-left-out = A pair has no explanation, so those were left out.
list-doubt-zero = The list has a 0 among its keys, so the key “{ $key }” of “{ $question }” may count from 0.
list-keys-count-from-zero = Keys are places from 0, so “{ $answer }” is right
