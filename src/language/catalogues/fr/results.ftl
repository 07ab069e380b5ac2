### A class's results, and a pupil's.

practice-title = { $title } : à revoir
report-mistake = L’erreur la plus fréquente : « { $answer } », { $count } fois.
report-no-answer = pas de réponse
report-wrong = faux
report-right = juste
report-score = { $right } sur { $asked }
report-pupils = { pupils }.
pupils =
    { $pupils ->
        [one] { $pupils } élève
       *[other] { $pupils } élèves
    }
report-pairs = { pupils }, { pairs-score }, { $share } de réussite.
report-questions =
    { pupils }, { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }, { $share } de réussite.
column-right = Justes
column-answered = Réponses
column-asked = Questions
column-percent = Taux de réussite
report-class = Toute la classe
column-solution = Bonne réponse
column-standing = Progression
homework-nothing = aucune question posée
homework-line = { $name } : { $summary }, dans « { $title } ».
reply-aloud = (à l’oral)
reply-late = (temps écoulé)
column-topic = Sujet
column-question = Question
column-given = Réponse donnée
