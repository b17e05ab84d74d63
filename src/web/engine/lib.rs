//! The engine, for the page's worker, and the cards of a link, for a phone.

use std::rc::Rc;

use engine::console::{Calendar, KeptHall};
use engine::page;
use glue::{Thrown, thrown, to_js};
use wasm_bindgen::prelude::*;

glue::speaks!();

#[wasm_bindgen(typescript_custom_section)]
const SURROUNDINGS: &str = r"
export interface Surroundings {
  hasFile(name: string): boolean;
  kept(): KeptHall[];
  importMemory(): string;
  isFollowing(): boolean;
  address(): string;
  sharedAddress(): string | undefined;
  now(): string;
  localTime(stamp: string): string;
  /** `2027-01-09`. Without a stamp, it is today. */
  day(stamp: string | undefined): string;
  spelt(day: string, language: string): string;
  /** 32 random bytes. */
  entropy(): Uint8Array;
  progress(done: number): void;
}
";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Surroundings")]
    pub type Surroundings;
    #[wasm_bindgen(method, js_name = hasFile)]
    fn has_file(this: &Surroundings, name: &str) -> bool;
    #[wasm_bindgen(method)]
    fn kept(this: &Surroundings) -> JsValue;
    #[wasm_bindgen(method, js_name = importMemory)]
    fn import_memory(this: &Surroundings) -> String;
    #[wasm_bindgen(method, js_name = isFollowing)]
    fn is_following(this: &Surroundings) -> bool;
    #[wasm_bindgen(method)]
    fn address(this: &Surroundings) -> String;
    #[wasm_bindgen(method, js_name = sharedAddress)]
    fn shared_address(this: &Surroundings) -> Option<String>;
    #[wasm_bindgen(method)]
    fn now(this: &Surroundings) -> String;
    #[wasm_bindgen(method, js_name = localTime)]
    fn local_time(this: &Surroundings, stamp: &str) -> String;
    #[wasm_bindgen(method)]
    fn day(this: &Surroundings, stamp: Option<&str>) -> String;
    #[wasm_bindgen(method)]
    fn spelt(this: &Surroundings, day: &str, language: &str) -> String;
    #[wasm_bindgen(method)]
    fn entropy(this: &Surroundings) -> Vec<u8>;
    #[wasm_bindgen(method)]
    fn progress(this: &Surroundings, done: f64);
}

impl Calendar for Surroundings {
    fn day(&self, stamp: Option<&str>) -> String {
        self.day(stamp)
    }
    fn spelt(&self, day: &str, language: &str) -> String {
        self.spelt(day, language)
    }
}

impl page::Surroundings for Surroundings {
    fn has_file(&self, name: &str) -> bool {
        self.has_file(name)
    }
    fn kept(&self) -> Vec<KeptHall> {
        serde_wasm_bindgen::from_value(self.kept()).unwrap_or_default()
    }
    fn import_memory(&self) -> String {
        self.import_memory()
    }
    fn is_following(&self) -> bool {
        self.is_following()
    }
    fn address(&self) -> String {
        self.address()
    }
    fn shared_address(&self) -> Option<String> {
        self.shared_address()
    }
    fn now(&self) -> String {
        self.now()
    }
    fn local_time(&self, stamp: &str) -> String {
        self.local_time(stamp)
    }
    fn entropy(&self) -> [u8; 32] {
        self.entropy().try_into().expect("the page hands in 32 bytes")
    }
    fn progress(&self, done: f64) {
        self.progress(done);
    }
}

#[wasm_bindgen]
pub struct Engine(page::Engine);

#[wasm_bindgen]
impl Engine {
    /// With an empty hall.
    #[wasm_bindgen(constructor)]
    pub fn new(surroundings: Surroundings) -> Self {
        Self(page::Engine::new(Rc::new(surroundings)))
    }

    /// Takes a `PageRequest` as JSON, whose reader the engine has anyway for its journal.
    #[wasm_bindgen(unchecked_return_type = "PageResponse")]
    pub fn answer(&mut self, json: String) -> Thrown<JsValue> {
        let request = serde_json::from_str(&json).map_err(thrown)?;
        drop(json);
        Ok(to_js(&self.0.answer(request)))
    }
}

#[wasm_bindgen]
pub struct Phone(page::Phone);

#[wasm_bindgen]
impl Phone {
    /// Throws the id of a message for the player, where the link is broken.
    #[wasm_bindgen(constructor)]
    pub fn new(fragment: &str, own: f64) -> Thrown<Self> {
        page::Phone::new(fragment, own as u64).map(Self).map_err(thrown)
    }

    #[wasm_bindgen(unchecked_return_type = "DeckView | undefined")]
    pub fn deck(&self) -> JsValue {
        to_js(&self.0.deck())
    }

    /// Takes each card's `Daubs`, as JSON.
    #[wasm_bindgen(unchecked_return_type = "PhoneView")]
    pub fn view(&self, pattern: &str, daubs: &str) -> JsValue {
        to_js(&self.0.view(pattern, &serde_json::from_str::<Vec<_>>(daubs).unwrap_or_default()))
    }
}
