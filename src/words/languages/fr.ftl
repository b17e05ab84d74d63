# French. Written by a model, and not yet reviewed. en.ftl explains each part.
# Quine, double quine and carton plein follow http://xlquine.com/en/rules.html and
# https://www.lesjeuxdebingo.com/les-lotos-quine-ou-lotos-bingo-en-salle/
# The host's words were set beside excerpts of:
# http://calendrier-des-lotos.wifeo.com/le-jeu-de-loto-lotos-associatifs-lotos-traditionnels.php
# https://www.credit-agricole.fr/association/blog/activite/comment-organiser-un-loto-une-loterie-ou-une-tombola.html

money = { $amount } { $sign }
money-named = { $amount } { $sign }

card = Carton
card-named = Carton { $card }
card-number = N° { $card }
book-number = Carnet { $book }
ticket-number = Billet { $ticket }
imported = Importé
cell-free = case libre
cell-blank = case vide
cell-marked = marqué
cell-winning = gagnant
cell-needed = manquant
colour-blue = Bleu
colour-orange = Orange
colour-green = Vert
colour-yellow = Jaune
colour-pink = Rose
colour-grey = Gris
colour-red = Rouge
colour-purple = Violet
colour-brown = Marron
colour-teal = Turquoise
colour-lime = Anis
colour-navy = Marine
colour-silver = Argent
sheet-colour = Couleur : { $colour }

eyes-down = À vos cartons
mark-your-own = Cochez votre carton
who-is-nearest = Les plus proches
squares-to-go = { $count ->
        [0] Complet
       *[other] Plus que { $count }
    }
still-standing = Encore debout : { $count }
stay-standing = Restez debout
sit-down = Asseyez-vous
you-are-last = Vous êtes le dernier debout !
you-are-among-last = Vous êtes parmi les derniers debout !
no-ball = Pas encore de boule
no-calls = Aucun tirage
call-count = Tirage { $call }
by-hand = Saisi à la main
listen = Écoutez…
current-ball = La boule tirée
recent-calls = Derniers tirages, du plus récent au plus ancien
called-so-far = Déjà tirés, du plus récent au plus ancien
board = Tableau
ball-called = tiré
ball-wild = joker
ball-skipped = écarté

game = Partie { $number }
game-named = Partie { $number } : { $name }
next-game = Prochaine partie
next-named = À suivre : { $name }
what-wins = Ce qui gagne
picture-of-pattern = Figure : { $pattern }
stage-count = Manche { $stage } sur { $stages }
prizes = Lots
prize = Lot : { $prize }
prize-then = Ensuite : { $prize }
gift-donor = Offert par { $donor }
gift-value = Valeur : { $value }
prize-won = Gagné
prize-share = { $percent } % des ventes de la partie
prize-share-known = { $sum } ({ $percent } % des ventes)
jackpot = Cagnotte de { $prize } en { $calls ->
        [one] { $calls } tirage
       *[other] { $calls } tirages
    }
jackpot-or-else = { $jackpot }, sinon { $prize }
jackpot-left = (encore { $calls ->
        [one] { $calls } tirage
       *[other] { $calls } tirages
    })
jackpot-later = { $pattern } : { $jackpot }
jackpot-won = La cagnotte est gagnée
jackpot-gone = La cagnotte n’est plus en jeu
jackpot-claimable = Cagnotte seulement si complet au plus tard au tirage { $call }
only-cards = Seulement les cartons { $cards }
wild-digit-to-come = Joker : la première boule libère tous les numéros qui finissent comme elle
wild-parity-to-come = Joker : la première boule libère tous les pairs ou tous les impairs
wild-digit = Joker : tous les numéros qui finissent par { $digit }
wild-odd = Joker : tous les numéros impairs
wild-even = Joker : tous les numéros pairs

banner-bingo = G A G N É
banner-jackpot = C A G N O T T E
bingo = { $balls ->
        [90] Quine !
       *[other] Bingo !
    }
shout-own-word = { $pattern } !
shout-usual = { $balls ->
        [90] { $pattern } !
       *[other] Bingo !
    }
winners = Les gagnants
winners-named = Gagné ! { $names }
winners-and-more = Gagné ! { $names } et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
more-winners = et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
winner-of = { $pattern } : { $winner }
winner-held = { $name } ({ $card })
winner-card = carton { $card }
winner-book = carnet { $book }
winner-paper = carton papier
gets-counted = compté avec son autre carton
gets-shared = { $prize } (partagé)
gets-lost = perdu au tirage au sort
checked-card = Le carton vérifié
verdict-win = Le carton est bon
verdict-late = Trop tard
verdict-no-win = Pas gagnant
verdict-not-in-play = Pas en jeu
verdict-gone = Le lot est déjà attribué
told-win = Il gagne au tirage { $call } ({ $pattern }) : { $balls }
told-kept = Il a gagné au tirage { $call } ({ $pattern }). C’était à temps, il garde donc le lot.
told-beaten = Il était complet au tirage { $call } ({ $pattern }), mais le lot était déjà attribué.
told-late = Trop tard. Il était complet au tirage { $call } ({ $pattern }), et il faut gagner sur la dernière boule.
told-came-late = Trop tard. Il était complet ({ $pattern }) avant d’entrer en jeu.
told-house = Il a déjà gagné ({ $pattern }). Ce lot est pour un autre carton.
told-one-prize = Son joueur a déjà eu un lot dans cette partie. Celui-ci est pour quelqu’un d’autre.
told-spent-row = Cette ligne a gagné le lot précédent. Il en faut une autre pour celui-ci.
told-gone = Il a { $pattern }, mais le lot était déjà gagné.
told-marked = D’après les cases cochées, il a { $pattern } : { $balls }
told-unmarked = Son joueur n’a rien annoncé.
told-last-standing = C’est le dernier debout, au tirage { $call }.
told-not-last = Pas encore gagné. Il n’est pas le seul debout.
told-sat-down = Pas gagné. Il a été éliminé par { $ball }.
told-after-answer = Le verdict viendra avec la réponse.
told-out = Il n’est pas en jeu dans cette partie et ne peut pas gagner.
told-short = { $pattern } : pas gagnant. Il en manque { $count } : { $balls }
told-short-of-any = { $pattern } : pas gagnant. Il en manque { $count }.

audience-title = Écran de la salle
audience-waiting = En attente de l’animateur. Ouvrez sa page dans ce navigateur.
full-screen = Cliquez, ou appuyez sur F, pour le plein écran
giant-ball = Grande boule
who-has-joined = Joueurs arrivés
how-to-join = Comment participer
scan-to-play = Scannez pour jouer
room-qr = Code QR de la salle
type-code = ou saisissez { $code } sur { $page }
join-with = Code pour jouer : { $code }
welcome = Bienvenue
welcome-to = Bienvenue ! { $name }
thanks-to = Merci à nos partenaires
sponsor = Un partenaire
break = Entracte
break-left = Entracte : { $time }
break-countdown = Reprise dans { $time }
take-seats = Merci de regagner vos places
raised = Déjà récolté : { $sum }
raffle = La tombola
leaders = Le palmarès
no-leaders = Personne n’a encore gagné
raffle-for = La tombola pour : { $prize }
draw-for = Tirage au sort pour : { $prize }
drawn = { $draw } – { $ticket }

language = Langue
your-cards = Vos cartons
cards-unopened = Impossible d’ouvrir ces cartons
link-foreign = Ce lien ne mène pas à des cartons.
link-cut = Ce lien est incomplet. Copiez-le en entier, ou demandez à l’animateur de le renvoyer.
link-damaged = Ce lien est abîmé. Demandez à l’animateur de le renvoyer.
link-newer = Ce lien vient d’une version plus récente de Bingo Hall. Rechargez la page avec une connexion, puis réessayez.
playing-for = On joue pour
clear = Démarquer
undo-clear = Remettre les pions
new-game-hint = Nouvelle partie ? Vérifiez que c’est bien sa figure.
daubs-unkept = Ce navigateur ne garde rien : recharger la page effacera vos pions.
tap-number = Touchez un numéro pour le marquer, et de nouveau pour le démarquer.
tap-square = Touchez une case pour la marquer, et de nouveau pour la démarquer.
tap-when = Touchez une case quand cela arrive, et à nouveau pour l’effacer.
tap-for-name = Trouvez quelqu’un qui correspond à une case, touchez-la et écrivez son nom.
name-save = Cocher
name-wipe = Effacer
shout-own = Vous avez { $pattern }. Dites-le à tout le monde !
shout-if = Si l’on joue pour « { $pattern } », criez, et annoncez { $count ->
        [one] le carton { $cards }
       *[other] les cartons { $cards }
    }

join-title = Rejoindre une partie
opening = Ouverture…
code = Code
code-form = Un code compte douze lettres et chiffres, comme { $example }.
link-unread = Ce lien est incomplet ou abîmé. Redemandez-le, ou saisissez le code de la salle.
more = Plus
is-television = Ceci est un téléviseur : afficher le tableau
relay = Relais, si l’animateur en a donné un
find-room = Trouver la salle
room-unopened = Impossible d’ouvrir la salle
no-relay = Ce site n’a pas de relais, ou ne répond pas. Patientez, ou ouvrez le lien complet de l’animateur.
not-loaded = Les fichiers de la salle ne sont pas arrivés. Vérifiez la connexion.
no-answer = Aucune salle n’a répondu. Vérifiez que l’animateur l’a ouverte et que le code est le bon.
type-again = Saisir le code à nouveau
room-closed = La salle est fermée
room-moved = Cette salle a un nouveau lien. Demandez-le à l’animateur.
room-may-open = Si l’animateur la rouvre, cette page suivra.
up-to-date = À jour
looking = Recherche de la salle…
not-connected = Non connecté : le relais ne répond pas
stale-offline = Pas à jour : pas de connexion
stale-waiting = Pas à jour : en attente de l’animateur
name = Nom
join = Participer
asking = Demande envoyée à l’animateur…
name-unfit = Un nom tient sur une ligne, de 1 à { $most } caractères.
name-taken = « { $name } » est déjà là. Ajoutez l’initiale de votre nom ou, si c’est vous, demandez votre lien à l’animateur.
admitted-soon = Bonjour { $name }. L’animateur va vous faire entrer.
not-admitted = L’animateur ne vous a pas fait entrer.
finding-cards = Recherche de vos cartons…
removed = L’animateur a mis fin à votre participation.
may-return = Vous pouvez demander à revenir.
door-closed = La salle n’accepte plus de nouveaux joueurs.
room-full = La salle est pleine.
queue-full = Trop de joueurs attendent l’animateur. Réessayez dans une minute.
pass-stale = Ce lien est celui d’un joueur qui n’est plus là. Demandez-en un autre à l’animateur.
pass-used = Ce lien a servi sur { $count } téléphones, ce qui est le maximum.
seat-unkept = Ce navigateur ne garde rien : recharger la page vous fera perdre votre place.
no-cards = Vous n’avez pas encore de carton pour cette partie. Ils s’afficheront ici.
more-cards = Vous avez { $count ->
        [one] { $count } carton
       *[other] { $count } cartons
    } de plus que le téléphone n’en affiche. Demandez à l’animateur de vérifier.
not-in-game = Pas dans cette partie
daub-for-me = Marquer pour moi
all-calls = Les { $count } tirages
some-calls = { $shown } des { $count } tirages
shout-sending = Envoi de votre annonce…
shout-stuck = Votre annonce n’est pas encore passée. Criez-la !
shout-waiting = L’animateur a reçu votre annonce.
shout-has = Le carton { $card } est bon ({ $pattern }).
you-won = Vous avez gagné, { $name } !
shout-wins = Le carton { $card } gagne ({ $pattern }).
shout-wins-prize = Le carton { $card } gagne ({ $pattern }) : { $prize }.
shout-shares = Le carton { $card } gagne ex æquo ({ $pattern }).
shout-shares-prize = Le carton { $card } gagne ex æquo ({ $pattern }) : { $prize }.
shout-judged = Carton { $card }. { $verdict }
shout-given = Le carton { $card } est bon, mais le lot est déjà attribué.
shout-tied = Ex æquo au tirage { $call }, mais l’annonce est arrivée après le lot et la boule suivante. L’animateur peut les annuler et vérifier.
shout-no-card = Il n’y a aucun carton à vérifier.
shout-no-win = Pas encore gagné.
shout-short = Pas encore gagné. Cases à cocher : { $count }.
shout-refused = L’animateur n’a pas accepté votre annonce. Vérifiez vos cases.
name-counts-once = { $name } est dans plusieurs cases et ne compte qu’une fois.
game-ended = Cette partie est terminée.

paper-free = LIBRE
paper-bingo = Loto
paper-game = { $balls ->
        [90] Loto
       *[other] Bingo à { $balls } boules
    }
paper-deck = { $balls } boules
paper-card = Carton, { $balls } boules
paper-ticket = Carton de loto
paper-imported-card = Carton importé, { $balls } boules
paper-imported-ticket = Carton de loto importé
paper-grid = Carton { $size }×{ $size }
paper-leaf = { $sheet } sur { $sheets }
paper-page = { $subject }, page { $page } sur { $pages }
paper-prize = { $pattern } : { $prize }
programme = Programme
programme-continued = { $name } (suite)
programme-first = D’abord
programme-then = Ensuite
programme-first-open = Ces { $count } lots sont en jeu en même temps, et chacun se gagne à part
programme-then-open = Puis ces { $count } lots sont en jeu en même temps, et chacun se gagne à part
ways-any-numbers = { $count } numéros au choix, comme ceux-ci
ways-any-of-row = { $count } numéros d’une même ligne
ways-places = Ces numéros, comptés sur chaque ligne de cinq
ways-standing = Asseyez-vous à votre premier numéro. Le dernier debout gagne.
ways-one = Toutes les cases marquées
ways-all = Une de ces { $count } positions
ways-some = Une des { $count } positions, comme celles-ci

spoken-correction = Correction
spoken-call = { $lead }, { $ball }
spoken-playing-for = Nous jouons pour : { $patterns }
spoken-letter = { $letter ->
        [B] Bé
        [N] Enne
        [G] Gé
       *[other] { $letter }
    }
spoken-nickname = { "" }

pattern-one-line = Quine
pattern-two-lines = { $balls ->
        [90] Double quine
       *[other] Deux lignes
    }
pattern-full-house = Carton plein
pattern-early-five = Cinq premiers
pattern-top-line = Ligne du haut
pattern-middle-line = Ligne du milieu
pattern-bottom-line = Ligne du bas
pattern-four-corners = Quatre coins
pattern-star = Étoile
pattern-two-in-a-row = Ambe
pattern-three-in-a-row = Terne
pattern-four-in-a-row = Quaterne
pattern-any-line = Une ligne
pattern-line-or-four-corners = Ligne ou quatre coins
pattern-three-lines = Trois lignes
pattern-hardway-line = Ligne sans la case libre
pattern-two-hardway-lines = Deux lignes sans la case libre
pattern-any-row = Une rangée
pattern-any-column = Une colonne
pattern-either-diagonal = Une diagonale
pattern-top-and-bottom = Haut et bas
pattern-layer-cake = Gâteau à étages
pattern-b-and-o = B et O
pattern-g-and-o = G et O
pattern-i-n-and-g = I, N et G
pattern-railroad-tracks = Rails
pattern-coverall = Carton plein
pattern-all-but-one-number = Tous les numéros sauf un
pattern-checkerboard = Damier
pattern-inside-corners = Coins intérieurs
pattern-large-frame = Grand cadre
pattern-small-frame = Petit cadre
pattern-broken-frame = Cadre brisé
pattern-brackets = Équerres
pattern-two-brackets = Deux équerres
pattern-diamond = Losange
pattern-filled-diamond = Losange plein
pattern-small-diamond = Petit losange
pattern-postage-stamp = Timbre-poste
pattern-any-two-stamps = Deux timbres
pattern-opposite-stamps = Timbres opposés
pattern-four-stamps = Quatre timbres
pattern-stamp-and-four-corners = Timbre et quatre coins
pattern-stamp-and-diagonal = Timbre et diagonale
pattern-four-pack-anywhere = Bloc de quatre, n’importe où
pattern-six-pack-anywhere = Bloc de six, n’importe où
pattern-two-six-packs = Deux blocs de six
pattern-eight-pack-anywhere = Bloc de huit, n’importe où
pattern-nine-pack-anywhere = Bloc de neuf, n’importe où
pattern-six-pack-as-shown = Bloc de six, comme indiqué
pattern-eight-pack-as-shown = Bloc de huit, comme indiqué
pattern-nine-pack-as-shown = Bloc de neuf, comme indiqué
pattern-crazy-kite = Cerf-volant, dans tous les sens
pattern-crazy-arrow = Flèche, dans tous les sens
pattern-crazy-arrowhead = Pointe, dans tous les sens
pattern-crazy-l = L, dans tous les sens
pattern-crazy-t = T, dans tous les sens
pattern-crazy-pyramid = Pyramide, dans tous les sens
pattern-letter = Lettre { $letter }
pattern-number = Chiffre { $digit }
pattern-lucky-7 = 7 porte-bonheur
pattern-plus = Plus
pattern-add-and-subtract = Plus et moins
pattern-cent-sign = Symbole du cent
pattern-number-sign = Dièse
pattern-percent-sign = Pour cent
pattern-checkmark = Coche
pattern-double-x = Double X
pattern-double-chevron = Double chevron
pattern-airplane = Avion
pattern-anchor = Ancre
pattern-arrowhead = Pointe de flèche
pattern-bow-tie = Nœud papillon
pattern-candlestick = Chandelier
pattern-champagne-glass = Coupe de champagne
pattern-clover = Trèfle
pattern-cross = Croix
pattern-dog-bone = Os
pattern-field-goal = Poteaux de but
pattern-flag = Drapeau
pattern-heart = Cœur
pattern-hourglass = Sablier
pattern-ladder = Échelle
pattern-love-letter = Lettre d’amour
pattern-picnic-table = Table de pique-nique
pattern-pyramid = Pyramide
pattern-smile = Sourire
pattern-sputnik = Spoutnik
pattern-staircase = Escalier
pattern-starburst = Étoile
pattern-top-hat = Haut-de-forme
pattern-tree = Arbre
pattern-triangle = Triangle
pattern-turtle = Tortue
pattern-umbrella = Parapluie
pattern-two-rows = Deux rangées
pattern-three-rows = Trois rangées
pattern-centre-four = Quatre du centre
later-house = { $name ->
        [tombola] { $place ->
                [2] Tombolino
               *[other] { $pattern }, { $place }e lot
            }
       *[other] { $pattern }, { $place }e lot
    }
pattern-last-standing = Dernier debout
pattern-quine = Quine
pattern-double-quine = Double quine
pattern-carton-plein = Carton plein
pattern-ambo = Ambo
pattern-terno = Terno
pattern-quaterna = Quaterna
pattern-cinquina = Cinquina
pattern-tombola = Tombola
group-your-own = Figures de l’animateur
group-lines = Lignes
group-whole-card = Carton entier
group-tambola = Tambola
group-part-of-a-row = Partie d’une ligne
group-loto = Loto
group-tombola = Tombola italienne
group-corners-and-frames = Coins et cadres
group-stamps-and-blocks = Timbres et blocs
group-crazy = Dans tous les sens
group-letters = Lettres
group-numerals-and-signs = Chiffres et signes
group-pictures = Dessins
group-shapes = Formes
group-stand-up = Debout

### The host

could-not-start = Bingo Hall n’a pas pu démarrer. Vérifiez la connexion et rechargez la page. ({ $why })

helper-title = Bénévole
helper-no = Non
deed-on-its-way = Envoi au pupitre…
deed-is-stuck = Pas encore fait. Cela passera dès que le pupitre répondra.
nothing-can-be-done = Rien n’est possible ici tant que le pupitre ne répond pas. Rapprochez-vous du Wi-Fi, ou voyez avec l’animateur.
earlier-sale-lost = Le pupitre a perdu une de vos ventes ou un de vos remboursements. Prévenez l’animateur.

door-cash = Votre caisse
door-books = Carnets
door-one-more = Un de plus
door-price = { $price } l’unité.
door-next = Sans numéro, Vendre prend le carnet { $book }.
door-has-no-books = L’animateur n’a encore ni carnets ni cartons à vendre.
door-find = Chercher un acheteur ou un carnet
door-found = Résultats
door-found-nobody = Personne n’a ce nom ni ce carnet.
door-own-sales = Vos ventes
door-sold-nothing = Vos ventes s’afficheront ici.
door-has-no-book = n’a rien acheté
door-choose = Choisir
door-sell-to = Choisir { $name }
door-refund-question = Rendre { $paid } ?
door-refund-yes = Oui, rembourser

checker-card = Numéro du carton
checker-book = Numéro du carnet
checker-scan = Scanner
checker-waits = Quand quelqu’un crie, saisissez le numéro de son carton.
checker-waits-for-book = Quand quelqu’un crie, saisissez le numéro de son carnet.
checker-asking = En attente du verdict du pupitre…
checker-send = Envoyer au pupitre
checker-sent = Envoyé au pupitre
checker-accepted = L’annonce est acceptée.
checker-paid = L’annonce est acceptée. Gain : { $gets }.

remote-undo = Défaire
remote-pause = Pause
remote-reveal = Montrer la réponse
remote-has-cage = J’ai mon boulier
remote-end-game = Tous les gagnants se sont annoncés ?
remote-end-game-yes = Oui, terminer la partie
remote-claims = { $count ->
        [one] Une annonce gagnante attend au pupitre.
       *[other] { $count } annonces gagnantes attendent au pupitre.
    }

alone-rivals = Les joueurs de l’ordinateur
alone-rival = Robot { $number }
alone-won = Vous avez gagné, au tirage { $call } !
alone-lost = Robot { $number } a crié le premier.
alone-again = Rejouer
alone-go-on = Continuer

paused-for-cage = les boules viennent de votre boulier

paused-for-another-tab = un autre onglet a pris la main
paused-for-a-question = une question attendait une réponse
paused-for-no-ball = aucune boule n’a pu être tirée
paused-for-reload = la page a été rechargée
paused-for-not-saving = la partie n’a pas pu être enregistrée

shout-is-waiting = Une annonce est en attente
go-on-without-shout = Continuer sans elle
game-is-won = La partie { $game } est gagnée
won-last-of-programme = C’était la dernière du programme.
check-claims-before-new-game = Une nouvelle partie efface le tableau : vérifiez d’abord les autres annonces.
other-cards-unaccepted = { $count ->
        [one] Aucune annonce n’a été acceptée pour { $count } autre carton gagnant.
       *[other] Aucune annonce n’a été acceptée pour { $count } autres cartons gagnants.
    }
see-evenings-report = Voir le compte rendu
draw-another-ball = Tirer une autre boule
call-in-this-game = Tirer dans cette partie
call-in-next-game = Tirer dans la partie suivante
next-stage-won-already = La manche suivante est déjà gagnée : rien d’autre n’a été tiré.
end-game-question = Terminer cette partie ?
undo-brings-game-back = Défaire permet d’y revenir.
end-game-yes = Terminer la partie
leave-stage-question = Quitter cette manche ?
undo-brings-stage-back = Défaire permet de revenir à cette manche.
leave-stage-yes = Quitter la manche
afresh-question = Repartir de zéro avec « { $game } » ?
afresh-keeps-the-rest = Vous repartirez sans joueurs, cartons ni parties. Ceux que vous avez sont conservés : vous les retrouverez à l’écran Dossier, sous Anciens dossiers.
afresh-yes = Repartir de zéro

sound-file-missing = Le son n’a pas été joué : son fichier n’est pas dans ce navigateur.
sound-file-unplayable = Le son n’a pas été joué : ce navigateur ne sait pas lire son fichier.
sound-held-back = Le son n’a pas été joué. Appuyez sur Réécouter.

place-start = Accueil
place-call = Tirage
place-room = Écran unique
place-players = Joueurs et cartons
place-players-short = Joueurs
place-evening = Soirée
place-odds = Chances
place-hall = Dossier
tab-in-play = En jeu
tab-import = Importer
tab-print = Imprimer
tab-door = Caisse
tab-phones = Téléphones
tab-games = Parties
place-spare = Secours
tab-crew = Équipe
tab-show = Entracte et tombola
tab-takings = Recette
tab-room-odds = Une salle
tab-one-card = Un carton
next-step = Suivant
watch-the-game = Suivre la partie
start-calling = Commencer le tirage
evening-date = Date de la soirée
undo = Défaire
redo = Refaire
undo-left-hall = Sortie de { $title }

cancel = Annuler
save = Enregistrer
done = OK
close = Fermer
none-chosen = Aucun
rename = Renommer
remove = Retirer
choose-a-file = Choisir un fichier
download-csv = Télécharger le CSV
save-a-file = Enregistrer un fichier
try-again = Réessayer
card-count = { $count ->
        [one] { $count } carton
       *[other] { $count } cartons
    }
player-count = { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }

what-would-change = Voici ce qui changerait. { $changes } Défaire permet de revenir en arrière.
change-setting-question = Changer cela maintenant ?
change-setting-yes = Changer maintenant
how-a-win-is-found = Qui repère un gain ?
win-found-by-computer = L’ordinateur le repère
win-found-by-shout = Les joueurs l’annoncent

copied-to-clipboard = Vous avez copié { $what }.
copy-by-hand = Copier
copy-this-text = Copiez ce texte

download-the-log = Télécharger le journal
folded-replies = { $count ->
        [one] Les réponses à { $count } autre ligne
       *[other] Les réponses à { $count } autres lignes
    }
folded-replies-refused = { $count ->
        [one] Les réponses à { $count } autre ligne, avec des refus
       *[other] Les réponses à { $count } autres lignes, avec des refus
    }
waiting-behind-work = { $count } en attente. { $work }

import-sheet = Feuille
import-choose-sheet = À choisir
import-headings-row = Les en-têtes sont à la ligne
import-cards-a-row = { $count } par ligne
import-cards-a-player = { $count } par joueur
import-guess-afresh = Deviner à nouveau
import-is-remembered = Il est lu selon vos choix pour un fichier précédent aux mêmes en-têtes.
import-the-file = Le fichier
import-row = Ligne
import-column = Colonne { $column }
import-use-row = Prendre la ligne { $row }
import-row-fault = Erreur
import-show-more-rows = Afficher { $count ->
        [one] { $count } ligne de plus
       *[other] { $count } lignes de plus
    }
import-rows-beyond = Il a encore { $count ->
        [one] { $count } ligne, lue
       *[other] { $count } lignes, lues
    } de la même façon.

column-as-found = Comme détecté
column-is-name = Nom
column-is-first-name = Prénom
column-is-last-name = Nom de famille
column-is-count = Quantité
column-is-card-numbers = Numéros des cartons
column-is-serial = N° de série
column-is-status = Statut
column-is-email = E-mail
column-is-square = Case d’un carton
column-is-text = Texte
column-is-clue = Indice
column-is-second-line = Deuxième ligne
column-is-picture = Image
column-is-sound = Son ou lien
column-is-start = Début
column-is-length = Durée
column-is-unused = Non utilisée

language-of-this-page = Langue de cette page
language-not-here = Impossible de charger cette langue : { $language }. Réessayez avec une connexion.

add-a-helper = Ajouter un bénévole
helpers-explained = Choisissez un rôle, et faites scanner le code QR au bénévole avec son téléphone. Il n’y a rien à installer.
helpers-need-connection = Les téléphones des bénévoles doivent pouvoir joindre cet ordinateur.
role-door = Caisse
role-door-about = Vend et rembourse les carnets, avec son propre total de caisse
role-checker = Vérificateur
role-checker-about = Va voir le gagnant et vérifie son carton
role-caller = Télécommande
role-caller-about = Tire les boules de n’importe où dans la salle
role-spare = Secours
role-spare-about = Garde une copie à jour, et peut prendre la suite si cet appareil tombe en panne
your-crew = Votre équipe
crew-is-empty = Vos bénévoles s’afficheront ici.
crew-waits-for-room = Vos bénévoles ne peuvent pas se connecter tant que la salle en ligne est fermée.
helper-scans-this = Demandez au bénévole de scanner ce code avec son téléphone. Il vaut pour un seul téléphone.
open-on-spare = Scannez ou ouvrez ceci sur un deuxième ordinateur, une tablette ou un téléphone. Il recevra tout votre dossier : choisissez un appareil de confiance.
helpers-qr = Code QR pour { $badge }
helpers-link = Ou envoyez ce lien
copied-helpers-link = le lien pour { $badge }
helper-has-come = { $badge } est en ligne
link-not-opened = Pas encore scanné
helper-is-away = Non connecté
spare-has-everything = À jour
spare-is-copying = Copie en cours…
doors-cash = A encaissé { $cash }
show-helpers-link = Afficher le code QR pour { $badge }
remove-helper = Retirer { $badge }
ask-remove-helper = Retirer { $badge } ?
removed-helper-needs-link = Tout ce que ce bénévole a fait est conservé. Pour aider à nouveau, il lui faudra un nouveau code QR.
checker-may-accept = Un vérificateur peut accepter une annonce, sans attendre le pupitre
helpers-on-desk = { $away ->
        [0] { $count ->
            [one] { $count } bénévole
           *[other] { $count } bénévoles
        }
        [one] { $away } bénévole n’est pas connecté
       *[other] { $away } bénévoles ne sont pas connectés
    }

this-is-a-spare = Ceci est un appareil de secours
spare-explained = Laissez cette page ouverte. Si l’appareil de l’animateur s’arrête, appuyez sur le bouton et reprenez à la dernière boule.
take-over-hall = Prendre la main
copy-is-up-to-date = Sa copie est à jour.
copy-is-coming = Copie du dossier…
copy-stands-at = Le pupitre ne répond pas. Cette copie contient la partie telle qu’elle était à ce moment : { $time }.
copy-not-stored = Ce navigateur n’enregistre pas la copie ({ $why }). Prenez un autre appareil de secours.
desk-is-running = L’appareil de l’animateur fonctionne encore
desk-would-stop = Si vous prenez la main, il s’arrête, et la partie continue ici.
take-over-even-so = Prendre la main quand même
stop-spare = Ne plus servir de secours
stop-spare-question = Ne plus servir de secours ?
stop-spare-warning = La copie de cet appareil sera supprimée. Le dossier de l’animateur reste intact.
no-spare-here = Ceci n’est pas un appareil de secours. Pour qu’il le devienne, l’animateur va dans Soirée, puis Équipe.
spare-was-removed = L’animateur a retiré cet appareil de secours, et sa copie est supprimée.
old-copy-title = L’ancienne copie de secours
old-copy-kept = Le pupitre a maintenant d’autres parties que celles copiées ici. L’ancienne copie est conservée dans Dossier, sous Anciens dossiers.
banner-spare = Cet appareil sert de secours au dossier de quelqu’un d’autre.
banner-see-spare = Voir sa copie

add-what-is-missing = Ajouter ce qui manque
carry-on-without = Continuer sans
news-is-read = J’ai lu
helpers-need-the-web = Pour les téléphones des bénévoles, Bingo Hall doit être sur Internet ou sur le Wi-Fi de la salle.

your-decks = Vos jeux
make-a-deck = Créer un jeu
deck-is-in-use = Utilisé
deck-edit = Modifier
decks-are-for = Jouez au loto avec des mots, des images ou des chansons.
deck-edit-named = Modifier { $name }
deck-open = Ouvrir un jeu
deck-play = Jouer
deck-play-named = Jouer à { $name }
deck-share = Partager
deck-share-named = Partager { $name }
deck-link = Qui ouvre ce lien reçoit le jeu et peut le modifier de son côté
deck-copy-link = Copier le lien
deck-link-copied = le lien
deck-save-file = Enregistrer en fichier
deck-remove-named = Retirer { $name }

