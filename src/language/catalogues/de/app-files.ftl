### Files that cannot be read or written. A cause follows a colon, and has no full stop.

file-cannot-read = { $path } lässt sich nicht lesen: { $cause }.
file-cannot-resume = { $path } lässt sich nicht lesen: { $cause }
file-cannot-write = { $path } lässt sich nicht schreiben: { $cause }.
file-unconfirmed = Die Datei wurde geschrieben, übersteht aber vielleicht keinen Stromausfall, denn das Laufwerk hat { $path } nicht bestätigt: { $cause }.
file-not-found = Die Datei gibt es nicht
file-denied = Die Berechtigung fehlt
file-is-folder = Das ist ein Ordner
file-disk-full = Auf dem Laufwerk ist kein Platz
file-disk-read-only = Das Laufwerk ist schreibgeschützt
file-not-a-file = Das ist ein Ordner oder ein Gerät, keine Datei
file-read-only = Die Datei ist schreibgeschützt
file-no-folder = Den Ordner gibt es nicht
file-link-circle = Die symbolischen Links führen im Kreis
file-not-flushed = Das Laufwerk konnte den neuen Inhalt nicht speichern, daher wurde nichts ersetzt: { $cause }
file-holds-design = Die Datei enthält einen Entwurf, der verloren ginge; wähle einen anderen Namen
file-holds-game = Die Datei enthält ein gespeichertes Spiel, dessen Züge verloren gingen; wähle einen anderen Namen
file-holds-party = Die Datei enthält ein Spiel, dem Leute mit Handys beigetreten sind; wähle einen anderen Namen, öffne das Spiel, um es fortzusetzen, oder nutze `serve { $path } --save { $path }`
file-holds-other = Die Datei enthält weder einen Entwurf noch ein gespeichertes Spiel und ginge verloren; wähle einen anderen Namen
file-hosted-elsewhere = Ein anderes Gridsmith leitet dieses Spiel; beende es zuerst dort
file-no-stage = Der Entwurf hat keine Stufe { $stage }
file-not-a-race = Nur ein Laufspiel kann eine Rasterdatei werden
file-not-a-mystery = Nur ein Krimi kann eine Tabelle werden
file-no-list = Der Entwurf hat weder Fragen noch Wortpaare, und nur der Spielplan eines Krimis kann eine Tabelle werden
file-is-source = Aus dieser Datei wurde der Entwurf gelesen; wähle einen anderen Namen
file-strangers = Die Aufbaudatei würde dort eine Datei ersetzen, die nicht von Gridsmith stammt oder seither bearbeitet wurde; wähle einen anderen Namen für den Grundriss
file-would-be-too-large = Die Datei wäre größer als die erlaubten 16 MiB; nimm weniger Bilder
file-too-large = Die Datei ist größer als die erlaubten { $limit } MiB
file-not-unicode = Zeile { $line } ist kein UTF-8-Text; speichere die Datei als UTF-8
file-page-cut-short = Diese Gridsmith-Seite bricht mitten im Entwurf ab
file-page-design = Der Entwurf in dieser Seite ist nicht lesbar: { $cause }
file-game-other-kind = Das ist eine andere Art von Spiel.
file-game-design-errors = Der Entwurf darin hat Fehler.
file-game-field = Eintrag `{ $field }`: { $why }
file-game-record = Eintrag `record`: { $detail }.
file-game-action = Aktion { $number }, „{ $text }“: { $why }
file-game-cancelled = Das Öffnen wurde abgebrochen.
file-game-phone-seat = Plätze auf Handys gibt es nur in einem Spiel mit Einladung.
file-version-zero = Eine Version 0 gibt es nicht
file-version-newer = Version { $found } stammt aus einem neueren Gridsmith, dieses liest bis Version { $latest }; bitte aktualisiere es
photo-cut-off = Das Bild ist unvollständig
photo-damaged = Das Bild ist beschädigt
photo-not-base64 = Das Bild ist kein Base64 ({ $detail })
photo-not-earlier = Hier wird ein Bild wiederholt, das vorher nicht in der Datei steht
photo-not-keepable = Das ist kein PNG- oder JPEG-Bild
photo-unknown-format = Das ist kein PNG-, JPEG-, WebP- oder GIF-Bild; öffne es in einem Fotoprogramm und speichere es in einem dieser Formate
photo-heif = Das ist ein HEIC- oder AVIF-Foto, das Gridsmith nicht lesen kann; öffne es in „Fotos“ oder „Vorschau“ und exportiere es als JPEG
photo-too-large-to-import = Das Bild hat { $width } x { $height } Pixel; erlaubt sind { $limit } Megapixel
photo-too-large-to-keep = Das Bild hat { $width } x { $height } Pixel; erlaubt sind { $limit } je Seite
photo-unreadable = Das Bild ist nicht lesbar ({ $detail })
render-not-drawn = Das Bild ließ sich nicht zeichnen ({ $detail })
render-replace-picture = Ein Bild des Entwurfs muss ersetzt werden: { $cause }
render-too-large = Das Bild ist zu groß
render-not-made = Das { $format } ließ sich nicht erstellen ({ $detail })
render-not-in-pdf = Ein Bild des Entwurfs lässt sich nicht in ein PDF einfügen ({ $detail })
handed-cut-short = Es ist unvollständig; lass es dir noch einmal schicken, mit beiden eckigen Klammern
handed-damaged = Es ist beschädigt, Zeichen fehlen oder wurden geändert; lass es dir noch einmal schicken
handed-other-game = Es gehört zu einem anderen Spiel, „{ $title }“; öffne zuerst dieses Spiel
handed-other-questions = Es gehört zu einem Spiel mit diesem Titel, aber anderen Fragen; öffne die verschickte Seite, sie enthält das Spiel
handed-repeated = Es steht schon im Bericht
handed-full = Der Bericht ist voll
problem-unnamed =
    { $what ->
        [deck] Ein Stapel
        [mark] Eine Markierung
        [token] Ein Plättchen
        [city] Eine Stadt
       *[card] Eine Karte
    } hat keinen Namen.
