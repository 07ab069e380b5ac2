### The window's frame, its dialogs, and the controls that all panels share.

field-less = Menos: { $label }
field-more = Mais: { $label }
field-least = Este é o mínimo.
field-most = Este é o máximo.
field-move-down = Descer: { $name }
field-move-up = Subir: { $name }
field-remove = Remover: { $name }
field-add = Adicionar { $what }
field-limit = O limite é { $limit }.
field-is-last = Não há nada depois.
field-is-first = Não há nada antes.
field-needs-name = Precisa de um nome.
field-name-taken = Esse nome já está em uso.
field-size-would-lose = Com este tamanho, você perde: { $lost }.
field-shrink = Reduzir
field-keep-size = Manter o tamanho
field-story-written = Preenchido
field-own-words = Seu próprio texto
field-story-hint = Uma história ou regras da casa. Elas vêm primeiro em “Como jogar” e na impressão.
field-picture-of = Imagem: { $of }
field-own-picture = Uma imagem sua…
field-remove-picture = Remover a imagem
field-emoji-search = Buscar um emoji
field-emoji-hint = Busque: vulcão, barco, estrela…
field-no-emoji = Nenhum emoji tem esse nome.
field-too-long = É longo demais para mostrar inteiro. O { $mark } no fim representa o resto.
swatch-crimson = Carmim
swatch-orange = Laranja
swatch-yellow = Amarelo
swatch-lime = Verde-limão
swatch-forest = Verde-floresta
swatch-teal = Turquesa
swatch-sky = Azul-celeste
swatch-navy = Azul-marinho
swatch-purple = Roxo
swatch-pink = Rosa
swatch-brown = Marrom
swatch-white = Branco
swatch-grey = Cinza
swatch-black = Preto
swatch-red = Vermelho
swatch-green = Verde
swatch-blue = Azul
canvas-fit = Ver tudo
canvas-how-to-pan = Para mover a vista, arraste com o botão do meio ou segurando Espaço.
dialog-discard-title = Descartar de vez?
dialog-discard = Descartar
keycap-ctrl = Ctrl
keycap-shift = Shift
keycap-delete = Delete
keycap-backspace = Backspace
keycap-plus = Mais
keycap-minus = Menos
keycap-equals = Igual
keycap-page-up = PageUp
keycap-page-down = PageDown
job-failed = { $what } falhou: { $cause }
job-showing-picture = A exibição de uma imagem
job-file-dialog = A janela de arquivos
job-unknown-cause = causa desconhecida
shell-does-not-apply = Isso não vale aqui.
shell-search = Buscar comandos
shell-search-field = Comando
shell-search-hint = O que você quer fazer?
shell-search-nothing = Nenhum comando tem essas palavras.
shell-mode-design = Criar
shell-mode-play = Jogar
shell-invite = Convidar
shell-invite-hint = Cada um joga no seu celular.
shell-design-unsaved = não salvo
shell-unsaved = não salvo
kind-name =
    { $kind ->
        [race] Corrida
        [pairs] Pares
       *[mystery] Mistério
    }
shell-went-wrong = Algo deu errado
shell-settings-unread = Nem todos os ajustes puderam ser lidos
shell-fault-advice = É uma falha do Gridsmith. Seu projeto e sua partida continuam como estavam e podem ser salvos.
shell-ok = OK
shell-opening-game = Abrindo a partida…
shell-choose-in-other-window = Escolha um arquivo na outra janela
shell-type-path-instead = Prefiro digitar o caminho
shell-guests-title = Desconectar os celulares?
shell-guests-text = Os celulares serão desconectados. Uma partida não terminada fica esperando na tela inicial.
shell-guests-stop = Desconectar
shell-guests-keep = Manter conectados
shell-unsaved-title = Salvar as alterações?
shell-unsaved-text = “{ $name }” tem alterações não salvas.
shell-unsaved-save = Salvar
shell-unsaved-lose = Não salvar
shell-clash-title = O arquivo mudou
shell-clash-text = Outro programa alterou “{ $name }” depois que foi aberto aqui.
shell-clash-save-new = Salvar em outro arquivo…
shell-clash-overwrite = Sobrescrever
shell-changed-title = O arquivo mudou no disco
shell-changed-text = Outro programa alterou “{ $name }”, e você tem alterações não salvas. Se recarregar, “{ menu-undo }” traz as suas de volta.
shell-changed-reload = Recarregar
shell-changed-keep = Manter as minhas
shell-replace-title = Substituir o arquivo?
shell-replace-text = Isso substituiria { $files }.
shell-replace = Substituir
shell-path-use = Usar este caminho
shell-path-missing = Digite um caminho.
shell-path-ask = Digite o caminho do arquivo.
shell-path = Caminho
shell-path-hint = Pasta e nome do arquivo
shell-untitled =
    { $kind ->
        [race] Corrida
        [pairs] Pares
       *[mystery] Mistério
    } sem título
