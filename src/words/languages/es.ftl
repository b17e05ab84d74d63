# Spanish. Written by a model, and not yet reviewed. en.ftl explains each part.
# The host's words were set beside excerpts of http://www.mejorbingoonline.com/reglas-del-bingo/

money = { $currency ->
        [euro] { $amount } €
       *[other] { $sign }{ $amount }
    }
money-named = { $amount } { $sign }

card = Cartón
card-named = Cartón { $card }
card-number = N.º { $card }
book-number = Talonario { $book }
ticket-number = Papeleta { $ticket }
imported = Importado
cell-free = libre
cell-blank = en blanco
cell-marked = marcado
cell-winning = ganador
cell-needed = falta
colour-blue = Azul
colour-orange = Naranja
colour-green = Verde
colour-yellow = Amarillo
colour-pink = Rosa
colour-grey = Gris
colour-red = Rojo
colour-purple = Morado
colour-brown = Marrón
colour-teal = Turquesa
colour-lime = Lima
colour-navy = Marino
colour-silver = Plata
sheet-colour = Color: { $colour }

eyes-down = ¡Atentos!
mark-your-own = Marca tu propio cartón
who-is-nearest = Quién está más cerca
squares-to-go = { $count ->
        [0] Completo
       *[other] A { $count }
    }
still-standing = En pie: { $count }
stay-standing = Sigue en pie
sit-down = Siéntate
you-are-last = ¡Eres el último en pie!
you-are-among-last = ¡Estás entre los últimos en pie!
no-ball = Aún no hay bola
no-calls = Aún no hay bolas
call-count = { $call }.ª bola
by-hand = Anotada a mano
listen = Escuchen…
current-ball = La bola actual
recent-calls = Últimas bolas, la más reciente primero
called-so-far = Ya cantados, el más reciente primero
board = Tablero
ball-called = cantado
ball-wild = comodín
ball-skipped = omitido

game = Partida { $number }
game-named = Partida { $number }: { $name }
next-game = Próxima partida
next-named = A continuación: { $name }
what-wins = Qué gana
picture-of-pattern = Figura: { $pattern }
stage-count = Fase { $stage } de { $stages }
prizes = Premios
prize = Premio: { $prize }
prize-then = Después: { $prize }
gift-donor = Donado por { $donor }
gift-value = Valorado en { $value }
prize-won = Ganado
prize-share = { $percent } % de las ventas de la partida
prize-share-known = { $sum } ({ $percent } % de las ventas)
jackpot = Bote de { $prize } en { $calls ->
        [one] { $calls } bola
       *[other] { $calls } bolas
    } o menos
jackpot-or-else = { $jackpot }; si no, { $prize }
jackpot-left = ({ $calls ->
        [one] queda { $calls } bola
       *[other] quedan { $calls } bolas
    })
jackpot-later = { $pattern }: { $jackpot }
jackpot-won = El bote tiene ganador
jackpot-gone = El bote ya no está en juego
jackpot-claimable = Bote solo si se completó en la { $call }.ª bola o antes
only-cards = Solo los cartones { $cards }
wild-digit-to-come = Comodín: la primera bola libera todos los que terminan igual
wild-parity-to-come = Comodín: la primera bola libera todos los pares o todos los impares
wild-digit = Comodín: todos los números que terminan en { $digit }
wild-odd = Comodín: todos los impares
wild-even = Comodín: todos los pares

banner-bingo = B I N G O
banner-jackpot = B O T E
bingo = ¡Bingo!
shout-own-word = ¡{ $pattern }!
shout-usual = { $balls ->
        [90] ¡{ $pattern }!
       *[other] ¡Bingo!
    }
winners = Los ganadores
winners-named = ¡Bingo! { $names }
winners-and-more = ¡Bingo! { $names } y { $count } más
more-winners = y { $count } más
winner-of = { $pattern }: { $winner }
winner-held = { $name } ({ $card })
winner-card = cartón { $card }
winner-book = talonario { $book }
winner-paper = cartón de papel
gets-counted = contado con su otro cartón
gets-shared = { $prize } (compartido)
gets-lost = perdió el sorteo
checked-card = El cartón que se comprueba
verdict-win = Es correcto
verdict-late = Demasiado tarde
verdict-no-win = No gana
verdict-not-in-play = No está en juego
verdict-gone = El premio ya se entregó
told-win = Gana en la { $call }.ª bola ({ $pattern }): { $balls }
told-kept = Ganó en la { $call }.ª bola ({ $pattern }). Fue a tiempo, así que conserva el premio.
told-beaten = Se completó en la { $call }.ª bola ({ $pattern }), pero el premio ya se había entregado.
told-late = Llega tarde. Se completó en la { $call }.ª bola ({ $pattern }), y hay que cantar con la última bola.
told-came-late = Llega tarde. Se completó ({ $pattern }) antes de entrar en juego.
told-house = Ya ha ganado ({ $pattern }). Este premio es para otro cartón.
told-one-prize = Su jugador ya tiene un premio en esta partida. Este es para otra persona.
told-spent-row = Esa fila ganó el premio anterior. Este necesita otra fila.
told-gone = Tiene { $pattern }, pero el premio ya se había dado.
told-marked = Según las marcas de su jugador, tiene { $pattern }: { $balls }
told-unmarked = Su jugador no ha cantado con ninguna marca.
told-last-standing = Es el último en pie, en la bola { $call }.
told-not-last = Aún no gana. No es el único en pie.
told-sat-down = No gana. Quedó fuera con { $ball }.
told-after-answer = El resultado llega con la respuesta.
told-out = No juega en esta partida, así que no puede ganar.
told-short = { $pattern }: no gana. { $count ->
        [one] Le falta { $count }
       *[other] Le faltan { $count }
    }: { $balls }
told-short-of-any = { $pattern }: no gana. { $count ->
        [one] Le falta { $count }
       *[other] Le faltan { $count }
    }.

audience-title = Pantalla de la sala
audience-waiting = Esperando a la mesa. Ábrela en este navegador.
full-screen = Haz clic o pulsa F para pantalla completa
giant-ball = Bola grande
who-has-joined = Quién ha entrado
how-to-join = Cómo unirse
scan-to-play = Escanea para jugar
room-qr = Código QR de la sala
type-code = o escribe { $code } en { $page }
join-with = Únete con { $code }
welcome = Bienvenidos
welcome-to = Bienvenidos a { $name }
thanks-to = Con el apoyo de
sponsor = Un patrocinador
break = Descanso
break-left = Descanso: { $time }
break-countdown = Seguimos en { $time }
take-seats = Tomen asiento, por favor
raised = Recaudado hasta ahora: { $sum }
raffle = La rifa
leaders = Quién ha ganado más
no-leaders = Aún no ha ganado nadie
raffle-for = La rifa de { $prize }
draw-for = El sorteo de { $prize }
drawn = { $draw }: { $ticket }

language = Idioma
your-cards = Tus cartones
cards-unopened = No se pueden abrir estos cartones
link-foreign = Este enlace no es de cartones de bingo.
link-cut = Este enlace está incompleto. Cópialo entero o pide que te lo envíen de nuevo.
link-damaged = Este enlace está dañado. Pide que te lo envíen de nuevo.
link-newer = Este enlace es de una versión más nueva de Bingo Hall. Recarga la página con conexión y vuelve a intentarlo.
playing-for = Se juega a
clear = Borrar
undo-clear = Deshacer
new-game-hint = ¿Nueva partida? Comprueba que esta es su figura.
daubs-unkept = Este navegador no guarda nada: al recargar se borrarán tus marcas.
tap-number = Toca un número para marcarlo, y otra vez para desmarcarlo.
tap-square = Toca una casilla para marcarla, y otra vez para desmarcarla.
tap-when = Toca una casilla cuando ocurra, y otra vez para desmarcarla.
tap-for-name = Busca a alguien que encaje en una casilla, tócala y escribe su nombre.
name-save = Marcar
name-wipe = Borrar
shout-own = Tienes { $pattern }. ¡Díselo a todos!
shout-if = Si se juega a «{ $pattern }», cántalo y di { $count ->
        [one] el cartón { $cards }
       *[other] los cartones { $cards }
    }

join-title = Únete a una partida de bingo
opening = Abriendo…
code = Código
code-form = Un código tiene doce letras y cifras, como { $example }.
link-unread = Este enlace está incompleto o dañado. Pídelo de nuevo o escribe el código de la sala.
more = Más
is-television = Esto es un televisor: mostrar el tablero
relay = Servidor, si te dieron uno
find-room = Buscar la sala
room-unopened = No se puede abrir la sala
no-relay = Este sitio no tiene servidor propio o no responde. Espera, o abre el enlace completo que te enviaron.
not-loaded = No han llegado los archivos de la sala. Revisa la conexión.
no-answer = Aún no responde ninguna sala. Comprueba que esté abierta y que el código sea correcto.
type-again = Escribir el código de nuevo
room-closed = La sala está cerrada
room-moved = Esta sala tiene un enlace nuevo. Pídelo a la mesa.
room-may-open = Si se vuelve a abrir, esta página continuará.
up-to-date = Al día
looking = Buscando la sala…
not-connected = Sin conexión: el servidor no responde
stale-offline = Desactualizado: sin conexión
stale-waiting = Desactualizado: esperando a la mesa
name = Nombre
join = Entrar
asking = Preguntando a la mesa…
name-unfit = Un nombre es una línea de 1 a { $most } caracteres.
name-taken = «{ $name }» ya está aquí. Añade la inicial de tu apellido o, si eres tú, pide tu propio enlace.
admitted-soon = Hola, { $name }. Enseguida te dejarán entrar.
not-admitted = La mesa no te ha dejado entrar.
finding-cards = Buscando tus cartones…
removed = La mesa te ha sacado de la partida.
may-return = Puedes pedir volver.
door-closed = Ya no se admiten más jugadores.
room-full = La sala está llena.
queue-full = Hay demasiada gente esperando. Inténtalo en un minuto.
pass-stale = Este enlace es de un jugador que ya no está. Pide otro a la mesa.
pass-used = Este enlace se ha usado en { $count } teléfonos, que es el máximo.
seat-unkept = Este navegador no guarda nada: al recargar perderás tu sitio.
no-cards = Aún no tienes cartones para esta partida. Aparecerán aquí.
more-cards = Tienes { $count ->
        [one] { $count } cartón
       *[other] { $count } cartones
    } más de los que muestra el teléfono. Pide a la mesa que lo compruebe.
not-in-game = No juega en esta partida
daub-for-me = Marcar por mí
all-calls = Las { $count } bolas
some-calls = { $shown } de las { $count } bolas
shout-sending = Enviando tu aviso…
shout-stuck = Tu aviso aún no ha llegado. ¡Cántalo en voz alta!
shout-waiting = La mesa ha recibido tu aviso.
shout-has = El cartón { $card } tiene { $pattern }.
you-won = ¡Has ganado, { $name }!
shout-wins = El cartón { $card } gana { $pattern }.
shout-wins-prize = El cartón { $card } gana { $pattern }: { $prize }.
shout-shares = El cartón { $card } comparte { $pattern }.
shout-shares-prize = El cartón { $card } comparte { $pattern }: { $prize }.
shout-judged = Cartón { $card }. { $verdict }
shout-given = El cartón { $card } está completo, pero el premio ya se entregó.
shout-tied = Empató en la { $call }.ª bola, pero llegó después del premio y de la bola siguiente. La mesa puede deshacerlo y comprobarlo.
shout-no-card = No hay ningún cartón que comprobar.
shout-no-win = Todavía no gana.
shout-short = Aún no ganas. Casillas que faltan: { $count }.
shout-refused = El anfitrión no ha aceptado tu bingo. Revisa tus casillas.
name-counts-once = { $name } está en más de una casilla y solo cuenta una vez.
game-ended = Esa partida ha terminado.

paper-free = LIBRE
paper-bingo = Bingo
paper-game = Bingo de { $balls } bolas
paper-deck = { $balls } bolas
paper-card = Cartón de { $balls } bolas
paper-ticket = Cartón de { $balls } bolas
paper-imported-card = Cartón importado de { $balls } bolas
paper-imported-ticket = Cartón importado de { $balls } bolas
paper-grid = Cartón de { $size }×{ $size }
paper-leaf = { $sheet } de { $sheets }
paper-page = { $subject }, página { $page } de { $pages }
paper-prize = { $pattern }: { $prize }
programme = Programa
programme-continued = { $name } (continuación)
programme-first = Primero
programme-then = Después
programme-first-open = Estos { $count } premios se juegan a la vez, y cada uno se gana por separado
programme-then-open = Después se juegan estos { $count } a la vez, y cada uno se gana por separado
ways-any-numbers = { $count } números cualesquiera, como estos
ways-any-of-row = { $count } números de una misma fila
ways-places = Estos números, contados en cada fila de cinco
ways-standing = Siéntate con tu primer número. Gana el último en pie.
ways-one = Todas las casillas marcadas
ways-all = Cualquiera de estas { $count } formas
ways-some = Cualquiera de { $count } formas, como estas

spoken-correction = Corrección
spoken-call = { $lead }, { $ball }
spoken-playing-for = Jugamos a: { $patterns }
spoken-letter = { $letter ->
        [B] Be
        [N] Ene
        [G] Ge
       *[other] { $letter }
    }
spoken-nickname = { "" }

pattern-one-line = Línea
pattern-two-lines = Dos líneas
pattern-full-house = { $balls ->
        [90] Bingo
       *[other] Cartón lleno
    }
pattern-early-five = Cinco primeros
pattern-top-line = Línea superior
pattern-middle-line = Línea central
pattern-bottom-line = Línea inferior
pattern-four-corners = Cuatro esquinas
pattern-star = Estrella
pattern-two-in-a-row = Dos en una fila
pattern-three-in-a-row = Tres en una fila
pattern-four-in-a-row = Cuatro en una fila
pattern-any-line = Línea
pattern-line-or-four-corners = Línea o cuatro esquinas
pattern-three-lines = Tres líneas
pattern-hardway-line = Línea sin la casilla libre
pattern-two-hardway-lines = Dos líneas sin la casilla libre
pattern-any-row = Una fila
pattern-any-column = Una columna
pattern-either-diagonal = Una diagonal
pattern-top-and-bottom = Arriba y abajo
pattern-layer-cake = Pastel de capas
pattern-b-and-o = B y O
pattern-g-and-o = G y O
pattern-i-n-and-g = I, N y G
pattern-railroad-tracks = Vías de tren
pattern-coverall = Cartón lleno
pattern-all-but-one-number = Todos menos uno
pattern-checkerboard = Damero
pattern-inside-corners = Esquinas interiores
pattern-large-frame = Marco grande
pattern-small-frame = Marco pequeño
pattern-broken-frame = Marco roto
pattern-brackets = Escuadras
pattern-two-brackets = Dos escuadras
pattern-diamond = Rombo
pattern-filled-diamond = Rombo lleno
pattern-small-diamond = Rombo pequeño
pattern-postage-stamp = Sello
pattern-any-two-stamps = Dos sellos
pattern-opposite-stamps = Sellos opuestos
pattern-four-stamps = Cuatro sellos
pattern-stamp-and-four-corners = Sello y cuatro esquinas
pattern-stamp-and-diagonal = Sello y diagonal
pattern-four-pack-anywhere = Bloque de cuatro, donde sea
pattern-six-pack-anywhere = Bloque de seis, donde sea
pattern-two-six-packs = Dos bloques de seis
pattern-eight-pack-anywhere = Bloque de ocho, donde sea
pattern-nine-pack-anywhere = Bloque de nueve, donde sea
pattern-six-pack-as-shown = Bloque de seis, como se ve
pattern-eight-pack-as-shown = Bloque de ocho, como se ve
pattern-nine-pack-as-shown = Bloque de nueve, como se ve
pattern-crazy-kite = Cometa loca
pattern-crazy-arrow = Flecha loca
pattern-crazy-arrowhead = Punta de flecha loca
pattern-crazy-l = L loca
pattern-crazy-t = T loca
pattern-crazy-pyramid = Pirámide loca
pattern-letter = Letra { $letter }
pattern-number = Número { $digit }
pattern-lucky-7 = 7 de la suerte
pattern-plus = Signo más
pattern-add-and-subtract = Suma y resta
pattern-cent-sign = Signo de centavo
pattern-number-sign = Almohadilla
pattern-percent-sign = Tanto por ciento
pattern-checkmark = Marca de visto
pattern-double-x = Doble X
pattern-double-chevron = Doble galón
pattern-airplane = Avión
pattern-anchor = Ancla
pattern-arrowhead = Punta de flecha
pattern-bow-tie = Pajarita
pattern-candlestick = Candelabro
pattern-champagne-glass = Copa de champán
pattern-clover = Trébol
pattern-cross = Cruz
pattern-dog-bone = Hueso
pattern-field-goal = Portería
pattern-flag = Bandera
pattern-heart = Corazón
pattern-hourglass = Reloj de arena
pattern-ladder = Escalera de mano
pattern-love-letter = Carta de amor
pattern-picnic-table = Mesa de pícnic
pattern-pyramid = Pirámide
pattern-smile = Sonrisa
pattern-sputnik = Sputnik
pattern-staircase = Escalera
pattern-starburst = Estrella
pattern-top-hat = Sombrero de copa
pattern-tree = Árbol
pattern-triangle = Triángulo
pattern-turtle = Tortuga
pattern-umbrella = Paraguas
pattern-two-rows = Dos filas
pattern-three-rows = Tres filas
pattern-centre-four = Cuatro del centro
later-house = { $name ->
        [tombola] { $place ->
                [2] Tombolino
               *[other] { $pattern }, premio { $place }
            }
       *[other] { $place ->
                [2] { $pattern }, segundo premio
                [3] { $pattern }, tercer premio
               *[other] { $pattern }, { $place }.º premio
            }
    }
pattern-last-standing = El último en pie
pattern-quine = Quine
pattern-double-quine = Double quine
pattern-carton-plein = Carton plein
pattern-ambo = Ambo
pattern-terno = Terno
pattern-quaterna = Quaterna
pattern-cinquina = Cinquina
pattern-tombola = Tombola
group-your-own = De la casa
group-lines = Líneas
group-whole-card = Cartón entero
group-tambola = Tambola
group-part-of-a-row = Parte de una fila
group-loto = Loto
group-tombola = Tómbola italiana
group-corners-and-frames = Esquinas y marcos
group-stamps-and-blocks = Sellos y bloques
group-crazy = Locas
group-letters = Letras
group-numerals-and-signs = Cifras y signos
group-pictures = Dibujos
group-shapes = Formas
group-stand-up = De pie

### The host

could-not-start = Bingo Hall no ha podido abrirse. Revisa la conexión y recarga la página. ({ $why })

helper-title = Ayudante
helper-no = No
deed-on-its-way = Preguntando a la mesa…
deed-is-stuck = Aún no está hecho. Se hará cuando haya conexión con la mesa.
nothing-can-be-done = Aquí no se puede hacer nada sin conexión con la mesa. Acércate al wifi o pregunta al anfitrión.
earlier-sale-lost = La mesa ha perdido una de tus ventas o reembolsos anteriores. Avisa al anfitrión.

door-cash = Tu caja
door-books = Talonarios
door-one-more = Uno más
door-price = { $price } cada uno.
door-next = Si no pones número, se vende el talonario { $book }.
door-has-no-books = El anfitrión aún no tiene talonarios ni cartones que vender.
door-find = Buscar comprador o talonario
door-found = Resultados
door-found-nobody = Nadie tiene ese nombre ni ese talonario.
door-own-sales = Tus ventas
door-sold-nothing = Lo que vendas aparecerá aquí.
door-has-no-book = no ha comprado nada
door-choose = Elegir
door-sell-to = Elegir a { $name }
door-refund-question = ¿Devolver { $paid }?
door-refund-yes = Sí, reembolsar

checker-card = Número de cartón
checker-book = Número de talonario
checker-scan = Escanear
checker-waits = Cuando alguien cante, escribe el número de su cartón.
checker-waits-for-book = Cuando alguien cante, escribe el número de su talonario.
checker-asking = Pidiendo el resultado a la mesa…
checker-send = Enviar a la mesa
checker-sent = Enviado a la mesa
checker-accepted = Se ha aceptado.
checker-paid = Se ha aceptado y se lleva { $gets }.

remote-undo = Deshacer
remote-pause = Pausa
remote-reveal = Mostrar la respuesta
remote-has-cage = Tengo mi propio bombo
remote-end-game = ¿Ya han cantado todos?
remote-end-game-yes = Sí, terminar la partida
remote-claims = { $count ->
        [one] Hay una jugada válida esperando en la mesa.
       *[other] Hay { $count } jugadas válidas esperando en la mesa.
    }

alone-rivals = Los jugadores de la aplicación
alone-rival = Robot { $number }
alone-won = ¡Has ganado en la { $call }.ª bola!
alone-lost = El robot { $number } cantó primero.
alone-again = Jugar otra vez
alone-go-on = Seguir

paused-for-cage = las bolas salen de tu propio bombo

paused-for-another-tab = otra pestaña tomó el control
paused-for-a-question = había una pregunta abierta
paused-for-no-ball = no se pudo sacar ninguna bola
paused-for-reload = se recargó la página
paused-for-not-saving = no se pudo guardar la partida

shout-is-waiting = Hay un aviso de bingo esperando
go-on-without-shout = Seguir sin atenderlo
game-is-won = La partida { $game } ya tiene ganador
won-last-of-programme = Era la última del programa.
check-claims-before-new-game = Una nueva partida borra el tablero, así que comprueba antes las demás jugadas.
other-cards-unaccepted = { $count ->
        [one] Hay otro cartón completo sin jugada aceptada.
       *[other] Hay otros { $count } cartones completos sin jugada aceptada.
    }
see-evenings-report = Ver el informe
draw-another-ball = Sacar otra bola
call-in-this-game = Cantar en esta partida
call-in-next-game = Cantar en la siguiente
next-stage-won-already = La fase siguiente ya está ganada, así que no se cantó nada más.
end-game-question = ¿Terminar esta partida?
undo-brings-game-back = Podrás recuperarla con Deshacer.
end-game-yes = Terminar la partida
leave-stage-question = ¿Dejar esta fase?
undo-brings-stage-back = Podrás recuperar esta fase con Deshacer.
leave-stage-yes = Dejar la fase
afresh-question = ¿Empezar de cero con { $game }?
afresh-keeps-the-rest = Empezarás sin jugadores, cartones ni partidas. Lo que tienes ahora se conserva: puedes recuperarlo en la pantalla Cuaderno, en Cuadernos anteriores.
afresh-yes = Empezar de cero

sound-file-missing = El audio no sonó: su archivo no está en este navegador.
sound-file-unplayable = El audio no sonó: este navegador no puede reproducir su archivo.
sound-held-back = El audio no sonó. Pulsa Oír otra vez.

place-start = Inicio
place-call = Cantar
place-room = Una pantalla
place-players = Jugadores y cartones
place-players-short = Jugadores
place-evening = Sesión
place-odds = Cálculos
place-hall = Cuaderno
tab-in-play = En juego
tab-import = Importar
tab-print = Imprimir
tab-door = Taquilla
tab-phones = Teléfonos
tab-games = Partidas
place-spare = Respaldo
tab-crew = Equipo
tab-show = Descanso y rifa
tab-takings = Cuentas
tab-room-odds = Una sala
tab-one-card = Un cartón
next-step = Siguiente
watch-the-game = Ver la partida
start-calling = Empezar a cantar
evening-date = Fecha de la sesión
undo = Deshacer
redo = Rehacer
undo-left-hall = Saliste de { $title }

cancel = Cancelar
save = Guardar
done = Listo
close = Cerrar
none-chosen = Ninguno
rename = Cambiar nombre
remove = Quitar
choose-a-file = Elegir un archivo
download-csv = Descargar CSV
save-a-file = Guardar un archivo
try-again = Reintentar
card-count = { $count ->
        [one] 1 cartón
       *[other] { $count } cartones
    }
player-count = { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }

what-would-change = Esto es lo que cambiaría. { $changes } Podrás volver atrás con Deshacer.
change-setting-question = ¿Cambiarlo ahora?
change-setting-yes = Cambiarlo ahora
how-a-win-is-found = ¿Cómo se sabe quién gana?
win-found-by-computer = La aplicación lo detecta
win-found-by-shout = Los jugadores cantan bingo

copied-to-clipboard = Has copiado { $what }.
copy-by-hand = Copiar
copy-this-text = Copia este texto

download-the-log = Descargar el registro
folded-replies = { $count ->
        [one] Las respuestas a 1 línea más
       *[other] Las respuestas a { $count } líneas más
    }
folded-replies-refused = { $count ->
        [one] Las respuestas a 1 línea más, con algún rechazo
       *[other] Las respuestas a { $count } líneas más, con algún rechazo
    }
waiting-behind-work = { $count } en espera. { $work }

import-sheet = Hoja
import-choose-sheet = Elige una
import-headings-row = Encabezados en la fila
import-cards-a-row = { $count } por fila
import-cards-a-player = { $count } por jugador
import-guess-afresh = Volver a detectar
import-is-remembered = Se lee como elegiste para un archivo anterior con estos encabezados.
import-the-file = El archivo
import-row = Fila
import-column = Columna { $column }
import-use-row = Usar la fila { $row }
import-row-fault = Error
import-show-more-rows = Ver { $count ->
        [one] 1 fila más
       *[other] { $count } filas más
    }
import-rows-beyond = Tiene { $count ->
        [one] 1 fila más, que se lee
       *[other] { $count } filas más, que se leen
    } de la misma forma.

column-as-found = Lo detectado
column-is-name = Nombre completo
column-is-first-name = Nombre
column-is-last-name = Apellido
column-is-count = Cantidad
column-is-card-numbers = Números de cartón
column-is-serial = N.º de serie
column-is-status = Estado
column-is-email = Correo
column-is-square = Casilla de un cartón
column-is-text = Texto
column-is-clue = Pista
column-is-second-line = Segunda línea
column-is-picture = Imagen
column-is-sound = Audio o enlace
column-is-start = Inicio
column-is-length = Duración
column-is-unused = No se usa

language-of-this-page = Idioma de esta página
language-not-here = No se pudo descargar el idioma { $language }. Inténtalo de nuevo cuando tengas conexión.

add-a-helper = Añadir un ayudante
helpers-explained = Elige una tarea y pide al voluntario que escanee el código QR con su teléfono. No tiene que instalar nada.
helpers-need-connection = Los teléfonos de los ayudantes necesitan una forma de conectarse a este dispositivo.
role-door = Taquilla
role-door-about = Vende y reembolsa talonarios, y lleva su propia caja
role-checker = Revisor
role-checker-about = Se acerca al ganador y comprueba su cartón
role-caller = Control remoto
role-caller-about = Saca las bolas desde cualquier punto de la sala
role-spare = Respaldo
role-spare-about = Guarda una copia al día y puede seguir si este dispositivo falla
your-crew = Tu equipo
crew-is-empty = Tus ayudantes aparecerán aquí.
crew-waits-for-room = Tus ayudantes no pueden conectarse mientras la sala en vivo esté cerrada.
helper-scans-this = Pide a tu ayudante que escanee esto con la cámara de su teléfono. Sirve para un solo teléfono.
open-on-spare = Escanea o abre esto en otro portátil, tableta o teléfono. Recibirá todo tu cuaderno, así que elige uno de confianza.
helpers-qr = Código QR de { $badge }
helpers-link = O envía este enlace
copied-helpers-link = el enlace de { $badge }
helper-has-come = { $badge } se ha conectado
link-not-opened = Aún sin escanear
helper-is-away = Sin conexión
spare-has-everything = Al día
spare-is-copying = Copiando…
doors-cash = Ha cobrado { $cash }
show-helpers-link = Mostrar el código QR de { $badge }
remove-helper = Quitar a { $badge }
ask-remove-helper = ¿Quitar a { $badge }?
removed-helper-needs-link = Todo lo que ha hecho se conserva. Para volver a ayudar necesitará un código QR nuevo.
checker-may-accept = Un revisor puede aceptar una jugada sin esperar a la mesa
helpers-on-desk = { $away ->
        [0] { $count ->
            [one] 1 ayudante
           *[other] { $count } ayudantes
        }
        [one] 1 ayudante sin conexión
       *[other] { $away } ayudantes sin conexión
    }

this-is-a-spare = Este dispositivo es un respaldo
spare-explained = Deja esta página abierta. Si falla el dispositivo del anfitrión, pulsa el botón y sigue desde la última bola.
take-over-hall = Tomar el control
copy-is-up-to-date = Su copia está al día.
copy-is-coming = Copiando el cuaderno…
copy-stands-at = No hay conexión con la mesa. Esta copia tiene la partida tal como estaba el { $time }.
copy-not-stored = Este navegador no está guardando la copia ({ $why }). Usa otro dispositivo como respaldo.
desk-is-running = El dispositivo del anfitrión sigue funcionando
desk-would-stop = Si tomas el control, se detendrá y la partida seguirá aquí.
take-over-even-so = Tomar el control igualmente
stop-spare = Dejar de ser respaldo
stop-spare-question = ¿Dejar de ser respaldo?
stop-spare-warning = Se eliminará la copia que hay en este dispositivo. La del anfitrión no se toca.
no-spare-here = Este dispositivo no es un respaldo. Para que lo sea, el anfitrión debe ir a Sesión y luego a Equipo.
spare-was-removed = El anfitrión ha quitado este respaldo, y su copia se ha eliminado.
old-copy-title = La copia anterior del respaldo
old-copy-kept = La mesa tiene ahora partidas distintas de las que copió este respaldo. La copia anterior se conserva en Cuaderno, en Cuadernos anteriores.
banner-spare = Este dispositivo es el respaldo del cuaderno de otra persona.
banner-see-spare = Ver su copia

add-what-is-missing = Añadir lo que falta
carry-on-without = Seguir sin añadirlo
news-is-read = Ya lo he leído
helpers-need-the-web = Para usar los teléfonos de los ayudantes, Bingo Hall debe estar en internet o en el wifi del local.

