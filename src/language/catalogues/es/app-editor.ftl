### Design mode's tools and board, and the race's editor.

editor-tool-select = Seleccionar
editor-tool-brush = Pincel
editor-hint-brush = Arrastra para pintar. El botón derecho borra.
editor-tool-rectangle = Rectángulo
editor-hint-rectangle = Arrastra de esquina a esquina. El botón derecho borra.
editor-tool-fill = Rellenar
editor-hint-fill = Haz clic para rellenar una zona de casillas iguales. El botón derecho borra.
editor-preview-banner = Esto es una vista previa. Consérvala o cancela, a la derecha.
