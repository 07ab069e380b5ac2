### A race's written rules. They must be enough to play on paper just as the program does.

heading-aim = O objetivo
heading-turn = Na sua vez
heading-branches = Desvios
heading-tokens = Fichas
heading-cards = Cartas
heading-decks = Baralhos e roletas
heading-marks = Casas marcadas
heading-questions = Perguntas
heading-paying = Pagamentos
heading-cities = Cidades
heading-small-print = Regras detalhadas
heading-ties = Empates e fim antecipado
heading-on-paper = No papel

## The aim.

aim-for =
    Para { $players ->
        [1] { $players } jogador
       *[other] { $players } jogadores
    } e { $chance }.
aim-deck = o baralho “{ $deck }”
aim-spinner = a roleta “{ $deck }”
aim-dice =
    { $count ->
        [1] um dado
       *[other] { $count } dados
    }
aim-dice-showing = { aim-dice } em que pode sair { $faces }
aim-place =
    { $off ->
        [yes] fora do tabuleiro, um passo antes da
       *[no] na
    } { $own ->
        [yes] sua própria saída
       *[no] casa 1
    }
aim-start =
    Cada jogador começa { $pawns ->
        [1] { aim-place }
       *[other] com { $pawns } peões { aim-place }
    }{ $paid ->
        [yes] , com { $sum }.
       *[no] .
    }
aim-no-pawns = Não há peões.
aim-no-pawns-money = Não há peões. Cada jogador começa com { $sum }.
aim-starts = A saída é { $starts }.
aim-start-of = a casa { $cell } para o jogador { $seat }
aim-head-start = O jogador { $seat } começa { $extras }.
aim-cells-ahead =
    com { $pawns ->
        [1] { cells }
       *[other] um peão com { cells }
    } de vantagem
aim-more = com { $extra } a mais
aim-further-players = Se houver mais jogadores, eles começam como o jogador { $seat }.
aim-flags = Uma bandeira com o número de cada um mostra onde ele começa.
aim-start-is-inert = A casa em que você começa não tem efeito no início do jogo.
aim-order = O jogador 1 começa, e os outros seguem na ordem dos números.

## Winning. $mode is "together", "scored" where money or points decide, or "first".

goal-together = Todos ganham ou perdem juntos.
goal-outcome =
    { $mode ->
        [together] dá a vitória a todos
        [scored] encerra o jogo
       *[first] ganha
    }
goal-won =
    { $mode ->
        [together] Todos ganham
        [scored] O jogo termina
       *[first] Você ganha
    } se { $condition }.
goal-all-lose = Todos perdem se { $condition }.
goal-all-out = Todos saem do jogo se { $condition }.
goal-out = Você sai do jogo se { $condition }.
goal-money = Quem tiver { $sum } ao fim da vez de alguém { goal-outcome }.
goal-rounds =
    O jogo termina depois de { rounds }{ $mode ->
        [together] , e se vocês não tiverem ganhado até lá, todos perdem.
        [scored] .
       *[first] , e ganha quem estiver mais à frente.
    }
goal-richest = Ganha quem tiver a maior fortuna.
goal-points = Ganha quem tiver mais pontos.
goal-last-out = Se o último jogador sair, todos perdem.
goal-last-left = Se sobrar só um jogador, ele ganha.
goal-last-solvent = Se só um jogador não tiver falido, ele ganha.
goal-deed =
    { $deed ->
        [told] alcançar a chegada
        [cell] alcançar a casa { $cell }
        [any] alcançar uma chegada
        [some] levar { $home } dos seus { $pawns } peões à chegada
       *[all] levar seus { $pawns } peões à chegada
    }
goal-laps = completar { laps }
goal-first = O primeiro a { $deeds } { goal-outcome }.
goal-first-paid = O primeiro a { $deeds } recebe { $sum } e { goal-outcome }.
goal-everyone =
    Cada jogador tenta { $deeds }{ $paid ->
        [yes] , e recebe { $sum } por isso.
       *[no] .
    } { $mode ->
        [together] Quando todos conseguirem, todos ganham.
        [scored] O jogo termina quando todos conseguirem.
       *[first] O primeiro a conseguir ganha, e os outros disputam as demais colocações.
    }
