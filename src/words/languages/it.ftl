# Italian. Written by a model, and not yet reviewed. en.ftl explains each part.
# The traditional calls are 34 images of the Neapolitan smorfia, in plain Italian, from the lists at
# https://www.frasimania.it/smorfia-napoletana/ and https://avalon.netsons.org/smorfia-napoletana/
# The host's words were set beside excerpts of:
# http://www.sapere.it/enciclopedia/t%C3%B3mbola+%28gioco%29.html
# https://describi.com/blog/tombola-come-si-gioca

money = { $amount } { $sign }
money-named = { $amount } { $sign }

card = Cartella
card-named = Cartella { $card }
card-number = N. { $card }
book-number = Blocchetto { $book }
ticket-number = Biglietto { $ticket }
imported = Importata
cell-free = libera
cell-blank = vuota
cell-marked = segnato
cell-winning = vincente
cell-needed = mancante
colour-blue = Blu
colour-orange = Arancione
colour-green = Verde
colour-yellow = Giallo
colour-pink = Rosa
colour-grey = Grigio
colour-red = Rosso
colour-purple = Viola
colour-brown = Marrone
colour-teal = Turchese
colour-lime = Lime
colour-navy = Blu scuro
colour-silver = Argento
sheet-colour = Colore: { $colour }

eyes-down = Si parte!
mark-your-own = Segna la tua cartella
who-is-nearest = Chi è più vicino
squares-to-go = { $count ->
        [0] Completa
       *[other] Meno { $count }
    }
still-standing = Ancora in piedi: { $count }
stay-standing = Resta in piedi
sit-down = Siediti
you-are-last = Sei l’ultimo in piedi!
you-are-among-last = Sei tra gli ultimi in piedi!
no-ball = Ancora nessun numero
no-calls = Nessuna estrazione
call-count = Estrazione { $call }
by-hand = Inserito a mano
listen = Ascoltate…
current-ball = Il numero estratto
recent-calls = Ultimi estratti, dal più recente
called-so-far = Già estratti, dal più recente
board = Tabellone
ball-called = estratto
ball-wild = jolly
ball-skipped = saltato

game = Partita { $number }
game-named = Partita { $number }: { $name }
next-game = Prossima partita
next-named = A seguire: { $name }
what-wins = Che cosa vince
picture-of-pattern = Figura: { $pattern }
stage-count = Fase { $stage } di { $stages }
prizes = Premi
prize = Premio: { $prize }
prize-then = Poi: { $prize }
gift-donor = Offerto da { $donor }
gift-value = Valore: { $value }
prize-won = Vinto
prize-share = { $percent }% dell’incasso della partita
prize-share-known = { $sum } ({ $percent }% dell’incasso)
jackpot = Jackpot { $prize } entro { $calls ->
        [one] { $calls } estrazione
       *[other] { $calls } estrazioni
    }
jackpot-or-else = { $jackpot }, altrimenti { $prize }
jackpot-left = (ancora { $calls ->
        [one] { $calls } estrazione
       *[other] { $calls } estrazioni
    })
jackpot-later = { $pattern }: { $jackpot }
jackpot-won = Il jackpot è stato vinto
jackpot-gone = Il jackpot non è più in palio
jackpot-claimable = Jackpot solo se completa entro l’estrazione { $call }
only-cards = Solo le cartelle { $cards }
wild-digit-to-come = Jolly: il primo estratto libera tutti i numeri con la sua ultima cifra
wild-parity-to-come = Jolly: il primo estratto libera tutti i pari o tutti i dispari
wild-digit = Jolly: tutti i numeri che finiscono per { $digit }
wild-odd = Jolly: tutti i numeri dispari
wild-even = Jolly: tutti i numeri pari

banner-bingo = V I N T O
banner-jackpot = J A C K P O T
bingo = { $balls ->
        [90] Ho vinto!
       *[other] Bingo!
    }
shout-own-word = { $pattern }!
shout-usual = { $balls ->
        [90] { $pattern }!
       *[other] Bingo!
    }
winners = I vincitori
winners-named = Vittoria! { $names }
winners-and-more = Vittoria! { $names } e { $count ->
        [one] un altro
       *[other] altri { $count }
    }
more-winners = e { $count ->
        [one] un altro
       *[other] altri { $count }
    }
winner-of = { $pattern }: { $winner }
winner-held = { $name } ({ $card })
winner-card = cartella { $card }
winner-book = blocchetto { $book }
winner-paper = cartella di carta
gets-counted = conteggiata con l’altra cartella
gets-shared = { $prize } (a pari merito)
gets-lost = ha perso il sorteggio
checked-card = La cartella in verifica
verdict-win = Vince
verdict-late = Troppo tardi
verdict-no-win = Non vince
verdict-not-in-play = Non è in gioco
verdict-gone = Il premio è già assegnato
told-win = Vince all’estrazione { $call } ({ $pattern }): { $balls }
told-kept = Ha vinto all’estrazione { $call } ({ $pattern }). Era in tempo, quindi tiene il premio.
told-beaten = Era completa all’estrazione { $call } ({ $pattern }), ma il premio era già assegnato.
told-late = È tardi. Era completa all’estrazione { $call } ({ $pattern }), e la vincita deve includere l’ultimo estratto.
told-came-late = È tardi. Era già completa ({ $pattern }) prima di entrare in gioco.
told-house = Ha già vinto ({ $pattern }). Questo premio è per un’altra cartella.
told-one-prize = Chi la gioca ha già avuto un premio in questa partita. Questo è per qualcun altro.
told-spent-row = Quella riga ha vinto il premio precedente. Per questo ne serve un’altra.
told-gone = Ha { $pattern }, ma il premio era già stato assegnato.
told-marked = Secondo i segni del giocatore, ha { $pattern }: { $balls }
told-unmarked = Il giocatore non ha ancora mostrato alcun segno.
told-last-standing = È l’ultima in piedi, all’estrazione { $call }.
told-not-last = Non vince ancora. Non è l’unica in piedi.
told-sat-down = Non vince. È stata eliminata con { $ball }.
told-after-answer = Il verdetto arriva con la risposta.
told-out = Non gioca in questa partita, quindi non può vincere.
told-short = { $pattern }: non vince. { $count ->
        [one] Ne manca { $count }
       *[other] Ne mancano { $count }
    }: { $balls }
told-short-of-any = { $pattern }: non vince. { $count ->
        [one] Ne manca { $count }
       *[other] Ne mancano { $count }
    }.

audience-title = Schermo della sala
audience-waiting = In attesa del banco. Aprilo in questo browser.
full-screen = Fai clic o premi F per lo schermo intero
giant-ball = Numero grande
who-has-joined = Chi è entrato
how-to-join = Come partecipare
scan-to-play = Inquadra per giocare
room-qr = Codice QR della sala
type-code = oppure scrivi { $code } su { $page }
join-with = Entra con { $code }
welcome = Benvenuti
welcome-to = Benvenuti! { $name }
thanks-to = Si ringrazia
sponsor = Uno sponsor
break = Pausa
break-left = Pausa: { $time }
break-countdown = Si riprende tra { $time }
take-seats = Tornate ai vostri posti
raised = Raccolti finora: { $sum }
raffle = La lotteria
leaders = Chi ha vinto di più
no-leaders = Non ha ancora vinto nessuno
raffle-for = In palio: { $prize }
draw-for = Sorteggio per: { $prize }
drawn = { $draw } – { $ticket }

language = Lingua
your-cards = Le tue cartelle
cards-unopened = Impossibile aprire queste cartelle
link-foreign = Questo link non porta a delle cartelle.
link-cut = Questo link è incompleto. Copialo per intero, o chiedi di rimandarlo.
link-damaged = Questo link è danneggiato. Chiedi di rimandarlo.
link-newer = Questo link viene da una versione più recente di Bingo Hall. Ricarica la pagina quando sei in rete e riprova.
playing-for = Si gioca per
clear = Cancella
undo-clear = Annulla
new-game-hint = Nuova partita? Controlla che la figura sia questa.
daubs-unkept = Questo browser non salva nulla: ricaricando perderai i segni.
tap-number = Tocca un numero per segnarlo, e di nuovo per togliere il segno.
tap-square = Tocca una casella per segnarla, e di nuovo per togliere il segno.
tap-when = Tocca una casella quando succede, e di nuovo per cancellarla.
tap-for-name = Trova qualcuno che corrisponde a una casella, toccala e scrivi il suo nome.
name-save = Segna
name-wipe = Cancella
shout-own = Hai { $pattern }. Dillo a tutti!
shout-if = Se si gioca per «{ $pattern }», grida e leggi { $count ->
        [one] la cartella { $cards }
       *[other] le cartelle { $cards }
    }

join-title = Entra in una partita
opening = Apertura…
code = Codice
code-form = Un codice ha dodici tra lettere e cifre, come { $example }.
link-unread = Questo link è incompleto o danneggiato. Richiedilo, o scrivi il codice della sala.
more = Altro
is-television = Questo è un televisore: mostra il tabellone
relay = Server, se te ne hanno dato uno
find-room = Cerca la sala
room-unopened = Impossibile aprire la sala
no-relay = Questo sito non ha un suo server, o non risponde. Aspetta, o apri il link completo che hai ricevuto.
not-loaded = I file della sala non sono arrivati. Controlla la connessione.
no-answer = Nessuna sala ha ancora risposto. Controlla che sia aperta e che il codice sia giusto.
type-again = Riscrivi il codice
room-closed = La sala è chiusa
room-moved = Questa sala ha un nuovo link. Chiedilo al banco.
room-may-open = Se riapre, questa pagina riprenderà.
up-to-date = Aggiornato
looking = Ricerca della sala…
not-connected = Non connesso: il server non risponde
stale-offline = Non aggiornato: nessuna connessione
stale-waiting = Non aggiornato: in attesa del banco
name = Nome
join = Entra
asking = Richiesta al banco…
name-unfit = Un nome è una riga da 1 a { $most } caratteri.
name-taken = «{ $name }» c’è già. Aggiungi l’iniziale del cognome o, se sei tu, chiedi al banco il tuo link.
admitted-soon = Ciao, { $name }. Il banco ti farà entrare a breve.
not-admitted = Il banco non ti ha fatto entrare.
finding-cards = Ricerca delle tue cartelle…
removed = Il banco ti ha tolto dalla partita.
may-return = Puoi chiedere di rientrare.
door-closed = Non si accettano nuovi giocatori.
room-full = La sala è piena.
queue-full = Ci sono troppe persone in attesa. Riprova tra un minuto.
pass-stale = Questo link è di un giocatore che non c’è più. Chiedine un altro al banco.
pass-used = Questo link è stato usato su { $count } telefoni, che è il massimo.
seat-unkept = Questo browser non salva nulla: ricaricando perderai il posto.
no-cards = Non hai ancora cartelle per questa partita. Compariranno qui.
more-cards = Hai { $count ->
        [one] { $count } cartella
       *[other] { $count } cartelle
    } in più di quante ne mostra il telefono. Chiedi al banco di controllare.
not-in-game = Non in questa partita
daub-for-me = Segna per me
all-calls = Tutte le { $count } estrazioni
some-calls = { $shown } delle { $count } estrazioni
shout-sending = Invio dell’annuncio…
shout-stuck = Il tuo annuncio non è ancora arrivato. Gridalo!
shout-waiting = Il banco ha ricevuto il tuo annuncio.
shout-has = La cartella { $card } ha fatto { $pattern }.
you-won = Hai vinto, { $name }!
shout-wins = La cartella { $card } vince con { $pattern }.
shout-wins-prize = La cartella { $card } vince con { $pattern }: { $prize }.
shout-shares = La cartella { $card } vince a pari merito con { $pattern }.
shout-shares-prize = La cartella { $card } vince a pari merito con { $pattern }: { $prize }.
shout-judged = Cartella { $card }. { $verdict }
shout-given = La cartella { $card } è completa, ma il premio è già assegnato.
shout-tied = Pari merito all’estrazione { $call }, ma l’annuncio è arrivato dopo il premio e il numero seguente. Il banco può annullarli e controllare.
shout-no-card = Non c’è nessuna cartella da controllare.
shout-no-win = Non ancora.
shout-short = Non hai ancora vinto. Caselle mancanti: { $count }.
shout-refused = Chi conduce non ha accettato la tua vincita. Ricontrolla le caselle.
name-counts-once = { $name } è in più caselle e conta una volta sola.
game-ended = Quella partita è finita.

paper-free = LIBERO
paper-bingo = Tombola
paper-game = { $balls ->
        [90] Tombola
       *[other] Bingo a { $balls } numeri
    }
paper-deck = { $balls } numeri
paper-card = Cartella del bingo a { $balls } numeri
paper-ticket = Cartella della tombola
paper-imported-card = Cartella importata del bingo a { $balls } numeri
paper-imported-ticket = Cartella importata
paper-grid = Cartella { $size }×{ $size }
paper-leaf = { $sheet } di { $sheets }
paper-page = { $subject }, pagina { $page } di { $pages }
paper-prize = { $pattern }: { $prize }
programme = Programma
programme-continued = { $name } (segue)
programme-first = Prima
programme-then = Poi
programme-first-open = Questi { $count } premi sono in palio insieme, e ognuno si vince a sé
programme-then-open = Poi questi { $count } sono in palio insieme, e ognuno si vince a sé
ways-any-numbers = { $count } numeri qualsiasi, come questi
ways-any-of-row = { $count } numeri della stessa riga
ways-places = Questi numeri, contati in ogni riga da cinque
ways-standing = Siediti al tuo primo numero. Vince l’ultimo in piedi.
ways-one = Tutte le caselle segnate
ways-all = Uno di questi { $count } modi
ways-some = Uno di { $count } modi, come questi

spoken-correction = Correzione
spoken-call = { $lead }, { $ball }
spoken-playing-for = Ora si gioca per: { $patterns }
spoken-letter = { $letter ->
        [B] Bi
        [N] Enne
        [G] Gi
       *[other] { $letter }
    }
# Those of the Neapolitan smorfia that suit any audience. docs/languages.md has the sources.
spoken-nickname = { $ball ->
        [1] L’Italia
        [2] La bambina
        [3] La gatta
        [4] Il maiale
        [5] La mano
        [7] Il vaso
        [8] La Madonna
        [9] I figli
        [10] I fagioli
        [11] I topolini
        [12] Il soldato
        [13] Sant’Antonio
        [15] Il ragazzo
        [17] La sfortuna
        [19] La risata
        [20] La festa
        [24] Le guardie
        [25] Natale
        [26] Anna
        [31] Il padrone di casa
        [32] Il capitone
        [33] Gli anni di Cristo
        [34] La testa
        [35] L’uccellino
        [36] Le nacchere
        [37] Il monaco
        [48] Il morto che parla
        [61] Il cacciatore
        [63] La sposa
        [64] La marsina
        [65] Il pianto
        [68] La minestra
        [70] Il palazzo
        [90] La paura
       *[other] { "" }
    }

pattern-one-line = Cinquina
pattern-two-lines = { $balls ->
        [90] Decina
       *[other] Due linee
    }
pattern-full-house = { $balls ->
        [90] Tombola
       *[other] Cartella piena
    }
pattern-early-five = Primi cinque
pattern-top-line = Riga in alto
pattern-middle-line = Riga centrale
pattern-bottom-line = Riga in basso
pattern-four-corners = Quattro angoli
pattern-star = Stella
pattern-two-in-a-row = Ambo
pattern-three-in-a-row = Terno
pattern-four-in-a-row = Quaterna
pattern-any-line = Una linea
pattern-line-or-four-corners = Linea o quattro angoli
pattern-three-lines = Tre linee
pattern-hardway-line = Linea senza casella libera
pattern-two-hardway-lines = Due linee senza casella libera
pattern-any-row = Una riga
pattern-any-column = Una colonna
pattern-either-diagonal = Una diagonale
pattern-top-and-bottom = Sopra e sotto
pattern-layer-cake = Torta a strati
pattern-b-and-o = B e O
pattern-g-and-o = G e O
pattern-i-n-and-g = I, N e G
pattern-railroad-tracks = Binari
pattern-coverall = Cartella piena
pattern-all-but-one-number = Tutti tranne uno
pattern-checkerboard = Scacchiera
pattern-inside-corners = Angoli interni
pattern-large-frame = Cornice grande
pattern-small-frame = Cornice piccola
pattern-broken-frame = Cornice spezzata
pattern-brackets = Squadrette
pattern-two-brackets = Due squadrette
pattern-diamond = Rombo
pattern-filled-diamond = Rombo pieno
pattern-small-diamond = Rombo piccolo
pattern-postage-stamp = Francobollo
pattern-any-two-stamps = Due francobolli
pattern-opposite-stamps = Francobolli opposti
pattern-four-stamps = Quattro francobolli
pattern-stamp-and-four-corners = Francobollo e quattro angoli
pattern-stamp-and-diagonal = Francobollo e diagonale
pattern-four-pack-anywhere = Blocco da quattro, ovunque
pattern-six-pack-anywhere = Blocco da sei, ovunque
pattern-two-six-packs = Due blocchi da sei
pattern-eight-pack-anywhere = Blocco da otto, ovunque
pattern-nine-pack-anywhere = Blocco da nove, ovunque
pattern-six-pack-as-shown = Blocco da sei, come in figura
pattern-eight-pack-as-shown = Blocco da otto, come in figura
pattern-nine-pack-as-shown = Blocco da nove, come in figura
pattern-crazy-kite = Aquilone, in ogni verso
pattern-crazy-arrow = Freccia, in ogni verso
pattern-crazy-arrowhead = Punta, in ogni verso
pattern-crazy-l = L, in ogni verso
pattern-crazy-t = T, in ogni verso
pattern-crazy-pyramid = Piramide, in ogni verso
pattern-letter = Lettera { $letter }
pattern-number = Numero { $digit }
pattern-lucky-7 = 7 fortunato
pattern-plus = Più
pattern-add-and-subtract = Più e meno
pattern-cent-sign = Simbolo del centesimo
pattern-number-sign = Cancelletto
pattern-percent-sign = Per cento
pattern-checkmark = Spunta
pattern-double-x = Doppia X
pattern-double-chevron = Doppio gallone
pattern-airplane = Aeroplano
pattern-anchor = Ancora
pattern-arrowhead = Punta di freccia
pattern-bow-tie = Papillon
pattern-candlestick = Candeliere
pattern-champagne-glass = Coppa di spumante
pattern-clover = Trifoglio
pattern-cross = Croce
pattern-dog-bone = Osso
pattern-field-goal = Pali della porta
pattern-flag = Bandiera
pattern-heart = Cuore
pattern-hourglass = Clessidra
pattern-ladder = Scala a pioli
pattern-love-letter = Lettera d’amore
pattern-picnic-table = Tavolo da picnic
pattern-pyramid = Piramide
pattern-smile = Sorriso
pattern-sputnik = Sputnik
pattern-staircase = Scalinata
pattern-starburst = Stella
pattern-top-hat = Cilindro
pattern-tree = Albero
pattern-triangle = Triangolo
pattern-turtle = Tartaruga
pattern-umbrella = Ombrello
pattern-two-rows = Due righe
pattern-three-rows = Tre righe
pattern-centre-four = Quattro centrali
later-house = { $name ->
        [tombola] { $place ->
            [2] Tombolino
           *[other] { $pattern }, { $place }º premio
        }
        [full-house] { $place ->
            [2] Tombolino
           *[other] { $pattern }, { $place }º premio
        }
       *[other] { $pattern }, { $place }º premio
    }
pattern-last-standing = L’ultimo in piedi
pattern-quine = Quine
pattern-double-quine = Double quine
pattern-carton-plein = Carton plein
pattern-ambo = Ambo
pattern-terno = Terno
pattern-quaterna = Quaterna
pattern-cinquina = Cinquina
pattern-tombola = Tombola
group-your-own = Figure del banco
group-lines = Linee
group-whole-card = Cartella intera
group-tambola = Tambola
group-part-of-a-row = Parte di una riga
group-loto = Loto
group-tombola = Tombola
group-corners-and-frames = Angoli e cornici
group-stamps-and-blocks = Francobolli e blocchi
group-crazy = In ogni verso
group-letters = Lettere
group-numerals-and-signs = Cifre e simboli
group-pictures = Disegni
group-shapes = Forme
group-stand-up = In piedi

### The host

could-not-start = Bingo Hall non è riuscito a partire. Controlla la connessione e ricarica la pagina. ({ $why })

helper-title = Aiutante
helper-no = No
deed-on-its-way = Richiesta al banco…
deed-is-stuck = Non ancora fatto. Si completerà appena il banco sarà raggiungibile.
nothing-can-be-done = Qui non si può fare nulla finché il banco non è raggiungibile. Avvicinati al Wi-Fi, o chiedi a chi conduce.
earlier-sale-lost = Il banco ha perso una tua vendita o un tuo rimborso di prima. Avvisa chi conduce.

door-cash = Il tuo incasso
door-books = Blocchetti
door-one-more = Uno in più
door-price = { $price } l’uno.
door-next = Senza un numero, «Vendi» prende il blocchetto { $book }.
door-has-no-books = Il banco non ha ancora blocchetti o cartelle da vendere.
door-find = Cerca un nome o un blocchetto
door-found = Risultati
door-found-nobody = Nessuno ha quel nome o quel blocchetto.
door-own-sales = Le tue vendite
door-sold-nothing = Quello che vendi comparirà qui.
door-has-no-book = non ha comprato nulla
door-choose = Scegli
door-sell-to = Scegli { $name }
door-refund-question = Restituire { $paid }?
door-refund-yes = Sì, rimborsa

checker-card = Numero della cartella
checker-book = Numero del blocchetto
checker-scan = Inquadra
checker-waits = Quando qualcuno grida, scrivi il numero della sua cartella.
checker-waits-for-book = Quando qualcuno grida, scrivi il numero del suo blocchetto.
checker-asking = Richiesta del verdetto al banco…
checker-send = Manda al banco
checker-sent = Mandata al banco
checker-accepted = La vincita è stata accettata.
checker-paid = La vincita è stata accettata: riceve { $gets }.

remote-undo = Annulla
remote-pause = Sospendi
remote-reveal = Mostra la risposta
remote-has-cage = Ho il mio sacchetto
remote-end-game = Le vincite sono state dichiarate tutte?
remote-end-game-yes = Sì, termina la partita
remote-claims = { $count ->
        [one] Una vincita valida aspetta al banco.
       *[other] { $count } vincite valide aspettano al banco.
    }

alone-rivals = I giocatori del computer
alone-rival = Robot { $number }
alone-won = Hai vinto, all’estrazione { $call }!
alone-lost = Il robot { $number } ha gridato per primo.
alone-again = Gioca ancora
alone-go-on = Continua

paused-for-cage = i numeri escono dal tuo sacchetto

paused-for-another-tab = un’altra scheda ha preso il comando
paused-for-a-question = c’era una domanda aperta
paused-for-no-ball = non è stato possibile estrarre un numero
paused-for-reload = la pagina è stata ricaricata
paused-for-not-saving = non è stato possibile salvare la partita

shout-is-waiting = C’è un annuncio in attesa
go-on-without-shout = Continua lo stesso
game-is-won = La partita { $game } è vinta
won-last-of-programme = Era l’ultima del programma.
check-claims-before-new-game = Una nuova partita svuota il tabellone: controlla prima le altre vincite.
other-cards-unaccepted = { $count ->
        [one] C’è un’altra cartella completa, la cui vincita non è stata accettata.
       *[other] Ci sono altre { $count } cartelle complete, la cui vincita non è stata accettata.
    }
see-evenings-report = Vedi il resoconto
draw-another-ball = Estrai un altro numero
call-in-this-game = Estrai in questa partita
call-in-next-game = Estrai nella prossima
next-stage-won-already = La fase seguente è già vinta, quindi non è stato estratto altro.
end-game-question = Terminare questa partita?
undo-brings-game-back = Con «Annulla» potrai riprenderla.
end-game-yes = Termina la partita
leave-stage-question = Lasciare questa fase?
undo-brings-stage-back = Con «Annulla» potrai tornare a questa fase.
leave-stage-yes = Lascia la fase
afresh-question = Ricominciare da zero con { $game }?
afresh-keeps-the-rest = Partirai senza giocatori, cartelle né partite. Quelli di adesso restano salvati: li ritrovi nella schermata Archivio, sotto Archivi precedenti.
afresh-yes = Ricomincia da zero

sound-file-missing = L’audio non è partito: il suo file non è in questo browser.
sound-file-unplayable = L’audio non è partito: questo browser non sa riprodurre il suo file.
sound-held-back = L’audio non è partito. Premi «Riascolta».

place-start = Inizio
place-call = Estrazione
place-room = Schermo unico
place-players = Giocatori e cartelle
place-players-short = Giocatori
place-evening = Serata
place-odds = Probabilità
place-hall = Archivio
tab-in-play = In gioco
tab-import = Importa
tab-print = Stampa
tab-door = Cassa
tab-phones = Telefoni
tab-games = Partite
place-spare = Riserva
tab-crew = Squadra
tab-show = Pausa e lotteria
tab-takings = Incassi
tab-room-odds = Una sala
tab-one-card = Una cartella
next-step = Avanti
watch-the-game = Segui la partita
start-calling = Inizia a estrarre
evening-date = Data della serata
undo = Annulla
redo = Rifai
undo-left-hall = Uscita da { $title }

cancel = Lascia stare
save = Salva
done = Fatto
close = Chiudi
none-chosen = Niente
rename = Rinomina
remove = Togli
choose-a-file = Scegli un file
download-csv = Scarica CSV
save-a-file = Salva un file
try-again = Riprova
card-count = { $count ->
        [one] 1 cartella
       *[other] { $count } cartelle
    }
player-count = { $count ->
        [one] 1 giocatore
       *[other] { $count } giocatori
    }

what-would-change = Ecco che cosa cambierebbe. { $changes } Con «Annulla» potrai tornare indietro.
change-setting-question = Cambiare adesso?
change-setting-yes = Cambia adesso
how-a-win-is-found = Come si scopre chi vince?
win-found-by-computer = Lo vede il computer
win-found-by-shout = Lo gridano i giocatori

copied-to-clipboard = Hai copiato { $what }.
copy-by-hand = Copia
copy-this-text = Copia questo testo

download-the-log = Scarica il registro
folded-replies = { $count ->
        [one] Le risposte a un’altra riga
       *[other] Le risposte ad altre { $count } righe
    }
folded-replies-refused = { $count ->
        [one] Le risposte a un’altra riga, con qualche rifiuto
       *[other] Le risposte ad altre { $count } righe, con qualche rifiuto
    }
waiting-behind-work = { $count } in attesa. { $work }

import-sheet = Foglio
import-choose-sheet = Scegline uno
import-headings-row = Intestazioni alla riga
import-cards-a-row = { $count } per riga
import-cards-a-player = { $count } per giocatore
import-guess-afresh = Rileggi da capo
import-is-remembered = Viene letto come avevi scelto per un altro file con queste intestazioni.
import-the-file = Il file
import-row = Riga
import-column = Colonna { $column }
import-use-row = Usa la riga { $row }
import-row-fault = Errore
import-show-more-rows = Mostra { $count ->
        [one] un’altra riga
       *[other] altre { $count } righe
    }
import-rows-beyond = Ha { $count ->
        [one] un’altra riga, letta
       *[other] altre { $count } righe, lette
    } allo stesso modo.

column-as-found = Come rilevato
column-is-name = Nome completo
column-is-first-name = Nome
column-is-last-name = Cognome
column-is-count = Quantità
column-is-card-numbers = Numeri di cartella
column-is-serial = Numero di serie
column-is-status = Stato
column-is-email = Email
column-is-square = Casella di cartella
column-is-text = Testo
column-is-clue = Indizio
column-is-second-line = Seconda riga
column-is-picture = Immagine
column-is-sound = Audio o link
column-is-start = Inizio
column-is-length = Durata
column-is-unused = Non usata

language-of-this-page = Lingua di questa pagina
language-not-here = Impossibile scaricare la lingua { $language }. Riprova quando sei in rete.

add-a-helper = Aggiungi un aiutante
helpers-explained = Scegli un compito e fai inquadrare il codice QR al volontario, con il suo telefono. Non deve installare nulla.
helpers-need-connection = I telefoni degli aiutanti devono poter raggiungere questo computer.
role-door = Cassa
role-door-about = Vende e rimborsa i blocchetti, e ha un incasso tutto suo
role-checker = Controllore
role-checker-about = Va da chi ha vinto e controlla la cartella
role-caller = Telecomando
role-caller-about = Estrae i numeri da qualsiasi punto della sala
role-spare = Riserva
role-spare-about = Tiene una copia aggiornata e può continuare se questo dispositivo si spegne
your-crew = La tua squadra
crew-is-empty = I tuoi aiutanti compariranno qui.
crew-waits-for-room = Gli aiutanti non possono collegarsi finché la sala online è chiusa.
helper-scans-this = Fallo inquadrare all’aiutante con la fotocamera del telefono. Vale per un solo telefono.
open-on-spare = Inquadralo o aprilo su un secondo portatile, tablet o telefono. Riceverà tutto il tuo archivio: scegline uno fidato.
helpers-qr = Codice QR per { $badge }
helpers-link = Oppure manda questo link
copied-helpers-link = il link per { $badge }
helper-has-come = { $badge } è in linea
link-not-opened = Non ancora inquadrato
helper-is-away = Non in linea
spare-has-everything = Aggiornata
spare-is-copying = Copia in corso…
doors-cash = Ha incassato { $cash }
show-helpers-link = Mostra il codice QR per { $badge }
remove-helper = Togli { $badge }
ask-remove-helper = Togliere { $badge }?
removed-helper-needs-link = Tutto ciò che ha fatto resta. Per aiutare ancora, gli servirà un nuovo codice QR.
checker-may-accept = Un controllore può accettare una vincita, senza aspettare il banco
helpers-on-desk = { $away ->
        [0] { $count ->
            [one] 1 aiutante
           *[other] { $count } aiutanti
        }
        [one] 1 aiutante non è in linea
       *[other] { $away } aiutanti non sono in linea
    }

this-is-a-spare = Questo dispositivo è una riserva
spare-explained = Lascia aperta questa pagina. Se il dispositivo del banco si ferma, premi il pulsante e continua dall’ultimo numero.
take-over-hall = Prendi il comando
copy-is-up-to-date = La sua copia è aggiornata.
copy-is-coming = Copia dell’archivio…
copy-stands-at = Il banco non è raggiungibile. Ultimo aggiornamento di questa copia della partita: { $time }.
copy-not-stored = Questo browser non sta salvando la copia ({ $why }). Usa un altro dispositivo come riserva.
desk-is-running = Il dispositivo del banco funziona ancora
desk-would-stop = Se prendi il comando, quello si ferma e la partita continua qui.
take-over-even-so = Prendilo lo stesso
stop-spare = Smetti di fare da riserva
stop-spare-question = Smettere di fare da riserva?
stop-spare-warning = La copia su questo dispositivo viene eliminata. L’originale del banco non viene toccato.
no-spare-here = Questo dispositivo non è una riserva. Perché lo diventi, chi conduce va su Serata, poi Squadra.
spare-was-removed = Il banco ha tolto questa riserva, e la sua copia è stata eliminata.
old-copy-title = La copia precedente della riserva
old-copy-kept = Il banco ora ha partite diverse da quelle copiate da questa riserva. La copia precedente è in Archivio, sotto Archivi precedenti.
banner-spare = Questo dispositivo fa da riserva all’archivio di un altro.
banner-see-spare = Vedi la copia

