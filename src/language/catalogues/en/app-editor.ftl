### Design mode's tools and board, and the race's editor.

editor-more-tools = More tools
editor-tool-select = Select
editor-tool-brush = Brush
editor-hint-brush = Drag to paint. The right button erases.
editor-tool-rectangle = Rectangle
editor-hint-rectangle = Drag from corner to corner. The right button erases.
editor-tool-fill = Fill
editor-hint-fill = Click to fill an area of like cells. The right button erases.
editor-preview-banner = This is a preview. Keep it or cancel, on the right.
# As jump-name, for a button or a heading.
editor-jump-title =
    { $jump ->
        [rocket] Rocket
        [comet] Comet
        [rope] Rope
        [shark] Shark
        [vine] Vine
        [staircase] Staircase
        [dragon] Dragon
        [turtle] Turtle
        [eel] Eel
        [bus] Bus
        [slide] Slide
        [lift] Ski lift
        [sledge] Sledge
        [carpet] Flying carpet
        [cobra] Cobra
        [worm] Worm
        [rainbow] Rainbow
        [honey] Honey spill
        [shortcut] Short cut
        [setback] Setback
        [snake] Snake
       *[ladder] Ladder
    }
editor-hint-select = Click to inspect. Drag an object, an end of one, or round several.
editor-hint-ladder = Drag from the foot up to the top. The right button erases.
editor-hint-snake = Drag from the head down to the tail. The right button erases.
editor-hint-jump-up = Drag from where it begins up to where it leads. The right button erases.
editor-hint-jump-down = Drag from where it begins down to where it leads. The right button erases.
editor-tool-coins = Coins
editor-hint-coins = Click a cell to put coins on it. The right button erases.
editor-hint-money = Click a cell to put { $money } on it. The right button erases.
editor-card = Card
editor-hint-card = Pick a card, then click a cell. The right button erases.
editor-caption = Caption
editor-hint-caption = Click a cell, and type what is shown to whoever stops there.
editor-tool-stickers = Stickers
editor-hint-stickers = Add a sticker on the left. Drag it, or its handles to size and turn it. The right button erases.
editor-track = Track
editor-hint-track = Drag to draw the track, or from one of its cells to change its way. The right button removes cells.
editor-tool-branch = Branch
editor-hint-branch = Drag out from a cell, and back onto the track or into the open. The right button removes a branch.
editor-token = Token
editor-hint-token = Pick a token, then click the cells where it is found. The right button erases.
editor-marks = Marks
editor-hint-marks = Drag to colour cells, which cards can then lead to. The right button erases.
editor-hint-spaces = Click to add a space. Drag one, or its rim. The right button removes it.
editor-prompt-target = Click the cell that it leads to.
editor-prompt-card = Click cells to put the card on them.
editor-prompt-token = Click cells to put the token on them.
editor-prompt-start = Click the cell that it starts on.
editor-first-step = Pick Ladder and drag upwards, or try Tools > Surprise me.
editor-fork-first = First click the space where the way forks.
editor-prompt-first-space = Click the space where the game starts.
editor-prompt-insert-space = A click adds a space after this one.
editor-prompt-next-space = Click the next space. The last one is the finish.
editor-prompt-fork = Click the space where the way forks.
editor-prompt-other-way = Click the first space of the other way.
editor-prompt-join = Click its next space, or the one where it joins the track again.
editor-spaces = Spaces
editor-spaces-note = Click them in order, from the start to the finish. Drag one to move it, or its rim to size it.
editor-spaces-fork-note = Where the way forks, go on along the longer way. Add the other afterwards, with Branch.
editor-drag-further = Hold the button down and drag to another cell.
editor-weights-legend = { $legend } Faded: it does next to nothing.
editor-weight-heading = What it does to the game
editor-sheet-card = Your card
editor-sheet-spinner = Your spinner
editor-sheet-deck = Your deck
editor-sheet-throw = Special throw
editor-sheet-token = Your token
editor-sheet-questions = Questions
editor-leads-to = Leads to cell
editor-locked = Locked: tuning leaves it alone
editor-amount = Amount
editor-card-kind = Kind
# A menu of row-target follows.
editor-card-skips-to = Skips to the next
editor-card-parity = On cells that are
editor-card-turns = Turns
editor-change-card = Change this card…
editor-change-token = Change the token “{ $name }”…
editor-pick-target = Pick the cell that it leads to
editor-change-deck = Change “{ $name }”…
editor-change-questions = Change the questions…
editor-card-copies = It lies on { $copies } cells, and a change applies to all.
editor-stop-here = Everyone who comes by stops here
editor-selection-holds =
    { $count ->
        [0] They hold no object.
        [one] They hold { $count } object. Drag the selection to move it.
       *[other] They hold { $count } objects. Drag the selection to move it.
    }