shell-game-file-name = { $stem } partida
shell-copy-file-name = { $stem } cópia
shell-no-list = Este projeto não tem perguntas nem pares de palavras para exportar.
shell-game-ready = O jogo está pronto. Clique em “{ shell-mode-play }” ou altere-o antes.
shell-game-not-opened = A partida não foi aberta
job-opening-game = A abertura da partida
job-export = A exportação
shell-file-not-opened = O arquivo não foi aberto
shell-not-compared = Nada foi comparado
shell-not-whole-design = { $name } ainda não é um projeto completo. Importe-o e salve-o primeiro.
shell-other-kind =
    { $name } é { $kind ->
        [race] uma corrida
        [pairs] um jogo de pares
       *[mystery] um mistério
    }, e só dá para comparar dois projetos do mesmo tipo.
shell-imported = Importado. Ao salvar, um novo arquivo de projeto será criado.
shell-no-file-chosen = Nenhum arquivo foi escolhido. Se nenhuma janela abriu, ative “{ menu-type-paths }” no menu { menu-file }.
shell-exported = Exportado para { $path }.
shell-not-exported = Nada foi exportado
shell-not-written = Nada foi gravado
shell-design-not-saved = O projeto não foi salvo
shell-changes-still-here = Suas alterações continuam aqui. Tente “{ menu-save-as }” em outro lugar.
shell-game-not-saved = A partida não foi salva
shell-game-saved = A partida está salva em { $file }.
shell-only-game-saved = { shell-game-saved } O projeto em si não está salvo: salve-o em “{ shell-mode-design }”.
shell-list-saved = A lista está salva em { $file }.
shell-list-not-saved = A lista não foi salva
chooser-open = Abrir
chooser-any = Projetos, partidas, tabuleiros e listas
chooser-import = Importar um tabuleiro ou uma lista
chooser-importable = Grades, planilhas e listas
chooser-compare = Comparar com
chooser-comparable = Projetos, partidas e tabuleiros
chooser-list = Escolha uma lista
chooser-lists = Listas de perguntas e de palavras
chooser-setup = Escolha o arquivo de preparação do tabuleiro
chooser-setups = Arquivos de preparação
chooser-picture = Escolha uma imagem
chooser-pictures = Imagens
chooser-drawing = Escolha a foto do desenho
chooser-save-design = Salvar o projeto
chooser-save-game = Salvar a partida
chooser-games = Partida do Gridsmith
chooser-save-list = Salvar a lista
chooser-spreadsheets = Planilha
chooser-all-files = Todos os arquivos
shell-cannot-keep-files = O Gridsmith não consegue guardar os próprios arquivos
shell-save-often = O que não foi salvo pode se perder se o programa travar, então salve com frequência.
shell-file-gone = { $path } sumiu ou não pode mais ser lido. O projeto aqui continua como estava.
shell-reloaded = O arquivo mudou no disco e foi recarregado. “{ menu-undo }” traz de volta a versão anterior.
shell-now-other-kind = O arquivo agora contém outro tipo de jogo. O projeto aqui continua como estava, e não está salvo.
job-picture = O tratamento da imagem
shell-picture-not-used = A imagem não foi usada
job-problems = A busca por problemas
shell-preview-kept = A prévia foi mantida. “{ menu-undo }” volta atrás.
shell-nothing-to-undo = Não há nada para desfazer.
shell-nothing-to-redo = Não há nada para refazer.
shell-preview-first = Primeiro mantenha ou cancele a prévia.
shell-select-first = Primeiro selecione algo.
shell-never-saved = Este projeto ainda não foi salvo.
shell-not-copied = Não foi possível copiar: { $error }.
shell-clipboard-other-kind = A área de transferência não tem nada deste tipo de tabuleiro.
shell-selection = Seleção
shell-settings = Ajustes
shell-compare = Comparar
shell-title-hint = Dê um título
shell-playtest-to-tab = Devolver o teste à sua aba
shell-stop-comparing = Encerrar
shell-comparison = Comparação
shell-cell = Casa { $name }
shell-sticker = Adesivo
shell-back-to-settings = Voltar aos ajustes
keycap-escape = Esc
shell-more-problems = E mais { $count }.
shell-no-problems = Nenhum problema.
start-motto = Invente um jogo de tabuleiro, teste, jogue no celular e imprima.
start-begin = Comece um projeto
start-recent = Arquivos recentes
start-no-recent = O que você salvar ou abrir aparecerá aqui.
start-list-blurb = Cole perguntas ou palavras.
start-drawing-blurb = Jogue no desenho de uma criança.
kind-blurb =
    { $kind ->
        [race] Cobras e escadas, com moedas, cartas e cidades
        [pairs] Limpe o tabuleiro ligando peças iguais
       *[mystery] Quem foi, com o quê e onde?
    }
