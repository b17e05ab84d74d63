# What the engine says. An id says what its sentence says.

## Reading a line

quote-never-closed = This quote is never closed.
word-is-no-command = { $word } is not a command.
how-to-call-it = To call it: mark { $ball }
how-to-list-commands = `help` lists them.
after-word-comes = After `{ $word }` comes { $choices }.
misuse-and-usage =
    { $why }
    { -tip }Use: { $usage }
word-not-expected = { $word } was not expected here.
quote-several-words = Put a name of several words in double quotes.
word-is-no-choice = { $word } is not { $choices }.
serial-on-no-card = No card has the serial { $serial }.
takes-one-ball = This takes one ball.
not-a-count = { $word } is not a whole number from 1 up.
not-a-number-in-range = { $word } is not a whole number from { $low } to { $high }.
only-a-sum-grows = Only a jackpot that is a sum can grow.
buyer-is-a-number = A buyer's name cannot be a number. Write a range with a hyphen, such as 1-20.
raffle-prize-is-no-share = A raffle's prize is a sum or a thing.
line-skipped-twice = A line is given twice.

## What a line lacks

needs-a-choice = This needs { $choices }.
needs-the-word = This needs the word `{ $word }`.
needs-a-pattern = This needs a pattern.
needs-a-name = This needs a name.
needs-a-deck = This needs a deck.
needs-a-card-id = This needs a card number.
needs-card-ids = This needs card numbers.
needs-a-ball = This needs a ball.
needs-a-file-name = This needs a file name.
needs-a-number = This needs a number.
needs-an-item = This needs an item.
needs-a-grid = This needs a grid.
needs-the-headings = This needs the headings.
needs-a-relays-address = This needs a relay's address.
needs-a-web-address = This needs a web address.
needs-what-the-qr-code-holds = This needs what the QR code holds.
needs-a-sheet = This needs a sheet's name or number.
needs-a-column = This needs a column's number or heading.
needs-line-numbers = This needs line numbers, such as 3,7-9.
needs-book-numbers = This needs book numbers.
needs-sheet-numbers = This needs the numbers of sheets.
numbers-are-one-cards = The numbers are those of one card, so name only one.
needs-ticket-numbers = This needs ticket numbers.
needs-a-date = This needs a date, such as 2027-01-09.
needs-a-colour = This needs a colour.
needs-a-line-of-text = This needs a line of text.
needs-a-known-colour = This needs a colour such as green or #c2185b.
needs-one-plain-line = This needs one line of plain text, of at most { $most } characters.
needs-a-sum-of-money = This needs a sum of money.
needs-a-prize = This needs a prize.

## Typed sums

sum-in-other-currency =
    This sum is in { $sign }, and the hall's sums are in { $own }. Type it in { $own }, or change the currency first.
    { -tip }Change the currency to { $sign }: `set currency { $sign }`
sum-is-ambiguous = This sum is ambiguous. Write it with no mark between thousands, and at most two decimals: 1000 or 7.50.
not-a-sum = { $word } is not a sum from 0 to { $most }. { $advice }
write-a-number = Write just the number, such as 25 or 7.50.
write-a-number-or-thing = Write just the number, such as 25 or 7.50, or name a thing, such as "A hamper".

## The console

goodbye = Goodbye.
sees-the-welcome = the welcome
sees-the-board = the board
sees-the-leaders = who has won how often
only-foreseen = This was only foreseen.
winners-must-now-claim = Cards are on paper or phones, so players must now shout Bingo to win.
file-misread = The file was read as something else.

## Scripts

script-stopped = { $file } was stopped after { $count ->
        [one] { $count } command
       *[other] { $count } commands
    }. { $why }
script-loaded = Loaded { $file }: { $count ->
        [one] { $count } command
       *[other] { $count } commands
    }.
script-loaded-with-refusals = Loaded { $file }: { $count ->
        [one] { $count } command
       *[other] { $count } commands
    }, { $refused } refused. See line { $line }.
script-too-long = That is the limit of { $limit } commands in one load. Those that ran stay.
not-from-a-script = `{ $command }` cannot run from a loaded file.
scripts-too-deep = That passes the limit of { $depth } files inside one another.
script-loads-itself = { $name } is already being loaded, so loading it again would be a cycle.
script-is-a-saved-hall =
    { $name } is a saved hall, and not a script. To open it, restore it.
    { -tip }Type `restore { $name }`.

## The page

press-is-no-command = This is not a command.
press-is-no-job = This is not a job.
press-prints-nothing-fresh = This prints no fresh cards.
press-imports-nothing = This imports nothing.
press-sells-nothing = This sells nothing.
replies-left-out = The replies to { $lost ->
        [one] { $lost } more line
       *[other] { $lost } more lines
    } are left out: beside wins, the page keeps { $most } MB of one load's. The terminal program shows all.
reader-not-arrived = The tool that reads files has not arrived, or has stopped. Check the connection.
relay-gave-no-answer = The live room could not connect. Check the connection, and try again.
page-has-no-file = The page has no file { $file }, or it has changed since it was chosen. { $how }
choose-file-with-script = Choose or drop it together with the file that names it.
choose-or-drop-file = Choose it, or drop it on the page.
another-tab-runs-hall = Another tab is running this hall. Take over to make changes here.
too-many-jobs = In the page, one load starts at most { $most } simulations, prints or exports.
job-simulating = Simulating…
job-working-out = Working it out…
job-making-pages = Making the pages…
job-making-file = Making the file…
kept-hall-unread = That hall could not be read from this browser's storage.

## Why auto-call has paused

paused-for-another-hall = another hall was opened
paused-for-winner = there is a winner
paused-for-shout = there was a shout
paused-for-claim = there was a claim
paused-for-interlude = the big screen is showing something else
paused-for-game-end = the game has ended
paused-for-call-taken-back = a call was taken back
paused-for-last-ball = no ball is left

## Players and their cards

nobody-without-cards =
    No player is without cards.
    { -tip }`deal N to NAME` gives one more.
how-to-keep-their-prize =
    To let them keep their prize, undo this, and remove them after this game.
    { -tip }Undo: `undo`
their-cards-left-play = That took { $cards } out of play.
their-other-cards-went = With them went { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } of other decks.
card-has-a-twin = Card { $card } has the same { $noun ->
        [item] items
       *[number] numbers
    } as card { $other }, so they will tie.
more-twins = The same goes for { $count ->
        [one] { $count } more card
       *[other] { $count } more cards
    }.
users-and-cards = { $users ->
        [one] { $users } user
       *[other] { $users } users
    }, { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }.
cards-with-no-holder = With no holder: { $cards }
player-holds-cards = { $name } holds { $cards }.
how-to-display-others = `display card ID` shows the { $count ->
        [one] { $count } other
       *[other] { $count } others
    }.
heading-of-card = { $card }, { $whose }.
heading-of-printed-card = { $card } (printed { $serial }), { $whose }.
heading-of-imported-card = { $card } (imported), { $whose }.
heading-card-of-book = Card { $card } of book { $book }
heading-not-in-play = not in play

## Imports. $what is books or cards.

books-replace-listed-cards = What they have bought takes the place of { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } that an earlier list gave these people.
namesakes-told-by-order = Players named { $name } are told apart by their order in the file. Check that the new cards go to the right one.
new-ids-given = New card numbers: { $ids }.
new-id-of-serial = { $serial } is card { $card }
new-id-of-held-line = line { $line } ({ $holder }) is card { $card }
new-id-of-line = line { $line } is card { $card }
cards-numbered-in-order = The file gives no serials, so its cards are numbered in order, from 1 to { $last }.
cards-lack-serials = There is no serial on { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }. Each is given a card number, for you to write on it. An export lists them all.
more-for-players = { $what ->
        [books] More books for: { $players }.
       *[cards] More cards for: { $players }.
    }
players-held-some-already = { $what ->
        [books] These already held books, and now have more: { $players }.
       *[cards] These already held cards, and now have more: { $players }.
    }
players-hold-too-many = { $what ->
        [books] These hold more books than the list now gives them, and keep them until you take them back: { $players }.
       *[cards] These hold more cards than the list now gives them, and keep them until you remove them: { $players }.
    }
