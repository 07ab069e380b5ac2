### What is written on a race's board, and beside it.

legend-city = Une ville
legend-money = Ramasse cette somme.
legend-head-start = Avance
legend-head-start-text = Le joueur qui a ce numéro commence ici.
legend-mark = Les cases de cette couleur.
legend-trail = Avance de pierre en pierre quand son compte change.
legend-signpost = Panneau
legend-signpost-text = Choisis ton chemin en passant.
legend-lane = Couloir
legend-lane-text = Seul le joueur qui a ce numéro tourne ici.
legend-gate = Barrière
legend-gate-text = Ne s’ouvre que si { $when }.
result-after =
    Après { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }.
result-cause =
    { $cause }, après { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }.
result-all-lose = Vous perdez ensemble
result-all-win = Vous gagnez tous ensemble !
status-waits = attend { $until }
legend-see-rules = Voir les règles.
ready-next = Plus loin : { jump-name }
ready-badge = Badge { $topic }
