### Where a file is damaged. An exported page says it of its own design.

exported-damaged = Esta página está danificada: { $cause }.
file-cut-short = ele está cortado na linha { $line }
file-at-column = erro na linha { $line }, coluna { $column }: { $cause }
file-at-line = erro na linha { $line }: { $cause }
file-at-field = erro na linha { $line }, campo `{ $field }`: { $cause }
file-unknown-field = campo desconhecido `{ $name }`; esperava-se { $known }
file-unknown-value = valor desconhecido `{ $name }`; esperava-se { $known }
file-missing-field = falta o campo `{ $name }`
file-duplicate-field = o campo `{ $name }` está repetido
file-wrong-type =
    esperava-se { $kind ->
        [whole] um número inteiro dentro do intervalo
        [number] um número
        [flag] `true` ou `false`
        [character] um único caractere
        [text] um texto entre aspas
        [list] uma lista
        [object] um objeto JSON
       *[other] outro tipo de valor
    }
file-wrong-length = a lista tem um número errado de itens
file-expected-signs = esperava-se { $signs }
file-expected-value = esperava-se um valor
file-trailing-comma = não há nada depois da vírgula
file-trailing-text = há caracteres depois do fim
file-unquoted-field = esperava-se o nome de um campo entre aspas
file-nested-too-deep = há níveis de aninhamento demais
file-bad-number = o número é inválido ou grande demais
file-bad-character = um texto tem uma quebra de linha, um caractere de controle ou um escape inválido
file-too-many = há itens demais; o limite é { $limit }
file-text-too-long = o texto é longo demais; o limite é de { $limit } caracteres
file-given-twice = “{ $key }” está repetido
file-row-too-long = a fileira { $row } é longa demais; o limite é { $limit } x { $limit }
file-uneven-rows = a fileira { $row } tem { $cells } casas, mas a fileira 1 tem { $columns }
file-out-of-range = { $value } está fora do limite de { $least } a { $most }
file-past-limit = { $value } passa do limite de { $limit }
file-not-a-colour = “{ $text }” não é uma cor; escreva como #3366cc
file-not-a-language = “{ $text }” não é um código de idioma; escreva como de ou pt-BR
file-not-a-hash = o hash de um token tem 64 dígitos hexadecimais
file-not-a-score = o resultado { $number } deve ser certas/respondidas/perguntadas, como 1/2/2
file-needs-field = aqui falta o campo { $field }
file-stray-field = o campo `{ $field }` não serve aqui
file-stray-card-field = o campo `{ $field }` não serve na carta da casa { $cell }
file-test-counts-one = uma condição precisa de `token` ou de `of`, mas não dos dois
file-test-needs-bound = uma condição precisa de `at_least`, de `at_most` ou dos dois
file-next-is-for-jumps = `next` leva a uma escada ou a uma cobra; para moedas ou uma carta, use `skip`
file-sticker-faces = um adesivo tem um entre `emoji`, `picture`, `text` e `title`, ou só `shape`
file-sticker-too-far = o adesivo está longe demais do tabuleiro; o limite é de { $limit } casas
file-sticker-size = o tamanho do adesivo está fora do limite de { $least } a { $most } casas
file-too-many-answers = a pergunta “{ $text }” tem respostas demais; o limite é { $limit }
file-too-many-cards = o baralho “{ $name }” tem cartas demais; o limite é { $limit }
file-card-has = a carta “{ $name }” tem { $excess }
file-throw-has = este lançamento especial tem { $excess }
file-excess-effects = uma lista de { $count } passos; o limite é { $limit }
file-excess-options = uma escolha de { $count } opções; o limite é { $limit }
file-excess-nesting = escolhas, perguntas ou condições aninhadas demais; o limite é { $limit }
