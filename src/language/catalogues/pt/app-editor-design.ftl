### What a race's parts are called, and why an edit to it is refused.

editor-object-coins = pilha de moedas
editor-object-money = pilha de { $money }
editor-object-card = carta “{ $name }”
editor-a-jump = { jump-name }
editor-an-object = { $kind }
editor-object-on = { $kind } na casa { $cell }
editor-fault-off-board = Um elemento está fora do tabuleiro, cuja última casa é a { $last }: { $object }.
editor-fault-on-start = Um elemento está na saída, que deve ficar vazia: { $object }.
editor-fault-on-finish = Um elemento está na chegada, que deve ficar vazia: { $object }.
editor-fault-ends-off-board = Um elemento termina fora do tabuleiro, na casa { $to }: { $object }.
editor-fault-must-climb = Um elemento deve levar a uma casa mais alta: { $object }.
editor-fault-must-fall = Um elemento deve levar a uma casa mais baixa: { $object }.
editor-fault-no-city = A { $object } cita uma cidade que não está na lista.
editor-fault-no-card = A { $object } não está na lista das suas cartas.
editor-fault-turns = A { $object } deve durar de 1 a { $most } rodadas.
editor-cell-taken = Já há algo na casa { $cell }: { $object }.
editor-ring-of-jumps = Isso formaria um círculo de { $ups } e { $downs }.
editor-slot-background = fundo
editor-slot-logo = logotipo
editor-slot-pawn = peão { $number }
editor-slot-cell = casa { $cell }
editor-slot-sticker = adesivo { $number }
editor-palette-sand = Areia
editor-look-meadow = Campo
editor-palette-ocean = Oceano
editor-palette-candy = Confeito
editor-palette-night = Noite
editor-palette-paper = Papel
editor-form-box = Caixa
editor-form-oval = Oval
editor-form-pebble = Pedrinha
editor-form-hill = Morro
editor-form-peak = Pico
editor-look-space = Espaço
editor-look-pirates = Piratas
editor-look-jungle = Selva
editor-look-castle = Castelo
editor-look-sea = Mar
editor-look-town = Cidade
editor-look-winter = Inverno
editor-look-desert = Deserto
editor-look-farm = Fazenda
editor-look-sweets = Doces
editor-look-plain = Simples
editor-style-squares = Quadrados
editor-style-road = Estrada
editor-style-stones = Pedras
editor-style-drawn = Como no fundo
editor-look-night-sky = Céu noturno
editor-look-party = Festa
editor-shape-grid = Grade inteira
editor-shape-spiral = Espiral
editor-shape-ring = Anel
editor-shape-road = Com curvas
editor-lost-cells = { cells } da trilha
editor-lost-places = lugares de “{ $name }”
editor-lost-caption = texto na casa { $cell }
editor-lost-photo = foto na casa { $cell }
editor-lost-mark = marca “{ $name }”
editor-shape-over-branch = Essa forma passaria por cima de um desvio. Remova o desvio antes.
editor-repeat-needs-loop = A trilha precisa ser um circuito.
editor-repeat-needs-seats = Não há outros jogadores.
editor-repeat-needs-main = Uma pista deve sair da trilha principal e voltar a ela.
editor-repeat-no-room = Não há espaço para as pistas dos outros jogadores. Desenhe esta mais curta.
editor-finish-no-fork = Nada sai de uma chegada. Clique na casa onde o caminho se divide.
editor-no-more-spaces = Não cabem mais casas neste tabuleiro.
editor-drag-from-track = Arraste de uma casa da trilha para o cenário.
editor-runs-into-branch = Isso esbarra num desvio. Contorne-o ou remova-o antes.
editor-drag-whole-track = Segure o botão e arraste da saída até a chegada.
editor-way-too-short = Nesta trilha não há espaço para: { $lost }. Desenhe-a mais longa ou apague algo antes.
editor-branch-needs-track = Um desvio começa ou termina na trilha.
editor-branch-leads-nowhere = Arraste para o cenário ou até outra parte da trilha.
editor-finish-no-branch = Nada sai de uma chegada. Para alongar a trilha, use a ferramenta { editor-track }.
editor-most-branches = Um jogo pode ter até { $most } desvios.
editor-off-the-track = Isso está fora da trilha.
editor-start-on-finish = Ninguém pode começar numa chegada.
editor-start-taken = Uma saída deve ficar vazia, e há algo na casa { $cell }: { $object }.
editor-most-marks = Um jogo pode ter até { $most } marcas.
editor-most-questions = Um jogo pode ter até { $most } perguntas.
editor-too-few-cells =
    A partir da casa { $first }, a trilha só tem { $room } { $room ->
        [1] casa
       *[other] casas
    }. Não há espaço para { $count } { $things ->
        [pictures]
            { $count ->
                [1] imagem
               *[other] imagens
            }
       *[lines]
            { $count ->
                [1] linha
               *[other] linhas
            }
    }.
editor-most-stickers = Um tabuleiro pode ter até { $most } adesivos.
editor-list-empty = A lista está vazia. Escreva uma frase por linha.
editor-starter-plain = Cobras e escadas
editor-starter-plain-about = 100 casas e um dado.
editor-starter-original = Cartas e cidades
editor-starter-original-about = O jogo original, com suas 15 cartas.
editor-starter-spiral-about = 63 casas até o centro, com dois dados.
editor-starter-colours = Passeio das cores
editor-starter-colours-about = Tire uma cor e vá até ela. Sem contar.
editor-starter-buying = Comprar cidades
editor-starter-buying-about = Dê voltas e compre cidades.
editor-starter-treasure = Caça ao tesouro
editor-starter-treasure-about = Um atalho arriscado e um portão que pede uma chave.
editor-starter-cross = Cruz para quatro
editor-starter-cross-about = Quatro peões cada, dando a volta na cruz.
editor-starter-together = Ganhar juntos
editor-starter-together-about = Todos precisam chegar em casa antes do lobo.
