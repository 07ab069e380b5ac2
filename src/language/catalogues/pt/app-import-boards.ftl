### Reading other programs' boards, and what writing them leaves out. A message in small letters goes on from "Cannot read FILE:".

grid-too-few-sections =
    ele tem { $count } { $count ->
        [1] seção
       *[other] seções
    }, mas um arquivo de grade tem três ou quatro
grid-fifth-section = a linha { $line } abre uma quinta seção, mas um arquivo de grade tem quatro
grid-too-many-lines = ele tem linhas demais; o limite é { $limit }
grid-too-many-cards = ele tem cartas diferentes demais; o limite é { $limit }
grid-no-count = a linha { $line } só deve ter o número de escadas
grid-not-a-cell = linha { $line }: “{ $word }” não é uma casa de 1 a 99
grid-not-a-jump = linha { $line }: são precisos dois números, origem e destino
grid-not-a-coin-set = linha { $line }: são precisos dois números, uma casa e uma quantia
grid-not-a-card = linha { $line }: o número de uma carta vai de 1 a { $highest }
grid-title-skipped = Linha { $line }: ignorada por ser um título.
grid-miscount = Linha { $line }: a contagem é { $stated }, mas há { $count }; valem as linhas.
grid-stray = Linha { $line }: “{ $text }” sobrou e foi ignorado.
grid-terms-repeated = Linha { $line }: “{ $name }” já tem preço e aluguel; valem os primeiros.
grid-no-terms = Linha { $line }: “{ $name }” não tem preço nem aluguel; foram usados { $price } e { $fee }.
grid-parameter =
    { $what ->
        [price] preço
        [fee] aluguel
        [bail] fiança
        [turns] número de rodadas
        [parity] par ou ímpar
        [target] alvo
        [cell] casa de destino
       *[amount] quantia
    }
grid-read-as = Linha { $line }, { grid-parameter }: { $word } foi lido como { $value }.
grid-default-used =
    Linha { $line }, { grid-parameter }: { $fault ->
        [missing] falta o valor
        [junk] o valor não serve
        [out-of-range] o valor está fora dos limites
       *[other] “{ $word }” não é um número inteiro
    }; foi usado { $value }.
grid-read-as-coin-sets = Linha { $line }: esta seção pode ser de moedas ou de cartas; foi lida como moedas.
grid-read-as-cards = Linha { $line }: esta seção foi lida como cartas, e a seguinte como moedas.
grid-read-as-edition = O arquivo tem três seções e foi lido como da edição de { $year }.
grid-run-together = Linha { $line }: há números grudados; ela foi lida como { $parts }.
grid-card-station = Estação { $number }
grid-card-gain = Ganhe { $amount }
grid-card-next-ladder = Próxima escada
grid-card-next-snake = Próxima cobra
grid-card-on-again = Avance de novo
grid-card-back-again = Volte de novo
grid-card-go-to = Vá para { $cell }
grid-card-send-back = Mandar de volta
grid-card-prison = Prisão, fiança { $bail }
grid-card-pay-bail = Pagar a fiança
grid-card-stay-in-prison = Ficar na prisão
grid-card-give-station = Dê uma estação
loses-city-name = “{ $city }” vira “{ $name }”.
loses-unused-city = “{ $city }” não tem carta no tabuleiro e fica de fora.
loses-object = Fica de fora: { $object }. O formato tem 99 casas, cinco cidades e quinze cartas.
loses-size = O tabuleiro passa a 11 x 9; tudo mantém o número da casa.
loses-numbering = Todas as fileiras irão da esquerda para a direita; tudo mantém o número da casa.
loses-rules = As regras voltam ao padrão.
loses-track = A trilha desenhada fica de fora; tudo mantém o número da casa.
loses-branches = Os desvios ficam de fora, com seus portões e pistas; tudo mantém o número da casa.
loses-pawns = Cada jogador terá um só peão.
loses-tokens = As fichas ficam de fora.
loses-own-cards = Suas próprias cartas ficam de fora.
loses-decks = Os baralhos e as roletas ficam de fora.
loses-questions = As perguntas ficam de fora.
loses-pictures = Suas imagens ficam de fora.
loses-marks = As marcas ficam de fora.
loses-groups = Os grupos de cidades ficam de fora.
loses-captions = Os textos das casas ficam de fora.
loses-title = O título fica de fora.
loses-story = A história fica de fora.
loses-colours = As cores ficam de fora.
loses-theme = O tema e o estilo da trilha ficam de fora.
loses-stickers = Os adesivos e o cenário ficam de fora.
loses-cell-looks = As cores e as fotos das casas ficam de fora.
loses-pawn-emoji = Os emojis dos peões ficam de fora.
loses-money = O dinheiro será em moedas.
loses-locks = Os cadeados ficam de fora.
loses-question-pictures =
    As imagens de { $count } { $count ->
        [1] pergunta
       *[other] perguntas
    } ficam de fora.