your-decks = Tus barajas
make-a-deck = Crear una baraja
deck-is-in-use = En uso
deck-edit = Editar
decks-are-for = Juega al bingo con palabras, imágenes o canciones.
deck-edit-named = Editar { $name }
deck-open = Abrir una baraja
deck-play = Jugar
deck-play-named = Jugar con { $name }
deck-share = Compartir
deck-share-named = Compartir { $name }
deck-link = Quien abra este enlace tendrá la baraja en su propio editor
deck-copy-link = Copiar el enlace
deck-link-copied = el enlace
deck-save-file = Guardar como archivo
deck-remove-named = Quitar { $name }

edit-a-deck = Editar una baraja
deck-was-sent = Te han enviado una baraja
to-your-decks = Editar o compartir una baraja tuya
deck-remove-link = Quitar el enlace
my-deck = Mi baraja
my-deck-numbered = Mi baraja { $number }
deck-add-files = Añadir archivos
deck-add-folder = Añadir una carpeta
deck-or-drop = O arrastra aquí una lista, imágenes o canciones.
deck-edit-as = Editar como
deck-as-list = Lista
deck-as-items = Imágenes y audios
deck-as-table = Columnas
deck-item-count = { $count ->
        [one] 1 elemento
       *[other] { $count } elementos
    }
deck-start-again = Volver a empezar
deck-bring-back = Recuperar la última lista
deck-how-to-list = Escribe un elemento en cada línea. Para cantar una pista en su lugar, añade | y después la pista.
deck-list-example =
    gato
    perro
    56 | 7 x 8
    …
deck-grid = { $size }x{ $size }
deck-grid-free = { $size }x{ $size }, centro libre
deck-headings = Encabezados de columna
deck-headings-hint = { $size ->
        [3] SOL, o ninguno
        [4] HOLA, o ninguno
       *[5] BINGO, o ninguno
    }
deck-wordless = Imágenes sin sus palabras
deck-songs = Son canciones que pondré yo
deck-keep = Conservar esta baraja aunque empiece de cero
deck-not-kept = Ya puedes jugar con { $name }, pero este navegador no pudo conservarla para cuando empieces de cero ({ $why }).
deck-summary-and-fate = { $summary }. { $fate }
deck-is-empty = Escribe una lista o elige archivos.
deck-show-fault = Ver dónde
deck-tidy = Quitar líneas vacías y repetidas
deck-saving = Guardando…
deck-save-and-play = Guardar y jugar

deck-unreadable = No se pudo leer: { $why }
deck-item-fault = Elemento { $number }: { $why }
deck-correct-first = No se hizo nada. Corrige primero el error que aparece abajo.
deck-typed-list = La lista
deck-pasted-is-saved = Esto es una baraja guardada. Abre su archivo con Añadir archivos.
deck-adding-file = Añadiendo el archivo { $number } de { $count }…
deck-reading = Leyendo…
deck-nothing-added = { $why } No se añadió nada.
deck-skip-files = { $count ->
        [one] Seguir sin ese archivo
       *[other] Seguir sin esos archivos
    }
deck-songs-not-chosen = { $count ->
        [one] Falta el archivo de una canción. Añádelo o pon tú la canción.
       *[other] Faltan los archivos de { $count } canciones. Añádelos o pon tú las canciones.
    }
deck-file-is-empty = { $file } no tiene elementos.
deck-open-without = Abrir sin lo que falta

deck-items = Elementos
pages-of-deck-items = elementos
deck-add-item = Añadir un elemento
deck-clue = Pista
deck-item = Elemento { $number }
deck-clue-of = Pista del elemento { $number }
deck-subtitle-of = Segunda línea del elemento { $number }
deck-remove-item = Quitar el elemento { $number }
deck-change-picture = Cambiar la imagen { $number }
deck-add-media = { $kind ->
        [sound] Añadir audio
       *[picture] Añadir imagen
    }
deck-add-media-to = { $kind ->
        [sound] Añadir audio al elemento { $number }
       *[picture] Añadir imagen al elemento { $number }
    }
deck-remove-media = { $kind ->
        [sound] Quitar audio
       *[picture] Quitar imagen
    }
deck-remove-media-of = { $kind ->
        [sound] Quitar audio { $number }
       *[picture] Quitar imagen { $number }
    }
clip-start = Inicio
clip-start-of = Inicio del audio { $number }
clip-length = Duración
clip-length-of = Duración del audio { $number }
clip-try = Probar
clip-try-numbered = Probar el audio { $number }
clip-stop = Parar
clip-stop-numbered = Parar el audio { $number }
clip-is-missing = Falta el audio de «{ $item }».
clip-cannot-play = Este navegador no puede reproducir el audio de «{ $item }».

deck-sample = Cartón de muestra y probabilidades
deck-type-cards = Escribe cuántos cartones hay en la sala.
deck-odds-to-come = Calculando las probabilidades…
deck-line-takes = Alguien hace línea tras unas { $calls }. Hay empate en el { $share } de las partidas.
deck-mean-calls = { $mean } bolas

deck-starters = O empieza con una de las nuestras
decks-kept = Guardadas en este navegador
deck-forget-named = Olvidar { $name }
deck-forget = Olvidar para siempre
deck-do-not-forget = Conservar
ready-decks = Barajas ya hechas
ready-credit = Las imágenes son los Fluent Emoji de Microsoft, con licencia MIT.

calling = Cantar
draw-starts = ¿Tienes prisa? Pulsa Sacar para la primera bola.
no-caller = Sin locutor
no-caller-explained = Cada uno marca su cartón. Si alguien canta bingo, aparece aquí con sus casillas.
send-the-link = Enviar el enlace

claims-and-balls = Jugadas y bolas
check-a-claim = Comprobar jugada
check-a-card = Comprobar cartón
claim-hint-book = N.º de talonario
claim-hint-card = N.º o nombre
check-bought-card = Comprobar un cartón de tienda
mark-a-ball = Marcar una bola
mark-an-item = Marcar un elemento
mark-hint-ball = Su número
mark-hint-item = Unas letras
mark = Marcar
paused-for-a-claim = alguien cantó una jugada

need-cards = ¿Tus jugadores necesitan cartones?
need-cards-why = Puedes cantar para cualquier cartón. Con los nuestros, además, compruebas al ganador por el número del cartón.
printed-cannot-win = Los cartones que imprimiste aún no pueden ganar
add-players = Añadir jugadores

shouted-and-won = Han cantado y ganado: { $names }.
shout-turned-down = Aviso rechazado: { $names }. { $why }
players-on-phones = { $players ->
        [one] 1 jugador
       *[other] { $players } jugadores
    } con teléfono{ $waiting ->
        [0] { "" }
       *[other] , { $waiting } en espera
    }

