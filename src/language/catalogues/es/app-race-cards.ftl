### The palettes and sheets of a race's cards, decks, special throws and tokens.

cards-heading = Cartas
cards-make = Crear una carta
cards-new-name = Carta nueva
cards-questions = Preguntas…
cards-tab-ready = Hechas
cards-tab-original = Clásicas
cards-tab-yours = Tuyas
cards-city-terms = Una ciudad: precio { $price }, alquiler { $fee }.
cards-none-yet = Aquí aparecen las cartas que crees y las ya hechas que coloques.
decks-heading = Mazos y ruletas
card-sheet-does = Qué hace
card-sheet-where = Dónde está
card-sheet-nowhere = Aún en ningún sitio. Haz clic en casillas del tablero o añádela a un mazo.
card-sheet-copy = Copiar para cambiarla
card-sheet-name = Nombre de la carta
card-sheet-colour = Color de la carta
card-sheet-words = Texto de la carta
card-sheet-own-words = Tu propio texto
card-sheet-own-words-hint = El tuyo, si quieres
card-sheet-words-written = Si lo dejas vacío, se escribe a partir de lo que hace.
card-sheet-does-this = Hace esto: { $written }
decks-cards = Sus cartas
decks-name = Nombre del mazo
decks-tab-deck = Mazo
decks-tab-spinner = Ruleta
decks-spinner-note = Cada giro tiene las mismas probabilidades.
decks-deck-note = Una carta robada no vuelve hasta que hayan salido todas.
decks-for-dice = Usar en lugar de los dados
decks-place = Poner en el tablero
decks-place-hint = Haz clic en las casillas donde se usará.
decks-card-to-remove = «{ $name }» del mazo
decks-copies = Copias de «{ $name }»
decks-size =
    { $count } { $count ->
        [one] carta
       *[other] cartas
    } en total. Haz clic en una para cambiarla.
decks-add-card-name = Añadir una carta al mazo
decks-add-card = Añadir una carta
decks-make-card = Crear una nueva
throw-sheet-when = Cuándo
throw-sheet-fit =
    Ajustar a { $count ->
        [one] un dado
       *[other] { $count } dados
    }
throw-sheet-steps = En lugar de moverse
throw-sheet-rules = En las reglas
throw-sheet-delete = Eliminar esta tirada especial
tokens-heading = Contadores
tokens-none-yet = Cosas que reunir y contar: llaves, vidas, insignias, fruta de un árbol.
tokens-is-shared = Compartido
tokens-ready-cards = Cartas ya hechas
tokens-new-name = Mi contador
tokens-name = Nombre del contador
tokens-plural = Su plural
tokens-plural-field = Plural del contador
tokens-plural-note = Si lo dejas vacío, se escribe «3 × { $name }».
tokens-who-has-it = De quién es
tokens-each-their-own = Cada cual el suyo
tokens-everyone-shares = Es de todos
tokens-on-the-board = En el tablero
tokens-place-own = Haz clic en casillas del recorrido. Quien caiga ahí consigue uno.
tokens-place-shared =
    Haz clic en casillas del recorrido. Quien caiga ahí { $takes ->
        [yes] quita
       *[no] añade
    } uno.
tokens-place-beside = Haz clic en el paisaje para mostrarlo como un montón, o arrastra ahí para dibujar un sendero por el que avance al contar.
tokens-remove-pile = Quitar su montón
tokens-remove-trail = Quitar su sendero
tokens-endings = Ganar y perder
naming-emoji = Emoji…
naming-picture = Imagen…
naming-delete =
    Eliminar { $thing ->
        [deck] este mazo
        [spinner] esta ruleta
        [mark] esta marca
        [city] esta ciudad
        [token] este contador
       *[card] esta carta
    }
naming-delete-question =
    ¿Eliminar { $thing ->
        [deck] el mazo
        [spinner] la ruleta
        [mark] la marca
        [city] la ciudad
        [token] el contador
       *[card] la carta
    } «{ $name }»?
naming-delete-everywhere = Eliminar de todas partes
naming-keep = Conservar
decks-noun-deck = mazo
decks-noun-spinner = ruleta
tokens-noun = contador
