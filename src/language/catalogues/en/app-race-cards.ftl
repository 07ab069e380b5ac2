### The palettes and sheets of a race's cards, decks, special throws and tokens.

cards-heading = Cards
cards-make = Make a new card
# Said in the design's language.
cards-new-name = New card
cards-questions = Questions…
cards-tab-ready = Ready
cards-tab-original = Original
cards-tab-yours = Yours
cards-city-terms = A city: price { $price }, fee { $fee }.
cards-none-yet = The cards that you make, and the ready ones that you place, are listed here.
decks-heading = Decks and spinners
card-sheet-does = What it does
card-sheet-where = Where it is
card-sheet-nowhere = Nowhere yet. Click cells on the board, or add it to a deck.
card-sheet-copy = Make a copy to change
card-sheet-name = Name of the card
card-sheet-colour = Colour of the card
card-sheet-words = Words on the card
card-sheet-own-words = Your own words
card-sheet-own-words-hint = Your own, if you like
card-sheet-words-written = Left empty, they are written from what it does.
card-sheet-does-this = It does this: { $written }
decks-cards = Its cards
decks-name = Name of the deck
decks-tab-deck = Deck
decks-tab-spinner = Spinner
decks-spinner-note = Every spin has the same chances.
decks-deck-note = A drawn card stays out until all have been drawn.
decks-for-dice = Use it in place of the dice
decks-place = Put it on the board
decks-place-hint = Click the cells where a player draws from it.
# What is removed by the button beside a card.
decks-card-to-remove = { $name } from the deck
decks-copies = Copies of { $name }
decks-size =
    { $count } { $count ->
        [one] card
       *[other] cards
    } in all. Click one to change it.
decks-add-card-name = Add a card to the deck
decks-add-card = Add a card
decks-make-card = Make a card for it
throw-sheet-when = When
throw-sheet-fit =
    Fit it to { $count ->
        [one] one die
       *[other] { $count } dice
    }
throw-sheet-steps = In place of the move
throw-sheet-rules = In the rules
throw-sheet-delete = Delete this special throw
tokens-heading = Tokens
tokens-none-yet = Things to collect and count: keys, lives, badges, fruit on a tree.
tokens-is-shared = Shared
tokens-ready-cards = Ready cards
# Said in the design's language.
tokens-new-name = My token
tokens-name = Name of the token
tokens-plural = Its plural
tokens-plural-field = Plural of the token
tokens-plural-note = Left empty, three are written as “3 × { $name }”.
tokens-who-has-it = Who has it
tokens-each-their-own = Each player has their own
tokens-everyone-shares = Everyone shares it
tokens-on-the-board = On the board
tokens-place-own = Click cells of the track. Whoever stops there collects one.
tokens-place-shared =
    Click cells of the track. Whoever stops there { $takes ->
        [yes] takes one away
       *[no] adds one
    }.
tokens-place-beside = Click the scenery to show it as a pile, or drag there to draw a trail that it walks as it counts.
tokens-remove-pile = Remove its pile
tokens-remove-trail = Remove its trail
tokens-endings = Winning and losing
naming-emoji = Emoji…
naming-picture = Picture…
naming-delete =
    Delete this { $thing ->
        [deck] deck
        [spinner] spinner
        [mark] mark
        [city] city
        [token] token
       *[card] card
    }
naming-delete-question =
    Delete the { $thing ->
        [deck] deck
        [spinner] spinner
        [mark] mark
        [city] city
        [token] token
       *[card] card
    } “{ $name }”?
naming-delete-everywhere = Delete it everywhere
naming-keep = Keep it
# These three are the $what of field-add.
decks-noun-deck = deck
decks-noun-spinner = spinner
tokens-noun = token