goal-when-to-look = Confiram se o jogo foi ganho ou perdido sempre que alguém terminar a vez, e só nessa hora.
goal-own-counts = Para cada jogador, só conta o que ele mesmo tem.
goal-several-win = Se vários puderem ganhar, comece a conferir por quem acabou de jogar.
goal-winning-first = A vitória tem prioridade sobre a derrota.
goal-done = Quem terminou não joga mais, e nenhuma carta, negócio ou peão o afeta. Ninguém espera por quem saiu do jogo.
goal-done-cities = As cidades de quem terminou ainda rendem aluguel e ainda podem ser tomadas.
goal-first-done = Seja qual for o fim do jogo, ganha quem terminou primeiro.
goal-being-out = Quem saiu do jogo não joga mais nem pode ganhar sozinho, e nenhuma carta ou peão o afeta. Se os últimos saírem juntos, ninguém ganha.

## Ties.

stop-nobody = Se vocês pararem antes do fim, ninguém ganha.
stop-points = Se vocês pararem antes do fim, ainda ganha quem tiver mais pontos.
stop-richest = Se vocês pararem antes do fim, ainda ganha quem tiver a maior fortuna.
stop-money = Se vocês pararem antes do fim, ganha quem tiver mais { $money }.
stop-furthest = Se vocês pararem antes do fim, ganha quem estiver mais à frente.
ties-money-counted = Sempre que alguém termina a vez, todos contam quanto têm em { $money }. Se vários tiverem o bastante, ganha quem tiver mais.
ties-points = Quem empata em pontos divide a vitória.
ties-furthest = Em caso de empate, ganha quem estiver mais à frente. Se o empate continuar, ganha o jogador de número menor.
ties-seat = Em caso de empate, ganha o jogador de número menor.
along-no-pawns = Sem peões, ninguém está mais à frente que outro.
along-laps-and-cell = Está mais à frente quem tem mais voltas ou, com as mesmas voltas, está numa casa mais alta.
along-steps = Está mais à frente quem precisa de menos passos até uma chegada.
along-laps-and-steps = Está mais à frente quem tem mais voltas ou, com as mesmas voltas, está mais perto da próxima.
along-all-pawns = Somam-se os passos de todos os peões de um jogador.
along-shortest = Vale o caminho mais curto permitido.
along-gates = Todos os portões contam como abertos.
along-jumps = { $ups } e { $downs } não contam.

## A turn.

turn-spin = Gire a roleta e faça o que ela mandar.
turn-draw = Tire uma carta e faça o que ela mandar.
turn-roll =
    { $count ->
        [1] Jogue o dado.
       *[other] Jogue os dados. A soma é o número que você tirou.
    }
turn-roll-and-move =
    { $count ->
        [1] Jogue o dado e ande esse número de casas.
       *[other] Jogue os dados. A soma é o número que você tirou: ande esse número de casas.
    }
turn-goes-round = A trilha é circular: depois da casa { $cell } vem a casa 1.
turn-lap =
    Sempre que você chega à casa 1 ou passa por ela avançando, completa uma volta{ $paid ->
        [yes] { " " }e ganha { $sum }.
       *[no] .
    }
turn-overshoot-wins = Não é preciso tirar o número exato para chegar.
turn-overshoot-barred = Você não pode fazer um movimento que passe da chegada. Sem nenhum movimento possível, nada acontece.
turn-overshoot-stays = Se o número passar da chegada, fique onde está: nada acontece.
turn-overshoot-bounces = Se o número passar da chegada, volte as casas que sobrarem, no máximo até a casa 1.
turn-rows = Siga os números: depois do fim de uma linha vem a ponta esquerda da linha de cima.
turn-zigzag = Siga os números: a trilha faz a curva no fim de cada linha.
turn-zero = Quem tira 0 não anda, então a casa em que está não vale de novo.
turn-stranded =
    Sem { $money }, você joga o dado, mas não anda{ $special ->
        [yes] , e nenhuma jogada é especial.
       *[no] .
    }
