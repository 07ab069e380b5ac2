### A race's settings: its board, track, rules and money.

editor-start-from = Começar com
editor-freehand-note = As casas ficam em qualquer lugar. Mova, ajuste e adicione casas com a ferramenta Trilha.
editor-numbering-rows = Para a direita
editor-numbering-zigzag = Zigue-zague
editor-numbering = Numeração
editor-remove-strays = Remover o que ficou de fora
editor-play-on = Jogar até todos chegarem
editor-goal =
    { $kind ->
        [laps] Acaba ao dar
        [rounds] Acaba após
       *[coins] Acaba ao juntar
    }
editor-unit-laps = voltas
editor-unit-rounds = rodadas
editor-goal-switch =
    { $kind ->
        [laps] Acabar por voltas
        [rounds] Acabar por rodadas
       *[coins] Acabar por dinheiro
    }
editor-goal-number =
    { $kind ->
        [laps] Voltas até o fim
        [rounds] Rodadas até o fim
       *[coins] Quantia que encerra a partida
    }
editor-finish-prize = Prêmio do 1º
editor-together = Todos ganham ou perdem juntos
editor-all-win = Todos ganham se…
editor-all-lose = Todos perdem se…
editor-you-win = Você ganha se…
editor-you-are-out = Você sai se…
editor-of-winning = vitória
editor-of-losing = derrota
editor-winner-first = Quem chega antes
editor-winner-richest = Quem tem mais
editor-winner-points = Quem pontua mais
editor-winner = Ganha
editor-token-worth = Cada “{ $name }” vale
editor-token-points = Pontos por “{ $name }”
editor-start-first-cell = Na casa 1
editor-start-own = Na própria saída
editor-start = Saída
editor-start-off-board = Fora do tabuleiro
editor-overshoot-wins = Ganha
editor-overshoot-stays = Fica parado
editor-overshoot-bounces = Bate e volta
editor-overshoot = Se passar
editor-pawns-summary = quantos, encontros
editor-pawns-each-summary = { $pawns } para cada
editor-pawns = Peões
editor-together-summary = juntos
editor-ending = Ganhar e perder
editor-more-rules = Mais regras
editor-more-rules-summary = dados, vantagens
editor-head-starts = Vantagens
editor-track-is-loop = A trilha é um circuito
editor-head-start-seat = Jogador { $seat }:
editor-head-start-cells = Casas de vantagem do jogador { $seat }
editor-unit-cells = casas
editor-head-start-coins = Dinheiro extra do jogador { $seat }
editor-head-start-tokens = Extra do jogador { $seat }: { $name }
editor-meeting-wall = Formam uma barreira para os rivais
editor-pawns-each = Peões de cada um
editor-no-track = Não há trilha. Jogue com uma roleta ou jogadas especiais, e fichas.
editor-coming-in = Entrada
editor-meeting = Ao parar sobre um rival
editor-meeting-field = Encontros
editor-all-safe = Os peões dividem as casas, então todas são seguras.
editor-paint-safe = Pintar casas seguras
editor-paint-stops = Pintar casas de parada
editor-home-before = Para terminar, leve
editor-some-pawns =
    { $count } { $count ->
        [1] peão
       *[other] peões
    }
