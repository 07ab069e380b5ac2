### What is said of a design that is slow to play.

finding-too-slow-to-explain = Hier gibt es zu viel, um jedes Element in wenigen Sekunden zu prüfen. Deshalb geht es nur um das Spiel als Ganzes.
