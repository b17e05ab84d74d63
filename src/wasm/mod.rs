//! The browser host. Text goes in, named structures come out, and refusals are data.
//!
//! Only the four functions of `library` are public. The classes serve the page, and may change.

mod engine;
mod host;
#[cfg(not(starter))]
mod library;
mod phone;
mod views;
#[cfg(not(starter))]
mod work;
#[cfg(not(starter))]
mod workshop;

use serde::Serialize;
use wasm_bindgen::prelude::*;

type Thrown<T> = Result<T, JsError>;

fn to_js(value: &impl Serialize) -> JsValue {
    // Only a number beyond 2^53 fails, and ids and counts stay below that.
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

fn thrown(error: impl ToString) -> JsError {
    JsError::new(&error.to_string())
}

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

#[cfg(test)]
mod tests;
