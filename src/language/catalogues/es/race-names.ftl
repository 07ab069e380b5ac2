### What a race's money, tokens, ladders and snakes are called.
### A designer's own names have no gender that we know of, so nothing may agree with $money, $token, $city or $who.

coin = moneda
coins = monedas
sum =
    { $count ->
        [one] { $count } { $one }
       *[other] { $count } { $many }
    }
tokens = { $count } × { $token }

## $jump is what a theme has for a ladder or for a snake, and $way is "up" for the first and "down" for the second.

jump-name =
    { $jump ->
        [rocket] cohete
        [comet] cometa
        [rope] cuerda
        [shark] tiburón
        [vine] liana
        [staircase] escalinata
        [dragon] dragón
        [turtle] tortuga
        [eel] anguila
        [bus] autobús
        [slide] tobogán
        [lift] teleférico
        [sledge] trineo
        [carpet] alfombra voladora
        [cobra] cobra
        [worm] gusano
        [rainbow] arcoíris
        [honey] reguero de miel
        [shortcut] atajo
        [setback] tropiezo
        [snake] serpiente
       *[ladder] escalera
    }
jump-plural =
    { $jump ->
        [shark] tiburones
        [dragon] dragones
        [bus] autobuses
        [slide] toboganes
        [carpet] alfombras voladoras
        [rainbow] arcoíris
        [honey] regueros de miel
       *[other] { jump-name }s
    }
jump-to-next =
    hasta { $jump ->
        [rope] la
        [vine] la
        [staircase] la
        [turtle] la
        [eel] la
        [carpet] la
        [cobra] la
        [snake] la
        [ladder] la
       *[other] el
    } siguiente { jump-name }
jump-leads = Lleva a la casilla { $to } ({ jump-name }).
log-jumps =
    { $who } { $jump ->
        [rocket] vuela en cohete
        [comet] cae con un cometa
        [rope] trepa por una cuerda
        [shark] huye de un tiburón
        [vine] trepa por una liana
        [staircase] sube por una escalinata
        [dragon] huye de un dragón
        [turtle] viaja en tortuga
        [eel] resbala por una anguila
        [bus] va en autobús
        [slide] baja por un tobogán
        [lift] sube en teleférico
        [sledge] baja en trineo
        [carpet] viaja en alfombra voladora
        [cobra] baja por una cobra
        [worm] baja por un gusano
        [rainbow] cruza un arcoíris
        [honey] resbala en la miel
        [shortcut] toma un atajo
        [setback] tropieza y retrocede
        [snake] baja por una serpiente
       *[ladder] sube por una escalera
    } hasta la casilla { $to }.
# The end of it that sets it off.
jump-start =
    { $jump ->
        [rocket] en un cohete
        [comet] en la cabeza de un cometa
        [rope] al pie de una cuerda
        [shark] en un tiburón
        [vine] en la raíz de una liana
        [staircase] al pie de una escalinata
        [dragon] en la cabeza de un dragón
        [turtle] en una tortuga
        [eel] en la cabeza de una anguila
        [bus] en un autobús
        [slide] en lo alto de un tobogán
        [lift] en la cabina de un teleférico
        [sledge] en un trineo
        [carpet] en una alfombra voladora
        [cobra] en la cabeza de una cobra
        [worm] en la cabeza de un gusano
        [rainbow] en la nube de un arcoíris
        [honey] en un tarro de miel
        [shortcut] al principio de una flecha verde
        [setback] al principio de una flecha roja
        [snake] en la cabeza de una serpiente
       *[ladder] al pie de una escalera
    }
jump-rule = { jump-start }, { $jump ->
        [rocket] vuela hasta el final de su estela
        [comet] baja hasta la punta de su cola
        [rope] trepa hasta el gancho
        [shark] huye hasta el final de su estela
        [vine] trepa hasta la flor
        [staircase] sube hasta la bandera
        [dragon] huye hasta su cola
        [turtle] viaja hasta el final de sus burbujas
        [bus] viaja hasta la última parada
        [slide] deslízate hasta abajo
        [lift] sube hasta la cima
        [sledge] deslízate hasta el final de la pista
        [carpet] vuela hasta el final de su estela
        [rainbow] cruza hasta la estrella
        [honey] resbala hasta el charco
        [shortcut] síguela hasta el final
        [setback] síguela hasta el final
        [ladder] sube por ella
       *[other] baja hasta su cola
    }
jump-legend =
    Si caes { jump-start }, { $way ->
        [up] avanzas
       *[down] retrocedes
    }.

## What a card can skip to: $target is "money", "card" or "jump".

target-to-next =
    { $target ->
        [money] hasta la siguiente casilla con «{ $money }»
        [card] hasta la siguiente carta
       *[jump] { jump-to-next }
    }
target-label =
    → { $target ->
        [money] { $money }
        [card] carta
       *[jump] { jump-name }
    }
plural-endings = { "án:anes én:enes ín:ines ón:ones ún:unes ás:ases és:eses ís:ises ús:uses s:s x:x z:ces l:les r:res n:nes d:des j:jes y:yes í:íes ú:úes :s" }
plural-links = { "de del con" }
plural-words = { "all" }
