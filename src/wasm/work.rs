//! Jobs, as the page's workers do them.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::host::Said;
use super::{Thrown, thrown, to_js};
use crate::console::{Job, PrintOrder, SimJob};
use crate::forecast;
use crate::print::PrintJob;
use crate::reply::{Refusal, Reply};
use crate::sim::{Simulator, Tally, plain};

/// One job. Each method belongs to one kind of job, and throws for the others.
#[wasm_bindgen]
pub struct Work {
    job: Job,
    simulator: Option<Simulator>,
    print: Option<PrintJob>,
}

/// What a print job comes to.
#[derive(Serialize, Tsify)]
struct PrintLayout {
    pages: usize,
    /// A text that the PDF's font cannot show.
    unprintable: Option<String>,
    said: Said,
}

fn wrong_kind() -> JsError {
    thrown("This is another kind of job.")
}

fn said(answer: Result<Reply, Refusal>) -> JsValue {
    to_js(&Said::from(answer.unwrap_or_else(|refusal| Reply::refused(&refusal, ""))))
}

/// Tallies travel between workers as JSON, which the page never opens.
fn merged(tallies: &[String]) -> Thrown<Tally> {
    tallies.iter().try_fold(Tally::default(), |mut total, json| {
        total.merge(&serde_json::from_str(json).map_err(thrown)?);
        Ok(total)
    })
}

fn json(tally: &Tally) -> Thrown<String> {
    serde_json::to_string(tally).map_err(thrown)
}

#[wasm_bindgen]
impl Work {
    /// Takes a `PageJob`'s JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Thrown<Self> {
        Ok(Self { job: serde_json::from_str(json).map_err(thrown)?, simulator: None, print: None })
    }

    /// How many batches a simulation has. Each takes some milliseconds.
    pub fn batches(&self) -> Thrown<f64> {
        Ok(self.sim()?.spec.batches() as f64)
    }

    /// Plays the batches from `start` up to, and not including, `end`, and gives their tally.
    pub fn play(&mut self, start: f64, end: f64) -> Thrown<String> {
        let Job::Sim(job) = &self.job else { return Err(wrong_kind()) };
        json(
            &self
                .simulator
                .get_or_insert_with(|| Simulator::new(&job.spec))
                .run(start as u64..end as u64),
        )
    }

    /// Plays all the games with the plain simulator, the baseline for benchmarks.
    #[wasm_bindgen(js_name = playPlain)]
    pub fn play_plain(&self) -> Thrown<String> {
        json(&plain::run(&self.sim()?.spec))
    }

    /// Adds tallies up.
    pub fn merge(&self, tallies: Vec<String>) -> Thrown<String> {
        json(&merged(&tallies)?)
    }

    /// The figures of a tally, once it has a finished game.
    #[wasm_bindgen(unchecked_return_type = "SimSummary | undefined")]
    pub fn summary(&self, tally: String) -> Thrown<JsValue> {
        Ok(to_js(&merged(&[tally])?.summary()))
    }

    /// The reply to `odds` or `chances`, or to `sim` given its tally.
    #[wasm_bindgen(unchecked_return_type = "Said")]
    pub fn reply(&self, tally: Option<String>) -> Thrown<JsValue> {
        Ok(said(match &self.job {
            Job::Sim(job) => job.reply(&merged(tally.as_slice())?),
            Job::Odds(job) => Ok(job.reply()),
            Job::Chances(job) => job.reply(),
            Job::Print(_) => return Err(wrong_kind()),
        }))
    }

    /// The answer to `odds`.
    #[wasm_bindgen(unchecked_return_type = "OddsAnswer")]
    pub fn odds(&self) -> Thrown<JsValue> {
        let Job::Odds(job) = &self.job else { return Err(wrong_kind()) };
        Ok(to_js(&job.answer()))
    }

    /// The distribution of `odds` as CSV, beside that of a simulation's tally.
    pub fn csv(&self, tally: Option<String>) -> Thrown<String> {
        let Job::Odds(job) = &self.job else { return Err(wrong_kind()) };
        Ok(forecast::forecast(&job.room).csv(merged(tally.as_slice())?.summary().as_ref()))
    }

    /// The answer to `chances`.
    #[wasm_bindgen(unchecked_return_type = "ChancesAnswer")]
    pub fn chances(&self) -> Thrown<JsValue> {
        let Job::Chances(job) = &self.job else { return Err(wrong_kind()) };
        Ok(to_js(&job.answer().map_err(|refusal| thrown(refusal.message))?))
    }

    /// What a print job comes to.
    #[wasm_bindgen(unchecked_return_type = "PrintLayout")]
    pub fn layout(&mut self) -> Thrown<JsValue> {
        let (order, print) = self.print()?;
        let (pages, unprintable) = (print.pages(), print.unprintable().map(str::to_owned));
        Ok(to_js(&PrintLayout { pages, unprintable, said: order.reply(pages).into() }))
    }

    /// The shapes of a page, counted from 0.
    #[wasm_bindgen(unchecked_return_type = "Sheet | undefined")]
    pub fn sheet(&mut self, page: usize) -> Thrown<JsValue> {
        Ok(to_js(&self.print()?.1.sheet(page)))
    }

    /// Writes so many more pages of the PDF, and tells how many are written.
    pub fn write(&mut self, pages: usize) -> Thrown<usize> {
        self.print()?.1.step(pages).map_err(thrown)
    }

    /// The finished PDF.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn pdf(&mut self) -> Thrown<Vec<u8>> {
        self.print()?;
        self.print.take().ok_or_else(wrong_kind)?.finish().map_err(thrown)
    }
}

impl Work {
    fn sim(&self) -> Thrown<&SimJob> {
        if let Job::Sim(job) = &self.job { Ok(job) } else { Err(wrong_kind()) }
    }

    fn print(&mut self) -> Thrown<(&PrintOrder, &mut PrintJob)> {
        let Job::Print(order) = &self.job else { return Err(wrong_kind()) };
        let print = self
            .print
            .take()
            .map_or_else(|| PrintJob::new(order.spec.clone()), Ok)
            .map_err(thrown)?;
        Ok((order, self.print.insert(print)))
    }
}
