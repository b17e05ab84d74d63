//! One card on paper. Its sizes follow from its frame, so one drawing serves every layout.

use rules::card::{Card, TICKETS_IN_STRIP};
use rules::id::CardId;
use rules::link::QrCode;
use rules::name::Name;
use rules::variant::Variant;
use words::{Phrase, phrase};

use crate::item;
use crate::outline::{Area, Outline};
use crate::sheet::{Colour, Sheet, Type};
use crate::style::{GREY, Style};

/// The least side of a QR code: 19 mm.
const LEAST_QR: i32 = 540;

/// What a card shows.
pub struct Printed<'a> {
    pub id: CardId,
    pub card: Card,
    pub is_imported: bool,
    pub holder: Option<&'a Name>,
    /// The book that it is in, whose number is the one to shout.
    pub book: Option<u64>,
    pub code: Option<QrCode>,
    /// The least side at which the batch's codes can be scanned.
    pub code_side: i32,
}

impl Printed<'_> {
    fn number(&self, style: &Style) -> String {
        style.say(match self.book {
            Some(book) => phrase!("book-number", book = book.to_string()),
            None => phrase!("card-number", card = self.id),
        })
    }
}

pub fn draw(sheet: &mut Sheet, style: &Style, frame: Area, printed: &Printed) {
    let is_ticket = style.variant == Variant::Ball90;
    // A ticket is wide, and would look stretched if it took all the height of a large frame.
    let frame = if is_ticket {
        frame.centred(frame.width, frame.height.min(frame.width * 3 / 5))
    } else {
        frame
    };
    let padding = (frame.shorter_side() / 30).max(70);
    let edge = if is_ticket { strip_colour(style, printed.id) } else { Colour::BLACK };
    sheet.stroke(
        Outline::rounded(frame, padding * 3 / 2),
        edge,
        if style.ink_saving { 6 } else { 12 },
    );
    let mut area = frame.inset(padding);
    if frame.width > frame.height * 5 / 2 {
        stub(sheet, style, &mut area, printed);
    } else {
        let list =
            style.deck.list().filter(|_| printed.book.is_none()).map(|list| list.name.as_str());
        if let Some(title) = style.title.as_deref().or(list) {
            let size = (area.height / 20).max(110);
            let mut band = area.take_top(size * 8 / 5);
            band.take_bottom(size * 2 / 5);
            sheet.wrapped(band, title, Type::bold(size, Colour::BLACK).centred());
        }
        footer(sheet, style, &mut area, padding, printed);
    }
    if !is_ticket {
        column_heads(sheet, style, &mut area);
    }
    cells(sheet, style, area, printed);
}

/// The six tickets of a strip share a colour.
fn strip_colour(style: &Style, id: CardId) -> Colour {
    style.accent(id.number().saturating_sub(1) / TICKETS_IN_STRIP as u64)
}

fn caption(style: &Style, printed: &Printed) -> String {
    let kind = match (style.variant == Variant::Ball90, printed.is_imported) {
        (true, true) => "paper-imported-ticket",
        (true, false) => "paper-ticket",
        (false, true) => "paper-imported-card",
        (false, false) => "paper-card",
    };
    style.say(match style.deck.list() {
        _ if printed.book.is_some() => phrase!("card-named", card = printed.id),
        // Its name heads the card, unless a title does.
        Some(list) if style.title.is_some() => (&list.name).into(),
        Some(list) => phrase!("paper-grid", size = list.size),
        None => phrase!(kind, balls = style.variant.balls()),
    })
}

/// The game, id and holder beside the QR code, under the numbers.
fn footer(sheet: &mut Sheet, style: &Style, area: &mut Area, padding: i32, printed: &Printed) {
    let least = if printed.code.is_some() { LEAST_QR } else { LEAST_QR * 2 / 3 };
    let side = (area.height * 2 / 15).max(area.width / 9).max(least);
    let mut footer = area.take_bottom(side.max(printed.code_side));
    area.take_bottom(padding);
    if let Some(code) = &printed.code {
        sheet.qr(footer.take_right(footer.height), code);
    }
    footer = footer.centred(footer.width, side);
    footer.take_right(padding);
    footer.take_left(padding / 4);
    let id_size = match printed.holder {
        Some(holder) => {
            let how = Type::plain(side * 24 / 100, Colour::BLACK);
            sheet.wrapped(footer.take_bottom(side * 33 / 100), holder.as_str(), how);
            side * 42 / 100
        }
        None => {
            footer = footer.centred(footer.width, side * 86 / 100);
            side * 50 / 100
        }
    };
    let how = Type::plain(side * 16 / 100, if style.large_print { Colour::BLACK } else { GREY });
    sheet.wrapped(footer.take_top(side / 5), &caption(style, printed), how);
    sheet.text(footer, &printed.number(style), Type::bold(id_size, Colour::BLACK));
}

