### What a race's cards say. A step- message is a clause, told to the player who meets the card. It is given its capital
### and its full stop afterwards, and may stand in a list with others.


## $who is "me" for that player, and otherwise the kind of player that a step is about. Each is singular.

who =
    { $who ->
        [others] cada adversário
        [all] cada jogador
        [chosen] um adversário à sua escolha
        [ahead] quem está logo à sua frente
        [leader] quem está em primeiro
        [last] quem está em último
        [richest] quem tem mais
        [poorest] quem tem menos
        [odd] cada adversário numa casa ímpar
        [even] cada adversário numa casa par
        [line] cada adversário na sua linha ou coluna
        [same] cada um deles
       *[me] você
    }
who-moves =
    { $who ->
        [me]
            { $way ->
                [back] volte
               *[forward] avance
            }
       *[other]
            { who } { $way ->
                [back] volta
               *[forward] avança
            }
    }
who-goes =
    { $who ->
        [me] vá
       *[other] { who } vai
    }
who-gains =
    { $who ->
        [me] ganhe
       *[other] { who } ganha
    }
who-loses =
    { $who ->
        [me] perca
       *[other] { who } perde
    }
step-nothing = nada acontece
step-stay = fique onde está
step-move = { who-moves } { cells }
step-move-throws =
    { who-moves } { $count ->
        [1] o número que você tirou
       *[other] { $count } vezes o número que você tirou
    }
step-place =
    { $cell ->
        [0] para a saída
       *[other] para a casa { $to }
    }
step-go = { who-goes } { step-place }
step-go-straight = { who-goes } direto { step-place }, onde nada acontece

## $by is "throws" where $count is a number of throws.

step-amount =
    { $by ->
        [throws]
            { $count ->
                [1] o número que você tirou
               *[other] { $count } vezes o número que você tirou
            }
       *[fixed] { $count }
    }
step-tokens =
    { $by ->
        [throws] { step-amount } em “{ $token }”
       *[fixed] { $tokens }
    }
step-collect =
    { $who ->
        [me] pegue
       *[other] { who } pega
    } { step-tokens }
step-lose-tokens = { who-loses } { step-tokens }
step-shared =
    “{ $token }” { $way ->
        [back] diminui
       *[forward] aumenta
    } em { step-amount }
step-once-for = { $step }, uma vez para { who }
step-give-tokens = dê { $tokens } a { who }
step-take-tokens = pegue { $tokens } de { who }
step-out = { who } está fora do jogo
step-swap = troque de lugar com { who }
step-miss =
    { $who ->
        [me] fique
       *[other] { who } fica
    } { $count ->
        [1] uma rodada
       *[other] { $count } rodadas
    } sem jogar
step-gain = { who-gains } { $sum }
step-lose = { who-loses } { $sum }
step-share = { $percent }% do que tem em { $money }
step-gain-share = { who-gains } { step-share }
step-lose-share = { who-loses } { step-share }
step-lose-all = { who-loses } tudo o que tem em { $money }
step-pay-player = pague { $sum } a { who }
step-take = pegue { $sum } de { who }
step-prevent = impeça a próxima jogada de { who }
step-lose-city = { who-loses } sua cidade mais cara
step-return-mortgaged =
    { $who ->
        [me] recupere
       *[other] { who } recupera
    } de graça sua cidade hipotecada mais barata
step-give-city = dê sua cidade mais cara a { who }
step-per-shared = { $step } para cada unidade de “{ $token }”
step-per-token = { $step } para cada “{ $token }” que tiver
step-repeat = ande de novo o número que tirou, no mesmo sentido
step-next-mark =
    avance até a { $place ->
        [1] próxima
       *[other] { $place }ª
    } casa “{ $mark }”{ $place ->
        [1] { "" }
       *[other] { " " }à frente
    }
step-next-jump = avance { jump-to-next }
step-skip = pule { target-to-next }
step-visit = compre { $city } ou pague o aluguel
step-take-city = pegue de graça uma cidade que não seja sua
step-collect-fees =
    receba todos os aluguéis por mais { $count ->
        [1] uma jogada
       *[other] { $count } jogadas
    }