problem-same-name =
    Mehrere { $what ->
        [deck] Stapel
        [mark] Markierungen
        [token] Plättchen
        [city] Städte
       *[card] Karten
    } heißen „{ $name }“.
problem-picture-cut-off = Ein Bild ist unvollständig: { $of }. Wähle es neu oder entferne es.
problem-picture-damaged = Ein Bild ist beschädigt: { $of }. Wähle es neu oder entferne es.
file-page-has-errors = Der Entwurf hat Fehler, daher ist seine Seite nicht spielbar. Behebe sie und exportiere ihn neu.
file-no-font = Keine Schriftart auf diesem Computer kann „{ $missing }“ darstellen; installiere eine für diese Schrift.
file-leaderboard-set-aside = Die Bestenliste war nicht lesbar ({ $cause }). Sie wurde als { $path } beiseitegelegt und eine neue begonnen.
file-settings-unreadable = { $error } Es gelten die üblichen Einstellungen.
file-settings-bad-value = In { $file } wurde { $place } nicht verwendet: { $cause }.
file-settings-a-value = ein Wert
file-settings-item = Eintrag { $number } von { $field }
file-settings-key = `{ $key }` von { $field }
file-settings-newer = { $file } stammt aus einem neueren Gridsmith und bleibt unverändert, daher werden geänderte Einstellungen nicht gespeichert.
file-settings-kept-as = Sobald sich eine Einstellung ändert, wird die jetzige Datei als { $path } aufbewahrt.
handed-title = { $title } (Hausaufgabe)
handed-none-added = Kein Ergebnis wurde hinzugefügt
handed-not-all-added = Nicht alle Ergebnisse wurden hinzugefügt
handed-open-first = Öffne zuerst das Quiz oder die Wortpaare, die du aufgegeben hast, oder die verschickte Webseite.
handed-added =
    { $count } { $count ->
        [one] Ergebnis
       *[other] Ergebnisse
    } hinzugefügt.
handed-pasted-text = eingefügter Text
handed-no-result = Hier steht kein Ergebnis: { $place }.
handed-named = Ergebnis von { $name }
handed-numbered = Ergebnis { $number }
handed-refused = { $which } ({ $place }): { $why }.

file-change-misfit = diese Änderung passt nicht zum Spiel