turn-answer-to-move = Antes de andar, você precisa responder a uma pergunta. Se errar, fique onde está.
turn-throws-alone = Siga a primeira destas regras que se aplicar. Se nenhuma se aplicar, nada acontece.
turn-throws = Algumas jogadas são especiais. Em vez de andar, siga a primeira destas regras que se aplicar.
turn-recharge = Na sua { $first }ª, { $second }ª, { $third }ª vez, e assim por diante, você descansa: jogue, mas não ande, e pegue { $sum } para cada ponto que tirar.
turn-recharge-plain = No descanso, nenhuma jogada é especial.
turn-recharge-extra = Quando você joga de novo, essa vez também conta.
turn-recharge-missed = Uma rodada sem jogar não conta.
turn-on-money = numa casa com { $money }, pegue essa quantia
turn-on-card = numa casa com carta, faça o que ela mandar
turn-on-caption = numa casa com texto, leia em voz alta
turn-stopping =
    Sempre que você parar { $cases }. Não importa como você chegou lá, mas cada efeito só vale uma vez por jogada{ $repeats ->
        [yes] { " " }({ $twice }, duas vezes).
       *[no] .
    } Só passar pela casa não tem efeito.
turn-jumps-and-laps = { $ups }, { $downs } e “{ card-next }” nunca dão nem tiram uma volta.

## On paper.

paper-bank = Um jogador cuida do banco e dá o troco. Se o dinheiro acabar, anotem o que o banco deve.
paper-tally = Anotem { $things }.
paper-turns = quantas vezes cada um jogou
paper-laps = as voltas de cada jogador
paper-rounds = as rodadas
paper-cities = Quem é dono de uma cidade fica com a carta dela. Enquanto ela estiver hipotecada, deixe a carta virada entre você e quem emprestou.
paper-questions = Embaralhem as cartas de perguntas. Outro jogador pega uma e lê com as alternativas, escondendo a resposta no verso.
paper-own-tokens = Deixe suas fichas à sua frente, e o resto numa pilha ao lado do tabuleiro.
paper-piles = Mostrem a contagem de { $tokens } com uma pilha de fichas, no tabuleiro se houver lugar para ela. Ponham uma quando a contagem subir e tirem uma quando descer.
paper-trail = Ponham “{ $token }” sobre o desenho mais claro e movam a ficha uma pedra para cada ponto a mais ou a menos.

## Branches.

branches-main = A trilha principal vai da casa 1 à { $cell }. Siga as setas.
branches-signpost = Ao avançar a partir de uma placa ou passar por ela, escolha seu caminho. Não é preciso parar nela, e você pode ver aonde cada caminho leva.
branches-gate = Um portão está aberto ou fechado conforme o que você tem ao começar a andar. Passar por ele não custa nada.
branches-lane = Você tem de entrar na sua pista se ela estiver aberta, e nunca pode entrar na de outro jogador.
branches-put-in-lane = Um peão colocado na pista de outro jogador segue por ela, até a chegada.
branches-no-swap = Uma carta não troca dois peões se um deles estiver numa pista.
branches-back-by-lane = Ao voltar, pegue sua pista onde ela se junta; fora isso, fique no caminho em que está.
branches-back = Ao voltar, fique no caminho em que está e saia de um desvio por onde ele começou.
branches-others = Um peão movido na vez de outro jogador segue a trilha principal.
branches-next = Quando uma carta manda avançar até a próxima casa de algum tipo, siga a trilha principal.
route =
    { $kind ->
        [lane] A pista do jogador { $seat }
        [branch] Um desvio
       *[entry] Uma entrada
    } { $steps }.
route-leaves = sai da casa { $cell }
route-over-one = passa pela casa { $cell }
route-over = passa pelas casas { $first } a { $last }
route-joins = se junta à casa { $cell }
route-leaps = leva com um passo à casa { $cell }
route-finishes = termina na casa { $cell }
route-gate = O portão só abre se { $condition }.

## Cards, decks, marks and questions.

rules-card = { $card } (nº { $cells }): { $text }
rules-spinner =
    “{ $deck }” é uma roleta de { $count ->
        [1] { $count } parte
       *[other] { $count } partes
    }.
