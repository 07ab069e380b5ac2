### What a playtest finds of a race. A clause that follows "without it" or "if…" has its verb first in German.

finding-the-object =
    { $kind ->
        [card] La { $noun }
        [rocket] La { $noun }
        [comet] La { $noun }
        [rope] La { $noun }
        [vine] La { $noun }
        [turtle] La { $noun }
        [lift] La { $noun }
        [sledge] La { $noun }
        [honey] La { $noun }
        [staircase] L’{ $noun }
        [eel] L’{ $noun }
        [rainbow] L’{ $noun }
        [ladder] L’{ $noun }
       *[other] Le { $noun }
    } de la case { $cell }
finding-listed-object = { $object }
finding-the-branch =
    { $is_lane ->
        [yes] Le { $name }
       *[other] L’{ $name }
    }
finding-count-cards =
    { $count } { $count ->
        [one] carte
       *[other] cartes
    }
finding-count-city-cards = { finding-count-cards } de ville
finding-count-other-cards =
    { $count } { $count ->
        [one] autre carte
       *[other] autres cartes
    }
finding-count-jumps =
    { $count } { $count ->
        [one] { jump-name }
       *[other] { jump-plural }
    }
remedy-halve-price = Diviser son prix par 2
figure-minutes-assume-questions = Les minutes sont calculées avec { finding-seconds } par tour, et { $more } de plus par question.
figure-lead-changes = Changements de tête
figure-turns-alone = Tours en solo (exact)
chart-wallet-by-round = Argent moyen, par manche
chart-wallet = Argent moyen
figure-coins-over-time = L’argent au fil de la partie
heat-landings-title = Arrêts par partie
heat-landings = arrêts par partie
figure-branches-taken = Passages par embranchement, par partie
figure-tokens = Jetons, en une partie
figure-token-gained =
    { $name } : { $shared ->
        [yes] ajouts
       *[other] gains
    }
figure-token-lost =
    { $name } : { $shared ->
        [yes] retraits
       *[other] pertes
    }
finding-questions-asked =
    Une partie pose environ { $count } { $count ->
        [one] question
       *[other] questions
    }, sur une liste de { $listed }.
finding-no-repeats = Aucune ne revient deux fois.
finding-few-repeats = Il est très rare que l’une revienne.
finding-repeats = Certaines reviennent dans { $share } des parties.
finding-no-questions = La plupart des parties ne posent aucune question.
figure-questions-asked = Posées par partie
figure-questions-repeated = Parties avec répétition
figure-answers-known = On suppose que les joueurs savent répondre { $known } fois sur 100.
figure-questions = Questions
figure-cities = Villes, en une partie
figure-city-bought = { $name } : achats
figure-city-fees = { $name } : loyers
finding-city-unaffordable = Personne n’a de quoi acheter « { $name } » en y arrivant.
finding-city-dear = Seulement { $share } de ceux qui arrivent sur « { $name } » ont de quoi l’acheter.
finding-seldom-landed-on = { $object } sert dans moins de 1 partie sur 20.
finding-several-seldom-landed-on = { $count } éléments servent chacun dans moins de 1 partie sur 20.
finding-landed-on-most = { $object } sert le plus : { $times } fois par partie.
figure-landings = Arrêts sur chaque élément, par partie
figure-ties = Victoires départagées
finding-ties =
    { $games } finissent à égalité. La victoire va alors { $broken_by ->
        [seat] à la place qui joue en premier
        [place] à qui est le plus avancé
       *[both] à qui est le plus avancé, ou sinon à la place qui joue en premier
    }.
finding-cannot-lose = Avec ces règles, le groupe ne peut pas perdre.
finding-chance =
    { $together ->
        [yes] Le groupe gagne ensemble
       *[other] Le joueur gagne
    } { $games }.
finding-never-won = Aucune partie n’a été gagnée.
finding-hard = Le jeu est difficile : plus de 3 parties sur 4 sont perdues.
finding-easy = Il n’y a pas grand-chose à craindre : on ne perd presque jamais.
figure-chance = Chances de gagner
figure-drawn = Parties sans gagnant
finding-drawn = Personne ne gagne dans { $games }.
figure-shared-wins = Victoires partagées
finding-shared-wins = Dans { $games }, des joueurs à égalité de points se partagent la victoire.
finding-gain-in-rounds =
    termine { $rounds } plus { $is_sooner ->
        [yes] tôt
       *[other] tard
    }
