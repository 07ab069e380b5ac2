### Reading lists of questions and of words, and making games of them.

list-game-quiz-race = Quiz
list-game-pairs = Pares
list-game-memory = Memória
list-unsuited-left-out =
    De fora: { $count } { $kind ->
        [question]
            { $count ->
                [1] pergunta
               *[other] perguntas
            }
       *[pair]
            { $count ->
                [1] par
               *[other] pares
            }
    } com imagem ou em branco.
list-default-title = Minha lista
list-truth =
    { $holds ->
        [yes] Verdadeiro
       *[no] Falso
    }
list-add-title = Adicionar uma lista
list-source = A lista
list-game = O jogo
list-title-field = Título do novo jogo
list-untitled = Sem título
list-clear = Limpar
list-text-field = Texto da lista
list-lines-pasted =
    { $count } { $count ->
        [1] linha colada
       *[other] linhas coladas
    }.
list-hint = Cole de uma planilha, do Quizlet, do Anki ou do Moodle, ou digite:
list-hint-cat = the cat = o gato
list-hint-dog = the dog = o cachorro
list-what-fits = O que dá para usar
list-fits-two-columns = Duas colunas, como palavras e traduções, ou contas e resultados. Elas viram pares ou perguntas abertas.
list-fits-sheet = Uma planilha com uma pergunta, as alternativas e a resposta certa em cada linha. Ela vira uma corrida de perguntas.
list-fits-typed = Um quiz digitado, com um * antes de cada alternativa certa ou uma linha como “Resposta: B” embaixo.
list-fits-programs = Arquivos do Kahoot, Blooket, Quizizz, Socrative, Gimkit, Quizlet, Anki, Open Trivia DB e Moodle, do jeito que estão.
list-paste-first = Primeiro cole uma lista ou escolha um arquivo.
list-add = Adicionar a este projeto
list-make-new = Criar um novo jogo
list-make = Criar o jogo
list-choose-file = Escolher um arquivo…
list-has-headings = A primeira linha tem cabeçalhos
list-untick-headings = { $guess } Se for um item, desmarque “{ list-has-headings }”.
list-tick-headings = { $guess } Se forem cabeçalhos, marque “{ list-has-headings }”.
list-role-one-side = Um lado
list-role-other-side = Outro lado
list-role-question = Pergunta
list-role-right = Resposta certa
list-role-wrong = Resposta errada
list-role-choice = Uma alternativa
list-role-key = Qual é a certa
list-role-topic = Assunto
list-role-order = Ordem
list-role-ignored = Sem uso
list-columns = O que há em cada coluna
list-column = Coluna { $number }
list-made-heading = Alternativa { $number }
list-sheet = Aba
list-sheet-field = Aba da planilha
list-read-sheet = Ler esta aba
list-which-right = Quais respostas estão certas?
list-keys-are-places = O gabarito dá posições, então vale “{ $answer }”
list-keys-are-answers = O gabarito dá respostas, então vale “{ $answer }”
list-first-is-right = É sempre a primeira alternativa, então vale “{ $answer }”
list-mark-right-choices = Se não for, ponha um * antes de cada alternativa certa, ou acrescente uma coluna ou linhas com “Resposta”.
list-items-from =
    { $items } ({ $format }){ $count ->
        [0] { "" }
       *[other] , e { $count } de fora
    }
list-questions =
    { $count } { $count ->
        [1] pergunta
       *[other] perguntas
    }
list-pairs =
    { $count } { $count ->
        [1] par
       *[other] pares
    }
list-format-questions = uma planilha de perguntas
list-format-two-columns = duas colunas
list-format-anki = notas do Anki
list-format-typed = um quiz digitado
list-remarks = Deduzido ou deixado de fora
list-no-remarks = Nada: a lista foi lida do jeito que está.
list-nothing-to-paste = A área de transferência não tem nada deste tipo de tabuleiro. { $why }
list-not-read = A lista não foi lida
list-needs-words = Esse jogo precisa de uma lista de palavras, e esta só tem imagens ou espaços em branco.
list-partly-unsuited = Nem toda a lista serve para este jogo
list-added = A lista foi adicionada. “{ menu-undo }” a tira de novo.
list-empty = A lista não tem itens.
list-none-usable = Nenhum item da lista serve; na { $place }, { $flaw }.
list-no-columns = A lista ({ $format }) não tem colunas nem cabeçalhos para escolher.
list-no-such-column = Não existe a coluna { $wanted }; só há { $count }.
list-wrong-game = Perguntas entram em uma corrida, e pares em um jogo de pares.
list-no-room = A lista não cabe. { $why }
list-doubt-key = O gabarito “{ $key }” de “{ $question }” pode ser a posição de uma alternativa ou a própria resposta.
list-doubt-no-key = Nada diz qual alternativa é a certa, como em “{ $question }”.
list-place = linha { $number }
list-place-of-sheet = { $place } de “{ $sheet }”
list-place-and-start = { $place } (“{ $start }”)
list-item-left-out = A { $place } ficou de fora: { $flaw }.
list-taken-for-headings = A linha { $number } (“{ $start }”) foi entendida como cabeçalhos.
list-taken-for-item = A linha { $number } (“{ $start }”) foi lida como um item.
list-note-in-sheet = { $note } (Em “{ $sheet }”.)
list-last-items-left-out =
    { $count } { $count ->
        [1] item do fim ficou
       *[other] itens do fim ficaram
    } de fora: o limite é { $limit }.
