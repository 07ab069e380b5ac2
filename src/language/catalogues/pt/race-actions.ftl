### Why a race cannot start, or the text of an action cannot be read.

refused-race-players = Uma corrida é para 1 a { $most } jogadores.
refused-race-pawn = Só há { $most } peões.
refused-race-places =
    Este tabuleiro tem lugar para { $count } { $count ->
        [1] jogador
       *[other] jogadores
    } no máximo.
race-action-not-a-number = “{ $text }” não é um número.
race-action-not-a-seat = “{ $text }” não é um número de lugar.
race-action-too-many-dice = Não há tantos dados.
race-action-half-a-count = Uma contagem precisa de um número e depois de uma ficha.
race-action-no-such-city = Não há nenhuma cidade chamada “{ $name }”.
race-action-no-such-token = Não há nenhuma ficha chamada “{ $name }”.
race-action-no-such-card = Não há nenhuma carta chamada “{ $name }”.
race-action-no-such-answer = Essa não é uma das respostas.
race-action-unknown = Essa ação não existe em uma corrida.
