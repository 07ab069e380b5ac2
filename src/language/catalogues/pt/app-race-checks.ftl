### What is wrong with a race, and why a change to its cards or tokens is refused.

branch-noun = desvio
branch-lane-noun = pista do jogador { $seat }
branch-name-from-to = { $kind } da casa { $from } à { $to }
branch-name-from-by-to = { $kind } da casa { $from } à { $to } pela { $by }
branch-name-from-to-finish = { $kind } da casa { $from } à chegada na { $finish }
branch-name-to = { $kind } até a casa { $to }
branch-name-by-to = { $kind } até a casa { $to } pela { $by }
branch-name-to-finish = { $kind } até a chegada na casa { $finish }
check-branch-later-cell = O desvio { $number } usa a casa { $cell }, que não está na trilha principal nem em um desvio anterior.
check-branch-empty = O desvio { $number } não tem casas, então precisa de uma casa de onde sair e de outra aonde chegar.
check-branch-from-finish = O desvio { $number } sai da casa { $from }, que é uma chegada.
check-branch-no-such-seat =
    O desvio { $number } é para o jogador { $seat }, mas o jogo só tem { $count } { $count ->
        [1] jogador
       *[other] jogadores
    }.
check-branch-second-lane = O desvio { $number } é uma segunda pista para o jogador { $seat } a partir da casa { $from }.
check-start-off-track = O jogador { $seat } começa na casa { $start }, mas as casas vão de 1 a { $last }.
check-start-on-finish = O jogador { $seat } começa na casa { $start }, que é uma chegada.
check-too-many-starts = Pode haver saídas para { $most } jogadores no máximo.
check-pawn-count = Um jogador tem de 0 a { $most } peões, não { $count }.
check-pawns-home = Os peões que precisam chegar vão de 1 até quantos um jogador tem: { $count }.
check-entry-throw-unused = Os peões precisam de certo número para entrar, mas não começam fora do tabuleiro.
check-home-row = Uma fila de chegada precisa da regra de que um peão não pode parar sobre outro da mesma cor.
check-ring = As casas { $cells } formam um círculo sem fim de { $ladders } e { $snakes }.
check-cell-shared = Há outro elemento na mesma casa: { $object }.
check-caption-off-board = O texto da casa { $cell } está fora do tabuleiro.
check-question-no-text = A pergunta { $number } não tem texto.
check-question-no-answer = A pergunta { $number } não tem resposta certa.
check-question-both = Na pergunta { $number }, “{ $answer }” está certa e errada ao mesmo tempo.
check-question-order = A ordem da pergunta { $number } deve listar cada resposta dela uma vez, e nenhuma outra.
check-owner-question = pergunta { $number }
check-owner-token = ficha “{ $name }”
check-owner-card = carta “{ $name }”
check-questions-unasked = As perguntas nunca são feitas. Coloque uma carta de pergunta ou ative “{ editor-answer-to-move }”.
check-token-past-limit = A ficha “{ $name }” tem um número acima do limite de { $limit }.
check-token-starts-too-high = A ficha “{ $name }” começa em { $start }, e o máximo dela é { $most }.
check-head-start-shared = O jogador { $seat } tem vantagem na ficha “{ $name }”, que é de todos.
check-head-start-unlisted = O jogador { $seat } tem vantagem na ficha “{ $name }”, que não está na lista.
check-player-count = Uma corrida é para 1 a { $most } jogadores, não { $count }.
check-recharges-apart = Entre dois descansos pode haver no máximo { $most } rodadas.
check-dice-count = Uma jogada é de 1 a { $most } dados, não { $count }.
check-face-count = Um dado tem de 2 a { $most } faces, não { $count }.
check-face-too-high = Uma face é um número de 0 a { $most }, não { $face }.
check-knowledge = Um computador pode saber de 0 a 100 respostas em 100, não { $count }.
check-answer-time = O tempo para responder é de 1 a { $most } segundos.
check-track-too-short = Uma trilha precisa de pelo menos duas casas.
check-start-is-finish = A saída também é a chegada; aumente o tabuleiro.
check-track-off-grid = A casa { $cell } da trilha está em { $pos }, fora da grade.
check-track-crosses = A trilha passa duas vezes por { $pos }, a segunda como casa { $cell }.
check-too-many-head-starts = Há vantagens para { $count } jogadores; o limite é { $most }.
check-head-start-too-long = A vantagem de { cells } do jogador { $seat } é grande demais para a trilha; o máximo é { $room }.
check-no-ending-without-pawns = Um jogo sem peões não tem chegada, então precisa de outro final, como uma ficha para juntar.
check-no-ending-on-loop = Um circuito não tem chegada, então precisa de outro final, como um número de voltas ou de rodadas.
check-game-length =
    Uma partida pode durar de 1 a { $most } { $unit ->
        [laps] voltas
       *[rounds] rodadas
    }, não { $count }.
