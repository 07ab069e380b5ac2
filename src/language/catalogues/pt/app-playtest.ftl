### The panels that playtest, compare and tune a design, and what a comparison or a search comes to.

fair-shares =
    Os jogadores ganham { $shares } das { $has_unfinished ->
        [yes] partidas terminadas
       *[other] partidas
    } (margem de { $margin } p.p.); o equilíbrio seria { $even }.
fair-gap-remains = { $figures } Um jogador ainda está a { $gap } p.p. disso.
fair-already = Já está justo, então nada foi mudado.
fair-nothing-fairer = Nada do que foi testado é com certeza mais justo, então nada foi mudado.
fair-one-player = Um jogo para uma pessoa já é justo.
fair-never-won = Ninguém nunca ganha este jogo, então não dá para igualar as chances.
fair-even = Todos os jogadores estão a até 1 ponto percentual do equilíbrio.
fair-unsure = Os jogadores estão perto do equilíbrio, mas talvez a mais de 1 ponto percentual.
fair-uneven = Não foi possível deixar os jogadores a até 1 ponto percentual do equilíbrio.
fair-start-moved = { $name } começa em { $new } em vez de { $old }.
fair-uneven-hands =
    As cartas não se dividem por igual: { $seats ->
        [1] o jogador { $who } tem
       *[other] os jogadores { $who } têm
    } uma a mais que os outros. Com mais { $count } { $count ->
        [one] carta
       *[other] cartas
    }, as mãos ficariam iguais.
fair-starts-count-little =
    { $earlier_lead ->
        [yes] Os primeiros a jogar perguntam e acusam antes, e a saída
       *[other] A saída
    } só conta até o peão chegar a { $a_room } ou ser chamado a um. Um corredor mais longo na saída do jogador { $seat } ajudaria mais.
comparison-finishing =
    { $later } termina { $is_more ->
        [yes] mais
       *[other] menos
    } vezes: { $is } das partidas ficam sem fim, em vez de { $was }.
comparison-one-never-finishes = Não dá para comparar a duração, porque em uma das versões nenhuma partida termina.
comparison-same-games = Com a mesma sorte, toda partida tem a mesma duração e o mesmo vencedor.
comparison-some-never-finish = Não dá para comparar a duração enquanto houver partidas sem fim.
comparison-length =
    { $later } dura { $rounds } a { $is_longer ->
        [yes] mais
       *[other] menos
    }.
comparison-same-length = Não há diferença clara na duração.
comparison-won =
    { $later } é mais { $is_more ->
        [yes] fácil
       *[other] difícil
    } de ganhar: { $won }.
comparison-same-chance = Não há diferença clara em quantas vezes se ganha.
comparison-same-seats = A chance de ganhar não muda claramente para nenhum jogador.
comparison-swings = Vitórias em 100 partidas: { $swings }.
comparison-other-winner = Com a mesma sorte, o vencedor muda em { $share } das partidas.
comparison-same-figures = Nenhum número muda claramente.
comparison-figures-differ = Os números mudam claramente para { $sections }.
difference-resized = { $what } media { $was } e agora mede { $is }.
difference-redrawn = { $what } muda em { $cells }.
difference-changed = { $what }: antes { $old }, agora { $new }.
difference-set = { $what }: agora { $new }.
difference-unset = { $what }: antes { $old }, agora o padrão.
difference-other = { $what }: houve mudança.
difference-item =
    { $what }: “{ $name }” { $is_new ->
        [yes] entrou
       *[other] saiu
    }.
difference-order = { $what }: a ordem mudou.
difference-switch =
    { $is_on ->
        [yes] sim
       *[other] não
    }
difference-field-of = { $owner } – { $field }
difference-floor = A planta
difference-door =
    A porta em { $cell } { $is_new ->
        [yes] é nova
       *[other] foi removida
    }.
difference-passage =
    A passagem entre { $rooms } { $is_new ->
        [yes] é nova
       *[other] foi removida
    }.
