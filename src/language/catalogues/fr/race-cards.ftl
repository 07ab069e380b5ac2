### What a race's cards say. A step- message is a clause, told to the player who meets the card. It is given its capital
### and its full stop afterwards, and may stand in a list with others.


## $who is "me" for that player, and otherwise the kind of player that a step is about. Each is singular.

who =
    { $who ->
        [others] chaque adversaire
        [all] chaque joueur
        [chosen] l’adversaire de ton choix
        [ahead] la personne juste devant toi
        [leader] la personne en tête
        [last] la personne en dernière position
        [richest] la personne la plus riche
        [poorest] la personne la plus pauvre
        [odd] chaque adversaire sur une case impaire
        [even] chaque adversaire sur une case paire
        [line] chaque adversaire de ta ligne ou de ta colonne
        [same] chacun d’eux
       *[me] toi
    }
who-moves =
    { $who ->
        [me]
            { $way ->
                [back] recule
               *[forward] avance
            }
       *[other]
            { who } { $way ->
                [back] recule
               *[forward] avance
            }
    }
who-goes =
    { $who ->
        [me] va
       *[other] { who } va
    }
who-gains =
    { $who ->
        [me] gagne
       *[other] { who } gagne
    }
who-loses =
    { $who ->
        [me] tu perds
       *[other] { who } perd
    }
step-nothing = il ne se passe rien
step-stay = reste où tu es
step-move = { who-moves } de { cells }
step-move-throws =
    { who-moves } { $count ->
        [1] d’autant que ton lancer
       *[other] de { $count } fois ton lancer
    }
step-place =
    { $cell ->
        [0] au départ
       *[other] sur la case { $to }
    }
step-go = { who-goes } { step-place }
step-go-straight = { who-goes } directement { step-place }, où il ne se passe rien

## $by is "throws" where $count is a number of throws.

step-amount =
    { $by ->
        [throws]
            { $count ->
                [1] la valeur de ton lancer
               *[other] { $count } fois ton lancer
            }
       *[fixed] { $count }
    }
step-tokens =
    { $by ->
        [throws] autant de « { $token } » que { step-amount }
       *[fixed] { $tokens }
    }
step-collect =
    { $who ->
        [me] prends
       *[other] { who } prend
    } { step-tokens }
step-lose-tokens = { who-loses } { step-tokens }
step-shared =
    « { $token } » { $way ->
        [back] baisse
       *[forward] augmente
    } de { step-amount }
step-once-for = { $step }, une fois pour { who }
step-give-tokens = donne { $tokens } à { who }
step-take-tokens = prends { $tokens } à { who }
step-out =
    { $who ->
        [me] tu quittes
       *[other] { who } quitte
    } la partie
step-swap = échange ta place avec { who }
step-miss =
    { $who ->
        [me] passe
       *[other] { who } passe
    } { $count ->
        [one] un tour
       *[other] { $count } tours
    }
step-gain = { who-gains } { $sum }
step-lose = { who-loses } { $sum }
step-share =
    { $percent } % de { $who ->
        [me] tes
       *[other] ses
    } { $money }
step-gain-share = { who-gains } { step-share }
step-lose-share = { who-loses } { step-share }
step-lose-all =
    { who-loses } la totalité de { $who ->
        [me] tes
       *[other] ses
    } { $money }
step-pay-player = paie { $sum } à { who }
step-take = prends { $sum } à { who }
step-prevent = prive { who } de son prochain lancer
step-lose-city =
    { who-loses } { $who ->
        [me] ta
       *[other] sa
    } ville la plus chère
step-return-mortgaged =
    { $who ->
        [me] récupère gratuitement ta
       *[other] { who } récupère gratuitement sa
    } ville hypothéquée la moins chère
step-give-city = donne ta ville la plus chère à { who }
step-per-shared = { $step } pour chaque unité de « { $token } »
step-per-token =
    { $step } pour chaque « { $token } » en { $who ->
        [me] ta
       *[other] sa
    } possession
step-repeat = refais ton déplacement, dans le même sens
step-next-mark =
    avance jusqu’à la { $place ->
        [1] prochaine
       *[other] { ordinal }
    } case « { $mark } »{ $place ->
        [1] { "" }
       *[other] { " " }devant toi
    }
