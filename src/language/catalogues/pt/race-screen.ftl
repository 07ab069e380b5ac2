### What a race asks of its players, and says of them, on a screen.

prompt-recharge = Hora do descanso: jogue o dado, sem andar.
button-chance =
    { $chance ->
        [spin] Girar
        [draw] Tirar carta
        [ask] Fazer a pergunta
       *[other] Jogar o dado
    }
prompt-get-free =
    { $chance ->
        [spin] Gire
        [draw] Tire uma carta
       *[other] Jogue o dado
    } para se soltar.
prompt-or-deal =
    { $chance ->
        [spin] Gire
        [draw] Tire uma carta
       *[other] Jogue o dado
    }, ou negocie antes uma cidade sua.
prompt-again =
    { $chance ->
        [spin] Gire
        [draw] Tire uma carta
       *[other] Jogue
    } de novo.
prompt-take-turn =
    Sua vez: { $chance ->
        [spin] gire
        [draw] tire uma carta
       *[other] jogue o dado
    }.
prompt-move =
    { $chance ->
        [spin] Gire
        [draw] Tire uma carta
       *[other] Jogue o dado
    } para andar.
prompt-spin = Gire a roleta “{ $deck }”.
prompt-draw = Tire uma carta do baralho “{ $deck }”.
prompt-way = Escolha seu caminho.
prompt-pawn-on =
    Escolha o peão que anda { $count ->
        [1] { $count } casa
       *[other] { $count } casas
    }.
prompt-pawn-back =
    Escolha o peão que volta { $count ->
        [1] { $count } casa
       *[other] { $count } casas
    }.
prompt-pawn = Escolha um peão.
prompt-choose = Escolha uma opção.
prompt-judge = O que os outros acham?
prompt-say-answer = Diga sua resposta em voz alta.
prompt-answer = Responda a uma pergunta.
prompt-raise-price = { $name } custa { $price }, e você tem { $coins }. Venda ou hipoteque uma cidade, ou passe.
prompt-too-dear = Você não pode comprar { $name }: custa { $price }, e você tem { $coins }.
prompt-buy = Comprar { $city }? O aluguel é { $fee }.
prompt-lend = Emprestar { $sum } por { $city } e receber o aluguel?
prompt-pick =
    { $purpose ->
        [prevent] Quem fica uma rodada sem jogar?
        [take] Qual cidade você pega?
       *[other] Escolha alguém.
    }
button-pick =
    { $purpose ->
        [prevent] Bloquear { $name }
        [take] Pegar { $name }
       *[other] Escolher { $name }
    }
button-choose = Escolher
button-right = Certo
button-wrong = Errado
button-buy-for = Comprar por { $price }
button-go-to = Ir para a casa { $to }
button-new-pawn = Peão novo na casa { $to }
button-off-board = Sair da casa { $from } para fora
button-from-to = Da casa { $from } à { $to }
button-buy = Comprar
button-pass = Passar
button-mortgage = Hipotecar com { $who } por { $loan }
button-accept = Aceitar
button-decline = Recusar
button-redeem = Resgatar por { $loan }
button-sell = Vender por { $price }
city-mortgaged = { $owner } deve { $loan } a { $lender } por ela. Até pagar, { $lender } recebe o aluguel de { $fee }.
city-held = É de { $owner }, e o aluguel é { $fee }.
city-for-sale = Custa { $price }, e o aluguel é { $fee }.
round-of = Rodada { $round } de { $rounds }
status-lap = volta { $lap }
status-lap-of = volta { $lap } de { $laps }
status-worth = fortuna: { $worth }
status-recharges-now = descansa agora
status-recharges-next = descansa na próxima vez
status-recharges = descansa em { $turns } rodadas
status-frozen =
    no gelo por { $count ->
        [1] { $count } rodada
       *[other] { $count } rodadas
    }
status-misses =
    fica { $count ->
        [1] { $count } rodada
       *[other] { $count } rodadas
    } sem jogar
status-prevented = perde uma jogada
status-collects = recebe todos os aluguéis
status-bankrupt = faliu
status-out = fora
stopped-together = Vocês perdem juntos.
stopped-points = Ganha quem tiver mais pontos.
stopped-first = Ganha quem chegou primeiro ou, se ninguém chegou, quem está na frente.
stopped-richest = Ganha quem tiver a maior fortuna. No empate, quem estiver mais à frente.
stopped-furthest = Ganha quem estiver mais à frente.
chart-points = Os pontos, rodada a rodada
chart-wealth = A fortuna, rodada a rodada
chart-race = A corrida, rodada a rodada
chart-led = { $name } liderou desde a primeira rodada.
chart-came-back = { $name } virou o jogo na última rodada.
chart-took-lead = { $name } assumiu de vez a liderança na rodada { $round }.
place-count = A contagem está em { $count }.
place-cell = Casa { $cell }
place-plain = Aqui não acontece nada.
place-pile = Uma pilha que é de todos.
place-trail = Dá um passo cada vez que a contagem sobe.
status-bankrupt-out = faliu e está fora
status-finished = chegou em { $place }
status-cell = casa { $cell }
status-home = { $home }/{ $needed } na chegada
status-cells = casas { $cells }
city-lent = Emprestou { $loan } por { $city }
city-mortgaged-to = { $name }, em hipoteca com { $who }
reading-caption = { $who } está na casa { $cell }
reading-card = { $who } tirou “{ $card }”
move-comes-home = Alcança a chegada.
pawn-on-cell = { $who }, na casa { $cell }
question-picture = A imagem da pergunta
button-show-answer = Ver a resposta
