### What is said of a design that is slow to play.

finding-too-slow-to-explain = Il y a trop d’éléments pour les évaluer un à un en quelques secondes : le test ne parle donc que du jeu dans son ensemble.
