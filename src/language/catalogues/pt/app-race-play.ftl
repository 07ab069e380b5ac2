### What the window adds to a race that is being played.

race-play-paused = Em pausa. Aperte P para continuar.
race-play-click-pawn = Clique num peão em destaque ou no destino dele.
race-play-click-pile = Clique numa pilha em destaque.
race-play-click-cell = Clique numa casa em destaque.
race-play-begins = { $name } começa: aperte R ou clique em “{ $button }”.
race-play-turnout =
    { $answered } de { $of } { $answered ->
        [1] respondeu
       *[other] responderam
    }
race-play-close-question = Encerrar a pergunta
race-play-resume = Continuar
race-play-right = Certo!
race-play-too-late = O tempo acabou.
race-play-wrong = Não foi desta vez.
race-play-question = Uma pergunta
race-play-thinking = Pensando…
race-play-save-wrong = Salvar as respostas erradas…
race-play-stop-now = Encerrar a partida agora?
race-play-stop = Encerrar a partida
race-play-play-on = Continuar jogando
race-play-test-seat = Para
race-play-test-coins = Quantia de dinheiro
race-play-test-wallet = Definir o dinheiro
race-play-test-on-cell = Na casa { $cell }
race-play-test-pawn = Peão
race-play-test-cell = Casa onde pôr o peão
race-play-test-put = Pôr o peão ali
race-play-test-count = Quantidade de fichas
race-play-test-set-count = Definir a quantidade
race-play-test-wait = Espere a vez de uma pessoa.
race-play-test-answer-first = Responda antes à pergunta.
race-play-test-roll = Tirar um
race-play-test-throw = Escolher a jogada
race-play-test-card = Escolher a carta
