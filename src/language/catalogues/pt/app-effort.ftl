### What is said of a design that is slow to play.

finding-too-slow-to-explain = Há coisas demais para avaliar cada elemento em poucos segundos, então o teste só fala do jogo como um todo.
