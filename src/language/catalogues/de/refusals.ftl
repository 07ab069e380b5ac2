### Why something cannot be done in a game.

refused-no-hints = In diesem Spiel gibt es keine Tipps.
refused-set-up = Das Spiel ist schon aufgebaut.
refused-not-your-turn = Du bist nicht dran.
refused-empty-seat = Auf diesem Platz sitzt niemand.
refused-computer-seat = Auf diesem Platz spielt ein Computer.
refused-wait = Warte, bis die letzte Entscheidung ausgeführt ist.
game-paused = Das Spiel ist angehalten.
refused-no-choice = Es wurde kein Zug gefunden.
refused-race-undo = Es hat noch kein Mensch gezogen.
refused-buy = Zum Kaufen reicht das Geld nicht.
refused-offer-self = Biete sie jemand anderem an.
refused-offer-again = Dieses Angebot gab es in diesem Zug schon.
refused-offer-dear = So viel kann diese Person nicht verleihen.
refused-loan = Für den Kredit reicht das Geld nicht.
refused-not-mortgaged = Diese Stadt ist nicht verpfändet.
refused-repay = Zum Zurückzahlen reicht das Geld nicht.
refused-not-your-city = Diese Stadt gehört dir nicht.
refused-mortgaged = Diese Stadt ist verpfändet; löse sie zuerst aus.
refused-no-option = Diese Möglichkeit gibt es nicht.
refused-money = Dafür reicht das Geld nicht.
refused-option-shut = Das kannst du gerade nicht wählen.
refused-last-round = Das ist schon die letzte Runde.
refused-move = Dieser Zug ist nicht möglich.
refused-pick-city = Wähle eine Stadt auf dem Spielplan, die dir nicht gehört.
refused-pick-self = Wähle jemand anderen, nicht dich selbst.
refused-topic = Diese Frage gehört nicht zu diesem Thema.
refused-asked = Diese Frage war schon dran.
refused-answer = Diese Antwort steht nicht zur Wahl.
refused-judging = Wähle eine der Antworten.
refused-no-question = Gerade wird nichts gefragt.
refused-roll-first = Jetzt wird gewürfelt.
refused-draw-first = Jetzt wird eine Karte gezogen.
refused-choose-first = Entscheide dich zuerst für eine Möglichkeit der Karte.
refused-move-first = Wähle zuerst einen Zug.
refused-ask-first = Jetzt kommt eine Frage.
refused-answer-first = Beantworte zuerst die Frage.
refused-buy-first = Kauf zuerst die Stadt oder verzichte.
refused-reply-first = Zuerst muss das Angebot angenommen oder abgelehnt werden.
refused-pick-first =
    { $purpose ->
        [take] Wähle zuerst eine Stadt.
       *[other] Wähle zuerst jemanden aus.
    }
usual-faces = 1 bis 6
refused-throw =
    { $count ->
        [1] Ein Würfel zeigt { $faces }.
       *[other] Ein Wurf hat { $count } Zahlen, und ein Würfel zeigt { $faces }.
    }
refused-card = Diese Karte ist nicht mehr im Stapel.
refused-cell = Wähle ein Feld der Strecke vor dem Ziel.
refused-no-pawn = Dort steht keine Figur dieser Person.
refused-out = Diese Person ist ausgeschieden.
refused-finished = Diese Person ist schon im Ziel.
refused-stage-over = Die Stufe ist vorbei.
refused-hints-in-turns = Zu mehreren gibt es keine Tipps.
refused-no-hint = Du hast keinen Tipp mehr.
refused-turn-first = Deck zuerst einen Stein auf. Der Tipp zeigt, wo sein Gegenstück liegt.
refused-no-partner = Von diesem Stein führt kein Weg zu einem passenden.
refused-shuffles-in-turns = Zu mehreren wird nicht gemischt.
refused-no-shuffle = Du darfst nicht mehr mischen.
refused-pairs-undo = Seit dem Auslegen wurde kein Paar genommen.
refused-two-to-eight = Dieses Spiel ist für 2 bis 8 Spieler.
refused-one-player = Dieses Spiel ist für eine Person.
refused-face-down = Die Steine liegen verdeckt; deck sie einzeln auf.
refused-mistake = Diese Steine sind kein Paar: +{ $seconds } s.
refused-dealt = Die Steine sind schon ausgelegt.
refused-other-tiles = Beim Mischen müssen es dieselben Steine bleiben.
refused-alone-only = Das geht nur, wenn man allein spielt.
refused-no-stage = Diese Stufe gibt es nicht.
refused-pick-two = Wähle zwei Steine.
refused-no-pair = Diese Steine sind kein Paar.
refused-unlike = Diese Steine sind verschieden.
refused-no-path = Kein Weg mit höchstens zwei Knicken verbindet diese Steine.
refused-face-up = Die Steine liegen offen; wähle zwei.
refused-pick-tile = Wähle einen Stein.
refused-turned = Dieser Stein ist schon aufgedeckt.
refused-not-dealt = Die Steine sind noch nicht ausgelegt.
refused-stage-lost = Die Stufe ist verloren; versuch es noch einmal.
refused-setting-up = Das Spiel wird noch aufgebaut.
refused-moved = Du hast in diesem Zug schon gewürfelt oder gezogen.
refused-show-other = Zeig eine genannte Karte, die du hast.
refused-show-first = Zuerst muss eine Karte gezeigt werden.
refused-not-asked = Niemand wurde nach einer Karte gefragt.
refused-blocked = Alle Ausgänge sind versperrt, darum kannst du nicht würfeln.
refused-no-passage = Von hier führt kein Geheimgang dorthin.
refused-same-place = Dein Zug darf nicht dort enden, wo er begann.
refused-taken = Dort steht eine andere Figur.
refused-too-far = Mit diesem Wurf kommst du nicht dorthin.
refused-walk-first = Geh zuerst so weit, wie du gewürfelt hast.
refused-roll = Würfle zuerst.
refused-in-corridor = Einen Verdacht äußert man in einem { $a_room }.
refused-come-back = Für einen Verdacht musst du diesen { $room } verlassen und wiederkommen.
refused-suggested = Pro Besuch gibt es einen Verdacht.
refused-must-move = Du musst zuerst ziehen.
refused-mystery-undo = Nur ein Zug lässt sich zurücknehmen, nie ein Wurf oder ein Geheimnis.
refused-two-detectives = Ein Krimi braucht mindestens zwei Spieler.
refused-not-a-cell-name = „{ $text }“ ist kein Feld; schreibe eines wie B3
