### Where a file is damaged. An exported page says it of its own design.

file-cut-short = se corta en la línea { $line }
file-at-column = error en la línea { $line }, columna { $column }: { $cause }
file-at-line = error en la línea { $line }: { $cause }
file-at-field = error en la línea { $line }, campo `{ $field }`: { $cause }
