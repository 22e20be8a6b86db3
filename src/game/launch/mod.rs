//! Builds the app.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod graphics;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
mod notes;
#[cfg(not(target_family = "wasm"))]
mod start;
#[cfg(not(target_family = "wasm"))]
mod without_devices;

use bevy::{
    app::{PluginGroupBuilder, TaskPoolOptions, TaskPoolThreadAssignmentPolicy},
    asset::AssetMetaCheck,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
};
#[cfg(not(target_family = "wasm"))]
pub(crate) use start::Start;
#[cfg(not(target_family = "wasm"))]
pub(super) use start::begin;
#[cfg(not(target_family = "wasm"))]
pub(super) use without_devices::{engine_without_devices, finish_for_manual_updates};

use super::{
    assets::{AssetFiles, AssetFolders},
    platform::{IS_IN_PAGE, Threads, UserFolder, storage},
    store::LanguageOverride,
};
use crate::support::text::Language;

pub(crate) struct Launch {
    pub(super) folder: UserFolder,
    pub(super) assets: AssetFolders,
    pub(super) language: Option<Language>,
    pub(super) threads: Threads,
}

impl Launch {
    pub(crate) fn new(language: Option<Language>) -> Self {
        let folder = UserFolder::of_this_system();
        Self {
            assets: AssetFolders {
                modded: folder.join("assets").filter(|_| !IS_IN_PAGE),
                checkout: storage::find_checkout(),
            },
            folder,
            language,
            threads: Threads::OF_THIS_SYSTEM,
        }
    }

    pub(super) fn build(self, engine: PluginGroupBuilder) -> App {
        let mut app = App::new();
        AssetFiles::new(self.assets).install(&mut app);
        app.insert_resource(self.folder)
            .insert_resource(self.threads)
            .insert_resource(LanguageOverride::new(self.language))
            .add_plugins((engine, super::plugin));
        app
    }
}

fn engine(primary_window: Option<Window>) -> PluginGroupBuilder {
    // Jobs take turns, but one that waits for a disk or builds a large world keeps its thread.
    let async_compute = TaskPoolThreadAssignmentPolicy {
        min_threads: 4,
        max_threads: 4,
        percent: 0.25,
        on_thread_spawn: None,
        on_thread_destroy: None,
    };
    let plugins = DefaultPlugins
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
            // Both report what they then do without: a portal for dialogs, and a driver for OpenGL.
            filter: "rfd=off,wgpu_hal::gles::egl=off".into(),
            ..default()
        })
        .set(TaskPoolPlugin {
            task_pool_options: TaskPoolOptions {
                async_compute,
                ..default()
            },
        })
        .set(renderer());
    #[cfg(not(target_family = "wasm"))]
    let plugins = plugins
        .disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    // This would replace the page's own report of a panic.
    #[cfg(target_family = "wasm")]
    let plugins = plugins.disable::<bevy::app::PanicHandlerPlugin>();
    plugins
}

/// The window sleeps between events, so a frame must be whole the first time that it is drawn.
fn renderer() -> RenderPlugin {
    RenderPlugin {
        synchronous_pipeline_compilation: true,
        ..default()
    }
}
