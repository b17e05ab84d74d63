# German. Written by a model, and not yet reviewed. en.ftl explains each part.
# The host's words were set beside excerpts of:
# https://unser-quartier.de/hagelkreuz/2019/02/bingo-lustiges-gruppenspiel-fuer-jung-und-alt
# https://www.service.bremen.de/veranstaltung-kleine-lotterie-126944

money = { $amount } { $sign }
money-named = { $amount } { $sign }

card = Karte
card-named = Karte { $card }
card-number = Nr. { $card }
book-number = Heft { $book }
ticket-number = Los { $ticket }
imported = Importiert
cell-free = frei
cell-blank = leer
cell-marked = markiert
cell-winning = gewinnt
cell-needed = fehlt
colour-blue = Blau
colour-orange = Orange
colour-green = Grün
colour-yellow = Gelb
colour-pink = Rosa
colour-grey = Grau
colour-red = Rot
colour-purple = Lila
colour-brown = Braun
colour-teal = Türkis
colour-lime = Hellgrün
colour-navy = Dunkelblau
colour-silver = Silber
sheet-colour = Farbe: { $colour }

eyes-down = Gleich geht’s los
mark-your-own = Kreuzen Sie selbst an
who-is-nearest = Wer am nächsten dran ist
squares-to-go = { $count ->
        [0] Fertig
       *[other] Noch { $count }
    }
still-standing = Es stehen noch: { $count }
stay-standing = Bleiben Sie stehen
sit-down = Setzen Sie sich
you-are-last = Nur Sie stehen noch!
you-are-among-last = Sie gehören zu den Letzten, die noch stehen!
no-ball = Noch keine Kugel
no-calls = Noch keine Zahl
call-count = Ziehung { $call }
by-hand = Von Hand eingegeben
listen = Gut zuhören…
current-ball = Die aktuelle Kugel
recent-calls = Letzte Ziehungen, neueste zuerst
called-so-far = Bisher gezogen, neueste zuerst
board = Zahlentafel
ball-called = gezogen
ball-wild = Joker
ball-skipped = ausgelassen

game = Spiel { $number }
game-named = Spiel { $number }: { $name }
next-game = Nächstes Spiel
next-named = Als Nächstes: { $name }
what-wins = Was gewinnt
picture-of-pattern = Muster: { $pattern }
stage-count = Runde { $stage } von { $stages }
prizes = Preise
prize = Preis: { $prize }
prize-then = Danach: { $prize }
gift-donor = Gestiftet von { $donor }
gift-value = Im Wert von { $value }
prize-won = Gewonnen
prize-share = { $percent } % der Einnahmen des Spiels
prize-share-known = { $sum } ({ $percent } % der Einnahmen)
jackpot = Jackpot { $prize } in { $calls ->
        [one] { $calls } Ziehung
       *[other] { $calls } Ziehungen
    }
jackpot-or-else = { $jackpot }, sonst { $prize }
jackpot-left = (noch { $calls ->
        [one] { $calls } Ziehung
       *[other] { $calls } Ziehungen
    })
jackpot-later = { $pattern }: { $jackpot }
jackpot-won = Der Jackpot ist geknackt
jackpot-gone = Der Jackpot ist nicht mehr im Spiel
jackpot-claimable = Jackpot nur, wenn bis Ziehung { $call } vollständig
only-cards = Nur die Karten { $cards }
wild-digit-to-come = Joker: Die erste Kugel gibt alle mit ihrer Endziffer frei
wild-parity-to-come = Joker: Die erste Kugel gibt alle geraden oder alle ungeraden frei
wild-digit = Joker: alle Zahlen mit der Endziffer { $digit }
wild-odd = Joker: alle ungeraden Zahlen
wild-even = Joker: alle geraden Zahlen

banner-bingo = B I N G O
banner-jackpot = J A C K P O T
bingo = Bingo!
shout-own-word = { $pattern }!
shout-usual = Bingo!
winners = Die Gewinner
winners-named = Bingo! { $names }
winners-and-more = Bingo! { $names } und { $count } mehr
more-winners = und { $count } mehr
winner-of = { $pattern }: { $winner }
winner-held = { $name } ({ $card })
winner-card = Karte { $card }
winner-book = Heft { $book }
winner-paper = Papierkarte
gets-counted = mit der anderen Karte gezählt
gets-shared = { $prize } (geteilt)
gets-lost = beim Losen verloren
checked-card = Die geprüfte Karte
verdict-win = Gewonnen
verdict-late = Zu spät
verdict-no-win = Kein Gewinn
verdict-not-in-play = Nicht im Spiel
verdict-gone = Der Preis ist vergeben
told-win = Sie gewinnt mit Ziehung { $call } ({ $pattern }): { $balls }
told-kept = Sie hat mit Ziehung { $call } gewonnen ({ $pattern }). Das war rechtzeitig, der Preis bleibt.
told-beaten = Sie war mit Ziehung { $call } vollständig ({ $pattern }), aber der Preis war schon vergeben.
told-late = Zu spät. Sie war mit Ziehung { $call } vollständig ({ $pattern }), und die letzte Kugel muss dabei sein.
told-came-late = Zu spät. Sie war schon vollständig ({ $pattern }), bevor sie ins Spiel kam.
told-house = Sie hat schon gewonnen ({ $pattern }). Dieser Preis ist für eine andere Karte.
told-one-prize = Wer sie spielt, hat in diesem Spiel schon gewonnen. Dieser Preis ist für jemand anderen.
told-spent-row = Diese Reihe hat den vorigen Preis gewonnen. Für diesen braucht es eine andere.
told-gone = Sie hat { $pattern }, aber der Preis war schon vergeben.
told-marked = Nach den eigenen Kreuzen hat sie { $pattern }: { $balls }
told-unmarked = Für sie wurden noch keine Kreuze gemeldet.
told-last-standing = Sie steht als letzte, bei Ziehung { $call }.
told-not-last = Noch kein Gewinn. Sie steht nicht als einzige.
told-sat-down = Kein Gewinn. Sie ist mit { $ball } ausgeschieden.
told-after-answer = Das Ergebnis kommt mit der Antwort.
told-out = Sie spielt in diesem Spiel nicht mit und kann nicht gewinnen.
told-short = { $pattern }: kein Gewinn. { $count ->
        [one] Es fehlt noch { $count }
       *[other] Es fehlen noch { $count }
    }: { $balls }
told-short-of-any = { $pattern }: kein Gewinn. { $count ->
        [one] Es fehlt noch { $count }
       *[other] Es fehlen noch { $count }
    }.

audience-title = Saalanzeige
audience-waiting = Warten auf die Spielleitung. Öffnen Sie deren Seite in diesem Browser.
full-screen = Für Vollbild klicken oder F drücken
giant-ball = Große Kugel
who-has-joined = Wer dabei ist
how-to-join = So spielen Sie mit
scan-to-play = Scannen und mitspielen
room-qr = QR-Code für den Raum
type-code = oder mit { $code } auf { $page }
join-with = Mitspielen mit { $code }
welcome = Herzlich willkommen
welcome-to = Herzlich willkommen! { $name }
thanks-to = Wir danken
sponsor = Ein Sponsor
break = Pause
break-left = Pause: { $time }
break-countdown = Weiter geht es in { $time }
take-seats = Bitte nehmen Sie Platz
raised = Bisher gesammelt: { $sum }
raffle = Die Tombola
leaders = Wer am häufigsten gewonnen hat
no-leaders = Noch hat niemand gewonnen
raffle-for = Verlost wird: { $prize }
draw-for = Das Los entscheidet über: { $prize }
drawn = { $draw } – { $ticket }

language = Sprache
your-cards = Ihre Karten
cards-unopened = Diese Karten lassen sich nicht öffnen
link-foreign = Das ist kein Link zu Bingokarten.
link-cut = Dieser Link ist unvollständig. Kopieren Sie ihn ganz, oder lassen Sie ihn noch einmal schicken.
link-damaged = Dieser Link ist beschädigt. Lassen Sie ihn noch einmal schicken.
link-newer = Dieser Link stammt aus einer neueren Version von Bingo Hall. Laden Sie die Seite mit Internet neu.
playing-for = Gespielt wird
clear = Leeren
undo-clear = Rückgängig
new-game-hint = Neues Spiel? Prüfen Sie, ob das Muster stimmt.
daubs-unkept = Dieser Browser speichert nichts. Beim Neuladen gehen Ihre Markierungen verloren.
tap-number = Tippen Sie auf eine Zahl, um sie zu markieren, und noch einmal zum Löschen.
tap-square = Tippen Sie auf ein Feld, um es zu markieren, und noch einmal zum Löschen.
tap-when = Tippen Sie auf ein Feld, wenn es eintritt, und noch einmal zum Löschen.
tap-for-name = Finden Sie jemanden, auf den ein Feld passt, tippen Sie darauf und tragen Sie den Namen ein.
name-save = Ankreuzen
name-wipe = Löschen
shout-own = Sie haben { $pattern }. Sagen Sie es allen!
shout-if = Wenn „{ $pattern }“ gespielt wird, rufen Sie, und nennen Sie { $count ->
        [one] Karte { $cards }
       *[other] die Karten { $cards }
    }

join-title = Beim Bingo mitspielen
opening = Wird geöffnet…
code = Code
code-form = Ein Code hat zwölf Buchstaben und Ziffern, etwa { $example }.
link-unread = Dieser Link ist unvollständig oder beschädigt. Bitten Sie um einen neuen, oder geben Sie den Code ein.
more = Mehr
is-television = Das ist ein Fernseher: Zahlentafel zeigen
relay = Server, falls Sie einen bekommen haben
find-room = Raum suchen
room-unopened = Der Raum lässt sich nicht öffnen
no-relay = Diese Seite hat keinen eigenen Server oder ist nicht erreichbar. Warten Sie, oder öffnen Sie den ganzen Link.
not-loaded = Die Dateien für den Raum sind nicht angekommen. Prüfen Sie die Verbindung.
no-answer = Noch hat kein Raum geantwortet. Prüfen Sie, ob er geöffnet ist und der Code stimmt.
type-again = Code neu eingeben
room-closed = Der Raum ist geschlossen
room-moved = Dieser Raum hat einen neuen Link. Bitte bei der Spielleitung nachfragen.
room-may-open = Wenn er wieder öffnet, geht es hier weiter.
up-to-date = Aktuell
looking = Der Raum wird gesucht…
not-connected = Nicht verbunden: Der Server ist nicht erreichbar
stale-offline = Nicht aktuell: keine Verbindung
stale-waiting = Nicht aktuell: Warten auf die Spielleitung
name = Name
join = Mitspielen
asking = Die Spielleitung wird gefragt…
name-unfit = Ein Name ist eine Zeile mit 1 bis { $most } Zeichen.
name-taken = „{ $name }“ ist schon da. Ergänzen Sie einen Buchstaben Ihres Nachnamens. Falls Sie das sind, bitten Sie um Ihren eigenen Link.
admitted-soon = Hallo, { $name }. Die Spielleitung lässt Sie gleich herein.
not-admitted = Die Spielleitung hat Sie nicht hereingelassen.
finding-cards = Ihre Karten werden gesucht…
removed = Die Spielleitung hat Sie aus dem Spiel genommen.
may-return = Sie können erneut um Einlass bitten.
door-closed = Es werden keine neuen Mitspieler mehr aufgenommen.
room-full = Der Raum ist voll.
queue-full = Es warten zu viele auf Einlass. Versuchen Sie es in einer Minute wieder.
pass-stale = Dieser Link gehört jemandem, der nicht mehr mitspielt. Bitten Sie um einen neuen.
pass-used = Dieser Link wurde auf { $count } Handys benutzt. Mehr geht nicht.
seat-unkept = Dieser Browser speichert nichts. Beim Neuladen verlieren Sie Ihren Platz.
no-cards = Sie haben noch keine Karten für dieses Spiel. Sie erscheinen dann hier.
more-cards = Sie haben { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } mehr, als ein Handy zeigt. Bitten Sie die Spielleitung um Prüfung.
not-in-game = Nicht in diesem Spiel
daub-for-me = Automatisch markieren
all-calls = Alle { $count } Ziehungen
some-calls = { $shown } von { $count } Ziehungen
shout-sending = Ihr Ruf wird gesendet…
shout-stuck = Ihr Ruf ist noch nicht angekommen. Rufen Sie laut!
shout-waiting = Die Spielleitung hat Ihren Ruf.
shout-has = Karte { $card } ist vollständig ({ $pattern }).
you-won = Gewonnen, { $name }!
shout-wins = Karte { $card } gewinnt ({ $pattern }).
shout-wins-prize = Karte { $card } gewinnt ({ $pattern }): { $prize }.
shout-shares = Karte { $card } teilt sich den Gewinn ({ $pattern }).
shout-shares-prize = Karte { $card } teilt sich den Gewinn ({ $pattern }): { $prize }.
shout-judged = Karte { $card }. { $verdict }
shout-given = Karte { $card } ist vollständig, aber der Preis ist vergeben.
shout-tied = Gleichstand bei Ziehung { $call }, aber der Ruf kam nach dem Preis und der nächsten Kugel. Die Spielleitung kann das zurücknehmen und prüfen.
shout-no-card = Es gibt keine Karte zu prüfen.
shout-no-win = Noch kein Gewinn.
shout-short = Noch kein Gewinn. Fehlende Felder: { $count }.
shout-refused = Die Spielleitung hat Ihr Bingo nicht anerkannt. Prüfen Sie Ihre Felder.
name-counts-once = { $name } steht in mehreren Feldern und zählt nur einmal.
game-ended = Dieses Spiel ist vorbei.

paper-free = FREI
paper-bingo = Bingo
paper-game = Bingo mit { $balls } Kugeln
paper-deck = { $balls } Kugeln
paper-card = Karte für { $balls } Kugeln
paper-ticket = Karte für { $balls } Kugeln
paper-imported-card = Importierte Karte, { $balls } Kugeln
paper-imported-ticket = Importierte Karte, { $balls } Kugeln
paper-grid = { $size }×{ $size }-Karte
paper-leaf = { $sheet } von { $sheets }
paper-page = { $subject }, Seite { $page } von { $pages }
paper-prize = { $pattern }: { $prize }
programme = Programm
programme-continued = { $name } (Fortsetzung)
programme-first = Zuerst
programme-then = Danach
programme-first-open = Um diese { $count } Preise wird gleichzeitig gespielt, jeder zählt für sich
programme-then-open = Danach wird um diese { $count } gleichzeitig gespielt, jeder zählt für sich
ways-any-numbers = { $count } beliebige Zahlen, etwa diese
ways-any-of-row = { $count } Zahlen aus einer Reihe
ways-places = Diese Zahlen, gezählt in jeder Fünferreihe
ways-standing = Bei der ersten eigenen Zahl hinsetzen. Wer zuletzt steht, gewinnt.
ways-one = Alle markierten Felder
ways-all = Eine dieser { $count } Möglichkeiten
ways-some = Eine von { $count } Möglichkeiten, etwa diese

spoken-correction = Korrektur
spoken-call = { $lead }, { $ball }
spoken-playing-for = Wir spielen jetzt: { $patterns }
spoken-letter = { $letter }
spoken-nickname = { "" }

pattern-one-line = Eine Reihe
pattern-two-lines = Zwei Reihen
pattern-full-house = Volle Karte
pattern-early-five = Die ersten fünf
pattern-top-line = Obere Reihe
pattern-middle-line = Mittlere Reihe
pattern-bottom-line = Untere Reihe
pattern-four-corners = Vier Ecken
pattern-star = Stern
pattern-two-in-a-row = Zwei in einer Reihe
pattern-three-in-a-row = Drei in einer Reihe
pattern-four-in-a-row = Vier in einer Reihe
pattern-any-line = Eine Reihe
pattern-line-or-four-corners = Reihe oder vier Ecken
pattern-three-lines = Drei Reihen
pattern-hardway-line = Reihe ohne Freifeld
pattern-two-hardway-lines = Zwei Reihen ohne Freifeld
pattern-any-row = Eine Zeile
pattern-any-column = Eine Spalte
pattern-either-diagonal = Eine Diagonale
pattern-top-and-bottom = Oben und unten
pattern-layer-cake = Schichttorte
pattern-b-and-o = B und O
pattern-g-and-o = G und O
pattern-i-n-and-g = I, N und G
pattern-railroad-tracks = Schienen
pattern-coverall = Volle Karte
pattern-all-but-one-number = Alle bis auf eine
pattern-checkerboard = Schachbrett
pattern-inside-corners = Innere Ecken
pattern-large-frame = Großer Rahmen
pattern-small-frame = Kleiner Rahmen
pattern-broken-frame = Offener Rahmen
pattern-brackets = Winkel
pattern-two-brackets = Zwei Winkel
pattern-diamond = Raute
pattern-filled-diamond = Volle Raute
pattern-small-diamond = Kleine Raute
pattern-postage-stamp = Briefmarke
pattern-any-two-stamps = Zwei Briefmarken
pattern-opposite-stamps = Gegenüberliegende Briefmarken
pattern-four-stamps = Vier Briefmarken
pattern-stamp-and-four-corners = Briefmarke und vier Ecken
pattern-stamp-and-diagonal = Briefmarke und Diagonale
pattern-four-pack-anywhere = Viererblock, egal wo
pattern-six-pack-anywhere = Sechserblock, egal wo
pattern-two-six-packs = Zwei Sechserblöcke
pattern-eight-pack-anywhere = Achterblock, egal wo
pattern-nine-pack-anywhere = Neunerblock, egal wo
pattern-six-pack-as-shown = Sechserblock wie gezeigt
pattern-eight-pack-as-shown = Achterblock wie gezeigt
pattern-nine-pack-as-shown = Neunerblock wie gezeigt
pattern-crazy-kite = Drachen, beliebig gedreht
pattern-crazy-arrow = Pfeil, beliebig gedreht
pattern-crazy-arrowhead = Pfeilspitze, beliebig gedreht
pattern-crazy-l = L, beliebig gedreht
pattern-crazy-t = T, beliebig gedreht
pattern-crazy-pyramid = Pyramide, beliebig gedreht
pattern-letter = Buchstabe { $letter }
pattern-number = Ziffer { $digit }
pattern-lucky-7 = Glückszahl 7
pattern-plus = Plus
pattern-add-and-subtract = Plus und Minus
pattern-cent-sign = Centzeichen
pattern-number-sign = Doppelkreuz
pattern-percent-sign = Prozentzeichen
pattern-checkmark = Häkchen
pattern-double-x = Doppeltes X
pattern-double-chevron = Doppelwinkel
pattern-airplane = Flugzeug
pattern-anchor = Anker
pattern-arrowhead = Pfeilspitze
pattern-bow-tie = Fliege
pattern-candlestick = Kerzenleuchter
pattern-champagne-glass = Sektglas
pattern-clover = Kleeblatt
pattern-cross = Kreuz
pattern-dog-bone = Knochen
pattern-field-goal = Torstangen
pattern-flag = Fahne
pattern-heart = Herz
pattern-hourglass = Sanduhr
pattern-ladder = Leiter
pattern-love-letter = Liebesbrief
pattern-picnic-table = Picknicktisch
pattern-pyramid = Pyramide
pattern-smile = Lächeln
pattern-sputnik = Sputnik
pattern-staircase = Treppe
pattern-starburst = Stern
pattern-top-hat = Zylinder
pattern-tree = Baum
pattern-triangle = Dreieck
pattern-turtle = Schildkröte
pattern-umbrella = Regenschirm
pattern-two-rows = Zwei Zeilen
pattern-three-rows = Drei Zeilen
pattern-centre-four = Die mittleren vier
later-house = { $name ->
        [tombola] { $place ->
                [2] Tombolino
               *[other] { $pattern }, { $place }. Preis
            }
       *[other] { $pattern }, { $place }. Preis
    }
pattern-last-standing = Wer bleibt stehen?
pattern-quine = Quine
pattern-double-quine = Double quine
pattern-carton-plein = Carton plein
pattern-ambo = Ambo
pattern-terno = Terno
pattern-quaterna = Quaterna
pattern-cinquina = Cinquina
pattern-tombola = Tombola
group-your-own = Eigene Muster
group-lines = Reihen
group-whole-card = Ganze Karte
group-tambola = Tambola
group-part-of-a-row = Teil einer Reihe
group-loto = Loto
group-tombola = Italienische Tombola
group-corners-and-frames = Ecken und Rahmen
group-stamps-and-blocks = Briefmarken und Blöcke
group-crazy = Beliebig gedreht
group-letters = Buchstaben
group-numerals-and-signs = Ziffern und Zeichen
group-pictures = Bilder
group-shapes = Formen
group-stand-up = Im Stehen

### The host

could-not-start = Bingo Hall konnte nicht starten. Prüfen Sie die Verbindung und laden Sie die Seite neu. ({ $why })

helper-title = Helfer
helper-no = Nein
deed-on-its-way = Das Pult wird gefragt…
deed-is-stuck = Noch nicht erledigt. Es wird nachgeholt, sobald das Pult erreichbar ist.
nothing-can-be-done = Hier geht nichts, bis das Pult erreichbar ist. Gehen Sie näher ans WLAN, oder fragen Sie die Spielleitung.
earlier-sale-lost = Am Pult fehlt einer Ihrer früheren Verkäufe oder eine Erstattung. Sagen Sie es der Spielleitung.

door-cash = Ihr Bargeld
door-books = Hefte
door-one-more = Noch eins
door-price = Je { $price }.
door-next = Ohne Nummer wird Heft { $book } verkauft.
door-has-no-books = Die Spielleitung hat noch keine Hefte oder Karten zum Verkauf.
door-find = Käufer oder Heft suchen
door-found = Gefunden
door-found-nobody = Niemand heißt so oder hat dieses Heft.
door-own-sales = Ihre Verkäufe
door-sold-nothing = Hier steht dann, was Sie verkaufen.
door-has-no-book = hat nichts gekauft
door-choose = Wählen
door-sell-to = { $name } wählen
door-refund-question = { $paid } zurückgeben?
door-refund-yes = Ja, erstatten

checker-card = Kartennummer
checker-book = Heftnummer
checker-scan = Scannen
checker-waits = Wenn jemand ruft, geben Sie die Nummer der Karte ein.
checker-waits-for-book = Wenn jemand ruft, geben Sie die Nummer des Hefts ein.
checker-asking = Das Pult prüft…
checker-send = Ans Pult senden
checker-sent = Ans Pult gesendet
checker-accepted = Sie wurde anerkannt.
checker-paid = Sie wurde anerkannt und bekommt { $gets }.

remote-undo = Rückgängig
remote-pause = Anhalten
remote-reveal = Lösung zeigen
remote-has-cage = Eigene Trommel
remote-end-game = Haben sich alle gemeldet?
remote-end-game-yes = Ja, Spiel beenden
remote-claims = { $count ->
        [one] Am Pult wartet eine gültige Meldung.
       *[other] Am Pult warten { $count } gültige Meldungen.
    }

alone-rivals = Die Spieler des Computers
alone-rival = Roboter { $number }
alone-won = Sie haben gewonnen, mit Ziehung { $call }!
alone-lost = Roboter { $number } hat zuerst gerufen.
alone-again = Noch mal spielen
alone-go-on = Weiter

paused-for-cage = die Kugeln kommen aus Ihrer eigenen Trommel

paused-for-another-tab = ein anderer Tab hat übernommen
paused-for-a-question = eine Frage war offen
paused-for-no-ball = es ließ sich keine Kugel ziehen
paused-for-reload = die Seite wurde neu geladen
paused-for-not-saving = das Spiel ließ sich nicht speichern

shout-is-waiting = Ein Ruf wartet
go-on-without-shout = Ohne ihn weiter
game-is-won = Spiel { $game } ist gewonnen
won-last-of-programme = Es war das letzte im Programm.
check-claims-before-new-game = Ein neues Spiel leert die Zahlentafel. Prüfen Sie also zuerst alle weiteren Meldungen.
other-cards-unaccepted = { $count ->
        [one] Für 1 weitere vollständige Karte wurde keine Meldung anerkannt.
       *[other] Für { $count } weitere vollständige Karten wurde keine Meldung anerkannt.
    }
see-evenings-report = Zum Bericht
draw-another-ball = Noch eine Kugel
call-in-this-game = In diesem Spiel ansagen
call-in-next-game = Im nächsten Spiel ansagen
next-stage-won-already = Die nächste Runde ist schon gewonnen. Darum wurde nichts mehr gezogen.
end-game-question = Dieses Spiel beenden?
undo-brings-game-back = „Rückgängig“ holt es zurück.
end-game-yes = Spiel beenden
leave-stage-question = Diese Runde verlassen?
undo-brings-stage-back = „Rückgängig“ holt diese Runde zurück.
leave-stage-yes = Runde verlassen
afresh-question = Mit { $game } neu anfangen?
afresh-keeps-the-rest = Sie beginnen ohne Spieler, Karten und Spiele. Die jetzigen bleiben erhalten: Sie finden sie unter „Spielstand“ bei „Frühere Spielstände“.
afresh-yes = Neu anfangen

sound-file-missing = Der Ton wurde nicht abgespielt: Seine Datei fehlt in diesem Browser.
sound-file-unplayable = Der Ton wurde nicht abgespielt: Dieser Browser kann die Datei nicht wiedergeben.
sound-held-back = Der Ton wurde nicht abgespielt. Drücken Sie „Noch mal hören“.

place-start = Start
place-call = Ansage
place-room = Ein Bildschirm
place-players = Spieler und Karten
place-players-short = Spieler
place-evening = Abend
place-odds = Chancen
place-hall = Spielstand
tab-in-play = Im Spiel
tab-import = Import
tab-print = Drucken
tab-door = Kasse
tab-phones = Handys
tab-games = Spiele
place-spare = Ersatzgerät
tab-crew = Team
tab-show = Pause und Tombola
tab-takings = Abrechnung
tab-room-odds = Ein Saal
tab-one-card = Eine Karte
next-step = Weiter
watch-the-game = Spiel verfolgen
start-calling = Ansage starten
evening-date = Datum des Abends
undo = Rückgängig
redo = Wiederholen
undo-left-hall = { $title } verlassen

