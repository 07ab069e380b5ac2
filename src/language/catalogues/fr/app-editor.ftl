### Design mode's tools and board, and the race's editor.

editor-tool-select = Sélection
editor-tool-brush = Pinceau
editor-hint-brush = Fais glisser pour peindre. Le bouton droit efface.
editor-tool-rectangle = Rectangle
editor-hint-rectangle = Fais glisser d’un coin à l’autre. Le bouton droit efface.
editor-tool-fill = Remplir
editor-hint-fill = Clique pour remplir une zone de cases semblables. Le bouton droit efface.
editor-preview-banner = Ceci est un aperçu. Garde-le ou annule, à droite.
