### What a race asks of its players, and says of them, on a screen.

prompt-recharge = Repos : lance sans avancer.
button-chance =
    { $chance ->
        [spin] Tourner
        [draw] Piocher
        [ask] Poser la question
       *[other] Lancer
    }
prompt-get-free =
    { $chance ->
        [spin] Tourne la roue
        [draw] Pioche
       *[other] Lance
    } pour te libérer.
prompt-or-deal =
    { $chance ->
        [spin] Tourne la roue
        [draw] Pioche
       *[other] Lance
    }, ou négocie d’abord une de tes villes.
prompt-again =
    { $chance ->
        [spin] Tourne
        [draw] Pioche
       *[other] Lance
    } encore une fois.
prompt-take-turn =
    À toi : { $chance ->
        [spin] tourne la roue
        [draw] pioche
       *[other] lance
    }.
prompt-move =
    { $chance ->
        [spin] Tourne la roue
        [draw] Pioche
       *[other] Lance
    } pour avancer.
prompt-spin = Tourne la roue « { $deck } ».
prompt-draw = Pioche une carte « { $deck } ».
prompt-way = Choisis ton chemin.
prompt-pawn-on =
    Choisis le pion qui avance de { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }.
prompt-pawn-back =
    Choisis le pion qui recule de { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }.
prompt-pawn = Choisis un pion.
prompt-choose = Fais ton choix.
prompt-judge = Qu’en disent les autres ?
prompt-say-answer = Dis ta réponse à voix haute.
prompt-answer = Réponds à une question.
prompt-raise-price = { $name } coûte { $price }, et tu en as { $coins }. Vends ou hypothèque une ville, ou passe.
prompt-too-dear = Tu ne peux pas acheter { $name } : la ville coûte { $price }, et tu en as { $coins }.
prompt-buy = Acheter { $city } ? Son loyer est de { $fee }.
prompt-lend = Prêter { $sum } sur { $city } et toucher ses loyers ?
prompt-pick =
    { $purpose ->
        [prevent] Qui perd un lancer ?
        [take] Quelle ville prends-tu ?
       *[other] Choisis un joueur.
    }
button-pick =
    { $purpose ->
        [prevent] Bloquer { $name }
        [take] Prendre { $name }
       *[other] Choisir { $name }
    }
button-choose = Choisir
button-right = Juste
button-wrong = Faux
button-buy-for = Acheter pour { $price }
button-go-to = Aller en { $to }
button-new-pawn = Un nouveau pion en { $to }
button-off-board = Sortir du plateau depuis { $from }
button-from-to = De { $from } à { $to }
button-buy = Acheter
button-pass = Passer
button-mortgage = Hypothéquer chez { $who } pour { $loan }
button-accept = Accepter
button-decline = Refuser
button-redeem = Racheter pour { $loan }
button-sell = Vendre pour { $price }
city-mortgaged = { $owner } doit { $loan } à { $lender } pour cette ville. Jusqu’au remboursement, { $lender } touche son loyer de { $fee }.
city-held = Elle est à { $owner }, et son loyer est de { $fee }.
city-for-sale = Elle coûte { $price }, et son loyer est de { $fee }.
round-of = Manche { $round } sur { $rounds }
status-lap = tour de piste { $lap }
status-lap-of = tour de piste { $lap } sur { $laps }
status-worth = fortune : { $worth }
status-recharges-now = se repose maintenant
status-recharges-next = se repose au prochain tour
status-recharges = se repose dans { $turns } tours
status-frozen =
    dans la glace pour { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
status-misses =
    passe { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
status-prevented = perd un lancer
status-collects = touche tous les loyers
status-bankrupt = en faillite
status-out = hors jeu
stopped-together = Vous perdez tous ensemble.
stopped-points = Le joueur qui a le plus de points gagne.
stopped-first = Le premier arrivé gagne, ou sinon le joueur en tête.
stopped-richest = Le plus riche gagne. En cas d’égalité, c’est le plus avancé.
stopped-furthest = Le joueur le plus avancé gagne.
chart-points = Les points, manche par manche
chart-wealth = La fortune, manche par manche
chart-race = La course, manche par manche
chart-led = { $name } a mené dès la première manche.
chart-came-back = { $name } a pris la tête à la toute dernière manche.
chart-took-lead = { $name } a pris la tête pour de bon à la manche { $round }.
place-count = Le compte est de { $count }.
place-cell = Case { $cell }
place-plain = Il ne se passe rien ici.
place-pile = Un tas commun à tous.
place-trail = Fait un pas chaque fois que son compte monte.
status-bankrupt-out = en faillite, hors jeu
status-finished = rang : { $place }
status-cell = case { $cell }
status-home = { $home }/{ $needed } à l’arrivée
status-cells = cases { $cells }
city-lent = Prêt de { $loan } sur { $city }
city-mortgaged-to = { $name }, en gage chez { $who }
reading-caption = { $who } est sur la case { $cell }
reading-card = { $who } tire « { $card } »
move-comes-home = Atteint l’arrivée.
pawn-on-cell = { $who }, sur la case { $cell }
question-picture = L’image de la question
button-show-answer = Voir la réponse