check-laps-without-loop = A partida deve acabar por voltas, mas a trilha não é um circuito.
check-no-finish =
    Não dá para alcançar { $count ->
        [1] a
       *[other] nenhuma
    } chegada.
check-no-finish-no-win =
    Não dá para alcançar { $count ->
        [1] a
       *[other] nenhuma
    } chegada, então ninguém pode ganhar.
check-never-won = Não dá para ganhar este jogo: nenhum final com vencedor pode acontecer.
check-never-ends = A partida nunca pode acabar: nenhum dos finais pode acontecer.
check-trap = Quem chega à casa { $cell } nunca consegue terminar.
check-trap-for-pawn = Um peão que chega à casa { $cell } nunca consegue terminar.
check-trap-for-seat = Um peão do jogador { $seat } que chega à casa { $cell } nunca consegue terminar.
check-seats-cannot-finish =
    { $count ->
        [1] O jogador { $seats } não alcança
       *[other] Os jogadores { $seats } não alcançam
    } nenhuma chegada.
check-finish-unreached = Não dá para alcançar a chegada da casa { $finish }.
check-cell-run = { $first } a { $last }
check-cells-unreached =
    Ninguém consegue chegar { $count ->
        [1] à casa
       *[other] às casas
    } { $cells }.
check-object-unreached = Ninguém consegue parar aqui: { $object }.
check-gate-never-opens = Um portão nunca pode abrir ({ $branch }): { $why }.
check-ending-never-met =
    A condição para { $wins ->
        [yes] ganhar
       *[no] perder
    } nunca pode ser cumprida: { $why }.
check-card-never-met = Uma condição da carta “{ $name }” nunca pode ser cumprida: { $why }.
check-throw-never-met = Uma condição da jogada especial { $number } nunca pode ser cumprida: { $why }.
check-card-endless-wait = A espera da carta “{ $name }” nunca pode acabar: { $why }.
check-throw-endless-wait = A espera da jogada especial { $number } nunca pode acabar: { $why }.
check-city-too-dear = Ninguém conseguiria pagar “{ $city }”: custa { $price }, e quem tem sorte junta { $wealth }.
check-stuck-wallet = Quem fica sem nada trava para sempre: para andar é preciso ter { $money }, e nenhum descanso rende nada.
check-throw-never-happens = A jogada especial { $number } nunca pode acontecer: { $why }.
never-faces-for-dice =
    ela deve indicar { $count } { $count ->
        [1] face
       *[other] faces
    }, uma por dado
never-such-a-face = nenhum dado mostra { face }
never-off-the-board = ninguém começa fora do tabuleiro
never-so-many-turns = as vezes seguidas contam de 1 a { $most }
never-relieved = não há outro jogador para passar por ali
never-thrown = isso depende dos dados, mas o jogador tira uma carta de “{ $deck }” em vez de jogá-los
never-such-a-total = isso depende de um { $number }, e nenhuma jogada dá essa soma
never-drawn = isso depende de uma carta, mas o jogador joga os dados em vez de tirar uma
never-in-the-deck = isso depende de uma carta que não está em “{ $deck }”, de onde o jogador tira
never-nothing =
    { $is_out_of_reach ->
        [yes] nada que esteja ao alcance
       *[no] nada
    }
