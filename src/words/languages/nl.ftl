# Dutch. Written by a model, and not yet reviewed. en.ftl explains each part.
# The host's words were set beside excerpts of:
# https://www.tulpenbingo.nl/bingo-spelregels/
# https://krimpenaandenijssel.nl/product-services/kleine-kansspelen-o-a-bingo/

money = { $sign } { $amount }
money-named = { $amount } { $sign }

card = Kaart
card-named = Kaart { $card }
card-number = Nr. { $card }
book-number = Boekje { $book }
ticket-number = Lot { $ticket }
imported = Geïmporteerd
cell-free = vrij
cell-blank = leeg
cell-marked = afgestreept
cell-winning = winnend
cell-needed = ontbreekt
colour-blue = Blauw
colour-orange = Oranje
colour-green = Groen
colour-yellow = Geel
colour-pink = Roze
colour-grey = Grijs
colour-red = Rood
colour-purple = Paars
colour-brown = Bruin
colour-teal = Turkoois
colour-lime = Lichtgroen
colour-navy = Donkerblauw
colour-silver = Zilver
sheet-colour = Kleur: { $colour }

eyes-down = Daar gaan we
mark-your-own = Vink zelf uw kaart af
who-is-nearest = Wie is er het dichtst bij
squares-to-go = { $count ->
        [0] Compleet
       *[other] Nog { $count }
    }
still-standing = Staan nog: { $count }
stay-standing = Blijf staan
sit-down = Ga zitten
you-are-last = U bent de laatste die nog staat!
you-are-among-last = U hoort bij de laatsten die nog staan!
no-ball = Nog geen bal
no-calls = Nog niets getrokken
call-count = Trekking { $call }
by-hand = Met de hand ingevoerd
listen = Luister…
current-ball = De huidige bal
recent-calls = Laatste ballen, nieuwste eerst
called-so-far = Al getrokken, nieuwste eerst
board = Bord
ball-called = getrokken
ball-wild = joker
ball-skipped = overgeslagen

game = Ronde { $number }
game-named = Ronde { $number }: { $name }
next-game = Volgende ronde
next-named = Hierna: { $name }
what-wins = Wat wint
picture-of-pattern = Figuur: { $pattern }
stage-count = Deel { $stage } van { $stages }
prizes = Prijzen
prize = Prijs: { $prize }
prize-then = Daarna: { $prize }
gift-donor = Geschonken door { $donor }
gift-value = Ter waarde van { $value }
prize-won = Gewonnen
prize-share = { $percent }% van de verkoop van de ronde
prize-share-known = { $sum } ({ $percent }% van de verkoop)
jackpot = Jackpot { $prize } binnen { $calls ->
        [one] { $calls } bal
       *[other] { $calls } ballen
    }
jackpot-or-else = { $jackpot }, anders { $prize }
jackpot-left = (nog { $calls ->
        [one] { $calls } bal
       *[other] { $calls } ballen
    })
jackpot-later = { $pattern }: { $jackpot }
jackpot-won = De jackpot is gevallen
jackpot-gone = De jackpot telt niet meer
jackpot-claimable = Jackpot alleen als de figuur uiterlijk bij trekking { $call } compleet was
only-cards = Alleen de kaarten { $cards }
wild-digit-to-come = Joker: de eerste bal geeft alles met hetzelfde eindcijfer vrij
wild-parity-to-come = Joker: de eerste bal geeft alle even of alle oneven getallen vrij
wild-digit = Joker: alle getallen die eindigen op { $digit }
wild-odd = Joker: alle oneven getallen
wild-even = Joker: alle even getallen

banner-bingo = B I N G O
banner-jackpot = J A C K P O T
bingo = Bingo!
shout-own-word = { $pattern }!
shout-usual = Bingo!
winners = De winnaars
winners-named = Bingo! { $names }
winners-and-more = Bingo! { $names } en nog { $count }
more-winners = en nog { $count }
winner-of = { $pattern }: { $winner }
winner-held = { $name } ({ $card })
winner-card = kaart { $card }
winner-book = boekje { $book }
winner-paper = papieren kaart
gets-counted = geteld bij de andere kaart
gets-shared = { $prize } (gedeeld)
gets-lost = verloor de loting
checked-card = De kaart die wordt gecontroleerd
verdict-win = Goede bingo
verdict-late = Te laat
verdict-no-win = Valse bingo
verdict-not-in-play = Speelt niet mee
verdict-gone = De prijs is al vergeven
told-win = Wint bij trekking { $call } ({ $pattern }): { $balls }
told-kept = Won bij trekking { $call } ({ $pattern }). Dat was op tijd, dus de prijs blijft staan.
told-beaten = Was compleet bij trekking { $call } ({ $pattern }), maar de prijs was al vergeven.
told-late = Te laat. Was compleet bij trekking { $call } ({ $pattern }), en de laatste bal moet erbij zitten.
told-came-late = Te laat. Was al compleet ({ $pattern }) voordat de kaart meedeed.
told-house = Heeft al gewonnen ({ $pattern }). Deze prijs is voor een andere kaart.
told-one-prize = De speler heeft in deze ronde al een prijs gehad. Deze is voor iemand anders.
told-spent-row = Die rij won de vorige prijs. Voor deze is een andere rij nodig.
told-gone = De kaart heeft { $pattern }, maar de prijs was al weg.
told-marked = Volgens de speler heeft de kaart { $pattern }: { $balls }
told-unmarked = De speler heeft nog niets laten zien.
told-last-standing = De kaart is de laatste die nog staat, bij trekking { $call }.
told-not-last = Nog geen prijs. De kaart staat niet als enige.
told-sat-down = Geen prijs. De kaart viel af bij { $ball }.
told-after-answer = De uitslag komt met het antwoord.
told-out = Speelt deze ronde niet mee en kan dus niet winnen.
told-short = { $pattern }: geen bingo. { $count ->
        [one] Er ontbreekt er { $count }
       *[other] Er ontbreken er { $count }
    }: { $balls }
told-short-of-any = { $pattern }: geen bingo. { $count ->
        [one] Er ontbreekt er { $count }
       *[other] Er ontbreken er { $count }
    }.

audience-title = Zaalscherm
audience-waiting = Wachten op de spelleider. Open diens pagina in deze browser.
full-screen = Klik of druk op F voor volledig scherm
giant-ball = Grote bal
who-has-joined = Wie meedoet
how-to-join = Zo doet u mee
scan-to-play = Scan om mee te spelen
room-qr = QR-code van de zaal
type-code = of typ { $code } op { $page }
join-with = Doe mee met { $code }
welcome = Welkom
welcome-to = Welkom bij { $name }
thanks-to = Met dank aan
sponsor = Een sponsor
break = Pauze
break-left = Pauze: { $time }
break-countdown = We gaan verder over { $time }
take-seats = Neemt u weer plaats
raised = Tot nu toe opgehaald: { $sum }
raffle = De loterij
leaders = Wie het vaakst won
no-leaders = Nog niemand heeft gewonnen
raffle-for = De loterij voor { $prize }
draw-for = De loting voor { $prize }
drawn = { $draw }: { $ticket }

language = Taal
your-cards = Uw kaarten
cards-unopened = Deze kaarten kunnen niet worden geopend
link-foreign = Dit is geen link naar bingokaarten.
link-cut = Deze link is onvolledig. Kopieer hem helemaal, of vraag hem opnieuw.
link-damaged = Deze link is beschadigd. Vraag hem opnieuw aan de spelleider.
link-newer = Deze link komt van een nieuwere Bingo Hall. Laad de pagina opnieuw met internet.
playing-for = We spelen voor
clear = Wissen
undo-clear = Herstellen
new-game-hint = Nieuwe ronde? Kijk of dit de juiste figuur is.
daubs-unkept = Deze browser bewaart niets: opnieuw laden wist wat u hebt afgestreept.
tap-number = Tik op een getal om het af te strepen, en nog eens om dat te wissen.
tap-square = Tik op een vakje om het af te strepen, en nog eens om dat te wissen.
tap-when = Tik op een vakje als het gebeurt, en nog eens om het te wissen.
tap-for-name = Zoek iemand die bij een vakje past, tik erop en schrijf de naam op.
name-save = Afvinken
name-wipe = Wissen
shout-own = U hebt { $pattern }. Zeg het tegen iedereen!
shout-if = Spelen we voor ‘{ $pattern }’? Roep dan, en noem { $count ->
        [one] kaart { $cards }
       *[other] de kaarten { $cards }
    }

join-title = Doe mee met bingo
opening = Bezig met openen…
code = Code
code-form = Een code heeft twaalf letters en cijfers, zoals { $example }.
link-unread = Deze link is onvolledig of beschadigd. Vraag hem opnieuw, of typ de code van de zaal.
more = Meer
is-television = Dit is een televisie: toon het bord
relay = Server, als u er een hebt gekregen
find-room = Zoek de zaal
room-unopened = De zaal kan niet worden geopend
no-relay = Deze site heeft geen eigen server of is niet bereikbaar. Wacht even, of open de hele link.
not-loaded = De bestanden van de zaal zijn niet aangekomen. Controleer de verbinding.
no-answer = Nog geen zaal heeft geantwoord. Kijk of die open is en of de code klopt.
type-again = Typ de code opnieuw
room-closed = De zaal is gesloten
room-moved = Deze zaal heeft een nieuwe link. Vraag de spelleider erom.
room-may-open = Als die weer opengaat, gaat deze pagina verder.
up-to-date = Bijgewerkt
looking = De zaal wordt gezocht…
not-connected = Niet verbonden: de server is niet bereikbaar
stale-offline = Niet bijgewerkt: geen verbinding
stale-waiting = Niet bijgewerkt: wachten op de spelleider
name = Naam
join = Meedoen
asking = De spelleider wordt gevraagd…
name-unfit = Een naam is één regel van 1 t/m { $most } tekens.
name-taken = ‘{ $name }’ is er al. Voeg een letter van uw achternaam toe. Bent u het zelf, vraag dan uw eigen link.
admitted-soon = Hallo, { $name }. De spelleider laat u zo binnen.
not-admitted = De spelleider heeft u niet binnengelaten.
finding-cards = Uw kaarten worden gezocht…
removed = De spelleider heeft u uit het spel gehaald.
may-return = U kunt vragen om terug te komen.
door-closed = Er kunnen geen nieuwe spelers meer bij.
room-full = De zaal is vol.
queue-full = Er wachten te veel mensen. Probeer het over een minuut opnieuw.
pass-stale = Deze link is van een speler die er niet meer is. Vraag een nieuwe.
pass-used = Deze link is op { $count } telefoons gebruikt, en dat is het maximum.
seat-unkept = Deze browser bewaart niets: na opnieuw laden bent u uw plaats kwijt.
no-cards = U hebt nog geen kaarten voor deze ronde. Ze verschijnen hier.
more-cards = U hebt { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    } meer dan een telefoon toont. Vraag de spelleider om controle.
not-in-game = Niet in deze ronde
daub-for-me = Streep voor mij af
all-calls = Alle { $count } ballen
some-calls = { $shown } van de { $count } ballen
shout-sending = Uw bingo wordt verstuurd…
shout-stuck = Uw bingo is nog niet aangekomen. Roep hardop!
shout-waiting = De spelleider heeft uw bingo.
shout-has = Kaart { $card } is compleet ({ $pattern }).
you-won = U hebt gewonnen, { $name }!
shout-wins = Kaart { $card } wint ({ $pattern }).
shout-wins-prize = Kaart { $card } wint ({ $pattern }): { $prize }.
shout-shares = Kaart { $card } deelt de prijs ({ $pattern }).
shout-shares-prize = Kaart { $card } deelt de prijs ({ $pattern }): { $prize }.
shout-judged = Kaart { $card }. { $verdict }
shout-given = Kaart { $card } is compleet, maar de prijs is al vergeven.
shout-tied = Gelijkspel bij trekking { $call }, maar pas na de prijs en de volgende bal ontvangen. De spelleider kan dat terugdraaien en controleren.
shout-no-card = Er is geen kaart om te controleren.
shout-no-win = Nog geen bingo.
shout-short = Nog geen prijs. Vakjes te gaan: { $count }.
shout-refused = De spelleider heeft uw bingo niet goedgekeurd. Kijk uw vakjes na.
name-counts-once = { $name } staat in meer dan één vakje en telt maar één keer.
game-ended = Die ronde is afgelopen.

paper-free = VRIJ
paper-bingo = Bingo
paper-game = Bingo met { $balls } ballen
paper-deck = { $balls } ballen
paper-card = Kaart voor { $balls } ballen
paper-ticket = Kaart voor { $balls } ballen
paper-imported-card = Geïmporteerde kaart, { $balls } ballen
paper-imported-ticket = Geïmporteerde kaart, { $balls } ballen
paper-grid = Kaart van { $size }×{ $size }
paper-leaf = { $sheet } van { $sheets }
paper-page = { $subject }, pagina { $page } van { $pages }
paper-prize = { $pattern }: { $prize }
programme = Programma
programme-continued = { $name } (vervolg)
programme-first = Eerst
programme-then = Daarna
programme-first-open = Deze { $count } prijzen lopen tegelijk, en elke wordt apart gewonnen
programme-then-open = Daarna lopen deze { $count } tegelijk, en elke wordt apart gewonnen
ways-any-numbers = { $count } willekeurige getallen, zoals deze
ways-any-of-row = { $count } getallen van één rij
ways-places = Deze getallen, geteld in elke rij van vijf
ways-standing = Ga zitten bij uw eerste getal. Wie als laatste nog staat, wint.
ways-one = Alle aangegeven vakjes
ways-all = Een van deze { $count } manieren
ways-some = Een van { $count } manieren, zoals deze

spoken-correction = Correctie
spoken-call = { $lead }, { $ball }
spoken-playing-for = We spelen nu voor: { $patterns }
spoken-letter = { $letter }
spoken-nickname = { "" }

pattern-one-line = Eén rij
pattern-two-lines = Twee rijen
pattern-full-house = Volle kaart
pattern-early-five = Eerste vijf
pattern-top-line = Bovenste rij
pattern-middle-line = Middelste rij
pattern-bottom-line = Onderste rij
pattern-four-corners = Vier hoeken
pattern-star = Ster
pattern-two-in-a-row = Twee op een rij
pattern-three-in-a-row = Drie op een rij
pattern-four-in-a-row = Vier op een rij
pattern-any-line = Eén lijn
pattern-line-or-four-corners = Lijn of vier hoeken
pattern-three-lines = Drie lijnen
pattern-hardway-line = Lijn zonder vrij vakje
pattern-two-hardway-lines = Twee lijnen zonder vrij vakje
pattern-any-row = Een horizontale rij
pattern-any-column = Een kolom
pattern-either-diagonal = Een diagonaal
pattern-top-and-bottom = Boven en onder
pattern-layer-cake = Laagjestaart
pattern-b-and-o = B en O
pattern-g-and-o = G en O
pattern-i-n-and-g = I, N en G
pattern-railroad-tracks = Rails
pattern-coverall = Volle kaart
pattern-all-but-one-number = Alles op één na
pattern-checkerboard = Dambord
pattern-inside-corners = Binnenhoeken
pattern-large-frame = Grote rand
pattern-small-frame = Kleine rand
pattern-broken-frame = Gebroken rand
pattern-brackets = Haken
pattern-two-brackets = Twee haken
pattern-diamond = Ruit
pattern-filled-diamond = Volle ruit
pattern-small-diamond = Kleine ruit
pattern-postage-stamp = Postzegel
pattern-any-two-stamps = Twee postzegels
pattern-opposite-stamps = Postzegels tegenover elkaar
pattern-four-stamps = Vier postzegels
pattern-stamp-and-four-corners = Postzegel en vier hoeken
pattern-stamp-and-diagonal = Postzegel en diagonaal
pattern-four-pack-anywhere = Blok van vier, waar dan ook
pattern-six-pack-anywhere = Blok van zes, waar dan ook
pattern-two-six-packs = Twee blokken van zes
pattern-eight-pack-anywhere = Blok van acht, waar dan ook
pattern-nine-pack-anywhere = Blok van negen, waar dan ook
pattern-six-pack-as-shown = Blok van zes, zoals getoond
pattern-eight-pack-as-shown = Blok van acht, zoals getoond
pattern-nine-pack-as-shown = Blok van negen, zoals getoond
pattern-crazy-kite = Vlieger, in elke richting
pattern-crazy-arrow = Pijl, in elke richting
pattern-crazy-arrowhead = Pijlpunt, in elke richting
pattern-crazy-l = L, in elke richting
pattern-crazy-t = T, in elke richting
pattern-crazy-pyramid = Piramide, in elke richting
pattern-letter = Letter { $letter }
pattern-number = Cijfer { $digit }
pattern-lucky-7 = Geluksgetal 7
pattern-plus = Plus
pattern-add-and-subtract = Plus en min
pattern-cent-sign = Centteken
pattern-number-sign = Hekje
pattern-percent-sign = Procentteken
pattern-checkmark = Vinkje
pattern-double-x = Dubbele X
pattern-double-chevron = Dubbele punthaak
pattern-airplane = Vliegtuig
pattern-anchor = Anker
pattern-arrowhead = Pijlpunt
pattern-bow-tie = Vlinderdas
pattern-candlestick = Kandelaar
pattern-champagne-glass = Champagneglas
pattern-clover = Klaver
pattern-cross = Kruis
pattern-dog-bone = Bot
pattern-field-goal = Doelpalen
pattern-flag = Vlag
pattern-heart = Hart
pattern-hourglass = Zandloper
pattern-ladder = Ladder
pattern-love-letter = Liefdesbrief
pattern-picnic-table = Picknicktafel
pattern-pyramid = Piramide
pattern-smile = Glimlach
pattern-sputnik = Spoetnik
pattern-staircase = Trap
pattern-starburst = Ster
pattern-top-hat = Hoge hoed
pattern-tree = Boom
pattern-triangle = Driehoek
pattern-turtle = Schildpad
pattern-umbrella = Paraplu
pattern-two-rows = Twee horizontale rijen
pattern-three-rows = Drie horizontale rijen
pattern-centre-four = Middelste vier
later-house = { $name ->
        [tombola] { $place ->
                [2] Tombolino
               *[other] { $pattern }, { $place }e prijs
            }
       *[other] { $pattern }, { $place }e prijs
    }
pattern-last-standing = Laatste die staat
pattern-quine = Quine
pattern-double-quine = Double quine
pattern-carton-plein = Carton plein
pattern-ambo = Ambo
pattern-terno = Terno
pattern-quaterna = Quaterna
pattern-cinquina = Cinquina
pattern-tombola = Tombola
group-your-own = Eigen figuren
group-lines = Lijnen
group-whole-card = Hele kaart
group-tambola = Tambola
group-part-of-a-row = Stuk van een rij
group-loto = Loto
group-tombola = Italiaanse tombola
group-corners-and-frames = Hoeken en randen
group-stamps-and-blocks = Postzegels en blokken
group-crazy = In elke richting
group-letters = Letters
group-numerals-and-signs = Cijfers en tekens
group-pictures = Plaatjes
group-shapes = Vormen
group-stand-up = Staand

### The host

could-not-start = Bingo Hall kon niet starten. Controleer de verbinding en laad de pagina opnieuw. ({ $why })

helper-title = Helper
helper-no = Nee
deed-on-its-way = Onderweg naar de speltafel…
deed-is-stuck = Nog niet gedaan. Het gebeurt zodra de speltafel bereikbaar is.
nothing-can-be-done = U kunt hier niets doen tot de speltafel bereikbaar is. Ga dichter bij de wifi staan, of vraag de spelleider.
earlier-sale-lost = De speltafel is een eerdere verkoop of terugbetaling van u kwijt. Zeg het tegen de spelleider.

door-cash = Uw kas
door-books = Boekjes
door-one-more = Nog een
door-price = { $price } per stuk.
door-next = Zonder nummer verkoopt u boekje { $book }.
door-has-no-books = De spelleider heeft nog geen boekjes of kaarten te koop.
door-find = Zoek koper of boekje
door-found = Gevonden
door-found-nobody = Niemand heeft die naam of dat boekje.
door-own-sales = Uw verkopen
door-sold-nothing = Wat u verkoopt, komt hier te staan.
door-has-no-book = heeft niets gekocht
door-choose = Kiezen
door-sell-to = { $name } kiezen
door-refund-question = { $paid } teruggeven?
door-refund-yes = Ja, terugbetalen

checker-card = Kaartnummer
checker-book = Boekjesnummer
checker-scan = Scannen
checker-waits = Roept iemand bingo? Typ dan het nummer van de kaart.
checker-waits-for-book = Roept iemand bingo? Typ dan het nummer van het boekje.
checker-asking = De uitslag wordt opgevraagd…
checker-send = Naar de speltafel
checker-sent = Naar de speltafel gestuurd
checker-accepted = De bingo is goedgekeurd.
checker-paid = De bingo is goedgekeurd en wint { $gets }.

remote-undo = Stap terug
remote-pause = Pauzeren
remote-reveal = Toon antwoord
remote-has-cage = Ik heb een bingomolen
remote-end-game = Is elke bingo gemeld?
remote-end-game-yes = Ja, beëindig de ronde
remote-claims = { $count ->
        [one] Er wacht een goede bingo bij de speltafel.
       *[other] Er wachten { $count } goede bingo’s bij de speltafel.
    }

alone-rivals = De spelers van de computer
alone-rival = Robot { $number }
alone-won = U hebt gewonnen, bij trekking { $call }!
alone-lost = Robot { $number } riep als eerste.
alone-again = Nog een keer
alone-go-on = Doorgaan

paused-for-cage = de ballen komen uit uw eigen bingomolen

paused-for-another-tab = een ander tabblad nam het over
paused-for-a-question = er stond een vraag open
paused-for-no-ball = er kon geen bal worden getrokken
paused-for-reload = de pagina is opnieuw geladen
paused-for-not-saving = het spel kon niet worden opgeslagen

shout-is-waiting = Er wacht nog een bingo
go-on-without-shout = Toch doorgaan
game-is-won = Ronde { $game } is gewonnen
won-last-of-programme = Dit was de laatste van het programma.
check-claims-before-new-game = Een nieuwe ronde wist het bord. Controleer dus eerst de andere bingo’s.
other-cards-unaccepted = { $count ->
        [one] Voor 1 andere complete kaart is geen bingo goedgekeurd.
       *[other] Voor { $count } andere complete kaarten is geen bingo goedgekeurd.
    }
see-evenings-report = Bekijk het verslag
draw-another-ball = Trek nog een bal
call-in-this-game = Omroepen in deze ronde
call-in-next-game = Omroepen in volgende ronde
next-stage-won-already = Het volgende deel is al gewonnen, dus er is niets meer getrokken.
end-game-question = Deze ronde beëindigen?
undo-brings-game-back = Met Stap terug haalt u de ronde terug.
end-game-yes = Ronde beëindigen
leave-stage-question = Dit deel verlaten?
undo-brings-stage-back = Met Stap terug haalt u dit deel terug.
leave-stage-yes = Deel verlaten
afresh-question = Opnieuw beginnen met { $game }?
afresh-keeps-the-rest = U begint zonder spelers, kaarten of rondes. Wat u nu hebt, blijft bewaard: u vindt het op het scherm Bingomap, onder Eerdere bingomappen.
afresh-yes = Opnieuw beginnen

sound-file-missing = Het geluid speelde niet: het bestand staat niet in deze browser.
sound-file-unplayable = Het geluid speelde niet: deze browser kan het bestand niet afspelen.
sound-held-back = Het geluid speelde niet. Druk op Opnieuw afspelen.

place-start = Start
place-call = Omroepen
place-room = Eén scherm
place-players = Spelers en kaarten
place-players-short = Spelers
place-evening = Avond
place-odds = Kansen
place-hall = Bingomap
tab-in-play = In het spel
tab-import = Importeren
tab-print = Afdrukken
tab-door = Kassa
tab-phones = Telefoons
tab-games = Rondes
place-spare = Reserve
tab-crew = Team
tab-show = Pauze en loterij
tab-takings = Afrekening
tab-room-odds = Een zaal
tab-one-card = Eén kaart
next-step = Verder
watch-the-game = Volg het spel
start-calling = Start de bingo
evening-date = Datum van de avond
undo = Stap terug
redo = Stap vooruit
undo-left-hall = { $title } verlaten

cancel = Annuleren
save = Opslaan
done = Klaar
close = Sluiten
none-chosen = Geen
rename = Naam wijzigen
remove = Verwijderen
choose-a-file = Kies een bestand
download-csv = Download CSV
save-a-file = Bestand opslaan
try-again = Probeer opnieuw
card-count = { $count ->
        [one] 1 kaart
       *[other] { $count } kaarten
    }
player-count = { $count ->
        [one] 1 speler
       *[other] { $count } spelers
    }

what-would-change = Dit zou er veranderen. { $changes } Met Stap terug maakt u het ongedaan.
change-setting-question = Dit nu wijzigen?
change-setting-yes = Nu wijzigen
how-a-win-is-found = Wie merkt een bingo op?
win-found-by-computer = De computer ziet het
win-found-by-shout = Spelers roepen bingo

copied-to-clipboard = Gekopieerd: { $what }.
copy-by-hand = Kopiëren
copy-this-text = Kopieer deze tekst

download-the-log = Download logboek
folded-replies = { $count ->
        [one] De antwoorden op nog 1 regel
       *[other] De antwoorden op nog { $count } regels
    }
folded-replies-refused = { $count ->
        [one] De antwoorden op nog 1 regel, deels geweigerd
       *[other] De antwoorden op nog { $count } regels, deels geweigerd
    }
waiting-behind-work = { $count } in de wacht. { $work }

import-sheet = Werkblad
import-choose-sheet = Kies er een
import-headings-row = De koppen staan in rij
import-cards-a-row = { $count } per rij
import-cards-a-player = { $count } per speler
import-guess-afresh = Opnieuw herkennen
import-is-remembered = Het wordt gelezen zoals u koos bij een eerder bestand met deze koppen.
import-the-file = Het bestand
import-row = Rij
import-column = Kolom { $column }
import-use-row = Rij { $row } gebruiken
import-row-fault = Fout
import-show-more-rows = Toon nog { $count ->
        [one] 1 rij
       *[other] { $count } rijen
    }
import-rows-beyond = Er { $count ->
        [one] is nog 1 rij. Die wordt
       *[other] zijn nog { $count } rijen. Die worden
    } op dezelfde manier gelezen.

column-as-found = Zoals herkend
column-is-name = Naam
column-is-first-name = Voornaam
column-is-last-name = Achternaam
column-is-count = Aantal
column-is-card-numbers = Kaartnummers
column-is-serial = Serienummer
column-is-status = Status
column-is-email = E-mail
column-is-square = Vakje van een kaart
column-is-text = Tekst
column-is-clue = Hint
column-is-second-line = Tweede regel
column-is-picture = Plaatje
column-is-sound = Geluid of link
column-is-start = Begin
column-is-length = Duur
column-is-unused = Niet gebruikt

language-of-this-page = Taal van deze pagina
language-not-here = { $language } kon niet worden opgehaald. Probeer het opnieuw als u internet hebt.

add-a-helper = Helper toevoegen
helpers-explained = Kies een taak en laat de vrijwilliger de QR-code scannen met de eigen telefoon. Installeren hoeft niet.
helpers-need-connection = De telefoons van helpers moeten deze computer kunnen bereiken.
role-door = Kassa
role-door-about = Verkoopt boekjes, betaalt terug en heeft een eigen kas
role-checker = Controleur
role-checker-about = Loopt naar de winnaar en controleert de kaart
role-caller = Afstandsbediening
role-caller-about = Trekt de ballen, overal in de zaal
role-spare = Reserve
role-spare-about = Houdt een kopie bij en kan verder als dit apparaat uitvalt
your-crew = Uw team
crew-is-empty = Uw helpers komen hier te staan.
crew-waits-for-room = Uw helpers krijgen geen verbinding zolang de online zaal dicht is.
helper-scans-this = Laat uw helper dit scannen met de camera van de telefoon. Het werkt voor één telefoon.
open-on-spare = Scan of open dit op een tweede laptop, tablet of telefoon. Die krijgt uw hele bingomap, dus kies er een die u vertrouwt.
helpers-qr = QR-code voor { $badge }
helpers-link = Of stuur deze link
copied-helpers-link = de link voor { $badge }
helper-has-come = { $badge } is verbonden
link-not-opened = Nog niet gescand
helper-is-away = Niet verbonden
spare-has-everything = Bijgewerkt
spare-is-copying = Kopiëren…
doors-cash = Heeft { $cash } ontvangen
show-helpers-link = Toon de QR-code voor { $badge }
remove-helper = { $badge } verwijderen
ask-remove-helper = { $badge } verwijderen?
removed-helper-needs-link = Alles wat deze helper deed, blijft staan. Om weer te helpen is een nieuwe QR-code nodig.
checker-may-accept = Een controleur mag een bingo goedkeuren, zonder op de speltafel te wachten
helpers-on-desk = { $away ->
        [0] { $count ->
            [one] 1 helper
           *[other] { $count } helpers
        }
        [one] 1 helper is niet verbonden
       *[other] { $away } helpers zijn niet verbonden
    }

this-is-a-spare = Dit apparaat is een reserve
spare-explained = Laat deze pagina open. Valt het apparaat van de spelleider uit, druk dan op de knop en ga verder vanaf de laatste bal.
take-over-hall = Overnemen
copy-is-up-to-date = De kopie is bijgewerkt.
copy-is-coming = De bingomap wordt gekopieerd…
copy-stands-at = De speltafel is niet bereikbaar. Deze kopie heeft de stand van { $time }.
copy-not-stored = Deze browser slaat de kopie niet op ({ $why }). Gebruik een ander apparaat als reserve.
desk-is-running = Het apparaat van de spelleider werkt nog
desk-would-stop = Als u het overneemt, stopt dat apparaat en gaat het spel hier verder.
take-over-even-so = Toch overnemen
stop-spare = Stoppen als reserve
stop-spare-question = Stoppen als reserve?
stop-spare-warning = De kopie op dit apparaat wordt gewist. Bij de spelleider verandert er niets.
no-spare-here = Dit apparaat is geen reserve. De spelleider kan dat regelen onder Avond, bij Team.
spare-was-removed = De spelleider heeft deze reserve verwijderd, en de kopie is gewist.
old-copy-title = De eerdere kopie van de reserve
old-copy-kept = De speltafel heeft nu andere rondes dan deze reserve had gekopieerd. De eerdere kopie staat onder Bingomap, bij Eerdere bingomappen.
banner-spare = Dit apparaat is reserve voor de bingomap van een ander.
banner-see-spare = Bekijk de kopie

add-what-is-missing = Aanvullen
carry-on-without = Verder zonder aanvullen
news-is-read = Gelezen
helpers-need-the-web = Voor de telefoons van helpers moet Bingo Hall op internet of op de wifi van de zaal staan.

your-decks = Uw sets
make-a-deck = Set maken
deck-is-in-use = In gebruik
deck-edit = Bewerken
decks-are-for = Speel bingo met woorden, plaatjes of liedjes.
deck-edit-named = { $name } bewerken
deck-open = Set openen
deck-play = Spelen
deck-play-named = { $name } spelen
deck-share = Delen
deck-share-named = { $name } delen
deck-link = Wie deze link opent, krijgt de set en kan die zelf bewerken
deck-copy-link = Kopieer de link
deck-link-copied = de link
deck-save-file = Opslaan als bestand
deck-remove-named = { $name } verwijderen

edit-a-deck = Set bewerken
deck-was-sent = U hebt een set gekregen
to-your-decks = Een eigen set bewerken of delen
deck-remove-link = Link verwijderen
my-deck = Mijn set
my-deck-numbered = Mijn set { $number }
deck-add-files = Bestanden toevoegen
deck-add-folder = Map toevoegen
deck-or-drop = Of sleep een lijst, plaatjes of liedjes hierheen.
deck-edit-as = Bewerken als
deck-as-list = Lijst
deck-as-items = Plaatjes en geluiden
deck-as-table = Kolommen
deck-item-count = { $count ->
        [one] 1 item
       *[other] { $count } items
    }