holds-and-listed = holds { $holds }, listed { $listed }
listed-cards-left-in-play = Already in play, and left as they are: { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }.
undo-and-import-again =
    To bring in only what is new, undo this, and import the file again.
    { -tip }Type `undo`, and add `again` to the command.
nothing-imported-from = Nothing was imported from { $file }.
add-again-to-import = { -tip }To bring in only what is new, add `again` to the command.
everyone-has-their-order = Everyone in this file has what they ordered already.
every-card-is-in-stock = Every card in this file is in your stock already.
line-has-no-card = This names a player, and no card.
stock-has-sheets = The cards are on { $count ->
        [one] { $count } sheet
       *[other] { $count } sheets
    }, which the door can sell whole.
everyone-already-here = Everyone in this file is already here.

## Decks

song-files-not-found = { $count ->
    [one] The file of one song was not found.
   *[other] The files of { $count } songs were not found.
  }
host-plays-the-songs = You play these songs yourself. The desk shows which is next, and the room is told only when you reveal it.
cards-have-no-centre = These cards have no free centre to put that in.
deck-link-does-not-travel = This link does not lead to a Bingo Hall that others can reach. To send the deck further, save it as a file.
help-link-deck = Makes a link that opens a deck in another host's editor.
media-files-missing = { $count ->
        [one] { $count } picture or sound file is
       *[other] { $count } picture or sound files are
    } missing or damaged. Those items have only their text.
see-lines-of-file = { $count ->
        [one] See line { $lines } of { $file }.
       *[other] See lines { $lines } of { $file }.
    }
draft-mends-deck = This mends { $name }. Each card keeps its items.
draft-replaces-deck = This takes the place of { $name }, whose cards nobody has yet.
draft-is-new-deck = This will be a new deck, { $name }, { $because }
list-is-new-deck = It is a new deck, { $because }
because-cards-are-out = because cards of { $old } have been dealt, printed or linked, and { $why }. That would change those cards, so { $old } stays as it was.
list-too-short-to-differ = With so short a list, { $sets ->
        [one] all
       *[other] some
    } of the { $cards } cards have the same items in another order, so they tie for a full house. { $enough } items would avoid that.
balls-of-deck = { $count } { $noun ->
        [item] items
       *[number] numbers
    }
deck-on-cards = { $balls } on { $size } cards
deck-on-cards-with-free-centre = { $balls } on { $size } cards with a free centre
deck-already-here = The deck { $name } is already here.
cards-keep-their-items = Each card keeps its items.
how-to-use-deck = { -tip }Play with this deck: `use deck { $deck }`
deck-already-in-use = This game is already played with { $deck }.
deck-outside-programme =
    That is outside the programme, whose next game is still { $game }.
    { -tip }`next game` starts it.
how-to-deal-deck =
    No cards of { $deck } are in play.
    { -tip }Give every player a card: `deal 1 each`
cards-no-longer-match-deck =
    The cards of { $deck } that were printed or linked no longer match it, as { $why }. Redo brings their list back.
    { -tip }Redo: `redo`
listed-deck = { $deck }: { $summary }; { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } in play
listed-deck-in-use = { $deck } (in use)

## Printing and links

takings-page-subject = Takings of evening { $evening }
takings-page-dated = Takings of { $date }
printing-sells-no-books =
    These books can't win until they are sold.
    { -tip }For those that are sold, type `sell books { $numbers }`.
books-on-paper-twice = Each is now on paper twice, and can still win only once.
printing-plays-no-cards =
    These cards can't win yet.
    { -tip }Use these cards: `add card { $ids }`
link-for-this-network = Only phones on this network can open it.
link-for-no-phone =
    Phones cannot open this. Give the page's public address first.
    { -tip }Type `set address URL`.
link-has-no-pictures = Pictures do not fit in a link, so a phone shows only the words of { $deck }. For the pictures, print the cards.
links-too-long-for-players =
    There is no link for { $players }: the words on their cards pass a link's limit of { $limit } characters. Print those cards.
    { -tip }Or link fewer at a time, with `link card IDS`.
links-open-one-deck = These links open the cards of { $deck }. Each deck has links of its own.
links-open-one-game = These links open only this game's sheets. In the live room, a buyer's own link opens every sheet in its turn.
links-column-name = Name
links-column-ids = Card ids
links-column-link = Link

## Exports. The first few name what a file holds, after "Wrote the".

exported-cards = players and cards
exported-links = links
exported-report = report
exported-takings = takings
exported-programme = programme
exported-kept-hall = kept hall
exported-room = hall and its live room
exported-deck = deck { $deck }
file-can-run-room = Whoever has this file can run the room.
built-in-deck-not-exported = { $deck } is built in, so every Bingo Hall has it.

## Keeping halls

untitled-hall = Hall { $number }
summary-of-hall = { $deck }, { $users ->
        [one] { $users } player
       *[other] { $users } players
    }, { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }, game { $game } with { $calls ->
        [one] { $calls } call
       *[other] { $calls } calls
    }
damaged-hall-not-opened =
    { $what }, { $damage }.
    The open hall is untouched.
hall-saved = Saved { $file }: { $summary }.
to-salvage-changes = open the { $count ->
        [one] { $count } change
       *[other] { $count } changes
    } before that line
hall-restored = Restored { $file }: { $summary }.
hall-salvaged = Restored { $file } up to line { $line }: { $summary }.
empty-hall-opened = Opened an empty { $variant } hall.
file-lacks-room-link =
    The file does not hold its live room's link. Opening the room makes a new one, and those who had joined come back by their own links.
    { -tip }Open the room: `live on`
its-room-is-closed =
    Its live room is closed. It will have the same link when you open it.
    { -tip }Open the room: `live on`
last-hall-kept =
    The last hall is kept.
    { -tip }Go back to the last hall: `reopen { $number }`
no-halls-kept = No other halls are kept.
listed-hall = { $number }. { $title }: { $summary }. Last changed { $changed }.
no-such-kept-hall =
    No kept hall has this number.
    { -tip }`halls` lists them.
hall-reopened = Reopened { $title }: { $summary }.
hall-renamed = Renamed { $old } to { $title }.
hall-deleted = Deleted { $title }.

## Undo and the history

step-and-more-changes = { $first }, and { $count ->
        [one] { $count } more change
       *[other] { $count } more changes
    }
step-undone = Undone: { $step }.
step-redone = Redone: { $step }.
no-step-to-undo = There is nothing to undo.
no-step-to-redo = There is nothing to redo.
history-undid = Undid: { $what }
history-redid = Redid: { $what }
history-printed-deck = Printed { $cards } of { $deck }
history-printed-cards = Printed { $cards }
history-printed-books = Printed { $count ->
        [one] { $count } book
       *[other] { $count } books
    }
history-handed-out = Handed out cards, so players now shout Bingo
history-linked = Made links to cards of { $deck }
history-has-more = There are earlier changes. `history N` lists the last N.
history-is-empty = Nothing has happened in this hall yet.
history-undone = { $what } (undone)

## The live room

open-the-room-first =
    The live room is closed. Open it first.
    { -tip }Open the room: `live on`
how-to-open-the-room =
    The live room is closed.
    { -tip }Open the room: `live on`
room-has-new-link = The room has a new link, and the old one no longer works. { $phones } A television needs the new TV link.
phones-move-over = Phones that have joined move over by themselves.
phones-need-new-links = Those who had joined come back by their own new links.
room-is-open = The live room is open.
room-is-on-public-relays = It goes through free relays that others run. They cannot read the game, and they promise nothing. It takes { $most } phones, and sends no pictures.
too-many-phones-for-public-relays = The free relays take { $most } phones, and this hall has { $count }.
room-is-open-with-code = The live room is open. Its code is { $code }.
lobby-and-players-so-far = { $lobby }. So far: { $players ->
        [one] { $players } player
       *[other] { $players } players
    }.
waiting-to-be-admitted = Waiting to be admitted: { $names }.
hands-kept-until-next-game = Those who have cards keep them until the next game.
hands-changed = Players whose cards have changed: { $count }.
nobody-so-named-waits = Nobody named { $name } is waiting.
nobody-waits = Nobody is waiting.
players-turned-away = Turned away { $names }.

## The crew

