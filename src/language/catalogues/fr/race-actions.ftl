### Why a race cannot start, or the text of an action cannot be read.

refused-race-players = Une course se joue de 1 à { $most } joueurs.
refused-race-pawn = Il n’y a que { $most } pions.
refused-race-places =
    Ce plateau accueille { $count } { $count ->
        [one] joueur
       *[other] joueurs
    } au plus.
race-action-not-a-number = « { $text } » n’est pas un nombre.
race-action-not-a-seat = « { $text } » n’est pas un numéro de place.
race-action-too-many-dice = Il n’y a pas autant de dés.
race-action-half-a-count = Un compte demande un nombre, puis un jeton.
race-action-no-such-city = Aucune ville ne s’appelle « { $name } ».
race-action-no-such-token = Aucun jeton ne s’appelle « { $name } ».
race-action-no-such-card = Aucune carte ne s’appelle « { $name } ».
race-action-no-such-answer = Ce n’est pas l’une des réponses.
race-action-unknown = Cette action n’existe pas dans une course.
