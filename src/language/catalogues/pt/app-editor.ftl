### Design mode's tools and board, and the race's editor.

editor-more-tools = Mais ferramentas
editor-tool-select = Selecionar
editor-tool-brush = Pincel
editor-hint-brush = Arraste para pintar. O botão direito apaga.
editor-tool-rectangle = Retângulo
editor-hint-rectangle = Arraste de um canto ao outro. O botão direito apaga.
editor-tool-fill = Preencher
editor-hint-fill = Clique para preencher uma área de casas iguais. O botão direito apaga.
editor-preview-banner = Isto é uma prévia. Mantenha ou cancele, à direita.
editor-jump-title =
    { $jump ->
        [rocket] Foguete
        [comet] Cometa
        [rope] Corda
        [shark] Tubarão
        [vine] Cipó
        [staircase] Escadaria
        [dragon] Dragão
        [turtle] Tartaruga
        [eel] Enguia
        [bus] Ônibus
        [slide] Escorregador
        [lift] Teleférico
        [sledge] Trenó
        [carpet] Tapete voador
        [cobra] Naja
        [worm] Minhoca
        [rainbow] Arco-íris
        [honey] Rastro de mel
        [shortcut] Atalho
        [setback] Tropeço
        [snake] Cobra
       *[ladder] Escada
    }
editor-hint-select = Clique para ver. Arraste um elemento, uma ponta ou uma área.
editor-hint-ladder = Arraste do pé até o topo. O botão direito apaga.
editor-hint-snake = Arraste da cabeça até a cauda. O botão direito apaga.
editor-hint-jump-up = Arraste para cima, de onde começa até onde leva. O botão direito apaga.
editor-hint-jump-down = Arraste para baixo, de onde começa até onde leva. O botão direito apaga.
editor-tool-coins = Moedas
editor-hint-coins = Clique numa casa para pôr moedas nela. O botão direito apaga.
editor-hint-money = Clique numa casa para pôr { $money } nela. O botão direito apaga.
editor-card = Carta
editor-hint-card = Escolha uma carta e clique numa casa. O botão direito apaga.
editor-caption = Texto
editor-hint-caption = Clique numa casa e escreva o que aparece para quem parar nela.
editor-tool-stickers = Adesivos
editor-hint-stickers = Adicione um adesivo à esquerda. Arraste-o, ou use as alças para ajustar e girar. O botão direito apaga.
editor-track = Trilha
editor-hint-track = Arraste para desenhar a trilha, ou a partir de uma casa para mudar o traçado. O botão direito remove casas.
editor-tool-branch = Desvio
editor-hint-branch = Arraste a partir de uma casa, de volta à trilha ou para fora. O botão direito remove um desvio.
editor-token = Ficha
editor-hint-token = Escolha uma ficha e clique nas casas onde ela é encontrada. O botão direito apaga.
editor-marks = Marcas
editor-hint-marks = Arraste para colorir casas, às quais as cartas poderão levar. O botão direito apaga.
editor-hint-spaces = Clique para adicionar uma casa. Arraste-a, ou a borda dela. O botão direito a remove.
editor-prompt-target = Clique na casa para onde leva.
editor-prompt-card = Clique nas casas para pôr a carta nelas.
editor-prompt-token = Clique nas casas para pôr a ficha nelas.
editor-prompt-start = Clique na casa onde ele começa.
editor-first-step = Escolha Escada e arraste para cima, ou tente Ferramentas > Surpreenda-me.
editor-fork-first = Clique primeiro na casa onde o caminho se divide.
editor-prompt-first-space = Clique na casa onde o jogo começa.
editor-prompt-insert-space = Um clique adiciona uma casa depois desta.
editor-prompt-next-space = Clique na próxima casa. A última é a chegada.
editor-prompt-fork = Clique na casa onde o caminho se divide.
editor-prompt-other-way = Clique na primeira casa do outro caminho.
editor-prompt-join = Clique na próxima casa do desvio, ou naquela em que ele volta à trilha.
editor-spaces = Casas
editor-spaces-note = Clique nelas em ordem, da saída à chegada. Arraste uma para movê-la, ou a borda para mudar o tamanho.
editor-spaces-fork-note = Onde o caminho se divide, siga pelo mais longo. Adicione o outro depois, com Desvio.
editor-drag-further = Segure o botão e arraste até outra casa.
editor-weights-legend = { $legend } Apagado: quase não tem efeito.
editor-weight-heading = Seu efeito no jogo
editor-sheet-card = Sua carta
editor-sheet-spinner = Sua roleta
editor-sheet-deck = Seu baralho
editor-sheet-throw = Jogada especial
editor-sheet-token = Sua ficha
editor-sheet-questions = Perguntas
editor-leads-to = Leva à casa
editor-locked = Travar: o ajuste não mexe
editor-amount = Quantia
editor-card-kind = Tipo
editor-card-skips-to = Pula
editor-card-parity = Nas casas
editor-card-turns = Rodadas
editor-change-card = Mudar esta carta…
editor-change-token = Mudar a ficha “{ $name }”…
editor-pick-target = Escolher a casa para onde leva
editor-change-deck = Mudar “{ $name }”…
editor-change-questions = Mudar as perguntas…
editor-card-copies = Ela está em { $copies } casas, e uma mudança vale para todas.
editor-stop-here = Todos param aqui ao passar
editor-selection-holds =
    { $count ->
        [0] Não há nenhum elemento nelas.
        [1] Há { $count } elemento nelas. Arraste a seleção para movê-la.
       *[other] Há { $count } elementos nelas. Arraste a seleção para movê-la.
    }
