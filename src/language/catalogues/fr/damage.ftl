### Where a file is damaged. An exported page says it of its own design.

file-cut-short = il s’interrompt à la ligne { $line }
file-at-column = erreur à la ligne { $line }, colonne { $column } : { $cause }
file-at-line = erreur à la ligne { $line } : { $cause }
file-at-field = erreur à la ligne { $line }, champ `{ $field }` : { $cause }