deck-start-again = Leegmaken
deck-bring-back = Vorige lijst terughalen
deck-how-to-list = Typ één item per regel. Wilt u een hint omroepen in plaats van het item? Zet er dan | en de hint achter.
deck-list-example =
    kat
    hond
    56 | 7 x 8
    …
deck-grid = { $size }×{ $size }
deck-grid-free = { $size }×{ $size }, midden vrij
deck-headings = Kolomkoppen
deck-headings-hint = { $size ->
        [3] TOP, of geen
        [4] SPEL, of geen
       *[5] BINGO, of geen
    }
deck-wordless = Plaatjes zonder woorden
deck-songs = Dit zijn liedjes die ik zelf afspeel
deck-keep = Bewaar deze set, ook als ik opnieuw begin
deck-not-kept = U kunt nu met { $name } spelen, maar deze browser kon de set niet bewaren voor als u opnieuw begint ({ $why }).
deck-summary-and-fate = { $summary }. { $fate }
deck-is-empty = Typ een lijst, of kies bestanden.
deck-show-fault = Laat zien
deck-tidy = Lege en dubbele regels weghalen
deck-saving = Opslaan…
deck-save-and-play = Opslaan en spelen

deck-unreadable = Dat kon niet worden gelezen: { $why }
deck-item-fault = Item { $number }: { $why }
deck-correct-first = Er is niets gedaan. Verbeter eerst de fout hieronder.
deck-typed-list = De lijst
deck-pasted-is-saved = Dit is een opgeslagen set. Open het bestand met Bestanden toevoegen.
deck-adding-file = Bestand { $number } van { $count } toevoegen…
deck-reading = Lezen…
deck-nothing-added = { $why } Er is niets toegevoegd.
deck-skip-files = { $count ->
        [one] Verder zonder dat bestand
       *[other] Verder zonder die bestanden
    }
deck-songs-not-chosen = { $count ->
        [one] Het bestand van één liedje ontbreekt. Voeg het toe, of speel het zelf af.
       *[other] De bestanden van { $count } liedjes ontbreken. Voeg ze toe, of speel ze zelf af.
    }
deck-file-is-empty = { $file } heeft geen items.
deck-open-without = Openen zonder die bestanden

deck-items = Items
pages-of-deck-items = de items
deck-add-item = Item toevoegen
deck-clue = Hint
deck-item = Item { $number }
deck-clue-of = Hint van item { $number }
deck-subtitle-of = Tweede regel van item { $number }
deck-remove-item = Item { $number } verwijderen
deck-change-picture = Plaatje { $number } wijzigen
deck-add-media = { $kind ->
        [sound] Geluid toevoegen
       *[picture] Plaatje toevoegen
    }
deck-add-media-to = { $kind ->
        [sound] Geluid toevoegen aan item { $number }
       *[picture] Plaatje toevoegen aan item { $number }
    }
deck-remove-media = { $kind ->
        [sound] Geluid verwijderen
       *[picture] Plaatje verwijderen
    }
deck-remove-media-of = { $kind ->
        [sound] Geluid verwijderen bij item { $number }
       *[picture] Plaatje verwijderen bij item { $number }
    }
clip-start = Begin
clip-start-of = Begin van geluid { $number }
clip-length = Duur
clip-length-of = Duur van geluid { $number }
clip-try = Luister
clip-try-numbered = Luister naar geluid { $number }
clip-stop = Stop
clip-stop-numbered = Stop geluid { $number }
clip-is-missing = Het geluid van ‘{ $item }’ ontbreekt.
clip-cannot-play = Deze browser kan het geluid van ‘{ $item }’ niet afspelen.

deck-sample = Voorbeeldkaart en kansen
deck-type-cards = Typ hoeveel kaarten er in de zaal zijn.
deck-odds-to-come = Kansen berekenen…
deck-line-takes = Iemand heeft een lijn na ongeveer { $calls }. In { $share } van de rondes is het gelijkspel.
deck-mean-calls = { $mean } trekkingen

deck-starters = Of begin met een set van ons
decks-kept = Bewaard in deze browser
deck-forget-named = { $name } wissen
deck-forget = Voorgoed wissen
deck-do-not-forget = Bewaren
ready-decks = Kant-en-klare sets
ready-credit = De plaatjes zijn Fluent Emoji van Microsoft, onder de MIT-licentie.

calling = Omroepen
draw-starts = Haast? Druk op Trekken voor de eerste bal.
no-caller = Geen omroeper
no-caller-explained = Iedereen vinkt de eigen kaart af. Een bingo verschijnt hier, met de vakjes erbij.
send-the-link = Stuur de link

claims-and-balls = Bingo’s en ballen
check-a-claim = Bingo controleren
check-a-card = Kaart controleren
claim-hint-book = Nr. boekje
claim-hint-card = Nr. of naam
check-bought-card = Winkelkaart controleren
mark-a-ball = Bal invoeren
mark-an-item = Item invoeren
mark-hint-ball = Het getal
mark-hint-item = Een paar letters
mark = Invoeren
paused-for-a-claim = er is een bingo gemeld

need-cards = Hebben uw spelers kaarten nodig?
need-cards-why = U kunt met alle kaarten spelen. Met die van ons kunt u een winnaar ook controleren op kaartnummer.
printed-cannot-win = Uw afgedrukte kaarten kunnen nog niet winnen
add-players = Spelers toevoegen

shouted-and-won = Geroepen en gewonnen: { $names }.
shout-turned-down = Bingo afgekeurd: { $names }. { $why }
players-on-phones = { $players ->
        [one] 1 speler
       *[other] { $players } spelers
    } op de telefoon{ $waiting ->
        [0] { "" }
       *[other] , { $waiting } in de wacht
    }

balls-left = Nog { $count }
resume-auto-call = Hervatten
pause-with-time = Pauzeren { $time }
pace-seconds = { $seconds } s
seconds-between-calls = Seconden tussen trekkingen
desk-auto-call-paused = Automatisch trekken gepauzeerd: { $why }.
voice-on-or-off = Stem
song-to-play = Speel nu: { $song }
open-the-song = Open het liedje
clue-of-call = Hint: { $clue }
stop-the-sound = Stop
play-sound-again = Opnieuw afspelen
reveal-answer = Toon antwoord
answer-revealed = Antwoord getoond
call-by-hand-question = { $ball } met de hand invoeren?
balls-are-drawn-for-you = De ballen van deze ronde worden voor u getrokken.
items-are-drawn-for-you = De items van deze ronde worden voor u getrokken.
several-items-match = { $count } items gevonden. Typ meer letters, of kies er een.
matching-items = Gevonden items

calls-in-order = De trekkingen op volgorde
pages-of-calls = de trekkingen
place-of-call = trekking { $call }
choose-call-to-mend = Kies een bal om die te verbeteren of terug te nemen.
was-call-a-mistake = Was { $ball } een vergissing?
mended-call-was = Dit was trekking { $call }. De andere houden hun volgorde, en de winnaars worden opnieuw bepaald.
call-should-have-been = Het moest zijn
correct-the-call = Verbeteren
take-call-back = Terugnemen

go-to-next-game = Volgende ronde
start-new-game = Nieuwe ronde
show-ways-to-win = Toon alle manieren om te winnen
change-the-pattern = Figuur
change-stages-and-prizes = Delen en prijzen
stage-back = Vorig deel
stage-skip = Deel overslaan

claim-title = Controle
which-card-of-player = Welke kaart van ‘{ $name }’?
check-this-card = Controleer { $card }
check-card-instead = Controleer liever { $card }
check-another-card = Andere kaart
claim-matches-nobody = Geen speler met kaarten heeft een naam als ‘{ $typed }’, en geen kaart heeft dat nummer.
prize-is-with = De prijs is voor { $name }.
card-has-prize = { $count ->
        [one] Deze kaart heeft de prijs gewonnen.
       *[other] Deze kaart deelt in de prijs.
    }
card-has-prize-of = { $count ->
        [one] Deze kaart heeft de prijs gewonnen: { $gets }.
       *[other] Deze kaart deelt in de prijs: { $gets }.
    }
card-has-jackpot = { $count ->
        [one] Deze kaart heeft de jackpot.
       *[other] Deze kaart deelt in de jackpot.
    }
card-has-jackpot-of = { $count ->
        [one] Deze kaart heeft de jackpot: { $gets }.
       *[other] Deze kaart deelt in de jackpot: { $gets }.
    }
card-has-this-prize = Won deze prijs
card-has-this-prize-of = Won deze prijs: { $gets }
prize-for-another-card = Voor een andere kaart
prize-won-by = Gewonnen door { $name }
accept-claim-short = Goedkeuren
accept-and-share = Goedkeuren, prijs delen
accept-and-move-prize = Goedkeuren, prijs overdragen
accept-second-copy = Tweede exemplaar goedkeuren

accept-prize = { $pattern } goedkeuren
accept-all-prizes = { $count ->
        [2] Beide prijzen goedkeuren
       *[other] Alle { $count } prijzen goedkeuren
    }
share-prize-even-so = Prijs toch delen
share-even-so = Toch delen
share-prize = { $pattern } delen
withdraw-the-claim = Bingo intrekken
withdraw-claim-short = Intrekken
withdraw-claim-of = Bingo van { $name } intrekken
withdraw-prize = { $pattern } intrekken
back-to-that-stage = Terug naar dat deel
close-without-accepting = Sluiten zonder goedkeuren
tap-marked-squares = Tik bij een papieren kaart op de vakjes die zijn afgestreept.

numbers-read-back = Voorgelezen getallen
type-numbers-read-back = Typ de winnende getallen terwijl de speler ze voorleest.
read-back-called = { $ball } ✓ getrokken
read-back-not-called = { $ball } ✕ niet getrokken
prize-claimed = Voor welke prijs
who-claimed = Wie riep bingo
paper-accepted-already = Deze kaart is al goedgekeurd voor { $name }, dus er wordt niets meer uitbetaald. Geef voor een tweede exemplaar een andere naam, zoals ‘{ $name } 2’.

books-for-this-game = Boekjes
book-wins-once-sold = Een boekje kan winnen zodra het verkocht is.
books-lack-this-sheet = De boekjes hebben geen vel voor deze ronde.
put-up-the-welcome = Toon welkom
no-cards-of-deck = Er spelen geen kaarten van { $deck } mee
deck-needs-own-cards = Elke set heeft eigen kaarten. Deel ze hier uit, of druk er een aantal af.
deal-to-those-waiting = { $count ->
        [one] Geef 1 speler een kaart
       *[other] Geef { $count } spelers een kaart
    }

waiting-shouts = Geroepen bingo’s
player-shouts = { $call ->
        [0] { $who } roept bingo! Kaart { $card } heeft { $pattern }.
       *[other] { $who } roept bingo! Kaart { $card } heeft { $pattern }, bij trekking { $call }.
    }
book-shouts = { $call ->
        [0] { $who } roept bingo! Boekje { $book } heeft { $pattern }.
       *[other] { $who } roept bingo! Boekje { $book } heeft { $pattern }, bij trekking { $call }.
    }
nameless-shouts = { $call ->
        [0] Bingo! { $who } heeft { $pattern }.
       *[other] Bingo! { $who } heeft { $pattern }, bij trekking { $call }.
    }
check-shouted-card = Controleer kaart { $card }
accept-shouted-card = Kaart { $card } goedkeuren
accept-all-shouts = Alle goedkeuren
more-shouts = en nog { $count }
claimed-squares = De gemelde vakjes
turn-claim-down = Afkeuren
turn-down-card = Kaart { $card } afkeuren

winners-of-this-game = Winnaars
winner-had = { $call ->
        [0] { $winner } had { $pattern }
       *[other] { $winner } had { $pattern } bij trekking { $call }
    }
winner-had-and-gets = { $call ->
        [0] { $winner } had { $pattern }: { $gets }
       *[other] { $winner } had { $pattern } bij trekking { $call }: { $gets }
    }
more-complete-unclaimed = { $count ->
        [one] Nog 1 kaart compleet, maar niet gemeld
       *[other] Nog { $count } kaarten compleet, maar niet gemeld
    }
more-complete-unaccepted = { $count ->
        [one] Nog 1 kaart compleet, nog niet goedgekeurd
       *[other] Nog { $count } kaarten compleet, nog niet goedgekeurd
    }
draw-for-the-tie = Erom loten
draw-for-tied-prize = Erom loten: { $prize }
other-prizes-open = Er zijn nog andere prijzen te winnen.
go-to-next-stage = Volgend deel
play-the-next-game = Speel volgende ronde
report-after-last-game = Verslag

closest-cards = Het dichtst bij bingo
who-is-close = Wie is er bijna
cards-standing = Kaarten die nog staan
close-of-cards = { $count ->
        [one] van 1 kaart
       *[other] van { $count } kaarten
    }
complete-unclaimed = { $count ->
        [one] 1 kaart compleet, maar niet gemeld
       *[other] { $count } kaarten compleet, maar niet gemeld
    }
complete-unaccepted = { $count ->
        [one] 1 kaart compleet, nog niet goedgekeurd
       *[other] { $count } kaarten compleet, nog niet goedgekeurd
    }
spare-cards-cannot-win = { $count ->
        [one] 1 afgedrukte kaart kan nog niet winnen
       *[other] { $count } afgedrukte kaarten kunnen nog niet winnen
    }
no-card-is-for-this-game = Geen van de kaarten in het spel is voor deze ronde.
no-ball-would-win = Nog geen enkele bal zou winnen.
no-item-would-win = Nog geen enkel item zou winnen.
show-what-would-win = Toon wat zou winnen
balls-that-would-win = { $more ->
        [0] Zou winnen: { $balls }
       *[other] Zou winnen: { $balls } en nog { $more }
    }

plan-your-evening = Plan uw avond
plan-several = Meerdere plannen
plan-a-game = Ronde plannen
load-programme = Programma laden
prize-is-for = Prijs { $stage } is voor
add-a-prize = Prijs toevoegen
remove-last-prize = Laatste prijs weghalen
how-many-games = Aantal rondes
price-of-a-book = Een boekje kost
price-of-a-card = Een kaart kost
prizes-as-table = Of plak een tabel met een rij per prijs, onder de koppen Ronde, Prijs, Schenker en Waarde.
prizes-as-list = De prijzen, met een regel per ronde. Typ ze, of plak ze uit een spreadsheet.
plan-the-games = Plan de rondes
plan-so-many = { $count ->
        [one] Plan 1 ronde
       *[other] Plan { $count } rondes
    }
games-planned = { $count ->
        [one] 1 ronde gepland.
       *[other] { $count } rondes gepland.
    }
your-evening = Uw avond
planned-game = Ronde
change-each-later = Daarna kunt u elke ronde wijzigen en een jackpot geven. Of plan ze een voor een.
next-print = Druk voor elke speler een boekje af, met een vel per ronde.
next-sell = Verkoop de boekjes. Alleen verkochte boekjes kunnen winnen.
next-sell-cards = Verkoop nu uw kaarten aan de kassa.
next-call = De eerste ronde staat klaar.
go-print-books = Boekjes afdrukken

plan-is-playing = Bezig
plan-is-played = Gespeeld
play-plan = Spelen
play-plan-named = { $name } spelen
edit-plan-named = { $name } bewerken
move-plan-up = { $name } omhoog
move-plan-down = { $name } omlaag
remove-plan-named = { $name } verwijderen
books-expected = Verwachte boekjes
programme-currency-sign = Valutateken
save-programme = Opslaan voor later

report-heading = Verslag
report-titled = Verslag: { $title }
evening-is-empty = Hier komt elke ronde te staan, met trekkingen, winnaars en uitbetalingen.
print-the-report = Verslag afdrukken
report-earlier-too = Ook eerdere avonden
report-paid-in-all = Totaal uitbetaald: { $sum }
evening-paid-and-left = Totaal uitbetaald: { $sum }. Over van gedeelde prijzen: { $remainder }
report-counts = { $games ->
        [one] 1 ronde
       *[other] { $games } rondes
    }. U hebt nu { $players ->
        [one] 1 speler
       *[other] { $players } spelers
    }, en { $cards ->
        [one] 1 kaart
       *[other] { $cards } kaarten
    } in het spel.
report-evening-game = Avond { $evening }, { $game }
report-collection = Af te halen prijzen
report-signature = Handtekening
evening-being-played = Bezig
report-review = Terugkijken
report-review-game = Ronde { $game } terugkijken
report-calls = { $count ->
        [one] 1 trekking
       *[other] { $count } trekkingen
    }: { $calls }
evening-by-hand = Met de hand ingevoerd: { $calls }
evening-taken-back = Getrokken en teruggenomen: { $calls }
evening-no-winner = Geen winnaar.
report-pattern = Figuur
report-winner = Winnaar
report-on-call = Bij trekking
evening-paid = Uitbetaald
report-unlisted = Druk op Download CSV om nog { $count ->
        [one] 1 uitbetaling
       *[other] { $count } uitbetalingen
    } te zien.

start-new-evening = Nieuwe avond
ask-new-evening = Een nieuwe avond beginnen?
new-evening-ends-game = Dit beëindigt ronde { $game } en wist het bord.
new-evening-explained = Het programma en het verslag beginnen opnieuw, bij ronde 1. Spelers en kaarten blijven, en de gespeelde rondes ook.
new-evening-retires-books = De boekjes { $books } kunnen niet meer winnen, verkocht of niet, en de afrekening begint opnieuw.

welcome-and-break = Welkom en pauze
show-the-welcome = Toon welkom
show-the-leaders = Toon wie het vaakst won
break-minutes = Minuten
show-sum-raised = Toon het opgehaalde bedrag
start-a-break = Start pauze
interlude-explained = Het staat op het grote scherm tot de volgende bal.
raffle-heading = Loterij
raffle-draw-from = Trekken uit
raffle-from-tickets = Loten
raffle-from-books = De verkochte boekjes
raffle-from-cards = De verkochte kaarten
gift-pictures = Foto’s van de prijzen
gift-pictures-explained = Het grote scherm toont elke prijs terwijl ervoor wordt gespeeld.
gift-add-picture = Foto toevoegen
gift-picture-of = Foto toevoegen van { $prize }
gift-remove-picture = Foto van { $prize } verwijderen
raffle-ticket-numbers = Lotnummers
raffle-tickets-hint = Blauw 1-200, Roze 1-150
raffle-prize = Prijs
raffle-prize-hint = 10, of Een fruitmand
raffle-draw-ticket = Trek een lot
raffle-draw-again = Niemand? Trek opnieuw
raffle-drawn = Getrokken

cause-heading = Het goede doel
cause-explained = De naam, het logo en de kleur komen op het grote scherm en op de boekjes.
cause-name-hint = Lentefeest
cause-colour = Kleur
cause-no-colour = Geen kleur
cause-house-rules = Huisregels in één zin
cause-house-rules-hint = Roep vóór de volgende bal
cause-choose-logo = Kies een logo
cause-logo = Het logo
cause-remove-logo = Logo verwijderen
cause-add-sponsors = Sponsorlogo’s toevoegen
cause-sponsor = Sponsor { $number }
cause-remove-sponsor = Sponsor { $number } verwijderen

takings-which-evening = Welke avond
takings-this-evening = Deze avond
takings-of-evening = Avond { $evening }
ledger-heading = Overige bedragen
ledger-kind = Soort
takings-line-cost = Kosten
takings-line-donation = Een gift
ledger-sales = Overige verkoop
ledger-sum = Bedrag
ledger-what-for = Waarvoor
ledger-what-for-hint = Zaalhuur
ledger-counts-for = Telt voor
ledger-whole-evening = De avond
ledger-add = Toevoegen
ledger-remove = { $line } verwijderen

dismiss = Verbergen
last-change = Laatste wijziging: { $what }
help = Hulp
notices = Colofon en licenties
more-help = Meer hulp
help-not-here = De hulp is nog niet geladen. Controleer de verbinding en probeer het opnieuw.
keys = Toetsen
big-screen = Groot scherm
own-cage-setting = Ik trek de ballen uit mijn eigen bingomolen

places-menu = Schermen
command-field = Opdracht
command-field-hint = Typ een opdracht, zoals help
command-log = Logboek
pasted-lines-not-run = { $count ->
        [one] Daardoor is 1 geplakte regel niet uitgevoerd.
       *[other] Daardoor zijn { $count } geplakte regels niet uitgevoerd.
    }
closed-title = De bingomap is gesloten
closed-saved = Uw spellen zijn in deze browser opgeslagen. Een bestand is veiliger, want een browser kan wissen wat hij heeft opgeslagen.
closed-unsaved = Deze browser kon uw spellen niet opslaan. Sla dus een bestand op voordat u weggaat.
closed-open-again = Bingomap weer openen

game-not-saving = Deze browser slaat het spel niet op ({ $why }).
game-not-saving-advice = Druk op Bestand opslaan. Het spel is alleen veilig zolang dit tabblad open blijft, en een telefoon of tablet kan het ongevraagd sluiten.
media-not-saving = Deze browser slaat sommige plaatjes of geluiden niet op ({ $why }).
media-not-saving-advice = Ze blijven zolang dit tabblad open is. Druk op Bestand opslaan om ze te bewaren.
opened-only-part = Wat was opgeslagen, kon hier maar voor een deel worden geopend ({ $why }).
opened-only-part-advice = Ga verder op de plek waar u het laatst speelde.
keep-aside-and-play = Apart bewaren en hier spelen
opened-up-to-damage = Een deel van wat was opgeslagen, kon niet worden geopend ({ $why }). Alles van daarvoor hebt u nog. Het origineel staat op het scherm Bingomap, onder Eerdere bingomappen.
phones-not-hearing = De telefoons krijgen de trekkingen niet door.
phones-not-hearing-advice = De verbinding is weg. U kunt hardop blijven omroepen. Ze worden bijgewerkt zodra er weer verbinding is.
room-runs-twice = Deze online zaal staat ook open in een ander tabblad of een andere browser. Sluit de zaal op een van beide.
close-room-here = Hier sluiten
too-few-cards-for-phones = Deze set heeft te weinig verschillende kaarten over voor { $count ->
        [one] 1 speler
       *[other] { $count } spelers
    } op de telefoon. Geef elke speler er minder, of voeg items toe.
banner-live-room = Online zaal
another-tab-runs-game = Een ander tabblad leidt het spel. Dit tabblad kijkt mee.
take-over-from-tab = Overnemen

new-version-ready = Er staat een nieuwe versie klaar. Het spel blijft precies zoals het was.
update-now = Nu bijwerken
update-later = Later
auto-call-running = Automatisch trekken staat aan.
auto-call-running-after = Automatisch trekken staat aan. De laatste bal was { $ball }.
pause-auto-call = Pauzeren
banner-shows-interlude = Het grote scherm toont: { $what }
banner-shows-card = Het grote scherm toont kaart { $card }.
banner-shows-winners = Het grote scherm toont de winnaars.
banner-show-board = Toon het bord
keep-copy-of-evening = Dat was de laatste ronde. Bewaar een kopie van de avond.
see-evenings-takings = Bekijk de afrekening

space-key = Spatie
page-down-key = Page Down
escape-key = Esc
with-ctrl-key = Ctrl+{ $key }
with-alt-key = Alt+{ $key }
with-ctrl-option-keys = Ctrl+Option+{ $key }
key-draws = Een bal trekken
key-types-name = Een naam typen om een bingo te controleren
key-types-number = Een bal uit uw eigen bingomolen typen. Trekt de computer, typ dan een kaartnummer om die kaart te controleren
key-escapes = Automatisch trekken pauzeren, of een veld verlaten
key-undoes = Stap terug, buiten een veld
key-moves-about = Over het bord of een kaart bewegen
key-types-command = Een opdracht typen
key-helps = Hulp bij dit scherm
key-marks = Een bal of item invoeren
key-auto-calls = Automatisch trekken starten of pauzeren
key-repeats-call = De laatste trekking opnieuw laten horen
key-shows-answer = Het antwoord op een hint of liedje op het grote scherm tonen
key-turns-voice = De stem aan- of uitzetten
key-chooses-pattern = De figuur kiezen
key-edits-stages = Delen en prijzen bewerken
key-opens-big-screen = Het grote scherm openen
key-shows-winners = De winnaars of het bord op het grote scherm tonen
key-next-screen = Volgend scherm
key-previous-screen = Vorig scherm
list-typed-commands = Toon de opdrachten

settings-house-rules = Huisregels
settings-this-device = Dit apparaat
settings-event-title = Titel
settings-event-title-hint = Lentefeest
settings-rooms-language = Taal van de zaal
settings-last-ball = De laatste bal moet bij de bingo horen
settings-skip-columns = Sla kolommen over die de figuur niet gebruikt
settings-one-prize = Een speler wint hoogstens één prijs per ronde
settings-fresh-row = Een rij die al won, kan de volgende prijs niet winnen
settings-split = Deel de prijs bij gelijkspel
settings-split-by-card = Per kaart
settings-split-by-player = Per speler
settings-currency = Valutateken
settings-coin = Gedeelde prijzen naar beneden afronden op
settings-speak = Spreek elke trekking uit
settings-voice-language = Taal
settings-language-of-room = Die van de zaal
settings-second-language = Tweede taal
settings-voice = Stem
settings-devices-voice = Die van het apparaat
settings-speed = Tempo
settings-very-slow = Heel langzaam
settings-slow = Langzaam
settings-steady = Gewoon
settings-brisk = Vlot
settings-repeat = Herhaal de cijfers: ‘B, twaalf. Eén, twee.’
settings-nicknames = Traditionele bijnamen bij 90 ballen, in het Engels of Italiaans
settings-chime = Belletje vóór elke trekking
settings-theme = Thema
settings-theme-system = Zoals het apparaat
settings-theme-light = Licht
settings-theme-dark = Donker
settings-theme-contrast = Hoog contrast
settings-single-keys = Gebruik losse toetsen, zoals Spatie om te trekken
settings-title = Instellingen
settings-sound-check = Geluidstest
no-voice-for-language = Dit apparaat heeft geen stem voor { $language }.

opening-your-games = Uw spellen openen…
saving-your-games = Opslaan…
looking-it-up = Opzoeken…
working-on-a-press = Bezig…
running-typed-line = Bezig met ‘{ $line }’

cancelled-and-unchanged = Geannuleerd. Er is niets veranderd.
dropped-with-cancelled-work = Dit is niet gedaan, omdat het werk ervoor is geannuleerd.
restarted-after-fault = Er ging iets mis, en Bingo Hall heeft uw opgeslagen spellen opnieuw geopend. Kijk of uw laatste stap is gelukt. Zo niet, probeer het dan opnieuw.
unreadable-left-alone = Er is niets veranderd, omdat deze pagina niet al uw opgeslagen spellen kan lezen.
another-tab-came-first = Een ander tabblad wijzigde eerst iets, dus dit is niet gedaan. Dit tabblad is nu bijgewerkt: u kunt het opnieuw proberen.

change-not-saved = Dit is niet opgeslagen, en is alleen veilig zolang dit tabblad open blijft.
unreadable-hall-title = Onleesbare bingomap
storage-was-cleared = de opslag is gewist
another-tab-saved-other-game = een ander tabblad heeft een ander spel opgeslagen: sla dit spel op als bestand en laad de pagina daarna opnieuw

keep-games-safe = Bewaar uw spellen veilig
what-a-hall-is = Een bingomap is alles wat u hier bijhoudt: uw spelers, kaarten, rondes en geld.
how-hall-is-saved = Elke wijziging wordt meteen in deze browser opgeslagen. Druk voor een veilige kopie op Bestand opslaan. Die opent u op elk ander apparaat met Bestand terugzetten. De link van de online zaal zit er niet in.
hall-restore-file = Bestand terugzetten
hall-run-script = Script uitvoeren
hall-close = Bingomap sluiten
hall-start-afresh = Opnieuw beginnen
hall-start-afresh-about = Kies een spel en begin zonder spelers of kaarten. Wat u nu hebt, blijft bewaard onder Eerdere bingomappen.
earlier-halls = Eerdere bingomappen
hall-reopen = Heropenen
hall-reopen-named = { $title } heropenen
hall-save-named = { $title } opslaan als bestand
hall-rename-named = Naam wijzigen van { $title }
hall-delete-named = { $title } wissen
rename-a-hall = Naam van bingomap wijzigen
hall-title = Titel
hall-delete-question = Deze bingomap voorgoed wissen?
hall-delete = Wissen
hall-delete-warning = { $title }: { $summary }. Dit kunt u niet ongedaan maken.
hall-summary-and-time = { $summary }. { $time }
hall-all-changes = Alle wijzigingen
pages-of-changes = de wijzigingen
hall-no-changes-yet = Elke wijziging komt hier te staan, en blijft staan als u die ongedaan maakt.
hall-change-undone = { $change } (ongedaan gemaakt)

only-in-this-browser = Alleen in deze browser opgeslagen
keep-a-copy = Kopie bijhouden
download-a-copy = Download kopie
copy-has-stopped = Uw kopie wordt niet bijgehouden
resume-copy = Weer bijhouden
copy-explained = Of laat vanzelf een kopie bijhouden, bijvoorbeeld op een USB-stick. Wie dat bestand heeft, kan uw online zaal leiden.
choose-file-for-copy = Kies waar
copy-is-kept-in = Er wordt een kopie bijgehouden in { $name }.
copy-was-kept-in = De kopie in { $name } wordt niet bijgehouden.
stop-copy = Stop met bijhouden

which-file = Welk bestand?
choose-named-file = Kies { $name }, en eventuele bestanden die erbij horen. Deze pagina kan alleen bestanden lezen die u kiest. Kies een bestand dus opnieuw als u het hebt gewijzigd.
file-opens-in-part = Dit bestand kan niet helemaal worden geopend
keep-what-i-have = Houden wat ik nu heb
open-readable-part = Leesbare deel openen
dropped-question = { $count ->
        [one] Wat wilt u met dit bestand doen?
       *[other] Wat wilt u met deze bestanden doen?
    }
dropped-import = Spelers of kaarten importeren
dropped-run = Uitvoeren als script
dropped-restore = Opgeslagen spellen terugzetten
dropped-open-card = Openen als één kaart
dropped-for-commands = { $count ->
        [one] In opdrachten kunt u nu de naam van dit bestand gebruiken.
       *[other] In opdrachten kunt u nu de namen van deze bestanden gebruiken.
    }

busy-simulating = Simuleren
busy-with-odds = Kansen berekenen
busy-with-chances = Winkansen berekenen
busy-making-pages = Pagina’s maken
busy-making-file = Bestand maken

job-was-cancelled = Geannuleerd.
job-has-failed = { $kind ->
        [sim] De simulatie kon niet worden afgemaakt: { $why }
        [odds] De kansen konden niet worden berekend: { $why }
        [chances] De winkansen konden niet worden berekend: { $why }
        [print] De pagina’s konden niet worden gemaakt: { $why }
       *[export] Het bestand kon niet worden gemaakt: { $why }
    }
printed-page-number = Pagina { $page }

busy-adding-media = Plaatjes en geluiden toevoegen
saved-media-cancelled = { $file } is opgeslagen zonder { $count ->
        [one] 1 plaatje of geluid
       *[other] { $count } plaatjes of geluiden
    }, omdat u op Annuleren drukte.
saved-media-lost = { $file } is opgeslagen zonder { $count ->
        [one] 1 plaatje of geluid. Deze browser is het
       *[other] { $count } plaatjes of geluiden. Deze browser is ze
    } kwijt of heeft er geen ruimte voor.

odds-cards-in-room = Kaarten in de zaal
odds-pattern = Figuur
odds-exact = Exact
odds-simulated-from = { $count ->
        [one] Gesimuleerd, met 1 ronde
       *[other] Gesimuleerd, met { $count } rondes
    }
odds-basis = { $count ->
        [one] { $method } voor 1 kaart.
       *[other] { $method } voor { $count } kaarten.
    }