add-what-is-missing = Aggiungi ciò che manca
carry-on-without = Continua senza
news-is-read = Ho letto
helpers-need-the-web = Per i telefoni degli aiutanti, Bingo Hall deve essere sul web o sul Wi-Fi della sala.

your-decks = I tuoi mazzi
make-a-deck = Crea un mazzo
deck-is-in-use = In uso
deck-edit = Modifica
decks-are-for = Gioca a bingo con parole, immagini o canzoni.
deck-edit-named = Modifica { $name }
deck-open = Apri un mazzo
deck-play = Gioca
deck-play-named = Gioca con { $name }
deck-share = Condividi
deck-share-named = Condividi { $name }
deck-link = Chi apre questo link riceve una sua copia del mazzo, da modificare
deck-copy-link = Copia il link
deck-link-copied = il link
deck-save-file = Salva come file
deck-remove-named = Togli { $name }

edit-a-deck = Modifica un mazzo
deck-was-sent = Ti hanno mandato un mazzo
to-your-decks = Modifica o condividi un mazzo che hai creato
deck-remove-link = Togli il link
my-deck = Il mio mazzo
my-deck-numbered = Il mio mazzo { $number }
deck-add-files = Aggiungi file
deck-add-folder = Aggiungi una cartella di file
deck-or-drop = Oppure trascina qui un elenco, immagini o canzoni.
deck-edit-as = Modifica come
deck-as-list = Elenco
deck-as-items = Immagini e audio
deck-as-table = Colonne
deck-item-count = { $count ->
        [one] 1 elemento
       *[other] { $count } elementi
    }
deck-start-again = Ricomincia
deck-bring-back = Recupera l’ultimo elenco
deck-how-to-list = Scrivi un elemento per riga. Per annunciare un indizio al posto dell’elemento, aggiungi | e poi l’indizio.
deck-list-example =
    gatto
    cane
    56 | 7 x 8
    …
deck-grid = { $size }x{ $size }
deck-grid-free = { $size }x{ $size }, centro libero
deck-headings = Intestazioni delle colonne
deck-headings-hint = { $size ->
        [3] VIA, o niente
        [4] CIAO, o niente
       *[5] BINGO, o niente
    }
deck-wordless = Immagini senza le parole
deck-songs = Sono canzoni che farò ascoltare io
deck-keep = Tieni questo mazzo anche se ricomincio da zero
deck-not-kept = Puoi giocare subito con { $name }, ma questo browser non è riuscito a tenerlo per quando ricomincerai da zero ({ $why }).
deck-summary-and-fate = { $summary }. { $fate }
deck-is-empty = Scrivi un elenco, o scegli dei file.
deck-show-fault = Mostra dove
deck-tidy = Togli righe vuote e doppioni
deck-saving = Salvataggio…
deck-save-and-play = Salva e gioca

deck-unreadable = Lettura non riuscita: { $why }
deck-item-fault = Elemento { $number }: { $why }
deck-correct-first = Non è stato fatto nulla. Correggi prima l’errore indicato qui sotto.
deck-typed-list = L’elenco
deck-pasted-is-saved = Questo è un mazzo salvato. Apri il suo file con «Aggiungi file».
deck-adding-file = Aggiunta del file { $number } di { $count }…
deck-reading = Lettura…
deck-nothing-added = { $why } Non è stato aggiunto nulla.
deck-skip-files = { $count ->
        [one] Continua senza quel file
       *[other] Continua senza quei file
    }
deck-songs-not-chosen = { $count ->
        [one] Manca il file di una canzone. Aggiungilo, o falla ascoltare tu.
       *[other] Mancano i file di { $count } canzoni. Aggiungili, o falle ascoltare tu.
    }
deck-file-is-empty = { $file } non ha elementi.
deck-open-without = Aprilo senza

deck-items = Elementi
pages-of-deck-items = elementi
deck-add-item = Aggiungi un elemento
deck-clue = Indizio
deck-item = Elemento { $number }
deck-clue-of = Indizio dell’elemento { $number }
deck-subtitle-of = Seconda riga dell’elemento { $number }
deck-remove-item = Togli l’elemento { $number }
deck-change-picture = Cambia l’immagine { $number }
deck-add-media = { $kind ->
        [sound] Aggiungi un audio
       *[picture] Aggiungi un’immagine
    }
deck-add-media-to = { $kind ->
        [sound] Aggiungi un audio all’elemento { $number }
       *[picture] Aggiungi un’immagine all’elemento { $number }
    }
deck-remove-media = { $kind ->
        [sound] Togli l’audio
       *[picture] Togli l’immagine
    }
deck-remove-media-of = { $kind ->
        [sound] Togli l’audio { $number }
       *[picture] Togli l’immagine { $number }
    }
clip-start = Inizio
clip-start-of = Inizio dell’audio { $number }
clip-length = Durata
clip-length-of = Durata dell’audio { $number }
clip-try = Prova
clip-try-numbered = Prova l’audio { $number }
clip-stop = Ferma
clip-stop-numbered = Ferma l’audio { $number }
clip-is-missing = Manca l’audio di «{ $item }».
clip-cannot-play = Questo browser non sa riprodurre l’audio di «{ $item }».

deck-sample = Cartella di esempio e probabilità
deck-type-cards = Scrivi quante cartelle ci sono in sala.
deck-odds-to-come = Calcolo delle probabilità…
deck-line-takes = Qualcuno fa una linea dopo circa { $calls }. Partite con un pari merito: { $share }.
deck-mean-calls = { $mean } estrazioni

deck-starters = Oppure parti da uno dei nostri
decks-kept = Conservati in questo browser
deck-forget-named = Dimentica { $name }
deck-forget = Dimentica per sempre
deck-do-not-forget = Tieni
ready-decks = Mazzi pronti
ready-credit = Le immagini sono le Fluent Emoji di Microsoft, con licenza MIT.

calling = Estrazione
draw-starts = Hai fretta? Premi «Estrai» per il primo numero.
no-caller = Senza estrazione
no-caller-explained = Ognuno segna la sua cartella. Quando qualcuno annuncia una vincita, compare qui con le sue caselle.
send-the-link = Manda il link

claims-and-balls = Vincite e numeri
check-a-claim = Controlla una vincita
check-a-card = Controlla una cartella
claim-hint-book = N. blocchetto
claim-hint-card = N. o nome
check-bought-card = Controlla una cartella da negozio
mark-a-ball = Segna un numero
mark-an-item = Segna un elemento
mark-hint-ball = Il numero
mark-hint-item = Qualche lettera
mark = Segna
paused-for-a-claim = qualcuno ha dichiarato una vincita

need-cards = Ai giocatori servono le cartelle?
need-cards-why = Puoi estrarre per qualsiasi cartella. Con le nostre, puoi anche controllare chi vince dal numero della cartella.
printed-cannot-win = Le cartelle che hai stampato non possono ancora vincere
add-players = Aggiungi giocatori

shouted-and-won = Annuncio vincente: { $names }.
shout-turned-down = Annuncio respinto: { $names }. { $why }
players-on-phones = { $players ->
        [one] 1 giocatore
       *[other] { $players } giocatori
    } con il telefono{ $waiting ->
        [0] { "" }
       *[other] , { $waiting } in attesa
    }

balls-left = Ancora { $count }
resume-auto-call = Riprendi
pause-with-time = Sospendi { $time }
pace-seconds = { $seconds } s
seconds-between-calls = Secondi tra le estrazioni
desk-auto-call-paused = Estrazione automatica sospesa: { $why }.
voice-on-or-off = Voce
song-to-play = Ora fai ascoltare: { $song }
open-the-song = Apri la canzone
clue-of-call = Indizio: { $clue }
stop-the-sound = Ferma
play-sound-again = Riascolta
reveal-answer = Mostra la risposta
answer-revealed = Risposta mostrata
call-by-hand-question = Inserire { $ball } a mano?
balls-are-drawn-for-you = I numeri di questa partita li sta estraendo il computer.
items-are-drawn-for-you = Gli elementi di questa partita li sta estraendo il computer.
several-items-match = Corrispondono { $count } elementi. Scrivi altre lettere, o scegline uno.
matching-items = Elementi trovati

calls-in-order = Le estrazioni in ordine
pages-of-calls = estrazioni
place-of-call = estrazione { $call }
choose-call-to-mend = Scegli un numero per correggerlo o ritirarlo.
was-call-a-mistake = { $ball } era un errore?
mended-call-was = Era l’estrazione { $call }. Le altre restano nel loro ordine, e le vincite vengono ricalcolate.
call-should-have-been = Doveva essere
correct-the-call = Correggi
take-call-back = Ritira

go-to-next-game = Prossima partita
start-new-game = Nuova partita
show-ways-to-win = Mostra tutti i modi per vincere
change-the-pattern = Figura
change-stages-and-prizes = Fasi e premi
stage-back = Fase precedente
stage-skip = Salta la fase

claim-title = Vincita dichiarata
which-card-of-player = Quale cartella di «{ $name }»?
check-this-card = Controlla { $card }
check-card-instead = Controlla invece { $card }
check-another-card = Un’altra cartella
claim-matches-nobody = Nessun giocatore con cartelle ha un nome simile a «{ $typed }», e nessuna cartella ha quel numero.
prize-is-with = Il premio è di { $name }.
card-has-prize = { $count ->
        [one] Ha il premio.
       *[other] Ha una parte del premio.
    }
card-has-prize-of = { $count ->
        [one] Ha il premio: { $gets }.
       *[other] Ha una parte del premio: { $gets }.
    }
card-has-jackpot = { $count ->
        [one] Ha il jackpot.
       *[other] Ha una parte del jackpot.
    }
card-has-jackpot-of = { $count ->
        [one] Ha il jackpot: { $gets }.
       *[other] Ha una parte del jackpot: { $gets }.
    }
card-has-this-prize = Ha questo premio
card-has-this-prize-of = Ha questo premio: { $gets }
prize-for-another-card = Per un’altra cartella
prize-won-by = Vinto da { $name }
accept-claim-short = Accetta
accept-and-share = Accetta e dividi il premio
accept-and-move-prize = Accetta e sposta il premio
accept-second-copy = Accetta una seconda copia

accept-prize = Accetta { $pattern }
accept-all-prizes = { $count ->
        [2] Accetta entrambi i premi
       *[other] Accetta tutti e { $count } i premi
    }
share-prize-even-so = Dividi lo stesso il premio
share-even-so = Dividi lo stesso
share-prize = Dividi { $pattern }
withdraw-the-claim = Revoca la vincita
withdraw-claim-short = Revoca
withdraw-claim-of = Revoca la vincita di { $name }
withdraw-prize = Revoca { $pattern }
back-to-that-stage = Torna a quella fase
close-without-accepting = Chiudi senza accettare
tap-marked-squares = Per una cartella di carta, tocca le caselle che vi sono segnate.

numbers-read-back = Numeri letti
type-numbers-read-back = Scrivi i numeri vincenti man mano che il giocatore li legge.
read-back-called = { $ball } ✓ uscito
read-back-not-called = { $ball } ✕ non uscito
prize-claimed = Premio richiesto
who-claimed = Chi lo chiede
paper-accepted-already = Questa cartella è già stata accettata per { $name }, quindi non si paga altro. Per una seconda copia, usa un altro nome, come «{ $name } 2».

books-for-this-game = Blocchetti
book-wins-once-sold = Un blocchetto può vincere dopo che è stato venduto.
books-lack-this-sheet = I blocchetti non hanno un foglio per questa partita.
put-up-the-welcome = Mostra il benvenuto
no-cards-of-deck = Nessuna cartella di { $deck } è in gioco
deck-needs-own-cards = Ogni mazzo ha le sue cartelle. Assegnale qui, o stampane da distribuire.
deal-to-those-waiting = { $count ->
        [one] Dai una cartella a 1 giocatore
       *[other] Dai una cartella a { $count } giocatori
    }

waiting-shouts = Annunci
player-shouts = { $call ->
        [0] { $who } annuncia una vincita! La cartella { $card } ha fatto { $pattern }.
       *[other] { $who } annuncia una vincita! La cartella { $card } ha fatto { $pattern }, all’estrazione { $call }.
    }
book-shouts = { $call ->
        [0] { $who } annuncia una vincita! Il blocchetto { $book } ha fatto { $pattern }.
       *[other] { $who } annuncia una vincita! Il blocchetto { $book } ha fatto { $pattern }, all’estrazione { $call }.
    }
nameless-shouts = { $call ->
        [0] Vincita! { $who } ha fatto { $pattern }.
       *[other] Vincita! { $who } ha fatto { $pattern }, all’estrazione { $call }.
    }
check-shouted-card = Controlla la cartella { $card }
accept-shouted-card = Accetta la cartella { $card }
accept-all-shouts = Accetta tutti
more-shouts = e { $count ->
        [one] un altro
       *[other] altri { $count }
    }
claimed-squares = Le caselle dichiarate
turn-claim-down = Respingi
turn-down-card = Respingi la cartella { $card }

winners-of-this-game = Vincitori
winner-had = { $call ->
        [0] { $winner } ha fatto { $pattern }
       *[other] { $winner } ha fatto { $pattern } all’estrazione { $call }
    }
winner-had-and-gets = { $call ->
        [0] { $winner } ha fatto { $pattern }: { $gets }
       *[other] { $winner } ha fatto { $pattern } all’estrazione { $call }: { $gets }
    }
more-complete-unclaimed = { $count ->
        [one] Un’altra cartella completa, ma non dichiarata
       *[other] Altre { $count } cartelle complete, ma non dichiarate
    }
more-complete-unaccepted = { $count ->
        [one] Un’altra cartella completa, non ancora accettata
       *[other] Altre { $count } cartelle complete, non ancora accettate
    }
draw-for-the-tie = Tira a sorte
draw-for-tied-prize = Tira a sorte: { $prize }
other-prizes-open = Ci sono altri premi ancora in palio.
go-to-next-stage = Prossima fase
play-the-next-game = Gioca la prossima partita
report-after-last-game = Resoconto

closest-cards = Le cartelle più vicine
who-is-close = Chi è vicino
cards-standing = Cartelle in piedi
close-of-cards = { $count ->
        [one] su 1 cartella
       *[other] su { $count } cartelle
    }
complete-unclaimed = { $count ->
        [one] 1 cartella completa, ma non dichiarata
       *[other] { $count } cartelle complete, ma non dichiarate
    }
complete-unaccepted = { $count ->
        [one] 1 cartella completa, non ancora accettata
       *[other] { $count } cartelle complete, non ancora accettate
    }
spare-cards-cannot-win = { $count ->
        [one] 1 cartella stampata non può ancora vincere
       *[other] { $count } cartelle stampate non possono ancora vincere
    }
no-card-is-for-this-game = Nessuna delle cartelle in gioco è per questa partita.
no-ball-would-win = Per ora nessun numero farebbe vincere.
no-item-would-win = Per ora nessun elemento farebbe vincere.
show-what-would-win = Mostra che cosa fa vincere
balls-that-would-win = { $more ->
        [0] Si vince con: { $balls }
        [one] Si vince con: { $balls } e un altro
       *[other] Si vince con: { $balls } e altri { $more }
    }

plan-your-evening = Prepara la serata
plan-several = Prepara più partite
plan-a-game = Prepara una partita
load-programme = Carica un programma
prize-is-for = Il premio { $stage } è per
add-a-prize = Aggiungi un premio
remove-last-prize = Togli l’ultimo premio
how-many-games = Quante partite
price-of-a-book = Prezzo di un blocchetto
price-of-a-card = Prezzo di una cartella
prizes-as-table = Oppure incolla una tabella con una riga per premio, sotto le intestazioni Partita, Premio, Donatore e Valore.
prizes-as-list = I premi, una riga per partita. Scrivili, o incollali da un foglio di calcolo.
plan-the-games = Prepara le partite
plan-so-many = { $count ->
        [one] Prepara 1 partita
       *[other] Prepara { $count } partite
    }
games-planned = { $count ->
        [one] 1 partita messa in programma.
       *[other] { $count } partite messe in programma.
    }
your-evening = La tua serata
planned-game = Partita
change-each-later = Dopo potrai modificare ogni partita e darle un jackpot. Oppure preparale una alla volta.
next-print = Stampa un blocchetto per giocatore, con un foglio per ogni partita.
next-sell = Vendi i blocchetti. Solo quelli venduti possono vincere.
next-sell-cards = Ora vendi le tue cartelle alla cassa.
next-call = La prima partita ti aspetta.
go-print-books = Stampa i blocchetti

plan-is-playing = In corso
plan-is-played = Giocata
play-plan = Gioca
play-plan-named = Gioca { $name }
edit-plan-named = Modifica { $name }
move-plan-up = Sposta su { $name }
move-plan-down = Sposta giù { $name }
remove-plan-named = Togli { $name }
books-expected = Blocchetti previsti
programme-currency-sign = Simbolo della valuta
save-programme = Salva per la prossima volta

report-heading = Resoconto
report-titled = Resoconto: { $title }
evening-is-empty = Qui compare ogni partita, con estrazioni, vincitori e premi pagati.
print-the-report = Stampa il resoconto
report-earlier-too = Anche le serate precedenti
report-paid-in-all = Totale pagato: { $sum }
evening-paid-and-left = Totale pagato: { $sum }. Avanzo dei pari merito: { $remainder }
report-counts = { $games ->
        [one] 1 partita
       *[other] { $games } partite
    }. Ora hai { $players ->
        [one] 1 giocatore
       *[other] { $players } giocatori
    } e { $cards ->
        [one] 1 cartella
       *[other] { $cards } cartelle
    } in gioco.
report-evening-game = Serata { $evening }, { $game }
report-collection = Premi da ritirare
report-signature = Firma
evening-being-played = In corso
report-review = Rivedi
report-review-game = Rivedi la partita { $game }
report-calls = { $count ->
        [one] 1 estrazione
       *[other] { $count } estrazioni
    }: { $calls }
evening-by-hand = Inseriti a mano: { $calls }
evening-taken-back = Estratti e ritirati: { $calls }
evening-no-winner = Nessun vincitore.
report-pattern = Figura
report-winner = Vincitore
report-on-call = All’estrazione
evening-paid = Pagato
report-unlisted = Premi «Scarica CSV» per vedere { $count ->
        [one] un altro pagamento
       *[other] altri { $count } pagamenti
    }.

start-new-evening = Nuova serata
ask-new-evening = Iniziare una nuova serata?
new-evening-ends-game = La partita { $game } termina e il tabellone si svuota.
new-evening-explained = Il programma e il resoconto ripartono dalla partita 1. Giocatori e cartelle restano, come le partite passate.
new-evening-retires-books = I blocchetti { $books } non potranno più vincere, venduti o no, e gli incassi ripartono da zero.

welcome-and-break = Benvenuto e pausa
show-the-welcome = Mostra il benvenuto
show-the-leaders = Mostra chi ha vinto di più
break-minutes = Minuti
show-sum-raised = Mostra la somma raccolta
start-a-break = Inizia una pausa
interlude-explained = Resta sul maxischermo fino al prossimo numero.
raffle-heading = Lotteria
raffle-draw-from = Estrai tra
raffle-from-tickets = I biglietti
raffle-from-books = I blocchetti venduti
raffle-from-cards = Le cartelle vendute
gift-pictures = Immagini dei premi
gift-pictures-explained = Il maxischermo mostra ogni premio mentre è in palio.
gift-add-picture = Aggiungi un’immagine
gift-picture-of = Aggiungi un’immagine di { $prize }
gift-remove-picture = Togli l’immagine di { $prize }
raffle-ticket-numbers = Numeri dei biglietti
raffle-tickets-hint = Blu 1-200, Rosa 1-150
raffle-prize = Premio
raffle-prize-hint = 10, oppure Un cesto
raffle-draw-ticket = Estrai un biglietto
raffle-draw-again = Nessuno si presenta: estrai ancora
raffle-drawn = Estratti

cause-heading = L’iniziativa
cause-explained = Nome, logo e colore compaiono sul maxischermo e sui blocchetti.
cause-name-hint = Festa di primavera
cause-colour = Colore
cause-no-colour = Nessun colore
cause-house-rules = Una riga di regolamento
cause-house-rules-hint = Gridate prima del numero seguente
cause-choose-logo = Scegli un logo
cause-logo = Il logo
cause-remove-logo = Togli il logo
cause-add-sponsors = Aggiungi immagini degli sponsor
cause-sponsor = Sponsor { $number }
cause-remove-sponsor = Togli lo sponsor { $number }

takings-which-evening = Quale serata
takings-this-evening = Questa serata
takings-of-evening = Serata { $evening }
ledger-heading = Altre entrate e uscite
ledger-kind = Tipo
takings-line-cost = Una spesa
takings-line-donation = Una donazione
ledger-sales = Altre vendite
ledger-sum = Importo
ledger-what-for = Causale
ledger-what-for-hint = Affitto della sala
ledger-counts-for = Vale per
ledger-whole-evening = La serata
ledger-add = Aggiungi
ledger-remove = Togli { $line }

dismiss = Nascondi
last-change = Ultima modifica: { $what }
help = Aiuto
notices = Riconoscimenti e licenze
more-help = Altro aiuto
help-not-here = La guida non è ancora arrivata. Controlla la connessione e riprova.
keys = Tasti
big-screen = Maxischermo
own-cage-setting = Estraggo i numeri dal mio sacchetto

places-menu = Sezioni
command-field = Comando
command-field-hint = Scrivi un comando, come help
command-log = Registro
pasted-lines-not-run = { $count ->
        [one] Resta 1 riga incollata non eseguita.
       *[other] Restano { $count } righe incollate non eseguite.
    }
closed-title = L’archivio è chiuso
closed-saved = Le tue partite sono salvate in questo browser. Un file è più sicuro, perché un browser può cancellare ciò che ha salvato.
closed-unsaved = Questo browser non è riuscito a salvare le tue partite: salva un file prima di uscire.
closed-open-again = Riapri l’archivio

game-not-saving = Questo browser non sta salvando la partita ({ $why }).
game-not-saving-advice = Premi «Salva un file». La partita è al sicuro solo finché questa scheda resta aperta, e un telefono o un tablet può chiuderla senza chiedere.
media-not-saving = Questo browser non sta salvando alcune immagini o alcuni audio ({ $why }).
media-not-saving-advice = Restano finché questa scheda è aperta. Per conservarli, premi «Salva un file».
opened-only-part = Qui si è aperta solo una parte di ciò che era salvato ({ $why }).
opened-only-part-advice = Continua dove hai giocato l’ultima volta.
keep-aside-and-play = Mettilo da parte e gioca qui
opened-up-to-damage = Una parte di ciò che era salvato non si è aperta ({ $why }). Hai tutto quello che veniva prima. L’originale è nella schermata Archivio, sotto Archivi precedenti.
phones-not-hearing = I telefoni non ricevono le estrazioni.
phones-not-hearing-advice = La connessione è caduta. Puoi continuare a chiamare i numeri a voce. Si aggiorneranno quando torna.
room-runs-twice = Anche un’altra scheda o un altro browser sta gestendo questa sala online. Chiudila su uno dei due.
close-room-here = Chiudila qui
too-few-cards-for-phones = A questo mazzo restano troppo poche cartelle diverse per { $count ->
        [one] 1 giocatore
       *[other] { $count } giocatori
    } con il telefono. Danne meno a ciascuno, o aggiungi elementi al mazzo.
banner-live-room = Sala online
another-tab-runs-game = La partita è gestita da un’altra scheda. Questa la segue.
take-over-from-tab = Prendi il comando

new-version-ready = È pronta una nuova versione. Ritroverai la partita come l’hai lasciata.
update-now = Aggiorna ora
update-later = Più tardi
auto-call-running = Estrazione automatica in corso.
auto-call-running-after = Estrazione automatica in corso. Ultimo estratto: { $ball }.
pause-auto-call = Sospendi
banner-shows-interlude = Il maxischermo mostra: { $what }
banner-shows-card = Il maxischermo mostra la cartella { $card }.
banner-shows-winners = Il maxischermo mostra i vincitori.
banner-show-board = Mostra il tabellone
keep-copy-of-evening = Era l’ultima partita. Tieni una copia della serata.
see-evenings-takings = Vedi gli incassi

space-key = Spazio
page-down-key = Pag giù
escape-key = Esc
with-ctrl-key = Ctrl+{ $key }
with-alt-key = Alt+{ $key }
with-ctrl-option-keys = Ctrl+Opzione+{ $key }
key-draws = Estrai un numero
key-types-name = Scrivi un nome, per controllare una vincita
key-types-number = Scrivi un numero uscito dal tuo sacchetto. Se estrae il computer, scrivi il numero di una cartella per controllarla
key-escapes = Sospendi l’estrazione automatica, o esci da un campo
key-undoes = Annulla, fuori da un campo
key-moves-about = Spostati sul tabellone o su una cartella
key-types-command = Scrivi un comando
key-helps = Aiuto per questa schermata
key-marks = Segna un numero o un elemento
key-auto-calls = Avvia o sospendi l’estrazione automatica
key-repeats-call = Ripeti o fai riascoltare l’ultimo estratto
key-shows-answer = Mostra sul maxischermo la risposta a un indizio o a una canzone
key-turns-voice = Accendi o spegni la voce
key-chooses-pattern = Scegli la figura
key-edits-stages = Modifica fasi e premi
key-opens-big-screen = Apri il maxischermo
key-shows-winners = Mostra i vincitori, o il tabellone, sul maxischermo
key-next-screen = Schermata successiva
key-previous-screen = Schermata precedente
list-typed-commands = Elenca i comandi da scrivere

settings-house-rules = Regolamento
settings-this-device = Questo dispositivo
settings-event-title = Titolo
settings-event-title-hint = Festa di primavera
settings-rooms-language = Lingua della sala
settings-last-ball = La vincita deve includere l’ultimo estratto
settings-skip-columns = Salta le colonne che la figura non usa
settings-one-prize = Al massimo un premio a testa per partita
settings-fresh-row = Una riga che ha vinto non può vincere il premio seguente
settings-split = A pari merito, dividi il premio
settings-split-by-card = Tra le cartelle
settings-split-by-player = Tra i giocatori
settings-currency = Simbolo della valuta
settings-coin = Premi divisi: arrotonda per difetto a
settings-speak = Leggi ogni estratto ad alta voce
settings-voice-language = Lingua
settings-language-of-room = Quella della sala
settings-second-language = Seconda lingua
settings-voice = Voce
settings-devices-voice = Quella del dispositivo
settings-speed = Velocità
settings-very-slow = Molto lenta
settings-slow = Lenta
settings-steady = Normale
settings-brisk = Svelta
settings-repeat = Ripeti le cifre: «Bi, dodici. Uno, due.»
settings-nicknames = Nomi tradizionali dei 90 numeri, in italiano (la smorfia) o in inglese
settings-chime = Campanello prima di ogni estrazione
settings-theme = Tema
settings-theme-system = Come il dispositivo
settings-theme-light = Chiaro
settings-theme-dark = Scuro
settings-theme-contrast = Contrasto alto
settings-single-keys = Usa i tasti singoli, come Spazio per estrarre
settings-title = Impostazioni
settings-sound-check = Prova audio
no-voice-for-language = Questo dispositivo non ha una voce per la lingua { $language }.

opening-your-games = Apertura delle tue partite…
saving-your-games = Salvataggio…
looking-it-up = Ricerca…
working-on-a-press = Un momento…
running-typed-line = Esecuzione di «{ $line }»

cancelled-and-unchanged = Interrotto. Non è cambiato nulla.
dropped-with-cancelled-work = Questo non è stato fatto, perché l’operazione precedente è stata interrotta.
restarted-after-fault = Qualcosa è andato storto, e Bingo Hall ha riaperto le partite salvate. Guarda se l’ultimo passo è stato fatto. Se no, riprova.
unreadable-left-alone = Non è cambiato nulla, perché questa pagina non riesce a leggere tutte le partite salvate.
another-tab-came-first = Un’altra scheda ha fatto prima una modifica, quindi questo non è stato fatto. Ora questa scheda è aggiornata: puoi riprovare.

change-not-saved = Questo non è salvato, ed è al sicuro solo finché la scheda resta aperta.
unreadable-hall-title = Archivio illeggibile
storage-was-cleared = la sua memoria è stata cancellata
another-tab-saved-other-game = un’altra scheda ha salvato una partita diversa: salva questa in un file, poi ricarica

keep-games-safe = Metti al sicuro le partite
what-a-hall-is = L’archivio è tutto ciò che tieni qui: giocatori, cartelle, partite e conti.
how-hall-is-saved = Ogni modifica viene salvata subito in questo browser. Per una copia di sicurezza, premi «Salva un file». Puoi aprirla su qualsiasi altro dispositivo con «Ripristina un file». Non contiene il link della sala online.
hall-restore-file = Ripristina un file
hall-run-script = Esegui uno script
hall-close = Chiudi l’archivio
hall-start-afresh = Ricomincia da zero
hall-start-afresh-about = Scegli un gioco e parti senza giocatori né cartelle. Ciò che hai adesso resta sotto Archivi precedenti.
earlier-halls = Archivi precedenti
hall-reopen = Riapri
hall-reopen-named = Riapri { $title }
hall-save-named = Salva { $title } come file
hall-rename-named = Rinomina { $title }
hall-delete-named = Elimina { $title }
rename-a-hall = Rinomina un archivio
hall-title = Titolo
hall-delete-question = Eliminare per sempre questo archivio?
hall-delete = Elimina
hall-delete-warning = { $title }: { $summary }. Non si potrà annullare.
hall-summary-and-time = { $summary }. { $time }
hall-all-changes = Tutte le modifiche
pages-of-changes = modifiche
hall-no-changes-yet = Ogni modifica compare qui, e resta anche se viene annullata.
hall-change-undone = { $change } (modifica annullata)

only-in-this-browser = Salvato solo in questo browser
keep-a-copy = Tieni una copia
download-a-copy = Scarica una copia
copy-has-stopped = La tua copia non si sta aggiornando
resume-copy = Tienila aggiornata
copy-explained = Oppure tieni una copia che si aggiorna da sola, per esempio su una chiavetta. Chi ha quel file può gestire la tua sala online.
choose-file-for-copy = Scegli dove
copy-is-kept-in = Una copia viene tenuta aggiornata in { $name }.
copy-was-kept-in = La copia in { $name } non si sta aggiornando.
stop-copy = Non aggiornarla più

which-file = Quale file?
choose-named-file = Scegli { $name }, e gli eventuali file che lo accompagnano. Questa pagina legge solo i file che scegli: ogni volta che ne modifichi uno, sceglilo di nuovo.
file-opens-in-part = Questo file non si può aprire per intero
keep-what-i-have = Tieni quello che ho ora
open-readable-part = Apri la parte leggibile
dropped-question = { $count ->
        [one] Che cosa vuoi fare con questo file?
       *[other] Che cosa vuoi fare con questi file?
    }
dropped-import = Importa giocatori o cartelle
dropped-run = Esegui come script
dropped-restore = Ripristina le partite salvate
dropped-open-card = Apri come cartella singola
dropped-for-commands = { $count ->
        [one] Ora i comandi possono usare questo file con il suo nome.
       *[other] Ora i comandi possono usare questi file con il loro nome.
    }