helper-did = { $helper }: { $what }
no-helpers =
    There are no helpers.
    { -tip }For one, type `live helper` and door, checker, caller or spare.
helper-has-not-come = { $helper }, whose link has not been opened yet.
link-for-helper = This link makes one device { $helper }. It works once.
spare-is-trusted = A spare holds the whole hall, and can run it. Open this only on a device that you trust.
room-is-for-helpers = The live room is now open, with its door closed to players.
no-such-helper = There is no { $helper }.
removed-spare-has-secret =
    It still has its copy, and could take the room over, until the room has a new link.
    { -tip }Make a new link: `live new link`
helpers-link-used = This link has been opened on another device, and works only once. Ask the host for a new one.
helpers-link-stale = This link no longer works. Ask the host for a new one.
not-this-helpers-job = That is not part of this device's job.
helper-was-behind = { $role ->
        [door] Not done: the price or the evening has just changed. Look again, and try once more.
       *[other] Not done: the game had moved on. Look again, and try once more.
    }
type-its-number = { $goods ->
        [card] Type the number on the card.
       *[book] Type the number on the book.
    }
no-card-has-that-number = No card or book has the number { $typed }.
only-the-desk-accepts = Only the desk can accept a claim.
card-has-no-claim = This card wins nothing that is still to be had.
claim-is-at-the-desk = The claim is at the desk.
desk-has-a-cage = The balls are coming from a cage, so none is drawn here.
take-the-step-first = First press “{ $step }”.
no-step-is-due = The game is still being played.
answer-at-the-desk = { $why } Answer it at the desk first.
last-change-is-anothers = The last change was not made on this device, so only the desk can take it back.
call-said-again = Said the last call again.
sale-entered-again = This hall lacked something that { $helper } had done, and has now entered it. { $what }
sale-left-behind = This hall lacks a sale or a refund that { $helper } had made, and cannot enter it. { $why } That door's cash will differ from the takings.
this-is-no-spare = This device has no spare copy of a hall to take over.
the-spares-copy = The spare's copy
this-device-has-taken-over = This device now runs the game: { $summary }. Phones, helpers and the television follow by themselves.
another-device-has-taken-over = Another device has taken over the game, so this one has stopped. What it had is kept under Hall, in Earlier halls: { $summary }. Anything done here since the two lost touch is only there.
room-had-gone-further = The room had gone further than this hall{ $count ->
        [0] { "" }
        [one] , by 1 change
       *[other] , by { $count } changes
    }.
room-was-in-later-game = It had reached { $game }, with { $calls ->
        [one] 1 call
       *[other] { $calls } calls
    }. The games and prizes in between are missing here: do not play or pay them again.
room-had-more-calls = The phones have these calls, which are missing here: { $balls }.
room-had-a-riddle = The last call's answer had not been shown, so the phones do not know it. Mark it by hand.
room-had-winners = A prize had been given to { $winners }. Do not pay it twice.
catch-up-first =
    The room had gone further than this hall. First choose whether to add what is missing.
    { -tip }Add it: `live catch up`
nothing-to-catch-up = This hall has all that the room has had.
carrying-on-from-here = Carrying on from where this hall stands.
caught-up-with-calls = Caught up with the room: { $count ->
        [one] 1 call
       *[other] { $count } calls
    } added.
room-had-other-rules = The room was playing for other patterns. Set them before you call on.
prize-could-not-be-entered = A prize that had been given could not be entered. Accept that claim again, and do not pay it twice.

## The loose card

loose-card-not-valid = { $file } is not a valid card.
no-loose-card = There is no loose card to mark. `random` makes one, and `open FILE` reads one.
calls-marked-nothing = { $count ->
        [one] { $count } call
       *[other] { $count } calls
    } marked nothing.
loose-card-has-no-undo = This card has nothing to undo.
loose-card-has-no-bingo = No bingo.
loose-card-has-bingo = BINGO! It has { $way }.
loose-card-won-on-call = BINGO! It has { $way }. It won on call { $call }, { $ball }.
loose-card-opened = Opened a card
loose-card-marked = Marked { $balls }

## Odds

wilds-not-modelled = Wild numbers are not modelled: with them, the game is shorter.
bars-not-modelled = The figures leave out the house rules that keep a winner from a later prize.
no-caller-has-no-odds = A game with no caller has no odds. How long it lasts depends on what happens, and not on a draw.
stand-up-has-only-odds =
    For stand-up bingo there are odds for a room, and no simulation or chances.
    { -tip }Type `odds CARDS`.
stand-up-needs-known-cards = In stand-up bingo the hall must know every card, so one link for anyone will not do. Open the room.
skipping-not-modelled = Skipped columns are not modelled: every ball counts as a call.
odds-are-for-last-prize = That is the last of the prizes that are open at once. For another, add `pattern` and its name.
odds-let-faces-repeat = These figures let two cards have the same face. Dealt cards never do, so with a list this short they win a little sooner.
chances-of-unheld-cards = Cards with no holder
chances-need-cards = No cards are in play.

## What a limit counts, after its number

limit-of-cards-in-a-pdf = cards in one PDF
limit-of-cards-in-a-game = cards in one game
limit-of-simulated-games = simulated games

## Help

how-to-get-more-help = `help COMMAND` says more about one.
term-ball = 51, G51, g-51 or G 51. In your own deck, an item's text, or #7 for the seventh. A list has spaces or commas between them.
term-ids = One card number, a list, or a range such as 1001-1300.
term-numbers = Of books, sheets or tickets, written as IDS are.
term-name = A player: one word, or several in double quotes. Case does not matter.
term-game = The name of a planned game.
term-deck = 75, 90, 80, 30, or the name of a deck of your own.
term-text = One word, or several in double quotes.
term-p = A pattern's name, such as four-corners.
term-grid = Rows from the top, with / between them: #...#/...../...../...../#...#
term-prize = A sum such as 25, 7.50 or 50 pounds, a share of the game's sales such as 50%, or text such as "A hamper".
term-file = One word, or in double quotes. Where nothing can follow it, the rest of the line.
term-column = A column's number from 1, a range such as 3-27, or its heading.
term-use = name, first-name, last-name, count, ids, serial, status, email, cell or unused.
term-lines = Line numbers and ranges with no spaces, such as 3,7-9.

## Help: players and cards

topic-players-and-cards = Players and cards
help-add-user = Adds players, all or none. With deal, each gets N cards with fresh numbers.
help-add-card = Puts cards in play, all or none. Without a name they have no holder.
help-deal = Puts N cards with fresh numbers in play. With each, every player who has none of this deck gets N.
help-remove-user = Removes a player, and their cards too.
help-remove-card = Takes cards out of play.
help-give = Changes who holds cards that are in play. They keep any win.
help-rename-user = Changes a player's name.
help-display = Lists the players and their cards.
help-display-user = Shows a player's cards.
help-display-card = Shows any card with its marks, and who holds it.

## Help: calling

topic-calling = Calling
help-draw = Picks an uncalled ball and marks it. A drawn ball that was taken back comes again first.
help-mark = Marks balls that were called elsewhere. A repeat is a notice, and not a call.
help-unmark = Takes back a wrong call. The others keep their order.
help-correct = Puts the right ball in a wrong call's place.
help-calls = Lists the calls in order.
help-nearest = Tells who is close, and which balls would end the game.
help-new-game = Ends this game and clears the marks. Players and cards stay. So do the rules, unless others are given as in plan.

## Help: claims

topic-claims = Claims
help-check = Judges a card, for each prize that is open: win, late, no-win or not-in-play. It changes nothing.
help-check-paper = Judges numbers read back from bought paper.
help-accept = Gives winning cards the stage's prize, or a share of it. Of prizes that are open at once, each gets those named, or else all that it wins and that were still open at the last ball.
help-accept-paper = Does the same for bought paper.
help-withdraw = Takes back an accepted claim, for every prize being played unless told.
help-withdraw-paper = Does the same for bought paper.
help-daub = In a game with no caller, says which squares are marked on a card, such as one on paper.
help-turn-down = In a game with no caller, turns down the claim that a card has made.
help-winners = Lists who has each prize of this game, and every card that the computer has spotted.

## Help: this game's rules