cancel = Abbrechen
save = Speichern
done = Fertig
close = Schließen
none-chosen = Keine
rename = Umbenennen
remove = Entfernen
choose-a-file = Datei wählen
download-csv = CSV speichern
save-a-file = Datei speichern
try-again = Erneut versuchen
card-count = { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
player-count = { $count } Spieler

what-would-change = Das würde sich ändern: { $changes } „Rückgängig“ nimmt es zurück.
change-setting-question = Jetzt ändern?
change-setting-yes = Jetzt ändern
how-a-win-is-found = Wie wird ein Gewinn erkannt?
win-found-by-computer = Der Computer erkennt ihn
win-found-by-shout = Die Spieler rufen Bingo

copied-to-clipboard = Kopiert: { $what }.
copy-by-hand = Kopieren
copy-this-text = Kopieren Sie diesen Text

download-the-log = Protokoll speichern
folded-replies = { $count ->
        [one] Die Antworten auf 1 weitere Zeile
       *[other] Die Antworten auf { $count } weitere Zeilen
    }
folded-replies-refused = { $count ->
        [one] Die Antworten auf 1 weitere Zeile, teils abgelehnt
       *[other] Die Antworten auf { $count } weitere Zeilen, teils abgelehnt
    }
waiting-behind-work = Noch zu erledigen: { $count }. { $work }

import-sheet = Tabellenblatt
import-choose-sheet = Bitte wählen
import-headings-row = Überschriften in Zeile
import-cards-a-row = { $count } je Zeile
import-cards-a-player = { $count } je Spieler
import-guess-afresh = Neu erkennen
import-is-remembered = Die Datei wird so gelesen, wie Sie es bei einer früheren mit diesen Überschriften gewählt haben.
import-the-file = Die Datei
import-row = Zeile
import-column = Spalte { $column }
import-use-row = Zeile { $row } verwenden
import-row-fault = Fehler
import-show-more-rows = { $count ->
        [one] 1 weitere Zeile
       *[other] { $count } weitere Zeilen
    } zeigen
import-rows-beyond = { $count ->
        [one] 1 weitere Zeile wird
       *[other] { $count } weitere Zeilen werden
    } genauso gelesen.

column-as-found = Wie erkannt
column-is-name = Name
column-is-first-name = Vorname
column-is-last-name = Nachname
column-is-count = Anzahl
column-is-card-numbers = Kartennummern
column-is-serial = Seriennummer
column-is-status = Status
column-is-email = E-Mail
column-is-square = Feld einer Karte
column-is-text = Text
column-is-clue = Hinweis
column-is-second-line = Zweite Zeile
column-is-picture = Bild
column-is-sound = Ton oder Link
column-is-start = Beginn
column-is-length = Dauer
column-is-unused = Nicht verwendet

language-of-this-page = Sprache dieser Seite
language-not-here = { $language } ließ sich nicht laden. Versuchen Sie es wieder, wenn Sie Internet haben.

add-a-helper = Helfer hinzufügen
helpers-explained = Wählen Sie eine Aufgabe, und lassen Sie den Helfer den QR-Code mit dem eigenen Handy scannen. Es muss nichts installiert werden.
helpers-need-connection = Die Handys der Helfer müssen diesen Computer erreichen können.
role-door = Kasse
role-door-about = Verkauft und erstattet Hefte, mit eigenem Kassenstand
role-checker = Prüfer
role-checker-about = Geht zum Gewinner und prüft die Karte
role-caller = Fernbedienung
role-caller-about = Zieht die Kugeln von überall im Saal
role-spare = Ersatzgerät
role-spare-about = Hat immer eine aktuelle Kopie und kann einspringen, wenn dieses Gerät ausfällt
your-crew = Ihr Team
crew-is-empty = Hier stehen dann Ihre Helfer.
crew-waits-for-room = Solange der Live-Raum geschlossen ist, können sich Ihre Helfer nicht verbinden.
helper-scans-this = Ihr Helfer scannt das mit der Handykamera. Es gilt für ein Handy.
open-on-spare = Scannen oder öffnen Sie das auf einem zweiten Laptop, Tablet oder Handy. Es bekommt Ihren ganzen Spielstand. Nehmen Sie also eines, dem Sie vertrauen.
helpers-qr = QR-Code für { $badge }
helpers-link = Oder senden Sie diesen Link
copied-helpers-link = der Link für { $badge }
helper-has-come = { $badge } ist verbunden
link-not-opened = Noch nicht gescannt
helper-is-away = Nicht verbunden
spare-has-everything = Aktuell
spare-is-copying = Wird kopiert…
doors-cash = Hat { $cash } eingenommen
show-helpers-link = QR-Code zeigen für { $badge }
remove-helper = { $badge } entfernen
ask-remove-helper = { $badge } entfernen?
removed-helper-needs-link = Alles schon Erledigte bleibt. Um wieder zu helfen, braucht es einen neuen QR-Code.
checker-may-accept = Prüfer dürfen Meldungen ohne das Pult anerkennen
helpers-on-desk = { $away ->
        [0] { $count } Helfer
        [one] 1 Helfer ist nicht verbunden
       *[other] { $away } Helfer sind nicht verbunden
    }

this-is-a-spare = Dies ist ein Ersatzgerät
spare-explained = Lassen Sie diese Seite offen. Fällt das Gerät der Spielleitung aus, drücken Sie die Taste und machen bei der letzten Kugel weiter.
take-over-hall = Übernehmen
copy-is-up-to-date = Die Kopie ist aktuell.
copy-is-coming = Der Spielstand wird kopiert…
copy-stands-at = Das Pult ist nicht erreichbar. Stand dieser Kopie: { $time }.
copy-not-stored = Dieser Browser speichert die Kopie nicht ({ $why }). Nehmen Sie ein anderes Ersatzgerät.
desk-is-running = Das Gerät der Spielleitung läuft noch
desk-would-stop = Wenn Sie übernehmen, hält es an, und das Spiel geht hier weiter.
take-over-even-so = Trotzdem übernehmen
stop-spare = Ersatzgerät abmelden
stop-spare-question = Dieses Ersatzgerät abmelden?
stop-spare-warning = Die Kopie auf diesem Gerät wird gelöscht. Bei der Spielleitung ändert sich nichts.
no-spare-here = Dies ist kein Ersatzgerät. Die Spielleitung richtet das unter „Abend“ bei „Team“ ein.
spare-was-removed = Die Spielleitung hat dieses Ersatzgerät entfernt. Seine Kopie ist gelöscht.
old-copy-title = Frühere Kopie des Ersatzgeräts
old-copy-kept = Das Pult hat jetzt andere Spiele, als dieses Ersatzgerät kopiert hatte. Die frühere Kopie liegt unter „Spielstand“ bei „Frühere Spielstände“.
banner-spare = Dies ist ein Ersatzgerät für einen fremden Spielstand.
banner-see-spare = Kopie ansehen

add-what-is-missing = Fehlendes ergänzen
carry-on-without = Ohne Ergänzung weiter
news-is-read = Gelesen
helpers-need-the-web = Für die Handys der Helfer muss Bingo Hall im Internet oder im WLAN des Saals bereitstehen.

your-decks = Ihre Sets
make-a-deck = Set erstellen
deck-is-in-use = In Gebrauch
deck-edit = Bearbeiten
decks-are-for = Spielen Sie Bingo mit Wörtern, Bildern oder Liedern.
deck-edit-named = { $name } bearbeiten
deck-open = Set öffnen
deck-play = Spielen
deck-play-named = { $name } spielen
deck-share = Teilen
deck-share-named = { $name } teilen
deck-link = Wer diesen Link öffnet, bekommt das Set zum Bearbeiten
deck-copy-link = Link kopieren
deck-link-copied = der Link
deck-save-file = Als Datei speichern
deck-remove-named = { $name } entfernen

edit-a-deck = Set bearbeiten
deck-was-sent = Sie haben ein Set bekommen
to-your-decks = Eigenes Set bearbeiten oder teilen
deck-remove-link = Link entfernen
my-deck = Mein Set
my-deck-numbered = Mein Set { $number }
deck-add-files = Dateien hinzufügen
deck-add-folder = Ordner hinzufügen
deck-or-drop = Oder ziehen Sie eine Liste, Bilder oder Lieder hierher.
deck-edit-as = Bearbeiten als
deck-as-list = Liste
deck-as-items = Bilder und Töne
deck-as-table = Spalten
deck-item-count = { $count ->
        [one] 1 Begriff
       *[other] { $count } Begriffe
    }
deck-start-again = Von vorn
deck-bring-back = Letzte Liste zurückholen
deck-how-to-list = Schreiben Sie in jede Zeile einen Begriff. Soll stattdessen ein Hinweis angesagt werden, setzen Sie | und den Hinweis dahinter.
deck-list-example =
    Katze
    Hund
    56 | 7 x 8
    …
deck-grid = { $size }×{ $size }
deck-grid-free = { $size }×{ $size }, Mitte frei
deck-headings = Spaltenüberschriften
deck-headings-hint = { $size ->
        [3] TOP, oder keine
        [4] TOLL, oder keine
       *[5] BINGO, oder keine
    }
deck-wordless = Bilder ohne ihre Wörter
deck-songs = Das sind Lieder, die ich selbst abspiele
deck-keep = Set behalten, auch wenn ich neu anfange
deck-not-kept = Sie können jetzt mit { $name } spielen, aber dieser Browser konnte es nicht für einen Neuanfang aufbewahren ({ $why }).
deck-summary-and-fate = { $summary }. { $fate }
deck-is-empty = Schreiben Sie eine Liste, oder wählen Sie Dateien.
deck-show-fault = Zeigen
deck-tidy = Leere und doppelte Zeilen entfernen
deck-saving = Wird gespeichert…
deck-save-and-play = Speichern und spielen

deck-unreadable = Das ließ sich nicht lesen: { $why }
deck-item-fault = Begriff { $number }: { $why }
deck-correct-first = Es ist nichts geschehen. Korrigieren Sie zuerst den Fehler unten.
deck-typed-list = Die Liste
deck-pasted-is-saved = Das ist ein gespeichertes Set. Öffnen Sie seine Datei mit „Dateien hinzufügen“.
deck-adding-file = Datei { $number } von { $count } wird hinzugefügt…
deck-reading = Wird gelesen…
deck-nothing-added = { $why } Es wurde nichts hinzugefügt.
deck-skip-files = { $count ->
        [one] Ohne diese Datei weiter
       *[other] Ohne diese Dateien weiter
    }
deck-songs-not-chosen = { $count ->
        [one] Die Datei eines Lieds fehlt. Fügen Sie sie hinzu, oder spielen Sie es selbst ab.
       *[other] Die Dateien von { $count } Liedern fehlen. Fügen Sie sie hinzu, oder spielen Sie die Lieder selbst ab.
    }
deck-file-is-empty = { $file } enthält keine Begriffe.
deck-open-without = Ohne sie öffnen

deck-items = Begriffe
pages-of-deck-items = Begriffe
deck-add-item = Begriff hinzufügen
deck-clue = Hinweis
deck-item = Begriff { $number }
deck-clue-of = Hinweis zu Begriff { $number }
deck-subtitle-of = Zweite Zeile von Begriff { $number }
deck-remove-item = Begriff { $number } entfernen
deck-change-picture = Bild { $number } ändern
deck-add-media = { $kind ->
        [sound] Ton hinzufügen
       *[picture] Bild hinzufügen
    }
deck-add-media-to = { $kind ->
        [sound] Ton hinzufügen zu Begriff { $number }
       *[picture] Bild hinzufügen zu Begriff { $number }
    }
deck-remove-media = { $kind ->
        [sound] Ton entfernen
       *[picture] Bild entfernen
    }
deck-remove-media-of = { $kind ->
        [sound] Ton entfernen bei Begriff { $number }
       *[picture] Bild entfernen bei Begriff { $number }
    }
clip-start = Beginn
clip-start-of = Beginn von Ton { $number }
clip-length = Dauer
clip-length-of = Dauer von Ton { $number }
clip-try = Anhören
clip-try-numbered = Ton { $number } anhören
clip-stop = Stopp
clip-stop-numbered = Ton { $number } stoppen
clip-is-missing = Der Ton von „{ $item }“ fehlt.
clip-cannot-play = Dieser Browser kann den Ton von „{ $item }“ nicht abspielen.

deck-sample = Beispielkarte und Chancen
deck-type-cards = Geben Sie ein, wie viele Karten im Saal sind.
deck-odds-to-come = Die Chancen werden berechnet…
deck-line-takes = Nach etwa { $calls } hat jemand eine Reihe. In { $share } der Spiele gibt es Gleichstand.
deck-mean-calls = { $mean } Ziehungen

deck-starters = Oder mit einem unserer Sets beginnen
decks-kept = In diesem Browser aufbewahrt
deck-forget-named = { $name } löschen
deck-forget = Endgültig löschen
deck-do-not-forget = Behalten
ready-decks = Fertige Sets
ready-credit = Die Bilder sind die Fluent Emoji von Microsoft, unter der MIT-Lizenz.

calling = Ansage
draw-starts = Keine Zeit? Drücken Sie „Ziehen“ für die erste Kugel.
no-caller = Ohne Ansage
no-caller-explained = Alle kreuzen selbst an. Ein Bingo-Ruf erscheint hier mit seinen Feldern.
send-the-link = Link senden

claims-and-balls = Meldungen und Kugeln
check-a-claim = Meldung prüfen
check-a-card = Karte prüfen
claim-hint-book = Heft-Nr.
claim-hint-card = Nr. oder Name
check-bought-card = Karte aus dem Laden prüfen
mark-a-ball = Kugel eintragen
mark-an-item = Begriff eintragen
mark-hint-ball = Zahl
mark-hint-item = Erste Buchstaben
mark = Eintragen
paused-for-a-claim = es gab eine Meldung

need-cards = Brauchen Ihre Spieler Karten?
need-cards-why = Sie können für beliebige Karten ansagen. Mit unseren prüfen Sie einen Gewinn auch über die Kartennummer.
printed-cannot-win = Ihre gedruckten Karten können noch nicht gewinnen
add-players = Spieler eintragen

shouted-and-won = Gerufen und gewonnen: { $names }.
shout-turned-down = Ruf abgelehnt: { $names }. { $why }
players-on-phones = { $players } Spieler am Handy{ $waiting ->
        [0] { "" }
        [one] , 1 wartet
       *[other] , { $waiting } warten
    }

balls-left = Noch { $count }
resume-auto-call = Automatik weiter
pause-with-time = Anhalten { $time }
pace-seconds = { $seconds } s
seconds-between-calls = Sekunden zwischen den Ziehungen
desk-auto-call-paused = Automatik angehalten: { $why }.
voice-on-or-off = Stimme
song-to-play = Jetzt abspielen: { $song }
open-the-song = Lied öffnen
clue-of-call = Hinweis: { $clue }
stop-the-sound = Stopp
play-sound-again = Noch mal hören
reveal-answer = Lösung zeigen
answer-revealed = Lösung gezeigt
call-by-hand-question = { $ball } von Hand eintragen?
balls-are-drawn-for-you = In diesem Spiel zieht der Computer die Kugeln.
items-are-drawn-for-you = In diesem Spiel zieht der Computer die Begriffe.
several-items-match = { $count } Begriffe passen. Tippen Sie weiter, oder wählen Sie einen.
matching-items = Passende Begriffe

calls-in-order = Die Ziehungen der Reihe nach
pages-of-calls = Ziehungen
place-of-call = Ziehung { $call }
choose-call-to-mend = Wählen Sie eine Kugel, um sie zu korrigieren oder zurückzunehmen.
was-call-a-mistake = War { $ball } ein Versehen?
mended-call-was = Das war Ziehung { $call }. Die anderen behalten ihre Reihenfolge, und die Gewinne werden neu ermittelt.
call-should-have-been = Richtig wäre
correct-the-call = Korrigieren
take-call-back = Zurücknehmen

go-to-next-game = Nächstes Spiel
start-new-game = Neues Spiel
show-ways-to-win = Alle Möglichkeiten zeigen
change-the-pattern = Muster
change-stages-and-prizes = Runden & Preise
stage-back = Runde zurück
stage-skip = Runde auslassen

claim-title = Meldung
which-card-of-player = Welche Karte von „{ $name }“?
check-this-card = { $card } prüfen
check-card-instead = Stattdessen { $card } prüfen
check-another-card = Andere Karte
claim-matches-nobody = Kein Spieler mit Karten heißt so ähnlich wie „{ $typed }“, und keine Karte hat diese Nummer.
prize-is-with = Den Preis hat { $name }.
card-has-prize = { $count ->
        [one] Sie hat den Preis.
       *[other] Sie hat einen Anteil am Preis.
    }
card-has-prize-of = { $count ->
        [one] Sie hat den Preis: { $gets }.
       *[other] Sie hat einen Anteil am Preis: { $gets }.
    }
card-has-jackpot = { $count ->
        [one] Sie hat den Jackpot.
       *[other] Sie hat einen Anteil am Jackpot.
    }
card-has-jackpot-of = { $count ->
        [one] Sie hat den Jackpot: { $gets }.
       *[other] Sie hat einen Anteil am Jackpot: { $gets }.
    }
card-has-this-prize = Sie hat diesen Preis
card-has-this-prize-of = Sie hat diesen Preis: { $gets }
prize-for-another-card = Für eine andere Karte
prize-won-by = Gewonnen von { $name }
accept-claim-short = Anerkennen
accept-and-share = Anerkennen, Preis teilen
accept-and-move-prize = Anerkennen, Preis übertragen
accept-second-copy = Zweites Exemplar anerkennen

accept-prize = { $pattern } anerkennen
accept-all-prizes = { $count ->
        [2] Beide Preise anerkennen
       *[other] Alle { $count } Preise anerkennen
    }
share-prize-even-so = Preis trotzdem teilen
share-even-so = Trotzdem teilen
share-prize = { $pattern } teilen
withdraw-the-claim = Meldung widerrufen
withdraw-claim-short = Widerrufen
withdraw-claim-of = Meldung von { $name } widerrufen
withdraw-prize = { $pattern } widerrufen
back-to-that-stage = Zu dieser Runde zurück
close-without-accepting = Schließen, nicht anerkennen
tap-marked-squares = Bei einer Papierkarte tippen Sie auf die Felder, die dort angekreuzt sind.

numbers-read-back = Vorgelesene Zahlen
type-numbers-read-back = Geben Sie die Gewinnzahlen ein, während der Spieler sie vorliest.
read-back-called = { $ball } ✓ gezogen
read-back-not-called = { $ball } ✕ nicht gezogen
prize-claimed = Für welchen Preis
who-claimed = Wer hat gerufen
paper-accepted-already = Diese Papierkarte wurde schon für { $name } anerkannt, also wird nichts mehr ausgezahlt. Geben Sie für ein zweites Exemplar einen anderen Namen an, etwa „{ $name } 2“.

books-for-this-game = Hefte
book-wins-once-sold = Ein Heft kann gewinnen, sobald es verkauft ist.
books-lack-this-sheet = Die Hefte haben keinen Bogen für dieses Spiel.
put-up-the-welcome = Begrüßung zeigen
no-cards-of-deck = Von { $deck } sind keine Karten im Spiel
deck-needs-own-cards = Jedes Set hat eigene Karten. Teilen Sie hier welche aus, oder drucken Sie welche zum Verteilen.
deal-to-those-waiting = { $count ->
        [one] 1 Spieler eine Karte geben
       *[other] { $count } Spielern je eine Karte geben
    }

waiting-shouts = Rufe
player-shouts = { $call ->
        [0] { $who } ruft Bingo! Karte { $card } hat { $pattern }.
       *[other] { $who } ruft Bingo! Karte { $card } hat { $pattern }, mit Ziehung { $call }.
    }
book-shouts = { $call ->
        [0] { $who } ruft Bingo! Heft { $book } hat { $pattern }.
       *[other] { $who } ruft Bingo! Heft { $book } hat { $pattern }, mit Ziehung { $call }.
    }
nameless-shouts = { $call ->
        [0] Bingo! { $who } hat { $pattern }.
       *[other] Bingo! { $who } hat { $pattern }, mit Ziehung { $call }.
    }
check-shouted-card = Karte { $card } prüfen
accept-shouted-card = Karte { $card } anerkennen
accept-all-shouts = Alle anerkennen
more-shouts = und { $count } mehr
claimed-squares = Die gemeldeten Felder
turn-claim-down = Ablehnen
turn-down-card = Karte { $card } ablehnen

winners-of-this-game = Gewinner
winner-had = { $call ->
        [0] { $winner } hatte { $pattern }
       *[other] { $winner } hatte { $pattern } mit Ziehung { $call }
    }
winner-had-and-gets = { $call ->
        [0] { $winner } hatte { $pattern }: { $gets }
       *[other] { $winner } hatte { $pattern } mit Ziehung { $call }: { $gets }
    }
more-complete-unclaimed = { $count ->
        [one] 1 weitere Karte vollständig, aber nicht gemeldet
       *[other] { $count } weitere Karten vollständig, aber nicht gemeldet
    }
more-complete-unaccepted = { $count ->
        [one] 1 weitere Karte vollständig, noch nicht anerkannt
       *[other] { $count } weitere Karten vollständig, noch nicht anerkannt
    }
draw-for-the-tie = Auslosen
draw-for-tied-prize = Auslosen: { $prize }
other-prizes-open = Andere Preise sind noch offen.
go-to-next-stage = Nächste Runde
play-the-next-game = Zum nächsten Spiel
report-after-last-game = Bericht

closest-cards = Die besten Karten
who-is-close = Wer nah dran ist
cards-standing = Karten, die noch stehen
close-of-cards = { $count ->
        [one] von 1 Karte
       *[other] von { $count } Karten
    }
complete-unclaimed = { $count ->
        [one] 1 Karte vollständig, aber nicht gemeldet
       *[other] { $count } Karten vollständig, aber nicht gemeldet
    }
complete-unaccepted = { $count ->
        [one] 1 Karte vollständig, noch nicht anerkannt
       *[other] { $count } Karten vollständig, noch nicht anerkannt
    }
spare-cards-cannot-win = { $count ->
        [one] 1 gedruckte Karte kann noch nicht gewinnen
       *[other] { $count } gedruckte Karten können noch nicht gewinnen
    }
no-card-is-for-this-game = Keine der Karten im Spiel gilt für dieses Spiel.
no-ball-would-win = Noch würde keine Kugel gewinnen.
no-item-would-win = Noch würde kein Begriff gewinnen.
show-what-would-win = Was würde gewinnen?
balls-that-would-win = { $more ->
        [0] Gewinnen würde: { $balls }
       *[other] Gewinnen würde: { $balls } und { $more } mehr
    }

plan-your-evening = Planen Sie Ihren Abend
plan-several = Mehrere planen
plan-a-game = Spiel planen
load-programme = Programm laden
prize-is-for = Preis { $stage } gibt es für
add-a-prize = Preis hinzufügen
remove-last-prize = Letzten Preis entfernen
how-many-games = Wie viele Spiele
price-of-a-book = Ein Heft kostet
price-of-a-card = Eine Karte kostet
prizes-as-table = Oder fügen Sie eine Tabelle mit einer Zeile je Preis ein, mit den Überschriften Spiel, Preis, Spender und Wert.
prizes-as-list = Die Preise, eine Zeile je Spiel. Tippen Sie sie ein, oder fügen Sie sie aus einer Tabelle ein.
plan-the-games = Spiele planen
plan-so-many = { $count ->
        [one] 1 Spiel planen
       *[other] { $count } Spiele planen
    }
games-planned = { $count ->
        [one] 1 Spiel geplant.
       *[other] { $count } Spiele geplant.
    }
your-evening = Ihr Abend
planned-game = Spiel
change-each-later = Danach können Sie jedes Spiel ändern und ihm einen Jackpot geben. Oder planen Sie eins nach dem anderen.
next-print = Drucken Sie für jeden Spieler ein Heft, mit einem Bogen je Spiel.
next-sell = Verkaufen Sie die Hefte. Nur verkaufte Hefte können gewinnen.
next-sell-cards = Verkaufen Sie nun Ihre Karten an der Kasse.
next-call = Das erste Spiel wartet.
go-print-books = Hefte drucken

plan-is-playing = Läuft
plan-is-played = Gespielt
play-plan = Spielen
play-plan-named = { $name } spielen
edit-plan-named = { $name } bearbeiten
move-plan-up = { $name } nach oben
move-plan-down = { $name } nach unten
remove-plan-named = { $name } entfernen
books-expected = Erwartete Hefte
programme-currency-sign = Währungszeichen
save-programme = Für später speichern

report-heading = Bericht
report-titled = Bericht: { $title }
evening-is-empty = Hier steht jedes Spiel mit Ziehungen, Gewinnern und Auszahlungen.
print-the-report = Bericht drucken
report-earlier-too = Auch frühere Abende
report-paid-in-all = Insgesamt ausgezahlt: { $sum }
evening-paid-and-left = Insgesamt ausgezahlt: { $sum }. Rest aus geteilten Preisen: { $remainder }
report-counts = { $games ->
        [one] 1 Spiel
       *[other] { $games } Spiele
    }. Sie haben jetzt { $players } Spieler und { $cards ->
        [one] 1 Karte
       *[other] { $cards } Karten
    } im Spiel.
report-evening-game = Abend { $evening }, { $game }
report-collection = Abzuholende Preise
report-signature = Unterschrift
evening-being-played = Läuft gerade
report-review = Ansehen
report-review-game = Spiel { $game } ansehen
report-calls = { $count ->
        [one] 1 Ziehung
       *[other] { $count } Ziehungen
    }: { $calls }
evening-by-hand = Von Hand eingegeben: { $calls }
evening-taken-back = Gezogen und zurückgenommen: { $calls }
evening-no-winner = Kein Gewinner.
report-pattern = Muster
report-winner = Gewinner
report-on-call = Ziehung
evening-paid = Ausgezahlt
report-unlisted = Mit „CSV speichern“ sehen Sie { $count ->
        [one] 1 weitere Auszahlung
       *[other] { $count } weitere Auszahlungen
    }.

start-new-evening = Neuer Abend
ask-new-evening = Einen neuen Abend beginnen?
new-evening-ends-game = Das beendet Spiel { $game } und leert die Zahlentafel.
new-evening-explained = Programm und Bericht beginnen wieder bei Spiel 1. Spieler, Karten und die bisherigen Spiele bleiben erhalten.
new-evening-retires-books = Die Hefte { $books } gewinnen nicht mehr, ob verkauft oder nicht, und die Abrechnung beginnt von vorn.

welcome-and-break = Begrüßung und Pause
show-the-welcome = Begrüßung zeigen
show-the-leaders = Bestenliste zeigen
break-minutes = Minuten
show-sum-raised = Gesammelte Summe zeigen
start-a-break = Pause beginnen
interlude-explained = Die Saalanzeige zeigt das bis zur nächsten Kugel.
raffle-heading = Tombola
raffle-draw-from = Im Lostopf
raffle-from-tickets = Lose
raffle-from-books = Die verkauften Hefte
raffle-from-cards = Die verkauften Karten
gift-pictures = Bilder der Preise
gift-pictures-explained = Die Saalanzeige zeigt jeden Preis, solange um ihn gespielt wird.
gift-add-picture = Bild hinzufügen
gift-picture-of = Bild hinzufügen für { $prize }
gift-remove-picture = Bild von { $prize } entfernen
raffle-ticket-numbers = Losnummern
raffle-tickets-hint = Blau 1-200, Rosa 1-150
raffle-prize = Preis
raffle-prize-hint = 10 oder Geschenkkorb
raffle-draw-ticket = Los ziehen
raffle-draw-again = Niemand da: neu ziehen
raffle-drawn = Gezogen

cause-heading = Der gute Zweck
cause-explained = Name, Logo und Farbe erscheinen auf der Saalanzeige und den Heften.
cause-name-hint = Frühlingsfest
cause-colour = Farbe
cause-no-colour = Keine Farbe
cause-house-rules = Eine Zeile Hausregeln
cause-house-rules-hint = Vor der nächsten Kugel rufen
cause-choose-logo = Logo wählen
cause-logo = Das Logo
cause-remove-logo = Logo entfernen
cause-add-sponsors = Sponsorenbilder hinzufügen
cause-sponsor = Sponsor { $number }
cause-remove-sponsor = Sponsor { $number } entfernen

takings-which-evening = Welcher Abend
takings-this-evening = Dieser Abend
takings-of-evening = Abend { $evening }
ledger-heading = Weitere Beträge
ledger-kind = Art
takings-line-cost = Ausgabe
takings-line-donation = Spende
ledger-sales = Andere Verkäufe
ledger-sum = Betrag
ledger-what-for = Wofür
ledger-what-for-hint = Saalmiete
ledger-counts-for = Zählt für
ledger-whole-evening = Den Abend
ledger-add = Hinzufügen
ledger-remove = { $line } entfernen

dismiss = Ausblenden
last-change = Letzte Änderung: { $what }
help = Hilfe
notices = Dank und Lizenzen
more-help = Mehr Hilfe
help-not-here = Die Hilfe ist noch nicht geladen. Prüfen Sie die Verbindung und versuchen Sie es erneut.
keys = Tasten
big-screen = Saalanzeige
own-cage-setting = Ich ziehe die Kugeln aus meiner eigenen Trommel

places-menu = Bereiche
command-field = Befehl
command-field-hint = Befehl eingeben, etwa help
command-log = Protokoll
pasted-lines-not-run = { $count ->
        [one] 1 eingefügte Zeile wurde daher nicht ausgeführt.
       *[other] { $count } eingefügte Zeilen wurden daher nicht ausgeführt.
    }
closed-title = Der Spielstand ist geschlossen
closed-saved = Ihre Spiele sind in diesem Browser gespeichert. Eine Datei ist sicherer, denn ein Browser kann Gespeichertes löschen.
closed-unsaved = Dieser Browser konnte Ihre Spiele nicht speichern. Speichern Sie eine Datei, bevor Sie gehen.
closed-open-again = Spielstand wieder öffnen

game-not-saving = Dieser Browser speichert das Spiel nicht ({ $why }).
game-not-saving-advice = Drücken Sie „Datei speichern“. Das Spiel ist nur sicher, solange dieser Tab offen bleibt, und ein Handy oder Tablet kann ihn ungefragt schließen.
media-not-saving = Dieser Browser speichert manche Bilder oder Töne nicht ({ $why }).
media-not-saving-advice = Sie bleiben, solange dieser Tab offen ist. Um sie zu behalten, drücken Sie „Datei speichern“.
opened-only-part = Hier ließ sich nur ein Teil des Gespeicherten öffnen ({ $why }).
opened-only-part-advice = Machen Sie dort weiter, wo Sie zuletzt gespielt haben.
keep-aside-and-play = Aufbewahren und hier spielen
opened-up-to-damage = Ein Teil des Gespeicherten ließ sich nicht öffnen ({ $why }). Alles davor ist da. Das Original liegt unter „Spielstand“ bei „Frühere Spielstände“.
phones-not-hearing = Die Ziehungen kommen nicht auf den Handys an.
phones-not-hearing-advice = Die Verbindung ist weg. Sie können weiter laut ansagen. Die Handys holen auf, sobald sie wieder steht.
room-runs-twice = Dieser Live-Raum läuft auch in einem anderen Tab oder Browser. Schließen Sie ihn in einem davon.
close-room-here = Hier schließen
too-few-cards-for-phones = Dieses Set hat zu wenige verschiedene Karten übrig für { $count } Spieler am Handy. Geben Sie jedem weniger, oder ergänzen Sie Begriffe.
banner-live-room = Live-Raum
another-tab-runs-game = Das Spiel läuft in einem anderen Tab. Dieser hier zeigt es nur an.
take-over-from-tab = Übernehmen

new-version-ready = Eine neue Version ist bereit. Das Spiel bleibt, wie es ist.
update-now = Jetzt aktualisieren
update-later = Später
auto-call-running = Die Automatik läuft.
auto-call-running-after = Die Automatik läuft. Die letzte Kugel war { $ball }.
pause-auto-call = Anhalten
banner-shows-interlude = Die Saalanzeige zeigt: { $what }
banner-shows-card = Die Saalanzeige zeigt Karte { $card }.
banner-shows-winners = Die Saalanzeige zeigt die Gewinner.
banner-show-board = Zahlentafel zeigen
keep-copy-of-evening = Das war das letzte Spiel. Sichern Sie eine Kopie des Abends.
see-evenings-takings = Zur Abrechnung

space-key = Leertaste
page-down-key = Bild ab
escape-key = Esc
with-ctrl-key = Strg+{ $key }
with-alt-key = Alt+{ $key }
with-ctrl-option-keys = Ctrl+Option+{ $key }
key-draws = Eine Kugel ziehen
key-types-name = Einen Namen eingeben, um eine Meldung zu prüfen
key-types-number = Eine Kugel aus der eigenen Trommel eingeben. Zieht der Computer, eine Kartennummer zum Prüfen eingeben
key-escapes = Automatik anhalten oder ein Eingabefeld verlassen
key-undoes = Rückgängig, außerhalb von Eingabefeldern
key-moves-about = Sich auf Zahlentafel oder Karte bewegen
key-types-command = Einen Befehl eingeben
key-helps = Hilfe zu dieser Seite
key-marks = Kugel oder Begriff eintragen
key-auto-calls = Automatik starten oder anhalten
key-repeats-call = Die letzte Ziehung noch einmal ansagen oder abspielen
key-shows-answer = Die Lösung zu Hinweis oder Lied auf der Saalanzeige zeigen
key-turns-voice = Stimme ein- oder ausschalten
key-chooses-pattern = Das Muster wählen
key-edits-stages = Runden und Preise bearbeiten
key-opens-big-screen = Die Saalanzeige öffnen
key-shows-winners = Gewinner oder Zahlentafel auf der Saalanzeige zeigen
key-next-screen = Nächster Bereich
key-previous-screen = Voriger Bereich
list-typed-commands = Befehle auflisten

settings-house-rules = Hausregeln
settings-this-device = Dieses Gerät
settings-event-title = Titel
settings-event-title-hint = Frühlingsfest
settings-rooms-language = Sprache im Saal
settings-last-ball = Die letzte Kugel muss zum Bingo gehören
settings-skip-columns = Spalten auslassen, die das Muster nicht braucht
settings-one-prize = Höchstens ein Preis je Spieler und Spiel
settings-fresh-row = Eine Reihe, die gewonnen hat, kann den nächsten Preis nicht gewinnen
settings-split = Bei Gleichstand den Preis teilen
settings-split-by-card = Unter den Karten
settings-split-by-player = Unter den Spielern
settings-currency = Währungszeichen
settings-coin = Geteilte Preise abrunden auf
settings-speak = Jede Ziehung vorlesen
settings-voice-language = Sprache
settings-language-of-room = Wie im Saal
settings-second-language = Zweite Sprache
settings-voice = Stimme
settings-devices-voice = Die des Geräts
settings-speed = Tempo
settings-very-slow = Sehr langsam
settings-slow = Langsam
settings-steady = Normal
settings-brisk = Zügig
settings-repeat = Ziffern wiederholen: „B, zwölf. Eins, zwei.“
settings-nicknames = Traditionelle Sprüche bei 90 Kugeln, auf Englisch oder Italienisch
settings-chime = Gong vor jeder Ziehung
settings-theme = Darstellung
settings-theme-system = Wie das Gerät
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-theme-contrast = Hoher Kontrast
settings-single-keys = Einzelne Tasten nutzen, etwa die Leertaste zum Ziehen
settings-title = Einstellungen
settings-sound-check = Tonprobe
no-voice-for-language = Dieses Gerät hat keine Stimme für { $language }.

opening-your-games = Ihre Spiele werden geöffnet…
saving-your-games = Wird gespeichert…
looking-it-up = Wird gesucht…
working-on-a-press = Einen Moment…
running-typed-line = „{ $line }“ wird ausgeführt

cancelled-and-unchanged = Abgebrochen. Nichts hat sich geändert.
dropped-with-cancelled-work = Das wurde nicht erledigt, weil der Schritt davor abgebrochen wurde.
restarted-after-fault = Etwas ist schiefgegangen, und Bingo Hall hat Ihre gespeicherten Spiele neu geöffnet. Sehen Sie nach, ob Ihr letzter Schritt erledigt ist. Wenn nicht, wiederholen Sie ihn.
unreadable-left-alone = Nichts wurde geändert, weil diese Seite nicht alle Ihre gespeicherten Spiele lesen kann.
another-tab-came-first = Ein anderer Tab hat vorher etwas geändert, darum wurde das nicht erledigt. Dieser Tab ist wieder aktuell. Versuchen Sie es erneut.

change-not-saved = Das ist nicht gespeichert und nur sicher, solange dieser Tab offen bleibt.
unreadable-hall-title = Unlesbarer Spielstand
storage-was-cleared = sein Speicher wurde geleert
another-tab-saved-other-game = ein anderer Tab hat ein anderes Spiel gespeichert: Speichern Sie dieses als Datei, und laden Sie dann neu

keep-games-safe = Ihre Spiele sichern
what-a-hall-is = Ein Spielstand ist alles, was Sie hier haben: Spieler, Karten, Spiele und Geld.
how-hall-is-saved = Jede Änderung wird sofort in diesem Browser gespeichert. Für eine Sicherung drücken Sie „Datei speichern“. Mit „Datei laden“ öffnen Sie sie auf jedem anderen Gerät. Den Link des Live-Raums enthält sie nicht.
hall-restore-file = Datei laden
hall-run-script = Skript ausführen
hall-close = Spielstand schließen
hall-start-afresh = Neu anfangen
hall-start-afresh-about = Wählen Sie ein Spiel, und beginnen Sie ohne Spieler und Karten. Alles Bisherige bleibt unter „Frühere Spielstände“ erhalten.
earlier-halls = Frühere Spielstände
hall-reopen = Öffnen
hall-reopen-named = { $title } öffnen
hall-save-named = { $title } als Datei speichern
hall-rename-named = { $title } umbenennen
hall-delete-named = { $title } löschen
rename-a-hall = Spielstand umbenennen
hall-title = Titel
hall-delete-question = Diesen Spielstand endgültig löschen?
hall-delete = Löschen
hall-delete-warning = { $title }: { $summary }. Das lässt sich nicht rückgängig machen.
hall-summary-and-time = { $summary }. { $time }
hall-all-changes = Alle Änderungen
pages-of-changes = Änderungen
hall-no-changes-yet = Hier steht jede Änderung, auch wenn sie rückgängig gemacht wurde.
hall-change-undone = { $change } (rückgängig gemacht)

only-in-this-browser = Nur in diesem Browser gespeichert
keep-a-copy = Kopie anlegen
download-a-copy = Kopie herunterladen
copy-has-stopped = Ihre Kopie wird nicht mehr aktualisiert
resume-copy = Weiter sichern
copy-explained = Oder lassen Sie eine Kopie von selbst aktuell halten, etwa auf einem USB-Stick. Wer diese Datei hat, kann Ihren Live-Raum leiten.
choose-file-for-copy = Ort wählen
copy-is-kept-in = Eine Kopie wird in { $name } aktuell gehalten.
copy-was-kept-in = Die Kopie in { $name } wird nicht aktuell gehalten.
stop-copy = Nicht mehr sichern

which-file = Welche Datei?
choose-named-file = Wählen Sie { $name } und alle Dateien, die dazugehören. Diese Seite kann nur Dateien lesen, die Sie wählen. Wählen Sie eine Datei darum nach jeder Änderung neu.
file-opens-in-part = Diese Datei lässt sich nicht ganz öffnen
keep-what-i-have = Jetzigen Stand behalten
open-readable-part = Lesbaren Teil öffnen
dropped-question = { $count ->
        [one] Was möchten Sie mit dieser Datei tun?
       *[other] Was möchten Sie mit diesen Dateien tun?
    }
dropped-import = Spieler oder Karten importieren
dropped-run = Als Skript ausführen
dropped-restore = Gespeicherte Spiele laden
dropped-open-card = Als einzelne Karte öffnen
dropped-for-commands = { $count ->
        [one] Befehle können diese Datei jetzt über ihren Namen nutzen.
       *[other] Befehle können diese Dateien jetzt über ihre Namen nutzen.
    }

busy-simulating = Simulation läuft
busy-with-odds = Chancen werden berechnet
busy-with-chances = Gewinnchancen werden berechnet
busy-making-pages = Seiten werden erstellt
busy-making-file = Datei wird erstellt

job-was-cancelled = Abgebrochen.
job-has-failed = { $kind ->
        [sim] Die Simulation ließ sich nicht abschließen: { $why }
        [odds] Die Chancen ließen sich nicht berechnen: { $why }
        [chances] Die Gewinnchancen ließen sich nicht berechnen: { $why }
        [print] Die Seiten ließen sich nicht erstellen: { $why }
       *[export] Die Datei ließ sich nicht erstellen: { $why }
    }
printed-page-number = Seite { $page }

busy-adding-media = Bilder und Töne werden hinzugefügt
saved-media-cancelled = { $file } wurde ohne { $count ->
        [one] 1 Bild- oder Tondatei
       *[other] { $count } Bild- oder Tondateien
    } gespeichert, weil Sie abgebrochen haben.
saved-media-lost = { $file } wurde ohne { $count ->
        [one] 1 Bild- oder Tondatei
       *[other] { $count } Bild- oder Tondateien
    } gespeichert. Dieser Browser hat sie verloren oder keinen Platz dafür.

odds-cards-in-room = Karten im Saal
odds-pattern = Muster
odds-exact = Exakt
odds-simulated-from = { $count ->
        [one] Simuliert mit 1 Spiel
       *[other] Simuliert mit { $count } Spielen
    }
odds-basis = { $count ->
        [one] { $method }, für 1 Karte.
       *[other] { $method }, für { $count } Karten.
    }
odds-how-long = Wie lange dauert es?
odds-about-calls = Etwa { $mean } Ziehungen.
odds-pace = Sekunden je Ziehung
odds-how-often-shared = Wie oft wird der Preis geteilt?
odds-mean-winners = Im Schnitt gibt es { $mean } Gewinner.
odds-what-limit = Welche Grenze für einen Jackpot?
odds-one-night-in = Abende je Jackpot-Gewinn
odds-my-chance = Wie groß ist meine Chance?
odds-cards-held = Meine Karten
odds-when-it-ends = Wann das Spiel endet
odds-chart-to-come = Hier erscheint ein Diagramm, sobald die Chancen berechnet sind.
odds-table = Die Werte je Ziehung
odds-table-call = Ziehung
odds-won-on = Genau dann gewonnen
odds-won-by = Bis dahin gewonnen
odds-simulated-on = Simuliert, genau dann
chances-from-here = Chancen ab jetzt
chances-after-calls = { $count ->
        [one] nach 1 Ziehung
       *[other] nach { $count } Ziehungen
    }
chances-to-come = Wird berechnet…

odds-simulate-it = Simulation
odds-games = Spiele
odds-seed = Startwert
odds-any-seed = Beliebig
odds-simulate = Simulieren
odds-games-simulated = Simulierte Spiele
odds-minimum = Minimum
odds-maximum = Maximum
odds-average = Durchschnitt
odds-interval = 95-%-Intervall
odds-ties = Gleichstände
odds-kinds-of-line = Mit Zeile, Spalte, Diagonale
odds-exact-average = Der exakte Durchschnitt ist { $mean }, mit Gleichstand in { $ties } der Spiele.
odds-estimated-average = Der geschätzte Durchschnitt ist { $mean }, mit Gleichstand in { $ties } der Spiele.

chart-described = Die Chance je Ziehung, dass das Spiel mit ihr endet. Die Hälfte der Spiele endet bis Ziehung { $median }. Die Werte stehen in der Tabelle.
chart-winning-call = Gewinn mit Ziehung
chart-estimated = Per Simulation geschätzt
chart-bars = { $count ->
        [1] Simuliert
       *[other] Simuliert, { $count } Ziehungen je Balken
    }

one-card-heading = Eine Karte, getrennt von Ihren Spielen
one-card-paste = Fügen Sie eine Karte für 75 Kugeln ein: als Raster, Dictionary oder Liste. X oder 0 ist ein markiertes Feld.
one-card-open = Karte öffnen
one-card-random = Zufallskarte
one-card-shown = Die Karte
one-card-how-to-mark = Klicken Sie auf die Zahlen, oder geben Sie die Ziehungen ein.
one-card-calls = Ziehungen
one-card-mark = Karte markieren
one-card-called = { $count ->
        [one] 1 Ziehung: { $calls }
       *[other] { $count } Ziehungen: { $calls }
    }
one-card-is-missing = Fügen Sie eine Karte ein, oder drücken Sie „Zufallskarte“.

room-controls = Tasten für die Ansage
room-auto-call = Automatik
room-pause = Anhalten
room-which-song = Welches Lied?
room-back-to-game = Zurück zum Spiel
room-voice = Stimme
room-full-screen = Vollbild
room-leave = Verlassen
window-is-giant = Im zweiten Fenster statt der Zahlentafel eine sehr große Kugel zeigen

what-to-print = Was drucken
print-new-cards = Karten
print-by-number = Karten nach Nummern
print-books = Hefte
print-books-again = Hefte erneut, nach Nummern
print-callers-list = Ansageliste
print-callers-sheet = Ziehungsbogen
print-programme = Programm
how-many = Wie viele
cards-on-a-sheet = Karten je Bogen
sheet-as-before = Wie bisher
book-numbers = Heftnummern
book-numbers-hint = 17 oder 1-20
card-numbers = Kartennummern
look = Aussehen
look-classic = Klassisch
look-playful = Verspielt
look-elegant = Elegant
large-print = Großdruck
look-colour = Farbe
look-own-colours = Standard
centre-word = Wort in der Mitte
centre-picture = Bild in der Mitte
centre-picture-off = Kein Bild
name-line = Leere Zeile für den Namen
with-qr-code = QR-Code
small-number = Kleine Kartennummer
cards-are-for-sale = Ich verkaufe sie, und nur verkaufte Karten dürfen gewinnen
more-choices = Mehr Auswahl
more-for-cards = Farbe, Mitte, Titel und mehr
to-a-page = Je Seite
best-fit = Wie es passt
six-a-strip = 6, ein Streifen
paper-size = Papier
paper-letter = US Letter
print-title = Titel
no-title = Optional
save-ink = Tinte sparen
cut-marks = Schnittmarken
players-names = Besitzer auf die Karten drucken
game-by-game = Spiel für Spiel, für farbiges Papier
download-pdf = PDF speichern
print-now = Jetzt drucken
print-or-save = Drucken oder als PDF speichern…
type-how-many = Geben Sie ein, wie viele Karten Sie brauchen.
type-card-numbers = Geben Sie die Nummern der Karten ein, die Sie drucken möchten.
type-book-numbers = Geben Sie die Nummern der Hefte ein, die Sie erneut drucken möchten.
unprinted-in-play = { $count ->
        [one] Eine Karte ist im Spiel, wurde
       *[other] { $count } Karten sind im Spiel, wurden
    } aber nicht gedruckt.
print-those-in-play = Stattdessen { $count ->
        [one] diese Karte
       *[other] diese Karten
    } drucken
same-as-before = Diese haben Sie schon einmal gedruckt. Sie haben wieder dieselben Zahlen.
print-from-one = Wieder ab Karte 1
preview = Vorschau
preview-cards = Karten { $numbers }.
preview-is-sample = Das ist ein Beispiel: Die echten Karten haben andere Zahlen.
preview-pages = { $count ->
        [one] 1 Seite
       *[other] { $count } Seiten
    }
pages-of-preview = Vorschau
preview-of-page = Vorschau von Seite { $page }
font-lacks-letters = Die Schriften des PDFs können „{ $text }“ nicht darstellen. Darum druckt der Browser diese Seiten. Er kann sie auch als PDF speichern.

cards-ready = { $count ->
        [one] Ihre Karte ist fertig
       *[other] Ihre { $count } Karten sind fertig
    }
cards-done = Wenn Sie das PDF gespeichert haben, öffnen und drucken Sie es. Jede Karte hat ihre eigene Nummer ({ $numbers }). Ruft jemand Bingo, prüfen Sie diese Nummer.
all-can-win = { $count ->
        [one] Diese Karte kann gewinnen.
       *[other] Alle { $count } können gewinnen.
    }
some-can-win = { $playing ->
        [0] Diese Karten können noch nicht gewinnen.
        [one] 1 von { $count } kann gewinnen.
       *[other] { $playing } von { $count } können gewinnen.
    }
use-these-cards = { $count ->
        [one] Diese Karte verwenden
       *[other] Diese { $count } Karten verwenden
    }
only-those-sold = Nur verkaufte…
print-same-again = Dieselben noch mal
print-others = Mehr drucken, alle anders
print-again = Erneut drucken
printed-cards = Gedruckte Karten
books-ready = Die Hefte { $numbers } sind fertig
books-done = Wenn Sie das PDF gespeichert haben, öffnen und drucken Sie es. Ein Heft kann gewinnen, sobald Sie es verkauft haben.
go-sell-books = Hefte verkaufen
when-all-are-seated = Wenn alle bereit sind, starten Sie das erste Spiel.

how-phones-connect = Wie sollen sich die Handys verbinden?
one-link = Ein Link für alle
one-link-about = Senden Sie einen Link, oder zeigen Sie seinen QR-Code. Jeder gibt seinen Namen ein, bekommt eine Karte, sieht jede Ziehung und drückt „Bingo!“
public-relays-offer = Die Ziehungen können über kostenlose Server laufen, betrieben von { $owners }. Diese können das Spiel nicht mitlesen, sehen aber die Internetadresse jedes Handys und garantieren nichts. Das ist für ein kleines Spiel gedacht: bis zu 30 Handys, ohne Bilder.
use-public-relays = Kostenlose Server nutzen
one-link-not-here = Dieses Bingo Hall ist nicht dafür eingerichtet, Ziehungen an Handys zu senden. Wer es ins Internet gestellt hat, kann das ändern: siehe unten bei „Erweitert“.
open-the-room = Live-Raum öffnen
room-opening = Wird geöffnet…
own-links = Ein Link je Spieler
own-links-about = Sie tragen die Spieler ein und senden jedem seinen eigenen Link. Das Handy zeigt die Karten, und alle markieren selbst, während Sie laut ansagen. Vor jedem Spiel sollen alle „Leeren“ drücken und das Muster wählen.
open-link = Ein Link, auf Vertrauen
open-link-about = Wer ihn öffnet, bekommt eine Karte, die einen Gewinn selbst anzeigt. Sie sehen die Kreuze nicht und können diese Seite schließen.
link-for-anyone = Offener Link
copy-open-link = Kopieren
own-links-in-room = Wer das Handy gewechselt oder bei Ihnen Karten gekauft hat, braucht seinen eigenen Link. Er öffnet den Raum mit den eigenen Karten.
search-players = Name oder Kartennummer suchen
copy-all-links = Alle Links kopieren
download-links = Als Tabelle speichern
no-link-matches = Kein Spieler mit Karten passt dazu.
reach-same-network = Die Handys müssen im selben WLAN sein wie dieser Computer.
reach-none = Nur dieser Computer kann diese Links öffnen.
reach-none-advice = Bingo Hall steht hier nicht im Internet. Sie können { $print } oder jemanden, der sich mit Computern auskennt, unter „Erweitert“ nachsehen lassen.
print-instead = stattdessen Karten drucken
advanced = Erweitert
address-explained = Handys brauchen eine Adresse, unter der sie Bingo Hall öffnen. Laden Sie seine Dateien auf einen beliebigen Webspace, und geben Sie die Adresse hier ein. Für Handys in diesem WLAN starten Sie den Webserver mit { $command }. Das Spiel selbst bleibt auf diesem Computer.
public-address = Öffentliche Adresse von Bingo Hall
relay-explained = „Ein Link für alle“ braucht einen Server zum Weiterleiten: einen MQTT-Broker mit WebSocket. Er kann die Nachrichten nicht lesen. Lassen Sie das Feld leer, um den dieser Website zu nutzen, falls sie einen hat. Zugangsdaten stehen im Link des Raums, Spieler können sie also sehen. Ein anderer Server bedeutet einen anderen Link.
relay-address = Serveradresse
open-with-relay = Mit diesem Server öffnen
move-to-relay = Zu diesem Server wechseln
save-room = Datei für Gerätewechsel speichern

players-qr = QR-Code für { $name }
show-own-qr = QR-Code zeigen
show-players-qr = QR-Code zeigen für { $name }
copy-own-link = Link kopieren
copy-own-link-for = Link kopieren für { $name }
open-own-link = Öffnen
open-cards-of = Karten von { $name } öffnen

live-room-heading = Live-Raum
close-the-room = Raum schließen
link-for-players = Link für Spieler
copy-room-link = Link kopieren
copy-tv-link = TV-Link kopieren
room-code-is = Code { $code }
code-is-typed-at = Spieler können ihn auf { $page } eingeben
code-is-typed-with-address = Spieler können ihn auf { $page } eingeben, brauchen aber auch die Adresse, die Sie unter „Erweitert“ angegeben haben. Der Link ist einfacher.
new-room-link = Neuer Link…
ask-new-link = Einen neuen Link erstellen?
new-link-warning = Der Link und der Code, die Sie verteilt haben, gelten dann nicht mehr. Auch die eigenen Links der Spieler nicht.
new-link-moves-players = Spieler, die schon dabei sind, zum neuen Link mitnehmen
make-new-link = Neuen Link erstellen
cards-for-each-phone = Karten je Spieler
i-deal-the-cards = Keine: Ich teile aus
phones-show-books = Sie verkaufen Hefte, darum bekommen Handys keine Gratiskarten. Jedes Handy zeigt die Hefte, die { $door } auf den Namen des Spielers verkauft wurden.
at-the-door-link = an der Kasse
hold-for-approval = Neue Spieler erst bestätigen
close-the-door = Keine neuen Spieler einlassen
phones-mark-themselves = Handys dürfen die Zahlen automatisch markieren
lobby-of = Teilnehmer: { $count }
lobby-list = Teilnehmer
lobby-is-empty = Hier erscheinen die Namen, sobald jemand dazukommt.
waiting-to-join = Wartende
in-the-room = Im Raum
admit-player = Einlassen
admit-named = { $name } einlassen
admit-all = Alle einlassen
turn-player-away = Abweisen
turn-away-named = { $name } abweisen
turn-all-away = Alle abweisen
rename-or-remove = Umbenennen oder entfernen
ask-remove-player = { $name } entfernen?

copied-room-link = der Link
copied-tv-link = der Link für einen Fernseher
copied-own-link = der Link für { $name }
copied-every-link = alle Links
copied-some-links = Links für { $linked } der { $count } Spieler

add-a-player-heading = Neuer Spieler
cards-to-deal = Karten zum Austeilen
add-this-player = Spieler hinzufügen
how-many-players-typed = Wie viele Spieler sind das?
just-one-player = Ein Spieler
and-other-players = und { $count ->
        [one] 1 weiterer
       *[other] { $count } weitere
    }
or-import-or-print = Oder { $import } oder { $print }.
import-a-list-link = eine Liste importieren
print-cards-link = Karten drucken
ask-add-new-player = Neuen Spieler hinzufügen?
add-named-player = { $name } hinzufügen
rename-a-player = Spieler umbenennen

no-players-yet = Noch ist niemand da. Sie können oben einen Spieler hinzufügen oder { $import }.
cards-in-by-number = Karten per Nummer ins Spiel nehmen
card-numbers-hint = 42 oder 1001-1300
cards-player = Spieler
nobody-named = Ohne Namen
add-these-cards = Karten hinzufügen
one-more-card-for = +1 Karte für { $name }
rename-player-named = { $name } umbenennen
remove-player-named = { $name } entfernen
deal-to-those-without = { $count ->
        [one] 1 Spieler ohne Karte eine
       *[other] { $count } Spielern ohne Karte je eine
    } von { $deck } geben
cards-in-play-heading = { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } im Spiel
cards-found-heading = { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } gefunden
no-card-matches = Keine Karte im Spiel passt dazu.
cards-appear-here = Hier erscheinen die ausgeteilten Karten. Mit +1 neben einem Spieler geben Sie ihm eine.
change-who-holds = Besitzer von Karte { $card } ändern
who-holds-card = Wer hat Karte { $card }?
give-the-card = Zuteilen
remove-card-numbered = Karte { $card } entfernen

which-were-sold = Welche wurden verkauft?
none-were-sold = Keine verkauft
how-to-type-sold = Geben Sie die Nummern aller verkauften Karten ein, einzeln oder als Bereich wie 100-137.
sold-puts-in = Das bringt { $entering ->
        [one] 1 Karte
       *[other] { $entering } Karten
    } ins Spiel.
sold-takes-out = Das nimmt { $leaving ->
        [one] 1 Karte
       *[other] { $leaving } Karten
    } aus dem Spiel.
sold-puts-in-and-takes-out = Das bringt { $entering ->
        [one] 1 Karte
       *[other] { $entering } Karten
    } ins Spiel und nimmt { $leaving ->
        [one] 1 Karte
       *[other] { $leaving } Karten
    } heraus.
sold-changes-nothing = Das ändert nichts.
correct-sold-list = Liste korrigieren
put-sold-in-play = Ins Spiel nehmen

door-explained = Ein Heft hat einen Bogen für jedes Spiel des Abends. Gedruckte Hefte werden hier verkauft, und nur verkaufte können gewinnen.
how-to-type-books = Eine Nummer, mehrere oder ein Bereich wie 12-15.
empty-sells-book = Bleibt das Feld leer, wird Heft { $book } verkauft.
a-book-costs = Ein Heft kostet
extra-sheet-costs = Ein Bogen kostet
set-price-first = Legen Sie zuerst den Verkaufspreis fest. Er gilt für alle Verkäufe danach.
went-for-nothing = { $what }: kostenlos abgegeben.
went-for-each = { $what }: für je { $price } verkauft.
change-other-price = Ändern
change-price-of = Verkaufspreis ändern: { $what }
real-price-of-each = Tatsächlich bezahlt je Stück
change-the-price-yes = Ändern
count-left-over = Oder zählen, was übrig ist
leftover-books = Nicht verkaufte Hefte
books-not-sold-hint = 138-150 oder leer lassen
sell-all-others = Alle anderen verkaufen
unsold-cannot-win = { $count ->
        [one] 1 Heft kann
       *[other] { $count } Hefte können
    } erst nach dem Verkauf gewinnen: { $numbers }
every-book-sold = Alle Hefte sind verkauft.
print-more-books = Mehr drucken
books-sold-heading = Verkauft
sales-appear-here = Hier steht jeder Verkauf, damit Sie nachdrucken oder erstatten können.
find-a-sale = Name oder Heft suchen
sales-list = Verkäufe
change-sale-price = Verkaufspreis ändern
change-paid-for = { $paid } für { $what }: ändern
reprint-sale = Nachdrucken
reprint-sale-of = { $what } nachdrucken

pages-of-players = Spieler
pages-of-cards = Karten
pages-of-sales = Verkäufe
pages-of-links = Links
pages-of-lobby = Teilnehmer

own-cards-explained = Oder haben Sie eigene nummerierte Karten, die Sie jedes Mal verkaufen? Nur verkaufte können gewinnen.
import-own-cards = Eigene Karten importieren
type-cards-in = Karten eintippen
take-out-of-stock = Aus dem Bestand nehmen
go-sell-cards = Karten verkaufen
cards-cost = { $count ->
        [1] Eine Karte kostet
       *[other] { $count } Karten kosten
    }
bundle-of = Karten je Paket
bundle-costs = Paketpreis
add-bundle = Paket hinzufügen
leftover-sheets = Nicht verkaufte Bögen
leftover-cards = Nicht verkaufte Karten
unsold-cards-cannot-win = Nicht verkauft, daher kein Gewinn möglich ({ $count }): { $numbers }
typed-card-number = Nummer der Karte
typed-card-sheet = Bogen
typed-card-numbers = Zahlen, Reihe für Reihe
typed-numbers-left = { $count ->
        [0] Das sind alle. Drücken Sie Enter, und machen Sie mit der nächsten Karte weiter.
       *[other] Trennen Sie die Zahlen mit Leerzeichen. Noch offen: { $count }
    }
add-typed-card = Karte hinzufügen

import-heading = Spieler oder Karten importieren
import-explained = Eine Namensliste von einer Ticketseite, aus einem Formular oder einer Tabelle. Oder Karten, die Sie schon haben, mit ihren Zahlen.
import-drop-here = oder hierher ziehen: .xlsx, .csv oder Text
import-paste = Oder aus einer Tabelle einfügen
import-paste-example =
    Name, Anzahl
    Anna, 2
    Mehmet, 3
export-players = Exportieren
export-players-explained = Alle Spieler und Karten als Tabelle. Sie können sie später wieder importieren.

import-preview-explained = Was Sie wählen oder einfügen, sehen Sie zuerst hier. Nichts ändert sich, bis Sie „Importieren“ drücken.
import-preview-of = Vorschau von { $file }
import-file-unreadable = { $file } lässt sich nicht lesen oder wurde inzwischen geändert. Wählen Sie die Datei neu.
import-reading = Wird gelesen…
import-brings-cards = { $players ->
        [one] 1 neuer Spieler
       *[other] { $players } neue Spieler
    } und { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
import-brings-books = { $players ->
        [one] 1 neuer Spieler
       *[other] { $players } neue Spieler
    } und { $count ->
        [one] 1 Heft
       *[other] { $count } Hefte
    }
import-give-to = Zuteilen an
import-now = Importieren
import-paid-for-books = Diese Personen haben Hefte bezahlt
import-only-new = Nur übernehmen, was seit einer früheren Liste neu ist
import-change-game = Zu { $balls } Kugeln wechseln
import-refund-these = An der Kasse zu erstatten
import-fewer-cards = Erstattet oder mit weniger Karten aufgeführt
import-holds-and-listed = hat { $holds }, laut Liste aber { $listed }
import-more-books = Mehr Hefte
import-more-cards = Mehr Karten
import-new-players = Neu
import-book-count = { $count ->
        [one] 1 Heft
       *[other] { $count } Hefte
    }
import-unchanged = Für { $count } Spieler ändert sich nichts.
import-as-stock = Das sind unsere eigenen Karten. Sie spielen nur mit, wenn sie verkauft sind
import-brings-stock = { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } für Ihren Bestand

which-game = Welches Spiel?
game-own-about = Ihre eigenen Karten
game-make = Andere Karten…
game-make-about = Wörter, Bilder oder Lieder

rules-deck = Set
rules-ready-made = Fertiges Spiel
rules-choose-ready-made = Wählen…
rules-edit-deck = Set bearbeiten
rules-new-deck = Neues Set

rules-title = Runden und Preise
rules-game-name = Name des Spiels
rules-stage = Runde { $stage }
rules-change-pattern = : Muster ändern
rules-prize = Preis
rules-donor = Gestiftet von
rules-value = Wert
rules-consolation = Trostpreis
rules-prize-hint = 25 oder 50% oder Geschenkkorb
rules-jackpot = Jackpot
rules-jackpot-limit = Bei Gewinn bis Ziehung
rules-remove-stage = Runde { $stage } entfernen
rules-at-same-time = Gleichzeitig spielen mit Runde { $stage }
rules-jackpot-grows = Ohne Gewinn wächst er um
rules-grows-by-nothing = Nichts
rules-limit-grows = Und die erlaubten Ziehungen um
rules-grows-by-no-calls = Keine
rules-prize-is-no-money = „{ $prize }“ zählt nicht als Geld, wird also bei Gleichstand nicht geteilt und nicht zur Summe gerechnet.
rules-limit-guide = { $count ->
        [one] Ein Richtwert für die 1 Karte, die jetzt im Spiel ist.
       *[other] Ein Richtwert für die { $count } Karten, die jetzt im Spiel sind.
    } { $advice }
rules-add-stage = Runde hinzufügen
rules-winners = Spielen bis
rules-count-of-winners = { $count } Gewinner
rules-prize-of-place = Preis für Gewinner { $place }
how-cards-are-marked = Wie markiert wird
marked-by-calls = Jemand sagt an
marked-by-ticks = Ohne Ansage: ankreuzen, was passiert
marked-by-names = Ohne Ansage: ein Name je Feld
marked-by-names-once = Ohne Ansage: je Feld ein anderer Name
rules-wild = Jokerzahlen
rules-wild-digit = Gleiche Endziffer wie die erste Kugel
rules-wild-parity = Gerade oder ungerade, wie die erste Kugel
rules-only-cards = Karten, die gewinnen können
rules-only-cards-hint = 1001-1300, oder leer für alle
rules-change-won-stage = Eine schon gewonnene Runde ändern?
rules-change-it = Ändern
rules-change-won-game = Gewonnenes Spiel ändern
rules-use-in-new-game = Für neues Spiel nutzen
rules-name-is-taken = Im Programm gibt es schon ein Spiel mit diesem Namen. Geben Sie einen anderen ein.

picker-title = Muster
picker-search = Muster suchen
picker-draw-own = Selbst zeichnen
picker-calls-are-for = Bei jedem Muster steht, wie viele Ziehungen es mit { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } im Spiel braucht.
picker-becomes-next-stage = Diese Runde ist gewonnen. Ihre Wahl wird darum zur nächsten Runde.
picker-ways = { $count ->
        [one] 1 Möglichkeit
       *[other] { $count } Möglichkeiten
    }
picker-about-calls = { $count ->
        [one] etwa 1 Ziehung
       *[other] etwa { $count } Ziehungen
    }
picker-remove-named = { $pattern } entfernen
picker-no-match = Kein Muster passt. Sie können es selbst zeichnen.
picker-play-on = Damit weiterspielen
picker-new-game = Neues Spiel damit

drawing-title = Muster zeichnen
drawing-squares = Zu markierende Felder
drawing-square = Zeile { $row }, Spalte { $column }
drawing-ticket = Jede Zeile hier steht für die fünf Zahlen einer Kartenreihe, ohne die leeren Felder.
drawing-any = Oder so viele beliebige Zahlen
drawing-turning = Es darf gedreht sein
drawing-sliding = Es darf überall auf der Karte liegen
drawing-twice = Es wird zweimal gebraucht
drawing-apart = Zweimal, ohne gemeinsames Feld
drawing-save = Speichern und nutzen

big-screen-blocked = Der Browser hat das Fenster blockiert. Erlauben Sie Pop-ups für diese Seite, und versuchen Sie es erneut.

relay-is-not-on-site = Der Server ist auf dieser Website nicht zu finden.
relay-lacks-files = Für den Server fehlen Dateien, die nicht angekommen sind.

start-question = Was möchten Sie tun?
job-call = Zahlen ansagen
job-call-about = Im Saal, im Seniorenheim oder per Videoanruf
job-print = Karten drucken
job-print-about = So viele Sie brauchen, auch in Großdruck
job-phones = Mit Handys spielen
job-phones-about = Einen Link senden, und alle bekommen eine Karte
job-fundraiser = Benefizabend planen
job-fundraiser-about = Spiele planen, Hefte verkaufen und abrechnen
job-make = Eigene Karten machen
job-make-about = Mit Wörtern, Bildern oder Liedern
job-join = Mitspielen
job-join-about = Mit einem Code der Spielleitung
job-alone = Allein spielen
job-alone-about = Gegen den Computer
job-odds = Chancen ansehen
job-odds-about = Wie lange dauert ein Spiel?
join-by-link = Öffnen Sie den Link der Spielleitung, oder richten Sie die Handykamera auf deren QR-Code.
try-sample = Mit vier Beispielspielern ausprobieren
open-saved = Gespeicherte Datei öffnen
app-starts-empty = Diese App startet leer. Um Ihre Spiele aus Safari zu holen, speichern Sie dort eine Datei und öffnen sie hier.

who-draws = Wer zieht die Kugeln?
computer-draws = Der Computer
computer-draws-about = Sie drücken „Ziehen“
cage-draws = Eigene Trommel
cage-draws-about = Sie tippen jede Zahl ein
where-shown = Wo sehen die Spieler die Zahlen?
shown-to-host = Nirgends
shown-to-host-about = Ich lese sie vor
shown-here = Auf diesem Bildschirm
shown-here-about = Sehr groß, oder auf einen Fernseher gespiegelt
shown-in-window = In einem zweiten Fenster
shown-in-window-about = Für Beamer oder Videoanruf

card-tag-bingo = Bingo
card-tag-late = Zu spät
card-tag-complete = Vollständig
squares-away = Noch { $count }

all-ways-to-win = { $count ->
        [one] 1 Möglichkeit zu gewinnen:
       *[other] { $count } Möglichkeiten zu gewinnen:
    }
first-ways-to-win = { $count } Möglichkeiten zu gewinnen, hier die ersten { $shown }:

pager-previous = Vorige Seite: { $what }
pager-next = Nächste Seite: { $what }
pager-place = Seite { $page } von { $pages }

draw = Ziehen
say-again = Noch mal sagen
number-pad = Ziffernfeld
pad-ball = Die Kugel aus Ihrer Trommel
pad-clear = Zahl löschen
pad-call = Ansagen
start-auto-call = Automatik
leave-cage = Computer ziehen lassen

check = Prüfen
scan-a-card = Karte scannen
not-this-games-sheet = Nicht der Bogen für dieses Spiel
compare-the-numbers = Vergleichen Sie diese Zahlen mit der Karte des Spielers, falls Sie sich bei der Kartennummer verhört haben.
compare-the-items = Vergleichen Sie diese Begriffe mit der Karte des Spielers, falls Sie sich bei der Kartennummer verhört haben.
accept-the-claim = Meldung anerkennen
show-win-on-big-screen = Im Saal zeigen
show-board-again = Wieder Zahlentafel zeigen

buyers-name = Name des Käufers
no-buyers-name = Optional
sell-these-books = Verkaufen
what-is-sold = Was
whole-books = Ganze Hefte
only-sheet-for = Nur den Bogen für { $game }
refund-sale = Erstatten
refund-sale-of = { $what } erstatten

crew-connected = Verbunden
crew-connecting = Wird verbunden…
crew-offline = Keine Verbindung
crew-desk-silent = Das Pult antwortet nicht
crew-room-closed = Die Spielleitung hat den Raum geschlossen
crew-link-broken = Dieser Link ist unvollständig, oder die Seite ist nicht ganz geladen. Laden Sie neu, oder lassen Sie sich den Link noch einmal geben.
crew-removed = Die Spielleitung hat dieses Gerät aus dem Team entfernt.

till-sheets = Bögen
till-cards = Karten
till-scan = Scannen
till-books = Hefte
till-goods = Verkauft werden

public-relays-silent = Keiner der kostenlosen Server antwortet. Prüfen Sie Ihre Internetverbindung, und versuchen Sie es erneut.
site-not-set-up-for-phones = Dieses Bingo Hall ist nicht dafür eingerichtet, Ziehungen an Handys zu senden. Wenn es schon einmal ging, prüfen Sie die Verbindung. Sonst lassen Sie jemanden, der sich mit Computern auskennt, unter „Handys“ bei „Erweitert“ nachsehen.
phone-connection-silent = Die Verbindung für Handys antwortet nicht. Prüfen Sie, ob dieser Computer im Netz ist, und versuchen Sie es erneut.
relay-is-silent = Der Server antwortet nicht.
relay-passes-nothing = Der Server leitet keine Nachrichten weiter.
relay-address-is-unusable = Dieser Browser kann die Adresse des Servers nicht nutzen.
relay-bars-topics = Der Server lässt die Topics des Raums nicht zu.
relay-refuses-login = Der Server lehnt Benutzername oder Passwort ab.
relay-is-unreachable = Der Server ist nicht erreichbar.
relay-is-not-found = Der Server ist nicht zu finden.

device-has-no-voice = Dieses Gerät hat keine Stimme.
voice-failed = Die Stimme ist ausgefallen ({ $why }). Lesen Sie selbst vor, oder wählen Sie in den Einstellungen eine andere Stimme.

storage-is-full = sein Speicher ist voll
storage-is-silent = der Speicher antwortet nicht
browser-lacks-room-for = dieser Browser hat keinen Platz für { $file }

part-has-stopped = Ein Teil von Bingo Hall ist ausgefallen oder wurde nicht geladen. Prüfen Sie die Verbindung, und laden Sie die Seite neu.

hold-code-to-camera = Halten Sie den QR-Code der Karte vor die Kamera.
camera-not-allowed = Der Browser darf die Kamera nicht nutzen. Erlauben Sie es in der Adressleiste, und versuchen Sie es erneut.
camera-missing = Dieses Gerät hat keine Kamera.
camera-in-use = Ein anderes Programm nutzt gerade die Kamera.
camera-needs-https = Die Kamera geht hier nicht, weil die Adresse dieser Seite nicht mit https beginnt.
scanning-did-not-start = Das Scannen ließ sich nicht starten. Prüfen Sie die Verbindung.
type-number-instead = Sie können die Nummer auch eintippen.

### Replies

quote-never-closed = Dieses Anführungszeichen wird nicht geschlossen.
word-is-no-command = { $word } ist kein Befehl.
how-to-call-it = Zum Eintragen: mark { $ball }
how-to-list-commands = `help` listet die Befehle auf.
after-word-comes = Nach `{ $word }` kommt { $choices }.
misuse-and-usage =
    { $why }
    { -tip }So geht es: { $usage }
word-not-expected = { $word } passt hier nicht.
quote-several-words = Setzen Sie einen Namen aus mehreren Wörtern in doppelte Anführungszeichen.
word-is-no-choice = { $word } ist nicht { $choices }.
serial-on-no-card = Keine Karte hat die Seriennummer { $serial }.
takes-one-ball = Hier geht nur eine Kugel.
not-a-count = { $word } ist keine ganze Zahl ab 1.
not-a-number-in-range = { $word } ist keine ganze Zahl von { $low } bis { $high }.
only-a-sum-grows = Nur ein Jackpot aus Geld kann wachsen.
buyer-is-a-number = Der Name eines Käufers darf keine Zahl sein. Schreiben Sie einen Bereich mit Bindestrich, etwa 1-20.
raffle-prize-is-no-share = Ein Tombolapreis ist ein Betrag oder ein Sachpreis.
line-skipped-twice = Eine Zeile ist doppelt angegeben.

needs-a-choice = Hier fehlt { $choices }.
needs-the-word = Hier fehlt das Wort `{ $word }`.
needs-a-pattern = Hier fehlt ein Muster.
needs-a-name = Hier fehlt ein Name.
needs-a-deck = Hier fehlt ein Set.
needs-a-card-id = Hier fehlt eine Kartennummer.
needs-card-ids = Hier fehlen Kartennummern.
needs-a-ball = Hier fehlt eine Kugel.
needs-a-file-name = Hier fehlt ein Dateiname.
needs-a-number = Hier fehlt eine Zahl.
needs-an-item = Hier fehlt ein Begriff.
needs-a-grid = Hier fehlt ein Raster.
needs-the-headings = Hier fehlen die Überschriften.
needs-a-relays-address = Hier fehlt eine Serveradresse.
needs-a-web-address = Hier fehlt eine Internetadresse.
needs-what-the-qr-code-holds = Hier fehlt der Inhalt des QR-Codes.
needs-a-sheet = Hier fehlt Name oder Nummer eines Tabellenblatts.
needs-a-column = Hier fehlt Nummer oder Überschrift einer Spalte.
needs-line-numbers = Hier fehlen Zeilennummern, etwa 3,7-9.
needs-book-numbers = Hier fehlen Heftnummern.
needs-sheet-numbers = Hier fehlen Bogennummern.
numbers-are-one-cards = Die Zahlen gehören zu einer einzigen Karte. Nennen Sie also nur eine.
needs-ticket-numbers = Hier fehlen Losnummern.
needs-a-date = Hier fehlt ein Datum, etwa 2027-01-09.
needs-a-colour = Hier fehlt eine Farbe.
needs-a-line-of-text = Hier fehlt eine Zeile Text.
needs-a-known-colour = Hier gehört eine Farbe hin, etwa green oder #c2185b.
needs-one-plain-line = Hier gehört eine Zeile einfacher Text hin, mit höchstens { $most } Zeichen.
needs-a-sum-of-money = Hier fehlt ein Geldbetrag.
needs-a-prize = Hier fehlt ein Preis.

sum-in-other-currency =
    Dieser Betrag ist in { $sign }, der Spielstand rechnet aber in { $own }. Geben Sie ihn in { $own } ein, oder ändern Sie zuerst die Währung.
    { -tip }Währung auf { $sign } ändern: `set currency { $sign }`
sum-is-ambiguous = Dieser Betrag ist nicht eindeutig. Schreiben Sie ihn ohne Tausenderzeichen und mit höchstens zwei Nachkommastellen: 1000 oder 7,50.
not-a-sum = { $word } ist kein Betrag von 0 bis { $most }. { $advice }
write-a-number = Schreiben Sie nur die Zahl, etwa 25 oder 7,50.
write-a-number-or-thing = Schreiben Sie nur die Zahl, etwa 25 oder 7,50, oder nennen Sie einen Sachpreis, etwa "Ein Geschenkkorb".

goodbye = Auf Wiedersehen.
sees-the-welcome = die Begrüßung
sees-the-board = die Zahlentafel
sees-the-leaders = die Bestenliste
only-foreseen = Das war nur eine Vorschau.
winners-must-now-claim = Karten sind auf Papier oder Handys. Wer gewinnen will, muss darum jetzt Bingo rufen.
file-misread = Die Datei wurde als etwas anderes gelesen.

script-stopped = { $file } wurde nach { $count ->
        [one] { $count } Befehl
       *[other] { $count } Befehlen
    } angehalten. { $why }
script-loaded = { $file } geladen: { $count ->
        [one] { $count } Befehl
       *[other] { $count } Befehle
    }.
script-loaded-with-refusals = { $file } geladen: { $count ->
        [one] { $count } Befehl
       *[other] { $count } Befehle
    }, davon { $refused } abgelehnt. Siehe Zeile { $line }.
script-too-long = Mehr als { $limit } Befehle lassen sich nicht auf einmal laden. Die ausgeführten bleiben gültig.
not-from-a-script = `{ $command }` geht nicht aus einer geladenen Datei.
scripts-too-deep = Mehr als { $depth } Dateien ineinander gehen nicht.
script-loads-itself = { $name } wird schon geladen. Noch einmal zu laden, ergäbe eine Endlosschleife.
script-is-a-saved-hall =
    { $name } ist ein gespeicherter Spielstand und kein Skript. Öffnen Sie ihn mit „Datei laden“.
    { -tip }Geben Sie `restore { $name }` ein.

press-is-no-command = Das ist kein Befehl.
press-is-no-job = Das ist kein Auftrag.
press-prints-nothing-fresh = Das druckt keine neuen Karten.
press-imports-nothing = Das importiert nichts.
press-sells-nothing = Das verkauft nichts.
replies-left-out = Die Antworten auf { $lost ->
        [one] { $lost } weitere Zeile
       *[other] { $lost } weitere Zeilen
    } fehlen: Außer Gewinnen behält die Seite je Ladevorgang { $most } MB. Das Terminalprogramm zeigt alle.
reader-not-arrived = Das Werkzeug zum Lesen von Dateien ist nicht geladen oder ausgefallen. Prüfen Sie die Verbindung.
relay-gave-no-answer = Der Live-Raum konnte sich nicht verbinden. Prüfen Sie die Verbindung, und versuchen Sie es erneut.
page-has-no-file = Die Seite hat keine Datei { $file }, oder sie wurde inzwischen geändert. { $how }
choose-file-with-script = Wählen Sie sie zusammen mit der Datei, in der sie genannt wird, oder ziehen Sie beide hierher.
choose-or-drop-file = Wählen Sie sie, oder ziehen Sie sie auf die Seite.
another-tab-runs-hall = Dieser Spielstand läuft in einem anderen Tab. Übernehmen Sie, um hier etwas zu ändern.
too-many-jobs = Im Browser startet ein Ladevorgang höchstens { $most } Simulationen, Drucke oder Exporte.
job-simulating = Simulation läuft…
job-working-out = Wird berechnet…
job-making-pages = Seiten werden erstellt…
job-making-file = Datei wird erstellt…
kept-hall-unread = Dieser Spielstand ließ sich nicht aus dem Speicher des Browsers lesen.

paused-for-another-hall = ein anderer Spielstand wurde geöffnet
paused-for-winner = es gibt einen Gewinner
paused-for-shout = jemand hat gerufen
paused-for-claim = es gab eine Meldung
paused-for-interlude = die Saalanzeige zeigt etwas anderes
paused-for-game-end = das Spiel ist zu Ende
paused-for-call-taken-back = eine Ziehung wurde zurückgenommen
paused-for-last-ball = keine Kugel ist mehr übrig

nobody-without-cards =
    Kein Spieler ist ohne Karten.
    { -tip }`deal N to NAME` gibt jemandem weitere.
how-to-keep-their-prize =
    Soll der Spieler seinen Preis behalten, machen Sie das rückgängig und entfernen ihn erst nach diesem Spiel.
    { -tip }Rückgängig: `undo`
their-cards-left-play = Das hat { $cards } aus dem Spiel genommen.
their-other-cards-went = Ebenfalls entfernt: { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } aus anderen Sets.
card-has-a-twin = Karte { $card } hat dieselben { $noun ->
        [item] Begriffe
       *[number] Zahlen
    } wie Karte { $other }. Es gibt also Gleichstand.
more-twins = Dasselbe gilt für { $count ->
        [one] { $count } weitere Karte
       *[other] { $count } weitere Karten
    }.
users-and-cards = { $users } Spieler, { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }.
cards-with-no-holder = Ohne Besitzer: { $cards }
player-holds-cards = { $name } hat { $cards }.
how-to-display-others = `display card ID` zeigt { $count ->
        [one] die andere
       *[other] die { $count } anderen
    }.
heading-of-card = { $card }, { $whose }.
heading-of-printed-card = { $card } (Aufdruck { $serial }), { $whose }.
heading-of-imported-card = { $card } (importiert), { $whose }.
heading-card-of-book = Karte { $card } aus Heft { $book }
heading-not-in-play = nicht im Spiel

books-replace-listed-cards = Das Gekaufte ersetzt { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }, die diese Personen durch eine frühere Liste bekommen haben.
namesakes-told-by-order = Spieler namens { $name } werden nach ihrer Reihenfolge in der Datei unterschieden. Prüfen Sie, ob die neuen Karten an die richtige Person gehen.
new-ids-given = Neue Kartennummern: { $ids }.
new-id-of-serial = { $serial } ist Karte { $card }
new-id-of-held-line = Zeile { $line } ({ $holder }) ist Karte { $card }
new-id-of-line = Zeile { $line } ist Karte { $card }
cards-numbered-in-order = Die Datei nennt keine Seriennummern. Ihre Karten werden darum von 1 bis { $last } durchnummeriert.
cards-lack-serials = Bei { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } fehlt die Seriennummer. Jede bekommt eine Kartennummer, die Sie daraufschreiben. Ein Export listet alle auf.
more-for-players = { $what ->
        [books] Mehr Hefte für: { $players }.
       *[cards] Mehr Karten für: { $players }.
    }
players-held-some-already = { $what ->
        [books] Diese hatten schon Hefte und haben jetzt mehr: { $players }.
       *[cards] Diese hatten schon Karten und haben jetzt mehr: { $players }.
    }
players-hold-too-many = { $what ->
        [books] Diese haben mehr Hefte, als die Liste jetzt nennt, und behalten sie, bis Sie sie zurücknehmen: { $players }.
       *[cards] Diese haben mehr Karten, als die Liste jetzt nennt, und behalten sie, bis Sie sie entfernen: { $players }.
    }
holds-and-listed = hat { $holds }, laut Liste { $listed }
listed-cards-left-in-play = Schon im Spiel und unverändert: { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }.
undo-and-import-again =
    Um nur das Neue zu übernehmen, machen Sie das rückgängig und importieren die Datei erneut.
    { -tip }Geben Sie `undo` ein, und hängen Sie `again` an den Befehl an.
nothing-imported-from = Aus { $file } wurde nichts importiert.
add-again-to-import = { -tip }Um nur das Neue zu übernehmen, hängen Sie `again` an den Befehl an.
everyone-has-their-order = Alle in dieser Datei haben schon, was sie bestellt haben.
every-card-is-in-stock = Alle Karten dieser Datei sind schon in Ihrem Bestand.
line-has-no-card = Hier steht ein Spieler, aber keine Karte.
stock-has-sheets = Die Karten stehen auf { $count ->
        [one] { $count } Bogen, den
       *[other] { $count } Bögen, die
    } die Kasse im Ganzen verkaufen kann.
everyone-already-here = Alle aus dieser Datei sind schon da.

song-files-not-found = { $count ->
        [one] Die Datei eines Lieds wurde nicht gefunden.
       *[other] Die Dateien von { $count } Liedern wurden nicht gefunden.
    }
host-plays-the-songs = Diese Lieder spielen Sie selbst ab. Das Pult zeigt das nächste, und der Saal erfährt es erst, wenn Sie die Lösung zeigen.

cards-have-no-centre = Diese Karten haben dafür keine freie Mitte.
deck-link-does-not-travel = Dieser Link führt zu keinem Bingo Hall, das andere erreichen können. Um das Set weiterzugeben, speichern Sie es als Datei.
help-link-deck = Erstellt einen Link, mit dem eine andere Spielleitung ein Set zum Bearbeiten öffnet.
media-files-missing = { $count ->
        [one] { $count } Bild- oder Tondatei fehlt oder ist
       *[other] { $count } Bild- oder Tondateien fehlen oder sind
    } beschädigt. Diese Begriffe haben nur ihren Text.
see-lines-of-file = { $count ->
        [one] Siehe Zeile { $lines } in { $file }.
       *[other] Siehe Zeilen { $lines } in { $file }.
    }
draft-mends-deck = Das korrigiert { $name }. Jede Karte behält ihre Begriffe.
draft-replaces-deck = Das ersetzt { $name }, dessen Karten noch niemand hat.
draft-is-new-deck = Das wird ein neues Set, { $name }, { $because }
list-is-new-deck = Es ist ein neues Set, { $because }
because-cards-are-out = denn Karten von { $old } wurden schon ausgeteilt, gedruckt oder verlinkt, und { $why }. Das würde diese Karten ändern, darum bleibt { $old }, wie es war.
list-too-short-to-differ = Bei so kurzer Liste haben { $sets ->
        [one] alle
       *[other] manche der
    } { $cards } Karten dieselben Begriffe in anderer Reihenfolge und werden gleichzeitig voll. Mit { $enough } Begriffen passiert das nicht.
balls-of-deck = { $count } { $noun ->
        [item] Begriffe
       *[number] Zahlen
    }
deck-on-cards = { $balls } auf { $size }-Karten
deck-on-cards-with-free-centre = { $balls } auf { $size }-Karten mit freier Mitte
deck-already-here = Das Set { $name } ist schon da.
cards-keep-their-items = Jede Karte behält ihre Begriffe.
how-to-use-deck = { -tip }Mit diesem Set spielen: `use deck { $deck }`
deck-already-in-use = Dieses Spiel wird schon mit { $deck } gespielt.
deck-outside-programme =
    Das läuft außerhalb des Programms. Dessen nächstes Spiel bleibt { $game }.
    { -tip }`next game` startet es.
how-to-deal-deck =
    Von { $deck } sind keine Karten im Spiel.
    { -tip }Jedem Spieler eine Karte geben: `deal 1 each`
cards-no-longer-match-deck =
    Die gedruckten oder verlinkten Karten von { $deck } passen nicht mehr dazu, denn { $why }. „Wiederholen“ holt ihre Liste zurück.
    { -tip }Wiederholen: `redo`
listed-deck = { $deck }: { $summary }; { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } im Spiel
listed-deck-in-use = { $deck } (in Gebrauch)

takings-page-subject = Abrechnung von Abend { $evening }
takings-page-dated = Abrechnung vom { $date }
printing-sells-no-books =
    Diese Hefte können erst gewinnen, wenn sie verkauft sind.
    { -tip }Für die verkauften geben Sie `sell books { $numbers }` ein.
books-on-paper-twice = Jedes gibt es jetzt zweimal auf Papier. Gewinnen kann es trotzdem nur einmal.
printing-plays-no-cards =
    Diese Karten können noch nicht gewinnen.
    { -tip }Diese Karten verwenden: `add card { $ids }`
link-for-this-network = Nur Handys in diesem Netz können ihn öffnen.
link-for-no-phone =
    Handys können das nicht öffnen. Geben Sie zuerst die öffentliche Adresse der Seite an.
    { -tip }Geben Sie `set address URL` ein.
link-has-no-pictures = Bilder passen nicht in einen Link. Ein Handy zeigt darum nur die Wörter von { $deck }. Für die Bilder drucken Sie die Karten.
links-too-long-for-players =
    Für { $players } gibt es keinen Link: Die Wörter der Karten sind länger als die { $limit } Zeichen, die ein Link fasst. Drucken Sie diese Karten.
    { -tip }Oder verlinken Sie weniger auf einmal, mit `link card IDS`.
links-open-one-deck = Diese Links öffnen die Karten von { $deck }. Jedes Set hat eigene Links.
links-open-one-game = Diese Links öffnen nur die Bögen dieses Spiels. Im Live-Raum öffnet der eigene Link eines Käufers jeden Bogen, wenn er dran ist.
links-column-name = Name
links-column-ids = Kartennummern
links-column-link = Link

exported-cards = Spieler und Karten
exported-links = Links
exported-report = Bericht
exported-takings = Abrechnung
exported-programme = Programm
exported-kept-hall = Früherer Spielstand
exported-room = Spielstand samt Live-Raum
exported-deck = Set { $deck }
file-can-run-room = Wer diese Datei hat, kann den Raum leiten.
built-in-deck-not-exported = { $deck } ist fest eingebaut, also hat es jedes Bingo Hall.

untitled-hall = Spielstand { $number }
summary-of-hall = { $deck }, { $users } Spieler, { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }, Spiel { $game } mit { $calls ->
        [one] { $calls } Ziehung
       *[other] { $calls } Ziehungen
    }
damaged-hall-not-opened =
    { $what }, { $damage }.
    Der offene Spielstand bleibt unverändert.
hall-saved = { $file } gespeichert: { $summary }.
to-salvage-changes = { $count ->
        [one] die eine Änderung
       *[other] die { $count } Änderungen
    } vor dieser Zeile zu öffnen
hall-restored = { $file } geladen: { $summary }.
hall-salvaged = { $file } bis Zeile { $line } geladen: { $summary }.
empty-hall-opened = Leerer Spielstand geöffnet ({ $variant }).
file-lacks-room-link =
    Die Datei enthält den Link ihres Live-Raums nicht. Beim Öffnen des Raums entsteht ein neuer, und wer dabei war, kommt über seinen eigenen Link zurück.
    { -tip }Raum öffnen: `live on`
its-room-is-closed =
    Sein Live-Raum ist geschlossen. Beim Öffnen hat er wieder denselben Link.
    { -tip }Raum öffnen: `live on`
last-hall-kept =
    Der vorige Spielstand bleibt erhalten.
    { -tip }Zurück zum vorigen Spielstand: `reopen { $number }`
no-halls-kept = Es gibt keine früheren Spielstände.
listed-hall = { $number }. { $title }: { $summary }. Zuletzt geändert: { $changed }.
no-such-kept-hall =
    Kein früherer Spielstand hat diese Nummer.
    { -tip }`halls` listet sie auf.
hall-reopened = { $title } wieder geöffnet: { $summary }.
hall-renamed = { $old } heißt jetzt { $title }.
hall-deleted = { $title } gelöscht.

step-and-more-changes = { $first } und { $count ->
        [one] { $count } weitere Änderung
       *[other] { $count } weitere Änderungen
    }
step-undone = Rückgängig gemacht: { $step }.
step-redone = Wiederholt: { $step }.
no-step-to-undo = Es gibt nichts rückgängig zu machen.
no-step-to-redo = Es gibt nichts zu wiederholen.
history-undid = Rückgängig gemacht: { $what }
history-redid = Wiederholt: { $what }
history-printed-deck = { $cards } von { $deck } gedruckt
history-printed-cards = { $cards } gedruckt
history-printed-books = { $count ->
        [one] { $count } Heft
       *[other] { $count } Hefte
    } gedruckt
history-handed-out = Karten verteilt, darum rufen die Spieler jetzt Bingo
history-linked = Links zu Karten von { $deck } erstellt
history-has-more = Es gibt frühere Änderungen. `history N` zeigt die letzten N.
history-is-empty = In diesem Spielstand ist noch nichts geschehen.
history-undone = { $what } (rückgängig gemacht)

open-the-room-first =
    Der Live-Raum ist geschlossen. Öffnen Sie ihn zuerst.
    { -tip }Raum öffnen: `live on`
how-to-open-the-room =
    Der Live-Raum ist geschlossen.
    { -tip }Raum öffnen: `live on`
room-has-new-link = Der Raum hat einen neuen Link, der alte gilt nicht mehr. { $phones } Ein Fernseher braucht den neuen TV-Link.
phones-move-over = Handys, die schon dabei sind, wechseln von selbst.
phones-need-new-links = Wer dabei war, kommt über seinen eigenen neuen Link zurück.
room-is-open = Der Live-Raum ist geöffnet.
room-is-on-public-relays = Er läuft über kostenlose Server, die andere betreiben. Diese können das Spiel nicht mitlesen und garantieren nichts. Er fasst { $most } Handys und sendet keine Bilder.
too-many-phones-for-public-relays = Die kostenlosen Server reichen für { $most } Handys, dieser Spielstand hat aber { $count }.
room-is-open-with-code = Der Live-Raum ist geöffnet. Sein Code ist { $code }.
lobby-and-players-so-far = { $lobby }. Bisher: { $players } Spieler.
waiting-to-be-admitted = Noch nicht eingelassen: { $names }.
hands-kept-until-next-game = Wer Karten hat, behält sie bis zum nächsten Spiel.
hands-changed = Spieler, deren Karten sich geändert haben: { $count }.
nobody-so-named-waits = Niemand namens { $name } wartet.
nobody-waits = Niemand wartet.
players-turned-away = Abgewiesen: { $names }.

helper-did = { $helper }: { $what }
no-helpers =
    Es gibt keine Helfer.
    { -tip }Für einen Helfer geben Sie `live helper` ein, dahinter door, checker, caller oder spare.
helper-has-not-come = { $helper }, Link noch nicht geöffnet.
link-for-helper = Mit diesem Link wird ein Gerät zu { $helper }. Er gilt nur einmal.
spare-is-trusted = Ein Ersatzgerät hat den ganzen Spielstand und kann das Spiel leiten. Öffnen Sie das nur auf einem Gerät, dem Sie vertrauen.
room-is-for-helpers = Der Live-Raum ist jetzt geöffnet, aber ohne Einlass für Spieler.
no-such-helper = { $helper } gibt es nicht.
removed-spare-has-secret =
    Es hat noch seine Kopie und könnte den Raum übernehmen, bis dieser einen neuen Link hat.
    { -tip }Neuen Link erstellen: `live new link`
helpers-link-used = Dieser Link wurde auf einem anderen Gerät geöffnet und gilt nur einmal. Bitten Sie die Spielleitung um einen neuen.
helpers-link-stale = Dieser Link gilt nicht mehr. Bitten Sie die Spielleitung um einen neuen.
not-this-helpers-job = Das gehört nicht zur Aufgabe dieses Geräts.
helper-was-behind = { $role ->
        [door] Nicht erledigt: Der Verkaufspreis oder der Abend hat sich gerade geändert. Sehen Sie nach, und versuchen Sie es erneut.
       *[other] Nicht erledigt: Das Spiel war schon weiter. Sehen Sie nach, und versuchen Sie es erneut.
    }
type-its-number = { $goods ->
        [card] Geben Sie die Nummer der Karte ein.
       *[book] Geben Sie die Nummer des Hefts ein.
    }
no-card-has-that-number = Keine Karte und kein Heft hat die Nummer { $typed }.
only-the-desk-accepts = Nur das Pult kann eine Meldung anerkennen.
card-has-no-claim = Diese Karte gewinnt nichts, was noch zu haben ist.
claim-is-at-the-desk = Die Meldung ist am Pult.
desk-has-a-cage = Die Kugeln kommen aus einer Trommel, darum wird hier keine gezogen.
take-the-step-first = Drücken Sie zuerst „{ $step }“.
no-step-is-due = Das Spiel läuft noch.
answer-at-the-desk = { $why } Klären Sie das zuerst am Pult.
last-change-is-anothers = Die letzte Änderung kam nicht von diesem Gerät. Nur das Pult kann sie zurücknehmen.
call-said-again = Die letzte Ziehung wurde noch einmal angesagt.
sale-entered-again = In diesem Spielstand fehlte etwas von { $helper }. Es ist jetzt nachgetragen. { $what }
sale-left-behind = In diesem Spielstand fehlt ein Verkauf oder eine Erstattung von { $helper }, und Nachtragen geht nicht. { $why } Das Bargeld dieser Kasse wird von der Abrechnung abweichen.
this-is-no-spare = Dieses Gerät hat keine Kopie eines Spielstands, die es übernehmen könnte.
the-spares-copy = Die Kopie des Ersatzgeräts
this-device-has-taken-over = Dieses Gerät leitet jetzt das Spiel: { $summary }. Handys, Helfer und der Fernseher folgen von selbst.
another-device-has-taken-over = Ein anderes Gerät hat das Spiel übernommen, darum hat dieses angehalten. Sein Stand liegt unter „Spielstand“ bei „Frühere Spielstände“: { $summary }. Was hier seit dem Abriss der Verbindung getan wurde, steht nur dort.
room-had-gone-further = Der Raum war weiter als dieser Spielstand{ $count ->
        [0] { "" }
        [one] , um 1 Änderung
       *[other] , um { $count } Änderungen
    }.
room-was-in-later-game = Er war schon bei { $game }, mit { $calls ->
        [one] 1 Ziehung
       *[other] { $calls } Ziehungen
    }. Die Spiele und Preise dazwischen fehlen hier: Bitte nicht noch einmal spielen oder auszahlen.
room-had-more-calls = Die Handys haben diese Ziehungen, die hier fehlen: { $balls }.
room-had-a-riddle = Die Lösung der letzten Ziehung war noch nicht gezeigt, darum kennen die Handys sie nicht. Tragen Sie sie von Hand ein.
room-had-winners = Ein Preis ging schon an { $winners }. Zahlen Sie ihn nicht doppelt aus.
catch-up-first =
    Der Raum war weiter als dieser Spielstand. Entscheiden Sie zuerst, ob das Fehlende ergänzt wird.
    { -tip }Ergänzen: `live catch up`
nothing-to-catch-up = Dieser Spielstand hat alles, was der Raum hatte.
carrying-on-from-here = Es geht mit diesem Spielstand weiter, wie er ist.
caught-up-with-calls = Mit dem Raum abgeglichen: { $count ->
        [one] 1 Ziehung
       *[other] { $count } Ziehungen
    } ergänzt.
room-had-other-rules = Im Raum wurde um andere Muster gespielt. Stellen Sie diese ein, bevor Sie weiter ansagen.
prize-could-not-be-entered = Ein schon vergebener Preis ließ sich nicht eintragen. Erkennen Sie die Meldung erneut an, und zahlen Sie nicht doppelt aus.

loose-card-not-valid = { $file } ist keine gültige Karte.
no-loose-card = Es gibt keine Einzelkarte zum Markieren. `random` erstellt eine, und `open FILE` liest eine ein.
calls-marked-nothing = { $count ->
        [one] { $count } Ziehung hat
       *[other] { $count } Ziehungen haben
    } nichts markiert.
loose-card-has-no-undo = Bei dieser Karte gibt es nichts rückgängig zu machen.
loose-card-has-no-bingo = Kein Bingo.
loose-card-has-bingo = BINGO! Sie hat { $way }.
loose-card-won-on-call = BINGO! Sie hat { $way }. Gewonnen mit Ziehung { $call }, { $ball }.
loose-card-opened = Karte geöffnet
loose-card-marked = { $balls } markiert

wilds-not-modelled = Jokerzahlen sind nicht eingerechnet: Mit ihnen ist das Spiel kürzer.
bars-not-modelled = Nicht eingerechnet sind die Hausregeln, die Gewinner von späteren Preisen ausschließen.
no-caller-has-no-odds = Für ein Spiel ohne Ansage lassen sich keine Chancen berechnen. Seine Dauer hängt davon ab, was passiert, und nicht von einer Ziehung.
stand-up-has-only-odds =
    Für Bingo im Stehen gibt es nur die Chancen für einen Saal, keine Simulation und keine Chancen je Spieler.
    { -tip }Geben Sie `odds CARDS` ein.
stand-up-needs-known-cards = Beim Bingo im Stehen muss jede Karte bekannt sein. Ein offener Link reicht darum nicht. Öffnen Sie den Raum.
skipping-not-modelled = Ausgelassene Spalten sind nicht eingerechnet: Jede Kugel zählt als Ziehung.
odds-are-for-last-prize = Das gilt für den letzten der gleichzeitig offenen Preise. Für einen anderen hängen Sie `pattern` und seinen Namen an.
odds-let-faces-repeat = Bei diesen Werten können zwei Karten gleich sein. Ausgeteilte Karten sind das nie, darum gewinnen sie bei so kurzer Liste etwas früher.
chances-of-unheld-cards = Karten ohne Besitzer
chances-need-cards = Es sind keine Karten im Spiel.

limit-of-cards-in-a-pdf = Karten in einem PDF
limit-of-cards-in-a-game = Karten in einem Spiel
limit-of-simulated-games = simulierte Spiele

how-to-get-more-help = `help COMMAND` erklärt einen Befehl genauer.
term-ball = 51, G51, g-51 oder G 51. Im eigenen Set der Text eines Begriffs, oder #7 für den siebten. Mehrere trennen Sie mit Leerzeichen oder Kommas.
term-ids = Eine Kartennummer, eine Liste oder ein Bereich wie 1001-1300.
term-numbers = Nummern von Heften, Bögen oder Losen, geschrieben wie IDS.
term-name = Ein Spieler: ein Wort, oder mehrere in doppelten Anführungszeichen. Groß oder klein ist egal.
term-game = Der Name eines geplanten Spiels.
term-deck = 75, 90, 80, 30 oder der Name eines eigenen Sets.
term-text = Ein Wort, oder mehrere in doppelten Anführungszeichen.
term-p = Der Name eines Musters, etwa four-corners.
term-grid = Die Zeilen von oben, getrennt durch /: #...#/...../...../...../#...#
term-prize = Ein Betrag wie 25 oder 7,50 oder 50 €, ein Anteil an den Einnahmen des Spiels wie 50% oder Text wie "Ein Geschenkkorb".
term-file = Ein Wort, oder in doppelten Anführungszeichen. Wo nichts mehr folgen kann, der Rest der Zeile.
term-column = Die Nummer einer Spalte ab 1, ein Bereich wie 3-27 oder ihre Überschrift.
term-use = name, first-name, last-name, count, ids, serial, status, email, cell oder unused.
term-lines = Zeilennummern und Bereiche ohne Leerzeichen, etwa 3,7-9.

topic-players-and-cards = Spieler und Karten
help-add-user = Fügt Spieler hinzu, alle oder keinen. Mit „deal“ bekommt jeder N Karten mit neuen Nummern.
help-add-card = Nimmt Karten ins Spiel, alle oder keine. Ohne Namen haben sie keinen Besitzer.
help-deal = Nimmt N Karten mit neuen Nummern ins Spiel. Mit „each“ bekommt jeder Spieler N, der von diesem Set keine hat.
help-remove-user = Entfernt einen Spieler samt seinen Karten.
help-remove-card = Nimmt Karten aus dem Spiel.
help-give = Ändert den Besitzer von Karten im Spiel. Ein Gewinn bleibt bei der Karte.
help-rename-user = Ändert den Namen eines Spielers.
help-display = Listet die Spieler und ihre Karten auf.
help-display-user = Zeigt die Karten eines Spielers.
help-display-card = Zeigt eine beliebige Karte mit ihren Markierungen und ihrem Besitzer.

topic-calling = Ansage
help-draw = Zieht eine noch nicht gezogene Kugel und markiert sie. Eine hier gezogene und zurückgenommene Kugel kommt zuerst wieder.
help-mark = Trägt Kugeln ein, die anderswo gezogen wurden. Eine Wiederholung ergibt einen Hinweis und keine Ziehung.
help-unmark = Nimmt eine falsche Ziehung zurück. Die anderen behalten ihre Reihenfolge.
help-correct = Ersetzt eine falsche Ziehung durch die richtige Kugel.
help-calls = Listet die Ziehungen der Reihe nach auf.
help-nearest = Sagt, wer nah dran ist und welche Kugeln das Spiel beenden würden.
help-new-game = Beendet dieses Spiel und löscht die Markierungen. Spieler und Karten bleiben. Die Regeln auch, wenn nicht wie bei „plan“ andere angegeben sind.

topic-claims = Meldungen
help-check = Prüft eine Karte für jeden offenen Preis: Gewinn, zu spät, kein Gewinn oder nicht im Spiel. Es ändert nichts.
help-check-paper = Prüft Zahlen, die von einer Karte aus dem Laden vorgelesen werden.
help-accept = Gibt Gewinnkarten den Preis der Runde oder einen Anteil daran. Von gleichzeitig offenen Preisen bekommt jede die genannten, sonst alle, die sie gewinnt und die bei der letzten Kugel noch offen waren.
help-accept-paper = Dasselbe für Karten aus dem Laden.
help-withdraw = Widerruft eine anerkannte Meldung, ohne weitere Angabe für jeden Preis, um den gerade gespielt wird.
help-withdraw-paper = Dasselbe für Karten aus dem Laden.
help-daub = Gibt im Spiel ohne Ansage an, welche Felder einer Karte angekreuzt sind, etwa auf Papier.
help-turn-down = Lehnt im Spiel ohne Ansage die Meldung einer Karte ab.
help-winners = Listet auf, wer welchen Preis dieses Spiels hat, und jede Karte, die der Computer erkannt hat.

topic-this-games-rules = Regeln dieses Spiels
help-pattern = Legt Runde für Runde fest, was gewinnt. Mit „and“ sind Preise gleichzeitig offen. Dasselbe Muster noch einmal gilt für eine Karte, die es noch nicht gewonnen hat. Preise bleiben bei ihren Mustern, und Runden behalten ihre Gewinner bis zur ersten, die sich ändert.
help-patterns = Listet die Muster auf oder zeichnet die passenden.
help-define-pattern = Fügt ein eigenes Muster hinzu. Mit „apart“ haben seine zwei Lagen kein Feld gemeinsam. Bei 90 Kugeln kann das Raster für die Zahlen einer Karte stehen, fünf je Reihe, oder es genügt eine bestimmte Anzahl beliebiger Zahlen („any“).
help-remove-pattern = Entfernt ein eigenes Muster.
help-play-to = Spielt um das letzte Muster des Spiels, bis es so viele Gewinner hat, mit etwaigen Preisen nach Platz geordnet.
help-next-stage = Spielt um das nächste Muster weiter. Es wird sofort mit denselben Ziehungen geprüft.
help-previous-stage = Geht eine Runde zurück, etwa nach einer falschen Ziehung.
help-prize = Legt den Preis dieser oder einer anderen Runde fest.
help-jackpot = Setzt einen Jackpot auf die letzte oder eine andere Runde. Nach N Ziehungen ist der Preis der Runde der Trostpreis. Im Programm wächst ein Jackpot mit „step“ um diesen Betrag und mit „plus“ um so viele Ziehungen, und zwar nach jedem Abend, an dem seine Grenze erreicht und er nicht gewonnen wurde. „carried“ sagt, wie oft das geschah, und „from“, wo seine Grenze begann, falls die letzte Kugel ihr Wachsen gestoppt hat.
help-wild = Lässt die erste Kugel alle Zahlen ihrer Art freigeben.
help-only = Beschränkt dieses Spiel auf einen Teil der Karten im Spiel.
help-rules = Zeigt die Regeln dieses Spiels und die Hausregeln. Mit Regeln wie bei „plan“ ersetzt es alle dieses Spiels.

topic-decks = Sets
help-define-deck = Macht aus einer Liste von Begriffen ein Set oder korrigiert das mit diesem Namen. Ohne Angabe sind die Karten 5x5. Mit „wordless“ zeigen sie Bilder ohne Text, und mit „songs“ muss der Saal erraten, was Sie abspielen. Eine Spalte dient als text, clue, second-line, picture, sound, start, length oder unused.
help-use-deck = Wählt das Set für dieses Spiel, solange nichts gezogen ist. Die Spieler bleiben. Jedes Set hat eigene Karten und Kartennummern.
help-decks = Listet die Sets auf, oder die Begriffe eines Sets.
help-export-deck = Schreibt ein eigenes Set samt Bildern und Tönen in eine Datei, die „define deck“ liest.

help-remove-deck = Entfernt ein eigenes Set, mit dem noch nicht gespielt wurde.

topic-house-rules = Hausregeln
help-set-declare = Wie ein Gewinn erkannt wird: Mit „auto“ erkennt ihn der Computer, mit „claim“ rufen die Spieler Bingo. Ohne Angabe gilt „auto“, bis Karten auf Papier oder Handys sind.
help-set-last-number = Ob die letzte Kugel zum Bingo gehören muss. Ohne Angabe aus.
help-set-skip-columns = Ob „draw“ Spalten auslässt, die die Runde nicht braucht. Ohne Angabe aus.
help-set-split = Teilt einen Preis bei Gleichstand nach Karten oder nach Spielern. Ohne Angabe nach Karten.
help-set-one-prize = Lässt jeden Spieler höchstens einen Preis je Spiel gewinnen. Ohne Angabe aus.
help-set-fresh-row = Schließt eine Reihe, die gewonnen hat, vom nächsten Preis aus. Ohne Angabe aus.
help-set-currency = Das Zeichen bei Geldbeträgen.
help-set-coin = Die kleinste Münze, auf die geteilte Preise abgerundet werden. Ohne Angabe 0,01.
help-set-title = Gibt dem Spielstand einen Titel, für Saalanzeige und Bericht.
help-set-language = Legt die Sprache für alles fest, was der Saal sieht und hört.
help-set-address = Wo Handys die Seite finden, für Links und QR-Codes.

topic-the-evening = Der Abend
help-plan = Nimmt ein Spiel ins Programm auf oder ersetzt das mit diesem Namen. Mit „now“ ändert sich auch das gestartete Spiel, solange nichts gezogen ist. Ein Spielstand ohne Währung übernimmt das Zeichen eines Betrags. Mit „no-caller“ kreuzen die Spieler selbst an.
help-remove-game = Nimmt ein Spiel aus dem Programm.
help-rename-game = Ändert den Namen eines geplanten Spiels.
help-move-game = Verschiebt ein Spiel im Programm.
help-programme = Listet die geplanten Spiele auf.
help-next-game = Beendet dieses Spiel und startet das nächste im Programm. Vor der ersten Kugel liegt dieses schon am Pult bereit.
help-play = Beendet dieses Spiel und startet ein geplantes.
help-report = Listet Spiele, Gewinner und Auszahlungen dieses Abends oder aller Abende auf.
help-review = Zeigt das N-te Spiel des Spielstands, über alle Abende gezählt: die Ziehungen der Reihe nach, die Karten im Spiel und die Gewinner.
help-new-evening = Beendet dieses Spiel. Programm und Bericht beginnen wieder bei Spiel 1. Spieler und Karten bleiben.

topic-paper-phones-and-spreadsheets = Papier, Handys und Tabellen
help-print = Erstellt ein PDF mit Karten. Nur mit „play“ kommen sie ins Spiel. Mit „browser“ druckt die Seite selbst. Die Wörter ab „playful“ ändern nur das Aussehen der Karten, nicht ihren Inhalt.
help-print-fresh = Druckt N Karten mit Kartennummern, die dieser Spielstand noch nicht verwendet hat.
help-print-sheet = Druckt einen Ziehungsbogen.
help-print-programme = Druckt die Muster des Programms.
help-link-user = Nennt den Link, der die Karten eines Spielers auf dem Handy öffnet.
help-link-card = Nennt den Link, der diese Karten öffnet.
help-link-anyone = Nennt einen Link für dieses Spiel, der jedem Besucher eine Karte gibt, ohne Live-Raum. Der Spielstand kennt diese Karten nicht.
help-import = Liest eine Liste von Spielern oder Karten mit ihren Zahlen ein, alles oder nichts. Mit „again“ kommt nur Neues dazu. Mit „books“ werden jedem Käufer die Hefte laut Liste verkauft. Mit „stock“ sind es Ihre eigenen Karten, die nur mitspielen, wenn sie verkauft sind. Haben Sie einen Bestand, wird eine Bestellliste daraus verkauft. Mit „paper“ haben die Spieler die Karten in der Hand und rufen Bingo. Die übrigen Wörter sagen, wie die Datei zu lesen ist, und „guess“ vergisst frühere Angaben.
help-export-cards = Schreibt Spieler und Karten als CSV, das „import“ liest.
help-export-links = Schreibt den Link jedes Spielers als CSV.
help-export-report = Schreibt den Bericht dieses Abends als CSV.
help-export-reports = Dasselbe für alle Abende.
help-export-programme = Schreibt das Programm als Skript fürs nächste Mal, mit dem Heftpreis und jedem Jackpot, wie er dann steht.

topic-keeping-a-hall = Spielstand sichern
help-undo = Nimmt die letzte Änderung zurück. Ein Befehl ist ein Schritt, ein Ladevorgang auch.
help-redo = Wiederholt, was rückgängig gemacht wurde.
help-history = Listet die letzten 50 oder N Änderungen auf, mit Korrekturen und Uhrzeiten.
help-save = Schreibt den ganzen Spielstand mit Verlauf, aber ohne den Link des Live-Raums.
help-restore = Öffnet einen gespeicherten Spielstand. Der offene bleibt erhalten.
help-salvage = Öffnet den heilen Teil eines beschädigten Spielstands.
help-new-hall = Öffnet einen leeren Spielstand, ohne Angabe für 75 Kugeln. Nach dem Spiel dürfen Regeln wie bei „plan“ folgen. Der vorige Spielstand bleibt erhalten.
help-halls = Listet die früheren Spielstände auf.
help-reopen = Öffnet einen früheren Spielstand. Der offene bleibt erhalten.
help-rename-hall = Gibt einem früheren Spielstand einen Titel.
help-export-hall = Schreibt einen früheren Spielstand als Datei, auch wenn er sich nicht öffnen lässt.
help-delete-hall = Löscht einen früheren Spielstand endgültig.

topic-one-card = Eine Karte
help-random = Erstellt eine Einzelkarte für 75 Kugeln, außerhalb des Spielstands.
help-open = Liest eine Einzelkarte ein und sagt, ob sie Bingo hat.
help-update = Markiert die Einzelkarte, zählt die Ziehungen ohne Treffer und sagt, mit welcher Ziehung sie gewonnen hat.
help-update-undo = Nimmt die letzte Änderung an der Einzelkarte zurück.

topic-odds = Chancen
help-sim = Simuliert Spiele mit neuen Karten, ohne Angabe für das Muster dieser Runde.
help-odds = Nennt die Chancen für einen Saal. Die Optionen ergänzen die Spieldauer, die Chance eines Spielers, eine Jackpot-Grenze und die Ziehungen, bei denen spätere Preise fallen.
help-chances = Nennt die Chance jedes Spielers, diese Runde ab jetzt zu gewinnen.

topic-in-the-page = Im Browser
help-auto = Zieht im Abstand von so vielen Sekunden eine Kugel.
help-pause = Hält die Automatik an.
help-audience = Öffnet die Saalanzeige.
help-show-card = Zeigt eine geprüfte Karte auf der Saalanzeige, bis zur nächsten Ziehung.
help-show-winners = Zeigt die Gewinner dieser Runde auf der Saalanzeige, bis zur nächsten Ziehung.
help-show-leaders = Zeigt, wer an diesem Abend wie oft gewonnen hat.
help-show-answer = Zeigt auf der Saalanzeige, für welchen Begriff ein Hinweis oder Ton steht.
help-show-board = Zeigt auf der Saalanzeige wieder die Zahlentafel.
help-voice = Liest jede Ziehung vor oder hört damit auf.
help-theme = Ändert die Farben.

topic-books-and-takings = Hefte und Abrechnung
help-print-books = Druckt N Hefte, fortlaufend nummeriert, jedes mit einem Bogen von 1 bis 6 Karten je geplantem Spiel. Keines kommt dadurch ins Spiel. Mit „by-game“ folgen die Seiten eines Spiels aufeinander, für farbiges Papier.
help-reprint-books = Druckt Hefte erneut, mit denselben Karten.
help-set-price = Legt für künftige Verkäufe fest, was ein Heft, ein Zusatzbogen, eine Karte oder N Karten zusammen kosten. Bei Karten gilt die günstigste Kombination. Der Betrag 0 hebt einen Verkaufspreis auf.
help-reprice = Korrigiert, wofür jedes Heft, jeder Zusatzbogen oder jede Karte verkauft wurde: ohne Angabe auf den festgelegten Verkaufspreis. Ohne Nummern gilt das für alle, wenn sie gleich viel gekostet haben, sonst für die, die vor dem Festlegen eines Verkaufspreises verkauft wurden.
help-sell-books = Verkauft Hefte, alle oder keines, sodass jeder Bogen in seinem Spiel mitspielt. Ein neuer Name wird zum Spieler.
help-unsell-books = Nimmt Hefte zurück und ihren Betrag aus der Abrechnung.
help-sell-sheets = Verkauft aus jedem dieser übrigen Hefte den Bogen eines Spiels als Zusatzbogen.
help-unsell-sheets = Nimmt Zusatzbögen zurück.
help-books = Sagt, welche Hefte verkauft sind und wo sie nicht mehr zum Programm passen.
help-check-book = Prüft den Bogen eines Hefts für dieses Spiel, nach seiner besten Karte.
help-check-code = Prüft die Karte, deren QR-Code diesen Text enthält, oder ihren Bogen.
help-planner = Nennt die Dauer des Abends und wie viele Hefte verkauft werden müssen, um die Preise zu decken.
help-takings = Nennt Verkäufe, Preise, Ausgaben, Spenden und Überschuss, je Spiel und für den Abend.
help-takings-add = Trägt weitere Beträge ein, etwa Tombolalose oder die Saalmiete.
help-takings-remove = Entfernt eine solche Zeile.
help-print-takings = Druckt die Seite für den Kassenwart.
help-export-takings = Schreibt sie als CSV.

topic-cards-that-you-own = Karten im eigenen Bestand
help-add-stock = Nimmt Karten in den Bestand auf: die zu den Kartennummern, oder eine Karte mit ihren Zahlen, Reihe für Reihe.
help-remove-stock = Nimmt Karten aus dem Bestand, etwa verlorene.
help-sell-cards = Verkauft eigene oder gedruckte Karten oder ganze Bögen davon, alle oder keine. Sie spielen bis zum Ende des Abends mit. Mit „all“ werden alle Karten verkauft außer den genannten.
help-unsell-cards = Nimmt Karten zurück und ihren Betrag aus der Abrechnung.
help-stock = Sagt, welche Karten verkauft sind.
topic-the-raffle-and-the-cause = Tombola und guter Zweck
help-raffle-tickets = Zieht ein Los, das an diesem Abend noch nicht kam, auf Wunsch für einen genannten Preis. Vor jeder Nummerngruppe darf eine Farbe stehen.
help-raffle-books = Zieht eines der verkauften Hefte.
help-raffle-cards = Zieht eine der aus dem Bestand verkauften Karten.
help-raffle-again = Zieht für denselben Preis neu, wenn sich niemand meldet.
help-raffle-tie = Lost einen Sachpreis, der sich nicht teilen lässt, unter seinen Gewinnern aus.
help-set-logo = Setzt das Logo des guten Zwecks auf Saalanzeige und Hefte. Als Name des Zwecks dient der Titel.
help-set-picture = Gibt den Preisen mit diesem Namen ein Bild. Die Saalanzeige zeigt es, solange um sie gespielt wird.
help-set-colour = Gibt Saalanzeige und Heften die Farbe des guten Zwecks, etwa green oder #c2185b.
help-set-date = Gibt dem kommenden Abend sein Datum. Es steht auf Heften und Programm.
help-set-house-rules = Setzt eine Zeile unten auf die Saalanzeige.
help-add-sponsor = Fügt ein Bild zu denen hinzu, die bei Begrüßung und Pause erscheinen.
help-remove-sponsor = Entfernt eines davon.
help-show-welcome = Zeigt die Begrüßung auf der Saalanzeige, bis zur nächsten Ziehung.
help-show-break = Zeigt eine Pause von N Minuten mit Restzeit. Mit „raised“ erscheint der bisherige Überschuss.
help-show-raffle = Zeigt das zuletzt gezogene Los.

topic-the-live-room = Der Live-Raum
help-live-on = Im Browser: öffnet den Raum und nennt Link und Code. Ohne Server gilt der zuvor gewählte oder der dieser Website. Mit „public“ werden die kostenlosen Server anderer genutzt, für ein kleines Spiel.
help-live-new-link = Im Browser: gibt dem Raum einen neuen Link und Code, die alten gelten nicht mehr. Handys, die dabei sind, wechseln von selbst, wenn nichts anderes angegeben ist.
help-export-room = Speichert den Spielstand mit dem Schlüssel des Raums, um auf einem anderen Gerät mit demselben Link weiterzumachen. Wer die Datei hat, kann den Raum leiten.
help-live-off = Schließt ihn. Die Spieler behalten ihre Karten, und beim nächsten Öffnen gilt derselbe Link.
help-live = Nennt Link und Code des Raums und sagt, wer wartet.
help-live-cards = Legt fest, wie viele Karten der Raum jedem Spieler gibt. Bei 0 verteilen oder verkaufen Sie sie.
help-live-approval = Lässt jeden neuen Spieler warten, bis Sie ihn einlassen.
help-live-admit = Lässt einen wartenden Spieler ein.
help-live-refuse = Weist einen wartenden Spieler ab.
help-live-door = Lässt neue Spieler ein oder nicht. Der eigene Link eines Spielers gilt immer.
help-live-daubs = Lässt Handys automatisch markieren. „Bingo!“ müssen die Spieler weiter selbst drücken.

topic-the-crew = Das Team
help-live-helper = Im Browser: nennt einen Link für ein weiteres Gerät mit dieser Aufgabe. Ein geschlossener Raum wird dabei geöffnet.
help-live-helpers = Listet die Helfer auf.
help-live-dismiss = Entfernt einen Helfer, etwa „door 2“.
help-live-checkers-accept = Lässt Prüfer Meldungen anerkennen oder überlässt das dem Pult.
help-live-take-over = Auf einem Ersatzgerät: macht mit dessen Kopie weiter. Das bisherige Gerät hält an.
help-live-catch-up = Wenn der Raum weiter war als dieser Spielstand: ergänzt die fehlenden Ziehungen und Gewinne, oder macht mit „none“ ohne sie weiter.

topic-scripts-and-help = Skripte und Hilfe
help-load = Führt die Zeilen einer Datei aus, als wären sie eingetippt. Eine fehlerhafte Zeile wird gemeldet, der Rest läuft weiter.
help-help = Listet die Befehle auf oder erklärt einen.
help-exit = Beendet das Programm, ebenso wie „quit“.

these-cards-none = keine Karten
these-cards = { $count ->
        [one] Karte { $ids }
       *[other] { $count } Karten ({ $ids })
    }
event-added-user = { $name } hinzugefügt
event-dealt = { $cards } an { $players } Spieler ausgeteilt
event-added-with-cards = { $names } hinzugefügt, dazu { $cards }
event-added-users = { $names } hinzugefügt
event-removed-user = { $name } entfernt
event-renamed = { $old } in { $new } umbenannt
event-gave = { $cards } an { $name } gegeben
event-put-in-play = { $cards } ins Spiel genommen
event-now-held = Besitzer geändert: { $cards } (jetzt { $held })
event-took-out-of-play = { $cards } aus dem Spiel genommen
event-imported = { $users ->
        [one] { $users } neuer Spieler
       *[other] { $users } neue Spieler
    } und { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } importiert
event-marked = { $balls } eingetragen
event-drew = { $ball } gezogen
event-took-back-ball = { $ball } zurückgenommen
event-corrected = { $wrong } zu { $right } korrigiert
event-playing-for = Gespielt wird: { $rules }
event-moved-to-stage = Zu Runde { $stage } gewechselt
event-accepted = { $claims } anerkannt
event-accepted-paper = Papierkarte von { $name } anerkannt
cards-for-stages = { $cards } für { $count ->
        [one] Runde
       *[other] die Runden
    } { $stages }
event-withdrew-card-for-stage = Meldung von { $card } für Runde { $stage } widerrufen
event-withdrew-paper-for-stage = Meldung von { $name } für Runde { $stage } widerrufen
event-defined-deck = Set { $name } mit { $items ->
        [one] { $items } Begriff
       *[other] { $items } Begriffen
    } gespeichert
event-removed-deck = Set { $name } entfernt
event-withdrew-card = Meldung von { $card } widerrufen
event-withdrew-paper = Meldung von { $name } widerrufen
event-started-evening = Neuen Abend mit Spiel 1 begonnen
event-put-on-desk = { $name } am Pult bereitgelegt
event-cleared-desk = Pult geleert
event-started-named-game = Spiel { $number } gestartet: { $name }
event-started-game = Spiel { $number } gestartet
event-added-pattern = Muster { $name } hinzugefügt
event-removed-pattern = Muster { $name } entfernt
event-planned = { $name } geplant: { $rules }
event-sold-to-for = { $books } für { $sum } an { $to } verkauft
event-sold-to = { $books } an { $to } verkauft
event-sold-for = { $books } für { $sum } verkauft
event-sold = { $books } verkauft
event-stocked = { $cards } in den Bestand aufgenommen
event-unstocked = { $cards } aus dem Bestand genommen
event-took-back-books = { $books } zurückgenommen
books-to-price = { $books } auf { $price }
event-changed-prices = Verkaufspreis geändert: { $changes }
event-recalled = Karten aus dem Spiel genommen, die per Liste an { $names } gegangen waren
event-repriced-sheets = Verkaufspreis aller verkauften Zusatzbögen geändert
event-repriced-books = Verkaufspreis aller verkauften Hefte geändert
event-entered = { $sum } eingetragen. { $line }
event-struck-line = Zeile { $line } aus der Abrechnung entfernt
event-drew-ticket-for = { $draw ->
        [tie] Losentscheid
        [again] Tombola, erneut
       *[raffle] Tombola
    } um { $prize }: { $ticket } gezogen
event-drew-ticket = { $draw ->
        [tie] Losentscheid
        [again] Tombola, erneut
       *[raffle] Tombola
    }: { $ticket } gezogen
event-unplanned = { $name } aus dem Programm genommen
event-moved-plan = { $name } auf Platz { $place } verschoben
setting-title = Der Titel ist { $title }
setting-date = Das Datum des Abends ist { $day }
setting-no-date = Der Abend hat kein Datum
setting-no-title = Es ist kein Titel festgelegt
setting-currency = Die Währung ist { $sign }
setting-no-currency = Es ist keine Währung festgelegt
setting-address = Die Adresse für Handys ist { $address }
setting-no-address = Es ist keine Adresse für Handys festgelegt
setting-language = Die Sprache im Saal ist { $code }
setting-book-price = Ein Heft kostet { $price }
setting-card-price = { $count ->
        [1] Eine Karte kostet { $price }
       *[other] { $count } Karten kosten zusammen { $price }
    }
setting-no-card-price = { $count ->
        [1] Eine Karte hat keinen Verkaufspreis
       *[other] { $count } Karten zusammen haben keinen eigenen Verkaufspreis
    }
setting-picture = { $prize } hat ein Bild
setting-no-picture = { $prize } hat kein Bild
setting-sheet-price = Ein Zusatzbogen kostet { $price }
setting-logo = Das Logo ist festgelegt
setting-no-logo = Es ist kein Logo festgelegt
setting-colour = Die Farbe ist { $colour }
setting-no-colour = Es ist keine Farbe festgelegt
setting-house-rules = Die Zeile mit Hausregeln lautet { $line }
setting-no-house-rules = Es ist keine Zeile mit Hausregeln festgelegt
setting-sponsors = Die Saalanzeige dankt { $count ->
        [one] { $count } Sponsor
       *[other] { $count } Sponsoren
    }
setting-coin = Geteilte Preise werden auf volle { $coin } abgerundet
setting-declare-auto = Der Computer erkennt jeden Gewinn
setting-declare-claim = Wer gewinnen will, ruft Bingo
setting-last-ball = Die letzte Kugel muss zum Bingo gehören
setting-any-ball = Die letzte Kugel muss nicht zum Bingo gehören
setting-skip-columns = Beim Ziehen werden Spalten ausgelassen, die die Runde nicht braucht
setting-every-column = Gezogen wird aus allen Spalten
setting-split-by-card = Bei Gleichstand wird nach Karten geteilt
setting-split-by-player = Bei Gleichstand wird nach Spielern geteilt
setting-one-prize = Ein Spieler gewinnt höchstens einen Preis je Spiel
setting-any-prizes = Ein Spieler darf in einem Spiel mehrere Preise gewinnen
setting-fresh-row = Eine Reihe, die gewonnen hat, kann den nächsten Preis nicht gewinnen
setting-any-row = Eine Reihe, die gewonnen hat, darf wieder gewinnen
rules-with-no-caller = { $marking ->
        [names] { $rules }; ohne Ansage, ein Name je Feld
        [names-once] { $rules }; ohne Ansage, je Feld ein anderer Name
       *[ticks] { $rules }; ohne Ansage
    }
event-daubed = Auf Karte { $id } { $count ->
        [one] ist { $count } Feld
       *[other] sind { $count } Felder
    } markiert
event-turned-down = Meldung von Karte { $id } abgelehnt
stage-with-growing-jackpot = { $calls ->
        [0] { $pattern } ({ $prizes }; wächst um { $step })
        [one] { $pattern } ({ $prizes }; wächst um { $step } und { $calls } Ziehung)
       *[other] { $pattern } ({ $prizes }; wächst um { $step } und { $calls } Ziehungen)
    }
rules-with-deck = { $rules }, mit { $deck }
auto-call-on-every = Die Automatik läuft, { $seconds ->
        [one] jede Sekunde
       *[other] alle { $seconds } Sekunden
    }.
auto-call-on = Die Automatik läuft.
auto-call-paused = Die Automatik ist angehalten.
opening-audience-screen = Die Saalanzeige wird geöffnet.
voice-is-on = Die Stimme ist an.
voice-is-off = Die Stimme ist aus.
theme-is = Darstellung: { $theme }.
event-room-opened = Live-Raum geöffnet
event-room-moved = Neuen Link für den Live-Raum erstellt
event-phones-unseated = Alle Handys vom Raum getrennt
event-asked-to-be-admitted = Um Einlass gebeten: { $names }
event-turned-away = { $count ->
        [one] { $count } Handy
       *[other] { $count } Handys
    } abgewiesen
event-helper-invited = Link für { $role ->
        [door] eine Kasse
        [checker] einen Prüfer
        [caller] eine Fernbedienung
       *[spare] ein Ersatzgerät
    } erstellt
event-played-elsewhere = Übersprungen, weil auf einem anderen Gerät gespielt: { $names }
event-helper-came = { $helper } ist jetzt im Team
event-helper-removed = { $helper } entfernt
event-checkers-accept = Prüfer dürfen Meldungen anerkennen
event-desk-accepts = Nur das Pult erkennt Meldungen an
event-taken-over = { $helper } hat übernommen
event-outranked = Angehalten, weil ein anderes Gerät übernommen hatte
event-settled = Festgestellt, dass der Raum weiter war
event-room-closed = Live-Raum geschlossen
event-joined-by-phone = Per Handy dazugekommen: { $names }
event-room-dealt = Der Live-Raum hat an { $count } Spieler ausgeteilt

event-true-shout = Per Handy kam ein gültiger Bingo-Ruf für { $cards }
lobby-door-closed = Der Einlass ist geschlossen
lobby-admits = Neue Spieler warten auf Einlass
lobby-open = Wer den Link hat, kann mitspielen
lobby-deals-and-daubs = { $entry }. Der Raum gibt jedem Spieler { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }, und Handys dürfen automatisch markieren
lobby-deals = { $entry }. Der Raum gibt jedem Spieler { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }

house-was-at-stage = { $verdict } Gewonnen hat sie in Runde { $stage }.
printed-for-undone-list = Karte { $id } wurde für eine andere Liste von { $deck } gedruckt, die inzwischen rückgängig gemacht wurde.
printed-for-other-deck = Karte { $id } wurde für { $deck } gedruckt, dieses Spiel läuft aber mit { $played }.
printed-for-removed-deck = Karte { $id } wurde für { $deck } gedruckt, das es in diesem Spielstand nicht mehr gibt.
came-into-play-after = Sie kam nach Ziehung { $call } ins Spiel.
printed-but-not-sold = Sie wurde hier gedruckt, aber nicht als verkauft ins Spiel genommen.
claim-before-any-call = In diesem Spiel wurde noch nichts gezogen. Für eine Meldung zum letzten Spiel gehen Sie mit „Rückgängig“ dorthin zurück.
claim-counts-though-earlier = Das war vor { $calls ->
        [one] { $calls } Ziehung
       *[other] { $calls } Ziehungen
    }. Es zählt trotzdem, denn Ihre Regeln erlauben späte Meldungen.
other-has-not-claimed = { $other } war mit Ziehung { $call } vollständig und hat sich nicht gemeldet.
accepting-pays = { $winners ->
        [one] Wird sie anerkannt, bekommt sie den { $kind ->
                [jackpot] Jackpot
               *[prize] Preis
            }: { $gets }.
       *[other] Wird sie anerkannt, bekommt sie einen Anteil am { $kind ->
                [jackpot] Jackpot
               *[prize] Preis
            }: { $gets }.
    }
complete-within-limit = Sie war innerhalb der Grenze von { $calls ->
        [one] { $calls } Ziehung
       *[other] { $calls } Ziehungen
    } vollständig.
paper-numbers-accepted-before = Diese Zahlen wurden für { $pattern } schon anerkannt, gemeldet von { $name }.
paper-displaces = Sie war zuerst vollständig. Wird sie anerkannt, verlieren die bisherigen Gewinner den ganzen Preis an sie.
can-claim-earlier-stage = Sie hatte { $pattern } mit Ziehung { $call }. Seit dem Ende jener Runde kam keine Kugel, sie kann dort also noch gemeldet werden.
prize-won-before = Den Preis gewann vorher { $winner }, mit Ziehung { $call }.
paper-beaten = Alle waren bis Ziehung { $call } gezogen, aber der Preis war da schon vergeben.
paper-wins = Alle wurden gezogen, bis Ziehung { $call }. Prüfen Sie, ob sie das Muster ergeben: { $pattern }.
paper-late = Zu spät. Alle waren bis Ziehung { $call } gezogen, und die letzte Kugel muss dabei sein.
paper-does-not-fit = Noch kein Gewinn. Diese wurden gezogen, passen aber nicht zum Muster: { $pattern }. Lassen Sie nur die Gewinnfelder vorlesen.
paper-not-called = Kein Gewinn. Nicht gezogen: { $balls }
paper-cannot-stand = Nur bei einer Karte, die hier im Spiel ist, lässt sich sehen, ob sie als letzte steht.
player-has-had-a-prize = { $name } hat in diesem Spiel schon einen Preis, und laut Hausregel gibt es nur einen je Spieler.
card-lacks-ball = Auf Karte { $id } steht { $ball } nicht.
claim-is-accepted-already =
    Die Meldung von Karte { $id } ist anerkannt. Widerrufen Sie sie zuerst.
    { -tip }Geben Sie `withdraw { $id }` ein.
cards-are-marked = { $count ->
        [0] Noch hat niemand etwas angekreuzt.
        [one] { $count } Karte hat Kreuze.
       *[other] { $count } Karten haben Kreuze.
    }
cards-still-standing = { $count ->
        [one] { $count } Karte steht noch.
       *[other] { $count } Karten stehen noch.
    }
bingo-for-last-standing = BINGO! Karte { $card }, { $held }, steht als letzte, bei Ziehung { $call }.

how-to-pay-earlier-stage = { -tip }Zum Auszahlen für jene Runde geben Sie `previous stage` und dann `accept { $id }` ein.
prize-line-won = { $call ->
        [0] Das hat sie gewonnen.
       *[other] Das hat sie mit Ziehung { $call } gewonnen.
    }
prize-line-wins = { $call ->
        [0] Sie gewinnt.
       *[other] Sie gewinnt, mit Ziehung { $call }.
    }
prize-line-given = { $call ->
        [0] Der Preis ist vergeben, obwohl sie rechtzeitig vollständig war.
       *[other] Der Preis ist vergeben, obwohl sie rechtzeitig vollständig war, mit Ziehung { $call }.
    }
prize-line-gone = Der Preis ist vergeben.
prize-line-for-another = Das ist für eine andere Karte.
how-to-pay = { -tip }Zum Auszahlen geben Sie `accept { $id }` ein.
how-to-share-even-so = { -tip }Soll sie trotzdem einen Anteil bekommen, geben Sie `accept { $id }` ein.
how-to-share = { -tip }Soll sie einen Anteil bekommen, geben Sie `accept { $id }` ein.
how-to-pay-for = { -tip }Zum Auszahlen für { $patterns } geben Sie `accept { $id }` ein.
how-to-pay-just-one = { -tip }Für nur einen Preis geben Sie `accept { $id } stage { $stage }` ein.
ball-was-call = { $ball } war Ziehung { $call }.
ball-is-wild = { $ball } ist ein Joker.
ball-has-not-been-called = { $ball } wurde NICHT gezogen.
stage-word-for-pattern = `stage { $stage }` für { $pattern }
paper-fits-several =
    Diese passen zu mehreren Preisen. Sehen Sie auf der Karte nach, welcher gemeint ist.
    { -tip }Ergänzen Sie { $choices }.
card-cannot-be-accepted = Karte { $id } kann nicht anerkannt werden. { $verdict }
card-wins-no-open-prize =
    Karte { $id } gewinnt keinen Preis, der noch offen ist.
    { -tip }Für einen schon vergebenen geben Sie `accept { $id } stage { $stage }` ein.
win-already-stands = Dieser Gewinn gilt schon. { $standing }
paper-cannot-be-accepted = Diese Papierkarte kann nicht anerkannt werden. { $why }
paper-already-accepted = Diese Papierkarte wurde schon anerkannt. Es wird nichts mehr ausgezahlt. Geben Sie für ein zweites Exemplar einen anderen Namen an.
shown-card = Karte { $id }
nobody-has-won-stage = Diese Runde hat noch niemand gewonnen.
shown-winners-after-answer = die Gewinner, sobald Sie die Lösung zeigen
shown-winners = die Gewinner
nothing-called-yet = Es wurde noch nichts gezogen.
shown-answer = die Lösung: { $answer }
audience-sees = Die Saalanzeige zeigt { $what }.
another-card-won-first =
    Eine andere Karte hat zuerst gewonnen. { $standing } Soll stattdessen gewinnen, wer ruft, stellen Sie ein, dass die Spieler Bingo rufen.
    { -tip }Geben Sie `set declare claim` ein.

mark-already-called = { $ball } wurde schon gezogen. Das ist also keine neue Ziehung.
mark-is-wild = { $ball } ist ein Joker. Das ist also keine neue Ziehung.
every-ball-called =
    Alle Kugeln sind gezogen.
    { -tip }Neues Spiel starten: `new game`
every-useful-ball-called =
    Alle Kugeln, die für diese Runde zählen, sind gezogen.
    { -tip }Neues Spiel starten: `new game`
call-is = Ziehung { $call }: { $ball }.
jackpot-limit-passed = Die Jackpot-Grenze von { $calls ->
        [one] { $calls } Ziehung
       *[other] { $calls } Ziehungen
    } ist überschritten.
advice-next-stage =
    Gehen Sie vor der nächsten Kugel zur nächsten Runde, um weiterzuspielen: { $pattern }.
    { -tip }Geben Sie `next stage` ein.
calls-left-standing = Es { $calls ->
        [one] bleibt { $calls } Ziehung
       *[other] bleiben { $calls } Ziehungen
    }.
still-complete = Weiterhin vollständig: { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }.
no-ball-called = Es wurde keine Kugel gezogen.
calls-and-balls = { $calls ->
        [one] { $calls } Ziehung
       *[other] { $calls } Ziehungen
    }: { $balls }
nearest-no-cards = Es sind keine Karten im Spiel.
held-card-needs = Karte { $id } ({ $name }) braucht noch { $away }.
card-needs = Karte { $id } braucht noch { $away }.
nearest-counts = Von { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }: { $complete } vollständig, bei { $one } fehlt ein Feld, bei { $two } fehlen zwei, bei { $three } drei.
any-of-these-would-win = Jede davon würde gewinnen: { $balls }

more-winners-unlisted =
    …und { $count } mehr.
    { -tip }`winners` listet alle auf.
id-with-printed = { $card } (Aufdruck { $printed })
id-of-book = { $card } aus Heft { $book }
bingo-for-name = BINGO! { $name }, Karte { $card }, hat { $what } mit Ziehung { $call }: { $balls }
bingo-for-card = BINGO! Karte { $card } hat { $what } mit Ziehung { $call }: { $balls }
still-open = Noch offen: { $patterns }.
nobody-has-won = Noch hat niemand gewonnen.
more-prizes-moved = …und { $count ->
        [one] { $count } weiterer Preis wurde
       *[other] { $count } weitere Preise wurden
    } neu vergeben.
prize-no-longer-stands = { $prize } gilt nicht mehr für { $winners }.
prize-goes-by-draw = { $prize } geht an { $winner }, ausgelost unter { $winners }.
prize-is-shared = { $prize } wird geteilt zwischen { $winners }.
prize-goes-to = { $prize } geht an { $winner }.
jackpot-was-out-of-reach = Die Jackpot-Grenze war überschritten, bevor die Runde begann oder die Karte ins Spiel kam.
sum-left-over = Als Rest bleibt: { $sum }.
count-of-other-winners = { $count } mehr
kind-of-prize = { $kind ->
        [jackpot] Jackpot
        [win] Gewinn
       *[prize] Preis
    }
the-prize-of-pattern = Der { $kind } für { $pattern }
the-prize-of-game = Der { $kind } aus Spiel { $game }, Runde { $stage }
the-prize-of-stage = Der { $kind } aus Runde { $stage }
the-only-prize = Der { $kind }
the-prize-with-worth = { $which } ({ $prize })

no-games-planned =
    Es sind keine Spiele geplant.
    { -tip }Um eines zu planen, geben Sie etwa `plan Opener pattern line prize 10` ein.
rules-and-next-time = { $rules }. Nächstes Mal: { $jackpots }
pot-and-limit = { $prize } in { $calls ->
        [one] { $calls } Ziehung
       *[other] { $calls } Ziehungen
    }
jackpot-stays-by-record = Der Jackpot von { $name } bleibt laut diesem Spielstand bei { $kept }. In der Datei steht { $filed }.
jackpot-stood-at = Der Jackpot von { $name } stand bei { $jackpots }.
game-keeps-its-rules =
    Das laufende Spiel behält seine Regeln. Für die neuen starten Sie es von vorn.
    { -tip }Dieses Spiel neu starten: `play { $name }`
plan-playing = { $name } (läuft)
plan-played = { $name } (gespielt)

how-to-keep-win = Um den Gewinn zu behalten und weiterzuspielen: `undo`, dann `pattern { $played } then { $next }`, dann `next stage`.
how-to-keep-jackpot = Um ihn samt Zuwachs für den nächsten Abend zu behalten, nehmen Sie ihn mit „plan“ ins Programm auf.
already-playing-for = Es wird schon gespielt: { $rules }.
setting-as-before = { $setting }, wie bisher.
lateness-is-moot =
    Der Computer erkennt jeden Gewinn sofort, zu spät kommt also keiner. Diese Regel zählt nur, wenn die Spieler Bingo rufen.
    { -tip }Um auf Rufe zu warten, geben Sie `set declare claim` ein.
game-and-stage = { $open ->
        [one] { $deck }, Spiel { $game }, Runde { $last } von { $stages }.
       *[other] { $deck }, Spiel { $game }, Runden { $first } bis { $last } von { $stages }.
    }
playing-for-rules = Gespielt wird: { $rules }.
how-to-draw-patterns = `patterns WORD` zeichnet die passenden.
pattern-already-here = Das Muster { $name } ist schon da.
count-of-pattern-ways = { $count ->
        [one] { $count } Möglichkeit
       *[other] { $count } Möglichkeiten
    }

jackpot-won-already =
    Um einen gewonnenen Jackpot wird an diesem Abend nicht noch einmal gespielt.
    { -tip }`jackpot` setzt einen neuen.
game-is-ready = Spiel { $number } ist bereit: Noch ist keine Kugel gezogen.
planned-game-is-ready =
    { $name } ist bereit: Noch ist keine Kugel gezogen.
    { -tip }`play GAME` startet ein anderes.
every-planned-game-played =
    Alle geplanten Spiele sind gespielt. Sie können ein Zusatzspiel spielen oder einen neuen Abend beginnen.
    { -tip }Zusatzspiel spielen: `new game`
    { -tip }`new evening` beginnt das Programm von vorn.
on-the-desk-in-place-of = { $name } liegt startbereit am Pult, anstelle von { $rules }.
on-the-desk = { $name } liegt startbereit am Pult.
last-game-ended-unpaid =
    Das letzte Spiel endete mit einer vollständigen Karte, aber ohne anerkannte Meldung.
    { -tip }Zurück zu diesem Spiel: `undo`
share-comes-to-nothing = Ein Anteil an den Einnahmen ergibt hier als Preis nichts, denn nur ein geplantes Spiel hat eigene Einnahmen.
ended-last-evenings-game = Das hat Spiel { $number } des letzten Abends beendet.
plan-is-now-for = Für { $name } gilt jetzt: { $rules }.
books-can-no-longer-win =
    Die Hefte { $books } können nicht mehr gewinnen. Ihr Geld steht in der Abrechnung von Abend { $evening }.
    { -tip }Zum Ansehen geben Sie `takings evening { $evening }` ein.
books-kept-with-sales = Die Hefte { $books } gelten samt ihren Verkäufen für diesen Abend.
books-kept = Die Hefte { $books } gelten für diesen Abend.
no-such-game-to-review = Dieses Spiel gibt es nicht: Der Spielstand hat bisher { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }.
reviewed-game-had-no-calls = In diesem Spiel wurde nichts gezogen.
reviewed-cards-in-play = Im Spiel: { $cards }.

prizes-other-than-money = { $count ->
        [one] { $count } Sachpreis
       *[other] { $count } Sachpreise
    }
money-plus-things = { $money }, dazu { $things }
report-is-empty = An diesem Abend wurde noch nicht gespielt.
report-paid-and-left = Insgesamt ausgezahlt: { $paid }. Rest aus geteilten Preisen: { $left }.
report-paid = Insgesamt ausgezahlt: { $paid }.
report-column-game = Spiel
report-column-name = Name
report-column-calls = Ziehungen
report-column-stage = Runde
report-column-pattern = Muster
report-column-prize = Preis
report-column-winner = Gewinner
report-column-card = Karte
report-column-on-call = Mit Ziehung
report-column-paid = Ausgezahlt
report-left-over = Rest
report-column-balls = Kugeln der Reihe nach
report-column-currency = Währung
report-column-evening = Abend
report-column-book = Heft
report-column-donor = Spender
report-column-value = Wert
report-column-deck = Set
report-by-hand = Von Hand eingegeben
report-taken-back = Gezogen und zurückgenommen
report-game-of-evening = Spiel { $place } von Abend { $evening } (Nr. { $number } in diesem Spielstand)
report-being-played = { $game } (läuft gerade)
report-count-of-calls = { $count ->
        [one] { $count } Ziehung
       *[other] { $count } Ziehungen
    }
report-winner-on-call = { $winner } mit Ziehung { $call }
report-no-winner = Kein Gewinner.
report-pattern-jackpot = { $pattern } (Jackpot)

sponsor-already-here = Das Bild dieses Sponsors ist schon da.
no-such-sponsor = Diesen Sponsor gibt es nicht: Der Spielstand hat { $count ->
        [one] { $count } Bild
       *[other] { $count } Bilder
    }.
shown-break = eine Pause von { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }

break-even-needs-price = Mit einem Heftpreis steht hier auch, wie viele Hefte Sie verkaufen müssen.
break-even-never = Die anteiligen Preise verbrauchen alle Einnahmen. Es bleibt also kein Überschuss, egal wie viele Hefte Sie verkaufen.
break-even = Bei { $price } je Heft müssen Sie { $books ->
        [one] { $books } Heft
       *[other] { $books } Hefte
    } verkaufen, um die Preise von { $sum } zu decken.
break-even-with-jackpots = Werden die Jackpots gewonnen, müssen Sie { $books } verkaufen, um { $sum } zu decken.
break-even-with-costs = Mit den bisherigen Ausgaben müssen Sie { $books } verkaufen, um { $sum } zu decken.

raffle-line-for = Tombola um { $prize }
raffle-line-plain = Tombola
raffle-line = { $fate ->
        [unclaimed] { $raffle }: { $ticket }, niemand hat sich gemeldet.
        [undone] { $raffle }: { $ticket }, zurückgenommen.
       *[claimed] { $raffle }: { $ticket }.
    }
no-raffle-drawn = An diesem Abend wurde noch nichts verlost.
no-tie-to-settle = In diesem Spiel ist kein Gleichstand mehr offen. Gelost wird nur um Sachpreise, denn Geld wird geteilt.
no-book-left-to-draw = Es ist kein verkauftes Heft mehr zu ziehen.
no-card-left-to-draw = Es ist keine verkaufte Karte mehr zu ziehen.
every-ticket-drawn = Alle diese Lose sind schon gezogen.
drum-had-and-holder = Im Lostopf { $count ->
        [one] war { $count } Los
       *[other] waren { $count } Lose
    }. Das gezogene hat { $name }.
drum-had = Im Lostopf { $count ->
        [one] war { $count } Los
       *[other] waren { $count } Lose
    }.
nothing-drawn-yet = Es wurde noch nichts gezogen.
shown-last-ticket = das letzte Los

takings-column-for = Für
takings-column-sales = Verkäufe
takings-column-donations = Spenden
takings-column-prizes = Preise
takings-column-costs = Ausgaben
takings-column-profit = Überschuss
ledger-sale = Verkauf
ledger-cost = Ausgabe
ledger-donation = Spende
ledger-line-for-game = { $line }, für { $game }
sheets-sold-at = { $count ->
        [one] { $count } Zusatzbogen
       *[other] { $count } Zusatzbögen
    } zu je { $price } verkauft: { $sum }.
books-sold-at = { $count ->
        [one] { $count } Heft
       *[other] { $count } Hefte
    } zu je { $price } verkauft: { $sum }.
books-left-unsold = { $count ->
        [one] { $count } Heft
       *[other] { $count } Hefte
    } von { $printed } gedruckten nicht verkauft.
cash-at-door = { $door } hat { $sum } eingenommen, nach Abzug der Erstattungen.
cash-at-desk = Das Pult hat { $sum } eingenommen, nach Abzug der Erstattungen.
cash-paid-ahead = Importierte Bestellungen ergeben { $sum }, vorab bezahlt.
book-price-is-spread = Der Heftpreis wird gleichmäßig auf die Spiele des Hefts verteilt.
cards-sold-at = { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } zu je { $price } verkauft: { $sum }.
card-price-is-spread = Ein Paketpreis wird gleichmäßig auf seine Karten verteilt, ein Kartenpreis auf die geplanten Spiele.
takings-cards = Karten
gave-prize-not-money = Bei { $name } gab es einen Sachpreis: { $thing }.
prizes-in-other-currency = Die Preise von { $name } waren in { $currency } und werden ohne Umrechnung addiert.
takings-whole-evening = Der Abend
no-such-evening = Diesen Abend gibt es nicht: Der Spielstand hat bisher { $count ->
        [one] { $count } Abend
       *[other] { $count } Abende
    }.
removable-takings-lines = Zeilen, die `takings remove N` entfernt: { $lines }.

sheet-from-another-evening = Dieser Bogen stammt von einem anderen Abend, aus dessen Heft { $book }.
sheet-of-another-deck = Dieser Bogen wurde mit einem anderen Set gedruckt: Er stammt aus Heft { $book } und gilt für { $game } (Farbe: { $colour }).
sheet-of-another-game = Dieser Bogen gehört zu einem anderen Spiel: Er stammt aus Heft { $book } und gilt für { $game } (Farbe: { $colour }).
book-card-out-of-play = Diese Karte aus Heft { $book } wurde aus dem Spiel genommen.
unsold-book-cannot-win = Heft { $book } wurde nicht verkauft und kann darum nicht gewinnen.
unsold-sheet-cannot-win = Dieser Bogen aus Heft { $book } wurde nicht verkauft und kann darum nicht gewinnen.
no-book-has-number = Kein Heft hat diese Nummer.
no-sheet-for-planned-game =
    Heft { $book } hat keinen Bogen für dieses Spiel.
    { -tip }`books` sagt, warum.
no-sheet-for-unplanned-game = Heft { $book } hat keinen Bogen für dieses Spiel. Das Spiel gehört nicht zum Programm.
code-is-no-card = Das ist nicht der Code einer Bingokarte.
code-is-for-several = Dieser Code gilt für mehrere Karten. Geben Sie die Nummer der gemeldeten ein.
card-in-no-book = Karte { $id } steht in keinem Heft dieses Spielstands. Vielleicht stammt sie von einem anderen Abend.
card-for-another-game = Karte { $id } gehört zu einem anderen Spiel: Dieses läuft mit { $deck }.

sheet-of-books = Bogen für { $game } ({ $books })
books-sold-so-far = { $extras ->
        [0] Verkauft: { $sold } von { $books ->
                [one] { $books } Heft
               *[other] { $books } Heften
            }, für { $sum }.
       *[other] Verkauft: { $sold } von { $books ->
                [one] { $books } Heft
               *[other] { $books } Heften
            } und { $extras ->
                [one] { $extras } Zusatzbogen
               *[other] { $extras } Zusatzbögen
            }, für { $sum }.
    }
no-books-printed = Für diesen Abend wurden keine Hefte gedruckt.
nothing-else-to-sell = Es ist nichts mehr zu verkaufen.
sold-without-price =
    Es ist kein Verkaufspreis festgelegt, darum steht dafür nichts in der Abrechnung. Legen Sie ihn fest, und ändern Sie ihn dann beim schon Verkauften.
    { -tip }Geben Sie `set price { $what } SUM` und dann `reprice { $what }s` ein.

game-played-already = { $game } wurde schon gespielt.
sold-after-game-began = Dieses Spiel hat schon begonnen. Das eben Verkaufte kann es nur mit einem Muster gewinnen, das nach Ziehung { $call } vollständig wird.
sold-has-a-prize = { $goods ->
        [card] Karte { $number }
       *[book] Heft { $number }
    } hat in diesem Spiel einen Preis. Erstatten Sie nach dem Spiel, oder widerrufen Sie zuerst die Meldung.
refund-sum = Erstatten Sie { $sum }.
how-to-print-books = Für diesen Abend wurden keine Hefte gedruckt. Planen Sie seine Spiele, und dann: print books 100 to books.pdf
books-not-sold = Nicht verkauft: { $books }.
goods-run-out = { $goods ->
        [card] Hier gehen die Karten aus. Noch zu verkaufen: { $count }.
       *[book] Hier gehen die Hefte aus. Noch zu verkaufen: nur { $count }. Drucken Sie zuerst mehr.
    }
card-is-no-number-of-books = Hier stehen die Zahlen einer Karte und keine Anzahl von Heften.
no-such-sheet-sold = Aus Heft { $book } wurde kein solcher Bogen verkauft.
none-such-sold = { $goods ->
        [card] Es wurde keine Karte { $number } verkauft.
       *[book] Es wurde kein Heft { $number } verkauft.
    }
none-sold-at-another-price = Nichts wurde für einen anderen Betrag als { $price } verkauft.
books-for-price = { $books } für { $price }
sold-at-several-prices = Es gab verschiedene Verkaufspreise: { $prices }. Nennen Sie die Nummern, bei denen er falsch war: reprice { $what } NUMBERS

cards-sold-so-far = Verkauft: { $sold } von { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }, für { $sum }.
sum-to-ask = { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }: { $sum }
bundle-price = { $count } für { $sum }
no-cards-in-stock =
    Sie haben keine Karten zum Verkauf. Drucken Sie welche, oder importieren Sie Ihre eigenen.
    { -tip }Geben Sie `import FILE stock` ein.
sheet-not-in-stock = Bogen { $number } ist nicht in Ihrem Bestand.
count-is-priced-by-sheet = Ganze Bögen werden als Pakete berechnet, die übrigen Karten einzeln.
unsold-card-cannot-win = Karte { $id } wurde für diesen Abend nicht verkauft und kann darum nicht gewinnen.
cards-are-back-in-stock = Die verkauften Karten sind zurück im Bestand und können erst gewinnen, wenn sie wieder verkauft sind.
typed-too-few = Das sind erst { $found } der { $count } Zahlen einer Karte.
typed-card-is-in-stock = Karte { $id } hat genau diese Zahlen.

books-need-a-programme =
    Ein Heft hat einen Bogen je geplantem Spiel, und es ist keines geplant. Planen Sie zuerst die Spiele.
    { -tip }Um eines zu planen, geben Sie etwa `plan Opener pattern line prize 10` ein.
books-after-the-evening =
    Alle Spiele dieses Abends sind gespielt. Beginnen Sie einen neuen Abend, bevor Sie dessen Hefte drucken.
    { -tip }Neuen Abend beginnen: `new evening`

mismatch-unplanned = Der Bogen für { $game } kann nicht gewinnen, weil dieses Spiel nicht im Programm steht.
mismatch-deck = Der Bogen für { $game } kann nicht gewinnen, weil er Karten von { $printed } hat und das Spiel mit { $planned } geplant ist.
mismatch-outdated = Der Bogen für { $game } zeigt noch { $old ->
        [name] den alten Namen
        [rules] die alten Muster oder Preise
       *[both] den alten Namen und die alten Muster oder Preise
    }. Seine Karten spielen trotzdem mit.
mismatch-no-sheet = Es gibt keinen Bogen für { $game }.
mismatch-order = Die Bögen haben eine andere Reihenfolge als das Programm.
mismatch-in-books = Hefte { $books }: { $fault }
loose-cards-in-play-too = Es sind auch Karten im Spiel, die in keinem Heft stehen. Um eine davon am Pult zu prüfen, schreiben Sie das Wort „card“ vor ihre Nummer.
no-book-is-sold =
    Kein Heft ist verkauft, also kann keines dieses Spiel gewinnen. Tragen Sie die Hefte ein, die an der Kasse verkauft wurden.
    { -tip }Um alle außer den übrig gebliebenen zu verkaufen, geben Sie `sell books all except NUMBERS` ein.

winner-and-others = { $others ->
        [0] { $first }
       *[other] { $first } und { $others } mehr
    }
card-not-in-batch = Karte { $id } gehört nicht zu diesem Stapel, { $batch }.
has-no-preview = Dafür gibt es keine Vorschau.
step-start = { $name } starten
step-play-on = Weiter: { $patterns }
step-next-game = Nächstes Spiel…
step-finish = Abschließen…
name-has-shouted = { $name } hat für { $what } gerufen, und Karte { $card } gewinnt. Nach der nächsten Kugel ist es zu spät.
player-has-shouted = Jemand hat für { $what } gerufen, und Karte { $card } gewinnt. Nach der nächsten Kugel ist es zu spät.
unfinished-shout = Ein gültiger Bingo-Ruf von einem Handy ist noch nicht beantwortet.
unfinished-stage = Es ist noch eine Runde zu spielen.
unfinished-claims = Es wurde keine Meldung anerkannt, obwohl { $count ->
        [one] { $count } Karte vollständig ist
       *[other] { $count } Karten vollständig sind
    }.
unfinished-prizes = Noch nicht gewonnen: { $patterns }.
unfinished-game = Noch hat es niemand gewonnen.
unfinished-before-any-ball = Es wurde noch keine Kugel gezogen. Das Spiel bleibt darum im Programm und kommt wieder dran.

prize-line-unfit = { $line } hat { $found ->
        [one] 1 Preis
       *[other] { $found } Preise
    }, jedes Spiel hat aber { $stages }. Trennen Sie die Preise eines Spiels mit Komma und Leerzeichen.
prize-row-too-long = { $line } hat mehr Zellen, als die Tabelle Überschriften hat.
prize-list-unfit = Die Liste hat Preise für { $listed } Spiele, Sie wollten aber { $games }.
games-out-of-range = Ein Abend hat 1 bis { $most } Spiele.

named-file-too-large = { $name } ist größer als die erlaubten { $mib } MiB.
workbook-has-no-visible-sheet = Diese Arbeitsmappe hat kein sichtbares Tabellenblatt.
encoding-was-guessed = { $name } wurde als { $encoding } gelesen. Wenn Buchstaben falsch aussehen, speichern Sie die Datei als UTF-8.
file-of-kind-is-not-text = Das sieht nach einer { $kind }-Datei aus, nicht nach Text. Speichern Sie sie als CSV oder reinen Text.
binary-data-is-not-text = Das sieht nach Binärdaten aus, nicht nach Text. Speichern Sie es als CSV oder reinen Text.
text-is-damaged-on-line = Dieser { $encoding }-Text ist in Zeile { $line } beschädigt. Speichern Sie ihn neu als UTF-8.
export-was-written = { $name } in { $file } gespeichert.

workbook-is-damaged = Diese Arbeitsmappe ist beschädigt ({ $why }). Speichern Sie sie neu oder als CSV.
workbook-rows-out-of-order = Zeilen in falscher Reihenfolge
workbook-cells-out-of-order = Zellen in falscher Reihenfolge
workbook-too-large = Diese Arbeitsmappe enthält mehr als die erlaubten { $mib } MiB.
several-sheets-to-import =
    Die Tabellenblätter { $sheets } enthalten jeweils Spieler oder Karten. Wählen Sie eines.
    { -tip }Nennen Sie es, etwa mit `sheet { $example }`.
workbook-has-no-such-sheet = Diese Arbeitsmappe hat kein Tabellenblatt { $name }. Sie hat { $sheets }.
file-has-no-sheets = Diese Datei ist keine Arbeitsmappe und hat darum keine Tabellenblätter.

file-is-no-picture = { $file } ist kein Bild oder beschädigt. Speichern Sie es als JPEG oder PNG.
file-is-heic = { $file } ist ein HEIC-Foto und lässt sich hier nicht lesen. Speichern Sie es als JPEG.
files-cannot-be-read = { $count } Dateien lassen sich nicht lesen.
files-are-heic = HEIC-Fotos, bitte als JPEG speichern: { $files }.
files-are-no-pictures = Keine Bilder oder beschädigt: { $files }.
files-are-no-sounds = Keine Tondateien oder beschädigt: { $files }.
file-is-no-sound = { $file } ist keine Tondatei. Wählen Sie MP3, M4A, AAC, Ogg, FLAC, WAV oder WebM.
media-file-too-large = { $kind ->
        [picture] { $file } ist größer als die erlaubten { $mib } MiB für ein Bild.
       *[sound] { $file } ist größer als die erlaubten { $mib } MiB für einen Ton.
    }
deck-media-too-large = Das ist mehr als die erlaubten { $mib } MiB für die Bilder und Töne eines Sets.
page-has-no-such-file = Die Seite hat keine Datei { $file }. Wählen Sie sie zusammen mit der Datei, in der sie genannt wird, oder ziehen Sie beide hierher.
page-has-files-of-one-name = Die Seite kann { $file } nicht von einer gleichnamigen Datei unterscheiden. Benennen Sie eine um, oder fügen Sie beim Bearbeiten des Sets den ganzen Ordner hinzu.

saved-hall-is-not-a-deck =
    { $name } ist ein gespeicherter Spielstand und kein Set. Öffnen Sie ihn mit „Datei laden“.
    { -tip }Geben Sie `restore` und den Dateinamen ein.
only-one-sheet-read = Nur das Tabellenblatt { $sheet } wurde gelesen.
saved-deck-is-newer = { $name } wurde mit einem neueren Bingo Hall gespeichert.
saved-deck-is-damaged = { $name } ist ein gespeichertes Set, aber beschädigt oder unvollständig.
saved-deck-lacks-media = { $name } ist unvollständig oder beschädigt: Es fehlt Bild oder Ton von { $items }. Besorgen Sie eine neue Kopie.
file-is-a-saved-deck =
    { $name } ist ein gespeichertes Set. Öffnen Sie es unter „Ihre Sets“.
    { -tip }`define deck NAME from FILE` liest es ein.
list-is-too-long = Diese Liste hat mehr als die erlaubten { $most } Begriffe je Set.
json-is-damaged = Das sieht nach JSON aus, aber Zeile { $line } lässt sich nicht lesen. In JSON steht jeder Text in doppelten Anführungszeichen, mit Kommas dazwischen.
no-column-of-items =
    Keine Spalte sagt, was auf den Karten steht. Wählen Sie die richtige.
    { -tip }Nennen Sie sie, etwa mit `column 2 text`.
stray-files-passed-over = Übergangen, weil kein Bild oder Ton eines Begriffs: { $files }.
blank-lines-passed-over = Leere Zeilen wurden übergangen.
each-cell-is-an-item = Jede Zelle wurde als Begriff gelesen.
column-by-example = Spalte { $column } ({ $example })
column-by-number = Spalte { $column }
bullets-left-out = Nummern oder Aufzählungszeichen der Liste wurden weggelassen.
totals-taken-as-item = Zeile { $line } sieht nach einer Summenzeile aus und wurde als Begriff übernommen.
lines-taken-whole = Jede Zeile wurde ganz übernommen, samt Kommas. Für einen Hinweis zum Begriff setzen Sie | vor den Hinweis.
line-has-more-cells = Zeile { $line } hat mehr Zellen als die anderen, ab { $text }. Gehört das zum Text davor, setzen Sie den ganzen Text in Anführungszeichen.
bad-time-on-line = Zeile { $line }: { $why }
not-a-time-in-seconds = { $text } ist keine Zeitangabe. Schreiben Sie Sekunden wie 75, oder 1:15.

use-as-name = Name
use-as-first-name = Vorname
use-as-last-name = Nachname
use-as-count = Kartenanzahl
use-as-ids = Kartennummern
use-as-serial = Seriennummer
use-as-status = Status
use-as-email = E-Mail (nicht gespeichert)
use-as-cells = Zahlen einer Karte
use-as-text = Text auf den Karten
use-as-clue = Hinweis für die Ansage
use-as-second-line = zweite Zeile
use-as-picture = Bild
use-as-sound = Ton
use-as-start = Beginn des Tons
use-as-length = Dauer des Tons
use-as-nothing = nicht verwendet

answer-their-sum = ihre Summe
answer-first-and-last-name = Vor- und Nachname
answer-none-of-them = keine davon
answer-is-count = ja
answer-is-not-count = nein
answer-last-name = Nachname
answer-something-else = etwas anderes
words-for-answer = `{ $words }` für „{ $answer }“
add-answer-to-command = { -tip }Ergänzen Sie den Befehl um { $answers }.
which-column-is = Welche Spalte enthält „{ $meaning }“: { $columns }?
counts-or-ids-under = Die Zahlen unter { $title } könnten die Kartenanzahl oder Kartennummern sein.
does-column-give-count = Steht unter { $title }, wie viele Karten auszuteilen sind?

fault-at-line = Zeile { $line }: { $reason }
fault-at-column = Zeile { $line }, Spalte { $column }: { $reason }
same-fault-elsewhere = Ebenso an { $count ->
        [one] { $count } weiteren Stelle
       *[other] { $count } weiteren Stellen
    }.
same-fault-up-to-line = Ebenso an { $count ->
        [one] { $count } weiteren Stelle
       *[other] { $count } weiteren Stellen
    }, bis Zeile { $line }.
same-fault-on-lines = Ebenso an { $count ->
        [one] { $count } weiteren Stelle: Zeile
       *[other] { $count } weiteren Stellen: Zeilen
    } { $lines }.
same-fault-on-lines-and-more = Ebenso an { $count ->
        [one] { $count } weiteren Stelle: Zeile
       *[other] { $count } weiteren Stellen: Zeilen
    } { $lines }…
items-and-more = { $items } und { $count } mehr

import-file-too-large = Die Datei ist größer als die erlaubten { $mib } MiB.
import-passes-hall-limit = { $noun ->
        [player] Das sind mehr als die erlaubten { $most } Spieler je Spielstand.
       *[card] Das sind mehr als die erlaubten { $most } Karten je Spielstand.
    }
nothing-to-import = Hier stehen keine Spieler oder Karten.
every-row-left-out = Alle Zeilen wurden weggelassen. Es bleiben also keine Spieler oder Karten.
import-is-of-another-game = Das sind Karten für { $game }, hier wird aber Bingo mit { $hall } gespielt.
change-deck-and-import =
    Wechseln Sie zu deren Set, und importieren Sie erneut.
    { -tip }`use deck` wechselt es.
change-game-and-import = { -tip }Um das Spiel zu wechseln, geben Sie `new hall { $balls }` ein und importieren erneut. Dieser Spielstand bleibt erhalten.
no-card-to-open = Hier steht keine Karte. Schreiben Sie fünf Zeilen mit je fünf Zahlen, in der Mitte X oder 0.
several-cards-to-open =
    Hier stehen { $count } Karten, öffnen lässt sich aber nur eine. Mehrere können Sie importieren.
    { -tip }`open` nimmt eine, `import` mehrere.

not-a-number-of-game = { $text } ist keine Zahl beim Bingo mit { $game }. Dort gibt es 1 bis { $highest }.
cell-is-blank = Dieses Feld ist leer. Schreiben Sie seine Zahl, oder X, wenn es markiert ist.
row-has-wrong-length = Beim Bingo mit { $game } hat eine Reihe { $needed } Zahlen, diese hat { $found }.
card-has-wrong-row-count = Beim Bingo mit { $game } hat eine Karte { $needed } Reihen, diese hat { $found }.
grids-side-by-side-uneven = Hier stehen { $grids } Karten nebeneinander, und die { $found } Zahlen dieser Zeile lassen sich nicht darauf aufteilen.
column-has-wrong-length = Spalte { $name } hat { $found ->
        [one] { $found } Feld
       *[other] { $found } Felder
    }, braucht aber { $needed }.
column-is-missing = Spalte { $name } fehlt.
line-has-wrong-length = Hier stehen { $found } Zahlen. Beim Bingo mit { $game } hat eine Karte { $row } je Reihe und { $all } insgesamt.
ticket-rows-are-missing = Die Reihen fehlen: Das sind die 15 Zahlen einer Karte, aber nicht fünf je Reihe.
text-in-free-centre = Die Mitte ist frei, dort kann nicht { $text } stehen. Schreiben Sie 0, X oder ein Wort hinein.
columns-must-spell-bingo = Die Spalten müssen B, I, N, G und O heißen, jede einmal.
label-without-card = Auf diese Zeile folgt keine Karte. Seriennummer und Besitzer gehören über die Zahlen einer Karte.
card-has-second-label = Diese Karte hat schon eine Seriennummer oder einen Besitzer, und { $text } wäre eine zweite Angabe.
bracket-never-closed = Die Klammer { $sign } wird nicht geschlossen.
text-does-not-belong = { $text } gehört nicht hierher.
brackets-too-deep = Die Klammern sind zu tief verschachtelt.
brackets-are-not-a-card = Das ist keine Karte. Schreiben Sie eine so: {"{"}'B': [7, 15, 11, 2, 10], 'I': …{"}"}.

heading-is-repeated = Die Überschrift { $heading } kommt doppelt vor. Entfernen oder ändern Sie eine davon.
card-has-no-such-cell = Beim Bingo mit { $game } hat eine Karte kein Feld { $cell }.
heading-is-missing = Für { $cell } fehlt die Überschrift.
cell-has-no-heading = { $text } hat keine Überschrift. Gehört es zur Zelle davor, setzen Sie beides zusammen in Anführungszeichen.
numbers-above-headings = Diese Zahlen stehen über den Überschriften. Importieren Sie sie aus einer eigenen Datei.
cell-is-unexplained = Es ist unklar, was { $text } ist. Gehört es zum Namen, setzen Sie beides zusammen in Anführungszeichen.
row-seems-to-hold-card = Diese Zeile enthält anscheinend die Zahlen einer Karte.
no-column-of-names =
    Keine Spalte scheint Namen zu enthalten. Wählen Sie die richtige.
    { -tip }Nennen Sie sie, etwa mit `column 2 name`.
file-has-no-such-column = Diese Datei hat keine Spalte { $column }. Nennen Sie ihre Nummer, oder ihre Überschrift in Anführungszeichen.
line-has-no-headings = Zeile { $line } hat keine Überschriften: Sie ist leer oder Teil einer anderen Zeile.
grids-and-brackets-mixed = Hier sind Raster und Klammern gemischt. Importieren Sie sie aus getrennten Dateien.
cell-holds-spreadsheet-error = Zelle { $cell } enthält den Tabellenfehler { $error }. Korrigieren Sie die Formel, oder tippen Sie den Wert ein.
cell-turned-into-date = Das Tabellenprogramm hat aus Zelle { $cell } ein Datum gemacht. Das passiert bei Kartennummern wie 1-5. Formatieren Sie die Spalte als Text, und tippen Sie den Wert neu ein.
cell-is-not-a-count = { $text } ist keine Kartenanzahl. Schreiben Sie eine ganze Zahl, etwa 3.
number-is-count-or-id = { $number } könnte die Kartenanzahl oder eine Kartennummer sein.
row-count-differs-from-ids = Diese Zeile verlangt { $asked ->
        [one] { $asked } Karte
       *[other] { $asked } Karten
    }, nennt aber { $given }.
import-has-ticket-zero = Bei 90 Kugeln gibt es keine Karte 0. Die Nummern beginnen bei 1.
card-already-on-line = Karte { $card } steht schon in Zeile { $line }.
same-numbers-as-line = Diese Karte hat dieselben Zahlen wie die in Zeile { $line }.

column-range-read-as = { $first } bis { $last } als { $meaning }
columns-read-as = { $columns } als { $meaning }
read-all-columns = Gelesen: { $uses }.
read-some-columns = Gelesen: { $uses }. Nicht verwendet: { $unused }.
numbers-under-read-as-ids = Die Zahlen unter { $title } wurden als Kartennummern gelesen, nicht als Kartenanzahl.
ticket-numbers-not-used = Die langen Zahlen unter { $title } stammen wohl von einer Ticketseite und wurden darum nicht als Kartennummern gelesen.
numbers-beside-names-read-as = Die Zahlen neben den Namen wurden als { $meaning } gelesen.
how-to-read-numbers-otherwise =
    Falls „{ $meaning }“ gemeint ist, machen Sie das rückgängig und wählen es beim erneuten Import für diese Spalte.
    { -tip }Geben Sie `undo` ein, und hängen Sie `{ $words }` an den Befehl an.
number-read-as-part-of-name = { $name } wurde als Name gelesen. Setzen Sie vor eine Kartenanzahl ein Komma.
contacts-not-stored = E-Mail-Adressen und Telefonnummern wurden nicht gespeichert.
labels-read-as-serials = Angaben wie { $example } wurden als Seriennummern der Karten gelesen.
rows-kept-by-status = Übernommen wurden Zeilen mit dem Status { $statuses }.
text-past-headings-not-used = Text rechts von der letzten Überschrift wurde nicht verwendet.
no-column-gives-cards =
    Keine Spalte nennt Karten. Um welche auszuteilen, importieren Sie die Datei erneut und wählen die Anzahl.
    { -tip }Hängen Sie `deal 1` an den Befehl an, oder `deal 1 per-row`, wenn jede Zeile ein Ticket ist.
read-as-earlier-file =
    Die Datei wurde so gelesen, wie Sie es bei einer früheren mit diesen Überschriften gewählt haben.
    { -tip }Mit `guess` wird das vergessen.
lines-left-out-as-asked = Wie gewünscht weggelassen: Zeile { $lines }.

quoted-row = Zeile { $line } ({ $text })
rows-skipped-as-cancelled = Übersprungen, weil erstattet, storniert oder abgesagt: { $rows }.
rows-perhaps-unpaid = Übernommen, aber vielleicht nicht ganz bezahlt: { $rows }.
rows-skipped-as-refunds = Als Erstattung übersprungen: { $rows }. Hat die erstattete Bestellung eine eigene Zeile, lassen Sie auch diese weg.
rows-perhaps-cancelled = Übernommen, obwohl laut einer Zelle etwas storniert ist oder jemand nicht kommt: { $rows }.
rows-added-up = Mit einer früheren Zeile desselben Spielers zusammengezählt: { $rows }.
rows-taken-as-repeats = Als Wiederholung einer früheren Zeile gewertet: { $rows }.
rows-skipped-as-repeats = Als Wiederholung übersprungen: { $rows }.
rows-of-namesakes = Nummeriert, weil ein früherer Spieler denselben Namen, aber eine andere E-Mail-Adresse oder Nummer hat: { $rows }.
rows-with-email-in-name = E-Mail-Adressen werden nicht gespeichert und wurden darum aus dem Namen entfernt: { $rows }.
rows-with-unusual-column = So übernommen, obwohl eine Zahl weit weg von ihrer üblichen Spalte steht: { $rows }.
rows-without-name = Übersprungen, weil der Name fehlt: { $rows }.
rows-skipped-as-totals = Als Summe übersprungen: { $rows }.
rows-with-unused-keys = Nicht verwendete Schlüssel: { $rows }.
rows-with-shared-serial = Nicht als Seriennummer gewertet, weil es über mehreren Karten steht: { $rows }.
rows-skipped = Übersprungen: { $rows }.

row-is-cancelled = Storniert
row-is-a-refund = Erstattung
row-may-be-cancelled = Storniert?
row-has-no-name = Kein Name
row-is-a-total = Summe
row-is-skipped = Übersprungen
row-may-be-unpaid = Unbezahlt?
row-is-added-up = Addiert
row-is-a-repeat = Doppelt
row-is-a-namesake = Gleicher Name

row-has-unusual-column = Unübliche Spalte

typed-too-many = Eine Karte hat nur { $count } Zahlen.
typed-no-such-number = Bei { $game } gibt es keine Zahl { $number }.
typed-out-of-order = { $number } kann in Reihe { $row } nicht auf { $before } folgen: Jede Zahl steht in einer späteren Spalte als die davor.

user-exists = Es gibt schon einen Spieler namens { $name }.
no-such-user = Es gibt keinen Spieler namens { $name }.{ $suggestion }
card-already-in-play = Karte { $id } ist schon im Spiel, { $held }.
card-has-same-numbers = Karte { $id } ist im Spiel und hat dieselben Zahlen.
card-is-not-in-play = Karte { $id } ist nicht im Spiel.{ $suggestion }
no-ticket-zero = Bei 90 Kugeln gibt es keine Karte 0. Die Karten 1 bis 6 sind der erste Streifen.
passes-the-limit = Das sind mehr als die erlaubten { $limit } { $what ->
        [books] Hefte je Abend
        [bundle] Karten je Paket
        [cards] Karten in diesem Spielstand
        [decks] eigenen Sets
        [games] Spiele je Programm
        [helpers] Helfer zugleich
        [lines] Zeilen in der Abrechnung eines Abends
        [patterns] eigenen Muster
        [sponsors] Sponsoren
        [stages] Runden je Spiel
        [tickets] Lose je Tombola
        [users] Spieler
       *[other] { $what }
    }.
ball-not-called-in-game = { $ball } wurde in diesem Spiel nicht gezogen.
ball-only-wild = { $ball } wurde nie gezogen, sondern durch die erste Kugel zum Joker. Um das zu ändern, nehmen Sie die erste Kugel zurück.
ball-already-called = { $ball } wurde schon gezogen.
no-such-ball-in-variant = Beim Bingo mit { $variant } gibt es keine Kugel { $ball }.
no-such-stage =
    Es gibt keine Runde { $wanted }: Dieses Spiel hat { $stages }.
    { -tip }`pattern P then P` legt mehr an.
wilds-too-late = Joker ergeben sich aus der ersten Kugel und lassen sich nach der zweiten nicht mehr ändern.
jackpot-limit-range = Eine Jackpot-Grenze liegt bei 1 bis { $calls } Ziehungen.
coin-worth-nothing = Die kleinste Münze muss mehr als null wert sein.
no-claim-accepted-from = In dieser Runde wurde keine Meldung von { $who } anerkannt.
pattern-name-taken = Es gibt schon ein Muster namens { $name }. Wählen Sie einen anderen Namen.
pattern-cannot-be-removed = Das Muster { $name } lässt sich nicht entfernen, denn { $why }.
no-such-planned-game = Im Programm gibt es kein Spiel namens { $name }.{ $suggestion }
planned-game-exists = Im Programm gibt es schon ein Spiel namens { $name }.
no-such-place-in-programme = Das Programm hat keinen Platz { $wanted }: Seine Spiele gehen von 1 bis { $games }.
game-out-of-turn = Spiel { $game } kann nicht als Nächstes kommen.
stage-not-being-played = Runde { $stage } wird gerade nicht gespielt.
no-such-deck =
    Es gibt kein Set namens { $name }.{ $suggestion }
    { -tip }`decks` listet sie auf.
deck-too-late =
    Dieses Spiel hat begonnen, sein Set lässt sich nicht mehr ändern. Starten Sie zuerst ein anderes Spiel.
    { -tip }Geben Sie `new game` ein.
deck-cannot-be-removed = Das Set { $name } lässt sich nicht entfernen, denn { $why }.
deck-handed-out = Das würde schon verteilte Karten von { $name } ändern, denn { $why }.
wilds-need-numbers = Joker richten sich nach der Zahl einer Kugel. Es gibt sie darum nur in den Zahlenspielen.
list-has-too-few-faces = Die Liste ist zu kurz, um allen verschiedene Karten zu geben: Sie reicht für höchstens { $most }. Ergänzen Sie Begriffe.
list-card-follows-from-id = Eine Karte eines eigenen Sets ergibt sich aus ihrer Kartennummer und lässt sich nicht über ihre Begriffe angeben.
book-has-no-sheet-for = Heft { $book } hat keinen Bogen für { $game }.
card-is-in-book = Karte { $id } steht in Heft { $book } und spielt mit, wenn es verkauft ist.
sheet-name-taken = Die Hefte haben schon einen anderen Bogen namens { $name }. Wählen Sie einen anderen Namen.
books-unsound = Diese Hefte sind in sich nicht stimmig.
no-such-takings-line =
    Die Abrechnung dieses Abends hat keine Zeile { $line }.
    { -tip }`takings` listet sie auf.
game-has-no-caller = Dieses Spiel läuft ohne Ansage, es wird also nichts gezogen. Die Spieler kreuzen selbst an.
game-has-a-caller = Dieses Spiel läuft mit Ansage. Die Karten werden nach den Ziehungen markiert.
caller-too-late =
    Dieses Spiel hat begonnen. Wie markiert wird, lässt sich nicht mehr ändern. Starten Sie zuerst ein anderes Spiel.
    { -tip }Geben Sie `new game` ein.
rule-needs-calls = { $rule ->
        [wild] Jokerzahlen ergeben sich aus der ersten Ziehung, und ein Spiel ohne Ansage hat keine.
        [jackpot] Ein Jackpot wird innerhalb einer Zahl von Ziehungen gewonnen, und ein Spiel ohne Ansage hat keine.
       *[stand-up] Bingo im Stehen geht nur mit Ansage.
    }
card-has-shown-nothing = Für Karte { $id } gibt es keine Meldung zum Ablehnen.
stand-up-stands-alone = Bingo im Stehen geht nicht gleichzeitig mit einem anderen Preis.
share-range = Ein Anteil liegt bei 1% bis 100%.
book-of-no-books = Heft { $book } gehört nicht zu diesem Abend: Er hat keine Hefte.
book-not-this-evenings = Heft { $book } gehört nicht zu diesem Abend: Er hat die Hefte { $books }.
sheet-already-sold = Ein Bogen aus Heft { $book } ist schon verkauft.
sheet-already-sold-to = Ein Bogen aus Heft { $book } ist schon an { $name } verkauft.
book-sold-otherwise = Heft { $book } wurde nicht so verkauft. Erstatten Sie ein ganzes Heft als Heft und einen Zusatzbogen als Bogen.
already-sold = { $goods ->
        [card] Karte { $number } ist schon verkauft.
       *[book] Heft { $number } ist schon verkauft.
    }
already-sold-to = { $goods ->
        [card] Karte { $number } ist schon an { $name } verkauft.
       *[book] Heft { $number } ist schon an { $name } verkauft.
    }
has-not-been-sold = { $goods ->
        [card] Karte { $number } wurde nicht verkauft.
       *[book] Heft { $number } wurde nicht verkauft.
    }
user-has-bought =
    { $goods ->
        [card] { $name } hat Karten gekauft ({ $numbers }). Erstatten Sie diese zuerst.
       *[book] { $name } hat Hefte gekauft ({ $numbers }). Erstatten Sie diese zuerst.
    }
    { -tip }Geben Sie `unsell { $goods }s { $numbers }` ein.
card-not-in-stock = Karte { $id } ist nicht in Ihrem Bestand.
card-is-in-stock = Karte { $id } ist schon in Ihrem Bestand und spielt mit, wenn sie verkauft ist.
with-no-holder = ohne Besitzer
held-by-name = bei { $name }
how-to-add-user = { -tip }Zum Hinzufügen geben Sie `add user { $name }` ein.

kept-as-built-in = es ist fest eingebaut
kept-for-cards-in-play = Karten davon sind im Spiel
kept-for-a-game = dieses oder ein geplantes Spiel verwendet es
kept-for-books = damit wurden Hefte gedruckt
kept-as-played-with = damit wurde schon gespielt
kept-for-this-game = dieses Spiel verwendet es
kept-for-planned-game = das geplante Spiel { $name } verwendet es

flaw-not-a-hall = das ist kein gespeicherter Spielstand, denn der beginnt mit „{ $magic } { $version }“
flaw-newer = er wurde mit einem neueren Bingo Hall im Format { $format } gespeichert, dieses liest Format { $version }
flaw-unknown-entry = er enthält einen Eintrag, den nur ein neueres Bingo Hall kennt
flaw-damaged = die Zeile ist beschädigt, oder davor fehlt eine
flaw-cut = die Datei bricht hier ab
flaw-after-end = nach dem Ende steht noch Text
flaw-impossible = das kann nicht geschehen sein ({ $why })
impossible-undo = es gibt nichts rückgängig zu machen
impossible-redo = es gibt nichts zu wiederholen
impossible-continuation = es gibt keinen Schritt zum Fortsetzen
impossible-game = ein Spiel fehlt
impossible-opening = der Spielstand ist schon offen
impossible-printing = kein PDF fasst so viele Karten
flaw-at-line = Zeile { $line }: { $flaw }
history-at-fault = Der gespeicherte Verlauf ist fehlerhaft: { $flaw }.

start-75 = 75 Kugeln
start-75-about = 5 mal 5, amerikanisch
start-90 = 90 Kugeln
start-90-about = 3 Reihen, britisch
start-80 = 80 Kugeln
start-80-about = 4 mal 4
start-30 = 30 Kugeln
start-30-about = 3 mal 3, schnell
start-tambola = Tambola
start-tambola-about = Sieben Preise zugleich
start-loto = Loto (Frankreich)
start-loto-about = Von Quine bis Carton plein
start-tombola-about = Von Ambo bis Tombolino
start-tombola = Italienische Tombola

helper-badge = { $role ->
        [door] Kasse
        [checker] Prüfer
        [caller] Fernbedienung
       *[spare] Ersatzgerät
    } { $number }
door-relies-on-it = Das lässt sich nicht mehr ändern, weil ein späterer Verkauf oder eine Erstattung von { $door } davon abhängt.

exact-odds-for = Exakte Chancen für { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
simulated-odds-for = Simulierte Chancen für { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }, aus { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    }
mean-calls = Durchschnitt: { $mean } Ziehungen
median-calls = Median: { $median ->
        [one] { $median } Ziehung
       *[other] { $median } Ziehungen
    }
won-by-call = Gewonnen bis Ziehung: { $p10 } in 10 % der Spiele, { $p25 } in 25 %, { $p75 } in 75 %, { $p90 } in 90 %, { $p99 } in 99 %
chance-of-a-tie = Chance auf Gleichstand: { $chance }
expected-winners = Erwartete Gewinner: { $winners }
game-takes-about = Bei { $pace ->
        [one] { $pace } Sekunde
       *[other] { $pace } Sekunden
    } je Ziehung dauert es etwa { $mean }. Neun von zehn Spielen dauern höchstens { $long }.
programme-needs-about = Das Programm mit { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    } braucht etwa { $time } für die Ansage, ohne Pausen und Prüfungen.
jackpot-falls-on = Bei einer Grenze von { $calls ->
        [one] { $calls } Ziehung
       *[other] { $calls } Ziehungen
    } fällt der Jackpot an { $chance } der Abende.
chance-with-cards-held = Mit { $held } von { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } beträgt die Chance auf den Preis oder einen Anteil { $chance }. Zu erwarten sind { $share } des Preisgelds.
prize-is-shared-in = Der Preis wird in { $chance } der Spiele geteilt.
later-prize-goes = Preis { $place } fällt im Schnitt bei Ziehung { $call }.
later-prize-may-go = Preis { $place } fällt in { $chance } der Spiele, im Schnitt bei Ziehung { $call }. In den anderen bleibt wegen Gleichstands keine Karte dafür übrig.
later-prize-never-goes = Für Preis { $place } gibt es zu wenige Karten.
later-prizes-method = { $games ->
        [0] Das ist exakt.
       *[other] Das ist mit { $games } Spielen simuliert.
    }
odds-of-pattern = Muster: { $pattern }
evening-takes-about = Mit { $books ->
        [one] { $books } Heft
       *[other] { $books } Heften
    } und { $pace ->
        [one] { $pace } Sekunde
       *[other] { $pace } Sekunden
    } je Ziehung dauert der Abend etwa { $total }, ohne Pausen. Das sind { $calling } Ansage und je { $claim } Sekunden für { $prizes ->
        [one] { $prizes } Preis
       *[other] { $prizes } Preise
    }.

chances-are-simulated = Simuliert mit { $trials ->
        [one] { $trials } möglichen Spielverlauf
       *[other] { $trials } möglichen Spielverläufen
    }. Ein Gleichstand zählt für alle Beteiligten.
these-are-the-likeliest = Das sind die { $count } mit den besten Chancen.
chances-are-for-prize = Diese Chancen gelten für { $prize }.

time-in-seconds = { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
time-in-minutes = { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
time-in-hours = { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    } { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
chance-as-one-in = { $percent } (etwa 1 von { $count })
chance-near-none = unter 0,1 %
chance-near-certain = über 99,9 %

simulated-calls = Minimum: { $min }
    Maximum: { $max }
    Durchschnitt: { $average }
simulated-games-of-cards = Simuliert: { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    } mit { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
interval-of-average = 95-%-Konfidenzintervall des Durchschnitts: { $low } bis { $high }
simulated-ties = Gleichstand: { $share } der Spiele; { $winners } Gewinner je Spiel
won-with-lines = Gewonnen mit: Zeile { $rows }, Spalte { $columns }, Diagonale { $diagonals }. Ein Spiel kann mehrere haben.
games-by-winning-call = Spiele nach entscheidender Ziehung:
simulated-pattern-and-seed = Muster: { $pattern }
    Startwert: { $seed }
cancelled-before-any-game = Abgebrochen, bevor ein Spiel fertig war.
cancelled-after-games = Abgebrochen nach { $played } von { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    }.

simulated-cards-out-of-range = Ein Spiel hat 1 bis { $most } Karten, nicht { $count }.
simulated-games-out-of-range = Eine Simulation hat 1 bis { $most } Spiele, nicht { $count }.
ways-are-not-a-pattern = Diese Möglichkeiten sind kein Muster für Bingo mit { $game }.
held-cards-out-of-range = Sie können 1 bis { $cards } der Karten im Spiel haben, nicht { $held }.
jackpot-nights-out-of-range = Ein Jackpot kann an einem von 1 oder mehr Abenden fallen, nicht an einem von { $nights }.
forecast-has-no-cards = Es sind keine Karten im Spiel.
forecast-has-too-many-cards = Ein Spiel hat höchstens { $most } Karten.
pattern-has-too-many-ways = Dieses Muster hat so viele Möglichkeiten, dass die Chancen für höchstens { $most } Karten berechnet werden.
forecast-has-too-many-holders = Besitzer werden bis { $most } nummeriert.
cards-are-not-of-game = Manche davon sind keine Karten für { $game }.

pages-sent-to-browser = { $pages ->
        [one] { $pages } Seite
       *[other] { $pages } Seiten
    } zum Drucken an den Browser gegeben.
pages-written-to-file = { $file } gespeichert: { $pages ->
        [one] { $pages } Seite
       *[other] { $pages } Seiten
    }.
pages-hold-books = Inhalt: { $books }.

words-too-long-for-qr-codes = Diese Karten haben keine QR-Codes, weil ihre Wörter die Codes zu fein zum Scannen machen würden. Weniger Karten je Seite lassen Platz für größere.
pictures-not-printed = Bei { $count ->
        [one] { $count } Bild, das nicht zu finden oder zu lesen war
       *[other] { $count } Bildern, die nicht zu finden oder zu lesen waren
    }, wird nur der Text gedruckt.
how-to-gather-books = Drucken Sie einseitig. Jedes Spiel hat { $pages ->
    [one] { $pages } Seite
   *[other] { $pages } Seiten am Stück
  }, für seine eigene Papierfarbe. { $piles ->
        [1] Stellen Sie dann jedes Heft nach seiner Nummer zusammen.
       *[other] Schneiden Sie dann alles in { $piles } Stapel, und stellen Sie jedes Heft nach seiner Nummer zusammen.
    }
how-to-staple-books = Drucken Sie einseitig, und lassen Sie die Seiten in ihrer Reihenfolge. { $piles ->
        [1] Heften Sie dann je { $sheets } Bögen zusammen: Das ist ein ganzes Heft.
       *[other] Schneiden Sie dann alles in { $piles } Stapel, und heften Sie je { $sheets } Bögen zusammen: Das ist ein ganzes Heft.
    }

print-has-no-cards = Es gibt keine Karten zu drucken.
pdf-has-too-many-cards = Ein PDF fasst höchstens { $most } Karten, dieses hätte { $count }. Drucken Sie in mehreren Teilen.
wrong-cards-per-page = Auf eine Seite passen 1, 2, 4 oder 6 Karten, nicht { $count }.
print-has-ticket-zero = Bei 90 Kugeln gibt es keine Karte 0. Die Nummern beginnen bei 1.
card-has-two-holders = Karte { $card } hat zwei Besitzer.
imported-card-not-valid = Die importierte Karte { $card } ist ungültig. { $why }
title-breaks-name-rules = Für den Titel gelten dieselben Regeln wie für Namen. { $why }
print-has-no-games = Das Programm hat keine Spiele zum Drucken.
programme-too-large-to-print = Ein Programm hat höchstens { $games } Spiele mit je 1 bis { $stages } Runden.
pattern-does-not-fit-cards = Das Muster { $pattern } passt nicht auf Karten für { $game }.
printed-text-not-one-line = { $text } muss eine Zeile mit höchstens { $most } Zeichen sein.
font-cannot-show-text = Keine Schrift hier kann { $text } in einem PDF darstellen. Drucken Sie im Browser, der mehr Schriften hat, oder lassen Sie den Text weg.
pdf-not-written = Das PDF ließ sich nicht speichern: { $why }.

sheet-callers-sheet = Ziehungsbogen
sheet-callers-list = Ansageliste
sheet-numbers-called = Gezogene Zahlen
sheet-order-of-calls = Reihenfolge
sheet-winners = Gewinner
sheet-name = Name
sheet-card = Karte
sheet-on-call = Ziehung
sheet-pattern = Muster
sheet-prize = Preis
sheet-date = Datum
sheet-game = Spiel
sheet-counted-by = Gezählt von
sheet-checked-by = Geprüft von

remedy-for-refusal = { -tip }Um { $purpose }, geben Sie `{ $line }` ein.

name-is-empty = Ein Name darf nicht leer sein.
name-has-too-many-characters = Ein Name hat höchstens { $most } Zeichen, dieser hat { $length }.
name-holds-control-character = Ein Name darf das Steuerzeichen { $code } nicht enthalten.

not-a-card-id = { $text } ist keine { $what ->
        [book] Heftnummer
        [sheet] Bogennummer
        [ticket] Losnummer
       *[card] Kartennummer
    }. Das wäre eine ganze Zahl, etwa 1001.
card-id-too-large = { $text } ist zu groß: Die höchste Nummer ist { $highest }.
id-range-runs-backwards = { $text } läuft rückwärts. Schreiben Sie die kleinere Nummer zuerst.
id-commas-are-ambiguous = { $text } ist nicht eindeutig. Lassen Sie bei einer Nummer die Kommas weg, oder setzen Sie bei mehreren Leerzeichen dahinter.
card-id-listed-twice = { $what ->
        [book] Heft
        [sheet] Bogen
        [ticket] Los
       *[card] Karte
    } { $card } ist doppelt aufgeführt.
one-by-id = { $noun ->
        [book] Heft { $id }
       *[card] Karte { $id }
    }
several-by-id = { $noun ->
        [book] { $count } Hefte ({ $ids })
       *[card] { $count } Karten ({ $ids })
    }
ids-and-more = { $ids } und { $count } mehr

fault-in-cell = Spalte { $column }, Reihe { $row }: { $fault }
card-has-wrong-cell-count = Beim Bingo mit { $game } hat eine Karte { $cells } Felder, diese hat { $found }.
number-in-wrong-column = { $number } gehört nicht in diese Spalte. Dort stehen { $low } bis { $high }.
number-on-card-twice = { $number } steht zweimal auf der Karte.
number-in-free-centre = Die Mitte ist frei, dort kann nicht { $number } stehen. Schreiben Sie 0, X oder ein Wort hinein.
cell-needs-a-number = In dieses Feld gehört eine Zahl.
ticket-row-has-wrong-count = Reihe { $row } hat { $found } Zahlen, bei 90 Kugeln hat eine Reihe aber { $needed }.
not-a-90-ball-number = { $number } ist keine Zahl beim Bingo mit 90 Kugeln. Dort gibt es 1 bis 90.

card-side-out-of-range = Eine Karte hat 3, 4 oder 5 Felder je Seite.
no-centre-to-free = Eine 4×4-Karte hat keine Mitte, die frei sein könnte. Wählen Sie Größe 3 oder 5, oder lassen Sie `free` weg.
too-few-items-for-card = Eine { $size }×{ $size }-Karte braucht mindestens { $needed } Begriffe, diese Liste hat { $found }. { $size ->
        [3] Ergänzen Sie noch { $lacking }.
       *[other] Ergänzen Sie noch { $lacking }, oder wählen Sie eine kleinere Größe.
    }
too-many-items-in-deck = Das sind mehr als die erlaubten { $most } Begriffe je Set.
not-a-ball = { $text } ist keine Kugel. { $letters ->
        [yes] Schreiben Sie eine Zahl wie 51 oder G51.
       *[no] Schreiben Sie eine Zahl wie 21.
    }
ball-out-of-range = Es gibt keine Kugel { $text }: Bei { $game } gehen die Zahlen von 1 bis { $highest }.
ball-in-another-column = { $letter }{ $number } gibt es nicht: { $number } steht in Spalte { $column }.
balls-have-no-letters = { $text } hat einen Buchstaben, bei { $game } haben die Zahlen aber keinen.
item-not-in-deck = { $text } ist nicht im Set { $deck }.
how-to-name-an-item = Schreiben Sie den Text eines Begriffs, bei mehreren Wörtern in Anführungszeichen, oder seinen Platz von #1 bis #{ $last }.

deck-name-is-built-in = { $name } ist der Name eines eingebauten Sets. Wählen Sie einen anderen.
wrong-number-of-headings = Eine Karte mit { $columns } Spalten hat { $columns } Überschriften oder keine, hier sind es { $found }.
deck-part-is-empty = { $part } ist leer.
deck-part-too-long = { $part } hat { $length } Zeichen, erlaubt sind höchstens { $most }.
deck-part-holds-control-character = { $part } enthält das Steuerzeichen { $code }.
item-in-list-twice = { $text } steht zweimal in der Liste, als Begriff { $first } und { $second }. Entfernen Sie einen.
sound-clip-out-of-range = Der Ton von Begriff { $item } muss mindestens eine Sekunde dauern und spätestens bei { $seconds } Sekunden enden.

sound-starts-past-its-end = Der Ton von Begriff { $item } ist nur { $length } lang, es wäre also nichts zu hören. Lassen Sie ihn früher beginnen.
deck-part-heading = Überschrift { $place }
deck-part-item = Begriff { $place }
deck-part-subtitle = Die zweite Zeile von Begriff { $place }
item-link-is-not-https = Der Link von Begriff { $item } ist keine Adresse, die mit https:// beginnt.
deck-part-clue = Der Hinweis zu Begriff { $place }
list-lost-items-with-media = In der Liste steht nicht mehr: { $items }. Die Bilder oder Töne dazu entfallen auch.

revision-changes-grid = die Karte hat eine andere Größe oder Mitte
revision-changes-count = die Liste hat { $new } statt { $old } Begriffe
revision-moves-item = { $item } steht an anderer Stelle der Liste
revision-replaces-item = { $new } ersetzt { $old }

pattern-is-unknown = Es gibt kein Muster { $name }.
patterns-lists-them-all = { -tip }`patterns` listet alle auf.
pattern-of-another-game =
    { $name } gehört zum Bingo mit { $theirs }, hier wird aber mit { $ours } gespielt.
    { -tip }`patterns` listet die passenden auf.
how-to-write-a-grid = Beim Bingo mit { $game } hat ein Raster { $rows } Zeilen mit je { $columns } Feldern: / zwischen den Zeilen, # für ein zu markierendes Feld und . für die übrigen.
pattern-is-empty = Das Muster ist leer. Wählen Sie mindestens ein Feld, das nicht frei ist.
ticket-patterns-are-rows =
    Auf einer Karte für 90 Kugeln dreht sich nichts, und nur ganze Reihen lassen sich verschieben oder doppelt verlangen.
    { -tip }Für einzelne Zahlen geben Sie drei Fünferreihen an, etwa `#...#/..#../#...#`.
ticket-has-so-many-numbers = Verlangen Sie 1 bis { $most } Zahlen einer Karte.
shape-does-not-fit-twice = Die Form passt nicht zweimal. Erlauben Sie Drehen oder Verschieben, oder machen Sie sie kleiner.
line-along-row = Zeile { $row }
line-down-column = Spalte { $column }
line-from-top-left = die Diagonale von links oben
line-from-top-right = die Diagonale von rechts oben

not-a-link-to-cards = Das ist kein Link zu Bingokarten.
link-was-cut-short = Dieser Link ist unvollständig. Kopieren Sie ihn ganz, oder lassen Sie ihn noch einmal schicken.
link-is-damaged = Dieser Link ist beschädigt. Lassen Sie ihn noch einmal schicken.
link-is-from-newer-release = Dieser Link stammt aus einer neueren Version von Bingo Hall. Laden Sie die Seite mit Internet neu, und versuchen Sie es erneut.
deck-link-cannot-hold-media = Eigene Bilder oder Töne passen nicht in einen Link. Speichern Sie das Set als Datei, und senden Sie diese.
number-game-needs-no-link = Die Zahlenspiele hat jedes Bingo Hall. Sie brauchen keinen Link.
deck-link-too-long = Dieses Set ist zu lang für einen Link. Speichern Sie es als Datei, und senden Sie diese.
link-needs-a-card = Ein Link braucht mindestens eine Karte.
link-has-too-many-cards = Ein Link fasst höchstens { $most } Karten, dieser hat { $count }.
link-too-long-for-its-words = Die Wörter dieser Karten brauchen einen Link mit { $length } Zeichen, erlaubt sind höchstens { $most }. Verlinken Sie weniger Karten auf einmal, oder drucken Sie sie.
list-too-long-for-a-link = Diese Liste ist zu lang für einen Link für alle: Er bräuchte { $length } Zeichen, erlaubt sind höchstens { $most }. Öffnen Sie stattdessen den Live-Raum, oder nehmen Sie eine kürzere Liste.
link-has-bad-card = Karte { $card } ist doppelt aufgeführt oder gehört nicht zu diesem Spiel.
link-too-long-for-qr-code = Dieser Link ist zu lang für einen QR-Code. Senden Sie den Link selbst.
not-a-web-address = { $text } ist keine Internetadresse. Schreiben Sie eine wie https://example.org/bingo/.
address-holds-a-login = Die Adresse enthält einen Benutzernamen oder ein Passwort. Jeder Link würde das verraten.
address-is-too-long = Eine Adresse hat höchstens { $most } Zeichen, damit sich ihre QR-Codes scannen lassen.
not-a-relay-address = Das ist keine Serveradresse. Schreiben Sie die WebSocket-Adresse des Brokers, etwa wss://example.org/mqtt, oder mit Zugangsdaten wss://user:password@example.org/mqtt.
relay-address-too-long = Eine Serveradresse hat höchstens { $most } Zeichen, damit sich ihr QR-Code scannen lässt.
relay-must-be-secure = Von einer https-Seite aus erreicht ein Browser nur Server, deren Adresse mit wss:// beginnt.

not-a-day = { $text } ist kein Datum. Geben Sie Jahr, Monat und Tag an, etwa 2027-01-09.
game-of-list = { $centre ->
        [free] { $size }×{ $size } ({ $items } Begriffe, Mitte frei)
       *[full] { $size }×{ $size } ({ $items } Begriffe)
    }

list-and = { $first } und { $last }
list-or = { $first } oder { $last }
list-then = { $first }, dann { $last }
list-more = { $count } mehr
cited = „{ $text }“
did-you-mean = Meinten Sie { $choices }?
figure = { $number }
percentage = { $number } %

### Help, in Markdown

page-guide-where-to-start = Wo Sie anfangen
    .text =
        Unter __Start__ finden Sie die häufigsten Vorhaben. Wählen Sie eines, beantworten Sie die Fragen, und folgen Sie der gelben Taste.

        | Sie möchten | Drücken Sie |
        |---|---|
        | Im Saal, im Seniorenheim oder per Videoanruf ansagen | [Zahlen ansagen](#call-numbers). Wenn es eilt, einfach __Ziehen__. |
        | Papierkarten verteilen | [Karten drucken](#print-cards) |
        | Alle am Handy mitspielen lassen | [Mit Handys spielen](live.md) |
        | Hefte oder eigene Karten verkaufen und abrechnen | [Benefizabend planen](fundraiser.md) |
        | Mit Wörtern, Bildern oder Liedern spielen | [Eigene Karten machen](#make-your-own-cards) |
        | Bei anderen mitspielen | __Mitspielen__, und geben Sie den Code ein, den Sie bekommen |
        | Für sich spielen | [Allein spielen](#play-by-myself) |
        | Wissen, wie lange ein Spiel dauert | [Chancen ansehen](#see-the-odds) |

        Es geht auch mehreres: heute Karten drucken und am Freitag ansagen. Alles bleibt in diesem Browser gespeichert.

page-guide-call-numbers = Zahlen ansagen
    .text =
        1. Drücken Sie unter __Start__ auf __Zahlen ansagen__.
        2. Wählen Sie das Spiel, wer die Kugeln zieht und wo die Spieler sie sehen. Drücken Sie __Ansage starten__.
        3. Drücken Sie für jede Kugel __Ziehen__. Das geht auch mit der Leertaste oder einem Presenter.
        4. Wenn jemand ruft, [prüfen Sie die Karte](#a-shout-of-bingo).
        5. Drücken Sie __Neues Spiel__, um noch einmal zu spielen.

        | Sie möchten | So geht es |
        |---|---|
        | Die letzte Kugel zurücknehmen | Drücken Sie __Rückgängig__. Dieselbe Kugel [kommt wieder](rules.md#the-draw), damit sich niemand eine bessere aussuchen kann. |
        | Eine frühere Kugel korrigieren | Drücken Sie auf der Zahlentafel darauf. Die anderen Ziehungen behalten ihre Reihenfolge. |
        | Die Kugeln ziehen lassen | Drücken Sie __Automatik__. Sie wartet bei jedem Gewinn, jedem Ruf und jeder Frage. |
        | Die Zahlen vorlesen lassen | Drücken Sie __Stimme__. Unter __Einstellungen__ finden Sie Sprache, Tempo, Sprüche und einen Gong. |
        | [Eine andere Sprache](languages.md) nutzen | Für Ihre eigene drücken Sie auf den Globus. Die des Saals steht unter __Einstellungen__. |

        Die Karten, die dem Gewinn am nächsten sind, stehen unter der Zahlentafel. Was ihnen fehlt, ist gestrichelt umrahmt. Geht es um einen Preis,
        erscheinen die Rahmen erst, wenn Sie __Was würde gewinnen?__ drücken. So kann niemand sagen, Sie hätten die Kugel ausgesucht.

page-guide-your-own-cage = Ihre eigene Trommel
    .text =
        1. Drücken Sie unter __Start__ auf __Zahlen ansagen__, und wählen Sie __Eigene Trommel__. Das geht auch unter __Einstellungen__.
        2. Nehmen Sie eine Kugel aus Ihrer Trommel, und tippen Sie die Zahl ins Ziffernfeld.
        3. Drücken Sie __Ansagen__.

        Mit einer Trommel fehlt die Taste __Ziehen__. So wird nicht aus Versehen eine Kugel angesagt, die nie kam. __Computer ziehen lassen__ holt sie zurück.

page-guide-one-tablet-and-a-television = Ein Tablet und ein Fernseher
    .text =
        Fürs Seniorenheim und überall, wo man beim Ansagen umhergeht.

        1. Spiegeln Sie Ihr Tablet auf den Fernseher.
        2. Drücken Sie __Saalanzeige__, und wählen Sie __Auf diesem Bildschirm__.
        3. Tippen Sie irgendwohin, um eine Kugel zu ziehen. Das geht auch mit der Leertaste oder einem Presenter.

        Die Tasten am unteren Rand verblassen, solange Sie sie nicht brauchen. Tippen Sie dorthin, um sie zurückzuholen: Das zieht keine Kugel.

        | Taste | Wirkung |
        |---|---|
        | __Automatik__, __Anhalten__ | Zieht in gleichmäßigem Tempo, oder wartet |
        | __Noch mal sagen__ | Liest die letzte Kugel vor |
        | __Rückgängig__ | Nimmt eine versehentlich gezogene Kugel zurück |
        | __Karte prüfen__ | Fragt nach der Nummer der Karte und sagt, ob sie gewonnen hat |
        | __Zahlentafel__, __Große Kugel__ | Zeigt alle bisherigen Zahlen, oder wieder die Kugel |
        | __Verlassen__ | Führt zum Bereich „Ansage“, für Preise und Einstellungen |

        Öffnen Sie nächste Woche dieselbe Seite. Ihre Bewohner können [ihre Karten behalten](#print-cards).

page-guide-a-projector-or-a-video-call = Beamer oder Videoanruf
    .text =
        1. Drücken Sie __Saalanzeige__, und wählen Sie __In einem zweiten Fenster__.
        2. Ziehen Sie dieses Fenster auf den Beamer, und klicken Sie für Vollbild hinein. Im Videoanruf teilen Sie dieses Fenster.
        3. Sagen Sie wie gewohnt in Ihrem eigenen Fenster an.

        Die Saalanzeige feiert jeden Gewinner, wenn der Preis vergeben wird, und nennt ihn noch fünf Kugeln lang. Eine Karte, die Sie prüfen, sehen mit
        __Im Saal zeigen__ alle. Für schwache Augen bewegen Sie die Maus über das Fenster und drücken __Große Kugel__.

page-guide-print-cards = Karten drucken
    .text =
        1. Drücken Sie unter __Start__ auf __Karten drucken__.
        2. Wählen Sie das Spiel oder eines unserer Sets, und geben Sie ein, wie viele Karten Sie brauchen. Wählen Sie das Aussehen: __Klassisch__, __Verspielt__, __Elegant__ oder __Großdruck__.
        3. Drücken Sie __PDF speichern__ und drucken Sie die Datei, oder drücken Sie __Jetzt drucken__.
        4. Drücken Sie __Ansage starten__. Die Karten können sofort gewinnen.

        Die Karten sind ab 1 nummeriert, und Karte 7 hat immer dieselben Zahlen, in jedem Aussehen und auf jedem Computer. So können Bewohner ihre Karte
        von Woche zu Woche behalten, und eine verlorene lässt sich nachdrucken. __Mehr drucken, alle anders__ macht nach der letzten Nummer weiter.

        __Wenn Sie die Karten verkaufen,__ haken Sie __Ich verkaufe sie, und nur verkaufte Karten dürfen gewinnen__ an. Die Karten bekommen dann lange Nummern, die niemand von einem anderen Abend haben kann, und
        können noch nicht gewinnen. Drücken Sie danach __Nur verkaufte…__, und geben Sie diese ein. Zu Heften mit einem Bogen je Spiel siehe [Benefizabend](fundraiser.md).

        Unter __Farbe, Mitte, Titel und mehr__ gibt es eine Zeile für den Namen eines Schülers, ein eigenes Wort oder Bild für die freie Mitte und auf Wunsch einen QR-Code.
        Die Vorschau nutzt Aufbau und Schriften des PDFs. [Die meisten Alphabete](languages.md#fonts-on-paper) lassen sich drucken, Emojis auch.

page-guide-a-shout-of-bingo = Jemand ruft Bingo
    .text =
        1. Fragen Sie nach der Nummer der Karte. Geben Sie diese oder den Namen bei __Meldung prüfen__ ein, und drücken Sie __Prüfen__.
        2. Vergleichen Sie die Karte auf dem Bildschirm mit der des Spielers. Eine falsch verstandene Nummer ist oft eine andere echte Karte.
        3. Wenn sie gewinnt, drücken Sie __Meldung anerkennen__.

        | Was passiert ist | So geht es |
        |---|---|
        | Anna und Bernd rufen gleichzeitig | Prüfen Sie Annas Karte und erkennen Sie sie an, danach die von Bernd. Beide teilen sich den Preis. |
        | Die Karte ist aus dem Laden | Drücken Sie __Karte aus dem Laden prüfen__, und geben Sie die vorgelesenen Zahlen ein. |
        | Sie haben die falsche Karte anerkannt | Drücken Sie __Rückgängig__. Fällt es erst später auf, prüfen Sie sie erneut und drücken __Meldung widerrufen__. |
        | Jemand ruft eine Kugel zu spät | Es zählt, außer Sie haben unter __Einstellungen__ den Haken bei __Die letzte Kugel muss zum Bingo gehören__ gesetzt. |
        | Jemand hat gewonnen und merkt es nicht | Das steht im Bereich „Ansage“ unter der Zahlentafel. |

        Sobald Karten auf Papier oder Handys sind, gewinnt nur, wer ruft. Das ändern Sie unter __Einstellungen__ bei __Wie wird ein Gewinn erkannt?__
        Alle Einzelheiten stehen in den [Hausregeln](rules.md).

page-guide-patterns-and-prizes = Muster und Preise
    .text =
        Im Bereich „Ansage“ wählen Sie mit __Muster__, was gewinnt: eine Reihe, die Ecken, eine eigene Form und rund hundert weitere.

        Mit __Runden & Preise__ bekommt das Spiel seine Preise. Für erst eine Reihe und dann die volle Karte drücken Sie __Runde hinzufügen__. Ist die Reihe
        gewonnen, spielt die gelbe Taste mit denselben Kugeln weiter. Für Preise, die in beliebiger Reihenfolge fallen dürfen wie bei Tambola, haken Sie __Gleichzeitig spielen__ an.

        | Für | So geht es |
        |---|---|
        | Mehr Gewinner | Wählen Sie unter __Runden & Preise__ bei __Spielen bis__ die Anzahl, und geben Sie jedem einen Preis. |
        | Preise, die sich verteilen | Haken Sie unter __Einstellungen__ an: __Höchstens ein Preis je Spieler und Spiel__. |
        | Bingo im Stehen | Wählen Sie das Muster __Wer bleibt stehen?__ Alle stehen auf und setzen sich bei ihrer ersten Zahl. Die Saalanzeige zählt, wer übrig ist. |
        | Eine Bestenliste | Bringen Sie sie unter __Abend__ bei __Pause und Tombola__ auf die Saalanzeige. |

        Um einen ganzen Abend vorzubereiten, [planen Sie die Spiele](fundraiser.md#plan-the-games).

page-guide-players-and-their-cards = Spieler und ihre Karten
    .text =
        Zum Spielen brauchen Sie keine Namen. Mit Namen zeigen die Bildschirme, wer gewonnen hat.

        1. Gehen Sie zu __Spieler und Karten__.
        2. Geben Sie einen Namen ein, und drücken Sie __Spieler hinzufügen__. Der Spieler bekommt eine Karte, die im Bereich „Ansage“ für ihn markiert wird.
        3. Um jemandem eine gedruckte Karte zuzuteilen, drücken Sie ✎ unter der Karte und geben den Namen ein.

        Eine Karte ist *im Spiel*, wenn sie gewinnen kann. ✕ nimmt eine Karte oder einen Spieler heraus.

page-guide-import-a-list = Eine Liste importieren
    .text =
        1. Gehen Sie zu __Spieler und Karten__ und dann zu __Import__.
        2. Wählen Sie die Datei Ihrer Ticketseite oder Tabelle, oder fügen Sie die Zeilen ein.
        3. Sehen Sie sich die Tabelle an. Über jeder Spalte steht, wofür wir sie halten. Das können Sie ändern.
        4. Drücken Sie __Importieren__.

        Sind weitere Tickets verkauft, importieren Sie die neue Liste genauso: Nur das Neue kommt dazu. Sie können auch
        { "[" }eigene Karten](import.md) mit ihren Zahlen importieren.

page-guide-make-your-own-cards = Eigene Karten machen
    .text =
        1. Drücken Sie unter __Start__ auf __Eigene Karten machen__.
        2. Tippen oder fügen Sie Ihre Wörter ein, eines je Zeile. Oder nehmen Sie eine Liste, eine Playlist, Bilder, Lieder oder eines unserer Sets.
        3. Drücken Sie __Speichern__. Weiter geht es mit [Karten drucken](#print-cards).

        Ihre Liste heißt *Set*. Mehr zu Hinweisen, Liedern und Dateien steht unter [Eigene Sets](decks.md).

page-guide-play-by-myself = Allein spielen
    .text =
        Drücken Sie unter __Start__ auf __Allein spielen__. Sie bekommen zwei Karten, und eine Stimme sagt an. Tippen Sie auf Ihre Zahlen, und drücken Sie __Bingo!__, bevor es einer der drei
        Spieler des Computers tut. Unter den Karten wählen Sie ein anderes Spiel oder Set und das Tempo. Das geht ohne Internet und ändert nichts an Ihrem Spielstand.

page-guide-see-the-odds = Chancen ansehen
    .text =
        Geben Sie unter __Chancen__ ein, wie viele Karten im Saal sind, und wählen Sie ein Muster. Die Seite sagt, wie lange ein Spiel dauert, wie oft ein Preis
        geteilt wird und welche Grenze zu einem Jackpot passt. __Simulieren__ spielt zum Vergleich viele Spiele durch.

        __Eine Karte__ markiert eine Karte, die Sie einfügen, getrennt von Ihrem Spiel. Dort gilt __Rückgängig__ für diese Karte.

page-guide-keep-your-games-safe = Ihre Spiele sichern
    .text =
        Ein *Spielstand* ist alles, was Sie hier haben: Spieler, Karten, Spiele und Geld. Jede Änderung wird sofort in diesem Browser gespeichert.

        | Sie möchten | Unter __Spielstand__ |
        |---|---|
        | Eine Kopie behalten oder den Computer wechseln | Drücken Sie __Datei speichern__. Auf dem anderen drücken Sie __Datei laden__. |
        | Für einen Ausfall dieses Geräts vorsorgen | [Halten Sie eine Kopie aktuell, oder richten Sie ein Ersatzgerät ein](crew.md#a-spare). |
        | Neu anfangen | Wählen Sie ein Spiel unter __Neu anfangen__. Der bisherige Spielstand bleibt erhalten. |
        | Zu einem früheren Spielstand zurück | Drücken Sie daneben __Öffnen__. |
        | Eine Datei mit [Befehlen](commands.md) ausführen | Drücken Sie __Skript ausführen__. Die Antworten stehen im __Protokoll__. Nach einer Änderung werden Sie erneut nach der Datei gefragt. |

page-guide-keys-for-the-caller = Tasten für die Ansage
    .text =
        Tippen löst nie einen Spielzug aus. Buchstaben landen bei __Meldung prüfen__, und ein Leerzeichen danach ist nur ein Leerzeichen.

        | Taste | Wirkung |
        |---|---|
        | Leertaste, Bild ab oder → | Zieht oder geht einen Schritt weiter. Bild ab geht auch in einem Eingabefeld. |
        | Eine Zahl, dann Enter | Trägt diese Kugel ein. Wurde die letzte Kugel hier gezogen, wird stattdessen diese Karte geprüft. |
        | Esc | Verlässt ein Eingabefeld, schließt einen Dialog oder hält die Automatik an |
        | Alt und ein Buchstabe, am Mac Ctrl, Option und ein Buchstabe | Ein Kürzel, etwa Alt+A für die Automatik oder Alt+U für Rückgängig |
        | ? | Öffnet die Hilfe. Unter __Tasten__ stehen dort alle |

page-guide-ipads-and-iphones = iPads und iPhones
    .text =
        - Tippen Sie nach dem Neuladen einmal auf die Seite. Erst dann erlaubt Safari die Stimme und lässt den Bildschirm an.
        - Eine App auf dem Home-Bildschirm startet leer. Drücken Sie in Safari __Datei speichern__, und laden Sie die Datei in der App.
        - Safari kann die Daten einer Seite nach sieben Tagen ohne Besuch löschen. Speichern Sie darum nach jedem Abend eine Datei.
        - Vor Safari 18.2 macht __Jetzt drucken__ die Karten etwas kleiner. Das PDF ist maßgenau.

        Nichts davon wurde auf einem echten iPad, iPhone oder Mac erprobt. Es folgt dem Quelltext von WebKit und ist mit Nachbildungen seiner
        Regeln sowie mit einem Spiel in WebKitGTK getestet.

page-guide-if-something-goes-wrong = Wenn etwas schiefgeht
    .text =
        | Was passiert ist | Was zu tun ist |
        |---|---|
        | Die Seite wurde geschlossen, oder der Computer ging aus | Öffnen Sie sie wieder im selben Browser. Das Spiel steht, wie es zuletzt zu sehen war. |
        | Sie haben ein Spiel aus Versehen beendet | Drücken Sie __Rückgängig__. |
        | Etwas dauert zu lange | Drücken Sie neben dem Fortschrittsbalken __Abbrechen__. Es hat sich dann nichts geändert. |
        | Ein roter Balken sagt, dass das Spiel nicht gespeichert wird | Lassen Sie die Seite offen. Drücken Sie __Datei speichern__ und dann __Erneut versuchen__. |
        | Das Internet ist ausgefallen | Machen Sie weiter. Nach dem ersten Besuch brauchen es nur die Handys. |

page-fundraiser-plan-the-games = Die Spiele planen
    .text =
        1. Drücken Sie unter __Start__ auf __Benefizabend planen__.
        2. Wählen Sie das Spiel. __Preis hinzufügen__ gibt jedem Spiel einen weiteren, etwa für die volle Karte nach einer Reihe.
        3. Geben Sie ein, wie viele Spiele es gibt und was ein Heft kostet.
        4. Tippen oder fügen Sie die Preise ein, eine Zeile je Spiel, etwa `10, 20, 50`. Ein Preis ist ein Betrag, ein Sachpreis wie
           `Ein Geschenkkorb` oder ein Anteil an den Einnahmen des Spiels wie `50%`. Eine einzelne Zeile gilt für alle Spiele.
        5. Sehen Sie die Tabelle durch, und drücken Sie die gelbe Taste.

        Jedes Spiel heißt nach der Farbe seines Bogens, bei Loto und italienischer Tombola nach seiner Nummer, außer seine Zeile beginnt mit einem Namen. Mit ✎ ändern Sie später ein Spiel oder geben ihm einen Jackpot.

        Für gestiftete Preise fügen Sie eine Tabelle mit einer Zeile je Preis ein, mit den Überschriften *Spiel*, *Preis*, *Spender* und *Wert*. Die Saalanzeige nennt den Spender, solange
        um den Preis gespielt wird, und zeigt ein Bild, wenn Sie unter __Pause und Tombola__ eines hinzufügen. Im __Bericht__ steht, wer was gewonnen hat, mit Platz für die Unterschrift.

        Geben Sie bei __Erwartete Hefte__ eine Anzahl ein. Die Seite sagt dann, wie lange der Abend dauert und wie viele Hefte Sie verkaufen müssen, um die Preise zu decken. Diese
        Dauer ist [der Durchschnitt](odds.md) im Tempo der Automatik, mit 90 Sekunden je Preis. Pausen sind nicht enthalten.

page-fundraiser-print-the-books = Die Hefte drucken
    .text =
        1. Drücken Sie __Hefte drucken__. Geben Sie die Anzahl und das Datum des Abends ein.
        2. Drücken Sie __PDF speichern__, und drucken Sie es einseitig.
        3. Lassen Sie die Seiten in ihrer Reihenfolge, und schneiden Sie alle zusammen. In jedem Stapel liegt dann Heft auf Heft.
        4. Klammern Sie jedes Heft zusammen.

        Für buntes Papier haken Sie unter __Mehr Auswahl__ an: __Spiel für Spiel, für farbiges Papier__.

        Die Hefte sind ab 1 nummeriert, und Sie können jederzeit mehr drucken. Was Sie nach der letzten Kugel eines Abends drucken, gehört zum nächsten. Ein gedrucktes
        Heft ändert sich nie. Ändern Sie danach die Spiele, sagt die Seite, was nicht mehr passt: Ein Bogen mit altem Namen, Muster oder Preis spielt weiter
        mit, nicht aber einer, dessen Spiel entfallen ist oder mit anderen Karten gespielt wird.

page-fundraiser-sell-books = Hefte verkaufen
    .text =
        1. Gehen Sie zu __Spieler und Karten__ und dann zu __Kasse__.
        2. Drücken Sie __Verkaufen__ für das oberste Heft des Stapels. Oder geben Sie zuerst seine Nummer und den Namen des Käufers ein.
        3. Wenn alle sitzen, drücken Sie __Ansage starten__.

        | Sie möchten | So geht es |
        |---|---|
        | Ohne Computer an der Kasse verkaufen | Füllen Sie vor dem ersten Spiel __Nicht verkaufte Hefte__ aus, und drücken Sie __Alle anderen verkaufen__. |
        | Einen Zusatzbogen verkaufen | Reißen Sie ihn aus einem übrigen Heft. Wählen Sie unter __Was__ sein Spiel, und geben Sie die Nummer dieses Hefts ein. |
        | Einen falschen Verkaufspreis korrigieren | Drücken Sie auf den Betrag neben dem Verkauf. Kein anderer Verkauf ändert sich. |
        | Erstatten oder ein verlorenes Heft ersetzen | Suchen Sie es unter __Verkauft__. Ein Nachdruck hat dieselben Karten. |
        | Online bezahlte Hefte ausgeben | [Importieren Sie die Liste](guide.md#import-a-list). Jeder Käufer bekommt die niedrigsten freien Nummern, anstelle etwaiger Karten aus einer früheren Liste. Ein Nachdruck trägt seinen Namen. |
        | Ein Heft aufs Handy bringen | Verkaufen Sie es mit Namen, und senden Sie dem Käufer [seinen eigenen Link](live.md#a-link-for-each-player). |

        Ein Heft, das während eines Spiels verkauft wird, [kann nicht allein mit den früheren Kugeln gewinnen](rules.md#who-wins). Helfer können mit [dem eigenen Handy](crew.md) verkaufen und prüfen.

page-fundraiser-sell-your-own-cards = Eigene Karten verkaufen
    .text =
        Nummerierte Karten, die Ihnen gehören, sind Ihr *Bestand*. Sie verkaufen sie jeden Abend neu, einzeln oder als Bogen. Auch hier gedruckte Karten können Bestand sein.

        1. Gehen Sie zu __Spieler und Karten__ und dann zu __Kasse__.
        2. Drücken Sie __Eigene Karten importieren__, und wählen Sie die Datei. Eine Spalte mit der Überschrift *Bogen* sagt, welche zusammen verkauft werden.
        3. Geben Sie ein, was eine Karte kostet. Sollen etwa sechs zusammen günstiger sein, füllen Sie die zwei Felder darunter aus und drücken __Paket hinzufügen__.
        4. Geben Sie die __Bögen__ oder __Karten__ eines Käufers ein, etwa `12` oder `101-104 230`, oder scannen Sie sie. Kassieren Sie den angezeigten Betrag, und drücken Sie __Verkaufen__.

        | Sie möchten | So geht es |
        |---|---|
        | Karten ohne Datei erfassen | Drücken Sie __Karten eintippen__. Geben Sie die Zahlen jeder Karte Reihe für Reihe ein, und drücken Sie Enter. Eine Zahl, die nicht stimmen kann, wird sofort angezeigt. |
        | Ohne Computer an der Kasse verkaufen | Geben Sie die nicht verkauften Bögen und Karten ein, und drücken Sie __Alle anderen verkaufen__. Ganze Bögen werden als Pakete berechnet, andere Karten einzeln. |
        | Online bezahlte Karten ausgeben | [Importieren Sie die Liste](guide.md#import-a-list). Jeder Käufer bekommt zuerst ganze Bögen. |
        | Erstatten | Geben Sie die Nummern ein, und drücken Sie __Erstatten__. Für jede Karte gibt es ihren Anteil am Paketpreis zurück. |
        | Eine verlorene Karte streichen | Drücken Sie __Aus dem Bestand nehmen__. |

        Ein Käufer zahlt die günstigste Kombination Ihrer Verkaufspreise. Eine verkaufte Karte spielt in jedem Spiel des Abends mit, und __Neuer Abend__ nimmt sie zurück in den Bestand.

page-fundraiser-check-a-book = Ein Heft prüfen
    .text =
        1. Fragen Sie nach der Heftnummer, und geben Sie sie bei __Meldung prüfen__ ein. Geprüft wird nur der Bogen dieses Spiels.
        2. Vergleichen Sie die Karte auf dem Bildschirm mit dem Papier.
        3. Wenn sie gewinnt, drücken Sie __Meldung anerkennen__. Die Seite sagt, was auszuzahlen ist.

        Oder drücken Sie __Karte scannen__, und halten Sie den QR-Code vor die Kamera. Bei einem USB-Scanner klicken Sie zuerst ins Feld. Er geht mit jeder Tastaturbelegung. Ein Bogen eines anderen Spiels, eines anderen Abends oder eines
        nicht verkauften Hefts wird als solcher benannt. Bei einer Karte, die in keinem Heft steht, schreiben Sie `card` vor die Nummer.

        Ein Browser gibt die Kamera nur für https-Seiten oder localhost frei. Der Scanner ist [zxing-wasm](https://github.com/Sec-ant/zxing-wasm) und wurde
        nicht mit echtem Papier, einer echten Kamera oder Safari erprobt.

page-fundraiser-a-welcome-a-break-and-a-raffle = Begrüßung, Pause und Tombola
    .text =
        Gehen Sie zu __Abend__ und dann zu __Pause und Tombola__. Was Sie zeigen, bleibt bis zur nächsten Kugel auf [der Saalanzeige](guide.md#a-projector-or-a-video-call).

        | Sie möchten | So geht es |
        |---|---|
        | Ihren guten Zweck zeigen | Geben Sie Name, Logo und Farbe an, die auch auf die Hefte kommen, und auf Wunsch Sponsorenbilder. Drücken Sie __Begrüßung zeigen__. |
        | Pause machen | Geben Sie die Minuten ein, und drücken Sie __Pause beginnen__. Die gesammelte Summe ist der bisherige Überschuss. |
        | Etwas verlosen | Geben Sie die verkauften Lose ein, etwa `Blau 1-200, Rosa 1-150`, oder wählen Sie die verkauften Hefte oder Karten. Drücken Sie __Los ziehen__. |
        | Einen Gleichstand um einen Geschenkkorb entscheiden | Drücken Sie im Bereich „Ansage“ auf __Auslosen__. |

        Kein Los kommt an einem Abend zweimal. Machen Sie eine Ziehung rückgängig, kommt dasselbe Los wieder. Die Abrechnung führt jedes gezogene Los auf und zählt einen Geldpreis, sobald ihn jemand abgeholt hat.

page-fundraiser-count-the-takings = Abrechnen
    .text =
        1. Gehen Sie zu __Abend__ und dann zu __Abrechnung__.
        2. Tragen Sie Ausgaben, Spenden und andere Verkäufe ein, etwa Tombolalose.
        3. Drücken Sie __PDF speichern__. Diese Seite kann der Kassenwart unterschreiben.

        - Der Heftpreis wird gleichmäßig auf die Bögen verteilt, ein Kartenpreis auf die geplanten Spiele. Übrige Cent gehen an die ersten Spiele.
        - Ein Preis wie `50%` ist dieser Anteil dessen, was bei seiner Vergabe für sein Spiel verkauft war. Spätere Verkäufe oder Erstattungen ändern ihn nicht.
        - Als Preis zählt, was ausgezahlt wurde. Der Rest aus einem geteilten Preis bleibt also im Überschuss. Ein Sachpreis zählt nicht: Tragen Sie seine Kosten ein.

        Im __Bericht__ unter __Spiele__ stehen alle Ziehungen, Gewinner und Auszahlungen.

page-fundraiser-next-time = Beim nächsten Mal
    .text =
        1. Drücken Sie unter __Abend__ auf __Neuer Abend__. Dieselben Spiele beginnen von vorn, und ein nicht gewonnener Jackpot [wächst](rules.md#money).
        2. Drucken Sie neue Hefte. Die vom letzten Mal können nicht mehr gewinnen, außer es wurde keines verkauft.

        Frühere Abrechnungen bleiben erhalten und lassen sich nicht mehr ändern. __Für später speichern__ schreibt Spiele und Verkaufspreise in eine Datei, die __Programm laden__ in einem anderen Spielstand einliest.

page-live-open-the-room = Den Raum öffnen
    .text =
        1. Drücken Sie unter __Start__ auf __Mit Handys spielen__, und wählen Sie das Spiel.
        2. Drücken Sie __Live-Raum öffnen__ oder __Kostenlose Server nutzen__.
        3. Drücken Sie __Link kopieren__, und fügen Sie ihn in Ihren Chat ein. Im Saal drücken Sie stattdessen __Saalanzeige__: Sie zeigt den QR-Code und jeden, der dazukommt.
        4. Wenn alle da sind, drücken Sie __Ansage starten__.

        Alle geben ihren Namen ein und bekommen eine Karte. Darauf tippen sie die Zahlen an und drücken __Bingo!__

        Die kostenlosen Server betreiben andere, die Ihr Spiel nicht mitlesen können und nichts garantieren. Sie reichen für 30 Handys, und die Karten zeigen Wörter statt Bilder.

        Fehlen beide Tasten, ist dieses Bingo Hall nicht dafür eingerichtet. Nutzen Sie [einen Link je Spieler](#a-link-for-each-player), oder
        bitten Sie die Person, die es ins Internet gestellt hat, [Veröffentlichen](publishing.md) zu lesen.

page-live-when-a-phone-shouts = Wenn ein Handy Bingo ruft
    .text =
        1. Ein gelber Balken nennt den Spieler, und die Automatik wartet. Die Karte ist schon geprüft.
        2. Drücken Sie __Anerkennen__. Sein Handy zeigt den Gewinn, und alle anderen erfahren, wer gewonnen hat.

        | Was passiert ist | Was zu tun ist |
        |---|---|
        | Anna und Bernd rufen beide | Drücken Sie __Alle anerkennen__. Beide teilen sich den Preis. |
        | Carl ruft, hat aber nicht gewonnen | Nichts. Den Grund sieht Carl auf seinem Handy, und Sie unten auf Ihrem Bildschirm. |
        | Anna hat ihren Preis, die nächste Kugel ist gezogen, und erst dann kommt Bernds Ruf zur selben Kugel wie Annas an | Drücken Sie __Rückgängig__, bis diese nächste Kugel weg ist, und erkennen Sie auch Bernds Ruf an. Beide teilen sich den Preis. Hatte die nächste Runde schon begonnen, prüfen Sie Bernds Karte, und drücken Sie __Zu dieser Runde zurück__. |
        | Doris kommt mitten im Spiel dazu | Doris bekommt sofort eine Karte, kann aber nur mit dem gewinnen, was ab dann vollständig wird. |

page-live-a-game-with-no-caller = Ein Spiel ohne Ansage
    .text =
        Für eine Besprechung, einen Fernsehabend, eine Autofahrt oder ein Kennenlernspiel.

        1. Drücken Sie unter __Start__ auf __Mit Handys spielen__, und wählen Sie ein Set.
        2. Wählen Sie unter __Wie markiert wird__ eine Art ohne Ansage. Bei __Video meeting__ und __Find someone who__ ist das schon so.
        3. Öffnen Sie den Raum, und senden Sie den Link. Die Spieler tippen an, was passiert, oder schreiben in jedes Feld einen Namen.
        4. Ein Ruf kommt mit seinen Feldern. Drücken Sie __Anerkennen__ oder __Ablehnen__.

        Ihr Bildschirm und die Saalanzeige zeigen, wer am nächsten dran ist. Ein Spiel darf Tage dauern: Kreuze und Rufe warten auf jedem Handy, bis Ihre Seite wieder offen ist.

        Ohne Live-Raum senden Sie, was unter __Offener Link__ steht. Jeder Besucher bekommt eine Karte, die einen Gewinn selbst anzeigt. Sie sehen davon nichts.

page-live-who-gets-in = Wer hereinkommt
    .text =
        | Sie möchten | Unter __Spieler und Karten__ bei __Handys__ |
        |---|---|
        | Jeden Namen vorher sehen | Haken Sie __Neue Spieler erst bestätigen__ an. |
        | Niemanden mehr einlassen | Haken Sie __Keine neuen Spieler einlassen__ an. |
        | Jemanden umbenennen oder entfernen | Drücken Sie auf den Namen. Wer entfernt ist, kommt nur zurück, wenn Sie ihn einlassen. |
        | Jemanden einlassen, den Sie abgewiesen haben | Fügen Sie ihn als Spieler hinzu, und senden Sie ihm seinen eigenen Link. |
        | Einen Link sperren, der in falsche Hände kam | Entfernen Sie alle, die nicht dazugehören, und drücken Sie __Neuer Link…__ Die anderen wechseln von selbst. Senden Sie den TV-Link und eigene Links der Spieler neu. |
        | Das Spiel auf einem Fernseher im Saal zeigen | Drücken Sie __TV-Link kopieren__, und öffnen Sie ihn auf dem Fernseher. |

        Niemand kann unter einem schon vergebenen Namen mitspielen. Wer in einer Chat-App „Im Browser öffnen“ drückt, gibt seinen Namen noch einmal ein und hat dieselben Karten.

page-live-a-link-for-each-player = Ein Link je Spieler
    .text =
        Jeder Spieler hat auch einen eigenen Link. Senden Sie ihn, wenn jemand das Handy gewechselt oder bei Ihnen Karten gekauft hat. Er öffnet den Raum mit den eigenen Karten,
        auch wenn der Einlass geschlossen ist.

        Diese Links gehen auch ohne Live-Raum:

        1. Drücken Sie __Spieler eintragen__, und geben Sie jeden Namen ein.
        2. Drücken Sie unter jedem Namen __Link kopieren__, und senden Sie ihn. Oder lassen Sie den QR-Code scannen.
        3. Sagen Sie die Zahlen laut an, denn diese Handys empfangen sie nicht. Vor jedem Spiel sollen alle __Leeren__ drücken und das Muster wählen.
        4. Wer gewinnt, liest seine Kartennummer vor, und Sie [prüfen sie](guide.md#a-shout-of-bingo).

page-live-if-phones-lose-touch = Wenn die Verbindung abreißt
    .text =
        Sagen Sie weiter laut an. Ihr Bildschirm und jedes Handy zeigen, dass die Verbindung fehlt, und holen auf, sobald sie wieder steht. Ein Ruf wird so lange gesendet, bis er ankommt.
        Ein Handy zeigt seine Karten auch, wenn es ohne Empfang neu lädt.

        Wurde Ihre Seite geschlossen, öffnen Sie sie wieder. Der Raum kommt mit demselben Link zurück.

        Um den Computer zu wechseln und den Link zu behalten, öffnen Sie __Erweitert__ und drücken __Datei für Gerätewechsel speichern__. Laden Sie die Datei dort, und öffnen Sie
        den Raum. Wer diese Datei hat, kann Ihren Raum leiten. Dem Kassenwart senden Sie darum eine gewöhnliche, mit __Datei speichern__.

        { "[" }Der Live-Raum für Programmierer](live-protocol.md) nennt die Grenzen und wer was sehen kann.

page-crew-add-a-helper = Helfer hinzufügen
    .text =
        1. Gehen Sie zu __Abend__ und dann zu __Team__.
        2. Drücken Sie auf die Aufgabe: __Kasse__, __Prüfer__, __Fernbedienung__ oder __Ersatzgerät__.
        3. Lassen Sie den Helfer den QR-Code scannen, oder senden Sie ihm den Link. Er gilt für ein Gerät.

        Die Liste zeigt, wer verbunden ist, und das Pult warnt, wenn jemand es nicht ist. __Entfernen__ nimmt einen Helfer heraus, und alles, was er getan hat, bleibt. Sie können 12 Helfer haben,
        und sie bleiben von Abend zu Abend im Team.

        Das Handy eines Helfers zeigt erst einen Haken, wenn Ihr Gerät die Sache gespeichert hat. Reißt die Verbindung ab, sagt es das und holt den Schritt nach, sobald sie wieder steht.

page-crew-at-the-door = An der Kasse
    .text =
        1. Geben Sie die Nummer des Hefts ein. Für zwei oder mehr drücken Sie __Noch eins__. Bei eigenen Karten der Spielleitung tippen oder scannen Sie deren Nummern.
        2. Drücken Sie __Verkaufen__, und kassieren Sie den angezeigten Betrag.

        Hat jemand vorab bezahlt, geben Sie den Namen unter __Käufer oder Heft suchen__ ein und händigen die aufgeführten Hefte aus. __Erstatten__ steht neben jedem Verkauf.

        Zwei Kassen können nicht dasselbe Heft oder dieselbe Karte verkaufen. __Ihr Bargeld__ zeigt, was in dieser Kasse liegen sollte, und die __Abrechnung__ führt jede Kasse auf. Eine Erstattung geht von der Kasse ab,
        die sie auszahlt. „Rückgängig“ am Pult nimmt nie den Verkauf eines Helfers zurück: Erstatten Sie ihn stattdessen.

page-crew-checking-a-claim = Eine Meldung prüfen
    .text =
        1. Geben Sie die Nummer des Hefts oder der Karte ein, oder drücken Sie __Scannen__.
        2. Vergleichen Sie die Karte auf dem Handy mit dem Papier.
        3. Drücken Sie __Ans Pult senden__. Die Spielleitung drückt __Anerkennen__.

        Mit __Im Saal zeigen__ sehen alle die Karte. Soll der Prüfer gleich selbst anerkennen, hakt die Spielleitung __Prüfer dürfen Meldungen ohne das Pult anerkennen__ an.

page-crew-calling-from-anywhere = Von überall ansagen
    .text =
        Die Fernbedienung hat __Ziehen__, __Automatik__, __Noch mal sagen__ und __Rückgängig__, das nur ihre eigene letzte Änderung zurücknimmt. Die Stimme kommt weiter vom Pult.
        Mit einer Trommel hat sie ein Ziffernfeld. Ist ein Preis gewonnen, führt die große Taste zur nächsten Runde oder zum nächsten Spiel.

page-crew-a-spare = Ein Ersatzgerät
    .text =
        1. Fügen Sie ein __Ersatzgerät__ hinzu, und öffnen Sie den Link auf einem zweiten Laptop, Tablet oder Handy. Es bekommt Ihren ganzen Spielstand. Nehmen Sie also eines, dem Sie vertrauen.
        2. Warten Sie, bis es meldet, dass es aktuell ist, und lassen Sie die Seite offen.
        3. Fällt Ihr Gerät aus, drücken Sie auf dem Ersatzgerät __Übernehmen__ und machen weiter.

        Die Handys der Spieler, der Fernseher und die Helfer folgen von selbst. Ein zweites Fenster auf dem ausgefallenen Gerät tut das nicht. Nutzen Sie darum einen [TV-Link](live.md#who-gets-in).
        Das Ersatzgerät hat Ihre Bilder, aber nicht Ihre Tondateien.

        | Was passiert ist | Was Sie sehen |
        |---|---|
        | Das Ersatzgerät hat die letzten Kugeln verpasst | Es sagt, welche, und wer gewonnen hatte. Drücken Sie __Fehlendes ergänzen__. |
        | Es hat einen Verkauf an einer Kasse verpasst | Das Handy der Kasse sendet ihn erneut, und Sie erfahren es. |
        | Es hat etwas anderes verpasst, etwa einen Verkauf am Pult | Es sagt, wie viele Änderungen fehlen. |
        | Das alte Gerät wacht wieder auf | Es hält an und bewahrt seinen Stand unter __Spielstand__ bei __Frühere Spielstände__ auf. |

        Hat der ausgefallene Laptop auch das WLAN im Saal versorgt, hat das Ersatzgerät trotzdem das Spiel, und Sie sagen laut an.

page-crew-with-no-second-device = Ohne zweites Gerät
    .text =
        Sobald Sie gedruckt, verkauft oder einen Preis ausgezahlt haben, bietet die Seite unten eine Kopie an.

        | Auf der Taste steht | Das passiert |
        |---|---|
        | __Kopie anlegen__ | Sie wählen eine Datei, am besten auf einem USB-Stick oder in einem gesicherten Ordner. Sie wird ab dann aktuell gehalten. Nach dem Neuladen müssen Sie vielleicht __Weiter sichern__ drücken. |
        | __Kopie herunterladen__ | Der Spielstand wird gespeichert, wie er jetzt ist. Nach dem nächsten Verkauf oder Preis kommt die Taste wieder. |

        Um mit einer Kopie weiterzumachen, gehen Sie auf einem beliebigen Gerät zu __Spielstand__, drücken __Datei laden__ und öffnen den Live-Raum. Die Handys folgen. Hatten sie mehr gesehen, als in der Datei steht,
        erfahren Sie das und können es ergänzen. Bis Sie sich entscheiden, behalten die Handys ihren Stand.

        Wer eine Kopie hat, kann Ihren Raum leiten. Dem Kassenwart senden Sie darum eine gewöhnliche Datei, mit __Datei speichern__.
