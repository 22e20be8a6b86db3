//! Opens a window, and turns a missing display or adapter into a plain error.

use std::panic::{self, AssertUnwindSafe};

use bevy::prelude::*;

use super::{Launch, Start, begin, engine};
use crate::{
    game::{platform, window::usual_window},
    scenario::Error,
    text::{Phrase, text},
};

impl Launch {
    /// Opens the window, and returns when it closes.
    pub(crate) fn run(self, start: Start) -> Result<(), Error> {
        let mut app = with_graphics(|| self.build(engine(Some(usual_window()))))?;
        app.add_plugins(platform::exchange_plugin);
        begin(&mut app, start);
        if app.run().is_error() {
            Err(Error::new(text!("window-failed")).fix(text!("use-solve")))
        } else {
            Ok(())
        }
    }
}

/// Bevy panics while its plugins are added if there is no display or no adapter.
pub(in crate::game) fn with_graphics(build: impl FnOnce() -> App) -> Result<App, Error> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(AssertUnwindSafe(build));
    panic::set_hook(hook);
    built.map_err(|payload| {
        let cause = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref::<&str>().copied());
        let error = match cause.unwrap_or_default() {
            cause if cause.contains("GPU") || cause.contains("surface") => {
                Error::new(text!("no-adapter")).fix(adapter_advice())
            }
            cause if cause.contains("event loop") => Error::new(text!("no-display")),
            cause => Error::new(text!("no-window", cause = cause)),
        };
        error.fix(text!("use-solve"))
    })
}

fn adapter_advice() -> Phrase {
    if cfg!(windows) {
        text!("no-adapter-fix-windows")
    } else if cfg!(target_os = "macos") {
        text!("no-adapter-fix-macos")
    } else {
        text!("no-adapter-fix-linux")
    }
}