balls-left = { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
resume-auto-call = Reanudar
pause-with-time = Pausa { $time }
pace-seconds = { $seconds } s
seconds-between-calls = Segundos entre bolas
desk-auto-call-paused = Modo automático en pausa: { $why }.
voice-on-or-off = Voz
song-to-play = Pon ahora: { $song }
open-the-song = Abrir la canción
clue-of-call = Pista: { $clue }
stop-the-sound = Parar
play-sound-again = Oír otra vez
reveal-answer = Mostrar la respuesta
answer-revealed = Respuesta a la vista
call-by-hand-question = ¿Cantar { $ball } a mano?
balls-are-drawn-for-you = En esta partida, la aplicación saca las bolas por ti.
items-are-drawn-for-you = En esta partida, la aplicación saca los elementos por ti.
several-items-match = Coinciden { $count } elementos. Escribe más letras o elige uno.
matching-items = Elementos que coinciden

calls-in-order = Las bolas en orden
pages-of-calls = bolas
place-of-call = { $call }.ª bola
choose-call-to-mend = Elige una bola para corregirla o retirarla.
was-call-a-mistake = ¿Se cantó { $ball } por error?
mended-call-was = Fue la { $call }.ª bola. Las demás mantienen su orden, y se vuelve a calcular quién gana.
call-should-have-been = Debía ser
correct-the-call = Corregirla
take-call-back = Retirarla

go-to-next-game = Próxima partida
start-new-game = Nueva partida
show-ways-to-win = Ver todas las formas de ganar
change-the-pattern = Figura
change-stages-and-prizes = Fases y premios
stage-back = Fase anterior
stage-skip = Saltar fase

claim-title = Jugada
which-card-of-player = ¿Qué cartón de «{ $name }»?
check-this-card = Comprobar { $card }
check-card-instead = Comprobar { $card } en su lugar
check-another-card = Otro cartón
claim-matches-nobody = Ningún jugador con cartones tiene un nombre parecido a «{ $typed }», y ningún cartón tiene ese número.
prize-is-with = El premio lo tiene { $name }.
card-has-prize = { $count ->
        [one] Tiene el premio.
       *[other] Tiene parte del premio.
    }
card-has-prize-of = { $count ->
        [one] Tiene el premio: { $gets }.
       *[other] Tiene parte del premio: { $gets }.
    }
card-has-jackpot = { $count ->
        [one] Tiene el bote.
       *[other] Tiene parte del bote.
    }
card-has-jackpot-of = { $count ->
        [one] Tiene el bote: { $gets }.
       *[other] Tiene parte del bote: { $gets }.
    }
card-has-this-prize = Tiene este premio
card-has-this-prize-of = Tiene este premio: { $gets }
prize-for-another-card = Para otro cartón
prize-won-by = Lo ganó { $name }
accept-claim-short = Aceptar
accept-and-share = Aceptar y compartir el premio
accept-and-move-prize = Aceptar y pasarle el premio
accept-second-copy = Aceptar una segunda copia

accept-prize = Aceptar { $pattern }
accept-all-prizes = { $count ->
        [2] Aceptar los dos premios
       *[other] Aceptar los { $count } premios
    }
share-prize-even-so = Compartir el premio igualmente
share-even-so = Compartir igualmente
share-prize = Compartir { $pattern }
withdraw-the-claim = Anular la jugada
withdraw-claim-short = Anular
withdraw-claim-of = Anular la jugada de { $name }
withdraw-prize = Anular { $pattern }
back-to-that-stage = Volver a esa fase
close-without-accepting = Cerrar sin aceptar
tap-marked-squares = Si el cartón es de papel, toca las casillas que tiene marcadas.

numbers-read-back = Números leídos
type-numbers-read-back = Escribe los números ganadores a medida que el jugador los lee.
read-back-called = { $ball } ✓ cantado
read-back-not-called = { $ball } ✕ no cantado
prize-claimed = Premio que pide
who-claimed = Quién cantó
paper-accepted-already = Este cartón de papel ya se le aceptó a { $name }, así que no se paga nada más. Si es una segunda copia, pon otro nombre, como «{ $name } 2».

books-for-this-game = Talonarios
book-wins-once-sold = Un talonario puede ganar una vez vendido.
books-lack-this-sheet = Los talonarios no tienen hoja para esta partida.
put-up-the-welcome = Mostrar la bienvenida
no-cards-of-deck = No hay cartones de { $deck } en juego
deck-needs-own-cards = Cada baraja tiene sus propios cartones. Repártelos aquí o imprime algunos para entregarlos.
deal-to-those-waiting = { $count ->
        [one] Dar un cartón a 1 jugador
       *[other] Dar un cartón a { $count } jugadores
    }

waiting-shouts = Avisos de bingo
player-shouts = { $call ->
        [0] ¡{ $who } canta bingo! El cartón { $card } tiene { $pattern }.
       *[other] ¡{ $who } canta bingo! El cartón { $card } tiene { $pattern }, en la { $call }.ª bola.
    }
book-shouts = { $call ->
        [0] ¡{ $who } canta bingo! El talonario { $book } tiene { $pattern }.
       *[other] ¡{ $who } canta bingo! El talonario { $book } tiene { $pattern }, en la { $call }.ª bola.
    }
nameless-shouts = { $call ->
        [0] ¡Bingo! { $who } tiene { $pattern }.
       *[other] ¡Bingo! { $who } tiene { $pattern }, en la { $call }.ª bola.
    }
check-shouted-card = Comprobar el cartón { $card }
accept-shouted-card = Aceptar el cartón { $card }
accept-all-shouts = Aceptar todos
more-shouts = y { $count } más
claimed-squares = Las casillas de la jugada
turn-claim-down = Rechazar
turn-down-card = Rechazar el cartón { $card }

winners-of-this-game = Ganadores
winner-had = { $call ->
        [0] { $winner } hizo { $pattern }
       *[other] { $winner } hizo { $pattern } en la { $call }.ª bola
    }
winner-had-and-gets = { $call ->
        [0] { $winner } hizo { $pattern }: { $gets }
       *[other] { $winner } hizo { $pattern } en la { $call }.ª bola: { $gets }
    }
more-complete-unclaimed = { $count ->
        [one] 1 cartón completo más, pero sin cantar
       *[other] { $count } cartones completos más, pero sin cantar
    }
more-complete-unaccepted = { $count ->
        [one] 1 cartón completo más, aún sin aceptar
       *[other] { $count } cartones completos más, aún sin aceptar
    }
draw-for-the-tie = Sortearlo
draw-for-tied-prize = Sortearlo: { $prize }
other-prizes-open = Aún quedan premios en juego.
go-to-next-stage = Siguiente fase
play-the-next-game = Jugar la próxima partida
report-after-last-game = Informe

closest-cards = Los cartones que están más cerca
who-is-close = Quién está cerca
cards-standing = Cartones en pie
close-of-cards = { $count ->
        [one] de 1 cartón
       *[other] de { $count } cartones
    }
complete-unclaimed = { $count ->
        [one] 1 cartón completo, pero sin cantar
       *[other] { $count } cartones completos, pero sin cantar
    }
complete-unaccepted = { $count ->
        [one] 1 cartón completo, aún sin aceptar
       *[other] { $count } cartones completos, aún sin aceptar
    }
spare-cards-cannot-win = { $count ->
        [one] 1 cartón impreso aún no puede ganar
       *[other] { $count } cartones impresos aún no pueden ganar
    }
no-card-is-for-this-game = Ninguno de los cartones en juego es para esta partida.
no-ball-would-win = Todavía ninguna bola daría premio.
no-item-would-win = Todavía ningún elemento daría premio.
show-what-would-win = Ver qué daría premio
balls-that-would-win = { $more ->
        [0] Daría premio: { $balls }
       *[other] Daría premio: { $balls } y { $more } más
    }

plan-your-evening = Prepara tu sesión
plan-several = Programar varias
plan-a-game = Programar una partida
load-programme = Cargar un programa
prize-is-for = El premio { $stage } es para
add-a-prize = Añadir un premio
remove-last-prize = Quitar el último premio
how-many-games = Cuántas partidas
price-of-a-book = Precio del talonario
price-of-a-card = Precio del cartón
prizes-as-table = O pega una tabla con una fila por premio y los encabezados Partida, Premio, Donante y Valor.
prizes-as-list = Los premios, con una línea por partida. Escríbelos o pégalos de una hoja de cálculo.
plan-the-games = Programar las partidas
plan-so-many = { $count ->
        [one] Programar 1 partida
       *[other] Programar { $count } partidas
    }
games-planned = { $count ->
        [one] 1 partida programada.
       *[other] { $count } partidas programadas.
    }
your-evening = Tu sesión
planned-game = Partida
change-each-later = Después podrás cambiar cada partida y ponerle un bote. O prográmalas de una en una.
next-print = Imprime un talonario por jugador, con una hoja para cada partida.
next-sell = Vende los talonarios. Solo pueden ganar los vendidos.
next-sell-cards = Ahora vende tus cartones en la taquilla.
next-call = La primera partida te espera.
go-print-books = Imprimir talonarios

plan-is-playing = En juego
plan-is-played = Ya jugada
play-plan = Jugar
play-plan-named = Jugar { $name }
edit-plan-named = Editar { $name }
move-plan-up = Subir { $name }
move-plan-down = Bajar { $name }
remove-plan-named = Quitar { $name }
books-expected = Talonarios previstos
programme-currency-sign = Símbolo de moneda
save-programme = Guardar para la próxima

report-heading = Informe
report-titled = Informe: { $title }
evening-is-empty = Aquí aparece cada partida con sus bolas, ganadores y pagos.
print-the-report = Imprimir el informe
report-earlier-too = También las sesiones anteriores
report-paid-in-all = Total pagado: { $sum }
evening-paid-and-left = Total pagado: { $sum }. Sobrante de los empates: { $remainder }
report-counts = { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }. Ahora tienes { $players ->
        [one] 1 jugador
       *[other] { $players } jugadores
    } y { $cards ->
        [one] 1 cartón
       *[other] { $cards } cartones
    } en juego.
report-evening-game = Sesión { $evening }, { $game }
report-collection = Premios por entregar
report-signature = Firma
evening-being-played = En juego
report-review = Repasar
report-review-game = Repasar la partida { $game }
report-calls = { $count ->
        [one] 1 bola
       *[other] { $count } bolas
    }: { $calls }
evening-by-hand = Anotadas a mano: { $calls }
evening-taken-back = Sacadas y retiradas: { $calls }
evening-no-winner = Sin ganador.
report-pattern = Figura
report-winner = Ganador
report-on-call = En la bola
evening-paid = Pagado
report-unlisted = Pulsa Descargar CSV para ver { $count ->
        [one] 1 pago más
       *[other] { $count } pagos más
    }.

start-new-evening = Nueva sesión
ask-new-evening = ¿Empezar una nueva sesión?
new-evening-ends-game = Esto termina la partida { $game } y borra el tablero.
new-evening-explained = El programa y el informe empiezan de nuevo desde la partida 1. Se conservan los jugadores, los cartones y las partidas pasadas.
new-evening-retires-books = Los talonarios { $books } ya no podrán ganar, estén vendidos o no, y las cuentas empiezan de cero.

welcome-and-break = Bienvenida y descanso
show-the-welcome = Mostrar la bienvenida
show-the-leaders = Mostrar quién ha ganado más
break-minutes = Minutos
show-sum-raised = Mostrar lo recaudado
start-a-break = Hacer un descanso
interlude-explained = La pantalla grande lo muestra hasta la próxima bola.
raffle-heading = Rifa
raffle-draw-from = Sortear entre
raffle-from-tickets = Papeletas
raffle-from-books = Los talonarios vendidos
raffle-from-cards = Los cartones vendidos
gift-pictures = Imágenes de los premios
gift-pictures-explained = La pantalla grande muestra cada premio mientras está en juego.
gift-add-picture = Añadir imagen
gift-picture-of = Añadir imagen de { $prize }
gift-remove-picture = Quitar la imagen de { $prize }
raffle-ticket-numbers = Números de las papeletas
raffle-tickets-hint = Azul 1-200, Rosa 1-150
raffle-prize = Premio
raffle-prize-hint = 10, o Una cesta
raffle-draw-ticket = Sacar una papeleta
raffle-draw-again = No vino nadie: sacar otra
raffle-drawn = Han salido

cause-heading = La causa
cause-explained = Su nombre, logo y color salen en la pantalla grande y en los talonarios.
cause-name-hint = Fiesta de primavera
cause-colour = Color
cause-no-colour = Sin color
cause-house-rules = Una línea con las reglas de la casa
cause-house-rules-hint = Canta antes de la siguiente bola
cause-choose-logo = Elegir un logo
cause-logo = El logo
cause-remove-logo = Quitar el logo
cause-add-sponsors = Añadir imágenes de patrocinadores
cause-sponsor = Patrocinador { $number }
cause-remove-sponsor = Quitar el patrocinador { $number }

takings-which-evening = Qué sesión
takings-this-evening = Esta sesión
takings-of-evening = Sesión { $evening }
ledger-heading = Otros ingresos y gastos
ledger-kind = Tipo
takings-line-cost = Un gasto
takings-line-donation = Un donativo
ledger-sales = Otras ventas
ledger-sum = Importe
ledger-what-for = Concepto
ledger-what-for-hint = Alquiler del local
ledger-counts-for = Cuenta para
ledger-whole-evening = La sesión
ledger-add = Añadir
ledger-remove = Quitar { $line }

dismiss = Ocultar
last-change = Último cambio: { $what }
help = Ayuda
notices = Créditos y licencias
more-help = Más ayuda
help-not-here = La ayuda aún no se ha cargado. Revisa la conexión e inténtalo de nuevo.
keys = Teclas
big-screen = Pantalla grande
own-cage-setting = Saco las bolas de mi propio bombo

places-menu = Secciones
command-field = Comando
command-field-hint = Escribe un comando, como help
command-log = Registro
pasted-lines-not-run = { $count ->
        [one] Queda 1 línea pegada sin ejecutar.
       *[other] Quedan { $count } líneas pegadas sin ejecutar.
    }
closed-title = El cuaderno está cerrado
closed-saved = Tus partidas están guardadas en este navegador. Un archivo es más seguro, porque el navegador puede borrar lo que guarda.
closed-unsaved = Este navegador no pudo guardar tus partidas, así que guarda un archivo antes de irte.
closed-open-again = Volver a abrir el cuaderno

game-not-saving = Este navegador no está guardando la partida ({ $why }).
game-not-saving-advice = Pulsa Guardar un archivo. La partida solo está a salvo mientras esta pestaña siga abierta, y un teléfono o una tableta pueden cerrarla sin avisar.
media-not-saving = Este navegador no está guardando algunas imágenes o audios ({ $why }).
media-not-saving-advice = Durarán mientras esta pestaña siga abierta. Para conservarlos, pulsa Guardar un archivo.
opened-only-part = Aquí solo se pudo abrir una parte de lo guardado ({ $why }).
opened-only-part-advice = Sigue donde jugaste la última vez.
keep-aside-and-play = Guardarlo aparte y jugar aquí
opened-up-to-damage = Parte de lo guardado no se pudo abrir ({ $why }). Tienes todo lo anterior a ese punto. El original está en la pantalla Cuaderno, en Cuadernos anteriores.
phones-not-hearing = Los teléfonos no reciben las bolas.
phones-not-hearing-advice = Se ha perdido la conexión. Puedes seguir cantando en voz alta. Se pondrán al día cuando vuelva.
room-runs-twice = Otra pestaña u otro navegador también lleva esta sala en vivo. Ciérrala en uno de los dos.
close-room-here = Cerrarla aquí
too-few-cards-for-phones = A esta baraja no le quedan bastantes cartones distintos para { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    } con teléfono. Reparte menos a cada uno o añádele elementos.
banner-live-room = Sala en vivo
another-tab-runs-game = Otra pestaña lleva la partida. Esta solo la sigue.
take-over-from-tab = Tomar el control

new-version-ready = Hay una versión nueva. La partida quedará tal como la dejaste.
update-now = Actualizar ahora
update-later = Más tarde
auto-call-running = El modo automático está en marcha.
auto-call-running-after = El modo automático está en marcha. La última bola fue { $ball }.
pause-auto-call = Pausa
banner-shows-interlude = La pantalla grande muestra: { $what }
banner-shows-card = La pantalla grande muestra el cartón { $card }.
banner-shows-winners = La pantalla grande muestra a los ganadores.
banner-show-board = Mostrar el tablero
keep-copy-of-evening = Esa fue la última partida. Guarda una copia de la sesión.
see-evenings-takings = Ver las cuentas

space-key = Espacio
page-down-key = Av Pág
escape-key = Esc
with-ctrl-key = Ctrl+{ $key }
with-alt-key = Alt+{ $key }
with-ctrl-option-keys = Ctrl+Opción+{ $key }
key-draws = Sacar una bola
key-types-name = Escribir un nombre para comprobar una jugada
key-types-number = Escribir una bola de tu bombo. Si las saca la aplicación, escribir el número de un cartón para comprobarlo
key-escapes = Pausar el modo automático o salir de un campo
key-undoes = Deshacer, fuera de un campo
key-moves-about = Moverse por el tablero o por un cartón
key-types-command = Escribir un comando
key-helps = Ayuda de esta pantalla
key-marks = Marcar una bola o un elemento
key-auto-calls = Iniciar o pausar el modo automático
key-repeats-call = Repetir la última bola o el último audio
key-shows-answer = Mostrar en la pantalla grande la respuesta de una pista o canción
key-turns-voice = Activar o desactivar la voz
key-chooses-pattern = Elegir la figura
key-edits-stages = Editar fases y premios
key-opens-big-screen = Abrir la pantalla grande
key-shows-winners = Mostrar los ganadores o el tablero en la pantalla grande
key-next-screen = Pantalla siguiente
key-previous-screen = Pantalla anterior
list-typed-commands = Ver la lista de comandos

settings-house-rules = Reglas de la casa
settings-this-device = Este dispositivo
settings-event-title = Título
settings-event-title-hint = Fiesta de primavera
settings-rooms-language = Idioma de la sala
settings-last-ball = La jugada debe incluir la última bola
settings-skip-columns = Omitir las columnas que la figura no usa
settings-one-prize = Como máximo, un premio por jugador y partida
settings-fresh-row = Una fila que ya ganó no puede ganar el premio siguiente
settings-split = Si hay empate, repartir el premio
settings-split-by-card = Entre los cartones
settings-split-by-player = Entre los jugadores
settings-currency = Símbolo de moneda
settings-coin = Redondear a la baja los premios compartidos a múltiplos de
settings-speak = Decir cada bola en voz alta
settings-voice-language = Idioma
settings-language-of-room = El de la sala
settings-second-language = Segundo idioma
settings-voice = Voz
settings-devices-voice = La del dispositivo
settings-speed = Velocidad
settings-very-slow = Muy lenta
settings-slow = Lenta
settings-steady = Normal
settings-brisk = Rápida
settings-repeat = Repetir las cifras: «Be, doce. Uno, dos».
settings-nicknames = Apodos tradicionales de las 90 bolas, en inglés o italiano
settings-chime = Campanilla antes de cada bola
settings-theme = Tema
settings-theme-system = Como el dispositivo
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-theme-contrast = Alto contraste
settings-single-keys = Usar atajos de una tecla, como Espacio para sacar bola
settings-title = Ajustes
settings-sound-check = Probar el sonido
no-voice-for-language = Este dispositivo no tiene voz en { $language }.

opening-your-games = Abriendo tus partidas…
saving-your-games = Guardando…
looking-it-up = Buscando…
working-on-a-press = Un momento…
running-typed-line = Ejecutando «{ $line }»

cancelled-and-unchanged = Cancelado. No ha cambiado nada.
dropped-with-cancelled-work = Esto no se hizo porque se canceló la tarea anterior.
restarted-after-fault = Algo salió mal y Bingo Hall ha vuelto a abrir tus partidas guardadas. Mira si se hizo tu último paso. Si no, repítelo.
unreadable-left-alone = No se cambió nada, porque esta página no puede leer todas tus partidas guardadas.
another-tab-came-first = Otra pestaña hizo un cambio antes, así que esto no se hizo. Esta pestaña ya está al día y puedes intentarlo de nuevo.

change-not-saved = Esto no está guardado, y solo está a salvo mientras esta pestaña siga abierta.
unreadable-hall-title = Cuaderno ilegible
storage-was-cleared = se borró su almacenamiento
another-tab-saved-other-game = otra pestaña ha guardado una partida distinta: guarda esta como archivo y luego recarga

keep-games-safe = Protege tus partidas
what-a-hall-is = Un cuaderno es todo lo que guardas aquí: tus jugadores, cartones, partidas y dinero.
how-hall-is-saved = Cada cambio se guarda al momento en este navegador. Para tener una copia segura, pulsa Guardar un archivo. Podrás abrirlo en cualquier otro dispositivo con Restaurar un archivo. No incluye el enlace de la sala en vivo.
hall-restore-file = Restaurar un archivo
hall-run-script = Ejecutar comandos
hall-close = Cerrar el cuaderno
hall-start-afresh = Empezar de cero
hall-start-afresh-about = Elige un juego y empieza sin jugadores ni cartones. Lo que tengas ahora se conserva en Cuadernos anteriores.
earlier-halls = Cuadernos anteriores
hall-reopen = Reabrir
hall-reopen-named = Reabrir { $title }
hall-save-named = Guardar { $title } como archivo
hall-rename-named = Cambiar nombre de { $title }
hall-delete-named = Eliminar { $title }
rename-a-hall = Cambiar el nombre de un cuaderno
hall-title = Título
hall-delete-question = ¿Eliminar este cuaderno para siempre?
hall-delete = Eliminar
hall-delete-warning = { $title }: { $summary }. Esto no se puede deshacer.
hall-summary-and-time = { $summary }. { $time }
hall-all-changes = Todos los cambios
pages-of-changes = cambios
hall-no-changes-yet = Aquí aparece cada cambio, y se queda aunque lo deshagas.
hall-change-undone = { $change } (deshecho)

only-in-this-browser = Guardado solo en este navegador
keep-a-copy = Mantener una copia
download-a-copy = Descargar una copia
copy-has-stopped = Tu copia no se está actualizando
resume-copy = Mantenerla al día
copy-explained = O ten una copia que se actualice sola, por ejemplo en una memoria USB. Quien tenga ese archivo puede controlar tu sala en vivo.
choose-file-for-copy = Elegir dónde
copy-is-kept-in = Se mantiene una copia al día en { $name }.
copy-was-kept-in = La copia guardada en { $name } no se está actualizando.
stop-copy = Dejar de actualizarla

which-file = ¿Qué archivo?
choose-named-file = Elige { $name } y los archivos que lo acompañen. Esta página solo puede leer los archivos que tú eliges, así que vuelve a elegirlos cada vez que los cambies.
file-opens-in-part = Este archivo no se puede abrir entero
keep-what-i-have = Conservar lo que tengo
open-readable-part = Abrir la parte legible
dropped-question = { $count ->
        [one] ¿Qué quieres hacer con este archivo?
       *[other] ¿Qué quieres hacer con estos archivos?
    }
dropped-import = Importar jugadores o cartones
dropped-run = Ejecutar como comandos
dropped-restore = Restaurar tus partidas guardadas
dropped-open-card = Abrir como un cartón
dropped-for-commands = { $count ->
        [one] Los comandos ya pueden usar este archivo por su nombre.
       *[other] Los comandos ya pueden usar estos archivos por su nombre.
    }

busy-simulating = Simulando
busy-with-odds = Calculando probabilidades
busy-with-chances = Calculando posibilidades
busy-making-pages = Preparando las páginas
busy-making-file = Preparando el archivo

job-was-cancelled = Cancelado.
job-has-failed = { $kind ->
        [sim] No se pudo terminar la simulación: { $why }
        [odds] No se pudieron calcular las probabilidades: { $why }
        [chances] No se pudieron calcular las posibilidades: { $why }
        [print] No se pudieron preparar las páginas: { $why }
       *[export] No se pudo crear el archivo: { $why }
    }
printed-page-number = Página { $page }

busy-adding-media = Añadiendo imágenes y audios
saved-media-cancelled = { $file } se guardó sin { $count ->
        [one] 1 archivo de imagen o audio
       *[other] { $count } archivos de imagen o audio
    }, porque pulsaste Cancelar.
saved-media-lost = { $file } se guardó sin { $count ->
        [one] 1 archivo de imagen o audio, que este navegador ha perdido o para el que no tiene espacio
       *[other] { $count } archivos de imagen o audio, que este navegador ha perdido o para los que no tiene espacio
    }.

odds-cards-in-room = Cartones en la sala
odds-pattern = Figura
odds-exact = Cálculo exacto
odds-simulated-from = { $count ->
        [one] Simulación de 1 partida
       *[other] Simulación de { $count } partidas
    }
odds-basis = { $count ->
        [one] { $method } para 1 cartón.
       *[other] { $method } para { $count } cartones.
    }
odds-how-long = ¿Cuánto durará?
odds-about-calls = Unas { $mean } bolas.
odds-pace = Segundos por bola
odds-how-often-shared = ¿Con qué frecuencia se comparte el premio?
odds-mean-winners = En promedio hay { $mean } ganadores.
odds-what-limit = ¿Qué límite poner al bote?
odds-one-night-in = Que se gane en una sesión de cada
odds-my-chance = ¿Qué probabilidad tengo?
odds-cards-held = Cartones que tengo
odds-when-it-ends = Cuándo termina la partida
odds-chart-to-come = Aquí aparecerá un gráfico cuando termine el cálculo.
odds-table = Las cifras, bola a bola
odds-table-call = Bola
odds-won-on = Se gana en ella
odds-won-by = En ella o antes
odds-simulated-on = En ella, simulado
chances-from-here = Posibilidades desde aquí
chances-after-calls = { $count ->
        [one] tras 1 bola
       *[other] tras { $count } bolas
    }
chances-to-come = Calculando…

odds-simulate-it = Haz una simulación
odds-games = Partidas
odds-seed = Semilla
odds-any-seed = Cualquiera
odds-simulate = Simular
odds-games-simulated = Partidas simuladas
odds-minimum = Mínimo
odds-maximum = Máximo
odds-average = Promedio
odds-interval = Intervalo del 95 %
odds-ties = Empates
odds-kinds-of-line = Con fila, columna, diagonal
odds-exact-average = El promedio exacto es { $mean }, con un { $ties } de empates.
odds-estimated-average = El promedio estimado es { $mean }, con un { $ties } de empates.

chart-described = La probabilidad de que la partida termine en cada bola. La mitad de las partidas terminan en { $median } bolas o menos. Las cifras están en la tabla.
chart-winning-call = Bola ganadora
chart-estimated = Estimado por simulación
chart-bars = { $count ->
        [1] Simulado
       *[other] Simulado, { $count } bolas por barra
    }

one-card-heading = Un cartón, aparte de tus partidas
one-card-paste = Pega un cartón de 75 bolas: una cuadrícula, un diccionario o una lista. X o 0 es una casilla marcada.
one-card-open = Abrir este cartón
one-card-random = Cartón al azar
one-card-shown = El cartón
one-card-how-to-mark = Haz clic en sus números o escribe las bolas.
one-card-calls = Bolas
one-card-mark = Marcar el cartón
one-card-called = { $count ->
        [one] 1 bola: { $calls }
       *[other] { $count } bolas: { $calls }
    }
one-card-is-missing = Pega un cartón o pulsa Cartón al azar.

room-controls = Los botones del locutor
room-auto-call = Automático
room-pause = Pausa
room-which-song = ¿Qué canción?
room-back-to-game = Volver a la partida
room-voice = Voz
room-full-screen = Pantalla completa
room-leave = Salir
window-is-giant = En la segunda ventana, mostrar una bola muy grande en lugar del tablero

what-to-print = Qué imprimir
print-new-cards = Cartones
print-by-number = Cartones por su número
print-books = Talonarios
print-books-again = Talonarios otra vez, por su número
print-callers-list = Una lista para el locutor
print-callers-sheet = Una hoja para el locutor
print-programme = El programa
how-many = Cuántos
cards-on-a-sheet = Cartones por hoja
sheet-as-before = Como antes
book-numbers = Números de talonario
book-numbers-hint = 17, o 1-20
card-numbers = Números de cartón
look = Estilo
look-classic = Clásico
look-playful = Divertido
look-elegant = Elegante
large-print = Letra grande
look-colour = Color
look-own-colours = El del estilo
centre-word = Palabra en el centro
centre-picture = Imagen en el centro
centre-picture-off = Sin imagen
name-line = Una línea para escribir el nombre
with-qr-code = Código QR
small-number = Número del cartón en pequeño
cards-are-for-sale = Los voy a vender, y solo pueden ganar los vendidos
more-choices = Más opciones
more-for-cards = Color, centro, título y más
to-a-page = Por página
best-fit = Lo que mejor quepa
six-a-strip = 6, una tira
paper-size = Papel
paper-letter = Carta
print-title = Título
no-title = Opcional
save-ink = Ahorrar tinta
cut-marks = Marcas de corte
players-names = Imprimir de quién es cada cartón
game-by-game = Partida por partida, para papel de colores
download-pdf = Descargar PDF
print-now = Imprimir ahora
print-or-save = Imprimir o guardar como PDF…
type-how-many = Escribe cuántos cartones necesitas.
type-card-numbers = Escribe los números de los cartones que quieres imprimir.
type-book-numbers = Escribe los números de los talonarios que quieres reimprimir.
unprinted-in-play = { $count ->
        [one] Hay un cartón en juego
       *[other] Hay { $count } cartones en juego
    } sin imprimir.
print-those-in-play = Mejor imprimir { $count ->
        [one] ese cartón
       *[other] esos cartones
    }
same-as-before = Estos ya los imprimiste antes. Volverán a tener los mismos números.
print-from-one = Volver a empezar por el cartón 1
preview = Vista previa
preview-cards = Cartones { $numbers }.
preview-is-sample = Es una muestra: los cartones de verdad tendrán otros números.
preview-pages = { $count ->
        [one] 1 página
       *[other] { $count } páginas
    }
pages-of-preview = la vista previa
preview-of-page = Vista previa de la página { $page }
font-lacks-letters = Las fuentes del PDF no pueden mostrar «{ $text }», así que estas páginas las imprimirá el navegador. También puede guardarlas como PDF.

cards-ready = { $count ->
        [one] Tu cartón está listo
       *[other] Tus { $count } cartones están listos
    }
cards-done = Si descargaste el PDF, ábrelo e imprímelo. Cada cartón tiene su propio número ({ $numbers }). Cuando alguien cante bingo, comprueba ese número.
all-can-win = { $count ->
        [one] Este cartón puede ganar.
       *[other] Los { $count } pueden ganar.
    }
some-can-win = { $playing ->
        [0] Estos cartones aún no pueden ganar.
        [one] { $playing } de los { $count } puede ganar.
       *[other] { $playing } de los { $count } pueden ganar.
    }
use-these-cards = { $count ->
        [one] Usar este cartón
       *[other] Usar estos { $count } cartones
    }
only-those-sold = Solo los vendidos…
print-same-again = Reimprimir los mismos
print-others = Imprimir más, todos distintos
print-again = Imprimir otra vez
printed-cards = Cartones impresos
books-ready = Los talonarios { $numbers } están listos
books-done = Si descargaste el PDF, ábrelo e imprímelo. Un talonario puede ganar una vez que lo vendas.
go-sell-books = Vender talonarios
when-all-are-seated = Cuando todos estén listos, empieza la primera partida.

how-phones-connect = ¿Cómo se conectan los teléfonos?
one-link = Un enlace para todos
one-link-about = Envía un solo enlace o muestra su código QR. Cada jugador escribe su nombre, recibe un cartón, ve todas las bolas y pulsa ¡Bingo!
public-relays-offer = Las bolas pueden enviarse por servidores gratuitos, a cargo de { $owners }. No pueden leer la partida, pero ven la dirección de internet de cada teléfono y no garantizan nada. Es para partidas pequeñas: hasta 30 teléfonos, sin imágenes.
use-public-relays = Usar los servidores gratuitos
one-link-not-here = Esta copia de Bingo Hall no está preparada para enviar las bolas a los teléfonos. Quien la puso en internet puede prepararla: mira Avanzado, más abajo.
open-the-room = Abrir la sala en vivo
room-opening = Abriendo…
own-links = Un enlace para cada jugador
own-links-about = Añades a los jugadores y envías a cada uno su enlace. Su teléfono muestra sus cartones, que marcan a mano mientras cantas en voz alta. Antes de cada partida, diles que pulsen Borrar y elijan la figura.
open-link = Un enlace, en confianza
open-link-about = Quien lo abra recibe un cartón que le avisa cuando gana. Tú no ves sus marcas, y puedes cerrar esta página.
link-for-anyone = Enlace para cualquiera
copy-open-link = Copiarlo
own-links-in-room = Quien haya cambiado de teléfono o te haya comprado cartones necesita su propio enlace. Abre la sala con sus cartones.
search-players = Buscar por nombre o número de cartón
copy-all-links = Copiar todos los enlaces
download-links = Descargar como tabla
no-link-matches = No coincide ningún jugador con cartones.
reach-same-network = Los teléfonos deben estar en el mismo wifi que este dispositivo.
reach-none = Solo este dispositivo puede abrir estos enlaces.
reach-none-advice = Aquí Bingo Hall no está en internet. Puedes { $print }, o pedir a alguien que sepa de informática que mire en Avanzado.
print-instead = imprimir cartones
advanced = Avanzado
address-explained = Los teléfonos necesitan una dirección donde abrir Bingo Hall. Sube sus archivos a cualquier alojamiento web y escribe aquí esa dirección. Para los teléfonos de este wifi, inicia el servidor web con { $command }. La partida se queda en este dispositivo.
public-address = Dirección pública de Bingo Hall
relay-explained = Un enlace para todos necesita un servidor: un bróker MQTT que admita WebSocket. No puede leer los mensajes. Deja el campo vacío para usar el de este sitio, si lo tiene. El usuario y la contraseña van en el enlace de la sala, así que los jugadores pueden verlos. Si cambia el servidor, cambia el enlace.
relay-address = Dirección del servidor
open-with-relay = Abrir con este servidor
move-to-relay = Pasar a este servidor
save-room = Guardar un archivo para seguir en otro lugar

players-qr = Código QR de { $name }
show-own-qr = Mostrar el código QR
show-players-qr = Mostrar el código QR de { $name }
copy-own-link = Copiar enlace
copy-own-link-for = Copiar enlace de { $name }
open-own-link = Abrir
open-cards-of = Abrir los cartones de { $name }

live-room-heading = Sala en vivo
close-the-room = Cerrar la sala
link-for-players = Enlace para los jugadores
copy-room-link = Copiar el enlace
copy-tv-link = Copiar enlace para TV
room-code-is = Código { $code }
code-is-typed-at = Los jugadores pueden escribirlo en { $page }
code-is-typed-with-address = Los jugadores pueden escribirlo en { $page }, pero también necesitan la dirección que pusiste en Avanzado. El enlace es más fácil.
new-room-link = Nuevo enlace…
ask-new-link = ¿Crear un enlace nuevo?
new-link-warning = El enlace y el código que has dado dejarán de funcionar, y también el enlace propio de cada jugador.
new-link-moves-players = Pasar al enlace nuevo a los jugadores que ya entraron
make-new-link = Crear un enlace nuevo
cards-for-each-phone = Cartones por jugador
i-deal-the-cards = Ninguno: los reparto yo
phones-show-books = Estás vendiendo talonarios, así que los teléfonos no reciben cartones gratis. Cada teléfono muestra los talonarios vendidos a nombre de su jugador { $door }.
at-the-door-link = en la taquilla
hold-for-approval = Aprobar a cada jugador nuevo
close-the-door = Cerrar la entrada a nuevos jugadores
phones-mark-themselves = Dejar que los teléfonos marquen solos
lobby-of = Recepción: { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
lobby-list = Recepción
lobby-is-empty = Los nombres aparecen aquí a medida que entra la gente.
waiting-to-join = En espera
in-the-room = En la sala
admit-player = Admitir
admit-named = Admitir a { $name }
admit-all = Admitir a todos
turn-player-away = No admitir
turn-away-named = No admitir a { $name }
turn-all-away = No admitir a ninguno
rename-or-remove = Cambiar nombre o quitar
ask-remove-player = ¿Quitar a { $name }?

copied-room-link = el enlace
copied-tv-link = el enlace para un televisor
copied-own-link = el enlace de { $name }
copied-every-link = todos los enlaces
copied-some-links = los enlaces de { $linked } de los { $count } jugadores

add-a-player-heading = Añadir un jugador
cards-to-deal = Cartones que recibe
add-this-player = Añadir jugador
how-many-players-typed = ¿Cuántos jugadores son?
just-one-player = Un jugador
and-other-players = y { $count ->
        [one] 1 más
       *[other] { $count } más
    }
or-import-or-print = También puedes { $import } o { $print }.
import-a-list-link = importar una lista
print-cards-link = imprimir cartones
ask-add-new-player = ¿Añadir un jugador nuevo?
add-named-player = Añadir a { $name }
rename-a-player = Cambiar el nombre de un jugador

no-players-yet = Aún no hay nadie. Puedes añadir un jugador arriba o { $import }.
cards-in-by-number = Poner cartones en juego por su número
card-numbers-hint = 42, o 1001-1300
cards-player = Jugador
nobody-named = Sin nombre
add-these-cards = Añadir cartones
one-more-card-for = +1 cartón para { $name }
rename-player-named = Cambiar nombre de { $name }
remove-player-named = Quitar a { $name }
deal-to-those-without = Dar un cartón de { $deck } a { $count ->
        [one] 1 jugador que no tiene
       *[other] { $count } jugadores que no tienen
    }
cards-in-play-heading = { $count ->
        [one] 1 cartón
       *[other] { $count } cartones
    } en juego
cards-found-heading = { $count ->
        [one] 1 cartón encontrado
       *[other] { $count } cartones encontrados
    }
no-card-matches = No coincide ningún cartón en juego.
cards-appear-here = Los cartones aparecen aquí al repartirlos. Pulsa +1 junto a un jugador para darle uno.
change-who-holds = Cambiar quién tiene el cartón { $card }
who-holds-card = ¿Quién tiene el cartón { $card }?
give-the-card = Dárselo
remove-card-numbered = Quitar el cartón { $card }

which-were-sold = ¿Cuáles se vendieron?
none-were-sold = No se vendió ninguno
how-to-type-sold = Escribe los números de todos los vendidos, uno a uno o por tramos, como 100-137.
sold-puts-in = Eso pone { $entering ->
        [one] 1 cartón
       *[other] { $entering } cartones
    } en juego.
sold-takes-out = Eso retira { $leaving ->
        [one] 1 cartón
       *[other] { $leaving } cartones
    } del juego.
sold-puts-in-and-takes-out = Eso pone { $entering ->
        [one] 1 cartón
       *[other] { $entering } cartones
    } en juego y retira { $leaving ->
        [one] 1 cartón
       *[other] { $leaving } cartones
    }.
sold-changes-nothing = Eso no cambia nada.
correct-sold-list = Corregir la lista
put-sold-in-play = Ponerlos en juego

door-explained = Un talonario tiene una hoja para cada partida de la sesión. Una vez impresos, se venden aquí, y solo pueden ganar los vendidos.
how-to-type-books = Un número, varios o un tramo, como 12-15.
empty-sells-book = Si lo dejas vacío, se vende el talonario { $book }.
a-book-costs = Un talonario cuesta
extra-sheet-costs = Una hoja cuesta
set-price-first = Pon primero el precio. Vale para las ventas que hagas después.
went-for-nothing = { $what }: no se cobró nada.
went-for-each = { $what }: se cobró { $price } por unidad.
change-other-price = Cambiar
change-price-of = Cambiar el precio: { $what }
real-price-of-each = Lo que se cobró de verdad por unidad
change-the-price-yes = Cambiarlo
count-left-over = O cuenta lo que sobró
leftover-books = Talonarios sin vender
books-not-sold-hint = 138-150, o déjalo vacío
sell-all-others = Vender todos los demás
unsold-cannot-win = { $count ->
        [one] 1 talonario no puede ganar hasta que se venda
       *[other] { $count } talonarios no pueden ganar hasta que se vendan
    }: { $numbers }
every-book-sold = Todos los talonarios están vendidos.
print-more-books = Imprimir más
books-sold-heading = Vendidos
sales-appear-here = Aquí aparece cada venta, para que puedas reimprimirla o reembolsarla.
find-a-sale = Buscar un nombre o un talonario
sales-list = Ventas
change-sale-price = Cambiar el precio
change-paid-for = { $paid } por { $what }: cambiar
reprint-sale = Reimprimir
reprint-sale-of = Reimprimir { $what }

pages-of-players = jugadores
pages-of-cards = cartones
pages-of-sales = ventas
pages-of-links = enlaces
pages-of-lobby = la recepción

own-cards-explained = ¿O tienes cartones numerados propios que vendes cada vez? Solo pueden ganar los vendidos.
import-own-cards = Importar nuestros cartones
type-cards-in = Escribir cartones a mano
take-out-of-stock = Quitar cartones del inventario
go-sell-cards = Vender cartones
cards-cost = { $count ->
        [1] Un cartón cuesta
       *[other] { $count } cartones cuestan
    }
bundle-of = Cartones por lote
bundle-costs = Su precio
add-bundle = Añadir un lote
leftover-sheets = Hojas sin vender
leftover-cards = Cartones sin vender
unsold-cards-cannot-win = Sin vender, así que no pueden ganar ({ $count }): { $numbers }
typed-card-number = Número del cartón
typed-card-sheet = Su hoja
typed-card-numbers = Sus números, fila por fila
typed-numbers-left = { $count ->
        [0] Ya están todos. Pulsa Enter y sigue con el próximo cartón.
       *[other] Deja un espacio entre los números. Faltan: { $count }
    }
add-typed-card = Añadir este cartón

import-heading = Importar jugadores o cartones
import-explained = Una lista de nombres de una web de entradas, un formulario o una hoja de cálculo. O cartones que ya tienes, con sus números.
import-drop-here = o arrástralo aquí: .xlsx, .csv o texto
import-paste = O pega desde una hoja de cálculo
import-paste-example =
    Nombre, Cantidad
    Ana, 2
    Luis, 3
export-players = Exportar
export-players-explained = Todos los jugadores y cartones, en una tabla para hoja de cálculo. Podrás volver a importarla.

import-preview-explained = Lo que elijas o pegues se muestra primero aquí. No cambia nada hasta que pulses Importar.
import-preview-of = Vista previa de { $file }
import-file-unreadable = { $file } no se puede leer, o ha cambiado desde que lo elegiste. Elígelo de nuevo.
import-reading = Leyendo…
import-brings-cards = { $players ->
        [one] 1 jugador nuevo
       *[other] { $players } jugadores nuevos
    } y { $count ->
        [one] 1 cartón
       *[other] { $count } cartones
    }
import-brings-books = { $players ->
        [one] 1 jugador nuevo
       *[other] { $players } jugadores nuevos
    } y { $count ->
        [one] 1 talonario
       *[other] { $count } talonarios
    }
import-give-to = Dárselos a
import-now = Importar
import-paid-for-books = Estas personas han pagado talonarios
import-only-new = Importar solo lo nuevo respecto a una lista anterior
import-change-game = Cambiar a { $balls } bolas
import-refund-these = Reembolsa estos en la taquilla
import-fewer-cards = Con reembolso, o con menos cartones en la lista
import-holds-and-listed = tiene { $holds }, pero la lista dice { $listed }
import-more-books = Más talonarios
import-more-cards = Más cartones
import-new-players = Nuevos
import-book-count = { $count ->
        [one] 1 talonario
       *[other] { $count } talonarios
    }
import-unchanged = No cambia nada para { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }.
import-as-stock = Son nuestros propios cartones, y solo juegan si se venden
import-brings-stock = { $count ->
        [one] { $count } cartón
       *[other] { $count } cartones
    } para tu inventario

which-game = ¿Qué juego?
game-own-about = Tus propios cartones
game-make = Otros cartones…
game-make-about = Palabras, imágenes o canciones

rules-deck = Baraja
rules-ready-made = Juego ya preparado
rules-choose-ready-made = Elegir…
rules-edit-deck = Editar la baraja
rules-new-deck = Nueva baraja

rules-title = Fases y premios
rules-game-name = Nombre de la partida
rules-stage = Fase { $stage }
rules-change-pattern = : cambiar la figura
rules-prize = Premio
rules-donor = Donado por
rules-value = Valor
rules-consolation = Premio de consolación
rules-prize-hint = 25, 50% o Una cesta
rules-jackpot = Bote
rules-jackpot-limit = Límite de bolas
rules-remove-stage = Quitar la fase { $stage }
rules-at-same-time = Jugarla al mismo tiempo que la fase { $stage }
rules-jackpot-grows = Si nadie lo gana, sube
rules-grows-by-nothing = Nada
rules-limit-grows = Y el límite de bolas sube
rules-grows-by-no-calls = Ninguna bola
rules-prize-is-no-money = «{ $prize }» no cuenta como dinero, así que no se reparte en un empate ni se suma al total.
rules-limit-guide = { $count ->
        [one] Como guía, para el único cartón que hay en juego.
       *[other] Como guía, para los { $count } cartones que hay en juego.
    } { $advice }
rules-add-stage = Añadir una fase
rules-winners = Jugar hasta
rules-count-of-winners = { $count ->
        [one] 1 ganador
       *[other] { $count } ganadores
    }
rules-prize-of-place = Premio del ganador { $place }
how-cards-are-marked = Cómo se marcan los cartones
marked-by-calls = Canta un locutor
marked-by-ticks = Sin locutor: se marca lo que ocurre
marked-by-names = Sin locutor: un nombre en cada casilla
marked-by-names-once = Sin locutor: un nombre distinto en cada casilla
rules-wild = Comodines
rules-wild-digit = Los que terminan como la primera bola
rules-wild-parity = Pares o impares, como la primera bola
rules-only-cards = Cartones que pueden ganar
rules-only-cards-hint = 1001-1300, o vacío para todos
rules-change-won-stage = ¿Cambiar una fase que ya se ha ganado?
rules-change-it = Cambiarla
rules-change-won-game = Cambiar la partida recién ganada
rules-use-in-new-game = Usar en una nueva partida
rules-name-is-taken = El programa ya tiene una partida con este nombre. Escribe otro.

picker-title = Figuras
picker-search = Buscar figuras
picker-draw-own = Dibujar la tuya
picker-calls-are-for = Cada figura indica cuántas bolas hacen falta con { $count ->
        [one] 1 cartón
       *[other] { $count } cartones
    } en juego.
picker-becomes-next-stage = Esta fase ya se ha ganado, así que lo que elijas será la siguiente.
picker-ways = { $count ->
        [one] 1 forma
       *[other] { $count } formas
    }
picker-about-calls = { $count ->
        [one] 1 bola, más o menos
       *[other] unas { $count } bolas
    }
picker-remove-named = Quitar { $pattern }
picker-no-match = No coincide ninguna figura. Puedes dibujarla tú.
picker-play-on = Seguir con esta figura
picker-new-game = Nueva partida con ella

drawing-title = Dibujar una figura
drawing-squares = Casillas que hay que marcar
drawing-square = Fila { $row }, columna { $column }
drawing-ticket = Cada fila son los cinco números de una fila del cartón, sin los huecos.
drawing-any = O esta cantidad de números cualesquiera
drawing-turning = Puede estar girada
drawing-sliding = Puede estar en cualquier parte del cartón
drawing-twice = Hay que hacerla dos veces
drawing-apart = Dos veces, sin compartir casillas
drawing-save = Guardar y usarla

big-screen-blocked = El navegador bloqueó la ventana. Permite las ventanas emergentes en esta página e inténtalo de nuevo.

relay-is-not-on-site = No se encuentra el servidor en este sitio.
relay-lacks-files = El servidor necesita archivos que no han llegado.

start-question = ¿Qué quieres hacer?
job-call = Cantar números
job-call-about = Para una sala, una residencia o una videollamada
job-print = Imprimir cartones
job-print-about = Todos los que necesites, también en letra grande
job-phones = Jugar con teléfonos
job-phones-about = Envía un enlace y todos reciben un cartón
job-fundraiser = Recaudar fondos
job-fundraiser-about = Programa partidas, vende talonarios y haz las cuentas
job-make = Crear mis cartones
job-make-about = Con palabras, imágenes o canciones
job-join = Unirme a una partida
job-join-about = Con un código de tu anfitrión
job-alone = Jugar a solas
job-alone-about = Contra la aplicación
job-odds = Ver probabilidades
job-odds-about = ¿Cuánto durará una partida?
join-by-link = Abre el enlace que te envió tu anfitrión, o apunta a su código QR con la cámara del teléfono.
try-sample = Probar con cuatro jugadores de ejemplo
open-saved = Abrir un archivo guardado
app-starts-empty = Esta aplicación empieza vacía. Para traer tus partidas de Safari, guarda un archivo allí y ábrelo aquí.

who-draws = ¿Quién saca las bolas?
computer-draws = La aplicación
computer-draws-about = Tú pulsas Sacar
cage-draws = Tengo mi propio bombo
cage-draws-about = Tú anotas cada número
where-shown = ¿Dónde verán los números los jugadores?
shown-to-host = En ningún lado
shown-to-host-about = Los leo en voz alta
shown-here = En esta pantalla
shown-here-about = Muy grandes, o duplicada en un televisor
shown-in-window = En una segunda ventana
shown-in-window-about = Para un proyector o una videollamada

card-tag-bingo = Bingo
card-tag-late = Tarde
card-tag-complete = Completo
squares-away = A { $count }

all-ways-to-win = { $count ->
        [one] 1 forma de ganar:
       *[other] { $count } formas de ganar:
    }
first-ways-to-win = { $count } formas de ganar. Estas son las { $shown } primeras:

pager-previous = Página anterior de { $what }
pager-next = Página siguiente de { $what }
pager-place = Página { $page } de { $pages }

draw = Sacar
say-again = Repetir
number-pad = Teclado numérico
pad-ball = La bola de tu bombo
pad-clear = Borrar el número
pad-call = Cantarla
start-auto-call = Automático
leave-cage = Que saque la aplicación

check = Comprobar
scan-a-card = Escanear un cartón
not-this-games-sheet = No es la hoja de esta partida
compare-the-numbers = Compara estos números con el cartón del jugador, por si oíste mal el número del cartón.
compare-the-items = Compara estos elementos con el cartón del jugador, por si oíste mal el número del cartón.
accept-the-claim = Aceptar la jugada
show-win-on-big-screen = Mostrar en la pantalla grande
show-board-again = Volver a mostrar el tablero

buyers-name = Nombre del comprador
no-buyers-name = Opcional
sell-these-books = Vender
what-is-sold = Qué
whole-books = Talonarios enteros
only-sheet-for = Solo la hoja de { $game }
refund-sale = Reembolsar
refund-sale-of = Reembolsar { $what }

crew-connected = Conectado
crew-connecting = Conectando…
crew-offline = Sin conexión
crew-desk-silent = La mesa no responde
crew-room-closed = El anfitrión ha cerrado la sala
crew-link-broken = Este enlace está incompleto, o la página no se cargó del todo. Recárgala o pide otra vez el enlace al anfitrión.
crew-removed = El anfitrión ha quitado este dispositivo del equipo.

till-sheets = Hojas
till-cards = Cartones
till-scan = Escanear
till-books = Talonarios
till-goods = Qué se vende

public-relays-silent = No responde ninguno de los servidores gratuitos. Comprueba que tienes internet e inténtalo de nuevo.
site-not-set-up-for-phones = Esta copia de Bingo Hall no está preparada para enviar las bolas a los teléfonos. Si antes funcionaba, revisa la conexión. Si no, pide a alguien que sepa de informática que mire en Avanzado, en la pantalla Teléfonos.
phone-connection-silent = La conexión para los teléfonos no responde. Comprueba que este dispositivo está en la red e inténtalo de nuevo.
relay-is-silent = El servidor no responde.
relay-passes-nothing = El servidor no transmite los mensajes.
relay-address-is-unusable = El servidor tiene una dirección que este navegador no puede usar.
relay-bars-topics = El servidor no permite los temas (topics) de la sala.
relay-refuses-login = El servidor rechaza el usuario o la contraseña.
relay-is-unreachable = No se puede conectar con el servidor.
relay-is-not-found = No se encuentra el servidor.

device-has-no-voice = Este dispositivo no tiene voz.
voice-failed = La voz ha fallado ({ $why }). Lee tú las bolas o prueba otra voz en Ajustes.

storage-is-full = su almacenamiento está lleno
storage-is-silent = el almacenamiento no responde
browser-lacks-room-for = este navegador no tiene espacio para { $file }

part-has-stopped = Una parte de Bingo Hall se ha detenido o no se cargó. Revisa la conexión y recarga la página.

hold-code-to-camera = Acerca el código QR del cartón a la cámara.
camera-not-allowed = El navegador no tiene permiso para usar la cámara. Dáselo en la barra de direcciones e inténtalo de nuevo.
camera-missing = Este dispositivo no tiene cámara.
camera-in-use = Otro programa está usando la cámara.
camera-needs-https = Aquí no se puede usar la cámara, porque la dirección de esta página no empieza por https.
scanning-did-not-start = No se pudo empezar a escanear. Revisa la conexión.
type-number-instead = También puedes escribir el número.

### Replies

quote-never-closed = Estas comillas no se cierran.
word-is-no-command = { $word } no es un comando.
how-to-call-it = Para cantarla: mark { $ball }
how-to-list-commands = `help` muestra la lista.
after-word-comes = Después de `{ $word }` va { $choices }.
misuse-and-usage =
    { $why }
    { -tip }Uso: { $usage }
word-not-expected = No se esperaba { $word } aquí.
quote-several-words = Pon entre comillas dobles los nombres de varias palabras.
word-is-no-choice = { $word } no es { $choices }.
serial-on-no-card = Ningún cartón tiene el número de serie { $serial }.
takes-one-ball = Aquí va una sola bola.
not-a-count = { $word } no es un número entero de 1 en adelante.
not-a-number-in-range = { $word } no es un número entero de { $low } a { $high }.
only-a-sum-grows = Solo puede subir un bote que sea un importe.
buyer-is-a-number = El nombre de un comprador no puede ser un número. Escribe los tramos con guion, como 1-20.
raffle-prize-is-no-share = El premio de una rifa es un importe o un objeto.
line-skipped-twice = Hay una línea indicada dos veces.

needs-a-choice = Falta { $choices }.
needs-the-word = Falta la palabra `{ $word }`.
needs-a-pattern = Falta una figura.
needs-a-name = Falta un nombre.
needs-a-deck = Falta una baraja.
needs-a-card-id = Falta un número de cartón.
needs-card-ids = Faltan los números de cartón.
needs-a-ball = Falta una bola.
needs-a-file-name = Falta un nombre de archivo.
needs-a-number = Falta un número.
needs-an-item = Falta un elemento.
needs-a-grid = Falta una cuadrícula.
needs-the-headings = Faltan los encabezados.
needs-a-relays-address = Falta la dirección de un servidor.
needs-a-web-address = Falta una dirección web.
needs-what-the-qr-code-holds = Falta el contenido del código QR.
needs-a-sheet = Falta el nombre o el número de una hoja.
needs-a-column = Falta el número o el encabezado de una columna.
needs-line-numbers = Faltan números de línea, como 3,7-9.
needs-book-numbers = Faltan los números de talonario.
needs-sheet-numbers = Faltan los números de las hojas.
numbers-are-one-cards = Los números son los de un solo cartón, así que indica solo uno.
needs-ticket-numbers = Faltan los números de las papeletas.
needs-a-date = Falta una fecha, como 2027-01-09.
needs-a-colour = Falta un color.
needs-a-line-of-text = Falta una línea de texto.
needs-a-known-colour = Hace falta un color como green o #c2185b.
needs-one-plain-line = Hace falta una sola línea de texto simple, de { $most } caracteres como máximo.
needs-a-sum-of-money = Falta un importe.
needs-a-prize = Falta un premio.

sum-in-other-currency =
    Este importe está en { $sign }, y los del cuaderno están en { $own }. Escríbelo en { $own } o cambia antes la moneda.
    { -tip }Cambiar la moneda a { $sign }: `set currency { $sign }`
sum-is-ambiguous = Este importe es ambiguo. Escríbelo sin separador de miles y con dos decimales como máximo: 1000 o 7.50.
not-a-sum = { $word } no es un importe de 0 a { $most }. { $advice }
write-a-number = Escribe solo el número, como 25 o 7.50.
write-a-number-or-thing = Escribe solo el número, como 25 o 7.50, o el nombre de un objeto, como "Una cesta".

goodbye = Adiós.
sees-the-welcome = la bienvenida
sees-the-board = el tablero
sees-the-leaders = cuántas veces ha ganado cada uno
only-foreseen = Esto era solo una vista previa.
winners-must-now-claim = Hay cartones en papel o en teléfonos, así que ahora hay que cantar bingo para ganar.
file-misread = El archivo se leyó como si fuera otra cosa.

script-stopped = { $file } se detuvo tras { $count ->
        [one] { $count } comando
       *[other] { $count } comandos
    }. { $why }
script-loaded = Se cargó { $file }: { $count ->
        [one] { $count } comando
       *[other] { $count } comandos
    }.
script-loaded-with-refusals = Se cargó { $file }: { $count ->
        [one] { $count } comando
       *[other] { $count } comandos
    }. Rechazados: { $refused }. Mira la línea { $line }.
script-too-long = Se llegó al límite de { $limit } comandos por carga. Los ya ejecutados se mantienen.
not-from-a-script = `{ $command }` no se puede ejecutar desde un archivo cargado.
scripts-too-deep = Eso supera el límite de { $depth } archivos uno dentro de otro.
script-loads-itself = { $name } ya se está cargando, así que cargarlo otra vez no acabaría nunca.
script-is-a-saved-hall =
    { $name } es un cuaderno guardado, no un archivo de comandos. Para abrirlo, restáuralo.
    { -tip }Escribe `restore { $name }`.

press-is-no-command = Esto no es un comando.
press-is-no-job = Esto no es una tarea.
press-prints-nothing-fresh = Esto no imprime cartones nuevos.
press-imports-nothing = Esto no importa nada.
press-sells-nothing = Esto no vende nada.
replies-left-out = Se omiten las respuestas a { $lost ->
        [one] { $lost } línea más
       *[other] { $lost } líneas más
    }: aparte de los ganadores, la página guarda { $most } MB de respuestas por carga. La versión de terminal las muestra todas.
reader-not-arrived = La herramienta que lee archivos no se ha cargado o se ha detenido. Revisa la conexión.
relay-gave-no-answer = La sala en vivo no pudo conectarse. Revisa la conexión e inténtalo de nuevo.
page-has-no-file = La página no tiene el archivo { $file }, o ha cambiado desde que lo elegiste. { $how }
choose-file-with-script = Elígelo o arrástralo junto con el archivo que lo nombra.
choose-or-drop-file = Elígelo o arrástralo a la página.
another-tab-runs-hall = Otra pestaña lleva este cuaderno. Toma el control para hacer cambios aquí.
too-many-jobs = En la página, una carga inicia como máximo { $most } simulaciones, impresiones o exportaciones.
job-simulating = Simulando…
job-working-out = Calculando…
job-making-pages = Preparando las páginas…
job-making-file = Preparando el archivo…
kept-hall-unread = No se pudo leer ese cuaderno del almacenamiento de este navegador.

paused-for-another-hall = se abrió otro cuaderno
paused-for-winner = hay un ganador
paused-for-shout = llegó un aviso de bingo
paused-for-claim = alguien cantó una jugada
paused-for-interlude = la pantalla grande muestra otra cosa
paused-for-game-end = la partida ha terminado
paused-for-call-taken-back = se retiró una bola
paused-for-last-ball = no quedan bolas

nobody-without-cards =
    No hay jugadores sin cartones.
    { -tip }`deal N to NAME` da más a uno de ellos.
how-to-keep-their-prize =
    Para que conserve su premio, deshaz esto y quita al jugador después de esta partida.
    { -tip }Deshacer: `undo`
their-cards-left-play = Con eso se retira del juego: { $cards }.
their-other-cards-went = También { $count ->
        [one] se quitó { $count } cartón
       *[other] se quitaron { $count } cartones
    } de otras barajas.
card-has-a-twin = El cartón { $card } tiene los mismos { $noun ->
        [item] elementos
       *[number] números
    } que el cartón { $other }, así que empatarán.
more-twins = Lo mismo ocurre con { $count ->
        [one] { $count } cartón más
       *[other] { $count } cartones más
    }.
users-and-cards = { $users ->
        [one] { $users } jugador
       *[other] { $users } jugadores
    }, { $cards ->
        [one] { $cards } cartón
       *[other] { $cards } cartones
    }.
cards-with-no-holder = Sin dueño: { $cards }
player-holds-cards = { $name } tiene: { $cards }.
how-to-display-others = `display card ID` muestra { $count ->
        [one] el otro
       *[other] los otros { $count }
    }.
heading-of-card = { $card }, { $whose }.
heading-of-printed-card = { $card } (impreso como { $serial }), { $whose }.
heading-of-imported-card = { $card } (importado), { $whose }.
heading-card-of-book = Cartón { $card } del talonario { $book }
heading-not-in-play = no está en juego

books-replace-listed-cards = Lo que han comprado sustituye a { $count ->
        [one] { $count } cartón
       *[other] { $count } cartones
    } que una lista anterior dio a estas personas.
namesakes-told-by-order = Los jugadores llamados { $name } se distinguen por su orden en el archivo. Comprueba que los cartones nuevos van a quien corresponde.
new-ids-given = Nuevos números de cartón: { $ids }.
new-id-of-serial = { $serial } es el cartón { $card }
new-id-of-held-line = la línea { $line } ({ $holder }) es el cartón { $card }
new-id-of-line = la línea { $line } es el cartón { $card }
cards-numbered-in-order = El archivo no trae números de serie, así que sus cartones se numeran en orden, del 1 al { $last }.
cards-lack-serials = Falta el número de serie en { $count ->
        [one] { $count } cartón
       *[other] { $count } cartones
    }. Cada uno recibe un número de cartón, para que se lo escribas. Al exportar salen todos.
more-for-players = { $what ->
        [books] Más talonarios para: { $players }.
       *[cards] Más cartones para: { $players }.
    }
players-held-some-already = { $what ->
        [books] Ya tenían talonarios y ahora tienen más: { $players }.
       *[cards] Ya tenían cartones y ahora tienen más: { $players }.
    }
players-hold-too-many = { $what ->
        [books] Tienen más talonarios de los que ahora les da la lista, y los conservan hasta que se los retires: { $players }.
       *[cards] Tienen más cartones de los que ahora les da la lista, y los conservan hasta que se los quites: { $players }.
    }
holds-and-listed = tiene { $holds }, en la lista { $listed }
listed-cards-left-in-play = Ya en juego, y sin cambios: { $count ->
        [one] { $count } cartón
       *[other] { $count } cartones
    }.
undo-and-import-again =
    Para importar solo lo nuevo, deshaz esto e importa el archivo otra vez.
    { -tip }Escribe `undo` y añade `again` al comando.
nothing-imported-from = No se importó nada de { $file }.
add-again-to-import = { -tip }Para importar solo lo nuevo, añade `again` al comando.
everyone-has-their-order = Todas las personas de este archivo ya tienen lo que pidieron.
every-card-is-in-stock = Todos los cartones de este archivo ya están en tu inventario.
line-has-no-card = Aquí hay un jugador, pero ningún cartón.
stock-has-sheets = Los cartones están en { $count ->
        [one] { $count } hoja, que la taquilla puede vender entera
       *[other] { $count } hojas, que la taquilla puede vender enteras
    }.
everyone-already-here = Todas las personas de este archivo ya están aquí.

song-files-not-found = { $count ->
    [one] No se encontró el archivo de una canción.
   *[other] No se encontraron los archivos de { $count } canciones.
  }
host-plays-the-songs = Estas canciones las pones tú. La mesa indica cuál sigue, y la sala solo lo sabe cuando muestras la respuesta.

cards-have-no-centre = Estos cartones no tienen un centro libre donde ponerlo.
deck-link-does-not-travel = Este enlace no lleva a un Bingo Hall que otros puedan abrir. Para enviar la baraja, guárdala como archivo.
help-link-deck = Crea un enlace que abre una baraja en el editor de otro anfitrión.
media-files-missing = { $count ->
        [one] { $count } archivo de imagen o audio falta o está dañado
       *[other] { $count } archivos de imagen o audio faltan o están dañados
    }. Esos elementos solo tienen su texto.
see-lines-of-file = { $count ->
        [one] Mira la línea { $lines } de { $file }.
       *[other] Mira las líneas { $lines } de { $file }.
    }
draft-mends-deck = Esto corrige { $name }. Cada cartón conserva sus elementos.
draft-replaces-deck = Esto sustituye a { $name }, cuyos cartones aún no tiene nadie.
draft-is-new-deck = Será una baraja nueva, { $name }, { $because }
list-is-new-deck = Es una baraja nueva, { $because }
because-cards-are-out = porque ya hay cartones de { $old } repartidos, impresos o enviados por enlace, y { $why }. Eso cambiaría esos cartones, así que { $old } se queda como estaba.
list-too-short-to-differ = Con una lista tan corta, { $sets ->
        [one] los
       *[other] algunos de los
    } { $cards } cartones tienen los mismos elementos en otro orden, así que empatan a cartón lleno. Con { $enough } elementos no pasaría.
balls-of-deck = { $count } { $noun ->
        [item] elementos
       *[number] números
    }
deck-on-cards = { $balls } en cartones de { $size }
deck-on-cards-with-free-centre = { $balls } en cartones de { $size } con centro libre
deck-already-here = La baraja { $name } ya está aquí.
cards-keep-their-items = Cada cartón conserva sus elementos.
how-to-use-deck = { -tip }Jugar con esta baraja: `use deck { $deck }`
deck-already-in-use = Esta partida ya se juega con { $deck }.
deck-outside-programme =
    Eso queda fuera del programa, cuya próxima partida sigue siendo { $game }.
    { -tip }`next game` la empieza.
how-to-deal-deck =
    No hay cartones de { $deck } en juego.
    { -tip }Dar un cartón a cada jugador: `deal 1 each`
cards-no-longer-match-deck =
    Los cartones de { $deck } impresos o enviados por enlace ya no coinciden con la baraja, porque { $why }. Rehacer recupera su lista.
    { -tip }Rehacer: `redo`
listed-deck = { $deck }: { $summary }; { $cards ->
        [one] { $cards } cartón
       *[other] { $cards } cartones
    } en juego
listed-deck-in-use = { $deck } (en uso)

takings-page-subject = Cuentas de la sesión { $evening }
takings-page-dated = Cuentas del { $date }
printing-sells-no-books =
    Estos talonarios no pueden ganar hasta que se vendan.
    { -tip }Para los vendidos, escribe `sell books { $numbers }`.
books-on-paper-twice = Ahora cada uno está impreso dos veces, pero solo puede ganar una.
printing-plays-no-cards =
    Estos cartones aún no pueden ganar.
    { -tip }Usar estos cartones: `add card { $ids }`
link-for-this-network = Solo pueden abrirlo los teléfonos de esta red.
link-for-no-phone =
    Los teléfonos no pueden abrirlo. Indica primero la dirección pública de la página.
    { -tip }Escribe `set address URL`.
link-has-no-pictures = Las imágenes no caben en un enlace, así que el teléfono solo muestra las palabras de { $deck }. Para tener las imágenes, imprime los cartones.
links-too-long-for-players =
    No hay enlace para { $players }: las palabras de sus cartones superan el límite de { $limit } caracteres por enlace. Imprime esos cartones.
    { -tip }O pon menos en cada enlace, con `link card IDS`.
links-open-one-deck = Estos enlaces abren los cartones de { $deck }. Cada baraja tiene sus propios enlaces.
links-open-one-game = Estos enlaces solo abren las hojas de esta partida. En la sala en vivo, el enlace propio de un comprador abre cada hoja cuando le toca.
links-column-name = Nombre
links-column-ids = Números de cartón
links-column-link = Enlace

exported-cards = los jugadores y cartones
exported-links = los enlaces
exported-report = el informe
exported-takings = las cuentas
exported-programme = el programa
exported-kept-hall = el cuaderno anterior
exported-room = el cuaderno y su sala en vivo
exported-deck = la baraja { $deck }
file-can-run-room = Quien tenga este archivo puede controlar la sala.
built-in-deck-not-exported = { $deck } viene incluida, así que está en cualquier Bingo Hall.

untitled-hall = Cuaderno { $number }
summary-of-hall = { $deck }, { $users ->
        [one] { $users } jugador
       *[other] { $users } jugadores
    }, { $cards ->
        [one] { $cards } cartón
       *[other] { $cards } cartones
    }, partida { $game } con { $calls ->
        [one] { $calls } bola
       *[other] { $calls } bolas
    }
damaged-hall-not-opened =
    { $what }, { $damage }.
    El cuaderno abierto no se ha tocado.
hall-saved = Se guardó { $file }: { $summary }.
to-salvage-changes = abrir { $count ->
        [one] el único cambio anterior
       *[other] los { $count } cambios anteriores
    } a esa línea
hall-restored = Se restauró { $file }: { $summary }.
hall-salvaged = Se restauró { $file } hasta la línea { $line }: { $summary }.
empty-hall-opened = Se abrió un cuaderno vacío de { $variant }.
file-lacks-room-link =
    El archivo no incluye el enlace de su sala en vivo. Al abrir la sala se crea uno nuevo, y quienes habían entrado vuelven con su propio enlace.
    { -tip }Abrir la sala: `live on`
its-room-is-closed =
    Su sala en vivo está cerrada. Tendrá el mismo enlace cuando la abras.
    { -tip }Abrir la sala: `live on`
last-hall-kept =
    El cuaderno anterior se conserva.
    { -tip }Volver al cuaderno anterior: `reopen { $number }`
no-halls-kept = No hay otros cuadernos guardados.
listed-hall = { $number }. { $title }: { $summary }. Último cambio: { $changed }.
no-such-kept-hall =
    Ningún cuaderno guardado tiene este número.
    { -tip }`halls` muestra la lista.
hall-reopened = Se reabrió { $title }: { $summary }.
hall-renamed = { $old } ahora se llama { $title }.
hall-deleted = Se eliminó { $title }.

step-and-more-changes = { $first }, y { $count ->
        [one] { $count } cambio más
       *[other] { $count } cambios más
    }
step-undone = Deshecho: { $step }.
step-redone = Rehecho: { $step }.
no-step-to-undo = No hay nada que deshacer.
no-step-to-redo = No hay nada que rehacer.
history-undid = Se deshizo: { $what }
history-redid = Se rehízo: { $what }
history-printed-deck = Impresión de { $deck }: { $cards }
history-printed-cards = Impresión: { $cards }
history-printed-books = Impresión: { $count ->
        [one] { $count } talonario
       *[other] { $count } talonarios
    }
history-handed-out = Se entregaron cartones, así que ahora hay que cantar bingo
history-linked = Se crearon enlaces a cartones de { $deck }
history-has-more = Hay cambios anteriores. `history N` muestra los últimos N.
history-is-empty = Aún no ha pasado nada en este cuaderno.
history-undone = { $what } (deshecho)

open-the-room-first =
    La sala en vivo está cerrada. Ábrela primero.
    { -tip }Abrir la sala: `live on`
how-to-open-the-room =
    La sala en vivo está cerrada.
    { -tip }Abrir la sala: `live on`
room-has-new-link = La sala tiene un enlace nuevo, y el anterior ya no funciona. { $phones } El televisor necesita el nuevo enlace para TV.
phones-move-over = Los teléfonos que ya entraron se pasan solos.
phones-need-new-links = Quienes habían entrado vuelven con su nuevo enlace propio.
room-is-open = La sala en vivo está abierta.
room-is-on-public-relays = Usa servidores gratuitos de terceros. No pueden leer la partida y no garantizan nada. Admite { $most } teléfonos y no envía imágenes.
too-many-phones-for-public-relays = Los servidores gratuitos admiten { $most } teléfonos, y este cuaderno tiene { $count }.
room-is-open-with-code = La sala en vivo está abierta. Su código es { $code }.
lobby-and-players-so-far = { $lobby }. Por ahora: { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }.
waiting-to-be-admitted = Esperando para entrar: { $names }.
hands-kept-until-next-game = Quienes ya tienen cartones los conservan hasta la próxima partida.
hands-changed = Jugadores cuyos cartones han cambiado: { $count }.
nobody-so-named-waits = No hay nadie esperando con el nombre { $name }.
nobody-waits = No hay nadie esperando.
players-turned-away = No se admitió a { $names }.

helper-did = { $helper }: { $what }
no-helpers =
    No hay ayudantes.
    { -tip }Para añadir uno, escribe `live helper` y door, checker, caller o spare.
helper-has-not-come = { $helper }, cuyo enlace aún no se ha abierto.
link-for-helper = Este enlace convierte un dispositivo en { $helper }. Sirve una sola vez.
spare-is-trusted = Un respaldo tiene todo el cuaderno y puede controlarlo. Abre esto solo en un dispositivo de confianza.
room-is-for-helpers = La sala en vivo ya está abierta, con la entrada cerrada a los jugadores.
no-such-helper = No existe { $helper }.
removed-spare-has-secret =
    Aún tiene su copia, y podría tomar el control de la sala hasta que esta tenga un enlace nuevo.
    { -tip }Crear un enlace nuevo: `live new link`
helpers-link-used = Este enlace ya se abrió en otro dispositivo y solo sirve una vez. Pide otro al anfitrión.
helpers-link-stale = Este enlace ya no funciona. Pide otro al anfitrión.
not-this-helpers-job = Eso no es tarea de este dispositivo.
helper-was-behind = { $role ->
        [door] No se hizo: acaba de cambiar el precio o la sesión. Míralo de nuevo y vuelve a intentarlo.
       *[other] No se hizo: la partida ya había avanzado. Míralo de nuevo y vuelve a intentarlo.
    }
type-its-number = { $goods ->
        [card] Escribe el número del cartón.
       *[book] Escribe el número del talonario.
    }
no-card-has-that-number = Ningún cartón ni talonario tiene el número { $typed }.
only-the-desk-accepts = Solo la mesa puede aceptar una jugada.
card-has-no-claim = Este cartón no gana nada de lo que queda en juego.
claim-is-at-the-desk = La jugada ya está en la mesa.
desk-has-a-cage = Las bolas salen de un bombo, así que aquí no se saca ninguna.
take-the-step-first = Pulsa primero «{ $step }».
no-step-is-due = La partida sigue en juego.
answer-at-the-desk = { $why } Respóndelo primero en la mesa.
last-change-is-anothers = El último cambio no se hizo en este dispositivo, así que solo la mesa puede deshacerlo.
call-said-again = Se repitió la última bola.
sale-entered-again = A este cuaderno le faltaba algo que hizo { $helper }, y ya está anotado. { $what }
sale-left-behind = A este cuaderno le falta una venta o un reembolso de { $helper }, y no se puede anotar. { $why } La caja de esa taquilla no coincidirá con las cuentas.
this-is-no-spare = Este dispositivo no tiene la copia de respaldo de ningún cuaderno para tomar el control.
the-spares-copy = La copia del respaldo
this-device-has-taken-over = Ahora este dispositivo lleva la partida: { $summary }. Los teléfonos, los ayudantes y el televisor lo siguen solos.
another-device-has-taken-over = Otro dispositivo ha tomado el control de la partida, así que este se ha detenido. Lo que tenía se conserva en Cuaderno, en Cuadernos anteriores: { $summary }. Lo hecho aquí desde que perdieron el contacto solo está ahí.
room-had-gone-further = La sala iba más avanzada que este cuaderno{ $count ->
        [0] { "" }
        [one] , con 1 cambio más
       *[other] , con { $count } cambios más
    }.
room-was-in-later-game = Había llegado a { $game }, con { $calls ->
        [one] 1 bola
       *[other] { $calls } bolas
    }. Aquí faltan las partidas y los premios intermedios: no los juegues ni los pagues otra vez.
room-had-more-calls = Los teléfonos tienen estas bolas, que aquí faltan: { $balls }.
room-had-a-riddle = La respuesta de la última bola no se había mostrado, así que los teléfonos no la conocen. Márcala a mano.
room-had-winners = Ya se había dado un premio a { $winners }. No lo pagues dos veces.
catch-up-first =
    La sala iba más avanzada que este cuaderno. Decide primero si añades lo que falta.
    { -tip }Añadirlo: `live catch up`
nothing-to-catch-up = Este cuaderno tiene todo lo que ha pasado en la sala.
carrying-on-from-here = Se sigue desde donde está este cuaderno.
caught-up-with-calls = Ya está al día con la sala: { $count ->
        [one] 1 bola añadida
       *[other] { $count } bolas añadidas
    }.
room-had-other-rules = La sala jugaba a otras figuras. Ponlas antes de seguir cantando.
prize-could-not-be-entered = No se pudo anotar un premio que ya se había dado. Acepta esa jugada de nuevo y no lo pagues dos veces.

loose-card-not-valid = { $file } no es un cartón válido.
no-loose-card = No hay un cartón suelto que marcar. `random` crea uno, y `open FILE` lee uno.
calls-marked-nothing = { $count ->
        [one] { $count } bola no marcó
       *[other] { $count } bolas no marcaron
    } nada.
loose-card-has-no-undo = En este cartón no hay nada que deshacer.
loose-card-has-no-bingo = No hay bingo.
loose-card-has-bingo = ¡BINGO! Tiene { $way }.
loose-card-won-on-call = ¡BINGO! Tiene { $way }. Ganó en la { $call }.ª bola, { $ball }.
loose-card-opened = Se abrió un cartón
loose-card-marked = Se marcó { $balls }

wilds-not-modelled = El cálculo no incluye los comodines: con ellos, la partida es más corta.
bars-not-modelled = Las cifras no incluyen las reglas de la casa que impiden a un ganador llevarse un premio posterior.
no-caller-has-no-odds = Una partida sin locutor no tiene probabilidades. Su duración depende de lo que ocurra, no de un sorteo.
stand-up-has-only-odds =
    Para el bingo de pie hay probabilidades de la sala, pero no simulación ni posibilidades por jugador.
    { -tip }Escribe `odds CARDS`.
stand-up-needs-known-cards = En el bingo de pie, el cuaderno debe conocer todos los cartones, así que no sirve un enlace para cualquiera. Abre la sala.
skipping-not-modelled = El cálculo no tiene en cuenta las columnas omitidas: todas las bolas cuentan como cantadas.
odds-are-for-last-prize = Ese es el último de los premios que se juegan a la vez. Para otro, añade `pattern` y su nombre.
odds-let-faces-repeat = Estas cifras admiten dos cartones iguales. Los repartidos nunca lo son, así que con una lista tan corta ganan un poco antes.
chances-of-unheld-cards = Cartones sin dueño
chances-need-cards = No hay cartones en juego.

limit-of-cards-in-a-pdf = cartones por PDF
limit-of-cards-in-a-game = cartones por partida
limit-of-simulated-games = partidas simuladas

how-to-get-more-help = `help COMMAND` explica uno con más detalle.
term-ball = 51, G51, g-51 o G 51. En tu propia baraja, el texto de un elemento, o #7 para el séptimo. En una lista van separadas por espacios o comas.
term-ids = Un número de cartón, una lista o un tramo, como 1001-1300.
term-numbers = De talonarios, hojas o papeletas; se escriben como IDS.
term-name = Un jugador: una palabra, o varias entre comillas dobles. Da igual usar mayúsculas o minúsculas.
term-game = El nombre de una partida programada.
term-deck = 75, 90, 80, 30 o el nombre de una baraja tuya.
term-text = Una palabra, o varias entre comillas dobles.
term-p = El nombre de una figura, como four-corners.
term-grid = Las filas desde arriba, separadas por /: #...#/...../...../...../#...#
term-prize = Un importe como 25, 7.50 o 50 euros, una parte de las ventas de la partida como 50%, o un texto como "Una cesta".
term-file = Una palabra, o entre comillas dobles. Si no puede ir nada detrás, el resto de la línea.
term-column = El número de una columna, desde 1, un tramo como 3-27, o su encabezado.
term-use = name, first-name, last-name, count, ids, serial, status, email, cell o unused.
term-lines = Números de línea y tramos sin espacios, como 3,7-9.

topic-players-and-cards = Jugadores y cartones
help-add-user = Añade jugadores, todos o ninguno. Con deal, cada uno recibe N cartones con números nuevos.
help-add-card = Pone cartones en juego, todos o ninguno. Sin un nombre, no tienen dueño.
help-deal = Pone en juego N cartones con números nuevos. Con each, cada jugador que no tenga de esta baraja recibe N.
help-remove-user = Quita a un jugador, y también sus cartones.
help-remove-card = Retira cartones del juego.
help-give = Cambia el dueño de cartones que están en juego. Conservan lo que hayan ganado.
help-rename-user = Cambia el nombre de un jugador.
help-display = Muestra los jugadores y sus cartones.
help-display-user = Muestra los cartones de un jugador.
help-display-card = Muestra cualquier cartón con sus marcas, y quién lo tiene.

topic-calling = Cantar
help-draw = Saca una bola no cantada y la marca. Si se retiró una bola ya sacada, esa sale primero.
help-mark = Marca bolas cantadas por otro medio. Una repetida da un mensaje, y no cuenta como cantada.
help-unmark = Retira una bola equivocada. Las demás mantienen su orden.
help-correct = Pone la bola correcta en lugar de una equivocada.
help-calls = Muestra las bolas en orden.
help-nearest = Dice quién está cerca y qué bolas terminarían la partida.
help-new-game = Termina esta partida y borra las marcas. Los jugadores y los cartones se mantienen. Las reglas también, salvo que se den otras como en plan.

topic-claims = Jugadas
help-check = Comprueba un cartón para cada premio en juego: gana, llega tarde, no gana o no está en juego. No cambia nada.
help-check-paper = Comprueba los números leídos de un cartón de tienda.
help-accept = Da a los cartones ganadores el premio de la fase, o una parte. De los premios que se juegan a la vez, cada uno recibe los indicados o, si no se indican, todos los que gane y siguieran en juego en la última bola.
help-accept-paper = Hace lo mismo con un cartón de tienda.
help-withdraw = Anula una jugada aceptada, para todos los premios en juego si no se indica otra cosa.
help-withdraw-paper = Hace lo mismo con un cartón de tienda.
help-daub = En una partida sin locutor, indica qué casillas tiene marcadas un cartón, por ejemplo uno de papel.
help-turn-down = En una partida sin locutor, rechaza la jugada de un cartón.
help-winners = Muestra quién tiene cada premio de esta partida, y todos los cartones que ha detectado la aplicación.

topic-this-games-rules = Reglas de esta partida
help-pattern = Fija qué gana, fase por fase. Con and, los premios se juegan a la vez. Repetir una figura es para un cartón que no la haya ganado. Los premios siguen con sus figuras, y las fases conservan sus ganadores hasta la primera que cambie.
help-patterns = Muestra las figuras, o dibuja las que coinciden.
help-define-pattern = Añade una figura tuya. Con apart, sus dos posiciones no comparten casillas. En 90 bolas, la cuadrícula puede ser los números del cartón, cinco por fila, o puede bastar con cierta cantidad de ellos.
help-remove-pattern = Quita una figura tuya.
help-play-to = Juega a la última figura de la partida hasta tener ese número de ganadores, con los premios que haya por orden de puesto.
help-next-stage = Sigue con la próxima figura, que se comprueba al momento con las mismas bolas.
help-previous-stage = Vuelve a la fase anterior, por ejemplo tras una bola equivocada.
help-prize = Fija el premio de esta fase o de otra.
help-jackpot = Pone un bote en la última fase o en otra. Pasadas N bolas, el premio de la fase es el de consolación. En plan, un bote con step sube ese importe, y con plus ese número de bolas, tras cada sesión en que se llega a su límite y nadie lo gana; carried dice cuántas veces ha subido, y from dónde empezó su límite, si la última bola lo ha frenado.
help-wild = Hace que la primera bola libere todos los números parecidos a ella.
help-only = Limita esta partida a algunos de los cartones en juego.
help-rules = Muestra las reglas de esta partida y las de la casa. Con reglas como en plan, sustituye todas las de esta partida.

topic-decks = Barajas
help-define-deck = Crea una baraja con una lista de elementos, o corrige la que tiene ese nombre. Sus cartones son de 5x5 si no se indica otra cosa. Con wordless muestran las imágenes sin texto, y con songs la sala debe adivinar lo que pones. El uso de una columna es text, clue, second-line, picture, sound, start, length o unused.
help-use-deck = Juega esta partida con una baraja, mientras no se haya cantado nada. Los jugadores se mantienen. Cada baraja tiene sus propios cartones y números de cartón.
help-decks = Muestra las barajas, o los elementos de una.
help-export-deck = Guarda una baraja tuya, con sus imágenes y audios, en un solo archivo que lee define deck.

help-remove-deck = Quita una baraja tuya con la que no se haya jugado.

topic-house-rules = Reglas de la casa
help-set-declare = Cómo se sabe quién gana: con auto lo detecta la aplicación, y con claim los jugadores cantan bingo. Si no se fija, es auto hasta que haya cartones en papel o en teléfonos.
help-set-last-number = Si la jugada debe incluir la última bola. Desactivado si no se fija.
help-set-skip-columns = Si draw omite las columnas que la fase no usa. Desactivado si no se fija.
help-set-split = Reparte un premio empatado por cartón o por jugador. Por cartón si no se fija.
help-set-one-prize = Cada jugador gana como máximo un premio por partida. Desactivado si no se fija.
help-set-fresh-row = Impide que una fila que ya ganó gane el premio siguiente. Desactivado si no se fija.
help-set-currency = El símbolo que acompaña a los importes.
help-set-coin = La moneda más pequeña, a la que se redondean a la baja los premios compartidos. 0.01 si no se fija.
help-set-title = Da nombre al cuaderno, para la pantalla grande y el informe.
help-set-language = Fija el idioma de lo que ve y oye la sala.
help-set-address = Dónde encuentran la página los teléfonos, para los enlaces y códigos QR.

topic-the-evening = La sesión
help-plan = Añade una partida al programa, o sustituye la que tiene ese nombre. Con now, esa partida también cambia si ya empezó y no tiene bolas. Un cuaderno sin moneda toma el símbolo de un importe. Con no-caller, cada jugador marca sus cartones.
help-remove-game = Quita una partida del programa.
help-rename-game = Cambia el nombre de una partida programada.
help-move-game = Mueve una partida a otro lugar del programa.
help-programme = Muestra las partidas programadas.
help-next-game = Termina esta partida y empieza la siguiente del programa. Antes de la primera bola, esa ya está en la mesa.
help-play = Termina esta partida y empieza una de las programadas.
help-report = Muestra las partidas, los ganadores y los pagos de esta sesión, o de todas.
help-review = Muestra la partida N del cuaderno, contando todas sus sesiones: las bolas en orden, los cartones en juego y los ganadores.
help-new-evening = Termina esta partida, y empieza de nuevo el programa y el informe desde la partida 1. Los jugadores y los cartones se mantienen.

topic-paper-phones-and-spreadsheets = Papel, teléfonos y hojas de cálculo
help-print = Crea un PDF de cartones. Solo los pone en juego con play. Con browser, los imprime la propia página. Las palabras a partir de playful adornan los cartones, sin cambiar su contenido.
help-print-fresh = Imprime N cartones con números de cartón que este cuaderno no ha usado.
help-print-sheet = Imprime una hoja para el locutor.
help-print-programme = Imprime las figuras del programa.
help-link-user = Da el enlace que abre los cartones de un jugador en un teléfono.
help-link-card = Da el enlace que abre estos cartones.
help-link-anyone = Da un solo enlace para esta partida, que reparte un cartón a cada visitante, sin sala en vivo. El cuaderno no conoce esos cartones.
help-import = Lee una lista de jugadores, o de cartones con sus números, todos o ninguno. Con again, importa solo lo nuevo. Con books, vende a cada comprador los talonarios que le da la lista. Con stock, los cartones son tuyos y solo juegan si se venden. Si tienes inventario, los pedidos de una lista se venden con esos cartones. Con paper, los jugadores tienen los cartones en la mano, así que cantan bingo. Las demás palabras dicen cómo leer el archivo, y guess olvida las que se dieron antes.
help-export-cards = Guarda los jugadores y cartones en un CSV que lee import.
help-export-links = Guarda el enlace de cada jugador en un CSV.
help-export-report = Guarda el informe de esta sesión en un CSV.
help-export-reports = Hace lo mismo con todas las sesiones.
help-export-programme = Guarda el programa como archivo de comandos para cargarlo la próxima vez, con el precio del talonario y cada bote tal como estará entonces.

topic-keeping-a-hall = Guardar un cuaderno
help-undo = Deshace el último cambio. Un comando es un paso, y una carga también.
help-redo = Vuelve a hacer lo que se deshizo.
help-history = Muestra los últimos 50 cambios, o los últimos N, con correcciones y horas.
help-save = Guarda todo el cuaderno, con su historial, pero sin el enlace de la sala en vivo.
help-restore = Abre un cuaderno guardado. El que está abierto se conserva.
help-salvage = Abre la parte intacta de un cuaderno guardado que está dañado.
help-new-hall = Abre un cuaderno vacío, de 75 bolas si no se indica otra cosa. Tras el juego pueden ir reglas como en plan. El cuaderno anterior se conserva.
help-halls = Muestra los cuadernos anteriores.
help-reopen = Abre un cuaderno anterior. El que está abierto se conserva.
help-rename-hall = Pone título a un cuaderno anterior.
help-export-hall = Guarda un cuaderno anterior en un archivo, aunque no se pueda abrir.
help-delete-hall = Elimina para siempre un cuaderno anterior.

topic-one-card = Un cartón
help-random = Crea un cartón suelto de 75 bolas, aparte del cuaderno.
help-open = Lee un cartón suelto y dice si tiene bingo.
help-update = Marca el cartón suelto, cuenta las bolas que no marcaron nada y dice en cuál ganó.
help-update-undo = Deshace el último cambio del cartón suelto.

topic-odds = Probabilidades
help-sim = Simula partidas con cartones nuevos, para la figura de esta fase si no se indica otra.
help-odds = Da las probabilidades de una sala. Las opciones añaden la duración de la partida, la probabilidad de un jugador, un límite para el bote y las bolas en que salen los premios siguientes.
help-chances = Da la probabilidad de cada jugador de ganar esta fase desde aquí.

topic-in-the-page = En la página
help-auto = Saca una bola cada tantos segundos.
help-pause = Detiene el modo automático.
help-audience = Abre la pantalla grande.
help-show-card = Muestra un cartón comprobado en la pantalla grande, hasta la próxima bola.
help-show-winners = Muestra a los ganadores de esta fase en la pantalla grande, hasta la próxima bola.
help-show-leaders = Muestra cuántas veces ha ganado cada uno en esta sesión.
help-show-answer = Muestra en la pantalla grande a qué elemento corresponde una pista o un audio.
help-show-board = Vuelve a mostrar el tablero en la pantalla grande.
help-voice = Dice cada bola en voz alta, o deja de hacerlo.
help-theme = Cambia los colores.

topic-books-and-takings = Talonarios y cuentas
help-print-books = Imprime N talonarios, numerados a continuación del último, cada uno con una hoja de 1 a 6 cartones por partida programada. No pone ninguno en juego. Con by-game, las páginas de cada partida salen juntas, para papel de colores.
help-reprint-books = Reimprime talonarios, con los mismos cartones.
help-set-price = Fija lo que cuesta un talonario, una hoja extra, un cartón o N cartones juntos, para las ventas a partir de ahora. Los cartones se cobran con la combinación más barata. Un importe de 0 quita un precio.
help-reprice = Corrige lo cobrado por cada talonario, hoja extra o cartón vendido: a ese precio si no se indica otro. Sin números, los toma todos si se vendieron a un mismo precio; si no, los que se vendieron antes de fijar un precio.
help-sell-books = Vende talonarios, todos o ninguno, y cada hoja juega en su partida. Un nombre nuevo pasa a ser un jugador.
help-unsell-books = Anula la venta de talonarios y resta su precio de las cuentas.
help-sell-sheets = Vende como extra la hoja de una partida de cada uno de estos talonarios sobrantes.
help-unsell-sheets = Anula la venta de hojas extra.
help-books = Dice qué talonarios están vendidos y en qué ya no coinciden con el programa.
help-check-book = Comprueba la hoja de un talonario para esta partida, por su mejor cartón.
help-check-code = Comprueba el cartón cuyo código QR contiene este texto, o la hoja en la que está.
help-planner = Da la duración de la sesión y los talonarios que hay que vender para cubrir los premios.
help-takings = Da las ventas, los premios, los gastos, los donativos y la ganancia de cada partida y de la sesión.
help-takings-add = Anota otros ingresos o gastos, como papeletas de la rifa o el alquiler del local.
help-takings-remove = Quita una de esas líneas.
help-print-takings = Imprime la página para el tesorero.
help-export-takings = La guarda en un CSV.

topic-cards-that-you-own = Cartones propios
help-add-stock = Añade cartones al inventario: los que corresponden a esos números de cartón, o uno solo con sus propios números, fila por fila.
help-remove-stock = Quita cartones del inventario, por ejemplo los perdidos.
help-sell-cards = Vende cartones propios o que has impreso, u hojas enteras, todos o ninguno. Juegan hasta que termina la sesión. Con all, vende todos menos los que indiques.
help-unsell-cards = Anula la venta de cartones y resta su precio de las cuentas.
help-stock = Dice qué cartones están vendidos.
topic-the-raffle-and-the-cause = La rifa y la causa
help-raffle-tickets = Saca una papeleta que no haya salido en esta sesión, para el premio que se indique. Cada grupo de números puede llevar delante un color.
help-raffle-books = Sortea entre los talonarios vendidos.
help-raffle-cards = Sortea entre los cartones vendidos del inventario.
help-raffle-again = Repite el sorteo del mismo premio, si nadie lo reclama.
help-raffle-tie = Sortea entre los ganadores de algo que no se puede repartir.
help-set-logo = Pone la imagen de la causa en la pantalla grande y en los talonarios. Su nombre es el título.
help-set-picture = Pone una imagen a los premios con ese nombre, y la pantalla grande la muestra mientras están en juego.
help-set-colour = Pone el color de la causa en la pantalla grande y en los talonarios, como green o #c2185b.
help-set-date = Pone fecha a la próxima sesión, que sale en sus talonarios y su programa.
help-set-house-rules = Pone una línea al pie de la pantalla grande.
help-add-sponsor = Añade una imagen a las que se ven en la bienvenida y el descanso.
help-remove-sponsor = Quita una.
help-show-welcome = Muestra la bienvenida en la pantalla grande, hasta la próxima bola.
help-show-break = Muestra un descanso de N minutos, con el tiempo que falta. Con raised, muestra la ganancia hasta ahora.
help-show-raffle = Muestra la última papeleta que salió.

topic-the-live-room = La sala en vivo
help-live-on = En la página: abre la sala y da su enlace y su código. Si no se indica un servidor, usa el elegido antes o el del sitio. Con public, usa los servidores gratuitos de terceros, para una partida pequeña.
help-live-new-link = En la página: da a la sala un enlace y un código nuevos, y los anteriores dejan de funcionar. Los teléfonos que ya entraron se pasan solos, si no se indica otra cosa.
help-export-room = Guarda el cuaderno con la clave secreta de la sala, para seguir con el mismo enlace en otro dispositivo. Quien tenga el archivo puede controlar la sala.
help-live-off = La cierra. Los jugadores conservan sus cartones, y el mismo enlace sirve cuando se vuelve a abrir.
help-live = Da el enlace y el código de la sala, y dice quién está esperando.
help-live-cards = Fija cuántos cartones reparte la sala a cada jugador. Con 0, los repartes o los vendes tú.
help-live-approval = Deja en espera a cada jugador nuevo hasta que lo admitas.
help-live-admit = Deja entrar a un jugador que está esperando.
help-live-refuse = No admite a un jugador que está esperando.
help-live-door = Deja entrar o no a nuevos jugadores. El enlace propio de un jugador funciona en ambos casos.
help-live-daubs = Deja que los teléfonos marquen solos. Aun así, los jugadores deben pulsar ¡Bingo!

topic-the-crew = El equipo
help-live-helper = En la página: da un enlace para un dispositivo más con esa tarea. Abre la sala, si está cerrada.
help-live-helpers = Muestra los ayudantes.
help-live-dismiss = Quita a un ayudante, como door 2.
help-live-checkers-accept = Permite que un revisor acepte jugadas, o lo deja para la mesa.
help-live-take-over = En un respaldo: sigue desde su copia. El dispositivo que llevaba la partida se detiene.
help-live-catch-up = Si la sala iba más avanzada que este cuaderno: añade las bolas y los ganadores que faltan o, con none, sigue sin ellos.

topic-scripts-and-help = Archivos de comandos y ayuda
help-load = Ejecuta las líneas de un archivo como si las escribieras. Avisa de las líneas erróneas y ejecuta las demás.
help-help = Muestra los comandos, o explica uno.
help-exit = Cierra la aplicación. También sirve quit.

these-cards-none = ningún cartón
these-cards = { $count ->
        [one] cartón { $ids }
       *[other] { $count } cartones ({ $ids })
    }
event-added-user = Se añadió a { $name }
event-dealt = Reparto a { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }: { $cards }
event-added-with-cards = Se añadió a { $names }, con { $cards }
event-added-users = Se añadió a { $names }
event-removed-user = Se quitó a { $name }
event-renamed = { $old } ahora se llama { $new }
event-gave = Para { $name }: { $cards }
event-put-in-play = En juego: { $cards }
event-now-held = Cambio de dueño: { $cards } (ahora { $held })
event-took-out-of-play = Fuera del juego: { $cards }
event-imported = Importación de { $users ->
        [one] { $users } jugador nuevo
       *[other] { $users } jugadores nuevos
    } y { $cards ->
        [one] { $cards } cartón
       *[other] { $cards } cartones
    }
event-marked = Se marcó { $balls }
event-drew = Salió { $ball }
event-took-back-ball = Se retiró { $ball }
event-corrected = Se cambió { $wrong } por { $right }
event-playing-for = Se juega a { $rules }
event-moved-to-stage = Se pasó a la fase { $stage }
event-accepted = Se aceptó: { $claims }
event-accepted-paper = Se aceptó el cartón de papel de { $name }
cards-for-stages = { $cards } para { $count ->
        [one] la fase
       *[other] las fases
    } { $stages }
event-withdrew-card-for-stage = Jugada anulada en la fase { $stage }: { $card }
event-withdrew-paper-for-stage = Se anuló la jugada de { $name } en la fase { $stage }
event-defined-deck = Se guardó la baraja { $name }, con { $items ->
        [one] { $items } elemento
       *[other] { $items } elementos
    }
event-removed-deck = Se quitó la baraja { $name }
event-withdrew-card = Jugada anulada: { $card }
event-withdrew-paper = Se anuló la jugada de { $name }
event-started-evening = Empezó una nueva sesión, con la partida 1
event-put-on-desk = Se puso { $name } en la mesa
event-cleared-desk = Se despejó la mesa
event-started-named-game = Empezó la partida { $number }, { $name }
event-started-game = Empezó la partida { $number }
event-added-pattern = Se añadió la figura { $name }
event-removed-pattern = Se quitó la figura { $name }
event-planned = Se programó { $name }: { $rules }
event-sold-to-for = Venta a { $to } por { $sum }: { $books }
event-sold-to = Venta a { $to }: { $books }
event-sold-for = Venta por { $sum }: { $books }
event-sold = Venta: { $books }
event-stocked = Al inventario: { $cards }
event-unstocked = Fuera del inventario: { $cards }
event-took-back-books = Devolución: { $books }
books-to-price = { $books } a { $price }
event-changed-prices = Cambio de precio: { $changes }
event-recalled = Se retiraron del juego los cartones que una lista había dado a { $names }
event-repriced-sheets = Se cambió el precio de todas las hojas extra vendidas
event-repriced-books = Se cambió el precio de todos los talonarios vendidos
event-entered = Se anotó { $sum }. { $line }
event-struck-line = Se quitó la línea { $line } de las cuentas
event-drew-ticket-for = { $draw ->
        [tie] Desempate
        [again] De nuevo, la rifa
       *[raffle] La rifa
    } de { $prize }: salió { $ticket }
event-drew-ticket = { $draw ->
        [tie] Desempate
        [again] De nuevo, la rifa
       *[raffle] La rifa
    }: salió { $ticket }
event-unplanned = Se quitó { $name } del programa
event-moved-plan = Se movió { $name } al lugar { $place }
setting-title = El título es { $title }
setting-date = La fecha de la sesión es { $day }
setting-no-date = La sesión no tiene fecha
setting-no-title = No hay título
setting-currency = La moneda es { $sign }
setting-no-currency = No se ha fijado la moneda
setting-address = La dirección para los teléfonos es { $address }
setting-no-address = No hay dirección para los teléfonos
setting-language = El idioma de la sala es { $code }
setting-book-price = Un talonario cuesta { $price }
setting-card-price = { $count ->
        [1] Un cartón cuesta { $price }
       *[other] { $count } cartones juntos cuestan { $price }
    }
setting-no-card-price = { $count ->
        [1] El cartón no tiene precio
       *[other] { $count } cartones juntos no tienen un precio especial
    }
setting-picture = { $prize } tiene imagen
setting-no-picture = { $prize } no tiene imagen
setting-sheet-price = Una hoja extra cuesta { $price }
setting-logo = El logo está puesto
setting-no-logo = No hay logo
setting-colour = El color es { $colour }
setting-no-colour = No hay color
setting-house-rules = La línea de reglas de la casa es { $line }
setting-no-house-rules = No hay línea de reglas de la casa
setting-sponsors = La pantalla grande da las gracias a { $count ->
        [one] { $count } patrocinador
       *[other] { $count } patrocinadores
    }
setting-coin = Los premios compartidos se redondean a la baja a múltiplos de { $coin }
setting-declare-auto = La aplicación detecta a cada ganador
setting-declare-claim = Hay que cantar bingo para ganar
setting-last-ball = La jugada debe incluir la última bola
setting-any-ball = No hace falta que la jugada incluya la última bola
setting-skip-columns = Al sacar bolas se omiten las columnas que la fase no usa
setting-every-column = Se sacan bolas de todas las columnas
setting-split-by-card = Los empates se reparten por cartón
setting-split-by-player = Los empates se reparten por jugador
setting-one-prize = Un jugador gana como máximo un premio por partida
setting-any-prizes = Un jugador puede ganar varios premios en una partida
setting-fresh-row = Una fila que ya ganó no puede ganar el premio siguiente
setting-any-row = Una fila que ya ganó puede volver a ganar
rules-with-no-caller = { $marking ->
        [names] { $rules }; sin locutor, con un nombre en cada casilla
        [names-once] { $rules }; sin locutor, con un nombre distinto en cada casilla
       *[ticks] { $rules }; sin locutor
    }
event-daubed = El cartón { $id } tiene { $count ->
        [one] { $count } casilla marcada
       *[other] { $count } casillas marcadas
    }
event-turned-down = Se rechazó la jugada del cartón { $id }
stage-with-growing-jackpot = { $calls ->
        [0] { $pattern } ({ $prizes }; sube { $step })
        [one] { $pattern } ({ $prizes }; sube { $step } y { $calls } bola)
       *[other] { $pattern } ({ $prizes }; sube { $step } y { $calls } bolas)
    }
rules-with-deck = { $rules }, con { $deck }
auto-call-on-every = Modo automático activado, cada { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.
auto-call-on = Modo automático activado.
auto-call-paused = Modo automático en pausa.
opening-audience-screen = Abriendo la pantalla grande.
voice-is-on = La voz está activada.
voice-is-off = La voz está desactivada.
theme-is = El tema es { $theme }.
event-room-opened = Se abrió la sala en vivo
event-room-moved = Se creó un enlace nuevo para la sala en vivo
event-phones-unseated = Se desconectaron todos los teléfonos de la sala
event-asked-to-be-admitted = Petición para entrar: { $names }
event-turned-away = { $count ->
        [one] No se admitió { $count } teléfono
       *[other] No se admitieron { $count } teléfonos
    }
event-helper-invited = Se creó un enlace para { $role ->
        [door] una taquilla
        [checker] un revisor
        [caller] un control remoto
       *[spare] un respaldo
    }
event-played-elsewhere = Se saltó lo que ya se jugó en otro dispositivo: { $names }
event-helper-came = { $helper } se unió al equipo
event-helper-removed = Se quitó a { $helper }
event-checkers-accept = Un revisor puede aceptar una jugada
event-desk-accepts = Solo la mesa acepta jugadas
event-taken-over = { $helper } tomó el control
event-outranked = Se detuvo, porque otro dispositivo tomó el control
event-settled = Se supo que la sala iba más avanzada
event-room-closed = Se cerró la sala en vivo
event-joined-by-phone = Entrada con teléfono: { $names }
event-room-dealt = La sala en vivo repartió a { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }

event-true-shout = Llegó un aviso de bingo ganador desde un teléfono: { $cards }
lobby-door-closed = La entrada está cerrada
lobby-admits = Los jugadores nuevos esperan a ser admitidos
lobby-open = Puede entrar cualquiera que tenga el enlace
lobby-deals-and-daubs = { $entry }. La sala reparte a cada jugador { $cards ->
        [one] { $cards } cartón
       *[other] { $cards } cartones
    }, y los teléfonos pueden marcar solos
lobby-deals = { $entry }. La sala reparte a cada jugador { $cards ->
        [one] { $cards } cartón
       *[other] { $cards } cartones
    }

house-was-at-stage = { $verdict } Ganó en la fase { $stage }.
printed-for-undone-list = El cartón { $id } se imprimió para otra lista de { $deck }, que después se deshizo.
printed-for-other-deck = El cartón { $id } se imprimió para { $deck }, y esta partida se juega con { $played }.
printed-for-removed-deck = El cartón { $id } se imprimió para { $deck }, que ya no está en este cuaderno.
came-into-play-after = Entró en juego después de la { $call }.ª bola.
printed-but-not-sold = Se imprimió desde este cuaderno, y no se ha puesto en juego como vendido.
claim-before-any-call = En esta partida no se ha cantado ninguna bola. Si la jugada es de la anterior, vuelve a ella con Deshacer.
claim-counts-though-earlier = Eso fue hace { $calls ->
        [one] { $calls } bola
       *[other] { $calls } bolas
    }. Aun así vale, porque tus reglas permiten cantar tarde.
other-has-not-claimed = { $other } completó la figura en la { $call }.ª bola y no ha cantado.
accepting-pays = { $winners ->
        [one] Al aceptarlo se paga el { $kind ->
                [jackpot] bote
               *[prize] premio
            }: { $gets }.
       *[other] Al aceptarlo se paga una parte del { $kind ->
                [jackpot] bote
               *[prize] premio
            }: { $gets }.
    }
complete-within-limit = Se completó dentro del límite de { $calls ->
        [one] { $calls } bola
       *[other] { $calls } bolas
    }.
paper-numbers-accepted-before = Estos números ya se le aceptaron a { $name } para { $pattern }.
paper-displaces = Se completó antes, así que aceptarlo quita todo el premio a quienes lo tienen ahora.
can-claim-earlier-stage = Tenía { $pattern } en la { $call }.ª bola. No ha salido ninguna desde que terminó esa fase, así que aún puede cantarla.
prize-won-before = El premio se ganó antes, en la { $call }.ª bola: { $winner }.
paper-beaten = En la { $call }.ª bola ya habían salido todos, pero el premio ya se había entregado.
paper-wins = En la { $call }.ª bola ya habían salido todos. Comprueba que forman la figura: { $pattern }.
paper-late = Llega tarde. En la { $call }.ª bola ya habían salido todos, y la jugada debe incluir la última bola.
paper-does-not-fit = Aún no gana. Estos números han salido, pero no forman la figura: { $pattern }. Lee solo las casillas ganadoras.
paper-not-called = No gana. No han salido: { $balls }
paper-cannot-stand = Solo se puede saber si un cartón es el último en pie cuando está en juego aquí.
player-has-had-a-prize = { $name } ya tiene un premio en esta partida, y la regla de la casa es uno por persona.
card-lacks-ball = El cartón { $id } no tiene { $ball }.
claim-is-accepted-already =
    La jugada del cartón { $id } ya se aceptó. Anúlala primero.
    { -tip }Escribe `withdraw { $id }`.
cards-are-marked = { $count ->
        [0] Nadie ha marcado aún un cartón.
        [one] { $count } cartón tiene marcas.
       *[other] { $count } cartones tienen marcas.
    }
cards-still-standing = { $count ->
        [one] { $count } cartón sigue en pie.
       *[other] { $count } cartones siguen en pie.
    }
bingo-for-last-standing = ¡BINGO! El cartón { $card }, { $held }, es el último en pie, en la { $call }.ª bola.

how-to-pay-earlier-stage = { -tip }Para pagarle esa fase, escribe `previous stage` y luego `accept { $id }`.
prize-line-won = { $call ->
        [0] Lo ganó.
       *[other] Lo ganó en la { $call }.ª bola.
    }
prize-line-wins = { $call ->
        [0] Gana.
       *[other] Gana, en la { $call }.ª bola.
    }
prize-line-given = { $call ->
        [0] El premio ya se dio, aunque este cartón se completó a tiempo.
       *[other] El premio ya se dio, aunque este cartón se completó a tiempo, en la { $call }.ª bola.
    }
prize-line-gone = El premio ya se entregó.
prize-line-for-another = Este es para otro cartón.
how-to-pay = { -tip }Para pagarle, escribe `accept { $id }`.
how-to-share-even-so = { -tip }Para darle una parte igualmente, escribe `accept { $id }`.
how-to-share = { -tip }Para darle una parte, escribe `accept { $id }`.
how-to-pay-for = { -tip }Para pagarle { $patterns }, escribe `accept { $id }`.
how-to-pay-just-one = { -tip }Para uno solo, escribe `accept { $id } stage { $stage }`.
ball-was-call = { $ball } fue la { $call }.ª bola.
ball-is-wild = { $ball } es comodín.
ball-has-not-been-called = { $ball } NO ha salido.
stage-word-for-pattern = `stage { $stage }` para { $pattern }
paper-fits-several =
    Estos números sirven para varios premios. Mira el cartón para saber cuál se pide.
    { -tip }Añade { $choices }.
card-cannot-be-accepted = No se puede aceptar el cartón { $id }. { $verdict }
card-wins-no-open-prize =
    El cartón { $id } no gana ningún premio que siga en juego.
    { -tip }Para uno que ya se dio, escribe `accept { $id } stage { $stage }`.
win-already-stands = Ese premio ya está anotado. { $standing }
paper-cannot-be-accepted = No se puede aceptar este cartón de papel. { $why }
paper-already-accepted = Ese cartón de papel ya se aceptó. No se paga nada más. Si es una segunda copia, pon otro nombre.
shown-card = el cartón { $id }
nobody-has-won-stage = Nadie ha ganado aún esta fase.
shown-winners-after-answer = a los ganadores en cuanto muestres la respuesta
shown-winners = a los ganadores
nothing-called-yet = Aún no se ha cantado nada.
shown-answer = la respuesta: { $answer }
audience-sees = La pantalla grande muestra { $what }.
another-card-won-first =
    Otro cartón ganó antes. { $standing } Si prefieres pagar a quien cante, cambia los ajustes para que los jugadores canten bingo.
    { -tip }Escribe `set declare claim`.

mark-already-called = { $ball } ya había salido, así que no cuenta como bola nueva.
mark-is-wild = { $ball } es comodín, así que no cuenta como bola nueva.
every-ball-called =
    Ya han salido todas las bolas.
    { -tip }Empezar una nueva partida: `new game`
every-useful-ball-called =
    Ya han salido todas las bolas que sirven para esta fase.
    { -tip }Empezar una nueva partida: `new game`
call-is = { $call }.ª bola: { $ball }.
jackpot-limit-passed = Ya pasó el límite del bote, de { $calls ->
        [one] { $calls } bola
       *[other] { $calls } bolas
    }.
advice-next-stage =
    Antes de la próxima bola, pasa a la siguiente fase para jugar a { $pattern }.
    { -tip }Escribe `next stage`.
calls-left-standing = { $calls ->
        [one] Queda { $calls } bola cantada
       *[other] Quedan { $calls } bolas cantadas
    }.
still-complete = { $cards ->
        [one] Sigue completo { $cards } cartón
       *[other] Siguen completos { $cards } cartones
    }.
no-ball-called = No se ha cantado ninguna bola.
calls-and-balls = { $calls ->
        [one] { $calls } bola
       *[other] { $calls } bolas
    }: { $balls }
nearest-no-cards = No hay cartones en juego.
held-card-needs = El cartón { $id } ({ $name }) necesita { $away }.
card-needs = El cartón { $id } necesita { $away }.
nearest-counts = De { $cards ->
        [one] { $cards } cartón
       *[other] { $cards } cartones
    }: { $complete ->
        [one] { $complete } completo
       *[other] { $complete } completos
    }, { $one } a falta de uno, { $two } a falta de dos, { $three } a falta de tres.
any-of-these-would-win = Cualquiera de estas daría premio: { $balls }

more-winners-unlisted =
    …y { $count } más.
    { -tip }`winners` los muestra todos.
id-with-printed = { $card } (impreso como { $printed })
id-of-book = { $card } del talonario { $book }
bingo-for-name = ¡BINGO! { $name }, cartón { $card }, tiene { $what } en la { $call }.ª bola: { $balls }
bingo-for-card = ¡BINGO! El cartón { $card } tiene { $what } en la { $call }.ª bola: { $balls }
still-open = Aún en juego: { $patterns }.
nobody-has-won = Aún no ha ganado nadie.
more-prizes-moved = …y { $count ->
        [one] { $count } premio más cambió
       *[other] { $count } premios más cambiaron
    } de manos.
prize-no-longer-stands = { $prize } ya no es para { $winners }.
prize-goes-by-draw = { $prize } es para { $winner }, por sorteo entre { $winners }.
prize-is-shared = { $prize } se reparte entre { $winners }.
prize-goes-to = { $prize } es para { $winner }.
jackpot-was-out-of-reach = El límite del bote ya había pasado antes de empezar la fase, o antes de que el cartón entrara en juego.
sum-left-over = Sobrante: { $sum }.
count-of-other-winners = { $count ->
        [one] { $count } más
       *[other] { $count } más
    }
kind-of-prize = { $kind ->
        [jackpot] bote
        [win] triunfo
       *[prize] premio
    }
the-prize-of-pattern = El { $kind } de { $pattern }
the-prize-of-game = El { $kind } de la fase { $stage } de la partida { $game }
the-prize-of-stage = El { $kind } de la fase { $stage }
the-only-prize = El { $kind }
the-prize-with-worth = { $which }, { $prize },

no-games-planned =
    No hay partidas programadas.
    { -tip }Para programar una, escribe una línea como `plan Opener pattern line prize 10`.
rules-and-next-time = { $rules }. La próxima vez: { $jackpots }
pot-and-limit = { $prize } en un máximo de { $calls ->
        [one] { $calls } bola
       *[other] { $calls } bolas
    }
jackpot-stays-by-record = El bote de { $name } se queda en { $kept }, según este cuaderno. El archivo dice { $filed }.
jackpot-stood-at = El bote de { $name } estaba en { $jackpots }.
game-keeps-its-rules =
    La partida en juego conserva sus reglas. Para jugarla con las nuevas, empiézala otra vez.
    { -tip }Empezar esta partida otra vez: `play { $name }`
plan-playing = { $name } (en juego)
plan-played = { $name } (ya jugada)

how-to-keep-win = Para conservar ese premio y seguir jugando: `undo`, luego `pattern { $played } then { $next }` y luego `next stage`.
how-to-keep-jackpot = Para conservar el bote y su subida en la próxima sesión, ponlo en el programa con plan.
already-playing-for = Ya se juega a { $rules }.
setting-as-before = { $setting }, como antes.
lateness-is-moot =
    La aplicación detecta a cada ganador al momento, así que nadie pierde por llegar tarde. Esta regla solo importa cuando los jugadores cantan bingo.
    { -tip }Para esperar a que canten, escribe `set declare claim`.
game-and-stage = { $open ->
        [one] { $deck }, partida { $game }, fase { $last } de { $stages }.
       *[other] { $deck }, partida { $game }, fases { $first } a { $last } de { $stages }.
    }
playing-for-rules = Se juega a { $rules }.
how-to-draw-patterns = `patterns WORD` dibuja las que coinciden.
pattern-already-here = La figura { $name } ya está aquí.
count-of-pattern-ways = { $count ->
        [one] { $count } forma
       *[other] { $count } formas
    }

jackpot-won-already =
    Un bote que ya se ganó no se vuelve a jugar en esta sesión.
    { -tip }`jackpot` pone otro.
game-is-ready = La partida { $number } está lista: no se ha cantado ninguna bola.
planned-game-is-ready =
    La partida { $name } está lista: no se ha cantado ninguna bola.
    { -tip }`play GAME` empieza otra.
every-planned-game-played =
    Ya se jugaron todas las partidas programadas. Puedes jugar una extra o empezar una nueva sesión.
    { -tip }Jugar una partida extra: `new game`
    { -tip }`new evening` vuelve a empezar el programa.
on-the-desk-in-place-of = La partida { $name } está en la mesa, lista para empezar, en lugar de { $rules }.
on-the-desk = La partida { $name } está en la mesa, lista para empezar.
last-game-ended-unpaid =
    La última partida terminó con un cartón completo y ninguna jugada aceptada.
    { -tip }Volver a esa partida: `undo`
share-comes-to-nothing = Aquí, un premio que es un porcentaje de las ventas se queda en nada, porque solo una partida programada tiene ventas propias.
ended-last-evenings-game = Con eso terminó la partida { $number } de la sesión anterior.
plan-is-now-for = { $name } se juega ahora a { $rules }.
books-can-no-longer-win =
    Los talonarios { $books } ya no pueden ganar. Su dinero está en las cuentas de la sesión { $evening }.
    { -tip }Para verlo, escribe `takings evening { $evening }`.
books-kept-with-sales = Los talonarios { $books } son para esta sesión, con sus ventas.
books-kept = Los talonarios { $books } son para esta sesión.
no-such-game-to-review = Esa partida no existe: este cuaderno lleva { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }.
reviewed-game-had-no-calls = En esta partida no se ha cantado ninguna bola.
reviewed-cards-in-play = En juego: { $cards }.

prizes-other-than-money = { $count ->
        [one] { $count } premio que no es dinero
       *[other] { $count } premios que no son dinero
    }
money-plus-things = { $money }, más { $things }
report-is-empty = No se ha jugado ninguna partida en esta sesión.
report-paid-and-left = Total pagado: { $paid }. Sobrante de los empates: { $left }.
report-paid = Total pagado: { $paid }.
report-column-game = Partida
report-column-name = Nombre
report-column-calls = Bolas
report-column-stage = Fase
report-column-pattern = Figura
report-column-prize = Premio
report-column-winner = Ganador
report-column-card = Cartón
report-column-on-call = En la bola
report-column-paid = Pagado
report-left-over = Sobrante
report-column-balls = Bolas en orden
report-column-currency = Moneda
report-column-evening = Sesión
report-column-book = Talonario
report-column-donor = Donante
report-column-value = Valor
report-column-deck = Baraja
report-by-hand = Anotadas a mano
report-taken-back = Sacadas y retiradas
report-game-of-evening = Partida { $place } de la sesión { $evening } (n.º { $number } de este cuaderno)
report-being-played = { $game } (en juego)
report-count-of-calls = { $count ->
        [one] { $count } bola
       *[other] { $count } bolas
    }
report-winner-on-call = { $winner } en la { $call }.ª bola
report-no-winner = Sin ganador.
report-pattern-jackpot = { $pattern } (bote)

sponsor-already-here = La imagen de ese patrocinador ya está aquí.
no-such-sponsor = Ese patrocinador no existe: este cuaderno tiene { $count ->
        [one] { $count } imagen
       *[other] { $count } imágenes
    }.
shown-break = un descanso de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }

break-even-needs-price = Si pones precio al talonario, también verás cuántos hay que vender.
break-even-never = Los premios en porcentaje se llevan todas las ventas, así que no hay ganancia por muchos talonarios que se vendan.
break-even = A { $price } cada uno, hay que vender { $books ->
        [one] { $books } talonario
       *[other] { $books } talonarios
    } para cubrir { $sum } en premios.
break-even-with-jackpots = Si se ganan los botes, hay que vender { $books }, para cubrir { $sum }.
break-even-with-costs = Con los gastos hasta ahora, hay que vender { $books }, para cubrir { $sum }.

raffle-line-for = Rifa de { $prize }
raffle-line-plain = Rifa
raffle-line = { $fate ->
        [unclaimed] { $raffle }: { $ticket }, que nadie reclamó.
        [undone] { $raffle }: { $ticket }, que se anuló.
       *[claimed] { $raffle }: { $ticket }.
    }
no-raffle-drawn = No se ha hecho ninguna rifa en esta sesión.
no-tie-to-settle = En esta partida no queda ningún empate por resolver. Solo se sortean los premios que no son dinero, porque el dinero se reparte.
no-book-left-to-draw = No queda ningún talonario vendido por sortear.
no-card-left-to-draw = No queda ningún cartón vendido por sortear.
every-ticket-drawn = Ya han salido todas estas papeletas.
drum-had-and-holder = En el sorteo había { $count ->
        [one] { $count } papeleta
       *[other] { $count } papeletas
    }. La que salió es de { $name }.
drum-had = En el sorteo había { $count ->
        [one] { $count } papeleta
       *[other] { $count } papeletas
    }.
nothing-drawn-yet = Aún no se ha sorteado nada.
shown-last-ticket = la última papeleta

takings-column-for = Concepto
takings-column-sales = Ventas
takings-column-donations = Donativos
takings-column-prizes = Premios
takings-column-costs = Gastos
takings-column-profit = Ganancia
ledger-sale = Venta
ledger-cost = Gasto
ledger-donation = Donativo
ledger-line-for-game = { $line }, para { $game }
sheets-sold-at = { $count ->
        [one] { $count } hoja extra vendida
       *[other] { $count } hojas extra vendidas
    } a { $price }: { $sum }.
books-sold-at = { $count ->
        [one] { $count } talonario vendido
       *[other] { $count } talonarios vendidos
    } a { $price }: { $sum }.
books-left-unsold = { $count ->
        [one] { $count } talonario
       *[other] { $count } talonarios
    } sin vender, de { $printed } impresos.
cash-at-door = { $door } ha cobrado { $sum }, descontados los reembolsos.
cash-at-desk = La mesa ha cobrado { $sum }, descontados los reembolsos.
cash-paid-ahead = Los pedidos importados suman { $sum }, pagados por adelantado.
book-price-is-spread = El precio de un talonario se reparte por igual entre sus partidas.
cards-sold-at = { $count ->
        [one] { $count } cartón vendido
       *[other] { $count } cartones vendidos
    } a { $price }: { $sum }.
card-price-is-spread = El precio de un lote se reparte por igual entre sus cartones, y el de un cartón, entre las partidas programadas.
takings-cards = Cartones
gave-prize-not-money = En { $name } se dio un premio que no es dinero: { $thing }.
prizes-in-other-currency = Los premios de { $name } estaban en { $currency }, y se suman tal cual.
takings-whole-evening = La sesión
no-such-evening = Esa sesión no existe: este cuaderno lleva { $count ->
        [one] { $count } sesión
       *[other] { $count } sesiones
    }.
removable-takings-lines = Líneas que se pueden quitar con `takings remove N`: { $lines }.

sheet-from-another-evening = Esta hoja es de otra sesión: del talonario { $book } de aquella.
sheet-of-another-deck = Esta hoja se imprimió con otra baraja: es la de color { $colour } del talonario { $book }, para { $game }.
sheet-of-another-game = Esta hoja es de otra partida: es la de color { $colour } del talonario { $book }, para { $game }.
book-card-out-of-play = Este cartón del talonario { $book } se ha retirado del juego.
unsold-book-cannot-win = El talonario { $book } no se ha vendido, así que no puede ganar.
unsold-sheet-cannot-win = Esta hoja del talonario { $book } no se ha vendido, así que no puede ganar.
no-book-has-number = Ningún talonario tiene ese número.
no-sheet-for-planned-game =
    El talonario { $book } no tiene hoja para esta partida.
    { -tip }`books` dice por qué.
no-sheet-for-unplanned-game = El talonario { $book } no tiene hoja para esta partida, que no es del programa.
code-is-no-card = Este no es el código de un cartón de bingo.
code-is-for-several = Este código es de varios cartones. Escribe el número del que se ha cantado.
card-in-no-book = El cartón { $id } no está en ningún talonario de este cuaderno. Puede ser de otra sesión.
card-for-another-game = El cartón { $id } es de otra partida: esta se juega con { $deck }.

sheet-of-books = la hoja de { $game } ({ $books })
books-sold-so-far = { $extras ->
        [0] Vendidos: { $sold } de { $books ->
                [one] { $books } talonario
               *[other] { $books } talonarios
            }, por { $sum }.
       *[other] Vendidos: { $sold } de { $books ->
                [one] { $books } talonario
               *[other] { $books } talonarios
            } y { $extras ->
                [one] { $extras } hoja extra
               *[other] { $extras } hojas extra
            }, por { $sum }.
    }
no-books-printed = No se han impreso talonarios para esta sesión.
nothing-else-to-sell = No queda nada más por vender.
sold-without-price =
    No hay precio fijado, así que esto no suma nada a las cuentas. Pon el precio y después cambia el de lo que ya vendiste.
    { -tip }Escribe `set price { $what } SUM` y luego `reprice { $what }s`.

game-played-already = { $game } ya se ha jugado.
sold-after-game-began = Esta partida ya empezó, así que lo que acabas de vender solo puede ganarla con una figura completada después de la { $call }.ª bola.
sold-has-a-prize = { $goods ->
        [card] El cartón { $number }
       *[book] El talonario { $number }
    } tiene un premio en esta partida. Reembólsalo cuando termine la partida, o anula antes su jugada.
refund-sum = Devuelve { $sum }.
how-to-print-books = No se han impreso talonarios para esta sesión. Programa sus partidas y luego: print books 100 to books.pdf
books-not-sold = Sin vender: { $books }.
goods-run-out = { $goods ->
        [card] Aquí se acaban los cartones. Quedan por vender: { $count }.
       *[book] Aquí se acaban los talonarios. Quedan por vender: { $count }. Imprime más primero.
    }
card-is-no-number-of-books = Aquí están los números de un cartón, no una cantidad de talonarios.
no-such-sheet-sold = No se ha vendido esa hoja del talonario { $book }.
none-such-sold = { $goods ->
        [card] No se ha vendido ningún cartón { $number }.
       *[book] No se ha vendido ningún talonario { $number }.
    }
none-sold-at-another-price = No se vendió nada a un precio distinto de { $price }.
books-for-price = { $books } a { $price }
sold-at-several-prices = Se vendieron a varios precios: { $prices }. Indica los que estaban mal: reprice { $what } NUMBERS

cards-sold-so-far = Vendidos: { $sold } de { $cards ->
        [one] { $cards } cartón
       *[other] { $cards } cartones
    }, por { $sum }.
sum-to-ask = { $count ->
        [one] { $count } cartón
       *[other] { $count } cartones
    }: { $sum }
bundle-price = { $count } por { $sum }
no-cards-in-stock =
    No tienes cartones que vender. Imprime algunos o importa los tuyos.
    { -tip }Escribe `import FILE stock`.
sheet-not-in-stock = La hoja { $number } no está en tu inventario.
count-is-priced-by-sheet = Las hojas enteras se cobran como lotes, y los demás cartones, sueltos.
unsold-card-cannot-win = El cartón { $id } no se ha vendido para esta sesión, así que no puede ganar.
cards-are-back-in-stock = Los cartones vendidos han vuelto al inventario, y no pueden ganar hasta que se vendan otra vez.
typed-too-few = Hay { $found } de los { $count } números de un cartón.
typed-card-is-in-stock = El cartón { $id } tiene estos mismos números.

books-need-a-programme =
    Un talonario tiene una hoja por partida programada, y no hay ninguna. Programa primero las partidas.
    { -tip }Para programar una, escribe una línea como `plan Opener pattern line prize 10`.
books-after-the-evening =
    Ya se jugaron todas las partidas de esta sesión. Empieza una nueva sesión antes de imprimir sus talonarios.
    { -tip }Empezar una nueva sesión: `new evening`

mismatch-unplanned = la hoja de { $game } no puede ganar, porque esa partida no está en el programa.
mismatch-deck = la hoja de { $game } no puede ganar, porque tiene cartones de { $printed } y la partida está programada con { $planned }.
mismatch-outdated = la hoja de { $game } muestra { $old ->
        [name] el nombre
        [rules] las figuras o los premios
       *[both] el nombre y las figuras o los premios
    } de antes. Sus cartones siguen jugando.
mismatch-no-sheet = no hay hoja para { $game }.
mismatch-order = las hojas no siguen el orden del programa.
mismatch-in-books = En los talonarios { $books }, { $fault }
loose-cards-in-play-too = También hay en juego cartones que no están en ningún talonario. Para comprobar uno en la mesa, escribe la palabra card delante de su número.
no-book-is-sold =
    No hay talonarios vendidos, así que ninguno puede ganar esta partida. Anota los que se vendieron en la taquilla.
    { -tip }Para vender todos menos los que sobraron, escribe `sell books all except NUMBERS`.

winner-and-others = { $others ->
        [0] { $first }
        [one] { $first } y { $others } más
       *[other] { $first } y { $others } más
    }
card-not-in-batch = El cartón { $id } no es de esta tanda, { $batch }.
has-no-preview = Esto no tiene vista previa.
step-start = Empezar { $name }
step-play-on = Seguimos: { $patterns }
step-next-game = Próxima partida…
step-finish = Terminar…
name-has-shouted = { $name } ha cantado { $what }, y el cartón { $card } gana. Si sale otra bola, será demasiado tarde.
player-has-shouted = Un jugador ha cantado { $what }, y el cartón { $card } gana. Si sale otra bola, será demasiado tarde.
unfinished-shout = Hay un aviso de bingo ganador de un teléfono sin responder.
unfinished-stage = Queda otra fase por jugar.
unfinished-claims = No se ha aceptado ninguna jugada, aunque hay { $count ->
        [one] { $count } cartón completo
       *[other] { $count } cartones completos
    }.
unfinished-prizes = Nadie ha ganado aún { $patterns }.
unfinished-game = Nadie la ha ganado aún.
unfinished-before-any-ball = No ha salido ninguna bola, así que sigue en el programa y volverá a tocar.

prize-line-unfit = { $line } tiene { $found ->
        [one] 1 premio
       *[other] { $found } premios
    }, y cada partida tiene { $stages }. Separa los premios de una partida con una coma y un espacio.
prize-row-too-long = { $line } tiene más celdas que encabezados hay en la tabla.
prize-list-unfit = La lista tiene premios para { $listed } partidas, y has pedido { $games }.
games-out-of-range = Una sesión tiene de 1 a { $most } partidas.

named-file-too-large = { $name } supera el límite de { $mib } MiB.
workbook-has-no-visible-sheet = Este libro de cálculo no tiene ninguna hoja visible.
encoding-was-guessed = Se supuso que { $name } está en { $encoding }. Si sus letras se ven mal, guárdalo como UTF-8.
file-of-kind-is-not-text = Esto parece un archivo { $kind }, no texto. Guárdalo como CSV o texto simple.
binary-data-is-not-text = Parecen datos binarios, no texto. Guárdalo como CSV o texto simple.
text-is-damaged-on-line = Este texto en { $encoding } está dañado en la línea { $line }. Guárdalo otra vez como UTF-8.
export-was-written = Has guardado { $name } en { $file }.

workbook-is-damaged = Este libro de cálculo está dañado ({ $why }). Guárdalo otra vez, o como CSV.
workbook-rows-out-of-order = filas desordenadas
workbook-cells-out-of-order = celdas desordenadas
workbook-too-large = El contenido de este libro de cálculo supera el límite de { $mib } MiB.
several-sheets-to-import =
    Las hojas { $sheets } tienen jugadores o cartones. Elige una.
    { -tip }Indica cuál, como en `sheet { $example }`.
workbook-has-no-such-sheet = Este libro de cálculo no tiene la hoja { $name }. Tiene { $sheets }.
file-has-no-sheets = Este archivo no es un libro de cálculo, así que no tiene hojas.

file-is-no-picture = { $file } no es una imagen, o está dañado. Guárdalo como JPEG o PNG.
file-is-heic = { $file } es una foto HEIC, que aquí no se puede leer. Guárdala como JPEG.
files-cannot-be-read = No se pueden leer { $count } archivos.
files-are-heic = Fotos HEIC, que hay que guardar como JPEG: { $files }.
files-are-no-pictures = No son imágenes, o están dañados: { $files }.
files-are-no-sounds = No son audios, o están dañados: { $files }.
file-is-no-sound = { $file } no es un audio. Elige un archivo MP3, M4A, AAC, Ogg, FLAC, WAV o WebM.
media-file-too-large = { $kind ->
    [picture] { $file } supera el límite de { $mib } MiB por imagen.
   *[sound] { $file } supera el límite de { $mib } MiB por audio.
  }
deck-media-too-large = Eso supera el límite de { $mib } MiB para las imágenes y los audios de una baraja.
page-has-no-such-file = La página no tiene el archivo { $file }. Elígelo o arrástralo junto con el archivo que lo nombra.
page-has-files-of-one-name = La página no distingue { $file } de otro archivo con el mismo nombre. Cambia el nombre de uno, o añade toda su carpeta en el editor de barajas.

saved-hall-is-not-a-deck =
    { $name } es un cuaderno guardado, no una baraja. Para abrirlo, restáuralo.
    { -tip }Escribe `restore` y el nombre del archivo.
only-one-sheet-read = Solo se leyó la hoja { $sheet }.
saved-deck-is-newer = { $name } se guardó con una versión más nueva de Bingo Hall.
saved-deck-is-damaged = { $name } es una baraja guardada que está dañada o incompleta.
saved-deck-lacks-media = { $name } está incompleto o dañado: le falta la imagen o el audio de { $items }. Consigue otra copia.
file-is-a-saved-deck =
    { $name } es una baraja guardada. Ábrela en Tus barajas.
    { -tip }`define deck NAME from FILE` la lee.
list-is-too-long = Esta lista supera el límite de { $most } elementos por baraja.
json-is-damaged = Esto parece JSON, pero la línea { $line } no se puede leer. En JSON los textos van entre comillas dobles y separados por comas.
no-column-of-items =
    Ninguna columna dice qué muestran los cartones. Elige cuál es.
    { -tip }Indica cuál, como en `column 2 text`.
stray-files-passed-over = Se omitieron, por no ser la imagen ni el audio de ningún elemento: { $files }.
blank-lines-passed-over = Se omitieron las líneas en blanco.
each-cell-is-an-item = Cada celda se leyó como un elemento.
column-by-example = la columna { $column } ({ $example })
column-by-number = la columna { $column }
bullets-left-out = Se omitieron los números o viñetas de la lista.
totals-taken-as-item = La línea { $line } parece una fila de totales, y se tomó como un elemento.
lines-taken-whole = Cada línea se tomó entera, con sus comas. Para dar una pista a un elemento, pon | delante de la pista.
line-has-more-cells = La línea { $line } tiene más celdas que las demás, a partir de { $text }. Si eso es parte del texto anterior, pon todo el texto entre comillas.
bad-time-on-line = En la línea { $line }, { $why }
not-a-time-in-seconds = { $text } no es un tiempo. Escribe los segundos, como 75, o 1:15.

use-as-name = el nombre completo
use-as-first-name = el nombre
use-as-last-name = el apellido
use-as-count = la cantidad de cartones
use-as-ids = números de cartón
use-as-serial = el número de serie
use-as-status = el estado
use-as-email = el correo (no se guarda)
use-as-cells = los números de un cartón
use-as-text = lo que muestran los cartones
use-as-clue = la pista que se canta en su lugar
use-as-second-line = la segunda línea
use-as-picture = la imagen
use-as-sound = el audio
use-as-start = el inicio del audio
use-as-length = su duración
use-as-nothing = sin usar

answer-their-sum = su suma
answer-first-and-last-name = un nombre y un apellido
answer-none-of-them = ninguna
answer-is-count = sí
answer-is-not-count = no
answer-last-name = un apellido
answer-something-else = otra cosa
words-for-answer = `{ $words }` para { $answer }
add-answer-to-command = { -tip }Añade al comando { $answers }.
which-column-is = ¿Qué columna contiene { $meaning }: { $columns }?
counts-or-ids-under = Los números de { $title } pueden ser cantidades de cartones o números de cartón.
does-column-give-count = ¿{ $title } indica cuántos cartones repartir?

fault-at-line = Línea { $line }: { $reason }
fault-at-column = Línea { $line }, columna { $column }: { $reason }
same-fault-elsewhere = Lo mismo en { $count ->
    [one] { $count } lugar más
   *[other] { $count } lugares más
  }.
same-fault-up-to-line = Lo mismo en { $count ->
    [one] { $count } lugar más
   *[other] { $count } lugares más
  }, hasta la línea { $line }.
same-fault-on-lines = Lo mismo en { $count ->
    [one] { $count } lugar más: línea
   *[other] { $count } lugares más: líneas
  } { $lines }.
same-fault-on-lines-and-more = Lo mismo en { $count ->
    [one] { $count } lugar más
   *[other] { $count } lugares más
  }: líneas { $lines }…
items-and-more = { $items } y { $count } más

import-file-too-large = El archivo supera el límite de { $mib } MiB.
import-passes-hall-limit = { $noun ->
    [player] Esto supera el límite de { $most } jugadores por cuaderno.
   *[card] Esto supera el límite de { $most } cartones por cuaderno.
  }
nothing-to-import = Aquí no hay jugadores ni cartones.
every-row-left-out = Se omitieron todas las filas, así que aquí no hay jugadores ni cartones.
import-is-of-another-game = Estos cartones son de { $game }, y en este cuaderno se juega al bingo de { $hall }.
change-deck-and-import =
    Cambia a su baraja e importa otra vez.
    { -tip }`use deck` la cambia.
change-game-and-import = { -tip }Para cambiar de juego, escribe `new hall { $balls }` e importa otra vez. Este cuaderno se conserva.
no-card-to-open = Aquí no hay ningún cartón. Escribe cinco filas de cinco números, con X o 0 en el centro.
several-cards-to-open =
    Aquí hay { $count } cartones, y solo se puede abrir uno. Para traer varios, impórtalos.
    { -tip }`open` admite uno, e `import`, varios.

not-a-number-of-game = { $text } no es un número del bingo de { $game }, que va del 1 al { $highest }.
cell-is-blank = Esta casilla está vacía. Escribe su número, o X si está marcada.
row-has-wrong-length = En el bingo de { $game }, una fila tiene { $needed } números, y esta tiene { $found }.
card-has-wrong-row-count = En el bingo de { $game }, un cartón tiene { $needed } filas, y este tiene { $found }.
grids-side-by-side-uneven = Aquí hay { $grids } cartones uno junto a otro, y los { $found } números de esta línea no se reparten por igual entre ellos.
column-has-wrong-length = La columna { $name } tiene { $found ->
    [one] { $found } casilla
   *[other] { $found } casillas
  }, y necesita { $needed }.
column-is-missing = Falta la columna { $name }.
line-has-wrong-length = Aquí hay { $found } números. En el bingo de { $game }, un cartón tiene { $row } por fila y { $all } en total.
ticket-rows-are-missing = Faltan las filas: son los 15 números de un cartón, pero no van cinco por fila.
text-in-free-centre = El centro es libre, así que no puede llevar { $text }. Escribe ahí 0, X o una palabra.
columns-must-spell-bingo = Las columnas deben ser B, I, N, G y O, una vez cada una.
label-without-card = Tras esta línea no hay ningún cartón. Pon el número de serie y el dueño encima de los números del cartón.
card-has-second-label = Este cartón ya tiene número de serie o dueño, y { $text } sería otro.
bracket-never-closed = Este { $sign } no se cierra.
text-does-not-belong = { $text } no va aquí.
brackets-too-deep = Hay demasiados corchetes o llaves unos dentro de otros.
brackets-are-not-a-card = Esto no es un cartón. Escríbelo así: {"{"}'B': [7, 15, 11, 2, 10], 'I': …{"}"}.

heading-is-repeated = El encabezado { $heading } repite uno anterior. Quita uno o cámbiale el nombre.
card-has-no-such-cell = En el bingo de { $game }, un cartón no tiene la casilla { $cell }.
heading-is-missing = No hay encabezado para { $cell }.
cell-has-no-heading = { $text } no tiene encabezado. Si es parte de la celda anterior, pon todo junto entre comillas.
numbers-above-headings = Estos números están encima de los encabezados. Impórtalos desde un archivo aparte.
cell-is-unexplained = No está claro qué es { $text }. Si es parte del nombre, pon todo junto entre comillas.
row-seems-to-hold-card = Esta fila parece tener los números de un cartón.
no-column-of-names =
    Ninguna columna parece tener nombres. Elige cuál es.
    { -tip }Indica cuál, como en `column 2 name`.
file-has-no-such-column = Este archivo no tiene la columna { $column }. Indica su número, o su encabezado entre comillas.
line-has-no-headings = La línea { $line } no tiene encabezados: está vacía o dentro de otra fila.
grids-and-brackets-mixed = Aquí se mezclan cuadrículas y corchetes. Impórtalos desde archivos separados.
cell-holds-spreadsheet-error = La celda { $cell } tiene el error { $error } de la hoja de cálculo. Corrige su fórmula o escribe el valor.
cell-turned-into-date = La hoja de cálculo ha convertido la celda { $cell } en una fecha, como hace con números de cartón como 1-5. Da formato de texto a la columna y escríbelo otra vez.
cell-is-not-a-count = { $text } no es una cantidad de cartones. Escribe un número entero, como 3.
number-is-count-or-id = { $number } puede ser una cantidad de cartones o un número de cartón.
row-count-differs-from-ids = Esta fila pide { $asked ->
    [one] { $asked } cartón
   *[other] { $asked } cartones
  } e indica { $given }.
import-has-ticket-zero = En 90 bolas no existe el cartón 0. Los números de cartón empiezan en 1.
card-already-on-line = El cartón { $card } ya está en la línea { $line }.
same-numbers-as-line = Este cartón tiene los mismos números que el de la línea { $line }.

column-range-read-as = de { $first } a { $last } como { $meaning }
columns-read-as = { $columns } como { $meaning }
read-all-columns = Se leyó { $uses }.
read-some-columns = Se leyó { $uses }. Sin usar: { $unused }.
numbers-under-read-as-ids = Los números de { $title } se leyeron como números de cartón, no como cantidades de cartones.
ticket-numbers-not-used = Los números largos de { $title } parecen de una web de entradas, así que no se leyeron como números de cartón.
numbers-beside-names-read-as = Los números junto a los nombres se leyeron como { $meaning }.
how-to-read-numbers-otherwise =
    Si son { $meaning }, deshaz esto y elige esa opción para su columna al importar el archivo otra vez.
    { -tip }Escribe `undo` y añade `{ $words }` al comando.
number-read-as-part-of-name = { $name } se leyó como un nombre. Pon una coma antes de la cantidad de cartones.
contacts-not-stored = No se guardaron los correos ni los números de teléfono.
labels-read-as-serials = Las etiquetas como { $example } se leyeron como números de serie de los cartones.
rows-kept-by-status = Se conservaron las filas con el estado { $statuses }.
text-past-headings-not-used = No se usó el texto a la derecha del último encabezado.
no-column-gives-cards =
    Ninguna columna indica cartones. Para repartirlos, importa el archivo otra vez y elige cuántos repartir.
    { -tip }Añade `deal 1` al comando, o `deal 1 per-row` si cada fila es una entrada.
read-as-earlier-file =
    Se leyó como elegiste para un archivo anterior con estos encabezados.
    { -tip }Añade `guess` para olvidarlo.
lines-left-out-as-asked = Líneas omitidas, como pediste: { $lines }.

quoted-row = línea { $line } ({ $text })
rows-skipped-as-cancelled = Se omitió por reembolso, cancelación o ausencia: { $rows }.
rows-perhaps-unpaid = Se conservó, aunque quizá no esté todo pagado: { $rows }.
rows-skipped-as-refunds = Se omitió por ser un reembolso: { $rows }. Si el pedido reembolsado tiene su propia fila, omítela también.
rows-perhaps-cancelled = Se conservó, aunque una celda dice que algo se canceló o que alguien no viene: { $rows }.
rows-added-up = Se sumó a una fila anterior del mismo jugador: { $rows }.
rows-taken-as-repeats = Se tomó como repetición de una fila anterior: { $rows }.
rows-skipped-as-repeats = Se omitió por repetición: { $rows }.
rows-of-namesakes = Se numeró, porque un jugador anterior tiene el mismo nombre y otro correo o número: { $rows }.
rows-with-email-in-name = Los correos no se guardan, así que se quitó del nombre: { $rows }.
rows-with-unusual-column = Se tomó tal cual, aunque un número está lejos de su columna habitual: { $rows }.
rows-without-name = Se omitió por no tener nombre: { $rows }.
rows-skipped-as-totals = Se omitió por ser un total: { $rows }.
rows-with-unused-keys = Claves que no se usaron: { $rows }.
rows-with-shared-serial = No se tomó como número de serie, porque está sobre varios cartones: { $rows }.
rows-skipped = Se omitió: { $rows }.

row-is-cancelled = Cancelada
row-is-a-refund = Reembolso
row-may-be-cancelled = ¿Cancelada?
row-has-no-name = Sin nombre
row-is-a-total = Total
row-is-skipped = Omitida
row-may-be-unpaid = ¿Sin pagar?
row-is-added-up = Sumada
row-is-a-repeat = Repetida
row-is-a-namesake = Mismo nombre

row-has-unusual-column = Columna inusual

typed-too-many = Un cartón solo tiene { $count } números.
typed-no-such-number = En { $game } no existe el número { $number }.
typed-out-of-order = El { $number } no puede ir después del { $before } en la fila { $row }: cada número va en una columna posterior a la del anterior.

user-exists = Ya hay un jugador llamado { $name }.
no-such-user = No hay ningún jugador llamado { $name }.{ $suggestion }
card-already-in-play = El cartón { $id } ya está en juego, { $held }.
card-has-same-numbers = El cartón { $id }, que está en juego, tiene los mismos números.
card-is-not-in-play = El cartón { $id } no está en juego.{ $suggestion }
no-ticket-zero = En 90 bolas no existe el cartón 0. Los cartones 1 a 6 son la primera tira.
passes-the-limit = Eso supera el límite de { $limit } { $what ->
        [books] talonarios por sesión
        [bundle] cartones por un mismo precio
        [cards] cartones en este cuaderno
        [decks] barajas propias
        [games] partidas por programa
        [helpers] ayudantes a la vez
        [lines] líneas en las cuentas de una sesión
        [patterns] figuras propias
        [sponsors] patrocinadores
        [stages] fases por partida
        [tickets] papeletas por rifa
        [users] jugadores
       *[other] { $what }
    }.
ball-not-called-in-game = { $ball } no ha salido en esta partida.
ball-only-wild = { $ball } no llegó a cantarse: es comodín por la primera bola. Para cambiarlo, retira la primera bola.
ball-already-called = { $ball } ya ha salido.
no-such-ball-in-variant = En el bingo de { $variant } no existe la bola { $ball }.
no-such-stage =
    No existe la fase { $wanted }: esta partida tiene { $stages }.
    { -tip }`pattern P then P` pone más.
wilds-too-late = Los comodines dependen de la primera bola, así que no pueden cambiar después de la segunda.
jackpot-limit-range = El límite de un bote es de 1 a { $calls } bolas.
coin-worth-nothing = La moneda más pequeña debe valer más de cero.
no-claim-accepted-from = En esta fase no se ha aceptado ninguna jugada de { $who }.
pattern-name-taken = Ya hay una figura llamada { $name }. Elige otro nombre.
pattern-cannot-be-removed = No se puede quitar la figura { $name }: { $why }.
no-such-planned-game = El programa no tiene ninguna partida llamada { $name }.{ $suggestion }
planned-game-exists = El programa ya tiene una partida llamada { $name }.
no-such-place-in-programme = El programa no tiene el lugar { $wanted }: sus partidas van de la 1 a la { $games }.
game-out-of-turn = La partida { $game } no puede ser la siguiente.
stage-not-being-played = La fase { $stage } no se está jugando.
no-such-deck =
    No hay ninguna baraja llamada { $name }.{ $suggestion }
    { -tip }`decks` muestra la lista.
deck-too-late =
    Esta partida ya empezó, así que no se puede cambiar su baraja. Empieza antes otra partida.
    { -tip }Escribe `new game`.
deck-cannot-be-removed = No se puede quitar la baraja { $name }: { $why }.
deck-handed-out = Eso cambiaría cartones de { $name } que ya se entregaron: { $why }.
wilds-need-numbers = Los comodines dependen del número de una bola, así que solo sirven en los juegos de números.
list-has-too-few-faces = La lista es demasiado corta para dar cartones distintos a la sala: alcanza para { $most } como máximo. Añádele elementos.
list-card-follows-from-id = Un cartón de una baraja tuya se crea a partir de su número de cartón, y no se puede indicar por sus elementos.
book-has-no-sheet-for = El talonario { $book } no tiene hoja para { $game }.
card-is-in-book = El cartón { $id } está impreso en el talonario { $book }, y juega cuando este se vende.
sheet-name-taken = Los talonarios tienen otra hoja llamada { $name }. Elige otro nombre.
books-unsound = Los datos de estos talonarios no cuadran.
no-such-takings-line =
    Las cuentas de esta sesión no tienen la línea { $line }.
    { -tip }`takings` muestra la lista.
game-has-no-caller = Esta partida no tiene locutor, así que no se canta nada. Cada jugador marca sus cartones.
game-has-a-caller = Esta partida tiene locutor, así que los cartones se marcan con lo que se canta.
caller-too-late =
    Esta partida ya empezó, así que no se puede cambiar cómo se marcan sus cartones. Empieza antes otra partida.
    { -tip }Escribe `new game`.
rule-needs-calls = { $rule ->
        [wild] Los comodines dependen de la primera bola, y una partida sin locutor no tiene bolas.
        [jackpot] Un bote se gana dentro de un límite de bolas, y una partida sin locutor no tiene bolas.
       *[stand-up] El bingo de pie necesita un locutor.
    }
card-has-shown-nothing = El cartón { $id } no tiene ninguna jugada que rechazar.
stand-up-stands-alone = El bingo de pie no se puede jugar a la vez que otro premio.
share-range = Un porcentaje va del 1 % al 100 %.
book-of-no-books = El talonario { $book } no es de esta sesión, que no tiene talonarios.
book-not-this-evenings = El talonario { $book } no es de esta sesión: los suyos son { $books }.
sheet-already-sold = Ya se vendió una hoja del talonario { $book }.
sheet-already-sold-to = Ya se vendió una hoja del talonario { $book }, a { $name }.
book-sold-otherwise = El talonario { $book } no se vendió de esa forma. Reembolsa un talonario entero como talonario, y una hoja extra como hoja.
already-sold = { $goods ->
        [card] El cartón { $number } ya está vendido.
       *[book] El talonario { $number } ya está vendido.
    }
already-sold-to = { $goods ->
        [card] El cartón { $number } ya se vendió a { $name }.
       *[book] El talonario { $number } ya se vendió a { $name }.
    }
has-not-been-sold = { $goods ->
        [card] El cartón { $number } no se ha vendido.
       *[book] El talonario { $number } no se ha vendido.
    }
user-has-bought =
    { $goods ->
        [card] { $name } ha comprado cartones ({ $numbers }). Reembólsalos primero.
       *[book] { $name } ha comprado talonarios ({ $numbers }). Reembólsalos primero.
    }
    { -tip }Escribe `unsell { $goods }s { $numbers }`.
card-not-in-stock = El cartón { $id } no está en tu inventario.
card-is-in-stock = El cartón { $id } ya está en tu inventario, y juega cuando se vende.
with-no-holder = sin dueño
held-by-name = a nombre de { $name }
how-to-add-user = { -tip }Para añadir a esa persona, escribe `add user { $name }`.

kept-as-built-in = viene incluida
kept-for-cards-in-play = tiene cartones en juego
kept-for-a-game = esta partida o una programada se juega con ella
kept-for-books = hay talonarios impresos con ella
kept-as-played-with = ya se ha jugado con ella
kept-for-this-game = esta partida la usa
kept-for-planned-game = la partida programada { $name } la usa

flaw-not-a-hall = esto no es un cuaderno guardado, que empieza por "{ $magic } { $version }"
flaw-newer = se guardó con una versión más nueva de Bingo Hall, en el formato { $format }, y esta lee el formato { $version }
flaw-unknown-entry = tiene una anotación que solo entiende una versión más nueva de Bingo Hall
flaw-damaged = la línea está dañada, o falta una anterior
flaw-cut = el archivo se corta aquí
flaw-after-end = hay texto después del final
flaw-impossible = esto no pudo haber ocurrido ({ $why })
impossible-undo = no hay nada que deshacer
impossible-redo = no hay nada que rehacer
impossible-continuation = no hay ningún paso que continuar
impossible-game = falta una partida
impossible-opening = el cuaderno ya está abierto
impossible-printing = en ningún PDF caben tantos cartones
flaw-at-line = línea { $line }: { $flaw }
history-at-fault = El historial guardado tiene un error: { $flaw }.

start-75 = 75 bolas
start-75-about = 5 por 5, americano
start-90 = 90 bolas
start-90-about = 3 filas, 15 números
start-80 = 80 bolas
start-80-about = 4 por 4
start-30 = 30 bolas
start-30-about = 3 por 3, rápido
start-tambola = Tambola
start-tambola-about = Siete premios a la vez
start-loto = Loto francés
start-loto-about = De quine a carton plein
start-tombola-about = De ambo a tombolino
start-tombola = Tómbola italiana

helper-badge = { $role ->
        [door] Taquilla
        [checker] Revisor
        [caller] Control
       *[spare] Respaldo
    } { $number }
door-relies-on-it = Eso ya no se puede cambiar, porque { $door } hizo después una venta o un reembolso que depende de ello.

exact-odds-for = Probabilidades exactas para { $cards ->
    [one] { $cards } cartón
   *[other] { $cards } cartones
  }
simulated-odds-for = Probabilidades simuladas para { $cards ->
    [one] { $cards } cartón
   *[other] { $cards } cartones
  }, con { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
  }
mean-calls = Promedio: { $mean } bolas
median-calls = Mediana: { $median ->
    [one] { $median } bola
   *[other] { $median } bolas
  }
won-by-call = Se gana como muy tarde en la bola: { $p10 } en el 10 % de las partidas, { $p25 } en el 25 %, { $p75 } en el 75 %, { $p90 } en el 90 %, { $p99 } en el 99 %
chance-of-a-tie = Probabilidad de empate: { $chance }
expected-winners = Ganadores esperados: { $winners }
game-takes-about = A { $pace ->
    [one] { $pace } segundo
   *[other] { $pace } segundos
  } por bola, dura alrededor de { $mean }. Nueve de cada diez partidas terminan en { $long } o menos.
programme-needs-about = Cantar el programa de { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
  } lleva alrededor de { $time }, sin descansos ni comprobaciones.
jackpot-falls-on = Con un límite de { $calls ->
    [one] { $calls } bola
   *[other] { $calls } bolas
  }, la probabilidad de que se gane el bote en una sesión es: { $chance }.
chance-with-cards-held = Con { $held } de { $cards ->
    [one] { $cards } cartón
   *[other] { $cards } cartones
  }, la probabilidad de ganar o compartir es: { $chance }. Parte esperada del dinero del premio: { $share }.
prize-is-shared-in = Partidas en que se comparte el premio: { $chance }.
later-prize-goes = El premio { $place } sale, en promedio, en la bola { $call }.
later-prize-may-go = El premio { $place } sale en parte de las partidas ({ $chance }), en promedio en la bola { $call }. En las demás, los empates no dejan ningún cartón para él.
later-prize-never-goes = No hay bastantes cartones para el premio { $place }.
later-prizes-method = { $games ->
    [0] Es un cálculo exacto.
   *[other] Es una simulación de { $games } partidas.
  }
odds-of-pattern = Figura: { $pattern }
evening-takes-about = Con { $books ->
    [one] { $books } talonario
   *[other] { $books } talonarios
  } y { $pace ->
    [one] { $pace } segundo
   *[other] { $pace } segundos
  } por bola, la sesión dura alrededor de { $total }, sin descansos. Son { $calling } cantando y { $claim } segundos { $prizes ->
    [one] para el único premio
   *[other] por cada uno de los { $prizes } premios
  }.

chances-are-simulated = Simulación de { $trials ->
    [one] { $trials } forma
   *[other] { $trials } formas
  } en que podría seguir la partida. Un empate cuenta para todos los que empatan.
these-are-the-likeliest = Estos son los { $count } con más posibilidades.
chances-are-for-prize = Estas posibilidades son para { $prize }.

time-in-seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }
time-in-minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
  }