loses-picture-tiles = As peças sem palavras dos dois lados ficam de fora.
loses-door = A porta em { $cell } não leva a nenhum local e fica de fora.
loses-passage = A passagem de “{ $from }” para “{ $to }” não tem casa livre para ser marcada e fica de fora.
loses-players-and-dice = O número de jogadores e de dados fica de fora.
loses-line-breaks = Os nomes perdem as quebras de linha e os espaços das pontas.
loses-floors = Os pisos ficam de fora.
loses-furniture = Os móveis ficam de fora.
loses-weapon-icons = Os ícones dos objetos ficam de fora.
loses-own-words = Suas palavras para suspeito, objeto e local ficam de fora.
jumps-not-a-cell = linha { $row }: “{ $text }” não é uma casa de 1 a 100
jumps-not-two-numbers = a linha { $row } deve ter dois números, origem e destino, mas tem { $count }
jumps-read-as-classic = Foi lido como cobras e escadas em 10 x 10 casas em zigue-zague, com as regras clássicas.
jumps-row-numbers = A primeira coluna foi entendida como números de linha.
jumps-header = A linha { $row } foi entendida como cabeçalho ou comentário.
jumps-words-ignored = Linha { $row }, texto ignorado: { $words }.
jumps-ends-first = Como diz o cabeçalho, cada linha dá o fim antes do começo.
jumps-to-itself = Linha { $row }: { $from } leva a si mesma e fica de fora.
jumps-repeated =
    Linha { $row }: a { $kind ->
        [ladder] escada
       *[snake] cobra
    } de { $from } se repete e conta uma vez.
jumps-turned-round =
    Linha { $row }: { $kind ->
        [ladder] uma escada sobe
       *[snake] uma cobra desce
    }, então vai de { $from } a { $to }.
plan-no-board = ele não contém um tabuleiro
plan-ragged = suas linhas não formam um tabuleiro
plan-too-large = o tabuleiro tem { $columns } x { $rows }; o limite é { $limit } x { $limit }
plan-too-many-rooms = ele tem locais demais; o limite é { $limit }
plan-long-row = a linha { $row } é mais longa que a maioria, que tem { $count } casas
plan-gap = a linha { $row } não tem as { $count } casas das outras: falta { $at }
plan-word-inside = a célula { $at } tem a palavra “{ $text }”, dentro do tabuleiro
plan-odd-arrow = a célula { $at } tem “{ $text }”; se essa seta é uma porta, digite-a como ^, v, < ou >
plan-unlisted-letter = a célula { $at } tem “{ $text }”, cuja letra não está no arquivo de preparação
plan-cell-of-board = { $in_sheet } ({ $on_board } do tabuleiro)
plan-mark-at = { $mark } em { $cell }
plan-surroundings-ignored =
    { $count } { $count ->
        [1] célula ignorada
       *[other] células ignoradas
    } em volta do tabuleiro, com números ou notas: { $places }.
plan-tidied = Lido sem espaços e com a letra na frente: { $places }.
plan-rows-closed-up = As linhas vazias do tabuleiro foram tiradas, depois da linha { $rows }.
plan-doors-dropped =
    { $count } { $count ->
        [1] porta retirada, que não levava
       *[other] portas retiradas, que não levavam
    } a um local a partir de um corredor ou de outro local: em { $places }.
