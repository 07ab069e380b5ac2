### The panels that playtest, compare and tune a design, and what a comparison or a search comes to.

fair-shares =
    Les places gagnent { $shares } des { $has_unfinished ->
        [yes] parties terminées
       *[other] parties
    }, à { $margin } point près ; l’égalité serait à { $even }.
fair-gap-remains = { $figures } Pour une place, l’écart en points est encore de { $gap }.
fair-already = C’est déjà équitable : rien n’a été changé.
fair-nothing-fairer = Aucun essai n’est à coup sûr plus équitable : rien n’a été changé.
fair-one-player = Un jeu pour une seule personne est déjà équitable.
fair-never-won = Personne ne gagne jamais à ce jeu : impossible d’équilibrer les places.
fair-even = Toutes les places se valent, à 1 point près.
fair-unsure = Les places se valent presque, mais peut-être pas à 1 point près.
fair-uneven = Les places n’ont pas pu être équilibrées à 1 point près.
fair-start-moved = { $name } part de { $new } au lieu de { $old }.
fair-uneven-hands =
    Les cartes ne tombent pas juste : { $seats ->
        [1] la place { $who } en a
       *[other] les places { $who } en ont
    } une de plus que les autres. Avec { $count } { $count ->
        [one] carte
       *[other] cartes
    } de plus, les mains seraient égales.
fair-starts-count-little =
    { $earlier_lead ->
        [yes] Les premières places interrogent et accusent avant les autres, et un départ
       *[other] Un départ
    } ne compte que jusqu’à ce que le pion atteigne { $a_room } ou y soit appelé. Un couloir plus long au départ de la place { $seat } aurait plus d’effet.
comparison-finishing =
    { $later } se termine { $is_more ->
        [yes] plus
       *[other] moins
    } souvent : { $is } de ses parties sont sans fin, au lieu de { $was }.
comparison-one-never-finishes = Impossible de comparer les durées : dans l’une des versions, aucune partie ne se termine.
comparison-same-games = Avec la même chance, chaque partie a la même durée et le même gagnant.
comparison-some-never-finish = Impossible de comparer les durées tant que des parties sont sans fin.
comparison-length =
    { $later } dure { $rounds } de { $is_longer ->
        [yes] plus
       *[other] moins
    }.
comparison-same-length = Il n’y a pas de différence nette de durée.
comparison-won =
    { $later } se gagne { $is_more ->
        [yes] plus
       *[other] moins
    } souvent : { $won }.
comparison-same-chance = On ne gagne pas nettement plus ou moins souvent.
comparison-same-seats = Les chances de gagner ne changent nettement pour aucune place.
comparison-swings = Sur 100 parties, { $swings }.
comparison-other-winner = Avec la même chance, le gagnant change dans { $share } des parties.
comparison-same-figures = Aucun chiffre ne change nettement.
comparison-figures-differ = Les chiffres changent nettement pour { $sections }.
difference-resized = { $what } mesurait { $was } et mesure maintenant { $is }.
difference-redrawn = { $what } change en { $cells }.
difference-changed = { $what } : avant { $old }, maintenant { $new }.
difference-set = { $what } : maintenant { $new }.
difference-unset = { $what } : avant { $old }, maintenant comme d’habitude.
difference-other = { $what } : il y a du changement.
difference-item =
    { $what } : { $is_new ->
        [yes] ajout
       *[other] retrait
    } de « { $name } ».
difference-order = { $what } : l’ordre a changé.
difference-switch =
    { $is_on ->
        [yes] oui
       *[other] non
    }
difference-field-of = { $owner } – { $field }
difference-floor = Le plan
difference-door =
    La porte en { $cell } { $is_new ->
        [yes] est nouvelle
       *[other] a disparu
    }.
difference-passage =
    Le passage entre { $rooms } { $is_new ->
        [yes] est nouveau
       *[other] a disparu
    }.
