### The log, the rules and the screens of a mystery.

mystery-noun =
    { $own ->
        [yes]
            { $form ->
                [label] { $word }
               *[other]
                    { $kind ->
                        [suspect] personnage
                        [weapon] objet
                       *[other] lieu
                    }
            }
       *[other]
            { $kind ->
                [suspect] suspect
                [weapon] objet
               *[other] lieu
            }
    }
mystery-any = un { $noun }
mystery-nouns =
    { $kind ->
        [suspect] suspects
        [weapon] objets
       *[other] lieux
    }
mystery-own-cards = cartes { $noun }
mystery-theory = { $suspect }, { $weapon }, { $room }
mystery-dealt = Trois cartes vont dans l’enveloppe, et les autres sont distribuées.
mystery-rolls = { $who } fait { $dice }.
mystery-enters = { $who } entre dans « { $room } ».
mystery-walks = { $who } va en { $pos }.
mystery-takes-door = { $who } passe la porte vers « { $room } ».
mystery-takes-passage = { $who } prend le passage secret vers « { $room } ».
mystery-called = { $who } doit aller dans « { $room } ».
mystery-retires = { $who } se retire dans « { $room } ».
mystery-suggests = { $who } soupçonne : { $theory }.
mystery-passes = { $who } passe.
mystery-shows-seen = { $who } montre une carte à { $other } : { $card }.
mystery-shows = { $who } montre une carte à { $other }.
mystery-unrefuted = Personne ne peut montrer de carte.
mystery-accuses = { $who } accuse : { $theory }.
mystery-wrong-seen = { $who } se trompe et quitte l’enquête. La solution : { $theory }.
mystery-wrong = { $who } se trompe et quitte l’enquête.
mystery-wins = { $who } gagne ! La solution : { $theory }.
mystery-nobody-wins = Personne ne gagne. La solution : { $theory }.
heading-case = L’affaire
heading-moving = Se déplacer
heading-suggesting = Émettre un soupçon
heading-accusing = Accuser
mystery-cards = Les { $suspects } sont { $who }. Les { $weapons } sont { $what }. Les { $rooms } sont { $places }.
mystery-set-up = Pour { $count } joueurs, qui incarnent chacun { $a_suspect }. Placez chaque pion sur sa case de départ, même si personne ne le joue, et chaque { $weapon } dans { $a_room } au hasard, différent si possible. On joue dans le sens des aiguilles d’une montre, dans l’ordre des { $suspects }. Le premier pion qui a un joueur commence.
mystery-dealing = Une carte de chaque sorte va dans l’enveloppe, sans être vue : à toi de deviner ces trois cartes. Les autres sont mélangées et distribuées dans le sens inverse des aiguilles d’une montre, à partir du premier joueur, même si certains en ont une de plus. Garde les tiennes secrètes, et coche-les sur ta feuille de notes.
mystery-walking =
    Lance { $dice ->
        [1] un dé
       *[other] deux dés
    } et avance du nombre exact de cases : jamais en diagonale, jamais deux fois sur la même case dans le tour, et jamais sur ou par-dessus un autre pion dans un couloir. Une porte compte pour un pas. Entrer dans { $a_room } termine le déplacement, même s’il reste des pas. Plusieurs pions peuvent s’y trouver. On en sort par n’importe quelle porte, mais sans y revenir dans le même déplacement.
mystery-link = { $one } – { $other }
mystery-doors = Sans lancer les dés, tu peux passer par une porte dans le { $room } voisin, dans les deux sens : { $doors }.
mystery-passages = Sans lancer les dés, tu peux prendre un passage secret, dans les deux sens : { $passages }.
mystery-hemmed-in = Si tu ne peux ni aller aussi loin ni atteindre { $a_room }, va aussi loin que possible. Si tu ne peux pas faire un pas, ne lance pas.
mystery-staying = Si, depuis ton dernier tour, le soupçon d’un autre joueur a déplacé ton pion dans { $a_room }, tu peux y rester et émettre le tien.
mystery-suggesting = En entrant dans { $a_room }, tu peux soupçonner { $a_suspect } et { $a_weapon }, dans ce { $room } : amènes-y leurs pions. Tu peux citer tes propres cartes. Dans le sens des aiguilles d’une montre, le premier joueur qui a l’une des trois cartes doit t’en montrer une, à toi seulement. Tout le monde voit qui a passé et qui a montré.
mystery-once = Tu n’émets qu’un soupçon. Pour recommencer dans ce { $room }, tu dois en sortir et y revenir.
mystery-accusing = À tout moment de ton tour, tu peux accuser : annonce un { $suspect }, un { $weapon } et un { $room }, puis regarde en secret dans l’enveloppe. Si tu as raison, montre-la : tu as gagné.
mystery-mistaken = Si tu te trompes, tu ne joues plus et ne peux plus gagner, mais tu montres encore tes cartes. Ton pion quitte le couloir pour le { $room } le plus proche, sans tenir compte des autres pions ; à égalité, c’est le premier de la liste.
mystery-last = Le dernier joueur en lice doit quand même trouver la solution. Si tous se trompent, personne ne gagne.
mystery-it-was = La solution : { $theory }.
mystery-leads-to = Mène à « { $room } » sans lancer les dés.
mystery-goal = À trouver : { $suspect }, { $weapon } et { $room }.
mystery-hand =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
mystery-solved = a résolu l’affaire
mystery-looking = cherche encore
mystery-accused-wrongly = a accusé à tort
mystery-prompt-show = Montre une carte.
mystery-prompt-called = On t’a fait venir ici : lance, ou reste et émets un soupçon.
mystery-prompt-blocked = Toutes les sorties sont bloquées.
mystery-prompt-walk = Choisis où aller.
mystery-prompt-suggest = Émets un soupçon.
mystery-prompt-end = Accuse, ou termine ton tour.
mystery-suggest-in = Ton soupçon ({ $room })
mystery-suggest-note = Le premier qui a l’une des trois te la montre.
button-suggest-more = Soupçon…
button-suggest = Soupçonner
mystery-accuse-note = Si tu as raison, tu gagnes. Sinon, tu quittes l’enquête.
button-accuse-more = Accuser…
mystery-accusation = Ton accusation
button-accuse = Accuser
button-end-turn = Finir le tour
button-door = Porte : { $room }
button-passage = Passage : { $room }
button-walk = Aller en { $pos }
button-enter = Entrer : { $room }
button-show = Montrer : { $card }
button-take-back = Annuler le déplacement
known-in-hand = dans ta main
known-shown = déjà vue
known-ticked = cochée
odds-exact =
    Pourcentages exacts, sur { $count ->
        [one] { $count } donne possible
       *[other] { $count } donnes possibles
    }.
odds-estimated = Il y a trop de cartes pour tout compter : ce sont des estimations.
