### Designing and playing pairs, in the window. In a problem, $name is "The board" or "Stage 2".

pairs-no-stages = O jogo não tem nenhuma fase.
pairs-player-range = O jogo de pares é para 1 a { $most } pessoas.
pairs-face-up-in-turns = { $name } tem as peças à mostra, mas com várias pessoas todas as fases precisam ter as peças viradas para baixo.
pairs-whose-picture-tile = peça “{ $key }”
pairs-whose-picture-background = fundo
pairs-no-tiles = { $name } não tem peças.
pairs-odd-tiles =
    { $name } tem { $count } { $count ->
        [1] peça
       *[other] peças
    }, um número ímpar; adicione ou remova uma.
pairs-counts-differ = { $name } tem { cells } para preencher, mas as quantidades somam { $counted }.
pairs-count-of-no-tile = { $name } tem uma quantidade para “{ $key }”, que não pode ser uma peça.
pairs-odd-count = { $name } tem { $total } × a peça “{ $key }”, um número ímpar.
pairs-no-time = { $name } tem um limite de tempo de 0 segundos.
pairs-blank-faces = { $name } tem { pairs-score } com uma face em branco.
pairs-same-text = { $name } tem peças que parecem iguais, mas não formam par: “{ $text }”.
pairs-same-picture = { $name } tem peças com a mesma imagem que não formam par.
pairs-never-dealt =
    { pairs-score } não { $count ->
        [1] aparece
       *[other] aparecem
    } em nenhuma fase: { $names }.
pairs-needs-shuffle = { $name } não tem solução sem embaralhar.
pairs-no-room = Não cabe mais nenhum par no jogo.
pairs-replace-blank = Os pares substituem o tabuleiro em branco.
pairs-left-out-alike = Ficou de fora: { $names }. Toda fase com espaço já tem uma peça igual, e o limite é de { $stages } fases.
pairs-left-out-last = Ficou de fora: { pairs-score } do final, a partir de “{ $first }”. O limite é de { $stages } fases de { $pairs } pares, e { $faces } faces.
pairs-scene-felt = Feltro
pairs-scene-meadow = Campo
pairs-scene-sea = Mar
pairs-scene-space = Espaço
pairs-watching = Você está vendo uma solução. P pausa, e F5 volta para Criar.
pairs-dealing = Distribuindo…
pairs-lost-walls =
    { $count } { $count ->
        [1] muro
       *[other] muros
    }
pairs-lost-fixed =
    { $count } { $count ->
        [1] peça fixa
       *[other] peças fixas
    }
pairs-outside = Os caminhos podem passar por fora
pairs-time-and-help = Tempo e ajuda
pairs-is-timed = Limite de tempo
pairs-seconds = Segundos
pairs-hints-allowed = Dicas
pairs-shuffles-allowed = Embaralhadas
pairs-how-tiles-match = As peças combinam
pairs-join-path = Por um caminho
pairs-join-anywhere = Em qualquer lugar
pairs-is-face-down = Viradas: jogo da memória
pairs-same-everywhere = Igual em todas as fases
pairs-players-in-turns = Jogadores
pairs-different-tiles = Peças diferentes
pairs-spread = Igualar
pairs-is-spread = Elas já estão divididas por igual.
pairs-cells-filled = { $counted } de { $cells } casas
pairs-how-many-of-each = Quantas de cada
pairs-count-of = Quantidade de { $key }
pairs-after-a-match = Depois de um par
pairs-mode-standard = Normal
pairs-mode-sliding = Deslizar
pairs-slide-option = As peças { $slide }
pairs-reshaping = O tabuleiro antes e depois do primeiro deslize
pairs-reshaping-note = O primeiro deslize também fecha os vãos da sua forma. Os muros mantêm a forma.
pairs-stages = Fases
pairs-stage-clearable = Tem solução
pairs-stage-impossible = Impossível
pairs-stage-unknown = Não se sabe
pairs-stage-working = Calculando…
pairs-stage-waits = Há erros a corrigir
pairs-stage-limit = O limite é de { $limit } fases.
pairs-add-stage = Adicionar fase
pairs-duplicate-stage = Duplicar a fase
pairs-the-stage = fase
pairs-stage-needed = O jogo precisa de uma fase.
pairs-clock-stopped = O relógio parou.
pairs-go-on = Continuar
pairs-stuck-prices = Embaralhar soma { $shuffle } segundos, e desfazer, { $undo }. Recomeçar mantém o tempo gasto.
pairs-lost-ways-on = Só esta fase recomeça. Com as mesmas peças o tempo continua; com novas, ele é zerado.
pairs-try-new-deal = Novas peças
pairs-solution-shown = Esta é uma solução
pairs-solution-note = Cada distribuição tem a sua.
pairs-back-to-design = Voltar para Criar
pairs-go-to-next-stage = Próxima fase
pairs-unranked = { $stage }, sem valer recorde
pairs-go-to-stage = Ir para
pairs-skipping-note = Uma partida que pula uma fase não entra nos melhores tempos.
pairs-total-time = tempo
pairs-time-left = restante
pairs-free = pares livres
pairs-keys-too = { $prompt } As setas e o Enter também funcionam.
pairs-no-stage-played = Nenhuma fase está sendo jogada.
pairs-add-pair = Adicionar
pairs-paste-rows = Colar linhas
pairs-from-file = De um arquivo…
pairs-two-faces-note = Um par tem duas faces: uma palavra e sua tradução, uma conta e seu resultado, uma imagem e seu nome.
pairs-adding-note = Adicione um por um, ou copie duas colunas de uma planilha e cole aqui.
pairs-column-stage = Fase
pairs-column-one-face = Uma face
pairs-column-other-face = A outra face
pairs-row = par { $number }
pairs-face-of-row =
    { $is_first ->
        [yes] Primeira
       *[other] Segunda
    } face do par { $row }
