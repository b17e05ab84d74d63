## Why a change is refused

user-exists = There is already a player named { $name }.
no-such-user = There is no player named { $name }.{ $suggestion }
card-already-in-play = Card { $id } is already in play, { $held }.
card-has-same-numbers = Card { $id }, which is in play, has the same numbers.
card-is-not-in-play = Card { $id } is not in play.{ $suggestion }
no-ticket-zero = There is no 90-ball ticket 0. Tickets 1 to 6 are the first strip.
passes-the-limit = That passes the limit of { $limit } { $what ->
        [books] books for one evening
        [bundle] cards for one price
        [cards] cards in this hall
        [decks] decks of your own
        [games] games in a programme
        [helpers] helpers at once
        [lines] lines in one evening's takings
        [patterns] patterns of your own
        [sponsors] sponsors
        [stages] stages in a game
        [tickets] tickets in a raffle
        [users] players
       *[other] { $what }
    }.
ball-not-called-in-game = { $ball } has not been called in this game.
ball-only-wild = { $ball } was never called: the first ball made it wild. Take back the first ball to change that.
ball-already-called = { $ball } has already been called.
no-such-ball-in-variant = There is no ball { $ball } in { $variant } bingo.
no-such-stage =
    There is no stage { $wanted }: this game has { $stages }.
    { -tip }`pattern P then P` sets more.
wilds-too-late = Wilds follow from the first ball, so they cannot change after the second.
jackpot-limit-range = A jackpot's limit is from 1 to { $calls } calls.
coin-worth-nothing = The smallest coin must be worth more than nothing.
no-claim-accepted-from = No claim by { $who } has been accepted in this stage.
pattern-name-taken = There is already a pattern named { $name }. Choose another name.
pattern-cannot-be-removed = The pattern { $name } cannot be removed: { $why }.
no-such-planned-game = The programme has no game named { $name }.{ $suggestion }
planned-game-exists = The programme already has a game named { $name }.
no-such-place-in-programme = The programme has no place { $wanted }: its games run from 1 to { $games }.
game-out-of-turn = Game { $game } cannot come next.
stage-not-being-played = Stage { $stage } is not being played.
no-such-deck =
    There is no deck named { $name }.{ $suggestion }
    { -tip }`decks` lists them.
deck-too-late =
    This game has begun, so its deck cannot change. Start another game first.
    { -tip }Type `new game`.
deck-cannot-be-removed = The deck { $name } cannot be removed: { $why }.
deck-handed-out = That would change cards of { $name } that have been handed out: { $why }.
wilds-need-numbers = Wilds go by a ball's number, so they are only for the number games.
list-has-too-few-faces = The list is too short to give the room different cards: it is good for at most { $most }. Add items to it.
list-card-follows-from-id = A card of a deck of your own is made from its card number, and cannot be given by its items.
book-has-no-sheet-for = Book { $book } has no sheet for { $game }.
card-is-in-book = Card { $id } is printed in book { $book }, and plays when that is sold.
sheet-name-taken = The books have another sheet that is named { $name }. Choose another name.
books-unsound = These books do not hold together.
no-such-takings-line =
    This evening's takings have no line { $line }.
    { -tip }`takings` lists them.
game-has-no-caller = This game has no caller, so nothing is called. Players mark their own cards.
game-has-a-caller = This game has a caller, so cards are marked by the calls.
caller-too-late =
    This game has begun, so how its cards are marked cannot change. Start another game first.
    { -tip }Type `new game`.
rule-needs-calls = { $rule ->
        [wild] Wild numbers follow from the first call, and a game with no caller has none.
        [jackpot] A jackpot is won within so many calls, and a game with no caller has none.
       *[stand-up] Stand-up bingo needs a caller.
    }
card-has-shown-nothing = Card { $id } has no claim to turn down.
stand-up-stands-alone = Stand-up bingo cannot be played at the same time as another prize.
share-range = A share is from 1% to 100%.
book-of-no-books = Book { $book } is not one of this evening's: it has no books.
book-not-this-evenings = Book { $book } is not one of this evening's: they are { $books }.
sheet-already-sold = A sheet of book { $book } is already sold.
sheet-already-sold-to = A sheet of book { $book } is already sold, to { $name }.
book-sold-otherwise = Book { $book } has not been sold in that way. Refund a whole book as a book, and an extra sheet as a sheet.
already-sold = { $goods ->
        [card] Card { $number } is already sold.
       *[book] Book { $number } is already sold.
    }
already-sold-to = { $goods ->
        [card] Card { $number } is already sold, to { $name }.
       *[book] Book { $number } is already sold, to { $name }.
    }
has-not-been-sold = { $goods ->
        [card] Card { $number } has not been sold.
       *[book] Book { $number } has not been sold.
    }
user-has-bought =
    { $goods ->
        [card] { $name } has bought cards ({ $numbers }). Refund those first.
       *[book] { $name } has bought books ({ $numbers }). Refund those first.
    }
    { -tip }Type `unsell { $goods }s { $numbers }`.
card-not-in-stock = Card { $id } is not in your stock.
card-is-in-stock = Card { $id } is in your stock already, and plays when it is sold.
with-no-holder = with no holder
held-by-name = held by { $name }
how-to-add-user = { -tip }To add them, type `add user { $name }`.

## Why a deck or a pattern cannot be removed

kept-as-built-in = it is built in
kept-for-cards-in-play = cards of it are in play
kept-for-a-game = this game or a planned one is played with it
kept-for-books = books are printed with it
kept-as-played-with = it has been played with
kept-for-this-game = this game is played for it
kept-for-planned-game = the planned game { $name } is played for it

## Why a saved hall does not open

flaw-not-a-hall = this is not a saved hall, which starts with "{ $magic } { $version }"
flaw-newer = it was saved by a newer Bingo Hall, in format { $format }, and this one reads format { $version }
flaw-unknown-entry = it holds an entry that only a newer Bingo Hall knows
flaw-damaged = the line is damaged, or one before it is missing
flaw-cut = the file is cut short here
flaw-after-end = there is text after the end
flaw-impossible = this could not have happened ({ $why })
impossible-undo = there is nothing to undo
impossible-redo = there is nothing to redo
impossible-continuation = there is no step to continue
impossible-game = a game is missing
impossible-opening = the hall is open already
impossible-printing = no PDF holds so many cards
flaw-at-line = line { $line }: { $flaw }
history-at-fault = The saved history is at fault: { $flaw }.

## Ready-made games

start-75 = 75-ball
start-75-about = 5 by 5, American
start-90 = 90-ball
start-90-about = Tickets, British
start-80 = 80-ball
start-80-about = 4 by 4
start-30 = 30-ball
start-30-about = 3 by 3, quick
start-tambola = Tambola
start-tambola-about = Seven prizes at once
start-loto = French loto
start-loto-about = Quine to carton plein
start-tombola-about = Ambo to tombolino
start-tombola = Italian tombola

## Helpers

helper-badge = { $role ->
        [door] Door
        [checker] Checker
        [caller] Remote
       *[spare] Spare
    } { $number }
door-relies-on-it = That can’t be changed now, because { $door } has since made a sale or a refund that depends on it.