odds-how-long = Hoe lang duurt het?
odds-about-calls = Ongeveer { $mean } trekkingen.
odds-pace = Seconden per trekking
odds-how-often-shared = Hoe vaak wordt de prijs gedeeld?
odds-mean-winners = Gemiddeld zijn er { $mean } winnaars.
odds-what-limit = Welke limiet voor een jackpot?
odds-one-night-in = Valt één avond op de
odds-my-chance = Wat is mijn kans?
odds-cards-held = Mijn aantal kaarten
odds-when-it-ends = Wanneer de ronde eindigt
odds-chart-to-come = Hier komt een grafiek zodra de kansen zijn berekend.
odds-table = De cijfers per trekking
odds-table-call = Trekking
odds-won-on = Precies dan gewonnen
odds-won-by = Uiterlijk dan gewonnen
odds-simulated-on = Gesimuleerd, precies dan
chances-from-here = Winkansen vanaf nu
chances-after-calls = { $count ->
        [one] na 1 trekking
       *[other] na { $count } trekkingen
    }
chances-to-come = Berekenen…

odds-simulate-it = Simulatie
odds-games = Rondes
odds-seed = Startgetal
odds-any-seed = Willekeurig
odds-simulate = Simuleren
odds-games-simulated = Gesimuleerde rondes
odds-minimum = Minimum
odds-maximum = Maximum
odds-average = Gemiddelde
odds-interval = 95%-interval
odds-ties = Gelijkspel
odds-kinds-of-line = Had een rij, een kolom, een diagonaal
odds-exact-average = Het exacte gemiddelde is { $mean }, met gelijkspel in { $ties }.
odds-estimated-average = Het geschatte gemiddelde is { $mean }, met gelijkspel in { $ties }.

chart-described = De kans per trekking dat de ronde dan eindigt. De helft van de rondes eindigt uiterlijk bij trekking { $median }. De cijfers staan in de tabel.
chart-winning-call = Winnende trekking
chart-estimated = Geschat met een simulatie
chart-bars = { $count ->
        [1] Gesimuleerd
       *[other] Gesimuleerd, { $count } trekkingen per staaf
    }

one-card-heading = Eén kaart, los van uw spellen
one-card-paste = Plak een kaart voor 75 ballen: een rooster, een dictionary of een lijst. X of 0 is een afgestreept vakje.
one-card-open = Open deze kaart
one-card-random = Willekeurige kaart
one-card-shown = De kaart
one-card-how-to-mark = Klik op de getallen, of typ de trekkingen.
one-card-calls = Trekkingen
one-card-mark = Afstrepen
one-card-called = { $count ->
        [one] 1 trekking: { $calls }
       *[other] { $count } trekkingen: { $calls }
    }
one-card-is-missing = Plak een kaart, of druk op Willekeurige kaart.

room-controls = De knoppen van de omroeper
room-auto-call = Automatisch
room-pause = Pauzeren
room-which-song = Welk liedje?
room-back-to-game = Terug naar het spel
room-voice = Stem
room-full-screen = Volledig scherm
room-leave = Verlaten
window-is-giant = Toon in het tweede venster een heel grote bal in plaats van het bord

what-to-print = Wat wilt u afdrukken?
print-new-cards = Kaarten
print-by-number = Kaarten op nummer
print-books = Boekjes
print-books-again = Boekjes opnieuw, op nummer
print-callers-list = Een omroeplijst
print-callers-sheet = Een omroepblad
print-programme = Het programma
how-many = Aantal
cards-on-a-sheet = Kaarten per vel
sheet-as-before = Zoals eerder
book-numbers = Boekjesnummers
book-numbers-hint = 17, of 1-20
card-numbers = Kaartnummers
look = Stijl
look-classic = Klassiek
look-playful = Speels
look-elegant = Sierlijk
large-print = Grote letters
look-colour = Kleur
look-own-colours = Standaard
centre-word = Woord in het midden
centre-picture = Plaatje in het midden
centre-picture-off = Geen plaatje
name-line = Een lege regel voor een naam
with-qr-code = QR-code
small-number = Klein kaartnummer
cards-are-for-sale = Ik verkoop ze, en alleen verkochte kaarten mogen winnen
more-choices = Meer keuzes
more-for-cards = Kleur, midden, titel en meer
to-a-page = Per pagina
best-fit = Wat het best past
six-a-strip = 6, een strook
paper-size = Papier
paper-letter = Letter
print-title = Titel
no-title = Niet verplicht
save-ink = Inkt besparen
cut-marks = Snijlijnen
players-names = Naam van de speler op elke kaart
game-by-game = Per ronde, voor gekleurd papier
download-pdf = Download pdf
print-now = Nu afdrukken
print-or-save = Afdrukken of opslaan als pdf…
type-how-many = Typ hoeveel kaarten u nodig hebt.
type-card-numbers = Typ de nummers van de kaarten die u wilt afdrukken.
type-book-numbers = Typ de nummers van de boekjes die u opnieuw wilt afdrukken.
unprinted-in-play = { $count ->
        [one] Er speelt één kaart mee die niet is
       *[other] Er spelen { $count } kaarten mee die niet zijn
    } afgedrukt.
print-those-in-play = Liever { $count ->
        [one] die kaart
       *[other] die kaarten
    } afdrukken
same-as-before = U hebt deze al eens afgedrukt. Ze krijgen weer dezelfde getallen.
print-from-one = Weer bij kaart 1 beginnen
preview = Voorbeeld
preview-cards = Kaarten { $numbers }.
preview-is-sample = Dit is een voorbeeld: de echte kaarten krijgen andere getallen.
preview-pages = { $count ->
        [one] 1 pagina
       *[other] { $count } pagina’s
    }
pages-of-preview = het voorbeeld
preview-of-page = Voorbeeld van pagina { $page }
font-lacks-letters = De lettertypen van de pdf kunnen ‘{ $text }’ niet tonen, dus de browser drukt deze pagina’s af. Die kan ze ook opslaan als pdf.

cards-ready = { $count ->
        [one] Uw kaart is klaar
       *[other] Uw { $count } kaarten zijn klaar
    }
cards-done = Hebt u de pdf gedownload? Open die dan en druk hem af. Elke kaart heeft een eigen nummer ({ $numbers }). Roept iemand bingo, dan controleert u dat nummer.
all-can-win = { $count ->
        [one] Deze kaart kan winnen.
       *[other] Alle { $count } kunnen winnen.
    }
some-can-win = { $playing ->
        [0] Deze kaarten kunnen nog niet winnen.
        [one] { $playing } van de { $count } kan winnen.
       *[other] { $playing } van de { $count } kunnen winnen.
    }
use-these-cards = { $count ->
        [one] Gebruik deze kaart
       *[other] Gebruik deze { $count } kaarten
    }
only-those-sold = Alleen de verkochte…
print-same-again = Dezelfde nog eens afdrukken
print-others = Meer afdrukken, allemaal anders
print-again = Opnieuw afdrukken
printed-cards = Afgedrukte kaarten
books-ready = De boekjes { $numbers } zijn klaar
books-done = Hebt u de pdf gedownload? Open die dan en druk hem af. Een boekje kan winnen zodra u het hebt verkocht.
go-sell-books = Boekjes verkopen
when-all-are-seated = Start de eerste ronde als iedereen klaar zit.

how-phones-connect = Hoe doen de telefoons mee?
one-link = Eén link voor iedereen
one-link-about = Stuur één link, of toon de QR-code. Elke speler typt een naam, krijgt een kaart, ziet elke trekking en drukt op Bingo!
public-relays-offer = De trekkingen kunnen via gratis servers van { $owners } lopen. Die kunnen het spel niet lezen, maar zien wel het internetadres van elke telefoon, en ze garanderen niets. Dit is voor een klein spel: tot 30 telefoons, zonder plaatjes.
use-public-relays = Gebruik gratis servers
one-link-not-here = Deze Bingo Hall is niet ingesteld om trekkingen naar telefoons te sturen. Wie hem op internet heeft gezet, kan dat regelen: zie Geavanceerd, hieronder.
open-the-room = Open de online zaal
room-opening = Openen…
own-links = Een link per speler
own-links-about = U voegt de spelers toe en stuurt ieder een eigen link. De telefoon toont hun kaarten, die ze zelf afstrepen terwijl u omroept. Laat ze vóór elke ronde op Wissen drukken en de figuur kiezen.
open-link = Eén link, op goed vertrouwen
open-link-about = Wie de link opent, krijgt een kaart die zelf meldt wanneer het bingo is. U ziet niet wat ze afstrepen, en deze pagina mag dicht.
link-for-anyone = Vrije link
copy-open-link = Kopiëren
own-links-in-room = Wie een andere telefoon heeft of kaarten bij u heeft gekocht, heeft een eigen link nodig. Die opent de zaal met de eigen kaarten.
search-players = Zoek op naam of kaartnummer
copy-all-links = Kopieer alle links
download-links = Download als tabel
no-link-matches = Geen speler met kaarten gevonden.
reach-same-network = De telefoons moeten op dezelfde wifi zitten als deze computer.
reach-none = Alleen deze computer kan deze links openen.
reach-none-advice = Bingo Hall staat hier niet op internet. U kunt { $print }, of iemand met verstand van computers laten kijken bij Geavanceerd.
print-instead = kaarten afdrukken
advanced = Geavanceerd
address-explained = Telefoons hebben een adres nodig om Bingo Hall te openen. Zet de bestanden bij een webhost en typ dat adres hier. Start voor telefoons op deze wifi de webserver met { $command }. Het spel zelf blijft op deze computer.
public-address = Openbaar adres van Bingo Hall
relay-explained = Eén link voor iedereen vraagt om een server: een MQTT-broker met WebSocket. Die kan de berichten niet lezen. Laat dit leeg om de server van deze site te gebruiken, als die er een heeft. Inloggegevens komen in de link van de zaal, dus spelers kunnen ze zien. Een andere server betekent een andere link.
relay-address = Serveradres
open-with-relay = Open met deze server
move-to-relay = Verhuis naar deze server
save-room = Opslaan om elders verder te gaan

players-qr = QR-code voor { $name }
show-own-qr = Toon QR-code
show-players-qr = Toon QR-code voor { $name }
copy-own-link = Kopieer link
copy-own-link-for = Kopieer link voor { $name }
open-own-link = Open
open-cards-of = Open de kaarten van { $name }

live-room-heading = Online zaal
close-the-room = Sluit de zaal
link-for-players = Link voor spelers
copy-room-link = Kopieer de link
copy-tv-link = Kopieer tv-link
room-code-is = Code { $code }
code-is-typed-at = Spelers kunnen die typen op { $page }
code-is-typed-with-address = Spelers kunnen die typen op { $page }, maar hebben ook het adres nodig dat u bij Geavanceerd opgaf. De link is makkelijker.
new-room-link = Nieuwe link…
ask-new-link = Een nieuwe link maken?
new-link-warning = De link en de code die u hebt uitgedeeld, werken dan niet meer. De eigen links van de spelers ook niet.
new-link-moves-players = Zet de spelers die al meedoen over naar de nieuwe link
make-new-link = Maak nieuwe link
cards-for-each-phone = Kaarten per speler
i-deal-the-cards = Geen: ik deel ze uit
phones-show-books = U verkoopt boekjes, dus telefoons krijgen geen gratis kaarten. Elke telefoon toont de boekjes die { $door } op naam van de speler zijn verkocht.
at-the-door-link = aan de kassa
hold-for-approval = Nieuwe spelers zelf toelaten
close-the-door = Deur dicht voor nieuwe spelers
phones-mark-themselves = Telefoons mogen vanzelf afstrepen
lobby-of = Aangemeld: { $count ->
        [one] 1 speler
       *[other] { $count } spelers
    }
lobby-list = Aangemeld
lobby-is-empty = Hier verschijnen de namen van wie meedoet.
waiting-to-join = In de wacht
in-the-room = In de zaal
admit-player = Toelaten
admit-named = { $name } toelaten
admit-all = Iedereen toelaten
turn-player-away = Weigeren
turn-away-named = { $name } weigeren
turn-all-away = Iedereen weigeren
rename-or-remove = Naam wijzigen of verwijderen
ask-remove-player = { $name } verwijderen?

copied-room-link = de link
copied-tv-link = de link voor een televisie
copied-own-link = de link voor { $name }
copied-every-link = alle links
copied-some-links = links voor { $linked } van de { $count } spelers

add-a-player-heading = Een speler toevoegen
cards-to-deal = Aantal kaarten
add-this-player = Speler toevoegen
how-many-players-typed = Hoeveel spelers zijn dit?
just-one-player = Eén speler
and-other-players = en { $count ->
        [one] 1 ander
       *[other] { $count } anderen
    }
or-import-or-print = Of { $import }, of { $print }.
import-a-list-link = importeer een lijst
print-cards-link = druk kaarten af
ask-add-new-player = Een nieuwe speler toevoegen?
add-named-player = { $name } toevoegen
rename-a-player = Naam van speler wijzigen

no-players-yet = Er is nog niemand. Voeg hierboven een speler toe, of { $import }.
cards-in-by-number = Kaarten op nummer laten meespelen
card-numbers-hint = 42, of 1001-1300
cards-player = Speler
nobody-named = Niet op naam
add-these-cards = Kaarten toevoegen
one-more-card-for = +1 kaart voor { $name }
rename-player-named = Naam wijzigen van { $name }
remove-player-named = { $name } verwijderen
deal-to-those-without = Geef een kaart van { $deck } aan { $count ->
        [one] 1 speler die er geen heeft
       *[other] { $count } spelers die er geen hebben
    }
cards-in-play-heading = { $count ->
        [one] 1 kaart
       *[other] { $count } kaarten
    } in het spel
cards-found-heading = { $count ->
        [one] 1 kaart
       *[other] { $count } kaarten
    } gevonden
no-card-matches = Geen kaart in het spel gevonden.
cards-appear-here = Uitgedeelde kaarten verschijnen hier. Druk naast een speler op +1 om er een te geven.
change-who-holds = Wijzig wie kaart { $card } heeft
who-holds-card = Wie heeft kaart { $card }?
give-the-card = Geven
remove-card-numbered = Kaart { $card } verwijderen

which-were-sold = Welke zijn verkocht?
none-were-sold = Geen enkele verkocht
how-to-type-sold = Typ de nummers van alle verkochte kaarten, een voor een of als reeks, zoals 100-137.
sold-puts-in = Dat brengt { $entering ->
        [one] 1 kaart
       *[other] { $entering } kaarten
    } in het spel.
sold-takes-out = Dat haalt { $leaving ->
        [one] 1 kaart
       *[other] { $leaving } kaarten
    } uit het spel.
sold-puts-in-and-takes-out = Dat brengt { $entering ->
        [one] 1 kaart
       *[other] { $entering } kaarten
    } in het spel, en haalt { $leaving ->
        [one] 1 kaart
       *[other] { $leaving } kaarten
    } uit het spel.
sold-changes-nothing = Dat verandert niets.
correct-sold-list = Lijst verbeteren
put-sold-in-play = Laten meespelen

door-explained = Een boekje heeft een vel voor elke ronde van de avond. Afgedrukte boekjes verkoopt u hier, en alleen verkochte boekjes kunnen winnen.
how-to-type-books = Eén nummer, meerdere nummers, of een reeks zoals 12-15.
empty-sells-book = Laat u dit leeg, dan verkoopt u boekje { $book }.
a-book-costs = Een boekje kost
extra-sheet-costs = Een vel kost
set-price-first = Stel eerst de verkoopprijs in. Die geldt voor wat u daarna verkoopt.
went-for-nothing = Gratis weggegeven: { $what }.
went-for-each = Verkocht voor { $price } per stuk: { $what }.
change-other-price = Wijzigen
change-price-of = Prijs wijzigen van { $what }
real-price-of-each = De echte prijs per stuk
change-the-price-yes = Wijzigen
count-left-over = Of tel wat er over is
leftover-books = Onverkochte boekjes
books-not-sold-hint = 138-150, of laat leeg
sell-all-others = Verkoop alle andere
unsold-cannot-win = { $count ->
        [one] 1 boekje kan
       *[other] { $count } boekjes kunnen
    } pas winnen na verkoop: { $numbers }
every-book-sold = Alle boekjes zijn verkocht.
print-more-books = Meer afdrukken
books-sold-heading = Verkocht
sales-appear-here = Elke verkoop komt hier te staan, zodat u opnieuw kunt afdrukken of terugbetalen.
find-a-sale = Zoek naam of boekje
sales-list = Verkopen
change-sale-price = Prijs wijzigen
change-paid-for = { $paid } voor { $what }: wijzigen
reprint-sale = Herdruk
reprint-sale-of = Herdruk { $what }

pages-of-players = de spelers
pages-of-cards = de kaarten
pages-of-sales = de verkopen
pages-of-links = de links
pages-of-lobby = de aanmeldingen

own-cards-explained = Of hebt u eigen genummerde kaarten, die u elke keer verkoopt? Alleen de verkochte kunnen winnen.
import-own-cards = Eigen kaarten importeren
type-cards-in = Kaarten intypen
take-out-of-stock = Uit voorraad halen
go-sell-cards = Kaarten verkopen
cards-cost = { $count ->
        [1] Een kaart kost
       *[other] { $count } kaarten kosten
    }
bundle-of = Kaarten per bundel
bundle-costs = Bundelprijs
add-bundle = Bundel toevoegen
leftover-sheets = Onverkochte vellen
leftover-cards = Onverkochte kaarten
unsold-cards-cannot-win = Niet verkocht, dus kan niet winnen ({ $count }): { $numbers }
typed-card-number = Kaartnummer
typed-card-sheet = Vel
typed-card-numbers = De getallen, rij voor rij
typed-numbers-left = { $count ->
        [0] Dat zijn ze. Druk op Enter en ga door met de volgende kaart.
       *[other] Zet een spatie tussen de getallen. Nog te gaan: { $count }
    }
add-typed-card = Kaart toevoegen

import-heading = Spelers of kaarten importeren
import-explained = Een lijst met namen, van een ticketsite, een formulier of een spreadsheet. Of kaarten die u al hebt, met hun getallen.
import-drop-here = of sleep het hierheen: .xlsx, .csv of tekst
import-paste = Of plak uit een spreadsheet
import-paste-example =
    Naam, Aantal kaarten
    Ada, 2
    Bashir, 3
export-players = Exporteren
export-players-explained = Alle spelers en kaarten, als tabel voor een spreadsheet. Die kunt u later weer importeren.

import-preview-explained = Wat u kiest of plakt, ziet u eerst hier. Er verandert niets tot u op Importeren drukt.
import-preview-of = Voorbeeld van { $file }
import-file-unreadable = { $file } kan niet worden gelezen, of is gewijzigd sinds u het koos. Kies het opnieuw.
import-reading = Lezen…
import-brings-cards = { $players ->
        [one] 1 nieuwe speler
       *[other] { $players } nieuwe spelers
    } en { $count ->
        [one] 1 kaart
       *[other] { $count } kaarten
    }
import-brings-books = { $players ->
        [one] 1 nieuwe speler
       *[other] { $players } nieuwe spelers
    } en { $count ->
        [one] 1 boekje
       *[other] { $count } boekjes
    }
import-give-to = Geef ze aan
import-now = Importeren
import-paid-for-books = Deze mensen hebben voor boekjes betaald
import-only-new = Neem alleen over wat nieuw is sinds een eerdere lijst
import-change-game = Wissel naar { $balls } ballen
import-refund-these = Betaal deze terug aan de kassa
import-fewer-cards = Terugbetaald, of met minder kaarten op de lijst
import-holds-and-listed = heeft er { $holds }, maar op de lijst staat { $listed }
import-more-books = Meer boekjes
import-more-cards = Meer kaarten
import-new-players = Nieuw
import-book-count = { $count ->
        [one] 1 boekje
       *[other] { $count } boekjes
    }
import-unchanged = Er verandert niets voor { $count ->
        [one] 1 speler
       *[other] { $count } spelers
    }.
import-as-stock = Dit zijn onze eigen kaarten, die alleen meespelen als ze verkocht zijn
import-brings-stock = { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    } voor uw voorraad

which-game = Welk spel?
game-own-about = Uw eigen kaarten
game-make = Andere kaarten…
game-make-about = Woorden, plaatjes of liedjes

rules-deck = Set
rules-ready-made = Kant-en-klaar spel
rules-choose-ready-made = Kies…
rules-edit-deck = Set bewerken
rules-new-deck = Nieuwe set

rules-title = Delen en prijzen
rules-game-name = Naam van de ronde
rules-stage = Deel { $stage }
rules-change-pattern = : wijzig de figuur
rules-prize = Prijs
rules-donor = Geschonken door
rules-value = Waarde
rules-consolation = Troostprijs
rules-prize-hint = 25, 50%, of Een fruitmand
rules-jackpot = Jackpot
rules-jackpot-limit = Uiterlijk bij trekking
rules-remove-stage = Deel { $stage } verwijderen
rules-at-same-time = Tegelijk spelen met deel { $stage }
rules-jackpot-grows = Valt hij niet, dan groeit hij met
rules-grows-by-nothing = Niets
rules-limit-grows = En de limiet groeit met
rules-grows-by-no-calls = Geen trekkingen
rules-prize-is-no-money = ‘{ $prize }’ telt niet als geld, en wordt dus niet gedeeld bij gelijkspel en niet bij het totaal geteld.
rules-limit-guide = { $count ->
        [one] Een richtlijn, voor de ene kaart die nu meespeelt.
       *[other] Een richtlijn, voor de { $count } kaarten die nu meespelen.
    } { $advice }
rules-add-stage = Deel toevoegen
rules-winners = Spelen tot
rules-count-of-winners = { $count ->
        [one] 1 winnaar
       *[other] { $count } winnaars
    }
rules-prize-of-place = Prijs voor winnaar { $place }
how-cards-are-marked = Manier van afstrepen
marked-by-calls = Met een omroeper
marked-by-ticks = Geen omroeper: spelers vinken af wat gebeurt
marked-by-names = Geen omroeper: een naam in elk vakje
marked-by-names-once = Geen omroeper: in elk vakje een andere naam
rules-wild = Jokers
rules-wild-digit = Zelfde eindcijfer als de eerste bal
rules-wild-parity = Even of oneven, zoals de eerste bal
rules-only-cards = Kaarten die kunnen winnen
rules-only-cards-hint = 1001-1300, of leeg voor alle
rules-change-won-stage = Een deel wijzigen dat al gewonnen is?
rules-change-it = Wijzigen
rules-change-won-game = Gewonnen ronde wijzigen
rules-use-in-new-game = Gebruik in nieuwe ronde
rules-name-is-taken = Het programma heeft al een ronde met deze naam. Typ een andere naam.

picker-title = Figuren
picker-search = Zoek een figuur
picker-draw-own = Zelf tekenen
picker-calls-are-for = Bij elke figuur staat hoeveel trekkingen die duurt met { $count ->
        [one] 1 kaart
       *[other] { $count } kaarten
    } in het spel.
picker-becomes-next-stage = Dit deel is al gewonnen, dus uw keuze wordt het volgende deel.
picker-ways = { $count ->
        [one] 1 manier
       *[other] { $count } manieren
    }
picker-about-calls = { $count ->
        [one] ca. 1 trekking
       *[other] ca. { $count } trekkingen
    }
picker-remove-named = { $pattern } verwijderen
picker-no-match = Geen figuur gevonden. U kunt er zelf een tekenen.
picker-play-on = Hiervoor doorspelen
picker-new-game = Nieuwe ronde hiermee

drawing-title = Teken een figuur
drawing-squares = Vakjes om af te strepen
drawing-square = Rij { $row }, kolom { $column }
drawing-ticket = Elke rij is hier de vijf getallen van een rij op de kaart, zonder de lege vakjes.
drawing-any = Of zoveel willekeurige getallen
drawing-turning = Mag gedraaid zijn
drawing-sliding = Mag overal op de kaart staan
drawing-twice = Is twee keer nodig
drawing-apart = Twee keer, zonder gedeeld vakje
drawing-save = Opslaan en gebruiken

big-screen-blocked = De browser heeft het venster geblokkeerd. Sta pop-ups toe voor deze pagina en probeer het opnieuw.

relay-is-not-on-site = De server is op deze site niet te vinden.
relay-lacks-files = Voor de server zijn bestanden nodig die niet zijn aangekomen.

start-question = Wat wilt u doen?
job-call = Getallen omroepen
job-call-about = Voor een zaal, een zorgcentrum of een videogesprek
job-print = Kaarten afdrukken
job-print-about = Zoveel u wilt, ook met grote letters
job-phones = Spelen op telefoons
job-phones-about = Stuur één link, en iedereen krijgt een kaart
job-fundraiser = Geld inzamelen
job-fundraiser-about = Rondes plannen, boekjes verkopen en afrekenen
job-make = Eigen kaarten maken
job-make-about = Met woorden, plaatjes of liedjes
job-join = Meedoen
job-join-about = Met een code van uw spelleider
job-alone = Alleen spelen
job-alone-about = Tegen de computer
job-odds = Kansen bekijken
job-odds-about = Hoe lang duurt een ronde?
join-by-link = Open de link die de spelleider u stuurde, of richt de camera van uw telefoon op de QR-code.
try-sample = Probeer het met vier proefspelers
open-saved = Opgeslagen bestand openen
app-starts-empty = Deze app begint leeg. Wilt u uw spellen uit Safari meenemen? Sla daar een bestand op en open het hier.

who-draws = Wie trekt de ballen?
computer-draws = De computer
computer-draws-about = U drukt op Trekken
cage-draws = Ik heb een bingomolen
cage-draws-about = U tikt elk getal in
where-shown = Waar zien de spelers de getallen?
shown-to-host = Nergens
shown-to-host-about = Ik lees ze voor
shown-here = Op dit scherm
shown-here-about = Heel groot, of gespiegeld naar een televisie
shown-in-window = In een tweede venster
shown-in-window-about = Voor een beamer of een videogesprek

card-tag-bingo = Bingo
card-tag-late = Te laat
card-tag-complete = Compleet
squares-away = Nog { $count }

all-ways-to-win = { $count ->
        [one] 1 manier om te winnen:
       *[other] { $count } manieren om te winnen:
    }
first-ways-to-win = { $count } manieren om te winnen. Dit zijn de eerste { $shown }:

pager-previous = Vorige pagina van { $what }
pager-next = Volgende pagina van { $what }
pager-place = Pagina { $page } van { $pages }

draw = Trekken
say-again = Herhalen
number-pad = Cijfertoetsen
pad-ball = De bal uit uw bingomolen
pad-clear = Getal wissen
pad-call = Roep om
start-auto-call = Automatisch
leave-cage = Laat de computer trekken

check = Controleer
scan-a-card = Kaart scannen
not-this-games-sheet = Niet het vel van deze ronde
compare-the-numbers = Vergelijk deze getallen met de kaart van de speler, voor het geval u het kaartnummer verkeerd hebt verstaan.
compare-the-items = Vergelijk deze items met de kaart van de speler, voor het geval u het kaartnummer verkeerd hebt verstaan.
accept-the-claim = Bingo goedkeuren
show-win-on-big-screen = Toon op groot scherm
show-board-again = Toon het bord weer

buyers-name = Naam koper
no-buyers-name = Niet verplicht
sell-these-books = Verkopen
what-is-sold = Wat
whole-books = Hele boekjes
only-sheet-for = Alleen het vel voor { $game }
refund-sale = Terugbetalen
refund-sale-of = Terugbetalen: { $what }

crew-connected = Verbonden
crew-connecting = Verbinden…
crew-offline = Geen verbinding
crew-desk-silent = De speltafel antwoordt niet
crew-room-closed = De spelleider heeft de zaal gesloten
crew-link-broken = Deze link is onvolledig, of de pagina is niet helemaal geladen. Laad de pagina opnieuw, of vraag de spelleider nog eens om de link.
crew-removed = De spelleider heeft dit apparaat uit het team gehaald.

till-sheets = Vellen
till-cards = Kaarten
till-scan = Scannen
till-books = Boekjes
till-goods = Te koop

public-relays-silent = Geen van de gratis servers antwoordt. Kijk of u internet hebt en probeer het opnieuw.
site-not-set-up-for-phones = Deze Bingo Hall is niet ingesteld om trekkingen naar telefoons te sturen. Werkte het eerder wel, controleer dan de verbinding. Zo niet, laat dan iemand met verstand van computers kijken bij Geavanceerd, op het scherm Telefoons.
phone-connection-silent = De verbinding voor telefoons antwoordt niet. Kijk of deze computer op het netwerk zit en probeer het opnieuw.
relay-is-silent = De server antwoordt niet.
relay-passes-nothing = De server geeft geen berichten door.
relay-address-is-unusable = De server heeft een adres dat deze browser niet kan gebruiken.
relay-bars-topics = De server staat de topics van de zaal niet toe.
relay-refuses-login = De server weigert de gebruikersnaam of het wachtwoord.
relay-is-unreachable = De server is niet bereikbaar.
relay-is-not-found = De server is niet te vinden.

device-has-no-voice = Dit apparaat heeft geen stem.
voice-failed = De stem werkt niet ({ $why }). Lees de trekkingen zelf voor, of kies een andere stem bij Instellingen.

storage-is-full = de opslag is vol
storage-is-silent = de opslag antwoordt niet
browser-lacks-room-for = deze browser heeft geen ruimte voor { $file }

part-has-stopped = Een onderdeel van Bingo Hall is gestopt of niet geladen. Controleer de verbinding en laad de pagina opnieuw.

hold-code-to-camera = Houd de QR-code van de kaart voor de camera.
camera-not-allowed = De browser mocht de camera niet gebruiken. Geef toestemming in de adresbalk en probeer het opnieuw.
camera-missing = Dit apparaat heeft geen camera.
camera-in-use = Een ander programma gebruikt de camera.
camera-needs-https = De camera werkt hier niet, omdat het adres van deze pagina niet met https begint.
scanning-did-not-start = Het scannen kon niet starten. Controleer de verbinding.
type-number-instead = U kunt het nummer ook typen.

### Replies

quote-never-closed = Dit aanhalingsteken wordt niet gesloten.
word-is-no-command = { $word } is geen opdracht.
how-to-call-it = Om dit om te roepen: mark { $ball }
how-to-list-commands = `help` toont ze allemaal.
after-word-comes = Na `{ $word }` komt { $choices }.
misuse-and-usage =
    { $why }
    { -tip }Gebruik: { $usage }
word-not-expected = { $word } werd hier niet verwacht.
quote-several-words = Zet een naam van meerdere woorden tussen dubbele aanhalingstekens.
word-is-no-choice = { $word } is niet { $choices }.
serial-on-no-card = Geen kaart heeft serienummer { $serial }.
takes-one-ball = Geef hier één bal op.
not-a-count = { $word } is geen heel getal van 1 of hoger.
not-a-number-in-range = { $word } is geen heel getal van { $low } t/m { $high }.
only-a-sum-grows = Alleen een jackpot die een bedrag is, kan groeien.
buyer-is-a-number = De naam van een koper mag geen getal zijn. Schrijf een reeks met een streepje, zoals 1-20.
raffle-prize-is-no-share = Een loterijprijs is een bedrag of een voorwerp.
line-skipped-twice = Een regel is twee keer opgegeven.

needs-a-choice = Hier moet { $choices } bij.
needs-the-word = Hier moet het woord `{ $word }` bij.
needs-a-pattern = Hier moet een figuur bij.
needs-a-name = Hier moet een naam bij.
needs-a-deck = Hier moet een set bij.
needs-a-card-id = Hier moet een kaartnummer bij.
needs-card-ids = Hier moeten kaartnummers bij.
needs-a-ball = Hier moet een bal bij.
needs-a-file-name = Hier moet een bestandsnaam bij.
needs-a-number = Hier moet een getal bij.
needs-an-item = Hier moet een item bij.
needs-a-grid = Hier moet een rooster bij.
needs-the-headings = Hier moeten de koppen bij.
needs-a-relays-address = Hier moet het adres van een server bij.
needs-a-web-address = Hier moet een webadres bij.
needs-what-the-qr-code-holds = Hier moet de inhoud van de QR-code bij.
needs-a-sheet = Hier moet de naam of het nummer van een werkblad bij.
needs-a-column = Hier moet het nummer of de kop van een kolom bij.
needs-line-numbers = Hier moeten regelnummers bij, zoals 3,7-9.
needs-book-numbers = Hier moeten boekjesnummers bij.
needs-sheet-numbers = Hier moeten de nummers van vellen bij.
numbers-are-one-cards = De getallen zijn van één kaart, dus noem er maar één.
needs-ticket-numbers = Hier moeten lotnummers bij.
needs-a-date = Hier moet een datum bij, zoals 2027-01-09.
needs-a-colour = Hier moet een kleur bij.
needs-a-line-of-text = Hier moet een regel tekst bij.
needs-a-known-colour = Hier moet een kleur bij, zoals green of #c2185b.
needs-one-plain-line = Hier moet één regel gewone tekst bij, van hoogstens { $most } tekens.
needs-a-sum-of-money = Hier moet een bedrag bij.
needs-a-prize = Hier moet een prijs bij.

