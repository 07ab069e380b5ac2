### What the window adds to a race that is being played.

race-play-paused = En pause. Appuie sur P pour continuer.
race-play-click-pawn = Clique sur un pion éclairé, ou là où il doit aller.
race-play-click-pile = Clique sur un tas éclairé.
race-play-click-cell = Clique sur une case éclairée.
race-play-begins = { $name } commence : appuie sur R ou clique sur « { $button } ».
race-play-turnout =
    { $answered } sur { $of } { $answered ->
        [one] a
       *[other] ont
    } répondu
race-play-close-question = Clore la question
race-play-resume = Reprendre
race-play-right = Bonne réponse !
race-play-too-late = Le temps est écoulé.
race-play-wrong = Pas cette fois.
race-play-question = Une question
race-play-thinking = Réflexion…
race-play-save-wrong = Enregistrer les erreurs…
race-play-stop-now = Arrêter la partie maintenant ?
race-play-stop = Arrêter la partie
race-play-play-on = Continuer à jouer
race-play-test-seat = Pour
race-play-test-coins = Somme pour la bourse
race-play-test-wallet = Fixer la somme
race-play-test-on-cell = Sur la case { $cell }
race-play-test-pawn = Pion
race-play-test-cell = Case où poser le pion
race-play-test-put = Y poser le pion
race-play-test-count = Nombre de jetons
race-play-test-set-count = Fixer le nombre
race-play-test-wait = Attends le tour d’un joueur humain.
race-play-test-answer-first = Réponds d’abord à la question.
race-play-test-roll = Faire un
race-play-test-throw = Choisir le lancer
race-play-test-card = Choisir la carte
