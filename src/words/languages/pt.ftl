# Portuguese, as in Brazil. Written by a model, and not yet reviewed. en.ftl explains each part.
# The host's words were set beside excerpts of:
# https://www.cadaminuto.com.br/noticia/2022/04/28/bolas-de-bingo-e-como-o-jogo-funciona

money = { $currency ->
        [euro] { $amount } €
       *[other] { $sign } { $amount }
    }
money-named = { $amount } { $sign }

card = Cartela
card-named = Cartela { $card }
card-number = Nº { $card }
book-number = Bloco { $book }
ticket-number = Bilhete { $ticket }
imported = Importada
cell-free = livre
cell-blank = em branco
cell-marked = marcado
cell-winning = vencedor
cell-needed = falta
colour-blue = Azul
colour-orange = Laranja
colour-green = Verde
colour-yellow = Amarelo
colour-pink = Rosa
colour-grey = Cinza
colour-red = Vermelho
colour-purple = Roxo
colour-brown = Marrom
colour-teal = Turquesa
colour-lime = Limão
colour-navy = Marinho
colour-silver = Prata
sheet-colour = Cor: { $colour }

eyes-down = Vai começar
mark-your-own = Marque sua cartela
who-is-nearest = Quem está mais perto
squares-to-go = { $count ->
        [0] Completa
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
still-standing = Ainda de pé: { $count }
stay-standing = Fique de pé
sit-down = Sente-se
you-are-last = Só você ficou de pé!
you-are-among-last = Você está entre os últimos de pé!
no-ball = Ainda sem bola
no-calls = Ainda sem bolas
call-count = { $call }ª bola
by-hand = Digitada à mão
listen = Escutem…
current-ball = A bola atual
recent-calls = Últimas bolas, da mais recente
called-so-far = Já sorteados, do mais recente
board = Painel
ball-called = sorteado
ball-wild = curinga
ball-skipped = pulado

game = Rodada { $number }
game-named = Rodada { $number }: { $name }
next-game = Próxima rodada
next-named = A seguir: { $name }
what-wins = O que ganha
picture-of-pattern = Figura: { $pattern }
stage-count = Etapa { $stage } de { $stages }
prizes = Prêmios
prize = Prêmio: { $prize }
prize-then = Depois: { $prize }
gift-donor = Oferecido por { $donor }
gift-value = No valor de { $value }
prize-won = Já saiu
prize-share = { $percent }% das vendas da rodada
prize-share-known = { $sum } ({ $percent }% das vendas)
jackpot = Acumulado de { $prize } em até { $calls ->
        [one] { $calls } bola
       *[other] { $calls } bolas
    }
jackpot-or-else = { $jackpot }, ou então { $prize }
jackpot-left = ({ $calls ->
        [0] não falta nenhuma bola
        [one] falta { $calls } bola
       *[other] faltam { $calls } bolas
    })
jackpot-later = { $pattern }: { $jackpot }
jackpot-won = O acumulado saiu
jackpot-gone = O acumulado não vale mais
jackpot-claimable = Acumulado só para quem completou até a { $call }ª bola
only-cards = Só as cartelas { $cards }
wild-digit-to-come = Curinga: a primeira bola libera todos com o mesmo final
wild-parity-to-come = Curinga: a primeira bola libera todos os pares ou todos os ímpares
wild-digit = Curinga: todos os números com final { $digit }
wild-odd = Curinga: todos os ímpares
wild-even = Curinga: todos os pares

banner-bingo = B I N G O
banner-jackpot = B O L A D A
bingo = Bingo!
shout-own-word = { $pattern }!
shout-usual = Bingo!
winners = Os vencedores
winners-named = Bingo! { $names }
winners-and-more = Bingo! { $names } e mais { $count }
more-winners = e mais { $count }
winner-of = { $pattern }: { $winner }
winner-held = { $name } ({ $card })
winner-card = cartela { $card }
winner-book = bloco { $book }
winner-paper = cartela de papel
gets-counted = contada com a outra cartela
gets-shared = { $prize } (dividido)
gets-lost = perdeu o desempate
checked-card = A cartela em conferência
verdict-win = Ganhou
verdict-late = Tarde demais
verdict-no-win = Não ganhou
verdict-not-in-play = Fora do jogo
verdict-gone = O prêmio já saiu
told-win = Ganha na { $call }ª bola ({ $pattern }): { $balls }
told-kept = Ganhou na { $call }ª bola ({ $pattern }). Foi a tempo, então fica com o prêmio.
told-beaten = Completou na { $call }ª bola ({ $pattern }), mas o prêmio já tinha saído.
told-late = Tarde demais. Completou na { $call }ª bola ({ $pattern }), e é preciso bater com a última bola.
told-came-late = Tarde demais. Já estava completa ({ $pattern }) antes de entrar no jogo.
told-house = Já ganhou ({ $pattern }). Este prêmio é para outra cartela.
told-one-prize = Quem joga com ela já ganhou um prêmio nesta rodada. Este é para outra pessoa.
told-spent-row = Essa linha ganhou o prêmio anterior. Este precisa de outra linha.
told-gone = Fez { $pattern }, mas o prêmio já tinha saído.
told-marked = Pelas marcações do jogador, fez { $pattern }: { $balls }
told-unmarked = O jogador ainda não bateu com nenhuma marcação.
told-last-standing = É a última de pé, na { $call }ª bola.
told-not-last = Ainda não ganhou. Não é a única de pé.
told-sat-down = Não ganhou. Foi eliminada com { $ball }.
told-after-answer = O resultado vem com a resposta.
told-out = Não vale nesta rodada, então não pode ganhar.
told-short = { $pattern }: não ganhou. { $count ->
        [one] Falta { $count }
       *[other] Faltam { $count }
    }: { $balls }
told-short-of-any = { $pattern }: não ganhou. { $count ->
        [one] Falta { $count }
       *[other] Faltam { $count }
    }.

audience-title = Telão
audience-waiting = Aguardando a mesa. Abra-a neste navegador.
full-screen = Clique ou aperte F para tela cheia
giant-ball = Bola grande
who-has-joined = Quem já entrou
how-to-join = Como participar
scan-to-play = Escaneie para jogar
room-qr = Código QR da sala
type-code = ou digite { $code } em { $page }
join-with = Entre com { $code }
welcome = Bem-vindos
welcome-to = Bem-vindos! { $name }
thanks-to = Agradecemos a
sponsor = Um patrocinador
break = Intervalo
break-left = Intervalo: { $time }
break-countdown = Voltamos em { $time }
take-seats = Voltem aos seus lugares
raised = Arrecadado até agora: { $sum }
raffle = A rifa
leaders = Quem ganhou mais
no-leaders = Ninguém ganhou ainda
raffle-for = A rifa de { $prize }
draw-for = O sorteio de { $prize }
drawn = { $draw }: { $ticket }

language = Idioma
your-cards = Suas cartelas
cards-unopened = Não é possível abrir estas cartelas
link-foreign = Este link não é de cartelas de bingo.
link-cut = Este link está incompleto. Copie-o inteiro ou peça que o enviem de novo.
link-damaged = Este link está danificado. Peça que o enviem de novo.
link-newer = Este link é de uma versão mais nova do Bingo Hall. Recarregue a página com internet e tente de novo.
playing-for = Valendo
clear = Limpar
undo-clear = Desfazer
new-game-hint = Nova rodada? Confira se a figura é esta.
daubs-unkept = Este navegador não guarda nada: recarregar apaga suas marcações.
tap-number = Toque em um número para marcar, e de novo para desmarcar.
tap-square = Toque em uma casa para marcar, e de novo para desmarcar.
tap-when = Toque em uma casa quando acontecer, e de novo para desmarcar.
tap-for-name = Encontre alguém que combine com uma casa, toque nela e escreva o nome.
name-save = Marcar
name-wipe = Desmarcar
shout-own = Você fez { $pattern }. Avise todo mundo!
shout-if = Se estiver valendo “{ $pattern }”, grite e diga { $count ->
        [one] a cartela { $cards }
       *[other] as cartelas { $cards }
    }

join-title = Entre em um bingo
opening = Abrindo…
code = Código
code-form = Um código tem doze letras e algarismos, como { $example }.
link-unread = Este link está incompleto ou danificado. Peça-o de novo ou digite o código da sala.
more = Mais
is-television = Isto é uma televisão: mostrar o painel
relay = Servidor, se você recebeu um
find-room = Procurar a sala
room-unopened = Não é possível abrir a sala
no-relay = Este site não tem servidor próprio ou não responde. Aguarde, ou abra o link completo que recebeu.
not-loaded = Os arquivos da sala não chegaram. Verifique a conexão.
no-answer = Nenhuma sala respondeu ainda. Veja se ela foi aberta e se o código está certo.
type-again = Digitar o código de novo
room-closed = A sala está fechada
room-moved = Esta sala tem um link novo. Peça à mesa.
room-may-open = Se ela reabrir, esta página continua.
up-to-date = Em dia
looking = Procurando a sala…
not-connected = Sem conexão: o servidor não responde
stale-offline = Desatualizado: sem conexão
stale-waiting = Desatualizado: aguardando a mesa
name = Nome
join = Entrar
asking = Pedindo à mesa…
name-unfit = Um nome é uma linha de 1 a { $most } caracteres.
name-taken = “{ $name }” já está aqui. Acrescente a inicial do sobrenome ou, se for você, peça seu link à mesa.
admitted-soon = Olá, { $name }. A mesa já vai liberar sua entrada.
not-admitted = A mesa não liberou sua entrada.
finding-cards = Procurando suas cartelas…
removed = A mesa tirou você do jogo.
may-return = Você pode pedir para voltar.
door-closed = A sala não aceita novos jogadores.
room-full = A sala está cheia.
queue-full = Há muita gente esperando. Tente de novo em um minuto.
pass-stale = Este link é de um jogador que já saiu. Peça outro à mesa.
pass-used = Este link foi usado em { $count } celulares, que é o limite.
seat-unkept = Este navegador não guarda nada: ao recarregar, você perde o lugar.
no-cards = Você ainda não tem cartelas para esta rodada. Elas vão aparecer aqui.
more-cards = Você tem { $count ->
        [one] { $count } cartela
       *[other] { $count } cartelas
    } a mais do que o celular mostra. Peça à mesa para conferir.
not-in-game = Não vale nesta rodada
daub-for-me = Marcar para mim
all-calls = Todas as { $count } bolas
some-calls = { $shown } das { $count } bolas
shout-sending = Enviando seu aviso…
shout-stuck = Seu aviso ainda não chegou. Grite bem alto!
shout-waiting = A mesa recebeu seu aviso.
shout-has = A cartela { $card } fez { $pattern }.
you-won = Você ganhou, { $name }!
shout-wins = A cartela { $card } ganha com { $pattern }.
shout-wins-prize = A cartela { $card } ganha com { $pattern }: { $prize }.
shout-shares = A cartela { $card } divide o prêmio de { $pattern }.
shout-shares-prize = A cartela { $card } divide o prêmio de { $pattern }: { $prize }.
shout-judged = Cartela { $card }. { $verdict }
shout-given = A cartela { $card } está completa, mas o prêmio já saiu.
shout-tied = Empatou na { $call }ª bola, mas chegou depois do prêmio e da bola seguinte. A mesa pode desfazer isso e conferir.
shout-no-card = Não há cartela para conferir.
shout-no-win = Ainda não.
shout-short = Ainda não ganhou. Casas que faltam marcar: { $count }.
shout-refused = A mesa não aceitou sua batida. Confira suas casas de novo.
name-counts-once = { $name } está em mais de uma casa e só conta uma vez.
game-ended = Essa rodada terminou.

paper-free = LIVRE
paper-bingo = Bingo
paper-game = Bingo de { $balls } bolas
paper-deck = { $balls } bolas
paper-card = Cartela de { $balls } bolas
paper-ticket = Cartela de { $balls } bolas
paper-imported-card = Cartela importada de { $balls } bolas
paper-imported-ticket = Cartela importada de { $balls } bolas
paper-grid = Cartela { $size }×{ $size }
paper-leaf = { $sheet } de { $sheets }
paper-page = { $subject }, página { $page } de { $pages }
paper-prize = { $pattern }: { $prize }
programme = Programa
programme-continued = { $name } (continuação)
programme-first = Primeiro
programme-then = Depois
programme-first-open = Estes { $count } prêmios valem ao mesmo tempo, e cada um sai separadamente
programme-then-open = Depois estes { $count } valem ao mesmo tempo, e cada um sai separadamente
ways-any-numbers = Quaisquer { $count } números, como estes
ways-any-of-row = { $count } números da mesma linha
ways-places = Estes números, contados em cada linha de cinco
ways-standing = Sente-se quando sair seu primeiro número. Ganha o último de pé.
ways-one = Todas as casas marcadas
ways-all = Qualquer uma destas { $count } formas
ways-some = Qualquer uma de { $count } formas, como estas

spoken-correction = Correção
spoken-call = { $lead }, { $ball }
spoken-playing-for = Agora está valendo: { $patterns }
spoken-letter = { $letter ->
        [B] Bê
        [N] Ene
        [G] Gê
        [O] Ó
       *[other] { $letter }
    }
spoken-nickname = { "" }

pattern-one-line = Linha
pattern-two-lines = Duas linhas
pattern-full-house = Cartela cheia
pattern-early-five = Cinco primeiros
pattern-top-line = Linha de cima
pattern-middle-line = Linha do meio
pattern-bottom-line = Linha de baixo
pattern-four-corners = Quatro cantos
pattern-star = Estrela
pattern-two-in-a-row = Duque
pattern-three-in-a-row = Terno
pattern-four-in-a-row = Quadra
pattern-any-line = Linha
pattern-line-or-four-corners = Linha ou quatro cantos
pattern-three-lines = Três linhas
pattern-hardway-line = Linha sem a casa livre
pattern-two-hardway-lines = Duas linhas sem a casa livre
pattern-any-row = Uma horizontal
pattern-any-column = Uma vertical
pattern-either-diagonal = Uma diagonal
pattern-top-and-bottom = Em cima e embaixo
pattern-layer-cake = Bolo de camadas
pattern-b-and-o = B e O
pattern-g-and-o = G e O
pattern-i-n-and-g = I, N e G
pattern-railroad-tracks = Trilhos
pattern-coverall = Cartela cheia
pattern-all-but-one-number = Todos menos um
pattern-checkerboard = Xadrez
pattern-inside-corners = Cantos internos
pattern-large-frame = Moldura grande
pattern-small-frame = Moldura pequena
pattern-broken-frame = Moldura quebrada
pattern-brackets = Cantoneiras
pattern-two-brackets = Duas cantoneiras
pattern-diamond = Losango
pattern-filled-diamond = Losango cheio
pattern-small-diamond = Losango pequeno
pattern-postage-stamp = Selo
pattern-any-two-stamps = Dois selos
pattern-opposite-stamps = Selos opostos
pattern-four-stamps = Quatro selos
pattern-stamp-and-four-corners = Selo e quatro cantos
pattern-stamp-and-diagonal = Selo e diagonal
pattern-four-pack-anywhere = Bloco de quatro, em qualquer lugar
pattern-six-pack-anywhere = Bloco de seis, em qualquer lugar
pattern-two-six-packs = Dois blocos de seis
pattern-eight-pack-anywhere = Bloco de oito, em qualquer lugar
pattern-nine-pack-anywhere = Bloco de nove, em qualquer lugar
pattern-six-pack-as-shown = Bloco de seis, como na figura
pattern-eight-pack-as-shown = Bloco de oito, como na figura
pattern-nine-pack-as-shown = Bloco de nove, como na figura
pattern-crazy-kite = Pipa maluca
pattern-crazy-arrow = Flecha maluca
pattern-crazy-arrowhead = Ponta de flecha maluca
pattern-crazy-l = L maluco
pattern-crazy-t = T maluco
pattern-crazy-pyramid = Pirâmide maluca
pattern-letter = Letra { $letter }
pattern-number = Número { $digit }
pattern-lucky-7 = 7 da sorte
pattern-plus = Sinal de mais
pattern-add-and-subtract = Mais e menos
pattern-cent-sign = Sinal de centavo
pattern-number-sign = Cerquilha
pattern-percent-sign = Por cento
pattern-checkmark = Sinal de visto
pattern-double-x = X duplo
pattern-double-chevron = Divisa dupla
pattern-airplane = Avião
pattern-anchor = Âncora
pattern-arrowhead = Ponta de flecha
pattern-bow-tie = Gravata-borboleta
pattern-candlestick = Castiçal
pattern-champagne-glass = Taça de champanhe
pattern-clover = Trevo
pattern-cross = Cruz
pattern-dog-bone = Osso
pattern-field-goal = Traves
pattern-flag = Bandeira
pattern-heart = Coração
pattern-hourglass = Ampulheta
pattern-ladder = Escada de mão
pattern-love-letter = Carta de amor
pattern-picnic-table = Mesa de piquenique
pattern-pyramid = Pirâmide
pattern-smile = Sorriso
pattern-sputnik = Sputnik
pattern-staircase = Escadaria
pattern-starburst = Estrela
pattern-top-hat = Cartola
pattern-tree = Árvore
pattern-triangle = Triângulo
pattern-turtle = Tartaruga
pattern-umbrella = Guarda-chuva
pattern-two-rows = Duas horizontais
pattern-three-rows = Três horizontais
pattern-centre-four = Quatro do centro
later-house = { $name ->
        [tombola] { $place ->
                [2] Tombolino
               *[other] { $pattern }, { $place }º prêmio
            }
       *[other] { $pattern }, { $place }º prêmio
    }
pattern-last-standing = O último de pé
pattern-quine = Quine
pattern-double-quine = Double quine
pattern-carton-plein = Carton plein
pattern-ambo = Ambo
pattern-terno = Terno
pattern-quaterna = Quaterna
pattern-cinquina = Cinquina
pattern-tombola = Tombola
group-your-own = Da casa
group-lines = Linhas
group-whole-card = Cartela inteira
group-tambola = Tambola
group-part-of-a-row = Parte de uma linha
group-loto = Loto
group-tombola = Tômbola italiana
group-corners-and-frames = Cantos e molduras
group-stamps-and-blocks = Selos e blocos
group-crazy = Malucas
group-letters = Letras
group-numerals-and-signs = Algarismos e sinais
group-pictures = Desenhos
group-shapes = Formas
group-stand-up = De pé

### The host

could-not-start = Não foi possível iniciar o Bingo Hall. Verifique a conexão e recarregue a página. ({ $why })

helper-title = Ajudante
helper-no = Não
deed-on-its-way = Consultando a mesa…
deed-is-stuck = Ainda não foi feito. Será concluído quando a conexão com a mesa voltar.
nothing-can-be-done = Nada pode ser feito aqui sem conexão com a mesa. Chegue mais perto do Wi-Fi ou fale com o organizador.
earlier-sale-lost = A mesa perdeu uma das suas vendas ou um dos seus reembolsos. Avise o organizador.

door-cash = Seu caixa
door-books = Blocos
door-one-more = Mais um
door-price = { $price } cada.
door-next = Sem número, o botão Vender usa o bloco { $book }.
door-has-no-books = O organizador ainda não tem blocos nem cartelas para vender.
door-find = Buscar comprador ou bloco
door-found = Resultados
door-found-nobody = Ninguém tem esse nome nem esse bloco.
door-own-sales = Suas vendas
door-sold-nothing = O que você vender aparece aqui.
door-has-no-book = não comprou nada
door-choose = Escolher
door-sell-to = Escolher { $name }
door-refund-question = Devolver { $paid }?
door-refund-yes = Sim, reembolsar

checker-card = Número da cartela
checker-book = Número do bloco
checker-scan = Escanear
checker-waits = Quando alguém gritar, digite o número da cartela.
checker-waits-for-book = Quando alguém gritar, digite o número do bloco.
checker-asking = Pedindo o resultado à mesa…
checker-send = Enviar à mesa
checker-sent = Enviada à mesa
checker-accepted = A batida foi aceita.
checker-paid = A batida foi aceita e leva { $gets }.

remote-undo = Desfazer
remote-pause = Pausar
remote-reveal = Mostrar a resposta
remote-has-cage = Tenho meu próprio globo
remote-end-game = Todos que bateram já avisaram?
remote-end-game-yes = Sim, encerrar a rodada
remote-claims = { $count ->
        [one] Há uma batida válida esperando na mesa.
       *[other] Há { $count } batidas válidas esperando na mesa.
    }

alone-rivals = Os jogadores do computador
alone-rival = Robô { $number }
alone-won = Você ganhou, na { $call }ª bola!
alone-lost = O Robô { $number } gritou primeiro.
alone-again = Jogar de novo
alone-go-on = Continuar

paused-for-cage = as bolas saem do seu globo

paused-for-another-tab = outra aba assumiu o jogo
paused-for-a-question = havia uma pergunta aberta
paused-for-no-ball = não foi possível sortear uma bola
paused-for-reload = a página foi recarregada
paused-for-not-saving = não foi possível salvar o jogo

shout-is-waiting = Há um aviso de bingo esperando
go-on-without-shout = Seguir sem ele
game-is-won = A rodada { $game } já tem vencedor
won-last-of-programme = Era a última do programa.
check-claims-before-new-game = Uma nova rodada limpa o painel, então confira antes as outras batidas.
other-cards-unaccepted = { $count ->
        [one] Há mais { $count } cartela completa sem batida aceita.
       *[other] Há mais { $count } cartelas completas sem batida aceita.
    }
see-evenings-report = Ver o relatório
draw-another-ball = Sortear outra bola
call-in-this-game = Cantar nesta rodada
call-in-next-game = Cantar na próxima rodada
next-stage-won-already = A próxima etapa já tem vencedor, então nada mais foi cantado.
end-game-question = Encerrar esta rodada?
undo-brings-game-back = O botão Desfazer traz a rodada de volta.
end-game-yes = Encerrar a rodada
leave-stage-question = Sair desta etapa?
undo-brings-stage-back = O botão Desfazer traz esta etapa de volta.
leave-stage-yes = Sair da etapa
afresh-question = Começar do zero com { $game }?
afresh-keeps-the-rest = Você vai começar sem jogadores, cartelas nem rodadas. O que você tem agora fica guardado: dá para voltar pela tela Salão, em Salões anteriores.
afresh-yes = Começar do zero

sound-file-missing = O som não tocou: o arquivo não está neste navegador.
sound-file-unplayable = O som não tocou: este navegador não consegue tocar o arquivo.
sound-held-back = O som não tocou. Aperte Tocar de novo.

place-start = Início
place-call = Cantar
place-room = Tela única
place-players = Jogadores e cartelas
place-players-short = Jogadores
place-evening = Evento
place-odds = Chances
place-hall = Salão
tab-in-play = Em jogo
tab-import = Importar
tab-print = Imprimir
tab-door = Bilheteria
tab-phones = Celulares
tab-games = Rodadas
place-spare = Reserva
tab-crew = Equipe
tab-show = Intervalo e rifa
tab-takings = Caixa
tab-room-odds = Uma sala
tab-one-card = Uma cartela
next-step = Avançar
watch-the-game = Acompanhar o jogo
start-calling = Começar a cantar
evening-date = Data do evento
undo = Desfazer
redo = Refazer
undo-left-hall = Saiu de { $title }

cancel = Cancelar
save = Salvar
done = Pronto
close = Fechar
none-chosen = Nenhum
rename = Renomear
remove = Remover
choose-a-file = Escolher arquivo
download-csv = Baixar CSV
save-a-file = Salvar arquivo
try-again = Tentar de novo
card-count = { $count ->
        [0] { $count } cartelas
        [one] { $count } cartela
       *[other] { $count } cartelas
    }
player-count = { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }

what-would-change = Veja o que mudaria. { $changes } Para voltar atrás, use Desfazer.
change-setting-question = Mudar isto agora?
change-setting-yes = Mudar agora
how-a-win-is-found = Como saber quem ganhou?
win-found-by-computer = O computador avisa
win-found-by-shout = Os jogadores gritam Bingo

copied-to-clipboard = Você copiou { $what }.
copy-by-hand = Copiar
copy-this-text = Copie este texto

download-the-log = Baixar o registro
folded-replies = { $count ->
        [one] As respostas a mais { $count } linha
       *[other] As respostas a mais { $count } linhas
    }
folded-replies-refused = { $count ->
        [one] As respostas a mais { $count } linha, com recusas
       *[other] As respostas a mais { $count } linhas, com recusas
    }
waiting-behind-work = { $count } na fila. { $work }

import-sheet = Aba
import-choose-sheet = Escolha uma
import-headings-row = Os títulos estão na linha
import-cards-a-row = { $count } por linha
import-cards-a-player = { $count } por jogador
import-guess-afresh = Detectar de novo
import-is-remembered = A leitura segue o que você escolheu para um arquivo anterior com estes títulos.
import-the-file = O arquivo
import-row = Linha
import-column = Coluna { $column }
import-use-row = Usar a linha { $row }
import-row-fault = Erro
import-show-more-rows = Mostrar mais { $count ->
        [one] { $count } linha
       *[other] { $count } linhas
    }
import-rows-beyond = Há mais { $count ->
        [one] { $count } linha, lida
       *[other] { $count } linhas, lidas
    } do mesmo jeito.

column-as-found = Como detectado
column-is-name = Nome
column-is-first-name = Primeiro nome
column-is-last-name = Sobrenome
column-is-count = Quantidade
column-is-card-numbers = Números das cartelas
column-is-serial = Nº de série
column-is-status = Situação
column-is-email = E-mail
column-is-square = Casa da cartela
column-is-text = Texto
column-is-clue = Dica
column-is-second-line = Segunda linha
column-is-picture = Imagem
column-is-sound = Som ou link
column-is-start = Início
column-is-length = Duração
column-is-unused = Não usar

language-of-this-page = Idioma desta página
language-not-here = Não foi possível baixar o idioma { $language }. Tente de novo quando tiver internet.

add-a-helper = Adicionar um ajudante
helpers-explained = Escolha uma função e peça ao voluntário que escaneie o código QR com o próprio celular. Não é preciso instalar nada.
helpers-need-connection = Os celulares dos ajudantes precisam de uma conexão com este computador.
role-door = Bilheteria
role-door-about = Vende e reembolsa blocos, e tem seu próprio total de caixa
role-checker = Conferente
role-checker-about = Vai até o vencedor e confere a cartela
role-caller = Controle do locutor
role-caller-about = Sorteia as bolas de qualquer ponto da sala
role-spare = Reserva
role-spare-about = Mantém uma cópia em dia e pode continuar se este aparelho parar
your-crew = Sua equipe
crew-is-empty = Seus ajudantes vão aparecer aqui.
crew-waits-for-room = Seus ajudantes não conseguem se conectar com a sala ao vivo fechada.
helper-scans-this = Peça ao ajudante que escaneie isto com a câmera do celular. Vale para um só celular.
open-on-spare = Escaneie ou abra isto em outro notebook, tablet ou celular. Ele recebe todo o seu salão, então escolha um de confiança.
helpers-qr = Código QR para { $badge }
helpers-link = Ou envie este link
copied-helpers-link = o link para { $badge }
helper-has-come = { $badge } se conectou
link-not-opened = Ainda não escaneou
helper-is-away = Sem conexão
spare-has-everything = Em dia
spare-is-copying = Copiando…
doors-cash = Recebeu { $cash }
show-helpers-link = Mostrar o código QR para { $badge }
remove-helper = Remover { $badge }
ask-remove-helper = Remover { $badge }?
removed-helper-needs-link = Tudo o que essa pessoa fez continua valendo. Para ajudar de novo, ela vai precisar de outro código QR.
checker-may-accept = O conferente pode aceitar batidas, sem esperar pela mesa
helpers-on-desk = { $away ->
        [0] { $count ->
                [0] { $count } ajudantes
                [one] { $count } ajudante
               *[other] { $count } ajudantes
            }
        [one] { $away } ajudante sem conexão
       *[other] { $away } ajudantes sem conexão
    }

this-is-a-spare = Este é um aparelho reserva
spare-explained = Deixe esta página aberta. Se o aparelho do organizador parar, aperte o botão e continue da última bola.
take-over-hall = Assumir
copy-is-up-to-date = A cópia está em dia.
copy-is-coming = Copiando o salão…
copy-stands-at = Sem conexão com a mesa. Esta cópia tem o jogo como estava em { $time }.
copy-not-stored = Este navegador não está salvando a cópia ({ $why }). Use outro aparelho como reserva.
desk-is-running = O aparelho do organizador ainda está funcionando
desk-would-stop = Se você assumir, ele para, e o jogo continua aqui.
take-over-even-so = Assumir mesmo assim
stop-spare = Deixar de ser reserva
stop-spare-question = Deixar de ser reserva?
stop-spare-warning = A cópia deste aparelho será excluída. A do organizador não muda.
no-spare-here = Este aparelho não é um reserva. Para que seja, o organizador deve ir a Evento e depois a Equipe.
spare-was-removed = O organizador removeu este reserva, e a cópia foi excluída.
old-copy-title = Cópia anterior do reserva
old-copy-kept = A mesa agora tem rodadas diferentes das que este reserva tinha copiado. A cópia anterior fica guardada em Salão, em Salões anteriores.
banner-spare = Este aparelho é reserva do salão de outra pessoa.
banner-see-spare = Ver a cópia

add-what-is-missing = Adicionar o que falta
carry-on-without = Continuar sem isso
news-is-read = Já li
helpers-need-the-web = Para os celulares dos ajudantes, o Bingo Hall precisa estar na internet ou no Wi-Fi do local.

your-decks = Suas coleções
make-a-deck = Criar uma coleção
deck-is-in-use = Em uso
deck-edit = Editar
decks-are-for = Jogue bingo com palavras, imagens ou músicas.
deck-edit-named = Editar { $name }
deck-open = Abrir uma coleção
deck-play = Jogar
deck-play-named = Jogar { $name }
deck-share = Compartilhar
deck-share-named = Compartilhar { $name }
deck-link = Quem abrir este link recebe a coleção no próprio editor
deck-copy-link = Copiar o link
deck-link-copied = o link
deck-save-file = Salvar como arquivo
deck-remove-named = Remover { $name }

edit-a-deck = Editar uma coleção
deck-was-sent = Você recebeu uma coleção
to-your-decks = Editar ou compartilhar uma coleção sua
deck-remove-link = Remover o link
my-deck = Minha coleção
my-deck-numbered = Minha coleção { $number }
deck-add-files = Adicionar arquivos
deck-add-folder = Adicionar pasta
deck-or-drop = Ou arraste para cá uma lista, imagens ou músicas.
deck-edit-as = Editar como
deck-as-list = Lista
deck-as-items = Imagens e sons
deck-as-table = Colunas
deck-item-count = { $count ->
        [0] { $count } itens
        [one] { $count } item
       *[other] { $count } itens
    }
deck-start-again = Recomeçar
deck-bring-back = Recuperar a última lista
deck-how-to-list = Digite um item por linha. Para cantar uma dica no lugar do item, acrescente | e depois a dica.
deck-list-example =
    gato
    cachorro
    56 | 7 x 8
    …
deck-grid = { $size }x{ $size }
deck-grid-free = { $size }x{ $size }, centro livre
deck-headings = Títulos das colunas
deck-headings-hint = { $size ->
        [3] OBA, ou nada
        [4] JOGO, ou nada
       *[5] BINGO, ou nada
    }
deck-wordless = Imagens sem as palavras
deck-songs = São músicas que eu vou tocar por conta própria
deck-keep = Guardar esta coleção mesmo se eu começar do zero
deck-not-kept = Você já pode jogar com { $name }, mas este navegador não conseguiu guardar a coleção para quando você começar do zero ({ $why }).
deck-summary-and-fate = { $summary }. { $fate }
deck-is-empty = Digite uma lista ou escolha arquivos.
deck-show-fault = Mostrar
deck-tidy = Remover linhas vazias e repetidas
deck-saving = Salvando…
deck-save-and-play = Salvar e jogar

deck-unreadable = Não foi possível ler: { $why }
deck-item-fault = Item { $number }: { $why }
deck-correct-first = Nada foi feito. Corrija primeiro o erro mostrado abaixo.
deck-typed-list = A lista
deck-pasted-is-saved = Isto é uma coleção salva. Abra o arquivo com Adicionar arquivos.
deck-adding-file = Adicionando o arquivo { $number } de { $count }…
deck-reading = Lendo…
deck-nothing-added = { $why } Nada foi adicionado.
deck-skip-files = { $count ->
        [one] Seguir sem esse arquivo
       *[other] Seguir sem esses arquivos
    }
deck-songs-not-chosen = { $count ->
        [one] Falta o arquivo de uma música. Adicione o arquivo ou toque a música por conta própria.
       *[other] Faltam os arquivos de { $count } músicas. Adicione os arquivos ou toque as músicas por conta própria.
    }
deck-file-is-empty = { $file } não tem itens.
deck-open-without = Abrir sem eles

deck-items = Itens
pages-of-deck-items = itens
deck-add-item = Adicionar item
deck-clue = Dica
deck-item = Item { $number }
deck-clue-of = Dica do item { $number }
deck-subtitle-of = Segunda linha do item { $number }
deck-remove-item = Remover o item { $number }
deck-change-picture = Trocar a imagem { $number }
deck-add-media = { $kind ->
        [sound] Adicionar som
       *[picture] Adicionar imagem
    }
deck-add-media-to = { $kind ->
        [sound] Adicionar som ao item { $number }
       *[picture] Adicionar imagem ao item { $number }
    }
deck-remove-media = { $kind ->
        [sound] Remover som
       *[picture] Remover imagem
    }
deck-remove-media-of = { $kind ->
        [sound] Remover som { $number }
       *[picture] Remover imagem { $number }
    }
clip-start = Início
clip-start-of = Início do som { $number }
clip-length = Duração
clip-length-of = Duração do som { $number }
clip-try = Ouvir
clip-try-numbered = Ouvir o som { $number }
clip-stop = Parar
clip-stop-numbered = Parar o som { $number }
clip-is-missing = Falta o som de “{ $item }”.
clip-cannot-play = Este navegador não consegue tocar o som de “{ $item }”.

deck-sample = Cartela de exemplo e chances
deck-type-cards = Digite quantas cartelas há na sala.
deck-odds-to-come = Calculando as chances…
deck-line-takes = Alguém faz uma linha depois de cerca de { $calls }. Dá empate em { $share } das rodadas.
deck-mean-calls = { $mean } bolas

deck-starters = Ou comece por uma das nossas
decks-kept = Guardadas neste navegador
deck-forget-named = Apagar { $name }
deck-forget = Apagar de vez
deck-do-not-forget = Manter
ready-decks = Coleções prontas
ready-credit = As imagens são os Fluent Emoji da Microsoft, sob a licença MIT.

calling = Sorteio
draw-starts = Com pressa? Aperte Sortear para tirar a primeira bola.
no-caller = Sem locutor
no-caller-explained = Cada um marca a própria cartela. Os avisos de bingo aparecem aqui, com as casas marcadas.
send-the-link = Enviar o link

claims-and-balls = Batidas e bolas
check-a-claim = Conferir batida
check-a-card = Conferir cartela
claim-hint-book = Nº do bloco
claim-hint-card = Nº ou nome
check-bought-card = Conferir cartela de loja
mark-a-ball = Marcar uma bola
mark-an-item = Marcar um item
mark-hint-ball = O número
mark-hint-item = Algumas letras
mark = Marcar
paused-for-a-claim = alguém bateu

need-cards = Seus jogadores precisam de cartelas?
need-cards-why = Você pode cantar para qualquer cartela. Com as nossas, também dá para conferir o vencedor pelo número da cartela.
printed-cannot-win = As cartelas que você imprimiu ainda não podem ganhar
add-players = Adicionar jogadores

shouted-and-won = Quem gritou e ganhou: { $names }.
shout-turned-down = Aviso recusado: { $names }. { $why }
players-on-phones = { $players ->
        [0] { $players } jogadores
        [one] { $players } jogador
       *[other] { $players } jogadores
    } no celular{ $waiting ->
        [0] { "" }
       *[other] , { $waiting } esperando
    }

balls-left = { $count ->
        [0] Restam { $count }
        [one] Resta { $count }
       *[other] Restam { $count }
    }
resume-auto-call = Retomar
pause-with-time = Pausar { $time }
pace-seconds = { $seconds } s
seconds-between-calls = Segundos entre as bolas
desk-auto-call-paused = Sorteio automático pausado: { $why }.
voice-on-or-off = Voz
song-to-play = Toque agora: { $song }
open-the-song = Abrir a música
clue-of-call = Dica: { $clue }
stop-the-sound = Parar
play-sound-again = Tocar de novo
reveal-answer = Mostrar a resposta
answer-revealed = Resposta mostrada
call-by-hand-question = Cantar { $ball } manualmente?
balls-are-drawn-for-you = As bolas desta rodada estão sendo sorteadas pelo computador.
items-are-drawn-for-you = Os itens desta rodada estão sendo sorteados pelo computador.
several-items-match = Há { $count } itens assim. Digite mais letras ou escolha um.
matching-items = Itens encontrados

calls-in-order = As bolas em ordem
pages-of-calls = bolas
place-of-call = { $call }ª bola
choose-call-to-mend = Escolha uma bola para corrigir ou retirar.
was-call-a-mistake = { $ball } foi um engano?
mended-call-was = Foi a { $call }ª bola. As outras mantêm a ordem, e os vencedores são recalculados.
call-should-have-been = O certo era
correct-the-call = Corrigir
take-call-back = Retirar

go-to-next-game = Próxima rodada
start-new-game = Nova rodada
show-ways-to-win = Ver todas as formas de ganhar
change-the-pattern = Figura
change-stages-and-prizes = Etapas e prêmios
stage-back = Voltar etapa
stage-skip = Pular etapa

claim-title = Batida
which-card-of-player = Qual cartela de “{ $name }”?
check-this-card = Conferir { $card }
check-card-instead = Conferir { $card } em vez desta
check-another-card = Outra cartela
claim-matches-nobody = Nenhum jogador com cartelas tem nome parecido com “{ $typed }”, e nenhuma cartela tem esse número.
prize-is-with = O prêmio está com { $name }.
card-has-prize = { $count ->
        [one] Ficou com o prêmio.
       *[other] Ficou com parte do prêmio.
    }
card-has-prize-of = { $count ->
        [one] Ficou com o prêmio: { $gets }.
       *[other] Ficou com parte do prêmio: { $gets }.
    }
card-has-jackpot = { $count ->
        [one] Ficou com o acumulado.
       *[other] Ficou com parte do acumulado.
    }
card-has-jackpot-of = { $count ->
        [one] Ficou com o acumulado: { $gets }.
       *[other] Ficou com parte do acumulado: { $gets }.
    }
card-has-this-prize = Ficou com este prêmio
card-has-this-prize-of = Ficou com este prêmio: { $gets }
prize-for-another-card = Para outra cartela
prize-won-by = Saiu para { $name }
accept-claim-short = Aceitar
accept-and-share = Aceitar e dividir o prêmio
accept-and-move-prize = Aceitar e transferir o prêmio
accept-second-copy = Aceitar um segundo exemplar

accept-prize = Aceitar { $pattern }
accept-all-prizes = { $count ->
        [2] Aceitar os dois prêmios
       *[other] Aceitar os { $count } prêmios
    }
share-prize-even-so = Dividir o prêmio mesmo assim
share-even-so = Dividir mesmo assim
share-prize = Dividir { $pattern }
withdraw-the-claim = Anular a batida
withdraw-claim-short = Anular
withdraw-claim-of = Anular a batida de { $name }
withdraw-prize = Anular { $pattern }
back-to-that-stage = Voltar àquela etapa
close-without-accepting = Fechar sem aceitar
tap-marked-squares = Se a cartela for de papel, toque nas casas que estão marcadas nela.

numbers-read-back = Números ditados
type-numbers-read-back = Digite os números da batida conforme o jogador for ditando.
read-back-called = { $ball } ✓ saiu
read-back-not-called = { $ball } ✕ não saiu
prize-claimed = Prêmio pedido
who-claimed = Quem bateu
paper-accepted-already = Esta cartela de papel já foi aceita para { $name }, então nada mais é pago. Para um segundo exemplar, use outro nome, como “{ $name } 2”.

books-for-this-game = Blocos
book-wins-once-sold = Um bloco pode ganhar depois de vendido.
books-lack-this-sheet = Os blocos não têm folha para esta rodada.
put-up-the-welcome = Mostrar boas-vindas
no-cards-of-deck = Não há cartelas de { $deck } em jogo
deck-needs-own-cards = Cada coleção tem suas cartelas. Distribua aqui ou imprima algumas para entregar.
deal-to-those-waiting = Dar uma cartela a { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }

waiting-shouts = Avisos de bingo
player-shouts = { $call ->
        [0] { $who } grita Bingo! A cartela { $card } fez { $pattern }.
       *[other] { $who } grita Bingo! A cartela { $card } fez { $pattern }, na { $call }ª bola.
    }
book-shouts = { $call ->
        [0] { $who } grita Bingo! O bloco { $book } fez { $pattern }.
       *[other] { $who } grita Bingo! O bloco { $book } fez { $pattern }, na { $call }ª bola.
    }
nameless-shouts = { $call ->
        [0] Bingo! { $who } fez { $pattern }.
       *[other] Bingo! { $who } fez { $pattern }, na { $call }ª bola.
    }
check-shouted-card = Conferir a cartela { $card }
accept-shouted-card = Aceitar a cartela { $card }
accept-all-shouts = Aceitar todos
more-shouts = e mais { $count }
claimed-squares = As casas da batida
turn-claim-down = Recusar
turn-down-card = Recusar a cartela { $card }

winners-of-this-game = Vencedores
winner-had = { $call ->
        [0] { $winner } fez { $pattern }
       *[other] { $winner } fez { $pattern } na { $call }ª bola
    }
winner-had-and-gets = { $call ->
        [0] { $winner } fez { $pattern }: { $gets }
       *[other] { $winner } fez { $pattern } na { $call }ª bola: { $gets }
    }
more-complete-unclaimed = Mais { $count ->
        [one] { $count } cartela completa
       *[other] { $count } cartelas completas
    }, mas sem grito de Bingo
more-complete-unaccepted = Mais { $count ->
        [one] { $count } cartela completa, ainda não aceita
       *[other] { $count } cartelas completas, ainda não aceitas
    }
draw-for-the-tie = Desempatar
draw-for-tied-prize = Desempatar: { $prize }
other-prizes-open = Ainda há outros prêmios valendo.
go-to-next-stage = Próxima etapa
play-the-next-game = Jogar a próxima rodada
report-after-last-game = Relatório

closest-cards = As cartelas mais perto de ganhar
who-is-close = Quem está perto
cards-standing = Cartelas de pé
close-of-cards = de { $count ->
        [0] { $count } cartelas
        [one] { $count } cartela
       *[other] { $count } cartelas
    }
complete-unclaimed = { $count ->
        [one] { $count } cartela completa
       *[other] { $count } cartelas completas
    }, mas sem grito de Bingo
complete-unaccepted = { $count ->
        [one] { $count } cartela completa, ainda não aceita
       *[other] { $count } cartelas completas, ainda não aceitas
    }
spare-cards-cannot-win = { $count ->
        [one] { $count } cartela impressa ainda não pode ganhar
       *[other] { $count } cartelas impressas ainda não podem ganhar
    }
no-card-is-for-this-game = Nenhuma das cartelas em jogo vale para esta rodada.
no-ball-would-win = Por enquanto, nenhuma bola daria bingo.
no-item-would-win = Por enquanto, nenhum item daria bingo.
show-what-would-win = Mostrar o que daria bingo
balls-that-would-win = { $more ->
        [0] Daria bingo: { $balls }
       *[other] Daria bingo: { $balls } e mais { $more }
    }

plan-your-evening = Planeje seu evento
plan-several = Planejar várias
plan-a-game = Planejar uma rodada
load-programme = Carregar programa
prize-is-for = O prêmio { $stage } é para
add-a-prize = Adicionar prêmio
remove-last-prize = Remover o último prêmio
how-many-games = Quantas rodadas
price-of-a-book = Preço do bloco
price-of-a-card = Preço da cartela
prizes-as-table = Ou cole uma tabela com uma linha por prêmio e os títulos Rodada, Prêmio, Doador e Valor.
prizes-as-list = Os prêmios, com uma linha por rodada. Digite ou cole de uma planilha.
plan-the-games = Planejar as rodadas
plan-so-many = Planejar { $count ->
        [0] { $count } rodadas
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
games-planned = { $count ->
        [one] { $count } rodada planejada.
       *[other] { $count } rodadas planejadas.
    }
your-evening = Seu evento
planned-game = Rodada
change-each-later = Depois você pode mudar cada rodada e dar a ela um acumulado. Ou planeje uma de cada vez.
next-print = Imprima um bloco por jogador, com uma folha para cada rodada.
next-sell = Venda os blocos. Só os vendidos podem ganhar.
next-sell-cards = Agora, venda suas cartelas na bilheteria.
next-call = A primeira rodada está esperando.
go-print-books = Imprimir blocos

plan-is-playing = Em andamento
plan-is-played = Jogada
play-plan = Jogar
play-plan-named = Jogar { $name }
edit-plan-named = Editar { $name }
move-plan-up = Mover { $name } para cima
move-plan-down = Mover { $name } para baixo
remove-plan-named = Remover { $name }
books-expected = Blocos previstos
programme-currency-sign = Símbolo da moeda
save-programme = Salvar para a próxima vez

report-heading = Relatório
report-titled = Relatório: { $title }
evening-is-empty = Cada rodada aparece aqui com as bolas, os vencedores e os pagamentos.
print-the-report = Imprimir o relatório
report-earlier-too = Incluir eventos anteriores
report-paid-in-all = Total pago: { $sum }
evening-paid-and-left = Total pago: { $sum }. Sobra dos empates: { $remainder }
report-counts = { $games ->
        [0] { $games } rodadas
        [one] { $games } rodada
       *[other] { $games } rodadas
    }. Agora você tem { $players ->
        [0] { $players } jogadores
        [one] { $players } jogador
       *[other] { $players } jogadores
    } e { $cards ->
        [0] { $cards } cartelas
        [one] { $cards } cartela
       *[other] { $cards } cartelas
    } em jogo.
report-evening-game = Evento { $evening }, { $game }
report-collection = Prêmios a retirar
report-signature = Assinatura
evening-being-played = Em andamento
report-review = Rever
report-review-game = Rever a rodada { $game }
report-calls = { $count ->
        [0] { $count } bolas
        [one] { $count } bola
       *[other] { $count } bolas
    }: { $calls }
evening-by-hand = Digitadas à mão: { $calls }
evening-taken-back = Sorteadas e retiradas: { $calls }
evening-no-winner = Sem vencedor.
report-pattern = Figura
report-winner = Vencedor
report-on-call = Após quantas bolas
evening-paid = Pago
report-unlisted = Aperte Baixar CSV para ver mais { $count ->
        [one] { $count } pagamento
       *[other] { $count } pagamentos
    }.

start-new-evening = Novo evento
ask-new-evening = Começar um novo evento?
new-evening-ends-game = Isso encerra a rodada { $game } e limpa o painel.
new-evening-explained = O programa e o relatório recomeçam da rodada 1. Os jogadores, as cartelas e as rodadas passadas ficam.
new-evening-retires-books = Os blocos { $books } não poderão mais ganhar, vendidos ou não, e o caixa começa do zero.

welcome-and-break = Boas-vindas e intervalo
show-the-welcome = Mostrar boas-vindas
show-the-leaders = Mostrar quem ganhou mais
break-minutes = Minutos
show-sum-raised = Mostrar o valor arrecadado
start-a-break = Iniciar intervalo
interlude-explained = Fica no telão até a próxima bola.
raffle-heading = Rifa
raffle-draw-from = Sortear entre
raffle-from-tickets = Bilhetes
raffle-from-books = Os blocos vendidos
raffle-from-cards = As cartelas vendidas
gift-pictures = Fotos dos prêmios
gift-pictures-explained = O telão mostra cada prêmio enquanto ele está valendo.
gift-add-picture = Adicionar foto
gift-picture-of = Adicionar foto de { $prize }
gift-remove-picture = Remover a foto de { $prize }
raffle-ticket-numbers = Números dos bilhetes
raffle-tickets-hint = Azul 1-200, Rosa 1-150
raffle-prize = Prêmio
raffle-prize-hint = 10, ou Uma cesta
raffle-draw-ticket = Sortear bilhete
raffle-draw-again = Ninguém veio: sortear outro
raffle-drawn = Sorteados

cause-heading = A causa
cause-explained = O nome, o logotipo e a cor aparecem no telão e nos blocos.
cause-name-hint = Festa junina
cause-colour = Cor
cause-no-colour = Sem cor
cause-house-rules = Uma linha de regras da casa
cause-house-rules-hint = Grite antes da próxima bola
cause-choose-logo = Escolher logotipo
cause-logo = O logotipo
cause-remove-logo = Remover o logotipo
cause-add-sponsors = Adicionar imagens de patrocinadores
cause-sponsor = Patrocinador { $number }
cause-remove-sponsor = Remover o patrocinador { $number }

takings-which-evening = Qual evento
takings-this-evening = Este evento
takings-of-evening = Evento { $evening }
ledger-heading = Outros valores
ledger-kind = Tipo
takings-line-cost = Uma despesa
takings-line-donation = Uma doação
ledger-sales = Outras vendas
ledger-sum = Valor
ledger-what-for = Descrição
ledger-what-for-hint = Aluguel do local
ledger-counts-for = Conta para
ledger-whole-evening = O evento
ledger-add = Adicionar
ledger-remove = Remover { $line }

dismiss = Dispensar
last-change = Última alteração: { $what }
help = Ajuda
notices = Créditos e licenças
more-help = Mais ajuda
help-not-here = A ajuda ainda não carregou. Verifique a conexão e tente de novo.
keys = Teclas
big-screen = Telão
own-cage-setting = Eu sorteio as bolas no meu próprio globo

places-menu = Telas
command-field = Comando
command-field-hint = Digite um comando, como help
command-log = Registro
pasted-lines-not-run = { $count ->
        [one] Com isso, { $count } linha colada não foi executada.
       *[other] Com isso, { $count } linhas coladas não foram executadas.
    }
closed-title = O salão está fechado
closed-saved = Seus jogos estão salvos neste navegador. Um arquivo é mais seguro, pois o navegador pode apagar o que salvou.
closed-unsaved = Este navegador não conseguiu salvar seus jogos, então salve um arquivo antes de sair.
closed-open-again = Abrir o salão de novo

game-not-saving = Este navegador não está salvando o jogo ({ $why }).
game-not-saving-advice = Aperte Salvar arquivo. O jogo só está seguro enquanto esta aba ficar aberta, e um celular ou tablet pode fechá-la sem avisar.
media-not-saving = Este navegador não está salvando algumas imagens ou sons ({ $why }).
media-not-saving-advice = Eles duram enquanto esta aba ficar aberta. Para guardá-los, aperte Salvar arquivo.
opened-only-part = Só foi possível abrir aqui uma parte do que estava salvo ({ $why }).
opened-only-part-advice = Continue onde você jogou da última vez.
keep-aside-and-play = Guardar à parte e jogar aqui
opened-up-to-damage = Não foi possível abrir parte do que estava salvo ({ $why }). Você tem tudo o que veio antes. O original está na tela Salão, em Salões anteriores.
phones-not-hearing = Os celulares não estão recebendo as bolas.
phones-not-hearing-advice = A conexão caiu. Você pode continuar cantando em voz alta. Eles se atualizam quando ela voltar.
room-runs-twice = Outra aba ou outro navegador também está comandando esta sala ao vivo. Feche a sala em um deles.
close-room-here = Fechar aqui
too-few-cards-for-phones = Esta coleção não tem mais cartelas diferentes suficientes para { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    } no celular. Dê menos cartelas a cada um ou adicione itens.
banner-live-room = Sala ao vivo
another-tab-runs-game = Outra aba está comandando o jogo. Esta só acompanha.
take-over-from-tab = Assumir

new-version-ready = Há uma nova versão pronta. O jogo vai ficar do jeito que você deixou.
update-now = Atualizar agora
update-later = Depois
auto-call-running = O sorteio automático está ligado.
auto-call-running-after = O sorteio automático está ligado. A última bola foi { $ball }.
pause-auto-call = Pausar
banner-shows-interlude = O telão mostra: { $what }
banner-shows-card = O telão mostra a cartela { $card }.
banner-shows-winners = O telão mostra os vencedores.
banner-show-board = Mostrar o painel
keep-copy-of-evening = Essa foi a última rodada. Guarde uma cópia do evento.
see-evenings-takings = Ver o caixa

space-key = Espaço
page-down-key = Page Down
escape-key = Esc
with-ctrl-key = Ctrl+{ $key }
with-alt-key = Alt+{ $key }
with-ctrl-option-keys = Ctrl+Option+{ $key }
key-draws = Sortear uma bola
key-types-name = Digitar um nome, para conferir uma batida
key-types-number = Digitar uma bola do seu globo. Se o computador estiver sorteando, digitar o número de uma cartela para conferir
key-escapes = Pausar o sorteio automático ou sair de um campo
key-undoes = Desfazer, fora de um campo
key-moves-about = Percorrer o painel ou uma cartela
key-types-command = Digitar um comando
key-helps = Ajuda desta tela
key-marks = Marcar uma bola ou um item
key-auto-calls = Iniciar ou pausar o sorteio automático
key-repeats-call = Repetir a última bola ou o último som
key-shows-answer = Mostrar no telão a resposta de uma dica ou música
key-turns-voice = Ligar ou desligar a voz
key-chooses-pattern = Escolher a figura
key-edits-stages = Editar etapas e prêmios
key-opens-big-screen = Abrir o telão
key-shows-winners = Mostrar no telão os vencedores ou o painel
key-next-screen = Próxima tela
key-previous-screen = Tela anterior
list-typed-commands = Ver a lista de comandos

settings-house-rules = Regras da casa
settings-this-device = Este aparelho
settings-event-title = Título
settings-event-title-hint = Festa junina
settings-rooms-language = Idioma da sala
settings-last-ball = É preciso bater com a última bola
settings-skip-columns = Pular as colunas que a figura não usa
settings-one-prize = No máximo um prêmio por jogador em cada rodada
settings-fresh-row = A linha que já ganhou não vale para o próximo prêmio
settings-split = No empate, dividir o prêmio
settings-split-by-card = Entre as cartelas
settings-split-by-player = Entre os jogadores
settings-currency = Símbolo da moeda
settings-coin = Arredondar prêmios divididos para baixo, em múltiplos de
settings-speak = Falar cada bola
settings-voice-language = Idioma
settings-language-of-room = O da sala
settings-second-language = Segundo idioma
settings-voice = Voz
settings-devices-voice = A do aparelho
settings-speed = Velocidade
settings-very-slow = Bem lenta
settings-slow = Lenta
settings-steady = Normal
settings-brisk = Rápida
settings-repeat = Repetir os algarismos: “B, doze. Um, dois.”
settings-nicknames = Apelidos tradicionais das 90 bolas, em inglês ou italiano
settings-chime = Sinal sonoro antes de cada bola
settings-theme = Tema
settings-theme-system = Igual ao aparelho
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-theme-contrast = Alto contraste
settings-single-keys = Usar atalhos de uma tecla, como Espaço para sortear
settings-title = Configurações
settings-sound-check = Testar o som
no-voice-for-language = Este aparelho não tem voz em { $language }.

opening-your-games = Abrindo seus jogos…
saving-your-games = Salvando…
looking-it-up = Procurando…
working-on-a-press = Processando…
running-typed-line = Executando “{ $line }”

cancelled-and-unchanged = Cancelado. Nada mudou.
dropped-with-cancelled-work = Isto não foi feito, porque a tarefa anterior foi cancelada.
restarted-after-fault = Algo deu errado, e o Bingo Hall reabriu seus jogos salvos. Veja se seu último passo foi feito. Se não foi, tente de novo.
unreadable-left-alone = Nada foi alterado, porque esta página não consegue ler todos os seus jogos salvos.
another-tab-came-first = Outra aba fez uma alteração antes, então isto não foi feito. Esta aba já se atualizou, e você pode tentar de novo.

change-not-saved = Isto não foi salvo, e só está seguro enquanto esta aba ficar aberta.
unreadable-hall-title = Salão ilegível
storage-was-cleared = o armazenamento foi apagado
another-tab-saved-other-game = outra aba salvou um jogo diferente: salve este como arquivo e depois recarregue

keep-games-safe = Proteja seus jogos
what-a-hall-is = O salão é tudo o que você guarda aqui: jogadores, cartelas, rodadas e dinheiro.
how-hall-is-saved = Cada alteração é salva na hora, neste navegador. Para ter uma cópia de segurança, aperte Salvar arquivo. Você pode abri-la em qualquer outro aparelho com Restaurar arquivo. Ela não inclui o link da sala ao vivo.
hall-restore-file = Restaurar arquivo
hall-run-script = Executar script
hall-close = Fechar o salão
hall-start-afresh = Começar do zero
hall-start-afresh-about = Escolha um jogo e comece sem jogadores nem cartelas. Tudo o que você tem agora fica guardado em Salões anteriores.
earlier-halls = Salões anteriores
hall-reopen = Reabrir
hall-reopen-named = Reabrir { $title }
hall-save-named = Salvar { $title } como arquivo
hall-rename-named = Renomear { $title }
hall-delete-named = Excluir { $title }
rename-a-hall = Renomear um salão
hall-title = Título
hall-delete-question = Excluir este salão de vez?
hall-delete = Excluir
hall-delete-warning = { $title }: { $summary }. Não é possível desfazer.
hall-summary-and-time = { $summary }. { $time }
hall-all-changes = Todas as alterações
pages-of-changes = alterações
hall-no-changes-yet = Cada alteração aparece aqui, e fica na lista mesmo que seja desfeita.
hall-change-undone = { $change } (desfeito)

only-in-this-browser = Salvo só neste navegador
keep-a-copy = Manter uma cópia
download-a-copy = Baixar uma cópia
copy-has-stopped = Sua cópia não está sendo atualizada
resume-copy = Voltar a atualizar
copy-explained = Ou tenha uma cópia que se atualiza sozinha, por exemplo em um pen drive. Quem tiver esse arquivo pode comandar sua sala ao vivo.
choose-file-for-copy = Escolher onde
copy-is-kept-in = Uma cópia é mantida em dia em { $name }.
copy-was-kept-in = A cópia em { $name } não está sendo atualizada.
stop-copy = Parar de atualizar

which-file = Qual arquivo?
choose-named-file = Escolha { $name }, e os arquivos que o acompanhem. Esta página só lê os arquivos que você escolhe, então escolha o arquivo de novo sempre que o alterar.
file-opens-in-part = Não é possível abrir este arquivo inteiro
keep-what-i-have = Manter o que tenho agora
open-readable-part = Abrir a parte que dá para ler
dropped-question = { $count ->
        [one] O que você quer fazer com este arquivo?
       *[other] O que você quer fazer com estes arquivos?
    }
dropped-import = Importar jogadores ou cartelas
dropped-run = Executar como script
dropped-restore = Restaurar seus jogos salvos
dropped-open-card = Abrir como cartela avulsa
dropped-for-commands = Os comandos digitados já podem usar { $count ->
        [one] este arquivo
       *[other] estes arquivos
    } pelo nome.

busy-simulating = Simulando
busy-with-odds = Calculando as chances
busy-with-chances = Calculando as chances de cada um
busy-making-pages = Preparando as páginas
busy-making-file = Preparando o arquivo

job-was-cancelled = Cancelado.
job-has-failed = { $kind ->
        [sim] Não foi possível concluir a simulação: { $why }
        [odds] Não foi possível calcular as chances: { $why }
        [chances] Não foi possível calcular as chances de cada um: { $why }
        [print] Não foi possível preparar as páginas: { $why }
       *[export] Não foi possível preparar o arquivo: { $why }
    }
printed-page-number = Página { $page }

busy-adding-media = Adicionando imagens e sons
saved-media-cancelled = { $file } foi salvo sem { $count ->
        [one] { $count } arquivo
       *[other] { $count } arquivos
    } de imagem ou som, porque você apertou Cancelar.
saved-media-lost = { $file } foi salvo sem { $count ->
        [one] { $count } arquivo
       *[other] { $count } arquivos
    } de imagem ou som, que este navegador perdeu ou não tem espaço para guardar.

odds-cards-in-room = Cartelas na sala
odds-pattern = Figura
odds-exact = Cálculo exato
odds-simulated-from = Simulação de { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
odds-basis = { $method } para { $count ->
        [one] { $count } cartela
       *[other] { $count } cartelas
    }.
odds-how-long = Quanto tempo vai levar?
odds-about-calls = Cerca de { $mean } bolas.
odds-pace = Segundos por bola
odds-how-often-shared = Com que frequência o prêmio é dividido?
odds-mean-winners = A média de vencedores é { $mean }.
odds-what-limit = Qual limite usar no acumulado?
odds-one-night-in = Sair uma vez a cada quantos eventos
odds-my-chance = Qual é a minha chance?
odds-cards-held = Cartelas que eu tenho
odds-when-it-ends = Quando a rodada termina
odds-chart-to-come = Um gráfico vai aparecer aqui depois do cálculo das chances.
odds-table = Os dados, bola a bola
odds-table-call = Bola
odds-won-on = Sai nela
odds-won-by = Sai até ela
odds-simulated-on = Sai nela (simulado)
chances-from-here = Chances daqui em diante
chances-after-calls = depois de { $count ->
        [0] { $count } bolas
        [one] { $count } bola
       *[other] { $count } bolas
    }
chances-to-come = Calculando…

odds-simulate-it = Faça uma simulação
odds-games = Rodadas
odds-seed = Semente
odds-any-seed = Qualquer
odds-simulate = Simular
odds-games-simulated = Rodadas simuladas
odds-minimum = Mínimo
odds-maximum = Máximo
odds-average = Média
odds-interval = Intervalo de 95%
odds-ties = Empates
odds-kinds-of-line = Com horizontal, vertical, diagonal
odds-exact-average = A média exata é { $mean }, com empates em { $ties }.
odds-estimated-average = A média estimada é { $mean }, com empates em { $ties }.

chart-described = A chance de a rodada terminar em cada bola. Metade das rodadas termina até a { $median }ª bola. Os dados estão na tabela.
chart-winning-call = Bolas até ganhar
chart-estimated = Estimado por simulação
chart-bars = { $count ->
        [1] Simulado
       *[other] Simulado, { $count } bolas por barra
    }

one-card-heading = Uma cartela avulsa, fora dos seus jogos
one-card-paste = Cole uma cartela de 75 bolas: grade, dicionário ou lista. X ou 0 é uma casa marcada.
one-card-open = Abrir esta cartela
one-card-random = Cartela aleatória
one-card-shown = A cartela
one-card-how-to-mark = Clique nos números ou digite as bolas.
one-card-calls = Bolas
one-card-mark = Marcar a cartela
one-card-called = { $count ->
        [0] { $count } bolas
        [one] { $count } bola
       *[other] { $count } bolas
    }: { $calls }
one-card-is-missing = Cole uma cartela ou aperte Cartela aleatória.

room-controls = Os botões do locutor
room-auto-call = Automático
room-pause = Pausar
room-which-song = Qual é a música?
room-back-to-game = Voltar ao jogo
room-voice = Voz
room-full-screen = Tela cheia
room-leave = Sair
window-is-giant = Na segunda janela, mostrar uma bola bem grande no lugar do painel

what-to-print = O que imprimir
print-new-cards = Cartelas
print-by-number = Cartelas, pelo número
print-books = Blocos
print-books-again = Blocos de novo, pelo número
print-callers-list = Lista do locutor
print-callers-sheet = Folha do locutor
print-programme = O programa
how-many = Quantidade
cards-on-a-sheet = Cartelas por folha
sheet-as-before = Como antes
book-numbers = Números dos blocos
book-numbers-hint = 17, ou 1-20
card-numbers = Números das cartelas
look = Estilo
look-classic = Clássico
look-playful = Divertido
look-elegant = Elegante
large-print = Letra grande
look-colour = Cor
look-own-colours = Original
centre-word = Palavra no centro
centre-picture = Imagem no centro
centre-picture-off = Sem imagem
name-line = Linha em branco para escrever o nome
with-qr-code = Código QR
small-number = Número da cartela pequeno
cards-are-for-sale = Vou vender as cartelas, e só as vendidas podem ganhar
more-choices = Mais opções
more-for-cards = Cor, centro, título e mais
to-a-page = Por página
best-fit = Melhor encaixe
six-a-strip = 6, em tira
paper-size = Papel
paper-letter = Carta
print-title = Título
no-title = Opcional
save-ink = Economizar tinta
cut-marks = Marcas de corte
players-names = Imprimir o dono de cada cartela
game-by-game = Rodada por rodada, para papel colorido
download-pdf = Baixar PDF
print-now = Imprimir agora
print-or-save = Imprimir ou salvar em PDF…
type-how-many = Digite de quantas cartelas você precisa.
type-card-numbers = Digite os números das cartelas a imprimir.
type-book-numbers = Digite os números dos blocos a reimprimir.
unprinted-in-play = { $count ->
        [one] Há uma cartela em jogo que não foi impressa.
       *[other] Há { $count } cartelas em jogo que não foram impressas.
    }
print-those-in-play = Imprimir { $count ->
        [one] essa cartela
       *[other] essas cartelas
    }
same-as-before = Você já imprimiu estas. Elas vão sair com os mesmos números.
print-from-one = Recomeçar da cartela 1
preview = Prévia
preview-cards = Cartelas { $numbers }.
preview-is-sample = Isto é um exemplo: as cartelas de verdade terão outros números.
preview-pages = { $count ->
        [one] { $count } página
       *[other] { $count } páginas
    }
pages-of-preview = prévia
preview-of-page = Prévia da página { $page }
font-lacks-letters = As fontes do PDF não conseguem mostrar “{ $text }”, então o navegador vai imprimir estas páginas. Ele também pode salvá-las em PDF.

cards-ready = { $count ->
        [one] Sua cartela está pronta
       *[other] Suas { $count } cartelas estão prontas
    }
cards-done = Se você baixou o PDF, abra e imprima. Cada cartela tem seu número ({ $numbers }). Quando alguém gritar Bingo, é esse número que você confere.
all-can-win = { $count ->
        [one] Esta cartela pode ganhar.
       *[other] Todas as { $count } podem ganhar.
    }
some-can-win = { $playing ->
        [0] Estas cartelas ainda não podem ganhar.
        [one] { $playing } das { $count } pode ganhar.
       *[other] { $playing } das { $count } podem ganhar.
    }
use-these-cards = { $count ->
        [one] Usar esta cartela
       *[other] Usar estas { $count } cartelas
    }
only-those-sold = Só as vendidas…
print-same-again = Reimprimir as mesmas
print-others = Imprimir mais, todas diferentes
print-again = Imprimir de novo
printed-cards = Cartelas impressas
books-ready = Os blocos { $numbers } estão prontos
books-done = Se você baixou o PDF, abra e imprima. Um bloco pode ganhar depois de vendido.
go-sell-books = Vender blocos
when-all-are-seated = Quando todos estiverem prontos, comece a primeira rodada.

how-phones-connect = Como os celulares vão se conectar?
one-link = Um link para todos
one-link-about = Envie um só link ou mostre o código QR. Cada jogador digita o nome, recebe uma cartela, vê todas as bolas e aperta Bingo!
public-relays-offer = As bolas podem ser enviadas por servidores gratuitos, mantidos por { $owners }. Eles não conseguem ler o jogo, mas veem o endereço de internet de cada celular e não dão nenhuma garantia. Serve para um jogo pequeno: até 30 celulares, sem imagens.
use-public-relays = Usar servidores gratuitos
one-link-not-here = Esta cópia do Bingo Hall não está configurada para enviar as bolas aos celulares. Quem a colocou na internet pode fazer isso: veja Avançado, abaixo.
open-the-room = Abrir a sala ao vivo
room-opening = Abrindo…
own-links = Um link para cada jogador
own-links-about = Você adiciona os jogadores e envia a cada um o link pessoal. O celular mostra as cartelas, e cada um marca à mão enquanto você canta em voz alta. Antes de cada rodada, peça que apertem Limpar e escolham a figura.
open-link = Um link, na confiança
open-link-about = Quem abrir recebe uma cartela que avisa quando ganhou. Você não vê as marcações, e pode fechar esta página.
link-for-anyone = Link para qualquer pessoa
copy-open-link = Copiar
own-links-in-room = Quem trocou de celular ou comprou cartelas com você precisa do link pessoal. Ele abre a sala com as cartelas da pessoa.
search-players = Buscar por nome ou número da cartela
copy-all-links = Copiar todos os links
download-links = Baixar como tabela
no-link-matches = Nenhum jogador com cartelas foi encontrado.
reach-same-network = Os celulares precisam estar no mesmo Wi-Fi que este computador.
reach-none = Só este computador consegue abrir estes links.
reach-none-advice = Aqui o Bingo Hall não está na internet. Você pode { $print } ou pedir a quem entende de computador que olhe em Avançado.
print-instead = imprimir cartelas
advanced = Avançado
address-explained = Os celulares precisam de um endereço para abrir o Bingo Hall. Envie os arquivos dele para qualquer hospedagem de sites e digite o endereço aqui. Para celulares neste Wi-Fi, inicie o servidor com { $command }. O jogo em si fica neste computador.
public-address = Endereço público do Bingo Hall
relay-explained = Um link para todos precisa de um servidor: um broker MQTT que aceite WebSocket. Ele não consegue ler as mensagens. Deixe em branco para usar o deste site, se houver. O usuário e a senha vão no link da sala, então os jogadores podem vê-los. Mudar de servidor muda o link.
relay-address = Endereço do servidor
open-with-relay = Abrir com este servidor
move-to-relay = Mudar para este servidor
save-room = Salvar arquivo para continuar em outro lugar

players-qr = Código QR de { $name }
show-own-qr = Mostrar o código QR
show-players-qr = Mostrar o código QR de { $name }
copy-own-link = Copiar link
copy-own-link-for = Copiar link de { $name }
open-own-link = Abrir
open-cards-of = Abrir as cartelas de { $name }

live-room-heading = Sala ao vivo
close-the-room = Fechar a sala
link-for-players = Link para os jogadores
copy-room-link = Copiar o link
copy-tv-link = Copiar link da TV
room-code-is = Código { $code }
code-is-typed-at = Os jogadores podem digitá-lo em { $page }
code-is-typed-with-address = Os jogadores podem digitá-lo em { $page }, mas também precisam do endereço que você informou em Avançado. Pelo link é mais fácil.
new-room-link = Novo link…
ask-new-link = Criar um novo link?
new-link-warning = O link e o código que você divulgou vão parar de funcionar, assim como o link pessoal de cada jogador.
new-link-moves-players = Passar para o novo link os jogadores que já entraram
make-new-link = Criar novo link
cards-for-each-phone = Cartelas por jogador
i-deal-the-cards = Nenhuma: eu distribuo
phones-show-books = Você está vendendo blocos, então os celulares não recebem cartelas grátis. Cada celular mostra os blocos vendidos em nome do jogador { $door }.
at-the-door-link = na bilheteria
hold-for-approval = Novos jogadores esperam aprovação
close-the-door = Fechar a entrada para novos jogadores
phones-mark-themselves = Deixar os celulares marcarem os números sozinhos
lobby-of = Recepção: { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
lobby-list = Recepção
lobby-is-empty = Os nomes aparecem aqui conforme as pessoas entram.
waiting-to-join = Esperando
in-the-room = Na sala
admit-player = Liberar
admit-named = Liberar { $name }
admit-all = Liberar todos
turn-player-away = Barrar
turn-away-named = Barrar { $name }
turn-all-away = Barrar todos
rename-or-remove = Renomear ou remover
ask-remove-player = Remover { $name }?

copied-room-link = o link
copied-tv-link = o link da TV
copied-own-link = o link de { $name }
copied-every-link = todos os links
copied-some-links = os links de { $linked } dos { $count } jogadores

add-a-player-heading = Adicionar um jogador
cards-to-deal = Quantas cartelas dar
add-this-player = Adicionar jogador
how-many-players-typed = São quantos jogadores?
just-one-player = Um jogador
and-other-players = e mais { $count }
or-import-or-print = Ou { $import }, ou { $print }.
import-a-list-link = importe uma lista
print-cards-link = imprima cartelas
ask-add-new-player = Adicionar um novo jogador?
add-named-player = Adicionar { $name }
rename-a-player = Renomear um jogador

no-players-yet = Ainda não há ninguém aqui. Adicione um jogador acima ou { $import }.
cards-in-by-number = Pôr cartelas em jogo pelo número
card-numbers-hint = 42, ou 1001-1300
cards-player = Jogador
nobody-named = Sem nome
add-these-cards = Adicionar cartelas
one-more-card-for = +1 cartela para { $name }
rename-player-named = Renomear { $name }
remove-player-named = Remover { $name }
deal-to-those-without = Dar uma cartela de { $deck } a { $count ->
        [one] { $count } jogador que não tem
       *[other] { $count } jogadores que não têm
    }
cards-in-play-heading = { $count ->
        [0] { $count } cartelas
        [one] { $count } cartela
       *[other] { $count } cartelas
    } em jogo
cards-found-heading = { $count ->
        [0] { $count } cartelas encontradas
        [one] { $count } cartela encontrada
       *[other] { $count } cartelas encontradas
    }
no-card-matches = Nenhuma cartela em jogo foi encontrada.
cards-appear-here = As cartelas aparecem aqui depois de distribuídas. Aperte +1 ao lado de um jogador para dar uma.
change-who-holds = Mudar o dono da cartela { $card }
who-holds-card = De quem é a cartela { $card }?
give-the-card = Entregar
remove-card-numbered = Remover a cartela { $card }

which-were-sold = Quais foram vendidas?
none-were-sold = Nenhuma foi vendida
how-to-type-sold = Digite os números de todas as vendidas, um a um ou em faixas, como 100-137.
sold-puts-in = Isso põe { $entering ->
        [one] { $entering } cartela
       *[other] { $entering } cartelas
    } em jogo.
sold-takes-out = Isso tira { $leaving ->
        [one] { $leaving } cartela
       *[other] { $leaving } cartelas
    } do jogo.
sold-puts-in-and-takes-out = Isso põe { $entering ->
        [one] { $entering } cartela
       *[other] { $entering } cartelas
    } em jogo e tira { $leaving ->
        [one] { $leaving } cartela
       *[other] { $leaving } cartelas
    } do jogo.
sold-changes-nothing = Isso não muda nada.
correct-sold-list = Corrigir a lista
put-sold-in-play = Pôr em jogo

door-explained = Um bloco tem uma folha para cada rodada do evento. Depois de impressos, os blocos são vendidos aqui, e só os vendidos podem ganhar.
how-to-type-books = Um número, vários ou uma faixa, como 12-15.
empty-sells-book = Se ficar em branco, vende o bloco { $book }.
a-book-costs = Um bloco custa
extra-sheet-costs = Uma folha custa
set-price-first = Defina o preço primeiro. Ele vale para as vendas dali em diante.
went-for-nothing = { $what }: de graça.
went-for-each = { $what }: { $price } cada.
change-other-price = Alterar
change-price-of = Alterar o preço de { $what }
real-price-of-each = Quanto foi cobrado de fato por unidade
change-the-price-yes = Alterar
count-left-over = Ou conte o que sobrou
leftover-books = Blocos não vendidos
books-not-sold-hint = 138-150, ou deixe em branco
sell-all-others = Vender todo o resto
unsold-cannot-win = { $count ->
        [one] { $count } bloco só pode ganhar depois de vendido
       *[other] { $count } blocos só podem ganhar depois de vendidos
    }: { $numbers }
every-book-sold = Todos os blocos foram vendidos.
print-more-books = Imprimir mais
books-sold-heading = Vendidos
sales-appear-here = Cada venda aparece aqui, para você reimprimir ou reembolsar.
find-a-sale = Buscar nome ou bloco
sales-list = Vendas
change-sale-price = Alterar o preço
change-paid-for = { $paid } por { $what }: alterar
reprint-sale = Reimprimir
reprint-sale-of = Reimprimir { $what }

pages-of-players = jogadores
pages-of-cards = cartelas
pages-of-sales = vendas
pages-of-links = links
pages-of-lobby = nomes da recepção

own-cards-explained = Ou você tem cartelas numeradas, que vende a cada evento? Só as vendidas podem ganhar.
import-own-cards = Importar nossas cartelas
type-cards-in = Digitar cartelas
take-out-of-stock = Tirar cartelas do estoque
go-sell-cards = Vender cartelas
cards-cost = { $count ->
        [1] Uma cartela custa
       *[other] { $count } cartelas custam
    }
bundle-of = Cartelas no pacote
bundle-costs = Preço do pacote
add-bundle = Adicionar pacote
leftover-sheets = Folhas não vendidas
leftover-cards = Cartelas não vendidas
unsold-cards-cannot-win = Não vendidas, e por isso não podem ganhar ({ $count }): { $numbers }
typed-card-number = Número da cartela
typed-card-sheet = Folha da cartela
typed-card-numbers = Os números dela, linha por linha
typed-numbers-left = { $count ->
        [0] É só isso. Aperte Enter e passe para a próxima cartela.
       *[other] Separe os números com espaço. Falta digitar: { $count }
    }
add-typed-card = Adicionar esta cartela

import-heading = Importar jogadores ou cartelas
import-explained = Uma lista de nomes, de um site de ingressos, formulário ou planilha. Ou cartelas que você já tem, informadas pelos números delas.
import-drop-here = ou arraste para cá: .xlsx, .csv ou texto
import-paste = Ou cole de uma planilha
import-paste-example =
    Nome, Quantidade
    Ana, 2
    Bruno, 3
export-players = Exportar
export-players-explained = Todos os jogadores e cartelas, em uma tabela para planilha. Você pode importá-la de novo depois.

import-preview-explained = O que você escolher ou colar aparece primeiro aqui. Nada muda até você apertar Importar.
import-preview-of = Prévia de { $file }
import-file-unreadable = Não é possível ler { $file }, ou o arquivo mudou depois de escolhido. Escolha-o de novo.
import-reading = Lendo…
import-brings-cards = { $players ->
        [0] { $players } jogadores novos
        [one] { $players } jogador novo
       *[other] { $players } jogadores novos
    } e { $count ->
        [0] { $count } cartelas
        [one] { $count } cartela
       *[other] { $count } cartelas
    }
import-brings-books = { $players ->
        [0] { $players } jogadores novos
        [one] { $players } jogador novo
       *[other] { $players } jogadores novos
    } e { $count ->
        [0] { $count } blocos
        [one] { $count } bloco
       *[other] { $count } blocos
    }
import-give-to = Entregar a
import-now = Importar
import-paid-for-books = Estas pessoas pagaram por blocos
import-only-new = Trazer só o que é novo desde uma lista anterior
import-change-game = Mudar para { $balls } bolas
import-refund-these = Faça estes reembolsos na bilheteria
import-fewer-cards = Reembolsados, ou com menos cartelas na lista
import-holds-and-listed = tem { $holds }, mas a lista diz { $listed }
import-more-books = Mais blocos
import-more-cards = Mais cartelas
import-new-players = Novos
import-book-count = { $count ->
        [0] { $count } blocos
        [one] { $count } bloco
       *[other] { $count } blocos
    }
import-unchanged = Nada muda para { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }.
import-as-stock = Estas cartelas são nossas, e só valem quando vendidas
import-brings-stock = { $count ->
        [0] { $count } cartelas
        [one] { $count } cartela
       *[other] { $count } cartelas
    } para o seu estoque

which-game = Qual jogo?
game-own-about = Suas próprias cartelas
game-make = Outras cartelas…
game-make-about = Palavras, imagens ou músicas

rules-deck = Coleção
rules-ready-made = Jogo pronto
rules-choose-ready-made = Escolher…
rules-edit-deck = Editar a coleção
rules-new-deck = Nova coleção

rules-title = Etapas e prêmios
rules-game-name = Nome da rodada
rules-stage = Etapa { $stage }
rules-change-pattern = : mudar a figura
rules-prize = Prêmio
rules-donor = Oferecido por
rules-value = Valor
rules-consolation = Prêmio de consolação
rules-prize-hint = 25, 50% ou Uma cesta
rules-jackpot = Acumulado
rules-jackpot-limit = Se sair em até (bolas)
rules-remove-stage = Remover a etapa { $stage }
rules-at-same-time = Vale ao mesmo tempo que a etapa { $stage }
rules-jackpot-grows = Se não sair, aumenta em
rules-grows-by-nothing = Nada
rules-limit-grows = E o limite de bolas aumenta em
rules-grows-by-no-calls = Nenhuma bola
rules-prize-is-no-money = “{ $prize }” não conta como dinheiro, então não é dividido no empate nem somado ao total.
rules-limit-guide = Uma referência, para { $count ->
        [0] { $count } cartelas
        [one] { $count } cartela
       *[other] { $count } cartelas
    } em jogo agora. { $advice }
rules-add-stage = Adicionar etapa
rules-winners = Jogar até ter
rules-count-of-winners = { $count ->
        [one] { $count } vencedor
       *[other] { $count } vencedores
    }
rules-prize-of-place = Prêmio do { $place }º vencedor
how-cards-are-marked = Como as cartelas são marcadas
marked-by-calls = Um locutor canta
marked-by-ticks = Sem locutor: os jogadores marcam o que acontece
marked-by-names = Sem locutor: um nome em cada casa
marked-by-names-once = Sem locutor: um nome diferente em cada casa
rules-wild = Números curinga
rules-wild-digit = Mesmo final da primeira bola
rules-wild-parity = Pares ou ímpares, como a primeira bola
rules-only-cards = Cartelas que podem ganhar
rules-only-cards-hint = 1001-1300, ou em branco para todas
rules-change-won-stage = Alterar uma etapa que já tem vencedor?
rules-change-it = Alterar
rules-change-won-game = Alterar a rodada já ganha
rules-use-in-new-game = Usar em nova rodada
rules-name-is-taken = O programa já tem uma rodada com este nome. Digite outro.

picker-title = Figuras
picker-search = Buscar figuras
picker-draw-own = Desenhar a sua
picker-calls-are-for = Cada figura mostra quantas bolas leva com { $count ->
        [one] { $count } cartela
       *[other] { $count } cartelas
    } em jogo.
picker-becomes-next-stage = Esta etapa já tem vencedor, então sua escolha vira a próxima etapa.
picker-ways = { $count ->
        [one] { $count } forma
       *[other] { $count } formas
    }
picker-about-calls = cerca de { $count ->
        [one] { $count } bola
       *[other] { $count } bolas
    }
picker-remove-named = Remover { $pattern }
picker-no-match = Nenhuma figura encontrada. Você pode desenhar a sua.
picker-play-on = Continuar com ela
picker-new-game = Começar nova rodada com ela

drawing-title = Desenhar uma figura
drawing-squares = Casas a marcar
drawing-square = Linha { $row }, coluna { $column }
drawing-ticket = Cada linha aqui são os cinco números de uma linha da cartela, sem as casas em branco.
drawing-any = Ou uma quantidade de números quaisquer
drawing-turning = Pode ser girada
drawing-sliding = Pode ficar em qualquer lugar da cartela
drawing-twice = Precisa ser feita duas vezes
drawing-apart = Duas vezes, sem casa em comum
drawing-save = Salvar e usar

big-screen-blocked = O navegador bloqueou a janela. Permita pop-ups nesta página e tente de novo.

relay-is-not-on-site = O servidor não foi encontrado neste site.
relay-lacks-files = O servidor precisa de arquivos que não chegaram.

start-question = O que você quer fazer?
job-call = Cantar números
job-call-about = Para uma sala, um lar de idosos ou uma videochamada
job-print = Imprimir cartelas
job-print-about = Quantas precisar, também com letra grande
job-phones = Jogar no celular
job-phones-about = Envie um link, e todos recebem uma cartela
job-fundraiser = Fazer bingo beneficente
job-fundraiser-about = Planeje rodadas, venda blocos e feche o caixa
job-make = Criar minhas cartelas
job-make-about = Com palavras, imagens ou músicas
job-join = Entrar em um jogo
job-join-about = Com o código do organizador
job-alone = Jogar sozinho
job-alone-about = Contra o computador
job-odds = Ver as chances
job-odds-about = Quanto tempo leva uma rodada?
join-by-link = Abra o link que o organizador enviou ou aponte a câmera do celular para o código QR.
try-sample = Testar com quatro jogadores de exemplo
open-saved = Abrir um arquivo salvo
app-starts-empty = Este aplicativo começa vazio. Para trazer seus jogos do Safari, salve um arquivo lá e abra aqui.

who-draws = Quem sorteia as bolas?
computer-draws = O computador
computer-draws-about = Você aperta Sortear
cage-draws = Tenho meu próprio globo
cage-draws-about = Você digita cada número
where-shown = Onde os jogadores vão ver os números?
shown-to-host = Em lugar nenhum
shown-to-host-about = Eu canto em voz alta
shown-here = Nesta tela
shown-here-about = Bem grandes, ou com a tela espelhada na TV
shown-in-window = Em uma segunda janela
shown-in-window-about = Para projetor ou videochamada

card-tag-bingo = Bingo
card-tag-late = Atrasada
card-tag-complete = Completa
squares-away = { $count ->
        [0] Faltam { $count }
        [one] Falta { $count }
       *[other] Faltam { $count }
    }

all-ways-to-win = { $count ->
        [one] { $count } forma
       *[other] { $count } formas
    } de ganhar:
first-ways-to-win = { $count } formas de ganhar. Estas são as { $shown } primeiras:

pager-previous = Página anterior de { $what }
pager-next = Próxima página de { $what }
pager-place = Página { $page } de { $pages }

draw = Sortear
say-again = Repetir
number-pad = Teclado numérico
pad-ball = A bola do seu globo
pad-clear = Apagar o número
pad-call = Cantar bola
start-auto-call = Automático
leave-cage = Deixar o computador sortear

check = Conferir
scan-a-card = Escanear cartela
not-this-games-sheet = Não é a folha desta rodada
compare-the-numbers = Compare estes números com a cartela do jogador, pois você pode ter ouvido errado o número da cartela.
compare-the-items = Compare estes itens com a cartela do jogador, pois você pode ter ouvido errado o número da cartela.
accept-the-claim = Aceitar a batida
show-win-on-big-screen = Mostrar no telão
show-board-again = Mostrar o painel de novo

buyers-name = Nome do comprador
no-buyers-name = Opcional
sell-these-books = Vender
what-is-sold = O que vender
whole-books = Blocos inteiros
only-sheet-for = Só a folha de { $game }
refund-sale = Reembolsar
refund-sale-of = Reembolsar { $what }

crew-connected = Conectado
crew-connecting = Conectando…
crew-offline = Sem conexão
crew-desk-silent = A mesa não responde
crew-room-closed = O organizador fechou a sala
crew-link-broken = Este link está incompleto, ou a página não carregou toda. Recarregue ou peça o link de novo ao organizador.
crew-removed = O organizador removeu este aparelho da equipe.

till-sheets = Folhas
till-cards = Cartelas
till-scan = Escanear
till-books = Blocos
till-goods = À venda

public-relays-silent = Nenhum dos servidores gratuitos responde. Veja se você tem internet e tente de novo.
site-not-set-up-for-phones = Esta cópia do Bingo Hall não está configurada para enviar as bolas aos celulares. Se já funcionou antes, verifique a conexão. Se não, peça a quem entende de computador que olhe em Avançado, na tela Celulares.
phone-connection-silent = A conexão para os celulares não responde. Veja se este computador está na rede e tente de novo.
relay-is-silent = O servidor não responde.
relay-passes-nothing = O servidor não repassa as mensagens.
relay-address-is-unusable = O servidor tem um endereço que este navegador não pode usar.
relay-bars-topics = O servidor não permite os tópicos da sala.
relay-refuses-login = O servidor recusou o usuário ou a senha.
relay-is-unreachable = Não foi possível acessar o servidor.
relay-is-not-found = O servidor não foi encontrado.

device-has-no-voice = Este aparelho não tem voz.
voice-failed = A voz falhou ({ $why }). Cante as bolas em voz alta ou tente outra voz em Configurações.

storage-is-full = o armazenamento está cheio
storage-is-silent = o armazenamento não responde
browser-lacks-room-for = este navegador não tem espaço para { $file }

part-has-stopped = Uma parte do Bingo Hall parou ou não carregou. Verifique a conexão e recarregue a página.

hold-code-to-camera = Mostre o código QR da cartela para a câmera.
camera-not-allowed = O navegador não teve permissão para usar a câmera. Permita na barra de endereço e tente de novo.
camera-missing = Este aparelho não tem câmera.
camera-in-use = Outro programa está usando a câmera.
camera-needs-https = Não dá para usar a câmera aqui, porque o endereço desta página não começa com https.
scanning-did-not-start = Não foi possível começar a escanear. Verifique a conexão.
type-number-instead = Você também pode digitar o número.

### Replies

quote-never-closed = Estas aspas não foram fechadas.
word-is-no-command = { $word } não é um comando.
how-to-call-it = Para cantar: mark { $ball }
how-to-list-commands = `help` mostra a lista.
after-word-comes = Depois de `{ $word }` vem { $choices }.
misuse-and-usage =
    { $why }
    { -tip }Uso: { $usage }
word-not-expected = Não se esperava { $word } aqui.
quote-several-words = Ponha entre aspas duplas um nome com várias palavras.
word-is-no-choice = { $word } não é { $choices }.
serial-on-no-card = Nenhuma cartela tem o número de série { $serial }.
takes-one-ball = Informe uma só bola.
not-a-count = { $word } não é um número inteiro a partir de 1.
not-a-number-in-range = { $word } não é um número inteiro de { $low } a { $high }.
only-a-sum-grows = Só um acumulado em dinheiro pode aumentar.
buyer-is-a-number = O nome do comprador não pode ser um número. Escreva uma faixa com hífen, como 1-20.
raffle-prize-is-no-share = O prêmio da rifa é um valor ou um objeto.
line-skipped-twice = Uma linha foi informada duas vezes.

needs-a-choice = É preciso informar { $choices }.
needs-the-word = Falta a palavra `{ $word }`.
needs-a-pattern = Falta uma figura.
needs-a-name = Falta um nome.
needs-a-deck = Falta uma coleção.
needs-a-card-id = Falta o número da cartela.
needs-card-ids = Faltam os números das cartelas.
needs-a-ball = Falta uma bola.
needs-a-file-name = Falta o nome do arquivo.
needs-a-number = Falta um número.
needs-an-item = Falta um item.
needs-a-grid = Falta uma grade.
needs-the-headings = Faltam os títulos.
needs-a-relays-address = Falta o endereço de um servidor.
needs-a-web-address = Falta um endereço de internet.
needs-what-the-qr-code-holds = Falta o conteúdo do código QR.
needs-a-sheet = Falta o nome ou o número de uma aba.
needs-a-column = Falta o número ou o título de uma coluna.
needs-line-numbers = Faltam os números das linhas, como 3,7-9.
needs-book-numbers = Faltam os números dos blocos.
needs-sheet-numbers = Faltam os números das folhas.
numbers-are-one-cards = Os números são de uma só cartela, então indique só uma.
needs-ticket-numbers = Faltam os números dos bilhetes.
needs-a-date = Falta uma data, como 2027-01-09.
needs-a-colour = Falta uma cor.
needs-a-line-of-text = Falta uma linha de texto.
needs-a-known-colour = Informe uma cor como green ou #c2185b.
needs-one-plain-line = Informe uma só linha de texto simples, com no máximo { $most } caracteres.
needs-a-sum-of-money = Falta um valor em dinheiro.
needs-a-prize = Falta um prêmio.

sum-in-other-currency =
    Este valor está em { $sign }, e os valores do salão estão em { $own }. Digite em { $own } ou mude a moeda antes.
    { -tip }Mudar a moeda para { $sign }: `set currency { $sign }`
sum-is-ambiguous = Este valor é ambíguo. Escreva sem separador de milhar e com no máximo duas casas decimais: 1000 ou 7.50.
not-a-sum = { $word } não é um valor de 0 a { $most }. { $advice }
write-a-number = Escreva só o número, como 25 ou 7.50.
write-a-number-or-thing = Escreva só o número, como 25 ou 7.50, ou o nome de um objeto, como "Uma cesta".

goodbye = Até logo.
sees-the-welcome = as boas-vindas
sees-the-board = o painel
sees-the-leaders = quantas vezes cada um ganhou
only-foreseen = Isto foi só uma prévia.
winners-must-now-claim = As cartelas estão em papel ou no celular, então agora é preciso gritar Bingo para ganhar.
file-misread = O arquivo foi lido como outra coisa.

script-stopped = { $file } foi interrompido depois de { $count ->
        [0] { $count } comandos
        [one] { $count } comando
       *[other] { $count } comandos
    }. { $why }
script-loaded = Carregou { $file }: { $count ->
        [0] { $count } comandos
        [one] { $count } comando
       *[other] { $count } comandos
    }.
script-loaded-with-refusals = Carregou { $file }: { $count ->
        [one] { $count } comando
       *[other] { $count } comandos
    }, { $refused ->
        [one] { $refused } recusado
       *[other] { $refused } recusados
    }. Veja a linha { $line }.
script-too-long = Esse é o limite de { $limit } comandos por carregamento. Os que foram executados continuam valendo.
not-from-a-script = `{ $command }` não pode ser executado a partir de um arquivo carregado.
scripts-too-deep = Isso passa do limite de { $depth } arquivos, um dentro do outro.
script-loads-itself = { $name } já está sendo carregado, e carregá-lo de novo criaria um ciclo sem fim.
script-is-a-saved-hall =
    { $name } é um salão salvo, e não um script. Para abrir, restaure o arquivo.
    { -tip }Digite `restore { $name }`.

press-is-no-command = Isto não é um comando.
press-is-no-job = Isto não é uma tarefa.
press-prints-nothing-fresh = Isto não imprime cartelas novas.
press-imports-nothing = Isto não importa nada.
press-sells-nothing = Isto não vende nada.
replies-left-out = As respostas a mais { $lost ->
        [one] { $lost } linha
       *[other] { $lost } linhas
    } ficaram de fora: além das vitórias, a página guarda { $most } MB de respostas por carregamento. O programa de terminal mostra tudo.
reader-not-arrived = A ferramenta que lê arquivos não carregou ou parou. Verifique a conexão.
relay-gave-no-answer = A sala ao vivo não conseguiu se conectar. Verifique a conexão e tente de novo.
page-has-no-file = A página não tem o arquivo { $file }, ou ele mudou depois de escolhido. { $how }
choose-file-with-script = Escolha-o ou arraste-o junto com o arquivo que o menciona.
choose-or-drop-file = Escolha-o ou arraste-o para a página.
another-tab-runs-hall = Outra aba está comandando este salão. Aperte Assumir para fazer alterações aqui.
too-many-jobs = Na página, um carregamento inicia no máximo { $most } simulações, impressões ou exportações.
job-simulating = Simulando…
job-working-out = Calculando…
job-making-pages = Preparando as páginas…
job-making-file = Preparando o arquivo…
kept-hall-unread = Não foi possível ler esse salão no armazenamento deste navegador.

paused-for-another-hall = outro salão foi aberto
paused-for-winner = há um vencedor
paused-for-shout = alguém gritou Bingo
paused-for-claim = alguém bateu
paused-for-interlude = o telão está mostrando outra coisa
paused-for-game-end = a rodada terminou
paused-for-call-taken-back = uma bola foi retirada
paused-for-last-ball = as bolas acabaram

nobody-without-cards =
    Nenhum jogador está sem cartelas.
    { -tip }`deal N to NAME` dá mais cartelas a um deles.
how-to-keep-their-prize =
    Para a pessoa ficar com o prêmio, desfaça isto e só a remova depois desta rodada.
    { -tip }Desfazer: `undo`
their-cards-left-play = Isso tirou do jogo: { $cards }.
their-other-cards-went = Também { $count ->
        [one] saiu { $count } cartela
       *[other] saíram { $count } cartelas
    } de outras coleções.
card-has-a-twin = A cartela { $card } tem os mesmos { $noun ->
        [item] itens
       *[number] números
    } da cartela { $other }, então elas vão empatar.
more-twins = O mesmo vale para mais { $count ->
        [one] { $count } cartela
       *[other] { $count } cartelas
    }.
users-and-cards = { $users ->
        [0] { $users } jogadores
        [one] { $users } jogador
       *[other] { $users } jogadores
    }, { $cards ->
        [0] { $cards } cartelas
        [one] { $cards } cartela
       *[other] { $cards } cartelas
    }.
cards-with-no-holder = Sem dono: { $cards }
player-holds-cards = Com { $name }: { $cards }.
how-to-display-others = `display card ID` mostra { $count ->
        [one] a outra
       *[other] as outras { $count }
    }.
heading-of-card = { $card }, { $whose }.
heading-of-printed-card = { $card } (impressa como { $serial }), { $whose }.
heading-of-imported-card = { $card } (importada), { $whose }.
heading-card-of-book = Cartela { $card } do bloco { $book }
heading-not-in-play = fora do jogo

books-replace-listed-cards = O que estas pessoas compraram substitui { $count ->
        [one] { $count } cartela
       *[other] { $count } cartelas
    } que uma lista anterior deu a elas.
namesakes-told-by-order = Os jogadores chamados { $name } são diferenciados pela ordem no arquivo. Confira se as cartelas novas vão para a pessoa certa.
new-ids-given = Novos números de cartela: { $ids }.
new-id-of-serial = { $serial } é a cartela { $card }
new-id-of-held-line = a linha { $line } ({ $holder }) é a cartela { $card }
new-id-of-line = a linha { $line } é a cartela { $card }
cards-numbered-in-order = O arquivo não traz números de série, então as cartelas são numeradas em ordem, de 1 a { $last }.
cards-lack-serials = Falta o número de série em { $count ->
        [one] { $count } cartela
       *[other] { $count } cartelas
    }. Cada uma recebe um número, para você anotar nela. Ao exportar, todos aparecem na lista.
more-for-players = { $what ->
        [books] Mais blocos para: { $players }.
       *[cards] Mais cartelas para: { $players }.
    }
players-held-some-already = { $what ->
        [books] Já tinham blocos, e agora têm mais: { $players }.
       *[cards] Já tinham cartelas, e agora têm mais: { $players }.
    }
players-hold-too-many = { $what ->
        [books] Têm mais blocos do que a lista indica agora, e ficam com eles até você pegá-los de volta: { $players }.
       *[cards] Têm mais cartelas do que a lista indica agora, e ficam com elas até você removê-las: { $players }.
    }
holds-and-listed = tem { $holds }, na lista { $listed }
listed-cards-left-in-play = Já em jogo, sem alteração: { $count ->
        [one] { $count } cartela
       *[other] { $count } cartelas
    }.
undo-and-import-again =
    Para trazer só o que é novo, desfaça isto e importe o arquivo de novo.
    { -tip }Digite `undo` e acrescente `again` ao comando.
nothing-imported-from = Nada foi importado de { $file }.
add-again-to-import = { -tip }Para trazer só o que é novo, acrescente `again` ao comando.
everyone-has-their-order = Todos neste arquivo já têm o que pediram.
every-card-is-in-stock = Todas as cartelas deste arquivo já estão no seu estoque.
line-has-no-card = Aqui há um jogador, mas nenhuma cartela.
stock-has-sheets = As cartelas estão em { $count ->
        [one] { $count } folha, que a bilheteria pode vender inteira
       *[other] { $count } folhas, que a bilheteria pode vender inteiras
    }.
everyone-already-here = Todos neste arquivo já estão aqui.

song-files-not-found = { $count ->
        [one] O arquivo de uma música não foi encontrado.
       *[other] Os arquivos de { $count } músicas não foram encontrados.
    }
host-plays-the-songs = Você toca estas músicas por conta própria. A mesa mostra qual é a próxima, e a sala só fica sabendo quando você revela.

cards-have-no-centre = Estas cartelas não têm centro livre para colocar isso.
deck-link-does-not-travel = Este link não leva a um Bingo Hall que outras pessoas possam acessar. Para enviar a coleção, salve-a como arquivo.
help-link-deck = Cria um link que abre uma coleção no editor de outro organizador.
media-files-missing = { $count ->
        [one] { $count } arquivo de imagem ou som está faltando ou danificado
       *[other] { $count } arquivos de imagem ou som estão faltando ou danificados
    }. Esses itens ficam só com o texto.
see-lines-of-file = Veja { $count ->
        [one] a linha
       *[other] as linhas
    } { $lines } de { $file }.
draft-mends-deck = Isto corrige { $name }. Cada cartela mantém seus itens.
draft-replaces-deck = Isto substitui { $name }, cujas cartelas ninguém tem ainda.
draft-is-new-deck = Esta será uma nova coleção, { $name }, { $because }
list-is-new-deck = É uma nova coleção, { $because }
because-cards-are-out = porque já há cartelas de { $old } distribuídas, impressas ou enviadas por link, e { $why }. Isso mudaria essas cartelas, então { $old } fica como estava.
list-too-short-to-differ = Com uma lista tão curta, { $sets ->
        [one] todas as
       *[other] algumas das
    } { $cards } cartelas têm os mesmos itens em outra ordem, e por isso empatam na cartela cheia. Com { $enough } itens, isso não aconteceria.
balls-of-deck = { $count } { $noun ->
        [item] itens
       *[number] números
    }
deck-on-cards = { $balls } em cartelas { $size }
deck-on-cards-with-free-centre = { $balls } em cartelas { $size } com centro livre
deck-already-here = A coleção { $name } já está aqui.
cards-keep-their-items = Cada cartela mantém seus itens.
how-to-use-deck = { -tip }Jogar com esta coleção: `use deck { $deck }`
deck-already-in-use = Esta rodada já usa { $deck }.
deck-outside-programme =
    Isso fica fora do programa, cuja próxima rodada continua sendo { $game }.
    { -tip }`next game` começa essa rodada.
how-to-deal-deck =
    Não há cartelas de { $deck } em jogo.
    { -tip }Dar uma cartela a cada jogador: `deal 1 each`
cards-no-longer-match-deck =
    As cartelas de { $deck } impressas ou enviadas por link não correspondem mais à coleção, pois { $why }. O botão Refazer traz a lista delas de volta.
    { -tip }Refazer: `redo`
listed-deck = { $deck }: { $summary }; { $cards ->
        [0] { $cards } cartelas
        [one] { $cards } cartela
       *[other] { $cards } cartelas
    } em jogo
listed-deck-in-use = { $deck } (em uso)

takings-page-subject = Caixa do evento { $evening }
takings-page-dated = Caixa de { $date }
printing-sells-no-books =
    Estes blocos só podem ganhar depois de vendidos.
    { -tip }Para os que forem vendidos, digite `sell books { $numbers }`.
books-on-paper-twice = Cada um agora está impresso duas vezes, mas ainda assim só pode ganhar uma vez.
printing-plays-no-cards =
    Estas cartelas ainda não podem ganhar.
    { -tip }Usar estas cartelas: `add card { $ids }`
link-for-this-network = Só os celulares desta rede conseguem abrir.
link-for-no-phone =
    Os celulares não conseguem abrir isto. Informe antes o endereço público da página.
    { -tip }Digite `set address URL`.
link-has-no-pictures = Imagens não cabem em um link, então o celular mostra só as palavras de { $deck }. Para ter as imagens, imprima as cartelas.
links-too-long-for-players =
    Não há link para { $players }: as palavras das cartelas passam do limite de { $limit } caracteres de um link. Imprima essas cartelas.
    { -tip }Ou ponha menos cartelas em cada link, com `link card IDS`.
links-open-one-deck = Estes links abrem as cartelas de { $deck }. Cada coleção tem seus próprios links.
links-open-one-game = Estes links abrem só as folhas desta rodada. Na sala ao vivo, o link pessoal do comprador abre cada folha na sua vez.
links-column-name = Nome
links-column-ids = Números das cartelas
links-column-link = Link

exported-cards = os jogadores e as cartelas
exported-links = os links
exported-report = o relatório
exported-takings = o caixa
exported-programme = o programa
exported-kept-hall = o salão guardado
exported-room = o salão e sua sala ao vivo
exported-deck = a coleção { $deck }
file-can-run-room = Quem tiver este arquivo pode comandar a sala.
built-in-deck-not-exported = A coleção { $deck } já vem em todo Bingo Hall.

untitled-hall = Salão { $number }
summary-of-hall = { $deck }, { $users ->
        [0] { $users } jogadores
        [one] { $users } jogador
       *[other] { $users } jogadores
    }, { $cards ->
        [0] { $cards } cartelas
        [one] { $cards } cartela
       *[other] { $cards } cartelas
    }, rodada { $game } com { $calls ->
        [0] { $calls } bolas
        [one] { $calls } bola
       *[other] { $calls } bolas
    }
damaged-hall-not-opened =
    { $what }, { $damage }.
    O salão aberto não foi alterado.
hall-saved = Salvou { $file }: { $summary }.
to-salvage-changes = abrir { $count ->
        [one] a alteração anterior
       *[other] as { $count } alterações anteriores
    } a essa linha
hall-restored = Restaurou { $file }: { $summary }.
hall-salvaged = Restaurou { $file } até a linha { $line }: { $summary }.
empty-hall-opened = Abriu um salão vazio de { $variant }.
file-lacks-room-link =
    O arquivo não tem o link da sala ao vivo. Abrir a sala cria um novo, e quem já tinha entrado volta pelo link pessoal.
    { -tip }Abrir a sala: `live on`
its-room-is-closed =
    A sala ao vivo dele está fechada. Ela terá o mesmo link quando você a abrir.
    { -tip }Abrir a sala: `live on`
last-hall-kept =
    O salão anterior ficou guardado.
    { -tip }Voltar ao salão anterior: `reopen { $number }`
no-halls-kept = Não há outros salões guardados.
listed-hall = { $number }. { $title }: { $summary }. Última alteração: { $changed }.
no-such-kept-hall =
    Nenhum salão guardado tem este número.
    { -tip }`halls` mostra a lista.
hall-reopened = Reabriu { $title }: { $summary }.
hall-renamed = Renomeou { $old } para { $title }.
hall-deleted = Excluiu { $title }.

step-and-more-changes = { $first }, e mais { $count ->
        [one] { $count } alteração
       *[other] { $count } alterações
    }
step-undone = Desfeito: { $step }.
step-redone = Refeito: { $step }.
no-step-to-undo = Não há nada para desfazer.
no-step-to-redo = Não há nada para refazer.
history-undid = Desfez: { $what }
history-redid = Refez: { $what }
history-printed-deck = Imprimiu { $cards } de { $deck }
history-printed-cards = Imprimiu { $cards }
history-printed-books = Imprimiu { $count ->
        [one] { $count } bloco
       *[other] { $count } blocos
    }
history-handed-out = Entregou cartelas, então agora os jogadores gritam Bingo
history-linked = Criou links para cartelas de { $deck }
history-has-more = Há alterações mais antigas. `history N` mostra as últimas N.
history-is-empty = Ainda não aconteceu nada neste salão.
history-undone = { $what } (desfeito)

open-the-room-first =
    A sala ao vivo está fechada. Abra-a primeiro.
    { -tip }Abrir a sala: `live on`
how-to-open-the-room =
    A sala ao vivo está fechada.
    { -tip }Abrir a sala: `live on`
room-has-new-link = A sala tem um novo link, e o antigo não funciona mais. { $phones } A televisão precisa do novo link da TV.
phones-move-over = Os celulares que já entraram mudam de link sozinhos.
phones-need-new-links = Quem já tinha entrado volta pelo novo link pessoal.
room-is-open = A sala ao vivo está aberta.
room-is-on-public-relays = Ela usa servidores gratuitos, mantidos por terceiros. Eles não conseguem ler o jogo e não dão nenhuma garantia. A sala aceita { $most } celulares e não envia imagens.
too-many-phones-for-public-relays = Os servidores gratuitos aceitam { $most } celulares, e este salão tem { $count }.
room-is-open-with-code = A sala ao vivo está aberta. O código é { $code }.
lobby-and-players-so-far = { $lobby }. Até agora: { $players ->
        [0] { $players } jogadores
        [one] { $players } jogador
       *[other] { $players } jogadores
    }.
waiting-to-be-admitted = Esperando liberação: { $names }.
hands-kept-until-next-game = Quem já tem cartelas fica com elas até a próxima rodada.
hands-changed = Jogadores cujas cartelas mudaram: { $count }.
nobody-so-named-waits = Ninguém com o nome { $name } está esperando.
nobody-waits = Ninguém está esperando.
players-turned-away = Barrou { $names }.

helper-did = { $helper }: { $what }
no-helpers =
    Não há ajudantes.
    { -tip }Para ter um, digite `live helper` seguido de door, checker, caller ou spare.
helper-has-not-come = { $helper }, cujo link ainda não foi aberto.
link-for-helper = Este link conecta um aparelho como { $helper }. Só funciona uma vez.
spare-is-trusted = Um reserva guarda o salão inteiro e pode comandá-lo. Só abra isto em um aparelho de confiança.
room-is-for-helpers = A sala ao vivo agora está aberta, com a entrada fechada para jogadores.
no-such-helper = Não existe { $helper }.
removed-spare-has-secret =
    Ele ainda tem a cópia e poderia assumir a sala, enquanto ela não tiver um novo link.
    { -tip }Criar novo link: `live new link`
helpers-link-used = Este link foi aberto em outro aparelho, e só funciona uma vez. Peça um novo ao organizador.
helpers-link-stale = Este link não funciona mais. Peça um novo ao organizador.
not-this-helpers-job = Isso não faz parte da função deste aparelho.
helper-was-behind = { $role ->
        [door] Não foi feito: o preço ou o evento acabou de mudar. Confira e tente de novo.
       *[other] Não foi feito: o jogo já tinha avançado. Confira e tente de novo.
    }
type-its-number = { $goods ->
        [card] Digite o número da cartela.
       *[book] Digite o número do bloco.
    }
no-card-has-that-number = Nenhuma cartela ou bloco tem o número { $typed }.
only-the-desk-accepts = Só a mesa pode aceitar uma batida.
card-has-no-claim = Esta cartela não ganha nada do que ainda está valendo.
claim-is-at-the-desk = A batida está com a mesa.
desk-has-a-cage = As bolas estão saindo de um globo, então nada é sorteado aqui.
take-the-step-first = Primeiro aperte “{ $step }”.
no-step-is-due = A rodada ainda está em andamento.
answer-at-the-desk = { $why } Resolva isso primeiro na mesa.
last-change-is-anothers = A última alteração não foi feita neste aparelho, então só a mesa pode desfazê-la.
call-said-again = Repetiu a última bola.
sale-entered-again = Faltava neste salão algo que { $helper } tinha feito, e agora foi registrado. { $what }
sale-left-behind = Falta neste salão uma venda ou um reembolso que { $helper } tinha feito, e não é possível registrar. { $why } O dinheiro dessa bilheteria vai ficar diferente do que consta no caixa.
this-is-no-spare = Este aparelho não tem cópia reserva de um salão para assumir.
the-spares-copy = A cópia do reserva
this-device-has-taken-over = Este aparelho agora comanda o jogo: { $summary }. Os celulares, os ajudantes e a televisão acompanham sozinhos.
another-device-has-taken-over = Outro aparelho assumiu o jogo, então este parou. O que ele tinha fica guardado em Salão, em Salões anteriores: { $summary }. O que foi feito aqui desde que os dois perderam o contato está só lá.
room-had-gone-further = A sala estava mais adiantada que este salão{ $count ->
        [0] { "" }
        [one] , com { $count } alteração a mais
       *[other] , com { $count } alterações a mais
    }.
room-was-in-later-game = Ela já estava em { $game }, com { $calls ->
        [0] { $calls } bolas
        [one] { $calls } bola
       *[other] { $calls } bolas
    }. As rodadas e os prêmios desse meio-tempo faltam aqui: não jogue nem pague de novo.
room-had-more-calls = Os celulares têm estas bolas, que faltam aqui: { $balls }.
room-had-a-riddle = A resposta do último item sorteado não tinha sido mostrada, então os celulares não sabem qual é. Marque-o à mão.
room-had-winners = Um prêmio já tinha sido dado a { $winners }. Não pague duas vezes.
catch-up-first =
    A sala estava mais adiantada que este salão. Primeiro decida se quer adicionar o que falta.
    { -tip }Adicionar: `live catch up`
nothing-to-catch-up = Este salão tem tudo o que aconteceu na sala.
carrying-on-from-here = Continuando do ponto em que este salão está.
caught-up-with-calls = Agora em dia com a sala: { $count ->
        [0] { $count } bolas adicionadas
        [one] { $count } bola adicionada
       *[other] { $count } bolas adicionadas
    }.
room-had-other-rules = Na sala estavam valendo outras figuras. Defina essas figuras antes de continuar a cantar.
prize-could-not-be-entered = Não foi possível registrar um prêmio que já tinha sido dado. Aceite essa batida de novo, e não pague duas vezes.

loose-card-not-valid = { $file } não é uma cartela válida.
no-loose-card = Não há cartela avulsa para marcar. `random` cria uma, e `open FILE` lê uma.
calls-marked-nothing = { $count ->
        [0] { $count } bolas não marcaram
        [one] { $count } bola não marcou
       *[other] { $count } bolas não marcaram
    } nada.
loose-card-has-no-undo = Esta cartela não tem nada para desfazer.
loose-card-has-no-bingo = Não deu bingo.
loose-card-has-bingo = BINGO! Completou { $way }.
loose-card-won-on-call = BINGO! Completou { $way }. Ganhou na { $call }ª bola, { $ball }.
loose-card-opened = Abriu uma cartela
loose-card-marked = Marcou { $balls }

wilds-not-modelled = Os curingas não entram no cálculo: com eles, a rodada é mais curta.
bars-not-modelled = O cálculo não considera as regras da casa que impedem um vencedor de ganhar outro prêmio depois.
no-caller-has-no-odds = Uma rodada sem locutor não tem cálculo de chances. A duração depende do que acontece, e não de um sorteio.
stand-up-has-only-odds =
    No bingo de pé há as chances para uma sala, mas não há simulação nem chances de cada jogador.
    { -tip }Digite `odds CARDS`.
stand-up-needs-known-cards = No bingo de pé, o salão precisa conhecer todas as cartelas, então o link para qualquer pessoa não serve. Abra a sala.
skipping-not-modelled = As colunas puladas não entram no cálculo: todas as bolas contam como cantadas.
odds-are-for-last-prize = Esse é o último dos prêmios que valem ao mesmo tempo. Para outro, acrescente `pattern` e o nome dele.
odds-let-faces-repeat = Este cálculo admite duas cartelas iguais. As distribuídas nunca são iguais, então, com uma lista tão curta, elas ganham um pouco antes.
chances-of-unheld-cards = Cartelas sem dono
chances-need-cards = Não há cartelas em jogo.

limit-of-cards-in-a-pdf = cartelas em um PDF
limit-of-cards-in-a-game = cartelas em uma rodada
limit-of-simulated-games = rodadas simuladas

how-to-get-more-help = `help COMMAND` explica melhor um comando.
term-ball = 51, G51, g-51 ou G 51. Em uma coleção sua, o texto de um item, ou #7 para o sétimo. Em uma lista, separe com espaços ou vírgulas.
term-ids = Um número de cartela, uma lista ou uma faixa, como 1001-1300.
term-numbers = De blocos, folhas ou bilhetes, escritos como em IDS.
term-name = Um jogador: uma palavra, ou várias entre aspas duplas. Tanto faz maiúscula ou minúscula.
term-game = O nome de uma rodada planejada.
term-deck = 75, 90, 80, 30 ou o nome de uma coleção sua.
term-text = Uma palavra, ou várias entre aspas duplas.
term-p = O nome de uma figura, como four-corners.
term-grid = As linhas, de cima para baixo, separadas por /: #...#/...../...../...../#...#
term-prize = Um valor, como 25, 7.50 ou 50 reais, uma parte das vendas da rodada, como 50%, ou um texto, como "Uma cesta".
term-file = Uma palavra, ou entre aspas duplas. Quando nada pode vir depois, o resto da linha.
term-column = O número de uma coluna a partir de 1, uma faixa, como 3-27, ou o título dela.
term-use = name, first-name, last-name, count, ids, serial, status, email, cell ou unused.
term-lines = Números e faixas de linhas, sem espaços, como 3,7-9.

topic-players-and-cards = Jogadores e cartelas
help-add-user = Adiciona jogadores, todos ou nenhum. Com deal, cada um recebe N cartelas com números novos.
help-add-card = Põe cartelas em jogo, todas ou nenhuma. Sem um nome, elas ficam sem dono.
help-deal = Põe em jogo N cartelas com números novos. Com each, cada jogador que não tem nenhuma desta coleção recebe N.
help-remove-user = Remove um jogador, junto com as cartelas dele.
help-remove-card = Tira cartelas do jogo.
help-give = Muda o dono de cartelas em jogo. Elas mantêm o que já ganharam.
help-rename-user = Muda o nome de um jogador.
help-display = Lista os jogadores e suas cartelas.
help-display-user = Mostra as cartelas de um jogador.
help-display-card = Mostra qualquer cartela, com as marcações e o dono.

topic-calling = Sorteio
help-draw = Sorteia uma bola que ainda não saiu e a marca. Uma bola sorteada que foi retirada volta a sair primeiro.
help-mark = Marca bolas cantadas fora daqui. Uma repetida gera um aviso e não conta como cantada.
help-unmark = Retira uma bola errada. As outras mantêm a ordem.
help-correct = Põe a bola certa no lugar de uma errada.
help-calls = Lista as bolas cantadas, em ordem.
help-nearest = Diz quem está perto e quais bolas encerrariam a rodada.
help-new-game = Encerra esta rodada e limpa as marcações. Os jogadores e as cartelas ficam. As regras também, a menos que você informe outras, como em plan.

topic-claims = Batidas
help-check = Confere uma cartela para cada prêmio que está valendo: win (ganhou), late (tarde demais), no-win (não ganhou) ou not-in-play (fora do jogo). Não altera nada.
help-check-paper = Confere os números ditados de uma cartela de loja.
help-accept = Dá às cartelas vencedoras o prêmio da etapa, ou parte dele. Dos prêmios que valem ao mesmo tempo, cada uma leva os indicados ou, sem indicação, todos os que ganha e que ainda estavam valendo na última bola.
help-accept-paper = Faz o mesmo para cartelas de loja.
help-withdraw = Anula uma batida aceita, para todos os prêmios em jogo, salvo indicação em contrário.
help-withdraw-paper = Faz o mesmo para cartelas de loja.
help-daub = Em uma rodada sem locutor, informa quais casas estão marcadas em uma cartela, como uma de papel.
help-turn-down = Em uma rodada sem locutor, recusa a batida de uma cartela.
help-winners = Lista quem ficou com cada prêmio desta rodada e todas as cartelas que o computador detectou.

topic-this-games-rules = Regras desta rodada
help-pattern = Define o que ganha, etapa por etapa. Com and, os prêmios valem ao mesmo tempo. Uma figura repetida vale para uma cartela que ainda não ganhou com ela. Os prêmios ficam com suas figuras, e as etapas mantêm os vencedores até a primeira que mudar.
help-patterns = Lista as figuras, ou desenha as que correspondem à busca.
help-define-pattern = Adiciona uma figura sua. Com apart, as duas posições não têm casa em comum. Com 90 bolas, a grade pode ser a dos números da cartela, cinco por linha, ou pode valer certa quantidade de números quaisquer.
help-remove-pattern = Remove uma figura sua.
help-play-to = Joga a última figura da rodada até ela ter esse número de vencedores, com os prêmios, se houver, em ordem de colocação.
help-next-stage = Segue para a próxima figura, que é conferida na hora com as mesmas bolas.
help-previous-stage = Volta uma etapa, por exemplo depois de uma bola errada.
help-prize = Define o prêmio desta etapa ou de outra.
help-jackpot = Define um acumulado na última etapa ou em outra. Depois de N bolas, o prêmio da própria etapa é o de consolação. Em plan, um acumulado com step aumenta nesse valor, e no número de bolas dado em plus, depois de cada evento em que o limite é atingido e ele não sai; carried diz quantas vezes já aumentou, e from, onde o limite começou, caso tenha parado de crescer na última bola.
help-wild = Faz a primeira bola liberar todos os números do mesmo tipo.
help-only = Limita esta rodada a algumas das cartelas em jogo.
help-rules = Mostra as regras desta rodada e as da casa. Se você informar regras como em plan, substitui todas as desta rodada.

topic-decks = Coleções
help-define-deck = Cria uma coleção a partir de uma lista de itens, ou corrige a que tem este nome. As cartelas são 5x5, salvo indicação em contrário. Com wordless, mostram as imagens sem o texto, e com songs a sala precisa adivinhar o que você toca. O uso de uma coluna é text, clue, second-line, picture, sound, start, length ou unused.
help-use-deck = Usa uma coleção nesta rodada, enquanto nada foi cantado. Os jogadores ficam. Cada coleção tem suas cartelas e sua numeração.
help-decks = Lista as coleções, ou os itens de uma.
help-export-deck = Grava uma coleção sua, com imagens e sons, em um só arquivo, que o comando define deck consegue ler.

help-remove-deck = Remove uma coleção sua que ainda não foi usada em jogo.

topic-house-rules = Regras da casa
help-set-declare = Como saber quem ganhou: com auto, o computador avisa, e com claim, os jogadores gritam Bingo. O padrão é auto, até haver cartelas em papel ou no celular.
help-set-last-number = Se é preciso bater com a última bola. Vem desligado.
help-set-skip-columns = Se draw pula as colunas que a etapa não usa. Vem desligado.
help-set-split = Divide um prêmio empatado por cartela ou por jogador. O padrão é por cartela.
help-set-one-prize = Limita cada jogador a um prêmio por rodada. Vem desligado.
help-set-fresh-row = Impede que uma linha que já ganhou leve o próximo prêmio. Vem desligado.
help-set-currency = O símbolo mostrado com os valores em dinheiro.
help-set-coin = A menor moeda, usada para arredondar para baixo os prêmios divididos. O padrão é 0.01.
help-set-title = Dá nome ao salão, para o telão e o relatório.
help-set-language = Define o idioma do que a sala vê e ouve.
help-set-address = Onde os celulares encontram a página, para links e códigos QR.

topic-the-evening = O evento
help-plan = Adiciona uma rodada ao programa, ou substitui a que tem este nome. Com now, a rodada também muda se já foi iniciada e nada foi cantado. Um salão sem moeda adota o símbolo de um valor. Com no-caller, os jogadores marcam as próprias cartelas.
help-remove-game = Tira uma rodada do programa.
help-rename-game = Muda o nome de uma rodada planejada.
help-move-game = Move uma rodada para outra posição no programa.
help-programme = Lista as rodadas planejadas.
help-next-game = Encerra esta rodada e começa a próxima do programa. Antes da primeira bola, ela já está na mesa.
help-play = Encerra esta rodada e começa uma planejada.
help-report = Lista as rodadas, os vencedores e os pagamentos deste evento ou de todos.
help-review = Mostra a rodada N do salão, contando todos os eventos: as bolas em ordem, as cartelas em jogo e os vencedores.
help-new-evening = Encerra esta rodada e recomeça o programa e o relatório, a partir da rodada 1. Os jogadores e as cartelas ficam.

topic-paper-phones-and-spreadsheets = Papel, celulares e planilhas
help-print = Cria um PDF de cartelas. Só com play elas entram em jogo. Com browser, a própria página imprime. As palavras de playful em diante mudam o visual das cartelas, e não o conteúdo.
help-print-fresh = Imprime N cartelas com numeração que este salão ainda não usou.
help-print-sheet = Imprime a folha do locutor.
help-print-programme = Imprime as figuras do programa.
help-link-user = Dá o link que abre as cartelas de um jogador no celular.
help-link-card = Dá o link que abre estas cartelas.
help-link-anyone = Dá um link para esta rodada que entrega uma cartela a cada visitante, sem sala ao vivo. O salão não conhece essas cartelas.
help-import = Lê uma lista de jogadores, ou de cartelas informadas pelos números, tudo ou nada. Com again, traz só o que é novo. Com books, vende a cada comprador os blocos que a lista indica. Com stock, as cartelas são suas e só valem quando vendidas. Se você tem estoque, uma lista de pedidos é vendida a partir dele. Com paper, as cartelas estão nas mãos dos jogadores, então eles gritam Bingo. As outras palavras dizem como ler o arquivo, e guess esquece as informadas antes.
help-export-cards = Grava os jogadores e as cartelas em um CSV que import consegue ler.
help-export-links = Grava o link de cada jogador em CSV.
help-export-report = Grava o relatório deste evento em CSV.
help-export-reports = Faz o mesmo para todos os eventos.
help-export-programme = Grava o programa como script para carregar na próxima vez, com o preço do bloco e cada acumulado como estará então.

topic-keeping-a-hall = Guardar um salão
help-undo = Desfaz a última alteração. Um comando é um passo, e um load também.
help-redo = Refaz o que foi desfeito.
help-history = Lista as últimas 50 alterações, ou as últimas N, com correções e horários.
help-save = Grava o salão inteiro, com o histórico, mas sem o link da sala ao vivo.
help-restore = Abre um salão salvo. O que estava aberto fica guardado.
help-salvage = Abre a parte intacta de um salão salvo que está danificado.
help-new-hall = Abre um salão vazio, de 75 bolas, salvo indicação em contrário. Depois do jogo podem vir regras, como em plan. O salão anterior fica guardado.
help-halls = Lista os salões guardados.
help-reopen = Abre um salão guardado. O que estava aberto fica guardado.
help-rename-hall = Dá um título a um salão guardado.
help-export-hall = Grava um salão guardado como arquivo, mesmo um que não abre.
help-delete-hall = Exclui de vez um salão guardado.

topic-one-card = Uma cartela
help-random = Cria uma cartela avulsa de 75 bolas, que fica fora do salão.
help-open = Lê uma cartela avulsa e diz se ela fez bingo.
help-update = Marca a cartela avulsa, conta as bolas que não marcaram nada e diz em qual bola ela ganhou.
help-update-undo = Desfaz a última alteração da cartela avulsa.

topic-odds = Chances
help-sim = Simula rodadas com cartelas novas, para a figura desta etapa, salvo indicação em contrário.
help-odds = Dá as chances para uma sala. As opções acrescentam a duração da rodada, a chance de um jogador, um limite para o acumulado e em que bolas saem os prêmios seguintes.
help-chances = Dá a chance de cada jogador ganhar esta etapa, daqui em diante.

topic-in-the-page = Na página
help-auto = Sorteia uma bola a cada tantos segundos.
help-pause = Pausa o sorteio automático.
help-audience = Abre o telão.
help-show-card = Mostra no telão uma cartela conferida, até a próxima bola.
help-show-winners = Mostra no telão os vencedores desta etapa, até a próxima bola.
help-show-leaders = Mostra quantas vezes cada um ganhou neste evento.
help-show-answer = Mostra no telão a qual item uma dica ou um som se refere.
help-show-board = Volta a mostrar o painel no telão.
help-voice = Fala cada bola, ou para de falar.
help-theme = Muda as cores.

topic-books-and-takings = Blocos e caixa
help-print-books = Imprime N blocos, seguindo a numeração do último, cada um com uma folha de 1 a 6 cartelas por rodada planejada. Não põe nenhum em jogo. Com by-game, as páginas de cada rodada saem juntas, para papel colorido.
help-reprint-books = Reimprime blocos, com as mesmas cartelas.
help-set-price = Define o preço de um bloco, de uma folha extra, de uma cartela ou de N cartelas juntas, para as vendas daqui em diante. As cartelas são cobradas pela combinação mais barata. O valor 0 remove um preço.
help-reprice = Corrige o valor cobrado por cada bloco, folha extra ou cartela que se vendeu: para esse preço, salvo indicação em contrário. Sem números, vale para todos, se saíram pelo mesmo preço; senão, para os vendidos antes de haver um preço.
help-sell-books = Vende blocos, todos ou nenhum, e cada folha vale na sua rodada. Um nome novo vira um jogador.
help-unsell-books = Recebe blocos de volta e tira o valor deles do caixa.
help-sell-sheets = Vende, como extra, a folha de uma rodada de cada um destes blocos que sobraram.
help-unsell-sheets = Recebe folhas extras de volta.
help-books = Diz quais blocos foram vendidos e em que não correspondem mais ao programa.
help-check-book = Confere a folha desta rodada de um bloco, pela melhor cartela.
help-check-code = Confere a cartela cujo código QR contém este texto, ou a folha em que ela está.
help-planner = Dá a duração do evento e quantos blocos é preciso vender para cobrir os prêmios.
help-takings = Dá as vendas, os prêmios, as despesas, as doações e o lucro de cada rodada e do evento.
help-takings-add = Lança outros valores, como bilhetes de rifa ou o aluguel do local.
help-takings-remove = Remove um desses lançamentos.
help-print-takings = Imprime a página do tesoureiro.
help-export-takings = Grava essa página em CSV.

topic-cards-that-you-own = Suas próprias cartelas
help-add-stock = Põe cartelas no estoque: as que correspondem à numeração informada, ou uma só, pelos números dela, linha por linha.
help-remove-stock = Tira cartelas do estoque, como as que se perderam.
help-sell-cards = Vende cartelas que você tem ou imprimiu, ou folhas inteiras delas, todas ou nenhuma. Elas valem até o fim do evento. Com all, vende todas, menos as que você indicar.
help-unsell-cards = Recebe cartelas de volta e tira o valor delas do caixa.
help-stock = Diz quais cartelas foram vendidas.
topic-the-raffle-and-the-cause = A rifa e a causa
help-raffle-tickets = Sorteia um bilhete que ainda não saiu neste evento, valendo o prêmio indicado, se houver. Pode vir uma cor antes de cada grupo de números.
help-raffle-books = Sorteia um dos blocos vendidos.
help-raffle-cards = Sorteia uma das cartelas vendidas do estoque.
help-raffle-again = Sorteia outro para o mesmo prêmio, quando ninguém se apresenta.
help-raffle-tie = Sorteia entre os vencedores de um objeto que não dá para dividir.
help-set-logo = Põe a imagem da causa no telão e nos blocos. O nome dela é o título.
help-set-picture = Dá uma foto aos prêmios com este nome, e o telão a mostra enquanto eles estão valendo.
help-set-colour = Dá ao telão e aos blocos a cor da causa, como green ou #c2185b.
help-set-date = Define a data do próximo evento, que sai nos blocos e no programa.
help-set-house-rules = Põe uma linha no rodapé do telão.
help-add-sponsor = Adiciona uma imagem às que aparecem nas boas-vindas e no intervalo.
help-remove-sponsor = Remove uma delas.
help-show-welcome = Mostra as boas-vindas no telão, até a próxima bola.
help-show-break = Mostra um intervalo de N minutos, com contagem regressiva. Com raised, mostra o lucro até agora.
help-show-raffle = Mostra o último bilhete sorteado.

topic-the-live-room = A sala ao vivo
help-live-on = Na página: abre a sala e dá o link e o código. Sem um servidor, usa o escolhido antes ou o do próprio site. Com public, usa os servidores gratuitos de terceiros, para um jogo pequeno.
help-live-new-link = Na página: dá à sala um novo link e um novo código, e os antigos param de funcionar. Os celulares que já têm lugar mudam sozinhos, salvo indicação em contrário.
help-export-room = Salva o salão com o segredo da sala, para continuar com o mesmo link em outro aparelho. Quem tiver o arquivo pode comandar a sala.
help-live-off = Fecha a sala. Os jogadores ficam com as cartelas, e o mesmo link funciona quando ela reabrir.
help-live = Dá o link e o código da sala, e diz quem está esperando.
help-live-cards = Define quantas cartelas a sala dá a cada jogador. Com 0, é você quem distribui ou vende.
help-live-approval = Deixa cada novo jogador esperando até você liberar.
help-live-admit = Libera um jogador que está esperando.
help-live-refuse = Barra um jogador que está esperando.
help-live-door = Permite ou não a entrada de novos jogadores. O link pessoal funciona nos dois casos.
help-live-daubs = Deixa os celulares marcarem sozinhos. Os jogadores ainda precisam apertar Bingo!

topic-the-crew = A equipe
help-live-helper = Na página: dá um link para mais um aparelho nessa função. Abre a sala, se estiver fechada.
help-live-helpers = Lista os ajudantes.
help-live-dismiss = Remove um ajudante, como door 2.
help-live-checkers-accept = Deixa o conferente aceitar batidas, ou reserva isso à mesa.
help-live-take-over = Em um reserva: continua a partir da cópia dele. O aparelho que comandava o jogo para.
help-live-catch-up = Se a sala estava mais adiantada que este salão: adiciona as bolas e as vitórias que faltam ou, com none, continua sem elas.

topic-scripts-and-help = Scripts e ajuda
help-load = Executa as linhas de um arquivo como se fossem digitadas. Uma linha com erro é apontada, e as outras são executadas.
help-help = Lista os comandos, ou explica um.
help-exit = Encerra o programa. O comando quit também.

these-cards-none = nenhuma cartela
these-cards = { $count ->
        [one] cartela { $ids }
       *[other] { $count } cartelas ({ $ids })
    }
event-added-user = Adicionou { $name }
event-dealt = Deu { $cards } a { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    }
event-added-with-cards = Adicionou { $names }, com { $cards }
event-added-users = Adicionou { $names }
event-removed-user = Removeu { $name }
event-renamed = Renomeou { $old } para { $new }
event-gave = Deu { $cards } a { $name }
event-put-in-play = Pôs { $cards } em jogo
event-now-held = Mudou o dono de { $cards } (agora { $held })
event-took-out-of-play = Tirou { $cards } do jogo
event-imported = Importou { $users ->
        [0] { $users } jogadores novos
        [one] { $users } jogador novo
       *[other] { $users } jogadores novos
    } e { $cards ->
        [0] { $cards } cartelas
        [one] { $cards } cartela
       *[other] { $cards } cartelas
    }
event-marked = Marcou { $balls }
event-drew = Sorteou { $ball }
event-took-back-ball = Retirou { $ball }
event-corrected = Corrigiu { $wrong } para { $right }
event-playing-for = Valendo { $rules }
event-moved-to-stage = Passou para a etapa { $stage }
event-accepted = Aceitou { $claims }
event-accepted-paper = Aceitou a cartela de papel de { $name }
cards-for-stages = { $cards } { $count ->
        [one] na etapa
       *[other] nas etapas
    } { $stages }
event-withdrew-card-for-stage = Anulou a batida de { $card } na etapa { $stage }
event-withdrew-paper-for-stage = Anulou a batida de { $name } na etapa { $stage }
event-defined-deck = Salvou a coleção { $name }, com { $items ->
        [one] { $items } item
       *[other] { $items } itens
    }
event-removed-deck = Removeu a coleção { $name }
event-withdrew-card = Anulou a batida de { $card }
event-withdrew-paper = Anulou a batida de { $name }
event-started-evening = Começou um novo evento, na rodada 1
event-put-on-desk = Pôs { $name } na mesa
event-cleared-desk = Limpou a mesa
event-started-named-game = Começou a rodada { $number }, { $name }
event-started-game = Começou a rodada { $number }
event-added-pattern = Adicionou a figura { $name }
event-removed-pattern = Removeu a figura { $name }
event-planned = Planejou { $name }: { $rules }
event-sold-to-for = Vendeu { $books } a { $to } por { $sum }
event-sold-to = Vendeu { $books } a { $to }
event-sold-for = Vendeu { $books } por { $sum }
event-sold = Vendeu { $books }
event-stocked = Pôs { $cards } no estoque
event-unstocked = Tirou { $cards } do estoque
event-took-back-books = Recebeu de volta { $books }
books-to-price = { $books } para { $price }
event-changed-prices = Alterou o preço de { $changes }
event-recalled = Tirou do jogo as cartelas que uma lista tinha dado a { $names }
event-repriced-sheets = Alterou o preço de todas as folhas extras vendidas
event-repriced-books = Alterou o preço de todos os blocos vendidos
event-entered = Lançou { $sum }. { $line }
event-struck-line = Tirou a linha { $line } do caixa
event-drew-ticket-for = { $draw ->
        [tie] No desempate
        [again] No novo sorteio da rifa
       *[raffle] Na rifa
    } de { $prize }, saiu { $ticket }
event-drew-ticket = { $draw ->
        [tie] No desempate
        [again] No novo sorteio da rifa
       *[raffle] Na rifa
    }, saiu { $ticket }
event-unplanned = Tirou { $name } do programa
event-moved-plan = Moveu { $name } para a posição { $place }
setting-title = O título é { $title }
setting-date = A data do evento é { $day }
setting-no-date = O evento não tem data
setting-no-title = Não há título definido
setting-currency = A moeda é { $sign }
setting-no-currency = Não há moeda definida
setting-address = O endereço para celulares é { $address }
setting-no-address = Não há endereço definido para celulares
setting-language = O idioma da sala é { $code }
setting-book-price = Um bloco custa { $price }
setting-card-price = { $count ->
        [1] Uma cartela custa { $price }
       *[other] { $count } cartelas juntas custam { $price }
    }
setting-no-card-price = { $count ->
        [1] A cartela não tem preço
       *[other] { $count } cartelas juntas não têm preço próprio
    }
setting-picture = { $prize } tem foto
setting-no-picture = { $prize } não tem foto
setting-sheet-price = Uma folha extra custa { $price }
setting-logo = O logotipo está definido
setting-no-logo = Não há logotipo definido
setting-colour = A cor é { $colour }
setting-no-colour = Não há cor definida
setting-house-rules = A linha de regras da casa é { $line }
setting-no-house-rules = Não há linha de regras da casa
setting-sponsors = O telão agradece a { $count ->
        [0] { $count } patrocinadores
        [one] { $count } patrocinador
       *[other] { $count } patrocinadores
    }
setting-coin = Os prêmios divididos são arredondados para baixo, em múltiplos de { $coin }
setting-declare-auto = O computador avisa quem ganhou
setting-declare-claim = Os jogadores gritam Bingo para ganhar
setting-last-ball = É preciso bater com a última bola
setting-any-ball = Não é preciso bater com a última bola
setting-skip-columns = O sorteio pula as colunas que a etapa não usa
setting-every-column = O sorteio usa todas as colunas
setting-split-by-card = No empate, a divisão é por cartela
setting-split-by-player = No empate, a divisão é por jogador
setting-one-prize = Cada jogador ganha no máximo um prêmio por rodada
setting-any-prizes = Um jogador pode ganhar vários prêmios em uma rodada
setting-fresh-row = A linha que já ganhou não vale para o próximo prêmio
setting-any-row = A linha que já ganhou pode ganhar de novo
rules-with-no-caller = { $marking ->
        [names] { $rules }; sem locutor, com um nome em cada casa
        [names-once] { $rules }; sem locutor, com um nome diferente em cada casa
       *[ticks] { $rules }; sem locutor
    }
event-daubed = A cartela { $id } tem { $count ->
        [0] { $count } casas marcadas
        [one] { $count } casa marcada
       *[other] { $count } casas marcadas
    }
event-turned-down = Recusou a batida da cartela { $id }
stage-with-growing-jackpot = { $calls ->
        [0] { $pattern } ({ $prizes }; aumenta em { $step })
        [one] { $pattern } ({ $prizes }; aumenta em { $step } e { $calls } bola)
       *[other] { $pattern } ({ $prizes }; aumenta em { $step } e { $calls } bolas)
    }
rules-with-deck = { $rules }, com { $deck }
auto-call-on-every = O sorteio automático está ligado, a cada { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.
auto-call-on = O sorteio automático está ligado.
auto-call-paused = O sorteio automático está pausado.
opening-audience-screen = Abrindo o telão.
voice-is-on = A voz está ligada.
voice-is-off = A voz está desligada.
theme-is = O tema é { $theme }.
event-room-opened = Abriu a sala ao vivo
event-room-moved = Deu um novo link à sala ao vivo
event-phones-unseated = Desconectou todos os celulares da sala
event-asked-to-be-admitted = Pedido de entrada: { $names }
event-turned-away = Barrou { $count ->
        [one] { $count } celular
       *[other] { $count } celulares
    }
event-helper-invited = Criou um link para { $role ->
        [door] uma bilheteria
        [checker] um conferente
        [caller] um controle do locutor
       *[spare] um reserva
    }
event-played-elsewhere = Pulou o que outro aparelho já tinha jogado: { $names }
event-helper-came = { $helper } entrou na equipe
event-helper-removed = Removeu { $helper }
event-checkers-accept = O conferente pode aceitar batidas
event-desk-accepts = Só a mesa aceita batidas
event-taken-over = { $helper } assumiu
event-outranked = Parou, porque outro aparelho tinha assumido
event-settled = Descobriu que a sala estava mais adiantada
event-room-closed = Fechou a sala ao vivo
event-joined-by-phone = Entrada pelo celular: { $names }
event-room-dealt = A sala ao vivo deu cartelas a { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }

event-true-shout = Chegou pelo celular um aviso de bingo válido para { $cards }
lobby-door-closed = A entrada está fechada
lobby-admits = Novos jogadores esperam a liberação
lobby-open = Qualquer pessoa com o link pode entrar
lobby-deals-and-daubs = { $entry }. A sala dá { $cards ->
        [0] { $cards } cartelas
        [one] { $cards } cartela
       *[other] { $cards } cartelas
    } a cada jogador, e os celulares podem marcar sozinhos
lobby-deals = { $entry }. A sala dá { $cards ->
        [0] { $cards } cartelas
        [one] { $cards } cartela
       *[other] { $cards } cartelas
    } a cada jogador

house-was-at-stage = { $verdict } Ela ganhou na etapa { $stage }.
printed-for-undone-list = A cartela { $id } foi impressa para outra lista de { $deck }, que depois foi desfeita.
printed-for-other-deck = A cartela { $id } foi impressa para { $deck }, e esta rodada usa { $played }.
printed-for-removed-deck = A cartela { $id } foi impressa para { $deck }, que não está mais neste salão.
came-into-play-after = Entrou em jogo depois da { $call }ª bola.
printed-but-not-sold = Foi impressa neste salão, mas não foi posta em jogo como vendida.
claim-before-any-call = Nada foi cantado nesta rodada. Para uma batida da rodada anterior, volte a ela com Desfazer.
claim-counts-though-earlier = Isso foi há { $calls ->
        [one] { $calls } bola
       *[other] { $calls } bolas
    }. Ainda vale, porque suas regras permitem bater atrasado.
other-has-not-claimed = { $other } completou na { $call }ª bola e não gritou Bingo.
accepting-pays = { $winners ->
        [one] Se você aceitar, ela leva o { $kind ->
                [jackpot] acumulado
               *[prize] prêmio
            }: { $gets }.
       *[other] Se você aceitar, ela leva parte do { $kind ->
                [jackpot] acumulado
               *[prize] prêmio
            }: { $gets }.
    }
complete-within-limit = Completou dentro do limite de { $calls ->
        [one] { $calls } bola
       *[other] { $calls } bolas
    }.
paper-numbers-accepted-before = Estes números já foram aceitos para { $pattern }, em nome de { $name }.
paper-displaces = Ela completou primeiro, então aceitá-la tira o prêmio inteiro de quem está com ele agora.
can-claim-earlier-stage = Fez { $pattern } na { $call }ª bola. Nenhuma bola saiu desde o fim daquela etapa, então ainda pode bater nela.
prize-won-before = O prêmio saiu antes disso, na { $call }ª bola, para { $winner }.
paper-beaten = Todos saíram até a { $call }ª bola, mas o prêmio já tinha sido ganho.
paper-wins = Todos saíram, até a { $call }ª bola. Confira se formam a figura: { $pattern }.
paper-late = Tarde demais. Todos saíram até a { $call }ª bola, e é preciso bater com a última bola.
paper-does-not-fit = Ainda não ganhou. Estes saíram, mas não formam a figura: { $pattern }. Peça que ditem só as casas da batida.
paper-not-called = Não ganhou. Não saiu: { $balls }
paper-cannot-stand = Só dá para saber se uma cartela é a última de pé quando ela está em jogo aqui.
player-has-had-a-prize = { $name } já ganhou um prêmio nesta rodada, e a regra da casa é um por pessoa.
card-lacks-ball = A cartela { $id } não tem { $ball }.
claim-is-accepted-already =
    A batida da cartela { $id } já foi aceita. Anule-a primeiro.
    { -tip }Digite `withdraw { $id }`.
cards-are-marked = { $count ->
        [0] Ninguém marcou nenhuma cartela ainda.
        [one] { $count } cartela tem marcações.
       *[other] { $count } cartelas têm marcações.
    }
cards-still-standing = { $count ->
        [0] Nenhuma cartela continua de pé.
        [one] { $count } cartela continua de pé.
       *[other] { $count } cartelas continuam de pé.
    }
bingo-for-last-standing = BINGO! A cartela { $card }, { $held }, é a última de pé, na { $call }ª bola.

how-to-pay-earlier-stage = { -tip }Para pagar por aquela etapa, digite `previous stage` e depois `accept { $id }`.
prize-line-won = { $call ->
        [0] Ganhou este.
       *[other] Ganhou este na { $call }ª bola.
    }
prize-line-wins = { $call ->
        [0] Ganha.
       *[other] Ganha, na { $call }ª bola.
    }
prize-line-given = { $call ->
        [0] O prêmio já foi dado, embora ela tenha completado a tempo.
       *[other] O prêmio já foi dado, embora ela tenha completado a tempo, na { $call }ª bola.
    }
prize-line-gone = O prêmio já saiu.
prize-line-for-another = Este é para outra cartela.
how-to-pay = { -tip }Para pagar, digite `accept { $id }`.
how-to-share-even-so = { -tip }Para dar uma parte a ela mesmo assim, digite `accept { $id }`.
how-to-share = { -tip }Para dar uma parte a ela, digite `accept { $id }`.
how-to-pay-for = { -tip }Para pagar por { $patterns }, digite `accept { $id }`.
how-to-pay-just-one = { -tip }Para um só, digite `accept { $id } stage { $stage }`.
ball-was-call = { $ball } foi a { $call }ª bola.
ball-is-wild = { $ball } é curinga.
ball-has-not-been-called = { $ball } NÃO saiu.
stage-word-for-pattern = `stage { $stage }` para { $pattern }
paper-fits-several =
    Estes servem para vários prêmios. Olhe a cartela para ver qual foi a batida.
    { -tip }Acrescente { $choices }.
card-cannot-be-accepted = A cartela { $id } não pode ser aceita. { $verdict }
card-wins-no-open-prize =
    A cartela { $id } não ganha nenhum prêmio que ainda esteja valendo.
    { -tip }Para um que já foi dado, digite `accept { $id } stage { $stage }`.
win-already-stands = Essa vitória já está registrada. { $standing }
paper-cannot-be-accepted = Esta cartela de papel não pode ser aceita. { $why }
paper-already-accepted = Essa cartela de papel já foi aceita. Nada mais é pago. Para um segundo exemplar, use outro nome.
shown-card = a cartela { $id }
nobody-has-won-stage = Ninguém ganhou esta etapa ainda.
shown-winners-after-answer = os vencedores assim que você mostrar a resposta
shown-winners = os vencedores
nothing-called-yet = Nada foi cantado ainda.
shown-answer = a resposta: { $answer }
audience-sees = O telão mostra { $what }.
another-card-won-first =
    Outra cartela ganhou primeiro. { $standing } Se preferir pagar a quem gritar, mude as configurações para que os jogadores gritem Bingo.
    { -tip }Digite `set declare claim`.

mark-already-called = { $ball } já saiu, então não conta como nova bola.
mark-is-wild = { $ball } é curinga, então não conta como nova bola.
every-ball-called =
    Todas as bolas já saíram.
    { -tip }Começar nova rodada: `new game`
every-useful-ball-called =
    Todas as bolas que servem para esta etapa já saíram.
    { -tip }Começar nova rodada: `new game`
call-is = { $call }ª bola: { $ball }.
jackpot-limit-passed = O limite de { $calls ->
        [one] { $calls } bola
       *[other] { $calls } bolas
    } do acumulado já passou.
advice-next-stage =
    Antes da próxima bola, passe para a próxima etapa, valendo { $pattern }.
    { -tip }Digite `next stage`.
calls-left-standing = Com isso, { $calls ->
        [0] ficam { $calls } bolas cantadas
        [one] fica { $calls } bola cantada
       *[other] ficam { $calls } bolas cantadas
    }.
still-complete = { $cards ->
        [0] Continuam completas: { $cards } cartelas
        [one] Continua completa: { $cards } cartela
       *[other] Continuam completas: { $cards } cartelas
    }.
no-ball-called = Nenhuma bola foi cantada.
calls-and-balls = { $calls ->
        [0] { $calls } bolas
        [one] { $calls } bola
       *[other] { $calls } bolas
    }: { $balls }
nearest-no-cards = Não há cartelas em jogo.
held-card-needs = A cartela { $id } ({ $name }) precisa de { $away }.
card-needs = A cartela { $id } precisa de { $away }.
nearest-counts = De { $cards ->
        [0] { $cards } cartelas
        [one] { $cards } cartela
       *[other] { $cards } cartelas
    }: { $complete ->
        [0] { $complete } completas
        [one] { $complete } completa
       *[other] { $complete } completas
    }, { $one } faltando uma casa, { $two } faltando duas, { $three } faltando três.
any-of-these-would-win = Qualquer uma destas daria bingo: { $balls }

more-winners-unlisted =
    …e mais { $count }.
    { -tip }`winners` mostra todos.
id-with-printed = { $card } (impressa como { $printed })
id-of-book = { $card } do bloco { $book }
bingo-for-name = BINGO! { $name }, cartela { $card }, fez { $what } na { $call }ª bola: { $balls }
bingo-for-card = BINGO! A cartela { $card } fez { $what } na { $call }ª bola: { $balls }
still-open = Ainda valendo: { $patterns }.
nobody-has-won = Ninguém ganhou ainda.
more-prizes-moved = …e mais { $count ->
        [one] { $count } prêmio mudou
       *[other] { $count } prêmios mudaram
    } de mãos.
prize-no-longer-stands = { $prize } não vale mais para { $winners }.
prize-goes-by-draw = { $prize } vai para { $winner }, por sorteio entre { $winners }.
prize-is-shared = { $prize } é dividido entre { $winners }.
prize-goes-to = { $prize } vai para { $winner }.
jackpot-was-out-of-reach = O limite do acumulado já tinha passado antes de a etapa começar, ou antes de a cartela entrar em jogo.
sum-left-over = Sobra: { $sum }.
count-of-other-winners = mais { $count }
kind-of-prize = { $kind ->
        [jackpot] acumulado
        [win] bingo
       *[prize] prêmio
    }
the-prize-of-pattern = O { $kind } de { $pattern }
the-prize-of-game = O { $kind } da etapa { $stage } da rodada { $game }
the-prize-of-stage = O { $kind } da etapa { $stage }
the-only-prize = O { $kind }
the-prize-with-worth = { $which }, { $prize },

no-games-planned =
    Não há rodadas planejadas.
    { -tip }Para planejar uma, digite uma linha como `plan Opener pattern line prize 10`.
rules-and-next-time = { $rules }. Na próxima vez: { $jackpots }
pot-and-limit = { $prize } em até { $calls ->
        [one] { $calls } bola
       *[other] { $calls } bolas
    }
jackpot-stays-by-record = O acumulado de { $name } continua em { $kept }, conforme o registro deste salão. No arquivo consta { $filed }.
jackpot-stood-at = O acumulado de { $name } estava em { $jackpots }.
game-keeps-its-rules =
    A rodada em andamento mantém suas regras. Para jogar com as novas, recomece a rodada.
    { -tip }Recomeçar esta rodada: `play { $name }`
plan-playing = { $name } (em andamento)
plan-played = { $name } (jogada)

how-to-keep-win = Para manter essa vitória e continuar, digite `undo`, depois `pattern { $played } then { $next }`, depois `next stage`.
how-to-keep-jackpot = Para manter o acumulado e seu aumento no próximo evento, ponha-o no programa com plan.
already-playing-for = Já está valendo { $rules }.
setting-as-before = { $setting }, como antes.
lateness-is-moot =
    O computador avisa na hora quem ganhou, então ninguém perde por atraso. Esta regra só importa quando os jogadores gritam Bingo.
    { -tip }Para esperar pelos gritos, digite `set declare claim`.
game-and-stage = { $open ->
        [one] { $deck }, rodada { $game }, etapa { $last } de { $stages }.
       *[other] { $deck }, rodada { $game }, etapas { $first } a { $last } de { $stages }.
    }
playing-for-rules = Valendo { $rules }.
how-to-draw-patterns = `patterns WORD` desenha as que correspondem à palavra.
pattern-already-here = A figura { $name } já está aqui.
count-of-pattern-ways = { $count ->
        [one] { $count } forma
       *[other] { $count } formas
    }

jackpot-won-already =
    Um acumulado que já saiu não volta a valer neste evento.
    { -tip }`jackpot` define outro.
game-is-ready = A rodada { $number } está pronta: nenhuma bola foi cantada.
planned-game-is-ready =
    Tudo pronto para { $name }: nenhuma bola foi cantada.
    { -tip }`play GAME` começa outra.
every-planned-game-played =
    Todas as rodadas planejadas já foram jogadas. Você pode jogar uma rodada extra ou começar um novo evento.
    { -tip }Jogar uma rodada extra: `new game`
    { -tip }`new evening` recomeça o programa.
on-the-desk-in-place-of = { $name } está na mesa e já pode começar, no lugar de { $rules }.
on-the-desk = { $name } está na mesa e já pode começar.
last-game-ended-unpaid =
    A última rodada terminou com uma cartela completa e nenhuma batida aceita.
    { -tip }Voltar àquela rodada: `undo`
share-comes-to-nothing = Um prêmio que é parte das vendas dá zero aqui, porque só uma rodada planejada tem vendas próprias.
ended-last-evenings-game = Isso encerrou a rodada { $number } do último evento.
plan-is-now-for = { $name } agora vale { $rules }.
books-can-no-longer-win =
    Os blocos { $books } não podem mais ganhar. O dinheiro deles está no caixa do evento { $evening }.
    { -tip }Para ver, digite `takings evening { $evening }`.
books-kept-with-sales = Os blocos { $books } são deste evento, com suas vendas.
books-kept = Os blocos { $books } são deste evento.
no-such-game-to-review = Essa rodada não existe: este salão teve { $count ->
        [0] { $count } rodadas
        [one] { $count } rodada
       *[other] { $count } rodadas
    }.
reviewed-game-had-no-calls = Nada foi cantado nesta rodada.
reviewed-cards-in-play = Em jogo: { $cards }.

prizes-other-than-money = { $count ->
        [one] { $count } prêmio que não é
       *[other] { $count } prêmios que não são
    } em dinheiro
money-plus-things = { $money }, mais { $things }
report-is-empty = Nenhuma rodada foi jogada neste evento.
report-paid-and-left = Total pago: { $paid }. Sobra dos empates: { $left }.
report-paid = Total pago: { $paid }.
report-column-game = Rodada
report-column-name = Nome
report-column-calls = Bolas
report-column-stage = Etapa
report-column-pattern = Figura
report-column-prize = Prêmio
report-column-winner = Vencedor
report-column-card = Cartela
report-column-on-call = Após quantas bolas
report-column-paid = Pago
report-left-over = Sobra
report-column-balls = Bolas em ordem
report-column-currency = Moeda
report-column-evening = Evento
report-column-book = Bloco
report-column-donor = Doador
report-column-value = Valor
report-column-deck = Coleção
report-by-hand = Digitadas à mão
report-taken-back = Sorteadas e retiradas
report-game-of-evening = Rodada { $place } do evento { $evening } (nº { $number } neste salão)
report-being-played = { $game } (em andamento)
report-count-of-calls = { $count ->
        [0] { $count } bolas
        [one] { $count } bola
       *[other] { $count } bolas
    }
report-winner-on-call = { $winner } na { $call }ª bola
report-no-winner = Sem vencedor.
report-pattern-jackpot = { $pattern } (acumulado)

sponsor-already-here = A imagem desse patrocinador já está aqui.
no-such-sponsor = Esse patrocinador não existe: este salão tem { $count ->
        [0] { $count } imagens
        [one] { $count } imagem
       *[other] { $count } imagens
    }.
shown-break = um intervalo de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }

break-even-needs-price = Com o preço do bloco, aqui também aparece quantos é preciso vender.
break-even-never = Os prêmios em porcentagem levam todas as vendas, então nenhuma quantidade de blocos dá lucro.
break-even = A { $price } cada, é preciso vender { $books ->
        [0] { $books } blocos
        [one] { $books } bloco
       *[other] { $books } blocos
    } para cobrir { $sum } em prêmios.
break-even-with-jackpots = Se os acumulados saírem, é preciso vender { $books }, para cobrir { $sum }.
break-even-with-costs = Com as despesas até agora, é preciso vender { $books }, para cobrir { $sum }.

raffle-line-for = Rifa, valendo { $prize }
raffle-line-plain = Rifa
raffle-line = { $fate ->
        [unclaimed] { $raffle }: { $ticket }, mas ninguém se apresentou.
        [undone] { $raffle }: { $ticket }, mas o sorteio foi desfeito.
       *[claimed] { $raffle }: { $ticket }.
    }
no-raffle-drawn = Nenhuma rifa foi sorteada neste evento.
no-tie-to-settle = Esta rodada não tem mais empate para resolver. O sorteio é só para prêmio que não é dinheiro, pois dinheiro se divide.
no-book-left-to-draw = Não resta nenhum bloco vendido para sortear.
no-card-left-to-draw = Não resta nenhuma cartela vendida para sortear.
every-ticket-drawn = Todos estes bilhetes já foram sorteados.
drum-had-and-holder = A urna tinha { $count ->
        [one] { $count } bilhete
       *[other] { $count } bilhetes
    }. O sorteado é de { $name }.
drum-had = A urna tinha { $count ->
        [one] { $count } bilhete
       *[other] { $count } bilhetes
    }.
nothing-drawn-yet = Nada foi sorteado ainda.
shown-last-ticket = o último bilhete

takings-column-for = Referente a
takings-column-sales = Vendas
takings-column-donations = Doações
takings-column-prizes = Prêmios
takings-column-costs = Despesas
takings-column-profit = Lucro
ledger-sale = Venda
ledger-cost = Despesa
ledger-donation = Doação
ledger-line-for-game = { $line }, para { $game }
sheets-sold-at = { $count ->
        [0] { $count } folhas extras vendidas
        [one] { $count } folha extra vendida
       *[other] { $count } folhas extras vendidas
    } a { $price }: { $sum }.
books-sold-at = { $count ->
        [0] { $count } blocos vendidos
        [one] { $count } bloco vendido
       *[other] { $count } blocos vendidos
    } a { $price }: { $sum }.
books-left-unsold = Não vendidos: { $count ->
        [0] { $count } blocos
        [one] { $count } bloco
       *[other] { $count } blocos
    }, de uma tiragem de { $printed }.
cash-at-door = { $door } recebeu { $sum }, descontados os reembolsos.
cash-at-desk = A mesa recebeu { $sum }, descontados os reembolsos.
cash-paid-ahead = Os pedidos importados somam { $sum }, pagos antecipadamente.
book-price-is-spread = O preço de um bloco é dividido por igual entre as rodadas dele.
cards-sold-at = { $count ->
        [0] { $count } cartelas vendidas
        [one] { $count } cartela vendida
       *[other] { $count } cartelas vendidas
    } a { $price }: { $sum }.
card-price-is-spread = O preço de um pacote é dividido por igual entre as cartelas dele, e o de uma cartela, entre as rodadas planejadas.
takings-cards = Cartelas
gave-prize-not-money = { $name } deu um prêmio que não é dinheiro: { $thing }.
prizes-in-other-currency = Os prêmios de { $name } eram em { $currency }, e são somados sem conversão.
takings-whole-evening = O evento
no-such-evening = Esse evento não existe: este salão teve { $count ->
        [one] { $count } evento
       *[other] { $count } eventos
    }.
removable-takings-lines = Linhas que `takings remove N` remove: { $lines }.

sheet-from-another-evening = Esta folha é do bloco { $book } de outro evento.
sheet-of-another-deck = Esta folha foi impressa com outra coleção: é a do bloco { $book } para { $game } (cor: { $colour }).
sheet-of-another-game = Esta folha é de outra rodada: é a do bloco { $book } para { $game } (cor: { $colour }).
book-card-out-of-play = Esta cartela do bloco { $book } foi tirada do jogo.
unsold-book-cannot-win = O bloco { $book } não foi vendido, então não pode ganhar.
unsold-sheet-cannot-win = Esta folha do bloco { $book } não foi vendida, então não pode ganhar.
no-book-has-number = Nenhum bloco tem esse número.
no-sheet-for-planned-game =
    O bloco { $book } não tem folha para esta rodada.
    { -tip }`books` explica por quê.
no-sheet-for-unplanned-game = O bloco { $book } não tem folha para esta rodada. Ela não faz parte do programa.
code-is-no-card = Este não é o código de uma cartela de bingo.
code-is-for-several = Este código é de várias cartelas. Digite o número da que bateu.
card-in-no-book = A cartela { $id } não está em nenhum bloco deste salão. Pode ser de outro evento.
card-for-another-game = A cartela { $id } é de outra rodada: esta usa { $deck }.

sheet-of-books = a folha de { $game } de { $books }
books-sold-so-far = { $extras ->
        [0] Vendas: { $sold } de { $books ->
                [0] { $books } blocos
                [one] { $books } bloco
               *[other] { $books } blocos
            }, por { $sum }.
       *[other] Vendas: { $sold } de { $books ->
                [0] { $books } blocos
                [one] { $books } bloco
               *[other] { $books } blocos
            } e { $extras ->
                [one] { $extras } folha extra
               *[other] { $extras } folhas extras
            }, por { $sum }.
    }
no-books-printed = Nenhum bloco foi impresso para este evento.
nothing-else-to-sell = Não há mais nada para vender.
sold-without-price =
    Não há preço definido, então nada entrou no caixa por isto. Defina o preço e depois altere o preço do que você já vendeu.
    { -tip }Digite `set price { $what } SUM` e depois `reprice { $what }s`.

game-played-already = { $game }: essa rodada já foi jogada.
sold-after-game-began = Esta rodada já começou, então o que você acabou de vender só pode ganhá-la com uma figura completada depois da { $call }ª bola.
sold-has-a-prize = { $goods ->
        [card] A cartela { $number }
       *[book] O bloco { $number }
    } ganhou um prêmio nesta rodada. Faça o reembolso quando a rodada terminar, ou anule a batida antes.
refund-sum = Devolva { $sum }.
how-to-print-books = Nenhum bloco foi impresso para este evento. Planeje as rodadas e depois digite: print books 100 to books.pdf
books-not-sold = Não vendidos: { $books }.
goods-run-out = { $goods ->
        [card] As cartelas acabam aqui. Restam para vender: { $count }.
       *[book] Os blocos acabam aqui. Restam para vender: { $count }. Imprima mais antes.
    }
card-is-no-number-of-books = Aqui estão os números de uma cartela, e não uma quantidade de blocos.
no-such-sheet-sold = Essa folha do bloco { $book } não foi vendida.
none-such-sold = { $goods ->
        [card] Nenhuma cartela { $number } foi vendida.
       *[book] Nenhum bloco { $number } foi vendido.
    }
none-sold-at-another-price = Nada foi vendido por preço diferente de { $price }.
books-for-price = { $books } por { $price }
sold-at-several-prices = As vendas tiveram vários preços: { $prices }. Indique os números com preço errado: reprice { $what } NUMBERS

cards-sold-so-far = Vendas: { $sold } de { $cards ->
        [0] { $cards } cartelas
        [one] { $cards } cartela
       *[other] { $cards } cartelas
    }, por { $sum }.
sum-to-ask = { $count ->
        [0] { $count } cartelas
        [one] { $count } cartela
       *[other] { $count } cartelas
    }: { $sum }
bundle-price = { $count } por { $sum }
no-cards-in-stock =
    Você não tem cartelas para vender. Imprima algumas ou importe as suas.
    { -tip }Digite `import FILE stock`.
sheet-not-in-stock = A folha { $number } não está no seu estoque.
count-is-priced-by-sheet = As folhas inteiras são cobradas como pacotes, e as outras cartelas, por unidade.
unsold-card-cannot-win = A cartela { $id } não foi vendida para este evento, então não pode ganhar.
cards-are-back-in-stock = As cartelas vendidas voltaram ao estoque, e só podem ganhar depois de vendidas de novo.
typed-too-few = Aqui há { $found } dos { $count } números de uma cartela.
typed-card-is-in-stock = A cartela { $id } tem exatamente estes números.

books-need-a-programme =
    Um bloco tem uma folha para cada rodada planejada, e não há nenhuma. Planeje as rodadas primeiro.
    { -tip }Para planejar uma, digite uma linha como `plan Opener pattern line prize 10`.
books-after-the-evening =
    Todas as rodadas deste evento já foram jogadas. Comece um novo evento antes de imprimir os blocos dele.
    { -tip }Começar um novo evento: `new evening`

mismatch-unplanned = a folha de { $game } não pode ganhar, pois essa rodada não está no programa.
mismatch-deck = a folha de { $game } não pode ganhar, pois tem cartelas de { $printed } e a rodada está planejada com { $planned }.
mismatch-outdated = a folha de { $game } mostra { $old ->
        [name] o nome antigo
        [rules] figuras ou prêmios antigos
       *[both] o nome antigo e figuras ou prêmios antigos
    }. As cartelas dela continuam valendo.
mismatch-no-sheet = não há folha para { $game }.
mismatch-order = as folhas estão em ordem diferente da do programa.
mismatch-in-books = Nos blocos { $books }, { $fault }
loose-cards-in-play-too = Também há em jogo cartelas que não são de nenhum bloco. Para conferir uma delas na mesa, digite a palavra card antes do número.
no-book-is-sold =
    Nenhum bloco foi vendido, então nenhum pode ganhar esta rodada. Registre os blocos vendidos na bilheteria.
    { -tip }Para vender todos, menos os que sobraram, digite `sell books all except NUMBERS`.

winner-and-others = { $others ->
        [0] { $first }
       *[other] { $first } e mais { $others }
    }
card-not-in-batch = A cartela { $id } não está neste lote, { $batch }.
has-no-preview = Isto não tem prévia.
step-start = Começar { $name }
step-play-on = Continuar: { $patterns }
step-next-game = Próxima rodada…
step-finish = Finalizar…
name-has-shouted = { $name } gritou Bingo por { $what }, e a cartela { $card } ganha. Depois de mais uma bola, será tarde demais.
player-has-shouted = Um jogador gritou Bingo por { $what }, e a cartela { $card } ganha. Depois de mais uma bola, será tarde demais.
unfinished-shout = Um aviso de bingo válido, vindo de um celular, está sem resposta.
unfinished-stage = Ainda há outra etapa para jogar.
unfinished-claims = Nenhuma batida foi aceita, embora haja { $count ->
        [one] { $count } cartela completa
       *[other] { $count } cartelas completas
    }.
unfinished-prizes = Ninguém ganhou { $patterns } ainda.
unfinished-game = Ninguém ganhou ainda.
unfinished-before-any-ball = Nenhuma bola saiu, então ela continua no programa e vai voltar depois.

prize-line-unfit = { $line } tem { $found ->
        [0] { $found } prêmios
        [one] { $found } prêmio
       *[other] { $found } prêmios
    }, e cada rodada tem { $stages }. Separe os prêmios de uma rodada com vírgula e espaço.
prize-row-too-long = { $line } tem mais células do que a tabela tem títulos.
prize-list-unfit = A lista tem prêmios para { $listed ->
        [0] { $listed } rodadas
        [one] { $listed } rodada
       *[other] { $listed } rodadas
    }, e você pediu { $games }.
games-out-of-range = Um evento tem de 1 a { $most } rodadas.

named-file-too-large = { $name } passa do limite de { $mib } MiB.
workbook-has-no-visible-sheet = Esta planilha não tem nenhuma aba visível.
encoding-was-guessed = { $name } foi lido como { $encoding }. Se as letras parecerem erradas, salve-o como UTF-8.
file-of-kind-is-not-text = Isto parece um arquivo { $kind }, e não texto. Salve como CSV ou texto simples.
binary-data-is-not-text = Isto parece um arquivo binário, e não texto. Salve como CSV ou texto simples.
text-is-damaged-on-line = Este texto em { $encoding } está danificado na linha { $line }. Salve de novo como UTF-8.
export-was-written = Gravou { $name } em { $file }.

workbook-is-damaged = Esta planilha está danificada ({ $why }). Salve de novo, ou salve como CSV.
workbook-rows-out-of-order = linhas fora de ordem
workbook-cells-out-of-order = células fora de ordem
workbook-too-large = O conteúdo desta planilha passa do limite de { $mib } MiB.
several-sheets-to-import =
    As abas { $sheets } têm jogadores ou cartelas. Escolha uma.
    { -tip }Diga qual, como em `sheet { $example }`.
workbook-has-no-such-sheet = Esta planilha não tem a aba { $name }. Ela tem { $sheets }.
file-has-no-sheets = Este arquivo não é uma planilha com abas.

file-is-no-picture = { $file } não é uma imagem, ou está danificado. Salve como JPEG ou PNG.
file-is-heic = { $file } é uma foto HEIC, que não dá para ler aqui. Salve como JPEG.
files-cannot-be-read = Não é possível ler { $count } arquivos.
files-are-heic = Fotos HEIC, para salvar como JPEG: { $files }.
files-are-no-pictures = Não são imagens, ou estão danificados: { $files }.
files-are-no-sounds = Não são sons, ou estão danificados: { $files }.
file-is-no-sound = { $file } não é um som. Escolha um arquivo MP3, M4A, AAC, Ogg, FLAC, WAV ou WebM.
media-file-too-large = { $kind ->
        [picture] { $file } passa do limite de { $mib } MiB por imagem.
       *[sound] { $file } passa do limite de { $mib } MiB por som.
    }
deck-media-too-large = Isso passa do limite de { $mib } MiB para as imagens e os sons de uma coleção.
page-has-no-such-file = A página não tem o arquivo { $file }. Escolha-o ou arraste-o junto com o arquivo que o menciona.
page-has-files-of-one-name = A página não consegue distinguir { $file } de outro arquivo com o mesmo nome. Renomeie um deles ou adicione a pasta inteira no editor de coleções.

saved-hall-is-not-a-deck =
    { $name } é um salão salvo, e não uma coleção. Para abrir, restaure o arquivo.
    { -tip }Digite `restore` e o nome do arquivo.
only-one-sheet-read = Só a aba { $sheet } foi lida.
saved-deck-is-newer = { $name } foi salvo por uma versão mais nova do Bingo Hall.
saved-deck-is-damaged = { $name } é uma coleção salva que está danificada ou incompleta.
saved-deck-lacks-media = { $name } está incompleto ou danificado: falta a imagem ou o som de { $items }. Consiga uma nova cópia.
file-is-a-saved-deck =
    { $name } é uma coleção salva. Abra em Suas coleções.
    { -tip }`define deck NAME from FILE` lê o arquivo.
list-is-too-long = Esta lista passa do limite de { $most } itens por coleção.
json-is-damaged = Isto parece JSON, mas não é possível ler a linha { $line }. Em JSON, os textos ficam entre aspas duplas, separados por vírgulas.
no-column-of-items =
    Nenhuma coluna diz o que as cartelas mostram. Escolha a coluna certa.
    { -tip }Diga qual, como em `column 2 text`.
stray-files-passed-over = Ignorados, por não serem imagem nem som de nenhum item: { $files }.
blank-lines-passed-over = As linhas em branco foram ignoradas.
each-cell-is-an-item = Cada célula foi lida como um item.
column-by-example = coluna { $column } ({ $example })
column-by-number = coluna { $column }
bullets-left-out = A numeração ou os marcadores da lista ficaram de fora.
totals-taken-as-item = A linha { $line } parece ser de totais, e foi lida como item.
lines-taken-whole = Cada linha foi lida inteira, com as vírgulas. Para dar uma dica a um item, ponha | antes da dica.
line-has-more-cells = A linha { $line } tem mais células que as outras, a partir de { $text }. Se isso faz parte do texto anterior, ponha o texto todo entre aspas.
bad-time-on-line = Na linha { $line }, { $why }
not-a-time-in-seconds = { $text } não é um tempo válido. Escreva em segundos, como 75, ou como 1:15.

use-as-name = o nome
use-as-first-name = o primeiro nome
use-as-last-name = o sobrenome
use-as-count = a quantidade de cartelas
use-as-ids = a numeração das cartelas
use-as-serial = o número de série
use-as-status = a situação
use-as-email = o e-mail (não é guardado)
use-as-cells = os números de uma cartela
use-as-text = o que as cartelas mostram
use-as-clue = a dica cantada no lugar do item
use-as-second-line = a segunda linha
use-as-picture = a imagem
use-as-sound = o som
use-as-start = o início do som
use-as-length = a duração do som
use-as-nothing = sem uso

answer-their-sum = a soma delas
answer-first-and-last-name = nome e sobrenome
answer-none-of-them = nenhuma delas
answer-is-count = sim
answer-is-not-count = não
answer-last-name = um sobrenome
answer-something-else = outra coisa
words-for-answer = `{ $words }` para { $answer }
add-answer-to-command = { -tip }Acrescente ao comando { $answers }.
which-column-is = Qual coluna tem { $meaning }: { $columns }?
counts-or-ids-under = Os números em { $title } podem ser a quantidade ou a numeração das cartelas.
does-column-give-count = { $title } diz quantas cartelas dar?

fault-at-line = Linha { $line }: { $reason }
fault-at-column = Linha { $line }, coluna { $column }: { $reason }
same-fault-elsewhere = O mesmo em mais { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    }.
same-fault-up-to-line = O mesmo em mais { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    }, até a linha { $line }.
same-fault-on-lines = O mesmo em mais { $count ->
        [one] { $count } lugar: linha
       *[other] { $count } lugares: linhas
    } { $lines }.
same-fault-on-lines-and-more = O mesmo em mais { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    }: linhas { $lines }…
items-and-more = { $items } e mais { $count }

import-file-too-large = O arquivo passa do limite de { $mib } MiB.
import-passes-hall-limit = { $noun ->
        [player] Isto passa do limite de { $most } jogadores por salão.
       *[card] Isto passa do limite de { $most } cartelas por salão.
    }
nothing-to-import = Não há jogadores nem cartelas aqui.
every-row-left-out = Todas as linhas ficaram de fora, então não há jogadores nem cartelas aqui.
import-is-of-another-game = Estas cartelas são de { $game }, e este salão joga bingo de { $hall }.
change-deck-and-import =
    Mude para a coleção delas e importe de novo.
    { -tip }`use deck` muda a coleção.
change-game-and-import = { -tip }Para mudar de jogo, digite `new hall { $balls }` e importe de novo. Este salão fica guardado.
no-card-to-open = Não há cartela aqui. Escreva cinco linhas de cinco números, com X ou 0 no centro.
several-cards-to-open =
    Há { $count } cartelas aqui, e só dá para abrir uma. Para trazer várias, use a importação.
    { -tip }`open` aceita uma, e `import` aceita várias.

not-a-number-of-game = { $text } não é um número do bingo de { $game }, que vai de 1 a { $highest }.
cell-is-blank = Esta casa está em branco. Escreva o número dela, ou X se estiver marcada.
row-has-wrong-length = No bingo de { $game }, uma linha tem { $needed } números, e esta tem { $found }.
card-has-wrong-row-count = No bingo de { $game }, uma cartela tem { $needed } linhas, e esta tem { $found }.
grids-side-by-side-uneven = Há { $grids } cartelas lado a lado aqui, e os { $found } números desta linha não se dividem por igual entre elas.
column-has-wrong-length = A coluna { $name } tem { $found ->
        [0] { $found } casas
        [one] { $found } casa
       *[other] { $found } casas
    } e precisa de { $needed }.
column-is-missing = Falta a coluna { $name }.
line-has-wrong-length = Há { $found } números aqui. No bingo de { $game }, uma cartela tem { $row } por linha e { $all } no total.
ticket-rows-are-missing = Faltam as linhas: estes são os 15 números de uma cartela, mas não estão cinco por linha.
text-in-free-centre = O centro é livre, então não pode ter { $text }. Escreva ali 0, X ou uma palavra.
columns-must-spell-bingo = As colunas devem ser B, I, N, G e O, uma vez cada.
label-without-card = Não há cartela depois desta linha. Ponha o número de série e o dono acima dos números da cartela.
card-has-second-label = Esta cartela já tem número de série ou dono, e { $text } seria mais um.
bracket-never-closed = Este { $sign } não foi fechado.
text-does-not-belong = { $text } não deveria estar aqui.
brackets-too-deep = Há colchetes demais, um dentro do outro.
brackets-are-not-a-card = Isto não é uma cartela. Escreva assim: {"{"}'B': [7, 15, 11, 2, 10], 'I': …{"}"}.

heading-is-repeated = O título { $heading } repete um anterior. Remova ou renomeie um deles.
card-has-no-such-cell = No bingo de { $game }, a cartela não tem a casa { $cell }.
heading-is-missing = Não há título para { $cell }.
cell-has-no-heading = { $text } não tem título. Se faz parte da célula anterior, ponha os dois entre aspas.
numbers-above-headings = Estes números estão acima dos títulos. Importe-os de um arquivo separado.
cell-is-unexplained = Não está claro o que é { $text }. Se faz parte do nome, ponha os dois entre aspas.
row-seems-to-hold-card = Esta linha parece ter os números de uma cartela.
no-column-of-names =
    Nenhuma coluna parece ter nomes. Escolha a coluna certa.
    { -tip }Diga qual, como em `column 2 name`.
file-has-no-such-column = Este arquivo não tem a coluna { $column }. Informe o número dela, ou o título entre aspas.
line-has-no-headings = A linha { $line } não tem títulos: está vazia ou dentro de outra linha.
grids-and-brackets-mixed = Há grades e colchetes misturados aqui. Importe-os de arquivos separados.
cell-holds-spreadsheet-error = A célula { $cell } tem o erro de planilha { $error }. Corrija a fórmula ou digite o valor.
cell-turned-into-date = A planilha transformou a célula { $cell } em data, como faz com números de cartela do tipo 1-5. Formate a coluna como texto e digite de novo.
cell-is-not-a-count = { $text } não é uma quantidade de cartelas. Escreva um número inteiro, como 3.
number-is-count-or-id = { $number } pode ser a quantidade de cartelas ou o número de uma cartela.
row-count-differs-from-ids = Esta linha pede { $asked ->
        [0] { $asked } cartelas
        [one] { $asked } cartela
       *[other] { $asked } cartelas
    } e informa { $given }.
import-has-ticket-zero = Não existe a cartela 0 de 90 bolas. A numeração começa em 1.
card-already-on-line = A cartela { $card } já está na linha { $line }.
same-numbers-as-line = Esta cartela tem os mesmos números que a da linha { $line }.

column-range-read-as = { $first } a { $last } como { $meaning }
columns-read-as = { $columns } como { $meaning }
read-all-columns = Leu { $uses }.
read-some-columns = Leu { $uses }. Sem uso: { $unused }.
numbers-under-read-as-ids = Os números em { $title } foram lidos como a numeração das cartelas, e não como a quantidade.
ticket-numbers-not-used = Os números longos em { $title } parecem ser do site de ingressos, então não foram lidos como números de cartela.
numbers-beside-names-read-as = Os números ao lado dos nomes foram lidos como { $meaning }.
how-to-read-numbers-otherwise =
    Se eles são { $meaning }, desfaça isto e escolha essa opção para a coluna quando importar o arquivo de novo.
    { -tip }Digite `undo` e acrescente `{ $words }` ao comando.
number-read-as-part-of-name = { $name } foi lido como nome. Ponha uma vírgula antes da quantidade de cartelas.
contacts-not-stored = Os e-mails e os telefones não foram guardados.
labels-read-as-serials = Rótulos como { $example } foram lidos como os números de série das cartelas.
rows-kept-by-status = Foram mantidas as linhas com a situação { $statuses }.
text-past-headings-not-used = O texto à direita do último título não foi usado.
no-column-gives-cards =
    Nenhuma coluna informa cartelas. Para distribuir algumas, importe o arquivo de novo e escolha quantas cartelas dar.
    { -tip }Acrescente `deal 1` ao comando, ou `deal 1 per-row` se cada linha for um ingresso.
read-as-earlier-file =
    A leitura seguiu o que você escolheu para um arquivo anterior com estes títulos.
    { -tip }Acrescente `guess` para esquecer essa escolha.
lines-left-out-as-asked = Ficou de fora, como você pediu: linha { $lines }.

quoted-row = linha { $line } ({ $text })
rows-skipped-as-cancelled = Ignoradas por reembolso, cancelamento ou ausência: { $rows }.
rows-perhaps-unpaid = Mantidas, embora talvez sem o pagamento completo: { $rows }.
rows-skipped-as-refunds = Ignoradas por serem reembolso: { $rows }. Se o pedido reembolsado tem uma linha própria, deixe-a de fora também.
rows-perhaps-cancelled = Mantidas, embora uma célula diga que algo foi cancelado ou que alguém não vem: { $rows }.
rows-added-up = Somadas a uma linha anterior do mesmo jogador: { $rows }.
rows-taken-as-repeats = Lidas como repetição de uma linha anterior: { $rows }.
rows-skipped-as-repeats = Ignoradas por serem repetidas: { $rows }.
rows-of-namesakes = Numeradas, pois um jogador anterior tem o mesmo nome e outro e-mail ou número: { $rows }.
rows-with-email-in-name = O e-mail não é guardado, então foi tirado do nome: { $rows }.
rows-with-unusual-column = Lidas como estão, embora um número esteja longe da coluna de costume: { $rows }.
rows-without-name = Ignoradas por não terem nome: { $rows }.
rows-skipped-as-totals = Ignoradas por serem totais: { $rows }.
rows-with-unused-keys = Chaves que não foram usadas: { $rows }.
rows-with-shared-serial = Não lido como número de série, pois está acima de várias cartelas: { $rows }.
rows-skipped = Ignorou { $rows }.

row-is-cancelled = Cancelado
row-is-a-refund = Reembolso
row-may-be-cancelled = Cancelado?
row-has-no-name = Sem nome
row-is-a-total = Total
row-is-skipped = Ignorada
row-may-be-unpaid = Não pago?
row-is-added-up = Somada
row-is-a-repeat = Repetida
row-is-a-namesake = Mesmo nome

row-has-unusual-column = Coluna incomum

typed-too-many = Uma cartela tem só { $count } números.
typed-no-such-number = O bingo de { $game } não tem o número { $number }.
typed-out-of-order = { $number } não pode vir depois de { $before } na linha { $row }: cada número fica em uma coluna mais à direita que o anterior.

user-exists = Já existe um jogador com o nome { $name }.
no-such-user = Não há jogador com o nome { $name }.{ $suggestion }
card-already-in-play = A cartela { $id } já está em jogo, { $held }.
card-has-same-numbers = A cartela { $id }, que está em jogo, tem os mesmos números.
card-is-not-in-play = A cartela { $id } não está em jogo.{ $suggestion }
no-ticket-zero = Não existe a cartela 0 de 90 bolas. As cartelas 1 a 6 formam a primeira tira.
passes-the-limit = Isso passa do limite de { $limit } { $what ->
        [books] blocos por evento
        [bundle] cartelas por um só preço
        [cards] cartelas neste salão
        [decks] coleções suas
        [games] rodadas por programa
        [helpers] ajudantes ao mesmo tempo
        [lines] linhas no caixa de um evento
        [patterns] figuras suas
        [sponsors] patrocinadores
        [stages] etapas por rodada
        [tickets] bilhetes por rifa
        [users] jogadores
       *[other] { $what }
    }.
ball-not-called-in-game = { $ball } não saiu nesta rodada.
ball-only-wild = { $ball } não chegou a sair: virou curinga com a primeira bola. Para mudar isso, retire a primeira bola.
ball-already-called = { $ball } já saiu.
no-such-ball-in-variant = Não existe a bola { $ball } no bingo de { $variant }.
no-such-stage =
    Não existe a etapa { $wanted }: esta rodada tem { $stages }.
    { -tip }`pattern P then P` define mais etapas.
wilds-too-late = Os curingas dependem da primeira bola, então não podem mudar depois da segunda.
jackpot-limit-range = O limite de um acumulado vai de 1 a { $calls } bolas.
coin-worth-nothing = A menor moeda precisa valer mais que zero.
no-claim-accepted-from = Nenhuma batida de { $who } foi aceita nesta etapa.
pattern-name-taken = Já existe uma figura chamada { $name }. Escolha outro nome.
pattern-cannot-be-removed = A figura { $name } não pode ser removida: { $why }.
no-such-planned-game = O programa não tem rodada chamada { $name }.{ $suggestion }
planned-game-exists = O programa já tem uma rodada chamada { $name }.
no-such-place-in-programme = O programa não tem a posição { $wanted }: as rodadas vão de 1 a { $games }.
game-out-of-turn = A rodada { $game } não pode ser a próxima.
stage-not-being-played = A etapa { $stage } não está em andamento.
no-such-deck =
    Não há coleção chamada { $name }.{ $suggestion }
    { -tip }`decks` mostra a lista.
deck-too-late =
    Esta rodada já começou, então a coleção não pode mudar. Comece outra rodada primeiro.
    { -tip }Digite `new game`.
deck-cannot-be-removed = A coleção { $name } não pode ser removida: { $why }.
deck-handed-out = Isso mudaria cartelas de { $name } que já foram entregues: { $why }.
wilds-need-numbers = Os curingas dependem do número da bola, então só valem nos jogos com números.
list-has-too-few-faces = A lista é curta demais para dar cartelas diferentes à sala: ela rende no máximo { $most }. Adicione itens.
list-card-follows-from-id = Uma cartela de coleção sua é gerada pelo número dela, e não pode ser informada pelos itens.
book-has-no-sheet-for = O bloco { $book } não tem folha para { $game }.
card-is-in-book = A cartela { $id } está impressa no bloco { $book }, e vale quando ele é vendido.
sheet-name-taken = Os blocos têm outra folha chamada { $name }. Escolha outro nome.
books-unsound = Os dados destes blocos não são coerentes.
no-such-takings-line =
    O caixa deste evento não tem a linha { $line }.
    { -tip }`takings` mostra a lista.
game-has-no-caller = Esta rodada não tem locutor, então nada é cantado. Os jogadores marcam as próprias cartelas.
game-has-a-caller = Esta rodada tem locutor, então as cartelas são marcadas pelas bolas cantadas.
caller-too-late =
    Esta rodada já começou, então o modo de marcar as cartelas não pode mudar. Comece outra rodada primeiro.
    { -tip }Digite `new game`.
rule-needs-calls = { $rule ->
        [wild] Os curingas dependem da primeira bola, e uma rodada sem locutor não tem bolas.
        [jackpot] O acumulado sai dentro de um limite de bolas, e uma rodada sem locutor não tem bolas.
       *[stand-up] O bingo de pé precisa de locutor.
    }
card-has-shown-nothing = A cartela { $id } não tem batida para recusar.
stand-up-stands-alone = O bingo de pé não pode valer ao mesmo tempo que outro prêmio.
share-range = A porcentagem vai de 1% a 100%.
book-of-no-books = O bloco { $book } não é deste evento, que não tem blocos.
book-not-this-evenings = O bloco { $book } não é deste evento: os dele são { $books }.
sheet-already-sold = Uma folha do bloco { $book } já foi vendida.
sheet-already-sold-to = Uma folha do bloco { $book } já foi vendida, para { $name }.
book-sold-otherwise = O bloco { $book } não foi vendido desse jeito. Reembolse um bloco inteiro como bloco, e uma folha extra como folha.
already-sold = { $goods ->
        [card] A cartela { $number } já foi vendida.
       *[book] O bloco { $number } já foi vendido.
    }
already-sold-to = { $goods ->
        [card] A cartela { $number } já foi vendida, para { $name }.
       *[book] O bloco { $number } já foi vendido, para { $name }.
    }
has-not-been-sold = { $goods ->
        [card] A cartela { $number } não foi vendida.
       *[book] O bloco { $number } não foi vendido.
    }
user-has-bought =
    { $goods ->
        [card] { $name } comprou cartelas ({ $numbers }). Faça o reembolso delas primeiro.
       *[book] { $name } comprou blocos ({ $numbers }). Faça o reembolso deles primeiro.
    }
    { -tip }Digite `unsell { $goods }s { $numbers }`.
card-not-in-stock = A cartela { $id } não está no seu estoque.
card-is-in-stock = A cartela { $id } já está no seu estoque, e vale quando é vendida.
with-no-holder = sem dono
held-by-name = com { $name }
how-to-add-user = { -tip }Para adicionar, digite `add user { $name }`.

kept-as-built-in = ela vem com o Bingo Hall
kept-for-cards-in-play = há cartelas dela em jogo
kept-for-a-game = ela é usada nesta rodada ou em uma planejada
kept-for-books = há blocos impressos com ela
kept-as-played-with = ela já foi usada em jogo
kept-for-this-game = ela está valendo nesta rodada
kept-for-planned-game = ela vale na rodada planejada { $name }

flaw-not-a-hall = isto não é um salão salvo, que começa com "{ $magic } { $version }"
flaw-newer = foi salvo por uma versão mais nova do Bingo Hall, no formato { $format }, e esta lê o formato { $version }
flaw-unknown-entry = há um registro que só uma versão mais nova do Bingo Hall conhece
flaw-damaged = a linha está danificada, ou falta uma antes dela
flaw-cut = o arquivo está cortado aqui
flaw-after-end = há texto depois do fim
flaw-impossible = isto não poderia ter acontecido ({ $why })
impossible-undo = não há nada para desfazer
impossible-redo = não há nada para refazer
impossible-continuation = não há passo para continuar
impossible-game = falta uma rodada
impossible-opening = o salão já está aberto
impossible-printing = nenhum PDF comporta tantas cartelas
flaw-at-line = linha { $line }: { $flaw }
history-at-fault = O histórico salvo tem um erro: { $flaw }.

start-75 = 75 bolas
start-75-about = 5 por 5, americano
start-90 = 90 bolas
start-90-about = 3 por 9, britânico
start-80 = 80 bolas
start-80-about = 4 por 4
start-30 = 30 bolas
start-30-about = 3 por 3, rápido
start-tambola = Tambola
start-tambola-about = Sete prêmios de uma vez
start-loto = Loto francês
start-loto-about = De quine a carton plein
start-tombola-about = De ambo a tombolino
start-tombola = Tômbola italiana

helper-badge = { $role ->
        [door] Bilheteria
        [checker] Conferente
        [caller] Controle
       *[spare] Reserva
    } { $number }
door-relies-on-it = Isso não pode mais ser alterado, porque { $door } fez depois uma venda ou um reembolso que depende disso.

exact-odds-for = Chances exatas para { $cards ->
        [one] { $cards } cartela
       *[other] { $cards } cartelas
    }
simulated-odds-for = Chances simuladas para { $cards ->
        [one] { $cards } cartela
       *[other] { $cards } cartelas
    }, com base em { $games ->
        [one] { $games } rodada
       *[other] { $games } rodadas
    }
mean-calls = Média: { $mean } bolas
median-calls = Mediana: { $median ->
        [one] { $median } bola
       *[other] { $median } bolas
    }
won-by-call = Sai em até: { $p10 } bolas em 10% das rodadas, { $p25 } em 25%, { $p75 } em 75%, { $p90 } em 90%, { $p99 } em 99%
chance-of-a-tie = Chance de empate: { $chance }
expected-winners = Vencedores esperados: { $winners }
game-takes-about = A { $pace ->
        [one] { $pace } segundo
       *[other] { $pace } segundos
    } por bola, leva cerca de { $mean }. Nove em cada dez rodadas terminam em até { $long }.
programme-needs-about = O programa de { $games ->
        [one] { $games } rodada
       *[other] { $games } rodadas
    } leva cerca de { $time } de sorteio, sem intervalos nem conferências.
jackpot-falls-on = Com limite de { $calls ->
        [one] { $calls } bola
       *[other] { $calls } bolas
    }, o acumulado sai em { $chance } dos eventos.
chance-with-cards-held = Com { $held } de { $cards ->
        [one] { $cards } cartela
       *[other] { $cards } cartelas
    }, a chance de ganhar ou dividir é de { $chance }. Em média, você leva { $share } do dinheiro dos prêmios.
prize-is-shared-in = O prêmio é dividido em { $chance } das rodadas.
later-prize-goes = O { $place }º prêmio sai, em média, depois de { $call } bolas.
later-prize-may-go = O { $place }º prêmio sai em { $chance } das rodadas, em média depois de { $call } bolas. Nas outras, os empates não deixam cartela para ele.
later-prize-never-goes = Não há cartelas suficientes para o { $place }º prêmio.
later-prizes-method = { $games ->
        [0] Esse cálculo é exato.
       *[other] Isso vem de uma simulação de { $games } rodadas.
    }
odds-of-pattern = Figura: { $pattern }
evening-takes-about = Com { $books ->
        [one] { $books } bloco
       *[other] { $books } blocos
    } e { $pace ->
        [one] { $pace } segundo
       *[other] { $pace } segundos
    } por bola, o evento leva cerca de { $total }, sem intervalos. São { $calling } de sorteio e { $claim } segundos { $prizes ->
        [one] para { $prizes } prêmio
       *[other] para cada um dos { $prizes } prêmios
    }.

chances-are-simulated = Simulação de { $trials ->
        [one] { $trials } continuação possível
       *[other] { $trials } continuações possíveis
    } da rodada. Os empates contam para todos os empatados.
these-are-the-likeliest = Estes são os { $count } com mais chance.
chances-are-for-prize = Estas chances são para { $prize }.

time-in-seconds = { $seconds ->
        [0] { $seconds } segundos
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
time-in-minutes = { $minutes ->
        [0] { $minutes } minutos
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
time-in-hours = { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    } e { $minutes ->
        [0] { $minutes } minutos
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
chance-as-one-in = { $percent } (cerca de 1 em { $count })
chance-near-none = menos de 0,1%
chance-near-certain = mais de 99,9%

simulated-calls = Mínimo: { $min }
    Máximo: { $max }
    Média: { $average }
simulated-games-of-cards = Simulação: { $games ->
        [one] { $games } rodada
       *[other] { $games } rodadas
    } de { $cards ->
        [one] { $cards } cartela
       *[other] { $cards } cartelas
    }
interval-of-average = Intervalo de confiança de 95% da média: { $low } a { $high }
simulated-ties = Empates: { $share } das rodadas; vencedores por rodada: { $winners }
won-with-lines = Vitórias com: horizontal { $rows }, vertical { $columns }, diagonal { $diagonals }. Uma rodada pode ter várias.
games-by-winning-call = Rodadas por número de bolas até ganhar:
simulated-pattern-and-seed = Figura: { $pattern }
    Semente: { $seed }
cancelled-before-any-game = Cancelado antes de qualquer rodada terminar.
cancelled-after-games = Cancelado depois de { $played } de { $games ->
        [one] { $games } rodada
       *[other] { $games } rodadas
    }.

simulated-cards-out-of-range = Uma rodada aceita de 1 a { $most } cartelas, e não { $count }.
simulated-games-out-of-range = Uma simulação aceita de 1 a { $most } rodadas, e não { $count }.
ways-are-not-a-pattern = Estas formas de ganhar não são uma figura do bingo de { $game }.
held-cards-out-of-range = Você pode ter de 1 a { $cards } das cartelas em jogo, e não { $held }.
jackpot-nights-out-of-range = Um acumulado pode sair uma vez a cada 1 ou mais eventos, e não a cada { $nights }.
forecast-has-no-cards = Não há cartelas em jogo.
forecast-has-too-many-cards = Uma rodada aceita no máximo { $most } cartelas.
pattern-has-too-many-ways = Esta figura tem tantas formas de ganhar que as chances são calculadas para no máximo { $most } cartelas.
forecast-has-too-many-holders = Os donos são numerados até { $most }.
cards-are-not-of-game = Algumas destas não são cartelas de { $game }.

pages-sent-to-browser = Enviou { $pages ->
        [one] { $pages } página
       *[other] { $pages } páginas
    } para a impressão do navegador.
pages-written-to-file = Gravou { $file }: { $pages ->
        [one] { $pages } página
       *[other] { $pages } páginas
    }.
pages-hold-books = Conteúdo: { $books }.

words-too-long-for-qr-codes = Estas cartelas não têm código QR, porque as palavras deixariam os códigos miúdos demais para escanear. Com menos cartelas por página, cabem códigos maiores.
pictures-not-printed = Só o texto é impresso no lugar de { $count ->
        [one] { $count } imagem
       *[other] { $count } imagens
    } que não foi possível encontrar ou ler.
how-to-gather-books = Imprima só na frente. Cada rodada tem { $pages ->
        [one] { $pages } página
       *[other] { $pages } páginas seguidas
    }, para usar sua própria cor de papel. { $piles ->
        [1] Depois, monte cada bloco pelo número.
       *[other] Depois, corte o maço inteiro em { $piles } pilhas e monte cada bloco pelo número.
    }
how-to-staple-books = Imprima só na frente e mantenha as páginas em ordem. { $piles ->
        [1] Depois, grampeie a cada { $sheets } folhas: cada grupo é um bloco inteiro.
       *[other] Depois, corte o maço inteiro em { $piles } pilhas e grampeie a cada { $sheets } folhas: cada grupo é um bloco inteiro.
    }

print-has-no-cards = Não há cartelas para imprimir.
pdf-has-too-many-cards = Um PDF comporta no máximo { $most } cartelas, e este teria { $count }. Imprima em lotes.
wrong-cards-per-page = Uma página comporta 1, 2, 4 ou 6 cartelas, e não { $count }.
print-has-ticket-zero = Não existe a cartela 0 de 90 bolas. A numeração começa em 1.
card-has-two-holders = A cartela { $card } tem dois donos.
imported-card-not-valid = A cartela importada { $card } não é válida. { $why }
title-breaks-name-rules = O título segue as mesmas regras dos nomes. { $why }
print-has-no-games = O programa não tem rodadas para imprimir.
programme-too-large-to-print = Um programa tem no máximo { $games } rodadas, cada uma com 1 a { $stages } etapas.
pattern-does-not-fit-cards = A figura { $pattern } não serve para cartelas de { $game }.
printed-text-not-one-line = { $text } precisa ser uma só linha, com no máximo { $most } caracteres.
font-cannot-show-text = Nenhuma fonte daqui consegue mostrar { $text } em um PDF. Imprima pela página, que tem mais fontes, ou tire esse texto.
pdf-not-written = Não foi possível gravar o PDF: { $why }.

sheet-callers-sheet = Folha do locutor
sheet-callers-list = Lista do locutor
sheet-numbers-called = Números cantados
sheet-order-of-calls = Ordem das bolas
sheet-winners = Vencedores
sheet-name = Nome
sheet-card = Cartela
sheet-on-call = Nº de bolas
sheet-pattern = Figura
sheet-prize = Prêmio
sheet-date = Data
sheet-game = Rodada
sheet-counted-by = Contado por
sheet-checked-by = Conferido por

remedy-for-refusal = { -tip }Para { $purpose }, digite `{ $line }`.

name-is-empty = O nome não pode ficar em branco.
name-has-too-many-characters = Um nome tem no máximo { $most } caracteres, e este tem { $length }.
name-holds-control-character = Um nome não pode conter o caractere de controle { $code }.

not-a-card-id = { $text } não é um número de { $what ->
        [book] bloco
        [sheet] folha
        [ticket] bilhete
       *[card] cartela
    }. Use um número inteiro, como 1001.
card-id-too-large = { $text } é grande demais: o maior número é { $highest }.
id-range-runs-backwards = { $text } está ao contrário. Ponha o número menor primeiro.
id-commas-are-ambiguous = { $text } é ambíguo. Para um só número, tire as vírgulas; para vários, ponha espaços depois delas.
card-id-listed-twice = { $what ->
        [book] O bloco
        [sheet] A folha
        [ticket] O bilhete
       *[card] A cartela
    } { $card } aparece duas vezes.
one-by-id = { $noun ->
        [book] bloco { $id }
       *[card] cartela { $id }
    }
several-by-id = { $noun ->
        [book] { $count } blocos ({ $ids })
       *[card] { $count } cartelas ({ $ids })
    }
ids-and-more = { $ids } e mais { $count }

fault-in-cell = Coluna { $column }, linha { $row }: { $fault }
card-has-wrong-cell-count = No bingo de { $game }, uma cartela tem { $cells } casas, e esta tem { $found }.
number-in-wrong-column = { $number } não é desta coluna, que vai de { $low } a { $high }.
number-on-card-twice = { $number } aparece duas vezes na cartela.
number-in-free-centre = o centro é livre, então não pode ter { $number }. Escreva ali 0, X ou uma palavra.
cell-needs-a-number = esta casa precisa de um número.
ticket-row-has-wrong-count = A linha { $row } tem { $found } números, e no bingo de 90 bolas cada linha tem { $needed }.
not-a-90-ball-number = { $number } não é um número do bingo de 90 bolas, que vai de 1 a 90.

card-side-out-of-range = Uma cartela tem 3, 4 ou 5 casas de cada lado.
no-centre-to-free = Uma cartela 4x4 não tem centro para deixar livre. Escolha o tamanho 3 ou 5, ou tire `free`.
too-few-items-for-card = Uma cartela { $size }x{ $size } precisa de pelo menos { $needed } itens, e esta lista tem { $found }. { $size ->
        [3] Adicione mais { $lacking }.
       *[other] Adicione mais { $lacking } ou escolha um tamanho menor.
    }
too-many-items-in-deck = Isso passa do limite de { $most } itens por coleção.
not-a-ball = { $text } não é uma bola. { $letters ->
        [yes] Escreva um número como 51 ou G51.
       *[no] Escreva um número como 21.
    }
ball-out-of-range = Não existe a bola { $text }: no bingo de { $game }, os números vão de 1 a { $highest }.
ball-in-another-column = Não existe { $letter }{ $number }: o { $number } fica na coluna { $column }.
balls-have-no-letters = { $text } tem uma letra, e os números do bingo de { $game } não têm.
item-not-in-deck = { $text } não está na coleção { $deck }.
how-to-name-an-item = Escreva o texto do item, entre aspas se tiver várias palavras, ou a posição dele, de #1 a #{ $last }.

deck-name-is-built-in = { $name } é o nome de uma coleção que vem com o Bingo Hall. Escolha outro.
wrong-number-of-headings = Uma cartela de { $columns } colunas leva { $columns } títulos ou nenhum, e aqui há { $found }.
deck-part-is-empty = { $part } está em branco.
deck-part-too-long = { $part } tem { $length } caracteres, o que passa do limite de { $most }.
deck-part-holds-control-character = { $part } contém o caractere de controle { $code }.
item-in-list-twice = { $text } aparece duas vezes na lista, nos itens { $first } e { $second }. Tire um deles.
sound-clip-out-of-range = O som do item { $item } precisa durar pelo menos um segundo e terminar dentro do limite de { $seconds } segundos.

sound-starts-past-its-end = O som do item { $item } dura só { $length }, então ficaria mudo. Escolha um início mais cedo.
deck-part-heading = O título { $place }
deck-part-item = O item { $place }
deck-part-subtitle = A segunda linha do item { $place }
item-link-is-not-https = O link do item { $item } não é um endereço que começa com https://.
deck-part-clue = A dica do item { $place }
list-lost-items-with-media = A lista não tem mais { $items }, e as imagens ou os sons correspondentes também ficam de fora.

revision-changes-grid = a cartela tem outro tamanho ou outro centro
revision-changes-count = a lista passa de { $old } itens para { $new }
revision-moves-item = { $item } mudou de lugar na lista
revision-replaces-item = { $new } entra no lugar de { $old }

pattern-is-unknown = Não existe a figura { $name }.
patterns-lists-them-all = { -tip }`patterns` mostra todas.
pattern-of-another-game =
    { $name } é do bingo de { $theirs }, e este é de { $ours }.
    { -tip }`patterns` mostra as que servem.
how-to-write-a-grid = No bingo de { $game }, a grade tem { $rows } linhas de { $columns } casas, com / entre as linhas, # nas casas a marcar e . nas outras.
pattern-is-empty = A figura está vazia. Escolha pelo menos uma casa que não seja livre.
ticket-patterns-are-rows =
    Na cartela de 90 bolas nada gira, e só linhas inteiras podem mudar de lugar ou ser exigidas duas vezes.
    { -tip }Para só alguns números, informe três linhas de cinco, como `#...#/..#../#...#`.
ticket-has-so-many-numbers = Peça de 1 a { $most } números da cartela.
shape-does-not-fit-twice = A forma não cabe duas vezes. Deixe que ela gire ou mude de lugar, ou faça uma menor.
line-along-row = a linha { $row }
line-down-column = a coluna { $column }
line-from-top-left = a diagonal que desce da esquerda
line-from-top-right = a diagonal que desce da direita

not-a-link-to-cards = Este link não é de cartelas de bingo.
link-was-cut-short = Este link está incompleto. Copie-o inteiro ou peça ao organizador que o envie de novo.
link-is-damaged = Este link está danificado. Peça ao organizador que o envie de novo.
link-is-from-newer-release = Este link é de uma versão mais nova do Bingo Hall. Recarregue a página com internet e tente de novo.
deck-link-cannot-hold-media = Um link não comporta suas próprias imagens ou sons. Salve a coleção como arquivo e envie o arquivo.
number-game-needs-no-link = Todo Bingo Hall tem os jogos com números, então eles não precisam de link.
deck-link-too-long = Esta coleção é longa demais para um link. Salve como arquivo e envie o arquivo.
link-needs-a-card = Um link precisa de pelo menos uma cartela.
link-has-too-many-cards = Um link comporta no máximo { $most } cartelas, e este tem { $count }.
link-too-long-for-its-words = As palavras destas cartelas exigem um link de { $length } caracteres, o que passa do limite de { $most }. Ponha menos cartelas em cada link, ou imprima.
list-too-long-for-a-link = Esta lista é longa demais para um link para qualquer pessoa: ele exige { $length } caracteres, e o limite é de { $most }. Abra a sala ao vivo, ou use uma lista mais curta.
link-has-bad-card = A cartela { $card } aparece duas vezes, ou não é deste jogo.
link-too-long-for-qr-code = Este link é longo demais para um código QR. Envie o próprio link.
not-a-web-address = { $text } não é um endereço de internet. Escreva um como https://example.org/bingo/.
address-holds-a-login = O endereço contém usuário ou senha, que ficariam à mostra em todos os links.
address-is-too-long = Um endereço tem no máximo { $most } caracteres, para que os códigos QR possam ser escaneados.
not-a-relay-address = Isso não é o endereço de um servidor. Escreva o endereço WebSocket do broker, como wss://example.org/mqtt, ou wss://user:password@example.org/mqtt com usuário e senha.
relay-address-too-long = O endereço de um servidor tem no máximo { $most } caracteres, para que o código QR possa ser escaneado.
relay-must-be-secure = O navegador só deixa uma página https acessar um servidor cujo endereço comece com wss://.

not-a-day = { $text } não é uma data. Informe o ano, o mês e o dia, como 2027-01-09.
game-of-list = { $centre ->
        [free] { $items } itens em { $size }x{ $size } com centro livre
       *[full] { $items } itens em { $size }x{ $size }
    }

list-and = { $first } e { $last }
list-or = { $first } ou { $last }
list-then = { $first }, depois { $last }
list-more = mais { $count }
cited = “{ $text }”
did-you-mean = Você quis dizer { $choices }?
figure = { $number }
percentage = { $number }%

### Help, in Markdown

page-guide-where-to-start = Por onde começar
    .text =
        A tela __Início__ traz o que as pessoas mais procuram. Aperte uma opção, responda às perguntas e siga o botão amarelo.

        | Você quer | Aperte |
        |---|---|
        | Cantar para uma sala, um lar de idosos ou uma videochamada | [Cantar números](#call-numbers). Com pressa, é só apertar __Sortear__. |
        | Distribuir cartelas de papel | [Imprimir cartelas](#print-cards) |
        | Deixar cada um jogar no celular | [Jogar no celular](live.md) |
        | Vender blocos ou suas próprias cartelas, e contar o dinheiro | [Fazer bingo beneficente](fundraiser.md) |
        | Jogar com palavras, imagens ou músicas | [Criar minhas cartelas](#make-your-own-cards) |
        | Participar do jogo de outra pessoa | __Entrar em um jogo__, e digite o código que você recebeu |
        | Jogar sem mais ninguém | [Jogar sozinho](#play-by-myself) |
        | Saber quanto tempo leva uma rodada | [Ver as chances](#see-the-odds) |

        Dá para fazer várias coisas: imprimir as cartelas hoje e cantar na sexta. Tudo fica guardado neste navegador.

page-guide-call-numbers = Cantar números
    .text =
        1. Em __Início__, aperte __Cantar números__.
        2. Escolha o jogo, quem sorteia as bolas e onde os jogadores vão vê-las. Aperte __Começar a cantar__.
        3. Aperte __Sortear__ a cada bola. A barra de espaço e um passador de slides fazem o mesmo.
        4. Quando alguém gritar, [confira a cartela](#a-shout-of-bingo).
        5. Aperte __Nova rodada__ para jogar de novo.

        | Para | Faça isto |
        |---|---|
        | Retirar a última bola | Aperte __Desfazer__. A mesma bola [sai de novo](rules.md#the-draw), para ninguém poder escolher uma melhor. |
        | Corrigir uma bola anterior | Aperte essa bola no painel. As outras mantêm a ordem. |
        | Deixar as bolas saírem sozinhas | Aperte __Automático__. Ele espera sempre que há um vencedor, um aviso de bingo ou uma pergunta. |
        | Ouvir as bolas faladas | Aperte __Voz__. Em __Configurações__ ficam o idioma, a velocidade, os apelidos e um sinal sonoro. |
        | Usar [outro idioma](languages.md) | Para o seu, aperte o ícone do planeta. O da sala fica em __Configurações__. |

        As cartelas mais perto de ganhar ficam abaixo do painel, com um tracejado em volta do que falta. Quando há prêmio,
        o tracejado só aparece se você apertar __Mostrar o que daria bingo__, para ninguém dizer que você escolheu a bola.

page-guide-your-own-cage = Seu próprio globo
    .text =
        1. Em __Início__, aperte __Cantar números__ e escolha __Tenho meu próprio globo__. A opção também está em __Configurações__.
        2. Tire uma bola do globo e digite o número no teclado da tela.
        3. Aperte __Cantar bola__.

        Com o globo, o botão __Sortear__ some, para que um toque sem querer não cante uma bola que não saiu. __Deixar o computador sortear__ traz o botão de volta.

page-guide-one-tablet-and-a-television = Um tablet e uma televisão
    .text =
        Para um lar de idosos, ou onde o locutor anda pela sala.

        1. Espelhe a tela do tablet na televisão.
        2. Aperte __Telão__ e escolha __Nesta tela__.
        3. Toque em qualquer lugar para sortear uma bola. A barra de espaço e um passador de slides também funcionam.

        Os botões de baixo somem enquanto você não precisa deles. Toque ali embaixo para eles voltarem: isso não sorteia nenhuma bola.

        | Botão | O que faz |
        |---|---|
        | __Automático__, __Pausar__ | Sorteia em ritmo constante, ou espera |
        | __Repetir__ | Fala a última bola |
        | __Desfazer__ | Retira uma bola sorteada sem querer |
        | __Conferir cartela__ | Pede o número da cartela e diz se ela ganhou |
        | __Painel__, __Bola grande__ | Mostra todos os números que já saíram, ou a bola de novo |
        | __Sair__ | Vai para a tela Cantar, com os prêmios e as configurações |

        Na semana seguinte, abra a mesma página. Os moradores podem [ficar com as cartelas](#print-cards).

page-guide-a-projector-or-a-video-call = Um projetor ou uma videochamada
    .text =
        1. Aperte __Telão__ e escolha __Em uma segunda janela__.
        2. Arraste essa janela para o projetor e clique nela para ocupar a tela toda. Em uma videochamada, compartilhe essa janela.
        3. Cante normalmente na sua própria janela.

        O telão comemora cada vencedor quando o prêmio é dado, e mostra o nome por mais cinco bolas. Enquanto você confere uma cartela,
        __Mostrar no telão__ deixa todos verem. Para quem enxerga pouco, passe o mouse sobre a janela e aperte __Bola grande__.

page-guide-print-cards = Imprimir cartelas
    .text =
        1. Em __Início__, aperte __Imprimir cartelas__.
        2. Escolha o jogo ou uma das nossas coleções e digite de quantas cartelas precisa. Escolha um estilo: __Clássico__, __Divertido__, __Elegante__ ou __Letra grande__.
        3. Aperte __Baixar PDF__ e imprima o arquivo, ou aperte __Imprimir agora__.
        4. Aperte __Começar a cantar__. As cartelas já podem ganhar.

        As cartelas são numeradas a partir de 1, e a cartela 7 tem sempre os mesmos números, em qualquer formato e em qualquer computador. Assim, um morador pode
        guardar a sua de uma semana para a outra, e dá para reimprimir uma que se perdeu. __Imprimir mais, todas diferentes__ continua do último número.

        __Se você for vender as cartelas,__ marque __Vou vender as cartelas__. Elas recebem números longos, que ninguém pode ter de outro evento, e
        ainda não podem ganhar. Depois, aperte __Só as vendidas__ e digite quais foram. Para um bloco com uma folha por rodada, veja [bingo beneficente](fundraiser.md).

        Em __Cor, centro, título e mais__ há uma linha para o nome do aluno, uma palavra ou imagem sua para o centro livre e a opção de código QR.
        A prévia usa o formato e as fontes do próprio PDF. Dá para imprimir [a maioria dos alfabetos](languages.md#fonts-on-paper), e emojis também.

page-guide-a-shout-of-bingo = Quando alguém grita Bingo
    .text =
        1. Peça o número da cartela. Digite esse número, ou o nome do jogador, em __Conferir batida__ e aperte __Conferir__.
        2. Compare a cartela da tela com a da pessoa. Um número mal ouvido muitas vezes é de outra cartela que existe.
        3. Se ela ganhou, aperte __Aceitar a batida__.

        | O que aconteceu | Faça isto |
        |---|---|
        | Ana e Beto gritam juntos | Confira e aceite a cartela da Ana, e depois a do Beto. Eles dividem o prêmio. |
        | A cartela foi comprada em loja | Aperte __Conferir cartela de loja__ e digite os números conforme forem ditados. |
        | Você aceitou a cartela errada | Aperte __Desfazer__. Se perceber mais tarde, confira-a de novo e aperte __Anular a batida__. |
        | Alguém grita com uma bola de atraso | Vale, a menos que você tenha marcado __É preciso bater com a última bola__ em __Configurações__. |
        | Alguém ganhou e não percebeu | A tela Cantar avisa, abaixo do painel. |

        Quando as cartelas estão em papel ou no celular, só recebe o prêmio quem grita. Isso pode ser mudado em __Como saber quem ganhou?__, nas __Configurações__.
        { "[" }Regras da casa](rules.md) traz todos os detalhes.

page-guide-patterns-and-prizes = Figuras e prêmios
    .text =
        Na tela Cantar, __Figura__ escolhe o que ganha: uma linha, os cantos, um desenho seu e mais umas cem opções.

        __Etapas e prêmios__ define os prêmios da rodada. Para uma linha e depois cartela cheia, aperte __Adicionar etapa__. Quando a linha
        sair, o botão amarelo continua com as mesmas bolas. Marque __Vale ao mesmo tempo__ para prêmios que podem sair em qualquer ordem, como na Tambola.

        | Para | Faça isto |
        |---|---|
        | Mais vencedores | Em __Etapas e prêmios__, escolha quantos em __Jogar até ter__ e dê um prêmio a cada um. |
        | Prêmios para mais gente | Em __Configurações__, marque __No máximo um prêmio por jogador em cada rodada__. |
        | Bingo de pé | Escolha a figura __O último de pé__. Todos se levantam, e cada um se senta quando sai seu primeiro número. O telão conta quem sobrou. |
        | Uma tabela de quem ganhou mais | Em __Evento__, e depois __Intervalo e rifa__, mostre a tabela no telão. |

        Para preparar um evento inteiro, [planeje as rodadas](fundraiser.md#plan-the-games).

page-guide-players-and-their-cards = Os jogadores e suas cartelas
    .text =
        Você não precisa de nomes para jogar. Com eles, as telas dizem quem ganhou.

        1. Vá a __Jogadores e cartelas__.
        2. Digite um nome e aperte __Adicionar jogador__. A pessoa recebe uma cartela, que a tela Cantar marca para ela.
        3. Para dar a alguém uma cartela que você imprimiu, aperte ✎ abaixo da cartela e digite o nome.

        Uma cartela está *em jogo* quando pode ganhar. ✕ tira uma cartela ou um jogador.

page-guide-import-a-list = Importar uma lista
    .text =
        1. Vá a __Jogadores e cartelas__ e depois a __Importar__.
        2. Escolha o arquivo do site de ingressos ou da planilha, ou cole as linhas.
        3. Olhe a tabela. Acima de cada coluna aparece como ela foi entendida, e você pode mudar.
        4. Aperte __Importar__.

        Quando vender mais ingressos, importe a nova lista do mesmo jeito: só entra o que é novo. Você também pode importar
        { "[" }cartelas que já tem](import.md), pelos números delas.

page-guide-make-your-own-cards = Criar suas cartelas
    .text =
        1. Em __Início__, aperte __Criar minhas cartelas__.
        2. Digite ou cole suas palavras, uma por linha. Ou adicione uma lista, uma playlist, imagens ou músicas, ou escolha uma das nossas coleções.
        3. Aperte __Salvar__. Você vai para [Imprimir cartelas](#print-cards).

        Sua lista se chama *coleção*. [Suas próprias coleções](decks.md) explica mais sobre dicas, músicas e arquivos.

page-guide-play-by-myself = Jogar sozinho
    .text =
        Em __Início__, aperte __Jogar sozinho__. Você recebe duas cartelas, e uma voz canta as bolas. Toque nos seus números e aperte __Bingo!__ antes dos três
        jogadores do computador. Abaixo das cartelas, você pode escolher outro jogo ou coleção, e o ritmo. Não precisa de internet e não muda nada no seu salão.

page-guide-see-the-odds = Ver as chances
    .text =
        Em __Chances__, digite quantas cartelas há na sala e escolha uma figura. A página diz quanto tempo leva uma rodada, com que frequência o prêmio
        é dividido e qual limite convém a um acumulado. __Simular__ joga muitas rodadas, para comparar.

        __Uma cartela__ marca uma cartela que você cola, fora do seu jogo. Ali, __Desfazer__ vale para essa cartela.

page-guide-keep-your-games-safe = Proteja seus jogos
    .text =
        O *salão* é tudo o que você guarda aqui: jogadores, cartelas, rodadas e dinheiro. Cada alteração é salva na hora, neste navegador.

        | Para | Em __Salão__ |
        |---|---|
        | Guardar uma cópia ou mudar de computador | Aperte __Salvar arquivo__. No outro, aperte __Restaurar arquivo__. |
        | Não perder nada se este aparelho parar | [Mantenha uma cópia em dia ou adicione um reserva](crew.md#a-spare). |
        | Começar do zero | Escolha um jogo em __Começar do zero__. O salão de onde você sai fica guardado. |
        | Voltar a um salão anterior | Aperte __Reabrir__ ao lado dele. |
        | Executar um arquivo de [comandos](commands.md) | Aperte __Executar script__. As respostas ficam no __Registro__. Depois de uma edição, o arquivo é pedido de novo. |

page-guide-keys-for-the-caller = Teclas para o locutor
    .text =
        Digitar nunca faz o jogo andar. As letras vão para __Conferir batida__, e um espaço depois delas é só um espaço.

        | Tecla | O que faz |
        |---|---|
        | Espaço, Page Down ou → | Sorteia ou dá o próximo passo. Page Down também funciona dentro de um campo. |
        | Um número, e depois Enter | Marca essa bola. Se a última bola foi sorteada aqui, confere a cartela com esse número. |
        | Esc | Sai de um campo, fecha uma caixa de diálogo ou pausa o sorteio automático |
        | Alt e uma letra ou, no Mac, Ctrl, Option e uma letra | Um atalho, como Alt+A para o sorteio automático ou Alt+U para Desfazer |
        | ? | Abre a ajuda, onde __Teclas__ mostra todas |

page-guide-ipads-and-iphones = iPads e iPhones
    .text =
        - Toque uma vez na página depois de recarregar. O Safari só libera a voz e mantém a tela acesa depois de um toque.
        - Um aplicativo na tela de início começa vazio. Use __Salvar arquivo__ no Safari e restaure o arquivo no aplicativo.
        - O Safari pode apagar os dados de um site depois de sete dias sem visita, então salve um arquivo depois de cada evento.
        - Antes do Safari 18.2, __Imprimir agora__ deixa as cartelas um pouco menores. O PDF sai no tamanho exato.

        Nada disso foi testado em um iPad, iPhone ou Mac de verdade. Tudo segue o código-fonte do WebKit, e foi testado com simulações das
        regras dele e com um jogo no WebKitGTK.

page-guide-if-something-goes-wrong = Se algo der errado
    .text =
        | O que aconteceu | O que fazer |
        |---|---|
        | A página foi fechada, ou o computador desligou | Abra de novo no mesmo navegador. O jogo está como apareceu da última vez. |
        | Você encerrou uma rodada sem querer | Aperte __Desfazer__. |
        | Algo está demorando demais | Aperte __Cancelar__, ao lado da barra de progresso. Nada terá mudado. |
        | Uma barra vermelha diz que o jogo não está sendo salvo | Deixe a página aberta. Aperte __Salvar arquivo__ e depois __Tentar de novo__. |
        | A internet caiu | Continue. Depois da primeira visita, só os celulares precisam dela. |

page-fundraiser-plan-the-games = Planejar as rodadas
    .text =
        1. Em __Início__, aperte __Fazer bingo beneficente__.
        2. Escolha o jogo. __Adicionar prêmio__ dá mais um a cada rodada, como cartela cheia depois da linha.
        3. Digite quantas rodadas haverá e o preço do bloco.
        4. Digite ou cole os prêmios, com uma linha por rodada, como `10, 20, 50`. Um prêmio pode ser um valor, um objeto, como
           `Uma cesta`, ou uma parte das vendas da rodada, como `50%`. Se houver uma só linha, ela vale para todas as rodadas.
        5. Confira a tabela e aperte o botão amarelo.

        Cada rodada leva o nome da cor da sua folha ou, no loto e na tômbola, o seu número, a menos que a linha comece com um nome. Depois, ✎ altera uma rodada ou dá a ela um acumulado.

        Para prêmios doados, cole uma tabela com uma linha para cada um e os títulos *Rodada*, *Prêmio*, *Doador* e *Valor*. O telão mostra o nome do doador enquanto
        o prêmio está valendo, e a foto que você adicionar em __Intervalo e rifa__. O __Relatório__ lista quem ganhou o quê, com espaço para assinar o recebimento.

        Preencha __Blocos previstos__, e a página diz quanto o evento vai durar e quantos blocos é preciso vender para cobrir os prêmios. Essa
        duração é [a média](odds.md) no ritmo do sorteio automático, com 90 segundos para cada prêmio. Ela não inclui os intervalos.

page-fundraiser-print-the-books = Imprimir os blocos
    .text =
        1. Aperte __Imprimir blocos__. Digite a quantidade e a data do evento.
        2. Aperte __Baixar PDF__ e imprima só na frente.
        3. Mantenha as páginas em ordem e corte o maço inteiro. Cada pilha já fica na ordem, bloco por bloco.
        4. Grampeie cada bloco.

        Para papel colorido, marque __Rodada por rodada__ em __Mais opções__.

        Os blocos são numerados a partir de 1, e você pode imprimir mais quando quiser. Os impressos depois da última bola de um evento são do evento seguinte. Um bloco
        impresso nunca muda. Se você alterar as rodadas depois, a página diz o que não corresponde mais: uma folha com nome, figura ou prêmio antigo continua
        valendo, mas não vale a folha cuja rodada foi removida ou passou a usar outras cartelas.

page-fundraiser-sell-books = Vender blocos
    .text =
        1. Vá a __Jogadores e cartelas__ e depois a __Bilheteria__.
        2. Aperte __Vender__ para o bloco de cima da pilha. Ou digite antes o número dele e o nome do comprador.
        3. Quando todos estiverem sentados, aperte __Começar a cantar__.

        | Para | Faça isto |
        |---|---|
        | Vender sem computador na bilheteria | Antes da primeira rodada, digite os __Blocos não vendidos__ e aperte __Vender todo o resto__. |
        | Vender uma folha extra | Destaque a folha de um bloco que sobrou. Escolha a rodada em __O que vender__ e digite o número desse bloco. |
        | Corrigir um preço errado | Aperte o valor ao lado da venda. Nenhuma outra venda muda. |
        | Reembolsar, ou repor um bloco perdido | Procure em __Vendidos__. A reimpressão tem as mesmas cartelas. |
        | Entregar blocos pagos pela internet | [Importe a lista](guide.md#import-a-list). Cada comprador recebe os menores números disponíveis, no lugar das cartelas de uma lista anterior, se houver. A reimpressão sai com o nome dele. |
        | Pôr um bloco no celular | Venda com o nome do comprador e envie a ele o [link pessoal](live.md#a-link-for-each-player). |

        Um bloco vendido durante uma rodada [não pode ganhar só com as bolas anteriores](rules.md#who-wins). Os ajudantes podem vender e conferir [pelo próprio celular](crew.md).

page-fundraiser-sell-your-own-cards = Vender suas próprias cartelas
    .text =
        As cartelas numeradas que você tem são seu *estoque*. Você as vende de novo a cada evento, por unidade ou por folha. Um lote impresso aqui também pode ser estoque.

        1. Vá a __Jogadores e cartelas__ e depois a __Bilheteria__.
        2. Aperte __Importar nossas cartelas__ e escolha o arquivo. Uma coluna com o título *Folha* diz quais são vendidas juntas.
        3. Digite quanto custa uma cartela. Para vender seis por um preço menor, preencha os dois campos logo abaixo e aperte __Adicionar pacote__.
        4. Digite as __Folhas__ ou as __Cartelas__ do comprador, como `12` ou `101-104 230`, ou escaneie. Cobre o valor mostrado e aperte __Vender__.

        | Para | Faça isto |
        |---|---|
        | Cadastrar cartelas sem arquivo | Aperte __Digitar cartelas__. Digite os números de cada cartela, linha por linha, e aperte Enter. Um número que não pode estar certo é apontado na hora. |
        | Vender sem computador na bilheteria | Digite as folhas e as cartelas não vendidas e aperte __Vender todo o resto__. As folhas inteiras são cobradas como pacotes, e as outras cartelas, por unidade. |
        | Entregar cartelas pagas pela internet | [Importe a lista](guide.md#import-a-list). Cada comprador recebe primeiro folhas inteiras. |
        | Reembolsar | Digite os números e aperte __Reembolsar__. Cada cartela devolve sua parte do preço do pacote. |
        | Dar baixa em uma cartela perdida | Aperte __Tirar cartelas do estoque__. |

        O comprador paga a combinação mais barata dos seus preços. Uma cartela vendida vale em todas as rodadas do evento, e __Novo evento__ a devolve ao estoque.

page-fundraiser-check-a-book = Conferir um bloco
    .text =
        1. Peça o número do bloco e digite em __Conferir batida__. Só a folha desta rodada é conferida.
        2. Compare a cartela da tela com a de papel.
        3. Se ela ganhou, aperte __Aceitar a batida__. A página diz quanto pagar.

        Ou aperte __Escanear cartela__ e mostre o código QR para a câmera. Com um leitor USB, clique antes no campo. Funciona com qualquer tipo de teclado. Se a folha for de outra rodada, de outro evento ou de um
        bloco não vendido, a página avisa. Para uma cartela que não é de nenhum bloco, digite `card` antes do número.

        O navegador só libera a câmera para uma página https ou para localhost. O leitor é o [zxing-wasm](https://github.com/Sec-ant/zxing-wasm), e
        não foi testado com papel de verdade, com câmera de verdade nem no Safari.

page-fundraiser-a-welcome-a-break-and-a-raffle = Boas-vindas, intervalo e rifa
    .text =
        Vá a __Evento__ e depois a __Intervalo e rifa__. O que você mostrar fica [no telão](guide.md#a-projector-or-a-video-call) até a próxima bola.

        | Para | Faça isto |
        |---|---|
        | Divulgar sua causa | Informe o nome, o logotipo e a cor, que também saem nos blocos, e as imagens dos patrocinadores, se houver. Aperte __Mostrar boas-vindas__. |
        | Fazer um intervalo | Digite os minutos e aperte __Iniciar intervalo__. O valor arrecadado é o lucro até agora. |
        | Sortear uma rifa | Digite os bilhetes vendidos, como `Azul 1-200, Rosa 1-150`, ou escolha os blocos ou as cartelas que foram vendidos. Aperte __Sortear bilhete__. |
        | Sortear uma cesta entre os empatados | Aperte __Desempatar__, na tela Cantar. |

        Nenhum bilhete sai duas vezes no mesmo evento. Se você desfizer um sorteio, o mesmo bilhete sai de novo. O caixa lista todos os sorteios, e só conta um prêmio em dinheiro depois que alguém vem buscá-lo.

page-fundraiser-count-the-takings = Fechar o caixa
    .text =
        1. Vá a __Evento__ e depois a __Caixa__.
        2. Adicione as despesas, as doações e as outras vendas, como bilhetes de rifa.
        3. Aperte __Baixar PDF__, para ter uma página que o tesoureiro pode assinar.

        - O preço de um bloco é dividido por igual entre as folhas dele, e o de uma cartela, entre as rodadas planejadas. Os centavos que sobram vão para as primeiras rodadas.
        - Um prêmio como `50%` é essa parte do que foi vendido para a rodada até o momento em que ele é dado. Nenhuma venda ou reembolso posterior o altera.
        - Os prêmios contam pelo que foi pago, então a sobra de um empate fica no lucro. Um objeto conta como zero: adicione o custo dele.

        O __Relatório__, em __Rodadas__, lista todas as bolas, os vencedores e os pagamentos.

page-fundraiser-next-time = Na próxima vez
    .text =
        1. Em __Evento__, aperte __Novo evento__. As mesmas rodadas recomeçam da primeira, e um acumulado que não saiu [aumenta](rules.md#money).
        2. Imprima novos blocos. Os da última vez não podem mais ganhar, a menos que nenhum tenha sido vendido.

        Os caixas anteriores ficam guardados e não podem mais ser alterados. __Salvar para a próxima vez__ grava as rodadas e os preços em um arquivo, que __Carregar programa__ lê em outro salão.

page-live-open-the-room = Abrir a sala
    .text =
        1. Em __Início__, aperte __Jogar no celular__ e escolha o jogo.
        2. Aperte __Abrir a sala ao vivo__ ou __Usar servidores gratuitos__.
        3. Aperte __Copiar o link__ e cole na conversa do grupo. Se todos estiverem no mesmo local, aperte __Telão__: ele mostra o código QR e o nome de cada pessoa que entra.
        4. Quando todos tiverem entrado, aperte __Começar a cantar__.

        Cada jogador digita o nome e recebe uma cartela. Depois, toca nos números e aperta __Bingo!__

        Os servidores gratuitos são mantidos por terceiros, que não conseguem ler seu jogo e não dão nenhuma garantia. Eles aceitam 30 celulares, e as cartelas mostram palavras no lugar das imagens.

        Se nenhum dos dois botões aparecer, esta cópia do Bingo Hall não está configurada para isso. Use [um link para cada jogador](#a-link-for-each-player), ou
        peça a quem a colocou na internet que leia [Publicação](publishing.md).

page-live-when-a-phone-shouts = Quando alguém bate no celular
    .text =
        1. Uma barra amarela mostra o nome do jogador, e o sorteio automático espera. A cartela já foi conferida.
        2. Aperte __Aceitar__. O celular da pessoa diz que ela ganhou, e todos os outros ficam sabendo quem foi.

        | O que aconteceu | O que fazer |
        |---|---|
        | Ana e Beto avisam que bateram | Aperte __Aceitar todos__. Eles dividem o prêmio. |
        | Caio avisa, mas não ganhou | Nada. O celular do Caio explica por quê, e o rodapé da sua tela também. |
        | Você pagou a Ana e continuou sorteando, e só então chega o aviso do Beto para a mesma bola | Aperte __Desfazer__ até a bola seguinte sumir, e aceite o Beto também. Eles dividem o prêmio. Se já tinha passado à etapa seguinte, confira a cartela do Beto e aperte __Voltar àquela etapa__. |
        | Dora entra no meio de uma rodada | Dora recebe uma cartela na hora, mas só pode ganhar com o que completar dali em diante. |

page-live-a-game-with-no-caller = Um jogo sem locutor
    .text =
        Para uma reunião, um programa de TV com os amigos, uma viagem de carro ou um “encontre alguém que”.

        1. Em __Início__, aperte __Jogar no celular__ e escolha uma coleção.
        2. Em __Como as cartelas são marcadas__, escolha uma opção sem locutor. __Video meeting__ e __Find someone who__ já vêm assim.
        3. Abra a sala e envie o link. Os jogadores tocam no que acontece, ou escrevem um nome em cada casa.
        4. O aviso de bingo chega com as casas marcadas. Aperte __Aceitar__ ou __Recusar__.

        Sua tela e o telão mostram quem está mais perto. Uma rodada pode durar dias: as marcações e os avisos esperam em cada celular até sua página ser aberta de novo.

        Sem sala ao vivo, envie o __Link para qualquer pessoa__. Cada visitante recebe uma cartela que avisa quando ganhou, e você não vê nada disso.

page-live-who-gets-in = Quem pode entrar
    .text =
        | Para | Em __Jogadores e cartelas__, e depois __Celulares__ |
        |---|---|
        | Ver cada nome antes de a pessoa jogar | Marque __Novos jogadores esperam aprovação__. |
        | Não deixar mais ninguém entrar | Marque __Fechar a entrada para novos jogadores__. |
        | Renomear ou remover alguém | Aperte o nome. A pessoa só volta se você liberar. |
        | Deixar entrar alguém que você barrou | Adicione a pessoa como jogador e envie o link pessoal dela. |
        | Cancelar um link que vazou | Remova quem não deveria estar ali e aperte __Novo link__. Os outros mudam de link sozinhos. Envie de novo o link da TV e os links pessoais. |
        | Mostrar o jogo em uma televisão do outro lado da sala | Aperte __Copiar link da TV__ e abra esse link na televisão. |

        Ninguém pode entrar com um nome já usado. Quem apertar “Abrir no navegador” em um aplicativo de mensagens digita o nome de novo e fica com as mesmas cartelas.

page-live-a-link-for-each-player = Um link para cada jogador
    .text =
        Cada jogador também tem um link pessoal. Envie para quem trocou de celular ou comprou cartelas com você. Ele abre a sala com as cartelas da pessoa,
        mesmo com a entrada fechada.

        Esses links também funcionam sem sala ao vivo:

        1. Aperte __Adicionar jogadores__ e digite cada nome.
        2. Aperte __Copiar link__ abaixo de cada nome e envie à pessoa. Ou deixe que ela escaneie o código QR.
        3. Cante os números em voz alta, pois esses celulares não recebem as bolas. Antes de cada rodada, peça a todos que apertem __Limpar__ e escolham a figura.
        4. Quem ganhar diz o número da cartela, e você [confere](guide.md#a-shout-of-bingo).

page-live-if-phones-lose-touch = Se os celulares perderem a conexão
    .text =
        Continue cantando em voz alta. Sua tela e cada celular avisam que a conexão caiu, e eles se atualizam quando ela volta. Um aviso de bingo é reenviado até chegar.
        Um celular que recarrega a página sem sinal continua mostrando as cartelas.

        Se sua página for fechada, abra de novo, e a sala volta com o mesmo link.

        Para mudar de computador e manter o link, abra __Avançado__ e aperte __Salvar arquivo para continuar em outro lugar__. Restaure o arquivo lá e abra
        a sala. Quem tiver esse arquivo pode comandar sua sala, então envie ao tesoureiro um arquivo comum, feito com __Salvar arquivo__.

        { "[" }A sala ao vivo, para programadores](live-protocol.md) traz os limites e quem pode ver o quê.

page-crew-add-a-helper = Adicionar um ajudante
    .text =
        1. Vá a __Evento__ e depois a __Equipe__.
        2. Aperte a função: __Bilheteria__, __Conferente__, __Controle do locutor__ ou __Reserva__.
        3. Peça ao voluntário que escaneie o código QR, ou envie o link. Vale para um só aparelho.

        A lista diz quem está conectado, e a mesa avisa quando alguém não está. __Remover__ tira um ajudante, e tudo o que ele fez continua valendo. Você pode ter 12,
        e eles continuam na equipe de um evento para o outro.

        O celular do ajudante só mostra o sinal de visto depois que o seu aparelho salvou a ação. Se perder a conexão, ele avisa, e conclui o que foi apertado quando ela voltar.

page-crew-at-the-door = Na bilheteria
    .text =
        1. Digite o número do bloco. Para dois ou mais, aperte __Mais um__. Para as cartelas próprias do organizador, digite ou escaneie os números.
        2. Aperte __Vender__ e receba o valor mostrado.

        Para quem pagou antes, digite o nome em __Buscar comprador__ e entregue os blocos listados. __Reembolsar__ fica ao lado de cada venda.

        Duas bilheterias não conseguem vender o mesmo bloco nem a mesma cartela. __Seu caixa__ é quanto deve haver na gaveta dessa bilheteria, e __Caixa__ lista todas as bilheterias. Um reembolso sai da gaveta de
        quem o paga. Desfazer na mesa nunca anula a venda de um ajudante: faça o reembolso.

page-crew-checking-a-claim = Conferir uma batida
    .text =
        1. Digite o número do bloco ou da cartela, ou aperte __Escanear__.
        2. Compare a cartela do celular com a de papel.
        3. Aperte __Enviar à mesa__. O organizador aperta __Aceitar__.

        __Mostrar no telão__ deixa a sala ver a cartela. Para o conferente poder aceitar ali mesmo, o organizador marca __O conferente pode aceitar batidas__.

page-crew-calling-from-anywhere = Cantar de qualquer lugar
    .text =
        O controle tem __Sortear__, __Automático__, __Repetir__ e __Desfazer__, que só desfaz a última alteração feita por ele. A voz continua saindo da mesa.
        Com um globo, ele tem um teclado numérico. Quando sai um prêmio, o botão grande passa para a próxima etapa ou rodada.

page-crew-a-spare = Um aparelho reserva
    .text =
        1. Adicione um __Reserva__ e abra o link dele em outro notebook, tablet ou celular. Ele recebe todo o seu salão, então escolha um de confiança.
        2. Espere até ele dizer que está em dia, e deixe essa página aberta.
        3. Se o seu aparelho parar, aperte __Assumir__ no reserva e continue.

        Os celulares dos jogadores, a televisão e os ajudantes acompanham sozinhos. Uma segunda janela do aparelho que parou não acompanha, então use um [link da TV](live.md#who-gets-in).
        O reserva tem suas imagens, mas não seus arquivos de som.

        | O que aconteceu | O que você vê |
        |---|---|
        | O reserva não recebeu as últimas bolas | Ele diz quais foram e quem tinha ganhado. Aperte __Adicionar o que falta__. |
        | Ele não recebeu uma venda de uma bilheteria | O celular da bilheteria a envia de novo, e você fica sabendo. |
        | Ele não recebeu outra coisa, como uma venda na mesa | Ele diz quantas alterações faltam. |
        | O aparelho antigo volta a ligar | Ele para, e guarda o que tinha em __Salão__, em __Salões anteriores__. |

        Se o notebook que parou também servia o jogo no Wi-Fi do local, o reserva continua com o jogo, e você canta em voz alta.

page-crew-with-no-second-device = Sem um segundo aparelho
    .text =
        Depois que você imprime, vende ou paga um prêmio, o rodapé da página oferece uma cópia.

        | O botão diz | O que ele faz |
        |---|---|
        | __Manter uma cópia__ | Você escolhe um arquivo, de preferência em um pen drive ou em uma pasta com backup. Dali em diante, ele é mantido em dia. Depois de recarregar, o navegador pode pedir que você aperte __Voltar a atualizar__. |
        | __Baixar uma cópia__ | Salva o salão como está agora, e reaparece depois da próxima venda ou do próximo prêmio. |

        Para continuar a partir de uma cópia, vá a __Salão__ em qualquer aparelho, aperte __Restaurar arquivo__ e abra a sala ao vivo. Os celulares acompanham. Se eles tinham recebido mais do que há no arquivo,
        você fica sabendo e pode adicionar o que falta. Até você decidir, eles ficam com o que tinham.

        Quem tiver uma cópia pode comandar sua sala, então envie ao tesoureiro um arquivo comum, feito com __Salvar arquivo__.
