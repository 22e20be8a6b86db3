//! Notices that the processor does the drawing. A level then goes without its seabed and the depth of its rocks.
//!
//! Such a renderer is slowed by each layer of pixels, and those are most of the layers.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, detect);
}

#[derive(Resource)]
pub(super) struct SoftwareRenderer;

fn detect(adapter: Option<Res<RenderAdapterInfo>>, mut commands: Commands) {
    if adapter.is_some_and(|adapter| adapter.device_type == wgpu::DeviceType::Cpu) {
        commands.insert_resource(SoftwareRenderer);
    }
}
