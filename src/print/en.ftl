## What was printed

pages-sent-to-browser = Sent { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages
  } to the browser's printing.
pages-written-to-file = Wrote { $file }: { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages
  }.
pages-hold-books = They hold { $books }.

## Cautions

words-too-long-for-qr-codes = These cards have no QR codes, because their words would make the codes too fine to scan. Fewer cards to a page leave room for larger ones.
pictures-not-printed = Only the text is printed for { $count ->
    [one] { $count } picture
   *[other] { $count } pictures
  } that could not be found or read.
how-to-gather-books = Print one-sided. Each game has { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages in a row
  }, for its own colour of paper. { $piles ->
    [1] Then gather each book by its number.
   *[other] Then cut the whole stack into { $piles } piles, and gather each book by its number.
  }
how-to-staple-books = Print one-sided and keep the pages in order. { $piles ->
    [1] Then staple every { $sheets } sheets: each is a whole book.
   *[other] Then cut the whole stack into { $piles } piles, and staple every { $sheets } sheets: each is a whole book.
  }

## What cannot be printed

print-has-no-cards = There are no cards to print.
pdf-has-too-many-cards = One PDF holds at most { $most } cards, and this would have { $count }. Print them in batches.
wrong-cards-per-page = A page holds 1, 2, 4 or 6 cards, not { $count }.
print-has-ticket-zero = There is no 90-ball ticket 0. Ticket numbers start at 1.
card-has-two-holders = Card { $card } has two holders.
imported-card-not-valid = Imported card { $card } is not valid. { $why }
title-breaks-name-rules = The title follows the rules of names. { $why }
print-has-no-games = The programme has no games to print.
programme-too-large-to-print = A programme has at most { $games } games, each of 1 to { $stages } stages.
pattern-does-not-fit-cards = The pattern { $pattern } does not fit { $game } cards.
printed-text-not-one-line = { $text } must be one line of at most { $most } characters.
font-cannot-show-text = No font here can show { $text } in a PDF. Print it from the page, which brings more fonts, or leave that text out.
pdf-not-written = The PDF could not be written: { $why }.

## Headings on the caller's sheet and the treasurer's page

sheet-callers-sheet = Caller’s sheet
sheet-callers-list = Caller’s list
sheet-numbers-called = Numbers called
sheet-order-of-calls = Order of calls
sheet-winners = Winners
sheet-name = Name
sheet-card = Card
sheet-on-call = On call
sheet-pattern = Pattern
sheet-prize = Prize
sheet-date = Date
sheet-game = Game
sheet-counted-by = Counted by
sheet-checked-by = Checked by
