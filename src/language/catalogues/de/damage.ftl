### Where a file is damaged. An exported page says it of its own design.

file-cut-short = Der Text bricht in Zeile { $line } ab
file-at-column = Fehler in Zeile { $line }, Spalte { $column }: { $cause }
file-at-line = Fehler in Zeile { $line }: { $cause }
file-at-field = Fehler in Zeile { $line }, Eintrag `{ $field }`: { $cause }