topic-this-games-rules = This game's rules
help-pattern = Sets what wins, stage by stage. With and, prizes are open at once. The same pattern again is for a card that has not won it. Prizes stay with their patterns, and stages keep their winners up to the first that changes.
help-patterns = Lists the patterns, or draws those that match.
help-define-pattern = Adds a pattern of your own. With apart, its two positions share no cell. In 90-ball, the grid may be a ticket's numbers, five to a row, or any so many of them will do.
help-remove-pattern = Removes a pattern of your own.
help-play-to = Plays for the game's last pattern until it has so many winners, with any prizes in order of place.
help-next-stage = Plays on for the next pattern, which is tested at once on the same calls.
help-previous-stage = Goes back a stage, as after a wrong call.
help-prize = Sets the prize of this stage, or of another.
help-jackpot = Sets a jackpot on the last stage, or another. After N calls the stage's own prize is the consolation. In a plan, one with a step grows by that sum, and plus so many calls, after each evening on which its limit is reached and it is not won; carried says how often it has, and from where its limit began, if the last ball has stopped that.
help-wild = Lets the first ball free all numbers like it.
help-only = Limits this game to some of the cards in play.
help-rules = Shows this game's rules and the house rules. Given rules as in plan, it replaces all of this game's.

## Help: decks

topic-decks = Decks
help-define-deck = Makes a deck of a list of items, or mends the one with this name. Its cards are 5x5 unless told. With wordless, they show pictures without their text, and with songs the room must guess what you play. A column's use is text, clue, second-line, picture, sound, start, length or unused.
help-use-deck = Plays this game with a deck, until it has a call. Players stay. Each deck has its own cards and card numbers.
help-decks = Lists the decks, or the items of one.
help-export-deck = Writes a deck of your own as one file, with its pictures and sounds, that define deck reads.
help-remove-deck = Removes a deck of your own that has not been played with.

## Help: house rules

topic-house-rules = House rules
help-set-declare = How a win is found: with auto the computer spots it, and with claim players shout Bingo. Unless set, auto until cards are on paper or phones.
help-set-last-number = Whether a claim must include the last ball. Off unless set.
help-set-skip-columns = Whether draw passes over columns that the stage does not use. Off unless set.
help-set-split = Shares a tied prize by card or by player. By card unless set.
help-set-one-prize = Lets each player win at most one prize a game. Off unless set.
help-set-fresh-row = Keeps a row that has won from winning the next prize. Off unless set.
help-set-currency = The sign shown with sums of money.
help-set-coin = The smallest coin, which shared prizes are rounded down to. 0.01 unless set.
help-set-title = Names the hall, for the big screen and the report.
help-set-language = Sets the language of what the room sees and hears.
help-set-address = Where phones find the page, for links and QR codes.

## Help: the evening

topic-the-evening = The evening
help-plan = Adds a game to the programme, or replaces the one with this name. With now, that game changes too if it has been started and has no call. A hall with no currency takes the sign of a sum. With no-caller, players mark their own cards.
help-remove-game = Takes a game off the programme.
help-rename-game = Changes a planned game's name.
help-move-game = Moves a game to another place in the programme.
help-programme = Lists the planned games.
help-next-game = Ends this game, and starts the next one of the programme. Before any ball, that one is on the desk already.
help-play = Ends this game, and starts a planned one.
help-report = Lists this evening's games, winners and payouts, or those of every evening.
help-review = Shows the hall's Nth game, counted through all its evenings: the calls in order, the cards in play and the winners.
help-new-evening = Ends this game, and starts the programme and the report afresh, from game 1. Players and cards stay.

## Help: paper, phones and spreadsheets

topic-paper-phones-and-spreadsheets = Paper, phones and spreadsheets
help-print = Makes a PDF of cards. Only with play does it put them in play. With browser, the page prints them itself. The words from playful on dress the cards, and change nothing that is on them.
help-print-fresh = Prints N cards whose card numbers this hall has not used.
help-print-sheet = Prints a caller's sheet.
help-print-programme = Prints the programme's patterns.
help-link-user = Gives the link that opens a player's cards on a phone.
help-link-card = Gives the link that opens these cards.
help-link-anyone = Gives one link for this game that deals each visitor a card, with no live room. The hall does not know those cards.
help-import = Reads a list of players, or cards given by their numbers, all or none. With again, it brings in only what is new. With books, it sells each buyer the books that the list gives them. With stock, the cards are your own, and play only when they are sold. Where you have stock, a list of orders is sold from it. With paper, the cards are in players' hands, so players shout Bingo. The other words say how to read the file, and guess forgets those given before.
help-export-cards = Writes the players and cards as CSV that import reads.
help-export-links = Writes each player's link as CSV.
help-export-report = Writes this evening's report as CSV.
help-export-reports = Does the same for every evening.
help-export-programme = Writes the programme as a script to load next time, with the price of a book, and each jackpot as it will be then.

## Help: keeping a hall

topic-keeping-a-hall = Keeping a hall
help-undo = Takes back the last change. One command is one step, and so is one load.
help-redo = Does again what was undone.
help-history = Lists the last 50 changes, or the last N, with corrections and times.
help-save = Writes the whole hall, with its history, but without the live room's link.
help-restore = Opens a saved hall. The open one is kept.
help-salvage = Opens the intact part of a damaged saved hall.
help-new-hall = Opens an empty hall, for 75-ball unless told. Rules as in plan may follow the game. The last hall is kept.
help-halls = Lists the kept halls.
help-reopen = Opens a kept hall. The open one is kept.
help-rename-hall = Gives a kept hall a title.
help-export-hall = Writes a kept hall as a saved file, even one that does not open.
help-delete-hall = Deletes a kept hall for good.

## Help: one card

topic-one-card = One card
help-random = Makes a loose 75-ball card, which is outside the hall.
help-open = Reads a loose card, and says whether it has bingo.
help-update = Marks the loose card, counts the calls that marked nothing, and says on which call it won.
help-update-undo = Takes back the last change to the loose card.

## Help: odds

topic-odds = Odds
help-sim = Simulates games with fresh cards, for this stage's pattern unless told.
help-odds = Gives the odds for a room. The options add the game's length, one player's chance, a jackpot limit and the calls on which later prizes go.
help-chances = Gives each player's chance of winning this stage from here.

## Help: in the page

topic-in-the-page = In the page
help-auto = Draws a ball every so many seconds.
help-pause = Stops auto-call.
help-audience = Opens the big screen.
help-show-card = Shows a checked card on the big screen, until the next call.
help-show-winners = Shows this stage's winners on the big screen, until the next call.
help-show-leaders = Shows who has won how often this evening.
help-show-answer = Shows on the big screen which item a clue or a sound stands for.
help-show-board = Shows the board on the big screen again.
help-voice = Speaks each call, or stops speaking.
help-theme = Changes the colours.

## Help: books and takings

topic-books-and-takings = Books and takings
help-print-books = Prints N books, numbered on from the last, each with a sheet of 1 to 6 cards for each planned game. It puts none in play. With by-game, each game's pages come together, for coloured paper.
help-reprint-books = Prints books again, with the same cards.
help-set-price = Sets what a book, an extra sheet or a card costs, or N cards together, for sales from now on. Cards are charged the cheapest mix. A sum of 0 takes a price away.
help-reprice = Mends what each sold book, extra sheet or card went for: to that price unless told. Without numbers it takes them all if they went for one price, or else those that were sold before a price was set.
help-sell-books = Sells books, all or none, so that each sheet plays in its own game. A new name becomes a player.
help-unsell-books = Takes books back, and their price out of the takings.
help-sell-sheets = Sells one game's sheet out of each of these spare books, as an extra.
help-unsell-sheets = Takes extra sheets back.
help-books = Says which books are sold, and where they no longer match the programme.
help-check-book = Judges a book's sheet for this game, by its best card.
help-check-code = Judges the card whose QR code holds this text, or the sheet that it is on.
help-planner = Gives the evening's length, and the books that must sell to cover the prizes.
help-takings = Gives the sales, prizes, costs, donations and profit, for each game and the evening.
help-takings-add = Enters other money, such as raffle tickets or the hall's hire.
help-takings-remove = Takes such a line out.
help-print-takings = Prints the treasurer's page.
help-export-takings = Writes it as CSV.

