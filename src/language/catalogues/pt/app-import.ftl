### Telling what a file is, and the dialog that shows an import. A message in small letters goes on from "Cannot read FILE:".

import-empty = ele está vazio
import-not-ours = não é um arquivo do Gridsmith, nem um tabuleiro ou uma lista que dê para importar: { $seems }
import-setup-file = é um arquivo de preparação; abra a planilha que o acompanha (se for uma lista de palavras, use “{ start-from-list }”)
import-homework = é o resultado de um aluno; abra o jogo dele e solte o arquivo na janela
import-all-hidden = todas as suas abas com conteúdo estão ocultas
import-list-form = uma lista precisa de uma tabulação ou vírgula entre os dois lados de cada linha, ou de uma linha como “Resposta: B” embaixo de cada pergunta
import-no-list = não é uma lista; { import-list-form }
import-paste-no-list = Não é uma lista; { import-list-form }.
import-paste-unreadable = Não é possível ler o texto: { $cause }.
import-too-long = ele passa do limite de 16 MiB
import-layout-fault = { $cause } (arquivo de preparação: { $setup })
foreign-json = é JSON de outro programa; uma lista pode vir como CSV ou colada de uma planilha
foreign-format = seu `format` é “{ $format }”, não um projeto nem uma partida salva
foreign-picture = é uma imagem ou um PDF, de onde não dá para recuperar um tabuleiro; o texto de uma lista pode ser copiado e colado na janela
foreign-binary = ele tem dados de outro programa, ou é UTF-16 sem BOM e precisa ser salvo como UTF-8
foreign-page = é uma página da web que o Gridsmith não exportou; se veio de um programa de planilhas, salve-a como .xlsx, .ods ou .csv
foreign-markup = é uma página da web ou XML; se veio de um programa de planilhas, salve-o como .xlsx, .ods ou .csv
foreign-drawing = parece um mapa desenhado com caracteres; um tabuleiro precisa de uma célula de planilha para cada casa
foreign-table = é uma tabela sem letras de tabuleiro, cobras e escadas, nem perguntas ou pares claros
foreign-text = é um texto que não começa como um projeto, uma partida salva, uma grade, uma planilha nem uma lista; { import-list-form }
workbook-too-many-cells = ele tem células demais; o limite de um tabuleiro é 128 x 128
workbook-too-many-sheets = ele tem abas demais; o limite é { $limit }
workbook-too-large = descompactado, ele passa do limite de 16 MiB
workbook-password = ele está protegido por senha; salve uma cópia sem senha
workbook-other-document = não é um arquivo do Gridsmith nem uma planilha, e sim um documento ou pacote de outro programa; se tiver uma lista, copie e cole na janela, ou salve como texto simples
workbook-damaged = não é uma planilha legível ({ $detail })
workbook-inconsistent = seu conteúdo não é coerente
workbook-open-quote = Umas aspas da linha { $row } não fecham no fim da célula, então as aspas foram lidas como texto.
import-the-file = O arquivo
import-the-sheet = aba “{ $name }”
import-encoding-guessed = { $file } não está em UTF-8; a codificação suposta foi { $encoding }.
import-encoding-damaged = { $file } tem { $encoding } danificado a partir da linha { $line }, que virou “�”.
import-name-guessed = { $file }, que não está em UTF-8 e foi lido como { $encoding }; salve-o como UTF-8
import-name-damaged = { $file }, que tem { $encoding } danificado a partir da linha { $line }, lido como “�”; salve-o como UTF-8
import-setup-found = O arquivo de preparação estava ao lado: { $name }.
import-setup-preferred = O arquivo de preparação estava ao lado: { $name }. Ficou sem uso: { $rivals }.
import-from-page = O projeto veio inteiro de uma página da web exportada pelo Gridsmith.
import-sheet-chosen = O tabuleiro é a aba { $chosen }, e não { $others }.
import-sheets-hidden = As abas ocultas não foram lidas: { $sheets }.
import-merged-filled =
    { $count } { $count ->
        [1] bloco de células mescladas foi preenchido
       *[other] blocos de células mescladas foram preenchidos
    } com a primeira célula.
import-summary = { $columns } × { $rows } casas, com { $things }
import-summary-empty = { $columns } × { $rows } casas vazias
import-summary-things =
    { $count } { $kind ->
        [ladder]
            { $count ->
                [1] escada
               *[other] escadas
            }
        [snake]
            { $count ->
                [1] cobra
               *[other] cobras
            }
        [coins]
            { $count ->
                [1] pilha de moedas
               *[other] pilhas de moedas
            }
        [card]
            { $count ->
                [1] carta
               *[other] cartas
            }
        [room]
            { $count ->
                [1] local
               *[other] locais
            }
        [door]
            { $count ->
                [1] porta
               *[other] portas
            }
       *[passage]
            { $count ->
                [1] passagem secreta
               *[other] passagens secretas
            }
    }
import-summary-stages =
    { $count } { $count ->
        [1] fase
       *[other] fases
    }
import-title = Importar { $name }
import-understood = Isto é o que o Gridsmith entendeu. Importar cria um projeto novo e não muda seus arquivos.
import-accept = Importar
import-other-setup = Usar outro arquivo de preparação…
import-edition-first = Escolha primeiro a edição.
import-choose-setup = Escolher o arquivo de preparação…
import-needs-setup = Este tabuleiro precisa do arquivo de preparação
import-about-setup = { $name } tem uma letra em cada célula. Um segundo arquivo diz o que elas significam, com linhas como “Room, Cozinha, C” ou “C, Cozinha”.
import-no-setup-beside = Nenhum arquivo da pasta explica essas letras.
import-notes = Deduzido, consertado ou deixado de fora
import-no-notes = Nada: o arquivo foi lido do jeito que está.
import-show-more = Mostrar mais
import-editions = Edição do jogo original
import-edition-unclear = O arquivo não mostra de que edição é, e as cartas são diferentes. Teste cada uma e veja qual parece certa.
import-edition = Edição de { $year }
import-edition-refused = Não pode ser: { $cause }.