leftover-games = { $count } partidas não terminadas
leftover-work-and-games = Trabalho não salvo e { leftover-games }
leftover-discard-all = Descartar todas…
leftover-discard = Descartar…
leftover-resume = Continuar
leftover-recover = Recuperar
leftover-untitled = { shell-untitled }
leftover-draft = Trabalho não salvo: { $name }, de { $when }
leftover-game = Partida não terminada: { $name }, de { $when }
leftover-damaged = Cópia de recuperação danificada, de { $when }: { $cause }
leftover-discard-warning = { $what }. Isso não pode ser desfeito.
leftover-later-title = Há trabalho mais recente para recuperar
leftover-later-text = { $what }. Isso não está neste arquivo. Se deixar para depois, continuará na tela inicial.
leftover-recover-it = Recuperar
leftover-not-now = Agora não
gallery-figures = { $kind } · { $youngest }+ anos · { $minutes } min
gallery-play = Jogar
gallery-edit = Editar
gallery-play-named = Jogar: { $title }
gallery-edit-named = Editar: { $title }
gallery-children = Para crianças pequenas
gallery-family = Para toda a família
gallery-class = Para uma turma
gallery-one-player = Individual, ou todos contra o relógio
gallery-missing-trophy = Um mistério sem vítimas
gallery-parrot-island = Desvios, joias e um portão
gallery-ludo = Quatro peões em volta da cruz
gallery-ur = Um duelo de 4.500 anos atrás
gallery-nile-run = As 15 cartas e cinco cidades
gallery-harbour-towns = Compre bem: o mais rico ganha
gallery-station-sabotage = Um caso rápido em órbita
gallery-blackwood-manor = Os nove locais de sempre
gallery-puddle-lane = Cores, sem precisar contar
gallery-ducklings = Ganhem juntos, sem ler nada
gallery-teddys-picnic = Uma corrida curta com história
gallery-snakes-and-ladders = As 100 casas clássicas
gallery-goose = A velha espiral de 63 casas
gallery-quiz-safari = 48 perguntas de quatro assuntos
gallery-first-french = Ligue e memorize palavras
gallery-first-pairs = Um tabuleiro para começar
gallery-walled-garden = Um tabuleiro com muros
gallery-shifting-sands = Nove fases com deslizamento
window-cannot-start = O Gridsmith não consegue iniciar
window-needs-opengl = O Gridsmith precisa do OpenGL 2.1 ou mais novo. Ele costuma vir com o driver da placa de vídeo; numa máquina virtual ou área de trabalho remota, ative os gráficos 3D.
window-command-line = A linha de comando funciona sem janela: veja `gridsmith --help`.
window-no-display = Não há tela onde abrir uma janela. { window-command-line }
window-no-opengl = O OpenGL está ausente ou é antigo demais. { window-needs-opengl } { window-command-line }
window-not-on-display = Não é possível abrir uma janela nesta tela ({ $cause }). { window-command-line }
window-not-opened = Não é possível abrir uma janela. { window-needs-opengl } { window-command-line }
window-detail = Detalhe: { $detail }
window-no-pixel-format = nenhum formato de pixel ({ $cause })
macos-services = Serviços
macos-hide = Ocultar Gridsmith
macos-hide-others = Ocultar Outros
macos-show-all = Mostrar Tudo
macos-quit = Encerrar Gridsmith

gallery-by-age = Idade do mais novo
gallery-any-age = Qualquer idade
gallery-age =
    { $is_oldest ->
        [yes] { $age } anos ou mais
       *[other] { $age } anos
    }
gallery-by-time = Duração
gallery-any-time = Qualquer duração
gallery-time = Até { $minutes } min
gallery-by-kind = Tipo de jogo
gallery-any-kind = Qualquer tipo
gallery-show-all = Mostrar todos
gallery-nothing-fits = Nenhum jogo atende a tudo isso. Tente outra idade, mais tempo ou outro tipo.