busy-simulating = Simulazione
busy-with-odds = Calcolo delle probabilità
busy-with-chances = Calcolo delle possibilità
busy-making-pages = Preparazione delle pagine
busy-making-file = Preparazione del file

job-was-cancelled = Interrotto.
job-has-failed = { $kind ->
        [sim] Impossibile finire la simulazione: { $why }
        [odds] Impossibile calcolare le probabilità: { $why }
        [chances] Impossibile calcolare le possibilità: { $why }
        [print] Impossibile preparare le pagine: { $why }
       *[export] Impossibile preparare il file: { $why }
    }
printed-page-number = Pagina { $page }

busy-adding-media = Aggiunta di immagini e audio
saved-media-cancelled = { $file } è stato salvato senza { $count ->
        [one] 1 file di immagine o audio
       *[other] { $count } file di immagini o audio
    }, perché hai premuto «Lascia stare».
saved-media-lost = { $file } è stato salvato senza { $count ->
        [one] 1 file di immagine o audio
       *[other] { $count } file di immagini o audio
    }, che questo browser ha perso o per cui non ha spazio.

odds-cards-in-room = Cartelle in sala
odds-pattern = Figura
odds-exact = Calcolo esatto
odds-simulated-from = { $count ->
        [one] Simulazione di 1 partita
       *[other] Simulazione di { $count } partite
    }
odds-basis = { $count ->
        [one] { $method } per 1 cartella.
       *[other] { $method } per { $count } cartelle.
    }
odds-how-long = Quanto durerà?
odds-about-calls = Circa { $mean } estrazioni.
odds-pace = Secondi per estrazione
odds-how-often-shared = Quanto spesso si divide il premio?
odds-mean-winners = In media ci sono { $mean } vincitori.
odds-what-limit = Che limite dare al jackpot?
odds-one-night-in = Da vincere una serata su
odds-my-chance = Che possibilità ho?
odds-cards-held = Le mie cartelle
odds-when-it-ends = Quando finisce la partita
odds-chart-to-come = Qui comparirà un grafico, appena calcolate le probabilità.
odds-table = I dati, estrazione per estrazione
odds-table-call = Estrazione
odds-won-on = Vinta a questa
odds-won-by = Vinta entro questa
odds-simulated-on = Simulata, a questa
chances-from-here = Possibilità da qui in poi
chances-after-calls = { $count ->
        [one] dopo 1 estrazione
       *[other] dopo { $count } estrazioni
    }
chances-to-come = Calcolo in corso…

odds-simulate-it = Fai una simulazione
odds-games = Partite
odds-seed = Seme casuale
odds-any-seed = Qualsiasi
odds-simulate = Simula
odds-games-simulated = Partite simulate
odds-minimum = Minimo
odds-maximum = Massimo
odds-average = Media
odds-interval = Intervallo al 95%
odds-ties = Pari merito
odds-kinds-of-line = Con una riga, una colonna, una diagonale
odds-exact-average = La media esatta è { $mean }. Pari merito: { $ties }.
odds-estimated-average = La media stimata è { $mean }. Pari merito: { $ties }.

chart-described = La probabilità che la partita finisca a ciascuna estrazione. Metà delle partite finisce entro l’estrazione { $median }. I dati sono nella tabella.
chart-winning-call = Estrazione vincente
chart-estimated = Stima da simulazione
chart-bars = { $count ->
        [1] Simulazione
       *[other] Simulazione, { $count } estrazioni per barra
    }

one-card-heading = Una cartella, fuori dalle tue partite
one-card-paste = Incolla una cartella a 75 numeri: una griglia, un dizionario o un elenco. X o 0 è una casella segnata.
one-card-open = Apri questa cartella
one-card-random = Cartella a caso
one-card-shown = La cartella
one-card-how-to-mark = Fai clic sui suoi numeri, o scrivi gli estratti.
one-card-calls = Estratti
one-card-mark = Segna la cartella
one-card-called = { $count ->
        [one] 1 estrazione: { $calls }
       *[other] { $count } estrazioni: { $calls }
    }
one-card-is-missing = Incolla una cartella, o premi «Cartella a caso».

room-controls = I pulsanti di chi estrae
room-auto-call = Automatico
room-pause = Sospendi
room-which-song = Quale canzone?
room-back-to-game = Torna alla partita
room-voice = Voce
room-full-screen = Schermo intero
room-leave = Esci
window-is-giant = Nella seconda finestra, mostra un numero molto grande al posto del tabellone

what-to-print = Che cosa stampare
print-new-cards = Cartelle
print-by-number = Cartelle, per numero
print-books = Blocchetti
print-books-again = Blocchetti da ristampare, per numero
print-callers-list = Un elenco per chi estrae
print-callers-sheet = Un foglio per chi estrae
print-programme = Il programma
how-many = Quantità
cards-on-a-sheet = Cartelle per foglio
sheet-as-before = Come prima
book-numbers = Numeri dei blocchetti
book-numbers-hint = 17, oppure 1-20
card-numbers = Numeri di cartella
look = Stile
look-classic = Classico
look-playful = Allegro
look-elegant = Elegante
large-print = Caratteri grandi
look-colour = Colore
look-own-colours = Quello dello stile
centre-word = Parola al centro
centre-picture = Immagine al centro
centre-picture-off = Nessuna immagine
name-line = Una riga vuota per scrivere il nome
with-qr-code = Codice QR
small-number = Numero di cartella piccolo
cards-are-for-sale = Le vendo, e solo le cartelle vendute possono vincere
more-choices = Altre opzioni
more-for-cards = Colore, centro, titolo e altro
to-a-page = Per pagina
best-fit = Scelta automatica
six-a-strip = 6, una serie
paper-size = Carta
paper-letter = Letter
print-title = Titolo
no-title = Facoltativo
save-ink = Risparmia inchiostro
cut-marks = Segni di taglio
players-names = Stampa di chi è ogni cartella
game-by-game = Partita per partita, per carta colorata
download-pdf = Scarica PDF
print-now = Stampa ora
print-or-save = Stampa, o salva in PDF…
type-how-many = Scrivi quante cartelle ti servono.
type-card-numbers = Scrivi i numeri delle cartelle da stampare.
type-book-numbers = Scrivi i numeri dei blocchetti da ristampare.
unprinted-in-play = { $count ->
        [one] C’è una cartella in gioco che non è stata stampata.
       *[other] Ci sono { $count } cartelle in gioco che non sono state stampate.
    }
print-those-in-play = Stampa invece { $count ->
        [one] quella cartella
       *[other] quelle cartelle
    }
same-as-before = Le hai già stampate. Avranno di nuovo gli stessi numeri.
print-from-one = Riparti dalla cartella 1
preview = Anteprima
preview-cards = Cartelle { $numbers }.
preview-is-sample = È un esempio: le cartelle vere avranno altri numeri.
preview-pages = { $count ->
        [one] 1 pagina
       *[other] { $count } pagine
    }
pages-of-preview = anteprima
preview-of-page = Anteprima della pagina { $page }
font-lacks-letters = I caratteri del PDF non possono mostrare «{ $text }», quindi queste pagine le stamperà il browser. Può anche salvarle in PDF.

cards-ready = { $count ->
        [one] La tua cartella è pronta
       *[other] Le tue { $count } cartelle sono pronte
    }
cards-done = Se hai scaricato il PDF, aprilo e stampalo. Ogni cartella ha il suo numero ({ $numbers }). Quando qualcuno grida, controlli quel numero.
all-can-win = { $count ->
        [one] Questa cartella può vincere.
       *[other] Tutte e { $count } possono vincere.
    }
some-can-win = { $playing ->
        [0] Queste cartelle non possono ancora vincere.
        [one] { $playing } su { $count } può vincere.
       *[other] { $playing } su { $count } possono vincere.
    }
use-these-cards = { $count ->
        [one] Usa questa cartella
       *[other] Usa queste { $count } cartelle
    }
only-those-sold = Solo quelle vendute…
print-same-again = Ristampa le stesse
print-others = Stampane altre, tutte diverse
print-again = Stampa di nuovo
printed-cards = Cartelle stampate
books-ready = I blocchetti { $numbers } sono pronti
books-done = Se hai scaricato il PDF, aprilo e stampalo. Un blocchetto può vincere dopo che l’hai venduto.
go-sell-books = Vendi i blocchetti
when-all-are-seated = Quando tutti sono pronti, inizia la prima partita.

how-phones-connect = Come si collegano i telefoni?
one-link = Un link per tutti
one-link-about = Manda un solo link, o mostra il suo codice QR. Ognuno scrive il suo nome, riceve una cartella, vede ogni estrazione e preme un pulsante quando vince.
public-relays-offer = Le estrazioni possono passare da server gratuiti, gestiti da { $owners }. Non possono leggere la partita, ma vedono l’indirizzo internet di ogni telefono e non garantiscono nulla. Vanno bene per una partita piccola: fino a 30 telefoni, senza immagini.
use-public-relays = Usa i server gratuiti
one-link-not-here = Questa copia di Bingo Hall non è predisposta per mandare le estrazioni ai telefoni. Può farlo chi l’ha messa sul web: vedi Avanzate, qui sotto.
open-the-room = Apri la sala online
room-opening = Apertura…
own-links = Un link per ogni giocatore
own-links-about = Aggiungi tu i giocatori e mandi a ciascuno il suo link. Sul telefono vedono le loro cartelle e le segnano a mano, mentre chiami i numeri a voce. Prima di ogni partita, di’ loro di premere «Cancella» e di scegliere la figura.
open-link = Un solo link, sulla fiducia
open-link-about = Chi lo apre riceve una cartella che lo avvisa quando vince. Tu non vedi i suoi segni, e puoi chiudere questa pagina.
link-for-anyone = Link per chiunque
copy-open-link = Copialo
own-links-in-room = A chi ha cambiato telefono, o ha comprato le cartelle da te, serve il link personale. Apre la sala con le sue cartelle.
search-players = Cerca per nome o numero di cartella
copy-all-links = Copia tutti i link
download-links = Scarica come tabella
no-link-matches = Nessun giocatore con cartelle corrisponde.
reach-same-network = I telefoni devono essere sullo stesso Wi-Fi di questo computer.
reach-none = Solo questo computer può aprire questi link.
reach-none-advice = Qui Bingo Hall non è sul web. Puoi { $print }, o chiedere a chi se ne intende di guardare sotto Avanzate.
print-instead = stampare le cartelle
advanced = Avanzate
address-explained = Ai telefoni serve un indirizzo a cui aprire Bingo Hall. Carica i suoi file su uno spazio web qualsiasi e scrivi qui l’indirizzo. Per i telefoni su questo Wi-Fi, avvia il server web con { $command }. La partita resta su questo computer.
public-address = Indirizzo pubblico di Bingo Hall
relay-explained = «Un link per tutti» richiede un server che inoltri i messaggi: un broker MQTT con WebSocket. Non può leggerli. Lascia vuoto per usare quello di questo sito, se c’è. Le credenziali finiscono nel link della sala, quindi i giocatori possono vederle. Se cambi server, cambia il link.
relay-address = Indirizzo del server
open-with-relay = Apri con questo server
move-to-relay = Passa a questo server
save-room = Salva un file per continuare altrove

players-qr = Codice QR per { $name }
show-own-qr = Mostra il codice QR
show-players-qr = Mostra il codice QR per { $name }
copy-own-link = Copia link
copy-own-link-for = Copia link per { $name }
open-own-link = Apri
open-cards-of = Apri le cartelle di { $name }

live-room-heading = Sala online
close-the-room = Chiudi la sala
link-for-players = Link per i giocatori
copy-room-link = Copia il link
copy-tv-link = Copia il link per la TV
room-code-is = Codice { $code }
code-is-typed-at = I giocatori possono scriverlo su { $page }
code-is-typed-with-address = I giocatori possono scriverlo su { $page }, ma serve anche l’indirizzo che hai dato sotto Avanzate. Il link è più semplice.
new-room-link = Nuovo link…
ask-new-link = Creare un nuovo link?
new-link-warning = Il link e il codice che hai dato non funzioneranno più, e nemmeno i link personali dei giocatori.
new-link-moves-players = Sposta sul nuovo link i giocatori già entrati
make-new-link = Crea un nuovo link
cards-for-each-phone = Cartelle per giocatore
i-deal-the-cards = Nessuna: le do io
phones-show-books = Stai vendendo blocchetti, quindi i telefoni non ricevono cartelle gratis. Ogni telefono mostra i blocchetti venduti a nome del suo giocatore { $door }.
at-the-door-link = alla cassa
hold-for-approval = Approvo io i nuovi giocatori
close-the-door = Chiudi l’ingresso ai nuovi giocatori
phones-mark-themselves = Lascia che i telefoni segnino i numeri da soli
lobby-of = Ingresso: { $count ->
        [one] 1 giocatore
       *[other] { $count } giocatori
    }
lobby-list = Ingresso
lobby-is-empty = I nomi compaiono qui man mano che la gente entra.
waiting-to-join = In attesa
in-the-room = In sala
admit-player = Ammetti
admit-named = Ammetti { $name }
admit-all = Ammetti tutti
turn-player-away = Rifiuta
turn-away-named = Rifiuta { $name }
turn-all-away = Rifiuta tutti
rename-or-remove = Rinomina o togli
ask-remove-player = Togliere { $name }?

copied-room-link = il link
copied-tv-link = il link per un televisore
copied-own-link = il link per { $name }
copied-every-link = tutti i link
copied-some-links = i link per { $linked } su { $count } giocatori

add-a-player-heading = Aggiungi un giocatore
cards-to-deal = Cartelle da dare
add-this-player = Aggiungi giocatore
how-many-players-typed = Quanti giocatori sono?
just-one-player = Un giocatore
and-other-players = e { $count ->
        [one] un altro
       *[other] altri { $count }
    }
or-import-or-print = Oppure { $import }, o { $print }.
import-a-list-link = importa un elenco
print-cards-link = stampa le cartelle
ask-add-new-player = Aggiungere un nuovo giocatore?
add-named-player = Aggiungi { $name }
rename-a-player = Rinomina un giocatore

no-players-yet = Non c’è ancora nessuno. Aggiungi un giocatore qui sopra, o { $import }.
cards-in-by-number = Metti in gioco le cartelle per numero
card-numbers-hint = 42, oppure 1001-1300
cards-player = Giocatore
nobody-named = Senza nome
add-these-cards = Aggiungi cartelle
one-more-card-for = +1 cartella per { $name }
rename-player-named = Rinomina { $name }
remove-player-named = Togli { $name }
deal-to-those-without = Dai una cartella di { $deck } a { $count ->
        [one] 1 giocatore che non ne ha
       *[other] { $count } giocatori che non ne hanno
    }
cards-in-play-heading = { $count ->
        [one] 1 cartella
       *[other] { $count } cartelle
    } in gioco
cards-found-heading = { $count ->
        [one] 1 cartella trovata
       *[other] { $count } cartelle trovate
    }
no-card-matches = Nessuna cartella in gioco corrisponde.
cards-appear-here = Le cartelle compaiono qui dopo che le hai date. Premi +1 accanto a un giocatore per dargliene una.
change-who-holds = Cambia il giocatore della cartella { $card }
who-holds-card = Chi ha la cartella { $card }?
give-the-card = Assegna
remove-card-numbered = Togli la cartella { $card }

which-were-sold = Quali sono state vendute?
none-were-sold = Nessuna venduta
how-to-type-sold = Scrivi i numeri di tutte quelle vendute, uno per uno o a intervalli, come 100-137.
sold-puts-in = Così metti in gioco { $entering ->
        [one] 1 cartella
       *[other] { $entering } cartelle
    }.
sold-takes-out = Così togli dal gioco { $leaving ->
        [one] 1 cartella
       *[other] { $leaving } cartelle
    }.
sold-puts-in-and-takes-out = Così metti in gioco { $entering ->
        [one] 1 cartella
       *[other] { $entering } cartelle
    } e togli dal gioco { $leaving ->
        [one] 1 cartella
       *[other] { $leaving } cartelle
    }.
sold-changes-nothing = Così non cambia nulla.
correct-sold-list = Correggi l’elenco
put-sold-in-play = Mettile in gioco

door-explained = Un blocchetto ha un foglio per ogni partita della serata. Una volta stampati, i blocchetti si vendono qui, e solo quelli venduti possono vincere.
how-to-type-books = Un numero, più numeri, o un intervallo come 12-15.
empty-sells-book = Se lasci vuoto, vendi il blocchetto { $book }.
a-book-costs = Un blocchetto costa
extra-sheet-costs = Un foglio costa
set-price-first = Fissa prima il prezzo. Vale per le vendite da quel momento in poi.
went-for-nothing = { $what }: vendita a prezzo zero.
went-for-each = { $what }: vendita a { $price } al pezzo.
change-other-price = Cambia
change-price-of = Cambia il prezzo: { $what }
real-price-of-each = Prezzo davvero pagato, al pezzo
change-the-price-yes = Cambialo
count-left-over = Oppure conta ciò che è avanzato
leftover-books = Blocchetti non venduti
books-not-sold-hint = 138-150, o lascia vuoto
sell-all-others = Vendi tutto il resto
unsold-cannot-win = { $count ->
        [one] 1 blocchetto non può vincere finché non è venduto
       *[other] { $count } blocchetti non possono vincere finché non sono venduti
    }: { $numbers }
every-book-sold = Tutti i blocchetti sono venduti.
print-more-books = Stampane altri
books-sold-heading = Venduto
sales-appear-here = Ogni vendita compare qui, così puoi ristamparla o rimborsarla.
find-a-sale = Cerca un nome o un blocchetto
sales-list = Vendite
change-sale-price = Cambia il prezzo
change-paid-for = { $paid } per { $what }: cambia
reprint-sale = Ristampa
reprint-sale-of = Ristampa { $what }

pages-of-players = giocatori
pages-of-cards = cartelle
pages-of-sales = vendite
pages-of-links = link
pages-of-lobby = ingresso

own-cards-explained = Oppure hai cartelle numerate tue, che vendi ogni volta? Solo quelle vendute possono vincere.
import-own-cards = Importa le nostre cartelle
type-cards-in = Inserisci cartelle a mano
take-out-of-stock = Togli cartelle dalla scorta
go-sell-cards = Vendi le cartelle
cards-cost = { $count ->
        [1] Una cartella costa
       *[other] { $count } cartelle costano
    }
bundle-of = Cartelle in un pacchetto
bundle-costs = Il suo prezzo
add-bundle = Aggiungi un pacchetto
leftover-sheets = Fogli non venduti
leftover-cards = Cartelle non vendute
unsold-cards-cannot-win = Non vendute, quindi non possono vincere ({ $count }): { $numbers }
typed-card-number = Numero della cartella
typed-card-sheet = Il suo foglio
typed-card-numbers = I suoi numeri, riga per riga
typed-numbers-left = { $count ->
        [0] Ci sono tutti. Premi Invio e passa alla prossima cartella.
       *[other] Metti uno spazio tra i numeri. Ancora da scrivere: { $count }
    }
add-typed-card = Aggiungi questa cartella

import-heading = Importa giocatori o cartelle
import-explained = Un elenco di nomi, da un sito di biglietti, un modulo o un foglio di calcolo. Oppure cartelle che hai già, con i loro numeri.
import-drop-here = o trascinalo qui: .xlsx, .csv o testo
import-paste = Oppure incolla da un foglio di calcolo
import-paste-example =
    Nome, Cartelle
    Ada, 2
    Bruno, 3
export-players = Esporta
export-players-explained = Tutti i giocatori e le cartelle, in una tabella per un foglio di calcolo. Potrai importarla di nuovo.

import-preview-explained = Ciò che scegli o incolli compare prima qui. Non cambia nulla finché non premi «Importa».
import-preview-of = Anteprima di { $file }
import-file-unreadable = { $file } non si può leggere, o è cambiato da quando l’hai scelto. Sceglilo di nuovo.
import-reading = Lettura…
import-brings-cards = { $players ->
        [one] 1 nuovo giocatore
       *[other] { $players } nuovi giocatori
    } e { $count ->
        [one] 1 cartella
       *[other] { $count } cartelle
    }
import-brings-books = { $players ->
        [one] 1 nuovo giocatore
       *[other] { $players } nuovi giocatori
    } e { $count ->
        [one] 1 blocchetto
       *[other] { $count } blocchetti
    }
import-give-to = Assegna a
import-now = Importa
import-paid-for-books = Queste persone hanno pagato dei blocchetti
import-only-new = Importa solo le novità rispetto a un elenco precedente
import-change-game = Passa al gioco a { $balls } numeri
import-refund-these = Da rimborsare alla cassa
import-fewer-cards = Rimborsati, o in elenco con meno cartelle
import-holds-and-listed = ha { $holds }, ma l’elenco dice { $listed }
import-more-books = Più blocchetti
import-more-cards = Più cartelle
import-new-players = Nuovi
import-book-count = { $count ->
        [one] 1 blocchetto
       *[other] { $count } blocchetti
    }
import-unchanged = Non cambia nulla per { $count ->
        [one] 1 giocatore
       *[other] { $count } giocatori
    }.
import-as-stock = Sono le nostre cartelle, che giocano solo quando sono vendute
import-brings-stock = { $count ->
        [one] { $count } cartella
       *[other] { $count } cartelle
    } per la tua scorta

which-game = Quale gioco?
game-own-about = Le tue cartelle
game-make = Altre cartelle…
game-make-about = Parole, immagini o canzoni

rules-deck = Mazzo
rules-ready-made = Gioco già pronto
rules-choose-ready-made = Scegli…
rules-edit-deck = Modifica il mazzo
rules-new-deck = Nuovo mazzo

rules-title = Fasi e premi
rules-game-name = Nome della partita
rules-stage = Fase { $stage }
rules-change-pattern = : cambia la figura
rules-prize = Premio
rules-donor = Offerto da
rules-value = Valore
rules-consolation = Premio di consolazione
rules-prize-hint = 25, 50%, oppure Un cesto
rules-jackpot = Jackpot
rules-jackpot-limit = Se vinto entro l’estrazione
rules-remove-stage = Togli la fase { $stage }
rules-at-same-time = In palio insieme alla fase { $stage }
rules-jackpot-grows = Se non è vinto, cresce di
rules-grows-by-nothing = Niente
rules-limit-grows = E le estrazioni concesse crescono di
rules-grows-by-no-calls = Nessuna
rules-prize-is-no-money = «{ $prize }» non conta come denaro, quindi non si divide in caso di pari merito e non entra nel totale.
rules-limit-guide = { $count ->
        [one] Un’indicazione, per l’unica cartella ora in gioco.
       *[other] Un’indicazione, per le { $count } cartelle ora in gioco.
    } { $advice }
rules-add-stage = Aggiungi una fase
rules-winners = Gioca fino a
rules-count-of-winners = { $count ->
        [one] 1 vincitore
       *[other] { $count } vincitori
    }
rules-prize-of-place = Premio per il { $place }º vincitore
how-cards-are-marked = Come si segnano le cartelle
marked-by-calls = Qualcuno estrae
marked-by-ticks = Senza estrazione: si segna ciò che succede
marked-by-names = Senza estrazione: un nome in ogni casella
marked-by-names-once = Senza estrazione: un nome diverso in ogni casella
rules-wild = Numeri jolly
rules-wild-digit = Stessa ultima cifra del primo estratto
rules-wild-parity = Pari o dispari, come il primo estratto
rules-only-cards = Cartelle che possono vincere
rules-only-cards-hint = 1001-1300, o vuoto per tutte
rules-change-won-stage = Cambiare una fase già vinta?
rules-change-it = Cambiala
rules-change-won-game = Cambia la partita appena vinta
rules-use-in-new-game = Usa in una nuova partita
rules-name-is-taken = Nel programma c’è già una partita con questo nome. Scrivine un altro.

picker-title = Figure
picker-search = Cerca una figura
picker-draw-own = Disegna la tua
picker-calls-are-for = Ogni figura indica quante estrazioni servono con { $count ->
        [one] 1 cartella
       *[other] { $count } cartelle
    } in gioco.
picker-becomes-next-stage = Questa fase è già vinta, quindi la tua scelta diventa la fase seguente.
picker-ways = { $count ->
        [one] 1 modo
       *[other] { $count } modi
    }
picker-about-calls = { $count ->
        [one] circa 1 estrazione
       *[other] circa { $count } estrazioni
    }
picker-remove-named = Togli { $pattern }
picker-no-match = Nessuna figura corrisponde. Puoi disegnarla tu.
picker-play-on = Continua con questa
picker-new-game = Nuova partita con questa

drawing-title = Disegna una figura
drawing-squares = Caselle da segnare
drawing-square = Riga { $row }, colonna { $column }
drawing-ticket = Qui ogni riga ha i cinque numeri di una riga della cartella, senza le caselle vuote.
drawing-any = Oppure numeri qualsiasi: quanti?
drawing-turning = Si può ruotare
drawing-sliding = Può stare ovunque sulla cartella
drawing-twice = Va fatta due volte
drawing-apart = Due volte, senza caselle in comune
drawing-save = Salva e usa

big-screen-blocked = Il browser ha bloccato la finestra. Consenti i pop-up per questa pagina e riprova.

relay-is-not-on-site = Su questo sito il server non si trova.
relay-lacks-files = Al server servono dei file che non sono arrivati.

start-question = Che cosa vuoi fare?
job-call = Estrai i numeri
job-call-about = Per una sala, una casa di riposo o una videochiamata
job-print = Stampa le cartelle
job-print-about = Quante ne servono, anche a caratteri grandi
job-phones = Gioca con i telefoni
job-phones-about = Mandi un link, e tutti ricevono una cartella
job-fundraiser = Raccogli fondi
job-fundraiser-about = Prepara le partite, vendi i blocchetti e conta gli incassi
job-make = Crea le tue cartelle
job-make-about = Con parole, immagini o canzoni
job-join = Entra in una partita
job-join-about = Con il codice di chi conduce
job-alone = Gioca da solo
job-alone-about = Contro il computer
job-odds = Vedi le probabilità
job-odds-about = Quanto dura una partita?
join-by-link = Apri il link che ti ha mandato chi conduce, o inquadra il suo codice QR con il telefono.
try-sample = Prova con quattro giocatori di esempio
open-saved = Apri un file salvato
app-starts-empty = Questa app parte vuota. Per portare qui le partite di Safari, salva un file lì e aprilo qui.

who-draws = Chi estrae i numeri?
computer-draws = Il computer
computer-draws-about = Tu premi «Estrai»
cage-draws = Ho il mio sacchetto
cage-draws-about = Inserisci tu ogni numero
where-shown = Dove vedranno i numeri i giocatori?
shown-to-host = Da nessuna parte
shown-to-host-about = Li leggo io
shown-here = Su questo schermo
shown-here-about = Molto grandi, o duplicati su un televisore
shown-in-window = In una seconda finestra
shown-in-window-about = Per un proiettore o una videochiamata

card-tag-bingo = Vince
card-tag-late = In ritardo
card-tag-complete = Completa
squares-away = Meno { $count }

all-ways-to-win = { $count ->
        [one] 1 modo per vincere:
       *[other] { $count } modi per vincere:
    }
first-ways-to-win = { $count } modi per vincere. Ecco i primi { $shown }:

pager-previous = Pagina precedente: { $what }
pager-next = Pagina successiva: { $what }
pager-place = Pagina { $page } di { $pages }

draw = Estrai
say-again = Ripeti
number-pad = Tastierino
pad-ball = Il numero uscito dal sacchetto
pad-clear = Cancella il numero
pad-call = Chiamalo
start-auto-call = Automatico
leave-cage = Fai estrarre al computer

check = Controlla
scan-a-card = Inquadra una cartella
not-this-games-sheet = Non è il foglio di questa partita
compare-the-numbers = Confronta questi numeri con la cartella del giocatore: potresti aver capito male il numero della cartella.
compare-the-items = Confronta questi elementi con la cartella del giocatore: potresti aver capito male il numero della cartella.
accept-the-claim = Accetta la vincita
show-win-on-big-screen = Mostra sul maxischermo
show-board-again = Torna al tabellone

buyers-name = Nome di chi compra
no-buyers-name = Facoltativo
sell-these-books = Vendi
what-is-sold = Che cosa
whole-books = Blocchetti interi
only-sheet-for = Solo il foglio per { $game }
refund-sale = Rimborsa
refund-sale-of = Rimborsa { $what }

crew-connected = In linea
crew-connecting = Connessione…
crew-offline = Senza connessione
crew-desk-silent = Il banco non risponde
crew-room-closed = Il banco ha chiuso la sala
crew-link-broken = Questo link è incompleto, o la pagina non si è caricata tutta. Ricaricala, o richiedi il link al banco.
crew-removed = Il banco ha tolto questo dispositivo dalla squadra.

till-sheets = Fogli
till-cards = Cartelle
till-scan = Inquadra
till-books = Blocchetti
till-goods = In vendita

public-relays-silent = Nessuno dei server gratuiti risponde. Controlla di essere in rete e riprova.
site-not-set-up-for-phones = Questa copia di Bingo Hall non è predisposta per mandare le estrazioni ai telefoni. Se prima funzionava, controlla la connessione. Altrimenti chiedi a chi se ne intende di guardare sotto Avanzate, nella schermata Telefoni.
phone-connection-silent = Il collegamento per i telefoni non risponde. Controlla che questo computer sia in rete e riprova.
relay-is-silent = Il server non risponde.
relay-passes-nothing = Il server non inoltra i messaggi.
relay-address-is-unusable = Il server ha un indirizzo che questo browser non può usare.
relay-bars-topics = Il server non ammette i canali (topic) della sala.
relay-refuses-login = Il server rifiuta il nome utente o la password.
relay-is-unreachable = Il server non è raggiungibile.
relay-is-not-found = Il server non si trova.

device-has-no-voice = Questo dispositivo non ha una voce.
voice-failed = La voce non ha funzionato ({ $why }). Leggi tu gli estratti, o prova un’altra voce nelle Impostazioni.

storage-is-full = la sua memoria è piena
storage-is-silent = la memoria non risponde
browser-lacks-room-for = questo browser non ha spazio per { $file }

part-has-stopped = Una parte di Bingo Hall si è fermata, o non si è caricata. Controlla la connessione e ricarica la pagina.

hold-code-to-camera = Metti il codice QR della cartella davanti alla fotocamera.
camera-not-allowed = Il browser non ha il permesso di usare la fotocamera. Daglielo dalla barra degli indirizzi e riprova.
camera-missing = Questo dispositivo non ha una fotocamera.
camera-in-use = Un altro programma sta usando la fotocamera.
camera-needs-https = Qui non si può usare la fotocamera, perché l’indirizzo della pagina non inizia con https.
scanning-did-not-start = La lettura dei codici non è partita. Controlla la connessione.
type-number-instead = Puoi anche scrivere il numero.

### Replies

quote-never-closed = Queste virgolette non vengono chiuse.
word-is-no-command = { $word } non è un comando.
how-to-call-it = Per chiamarlo: mark { $ball }
how-to-list-commands = `help` li elenca.
after-word-comes = Dopo `{ $word }` ci vuole { $choices }.
misuse-and-usage =
    { $why }
    { -tip }Uso: { $usage }
