### The sentences of the card editor. In a row- message each part is a control, to be put where the language needs it.

verb-move = Avançar ou voltar
verb-move-word = anda
verb-go-to = Ir para uma casa
verb-go-to-word = vai
verb-next = Avançar até…
verb-next-word = Avance
verb-skip = Pular até…
verb-skip-word = Pule
verb-repeat = Repetir o movimento
verb-repeat-word = Repita o movimento
verb-swap = Trocar de lugar
verb-swap-word = Troque de lugar
verb-again = Jogar de novo
verb-again-word = Jogue de novo
verb-miss = Ficar sem jogar
verb-miss-word = fica sem jogar
verb-prevent = Impedir uma jogada
verb-prevent-word = Impeça
verb-wait = Esperar até…
verb-wait-word = Espere
verb-draw = Tirar uma carta ou girar
verb-draw-word = Tire uma carta
verb-choose = Escolher entre…
verb-choose-word = Escolha
verb-ask = Fazer uma pergunta
verb-ask-word = Responda a uma pergunta
verb-if = Se… então… senão
verb-if-word = Se
verb-collect = Ganhar uma ficha
verb-collect-word = ganha
verb-forfeit = Perder uma ficha
verb-forfeit-word = perde
verb-steal = Roubar uma ficha
verb-steal-word = Roube
verb-hand-over = Dar uma ficha a alguém
verb-hand-over-word = Dê
verb-finish = Alcançar a chegada
verb-finish-word = Vá direto para a chegada
verb-out = Sair do jogo
verb-out-word = sai
verb-gain = Ganhar { $money }
verb-gain-word = ganha
verb-lose = Perder { $money }
verb-lose-word = perde
verb-take = Pegar { $money } de alguém
verb-take-word = Pegue
verb-pay = Pagar { $money } a alguém
verb-pay-word = Pague
verb-give-city = Dar uma cidade
verb-give-city-word = Dê sua cidade mais cara
verb-visit = Visitar uma cidade
verb-visit-word = Compre
verb-take-city = Pegar uma cidade
verb-take-city-word = Pegue uma cidade de graça
verb-lose-city = Perder uma cidade
verb-lose-city-word = perde
verb-return-mortgaged = Perdoar uma hipoteca
verb-return-mortgaged-word = recupera
verb-collect-fees = Receber todos os aluguéis
verb-collect-fees-word = Receba todos os aluguéis
row-who =
    { $is_subject ->
        [no] { who }
       *[yes]
            { $who ->
                [others] Cada adversário
                [all] Cada jogador
                [chosen] Um adversário à sua escolha
                [ahead] Quem está logo à sua frente
                [leader] Quem está em primeiro
                [last] Quem está em último
                [richest] Quem tem mais
                [poorest] Quem tem menos
                [odd] Cada adversário numa casa ímpar
                [even] Cada adversário numa casa par
                [line] Cada adversário na sua linha ou coluna
                [same] Cada um deles
               *[me] Você
            }
    }
row-verb-alone = { $verb }
row-move = { $who } { $verb } { $number } { $unit } { $way } { $per }
row-forward = para a frente
row-back = para trás
row-cells =
    { $count ->
        [1] casa
       *[other] casas
    }
row-times-the-throw = × o que tirou
row-once = uma vez
row-for-each = para cada “{ $token }”
row-go-to = { $who } { $verb } { $place } { $cell } { $arrival }
row-to-cell = para a casa
row-to-start = para a saída
row-and-play-it = e faz o que ela manda
row-and-rest = onde nada acontece
row-miss =
    { $who } { $verb } { $number } { $count ->
        [1] rodada
       *[other] rodadas
    }
row-money = { $who } { $verb } { $number } { $unit } { $per }
row-share-of-wallet = % do que tem
row-take-money =
    { $verb } { $number } { $money } { $gives ->
        [yes] a
       *[no] de
    } { $who }
row-collect =
    { $who } { $verb } { $number } { $unit } { $token } { $is_shared ->
        [yes] pelo grupo
       *[no] { "" }
    } { $per }
row-times-the-throw-in = × o que tirou, em
row-token =
    { $count ->
        [1] { $one }
       *[other] { $many }
    }
row-new-token = uma ficha nova…
row-steal =
    { $verb } { $number } { $token } { $gives ->
        [yes] a
       *[no] de
    } { $who }
row-out = { $who } { $verb } do jogo
row-swap = { $verb } com { $who }
row-prevent = { $verb } a próxima jogada de { $who }
row-give-city = { $verb } a { $who }
row-lose-city = { $who } { $verb } sua cidade mais cara
row-return-mortgaged = { $who } { $verb } de graça a cidade hipotecada mais barata
row-draw = { $verb } de { $deck }
row-visit = { $verb } { $city } ou pague o aluguel
row-collect-fees =
    { $verb } por mais { $number } { $count ->
        [1] jogada
       *[other] jogadas
    }