difference-layout = La disposition
difference-stage-moved = { $name } : c’était le niveau { $number }.
difference-stage-new = { $name } : c’est nouveau.
difference-tiles = Les tuiles distribuées ont changé.
difference-fewer-stages = Il y avait { $had } niveaux, il en reste { $has }.
difference-field =
    { $key ->
        [title] Titre
        [language] Langue
        [story] Histoire
        [columns] Colonnes
        [rows] Lignes
        [colours] Couleurs
        [theme] Thème
        [track_style] Style du parcours
        [scenery] Décor
        [hide_title] Masquer le titre
        [hide_jumps] Masquer échelles et serpents
        [pawn_emoji] Émojis des pions
        [money] Argent
        [pictures] Images
        [cities] Villes
        [marks] Marques
        [tokens] Jetons
        [own_cards] Tes cartes
        [decks] Pioches
        [questions] Questions
        [topics] Sujets
        [seconds_per_turn] Secondes par tour
        [spaces] Position des cases
        [cell_looks] Aspect des cases
        [stickers] Autocollants
        [name] Nom
        [plural] Pluriel
        [emoji] Émoji
        [background] Fond
        [logo] Logo
        [pawns] Pions
        [players] Joueurs
        [starting_coins] Argent au départ
        [recharge_every] Fréquence du repos
        [recharge_factor] Multiplicateur du repos
        [needs_coins] Avancer seulement avec de l’argent
        [overshoot] Dépasser l’arrivée
        [numbering] Numérotation
        [start] Départ
        [loop] Boucle
        [lap_coins] Argent par tour de piste
        [dice] Dés
        [faces] Faces
        [throws] Lancers spéciaux
        [deck] Pioche
        [meeting] Quand des pions se rencontrent
        [starts] Départs
        [enter] Lancer pour entrer
        [must_enter] Entrée obligatoire
        [own_meeting] Quand tes pions se rencontrent
        [home_row] Rangée d’arrivée
        [together] Jouer ensemble
        [handicaps] Avances
        [bankrupt] Faillite
        [ends] Fin de partie
        [winner] Qui gagne
        [finish_coins] Argent à l’arrivée
        [know] Réponses connues
        [answer_seconds] Secondes pour répondre
        [laps] Tours de piste
        [coins] Pièces
        [rounds] Manches
        [home] Pions arrivés
        [everyone] Tout le monde
        [price] Prix
        [fee] Loyer
        [colour] Couleur
        [group] Groupe
        [picture] Image
        [cells] Cases
        [stop] Arrêt
        [shared] En commun
        [most] Maximum
        [points] Points
        [pile] Tas
        [trail] Sentier
        [text] Texte
        [do] Effet
        [refill] Remise en jeu
        [cards] Cartes
        [tile_set] Série de tuiles
        [other_faces] Secondes faces
        [slide] Glissement
        [outside] Chemins par l’extérieur
        [join] Liaison
        [face_down] Face cachée
        [seconds] Secondes
        [hints] Indices
        [shuffles] Mélanges
        [scene] Scène
        [words] Mots
        [rooms] Lieux
        [suspects] Suspects
        [weapons] Objets
        [room] Lieu
        [suspect] Suspect
        [weapon] Objet
        [key] Lettre
        [floor] Sol
        [furniture] Meubles
        [icon] Icône
       *[other] { $spelt }
    }
difference-captions = Le texte change en { $cells }.
difference-track-way = Le parcours passe ailleurs.
difference-track-length = Le parcours avait { $old } cases, il en a { $new }.
difference-ending-new =
    Désormais, tu { $wins ->
        [yes] gagnes
       *[other] perds
    } si { $is }.
difference-ending-gone =
    Tu ne { $wins ->
        [yes] gagnes
       *[other] perds
    } plus si { $was }.
difference-ending-changed =
    Tu { $wins ->
        [yes] gagnes
       *[other] perds
    } si { $is }. Avant, c’était : si { $was }.
difference-jump-lock =
    { $object } { $is_locked ->
        [yes] ne peut plus
       *[other] peut de nouveau
    } bouger.
