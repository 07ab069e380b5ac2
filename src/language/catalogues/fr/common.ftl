### What every part of the program shares.

locale = fr
list-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
quoted = « { $text } »
labelled = { $name } : { $text }
semicolon = { $first } ; { $second }
face = un { $number }
ordinal =
    { $place ->
        [1] 1er
       *[other] { $place }e
    }
turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
cells =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
laps =
    { $count ->
        [one] { $count } tour de piste
       *[other] { $count } tours de piste
    }
rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
heading-story = L’histoire
how-to-play = Règle du jeu
heading-title = Le titre
heading-notes = Notes numérotées
heading-continued = { $heading } (suite)
verbatim = { $text }
pawn-colour =
    { $piece ->
        [0] Rouge
        [1] Bleu
        [2] Vert
        [3] Jaune
        [4] Violet
        [5] Orange
        [6] Turquoise
       *[other] Rose
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
result-winners =
    { $count ->
        [0] Personne ne gagne
        [1] { $who } gagne !
       *[other] { $who } se partagent la victoire !
    }
refused-now = Ce n’est pas possible pour l’instant.
game-over = La partie est finie.
edit-off-the-board = Cela sortirait du plateau.
lone-player = Joueur
refused-not-your-move = Ce n’est pas à toi.
team-name = Équipe { $colour }
language-name = Français
percent = { $count } %
percent-tiny = moins de 1 %
percent-almost-all = presque 100 %
