//! Cards, books, the caller's sheet, the programme and the takings, on paper.
//!
//! A `PrintJob` lays out each page as a `Sheet`, a plain list of shapes. The `pdf` writer and the
//! page's SVG both draw that list, so the preview is what gets printed.

mod batch;
mod books;
mod caller;
mod card;
mod check;
mod codes;
mod fitting;
mod font;
mod item;
mod item_list;
mod order;
mod outline;
mod pdf;
mod picture;
mod programme;
mod shaping;
mod sheet;
mod slot;
mod spec;
mod style;
mod takings;

pub use font::{BUILT_IN, Typeface, use_typefaces};
pub use order::PrintOrder;
pub use sheet::Sheet;
pub use spec::{
    BookBatch, BookGame, CardBatch, HeldCards, ImportedFace, Look, Manner, Paper, PrintContent,
    PrintError, PrintSpec, PrintedBook, PrintedGame, PrintedStage, Table,
};

use std::collections::{BTreeMap, BTreeSet};

use rules::deck::{Item, MediaId};
use rules::name::Name;
use words::{Translator, phrase, say};

use batch::Batch;
use books::Books;
use item_list::ItemList;
use pdf::PdfFile;
use programme::Programme;
use style::Style;
use takings::Takings;

words::sentences!();

/// A checked print job, and as much of its PDF as has been written.
pub struct PrintJob {
    style: Style,
    content: Content,
    unprintable: Option<String>,
    lacking: BTreeSet<char>,
    /// The pictures on its pages, each with any text that a PDF could not show in its place.
    pictures: BTreeMap<MediaId, Option<String>>,
    missing: u64,
    file: PdfFile,
}

enum Content {
    Cards(Batch),
    CallerSheet,
    ItemList(ItemList),
    Programme(Programme),
    Books(Books),
    Takings(Takings),
}

impl PrintJob {
    pub fn new(spec: PrintSpec) -> Result<Self, PrintError> {
        spec.check()?;
        let style =
            Style::new(&spec, Translator::new(&spec.language, spec.messages.as_deref()).into())?;
        let look = spec.for_deck(&spec.deck);
        let content = match spec.content {
            PrintContent::Books(batch) => Content::Books(Books::new(&look, &style, batch)?),
            PrintContent::Takings(table) => Content::Takings(Takings::new(&style, table)),
            PrintContent::Cards(cards) => Content::Cards(Batch::new(&style, cards)?),
            PrintContent::CallerSheet if style.variant.is_list() => {
                Content::ItemList(ItemList::new(&style))
            }
            PrintContent::CallerSheet => Content::CallerSheet,
            PrintContent::Programme(games) => Content::Programme(Programme::new(&style, games)),
        };
        let deck = &style.deck;
        // It stands for all the language's words, which are in one script.
        let sample = style.say(phrase!("programme"));
        let mut texts: Vec<&str> =
            style.title.iter().chain(&style.game).chain([&sample]).map(String::as_str).collect();
        // The items on the pages, each with whether its picture goes without its text.
        let mut items: Vec<(&Item, bool)> = Vec::new();
        let mut on_cards = Vec::new();
        match &content {
            Content::Cards(batch) => {
                texts.extend(batch.holders().chain(style.look.centre.as_ref().map(Name::as_str)));
                on_cards.extend(deck.list().map(|_| (&style, batch.shown(style.variant))));
            }
            Content::Books(books) => {
                texts.extend(books.texts());
                on_cards.extend(books.shown());
            }
            Content::Programme(programme) => texts.extend(programme.texts()),
            Content::Takings(takings) => texts.extend(takings.texts()),
            Content::CallerSheet | Content::ItemList(_) => {
                texts.extend(deck.items().iter().filter_map(item_list::aside).map(String::as_str));
                items.extend(deck.items().iter().map(|item| (item, false)));
            }
        }
        for (Style { deck, .. }, shown) in on_cards {
            let Some(list) = deck.list() else { continue };
            texts.extend(list.headings.iter().map(String::as_str));
            let shown = shown.iter().filter_map(|ball| deck.item(ball));
            for item in shown {
                texts.extend(item.subtitle.as_deref());
                items.push((item, list.wordless));
            }
        }
        let mut lacking = BTreeSet::new();
        let mut unprintable = |text: &str| {
            let letters = shaping::lacking(text);
            lacking.extend(&letters);
            (!letters.is_empty()).then(|| text.to_owned())
        };
        let own = style.logo.iter().chain(&style.look.picture);
        let mut pictures = BTreeMap::from_iter(own.map(|id| (id.clone(), None)));
        for (item, wordless) in items {
            if let Some(id) = &item.picture {
                let stand_in: &mut Option<String> = pictures.entry(id.clone()).or_default();
                *stand_in = stand_in.take().or_else(|| unprintable(&item.text));
            }
            texts.extend((!wordless || item.picture.is_none()).then_some(item.text.as_str()));
        }
        let unprintable = texts.into_iter().filter_map(unprintable).reduce(|first, _| first);
        Ok(Self {
            style,
            content,
            unprintable,
            lacking,
            pictures,
            missing: 0,
            file: PdfFile::new(),
        })
    }