word-not-expected = { $word } non va qui.
quote-several-words = Metti tra virgolette doppie un nome di più parole.
word-is-no-choice = { $word } non è { $choices }.
serial-on-no-card = Nessuna cartella ha il numero di serie { $serial }.
takes-one-ball = Qui va un solo numero.
not-a-count = { $word } non è un numero intero da 1 in su.
not-a-number-in-range = { $word } non è un numero intero da { $low } a { $high }.
only-a-sum-grows = Solo un jackpot in denaro può crescere.
buyer-is-a-number = Il nome di chi compra non può essere un numero. Scrivi un intervallo con il trattino, come 1-20.
raffle-prize-is-no-share = Il premio di una lotteria è una somma o un oggetto.
line-skipped-twice = Una riga è indicata due volte.

needs-a-choice = Serve { $choices }.
needs-the-word = Serve la parola `{ $word }`.
needs-a-pattern = Serve una figura.
needs-a-name = Serve un nome.
needs-a-deck = Serve un mazzo.
needs-a-card-id = Serve un numero di cartella.
needs-card-ids = Servono dei numeri di cartella.
needs-a-ball = Serve un numero estratto.
needs-a-file-name = Serve il nome di un file.
needs-a-number = Serve un numero.
needs-an-item = Serve un elemento.
needs-a-grid = Serve una griglia.
needs-the-headings = Servono le intestazioni.
needs-a-relays-address = Serve l’indirizzo di un server.
needs-a-web-address = Serve un indirizzo web.
needs-what-the-qr-code-holds = Serve il contenuto del codice QR.
needs-a-sheet = Serve il nome o il numero di un foglio.
needs-a-column = Serve il numero o l’intestazione di una colonna.
needs-line-numbers = Servono dei numeri di riga, come 3,7-9.
needs-book-numbers = Servono i numeri dei blocchetti.
needs-sheet-numbers = Servono i numeri dei fogli.
numbers-are-one-cards = I numeri sono quelli di una sola cartella: indicane una sola.
needs-ticket-numbers = Servono i numeri dei biglietti.
needs-a-date = Serve una data, come 2027-01-09.
needs-a-colour = Serve un colore.
needs-a-line-of-text = Serve una riga di testo.
needs-a-known-colour = Serve un colore come green o #c2185b.
needs-one-plain-line = Serve una sola riga di testo semplice, al massimo di { $most } caratteri.
needs-a-sum-of-money = Serve una somma di denaro.
needs-a-prize = Serve un premio.

sum-in-other-currency =
    Questa somma è in { $sign }, mentre quelle dell’archivio sono in { $own }. Scrivila in { $own }, o cambia prima la valuta.
    { -tip }Cambia la valuta in { $sign }: `set currency { $sign }`
sum-is-ambiguous = Questa somma è ambigua. Scrivila senza separatore delle migliaia e con due decimali al massimo: 1000 o 7.50.
not-a-sum = { $word } non è una somma da 0 a { $most }. { $advice }
write-a-number = Scrivi solo il numero, come 25 o 7.50.
write-a-number-or-thing = Scrivi solo il numero, come 25 o 7.50, oppure un oggetto, come "Un cesto".

goodbye = Arrivederci.
sees-the-welcome = il benvenuto
sees-the-board = il tabellone
sees-the-leaders = chi ha vinto e quante volte
only-foreseen = Era solo un’anteprima.
winners-must-now-claim = Le cartelle sono su carta o sui telefoni, quindi ora per vincere i giocatori devono annunciarlo.
file-misread = Il file è stato letto come qualcos’altro.

script-stopped = { $file } è stato fermato dopo { $count ->
        [one] { $count } comando
       *[other] { $count } comandi
    }. { $why }
script-loaded = Caricato { $file }: { $count ->
        [one] { $count } comando
       *[other] { $count } comandi
    }.
script-loaded-with-refusals = Caricato { $file }: { $count ->
        [one] { $count } comando
       *[other] { $count } comandi
    }, rifiutati: { $refused }. Vedi la riga { $line }.
script-too-long = Raggiunto il limite di { $limit } comandi per caricamento. Quelli eseguiti restano.
not-from-a-script = `{ $command }` non si può eseguire da un file caricato.
scripts-too-deep = Si supera il limite di { $depth } file uno dentro l’altro.
script-loads-itself = { $name } è già in caricamento: ricaricarlo sarebbe un giro senza fine.
script-is-a-saved-hall =
    { $name } è un archivio salvato, non uno script. Per aprirlo, ripristinalo.
    { -tip }Scrivi `restore { $name }`.

press-is-no-command = Questo non è un comando.
press-is-no-job = Questa non è un’operazione da eseguire.
press-prints-nothing-fresh = Così non si stampano cartelle nuove.
press-imports-nothing = Così non si importa nulla.
press-sells-nothing = Così non si vende nulla.
replies-left-out = Le risposte { $lost ->
        [one] a un’altra riga
       *[other] ad altre { $lost } righe
    } sono omesse: oltre alle vincite, la pagina ne tiene { $most } MB per caricamento. Il programma da terminale le mostra tutte.
reader-not-arrived = Lo strumento che legge i file non è arrivato, o si è fermato. Controlla la connessione.
relay-gave-no-answer = La sala online non è riuscita a collegarsi. Controlla la connessione e riprova.
page-has-no-file = La pagina non ha il file { $file }, o è cambiato da quando l’hai scelto. { $how }
choose-file-with-script = Sceglilo o trascinalo insieme al file che lo nomina.
choose-or-drop-file = Sceglilo, o trascinalo sulla pagina.
another-tab-runs-hall = Questo archivio è gestito da un’altra scheda. Prendi il comando per fare modifiche qui.
too-many-jobs = Nella pagina, un caricamento avvia al massimo { $most } tra simulazioni, stampe ed esportazioni.
job-simulating = Simulazione…
job-working-out = Calcolo in corso…
job-making-pages = Preparazione delle pagine…
job-making-file = Preparazione del file…
kept-hall-unread = Impossibile leggere quell’archivio dalla memoria di questo browser.

paused-for-another-hall = è stato aperto un altro archivio
paused-for-winner = c’è un vincitore
paused-for-shout = c’è stato un annuncio
paused-for-claim = qualcuno ha dichiarato una vincita
paused-for-interlude = il maxischermo sta mostrando altro
paused-for-game-end = la partita è finita
paused-for-call-taken-back = un estratto è stato ritirato
paused-for-last-ball = non ci sono più numeri

nobody-without-cards =
    Nessun giocatore è senza cartelle.
    { -tip }`deal N to NAME` ne dà altre a un giocatore.
how-to-keep-their-prize =
    Per lasciargli il premio, annulla, e toglilo dopo questa partita.
    { -tip }Annulla: `undo`
their-cards-left-play = Non più in gioco: { $cards }.
their-other-cards-went = Via anche { $count ->
        [one] { $count } cartella
       *[other] { $count } cartelle
    } di altri mazzi.
card-has-a-twin = La cartella { $card } ha gli stessi { $noun ->
        [item] elementi
       *[number] numeri
    } della cartella { $other }, quindi finiranno a pari merito.
more-twins = Lo stesso vale per { $count ->
        [one] un’altra cartella
       *[other] altre { $count } cartelle
    }.
users-and-cards = { $users ->
        [one] { $users } giocatore
       *[other] { $users } giocatori
    }, { $cards ->
        [one] { $cards } cartella
       *[other] { $cards } cartelle
    }.
cards-with-no-holder = Senza giocatore: { $cards }
player-holds-cards = { $name } ha: { $cards }.
how-to-display-others = `display card ID` mostra { $count ->
        [one] l’altra
       *[other] le altre { $count }
    }.
heading-of-card = { $card }, { $whose }.
heading-of-printed-card = { $card } (n. di serie { $serial }), { $whose }.
heading-of-imported-card = { $card } (importata), { $whose }.
heading-card-of-book = Cartella { $card } del blocchetto { $book }
heading-not-in-play = non in gioco

books-replace-listed-cards = Ciò che hanno comprato prende il posto di { $count ->
        [one] { $count } cartella
       *[other] { $count } cartelle
    } che un elenco precedente aveva dato a queste persone.
namesakes-told-by-order = I giocatori di nome { $name } si distinguono dall’ordine nel file. Controlla che le nuove cartelle vadano a quello giusto.
new-ids-given = Nuovi numeri di cartella: { $ids }.
new-id-of-serial = { $serial } è la cartella { $card }
new-id-of-held-line = la riga { $line } ({ $holder }) è la cartella { $card }
new-id-of-line = la riga { $line } è la cartella { $card }
cards-numbered-in-order = Il file non dà numeri di serie, quindi le cartelle sono numerate in ordine, da 1 a { $last }.
cards-lack-serials = Manca il numero di serie su { $count ->
        [one] { $count } cartella
       *[other] { $count } cartelle
    }. Ognuna riceve un numero di cartella, da scriverci sopra. Esportando li trovi tutti.
more-for-players = { $what ->
        [books] Più blocchetti per: { $players }.
       *[cards] Più cartelle per: { $players }.
    }
players-held-some-already = { $what ->
        [books] Avevano già dei blocchetti, e ora ne hanno di più: { $players }.
       *[cards] Avevano già delle cartelle, e ora ne hanno di più: { $players }.
    }
players-hold-too-many = { $what ->
        [books] Hanno più blocchetti di quanti ne dà ora l’elenco, e li tengono finché non li ritiri: { $players }.
       *[cards] Hanno più cartelle di quante ne dà ora l’elenco, e le tengono finché non le togli: { $players }.
    }
holds-and-listed = ne ha { $holds }, in elenco { $listed }
listed-cards-left-in-play = Già in gioco, senza modifiche: { $count ->
        [one] { $count } cartella
       *[other] { $count } cartelle
    }.
undo-and-import-again =
    Per importare solo le novità, annulla e importa di nuovo il file.
    { -tip }Scrivi `undo`, e aggiungi `again` al comando.
nothing-imported-from = Non è stato importato nulla da { $file }.
add-again-to-import = { -tip }Per importare solo le novità, aggiungi `again` al comando.
everyone-has-their-order = Tutti in questo file hanno già ciò che hanno ordinato.
every-card-is-in-stock = Tutte le cartelle di questo file sono già nella tua scorta.
line-has-no-card = Qui c’è un giocatore, ma nessuna cartella.
stock-has-sheets = Le cartelle sono su { $count ->
        [one] { $count } foglio, che la cassa può vendere intero
       *[other] { $count } fogli, che la cassa può vendere interi
    }.
everyone-already-here = Tutte le persone di questo file ci sono già.

song-files-not-found = { $count ->
    [one] Il file di una canzone non è stato trovato.
   *[other] I file di { $count } canzoni non sono stati trovati.
  }
host-plays-the-songs = Queste canzoni le fai ascoltare tu. Il banco mostra qual è la prossima, e la sala lo scopre solo quando lo sveli.

cards-have-no-centre = Queste cartelle non hanno un centro libero in cui metterlo.
deck-link-does-not-travel = Questo link non porta a un Bingo Hall che gli altri possano raggiungere. Per mandare il mazzo altrove, salvalo come file.
help-link-deck = Crea un link con cui un altro conduttore può aprire e modificare un mazzo.
media-files-missing = { $count ->
        [one] { $count } file di immagine o audio manca o è danneggiato.
       *[other] { $count } file di immagini o audio mancano o sono danneggiati.
    } Quegli elementi hanno solo il testo.
see-lines-of-file = { $count ->
        [one] Vedi la riga { $lines } di { $file }.
       *[other] Vedi le righe { $lines } di { $file }.
    }
draft-mends-deck = Così correggi { $name }. Ogni cartella tiene i suoi elementi.
draft-replaces-deck = Prende il posto di { $name }, di cui nessuno ha ancora le cartelle.
draft-is-new-deck = Sarà un nuovo mazzo, { $name }, { $because }
list-is-new-deck = È un nuovo mazzo, { $because }
because-cards-are-out = perché delle cartelle di { $old } sono già state date, stampate o mandate con un link, e { $why }. Quelle cartelle cambierebbero, quindi { $old } resta com’era.
list-too-short-to-differ = Con un elenco così corto, { $sets ->
        [one] tutte le
       *[other] alcune delle
    } { $cards } cartelle hanno gli stessi elementi in un altro ordine, e fanno cartella piena a pari merito. Con { $enough } elementi non succederebbe.
balls-of-deck = { $count } { $noun ->
        [item] elementi
       *[number] numeri
    }
deck-on-cards = { $balls } su cartelle { $size }
deck-on-cards-with-free-centre = { $balls } su cartelle { $size } con il centro libero
deck-already-here = Il mazzo { $name } c’è già.
cards-keep-their-items = Ogni cartella tiene i suoi elementi.
how-to-use-deck = { -tip }Gioca con questo mazzo: `use deck { $deck }`
deck-already-in-use = Questa partita si gioca già con { $deck }.
deck-outside-programme =
    È fuori programma: la prossima partita in programma resta { $game }.
    { -tip }`next game` la avvia.
how-to-deal-deck =
    Nessuna cartella di { $deck } è in gioco.
    { -tip }Dai una cartella a ogni giocatore: `deal 1 each`
cards-no-longer-match-deck =
    Le cartelle di { $deck } stampate o mandate con un link non corrispondono più al mazzo, perché { $why }. «Rifai» riporta il loro elenco.
    { -tip }Rifai: `redo`
listed-deck = { $deck }: { $summary }; { $cards ->
        [one] { $cards } cartella
       *[other] { $cards } cartelle
    } in gioco
listed-deck-in-use = { $deck } (in uso)

takings-page-subject = Incassi della serata { $evening }
takings-page-dated = Incassi: { $date }
printing-sells-no-books =
    Questi blocchetti non possono vincere finché non sono venduti.
    { -tip }Per quelli venduti, scrivi `sell books { $numbers }`.
books-on-paper-twice = Ora ognuno è stampato due volte, ma può comunque vincere una volta sola.
printing-plays-no-cards =
    Queste cartelle non possono ancora vincere.
    { -tip }Usa queste cartelle: `add card { $ids }`
link-for-this-network = Solo i telefoni su questa rete possono aprirlo.
link-for-no-phone =
    I telefoni non possono aprirlo. Indica prima l’indirizzo pubblico della pagina.
    { -tip }Scrivi `set address URL`.
link-has-no-pictures = Le immagini non stanno in un link, quindi un telefono mostra solo le parole di { $deck }. Per le immagini, stampa le cartelle.
links-too-long-for-players =
    Non c’è un link per { $players }: le parole sulle loro cartelle superano il limite di { $limit } caratteri di un link. Stampa quelle cartelle.
    { -tip }Oppure mettine meno in ogni link, con `link card IDS`.
links-open-one-deck = Questi link aprono le cartelle di { $deck }. Ogni mazzo ha i suoi link.
links-open-one-game = Questi link aprono solo i fogli di questa partita. Nella sala online, il link personale di chi compra apre ogni foglio al suo turno.
links-column-name = Nome
links-column-ids = Numeri di cartella
links-column-link = Link

exported-cards = i giocatori e le cartelle
exported-links = i link
exported-report = il resoconto
exported-takings = gli incassi
exported-programme = il programma
exported-kept-hall = l’archivio conservato
exported-room = l’archivio e la sua sala online
exported-deck = il mazzo { $deck }
file-can-run-room = Chi ha questo file può gestire la sala.
built-in-deck-not-exported = { $deck } è di serie, quindi c’è in ogni Bingo Hall.

untitled-hall = Archivio { $number }
summary-of-hall = { $deck }, { $users ->
        [one] { $users } giocatore
       *[other] { $users } giocatori
    }, { $cards ->
        [one] { $cards } cartella
       *[other] { $cards } cartelle
    }, partita { $game } con { $calls ->
        [one] { $calls } estrazione
       *[other] { $calls } estrazioni
    }
damaged-hall-not-opened =
    { $what }, { $damage }.
    L’archivio aperto non è stato toccato.
hall-saved = Salvato { $file }: { $summary }.
to-salvage-changes = aprire { $count ->
        [one] l’unica modifica
       *[other] le { $count } modifiche
    } prima di quella riga
hall-restored = Ripristinato { $file }: { $summary }.
hall-salvaged = Ripristinato { $file } fino alla riga { $line }: { $summary }.
empty-hall-opened = Aperto un archivio vuoto ({ $variant }).
file-lacks-room-link =
    Il file non contiene il link della sua sala online. Aprendo la sala se ne crea uno nuovo, e chi era entrato rientra con il suo link personale.
    { -tip }Apri la sala: `live on`
its-room-is-closed =
    La sua sala online è chiusa. Quando la apri avrà lo stesso link.
    { -tip }Apri la sala: `live on`
last-hall-kept =
    L’archivio di prima è conservato.
    { -tip }Torna all’archivio di prima: `reopen { $number }`
no-halls-kept = Non ci sono altri archivi conservati.
listed-hall = { $number }. { $title }: { $summary }. Ultima modifica: { $changed }.
no-such-kept-hall =
    Nessun archivio conservato ha questo numero.
    { -tip }`halls` li elenca.
hall-reopened = Riaperto l’archivio { $title }: { $summary }.
hall-renamed = { $old } ora si chiama { $title }.
hall-deleted = Eliminato l’archivio { $title }.

step-and-more-changes = { $first }, e { $count ->
        [one] un’altra modifica
       *[other] altre { $count } modifiche
    }
step-undone = Annullato: { $step }.
step-redone = Rifatto: { $step }.
no-step-to-undo = Non c’è nulla da annullare.
no-step-to-redo = Non c’è nulla da rifare.
history-undid = Annullato: { $what }
history-redid = Rifatto: { $what }
history-printed-deck = Stampa: { $cards } di { $deck }
history-printed-cards = Stampa: { $cards }
history-printed-books = Stampa di { $count ->
        [one] { $count } blocchetto
       *[other] { $count } blocchetti
    }
history-handed-out = Cartelle distribuite: ora i giocatori annunciano la vincita
history-linked = Creati i link alle cartelle di { $deck }
history-has-more = Ci sono modifiche precedenti. `history N` elenca le ultime N.
history-is-empty = In questo archivio non è ancora successo nulla.
history-undone = { $what } (modifica annullata)

open-the-room-first =
    La sala online è chiusa. Prima aprila.
    { -tip }Apri la sala: `live on`
how-to-open-the-room =
    La sala online è chiusa.
    { -tip }Apri la sala: `live on`
room-has-new-link = La sala ha un nuovo link, e quello vecchio non funziona più. { $phones } A un televisore serve il nuovo link per la TV.
phones-move-over = I telefoni già entrati si spostano da soli.
phones-need-new-links = Chi era entrato rientra con il suo nuovo link personale.
room-is-open = La sala online è aperta.
room-is-on-public-relays = Passa da server gratuiti gestiti da altri. Non possono leggere la partita e non garantiscono nulla. Accoglie { $most } telefoni e non manda immagini.
too-many-phones-for-public-relays = I server gratuiti accolgono { $most } telefoni, e questo archivio ne ha { $count }.
room-is-open-with-code = La sala online è aperta. Il codice è { $code }.
lobby-and-players-so-far = { $lobby }. Finora: { $players ->
        [one] { $players } giocatore
       *[other] { $players } giocatori
    }.
waiting-to-be-admitted = In attesa di entrare: { $names }.
hands-kept-until-next-game = Chi ha delle cartelle le tiene fino alla prossima partita.
hands-changed = Giocatori le cui cartelle sono cambiate: { $count }.
nobody-so-named-waits = Non c’è nessuno di nome { $name } in attesa.
nobody-waits = Non c’è nessuno in attesa.
players-turned-away = Ingresso rifiutato a { $names }.

helper-did = { $helper }: { $what }
no-helpers =
    Non ci sono aiutanti.
    { -tip }Per averne uno, scrivi `live helper` e door, checker, caller o spare.
helper-has-not-come = { $helper }, il cui link non è ancora stato aperto.
link-for-helper = Con questo link un dispositivo diventa { $helper }. Funziona una volta sola.
spare-is-trusted = Una riserva ha tutto l’archivio e può gestirlo. Apri questo link solo su un dispositivo fidato.
room-is-for-helpers = Ora la sala online è aperta, con l’ingresso chiuso ai giocatori.
no-such-helper = { $helper } non esiste.
removed-spare-has-secret =
    Ha ancora la sua copia, e potrebbe prendere il comando della sala finché questa non ha un nuovo link.
    { -tip }Crea un nuovo link: `live new link`
helpers-link-used = Questo link è stato aperto su un altro dispositivo, e funziona una volta sola. Chiedine uno nuovo al banco.
helpers-link-stale = Questo link non funziona più. Chiedine uno nuovo al banco.
not-this-helpers-job = Non rientra nei compiti di questo dispositivo.
helper-was-behind = { $role ->
        [door] Non fatto: il prezzo o la serata sono appena cambiati. Ricontrolla e riprova.
       *[other] Non fatto: la partita era andata avanti. Ricontrolla e riprova.
    }
type-its-number = { $goods ->
        [card] Scrivi il numero della cartella.
       *[book] Scrivi il numero del blocchetto.
    }
no-card-has-that-number = Nessuna cartella e nessun blocchetto ha il numero { $typed }.
only-the-desk-accepts = Solo il banco può accettare una vincita.
card-has-no-claim = Questa cartella non vince nulla di ciò che è ancora in palio.
claim-is-at-the-desk = La vincita dichiarata è arrivata al banco.
desk-has-a-cage = I numeri escono da un sacchetto, quindi qui non si estrae.
take-the-step-first = Prima premi «{ $step }».
no-step-is-due = La partita è ancora in corso.
answer-at-the-desk = { $why } Prima rispondi dal banco.
last-change-is-anothers = L’ultima modifica non è stata fatta da questo dispositivo, quindi solo il banco può annullarla.
call-said-again = Ripetuto l’ultimo estratto.
sale-entered-again = A questo archivio mancava un’operazione di { $helper }, che ora è registrata. { $what }
sale-left-behind = A questo archivio manca una vendita o un rimborso di { $helper }, e non è possibile registrarlo. { $why } Il contante di quella cassa non coinciderà con gli incassi.
this-is-no-spare = Questo dispositivo non ha la copia di riserva di un archivio da cui prendere il comando.
the-spares-copy = La copia della riserva
this-device-has-taken-over = Ora la partita è gestita da questo dispositivo: { $summary }. Telefoni, aiutanti e televisore lo seguono da soli.
another-device-has-taken-over = Un altro dispositivo ha preso il comando della partita, quindi questo si è fermato. Ciò che aveva è in Archivio, sotto Archivi precedenti: { $summary }. Quello che è stato fatto qui da quando i due hanno perso il contatto si trova solo lì.
room-had-gone-further = La sala era più avanti di questo archivio{ $count ->
        [0] { "" }
        [one] , di 1 modifica
       *[other] , di { $count } modifiche
    }.
room-was-in-later-game = Era arrivata fin qui: { $game }, con { $calls ->
        [one] 1 estrazione
       *[other] { $calls } estrazioni
    }. Qui mancano le partite e i premi nel mezzo: non rigiocarle e non pagarli di nuovo.
room-had-more-calls = I telefoni hanno questi estratti, che qui mancano: { $balls }.
room-had-a-riddle = La risposta dell’ultima estrazione non era stata mostrata, quindi i telefoni non la conoscono. Inseriscila a mano.
room-had-winners = Un premio era stato dato a { $winners }. Non pagarlo due volte.
catch-up-first =
    La sala era più avanti di questo archivio. Scegli prima se aggiungere ciò che manca.
    { -tip }Aggiungilo: `live catch up`
nothing-to-catch-up = Questo archivio ha tutto ciò che ha avuto la sala.
carrying-on-from-here = Si continua dal punto in cui è questo archivio.
caught-up-with-calls = In pari con la sala: { $count ->
        [one] 1 estrazione aggiunta
       *[other] { $count } estrazioni aggiunte
    }.
room-had-other-rules = La sala giocava per altre figure. Impostale prima di continuare a estrarre.
prize-could-not-be-entered = Non è stato possibile registrare un premio già dato. Accetta di nuovo quella vincita, e non pagarla due volte.

loose-card-not-valid = { $file } non è una cartella valida.
no-loose-card = Non c’è una cartella singola da segnare. `random` ne crea una, e `open FILE` ne legge una.
calls-marked-nothing = { $count ->
        [one] { $count } estrazione non ha
       *[other] { $count } estrazioni non hanno
    } segnato nulla.
loose-card-has-no-undo = Su questa cartella non c’è nulla da annullare.
loose-card-has-no-bingo = Niente bingo.
loose-card-has-bingo = BINGO! Ha completato { $way }.
loose-card-won-on-call = BINGO! Ha completato { $way }. Ha vinto all’estrazione { $call }, con { $ball }.
loose-card-opened = Aperta una cartella
loose-card-marked = Segnato: { $balls }

wilds-not-modelled = Il calcolo non considera i numeri jolly: con quelli la partita è più breve.
bars-not-modelled = Il calcolo non considera le regole che escludono un vincitore dai premi seguenti.
no-caller-has-no-odds = Una partita senza estrazione non ha probabilità. La durata dipende da ciò che succede, non dalla sorte.
stand-up-has-only-odds =
    Per il bingo in piedi ci sono le probabilità della sala, ma non la simulazione né le possibilità dei giocatori.
    { -tip }Scrivi `odds CARDS`.
stand-up-needs-known-cards = Nel bingo in piedi l’archivio deve conoscere ogni cartella, quindi un link per chiunque non va bene. Apri la sala.
skipping-not-modelled = Il calcolo non considera le colonne saltate: ogni numero conta come un’estrazione.
odds-are-for-last-prize = È l’ultimo dei premi in palio insieme. Per un altro, aggiungi `pattern` e il suo nome.
odds-let-faces-repeat = Il calcolo ammette due cartelle uguali. Quelle date ai giocatori non lo sono mai, quindi con un elenco così corto vincono un po’ prima.
chances-of-unheld-cards = Cartelle senza giocatore
chances-need-cards = Non ci sono cartelle in gioco.

limit-of-cards-in-a-pdf = cartelle in un PDF
limit-of-cards-in-a-game = cartelle in una partita
limit-of-simulated-games = partite simulate

how-to-get-more-help = `help COMMAND` spiega meglio un comando.
term-ball = 51, G51, g-51 o G 51. In un tuo mazzo, il testo di un elemento, o #7 per il settimo. In un elenco, separali con spazi o virgole.
term-ids = Un numero di cartella, un elenco, o un intervallo come 1001-1300.
term-numbers = Di blocchetti, fogli o biglietti, scritti come IDS.
term-name = Un giocatore: una parola, o più parole tra virgolette doppie. Le maiuscole non contano.
term-game = Il nome di una partita in programma.
term-deck = 75, 90, 80, 30, o il nome di un tuo mazzo.
term-text = Una parola, o più parole tra virgolette doppie.
term-p = Il nome di una figura, come four-corners.
term-grid = Le righe dall’alto, separate da /: #...#/...../...../...../#...#
term-prize = Una somma come 25, 7.50 o 50 euro, una quota delle vendite della partita come 50%, o un testo come "Un cesto".
term-file = Una parola, o tra virgolette doppie. Dove non può seguire altro, il resto della riga.
term-column = Il numero di una colonna a partire da 1, un intervallo come 3-27, o la sua intestazione.
term-use = name, first-name, last-name, count, ids, serial, status, email, cell o unused.
term-lines = Numeri di riga e intervalli senza spazi, come 3,7-9.

topic-players-and-cards = Giocatori e cartelle
help-add-user = Aggiunge giocatori, tutti o nessuno. Con deal, ognuno riceve N cartelle con numeri nuovi.
help-add-card = Mette in gioco delle cartelle, tutte o nessuna. Senza un nome, restano senza giocatore.
help-deal = Mette in gioco N cartelle con numeri nuovi. Con each, ne riceve N ogni giocatore che non ne ha di questo mazzo.
help-remove-user = Toglie un giocatore, e anche le sue cartelle.
help-remove-card = Toglie delle cartelle dal gioco.
help-give = Cambia il giocatore di cartelle già in gioco. Le loro vincite restano.
help-rename-user = Cambia il nome di un giocatore.
help-display = Elenca i giocatori e le loro cartelle.
help-display-user = Mostra le cartelle di un giocatore.
help-display-card = Mostra una cartella qualsiasi con i suoi segni, e di chi è.

topic-calling = Estrazione
help-draw = Estrae un numero non ancora uscito e lo segna. Un numero estratto e poi ritirato esce di nuovo per primo.
help-mark = Segna numeri estratti altrove. Un numero ripetuto dà un avviso, e non conta come estrazione.
help-unmark = Ritira un estratto sbagliato. Gli altri restano nel loro ordine.
help-correct = Mette il numero giusto al posto di un estratto sbagliato.
help-calls = Elenca le estrazioni in ordine.
help-nearest = Dice chi è vicino, e quali numeri chiuderebbero la partita.
help-new-game = Termina questa partita e cancella i segni. Giocatori e cartelle restano. Anche le regole, se non ne dai altre come in plan.

topic-claims = Vincite
help-check = Giudica una cartella, per ogni premio in palio: vince (win), in ritardo (late), non vince (no-win) o non in gioco (not-in-play). Non cambia nulla.
help-check-paper = Giudica i numeri letti da una cartella da negozio.
help-accept = Dà alle cartelle vincenti il premio della fase, o una sua parte. Tra più premi in palio insieme, ognuna riceve quelli indicati, oppure tutti quelli che vince e che erano ancora in palio all’ultimo estratto.
help-accept-paper = Fa lo stesso per una cartella da negozio.
help-withdraw = Revoca una vincita accettata, per tutti i premi in gioco salvo diversa indicazione.
help-withdraw-paper = Fa lo stesso per una cartella da negozio.
help-daub = In una partita senza estrazione, indica le caselle segnate su una cartella, per esempio di carta.
help-turn-down = In una partita senza estrazione, respinge la vincita dichiarata da una cartella.
help-winners = Elenca chi ha ogni premio di questa partita, e ogni cartella che il computer ha individuato.

topic-this-games-rules = Le regole di questa partita
help-pattern = Stabilisce che cosa vince, fase per fase. Con and, i premi sono in palio insieme. La stessa figura ripetuta è per una cartella che non l’ha ancora vinta. I premi restano con le loro figure, e le fasi tengono i loro vincitori fino alla prima che cambia.
help-patterns = Elenca le figure, o disegna quelle che corrispondono.
help-define-pattern = Aggiunge una figura tua. Con apart, le sue due posizioni non hanno caselle in comune. Con 90 numeri, la griglia può indicare i numeri di una cartella, cinque per riga, oppure puoi dire quanti numeri qualsiasi bastano.
help-remove-pattern = Toglie una figura tua.
help-play-to = Gioca per l’ultima figura della partita finché non ha quel numero di vincitori, con gli eventuali premi in ordine di arrivo.
help-next-stage = Continua per la figura seguente, che viene subito verificata sugli stessi estratti.
help-previous-stage = Torna indietro di una fase, per esempio dopo un estratto sbagliato.
help-prize = Stabilisce il premio di questa fase, o di un’altra.
help-jackpot = Mette un jackpot sull’ultima fase, o su un’altra. Dopo N estrazioni, il premio della fase fa da consolazione. In plan, un jackpot con step cresce di quella somma, e con plus il suo limite cresce delle estrazioni indicate, dopo ogni serata in cui si raggiunge il limite senza che sia vinto; carried dice quante volte è successo, e from da dove è partito il limite, se l’ultimo numero ne ha fermato la crescita.
help-wild = Fa sì che il primo estratto liberi tutti i numeri simili.
help-only = Limita questa partita ad alcune delle cartelle in gioco.
help-rules = Mostra le regole di questa partita e il regolamento. Con delle regole come in plan, sostituisce tutte quelle della partita.