plan-corridor-guessed = Nenhuma porta mostra qual letra é o corredor; foi usada { $letter }.
plan-became-wall = “{ $name }” ({ $letter }) virou parede.
plan-room-without-cells = “{ $name }” não tem casas e ficou de fora.
plan-marks-ignored = Marcas que não significam nada aqui foram ignoradas: { $cells }.
plan-doors-in-other-case = Lidas como portas, apesar da troca de maiúsculas e minúsculas: { $places }.
plan-one-way-passage = A passagem de “{ $from }” para “{ $to }” só está marcada em uma ponta; ela vale nos dois sentidos.
plan-doors-as-letters = O arquivo de preparação tem linhas Room, mas as portas estão marcadas como KU ou KD, e foram lidas assim.
plan-doors-as-arrows = O arquivo de preparação não tem linhas Room, mas as portas estão marcadas com setas, e foram lidas assim.
legend-file-too-many-lines = ele tem linhas demais para um arquivo de preparação; o limite é { $limit }
legend-file-long-line = a linha { $line } é longa demais para um arquivo de preparação; o limite é de { $limit } bytes
legend-file-no-room = ele não cita nenhum local; um arquivo de preparação tem linhas como “Room, Cozinha, C” ou “C, Cozinha”
legend-file-letter-again = { $file }: a linha { $number } repete a letra { $letter }; vale a primeira.
legend-file-misspelt = { $file }: a linha { $number } não começa com Room nem com Space; “{ $name }” é um local se tiver porta.
cast-starts-in-order = { $file }: as casas de saída foram dadas aos personagens em ordem.
cast-line-not-understood = { $file }: a linha { $number } não foi entendida e fica de fora: “{ $text }”.
cast-taken-from =
    { $kind ->
        [suspect] Suspeitos
        [weapon] Objetos
       *[room] Locais
    } ({ $file }): { $names }.
cast-standard =
    Nenhum arquivo tem { $kind ->
        [suspect] suspeitos
       *[weapon] objetos
    }, então entraram os de sempre: { $names }.
cast-file-unused = { $file } também tem cartas, mas nenhuma foi usada.
cast-second-card = Uma segunda carta chamada “{ $wanted }” virou “{ $name }”.
cast-cards-of-people = entendidas como cartas de personagens já citados: { $names }.
cast-rest-are-weapons = as cartas que não são personagens nem locais foram entendidas como objetos.
cast-kinds-guessed = não diz quais cartas são personagens e quais são objetos, então isso foi deduzido.
cast-kind-unknown = não diz de que tipo são estas cartas, então elas ficam de fora: { $names }.
cast-column-then-row = as casas de saída foram lidas como coluna e depois linha, pois só assim todas caem em corredores.
cast-cell-numbers = as casas de saída foram lidas como números de casa, contados de 0 ao longo das linhas.
cast-beside-people = ao lado dos nomes dos personagens, isto não significa nada aqui e fica de fora: { $listed }.
cast-person-taken = “{ $name }” veio daí.
cast-details-taken = daí vieram as cores ou as casas de saída de: { $names }.
cast-other-people = estes personagens ficam de fora, pois outro arquivo dá os suspeitos: { $listed }.
cast-too-many-people = o limite é de { $limit } personagens, então estes ficam de fora: { $listed }.
cast-starts-replaced = as casas de saída fora do tabuleiro, em uma parede ou ocupadas foram trocadas, para: { $names }.
cast-starts-chosen = faltavam casas de saída e foram escolhidas bem espalhadas, para: { $names }.
cast-only-one-person = só cita um personagem, então entraram os suspeitos de sempre.
cast-weapons-twice = estes objetos se repetem e contam uma vez: { $listed }.
cast-too-many-weapons = o limite é de { $limit } objetos, então estes ficam de fora: { $listed }.
cast-beside-weapons = ao lado dos nomes dos objetos, isto não significa nada aqui e fica de fora: { $listed }.
cast-other-weapons = estes objetos ficam de fora, pois outro arquivo dá os objetos: { $listed }.
cast-suspects = Suspeitos e suas casas de saída
cast-weapons = Objetos
cast-rooms = Locais
cast-passages = Passagens secretas
cast-new-suspect = Novo suspeito
cast-new-weapon = Novo objeto
cast-removed-room = Um local que você remove vira parede. Locais novos são pintados depois de importar.
cast-from-no-file = Nenhum arquivo os cita; estes são os de sempre
cast-from = Origem: { $file }
cast-name-of =
    Nome do { $kind ->
        [suspect] suspeito
        [weapon] objeto
       *[room] local
    } importado { $number }
cast-needs-two = Um mistério precisa de dois suspeitos.
cast-needs-one =
    Um mistério precisa de um { $kind ->
        [weapon] objeto
       *[room] local
    }.
cast-colour-of = Cor: { $name }
cast-start-of = Saída: { $name }
cast-start-hint = Casa
cast-start-help = Digite uma casa livre de corredor ou uma casa de um local, como B3.
