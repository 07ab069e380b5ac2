### Why a written action, as in a saved game, cannot be carried out. The words of actions stay English.

host-own-fault = Gridsmith a joué « { $action } », ce que ses propres règles refusent. { $why }
host-no-randomness = Le système n’a pas fourni de nombres aléatoires : { $cause }.
pairs-action-other-tiles = Une donne doit avoir les tuiles fixes et les quantités du niveau.
pairs-action-other-size = Les lignes n’ont pas la taille du plateau.
pairs-action-other-shape = Les lignes doivent avoir des tuiles sur les mêmes cases que le plateau.
pairs-action-unknown = Cette action n’existe pas au jeu de paires.
mystery-action-holders = Une donne dit qui a chaque carte.
mystery-action-envelope = L’enveloppe reçoit une carte de chaque sorte.
mystery-action-hands = Les mains n’ont pas la taille que donne une distribution en sens antihoraire.
mystery-action-pawns = Chaque joueur doit avoir son pion, dans l’ordre du jeu.
mystery-action-dice = Donne un nombre de 1 à 6 pour chaque dé.
mystery-action-weapons = Donne le numéro d’un lieu pour chaque objet.
mystery-action-number = « { $word } » n’est pas un nombre qui convient ici.
mystery-action-no-room = Aucun lieu ne s’appelle « { $name } ».
mystery-action-no-card = Aucune carte ne s’appelle « { $name } ».
mystery-action-suggest = Nomme des cartes de ce jeu : suggest SUSPECT with OBJET.
mystery-action-accuse = Nomme des cartes de ce jeu : accuse SUSPECT with OBJET in LIEU.
mystery-action-unknown = Cette action n’existe pas dans l’enquête.
