### A class's results, and a pupil's.

practice-title = { $title }: zum Üben
report-mistake = Häufigster Fehler: „{ $answer }“, { $count }-mal.
report-no-answer = keine Antwort
report-wrong = falsch
report-right = richtig
report-score = { $right } von { $asked } richtig
report-pupils = { pupils }.
pupils =
    { $pupils ->
        [one] { $pupils } Person
       *[other] { $pupils } Personen
    }
report-pairs = { pupils }, { pairs-score }, { $share } richtig.
report-questions =
    { pupils }, { $count ->
        [one] { $count } Frage
       *[other] { $count } Fragen
    }, { $share } richtig.
column-right = Richtig
column-answered = Beantwortet
column-asked = Gefragt
column-percent = Prozent richtig
report-class = Ganze Klasse
column-solution = Richtige Antwort
column-standing = Wie weit
homework-nothing = keine Fragen gestellt
homework-line = { $name }: { $summary }, in „{ $title }“.
reply-aloud = (mündlich)
reply-late = (Zeit abgelaufen)
column-topic = Thema
column-question = Frage
column-given = Gegebene Antwort