row-ask = { $verb } { $topic }
row-on-any-topic = sobre qualquer assunto
row-on-topic = sobre “{ $topic }”
row-any-topic = qualquer assunto
row-skip = { $verb } { $goal }
row-target = { target-to-next }
row-next-jump = { $verb } { $goal }
row-jump = { jump-to-next }
row-next-mark = { $verb } até { $which } { $goal }
row-nth-mark =
    a { $place ->
        [1] próxima
       *[other] { $place }ª
    }
row-mark = casa “{ $mark }”
row-wait = { $verb } { $release } { $what } { $limit }
row-wait-at-most =
    { row-wait } { $number } { $count ->
        [1] rodada
       *[other] rodadas
    }
row-wait-for-help = { $verb } { $release }
row-until-throw = até tirar
row-until-double = até tirar números iguais
row-until-card = até tirar a carta
row-until-relieved = até alguém parar aqui
row-or-at-most = ou por no máximo
row-however-long = demore o que demorar
row-test-count = { $subject } { $amount } { $things }
row-test-laps = { $subject } { $amount } voltas
row-test-throw = { $subject } { $amount }
row-you-have = você tiver
row-table-has = o grupo tiver
row-throw-is = você tiver tirado
row-you-have-run = você tiver completado
row-amount = { $bound } { $number }
row-amount-between = { $bound } { $number } a { $highest }
row-at-least = pelo menos
row-at-most = no máximo
row-exactly = exatamente
row-from = de
row-throw-shows = Os dados dão { $showing } { $faces }
row-throw-place = e o jogador está { $place } { $cell }
row-throw-turn = e é { $turn }
row-a-double = números iguais
row-anything = qualquer coisa
row-anywhere = em qualquer lugar
row-on-start = na saída
row-on-cell = na casa
row-any-turn = qualquer vez
row-nth-turn = a { $place }ª vez seguida
row-token-start =
    { $shared ->
        [yes] O grupo
       *[no] Cada jogador
    } começa com { $number } e pode ter { $limit } { $most }
row-any-number = qualquer quantidade
row-token-worth =
    Cada uma vale { $number } { $count ->
        [1] ponto
       *[other] pontos
    }
steps-add = Adicionar um passo
steps-and-then = E depois…
steps-no-deeper = Não dá para pôr mais escolhas, perguntas ou condições uma dentro da outra.
steps-if-answer =
    Se a resposta estiver { $is_right ->
        [yes] certa
       *[no] errada
    }
steps-then-or-otherwise =
    { $holds ->
        [yes] Então
       *[no] Senão
    }
steps-either-or = Ou
steps-option-costs = custa
steps-offered-only-if = Só aparece se
steps-add-option = Adicionar uma opção
steps-last-option = Uma escolha precisa de uma opção.
steps-add-test = Adicionar uma condição
test-and = e
steps-name-within = { step-place-number } { $list }
steps-add-within = { steps-add } { $list }
steps-list-of-answer =
    se { $is_right ->
        [yes] acertar
       *[no] errar
    } o { $step }
steps-list-of-if =
    se o { $step } { $holds ->
        [yes] valer
       *[no] não valer
    }
steps-list-of-option = na { $option }
steps-option-name = opção { $number } do { $step }
steps-reorder = Mover o { $name }
test-name = condição { $number } ({ $of })
test-add = { steps-add-test }: { $of }
control-pick-cell = Escolher no tabuleiro a casa do { $name }
control-showing = O que sai nos dados
control-face = Face do dado { $number }
control-player-place = Onde o jogador está
control-player-cell = Casa do jogador
control-turn = Qual é a vez
control-token-start = Quantidade no início
control-token-limit = Limite da ficha
control-token-most = Máximo da ficha
control-token-points = Pontos da ficha
control-kind = Tipo: { $name }
control-who = Quem: { $name }
control-direction = Sentido: { $name }
control-number = Número: { $name }
control-highest = Número mais alto: { $name }
control-unit = Unidade: { $name }
control-how-often = Quantas vezes: { $name }
control-where = Para onde: { $name }
control-cell = Casa: { $name }
control-arrival = Ao chegar: { $name }
control-token = Ficha: { $name }
control-deck = Baralho: { $name }
control-topic = Assunto: { $name }
control-goal = Destino: { $name }
control-city = Cidade: { $name }
control-count = Qual: { $name }
control-release = Fim da espera: { $name }
control-throw = Jogada: { $name }
control-cards = Cartas: { $name }
control-limit = Limite: { $name }
control-cost = Custo: { $name }
control-label = Texto: { $name }
control-subject = Do que trata: { $name }
control-bound = Comparação: { $name }
control-counted = O que se conta: { $name }
