### The changes that end a large saved game.

file-change-misfit = this change does not fit the game