difference-jump-end = { $object } mène à la case { $is }, et non { $was }.
difference-cell-changed = Case { $number }. Avant : { $had } ; maintenant : { $has }.
difference-cell-emptied = En moins sur la case { $number } : { $had }.
difference-cell-filled = En plus sur la case { $number } : { $has }.
difference-jump = { editor-a-jump } jusqu’à la case { $to }
difference-card =
    carte « { $name } »{ $has_values ->
        [yes] { " " }({ $values })
       *[other] { "" }
    }
difference-branch =
    { $branch } { $is_new ->
        [yes] est nouveau
       *[other] a disparu
    }.
difference-branch-left-from = { $branch } partait de la case { $cell }.
difference-branch-was-way-in = { $branch } était une entrée.
difference-branch-led-to = { $branch } menait à la case { $cell }.
difference-branch-had-finish = { $branch } finissait sur une arrivée.
difference-branch-cells = { $branch } avait { cells }, et en a { $has }.
difference-branch-way = { $branch } passe ailleurs.
difference-branch-was-lane = { $branch } était le couloir de la place { $seat }.
difference-branch-was-open = { $branch } était pour tout le monde.
difference-gate-new = { $branch } a maintenant une barrière, qui s’ouvre si { $is }.
difference-gate-gone = { $branch } n’a plus de barrière.
difference-gate-changed = { $branch } s’ouvre si { $is }. Avant, c’était : si { $was }.
fair-together = Tout le monde gagne ou perd ensemble : chaque place a donc les mêmes chances.
fair-head-starts-removed = Les avances ont été retirées, car elles n’aidaient pas.
fair-no-head-start-nearer = Aucune avance essayée ne fait mieux. Dans un jeu court, un seul pas compte beaucoup : un jeu plus long, ou avec moins de joueurs, sera peut-être plus facile à équilibrer.
tuning-chance-rivals = Seul un jeu où tout le monde gagne ou perd ensemble a des chances de gagner communes.
tuning-chance-cannot-lose = On ne peut pas perdre à ce jeu. Donne-lui d’abord une façon de perdre, ou un nombre de manches.
tuning-chance-no-dials = Il n’y a aucun nombre à changer : ni jeton qui termine le jeu, ni nombre de manches, ni pioche.
tuning-mend-endless = Corrige d’abord ce qui empêche les parties de se terminer ; le test l’indique.
tuning-chance-spent = La recherche a épuisé son temps ou ses essais ; régler de nouveau le résultat peut faire mieux.
tuning-chance-no-nearer = Aucun des changements essayés, seuls ou par deux, ne fait mieux.
tuning-token-start =
    { $names } { $count ->
        [one] commence
       *[other] commencent
    } à { $value }, et non à { $was }.
tuning-token-goal =
    Pour { $wins ->
        [yes] gagner
       *[other] perdre
    }, { $names } { $count ->
        [one] doit
       *[other] doivent
    } atteindre { $value }, et non { $was }.
tuning-last-round = Le jeu se termine après { rounds }, et non { $was }.
tuning-copies = { $deck } contient { $value } × { $card }, et non { $was }.
tuning-card-taken-off = { $object } est retirée.
tuning-none-finish = Aucune partie ne se termine.
tuning-none-in-time = Aucune partie ne s’est terminée à temps.
tuning-nothing-changed = Rien n’a été changé.
tuning-skilled-win = De bons joueurs gagnent { $share } des parties, à { $margin } point près.
tuning-not-reached = Impossible d’obtenir { $wish } ; voici le résultat le plus proche. { $why }
tuning-wish-chance = { $share } de chances
tuning-wish-rounds = une durée de { rounds }
tuning-wish-minutes = une durée de { finding-minutes }
tuning-wish-limit = une limite de { rounds } pour les plus longues parties
tuning-wish-end = que le jeu se termine
tuning-some-never-finish = { $share } des parties ne se terminent jamais ; 99 sur 100 durent au plus { $longest }.
tuning-length =
    Une partie dure { $rounds }{ $is_rough ->
        [yes] { " " }(à { $margin } près)
       *[other] { "" }
    }, environ { finding-minutes } ; 99 sur 100 durent au plus { $longest }.
