### The sentences of the card editor. In a row- message each part is a control, to be put where the language needs it.

verb-move = Avancer ou reculer
verb-move-word =
    { $who ->
        [me] te déplaces
       *[other] se déplace
    }
verb-go-to = Aller à une case
verb-go-to-word =
    { $who ->
        [me] vas
       *[other] va
    }
verb-next = Continuer jusqu’à…
verb-next-word = Avance
verb-skip = Sauter jusqu’à…
verb-skip-word = Saute
verb-repeat = Refaire le déplacement
verb-repeat-word = Refais ton déplacement
verb-swap = Échanger sa place
verb-swap-word = Échange ta place
verb-again = Rejouer
verb-again-word = Rejoue
verb-miss = Passer des tours
verb-miss-word =
    { $who ->
        [me] passes
       *[other] passe
    }
verb-prevent = Empêcher un lancer
verb-prevent-word = Prive
verb-wait = Attendre que…
verb-wait-word = Attends
verb-draw = Piocher ou tourner la roue
verb-draw-word = Pioche
verb-choose = Choisir entre…
verb-choose-word = Choisis
verb-ask = Poser une question
verb-ask-word = Réponds à une question
verb-if = Si… alors… sinon
verb-if-word = Si
verb-collect = Obtenir un jeton
verb-collect-word =
    { $who ->
        [me] obtiens
       *[other] obtient
    }
verb-forfeit = Perdre un jeton
verb-forfeit-word =
    { $who ->
        [me] perds
       *[other] perd
    }
verb-steal = Voler un jeton
verb-steal-word = Vole
verb-hand-over = Donner un jeton à un joueur
verb-hand-over-word = Donne
verb-finish = Atteindre l’arrivée
verb-finish-word = Va droit à l’arrivée
verb-out = Quitter la partie
verb-out-word =
    { $who ->
        [me] quittes
       *[other] quitte
    }
verb-gain = Gagner des { $money }
verb-gain-word =
    { $who ->
        [me] gagnes
       *[other] gagne
    }
verb-lose = Perdre des { $money }
verb-lose-word =
    { $who ->
        [me] perds
       *[other] perd
    }
verb-take = Prendre des { $money } à un joueur
verb-take-word = Prends
verb-pay = Payer des { $money } à un joueur
verb-pay-word = Paie
verb-give-city = Donner une ville
verb-give-city-word = Donne ta ville la plus chère
verb-visit = Visiter une ville
verb-visit-word = Achète
verb-take-city = Prendre une ville
verb-take-city-word = Prends une ville gratuitement
verb-lose-city = Perdre une ville
verb-lose-city-word =
    { $who ->
        [me] perds
       *[other] perd
    }
verb-return-mortgaged = Effacer une hypothèque
verb-return-mortgaged-word =
    { $who ->
        [me] récupères
       *[other] récupère
    }
verb-collect-fees = Toucher tous les loyers
verb-collect-fees-word = Touche tous les loyers
row-who =
    { $is_subject ->
        [no] { who }
       *[yes]
            { $who ->
                [others] Chaque adversaire
                [all] Chaque joueur
                [chosen] L’adversaire de ton choix
                [ahead] La personne juste devant toi
                [leader] La personne en tête
                [last] La personne en dernier
                [richest] La personne la plus riche
                [poorest] La personne la plus pauvre
                [odd] Tout rival sur case impaire
                [even] Tout rival sur case paire
                [line] Tout rival de ta ligne ou colonne
                [same] Chacun d’eux
               *[me] Tu
            }
    }
row-verb-alone = { $verb }
row-move = { $who } { $verb } de { $number } { $unit } { $way } { $per }
row-forward = en avant
row-back = en arrière
row-cells =
    { $count ->
        [one] case
       *[other] cases
    }
row-times-the-throw = × le lancer
row-once = une fois
row-for-each = pour chaque « { $token } »
row-go-to = { $who } { $verb } { $place } { $cell } { $arrival }
row-to-cell = à la case
row-to-start = au départ
row-and-play-it =
    et { $who ->
        [me] joues
       *[other] joue
    } cette case
row-and-rest = où il ne se passe rien
row-miss =
    { $who } { $verb } { $number } { $count ->
        [one] tour
       *[other] tours
    }
row-money = { $who } { $verb } { $number } { $unit } { $per }
row-share-of-wallet = % de la bourse
row-take-money = { $verb } { $number } { $money } à { $who }
row-collect =
    { $who } { $verb } { $number } { $unit } { $token } { $is_shared ->
        [yes] pour toute la table
       *[no] { "" }
    } { $per }
row-times-the-throw-in = × le lancer en
row-token =
    { $count ->
        [one] { $one }
       *[other] { $many }
    }
