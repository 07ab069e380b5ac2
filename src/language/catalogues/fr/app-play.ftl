### Play and hosting, in the window. What players read is said in the design's language.

play-fault-paused = { $fault } La partie est en pause, et peut être enregistrée.
play-job-dealing = La donne
play-job-computer = Le coup de l’ordinateur
play-job-hint = L’indice
play-which = Que choisis-tu ?
play-has-won = a gagné !
play-is-playing = joue…
play-read-first = Lis d’abord ce qui est affiché, puis range-le.
play-seat-on-phone = Cette place se joue sur un téléphone.
play-not-a-choice = Ce n’est pas un coup à jouer.
play-no-testing = Les outils de test ne servent pas tant que des téléphones jouent.
play-log = Ce qui s’est passé
play-log-empty = Rien pour l’instant.
play-step-of = Étape { $step } sur { $total }
play-previous-step = Étape précédente
play-at-start = C’est le début.
play-step = Étape
play-next-step = Étape suivante
play-at-end = C’est la fin.
play-back-to-result = Retour au résultat
play-step-through = Pas à pas
play-seat-needed = Le jeu a besoin de cette place.
play-seat = place { $number }
play-who-plays-seat = Qui joue à la place { $number }
play-name-of-seat = Nom pour la place { $number }
play-as-teams = Jouer en équipes
play-name-needed = Tout le monde doit avoir un nom.
play-start = Commencer
play-on-phones = Jouer sur téléphones
play-has-errors = Le jeu a des erreurs. Elles sont listées sous le plateau, dans « Créer ».
play-earlier =
    { $count ->
        [1] Une autre partie n’est pas finie.
       *[other] { $count } autres parties ne sont pas finies.
    }
play-earlier-back =
    { $count ->
        [1] Y revenir
       *[other] Revenir à la précédente
    }
play-earlier-let-go = Abandonner…
play-earlier-kept = Cette partie est gardée aussi.
play-earlier-discard = { play-earlier } La partie à l’écran est gardée.
hosting-stop-first = Déconnecte d’abord les téléphones.
hosting-stop-title = Déconnecter les téléphones ?
hosting-stop-loses-boards = Les téléphones sont déconnectés, et leurs plateaux et leurs temps sont perdus. Les résultats sont gardés.
hosting-stop-goes-on = Les téléphones sont déconnectés. La partie peut continuer sur cet écran.
hosting-keep = Rester connectés
hosting-rematch-title = Lancer une nouvelle partie pour tout le monde ?
hosting-rematch-text = Celle-ci n’est pas finie. Tout le monde reste, à la même place.
hosting-play-on = Continuer à jouer
hosting-address-changed = L’adresse a changé : tout le monde doit scanner le code à nouveau.
hosting-results-not-kept = Les résultats ne sont pas enregistrés. { $error }
hosting-phones =
    { $count } { $count ->
        [one] téléphone
       *[other] téléphones
    } sur { $address }, code { $code }.
hosting-phones-away = { hosting-phones } Hors connexion : { $away }.
hosting-lobby = Salle d’attente
hosting-asleep-title = Cette partie se jouait sur téléphones
hosting-asleep-text = Invite-les à nouveau : chaque téléphone qui a la page ouverte retrouve sa place tout seul.
hosting-invite-again = Réinviter
hosting-go-on-without = Continuer sans eux
hosting-board-each = La même donne, un plateau chacun.
hosting-goes-on = Pendant ce temps, la partie continue.
hosting-latecomers-watch = Qui arrive maintenant peut regarder.
hosting-free-seats-filled = L’ordinateur prend les places restées libres.
hosting-one-fewer = Une de moins
hosting-a-phone = Un téléphone
hosting-this-screen = Cet écran
hosting-seat-waiting = { $name } : en attente d’un téléphone…
hosting-everyone-answers-note = Les spectateurs aussi. Pour une équipe, c’est la réponse de la majorité qui compte.
hosting-scan = Scanne pour rejoindre
hosting-or-open = ou ouvre cette adresse, et saisis le code
hosting-several-networks = Cet ordinateur est sur plusieurs réseaux. Si les téléphones ne se connectent pas, essaies-en un autre.
hosting-qr-code = Code QR
hosting-no-network = Seul cet ordinateur peut joindre cette adresse. Connecte-le à un Wi-Fi ou au partage de connexion d’un téléphone, et l’adresse changera toute seule.
hosting-nobody-came = Personne n’est encore connecté. Les téléphones doivent être sur le même Wi-Fi que cet ordinateur, pas en données mobiles. Un réseau d’école ou d’invités isole souvent les appareils : essaie un partage de connexion. Un pare-feu ou un VPN peut aussi gêner. Pour Windows, un nouveau réseau est public : autorise Gridsmith sur les réseaux publics aussi. Sur un ordinateur d’école, il faut parfois l’administrateur.
hosting-cannot-listen = Impossible d’ouvrir { $address } : { $cause }.
hosting-port-in-use = Impossible d’ouvrir { $address } : un autre programme utilise ce port.
hosting-foreign-address = Impossible d’ouvrir { $address } : ce n’est pas une adresse de cet ordinateur.
hosting-port-forbidden = Impossible d’ouvrir { $address } : le système ne le permet pas.
hosting-answer-count =
    La réponse « { $label } » est { $is_right ->
        [yes] juste
       *[other] fausse
    }, et a été donnée { $count } fois.
hosting-joined =
    { $count } { $count ->
        [one] personne
       *[other] personnes
    }
hosting-ticked =
    { $ticked } { $ticked ->
        [one] cochée
       *[other] cochées
    }
hosting-move-to = Déplacer…
hosting-not-connected = Ce téléphone n’est pas connecté. Il garde sa place, et revient tout seul.
play-tick = Cocher : { $name }
hosting-new-name = Nouveau nom
hosting-another-name = Un autre nom
hosting-teams = Équipes…
hosting-open-door = Ouvrir la porte
hosting-door-note = Tant qu’elle est fermée, personne de nouveau n’entre.
hosting-finished =
    { $finished } sur { $count } { $finished ->
        [one] a
       *[other] ont
    } fini
hosting-late = { $name } (en retard)
hosting-rank = { ordinal } : { $name }, { $progress }
hosting-saved-stand-ins = les remplaçants ne correspondent pas aux places.
hosting-saved-code = le code doit avoir de 4 à 16 majuscules.
hosting-saved-asides = les annonces sont dans le désordre.
hosting-saved-person = la personne { $id } n’a pas de place dans cette partie.
hosting-saved-board = le plateau de la personne { $id } : { $why }
hosting-taken-back = { $error } Le dernier coup a été annulé.
