### The palettes and sheets of a race's cards, decks, special throws and tokens.

cards-heading = Cartes
cards-make = Créer une carte
cards-new-name = Nouvelle carte
cards-questions = Questions…
cards-tab-ready = Prêtes
cards-tab-original = D’origine
cards-tab-yours = À toi
cards-city-terms = Une ville : prix { $price }, loyer { $fee }.
cards-none-yet = Les cartes que tu crées, et les cartes prêtes que tu places, sont listées ici.
decks-heading = Pioches et roues
card-sheet-does = Ce qu’elle fait
card-sheet-where = Où elle est
card-sheet-nowhere = Nulle part encore. Clique sur des cases du plateau, ou ajoute-la à une pioche.
card-sheet-copy = Copier pour modifier
card-sheet-name = Nom de la carte
card-sheet-colour = Couleur de la carte
card-sheet-words = Texte de la carte
card-sheet-own-words = Ton propre texte
card-sheet-own-words-hint = Le tien, si tu veux
card-sheet-words-written = S’il reste vide, il est écrit d’après ce qu’elle fait.
card-sheet-does-this = Elle fait ceci : { $written }
decks-cards = Ses cartes
decks-name = Nom de la pioche
decks-tab-deck = Pioche
decks-tab-spinner = Roue
decks-spinner-note = Les chances sont les mêmes à chaque fois.
decks-deck-note = Une carte tirée ne revient que quand toutes sont sorties.
decks-for-dice = Utiliser à la place des dés
decks-place = Mettre sur le plateau
decks-place-hint = Clique sur les cases où un joueur s’en sert.
decks-card-to-remove = « { $name } » de la pioche
decks-copies = Exemplaires de « { $name } »
decks-size =
    { $count } { $count ->
        [one] carte
       *[other] cartes
    } en tout. Clique sur une carte pour la modifier.
decks-add-card-name = Ajouter une carte à la pioche
decks-add-card = Ajouter une carte
decks-make-card = En créer une
throw-sheet-when = Quand
throw-sheet-fit =
    Adapter à { $count ->
        [one] un dé
       *[other] { $count } dés
    }
throw-sheet-steps = Au lieu d’avancer
throw-sheet-rules = Dans les règles
throw-sheet-delete = Supprimer ce lancer spécial
tokens-heading = Jetons
tokens-none-yet = Des choses à récolter et à compter : clés, vies, badges, fruits d’un arbre.
tokens-is-shared = Commun
tokens-ready-cards = Cartes prêtes
tokens-new-name = Mon jeton
tokens-name = Nom du jeton
tokens-plural = Son pluriel
tokens-plural-field = Pluriel du jeton
tokens-plural-note = Sans pluriel, on écrit « 3 × { $name } ».
tokens-who-has-it = À qui il est
tokens-each-their-own = Chacun les siens
tokens-everyone-shares = Commun à tous
tokens-on-the-board = Sur le plateau
tokens-place-own = Clique sur des cases du parcours. Qui s’y arrête en obtient un.
tokens-place-shared =
    Clique sur des cases du parcours. Qui s’y arrête en { $takes ->
        [yes] retire
       *[no] ajoute
    } un.
tokens-place-beside = Clique dans le décor pour le montrer en tas, ou fais-y glisser pour tracer un sentier qu’il suit selon son compte.
tokens-remove-pile = Retirer son tas
tokens-remove-trail = Retirer son sentier
tokens-endings = Gagner et perdre
naming-emoji = Émoji…
naming-picture = Image…
naming-delete =
    Supprimer { $thing ->
        [deck] cette pioche
        [spinner] cette roue
        [mark] cette marque
        [city] cette ville
        [token] ce jeton
       *[card] cette carte
    }
naming-delete-question =
    Supprimer { $thing ->
        [deck] la pioche
        [spinner] la roue
        [mark] la marque
        [city] la ville
        [token] le jeton
       *[card] la carte
    } « { $name } » ?
naming-delete-everywhere = Supprimer partout
naming-keep = Garder
decks-noun-deck = pioche
decks-noun-spinner = roue
tokens-noun = jeton
