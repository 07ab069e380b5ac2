### What a playtest finds of any game, and of pairs and mysteries. Write for a parent, with no terms of statistics.

figure-decimal = { $whole },{ $fraction }
figure-signed = { $sign }{ $size }
figure-with-margin = { $sign }{ $size } ± { $margin }
figure-under = menos de { $margin }
figure-no-clear-change = sem efeito claro
finding-sentences = { $first } { $second }
finding-percent = { $share }
finding-percent-opening =
    { $kind ->
        [percent-tiny] Menos de 1%
        [percent-almost-all] Quase 100%
       *[other] { $share }
    }
finding-games =
    { $count } { $count ->
        [one] partida
       *[other] partidas
    }
finding-minutes =
    { $count } { $count ->
        [one] minuto
       *[other] minutos
    }
finding-seconds =
    { $count } { $count ->
        [one] segundo
       *[other] segundos
    }
finding-length = { finding-minutes } ({ $rounds })
finding-more-or-fewer =
    { $size } a { $is_more ->
        [yes] mais
       *[other] menos
    }
finding-swing = { $change } para o jogador { $seat }
finding-won-instead = há vitória em { $is } das partidas, em vez de { $was }
finding-share-of-games =
    { $share } das { $has_unfinished ->
        [yes] partidas terminadas
       *[other] partidas
    }
finding-none-finish = Nenhuma partida termina, então o teste parou depois de { finding-games }.
finding-some-never-finish = { $share } das partidas nunca terminam.
finding-given-up = Elas foram abandonadas por serem longas demais; o limite é de { rounds }.
finding-half-end-within = Metade das partidas termina em até { $length }.
finding-lasts = Uma partida dura cerca de { $length }.
finding-lasts-mostly-within = Uma partida dura cerca de { $length }; 9 em cada 10 terminam em até { finding-minutes }.
finding-games-drag = Algumas partidas se arrastam: 1 em cada 100 leva { $length } ou mais, { $times } vezes a duração normal.
finding-nearly-all-end-within = De cada 100 partidas, 99 terminam em até { $length }.
finding-seat-standing =
    O jogador { $seat } { $standing ->
        [favoured] ganha
        [hindered] só ganha
        [ahead] leva vantagem: ganha
       *[behind] fica para trás: ganha
    } { $games }; o justo seria { $fair }.
finding-seats-even = As chances são quase iguais: cada jogador ganha cerca de { $games }.
finding-no-seat-ahead = Nestas partidas, nenhum jogador leva vantagem clara.
figure-seat = Jogador { $seat }
figure-shares-of-finished = Só contam as partidas terminadas.
figure-shared-win-split = Uma vitória dividida é repartida por igual.
figure-wins-by-seat = Vitórias por jogador
figure-games-won = Partidas ganhas
figure-length = Duração
figure-rounds = Rodadas
figure-minutes = Minutos
figure-rounds-at-least = Rodadas, no mínimo
figure-minutes-at-least = Minutos, no mínimo
figure-longest = 99% acabam até a rodada
figure-unfinished = Partidas sem fim
figure-unfinished-counts-as = Uma partida sem fim conta como { rounds }.
figure-minutes-assume = Os minutos são calculados com { finding-seconds } por vez.
chart-games-by-rounds = % das partidas, por rodadas
chart-share-of-games = % das partidas
figure-long-games = Partidas longas
figure-each-start = Cada saída
finding-start =
    A saída de “{ $name }” é { $is_favoured ->
        [yes] favorecida
       *[other] ruim
    }: em qualquer ordem de jogo, ela ganha { $share } das partidas, e o justo seria { $fair }.
finding-starts-even = Nenhuma saída é claramente melhor que outra.
figure-wins-by-start = Vitórias por saída, em qualquer ordem
heat-footsteps-title = Passos por partida
heat-footsteps = passos por partida
finding-room-visits =
    “{ $name }” { $is_lonely ->
        [yes] quase não recebe visitas
       *[other] recebe menos visitas que o resto
    }: { $visits } por partida, contra { $typical } em média por { $room }.
finding-rooms-even = Nenhum { $room } é muito menos visitado que os outros.
figure-room-visits = Visitas a cada { $room }, em uma partida
remedy-add-passage = Criar passagem de “{ $name }”
finding-starts-unlike = { $far } começa a { $most } passos de { $a_room }, mas { $near } a apenas { $fewest }.
figure-steps-to-a-room = Passos de cada saída até { $a_room }
figure-stage-order = A ordem das fases
finding-stages-in-order = Nenhuma fase é claramente mais fácil que uma anterior.
finding-stage-too-easy = A fase { $later } é mais fácil que a fase { $earlier }, que vem antes.
finding-stages-too-easy = As fases { $stages } são mais fáceis que alguma fase anterior.
remedy-easiest-first = Começar pela mais fácil
finding-stage-unsolved =
    { $name }: { $is_impossible ->
        [yes] não tem solução
       *[other] nenhuma solução foi encontrada, mas pode haver uma
    }.
finding-stage-difficulty =
    { $name }: { $grade ->
        [easy] fácil
        [moderate] dificuldade média
        [hard] difícil
       *[very-hard] muito difícil
    }. Quem joga no chute trava em { $share } das partidas.
finding-stage-undealt = { $name }: a distribuição demora demais para o teste, por isso a dificuldade é desconhecida.
finding-stage-tries =
    { $name }: são { $is_least ->
        [yes] pelo menos
       *[other] cerca de
    } { $tries } tentativas para { $count } { $count ->
        [one] par
       *[other] pares
    }, para quem lembra as últimas { $tiles } peças.
finding-stage-too-brief = { $name }: há menos tempo que os { $minutes } minutos que costuma levar.
remedy-allow-minutes = Dar { finding-minutes }
finding-pairs-length =
    Uma partida leva { $is_least ->
        [yes] pelo menos
       *[other] cerca de
    } { finding-minutes }, com { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    } por { $has_tries ->
        [yes] tentativa
       *[other] par
    }.
finding-deals-clearable = Toda distribuição tem solução.
figure-stuck = Travam no chute
figure-difficulty = Dificuldade, de 1 a 10
figure-tight-moves = Jogadas com poucos pares
figure-tries = Tentativas
figure-stage-clearable = Tem solução.
figure-stage-impossible = Não tem solução.
figure-stage-undecided = Nenhuma solução foi encontrada, mas pode haver uma.
figure-stage-mention =
    { $stages ->
        [1] o tabuleiro
       *[other] a fase { $number }
    }
chart-pairs-by-move = Pares livres, por jogada
chart-pairs-available = Pares livres

finding-too-slow-to-explain = Há coisas demais para avaliar cada elemento em poucos segundos, então o teste só fala do jogo como um todo.
