### A class's results, and a pupil's.

practice-title = { $title }: revisão
report-mistake =
    O erro mais comum: “{ $answer }”, { $count ->
        [one] { $count } vez
       *[other] { $count } vezes
    }.
report-no-answer = sem resposta
report-wrong = errado
report-right = certo
report-score = acertou { $right } de { $asked }
report-pupils = { pupils }.
pupils =
    { $pupils ->
        [one] { $pupils } estudante
       *[other] { $pupils } estudantes
    }
report-pairs = { pupils }, { pairs-score }, { $share } de acertos.
report-questions =
    { pupils }, { $count ->
        [one] { $count } pergunta
       *[other] { $count } perguntas
    }, { $share } de acertos.
column-right = Acertos
column-answered = Respondidas
column-asked = Perguntadas
column-percent = Porcentagem de acertos
report-class = Turma toda
column-solution = Resposta certa
column-standing = Até onde
homework-nothing = não houve perguntas
homework-line = { $name }: { $summary }, em “{ $title }”.
reply-aloud = (em voz alta)
reply-late = (fora do tempo)
column-topic = Tema
column-question = Pergunta
column-given = Resposta dada
