//! An app that needs no display, GPU or speaker: for `render`, and for the tests.

use bevy::{
    app::PluginGroupBuilder,
    core_pipeline::CorePipelinePlugin,
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    sprite_render::SpriteRenderPlugin,
    ui_render::UiRenderPlugin,
    winit::WinitPlugin,
};

pub(in crate::game) fn engine_without_devices(
    primary_window: Option<Window>,
) -> PluginGroupBuilder {
    let no_gpu = WgpuSettings {
        backends: None,
        ..default()
    };
    let engine = super::engine(primary_window)
        .set(RenderPlugin {
            render_creation: no_gpu.into(),
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            // It reports that there is no renderer, which is as it should be.
            filter: "bevy_render::extract_resource=off".into(),
            ..default()
        })
        .disable::<WinitPlugin>()
        // These would only spend time on reading their shaders.
        .disable::<CorePipelinePlugin>()
        .disable::<SpriteRenderPlugin>()
        .disable::<UiRenderPlugin>();
    #[cfg(has_sound)]
    let engine = engine
        .disable::<bevy::audio::AudioPlugin>()
        .add(|app: &mut App| _ = app.init_asset::<AudioSource>());
    engine
}

/// Readies the app for [`App::update`].
pub(in crate::game) fn finish_for_manual_updates(app: &mut App) {
    app.finish();
    app.cleanup();
    // The systems are so short that handing them to other threads costs more than running them.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
