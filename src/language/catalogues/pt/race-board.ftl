### What is written on a race's board, and beside it.

legend-city = Uma cidade
legend-money = Pegue essa quantia.
legend-head-start = Vantagem
legend-head-start-text = Quem tem este número começa aqui.
legend-mark = As casas desta cor.
legend-trail = Anda de pedra em pedra conforme a contagem muda.
legend-signpost = Placa
legend-signpost-text = Escolha seu caminho ao passar.
legend-lane = Pista
legend-lane-text = Só entra aqui quem tem este número.
legend-gate = Portão
legend-gate-text = Só abre se { $when }.
result-after =
    Depois de { $count ->
        [1] { $count } rodada
       *[other] { $count } rodadas
    }.
result-cause =
    { $cause }, depois de { $count ->
        [1] { $count } rodada
       *[other] { $count } rodadas
    }.
result-all-lose = Vocês perderam juntos
result-all-win = Vocês ganharam juntos!
status-waits = espera { $until }
legend-see-rules = Veja as regras.
ready-next = Adiante: { jump-name }
ready-badge = Medalha de { $topic }
