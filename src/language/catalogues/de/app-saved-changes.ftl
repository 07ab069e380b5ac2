### The changes that end a large saved game.

file-change-misfit = diese Änderung passt nicht zum Spiel
