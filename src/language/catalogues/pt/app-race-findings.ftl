### What a playtest finds of a race. A clause that follows "without it" or "if…" has its verb first in German.

finding-the-object =
    { $kind ->
        [card] A
        [coins] A
        [rope] A
        [staircase] A
        [turtle] A
        [eel] A
        [cobra] A
        [worm] A
        [snake] A
        [ladder] A
       *[other] O
    } { $noun } da casa { $cell }
finding-listed-object = { $object }
finding-the-branch =
    { $is_lane ->
        [yes] A
       *[other] O
    } { $name }
finding-count-cards =
    { $count } { $count ->
        [one] carta
       *[other] cartas
    }
finding-count-city-cards = { finding-count-cards } de cidade
finding-count-other-cards = mais { finding-count-cards }
finding-count-jumps =
    { $count } { $count ->
        [one] { jump-name }
       *[other] { jump-plural }
    }
remedy-halve-price = Cortar o preço pela metade
figure-minutes-assume-questions = Os minutos são calculados com { finding-seconds } por vez, e mais { $more } por pergunta.
figure-lead-changes = Trocas de líder
figure-turns-alone = Jogadas a sós (exato)
chart-wallet-by-round = Dinheiro médio, por rodada
chart-wallet = Dinheiro médio
figure-coins-over-time = O dinheiro ao longo da partida
heat-landings-title = Paradas por partida
heat-landings = paradas por partida
figure-branches-taken = Vezes em cada desvio, por partida
figure-tokens = Fichas, em uma partida
figure-token-gained =
    { $name }: { $shared ->
        [yes] entradas
       *[other] ganhos
    }
figure-token-lost =
    { $name }: { $shared ->
        [yes] saídas
       *[other] perdas
    }
finding-questions-asked =
    Uma partida faz cerca de { $count } { $count ->
        [one] pergunta
       *[other] perguntas
    }, de uma lista de { $listed }.
finding-no-repeats = Nenhuma se repete.
finding-few-repeats = Quase nunca alguma se repete.
finding-repeats = Algumas se repetem em { $share } das partidas.
finding-no-questions = A maioria das partidas não faz nenhuma pergunta.
figure-questions-asked = Feitas por partida
figure-questions-repeated = Partidas com repetição
figure-answers-known = Supõe-se que os jogadores sabem { $known } de cada 100 respostas.
figure-questions = Perguntas
figure-cities = Cidades, em uma partida
figure-city-bought = { $name }: compras
figure-city-fees = { $name }: aluguéis
finding-city-unaffordable = Ninguém consegue pagar “{ $name }” quando chega lá.
finding-city-dear = Só { $share } de quem chega a “{ $name }” consegue comprar.
finding-seldom-landed-on = { $object } entra em jogo em menos de 1 de cada 20 partidas.
finding-several-seldom-landed-on = { $count } elementos entram em jogo, cada um, em menos de 1 de cada 20 partidas.
finding-landed-on-most = { $object } é onde mais se para: { $times } vezes por partida.
figure-landings = Paradas em cada elemento, por partida
figure-ties = Ganhas no desempate
finding-ties =
    { $games } terminam empatadas, e então ganha { $broken_by ->
        [seat] quem joga antes
        [place] quem está mais à frente
       *[both] quem está mais à frente ou, senão, quem joga antes
    }.
finding-cannot-lose = Com estas regras, o grupo não tem como perder.
finding-chance =
    { $together ->
        [yes] O grupo ganha junto
       *[other] Quem joga ganha
    } { $games }.
finding-never-won = Nenhuma partida foi ganha.
finding-hard = O jogo é difícil: mais de 3 em cada 4 partidas são perdidas.
finding-easy = Há pouco risco: quase nunca se perde.
figure-chance = Chance de ganhar
figure-drawn = Partidas sem vencedor
finding-drawn = Ninguém ganha em { $games }.
figure-shared-wins = Vitórias divididas
finding-shared-wins = Em { $games }, jogadores com os mesmos pontos dividem a vitória.
finding-gain-in-rounds =
    termina { $rounds } mais { $is_sooner ->
        [yes] cedo
       *[other] tarde
    }
