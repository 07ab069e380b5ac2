### Why something cannot be done in a game.

refused-no-hints = Este jogo não tem dicas.
refused-set-up = A partida já está montada.
refused-not-your-turn = Não é a sua vez.
refused-empty-seat = Não há ninguém nesse lugar.
refused-computer-seat = Um computador joga nesse lugar.
refused-wait = Espere a última jogada terminar.
game-paused = A partida está pausada.
refused-no-choice = Nenhuma jogada foi encontrada.
refused-race-undo = Nenhuma pessoa jogou ainda.
refused-buy = Não há dinheiro suficiente para comprar.
refused-offer-self = Ofereça a outra pessoa.
refused-offer-again = Essa oferta já foi feita nesta vez.
refused-offer-dear = Essa pessoa não tem dinheiro para o empréstimo.
refused-loan = Não há dinheiro suficiente para o empréstimo.
refused-not-mortgaged = Essa cidade não está hipotecada.
refused-repay = Não há dinheiro suficiente para pagar o empréstimo.
refused-not-your-city = Essa cidade não é sua.
refused-mortgaged = Essa cidade está hipotecada; resgate-a primeiro.
refused-no-option = Essa opção não existe.
refused-money = Não há dinheiro suficiente para isso.
refused-option-shut = Você não pode escolher essa opção agora.
refused-last-round = Esta já é a última rodada.
refused-move = Esse movimento não é possível.
refused-pick-city = Escolha uma cidade do tabuleiro que não seja sua.
refused-pick-self = Escolha outra pessoa, não você.
refused-topic = Essa pergunta não é deste assunto.
refused-asked = Essa pergunta já saiu.
refused-answer = Essa não é uma das respostas.
refused-judging = Escolha uma das respostas.
refused-no-question = Não há nenhuma pergunta agora.
refused-roll-first = É hora de jogar o dado.
refused-draw-first = É hora de tirar uma carta.
refused-choose-first = Primeiro escolha uma opção da carta.
refused-move-first = Primeiro escolha um movimento.
refused-ask-first = É hora de uma pergunta.
refused-answer-first = Primeiro responda à pergunta.
refused-buy-first = Primeiro compre a cidade ou passe.
refused-reply-first = Primeiro é preciso aceitar ou recusar a oferta.
refused-pick-first =
    { $purpose ->
        [take] Primeiro escolha uma cidade.
       *[other] Primeiro escolha alguém.
    }
usual-faces = de 1 a 6
refused-throw =
    { $count ->
        [1] Um dado mostra { $faces }.
       *[other] Uma jogada tem { $count } números, e um dado mostra { $faces }.
    }
refused-card = Essa carta não está mais no baralho.
refused-cell = Escolha uma casa da trilha, antes da chegada.
refused-no-pawn = Essa pessoa não tem peão aí.
refused-out = Essa pessoa está fora.
refused-finished = Essa pessoa já chegou.
refused-stage-over = A fase acabou.
refused-hints-in-turns = Em grupo não há dicas.
refused-no-hint = Não restam dicas.
refused-turn-first = Vire uma peça primeiro. A dica mostra onde está o par.
refused-no-partner = Nenhum caminho leva dessa peça ao par.
refused-shuffles-in-turns = Em grupo não se embaralha.
refused-no-shuffle = Não dá mais para embaralhar.
refused-pairs-undo = Nenhum par foi tirado desde a distribuição.
refused-two-to-eight = Este jogo é para 2 a 8 pessoas.
refused-one-player = Este jogo é para uma pessoa.
refused-face-down = As peças estão viradas para baixo; vire uma de cada vez.
refused-mistake = Essas peças não formam par: +{ $seconds } s.
refused-dealt = As peças já foram distribuídas.
refused-other-tiles = Ao embaralhar, as peças têm de ser as mesmas.
refused-alone-only = Isso só vale para uma pessoa.
refused-no-stage = Essa fase não existe.
refused-pick-two = Escolha duas peças.
refused-no-pair = Essas peças não formam par.
refused-unlike = Essas peças são diferentes.
refused-no-path = Nenhum caminho com até duas curvas liga essas peças.
refused-face-up = As peças estão à vista; junte duas.
refused-pick-tile = Escolha uma peça.
refused-turned = Essa peça já está virada.
refused-not-dealt = As peças ainda não foram distribuídas.
refused-stage-lost = Você perdeu a fase; tente de novo.
refused-setting-up = A partida ainda está sendo montada.
refused-moved = Você já jogou o dado ou andou nesta vez.
refused-show-other = Mostre uma carta sua que tenha sido citada.
refused-show-first = Primeiro é preciso mostrar uma carta.
refused-not-asked = Ninguém pediu uma carta.
refused-blocked = Não há por onde sair, então você não pode jogar o dado.
refused-no-passage = Daqui não há passagem secreta para lá.
refused-same-place = Você não pode terminar onde começou.
refused-taken = Há outro peão aí.
refused-too-far = Com essa jogada não se chega aí.
refused-walk-first = Primeiro ande o que você tirou.
refused-roll = Jogue o dado primeiro.
refused-in-corridor = O palpite é dado dentro de { $a_room }.
refused-come-back = Para dar um palpite neste { $room }, saia e volte.
refused-suggested = Só vale um palpite por visita.
refused-must-move = Você precisa andar primeiro.
refused-mystery-undo = Só dá para desfazer um movimento, nunca um dado ou um segredo.
refused-two-detectives = Um mistério precisa de pelo menos duas pessoas.
refused-not-a-cell-name = “{ $text }” não é uma casa; escreva uma como B3