## Help: the raffle and the cause

topic-cards-that-you-own = Cards that you own
help-add-stock = Takes cards into stock: those that the card numbers stand for, or one card by its own numbers, row by row.
help-remove-stock = Takes cards out of stock, such as those that are lost.
help-sell-cards = Sells cards that you own or have printed, or whole sheets of them, all or none. They play until the evening ends. With all, it sells every card but those that you name.
help-unsell-cards = Takes cards back, and their price out of the takings.
help-stock = Says which cards are sold.
topic-the-raffle-and-the-cause = The raffle and the cause
help-raffle-tickets = Draws one ticket that has not come out this evening, for any prize that is named. A colour may stand before each lot of numbers.
help-raffle-books = Draws one of the sold books.
help-raffle-cards = Draws one of the cards that are sold from stock.
help-raffle-again = Draws another for the same prize, when nobody comes forward.
help-raffle-tie = Draws among the winners of a thing that cannot be split.
help-set-logo = Puts the cause's picture on the big screen and the books. Its name is the title.
help-set-picture = Gives the prizes with this name a picture, which the big screen shows while they are played for.
help-set-colour = Gives the big screen and the books the cause's colour, such as green or #c2185b.
help-set-date = Gives the coming evening its date, which its books and programme carry.
help-set-house-rules = Puts a line at the foot of the big screen.
help-add-sponsor = Adds a picture to those that the welcome and the break show.
help-remove-sponsor = Takes one out.
help-show-welcome = Shows the welcome on the big screen, until the next call.
help-show-break = Shows a break of N minutes, counting down. With raised, it shows the profit so far.
help-show-raffle = Shows the last ticket that was drawn.

## Help: the live room

topic-the-live-room = The live room
help-live-on = In the page: opens the room, and gives its link and code. Without a relay it uses the one chosen before, or the site's own. With public, it uses the free relays that others run, for a small game.
help-live-new-link = In the page: gives the room a new link and code, and the old ones stop working. Phones that have a seat move over by themselves, unless told.
help-export-room = Saves the hall with the room's secret, to carry on with the same link on another device. Whoever has the file can run the room.
help-live-off = Closes it. Players keep their cards, and the same link works when it opens again.
help-live = Gives the room's link and code, and says who is waiting.
help-live-cards = Sets how many cards the room deals each player. With 0, you deal or sell them.
help-live-approval = Holds each new player until you admit them.
help-live-admit = Lets in a player who is waiting.
help-live-refuse = Turns away a player who is waiting.
help-live-door = Lets new players join, or not. A player's own link works either way.
help-live-daubs = Lets phones daub by themselves. Players must still press Bingo!

## Help: the crew

topic-the-crew = The crew
help-live-helper = In the page: gives a link for one more device in that role. It opens the room, if that is closed.
help-live-helpers = Lists the helpers.
help-live-dismiss = Removes a helper, such as door 2.
help-live-checkers-accept = Lets a checker accept a claim, or leaves that to the desk.
help-live-take-over = On a spare: carries on from its copy. The device that ran the game stops.
help-live-catch-up = Where the room had gone further than this hall: adds the missing calls and wins, or with none, carries on without them.

## Help: scripts and help

topic-scripts-and-help = Scripts and help
help-load = Runs a file's lines as if typed. A bad line is reported, and the rest run.
help-help = Lists the commands, or explains one.
help-exit = Ends the program. So does quit.

## What an event did

these-cards-none = no cards
these-cards = { $count ->
        [one] card { $ids }
       *[other] { $count } cards ({ $ids })
    }