time-in-hours = { $hours ->
    [one] { $hours } hora
   *[other] { $hours } horas
  } y { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
  }
chance-as-one-in = { $percent } (cerca de 1 de cada { $count })
chance-near-none = menos del 0,1 %
chance-near-certain = más del 99,9 %

simulated-calls = Mínimo: { $min }
    Máximo: { $max }
    Promedio: { $average }
simulated-games-of-cards = Simulación: { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
  } de { $cards ->
    [one] { $cards } cartón
   *[other] { $cards } cartones
  }
interval-of-average = Intervalo de confianza del 95 % del promedio: de { $low } a { $high }
simulated-ties = Empates: { $share } de las partidas; { $winners } ganadores por partida
won-with-lines = Se ganó con: fila { $rows }, columna { $columns }, diagonal { $diagonals }. Una partida puede tener varias.
games-by-winning-call = Partidas según la bola ganadora:
simulated-pattern-and-seed = Figura: { $pattern }
    Semilla: { $seed }
cancelled-before-any-game = Se canceló antes de terminar ninguna partida.
cancelled-after-games = Se canceló tras { $played } de { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
  }.

simulated-cards-out-of-range = Una partida admite de 1 a { $most } cartones, no { $count }.
simulated-games-out-of-range = Una simulación admite de 1 a { $most } partidas, no { $count }.
ways-are-not-a-pattern = Estas formas de ganar no son una figura del bingo de { $game }.
held-cards-out-of-range = Puedes tener de 1 a { $cards } de los cartones en juego, no { $held }.
jackpot-nights-out-of-range = Un bote puede ganarse en una sesión de cada 1 o más, no en una de cada { $nights }.
forecast-has-no-cards = No hay cartones en juego.
forecast-has-too-many-cards = Una partida admite { $most } cartones como máximo.
pattern-has-too-many-ways = Esta figura tiene tantas formas de ganar que las posibilidades se calculan para { $most } cartones como máximo.
forecast-has-too-many-holders = Los dueños se numeran hasta el { $most }.
cards-are-not-of-game = Algunos de estos cartones no son de { $game }.