topic-decks = Mazzi
help-define-deck = Crea un mazzo da un elenco di elementi, o corregge quello con questo nome. Le cartelle sono 5x5 salvo diversa indicazione. Con wordless mostrano le immagini senza testo, e con songs la sala deve indovinare ciò che fai ascoltare. L’uso di una colonna è text, clue, second-line, picture, sound, start, length o unused.
help-use-deck = Sceglie il mazzo di questa partita, se non è ancora stato estratto nulla. I giocatori restano. Ogni mazzo ha le sue cartelle e i suoi numeri di cartella.
help-decks = Elenca i mazzi, o gli elementi di un mazzo.
help-export-deck = Scrive un tuo mazzo in un solo file, con immagini e audio, che define deck sa leggere.

help-remove-deck = Toglie un tuo mazzo con cui non si è mai giocato.

topic-house-rules = Regolamento
help-set-declare = Come si scopre chi vince: con auto lo vede il computer, con claim lo gridano i giocatori. Se non lo imposti, è auto finché le cartelle non sono su carta o sui telefoni.
help-set-last-number = Se la vincita deve includere l’ultimo estratto. Se non lo imposti, no.
help-set-skip-columns = Se draw salta le colonne che la fase non usa. Se non lo imposti, no.
help-set-split = Divide un premio a pari merito per cartella o per giocatore. Se non lo imposti, per cartella.
help-set-one-prize = Fa vincere a ogni giocatore al massimo un premio per partita. Se non lo imposti, non vale.
help-set-fresh-row = Impedisce a una riga che ha vinto di vincere il premio seguente. Se non lo imposti, non vale.
help-set-currency = Il simbolo mostrato con le somme di denaro.
help-set-coin = La moneta più piccola, a cui si arrotondano per difetto i premi divisi. Se non la imposti, 0.01.
help-set-title = Dà un nome all’archivio, per il maxischermo e il resoconto.
help-set-language = Imposta la lingua di ciò che la sala vede e sente.
help-set-address = Dove i telefoni trovano la pagina, per i link e i codici QR.

topic-the-evening = La serata
help-plan = Aggiunge una partita al programma, o sostituisce quella con questo nome. Con now, cambia anche quella partita, se è iniziata e non ha estrazioni. Un archivio senza valuta prende il simbolo da una somma. Con no-caller, ognuno segna la sua cartella.
help-remove-game = Toglie una partita dal programma.
help-rename-game = Cambia il nome di una partita in programma.
help-move-game = Sposta una partita in un altro punto del programma.
help-programme = Elenca le partite in programma.
help-next-game = Termina questa partita e inizia la prossima del programma. Se non è ancora uscito nessun numero, quella è già sul banco.
help-play = Termina questa partita e ne inizia una in programma.
help-report = Elenca partite, vincitori e premi pagati di questa serata, o di tutte.
help-review = Mostra la partita N dell’archivio, contando tutte le serate: le estrazioni in ordine, le cartelle in gioco e i vincitori.
help-new-evening = Termina questa partita e fa ripartire programma e resoconto dalla partita 1. Giocatori e cartelle restano.

topic-paper-phones-and-spreadsheets = Carta, telefoni e fogli di calcolo
help-print = Crea un PDF di cartelle. Le mette in gioco solo con play. Con browser, le stampa la pagina stessa. Le parole da playful in poi cambiano l’aspetto delle cartelle, non il contenuto.
help-print-fresh = Stampa N cartelle con numeri di cartella mai usati in questo archivio.
help-print-sheet = Stampa un foglio per chi estrae.
help-print-programme = Stampa le figure del programma.
help-link-user = Dà il link che apre le cartelle di un giocatore su un telefono.
help-link-card = Dà il link che apre queste cartelle.
help-link-anyone = Dà un solo link per questa partita, che assegna una cartella a chiunque lo apra, senza sala online. L’archivio non conosce quelle cartelle.
help-import = Legge un elenco di giocatori, o di cartelle con i loro numeri, tutto o niente. Con again, importa solo le novità. Con books, vende a ognuno i blocchetti che gli dà l’elenco. Con stock, le cartelle sono le tue e giocano solo quando sono vendute. Se hai una scorta, un elenco di ordini viene venduto da quella. Con paper, le cartelle sono in mano ai giocatori, che quindi annunciano la vincita. Le altre parole dicono come leggere il file, e guess dimentica quelle date in precedenza.
help-export-cards = Scrive giocatori e cartelle in un CSV che import sa leggere.
help-export-links = Scrive il link di ogni giocatore in un CSV.
help-export-report = Scrive il resoconto di questa serata in un CSV.
help-export-reports = Fa lo stesso per tutte le serate.
help-export-programme = Scrive il programma come script da caricare la prossima volta, con il prezzo del blocchetto e ogni jackpot come sarà allora.

topic-keeping-a-hall = Conservare un archivio
help-undo = Annulla l’ultima modifica. Un comando è un passo, e lo è anche un caricamento.
help-redo = Rifà ciò che è stato annullato.
help-history = Elenca le ultime 50 modifiche, o le ultime N, con correzioni e orari.
help-save = Scrive tutto l’archivio, con la sua cronologia, ma senza il link della sala online.
help-restore = Apre un archivio salvato. Quello aperto viene conservato.
help-salvage = Apre la parte intatta di un archivio salvato che è danneggiato.
help-new-hall = Apre un archivio vuoto, a 75 numeri salvo diversa indicazione. Dopo il gioco possono seguire regole come in plan. L’archivio di prima viene conservato.
help-halls = Elenca gli archivi conservati.
help-reopen = Apre un archivio conservato. Quello aperto viene conservato.
help-rename-hall = Dà un titolo a un archivio conservato.
help-export-hall = Scrive in un file un archivio conservato, anche uno che non si apre.
help-delete-hall = Elimina per sempre un archivio conservato.

topic-one-card = Una cartella
help-random = Crea una cartella singola a 75 numeri, fuori dall’archivio.
help-open = Legge una cartella singola e dice se ha fatto bingo.
help-update = Segna la cartella singola, conta le estrazioni che non hanno segnato nulla e dice a quale ha vinto.
help-update-undo = Annulla l’ultima modifica alla cartella singola.

topic-odds = Probabilità
help-sim = Simula partite con cartelle nuove, per la figura di questa fase salvo diversa indicazione.
help-odds = Dà le probabilità per una sala. Le opzioni aggiungono la durata della partita, le possibilità di un giocatore, un limite per il jackpot e le estrazioni a cui escono i premi seguenti.
help-chances = Dà le possibilità di ogni giocatore di vincere questa fase da qui in poi.

topic-in-the-page = Nella pagina
help-auto = Estrae un numero ogni volta che passano i secondi indicati.
help-pause = Ferma l’estrazione automatica.
help-audience = Apre il maxischermo.
help-show-card = Mostra sul maxischermo una cartella controllata, fino alla prossima estrazione.
help-show-winners = Mostra sul maxischermo i vincitori di questa fase, fino alla prossima estrazione.
help-show-leaders = Mostra chi ha vinto in questa serata, e quante volte.
help-show-answer = Mostra sul maxischermo a quale elemento corrisponde un indizio o un audio.
help-show-board = Rimette il tabellone sul maxischermo.
help-voice = Legge ogni estratto ad alta voce, o smette di farlo.
help-theme = Cambia i colori.

topic-books-and-takings = Blocchetti e incassi
help-print-books = Stampa N blocchetti, numerati di seguito all’ultimo, ognuno con un foglio da 1 a 6 cartelle per ogni partita in programma. Non ne mette in gioco nessuno. Con by-game, le pagine di ogni partita stanno insieme, per la carta colorata.
help-reprint-books = Ristampa dei blocchetti, con le stesse cartelle.
help-set-price = Fissa il prezzo di un blocchetto, di un foglio extra, di una cartella o di N cartelle insieme, per le vendite da ora in poi. Per le cartelle si applica la combinazione più conveniente. Una somma di 0 toglie il prezzo.
help-reprice = Corregge il prezzo a cui è stato venduto ogni blocchetto, foglio extra o cartella: lo porta al prezzo fissato, salvo diversa indicazione. Senza numeri li prende tutti, se sono stati venduti a un solo prezzo, altrimenti quelli venduti prima che ci fosse un prezzo.
help-sell-books = Vende dei blocchetti, tutti o nessuno, così ogni foglio gioca nella sua partita. Un nome nuovo diventa un giocatore.
help-unsell-books = Ritira dei blocchetti e toglie il loro prezzo dagli incassi.
help-sell-sheets = Vende come extra il foglio di una partita, da ognuno di questi blocchetti avanzati.
help-unsell-sheets = Ritira dei fogli extra.
help-books = Dice quali blocchetti sono venduti, e dove non corrispondono più al programma.
help-check-book = Giudica il foglio di un blocchetto per questa partita, in base alla sua cartella migliore.
help-check-code = Giudica la cartella il cui codice QR contiene questo testo, o il foglio su cui si trova.
help-planner = Dà la durata della serata, e i blocchetti da vendere per coprire i premi.
help-takings = Dà vendite, premi, spese, donazioni e utile, per ogni partita e per la serata.
help-takings-add = Registra altre entrate o uscite, come i biglietti della lotteria o l’affitto della sala.
help-takings-remove = Toglie una di queste righe.
help-print-takings = Stampa la pagina per il tesoriere.
help-export-takings = La scrive in un CSV.

topic-cards-that-you-own = Le cartelle di tua proprietà
help-add-stock = Mette delle cartelle nella scorta: quelle che corrispondono ai numeri di cartella, o una sola con i suoi numeri, riga per riga.
help-remove-stock = Toglie delle cartelle dalla scorta, per esempio quelle perse.
help-sell-cards = Vende cartelle tue o stampate da te, o fogli interi, tutto o niente. Giocano fino alla fine della serata. Con all, vende tutte le cartelle tranne quelle che indichi.
help-unsell-cards = Ritira delle cartelle e toglie il loro prezzo dagli incassi.
help-stock = Dice quali cartelle sono vendute.
topic-the-raffle-and-the-cause = La lotteria e l’iniziativa
help-raffle-tickets = Estrae un biglietto non ancora uscito in questa serata, per l’eventuale premio indicato. Davanti a ogni gruppo di numeri può esserci un colore.
help-raffle-books = Estrae uno dei blocchetti venduti.
help-raffle-cards = Estrae una delle cartelle vendute dalla scorta.
help-raffle-again = Estrae di nuovo per lo stesso premio, quando nessuno si presenta.
help-raffle-tie = Tira a sorte tra i vincitori di un oggetto che non si può dividere.
help-set-logo = Mette l’immagine dell’iniziativa sul maxischermo e sui blocchetti. Il suo nome è il titolo.
help-set-picture = Dà un’immagine ai premi con questo nome: il maxischermo la mostra mentre sono in palio.
help-set-colour = Dà al maxischermo e ai blocchetti il colore dell’iniziativa, come green o #c2185b.
help-set-date = Dà alla prossima serata la sua data, che compare sui blocchetti e sul programma.
help-set-house-rules = Mette una riga in fondo al maxischermo.
help-add-sponsor = Aggiunge un’immagine a quelle mostrate nel benvenuto e nella pausa.
help-remove-sponsor = Ne toglie una.
help-show-welcome = Mostra il benvenuto sul maxischermo, fino alla prossima estrazione.
help-show-break = Mostra una pausa di N minuti, con il conto alla rovescia. Con raised, mostra l’utile finora.
help-show-raffle = Mostra l’ultimo biglietto estratto.

topic-the-live-room = La sala online
help-live-on = Nella pagina: apre la sala e ne dà il link e il codice. Senza un server usa quello scelto in precedenza, o quello del sito. Con public, usa i server gratuiti gestiti da altri, per una partita piccola.
help-live-new-link = Nella pagina: dà alla sala un nuovo link e un nuovo codice, e i vecchi smettono di funzionare. I telefoni che hanno un posto si spostano da soli, salvo diversa indicazione.
help-export-room = Salva l’archivio con la chiave segreta della sala, per continuare con lo stesso link su un altro dispositivo. Chi ha il file può gestire la sala.
help-live-off = La chiude. I giocatori tengono le loro cartelle, e quando riapre funziona lo stesso link.
help-live = Dà il link e il codice della sala, e dice chi è in attesa.
help-live-cards = Stabilisce quante cartelle la sala dà a ogni giocatore. Con 0, le dai o le vendi tu.
help-live-approval = Tiene in attesa ogni nuovo giocatore finché non lo ammetti.
help-live-admit = Fa entrare un giocatore in attesa.
help-live-refuse = Rifiuta un giocatore in attesa.
help-live-door = Lascia entrare nuovi giocatori, oppure no. Il link personale di un giocatore funziona comunque.
help-live-daubs = Lascia che i telefoni segnino da soli. I giocatori devono comunque premere il pulsante quando vincono.

topic-the-crew = La squadra
help-live-helper = Nella pagina: dà un link per un altro dispositivo con quel compito. Apre la sala, se è chiusa.
help-live-helpers = Elenca gli aiutanti.
help-live-dismiss = Toglie un aiutante, come door 2.
help-live-checkers-accept = Permette a un controllore di accettare una vincita, o lo lascia fare al banco.
help-live-take-over = Su una riserva: continua dalla sua copia. Il dispositivo che gestiva la partita si ferma.
help-live-catch-up = Se la sala era più avanti di questo archivio: aggiunge le estrazioni e le vincite mancanti o, con none, continua senza.

topic-scripts-and-help = Script e aiuto
help-load = Esegue le righe di un file come se le scrivessi tu. Una riga sbagliata viene segnalata, e le altre vengono eseguite.
help-help = Elenca i comandi, o ne spiega uno.
help-exit = Chiude il programma. Anche quit lo fa.

these-cards-none = nessuna cartella
these-cards = { $count ->
        [one] cartella { $ids }
       *[other] { $count } cartelle ({ $ids })
    }
event-added-user = Aggiunta di { $name }
event-dealt = Distribuzione a { $players ->
        [one] { $players } giocatore
       *[other] { $players } giocatori
    }: { $cards }
event-added-with-cards = Aggiunta di { $names }, con { $cards }
event-added-users = Aggiunta di { $names }
event-removed-user = Rimozione di { $name }
event-renamed = { $old } ora si chiama { $new }
event-gave = Consegna a { $name }: { $cards }
event-put-in-play = Ora in gioco: { $cards }
event-now-held = Cambio di giocatore: { $cards } (ora { $held })
event-took-out-of-play = Non più in gioco: { $cards }
event-imported = Importazione di { $users ->
        [one] { $users } nuovo giocatore
       *[other] { $users } nuovi giocatori
    } e { $cards ->
        [one] { $cards } cartella
       *[other] { $cards } cartelle
    }
event-marked = Segnato: { $balls }
event-drew = Estratto: { $ball }
event-took-back-ball = Ritirato: { $ball }
event-corrected = Corretto { $wrong } in { $right }
event-playing-for = Si gioca per { $rules }
event-moved-to-stage = Passaggio alla fase { $stage }
event-accepted = Vincita accettata: { $claims }
event-accepted-paper = Accettata la cartella da negozio di { $name }
cards-for-stages = { $cards } per { $count ->
        [one] la fase
       *[other] le fasi
    } { $stages }
event-withdrew-card-for-stage = Vincita revocata per la fase { $stage }: { $card }
event-withdrew-paper-for-stage = Revocata la vincita di { $name } per la fase { $stage }
event-defined-deck = Salvato il mazzo { $name }, con { $items ->
        [one] { $items } elemento
       *[other] { $items } elementi
    }
event-removed-deck = Tolto il mazzo { $name }
event-withdrew-card = Vincita revocata: { $card }
event-withdrew-paper = Revocata la vincita di { $name }
event-started-evening = Iniziata una nuova serata, con la partita 1
event-put-on-desk = Messa sul banco la partita { $name }
event-cleared-desk = Liberato il banco
event-started-named-game = Iniziata la partita { $number }, { $name }
event-started-game = Iniziata la partita { $number }
event-added-pattern = Aggiunta la figura { $name }
event-removed-pattern = Tolta la figura { $name }
event-planned = In programma { $name }: { $rules }
event-sold-to-for = Vendita a { $to }: { $books }, per { $sum }
event-sold-to = Vendita a { $to }: { $books }
event-sold-for = Vendita: { $books }, per { $sum }
event-sold = Vendita: { $books }
event-stocked = Ora nella scorta: { $cards }
event-unstocked = Non più nella scorta: { $cards }
event-took-back-books = Reso: { $books }
books-to-price = { $books } a { $price }
event-changed-prices = Prezzo cambiato: { $changes }
event-recalled = Tolte dal gioco le cartelle che un elenco aveva dato a { $names }
event-repriced-sheets = Cambiato il prezzo di ogni foglio extra venduto
event-repriced-books = Cambiato il prezzo di ogni blocchetto venduto
event-entered = Registrata la somma di { $sum }. { $line }
event-struck-line = Tolta dagli incassi la riga { $line }
event-drew-ticket-for = { $draw ->
        [tie] Sorteggio
        [again] Nuova estrazione della lotteria
       *[raffle] Lotteria
    } per { $prize }: esce { $ticket }
event-drew-ticket = { $draw ->
        [tie] Sorteggio
        [again] Nuova estrazione della lotteria
       *[raffle] Lotteria
    }: esce { $ticket }
event-unplanned = Tolta dal programma la partita { $name }
event-moved-plan = Spostata la partita { $name } al posto { $place }
setting-title = Il titolo è { $title }
setting-date = La data della serata è { $day }
setting-no-date = La serata non ha una data
setting-no-title = Non c’è un titolo
setting-currency = La valuta è { $sign }
setting-no-currency = Non c’è una valuta
setting-address = L’indirizzo per i telefoni è { $address }
setting-no-address = Non c’è un indirizzo per i telefoni
setting-language = La lingua della sala è { $code }
setting-book-price = Un blocchetto costa { $price }
setting-card-price = { $count ->
        [1] Una cartella costa { $price }
       *[other] { $count } cartelle insieme costano { $price }
    }
setting-no-card-price = { $count ->
        [1] Una cartella non ha un prezzo
       *[other] { $count } cartelle insieme non hanno un prezzo a parte
    }
setting-picture = { $prize } ha un’immagine
setting-no-picture = { $prize } non ha un’immagine
setting-sheet-price = Un foglio extra costa { $price }
setting-logo = Il logo è impostato
setting-no-logo = Non c’è un logo
setting-colour = Il colore è { $colour }
setting-no-colour = Non c’è un colore
setting-house-rules = La riga di regolamento è { $line }
setting-no-house-rules = Non c’è una riga di regolamento
setting-sponsors = Il maxischermo ringrazia { $count } sponsor
setting-coin = I premi divisi si arrotondano per difetto a { $coin }
setting-declare-auto = Il computer vede ogni vincita
setting-declare-claim = Per vincere, i giocatori devono annunciarlo
setting-last-ball = La vincita deve includere l’ultimo estratto
setting-any-ball = La vincita può anche non includere l’ultimo estratto
setting-skip-columns = L’estrazione salta le colonne che la fase non usa
setting-every-column = Si estrae da tutte le colonne
setting-split-by-card = A pari merito si divide per cartella
setting-split-by-player = A pari merito si divide per giocatore
setting-one-prize = Al massimo un premio a testa per partita
setting-any-prizes = Un giocatore può vincere più premi in una partita
setting-fresh-row = Una riga che ha vinto non può vincere il premio seguente
setting-any-row = Una riga che ha vinto può vincere ancora
rules-with-no-caller = { $marking ->
        [names] { $rules }; senza estrazione, con un nome in ogni casella
        [names-once] { $rules }; senza estrazione, con un nome diverso in ogni casella
       *[ticks] { $rules }; senza estrazione
    }
event-daubed = La cartella { $id } ha { $count ->
        [one] { $count } casella segnata
       *[other] { $count } caselle segnate
    }
event-turned-down = Respinta la vincita della cartella { $id }
stage-with-growing-jackpot = { $calls ->
        [0] { $pattern } ({ $prizes }; cresce di { $step })
        [one] { $pattern } ({ $prizes }; cresce di { $step } e di { $calls } estrazione)
       *[other] { $pattern } ({ $prizes }; cresce di { $step } e di { $calls } estrazioni)
    }
rules-with-deck = { $rules }, con { $deck }
auto-call-on-every = L’estrazione automatica è attiva, ogni { $seconds ->
        [one] secondo
       *[other] { $seconds } secondi
    }.
auto-call-on = L’estrazione automatica è attiva.
auto-call-paused = L’estrazione automatica è sospesa.
opening-audience-screen = Apertura del maxischermo.
voice-is-on = La voce è accesa.
voice-is-off = La voce è spenta.
theme-is = Il tema è { $theme }.
event-room-opened = Aperta la sala online
event-room-moved = Dato un nuovo link alla sala online
event-phones-unseated = Scollegati tutti i telefoni dalla sala
event-asked-to-be-admitted = Richiesta di entrare da { $names }
event-turned-away = Ingresso rifiutato a { $count ->
        [one] { $count } telefono
       *[other] { $count } telefoni
    }
event-helper-invited = Creato un link per { $role ->
        [door] una cassa
        [checker] un controllore
        [caller] un telecomando
       *[spare] una riserva
    }
event-played-elsewhere = Saltato ciò che era stato giocato su un altro dispositivo: { $names }
event-helper-came = { $helper } ora fa parte della squadra
event-helper-removed = Rimozione di { $helper }
event-checkers-accept = Un controllore può accettare una vincita
event-desk-accepts = Solo il banco accetta una vincita
event-taken-over = { $helper } ha preso il comando
event-outranked = Fermato, perché un altro dispositivo aveva preso il comando
event-settled = Scoperto che la sala era più avanti
event-room-closed = Chiusa la sala online
event-joined-by-phone = Ingresso dal telefono: { $names }
event-room-dealt = La sala online ha dato le cartelle a { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }

event-true-shout = Annuncio vincente dal telefono: { $cards }
lobby-door-closed = L’ingresso è chiuso
lobby-admits = I nuovi giocatori aspettano di essere ammessi
lobby-open = Chiunque abbia il link può entrare
lobby-deals-and-daubs = { $entry }. La sala dà a ogni giocatore { $cards ->
        [one] { $cards } cartella
       *[other] { $cards } cartelle
    }, e i telefoni possono segnare da soli
lobby-deals = { $entry }. La sala dà a ogni giocatore { $cards ->
        [one] { $cards } cartella
       *[other] { $cards } cartelle
    }

house-was-at-stage = { $verdict } Aveva vinto nella fase { $stage }.
printed-for-undone-list = La cartella { $id } è stata stampata per un altro elenco di { $deck }, che poi è stato annullato.
printed-for-other-deck = La cartella { $id } è stata stampata per { $deck }, e questa partita si gioca con { $played }.
printed-for-removed-deck = La cartella { $id } è stata stampata per { $deck }, che non è più in questo archivio.
came-into-play-after = È entrata in gioco dopo l’estrazione { $call }.
printed-but-not-sold = È stata stampata da questo archivio, ma non è stata messa in gioco come venduta.
claim-before-any-call = In questa partita non ci sono state estrazioni. Per una vincita della partita precedente, tornaci con «Annulla».
claim-counts-though-earlier = È successo { $calls ->
        [one] { $calls } estrazione
       *[other] { $calls } estrazioni
    } fa. Vale lo stesso, perché le tue regole ammettono di dichiarare in ritardo.
other-has-not-claimed = { $other } aveva completato la figura all’estrazione { $call }, e non l’ha dichiarato.
accepting-pays = { $winners ->
        [one] Se la accetti, paghi il { $kind ->
                [jackpot] jackpot
               *[prize] premio
            }: { $gets }.
       *[other] Se la accetti, paghi una parte del { $kind ->
                [jackpot] jackpot
               *[prize] premio
            }: { $gets }.
    }
complete-within-limit = Era completa entro il limite di { $calls ->
        [one] { $calls } estrazione
       *[other] { $calls } estrazioni
    }.
paper-numbers-accepted-before = Questi numeri sono già stati accettati per { $pattern }, a nome di { $name }.
paper-displaces = Era completa per prima: se la accetti, togli tutto il premio a chi lo ha ora.
can-claim-earlier-stage = Aveva fatto { $pattern } all’estrazione { $call }. Dalla fine di quella fase non sono usciti numeri, quindi può ancora chiederne il premio.
prize-won-before = Il premio era stato vinto prima, all’estrazione { $call }, da { $winner }.
paper-beaten = Erano tutti usciti entro l’estrazione { $call }, ma il premio era già assegnato.
paper-wins = Sono tutti usciti, entro l’estrazione { $call }. Controlla che formino la figura: { $pattern }.
paper-late = È tardi. Erano tutti usciti entro l’estrazione { $call }, e la vincita deve includere l’ultimo estratto.
paper-does-not-fit = Non vince ancora. Sono usciti, ma non formano la figura: { $pattern }. Fai leggere solo le caselle vincenti.
paper-not-called = Non vince. Non usciti: { $balls }
paper-cannot-stand = Solo di una cartella in gioco qui si può vedere se è l’ultima in piedi.
player-has-had-a-prize = { $name } ha già avuto un premio in questa partita, e il regolamento ne prevede uno a testa.
card-lacks-ball = La cartella { $id } non ha { $ball }.
claim-is-accepted-already =
    La vincita della cartella { $id } è stata accettata. Prima revocala.
    { -tip }Scrivi `withdraw { $id }`.
cards-are-marked = { $count ->
        [0] Nessuno ha ancora segnato una cartella.
        [one] { $count } cartella ha dei segni.
       *[other] { $count } cartelle hanno dei segni.
    }
cards-still-standing = { $count ->
        [one] { $count } cartella è ancora in piedi.
       *[other] { $count } cartelle sono ancora in piedi.
    }
bingo-for-last-standing = VITTORIA! La cartella { $card }, { $held }, è l’ultima in piedi, all’estrazione { $call }.

how-to-pay-earlier-stage = { -tip }Per pagarla per quella fase, scrivi `previous stage`, poi `accept { $id }`.
prize-line-won = { $call ->
        [0] L’ha vinto.
       *[other] L’ha vinto all’estrazione { $call }.
    }
prize-line-wins = { $call ->
        [0] Vince.
       *[other] Vince, all’estrazione { $call }.
    }
prize-line-given = { $call ->
        [0] Il premio è già stato dato, anche se era completa in tempo.
       *[other] Il premio è già stato dato, anche se era completa in tempo, all’estrazione { $call }.
    }
prize-line-gone = Il premio è già assegnato.
prize-line-for-another = Questo è per un’altra cartella.
how-to-pay = { -tip }Per pagarla, scrivi `accept { $id }`.
how-to-share-even-so = { -tip }Per darle lo stesso una parte, scrivi `accept { $id }`.
how-to-share = { -tip }Per darle una parte, scrivi `accept { $id }`.
how-to-pay-for = { -tip }Per pagarle { $patterns }, scrivi `accept { $id }`.
how-to-pay-just-one = { -tip }Per un solo premio, scrivi `accept { $id } stage { $stage }`.
ball-was-call = { $ball } è uscito all’estrazione { $call }.
ball-is-wild = { $ball } è un jolly.
ball-has-not-been-called = { $ball } NON è uscito.
stage-word-for-pattern = `stage { $stage }` per { $pattern }
paper-fits-several =
    Questi numeri vanno bene per più premi. Guarda sulla cartella quale viene richiesto.
    { -tip }Aggiungi { $choices }.
card-cannot-be-accepted = La cartella { $id } non si può accettare. { $verdict }
card-wins-no-open-prize =
    La cartella { $id } non vince nessun premio ancora in palio.
    { -tip }Per uno già dato, scrivi `accept { $id } stage { $stage }`.
win-already-stands = Quella vincita è già valida. { $standing }
paper-cannot-be-accepted = Questa cartella non si può accettare. { $why }
paper-already-accepted = Quella cartella è già stata accettata. Non si paga altro. Per una seconda copia, usa un altro nome.
shown-card = la cartella { $id }
nobody-has-won-stage = Nessuno ha ancora vinto questa fase.
shown-winners-after-answer = i vincitori, appena mostri la risposta
shown-winners = i vincitori
nothing-called-yet = Non è ancora stato estratto nulla.
shown-answer = la risposta: { $answer }
audience-sees = Il maxischermo mostra { $what }.
another-card-won-first =
    Un’altra cartella ha vinto prima. { $standing } Per pagare invece chi grida, cambia le impostazioni in modo che siano i giocatori a gridare.
    { -tip }Scrivi `set declare claim`.

mark-already-called = { $ball } era già uscito, quindi non è una nuova estrazione.
mark-is-wild = { $ball } è un jolly, quindi non è una nuova estrazione.
every-ball-called =
    Sono usciti tutti i numeri.
    { -tip }Inizia una nuova partita: `new game`
every-useful-ball-called =
    Sono usciti tutti i numeri utili per questa fase.
    { -tip }Inizia una nuova partita: `new game`
call-is = Estrazione { $call }: { $ball }.
jackpot-limit-passed = Il limite del jackpot, { $calls ->
        [one] { $calls } estrazione
       *[other] { $calls } estrazioni
    }, è superato.
advice-next-stage =
    Prima del prossimo numero, passa alla fase seguente, per continuare con { $pattern }.
    { -tip }Scrivi `next stage`.
calls-left-standing = { $calls ->
        [one] Resta valida { $calls } estrazione
       *[other] Restano valide { $calls } estrazioni
    }.
still-complete = { $cards ->
        [one] Ancora completa: { $cards } cartella
       *[other] Ancora complete: { $cards } cartelle
    }.
no-ball-called = Non è uscito nessun numero.
calls-and-balls = { $calls ->
        [one] { $calls } estrazione
       *[other] { $calls } estrazioni
    }: { $balls }
nearest-no-cards = Non ci sono cartelle in gioco.
held-card-needs = La cartella { $id } ({ $name }) ne aspetta { $away }.
card-needs = La cartella { $id } ne aspetta { $away }.
nearest-counts = Su { $cards ->
        [one] { $cards } cartella
       *[other] { $cards } cartelle
    }, complete: { $complete }; a meno uno: { $one }; a meno due: { $two }; a meno tre: { $three }.
any-of-these-would-win = Si vince con uno qualsiasi di questi: { $balls }

more-winners-unlisted =
    …e { $count ->
        [one] un altro
       *[other] altri { $count }
    }.
    { -tip }`winners` li elenca tutti.
id-with-printed = { $card } (n. di serie { $printed })
id-of-book = { $card } del blocchetto { $book }
bingo-for-name = VITTORIA! { $name }, cartella { $card }, ha fatto { $what } all’estrazione { $call }: { $balls }
bingo-for-card = VITTORIA! La cartella { $card } ha fatto { $what } all’estrazione { $call }: { $balls }
still-open = Ancora in palio: { $patterns }.
nobody-has-won = Non ha ancora vinto nessuno.
more-prizes-moved = …e { $count ->
        [one] un altro premio spostato
       *[other] altri { $count } premi spostati
    }.
