### The log, the rules and the screens of a mystery.

mystery-noun =
    { $own ->
        [yes]
            { $form ->
                [label] { $word }
               *[other]
                    { $kind ->
                        [suspect] personagem
                        [weapon] objeto
                       *[other] local
                    }
            }
       *[other]
            { $kind ->
                [suspect] suspeito
                [weapon] objeto
               *[other] local
            }
    }
mystery-any = um { $noun }
mystery-nouns =
    { $kind ->
        [suspect] suspeitos
        [weapon] objetos
       *[other] locais
    }
mystery-own-cards = cartas de { $noun }
mystery-theory = { $suspect }, { $weapon }, { $room }
mystery-dealt = Três cartas vão para o envelope, e as outras são distribuídas.
mystery-rolls = { $who } tira { $dice }.
mystery-enters = { $who } entra em “{ $room }”.
mystery-walks = { $who } anda até { $pos }.
mystery-takes-door = { $who } passa pela porta para “{ $room }”.
mystery-takes-passage = { $who } pega a passagem secreta para “{ $room }”.
mystery-called = { $who } tem de ir para “{ $room }”.
mystery-retires = { $who } se retira para “{ $room }”.
mystery-suggests = { $who } dá um palpite: { $theory }.
mystery-passes = { $who } passa.
mystery-shows-seen = { $who } mostra uma carta para { $other }: { $card }.
mystery-shows = { $who } mostra uma carta para { $other }.
mystery-unrefuted = Ninguém pode mostrar uma carta.
mystery-accuses = { $who } acusa: { $theory }.
mystery-wrong-seen = { $who } errou e está fora. A solução era: { $theory }.
mystery-wrong = { $who } errou e está fora.
mystery-wins = { $who } ganhou! A solução era: { $theory }.
mystery-nobody-wins = Ninguém ganhou. A solução era: { $theory }.
heading-case = O caso
heading-moving = Como andar
heading-suggesting = Palpites
heading-accusing = Acusação
mystery-cards = Há { $suspects } ({ $who }), { $weapons } ({ $what }) e { $rooms } ({ $places }).
mystery-set-up = Para { $count } pessoas; cada uma controla { $a_suspect }. Todos os peões vão para a sua saída, jogando ou não, e cada { $weapon } vai para { $a_room } ao acaso, um em cada enquanto houver. O jogo segue no sentido horário, na ordem da lista de { $suspects }, e começa o primeiro que estiver em jogo.
mystery-dealing = Uma carta de cada tipo vai para o envelope sem ninguém ver: descubra quais são. As outras são embaralhadas e distribuídas no sentido anti-horário, a partir de quem começa, mesmo que alguém fique com uma a mais. Guarde as suas em segredo e marque-as na sua folha de anotações.
mystery-walking =
    Jogue { $dice ->
        [1] um dado
       *[other] dois dados
    } e ande exatamente esse número de casas: nunca na diagonal, sem repetir casa na mesma vez e sem parar nem passar sobre outro peão no corredor. Uma porta vale um passo. Entrar em { $a_room } encerra o movimento, mesmo que sobrem passos. Lá cabem todos os peões e você pode sair por qualquer porta, mas não voltar no mesmo movimento.
mystery-link = { $one } – { $other }
mystery-doors = Em vez de jogar o dado, você pode passar por uma porta para o { $room } vizinho, nos dois sentidos: { $doors }.
mystery-passages = Em vez de jogar o dado, você pode pegar uma passagem secreta, nos dois sentidos: { $passages }.
mystery-hemmed-in = Se não der para andar tudo nem chegar a { $a_room }, ande o quanto puder. Se não puder dar nem um passo, não jogue o dado.
mystery-staying = Se, desde a sua última vez, o palpite de outra pessoa levou você para { $a_room }, você pode ficar lá e dar o seu.
mystery-suggesting = Ao entrar em { $a_room }, você pode dar um palpite com { $a_suspect }, { $a_weapon } e esse { $room }. Vale citar até as suas próprias cartas. O peão e o objeto citados vão para lá. No sentido horário, a primeira pessoa que tiver alguma das três cartas mostra uma delas, só para você. Todos veem quem passou e quem mostrou.
mystery-once = Você dá só um palpite. Para dar outro nesse { $room }, precisa sair e voltar.
mystery-accusing = A qualquer momento da sua vez, você pode acusar: diga em voz alta um { $suspect }, um { $weapon } e um { $room }. Depois olhe o envelope em segredo. Se acertar, mostre as cartas: você ganhou.
mystery-mistaken = Se errar, você não joga mais nem pode ganhar, mas continua mostrando cartas. Seu peão vai do corredor para o { $room } mais próximo, contando os passos como se não houvesse peões; no empate, para o primeiro da lista.
mystery-last = Quem sobrar por último também precisa acertar a acusação. Se todos errarem, ninguém ganha.
mystery-it-was = A solução era: { $theory }.
mystery-leads-to = Leva a “{ $room }” sem jogar o dado.
mystery-goal = Descubra: { $suspect }, { $weapon } e { $room }.
mystery-hand =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }
mystery-solved = resolveu o caso
mystery-looking = ainda procurando
mystery-accused-wrongly = acusou errado
mystery-prompt-show = Mostre uma carta.
mystery-prompt-called = Chamaram você aqui: jogue o dado, ou fique e dê um palpite.
mystery-prompt-blocked = Não há por onde sair.
mystery-prompt-walk = Escolha para onde ir.
mystery-prompt-suggest = Dê um palpite.
mystery-prompt-end = Acuse ou encerre sua vez.
mystery-suggest-in = Seu palpite em “{ $room }”
mystery-suggest-note = A primeira pessoa que tiver uma das três mostra para você.
button-suggest-more = Palpite…
button-suggest = Dar o palpite
mystery-accuse-note = Se acertar, você ganha. Se errar, está fora.
button-accuse-more = Acusar…
mystery-accusation = Sua acusação
button-accuse = Acusar
button-end-turn = Encerrar a vez
button-door = Porta: { $room }
button-passage = Passagem: { $room }
button-walk = Andar até { $pos }
button-enter = Entrar: { $room }
button-show = Mostrar: { $card }
button-take-back = Desfazer o movimento
known-in-hand = na sua mão
known-shown = mostraram para você
known-ticked = marcada
odds-exact =
    Porcentagens exatas, de { $count ->
        [1] { $count } distribuição possível
       *[other] { $count } distribuições possíveis
    }.
odds-estimated = Há cartas demais para contar tudo, então são estimativas.
