### The changes that end a large saved game.

file-change-misfit = este cambio no encaja en la partida
