### The log, the rules and the screens of pairs.

slide-none = ficam onde estão
slide-left = deslizam para a esquerda
slide-right = deslizam para a direita
slide-up = deslizam para cima
slide-down = deslizam para baixo
slide-split-across = se separam para a esquerda e a direita
slide-split-upright = se separam para cima e para baixo
slide-join-across = se juntam a partir dos lados
slide-join-upright = se juntam de cima e de baixo
slide-shear-across = vão para a esquerda em cima e para a direita embaixo
slide-shear-upright = descem à esquerda e sobem à direita
slide-outward = deslizam para os cantos
slide-inward = deslizam para o centro
the-board = O tabuleiro
stage = Fase { $number }
pairs-no-known-way = Não se sabe se há solução.
pairs-dealt = { $stage } recebe as peças.
pairs-shuffled = As peças foram embaralhadas.
pairs-restarted = As peças voltam a ficar como no começo.
pairs-go = Saem { $from } e { $to }
pairs-go-by = Saem { $from } e { $to }, por um caminho em { $letter }
pairs-matched = { $went }.
pairs-matched-words = { $went }: “{ $one }” e “{ $other }”.
pairs-turned = A peça { $tile } é virada.
pairs-turns-up = { $who } vira { $tile }.
pairs-missed = { $first } e { $second } não formam par e voltam a ficar para baixo.
pairs-stuck = Não há mais pares possíveis.
pairs-cleared = { $stage }: missão cumprida!
pairs-timed-out = O tempo acabou.
pairs-lost = Não há mais pares possíveis e não dá mais para embaralhar.
heading-stages = Tabuleiro e fases
heading-matching = Como formar pares
heading-taking-turns = Cada um na sua vez
heading-sliding = Peças que deslizam
heading-time = Tempo
heading-help-and-time = Ajuda e tempo
pairs-by-path =
    Tire duas peças iguais que possam ser ligadas por um caminho com no máximo duas curvas. O caminho segue linhas e colunas, só por casas vazias, e nunca atravessa uma peça ou um muro.{ $alone ->
        [yes] { " " }Limpe o tabuleiro para ganhar.
       *[other] { "" }
    }
pairs-path-shapes = Cada caminho tem o nome da sua forma: o I é reto, o L vira uma vez, o Z vira e continua, e o U dá meia-volta.
pairs-anywhere =
    Tire duas peças que formem par, onde quer que estejam.{ $alone ->
        [yes] { " " }Limpe o tabuleiro para ganhar.
       *[other] { "" }
    }
pairs-two-faces = Um par pode ter duas faces, como uma palavra e seu significado. Duas peças combinam se forem do mesmo par, seja qual for a face que mostram.
pairs-face-down = Se as peças estão viradas para baixo, vire uma e depois outra. Se formarem par, elas saem; se não, voltam a ficar para baixo, então lembre bem onde estavam.
pairs-in-order = As fases são jogadas em ordem.
pairs-turn-order = Jogam { $count } pessoas, cada uma na sua vez. Quem acerta fica com o par e joga de novo; quem erra passa a vez.
pairs-jam-ends = Uma fase também termina quando não dá mais para formar pares.
pairs-next-stage = Quem termina uma fase começa a seguinte.
pairs-most-wins = Ganha quem tiver mais pares; no empate, a vitória é dividida.
pairs-slide = Quando as duas peças saem, as outras deslizam. Elas mantêm a ordem e fecham todos os espaços.
pairs-slide-walls = Os muros não se mexem e dividem uma linha ou coluna em trechos que deslizam separados.
pairs-slide-halves = Se as metades do tabuleiro deslizam para lados diferentes, nenhuma peça cruza o meio. Com comprimento ímpar, a metade de cima ou da esquerda é a menor.
pairs-slide-order = As peças que vão para fora ou para dentro deslizam primeiro na vertical e depois na horizontal.
pairs-lay-fixed = Ponha no lugar as peças desenhadas no tabuleiro. Embaralhe as outras peças da fase e ponha uma em cada espaço vazio.
pairs-lay = Embaralhe as peças e ponha uma em cada espaço vazio.
pairs-several = Dá para jogar em grupo, cada um na sua vez. Quem acha um par fica com ele e joga de novo. Ganha quem tiver mais pares; no empate, a vitória é dividida.
pairs-shuffle = Se não houver mais pares possíveis, embaralhe as peças nas mesmas casas. Se não puder mais embaralhar, você perde a fase e pode tentar de novo.
pairs-time-limit = Se o tempo acabar, você perde a fase e pode tentar de novo.
pairs-time = No jogo individual, vale o menor tempo.
pairs-time-shuffle = { pairs-time } Embaralhar soma { $shuffle } segundos.
pairs-time-aids = { pairs-time } Cada dica soma { $hint } segundos, e cada jogada desfeita, { $undo }.
pairs-time-all-aids = { pairs-time } Cada dica soma { $hint } segundos; cada jogada desfeita, { $undo }; e cada embaralhada, { $shuffle }.
pairs-time-mistake = Juntar faces de pares diferentes soma { $seconds } segundos.
pairs-hint-face-down = Com as peças viradas para baixo, a dica mostra o par da peça que você virou.
pairs-no-path = Não é preciso ligá-las por um caminho.
pairs-paths-outside = Os caminhos podem passar por fora.
pairs-paths-inside = Os caminhos não podem sair do tabuleiro.
pairs-hints =
    { $count ->
        [1] { $count } dica
       *[other] { $count } dicas
    }
pairs-shuffles =
    { $count ->
        [1] { $count } embaralhada
       *[other] { $count } embaralhadas
    }
pairs-on-the-clock = { $time } no relógio
pairs-you-have = Você tem { $what }.
pairs-stage-has =
    { $name } tem { $count } peças{ $face_down ->
        [yes] { " " }viradas para baixo
       *[other] { "" }
    }, que { $slide } depois de cada par.
stage-of = Fase { $number } de { $stages }
pairs-tiles-slide = As peças { $slide }.
pairs-tiles-left = peças restantes
pairs-tries = tentativas
button-restart = Recomeçar
button-try-again = Tentar de novo
pairs-cleared-in = Você conseguiu em { $time }!
pairs-score =
    { $count ->
        [1] { $count } par
       *[other] { $count } pares
    }
pairs-goal = Ganha quem tiver mais pares.
pairs-prompt =
    { $face_down ->
        [yes] Vire
       *[other] Escolha
    } duas peças { $alike ->
        [yes] iguais
       *[other] que formem par
    }{ $by_path ->
        [yes] , ligadas por um caminho livre com no máximo duas curvas.
       *[other] { "." }
    }
pairs-prompt-stuck = Não há mais pares possíveis
pairs-prompt-timed-out = O tempo acabou
pairs-prompt-lost = Sem pares e sem poder embaralhar
pairs-price = +{ $seconds } s
pairs-price-left =
    +{ $seconds } s, { $left ->
        [1] resta { $left }
       *[other] restam { $left }
    }
button-shuffle = Embaralhar
button-hint = Dica
button-undo = Desfazer