difference-layout = O arranjo
difference-stage-moved = { $name }: antes era a fase { $number }.
difference-stage-new = { $name }: antes não existia.
difference-tiles = As peças distribuídas mudaram.
difference-fewer-stages = Havia { $had } fases, e agora há { $has }.
difference-field =
    { $key ->
        [title] Título
        [language] Idioma
        [story] História
        [columns] Colunas
        [rows] Linhas
        [colours] Cores
        [theme] Tema
        [track_style] Estilo da trilha
        [scenery] Cenário
        [hide_title] Ocultar o título
        [hide_jumps] Ocultar escadas e cobras
        [pawn_emoji] Emojis dos peões
        [money] Dinheiro
        [pictures] Imagens
        [cities] Cidades
        [marks] Marcas
        [tokens] Fichas
        [own_cards] Cartas próprias
        [decks] Montes
        [questions] Perguntas
        [topics] Assuntos
        [seconds_per_turn] Segundos por vez
        [spaces] Posição das casas
        [cell_looks] Aparência das casas
        [stickers] Adesivos
        [name] Nome
        [plural] Plural
        [emoji] Emoji
        [background] Fundo
        [logo] Logotipo
        [pawns] Peões
        [players] Jogadores
        [starting_coins] Dinheiro inicial
        [recharge_every] Frequência do descanso
        [recharge_factor] Multiplicador do descanso
        [needs_coins] Andar só com dinheiro
        [overshoot] Passar da chegada
        [numbering] Numeração
        [start] Saída
        [loop] Circuito
        [lap_coins] Dinheiro por volta
        [dice] Dados
        [faces] Faces
        [throws] Jogadas especiais
        [deck] Monte
        [meeting] Quando peões se encontram
        [starts] Saídas
        [enter] Número para entrar
        [must_enter] Entrar é obrigatório
        [own_meeting] Quando seus peões se encontram
        [home_row] Fila de chegada
        [together] Jogar juntos
        [handicaps] Vantagens
        [bankrupt] Falência
        [ends] Fim da partida
        [winner] Quem ganha
        [finish_coins] Dinheiro na chegada
        [know] Respostas sabidas
        [answer_seconds] Segundos para responder
        [laps] Voltas
        [coins] Moedas
        [rounds] Rodadas
        [home] Peões na chegada
        [everyone] Todos
        [price] Preço
        [fee] Aluguel
        [colour] Cor
        [group] Grupo
        [picture] Imagem
        [cells] Casas
        [stop] Parada
        [shared] Em comum
        [most] Máximo
        [points] Pontos
        [pile] Pilha
        [trail] Caminho de pedras
        [text] Texto
        [do] O que faz
        [refill] Reposição
        [cards] Cartas
        [tile_set] Coleção
        [other_faces] Faces do par
        [slide] Deslizamento
        [outside] Caminhos por fora
        [join] Ligação
        [face_down] Viradas para baixo
        [seconds] Segundos
        [hints] Dicas
        [shuffles] Embaralhadas
        [scene] Fundo
        [words] Palavras
        [rooms] Locais
        [suspects] Suspeitos
        [weapons] Objetos
        [room] Local
        [suspect] Suspeito
        [weapon] Objeto
        [key] Letra
        [floor] Piso
        [furniture] Móveis
        [icon] Ícone
       *[other] { $spelt }
    }
difference-captions = O texto muda em { $cells }.
difference-track-way = A trilha segue outro caminho.
difference-track-length = A trilha tinha { $old } casas e agora tem { $new }.
difference-ending-new =
    Agora você { $wins ->
        [yes] ganha
       *[other] perde
    } se { $is }.
difference-ending-gone =
    Você não { $wins ->
        [yes] ganha
       *[other] perde
    } mais se { $was }.
difference-ending-changed =
    Você { $wins ->
        [yes] ganha
       *[other] perde
    } se { $is }. Antes era: se { $was }.
