### What a race's cards say. A step- message is a clause, told to the player who meets the card. It is given its capital
### and its full stop afterwards, and may stand in a list with others.


## $who is "me" for that player, and otherwise the kind of player that a step is about. Each is singular.

who =
    { $who ->
        [others] jeder Mitspieler
        [all] jeder
        [chosen] ein Mitspieler deiner Wahl
        [ahead] der nächste Spieler vor dir
        [leader] der vorderste Spieler
        [last] der letzte Spieler
        [richest] der reichste Spieler
        [poorest] der ärmste Spieler
        [odd] jeder Mitspieler auf einem ungeraden Feld
        [even] jeder Mitspieler auf einem geraden Feld
        [line] jeder Mitspieler in deiner Reihe oder Spalte
        [same] jeder von ihnen
       *[me] du
    }
who-dative =
    { $who ->
        [others] jedem Mitspieler
        [all] jedem
        [chosen] einem Mitspieler deiner Wahl
        [ahead] dem nächsten Spieler vor dir
        [leader] dem vordersten Spieler
        [last] dem letzten Spieler
        [richest] dem reichsten Spieler
        [poorest] dem ärmsten Spieler
        [odd] jedem Mitspieler auf einem ungeraden Feld
        [even] jedem Mitspieler auf einem geraden Feld
        [line] jedem Mitspieler in deiner Reihe oder Spalte
        [same] jedem von ihnen
       *[me] dir
    }
who-moves =
    { $who ->
        [me] gehe
       *[other] { who } geht
    }
who-goes =
    { $who ->
        [me] gehe
       *[other] { who } geht
    }
who-gains =
    { $who ->
        [me] erhalte
       *[other] { who } erhält
    }
who-loses =
    { $who ->
        [me] verliere
       *[other] { who } verliert
    }
step-nothing = es passiert nichts
step-stay = bleib stehen
step-move =
    { who-moves } { cells } { $way ->
        [back] zurück
       *[forward] vor
    }
step-move-throws =
    { who-moves } um { $count ->
        [1] deine Augenzahl
       *[other] das { $count }-Fache deiner Augenzahl
    } { $way ->
        [back] zurück
       *[forward] vor
    }
step-place =
    { $cell ->
        [0] zum Start
       *[other] auf Feld { $to }
    }
step-go = { who-goes } { step-place }
step-go-straight = { who-goes } direkt { step-place }, ohne dass dort etwas passiert

## $by is "throws" where $count is a number of throws.

step-amount =
    { $by ->
        [throws]
            { $count ->
                [1] deine Augenzahl
               *[other] das { $count }-Fache deiner Augenzahl
            }
       *[fixed] { $count }
    }
step-tokens =
    { $by ->
        [throws] so viele Plättchen „{ $token }“ wie { step-amount }
       *[fixed] { $tokens }
    }
step-collect =
    { $who ->
        [me] nimm
       *[other] { who } nimmt
    } { step-tokens }
step-lose-tokens = { who-loses } { step-tokens }
step-shared =
    „{ $token }“ { $way ->
        [back] sinkt
       *[forward] steigt
    } um { step-amount }
step-once-for = { $step }, je einmal bei { who-dative }
step-give-tokens = gib { who-dative } { $tokens }
step-take-tokens = nimm { who-dative } { $tokens } ab
step-out =
    { $who ->
        [me] scheide
       *[other] { who } scheidet
    } aus
step-swap = tausche den Platz mit { who-dative }
step-miss =
    { $who ->
        [me] setze
       *[other] { who } setzt
    } { $count ->
        [one] einmal
       *[other] { $count }-mal
    } aus
step-gain = { who-gains } { $sum }
step-lose = { who-loses } { $sum }
step-share =
    { $percent } % { $who ->
        [me] deiner
       *[other] seiner
    } { $money }
step-gain-share = { who-gains } { step-share } dazu
step-lose-share = { who-loses } { step-share }
step-lose-all = { who-loses } alle { $money }
step-pay-player = zahle { who-dative } { $sum }
step-take = nimm { who-dative } { $sum } ab
step-prevent = verbiete { who-dative } den nächsten Wurf
step-lose-city =
    { who-loses } { $who ->
        [me] deine
       *[other] seine
    } teuerste Stadt
step-return-mortgaged =
    { $who ->
        [me] erhalte deine
       *[other] { who } erhält seine
    } billigste verpfändete Stadt umsonst zurück
step-give-city = gib { who-dative } deine teuerste Stadt
step-per-shared = { $step } – für jedes gemeinsame Plättchen „{ $token }“
step-per-token = { $step } – für jedes Plättchen „{ $token }“, das { $who ->
        [me] du hast
       *[other] er hat
    }
