//! Unicode's cases and accents. The page asks the browser, which has the tables already.

#[cfg(target_arch = "wasm32")]
mod platform {
    use js_sys::JsString;

    pub fn decomposed(text: &str) -> String {
        JsString::from(text).normalize("NFD").into()
    }

    pub fn lowered(text: &str) -> String {
        if text.is_ascii() {
            text.to_ascii_lowercase()
        } else {
            JsString::from(text).to_lower_case().into()
        }
    }

    pub fn raised(text: &str) -> String {
        JsString::from(text).to_upper_case().into()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    pub fn decomposed(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfd(text).collect()
    }

    pub fn lowered(text: &str) -> String {
        text.to_lowercase()
    }

    pub fn raised(text: &str) -> String {
        text.to_uppercase()
    }
}

pub use platform::{decomposed, lowered, raised};