event-added-user = Added { $name }
event-dealt = Dealt { $cards } to { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
event-added-with-cards = Added { $names }, with { $cards }
event-added-users = Added { $names }
event-removed-user = Removed { $name }
event-renamed = Renamed { $old } to { $new }
event-gave = Gave { $name } { $cards }
event-put-in-play = Put { $cards } in play
event-now-held = Changed who holds { $cards } (now { $held })
event-took-out-of-play = Took { $cards } out of play
event-imported = Imported { $users ->
        [one] { $users } new player
       *[other] { $users } new players
    } and { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
event-marked = Marked { $balls }
event-drew = Drew { $ball }
event-took-back-ball = Took back { $ball }
event-corrected = Corrected { $wrong } to { $right }
event-playing-for = Playing for { $rules }
event-moved-to-stage = Moved to stage { $stage }
event-accepted = Accepted { $claims }
event-accepted-paper = Accepted the paper of { $name }
cards-for-stages = { $cards } for { $count ->
        [one] stage
       *[other] stages
    } { $stages }
event-withdrew-card-for-stage = Withdrew the claim of { $card } for stage { $stage }
event-withdrew-paper-for-stage = Withdrew the claim of { $name } for stage { $stage }
event-defined-deck = Saved the deck { $name }, with { $items ->
        [one] { $items } item
       *[other] { $items } items
    }
event-removed-deck = Removed the deck { $name }
event-withdrew-card = Withdrew the claim of { $card }
event-withdrew-paper = Withdrew the claim of { $name }
event-started-evening = Started a new evening, with game 1
event-put-on-desk = Put { $name } on the desk
event-cleared-desk = Cleared the desk
event-started-named-game = Started game { $number }, { $name }
event-started-game = Started game { $number }
event-added-pattern = Added the pattern { $name }
event-removed-pattern = Removed the pattern { $name }
event-planned = Planned { $name }: { $rules }
event-sold-to-for = Sold { $books } to { $to } for { $sum }
event-sold-to = Sold { $books } to { $to }
event-sold-for = Sold { $books } for { $sum }
event-sold = Sold { $books }
event-stocked = Took { $cards } into stock
event-unstocked = Took { $cards } out of stock
event-took-back-books = Took back { $books }
books-to-price = { $books } to { $price }
event-changed-prices = Changed the price of { $changes }
event-recalled = Took out of play the cards that a list had given { $names }
event-repriced-sheets = Changed the price of every extra sheet that is sold
event-repriced-books = Changed the price of every book that is sold
event-entered = Entered { $sum }. { $line }
event-struck-line = Took line { $line } out of the takings
event-drew-ticket-for = { $draw ->
        [tie] The tie-break
        [again] Again, the raffle
       *[raffle] The raffle
    } for { $prize } drew { $ticket }
event-drew-ticket = { $draw ->
        [tie] The tie-break
        [again] Again, the raffle
       *[raffle] The raffle
    } drew { $ticket }
event-unplanned = Took { $name } off the programme
event-moved-plan = Moved { $name } to place { $place }
setting-title = The title is { $title }
setting-date = The evening's date is { $day }
setting-no-date = The evening has no date
setting-no-title = No title is set
setting-currency = The currency is { $sign }
setting-no-currency = No currency is set
setting-address = The address for phones is { $address }
setting-no-address = No address for phones is set
setting-language = The room's language is { $code }
setting-book-price = A book costs { $price }
setting-card-price = { $count ->
        [1] A card costs { $price }
       *[other] { $count } cards together cost { $price }
    }
setting-no-card-price = { $count ->
        [1] A card has no price
       *[other] { $count } cards together have no price of their own
    }
setting-picture = { $prize } has a picture
setting-no-picture = { $prize } has no picture
setting-sheet-price = An extra sheet costs { $price }
setting-logo = The logo is set
setting-no-logo = No logo is set
setting-colour = The colour is { $colour }
setting-no-colour = No colour is set
setting-house-rules = The line of house rules is { $line }
setting-no-house-rules = No line of house rules is set
setting-sponsors = The big screen thanks { $count ->
        [one] { $count } sponsor
       *[other] { $count } sponsors
    }
setting-coin = Shared prizes are rounded down to { $coin }
setting-declare-auto = The computer spots each win
setting-declare-claim = Players shout Bingo to win
setting-last-ball = A claim must include the last ball
setting-any-ball = A claim need not include the last ball
setting-skip-columns = The draw skips columns that the stage does not use
setting-every-column = The draw takes from every column
setting-split-by-card = Ties are split by card
setting-split-by-player = Ties are split by player
setting-one-prize = A player wins at most one prize a game
setting-any-prizes = A player may win several prizes in a game
setting-fresh-row = A row that has won cannot win the next prize
setting-any-row = A row that has won may win again
rules-with-no-caller = { $marking ->
        [names] { $rules }; no caller, with a name in each square
        [names-once] { $rules }; no caller, with another name in each square
       *[ticks] { $rules }; no caller
    }
event-daubed = Card { $id } has { $count ->
        [one] { $count } square
       *[other] { $count } squares
    } marked
event-turned-down = Turned down the claim of card { $id }
stage-with-growing-jackpot = { $calls ->
        [0] { $pattern } ({ $prizes }; it grows by { $step })
        [one] { $pattern } ({ $prizes }; it grows by { $step } and { $calls } call)
       *[other] { $pattern } ({ $prizes }; it grows by { $step } and { $calls } calls)
    }
rules-with-deck = { $rules }, with { $deck }
auto-call-on-every = Auto-call is on, every { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }.
auto-call-on = Auto-call is on.
auto-call-paused = Auto-call is paused.
opening-audience-screen = Opening the big screen.
voice-is-on = The voice is on.
voice-is-off = The voice is off.
theme-is = The theme is { $theme }.
event-room-opened = Opened the live room
event-room-moved = Gave the live room a new link
event-phones-unseated = Disconnected every phone from the room
event-asked-to-be-admitted = { $names } asked to be admitted
event-turned-away = Turned away { $count ->
        [one] { $count } phone
       *[other] { $count } phones
    }
event-helper-invited = Made a link for { $role ->
        [door] a door
        [checker] a checker
        [caller] a caller's remote
       *[spare] a spare
    }
event-played-elsewhere = Passed over what another device had played: { $names }
event-helper-came = { $helper } joined the crew
event-helper-removed = Removed { $helper }
event-checkers-accept = A checker may accept a claim
event-desk-accepts = Only the desk accepts a claim
event-taken-over = { $helper } took over
event-outranked = Stopped, because another device had taken over
event-settled = Learnt that the room had gone further
event-room-closed = Closed the live room
event-joined-by-phone = { $names } joined by phone
event-room-dealt = The live room dealt to { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
event-true-shout = A winning shout of Bingo came by phone for { $cards }
lobby-door-closed = The door is closed
lobby-admits = New players wait to be admitted
lobby-open = Anyone with the link can join
lobby-deals-and-daubs = { $entry }. The room deals each player { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }, and phones may daub by themselves
lobby-deals = { $entry }. The room deals each player { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }

## Verdicts

house-was-at-stage = { $verdict } Its win was at stage { $stage }.
printed-for-undone-list = Card { $id } was printed for another list of { $deck }, which has since been undone.
printed-for-other-deck = Card { $id } was printed for { $deck }, and this game is played with { $played }.
printed-for-removed-deck = Card { $id } was printed for { $deck }, which is no longer in this hall.
came-into-play-after = It came into play after call { $call }.
printed-but-not-sold = It was printed in this hall, and has not been put in play as sold.
claim-before-any-call = This game has had no calls. For a claim in the last game, go back to it with Undo.
claim-counts-though-earlier = That was { $calls ->
        [one] { $calls } call
       *[other] { $calls } calls
    } ago. It still counts, since your rules allow a late claim.
other-has-not-claimed = { $other } was complete on call { $call }, and has not claimed.
accepting-pays = { $winners ->
        [one] Accepting it pays the { $kind ->
                [jackpot] jackpot
               *[prize] prize
            }: { $gets }.
       *[other] Accepting it pays a share of the { $kind ->
                [jackpot] jackpot
               *[prize] prize
            }: { $gets }.
    }
complete-within-limit = It was complete within the limit of { $calls ->
        [one] { $calls } call
       *[other] { $calls } calls
    }.
paper-numbers-accepted-before = These numbers have already been accepted for { $pattern }, from { $name }.
paper-displaces = It was complete first, so accepting it takes the whole prize from those who have it now.
can-claim-earlier-stage = It had { $pattern } on call { $call }. No ball has come since that stage ended, so it can still claim there.
prize-won-before = The prize was won before that, on call { $call }, by { $winner }.
paper-beaten = All were called by call { $call }, but the prize had gone by then.
paper-wins = All were called, by call { $call }. See that they make the pattern: { $pattern }.
paper-late = It is late. All were called by call { $call }, and a claim must include the last ball.
paper-does-not-fit = No win yet. These were called, but they do not fit the pattern: { $pattern }. Read back just the winning cells.
paper-not-called = No win. Not called: { $balls }
paper-cannot-stand = Only a card that is in play here can be seen to be the last standing.
player-has-had-a-prize = { $name } has had a prize in this game, and the house rule is one each.
card-lacks-ball = Card { $id } does not have { $ball }.
claim-is-accepted-already =
    The claim of card { $id } has been accepted. Withdraw it first.
    { -tip }Type `withdraw { $id }`.
cards-are-marked = { $count ->
        [0] Nobody has marked a card yet.
        [one] { $count } card has marks.
       *[other] { $count } cards have marks.
    }
cards-still-standing = { $count ->
        [one] { $count } card is still standing.
       *[other] { $count } cards are still standing.
    }
bingo-for-last-standing = BINGO! Card { $card }, { $held }, is the last standing, on call { $call }.

## Checking and accepting claims

how-to-pay-earlier-stage = { -tip }To pay it for that stage, type `previous stage`, then `accept { $id }`.
prize-line-won = { $call ->
        [0] It won this.
       *[other] It won this on call { $call }.
    }
prize-line-wins = { $call ->
        [0] It wins.
       *[other] It wins, on call { $call }.
    }
prize-line-given = { $call ->
        [0] The prize has been given, though it was complete in time.
       *[other] The prize has been given, though it was complete in time, on call { $call }.
    }
prize-line-gone = The prize has gone.
prize-line-for-another = This is for another card.
how-to-pay = { -tip }To pay it, type `accept { $id }`.
how-to-share-even-so = { -tip }To give it a share even so, type `accept { $id }`.
how-to-share = { -tip }To give it a share, type `accept { $id }`.
how-to-pay-for = { -tip }To pay it for { $patterns }, type `accept { $id }`.
how-to-pay-just-one = { -tip }For just one, type `accept { $id } stage { $stage }`.
ball-was-call = { $ball } was call { $call }.
ball-is-wild = { $ball } is wild.
ball-has-not-been-called = { $ball } has NOT been called.
stage-word-for-pattern = `stage { $stage }` for { $pattern }
paper-fits-several =
    These fit several prizes. Look at the paper to see which is claimed.
    { -tip }Add { $choices }.
card-cannot-be-accepted = Card { $id } cannot be accepted. { $verdict }
card-wins-no-open-prize =
    Card { $id } wins no prize that is still open.
    { -tip }For one that was given, type `accept { $id } stage { $stage }`.
win-already-stands = That win already stands. { $standing }
paper-cannot-be-accepted = This paper cannot be accepted. { $why }
paper-already-accepted = That paper has already been accepted. Nothing more is paid. For a second copy, give another name.
shown-card = card { $id }
nobody-has-won-stage = Nobody has won this stage yet.
shown-winners-after-answer = the winners once you show the answer
shown-winners = the winners
nothing-called-yet = Nothing has been called yet.
shown-answer = the answer: { $answer }
audience-sees = The big screen shows { $what }.
another-card-won-first =
    Another card won first. { $standing } To pay whoever shouts instead, change the settings so that players shout Bingo.
    { -tip }Type `set declare claim`.

## Calling

mark-already-called = { $ball } was already called, so this is not a new call.
mark-is-wild = { $ball } is wild, so this is not a new call.
every-ball-called =
    Every ball has been called.
    { -tip }Start a new game: `new game`
every-useful-ball-called =
    Every ball that this stage can use has been called.
    { -tip }Start a new game: `new game`
call-is = Call { $call }: { $ball }.
jackpot-limit-passed = The jackpot's limit of { $calls ->
        [one] { $calls } call
       *[other] { $calls } calls
    } has passed.
advice-next-stage =
    Before the next ball, go to the next stage, to play on for { $pattern }.
    { -tip }Type `next stage`.
calls-left-standing = That leaves { $calls ->
        [one] { $calls } call
       *[other] { $calls } calls
    }.
still-complete = Still complete: { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }.
no-ball-called = No ball has been called.
calls-and-balls = { $calls ->
        [one] { $calls } call
       *[other] { $calls } calls
    }: { $balls }
nearest-no-cards = No cards are in play.
held-card-needs = Card { $id } ({ $name }) needs { $away }.
card-needs = Card { $id } needs { $away }.
nearest-counts = Of { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }: { $complete } complete, { $one } one away, { $two } two away, { $three } three away.
any-of-these-would-win = Any of these would win: { $balls }

## Winners and their prizes

more-winners-unlisted =
    …and { $count } more.
    { -tip }`winners` lists them all.
id-with-printed = { $card } (printed { $printed })
id-of-book = { $card } of book { $book }
bingo-for-name = BINGO! { $name }, card { $card }, has { $what } on call { $call }: { $balls }
bingo-for-card = BINGO! Card { $card } has { $what } on call { $call }: { $balls }
still-open = Still open: { $patterns }.
nobody-has-won = Nobody has won yet.
more-prizes-moved = …and { $count ->
        [one] { $count } more prize
       *[other] { $count } more prizes
    } moved.
prize-no-longer-stands = { $prize } no longer stands for { $winners }.
prize-goes-by-draw = { $prize } goes to { $winner }, by a draw among { $winners }.
prize-is-shared = { $prize } is shared by { $winners }.
prize-goes-to = { $prize } goes to { $winner }.
jackpot-was-out-of-reach = The jackpot's limit had passed before the stage opened, or before the card came into play.
sum-left-over = { $sum } is left over.
count-of-other-winners = { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
kind-of-prize = { $kind ->
        [jackpot] jackpot
        [win] win
       *[prize] prize
    }
the-prize-of-pattern = The { $pattern } { $kind }
the-prize-of-game = The game { $game }, stage { $stage } { $kind }
the-prize-of-stage = The stage { $stage } { $kind }
the-only-prize = The { $kind }
the-prize-with-worth = { $which }, { $prize },

## The programme

no-games-planned =
    No games are planned.
    { -tip }To plan one, type a line such as `plan Opener pattern line prize 10`.
rules-and-next-time = { $rules }. Next time: { $jackpots }
pot-and-limit = { $prize } within { $calls ->
        [one] { $calls } call
       *[other] { $calls } calls
    }
jackpot-stays-by-record = The jackpot of { $name } stays at { $kept }, by this hall's record. The file has { $filed }.
jackpot-stood-at = The jackpot of { $name } stood at { $jackpots }.
game-keeps-its-rules =
    The game being played keeps its rules. To play it by the new ones, start it afresh.
    { -tip }Start this game afresh: `play { $name }`
plan-playing = { $name } (playing)
plan-played = { $name } (played)

## Rules and patterns

how-to-keep-win = To keep that win and play on, `undo`, then `pattern { $played } then { $next }`, then `next stage`.
how-to-keep-jackpot = To keep it and its step for the next evening, put it in the programme with plan.
already-playing-for = Already playing for { $rules }.
setting-as-before = { $setting }, as before.
lateness-is-moot =
    The computer spots each win at once, so none is lost by being late. This rule matters only when players shout Bingo.
    { -tip }To wait for shouts, type `set declare claim`.
game-and-stage = { $open ->
        [one] { $deck }, game { $game }, stage { $last } of { $stages }.
       *[other] { $deck }, game { $game }, stages { $first } to { $last } of { $stages }.
    }
playing-for-rules = Playing for { $rules }.
how-to-draw-patterns = `patterns WORD` draws those that match.
pattern-already-here = The pattern { $name } is already here.
count-of-pattern-ways = { $count ->
        [one] { $count } way
       *[other] { $count } ways
    }

## Games and evenings

jackpot-won-already =
    A jackpot that was won is not played for again this evening.
    { -tip }`jackpot` sets another.
game-is-ready = Game { $number } is ready: no ball has been called.
planned-game-is-ready =
    { $name } is ready: no ball has been called.
    { -tip }`play GAME` starts another.
every-planned-game-played =
    Every planned game has been played. You can play an extra game, or start a new evening.
    { -tip }Play an extra game: `new game`
    { -tip }`new evening` starts the programme again.
on-the-desk-in-place-of = { $name } is on the desk, ready to start, in place of { $rules }.
on-the-desk = { $name } is on the desk, ready to start.
last-game-ended-unpaid =
    The last game ended with a complete card, and no claim accepted.
    { -tip }Go back to that game: `undo`
share-comes-to-nothing = A prize that is a share of the sales comes to nothing here, because only a planned game has sales of its own.
ended-last-evenings-game = That ended game { $number } of the last evening.
plan-is-now-for = { $name } is now for { $rules }.
books-can-no-longer-win =
    Books { $books } can no longer win. Their money is in the takings of evening { $evening }.
    { -tip }To see it, type `takings evening { $evening }`.
books-kept-with-sales = Books { $books } are for this evening, with their sales.
books-kept = Books { $books } are for this evening.
no-such-game-to-review = There is no such game: this hall has had { $count ->
        [one] { $count } game
       *[other] { $count } games
    }.
reviewed-game-had-no-calls = This game has had no calls.
reviewed-cards-in-play = In play: { $cards }.

## The report

prizes-other-than-money = { $count ->
        [one] { $count } prize
       *[other] { $count } prizes
    } other than money
money-plus-things = { $money }, plus { $things }
report-is-empty = No game has been played this evening.
report-paid-and-left = Paid in all: { $paid }. Left over from ties: { $left }.
report-paid = Paid in all: { $paid }.
report-column-game = Game
report-column-name = Name
report-column-calls = Calls
report-column-stage = Stage
report-column-pattern = Pattern
report-column-prize = Prize
report-column-winner = Winner
report-column-card = Card
report-column-on-call = On call
report-column-paid = Paid
report-left-over = Left over
report-column-balls = Balls in order
report-column-currency = Currency
report-column-evening = Evening
report-column-book = Book
report-column-donor = Donor
report-column-value = Value
report-column-deck = Deck
report-by-hand = Entered by hand
report-taken-back = Drawn and taken back
report-game-of-evening = Game { $place } of evening { $evening } (no. { $number } in this hall)
report-being-played = { $game } (being played)
report-count-of-calls = { $count ->
        [one] { $count } call
       *[other] { $count } calls
    }
report-winner-on-call = { $winner } on call { $call }
report-no-winner = No winner.
report-pattern-jackpot = { $pattern } (jackpot)

## Sponsors and breaks

sponsor-already-here = That sponsor's picture is already here.
no-such-sponsor = There is no such sponsor: this hall has { $count ->
        [one] { $count } picture
       *[other] { $count } pictures
    }.
shown-break = a break of { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }

## How many books must sell

break-even-needs-price = With a price for a book, this also says how many must sell.
break-even-never = The prizes that are shares take all the sales, so no number of books makes a profit.
break-even = At { $price } each, { $books ->
        [one] { $books } book
       *[other] { $books } books
    } must sell to cover the prizes of { $sum }.
break-even-with-jackpots = If the jackpots are won, { $books } must sell, for { $sum }.
break-even-with-costs = With the costs so far, { $books } must sell, for { $sum }.

## The raffle

raffle-line-for = Raffle, for { $prize }
raffle-line-plain = Raffle
raffle-line = { $fate ->
        [unclaimed] { $raffle }: { $ticket }, for which nobody came forward.
        [undone] { $raffle }: { $ticket }, which was taken back.
       *[claimed] { $raffle }: { $ticket }.
    }
no-raffle-drawn = No raffle has been drawn this evening.
no-tie-to-settle = This game has no tie left to settle. A draw is only for a prize that is not money, since money is split.
no-book-left-to-draw = No sold book is left to draw.
no-card-left-to-draw = No sold card is left to draw.
every-ticket-drawn = Every one of these tickets has been drawn.
drum-had-and-holder = The drum had { $count ->
        [one] { $count } ticket
       *[other] { $count } tickets
    }. The one drawn is held by { $name }.
drum-had = The drum had { $count ->
        [one] { $count } ticket
       *[other] { $count } tickets
    }.
nothing-drawn-yet = Nothing has been drawn yet.
shown-last-ticket = the last ticket

## The takings

takings-column-for = For
takings-column-sales = Sales
takings-column-donations = Donations
takings-column-prizes = Prizes
takings-column-costs = Costs
takings-column-profit = Profit
ledger-sale = Sale
ledger-cost = Cost
ledger-donation = Donation
ledger-line-for-game = { $line }, for { $game }
sheets-sold-at = { $count ->
        [one] { $count } extra sheet
       *[other] { $count } extra sheets
    } sold at { $price }: { $sum }.
books-sold-at = { $count ->
        [one] { $count } book
       *[other] { $count } books
    } sold at { $price }: { $sum }.
books-left-unsold = { $count ->
        [one] { $count } book
       *[other] { $count } books
    } of the { $printed } printed left unsold.
cash-at-door = { $door } has taken { $sum }, after refunds.
cash-at-desk = The desk has taken { $sum }, after refunds.
cash-paid-ahead = Imported orders came to { $sum }, which was paid ahead.
book-price-is-spread = A book's price is spread evenly over its games.
cards-sold-at = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } sold at { $price }: { $sum }.
card-price-is-spread = A bundle's price is spread evenly over its cards, and a card's over the planned games.
takings-cards = Cards
gave-prize-not-money = { $name } gave a prize that is not money: { $thing }.
prizes-in-other-currency = The prizes of { $name } were in { $currency }, and are added up as they stand.
takings-whole-evening = The evening
no-such-evening = There is no such evening: this hall has had { $count ->
        [one] { $count } evening
       *[other] { $count } evenings
    }.
removable-takings-lines = Lines that `takings remove N` takes out: { $lines }.

## Checking a book

sheet-from-another-evening = This sheet is from another evening: book { $book } of that one.
sheet-of-another-deck = This sheet was printed with another deck: it is the { $colour } one of book { $book }, for { $game }.
sheet-of-another-game = This sheet is for another game: it is the { $colour } one of book { $book }, for { $game }.
book-card-out-of-play = This card of book { $book } has been taken out of play.
unsold-book-cannot-win = Book { $book } has not been sold, so it cannot win.
unsold-sheet-cannot-win = This sheet of book { $book } has not been sold, so it cannot win.
no-book-has-number = No book has such a number.
no-sheet-for-planned-game =
    Book { $book } has no sheet for this game.
    { -tip }`books` says why.
no-sheet-for-unplanned-game = Book { $book } has no sheet for this game. It is not one of the programme's.
code-is-no-card = This is not the code of a bingo card.
code-is-for-several = This code is for several cards. Type the number of the one that is claimed.
card-in-no-book = Card { $id } is in none of this hall's books. It may be from another evening.
card-for-another-game = Card { $id } is for another game: this one is played with { $deck }.

## Selling books

sheet-of-books = the sheet for { $game } of { $books }
books-sold-so-far = { $extras ->
        [0] Sold: { $sold } of { $books ->
                [one] { $books } book
               *[other] { $books } books
            }, for { $sum }.
       *[other] Sold: { $sold } of { $books ->
                [one] { $books } book
               *[other] { $books } books
            } and { $extras ->
                [one] { $extras } extra sheet
               *[other] { $extras } extra sheets
            }, for { $sum }.
    }
no-books-printed = No books have been printed for this evening.
nothing-else-to-sell = Nothing else is left to sell.
sold-without-price =
    No price is set, so the takings have nothing for this. Set the price, and then change the price of what you have sold.
    { -tip }Type `set price { $what } SUM`, and then `reprice { $what }s`.
game-played-already = { $game } has been played already.
sold-after-game-began = This game has begun, so what you have just sold can win it only with a pattern completed after call { $call }.
sold-has-a-prize = { $goods ->
        [card] Card { $number }
       *[book] Book { $number }
    } has a prize in this game. Refund it once the game has ended, or withdraw its claim first.
refund-sum = Refund { $sum }.
how-to-print-books = No books have been printed for this evening. Plan its games, and then: print books 100 to books.pdf
books-not-sold = Not sold: { $books }.
goods-run-out = { $goods ->
        [card] The cards run out here. Left to sell: { $count }.
       *[book] The books run out here, with only { $count } left to sell. Print more first.
    }
card-is-no-number-of-books = This holds a card's numbers, and not a number of books.
no-such-sheet-sold = No such sheet of book { $book } has been sold.
none-such-sold = { $goods ->
        [card] No card { $number } has been sold.
       *[book] No book { $number } has been sold.
    }
none-sold-at-another-price = None was sold at another price than { $price }.
books-for-price = { $books } for { $price }
sold-at-several-prices = They went for several prices: { $prices }. Name those that were wrong: reprice { $what } NUMBERS
## Cards that the host owns, and sells afresh each evening. A sheet is several of them, on one piece of card.

cards-sold-so-far = Sold: { $sold } of { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }, for { $sum }.
sum-to-ask = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }: { $sum }
bundle-price = { $count } for { $sum }
no-cards-in-stock =
    You have no cards to sell. Print some, or import your own.
    { -tip }Type `import FILE stock`.
sheet-not-in-stock = Sheet { $number } is not in your stock.
count-is-priced-by-sheet = Whole sheets are priced as bundles, and the other cards singly.
unsold-card-cannot-win = Card { $id } has not been sold for this evening, so it cannot win.
cards-are-back-in-stock = The cards that were sold are back in stock, and cannot win until they are sold again.
typed-too-few = This has { $found } of a card's { $count } numbers.
typed-card-is-in-stock = Card { $id } has these very numbers.

## Books on paper
books-need-a-programme =
    A book has a sheet for each planned game, and none is planned. Plan the games first.
    { -tip }To plan one, type a line such as `plan Opener pattern line prize 10`.
books-after-the-evening =
    This evening's games have all been played. Start a new evening before you print its books.
    { -tip }Start a new evening: `new evening`

## Where the books and the programme differ

mismatch-unplanned = the sheet for { $game } cannot win, since that game is not on the programme.
mismatch-deck = the sheet for { $game } cannot win, since it has cards of { $printed } and the game is planned with { $planned }.
mismatch-outdated = the sheet for { $game } shows its old { $old ->
        [name] name
        [rules] patterns or prizes
       *[both] name and patterns or prizes
    }. Its cards still play.
mismatch-no-sheet = there is no sheet for { $game }.
mismatch-order = the sheets are in another order than the programme.
mismatch-in-books = In books { $books }, { $fault }
loose-cards-in-play-too = Cards that are in no book are in play too. At the desk, a claim for one needs the word card before its number.
no-book-is-sold =
    No book is sold, so none can win this game. Enter the books that were sold at the door.
    { -tip }To sell all but the leftovers, type `sell books all except NUMBERS`.

## The desk

winner-and-others = { $others ->
        [0] { $first }
        [one] { $first } and { $others } other
       *[other] { $first } and { $others } others
    }
card-not-in-batch = Card { $id } is not in this batch, { $batch }.
has-no-preview = This has no preview.
step-start = Start { $name }
step-play-on = Play on: { $patterns }
step-next-game = Next game…
step-finish = Finish…
name-has-shouted = { $name } has shouted for { $what }, and card { $card } wins. After another ball, it is too late.
player-has-shouted = A player has shouted for { $what }, and card { $card } wins. After another ball, it is too late.
unfinished-shout = A winning shout of Bingo from a phone has not been answered.
unfinished-stage = It has another stage to play.
unfinished-claims = No claim has been accepted, though there { $count ->
        [one] is { $count } complete card
       *[other] are { $count } complete cards
    }.
unfinished-prizes = Nobody has won { $patterns } yet.
unfinished-game = Nobody has won it yet.
unfinished-before-any-ball = It has had no ball, so it stays on the programme, and will come round again.

## A pasted list of prizes

prize-line-unfit = { $line } has { $found ->
        [one] 1 prize
       *[other] { $found } prizes
    }, and each game has { $stages }. Put a comma and a space between a game's prizes.
prize-row-too-long = { $line } has more cells than the table has headings.
prize-list-unfit = The list has prizes for { $listed } games, and you asked for { $games }.
games-out-of-range = An evening has 1 to { $most } games.
