### Where a file is damaged. An exported page says it of its own design.

file-cut-short = it is cut short at line { $line }
# In these three, $cause is a library's, and in English.
file-at-column = line { $line }, column { $column }: { $cause }
file-at-line = line { $line }: { $cause }
file-at-field = line { $line }, field `{ $field }`: { $cause }