rules-deck =
    “{ $deck }” é um baralho de { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }. Use a carta na hora e deixe-a de lado; embaralhe de novo quando todas tiverem saído.
rules-deck-card = { $card } (×{ $count }): { $text }
mark-cells = { $mark }: { $cells }.
mark-no-cell = { $mark }: nenhuma casa.
mark-stop = Quem estiver avançando tem de parar aqui, mesmo que sobrem passos.
mark-block = Aqui o peão está a salvo: nenhum outro jogador pode andar até a casa dele.
mark-bump = Se você parar aqui sobre o peão de outro jogador, ele volta para onde começa.
mark-swap = Se você parar aqui sobre o peão de outro jogador, ele vai para onde o seu começou esta vez.
mark-back = Se você parar aqui sobre o peão de outro jogador, volte para onde começou esta vez.
marks-search-round = Ao avançar até uma casa marcada, a sua não conta, e a busca dá a volta na trilha.
marks-search = Ao avançar até uma casa marcada, a sua não conta. Se não houver tantas à frente, vá para a chegada.
marks-first-counts = Se duas delas disserem o que acontece quando peões se encontram numa casa, vale a primeira.
questions-by-topic = A pergunta é sorteada entre as do seu assunto, ou entre todas se nenhum for indicado. Nenhuma se repete até que todas as que servem tenham saído.
questions-drawn = A pergunta é sorteada. Nenhuma se repete até que todas tenham saído.
questions-open = Se não houver alternativas, diga sua resposta. Os outros conferem e decidem.
questions-several-right = Se várias respostas estiverem certas, basta uma.
questions-time =
    Você tem { $count ->
        [1] { $count } segundo
       *[other] { $count } segundos
    } para responder. Resposta atrasada conta como erro.

## Debts and cities.

debts-sell = Se não puder pagar tudo, venda ao banco suas cidades sem hipoteca, da mais barata em diante, até conseguir. Se ainda assim não der, pague o que tiver: você faliu. Suas cidades hipotecadas vão para quem emprestou, e as que você tinha como garantia voltam de graça aos donos.
debts-bankrupt = Se não puder pagar algo por inteiro, pague o que tiver: você faliu.
debts-forgiven = Se não puder pagar algo por inteiro, pague o que tiver. O resto fica perdoado.
debts-out = Quem vai à falência sai na hora: sua vez termina, não recebe mais nada e nenhuma carta ou peão o afeta.
cities-stopping = Se você parar numa cidade sem dono, pode comprá-la com todas as suas casas, se tiver como pagar. Na cidade de outro jogador, pague o aluguel a ele.
cities-deals = No começo da sua vez, ou quando puder comprar, você pode fazer negócios: vender ao banco uma cidade sem hipoteca; hipotecá-la a um jogador que aceite e pague o empréstimo, perguntando a cada um só uma vez por jogada; ou quitar uma hipoteca devolvendo a mesma quantia. Até lá, quem emprestou fica com a cidade e recebe o aluguel, até de você.
cities-groups = O aluguel dobra para quem tem todas as cidades de um grupo.
cities-richest = Para saber quem tem a maior fortuna, some ao que você tem em { $money } o preço de cada cidade sua e o que emprestou, e tire o que deve.
cities-by-price = A cidade mais cara ou mais barata se decide pelo preço. Com preços iguais, vale a primeira desta lista.
cities-terms = { $city }: preço { $price }, aluguel { $fee }, hipoteca { $loan }, venda { $sale }.

## Pawns.

