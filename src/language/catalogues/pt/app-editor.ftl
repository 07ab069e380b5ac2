### Design mode's tools and board, and the race's editor.

editor-tool-select = Selecionar
editor-tool-brush = Pincel
editor-hint-brush = Arraste para pintar. O botão direito apaga.
editor-tool-rectangle = Retângulo
editor-hint-rectangle = Arraste de um canto ao outro. O botão direito apaga.
editor-tool-fill = Preencher
editor-hint-fill = Clique para preencher uma área de casas iguais. O botão direito apaga.
editor-preview-banner = Isto é uma prévia. Mantenha ou cancele, à direita.