edit-a-deck = Modifier un jeu
deck-was-sent = On vous a envoyé un jeu
to-your-decks = Modifier ou partager un jeu que vous avez créé
deck-remove-link = Retirer le lien
my-deck = Mon jeu
my-deck-numbered = Mon jeu { $number }
deck-add-files = Ajouter des fichiers
deck-add-folder = Ajouter un répertoire
deck-or-drop = Ou déposez une liste, des images ou des chansons.
deck-edit-as = Affichage
deck-as-list = Liste
deck-as-items = Images et sons
deck-as-table = Colonnes
deck-item-count = { $count ->
        [one] { $count } élément
       *[other] { $count } éléments
    }
deck-start-again = Recommencer
deck-bring-back = Rétablir la dernière liste
deck-how-to-list = Saisissez un élément par ligne. Pour annoncer un indice à sa place, ajoutez | puis l’indice.
deck-list-example =
    chat
    chien
    56 | 7 x 8
    …
deck-grid = { $size }×{ $size }
deck-grid-free = { $size }×{ $size }, centre libre
deck-headings = En-têtes des colonnes
deck-headings-hint = { $size ->
        [3] JEU, ou rien
        [4] LOTO, ou rien
       *[5] BINGO, ou rien
    }
deck-wordless = Les images sans leurs mots
deck-songs = Ce sont des chansons que je passerai moi-même
deck-keep = Garder ce jeu même si je repars de zéro
deck-not-kept = Vous pouvez jouer à { $name } dès maintenant, mais ce navigateur n’a pas pu le garder pour quand vous repartirez de zéro ({ $why }).
deck-summary-and-fate = { $summary }. { $fate }
deck-is-empty = Saisissez une liste, ou choisissez des fichiers.
deck-show-fault = Voir où
deck-tidy = Retirer les lignes vides et les doublons
deck-saving = Enregistrement…
deck-save-and-play = Enregistrer et jouer

deck-unreadable = Lecture impossible : { $why }
deck-item-fault = Élément { $number } : { $why }
deck-correct-first = Rien n’a été fait. Corrigez d’abord l’erreur indiquée ci-dessous.
deck-typed-list = La liste
deck-pasted-is-saved = C’est un jeu enregistré. Ouvrez son fichier avec Ajouter des fichiers.
deck-adding-file = Ajout du fichier { $number } sur { $count }…
deck-reading = Lecture…
deck-nothing-added = { $why } Rien n’a été ajouté.
deck-skip-files = { $count ->
        [one] Continuer sans ce fichier
       *[other] Continuer sans ces fichiers
    }
deck-songs-not-chosen = { $count ->
        [one] Il manque le fichier d’une chanson. Ajoutez-le, ou passez-la vous-même.
       *[other] Il manque les fichiers de { $count } chansons. Ajoutez-les, ou passez-les vous-même.
    }
deck-file-is-empty = { $file } ne contient aucun élément.
deck-open-without = L’ouvrir sans eux

deck-items = Éléments
pages-of-deck-items = éléments
deck-add-item = Ajouter un élément
deck-clue = Indice
deck-item = Élément { $number }
deck-clue-of = Indice de l’élément { $number }
deck-subtitle-of = Deuxième ligne de l’élément { $number }
deck-remove-item = Retirer l’élément { $number }
deck-change-picture = Changer l’image { $number }
deck-add-media = { $kind ->
        [sound] Ajouter un son
       *[picture] Ajouter une image
    }
deck-add-media-to = { $kind ->
        [sound] Ajouter un son à l’élément { $number }
       *[picture] Ajouter une image à l’élément { $number }
    }
deck-remove-media = { $kind ->
        [sound] Retirer le son
       *[picture] Retirer l’image
    }
deck-remove-media-of = { $kind ->
        [sound] Retirer le son { $number }
       *[picture] Retirer l’image { $number }
    }
clip-start = Début
clip-start-of = Début du son { $number }
clip-length = Durée
clip-length-of = Durée du son { $number }
clip-try = Écouter
clip-try-numbered = Écouter le son { $number }
clip-stop = Arrêter
clip-stop-numbered = Arrêter le son { $number }
clip-is-missing = Il manque le son de « { $item } ».
clip-cannot-play = Ce navigateur ne sait pas lire le son de « { $item } ».

deck-sample = Exemple de carton et chances
deck-type-cards = Indiquez le nombre de cartons dans la salle.
deck-odds-to-come = Calcul des chances…
deck-line-takes = Quelqu’un a une ligne après environ { $calls }. Il y a des ex æquo dans { $share } des parties.
deck-mean-calls = { $mean } tirages

deck-starters = Ou partez d’un de nos jeux
decks-kept = Gardés dans ce navigateur
deck-forget-named = Oublier { $name }
deck-forget = Oublier pour de bon
deck-do-not-forget = Garder
ready-decks = Jeux tout prêts
ready-credit = Les images sont les Fluent Emoji de Microsoft, sous licence MIT.

calling = Tirage
draw-starts = Pas le temps ? Appuyez sur Tirer pour la première boule.
no-caller = Sans tirage
no-caller-explained = Chacun coche son carton. Les annonces s’affichent ici, avec leurs cases.
send-the-link = Envoyer le lien

claims-and-balls = Annonces et boules
check-a-claim = Vérifier une annonce
check-a-card = Vérifier un carton
claim-hint-book = N° du carnet
claim-hint-card = N° ou nom
check-bought-card = Vérifier un carton du commerce
mark-a-ball = Marquer une boule
mark-an-item = Marquer un élément
mark-hint-ball = Son numéro
mark-hint-item = Quelques lettres
mark = Marquer
paused-for-a-claim = il y a eu une annonce

need-cards = Vos joueurs ont-ils besoin de cartons ?
need-cards-why = Le tirage convient à tous les cartons. Avec les nôtres, vous pouvez aussi vérifier un gagnant par le numéro de son carton.
printed-cannot-win = Les cartons que vous avez imprimés ne peuvent pas encore gagner
add-players = Ajouter des joueurs

shouted-and-won = Annonce gagnante : { $names }.
shout-turned-down = Annonce refusée : { $names }. { $why }
players-on-phones = { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    } sur téléphone{ $waiting ->
        [0] { "" }
       *[other] , { $waiting } en attente
    }

balls-left = Encore { $count }
resume-auto-call = Reprendre
pause-with-time = Pause { $time }
pace-seconds = { $seconds } s
seconds-between-calls = Secondes entre deux tirages
desk-auto-call-paused = Tirage auto en pause : { $why }.
voice-on-or-off = Voix
song-to-play = À passer : { $song }
open-the-song = Ouvrir la chanson
clue-of-call = Indice : { $clue }
stop-the-sound = Arrêter
play-sound-again = Réécouter
reveal-answer = Montrer la réponse
answer-revealed = Réponse montrée
call-by-hand-question = Saisir { $ball } à la main ?
balls-are-drawn-for-you = Dans cette partie, l’ordinateur tire les boules pour vous.
items-are-drawn-for-you = Dans cette partie, l’ordinateur tire les éléments pour vous.
several-items-match = { $count } éléments correspondent. Tapez d’autres lettres, ou choisissez.
matching-items = Éléments correspondants

calls-in-order = Les tirages dans l’ordre
pages-of-calls = tirages
place-of-call = tirage { $call }
choose-call-to-mend = Choisissez une boule pour la corriger ou l’enlever.
was-call-a-mistake = { $ball } était une erreur ?
mended-call-was = C’était le tirage { $call }. Les autres gardent leur ordre, et les gains sont recalculés.
call-should-have-been = C’était en fait
correct-the-call = Corriger
take-call-back = Enlever ce tirage

go-to-next-game = Partie suivante
start-new-game = Nouvelle partie
show-ways-to-win = Voir toutes les façons de gagner
change-the-pattern = Figure
change-stages-and-prizes = Manches et lots
stage-back = Manche précédente
stage-skip = Sauter la manche

claim-title = Annonce
which-card-of-player = Quel carton de « { $name } » ?
check-this-card = Vérifier { $card }
check-card-instead = Vérifier plutôt { $card }
check-another-card = Autre carton
claim-matches-nobody = Aucun joueur avec des cartons n’a un nom proche de « { $typed } », et aucun carton n’a ce numéro.
prize-is-with = Le lot est déjà attribué : { $name }.
card-has-prize = { $count ->
        [one] Il a le lot.
       *[other] Il a une part du lot.
    }
card-has-prize-of = { $count ->
        [one] Il a le lot : { $gets }.
       *[other] Il a une part du lot : { $gets }.
    }
card-has-jackpot = { $count ->
        [one] Il a la cagnotte.
       *[other] Il a une part de la cagnotte.
    }
card-has-jackpot-of = { $count ->
        [one] Il a la cagnotte : { $gets }.
       *[other] Il a une part de la cagnotte : { $gets }.
    }
card-has-this-prize = Il a ce lot
card-has-this-prize-of = Il a ce lot : { $gets }
prize-for-another-card = Pour un autre carton
prize-won-by = Gagné par { $name }
accept-claim-short = Accepter
accept-and-share = Accepter et partager le lot
accept-and-move-prize = Accepter et réattribuer le lot
accept-second-copy = Accepter un 2e exemplaire

accept-prize = Accepter : { $pattern }
accept-all-prizes = { $count ->
        [2] Accepter les deux lots
       *[other] Accepter les { $count } lots
    }
share-prize-even-so = Partager le lot quand même
share-even-so = Partager quand même
share-prize = Partager : { $pattern }
withdraw-the-claim = Invalider l’annonce
withdraw-claim-short = Invalider
withdraw-claim-of = Invalider l’annonce de { $name }
withdraw-prize = Invalider : { $pattern }
back-to-that-stage = Revenir à cette manche
close-without-accepting = Fermer sans accepter
tap-marked-squares = Pour un carton papier, touchez les cases qui y sont cochées.

numbers-read-back = Numéros relus
type-numbers-read-back = Saisissez les numéros gagnants à mesure que le joueur les lit.
read-back-called = { $ball } ✓ tiré
read-back-not-called = { $ball } ✕ pas tiré
prize-claimed = Lot réclamé
who-claimed = Réclamé par
paper-accepted-already = Ce carton papier a déjà été accepté pour { $name } : rien de plus n’est versé. Pour un deuxième exemplaire, donnez un autre nom, comme « { $name } 2 ».

books-for-this-game = Carnets
book-wins-once-sold = Un carnet peut gagner dès qu’il est vendu.
books-lack-this-sheet = Les carnets n’ont pas de feuille pour cette partie.
put-up-the-welcome = Afficher « Bienvenue »
no-cards-of-deck = Aucun carton « { $deck } » n’est en jeu
deck-needs-own-cards = Chaque jeu a ses propres cartons. Distribuez-les ici, ou imprimez-en.
deal-to-those-waiting = { $count ->
        [one] Donner un carton à { $count } joueur
       *[other] Donner un carton à { $count } joueurs
    }

waiting-shouts = Annonces
player-shouts = { $call ->
        [0] { $who } annonce un gain ! Carton { $card } : { $pattern }.
       *[other] { $who } annonce un gain ! Carton { $card } : { $pattern }, au tirage { $call }.
    }
book-shouts = { $call ->
        [0] { $who } annonce un gain ! Carnet { $book } : { $pattern }.
       *[other] { $who } annonce un gain ! Carnet { $book } : { $pattern }, au tirage { $call }.
    }
nameless-shouts = { $call ->
        [0] Gagné ! { $who } : { $pattern }.
       *[other] Gagné ! { $who } : { $pattern }, au tirage { $call }.
    }
check-shouted-card = Vérifier le carton { $card }
accept-shouted-card = Accepter le carton { $card }
accept-all-shouts = Tout accepter
more-shouts = et { $count } de plus
claimed-squares = Les cases annoncées
turn-claim-down = Refuser
turn-down-card = Refuser le carton { $card }

winners-of-this-game = Gagnants
winner-had = { $call ->
        [0] { $winner } a fait « { $pattern } »
       *[other] { $winner } a fait « { $pattern } » au tirage { $call }
    }
winner-had-and-gets = { $call ->
        [0] { $winner } a fait « { $pattern } » : { $gets }
       *[other] { $winner } a fait « { $pattern } » au tirage { $call } : { $gets }
    }
more-complete-unclaimed = { $count ->
        [one] { $count } autre carton gagnant, mais non annoncé
       *[other] { $count } autres cartons gagnants, mais non annoncés
    }
more-complete-unaccepted = { $count ->
        [one] { $count } autre carton gagnant, pas encore accepté
       *[other] { $count } autres cartons gagnants, pas encore acceptés
    }
draw-for-the-tie = Tirer au sort
draw-for-tied-prize = Tirer au sort : { $prize }
other-prizes-open = D’autres lots restent à gagner.
go-to-next-stage = Manche suivante
play-the-next-game = Jouer la partie suivante
report-after-last-game = Compte rendu

closest-cards = Les cartons les plus proches
who-is-close = Près de gagner
cards-standing = Cartons encore debout
close-of-cards = { $count ->
        [one] sur { $count } carton
       *[other] sur { $count } cartons
    }
complete-unclaimed = { $count ->
        [one] { $count } carton gagnant, mais non annoncé
       *[other] { $count } cartons gagnants, mais non annoncés
    }
complete-unaccepted = { $count ->
        [one] { $count } carton gagnant, pas encore accepté
       *[other] { $count } cartons gagnants, pas encore acceptés
    }
spare-cards-cannot-win = { $count ->
        [one] { $count } carton imprimé ne peut pas encore gagner
       *[other] { $count } cartons imprimés ne peuvent pas encore gagner
    }
no-card-is-for-this-game = Aucun des cartons en jeu ne vaut pour cette partie.
no-ball-would-win = Pour l’instant, aucune boule ne ferait gagner.
no-item-would-win = Pour l’instant, aucun élément ne ferait gagner.
show-what-would-win = Voir ce qui ferait gagner
balls-that-would-win = { $more ->
        [0] Ferait gagner : { $balls }
       *[other] Ferait gagner : { $balls } et { $more } de plus
    }

plan-your-evening = Préparez votre soirée
plan-several = En prévoir plusieurs
plan-a-game = Prévoir une partie
load-programme = Charger un programme
prize-is-for = Le lot { $stage } se joue à
add-a-prize = Ajouter un lot
remove-last-prize = Retirer le dernier lot
how-many-games = Nombre de parties
price-of-a-book = Prix d’un carnet
price-of-a-card = Prix d’un carton
prizes-as-table = Ou collez un tableau avec une ligne par lot, sous les en-têtes Partie, Lot, Donateur et Valeur.
prizes-as-list = Les lots, avec une ligne par partie. Saisissez-les, ou collez-les depuis un tableur.
plan-the-games = Prévoir les parties
plan-so-many = { $count ->
        [one] Prévoir { $count } partie
       *[other] Prévoir { $count } parties
    }
games-planned = { $count ->
        [one] { $count } partie prévue.
       *[other] { $count } parties prévues.
    }
your-evening = Votre soirée
planned-game = Partie
change-each-later = Vous pourrez ensuite modifier chaque partie et lui donner une cagnotte. Ou prévoyez-les une par une.
next-print = Imprimez un carnet par joueur, avec une feuille par partie.
next-sell = Vendez les carnets. Seuls les carnets vendus peuvent gagner.
next-sell-cards = Ensuite, vendez vos cartons à la caisse.
next-call = La première partie vous attend.
go-print-books = Imprimer les carnets

plan-is-playing = En cours
plan-is-played = Jouée
play-plan = Jouer
play-plan-named = Jouer { $name }
edit-plan-named = Modifier { $name }
move-plan-up = Monter { $name }
move-plan-down = Descendre { $name }
remove-plan-named = Retirer { $name }
books-expected = Carnets prévus
programme-currency-sign = Symbole de la monnaie
save-programme = Garder pour la prochaine fois

report-heading = Compte rendu
report-titled = Compte rendu : { $title }
evening-is-empty = Chaque partie figure ici avec ses tirages, ses gagnants et ses gains.
print-the-report = Imprimer le compte rendu
report-earlier-too = Avec les soirées précédentes
report-paid-in-all = Total versé : { $sum }
evening-paid-and-left = Total versé : { $sum }. Reste des partages : { $remainder }
report-counts = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }. Vous avez maintenant { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }, et { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    } en jeu.
report-evening-game = Soirée { $evening }, { $game }
report-collection = Lots à remettre
report-signature = Signature
evening-being-played = En cours
report-review = Revoir
report-review-game = Revoir la partie { $game }
report-calls = { $count ->
        [one] { $count } tirage
       *[other] { $count } tirages
    } : { $calls }
evening-by-hand = Saisis à la main : { $calls }
evening-taken-back = Tirés puis enlevés : { $calls }
evening-no-winner = Pas de gagnant.
report-pattern = Figure
report-winner = Gagnant
report-on-call = Au tirage
evening-paid = Versé
report-unlisted = Appuyez sur Télécharger le CSV pour voir { $count ->
        [one] { $count } autre gain
       *[other] { $count } autres gains
    }.

start-new-evening = Nouvelle soirée
ask-new-evening = Commencer une nouvelle soirée ?
new-evening-ends-game = Cela termine la partie { $game } et efface le tableau.
new-evening-explained = Le programme et le compte rendu repartent de la partie 1. Les joueurs, les cartons et les parties passées sont conservés.
new-evening-retires-books = Les carnets { $books } ne gagneront plus, vendus ou non, et la recette repart de zéro.

welcome-and-break = Bienvenue et entracte
show-the-welcome = Afficher « Bienvenue »
show-the-leaders = Afficher le palmarès
break-minutes = Minutes
show-sum-raised = Afficher la somme récoltée
start-a-break = Lancer l’entracte
interlude-explained = Le grand écran l’affiche jusqu’à la prochaine boule.
raffle-heading = Tombola
raffle-draw-from = Tirer parmi
raffle-from-tickets = Des billets
raffle-from-books = Les carnets vendus
raffle-from-cards = Les cartons vendus
gift-pictures = Photos des lots
gift-pictures-explained = Le grand écran montre chaque lot pendant qu’il est en jeu.
gift-add-picture = Ajouter une photo
gift-picture-of = Ajouter une photo : { $prize }
gift-remove-picture = Retirer la photo : { $prize }
raffle-ticket-numbers = Numéros des billets
raffle-tickets-hint = Bleu 1-200, Rose 1-150
raffle-prize = Lot
raffle-prize-hint = 10, ou Un panier garni
raffle-draw-ticket = Tirer un billet
raffle-draw-again = Personne : tirer à nouveau
raffle-drawn = Déjà tirés

cause-heading = La cause soutenue
cause-explained = Son nom, son logo et sa couleur figurent sur le grand écran et les carnets.
cause-name-hint = Fête du printemps
cause-colour = Couleur
cause-no-colour = Sans couleur
cause-house-rules = Une ligne de règlement
cause-house-rules-hint = Criez avant la boule suivante
cause-choose-logo = Choisir un logo
cause-logo = Le logo
cause-remove-logo = Retirer le logo
cause-add-sponsors = Ajouter les logos des partenaires
cause-sponsor = Partenaire { $number }
cause-remove-sponsor = Retirer le partenaire { $number }

takings-which-evening = Quelle soirée
takings-this-evening = Cette soirée
takings-of-evening = Soirée { $evening }
ledger-heading = Autres sommes
ledger-kind = Type
takings-line-cost = Une dépense
takings-line-donation = Un don
ledger-sales = Autres ventes
ledger-sum = Montant
ledger-what-for = Motif
ledger-what-for-hint = Location de la salle
ledger-counts-for = Compte pour
ledger-whole-evening = La soirée
ledger-add = Ajouter
ledger-remove = Retirer { $line }

dismiss = Masquer
last-change = Dernier changement : { $what }
help = Aide
notices = Crédits et licences
more-help = Plus d’aide
help-not-here = L’aide n’est pas encore chargée. Vérifiez la connexion et réessayez.
keys = Touches
big-screen = Grand écran
own-cage-setting = Je tire les boules avec mon boulier

places-menu = Écrans
command-field = Commande
command-field-hint = Tapez une commande, comme help
command-log = Journal
pasted-lines-not-run = { $count ->
        [one] Il reste { $count } ligne collée non exécutée.
       *[other] Il reste { $count } lignes collées non exécutées.
    }
closed-title = Le dossier est fermé
closed-saved = Vos parties sont enregistrées dans ce navigateur. Un fichier est plus sûr, car un navigateur peut effacer ce qu’il a gardé.
closed-unsaved = Ce navigateur n’a pas pu enregistrer vos parties : enregistrez un fichier avant de partir.
closed-open-again = Rouvrir le dossier

game-not-saving = Ce navigateur n’enregistre pas la partie ({ $why }).
game-not-saving-advice = Appuyez sur Enregistrer un fichier. La partie n’est conservée que tant que cet onglet reste ouvert, et un téléphone ou une tablette peut le fermer sans prévenir.
media-not-saving = Ce navigateur n’enregistre pas certaines images ou certains sons ({ $why }).
media-not-saving-advice = Ils restent là tant que cet onglet est ouvert. Pour les garder, appuyez sur Enregistrer un fichier.
opened-only-part = Ce qui était enregistré n’a pu être ouvert ici qu’en partie ({ $why }).
opened-only-part-advice = Continuez là où vous avez joué la dernière fois.
keep-aside-and-play = Le mettre de côté et jouer ici
opened-up-to-damage = Certaines données enregistrées n’ont pas pu être ouvertes ({ $why }). Vous avez tout ce qui les précède. L’original est à l’écran Dossier, sous Anciens dossiers.
phones-not-hearing = Les téléphones ne reçoivent pas les tirages.
phones-not-hearing-advice = La connexion est coupée. Vous pouvez continuer à voix haute. Ils se remettront à jour à son retour.
room-runs-twice = Un autre onglet ou navigateur anime aussi cette salle en ligne. Fermez-la sur l’un des deux.
close-room-here = La fermer ici
too-few-cards-for-phones = Il ne reste pas assez de cartons différents dans ce jeu pour { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    } sur téléphone. Donnez-en moins à chacun, ou ajoutez des éléments au jeu.
banner-live-room = Salle en ligne
another-tab-runs-game = Un autre onglet mène la partie. Celui-ci la suit.
take-over-from-tab = Prendre la main

new-version-ready = Une nouvelle version est prête. Vous retrouverez la partie telle quelle.
update-now = Mettre à jour
update-later = Plus tard
auto-call-running = Le tirage auto est en marche.
auto-call-running-after = Le tirage auto est en marche. Dernière boule : { $ball }.
pause-auto-call = Pause
banner-shows-interlude = Le grand écran affiche : { $what }
banner-shows-card = Le grand écran affiche le carton { $card }.
banner-shows-winners = Le grand écran affiche les gagnants.
banner-show-board = Afficher le tableau
keep-copy-of-evening = C’était la dernière partie. Gardez une copie de la soirée.
see-evenings-takings = Voir la recette

space-key = Espace
page-down-key = Page suivante
escape-key = Échap
with-ctrl-key = Ctrl+{ $key }
with-alt-key = Alt+{ $key }
with-ctrl-option-keys = Ctrl+Option+{ $key }
key-draws = Tirer une boule
key-types-name = Saisir un nom, pour vérifier une annonce
key-types-number = Saisir une boule de votre boulier. Si c’est l’ordinateur qui tire, saisir le numéro d’un carton pour le vérifier
key-escapes = Mettre le tirage auto en pause, ou sortir d’un champ
key-undoes = Défaire, hors d’un champ
key-moves-about = Se déplacer sur le tableau ou un carton
key-types-command = Taper une commande
key-helps = Aide sur cet écran
key-marks = Marquer une boule ou un élément
key-auto-calls = Lancer le tirage auto ou le mettre en pause
key-repeats-call = Répéter ou réécouter le dernier tirage
key-shows-answer = Montrer sur le grand écran la réponse à un indice ou à une chanson
key-turns-voice = Activer ou couper la voix
key-chooses-pattern = Choisir la figure
key-edits-stages = Modifier les manches et les lots
key-opens-big-screen = Ouvrir le grand écran
key-shows-winners = Afficher les gagnants, ou le tableau, sur le grand écran
key-next-screen = Écran suivant
key-previous-screen = Écran précédent
list-typed-commands = Voir les commandes à taper

settings-house-rules = Règlement
settings-this-device = Cet appareil
settings-event-title = Titre
settings-event-title-hint = Fête du printemps
settings-rooms-language = Langue de la salle
settings-last-ball = Il faut gagner sur la dernière boule
settings-skip-columns = Écarter les colonnes inutiles à la figure
settings-one-prize = Un seul lot par joueur et par partie
settings-fresh-row = Une ligne qui a gagné ne peut pas gagner le lot suivant
settings-split = En cas d’ex æquo, partager le lot
settings-split-by-card = Entre les cartons
settings-split-by-player = Entre les joueurs
settings-currency = Symbole de la monnaie
settings-coin = Arrondir les parts vers le bas à
settings-speak = Dire chaque tirage
settings-voice-language = Langue
settings-language-of-room = Celle de la salle
settings-second-language = Deuxième langue
settings-voice = Voix
settings-devices-voice = Celle de l’appareil
settings-speed = Vitesse
settings-very-slow = Très lente
settings-slow = Lente
settings-steady = Normale
settings-brisk = Rapide
settings-repeat = Répéter les chiffres : « B, douze. Un, deux. »
settings-nicknames = Surnoms traditionnels des 90 boules, en anglais ou en italien
settings-chime = Carillon avant chaque tirage
settings-theme = Thème
settings-theme-system = Comme l’appareil
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-theme-contrast = Contraste élevé
settings-single-keys = Utiliser les touches seules, comme Espace pour tirer
settings-title = Réglages
settings-sound-check = Tester le son
no-voice-for-language = Cet appareil n’a pas de voix pour cette langue : { $language }.

opening-your-games = Ouverture de vos parties…
saving-your-games = Enregistrement…
looking-it-up = Recherche…
working-on-a-press = Un instant…
running-typed-line = Exécution de « { $line } »

cancelled-and-unchanged = Annulé. Rien n’a changé.
dropped-with-cancelled-work = Cela n’a pas été fait, car l’opération précédente a été annulée.
restarted-after-fault = Un problème est survenu, et Bingo Hall a rouvert vos parties enregistrées. Vérifiez que votre dernière action a été faite. Sinon, recommencez-la.
unreadable-left-alone = Rien n’a été modifié, car cette page ne peut pas lire toutes vos parties enregistrées.
another-tab-came-first = Un autre onglet a fait un changement juste avant : cela n’a donc pas été fait. Cet onglet est à jour, vous pouvez réessayer.

change-not-saved = Ceci n’est pas enregistré, et n’est conservé que tant que cet onglet reste ouvert.
unreadable-hall-title = Dossier illisible
storage-was-cleared = sa mémoire a été effacée
another-tab-saved-other-game = un autre onglet a enregistré une autre partie : enregistrez celle-ci dans un fichier, puis rechargez

keep-games-safe = Mettez vos parties à l’abri
what-a-hall-is = Un dossier, c’est tout ce que vous gardez ici : joueurs, cartons, parties et comptes.
how-hall-is-saved = Chaque changement est aussitôt enregistré dans ce navigateur. Pour une copie de sécurité, appuyez sur Enregistrer un fichier. Vous pourrez l’ouvrir sur tout autre appareil avec Restaurer un fichier. Elle ne contient pas le lien de la salle en ligne.
hall-restore-file = Restaurer un fichier
hall-run-script = Lancer un script
hall-close = Fermer le dossier
hall-start-afresh = Repartir de zéro
hall-start-afresh-about = Choisissez un jeu, et commencez sans joueurs ni cartons. Tout ce que vous avez est conservé sous Anciens dossiers.
earlier-halls = Anciens dossiers
hall-reopen = Rouvrir
hall-reopen-named = Rouvrir { $title }
hall-save-named = Enregistrer { $title } en fichier
hall-rename-named = Renommer { $title }
hall-delete-named = Supprimer { $title }
rename-a-hall = Renommer un dossier
hall-title = Titre
hall-delete-question = Supprimer ce dossier pour de bon ?
hall-delete = Supprimer
hall-delete-warning = { $title } : { $summary }. Vous ne pourrez pas revenir en arrière.
hall-summary-and-time = { $summary }. { $time }
hall-all-changes = Tous les changements
pages-of-changes = changements
hall-no-changes-yet = Chaque changement figure ici, et y reste même une fois défait.
hall-change-undone = { $change } (défait)

only-in-this-browser = Enregistré dans ce navigateur seulement
keep-a-copy = Garder une copie
download-a-copy = Télécharger une copie
copy-has-stopped = Votre copie n’est plus tenue à jour
resume-copy = La tenir à jour
copy-explained = Ou gardez une copie qui se met à jour toute seule, sur une clé USB par exemple. Quiconque a ce fichier peut animer votre salle en ligne.
choose-file-for-copy = Choisir où
copy-is-kept-in = Une copie est tenue à jour dans { $name }.
copy-was-kept-in = La copie dans { $name } n’est plus tenue à jour.
stop-copy = Arrêter la copie

which-file = Quel fichier ?
choose-named-file = Choisissez { $name }, et les éventuels fichiers qui vont avec. Cette page ne lit que les fichiers que vous choisissez : après avoir modifié un fichier, choisissez-le à nouveau.
file-opens-in-part = Ce fichier ne peut pas être ouvert en entier
keep-what-i-have = Garder ce que j’ai
open-readable-part = Ouvrir ce qui est lisible
dropped-question = { $count ->
        [one] Que voulez-vous faire de ce fichier ?
       *[other] Que voulez-vous faire de ces fichiers ?
    }
dropped-import = Importer des joueurs ou des cartons
dropped-run = Lancer comme script
dropped-restore = Restaurer vos parties enregistrées
dropped-open-card = Ouvrir comme carton isolé
dropped-for-commands = { $count ->
        [one] Les commandes peuvent maintenant utiliser ce fichier par son nom.
       *[other] Les commandes peuvent maintenant utiliser ces fichiers par leur nom.
    }

busy-simulating = Simulation
busy-with-odds = Calcul des probabilités
busy-with-chances = Calcul des chances
busy-making-pages = Création des pages
busy-making-file = Création du fichier

job-was-cancelled = Annulé.
job-has-failed = { $kind ->
        [sim] La simulation n’a pas pu aboutir : { $why }
        [odds] Les probabilités n’ont pas pu être calculées : { $why }
        [chances] Les chances n’ont pas pu être calculées : { $why }
        [print] Les pages n’ont pas pu être créées : { $why }
       *[export] Le fichier n’a pas pu être créé : { $why }
    }
printed-page-number = Page { $page }

busy-adding-media = Ajout des images et des sons
saved-media-cancelled = { $file } a été enregistré sans { $count ->
        [one] { $count } fichier d’image ou de son
       *[other] { $count } fichiers d’image ou de son
    }, car vous avez appuyé sur Annuler.
saved-media-lost = { $file } a été enregistré sans { $count ->
        [one] { $count } fichier d’image ou de son, que ce navigateur a perdu
       *[other] { $count } fichiers d’image ou de son, que ce navigateur a perdus
    } ou n’a pas la place de garder.

odds-cards-in-room = Cartons dans la salle
odds-pattern = Figure
odds-exact = Calcul exact
odds-simulated-from = { $count ->
        [one] Simulation sur { $count } partie
       *[other] Simulation sur { $count } parties
    }
