### Files that cannot be read or written. A cause follows a colon, and has no full stop.

file-cannot-read = Não é possível ler { $path }: { $cause }.
file-cannot-resume = Não é possível ler { $path }: { $cause }
file-cannot-write = Não é possível gravar { $path }: { $cause }.
file-unconfirmed = O arquivo foi gravado, mas pode se perder numa queda de energia, pois o disco não confirmou { $path }: { $cause }.
file-not-found = ele não existe
file-denied = a permissão foi negada
file-is-folder = é uma pasta
file-disk-full = não há espaço no disco
file-disk-read-only = o disco é somente leitura
file-not-a-file = é uma pasta ou um dispositivo, não um arquivo
file-read-only = ele é somente leitura
file-no-folder = a pasta dele não existe
file-link-circle = os links simbólicos dele formam um círculo
file-not-flushed = o disco não conseguiu guardar o novo conteúdo, então nada foi substituído: { $cause }
file-holds-design = ele contém um projeto, que seria perdido; escolha outro nome
file-holds-game = ele contém uma partida salva, cujas jogadas seriam perdidas; escolha outro nome
file-holds-party = ele contém uma partida em que celulares entraram; escolha outro nome, abra a partida para continuá-la ou use `serve { $path } --save { $path }`
file-holds-other = ele não contém um projeto nem uma partida salva, e seria perdido; escolha outro nome
file-hosted-elsewhere = outro Gridsmith está conduzindo esta partida; pare-a lá primeiro
file-no-stage = o projeto não tem fase { $stage }
file-not-a-race = só uma corrida pode virar um arquivo de grade
file-not-a-mystery = só um mistério pode virar uma planilha
file-no-list = o projeto não tem perguntas nem pares de palavras, e só o tabuleiro de um mistério pode virar uma planilha
file-is-source = o projeto foi lido desse arquivo; escolha outro nome
file-strangers = o arquivo de preparação substituiria ali um arquivo que o Gridsmith não gravou ou que foi editado depois; escolha outro nome para a planta
file-would-be-too-large = ele passaria do limite de 16 MiB; use menos imagens
file-too-large = ele passa do limite de { $limit } MiB
file-not-unicode = a linha { $line } não é texto UTF-8; salve o arquivo como UTF-8
file-page-cut-short = é uma página do Gridsmith cortada no meio do projeto
file-page-design = o projeto desta página não pode ser lido: { $cause }
file-game-other-kind = é uma partida de outro tipo de jogo.
file-game-design-errors = o projeto dele tem erros.
file-game-field = campo `{ $field }`: { $why }
file-game-record = campo `record`: { $detail }.
file-game-action = ação { $number }, “{ $text }”: { $why }
file-game-cancelled = a abertura foi cancelada.
file-game-phone-seat = só uma partida com convite tem lugares em celulares.
file-version-zero = não existe versão 0
file-version-newer = a versão { $found } é de um Gridsmith mais novo, e este lê até a versão { $latest }; atualize-o
photo-cut-off = a imagem está incompleta
photo-damaged = a imagem está danificada
photo-not-base64 = a imagem não está em base64 ({ $detail })
photo-not-earlier = ele repete uma imagem que não aparece antes no arquivo
photo-not-keepable = não é uma imagem PNG nem JPEG
photo-unknown-format = não é uma imagem PNG, JPEG, WebP nem GIF; abra-a num programa de fotos e salve num desses formatos
photo-heif = é uma foto HEIC ou AVIF, que o Gridsmith não lê; abra-a no Fotos ou na Pré-Visualização e exporte como JPEG
photo-too-large-to-import = a imagem tem { $width } x { $height } pixels; o limite é de { $limit } megapixels
photo-too-large-to-keep = a imagem tem { $width } x { $height } pixels; o limite é de { $limit } por lado
photo-unreadable = a imagem não pode ser lida ({ $detail })
render-not-drawn = não foi possível desenhar a imagem ({ $detail })
render-replace-picture = é preciso trocar uma imagem do projeto: { $cause }
render-too-large = a imagem é grande demais
render-not-made = não foi possível criar o { $format } ({ $detail })
render-not-in-pdf = uma imagem do projeto não pode entrar num PDF ({ $detail })
handed-cut-short = está incompleto; peça de novo, com os dois colchetes
handed-damaged = está danificado, com letras perdidas ou trocadas; peça de novo
handed-other-game = é de outro jogo, “{ $title }”; abra esse jogo primeiro
handed-other-questions = é de um jogo com este título, mas com outras perguntas; abra a página que você enviou, que contém esse jogo
handed-repeated = já está no relatório
handed-full = o relatório está cheio
problem-unnamed =
    Há { $what ->
        [deck] um baralho
        [mark] uma marca
        [token] uma ficha
        [city] uma cidade
       *[card] uma carta
    } sem nome.
problem-same-name =
    Mais de { $what ->
        [deck] um baralho
        [mark] uma marca
        [token] uma ficha
        [city] uma cidade
       *[card] uma carta
    } se chama “{ $name }”.
problem-picture-cut-off = Há uma imagem incompleta: { $of }. Escolha-a de novo ou remova-a.
problem-picture-damaged = Há uma imagem danificada: { $of }. Escolha-a de novo ou remova-a.
file-page-has-errors = O projeto tem erros, então não dá para jogar na página dele. Corrija-os e exporte de novo.
file-no-font = Nenhuma fonte deste computador desenha “{ $missing }”; instale uma para essa escrita.
file-leaderboard-set-aside = Não foi possível ler a lista de melhores tempos ({ $cause }). Ela foi guardada como { $path }, e uma nova foi iniciada.
file-settings-unreadable = { $error } Os ajustes de sempre estão em uso.
file-settings-bad-value = Em { $file }, o Gridsmith ignorou { $place }: { $cause }.
file-settings-a-value = um valor
file-settings-item = o item { $number } de { $field }
file-settings-key = `{ $key }` de { $field }
file-settings-newer = { $file } é de um Gridsmith mais novo e fica como está, então as mudanças nos ajustes não serão salvas.
file-settings-kept-as = Quando um ajuste mudar, o arquivo atual será guardado como { $path }.
handed-title = { $title } (lição de casa)
handed-none-added = Nenhum resultado foi adicionado
handed-not-all-added = Nem todos os resultados foram adicionados
handed-open-first = Primeiro abra o quiz ou os pares de palavras que você passou, ou a página que enviou.
handed-added =
    { $count } { $count ->
        [1] resultado adicionado
       *[other] resultados adicionados
    }.
handed-pasted-text = texto colado
handed-no-result = Não há resultado de aluno aqui: { $place }.
handed-named = Resultado de { $name }
handed-numbered = Resultado { $number }
handed-refused = { $which } ({ $place }): { $why }.

file-change-misfit = esta alteração não se encaixa na partida