step-next-jump = avance { jump-to-next }
step-skip = saute { target-to-next }
step-visit = achète { $city } ou paie le loyer
step-take-city = prends gratuitement une ville qui n’est pas à toi
step-collect-fees =
    encaisse tous les loyers pendant encore { $count ->
        [one] un lancer
       *[other] { $count } lancers
    }
step-finish = tu as atteint l’arrivée
step-if = si { $condition }
step-otherwise = { $then } ; sinon, { $otherwise }
step-again = rejoue
step-wait = attends ici { $until }
step-spin = tourne la roue « { $deck } »
step-draw = pioche une carte « { $deck } »
step-ask = réponds à une question
step-ask-on = réponds à une question « { $topic } »
step-if-right = si c’est juste, { $steps }
step-if-wrong = si c’est faux, { $steps }
step-choose = choisis
step-or = { $first } ; ou { $second }
step-pay = paie { $sum }
step-do-nothing = ne fais rien
step-only-if = { $steps }, seulement si { $condition }

## A condition follows "if". $bound is "exactly", "between", "least" or "most", and $count is the last of its numbers.

condition-none = tout est permis
condition-amount =
    { $bound ->
        [exactly] exactement
        [between] de { $least } à
        [least] au moins
       *[most] au plus
    }
condition-value = { condition-amount } { $count }
condition-shared-empty = « { $token } » est à 0
condition-shared = « { $token } » vaut { condition-value }
condition-no-token = tu n’as pas de « { $token } »
condition-count = ton compte de « { $token } » vaut { condition-value }
condition-tokens = tu as { condition-amount } { $tokens }
condition-money = tu as { condition-amount } { sum }
condition-laps = tu as fait { condition-amount } { laps }
condition-throw = tu as fait { condition-value }

## How long someone waits. $told is "yes" where it is said to them, and "no" where it is said of them.

until-double = jusqu’à faire un double
until-throw = jusqu’à faire { $value }
until-card = jusqu’à piocher { $cards }
until-relieved = jusqu’à ce que quelqu’un d’autre s’arrête sur cette case
until-at-most = { $until }, ou { turns } au plus

## Special throws.

throw-as-double = { $faces } en double
throw-double = un double
throw-any = n’importe quel lancer
throw-from =
    { $throw } depuis { $cell ->
        [0] le départ
       *[other] la case { $from }
    }
throw-nth = { $throw }, à ton { ordinal } tour de suite

## The original cards: a name, the few words on the board, and what it does.

card-lose-coins = Pièces perdues
card-pay-up = À payer
card-lose-text = Tu perds { $sum }.
card-next = Saut en avant
card-next-text = Avance { target-to-next }.
card-backward = Bousculade
card-backward-label = bousculade
card-backward-text = Tous les autres reculent d’autant que ton lancer.
card-prevent = Blocage
card-prevent-label = blocage
card-prevent-text = Choisis qui perd son prochain lancer.
card-fire = Feu
card-fire-label = feu
card-fire-text = Les autres joueurs de cette ligne ou colonne retournent au départ et perdent la moitié de leurs { $money }.
card-fire-text-without-money = Les autres joueurs de cette ligne ou colonne retournent au départ.
card-freeze = Gel
card-freeze-label =
    { $cells ->
        [odd] impair
       *[even] pair
    } ×{ $count }
card-freeze-text =
    Les autres joueurs sur une case { $cells ->
        [odd] impaire
       *[even] paire
    } passent { turns }.
card-city-text = Achète cette ville ou paie le loyer.
card-take-city = Prends une ville
card-take-city-label = + ville
card-take-city-text = Prends gratuitement une ville qui n’est pas à toi.
card-lose-city = Ville perdue
card-lose-city-label = − ville
card-lose-city-text = Tu perds ta ville la plus chère.
card-forgiven = Dette effacée
card-forgiven-label = effacée
card-forgiven-text = Récupère gratuitement ta ville hypothéquée la moins chère.
card-all-fees = Tous les loyers
card-all-fees-label = loyers ×{ $count }
card-all-fees-text =
    Tous les loyers te reviennent pendant encore { $count ->
        [one] un lancer
       *[other] { $count } lancers
    }.
card-unlisted-text = Cette carte n’existe pas.