pages-sent-to-browser = { $pages ->
    [one] Se envió { $pages } página
   *[other] Se enviaron { $pages } páginas
  } al navegador para imprimir.
pages-written-to-file = Se guardó { $file }: { $pages ->
    [one] { $pages } página
   *[other] { $pages } páginas
  }.
pages-hold-books = Contenido: { $books }.

words-too-long-for-qr-codes = Estos cartones no llevan código QR, porque con sus palabras saldría demasiado fino para escanearlo. Con menos cartones por página caben códigos más grandes.
pictures-not-printed = Solo se imprime el texto de { $count ->
    [one] { $count } imagen que no se pudo
   *[other] { $count } imágenes que no se pudieron
  } encontrar o leer.
how-to-gather-books = Imprime por una sola cara. Cada partida tiene { $pages ->
    [one] { $pages } página
   *[other] { $pages } páginas seguidas
  }, para su color de papel. { $piles ->
    [1] Luego junta cada talonario por su número.
   *[other] Luego corta todas las páginas juntas en { $piles } montones, y junta cada talonario por su número.
  }
how-to-staple-books = Imprime por una sola cara y mantén las páginas en orden. { $piles ->
    [1] Luego grapa cada { $sheets } hojas: cada grupo es un talonario entero.
   *[other] Luego corta todas las páginas juntas en { $piles } montones, y grapa cada { $sheets } hojas: cada grupo es un talonario entero.
  }