prize-no-longer-stands = { $prize } non spetta più a { $winners }.
prize-goes-by-draw = { $prize } va a { $winner }, per sorteggio tra { $winners }.
prize-is-shared = { $prize } si divide tra { $winners }.
prize-goes-to = { $prize } va a { $winner }.
jackpot-was-out-of-reach = Il limite del jackpot era già superato prima che si aprisse la fase, o prima che la cartella entrasse in gioco.
sum-left-over = Avanzo: { $sum }.
count-of-other-winners = { $count ->
        [one] un altro
       *[other] altri { $count }
    }
kind-of-prize = { $kind ->
        [jackpot] Il jackpot
        [win] La vincita
       *[prize] Il premio
    }
the-prize-of-pattern = { $kind } per { $pattern }
the-prize-of-game = { $kind } della fase { $stage } della partita { $game }
the-prize-of-stage = { $kind } della fase { $stage }
the-only-prize = { $kind }
the-prize-with-worth = { $which }, { $prize },

no-games-planned =
    Non ci sono partite in programma.
    { -tip }Per prepararne una, scrivi una riga come `plan Opener pattern line prize 10`.
rules-and-next-time = { $rules }. La prossima volta: { $jackpots }
pot-and-limit = { $prize } entro { $calls ->
        [one] { $calls } estrazione
       *[other] { $calls } estrazioni
    }
jackpot-stays-by-record = Il jackpot di { $name } resta a { $kept }, come risulta da questo archivio. Il file dice { $filed }.
jackpot-stood-at = Il jackpot di { $name } era a { $jackpots }.
game-keeps-its-rules =
    La partita in corso tiene le sue regole. Per giocarla con quelle nuove, ricominciala.
    { -tip }Ricomincia questa partita: `play { $name }`
plan-playing = { $name } (in corso)
plan-played = { $name } (giocata)

how-to-keep-win = Per tenere quella vincita e continuare: `undo`, poi `pattern { $played } then { $next }`, poi `next stage`.
how-to-keep-jackpot = Per tenerlo, con il suo aumento, per la prossima serata, mettilo in programma con plan.
already-playing-for = Si gioca già per { $rules }.
setting-as-before = { $setting }, come prima.
lateness-is-moot =
    Il computer vede subito ogni vincita, quindi nessuna si perde per ritardo. Questa regola conta solo quando sono i giocatori a gridare.
    { -tip }Per aspettare gli annunci, scrivi `set declare claim`.
game-and-stage = { $open ->
        [one] { $deck }, partita { $game }, fase { $last } di { $stages }.
       *[other] { $deck }, partita { $game }, fasi da { $first } a { $last } di { $stages }.
    }
playing-for-rules = Si gioca per { $rules }.
how-to-draw-patterns = `patterns WORD` disegna quelle che corrispondono.
pattern-already-here = La figura { $name } c’è già.
count-of-pattern-ways = { $count ->
        [one] { $count } modo
       *[other] { $count } modi
    }

jackpot-won-already =
    Un jackpot già vinto non torna in palio in questa serata.
    { -tip }`jackpot` ne mette un altro.
game-is-ready = La partita { $number } è pronta: non è uscito nessun numero.
planned-game-is-ready =
    La partita { $name } è pronta: non è uscito nessun numero.
    { -tip }`play GAME` ne inizia un’altra.
every-planned-game-played =
    Tutte le partite in programma sono state giocate. Puoi giocarne una in più, o iniziare una nuova serata.
    { -tip }Gioca una partita in più: `new game`
    { -tip }`new evening` fa ripartire il programma.
on-the-desk-in-place-of = La partita { $name } è sul banco, pronta a iniziare, al posto di { $rules }.
on-the-desk = La partita { $name } è sul banco, pronta a iniziare.
last-game-ended-unpaid =
    L’ultima partita è finita con una cartella completa e nessuna vincita accettata.
    { -tip }Torna a quella partita: `undo`
share-comes-to-nothing = Qui un premio in percentuale sulle vendite vale zero, perché solo una partita in programma ha vendite sue.
ended-last-evenings-game = Così è terminata la partita { $number } della serata precedente.
plan-is-now-for = Ora { $name } si gioca per { $rules }.
books-can-no-longer-win =
    I blocchetti { $books } non possono più vincere. Il loro ricavato è negli incassi della serata { $evening }.
    { -tip }Per vederlo, scrivi `takings evening { $evening }`.
books-kept-with-sales = I blocchetti { $books } valgono per questa serata, con le loro vendite.
books-kept = I blocchetti { $books } valgono per questa serata.
no-such-game-to-review = Questa partita non esiste: l’archivio ha { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }.
reviewed-game-had-no-calls = In questa partita non ci sono state estrazioni.
reviewed-cards-in-play = In gioco: { $cards }.

prizes-other-than-money = { $count ->
        [one] { $count } premio
       *[other] { $count } premi
    } non in denaro
money-plus-things = { $money }, più { $things }
report-is-empty = In questa serata non si è giocata nessuna partita.
report-paid-and-left = Totale pagato: { $paid }. Avanzo dei pari merito: { $left }.
report-paid = Totale pagato: { $paid }.
report-column-game = Partita
report-column-name = Nome
report-column-calls = Estrazioni
report-column-stage = Fase
report-column-pattern = Figura
report-column-prize = Premio
report-column-winner = Vincitore
report-column-card = Cartella
report-column-on-call = All’estrazione
report-column-paid = Pagato
report-left-over = Avanzo
report-column-balls = Estratti in ordine
report-column-currency = Valuta
report-column-evening = Serata
report-column-book = Blocchetto
report-column-donor = Donatore
report-column-value = Valore
report-column-deck = Mazzo
report-by-hand = Inseriti a mano
report-taken-back = Estratti e ritirati
report-game-of-evening = Partita { $place } della serata { $evening } (n. { $number } in questo archivio)
report-being-played = { $game } (in corso)
report-count-of-calls = { $count ->
        [one] { $count } estrazione
       *[other] { $count } estrazioni
    }
report-winner-on-call = { $winner } all’estrazione { $call }
report-no-winner = Nessun vincitore.
report-pattern-jackpot = { $pattern } (jackpot)

sponsor-already-here = L’immagine di quello sponsor c’è già.
no-such-sponsor = Questo sponsor non esiste: l’archivio ha { $count ->
        [one] { $count } immagine
       *[other] { $count } immagini
    }.
shown-break = una pausa di { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }

break-even-needs-price = Con il prezzo di un blocchetto, qui vedi anche quanti bisogna venderne.
break-even-never = I premi in percentuale prendono tutte le vendite, quindi non c’è utile con nessun numero di blocchetti.
break-even = A { $price } l’uno, bisogna vendere { $books ->
        [one] { $books } blocchetto
       *[other] { $books } blocchetti
    } per coprire { $sum } di premi.
break-even-with-jackpots = Se i jackpot vengono vinti, bisogna venderne { $books }, per { $sum }.
break-even-with-costs = Con le spese finora, bisogna venderne { $books }, per { $sum }.

raffle-line-for = Lotteria, per { $prize }
raffle-line-plain = Lotteria
raffle-line = { $fate ->
        [unclaimed] { $raffle }: { $ticket }, ma nessuno si è presentato.
        [undone] { $raffle }: { $ticket }, estrazione annullata.
       *[claimed] { $raffle }: { $ticket }.
    }
no-raffle-drawn = In questa serata non è stata estratta nessuna lotteria.
no-tie-to-settle = In questa partita non ci sono più pari merito da decidere. Si tira a sorte solo per un premio non in denaro, perché il denaro si divide.
no-book-left-to-draw = Non restano blocchetti venduti da estrarre.
no-card-left-to-draw = Non restano cartelle vendute da estrarre.
every-ticket-drawn = Questi biglietti sono già stati estratti tutti.
drum-had-and-holder = Nell’urna { $count ->
        [one] c’era { $count } biglietto
       *[other] c’erano { $count } biglietti
    }. Quello estratto è di { $name }.
drum-had = Nell’urna { $count ->
        [one] c’era { $count } biglietto
       *[other] c’erano { $count } biglietti
    }.
nothing-drawn-yet = Non è ancora stato estratto nulla.
shown-last-ticket = l’ultimo biglietto

takings-column-for = Per
takings-column-sales = Vendite
takings-column-donations = Donazioni
takings-column-prizes = Premi
takings-column-costs = Spese
takings-column-profit = Utile
ledger-sale = Vendita
ledger-cost = Spesa
ledger-donation = Donazione
ledger-line-for-game = { $line }, per { $game }
sheets-sold-at = { $count ->
        [one] { $count } foglio extra venduto
       *[other] { $count } fogli extra venduti
    } a { $price }: { $sum }.
books-sold-at = { $count ->
        [one] { $count } blocchetto venduto
       *[other] { $count } blocchetti venduti
    } a { $price }: { $sum }.
books-left-unsold = { $count ->
        [one] { $count } blocchetto invenduto
       *[other] { $count } blocchetti invenduti
    } su { $printed } stampati.
cash-at-door = { $door } ha incassato { $sum }, tolti i rimborsi.
cash-at-desk = Il banco ha incassato { $sum }, tolti i rimborsi.
cash-paid-ahead = Gli ordini importati fanno { $sum }, pagati in anticipo.
book-price-is-spread = Il prezzo di un blocchetto è ripartito in parti uguali tra le sue partite.
cards-sold-at = { $count ->
        [one] { $count } cartella venduta
       *[other] { $count } cartelle vendute
    } a { $price }: { $sum }.
card-price-is-spread = Il prezzo di un pacchetto è ripartito in parti uguali tra le sue cartelle, e quello di una cartella tra le partite in programma.
takings-cards = Cartelle
gave-prize-not-money = { $name } ha dato un premio non in denaro: { $thing }.
prizes-in-other-currency = I premi di { $name } erano in { $currency }, e sono sommati così come sono.
takings-whole-evening = La serata
no-such-evening = Questa serata non esiste: l’archivio ha { $count ->
        [one] { $count } serata
       *[other] { $count } serate
    }.
removable-takings-lines = Righe che `takings remove N` può togliere: { $lines }.

sheet-from-another-evening = Questo foglio è di un’altra serata: è del blocchetto { $book } di allora.
sheet-of-another-deck = Questo foglio è stato stampato con un altro mazzo: è quello di colore { $colour } del blocchetto { $book }, per { $game }.
sheet-of-another-game = Questo foglio è per un’altra partita: è quello di colore { $colour } del blocchetto { $book }, per { $game }.
book-card-out-of-play = Questa cartella del blocchetto { $book } è stata tolta dal gioco.
unsold-book-cannot-win = Il blocchetto { $book } non è stato venduto, quindi non può vincere.
unsold-sheet-cannot-win = Questo foglio del blocchetto { $book } non è stato venduto, quindi non può vincere.
no-book-has-number = Nessun blocchetto ha questo numero.
no-sheet-for-planned-game =
    Il blocchetto { $book } non ha un foglio per questa partita.
    { -tip }`books` dice perché.
no-sheet-for-unplanned-game = Il blocchetto { $book } non ha un foglio per questa partita, che è fuori programma.
code-is-no-card = Questo non è il codice di una cartella.
code-is-for-several = Questo codice vale per più cartelle. Scrivi il numero di quella dichiarata vincente.
card-in-no-book = La cartella { $id } non è in nessun blocchetto di questo archivio. Forse è di un’altra serata.
card-for-another-game = La cartella { $id } è per un’altra partita: questa si gioca con { $deck }.

sheet-of-books = { $books }, solo il foglio per { $game }
books-sold-so-far = { $extras ->
        [0] Venduti: { $sold } su { $books ->
                [one] { $books } blocchetto
               *[other] { $books } blocchetti
            }, per { $sum }.
       *[other] Venduti: { $sold } su { $books ->
                [one] { $books } blocchetto
               *[other] { $books } blocchetti
            } e { $extras ->
                [one] { $extras } foglio extra
               *[other] { $extras } fogli extra
            }, per { $sum }.
    }
no-books-printed = Per questa serata non sono stati stampati blocchetti.
nothing-else-to-sell = Non resta altro da vendere.
sold-without-price =
    Non c’è un prezzo, quindi questa vendita non porta nulla negli incassi. Fissa il prezzo, e poi cambia il prezzo di ciò che hai venduto.
    { -tip }Scrivi `set price { $what } SUM`, e poi `reprice { $what }s`.

game-played-already = La partita { $game } è già stata giocata.
sold-after-game-began = Questa partita è iniziata, quindi ciò che hai appena venduto può vincerla solo con una figura completata dopo l’estrazione { $call }.
sold-has-a-prize = { $goods ->
        [card] La cartella { $number }
       *[book] Il blocchetto { $number }
    } ha un premio in questa partita. Fai il rimborso a partita finita, o revoca prima la sua vincita.
refund-sum = Rimborsa { $sum }.
how-to-print-books = Per questa serata non sono stati stampati blocchetti. Prepara le partite, e poi: print books 100 to books.pdf
books-not-sold = Invenduto: { $books }.
goods-run-out = { $goods ->
        [card] Qui le cartelle finiscono. Ancora da vendere: { $count }.
       *[book] Qui i blocchetti finiscono. Ancora da vendere: solo { $count }. Prima stampane altri.
    }
card-is-no-number-of-books = Qui ci sono i numeri di una cartella, non una quantità di blocchetti.
no-such-sheet-sold = Quel foglio del blocchetto { $book } non è stato venduto.
none-such-sold = { $goods ->
        [card] Non è stata venduta nessuna cartella { $number }.
       *[book] Non è stato venduto nessun blocchetto { $number }.
    }
none-sold-at-another-price = Nulla è stato venduto a un prezzo diverso da { $price }.
books-for-price = { $books } a { $price }
sold-at-several-prices = Le vendite hanno prezzi diversi: { $prices }. Indica quelle sbagliate: reprice { $what } NUMBERS

cards-sold-so-far = Vendute: { $sold } su { $cards ->
        [one] { $cards } cartella
       *[other] { $cards } cartelle
    }, per { $sum }.
sum-to-ask = { $count ->
        [one] { $count } cartella
       *[other] { $count } cartelle
    }: { $sum }
bundle-price = { $count } per { $sum }
no-cards-in-stock =
    Non hai cartelle da vendere. Stampane, o importa le tue.
    { -tip }Scrivi `import FILE stock`.
sheet-not-in-stock = Il foglio { $number } non è nella tua scorta.
count-is-priced-by-sheet = I fogli interi si pagano come pacchetti, le altre cartelle una per una.
unsold-card-cannot-win = La cartella { $id } non è stata venduta per questa serata, quindi non può vincere.
cards-are-back-in-stock = Le cartelle vendute sono tornate nella scorta, e non possono vincere finché non sono vendute di nuovo.
typed-too-few = Ne hai scritti { $found }, e una cartella ha { $count } numeri.
typed-card-is-in-stock = La cartella { $id } ha proprio questi numeri.

books-need-a-programme =
    Un blocchetto ha un foglio per ogni partita in programma, e non ce n’è nessuna. Prima prepara le partite.
    { -tip }Per prepararne una, scrivi una riga come `plan Opener pattern line prize 10`.
books-after-the-evening =
    Le partite di questa serata sono state giocate tutte. Inizia una nuova serata prima di stamparne i blocchetti.
    { -tip }Inizia una nuova serata: `new evening`

mismatch-unplanned = il foglio per { $game } non può vincere, perché quella partita non è in programma.
mismatch-deck = il foglio per { $game } non può vincere, perché ha cartelle di { $printed } e la partita è prevista con { $planned }.
mismatch-outdated = il foglio per { $game } mostra ancora { $old ->
        [name] il vecchio nome
        [rules] le vecchie figure o i vecchi premi
       *[both] il vecchio nome, e le vecchie figure o i vecchi premi
    }. Le sue cartelle giocano lo stesso.
mismatch-no-sheet = non c’è un foglio per { $game }.
mismatch-order = i fogli sono in un ordine diverso dal programma.
mismatch-in-books = Nei blocchetti { $books }, { $fault }
loose-cards-in-play-too = Sono in gioco anche cartelle che non stanno in un blocchetto. Per controllarne una al banco, scrivi la parola card prima del suo numero.
no-book-is-sold =
    Non è stato venduto nessun blocchetto, quindi nessuno di essi può vincere questa partita. Registra i blocchetti venduti alla cassa.
    { -tip }Per venderli tutti tranne quelli avanzati, scrivi `sell books all except NUMBERS`.

winner-and-others = { $others ->
        [0] { $first }
        [one] { $first } e un altro
       *[other] { $first } e altri { $others }
    }
card-not-in-batch = La cartella { $id } non è in questo lotto, { $batch }.
has-no-preview = Per questo non c’è un’anteprima.
step-start = Inizia { $name }
step-play-on = Continua: { $patterns }
step-next-game = Prossima partita…
step-finish = Concludi…
name-has-shouted = { $name } ha annunciato { $what }, e la cartella { $card } vince. Dopo un altro numero sarà troppo tardi.
player-has-shouted = Un giocatore ha annunciato { $what }, e la cartella { $card } vince. Dopo un altro numero sarà troppo tardi.
unfinished-shout = Un annuncio vincente da un telefono non ha avuto risposta.
unfinished-stage = Ha ancora una fase da giocare.
unfinished-claims = Nessuna vincita è stata accettata, anche se { $count ->
        [one] c’è { $count } cartella completa
       *[other] ci sono { $count } cartelle complete
    }.
unfinished-prizes = Nessuno ha ancora vinto { $patterns }.
unfinished-game = Nessuno l’ha ancora vinta.
unfinished-before-any-ball = Non è uscito nessun numero, quindi resta in programma e tornerà il suo turno.

prize-line-unfit = { $line } ha { $found ->
        [one] 1 premio
       *[other] { $found } premi
    }, e ogni partita ne ha { $stages }. Separa i premi di una partita con una virgola e uno spazio.
prize-row-too-long = { $line } ha più celle delle intestazioni della tabella.
prize-list-unfit = L’elenco ha premi per { $listed ->
        [one] { $listed } partita
       *[other] { $listed } partite
    }, e ne hai chieste { $games }.
games-out-of-range = Una serata ha da 1 a { $most } partite.

named-file-too-large = { $name } supera il limite di { $mib } MiB.
workbook-has-no-visible-sheet = Questo file Excel non ha fogli visibili.
encoding-was-guessed = { $name } è stato letto come { $encoding }. Se le lettere sembrano sbagliate, salvalo in UTF-8.
file-of-kind-is-not-text = Sembra un file { $kind }, non un testo. Salvalo come CSV o testo semplice.
binary-data-is-not-text = Sembrano dati binari, non un testo. Salvalo come CSV o testo semplice.
text-is-damaged-on-line = Questo testo { $encoding } è danneggiato alla riga { $line }. Salvalo di nuovo in UTF-8.
export-was-written = Hai salvato { $name } in { $file }.

workbook-is-damaged = Questo file Excel è danneggiato ({ $why }). Salvalo di nuovo, oppure come CSV.
workbook-rows-out-of-order = righe fuori ordine
workbook-cells-out-of-order = celle fuori ordine
workbook-too-large = Il contenuto di questo file Excel supera il limite di { $mib } MiB.
several-sheets-to-import =
    I fogli { $sheets } hanno tutti giocatori o cartelle. Scegline uno.
    { -tip }Indica quale, come in `sheet { $example }`.
workbook-has-no-such-sheet = Questo file Excel non ha un foglio { $name }. Ha { $sheets }.
file-has-no-sheets = Questo non è un file Excel, quindi non ha fogli.

file-is-no-picture = { $file } non è un’immagine, o è danneggiato. Salvalo come JPEG o PNG.
file-is-heic = { $file } è una foto HEIC, che qui non si può leggere. Salvala come JPEG.
files-cannot-be-read = { $count } file non si possono leggere.
files-are-heic = Foto HEIC, da salvare come JPEG: { $files }.
files-are-no-pictures = Non sono immagini, o sono danneggiati: { $files }.
files-are-no-sounds = Non sono audio, o sono danneggiati: { $files }.
file-is-no-sound = { $file } non è un audio. Scegli un file MP3, M4A, AAC, Ogg, FLAC, WAV o WebM.
media-file-too-large = { $kind ->
    [picture] { $file } supera il limite di { $mib } MiB per un’immagine.
   *[sound] { $file } supera il limite di { $mib } MiB per un audio.
  }
deck-media-too-large = Si supera il limite di { $mib } MiB per le immagini e gli audio di un mazzo.
page-has-no-such-file = La pagina non ha il file { $file }. Sceglilo o trascinalo insieme al file che lo nomina.
page-has-files-of-one-name = La pagina non distingue { $file } da un altro file con lo stesso nome. Rinominane uno, o aggiungi tutta la loro cartella di file mentre modifichi il mazzo.

saved-hall-is-not-a-deck =
    { $name } è un archivio salvato, non un mazzo. Per aprirlo, ripristinalo.
    { -tip }Scrivi `restore` e il nome del file.
only-one-sheet-read = È stato letto solo il foglio { $sheet }.
saved-deck-is-newer = { $name } è stato salvato da un Bingo Hall più recente.
saved-deck-is-damaged = { $name } è un mazzo salvato, ma danneggiato o incompleto.
saved-deck-lacks-media = { $name } è incompleto o danneggiato: manca l’immagine o l’audio di { $items }. Procuratene una nuova copia.
file-is-a-saved-deck =
    { $name } è un mazzo salvato. Aprilo da «I tuoi mazzi».
    { -tip }`define deck NAME from FILE` lo legge.
list-is-too-long = Questo elenco supera il limite di { $most } elementi in un mazzo.
json-is-damaged = Sembra JSON, ma la riga { $line } non si può leggere. In JSON ogni testo sta tra virgolette doppie, con una virgola tra l’uno e l’altro.
no-column-of-items =
    Nessuna colonna dice che cosa mostrano le cartelle. Scegli quella giusta.
    { -tip }Indica quale, come in `column 2 text`.
stray-files-passed-over = Saltati, perché non sono l’immagine o l’audio di nessun elemento: { $files }.
blank-lines-passed-over = Le righe vuote sono state saltate.
each-cell-is-an-item = Ogni cella è stata letta come un elemento.
column-by-example = colonna { $column } ({ $example })
column-by-number = colonna { $column }
bullets-left-out = I numeri o i punti dell’elenco sono stati tralasciati.
totals-taken-as-item = La riga { $line } sembra una riga di totali, ed è stata presa come elemento.
lines-taken-whole = Ogni riga è stata presa per intero, con le sue virgole. Per dare un indizio a un elemento, metti | prima dell’indizio.
line-has-more-cells = La riga { $line } ha più celle delle altre, a partire da { $text }. Se fa parte del testo che precede, metti tutto il testo tra virgolette.
bad-time-on-line = Alla riga { $line }, { $why }
not-a-time-in-seconds = { $text } non è un tempo. Scrivi i secondi, come 75, oppure 1:15.

use-as-name = nome completo
use-as-first-name = nome
use-as-last-name = cognome
use-as-count = quantità di cartelle
use-as-ids = numeri di cartella
use-as-serial = numero di serie
use-as-status = stato
use-as-email = email (non salvata)
use-as-cells = numeri su una cartella
use-as-text = testo delle cartelle
use-as-clue = indizio annunciato al suo posto
use-as-second-line = seconda riga
use-as-picture = immagine
use-as-sound = audio
use-as-start = inizio dell’audio
use-as-length = durata dell’audio
use-as-nothing = non usata

answer-their-sum = la loro somma
answer-first-and-last-name = nome e cognome
answer-none-of-them = nessuna di queste
answer-is-count = sì
answer-is-not-count = no
answer-last-name = un cognome
answer-something-else = qualcos’altro
words-for-answer = `{ $words }` per { $answer }
add-answer-to-command = { -tip }Aggiungi al comando { $answers }.
which-column-is = Quale colonna va letta come { $meaning }: { $columns }?
counts-or-ids-under = I numeri sotto { $title } potrebbero essere quantità di cartelle, o numeri di cartella.
does-column-give-count = { $title } dice quante cartelle dare?

fault-at-line = Riga { $line }: { $reason }
fault-at-column = Riga { $line }, colonna { $column }: { $reason }
same-fault-elsewhere = Lo stesso in { $count ->
    [one] un altro punto
   *[other] altri { $count } punti
  }.
same-fault-up-to-line = Lo stesso in { $count ->
    [one] un altro punto
   *[other] altri { $count } punti
  }, fino alla riga { $line }.
same-fault-on-lines = Lo stesso in { $count ->
    [one] un altro punto: riga
   *[other] altri { $count } punti: righe
  } { $lines }.
same-fault-on-lines-and-more = Lo stesso in { $count ->
    [one] un altro punto
   *[other] altri { $count } punti
  }: righe { $lines }…
items-and-more = { $items } e { $count } in più

import-file-too-large = Il file supera il limite di { $mib } MiB.
import-passes-hall-limit = { $noun ->
    [player] Si supera il limite di { $most } giocatori in un archivio.
   *[card] Si supera il limite di { $most } cartelle in un archivio.
  }
nothing-to-import = Qui non ci sono giocatori né cartelle.
every-row-left-out = Tutte le righe sono state escluse, quindi non ci sono giocatori né cartelle.
import-is-of-another-game = Queste sono cartelle a { $game }, e in questo archivio si gioca a { $hall }.
change-deck-and-import =
    Passa al loro mazzo e importa di nuovo.
    { -tip }`use deck` lo cambia.
change-game-and-import = { -tip }Per cambiare gioco, scrivi `new hall { $balls }` e importa di nuovo. Questo archivio viene conservato.
no-card-to-open = Qui non c’è una cartella. Scrivi cinque righe di cinque numeri, con X o 0 al centro.
several-cards-to-open =
    Qui ci sono { $count } cartelle, e se ne può aprire una sola. Per averne più di una, importale.
    { -tip }`open` ne prende una, `import` più di una.

not-a-number-of-game = { $text } non è un numero del gioco a { $game }, che va da 1 a { $highest }.
cell-is-blank = Questa casella è vuota. Scrivi il suo numero, o X se è segnata.
row-has-wrong-length = Nel gioco a { $game } una riga ha { $needed } numeri, e questa ne ha { $found }.
card-has-wrong-row-count = Nel gioco a { $game } una cartella ha { $needed } righe, e questa ne ha { $found }.
grids-side-by-side-uneven = Qui ci sono { $grids } cartelle affiancate, e i { $found } numeri di questa riga non si dividono tra loro in parti uguali.
column-has-wrong-length = La colonna { $name } ha { $found ->
    [one] { $found } casella
   *[other] { $found } caselle
  }, e ne servono { $needed }.
column-is-missing = Manca la colonna { $name }.
line-has-wrong-length = Qui ci sono { $found } numeri. Nel gioco a { $game } una cartella ne ha { $row } per riga, e { $all } in tutto.
ticket-rows-are-missing = Mancano le righe: questi sono i 15 numeri di una cartella, ma non cinque per riga.
text-in-free-centre = Il centro è libero, quindi non può contenere { $text }. Scrivici 0, X o una parola.
columns-must-spell-bingo = Le colonne devono essere B, I, N, G e O, una volta ciascuna.
label-without-card = Dopo questa riga non c’è una cartella. Metti il numero di serie e il giocatore sopra i numeri della cartella.
card-has-second-label = Questa cartella ha già un numero di serie o un giocatore, e { $text } sarebbe un altro.
bracket-never-closed = Questo segno { $sign } non viene chiuso.
text-does-not-belong = { $text } non va qui.
brackets-too-deep = Ci sono troppe parentesi una dentro l’altra.
brackets-are-not-a-card = Questa non è una cartella. Scrivila così: {"{"}'B': [7, 15, 11, 2, 10], 'I': …{"}"}.

heading-is-repeated = L’intestazione { $heading } ne ripete una precedente. Togline o rinominane una.
card-has-no-such-cell = Nel gioco a { $game } una cartella non ha la casella { $cell }.
heading-is-missing = Manca l’intestazione per { $cell }.
cell-has-no-heading = { $text } non ha un’intestazione. Se fa parte della cella precedente, metti tutto tra virgolette.
numbers-above-headings = Questi numeri stanno sopra le intestazioni. Importali da un file a parte.
cell-is-unexplained = Non è chiaro che cosa sia { $text }. Se fa parte del nome, metti tutto tra virgolette.
row-seems-to-hold-card = Questa riga sembra contenere i numeri di una cartella.
no-column-of-names =
    Nessuna colonna sembra contenere nomi. Scegli quella giusta.
    { -tip }Indica quale, come in `column 2 name`.
file-has-no-such-column = Questo file non ha una colonna { $column }. Indica il suo numero, o l’intestazione tra virgolette.
line-has-no-headings = La riga { $line } non ha intestazioni: è vuota, o sta dentro un’altra riga.
grids-and-brackets-mixed = Qui sono mescolate griglie e parentesi. Importale da file separati.
cell-holds-spreadsheet-error = La cella { $cell } contiene l’errore { $error } del foglio di calcolo. Correggi la formula, o scrivi il valore.
cell-turned-into-date = Il foglio di calcolo ha trasformato la cella { $cell } in una data, come fa con numeri di cartella quali 1-5. Formatta la colonna come testo e riscrivila.
cell-is-not-a-count = { $text } non è una quantità di cartelle. Scrivi un numero intero, come 3.
number-is-count-or-id = { $number } potrebbe essere una quantità di cartelle, o un numero di cartella.
row-count-differs-from-ids = Questa riga chiede { $asked ->
    [one] { $asked } cartella
   *[other] { $asked } cartelle
  }, e ne indica { $given }.
import-has-ticket-zero = Nel gioco a 90 numeri non c’è la cartella 0. Si parte da 1.
card-already-on-line = La cartella { $card } è già alla riga { $line }.
same-numbers-as-line = Questa cartella ha gli stessi numeri di quella alla riga { $line }.

column-range-read-as = da { $first } a { $last } come { $meaning }
columns-read-as = { $columns } come { $meaning }
read-all-columns = Colonne lette: { $uses }.
read-some-columns = Colonne lette: { $uses }. Non usate: { $unused }.
numbers-under-read-as-ids = I numeri sotto { $title } sono stati letti come numeri di cartella, non come quantità di cartelle.
ticket-numbers-not-used = I numeri lunghi sotto { $title } sembrano quelli di un sito di biglietti, quindi non sono stati letti come numeri di cartella.
numbers-beside-names-read-as = I numeri accanto ai nomi sono stati letti come { $meaning }.
how-to-read-numbers-otherwise =
    Se invece sono { $meaning }, annulla, e scegli questo uso per la loro colonna quando importi di nuovo il file.
    { -tip }Scrivi `undo`, e aggiungi `{ $words }` al comando.
number-read-as-part-of-name = { $name } è stato letto come un nome. Metti una virgola prima della quantità di cartelle.
contacts-not-stored = Gli indirizzi email e i numeri di telefono non sono stati salvati.
labels-read-as-serials = Le etichette come { $example } sono state lette come numeri di serie delle cartelle.
rows-kept-by-status = Sono state tenute le righe con stato { $statuses }.
text-past-headings-not-used = Il testo a destra dell’ultima intestazione non è stato usato.
no-column-gives-cards =
    Nessuna colonna assegna cartelle. Per darne, importa di nuovo il file e scegli quante cartelle dare.
    { -tip }Aggiungi `deal 1` al comando, o `deal 1 per-row` se ogni riga è un biglietto.
read-as-earlier-file =
    È stato letto come avevi scelto per un altro file con queste intestazioni.
    { -tip }Aggiungi `guess` per dimenticare quella scelta.