pawns-any = Mova qualquer peão seu que possa fazer o movimento; se algum puder, você tem de mover. Todo o resto dessa vez acontece com o mesmo peão.
pawns-leading = Fora isso, o que move um jogador ou cita a casa dele vale para o peão mais adiantado: o mais perto de uma chegada que ainda não chegou.
pawns-home-row = Um peão já chegou quando está nas últimas { cells } do caminho, onde ainda pode avançar. Cabe um peão em cada uma, inclusive na última.
pawns-home = Um peão que alcançou uma chegada não anda mais.
pawns-enter = Um peão só entra no tabuleiro com { $faces }. Ponha-o na sua saída, sem andar mais.
pawns-must-enter = Enquanto um peão seu esperar fora, você tem de liberar sua saída se puder e, se não, pôr um peão em jogo se puder.
pawns-share = Vários peões podem ficar na mesma casa.
pawns-rivals-share = Peões de jogadores diferentes podem ficar na mesma casa.
pawns-block = Você não pode andar até uma casa onde está outro jogador. Se chegar lá de outro jeito, vocês dividem a casa.
pawns-back-home =
    { $home ->
        [yard] para a base
        [start] para a saída
       *[own-start] para a própria saída
    }
pawns-bump =
    { $pawns ->
        [1] Se você parar na casa de outro jogador, ele volta { pawns-back-home }, onde nada acontece com ele. Depois sua casa vale como sempre.
       *[other] Se você parar sobre peões de outros jogadores, todos voltam { pawns-back-home }.
    }
pawns-swap =
    { $pawns ->
        [1] Se você parar na casa de outro jogador, inclusive a saída, ele vai para onde sua vez começou, e lá nada acontece com ele. Depois sua casa vale como sempre.
       *[other] Se você parar sobre peões de outros jogadores, todos vão para a casa de onde seu peão saiu nesta vez, e lá nada acontece com eles.
    }
pawns-back =
    { $pawns ->
        [1] Se você parar na casa de outro jogador, inclusive a saída, volte para onde sua vez começou.
       *[other] Se você parar sobre o peão de outro jogador, volte para a casa de onde seu peão saiu nesta vez.
    } Nenhuma das duas casas vale, mas você fica com o que ganhou no caminho.
pawns-keep-laps = Os peões se encontram mesmo estando em voltas diferentes, e cada um mantém as suas.
pawns-lose-lap = Os peões se encontram mesmo estando em voltas diferentes, e você perde a volta que completou nesta vez.
pawns-spared = Peões não se encontram numa chegada nem fora do tabuleiro.
pawns-own-block = Você não pode andar até uma casa onde já há outro peão seu.
pawns-wall = Dois peões de um jogador na mesma casa formam uma barreira, menos na chegada. Ninguém mais pode parar nela nem passar por ela avançando.

## Tokens.

tokens-open = Todas as contagens ficam à vista, e nunca são menores que 0.
tokens-handing = Quem não tiver o bastante entrega o que tem. As que não couberem para quem recebe se perdem.
tokens-shared =
    Há uma só contagem para todos. Ela começa em { $start }{ $capped ->
        [yes] { " " }e não passa de { $most }.
       *[no] .
    }
tokens-own =
    Cada jogador começa com { $start }{ $capped ->
        [yes] { " " }e pode ter no máximo { $most }.
       *[no] .
    }
tokens-worth =
    Cada ficha vale { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }.

## The small print.

note-throw-is-total = Quando é preciso tirar um número, vale a soma dos dados, não um dado só.
note-no-throw = Não se jogam dados, então “o número que você tirou” é sempre 0.
note-no-double = Não se jogam dados, então nunca saem números iguais.
note-one-die = Com um dado só, toda jogada conta como números iguais.
note-double = “Números iguais” quer dizer o mesmo número em todos os dados.
note-stopping = Cumpra todas as instruções, na ordem, e só então pare na casa aonde isso levou você. Se você não saiu do lugar, sua casa não vale de novo.
note-others-moved =
    Para um peão movido na vez de outro, vale na hora o que houver na nova casa, menos uma carta, e ele não encontra ninguém. { $circular ->
        [yes] Ele ganha e perde voltas como sempre.
       *[no] Se ele alcançar a chegada, vale como sempre.
    }