print-has-no-cards = No hay cartones que imprimir.
pdf-has-too-many-cards = En un PDF caben { $most } cartones como máximo, y este tendría { $count }. Imprímelos por tandas.
wrong-cards-per-page = En una página caben 1, 2, 4 o 6 cartones, no { $count }.
print-has-ticket-zero = En 90 bolas no existe el cartón 0. Los números de cartón empiezan en 1.
card-has-two-holders = El cartón { $card } tiene dos dueños.
imported-card-not-valid = El cartón importado { $card } no es válido. { $why }
title-breaks-name-rules = El título sigue las mismas reglas que los nombres. { $why }
print-has-no-games = El programa no tiene partidas que imprimir.
programme-too-large-to-print = Un programa tiene { $games } partidas como máximo, cada una de 1 a { $stages } fases.
pattern-does-not-fit-cards = La figura { $pattern } no sirve para cartones de { $game }.
printed-text-not-one-line = { $text } debe ser una sola línea de { $most } caracteres como máximo.
font-cannot-show-text = Ninguna fuente de aquí puede mostrar { $text } en un PDF. Imprímelo desde la página, que tiene más fuentes, o quita ese texto.
pdf-not-written = No se pudo guardar el PDF: { $why }.

sheet-callers-sheet = Hoja del locutor
sheet-callers-list = Lista del locutor
sheet-numbers-called = Números cantados
sheet-order-of-calls = Orden de las bolas
sheet-winners = Ganadores
sheet-name = Nombre
sheet-card = Cartón
sheet-on-call = En la bola
sheet-pattern = Figura
sheet-prize = Premio
sheet-date = Fecha
sheet-game = Partida
sheet-counted-by = Contado por
sheet-checked-by = Revisado por

