//! Opens a window, and turns a missing display or adapter into a plain error.

use std::panic::{self, AssertUnwindSafe};

use bevy::{app::PluginGroupBuilder, prelude::*, render::RenderPlugin};

use super::{
    Launch, Start, begin, engine,
    graphics::{self, NoAdapter},
};
use crate::{
    game::{platform, window::usual_window},
    support::{
        Error,
        text::{Phrase, text},
    },
};

impl Launch {
    /// Opens the window, and returns when it closes.
    pub(crate) fn run(self, start: Start) -> Result<(), Error> {
        let mut app = self.build_with_graphics(engine(Some(usual_window())))?;
        app.add_plugins(platform::exchange_plugin);
        begin(&mut app, start);
        if app.run().is_error() {
            Err(Error::new(text!("window-failed")).fix(text!("use-solve")))
        } else {
            Ok(())
        }
    }

    fn build_with_graphics(self, engine: PluginGroupBuilder) -> Result<App, Error> {
        let engine = engine
            .add_before::<RenderPlugin>(graphics::plugin)
            .disable::<RenderPlugin>();
        let error = match catch_panic(|| self.build(engine)) {
            Ok(app) if !app.world().contains_resource::<NoAdapter>() => return Ok(app),
            Ok(_) => Error::new(text!("no-adapter")).fix(adapter_advice()),
            Err(cause) if cause.contains("event loop") => Error::new(text!("no-display")),
            Err(cause) => Error::new(text!("no-window", cause = cause.as_str())),
        };
        Err(error.fix(text!("use-solve")))
    }
}

/// Bevy panics while its plugins are added if there is no display.
fn catch_panic(build: impl FnOnce() -> App) -> Result<App, String> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(AssertUnwindSafe(build));
    panic::set_hook(hook);
    built.map_err(|payload| match payload.downcast::<String>() {
        Ok(cause) => *cause,
        Err(payload) => payload
            .downcast_ref::<&str>()
            .copied()
            .unwrap_or_default()
            .into(),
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