note-back-keeps-money = Voltar para antes da casa 1 tira uma volta, mesmo abaixo de 0, mas não tira { $money }. Passar por ela de novo paga de novo.
note-back-loses-lap = Voltar para antes da casa 1 tira uma volta, mesmo abaixo de 0.
note-back-off-board = Ninguém volta além da saída, fora do tabuleiro.
note-back = Ninguém volta além da saída.
note-going-round = Para ir a uma casa ou à saída, avance pela trilha, completando a volta como sempre. Quem vai direto não completa nenhuma.
note-repeating-round = Seu sentido é para trás se o seu último movimento nesta vez foi para trás. Voltar para antes da casa 1 tira uma volta.
note-repeating = Seu sentido é para trás se o seu último movimento nesta vez foi para trás ou bateu na chegada e voltou.
note-next-jump-round = A busca pela próxima casa com { $up } ou { $down } dá a volta na trilha.
note-next-jump = Se não houver mais casa com { $up } ou { $down } à sua frente, fique onde está.
note-swapping-round = Quem troca de lugar troca também as voltas, e nenhuma das duas casas vale.
note-swapping = Na troca de lugar, nenhuma das duas casas vale.
note-picked = Ao escolher um jogador, escolha sempre outra pessoa. A escolha é refeita a cada vez.
note-groups = O que afeta vários jogadores acontece na ordem do jogo, começando por você.
note-ranked = Quando alguém é indicado pela posição no jogo, pode ser você, a não ser que precise estar à sua frente. No empate, vale o primeiro na ordem do jogo a partir de você. Se ninguém se encaixar, nada acontece.
note-extra-turn = Você joga de novo na hora, a não ser que até lá tenha de ficar sem jogar ou esperar. Cada vez dá direito a só mais uma, e ninguém joga mais de { $most } vezes seguidas.
note-missed-turns = As rodadas sem jogar não se somam: só vale o número maior.
note-prevented-too = Primeiro vêm as rodadas sem jogar, e depois a jogada impedida.
note-off-the-board = Um peão fora do tabuleiro não está em casa par nem ímpar.
note-relief = Enquanto você espera alguém parar na sua casa, suas vezes passam sem contar. Quem parar ali na própria vez liberta você e não faz mais nada com você. Se moverem você, você também fica livre. Se todos estiverem esperando ajuda, ninguém ganha.
note-offered = Se nenhuma das opções estiver ao seu alcance, nada acontece.
note-finishing = Quando uma instrução diz que você alcançou a chegada, isso vale onde quer que você esteja.
note-percent = Porcentagens de { $money } são arredondadas para baixo.
note-giving-city = Uma cidade hipotecada não pode ser dada: dê a mais cara das outras, se tiver alguma.
note-affording = Você só pode escolher uma opção se puder pagá-la inteira. Se não puder pagar nenhuma, nada acontece.
note-next = Se não houver nada à frente, procure de novo desde a casa 1; se não houver em nenhum outro lugar, fique onde está.
note-backward = Eles andam na ordem do jogo, no máximo até a saída, e vale o que houver lá, menos uma carta.
note-prevent = Ser escolhido duas vezes custa só uma jogada.
note-prevent-recharge = Ela conta como uma vez, e se era a de descanso, não rende nada.
note-fire = A perda é arredondada para baixo.
note-freeze = Quem já ia ficar mais tempo sem jogar continua com o número maior.
note-freeze-recharge = As rodadas sem jogar não contam para o descanso.
note-take-city = Se ela estava hipotecada, a hipoteca é cancelada.
note-lose-city = Ela vai para quem emprestou, se houver, ou então para o banco.
note-forgiven = Quem emprestou não recebe nada.
note-all-fees = Isso dura até o fim da última dessas jogadas, ou até outro jogador pegar uma carta assim. Enquanto isso você não paga aluguel, e ninguém paga na própria cidade.
wait-draws = Enquanto espera, você ainda tira uma carta ou gira a roleta na sua vez.
wait-rolls = Enquanto espera, você ainda joga o dado na sua vez.
wait-result = Se sair o que você espera, você fica livre e joga como sempre; se não, nada acontece.
wait-tries = Quando suas tentativas acabarem, você fica livre a partir da próxima vez.
wait-recharge = Um descanso não é uma tentativa.
wait-no-money = Uma jogada sem { $money } não é uma tentativa.
wait-moved = Se moverem você, você também fica livre, e uma nova espera substitui a anterior.
note-in-line = Sua linha e sua coluna são as casas cruzadas por uma reta horizontal ou vertical que passa pelo meio da sua.
