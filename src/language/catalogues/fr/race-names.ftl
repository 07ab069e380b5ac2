### What a race's money, tokens, ladders and snakes are called.
### A designer's own names have no gender that we know of, so nothing may agree with $money, $token, $city or $who.

coin = pièce
coins = pièces
sum =
    { $count ->
        [one] { $count } { $one }
       *[other] { $count } { $many }
    }
tokens = { $count } × { $token }

## $jump is what a theme has for a ladder or for a snake, and $way is "up" for the first and "down" for the second.

jump-name =
    { $jump ->
        [rocket] fusée
        [comet] comète
        [rope] corde
        [shark] requin
        [vine] liane
        [staircase] escalier
        [dragon] dragon
        [turtle] tortue
        [eel] anguille
        [bus] bus
        [slide] toboggan
        [lift] télécabine
        [sledge] luge
        [carpet] tapis volant
        [cobra] cobra
        [worm] ver
        [rainbow] arc-en-ciel
        [honey] coulée de miel
        [shortcut] raccourci
        [setback] contretemps
        [snake] serpent
       *[ladder] échelle
    }
jump-plural =
    { $jump ->
        [bus] bus
        [carpet] tapis volants
        [rainbow] arcs-en-ciel
        [honey] coulées de miel
        [setback] contretemps
       *[other] { jump-name }s
    }
jump-to-next =
    { $jump ->
        [rocket] jusqu’à la prochaine
        [comet] jusqu’à la prochaine
        [rope] jusqu’à la prochaine
        [vine] jusqu’à la prochaine
        [turtle] jusqu’à la prochaine
        [eel] jusqu’à la prochaine
        [lift] jusqu’à la prochaine
        [sledge] jusqu’à la prochaine
        [honey] jusqu’à la prochaine
        [ladder] jusqu’à la prochaine
       *[other] jusqu’au prochain
    } { jump-name }
jump-leads = { jump-name } jusqu’à la case { $to }.
log-jumps =
    { $who } { $jump ->
        [rocket] s’envole en fusée
        [comet] tombe avec une comète
        [rope] grimpe à la corde
        [shark] fuit un requin
        [vine] grimpe à une liane
        [staircase] monte un escalier
        [dragon] fuit un dragon
        [turtle] voyage à dos de tortue
        [eel] glisse sur une anguille
        [bus] prend le bus
        [slide] descend un toboggan
        [lift] monte en télécabine
        [sledge] descend en luge
        [carpet] voyage en tapis volant
        [cobra] glisse sur un cobra
        [worm] glisse sur un ver
        [rainbow] traverse un arc-en-ciel
        [honey] glisse sur du miel
        [shortcut] prend un raccourci
        [setback] a un contretemps et recule
        [snake] glisse sur un serpent
       *[ladder] grimpe à l’échelle
    } jusqu’à la case { $to }.
# The end of it that sets it off.
jump-start =
    { $jump ->
        [rocket] sur une fusée
        [comet] sur la tête d’une comète
        [rope] au bas d’une corde
        [shark] sur un requin
        [vine] au pied d’une liane
        [staircase] au pied d’un escalier
        [dragon] sur la tête d’un dragon
        [turtle] sur une tortue
        [eel] sur la tête d’une anguille
        [bus] sur un bus
        [slide] en haut d’un toboggan
        [lift] sur une télécabine
        [sledge] sur une luge
        [carpet] sur un tapis volant
        [cobra] sur la tête d’un cobra
        [worm] sur la tête d’un ver
        [rainbow] sur le nuage d’un arc-en-ciel
        [honey] sur un pot de miel
        [shortcut] au début d’une flèche verte
        [setback] au début d’une flèche rouge
        [snake] sur la tête d’un serpent
       *[ladder] au pied d’une échelle
    }
jump-rule =
    { jump-start }, { $way ->
        [up] avance
       *[down] recule
    } jusqu’à l’autre bout
jump-legend =
    Si tu arrives { jump-start }, { $way ->
        [up] tu avances
       *[down] tu recules
    }.

## What a card can skip to: $target is "money", "card" or "jump".

target-to-next =
    { $target ->
        [money] jusqu’à la prochaine case « { $money } »
        [card] jusqu’à la prochaine carte
       *[jump] { jump-to-next }
    }
target-label =
    → { $target ->
        [money] { $money }
        [card] carte
       *[jump] { jump-name }
    }
plural-endings = { "s:s x:x z:z au:aux bleu:bleus eu:eux bijou:bijoux caillou:cailloux chou:choux hibou:hiboux corail:coraux al:aux :s" }
plural-links = { "de du des d’ à en" }
plural-words = { "all" }
