//! Books on paper, in an order that needs no sorting.

use rules::ball::BallSet;
use rules::cell::CellSet;
use rules::link::QrCode;
use rules::variant::Variant;
use words::wording::joined;
use words::{phrase, say};

use crate::batch::Grid;
use crate::card::{self, Printed};
use crate::codes::Codes;
use crate::outline::{Area, Outline};
use crate::programme::draw_way;
use crate::sheet::{Colour, Sheet, Type};
use crate::slot::{Slot, balls_on, unheld};
use crate::spec::{BookBatch, BookGame, PrintError, PrintSpec, PrintedBook};
use crate::style::{GREY, Style};

/// Clear of all print at a sheet's top left, for the staple.
const STAPLE: i32 = 190;

pub struct Books {
    batch: BookBatch,
    /// For each game.
    games: Vec<(Style, Option<Codes>)>,
    grid: Grid,
    /// Books in each pile, and the sheets of the thickest book.
    pile: usize,
    sheets: usize,
}

/// One game's cards, in all the books.
fn slots_of(batch: &BookBatch, game: usize) -> Vec<Slot> {
    let sheets = batch.books.iter().flat_map(|book| &book.sheets);
    sheets.filter(|(place, _)| *place == game).flat_map(|(_, ids)| unheld(ids)).collect()
}

impl Books {
    pub fn new(spec: &PrintSpec, style: &Style, batch: BookBatch) -> Result<Self, PrintError> {
        let all = batch.books.iter().flat_map(|book| &book.sheets);
        let cards = all.map(|(_, ids)| ids.count()).max().unwrap_or(1);
        let are_tickets = batch.games.iter().all(|game| game.deck.variant() == Variant::Ball90);
        let usual = match cards {
            _ if style.large_print => 1,
            1 => 4,
            2 | 3 => 2,
            _ => 1,
        };
        let [columns, rows] = match batch.per_page.unwrap_or(usual) as usize {
            count if count <= 2 || are_tickets && cards == 1 => [1, count],
            count => [2, count / 2],
        };
        let grid = Grid { page: style.page(), columns, rows };
        let address = crate::check::url(batch.address.as_deref())?;
        let mut games = Vec::new();
        for (place, BookGame { deck, colour, .. }) in batch.games.iter().enumerate() {
            let own =
                PrintSpec { ink_saving: spec.ink_saving || batch.by_game, ..spec.for_deck(deck) };
            let mut own = Style::new(&own, style.words.clone())?;
            own.sheet_colour = Some(Colour(*colour));
            let mut body = grid.frame(0);
            body.take_top(head_height(body));
            let codes = Codes::new(
                deck,
                address.clone(),
                &slots_of(&batch, place),
                frames(own.variant, body, cards as usize)[0],
            );
            games.push((own, codes));
        }
        let sheets = batch.books.iter().map(|book| book.sheets.len()).max().unwrap_or(1);
        Ok(Self { pile: batch.books.len().div_ceil(columns * rows), sheets, games, grid, batch })
    }

    pub const fn pages(&self) -> usize {
        self.pile * self.sheets
    }

    /// What the person with the stapler must do, unless each book is one sheet.
    pub fn making_up(&self) -> Option<String> {
        let piles = self.grid.columns * self.grid.rows;
        (self.sheets > 1).then(|| match self.batch.by_game {
            true => say!("how-to-gather-books", pages = self.pile, piles = piles),
            false => say!("how-to-staple-books", sheets = self.sheets, piles = piles),
        })
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let holders =
            self.batch.books.iter().filter_map(|book| Some(book.holder.as_ref()?.as_str()));
        self.batch.games.iter().flat_map(|game| game.game.texts()).chain(holders)
    }

    /// The style of each game with a host's deck, and the balls that are on any of its cards.
    pub fn shown(&self) -> impl Iterator<Item = (&Style, BallSet)> {
        let lists = self.games.iter().enumerate().filter(|(_, (style, _))| style.variant.is_list());
        lists.map(|(game, (style, _))| {
            (style, balls_on(style.variant, &slots_of(&self.batch, game)))
        })
    }

    pub fn sheet(&self, style: &Style, page: usize) -> Sheet {
        let (depth, leaf) = if self.batch.by_game {
            (page % self.pile, page / self.pile)
        } else {
            (page / self.sheets, page % self.sheets)
        };
        let (mut sheet, Grid { columns, rows, .. }) = (Sheet::new(self.grid.page), self.grid);
        // Each place on the page is a pile, so the piles lie in the order of their numbers.
        for place in 0..columns * rows {
            let book = self.batch.books.get(place * self.pile + depth);
            if let Some(book) = book.filter(|book| leaf < book.sheets.len()) {
                self.draw(&mut sheet, style, self.grid.frame(place), book, leaf);
            }
        }
        if self.batch.cut_marks {
            self.grid.mark_cuts(&mut sheet);
        }
        sheet
    }