odds-basis = { $count ->
        [one] { $method } pour { $count } carton.
       *[other] { $method } pour { $count } cartons.
    }
odds-how-long = Combien de temps faut-il ?
odds-about-calls = Environ { $mean } tirages.
odds-pace = Secondes par tirage
odds-how-often-shared = Le lot est-il souvent partagé ?
odds-mean-winners = Nombre moyen de gagnants : { $mean }.
odds-what-limit = Quelle limite pour une cagnotte ?
odds-one-night-in = À gagner un soir sur
odds-my-chance = Quelles sont mes chances ?
odds-cards-held = Mon nombre de cartons
odds-when-it-ends = Quand la partie se termine
odds-chart-to-come = Un graphique s’affichera ici une fois le calcul fait.
odds-table = Les chiffres, tirage par tirage
odds-table-call = Tirage
odds-won-on = Gagné à ce tirage
odds-won-by = Gagné à ce tirage ou avant
odds-simulated-on = Simulé, à ce tirage
chances-from-here = Chances à ce stade
chances-after-calls = { $count ->
        [one] après { $count } tirage
       *[other] après { $count } tirages
    }
chances-to-come = Calcul en cours…

odds-simulate-it = Faire une simulation
odds-games = Parties
odds-seed = Graine
odds-any-seed = Au hasard
odds-simulate = Simuler
odds-games-simulated = Parties simulées
odds-minimum = Minimum
odds-maximum = Maximum
odds-average = Moyenne
odds-interval = Intervalle à 95 %
odds-ties = Ex æquo
odds-kinds-of-line = Par rangée, colonne, diagonale
odds-exact-average = La moyenne exacte est de { $mean }, avec des ex æquo dans { $ties } des cas.
odds-estimated-average = La moyenne estimée est de { $mean }, avec des ex æquo dans { $ties } des cas.

chart-described = La probabilité que la partie se termine à chaque tirage. La moitié des parties sont finies au tirage { $median }. Les chiffres sont dans le tableau.
chart-winning-call = Tirage gagnant
chart-estimated = Estimé par simulation
chart-bars = { $count ->
        [1] Simulation
       *[other] Simulation, { $count } tirages par barre
    }

one-card-heading = Un carton isolé, hors de vos parties
one-card-paste = Collez un carton à 75 boules : une grille, un dictionnaire ou une liste. X ou 0 indique une case marquée.
one-card-open = Ouvrir ce carton
one-card-random = Carton au hasard
one-card-shown = Le carton
one-card-how-to-mark = Cliquez sur ses numéros, ou saisissez les tirages.
one-card-calls = Tirages
one-card-mark = Marquer le carton
one-card-called = { $count ->
        [one] { $count } tirage : { $calls }
       *[other] { $count } tirages : { $calls }
    }
one-card-is-missing = Collez un carton, ou appuyez sur Carton au hasard.

room-controls = Les boutons de l’animateur
room-auto-call = Tirage auto
room-pause = Pause
room-which-song = Quelle chanson ?
room-back-to-game = Retour à la partie
room-voice = Voix
room-full-screen = Plein écran
room-leave = Quitter
window-is-giant = Dans la deuxième fenêtre, afficher une très grande boule à la place du tableau

what-to-print = À imprimer
print-new-cards = Des cartons
print-by-number = Des cartons, par numéro
print-books = Des carnets
print-books-again = Des carnets déjà faits, par numéro
print-callers-list = La liste de l’animateur
print-callers-sheet = La fiche de l’animateur
print-programme = Le programme
how-many = Combien
cards-on-a-sheet = Cartons par feuille
sheet-as-before = Comme avant
book-numbers = Numéros des carnets
book-numbers-hint = 17, ou 1-20
card-numbers = Numéros des cartons
look = Style
look-classic = Classique
look-playful = Ludique
look-elegant = Élégant
large-print = Gros caractères
look-colour = Couleur
look-own-colours = D’origine
centre-word = Mot au centre
centre-picture = Image au centre
centre-picture-off = Pas d’image
name-line = Une ligne pour écrire un nom
with-qr-code = Code QR
small-number = Numéro du carton en petit
cards-are-for-sale = Je les vends, et seuls les cartons vendus peuvent gagner
more-choices = Plus d’options
more-for-cards = Couleur, centre, titre et plus
to-a-page = Par page
best-fit = Au mieux
six-a-strip = 6, une planche
paper-size = Papier
paper-letter = Lettre US
print-title = Titre
no-title = Facultatif
save-ink = Économiser l’encre
cut-marks = Traits de coupe
players-names = Imprimer le nom du joueur sur chaque carton
game-by-game = Partie par partie, pour du papier de couleur
download-pdf = Télécharger le PDF
print-now = Imprimer maintenant
print-or-save = Imprimer ou enregistrer en PDF…
type-how-many = Indiquez combien de cartons il vous faut.
type-card-numbers = Saisissez les numéros des cartons à imprimer.
type-book-numbers = Saisissez les numéros des carnets à réimprimer.
unprinted-in-play = { $count ->
        [one] Un carton en jeu n’a pas été imprimé.
       *[other] { $count } cartons en jeu n’ont pas été imprimés.
    }
print-those-in-play = Imprimer plutôt { $count ->
        [one] ce carton
       *[other] ces cartons
    }
