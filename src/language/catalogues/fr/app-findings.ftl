### What a playtest finds of any game, and of pairs and mysteries. Write for a parent, with no terms of statistics.

figure-decimal = { $whole },{ $fraction }
figure-signed = { $sign }{ $size }
figure-with-margin = { $sign }{ $size } ± { $margin }
figure-under = moins de { $margin }
figure-no-clear-change = pas d’effet net
finding-sentences = { $first } { $second }
finding-percent = { $share }
finding-percent-opening =
    { $kind ->
        [percent-tiny] Moins de 1 %
        [percent-almost-all] Presque 100 %
       *[other] { $share }
    }
finding-games =
    { $count } { $count ->
        [one] partie
       *[other] parties
    }
finding-minutes =
    { $count } { $count ->
        [one] minute
       *[other] minutes
    }
finding-seconds =
    { $count } { $count ->
        [one] seconde
       *[other] secondes
    }
finding-length = { finding-minutes } ({ $rounds })
finding-more-or-fewer =
    { $size } fois de { $is_more ->
        [yes] plus
       *[other] moins
    }
finding-swing = la place { $seat } gagne { $change }
finding-won-instead = { $is } des parties sont gagnées au lieu de { $was }
finding-share-of-games =
    { $share } des { $has_unfinished ->
        [yes] parties terminées
       *[other] parties
    }
finding-none-finish = Aucune partie ne se termine : le test s’est donc arrêté après { finding-games }.
finding-some-never-finish = { $share } des parties ne se terminent jamais.
finding-given-up = Trop longues, elles ont été abandonnées ; la limite est de { rounds }.
finding-half-end-within = La moitié des parties durent au plus { $length }.
finding-lasts = Une partie dure environ { $length }.
finding-lasts-mostly-within = Une partie dure environ { $length } ; 9 sur 10 durent au plus { finding-minutes }.
finding-games-drag = Certaines parties traînent : 1 sur 100 dure { $length } ou plus, soit { $times } fois la durée habituelle.
finding-nearly-all-end-within = Sur 100 parties, 99 durent au plus { $length }.
finding-seat-standing =
    La place { $seat } { $standing ->
        [favoured] gagne
        [hindered] ne gagne que
        [ahead] est avantagée : elle gagne
       *[behind] est désavantagée : elle gagne
    } { $games } ; la part équitable serait de { $fair }.
finding-seats-even = Les places se valent presque : chacune gagne environ { $games }.
finding-no-seat-ahead = Dans ces parties, aucune place n’est nettement devant.
figure-seat = Place { $seat }
figure-shares-of-finished = Seules les parties terminées comptent.
figure-shared-win-split = Une victoire partagée est divisée à parts égales.
figure-wins-by-seat = Victoires par place
figure-games-won = Parties gagnées
figure-length = Durée
figure-rounds = Manches
figure-minutes = Minutes
figure-rounds-at-least = Manches, au moins
figure-minutes-at-least = Minutes, au moins
figure-longest = 99 % finies à la manche
figure-unfinished = Parties sans fin
figure-unfinished-counts-as = Une partie sans fin compte pour { rounds }.
figure-minutes-assume = Les minutes sont calculées avec { finding-seconds } par tour.
chart-games-by-rounds = % des parties, selon les manches
chart-share-of-games = % des parties
figure-long-games = Longues parties
figure-each-start = Chaque départ
finding-start =
    Le départ de « { $name } » est { $is_favoured ->
        [yes] avantagé
       *[other] désavantagé
    } : à toute place, il gagne { $share } des parties ; la part équitable serait de { $fair }.
finding-starts-even = Aucun départ n’est nettement meilleur qu’un autre.
figure-wins-by-start = Victoires par départ, à toute place
heat-footsteps-title = Pas par partie
heat-footsteps = pas par partie
finding-room-visits =
    « { $name } » reçoit { $is_lonely ->
        [yes] très peu
       *[other] le moins
    } de visites : { $visits } par partie, contre { $typical } en moyenne par { $room }.
finding-rooms-even = Aucun { $room } n’est beaucoup moins visité que les autres.
figure-room-visits = Visites par { $room }, en une partie
remedy-add-passage = Passage : { $name }
finding-starts-unlike = { $far } part à { $most } pas d’{ $a_room }, mais { $near } à { $fewest } seulement.
figure-steps-to-a-room = Pas entre chaque départ et { $a_room }
figure-stage-order = L’ordre des niveaux
finding-stages-in-order = Aucun niveau n’est nettement plus facile qu’un niveau précédent.
finding-stage-too-easy = Le niveau { $later } est plus facile que le niveau { $earlier }, qui vient avant.
finding-stages-too-easy = Les niveaux { $stages } sont chacun plus faciles qu’un niveau qui les précède.
remedy-easiest-first = Le plus facile d’abord
finding-stage-unsolved =
    { $name } : { $is_impossible ->
        [yes] il n’y a pas de solution
       *[other] aucune solution n’a été trouvée, mais il en existe peut-être une
    }.
finding-stage-difficulty =
    { $name } : { $grade ->
        [easy] facile
        [moderate] difficulté moyenne
        [hard] difficile
       *[very-hard] très difficile
    }. En jouant sans réfléchir, on reste bloqué dans { $share } des parties.
finding-stage-undealt = { $name } : la donne prend trop de temps pour le test, sa difficulté est donc inconnue.
finding-stage-tries =
    { $name } : il faut { $is_least ->
        [yes] au moins
       *[other] environ
    } { $tries } essais pour { $count } { $count ->
        [one] paire
       *[other] paires
    }, si l’on retient les { $tiles } dernières tuiles.
finding-stage-too-brief = { $name } : le temps accordé est trop court, car il faut sans doute { $minutes } min.
remedy-allow-minutes = Accorder { finding-minutes }
finding-pairs-length =
    Une partie dure { $is_least ->
        [yes] au moins
       *[other] environ
    } { finding-minutes }, à { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    } par { $has_tries ->
        [yes] essai
       *[other] paire
    }.
finding-deals-clearable = Chaque donne a une solution.
figure-stuck = Blocages, au hasard
figure-difficulty = Difficulté, de 1 à 10
figure-tight-moves = Coups avec peu de paires
figure-tries = Essais
figure-stage-clearable = Il y a une solution.
figure-stage-impossible = Il n’y a pas de solution.
figure-stage-undecided = Aucune solution n’a été trouvée, mais il en existe peut-être une.
figure-stage-mention =
    { $stages ->
        [1] le plateau
       *[other] le niveau { $number }
    }
chart-pairs-by-move = Paires libres, par coup
chart-pairs-available = Paires libres

finding-too-slow-to-explain = Il y a trop d’éléments pour les évaluer un à un en quelques secondes : le test ne parle donc que du jeu dans son ensemble.
