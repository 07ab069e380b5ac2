### Designing and playing a mystery, in the window. $room, $a_room and the like are made by mystery-noun and mystery-any.

mystery-stray-door = The door at { $at } does not open into { $a_room } from a corridor or another { $room }.
mystery-passage-to-nowhere = A secret passage leads to “{ $name }”, which is not { $a_room }.
mystery-passage-to-itself = A secret passage leads from { $name } to itself.
mystery-start-off-board = { $name } starts off the board, at { $start }.
mystery-start-on-wall = { $name } starts on a wall, at { $start }.
mystery-start-shared = { $other } and { $name } both start on { $start }.
mystery-too-few-suspects = A mystery needs at least two { $suspects }.
mystery-player-range = There can be 2 to { $suspects } players, not { $players }.
# It says whose picture is damaged.
mystery-whose-picture = { $name }
# $noun is a weapon or a room.
mystery-none-of-a-kind = There is no { $noun }.
mystery-dice-range = A mystery is played with 1 or 2 dice, not { $dice }.
mystery-same-key = { $one } and { $other } have the same key, “{ $key }”.
mystery-unpainted = { $name } has no cell; paint it, or remove it from the list.
mystery-unknown-key = The cell { $at } has the key “{ $key }”, which no { $room } has.
mystery-in-pieces = { $name } is in { $count } separate pieces.
mystery-no-door = { $name } has no door, so it is cut off from the rest of the board.
mystery-cut-off = { $name } is cut off from the rest of the board.
mystery-start-cut-off = The start of { $name } is cut off from the rest of the board.
mystery-lookalikes =
    { $one } and { $other } look alike; give one of them another { $pictured ->
        [yes] picture
       *[other] colour, or a picture
    }.
mystery-room-limit = A design can have { $limit } rooms at most.
mystery-paused = Paused. Press P to go on.
mystery-click-lit = Click a lit cell or { $room }.
mystery-starter-house = House
mystery-starter-house-note = The standard cast, in nine rooms.
mystery-starter-school = School
mystery-starter-school-note = A trophy is missing. Nobody is hurt, and there are no weapons.
mystery-start-from = Start from
mystery-card-named = Card: { $name }
# A button that picks a card for a suggestion or an accusation.
mystery-pick-card = Name { $name }
mystery-yes-accuse = Yes, accuse
mystery-go-back = Go back
mystery-pick-each = Pick one card in each column.
mystery-delegate = Let the app choose what I show to computers
mystery-show-one = { $name }, show { $asker } one card
mystery-hold-for-fitting = Hold to see which you have
mystery-shown-title = { $who } shows { $name } a card
# The cards follow.
mystery-wrong-title = { $name } is wrong, and out. It was:
mystery-hand-of = Hand of { $name }
mystery-assistant-note = Counts the odds of who holds what.
# It names a piece of work, should it fail.
mystery-job-odds = Counting the odds
mystery-public-notes = What everyone has seen.
mystery-hold-your-button = Hold your button to see your cards.
mystery-the-envelope = the envelope
# One box of the note sheet. $holder is a player or the envelope, and $meaning a percentage or one of the next four.
mystery-note = { $card } with { $holder }: { $meaning }
mystery-note-holds = they have it
mystery-note-lacks = they passed on it
mystery-note-maybe = they showed someone a card, which may have been this
mystery-note-unknown = nothing has been seen
# These three follow a player's name.
mystery-is-looking = has cards to look at.
mystery-goes-first = goes first.
mystery-is-choosing = is choosing a card…
mystery-die = Die { $number }
mystery-roll-these = Roll these
mystery-skip-to-end = Skip to the end
mystery-not-playing = Not playing
mystery-novice = Computer: ticks cards off
mystery-skilled = Computer: deduces
mystery-expert = Computer: plays the odds
mystery-name-for = Name for { $pawn }
mystery-story-hint = What has happened? It is told before the first turn.
mystery-own-words-note = Your own words, such as thief, loot and hideout:
mystery-word-for = Word for { $usual }
mystery-plural-for = Plural of the word for { $usual }
mystery-plural = plural
mystery-begin = Begin
# What a smaller board would lose.
mystery-cells-of = cells of { $name }
mystery-clear-board = Clear the board
mystery-dice = Dice
mystery-clockwise = { $suspects }, clockwise
mystery-secret-passages = Secret passages
mystery-add-with-tools = Add { $a_room } or a passage with the tools on the left.
mystery-add = Add { $a_card }
# The name that a new card has at first.
mystery-new-card = New { $noun }
mystery-picture-of = Picture of { $name }
mystery-name-of-card = Name of { $noun } { $number }
mystery-needs-two = A mystery needs two.
mystery-needs-one = A mystery needs one.
mystery-colour-of = Colour of { $name }
mystery-floor-of = Floor of { $name }
mystery-furniture = Furniture
# What a button removes.
mystery-passage-between = the passage between { $one } and { $other }
mystery-starting-here = Starting here
mystery-selection-note = Drag the selection to move it. Doors go along.
mystery-roll = Roll
mystery-corridor = Corridor
mystery-wall = Wall
mystery-paint-room = Paint { $name }
mystery-name-to-paint = Name of the { $room } to paint
mystery-select-hint = Drag a pawn or { $a_room } to move it. Drag in a corridor to select cells.
mystery-tool-door = Door
mystery-door-hint = Click { $a_room }’s edge, on a corridor or another { $room }, to add or remove a door.
mystery-tool-passage = Secret passage
mystery-passage-hint = Drag from one { $room } to another to link them, or to unlink them.
mystery-tool-reach = Reach of a roll
mystery-reach-hint = Point at a cell to see where the roll would reach from there.
mystery-door-nowhere = A door goes where { $a_room } touches a corridor or another { $room }.
mystery-passage-nowhere = Drag from one { $room } into another.
mystery-no-start-on-wall = Nobody can start on a wall.
mystery-start-taken = Another { $suspect } starts there.
mystery-first-add = Press Add on the left, and drag a rectangle on the board.
mystery-first-paint = Pick a room on the left, and drag a rectangle for it.
mystery-first-doors = Pick { mystery-tool-door }, and click the edge of each room.
mystery-first-redraw = Redraw this house, or clear it on the right and draw your own.
# Floors, in about twelve letters.
mystery-floor-oak = Oak
mystery-floor-marble = Marble
mystery-floor-red-carpet = Red carpet
mystery-floor-walnut = Walnut
mystery-floor-green-carpet = Green carpet
mystery-floor-garden = Garden
mystery-floor-blue-carpet = Blue carpet
mystery-floor-tiles = Tiles
mystery-floor-parquet = Parquet
mystery-floor-steel = Steel
# Sets of furniture, in about ten letters.
mystery-furniture-library = Library
mystery-furniture-hall = Hall
mystery-furniture-lounge = Lounge
mystery-furniture-study = Study
mystery-furniture-games = Games
mystery-furniture-garden = Garden
mystery-furniture-dining = Dining
mystery-furniture-kitchen = Kitchen
mystery-furniture-music = Music
mystery-furniture-workshop = Workshop
mystery-furniture-bedroom = Bedroom
mystery-furniture-bathroom = Bathroom
mystery-furniture-science = Science
mystery-furniture-reactor = Reactor
mystery-furniture-controls = Controls
mystery-furniture-hangar = Hangar
mystery-furniture-store = Store
mystery-furniture-garage = Garage
mystery-furniture-classroom = Classroom
mystery-furniture-gym = Gym
mystery-furniture-theatre = Theatre
mystery-furniture-canteen = Canteen
mystery-furniture-art = Art
mystery-furniture-playground = Playground
