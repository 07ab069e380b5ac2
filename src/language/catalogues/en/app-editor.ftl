### Design mode's tools and board, and the race's editor.

editor-tool-select = Select
editor-tool-brush = Brush
editor-hint-brush = Drag to paint. The right button erases.
editor-tool-rectangle = Rectangle
editor-hint-rectangle = Drag from corner to corner. The right button erases.
editor-tool-fill = Fill
editor-hint-fill = Click to fill an area of like cells. The right button erases.
editor-preview-banner = This is a preview. Keep it or cancel, on the right.