finding-gain-in-wins = gagne, sur 100 parties, { $change }
finding-all-finish = toutes les parties se terminent
finding-then-none-finish = aucune partie ne se termine
finding-then-some-never-finish = { $share } des parties sont sans fin
finding-never-finish-instead = { $share } des parties sont sans fin, au lieu de { $was }
finding-another-winner = le gagnant change dans { $share } des parties
finding-game-is-shorter =
    une partie dure { $length } de { $is_shorter ->
        [yes] moins
       *[other] plus
    }
finding-rounds-and-minutes = { $rounds } ({ finding-minutes })
finding-two-effects = { $length } et { $outcome }
weight-none = Cet élément ne fait presque rien : sans lui, presque toutes les parties ont la même durée et le même gagnant.
weight-without = Sans cet élément, { $effect }.
weight-error = Sans cet élément, le jeu a une erreur.
weight-hidden = Les parties sans fin cachent son effet sur la durée.
weight-same-length = Cet élément ne change pas nettement la durée.
weight-same-chance = Il ne change pas nettement les chances de gagner.
weight-no-seat = Il n’avantage nettement aucune place.
weight-swings = Sur 100 parties sans cet élément, { $swings }.
weight-winner = Il change le gagnant dans { $share } des parties.
weight-legend-length = Rouge : manches en plus. Bleu : manches en moins.
weight-legend-winner = La part des parties où chaque élément change le gagnant.
weight-legend-chance = Rouge : parties qu’il fait perdre. Bleu : celles qu’il fait gagner.
remedy-remove-it = Retirer
remedy-remove-both = Retirer les deux
remedy-remove-all = Retirer les { $count }
figure-every-object = Les éléments, par poids
finding-object-blocks = { $object } empêche des parties de se terminer : sans cet élément, { $effect }.
finding-object-sways =
    { $object } { $harms ->
        [yes] nuit
       *[other] aide
    } le plus : sans cet élément, { $effect }.
finding-object-slows = { $object } ralentit le plus le jeu : sans cet élément, { $effect }.
finding-object-speeds = { $object } accélère le plus le jeu : sans cet élément, { $effect }.
finding-object-needed = { $object } est nécessaire : sans cet élément, { $effect }.
finding-object-decides = { $object } compte le plus, et change le gagnant dans { $share } des parties.
finding-object-favours = { $object } avantage une place : sur 100 parties sans cet élément, { $swing }.
finding-object-idle = { $object } ne fait presque rien : sans cet élément, presque toutes les parties finissent pareil.
finding-objects-idle = Ces éléments ne font presque rien : { $objects }. Sans eux, presque toutes les parties finissent pareil.
finding-objects-matter-together = Ces éléments ne comptent qu’ensemble : { $objects }. S’il n’en manque qu’un, presque toutes les parties finissent pareil.
figure-games-without-each = D’après { finding-games } sans chacun d’eux.
figure-rounds-added = Manches qu’ajoute chaque élément
figure-winners-changed = Parties que décide chaque élément
figure-wins-added = Victoires sur 100 dues à chaque élément
figure-each-branch = Chaque embranchement
finding-gate =
    barrière { $is_lane ->
        [yes] du { $name }
       *[other] de l’{ $name }
    }
finding-gate-unused = En { finding-games }, personne n’a passé la { $gate }.
finding-gate-seldom = Quelqu’un passe la { $gate } dans moins de 1 partie sur 20.
finding-gate-idle = La { $gate } compte à peine : si elle reste ouverte, presque toutes les parties finissent pareil.
finding-gate-matters = La { $gate } compte : si elle reste ouverte, { $changes }.
remedy-remove-gate = Retirer la barrière
figure-gates = Parties qui changent sans sa barrière
finding-fork-real = { $branch } est un vrai choix : aucun chemin n’est toujours meilleur, et on le prend dans { $share } des cas.
finding-fork-taken = { finding-the-branch } est pris dans { $share } des cas.
finding-fork-as-good = { $branch } vaut à peu près l’autre chemin, et on le prend dans { $share } des cas.
finding-fork-unclear = { $branch } n’est pas nettement meilleur ou pire que l’autre chemin ; on le prend dans { $share } des cas.
finding-fork-habits =
    { $is_a_table ->
        [yes] un groupe qui le prend toujours { $effect } qu’un groupe qui ne le prend jamais
       *[other] celui qui le prend toujours { $effect } que celui qui ne le prend jamais
    }