    fn draw(
        &self,
        sheet: &mut Sheet,
        style: &Style,
        mut area: Area,
        book: &PrintedBook,
        leaf: usize,
    ) {
        let (game, ids) = &book.sheets[leaf];
        let (own, codes) = &self.games[*game];
        head(
            sheet,
            style,
            own,
            area.take_top(head_height(area)),
            &self.batch.games[*game],
            book,
            leaf,
        );
        for (slot, frame) in unheld(ids).zip(frames(own.variant, area, ids.count() as usize)) {
            let Some(card) = slot.card(own.variant) else { continue };
            // Where a link would be too fine to scan, the id alone still serves the desk's camera.
            let code = codes
                .as_ref()
                .map_or_else(|| QrCode::quick(&slot.id.to_string()).ok(), |codes| codes.of(&slot));
            let code_side = codes.as_ref().map_or(0, |codes| codes.side);
            let printed = Printed {
                id: slot.id,
                card,
                is_imported: false,
                holder: None,
                book: Some(book.number),
                code,
                code_side,
            };
            card::draw(sheet, own, frame, &printed);
        }
    }
}

fn head_height(sheet: Area) -> i32 {
    (sheet.height / 7).clamp(640, 860)
}

/// The grid in which a sheet's cards come out largest.
fn frames(variant: Variant, area: Area, count: usize) -> Vec<Area> {
    let [wide, high] = if variant == Variant::Ball90 { [3, 1] } else { [5, 6] };
    let size = |&columns: &usize| {
        (area.width / columns as i32 * high)
            .min(area.height / count.div_ceil(columns) as i32 * wide)
    };
    let columns = (1..=count).rev().max_by_key(size).unwrap_or(1);
    let frame = |place: usize| {
        let frame = area
            .part([place % columns, columns], [place / columns, count.div_ceil(columns)])
            .inset(20);
        if variant == Variant::Ball90 {
            frame
        } else {
            frame.centred(
                frame.width.min(frame.height * 5 / 4),
                frame.height.min(frame.width * 3 / 2),
            )
        }
    };
    (0..count).map(frame).collect()
}

/// The cause and the book's number, then the game on a band of its colour, then what wins.
fn head(
    sheet: &mut Sheet,
    style: &Style,
    own: &Style,
    mut area: Area,
    game: &BookGame,
    book: &PrintedBook,
    leaf: usize,
) {
    let (unit, black) = (area.height / 16, Colour::BLACK);
    area = area.centred(area.width - 40, area.height);
    let mut top = area.take_top(unit * 5);
    top.take_left(STAPLE);
    sheet.text(
        top.take_right(top.width * 2 / 5),
        &style.say(phrase!("book-number", book = book.number.to_string())),
        Type::bold(unit * 9 / 2, black).right(),
    );
    top.take_bottom(unit / 2);
    style.logo(sheet, &mut top);
    top.take_right(unit);
    if let Some(holder) = &book.holder {
        sheet.wrapped(
            top.take_bottom(top.height * 2 / 5),
            holder.as_str(),
            Type::plain(unit * 2, black),
        );
    }
    style.cause(sheet, top, unit * 5 / 2, own.ink_saving);

    let (band, colour) = (area.take_top(unit * 4), Colour(game.colour));
    let ink = if own.ink_saving { black } else { colour.ink() };
    sheet.stroke(
        Outline::rounded(band, unit),
        if own.ink_saving { black } else { colour },
        if own.ink_saving { 8 } else { 0 },
    );
    let mut words = band.centred(band.width - unit * 3, band.height * 9 / 10);
    let colour = style.words.say(&game.colour_name);
    let mut which = style.say(phrase!("paper-leaf", sheet = leaf + 1, sheets = book.sheets.len()));
    if !game.game.name.eq_ignore_ascii_case(&colour) {
        which = format!("{colour} · {which}");
    }
    sheet.text(words.take_right(words.width / 3), &which, Type::plain(unit * 2, ink).right());
    sheet.wrapped(words, &game.game.name, Type::bold(unit * 3, ink));

    let (variant, stages) = (own.variant, &game.game.stages);
    let mut wins = area.centred(area.width, area.height - unit * 3 / 2);
    let cell = (wins.height / variant.rows() as i32).min(wins.width / 24);
    let width = cell * variant.columns() as i32;
    // With more, the words need the room.
    for stage in stages.iter().take(if stages.len() <= 3 {
        (wins.width * 2 / 5 / (width + unit)) as usize
    } else {
        0
    }) {
        let picture = wins.take_left(width).centred(width, cell * variant.rows() as i32);
        draw_way(
            sheet,
            variant,
            picture,
            CellSet(stage.ways[0]),
            if own.ink_saving { black } else { GREY },
        );
        wins.take_left(unit);
    }
    let text = |stage: &crate::PrintedStage| {
        let pattern = stage.pattern.clone();
        style.say(match stage.prize.clone() {
            Some(prize) => phrase!("paper-prize", pattern = pattern, prize = prize),
            None => pattern,
        })
    };
    sheet.wrapped(wins, &joined(stages.iter().map(text), " · "), Type::bold(unit * 5 / 2, black));
}