sum-in-other-currency =
    Dit bedrag is in { $sign }, en de bedragen van de bingomap zijn in { $own }. Typ het in { $own }, of wijzig eerst de valuta.
    { -tip }Wijzig de valuta in { $sign }: `set currency { $sign }`
sum-is-ambiguous = Dit bedrag is onduidelijk. Schrijf het zonder teken tussen de duizendtallen en met hoogstens twee decimalen: 1000 of 7,50.
not-a-sum = { $word } is geen bedrag van 0 t/m { $most }. { $advice }
write-a-number = Schrijf alleen het getal, zoals 25 of 7,50.
write-a-number-or-thing = Schrijf alleen het getal, zoals 25 of 7,50, of noem een voorwerp, zoals "Een fruitmand".

goodbye = Tot ziens.
sees-the-welcome = het welkomstscherm
sees-the-board = het bord
sees-the-leaders = wie hoe vaak won
only-foreseen = Dit was alleen een proef.
winners-must-now-claim = De kaarten staan op papier of telefoons, dus spelers moeten nu bingo roepen om te winnen.
file-misread = Het bestand is als iets anders gelezen.

script-stopped = { $file } is gestopt na { $count ->
        [one] { $count } opdracht
       *[other] { $count } opdrachten
    }. { $why }
script-loaded = { $file } geladen: { $count ->
        [one] { $count } opdracht
       *[other] { $count } opdrachten
    }.
script-loaded-with-refusals = { $file } geladen: { $count ->
        [one] { $count } opdracht
       *[other] { $count } opdrachten
    }, { $refused } geweigerd. Zie regel { $line }.
script-too-long = Dat is de limiet van { $limit } opdrachten per keer laden. Wat is uitgevoerd, blijft staan.
not-from-a-script = `{ $command }` werkt niet vanuit een geladen bestand.
scripts-too-deep = Dat is meer dan de limiet van { $depth } bestanden in elkaar.
script-loads-itself = { $name } wordt al geladen. Nog eens laden zou eindeloos doorgaan.
script-is-a-saved-hall =
    { $name } is een opgeslagen bingomap, geen script. Zet het bestand terug om het te openen.
    { -tip }Typ `restore { $name }`.

press-is-no-command = Dit is geen opdracht.
press-is-no-job = Dit is geen taak.
press-prints-nothing-fresh = Dit drukt geen nieuwe kaarten af.
press-imports-nothing = Dit importeert niets.
press-sells-nothing = Dit verkoopt niets.
replies-left-out = De antwoorden op nog { $lost ->
        [one] { $lost } regel
       *[other] { $lost } regels
    } zijn weggelaten: naast de bingo’s bewaart de pagina { $most } MB per keer laden. Het terminalprogramma toont alles.
reader-not-arrived = Het onderdeel dat bestanden leest, is niet geladen of is gestopt. Controleer de verbinding.
relay-gave-no-answer = De online zaal kreeg geen verbinding. Controleer de verbinding en probeer het opnieuw.
page-has-no-file = De pagina heeft geen bestand { $file }, of het is gewijzigd sinds u het koos. { $how }
choose-file-with-script = Kies of sleep het samen met het bestand waarin het wordt genoemd.
choose-or-drop-file = Kies het, of sleep het naar de pagina.
another-tab-runs-hall = Een ander tabblad werkt met deze bingomap. Neem het over om hier iets te wijzigen.
too-many-jobs = Op de pagina start één keer laden hoogstens { $most } simulaties, afdrukken of exports.
job-simulating = Simuleren…
job-working-out = Berekenen…
job-making-pages = Pagina’s maken…
job-making-file = Bestand maken…
kept-hall-unread = Die bingomap kon niet uit de opslag van deze browser worden gelezen.

paused-for-another-hall = er is een andere bingomap geopend
paused-for-winner = er is een winnaar
paused-for-shout = er is bingo geroepen
paused-for-claim = er is een bingo gemeld
paused-for-interlude = het grote scherm toont iets anders
paused-for-game-end = de ronde is afgelopen
paused-for-call-taken-back = er is een trekking teruggenomen
paused-for-last-ball = de ballen zijn op

nobody-without-cards =
    Geen enkele speler is zonder kaarten.
    { -tip }`deal N to NAME` geeft iemand er meer.
how-to-keep-their-prize =
    Mag de speler de prijs houden? Maak dit dan ongedaan en verwijder de speler na deze ronde.
    { -tip }Stap terug: `undo`
their-cards-left-play = Daarmee uit het spel: { $cards }.
their-other-cards-went = Ook verwijderd: { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    } van andere sets.
card-has-a-twin = Kaart { $card } heeft dezelfde { $noun ->
        [item] items
       *[number] getallen
    } als kaart { $other }, dus ze winnen tegelijk.
more-twins = Dat geldt ook voor nog { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    }.
users-and-cards = { $users ->
        [one] { $users } speler
       *[other] { $users } spelers
    }, { $cards ->
        [one] { $cards } kaart
       *[other] { $cards } kaarten
    }.
cards-with-no-holder = Niet op naam: { $cards }
player-holds-cards = { $name } heeft { $cards }.
how-to-display-others = `display card ID` toont de { $count ->
        [one] andere
       *[other] { $count } andere
    }.
heading-of-card = { $card }, { $whose }.
heading-of-printed-card = { $card } (opdruk { $serial }), { $whose }.
heading-of-imported-card = { $card } (geïmporteerd), { $whose }.
heading-card-of-book = Kaart { $card } van boekje { $book }
heading-not-in-play = speelt niet mee

books-replace-listed-cards = Wat ze hebben gekocht, komt in de plaats van { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    } die deze mensen van een eerdere lijst kregen.
namesakes-told-by-order = Spelers die { $name } heten, worden uit elkaar gehouden door hun volgorde in het bestand. Kijk of de nieuwe kaarten naar de juiste gaan.
new-ids-given = Nieuwe kaartnummers: { $ids }.
new-id-of-serial = { $serial } is kaart { $card }
new-id-of-held-line = regel { $line } ({ $holder }) is kaart { $card }
new-id-of-line = regel { $line } is kaart { $card }
cards-numbered-in-order = Het bestand geeft geen serienummers, dus de kaarten zijn op volgorde genummerd, van 1 t/m { $last }.
cards-lack-serials = Er staat geen serienummer op { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    }. Elke kaart krijgt een kaartnummer, dat u erop kunt schrijven. In een export staan ze allemaal.
more-for-players = { $what ->
        [books] Meer boekjes voor: { $players }.
       *[cards] Meer kaarten voor: { $players }.
    }
players-held-some-already = { $what ->
        [books] Deze spelers hadden al boekjes en hebben er nu meer: { $players }.
       *[cards] Deze spelers hadden al kaarten en hebben er nu meer: { $players }.
    }
players-hold-too-many = { $what ->
        [books] Deze spelers hebben meer boekjes dan nu op de lijst staat, en houden ze tot u ze terugneemt: { $players }.
       *[cards] Deze spelers hebben meer kaarten dan nu op de lijst staat, en houden ze tot u ze verwijdert: { $players }.
    }
holds-and-listed = heeft { $holds }, op de lijst { $listed }
listed-cards-left-in-play = Al in het spel, en zo gelaten: { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    }.
undo-and-import-again =
    Wilt u alleen overnemen wat nieuw is? Maak dit dan ongedaan en importeer het bestand opnieuw.
    { -tip }Typ `undo`, en zet `again` achter de opdracht.
nothing-imported-from = Er is niets geïmporteerd uit { $file }.
add-again-to-import = { -tip }Zet `again` achter de opdracht om alleen over te nemen wat nieuw is.
everyone-has-their-order = Iedereen in dit bestand heeft zijn bestelling al.
every-card-is-in-stock = Elke kaart in dit bestand zit al in uw voorraad.
line-has-no-card = Hier staat een speler, maar geen kaart.
stock-has-sheets = De kaarten staan op { $count ->
        [one] { $count } vel
       *[other] { $count } vellen
    }. De kassa kan ze per heel vel verkopen.
everyone-already-here = Iedereen in dit bestand is er al.

song-files-not-found = { $count ->
    [one] Het bestand van één liedje is niet gevonden.
   *[other] De bestanden van { $count } liedjes zijn niet gevonden.
  }
host-plays-the-songs = U speelt deze liedjes zelf af. De speltafel toont welk liedje aan de beurt is, en de zaal ziet het pas als u het antwoord toont.

cards-have-no-centre = Deze kaarten hebben geen vrij midden om dat in te zetten.
deck-link-does-not-travel = Deze link leidt niet naar een Bingo Hall die anderen kunnen bereiken. Sla de set op als bestand om die door te sturen.
help-link-deck = Maakt een link waarmee een andere spelleider een set kan openen en bewerken.
media-files-missing = { $count ->
        [one] { $count } plaatje of geluid ontbreekt of is
       *[other] { $count } plaatjes of geluiden ontbreken of zijn
    } beschadigd. Die items hebben alleen hun tekst.
see-lines-of-file = { $count ->
        [one] Zie regel { $lines } van { $file }.
       *[other] Zie de regels { $lines } van { $file }.
    }
draft-mends-deck = Dit verbetert { $name }. Elke kaart houdt dezelfde items.
draft-replaces-deck = Dit vervangt { $name }, waarvan nog niemand kaarten heeft.
draft-is-new-deck = Dit wordt een nieuwe set, { $name }, { $because }
list-is-new-deck = Het is een nieuwe set, { $because }
because-cards-are-out = want er zijn al kaarten van { $old } uitgedeeld, afgedrukt of in een link gezet, en { $why }. Dat zou die kaarten veranderen, dus { $old } blijft zoals het was.
list-too-short-to-differ = Met zo’n korte lijst hebben { $sets ->
        [one] alle
       *[other] sommige van de
    } { $cards } kaarten dezelfde items in een andere volgorde, dus die zijn tegelijk vol. Met { $enough } items voorkomt u dat.
balls-of-deck = { $count } { $noun ->
        [item] items
       *[number] getallen
    }
deck-on-cards = { $balls } op kaarten van { $size }
deck-on-cards-with-free-centre = { $balls } op kaarten van { $size } met een vrij midden
deck-already-here = De set { $name } is er al.
cards-keep-their-items = Elke kaart houdt dezelfde items.
how-to-use-deck = { -tip }Speel met deze set: `use deck { $deck }`
deck-already-in-use = Deze ronde wordt al met { $deck } gespeeld.
deck-outside-programme =
    Dat valt buiten het programma. Daar is de volgende ronde nog steeds { $game }.
    { -tip }`next game` start die.
how-to-deal-deck =
    Er spelen geen kaarten van { $deck } mee.
    { -tip }Geef elke speler een kaart: `deal 1 each`
cards-no-longer-match-deck =
    De kaarten van { $deck } die zijn afgedrukt of in een link gezet, kloppen niet meer, want { $why }. Met Stap vooruit komt hun lijst terug.
    { -tip }Stap vooruit: `redo`
listed-deck = { $deck }: { $summary }; { $cards ->
        [one] { $cards } kaart
       *[other] { $cards } kaarten
    } in het spel
listed-deck-in-use = { $deck } (in gebruik)

takings-page-subject = Afrekening van avond { $evening }
takings-page-dated = Afrekening van { $date }
printing-sells-no-books =
    Deze boekjes kunnen pas winnen als ze verkocht zijn.
    { -tip }Typ voor de verkochte boekjes `sell books { $numbers }`.
books-on-paper-twice = Elk boekje staat nu twee keer op papier, en kan nog steeds maar één keer winnen.
printing-plays-no-cards =
    Deze kaarten kunnen nog niet winnen.
    { -tip }Gebruik deze kaarten: `add card { $ids }`
link-for-this-network = Alleen telefoons op dit netwerk kunnen de link openen.
link-for-no-phone =
    Telefoons kunnen dit niet openen. Geef eerst het openbare adres van de pagina op.
    { -tip }Typ `set address URL`.
link-has-no-pictures = Plaatjes passen niet in een link, dus een telefoon toont alleen de woorden van { $deck }. Druk de kaarten af als u de plaatjes wilt.
links-too-long-for-players =
    Er is geen link voor { $players }: de woorden op hun kaarten passen niet in de { $limit } tekens van een link. Druk die kaarten af.
    { -tip }Of zet minder kaarten in één link, met `link card IDS`.
links-open-one-deck = Deze links openen de kaarten van { $deck }. Elke set heeft eigen links.
links-open-one-game = Deze links openen alleen de vellen van deze ronde. In de online zaal opent de eigen link van een koper elk vel als het aan de beurt is.
links-column-name = Naam
links-column-ids = Kaartnummers
links-column-link = Link

exported-cards = spelers en kaarten
exported-links = links
exported-report = verslag
exported-takings = afrekening
exported-programme = programma
exported-kept-hall = bewaarde bingomap
exported-room = bingomap met online zaal
exported-deck = set { $deck }
file-can-run-room = Wie dit bestand heeft, kan de zaal leiden.
built-in-deck-not-exported = { $deck } is ingebouwd, dus elke Bingo Hall heeft die set.

untitled-hall = Bingomap { $number }
summary-of-hall = { $deck }, { $users ->
        [one] { $users } speler
       *[other] { $users } spelers
    }, { $cards ->
        [one] { $cards } kaart
       *[other] { $cards } kaarten
    }, ronde { $game } met { $calls ->
        [one] { $calls } trekking
       *[other] { $calls } trekkingen
    }
damaged-hall-not-opened =
    { $what }, { $damage }.
    Aan de geopende bingomap is niets veranderd.
hall-saved = { $file } opgeslagen: { $summary }.
to-salvage-changes = de { $count ->
        [one] wijziging
       *[other] { $count } wijzigingen
    } vóór die regel openen
hall-restored = { $file } teruggezet: { $summary }.
hall-salvaged = { $file } teruggezet tot regel { $line }: { $summary }.
empty-hall-opened = Lege bingomap geopend, voor { $variant }.
file-lacks-room-link =
    De link van de online zaal zit niet in het bestand. Opent u de zaal, dan komt er een nieuwe. Wie al meedeed, komt terug via de eigen link.
    { -tip }Open de zaal: `live on`
its-room-is-closed =
    De online zaal is gesloten. Als u die opent, heeft ze dezelfde link.
    { -tip }Open de zaal: `live on`
last-hall-kept =
    De vorige bingomap is bewaard.
    { -tip }Terug naar de vorige bingomap: `reopen { $number }`
no-halls-kept = Er zijn geen andere bingomappen bewaard.
listed-hall = { $number }. { $title }: { $summary }. Laatst gewijzigd: { $changed }.
no-such-kept-hall =
    Geen bewaarde bingomap heeft dit nummer.
    { -tip }`halls` toont ze allemaal.
hall-reopened = { $title } heropend: { $summary }.
hall-renamed = { $old } heet nu { $title }.
hall-deleted = { $title } is gewist.

step-and-more-changes = { $first }, en nog { $count ->
        [one] { $count } wijziging
       *[other] { $count } wijzigingen
    }
step-undone = Ongedaan gemaakt: { $step }.
step-redone = Opnieuw gedaan: { $step }.
no-step-to-undo = Er is niets om ongedaan te maken.
no-step-to-redo = Er is niets om opnieuw te doen.
history-undid = Ongedaan gemaakt: { $what }
history-redid = Opnieuw gedaan: { $what }
history-printed-deck = Afgedrukt: { $cards } van { $deck }
history-printed-cards = Afgedrukt: { $cards }
history-printed-books = Afgedrukt: { $count ->
        [one] { $count } boekje
       *[other] { $count } boekjes
    }
history-handed-out = Kaarten uitgedeeld, dus spelers roepen nu bingo
history-linked = Links gemaakt naar kaarten van { $deck }
history-has-more = Er zijn eerdere wijzigingen. `history N` toont de laatste N.
history-is-empty = In deze bingomap is nog niets gebeurd.
history-undone = { $what } (ongedaan gemaakt)

open-the-room-first =
    De online zaal is gesloten. Open die eerst.
    { -tip }Open de zaal: `live on`
how-to-open-the-room =
    De online zaal is gesloten.
    { -tip }Open de zaal: `live on`
room-has-new-link = De zaal heeft een nieuwe link, en de oude werkt niet meer. { $phones } Een televisie heeft de nieuwe tv-link nodig.
phones-move-over = Telefoons die al meedoen, gaan vanzelf over.
phones-need-new-links = Wie al meedeed, komt terug via een nieuwe eigen link.
room-is-open = De online zaal is open.
room-is-on-public-relays = De zaal loopt via gratis servers van anderen. Die kunnen het spel niet lezen, en ze garanderen niets. Er kunnen { $most } telefoons in, en plaatjes gaan niet mee.
too-many-phones-for-public-relays = De gratis servers kunnen { $most } telefoons aan, en deze bingomap heeft er { $count }.
room-is-open-with-code = De online zaal is open. De code is { $code }.
lobby-and-players-so-far = { $lobby }. Tot nu toe: { $players ->
        [one] { $players } speler
       *[other] { $players } spelers
    }.
waiting-to-be-admitted = Nog toe te laten: { $names }.
hands-kept-until-next-game = Wie al kaarten heeft, houdt ze tot de volgende ronde.
hands-changed = Spelers van wie de kaarten zijn veranderd: { $count }.
nobody-so-named-waits = Er wacht niemand die { $name } heet.
nobody-waits = Er wacht niemand.
players-turned-away = Geweigerd: { $names }.

helper-did = { $helper }: { $what }
no-helpers =
    Er zijn geen helpers.
    { -tip }Typ voor een helper `live helper` met door, checker, caller of spare.
helper-has-not-come = { $helper }, van wie de link nog niet is geopend.
link-for-helper = Met deze link wordt één apparaat { $helper }. De link werkt één keer.
spare-is-trusted = Een reserve heeft de hele bingomap en kan het spel leiden. Open dit alleen op een apparaat dat u vertrouwt.
room-is-for-helpers = De online zaal is nu open, met de deur dicht voor spelers.
no-such-helper = Er is geen { $helper }.
removed-spare-has-secret =
    Het apparaat heeft de kopie nog en kan de zaal overnemen, tot de zaal een nieuwe link heeft.
    { -tip }Maak nieuwe link: `live new link`
helpers-link-used = Deze link is al op een ander apparaat geopend en werkt maar één keer. Vraag de spelleider om een nieuwe.
helpers-link-stale = Deze link werkt niet meer. Vraag de spelleider om een nieuwe.
not-this-helpers-job = Dat hoort niet bij de taak van dit apparaat.
helper-was-behind = { $role ->
        [door] Niet gedaan: de verkoopprijs of de avond is net gewijzigd. Kijk nog eens en probeer het opnieuw.
       *[other] Niet gedaan: het spel was al verder. Kijk nog eens en probeer het opnieuw.
    }
type-its-number = { $goods ->
        [card] Typ het nummer dat op de kaart staat.
       *[book] Typ het nummer dat op het boekje staat.
    }
no-card-has-that-number = Geen kaart of boekje heeft nummer { $typed }.
only-the-desk-accepts = Alleen de speltafel kan een bingo goedkeuren.
card-has-no-claim = Deze kaart wint niets wat nog te winnen is.
claim-is-at-the-desk = De bingo ligt bij de speltafel.
desk-has-a-cage = De ballen komen uit een bingomolen, dus hier wordt er geen getrokken.
take-the-step-first = Druk eerst op ‘{ $step }’.
no-step-is-due = De ronde is nog bezig.
answer-at-the-desk = { $why } Handel dat eerst af aan de speltafel.
last-change-is-anothers = De laatste wijziging is niet op dit apparaat gedaan, dus alleen de speltafel kan die ongedaan maken.
call-said-again = De laatste trekking is herhaald.
sale-entered-again = In deze bingomap ontbrak iets wat { $helper } had gedaan. Dat is nu ingevoerd. { $what }
sale-left-behind = In deze bingomap ontbreekt een verkoop of terugbetaling van { $helper }, en die kan niet worden ingevoerd. { $why } Het geld in die kassa zal afwijken van de afrekening.
this-is-no-spare = Dit apparaat heeft geen reservekopie van een bingomap om over te nemen.
the-spares-copy = De kopie van de reserve
this-device-has-taken-over = Dit apparaat leidt nu het spel: { $summary }. Telefoons, helpers en de televisie volgen vanzelf.
another-device-has-taken-over = Een ander apparaat heeft het spel overgenomen, dus dit apparaat is gestopt. Wat het had, staat onder Bingomap, bij Eerdere bingomappen: { $summary }. Wat hier is gedaan sinds de verbinding wegviel, staat alleen daar.
room-had-gone-further = De zaal was al verder dan deze bingomap{ $count ->
        [0] { "" }
        [one] , met 1 wijziging
       *[other] , met { $count } wijzigingen
    }.
room-was-in-later-game = De zaal was bij { $game }, met { $calls ->
        [one] 1 trekking
       *[other] { $calls } trekkingen
    }. De rondes en prijzen daartussen ontbreken hier: speel of betaal ze niet opnieuw.
room-had-more-calls = De telefoons hebben deze trekkingen, die hier ontbreken: { $balls }.
room-had-a-riddle = Het antwoord van de laatste trekking was nog niet getoond, dus de telefoons kennen het niet. Voer het met de hand in.
room-had-winners = Er was al een prijs gegeven aan { $winners }. Betaal die niet twee keer uit.
catch-up-first =
    De zaal was al verder dan deze bingomap. Kies eerst of u wilt aanvullen wat ontbreekt.
    { -tip }Aanvullen: `live catch up`
nothing-to-catch-up = Deze bingomap heeft alles wat de zaal heeft gehad.
carrying-on-from-here = Het spel gaat verder vanaf de stand van deze bingomap.
caught-up-with-calls = Weer gelijk met de zaal: { $count ->
        [one] 1 trekking
       *[other] { $count } trekkingen
    } toegevoegd.
room-had-other-rules = De zaal speelde voor andere figuren. Stel die in voordat u verder omroept.
prize-could-not-be-entered = Een prijs die al was gegeven, kon niet worden ingevoerd. Keur die bingo opnieuw goed, en betaal niet twee keer uit.

loose-card-not-valid = { $file } is geen geldige kaart.
no-loose-card = Er is geen losse kaart om af te strepen. `random` maakt er een, en `open FILE` leest er een.
calls-marked-nothing = Bij { $count ->
        [one] { $count } trekking
       *[other] { $count } trekkingen
    } is niets afgestreept.
loose-card-has-no-undo = Bij deze kaart is niets ongedaan te maken.
loose-card-has-no-bingo = Geen bingo.
loose-card-has-bingo = BINGO! De kaart heeft { $way }.
loose-card-won-on-call = BINGO! De kaart heeft { $way }, en won bij trekking { $call }, { $ball }.
loose-card-opened = Kaart geopend
loose-card-marked = Afgestreept: { $balls }

wilds-not-modelled = Jokers zijn niet meegerekend: daarmee duurt de ronde korter.
bars-not-modelled = De cijfers houden geen rekening met huisregels die een winnaar uitsluiten van een latere prijs.
no-caller-has-no-odds = Voor een ronde zonder omroeper zijn geen kansen te berekenen. De duur hangt af van wat er gebeurt, niet van een trekking.
stand-up-has-only-odds =
    Voor staande bingo zijn er kansen voor een zaal, maar geen simulatie of winkansen.
    { -tip }Typ `odds CARDS`.
stand-up-needs-known-cards = Bij staande bingo moet elke kaart bekend zijn, dus een vrije link werkt niet. Open de zaal.
skipping-not-modelled = Overgeslagen kolommen zijn niet meegerekend: elke bal telt als trekking.
odds-are-for-last-prize = Dat is de laatste van de prijzen die tegelijk lopen. Voeg voor een andere `pattern` en de naam toe.
odds-let-faces-repeat = In deze cijfers mogen twee kaarten gelijk zijn. Uitgedeelde kaarten zijn dat nooit, dus met zo’n korte lijst winnen ze iets eerder.
chances-of-unheld-cards = Kaarten niet op naam
chances-need-cards = Er spelen geen kaarten mee.

limit-of-cards-in-a-pdf = kaarten in één pdf
limit-of-cards-in-a-game = kaarten in één ronde
limit-of-simulated-games = gesimuleerde rondes

how-to-get-more-help = `help COMMAND` vertelt meer over één opdracht.
term-ball = 51, G51, g-51 of G 51. In een eigen set de tekst van een item, of #7 voor het zevende. In een lijst staan er spaties of komma’s tussen.
term-ids = Eén kaartnummer, een lijst, of een reeks zoals 1001-1300.
term-numbers = Van boekjes, vellen of loten, geschreven zoals IDS.
term-name = Een speler: één woord, of meerdere woorden tussen dubbele aanhalingstekens. Hoofdletters maken niet uit.
term-game = De naam van een geplande ronde.
term-deck = 75, 90, 80, 30, of de naam van een eigen set.
term-text = Eén woord, of meerdere woorden tussen dubbele aanhalingstekens.
term-p = De naam van een figuur, zoals four-corners.
term-grid = De rijen van boven af, met / ertussen: #...#/...../...../...../#...#
term-prize = Een bedrag zoals 25 of 7,50 of 50 euro, een deel van de verkoop van de ronde zoals 50%, of tekst zoals "Een fruitmand".
term-file = Eén woord, of tussen dubbele aanhalingstekens. Als er niets op kan volgen: de rest van de regel.
term-column = Het nummer van een kolom vanaf 1, een reeks zoals 3-27, of de kop.
term-use = name, first-name, last-name, count, ids, serial, status, email, cell of unused.
term-lines = Regelnummers en reeksen zonder spaties, zoals 3,7-9.

topic-players-and-cards = Spelers en kaarten
help-add-user = Voegt spelers toe, allemaal of geen. Met deal krijgt ieder N kaarten met nieuwe nummers.
help-add-card = Brengt kaarten in het spel, allemaal of geen. Zonder naam zijn ze van niemand.
help-deal = Brengt N kaarten met nieuwe nummers in het spel. Met each krijgt elke speler zonder kaart van deze set er N.
help-remove-user = Verwijdert een speler, met de kaarten erbij.
help-remove-card = Haalt kaarten uit het spel.
help-give = Zet kaarten die meespelen op een andere naam. Ze houden wat ze hebben gewonnen.
help-rename-user = Wijzigt de naam van een speler.
help-display = Toont de spelers en hun kaarten.
help-display-user = Toont de kaarten van een speler.
help-display-card = Toont een kaart met wat is afgestreept, en van wie die is.

topic-calling = Omroepen
help-draw = Trekt een bal die nog niet is geweest en streept die af. Een getrokken bal die is teruggenomen, komt eerst opnieuw.
help-mark = Voert ballen in die elders zijn getrokken. Een herhaling geeft een melding en telt niet als trekking.
help-unmark = Neemt een verkeerde trekking terug. De andere houden hun volgorde.
help-correct = Zet de juiste bal op de plaats van een verkeerde trekking.
help-calls = Toont de trekkingen op volgorde.
help-nearest = Vertelt wie er bijna is, en welke ballen de ronde zouden beëindigen.
help-new-game = Beëindigt deze ronde en wist wat is afgestreept. Spelers en kaarten blijven. De regels ook, tenzij u andere opgeeft zoals bij plan.

topic-claims = Bingo’s controleren
help-check = Beoordeelt een kaart, voor elke prijs die nog loopt: win, late, no-win of not-in-play. Er verandert niets.
help-check-paper = Beoordeelt getallen die van een winkelkaart zijn voorgelezen.
help-accept = Geeft winnende kaarten de prijs van dit deel, of een aandeel daarin. Van prijzen die tegelijk lopen, krijgt elke kaart de genoemde, of anders alle die ze wint en die bij de laatste bal nog liepen.
help-accept-paper = Doet hetzelfde voor een winkelkaart.
help-withdraw = Trekt een goedgekeurde bingo in, voor alle prijzen waarvoor wordt gespeeld, tenzij anders opgegeven.
help-withdraw-paper = Doet hetzelfde voor een winkelkaart.
help-daub = Geeft in een ronde zonder omroeper op welke vakjes zijn afgestreept, bijvoorbeeld op een papieren kaart.
help-turn-down = Keurt in een ronde zonder omroeper de bingo van een kaart af.
help-winners = Toont wie elke prijs van deze ronde heeft, en elke kaart die de computer heeft opgemerkt.

topic-this-games-rules = Regels van deze ronde
help-pattern = Stelt per deel in wat wint. Met and lopen prijzen tegelijk. Dezelfde figuur nog eens is voor een kaart die er nog niet mee won. Prijzen blijven bij hun figuur, en delen houden hun winnaars tot aan het eerste deel dat verandert.
help-patterns = Toont de figuren, of tekent de gevonden figuren.
help-define-pattern = Voegt een eigen figuur toe. Met apart hebben de twee posities geen vakje gemeen. Bij 90 ballen mag het rooster de getallen van een kaart zijn, vijf per rij, of volstaat een gekozen aantal willekeurige getallen.
help-remove-pattern = Verwijdert een eigen figuur.
help-play-to = Speelt voor de laatste figuur van de ronde tot er zoveel winnaars zijn, met eventuele prijzen op volgorde.
help-next-stage = Speelt door voor de volgende figuur, die meteen met dezelfde trekkingen wordt nagekeken.
help-previous-stage = Gaat een deel terug, bijvoorbeeld na een verkeerde trekking.
help-prize = Stelt de prijs in van dit deel, of van een ander.
help-jackpot = Zet een jackpot op het laatste deel, of op een ander. Na N trekkingen is de gewone prijs van dat deel de troostprijs. In een geplande ronde kan de jackpot groeien, na elke avond waarop de limiet wordt bereikt en hij niet valt: step geeft het bedrag dat erbij komt, en plus het aantal trekkingen. Met carried geeft u op hoe vaak dat is gebeurd, en met from waar de limiet begon, als die bij de laatste bal is blijven steken.
help-wild = Laat de eerste bal alle soortgelijke getallen vrijgeven.
help-only = Beperkt deze ronde tot een deel van de kaarten in het spel.
help-rules = Toont de regels van deze ronde en de huisregels. Geeft u regels op zoals bij plan, dan vervangen die alle regels van deze ronde.

topic-decks = Sets
help-define-deck = Maakt een set van een lijst items, of verbetert de set met deze naam. De kaarten zijn 5x5, tenzij anders opgegeven. Met wordless tonen ze plaatjes zonder tekst, en met songs moet de zaal raden wat u afspeelt. Een kolom dient als text, clue, second-line, picture, sound, start, length of unused.
help-use-deck = Speelt deze ronde met een set, zolang er niets is getrokken. De spelers blijven. Elke set heeft eigen kaarten en kaartnummers.
help-decks = Toont de sets, of de items van één set.
help-export-deck = Slaat een eigen set met plaatjes en geluiden op als één bestand, dat define deck kan lezen.

help-remove-deck = Verwijdert een eigen set waarmee nog niet is gespeeld.

