### The rules in the designer's own words.

rewrite-open =
    { $is_rewritten ->
        [yes] Edit your rules…
       *[other] Rewrite the rules…
    }
rewrite-title = The rules in your own words
rewrite-field = Text of the rules
rewrite-note = Players read this on screens and on paper. Write in any language. Each line is a paragraph; begin a heading with # and a space.
rewrite-blank = While this is empty, players read Gridsmith's wording.
rewrite-full = There is room for { $most } characters, and anything after them is left out.
rewrite-outdated = The game has changed since you wrote its rules in your own words.
rewrite-unchecked = The rules in your own words have not been checked against this game.
# Each stands before a sentence of the rules, in a narrow column.
rewrite-was = Was
rewrite-now = Now
rewrite-still-right = My rules are still right
rewrite-go-back = Go back to Gridsmith's wording
rewrite-gone-back = Gridsmith writes the rules again. Undo brings yours back.
loses-rewritten-rules = The rules in your own words are left out.
