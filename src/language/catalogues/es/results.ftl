### A class's results, and a pupil's.

practice-title = { $title }: repaso
report-mistake =
    El fallo más común: «{ $answer }», { $count ->
        [one] { $count } vez
       *[other] { $count } veces
    }.
report-no-answer = sin respuesta
report-wrong = mal
report-right = bien
report-score =
    { $right ->
        [one] { $right } acierto de { $asked }
       *[other] { $right } aciertos de { $asked }
    }
report-pupils = { pupils }.
pupils =
    { $pupils ->
        [one] { $pupils } estudiante
       *[other] { $pupils } estudiantes
    }
report-pairs = { pupils }, { pairs-score }, { $share } de aciertos.
report-questions =
    { pupils }, { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }, { $share } de aciertos.
column-right = Aciertos
column-answered = Respondidas
column-asked = Preguntas
column-percent = Porcentaje de aciertos
report-class = Toda la clase
column-solution = Respuesta correcta
column-standing = Progreso
homework-nothing = no hubo preguntas
homework-line = { $name }: { $summary }, en «{ $title }».
reply-aloud = (en voz alta)
reply-late = (fuera de tiempo)
column-topic = Tema
column-question = Pregunta
column-given = Su respuesta
