//! The platform in a browser. The other half of it is under `src/site/pages/game/`.

mod inbox;
pub(in crate::game) mod storage;

use bevy::prelude::*;
use inbox::Inbox;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::{
    Awake, CopyText, PickFile, RequestPaste, TextPasted,
    page::{
        Address, AskForLine, Download, FileReceived, FullScreenEnded, LinkFollowed, OpenChecker,
        SetLanguage, StoreChanged, WentBack, WouldLoseWork,
    },
};
use crate::support::{Error, reading, text::text};

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "pages/game/page.js")]
    extern "C" {
        pub(super) fn listen(
            on_paste: JsValue,
            on_file: JsValue,
            on_store: JsValue,
            most_bytes: u32,
        );
        /// A string, or null if the player cancels.
        #[wasm_bindgen(js_name = readClipboard)]
        pub(super) async fn read_clipboard() -> JsValue;
        /// False if the player was shown the text instead, to copy it by hand.
        #[wasm_bindgen(js_name = writeClipboard)]
        pub(super) async fn write_clipboard(words: &str) -> JsValue;
        /// A string, or null if the player cancels.
        #[wasm_bindgen(js_name = askForLine)]
        pub(super) async fn ask_for_line(title: &str, advice: &str, first: &str) -> JsValue;
        #[wasm_bindgen(js_name = hideCover)]
        pub(super) fn hide_cover();
        #[wasm_bindgen(js_name = watchFullScreen)]
        pub(super) fn watch_full_screen(on_windowed: JsValue);
        #[wasm_bindgen(js_name = canFillScreen)]
        pub(in crate::game) fn can_fill_screen() -> bool;
        #[wasm_bindgen(js_name = watchHistory)]
        pub(super) fn watch_history(on_link: JsValue, on_back: JsValue);
        #[wasm_bindgen(js_name = showAddress)]
        pub(super) fn show_address(depth: usize, code: Option<String>);
        #[wasm_bindgen(js_name = guardPage)]
        pub(super) fn guard_page(is_on: bool);
        #[wasm_bindgen(js_name = pickFile)]
        pub(super) fn pick_file();
        pub(super) fn download(name: &str, contents: &[u8]);
        #[wasm_bindgen(js_name = setLanguage)]
        pub(super) fn set_language(code: &str);
        #[wasm_bindgen(js_name = openChecker)]
        pub(super) fn open_checker();
        #[wasm_bindgen(js_name = linkTo)]
        pub(in crate::game) fn link_to(code: String) -> String;
        #[wasm_bindgen(js_name = hasCommandKey)]
        pub(in crate::game) fn has_command_key() -> bool;
    }
}

pub(in crate::game) use page::{can_fill_screen, has_command_key, link_to};

/// The first screen takes this many frames to be loaded, laid out and drawn.
const FIRST_FRAMES: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(inbox::plugin)
        .add_observer(paste)
        .add_observer(copy)
        .add_observer(ask_for_line)
        .add_observer(|_: On<PickFile>| page::pick_file())
        .add_observer(|file: On<Download>| page::download(&file.name, file.contents.as_bytes()))
        .add_observer(|language: On<SetLanguage>| page::set_language(language.0.code()))
        .add_observer(|address: On<Address>| {
            page::show_address(address.depth, address.code.clone())
        })
        .add_observer(|_: On<OpenChecker>| page::open_checker())
        .add_observer(|risk: On<WouldLoseWork>| page::guard_page(risk.0))
        .add_systems(Startup, listen)
        .add_systems(Last, hide_cover);
}

/// A number that differs from one call, and from one start of the game, to the next.
pub(in crate::game) fn fresh_seed() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}

pub(super) fn unix_seconds() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}

fn listen(inbox: Res<Inbox>) {
    let [pastes, files, stores, links, backs, modes] = [(); 6].map(|()| inbox.clone());
    let on_paste = move |words: String| pastes.send(TextPasted(words));
    let on_file = move |name: String, read: JsValue| {
        let bytes = match read.dyn_into::<Uint8Array>() {
            Ok(bytes) => Ok(bytes.to_vec().into()),
            Err(cause) => Err(Error::new(text!(
                "cannot-read",
                cause = cause.as_string().unwrap_or_default()
            ))),
        };
        files.send(FileReceived { name, bytes });
    };
    let on_store = move || stores.send(StoreChanged);
    page::listen(
        Closure::<dyn Fn(String)>::new(on_paste).into_js_value(),
        Closure::<dyn Fn(String, JsValue)>::new(on_file).into_js_value(),
        Closure::<dyn Fn()>::new(on_store).into_js_value(),
        // One byte past the limit is enough to have the file refused.
        reading::MAX_BYTES as u32 + 1,
    );
    let on_link = move |code: String| links.send(LinkFollowed(code));
    let on_back = move |depth: usize| backs.send(WentBack(depth));
    page::watch_history(
        Closure::<dyn Fn(String)>::new(on_link).into_js_value(),
        Closure::<dyn Fn(usize)>::new(on_back).into_js_value(),
    );
    let on_windowed = move || modes.send(FullScreenEnded);
    page::watch_full_screen(Closure::<dyn Fn()>::new(on_windowed).into_js_value());
}

fn hide_cover(mut frames: Local<u32>, mut awake: ResMut<Awake>) {
    if *frames < FIRST_FRAMES {
        *frames += 1;
        awake.keep();
        if *frames == FIRST_FRAMES {
            page::hide_cover();
        }
    }
}

fn paste(_: On<RequestPaste>, inbox: Res<Inbox>) {
    inbox.send_later(async { page::read_clipboard().await.as_string().map(TextPasted) });
}

fn copy(copy: On<CopyText>, inbox: Res<Inbox>) {
    let CopyText { words, then } = copy.clone();
    inbox.send_later(async move {
        page::write_clipboard(&words)
            .await
            .is_truthy()
            .then(|| then(Ok(())))
    });
}

fn ask_for_line(ask: On<AskForLine>, inbox: Res<Inbox>) {
    let AskForLine {
        title,
        advice,
        first,
        on_submit,
    } = ask.clone();
    inbox.send_later(async move {
        let typed = page::ask_for_line(&title, &advice, &first)
            .await
            .as_string()?;
        Some(on_submit(typed))
    });
}
