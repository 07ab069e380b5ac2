### Why a race cannot start, or the text of an action cannot be read.

refused-race-players = Ein Laufspiel ist für 1 bis { $most } Spieler.
refused-race-pawn = Es gibt nur { $most } Figuren.
refused-race-places = Dieser Spielplan hat Platz für höchstens { $count } Spieler.
race-action-not-a-number = „{ $text }“ ist keine Zahl.
race-action-not-a-seat = „{ $text }“ ist keine Platznummer.
race-action-too-many-dice = So viele Würfel gibt es nicht.
race-action-half-a-count = Eine Anzahl braucht eine Zahl und dann ein Plättchen.
race-action-no-such-city = Es gibt keine Stadt namens „{ $name }“.
race-action-no-such-token = Es gibt kein Plättchen namens „{ $name }“.
race-action-no-such-card = Es gibt keine Karte namens „{ $name }“.
race-action-no-such-answer = Das ist keine der Antworten.
race-action-unknown = Diese Aktion gibt es im Laufspiel nicht.