/// For a shallow ticket: the game, id and QR code at its right, and the title and holder above it.
fn stub(sheet: &mut Sheet, style: &Style, area: &mut Area, printed: &Printed) {
    let mut stub = area.take_right(area.width / 6);
    area.take_right(70);
    let side =
        (stub.height * 56 / 100).min(stub.width * 4 / 5).max(LEAST_QR).max(printed.code_side);
    if let Some(code) = &printed.code {
        sheet.qr(stub.take_bottom(side), code);
    }
    stub.take_bottom(side / 11);
    sheet.text(
        stub.take_top(stub.height / 3),
        &caption(style, printed),
        Type::plain(85, GREY).centred(),
    );
    sheet.text(
        stub,
        &printed.number(style),
        Type::bold(stub.height.min(240), Colour::BLACK).centred(),
    );
    if style.title.is_none() && printed.holder.is_none() {
        return;
    }
    let size = (area.height / 11).max(100);
    let mut band = area.take_top(size * 3 / 2);
    band.take_bottom(size * 2 / 5);
    if let Some(title) = &style.title {
        let width = if printed.holder.is_some() { band.width / 2 } else { band.width };
        sheet.wrapped(
            band.take_left(width),
            title,
            Type::bold(size, strip_colour(style, printed.id)),
        );
        band.take_left(size);
    }
    if let Some(holder) = printed.holder {
        sheet.wrapped(band, holder.as_str(), Type::plain(size, Colour::BLACK).right());
    }
}

/// B I N G O, the 80-ball colours, the 30-ball ranges, or any headings of the host's.
fn column_heads(sheet: &mut Sheet, style: &Style, area: &mut Area) {
    let (variant, headings) = (style.variant, style.deck.headings());
    if variant.is_list() && headings.is_empty() {
        return;
    }
    let are_letters = !headings.is_empty() && headings.iter().all(|text| text.chars().count() == 1);
    let share = match (are_letters, style.large_print) {
        (true, false) => 15,
        (true, true) => 12,
        (false, _) => 10,
    };
    let heads = area.take_top((area.height * share / 100).max(210));
    for column in 0..variant.columns() {
        let tile = heads.part([column, variant.columns()], [0, 1]).inset(gap(*area));
        let range = variant.column_range(column);
        let (text, percent) = match (headings.get(column), variant) {
            (Some(heading), _) => (heading.clone(), if are_letters { 88 } else { 46 }),
            (_, Variant::Ball80) => {
                (style.say(Phrase::colour(&variant.column_name(column))).to_uppercase(), 46)
            }
            _ => (format!("{}–{}", range.start(), range.end()), 56),
        };
        style.badge(sheet, tile, style.column_colour(column), &text, tile.height * percent / 100);
    }
}

/// Half the space between two tiles.
fn gap(area: Area) -> i32 {
    area.width / 200
}

fn cells(sheet: &mut Sheet, style: &Style, area: Area, printed: &Printed) {
    let variant = style.variant;
    let (columns, rows) = (variant.columns(), variant.rows());
    let is_ticket = variant == Variant::Ball90;
    let is_ruled = is_ticket || style.ink_saving || style.large_print;
    let first = area.part([0, columns], [0, rows]);
    // Two digits are 1.14 sizes wide and 0.71 high.
    let (across, down) = if style.large_print { (68, 98) } else { (60, 76) };
    let size = (first.width * across).min(first.height * down) / 100;
    let items = item::Cells::new(style, first, size * 3 / 4);
    let mut rules = Outline::default();
    // Row by row, which is the order in which a PDF's text is read out or copied.
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let cell = area.part([column, columns], [row, rows]);
        let ball = printed.card.ball_at(variant.cell(column, row));
        let colour =
            if is_ticket { strip_colour(style, printed.id) } else { style.column_colour(column) };
        let item = ball.and_then(|ball| style.deck.item(ball));
        let tile = Outline::rounded(cell.inset(gap(area)), cell.shorter_side() / 8);
        if is_ruled {
            rules.0.extend(Outline::rounded(cell, 0).0);
        } else if item.is_some_and(|item| item.picture.is_some()) {
            // Many pictures have a white ground, which would show as a box on a tint.
            sheet.stroke(tile, colour.tint(45), 8);
        } else {
            sheet.fill(tile, colour.tint(if variant == Variant::Ball80 { 24 } else { 13 }));
        }
        match ball {
            Some(_) if let Some(item) = item => items.draw(sheet, cell, item),
            Some(ball) => {
                sheet.text(
                    cell,
                    &ball.number().to_string(),
                    Type::bold(size, Colour::BLACK).centred(),
                );
            }
            None if !is_ticket => free_cell(sheet, style, cell, colour),
            None if !style.ink_saving => sheet.fill(Outline::rounded(cell, 0), colour.tint(20)),
            None => {}
        }
    }
    if is_ruled {
        let colour = if is_ticket { strip_colour(style, printed.id) } else { Colour::BLACK };
        sheet.stroke(rules, colour, if style.large_print { 22 } else { 7 });
    }
}

fn free_cell(sheet: &mut Sheet, style: &Style, cell: Area, colour: Colour) {
    let side = cell.shorter_side() * 80 / 100;
    let mut area = cell.centred(side, side);
    let word = area.take_bottom(side * 30 / 100);
    sheet.stroke(Outline::star(area), colour, if style.ink_saving { 8 } else { 0 });
    sheet.text(
        word,
        &style.say(phrase!("paper-free")),
        Type::bold(side * 27 / 100, colour).centred(),
    );
}
