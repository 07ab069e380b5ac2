### A race's log, and what its cells say. $who and $other are players' names, and $sum is a sum of money with its name.

log-rolls = { $who } tira { $faces }.
log-spins = { $who } gira a roleta e tira “{ $card }”. { $text }
log-draws = { $who } tira a carta “{ $card }”. { $text }
log-chooses = { $who } escolhe “{ $option }”.
log-questions-ran-out = Todas as perguntas já saíram, então elas vão se repetir.
log-last-round = O tempo acabou: esta é a última rodada.
log-asked = Pergunta para { $who }: “{ $question }”
log-answers-right = { $who } responde “{ $answer }” e acerta!
log-answers-wrong = { $who } responde “{ $answer }” e erra. A resposta é “{ $solution }”.
log-is-right = { $who } acerta!
log-is-wrong = { $who } erra. A resposta é “{ $solution }”.
log-too-late = { $who } não responde a tempo, e isso conta como erro. A resposta é “{ $solution }”.
log-picks = { $who } escolhe { $other }.
log-lap = { $who } completa a volta { $lap }.
log-lap-again = { $who } passa de novo pela saída.
log-lap-lost = { $who } recua para antes da saída e perde a volta.
log-gains = { $who } ganha { $sum }.
log-pays-player = { $who } paga { $sum } a { $other }.
log-pays = { $who } paga { $sum }.
log-will-miss = { $who } vai ficar { turns } sem jogar.
log-waits = { $who } espera { $until }.
log-freed = { $who } está livre.
log-again = { $who } joga de novo.
log-bankrupt = { $who } vai à falência e sai do jogo.
log-reads = { $who } lê: “{ $text }”
log-arrives = { $who } chega a { $city }.
log-stops-on = { $who } cai em “{ $card }”. { $text }
log-fizzled = Nada acontece.
log-recharges = { $who } descansa e recebe { $sum }.
log-picks-up = { $who } pega { $sum }.
log-loses = { $who } perde { $sum }.
log-pays-fee = { $who } paga a { $other } um aluguel de { $sum }.
log-prevents = { $who } impede a próxima jogada de { $other }.
log-frozen = { $who } congela e fica { turns } sem jogar.
log-buys = { $who } compra { $city } por { $sum }.
log-does-not-buy = { $who } não compra { $city }.
log-sells = { $who } vende { $city } por { $sum }.
log-asks-loan = { $who } pede a { $other } um empréstimo de { $sum }, com { $city } como garantia.
log-lends = { $who } empresta { $sum } a { $other } e fica com { $city } como garantia.
log-will-not-lend = { $who } não aceita { $city } como garantia.
log-redeems = { $who } devolve { $sum } a { $other } e recupera { $city }.
log-takes-city = { $who } fica com { $city } de graça.
log-forfeits = { $who } perde { $city } para { $other }.
log-forfeits-to-bank = { $who } perde { $city } para o banco.
log-forgiven = { $who } recupera { $city } de graça.
log-wallet-set = { $who } passa a ter { $sum }.
log-out = { $who } está fora do jogo.
log-finishes = { $who } termina em { ordinal } lugar.
log-gate = { $who } passa pelo portão depois da casa { $from }.
log-turns-off = { $who } pega o desvio na casa { $from }.
log-shared-stays = “{ $token }” não muda.
log-shared-steps =
    “{ $token }” avança { $count ->
        [1] um passo
       *[other] { $count } passos
    }.
log-shared-steps-back =
    “{ $token }” volta { $count ->
        [1] um passo
       *[other] { $count } passos
    }.
log-adds-to-pile = { $who } põe { $count } em “{ $token }”.
log-takes-from-pile = { $who } tira { $count } de “{ $token }”.
log-shared-up = “{ $token }” aumenta em { $count }.
log-shared-down = “{ $token }” diminui em { $count }.
log-count-stays = A contagem de “{ $token }” de { $who } não muda.
log-collects = { $who } ganha { $tokens }.
log-loses-tokens = { $who } perde { $tokens }.
log-none-to-give = { $who } não tem “{ $token }” para dar.
log-gives = { $who } dá { $tokens } a { $other }.

## Moves. Where a player has several pawns, $who may be log-pawn.