list-past-most-items = Tudo a partir da { $place } ficou de fora: o limite é de { $limit } itens.
list-past-most-rows = Tudo a partir da { $place } ficou de fora: o limite é de { $limit } linhas.
list-past-most-lines = Tudo depois da linha { $line } ficou de fora: o limite é de { $limit } linhas.
list-repeated-answers = Uma resposta repetida conta uma vez: { $places }.
list-media-left-out = Imagens e sons ficaram de fora: { $places }.
list-tex-as-typed = Parte do TeX não pode ser mostrada como fórmula e fica como foi digitada: { $places }.
list-other-separator = As notas não têm o separador que o arquivo indica e foram divididas em { $sign }.
list-cloze-notes = Cada lacuna de uma nota com lacunas é um item. O texto extra das notas ficou de fora.
list-sheets-read = Estas abas foram lidas: { $sheets }.
list-sheets-of-other-kind = Estas abas, com outro tipo de lista, ficaram de fora: { $sheets }.
list-sheets-without-list = Estas abas, sem lista, ficaram de fora: { $sheets }.
list-sheets-hidden = Estas abas ocultas ficaram de fora: { $sheets }.
list-cells-cut-short = Células muito longas foram cortadas em { $sheet }: { $places }. Salve como CSV para mantê-las inteiras.
list-other-answers-left-out = Um par tem uma pergunta e a primeira resposta certa. As outras respostas ficaram de fora.
list-split-at = Cada linha foi dividida em “{ $sign }”.
list-titles-left-out = Ficou de fora por ser título ou instruções: { $places }.
list-remarks-left-out = Ficou de fora por ser comentário de uma pergunta: { $places }.
list-columns-left-out = Ficou de fora por não ter uso: { $columns }.
list-column-named = coluna { $number } (“{ $name }”)
list-quote-unclosed = Umas aspas da linha { $line } não fecham nela, então foram lidas como parte do texto.
list-quote-runs-on = Umas aspas da linha { $line } só fecham mais abaixo, então as linhas do meio são uma só célula.
list-side-by-side = Há { $count } listas lado a lado, e foram lidas uma após a outra.
list-choices-gathered = Cada alternativa tem sua própria linha, e elas foram agrupadas por pergunta.
list-choices-split-at = As alternativas estão em uma só célula e foram divididas em { $sign }.
list-choices-split-at-letters = As alternativas estão em uma só célula e foram divididas pelas letras.
list-key-column = A coluna { $number } foi entendida como o gabarito.
list-choices-are-wrong = As respostas certas não estão entre as alternativas, então estas foram entendidas como erradas.
list-columns-guessed = As colunas foram reconhecidas pelo conteúdo.
flaw-no-text = a pergunta, ou o primeiro lado, está em branco
flaw-no-answer = falta a resposta certa, ou o segundo lado
flaw-none-right = nenhuma alternativa está marcada como certa
flaw-no-such-choice = a resposta, “{ $answer }”, não está entre as alternativas
flaw-letter-twice = duas alternativas têm a mesma letra
flaw-two-keys = duas alternativas diferentes são dadas como a certa
flaw-broken-order = a ordem não cita cada resposta uma vez, pela letra
flaw-formula-error = uma célula mostra o erro { $error }
flaw-no-choices = a resposta indica uma alternativa, e não há nenhuma
flaw-no-answer-line = não há alternativas nem uma linha como “Resposta: …”
flaw-too-many-answers = há mais de { $limit } respostas
flaw-no-braces = não há respostas entre chaves
flaw-open-brace = a chave não fecha antes da próxima linha em branco
flaw-several-gaps = há vários grupos de respostas; uma linha em branco deve separar duas perguntas
flaw-unmarked-answer = a primeira resposta não começa com = nem com ~
flaw-matching = é uma pergunta de associação
flaw-essay = é uma pergunta dissertativa
flaw-other-kind = é uma pergunta do tipo “{ $kind }”
flaw-broken-xml = o XML está danificado ali, então nada depois disso foi lido
list-explanations-left-out = Um par não tem explicação, então as explicações ficaram de fora.
list-doubt-zero = Há um 0 no gabarito, então o gabarito “{ $key }” de “{ $question }” pode contar a partir de 0.
list-keys-count-from-zero = O gabarito dá posições a partir de 0, então vale “{ $answer }”