topic-house-rules = Huisregels
help-set-declare = Wie een bingo opmerkt: met auto ziet de computer het, en met claim roepen spelers bingo. Standaard auto, tot er kaarten op papier of telefoons staan.
help-set-last-number = Of de laatste bal bij de bingo moet horen. Standaard uit.
help-set-skip-columns = Of draw kolommen overslaat die het deel niet gebruikt. Standaard uit.
help-set-split = Deelt een prijs bij gelijkspel per kaart of per speler. Standaard per kaart.
help-set-one-prize = Laat elke speler hoogstens één prijs per ronde winnen. Standaard uit.
help-set-fresh-row = Zorgt dat een rij die al won, de volgende prijs niet wint. Standaard uit.
help-set-currency = Het teken dat bij bedragen staat.
help-set-coin = De kleinste munt, waarop gedeelde prijzen naar beneden worden afgerond. Standaard 0,01.
help-set-title = Geeft de bingomap een naam, voor het grote scherm en het verslag.
help-set-language = Stelt de taal in van wat de zaal ziet en hoort.
help-set-address = Waar telefoons de pagina vinden, voor links en QR-codes.

topic-the-evening = De avond
help-plan = Zet een ronde op het programma, of vervangt de ronde met deze naam. Met now verandert die ronde ook als ze al is gestart en er nog niets is getrokken. Een bingomap zonder valuta neemt het teken van een bedrag over. Met no-caller vinken spelers zelf hun kaarten af.
help-remove-game = Haalt een ronde van het programma.
help-rename-game = Wijzigt de naam van een geplande ronde.
help-move-game = Zet een ronde op een andere plaats in het programma.
help-programme = Toont de geplande rondes.
help-next-game = Beëindigt deze ronde en start de volgende van het programma. Vóór de eerste bal staat die al klaar op de speltafel.
help-play = Beëindigt deze ronde en start een geplande ronde.
help-report = Toont de rondes, winnaars en uitbetalingen van deze avond, of van alle avonden.
help-review = Toont ronde N van de bingomap, doorgeteld over alle avonden: de trekkingen op volgorde, de kaarten in het spel en de winnaars.
help-new-evening = Beëindigt deze ronde en begint het programma en het verslag opnieuw, bij ronde 1. Spelers en kaarten blijven.

topic-paper-phones-and-spreadsheets = Papier, telefoons en spreadsheets
help-print = Maakt een pdf van kaarten. Alleen met play komen ze in het spel. Met browser drukt de pagina ze zelf af. De woorden vanaf playful bepalen het uiterlijk, en veranderen niets aan wat erop staat.
help-print-fresh = Drukt N kaarten af met kaartnummers die deze bingomap nog niet heeft gebruikt.
help-print-sheet = Drukt een omroepblad af.
help-print-programme = Drukt de figuren van het programma af.
help-link-user = Geeft de link die de kaarten van een speler op een telefoon opent.
help-link-card = Geeft de link die deze kaarten opent.
help-link-anyone = Geeft één link voor deze ronde die elke bezoeker een kaart geeft, zonder online zaal. De bingomap kent die kaarten niet.
help-import = Leest een lijst spelers, of kaarten met hun getallen, allemaal of geen. Met again komt alleen binnen wat nieuw is. Met books worden aan elke koper de boekjes van de lijst verkocht. Met stock zijn het uw eigen kaarten, die alleen meespelen als ze verkocht zijn. Hebt u voorraad, dan wordt een lijst bestellingen daaruit verkocht. Met paper hebben de spelers de kaarten in handen, dus roepen ze bingo. De andere woorden zeggen hoe het bestand wordt gelezen, en guess vergeet wat eerder is opgegeven.
help-export-cards = Slaat de spelers en kaarten op als CSV die import kan lezen.
help-export-links = Slaat de link van elke speler op als CSV.
help-export-report = Slaat het verslag van deze avond op als CSV.
help-export-reports = Doet hetzelfde voor alle avonden.
help-export-programme = Slaat het programma op als script voor de volgende keer, met de prijs van een boekje en elke jackpot zoals die dan is.

topic-keeping-a-hall = Een bingomap bewaren
help-undo = Maakt de laatste wijziging ongedaan. Eén opdracht is één stap, en één keer laden ook.
help-redo = Doet opnieuw wat ongedaan was gemaakt.
help-history = Toont de laatste 50 wijzigingen, of de laatste N, met correcties en tijden.
help-save = Slaat de hele bingomap op, met de geschiedenis, maar zonder de link van de online zaal.
help-restore = Opent een opgeslagen bingomap. De geopende blijft bewaard.
help-salvage = Opent het gave deel van een beschadigde bingomap.
help-new-hall = Opent een lege bingomap, standaard voor 75 ballen. Na het spel mogen regels volgen zoals bij plan. De vorige bingomap blijft bewaard.
help-halls = Toont de bewaarde bingomappen.
help-reopen = Opent een bewaarde bingomap. De geopende blijft bewaard.
help-rename-hall = Geeft een bewaarde bingomap een titel.
help-export-hall = Slaat een bewaarde bingomap op als bestand, ook als die niet opengaat.
help-delete-hall = Wist een bewaarde bingomap voorgoed.

topic-one-card = Eén kaart
help-random = Maakt een losse kaart voor 75 ballen, buiten de bingomap.
help-open = Leest een losse kaart en zegt of die bingo heeft.
help-update = Streept de losse kaart af, telt de trekkingen die er niet op stonden, en zegt bij welke trekking ze won.
help-update-undo = Maakt de laatste wijziging aan de losse kaart ongedaan.

topic-odds = Kansen
help-sim = Simuleert rondes met nieuwe kaarten, standaard voor de figuur van dit deel.
help-odds = Geeft de kansen voor een zaal. De opties geven ook de duur van de ronde, de kans van één speler, een jackpotlimiet en de trekkingen waarbij latere prijzen vallen.
help-chances = Geeft de kans van elke speler om dit deel vanaf nu te winnen.

topic-in-the-page = Op de pagina
help-auto = Trekt om de zoveel seconden een bal.
help-pause = Stopt het automatisch trekken.
help-audience = Opent het grote scherm.
help-show-card = Toont een gecontroleerde kaart op het grote scherm, tot de volgende trekking.
help-show-winners = Toont de winnaars van dit deel op het grote scherm, tot de volgende trekking.
help-show-leaders = Toont wie deze avond hoe vaak won.
help-show-answer = Toont op het grote scherm welk item bij een hint of geluid hoort.
help-show-board = Toont het bord weer op het grote scherm.
help-voice = Spreekt elke trekking uit, of stopt daarmee.
help-theme = Wijzigt de kleuren.

topic-books-and-takings = Boekjes en afrekening
help-print-books = Drukt N boekjes af, doorgenummerd vanaf het laatste, elk met een vel van 1 tot 6 kaarten per geplande ronde. Ze komen niet in het spel. Met by-game komen de pagina’s per ronde bij elkaar, voor gekleurd papier.
help-reprint-books = Drukt boekjes opnieuw af, met dezelfde kaarten.
help-set-price = Stelt in wat een boekje, een extra vel of een kaart kost, of N kaarten samen, voor verkoop vanaf nu. Voor kaarten geldt de goedkoopste combinatie. Een bedrag van 0 haalt een verkoopprijs weg.
help-reprice = Verbetert waarvoor elk boekje, extra vel of elke kaart is verkocht: naar de ingestelde prijs, tenzij anders opgegeven. Zonder nummers geldt het voor alle als ze voor één prijs zijn verkocht, en anders voor wat is verkocht voordat er een prijs was ingesteld.
help-sell-books = Verkoopt boekjes, allemaal of geen, zodat elk vel in de eigen ronde meespeelt. Een nieuwe naam wordt een speler.
help-unsell-books = Neemt boekjes terug en haalt hun verkoopprijs uit de afrekening.
help-sell-sheets = Verkoopt uit elk van deze overgebleven boekjes het vel van één ronde, als extra vel.
help-unsell-sheets = Neemt extra vellen terug.
help-books = Zegt welke boekjes zijn verkocht, en waar ze niet meer kloppen met het programma.
help-check-book = Beoordeelt het vel van een boekje voor deze ronde, op de beste kaart.
help-check-code = Beoordeelt de kaart met deze tekst in de QR-code, of het vel waarop die staat.
help-planner = Geeft de duur van de avond, en hoeveel boekjes u moet verkopen om de prijzen te dekken.
help-takings = Geeft verkoop, prijzen, kosten, giften en winst, per ronde en voor de avond.
help-takings-add = Voert overige bedragen in, zoals loten of zaalhuur.
help-takings-remove = Haalt zo’n regel weg.
help-print-takings = Drukt de pagina voor de penningmeester af.
help-export-takings = Slaat die op als CSV.

topic-cards-that-you-own = Uw eigen kaarten
help-add-stock = Neemt kaarten op in de voorraad: de kaarten die bij de kaartnummers horen, of één kaart met haar eigen getallen, rij voor rij.
help-remove-stock = Haalt kaarten uit de voorraad, bijvoorbeeld als ze kwijt zijn.
help-sell-cards = Verkoopt eigen of afgedrukte kaarten, of hele vellen ervan, allemaal of geen. Ze spelen mee tot het eind van de avond. Met all wordt elke kaart verkocht, behalve de kaarten die u noemt.
help-unsell-cards = Neemt kaarten terug en haalt hun verkoopprijs uit de afrekening.
help-stock = Zegt welke kaarten zijn verkocht.
topic-the-raffle-and-the-cause = De loterij en het goede doel
help-raffle-tickets = Trekt één lot dat deze avond nog niet is getrokken, eventueel voor een genoemde prijs. Vóór elke reeks nummers mag een kleur staan.
help-raffle-books = Trekt een van de verkochte boekjes.
help-raffle-cards = Trekt een van de kaarten die uit de voorraad zijn verkocht.
help-raffle-again = Trekt opnieuw voor dezelfde prijs, als niemand zich meldt.
help-raffle-tie = Loot onder de winnaars van iets wat niet te delen is.
help-set-logo = Zet het logo van het goede doel op het grote scherm en de boekjes. De naam is de titel.
help-set-picture = Geeft de prijzen met deze naam een foto, die het grote scherm toont terwijl ervoor wordt gespeeld.
help-set-colour = Geeft het grote scherm en de boekjes de kleur van het goede doel, zoals green of #c2185b.
help-set-date = Geeft de komende avond een datum, die op de boekjes en het programma komt.
help-set-house-rules = Zet een regel tekst onder aan het grote scherm.
help-add-sponsor = Voegt een sponsorlogo toe, voor bij het welkomstscherm en de pauze.
help-remove-sponsor = Haalt er een weg.
help-show-welcome = Toont het welkomstscherm op het grote scherm, tot de volgende trekking.
help-show-break = Toont een pauze van N minuten, die aftelt. Met raised ziet de zaal de winst tot nu toe.
help-show-raffle = Toont het laatst getrokken lot.

topic-the-live-room = De online zaal
help-live-on = Op de pagina: opent de zaal en geeft de link en de code. Zonder server wordt de eerder gekozen server gebruikt, of die van de site. Met public loopt het via gratis servers van anderen, voor een klein spel.
help-live-new-link = Op de pagina: geeft de zaal een nieuwe link en code, en de oude werken niet meer. Telefoons die al een plaats hebben, gaan vanzelf over, tenzij anders opgegeven.
help-export-room = Slaat de bingomap op met de geheime sleutel van de zaal, om op een ander apparaat met dezelfde link verder te gaan. Wie het bestand heeft, kan de zaal leiden.
help-live-off = Sluit de zaal. Spelers houden hun kaarten, en dezelfde link werkt als de zaal weer opengaat.
help-live = Geeft de link en de code van de zaal, en zegt wie er wacht.
help-live-cards = Stelt in hoeveel kaarten de zaal elke speler geeft. Met 0 deelt of verkoopt u ze zelf.
help-live-approval = Laat elke nieuwe speler wachten tot u die toelaat.
help-live-admit = Laat een wachtende speler binnen.
help-live-refuse = Weigert een wachtende speler.
help-live-door = Laat nieuwe spelers wel of niet meedoen. De eigen link van een speler werkt altijd.
help-live-daubs = Laat telefoons vanzelf afstrepen. Spelers moeten nog wel op Bingo! drukken.

topic-the-crew = Het team
help-live-helper = Op de pagina: geeft een link voor nog een apparaat met die taak. Is de zaal dicht, dan gaat die open.
help-live-helpers = Toont de helpers.
help-live-dismiss = Verwijdert een helper, zoals "door 2" (Kassa 2).
help-live-checkers-accept = Laat een controleur een bingo goedkeuren, of laat dat over aan de speltafel.
help-live-take-over = Op een reserve: gaat verder met de kopie. Het apparaat dat het spel leidde, stopt.
help-live-catch-up = Als de zaal verder was dan deze bingomap: vult de ontbrekende trekkingen en winnaars aan, of gaat met none verder zonder.

topic-scripts-and-help = Scripts en hulp
help-load = Voert de regels van een bestand uit alsof u ze typt. Een foute regel wordt gemeld, en de rest wordt uitgevoerd.
help-help = Toont de opdrachten, of legt er een uit.
help-exit = Sluit het programma af. Dat kan ook met quit.

these-cards-none = geen kaarten
these-cards = { $count ->
        [one] kaart { $ids }
       *[other] { $count } kaarten ({ $ids })
    }
event-added-user = { $name } toegevoegd
event-dealt = Uitgedeeld: { $cards } aan { $players ->
        [one] { $players } speler
       *[other] { $players } spelers
    }
event-added-with-cards = { $names } toegevoegd, met { $cards }
event-added-users = { $names } toegevoegd
event-removed-user = { $name } verwijderd
event-renamed = { $old } heet nu { $new }
event-gave = { $name } kreeg { $cards }
event-put-in-play = In het spel gebracht: { $cards }
event-now-held = Andere speler voor { $cards } (nu { $held })
event-took-out-of-play = Uit het spel gehaald: { $cards }
event-imported = { $users ->
        [one] { $users } nieuwe speler
       *[other] { $users } nieuwe spelers
    } en { $cards ->
        [one] { $cards } kaart
       *[other] { $cards } kaarten
    } geïmporteerd
event-marked = { $balls } ingevoerd
event-drew = { $ball } getrokken
event-took-back-ball = { $ball } teruggenomen
event-corrected = { $wrong } verbeterd in { $right }
event-playing-for = We spelen voor { $rules }
event-moved-to-stage = Naar deel { $stage } gegaan
event-accepted = Goedgekeurd: { $claims }
event-accepted-paper = Papieren kaart van { $name } goedgekeurd
cards-for-stages = { $cards } voor { $count ->
        [one] deel
       *[other] de delen
    } { $stages }
event-withdrew-card-for-stage = Bingo van { $card } voor deel { $stage } ingetrokken
event-withdrew-paper-for-stage = Bingo van { $name } voor deel { $stage } ingetrokken
event-defined-deck = Set { $name } opgeslagen, met { $items ->
        [one] { $items } item
       *[other] { $items } items
    }
event-removed-deck = Set { $name } verwijderd
event-withdrew-card = Bingo van { $card } ingetrokken
event-withdrew-paper = Bingo van { $name } ingetrokken
event-started-evening = Nieuwe avond gestart, met ronde 1
event-put-on-desk = { $name } klaargezet op de speltafel
event-cleared-desk = Speltafel leeggemaakt
event-started-named-game = Ronde { $number } gestart, { $name }
event-started-game = Ronde { $number } gestart
event-added-pattern = Figuur { $name } toegevoegd
event-removed-pattern = Figuur { $name } verwijderd
event-planned = { $name } gepland: { $rules }
event-sold-to-for = Verkocht: { $books } aan { $to } voor { $sum }
event-sold-to = Verkocht: { $books } aan { $to }
event-sold-for = Verkocht: { $books } voor { $sum }
event-sold = Verkocht: { $books }
event-stocked = In voorraad genomen: { $cards }
event-unstocked = Uit voorraad gehaald: { $cards }
event-took-back-books = Teruggenomen: { $books }
books-to-price = { $books } naar { $price }
event-changed-prices = Verkoopprijs gewijzigd: { $changes }
event-recalled = Kaarten uit het spel gehaald die een lijst aan { $names } had gegeven
event-repriced-sheets = Verkoopprijs van elk verkocht extra vel gewijzigd
event-repriced-books = Verkoopprijs van elk verkocht boekje gewijzigd
event-entered = { $sum } ingevoerd. { $line }
event-struck-line = Regel { $line } uit de afrekening gehaald
event-drew-ticket-for = { $draw ->
        [tie] Getrokken bij de loting
        [again] Opnieuw getrokken in de loterij
       *[raffle] Getrokken in de loterij
    } voor { $prize }: { $ticket }
event-drew-ticket = { $draw ->
        [tie] Getrokken bij de loting
        [again] Opnieuw getrokken in de loterij
       *[raffle] Getrokken in de loterij
    }: { $ticket }
event-unplanned = { $name } van het programma gehaald
event-moved-plan = { $name } naar plaats { $place } verplaatst
setting-title = De titel is { $title }
setting-date = De datum van de avond is { $day }
setting-no-date = De avond heeft geen datum
setting-no-title = Er is geen titel ingesteld
setting-currency = De valuta is { $sign }
setting-no-currency = Er is geen valuta ingesteld
setting-address = Het adres voor telefoons is { $address }
setting-no-address = Er is geen adres voor telefoons ingesteld
setting-language = De taal van de zaal is { $code }
setting-book-price = Een boekje kost { $price }
setting-card-price = { $count ->
        [1] Een kaart kost { $price }
       *[other] { $count } kaarten kosten samen { $price }
    }
setting-no-card-price = { $count ->
        [1] Een kaart heeft geen verkoopprijs
       *[other] { $count } kaarten samen hebben geen eigen verkoopprijs
    }
setting-picture = { $prize } heeft een foto
setting-no-picture = { $prize } heeft geen foto
setting-sheet-price = Een extra vel kost { $price }
setting-logo = Het logo is ingesteld
setting-no-logo = Er is geen logo ingesteld
setting-colour = De kleur is { $colour }
setting-no-colour = Er is geen kleur ingesteld
setting-house-rules = De zin met huisregels is { $line }
setting-no-house-rules = Er is geen zin met huisregels ingesteld
setting-sponsors = Het grote scherm bedankt { $count ->
        [one] { $count } sponsor
       *[other] { $count } sponsors
    }
setting-coin = Gedeelde prijzen worden naar beneden afgerond op { $coin }
setting-declare-auto = De computer ziet elke bingo
setting-declare-claim = Spelers roepen bingo om te winnen
setting-last-ball = De laatste bal moet bij de bingo horen
setting-any-ball = De laatste bal hoeft niet bij de bingo te horen
setting-skip-columns = Bij het trekken worden kolommen overgeslagen die het deel niet gebruikt
setting-every-column = Er wordt uit alle kolommen getrokken
setting-split-by-card = Bij gelijkspel wordt per kaart gedeeld
setting-split-by-player = Bij gelijkspel wordt per speler gedeeld
setting-one-prize = Een speler wint hoogstens één prijs per ronde
setting-any-prizes = Een speler mag meerdere prijzen per ronde winnen
setting-fresh-row = Een rij die al won, kan de volgende prijs niet winnen
setting-any-row = Een rij die al won, mag opnieuw winnen
rules-with-no-caller = { $marking ->
        [names] { $rules }; geen omroeper, met een naam in elk vakje
        [names-once] { $rules }; geen omroeper, met in elk vakje een andere naam
       *[ticks] { $rules }; geen omroeper
    }
event-daubed = Afgestreept op kaart { $id }: { $count ->
        [one] { $count } vakje
       *[other] { $count } vakjes
    }
event-turned-down = Bingo van kaart { $id } afgekeurd
stage-with-growing-jackpot = { $calls ->
        [0] { $pattern } ({ $prizes }; groeit met { $step })
        [one] { $pattern } ({ $prizes }; groeit met { $step } en { $calls } trekking)
       *[other] { $pattern } ({ $prizes }; groeit met { $step } en { $calls } trekkingen)
    }
rules-with-deck = { $rules }, met { $deck }
auto-call-on-every = Automatisch trekken staat aan, elke { $seconds ->
        [one] seconde
       *[other] { $seconds } seconden
    }.
auto-call-on = Automatisch trekken staat aan.
auto-call-paused = Automatisch trekken is gepauzeerd.
opening-audience-screen = Het grote scherm wordt geopend.
voice-is-on = De stem staat aan.
voice-is-off = De stem staat uit.
theme-is = Het thema is { $theme }.
event-room-opened = Online zaal geopend
event-room-moved = Online zaal een nieuwe link gegeven
event-phones-unseated = Alle telefoons van de zaal losgekoppeld
event-asked-to-be-admitted = Om toegang gevraagd: { $names }
event-turned-away = { $count ->
        [one] { $count } telefoon
       *[other] { $count } telefoons
    } geweigerd
event-helper-invited = Link gemaakt voor { $role ->
        [door] een kassa
        [checker] een controleur
        [caller] een afstandsbediening
       *[spare] een reserve
    }
event-played-elsewhere = Overgeslagen wat een ander apparaat al had gespeeld: { $names }
event-helper-came = { $helper } kwam bij het team
event-helper-removed = { $helper } verwijderd
event-checkers-accept = Een controleur mag een bingo goedkeuren
event-desk-accepts = Alleen de speltafel keurt een bingo goed
event-taken-over = { $helper } nam het over
event-outranked = Gestopt, omdat een ander apparaat het had overgenomen
event-settled = De zaal bleek al verder te zijn
event-room-closed = Online zaal gesloten
event-joined-by-phone = Aangemeld per telefoon: { $names }
event-room-dealt = De online zaal gaf kaarten aan { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }

event-true-shout = Per telefoon kwam een goede bingo binnen voor { $cards }
lobby-door-closed = De deur is dicht
lobby-admits = Nieuwe spelers wachten tot u ze toelaat
lobby-open = Iedereen met de link kan meedoen
lobby-deals-and-daubs = { $entry }. De zaal geeft elke speler { $cards ->
        [one] { $cards } kaart
       *[other] { $cards } kaarten
    }, en telefoons mogen vanzelf afstrepen
lobby-deals = { $entry }. De zaal geeft elke speler { $cards ->
        [one] { $cards } kaart
       *[other] { $cards } kaarten
    }

house-was-at-stage = { $verdict } De kaart won in deel { $stage }.
printed-for-undone-list = Kaart { $id } is afgedrukt voor een andere lijst van { $deck }, die daarna ongedaan is gemaakt.
printed-for-other-deck = Kaart { $id } is afgedrukt voor { $deck }, en deze ronde wordt gespeeld met { $played }.
printed-for-removed-deck = Kaart { $id } is afgedrukt voor { $deck }, en die set zit niet meer in deze bingomap.
came-into-play-after = De kaart kwam in het spel na trekking { $call }.
printed-but-not-sold = De kaart is met deze bingomap afgedrukt, maar niet als verkocht in het spel gebracht.
claim-before-any-call = In deze ronde is nog niets getrokken. Is de bingo van de vorige ronde? Haal die ronde dan terug met Stap terug.
claim-counts-though-earlier = Dat was { $calls ->
        [one] { $calls } trekking
       *[other] { $calls } trekkingen
    } geleden. Het telt nog, want uw regels staan een late bingo toe.
other-has-not-claimed = { $other } was compleet bij trekking { $call }, en heeft geen bingo geroepen.
accepting-pays = { $winners ->
        [one] Keurt u dit goed, dan wint de kaart de { $kind ->
                [jackpot] jackpot
               *[prize] prijs
            }: { $gets }.
       *[other] Keurt u dit goed, dan deelt de kaart in de { $kind ->
                [jackpot] jackpot
               *[prize] prijs
            }: { $gets }.
    }
complete-within-limit = De kaart was compleet binnen de limiet van { $calls ->
        [one] { $calls } trekking
       *[other] { $calls } trekkingen
    }.
paper-numbers-accepted-before = Deze getallen zijn al goedgekeurd voor { $pattern }, van { $name }.
paper-displaces = Deze kaart was als eerste compleet. Keurt u dit goed, dan raakt wie de prijs nu heeft die helemaal kwijt.
can-claim-earlier-stage = De kaart had { $pattern } bij trekking { $call }. Sinds het eind van dat deel is er geen bal getrokken, dus die bingo kan daar nog tellen.
prize-won-before = De prijs was al eerder gewonnen, bij trekking { $call }, door { $winner }.
paper-beaten = Bij trekking { $call } waren ze allemaal getrokken, maar toen was de prijs al vergeven.
paper-wins = Bij trekking { $call } waren ze allemaal getrokken. Kijk of ze de figuur vormen: { $pattern }.
paper-late = Te laat. Bij trekking { $call } waren ze allemaal getrokken, en de laatste bal moet erbij zitten.
paper-does-not-fit = Nog geen bingo. Deze zijn getrokken, maar passen niet in de figuur: { $pattern }. Laat alleen de winnende vakjes voorlezen.
paper-not-called = Geen bingo. Niet getrokken: { $balls }
paper-cannot-stand = Alleen van een kaart die hier meespeelt, is te zien of die als laatste nog staat.
player-has-had-a-prize = { $name } heeft in deze ronde al een prijs gehad, en de huisregel is één per speler.
card-lacks-ball = { $ball } staat niet op kaart { $id }.
claim-is-accepted-already =
    De bingo van kaart { $id } is al goedgekeurd. Trek die eerst in.
    { -tip }Typ `withdraw { $id }`.
cards-are-marked = { $count ->
        [0] Nog niemand heeft iets afgestreept.
        [one] Op { $count } kaart is iets afgestreept.
       *[other] Op { $count } kaarten is iets afgestreept.
    }
cards-still-standing = { $count ->
        [one] Er staat nog { $count } kaart.
       *[other] Er staan nog { $count } kaarten.
    }
bingo-for-last-standing = BINGO! Kaart { $card }, { $held }, is de laatste die nog staat, bij trekking { $call }.

how-to-pay-earlier-stage = { -tip }Typ `previous stage` en dan `accept { $id }` om voor dat deel uit te betalen.
prize-line-won = { $call ->
        [0] Heeft dit gewonnen.
       *[other] Heeft dit gewonnen bij trekking { $call }.
    }
prize-line-wins = { $call ->
        [0] Wint.
       *[other] Wint, bij trekking { $call }.
    }
prize-line-given = { $call ->
        [0] De prijs is vergeven, al was de kaart op tijd compleet.
       *[other] De prijs is vergeven, al was de kaart op tijd compleet, bij trekking { $call }.
    }
prize-line-gone = De prijs is al vergeven.
prize-line-for-another = Deze is voor een andere kaart.
how-to-pay = { -tip }Typ `accept { $id }` om uit te betalen.
how-to-share-even-so = { -tip }Typ `accept { $id }` om de kaart toch te laten meedelen.
how-to-share = { -tip }Typ `accept { $id }` om de kaart te laten meedelen.
how-to-pay-for = { -tip }Typ `accept { $id }` om uit te betalen voor { $patterns }.
how-to-pay-just-one = { -tip }Typ voor maar één prijs `accept { $id } stage { $stage }`.
ball-was-call = { $ball } was trekking { $call }.
ball-is-wild = { $ball } is een joker.
ball-has-not-been-called = { $ball } is NIET getrokken.
stage-word-for-pattern = `stage { $stage }` voor { $pattern }
paper-fits-several =
    Deze passen bij meerdere prijzen. Kijk op de kaart om welke het gaat.
    { -tip }Voeg { $choices } toe.
card-cannot-be-accepted = Kaart { $id } kan niet worden goedgekeurd. { $verdict }
card-wins-no-open-prize =
    Kaart { $id } wint geen prijs die nog loopt.
    { -tip }Typ voor een prijs die al is vergeven `accept { $id } stage { $stage }`.
win-already-stands = Die bingo telt al. { $standing }
paper-cannot-be-accepted = Deze papieren kaart kan niet worden goedgekeurd. { $why }
paper-already-accepted = Die papieren kaart is al goedgekeurd. Er wordt niets meer uitbetaald. Geef voor een tweede exemplaar een andere naam.
shown-card = kaart { $id }
nobody-has-won-stage = Nog niemand heeft dit deel gewonnen.
shown-winners-after-answer = de winnaars zodra u het antwoord toont
shown-winners = de winnaars
nothing-called-yet = Er is nog niets getrokken.
shown-answer = het antwoord: { $answer }
audience-sees = Het grote scherm toont { $what }.
another-card-won-first =
    Een andere kaart won eerder. { $standing } Wilt u uitbetalen aan wie roept, stel dan in dat spelers bingo roepen.
    { -tip }Typ `set declare claim`.

mark-already-called = { $ball } was al getrokken, dus dit is geen nieuwe trekking.
mark-is-wild = { $ball } is een joker, dus dit is geen nieuwe trekking.
every-ball-called =
    Alle ballen zijn getrokken.
    { -tip }Start een nieuwe ronde: `new game`
every-useful-ball-called =
    Alle ballen die voor dit deel tellen, zijn getrokken.
    { -tip }Start een nieuwe ronde: `new game`
call-is = Trekking { $call }: { $ball }.
jackpot-limit-passed = De jackpotlimiet van { $calls ->
        [one] { $calls } trekking
       *[other] { $calls } trekkingen
    } is voorbij.
advice-next-stage =
    Ga vóór de volgende bal naar het volgende deel, om door te spelen voor { $pattern }.
    { -tip }Typ `next stage`.
calls-left-standing = Er { $calls ->
        [one] blijft { $calls } trekking
       *[other] blijven { $calls } trekkingen
    } staan.
still-complete = Nog steeds compleet: { $cards ->
        [one] { $cards } kaart
       *[other] { $cards } kaarten
    }.
no-ball-called = Er is geen bal getrokken.
calls-and-balls = { $calls ->
        [one] { $calls } trekking
       *[other] { $calls } trekkingen
    }: { $balls }
nearest-no-cards = Er spelen geen kaarten mee.
held-card-needs = Kaart { $id } ({ $name }) mist nog { $away }.
card-needs = Kaart { $id } mist nog { $away }.
nearest-counts = Van { $cards ->
        [one] { $cards } kaart
       *[other] { $cards } kaarten
    }: { $complete } compleet, { $one } op één na, { $two } op twee na, { $three } op drie na.
any-of-these-would-win = Elk van deze zou winnen: { $balls }

more-winners-unlisted =
    …en nog { $count }.
    { -tip }`winners` toont ze allemaal.
id-with-printed = { $card } (opdruk { $printed })
id-of-book = { $card } van boekje { $book }
bingo-for-name = BINGO! { $name }, kaart { $card }, heeft { $what } bij trekking { $call }: { $balls }
bingo-for-card = BINGO! Kaart { $card } heeft { $what } bij trekking { $call }: { $balls }
still-open = Nog te winnen: { $patterns }.
nobody-has-won = Nog niemand heeft gewonnen.
more-prizes-moved = …en nog { $count ->
        [one] { $count } prijs is
       *[other] { $count } prijzen zijn
    } verschoven.
prize-no-longer-stands = { $prize } is niet meer voor { $winners }.
prize-goes-by-draw = { $prize } gaat naar { $winner }, na loting onder { $winners }.
prize-is-shared = { $prize } wordt gedeeld door { $winners }.
prize-goes-to = { $prize } gaat naar { $winner }.
jackpot-was-out-of-reach = De jackpotlimiet was al voorbij voordat het deel begon, of voordat de kaart meespeelde.
sum-left-over = Er blijft { $sum } over.
count-of-other-winners = { $count ->
        [one] { $count } ander
       *[other] { $count } anderen
    }
kind-of-prize = { $kind ->
        [jackpot] jackpot
        [win] overwinning
       *[prize] prijs
    }
the-prize-of-pattern = De { $kind } voor { $pattern }
the-prize-of-game = De { $kind } van ronde { $game }, deel { $stage }
the-prize-of-stage = De { $kind } van deel { $stage }
the-only-prize = De { $kind }
the-prize-with-worth = { $which }, { $prize },

no-games-planned =
    Er zijn geen rondes gepland.
    { -tip }Plan er een met een regel als `plan Opener pattern line prize 10`.
rules-and-next-time = { $rules }. Volgende keer: { $jackpots }
pot-and-limit = { $prize } binnen { $calls ->
        [one] { $calls } trekking
       *[other] { $calls } trekkingen
    }
jackpot-stays-by-record = De jackpot van { $name } blijft { $kept }, zoals in deze bingomap staat. In het bestand staat { $filed }.
jackpot-stood-at = De jackpot van { $name } stond op { $jackpots }.
game-keeps-its-rules =
    De lopende ronde houdt haar regels. Start de ronde opnieuw om met de nieuwe regels te spelen.
    { -tip }Start deze ronde opnieuw: `play { $name }`
