### Words that many parts of the window use.

app-cancel = Cancel
app-close = Close
app-done = Done
app-none = None
app-carry-on = Carry on
app-working = Working…
app-stop = Stop
app-remove = Remove
app-title = Title
app-story = Story
app-name = Name
app-players = Players
app-colour = Colour
app-board = Board
app-rules = Rules
app-rows = Rows
app-columns = Columns
app-playtest = Playtest
