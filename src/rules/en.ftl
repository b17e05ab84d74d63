## Names

name-is-empty = A name cannot be empty.
name-has-too-many-characters = A name has at most { $most } characters, and this one has { $length }.
name-holds-control-character = A name cannot hold the control character { $code }.

## Card ids

not-a-card-id = { $text } is not a { $what ->
        [book] book
        [sheet] sheet
        [ticket] ticket
       *[card] card
    } number. That is a whole number, such as 1001.
card-id-too-large = { $text } is too large: the highest number is { $highest }.
id-range-runs-backwards = { $text } runs backwards. Put the lower number first.
id-commas-are-ambiguous = { $text } is ambiguous. Leave the commas out for one number, or put spaces after them for several.
card-id-listed-twice = { $what ->
        [book] Book
        [sheet] Sheet
        [ticket] Ticket
       *[card] Card
    } { $card } is listed twice.
one-by-id = { $noun ->
    [book] book { $id }
   *[card] card { $id }
  }
several-by-id = { $noun ->
    [book] { $count } books ({ $ids })
   *[card] { $count } cards ({ $ids })
  }
ids-and-more = { $ids } and { $count } more

## A card's numbers

fault-in-cell = Column { $column }, row { $row }: { $fault }
card-has-wrong-cell-count = In { $game } bingo a card has { $cells } cells, and this one has { $found }.
number-in-wrong-column = { $number } does not belong in this column, which holds { $low } to { $high }.
number-on-card-twice = { $number } is on the card twice.
number-in-free-centre = the centre is free, so it cannot hold { $number }. Write 0, X or a word there.
cell-needs-a-number = this cell needs a number.
ticket-row-has-wrong-count = Row { $row } has { $found } numbers, and a 90-ball row has { $needed }.
not-a-90-ball-number = { $number } is not a number of 90-ball bingo, which has 1 to 90.

## Balls and sizes

card-side-out-of-range = A card has 3, 4 or 5 cells a side.
no-centre-to-free = A 4x4 card has no centre to free. Choose size 3 or 5, or leave out `free`.
too-few-items-for-card = A { $size }x{ $size } card needs at least { $needed } items, and this list has { $found }. { $size ->
    [3] Add { $lacking } more.
   *[other] Add { $lacking } more, or choose a smaller size.
  }
too-many-items-in-deck = That passes the limit of { $most } items in a deck.
not-a-ball = { $text } is not a ball. { $letters ->
    [yes] Write a number such as 51 or G51.
   *[no] Write a number such as 21.
  }
ball-out-of-range = There is no ball { $text }: { $game } numbers run from 1 to { $highest }.
ball-in-another-column = There is no { $letter }{ $number }: { $number } is in column { $column }.
balls-have-no-letters = { $text } has a letter, and { $game } numbers have none.
item-not-in-deck = { $text } is not in the deck { $deck }.
how-to-name-an-item = Write an item's text, in quotes if it has several words, or its place from #1 to #{ $last }.

## Decks

deck-name-is-built-in = { $name } is the name of a built-in deck. Choose another.
wrong-number-of-headings = A card with { $columns } columns takes { $columns } headings or none, and these are { $found }.
deck-part-is-empty = { $part } is empty.
deck-part-too-long = { $part } has { $length } characters, which passes the limit of { $most }.
deck-part-holds-control-character = { $part } holds the control character { $code }.
item-in-list-twice = { $text } is in the list twice, as items { $first } and { $second }. Take one out.
sound-clip-out-of-range = The sound of item { $item } must last at least a second, and end within the limit of { $seconds } seconds.
sound-starts-past-its-end = The sound of item { $item } is only { $length } long, so it would be silent. Give it an earlier start.
deck-part-heading = Heading { $place }
deck-part-item = Item { $place }
deck-part-subtitle = The second line of item { $place }
item-link-is-not-https = The link of item { $item } is not an address that starts with https://.
deck-part-clue = The clue of item { $place }
list-lost-items-with-media = The list no longer has { $items }, whose pictures or sounds are left out too.

## Why a revised deck would change the cards. Each stands inside a sentence.

revision-changes-grid = the card has another size or centre
revision-changes-count = the list goes from { $old } items to { $new }
revision-moves-item = { $item } has moved in the list
revision-replaces-item = { $new } takes the place of { $old }

## Patterns

pattern-is-unknown = There is no pattern { $name }.
patterns-lists-them-all = { -tip }`patterns` lists them all.
pattern-of-another-game =
    { $name } belongs to { $theirs } bingo, and this is { $ours }.
    { -tip }`patterns` lists the ones that fit.
how-to-write-a-grid = In { $game } bingo a grid is { $rows } rows of { $columns } cells, with / between rows, # for a cell to mark and . for the rest.
pattern-is-empty = The pattern is empty. Choose at least one cell that is not free.
ticket-patterns-are-rows =
    On a 90-ball ticket nothing turns, and only whole rows can move or be needed twice.
    { -tip }For some of its numbers, give three rows of five, such as `#...#/..#../#...#`.
ticket-has-so-many-numbers = Ask for 1 to { $most } of a ticket's numbers.
shape-does-not-fit-twice = The shape does not fit twice. Let it turn or slide, or make it smaller.
line-along-row = row { $row }
line-down-column = column { $column }
line-from-top-left = the diagonal from top left
line-from-top-right = the diagonal from top right

## Links and addresses

not-a-link-to-cards = This is not a link to bingo cards.
link-was-cut-short = This link was cut short. Copy the whole of it, or ask the host to send it again.
link-is-damaged = This link is damaged. Ask the host to send it again.
link-is-from-newer-release = This link is from a newer Bingo Hall. Reload the page while online, and try again.
deck-link-cannot-hold-media = A link cannot hold your own pictures or sounds. Save the deck as a file, and send that.
number-game-needs-no-link = Every Bingo Hall has the number games, so they need no link.
deck-link-too-long = This deck is too long for a link. Save it as a file, and send that.
link-needs-a-card = A link needs at least one card.
link-has-too-many-cards = A link holds at most { $most } cards, and this one has { $count }.
link-too-long-for-its-words = The words on these cards need a link of { $length } characters, which passes the limit of { $most }. Link fewer cards at a time, or print them.
list-too-long-for-a-link = This list is too long to fit in one link: it needs { $length } characters, and the limit is { $most }. Open the live room instead, or use a shorter list.
link-has-bad-card = Card { $card } is listed twice, or is not a card of this game.
link-too-long-for-qr-code = This link is too long for a QR code. Send the link itself.
not-a-web-address = { $text } is not a web address. Write one such as https://example.org/bingo/.
address-holds-a-login = The address holds a user name or password, which every link would give away.
address-is-too-long = An address has at most { $most } characters, so that its QR codes can be scanned.
not-a-relay-address = That is not a relay's address. Write the broker's WebSocket address, such as wss://example.org/mqtt, or wss://user:password@example.org/mqtt with a login.
relay-address-too-long = A relay's address has at most { $most } characters, so that its QR code can be scanned.
relay-must-be-secure = A browser lets an https page reach only a relay whose address starts with wss://.

## Dates

not-a-day = { $text } is not a date. Give the year, the month and the day, such as 2027-01-09.
game-of-list = { $centre ->
        [free] { $items }-item free-centre { $size }x{ $size }
       *[full] { $items }-item { $size }x{ $size }
    }