finding-gain-in-wins = ganha, em cada 100 partidas, { $change }
finding-all-finish = todas as partidas terminam
finding-then-none-finish = nenhuma partida termina
finding-then-some-never-finish = { $share } das partidas nunca terminam
finding-never-finish-instead = { $share } das partidas nunca terminam, em vez de { $was }
finding-another-winner = o vencedor muda em { $share } das partidas
finding-game-is-shorter =
    uma partida dura { $length } a { $is_shorter ->
        [yes] menos
       *[other] mais
    }
finding-rounds-and-minutes = { $rounds } ({ finding-minutes })
finding-two-effects = { $length } e { $outcome }
weight-none = Não faz quase nada: sem este elemento, quase toda partida tem a mesma duração e o mesmo vencedor.
weight-without = Sem este elemento, { $effect }.
weight-error = Sem este elemento, o jogo fica com um erro.
weight-hidden = As partidas sem fim escondem seu efeito na duração.
weight-same-length = Não muda claramente a duração.
weight-same-chance = Não muda claramente a chance de ganhar.
weight-no-seat = Não favorece claramente nenhum jogador.
weight-swings = Vitórias em 100 partidas sem este elemento: { $swings }.
weight-winner = Muda quem ganha em { $share } das partidas.
weight-legend-length = Vermelho: rodadas a mais. Azul: rodadas a menos.
weight-legend-winner = Em quantas partidas cada elemento muda quem ganha.
weight-legend-chance = Vermelho: partidas que faz perder. Azul: as que faz ganhar.
remedy-remove-it = Remover
remedy-remove-both = Remover os dois
remedy-remove-all = Remover os { $count }
figure-every-object = Cada elemento, por peso
finding-object-blocks = { $object } impede que as partidas terminem: sem esse elemento, { $effect }.
finding-object-sways =
    { $object } é o que mais { $harms ->
        [yes] atrapalha
       *[other] ajuda
    }: sem esse elemento, { $effect }.
finding-object-slows = { $object } é o que mais atrasa o jogo: sem esse elemento, { $effect }.
finding-object-speeds = { $object } é o que mais acelera o jogo: sem esse elemento, { $effect }.
finding-object-needed = { $object } é indispensável: sem esse elemento, { $effect }.
finding-object-decides = { $object } é o que mais conta: muda quem ganha em { $share } das partidas.
finding-object-favours = { $object } favorece um jogador. Vitórias em 100 partidas sem esse elemento: { $swing }.
finding-object-idle = { $object } não faz quase nada: sem esse elemento, quase toda partida acaba igual.
finding-objects-idle = Estes elementos não fazem quase nada: { $objects }. Sem eles, quase toda partida acaba igual.
finding-objects-matter-together = Estes elementos só contam juntos: { $objects }. Se faltar só um, quase toda partida acaba igual.
figure-games-without-each = Com base em { finding-games } sem cada um.
figure-rounds-added = Rodadas a mais por elemento
figure-winners-changed = Partidas que cada elemento decide
figure-wins-added = Vitórias a mais em 100, por elemento
figure-each-branch = Cada desvio
finding-gate =
    portão { $is_lane ->
        [yes] da
       *[other] do
    } { $name }
finding-gate-unused = Em { finding-games }, ninguém passou pelo { $gate }.
finding-gate-seldom = Alguém passa pelo { $gate } em menos de 1 de cada 20 partidas.
finding-gate-idle = O { $gate } quase não conta: se ficar aberto, quase toda partida acaba igual.
finding-gate-matters = O { $gate } faz diferença: se ficar aberto, { $changes }.
remedy-remove-gate = Tirar o portão
figure-gates = Partidas que mudam sem o portão
finding-fork-real = { $branch } é uma escolha de verdade: nenhum caminho é sempre melhor, e os jogadores vão por ali em { $share } das vezes.
finding-fork-taken = { finding-the-branch } é a escolha em { $share } das vezes.
finding-fork-as-good = { $branch } vale mais ou menos o mesmo que o outro caminho, e é a escolha em { $share } das vezes.
finding-fork-unclear = { $branch } não é claramente melhor nem pior que o outro caminho; é a escolha em { $share } das vezes.
finding-fork-habits =
    { $is_a_table ->
        [yes] um grupo que sempre vai por ali { $effect } que um que nunca vai
       *[other] quem sempre vai por ali { $effect } que quem nunca vai
    }