plan-playing = { $name } (bezig)
plan-played = { $name } (gespeeld)

how-to-keep-win = Om die bingo te houden en door te spelen: `undo`, dan `pattern { $played } then { $next }`, dan `next stage`.
how-to-keep-jackpot = Zet de jackpot met de opdracht plan op het programma om hem en zijn groei voor de volgende avond te bewaren.
already-playing-for = We spelen al voor { $rules }.
setting-as-before = { $setting }, net als eerst.
lateness-is-moot =
    De computer ziet elke bingo meteen, dus niemand is te laat. Deze regel telt alleen als spelers bingo roepen.
    { -tip }Typ `set declare claim` om te wachten tot er geroepen wordt.
game-and-stage = { $open ->
        [one] { $deck }, ronde { $game }, deel { $last } van { $stages }.
       *[other] { $deck }, ronde { $game }, deel { $first } t/m { $last } van { $stages }.
    }
playing-for-rules = We spelen voor { $rules }.
how-to-draw-patterns = `patterns WORD` tekent de figuren met dat woord.
pattern-already-here = De figuur { $name } is er al.
count-of-pattern-ways = { $count ->
        [one] { $count } manier
       *[other] { $count } manieren
    }

jackpot-won-already =
    Voor een gevallen jackpot wordt deze avond niet opnieuw gespeeld.
    { -tip }`jackpot` stelt een nieuwe in.
game-is-ready = Ronde { $number } staat klaar: er is nog geen bal getrokken.
planned-game-is-ready =
    { $name } staat klaar: er is nog geen bal getrokken.
    { -tip }`play GAME` start een andere ronde.
every-planned-game-played =
    Alle geplande rondes zijn gespeeld. U kunt een extra ronde spelen, of een nieuwe avond beginnen.
    { -tip }Speel een extra ronde: `new game`
    { -tip }`new evening` begint het programma opnieuw.
on-the-desk-in-place-of = { $name } staat klaar op de speltafel, in plaats van { $rules }.
on-the-desk = { $name } staat klaar op de speltafel.
last-game-ended-unpaid =
    De vorige ronde eindigde met een complete kaart, zonder goedgekeurde bingo.
    { -tip }Terug naar die ronde: `undo`
share-comes-to-nothing = Een prijs die een deel van de verkoop is, komt hier op nul uit, want alleen een geplande ronde heeft eigen verkoop.
ended-last-evenings-game = Daarmee is ronde { $number } van de vorige avond beëindigd.
plan-is-now-for = { $name } is nu voor { $rules }.
books-can-no-longer-win =
    De boekjes { $books } kunnen niet meer winnen. Het geld ervan staat in de afrekening van avond { $evening }.
    { -tip }Typ `takings evening { $evening }` om die te zien.
books-kept-with-sales = De boekjes { $books } zijn voor deze avond, met hun verkoop.
books-kept = De boekjes { $books } zijn voor deze avond.
no-such-game-to-review = Die ronde bestaat niet: deze bingomap heeft { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    } gehad.
reviewed-game-had-no-calls = In deze ronde is niets getrokken.
reviewed-cards-in-play = In het spel: { $cards }.

prizes-other-than-money = { $count ->
        [one] { $count } prijs
       *[other] { $count } prijzen
    } in natura
money-plus-things = { $money }, plus { $things }
report-is-empty = Deze avond is nog geen ronde gespeeld.
report-paid-and-left = Totaal uitbetaald: { $paid }. Over van gedeelde prijzen: { $left }.
report-paid = Totaal uitbetaald: { $paid }.
report-column-game = Ronde
report-column-name = Naam
report-column-calls = Trekkingen
report-column-stage = Deel
report-column-pattern = Figuur
report-column-prize = Prijs
report-column-winner = Winnaar
report-column-card = Kaart
report-column-on-call = Bij trekking
report-column-paid = Uitbetaald
report-left-over = Over
report-column-balls = Ballen op volgorde
report-column-currency = Valuta
report-column-evening = Avond
report-column-book = Boekje
report-column-donor = Schenker
report-column-value = Waarde
report-column-deck = Set
report-by-hand = Met de hand ingevoerd
report-taken-back = Getrokken en teruggenomen
report-game-of-evening = Ronde { $place } van avond { $evening } (nr. { $number } in deze bingomap)
report-being-played = { $game } (bezig)
report-count-of-calls = { $count ->
        [one] { $count } trekking
       *[other] { $count } trekkingen
    }
report-winner-on-call = { $winner } bij trekking { $call }
report-no-winner = Geen winnaar.
report-pattern-jackpot = { $pattern } (jackpot)

sponsor-already-here = Dat sponsorlogo is er al.
no-such-sponsor = Die sponsor bestaat niet: deze bingomap heeft { $count ->
        [one] { $count } sponsorlogo
       *[other] { $count } sponsorlogo’s
    }.
shown-break = een pauze van { $minutes ->
        [one] { $minutes } minuut
       *[other] { $minutes } minuten
    }

break-even-needs-price = Geeft u op wat een boekje kost, dan ziet u hier ook hoeveel u er moet verkopen.
break-even-never = De prijzen in procenten kosten de hele verkoop, dus met geen enkel aantal boekjes maakt u winst.
break-even = Bij { $price } per stuk moet u { $books ->
        [one] { $books } boekje
       *[other] { $books } boekjes
    } verkopen om de prijzen van { $sum } te dekken.
break-even-with-jackpots = Als de jackpots vallen, moet u er { $books } verkopen om { $sum } te dekken.
break-even-with-costs = Met de kosten tot nu toe moet u er { $books } verkopen om { $sum } te dekken.

raffle-line-for = Loterij, voor { $prize }
raffle-line-plain = Loterij
raffle-line = { $fate ->
        [unclaimed] { $raffle }: { $ticket }, waarvoor niemand zich meldde.
        [undone] { $raffle }: { $ticket }, later teruggenomen.
       *[claimed] { $raffle }: { $ticket }.
    }
no-raffle-drawn = Deze avond is nog geen lot getrokken.
no-tie-to-settle = In deze ronde is geen gelijkspel meer te beslissen. Er wordt alleen geloot om een prijs die geen geld is, want geld wordt gedeeld.
no-book-left-to-draw = Er is geen verkocht boekje meer om te trekken.
no-card-left-to-draw = Er is geen verkochte kaart meer om te trekken.
every-ticket-drawn = Al deze loten zijn al getrokken.
drum-had-and-holder = In de trommel { $count ->
        [one] zat { $count } lot
       *[other] zaten { $count } loten
    }. Het getrokken lot is van { $name }.
drum-had = In de trommel { $count ->
        [one] zat { $count } lot
       *[other] zaten { $count } loten
    }.
nothing-drawn-yet = Er is nog niets getrokken.
shown-last-ticket = het laatste lot

takings-column-for = Voor
takings-column-sales = Verkoop
takings-column-donations = Giften
takings-column-prizes = Prijzen
takings-column-costs = Kosten
takings-column-profit = Winst
ledger-sale = Verkoop
ledger-cost = Kosten
ledger-donation = Gift
ledger-line-for-game = { $line }, voor { $game }
sheets-sold-at = { $count ->
        [one] { $count } extra vel
       *[other] { $count } extra vellen
    } verkocht à { $price }: { $sum }.
books-sold-at = { $count ->
        [one] { $count } boekje
       *[other] { $count } boekjes
    } verkocht à { $price }: { $sum }.
books-left-unsold = { $count ->
        [one] { $count } boekje
       *[other] { $count } boekjes
    } niet verkocht, van de { $printed } afgedrukte.
cash-at-door = { $door } heeft { $sum } ontvangen, na aftrek van terugbetalingen.
cash-at-desk = De speltafel heeft { $sum } ontvangen, na aftrek van terugbetalingen.
cash-paid-ahead = Geïmporteerde bestellingen zijn samen { $sum }, vooraf betaald.
book-price-is-spread = De verkoopprijs van een boekje wordt gelijk verdeeld over de rondes ervan.
cards-sold-at = { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    } verkocht à { $price }: { $sum }.
card-price-is-spread = De verkoopprijs van een bundel wordt gelijk verdeeld over de kaarten, en die van een kaart over de geplande rondes.
takings-cards = Kaarten
gave-prize-not-money = { $name } gaf een prijs die geen geld is: { $thing }.
prizes-in-other-currency = De prijzen van { $name } waren in { $currency }, en zijn zonder omrekenen opgeteld.
takings-whole-evening = De avond
no-such-evening = Die avond bestaat niet: deze bingomap heeft { $count ->
        [one] { $count } avond
       *[other] { $count } avonden
    } gehad.
removable-takings-lines = Regels die `takings remove N` kan weghalen: { $lines }.

sheet-from-another-evening = Dit vel is van een andere avond: boekje { $book } van toen.
sheet-of-another-deck = Dit vel is met een andere set afgedrukt: het is het vel voor { $game } uit boekje { $book } (kleur: { $colour }).
sheet-of-another-game = Dit vel is voor een andere ronde: het is het vel voor { $game } uit boekje { $book } (kleur: { $colour }).
book-card-out-of-play = Deze kaart van boekje { $book } is uit het spel gehaald.
unsold-book-cannot-win = Boekje { $book } is niet verkocht en kan dus niet winnen.
unsold-sheet-cannot-win = Dit vel van boekje { $book } is niet verkocht en kan dus niet winnen.
no-book-has-number = Geen boekje heeft dat nummer.
no-sheet-for-planned-game =
    Boekje { $book } heeft geen vel voor deze ronde.
    { -tip }`books` zegt waarom.
no-sheet-for-unplanned-game = Boekje { $book } heeft geen vel voor deze ronde. De ronde staat niet op het programma.
code-is-no-card = Dit is niet de code van een bingokaart.
code-is-for-several = Deze code is voor meerdere kaarten. Typ het nummer van de kaart met de bingo.
card-in-no-book = Kaart { $id } zit in geen enkel boekje van deze bingomap. Misschien is die van een andere avond.
card-for-another-game = Kaart { $id } is voor een andere ronde: deze wordt gespeeld met { $deck }.

sheet-of-books = het vel voor { $game } van { $books }
books-sold-so-far = { $extras ->
        [0] Verkocht: { $sold } van { $books ->
                [one] { $books } boekje
               *[other] { $books } boekjes
            }, voor { $sum }.
       *[other] Verkocht: { $sold } van { $books ->
                [one] { $books } boekje
               *[other] { $books } boekjes
            } en { $extras ->
                [one] { $extras } extra vel
               *[other] { $extras } extra vellen
            }, voor { $sum }.
    }
no-books-printed = Voor deze avond zijn geen boekjes afgedrukt.
nothing-else-to-sell = Er is verder niets meer te verkopen.
sold-without-price =
    Er is geen verkoopprijs ingesteld, dus hiervoor staat niets in de afrekening. Stel de prijs in, en wijzig daarna de prijs van wat u al hebt verkocht.
    { -tip }Typ `set price { $what } SUM`, en daarna `reprice { $what }s`.

game-played-already = { $game } is al gespeeld.
sold-after-game-began = Deze ronde is al begonnen. Wat u net hebt verkocht, kan die dus alleen winnen met een figuur die na trekking { $call } compleet wordt.
sold-has-a-prize = { $goods ->
        [card] Kaart { $number }
       *[book] Boekje { $number }
    } heeft in deze ronde een prijs gewonnen. Betaal terug als de ronde is afgelopen, of trek eerst de bingo in.
refund-sum = Betaal { $sum } terug.
how-to-print-books = Voor deze avond zijn geen boekjes afgedrukt. Plan de rondes, en typ dan: print books 100 to books.pdf
books-not-sold = Niet verkocht: { $books }.
goods-run-out = { $goods ->
        [card] Hier raken de kaarten op. Nog te koop: { $count }.
       *[book] Hier raken de boekjes op. Nog maar { $count } te koop. Druk er eerst meer af.
    }
card-is-no-number-of-books = Hier staan de getallen van een kaart, geen aantal boekjes.
no-such-sheet-sold = Dat vel van boekje { $book } is niet verkocht.
none-such-sold = { $goods ->
        [card] Er is geen kaart { $number } verkocht.
       *[book] Er is geen boekje { $number } verkocht.
    }
none-sold-at-another-price = Er is niets verkocht voor een andere prijs dan { $price }.
books-for-price = { $books } voor { $price }
sold-at-several-prices = Ze zijn voor verschillende prijzen verkocht: { $prices }. Noem de nummers die fout waren: reprice { $what } NUMBERS

cards-sold-so-far = Verkocht: { $sold } van { $cards ->
        [one] { $cards } kaart
       *[other] { $cards } kaarten
    }, voor { $sum }.
sum-to-ask = { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    }: { $sum }
bundle-price = { $count } voor { $sum }
no-cards-in-stock =
    U hebt geen kaarten te koop. Druk er een aantal af, of importeer uw eigen kaarten.
    { -tip }Typ `import FILE stock`.
sheet-not-in-stock = Vel { $number } zit niet in uw voorraad.
count-is-priced-by-sheet = Hele vellen worden als bundel gerekend, en de andere kaarten per stuk.
unsold-card-cannot-win = Kaart { $id } is voor deze avond niet verkocht en kan dus niet winnen.
cards-are-back-in-stock = De verkochte kaarten zijn terug in de voorraad, en kunnen pas winnen als ze opnieuw zijn verkocht.
typed-too-few = Dit zijn { $found } van de { $count } getallen van een kaart.
typed-card-is-in-stock = Kaart { $id } heeft precies deze getallen.

books-need-a-programme =
    Een boekje heeft een vel per geplande ronde, en er is er nog geen gepland. Plan eerst de rondes.
    { -tip }Plan er een met een regel als `plan Opener pattern line prize 10`.
books-after-the-evening =
    Alle rondes van deze avond zijn gespeeld. Begin een nieuwe avond voordat u de boekjes daarvoor afdrukt.
    { -tip }Begin een nieuwe avond: `new evening`

mismatch-unplanned = het vel voor { $game } kan niet winnen, want die ronde staat niet op het programma.
mismatch-deck = het vel voor { $game } kan niet winnen, want het heeft kaarten van { $printed } en de ronde is gepland met { $planned }.
mismatch-outdated = het vel voor { $game } toont de oude { $old ->
        [name] naam
        [rules] figuren of prijzen
       *[both] naam en figuren of prijzen
    }. De kaarten spelen wel mee.
mismatch-no-sheet = er is geen vel voor { $game }.
mismatch-order = de vellen hebben een andere volgorde dan het programma.
mismatch-in-books = Boekjes { $books }: { $fault }
loose-cards-in-play-too = Er spelen ook kaarten mee die niet in een boekje zitten. Typ bij zo’n bingo aan de speltafel het woord card vóór het nummer.
no-book-is-sold =
    Er is geen boekje verkocht, dus geen boekje kan deze ronde winnen. Voer de boekjes in die aan de kassa zijn verkocht.
    { -tip }Typ `sell books all except NUMBERS` om alles te verkopen behalve wat over is.

winner-and-others = { $others ->
        [0] { $first }
        [one] { $first } en { $others } ander
       *[other] { $first } en { $others } anderen
    }
card-not-in-batch = Kaart { $id } zit niet in deze reeks, { $batch }.
has-no-preview = Hiervan is geen voorbeeld.
step-start = Start { $name }
step-play-on = Doorspelen: { $patterns }
step-next-game = Volgende ronde…
step-finish = Afronden…
name-has-shouted = { $name } heeft bingo geroepen voor { $what }, en kaart { $card } wint. Na nog een bal is het te laat.
player-has-shouted = Een speler heeft bingo geroepen voor { $what }, en kaart { $card } wint. Na nog een bal is het te laat.
unfinished-shout = Een goede bingo van een telefoon is nog niet beantwoord.
unfinished-stage = Er is nog een deel te spelen.
unfinished-claims = Er is geen bingo goedgekeurd, al { $count ->
        [one] is er { $count } complete kaart
       *[other] zijn er { $count } complete kaarten
    }.
unfinished-prizes = Nog niemand heeft { $patterns } gewonnen.
unfinished-game = Nog niemand heeft de ronde gewonnen.
unfinished-before-any-ball = Er is nog geen bal getrokken, dus de ronde blijft op het programma en komt later terug.

prize-line-unfit = { $line } heeft { $found ->
        [one] 1 prijs
       *[other] { $found } prijzen
    }, en elke ronde heeft er { $stages }. Zet een komma en een spatie tussen de prijzen van een ronde.
prize-row-too-long = { $line } heeft meer cellen dan de tabel koppen heeft.
prize-list-unfit = De lijst heeft prijzen voor { $listed ->
        [one] { $listed } ronde
       *[other] { $listed } rondes
    }, en u vroeg er { $games }.
games-out-of-range = Een avond heeft 1 t/m { $most } rondes.

named-file-too-large = { $name } is groter dan de limiet van { $mib } MiB.
workbook-has-no-visible-sheet = Deze werkmap heeft geen zichtbaar werkblad.
encoding-was-guessed = { $name } is gelezen als { $encoding }. Zien de letters er vreemd uit, sla het dan op als UTF-8.
file-of-kind-is-not-text = Dit lijkt een { $kind }-bestand, geen tekst. Sla het op als CSV of gewone tekst.
binary-data-is-not-text = Dit lijken binaire gegevens, geen tekst. Sla het op als CSV of gewone tekst.
text-is-damaged-on-line = Deze { $encoding }-tekst is beschadigd op regel { $line }. Sla het bestand opnieuw op als UTF-8.
export-was-written = Opgeslagen in { $file }: { $name }.

workbook-is-damaged = Deze werkmap is beschadigd ({ $why }). Sla die opnieuw op, of als CSV.
workbook-rows-out-of-order = rijen staan door elkaar
workbook-cells-out-of-order = cellen staan door elkaar
workbook-too-large = Deze werkmap bevat meer dan de limiet van { $mib } MiB.
several-sheets-to-import =
    De werkbladen { $sheets } hebben elk spelers of kaarten. Kies er een.
    { -tip }Zeg welk, zoals in `sheet { $example }`.
workbook-has-no-such-sheet = Deze werkmap heeft geen werkblad { $name }. Wel: { $sheets }.
file-has-no-sheets = Dit bestand is geen werkmap en heeft dus geen werkbladen.

file-is-no-picture = { $file } is geen plaatje, of is beschadigd. Sla het op als JPEG of PNG.
file-is-heic = { $file } is een HEIC-foto, en die is hier niet te lezen. Sla de foto op als JPEG.
files-cannot-be-read = { $count } bestanden zijn niet te lezen.
files-are-heic = HEIC-foto’s, op te slaan als JPEG: { $files }.
files-are-no-pictures = Geen plaatjes, of beschadigd: { $files }.
files-are-no-sounds = Geen geluiden, of beschadigd: { $files }.
file-is-no-sound = { $file } is geen geluid. Kies een MP3-, M4A-, AAC-, Ogg-, FLAC-, WAV- of WebM-bestand.
media-file-too-large = { $kind ->
    [picture] { $file } is groter dan de limiet van { $mib } MiB voor één plaatje.
   *[sound] { $file } is groter dan de limiet van { $mib } MiB voor één geluid.
  }
deck-media-too-large = Dat is meer dan de limiet van { $mib } MiB voor de plaatjes en geluiden van een set.
page-has-no-such-file = De pagina heeft geen bestand { $file }. Kies of sleep het samen met het bestand waarin het wordt genoemd.
page-has-files-of-one-name = De pagina kan { $file } niet onderscheiden van een ander bestand met die naam. Geef er een een andere naam, of voeg de hele map toe bij Set bewerken.

saved-hall-is-not-a-deck =
    { $name } is een opgeslagen bingomap, geen set. Zet het bestand terug om het te openen.
    { -tip }Typ `restore` en de naam van het bestand.
only-one-sheet-read = Alleen het werkblad { $sheet } is gelezen.
saved-deck-is-newer = { $name } is opgeslagen door een nieuwere Bingo Hall.
saved-deck-is-damaged = { $name } is een opgeslagen set die beschadigd of onvolledig is.
saved-deck-lacks-media = { $name } is onvolledig of beschadigd: het plaatje of geluid van { $items } ontbreekt. Vraag een nieuwe kopie.
file-is-a-saved-deck =
    { $name } is een opgeslagen set. Open die onder Uw sets.
    { -tip }`define deck NAME from FILE` leest de set in.
list-is-too-long = Deze lijst is langer dan de limiet van { $most } items per set.
json-is-damaged = Dit lijkt JSON, maar regel { $line } is niet te lezen. In JSON staat elke tekst tussen dubbele aanhalingstekens, met komma’s ertussen.
no-column-of-items =
    Geen kolom zegt wat er op de kaarten komt. Kies de juiste kolom.
    { -tip }Zeg welke, zoals in `column 2 text`.
stray-files-passed-over = Overgeslagen, want geen plaatje of geluid van een item: { $files }.
blank-lines-passed-over = Lege regels zijn overgeslagen.
each-cell-is-an-item = Elke cel is als item gelezen.
column-by-example = kolom { $column } ({ $example })
column-by-number = kolom { $column }
bullets-left-out = De nummers of opsommingstekens van de lijst zijn weggelaten.
totals-taken-as-item = Regel { $line } lijkt een rij met totalen, en is als item overgenomen.
lines-taken-whole = Elke regel is in zijn geheel overgenomen, met de komma’s. Wilt u een item een hint geven, zet dan | vóór de hint.
line-has-more-cells = Regel { $line } heeft meer cellen dan de andere, vanaf { $text }. Hoort dat bij de tekst ervoor, zet dan de hele tekst tussen aanhalingstekens.
bad-time-on-line = Regel { $line }: { $why }
not-a-time-in-seconds = { $text } is geen tijd. Schrijf seconden, zoals 75, of 1:15.

use-as-name = de naam
use-as-first-name = de voornaam
use-as-last-name = de achternaam
use-as-count = het aantal kaarten
use-as-ids = kaartnummers
use-as-serial = het serienummer
use-as-status = de status
use-as-email = e-mail (niet opgeslagen)
use-as-cells = de getallen op een kaart
use-as-text = de tekst op de kaarten
use-as-clue = de hint die wordt omgeroepen
use-as-second-line = de tweede regel
use-as-picture = het plaatje
use-as-sound = het geluid
use-as-start = het begin van het geluid
use-as-length = de speelduur
use-as-nothing = niet gebruikt

answer-their-sum = hun som
answer-first-and-last-name = een voor- en achternaam
answer-none-of-them = geen van alle
answer-is-count = ja
answer-is-not-count = nee
answer-last-name = een achternaam
answer-something-else = iets anders
words-for-answer = `{ $words }` voor { $answer }
add-answer-to-command = { -tip }Voeg aan de opdracht toe: { $answers }.
which-column-is = Welke kolom bevat { $meaning }: { $columns }?
counts-or-ids-under = De getallen onder { $title } kunnen aantallen kaarten zijn, of kaartnummers.
does-column-give-count = Staat onder { $title } hoeveel kaarten iemand krijgt?

fault-at-line = Regel { $line }: { $reason }
fault-at-column = Regel { $line }, kolom { $column }: { $reason }
same-fault-elsewhere = Hetzelfde op nog { $count ->
    [one] { $count } plaats
   *[other] { $count } plaatsen
  }.
same-fault-up-to-line = Hetzelfde op nog { $count ->
    [one] { $count } plaats
   *[other] { $count } plaatsen
  }, t/m regel { $line }.
same-fault-on-lines = Hetzelfde op nog { $count ->
    [one] { $count } plaats
   *[other] { $count } plaatsen
  }: regel { $lines }.
same-fault-on-lines-and-more = Hetzelfde op nog { $count ->
    [one] { $count } plaats
   *[other] { $count } plaatsen
  }: regel { $lines }…
items-and-more = { $items } en nog { $count }

import-file-too-large = Het bestand is groter dan de limiet van { $mib } MiB.
import-passes-hall-limit = { $noun ->
    [player] Dit is meer dan de limiet van { $most } spelers per bingomap.
   *[card] Dit is meer dan de limiet van { $most } kaarten per bingomap.
  }
nothing-to-import = Hier staan geen spelers of kaarten.
every-row-left-out = Alle rijen zijn weggelaten, dus hier staan geen spelers of kaarten.
import-is-of-another-game = Dit zijn kaarten voor { $game }, en deze bingomap speelt bingo met { $hall }.
change-deck-and-import =
    Wissel naar hun set en importeer opnieuw.
    { -tip }`use deck` wisselt van set.
change-game-and-import = { -tip }Typ `new hall { $balls }` om van spel te wisselen, en importeer opnieuw. Deze bingomap blijft bewaard.
no-card-to-open = Hier staat geen kaart. Schrijf vijf rijen van vijf getallen, met X of 0 in het midden.
several-cards-to-open =
    Hier staan { $count } kaarten, en u kunt er maar één openen. Importeer ze als u er meer wilt.
    { -tip }`open` leest er één, en `import` leest er meer.

not-a-number-of-game = { $text } is geen getal van bingo met { $game }: dat loopt van 1 t/m { $highest }.
cell-is-blank = Dit vakje is leeg. Schrijf het getal, of X als het is afgestreept.
row-has-wrong-length = Bij bingo met { $game } heeft een rij { $needed } getallen, en deze heeft er { $found }.
card-has-wrong-row-count = Bij bingo met { $game } heeft een kaart { $needed } rijen, en deze heeft er { $found }.
grids-side-by-side-uneven = Hier staan { $grids } kaarten naast elkaar, en de { $found } getallen van deze regel zijn daar niet over te verdelen.
column-has-wrong-length = Kolom { $name } heeft { $found ->
    [one] { $found } vakje
   *[other] { $found } vakjes
  }, en moet er { $needed } hebben.
column-is-missing = Kolom { $name } ontbreekt.
line-has-wrong-length = Hier { $found ->
    [one] staat { $found } getal
   *[other] staan { $found } getallen
  }. Bij bingo met { $game } heeft een kaart er { $row } per rij, en { $all } in totaal.
ticket-rows-are-missing = De rijen ontbreken: dit zijn de 15 getallen van een kaart, maar niet vijf per rij.
text-in-free-centre = Het midden is vrij, dus daar kan geen { $text } staan. Schrijf er 0, X of een woord.
columns-must-spell-bingo = De kolommen moeten B, I, N, G en O zijn, elk één keer.
label-without-card = Na deze regel komt geen kaart. Zet het serienummer en de speler van een kaart boven de getallen.
card-has-second-label = Deze kaart heeft al een serienummer of een speler, en { $text } zou een tweede zijn.
bracket-never-closed = Deze { $sign } wordt niet gesloten.
text-does-not-belong = { $text } hoort hier niet.
brackets-too-deep = Er staan te veel haakjes in elkaar.
brackets-are-not-a-card = Dit is geen kaart. Schrijf een kaart als {"{"}'B': [7, 15, 11, 2, 10], 'I': …{"}"}.

heading-is-repeated = De kop { $heading } komt al eerder voor. Verwijder er een, of geef er een een andere naam.
card-has-no-such-cell = Bij bingo met { $game } heeft een kaart geen vakje { $cell }.
heading-is-missing = Er is geen kop voor { $cell }.
cell-has-no-heading = { $text } heeft geen kop. Hoort het bij de cel ervoor, zet dan beide samen tussen aanhalingstekens.
numbers-above-headings = Deze getallen staan boven de koppen. Importeer ze uit een apart bestand.
cell-is-unexplained = Het is niet duidelijk wat { $text } is. Hoort het bij de naam, zet dan beide samen tussen aanhalingstekens.
row-seems-to-hold-card = In deze rij lijken de getallen van een kaart te staan.
no-column-of-names =
    Geen kolom lijkt namen te bevatten. Kies de juiste kolom.
    { -tip }Zeg welke, zoals in `column 2 name`.
file-has-no-such-column = Dit bestand heeft geen kolom { $column }. Geef het nummer, of de kop tussen aanhalingstekens.
line-has-no-headings = Regel { $line } heeft geen koppen: die is leeg, of zit in een andere rij.
grids-and-brackets-mixed = Hier staan roosters en haakjes door elkaar. Importeer ze uit aparte bestanden.
cell-holds-spreadsheet-error = In cel { $cell } staat de spreadsheetfout { $error }. Verbeter de formule, of typ de waarde.
cell-turned-into-date = De spreadsheet heeft van cel { $cell } een datum gemaakt, zoals gebeurt met kaartnummers als 1-5. Maak de kolom op als tekst en typ het opnieuw.
cell-is-not-a-count = { $text } is geen aantal kaarten. Schrijf een heel getal, zoals 3.
number-is-count-or-id = { $number } kan een aantal kaarten zijn, of een kaartnummer.
row-count-differs-from-ids = Deze rij vraagt om { $asked ->
    [one] { $asked } kaart
   *[other] { $asked } kaarten
  }, en noemt er { $given }.
import-has-ticket-zero = Bij 90 ballen is er geen kaart 0. De kaartnummers beginnen bij 1.
card-already-on-line = Kaart { $card } staat al op regel { $line }.
same-numbers-as-line = Deze kaart heeft dezelfde getallen als die op regel { $line }.

column-range-read-as = { $first } t/m { $last } als { $meaning }
columns-read-as = { $columns } als { $meaning }
read-all-columns = Gelezen: { $uses }.
read-some-columns = Gelezen: { $uses }. Niet gebruikt: { $unused }.
numbers-under-read-as-ids = De getallen onder { $title } zijn gelezen als kaartnummers, niet als aantallen kaarten.
ticket-numbers-not-used = De lange nummers onder { $title } lijken van een ticketsite te zijn, dus ze zijn niet als kaartnummers gelezen.
numbers-beside-names-read-as = De getallen naast de namen zijn gelezen als { $meaning }.
how-to-read-numbers-otherwise =
    Gaat het om { $meaning }? Maak dit dan ongedaan, importeer het bestand opnieuw en kies dat voor die kolom.
    { -tip }Typ `undo`, en zet `{ $words }` achter de opdracht.
number-read-as-part-of-name = { $name } is gelezen als naam. Zet een komma vóór het aantal kaarten.
contacts-not-stored = E-mailadressen en telefoonnummers zijn niet opgeslagen.
labels-read-as-serials = Opschriften zoals { $example } zijn gelezen als de serienummers van de kaarten.
rows-kept-by-status = Overgenomen zijn de rijen met de status { $statuses }.
text-past-headings-not-used = Tekst rechts van de laatste kop is niet gebruikt.
no-column-gives-cards =
    Geen kolom geeft kaarten. Wilt u kaarten uitdelen, importeer het bestand dan opnieuw en kies het aantal kaarten.
    { -tip }Zet `deal 1` achter de opdracht, of `deal 1 per-row` als elke rij een ticket is.
read-as-earlier-file =
    Het is gelezen zoals u koos bij een eerder bestand met deze koppen.
    { -tip }Voeg `guess` toe om dat te vergeten.
lines-left-out-as-asked = Op uw verzoek weggelaten: regel { $lines }.

quoted-row = regel { $line } ({ $text })
rows-skipped-as-cancelled = Overgeslagen, want terugbetaald, geannuleerd of afgemeld: { $rows }.
rows-perhaps-unpaid = Overgenomen, maar misschien niet helemaal betaald: { $rows }.
rows-skipped-as-refunds = Overgeslagen als terugbetaling: { $rows }. Heeft de terugbetaalde bestelling een eigen rij, laat die dan ook weg.
rows-perhaps-cancelled = Overgenomen, al staat in een cel dat iets is geannuleerd of iemand niet komt: { $rows }.
rows-added-up = Opgeteld bij een eerdere rij van dezelfde speler: { $rows }.
rows-taken-as-repeats = Gezien als herhaling van een eerdere rij: { $rows }.
rows-skipped-as-repeats = Overgeslagen als herhaling: { $rows }.
rows-of-namesakes = Genummerd, omdat een eerdere speler dezelfde naam heeft en een ander e-mailadres of nummer: { $rows }.
rows-with-email-in-name = Een e-mailadres wordt niet opgeslagen, dus het is uit de naam gehaald: { $rows }.
rows-with-unusual-column = Zo overgenomen, al staat een getal ver van zijn gewone kolom: { $rows }.
rows-without-name = Overgeslagen, want zonder naam: { $rows }.
rows-skipped-as-totals = Overgeslagen als totaal: { $rows }.
rows-with-unused-keys = Niet gebruikte sleutels: { $rows }.
rows-with-shared-serial = Niet als serienummer gelezen, omdat het boven meerdere kaarten staat: { $rows }.
rows-skipped = Overgeslagen: { $rows }.

