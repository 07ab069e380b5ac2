### What every part of the program shares.

locale = pt-BR
list-more = mais { $count }
quoted = “{ $text }”
labelled = { $name }: { $text }
semicolon = { $first }; { $second }
face = { $number }
ordinal = { $place }º
turns =
    { $count ->
        [1] { $count } rodada
       *[other] { $count } rodadas
    }
cells =
    { $count ->
        [1] { $count } casa
       *[other] { $count } casas
    }
laps =
    { $count ->
        [1] { $count } volta
       *[other] { $count } voltas
    }
rounds =
    { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
heading-story = A história
how-to-play = Como jogar
heading-title = O título
heading-notes = Notas numeradas
heading-continued = { $heading } (continuação)
verbatim = { $text }
pawn-colour =
    { $piece ->
        [0] Vermelho
        [1] Azul
        [2] Verde
        [3] Amarelo
        [4] Roxo
        [5] Laranja
        [6] Turquesa
       *[other] Rosa
    }
points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
result-winners =
    { $count ->
        [0] Ninguém ganhou
        [1] { $who } ganhou!
       *[other] { $who } dividem a vitória!
    }
refused-now = Não dá para fazer isso agora.
game-over = A partida acabou.
edit-off-the-board = Isso sairia do tabuleiro.
lone-player = Jogador
refused-not-your-move = Não é a sua vez.
team-name = Time { $colour }
language-name = Português (Brasil)
percent = { $count }%
percent-tiny = menos de 1%
percent-almost-all = quase 100%
