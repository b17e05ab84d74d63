//! The tool that lays out pages and writes PDFs, which runs in workers.

use glue::{Thrown, thrown, to_js};
use print::{self, PrintJob, PrintOrder};
use reply::Said;
use rules::deck::MediaId;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// One print order.
#[wasm_bindgen]
pub struct Printer {
    order: PrintOrder,
    job: PrintJob,
}

/// What a print order comes to.
#[derive(Serialize, Tsify)]
struct PrintLayout {
    pages: usize,
    /// The PDF's name, unless the browser is to print the sheets.
    file: Option<String>,
    /// A text that a PDF cannot show.
    unprintable: Option<String>,
    /// The pictures to `supply` before the PDF is written.
    pictures: Vec<MediaId>,
    cautions: Vec<String>,
    said: Said,
}

#[wasm_bindgen]
impl Printer {
    /// Takes a `PageJob`'s JSON, its language's file, and any further font that it needs.
    #[wasm_bindgen(constructor)]
    pub fn new(
        json: &str,
        messages: Option<String>,
        regular: Option<Vec<u8>>,
        bold: Option<Vec<u8>>,
    ) -> Thrown<Self> {
        let mut order: PrintOrder = serde_json::from_str(json).map_err(thrown)?;
        order.spec.messages = messages;
        if let Some((regular, bold)) = regular.zip(bold) {
            print::add_face([(regular, 0), (bold, 0)]);
        }
        let job = PrintJob::new(order.spec.clone()).map_err(thrown)?;
        Ok(Self { order, job })
    }

    /// What the order comes to.
    #[wasm_bindgen(unchecked_return_type = "PrintLayout")]
    pub fn layout(&mut self) -> JsValue {
        // The browser has fonts for every script.
        self.order.by_browser |= self.job.unprintable().is_some();
        let (order, pages) = (&self.order, self.job.pages());
        to_js(&PrintLayout {
            pages,
            file: (!order.by_browser).then(|| order.file.clone()),
            unprintable: self.job.unprintable().map(str::to_owned),
            pictures: self.job.pictures(),
            cautions: self.job.cautions(),
            said: order.reply(&self.job).into(),
        })
    }

    /// Hands over a picture's file, or says that there is none.
    pub fn supply(&mut self, id: String, file: Option<Vec<u8>>) -> Thrown<()> {
        self.job.supply(id.try_into().map_err(thrown)?, file);
        Ok(())
    }

    /// The shapes of a page, counted from 0.
    #[wasm_bindgen(unchecked_return_type = "Sheet | undefined")]
    pub fn sheet(&self, page: usize) -> JsValue {
        to_js(&self.job.sheet(page))
    }

    /// Writes so many more pages of the PDF, and tells how many are written.
    pub fn write(&mut self, pages: usize) -> Thrown<usize> {
        self.job.step(pages).map_err(thrown)
    }

    /// The finished PDF. It uses the printer up.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn pdf(self) -> Thrown<Vec<u8>> {
        self.job.finish().map_err(thrown)
    }
}
