### Words that many parts of the window use.

app-cancel = Annuler
app-close = Fermer
app-done = Terminé
app-none = Aucun
app-carry-on = Continuer
app-working = Un instant…
app-stop = Arrêter
app-remove = Retirer
app-title = Titre
app-story = Histoire
app-name = Nom
app-players = Joueurs
app-colour = Couleur
app-board = Plateau
app-rules = Règles
app-rows = Lignes
app-columns = Colonnes
app-playtest = Test
