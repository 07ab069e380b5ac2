### The dialogs for exports, printing, pictures, a class's results and help.

export-design = Projeto do Gridsmith
export-png = Imagem PNG
export-svg = Imagem SVG
export-pdf = PDF para imprimir e jogar
export-grid = Grade de corrida
export-sheet = Tabuleiro em planilha
export-list = Perguntas ou pares
export-page = Página da web
export-grid-holds = Um arquivo de texto que o jogo original consegue abrir.
export-sheet-holds = Uma planta CSV, com o arquivo de preparação ao lado.
export-list-holds = Um arquivo CSV com uma linha por item, para editar numa planilha e importar de novo.
export-page-holds = Um só arquivo para jogar no navegador, do começo ao fim, sem rede e sem conta.
export-go = Exportar…
export-share-title = O que a outra pessoa tem?
export-share-page = Nada: uma página da web
export-share-page-note = Um só arquivo para jogar no navegador, sem rede.
export-share-kit = Uma impressora: um kit
export-share-kit-note = Um PDF com o tabuleiro, as peças e as regras.
export-share-design = O Gridsmith: o projeto
export-share-design-note = Um arquivo para jogar, convidar celulares e alterar.
export-pixels = Tamanho (pixels)
export-pixels-note = No lado mais longo do tabuleiro.
export-page-sending = Envie por e-mail ou mensagem, ou coloque em qualquer site ou plataforma de ensino. O Gridsmith o abre de novo.
export-page-apple = Um iPad ou iPhone não executa uma página baixada. Coloque-a num site e envie o link.
export-homework = Como lição de casa
export-homework-result = Cada aluno termina com um resultado para copiar ou salvar. Cole-o ou solte-o nesta janela, com este jogo aberto.
export-homework-no-proof = As respostas estão no arquivo, onde um aluno pode achá-las. Um resultado pode ser inventado, então não serve de prova.
export-losses = O que o arquivo não comporta
crop-title = Recortar a imagem
crop-use = Usar esta imagem
crop-advice = Arraste a moldura ou mova-a com as setas. Amplie para ficar com uma parte menor.
crop-frame = A parte que fica
crop-zoom = Zoom
crop-turn = Girar
crop-as-it-is = Como está
crop-square = Quadrada
crop-wide = Larga
crop-tall = Alta
print-title = Imprimir e jogar
job-laying-out = A montagem das páginas
print-save = Salvar como PDF…
print-choose-something = Escolha algo para imprimir.
print-whole-game = O jogo inteiro
print-poster = Um pôster
print-worksheet = Folha de atividades
print-what = O que imprimir
print-paper = Papel
print-answers-follow = As respostas vêm depois, numa página própria.
print-sheets =
    { $count ->
        [1] Uma folha
       *[other] Até { $count } folhas
    }
print-board-size = Tamanho
print-cell = Cada casa mede { $size } mm.
print-small-cell = { print-cell } Um tabuleiro maior dá mais espaço às peças.
print-backs = Versos
print-backs-behind = Do outro lado
print-backs-beside = Ao lado, para dobrar
print-parts = Partes e cópias de cada uma
print-save-ink = Economizar tinta
print-copies = Cópias: { $name }
print-pages =
    { $count } { $count ->
        [1] página
       *[other] páginas
    }.
print-all-two-sided =
    { print-pages } Imprima as páginas { $first } { $two_sided ->
        [2] e
       *[other] a
    } { $last } em frente e verso.
print-some-two-sided =
    { print-pages } Imprima as páginas { $first } { $two_sided ->
        [2] e
       *[other] a
    } { $last } em frente e verso, e o resto de um lado só.
print-nothing-chosen = Nada foi escolhido.
print-laying-out = Montando as páginas…
print-enlarge = Clique para ampliar
print-previous = Página anterior
print-next = Próxima página
print-all-pages = Todas as páginas
print-page = Página { $name }
job-drawing-page = O desenho de uma página
print-not-drawn = Não é possível mostrar esta página: { $cause }.
print-size = Tamanho
print-other-size = Outro tamanho
print-short-side = Lado menor, mm
print-long-side = Lado maior, mm
print-making = Impressão
print-one-sheet = Em uma folha
print-tiled = Em várias folhas
print-shop = Em uma gráfica
print-one-sheet-note = Para uma impressora que aceite papel deste tamanho.
print-tiled-note = Corte cada folha entre as tesouras e cole-a sobre as da esquerda e de cima.
print-shop-note = Tem 3 mm de sangria e marcas de corte. Peça para cortarem no tamanho.
class-results = Resultados
class-file-name = resultados
class-no-results = Ainda não há resultados
class-invite-advice = Convide celulares para um jogo com perguntas ou pares de palavras, e os resultados ficarão guardados aqui.
class-homework-advice = Para lição de casa, abra o jogo que você enviou como página. Depois cole aqui os resultados dos alunos ou solte os arquivos.
class-game = Partida
class-delete = Excluir…
class-delete-title = Excluir estes resultados?
class-delete-them = Excluir
class-delete-text = Isso não pode ser desfeito.
class-begin-title = Começar para todos?
class-begin-it = Começar
class-begin-text = A partida nos celulares termina aqui, e os resultados ficam guardados. Todos continuam conectados.
class-practise = Fazer um jogo com os erros
class-nothing-missed = Não houve erros.
class-save-csv = Salvar como CSV…
class-pupil = Aluno
class-count = { $right } de { $asked }
help-use-tool = Usar a ferramenta
help-left-button = Botão esquerdo
help-erase = Apagar
help-right-button = Botão direito
help-add-to-selection = Adicionar à seleção
help-shift-drag = Shift e arrastar
help-zoom = Ampliar ou reduzir
help-wheel = Roda do mouse
help-pan = Mover a vista
help-pan-how = Botão do meio, ou Espaço e arrastar
help-move-cell = Mudar de casa pelo teclado
help-arrows = Setas
help-click-cell = Clicar nela, ou começar e terminar um arrasto
help-enter = Enter
help-cancel-drag = Cancelar um arrasto
help-escape = Esc
help-see-cards = Ver suas cartas num mistério
help-hold-h = Segurar H
help-too-long = O resto é longo demais para mostrar aqui. Ele está nas regras impressas.
help-cards = Cartas
help-on-the-board = No tabuleiro
help-version = Versão { $version }. Invente um jogo de tabuleiro, confira se é justo e jogue no celular ou no papel.
help-credits = Créditos
help-credit-emoji-names = Nomes dos emojis: CLDR, da Unicode, Inc., sob a Unicode License v3.
help-credit-type = Fontes: Inter, Fraunces, Grandstander, Grenze Gotisch e Oxanium, sob a SIL Open Font License 1.1.
help-credit-icons = Ícones: Material Symbols, do Google, sob a Apache License 2.0.
help-built-with = Feito com Rust e egui.
help-licences = Licenças de terceiros
help-and-more = { $first } e mais { $others }
class-wrong-answers-file-name = respostas erradas
