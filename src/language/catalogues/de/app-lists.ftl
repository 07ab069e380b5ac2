### Reading lists of questions and of words, and making games of them.

list-game-quiz-race = Quiz
list-game-pairs = Paare
list-game-memory = Merkspiel
list-unsuited-left-out =
    Weggelassen: { $count } { $kind ->
        [question]
            { $count ->
                [one] Frage
               *[other] Fragen
            }
       *[pair]
            { $count ->
                [one] Paar
               *[other] Paare
            }
    } mit einem Bild oder einer leeren Seite.
list-default-title = Meine Liste
list-truth =
    { $holds ->
        [yes] Wahr
       *[no] Falsch
    }
list-add-title = Liste hinzufügen
list-source = Die Liste
list-game = Das Spiel
list-title-field = Titel des neuen Spiels
list-untitled = Ohne Titel
list-clear = Leeren
list-text-field = Text der Liste
list-lines-pasted =
    { $count } { $count ->
        [one] Zeile
       *[other] Zeilen
    } eingefügt.
list-hint = Füge etwas aus einer Tabelle, Quizlet, Anki oder Moodle ein oder tippe:
list-hint-cat = the cat = die Katze
list-hint-dog = the dog = der Hund
list-what-fits = Was du einfügen kannst
list-fits-two-columns = Zwei Spalten, etwa Wörter und Übersetzungen oder Rechnungen und Ergebnisse. Daraus werden Paare oder offene Fragen.
list-fits-sheet = Eine Tabelle mit Frage, Antworten und Lösung in jeder Zeile. Daraus wird ein Quiz-Laufspiel.
list-fits-typed = Ein getipptes Quiz, mit einem * vor jeder richtigen Antwort oder einer Zeile wie „Antwort: B“ darunter.
list-fits-programs = Dateien aus Kahoot, Blooket, Quizizz, Socrative, Gimkit, Quizlet, Anki, Open Trivia DB und Moodle, so wie sie sind.
list-paste-first = Füge zuerst eine Liste ein oder wähle eine Datei.
list-add = Zu diesem Entwurf hinzufügen
list-make-new = Neues Spiel erstellen
list-make = Spiel erstellen
list-choose-file = Datei wählen…
list-has-headings = Die erste Zeile hat Überschriften
list-untick-headings = { $guess } Ist sie ein Eintrag, entferne den Haken bei „{ list-has-headings }“.
list-tick-headings = { $guess } Sind es Überschriften, setze den Haken bei „{ list-has-headings }“.
list-role-one-side = Eine Seite
list-role-other-side = Andere Seite
list-role-question = Frage
list-role-right = Richtige Antwort
list-role-wrong = Falsche Antwort
list-role-choice = Zur Auswahl
list-role-key = Welche stimmt
list-role-topic = Thema
list-role-order = Reihenfolge
list-role-ignored = Nicht benutzt
list-columns = Was in jeder Spalte steht
list-column = Spalte { $number }
list-made-heading = Auswahl { $number }
list-sheet = Blatt
list-sheet-field = Blatt der Arbeitsmappe
list-read-sheet = Dieses Blatt lesen
list-which-right = Welche Antworten sind richtig?
list-keys-are-places = Lösungen sind Positionen, also stimmt „{ $answer }“
list-keys-are-answers = Lösungen sind Antworten, also stimmt „{ $answer }“
list-first-is-right = Es ist immer die erste Antwort, also stimmt „{ $answer }“
list-mark-right-choices = Wenn nicht, setze ein * vor jede richtige Antwort oder ergänze eine Spalte oder Zeilen mit „Antwort“.
list-items-from =
    { $items } ({ $format }){ $count ->
        [0] { "" }
       *[other] , { $count } weggelassen
    }
list-questions =
    { $count } { $count ->
        [one] Frage
       *[other] Fragen
    }
list-pairs =
    { $count } { $count ->
        [one] Paar
       *[other] Paare
    }
list-format-questions = eine Tabelle mit Fragen
list-format-two-columns = zwei Spalten
list-format-anki = Anki-Notizen
list-format-typed = ein getipptes Quiz
list-remarks = Geraten oder weggelassen
list-no-remarks = Nichts: Die Liste wurde genau so gelesen, wie sie ist.
list-nothing-to-paste = In der Zwischenablage ist nichts von einem solchen Spielplan. { $why }
list-not-read = Die Liste wurde nicht gelesen
list-needs-words = Dieses Spiel braucht eine Liste mit Wörtern, und diese hat nur Bilder oder leere Seiten.
list-partly-unsuited = Nicht die ganze Liste passt zu diesem Spiel
list-added = Die Liste wurde hinzugefügt. „{ menu-undo }“ nimmt sie wieder heraus.
list-empty = Die Liste hat keine Einträge.
list-none-usable = Kein Eintrag der Liste ist brauchbar. { $place }: { $flaw }.
list-no-columns = Die Liste ({ $format }) hat keine Spalten oder Überschriften zum Auswählen.
list-no-such-column = Es gibt keine Spalte { $wanted }, sondern nur { $count }.
list-wrong-game = Fragen gehören in ein Laufspiel und Paare in ein Paarspiel.
list-no-room = Für die Liste ist kein Platz: { $why }
list-doubt-key = Die Lösung „{ $key }“ zu „{ $question }“ kann die Position einer Antwort sein oder die Antwort selbst.
list-doubt-no-key = Nirgends steht, welche Antwort richtig ist, etwa bei „{ $question }“.
list-place = Zeile { $number }
list-place-of-sheet = { $place } in „{ $sheet }“
list-place-and-start = { $place } („{ $start }“)
list-item-left-out = { $place } weggelassen: { $flaw }.
list-taken-for-headings = Zeile { $number } („{ $start }“) wurde als Überschriften verstanden.
list-taken-for-item = Zeile { $number } („{ $start }“) wurde als Eintrag gelesen.
list-note-in-sheet = { $note } (In „{ $sheet }“.)
list-last-items-left-out =
    Am Ende { $count } { $count ->
        [one] Eintrag
       *[other] Einträge
    } weggelassen: Die Grenze ist { $limit }.