step-finish = você alcançou a chegada
step-if = se { $condition }
step-otherwise = { $then }; senão, { $otherwise }
step-again = jogue de novo
step-wait = espere aqui { $until }
step-spin = gire a roleta “{ $deck }”
step-draw = tire uma carta de “{ $deck }”
step-ask = responda a uma pergunta
step-ask-on = responda a uma pergunta sobre “{ $topic }”
step-if-right = se acertar, { $steps }
step-if-wrong = se errar, { $steps }
step-choose = escolha
step-or = { $first }; ou { $second }
step-pay = pague { $sum }
step-do-nothing = não faça nada
step-only-if = { $steps }, só se { $condition }

## A condition follows "if". $bound is "exactly", "between", "least" or "most", and $count is the last of its numbers.

condition-none = vale qualquer coisa
condition-amount =
    { $bound ->
        [exactly] exatamente
        [between] de { $least } a
        [least] pelo menos
       *[most] no máximo
    }
condition-value = { condition-amount } { $count }
condition-shared-empty = “{ $token }” estiver em 0
condition-shared = “{ $token }” valer { condition-value }
condition-no-token = você não tiver “{ $token }”
condition-count = sua contagem de “{ $token }” for { condition-value }
condition-tokens = você tiver { condition-amount } { $tokens }
condition-money = você tiver { condition-amount } { sum }
condition-laps = você tiver completado { condition-amount } { laps }
condition-throw = você tiver tirado { condition-value }

## How long someone waits. $told is "yes" where it is said to them, and "no" where it is said of them.

until-double = até tirar números iguais
until-throw = até tirar { $value }
until-card = até tirar { $cards }
until-relieved = até alguém mais parar nesta casa
until-at-most = { $until }, ou por no máximo { turns }

## Special throws.

throw-as-double = { $faces } com números iguais
throw-double = números iguais
throw-any = qualquer jogada
throw-from =
    { $throw } saindo { $cell ->
        [0] da saída
       *[other] da casa { $from }
    }
throw-nth = { $throw }, na sua { $place }ª vez seguida

## The original cards: a name, the few words on the board, and what it does.

card-lose-coins = Perca moedas
card-pay-up = Hora de pagar
card-lose-text = Perca { $sum }.
card-next = Salto à frente
card-next-text = Avance { target-to-next }.
card-backward = Empurrão
card-backward-label = empurrão
card-backward-text = Os outros voltam o número que você tirou.
card-prevent = Bloqueio
card-prevent-label = bloqueio
card-prevent-text = Escolha quem fica sem a próxima jogada.
card-fire = Fogo
card-fire-label = fogo
card-fire-text = Os outros nesta linha ou coluna voltam à saída e perdem metade do que têm em { $money }.
card-fire-text-without-money = Os outros nesta linha ou coluna voltam à saída.
card-freeze = Gelo
card-freeze-label =
    { $cells ->
        [odd] ímpares
       *[even] pares
    } ×{ $count }
card-freeze-text =
    Os outros em casas { $cells ->
        [odd] ímpares
       *[even] pares
    } ficam { turns } sem jogar.
card-city-text = Compre esta cidade ou pague o aluguel.
card-take-city = Pegue uma cidade
card-take-city-label = + cidade
card-take-city-text = Pegue de graça uma cidade que não seja sua.
card-lose-city = Perca uma cidade
card-lose-city-label = − cidade
card-lose-city-text = Perca sua cidade mais cara.
card-forgiven = Dívida perdoada
card-forgiven-label = perdão
card-forgiven-text = Recupere de graça sua cidade hipotecada mais barata.
card-all-fees = Todos os aluguéis
card-all-fees-label = aluguel ×{ $count }
card-all-fees-text =
    Todos os aluguéis vão para você por mais { $count ->
        [1] uma jogada
       *[other] { $count } jogadas
    }.
card-unlisted-text = Esta carta não existe.
