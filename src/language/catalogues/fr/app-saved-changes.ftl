### The changes that end a large saved game.

file-change-misfit = cette modification ne correspond pas à la partie
