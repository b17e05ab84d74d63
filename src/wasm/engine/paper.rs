//! The page's questions about paper, files and the jobs that its tools do.

use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;
use wasm_bindgen::prelude::*;

use super::host::{self, Need, PageJob};
use super::{Engine, or_refused, views};
use crate::command::{self, Command, ImportAsk};
use crate::console::{self, Job};
use crate::id::IdSet;
use crate::import::Choices;
use crate::reader::Form;
use crate::reply::{Code, Refusal};
use crate::wasm::to_js;

#[wasm_bindgen]
impl Engine {
    /// The job that an `odds`, `chances`, `planner` or `print` line would start.
    #[wasm_bindgen(unchecked_return_type = "PageJob | Refused")]
    pub fn job(&self, line: &str) -> JsValue {
        let recorded = &self.console.recorded;
        let job = self.parse(line).and_then(|command| match command {
            Command::Odds(ask) => console::odds_job(recorded.hall().state(), &ask).map(Job::Odds),
            Command::Chances => console::chances_job(recorded.hall()).map(Job::Chances),
            Command::Print(ask) => console::print_order(
                recorded,
                &ask,
                Some(&self.surroundings.address()),
                "today",
                &mut self.rng(),
            )
            .map(|printing| Job::Print(printing.order)),
            Command::Planner(ask) => console::planner_job(recorded, &ask).map(Job::Planner),
            _ => Err(Refusal::new(Code::Syntax, "This is not a job.")),
        });
        or_refused(job.map(|job| PageJob::from(&job)))
    }

    /// What would come of a `DeckForm`, given as JSON, in a room of so many cards. `sample` is a card's id.
    #[wasm_bindgen(js_name = draftDeck, unchecked_return_type = "DraftView | undefined")]
    pub fn draft_deck(&self, form: &str, cards: u32, sample: &str) -> JsValue {
        let asked = serde_json::from_str(form).ok().zip(sample.parse().ok());
        to_js(
            &asked.map(|(form, id)| {
                super::draft::draft(&self.console.recorded, form, cards.into(), id)
            }),
        )
    }

    /// The ids that a `print fresh` line could print.
    #[wasm_bindgen(js_name = freshIds, unchecked_return_type = "string | Refused")]
    pub fn fresh_ids(&self, line: &str) -> JsValue {
        or_refused(self.parse(line).and_then(|command| match command {
            Command::Print(command::PrintAsk {
                what: command::PrintWhat::Fresh(count), ..
            }) => console::fresh_batch(&self.console.recorded, count.value, &mut self.rng()),
            _ => Err(Refusal::new(Code::Syntax, "This prints no fresh cards.")),
        }))
    }

    /// What must change, if just these of a batch were sold.
    #[wasm_bindgen(unchecked_return_type = "SaleView | Refused")]
    pub fn sold(&self, batch: &str, sold: &str) -> JsValue {
        let state = self.console.recorded.hall().state();
        let sale = || {
            let sold = (!sold.trim().is_empty()).then(|| IdSet::from_field(sold)).transpose()?;
            views::sold(state, &batch.parse()?, &sold.unwrap_or_default())
        };
        or_refused(sale())
    }

    /// The cards in play that have not been printed.
    #[wasm_bindgen(unchecked_return_type = "CardsView")]
    pub fn unprinted(&self) -> JsValue {
        to_js(&views::unprinted(&self.console.recorded))
    }

    /// The latest batches that were printed, the newest first.
    #[wasm_bindgen(unchecked_return_type = "BatchView[]")]
    pub fn batches(&self, most: Option<usize>) -> JsValue {
        to_js(&views::batches(&self.console.recorded, most))
    }

    /// One page of the matching players' links. Without a page: all of them, with no QR codes.
    #[wasm_bindgen(unchecked_return_type = "LinksView")]
    pub fn links(&self, search: &str, page: Option<usize>) -> JsValue {
        to_js(&views::links(
            self.console.recorded.hall().state(),
            &self.surroundings.site(),
            search,
            page,
        ))
    }

    /// What the host must know before sending links.
    #[wasm_bindgen(js_name = linkCautions, unchecked_return_type = "string[]")]
    pub fn link_cautions(&self) -> JsValue {
        to_js(&console::link_cautions(self.console.recorded.hall().state()))
    }

    /// The loose card.
    #[wasm_bindgen(unchecked_return_type = "LooseView")]
    pub fn loose(&self) -> JsValue {
        to_js(&views::loose(&self.console.loose))
    }

    /// Takes up the loose card from the `stored` of its view.
    #[wasm_bindgen(js_name = restoreLoose)]
    pub fn restore_loose(&mut self, stored: &str) {
        self.console.loose = serde_json::from_str(stored).unwrap_or_default();
    }

    /// The reader's job for an `import` line.
    #[wasm_bindgen(js_name = importNeed, unchecked_return_type = "Need | Refused")]
    pub fn import_need(&self, line: &str) -> JsValue {
        or_refused(self.import_ask(line).map(|ask| {
            let choices = Choices { memory: self.surroundings.import_memory(), ..ask.choices };
            Need::reading(
                &ask.file.value,
                &Form::List(self.console.recorded.hall().state().variant(), choices),
            )
        }))
    }

    /// What an `import` line would do, given what the reader made of its file.
    #[wasm_bindgen(js_name = importPreview, unchecked_return_type = "ImportView | Refused")]
    pub fn import_preview(&self, line: &str, read: Option<String>) -> JsValue {
        let recorded = &self.console.recorded;
        let plan = host::reading(read.as_deref()).and_then(|reading| {
            console::plan_import(recorded, reading, None, &self.import_ask(line)?, &mut self.rng())
        });
        or_refused(plan.map(|plan| views::import(recorded.hall().state().variant(), plan)))
    }

    fn rng(&self) -> ChaCha20Rng {
        ChaCha20Rng::from_seed(self.surroundings.seed())
    }

    fn import_ask(&self, line: &str) -> Result<ImportAsk, Refusal> {
        match self.parse(line)? {
            Command::Import(ask) => Ok(ask),
            _ => Err(Refusal::new(Code::Syntax, "This imports nothing.")),
        }
    }
}
