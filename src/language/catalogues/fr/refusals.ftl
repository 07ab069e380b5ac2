### Why something cannot be done in a game.

refused-no-hints = Il n’y a pas d’indices dans ce jeu.
refused-set-up = La partie est déjà en place.
refused-not-your-turn = Ce n’est pas ton tour.
refused-empty-seat = Personne n’est à cette place.
refused-computer-seat = C’est un ordinateur qui joue à cette place.
refused-wait = Attends la fin du dernier coup.
game-paused = La partie est en pause.
refused-no-choice = Aucun coup n’a été trouvé.
refused-race-undo = Aucun humain n’a encore joué.
refused-buy = Il n’y a pas assez d’argent pour l’acheter.
refused-offer-self = Propose-la à un autre joueur.
refused-offer-again = Cette offre lui a déjà été faite ce tour-ci.
refused-offer-dear = Ce joueur n’a pas de quoi prêter.
refused-loan = Il n’y a pas assez d’argent pour le prêt.
refused-not-mortgaged = Cette ville n’est pas hypothéquée.
refused-repay = Il n’y a pas assez d’argent pour rembourser.
refused-not-your-city = Cette ville n’est pas à toi.
refused-mortgaged = Cette ville est hypothéquée ; rachète-la d’abord.
refused-no-option = Cette option n’existe pas.
refused-money = Il n’y a pas assez d’argent pour ça.
refused-option-shut = Tu ne peux pas choisir cette option pour l’instant.
refused-last-round = C’est déjà la dernière manche.
refused-move = Ce déplacement n’est pas possible.
refused-pick-city = Choisis une ville du plateau qui n’est pas à toi.
refused-pick-self = Choisis un autre joueur que toi.
refused-topic = Cette question n’est pas de ce sujet.
refused-asked = Cette question a déjà été posée.
refused-answer = Ce n’est pas une des réponses.
refused-judging = Choisis une des réponses.
refused-no-question = Aucune question n’est posée.
refused-roll-first = C’est le moment de lancer.
refused-draw-first = C’est le moment de piocher.
refused-choose-first = Choisis d’abord une option de la carte.
refused-move-first = Choisis d’abord un déplacement.
refused-ask-first = C’est le moment d’une question.
refused-answer-first = Réponds d’abord à la question.
refused-buy-first = Achète d’abord la ville, ou passe.
refused-reply-first = Il faut d’abord accepter ou refuser l’offre.
refused-pick-first =
    { $purpose ->
        [take] Choisis d’abord une ville.
       *[other] Choisis d’abord un joueur.
    }
usual-faces = de 1 à 6
refused-throw =
    { $count ->
        [1] Un dé donne { $faces }.
       *[other] Un lancer a { $count } nombres, et un dé donne { $faces }.
    }
refused-card = Cette carte n’est plus dans la pioche.
refused-cell = Choisis une case du parcours, avant l’arrivée.
refused-no-pawn = Ce joueur n’a pas de pion à cet endroit.
refused-out = Ce joueur est hors jeu.
refused-finished = Ce joueur est déjà arrivé.
refused-stage-over = Le niveau est terminé.
refused-hints-in-turns = Il n’y a pas d’indices à plusieurs.
refused-no-hint = Il ne reste plus d’indice.
refused-turn-first = Retourne d’abord une tuile. L’indice montre où est l’autre.
refused-no-partner = Aucun chemin ne relie cette tuile à sa jumelle.
refused-shuffles-in-turns = On ne mélange pas à plusieurs.
refused-no-shuffle = Tu ne peux plus mélanger.
refused-pairs-undo = Aucune paire n’a été prise depuis la donne.
refused-two-to-eight = Ce jeu se joue de 2 à 8.
refused-one-player = Ce jeu se joue en solo.
refused-face-down = Les tuiles sont cachées ; retourne-les une par une.
refused-mistake = Ces tuiles ne vont pas ensemble : +{ $seconds } s.
refused-dealt = Les tuiles sont déjà en place.
refused-other-tiles = Un mélange doit garder les mêmes tuiles.
refused-alone-only = Ce n’est possible qu’en solo.
refused-no-stage = Ce niveau n’existe pas.
refused-pick-two = Choisis deux tuiles.
refused-no-pair = Ces tuiles ne vont pas ensemble.
refused-unlike = Ces tuiles sont différentes.
refused-no-path = Aucun chemin avec deux virages au plus ne relie ces tuiles.
refused-face-up = Les tuiles sont visibles ; associes-en deux.
refused-pick-tile = Choisis une tuile.
refused-turned = Cette tuile est déjà retournée.
refused-not-dealt = Les tuiles ne sont pas encore en place.
refused-stage-lost = Le niveau est perdu ; retente-le.
refused-setting-up = La partie se met encore en place.
refused-moved = Tu as déjà lancé ou bougé ce tour-ci.
refused-show-other = Montre une de tes cartes qui a été citée.
refused-show-first = Il faut d’abord montrer une carte.
refused-not-asked = On n’a demandé de carte à personne.
refused-blocked = Toutes les sorties sont bloquées : tu ne peux pas lancer.
refused-no-passage = Aucun passage secret n’y mène d’ici.
refused-same-place = Tu ne peux pas finir là où tu as commencé.
refused-taken = Un autre pion s’y trouve.
refused-too-far = Ce lancer ne mène pas là.
refused-walk-first = Avance d’abord du nombre obtenu.
refused-roll = Lance d’abord.
refused-in-corridor = Un soupçon s’émet dans { $a_room }.
refused-come-back = Pour soupçonner dans ce { $room }, sors-en et reviens.
refused-suggested = Un seul soupçon par visite.
refused-must-move = Tu dois d’abord te déplacer.
refused-mystery-undo = Seul un déplacement s’annule, jamais un dé ni un secret.
refused-two-detectives = Une enquête demande au moins deux joueurs.
refused-not-a-cell-name = « { $text } » n’est pas une case ; écris-en une comme B3
