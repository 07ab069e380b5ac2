### Where a file is damaged. An exported page says it of its own design.

file-cut-short = ele está cortado na linha { $line }
file-at-column = erro na linha { $line }, coluna { $column }: { $cause }
file-at-line = erro na linha { $line }: { $cause }
file-at-field = erro na linha { $line }, campo `{ $field }`: { $cause }
