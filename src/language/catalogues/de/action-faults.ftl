### Why a written action, as in a saved game, cannot be carried out. The words of actions stay English.

host-own-fault = Gridsmith hat „{ $action }“ gespielt, was seine eigenen Regeln verbieten. { $why }
host-no-randomness = Das System hat keine Zufallszahlen geliefert: { $cause }.
pairs-action-other-tiles = Ausgelegt werden müssen die festen Steine und die Anzahlen der Stufe.
pairs-action-other-size = Die Reihen haben nicht die Größe des Spielfelds.
pairs-action-other-shape = Die Reihen müssen ihre Steine auf denselben Feldern haben wie das Spielfeld.
pairs-action-unknown = Diese Aktion gibt es im Paarspiel nicht.
mystery-action-holders = Beim Austeilen muss jede Karte an jemanden gehen.
mystery-action-envelope = In den Umschlag kommt eine Karte von jeder Art.
mystery-action-hands = Die Kartenzahlen passen nicht zum Austeilen gegen den Uhrzeigersinn.
mystery-action-pawns = Alle brauchen eine eigene Figur, in der Reihenfolge des Entwurfs.
mystery-action-dice = Gib für jeden Würfel eine Zahl von 1 bis 6 an.
mystery-action-weapons = Gib für jeden Gegenstand die Nummer eines Raums an.
mystery-action-number = „{ $word }“ ist keine Zahl, die hier passt.
mystery-action-no-room = Es gibt keinen Raum namens „{ $name }“.
mystery-action-no-card = Es gibt keine Karte namens „{ $name }“.
mystery-action-suggest = Nenne Karten dieses Spiels: suggest PERSON with GEGENSTAND.
mystery-action-accuse = Nenne Karten dieses Spiels: accuse PERSON with GEGENSTAND in RAUM.
mystery-action-unknown = Diese Aktion gibt es im Krimi nicht.