difference-jump-lock =
    { $object } { $is_locked ->
        [yes] não pode mais
       *[other] já pode
    } mudar de lugar.
difference-jump-end = { $object } leva à casa { $is }, e não à { $was }.
difference-cell-changed = Casa { $number }. Antes: { $had }; agora: { $has }.
difference-cell-emptied = Saiu da casa { $number }: { $had }.
difference-cell-filled = Entrou na casa { $number }: { $has }.
difference-jump = { editor-a-jump } até a casa { $to }
difference-card =
    carta “{ $name }”{ $has_values ->
        [yes] { " " }({ $values })
       *[other] { "" }
    }
difference-branch =
    { $branch } { $is_new ->
        [yes] não existia antes
       *[other] não existe mais
    }.
difference-branch-left-from = { $branch } antes saía da casa { $cell }.
difference-branch-was-way-in = { $branch } antes era uma entrada.
difference-branch-led-to = { $branch } antes levava à casa { $cell }.
difference-branch-had-finish = { $branch } antes terminava em uma chegada.
difference-branch-cells = { $branch } tinha { cells } e agora tem { $has }.
difference-branch-way = { $branch } segue outro caminho.
difference-branch-was-lane = { $branch } era a pista do jogador { $seat }.
difference-branch-was-open = { $branch } antes era para todos.
difference-gate-new = { $branch } agora tem um portão, que abre se { $is }.
difference-gate-gone = { $branch } não tem mais portão.
difference-gate-changed = { $branch } abre se { $is }. Antes era: se { $was }.
fair-together = Todos ganham ou perdem juntos, então a chance é a mesma para todos.
fair-head-starts-removed = As vantagens iniciais foram retiradas, porque não ajudavam.
fair-no-head-start-nearer = Nenhuma vantagem testada chega mais perto. Em um jogo curto um passo conta muito, então pode ser mais fácil equilibrar um jogo mais longo ou com menos jogadores.
tuning-chance-rivals = Só um jogo em que todos ganham ou perdem juntos tem uma única chance de ganhar.
tuning-chance-cannot-lose = Não dá para perder este jogo. Primeiro dê a ele um jeito de perder ou um número de rodadas.
tuning-chance-no-dials = Não há número para mudar: nem ficha que termine o jogo, nem número de rodadas, nem baralho.
tuning-mend-endless = Primeiro corrija o que impede as partidas de terminar; o teste diz o que é.
tuning-chance-spent = A busca esgotou o tempo ou as tentativas; ajustar o resultado de novo pode chegar mais perto.
tuning-chance-no-nearer = Nenhuma das mudanças testadas, sozinhas ou em dupla, chega mais perto.
tuning-token-start =
    { $names } { $count ->
        [one] começa
       *[other] começam
    } em { $value }, e não em { $was }.
tuning-token-goal =
    Para { $wins ->
        [yes] ganhar
       *[other] perder
    }, { $names } { $count ->
        [one] precisa
       *[other] precisam
    } chegar a { $value }, e não a { $was }.
tuning-last-round = O jogo termina depois de { rounds }, e não de { $was }.
tuning-copies = { $deck } tem { $value } × { $card }, e não { $was }.
tuning-card-taken-off = { $object } sai do tabuleiro.
tuning-none-finish = Nenhuma partida termina.
tuning-none-in-time = Nenhuma partida terminou a tempo.
tuning-nothing-changed = Nada foi mudado.
tuning-skilled-win = Quem joga bem ganha { $share } das partidas (margem de { $margin } p.p.).
tuning-not-reached = Não foi possível chegar a { $wish }; este é o resultado mais próximo. { $why }
tuning-wish-chance = uma chance de { $share }
tuning-wish-rounds = uma duração de { rounds }
tuning-wish-minutes = uma duração de { finding-minutes }
tuning-wish-limit = um limite de { rounds } para as partidas mais longas
tuning-wish-end = um fim para o jogo
tuning-some-never-finish = { $share } das partidas nunca terminam; 99 em cada 100 terminam em até { $longest }.
tuning-length =
    Uma partida dura { $rounds }{ $is_rough ->
        [yes] { " " }({ $margin } para mais ou para menos)
       *[other] { "" }
    }, cerca de { finding-minutes }; 99 em cada 100 terminam em até { $longest }.