row-new-token = un nouveau jeton…
row-steal = { $verb } { $number } { $token } à { $who }
row-out = { $who } { $verb } la partie
row-swap = { $verb } avec { $who }
row-prevent = { $verb } { $who } de son prochain lancer
row-give-city = { $verb } à { $who }
row-lose-city = { $who } { $verb } une ville, la plus chère
row-return-mortgaged = { $who } { $verb } gratuitement la ville hypothéquée la moins chère
row-draw = { $verb } dans { $deck }
row-visit = { $verb } { $city } ou paie le loyer
row-collect-fees =
    { $verb } pendant encore { $number } { $count ->
        [one] lancer
       *[other] lancers
    }
row-ask = { $verb } { $topic }
row-on-any-topic = sur n’importe quel sujet
row-on-topic = sur « { $topic } »
row-any-topic = n’importe quel sujet
row-skip = { $verb } { $goal }
row-target = { target-to-next }
row-next-jump = { $verb } { $goal }
row-jump = { jump-to-next }
row-next-mark = { $verb } jusqu’à { $which } { $goal }
row-nth-mark =
    la { $place ->
        [1] prochaine
       *[other] { ordinal }
    }
row-mark = case « { $mark } »
row-wait = { $verb } { $release } { $what } { $limit }
row-wait-at-most =
    { row-wait } { $number } { $count ->
        [one] tour
       *[other] tours
    }
row-wait-for-help = { $verb } { $release }
row-until-throw = de faire un
row-until-double = de faire un double
row-until-card = de piocher
row-until-relieved = que quelqu’un s’arrête ici
row-or-at-most = ou au plus
row-however-long = le temps qu’il faudra
row-test-count = { $subject } { $amount } { $things }
row-test-laps = { $subject } { $amount } tours de piste
row-test-throw = { $subject } { $amount }
row-you-have = tu as
row-table-has = la table a
row-throw-is = ton lancer vaut
row-you-have-run = tu as fait
row-amount = { $bound } { $number }
row-amount-between = { $bound } { $number } à { $highest }
row-at-least = au moins
row-at-most = au plus
row-exactly = exactement
row-from = de
row-throw-shows = Le lancer donne { $showing } { $faces }
row-throw-place = et le joueur est { $place } { $cell }
row-throw-turn = et c’est { $turn }
row-a-double = un double
row-anything = n’importe quoi
row-anywhere = n’importe où
row-on-start = au départ
row-on-cell = sur la case
row-any-turn = n’importe quel tour
row-nth-turn = son { ordinal } tour de suite
row-token-start =
    { $shared ->
        [yes] La table
       *[no] Chaque joueur
    } commence avec { $number } et peut en avoir { $limit } { $most }
row-any-number = sans limite
row-token-worth =
    Chacun vaut { $number } { $count ->
        [one] point
       *[other] points
    }
steps-add = Ajouter une étape
steps-and-then = Et ensuite…
steps-no-deeper = Les choix, questions et conditions ne s’imbriquent pas davantage.
steps-if-answer =
    Si la réponse est { $is_right ->
        [yes] juste
       *[no] fausse
    }
steps-then-or-otherwise =
    { $holds ->
        [yes] Alors
       *[no] Sinon
    }
steps-either-or = Soit
steps-option-costs = coûte
steps-offered-only-if = Proposé seulement si
steps-add-option = Ajouter une option
steps-last-option = Un choix a besoin d’une option.
steps-add-test = Ajouter une condition
test-and = et
steps-name-within = { step-place-number } { $list }
steps-add-within = { steps-add } { $list }
steps-list-of-answer =
    si l’{ $step } est { $is_right ->
        [yes] réussie
       *[no] ratée
    }
steps-list-of-if =
    si l’{ $step } est { $holds ->
        [yes] vraie
       *[no] fausse
    }
steps-list-of-option = dans l’{ $option }
steps-option-name = option { $number } de l’{ $step }
steps-reorder = Déplacer l’{ $name }
test-name = condition { $number } ({ $of })
test-add = { steps-add-test } : { $of }
control-pick-cell = Choisir sur le plateau la case de l’{ $name }
control-showing = Ce que montrent les dés
control-face = Face du dé { $number }
control-player-place = Où est le joueur
control-player-cell = Case du joueur
control-turn = De quel tour il s’agit
control-token-start = Nombre au départ
control-token-limit = Limite du jeton
control-token-most = Maximum du jeton
control-token-points = Points du jeton
control-kind = Type : { $name }
control-who = Qui : { $name }
control-direction = Sens : { $name }
control-number = Nombre : { $name }
control-highest = Plus grand nombre : { $name }
control-unit = Unité : { $name }
control-how-often = Combien de fois : { $name }
control-where = Où : { $name }
control-cell = Case : { $name }
control-arrival = En arrivant : { $name }
control-token = Jeton : { $name }
control-deck = Pioche : { $name }
control-topic = Sujet : { $name }
control-goal = Destination : { $name }
control-city = Ville : { $name }
control-count = Laquelle : { $name }
control-release = Fin de l’attente : { $name }
control-throw = Lancer : { $name }
control-cards = Cartes : { $name }
control-limit = Limite : { $name }
control-cost = Coût : { $name }
control-label = Texte : { $name }
control-subject = Sujet : { $name }
control-bound = Comparaison : { $name }
control-counted = Ce qui est compté : { $name }
