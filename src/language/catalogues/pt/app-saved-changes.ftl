### The changes that end a large saved game.

file-change-misfit = esta alteração não se encaixa na partida