never-token-lost = { never-nothing } tira “{ $name }”
never-token-given = { never-nothing } dá “{ $name }”
never-token-so-high = { never-nothing } leva “{ $name }” acima de { $most }
never-token-past-limit = “{ $name }” nunca passa de { $most }
never-so-rich = ninguém chega a essa quantidade de { $money }
never-a-lap = a trilha não é um circuito, então não há voltas
never-throw-so-high = nenhuma jogada soma mais de { $most }
never-any-number = nenhum número cumpre todas as partes dela
check-mark-off-track = A marca “{ $name }” está na casa { $cell }, mas a trilha vai de 1 a { $last }.
check-throw-off-track = A jogada especial { $number } é a partir da casa { $cell }, mas a trilha vai de 1 a { $last }.
check-gate-token-unlisted = O portão do desvio { $number } usa a ficha “{ $name }”, que não está na lista.
check-ending-token-unlisted =
    A condição para { $wins ->
        [yes] ganhar
       *[no] perder
    } usa a ficha “{ $name }”, que não está na lista.
check-turn-deck-empty = Na sua vez, o jogador tira uma carta de “{ $name }”, que não tem cartas.
check-turn-deck-unlisted = Na sua vez, o jogador tira uma carta do baralho “{ $name }”, que não está na lista.
check-deck-card-unlisted =
    { $is_spinner ->
        [yes] A roleta
       *[no] O baralho
    } “{ $deck }” contém a carta “{ $name }”, que não está na lista.
check-deck-draws-itself =
    A carta “{ $name }” está { $is_spinner ->
        [yes] na roleta
       *[no] no baralho
    } “{ $deck }” e pode tirar de lá outra vez.
check-card-step = Carta “{ $name }”, { $step }: { $fault }.
check-throw-step = Jogada especial { $number }, { $step }: { $fault }.
step-place-number = passo { $number }
step-place-in-answer =
    { step-place-number }, se { $is_right ->
        [yes] acertar
       *[no] errar
    }, { $step }
step-place-in-if =
    { step-place-number }, { $holds ->
        [yes] então
       *[no] senão
    }, { $step }
step-place-in-option = { step-place-number }, opção { $option }, { $step }
step-fault-same-as-nobody = é para os mesmos jogadores, mas o passo anterior não é para ninguém
step-fault-unlisted =
    { $kind ->
        [token] a ficha
        [mark] a marca
        [city] a cidade
        [deck] o baralho
       *[card] a carta
    } “{ $name }” não está na lista
step-fault-steals-shared = tira “{ $name }” de um jogador, mas essa ficha é de todos
step-fault-group = só pode ser com um jogador, não com { who }
step-fault-off-track = leva à casa { $cell }, mas a trilha vai de 1 a { $last }
step-fault-turns = deve durar de 1 a { $most } rodadas
step-fault-counts-no-mark = deve contar pelo menos uma marca
step-fault-no-questions = faz uma pergunta, mas ainda não há nenhuma
step-fault-no-such-topic = faz uma pergunta sobre “{ $topic }”, mas nenhuma tem esse assunto
step-fault-empty-deck = tira de “{ $name }”, que não tem cartas
too-many-own-cards = Um jogo pode ter { $most } cartas próprias.
too-many-decks = Um jogo pode ter { $most } baralhos e roletas.
too-many-needed-by-card = Não há espaço para os baralhos, marcas, cidades e fichas necessários.
too-many-tokens = Um jogo pode ter { $most } fichas.
token-not-beside-track = Clique em uma casa da trilha. Ao lado dela só fica uma ficha que seja de todos.
ready-throw-six-again = Seis: joga de novo
ready-throw-doubles-again = Números iguais: joga de novo
ready-throw-six-to-start = Um seis para sair
ready-throw-no-room = Não cabem mais jogadas especiais.
ready-throw-impossible = Isso não pode sair nos dados.
used-where = Aparece { $places }.
used-on-cells =
    { $count ->
        [1] na casa
       *[other] nas casas
    } { $cells }
used-in-deck =
    { $is_spinner ->
        [yes] na roleta
       *[no] no baralho
    } “{ $name }”
used-for-dice = no lugar dos dados
used-by-card = na carta “{ $name }”
used-by-throw = na jogada especial { $number }
used-at-gate = em um portão
used-to-win = na condição para ganhar
used-to-lose = na condição para perder
used-in-head-start = em uma vantagem