finding-fork-worth-it-once-open = { $branch } vaut le coup une fois ouvert : { $facts }.
finding-fork-always-better = { $branch } n’est pas vraiment un choix, car il est presque toujours meilleur : { $facts }.
finding-fork-never-worth-it = { $branch } ne vaut presque jamais le coup : { $facts }.
finding-fork-better = { $branch } est dans l’ensemble le meilleur chemin : { $facts }.
finding-fork-worse = { $branch } est dans l’ensemble le moins bon chemin : { $facts }.
figure-fork-rounds = Manches gagnées en le prenant toujours
figure-fork-wins = Victoires en plus sur 100 en le prenant toujours
figure-fork-taken = Pris par ceux qui ont le choix
figure-fork-note = Par rapport à ne jamais le prendre, avec la même chance.
figure-each-choice = Chaque choix
figure-expert = Un expert
figure-guesser = Au hasard, à sa place
figure-wins-among-guessers =
    Victoires { $against ->
        [yes] contre
       *[other] avec
    } des joueurs au hasard
finding-skill-unclear = Ces parties ne montrent pas qu’un expert fait mieux qu’un joueur qui choisit au hasard.
finding-skill-idle = L’habileté compte à peine : un expert fait à peu près comme un joueur qui choisit au hasard.
finding-choices-matter =
    Les choix comptent{ $is_worthwhile ->
        [yes] { "" }
       *[other] { " " }peu
    }
finding-expert-sooner = { finding-choices-matter } : un expert termine { $rounds } plus tôt qu’un joueur qui choisit au hasard.
finding-expert-wins = { finding-choices-matter } : parmi des joueurs qui choisissent au hasard, un expert gagne { $skill } des parties au lieu de { $luck }.
finding-with-an-expert =
    { $together ->
        [yes] avec un expert dans le groupe
       *[other] un expert
    }
finding-guessers-win = Ceux qui choisissent au hasard gagnent { $luck } des parties ; { finding-with-an-expert }, { $skill }.
finding-guessers-win-as-often = Ceux qui choisissent au hasard gagnent { $luck } des parties ; { finding-with-an-expert }, pas nettement plus.
finding-city-worth =
    « { $name } » est { $is_best ->
        [yes] le meilleur
       *[other] un mauvais
    } achat : celui qui achète cette ville { $effect }.