pairs-picture-of-row =
    Imagem: { $is_first ->
        [yes] primeira
       *[other] segunda
    } face do par { $row }
pairs-use-words = Usar palavras
pairs-is-memory = Memória
pairs-is-memory-note = Vira para baixo as peças de todas as fases.
pairs-tiles-everywhere = Peças, em todas as fases
pairs-set-letters = Letras
pairs-set-animals = Animais
pairs-set-food = Comida
pairs-set-things = Coisas
pairs-tile-set = Coleção
pairs-own-faces = Suas próprias faces
pairs-background = Fundo, revelado aos poucos
pairs-background-option = Fundo: { $scene }
pairs-own-photo = Usar uma foto sua…
pairs-face-of = Face de { $key }
pairs-face = Face
pairs-face-hint = Palavras ou um emoji
pairs-second-face = Segunda face
pairs-second-face-hint = Outra face, como o nome
pairs-face-picture = Imagem…
pairs-use-set = Usar a original
pairs-has-set-face = Ela já tem a face da coleção.
pairs-time-in-tenths = { $clock },{ $tenths }
pairs-took = Em { $time }.
pairs-took-best = Em { $time }, o melhor tempo desta fase.
pairs-took-longer = Em { $time }. O melhor tempo é { $best }.
pairs-ranked = Você ficou em { $place }º nos melhores tempos. Quem jogou?
pairs-add-time = Incluir meu tempo
pairs-keep-time-out = Desta vez não
pairs-best-stage-times = Melhor tempo de cada fase
pairs-times-listed = Tempos na lista
pairs-no-times = Ainda não há nenhum tempo do jogo completo.
play-paint-with = Pintar com
pairs-ink-dealt = Peça sorteada
pairs-ink-gap = Vão
pairs-ink-wall = Muro
pairs-ink-fixed = Peça fixa
pairs-ink-fixed-note = Começa sempre aqui
pairs-paint-key = Pintar { $key }
pairs-mirror-across = Espelho horizontal
pairs-mirror-upright = Espelho vertical
pairs-another-sample = Outro exemplo
pairs-sample = Exemplo
pairs-play-stage = Jogar a fase
pairs-watch-solution = Ver uma solução
pairs-two-sided = Pares de duas faces…
pairs-selection-note = Arraste a seleção para movê-la, ou transforme tudo em:
pairs-all-dealt = Peças sorteadas
pairs-all-gaps = Vãos
pairs-all-walls = Muros
pairs-select-hint = Arraste para selecionar casas, e de novo para movê-las.
pairs-job-sample = O exemplo de distribuição
pairs-mend-first = Corrija primeiro os erros.
pairs-solution-for-one = Uma solução é para uma pessoa só.
pairs-no-solution = Nenhuma solução é conhecida.
pairs-first-add-stage = Adicione uma fase com o + à esquerda.
pairs-first-size = Dê colunas e linhas à fase, à direita.
pairs-first-shape = Escolha “{ pairs-ink-dealt }” à esquerda e pinte uma forma.
pairs-first-paint = Pinte muros ou vãos no tabuleiro, ou aperte F5 para jogar.
