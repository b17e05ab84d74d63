//! The page's questions about the audience and the live room, and the way in for what phones ask.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::host::LineOutcome;
use super::{Engine, views};
use crate::console::live::Receipt;
use crate::wasm::to_js;

#[derive(Serialize, Tsify)]
struct PostOutcome {
    outcome: LineOutcome,
    /// Each phone that is owed a letter, which of the requests that answers, and why it came to nothing.
    receipts: Vec<(String, Option<usize>, Option<crate::language::Phrase>)>,
}

#[wasm_bindgen]
impl Engine {
    /// All that everyone may see.
    #[wasm_bindgen(unchecked_return_type = "AudienceView")]
    pub fn audience(&self) -> JsValue {
        to_js(&views::audience(&self.console, &self.surroundings.site()))
    }

    /// The ways into the live room, while it is open.
    #[wasm_bindgen(unchecked_return_type = "InvitationView | undefined")]
    pub fn invitation(&self) -> JsValue {
        to_js(&views::invitation(
            self.console.recorded.hall().state(),
            &self.surroundings.site(),
            true,
        ))
    }

    /// The relay that the host named last.
    pub fn relay(&self) -> Option<String> {
        self.console.recorded.hall().state().live.room.as_ref()?.relay.clone()
    }

    /// One page of the players who have a phone.
    #[wasm_bindgen(unchecked_return_type = "Paged<Name>")]
    pub fn lobby(&self, page: usize) -> JsValue {
        to_js(&views::lobby(self.console.recorded.hall().state(), page))
    }

    /// Every phone whose letter a command can change, the longest known first.
    pub fn phones(&self) -> Vec<String> {
        let live = &self.console.recorded.hall().state().live;
        live.phones().chain(&live.refused).cloned().collect()
    }

    /// The phones that are to be told of a new link.
    #[wasm_bindgen(js_name = seatedPhones)]
    pub fn seated_phones(&self) -> Vec<String> {
        let state = self.console.recorded.hall().state();
        state.live.phones().filter(|phone| state.player_on(phone).is_some()).cloned().collect()
    }

    /// What a phone is to know of itself.
    #[wasm_bindgen(unchecked_return_type = "LetterView")]
    pub fn letter(&self, phone: &str) -> JsValue {
        to_js(&views::letter(&self.console, phone))
    }

    /// Takes in a `Post`, given as JSON. Like `run`, it gives what must be stored.
    #[wasm_bindgen(js_name = takePost, unchecked_return_type = "PostOutcome")]
    pub fn take_post(&mut self, json: &str) -> JsValue {
        let mut page = self.page("");
        let receipts =
            self.console.take_post(&serde_json::from_str(json).unwrap_or_default(), &mut page);
        to_js(&PostOutcome {
            outcome: page.finish(self.console.recorded.journal(), false),
            receipts: receipts
                .into_iter()
                .map(|Receipt { phone, answers, note }| (phone, answers, note))
                .collect(),
        })
    }
}
