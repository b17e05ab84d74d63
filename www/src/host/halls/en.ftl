## The Hall screen

keep-games-safe = Keep your games safe
what-a-hall-is = A hall is all that you keep here: your players, cards, games and money.
how-hall-is-saved = Every change is saved in this browser as it happens. For a safe copy, press Save a file. You can open it on any other device with Restore a file. It leaves out the live room’s link.
hall-restore-file = Restore a file
hall-run-script = Run a script
hall-close = Close the hall
hall-start-afresh = Start afresh
hall-start-afresh-about = Choose a game, and begin with no players or cards. Anything that you have now is kept under Earlier halls.
earlier-halls = Earlier halls
hall-reopen = Reopen
hall-reopen-named = Reopen { $title }
hall-save-named = Save { $title } as a file
hall-rename-named = Rename { $title }
hall-delete-named = Delete { $title }
rename-a-hall = Rename a hall
hall-title = Title
hall-delete-question = Delete this hall for good?
hall-delete = Delete
hall-delete-warning = { $title }: { $summary }. This cannot be undone.
hall-summary-and-time = { $summary }. { $time }
hall-all-changes = All changes
# As in "Next page of changes".
pages-of-changes = changes
hall-no-changes-yet = Every change is listed here, and stays even when it is undone.
hall-change-undone = { $change } (undone)

## A copy outside the browser

only-in-this-browser = Saved only in this browser
keep-a-copy = Keep a copy
download-a-copy = Download a copy
copy-has-stopped = Your copy is not being kept up
resume-copy = Keep it up
copy-explained = Or have a copy kept up to date by itself, such as on a memory stick. Whoever has that file can run your live room.
choose-file-for-copy = Choose where
copy-is-kept-in = A copy is kept up to date in { $name }.
copy-was-kept-in = The copy in { $name } is not being kept up to date.
stop-copy = Stop keeping it

## Questions about files

which-file = Which file?
choose-named-file = Choose { $name }, and any other files that go with it. This page can read only the files that you choose, so choose a file again whenever you have changed it.
file-opens-in-part = This file cannot be opened in full
keep-what-i-have = Keep what I have now
open-readable-part = Open the part that can be read
dropped-question = { $count ->
        [one] What would you like to do with this file?
       *[other] What would you like to do with these files?
    }
dropped-import = Import players or cards
dropped-run = Run as a script
dropped-restore = Restore your saved games
dropped-open-card = Open as one card
dropped-for-commands = { $count ->
        [one] Typed commands can now use this file by name.
       *[other] Typed commands can now use these files by name.
    }