log-pawn = O peão de { $who } na casa { $from }
log-brings-home = { $who } leva um peão à chegada, na casa { $to }.
log-brings-in = { $who } põe um peão em jogo, na casa { $to }.
log-moves-from = { $who } vai da casa { $from } para a { $to }.
log-back-to-start = { $who } volta para a saída.
log-moves-back = { $who } volta para a casa { $to }.
log-moves = { $who } avança para a casa { $to }.
log-goes = { $who } vai para a casa { $to }.
log-swapped = { $who } troca de lugar e vai para a casa { $to }.
log-bumped = { $who } leva um esbarrão e volta para a saída.
log-returned = { $who } encontra a casa ocupada e volta para a { $to }.
log-skips = { $who } pula para a casa { $to }.
log-pushed-off = { $who } leva um empurrão e sai do tabuleiro.
log-pushed = { $who } leva um empurrão e volta para a casa { $to }.
log-burnt = { $who } foge do fogo e volta para a saída.
log-put = { $who } passa para a casa { $to }.
log-no-money = { $who } não tem { $money } e não pode andar.
log-overshoots = { $who } precisa de um número menor para chegar e fica onde está.
log-frozen-misses = { $who } continua no gelo e perde a vez.
log-misses = { $who } perde a vez.
log-not-in = { $who } não tirou o número para pôr um peão em jogo.
log-blocked = { $who } está com o caminho bloqueado e não pode andar.
log-waits-on = { $who } precisa continuar esperando.
log-unrelieved = { $who } ainda espera ajuda.
log-prevented = { $who } não pode jogar o dado.

## The end. $cause is one of the ending- messages.

ending-finish = Alguém alcançou a chegada
ending-laps = A última volta foi completada
ending-money = A meta de { $money } foi alcançada
ending-won = O objetivo foi alcançado
ending-rounds = A última rodada terminou
ending-stopped = O jogo foi encerrado
ending-one-left = Só resta um jogador
ending-all-waiting = Todos estão esperando ajuda
ending-nobody-left = Não resta nenhum jogador
ending-token-reached = “{ $token }” chegou a { $count }
ending-token-down = “{ $token }” caiu para { $count }
log-all-lose = { $cause }. Vocês perdem juntos.
log-nobody-wins = { $cause }, então ninguém ganha.
log-all-win = { $cause }. Vocês ganham juntos!
log-share-win = { $cause }. { $winners } têm mais pontos e dividem a vitória!
log-last-left-wins = Só resta { $who }, que ganha!
log-richest-wins = { $cause }. { $who } tem a maior fortuna e ganha!
log-points-win = { $cause }. { $who } tem mais pontos e ganha!
log-wins = { $cause }, e { $who } ganha.
log-finish-wins = { $who } alcança a chegada e ganha!
log-lap-wins = { $who } completa a última volta e ganha!
log-tie-broken = { $cause }. { $tie }
tie-further-along = Há empate em dinheiro, e { $who } ganha por estar mais à frente.
tie-earlier-seat = Há empate, e { $who } ganha por vir antes na ordem de jogo.

## What a cell says.

cell-money = Pegue { $sum }.
cell-finish = A chegada.
cell-start = A saída.
cell-start-of =
    A saída { $count ->
        [1] do jogador
       *[other] dos jogadores
    } { $players }.
cell-lap = Quem chega ou passa por aqui completa uma volta.
cell-lap-pays = Quem chega ou passa por aqui completa uma volta e ganha { $sum }.
cell-lane = A pista do jogador { $seat }.
cell-lane-begins =
    O jogador { $seat } desvia para a casa { $to }{ $gate ->
        [yes] , só se { $condition }.
       *[no] .
    }
cell-fork =
    Uma bifurcação: você pode desviar para a casa { $to }{ $gate ->
        [yes] , só se { $condition }.
       *[no] .
    }
cell-marked = Marca: { $marks }.
meeting-share = Aqui os peões estão a salvo e dividem a casa.
cell-block = Aqui o peão está a salvo, e nenhum adversário pode parar na casa.
cell-bump = Quem parar aqui manda os adversários de volta à saída.
cell-swap = Quem parar aqui troca de lugar com os adversários.
cell-back = Quem encontrar um adversário aqui tem de voltar.
cell-stop = Todos param aqui, mesmo que sobrem passos.
