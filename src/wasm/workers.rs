//! Odds and simulation for the page and its workers. Data goes in and out as plain objects, which
//! `postMessage` can carry, and anything unfit is thrown as an `Error`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::forecast::{self, Forecast, Room};
use crate::pattern::{self, Pattern};
use crate::sim::{SimSpec, SimSummary, Simulator, Tally, plain};
use crate::variant::Variant;

type Thrown<T> = Result<T, JsValue>;

fn read<T: DeserializeOwned>(value: JsValue) -> Thrown<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

fn write(value: &impl Serialize) -> Thrown<JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

fn thrown(error: impl ToString) -> JsValue {
    JsError::new(&error.to_string()).into()
}

/// wasm-bindgen would turn a fraction or NaN into some integer without a word.
fn whole(number: f64) -> Thrown<u64> {
    const LARGEST: f64 = ((1u64 << 53) - 1) as f64;
    if (0.0..=LARGEST).contains(&number) && number.trunc() == number {
        Ok(number as u64)
    } else {
        Err(thrown(format!("{number} is not a whole number from 0 to {LARGEST}.")))
    }
}

fn built_in(balls: f64, name: &str) -> Thrown<std::sync::Arc<Pattern>> {
    let variant = Variant::try_from(u8::try_from(whole(balls)?).unwrap_or(0)).map_err(thrown)?;
    pattern::find(variant, name, std::iter::empty()).map_err(thrown)
}

/// One simulation, and the tally of the batches that were added to it. Workers `run` batches, and
/// whoever collects their tallies calls `add`.
#[wasm_bindgen]
pub struct Simulation {
    spec: SimSpec,
    /// Made on first use, since a collector never plays.
    simulator: Option<Simulator>,
    total: Tally,
}

#[wasm_bindgen]
impl Simulation {
    /// Checks the spec.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "SimSpec")] spec: JsValue) -> Thrown<Self> {
        Ok(Self { spec: read(spec)?, simulator: None, total: Tally::default() })
    }

    /// The spec for a built-in pattern of the game with this many balls.
    #[wasm_bindgen(unchecked_return_type = "SimSpec")]
    pub fn spec(balls: f64, pattern: &str, cards: f64, games: f64, seed: f64) -> Thrown<JsValue> {
        let pattern = built_in(balls, pattern)?;
        write(&SimSpec::new(&pattern, whole(cards)?, whole(games)?, whole(seed)?).map_err(thrown)?)
    }

    /// How many batches there are. Each takes some milliseconds.
    #[wasm_bindgen(getter)]
    pub fn batches(&self) -> f64 {
        self.spec.batches() as f64
    }

    /// Plays the batches from `start` up to, and not including, `end`. It does not add them.
    #[wasm_bindgen(unchecked_return_type = "Tally")]
    pub fn run(&mut self, start: f64, end: f64) -> Thrown<JsValue> {
        let batches = whole(start)?..whole(end)?;
        write(&self.simulator.get_or_insert_with(|| Simulator::new(&self.spec)).run(batches))
    }

    /// Plays all the games with the plain simulator, the baseline for benchmarks.
    #[wasm_bindgen(js_name = runPlain, unchecked_return_type = "Tally")]
    pub fn run_plain(&self) -> Thrown<JsValue> {
        write(&plain::run(&self.spec))
    }

    /// Adds a tally. Add each batch once, in any order.
    pub fn add(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Tally")] tally: JsValue,
    ) -> Thrown<()> {
        self.total.merge(&read(tally)?);
        Ok(())
    }

    /// The figures for what was added so far, or null before any game has finished.
    #[wasm_bindgen(unchecked_return_type = "SimSummary | null")]
    pub fn summary(&self) -> Thrown<JsValue> {
        write(&self.total.summary())
    }

    /// Those figures as the terminal prints them.
    pub fn text(&self) -> Option<String> {
        self.total.summary().map(|summary| summary.to_string())
    }
}

/// Questions about a room. `forecast`, `holding` and `chances` can take up to a second or two, and
/// belong in a worker.
#[wasm_bindgen]
pub struct Odds;

#[wasm_bindgen]
impl Odds {
    /// The room for a built-in pattern of the game with this many balls.
    #[wasm_bindgen(unchecked_return_type = "Room")]
    pub fn room(balls: f64, pattern: &str, cards: f64) -> Thrown<JsValue> {
        write(&Room::new(&*built_in(balls, pattern)?, whole(cards)?).map_err(thrown)?)
    }

    /// How a game in the room will go.
    #[wasm_bindgen(unchecked_return_type = "Forecast")]
    pub fn forecast(
        #[wasm_bindgen(unchecked_param_type = "Room")] room: JsValue,
    ) -> Thrown<JsValue> {
        write(&forecast::forecast(&read(room)?))
    }

    /// The prospects of `held` of the room's cards.
    #[wasm_bindgen(unchecked_return_type = "HoldingOdds")]
    pub fn holding(
        #[wasm_bindgen(unchecked_param_type = "Room")] room: JsValue,
        held: f64,
    ) -> Thrown<JsValue> {
        write(&forecast::holding(&read(room)?, whole(held)?).map_err(thrown)?)
    }

    /// Each holder's chance of winning from here.
    #[wasm_bindgen(unchecked_return_type = "Chances")]
    pub fn chances(
        #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    ) -> Thrown<JsValue> {
        write(&forecast::chances(&read(position)?).map_err(thrown)?)
    }

    /// The call limit for a jackpot that falls about one night in `nights`.
    #[wasm_bindgen(js_name = jackpotLimit, unchecked_return_type = "JackpotLimit")]
    pub fn jackpot_limit(
        #[wasm_bindgen(unchecked_param_type = "Forecast")] forecast: JsValue,
        nights: f64,
    ) -> Thrown<JsValue> {
        write(&read::<Forecast>(forecast)?.jackpot_limit(nights).map_err(thrown)?)
    }

    /// The mean length of the game in seconds, at `pace` seconds a call.
    pub fn seconds(
        #[wasm_bindgen(unchecked_param_type = "Forecast")] forecast: JsValue,
        pace: f64,
    ) -> Thrown<f64> {
        Ok(read::<Forecast>(forecast)?.seconds(pace))
    }

    /// The forecast's distribution as CSV, beside a simulation's if there is one.
    pub fn csv(
        #[wasm_bindgen(unchecked_param_type = "Forecast")] forecast: JsValue,
        #[wasm_bindgen(unchecked_param_type = "SimSummary | null")] simulated: JsValue,
    ) -> Thrown<String> {
        Ok(read::<Forecast>(forecast)?.csv(read::<Option<SimSummary>>(simulated)?.as_ref()))
    }

    /// The forecast as the terminal prints it.
    pub fn text(
        #[wasm_bindgen(unchecked_param_type = "Forecast")] forecast: JsValue,
    ) -> Thrown<String> {
        Ok(read::<Forecast>(forecast)?.to_string())
    }
}
