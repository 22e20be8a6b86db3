//! The way in for `index.html`.

use clap::ValueEnum;
use wasm_bindgen::prelude::*;

use crate::{game::Launch, support::text::Language};

#[wasm_bindgen(raw_module = "pages/game/cover.js")]
extern "C" {
    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(cause: &str);
}

/// Starts the game. `code` is what follows the `#` of the page's address, and `language` its `lang`. Either may be empty.
#[wasm_bindgen]
pub fn start(font: Vec<u8>, code: String, language: &str) {
    std::panic::set_hook(Box::new(|panic| show_crash(&panic.to_string())));
    Launch::new(Language::from_str(language, true).ok())
        .run_in_page(font, Some(code).filter(|code| !code.is_empty()));
}
