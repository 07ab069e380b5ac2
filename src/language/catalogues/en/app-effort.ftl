### What is said of a design that is slow to play.

finding-too-slow-to-explain = There is too much here to weigh each part in a few seconds, so the playtest tells only of the whole game.
