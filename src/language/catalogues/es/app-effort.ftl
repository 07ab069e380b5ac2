### What is said of a design that is slow to play.

finding-too-slow-to-explain = Hay demasiado para valorar cada elemento en unos segundos, así que la prueba solo habla del juego en conjunto.