row-is-cancelled = Geannuleerd
row-is-a-refund = Terugbetaling
row-may-be-cancelled = Geannuleerd?
row-has-no-name = Geen naam
row-is-a-total = Totaal
row-is-skipped = Overgeslagen
row-may-be-unpaid = Onbetaald?
row-is-added-up = Opgeteld
row-is-a-repeat = Herhaling
row-is-a-namesake = Naamgenoot

row-has-unusual-column = Ongewone kolom

typed-too-many = Een kaart heeft maar { $count } getallen.
typed-no-such-number = Bingo met { $game } heeft geen getal { $number }.
typed-out-of-order = { $number } kan in rij { $row } niet na { $before } komen: elk getal staat in een latere kolom dan het vorige.

user-exists = Er is al een speler die { $name } heet.
no-such-user = Er is geen speler die { $name } heet.{ $suggestion }
card-already-in-play = Kaart { $id } speelt al mee, { $held }.
card-has-same-numbers = Kaart { $id } speelt al mee en heeft dezelfde getallen.
card-is-not-in-play = Kaart { $id } speelt niet mee.{ $suggestion }
no-ticket-zero = Bij 90 ballen is er geen kaart 0. De kaarten 1 t/m 6 zijn de eerste strook.
passes-the-limit = Dat is meer dan de limiet van { $limit } { $what ->
        [books] boekjes voor één avond
        [bundle] kaarten voor één bedrag
        [cards] kaarten in deze bingomap
        [decks] eigen sets
        [games] rondes in een programma
        [helpers] helpers tegelijk
        [lines] regels in de afrekening van één avond
        [patterns] eigen figuren
        [sponsors] sponsors
        [stages] delen in een ronde
        [tickets] loten in een loterij
        [users] spelers
       *[other] { $what }
    }.
ball-not-called-in-game = { $ball } is in deze ronde niet getrokken.
ball-only-wild = { $ball } is nooit getrokken: de eerste bal maakte er een joker van. Neem de eerste bal terug om dat te veranderen.
ball-already-called = { $ball } is al getrokken.
no-such-ball-in-variant = Bij bingo met { $variant } is er geen bal { $ball }.
no-such-stage =
    Er is geen deel { $wanted }: deze ronde heeft er { $stages }.
    { -tip }`pattern P then P` stelt er meer in.
wilds-too-late = Jokers volgen uit de eerste bal, dus na de tweede kunnen ze niet meer veranderen.
jackpot-limit-range = De limiet van een jackpot is 1 t/m { $calls } trekkingen.
coin-worth-nothing = De kleinste munt moet meer dan nul waard zijn.
no-claim-accepted-from = In dit deel is geen bingo van { $who } goedgekeurd.
pattern-name-taken = Er is al een figuur die { $name } heet. Kies een andere naam.
pattern-cannot-be-removed = De figuur { $name } kan niet worden verwijderd: { $why }.
no-such-planned-game = Het programma heeft geen ronde die { $name } heet.{ $suggestion }
planned-game-exists = Het programma heeft al een ronde die { $name } heet.
no-such-place-in-programme = Het programma heeft geen plaats { $wanted }: de rondes lopen van 1 t/m { $games }.
game-out-of-turn = Ronde { $game } kan niet de volgende zijn.
stage-not-being-played = Deel { $stage } wordt nu niet gespeeld.
no-such-deck =
    Er is geen set die { $name } heet.{ $suggestion }
    { -tip }`decks` toont ze allemaal.
deck-too-late =
    Deze ronde is al begonnen, dus de set kan niet meer veranderen. Start eerst een andere ronde.
    { -tip }Typ `new game`.
deck-cannot-be-removed = De set { $name } kan niet worden verwijderd: { $why }.
deck-handed-out = Dat zou kaarten van { $name } veranderen die al zijn uitgedeeld: { $why }.
wilds-need-numbers = Jokers gaan op het getal van een bal, dus ze kunnen alleen bij spellen met getallen.
list-has-too-few-faces = De lijst is te kort om de zaal verschillende kaarten te geven: er zijn er hoogstens { $most } mogelijk. Voeg items toe.
list-card-follows-from-id = Een kaart van een eigen set volgt uit het kaartnummer, en kan niet met haar items worden opgegeven.
book-has-no-sheet-for = Boekje { $book } heeft geen vel voor { $game }.
card-is-in-book = Kaart { $id } staat in boekje { $book }, en speelt mee als dat is verkocht.
sheet-name-taken = De boekjes hebben al een ander vel dat { $name } heet. Kies een andere naam.
books-unsound = Deze boekjes kloppen niet.
no-such-takings-line =
    De afrekening van deze avond heeft geen regel { $line }.
    { -tip }`takings` toont ze allemaal.
game-has-no-caller = Deze ronde heeft geen omroeper, dus er wordt niets getrokken. Spelers vinken zelf hun kaarten af.
game-has-a-caller = Deze ronde heeft een omroeper, dus de trekkingen bepalen wat wordt afgestreept.
caller-too-late =
    Deze ronde is al begonnen, dus de manier van afstrepen kan niet meer veranderen. Start eerst een andere ronde.
    { -tip }Typ `new game`.
rule-needs-calls = { $rule ->
        [wild] Jokers volgen uit de eerste trekking, en een ronde zonder omroeper heeft geen trekkingen.
        [jackpot] Een jackpot valt binnen een aantal trekkingen, en een ronde zonder omroeper heeft die niet.
       *[stand-up] Voor staande bingo is een omroeper nodig.
    }
card-has-shown-nothing = Kaart { $id } heeft geen bingo om af te keuren.
stand-up-stands-alone = Staande bingo kan niet tegelijk met een andere prijs worden gespeeld.
share-range = Een aandeel is 1% t/m 100%.
book-of-no-books = Boekje { $book } is niet van deze avond: die heeft geen boekjes.
book-not-this-evenings = Boekje { $book } is niet van deze avond. De boekjes van deze avond zijn { $books }.
sheet-already-sold = Er is al een vel van boekje { $book } verkocht.
sheet-already-sold-to = Er is al een vel van boekje { $book } verkocht, aan { $name }.
book-sold-otherwise = Boekje { $book } is niet op die manier verkocht. Betaal een heel boekje terug als boekje, en een extra vel als vel.
already-sold = { $goods ->
        [card] Kaart { $number } is al verkocht.
       *[book] Boekje { $number } is al verkocht.
    }
already-sold-to = { $goods ->
        [card] Kaart { $number } is al verkocht, aan { $name }.
       *[book] Boekje { $number } is al verkocht, aan { $name }.
    }
has-not-been-sold = { $goods ->
        [card] Kaart { $number } is niet verkocht.
       *[book] Boekje { $number } is niet verkocht.
    }
user-has-bought =
    { $goods ->
        [card] { $name } heeft kaarten gekocht ({ $numbers }). Betaal die eerst terug.
       *[book] { $name } heeft boekjes gekocht ({ $numbers }). Betaal die eerst terug.
    }
    { -tip }Typ `unsell { $goods }s { $numbers }`.
card-not-in-stock = Kaart { $id } zit niet in uw voorraad.
card-is-in-stock = Kaart { $id } zit al in uw voorraad, en speelt mee als die is verkocht.
with-no-holder = niet op naam
held-by-name = van { $name }
how-to-add-user = { -tip }Typ `add user { $name }` om die speler toe te voegen.

kept-as-built-in = die is ingebouwd
kept-for-cards-in-play = er spelen kaarten van mee
kept-for-a-game = deze ronde of een geplande ronde wordt ermee gespeeld
kept-for-books = er zijn boekjes mee afgedrukt
kept-as-played-with = er is al mee gespeeld
kept-for-this-game = in deze ronde wordt ervoor gespeeld
kept-for-planned-game = in de geplande ronde { $name } wordt ervoor gespeeld

flaw-not-a-hall = dit is geen opgeslagen bingomap, want die begint met "{ $magic } { $version }"
flaw-newer = het is opgeslagen door een nieuwere Bingo Hall, in formaat { $format }, en deze leest formaat { $version }
flaw-unknown-entry = er staat iets in wat alleen een nieuwere Bingo Hall kent
flaw-damaged = de regel is beschadigd, of er ontbreekt een eerdere regel
flaw-cut = het bestand is hier afgebroken
flaw-after-end = er staat tekst na het einde
flaw-impossible = dit kan niet zijn gebeurd ({ $why })
impossible-undo = er is niets om ongedaan te maken
impossible-redo = er is niets om opnieuw te doen
impossible-continuation = er is geen stap om mee door te gaan
impossible-game = er ontbreekt een ronde
impossible-opening = de bingomap is al open
impossible-printing = geen pdf bevat zoveel kaarten
flaw-at-line = regel { $line }: { $flaw }
history-at-fault = De opgeslagen geschiedenis klopt niet: { $flaw }.

start-75 = 75 ballen
start-75-about = 5 bij 5, Amerikaans
start-90 = 90 ballen
start-90-about = 3 bij 9, Brits
start-80 = 80 ballen
start-80-about = 4 bij 4
start-30 = 30 ballen
start-30-about = 3 bij 3, snel
start-tambola = Tambola
start-tambola-about = Zeven prijzen tegelijk
start-loto = Franse loto
start-loto-about = Van quine tot carton plein
start-tombola-about = Van ambo tot tombolino
start-tombola = Italiaanse tombola

helper-badge = { $role ->
        [door] Kassa
        [checker] Controleur
        [caller] Afstandsbediening
       *[spare] Reserve
    } { $number }
door-relies-on-it = Dat kan nu niet meer worden gewijzigd, want { $door } heeft daarna iets verkocht of terugbetaald wat ervan afhangt.

exact-odds-for = Exacte kansen voor { $cards ->
    [one] { $cards } kaart
   *[other] { $cards } kaarten
  }
simulated-odds-for = Gesimuleerde kansen voor { $cards ->
    [one] { $cards } kaart
   *[other] { $cards } kaarten
  }, uit { $games ->
    [one] { $games } ronde
   *[other] { $games } rondes
  }
mean-calls = Gemiddeld: { $mean } trekkingen
median-calls = Mediaan: { $median ->
    [one] { $median } trekking
   *[other] { $median } trekkingen
  }
won-by-call = Uiterlijk gewonnen bij trekking: { $p10 } in 10% van de rondes, { $p25 } in 25%, { $p75 } in 75%, { $p90 } in 90%, { $p99 } in 99%
chance-of-a-tie = Kans op gelijkspel: { $chance }
expected-winners = Verwacht aantal winnaars: { $winners }
game-takes-about = Bij { $pace ->
    [one] { $pace } seconde
   *[other] { $pace } seconden
  } per trekking duurt het ongeveer { $mean }. Negen van de tien rondes eindigen binnen { $long }.
programme-needs-about = Het programma van { $games ->
    [one] { $games } ronde
   *[other] { $games } rondes
  } vraagt ongeveer { $time } omroepen, zonder pauzes of controles.
jackpot-falls-on = Met een limiet van { $calls ->
    [one] { $calls } trekking
   *[other] { $calls } trekkingen
  } valt de jackpot op { $chance } van de avonden.
chance-with-cards-held = Met { $held } van de { $cards ->
    [one] { $cards } kaart
   *[other] { $cards } kaarten
  } is de kans om te winnen of mee te delen { $chance }. Gemiddeld levert dat { $share } van het prijzengeld op.
prize-is-shared-in = De prijs wordt in { $chance } van de rondes gedeeld.
later-prize-goes = Prijs { $place } valt gemiddeld bij trekking { $call }.
later-prize-may-go = Prijs { $place } valt in { $chance } van de rondes, gemiddeld bij trekking { $call }. In de andere blijft er door gelijkspel geen kaart voor over.
later-prize-never-goes = Er zijn te weinig kaarten voor prijs { $place }.
later-prizes-method = { $games ->
    [0] Dat is exact.
   *[other] Dat is gesimuleerd, met { $games } rondes.
  }
odds-of-pattern = Figuur: { $pattern }
evening-takes-about = Met { $books ->
    [one] { $books } boekje
   *[other] { $books } boekjes
  } en { $pace ->
    [one] { $pace } seconde
   *[other] { $pace } seconden
  } per trekking duurt de avond ongeveer { $total }, zonder pauzes. Dat is { $calling } omroepen, en { $claim } seconden voor { $prizes ->
    [one] { $prizes } prijs
   *[other] elk van de { $prizes } prijzen
  }.

chances-are-simulated = Gesimuleerd, met { $trials ->
    [one] { $trials } manier
   *[other] { $trials } manieren
  } waarop de ronde verder kan gaan. Een gelijkspel telt voor iedereen die erin deelt.
these-are-the-likeliest = Dit zijn de { $count } met de meeste kans.
chances-are-for-prize = Deze winkansen zijn voor { $prize }.

time-in-seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } seconden
  }
time-in-minutes = { $minutes ->
    [one] { $minutes } minuut
   *[other] { $minutes } minuten
  }
time-in-hours = { $hours } uur en { $minutes ->
    [one] { $minutes } minuut
   *[other] { $minutes } minuten
  }
chance-as-one-in = { $percent } (ongeveer 1 op { $count })
chance-near-none = minder dan 0,1%
chance-near-certain = meer dan 99,9%

simulated-calls = Minimum: { $min }
    Maximum: { $max }
    Gemiddelde: { $average }
simulated-games-of-cards = Gesimuleerd: { $games ->
    [one] { $games } ronde
   *[other] { $games } rondes
  } met { $cards ->
    [one] { $cards } kaart
   *[other] { $cards } kaarten
  }
interval-of-average = 95%-betrouwbaarheidsinterval van het gemiddelde: { $low } tot { $high }
simulated-ties = Gelijkspel: { $share } van de rondes; { $winners } winnaars per ronde
won-with-lines = Gewonnen met: een rij { $rows }, een kolom { $columns }, een diagonaal { $diagonals }. Een ronde kan er meer hebben.
games-by-winning-call = Rondes per winnende trekking:
simulated-pattern-and-seed = Figuur: { $pattern }
    Startgetal: { $seed }
cancelled-before-any-game = Geannuleerd voordat er een ronde klaar was.
cancelled-after-games = Geannuleerd na { $played } van { $games ->
    [one] { $games } ronde
   *[other] { $games } rondes
  }.

simulated-cards-out-of-range = Een ronde heeft 1 t/m { $most } kaarten, niet { $count }.
simulated-games-out-of-range = Een simulatie heeft 1 t/m { $most } rondes, niet { $count }.
ways-are-not-a-pattern = Deze manieren om te winnen zijn geen figuur van bingo met { $game }.
held-cards-out-of-range = U kunt 1 t/m { $cards } van de kaarten in het spel hebben, niet { $held }.
jackpot-nights-out-of-range = Een jackpot kan één avond op 1 of meer vallen, niet één op { $nights }.
forecast-has-no-cards = Er spelen geen kaarten mee.
forecast-has-too-many-cards = Een ronde heeft hoogstens { $most } kaarten.
pattern-has-too-many-ways = Deze figuur heeft zoveel manieren om te winnen dat de winkansen voor hoogstens { $most } kaarten worden berekend.
forecast-has-too-many-holders = Spelers zijn genummerd t/m { $most }.
cards-are-not-of-game = Sommige hiervan zijn geen kaarten voor { $game }.

pages-sent-to-browser = { $pages ->
    [one] { $pages } pagina
   *[other] { $pages } pagina’s
  } naar de browser gestuurd om af te drukken.
pages-written-to-file = { $file } opgeslagen: { $pages ->
    [one] { $pages } pagina
   *[other] { $pages } pagina’s
  }.
pages-hold-books = Inhoud: { $books }.

words-too-long-for-qr-codes = Deze kaarten hebben geen QR-code, want door de woorden zou die te fijn worden om te scannen. Met minder kaarten per pagina is er ruimte voor grotere codes.
pictures-not-printed = Alleen de tekst is afgedrukt voor { $count ->
    [one] { $count } plaatje dat niet te vinden of te lezen was
   *[other] { $count } plaatjes die niet te vinden of te lezen waren
  }.
how-to-gather-books = Druk enkelzijdig af. Elke ronde heeft { $pages ->
    [one] { $pages } pagina
   *[other] { $pages } pagina’s achter elkaar
  }, voor een eigen kleur papier. { $piles ->
    [1] Leg daarna elk boekje op nummer bij elkaar.
   *[other] Snijd daarna de hele stapel in { $piles } stapeltjes, en leg elk boekje op nummer bij elkaar.
  }
how-to-staple-books = Druk enkelzijdig af en houd de pagina’s op volgorde. { $piles ->
    [1] Doe daarna om de { $sheets } vellen een nietje: dat is steeds één boekje.
   *[other] Snijd daarna de hele stapel in { $piles } stapeltjes, en doe om de { $sheets } vellen een nietje: dat is steeds één boekje.
  }

print-has-no-cards = Er zijn geen kaarten om af te drukken.
pdf-has-too-many-cards = In één pdf passen hoogstens { $most } kaarten, en dit zouden er { $count } zijn. Druk ze in gedeelten af.
wrong-cards-per-page = Op een pagina passen 1, 2, 4 of 6 kaarten, niet { $count }.
print-has-ticket-zero = Bij 90 ballen is er geen kaart 0. De kaartnummers beginnen bij 1.
card-has-two-holders = Kaart { $card } is van twee spelers.
imported-card-not-valid = De geïmporteerde kaart { $card } is niet geldig. { $why }
title-breaks-name-rules = Voor de titel gelden dezelfde regels als voor namen. { $why }
print-has-no-games = Het programma heeft geen rondes om af te drukken.
programme-too-large-to-print = Een programma heeft hoogstens { $games } rondes, elk van 1 t/m { $stages } delen.
pattern-does-not-fit-cards = De figuur { $pattern } past niet op kaarten voor { $game }.
printed-text-not-one-line = { $text } moet één regel van hoogstens { $most } tekens zijn.
font-cannot-show-text = Geen lettertype hier kan { $text } in een pdf tonen. Druk af vanaf de pagina, die meer lettertypen heeft, of laat die tekst weg.
pdf-not-written = De pdf kon niet worden opgeslagen: { $why }.

sheet-callers-sheet = Omroepblad
sheet-callers-list = Omroeplijst
sheet-numbers-called = Getrokken getallen
sheet-order-of-calls = Volgorde van trekking
sheet-winners = Winnaars
sheet-name = Naam
sheet-card = Kaart
sheet-on-call = Trekking
sheet-pattern = Figuur
sheet-prize = Prijs
sheet-date = Datum
sheet-game = Ronde
sheet-counted-by = Geteld door
sheet-checked-by = Gecontroleerd door

remedy-for-refusal = { -tip }Wilt u { $purpose }? Typ dan `{ $line }`.

name-is-empty = Een naam mag niet leeg zijn.
name-has-too-many-characters = Een naam heeft hoogstens { $most } tekens, en deze heeft er { $length }.
name-holds-control-character = In een naam mag het stuurteken { $code } niet staan.

not-a-card-id = { $text } is geen { $what ->
        [book] boekjesnummer
        [sheet] velnummer
        [ticket] lotnummer
       *[card] kaartnummer
    }. Dat is een heel getal, zoals 1001.
card-id-too-large = { $text } is te groot: het hoogste nummer is { $highest }.
id-range-runs-backwards = { $text } loopt achteruit. Zet het laagste nummer voorop.
id-commas-are-ambiguous = { $text } is onduidelijk. Laat de komma’s weg voor één nummer, of zet er spaties achter voor meerdere nummers.
card-id-listed-twice = { $what ->
        [book] Boekje
        [sheet] Vel
        [ticket] Lot
       *[card] Kaart
    } { $card } staat er twee keer.
one-by-id = { $noun ->
    [book] boekje { $id }
   *[card] kaart { $id }
  }
several-by-id = { $noun ->
    [book] { $count } boekjes ({ $ids })
   *[card] { $count } kaarten ({ $ids })
  }
ids-and-more = { $ids } en nog { $count }

fault-in-cell = Kolom { $column }, rij { $row }: { $fault }
card-has-wrong-cell-count = Bij bingo met { $game } heeft een kaart { $cells } vakjes, en deze heeft er { $found }.
number-in-wrong-column = { $number } hoort niet in deze kolom, die van { $low } t/m { $high } loopt.
number-on-card-twice = { $number } staat twee keer op de kaart.
number-in-free-centre = het midden is vrij, dus daar kan geen { $number } staan. Schrijf er 0, X of een woord.
cell-needs-a-number = in dit vakje moet een getal staan.
ticket-row-has-wrong-count = Rij { $row } heeft { $found ->
    [one] { $found } getal
   *[other] { $found } getallen
  }, en bij 90 ballen heeft een rij er { $needed }.
not-a-90-ball-number = { $number } is geen getal van bingo met 90 ballen: dat loopt van 1 t/m 90.

card-side-out-of-range = Een kaart heeft 3, 4 of 5 vakjes per zijde.
no-centre-to-free = Een kaart van 4×4 heeft geen midden om vrij te maken. Kies maat 3 of 5, of laat `free` weg.
too-few-items-for-card = Voor een kaart van { $size }×{ $size } zijn minstens { $needed } items nodig, en deze lijst heeft er { $found }. { $size ->
    [3] Voeg er nog { $lacking } toe.
   *[other] Voeg er nog { $lacking } toe, of kies een kleinere maat.
  }
too-many-items-in-deck = Dat is meer dan de limiet van { $most } items per set.
not-a-ball = { $text } is geen bal. { $letters ->
    [yes] Schrijf een getal zoals 51 of G51.
   *[no] Schrijf een getal zoals 21.
  }
ball-out-of-range = Er is geen bal { $text }: bij { $game } lopen de getallen van 1 t/m { $highest }.
ball-in-another-column = { $letter }{ $number } bestaat niet: { $number } staat in kolom { $column }.
balls-have-no-letters = { $text } heeft een letter, en bij { $game } hebben de getallen die niet.
item-not-in-deck = { $text } zit niet in de set { $deck }.
how-to-name-an-item = Schrijf de tekst van een item, bij meerdere woorden tussen aanhalingstekens, of de plaats ervan, van #1 t/m #{ $last }.

deck-name-is-built-in = { $name } is de naam van een ingebouwde set. Kies een andere.
wrong-number-of-headings = Een kaart met { $columns } kolommen heeft { $columns } koppen of geen, en dit zijn er { $found }.
deck-part-is-empty = { $part } is leeg.
deck-part-too-long = { $part } heeft { $length } tekens, en dat is meer dan de limiet van { $most }.
deck-part-holds-control-character = { $part } bevat het stuurteken { $code }.
item-in-list-twice = { $text } staat twee keer in de lijst, als item { $first } en { $second }. Haal er een weg.
sound-clip-out-of-range = Het geluid van item { $item } moet minstens een seconde duren, en eindigen binnen de limiet van { $seconds } seconden.

sound-starts-past-its-end = Het geluid van item { $item } duurt maar { $length }, dus het zou stil blijven. Laat het eerder beginnen.
deck-part-heading = Kop { $place }
deck-part-item = Item { $place }
deck-part-subtitle = De tweede regel van item { $place }
item-link-is-not-https = De link van item { $item } is geen adres dat begint met https://.
deck-part-clue = De hint van item { $place }
list-lost-items-with-media = Niet meer op de lijst: { $items }. De plaatjes of geluiden daarvan vallen ook weg.

revision-changes-grid = de kaart heeft een andere maat of een ander midden
revision-changes-count = de lijst gaat van { $old } naar { $new } items
revision-moves-item = { $item } is in de lijst verplaatst
revision-replaces-item = { $new } komt in de plaats van { $old }

pattern-is-unknown = Er is geen figuur { $name }.
patterns-lists-them-all = { -tip }`patterns` toont ze allemaal.
pattern-of-another-game =
    { $name } hoort bij bingo met { $theirs }, en dit is bingo met { $ours }.
    { -tip }`patterns` toont de figuren die passen.
how-to-write-a-grid = Bij bingo met { $game } heeft een rooster { $rows } rijen van { $columns } vakjes, met / tussen de rijen, # voor een vakje dat meetelt en . voor de rest.
pattern-is-empty = De figuur is leeg. Kies minstens één vakje dat niet vrij is.
ticket-patterns-are-rows =
    Op een kaart voor 90 ballen draait niets, en alleen hele rijen kunnen verschuiven of twee keer nodig zijn.
    { -tip }Geef voor een deel van de getallen drie rijen van vijf, zoals `#...#/..#../#...#`.
ticket-has-so-many-numbers = Vraag om 1 t/m { $most } getallen van een kaart.
shape-does-not-fit-twice = De vorm past niet twee keer. Laat die draaien of schuiven, of maak die kleiner.
line-along-row = rij { $row }
line-down-column = kolom { $column }
line-from-top-left = de diagonaal vanaf linksboven
line-from-top-right = de diagonaal vanaf rechtsboven

not-a-link-to-cards = Dit is geen link naar bingokaarten.
link-was-cut-short = Deze link is onvolledig. Kopieer hem helemaal, of vraag hem opnieuw aan de spelleider.
link-is-damaged = Deze link is beschadigd. Vraag hem opnieuw aan de spelleider.
link-is-from-newer-release = Deze link komt van een nieuwere Bingo Hall. Laad de pagina opnieuw met internet, en probeer het nog eens.
deck-link-cannot-hold-media = Uw eigen plaatjes of geluiden passen niet in een link. Sla de set op als bestand en stuur dat.
number-game-needs-no-link = Elke Bingo Hall heeft de spellen met getallen, dus daarvoor is geen link nodig.
deck-link-too-long = Deze set is te lang voor een link. Sla de set op als bestand en stuur dat.
link-needs-a-card = Voor een link is minstens één kaart nodig.
link-has-too-many-cards = In een link passen hoogstens { $most } kaarten, en deze heeft er { $count }.
link-too-long-for-its-words = De woorden op deze kaarten vragen een link van { $length } tekens, en dat is meer dan de limiet van { $most }. Zet minder kaarten in één link, of druk ze af.
list-too-long-for-a-link = Deze lijst is te lang voor een link voor iedereen: er zijn { $length } tekens nodig, en de limiet is { $most }. Open de online zaal, of gebruik een kortere lijst.
link-has-bad-card = Kaart { $card } staat er twee keer, of is geen kaart van dit spel.
link-too-long-for-qr-code = Deze link is te lang voor een QR-code. Stuur de link zelf.
not-a-web-address = { $text } is geen webadres. Schrijf een adres zoals https://example.org/bingo/.
address-holds-a-login = In het adres staat een gebruikersnaam of wachtwoord, en dat zou elke link verraden.
address-is-too-long = Een adres heeft hoogstens { $most } tekens, zodat de QR-codes te scannen zijn.
not-a-relay-address = Dat is geen serveradres. Schrijf het WebSocket-adres van de broker, zoals wss://example.org/mqtt, of wss://user:password@example.org/mqtt met inloggegevens.
relay-address-too-long = Een serveradres heeft hoogstens { $most } tekens, zodat de QR-code te scannen is.
relay-must-be-secure = Een browser laat een https-pagina alleen verbinden met een server waarvan het adres begint met wss://.

not-a-day = { $text } is geen datum. Geef jaar, maand en dag, zoals 2027-01-09.
game-of-list = { $centre ->
        [free] { $items } items ({ $size }×{ $size }, midden vrij)
       *[full] { $items } items ({ $size }×{ $size })
    }

list-and = { $first } en { $last }
list-or = { $first } of { $last }
list-then = { $first }, daarna { $last }
list-more = nog { $count }
cited = ‘{ $text }’
did-you-mean = Bedoelt u { $choices }?
figure = { $number }
percentage = { $number }%

### Help, in Markdown