lines-left-out-as-asked = Righe escluse, come hai chiesto: { $lines }.

quoted-row = riga { $line } ({ $text })
rows-skipped-as-cancelled = Righe saltate per rimborso, disdetta o assenza: { $rows }.
rows-perhaps-unpaid = Righe tenute, anche se forse non pagate per intero: { $rows }.
rows-skipped-as-refunds = Righe saltate perché sono rimborsi: { $rows }. Se l’ordine rimborsato ha una riga sua, escludi anche quella.
rows-perhaps-cancelled = Righe tenute, anche se una cella parla di una disdetta o di un’assenza: { $rows }.
rows-added-up = Righe sommate a una precedente dello stesso giocatore: { $rows }.
rows-taken-as-repeats = Righe prese come doppioni di una precedente: { $rows }.
rows-skipped-as-repeats = Righe saltate perché doppie: { $rows }.
rows-of-namesakes = Nomi numerati, perché c’è già un giocatore con lo stesso nome e un’altra email o un altro numero: { $rows }.
rows-with-email-in-name = Gli indirizzi email non vengono salvati, quindi sono stati tolti dal nome: { $rows }.
rows-with-unusual-column = Righe prese così come sono, anche se un numero è lontano dalla sua solita colonna: { $rows }.
rows-without-name = Righe saltate perché senza nome: { $rows }.
rows-skipped-as-totals = Righe saltate perché sono totali: { $rows }.
rows-with-unused-keys = Chiavi non usate: { $rows }.
rows-with-shared-serial = Non preso come numero di serie, perché sta sopra più cartelle: { $rows }.
rows-skipped = Righe saltate: { $rows }.

row-is-cancelled = Disdetta
row-is-a-refund = Rimborso
row-may-be-cancelled = Disdetta?
row-has-no-name = Senza nome
row-is-a-total = Totale
row-is-skipped = Saltata
row-may-be-unpaid = Non pagata?
row-is-added-up = Sommata
row-is-a-repeat = Doppione
row-is-a-namesake = Omonimo

row-has-unusual-column = Colonna insolita

typed-too-many = Una cartella ha solo { $count } numeri.
typed-no-such-number = Nel gioco a { $game } non c’è il numero { $number }.
typed-out-of-order = { $number } non può venire dopo { $before } nella riga { $row }: ogni numero sta in una colonna più a destra del precedente.

user-exists = C’è già un giocatore di nome { $name }.
no-such-user = Non c’è nessun giocatore di nome { $name }.{ $suggestion }
card-already-in-play = La cartella { $id } è già in gioco, { $held }.
card-has-same-numbers = La cartella { $id }, che è in gioco, ha gli stessi numeri.
card-is-not-in-play = La cartella { $id } non è in gioco.{ $suggestion }
no-ticket-zero = Nel gioco a 90 numeri non c’è la cartella 0. Le cartelle da 1 a 6 sono la prima serie.
passes-the-limit = Si supera il limite di { $limit } { $what ->
        [books] blocchetti per una serata
        [bundle] cartelle per un solo prezzo
        [cards] cartelle in questo archivio
        [decks] mazzi tuoi
        [games] partite in un programma
        [helpers] aiutanti alla volta
        [lines] righe negli incassi di una serata
        [patterns] figure tue
        [sponsors] sponsor
        [stages] fasi in una partita
        [tickets] biglietti in una lotteria
        [users] giocatori
       *[other] { $what }
    }.
ball-not-called-in-game = { $ball } non è uscito in questa partita.
ball-only-wild = { $ball } non è mai uscito: il primo estratto lo ha reso un jolly. Per cambiare, ritira il primo estratto.
ball-already-called = { $ball } è già uscito.
no-such-ball-in-variant = Nel gioco a { $variant } non c’è il numero { $ball }.
no-such-stage =
    Non c’è una fase { $wanted }: questa partita ne ha { $stages }.
    { -tip }`pattern P then P` ne imposta di più.
wilds-too-late = I jolly dipendono dal primo estratto, quindi non possono cambiare dopo il secondo.
jackpot-limit-range = Il limite di un jackpot va da 1 a { $calls } estrazioni.
coin-worth-nothing = La moneta più piccola deve valere più di zero.
no-claim-accepted-from = In questa fase non è stata accettata nessuna vincita di { $who }.
pattern-name-taken = C’è già una figura di nome { $name }. Scegli un altro nome.
pattern-cannot-be-removed = La figura { $name } non si può togliere: { $why }.
no-such-planned-game = Nel programma non c’è una partita di nome { $name }.{ $suggestion }
planned-game-exists = Nel programma c’è già una partita di nome { $name }.
no-such-place-in-programme = Nel programma non c’è il posto { $wanted }: le partite vanno da 1 a { $games }.
game-out-of-turn = La partita { $game } non può essere la prossima.
stage-not-being-played = La fase { $stage } non è in corso.
no-such-deck =
    Non c’è un mazzo di nome { $name }.{ $suggestion }
    { -tip }`decks` li elenca.
deck-too-late =
    Questa partita è già iniziata, quindi il mazzo non può cambiare. Prima inizia un’altra partita.
    { -tip }Scrivi `new game`.
deck-cannot-be-removed = Il mazzo { $name } non si può togliere: { $why }.
deck-handed-out = Cambierebbero delle cartelle di { $name } già distribuite: { $why }.
wilds-need-numbers = I jolly dipendono dal numero estratto, quindi valgono solo nei giochi con i numeri.
list-has-too-few-faces = L’elenco è troppo corto per dare alla sala cartelle diverse: basta al massimo per { $most }. Aggiungi degli elementi.
list-card-follows-from-id = Una cartella di un tuo mazzo nasce dal suo numero di cartella, e non si può indicare con i suoi elementi.
book-has-no-sheet-for = Il blocchetto { $book } non ha un foglio per { $game }.
card-is-in-book = La cartella { $id } è stampata nel blocchetto { $book }, e gioca quando quello è venduto.
sheet-name-taken = I blocchetti hanno un altro foglio di nome { $name }. Scegli un altro nome.
books-unsound = In questi blocchetti qualcosa non torna.
no-such-takings-line =
    Negli incassi di questa serata non c’è una riga { $line }.
    { -tip }`takings` le elenca.
game-has-no-caller = Questa partita è senza estrazione, quindi non si estrae nulla. Ognuno segna la sua cartella.
game-has-a-caller = In questa partita si estrae, quindi le cartelle si segnano con gli estratti.
caller-too-late =
    Questa partita è iniziata, quindi il modo di segnare le cartelle non può cambiare. Prima inizia un’altra partita.
    { -tip }Scrivi `new game`.
rule-needs-calls = { $rule ->
        [wild] I numeri jolly dipendono dal primo estratto, e una partita senza estrazione non ne ha.
        [jackpot] Un jackpot si vince entro un certo numero di estratti, e una partita senza estrazione non ne ha.
       *[stand-up] Per il bingo in piedi serve qualcuno che estragga.
    }
card-has-shown-nothing = La cartella { $id } non ha dichiarato una vincita da respingere.
stand-up-stands-alone = Il bingo in piedi non si può giocare insieme a un altro premio.
share-range = Una quota va dall’1% al 100%.
book-of-no-books = Il blocchetto { $book } non è di questa serata, che non ha blocchetti.
book-not-this-evenings = Il blocchetto { $book } non è tra quelli di questa serata, che sono { $books }.
sheet-already-sold = Un foglio del blocchetto { $book } è già venduto.
sheet-already-sold-to = Un foglio del blocchetto { $book } è già venduto, a { $name }.
book-sold-otherwise = Il blocchetto { $book } non è stato venduto in quel modo. Rimborsa un blocchetto intero come blocchetto, e un foglio extra come foglio.
already-sold = { $goods ->
        [card] La cartella { $number } è già venduta.
       *[book] Il blocchetto { $number } è già venduto.
    }
already-sold-to = { $goods ->
        [card] La cartella { $number } è già venduta, a { $name }.
       *[book] Il blocchetto { $number } è già venduto, a { $name }.
    }
has-not-been-sold = { $goods ->
        [card] La cartella { $number } non è stata venduta.
       *[book] Il blocchetto { $number } non è stato venduto.
    }
user-has-bought =
    { $goods ->
        [card] { $name } ha comprato delle cartelle ({ $numbers }). Prima rimborsale.
       *[book] { $name } ha comprato dei blocchetti ({ $numbers }). Prima rimborsali.
    }
    { -tip }Scrivi `unsell { $goods }s { $numbers }`.
card-not-in-stock = La cartella { $id } non è nella tua scorta.
card-is-in-stock = La cartella { $id } è già nella tua scorta, e gioca quando è venduta.
with-no-holder = senza giocatore
held-by-name = in mano a { $name }
how-to-add-user = { -tip }Per aggiungerlo, scrivi `add user { $name }`.

kept-as-built-in = è di serie
kept-for-cards-in-play = alcune sue cartelle sono in gioco
kept-for-a-game = serve per questa partita o per una in programma
kept-for-books = è stato usato per stampare dei blocchetti
kept-as-played-with = ci si è già giocato
kept-for-this-game = serve per questa partita
kept-for-planned-game = serve per la partita in programma { $name }

flaw-not-a-hall = non è un archivio salvato, che inizia con «{ $magic } { $version }»
flaw-newer = è stato salvato da un Bingo Hall più recente, nel formato { $format }, e questo legge il formato { $version }
flaw-unknown-entry = contiene un dato che solo un Bingo Hall più recente conosce
flaw-damaged = la riga è danneggiata, o ne manca una prima
flaw-cut = il file si interrompe qui
flaw-after-end = c’è del testo dopo la fine
flaw-impossible = questo non può essere successo ({ $why })
impossible-undo = non c’è nulla da annullare
impossible-redo = non c’è nulla da rifare
impossible-continuation = non c’è un passo da continuare
impossible-game = manca una partita
impossible-opening = l’archivio è già aperto
impossible-printing = nessun PDF contiene così tante cartelle
flaw-at-line = riga { $line }: { $flaw }
history-at-fault = La cronologia salvata ha un errore: { $flaw }.

start-75 = 75 numeri
start-75-about = 5 per 5, all’americana
start-90 = 90 numeri
start-90-about = Bingo all’inglese
start-80 = 80 numeri
start-80-about = 4 per 4
start-30 = 30 numeri
start-30-about = 3 per 3, veloce
start-tambola = Tambola indiana
start-tambola-about = Sette premi insieme
start-loto = Loto francese
start-loto-about = Dalla quine al carton plein
start-tombola-about = Dall’ambo al tombolino
start-tombola = Tombola italiana

helper-badge = { $role ->
        [door] Cassa
        [checker] Controllore
        [caller] Telecomando
       *[spare] Riserva
    } { $number }
door-relies-on-it = Ora non si può cambiare, perché nel frattempo { $door } ha fatto una vendita o un rimborso che ne dipende.

exact-odds-for = Probabilità esatte per { $cards ->
    [one] { $cards } cartella
   *[other] { $cards } cartelle
  }
simulated-odds-for = Probabilità simulate per { $cards ->
    [one] { $cards } cartella
   *[other] { $cards } cartelle
  }, su { $games ->
    [one] { $games } partita
   *[other] { $games } partite
  }
mean-calls = Media: { $mean } estrazioni
median-calls = Mediana: { $median ->
    [one] { $median } estrazione
   *[other] { $median } estrazioni
  }
won-by-call = Vinta entro l’estrazione: { $p10 } nel 10% delle partite, { $p25 } nel 25%, { $p75 } nel 75%, { $p90 } nel 90%, { $p99 } nel 99%
chance-of-a-tie = Probabilità di un pari merito: { $chance }
expected-winners = Vincitori attesi: { $winners }
game-takes-about = Con { $pace ->
    [one] { $pace } secondo
   *[other] { $pace } secondi
  } per estrazione, dura circa { $mean }. Nove partite su dieci finiscono entro { $long }.
programme-needs-about = Il programma di { $games ->
    [one] { $games } partita
   *[other] { $games } partite
  } richiede circa { $time } di estrazioni, senza pause né controlli.
jackpot-falls-on = Con un limite di { $calls ->
    [one] { $calls } estrazione
   *[other] { $calls } estrazioni
  }, la probabilità che in una serata esca il jackpot è { $chance }.
chance-with-cards-held = Con { $held } su { $cards ->
    [one] { $cards } cartella
   *[other] { $cards } cartelle
  }, la probabilità di vincere, anche a pari merito, è { $chance }. Quota attesa del montepremi: { $share }.
prize-is-shared-in = Partite in cui il premio si divide: { $chance }.
later-prize-goes = Il premio { $place } esce in media all’estrazione { $call }.
later-prize-may-go = Partite in cui esce il premio { $place }: { $chance }, in media all’estrazione { $call }. Nelle altre, i pari merito non lasciano cartelle per vincerlo.
later-prize-never-goes = Ci sono troppo poche cartelle per il premio { $place }.
later-prizes-method = { $games ->
    [0] È un calcolo esatto.
   *[other] È una simulazione, su { $games } partite.
  }
odds-of-pattern = Figura: { $pattern }
evening-takes-about = Con { $books ->
    [one] { $books } blocchetto
   *[other] { $books } blocchetti
  } e { $pace ->
    [one] { $pace } secondo
   *[other] { $pace } secondi
  } per estrazione, la serata dura circa { $total }, senza pause. Sono { $calling } di estrazioni, e { $claim } secondi a premio per { $prizes ->
    [one] { $prizes } premio
   *[other] { $prizes } premi
  }.

chances-are-simulated = Simulazione di { $trials ->
    [one] { $trials } modo
   *[other] { $trials } modi
  } in cui la partita potrebbe continuare. Un pari merito conta come vittoria per ciascuno dei vincitori.
these-are-the-likeliest = Questi sono i { $count } favoriti.
chances-are-for-prize = Queste possibilità valgono per { $prize }.

time-in-seconds = { $seconds ->
    [one] { $seconds } secondo
   *[other] { $seconds } secondi
  }
time-in-minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minuti
  }
time-in-hours = { $hours ->
    [one] { $hours } ora
   *[other] { $hours } ore
  } e { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minuti
  }
chance-as-one-in = { $percent } (circa 1 su { $count })
chance-near-none = meno dello 0,1%
chance-near-certain = più del 99,9%

simulated-calls = Minimo: { $min }
    Massimo: { $max }
    Media: { $average }
simulated-games-of-cards = Simulazione: { $games ->
    [one] { $games } partita
   *[other] { $games } partite
  } con { $cards ->
    [one] { $cards } cartella
   *[other] { $cards } cartelle
  }
interval-of-average = Intervallo di confidenza al 95% della media: da { $low } a { $high }
simulated-ties = Pari merito: { $share } delle partite; { $winners } vincitori a partita
won-with-lines = Vinte con: una riga { $rows }, una colonna { $columns }, una diagonale { $diagonals }. Una partita può averne più di una.
games-by-winning-call = Partite per estrazione vincente:
simulated-pattern-and-seed = Figura: { $pattern }
    Seme casuale: { $seed }
cancelled-before-any-game = Interrotto prima che finisse una partita.
cancelled-after-games = Interrotto dopo { $played } su { $games ->
    [one] { $games } partita
   *[other] { $games } partite
  }.

simulated-cards-out-of-range = Una partita ammette da 1 a { $most } cartelle, non { $count }.
simulated-games-out-of-range = Una simulazione ammette da 1 a { $most } partite, non { $count }.
ways-are-not-a-pattern = Questi modi di vincere non sono una figura del gioco a { $game }.
held-cards-out-of-range = Puoi avere da 1 a { $cards } delle cartelle in gioco, non { $held }.
jackpot-nights-out-of-range = Un jackpot può uscire una serata su 1 o più, non una su { $nights }.
forecast-has-no-cards = Non ci sono cartelle in gioco.
forecast-has-too-many-cards = Una partita ammette al massimo { $most } cartelle.
pattern-has-too-many-ways = Questa figura ha così tanti modi di vincere che le possibilità si calcolano al massimo per { $most } cartelle.
forecast-has-too-many-holders = I giocatori sono numerati fino a { $most }.
cards-are-not-of-game = Alcune di queste non sono cartelle a { $game }.

pages-sent-to-browser = { $pages ->
    [one] Mandata { $pages } pagina
   *[other] Mandate { $pages } pagine
  } alla stampa del browser.
pages-written-to-file = Salvato { $file }: { $pages ->
    [one] { $pages } pagina
   *[other] { $pages } pagine
  }.
pages-hold-books = Contenuto: { $books }.

words-too-long-for-qr-codes = Queste cartelle non hanno il codice QR, perché con le loro parole sarebbe troppo fitto da leggere. Con meno cartelle per pagina c’è posto per codici più grandi.
pictures-not-printed = Si stampa solo il testo per { $count ->
    [one] { $count } immagine
   *[other] { $count } immagini
  } che non è stato possibile trovare o leggere.
how-to-gather-books = Stampa su un solo lato. Ogni partita ha { $pages ->
    [one] { $pages } pagina
   *[other] { $pages } pagine di fila
  }, per il suo colore di carta. { $piles ->
    [1] Poi componi ogni blocchetto in base al suo numero.
   *[other] Poi taglia tutta la pila in { $piles } mazzette, e componi ogni blocchetto in base al suo numero.
  }
how-to-staple-books = Stampa su un solo lato e tieni le pagine in ordine. { $piles ->
    [1] Poi pinza i fogli a gruppi di { $sheets }: ogni gruppo è un blocchetto.
   *[other] Poi taglia tutta la pila in { $piles } mazzette, e pinza i fogli a gruppi di { $sheets }: ogni gruppo è un blocchetto.
  }

print-has-no-cards = Non ci sono cartelle da stampare.
pdf-has-too-many-cards = Un PDF contiene al massimo { $most } cartelle, e questo ne avrebbe { $count }. Stampale in più volte.
wrong-cards-per-page = Una pagina contiene 1, 2, 4 o 6 cartelle, non { $count }.
print-has-ticket-zero = Nel gioco a 90 numeri non c’è la cartella 0. Si parte da 1.
card-has-two-holders = La cartella { $card } ha due giocatori.
imported-card-not-valid = La cartella importata { $card } non è valida. { $why }
title-breaks-name-rules = Il titolo segue le regole dei nomi. { $why }
print-has-no-games = Il programma non ha partite da stampare.
programme-too-large-to-print = Un programma ha al massimo { $games } partite, ognuna con un numero di fasi da 1 a { $stages }.
pattern-does-not-fit-cards = La figura { $pattern } non va bene per le cartelle a { $game }.
printed-text-not-one-line = { $text } deve essere una sola riga, al massimo di { $most } caratteri.
font-cannot-show-text = Qui nessun carattere può mostrare { $text } in un PDF. Stampa dalla pagina, che ha più caratteri, o togli quel testo.
pdf-not-written = Impossibile scrivere il PDF: { $why }.

sheet-callers-sheet = Foglio per chi estrae
sheet-callers-list = Elenco per chi estrae
sheet-numbers-called = Numeri estratti
sheet-order-of-calls = Ordine di estrazione
sheet-winners = Vincitori
sheet-name = Nome
sheet-card = Cartella
sheet-on-call = Estrazione
sheet-pattern = Figura
sheet-prize = Premio
sheet-date = Data
sheet-game = Partita
sheet-counted-by = Contato da
sheet-checked-by = Verificato da

remedy-for-refusal = { -tip }Per { $purpose }, scrivi `{ $line }`.

name-is-empty = Un nome non può essere vuoto.
name-has-too-many-characters = Un nome ha al massimo { $most } caratteri, e questo ne ha { $length }.
name-holds-control-character = Un nome non può contenere il carattere di controllo { $code }.

not-a-card-id = { $text } non è un numero di { $what ->
        [book] blocchetto
        [sheet] foglio
        [ticket] biglietto
       *[card] cartella
    }. Serve un numero intero, come 1001.
card-id-too-large = { $text } è troppo grande: il numero più alto è { $highest }.
id-range-runs-backwards = { $text } va all’indietro. Metti prima il numero più basso.
id-commas-are-ambiguous = { $text } è ambiguo. Per un solo numero togli le virgole; per più numeri metti uno spazio dopo ogni virgola.
card-id-listed-twice = { $what ->
        [book] Il blocchetto
        [sheet] Il foglio
        [ticket] Il biglietto
       *[card] La cartella
    } { $card } compare due volte.
one-by-id = { $noun ->
    [book] blocchetto { $id }
   *[card] cartella { $id }
  }
several-by-id = { $noun ->
    [book] { $count } blocchetti ({ $ids })
   *[card] { $count } cartelle ({ $ids })
  }
ids-and-more = { $ids } e { $count } in più

fault-in-cell = Colonna { $column }, riga { $row }: { $fault }
card-has-wrong-cell-count = Nel gioco a { $game } una cartella ha { $cells } caselle, e questa ne ha { $found }.
number-in-wrong-column = { $number } non va in questa colonna, che ha i numeri da { $low } a { $high }.
number-on-card-twice = { $number } è due volte sulla cartella.
number-in-free-centre = il centro è libero, quindi non può contenere { $number }. Scrivici 0, X o una parola.
cell-needs-a-number = in questa casella serve un numero.
ticket-row-has-wrong-count = La riga { $row } ha { $found } numeri, e nel gioco a 90 numeri una riga ne ha { $needed }.
not-a-90-ball-number = { $number } non è un numero del gioco a 90 numeri, che va da 1 a 90.

card-side-out-of-range = Una cartella ha 3, 4 o 5 caselle per lato.
no-centre-to-free = Una cartella 4x4 non ha un centro da liberare. Scegli la misura 3 o 5, o togli `free`.
too-few-items-for-card = Per una cartella { $size }x{ $size } servono almeno { $needed } elementi, e questo elenco ne ha { $found }. { $size ->
    [3] Aggiungine ancora { $lacking }.
   *[other] Aggiungine ancora { $lacking }, o scegli una misura più piccola.
  }
too-many-items-in-deck = Si supera il limite di { $most } elementi in un mazzo.
not-a-ball = { $text } non è un numero da estrarre. { $letters ->
    [yes] Scrivi un numero come 51 o G51.
   *[no] Scrivi un numero come 21.
  }
ball-out-of-range = Il numero { $text } non c’è: nel gioco a { $game } si va da 1 a { $highest }.
ball-in-another-column = { $letter }{ $number } non esiste: { $number } è nella colonna { $column }.
balls-have-no-letters = { $text } ha una lettera, e nel gioco a { $game } non ce ne sono.
item-not-in-deck = { $text } non è nel mazzo { $deck }.
how-to-name-an-item = Scrivi il testo di un elemento, tra virgolette se ha più parole, o la sua posizione da #1 a #{ $last }.

deck-name-is-built-in = { $name } è il nome di un mazzo di serie. Scegline un altro.
wrong-number-of-headings = Una cartella con { $columns } colonne vuole { $columns } intestazioni o nessuna, e queste sono { $found }.
deck-part-is-empty = { $part } non contiene nulla.
deck-part-too-long = { $part } ha { $length } caratteri, oltre il limite di { $most }.
deck-part-holds-control-character = { $part } contiene il carattere di controllo { $code }.
item-in-list-twice = { $text } è due volte nell’elenco, come elementi { $first } e { $second }. Togline uno.
sound-clip-out-of-range = L’audio dell’elemento { $item } deve durare almeno un secondo, e finire entro il limite di { $seconds } secondi.

sound-starts-past-its-end = L’audio dell’elemento { $item } dura solo { $length }, quindi non si sentirebbe nulla. Fallo iniziare prima.
deck-part-heading = L’intestazione { $place }
deck-part-item = L’elemento { $place }
deck-part-subtitle = La seconda riga dell’elemento { $place }
item-link-is-not-https = Il link dell’elemento { $item } non è un indirizzo che inizia con https://.
deck-part-clue = L’indizio dell’elemento { $place }
list-lost-items-with-media = L’elenco non ha più { $items }: restano fuori anche le relative immagini o gli audio.

revision-changes-grid = la cartella ha un’altra misura o un altro centro
revision-changes-count = l’elenco passa da { $old } a { $new } elementi
revision-moves-item = { $item } ha cambiato posto nell’elenco
revision-replaces-item = { $new } prende il posto di { $old }

pattern-is-unknown = Non c’è una figura { $name }.
patterns-lists-them-all = { -tip }`patterns` le elenca tutte.
pattern-of-another-game =
    { $name } è del gioco a { $theirs }, e questo è a { $ours }.
    { -tip }`patterns` elenca quelle adatte.
how-to-write-a-grid = Nel gioco a { $game } una griglia ha { $rows } righe di { $columns } caselle, con / tra le righe, # per una casella da segnare e . per le altre.
pattern-is-empty = La figura è vuota. Scegli almeno una casella che non sia quella libera.
ticket-patterns-are-rows =
    Su una cartella a 90 numeri non ruota nulla, e solo le righe intere possono spostarsi o servire due volte.
    { -tip }Per alcuni dei suoi numeri, indica tre righe da cinque, come `#...#/..#../#...#`.
ticket-has-so-many-numbers = Chiedi da 1 a { $most } numeri di una cartella.
shape-does-not-fit-twice = La forma non ci sta due volte. Lasciala ruotare o scorrere, o falla più piccola.
line-along-row = la riga { $row }
line-down-column = la colonna { $column }
line-from-top-left = la diagonale che parte in alto a sinistra
line-from-top-right = la diagonale che parte in alto a destra

not-a-link-to-cards = Questo link non porta a delle cartelle.
link-was-cut-short = Questo link è incompleto. Copialo per intero, o chiedi di rimandarlo.
link-is-damaged = Questo link è danneggiato. Chiedi di rimandarlo.
link-is-from-newer-release = Questo link viene da una versione più recente di Bingo Hall. Ricarica la pagina quando sei in rete e riprova.
deck-link-cannot-hold-media = Un link non può contenere le tue immagini o i tuoi audio. Salva il mazzo come file, e manda quello.
number-game-needs-no-link = Ogni Bingo Hall ha i giochi con i numeri, quindi non serve un link.
deck-link-too-long = Questo mazzo è troppo lungo per un link. Salvalo come file, e manda quello.
link-needs-a-card = Per un link serve almeno una cartella.
link-has-too-many-cards = Un link contiene al massimo { $most } cartelle, e questo ne ha { $count }.
link-too-long-for-its-words = Per le parole di queste cartelle serve un link di { $length } caratteri, oltre il limite di { $most }. Metti meno cartelle in ogni link, o stampale.
list-too-long-for-a-link = Questo elenco è troppo lungo per un link per tutti: servono { $length } caratteri, e il limite è di { $most }. Apri invece la sala online, o usa un elenco più corto.
link-has-bad-card = La cartella { $card } compare due volte, o non è una cartella di questo gioco.
link-too-long-for-qr-code = Questo link è troppo lungo per un codice QR. Manda direttamente il link.
not-a-web-address = { $text } non è un indirizzo web. Scrivine uno come https://example.org/bingo/.
address-holds-a-login = L’indirizzo contiene un nome utente o una password, che ogni link rivelerebbe.
address-is-too-long = Un indirizzo ha al massimo { $most } caratteri, perché i suoi codici QR si possano leggere.
not-a-relay-address = Non è l’indirizzo di un server. Scrivi l’indirizzo WebSocket del broker, come wss://example.org/mqtt, o wss://user:password@example.org/mqtt con le credenziali.
relay-address-too-long = L’indirizzo di un server ha al massimo { $most } caratteri, perché il suo codice QR si possa leggere.
relay-must-be-secure = Da una pagina https, il browser può raggiungere solo un server il cui indirizzo inizia con wss://.

not-a-day = { $text } non è una data. Indica anno, mese e giorno, come 2027-01-09.
game-of-list = { $centre ->
        [free] { $items } elementi su { $size }x{ $size } con centro libero
       *[full] { $items } elementi su { $size }x{ $size }
    }

list-and = { $first } e { $last }
list-or = { $first } o { $last }
list-then = { $first }, poi { $last }
list-more = { $count } in più
cited = «{ $text }»
did-you-mean = Intendevi { $choices }?
figure = { $number }
percentage = { $number }%

### Help, in Markdown