finding-cities-idle = Acheter une ville ne change pas nettement les chances de l’acheteur.
figure-buying-rounds = Manches gagnées en achetant
figure-buying-wins = Victoires en plus sur 100 en achetant
finding-special-throw = un lancer spécial
finding-options-too-dear = Sur { $title }, personne ne peut jamais choisir { $options } : en { finding-games }, personne n’y est arrivé avec de quoi payer { $sum }.
remedy-halve-cost = Diviser le coût par 2
finding-option-worth-cost = Sur { $title }, cela vaut presque toujours le coup de payer { $cost } pour « { $label } ».
finding-option-best-on-offer = Sur { $title }, l’option « { $label } » est presque toujours la meilleure, quand elle est proposée.
finding-choice-obvious = Sur { $title }, le choix n’en est pas un : l’option « { $label } » est presque toujours meilleure.
finding-choice-real = Sur { $title }, il y a un vrai choix : aucune option n’est toujours la meilleure.
finding-option-never-best = Sur { $title }, « { $label } » n’est presque jamais la meilleure option.
remedy-remove-option = Retirer cette option
finding-no-option-always-best = Sur { $title }, aucune option n’est la meilleure à chaque fois.
finding-option-best = Sur { $title }, « { $label } » est la meilleure option dans { $share } des cas.
finding-option-best-for-payers = Sur { $title }, « { $label } » est la meilleure option pour { $share } de ceux qui peuvent la payer.
finding-choice-idle = Sur { $title }, le choix n’en est pas un : la partie finit pareil quoi qu’on choisisse.
finding-option-habit = Sur { $title }, celui qui choisit « { $better } » dès qu’il le peut { $effect } que celui qui choisit « { $worse } ».
finding-options-alike = Sur { $title }, aucune option ne fait nettement mieux qu’une autre.
remedy-drop-choice = Supprimer le choix
figure-options-on-offer = Seules comptent les fois où l’option était proposée. À égalité, la première l’emporte.
figure-options-paid-for = Seules comptent les fois où l’on pouvait la payer.
figure-options = Ce qu’un expert préfère sur { $title }
figure-leads-and-waits = Avances et attentes
figure-leader-wins = Le meneur à mi-jeu gagne
figure-leads = Avances
finding-lead = Celui qui mène à mi-partie gagne { $wins }.
finding-lead-decides = Le jeu se décide tôt. { finding-lead }
finding-lead-counts = Mener tôt compte beaucoup. { finding-lead }
finding-lead-open = Le jeu reste ouvert. { finding-lead }
figure-idle-turns = Tours pour rien
figure-usual-wait = Pire attente par partie
figure-longest-wait = Pire attente de toutes
figure-waits-note = Une attente, ce sont des tours de suite sans avancer, sans rien gagner et sans qu’un jeton change, repos mis à part.
figure-waits = Attentes
finding-idle-for-good = Dans { $games } des parties, quelqu’un reste pour de bon sans rien faire, { $why }.
finding-long-waits = Dans 1 partie sur 10, quelqu’un reste { $common } tours ou plus sans rien faire, { $why } ; la plus longue attente a duré { $longest }.
finding-idle-share = Les joueurs ne font rien dans { $turns } des tours ; la plus longue attente a duré { $longest }, { $why }.
wait-mostly = surtout { $why }
wait-no-move = à cause de lancers ou de cartes sans effet
wait-wrong-answers = à cause de mauvaises réponses
wait-not-in = à attendre un lancer pour faire entrer un pion
wait-blocked = parce que d’autres pions bloquent le passage
wait-exact-throw = à attendre le lancer exact pour arriver
wait-missed-turns = à passer son tour
wait-stuck = sans pouvoir quitter la case { $cell }
wait-bankrupt = après une faillite
wait-out = après une élimination
remedy-move-without-money = Laisser avancer sans { $money }
remedy-any-throw-enters = Entrer avec tout lancer
remedy-any-throw-finishes = Arriver avec tout lancer
remedy-nobody-out = N’éliminer personne
remedy-cut-waits = Limiter l’attente à { turns }
finding-tokens-unchanging = { $names } : personne n’en gagne ni n’en perd jamais.
finding-tokens-unread = Aucune règle ne dépend de { $names } : en ramasser ne change donc rien.
finding-tokens-idle =
    { $names } { $count ->
        [one] compte peu : si personne n’en gagne ni n’en perd
       *[other] comptent peu séparément : si personne ne gagne ni ne perd l’un de ces jetons
    }, presque toutes les parties finissent pareil.
finding-tokens-matter =
    { $names } { $count ->
        [one] compte : si personne n’en gagne ni n’en perd
       *[other] comptent : si personne ne gagne ni ne perd l’un de ces jetons
    }, { $changes }.
figure-each-token = Chaque jeton
figure-tokens-note = Par rapport aux mêmes parties où son nombre reste celui du début.
figure-tokens-change = Parties dont il change la fin
figure-money = Argent
finding-money-never-held =
    Le jeu se joue avec { $named ->
        [yes] « { $money } »
       *[other] des { $money }
    }, mais personne n’en a jamais.
finding-money-never-moves =
    Personne ne gagne ni ne paie jamais de { $named ->
        [yes] « { $money } »
       *[other] { $money }
    }.
finding-stake-length = la durée du jeu
finding-stake-chance = l’issue du jeu
finding-stake-winner = le gagnant
finding-money-changes-seldom = ne change { $what } que dans 1 partie sur { $games }
finding-money-changes-almost-never = ne change presque jamais { $what }
finding-money-changes = change { $what } dans { $share } des parties
finding-money-matters = L’argent compte : il { $changes }.
finding-money-hardly-matters = L’argent compte à peine : il { $changes }{ finding-money-if-richest }.
finding-money-no-matter = L’argent ne compte pas : il ne change jamais { $what }{ finding-money-if-richest }.
finding-money-if-richest =
    { $has_better ->
        [yes] , mais il le ferait dans { $if_richest } des parties si le plus riche gagnait
       *[other] { "" }
    }
remedy-richest-wins = Le plus riche gagne
finding-count-coin-sets =
    { $count } tas { $named ->
        [yes] « { $money } »
       *[other] de { $money }
    }
wait-without-money = sans { $money } pour avancer
