### The palettes and sheets of a race's cards, decks, special throws and tokens.

cards-heading = Karten
cards-make = Neue Karte erstellen
cards-new-name = Neue Karte
cards-questions = Fragen…
cards-tab-ready = Fertige
cards-tab-original = Original
cards-tab-yours = Eigene
cards-city-terms = Eine Stadt: Preis { $price }, Miete { $fee }.
cards-none-yet = Hier stehen die Karten, die du erstellst, und die fertigen, die du legst.
decks-heading = Stapel und Glücksräder
card-sheet-does = Was sie bewirkt
card-sheet-where = Wo sie liegt
card-sheet-nowhere = Noch nirgends. Klicke auf Felder des Spielplans oder lege sie in einen Stapel.
card-sheet-copy = Kopieren und ändern
card-sheet-name = Name der Karte
card-sheet-colour = Farbe der Karte
card-sheet-words = Text auf der Karte
card-sheet-own-words = Dein eigener Text
card-sheet-own-words-hint = Eigener Text, wenn du magst
card-sheet-words-written = Ohne eigenen Text steht dort, was sie bewirkt.
card-sheet-does-this = Ihre Wirkung: { $written }
decks-cards = Karten darin
decks-name = Name des Stapels
decks-tab-deck = Stapel
decks-tab-spinner = Glücksrad
decks-spinner-note = Bei jedem Drehen sind die Chancen gleich.
decks-deck-note = Eine gezogene Karte bleibt draußen, bis alle gezogen sind.
decks-for-dice = Statt der Würfel nutzen
decks-place = Auf den Spielplan legen
decks-place-hint = Klicke auf die Felder, auf denen davon gezogen wird.
decks-card-to-remove = „{ $name }“ aus dem Stapel
decks-copies = Anzahl von „{ $name }“
decks-size =
    Insgesamt { $count } { $count ->
        [one] Karte
       *[other] Karten
    }. Klicke auf eine, um sie zu ändern.
decks-add-card-name = Karte zum Stapel hinzufügen
decks-add-card = Karte hinzufügen
decks-make-card = Neue erstellen
throw-sheet-when = Wann
throw-sheet-fit =
    An { $count ->
        [one] einen
       *[other] { $count }
    } Würfel anpassen
throw-sheet-steps = Statt zu ziehen
throw-sheet-rules = In den Regeln
throw-sheet-delete = Diesen Sonderwurf löschen
tokens-heading = Plättchen
tokens-none-yet = Dinge zum Sammeln und Zählen: Schlüssel, Leben, Abzeichen, Obst am Baum.
tokens-is-shared = Gemeinsam
tokens-ready-cards = Fertige Karten
tokens-new-name = Mein Plättchen
tokens-name = Name des Plättchens
tokens-plural = Mehrzahl
tokens-plural-field = Mehrzahl des Plättchens
tokens-plural-note = Ohne Mehrzahl heißt es „3 × { $name }“.
tokens-who-has-it = Wem es gehört
tokens-each-their-own = Jeder hat eigene
tokens-everyone-shares = Allen gemeinsam
tokens-on-the-board = Auf dem Spielplan
tokens-place-own = Klicke auf Felder der Strecke. Wer dort landet, bekommt eins.
tokens-place-shared =
    Klicke auf Felder der Strecke. Wer dort landet, { $takes ->
        [yes] nimmt eins weg
       *[no] legt eins dazu
    }.
tokens-place-beside = Klicke in die Landschaft, um es als Vorrat zu zeigen oder ziehe dort eine Spur, die es beim Zählen entlangläuft.
tokens-remove-pile = Vorrat entfernen
tokens-remove-trail = Spur entfernen
tokens-endings = Sieg und Niederlage
naming-emoji = Emoji…
naming-picture = Bild…
naming-delete =
    { $thing ->
        [deck] Diesen Stapel
        [spinner] Dieses Glücksrad
        [mark] Diese Markierung
        [city] Diese Stadt
        [token] Dieses Plättchen
       *[card] Diese Karte
    } löschen
naming-delete-question =
    { $thing ->
        [deck] Den Stapel
        [spinner] Das Glücksrad
        [mark] Die Markierung
        [city] Die Stadt
        [token] Das Plättchen
       *[card] Die Karte
    } „{ $name }“ löschen?
naming-delete-everywhere = Überall löschen
naming-keep = Behalten
decks-noun-deck = Stapel
decks-noun-spinner = Glücksrad
tokens-noun = Plättchen