page-guide-where-to-start = Waar begint u?
    .text =
        Bij __Start__ staat wat de meeste mensen willen doen. Kies iets, beantwoord de vragen en volg de gele knop.

        | U wilt | Druk op |
        |---|---|
        | Omroepen voor een zaal, een zorgcentrum of een videogesprek | [Getallen omroepen](#call-numbers). Hebt u haast, druk dan gewoon op __Trekken__. |
        | Papieren kaarten uitdelen | [Kaarten afdrukken](#print-cards) |
        | Iedereen op de eigen telefoon laten spelen | [Spelen op telefoons](live.md) |
        | Boekjes of eigen kaarten verkopen en het geld tellen | [Geld inzamelen](fundraiser.md) |
        | Spelen met woorden, plaatjes of liedjes | [Eigen kaarten maken](#make-your-own-cards) |
        | Meespelen bij iemand anders | __Meedoen__, en typ de code die u krijgt |
        | In uw eentje spelen | [Alleen spelen](#play-by-myself) |
        | Weten hoe lang een ronde duurt | [Kansen bekijken](#see-the-odds) |

        U kunt meerdere dingen doen: vandaag kaarten afdrukken en vrijdag omroepen. Alles blijft in deze browser bewaard.

page-guide-call-numbers = Getallen omroepen
    .text =
        1. Druk bij __Start__ op __Getallen omroepen__.
        2. Kies het spel, wie de ballen trekt en waar de spelers ze zien. Druk op __Start de bingo__.
        3. Druk voor elke bal op __Trekken__. De spatiebalk en een presentatieklikker doen hetzelfde.
        4. Roept iemand bingo, [controleer dan de kaart](#a-shout-of-bingo).
        5. Druk op __Nieuwe ronde__ om nog eens te spelen.

        | U wilt | Doe dit |
        |---|---|
        | De laatste bal terugnemen | Druk op __Stap terug__. Dezelfde bal [komt opnieuw](rules.md#the-draw), dus niemand kan een betere uitkiezen. |
        | Een eerdere bal verbeteren | Druk erop op het bord. De andere trekkingen houden hun volgorde. |
        | De ballen laten trekken | Druk op __Automatisch__. Het trekken wacht bij elke winnaar, bingo of vraag. |
        | Ze laten uitspreken | Druk op __Stem__. Bij __Instellingen__ vindt u de taal, het tempo, bijnamen en een belletje. |
        | [Een andere taal](languages.md) | Druk op de wereldbol voor uw eigen taal. Die van de zaal staat bij __Instellingen__. |

        Onder het bord staan de kaarten die het dichtst bij bingo zijn, met een stippellijn om wat ze nog missen. Is er een prijs,
        dan komen de stippellijnen pas als u op __Toon wat zou winnen__ drukt. Zo kan niemand zeggen dat u de bal hebt uitgekozen.

page-guide-your-own-cage = Uw eigen bingomolen
    .text =
        1. Druk bij __Start__ op __Getallen omroepen__ en kies __Ik heb een bingomolen__. Dit kan ook bij __Instellingen__.
        2. Neem een bal uit uw molen en tik het getal in met de cijfertoetsen.
        3. Druk op __Roep om__.

        Zolang u een molen gebruikt, is er geen knop __Trekken__. Zo roept u nooit per ongeluk een bal om die niet is gevallen. Met __Laat de computer trekken__ komt de knop terug.

page-guide-one-tablet-and-a-television = Eén tablet en een televisie
    .text =
        Voor een zorgcentrum, of overal waar de omroeper rondloopt.

        1. Spiegel uw tablet naar de televisie.
        2. Druk op __Groot scherm__ en kies __Op dit scherm__.
        3. Tik ergens op het scherm om een bal te trekken. De spatiebalk en een klikker werken ook.

        De knoppen onderaan vervagen als u ze niet nodig hebt. Tik daar om ze terug te halen: dat trekt geen bal.

        | Knop | Wat die doet |
        |---|---|
        | __Automatisch__, __Pauzeren__ | Trekt in een vast tempo, of wacht |
        | __Herhalen__ | Spreekt de laatste bal uit |
        | __Stap terug__ | Neemt een bal terug die een vergissing was |
        | __Kaart controleren__ | Vraagt het nummer van de kaart en zegt of die heeft gewonnen |
        | __Bord__, __Grote bal__ | Toont alle getallen tot nu toe, of weer de bal |
        | __Verlaten__ | Gaat naar het scherm Omroepen, voor prijzen en instellingen |

        Open volgende week dezelfde pagina. Uw bewoners kunnen [hun kaarten houden](#print-cards).

page-guide-a-projector-or-a-video-call = Een beamer of een videogesprek
    .text =
        1. Druk op __Groot scherm__ en kies __In een tweede venster__.
        2. Sleep dat venster naar de beamer en klik erop om het scherm te vullen. Deel in een videogesprek dat venster.
        3. Roep gewoon om in uw eigen venster.

        Het scherm viert elke winnaar als de prijs wordt gegeven, en noemt de naam nog vijf ballen lang. Controleert u een kaart, dan kan iedereen
        meekijken met __Toon op groot scherm__. Beweeg voor slechtzienden de muis over het venster en druk op __Grote bal__.

page-guide-print-cards = Kaarten afdrukken
    .text =
        1. Druk bij __Start__ op __Kaarten afdrukken__.
        2. Kies het spel of een van onze sets, en typ hoeveel kaarten u nodig hebt. Kies een stijl: __Klassiek__, __Speels__, __Sierlijk__ of __Grote letters__.
        3. Druk op __Download pdf__ en druk dat bestand af, of kies __Nu afdrukken__.
        4. Druk op __Start de bingo__. De kaarten kunnen meteen winnen.

        Kaarten zijn genummerd vanaf 1, en kaart 7 heeft altijd dezelfde getallen, in elke opmaak en op elke computer. Een bewoner kan dus
        week na week dezelfde kaart houden, en een zoekgeraakte kaart drukt u opnieuw af. __Meer afdrukken, allemaal anders__ telt door vanaf het laatste nummer.

        __Verkoopt u de kaarten,__ vink dan __Ik verkoop ze__ aan. Ze krijgen dan lange nummers die niemand van een andere avond kan hebben, en
        kunnen nog niet winnen. Druk daarna op __Alleen de verkochte__ en typ welke dat zijn. Zie [geld inzamelen](fundraiser.md) voor een boekje met een vel per ronde.

        Bij __Kleur, midden, titel en meer__ kiest u een regel voor de naam van een leerling, een eigen woord of plaatje voor een vrij midden, en wel of geen QR-code.
        Het voorbeeld gebruikt de opmaak en lettertypen van de pdf zelf. [De meeste schriften](languages.md#fonts-on-paper) zijn af te drukken, en emoji ook.

page-guide-a-shout-of-bingo = Iemand roept bingo
    .text =
        1. Vraag het nummer van de kaart. Typ dat, of de naam van de speler, bij __Bingo controleren__ en druk op __Controleer__.
        2. Vergelijk de kaart op het scherm met die van de speler. Een verkeerd verstaan nummer is vaak een andere echte kaart.
        3. Wint de kaart, druk dan op __Bingo goedkeuren__.

        | Wat er gebeurde | Doe dit |
        |---|---|
        | Ans en Bert roepen tegelijk | Controleer de kaart van Ans en keur die goed, en daarna die van Bert. Ze delen de prijs. |
        | De kaart komt uit een winkel | Druk op __Winkelkaart controleren__ en typ de getallen terwijl ze worden voorgelezen. |
        | U keurde de verkeerde kaart goed | Druk op __Stap terug__. Merkt u het later, controleer de kaart dan opnieuw en druk op __Bingo intrekken__. |
        | Iemand roept één bal te laat bingo | Dat telt, tenzij u bij __Instellingen__ het vakje __De laatste bal moet bij de bingo horen__ hebt aangevinkt. |
        | Iemand heeft bingo en merkt het niet | Dat staat op het scherm Omroepen, onder het bord. |

        Zodra kaarten op papier of telefoons staan, krijgt alleen een speler die roept een prijs. Dat wijzigt u bij __Instellingen__, onder __Wie merkt een bingo op?__
        Alle details staan in de [huisregels](rules.md).

page-guide-patterns-and-prizes = Figuren en prijzen
    .text =
        Op het scherm Omroepen kiest u met __Figuur__ wat wint: een lijn, de hoeken, een eigen vorm en nog zo’n honderd andere.

        Met __Delen en prijzen__ geeft u de ronde prijzen. Druk voor eerst een lijn en dan een volle kaart op __Deel toevoegen__. Is de lijn
        gewonnen, dan speelt de gele knop door met dezelfde ballen. Vink __Tegelijk spelen__ aan voor prijzen die in elke volgorde kunnen vallen, zoals bij Tambola.

        | Voor | Doe dit |
        |---|---|
        | Meer winnaars | Kies bij __Delen en prijzen__ het aantal onder __Spelen tot__, en geef elke winnaar een prijs. |
        | Prijzen voor meer mensen | Vink bij __Instellingen__ het vakje __Een speler wint hoogstens één prijs per ronde__ aan. |
        | Staande bingo | Kies de figuur __Laatste die staat__. Iedereen staat, en gaat zitten bij het eerste eigen getal. Het grote scherm telt wie er over is. |
        | Een lijst van wie het vaakst won | Zet die op het grote scherm onder __Avond__, bij __Pauze en loterij__. |

        Wilt u een hele avond voorbereiden, [plan dan de rondes](fundraiser.md#plan-the-games).

page-guide-players-and-their-cards = Spelers en hun kaarten
    .text =
        U hebt geen namen nodig om te spelen. Met namen staat op de schermen wie heeft gewonnen.

        1. Ga naar __Spelers en kaarten__.
        2. Typ een naam en druk op __Speler toevoegen__. De speler krijgt een kaart, die op het scherm Omroepen vanzelf wordt afgestreept.
        3. Wilt u iemand een afgedrukte kaart geven, druk dan onder die kaart op ✎ en typ de naam.

        Een kaart is *in het spel* als die kan winnen. Met ✕ haalt u een kaart of speler eruit.

page-guide-import-a-list = Een lijst importeren
    .text =
        1. Ga naar __Spelers en kaarten__, en dan naar __Importeren__.
        2. Kies het bestand van uw ticketsite of spreadsheet, of plak de rijen.
        3. Bekijk de tabel. Boven elke kolom staat wat wij erin herkennen. Dat kunt u wijzigen.
        4. Druk op __Importeren__.

        Zijn er meer tickets verkocht, importeer de nieuwe lijst dan op dezelfde manier: alleen wat nieuw is, komt erbij. U kunt ook
        uw [eigen kaarten](import.md) importeren, met hun getallen.

page-guide-make-your-own-cards = Eigen kaarten maken
    .text =
        1. Druk bij __Start__ op __Eigen kaarten maken__.
        2. Typ of plak uw woorden, één per regel. Of voeg een lijst, een afspeellijst, plaatjes of liedjes toe, of kies een van onze sets.
        3. Druk op __Opslaan__. U komt dan bij [Kaarten afdrukken](#print-cards).

        Uw lijst heet een *set*. Bij [Uw eigen sets](decks.md) leest u meer over hints, liedjes en bestanden.

page-guide-play-by-myself = Alleen spelen
    .text =
        Druk bij __Start__ op __Alleen spelen__. U krijgt twee kaarten, en een stem roept om. Tik op uw getallen en druk op __Bingo!__ voordat een van de drie
        computerspelers dat doet. Onder de kaarten kiest u een ander spel of een andere set, en het tempo. Internet is niet nodig, en in uw bingomap verandert niets.

page-guide-see-the-odds = Kansen bekijken
    .text =
        Typ onder __Kansen__ hoeveel kaarten er in de zaal zijn, en kies een figuur. U ziet hoe lang een ronde duurt, hoe vaak een prijs
        wordt gedeeld en welke limiet bij een jackpot past. __Simuleren__ speelt ter vergelijking een groot aantal rondes.

        __Eén kaart__ streept een kaart af die u plakt, los van uw spel. Daar geldt __Stap terug__ voor die kaart.

page-guide-keep-your-games-safe = Bewaar uw spellen veilig
    .text =
        Een *bingomap* is alles wat u hier bijhoudt: spelers, kaarten, rondes en geld. Elke wijziging wordt meteen in deze browser opgeslagen.

        | U wilt | Onder __Bingomap__ |
        |---|---|
        | Een kopie bewaren, of naar een andere computer | Druk op __Bestand opslaan__. Druk op de andere computer op __Bestand terugzetten__. |
        | Verder kunnen als dit apparaat uitvalt | [Houd een kopie bij, of voeg een reserve toe](crew.md#a-spare). |
        | Opnieuw beginnen | Kies een spel onder __Opnieuw beginnen__. De bingomap die u verlaat, blijft bewaard. |
        | Terug naar een eerdere bingomap | Druk ernaast op __Heropenen__. |
        | Een bestand met [opdrachten](commands.md) uitvoeren | Druk op __Script uitvoeren__. De antwoorden staan in het __Logboek__. Na een wijziging wordt opnieuw om het bestand gevraagd. |

page-guide-keys-for-the-caller = Toetsen voor de omroeper
    .text =
        Door te typen speelt u nooit per ongeluk verder. Letters komen bij __Bingo controleren__ terecht, en een spatie daarna is gewoon een spatie.

        | Toets | Wat die doet |
        |---|---|
        | Spatie, Page Down of → | Trekt een bal, of zet de volgende stap. Page Down werkt ook in een veld. |
        | Een getal, dan Enter | Voert die bal in. Is de laatste bal hier getrokken, dan wordt de kaart met dat nummer gecontroleerd. |
        | Esc | Verlaat een veld, sluit een venster of pauzeert het automatisch trekken |
        | Alt en een letter, of op een Mac Ctrl, Option en een letter | Een sneltoets, zoals Alt+A voor automatisch trekken of Alt+U voor Stap terug |
        | ? | Opent de hulp, waar ze bij __Toetsen__ allemaal staan |

page-guide-ipads-and-iphones = iPads en iPhones
    .text =
        - Tik na opnieuw laden één keer op de pagina. Pas na een tik laat Safari de stem toe en blijft het scherm aan.
        - Een app op het beginscherm begint leeg. Kies in Safari __Bestand opslaan__, en zet het terug in de app.
        - Safari kan de gegevens van een site wissen na zeven dagen zonder bezoek. Sla dus na elke avond een bestand op.
        - Vóór Safari 18.2 maakt __Nu afdrukken__ de kaarten iets kleiner. De pdf klopt precies.

        Niets hiervan is op een echte iPad, iPhone of Mac geprobeerd. Het volgt de broncode van WebKit, en is getest met nabootsingen van
        de regels daarvan en met een spel in WebKitGTK.

page-guide-if-something-goes-wrong = Als er iets misgaat
    .text =
        | Wat er gebeurde | Wat u doet |
        |---|---|
        | De pagina is gesloten, of de computer viel uit | Open de pagina opnieuw in dezelfde browser. Het spel is zoals u het voor het laatst zag. |
        | U hebt per ongeluk een ronde beëindigd | Druk op __Stap terug__. |
        | Iets duurt te lang | Druk naast de voortgangsbalk op __Annuleren__. Er is dan niets veranderd. |
        | Een rode balk zegt dat het spel niet wordt opgeslagen | Laat de pagina open. Druk op __Bestand opslaan__ en daarna op __Probeer opnieuw__. |
        | Het internet ligt eruit | Speel gewoon door. Na één bezoek hebben alleen telefoons internet nodig. |

page-fundraiser-plan-the-games = Plan de rondes
    .text =
        1. Druk bij __Start__ op __Geld inzamelen__.
        2. Kies het spel. Met __Prijs toevoegen__ krijgt elke ronde er een prijs bij, zoals een volle kaart na een lijn.
        3. Typ hoeveel rondes er zijn en wat een boekje kost.
        4. Typ of plak de prijzen, met een regel per ronde, zoals `10, 20, 50`. Een prijs kan een bedrag zijn, een voorwerp zoals
           `Een fruitmand`, of een deel van de verkoop van de ronde zoals `50%`. Staat er maar één regel, dan geldt die voor elke ronde.
        5. Kijk de tabel na en druk op de gele knop.

        Elke ronde heet naar de kleur van het vel, of bij loto en tombola naar het nummer, tenzij de regel met een naam begint. Daarna kunt u met ✎ een ronde wijzigen of een jackpot geven.

        Plak voor geschonken prijzen een tabel met een rij per prijs, onder de koppen *Ronde*, *Prijs*, *Schenker* en *Waarde*. Het grote scherm noemt de schenker terwijl
        voor de prijs wordt gespeeld, en toont de foto als u die toevoegt bij __Pauze en loterij__. In het __Verslag__ staat wie wat won, met ruimte om ervoor te tekenen.

        Typ een aantal bij __Verwachte boekjes__, en u ziet hoe lang de avond duurt en hoeveel boekjes u moet verkopen om de prijzen te dekken. Die
        duur is [het gemiddelde](odds.md) bij het tempo van automatisch trekken, met 90 seconden per prijs. Pauzes tellen niet mee.

page-fundraiser-print-the-books = Druk de boekjes af
    .text =
        1. Druk op __Boekjes afdrukken__. Typ het aantal en de datum van de avond.
        2. Druk op __Download pdf__ en druk die enkelzijdig af.
        3. Houd de pagina’s op volgorde en snijd de hele stapel. Elk stapeltje ligt dan boekje voor boekje.
        4. Doe een nietje in elk boekje.

        Vink voor gekleurd papier __Per ronde__ aan, onder __Meer keuzes__.

        Boekjes zijn genummerd vanaf 1, en u kunt er altijd meer afdrukken. Wat u na de laatste bal van een avond afdrukt, is voor de volgende avond. Een afgedrukt
        boekje verandert nooit. Wijzigt u daarna de rondes, dan ziet u wat niet meer klopt: een vel met een oude naam, figuur of prijs speelt nog
        mee, maar niet een vel waarvan de ronde is vervallen of met andere kaarten wordt gespeeld.

page-fundraiser-sell-books = Boekjes verkopen
    .text =
        1. Ga naar __Spelers en kaarten__, en dan naar __Kassa__.
        2. Druk op __Verkopen__ voor het bovenste boekje van de stapel. Of typ eerst het nummer en de naam van de koper.
        3. Zit iedereen, druk dan op __Start de bingo__.

        | U wilt | Doe dit |
        |---|---|
        | Verkopen zonder computer aan de kassa | Vul vóór de eerste ronde __Onverkochte boekjes__ in, en druk op __Verkoop alle andere__. |
        | Een extra vel verkopen | Scheur het uit een boekje dat over is. Kies de ronde onder __Wat__, en typ het nummer van dat boekje. |
        | Een verkeerde verkoopprijs verbeteren | Druk op het bedrag naast de verkoop. Andere verkopen veranderen niet. |
        | Terugbetalen, of een verloren boekje vervangen | Zoek het onder __Verkocht__. Een herdruk heeft dezelfde kaarten. |
        | Boekjes uitdelen die online zijn betaald | [Importeer de lijst](guide.md#import-a-list). Elke koper krijgt de laagste nummers die over zijn, in plaats van eventuele kaarten van een eerdere lijst. Op een herdruk staat de naam. |
        | Een boekje op een telefoon zetten | Verkoop het op naam, en stuur de koper [de eigen link](live.md#a-link-for-each-player). |

        Een boekje dat tijdens een ronde wordt verkocht, [kan niet winnen met alleen de ballen van daarvoor](rules.md#who-wins). Helpers kunnen verkopen en controleren met [hun eigen telefoon](crew.md).

page-fundraiser-sell-your-own-cards = Eigen kaarten verkopen
    .text =
        Uw eigen genummerde kaarten zijn uw *voorraad*. U verkoopt ze elke avond opnieuw, per stuk of per vel. Een reeks die u hier hebt afgedrukt, kan ook voorraad zijn.

        1. Ga naar __Spelers en kaarten__, en dan naar __Kassa__.
        2. Druk op __Eigen kaarten importeren__ en kies het bestand. Een kolom met de kop *Vel* zegt welke samen worden verkocht.
        3. Typ wat een kaart kost. Zijn zes samen goedkoper, vul dan de twee velden eronder in en druk op __Bundel toevoegen__.
        4. Typ de __Vellen__ of __Kaarten__ van een koper, zoals `12` of `101-104 230`, of scan ze. Vraag het getoonde bedrag en druk op __Verkopen__.

        | U wilt | Doe dit |
        |---|---|
        | Kaarten invoeren waarvan geen bestand is | Druk op __Kaarten intypen__. Typ de getallen van elke kaart rij voor rij, en druk op Enter. Een getal dat niet kan kloppen, wordt meteen gemeld. |
        | Verkopen zonder computer aan de kassa | Typ de vellen en kaarten die niet zijn verkocht, en druk op __Verkoop alle andere__. Hele vellen worden als bundel gerekend, en andere kaarten per stuk. |
        | Kaarten uitdelen die online zijn betaald | [Importeer de lijst](guide.md#import-a-list). Elke koper krijgt eerst hele vellen. |
        | Terugbetalen | Typ de nummers en druk op __Terugbetalen__. Per kaart gaat haar deel van de bundelprijs terug. |
        | Een verloren kaart schrappen | Druk op __Uit voorraad halen__. |

        Een koper betaalt de goedkoopste combinatie van uw verkoopprijzen. Een verkochte kaart speelt in elke ronde van de avond mee, en gaat bij __Nieuwe avond__ terug in de voorraad.

page-fundraiser-check-a-book = Een boekje controleren
    .text =
        1. Vraag het nummer van het boekje en typ het bij __Bingo controleren__. Alleen het vel van deze ronde wordt bekeken.
        2. Vergelijk de kaart op het scherm met het papier.
        3. Wint de kaart, druk dan op __Bingo goedkeuren__. U ziet wat u moet uitbetalen.

        Of druk op __Kaart scannen__ en houd de QR-code voor de camera. Klik met een USB-scanner eerst in het veld. Dat werkt met elke toetsenbordindeling. Is een vel van een andere ronde, een andere avond of een
        onverkocht boekje, dan wordt dat gemeld. Typ bij een kaart die niet in een boekje zit `card` vóór het nummer.

        Een browser geeft de camera alleen vrij voor een https-pagina of localhost. De scanner is [zxing-wasm](https://github.com/Sec-ant/zxing-wasm), en is
        niet geprobeerd met echt papier, een echte camera of Safari.

page-fundraiser-a-welcome-a-break-and-a-raffle = Welkom, pauze en loterij
    .text =
        Ga naar __Avond__, en dan naar __Pauze en loterij__. Wat u toont, blijft op [het grote scherm](guide.md#a-projector-or-a-video-call) staan tot de volgende bal.

        | U wilt | Doe dit |
        |---|---|
        | Uw goede doel tonen | Geef de naam, het logo en de kleur op, die ook op de boekjes komen, en eventuele sponsorlogo’s. Druk op __Toon welkom__. |
        | Pauze houden | Typ de minuten en druk op __Start pauze__. Het opgehaalde bedrag is de winst tot nu toe. |
        | Een loterij houden | Typ de verkochte loten, zoals `Blauw 1-200, Roze 1-150`, of kies de verkochte boekjes of kaarten. Druk op __Trek een lot__. |
        | Een gelijkspel om een fruitmand beslissen | Druk op __Erom loten__, op het scherm Omroepen. |

        Geen lot wordt twee keer op een avond getrokken. Maakt u een trekking ongedaan, dan komt hetzelfde lot opnieuw. In de afrekening staat elk getrokken lot, en een geldprijs telt mee zodra iemand die heeft opgehaald.

page-fundraiser-count-the-takings = De afrekening maken
    .text =
        1. Ga naar __Avond__, en dan naar __Afrekening__.
        2. Voeg uw kosten, giften en overige verkoop toe, zoals loten.
        3. Druk op __Download pdf__ voor een pagina die de penningmeester kan ondertekenen.

        - De verkoopprijs van een boekje wordt gelijk verdeeld over de vellen, en die van een kaart over de geplande rondes. Overgebleven centen gaan naar de eerste rondes.
        - Een prijs zoals `50%` is dat deel van wat voor die ronde is verkocht op het moment van uitreiken. Een latere verkoop of terugbetaling verandert daar niets aan.
        - Bij prijzen telt wat is uitbetaald, dus het restje van een gedeelde prijs blijft in de winst. Een voorwerp telt niet mee: voeg de kosten ervan toe.

        In het __Verslag__, onder __Rondes__, staat elke trekking, winnaar en uitbetaling.

page-fundraiser-next-time = De volgende keer
    .text =
        1. Druk onder __Avond__ op __Nieuwe avond__. Dezelfde rondes beginnen weer bij de eerste, en een jackpot die niet is gevallen, [groeit](rules.md#money).
        2. Druk nieuwe boekjes af. Die van de vorige keer kunnen niet meer winnen, tenzij er geen enkel is verkocht.

        Eerdere afrekeningen blijven bewaard en zijn niet meer te wijzigen. __Opslaan voor later__ zet de rondes en verkoopprijzen in een bestand, dat u in een andere bingomap opent met __Programma laden__.

page-live-open-the-room = De zaal openen
    .text =
        1. Druk bij __Start__ op __Spelen op telefoons__ en kies het spel.
        2. Druk op __Open de online zaal__, of op __Gebruik gratis servers__.
        3. Druk op __Kopieer de link__ en plak die in uw chat. Zit u samen in een zaal, druk dan op __Groot scherm__: dat toont de QR-code, en de naam van iedereen die binnenkomt.
        4. Is iedereen binnen, druk dan op __Start de bingo__.

        Elke speler typt een naam en krijgt een kaart. Spelers tikken op hun getallen en drukken op __Bingo!__

        De gratis servers zijn van anderen, die uw spel niet kunnen lezen en niets garanderen. Er kunnen 30 telefoons op, en kaarten tonen woorden in plaats van plaatjes.

        Ziet u geen van beide knoppen, dan is deze Bingo Hall er niet voor ingesteld. Gebruik [een link per speler](#a-link-for-each-player), of
        vraag degene die hem op internet zette om [Publiceren](publishing.md) te lezen.

page-live-when-a-phone-shouts = Bingo op een telefoon
    .text =
        1. Een gele balk noemt de speler, en het automatisch trekken wacht. De kaart is al gecontroleerd.
        2. Druk op __Goedkeuren__. De speler ziet op de telefoon dat de prijs binnen is, en alle anderen zien wie won.

        | Wat er gebeurde | Wat u doet |
        |---|---|
        | Ans en Bert roepen allebei | Druk op __Alle goedkeuren__. Ze delen de prijs. |
        | Cor roept, maar heeft geen bingo | Niets. Op de telefoon van Cor staat waarom, en onder aan uw scherm ook. |
        | U betaalde Ans uit en trok verder, en dan komt de bingo van Bert voor dezelfde bal binnen | Druk op __Stap terug__ tot die volgende bal weg is, en keur ook Bert goed. Ze delen de prijs. Was het volgende deel al begonnen, controleer dan de kaart van Bert en druk op __Terug naar dat deel__. |
        | Dirk komt midden in een ronde binnen | Dirk krijgt meteen een kaart, maar kan alleen winnen met wat vanaf dan compleet wordt. |

page-live-a-game-with-no-caller = Een spel zonder omroeper
    .text =
        Voor een vergadering, samen tv-kijken, een autorit of ‘zoek iemand die’.

        1. Druk bij __Start__ op __Spelen op telefoons__ en kies een set.
        2. Kies onder __Manier van afstrepen__ een soort zonder omroeper. __Video meeting__ en __Find someone who__ staan al zo ingesteld.
        3. Open de zaal en stuur de link. Spelers tikken aan wat er gebeurt, of schrijven een naam in elk vakje.
        4. Een bingo komt binnen met de vakjes erbij. Druk op __Goedkeuren__ of __Afkeuren__.

        Uw scherm en het grote scherm tonen wie het dichtst bij bingo is. Een spel mag dagen duren: vinkjes en bingo’s wachten op elke telefoon tot uw pagina weer open is.

        Stuur zonder online zaal de __Vrije link__. Elke bezoeker krijgt een kaart die zelf meldt wanneer het bingo is, en u ziet daar niets van.

page-live-who-gets-in = Wie er binnenkomt
    .text =
        | U wilt | Onder __Spelers en kaarten__, bij __Telefoons__ |
        |---|---|
        | Elke naam zien voordat iemand meespeelt | Vink __Nieuwe spelers zelf toelaten__ aan. |
        | Niemand meer binnenlaten | Vink __Deur dicht voor nieuwe spelers__ aan. |
        | Iemand verwijderen of een naam wijzigen | Druk op de naam. Wie is verwijderd, komt alleen terug als u dat toelaat. |
        | Iemand binnenlaten die u had geweigerd | Voeg die toe als speler, en stuur de eigen link. |
        | Een uitgelekte link stoppen | Verwijder wie er niet hoort en druk op __Nieuwe link__. De anderen gaan vanzelf over. Stuur de tv-link en eventuele eigen links opnieuw. |
        | Het spel tonen op een televisie verderop in de zaal | Druk op __Kopieer tv-link__ en open die op de televisie. |

        Niemand kan meedoen onder een naam die al bezet is. Wie in een chat-app op ‘Openen in browser’ drukt, typt de naam opnieuw en heeft dezelfde kaarten.

page-live-a-link-for-each-player = Een link per speler
    .text =
        Elke speler heeft ook een eigen link. Stuur die naar wie een andere telefoon heeft of kaarten bij u heeft gekocht. De link opent de zaal met de eigen kaarten,
        ook als de deur dicht is.

        Deze links werken ook zonder online zaal:

        1. Druk op __Spelers toevoegen__ en typ elke naam.
        2. Druk onder elke naam op __Kopieer link__ en stuur die naar de speler. Of laat de QR-code scannen.
        3. Roep de getallen hardop om, want deze telefoons krijgen ze niet door. Laat iedereen vóór elke ronde op __Wissen__ drukken en de figuur kiezen.
        4. Een winnaar leest het kaartnummer voor, en u [controleert de kaart](guide.md#a-shout-of-bingo).

page-live-if-phones-lose-touch = Als de verbinding wegvalt
    .text =
        Blijf hardop omroepen. Uw scherm en elke telefoon melden dat de verbinding weg is, en worden bijgewerkt zodra die terug is. Een bingo wordt steeds opnieuw verstuurd tot die aankomt.
        Een telefoon die zonder bereik opnieuw laadt, toont de kaarten nog steeds.

        Is uw pagina gesloten, open die dan opnieuw. De zaal komt terug met dezelfde link.

        Wilt u naar een andere computer en de link houden, open dan __Geavanceerd__ en druk op __Opslaan om elders verder te gaan__. Zet het bestand daar terug en open
        de zaal. Wie dat bestand heeft, kan uw zaal leiden. Stuur de penningmeester dus een gewoon bestand, van __Bestand opslaan__.

        In [De online zaal, voor programmeurs](live-protocol.md) staan de limieten, en wie wat kan zien.

page-crew-add-a-helper = Een helper toevoegen
    .text =
        1. Ga naar __Avond__, en dan naar __Team__.
        2. Druk op de taak: __Kassa__, __Controleur__, __Afstandsbediening__ of __Reserve__.
        3. Laat de vrijwilliger de QR-code scannen, of stuur de link. Die werkt voor één apparaat.

        In de lijst staat wie verbonden is, en de speltafel waarschuwt als iemand dat niet is. Met __Verwijderen__ haalt u een helper weg, en alles wat die deed, blijft staan. U kunt er 12 hebben,
        en ze blijven van de ene avond op de andere in het team.

        De telefoon van een helper toont pas een vinkje als uw apparaat het heeft opgeslagen. Valt de verbinding weg, dan meldt de telefoon dat, en maakt het werk af zodra er weer verbinding is.

page-crew-at-the-door = Aan de kassa
    .text =
        1. Typ het nummer van het boekje. Druk voor twee of meer op __Nog een__. Typ of scan bij eigen kaarten van de spelleider de nummers.
        2. Druk op __Verkopen__ en neem het getoonde bedrag aan.

        Heeft iemand vooraf betaald, typ dan de naam onder __Zoek koper of boekje__ en geef de boekjes die erbij staan. Naast elke verkoop staat __Terugbetalen__.

        Twee kassa’s kunnen niet hetzelfde boekje of dezelfde kaart verkopen. __Uw kas__ is wat er in het geldkistje van die kassa hoort te zitten, en in de __Afrekening__ staat elke kassa. Een terugbetaling komt uit het kistje van
        wie die betaalt. De knop Stap terug aan de speltafel maakt de verkoop van een helper nooit ongedaan: gebruik daarvoor Terugbetalen.

page-crew-checking-a-claim = Een bingo controleren
    .text =
        1. Typ het nummer van het boekje of de kaart, of druk op __Scannen__.
        2. Vergelijk de kaart op de telefoon met het papier.
        3. Druk op __Naar de speltafel__. De spelleider drukt op __Goedkeuren__.

        Met __Toon op groot scherm__ ziet de zaal de kaart. Mag de controleur ter plekke goedkeuren, dan vinkt de spelleider __Een controleur mag een bingo goedkeuren__ aan.

page-crew-calling-from-anywhere = Overal omroepen
    .text =
        De afstandsbediening heeft __Trekken__, __Automatisch__, __Herhalen__ en __Stap terug__, dat alleen de eigen laatste wijziging terugneemt. De stem komt nog steeds van de speltafel.
        Bij een bingomolen zijn er cijfertoetsen. Is een prijs gewonnen, dan gaat de grote knop naar het volgende deel of de volgende ronde.

page-crew-a-spare = Een reserve
    .text =
        1. Voeg een __Reserve__ toe, en open de link op een tweede laptop, tablet of telefoon. Die krijgt uw hele bingomap, dus kies er een die u vertrouwt.
        2. Wacht tot er staat dat de kopie is bijgewerkt, en laat die pagina open.
        3. Valt uw apparaat uit, druk dan op de reserve op __Overnemen__ en speel door.

        De telefoons van de spelers, de televisie en de helpers volgen vanzelf. Een tweede venster op het uitgevallen apparaat doet dat niet, dus gebruik een [tv-link](live.md#who-gets-in).
        De reserve heeft uw plaatjes, maar niet uw geluidsbestanden.

        | Wat er gebeurde | Wat u ziet |
        |---|---|
        | De reserve had de laatste paar ballen gemist | Er staat welke, en wie had gewonnen. Druk op __Aanvullen__. |
        | Een verkoop aan een kassa was gemist | De telefoon van de kassa stuurt die opnieuw, en u krijgt bericht. |
        | Er was iets anders gemist, zoals een verkoop aan de speltafel | Er staat hoeveel wijzigingen ontbreken. |
        | Het oude apparaat doet het weer | Het stopt, en bewaart wat het had onder __Bingomap__, bij __Eerdere bingomappen__. |

        Zorgde de uitgevallen laptop ook voor de wifi van de zaal, dan heeft de reserve het spel nog, en roept u hardop om.

page-crew-with-no-second-device = Zonder tweede apparaat
    .text =
        Zodra u iets hebt afgedrukt of verkocht, of een prijs hebt uitbetaald, biedt de pagina onderaan een kopie aan.

        | Op de knop staat | Wat die doet |
        |---|---|
        | __Kopie bijhouden__ | U kiest een bestand, het liefst op een USB-stick of in een map met back-up. Dat wordt vanaf dan bijgehouden. Na opnieuw laden moet u misschien op __Weer bijhouden__ drukken. |
        | __Download kopie__ | Slaat de bingomap op zoals die nu is. De knop komt terug na de volgende verkoop of prijs. |

        Wilt u verder met een kopie, ga dan op een willekeurig apparaat naar __Bingomap__, druk op __Bestand terugzetten__ en open de online zaal. De telefoons volgen. Hadden die meer gezien dan in het bestand staat,
        dan krijgt u bericht en kunt u het aanvullen. Tot u kiest, houden ze wat ze hadden.

        Wie een kopie heeft, kan uw zaal leiden. Stuur de penningmeester dus een gewoon bestand, van __Bestand opslaan__.
