### Design mode's tools and board, and the race's editor.

editor-tool-select = Auswählen
editor-tool-brush = Pinsel
editor-hint-brush = Ziehe, um zu malen. Die rechte Taste radiert.
editor-tool-rectangle = Rechteck
editor-hint-rectangle = Ziehe von Ecke zu Ecke. Die rechte Taste radiert.
editor-tool-fill = Füllen
editor-hint-fill = Klicke, um eine Fläche gleicher Felder zu füllen. Die rechte Taste radiert.
editor-preview-banner = Das ist eine Vorschau. Behalte sie oder brich rechts ab.
