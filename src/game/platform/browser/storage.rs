//! Files in the browser's local storage, each under its path. A folder is only the start of such a path.
//!
//! Every item here has a namesake in `native/storage.rs`, which says what it is for.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use wasm_bindgen::prelude::*;

use crate::support::{Error, text::text};

mod store {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "pages/game/store.js")]
    extern "C" {
        #[wasm_bindgen(js_name = isAvailable)]
        pub(super) fn is_available() -> bool;
        pub(super) fn read(path: &str) -> Option<String>;
        /// False if the store is full or blocked.
        pub(super) fn write(path: &str, contents: &str) -> bool;
        pub(super) fn remove(path: &str);
        pub(super) fn paths() -> Vec<String>;
        /// How often this tab or another has changed the file, or a file in the folder.
        pub(super) fn changes(path: &str) -> u32;
        /// False if another tab holds the lock.
        pub(super) fn lock(path: &str) -> bool;
        pub(super) fn unlock(path: &str);
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(callback: JsValue, milliseconds: u32);
}

fn key(path: &Path) -> String {
    path.display().to_string()
}

pub(in crate::game) fn user_folder() -> Option<PathBuf> {
    store::is_available().then(PathBuf::new)
}

pub(in crate::game) fn find_checkout() -> Option<PathBuf> {
    None
}

pub(in crate::game) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    store::read(&key(path))
        .map(String::into_bytes)
        .ok_or_else(|| {
            Error::new(text!("cannot-read", cause = text!("browser-store-lacks")))
                .in_file(Some(path))
        })
}

/// The game writes only UTF-8.
pub(in crate::game) fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    if store::write(&key(path), &String::from_utf8_lossy(bytes)) {
        return Ok(());
    }
    let cause = if store::is_available() {
        text!("browser-store-full")
    } else {
        text!("browser-store-blocked")
    };
    Err(
        Error::new(text!("cannot-write", path = path, cause = cause))
            .fix(text!("browser-store-fix")),
    )
}

/// Judge text is for a program outside the browser, so the pair is downloaded.
pub(in crate::game) fn save_pair(
    input: &str,
    answer: u64,
    _folder: &Path,
    name: &str,
) -> Result<PathBuf, Error> {
    super::page::download(&format!("{name}.in"), input.as_bytes());
    super::page::download(&format!("{name}.out"), format!("{answer}\n").as_bytes());
    Ok(format!("{name}.in").into())
}

pub(in crate::game) fn export(
    _folder: &Path,
    name: &str,
    extension: &str,
    bytes: &[u8],
) -> Result<PathBuf, Error> {
    let name = format!("{name}.{extension}");
    super::page::download(&name, bytes);
    Ok(name.into())
}

pub(in crate::game) fn remove(path: &Path) {
    store::remove(&key(path));
}

pub(in crate::game) fn is_file(path: &Path) -> bool {
    store::read(&key(path)).is_some()
}

pub(in crate::game) use is_file as is_taken;

pub(in crate::game) fn is_missing(path: &Path) -> bool {
    !is_file(path)
}

pub(in crate::game) fn is_folder(path: &Path) -> bool {
    !list(path).is_empty()
}

pub(in crate::game) fn list(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = store::paths().into_iter().map(PathBuf::from).collect();
    paths.retain(|path| path.parent() == Some(folder));
    paths.sort();
    paths
}

pub(in crate::game) use list as entries;

pub(in crate::game) fn absolute(path: &Path) -> PathBuf {
    path.to_owned()
}

/// Only a name can be typed, as the player could not find a board in any other folder.
pub(in crate::game) fn typed_path(typed: &str) -> PathBuf {
    typed.trim().replace('/', "-").into()
}

pub(in crate::game) fn as_typed(path: &Path) -> String {
    key(Path::new(path.file_name().unwrap_or_default()))
}

pub(in crate::game) struct Lock(String);

impl Lock {
    /// A page cannot wait, and sees another tab's write only a moment later.
    /// So a tab must not put off a write until after the player has left it.
    pub(in crate::game) fn wait_for(_: &Path) -> Option<Self> {
        None
    }

    pub(in crate::game) fn try_take(path: &Path) -> Option<Self> {
        store::lock(&key(path)).then(|| Self(key(path)))
    }

    pub(in crate::game) fn remove(self) {}
}

impl Drop for Lock {
    fn drop(&mut self) {
        store::unlock(&self.0);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::game) struct FileVersion(u32);

impl FileVersion {
    pub(in crate::game) fn of(path: &Path) -> Option<Self> {
        Some(Self(store::changes(&key(path))))
    }
}

/// The game lasts as long as its page, so this never stops.
pub(in crate::game) fn poll(interval: Duration, look: impl FnMut() -> bool + Send + 'static) {
    let look = Closure::<dyn FnMut() -> bool>::new(look);
    set_interval(look.into_js_value(), interval.as_millis() as u32);
}