editor-lock-jumps = Lock their { $ups } and { $downs }
editor-theme = Theme
editor-more-looks = More looks
editor-more-looks-summary = Themes, colours, pictures
editor-theme-named = { $name } theme
editor-look-classic = Classic
editor-palette-named = { $name } colours
editor-as-theme = As the theme has it
editor-as-arranged = As it is arranged
editor-scenery = Scenery
editor-show-title = Show the title on the board
editor-add-sticker = Add a sticker
editor-sticker-emoji = An emoji…
editor-sticker-photo = A photo…
editor-sticker-words = Words
editor-your-words = Your words
editor-sticker-patch = A patch of colour
editor-drop-photos = Photos can also be dropped on the window, many at once.
editor-to-front = To the front
editor-to-back = To the back
editor-sticker-outside = It lies outside the grid, so the board has grown round it.
editor-emoji = Emoji
editor-sticker-emoji-field = Emoji of the sticker
editor-sticker-words-field = Words of the sticker
editor-title-hint = Give it a title
editor-sticker-width = Width, % of a cell
editor-sticker-turn = Turn, in degrees
editor-sticker-colour = Colour of the sticker
editor-sticker-border = With a border
editor-sticker-flipped = Facing the other way
editor-sticker-over = Over the track
editor-photo = Photo
editor-space-size = Size, in %
editor-drawn-jumps = The picture has its own ladders
editor-drawn-jumps-about = Ladders and snakes are then shown only by the number that each leads to.
editor-cell-look = Look
editor-cell-colour = Colour of the cell
editor-cell-plain = Plain
editor-cell-marked = A marked cell shows its mark’s colour, which the rules may name.
editor-caption-field = Caption text
editor-caption-hint = A place, or a question
editor-captions-many = Many at once
editor-captions-hint = Paste a list, with a sentence on each line.
editor-captions-field = List of captions
editor-captions-spread = Spread them to the end
editor-captions-write = Write them from cell { $cell }
editor-captions-none = Paste or type a list first.
editor-your-pictures = Your pictures
editor-background = Background
editor-logo = Logo
editor-pictures-note = Click one to give it a photo. A pawn can also have any emoji.
editor-corner-top-left = Top left corner
editor-corner-top-right = Top right corner
editor-corner-bottom-right = Bottom right corner
editor-corner-bottom-left = Bottom left corner
editor-straighten = Straighten the drawing
editor-straighten-note = Drag each dot onto a corner of the paper. On the right is the board that it makes.
editor-straighten-turn = Turn
editor-straighten-whiten = Take out shadows, and whiten the paper
editor-straighten-next = Next: click its spaces
editor-import-list = Import a list…
editor-paste-rows = Paste rows
editor-search-questions = Search the questions
editor-search = Search
editor-answer-needs-dice = It needs the dice. Put a question card in the deck instead.
editor-answer-needs-question = First add a question.
editor-answer-to-move = Answer to move
editor-answer-to-move-about = Every move needs a right answer.
# A number follows, and then editor-unit-seconds.
editor-time-limit = Time limit of
editor-time-limit-field = Seconds for an answer
editor-unit-seconds = seconds
# A percentage follows.
editor-computers-know = Computers know
editor-computers-know-field = Answers in 100 that computers know
editor-topics-none = Give questions a topic, and it gets a colour here.
editor-topics = Topics:
editor-topic-colour = Colour of { $topic }
editor-answer-order = Order of the answers to question { $number }
editor-answer-order-none = With no wrong answers, there is nothing to put in order.
editor-answer-order-fixed = Always in this order
editor-column-right = Right answer
editor-column-also-right = Also right { $place }
editor-column-wrong = Wrong { $place }
editor-column-explanation = Explanation
editor-most-answers = A question can have { $most } answers.
editor-answers-limit = The limit is { $most } answers.
editor-add-column = Add a column
editor-add-column-right = For another right answer
editor-add-column-wrong = For another wrong answer
editor-column-exists = There is one.
editor-add-column-explanation = For an explanation
editor-questions-shown =
    { $found } of { $count } { $count ->
        [one] question
       *[other] questions
    }. With no wrong answers, one is answered aloud.
editor-question-hint = Type a question, or paste many
editor-question-field = { $column } of question { $number }
editor-question-picture = Picture of question { $number }
editor-choose-another = Choose another…
editor-remove-it = Remove it
# A place of the grid that is no cell of the track.
editor-in-scenery = { $place } (scenery)
# These two follow editor-card-parity.
editor-card-odd = odd
editor-card-even = even