tuning-moved = Mudanças em { $up } e { $down }: { $moved } de { $all }.
tuning-no-tidy-move = Nenhuma mudança testada que deixe o tabuleiro arrumado chega mais perto.
tuning-out-of-effort = A busca esgotou as tentativas; ajustar o resultado de novo pode chegar mais perto.
tuning-out-of-time = A busca ficou sem tempo, então repeti-la pode dar outro tabuleiro.
tuning-head-starts-changed-length = As vantagens iniciais mudaram a duração.
tuning-no-pawns = Um jogo sem peões não tem escadas nem cobras para mover: mude as fichas ou as cartas dele.
tuning-set-rounds = As regras definem o número de rodadas: mude-o lá.
tuning-all-locked = Desenhe ou destrave uma escada ou uma cobra para mover.
tuning-none-movable = Só move escadas e cobras que ficam em um só caminho, longe de pistas, bifurcações e paradas. Desenhe uma.
tuning-mend-first = Corrija os erros primeiro.
tuning-no-track = Um jogo sem peões não tem trilha para preencher.
tuning-chance-heading = Ajustar a chance de ganhar
tuning-chance-help = Faz uma ou duas mudanças: nas fichas que terminam o jogo, nas rodadas ou nas cópias de uma carta.
tuning-surprise-heading = Surpreenda-me
tuning-fill-track-help = Preenche a trilha ao acaso e ajusta à duração que você quer. Os desvios e as suas cartas ficam.
tuning-fill-board-help = Preenche um tabuleiro novo ao acaso e ajusta à duração que você quer.
tuning-length-heading = Ajustar a duração
tuning-length-help = Move o mínimo de { $up } e { $down }. O que está travado fica.
tuning-cut-heading = Encurtar partidas longas
tuning-cut-help = Move o mínimo de { $up } e { $down } e mantém a duração normal. O que está travado fica.
tuning-minutes-note =
    Os minutos são contados como no teste, para { $count } { $count ->
        [one] jogador
       *[other] jogadores
    }.
tuning-try-another = Tentar outro
tuning-make-board = Criar um tabuleiro
tuning-go = Ajustar
tuning-failed = Não dá para criar um tabuleiro antes de corrigir os erros nas regras e nas cidades.
tuning-keep = Manter
tuning-no-result = Ainda não há resultado.
tuning-wins = Vitórias em 100
tuning-wins-note = Com jogadores que escolhem bem, como no teste.
tuning-cards = Cartas
tuning-no-cards = Nenhuma
tuning-mix-tricks = Moedas e truques
tuning-mix-cities = Moedas e cidades
tuning-mix-all = Todas as 15
tuning-mix-same = As mesmas de agora
tuning-unit = Medida em
tuning-longest = As mais longas
tuning-any-length = Sem limite
tuning-twice-usual = O dobro do normal
tuning-times-usual = { $times } vezes o normal
tuning-longest-note = De cada 100 partidas, 99 não devem durar mais que isso.
fair-stopped = O jogo mudou, então “{ menu-make-it-fair }” parou.
fair-help = Joga muitas partidas para achar a menor mudança que dá a mesma chance a cada jogador.
fair-take-back = Desfazer
comparison-this-design = Esta versão
comparison-with =
    Com { $is_file ->
        [yes] { $file }
       *[other] o que foi salvo
    }, em { finding-games } de cada versão com a mesma sorte.
comparison-board-of =
    O tabuleiro { $is_file ->
        [yes] de { $file }
       *[other] salvo
    }:
