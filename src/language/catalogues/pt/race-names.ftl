### What a race's money, tokens, ladders and snakes are called.
### A designer's own names have no gender that we know of, so nothing may agree with $money, $token, $city or $who.

coin = moeda
coins = moedas
sum =
    { $count ->
        [1] { $count } { $one }
       *[other] { $count } { $many }
    }
tokens =
    { $count ->
        [1] 1 { $token }
       *[other] { $count } × { $token }
    }

## $jump is what a theme has for a ladder or for a snake, and $way is "up" for the first and "down" for the second.

jump-name =
    { $jump ->
        [rocket] foguete
        [comet] cometa
        [rope] corda
        [shark] tubarão
        [vine] cipó
        [staircase] escadaria
        [dragon] dragão
        [turtle] tartaruga
        [eel] enguia
        [bus] ônibus
        [slide] escorregador
        [lift] teleférico
        [sledge] trenó
        [carpet] tapete voador
        [cobra] naja
        [worm] minhoca
        [rainbow] arco-íris
        [honey] rastro de mel
        [shortcut] atalho
        [setback] tropeço
        [snake] cobra
       *[ladder] escada
    }
jump-plural =
    { $jump ->
        [shark] tubarões
        [dragon] dragões
        [bus] ônibus
        [slide] escorregadores
        [carpet] tapetes voadores
        [rainbow] arco-íris
        [honey] rastros de mel
       *[other] { jump-name }s
    }
jump-to-next =
    até { $jump ->
        [rope] a próxima
        [staircase] a próxima
        [turtle] a próxima
        [eel] a próxima
        [cobra] a próxima
        [worm] a próxima
        [snake] a próxima
        [ladder] a próxima
       *[other] o próximo
    } { jump-name }
jump-leads = { jump-name } até a casa { $to }.
log-jumps =
    { $who } { $jump ->
        [rocket] voa de foguete
        [comet] cai com um cometa
        [rope] sobe por uma corda
        [shark] foge de um tubarão
        [vine] sobe por um cipó
        [staircase] sobe uma escadaria
        [dragon] foge de um dragão
        [turtle] pega carona numa tartaruga
        [eel] escorrega numa enguia
        [bus] vai de ônibus
        [slide] desce pelo escorregador
        [lift] sobe de teleférico
        [sledge] desce de trenó
        [carpet] viaja de tapete voador
        [cobra] escorrega por uma naja
        [worm] escorrega por uma minhoca
        [rainbow] atravessa um arco-íris
        [honey] escorrega no mel
        [shortcut] pega um atalho
        [setback] tropeça e volta
        [snake] escorrega por uma cobra
       *[ladder] sobe uma escada
    } até a casa { $to }.
# The end of it that sets it off.
jump-start =
    { $jump ->
        [rocket] num foguete
        [comet] na cabeça de um cometa
        [rope] no pé de uma corda
        [shark] num tubarão
        [vine] na raiz de um cipó
        [staircase] no pé de uma escadaria
        [dragon] na cabeça de um dragão
        [turtle] numa tartaruga
        [eel] na cabeça de uma enguia
        [bus] num ônibus
        [slide] no alto de um escorregador
        [lift] na cabine de um teleférico
        [sledge] num trenó
        [carpet] num tapete voador
        [cobra] na cabeça de uma naja
        [worm] na cabeça de uma minhoca
        [rainbow] na nuvem de um arco-íris
        [honey] num pote de mel
        [shortcut] no começo de uma seta verde
        [setback] no começo de uma seta vermelha
        [snake] na cabeça de uma cobra
       *[ladder] no pé de uma escada
    }
jump-rule =
    { jump-start }, { $way ->
        [up] avance
       *[down] volte
    } até a outra ponta
jump-legend =
    Se parar { jump-start }, { $way ->
        [up] avance
       *[down] volte
    }.

## What a card can skip to: $target is "money", "card" or "jump".

target-to-next =
    { $target ->
        [money] até a próxima casa com “{ $money }”
        [card] até a próxima carta
       *[jump] { jump-to-next }
    }
target-label =
    → { $target ->
        [money] { $money }
        [card] carta
       *[jump] { jump-name }
    }
plural-endings = { "pão:pães grão:grãos mão:mãos cão:cães ão:ões al:ais el:éis ol:óis ul:uis il:is m:ns r:res z:zes ês:eses s:s x:x :s" }
plural-links = { "de do da dos das com" }
plural-words = { "all" }
