### What is written on a race's board, and beside it.

legend-city = Una ciudad
legend-money = Toma esa cantidad.
legend-head-start = Ventaja
legend-head-start-text = Aquí empieza quien tenga este número.
legend-mark = Las casillas de este color.
legend-trail = Va de piedra en piedra cuando sube o baja su cuenta.
legend-signpost = Cruce
legend-signpost-text = Elige tu camino al pasar.
legend-lane = Pasillo
legend-lane-text = Por aquí solo entra quien tenga este número.
legend-gate = Puerta
legend-gate-text = Solo se abre si { $when }.
result-after =
    Tras { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }.
result-cause =
    { $cause }, tras { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }.
result-all-lose = Pierde todo el equipo
result-all-win = ¡Gana todo el equipo!
status-waits = espera { $until }
legend-see-rules = Mira las reglas.
ready-next = Siguiente: { jump-name }
ready-badge = Insignia de { $topic }