comparison-progress = Progresso da comparação
comparison-column-file = Arquivo
comparison-column-saved = Salvo
comparison-column-now = Agora
comparison-column-change = Mudança
comparison-differences = O que muda
comparison-no-differences = Nada: as duas versões são iguais.
comparison-note = Uma mudança só aparece se for mais que acaso. Aponte para um número para ver a margem dele (95% de certeza).
comparison-other-has-errors = A outra versão tem erros e não pode ser jogada.
comparison-mend-first = Os números aparecem assim que os erros abaixo do tabuleiro forem corrigidos.
playtest-compare = Comparar
playtest-mend-first = O teste começa assim que os erros abaixo do tabuleiro forem corrigidos.
playtest-failed = O teste falhou. Ele será refeito depois da próxima mudança.
playtest-progress = Progresso do teste
playtest-pin = Fixar referência
playtest-pin-hint = Mostra as mudanças em relação ao tabuleiro de agora, e não à última edição.
playtest-seconds-a-turn =
    Seg. por { $turn ->
        [try] tentativa
       *[other] vez
    }
playtest-blank = O tabuleiro ainda está vazio. As conclusões aparecem quando você puser coisas nele.
playtest-how-long = Quanto dura?
playtest-how-often = Qual é a chance?
playtest-most-worth-changing = O que mais vale mudar
playtest-explaining = Descobrindo o que importa…
playtest-no-concerns = Nada chama a atenção.
playtest-more-findings = Mais conclusões
playtest-figures = Números
playtest-figures-note = ± é a margem (95% de certeza). Uma seta marca uma mudança que é mais que acaso.
playtest-stale = O jogo mudou desde então.
playtest-mended = Pronto. { $keys } desfaz.
playtest-unlisted = E mais { $count }.
chart-name = Gráfico: { $title }
chart-low = Mínimo (95%)
chart-high = Máximo (95%)
heat-reading = { $figure } { $what }
playtest-job = O teste
comparison-job = A comparação
fair-job = O equilíbrio do jogo
tuning-job = O ajuste
difference-value =
    { $key ->
        [colours]
            { $text ->
                [sand] { editor-palette-sand }
                [meadow] { editor-look-meadow }
                [ocean] { editor-palette-ocean }
                [candy] { editor-palette-candy }
                [night] { editor-palette-night }
                [paper] { editor-palette-paper }
               *[other] { $text }
            }
        [theme]
            { $text ->
                [space] { editor-look-space }
                [pirates] { editor-look-pirates }
                [jungle] { editor-look-jungle }
                [castle] { editor-look-castle }
                [sea] { editor-look-sea }
                [town] { editor-look-town }
                [winter] { editor-look-winter }
                [desert] { editor-look-desert }
                [farm] { editor-look-farm }
                [sweets] { editor-look-sweets }
                [plain] { editor-look-plain }
               *[other] { $text }
            }
        [track_style]
            { $text ->
                [squares] { editor-style-squares }
                [road] { editor-style-road }
                [stones] { editor-style-stones }
                [drawn] { editor-style-drawn }
               *[other] { $text }
            }
        [scenery]
            { $text ->
                [none] { app-none }
                [meadow] { editor-look-meadow }
                [farm] { editor-look-farm }
                [jungle] { editor-look-jungle }
                [desert] { editor-look-desert }
                [winter] { editor-look-winter }
                [sea] { editor-look-sea }
                [pirates] { editor-look-pirates }
                [castle] { editor-look-castle }
                [town] { editor-look-town }
                [space] { editor-look-space }
                [night] { editor-look-night-sky }
                [sweets] { editor-look-sweets }
                [party] { editor-look-party }
               *[other] { $text }
            }
        [overshoot]
            { $text ->
                [win] { editor-overshoot-wins }
                [stay] { editor-overshoot-stays }
                [bounce] { editor-overshoot-bounces }
               *[other] { $text }
            }
        [numbering]
            { $text ->
                [rows] { editor-numbering-rows }
                [zigzag] { editor-numbering-zigzag }
               *[other] { $text }
            }
        [start]
            { $text ->
                [first_cell] { editor-start-first-cell }
                [off_board] { editor-start-off-board }
               *[other] { $text }
            }
        [meeting]
            { $text ->
                [share] { editor-meeting-share }
                [bump] { editor-meeting-bump }
                [swap] { editor-meeting-swap }
                [back] { editor-meeting-back }
                [block] { editor-meeting-block }
               *[other] { $text }
            }
        [own_meeting]
            { $text ->
                [share] { editor-meeting-share }
                [block] { editor-meeting-block }
                [wall] { editor-meeting-wall }
               *[other] { $text }
            }
        [winner]
            { $text ->
                [first] { editor-winner-first }
                [richest] { editor-winner-richest }
                [points] { editor-winner-points }
               *[other] { $text }
            }
        [refill]
            { $text ->
                [empty] { decks-noun-deck }
                [always] { decks-noun-spinner }
               *[other] { $text }
            }
        [tile_set]
            { $text ->
                [letters] { pairs-set-letters }
                [animals] { pairs-set-animals }
                [food] { pairs-set-food }
                [things] { pairs-set-things }
               *[other] { $text }
            }
        [slide]
            { $text ->
                [none] { slide-none }
                [left] { slide-left }
                [right] { slide-right }
                [up] { slide-up }
                [down] { slide-down }
                [split_left_right] { slide-split-across }
                [split_up_down] { slide-split-upright }
                [join_left_right] { slide-join-across }
                [join_up_down] { slide-join-upright }
                [top_left_bottom_right] { slide-shear-across }
                [left_down_right_up] { slide-shear-upright }
                [outward] { slide-outward }
                [inward] { slide-inward }
               *[other] { $text }
            }
        [join]
            { $text ->
                [path] { pairs-join-path }
                [anywhere] { pairs-join-anywhere }
               *[other] { $text }
            }
        [scene]
            { $text ->
                [felt] { pairs-scene-felt }
                [meadow] { pairs-scene-meadow }
                [sea] { pairs-scene-sea }
                [space] { pairs-scene-space }
               *[other] { $text }
            }
        [floor]
            { $text ->
                [oak] { mystery-floor-oak }
                [marble] { mystery-floor-marble }
                [red_carpet] { mystery-floor-red-carpet }
                [walnut] { mystery-floor-walnut }
                [green_carpet] { mystery-floor-green-carpet }
                [garden] { mystery-floor-garden }
                [blue_carpet] { mystery-floor-blue-carpet }
                [tiles] { mystery-floor-tiles }
                [parquet] { mystery-floor-parquet }
                [steel] { mystery-floor-steel }
               *[other] { $text }
            }
        [furniture]
            { $text ->
                [library] { mystery-furniture-library }
                [hall] { mystery-furniture-hall }
                [lounge] { mystery-furniture-lounge }
                [study] { mystery-furniture-study }
                [games] { mystery-furniture-games }
                [garden] { mystery-furniture-garden }
                [dining] { mystery-furniture-dining }
                [kitchen] { mystery-furniture-kitchen }
                [music] { mystery-furniture-music }
                [workshop] { mystery-furniture-workshop }
                [bedroom] { mystery-furniture-bedroom }
                [bathroom] { mystery-furniture-bathroom }
                [laboratory] { mystery-furniture-science }
                [reactor] { mystery-furniture-reactor }
                [controls] { mystery-furniture-controls }
                [hangar] { mystery-furniture-hangar }
                [store] { mystery-furniture-store }
                [garage] { mystery-furniture-garage }
                [classroom] { mystery-furniture-classroom }
                [gym] { mystery-furniture-gym }
                [theatre] { mystery-furniture-theatre }
                [canteen] { mystery-furniture-canteen }
                [art] { mystery-furniture-art }
                [playground] { mystery-furniture-playground }
                [bare] { app-none }
               *[other] { $text }
            }
       *[other] { $text }
    }