finding-fork-worth-it-once-open = { $branch } vale a pena depois que abre: { $facts }.
finding-fork-always-better = { $branch } quase não é uma escolha, pois quase sempre é melhor: { $facts }.
finding-fork-never-worth-it = { $branch } quase nunca vale a pena: { $facts }.
finding-fork-better = { $branch } é, no geral, o melhor caminho: { $facts }.
finding-fork-worse = { $branch } é, no geral, o pior caminho: { $facts }.
figure-fork-rounds = Rodadas poupadas indo sempre por ali
figure-fork-wins = Vitórias a mais em 100 indo sempre por ali
figure-fork-taken = Escolhido por quem pode escolher
figure-fork-note = Comparado a nunca ir por ali, com a mesma sorte.
figure-each-choice = Cada escolha
figure-expert = Um craque
figure-guesser = Quem chuta, na mesma posição
figure-wins-among-guessers =
    Vitórias { $against ->
        [yes] contra
       *[other] ao lado de
    } quem chuta
finding-skill-unclear = Estas partidas não mostram que um craque se sai melhor do que quem chuta.
finding-skill-idle = A habilidade quase não conta: um craque se sai quase igual a quem chuta.
finding-choices-matter =
    As escolhas contam{ $is_worthwhile ->
        [yes] { "" }
       *[other] { " " }pouco
    }
finding-expert-sooner = { finding-choices-matter }: um craque termina { $rounds } antes de quem chuta.
finding-expert-wins = { finding-choices-matter }: entre jogadores que chutam, um craque ganha { $skill } das partidas, em vez de { $luck }.
finding-with-an-expert =
    { $together ->
        [yes] com um craque no grupo
       *[other] um craque
    }
finding-guessers-win = Quem chuta ganha { $luck } das partidas; { finding-with-an-expert }, { $skill }.
finding-guessers-win-as-often = Quem chuta ganha { $luck } das partidas; { finding-with-an-expert }, não claramente mais.
finding-city-worth =
    “{ $name }” é { $is_best ->
        [yes] a melhor compra
       *[other] uma compra ruim
    }: quem compra essa cidade { $effect }.