page-guide-where-to-start = Da dove iniziare
    .text =
        __Inizio__ propone le cose più richieste. Premine una, rispondi alle domande e segui il pulsante giallo.

        | Vuoi | Premi |
        |---|---|
        | Estrarre per una sala, una casa di riposo o una videochiamata | [Estrai i numeri](#call-numbers). Se hai fretta, premi solo __Estrai__. |
        | Distribuire cartelle di carta | [Stampa le cartelle](#print-cards) |
        | Far giocare tutti con il telefono | [Gioca con i telefoni](live.md) |
        | Vendere blocchetti o cartelle tue, e fare i conti | [Raccogli fondi](fundraiser.md) |
        | Giocare con parole, immagini o canzoni | [Crea le tue cartelle](#make-your-own-cards) |
        | Giocare nella partita di un altro | __Entra in una partita__, e scrivi il codice che ti dà |
        | Fare una partita per conto tuo | [Gioca da solo](#play-by-myself) |
        | Sapere quanto dura una partita | [Vedi le probabilità](#see-the-odds) |

        Puoi farne più di una: stampare le cartelle oggi, ed estrarre venerdì. Tutto resta in questo browser.

page-guide-call-numbers = Estrai i numeri
    .text =
        1. In __Inizio__, premi __Estrai i numeri__.
        2. Scegli il gioco, chi estrae i numeri e dove li vedranno i giocatori. Premi __Inizia a estrarre__.
        3. Premi __Estrai__ per ogni numero. La barra spaziatrice e un telecomando per presentazioni fanno lo stesso.
        4. Quando qualcuno grida, [controlla la sua cartella](#a-shout-of-bingo).
        5. Premi __Nuova partita__ per giocare ancora.

        | Per | Fai così |
        |---|---|
        | Ritirare l’ultimo numero | Premi __Annulla__. [Uscirà di nuovo](rules.md#the-draw) lo stesso numero, così nessuno può sceglierne uno migliore. |
        | Correggere un numero precedente | Premilo sul tabellone. Gli altri estratti restano nel loro ordine. |
        | Far uscire i numeri da soli | Premi __Automatico__. Si ferma ogni volta che c’è una vincita, un annuncio o una domanda. |
        | Farli leggere ad alta voce | Premi __Voce__. In __Impostazioni__ trovi la lingua, la velocità, la smorfia e un campanello. |
        | Usare [un’altra lingua](languages.md) | Premi il mappamondo per la tua. Quella della sala è in __Impostazioni__. |

        Le cartelle più vicine alla vincita sono sotto il tabellone, con un riquadro tratteggiato intorno a ciò che manca. Quando c’è un premio,
        i riquadri compaiono solo se premi __Mostra che cosa fa vincere__, così nessuno può dire che hai scelto tu il numero.

page-guide-your-own-cage = Il tuo sacchetto
    .text =
        1. In __Inizio__, premi __Estrai i numeri__ e scegli __Ho il mio sacchetto__. C’è anche in __Impostazioni__.
        2. Pesca un numero dal sacchetto, o dall’urna, e scrivilo sul tastierino.
        3. Premi __Chiamalo__.

        Mentre usi il sacchetto non c’è __Estrai__, così non puoi chiamare per sbaglio un numero mai uscito. __Fai estrarre al computer__ lo fa tornare.

page-guide-one-tablet-and-a-television = Un tablet e un televisore
    .text =
        Per una casa di riposo, o dovunque chi estrae giri per la sala.

        1. Duplica lo schermo del tablet sul televisore.
        2. Premi __Maxischermo__ e scegli __Su questo schermo__.
        3. Tocca un punto qualsiasi per estrarre un numero. Funzionano anche la barra spaziatrice e un telecomando per presentazioni.

        I pulsanti in basso svaniscono quando non servono. Tocca lì per farli tornare: quel tocco non estrae nulla.

        | Pulsante | Che cosa fa |
        |---|---|
        | __Automatico__, __Sospendi__ | Estrae a ritmo regolare, o aspetta |
        | __Ripeti__ | Dice l’ultimo numero |
        | __Annulla__ | Ritira un numero estratto per sbaglio |
        | __Controlla una cartella__ | Chiede il numero della cartella e dice se ha vinto |
        | __Tabellone__, __Numero grande__ | Mostra tutti i numeri usciti, o di nuovo l’ultimo |
        | __Esci__ | Va alla schermata Estrazione, per premi e impostazioni |

        La settimana dopo, apri la stessa pagina. Gli ospiti possono [tenere le loro cartelle](#print-cards).

page-guide-a-projector-or-a-video-call = Un proiettore o una videochiamata
    .text =
        1. Premi __Maxischermo__ e scegli __In una seconda finestra__.
        2. Trascina quella finestra sul proiettore e facci clic per riempire lo schermo. In una videochiamata, condividi quella finestra.
        3. Estrai come sempre nella tua finestra.

        Festeggia ogni vincitore quando viene dato il premio, e ne mostra il nome per altri cinque numeri. Mentre controlli una cartella,
        __Mostra sul maxischermo__ la fa vedere a tutti. Per chi vede poco, passa il mouse sulla finestra e premi __Numero grande__.

page-guide-print-cards = Stampa le cartelle
    .text =
        1. In __Inizio__, premi __Stampa le cartelle__.
        2. Scegli il gioco o uno dei nostri mazzi, e scrivi quante cartelle ti servono. Scegli uno stile: __Classico__, __Allegro__, __Elegante__ o __Caratteri grandi__.
        3. Premi __Scarica PDF__ e stampa quel file, oppure premi __Stampa ora__.
        4. Premi __Inizia a estrarre__. Le cartelle possono vincere subito.

        Le cartelle sono numerate da 1, e la cartella 7 ha sempre gli stessi numeri, con qualsiasi impaginazione e su qualsiasi computer. Così un ospite può
        tenere la sua da una settimana all’altra, e una cartella persa si può ristampare. __Stampane altre, tutte diverse__ riparte dall’ultimo numero.

        __Se vendi le cartelle,__ spunta __Le vendo__. Avranno numeri lunghi, che nessuno può avere da un’altra serata, e
        non potranno ancora vincere. Poi premi __Solo quelle vendute__ e scrivi quali sono. Per un blocchetto con un foglio per partita, vedi [la raccolta fondi](fundraiser.md).

        In __Colore, centro, titolo e altro__ trovi una riga per il nome dell’alunno, una tua parola o immagine per il centro libero, e la scelta del codice QR.
        L’anteprima usa l’impaginazione e i caratteri del PDF. Si può stampare [la maggior parte degli alfabeti](languages.md#fonts-on-paper), e anche le emoji.

page-guide-a-shout-of-bingo = Quando qualcuno grida
    .text =
        1. Chiedi il numero della cartella. Scrivi quello, o il nome del giocatore, in __Controlla una vincita__ e premi __Controlla__.
        2. Confronta la cartella sullo schermo con la sua. Un numero capito male è spesso quello di un’altra cartella vera.
        3. Se vince, premi __Accetta la vincita__.

        | Che cosa è successo | Fai così |
        |---|---|
        | Anna e Bruno gridano insieme | Controlla e accetta la cartella di Anna, poi quella di Bruno. Si dividono il premio. |
        | La cartella viene da un negozio | Premi __Controlla una cartella da negozio__ e scrivi i numeri man mano che li leggono. |
        | Hai accettato la cartella sbagliata | Premi __Annulla__. Più tardi, controllala di nuovo e premi __Revoca la vincita__. |
        | Qualcuno grida con un numero di ritardo | Vale, a meno che tu abbia spuntato __La vincita deve includere l’ultimo estratto__ in __Impostazioni__. |
        | Qualcuno ha vinto e non se n’è accorto | Lo dice la schermata Estrazione, sotto il tabellone. |

        Quando le cartelle sono su carta o sui telefoni, viene pagato solo chi grida. Puoi cambiarlo con __Come si scopre chi vince?__, in __Impostazioni__.
        { "[" }Il regolamento](rules.md) ha tutti i dettagli.

page-guide-patterns-and-prizes = Figure e premi
    .text =
        Nella schermata Estrazione, __Figura__ sceglie che cosa vince: una linea, gli angoli, una forma tua e un centinaio di altre.

        __Fasi e premi__ dà i premi alla partita. Per la cinquina e poi la tombola, premi __Aggiungi una fase__. Vinta la
        cinquina, il pulsante giallo fa continuare con gli stessi numeri. Spunta __In palio insieme__ per i premi che si possono vincere in qualsiasi ordine, come nella Tambola indiana.

        | Per | Fai così |
        |---|---|
        | Più vincitori | In __Fasi e premi__, scegli quanti sotto __Gioca fino a__, e dai un premio a ciascuno. |
        | Premi un po’ per tutti | In __Impostazioni__, spunta __Al massimo un premio a testa per partita__. |
        | Il bingo in piedi | Scegli la figura __L’ultimo in piedi__. Tutti si alzano, e si siedono al loro primo numero. Il maxischermo conta chi resta. |
        | La classifica di chi ha vinto di più | Da __Serata__, poi __Pausa e lotteria__, mettila sul maxischermo. |

        Per organizzare una serata intera, [prepara le partite](fundraiser.md#plan-the-games).

page-guide-players-and-their-cards = I giocatori e le loro cartelle
    .text =
        Per giocare non servono i nomi. Con i nomi, gli schermi dicono chi ha vinto.

        1. Vai su __Giocatori e cartelle__.
        2. Scrivi un nome e premi __Aggiungi giocatore__. Riceve una cartella, che la schermata Estrazione segna per lui.
        3. Per dare a qualcuno una cartella che hai stampato, premi ✎ sotto quella cartella e scrivi il suo nome.

        Una cartella è *in gioco* quando può vincere. ✕ toglie una cartella o un giocatore.

page-guide-import-a-list = Importa un elenco
    .text =
        1. Vai su __Giocatori e cartelle__, poi __Importa__.
        2. Scegli il file del sito di biglietti o del foglio di calcolo, o incolla le sue righe.
        3. Guarda la tabella. Sopra ogni colonna c’è come l’abbiamo intesa, e puoi cambiarlo.
        4. Premi __Importa__.

        Quando hai venduto altri biglietti, importa il nuovo elenco allo stesso modo: entrano solo le novità. Puoi anche importare
        { "[" }le cartelle che hai già](import.md), con i loro numeri.

page-guide-make-your-own-cards = Crea le tue cartelle
    .text =
        1. In __Inizio__, premi __Crea le tue cartelle__.
        2. Scrivi o incolla le tue parole, una per riga. Oppure aggiungi un elenco, una playlist, immagini o canzoni, o premi uno dei nostri mazzi.
        3. Premi __Salva__. Passerai a [Stampa le cartelle](#print-cards).

        Il tuo elenco si chiama *mazzo*. [I tuoi mazzi](decks.md) dice di più su indizi, canzoni e file.

page-guide-play-by-myself = Gioca da solo
    .text =
        In __Inizio__, premi __Gioca da solo__. Ricevi due cartelle, e una voce chiama i numeri. Tocca i tuoi, e premi il pulsante della vincita, come __Bingo!__, prima di uno dei tre
        giocatori del computer. Sotto le cartelle puoi scegliere un altro gioco o mazzo, e il ritmo. Non serve internet, e nel tuo archivio non cambia nulla.

page-guide-see-the-odds = Vedi le probabilità
    .text =
        In __Probabilità__, scrivi quante cartelle ci sono in sala e scegli una figura. La pagina dice quanto dura una partita, quanto spesso un premio
        si divide, e quale limite va bene per un jackpot. __Simula__ gioca molte partite, per fare un confronto.

        __Una cartella__ segna una cartella che incolli tu, fuori dalla partita. Lì __Annulla__ vale per quella cartella.

page-guide-keep-your-games-safe = Metti al sicuro le partite
    .text =
        Un *archivio* è tutto ciò che tieni qui: giocatori, cartelle, partite e conti. Ogni modifica viene salvata subito in questo browser.

        | Per | In __Archivio__ |
        |---|---|
        | Tenere una copia, o passare a un altro computer | Premi __Salva un file__. Sull’altro, premi __Ripristina un file__. |
        | Non perdere nulla se questo dispositivo si guasta | [Tieni una copia aggiornata, o aggiungi una riserva](crew.md#a-spare). |
        | Ricominciare da zero | Scegli un gioco sotto __Ricomincia da zero__. L’archivio che lasci viene conservato. |
        | Tornare a un archivio precedente | Premi __Riapri__ lì accanto. |
        | Eseguire un file di [comandi](commands.md) | Premi __Esegui uno script__. Le risposte sono nel __Registro__. Se modifichi il file, ti viene chiesto di nuovo. |

page-guide-keys-for-the-caller = Tasti per chi estrae
    .text =
        Scrivere non fa mai avanzare la partita. Le lettere vanno in __Controlla una vincita__, e uno spazio dopo di esse è solo uno spazio.

        | Tasto | Che cosa fa |
        |---|---|
        | Spazio, Pag giù o → | Estrae, o fa il passo seguente. Pag giù funziona anche dentro un campo. |
        | Un numero, poi Invio | Segna quel numero. Se l’ultimo è stato estratto qui, controlla invece quella cartella. |
        | Esc | Esce da un campo, chiude una finestra, o sospende l’estrazione automatica |
        | Alt e una lettera, o su un Mac Ctrl, Opzione e una lettera | Una scorciatoia, come Alt+A per l’estrazione automatica o Alt+U per annullare |
        | ? | Apre l’aiuto, dove __Tasti__ li elenca tutti |

page-guide-ipads-and-iphones = iPad e iPhone
    .text =
        - Dopo aver ricaricato, tocca la pagina una volta. Safari permette la voce, e tiene acceso lo schermo, solo dopo un tocco.
        - Un’app sulla schermata Home parte vuota. Premi __Salva un file__ in Safari, e ripristinalo nell’app.
        - Safari può cancellare i dati di un sito dopo sette giorni senza visite, quindi salva un file dopo ogni serata.
        - Prima di Safari 18.2, __Stampa ora__ fa le cartelle un po’ più piccole. Il PDF è esatto.

        Niente di tutto questo è stato provato su un vero iPad, iPhone o Mac. Segue il codice di WebKit, ed è verificato con simulazioni delle sue
        regole e con una partita in WebKitGTK.

page-guide-if-something-goes-wrong = Se qualcosa va storto
    .text =
        | Che cosa è successo | Che cosa fare |
        |---|---|
        | La pagina si è chiusa, o il computer si è spento | Riaprila nello stesso browser. La partita è come l’hai vista l’ultima volta. |
        | Hai terminato una partita per sbaglio | Premi __Annulla__. |
        | Qualcosa ci mette troppo | Premi __Lascia stare__, accanto alla barra di avanzamento. Non sarà cambiato nulla. |
        | Una barra rossa dice che la partita non viene salvata | Tieni aperta la pagina. Premi __Salva un file__, e poi __Riprova__. |
        | Internet non funziona | Continua pure. Dopo la prima visita, serve solo ai telefoni. |

page-fundraiser-plan-the-games = Prepara le partite
    .text =
        1. In __Inizio__, premi __Raccogli fondi__.
        2. Scegli il gioco. __Aggiungi un premio__ ne dà un altro a ogni partita, come la tombola dopo la cinquina.
        3. Scrivi quante sono le partite, e il prezzo di un blocchetto.
        4. Scrivi o incolla i premi, una riga per partita, come `10, 20, 50`. Un premio può essere una somma, un oggetto come
           `Un cesto`, o una quota delle vendite della partita come `50%`. Una riga sola vale per tutte le partite.
        5. Ricontrolla la tabella e premi il pulsante giallo.

        Ogni partita prende il nome dal colore del suo foglio, o nel loto e nella tombola dal suo numero, a meno che la sua riga inizi con un nome. Poi ✎ modifica una partita, o le dà un jackpot.

        Per i premi che ti sono stati donati, incolla una tabella con una riga per ciascuno, sotto le intestazioni *Partita*, *Premio*, *Donatore* e *Valore*. Il maxischermo nomina il donatore mentre
        il premio è in palio, e mostra l’immagine che aggiungi in __Pausa e lotteria__. Il __Resoconto__ elenca chi ha vinto che cosa, con lo spazio per firmare al ritiro.

        Scrivi i __Blocchetti previsti__, e la pagina dice quanto durerà la serata e quanti blocchetti bisogna vendere per coprire i premi. Quella
        durata è [la media](odds.md) al ritmo dell’estrazione automatica, con 90 secondi per ogni premio. Le pause sono escluse.

page-fundraiser-print-the-books = Stampa i blocchetti
    .text =
        1. Premi __Stampa i blocchetti__. Scrivi quanti, e la data della serata.
        2. Premi __Scarica PDF__ e stampalo su un solo lato.
        3. Tieni le pagine in ordine e taglia tutta la pila. Ogni mazzetta sarà già in ordine, blocchetto per blocchetto.
        4. Pinza ogni blocchetto.

        Per la carta colorata, spunta __Partita per partita__ in __Altre opzioni__.

        I blocchetti sono numerati da 1, e puoi stamparne altri quando vuoi. Quelli stampati dopo l’ultimo numero di una serata sono per la serata seguente. Un blocchetto
        stampato non cambia mai. Se poi modifichi le partite, la pagina dice che cosa non corrisponde più: un foglio con un vecchio nome, figura o premio gioca
        lo stesso, ma non uno la cui partita è stata tolta o si gioca con altre cartelle.

page-fundraiser-sell-books = Vendi i blocchetti
    .text =
        1. Vai su __Giocatori e cartelle__, poi __Cassa__.
        2. Premi __Vendi__ per il blocchetto in cima alla pila. Oppure scrivi prima il suo numero e il nome di chi compra.
        3. Quando tutti sono seduti, premi __Inizia a estrarre__.

        | Per | Fai così |
        |---|---|
        | Vendere senza un computer alla cassa | Prima della prima partita, scrivi i __Blocchetti non venduti__ e premi __Vendi tutto il resto__. |
        | Vendere un foglio extra | Staccalo da un blocchetto avanzato. Scegli la sua partita in __Che cosa__, e scrivi il numero di quel blocchetto. |
        | Correggere un prezzo sbagliato | Premi la somma accanto alla vendita. Le altre vendite non cambiano. |
        | Rimborsare, o sostituire un blocchetto perso | Cercalo sotto __Venduto__. La ristampa ha le stesse cartelle. |
        | Consegnare blocchetti pagati online | [Importa l’elenco](guide.md#import-a-list). Ognuno riceve i numeri più bassi rimasti, al posto delle eventuali cartelle di un elenco precedente. La ristampa porta il suo nome. |
        | Mettere un blocchetto su un telefono | Vendilo con un nome, e manda a chi compra [il suo link personale](live.md#a-link-for-each-player). |

        Un blocchetto venduto durante una partita [non può vincere con i soli numeri già usciti](rules.md#who-wins). Gli aiutanti possono vendere e controllare [dal loro telefono](crew.md).

page-fundraiser-sell-your-own-cards = Vendi le tue cartelle
    .text =
        Le cartelle numerate che possiedi sono la tua *scorta*. Le rivendi a ogni serata, una per una o a fogli. Anche un lotto stampato qui può fare da scorta.

        1. Vai su __Giocatori e cartelle__, poi __Cassa__.
        2. Premi __Importa le nostre cartelle__ e scegli il loro file. Una colonna intitolata *Foglio* dice quali si vendono insieme.
        3. Scrivi quanto costa una cartella. Per darne sei a un prezzo più basso, compila i due campi sotto e premi __Aggiungi un pacchetto__.
        4. Scrivi i __Fogli__ o le __Cartelle__ di chi compra, come `12` o `101-104 230`, oppure inquadrali. Chiedi la somma indicata e premi __Vendi__.

        | Per | Fai così |
        |---|---|
        | Inserire cartelle che non hanno un file | Premi __Inserisci cartelle a mano__. Scrivi i numeri di ogni cartella riga per riga, e premi Invio. Un numero che non può essere giusto viene segnalato subito. |
        | Vendere senza un computer alla cassa | Scrivi i fogli e le cartelle non venduti, e premi __Vendi tutto il resto__. I fogli interi si pagano come pacchetti, le altre cartelle una per una. |
        | Consegnare cartelle pagate online | [Importa l’elenco](guide.md#import-a-list). Ognuno riceve prima i fogli interi. |
        | Rimborsare | Scrivi i numeri e premi __Rimborsa__. Per ogni cartella si rende la sua parte del prezzo del pacchetto. |
        | Scartare una cartella persa | Premi __Togli cartelle dalla scorta__. |

        Chi compra paga la combinazione più conveniente dei tuoi prezzi. Una cartella venduta gioca in tutte le partite della serata, e __Nuova serata__ la rimette nella scorta.

page-fundraiser-check-a-book = Controlla un blocchetto
    .text =
        1. Chiedi il numero del blocchetto e scrivilo in __Controlla una vincita__. Conta solo il foglio di questa partita.
        2. Confronta la cartella sullo schermo con quella di carta.
        3. Se vince, premi __Accetta la vincita__. La pagina dice quanto pagare.

        Oppure premi __Inquadra una cartella__ e metti il suo codice QR davanti alla fotocamera. Con un lettore USB, fai prima clic sul campo. Funziona con qualsiasi tipo di tastiera. Un foglio di un’altra partita, di un’altra serata o di un
        blocchetto non venduto viene segnalato come tale. Per una cartella che non sta in un blocchetto, scrivi `card` prima del suo numero.

        Un browser concede la fotocamera solo a una pagina https o a localhost. Il lettore è [zxing-wasm](https://github.com/Sec-ant/zxing-wasm), e non è
        stato provato con carta vera, con una vera fotocamera né con Safari.

page-fundraiser-a-welcome-a-break-and-a-raffle = Benvenuto, pausa e lotteria
    .text =
        Vai su __Serata__, poi __Pausa e lotteria__. Ciò che mostri resta sul [maxischermo](guide.md#a-projector-or-a-video-call) fino al prossimo numero.

        | Per | Fai così |
        |---|---|
        | Presentare la tua iniziativa | Indica nome, logo e colore, che compaiono anche sui blocchetti, e le immagini degli eventuali sponsor. Premi __Mostra il benvenuto__. |
        | Fare una pausa | Scrivi i minuti e premi __Inizia una pausa__. La somma raccolta è l’utile finora. |
        | Estrarre una lotteria | Scrivi i biglietti venduti, come `Blu 1-200, Rosa 1-150`, o scegli i blocchetti o le cartelle venduti. Premi __Estrai un biglietto__. |
        | Decidere un pari merito per un cesto | Premi __Tira a sorte__, nella schermata Estrazione. |

        Nessun biglietto esce due volte in una serata. Se annulli un’estrazione, esce di nuovo lo stesso biglietto. Gli incassi elencano ogni estrazione, e contano un premio in denaro solo quando qualcuno si è presentato a ritirarlo.

page-fundraiser-count-the-takings = Conta gli incassi
    .text =
        1. Vai su __Serata__, poi __Incassi__.
        2. Aggiungi spese, donazioni e altre vendite, come i biglietti della lotteria.
        3. Premi __Scarica PDF__, per avere una pagina da far firmare al tesoriere.

        - Il prezzo di un blocchetto è ripartito in parti uguali tra i suoi fogli, e quello di una cartella tra le partite in programma. I centesimi che avanzano vanno alle prime partite.
        - Un premio come `50%` è quella quota di ciò che risulta venduto per la sua partita quando viene dato. Vendite e rimborsi successivi non lo cambiano.
        - I premi sono ciò che è stato pagato, quindi il resto di un pari merito rimane nell’utile. Un oggetto conta zero: aggiungi tu la sua spesa.

        Il __Resoconto__, in __Partite__, elenca ogni estrazione, vincitore e premio pagato.

page-fundraiser-next-time = La prossima volta
    .text =
        1. In __Serata__, premi __Nuova serata__. Le stesse partite ripartono dalla prima, e un jackpot non vinto [cresce](rules.md#money).
        2. Stampa nuovi blocchetti. Quelli dell’altra volta non possono più vincere, a meno che non ne sia stato venduto nessuno.

        Gli incassi precedenti restano, e non si possono più modificare. __Salva per la prossima volta__ scrive partite e prezzi in un file, che __Carica un programma__ legge in un altro archivio.

page-live-open-the-room = Apri la sala
    .text =
        1. In __Inizio__, premi __Gioca con i telefoni__ e scegli il gioco.
        2. Premi __Apri la sala online__, o __Usa i server gratuiti__.
        3. Premi __Copia il link__ e incollalo nella tua chat. Dal vivo, premi invece __Maxischermo__: mostra il codice QR, e i nomi man mano che la gente entra.
        4. Quando ci sono tutti, premi __Inizia a estrarre__.

        Ognuno scrive il suo nome e riceve una cartella. Tocca i suoi numeri, e preme il pulsante della vincita, come __Bingo!__

        I server gratuiti sono gestiti da altri, che non possono leggere la tua partita e non garantiscono nulla. Accolgono 30 telefoni, e le cartelle mostrano parole al posto delle immagini.

        Se non c’è nessuno dei due pulsanti, questa copia di Bingo Hall non è predisposta. Usa [un link per ogni giocatore](#a-link-for-each-player), o
        chiedi a chi l’ha messa sul web di leggere [Pubblicazione](publishing.md).

page-live-when-a-phone-shouts = Un annuncio dal telefono
    .text =
        1. Una barra gialla dice chi è, e l’estrazione automatica aspetta. La sua cartella è già stata controllata.
        2. Premi __Accetta__. Il suo telefono dice che ha vinto, e tutti gli altri vedono chi è stato.

        | Che cosa è successo | Che cosa fare |
        |---|---|
        | Annunciano sia Anna sia Bruno | Premi __Accetta tutti__. Si dividono il premio. |
        | Carlo annuncia, ma non ha vinto | Niente. Il motivo compare sul suo telefono, e in fondo al tuo schermo. |
        | Hai pagato Anna ed estratto ancora, e poi arriva l’annuncio di Bruno per lo stesso numero | Premi __Annulla__ finché il numero seguente non sparisce, e accetta anche Bruno. Si dividono il premio. Se la fase seguente era già iniziata, controlla la cartella di Bruno e premi __Torna a quella fase__. |
        | Dora entra a metà partita | Riceve subito una cartella, ma può vincere solo con ciò che completa da quel momento. |

page-live-a-game-with-no-caller = Una partita senza estrazione
    .text =
        Per una riunione, una serata davanti alla TV, un viaggio in auto o un «trova qualcuno che».

        1. In __Inizio__, premi __Gioca con i telefoni__ e scegli un mazzo.
        2. In __Come si segnano le cartelle__, scegli un modo senza estrazione. __Video meeting__ e __Find someone who__ sono già così.
        3. Apri la sala e manda il link. I giocatori toccano ciò che succede, o scrivono un nome in ogni casella.
        4. Un annuncio arriva con le sue caselle. Premi __Accetta__, o __Respingi__.

        Il tuo schermo e il maxischermo mostrano chi è più vicino. Una partita può durare giorni: segni e annunci aspettano su ogni telefono finché non riapri la tua pagina.

        Senza sala online, manda invece il __Link per chiunque__. Chi lo apre riceve una cartella che lo avvisa quando vince, e tu non ne vedi nulla.

page-live-who-gets-in = Chi può entrare
    .text =
        | Per | In __Giocatori e cartelle__, poi __Telefoni__ |
        |---|---|
        | Vedere ogni nome prima che giochi | Spunta __Approvo io i nuovi giocatori__. |
        | Non far entrare più nessuno | Spunta __Chiudi l’ingresso ai nuovi giocatori__. |
        | Rinominare o togliere qualcuno | Premi il suo nome. Chi viene tolto rientra solo se lo ammetti. |
        | Far entrare qualcuno che avevi rifiutato | Aggiungilo come giocatore, e mandagli il suo link personale. |
        | Bloccare un link che è finito in giro | Togli chi non dovrebbe esserci e premi __Nuovo link__. Gli altri si spostano da soli. Rimanda il link per la TV e gli eventuali link personali. |
        | Mostrare la partita su un televisore in fondo alla sala | Premi __Copia il link per la TV__, e aprilo sul televisore. |

        Nessuno può entrare con un nome già preso. Chi preme «Apri nel browser» in un’app di messaggi riscrive il suo nome, e ritrova le stesse cartelle.

page-live-a-link-for-each-player = Un link per ogni giocatore
    .text =
        Ogni giocatore ha anche un link personale. Mandalo a chi ha cambiato telefono, o ha comprato le cartelle da te. Apre la sala con le sue cartelle,
        anche quando l’ingresso è chiuso.

        Questi link funzionano anche senza sala online:

        1. Premi __Aggiungi giocatori__ e scrivi ogni nome.
        2. Premi __Copia link__ sotto ogni nome, e mandaglielo. Oppure fagli inquadrare il suo codice QR.
        3. Chiama i numeri a voce, perché questi telefoni non li ricevono. Prima di ogni partita, di’ a tutti di premere __Cancella__ e di scegliere la figura.
        4. Chi vince legge il numero della sua cartella, e tu [la controlli](guide.md#a-shout-of-bingo).

page-live-if-phones-lose-touch = Se i telefoni perdono il contatto
    .text =
        Continua a chiamare i numeri a voce. Il tuo schermo e ogni telefono dicono che la connessione è caduta, e si aggiornano quando torna. Un annuncio viene rimandato finché non arriva.
        Un telefono ricaricato senza campo mostra ancora le sue cartelle.

        Se la tua pagina si chiude, riaprila: la sala torna con lo stesso link.

        Per passare a un altro computer e tenere il link, apri __Avanzate__ e premi __Salva un file per continuare altrove__. Ripristinalo lì, e apri
        la sala. Chi ha quel file può gestire la tua sala, quindi al tesoriere manda invece quello normale di __Salva un file__.

        { "[" }La sala online, per programmatori](live-protocol.md) spiega i limiti, e chi può vedere che cosa.

page-crew-add-a-helper = Aggiungi un aiutante
    .text =
        1. Vai su __Serata__, poi __Squadra__.
        2. Premi il compito: __Cassa__, __Controllore__, __Telecomando__ o __Riserva__.
        3. Fai inquadrare il codice QR al volontario, o mandagli il link. Vale per un solo dispositivo.

        L’elenco dice chi è in linea, e il banco ti avvisa quando qualcuno non lo è. __Togli__ toglie un aiutante, e tutto ciò che ha fatto resta. Puoi averne 12,
        e restano in squadra da una serata all’altra.

        Il telefono di un aiutante mostra la spunta solo quando il tuo dispositivo ha salvato l’operazione. Se perde il contatto lo dice, e quando lo ritrova completa ciò che era stato premuto.

page-crew-at-the-door = Alla cassa
    .text =
        1. Scrivi il numero del blocchetto. Per due o più, premi __Uno in più__. Per le cartelle di chi organizza, scrivi i loro numeri o inquadrale.
        2. Premi __Vendi__ e incassa la somma indicata.

        Per chi ha già pagato, scrivi il suo nome in __Cerca un nome__ e consegnagli i blocchetti elencati. __Rimborsa__ è accanto a ogni vendita.

        Due casse non possono vendere lo stesso blocchetto o la stessa cartella. __Il tuo incasso__ è ciò che dovrebbe esserci in quella cassa, e __Incassi__ le elenca tutte. Un rimborso esce dalla cassa di
        chi lo paga. «Annulla» al banco non ritira mai la vendita di un aiutante: va rimborsata.

page-crew-checking-a-claim = Controllare una vincita
    .text =
        1. Scrivi il numero del blocchetto o della cartella, o premi __Inquadra__.
        2. Confronta la cartella sul telefono con quella di carta.
        3. Premi __Manda al banco__. Chi conduce preme __Accetta__.

        __Mostra sul maxischermo__ fa vedere la cartella alla sala. Perché il controllore possa accettarla sul posto, chi conduce spunta __Un controllore può accettare una vincita__.

page-crew-calling-from-anywhere = Estrarre da dove vuoi
    .text =
        Il telecomando ha __Estrai__, __Automatico__, __Ripeti__ e __Annulla__, che annulla solo la sua ultima modifica. La voce esce sempre dal banco.
        Con il sacchetto, ha un tastierino. Quando un premio è vinto, il pulsante grande passa alla fase o alla partita seguente.

page-crew-a-spare = Una riserva
    .text =
        1. Aggiungi una __Riserva__ e apri il suo link su un secondo portatile, tablet o telefono. Riceverà tutto il tuo archivio: scegline uno fidato.
        2. Aspetta che dica di essere aggiornata, e lascia aperta quella pagina.
        3. Se il tuo dispositivo si spegne, premi __Prendi il comando__ sulla riserva e continua.

        I telefoni dei giocatori, il televisore e gli aiutanti la seguono da soli. Una seconda finestra sul dispositivo spento no, quindi usa un [link per la TV](live.md#who-gets-in).
        La riserva ha le tue immagini, ma non i tuoi file audio.

        | Che cosa è successo | Che cosa vedi |
        |---|---|
        | La riserva aveva perso gli ultimi numeri | Dice quali, e chi aveva vinto. Premi __Aggiungi ciò che manca__. |
        | Aveva perso una vendita a una cassa | Il telefono della cassa la rimanda, e ricevi un avviso. |
        | Aveva perso altro, come una vendita al banco | Dice quante modifiche mancano. |
        | Il vecchio dispositivo si riaccende | Si ferma, e conserva ciò che aveva in __Archivio__, sotto __Archivi precedenti__. |

        Se il portatile spento forniva anche il Wi-Fi della sala, la riserva ha comunque la partita, e tu chiami i numeri a voce.

page-crew-with-no-second-device = Senza un secondo dispositivo
    .text =
        Dopo che hai stampato, venduto o pagato un premio, in fondo alla pagina ti viene proposta una copia.

        | Il pulsante dice | Che cosa fa |
        |---|---|
        | __Tieni una copia__ | Scegli un file, meglio se su una chiavetta o in un posto di cui fai il backup. Da allora resta aggiornato. Dopo aver ricaricato, il browser può chiederti di premere __Tienila aggiornata__. |
        | __Scarica una copia__ | Salva l’archivio com’è adesso, e ricompare dopo la prossima vendita o il prossimo premio. |

        Per continuare da una copia, vai su __Archivio__ su un dispositivo qualsiasi, premi __Ripristina un file__ e apri la sala online. I telefoni la seguono. Se avevano visto più di quanto c’è nel file,
        ricevi un avviso e puoi aggiungerlo. Finché non scegli, tengono ciò che avevano.

        Chi ha una copia può gestire la tua sala, quindi al tesoriere manda invece il file normale di __Salva un file__.