tuning-moved = Déplacements parmi les { $up } et { $down } : { $moved } sur { $all }.
tuning-no-tidy-move = Aucun déplacement essayé qui garde le plateau lisible ne fait mieux.
tuning-out-of-effort = La recherche a épuisé ses essais ; régler de nouveau le résultat peut faire mieux.
tuning-out-of-time = La recherche a manqué de temps : la refaire peut donner un autre plateau.
tuning-head-starts-changed-length = Les avances ont changé la durée.
tuning-no-pawns = Un jeu sans pions n’a ni échelles ni serpents à déplacer : change plutôt ses jetons ou ses cartes.
tuning-set-rounds = Les règles fixent le nombre de manches : change plutôt celui-ci.
tuning-all-locked = Dessine ou déverrouille une échelle ou un serpent à déplacer.
tuning-none-movable = Seuls bougent les échelles et serpents qui restent sur un même chemin, loin des couloirs, bifurcations et arrêts. Dessines-en un.
tuning-mend-first = Corrige d’abord les erreurs.
tuning-no-track = Un jeu sans pions n’a pas de parcours à remplir.
tuning-chance-heading = Régler les chances
tuning-chance-help = Fait un ou deux changements : sur les jetons qui terminent le jeu, les manches ou les exemplaires d’une carte.
tuning-surprise-heading = Surprends-moi
tuning-fill-track-help = Remplit le parcours au hasard et le règle sur la durée voulue. Les embranchements et tes propres cartes restent.
tuning-fill-board-help = Remplit un nouveau plateau au hasard et le règle sur la durée voulue.
tuning-length-heading = Régler la durée
tuning-length-help = Déplace le moins possible les { $up } et { $down }. Ce qui est verrouillé reste.
tuning-cut-heading = Écourter les longues parties
tuning-cut-help = Déplace le moins possible les { $up } et { $down }, et garde la durée habituelle. Ce qui est verrouillé reste.
tuning-minutes-note =
    Les minutes sont comptées comme dans le test, pour { $count } { $count ->
        [one] joueur
       *[other] joueurs
    }.
tuning-try-another = Un autre essai
tuning-make-board = Créer un plateau
tuning-go = Régler
tuning-failed = Impossible de créer un plateau tant que les règles et les villes ont des erreurs.
tuning-keep = Garder
tuning-no-result = Il n’y a pas encore de résultat.
tuning-wins = Victoires sur 100
tuning-wins-note = Avec des joueurs qui choisissent bien, comme dans le test.
tuning-cards = Cartes
tuning-no-cards = Aucune
tuning-mix-tricks = Pièces et ruses
tuning-mix-cities = Pièces et villes
tuning-mix-all = Les 15
tuning-mix-same = Les mêmes
tuning-unit = Mesurée en
tuning-longest = Les plus longues
tuning-any-length = Sans limite
tuning-twice-usual = 2 fois la normale
tuning-times-usual = { $times } fois la normale
tuning-longest-note = Sur 100 parties, 99 ne doivent pas durer plus.
fair-stopped = Le jeu a changé : « { menu-make-it-fair } » s’est donc arrêté.
fair-help = Joue de nombreuses parties pour trouver le plus petit changement qui donne les mêmes chances à chaque place.
fair-take-back = Revenir en arrière
comparison-this-design = Cette version
comparison-with =
    Avec { $is_file ->
        [yes] { $file }
       *[other] le dernier enregistrement
    }, sur { finding-games } de chaque version avec la même chance.
comparison-board-of =
    Le plateau { $is_file ->
        [yes] de { $file }
       *[other] enregistré
    } :