editor-all-pawns = todos os peões
editor-home-after = à chegada
editor-home-field = Peões que precisam chegar
editor-home-row = A chegada tem uma casa por peão
editor-home-row-about = As últimas casas antes da chegada também contam como chegada.
editor-own-meeting = Ao parar sobre a própria cor
editor-own-meeting-field = Encontros dos próprios peões
editor-pawns-wait = Os peões esperam fora
editor-enter-with = Eles entram com
editor-any-throw = qualquer jogada
editor-enter-field = Jogadas que põem um peão em jogo
editor-must-enter = Entrar vem antes de andar
editor-must-enter-about = Enquanto um peão espera, é preciso liberar a saída ou pôr esse peão em jogo, se possível.
editor-turn = Na sua vez
editor-special-throws = Jogadas especiais
editor-by-dice = Os dados
editor-move-by = Andar com
editor-change-turn-deck = Mudar as cartas…
editor-use-spinner = Usar uma roleta…
editor-dice = Dados
editor-faces = Faces
editor-face-field = Face { $number }
editor-meeting-share = Dividem a casa
editor-meeting-bump = O outro volta à saída
editor-meeting-swap = Trocam de lugar
editor-meeting-back = Quem chega volta
editor-meeting-block = O movimento não vale
editor-loop-about = Depois da última casa vem a 1, e não há chegada.
editor-loop = É um circuito
editor-freehand-about = Cada casa pode então sair da grade e ter seu próprio tamanho.
editor-freehand = Casas livres
editor-track-length = A trilha tem { cells }.
editor-shapes = Começar com uma forma
editor-draw-track-note = Ou arraste no tabuleiro, da saída à chegada. Termine onde começou para fazer um circuito.
editor-change-track-note = Arraste a partir da última casa para alongar a trilha. Saia de uma casa e volte para fazer um contorno, que herda o que havia no trecho, ou clique ao lado para adicionar uma casa.
editor-mark-name = Nome da marca
editor-pattern = Padrão repetido
editor-pattern-gap-field = Casas comuns entre as marcas
editor-pattern-gap = casas no meio
editor-pattern-repeat = Repetir todas
editor-this-mark = Esta marca
editor-mark-colour = Cor da marca
editor-mark-stops = Todos param aqui
editor-mark-stops-about = Quem estiver avançando tem de parar aqui, seja qual for o número.
editor-mark-meeting = Ao parar aqui sobre um rival:
editor-mark-meeting-usual = Como nas outras casas
editor-mark-meeting-field = Encontros nesta marca
editor-branch-lane = Pista do jogador { $seat }
editor-branch-way-in = Entrada
editor-branch-to-finish = Rumo a uma chegada
editor-branch-short-cut = Atalho
editor-branch-fork = Bifurcação
editor-course-between = { cells } da { $from } à { $to }
editor-course-from = { cells } desde a { $from }
editor-course-to = { cells } até a { $to }
editor-gate-unopenable = Ninguém consegue “{ $token }” ainda. Ponha essa ficha numa casa com a ferramenta Ficha.
editor-way-in-unused = Escolha um jogador para começar nela.
editor-lane-about = O jogador { $seat } tem de entrar nela, e ninguém mais pode.
editor-branch-room = Espaço para um desvio
editor-branch-room-note = A trilha ocupa a grade toda. Escolha uma forma ou desenhe uma com a ferramenta Trilha.
editor-branches = Desvios
editor-remove-branch = Remover este desvio
editor-click-branch-note = Clique na casa onde o caminho se divide, depois em cada casa do outro e, por fim, naquela em que eles se juntam.
editor-drag-branch-note = Saia de uma casa e volte à trilha para fazer uma bifurcação. Termine fora para ter outra chegada, ou comece fora para uma entrada.
editor-starts = Saídas
editor-start-of = Saída do jogador { $seat }
editor-starts-note = Clique num peão e depois na casa onde ele começa.
editor-starts-reset = Todos começam na casa 1
editor-starts-spread = Espalhar por igual
editor-branch-joins-finish = Nada sai de uma chegada.
editor-branch-reverse = Inverter
editor-lane-repeat = Repetir ao redor do tabuleiro
editor-access-seat = Só o jogador { $seat }
editor-access-anyone = Aberto a todos
editor-access-gate = Só quem tiver…
editor-access-field = Quem pode passar
editor-of-gate = portão
editor-only-if = Só se…
editor-branch-leaves = Sai da casa
editor-branch-begins-open = Começa fora
editor-branch-joins = e chega à
editor-branch-ends-open = e termina numa chegada.
editor-branch-leaves-field = Casa de onde sai
editor-branch-joins-field = Casa aonde chega
editor-repeat-about = Os outros jogadores ganham saída e pistas como as do jogador { $seat }.
editor-money-name = Nome e aparência
editor-money-one = Singular
editor-money-several = Plural
editor-money-look = Aparência
editor-money-look-field = Aparência do dinheiro
editor-money-reset = Moedas
editor-money = Dinheiro
editor-starting-coins = Dinheiro inicial
editor-lap-coins = Ganho por volta
editor-recharge-every = Descanso a cada
editor-recharge-factor = Multiplicador
editor-no-recharges = Não há descansos.
editor-recharge-note = A cada { $every } vezes, o jogador não anda e ganha o que tirou × { $factor }. Com 0, não há descanso.
editor-needs-coins = Para andar é preciso dinheiro
editor-bankrupt = Quem não pode pagar sai
editor-with-money = Jogar com dinheiro
editor-with-money-about = Desligue para jogar só cobras e escadas.
editor-money-still-used = As regras de dinheiro estão desligadas, mas moedas, cidades ou cartas no tabuleiro ainda usam dinheiro.
editor-city-group = Grupo
editor-city-group-note = Ponha cidades no mesmo grupo, e o aluguel dobra para quem tiver todas.
editor-city-doubles = O aluguel dela dobra com { $cities }.
editor-city-name = Nome da cidade { $number }
editor-city-columns = Cor e nome
editor-city-fee = Aluguel da cidade { $number }
editor-city-price = Preço da cidade { $number }
editor-city-colour = Cor da cidade { $number }
editor-noun-mark = marca
editor-noun-city = cidade
editor-noun-throw = jogada especial
editor-throw-numbered = jogada especial { $number }
editor-city-and-cards = { $name } e suas cartas
editor-question-numbered = pergunta { $number }
