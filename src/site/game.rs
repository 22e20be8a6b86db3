//! The way in for `index.html`.

use wasm_bindgen::prelude::*;

use super::language_of;
use crate::game::Launch;

#[wasm_bindgen(raw_module = "../game/cover.js")]
extern "C" {
    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(cause: &str);
}

/// Starts the game. `code` is what follows the `#` of the page's address, and `language` its `lang`. Either may be empty.
#[wasm_bindgen]
pub fn start(font: Vec<u8>, code: String, language: &str) {
    std::panic::set_hook(Box::new(|panic| show_crash(&panic.to_string())));
    Launch::new(language_of(language))
        .run_in_page(font, Some(code).filter(|code| !code.is_empty()));
}