same-as-before = Vous les avez déjà imprimés. Ils auront les mêmes numéros.
print-from-one = Repartir du carton 1
preview = Aperçu
preview-cards = Cartons { $numbers }.
preview-is-sample = Ceci est un exemple : les vrais cartons auront d’autres numéros.
preview-pages = { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
pages-of-preview = aperçu
preview-of-page = Aperçu de la page { $page }
font-lacks-letters = Les polices du PDF ne peuvent pas afficher « { $text } » : c’est donc le navigateur qui imprimera ces pages. Il peut aussi les enregistrer en PDF.

cards-ready = { $count ->
        [one] Votre carton est prêt
       *[other] Vos { $count } cartons sont prêts
    }
cards-done = Si vous avez téléchargé le PDF, ouvrez-le et imprimez-le. Chaque carton a son numéro ({ $numbers }). Quand quelqu’un annonce un gain, c’est ce numéro que vous vérifiez.
all-can-win = { $count ->
        [one] Ce carton peut gagner.
       *[other] Les { $count } peuvent gagner.
    }
some-can-win = { $playing ->
        [0] Ces cartons ne peuvent pas encore gagner.
        [one] { $playing } sur { $count } peut gagner.
       *[other] { $playing } sur { $count } peuvent gagner.
    }
use-these-cards = { $count ->
        [one] Utiliser ce carton
       *[other] Utiliser ces { $count } cartons
    }
only-those-sold = Seulement les vendus…
print-same-again = Réimprimer les mêmes
print-others = En imprimer d’autres, tous différents
print-again = Réimprimer
printed-cards = Cartons imprimés
books-ready = Les carnets { $numbers } sont prêts
books-done = Si vous avez téléchargé le PDF, ouvrez-le et imprimez-le. Un carnet peut gagner dès que vous l’avez vendu.
go-sell-books = Vendre les carnets
when-all-are-seated = Quand tout le monde est prêt, lancez la première partie.

how-phones-connect = Comment connecter les téléphones ?
one-link = Un lien pour tous
one-link-about = Envoyez un seul lien, ou montrez son code QR. Chaque joueur saisit son nom, reçoit un carton, voit tous les tirages et annonce son gain d’un bouton.
public-relays-offer = Les tirages peuvent passer par des relais gratuits, gérés par { $owners }. Ils ne peuvent pas lire la partie, mais ils voient l’adresse Internet de chaque téléphone et ne garantissent rien. C’est pour une petite partie : 30 téléphones au plus, sans images.
use-public-relays = Utiliser les relais gratuits
one-link-not-here = Cette copie de Bingo Hall n’est pas configurée pour envoyer les tirages aux téléphones. La personne qui l’a mise en ligne peut le faire : voir Avancé, ci-dessous.
open-the-room = Ouvrir la salle en ligne
room-opening = Ouverture…
own-links = Un lien par joueur
own-links-about = Vous ajoutez les joueurs et envoyez à chacun son lien. Leur téléphone affiche leurs cartons, qu’ils marquent eux-mêmes pendant que vous annoncez à voix haute. Avant chaque partie, dites-leur d’appuyer sur Démarquer et de choisir la figure.
open-link = Un lien, en confiance
open-link-about = Qui l’ouvre reçoit un carton qui lui dit quand il a gagné. Vous ne voyez pas ce qu’il coche, et cette page peut être fermée.
link-for-anyone = Lien en libre accès
copy-open-link = Le copier
own-links-in-room = Qui a changé de téléphone, ou vous a acheté des cartons, a besoin de son lien personnel. Il ouvre la salle avec ses cartons.
search-players = Chercher par nom ou numéro de carton
copy-all-links = Copier tous les liens
download-links = Télécharger en tableau
no-link-matches = Aucun joueur avec des cartons ne correspond.
reach-same-network = Les téléphones doivent être sur le même Wi-Fi que cet ordinateur.
reach-none = Seul cet ordinateur peut ouvrir ces liens.
reach-none-advice = Ici, Bingo Hall n’est pas sur Internet. Vous pouvez { $print }, ou demander à quelqu’un qui s’y connaît en informatique de regarder sous Avancé.
print-instead = plutôt imprimer des cartons
advanced = Avancé
address-explained = Les téléphones ont besoin d’une adresse où ouvrir Bingo Hall. Déposez ses fichiers chez un hébergeur web, et saisissez cette adresse ici. Pour les téléphones sur ce Wi-Fi, lancez le serveur avec { $command }. La partie elle-même reste sur cet ordinateur.
public-address = Adresse publique de Bingo Hall
relay-explained = Un lien pour tous demande un relais : un serveur MQTT qui accepte WebSocket. Il ne peut pas lire les messages. Laissez vide pour utiliser celui de ce site, s’il en a un. Les identifiants figurent dans le lien de la salle : les joueurs peuvent donc les voir. Changer de relais change le lien.
relay-address = Adresse du relais
open-with-relay = Ouvrir avec ce relais
move-to-relay = Passer à ce relais
save-room = Enregistrer pour continuer ailleurs

players-qr = Code QR pour { $name }
show-own-qr = Afficher le code QR
show-players-qr = Afficher le code QR pour { $name }
copy-own-link = Copier son lien
copy-own-link-for = Copier son lien : { $name }
open-own-link = Ouvrir
open-cards-of = Ouvrir les cartons de { $name }

live-room-heading = Salle en ligne
close-the-room = Fermer la salle
link-for-players = Lien pour les joueurs
copy-room-link = Copier le lien
copy-tv-link = Copier le lien TV
room-code-is = Code { $code }
code-is-typed-at = Les joueurs peuvent le saisir sur { $page }
code-is-typed-with-address = Les joueurs peuvent le saisir sur { $page }, mais il leur faut aussi l’adresse indiquée sous Avancé. Le lien est plus simple.
new-room-link = Nouveau lien…
ask-new-link = Créer un nouveau lien ?
new-link-warning = Le lien et le code que vous avez donnés ne marcheront plus, pas plus que le lien personnel de chaque joueur.
new-link-moves-players = Transférer les joueurs déjà arrivés vers le nouveau lien
make-new-link = Créer un nouveau lien
cards-for-each-phone = Cartons par joueur
i-deal-the-cards = Aucun : je les distribue
phones-show-books = Vous vendez des carnets : les téléphones ne reçoivent donc pas de cartons gratuits. Chacun affiche les carnets vendus au nom de son joueur { $door }.
at-the-door-link = à la caisse
hold-for-approval = Admettre moi-même les nouveaux joueurs
close-the-door = Fermer l’entrée aux nouveaux joueurs
phones-mark-themselves = Laisser les téléphones marquer les numéros tout seuls
lobby-of = Arrivées : { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
lobby-list = Arrivées
lobby-is-empty = Les noms s’affichent ici au fil des arrivées.
waiting-to-join = En attente
in-the-room = Dans la salle
admit-player = Admettre
admit-named = Admettre { $name }
admit-all = Tous les admettre
turn-player-away = Refuser
turn-away-named = Refuser { $name }
turn-all-away = Tous les refuser
rename-or-remove = Renommer ou retirer
ask-remove-player = Retirer { $name } ?

copied-room-link = le lien
copied-tv-link = le lien pour un téléviseur
copied-own-link = le lien pour { $name }
copied-every-link = tous les liens
copied-some-links = les liens de { $linked } des { $count } joueurs

add-a-player-heading = Ajouter un joueur
cards-to-deal = Cartons à donner
add-this-player = Ajouter le joueur
how-many-players-typed = Cela fait combien de joueurs ?
just-one-player = Un seul joueur
and-other-players = et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
or-import-or-print = Ou { $import }, ou { $print }.
import-a-list-link = importez une liste
print-cards-link = imprimez des cartons
ask-add-new-player = Ajouter un nouveau joueur ?
add-named-player = Ajouter { $name }
rename-a-player = Renommer un joueur

no-players-yet = Il n’y a encore personne. Ajoutez un joueur ci-dessus, ou { $import }.
cards-in-by-number = Mettre des cartons en jeu par numéro
card-numbers-hint = 42, ou 1001-1300
cards-player = Joueur
nobody-named = Sans nom
add-these-cards = Ajouter les cartons
one-more-card-for = +1 carton pour { $name }
rename-player-named = Renommer { $name }
remove-player-named = Retirer { $name }
deal-to-those-without = Donner un carton « { $deck } » à { $count ->
        [one] { $count } joueur qui n’en a pas
       *[other] { $count } joueurs qui n’en ont pas
    }
cards-in-play-heading = { $count ->
        [one] { $count } carton
       *[other] { $count } cartons
    } en jeu
cards-found-heading = { $count ->
        [one] { $count } carton trouvé
       *[other] { $count } cartons trouvés
    }
no-card-matches = Aucun carton en jeu ne correspond.
cards-appear-here = Les cartons s’affichent ici une fois distribués. Appuyez sur +1 à côté d’un joueur pour lui en donner un.
change-who-holds = Changer le joueur du carton { $card }
who-holds-card = Qui a le carton { $card } ?
give-the-card = Le donner
remove-card-numbered = Retirer le carton { $card }

which-were-sold = Lesquels sont vendus ?
none-were-sold = Aucun n’est vendu
how-to-type-sold = Saisissez les numéros de tous les cartons vendus, un par un ou par séries, comme 100-137.
sold-puts-in = Cela met { $entering ->
        [one] { $entering } carton
       *[other] { $entering } cartons
    } en jeu.
sold-takes-out = Cela met { $leaving ->
        [one] { $leaving } carton
       *[other] { $leaving } cartons
    } hors jeu.
sold-puts-in-and-takes-out = Cela met { $entering ->
        [one] { $entering } carton
       *[other] { $entering } cartons
    } en jeu, et { $leaving ->
        [one] { $leaving } carton
       *[other] { $leaving } cartons
    } hors jeu.
sold-changes-nothing = Cela ne change rien.
correct-sold-list = Corriger la liste
put-sold-in-play = Les mettre en jeu

door-explained = Un carnet a une feuille pour chaque partie de la soirée. Une fois imprimés, les carnets se vendent ici, et seuls ceux qui sont vendus peuvent gagner.
how-to-type-books = Un numéro, plusieurs, ou une série comme 12-15.
empty-sells-book = Sans numéro, c’est le carnet { $book } qui est vendu.
a-book-costs = Un carnet coûte
extra-sheet-costs = Une feuille coûte
set-price-first = Fixez d’abord le prix. Il vaut pour les ventes à venir.
went-for-nothing = { $what } : rien n’a été encaissé.
went-for-each = { $what } : vente à { $price } l’unité.
change-other-price = Changer
change-price-of = Changer le prix : { $what }
real-price-of-each = Prix réellement payé à l’unité
change-the-price-yes = Changer
count-left-over = Ou comptez ce qui reste
leftover-books = Carnets invendus
books-not-sold-hint = 138-150, ou laissez vide
sell-all-others = Vendre tous les autres
unsold-cannot-win = { $count ->
        [one] { $count } carnet ne peut pas gagner avant d’être vendu
       *[other] { $count } carnets ne peuvent pas gagner avant d’être vendus
    } : { $numbers }
every-book-sold = Tous les carnets sont vendus.
print-more-books = En imprimer d’autres
books-sold-heading = Vendus
sales-appear-here = Chaque vente figure ici, pour la réimprimer ou la rembourser.
find-a-sale = Chercher un nom ou un carnet
sales-list = Ventes
change-sale-price = Changer le prix
change-paid-for = { $paid } ({ $what }) : changer
reprint-sale = Réimprimer
reprint-sale-of = Réimprimer : { $what }

pages-of-players = joueurs
pages-of-cards = cartons
pages-of-sales = ventes
pages-of-links = liens
pages-of-lobby = arrivées

own-cards-explained = Ou avez-vous vos propres cartons numérotés, que vous vendez à chaque loto ? Seuls ceux qui sont vendus peuvent gagner.
import-own-cards = Importer nos cartons
type-cards-in = Saisir des cartons
take-out-of-stock = Sortir des cartons du stock
go-sell-cards = Vendre les cartons
cards-cost = { $count ->
        [1] Un carton coûte
       *[other] { $count } cartons coûtent
    }
bundle-of = Cartons dans la formule
bundle-costs = Son prix
add-bundle = Ajouter une formule
leftover-sheets = Planches invendues
leftover-cards = Cartons invendus
unsold-cards-cannot-win = Invendus, qui ne peuvent donc pas gagner ({ $count }) : { $numbers }
typed-card-number = Le numéro du carton
typed-card-sheet = Sa planche
typed-card-numbers = Ses numéros, ligne par ligne
typed-numbers-left = { $count ->
        [0] C’est complet. Appuyez sur Entrée, et passez au carton suivant.
       *[other] Séparez les numéros par un espace. Il en manque : { $count }
    }
add-typed-card = Ajouter ce carton

import-heading = Importer des joueurs ou des cartons
import-explained = Une liste de noms, venant d’une billetterie en ligne, d’un formulaire ou d’un tableur. Ou des cartons que vous avez déjà, avec leurs numéros.
import-drop-here = ou déposez-le ici : .xlsx, .csv ou texte
import-paste = Ou collez depuis un tableur
import-paste-example =
    Nom, Nombre de cartons
    Anne, 2
    Bachir, 3
export-players = Exporter
export-players-explained = Tous les joueurs et cartons, dans un tableau pour tableur. Vous pourrez le réimporter plus tard.

import-preview-explained = Ce que vous choisissez ou collez s’affiche d’abord ici. Rien ne change tant que vous n’appuyez pas sur Importer.
import-preview-of = Aperçu de { $file }
import-file-unreadable = { $file } est illisible, ou a changé depuis que vous l’avez choisi. Choisissez-le à nouveau.
import-reading = Lecture…
import-brings-cards = { $players ->
        [one] { $players } nouveau joueur
       *[other] { $players } nouveaux joueurs
    } et { $count ->
        [one] { $count } carton
       *[other] { $count } cartons
    }
import-brings-books = { $players ->
        [one] { $players } nouveau joueur
       *[other] { $players } nouveaux joueurs
    } et { $count ->
        [one] { $count } carnet
       *[other] { $count } carnets
    }
import-give-to = Les donner à
import-now = Importer
import-paid-for-books = Ces personnes ont payé des carnets
import-only-new = N’importer que ce qui est nouveau depuis une liste précédente
import-change-game = Passer à { $balls } boules
import-refund-these = À rembourser à la caisse
import-fewer-cards = Remboursés, ou inscrits avec moins de cartons
import-holds-and-listed = en a { $holds }, mais la liste indique { $listed }
import-more-books = Carnets en plus
import-more-cards = Cartons en plus
import-new-players = Nouveaux
import-book-count = { $count ->
        [one] { $count } carnet
       *[other] { $count } carnets
    }
import-unchanged = Rien ne change pour { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }.
import-as-stock = Ce sont nos propres cartons, qui ne jouent qu’une fois vendus
import-brings-stock = { $count ->
        [one] { $count } carton
       *[other] { $count } cartons
    } pour votre stock

which-game = Quel jeu ?
game-own-about = Vos propres cartons
game-make = Autres cartons…
game-make-about = Mots, images ou chansons

rules-deck = Jeu
rules-ready-made = Partie toute prête
rules-choose-ready-made = Choisir…
rules-edit-deck = Modifier le jeu
rules-new-deck = Nouveau jeu

rules-title = Manches et lots
rules-game-name = Nom de la partie
rules-stage = Manche { $stage }
rules-change-pattern = , changer la figure
rules-prize = Lot
rules-donor = Offert par
rules-value = Valeur
rules-consolation = Lot de consolation
rules-prize-hint = 25, 50%, ou Un panier garni
rules-jackpot = Cagnotte
rules-jackpot-limit = Si gagnée au plus tard au tirage
rules-remove-stage = Retirer la manche { $stage }
rules-at-same-time = Jouer ce lot en même temps que la manche { $stage }
rules-jackpot-grows = Non gagnée, elle augmente de
rules-grows-by-nothing = Rien
rules-limit-grows = Et la limite de tirages augmente de
rules-grows-by-no-calls = Aucun tirage
rules-prize-is-no-money = « { $prize } » ne compte pas comme de l’argent : ce lot n’est ni partagé en cas d’ex æquo, ni ajouté au total.
rules-limit-guide = { $count ->
        [one] À titre indicatif, pour { $count } carton en jeu.
       *[other] À titre indicatif, pour les { $count } cartons en jeu.
    } { $advice }
rules-add-stage = Ajouter une manche
rules-winners = Jouer jusqu’à
rules-count-of-winners = { $count ->
        [one] { $count } gagnant
       *[other] { $count } gagnants
    }
rules-prize-of-place = Lot du gagnant { $place }
how-cards-are-marked = Comment marquer les cartons
marked-by-calls = L’animateur fait le tirage
marked-by-ticks = Sans tirage : on coche ce qui arrive
marked-by-names = Sans tirage : un nom par case
marked-by-names-once = Sans tirage : un nom différent par case
rules-wild = Numéros jokers
rules-wild-digit = Même dernier chiffre que la première boule
rules-wild-parity = Pairs ou impairs, comme la première boule
rules-only-cards = Cartons qui peuvent gagner
rules-only-cards-hint = 1001-1300, ou vide pour tous
rules-change-won-stage = Modifier une manche déjà gagnée ?
rules-change-it = La modifier
rules-change-won-game = Modifier la partie gagnée
rules-use-in-new-game = Appliquer à une nouvelle partie
rules-name-is-taken = Une partie du programme porte déjà ce nom. Choisissez-en un autre.

picker-title = Figures
picker-search = Chercher une figure
picker-draw-own = Dessiner la vôtre
picker-calls-are-for = Chaque figure indique combien de tirages il faut avec { $count ->
        [one] { $count } carton
       *[other] { $count } cartons
    } en jeu.
picker-becomes-next-stage = Cette manche est gagnée : votre choix devient la manche suivante.
picker-ways = { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
picker-about-calls = { $count ->
        [one] environ { $count } tirage
       *[other] environ { $count } tirages
    }
picker-remove-named = Retirer { $pattern }
picker-no-match = Aucune figure ne correspond. Vous pouvez la dessiner.
picker-play-on = Continuer avec cette figure
picker-new-game = Nouvelle partie avec cette figure

drawing-title = Dessiner une figure
drawing-squares = Cases à marquer
drawing-square = Ligne { $row }, colonne { $column }
drawing-ticket = Chaque ligne représente ici les cinq numéros d’une ligne du carton, sans ses cases vides.
drawing-any = Ou un nombre de numéros, n’importe lesquels
drawing-turning = Elle peut être tournée
drawing-sliding = Elle peut être n’importe où sur le carton
drawing-twice = Il la faut deux fois
drawing-apart = Deux fois, sans case commune
drawing-save = Enregistrer et utiliser

big-screen-blocked = Le navigateur a bloqué la fenêtre. Autorisez les fenêtres pop-up pour cette page, et réessayez.

relay-is-not-on-site = Le relais est introuvable sur ce site.
relay-lacks-files = Le relais a besoin de fichiers qui ne sont pas arrivés.

start-question = Que voulez-vous faire ?
job-call = Tirer les numéros
job-call-about = Pour une salle, une maison de retraite ou un appel vidéo
job-print = Imprimer des cartons
job-print-about = Autant qu’il en faut, en gros caractères aussi
job-phones = Jouer sur téléphone
job-phones-about = Envoyez un lien, et chacun reçoit un carton
job-fundraiser = Organiser un loto associatif
job-fundraiser-about = Prévoir les parties, vendre les carnets, compter la recette
job-make = Créer mes cartons
job-make-about = Avec des mots, des images ou des chansons
job-join = Rejoindre une partie
job-join-about = Avec le code de votre animateur
job-alone = Jouer en solo
job-alone-about = Contre l’ordinateur
job-odds = Voir les chances
job-odds-about = Combien de temps dure une partie ?
join-by-link = Ouvrez le lien envoyé par votre animateur, ou visez son code QR avec l’appareil photo de votre téléphone.
try-sample = Essayer avec quatre joueurs fictifs
open-saved = Ouvrir un fichier enregistré
app-starts-empty = Cette application est vide au départ. Pour récupérer vos parties de Safari, enregistrez-y un fichier, puis ouvrez-le ici.

who-draws = Qui tire les boules ?
computer-draws = L’ordinateur
computer-draws-about = Vous appuyez sur Tirer
cage-draws = J’ai mon boulier
cage-draws-about = Vous saisissez chaque numéro
where-shown = Où les joueurs verront-ils les numéros ?
shown-to-host = Nulle part
shown-to-host-about = Je les dis à voix haute
shown-here = Sur cet écran
shown-here-about = En très grand, ou recopié sur un téléviseur
shown-in-window = Dans une deuxième fenêtre
shown-in-window-about = Pour un projecteur ou un appel vidéo

card-tag-bingo = Gagnant
card-tag-late = Trop tard
card-tag-complete = Complet
squares-away = Plus que { $count }

all-ways-to-win = { $count ->
        [one] { $count } façon de gagner :
       *[other] { $count } façons de gagner :
    }
first-ways-to-win = { $count } façons de gagner, dont voici les { $shown } premières :

pager-previous = Page précédente : { $what }
pager-next = Page suivante : { $what }
pager-place = Page { $page } sur { $pages }

draw = Tirer
say-again = Répéter
number-pad = Pavé numérique
pad-ball = La boule de votre boulier
pad-clear = Effacer le numéro
pad-call = Annoncer
start-auto-call = Tirage auto
leave-cage = Laisser l’ordinateur tirer

check = Vérifier
scan-a-card = Scanner un carton
not-this-games-sheet = Pas la feuille de cette partie
compare-the-numbers = Comparez ces numéros avec le carton du joueur, au cas où vous auriez mal entendu le numéro du carton.
compare-the-items = Comparez ces éléments avec le carton du joueur, au cas où vous auriez mal entendu le numéro du carton.
accept-the-claim = Accepter l’annonce
show-win-on-big-screen = Afficher sur le grand écran
show-board-again = Revenir au tableau

buyers-name = Nom de l’acheteur
no-buyers-name = Facultatif
sell-these-books = Vendre
what-is-sold = Quoi
whole-books = Carnets entiers
only-sheet-for = Seulement la feuille « { $game } »
refund-sale = Rembourser
refund-sale-of = Rembourser : { $what }

crew-connected = Connecté
crew-connecting = Connexion…
crew-offline = Hors ligne
crew-desk-silent = Le pupitre ne répond pas
crew-room-closed = L’animateur a fermé la salle
crew-link-broken = Ce lien est incomplet, ou la page n’est pas entièrement chargée. Rechargez-la, ou redemandez le lien à l’animateur.
crew-removed = L’animateur a retiré cet appareil de l’équipe.

till-sheets = Planches
till-cards = Cartons
till-scan = Scanner
till-books = Carnets
till-goods = En vente

public-relays-silent = Aucun relais gratuit ne répond. Vérifiez votre connexion à Internet, et réessayez.
site-not-set-up-for-phones = Cette copie de Bingo Hall n’est pas configurée pour envoyer les tirages aux téléphones. Si cela a déjà marché, vérifiez la connexion. Sinon, demandez à quelqu’un qui s’y connaît en informatique de regarder sous Avancé, à l’écran Téléphones.
phone-connection-silent = La connexion des téléphones ne répond pas. Vérifiez que cet ordinateur est sur le réseau, et réessayez.
relay-is-silent = Le relais ne répond pas.
relay-passes-nothing = Le relais ne transmet aucun message.
relay-address-is-unusable = Ce navigateur ne peut pas utiliser l’adresse du relais.
relay-bars-topics = Le relais n’autorise pas les canaux (topics) de la salle.
relay-refuses-login = Le relais refuse l’identifiant ou le mot de passe.
relay-is-unreachable = Le relais est injoignable.
relay-is-not-found = Le relais est introuvable.

device-has-no-voice = Cet appareil n’a pas de voix.
voice-failed = La voix n’a pas fonctionné ({ $why }). Dites les tirages vous-même, ou essayez une autre voix dans Réglages.

storage-is-full = sa mémoire est pleine
storage-is-silent = la mémoire ne répond pas
browser-lacks-room-for = ce navigateur n’a pas de place pour { $file }

part-has-stopped = Une fonction de Bingo Hall s’est arrêtée ou ne s’est pas chargée. Vérifiez la connexion et rechargez la page.

hold-code-to-camera = Présentez le code QR du carton à la caméra.
camera-not-allowed = Le navigateur n’a pas le droit d’utiliser la caméra. Autorisez-la dans la barre d’adresse, et réessayez.
camera-missing = Cet appareil n’a pas de caméra.
camera-in-use = Un autre logiciel utilise la caméra.
camera-needs-https = La caméra est inutilisable ici, car l’adresse de cette page ne commence pas par https.
scanning-did-not-start = Le scan n’a pas pu démarrer. Vérifiez la connexion.
type-number-instead = Vous pouvez aussi saisir le numéro.

### Replies

quote-never-closed = Ce guillemet n’est jamais refermé.
word-is-no-command = { $word } n’est pas une commande.
how-to-call-it = Pour l’annoncer : mark { $ball }
how-to-list-commands = `help` en donne la liste.
after-word-comes = Après `{ $word }`, il faut { $choices }.
misuse-and-usage =
    { $why }
    { -tip }Usage : { $usage }
word-not-expected = { $word } n’a pas sa place ici.
quote-several-words = Mettez un nom de plusieurs mots entre guillemets droits (").
word-is-no-choice = { $word } ne convient pas : il faut { $choices }.
serial-on-no-card = Aucun carton n’a le numéro de série { $serial }.
takes-one-ball = Il faut une seule boule.
not-a-count = { $word } n’est pas un nombre entier d’au moins 1.
not-a-number-in-range = { $word } n’est pas un nombre entier de { $low } à { $high }.
only-a-sum-grows = Seule une cagnotte en argent peut augmenter.
buyer-is-a-number = Le nom d’un acheteur ne peut pas être un nombre. Écrivez une série avec un tiret, comme 1-20.
raffle-prize-is-no-share = Un lot de tombola est une somme ou un objet.
line-skipped-twice = Une ligne est donnée deux fois.

needs-a-choice = Il faut { $choices }.
needs-the-word = Il faut le mot `{ $word }`.
needs-a-pattern = Il faut une figure.
needs-a-name = Il faut un nom.
needs-a-deck = Il faut un jeu.
needs-a-card-id = Il faut un numéro de carton.
needs-card-ids = Il faut des numéros de cartons.
needs-a-ball = Il faut une boule.
needs-a-file-name = Il faut un nom de fichier.
needs-a-number = Il faut un nombre.
needs-an-item = Il faut un élément.
needs-a-grid = Il faut une grille.
needs-the-headings = Il faut les en-têtes.
needs-a-relays-address = Il faut l’adresse d’un relais.
needs-a-web-address = Il faut une adresse web.
needs-what-the-qr-code-holds = Il faut le contenu du code QR.
needs-a-sheet = Il faut le nom ou le numéro d’une feuille.
needs-a-column = Il faut le numéro ou l’en-tête d’une colonne.
needs-line-numbers = Il faut des numéros de lignes, comme 3,7-9.
needs-book-numbers = Il faut des numéros de carnets.
needs-sheet-numbers = Il faut des numéros de planches.
numbers-are-one-cards = Ces numéros sont ceux d’un seul carton : n’en indiquez qu’un.
needs-ticket-numbers = Il faut des numéros de billets.
needs-a-date = Il faut une date, comme 2027-01-09.
needs-a-colour = Il faut une couleur.
needs-a-line-of-text = Il faut une ligne de texte.
needs-a-known-colour = Il faut une couleur, comme green ou #c2185b.
needs-one-plain-line = Il faut une seule ligne de texte simple, de { $most } caractères au plus.
needs-a-sum-of-money = Il faut une somme d’argent.
needs-a-prize = Il faut un lot.

sum-in-other-currency =
    Cette somme est en { $sign }, et celles du dossier sont en { $own }. Saisissez-la en { $own }, ou changez d’abord de monnaie.
    { -tip }Passer en { $sign } : `set currency { $sign }`
sum-is-ambiguous = Cette somme est ambiguë. Écrivez-la sans séparateur de milliers, avec deux décimales au plus : 1000 ou 7,50.
not-a-sum = { $word } n’est pas une somme de 0 à { $most }. { $advice }
write-a-number = Écrivez seulement le nombre, comme 25 ou 7,50.
write-a-number-or-thing = Écrivez seulement le nombre, comme 25 ou 7,50, ou nommez un objet, comme "Un panier garni".

goodbye = Au revoir.
sees-the-welcome = le message de bienvenue
sees-the-board = le tableau
sees-the-leaders = le palmarès
only-foreseen = Ce n’était qu’un aperçu.
winners-must-now-claim = Les cartons sont sur papier ou sur téléphone : pour gagner, les joueurs doivent désormais s’annoncer.
file-misread = Le fichier a été pris pour autre chose.

script-stopped = { $file } a été arrêté après { $count ->
        [one] { $count } commande
       *[other] { $count } commandes
    }. { $why }
script-loaded = { $file } chargé : { $count ->
        [one] { $count } commande
       *[other] { $count } commandes
    }.
script-loaded-with-refusals = { $file } chargé : { $count ->
        [one] { $count } commande
       *[other] { $count } commandes
    }, { $refused } refus. Voir la ligne { $line }.
script-too-long = La limite de { $limit } commandes par chargement est atteinte. Celles déjà exécutées sont conservées.
not-from-a-script = `{ $command }` ne peut pas être lancé depuis un fichier chargé.
scripts-too-deep = Cela dépasse la limite de { $depth } fichiers imbriqués.
script-loads-itself = { $name } est déjà en cours de chargement : le recharger ferait une boucle.
script-is-a-saved-hall =
    { $name } est un dossier enregistré, pas un script. Pour l’ouvrir, restaurez-le.
    { -tip }Tapez `restore { $name }`.

press-is-no-command = Ce n’est pas une commande.
press-is-no-job = Ce n’est pas une tâche.
press-prints-nothing-fresh = Cela n’imprime aucun nouveau carton.
press-imports-nothing = Cela ne fait aucun import.
press-sells-nothing = Cela ne vend rien.
replies-left-out = Les réponses à { $lost ->
        [one] { $lost } autre ligne
       *[other] { $lost } autres lignes
    } sont omises : hormis les gains, la page en garde { $most } Mo par chargement. La version pour terminal affiche tout.
reader-not-arrived = L’outil qui lit les fichiers n’est pas chargé, ou s’est arrêté. Vérifiez la connexion.
relay-gave-no-answer = La salle en ligne n’a pas pu se connecter. Vérifiez la connexion et réessayez.
page-has-no-file = La page n’a pas le fichier { $file }, ou il a changé depuis que vous l’avez choisi. { $how }
choose-file-with-script = Choisissez-le ou déposez-le avec le fichier qui le cite.
choose-or-drop-file = Choisissez-le, ou déposez-le sur la page.
another-tab-runs-hall = Un autre onglet gère ce dossier. Prenez la main pour faire des changements ici.
too-many-jobs = Dans la page, un chargement lance au plus { $most } simulations, impressions ou exports.
job-simulating = Simulation…
job-working-out = Calcul en cours…
job-making-pages = Création des pages…
job-making-file = Création du fichier…
kept-hall-unread = Ce dossier n’a pas pu être lu dans la mémoire de ce navigateur.

paused-for-another-hall = un autre dossier a été ouvert
paused-for-winner = il y a un gagnant
paused-for-shout = un joueur a crié
paused-for-claim = il y a eu une annonce
paused-for-interlude = le grand écran affiche autre chose
paused-for-game-end = la partie est terminée
paused-for-call-taken-back = un tirage a été enlevé
paused-for-last-ball = il ne reste plus de boule

nobody-without-cards =
    Tous les joueurs ont des cartons.
    { -tip }`deal N to NAME` en donne davantage à un joueur.
how-to-keep-their-prize =
    Pour que ce joueur garde son lot, défaites ceci, et retirez-le après cette partie.
    { -tip }Défaire : `undo`
their-cards-left-play = Désormais hors jeu : { $cards }.
their-other-cards-went = Cela a aussi retiré { $count ->
        [one] { $count } carton
       *[other] { $count } cartons
    } d’autres jeux.
card-has-a-twin = Le carton { $card } a les mêmes { $noun ->
        [item] éléments
       *[number] numéros
    } que le carton { $other } : ils seront ex æquo.
more-twins = Il en va de même pour { $count ->
        [one] { $count } autre carton
       *[other] { $count } autres cartons
    }.
users-and-cards = { $users ->
        [one] { $users } joueur
       *[other] { $users } joueurs
    }, { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    }.
cards-with-no-holder = Sans joueur : { $cards }
player-holds-cards = { $name } : { $cards }.
how-to-display-others = `display card ID` affiche { $count ->
        [one] l’autre
       *[other] les { $count } autres
    }.
heading-of-card = { $card }, { $whose }.
heading-of-printed-card = { $card } (n° imprimé { $serial }), { $whose }.
heading-of-imported-card = { $card } (importé), { $whose }.
heading-card-of-book = Carton { $card } du carnet { $book }
heading-not-in-play = pas en jeu

books-replace-listed-cards = Leurs achats remplacent { $count ->
        [one] { $count } carton attribué
       *[other] { $count } cartons attribués
    } à ces personnes par une liste précédente.
namesakes-told-by-order = Les joueurs nommés { $name } sont distingués par leur ordre dans le fichier. Vérifiez que les nouveaux cartons vont à la bonne personne.
new-ids-given = Nouveaux numéros de cartons : { $ids }.
new-id-of-serial = { $serial } devient le carton { $card }
new-id-of-held-line = la ligne { $line } ({ $holder }) devient le carton { $card }
new-id-of-line = la ligne { $line } devient le carton { $card }
cards-numbered-in-order = Le fichier ne donne pas de numéros de série : ses cartons sont numérotés dans l’ordre, de 1 à { $last }.
cards-lack-serials = Il n’y a pas de numéro de série sur { $count ->
        [one] { $count } carton
       *[other] { $count } cartons
    }. Chacun reçoit un numéro, à écrire dessus. Un export en donne la liste.
more-for-players = { $what ->
        [books] Carnets en plus pour : { $players }.
       *[cards] Cartons en plus pour : { $players }.
    }
players-held-some-already = { $what ->
        [books] Ces joueurs avaient déjà des carnets, et en ont maintenant plus : { $players }.
       *[cards] Ces joueurs avaient déjà des cartons, et en ont maintenant plus : { $players }.
    }
players-hold-too-many = { $what ->
        [books] Ces joueurs ont plus de carnets que la liste ne leur en donne, et les gardent tant que vous ne les reprenez pas : { $players }.
       *[cards] Ces joueurs ont plus de cartons que la liste ne leur en donne, et les gardent tant que vous ne les retirez pas : { $players }.
    }
holds-and-listed = en a { $holds }, { $listed } sur la liste
listed-cards-left-in-play = Déjà en jeu, sans changement : { $count ->
        [one] { $count } carton
       *[other] { $count } cartons
    }.
undo-and-import-again =
    Pour n’importer que ce qui est nouveau, défaites ceci, et réimportez le fichier.
    { -tip }Tapez `undo`, et ajoutez `again` à la commande.
nothing-imported-from = Rien n’a été importé de { $file }.
add-again-to-import = { -tip }Pour n’importer que ce qui est nouveau, ajoutez `again` à la commande.
everyone-has-their-order = Toutes les personnes de ce fichier ont déjà leur commande.
every-card-is-in-stock = Tous les cartons de ce fichier sont déjà dans votre stock.
line-has-no-card = Il y a ici un joueur, mais pas de carton.
stock-has-sheets = Les cartons sont sur { $count ->
        [one] { $count } planche, que la caisse peut vendre entière
       *[other] { $count } planches, que la caisse peut vendre entières
    }.
everyone-already-here = Toutes les personnes de ce fichier sont déjà là.

song-files-not-found = { $count ->
        [one] Le fichier d’une chanson est introuvable.
       *[other] Les fichiers de { $count } chansons sont introuvables.
    }
host-plays-the-songs = Vous passez ces chansons vous-même. Le pupitre indique la suivante, et la salle ne voit le titre que lorsque vous le montrez.

cards-have-no-centre = Ces cartons n’ont pas de centre libre où mettre cela.
deck-link-does-not-travel = Ce lien ne mène pas à un Bingo Hall accessible aux autres. Pour transmettre le jeu, enregistrez-le en fichier.
help-link-deck = Crée un lien qui ouvre un jeu chez un autre animateur, prêt à modifier.
media-files-missing = { $count ->
        [one] { $count } fichier d’image ou de son manque ou est abîmé
       *[other] { $count } fichiers d’image ou de son manquent ou sont abîmés
    }. Les éléments concernés n’ont que leur texte.
see-lines-of-file = { $count ->
        [one] Voir la ligne { $lines } de { $file }.
       *[other] Voir les lignes { $lines } de { $file }.
    }
draft-mends-deck = Cela corrige { $name }. Chaque carton garde ses éléments.
draft-replaces-deck = Cela remplace { $name }, dont personne n’a encore de carton.
draft-is-new-deck = Ce sera un nouveau jeu, { $name }, { $because }
list-is-new-deck = C’est un nouveau jeu, { $because }
because-cards-are-out = car des cartons de { $old } ont été distribués, imprimés ou envoyés par lien, et { $why }. Cela changerait ces cartons : { $old } reste donc tel quel.
list-too-short-to-differ = Avec une liste si courte, { $sets ->
        [one] les
       *[other] certains des
    } { $cards } cartons ont les mêmes éléments dans un autre ordre, et seront ex æquo au carton plein. { $enough } éléments l’éviteraient.
balls-of-deck = { $count } { $noun ->
        [item] éléments
       *[number] numéros
    }
deck-on-cards = { $balls } sur des cartons { $size }
deck-on-cards-with-free-centre = { $balls } sur des cartons { $size } à centre libre
deck-already-here = Le jeu { $name } est déjà là.
cards-keep-their-items = Chaque carton garde ses éléments.
how-to-use-deck = { -tip }Jouer avec ce jeu : `use deck { $deck }`
deck-already-in-use = Cette partie se joue déjà avec « { $deck } ».
deck-outside-programme =
    C’est hors programme : la prochaine partie prévue reste { $game }.
    { -tip }`next game` la lance.
how-to-deal-deck =
    Aucun carton « { $deck } » n’est en jeu.
    { -tip }Donner un carton à chaque joueur : `deal 1 each`
cards-no-longer-match-deck =
    Les cartons « { $deck } » imprimés ou envoyés par lien ne correspondent plus à ce jeu, car { $why }. Refaire rétablit leur liste.
    { -tip }Refaire : `redo`
listed-deck = { $deck } : { $summary } ; { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    } en jeu
listed-deck-in-use = { $deck } (utilisé)

takings-page-subject = Recette de la soirée { $evening }
takings-page-dated = Recette du { $date }
printing-sells-no-books =
    Ces carnets ne peuvent pas gagner avant d’être vendus.
    { -tip }Pour ceux qui sont vendus, tapez `sell books { $numbers }`.
books-on-paper-twice = Chacun existe maintenant en deux exemplaires, mais ne peut toujours gagner qu’une fois.
printing-plays-no-cards =
    Ces cartons ne peuvent pas encore gagner.
    { -tip }Utiliser ces cartons : `add card { $ids }`
link-for-this-network = Seuls les téléphones de ce réseau peuvent l’ouvrir.
link-for-no-phone =
    Les téléphones ne peuvent pas l’ouvrir. Indiquez d’abord l’adresse publique de la page.
    { -tip }Tapez `set address URL`.
link-has-no-pictures = Les images ne tiennent pas dans un lien : un téléphone n’affiche que les mots de « { $deck } ». Pour avoir les images, imprimez les cartons.
links-too-long-for-players =
    Il n’y a pas de lien pour { $players } : les mots de leurs cartons dépassent la limite de { $limit } caractères par lien. Imprimez ces cartons.
    { -tip }Ou mettez-en moins par lien, avec `link card IDS`.
links-open-one-deck = Ces liens ouvrent les cartons « { $deck } ». Chaque jeu a ses propres liens.
links-open-one-game = Ces liens n’ouvrent que les feuilles de cette partie. Dans la salle en ligne, le lien personnel d’un acheteur ouvre chaque feuille à son tour.
links-column-name = Nom
links-column-ids = Numéros des cartons
links-column-link = Lien

exported-cards = les joueurs et les cartons
exported-links = les liens
exported-report = le compte rendu
exported-takings = la recette
exported-programme = le programme
exported-kept-hall = l’ancien dossier
exported-room = le dossier et sa salle en ligne
exported-deck = le jeu { $deck }
file-can-run-room = Quiconque a ce fichier peut animer la salle.
built-in-deck-not-exported = Le jeu « { $deck } » est fourni d’origine : tous les Bingo Hall l’ont.

untitled-hall = Dossier { $number }
summary-of-hall = { $deck }, { $users ->
        [one] { $users } joueur
       *[other] { $users } joueurs
    }, { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    }, partie { $game } avec { $calls ->
        [one] { $calls } tirage
       *[other] { $calls } tirages
    }
damaged-hall-not-opened =
    { $what }, { $damage }.
    Le dossier ouvert reste intact.
hall-saved = { $file } enregistré : { $summary }.
to-salvage-changes = ouvrir { $count ->
        [one] le changement qui précède
       *[other] les { $count } changements qui précèdent
    } cette ligne
hall-restored = { $file } restauré : { $summary }.
hall-salvaged = { $file } restauré jusqu’à la ligne { $line } : { $summary }.
empty-hall-opened = Un dossier vide est ouvert ({ $variant }).
file-lacks-room-link =
    Le fichier ne contient pas le lien de sa salle en ligne. Ouvrir la salle en crée un nouveau, et les joueurs déjà inscrits reviennent par leur lien personnel.
    { -tip }Ouvrir la salle : `live on`
its-room-is-closed =
    Sa salle en ligne est fermée. Elle aura le même lien quand vous l’ouvrirez.
    { -tip }Ouvrir la salle : `live on`
last-hall-kept =
    Le dossier précédent est conservé.
    { -tip }Revenir au dossier précédent : `reopen { $number }`
no-halls-kept = Aucun autre dossier n’est conservé.
listed-hall = { $number }. { $title } : { $summary }. Dernier changement : { $changed }.
no-such-kept-hall =
    Aucun ancien dossier n’a ce numéro.
    { -tip }`halls` en donne la liste.
hall-reopened = { $title } rouvert : { $summary }.
hall-renamed = { $old } s’appelle maintenant { $title }.
hall-deleted = Dossier supprimé : { $title }.

step-and-more-changes = { $first }, et { $count ->
        [one] { $count } autre changement
       *[other] { $count } autres changements
    }
step-undone = Défait : { $step }.
step-redone = Refait : { $step }.
no-step-to-undo = Il n’y a rien à défaire.
no-step-to-redo = Il n’y a rien à refaire.
history-undid = Défait : { $what }
history-redid = Refait : { $what }
history-printed-deck = Impression : { $cards }, jeu « { $deck } »
history-printed-cards = Impression : { $cards }
history-printed-books = Impression de { $count ->
        [one] { $count } carnet
       *[other] { $count } carnets
    }
history-handed-out = Cartons remis : les joueurs annoncent désormais leurs gains
history-linked = Création de liens vers des cartons « { $deck } »
history-has-more = Il y a des changements plus anciens. `history N` donne les N derniers.
history-is-empty = Il ne s’est encore rien passé dans ce dossier.
history-undone = { $what } (défait)

open-the-room-first =
    La salle en ligne est fermée. Ouvrez-la d’abord.
    { -tip }Ouvrir la salle : `live on`
how-to-open-the-room =
    La salle en ligne est fermée.
    { -tip }Ouvrir la salle : `live on`
room-has-new-link = La salle a un nouveau lien, et l’ancien ne marche plus. { $phones } Un téléviseur a besoin du nouveau lien TV.
phones-move-over = Les téléphones déjà inscrits suivent tout seuls.
phones-need-new-links = Les joueurs déjà inscrits reviennent par leur nouveau lien personnel.
room-is-open = La salle en ligne est ouverte.
room-is-on-public-relays = Elle passe par des relais gratuits gérés par d’autres. Ils ne peuvent pas lire la partie, et ne garantissent rien. Elle accepte { $most } téléphones, et n’envoie pas d’images.
too-many-phones-for-public-relays = Les relais gratuits acceptent { $most } téléphones, et ce dossier en a { $count }.
room-is-open-with-code = La salle en ligne est ouverte. Son code est { $code }.
lobby-and-players-so-far = { $lobby }. Pour l’instant : { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }.
waiting-to-be-admitted = En attente d’admission : { $names }.
hands-kept-until-next-game = Ceux qui ont des cartons les gardent jusqu’à la prochaine partie.
hands-changed = Joueurs dont les cartons ont changé : { $count }.
nobody-so-named-waits = Personne du nom de { $name } n’attend.
nobody-waits = Personne n’attend.
players-turned-away = Entrée refusée : { $names }.

helper-did = { $helper } : { $what }
no-helpers =
    Il n’y a aucun bénévole.
    { -tip }Pour en ajouter un, tapez `live helper` puis door, checker, caller ou spare.
helper-has-not-come = { $helper }, dont le lien n’a pas encore été ouvert.
link-for-helper = Ce lien donne à un appareil le rôle { $helper }. Il ne sert qu’une fois.
spare-is-trusted = Un appareil de secours contient tout le dossier, et peut le gérer. N’ouvrez ceci que sur un appareil de confiance.
room-is-for-helpers = La salle en ligne est maintenant ouverte, mais son entrée est fermée aux joueurs.
no-such-helper = Il n’y a pas de { $helper }.
removed-spare-has-secret =
    Il a toujours sa copie, et pourrait prendre la main sur la salle tant qu’elle n’a pas de nouveau lien.
    { -tip }Créer un nouveau lien : `live new link`
helpers-link-used = Ce lien a été ouvert sur un autre appareil, et ne sert qu’une fois. Demandez-en un nouveau à l’animateur.
helpers-link-stale = Ce lien ne marche plus. Demandez-en un nouveau à l’animateur.
not-this-helpers-job = Ce n’est pas le rôle de cet appareil.
helper-was-behind = { $role ->
        [door] Pas fait : le prix ou la soirée vient de changer. Vérifiez, puis réessayez.
       *[other] Pas fait : la partie avait avancé. Vérifiez, puis réessayez.
    }
type-its-number = { $goods ->
        [card] Saisissez le numéro du carton.
       *[book] Saisissez le numéro du carnet.
    }
no-card-has-that-number = Aucun carton ni carnet n’a le numéro { $typed }.
only-the-desk-accepts = Seul le pupitre peut accepter une annonce.
card-has-no-claim = Ce carton ne gagne aucun des lots restants.
claim-is-at-the-desk = L’annonce est arrivée au pupitre.
desk-has-a-cage = Les boules viennent d’un boulier : aucune n’est tirée ici.
take-the-step-first = Appuyez d’abord sur « { $step } ».
no-step-is-due = La partie est encore en cours.
answer-at-the-desk = { $why } Répondez d’abord au pupitre.
last-change-is-anothers = Le dernier changement ne vient pas de cet appareil : seul le pupitre peut le défaire.
call-said-again = Dernier tirage répété.
sale-entered-again = Il manquait à ce dossier une opération de { $helper }. Elle est maintenant inscrite. { $what }
sale-left-behind = Il manque à ce dossier une vente ou un remboursement de { $helper }, impossible à inscrire. { $why } Le contenu de cette caisse ne correspondra pas à la recette.
this-is-no-spare = Cet appareil n’a pas de copie de secours pour prendre la main.
the-spares-copy = La copie de secours
this-device-has-taken-over = Cet appareil mène maintenant la partie : { $summary }. Les téléphones, les bénévoles et le téléviseur suivent tout seuls.
another-device-has-taken-over = Un autre appareil a pris la main : celui-ci s’est arrêté. Ce qu’il avait est conservé dans Dossier, sous Anciens dossiers : { $summary }. Ce qui a été fait ici depuis la coupure entre les deux ne se trouve que là.
room-had-gone-further = La salle était en avance sur ce dossier{ $count ->
        [0] { "" }
        [one] , d’un changement
       *[other] , de { $count } changements
    }.
room-was-in-later-game = Elle en était à « { $game } », avec { $calls ->
        [one] { $calls } tirage
       *[other] { $calls } tirages
    }. Les parties et les lots intermédiaires manquent ici : ne rejouez pas ces parties, et ne remettez pas ces lots une deuxième fois.
room-had-more-calls = Les téléphones ont ces tirages, qui manquent ici : { $balls }.
room-had-a-riddle = La réponse du dernier tirage n’avait pas été montrée : les téléphones ne la connaissent pas. Marquez-la à la main.
room-had-winners = Un lot avait été attribué : { $winners }. Ne le remettez pas deux fois.
catch-up-first =
    La salle était en avance sur ce dossier. Choisissez d’abord d’ajouter ou non ce qui manque.
    { -tip }L’ajouter : `live catch up`
nothing-to-catch-up = Ce dossier a tout ce que la salle a reçu.
carrying-on-from-here = On continue là où en est ce dossier.
caught-up-with-calls = Retard sur la salle rattrapé : { $count ->
        [one] { $count } tirage ajouté
       *[other] { $count } tirages ajoutés
    }.
room-had-other-rules = La salle jouait pour d’autres figures. Réglez-les avant de reprendre le tirage.
prize-could-not-be-entered = Un lot déjà attribué n’a pas pu être inscrit. Acceptez de nouveau cette annonce, sans remettre le lot deux fois.

loose-card-not-valid = { $file } n’est pas un carton valable.
no-loose-card = Il n’y a pas de carton isolé à marquer. `random` en crée un, et `open FILE` en lit un.
calls-marked-nothing = { $count ->
        [one] { $count } tirage n’a
       *[other] { $count } tirages n’ont
    } rien marqué.
loose-card-has-no-undo = Il n’y a rien à défaire sur ce carton.
loose-card-has-no-bingo = Pas de bingo.
loose-card-has-bingo = BINGO ! Il a { $way }.
loose-card-won-on-call = BINGO ! Il a { $way }. Il a gagné au tirage { $call }, { $ball }.
loose-card-opened = Ouverture d’un carton
loose-card-marked = Marquage de { $balls }

wilds-not-modelled = Les numéros jokers ne sont pas pris en compte : avec eux, la partie est plus courte.
bars-not-modelled = Ces chiffres ne tiennent pas compte des règles qui privent un gagnant d’un lot suivant.
no-caller-has-no-odds = Une partie sans tirage n’a pas de probabilités. Sa durée dépend de ce qui arrive, et non des boules.
stand-up-has-only-odds =
    Pour le loto debout, il y a des probabilités pour la salle, mais ni simulation ni chances par joueur.
    { -tip }Tapez `odds CARDS`.
stand-up-needs-known-cards = Au loto debout, le dossier doit connaître tous les cartons : un lien en libre accès ne suffit pas. Ouvrez la salle.
skipping-not-modelled = Les colonnes écartées ne sont pas prises en compte : chaque boule compte pour un tirage.
odds-are-for-last-prize = Il s’agit du dernier des lots en jeu en même temps. Pour un autre, ajoutez `pattern` et son nom.
odds-let-faces-repeat = Ces chiffres admettent deux cartons identiques. Les cartons distribués ne le sont jamais : avec une liste si courte, ils gagnent donc un peu plus tôt.
chances-of-unheld-cards = Cartons sans joueur
chances-need-cards = Aucun carton n’est en jeu.

limit-of-cards-in-a-pdf = cartons par PDF
limit-of-cards-in-a-game = cartons par partie
limit-of-simulated-games = parties simulées

how-to-get-more-help = `help COMMAND` en dit plus sur une commande.
term-ball = 51, G51, g-51 ou G 51. Dans un jeu à vous, le texte d’un élément, ou #7 pour le septième. Dans une liste, séparez-les par des espaces ou des virgules.
term-ids = Un numéro de carton, une liste, ou une série comme 1001-1300.
term-numbers = De carnets, de planches ou de billets, écrits comme IDS.
term-name = Un joueur : un mot, ou plusieurs entre guillemets droits. Peu importent les majuscules.
term-game = Le nom d’une partie prévue.
term-deck = 75, 90, 80, 30, ou le nom d’un jeu à vous.
term-text = Un mot, ou plusieurs entre guillemets droits.
term-p = Le nom d’une figure, comme four-corners.
term-grid = Les lignes depuis le haut, séparées par / : #...#/...../...../...../#...#
term-prize = Une somme comme 25, 7,50 ou 50 euros, une part des ventes de la partie comme 50%, ou un texte comme "Un panier garni".
term-file = Un mot, ou entre guillemets droits. Si rien ne peut suivre, le reste de la ligne.
term-column = Le numéro d’une colonne à partir de 1, une série comme 3-27, ou son en-tête.
term-use = name, first-name, last-name, count, ids, serial, status, email, cell ou unused.
term-lines = Des numéros et séries de lignes sans espaces, comme 3,7-9.

topic-players-and-cards = Joueurs et cartons
help-add-user = Ajoute des joueurs, tous ou aucun. Avec deal, chacun reçoit N cartons aux numéros encore libres.
help-add-card = Met des cartons en jeu, tous ou aucun. Sans nom, ils n’ont pas de joueur.
help-deal = Met en jeu N cartons aux numéros encore libres. Avec each, chaque joueur sans carton de ce jeu en reçoit N.
help-remove-user = Retire un joueur, et ses cartons avec lui.
help-remove-card = Met des cartons hors jeu.
help-give = Change le joueur de cartons en jeu. Ils gardent leurs gains.
help-rename-user = Change le nom d’un joueur.
help-display = Liste les joueurs et leurs cartons.
help-display-user = Affiche les cartons d’un joueur.
help-display-card = Affiche un carton avec ses cases marquées, et son joueur.

topic-calling = Tirage
help-draw = Tire une boule pas encore sortie et la marque. Une boule tirée puis enlevée ressort en premier.
help-mark = Marque des boules tirées ailleurs. Un doublon est signalé, et ne compte pas comme un tirage.
help-unmark = Enlève un tirage erroné. Les autres gardent leur ordre.
help-correct = Met la bonne boule à la place d’un tirage erroné.
help-calls = Liste les tirages dans l’ordre.
help-nearest = Dit qui est près de gagner, et quelles boules termineraient la partie.
help-new-game = Termine cette partie et démarque les cartons. Les joueurs et les cartons restent. Les règles aussi, sauf si d’autres sont données comme dans plan.

topic-claims = Annonces
help-check = Juge un carton, pour chaque lot en jeu : gagnant, trop tard, pas gagnant ou pas en jeu. Ne change rien.
help-check-paper = Juge les numéros relus sur un carton du commerce.
help-accept = Donne aux cartons gagnants le lot de la manche, ou une part. Parmi des lots en jeu en même temps, chacun reçoit ceux qui sont nommés, ou sinon tous ceux qu’il gagne et qui étaient encore en jeu à la dernière boule.
help-accept-paper = Fait de même pour un carton du commerce.
help-withdraw = Invalide une annonce acceptée, pour tous les lots en cours sauf indication contraire.
help-withdraw-paper = Fait de même pour un carton du commerce.
help-daub = Dans une partie sans tirage, indique les cases cochées sur un carton, par exemple en papier.
help-turn-down = Dans une partie sans tirage, refuse l’annonce d’un carton.
help-winners = Liste qui a chaque lot de cette partie, et tous les cartons repérés par l’ordinateur.

topic-this-games-rules = Règles de cette partie
help-pattern = Fixe ce qui gagne, manche par manche. Avec and, les lots sont en jeu en même temps. Une figure répétée est pour un carton qui ne l’a pas gagnée. Les lots suivent leur figure, et les manches gardent leurs gagnants jusqu’à la première qui change.
help-patterns = Liste les figures, ou dessine celles qui correspondent.
help-define-pattern = Ajoute une figure à vous. Avec apart, ses deux positions n’ont aucune case commune. À 90 boules, la grille peut donner les numéros d’un carton, cinq par ligne ; avec any, il suffit de N numéros, n’importe lesquels.
help-remove-pattern = Retire une figure à vous.
help-play-to = Joue la dernière figure de la partie jusqu’à avoir N gagnants, avec les lots éventuels dans l’ordre d’arrivée.
help-next-stage = Continue pour la figure suivante, aussitôt testée sur les mêmes tirages.
help-previous-stage = Revient à la manche précédente, par exemple après un tirage erroné.
help-prize = Fixe le lot de cette manche, ou d’une autre.
help-jackpot = Met une cagnotte sur la dernière manche, ou une autre. Après N tirages, le lot de la manche sert de consolation. Dans plan, après chaque soirée où sa limite est atteinte sans qu’elle soit gagnée, la cagnotte augmente de la somme qui suit le mot step, et sa limite du nombre de tirages qui suit le mot plus ; carried dit combien de fois c’est arrivé, et from d’où partait sa limite, si la dernière boule l’a plafonnée.
help-wild = Fait libérer par la première boule tous les numéros qui lui ressemblent.
help-only = Réserve cette partie à certains des cartons en jeu.
help-rules = Affiche les règles de cette partie et le règlement. Suivi de règles comme dans plan, remplace toutes celles de cette partie.

topic-decks = Jeux
help-define-deck = Crée un jeu à partir d’une liste d’éléments, ou corrige celui de ce nom. Ses cartons font 5x5 par défaut. Avec wordless, ils montrent les images sans leur texte, et avec songs la salle doit deviner ce que vous passez. Une colonne peut servir de text, clue, second-line, picture, sound, start, length ou unused.
help-use-deck = Choisit le jeu de cette partie, tant que rien n’a été tiré. Les joueurs restent. Chaque jeu a ses propres cartons et numéros de cartons.
help-decks = Liste les jeux, ou les éléments de l’un d’eux.
help-export-deck = Enregistre un jeu à vous, avec ses images et ses sons, dans un fichier que define deck sait lire.

help-remove-deck = Retire un jeu à vous qui n’a pas encore servi.

topic-house-rules = Règlement
help-set-declare = Qui repère un gain : avec auto c’est l’ordinateur, avec claim les joueurs l’annoncent. Par défaut, auto tant que les cartons ne sont ni sur papier ni sur téléphone.
help-set-last-number = Dit s’il faut gagner sur la dernière boule. Désactivé par défaut.
help-set-skip-columns = Dit si draw écarte les colonnes inutiles à la manche. Désactivé par défaut.
help-set-split = Partage un lot ex æquo par carton ou par joueur. Par carton par défaut.
help-set-one-prize = Limite chaque joueur à un lot par partie. Désactivé par défaut.
help-set-fresh-row = Empêche une ligne qui a gagné de gagner le lot suivant. Désactivé par défaut.
help-set-currency = Le symbole affiché avec les sommes d’argent.
help-set-coin = La plus petite pièce, à laquelle les parts sont arrondies vers le bas. 0,01 par défaut.
help-set-title = Nomme le dossier, pour le grand écran et le compte rendu.
help-set-language = Fixe la langue de ce que la salle voit et entend.
help-set-address = L’adresse où les téléphones trouvent la page, pour les liens et les codes QR.

topic-the-evening = La soirée
help-plan = Ajoute une partie au programme, ou remplace celle de ce nom. Avec now, cette partie change aussi si elle est lancée et que rien n’a été tiré. Un dossier sans monnaie prend le symbole d’une somme. Avec no-caller, les joueurs cochent eux-mêmes leurs cartons.
help-remove-game = Retire une partie du programme.
help-rename-game = Change le nom d’une partie prévue.
help-move-game = Déplace une partie dans le programme.
help-programme = Liste les parties prévues.
help-next-game = Termine cette partie et lance la suivante du programme. Avant la première boule, celle-ci est déjà au pupitre.
help-play = Termine cette partie et lance une partie prévue.
help-report = Liste les parties, les gagnants et les gains de cette soirée, ou de toutes.
help-review = Affiche la partie N du dossier, toutes soirées confondues : les tirages dans l’ordre, les cartons en jeu et les gagnants.
help-new-evening = Termine cette partie, et reprend le programme et le compte rendu à la partie 1. Les joueurs et les cartons restent.

topic-paper-phones-and-spreadsheets = Papier, téléphones et tableurs
help-print = Crée un PDF de cartons. Ne les met en jeu qu’avec play. Avec browser, la page les imprime elle-même. Les mots à partir de playful habillent les cartons, sans rien changer à leur contenu.
help-print-fresh = Imprime N cartons dont ce dossier n’a pas encore utilisé les numéros.
help-print-sheet = Imprime la fiche de l’animateur.
help-print-programme = Imprime les figures du programme.
help-link-user = Donne le lien qui ouvre les cartons d’un joueur sur un téléphone.
help-link-card = Donne le lien qui ouvre ces cartons.
help-link-anyone = Donne, pour cette partie, un lien unique qui distribue un carton à chaque visiteur, sans salle en ligne. Le dossier ne connaît pas ces cartons.
help-import = Lit une liste de joueurs, ou des cartons donnés par leurs numéros, tous ou aucun. Avec again, n’importe que ce qui est nouveau. Avec books, vend à chaque acheteur les carnets que la liste lui donne. Avec stock, les cartons sont les vôtres, et ne jouent qu’une fois vendus. Si vous avez un stock, une liste de commandes est vendue sur ce stock. Avec paper, les joueurs ont les cartons en main, et annoncent donc leurs gains. Les autres mots disent comment lire le fichier, et guess oublie ceux donnés auparavant.
help-export-cards = Enregistre les joueurs et les cartons dans un CSV que import sait lire.
help-export-links = Enregistre le lien de chaque joueur en CSV.
help-export-report = Enregistre le compte rendu de cette soirée en CSV.
help-export-reports = Fait de même pour toutes les soirées.
help-export-programme = Enregistre le programme dans un script à charger la prochaine fois, avec le prix d’un carnet, et chaque cagnotte telle qu’elle sera alors.

topic-keeping-a-hall = Conserver un dossier
help-undo = Défait le dernier changement. Une commande compte pour une étape, un load aussi.
help-redo = Refait ce qui a été défait.
help-history = Liste les 50 derniers changements, ou les N derniers, avec les corrections et les heures.
help-save = Enregistre tout le dossier, avec son historique, mais sans le lien de la salle en ligne.
help-restore = Ouvre un dossier enregistré. Le dossier ouvert est conservé.
help-salvage = Ouvre ce qui est intact dans un dossier enregistré abîmé.
help-new-hall = Ouvre un dossier vide, à 75 boules par défaut. Des règles comme dans plan peuvent suivre le jeu. Le dossier précédent est conservé.
help-halls = Liste les anciens dossiers.
help-reopen = Ouvre un ancien dossier. Le dossier ouvert est conservé.
help-rename-hall = Donne un titre à un ancien dossier.
help-export-hall = Enregistre un ancien dossier en fichier, même s’il ne s’ouvre pas.
help-delete-hall = Supprime un ancien dossier pour de bon.

topic-one-card = Un carton
help-random = Crée un carton isolé à 75 boules, hors du dossier.
help-open = Lit un carton isolé, et dit s’il est gagnant.
help-update = Marque le carton isolé, compte les tirages qui n’ont rien marqué, et dit à quel tirage il a gagné.
help-update-undo = Défait le dernier changement du carton isolé.

topic-odds = Chances
help-sim = Simule des parties avec de nouveaux cartons, par défaut pour la figure de cette manche.
help-odds = Donne les probabilités pour une salle. Les options ajoutent la durée de la partie, les chances d’un joueur, une limite de cagnotte et les tirages auxquels partent les lots suivants.
help-chances = Donne les chances de chaque joueur de gagner cette manche, à ce stade.

topic-in-the-page = Dans la page
help-auto = Tire les boules à intervalle régulier, donné en secondes.
help-pause = Arrête le tirage auto.
help-audience = Ouvre le grand écran.
help-show-card = Affiche un carton vérifié sur le grand écran, jusqu’au prochain tirage.
help-show-winners = Affiche les gagnants de cette manche sur le grand écran, jusqu’au prochain tirage.
help-show-leaders = Affiche le palmarès de la soirée.
help-show-answer = Affiche sur le grand écran l’élément que désigne un indice ou un son.
help-show-board = Remet le tableau sur le grand écran.
help-voice = Dit chaque tirage, ou cesse de le dire.
help-theme = Change les couleurs.

topic-books-and-takings = Carnets et recette
help-print-books = Imprime N carnets, numérotés à la suite, chacun avec une feuille de 1 à 6 cartons par partie prévue. N’en met aucun en jeu. Avec by-game, les pages de chaque partie sont regroupées, pour du papier de couleur.
help-reprint-books = Réimprime des carnets, avec les mêmes cartons.
help-set-price = Fixe le prix d’un carnet, d’une feuille en plus, d’un carton ou de N cartons ensemble, pour les ventes à venir. Les cartons sont comptés au tarif le plus avantageux. Une somme de 0 supprime un prix.
help-reprice = Corrige le prix payé pour chaque carnet, feuille en plus ou carton vendu : par défaut, au prix fixé. Sans numéros, les prend tous s’ils ont été vendus au même prix, ou sinon ceux vendus avant qu’un prix soit fixé.
help-sell-books = Vend des carnets, tous ou aucun : chaque feuille joue alors dans sa partie. Un nouveau nom devient un joueur.
help-unsell-books = Reprend des carnets, et ôte leur prix de la recette.
help-sell-sheets = Vend, comme feuille en plus, la feuille d’une partie prise dans chacun de ces carnets de réserve.
help-unsell-sheets = Reprend des feuilles en plus.
help-books = Dit quels carnets sont vendus, et en quoi ils ne correspondent plus au programme.
help-check-book = Juge la feuille d’un carnet pour cette partie, d’après son meilleur carton.
help-check-code = Juge le carton dont le code QR contient ce texte, ou la feuille où il se trouve.
help-planner = Donne la durée de la soirée, et le nombre de carnets à vendre pour couvrir les lots.
help-takings = Donne les ventes, les lots, les dépenses, les dons et le bénéfice, par partie et pour la soirée.
help-takings-add = Inscrit d’autres sommes, comme les billets de tombola ou la location de la salle.
help-takings-remove = Retire une de ces lignes.
help-print-takings = Imprime la page du trésorier.
help-export-takings = L’enregistre en CSV.

topic-cards-that-you-own = Vos propres cartons
help-add-stock = Met des cartons en stock : ceux que désignent ces numéros de cartons, ou un seul d’après ses numéros, ligne par ligne.
help-remove-stock = Sort des cartons du stock, par exemple ceux qui sont perdus.
help-sell-cards = Vend des cartons que vous possédez ou avez imprimés, ou des planches entières, tous ou aucun. Ils jouent jusqu’à la fin de la soirée. Avec all, vend tous les cartons sauf ceux que vous indiquez.
help-unsell-cards = Reprend des cartons, et ôte leur prix de la recette.
help-stock = Dit quels cartons sont vendus.
topic-the-raffle-and-the-cause = La tombola et la cause soutenue
help-raffle-tickets = Tire un billet qui n’est pas encore sorti dans la soirée, pour le lot éventuellement indiqué. Une couleur peut précéder chaque série de numéros.
help-raffle-books = Tire un des carnets vendus.
help-raffle-cards = Tire un des cartons vendus du stock.
help-raffle-again = Tire à nouveau pour le même lot, quand personne ne se présente.
help-raffle-tie = Tire au sort entre les gagnants d’un objet qui ne se partage pas.
help-set-logo = Met l’image de la cause sur le grand écran et les carnets. Son nom est le titre.
help-set-picture = Donne aux lots de ce nom une photo, que le grand écran montre pendant qu’ils sont en jeu.
help-set-colour = Donne au grand écran et aux carnets la couleur de la cause, comme green ou #c2185b.
help-set-date = Donne à la soirée à venir sa date, reprise sur ses carnets et son programme.
help-set-house-rules = Met une ligne en bas du grand écran.
help-add-sponsor = Ajoute une image à celles du message de bienvenue et de l’entracte.
help-remove-sponsor = En retire une.
help-show-welcome = Affiche le message de bienvenue sur le grand écran, jusqu’au prochain tirage.
help-show-break = Affiche un entracte de N minutes, avec compte à rebours. Avec raised, affiche le bénéfice du moment.
help-show-raffle = Affiche le dernier billet tiré.

topic-the-live-room = La salle en ligne
help-live-on = Dans la page : ouvre la salle, et donne son lien et son code. Sans relais indiqué, prend celui déjà choisi, ou celui du site. Avec public, prend les relais gratuits gérés par d’autres, pour une petite partie.
help-live-new-link = Dans la page : donne à la salle un nouveau lien et un nouveau code, et les anciens ne marchent plus. Les téléphones déjà inscrits suivent tout seuls, sauf indication contraire.
help-export-room = Enregistre le dossier avec le secret de la salle, pour continuer avec le même lien sur un autre appareil. Quiconque a le fichier peut animer la salle.
help-live-off = La ferme. Les joueurs gardent leurs cartons, et le même lien marche à la réouverture.
help-live = Donne le lien et le code de la salle, et dit qui attend.
help-live-cards = Fixe le nombre de cartons que la salle donne à chaque joueur. Avec 0, c’est vous qui les distribuez ou les vendez.
help-live-approval = Fait attendre chaque nouveau joueur jusqu’à ce que vous l’admettiez.
help-live-admit = Fait entrer un joueur qui attend.
help-live-refuse = Refuse un joueur qui attend.
help-live-door = Laisse entrer ou non de nouveaux joueurs. Un lien personnel marche dans les deux cas.
help-live-daubs = Laisse les téléphones marquer tout seuls. Les joueurs doivent quand même appuyer pour annoncer leur gain.

topic-the-crew = L’équipe
help-live-helper = Dans la page : donne un lien pour un appareil de plus dans ce rôle. Ouvre la salle si elle est fermée.
help-live-helpers = Liste les bénévoles.
help-live-dismiss = Retire un bénévole, comme door 2.
help-live-checkers-accept = Laisse un vérificateur accepter une annonce, ou réserve cela au pupitre.
help-live-take-over = Sur un appareil de secours : continue à partir de sa copie. L’appareil qui menait la partie s’arrête.
help-live-catch-up = Si la salle était en avance sur ce dossier : ajoute les tirages et les gains manquants ou, avec none, continue sans eux.

topic-scripts-and-help = Scripts et aide
help-load = Exécute les lignes d’un fichier comme si elles étaient tapées. Une ligne erronée est signalée, et les autres s’exécutent.
help-help = Liste les commandes, ou en explique une.
help-exit = Quitte le logiciel. quit aussi.

these-cards-none = aucun carton
these-cards = { $count ->
        [one] carton { $ids }
       *[other] { $count } cartons ({ $ids })
    }
event-added-user = Ajout de { $name }
event-dealt = Distribution à { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    } : { $cards }
event-added-with-cards = Ajout de { $names } : { $cards }
event-added-users = Ajout de { $names }
event-removed-user = Retrait de { $name }
event-renamed = { $old } s’appelle maintenant { $new }
event-gave = Attribution à { $name } : { $cards }
event-put-in-play = Mise en jeu : { $cards }
event-now-held = Changement de joueur : { $cards } (désormais { $held })
event-took-out-of-play = Mise hors jeu : { $cards }
event-imported = Import de { $users ->
        [one] { $users } nouveau joueur
       *[other] { $users } nouveaux joueurs
    } et de { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    }
event-marked = Marquage de { $balls }
event-drew = Tirage de { $ball }
event-took-back-ball = Tirage de { $ball } enlevé
event-corrected = Correction de { $wrong } en { $right }
event-playing-for = On joue pour : { $rules }
event-moved-to-stage = Passage à la manche { $stage }
event-accepted = Annonce acceptée : { $claims }
event-accepted-paper = Carton papier de { $name } accepté
cards-for-stages = { $cards } pour { $count ->
        [one] la manche
       *[other] les manches
    } { $stages }
event-withdrew-card-for-stage = Annonce invalidée pour la manche { $stage } : { $card }
event-withdrew-paper-for-stage = Annonce de { $name } invalidée pour la manche { $stage }
event-defined-deck = Jeu { $name } enregistré, avec { $items ->
        [one] { $items } élément
       *[other] { $items } éléments
    }
event-removed-deck = Retrait du jeu « { $name } »
event-withdrew-card = Annonce invalidée : { $card }
event-withdrew-paper = Annonce de { $name } invalidée
event-started-evening = Début d’une nouvelle soirée, avec la partie 1
event-put-on-desk = Mise au pupitre de { $name }
event-cleared-desk = Pupitre vidé
event-started-named-game = Début de la partie { $number }, { $name }
event-started-game = Début de la partie { $number }
event-added-pattern = Ajout de la figure { $name }
event-removed-pattern = Retrait de la figure { $name }
event-planned = Au programme, { $name } : { $rules }
event-sold-to-for = Vente à { $to } : { $books }, pour { $sum }
event-sold-to = Vente à { $to } : { $books }
event-sold-for = Vente : { $books }, pour { $sum }
event-sold = Vente : { $books }
event-stocked = Entrée en stock : { $cards }
event-unstocked = Sortie du stock : { $cards }
event-took-back-books = Reprise : { $books }
books-to-price = { $books } à { $price }
event-changed-prices = Changement de prix : { $changes }
event-recalled = Retrait des cartons qu’une liste avait donnés à { $names }
event-repriced-sheets = Changement du prix de toutes les feuilles en plus vendues
event-repriced-books = Changement du prix de tous les carnets vendus
event-entered = Saisie de { $sum }. { $line }
event-struck-line = Ligne { $line } retirée de la recette
event-drew-ticket-for = { $draw ->
        [tie] Tirage au sort
        [again] Nouveau tirage de la tombola
       *[raffle] Tombola
    } pour « { $prize } » : { $ticket }
event-drew-ticket = { $draw ->
        [tie] Tirage au sort
        [again] Nouveau tirage de la tombola
       *[raffle] Tombola
    } : { $ticket }
event-unplanned = Retrait du programme : { $name }
event-moved-plan = { $name } passe en position { $place }
setting-title = Le titre est { $title }
setting-date = La date de la soirée est le { $day }
setting-no-date = La soirée n’a pas de date
setting-no-title = Il n’y a pas de titre
setting-currency = La monnaie est { $sign }
setting-no-currency = Aucune monnaie n’est choisie
setting-address = L’adresse pour les téléphones est { $address }
setting-no-address = Il n’y a pas d’adresse pour les téléphones
setting-language = Langue de la salle : { $code }
setting-book-price = Un carnet coûte { $price }
setting-card-price = { $count ->
        [1] Un carton coûte { $price }
       *[other] { $count } cartons ensemble coûtent { $price }
    }
setting-no-card-price = { $count ->
        [1] Un carton n’a pas de prix
       *[other] { $count } cartons ensemble n’ont pas de prix particulier
    }
setting-picture = Le lot « { $prize } » a une photo
setting-no-picture = Le lot « { $prize } » n’a pas de photo
setting-sheet-price = Une feuille en plus coûte { $price }
setting-logo = Le logo est en place
setting-no-logo = Il n’y a pas de logo
setting-colour = La couleur est { $colour }
setting-no-colour = Aucune couleur n’est choisie
setting-house-rules = La ligne de règlement est { $line }
setting-no-house-rules = Il n’y a pas de ligne de règlement
setting-sponsors = Le grand écran remercie { $count ->
        [one] { $count } partenaire
       *[other] { $count } partenaires
    }
setting-coin = Les parts sont arrondies vers le bas à { $coin }
setting-declare-auto = L’ordinateur repère chaque gain
setting-declare-claim = Les joueurs doivent s’annoncer pour gagner
setting-last-ball = Il faut gagner sur la dernière boule
setting-any-ball = Il n’est pas obligatoire de gagner sur la dernière boule
setting-skip-columns = Le tirage écarte les colonnes inutiles à la manche
setting-every-column = Le tirage se fait dans toutes les colonnes
setting-split-by-card = Les ex æquo partagent par carton
setting-split-by-player = Les ex æquo partagent par joueur
setting-one-prize = Un joueur gagne au plus un lot par partie
setting-any-prizes = Un joueur peut gagner plusieurs lots par partie
setting-fresh-row = Une ligne qui a gagné ne peut pas gagner le lot suivant
setting-any-row = Une ligne qui a gagné peut gagner à nouveau
rules-with-no-caller = { $marking ->
        [names] { $rules } ; sans tirage, avec un nom par case
        [names-once] { $rules } ; sans tirage, avec un nom différent par case
       *[ticks] { $rules } ; sans tirage
    }
event-daubed = Le carton { $id } a { $count ->
        [one] { $count } case cochée
       *[other] { $count } cases cochées
    }
event-turned-down = Annonce du carton { $id } refusée
stage-with-growing-jackpot = { $calls ->
        [0] { $pattern } ({ $prizes } ; elle augmente de { $step })
        [one] { $pattern } ({ $prizes } ; elle augmente de { $step } et de { $calls } tirage)
       *[other] { $pattern } ({ $prizes } ; elle augmente de { $step } et de { $calls } tirages)
    }
rules-with-deck = { $rules }, avec « { $deck } »
auto-call-on-every = Le tirage auto est en marche, { $seconds ->
        [1] chaque seconde
       *[other] toutes les { $seconds } secondes
    }.
auto-call-on = Le tirage auto est en marche.
auto-call-paused = Le tirage auto est en pause.
opening-audience-screen = Ouverture du grand écran.
voice-is-on = La voix est activée.
voice-is-off = La voix est coupée.
theme-is = Thème : { $theme }.
event-room-opened = Ouverture de la salle en ligne
event-room-moved = Nouveau lien pour la salle en ligne
event-phones-unseated = Déconnexion de tous les téléphones de la salle
event-asked-to-be-admitted = Demande d’admission : { $names }
event-turned-away = Entrée refusée à { $count ->
        [one] { $count } téléphone
       *[other] { $count } téléphones
    }
event-helper-invited = Création d’un lien pour { $role ->
        [door] une caisse
        [checker] un vérificateur
        [caller] une télécommande
       *[spare] un appareil de secours
    }
event-played-elsewhere = Parties sautées, car jouées sur un autre appareil : { $names }
event-helper-came = { $helper } a rejoint l’équipe
event-helper-removed = Retrait de { $helper }
event-checkers-accept = Un vérificateur peut accepter une annonce
event-desk-accepts = Seul le pupitre accepte une annonce
event-taken-over = { $helper } a pris la main
event-outranked = Arrêt, car un autre appareil avait pris la main
event-settled = Constat : la salle était en avance
event-room-closed = Fermeture de la salle en ligne
event-joined-by-phone = Arrivée par téléphone : { $names }
event-room-dealt = La salle en ligne a donné des cartons à { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }

event-true-shout = Annonce gagnante reçue par téléphone : { $cards }
lobby-door-closed = L’entrée est fermée
lobby-admits = Les nouveaux joueurs attendent d’être admis
lobby-open = Toute personne qui a le lien peut entrer
lobby-deals-and-daubs = { $entry }. La salle donne { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    } à chaque joueur, et les téléphones peuvent marquer tout seuls
lobby-deals = { $entry }. La salle donne { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    } à chaque joueur

house-was-at-stage = { $verdict } Il a gagné à la manche { $stage }.
printed-for-undone-list = Le carton { $id } a été imprimé pour une autre liste de « { $deck } », défaite depuis.
printed-for-other-deck = Le carton { $id } a été imprimé pour « { $deck } », et cette partie se joue avec « { $played } ».
printed-for-removed-deck = Le carton { $id } a été imprimé pour « { $deck } », qui n’est plus dans ce dossier.
came-into-play-after = Il est entré en jeu après le tirage { $call }.
printed-but-not-sold = Il a été imprimé dans ce dossier, mais n’a pas été mis en jeu comme vendu.
claim-before-any-call = Rien n’a été tiré dans cette partie. Pour une annonce de la partie précédente, revenez-y avec Défaire.
claim-counts-though-earlier = C’était il y a { $calls ->
        [one] { $calls } tirage
       *[other] { $calls } tirages
    }. Cela compte quand même, car votre règlement admet les annonces tardives.
other-has-not-claimed = { $other } : complet au tirage { $call }, mais pas annoncé.
accepting-pays = { $winners ->
        [one] L’accepter lui donne { $kind ->
                [jackpot] la cagnotte
               *[prize] le lot
            } : { $gets }.
       *[other] L’accepter lui donne une part { $kind ->
                [jackpot] de la cagnotte
               *[prize] du lot
            } : { $gets }.
    }
complete-within-limit = Il était complet dans la limite de { $calls ->
        [one] { $calls } tirage
       *[other] { $calls } tirages
    }.
paper-numbers-accepted-before = Ces numéros ont déjà été acceptés ({ $pattern }), pour { $name }.
paper-displaces = Il était complet le premier : l’accepter reprend tout le lot à ceux qui l’ont actuellement.
can-claim-earlier-stage = Il était complet au tirage { $call } ({ $pattern }). Aucune boule n’est sortie depuis la fin de cette manche : il peut encore y prétendre.
prize-won-before = Le lot a été gagné avant, au tirage { $call } ({ $winner }).
paper-beaten = Tous étaient sortis au tirage { $call }, mais le lot était déjà attribué.
paper-wins = Tous étaient sortis au tirage { $call }. Vérifiez qu’ils forment la figure : { $pattern }.
paper-late = Trop tard. Tous étaient sortis au tirage { $call }, et il faut gagner sur la dernière boule.
paper-does-not-fit = Pas encore gagné. Ces numéros sont sortis, mais ne forment pas la figure : { $pattern }. Ne relisez que les cases gagnantes.
paper-not-called = Pas gagnant. Pas sortis : { $balls }
paper-cannot-stand = Seul un carton en jeu ici peut être reconnu comme le dernier debout.
player-has-had-a-prize = { $name } a déjà eu un lot dans cette partie, et le règlement n’en permet qu’un par joueur.
card-lacks-ball = Le carton { $id } n’a pas { $ball }.
claim-is-accepted-already =
    L’annonce du carton { $id } a été acceptée. Invalidez-la d’abord.
    { -tip }Tapez `withdraw { $id }`.
cards-are-marked = { $count ->
        [0] Personne n’a encore coché de carton.
        [one] { $count } carton a des cases cochées.
       *[other] { $count } cartons ont des cases cochées.
    }
cards-still-standing = { $count ->
        [one] { $count } carton est encore debout.
       *[other] { $count } cartons sont encore debout.
    }
bingo-for-last-standing = GAGNÉ ! Le carton { $card }, { $held }, est le dernier debout, au tirage { $call }.

how-to-pay-earlier-stage = { -tip }Pour lui donner le lot de cette manche-là, tapez `previous stage`, puis `accept { $id }`.
prize-line-won = { $call ->
        [0] Il a gagné ce lot.
       *[other] Il a gagné ce lot au tirage { $call }.
    }
prize-line-wins = { $call ->
        [0] Il gagne.
       *[other] Il gagne, au tirage { $call }.
    }
prize-line-given = { $call ->
        [0] Le lot est déjà attribué, bien que ce carton ait été complet à temps.
       *[other] Le lot est déjà attribué, bien que ce carton ait été complet à temps, au tirage { $call }.
    }
prize-line-gone = Le lot est déjà attribué.
prize-line-for-another = Ce lot est pour un autre carton.
how-to-pay = { -tip }Pour lui donner le lot, tapez `accept { $id }`.
how-to-share-even-so = { -tip }Pour lui donner quand même une part, tapez `accept { $id }`.
how-to-share = { -tip }Pour lui donner une part, tapez `accept { $id }`.
how-to-pay-for = { -tip }Pour lui donner son gain ({ $patterns }), tapez `accept { $id }`.
how-to-pay-just-one = { -tip }Pour un seul lot, tapez `accept { $id } stage { $stage }`.
ball-was-call = { $ball } est sorti au tirage { $call }.
ball-is-wild = { $ball } est un joker.
ball-has-not-been-called = { $ball } n’est PAS sorti.
stage-word-for-pattern = `stage { $stage }` pour « { $pattern } »
paper-fits-several =
    Ces numéros conviennent à plusieurs lots. Regardez sur le carton lequel est réclamé.
    { -tip }Ajoutez { $choices }.
card-cannot-be-accepted = Le carton { $id } ne peut pas être accepté. { $verdict }
card-wins-no-open-prize =
    Le carton { $id } ne gagne aucun lot encore en jeu.
    { -tip }Pour un lot déjà attribué, tapez `accept { $id } stage { $stage }`.
win-already-stands = Ce gain est déjà acquis. { $standing }
paper-cannot-be-accepted = Ce carton papier ne peut pas être accepté. { $why }
paper-already-accepted = Ce carton papier a déjà été accepté. Rien de plus n’est versé. Pour un deuxième exemplaire, donnez un autre nom.
shown-card = le carton { $id }
nobody-has-won-stage = Personne n’a encore gagné cette manche.
shown-winners-after-answer = les gagnants dès que vous montrez la réponse
shown-winners = les gagnants
nothing-called-yet = Rien n’a encore été tiré.
shown-answer = la réponse : { $answer }
audience-sees = Le grand écran affiche { $what }.
another-card-won-first =
    Un autre carton a gagné avant. { $standing } Pour récompenser plutôt celui qui crie, changez les réglages pour que les joueurs annoncent leurs gains.
    { -tip }Tapez `set declare claim`.

mark-already-called = { $ball } est déjà sorti : ce n’est pas un nouveau tirage.
mark-is-wild = { $ball } est un joker : ce n’est pas un nouveau tirage.
every-ball-called =
    Toutes les boules sont sorties.
    { -tip }Lancer une nouvelle partie : `new game`
every-useful-ball-called =
    Toutes les boules utiles à cette manche sont sorties.
    { -tip }Lancer une nouvelle partie : `new game`
call-is = Tirage { $call } : { $ball }.
jackpot-limit-passed = La limite de { $calls ->
        [one] { $calls } tirage
       *[other] { $calls } tirages
    } de la cagnotte est dépassée.
advice-next-stage =
    Avant la prochaine boule, passez à la manche suivante, pour jouer « { $pattern } ».
    { -tip }Tapez `next stage`.
calls-left-standing = La partie compte maintenant { $calls ->
        [one] { $calls } tirage
       *[other] { $calls } tirages
    }.
still-complete = { $cards ->
        [one] Toujours complet : { $cards } carton
       *[other] Toujours complets : { $cards } cartons
    }.
no-ball-called = Aucune boule n’est sortie.
calls-and-balls = { $calls ->
        [one] { $calls } tirage
       *[other] { $calls } tirages
    } : { $balls }
nearest-no-cards = Aucun carton n’est en jeu.
held-card-needs = Au carton { $id } ({ $name }), il manque { $away ->
        [one] { $away } case
       *[other] { $away } cases
    }.
card-needs = Au carton { $id }, il manque { $away ->
        [one] { $away } case
       *[other] { $away } cases
    }.
nearest-counts = Sur { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    } : { $complete } au complet, { $one } à une case, { $two } à deux cases, { $three } à trois cases.
any-of-these-would-win = Chacun de ceux-ci ferait gagner : { $balls }

more-winners-unlisted =
    …et { $count } de plus.
    { -tip }`winners` en donne la liste complète.
id-with-printed = { $card } (n° imprimé { $printed })
id-of-book = { $card } du carnet { $book }
bingo-for-name = GAGNÉ ! { $name }, carton { $card }, fait « { $what } » au tirage { $call } : { $balls }
bingo-for-card = GAGNÉ ! Le carton { $card } fait « { $what } » au tirage { $call } : { $balls }
still-open = Encore en jeu : { $patterns }.
nobody-has-won = Personne n’a encore gagné.
more-prizes-moved = …et { $count ->
        [one] { $count } autre lot réattribué
       *[other] { $count } autres lots réattribués
    }.
prize-no-longer-stands = { $prize } ne revient plus à : { $winners }.
prize-goes-by-draw = { $prize } revient à : { $winner }, par tirage au sort entre { $winners }.
prize-is-shared = { $prize } se partage entre : { $winners }.
prize-goes-to = { $prize } revient à : { $winner }.
jackpot-was-out-of-reach = La limite de la cagnotte était dépassée avant le début de la manche, ou avant l’entrée en jeu du carton.
sum-left-over = Il reste { $sum }.
count-of-other-winners = { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
kind-of-prize = { $kind ->
        [jackpot] La cagnotte
        [win] La victoire
       *[prize] Le lot
    }
the-prize-of-pattern = { $kind } « { $pattern } »
the-prize-of-game = { $kind } de la manche { $stage } de la partie { $game }
the-prize-of-stage = { $kind } de la manche { $stage }
the-only-prize = { $kind }
the-prize-with-worth = { $which }, { $prize },

no-games-planned =
    Aucune partie n’est prévue.
    { -tip }Pour en prévoir une, tapez une ligne comme `plan Opener pattern line prize 10`.
rules-and-next-time = { $rules }. La prochaine fois : { $jackpots }
pot-and-limit = { $prize } en { $calls ->
        [one] { $calls } tirage
       *[other] { $calls } tirages
    } au plus
jackpot-stays-by-record = La cagnotte de { $name } reste à { $kept }, d’après ce dossier. Le fichier indique { $filed }.
jackpot-stood-at = La cagnotte de { $name } était à { $jackpots }.
game-keeps-its-rules =
    La partie en cours garde ses règles. Pour la jouer avec les nouvelles, recommencez-la.
    { -tip }Recommencer cette partie : `play { $name }`
plan-playing = { $name } (en cours)
plan-played = { $name } (jouée)

how-to-keep-win = Pour garder ce gain et continuer : `undo`, puis `pattern { $played } then { $next }`, puis `next stage`.
how-to-keep-jackpot = Pour la garder, avec sa hausse, pour la prochaine soirée, mettez-la au programme avec plan.
already-playing-for = On joue déjà pour : { $rules }.
setting-as-before = { $setting }, comme avant.
lateness-is-moot =
    L’ordinateur repère aussitôt chaque gain : aucun n’est donc perdu pour retard. Cette règle ne compte que si les joueurs annoncent leurs gains.
    { -tip }Pour attendre les annonces, tapez `set declare claim`.
game-and-stage = { $open ->
        [one] { $deck }, partie { $game }, manche { $last } sur { $stages }.
       *[other] { $deck }, partie { $game }, manches { $first } à { $last } sur { $stages }.
    }
playing-for-rules = On joue pour : { $rules }.
how-to-draw-patterns = `patterns WORD` dessine celles qui correspondent.
pattern-already-here = La figure { $name } est déjà là.
count-of-pattern-ways = { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }

jackpot-won-already =
    Une cagnotte gagnée n’est pas remise en jeu dans la même soirée.
    { -tip }`jackpot` en fixe une autre.
game-is-ready = La partie { $number } est prête : aucune boule n’est sortie.
planned-game-is-ready =
    La partie « { $name } » est prête : aucune boule n’est sortie.
    { -tip }`play GAME` en lance une autre.
every-planned-game-played =
    Toutes les parties prévues ont été jouées. Vous pouvez en jouer une de plus, ou commencer une nouvelle soirée.
    { -tip }Jouer une partie de plus : `new game`
    { -tip }`new evening` reprend le programme au début.
on-the-desk-in-place-of = La partie « { $name } » est au pupitre, prête à commencer, à la place de : { $rules }.
on-the-desk = La partie « { $name } » est au pupitre, prête à commencer.
last-game-ended-unpaid =
    La dernière partie s’est terminée avec un carton gagnant, sans annonce acceptée.
    { -tip }Revenir à cette partie : `undo`
share-comes-to-nothing = Un lot en pourcentage des ventes ne vaut rien ici, car seule une partie prévue a ses propres ventes.
ended-last-evenings-game = Cela a terminé la partie { $number } de la soirée précédente.
plan-is-now-for = { $name } se joue maintenant pour : { $rules }.
books-can-no-longer-win =
    Les carnets { $books } ne peuvent plus gagner. Leur argent est dans la recette de la soirée { $evening }.
    { -tip }Pour la voir, tapez `takings evening { $evening }`.
books-kept-with-sales = Les carnets { $books } valent pour cette soirée, avec leurs ventes.
books-kept = Les carnets { $books } valent pour cette soirée.
no-such-game-to-review = Cette partie n’existe pas : ce dossier compte { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }.
reviewed-game-had-no-calls = Rien n’a été tiré dans cette partie.
reviewed-cards-in-play = En jeu : { $cards }.

prizes-other-than-money = { $count ->
        [one] { $count } lot
       *[other] { $count } lots
    } en nature
money-plus-things = { $money }, plus { $things }
report-is-empty = Aucune partie n’a été jouée dans cette soirée.
report-paid-and-left = Total versé : { $paid }. Reste des partages : { $left }.
report-paid = Total versé : { $paid }.
report-column-game = Partie
report-column-name = Nom
report-column-calls = Tirages
report-column-stage = Manche
report-column-pattern = Figure
report-column-prize = Lot
report-column-winner = Gagnant
report-column-card = Carton
report-column-on-call = Au tirage
report-column-paid = Versé
report-left-over = Reste
report-column-balls = Boules dans l’ordre
report-column-currency = Monnaie
report-column-evening = Soirée
report-column-book = Carnet
report-column-donor = Donateur
report-column-value = Valeur
report-column-deck = Jeu
report-by-hand = Saisis à la main
report-taken-back = Tirés puis enlevés
report-game-of-evening = Partie { $place } de la soirée { $evening } (n° { $number } dans ce dossier)
report-being-played = { $game } (en cours)
report-count-of-calls = { $count ->
        [one] { $count } tirage
       *[other] { $count } tirages
    }
report-winner-on-call = { $winner } au tirage { $call }
report-no-winner = Pas de gagnant.
report-pattern-jackpot = { $pattern } (cagnotte)

sponsor-already-here = L’image de ce partenaire est déjà là.
no-such-sponsor = Ce partenaire n’existe pas : ce dossier compte { $count ->
        [one] { $count } image
       *[other] { $count } images
    }.
shown-break = un entracte de { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }

break-even-needs-price = Avec le prix d’un carnet, vous saurez aussi combien il faut en vendre.
break-even-never = Les lots en pourcentage absorbent toutes les ventes : aucun nombre de carnets ne dégage de bénéfice.
break-even = À { $price } l’unité, il faut vendre { $books ->
        [one] { $books } carnet
       *[other] { $books } carnets
    } pour couvrir { $sum } de lots.
break-even-with-jackpots = Si les cagnottes sont gagnées, il faut en vendre { $books }, pour couvrir { $sum }.
break-even-with-costs = Avec les dépenses déjà inscrites, il faut en vendre { $books }, pour couvrir { $sum }.

raffle-line-for = Tombola, pour « { $prize } »
raffle-line-plain = Tombola
raffle-line = { $fate ->
        [unclaimed] { $raffle } : { $ticket }, personne ne s’est présenté.
        [undone] { $raffle } : { $ticket }, tirage défait.
       *[claimed] { $raffle } : { $ticket }.
    }
no-raffle-drawn = Aucune tombola n’a été tirée dans cette soirée.
no-tie-to-settle = Il ne reste pas d’ex æquo à départager dans cette partie. Le tirage au sort ne vaut que pour un lot en nature, car l’argent se partage.
no-book-left-to-draw = Il ne reste aucun carnet vendu à tirer.
no-card-left-to-draw = Il ne reste aucun carton vendu à tirer.
every-ticket-drawn = Tous ces billets ont déjà été tirés.
drum-had-and-holder = L’urne contenait { $count ->
        [one] { $count } billet
       *[other] { $count } billets
    }. Le billet tiré est à { $name }.
drum-had = L’urne contenait { $count ->
        [one] { $count } billet
       *[other] { $count } billets
    }.
nothing-drawn-yet = Rien n’a encore été tiré au sort.
shown-last-ticket = le dernier billet

takings-column-for = Pour
takings-column-sales = Ventes
takings-column-donations = Dons
takings-column-prizes = Lots
takings-column-costs = Dépenses
takings-column-profit = Bénéfice
ledger-sale = Vente
ledger-cost = Dépense
ledger-donation = Don
ledger-line-for-game = { $line }, pour { $game }
sheets-sold-at = { $count ->
        [one] { $count } feuille en plus vendue
       *[other] { $count } feuilles en plus vendues
    } à { $price } : { $sum }.
books-sold-at = { $count ->
        [one] { $count } carnet vendu
       *[other] { $count } carnets vendus
    } à { $price } : { $sum }.
books-left-unsold = { $count ->
        [one] { $count } carnet invendu
       *[other] { $count } carnets invendus
    } sur { $printed } imprimés.
cash-at-door = { $door } a encaissé { $sum }, remboursements déduits.
cash-at-desk = Le pupitre a encaissé { $sum }, remboursements déduits.
cash-paid-ahead = Les commandes importées font { $sum }, payés d’avance.
book-price-is-spread = Le prix d’un carnet est réparti à parts égales entre ses parties.
cards-sold-at = { $count ->
        [one] { $count } carton vendu
       *[other] { $count } cartons vendus
    } à { $price } : { $sum }.
card-price-is-spread = Le prix d’une formule est réparti à parts égales entre ses cartons, et celui d’un carton entre les parties prévues.
takings-cards = Cartons
gave-prize-not-money = Lot en nature remis pour { $name } : { $thing }.
prizes-in-other-currency = Les lots de { $name } étaient en { $currency }, et sont additionnés tels quels.
takings-whole-evening = La soirée
no-such-evening = Cette soirée n’existe pas : ce dossier compte { $count ->
        [one] { $count } soirée
       *[other] { $count } soirées
    }.
removable-takings-lines = Lignes que `takings remove N` peut retirer : { $lines }.

sheet-from-another-evening = Cette feuille vient d’une autre soirée : c’est le carnet { $book } de cette soirée-là.
sheet-of-another-deck = Cette feuille a été imprimée avec un autre jeu : c’est celle du carnet { $book } pour « { $game } » (couleur : { $colour }).
sheet-of-another-game = Cette feuille est pour une autre partie : c’est celle du carnet { $book } pour « { $game } » (couleur : { $colour }).
book-card-out-of-play = Ce carton du carnet { $book } a été mis hors jeu.
unsold-book-cannot-win = Le carnet { $book } n’a pas été vendu : il ne peut pas gagner.
unsold-sheet-cannot-win = Cette feuille du carnet { $book } n’a pas été vendue : elle ne peut pas gagner.
no-book-has-number = Aucun carnet n’a ce numéro.
no-sheet-for-planned-game =
    Le carnet { $book } n’a pas de feuille pour cette partie.
    { -tip }`books` dit pourquoi.
no-sheet-for-unplanned-game = Le carnet { $book } n’a pas de feuille pour cette partie, qui n’est pas au programme.
code-is-no-card = Ce n’est pas le code d’un carton.
code-is-for-several = Ce code vaut pour plusieurs cartons. Saisissez le numéro de celui qui est annoncé.
card-in-no-book = Le carton { $id } n’est dans aucun carnet de ce dossier. Il vient peut-être d’une autre soirée.
card-for-another-game = Le carton { $id } est pour une autre partie : celle-ci se joue avec « { $deck } ».

sheet-of-books = feuille « { $game } », { $books }
books-sold-so-far = { $extras ->
        [0] Ventes : { $sold } sur { $books ->
                [one] { $books } carnet
               *[other] { $books } carnets
            }, pour { $sum }.
       *[other] Ventes : { $sold } sur { $books ->
                [one] { $books } carnet
               *[other] { $books } carnets
            } et { $extras ->
                [one] { $extras } feuille en plus
               *[other] { $extras } feuilles en plus
            }, pour { $sum }.
    }
no-books-printed = Aucun carnet n’a été imprimé pour cette soirée.
nothing-else-to-sell = Il ne reste rien d’autre à vendre.
sold-without-price =
    Aucun prix n’est fixé : cette vente ne compte donc pour rien dans la recette. Fixez le prix, puis changez celui de ce que vous avez vendu.
    { -tip }Tapez `set price { $what } SUM`, puis `reprice { $what }s`.

game-played-already = La partie « { $game } » a déjà été jouée.
sold-after-game-began = Cette partie a commencé : ce que vous venez de vendre ne peut la gagner qu’avec une figure complétée après le tirage { $call }.
sold-has-a-prize = { $goods ->
        [card] Le carton { $number }
       *[book] Le carnet { $number }
    } a un lot dans cette partie. Remboursez-le une fois la partie terminée, ou invalidez d’abord son annonce.
refund-sum = Remboursez { $sum }.
how-to-print-books = Aucun carnet n’a été imprimé pour cette soirée. Prévoyez ses parties, puis : print books 100 to books.pdf
books-not-sold = Invendus : { $books }.
goods-run-out = { $goods ->
        [card] Les cartons manquent à partir d’ici. Reste à vendre : { $count }.
       *[book] Les carnets manquent à partir d’ici : il n’en reste que { $count } à vendre. Imprimez-en d’abord d’autres.
    }
card-is-no-number-of-books = Il y a ici les numéros d’un carton, et non un nombre de carnets.
no-such-sheet-sold = Cette feuille du carnet { $book } n’a pas été vendue.
none-such-sold = { $goods ->
        [card] Aucun carton { $number } n’a été vendu.
       *[book] Aucun carnet { $number } n’a été vendu.
    }
none-sold-at-another-price = Rien n’a été vendu à un autre prix que { $price }.
books-for-price = { $books } à { $price }
sold-at-several-prices = Les ventes se sont faites à plusieurs prix : { $prices }. Indiquez celles à corriger : reprice { $what } NUMBERS

cards-sold-so-far = Ventes : { $sold } sur { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    }, pour { $sum }.
sum-to-ask = { $count ->
        [one] { $count } carton
       *[other] { $count } cartons
    } : { $sum }
bundle-price = { $count } pour { $sum }
no-cards-in-stock =
    Vous n’avez pas de cartons à vendre. Imprimez-en, ou importez les vôtres.
    { -tip }Tapez `import FILE stock`.
sheet-not-in-stock = La planche { $number } n’est pas dans votre stock.
count-is-priced-by-sheet = Les planches entières sont comptées au prix des formules, et les autres cartons à l’unité.
unsold-card-cannot-win = Le carton { $id } n’a pas été vendu pour cette soirée : il ne peut pas gagner.
cards-are-back-in-stock = Les cartons vendus sont de retour en stock, et ne peuvent pas gagner avant d’être revendus.
typed-too-few = Il y a ici { $found } des { $count } numéros d’un carton.
typed-card-is-in-stock = Le carton { $id } a exactement ces numéros.

books-need-a-programme =
    Un carnet a une feuille par partie prévue, et il n’y en a aucune. Prévoyez d’abord les parties.
    { -tip }Pour en prévoir une, tapez une ligne comme `plan Opener pattern line prize 10`.
books-after-the-evening =
    Toutes les parties de cette soirée ont été jouées. Commencez une nouvelle soirée avant d’imprimer ses carnets.
    { -tip }Commencer une nouvelle soirée : `new evening`

mismatch-unplanned = la feuille « { $game } » ne peut pas gagner, car cette partie n’est pas au programme.
mismatch-deck = la feuille « { $game } » ne peut pas gagner, car elle a des cartons « { $printed } » et la partie est prévue avec « { $planned } ».
mismatch-outdated = la feuille « { $game } » porte { $old ->
        [name] son ancien nom
        [rules] ses anciennes figures ou ses anciens lots
       *[both] son ancien nom, et ses anciennes figures ou ses anciens lots
    }. Ses cartons jouent toujours.
mismatch-no-sheet = il n’y a pas de feuille pour « { $game } ».
mismatch-order = les feuilles ne sont pas dans l’ordre du programme.
mismatch-in-books = Dans les carnets { $books }, { $fault }
loose-cards-in-play-too = Des cartons hors carnet sont aussi en jeu. Pour en vérifier un au pupitre, tapez le mot card avant son numéro.
no-book-is-sold =
    Aucun carnet n’est vendu : aucun ne peut gagner cette partie. Inscrivez les carnets vendus à la caisse.
    { -tip }Pour tout vendre sauf les invendus, tapez `sell books all except NUMBERS`.

winner-and-others = { $others ->
        [0] { $first }
        [one] { $first } et { $others } autre
       *[other] { $first } et { $others } autres
    }
card-not-in-batch = Le carton { $id } n’est pas dans cette série, { $batch }.
has-no-preview = Il n’y a pas d’aperçu pour cela.
step-start = Lancer { $name }
step-play-on = Continuer : { $patterns }
step-next-game = Partie suivante…
step-finish = Terminer…
name-has-shouted = { $name } a annoncé « { $what } », et le carton { $card } gagne. Après une autre boule, il sera trop tard.
player-has-shouted = Un joueur a annoncé « { $what } », et le carton { $card } gagne. Après une autre boule, il sera trop tard.
unfinished-shout = Une annonce gagnante venue d’un téléphone est restée sans réponse.
unfinished-stage = Il lui reste une manche à jouer.
unfinished-claims = Aucune annonce n’a été acceptée, alors qu’il y a { $count ->
        [one] { $count } carton gagnant
       *[other] { $count } cartons gagnants
    }.
unfinished-prizes = Personne n’a encore gagné : { $patterns }.
unfinished-game = Personne ne l’a encore gagnée.
unfinished-before-any-ball = Aucune boule n’y a été tirée : elle reste au programme, et son tour reviendra.

prize-line-unfit = { $line } a { $found ->
        [one] { $found } lot
       *[other] { $found } lots
    }, et chaque partie en a { $stages }. Séparez les lots d’une partie par une virgule et un espace.
prize-row-too-long = { $line } a plus de cellules que le tableau n’a d’en-têtes.
prize-list-unfit = La liste a des lots pour { $listed ->
        [one] { $listed } partie
       *[other] { $listed } parties
    }, et vous en avez demandé { $games }.
games-out-of-range = Une soirée compte de 1 à { $most } parties.

named-file-too-large = { $name } dépasse la limite de { $mib } Mio.
workbook-has-no-visible-sheet = Ce classeur n’a aucune feuille visible.
encoding-was-guessed = { $name } a été lu en { $encoding }. Si ses lettres s’affichent mal, enregistrez-le en UTF-8.
file-of-kind-is-not-text = Cela ressemble à un fichier { $kind }, pas à du texte. Enregistrez-le en CSV ou en texte brut.
binary-data-is-not-text = Cela ressemble à des données binaires, pas à du texte. Enregistrez le fichier en CSV ou en texte brut.
text-is-damaged-on-line = Ce texte en { $encoding } est abîmé à la ligne { $line }. Réenregistrez-le en UTF-8.
export-was-written = Vous avez enregistré { $name } dans { $file }.

workbook-is-damaged = Ce classeur est abîmé ({ $why }). Réenregistrez-le, ou enregistrez-le en CSV.
workbook-rows-out-of-order = lignes en désordre
workbook-cells-out-of-order = cellules en désordre
workbook-too-large = Le contenu de ce classeur dépasse la limite de { $mib } Mio.
several-sheets-to-import =
    Les feuilles { $sheets } ont chacune des joueurs ou des cartons. Choisissez-en une.
    { -tip }Dites laquelle, comme dans `sheet { $example }`.
workbook-has-no-such-sheet = Ce classeur n’a pas de feuille { $name }. Il a { $sheets }.
file-has-no-sheets = Ce fichier n’est pas un classeur : il n’a pas de feuilles.

file-is-no-picture = { $file } n’est pas une image, ou est abîmé. Enregistrez-le en JPEG ou en PNG.
file-is-heic = { $file } est une photo HEIC, illisible ici. Enregistrez-la en JPEG.
files-cannot-be-read = { $count } fichiers sont illisibles.
files-are-heic = Photos HEIC, à enregistrer en JPEG : { $files }.
files-are-no-pictures = Pas des images, ou abîmés : { $files }.
files-are-no-sounds = Pas des sons, ou abîmés : { $files }.
file-is-no-sound = { $file } n’est pas un son. Choisissez un fichier MP3, M4A, AAC, Ogg, FLAC, WAV ou WebM.
media-file-too-large = { $kind ->
        [picture] { $file } dépasse la limite de { $mib } Mio par image.
       *[sound] { $file } dépasse la limite de { $mib } Mio par son.
    }
deck-media-too-large = Cela dépasse la limite de { $mib } Mio pour les images et les sons d’un jeu.
page-has-no-such-file = La page n’a pas le fichier { $file }. Choisissez-le ou déposez-le avec le fichier qui le cite.
page-has-files-of-one-name = La page ne peut pas distinguer { $file } d’un autre fichier du même nom. Renommez-en un, ou ajoutez tout leur répertoire en modifiant le jeu.

saved-hall-is-not-a-deck =
    { $name } est un dossier enregistré, pas un jeu. Pour l’ouvrir, restaurez-le.
    { -tip }Tapez `restore` et le nom du fichier.
only-one-sheet-read = Seule la feuille { $sheet } a été lue.
saved-deck-is-newer = { $name } a été enregistré par une version plus récente de Bingo Hall.
saved-deck-is-damaged = { $name } est un jeu enregistré, mais abîmé ou incomplet.
saved-deck-lacks-media = { $name } est incomplet ou abîmé : il y manque l’image ou le son de { $items }. Procurez-vous une nouvelle copie.
file-is-a-saved-deck =
    { $name } est un jeu enregistré. Ouvrez-le sous Vos jeux.
    { -tip }`define deck NAME from FILE` le lit.
list-is-too-long = Cette liste dépasse la limite de { $most } éléments par jeu.
json-is-damaged = Cela ressemble à du JSON, mais la ligne { $line } est illisible. En JSON, les textes sont entre guillemets droits, séparés par des virgules.
no-column-of-items =
    Aucune colonne ne dit ce que montrent les cartons. Choisissez la bonne.
    { -tip }Dites laquelle, comme dans `column 2 text`.
stray-files-passed-over = Ignorés, car aucun élément ne les a pour image ou pour son : { $files }.
blank-lines-passed-over = Les lignes vides ont été ignorées.
each-cell-is-an-item = Chaque cellule a été lue comme un élément.
column-by-example = la colonne { $column } ({ $example })
column-by-number = la colonne { $column }
bullets-left-out = Les numéros ou les puces de la liste ont été ignorés.
totals-taken-as-item = La ligne { $line } ressemble à une ligne de totaux, et a été prise pour un élément.
lines-taken-whole = Chaque ligne a été prise en entier, avec ses virgules. Pour donner un indice à un élément, mettez | devant l’indice.
line-has-more-cells = La ligne { $line } a plus de cellules que les autres, à partir de { $text }. Si cela fait partie du texte précédent, mettez le tout entre guillemets droits.
bad-time-on-line = À la ligne { $line }, { $why }
not-a-time-in-seconds = { $text } n’est pas une durée. Écrivez des secondes, comme 75, ou 1:15.

use-as-name = le nom
use-as-first-name = le prénom
use-as-last-name = le nom de famille
use-as-count = le nombre de cartons
use-as-ids = les numéros des cartons
use-as-serial = le numéro de série
use-as-status = le statut
use-as-email = l’e-mail (non conservé)
use-as-cells = les cases d’un carton
use-as-text = ce que montrent les cartons
use-as-clue = l’indice annoncé à sa place
use-as-second-line = la deuxième ligne
use-as-picture = l’image
use-as-sound = le son
use-as-start = le début du son
use-as-length = la durée du son
use-as-nothing = non utilisée

answer-their-sum = leur somme
answer-first-and-last-name = un prénom et un nom
answer-none-of-them = aucune
answer-is-count = oui
answer-is-not-count = non
answer-last-name = un nom de famille
answer-something-else = autre chose
words-for-answer = `{ $words }` pour { $answer }
add-answer-to-command = { -tip }Ajoutez à la commande { $answers }.
which-column-is = Quelle colonne donne { $meaning } : { $columns } ?
counts-or-ids-under = Les nombres sous { $title } peuvent être des quantités de cartons, ou des numéros de cartons.
does-column-give-count = Est-ce que { $title } donne le nombre de cartons à distribuer ?

fault-at-line = Ligne { $line } : { $reason }
fault-at-column = Ligne { $line }, colonne { $column } : { $reason }
same-fault-elsewhere = De même à { $count ->
        [one] { $count } autre endroit
       *[other] { $count } autres endroits
    }.
same-fault-up-to-line = De même à { $count ->
        [one] { $count } autre endroit
       *[other] { $count } autres endroits
    }, jusqu’à la ligne { $line }.
same-fault-on-lines = De même à { $count ->
        [one] { $count } autre endroit : ligne
       *[other] { $count } autres endroits : lignes
    } { $lines }.
same-fault-on-lines-and-more = De même à { $count ->
        [one] { $count } autre endroit
       *[other] { $count } autres endroits
    } : lignes { $lines }…
items-and-more = { $items } et { $count } de plus

import-file-too-large = Le fichier dépasse la limite de { $mib } Mio.
import-passes-hall-limit = { $noun ->
        [player] Cela dépasse la limite de { $most } joueurs par dossier.
       *[card] Cela dépasse la limite de { $most } cartons par dossier.
    }
nothing-to-import = Il n’y a ici ni joueurs ni cartons.
every-row-left-out = Toutes les lignes ont été écartées : il n’y a donc ni joueurs ni cartons.
import-is-of-another-game = Ce sont des cartons à { $game }, et ce dossier joue à { $hall }.
change-deck-and-import =
    Passez à leur jeu, et réimportez.
    { -tip }`use deck` change de jeu.
change-game-and-import = { -tip }Pour changer de jeu, tapez `new hall { $balls }` et réimportez. Ce dossier est conservé.
no-card-to-open = Il n’y a pas de carton ici. Écrivez cinq lignes de cinq numéros, avec X ou 0 au centre.
several-cards-to-open =
    Il y a ici { $count } cartons, et on ne peut en ouvrir qu’un. Pour en prendre plusieurs, importez-les.
    { -tip }`open` en prend un, et `import` plusieurs.

not-a-number-of-game = { $text } n’est pas un numéro du jeu à { $game }, qui va de 1 à { $highest }.
cell-is-blank = Cette case est vide. Écrivez son numéro, ou X si elle est marquée.
row-has-wrong-length = Au jeu à { $game }, une ligne a { $needed } numéros, et celle-ci en a { $found }.
card-has-wrong-row-count = Au jeu à { $game }, un carton a { $needed } lignes, et celui-ci en a { $found }.
grids-side-by-side-uneven = Il y a ici { $grids } cartons côte à côte, et les { $found } numéros de cette ligne ne se répartissent pas entre eux.
column-has-wrong-length = La colonne { $name } a { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }, et il en faut { $needed }.
column-is-missing = Il manque la colonne { $name }.
line-has-wrong-length = Il y a ici { $found } numéros. Au jeu à { $game }, un carton en a { $row } par ligne, et { $all } en tout.
ticket-rows-are-missing = Il manque les lignes : ce sont les 15 numéros d’un carton, mais pas rangés par cinq.
text-in-free-centre = Le centre est libre, et ne peut pas contenir { $text }. Écrivez-y 0, X ou un mot.
columns-must-spell-bingo = Les colonnes doivent être B, I, N, G et O, une fois chacune.
label-without-card = Aucun carton ne suit cette ligne. Mettez le numéro de série et le joueur d’un carton au-dessus de ses numéros.
card-has-second-label = Ce carton a déjà un numéro de série ou un joueur, et { $text } en ferait un autre.
bracket-never-closed = Ce signe { $sign } n’est jamais refermé.
text-does-not-belong = { $text } n’a pas sa place ici.
brackets-too-deep = Il y a trop de crochets imbriqués.
brackets-are-not-a-card = Ce n’est pas un carton. Écrivez-le ainsi : {"{"}'B': [7, 15, 11, 2, 10], 'I': …{"}"}.

heading-is-repeated = L’en-tête { $heading } figure deux fois. Retirez ou renommez l’un des deux.
card-has-no-such-cell = Au jeu à { $game }, un carton n’a pas de case { $cell }.
heading-is-missing = Il n’y a pas d’en-tête pour { $cell }.
cell-has-no-heading = { $text } n’a pas d’en-tête. Si cela fait partie de la cellule précédente, mettez le tout entre guillemets droits.
numbers-above-headings = Ces numéros sont au-dessus des en-têtes. Importez-les depuis un fichier à part.
cell-is-unexplained = On ne sait pas ce qu’est { $text }. Si cela fait partie du nom, mettez le tout entre guillemets droits.
row-seems-to-hold-card = Cette ligne semble contenir les numéros d’un carton.
no-column-of-names =
    Aucune colonne ne semble contenir de noms. Choisissez la bonne.
    { -tip }Dites laquelle, comme dans `column 2 name`.
file-has-no-such-column = Ce fichier n’a pas de colonne { $column }. Donnez son numéro, ou son en-tête entre guillemets droits.
line-has-no-headings = La ligne { $line } n’a pas d’en-têtes : elle est vide, ou fait partie d’une autre ligne.
grids-and-brackets-mixed = Grilles et crochets sont mélangés ici. Importez-les depuis des fichiers séparés.
cell-holds-spreadsheet-error = La cellule { $cell } contient l’erreur de tableur { $error }. Corrigez sa formule, ou saisissez la valeur.
cell-turned-into-date = Le tableur a changé la cellule { $cell } en date, comme il le fait avec des numéros de cartons tels que 1-5. Mettez la colonne au format texte, et ressaisissez la cellule.
cell-is-not-a-count = { $text } n’est pas un nombre de cartons. Écrivez un nombre entier, comme 3.
number-is-count-or-id = { $number } peut être une quantité de cartons, ou un numéro de carton.
row-count-differs-from-ids = Cette ligne demande { $asked ->
        [one] { $asked } carton
       *[other] { $asked } cartons
    }, et en donne { $given }.
import-has-ticket-zero = Il n’y a pas de carton 0 à 90 boules. Les numéros de cartons commencent à 1.
card-already-on-line = Le carton { $card } est déjà à la ligne { $line }.
same-numbers-as-line = Ce carton a les mêmes numéros que celui de la ligne { $line }.

column-range-read-as = { $first } à { $last } pour { $meaning }
columns-read-as = { $columns } pour { $meaning }
read-all-columns = Lecture : { $uses }.
read-some-columns = Lecture : { $uses }. Non utilisé : { $unused }.
numbers-under-read-as-ids = Les nombres sous { $title } ont été lus comme des numéros de cartons, et non comme des quantités.
ticket-numbers-not-used = Les longs numéros sous { $title } semblent être ceux d’une billetterie : ils n’ont pas été lus comme des numéros de cartons.
numbers-beside-names-read-as = Les nombres à côté des noms ont été lus comme { $meaning }.
how-to-read-numbers-otherwise =
    S’ils donnent { $meaning }, défaites ceci, et choisissez cela pour leur colonne en réimportant le fichier.
    { -tip }Tapez `undo`, et ajoutez `{ $words }` à la commande.
number-read-as-part-of-name = { $name } a été lu comme un nom. Mettez une virgule avant un nombre de cartons.
contacts-not-stored = Les adresses e-mail et les numéros de téléphone n’ont pas été conservés.
labels-read-as-serials = Les mentions comme { $example } ont été lues comme les numéros de série des cartons.
rows-kept-by-status = Les lignes gardées sont celles dont le statut est { $statuses }.
text-past-headings-not-used = Le texte à droite du dernier en-tête n’a pas été utilisé.
no-column-gives-cards =
    Aucune colonne ne donne de cartons. Pour en distribuer, réimportez le fichier, et choisissez combien.
    { -tip }Ajoutez `deal 1` à la commande, ou `deal 1 per-row` si chaque ligne est un billet.
read-as-earlier-file =
    Il a été lu selon vos choix pour un fichier précédent aux mêmes en-têtes.
    { -tip }Ajoutez `guess` pour les oublier.
lines-left-out-as-asked = Écarté à votre demande : ligne { $lines }.

quoted-row = ligne { $line } ({ $text })
rows-skipped-as-cancelled = Ignoré pour remboursement, annulation ou absence : { $rows }.
rows-perhaps-unpaid = Gardé, mais peut-être pas payé en entier : { $rows }.
rows-skipped-as-refunds = Ignoré car c’est un remboursement : { $rows }. Si la commande remboursée a sa propre ligne, écartez-la aussi.
rows-perhaps-cancelled = Gardé, bien qu’une cellule signale une annulation ou une absence : { $rows }.
rows-added-up = Additionné à une ligne précédente du même joueur : { $rows }.
rows-taken-as-repeats = Pris pour un doublon d’une ligne précédente : { $rows }.
rows-skipped-as-repeats = Ignoré car c’est un doublon : { $rows }.
rows-of-namesakes = Numéroté, car un joueur précédent a le même nom avec un autre e-mail ou un autre numéro : { $rows }.
rows-with-email-in-name = Les adresses e-mail ne sont pas conservées, et ont été ôtées du nom : { $rows }.
rows-with-unusual-column = Pris tel quel, bien qu’un numéro soit loin de sa colonne habituelle : { $rows }.
rows-without-name = Ignoré faute de nom : { $rows }.
rows-skipped-as-totals = Ignoré car c’est un total : { $rows }.
rows-with-unused-keys = Clés non utilisées : { $rows }.
rows-with-shared-serial = Pas pris pour un numéro de série, car placé au-dessus de plusieurs cartons : { $rows }.
rows-skipped = Ignoré : { $rows }.

row-is-cancelled = Annulé
row-is-a-refund = Remboursement
row-may-be-cancelled = Annulé ?
row-has-no-name = Sans nom
row-is-a-total = Total
row-is-skipped = Ignoré
row-may-be-unpaid = Impayé ?
row-is-added-up = Additionné
row-is-a-repeat = Doublon
row-is-a-namesake = Homonyme

row-has-unusual-column = Colonne inhabituelle

typed-too-many = Un carton n’a que { $count } numéros.
typed-no-such-number = Le jeu à { $game } n’a pas de numéro { $number }.
typed-out-of-order = { $number } ne peut pas suivre { $before } à la ligne { $row } : chaque numéro est dans une colonne plus à droite que le précédent.

user-exists = Il y a déjà un joueur nommé { $name }.
no-such-user = Il n’y a pas de joueur nommé { $name }.{ $suggestion }
card-already-in-play = Le carton { $id } est déjà en jeu, { $held }.
card-has-same-numbers = Le carton { $id }, qui est en jeu, a les mêmes numéros.
card-is-not-in-play = Le carton { $id } n’est pas en jeu.{ $suggestion }
no-ticket-zero = Il n’y a pas de carton 0 à 90 boules. Les cartons 1 à 6 forment la première planche.
passes-the-limit = Cela dépasse la limite de { $limit } { $what ->
        [books] carnets par soirée
        [bundle] cartons par formule
        [cards] cartons dans ce dossier
        [decks] jeux à vous
        [games] parties par programme
        [helpers] bénévoles à la fois
        [lines] lignes dans la recette d’une soirée
        [patterns] figures à vous
        [sponsors] partenaires
        [stages] manches par partie
        [tickets] billets par tombola
        [users] joueurs
       *[other] { $what }
    }.
ball-not-called-in-game = { $ball } n’est pas sorti dans cette partie.
ball-only-wild = { $ball } n’est jamais sorti : la première boule en a fait un joker. Enlevez la première boule pour changer cela.
ball-already-called = { $ball } est déjà sorti.
no-such-ball-in-variant = Il n’y a pas de boule { $ball } au jeu à { $variant }.
no-such-stage =
    Il n’y a pas de manche { $wanted } : cette partie en a { $stages }.
    { -tip }`pattern P then P` en ajoute.
wilds-too-late = Les jokers dépendent de la première boule : ils ne peuvent plus changer après la deuxième.
jackpot-limit-range = La limite d’une cagnotte va de 1 à { $calls } tirages.
coin-worth-nothing = La plus petite pièce doit valoir plus que zéro.
no-claim-accepted-from = Aucune annonce n’a été acceptée dans cette manche pour : { $who }.
pattern-name-taken = Il y a déjà une figure nommée { $name }. Choisissez un autre nom.
pattern-cannot-be-removed = La figure { $name } ne peut pas être retirée : { $why }.
no-such-planned-game = Le programme n’a pas de partie nommée { $name }.{ $suggestion }
planned-game-exists = Le programme a déjà une partie nommée { $name }.
no-such-place-in-programme = Le programme n’a pas de position { $wanted } : ses parties vont de 1 à { $games }.
game-out-of-turn = La partie { $game } ne peut pas être la suivante.
stage-not-being-played = La manche { $stage } n’est pas en cours.
no-such-deck =
    Il n’y a pas de jeu nommé { $name }.{ $suggestion }
    { -tip }`decks` en donne la liste.
deck-too-late =
    Cette partie a commencé : son jeu ne peut plus changer. Lancez d’abord une autre partie.
    { -tip }Tapez `new game`.
deck-cannot-be-removed = Le jeu { $name } ne peut pas être retiré : { $why }.
deck-handed-out = Cela changerait des cartons « { $name } » déjà distribués : { $why }.
wilds-need-numbers = Les jokers dépendent du numéro d’une boule : ils ne valent que pour les jeux à numéros.
list-has-too-few-faces = La liste est trop courte pour donner à la salle des cartons différents : elle en permet { $most } au plus. Ajoutez-y des éléments.
list-card-follows-from-id = Un carton d’un jeu à vous découle de son numéro, et ne peut pas être donné par ses éléments.
book-has-no-sheet-for = Le carnet { $book } n’a pas de feuille pour « { $game } ».
card-is-in-book = Le carton { $id } est imprimé dans le carnet { $book }, et joue quand celui-ci est vendu.
sheet-name-taken = Les carnets ont une autre feuille nommée { $name }. Choisissez un autre nom.
books-unsound = Ces carnets sont incohérents.
no-such-takings-line =
    La recette de cette soirée n’a pas de ligne { $line }.
    { -tip }`takings` en donne la liste.
game-has-no-caller = Cette partie est sans tirage. Les joueurs cochent eux-mêmes leurs cartons.
game-has-a-caller = Cette partie a un tirage : les cartons se marquent d’après ce qui sort.
caller-too-late =
    Cette partie a commencé : la façon de marquer ses cartons ne peut plus changer. Lancez d’abord une autre partie.
    { -tip }Tapez `new game`.
rule-needs-calls = { $rule ->
        [wild] Les jokers dépendent du premier tirage, et cette partie est sans tirage.
        [jackpot] Une cagnotte se gagne en un certain nombre de tirages, et cette partie est sans tirage.
       *[stand-up] Le loto debout demande un tirage.
    }
card-has-shown-nothing = Le carton { $id } n’a pas d’annonce à refuser.
stand-up-stands-alone = Le loto debout ne peut pas se jouer en même temps qu’un autre lot.
share-range = Une part va de 1 % à 100 %.
book-of-no-books = Le carnet { $book } n’est pas de cette soirée : elle n’a pas de carnets.
book-not-this-evenings = Le carnet { $book } n’est pas de cette soirée, dont les carnets sont : { $books }.
sheet-already-sold = Une feuille du carnet { $book } est déjà vendue.
sheet-already-sold-to = Une feuille du carnet { $book } est déjà vendue, à { $name }.
book-sold-otherwise = Le carnet { $book } n’a pas été vendu ainsi. Remboursez un carnet entier comme carnet, et une feuille en plus comme feuille.
already-sold = { $goods ->
        [card] Le carton { $number } est déjà vendu.
       *[book] Le carnet { $number } est déjà vendu.
    }
already-sold-to = { $goods ->
        [card] Le carton { $number } est déjà vendu, à { $name }.
       *[book] Le carnet { $number } est déjà vendu, à { $name }.
    }
has-not-been-sold = { $goods ->
        [card] Le carton { $number } n’a pas été vendu.
       *[book] Le carnet { $number } n’a pas été vendu.
    }
user-has-bought =
    { $goods ->
        [card] { $name } a acheté des cartons ({ $numbers }). Remboursez-les d’abord.
       *[book] { $name } a acheté des carnets ({ $numbers }). Remboursez-les d’abord.
    }
    { -tip }Tapez `unsell { $goods }s { $numbers }`.
card-not-in-stock = Le carton { $id } n’est pas dans votre stock.
card-is-in-stock = Le carton { $id } est déjà dans votre stock, et joue quand il est vendu.
with-no-holder = sans joueur
held-by-name = au nom de { $name }
how-to-add-user = { -tip }Pour l’ajouter, tapez `add user { $name }`.

kept-as-built-in = cela fait partie de Bingo Hall
kept-for-cards-in-play = certains de ses cartons sont en jeu
kept-for-a-game = cette partie ou une partie prévue l’utilise
kept-for-books = des carnets sont imprimés avec lui
kept-as-played-with = il a déjà servi
kept-for-this-game = cette partie l’utilise
kept-for-planned-game = la partie prévue « { $name } » l’utilise

flaw-not-a-hall = ce n’est pas un dossier enregistré, qui commence par « { $magic } { $version } »
flaw-newer = il a été enregistré par une version plus récente de Bingo Hall, au format { $format }, et celle-ci lit le format { $version }
flaw-unknown-entry = il contient une entrée que seule une version plus récente de Bingo Hall connaît
flaw-damaged = la ligne est abîmée, ou il en manque une avant
flaw-cut = le fichier est coupé ici
flaw-after-end = il y a du texte après la fin
flaw-impossible = cela n’a pas pu se produire ({ $why })
impossible-undo = il n’y a rien à défaire
impossible-redo = il n’y a rien à refaire
impossible-continuation = il n’y a pas d’étape à poursuivre
impossible-game = il manque une partie
impossible-opening = le dossier est déjà ouvert
impossible-printing = aucun PDF ne contient autant de cartons
flaw-at-line = ligne { $line } : { $flaw }
history-at-fault = L’historique enregistré comporte une erreur : { $flaw }.

start-75 = 75 boules
start-75-about = 5 sur 5, à l’américaine
start-90 = 90 boules
start-90-about = 3 lignes, à l’anglaise
start-80 = 80 boules
start-80-about = 4 sur 4
start-30 = 30 boules
start-30-about = 3 sur 3, rapide
start-tambola = Tambola
start-tambola-about = Sept lots à la fois
start-loto = Loto traditionnel
start-loto-about = De la quine au carton plein
start-tombola-about = De l’ambo au tombolino
start-tombola = Tombola italienne

helper-badge = { $role ->
        [door] Caisse
        [checker] Vérificateur
        [caller] Télécommande
       *[spare] Secours
    } { $number }
door-relies-on-it = Cela ne peut plus être changé, car { $door } a fait depuis une vente ou un remboursement qui en dépend.

exact-odds-for = Probabilités exactes pour { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    }
simulated-odds-for = Probabilités simulées pour { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    }, sur { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
mean-calls = Moyenne : { $mean } tirages
median-calls = Médiane : { $median ->
        [one] { $median } tirage
       *[other] { $median } tirages
    }
won-by-call = Gagné au plus tard au tirage : { $p10 } dans 10 % des parties, { $p25 } dans 25 %, { $p75 } dans 75 %, { $p90 } dans 90 %, { $p99 } dans 99 %
chance-of-a-tie = Probabilité d’ex æquo : { $chance }
expected-winners = Nombre moyen de gagnants : { $winners }
game-takes-about = À { $pace ->
        [one] { $pace } seconde
       *[other] { $pace } secondes
    } par tirage, il faut environ { $mean }. Neuf parties sur dix durent au plus { $long }.
programme-needs-about = Le programme de { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } demande environ { $time } de tirage, sans les entractes ni les vérifications.
jackpot-falls-on = Avec une limite de { $calls ->
        [one] { $calls } tirage
       *[other] { $calls } tirages
    }, la cagnotte tombe dans { $chance } des soirées.
chance-with-cards-held = Avec { $held } sur { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    }, les chances de gagner ou de partager sont de { $chance }. Comptez en moyenne sur { $share } de l’argent des lots.
prize-is-shared-in = Le lot est partagé dans { $chance } des parties.
later-prize-goes = Le lot { $place } part en moyenne au tirage { $call }.
later-prize-may-go = Le lot { $place } part dans { $chance } des parties, en moyenne au tirage { $call }. Dans les autres, les ex æquo ne laissent aucun carton pour le gagner.
later-prize-never-goes = Il y a trop peu de cartons pour le lot { $place }.
later-prizes-method = { $games ->
        [0] C’est un calcul exact.
       *[other] C’est une simulation, sur { $games } parties.
    }
odds-of-pattern = Figure : { $pattern }
evening-takes-about = Avec { $books ->
        [one] { $books } carnet
       *[other] { $books } carnets
    } et { $pace ->
        [one] { $pace } seconde
       *[other] { $pace } secondes
    } par tirage, la soirée dure environ { $total }, sans les entractes. Soit { $calling } de tirage, et { $claim } secondes par lot, pour { $prizes ->
        [one] { $prizes } lot
       *[other] { $prizes } lots
    }.

chances-are-simulated = Simulation sur { $trials ->
        [one] { $trials } suite possible
       *[other] { $trials } suites possibles
    } de la partie. Un gain ex æquo compte pour chacun.
these-are-the-likeliest = Voici les { $count } mieux placés.
chances-are-for-prize = Ces chances valent pour : { $prize }.

time-in-seconds = { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
time-in-minutes = { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
time-in-hours = { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    } { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
chance-as-one-in = { $percent } (environ 1 sur { $count })
chance-near-none = moins de 0,1 %
chance-near-certain = plus de 99,9 %

simulated-calls = Minimum : { $min }
    Maximum : { $max }
    Moyenne : { $average }
simulated-games-of-cards = Simulation : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } de { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    }
interval-of-average = Intervalle de confiance à 95 % de la moyenne : de { $low } à { $high }
simulated-ties = Ex æquo : { $share } des parties ; gagnants par partie : { $winners }
won-with-lines = Gagné avec : une rangée { $rows }, une colonne { $columns }, une diagonale { $diagonals }. Une partie peut en avoir plusieurs.
games-by-winning-call = Parties par tirage gagnant :
simulated-pattern-and-seed = Figure : { $pattern }
    Graine : { $seed }
cancelled-before-any-game = Annulé avant la fin de la première partie.
cancelled-after-games = Annulé après { $played } sur { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.

simulated-cards-out-of-range = Une partie compte de 1 à { $most } cartons, pas { $count }.
simulated-games-out-of-range = Une simulation compte de 1 à { $most } parties, pas { $count }.
ways-are-not-a-pattern = Ces façons de gagner ne sont pas une figure du jeu à { $game }.
held-cards-out-of-range = Prenez de 1 à { $cards } des cartons en jeu, pas { $held }.
jackpot-nights-out-of-range = Une cagnotte peut tomber un soir sur 1 ou plus, pas un sur { $nights }.
forecast-has-no-cards = Aucun carton n’est en jeu.
forecast-has-too-many-cards = Une partie compte au plus { $most } cartons.
pattern-has-too-many-ways = Cette figure offre tant de façons de gagner que les chances sont calculées pour { $most } cartons au plus.
forecast-has-too-many-holders = Les joueurs sont numérotés jusqu’à { $most }.
cards-are-not-of-game = Certains ne sont pas des cartons à { $game }.

pages-sent-to-browser = { $pages ->
        [one] { $pages } page envoyée
       *[other] { $pages } pages envoyées
    } à l’impression du navigateur.
pages-written-to-file = { $file } enregistré : { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }.
pages-hold-books = Contenu : { $books }.

words-too-long-for-qr-codes = Ces cartons n’ont pas de code QR, car leurs mots le rendraient trop fin pour être scanné. Avec moins de cartons par page, il y a la place pour de plus grands codes.
pictures-not-printed = Seul le texte est imprimé pour { $count ->
        [one] { $count } image introuvable ou illisible
       *[other] { $count } images introuvables ou illisibles
    }.
how-to-gather-books = Imprimez en recto seul. Chaque partie a { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages à la suite
    }, pour sa couleur de papier. { $piles ->
        [1] Assemblez ensuite chaque carnet d’après son numéro.
       *[other] Coupez ensuite tout le paquet en { $piles } piles, et assemblez chaque carnet d’après son numéro.
    }
how-to-staple-books = Imprimez en recto seul et gardez les pages dans l’ordre. { $piles ->
        [1] Agrafez ensuite les feuilles par { $sheets } : chaque liasse est un carnet complet.
       *[other] Coupez ensuite tout le paquet en { $piles } piles, et agrafez les feuilles par { $sheets } : chaque liasse est un carnet complet.
    }

print-has-no-cards = Il n’y a pas de cartons à imprimer.
pdf-has-too-many-cards = Un PDF contient au plus { $most } cartons, et celui-ci en aurait { $count }. Imprimez-les en plusieurs fois.
wrong-cards-per-page = Une page contient 1, 2, 4 ou 6 cartons, pas { $count }.
print-has-ticket-zero = Il n’y a pas de carton 0 à 90 boules. Les numéros de cartons commencent à 1.
card-has-two-holders = Le carton { $card } a deux joueurs.
imported-card-not-valid = Le carton importé { $card } n’est pas valable. { $why }
title-breaks-name-rules = Le titre suit les mêmes règles que les noms. { $why }
print-has-no-games = Le programme n’a pas de parties à imprimer.
programme-too-large-to-print = Un programme compte au plus { $games } parties, chacune de 1 à { $stages } manches.
pattern-does-not-fit-cards = La figure { $pattern } ne convient pas aux cartons à { $game }.
printed-text-not-one-line = { $text } doit tenir sur une ligne de { $most } caractères au plus.
font-cannot-show-text = Aucune police ici ne peut afficher { $text } dans un PDF. Imprimez depuis la page, qui a plus de polices, ou retirez ce texte.
pdf-not-written = Le PDF n’a pas pu être enregistré : { $why }.

sheet-callers-sheet = Fiche de l’animateur
sheet-callers-list = Liste de l’animateur
sheet-numbers-called = Numéros sortis
sheet-order-of-calls = Ordre des tirages
sheet-winners = Gagnants
sheet-name = Nom
sheet-card = Carton
sheet-on-call = Au tirage
sheet-pattern = Figure
sheet-prize = Lot
sheet-date = Date
sheet-game = Partie
sheet-counted-by = Compté par
sheet-checked-by = Vérifié par

remedy-for-refusal = { -tip }Pour { $purpose }, tapez `{ $line }`.

name-is-empty = Un nom ne peut pas être vide.
name-has-too-many-characters = Un nom a au plus { $most } caractères, et celui-ci en a { $length }.
name-holds-control-character = Un nom ne peut pas contenir le caractère de contrôle { $code }.

not-a-card-id = { $text } n’est pas un numéro de { $what ->
        [book] carnet
        [sheet] planche
        [ticket] billet
       *[card] carton
    }. Il faut un nombre entier, comme 1001.
card-id-too-large = { $text } est trop grand : le plus grand numéro est { $highest }.
id-range-runs-backwards = { $text } est à l’envers. Mettez le plus petit numéro en premier.
id-commas-are-ambiguous = { $text } est ambigu. Ôtez les virgules pour un seul numéro, ou faites-les suivre d’un espace pour plusieurs.
card-id-listed-twice = { $what ->
        [book] Le carnet
        [sheet] La planche
        [ticket] Le billet
       *[card] Le carton
    } { $card } figure deux fois.
one-by-id = { $noun ->
        [book] carnet { $id }
       *[card] carton { $id }
    }
several-by-id = { $noun ->
        [book] { $count } carnets ({ $ids })
       *[card] { $count } cartons ({ $ids })
    }
ids-and-more = { $ids } et { $count } de plus

fault-in-cell = Colonne { $column }, ligne { $row } : { $fault }
card-has-wrong-cell-count = Au jeu à { $game }, un carton a { $cells } cases, et celui-ci en a { $found }.
number-in-wrong-column = { $number } n’a pas sa place dans cette colonne, qui va de { $low } à { $high }.
number-on-card-twice = { $number } figure deux fois sur le carton.
number-in-free-centre = le centre est libre, et ne peut pas contenir { $number }. Écrivez-y 0, X ou un mot.
cell-needs-a-number = il faut un numéro dans cette case.
ticket-row-has-wrong-count = La ligne { $row } a { $found } numéros, et il en faut { $needed } à 90 boules.
not-a-90-ball-number = { $number } n’est pas un numéro du jeu à 90 boules, qui va de 1 à 90.

card-side-out-of-range = Un carton a 3, 4 ou 5 cases de côté.
no-centre-to-free = Un carton 4×4 n’a pas de centre à libérer. Choisissez la taille 3 ou 5, ou ôtez `free`.
too-few-items-for-card = Un carton { $size }×{ $size } demande au moins { $needed } éléments, et cette liste en a { $found }. { $size ->
        [3] Ajoutez-en { $lacking }.
       *[other] Ajoutez-en { $lacking }, ou choisissez une taille plus petite.
    }
too-many-items-in-deck = Cela dépasse la limite de { $most } éléments par jeu.
not-a-ball = { $text } n’est pas une boule. { $letters ->
        [yes] Écrivez un numéro comme 51 ou G51.
       *[no] Écrivez un numéro comme 21.
    }
ball-out-of-range = Il n’y a pas de boule { $text } : au jeu à { $game }, les numéros vont de 1 à { $highest }.
ball-in-another-column = Il n’y a pas de { $letter }{ $number } : { $number } est dans la colonne { $column }.
balls-have-no-letters = { $text } a une lettre, et les numéros du jeu à { $game } n’en ont pas.
item-not-in-deck = { $text } n’est pas dans le jeu { $deck }.
how-to-name-an-item = Écrivez le texte d’un élément, entre guillemets droits s’il a plusieurs mots, ou son rang de #1 à #{ $last }.

deck-name-is-built-in = { $name } est le nom d’un jeu fourni d’origine. Choisissez-en un autre.
wrong-number-of-headings = Un carton à { $columns } colonnes prend { $columns } en-têtes ou aucun, et il y en a { $found }.
deck-part-is-empty = { $part } est vide.
deck-part-too-long = { $part } a { $length } caractères, ce qui dépasse la limite de { $most }.
deck-part-holds-control-character = { $part } contient le caractère de contrôle { $code }.
item-in-list-twice = { $text } figure deux fois dans la liste, aux rangs { $first } et { $second }. Retirez-en un.
sound-clip-out-of-range = Le son de l’élément { $item } doit durer au moins une seconde, et finir dans la limite de { $seconds } secondes.

sound-starts-past-its-end = Le son de l’élément { $item } ne dure que { $length } : on n’entendrait rien. Faites-le commencer plus tôt.
deck-part-heading = L’en-tête { $place }
deck-part-item = L’élément { $place }
deck-part-subtitle = La deuxième ligne de l’élément { $place }
item-link-is-not-https = Le lien de l’élément { $item } n’est pas une adresse commençant par https://.
deck-part-clue = L’indice de l’élément { $place }
list-lost-items-with-media = La liste ne contient plus { $items }, dont les images ou les sons sont retirés aussi.

revision-changes-grid = le carton a une autre taille ou un autre centre
revision-changes-count = la liste passe de { $old } à { $new } éléments
revision-moves-item = { $item } a changé de place dans la liste
revision-replaces-item = { $new } remplace { $old }

pattern-is-unknown = Il n’y a pas de figure { $name }.
patterns-lists-them-all = { -tip }`patterns` en donne la liste complète.
pattern-of-another-game =
    { $name } appartient au jeu à { $theirs }, et celui-ci est à { $ours }.
    { -tip }`patterns` liste celles qui conviennent.
how-to-write-a-grid = Au jeu à { $game }, une grille a { $rows } lignes de { $columns } cases, avec / entre les lignes, # pour une case à marquer et . pour les autres.
pattern-is-empty = La figure est vide. Choisissez au moins une case qui ne soit pas la case libre.
ticket-patterns-are-rows =
    Sur un carton à 90 boules, rien ne tourne, et seules des lignes entières peuvent se déplacer ou être demandées deux fois.
    { -tip }Pour certains de ses numéros, donnez trois lignes de cinq, comme `#...#/..#../#...#`.
ticket-has-so-many-numbers = Demandez de 1 à { $most } des numéros d’un carton.
shape-does-not-fit-twice = La forme ne tient pas deux fois. Laissez-la tourner ou se déplacer, ou réduisez-la.
line-along-row = la rangée { $row }
line-down-column = la colonne { $column }
line-from-top-left = la diagonale partant d’en haut à gauche
line-from-top-right = la diagonale partant d’en haut à droite

not-a-link-to-cards = Ce lien ne mène pas à des cartons.
link-was-cut-short = Ce lien est incomplet. Copiez-le en entier, ou demandez à l’animateur de le renvoyer.
link-is-damaged = Ce lien est abîmé. Demandez à l’animateur de le renvoyer.
link-is-from-newer-release = Ce lien vient d’une version plus récente de Bingo Hall. Rechargez la page avec une connexion, puis réessayez.
deck-link-cannot-hold-media = Un lien ne peut pas contenir vos propres images ou sons. Enregistrez le jeu en fichier, et envoyez ce fichier.
number-game-needs-no-link = Tous les Bingo Hall ont les jeux à numéros : ils n’ont pas besoin de lien.
deck-link-too-long = Ce jeu est trop long pour un lien. Enregistrez-le en fichier, et envoyez ce fichier.
link-needs-a-card = Il faut au moins un carton dans un lien.
link-has-too-many-cards = Un lien contient au plus { $most } cartons, et celui-ci en a { $count }.
link-too-long-for-its-words = Les mots de ces cartons demandent un lien de { $length } caractères, ce qui dépasse la limite de { $most }. Mettez moins de cartons par lien, ou imprimez-les.
list-too-long-for-a-link = Cette liste est trop longue pour un lien pour tous : il faudrait { $length } caractères, et la limite est de { $most }. Ouvrez plutôt la salle en ligne, ou prenez une liste plus courte.
link-has-bad-card = Le carton { $card } figure deux fois, ou n’est pas un carton de ce jeu.
link-too-long-for-qr-code = Ce lien est trop long pour un code QR. Envoyez le lien lui-même.
not-a-web-address = { $text } n’est pas une adresse web. Écrivez-en une comme https://example.org/bingo/.
address-holds-a-login = L’adresse contient un identifiant ou un mot de passe, que chaque lien révélerait.
address-is-too-long = Une adresse a au plus { $most } caractères, pour que ses codes QR puissent être scannés.
not-a-relay-address = Ce n’est pas l’adresse d’un relais. Écrivez l’adresse WebSocket du serveur, comme wss://example.org/mqtt, ou wss://user:password@example.org/mqtt avec des identifiants.
relay-address-too-long = L’adresse d’un relais a au plus { $most } caractères, pour que son code QR puisse être scanné.
relay-must-be-secure = Un navigateur ne laisse une page https joindre qu’un relais dont l’adresse commence par wss://.

not-a-day = { $text } n’est pas une date. Donnez l’année, le mois et le jour, comme 2027-01-09.
game-of-list = { $centre ->
        [free] { $items } éléments en { $size }×{ $size } avec centre libre
       *[full] { $items } éléments en { $size }×{ $size }
    }

list-and = { $first } et { $last }
list-or = { $first } ou { $last }
list-then = { $first }, puis { $last }
list-more = { $count } de plus
cited = « { $text } »
did-you-mean = Vouliez-vous dire { $choices } ?
figure = { $number }
percentage = { $number } %

### Help, in Markdown

page-guide-where-to-start = Par où commencer
    .text =
        L’__Accueil__ propose les usages les plus courants. Choisissez-en un, répondez aux questions, et suivez le bouton jaune.

        | Vous voulez | Appuyez sur |
        |---|---|
        | Faire le tirage pour une salle, une maison de retraite ou un appel vidéo | [Tirer les numéros](#call-numbers). Pour aller vite, appuyez simplement sur __Tirer__. |
        | Distribuer des cartons en papier | [Imprimer des cartons](#print-cards) |
        | Faire jouer chacun sur son téléphone | [Jouer sur téléphone](live.md) |
        | Vendre des carnets ou vos propres cartons, et faire les comptes | [Organiser un loto associatif](fundraiser.md) |
        | Jouer avec des mots, des images ou des chansons | [Créer mes cartons](#make-your-own-cards) |
        | Jouer dans la partie de quelqu’un d’autre | __Rejoindre une partie__, puis saisissez le code qu’on vous donne |
        | Faire une partie en solitaire | [Jouer en solo](#play-by-myself) |
        | Savoir combien de temps dure une partie | [Voir les chances](#see-the-odds) |

        Vous pouvez les combiner : imprimer les cartons aujourd’hui, et faire le tirage vendredi. Tout est gardé dans ce navigateur.

page-guide-call-numbers = Tirer les numéros
    .text =
        1. À l’__Accueil__, appuyez sur __Tirer les numéros__.
        2. Choisissez le jeu, qui tire les boules, et où les joueurs les verront. Appuyez sur __Commencer le tirage__.
        3. Appuyez sur __Tirer__ pour chaque boule. La barre d’espace ou une télécommande de présentation font de même.
        4. Quand quelqu’un crie, [vérifiez son carton](#a-shout-of-bingo).
        5. Appuyez sur __Nouvelle partie__ pour rejouer.

        | Pour | Faites ceci |
        |---|---|
        | Enlever la dernière boule | Appuyez sur __Défaire__. La même boule [ressort](rules.md#the-draw) : personne ne peut en choisir une meilleure. |
        | Corriger une boule précédente | Appuyez dessus sur le tableau. Les autres tirages gardent leur ordre. |
        | Laisser les boules sortir toutes seules | Appuyez sur __Tirage auto__. Il attend dès qu’il y a un gain, une annonce ou une question. |
        | Les faire dire à voix haute | Appuyez sur __Voix__. La langue, la vitesse, les surnoms et le carillon sont dans __Réglages__. |
        | Utiliser [une autre langue](languages.md) | Appuyez sur le globe pour la vôtre. Celle de la salle est dans __Réglages__. |

        Les cartons les plus près de gagner sont sous le tableau, avec des pointillés autour de ce qui leur manque. Quand il y a un lot,
        les pointillés attendent que vous appuyiez sur __Voir ce qui ferait gagner__, pour que personne ne puisse dire que vous avez choisi la boule.

page-guide-your-own-cage = Votre boulier
    .text =
        1. À l’__Accueil__, appuyez sur __Tirer les numéros__, et choisissez __J’ai mon boulier__. Ce choix est aussi dans __Réglages__.
        2. Sortez une boule de votre boulier, et tapez son numéro sur le pavé.
        3. Appuyez sur __Annoncer__.

        Avec un boulier, il n’y a pas de bouton __Tirer__ : une fausse manœuvre ne peut donc pas annoncer une boule qui n’est pas sortie. __Laisser l’ordinateur tirer__ le fait revenir.

page-guide-one-tablet-and-a-television = Une tablette et un téléviseur
    .text =
        Pour une maison de retraite, ou partout où l’animateur se déplace.

        1. Recopiez l’écran de votre tablette sur le téléviseur.
        2. Appuyez sur __Grand écran__, et choisissez __Sur cet écran__.
        3. Touchez l’écran n’importe où pour tirer une boule. La barre d’espace et une télécommande de présentation marchent aussi.

        Les boutons du bas s’estompent quand ils ne servent pas. Touchez le bas de l’écran pour les retrouver : cela ne tire pas de boule.

        | Bouton | Effet |
        |---|---|
        | __Tirage auto__, __Pause__ | Tire à un rythme régulier, ou attend |
        | __Répéter__ | Redit la dernière boule |
        | __Défaire__ | Enlève une boule tirée par mégarde |
        | __Vérifier un carton__ | Demande le numéro du carton, et dit s’il a gagné |
        | __Tableau__, __Grande boule__ | Affiche tous les numéros sortis, ou de nouveau la boule |
        | __Quitter__ | Mène à l’écran Tirage, pour les lots et les réglages |

        La semaine suivante, ouvrez la même page. Vos résidents peuvent [garder leurs cartons](#print-cards).

page-guide-a-projector-or-a-video-call = Un projecteur ou un appel vidéo
    .text =
        1. Appuyez sur __Grand écran__, et choisissez __Dans une deuxième fenêtre__.
        2. Faites glisser cette fenêtre vers le projecteur, et cliquez dedans pour le plein écran. En appel vidéo, partagez cette fenêtre.
        3. Faites le tirage comme d’habitude dans votre propre fenêtre.

        Le grand écran fête chaque gagnant quand le lot est attribué, et affiche son nom pendant cinq boules encore. Pendant une vérification,
        __Afficher sur le grand écran__ montre le carton à tous. Pour ceux qui voient mal, passez la souris sur la fenêtre, et appuyez sur __Grande boule__.

page-guide-print-cards = Imprimer des cartons
    .text =
        1. À l’__Accueil__, appuyez sur __Imprimer des cartons__.
        2. Choisissez un jeu à numéros ou un de nos jeux tout prêts, et indiquez combien de cartons il vous faut. Choisissez un style : __Classique__, __Ludique__, __Élégant__ ou __Gros caractères__.
        3. Appuyez sur __Télécharger le PDF__ et imprimez ce fichier, ou appuyez sur __Imprimer maintenant__.
        4. Appuyez sur __Commencer le tirage__. Les cartons peuvent gagner tout de suite.

        Les cartons sont numérotés à partir de 1, et le carton 7 a toujours les mêmes numéros, quels que soient la mise en page et l’ordinateur. Un résident peut donc
        garder le sien d’une semaine à l’autre, et un carton perdu se réimprime. __En imprimer d’autres, tous différents__ reprend après le dernier numéro.

        __Si vous vendez les cartons,__ cochez __Je les vends__. Ils reçoivent alors de longs numéros que personne ne peut avoir gardés d’un autre soir, et
        ne peuvent pas encore gagner. Appuyez ensuite sur __Seulement les vendus__, et indiquez lesquels. Pour un carnet avec une feuille par partie, voyez [le loto associatif](fundraiser.md).

        __Couleur, centre, titre et plus__ propose une ligne pour le nom d’un élève, un mot ou une image à vous pour le centre libre, et un code QR ou non.
        L’aperçu reprend la mise en page et les polices du PDF. [La plupart des écritures](languages.md#fonts-on-paper) s’impriment, les émojis aussi.

page-guide-a-shout-of-bingo = Quelqu’un crie « Quine ! »
    .text =
        1. Demandez le numéro du carton. Saisissez-le, ou le nom du joueur, dans __Vérifier une annonce__, et appuyez sur __Vérifier__.
        2. Comparez le carton à l’écran avec le sien. Un numéro mal entendu est souvent celui d’un autre vrai carton.
        3. S’il est bon, appuyez sur __Accepter l’annonce__.

        | Ce qui arrive | Faites ceci |
        |---|---|
        | Anne et Bruno crient en même temps | Vérifiez et acceptez le carton d’Anne, puis celui de Bruno. Ils se partagent le lot. |
        | Le carton vient du commerce | Appuyez sur __Vérifier un carton du commerce__, et saisissez les numéros à mesure qu’on les lit. |
        | Vous avez accepté le mauvais carton | Appuyez sur __Défaire__. Si c’est plus tard, vérifiez-le à nouveau, et appuyez sur __Invalider l’annonce__. |
        | Quelqu’un crie avec une boule de retard | Cela compte, sauf si vous avez coché __Il faut gagner sur la dernière boule__ dans __Réglages__. |
        | Quelqu’un a gagné sans s’en apercevoir | L’écran Tirage le signale, sous le tableau. |

        Dès que les cartons sont sur papier ou sur téléphone, seul un joueur qui s’annonce reçoit son lot. __Qui repère un gain ?__, dans __Réglages__, permet de changer cela.
        Tous les détails sont dans le [Règlement](rules.md).

page-guide-patterns-and-prizes = Figures et lots
    .text =
        À l’écran Tirage, __Figure__ choisit ce qui gagne : une ligne, les coins, une forme à vous et une centaine d’autres.

        __Manches et lots__ donne ses lots à la partie. Pour une quine puis un carton plein, appuyez sur __Ajouter une manche__. Une fois la quine
        gagnée, le bouton jaune continue avec les mêmes boules. Cochez __Jouer ce lot en même temps__ pour des lots qui se gagnent dans n’importe quel ordre, comme au Tambola.

        | Pour | Faites ceci |
        |---|---|
        | Plus de gagnants | Dans __Manches et lots__, choisissez combien sous __Jouer jusqu’à__, et donnez un lot à chacun. |
        | Des lots mieux répartis | Dans __Réglages__, cochez __Un seul lot par joueur et par partie__. |
        | Le loto debout | Choisissez la figure __Dernier debout__. Tout le monde se lève, et chacun s’assoit à son premier numéro. Le grand écran compte ceux qui restent. |
        | Le palmarès des gagnants | Dans __Soirée__, puis __Entracte et tombola__, affichez-le sur le grand écran. |

        Pour préparer toute une soirée, [prévoyez les parties](fundraiser.md#plan-the-games).

page-guide-players-and-their-cards = Les joueurs et leurs cartons
    .text =
        Les noms ne sont pas nécessaires pour jouer. Avec des noms, les écrans disent qui a gagné.

        1. Allez dans __Joueurs et cartons__.
        2. Saisissez un nom, et appuyez sur __Ajouter le joueur__. Il reçoit un carton, que l’écran Tirage marque pour lui.
        3. Pour donner à quelqu’un un carton que vous avez imprimé, appuyez sur ✎ sous ce carton, et saisissez son nom.

        Un carton est *en jeu* quand il peut gagner. ✕ retire un carton ou un joueur.

page-guide-import-a-list = Importer une liste
    .text =
        1. Allez dans __Joueurs et cartons__, puis __Importer__.
        2. Choisissez le fichier de votre billetterie ou de votre tableur, ou collez ses lignes.
        3. Regardez le tableau. Au-dessus de chaque colonne figure ce que nous y avons reconnu, et que vous pouvez changer.
        4. Appuyez sur __Importer__.

        Quand d’autres billets sont vendus, importez la nouvelle liste de la même façon : seul ce qui est nouveau est ajouté. Vous pouvez aussi
        importer [vos propres cartons](import.md), avec leurs numéros.

page-guide-make-your-own-cards = Créer vos cartons
    .text =
        1. À l’__Accueil__, appuyez sur __Créer mes cartons__.
        2. Saisissez ou collez vos mots, un par ligne. Ou ajoutez une liste, une playlist, des images ou des chansons, ou choisissez un de nos jeux.
        3. Appuyez sur __Enregistrer__. Vous arrivez à [Imprimer des cartons](#print-cards).

        Votre liste s’appelle un *jeu*. La page [Vos jeux](decks.md) en dit plus sur les indices, les chansons et les fichiers.

page-guide-play-by-myself = Jouer en solo
    .text =
        À l’__Accueil__, appuyez sur __Jouer en solo__. Vous recevez deux cartons, et une voix annonce les boules. Touchez vos numéros, et appuyez sur __Bingo !__ (ou __Quine !__) avant l’un des trois
        joueurs de l’ordinateur. Sous les cartons, vous pouvez choisir un autre jeu, et le rythme. Cela marche sans Internet, et ne change rien à votre dossier.

page-guide-see-the-odds = Voir les chances
    .text =
        Dans __Chances__, indiquez le nombre de cartons dans la salle, et choisissez une figure. La page dit combien de temps dure une partie, à quelle fréquence un lot
        est partagé, et quelle limite convient à une cagnotte. __Simuler__ joue un grand nombre de parties, pour comparer.

        __Un carton__ marque un carton que vous collez, hors de votre partie. Là, __Défaire__ ne concerne que ce carton.

page-guide-keep-your-games-safe = Mettre vos parties à l’abri
    .text =
        Un *dossier*, c’est tout ce que vous gardez ici : joueurs, cartons, parties et comptes. Chaque changement est aussitôt enregistré dans ce navigateur.

        | Pour | Dans __Dossier__ |
        |---|---|
        | Garder une copie, ou changer d’ordinateur | Appuyez sur __Enregistrer un fichier__. Sur l’autre, appuyez sur __Restaurer un fichier__. |
        | Ne rien perdre si cet appareil tombe en panne | [Tenez une copie à jour, ou ajoutez un appareil de secours](crew.md#a-spare). |
        | Repartir de zéro | Choisissez un jeu sous __Repartir de zéro__. Le dossier que vous quittez est conservé. |
        | Revenir à un ancien dossier | Appuyez sur __Rouvrir__ à côté de lui. |
        | Lancer un fichier de [commandes](commands.md) | Appuyez sur __Lancer un script__. Les réponses sont dans le __Journal__. Après une modification, le fichier vous est redemandé. |

page-guide-keys-for-the-caller = Les touches de l’animateur
    .text =
        Taper du texte ne fait jamais avancer la partie. Les lettres vont dans __Vérifier une annonce__, et un espace qui les suit n’est qu’un espace.

        | Touche | Effet |
        |---|---|
        | Espace, Page suivante ou → | Tire, ou passe à l’étape suivante. Page suivante marche aussi depuis un champ. |
        | Un numéro, puis Entrée | Marque cette boule. Si la dernière boule a été tirée ici, vérifie plutôt ce carton. |
        | Échap | Sort d’un champ, ferme une boîte de dialogue, ou met le tirage auto en pause |
        | Alt et une lettre, ou sur Mac Ctrl, Option et une lettre | Un raccourci, comme Alt+A pour le tirage auto ou Alt+U pour Défaire |
        | ? | Ouvre l’aide, où __Touches__ en donne la liste |

page-guide-ipads-and-iphones = iPad et iPhone
    .text =
        - Touchez la page une fois après l’avoir rechargée. Sans cela, Safari n’autorise pas la voix et ne garde pas l’écran allumé.
        - Une application sur l’écran d’accueil est vide au départ. Appuyez sur __Enregistrer un fichier__ dans Safari, et restaurez-le dans l’application.
        - Safari peut effacer les données d’un site après sept jours sans visite : enregistrez un fichier après chaque soirée.
        - Avant Safari 18.2, __Imprimer maintenant__ réduit un peu les cartons. Le PDF est à la bonne taille.

        Rien de cela n’a été essayé sur un vrai iPad, iPhone ou Mac. Cela suit le code source de WebKit, et a été testé avec des imitations de ses
        règles, et par une partie dans WebKitGTK.

page-guide-if-something-goes-wrong = En cas de problème
    .text =
        | Ce qui arrive | Que faire |
        |---|---|
        | La page a été fermée, ou l’ordinateur s’est éteint | Rouvrez-la dans le même navigateur. La partie est telle qu’elle était affichée. |
        | Vous avez terminé une partie par erreur | Appuyez sur __Défaire__. |
        | Une opération prend trop de temps | Appuyez sur __Annuler__, à côté de sa barre de progression. Rien n’aura changé. |
        | Un bandeau rouge dit que la partie n’est pas enregistrée | Gardez la page ouverte. Appuyez sur __Enregistrer un fichier__, puis sur __Réessayer__. |
        | Internet est coupé | Continuez. Après une première visite, seuls les téléphones en ont besoin. |

page-fundraiser-plan-the-games = Prévoir les parties
    .text =
        1. À l’__Accueil__, appuyez sur __Organiser un loto associatif__.
        2. Choisissez le jeu. __Ajouter un lot__ en donne un de plus à chaque partie, comme un carton plein après une quine.
        3. Indiquez le nombre de parties, et le prix d’un carnet.
        4. Saisissez ou collez les lots, avec une ligne par partie, comme `10, 20, 50`. Un lot peut être une somme, un objet comme
           `Un panier garni`, ou une part des ventes de la partie comme `50%`. Une ligne seule sert pour toutes les parties.
        5. Relisez le tableau, et appuyez sur le bouton jaune.

        Chaque partie porte le nom de la couleur de sa feuille, ou son numéro au loto et à la tombola italienne, sauf si sa ligne commence par un nom. Ensuite, ✎ modifie une partie, ou lui donne une cagnotte.

        Pour les lots qu’on vous a offerts, collez un tableau avec une ligne par lot, sous les en-têtes *Partie*, *Lot*, *Donateur* et *Valeur*. Le grand écran cite le donateur pendant que
        le lot est en jeu, et montre la photo que vous ajoutez dans __Entracte et tombola__. Le __Compte rendu__ indique qui a gagné quoi, avec une place pour signer.

        Indiquez le nombre de __Carnets prévus__, et la page dit combien de temps durera la soirée, et combien de carnets il faut vendre pour couvrir les lots. Cette
        durée est [une moyenne](odds.md) au rythme du tirage auto, avec 90 secondes par lot. Elle ne compte pas les entractes.

page-fundraiser-print-the-books = Imprimer les carnets
    .text =
        1. Appuyez sur __Imprimer les carnets__. Indiquez combien, et la date de la soirée.
        2. Appuyez sur __Télécharger le PDF__, et imprimez-le en recto seul.
        3. Gardez les pages dans l’ordre, et coupez tout le paquet. Chaque pile est alors rangée carnet par carnet.
        4. Agrafez chaque carnet.

        Pour du papier de couleur, cochez __Partie par partie__ sous __Plus d’options__.

        Les carnets sont numérotés à partir de 1, et vous pouvez en imprimer d’autres à tout moment. Ceux imprimés après la dernière boule d’une soirée sont pour la suivante. Un carnet
        imprimé ne change jamais. Si vous modifiez ensuite les parties, la page dit ce qui ne correspond plus : une feuille avec un ancien nom, une ancienne figure ou un ancien lot joue
        toujours, mais pas celle dont la partie a disparu ou se joue avec d’autres cartons.

page-fundraiser-sell-books = Vendre les carnets
    .text =
        1. Allez dans __Joueurs et cartons__, puis __Caisse__.
        2. Appuyez sur __Vendre__ pour le carnet du dessus de la pile. Ou saisissez d’abord son numéro, et le nom de l’acheteur.
        3. Quand tout le monde est assis, appuyez sur __Commencer le tirage__.

        | Pour | Faites ceci |
        |---|---|
        | Vendre sans ordinateur à la caisse | Avant la première partie, saisissez les __Carnets invendus__, et appuyez sur __Vendre tous les autres__. |
        | Vendre une feuille en plus | Détachez-la d’un carnet de réserve. Choisissez sa partie sous __Quoi__, et saisissez le numéro de ce carnet. |
        | Corriger un prix | Appuyez sur la somme à côté de la vente. Aucune autre vente ne change. |
        | Rembourser, ou remplacer un carnet perdu | Retrouvez-le sous __Vendus__. Un carnet réimprimé a les mêmes cartons. |
        | Remettre des carnets payés en ligne | [Importez la liste](guide.md#import-a-list). Chaque acheteur reçoit les plus petits numéros restants, à la place des cartons d’une liste précédente. Un carnet réimprimé porte son nom. |
        | Mettre un carnet sur un téléphone | Vendez-le au nom de l’acheteur, et envoyez-lui [son lien personnel](live.md#a-link-for-each-player). |

        Un carnet vendu en cours de partie [ne peut pas gagner avec les seules boules déjà sorties](rules.md#who-wins). Des bénévoles peuvent vendre et vérifier depuis [leur téléphone](crew.md).

page-fundraiser-sell-your-own-cards = Vendre vos propres cartons
    .text =
        Les cartons numérotés que vous possédez forment votre *stock*. Vous les revendez à chaque soirée, à l’unité ou par planche. Une série imprimée ici peut aussi servir de stock.

        1. Allez dans __Joueurs et cartons__, puis __Caisse__.
        2. Appuyez sur __Importer nos cartons__, et choisissez leur fichier. Une colonne intitulée *Planche* indique ceux qui se vendent ensemble.
        3. Indiquez le prix d’un carton. Pour six à prix réduit, remplissez les deux champs en dessous, et appuyez sur __Ajouter une formule__.
        4. Saisissez les __Planches__ ou les __Cartons__ d’un acheteur, comme `12` ou `101-104 230`, ou scannez-les. Demandez la somme affichée, et appuyez sur __Vendre__.

        | Pour | Faites ceci |
        |---|---|
        | Entrer des cartons sans fichier | Appuyez sur __Saisir des cartons__. Tapez les numéros de chaque carton ligne par ligne, et appuyez sur Entrée. Un numéro impossible est aussitôt signalé. |
        | Vendre sans ordinateur à la caisse | Saisissez les planches et les cartons invendus, et appuyez sur __Vendre tous les autres__. Les planches entières sont comptées au prix des formules, et les autres cartons à l’unité. |
        | Remettre des cartons payés en ligne | [Importez la liste](guide.md#import-a-list). Chaque acheteur reçoit d’abord des planches entières. |
        | Rembourser | Saisissez les numéros, et appuyez sur __Rembourser__. Chaque carton est remboursé à hauteur de sa part du prix de la formule. |
        | Écarter un carton perdu | Appuyez sur __Sortir des cartons du stock__. |

        L’acheteur paie la combinaison la moins chère de vos prix. Un carton vendu joue à toutes les parties de la soirée, et __Nouvelle soirée__ le remet en stock.

page-fundraiser-check-a-book = Vérifier un carnet
    .text =
        1. Demandez le numéro du carnet, et saisissez-le dans __Vérifier une annonce__. Seule la feuille de cette partie est examinée.
        2. Comparez le carton à l’écran avec le papier.
        3. S’il est bon, appuyez sur __Accepter l’annonce__. La page dit quoi remettre.

        Ou appuyez sur __Scanner un carton__, et présentez son code QR à la caméra. Avec une douchette USB, cliquez d’abord dans le champ. Cela marche avec tous les claviers. Une feuille d’une autre partie, d’une autre soirée ou d’un
        carnet invendu est signalée comme telle. Pour un carton hors carnet, tapez `card` avant son numéro.

        Un navigateur ne prête sa caméra qu’à une page https ou à localhost. Le lecteur est [zxing-wasm](https://github.com/Sec-ant/zxing-wasm), et n’a
        été essayé ni sur du vrai papier, ni avec une vraie caméra, ni dans Safari.

page-fundraiser-a-welcome-a-break-and-a-raffle = Bienvenue, entracte et tombola
    .text =
        Allez dans __Soirée__, puis __Entracte et tombola__. Ce que vous affichez reste sur [le grand écran](guide.md#a-projector-or-a-video-call) jusqu’à la prochaine boule.

        | Pour | Faites ceci |
        |---|---|
        | Présenter votre cause | Donnez son nom, son logo et sa couleur, repris sur les carnets, et les logos de vos partenaires. Appuyez sur __Afficher « Bienvenue »__. |
        | Faire un entracte | Saisissez les minutes, et appuyez sur __Lancer l’entracte__. La somme récoltée est le bénéfice du moment. |
        | Tirer une tombola | Saisissez les billets vendus, comme `Bleu 1-200, Rose 1-150`, ou choisissez les carnets ou les cartons vendus. Appuyez sur __Tirer un billet__. |
        | Départager des ex æquo pour un panier garni | Appuyez sur __Tirer au sort__, à l’écran Tirage. |

        Aucun billet ne sort deux fois dans une soirée. Si vous défaites un tirage, le même billet ressort. La recette liste tous les tirages, et compte un lot en argent dès que quelqu’un est venu le chercher.

page-fundraiser-count-the-takings = Compter la recette
    .text =
        1. Allez dans __Soirée__, puis __Recette__.
        2. Ajoutez vos dépenses, les dons et les autres ventes, comme les billets de tombola.
        3. Appuyez sur __Télécharger le PDF__, pour une page que le trésorier peut signer.

        - Le prix d’un carnet est réparti à parts égales entre ses feuilles, et celui d’un carton entre les parties prévues. Les centimes restants vont aux premières parties.
        - Un lot comme `50%` vaut cette part de ce qui a été vendu pour sa partie au moment où il est attribué. Aucune vente ni aucun remboursement ultérieur ne le change.
        - Les lots comptent pour ce qui a été versé : le reste d’un partage demeure dans le bénéfice. Un lot en nature compte pour zéro : ajoutez son coût.

        Le __Compte rendu__, sous __Parties__, liste tous les tirages, gagnants et gains.

page-fundraiser-next-time = La prochaine fois
    .text =
        1. Dans __Soirée__, appuyez sur __Nouvelle soirée__. Les mêmes parties reprennent à la première, et une cagnotte non gagnée [augmente](rules.md#money).
        2. Imprimez de nouveaux carnets. Ceux de la dernière fois ne peuvent plus gagner, sauf si aucun n’a été vendu.

        Les recettes précédentes sont conservées, et ne peuvent plus être modifiées. __Garder pour la prochaine fois__ enregistre les parties et les prix dans un fichier, que __Charger un programme__ lit dans un autre dossier.

page-live-open-the-room = Ouvrir la salle
    .text =
        1. À l’__Accueil__, appuyez sur __Jouer sur téléphone__, et choisissez le jeu.
        2. Appuyez sur __Ouvrir la salle en ligne__, ou sur __Utiliser les relais gratuits__.
        3. Appuyez sur __Copier le lien__, et collez-le dans votre messagerie. Sur place, appuyez plutôt sur __Grand écran__ : il affiche le code QR, et le nom de chaque arrivant.
        4. Quand tout le monde est là, appuyez sur __Commencer le tirage__.

        Chaque joueur saisit son nom, et reçoit un carton. Il touche ses numéros, et appuie sur __Bingo !__ (ou __Quine !__).

        Les relais gratuits sont gérés par d’autres, qui ne peuvent pas lire votre partie et ne garantissent rien. Ils acceptent 30 téléphones, et les cartons affichent des mots à la place des images.

        Si aucun des deux boutons n’apparaît, cette copie de Bingo Hall n’est pas configurée pour cela. Utilisez [un lien par joueur](#a-link-for-each-player), ou
        demandez à la personne qui l’a mise en ligne de lire [Publication](publishing.md).

page-live-when-a-phone-shouts = Une annonce par téléphone
    .text =
        1. Un bandeau jaune donne le nom du joueur, et le tirage auto attend. Son carton est déjà vérifié.
        2. Appuyez sur __Accepter__. Son téléphone lui dit qu’il a gagné, et tous les autres apprennent qui a gagné.

        | Ce qui arrive | Que faire |
        |---|---|
        | Anne et Bruno annoncent tous les deux | Appuyez sur __Tout accepter__. Ils se partagent le lot. |
        | Cyril annonce sans avoir gagné | Rien. Son téléphone dit pourquoi, et le bas de votre écran aussi. |
        | Vous avez donné le lot à Anne et continué, puis l’annonce de Bruno arrive pour la même boule | Appuyez sur __Défaire__ jusqu’à enlever la boule suivante, et acceptez aussi Bruno. Ils se partagent le lot. Si la manche suivante avait commencé, vérifiez le carton de Bruno, et appuyez sur __Revenir à cette manche__. |
        | Diane arrive en cours de partie | Elle reçoit aussitôt un carton, mais ne peut gagner qu’avec ce qu’il complète à partir de là. |

page-live-a-game-with-no-caller = Une partie sans tirage
    .text =
        Pour une réunion, une soirée télé, un trajet en voiture ou un « trouvez quelqu’un qui ».

        1. À l’__Accueil__, appuyez sur __Jouer sur téléphone__, et choisissez un jeu.
        2. Sous __Comment marquer les cartons__, choisissez un mode sans tirage. __Video meeting__ et __Find someone who__ sont déjà réglés ainsi.
        3. Ouvrez la salle, et envoyez le lien. Les joueurs cochent ce qui arrive, ou écrivent un nom dans chaque case.
        4. Une annonce arrive avec ses cases. Appuyez sur __Accepter__, ou sur __Refuser__.

        Votre écran et le grand écran montrent qui est le plus près. Une partie peut durer des jours : les cases cochées et les annonces attendent sur chaque téléphone que votre page soit rouverte.

        Sans salle en ligne, envoyez plutôt le __Lien en libre accès__. Chaque visiteur reçoit un carton qui lui dit quand il a gagné, et vous n’en voyez rien.

page-live-who-gets-in = Qui peut entrer
    .text =
        | Pour | Dans __Joueurs et cartons__, puis __Téléphones__ |
        |---|---|
        | Voir chaque nom avant de le laisser jouer | Cochez __Admettre moi-même les nouveaux joueurs__. |
        | Ne plus laisser entrer personne | Cochez __Fermer l’entrée aux nouveaux joueurs__. |
        | Renommer ou retirer quelqu’un | Appuyez sur son nom. Un joueur retiré ne revient que si vous l’admettez. |
        | Faire entrer quelqu’un que vous aviez refusé | Ajoutez-le comme joueur, et envoyez-lui son lien personnel. |
        | Couper un lien qui a trop circulé | Retirez ceux qui ne devraient pas être là, et appuyez sur __Nouveau lien__. Les autres suivent tout seuls. Renvoyez le lien TV et les liens personnels. |
        | Afficher la partie sur un téléviseur à l’autre bout de la salle | Appuyez sur __Copier le lien TV__, et ouvrez-le sur le téléviseur. |

        Personne ne peut entrer sous un nom déjà pris. Un joueur qui appuie sur « Ouvrir dans le navigateur » dans une messagerie ressaisit son nom, et retrouve les mêmes cartons.

page-live-a-link-for-each-player = Un lien par joueur
    .text =
        Chaque joueur a aussi un lien personnel. Envoyez-le à qui a changé de téléphone, ou vous a acheté des cartons. Il ouvre la salle avec ses cartons,
        même quand l’entrée est fermée.

        Ces liens marchent aussi sans salle en ligne :

        1. Appuyez sur __Ajouter des joueurs__, et saisissez chaque nom.
        2. Appuyez sur __Copier son lien__ sous chaque nom, et envoyez-le au joueur. Ou faites-lui scanner son code QR.
        3. Dites les numéros à voix haute, car ces téléphones ne les reçoivent pas. Avant chaque partie, dites à tous d’appuyer sur __Démarquer__, et de choisir la figure.
        4. Le gagnant lit le numéro de son carton, et vous [le vérifiez](guide.md#a-shout-of-bingo).

page-live-if-phones-lose-touch = Si les téléphones perdent la connexion
    .text =
        Continuez à voix haute. Votre écran et chaque téléphone signalent la coupure, et se remettent à jour quand la connexion revient. Une annonce est renvoyée jusqu’à ce qu’elle passe.
        Un téléphone dont la page est rechargée sans réseau affiche toujours ses cartons.

        Si votre page est fermée, rouvrez-la : la salle revient avec le même lien.

        Pour changer d’ordinateur en gardant le lien, ouvrez __Avancé__, et appuyez sur __Enregistrer pour continuer ailleurs__. Restaurez le fichier là-bas, et ouvrez
        la salle. Quiconque a ce fichier peut animer votre salle : pour le trésorier, utilisez plutôt __Enregistrer un fichier__.

        La page [La salle en ligne, pour les programmeurs](live-protocol.md) donne les limites, et dit qui peut voir quoi.

page-crew-add-a-helper = Ajouter un bénévole
    .text =
        1. Allez dans __Soirée__, puis __Équipe__.
        2. Appuyez sur le rôle : __Caisse__, __Vérificateur__, __Télécommande__ ou __Secours__.
        3. Faites scanner le code QR au bénévole, ou envoyez-lui le lien. Il vaut pour un seul appareil.

        La liste dit qui est connecté, et le pupitre vous prévient quand quelqu’un ne l’est pas. __Retirer__ enlève un bénévole, et tout ce qu’il a fait est conservé. Vous pouvez en avoir 12,
        et ils restent dans l’équipe d’une soirée à l’autre.

        Le téléphone d’un bénévole n’affiche une coche que lorsque votre appareil a enregistré l’opération. S’il perd la connexion, il le dit, et termine l’opération à son retour.

page-crew-at-the-door = À la caisse
    .text =
        1. Saisissez le numéro du carnet. Pour deux ou plus, appuyez sur __Un de plus__. Pour les cartons du stock, saisissez ou scannez leurs numéros.
        2. Appuyez sur __Vendre__, et encaissez la somme affichée.

        Pour quelqu’un qui a payé d’avance, saisissez son nom sous __Chercher un acheteur__, et remettez-lui les carnets indiqués. __Rembourser__ est à côté de chaque vente.

        Deux caisses ne peuvent pas vendre le même carnet ni le même carton. __Votre caisse__ indique ce que cette caisse doit contenir, et __Recette__ les liste toutes. Un remboursement sort de la caisse
        qui le verse. Défaire, au pupitre, n’annule jamais la vente d’un bénévole : remboursez-la plutôt.

page-crew-checking-a-claim = Vérifier une annonce
    .text =
        1. Saisissez le numéro du carnet ou du carton, ou appuyez sur __Scanner__.
        2. Comparez le carton du téléphone avec le papier.
        3. Appuyez sur __Envoyer au pupitre__. L’animateur appuie sur __Accepter__.

        __Afficher sur le grand écran__ montre le carton à la salle. Pour que le vérificateur puisse l’accepter sur place, l’animateur coche __Un vérificateur peut accepter une annonce__.

page-crew-calling-from-anywhere = Tirer de n’importe où
    .text =
        La télécommande a __Tirer__, __Tirage auto__, __Répéter__ et __Défaire__, qui ne défait que son propre dernier changement. La voix vient toujours du pupitre.
        Avec un boulier, elle a un pavé numérique. Quand un lot est gagné, le gros bouton passe à la manche ou à la partie suivante.

page-crew-a-spare = Un appareil de secours
    .text =
        1. Ajoutez un appareil de __Secours__, et ouvrez son lien sur un deuxième ordinateur, une tablette ou un téléphone. Il recevra tout votre dossier : choisissez un appareil de confiance.
        2. Attendez qu’il indique que sa copie est à jour, et laissez cette page ouverte.
        3. Si votre appareil tombe en panne, appuyez sur __Prendre la main__ sur l’appareil de secours, et continuez.

        Les téléphones des joueurs, le téléviseur et les bénévoles suivent tout seuls. Une deuxième fenêtre de l’appareil en panne ne suit pas : utilisez donc un [lien TV](live.md#who-gets-in).
        L’appareil de secours a vos images, mais pas vos fichiers de son.

        | Ce qui arrive | Ce que vous voyez |
        |---|---|
        | L’appareil de secours a manqué les dernières boules | Il dit lesquelles, et qui avait gagné. Appuyez sur __Ajouter ce qui manque__. |
        | Il a manqué une vente à une caisse | Le téléphone de la caisse la renvoie, et un message vous le dit. |
        | Il a manqué autre chose, comme une vente au pupitre | Il dit combien de changements manquent. |
        | L’ancien appareil se rallume | Il s’arrête, et garde ce qu’il avait dans __Dossier__, sous __Anciens dossiers__. |

        Si l’ordinateur en panne servait aussi Bingo Hall sur le Wi-Fi de la salle, l’appareil de secours a toujours la partie, et vous continuez à voix haute.

page-crew-with-no-second-device = Sans deuxième appareil
    .text =
        Après une impression, une vente ou la remise d’un lot, le bas de la page propose une copie.

        | Le bouton dit | Ce qu’il fait |
        |---|---|
        | __Garder une copie__ | Vous choisissez un fichier, de préférence sur une clé USB ou dans un répertoire sauvegardé. Il est ensuite tenu à jour. Après un rechargement, votre navigateur peut demander d’appuyer sur __La tenir à jour__. |
        | __Télécharger une copie__ | Il enregistre le dossier tel qu’il est, et réapparaît après la vente ou le lot suivant. |

        Pour continuer à partir d’une copie, allez dans __Dossier__ sur n’importe quel appareil, appuyez sur __Restaurer un fichier__, et ouvrez la salle en ligne. Les téléphones suivent. S’ils en ont vu plus que le fichier n’en contient,
        un message vous le dit, et vous pouvez l’ajouter. Tant que vous n’avez pas choisi, ils gardent ce qu’ils avaient.

        Quiconque a une copie peut animer votre salle : pour le trésorier, utilisez plutôt __Enregistrer un fichier__.