list-past-most-items = Alles ab { $place } weggelassen: Die Grenze ist { $limit } Einträge.
list-past-most-rows = Alles ab { $place } weggelassen: Die Grenze ist { $limit } Zeilen.
list-past-most-lines = Alles nach Zeile { $line } weggelassen: Die Grenze ist { $limit } Zeilen.
list-repeated-answers = Eine doppelte Antwort zählt einmal: { $places }.
list-media-left-out = Bilder und Töne wurden weggelassen: { $places }.
list-tex-as-typed = Manches TeX lässt sich nicht als Formel zeigen und bleibt, wie es getippt ist: { $places }.
list-other-separator = Den Notizen fehlt das Trennzeichen, das die Datei nennt; getrennt wurde bei { $sign }.
list-cloze-notes = Jede Lücke eines Lückentexts ist ein Eintrag. Der Zusatztext der Notizen wurde weggelassen.
list-sheets-read = Diese Blätter wurden gelesen: { $sheets }.
list-sheets-of-other-kind = Blätter mit einer anderen Art Liste weggelassen: { $sheets }.
list-sheets-without-list = Blätter ohne Liste weggelassen: { $sheets }.
list-sheets-hidden = Ausgeblendete Blätter weggelassen: { $sheets }.
list-cells-cut-short = Sehr lange Zellen in { $sheet } wurden gekürzt: { $places }. Als CSV gespeichert bleiben sie ganz.
list-other-answers-left-out = Ein Paar besteht aus einer Frage und ihrer ersten richtigen Antwort. Die anderen Antworten wurden weggelassen.
list-split-at = Jede Zeile wurde bei „{ $sign }“ getrennt.
list-titles-left-out = Als Titel oder Anleitung weggelassen: { $places }.
list-remarks-left-out = Als Anmerkung zu einer Frage weggelassen: { $places }.
list-columns-left-out = Nicht benutzt und weggelassen: { $columns }.
list-column-named = Spalte { $number } („{ $name }“)
list-quote-unclosed = Ein Anführungszeichen in Zeile { $line } wird dort nicht geschlossen und wurde als Teil des Texts gelesen.
list-quote-runs-on = Ein Anführungszeichen in Zeile { $line } wird erst später geschlossen, also sind die Zeilen dazwischen eine Zelle.
list-side-by-side = { $count } Listen stehen nebeneinander und wurden nacheinander gelesen.
list-choices-gathered = Jede Antwort hat eine eigene Zeile; sie wurden nach ihrer Frage gesammelt.
list-choices-split-at = Die Antworten stehen in einer Zelle und wurden bei { $sign } getrennt.
list-choices-split-at-letters = Die Antworten stehen in einer Zelle und wurden bei ihren Buchstaben getrennt.
list-key-column = Spalte { $number } wurde als Lösung verstanden.
list-choices-are-wrong = Die richtigen Antworten stehen nicht in der Auswahl, also gilt diese als die falschen.
list-columns-guessed = Die Spalten wurden an ihrem Inhalt erkannt.
flaw-no-text = Die Frage oder erste Seite ist leer
flaw-no-answer = Die richtige Antwort oder zweite Seite fehlt
flaw-none-right = Keine Antwort ist als richtig markiert
flaw-no-such-choice = Die Lösung „{ $answer }“ steht nicht zur Auswahl
flaw-letter-twice = Zwei Antworten haben denselben Buchstaben
flaw-two-keys = Zwei verschiedene Antworten sind jeweils als die richtige angegeben
flaw-broken-order = Die Reihenfolge nennt nicht jede Antwort genau einmal mit ihrem Buchstaben
flaw-formula-error = Eine Zelle zeigt den Fehler { $error }
flaw-no-choices = Die Lösung verweist auf eine Auswahl, die fehlt
flaw-no-answer-line = Es gibt weder eine Auswahl noch eine Zeile wie „Antwort: …“
flaw-too-many-answers = Es sind mehr als { $limit } Antworten
flaw-no-braces = Es stehen keine Antworten in geschweiften Klammern
flaw-open-brace = Die geschweifte Klammer wird vor der nächsten Leerzeile nicht geschlossen
flaw-several-gaps = Es gibt mehrere Gruppen von Antworten; zwischen zwei Fragen gehört eine Leerzeile
flaw-unmarked-answer = Die erste Antwort beginnt weder mit = noch mit ~
flaw-matching = Das ist eine Zuordnungsfrage
flaw-essay = Das ist eine Freitextfrage
flaw-other-kind = Das ist eine Frage der Art „{ $kind }“
flaw-broken-xml = Das XML ist dort beschädigt, also wurde auch danach nichts gelesen
list-explanations-left-out = Ein Paar hat keine Erklärung, deshalb wurden die Erklärungen weggelassen.
list-doubt-zero = Unter den Lösungen steht eine 0, deshalb zählt die Lösung „{ $key }“ zu „{ $question }“ vielleicht ab 0.
list-keys-count-from-zero = Lösungen sind Positionen ab 0, also stimmt „{ $answer }“
