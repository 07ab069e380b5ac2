### A class's results, and a pupil's.

practice-title = { $title }: revisão
report-mistake =
    O erro mais comum: “{ $answer }”, { $count ->
        [1] { $count } vez
       *[other] { $count } vezes
    }.
report-no-answer = sem resposta
report-wrong = errado
report-right = certo
report-score = acertou { $right } de { $asked }
report-pupils = { pupils }.
pupils =
    { $pupils ->
        [1] { $pupils } aluno
       *[other] { $pupils } alunos
    }
report-pairs = { pupils }, { pairs-score }, { $share } de acertos.
report-questions =
    { pupils }, { $count ->
        [1] { $count } pergunta
       *[other] { $count } perguntas
    }, { $share } de acertos.
column-right = Acertos
column-answered = Respondidas
column-asked = Feitas
column-percent = Porcentagem de acertos
report-class = Turma toda
column-solution = Resposta certa
column-standing = Progresso
homework-nothing = não houve perguntas
homework-line = { $name }: { $summary }, em “{ $title }”.
reply-aloud = (em voz alta)
reply-late = (fora do tempo)
column-topic = Assunto
column-question = Pergunta
column-given = Resposta dada
