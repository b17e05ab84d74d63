//! Sheets as the pages of a PDF file.

use std::fmt::Write;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Name, Pdf, Ref, TextStr};

use super::font;
use super::outline::{Area, Step};
use super::sheet::{Colour, Sheet, SheetPath, SheetText};

const CATALOGUE: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const INFO: Ref = Ref::new(3);
/// Regular, then bold.
const FONTS: [(Ref, &str, Name); 2] =
    [(Ref::new(4), "R", Name(b"Helvetica")), (Ref::new(5), "B", Name(b"Helvetica-Bold"))];
const COMPRESSION_LEVEL: u8 = 3;

/// A PDF that is being written. It holds no date, so the same sheets always give the same bytes.
pub struct PdfFile {
    pdf: Pdf,
    pages: usize,
}

impl PdfFile {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), pages: 0 }
    }

    pub const fn pages(&self) -> usize {
        self.pages
    }

    pub fn add(&mut self, sheet: &Sheet) {
        let (page, contents) = page_refs(self.pages);
        let size = [0, 0, sheet.width / 10, sheet.height / 10];
        self.pdf
            .page(page)
            .parent(PAGE_TREE)
            .contents(contents)
            .insert(Name(b"MediaBox"))
            .array()
            .items(size);
        let packed = compress_to_vec_zlib(drawing(sheet).as_bytes(), COMPRESSION_LEVEL);
        self.pdf.stream(contents, &packed).filter(Filter::FlateDecode);
        self.pages += 1;
    }

    pub fn finish(mut self, title: &str) -> Vec<u8> {
        self.pdf.catalog(CATALOGUE).pages(PAGE_TREE);
        self.pdf.document_info(INFO).title(TextStr(title)).creator(TextStr("Bingo Hall"));
        self.pdf
            .pages(PAGE_TREE)
            .kids((0..self.pages).map(|page| page_refs(page).0))
            .count(self.pages as i32)
            .resources()
            .fonts()
            .pairs(FONTS.map(|(id, name, _)| (Name(name.as_bytes()), id)));
        for (id, _, family) in FONTS {
            self.pdf.type1_font(id).base_font(family).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        self.pdf.finish()
    }
}

/// A page, and its contents.
const fn page_refs(page: usize) -> (Ref, Ref) {
    (Ref::new(6 + 2 * page as i32), Ref::new(7 + 2 * page as i32))
}

/// A page's operators. pdf-writer's `Content` takes floats, and formatting those would add 10 KB
/// of tables to the page's first load.
struct Drawing(String);

impl Drawing {
    fn op(&mut self, operands: &[i32], operator: &str) {
        for operand in operands {
            let _ = write!(self.0, "{operand} ");
        }
        self.0 += operator;
        self.0.push('\n');
    }

    fn colour(&mut self, colour: Colour, operator: &str) {
        for level in &colour.0.to_be_bytes()[1..] {
            let thousandths = u32::from(*level) * 1000 / 255;
            let _ = write!(self.0, "{}.{:03} ", thousandths / 1000, thousandths % 1000);
        }
        self.op(&[], operator);
    }

    /// Each path is drawn from its own origin, and a QR code in modules. Like shapes then have the
    /// same operators, which compress to almost nothing.
    fn path(&mut self, path: &SheetPath) {
        let steps = &path.outline.0;
        let [left, top] = match steps.first() {
            Some(Step::Move(point)) => *point,
            Some(Step::Rect(area)) => [area.x, area.y],
            _ => return,
        };
        let is_filled = path.stroke == 0;
        let unit = match steps[0] {
            Step::Rect(Area { height: unit @ 1.., .. }) if is_filled => unit,
            _ => 1,
        };
        let is_whole = |step: &Step| matches!(step, Step::Rect(a) if [a.x - left, a.y - top, a.width, a.height].map(|n| n % unit) == [0; 4]);
        let unit = if steps.iter().all(is_whole) { unit } else { 1 };
        let local = |[x, y]: [i32; 2]| [(x - left) / unit, (y - top) / unit];
        self.op(&[], "q");
        self.op(&[unit, 0, 0, unit, left, top], "cm");
        self.colour(path.colour, if is_filled { "rg" } else { "RG" });
        if !is_filled {
            self.op(&[path.stroke], "w");
        }
        for &step in steps {
            match step {
                Step::Move(point) => self.op(&local(point), "m"),
                Step::Line(point) => self.op(&local(point), "l"),
                Step::Curve(points) => self.op(points.map(local).as_flattened(), "c"),
                Step::Close => self.op(&[], "h"),
                Step::Rect(area) => {
                    let [x, y] = local([area.x, area.y]);
                    self.op(&[x, y, area.width / unit, area.height / unit], "re");
                }
            }
        }
        self.op(&[], if is_filled { "f Q" } else { "S Q" });
    }

    fn text(&mut self, text: &SheetText) {
        self.colour(text.colour, "rg");
        let _ = write!(self.0, "/{} ", FONTS[usize::from(text.bold)].1);
        self.op(&[text.size], "Tf");
        self.op(&[1, 0, 0, -1, text.left(), text.y], "Tm");
        // In hex, no typed character can end the string.
        self.0.push('<');
        for byte in font::encode(&text.text).flatten() {
            let _ = write!(self.0, "{byte:02X}");
        }
        self.op(&[], "> Tj");
    }
}

fn drawing(sheet: &Sheet) -> String {
    // A sheet is measured in tenths of a point, downward.
    let mut drawing = Drawing(format!("0.1 0 0 -0.1 0 {} cm\n", sheet.height / 10));
    sheet.paths.iter().for_each(|path| drawing.path(path));
    drawing.op(&[], "BT");
    sheet.texts.iter().for_each(|text| drawing.text(text));
    drawing.op(&[], "ET");
    drawing.0
}