remedy-for-refusal = { -tip }Para { $purpose }, escribe `{ $line }`.

name-is-empty = Un nombre no puede estar vacío.
name-has-too-many-characters = Un nombre tiene { $most } caracteres como máximo, y este tiene { $length }.
name-holds-control-character = Un nombre no puede llevar el carácter de control { $code }.

not-a-card-id = { $text } no es un número de { $what ->
        [book] talonario
        [sheet] hoja
        [ticket] papeleta
       *[card] cartón
    }. Debe ser un número entero, como 1001.
card-id-too-large = { $text } es demasiado grande: el número más alto es { $highest }.
id-range-runs-backwards = { $text } va al revés. Pon primero el número menor.
id-commas-are-ambiguous = { $text } es ambiguo. Quita las comas si es un solo número, o pon un espacio tras cada una si son varios.
card-id-listed-twice = { $what ->
        [book] El talonario
        [sheet] La hoja
        [ticket] La papeleta
       *[card] El cartón
    } { $card } aparece dos veces.
one-by-id = { $noun ->
    [book] talonario { $id }
   *[card] cartón { $id }
  }
several-by-id = { $noun ->
    [book] { $count } talonarios ({ $ids })
   *[card] { $count } cartones ({ $ids })
  }
ids-and-more = { $ids } y { $count } más

fault-in-cell = Columna { $column }, fila { $row }: { $fault }
card-has-wrong-cell-count = En el bingo de { $game }, un cartón tiene { $cells } casillas, y este tiene { $found }.
number-in-wrong-column = { $number } no va en esta columna, que lleva del { $low } al { $high }.
number-on-card-twice = { $number } está dos veces en el cartón.
number-in-free-centre = el centro es libre, así que no puede llevar el { $number }. Escribe ahí 0, X o una palabra.
cell-needs-a-number = esta casilla necesita un número.
ticket-row-has-wrong-count = La fila { $row } tiene { $found } números, y en 90 bolas una fila tiene { $needed }.
not-a-90-ball-number = { $number } no es un número del bingo de 90 bolas, que va del 1 al 90.

card-side-out-of-range = Un cartón tiene 3, 4 o 5 casillas por lado.
no-centre-to-free = Un cartón de 4x4 no tiene centro que dejar libre. Elige el tamaño 3 o 5, o quita `free`.
too-few-items-for-card = Un cartón de { $size }x{ $size } necesita al menos { $needed } elementos, y esta lista tiene { $found }. { $size ->
    [3] Añade { $lacking } más.
   *[other] Añade { $lacking } más o elige un tamaño menor.
  }
too-many-items-in-deck = Eso supera el límite de { $most } elementos por baraja.
not-a-ball = { $text } no es una bola. { $letters ->
    [yes] Escribe un número como 51 o G51.
   *[no] Escribe un número como 21.
  }
ball-out-of-range = No existe la bola { $text }: en { $game }, los números van del 1 al { $highest }.
ball-in-another-column = No existe { $letter }{ $number }: el { $number } está en la columna { $column }.
balls-have-no-letters = { $text } lleva una letra, y en { $game } los números no la llevan.
item-not-in-deck = { $text } no está en la baraja { $deck }.
how-to-name-an-item = Escribe el texto de un elemento, entre comillas si tiene varias palabras, o su posición, de #1 a #{ $last }.

deck-name-is-built-in = { $name } es el nombre de una baraja incluida. Elige otro.
wrong-number-of-headings = Un cartón de { $columns } columnas lleva { $columns } encabezados o ninguno, y aquí hay { $found }.
deck-part-is-empty = { $part } está en blanco.
deck-part-too-long = { $part } tiene { $length } caracteres, y supera el límite de { $most }.
deck-part-holds-control-character = { $part } lleva el carácter de control { $code }.
item-in-list-twice = { $text } está dos veces en la lista, como elementos { $first } y { $second }. Quita uno.
sound-clip-out-of-range = El audio del elemento { $item } debe durar al menos un segundo y terminar dentro del límite de { $seconds } segundos.

sound-starts-past-its-end = El audio del elemento { $item } solo dura { $length }, así que no se oiría nada. Haz que empiece antes.
deck-part-heading = El encabezado { $place }
deck-part-item = El elemento { $place }
deck-part-subtitle = La segunda línea del elemento { $place }
item-link-is-not-https = El enlace del elemento { $item } no es una dirección que empiece por https://.
deck-part-clue = La pista del elemento { $place }
list-lost-items-with-media = La lista ya no tiene { $items }, y también se omiten sus imágenes o audios.

revision-changes-grid = el cartón tiene otro tamaño u otro centro
revision-changes-count = la lista pasa de { $old } elementos a { $new }
revision-moves-item = { $item } ha cambiado de lugar en la lista
revision-replaces-item = { $new } sustituye a { $old }

pattern-is-unknown = No existe la figura { $name }.
patterns-lists-them-all = { -tip }`patterns` las muestra todas.
pattern-of-another-game =
    { $name } es del bingo de { $theirs }, y este es de { $ours }.
    { -tip }`patterns` muestra las que sirven.
how-to-write-a-grid = En el bingo de { $game }, una cuadrícula tiene { $rows } filas de { $columns } casillas, con / entre las filas, # en las casillas que hay que marcar y . en las demás.
pattern-is-empty = La figura está vacía. Elige al menos una casilla que no sea libre.
ticket-patterns-are-rows =
    En un cartón de 90 bolas nada gira, y solo las filas enteras pueden moverse o pedirse dos veces.
    { -tip }Para algunos de sus números, escribe tres filas de cinco, como `#...#/..#../#...#`.
ticket-has-so-many-numbers = Pide de 1 a { $most } de los números del cartón.
shape-does-not-fit-twice = La forma no cabe dos veces. Deja que gire o se desplace, o hazla más pequeña.
line-along-row = la fila { $row }
line-down-column = la columna { $column }
line-from-top-left = la diagonal que baja desde la izquierda
line-from-top-right = la diagonal que baja desde la derecha

not-a-link-to-cards = Este enlace no es de cartones de bingo.
link-was-cut-short = Este enlace está incompleto. Cópialo entero o pide al anfitrión que lo envíe de nuevo.
link-is-damaged = Este enlace está dañado. Pide al anfitrión que lo envíe de nuevo.
link-is-from-newer-release = Este enlace es de una versión más nueva de Bingo Hall. Recarga la página con conexión y vuelve a intentarlo.
deck-link-cannot-hold-media = Un enlace no puede llevar tus propias imágenes o audios. Guarda la baraja como archivo y envíalo.
number-game-needs-no-link = Los juegos de números están en cualquier Bingo Hall, así que no necesitan enlace.
deck-link-too-long = Esta baraja es demasiado larga para un enlace. Guárdala como archivo y envíalo.
link-needs-a-card = Un enlace necesita al menos un cartón.
link-has-too-many-cards = En un enlace caben { $most } cartones como máximo, y este tiene { $count }.
link-too-long-for-its-words = Las palabras de estos cartones necesitan un enlace de { $length } caracteres, que supera el límite de { $most }. Pon menos cartones en cada enlace, o imprímelos.
list-too-long-for-a-link = Esta lista es demasiado larga para un enlace para cualquiera: necesita { $length } caracteres, y el límite es de { $most }. Abre la sala en vivo, o usa una lista más corta.
link-has-bad-card = El cartón { $card } aparece dos veces, o no es de este juego.
link-too-long-for-qr-code = Este enlace es demasiado largo para un código QR. Envía el enlace directamente.
not-a-web-address = { $text } no es una dirección web. Escribe una como https://example.org/bingo/.
address-holds-a-login = La dirección lleva un usuario o una contraseña, que quedarían a la vista en todos los enlaces.
address-is-too-long = Una dirección tiene { $most } caracteres como máximo, para que sus códigos QR se puedan escanear.
not-a-relay-address = Esa no es la dirección de un servidor. Escribe la dirección WebSocket del bróker, como wss://example.org/mqtt, o wss://user:password@example.org/mqtt con usuario y contraseña.
relay-address-too-long = La dirección de un servidor tiene { $most } caracteres como máximo, para que su código QR se pueda escanear.
relay-must-be-secure = Desde una página https, el navegador solo deja usar un servidor cuya dirección empiece por wss://.

not-a-day = { $text } no es una fecha. Escribe el año, el mes y el día, como 2027-01-09.
game-of-list = { $centre ->
        [free] { $items } elementos en { $size }x{ $size } con centro libre
       *[full] { $items } elementos en { $size }x{ $size }
    }

list-and = { $first } y { $last }
list-or = { $first } o { $last }
list-then = { $first }, después { $last }
list-more = { $count } más
cited = «{ $text }»
did-you-mean = ¿Querías decir { $choices }?
figure = { $number }
percentage = { $number } %

### Help, in Markdown