finding-cities-idle = Comprar uma cidade não muda claramente as chances de quem compra.
figure-buying-rounds = Rodadas poupadas ao comprar
figure-buying-wins = Vitórias a mais em 100 ao comprar
finding-special-throw = uma jogada especial
finding-options-too-dear = Em { $title }, ninguém consegue escolher { $options }: em { finding-games }, não chegou ninguém que pudesse pagar { $sum }.
remedy-halve-cost = Cortar o custo pela metade
finding-option-worth-cost = Em { $title }, quase sempre vale a pena pagar { $cost } por “{ $label }”.
finding-option-best-on-offer = Em { $title }, “{ $label }” é quase sempre o melhor, quando dá para escolher.
finding-choice-obvious = Em { $title } não há o que escolher: “{ $label }” é quase sempre melhor.
finding-choice-real = Em { $title } há uma escolha de verdade: nenhuma opção é sempre a melhor.
finding-option-never-best = Em { $title }, “{ $label }” quase nunca é a melhor opção.
remedy-remove-option = Remover essa opção
finding-no-option-always-best = Em { $title }, nenhuma opção é a melhor todas as vezes.
finding-option-best = Em { $title }, “{ $label }” é a melhor opção em { $share } das vezes.
finding-option-best-for-payers = Em { $title }, “{ $label }” é a melhor opção para { $share } de quem pode pagar.
finding-choice-idle = Em { $title } não há o que escolher: a partida acaba igual com qualquer opção.
finding-option-habit = Em { $title }, quem escolhe “{ $better }” sempre que pode { $effect } que quem escolhe “{ $worse }”.
finding-options-alike = Em { $title }, nenhuma opção é claramente melhor que outra.
remedy-drop-choice = Tirar a escolha
figure-options-on-offer = Só contam as vezes em que dava para escolher. Entre iguais, vale a primeira.
figure-options-paid-for = Só contam as vezes em que dava para pagar.
figure-options = Quanto um craque prefere cada opção de { $title }
figure-leads-and-waits = Liderança e esperas
figure-leader-wins = Líder na metade ganha
figure-leads = Liderança
finding-lead = Quem lidera na metade ganha { $wins }.
finding-lead-decides = O jogo se decide cedo. { finding-lead }
finding-lead-counts = Sair na frente conta muito. { finding-lead }
finding-lead-open = O jogo fica em aberto. { finding-lead }
figure-idle-turns = Rodadas sem agir
figure-usual-wait = Maior espera por partida
figure-longest-wait = Maior espera de todas
figure-waits-note = Uma espera é uma sequência de rodadas em que alguém não anda, não ganha nada e nenhuma ficha muda, sem contar os descansos.
figure-waits = Esperas
finding-idle-for-good = Em { $games } das partidas alguém fica parado de vez, { $why }.
finding-long-waits = Em 1 de cada 10 partidas alguém fica parado por { $common } rodadas ou mais, { $why }; a maior espera foi de { $longest }.
finding-idle-share = Os jogadores ficam parados em { $turns } das vezes; a maior espera foi de { $longest }, { $why }.
wait-mostly = quase sempre { $why }
wait-no-move = por causa de dados ou cartas sem efeito
wait-wrong-answers = por errar respostas
wait-not-in = esperando um número para entrar com um peão
wait-blocked = porque outros peões bloqueiam o caminho
wait-exact-throw = esperando o número exato para chegar
wait-missed-turns = por perder a vez
wait-stuck = sem poder sair da casa { $cell }
wait-bankrupt = depois de falir
wait-out = depois de sair do jogo
remedy-move-without-money = Deixar andar sem { $money }
remedy-any-throw-enters = Entrar com qualquer número
remedy-any-throw-finishes = Chegar com qualquer número
remedy-nobody-out = Ninguém sai do jogo
remedy-cut-waits = Limitar esperas a { turns }
finding-tokens-unchanging = { $names }: ninguém nunca ganha nem perde nada disso.
finding-tokens-unread =
    Nenhuma regra depende de { $names }, então juntar { $count ->
        [one] essa ficha
       *[other] essas fichas
    } não muda nada.
finding-tokens-idle =
    { $names } { $count ->
        [one] conta pouco: se ninguém ganha nem perde essa ficha
       *[other] contam pouco em separado: se ninguém ganha nem perde uma dessas fichas
    }, quase toda partida acaba igual.
finding-tokens-matter =
    { $names } { $count ->
        [one] faz diferença: se ninguém ganha nem perde essa ficha
       *[other] fazem diferença: se ninguém ganha nem perde uma dessas fichas
    }, { $changes }.
figure-each-token = Cada ficha
figure-tokens-note = Comparado às mesmas partidas com a quantidade sempre igual à do início.
figure-tokens-change = Partidas cujo final ela muda
figure-money = Dinheiro
finding-money-never-held = O jogo conta { $money }, mas ninguém nunca tem nada.
finding-money-never-moves = Ninguém nunca ganha nem paga { $money }.
finding-stake-length = quanto o jogo dura
finding-stake-chance = se o jogo é ganho ou não
finding-stake-winner = quem ganha
finding-money-changes-seldom = só muda { $what } em 1 de cada { $games } partidas
finding-money-changes-almost-never = quase nunca muda { $what }
finding-money-changes = muda { $what } em { $share } das partidas
finding-money-matters = O dinheiro faz diferença: ele { $changes }.
finding-money-hardly-matters = O dinheiro quase não conta: ele { $changes }{ finding-money-if-richest }.
finding-money-no-matter = O dinheiro não faz diferença: ele nunca muda { $what }{ finding-money-if-richest }.
finding-money-if-richest =
    { $has_better ->
        [yes] , mas mudaria em { $if_richest } das partidas se o mais rico ganhasse
       *[other] { "" }
    }
remedy-richest-wins = O mais rico ganha
finding-count-coin-sets =
    { $count } { $count ->
        [one] pilha
       *[other] pilhas
    } de { $money }
wait-without-money = sem { $money } para andar
