//! Builds the app, and turns a missing display or adapter into a plain error.

use std::{
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

use bevy::{
    app::{
        PluginGroupBuilder, TaskPoolOptions, TaskPoolThreadAssignmentPolicy,
        TerminalCtrlCHandlerPlugin,
    },
    asset::AssetMetaCheck,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};

use super::{
    assets::AssetFiles,
    navigation::{Destination, ShowScenario, WatchMode},
    open_scenario::OpenScenario,
    platform::{self, Threads, UserFolder, storage},
    store::LanguageOverride,
    window::usual_window,
};
use crate::{
    coach::Forecast,
    scenario::Error,
    text::{Language, text},
};

/// What the window opens on.
pub(crate) enum Start {
    Menu,
    Watch(OpenScenario, Option<u64>),
    Play(OpenScenario),
    Edit(OpenScenario),
    Compare(OpenScenario, Forecast),
}

pub(crate) struct Launch {
    pub(super) folder: UserFolder,
    pub(super) checkout: Option<PathBuf>,
    pub(super) language: Option<Language>,
    pub(super) threads: Threads,
}

impl Launch {
    pub(crate) fn new(language: Option<Language>) -> Self {
        Self {
            folder: UserFolder::of_this_system(),
            checkout: storage::find_checkout(),
            language,
            threads: Threads::OF_THIS_SYSTEM,
        }
    }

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

    pub(super) fn build(self, engine: PluginGroupBuilder) -> App {
        let mut app = App::new();
        AssetFiles::new(self.checkout).install(&mut app);
        app.insert_resource(self.folder)
            .insert_resource(self.threads)
            .insert_resource(LanguageOverride::new(self.language))
            .add_plugins((engine, super::plugin));
        app
    }
}

pub(super) fn begin(app: &mut App, start: Start) {
    let (scenario, destination) = match start {
        Start::Menu => return,
        Start::Watch(scenario, paused_at) => (
            scenario,
            Destination::Watch(WatchMode::OwnRun { paused_at }),
        ),
        Start::Play(scenario) => (scenario, Destination::PLAY),
        Start::Edit(scenario) => (scenario, Destination::Edit),
        Start::Compare(open, forecast) => {
            let mode = WatchMode::Comparison {
                forecast,
                case: open.scenario().clone(),
                paused_at: None,
            };
            (open, Destination::Watch(mode))
        }
    };
    app.world_mut().trigger(ShowScenario {
        scenario,
        destination,
    });
    app.world_mut().flush();
}

pub(super) fn engine(primary_window: Option<Window>) -> PluginGroupBuilder {
    // Jobs take turns, but one that waits for a disk or builds a large world keeps its thread.
    let async_compute = TaskPoolThreadAssignmentPolicy {
        min_threads: 4,
        max_threads: 4,
        percent: 0.25,
        on_thread_spawn: None,
        on_thread_destroy: None,
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window,
            close_when_requested: false,
            ..default()
        })
        .set(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "rfd=off".into(),
            ..default()
        })
        .set(TaskPoolPlugin {
            task_pool_options: TaskPoolOptions {
                async_compute,
                ..default()
            },
        })
        // The window sleeps between events, so a frame must be whole the first time that it is drawn.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Bevy panics while its plugins are added if there is no display or no adapter.
pub(super) fn with_graphics(build: impl FnOnce() -> App) -> Result<App, Error> {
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
                Error::new(text!("no-adapter")).fix(text!("no-adapter-fix"))
            }
            cause if cause.contains("event loop") => Error::new(text!("no-display")),
            cause => Error::new(text!("no-window", cause = cause)),
        };
        error.fix(text!("use-solve"))
    })
}
