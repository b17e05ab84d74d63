//! The page's questions about books, takings and the room's screen.

use wasm_bindgen::prelude::*;

use super::{Engine, views};
use crate::console::books;
use crate::hall::COLOURS;
use crate::wasm::to_js;

#[wasm_bindgen]
impl Engine {
    /// The books, and one page of the sales whose buyer or number matches.
    #[wasm_bindgen(unchecked_return_type = "DoorView")]
    pub fn door(&self, search: &str, page: usize) -> JsValue {
        to_js(&views::door(self.console.recorded.hall().state(), search, page))
    }

    /// The money of an evening, or of this one.
    #[wasm_bindgen(unchecked_return_type = "TakingsView")]
    pub fn takings(&self, evening: Option<usize>) -> JsValue {
        to_js(&views::takings(&self.console.recorded, evening))
    }

    /// The sponsors, and the raffle so far.
    #[wasm_bindgen(unchecked_return_type = "ShowView")]
    pub fn show(&self) -> JsValue {
        to_js(&views::show(&self.console.recorded))
    }

    /// The command that checks what was typed or scanned, unless that may be a name.
    pub fn claim(&self, typed: &str) -> Option<String> {
        books::claim_line(self.console.recorded.hall().state(), typed)
    }

    /// Why a line cannot be read, if it cannot.
    pub fn fault(&self, line: &str) -> Option<String> {
        self.parse(line).err().map(|refusal| refusal.message)
    }

    /// What a book's sheets are called by, in order.
    pub fn colours(&self) -> Vec<String> {
        COLOURS.iter().map(|&(name, _)| crate::language::Phrase::id("colour", name)).collect()
    }
}