comparison-progress = Avancement de la comparaison
comparison-column-file = Fichier
comparison-column-saved = Avant
comparison-column-now = Actuel
comparison-column-change = Écart
comparison-differences = Ce qui change
comparison-no-differences = Rien : les deux versions sont identiques.
comparison-note = Un écart n’est donné que s’il dépasse le hasard. Pointe un chiffre pour voir sa marge (sûre à 95 %).
comparison-other-has-errors = L’autre version a des erreurs : on ne peut pas y jouer.
comparison-mend-first = Les chiffres viendront dès que les erreurs sous le plateau seront corrigées.
playtest-compare = Comparer
playtest-mend-first = Le test commencera dès que les erreurs sous le plateau seront corrigées.
playtest-failed = Le test a échoué. Il sera relancé après la prochaine modification.
playtest-progress = Avancement du test
playtest-pin = Fixer le repère
playtest-pin-hint = Montre les écarts par rapport au plateau actuel, et non à la dernière modification.
playtest-seconds-a-turn =
    Sec. par { $turn ->
        [try] essai
       *[other] tour
    }
playtest-blank = Le plateau est encore vide. Les constats viendront quand tu y mettras des choses.
playtest-how-long = Quelle durée ?
playtest-how-often = Gagne-t-on souvent ?
playtest-most-worth-changing = À changer en priorité
playtest-explaining = Recherche de ce qui compte…
playtest-no-concerns = Rien à signaler.
playtest-more-findings = Autres constats
playtest-figures = Chiffres
playtest-figures-note = ± donne la marge (sûre à 95 %). Une flèche signale un écart qui dépasse le hasard.
playtest-stale = Le jeu a changé depuis.
playtest-mended = C’est fait. { $keys } pour annuler.
playtest-unlisted = Et { $count } de plus.
chart-name = Graphique : { $title }
chart-low = Minimum (95 %)
chart-high = Maximum (95 %)
heat-reading = { $figure } { $what }
playtest-job = Le test
comparison-job = La comparaison
fair-job = Rendre équitable
tuning-job = Le réglage
difference-value =
    { $key ->
        [colours]
            { $text ->
                [sand] { editor-palette-sand }
                [meadow] { editor-look-meadow }
                [ocean] { editor-palette-ocean }
                [candy] { editor-palette-candy }
                [night] { editor-palette-night }
                [paper] { editor-palette-paper }
               *[other] { $text }
            }
        [theme]
            { $text ->
                [space] { editor-look-space }
                [pirates] { editor-look-pirates }
                [jungle] { editor-look-jungle }
                [castle] { editor-look-castle }
                [sea] { editor-look-sea }
                [town] { editor-look-town }
                [winter] { editor-look-winter }
                [desert] { editor-look-desert }
                [farm] { editor-look-farm }
                [sweets] { editor-look-sweets }
                [plain] { editor-look-plain }
               *[other] { $text }
            }
        [track_style]
            { $text ->
                [squares] { editor-style-squares }
                [road] { editor-style-road }
                [stones] { editor-style-stones }
                [drawn] { editor-style-drawn }
               *[other] { $text }
            }
        [scenery]
            { $text ->
                [none] { app-none }
                [meadow] { editor-look-meadow }
                [farm] { editor-look-farm }
                [jungle] { editor-look-jungle }
                [desert] { editor-look-desert }
                [winter] { editor-look-winter }
                [sea] { editor-look-sea }
                [pirates] { editor-look-pirates }
                [castle] { editor-look-castle }
                [town] { editor-look-town }
                [space] { editor-look-space }
                [night] { editor-look-night-sky }
                [sweets] { editor-look-sweets }
                [party] { editor-look-party }
               *[other] { $text }
            }
        [overshoot]
            { $text ->
                [win] { editor-overshoot-wins }
                [stay] { editor-overshoot-stays }
                [bounce] { editor-overshoot-bounces }
               *[other] { $text }
            }
        [numbering]
            { $text ->
                [rows] { editor-numbering-rows }
                [zigzag] { editor-numbering-zigzag }
               *[other] { $text }
            }
        [start]
            { $text ->
                [first_cell] { editor-start-first-cell }
                [off_board] { editor-start-off-board }
               *[other] { $text }
            }
        [meeting]
            { $text ->
                [share] { editor-meeting-share }
                [bump] { editor-meeting-bump }
                [swap] { editor-meeting-swap }
                [back] { editor-meeting-back }
                [block] { editor-meeting-block }
               *[other] { $text }
            }
        [own_meeting]
            { $text ->
                [share] { editor-meeting-share }
                [block] { editor-meeting-block }
                [wall] { editor-meeting-wall }
               *[other] { $text }
            }
        [winner]
            { $text ->
                [first] { editor-winner-first }
                [richest] { editor-winner-richest }
                [points] { editor-winner-points }
               *[other] { $text }
            }
        [refill]
            { $text ->
                [empty] { decks-noun-deck }
                [always] { decks-noun-spinner }
               *[other] { $text }
            }
        [tile_set]
            { $text ->
                [letters] { pairs-set-letters }
                [animals] { pairs-set-animals }
                [food] { pairs-set-food }
                [things] { pairs-set-things }
               *[other] { $text }
            }
        [slide]
            { $text ->
                [none] { slide-none }
                [left] { slide-left }
                [right] { slide-right }
                [up] { slide-up }
                [down] { slide-down }
                [split_left_right] { slide-split-across }
                [split_up_down] { slide-split-upright }
                [join_left_right] { slide-join-across }
                [join_up_down] { slide-join-upright }
                [top_left_bottom_right] { slide-shear-across }
                [left_down_right_up] { slide-shear-upright }
                [outward] { slide-outward }
                [inward] { slide-inward }
               *[other] { $text }
            }
        [join]
            { $text ->
                [path] { pairs-join-path }
                [anywhere] { pairs-join-anywhere }
               *[other] { $text }
            }
        [scene]
            { $text ->
                [felt] { pairs-scene-felt }
                [meadow] { pairs-scene-meadow }
                [sea] { pairs-scene-sea }
                [space] { pairs-scene-space }
               *[other] { $text }
            }
        [floor]
            { $text ->
                [oak] { mystery-floor-oak }
                [marble] { mystery-floor-marble }
                [red_carpet] { mystery-floor-red-carpet }
                [walnut] { mystery-floor-walnut }
                [green_carpet] { mystery-floor-green-carpet }
                [garden] { mystery-floor-garden }
                [blue_carpet] { mystery-floor-blue-carpet }
                [tiles] { mystery-floor-tiles }
                [parquet] { mystery-floor-parquet }
                [steel] { mystery-floor-steel }
               *[other] { $text }
            }
        [furniture]
            { $text ->
                [library] { mystery-furniture-library }
                [hall] { mystery-furniture-hall }
                [lounge] { mystery-furniture-lounge }
                [study] { mystery-furniture-study }
                [games] { mystery-furniture-games }
                [garden] { mystery-furniture-garden }
                [dining] { mystery-furniture-dining }
                [kitchen] { mystery-furniture-kitchen }
                [music] { mystery-furniture-music }
                [workshop] { mystery-furniture-workshop }
                [bedroom] { mystery-furniture-bedroom }
                [bathroom] { mystery-furniture-bathroom }
                [laboratory] { mystery-furniture-science }
                [reactor] { mystery-furniture-reactor }
                [controls] { mystery-furniture-controls }
                [hangar] { mystery-furniture-hangar }
                [store] { mystery-furniture-store }
                [garage] { mystery-furniture-garage }
                [classroom] { mystery-furniture-classroom }
                [gym] { mystery-furniture-gym }
                [theatre] { mystery-furniture-theatre }
                [canteen] { mystery-furniture-canteen }
                [art] { mystery-furniture-art }
                [playground] { mystery-furniture-playground }
                [bare] { app-none }
               *[other] { $text }
            }
       *[other] { $text }
    }
