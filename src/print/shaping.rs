//! Text as placed glyphs. The layout measures the very glyphs that the PDF draws.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::{Direction, UnicodeBuffer};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use crate::font::{self, Face};

/// How many lines of each weight are kept. Pages repeat their numbers, items, titles and names.
const REMEMBERED: usize = 8192;
/// Invisible marks that turn the text around them right to left.
const REVERSING: [char; 5] = ['\u{61C}', '\u{200F}', '\u{202B}', '\u{202E}', '\u{2067}'];

/// One line of text, from left to right.
pub struct Line {
    pub runs: Vec<Stretch>,
    /// In thousandths of the size. It is a generous guess for characters that no face has.
    pub width: i32,
    /// False if a glyph is missing, or if any part reads from right to left: runs are not reordered.
    is_drawable: bool,
    /// How many there were to choose from.
    faces: usize,
}

/// A stretch of one script in one face. Lengths are in sizes.
pub struct Stretch {
    pub face: &'static Face,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
    is_drawable: bool,
}

pub fn shape(text: &str, bold: bool) -> Rc<Line> {
    thread_local! {
        static LINES: RefCell<[BTreeMap<String, Rc<Line>>; 2]> = RefCell::default();
    }
    LINES.with_borrow_mut(|weights| {
        let lines = &mut weights[usize::from(bold)];
        // A face may have been added since a line could not be drawn.
        if let Some(line) =
            lines.get(text).filter(|line| line.is_drawable || line.faces == font::faces(bold).len())
        {
            return Rc::clone(line);
        }
        if lines.len() == REMEMBERED {
            lines.clear();
        }
        let line = Rc::new(Line::new(text, &font::faces(bold)));
        lines.insert(text.to_owned(), Rc::clone(&line));
        line
    })
}

/// Whether a PDF can show the text, in either weight.
pub fn can_show(text: &str) -> bool {
    [false, true].into_iter().all(|bold| shape(text, bold).is_drawable)
}

impl Line {
    fn new(text: &str, faces: &[&'static Face]) -> Self {
        let runs: Vec<Stretch> = (stretches(text, faces).into_iter())
            .map(|(face, text)| Stretch::new(faces[face], text))
            .collect();
        Self {
            width: (runs.iter().map(|run| run.width).sum::<f32>() * 1000.0).ceil() as i32,
            is_drawable: runs.iter().all(|run| run.is_drawable) && !text.contains(REVERSING),
            runs,
            faces: faces.len(),
        }
    }
}

/// Splits text where its face or script changes, since a shaper takes one of each.
fn stretches(text: &str, faces: &[&Face]) -> Vec<(usize, String)> {
    let mut stretches: Vec<(usize, String)> = Vec::new();
    let (mut face, mut script) = (0, None);
    // A Mac may write é as e and an accent, but a search of the PDF is typed with the whole letter.
    for c in text.nfc() {
        // Spaces, punctuation and accents have no script, and stay with what they follow.
        let own = Some(c.script()).filter(|own| !matches!(own, Script::Common | Script::Inherited));
        if own.is_some() || !faces[face].has(c) {
            face = faces.iter().position(|face| face.has(c)).unwrap_or(face);
        }
        let is_same_script = own.zip(script).is_none_or(|(own, script)| own == script);
        script = own.or(script);
        match stretches.last_mut() {
            Some((last, stretch)) if *last == face && is_same_script => stretch.push(c),
            _ => stretches.push((face, c.into())),
        }
    }
    stretches
}

impl Stretch {
    fn new(face: &'static Face, text: String) -> Self {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text);
        buffer.guess_segment_properties();
        let mut is_drawable = buffer.direction() == Direction::LeftToRight;
        let shaped = rustybuzz::shape(&face.shaper, &[], buffer);
        let infos = shaped.glyph_infos();
        let sizes = |units: i32| units as f32 / face.shaper.units_per_em() as f32;
        let mut glyphs = Vec::with_capacity(infos.len());
        for (place, (info, position)) in infos.iter().zip(shaped.glyph_positions()).enumerate() {
            // The characters that a glyph stands for end where the next cluster's begin.
            let start = info.cluster as usize;
            let mut later = infos[place..].iter().map(|info| info.cluster as usize);
            let end = later.find(|&next| next > start).unwrap_or(text.len());
            let is_missing = info.glyph_id == 0;
            is_drawable &= !is_missing;
            glyphs.push(KrillaGlyph::new(
                GlyphId::new(info.glyph_id),
                if is_missing { guessed_width(&text[start..]) } else { sizes(position.x_advance) },
                sizes(position.x_offset),
                sizes(position.y_offset),
                sizes(position.y_advance),
                start..end,
                None,
            ));
        }
        let width = glyphs.iter().map(|glyph| glyph.x_advance).sum();
        Self { face, text, glyphs, width, is_drawable }
    }
}

/// Room for the first character in a browser's font: a letter, a syllable or ideograph, or an emoji.
fn guessed_width(text: &str) -> f32 {
    match text.chars().next() {
        Some(..'\u{900}') => 0.72,
        Some(..'\u{10000}') => 1.0,
        _ => 1.3,
    }
}
