### What a host tells the people of its game.

refused-stranger = Tu n’es pas dans cette partie. Essaie de la rejoindre à nouveau.
refused-code = Ce n’est pas le code de cette partie.
refused-full = La partie est complète.
refused-stale = La partie a déjà avancé.
refused-watching = Tu regardes, et tu n’as pas de place.
refused-not-begun = La partie n’a pas commencé.
refused-that = Tu ne peux pas faire ça maintenant.
gone-left = Tu as quitté la partie.
gone-removed = L’hôte t’a fait sortir de la partie.
gone-replaced = Ta place est maintenant ouverte dans un autre navigateur.
host-took-back = L’hôte a annulé un coup.
news-stand-in = Un ordinateur joue pour { $new }, qui n’est pas là.
news-other-computer = Un autre ordinateur joue maintenant { $new }.
news-computer = Un ordinateur remplace { $old }.
news-computer-as = Un ordinateur remplace { $old }, sous le nom « { $new } ».
news-at-screen = { $new } joue maintenant sur le grand écran.
news-takes-over-at-screen = { $new } remplace { $old }, sur le grand écran.
news-back = { $new } est de retour.
news-team = { $new }, c’est maintenant { $people }.
news-takes-over = { $new } remplace { $old }.
host-endless = Les ordinateurs n’arrivent pas à finir cette partie : elle est en pause.
pawn-at = { $who } ({ $place })
your-cards-are = Voici tes cartes. Garde-les pour toi.
host-tiles-left =
    { $has_stages ->
        [yes] niveau { $stage },{ " " }
       *[other] { "" }
    }encore { $count ->
        [one] { $count } tuile
       *[other] { $count } tuiles
    }
tile-face-down = Face cachée
tile-picture = Image { $alias }
card-on-cell = La carte de la case { $cell }
picture-of = L’image de « { $word } »
refused-minutes = Une partie dure de 1 à 600 minutes.
refused-results-gone = Ces résultats n’existent plus.
refused-no-misses = Il n’y a eu aucune erreur.
refused-no-practice = On ne peut pas en faire un jeu.
refused-no-poll = Aucune question n’est ouverte.
refused-host-answers = L’hôte ne répond pas.
refused-answered = Tu as déjà répondu.
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
host-no-limit = Sans limite de temps
host-time-ends = Quand le temps est écoulé, la partie se termine avec la manche.
host-time-pauses = Quand le temps est écoulé, la partie se met en pause.
host-time-up-paused = Le temps est écoulé : la partie est en pause.
host-last-round = Dernière manche
host-time-up = Le temps est écoulé
host-minutes-left =
    Encore { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
host-rank = { $place } sur { $count }
refused-pace = La vitesse va de 0 à 2.
refused-resize = Le nombre de places ne change qu’entre deux parties.
refused-no-pawn-left = Tous les pions sont en jeu.
host-absent = La partie attend { $name }, qui n’est pas là.
host-knock-connected = { $name } est toujours en ligne, mais une autre page demande sa place. Est-ce bien { $name } ?
host-knock = Quelqu’un demande à revenir sous le nom « { $name } ». Est-ce bien { $name } ?
refused-key = Une clé a au moins 32 caractères.
refused-removed-name = L’hôte a fait sortir de la partie quelqu’un de ce nom.
refused-door = L’hôte a fermé la porte. Demande-lui de l’ouvrir.
refused-host-plays = L’hôte ne joue pas.
refused-reserved = Ce nom est réservé à un ordinateur ou à une équipe. Ajoute une lettre, ou choisis-en un autre.
refused-no-name = Écris un nom.
refused-long-name = Un nom peut avoir 40 caractères au plus.
host-team = Équipe { $name }
refused-given-name = C’est l’hôte qui t’a donné ce nom. Demande-lui de le changer.
refused-namesake = Quelqu’un porte déjà ce nom. Ajoute une lettre.
refused-not-away = Personne ne manque à cette place.
refused-not-let-in = L’hôte ne t’a pas ouvert la porte.
refused-other-knock = Quelqu’un d’autre demande cette place. Préviens l’hôte.
knock-waiting = On attend que l’hôte te fasse entrer…
knock-open-elsewhere = Cette place est encore ouverte sur une autre page. Ferme-la, ou demande à l’hôte de te faire entrer.
knock-finding = Recherche de ta place…
refused-no-knock = Plus personne ne demande cette place.
refused-joined-since = Ce navigateur a rejoint la partie sous un autre nom depuis.
refused-person-gone = Cette personne est partie.
refused-own-boards = Chacun a son propre plateau.
refused-no-seat = Cette place n’existe pas.
refused-fill-seat = La partie a commencé : mets quelqu’un à cette place.
refused-no-phone-seat = Aucune place n’est jouée sur un téléphone.
refused-teams-now = Les équipes ne se refont qu’entre deux parties.
refused-too-few = Trop peu de personnes ont rejoint la partie.
refused-few-pawns = Il n’y a pas assez de pions.
http-try = `Gridsmith-Try` doit contenir deux nombres entiers.
http-out-of-reach = La partie était injoignable. Regarde si cela a été fait.
host-fault = Un problème est survenu chez l’hôte : { $cause }.
http-too-large = Cela dépasse 64 Kio.
http-cut-short = La requête est arrivée incomplète.
http-unreadable = L’hôte ne peut pas lire cela : { $cause }.
http-nothing = Il n’y a rien ici.
http-guesses = Trop de codes incorrects. Attends deux minutes.
http-after = `after` doit être le numéro d’une étape.
http-host-only = Seul l’hôte peut faire cela.
http-not-saved = La partie n’a pas pu être enregistrée. Réessaie.
http-busy = L’hôte est occupé. Réessaie.
host-panicked = Une erreur de Gridsmith a mis la partie en pause : { $fault }.
refused-no-game = Aucune partie n’a commencé.
refused-has-errors = Ce jeu contient des erreurs. La personne qui l’a créé peut les corriger dans Gridsmith et l’exporter de nouveau.
refused-unreadable-save = La dernière partie n’a pas pu être reprise.
refused-no-result = Il n’y a pas encore de résultat.
loading = Chargement du jeu…
needs-script = Si rien ne change, recharge la page. Elle a besoin de JavaScript.
too-old = Ce navigateur est trop ancien pour jouer
too-old-advice = Le jeu demande au moins iOS 15.4, Chrome 92 ou Firefox 98. Mets-le à jour, ou partage un appareil avec quelqu’un.
needs-a-browser = Si rien ne change, ouvre le fichier dans un navigateur comme Chrome, Edge ou Firefox, de 2023 ou plus récent. Un aperçu ne peut pas le lancer. Un iPad ou un iPhone a besoin d’un lien vers le jeu et d’iOS 16.4 : demande-le à la personne qui l’a envoyé.
