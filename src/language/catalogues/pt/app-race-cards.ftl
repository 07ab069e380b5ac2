### The palettes and sheets of a race's cards, decks, special throws and tokens.

cards-heading = Cartas
cards-make = Criar uma carta
cards-new-name = Carta nova
cards-questions = Perguntas…
cards-tab-ready = Prontas
cards-tab-original = Originais
cards-tab-yours = Suas
cards-city-terms = Uma cidade: preço { $price }, aluguel { $fee }.
cards-none-yet = As cartas que você criar e as prontas que colocar aparecem aqui.
decks-heading = Baralhos e roletas
card-sheet-does = O que ela faz
card-sheet-where = Onde ela está
card-sheet-nowhere = Ainda em lugar nenhum. Clique em casas do tabuleiro ou ponha-a em um baralho.
card-sheet-copy = Copiar para mudar
card-sheet-name = Nome da carta
card-sheet-colour = Cor da carta
card-sheet-words = Texto da carta
card-sheet-own-words = Seu próprio texto
card-sheet-own-words-hint = Escreva o seu, se quiser
card-sheet-words-written = Se ficar vazio, é escrito a partir do que ela faz.
card-sheet-does-this = Ela faz isto: { $written }
decks-cards = Cartas
decks-name = Nome do baralho
decks-tab-deck = Baralho
decks-tab-spinner = Roleta
decks-spinner-note = Todo giro tem as mesmas chances.
decks-deck-note = Uma carta tirada só volta depois que todas saírem.
decks-for-dice = Usar no lugar dos dados
decks-place = Pôr no tabuleiro
decks-place-hint = Clique nas casas onde o jogador tira uma carta ou gira a roleta.
decks-card-to-remove = “{ $name }” do baralho
decks-copies = Cópias de “{ $name }”
decks-size =
    { $count } { $count ->
        [1] carta
       *[other] cartas
    } no total. Clique em uma para mudá-la.
decks-add-card-name = Adicionar uma carta ao baralho
decks-add-card = Adicionar carta
decks-make-card = Criar uma nova
throw-sheet-when = Quando
throw-sheet-fit =
    Ajustar para { $count ->
        [1] um dado
       *[other] { $count } dados
    }
throw-sheet-steps = Em vez de andar
throw-sheet-rules = Nas regras
throw-sheet-delete = Excluir esta jogada especial
tokens-heading = Fichas
tokens-none-yet = Coisas para juntar e contar: chaves, vidas, medalhas, frutas de uma árvore.
tokens-is-shared = De todos
tokens-ready-cards = Cartas prontas
tokens-new-name = Minha ficha
tokens-name = Nome da ficha
tokens-plural = Plural
tokens-plural-field = Plural da ficha
tokens-plural-note = Se ficar vazio, aparece “3 × { $name }”.
tokens-who-has-it = De quem é
tokens-each-their-own = Cada um tem as suas
tokens-everyone-shares = É de todos
tokens-on-the-board = No tabuleiro
tokens-place-own = Clique em casas da trilha. Quem parar ali ganha uma.
tokens-place-shared =
    Clique em casas da trilha. Quem parar ali { $takes ->
        [yes] tira
       *[no] acrescenta
    } uma.
tokens-place-beside = Clique no cenário para mostrá-la como uma pilha, ou arraste ali para desenhar um caminho de pedras que ela percorre conforme a contagem.
tokens-remove-pile = Remover a pilha
tokens-remove-trail = Remover o caminho
tokens-endings = Ganhar e perder
naming-emoji = Emoji…
naming-picture = Imagem…
naming-delete =
    Excluir { $thing ->
        [deck] este baralho
        [spinner] esta roleta
        [mark] esta marca
        [city] esta cidade
        [token] esta ficha
       *[card] esta carta
    }
naming-delete-question =
    Excluir { $thing ->
        [deck] o baralho
        [spinner] a roleta
        [mark] a marca
        [city] a cidade
        [token] a ficha
       *[card] a carta
    } “{ $name }”?
naming-delete-everywhere = Excluir de todos os lugares
naming-keep = Manter
decks-noun-deck = baralho
decks-noun-spinner = roleta
tokens-noun = ficha