editor-lock-jumps = Travar { $ups } e { $downs }
editor-theme = Tema
editor-more-looks = Aparência
editor-more-looks-summary = Temas, cores, imagens
editor-theme-named = Tema { $name }
editor-look-classic = Clássico
editor-palette-named = Cores: { $name }
editor-as-theme = Conforme o tema
editor-as-arranged = Como está
editor-scenery = Cenário
editor-show-title = Mostrar o título no tabuleiro
editor-add-sticker = Adicionar um adesivo
editor-sticker-emoji = Um emoji…
editor-sticker-photo = Uma foto…
editor-sticker-words = Palavras
editor-your-words = Suas palavras
editor-sticker-patch = Uma mancha de cor
editor-drop-photos = Você também pode soltar fotos na janela, várias de uma vez.
editor-to-front = Para a frente
editor-to-back = Para trás
editor-sticker-outside = Ele está fora da grade, por isso o tabuleiro cresceu.
editor-emoji = Emoji
editor-sticker-emoji-field = Emoji do adesivo
editor-sticker-words-field = Palavras do adesivo
editor-title-hint = Dê um título
editor-sticker-width = Largura (%)
editor-sticker-turn = Giro, em graus
editor-sticker-colour = Cor do adesivo
editor-sticker-border = Com borda
editor-sticker-flipped = Virado para o outro lado
editor-sticker-over = Sobre a trilha
editor-photo = Foto
editor-space-size = Tamanho, em %
editor-drawn-jumps = A imagem já tem escadas
editor-drawn-jumps-about = Escadas e cobras passam a ser mostradas só pelo número a que levam.
editor-cell-look = Aparência
editor-cell-colour = Cor da casa
editor-cell-plain = Sem cor
editor-cell-marked = Uma casa marcada mostra a cor da sua marca, que as regras podem citar.
editor-caption-field = Texto da casa
editor-caption-hint = Um lugar ou uma pergunta
editor-captions-many = Vários de uma vez
editor-captions-hint = Cole uma lista, com uma frase por linha.
editor-captions-field = Lista de textos
editor-captions-spread = Espalhar até o fim
editor-captions-write = Escrever desde a casa { $cell }
editor-captions-none = Cole ou digite uma lista antes.
editor-your-pictures = Suas imagens
editor-background = Fundo
editor-logo = Logotipo
editor-pictures-note = Clique em uma para pôr uma foto. Um peão também pode ser um emoji.
editor-corner-top-left = Canto superior esquerdo
editor-corner-top-right = Canto superior direito
editor-corner-bottom-right = Canto inferior direito
editor-corner-bottom-left = Canto inferior esquerdo
editor-straighten = Endireitar o desenho
editor-straighten-note = Arraste cada ponto até um canto do papel. À direita você vê como fica o tabuleiro.
editor-straighten-turn = Girar
editor-straighten-whiten = Tirar as sombras e clarear o papel
editor-straighten-next = Avançar: marcar as casas
editor-import-list = Importar uma lista…
editor-paste-rows = Colar linhas
editor-search-questions = Buscar nas perguntas
editor-search = Buscar
editor-answer-needs-dice = Isso precisa dos dados. Ponha uma carta de pergunta no baralho.
editor-answer-needs-question = Adicione uma pergunta antes.
editor-answer-to-move = Responder para andar
editor-answer-to-move-about = Todo movimento exige uma resposta certa.
editor-time-limit = Limite de
editor-time-limit-field = Segundos para responder
editor-unit-seconds = segundos
editor-computers-know = Os computadores sabem
editor-computers-know-field = Respostas em 100 que os computadores sabem
editor-topics-none = Dê um assunto às perguntas, e ele ganha uma cor aqui.
editor-topics = Assuntos:
editor-topic-colour = Cor de “{ $topic }”
editor-answer-order = Ordem das respostas da pergunta { $number }
editor-answer-order-none = Sem respostas erradas, não há o que ordenar.
editor-answer-order-fixed = Sempre nesta ordem
editor-column-right = Certa
editor-column-also-right = Outra certa { $place }
editor-column-wrong = Errada { $place }
editor-column-explanation = Explicação
editor-most-answers = Uma pergunta pode ter até { $most } respostas.
editor-answers-limit = O limite é de { $most } respostas.
editor-add-column = Adicionar coluna
editor-add-column-right = Para outra resposta certa
editor-add-column-wrong = Para outra resposta errada
editor-column-exists = Já existe uma.
editor-add-column-explanation = Para uma explicação
editor-questions-shown =
    { $found } de { $count } { $count ->
        [1] pergunta
       *[other] perguntas
    }. Sem respostas erradas, responde-se em voz alta.
editor-question-hint = Digite uma pergunta ou cole várias
editor-question-field = Pergunta { $number }: { $column }
editor-question-picture = Imagem da pergunta { $number }
editor-choose-another = Escolher outra…
editor-remove-it = Remover
editor-in-scenery = { $place } (cenário)
editor-card-odd = ímpares
editor-card-even = pares
