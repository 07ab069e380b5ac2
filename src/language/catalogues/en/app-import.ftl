### Telling what a file is, and the dialog that shows an import. A message in small letters goes on from "Cannot read FILE:".

import-empty = it is empty
import-not-ours = it is not a Gridsmith file, nor a board or a list that Gridsmith can import: { $seems }
import-setup-file = it is a set-up file; open the spreadsheet that goes with it (if it is a word list, use “{ start-from-list }”)
import-homework = it is a pupil's result; open the game that it is of, and drop the file on the window
import-all-hidden = all its sheets that hold anything are hidden
import-list-form = a list needs a tab or a comma between the two sides of each line, or a line like “Answer: B” under each question
import-no-list = it is no list; { import-list-form }
import-paste-no-list = It is no list; { import-list-form }.
import-paste-unreadable = The list cannot be read: { $cause }.
import-too-long = it is longer than the limit of 16 MiB
import-layout-fault = { $cause } (the set-up file is { $setup })
foreign-json = it is JSON of another program; a list can come in as CSV, or pasted from a sheet
foreign-format = its `format` is “{ $format }”, not a design or a saved game
foreign-picture = it is a picture or a PDF, from which no board can be taken back; the text of a list can be copied, and pasted into the window
foreign-binary = it holds data of another program, or is UTF-16 with no byte-order mark, which must be saved as UTF-8
foreign-page = it is a web page that Gridsmith did not export; if a spreadsheet program made it, save it as .xlsx, .ods or .csv
foreign-markup = it is a web page or XML; if a spreadsheet program made it, save it as .xlsx, .ods or .csv
foreign-drawing = it looks like a map drawn in characters; a board needs a spreadsheet cell for each of its cells
foreign-table = it is a table with neither a board's letters, nor snakes and ladders, nor plain questions or pairs
foreign-text = it is text that does not begin a design, a saved game, a race grid, a spreadsheet or a list; { import-list-form }
workbook-too-many-cells = it has far too many cells; the limit for a board is 128 x 128
workbook-too-many-sheets = it has too many sheets; the limit is { $limit }
workbook-too-large = unpacked, it is larger than the limit of 16 MiB
workbook-password = it is protected by a password; save a copy without one
workbook-other-document = it is not a Gridsmith file or a workbook, but a document or an archive of another program; if it holds a list, copy that and paste it into the window, or save it as plain text
workbook-damaged = it is not a readable spreadsheet ({ $detail })
workbook-inconsistent = its contents do not fit together
workbook-open-quote = A quote in row { $row } is not closed where its cell ends, so quotes were read as plain text.
# This and the next stand for a $file.
import-the-file = The file
import-the-sheet = the sheet “{ $name }”
import-encoding-guessed = { $file } is not UTF-8, and its encoding was guessed to be { $encoding }.
import-encoding-damaged = { $file } has damaged { $encoding } from line { $line } on, which became “�”.
# This and the next stand for the $setup of import-layout-fault.
import-name-guessed = { $file }, which is not UTF-8, and its encoding was guessed to be { $encoding }; save it as UTF-8
import-name-damaged = { $file }, which has damaged { $encoding } from line { $line } on, which became “�”; save it as UTF-8
import-setup-found = The set-up file, { $name }, was found beside it.
import-setup-preferred = The set-up file, { $name }, was found beside it, and taken in preference to { $rivals }.
import-from-page = The design was taken whole from a web page that Gridsmith exported.
import-sheet-chosen = The board is the sheet { $chosen }, and not { $others }.
import-sheets-hidden = Hidden sheets were not read: { $sheets }.
import-merged-filled =
    Filled in { $count } { $count ->
        [one] block
       *[other] blocks
    } of merged cells from the first cell of each.
import-summary = { $columns } × { $rows } cells, with { $things }
import-summary-empty = { $columns } × { $rows } cells, with nothing on them
import-summary-things =
    { $count } { $kind ->
        [ladder]
            { $count ->
                [one] ladder
               *[other] ladders
            }
        [snake]
            { $count ->
                [one] snake
               *[other] snakes
            }
        [coins]
            { $count ->
                [one] coin set
               *[other] coin sets
            }
        [card]
            { $count ->
                [one] card
               *[other] cards
            }
        [room]
            { $count ->
                [one] room
               *[other] rooms
            }
        [door]
            { $count ->
                [one] door
               *[other] doors
            }
       *[passage]
            { $count ->
                [one] secret passage
               *[other] secret passages
            }
    }
import-summary-stages =
    { $count } { $count ->
        [one] stage
       *[other] stages
    }
import-title = Import { $name }
import-understood = This is what Gridsmith understood. Importing makes a new design, and changes none of your files.
import-accept = Import
import-other-setup = Use another set-up file…
import-edition-first = First choose the edition.
import-choose-setup = Choose the set-up file…
import-needs-setup = This board needs its set-up file
# “Room” is a word of the file, in any language.
import-about-setup = { $name } has a letter in each cell. A second file says what the letters mean, in lines like “Room, Kitchen, K” or “K, Kitchen”.
import-no-setup-beside = No file in its folder lists these letters.
import-notes = Guessed, repaired or left out
import-no-notes = Nothing: the file was read just as it is written.
import-show-more = Show more
import-editions = Edition of the original game
import-edition-unclear = The file does not show which edition it is from, and their cards differ. Try each, and see which looks right.
import-edition = The { $year } edition
import-edition-refused = It cannot be: { $cause }.
