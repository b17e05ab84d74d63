//! An item of a host's deck in a card's cell: its text, its picture or both.

use rules::deck::{Item, List};

use crate::fitting::Block;
use crate::outline::Area;
use crate::shaping::shape;
use crate::sheet::{Colour, Sheet, Type};
use crate::style::Style;

/// Below this size, a caption takes room from its picture.
const SMALL_CAPTION: i32 = 55;

/// The text that sets the size of all. Most items are shorter, so that a card looks even, and only long ones shrink.
pub fn typical(list: &List) -> String {
    let mut texts: Vec<&str> = list.items.iter().map(|item| item.text.as_str()).collect();
    texts.sort_by_cached_key(|text| shape(text, true).width);
    texts.get(texts.len() * 3 / 5).copied().unwrap_or_default().to_owned()
}

/// How to draw the items in cells of one size.
pub struct Cells {
    size: i32,
    wordless: bool,
}

impl Cells {
    /// No text is larger than `most`.
    pub fn new(style: &Style, cell: Area, most: i32) -> Self {
        let Area { width, height, .. } = inside(cell);
        let even =
            Block::fitted(&style.typical_item, true, [width, height], most).size.max(width / 6);
        let size = most.min(if style.large_print { even * 3 / 2 } else { even });
        Self { size, wordless: style.deck.list().is_some_and(|list| list.wordless) }
    }

    pub fn draw(&self, sheet: &mut Sheet, cell: Area, item: &Item) {
        let (mut area, how) = (inside(cell), Type::bold(self.size, Colour::BLACK).centred());
        let Some(picture) = &item.picture else { return sheet.wrapped(area, &item.text, how) };
        if self.wordless {
            return sheet.picture(area, picture, |instead| instead.wrapped(area, &item.text, how));
        }
        let most = self.size.min((area.height / 6).max(SMALL_CAPTION));
        let within = |percent: i32| {
            Block::fitted(&item.text, true, [area.width, area.height * percent / 100], most)
        };
        let caption = Some(within(33)).filter(|block| block.size >= SMALL_CAPTION);
        let caption = caption.unwrap_or_else(|| within(60));
        sheet.block(area.take_bottom(caption.height()), &caption, how);
        area.take_bottom(caption.size / 6);
        sheet.picture(area, picture, |_| {});
    }
}

fn inside(cell: Area) -> Area {
    cell.inset(cell.shorter_side() / 14)
}