    /// The pictures that it still waits for.
    pub fn pictures(&self) -> Vec<MediaId> {
        self.pictures.keys().cloned().collect()
    }

    /// Hands over a picture's file, before the first step. Without a sound one, its item's text is printed.
    pub fn supply(&mut self, id: MediaId, file: Option<Vec<u8>>) {
        let Some(stand_in) = self.pictures.remove(&id) else { return };
        if let Some(image) = file.and_then(picture::read) {
            self.file.images.insert(id, image);
        } else {
            self.missing += 1;
            self.unprintable = self.unprintable.take().or(stand_in);
        }
    }

    /// What the host must know of the pages.
    pub fn cautions(&self) -> Vec<String> {
        let lacks_codes = matches!(&self.content, Content::Cards(batch) if !batch.has_codes() && !self.style.look.no_code);
        let codes = lacks_codes.then(|| say!("words-too-long-for-qr-codes"));
        let pictures =
            (self.missing > 0).then(|| say!("pictures-not-printed", count = self.missing));
        let making_up =
            if let Content::Books(books) = &self.content { books.making_up() } else { None };
        codes.into_iter().chain(pictures).chain(making_up).collect()
    }

    /// At least one.
    pub fn pages(&self) -> usize {
        match &self.content {
            Content::Cards(batch) => batch.pages(),
            Content::CallerSheet => 1,
            Content::Books(books) => books.pages(),
            Content::Takings(takings) => takings.pages(),
            Content::ItemList(list) => list.pages(),
            Content::Programme(programme) => programme.pages(),
        }
    }

    /// The layout of a page, counted from 0. All pages of a job have the same size.
    pub fn sheet(&self, page: usize) -> Option<Sheet> {
        (page < self.pages()).then(|| match &self.content {
            Content::Cards(batch) => batch.sheet(&self.style, page),
            Content::Books(books) => books.sheet(&self.style, page),
            Content::Takings(takings) => takings.sheet(&self.style, page),
            Content::CallerSheet => caller::sheet(&self.style),
            Content::ItemList(list) => list.sheet(&self.style, page),
            Content::Programme(programme) => programme.sheet(&self.style, page),
        })
    }

    /// The first text that a PDF cannot show correctly. A browser can still print the sheets.
    pub fn unprintable(&self) -> Option<&str> {
        self.unprintable.as_deref()
    }

    /// The characters for which a font is wanted.
    pub const fn lacking(&self) -> &BTreeSet<char> {
        &self.lacking
    }

    /// Writes up to so many more pages, and tells how many are written in all. To cancel, drop the job.
    pub fn step(&mut self, pages: usize) -> Result<usize, PrintError> {
        self.pictures().into_iter().for_each(|id| self.supply(id, None));
        if let Some(text) = &self.unprintable {
            return Err(PrintError::Unprintable(text.clone()));
        }
        for _ in 0..pages {
            let Some(sheet) = self.sheet(self.file.pages()) else { break };
            self.file.add(sheet);
        }
        Ok(self.file.pages())
    }

    /// Writes any pages that are left, and gives the PDF.
    pub fn finish(mut self) -> Result<Vec<u8>, PrintError> {
        self.step(usize::MAX)?;
        self.file.finish(&self.style.heading())
    }
}

#[cfg(test)]
mod tests;