page-guide-where-to-start = Por dónde empezar
    .text =
        __Inicio__ ofrece lo que más se busca. Pulsa una opción, responde a sus preguntas y sigue el botón amarillo.

        | Quieres | Pulsa |
        |---|---|
        | Cantar para una sala, una residencia o una videollamada | [Cantar números](#call-numbers). Si tienes prisa, pulsa __Sacar__ sin más. |
        | Repartir cartones de papel | [Imprimir cartones](#print-cards) |
        | Que todos jueguen con su teléfono | [Jugar con teléfonos](live.md) |
        | Vender talonarios o tus propios cartones, y contar el dinero | [Recaudar fondos](fundraiser.md) |
        | Jugar con palabras, imágenes o canciones | [Crear mis cartones](#make-your-own-cards) |
        | Jugar en la partida de otra persona | __Unirme a una partida__, y escribe el código que te dé |
        | Jugar por tu cuenta | [Jugar a solas](#play-by-myself) |
        | Saber cuánto durará una partida | [Ver probabilidades](#see-the-odds) |

        Puedes hacer varias cosas: imprimir los cartones hoy y cantar el viernes. Todo se guarda en este navegador.

page-guide-call-numbers = Cantar números
    .text =
        1. En __Inicio__, pulsa __Cantar números__.
        2. Elige el juego, quién saca las bolas y dónde las verán los jugadores. Pulsa __Empezar a cantar__.
        3. Pulsa __Sacar__ para cada bola. La barra espaciadora y un control para presentaciones hacen lo mismo.
        4. Cuando alguien cante, [comprueba su cartón](#a-shout-of-bingo).
        5. Pulsa __Nueva partida__ para jugar otra vez.

        | Para | Haz esto |
        |---|---|
        | Retirar la última bola | Pulsa __Deshacer__. [Vuelve a salir](rules.md#the-draw) la misma, así que nadie puede buscar una mejor. |
        | Corregir una bola anterior | Púlsala en el tablero. Las demás mantienen su orden. |
        | Que las bolas salgan solas | Pulsa __Automático__. Espera siempre que haya un ganador, un aviso de bingo o una pregunta. |
        | Que se digan en voz alta | Pulsa __Voz__. En __Ajustes__ están el idioma, la velocidad, los apodos y una campanilla. |
        | Usar [otro idioma](languages.md) | Pulsa el globo terráqueo para elegir el tuyo. El de la sala está en __Ajustes__. |

        Los cartones más cerca de ganar están bajo el tablero, con un recuadro punteado en lo que les falta. Si hay premio,
        los recuadros no aparecen hasta que pulses __Ver qué daría premio__, para que nadie diga que elegiste la bola.

page-guide-your-own-cage = Tu propio bombo
    .text =
        1. En __Inicio__, pulsa __Cantar números__ y elige __Tengo mi propio bombo__. También está en __Ajustes__.
        2. Saca una bola de tu bombo y marca su número en el teclado.
        3. Pulsa __Cantarla__.

        Mientras usas un bombo no hay botón __Sacar__, así que no cantarás por descuido una bola que no salió. Para recuperarlo, pulsa __Que saque la aplicación__.

page-guide-one-tablet-and-a-television = Una tableta y un televisor
    .text =
        Para una residencia, o cualquier lugar donde el locutor se mueva por la sala.

        1. Duplica la pantalla de tu tableta en el televisor.
        2. Pulsa __Pantalla grande__ y elige __En esta pantalla__.
        3. Toca en cualquier parte para sacar una bola. También sirven la barra espaciadora y un control para presentaciones.

        Los botones de abajo se ocultan cuando no los usas. Toca ahí abajo para que vuelvan: eso no saca ninguna bola.

        | Botón | Qué hace |
        |---|---|
        | __Automático__, __Pausa__ | Saca bolas a ritmo constante, o espera |
        | __Repetir__ | Dice la última bola |
        | __Deshacer__ | Retira una bola sacada por descuido |
        | __Comprobar cartón__ | Pide el número del cartón y dice si ha ganado |
        | __Tablero__, __Bola grande__ | Muestra todos los números que han salido, o de nuevo la bola |
        | __Salir__ | Va a la pantalla Cantar, para los premios y los ajustes |

        La semana que viene, abre la misma página. Tus residentes pueden [conservar sus cartones](#print-cards).

page-guide-a-projector-or-a-video-call = Un proyector o una videollamada
    .text =
        1. Pulsa __Pantalla grande__ y elige __En una segunda ventana__.
        2. Arrastra esa ventana al proyector y haz clic en ella para que llene la pantalla. En una videollamada, comparte esa ventana.
        3. Canta como siempre en tu propia ventana.

        Celebra a cada ganador cuando se da el premio, y deja su nombre durante cinco bolas más. Mientras compruebas un cartón,
        __Mostrar en la pantalla grande__ deja que todos lo vean. Para quien ve poco, mueve el ratón sobre la ventana y pulsa __Bola grande__.

page-guide-print-cards = Imprimir cartones
    .text =
        1. En __Inicio__, pulsa __Imprimir cartones__.
        2. Elige el juego o una de nuestras barajas, y escribe cuántos cartones necesitas. Elige un estilo: __Clásico__, __Divertido__, __Elegante__ o __Letra grande__.
        3. Pulsa __Descargar PDF__ e imprime ese archivo, o pulsa __Imprimir ahora__.
        4. Pulsa __Empezar a cantar__. Los cartones ya pueden ganar.

        Los cartones se numeran desde el 1, y el cartón 7 siempre tiene los mismos números, con cualquier diseño y en cualquier dispositivo. Así, un residente puede
        conservar el suyo de una semana a otra, y uno perdido se puede reimprimir. __Imprimir más, todos distintos__ sigue desde el último número.

        __Si vendes los cartones,__ marca __Los voy a vender__. Tendrán números largos que nadie puede traer de otro día, y
        aún no podrán ganar. Después pulsa __Solo los vendidos__ y escribe cuáles fueron. Para talonarios con una hoja por partida, mira [cómo recaudar fondos](fundraiser.md).

        En __Color, centro, título y más__ puedes poner una línea para el nombre del alumno, tu propia palabra o imagen en el centro libre, y elegir si hay código QR.
        La vista previa usa el mismo diseño y las mismas fuentes que el PDF. Se imprimen [casi todos los alfabetos](languages.md#fonts-on-paper), y también los emojis.

page-guide-a-shout-of-bingo = Alguien canta bingo
    .text =
        1. Pide el número del cartón. Escríbelo, o el nombre del jugador, en __Comprobar jugada__, y pulsa __Comprobar__.
        2. Compara el cartón de la pantalla con el suyo. Un número mal oído suele ser el de otro cartón real.
        3. Si gana, pulsa __Aceptar la jugada__.

        | Qué pasó | Haz esto |
        |---|---|
        | Ana y Luis cantan a la vez | Comprueba y acepta el cartón de Ana, y luego el de Luis. Comparten el premio. |
        | El cartón es de una tienda | Pulsa __Comprobar un cartón de tienda__ y escribe los números a medida que los leen. |
        | Aceptaste un cartón equivocado | Pulsa __Deshacer__. Si ya pasó un rato, compruébalo otra vez y pulsa __Anular la jugada__. |
        | Alguien canta bingo con una bola de retraso | Vale, salvo que hayas marcado __La jugada debe incluir la última bola__ en __Ajustes__. |
        | Alguien ha ganado y no se ha dado cuenta | La pantalla Cantar lo indica, bajo el tablero. |

        Cuando hay cartones en papel o en teléfonos, solo cobra quien canta. Eso se cambia en __¿Cómo se sabe quién gana?__, en __Ajustes__.
        { "[" }Reglas de la casa](rules.md) tiene todos los detalles.

page-guide-patterns-and-prizes = Figuras y premios
    .text =
        En la pantalla Cantar, __Figura__ elige qué gana: una línea, las esquinas, una forma tuya y unas cien más.

        __Fases y premios__ pone los premios de la partida. Para jugar a línea y luego a cartón lleno, pulsa __Añadir una fase__. Cuando se
        gana la línea, el botón amarillo sigue con las mismas bolas. Marca __Jugarla al mismo tiempo__ para premios que se pueden ganar en cualquier orden, como en la Tambola.

        | Para | Haz esto |
        |---|---|
        | Más ganadores | En __Fases y premios__, elige cuántos en __Jugar hasta__ y pon un premio a cada uno. |
        | Premios más repartidos | En __Ajustes__, marca __Como máximo, un premio por jugador y partida__. |
        | Bingo de pie | Elige la figura __El último en pie__. Todos se levantan, y se sientan al salir su primer número. La pantalla grande cuenta cuántos quedan. |
        | Una tabla de quién ha ganado más | Ponla en la pantalla grande desde __Sesión__, en __Descanso y rifa__. |

        Para preparar una sesión entera, [programa las partidas](fundraiser.md#plan-the-games).

page-guide-players-and-their-cards = Los jugadores y sus cartones
    .text =
        No hacen falta nombres para jugar. Con nombres, las pantallas dicen quién ha ganado.

        1. Ve a __Jugadores y cartones__.
        2. Escribe un nombre y pulsa __Añadir jugador__. Recibe un cartón, que la pantalla Cantar le va marcando.
        3. Para dar a alguien un cartón que imprimiste, pulsa ✎ bajo ese cartón y escribe su nombre.

        Un cartón está *en juego* cuando puede ganar. ✕ quita un cartón o a un jugador.

page-guide-import-a-list = Importar una lista
    .text =
        1. Ve a __Jugadores y cartones__ y luego a __Importar__.
        2. Elige el archivo de tu web de entradas o de tu hoja de cálculo, o pega sus filas.
        3. Mira la tabla. Sobre cada columna pone lo que creemos que es, y puedes cambiarlo.
        4. Pulsa __Importar__.

        Cuando se vendan más entradas, importa la lista nueva de la misma forma: solo entra lo nuevo. También puedes importar
        { "[" }tus propios cartones](import.md), con sus números.

page-guide-make-your-own-cards = Crea tus propios cartones
    .text =
        1. En __Inicio__, pulsa __Crear mis cartones__.
        2. Escribe o pega tus palabras, una por línea. O añade una lista, una lista de reproducción, imágenes o canciones, o pulsa una de nuestras barajas.
        3. Pulsa __Guardar__. Pasarás a [Imprimir cartones](#print-cards).

        Tu lista se llama *baraja*. [Tus propias barajas](decks.md) explica más sobre pistas, canciones y archivos.

page-guide-play-by-myself = Jugar a solas
    .text =
        En __Inicio__, pulsa __Jugar a solas__. Recibes dos cartones y una voz canta las bolas. Toca tus números y pulsa __¡Bingo!__ antes que los tres
        jugadores de la aplicación. Bajo los cartones puedes elegir otro juego u otra baraja, y el ritmo. No necesita internet y no cambia nada de tu cuaderno.

page-guide-see-the-odds = Ver probabilidades
    .text =
        En __Cálculos__, escribe cuántos cartones hay en la sala y elige una figura. La página dice cuánto durará una partida, con qué frecuencia se comparte
        el premio y qué límite conviene al bote. __Simular__ juega muchas partidas, para comparar.

        __Un cartón__ marca un cartón que pegues, aparte de tu partida. Ahí, __Deshacer__ solo afecta a ese cartón.

page-guide-keep-your-games-safe = Protege tus partidas
    .text =
        Un *cuaderno* es todo lo que guardas aquí: jugadores, cartones, partidas y dinero. Cada cambio se guarda al momento en este navegador.

        | Para | En __Cuaderno__ |
        |---|---|
        | Tener una copia, o pasar a otro dispositivo | Pulsa __Guardar un archivo__. En el otro, pulsa __Restaurar un archivo__. |
        | No perder nada si este dispositivo falla | [Mantén una copia al día, o añade un respaldo](crew.md#a-spare). |
        | Empezar de cero | Elige un juego en __Empezar de cero__. El cuaderno que dejas se conserva. |
        | Volver a un cuaderno anterior | Pulsa __Reabrir__ a su lado. |
        | Ejecutar un archivo de [comandos](commands.md) | Pulsa __Ejecutar comandos__. Las respuestas están en el __Registro__. Si editas el archivo, se te pedirá otra vez. |

page-guide-keys-for-the-caller = Teclas para el locutor
    .text =
        Escribir nunca hace avanzar la partida. Las letras van a __Comprobar jugada__, y un espacio tras ellas es solo un espacio.

        | Tecla | Qué hace |
        |---|---|
        | Espacio, Av Pág o → | Saca una bola o da el siguiente paso. Av Pág también funciona dentro de un campo. |
        | Un número y luego Enter | Marca esa bola. Si la última bola se sacó aquí, comprueba ese cartón en su lugar. |
        | Esc | Sale de un campo, cierra un cuadro o pausa el modo automático |
        | Alt y una letra; en un Mac, Ctrl, Opción y una letra | Un atajo, como Alt+A para el modo automático o Alt+U para Deshacer |
        | ? | Abre la ayuda, donde __Teclas__ las muestra todas |

page-guide-ipads-and-iphones = iPad y iPhone
    .text =
        - Toca la página una vez tras recargarla. Safari solo permite la voz y mantiene la pantalla encendida después de un toque.
        - Una aplicación en la pantalla de inicio empieza vacía. Pulsa __Guardar un archivo__ en Safari y restáuralo en la aplicación.
        - Safari puede borrar los datos de un sitio tras siete días sin visitarlo, así que guarda un archivo después de cada sesión.
        - Antes de Safari 18.2, __Imprimir ahora__ saca los cartones algo más pequeños. El PDF es exacto.

        Nada de esto se ha probado en un iPad, iPhone o Mac de verdad. Se basa en el código de WebKit, y se prueba con imitaciones de sus
        reglas y con una partida en WebKitGTK.

page-guide-if-something-goes-wrong = Si algo sale mal
    .text =
        | Qué pasó | Qué hacer |
        |---|---|
        | Se cerró la página, o se apagó el dispositivo | Ábrela otra vez en el mismo navegador. La partida está como se vio por última vez. |
        | Terminaste una partida por error | Pulsa __Deshacer__. |
        | Algo tarda demasiado | Pulsa __Cancelar__, junto a su barra de progreso. No habrá cambiado nada. |
        | Una barra roja dice que la partida no se está guardando | Deja la página abierta. Pulsa __Guardar un archivo__ y luego __Reintentar__. |
        | No hay internet | Sigue adelante. Tras la primera visita, solo lo necesitan los teléfonos. |

page-fundraiser-plan-the-games = Programar las partidas
    .text =
        1. En __Inicio__, pulsa __Recaudar fondos__.
        2. Elige el juego. __Añadir un premio__ pone otro en cada partida, como cartón lleno después de línea.
        3. Escribe cuántas partidas hay y el precio del talonario.
        4. Escribe o pega los premios, con una línea por partida, como `10, 20, 50`. Un premio puede ser un importe, un objeto como
           `Una cesta`, o una parte de las ventas de la partida, como `50%`. Si hay una sola línea, se usa para todas las partidas.
        5. Revisa la tabla y pulsa el botón amarillo.

        Cada partida se llama como el color de su hoja, o por su número en el loto y la tómbola, salvo que su línea empiece por un nombre. Después, ✎ cambia una partida o le pone un bote.

        Para los premios donados, pega una tabla con una fila por premio y los encabezados *Partida*, *Premio*, *Donante* y *Valor*. La pantalla grande nombra al donante mientras
        el premio está en juego, y muestra la imagen que añadas en __Descanso y rifa__. El __Informe__ dice quién ganó qué, con espacio para firmar la entrega.

        Rellena __Talonarios previstos__ y la página dirá cuánto durará la sesión y cuántos talonarios hay que vender para cubrir los premios. Esa
        duración es [el promedio](odds.md) al ritmo del modo automático, con 90 segundos por premio. No incluye los descansos.

page-fundraiser-print-the-books = Imprimir los talonarios
    .text =
        1. Pulsa __Imprimir talonarios__. Escribe cuántos y la fecha de la sesión.
        2. Pulsa __Descargar PDF__ e imprímelo por una sola cara.
        3. Mantén las páginas en orden y córtalas todas juntas. Cada montón queda ordenado talonario por talonario.
        4. Grapa cada talonario.

        Para papel de colores, marca __Partida por partida__ en __Más opciones__.

        Los talonarios se numeran desde el 1, y puedes imprimir más cuando quieras. Los que imprimas tras la última bola de una sesión son de la siguiente. Un talonario
        impreso nunca cambia. Si después cambias las partidas, la página dice qué ya no coincide: una hoja con un nombre, una figura o un premio de antes sigue
        jugando, pero no si su partida se ha quitado o se juega con otros cartones.

page-fundraiser-sell-books = Vender talonarios
    .text =
        1. Ve a __Jugadores y cartones__ y luego a __Taquilla__.
        2. Pulsa __Vender__ para el primer talonario del montón. O escribe antes su número y el nombre del comprador.
        3. Cuando todos estén sentados, pulsa __Empezar a cantar__.

        | Para | Haz esto |
        |---|---|
        | Vender sin ningún dispositivo en la taquilla | Antes de la primera partida, escribe los __Talonarios sin vender__ y pulsa __Vender todos los demás__. |
        | Vender una hoja extra | Arráncala de un talonario sobrante. Elige su partida en __Qué__ y escribe el número de ese talonario. |
        | Corregir un precio | Pulsa el importe junto a la venta. No cambia ninguna otra venta. |
        | Reembolsar, o reponer un talonario perdido | Búscalo en __Vendidos__. La reimpresión tiene los mismos cartones. |
        | Entregar talonarios pagados por internet | [Importa la lista](guide.md#import-a-list). Cada comprador recibe los números más bajos que queden, en lugar de los cartones que le diera una lista anterior. La reimpresión lleva su nombre. |
        | Poner un talonario en un teléfono | Véndelo con nombre y envía al comprador [su propio enlace](live.md#a-link-for-each-player). |

        Un talonario vendido durante una partida [no puede ganar por las bolas anteriores](rules.md#who-wins). Los ayudantes pueden vender y comprobar desde [sus propios teléfonos](crew.md).

page-fundraiser-sell-your-own-cards = Vender tus propios cartones
    .text =
        Los cartones numerados que tienes son tu *inventario*. Los vendes de nuevo en cada sesión, sueltos o por hojas. Una tanda impresa aquí también puede ser inventario.

        1. Ve a __Jugadores y cartones__ y luego a __Taquilla__.
        2. Pulsa __Importar nuestros cartones__ y elige su archivo. Una columna con el encabezado *Hoja* indica cuáles se venden juntos.
        3. Escribe cuánto cuesta un cartón. Para vender seis juntos a un precio menor, rellena los dos campos de abajo y pulsa __Añadir un lote__.
        4. Escribe las __Hojas__ o los __Cartones__ del comprador, como `12` o `101-104 230`, o escanéalos. Cobra el importe que aparece y pulsa __Vender__.

        | Para | Haz esto |
        |---|---|
        | Anotar cartones que no están en un archivo | Pulsa __Escribir cartones a mano__. Escribe los números de cada cartón fila por fila y pulsa Enter. Si un número no puede ser correcto, se te avisa al momento. |
        | Vender sin ningún dispositivo en la taquilla | Escribe las hojas y los cartones que no se vendieron, y pulsa __Vender todos los demás__. Las hojas enteras se cobran como lotes, y los demás cartones, sueltos. |
        | Entregar cartones pagados por internet | [Importa la lista](guide.md#import-a-list). Cada comprador recibe primero hojas enteras. |
        | Reembolsar | Escribe los números y pulsa __Reembolsar__. Por cada cartón se devuelve su parte del precio del lote. |
        | Dar de baja un cartón perdido | Pulsa __Quitar cartones del inventario__. |

        Al comprador se le cobra la combinación más barata de tus precios. Un cartón vendido juega en todas las partidas de la sesión, y __Nueva sesión__ lo devuelve al inventario.

page-fundraiser-check-a-book = Comprobar un talonario
    .text =
        1. Pide el número del talonario y escríbelo en __Comprobar jugada__. Solo se mira la hoja de esta partida.
        2. Compara el cartón de la pantalla con el de papel.
        3. Si gana, pulsa __Aceptar la jugada__. La página dice cuánto pagar.

        O pulsa __Escanear un cartón__ y acerca su código QR a la cámara. Con un lector USB, haz clic antes en el campo. Funciona con cualquier distribución de teclado. Si la hoja es de otra partida, de otra sesión o de un
        talonario sin vender, se te indica. Para un cartón que no está en ningún talonario, escribe `card` delante de su número.

        El navegador solo deja usar la cámara a una página https o a localhost. El lector es [zxing-wasm](https://github.com/Sec-ant/zxing-wasm), y no se ha
        probado con papel de verdad, con una cámara de verdad ni con Safari.

page-fundraiser-a-welcome-a-break-and-a-raffle = Bienvenida, descanso y rifa
    .text =
        Ve a __Sesión__ y luego a __Descanso y rifa__. Lo que muestres se queda en [la pantalla grande](guide.md#a-projector-or-a-video-call) hasta la próxima bola.

        | Para | Haz esto |
        |---|---|
        | Mostrar tu causa | Pon su nombre, logo y color, que también salen en los talonarios, y las imágenes de los patrocinadores. Pulsa __Mostrar la bienvenida__. |
        | Descansar | Escribe los minutos y pulsa __Hacer un descanso__. Lo recaudado es la ganancia hasta ahora. |
        | Hacer una rifa | Escribe las papeletas vendidas, como `Azul 1-200, Rosa 1-150`, o elige los talonarios o cartones vendidos. Pulsa __Sacar una papeleta__. |
        | Desempatar por una cesta | Pulsa __Sortearlo__, en la pantalla Cantar. |

        Ninguna papeleta sale dos veces en una sesión. Si deshaces un sorteo, vuelve a salir la misma. Las cuentas muestran todos los sorteos, y cuentan un premio en dinero cuando alguien ha venido por él.

page-fundraiser-count-the-takings = Hacer las cuentas
    .text =
        1. Ve a __Sesión__ y luego a __Cuentas__.
        2. Añade tus gastos, donativos y otras ventas, como las papeletas de la rifa.
        3. Pulsa __Descargar PDF__ para tener una página que pueda firmar el tesorero.

        - El precio de un talonario se reparte por igual entre sus hojas, y el de un cartón, entre las partidas programadas. Los céntimos o centavos que sobren van a las primeras partidas.
        - Un premio como `50%` es esa parte de lo vendido para su partida en el momento de darlo. Ninguna venta ni reembolso posterior lo cambia.
        - Los premios son lo que se pagó, así que el sobrante de un empate se queda en la ganancia. Un objeto no cuenta nada: añade lo que costó como gasto.

        El __Informe__, en __Partidas__, muestra todas las bolas, los ganadores y los pagos.

page-fundraiser-next-time = La próxima vez
    .text =
        1. En __Sesión__, pulsa __Nueva sesión__. Las mismas partidas vuelven a empezar desde la primera, y el bote que nadie ganó [sube](rules.md#money).
        2. Imprime talonarios nuevos. Los de la vez anterior ya no pueden ganar, salvo que no se vendiera ninguno.

        Las cuentas anteriores se conservan y ya no se pueden cambiar. __Guardar para la próxima__ guarda las partidas y los precios en un archivo, que __Cargar un programa__ lee en otro cuaderno.

page-live-open-the-room = Abrir la sala
    .text =
        1. En __Inicio__, pulsa __Jugar con teléfonos__ y elige el juego.
        2. Pulsa __Abrir la sala en vivo__ o __Usar los servidores gratuitos__.
        3. Pulsa __Copiar el enlace__ y pégalo en tu chat. En un local, mejor pulsa __Pantalla grande__: muestra el código QR y el nombre de cada persona que entra.
        4. Cuando hayan entrado todos, pulsa __Empezar a cantar__.

        Cada jugador escribe su nombre y recibe un cartón. Toca sus números y pulsa __¡Bingo!__

        Los servidores gratuitos son de terceros, que no pueden leer tu partida y no garantizan nada. Admiten 30 teléfonos, y los cartones muestran palabras en lugar de imágenes.

        Si no aparece ninguno de los dos botones, esta copia de Bingo Hall no está preparada para ello. Usa [un enlace para cada jugador](#a-link-for-each-player), o
        pide a quien la puso en internet que lea [Publicación](publishing.md).

page-live-when-a-phone-shouts = Cuando cantan desde un teléfono
    .text =
        1. Una barra amarilla dice el nombre del jugador, y el modo automático espera. Su cartón ya está comprobado.
        2. Pulsa __Aceptar__. Su teléfono le dice que ha ganado, y a los demás, quién ha sido.

        | Qué pasó | Qué hacer |
        |---|---|
        | Ana y Luis cantan los dos | Pulsa __Aceptar todos__. Comparten el premio. |
        | Carlos canta y no ha ganado | Nada. Su teléfono le dice por qué, y tú lo ves al pie de tu pantalla. |
        | Pagaste a Ana, sacaste otra bola y entonces llega el aviso de Luis por la misma bola que Ana | Pulsa __Deshacer__ hasta quitar esa bola de más, y acepta también a Luis. Comparten el premio. Si ya habías pasado a la fase siguiente, comprueba el cartón de Luis y pulsa __Volver a esa fase__. |
        | Diana entra a mitad de partida | Recibe un cartón enseguida, pero solo puede ganar con lo que complete a partir de entonces. |

page-live-a-game-with-no-caller = Una partida sin locutor
    .text =
        Para una reunión, para ver algo en grupo, para un viaje o para «busca a alguien que».

        1. En __Inicio__, pulsa __Jugar con teléfonos__ y elige una baraja.
        2. En __Cómo se marcan los cartones__, elige una opción sin locutor. __Video meeting__ y __Find someone who__ ya vienen así.
        3. Abre la sala y envía el enlace. Los jugadores tocan lo que ocurre, o escriben un nombre en cada casilla.
        4. Cada aviso llega con sus casillas. Pulsa __Aceptar__ o __Rechazar__.

        Tu pantalla y la pantalla grande muestran quién está más cerca. Una partida puede durar días: las marcas y los avisos esperan en cada teléfono hasta que vuelvas a abrir tu página.

        Sin sala en vivo, envía el __Enlace para cualquiera__. Cada visitante recibe un cartón que le avisa cuando gana, y tú no ves nada de ello.

page-live-who-gets-in = Quién entra
    .text =
        | Para | En __Jugadores y cartones__, y luego __Teléfonos__ |
        |---|---|
        | Ver cada nombre antes de que juegue | Marca __Aprobar a cada jugador nuevo__. |
        | Que no entre nadie más | Marca __Cerrar la entrada a nuevos jugadores__. |
        | Cambiar el nombre de alguien, o quitarlo | Pulsa su nombre. Si lo quitas, solo vuelve si lo admites. |
        | Dejar entrar a alguien que no admitiste | Añádelo como jugador y envíale su propio enlace. |
        | Anular un enlace que se ha difundido | Quita a quien no deba estar y pulsa __Nuevo enlace__. Los demás se pasan solos. Envía otra vez el enlace para TV y los enlaces propios. |
        | Mostrar la partida en un televisor al otro lado de la sala | Pulsa __Copiar enlace para TV__ y ábrelo en el televisor. |

        Nadie puede entrar con un nombre que ya está en uso. Quien pulse «Abrir en el navegador» en una aplicación de chat escribe su nombre otra vez, y tiene los mismos cartones.

page-live-a-link-for-each-player = Un enlace para cada jugador
    .text =
        Cada jugador tiene además su propio enlace. Envíaselo a quien haya cambiado de teléfono o te haya comprado cartones. Abre la sala con sus cartones,
        aunque la entrada esté cerrada.

        Estos enlaces también funcionan sin sala en vivo:

        1. Pulsa __Añadir jugadores__ y escribe cada nombre.
        2. Pulsa __Copiar enlace__ bajo cada nombre y envíaselo. O deja que escanee su código QR.
        3. Canta los números en voz alta, porque estos teléfonos no los reciben. Antes de cada partida, di a todos que pulsen __Borrar__ y elijan la figura.
        4. El ganador lee el número de su cartón, y tú [lo compruebas](guide.md#a-shout-of-bingo).

page-live-if-phones-lose-touch = Si los teléfonos pierden la conexión
    .text =
        Sigue cantando en voz alta. Tu pantalla y cada teléfono dicen que se perdió la conexión, y se ponen al día cuando vuelve. Un aviso se reenvía hasta que llega.
        Un teléfono que se recarga sin señal sigue mostrando sus cartones.

        Si se cierra tu página, ábrela otra vez y la sala volverá con el mismo enlace.

        Para pasar a otro dispositivo y conservar el enlace, abre __Avanzado__ y pulsa __Guardar un archivo para seguir en otro lugar__. Restáuralo allí y abre
        la sala. Quien tenga ese archivo puede controlar tu sala, así que al tesorero envíale uno normal, de __Guardar un archivo__.

        { "[" }La sala en vivo, para programadores](live-protocol.md) explica los límites y quién puede ver qué.

page-crew-add-a-helper = Añadir un ayudante
    .text =
        1. Ve a __Sesión__ y luego a __Equipo__.
        2. Pulsa la tarea: __Taquilla__, __Revisor__, __Control remoto__ o __Respaldo__.
        3. Pide al voluntario que escanee el código QR, o envíale el enlace. Sirve para un solo dispositivo.

        La lista dice quién está conectado, y la mesa te avisa si alguien no lo está. __Quitar__ da de baja a un ayudante, y todo lo que hizo se conserva. Puedes tener 12,
        y siguen en el equipo de una sesión a otra.

        El teléfono de un ayudante solo muestra la marca de hecho cuando tu dispositivo lo ha guardado. Si pierde la conexión, lo dice, y termina lo que se pulsó cuando la recupera.

page-crew-at-the-door = En la taquilla
    .text =
        1. Escribe el número del talonario. Para dos o más, pulsa __Uno más__. Si son cartones propios del anfitrión, escribe o escanea sus números.
        2. Pulsa __Vender__ y cobra el importe que aparece.

        Si alguien pagó por adelantado, escribe su nombre en __Buscar comprador__ y entrégale los talonarios que aparecen. __Reembolsar__ está junto a cada venta.

        Dos taquillas no pueden vender el mismo talonario o cartón. __Tu caja__ es el dinero que debe haber en esa taquilla, y __Cuentas__ las muestra todas. Un reembolso sale de la caja de
        quien lo paga. Deshacer en la mesa nunca anula la venta de un ayudante: hay que reembolsarla.

page-crew-checking-a-claim = Comprobar una jugada
    .text =
        1. Escribe el número del talonario o del cartón, o pulsa __Escanear__.
        2. Compara el cartón del teléfono con el de papel.
        3. Pulsa __Enviar a la mesa__. El anfitrión pulsa __Aceptar__.

        __Mostrar en la pantalla grande__ deja que la sala vea el cartón. Para que el revisor lo acepte en el acto, el anfitrión marca __Un revisor puede aceptar una jugada__.

page-crew-calling-from-anywhere = Cantar desde cualquier lugar
    .text =
        El control remoto tiene __Sacar__, __Automático__, __Repetir__ y __Deshacer__, que solo deshace su propio último cambio. La voz sigue saliendo de la mesa.
        Con un bombo, tiene un teclado numérico. Cuando se gana un premio, el botón grande pasa a la siguiente fase o partida.

page-crew-a-spare = Un respaldo
    .text =
        1. Añade un __Respaldo__ y abre su enlace en otro portátil, tableta o teléfono. Recibirá todo tu cuaderno, así que elige uno de confianza.
        2. Espera a que diga que está al día, y deja esa página abierta.
        3. Si tu dispositivo falla, pulsa __Tomar el control__ en el respaldo y continúa.

        Los teléfonos de los jugadores, el televisor y los ayudantes lo siguen solos. Una segunda ventana del dispositivo que falló no, así que usa un [enlace para TV](live.md#who-gets-in).
        El respaldo tiene tus imágenes, pero no tus archivos de audio.

        | Qué pasó | Qué ves |
        |---|---|
        | Al respaldo le faltaban las últimas bolas | Dice cuáles, y quién había ganado. Pulsa __Añadir lo que falta__. |
        | Le faltaba una venta de una taquilla | El teléfono de la taquilla la envía otra vez, y se te avisa. |
        | Le faltaba otra cosa, como una venta de la mesa | Dice cuántos cambios faltan. |
        | El dispositivo anterior vuelve a funcionar | Se detiene y conserva lo que tenía en __Cuaderno__, en __Cuadernos anteriores__. |

        Si el portátil que falló también hacía de servidor en el wifi del local, el respaldo sigue teniendo la partida, y tú cantas en voz alta.

page-crew-with-no-second-device = Sin un segundo dispositivo
    .text =
        En cuanto imprimes, vendes o pagas un premio, el pie de la página te ofrece una copia.

        | El botón dice | Qué hace |
        |---|---|
        | __Mantener una copia__ | Eliges un archivo, mejor en una memoria USB o en una carpeta con copia de seguridad. Desde entonces se mantiene al día. Tras recargar, puede que el navegador necesite que pulses __Mantenerla al día__. |
        | __Descargar una copia__ | Guarda el cuaderno tal como está ahora, y vuelve a aparecer tras la próxima venta o premio. |

        Para seguir desde una copia, ve a __Cuaderno__ en cualquier dispositivo, pulsa __Restaurar un archivo__ y abre la sala en vivo. Los teléfonos te siguen. Si habían visto más de lo que tiene el archivo,
        se te avisa y puedes añadirlo. Hasta que decidas, conservan lo que tenían.

        Quien tenga una copia puede controlar tu sala, así que al tesorero envíale un archivo normal, de __Guardar un archivo__.