step-repeat = gehe noch einmal um deine Augenzahl in dieselbe Richtung
step-next-mark =
    gehe weiter zum { $place ->
        [1] nächsten
       *[other] { ordinal }
    } Feld „{ $mark }“{ $place ->
        [1] { "" }
       *[other] { " " }vor dir
    }
step-next-jump = gehe weiter { jump-to-next }
step-skip = springe { target-to-next }
step-visit = kaufe { $city } oder zahle dort Miete
step-take-city = nimm dir umsonst eine Stadt, die dir nicht gehört
step-collect-fees =
    kassiere noch { $count ->
        [one] einen Wurf
       *[other] { $count } Würfe
    } lang alle Mieten
step-finish = du hast das Ziel erreicht
step-if = wenn { $condition }
step-otherwise = { $then }; sonst: { $otherwise }
step-again = mache noch einen Zug
step-wait = warte hier, { $until }
step-spin = drehe das Glücksrad „{ $deck }“
step-draw = ziehe eine Karte vom Stapel „{ $deck }“
step-ask = beantworte eine Frage
step-ask-on = beantworte eine Frage zum Thema „{ $topic }“
step-if-right = richtig – { $steps }
step-if-wrong = falsch – { $steps }
step-choose = wähle
step-or = { $first }; oder { $second }
step-pay = zahle { $sum }
step-do-nothing = tu nichts
step-only-if = { $steps }, aber nur, wenn { $condition }

## A condition follows "if". $bound is "exactly", "between", "least" or "most", and $count is the last of its numbers.

condition-none = alles erlaubt ist
condition-amount =
    { $bound ->
        [exactly] genau
        [between] { $least } bis
        [least] mindestens
       *[most] höchstens
    }
condition-value = { condition-amount } { $count }
condition-shared-empty = „{ $token }“ auf 0 steht
condition-shared = „{ $token }“ auf { condition-value } steht
condition-no-token = du kein Plättchen „{ $token }“ hast
condition-count = dein Stand bei „{ $token }“ { condition-value } ist
condition-tokens = du { condition-amount } { $tokens } hast
condition-money = du { condition-amount } { sum } hast
condition-laps = du { condition-amount } { laps } geschafft hast
condition-throw = du { condition-value } gewürfelt hast

## How long someone waits. $told is "yes" where it is said to them, and "no" where it is said of them.

until-double = bis ein Pasch fällt
until-throw = bis eine { $value } fällt
until-card = bis { $cards } gezogen wird
until-relieved = bis jemand anderes auf diesem Feld landet
until-at-most = { $until }, höchstens aber { turns } lang

## Special throws.

throw-as-double = { $faces } als Pasch
throw-double = ein Pasch
throw-any = jeder Wurf
throw-from =
    { $throw } { $cell ->
        [0] vom Start aus
       *[other] von Feld { $from } aus
    }
throw-nth = { $throw }, in deinem { ordinal } Zug in Folge

## The original cards: a name, the few words on the board, and what it does.

card-lose-coins = Münzen weg
card-pay-up = Zur Kasse
card-lose-text = Du verlierst { $sum }.
card-next = Vorspringen
card-next-text = Springe { target-to-next }.
card-backward = Schubser
card-backward-label = Schubser
card-backward-text = Alle anderen gehen um deine Augenzahl zurück.
card-prevent = Sperre
card-prevent-label = Sperre
card-prevent-text = Wähle, wer beim nächsten Mal nicht würfeln darf.
card-fire = Feuer
card-fire-label = Feuer
card-fire-text = Alle anderen in dieser Reihe oder Spalte gehen zum Start und verlieren die Hälfte ihrer { $money }.
card-fire-text-without-money = Alle anderen in dieser Reihe oder Spalte gehen zum Start.
card-freeze = Frost
card-freeze-label =
    { $cells ->
        [odd] ungerade
       *[even] gerade
    } ×{ $count }
card-freeze-text =
    Alle anderen auf { $cells ->
        [odd] ungeraden
       *[even] geraden
    } Feldern setzen { $count ->
        [one] einmal
       *[other] { $count }-mal
    } aus.
card-city-text = Kaufe diese Stadt oder zahle dort Miete.
card-take-city = Stadt nehmen
card-take-city-label = + Stadt
card-take-city-text = Nimm dir umsonst eine Stadt, die dir nicht gehört.
card-lose-city = Stadt verlieren
card-lose-city-label = − Stadt
card-lose-city-text = Du verlierst deine teuerste Stadt.
card-forgiven = Schulden erlassen
card-forgiven-label = Erlass
card-forgiven-text = Du bekommst deine billigste verpfändete Stadt umsonst zurück.
card-all-fees = Alle Mieten
card-all-fees-label = Mieten ×{ $count }
card-all-fees-text =
    Noch { $count ->
        [one] einen Wurf
       *[other] { $count } Würfe
    } lang gehen alle Mieten an dich.
card-unlisted-text = Diese Karte gibt es nicht.
