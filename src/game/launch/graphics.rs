//! Finds a graphics adapter that works.
//!
//! Left to itself, Bevy tries one adapter and panics if that fails. It also gives OpenGL no display to draw on.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor};

use super::renderer;

/// Left in the app, which then has no renderer.
#[derive(Resource)]
pub(super) struct NoAdapter;

/// Takes the place of [`RenderPlugin`], and adds it.
pub(super) fn plugin(app: &mut App) {
    let mut descriptor = InstanceDescriptor::new_without_display_handle_from_env();
    if let Some(display) = app.world().get_resource::<DisplayHandleWrapper>() {
        descriptor = descriptor.with_display_handle(Box::new(display.0.clone()));
    }
    let instance = Instance::new(descriptor);
    let mut adapters = block_on(instance.enumerate_adapters(Backends::all()));
    // OpenGL's are listed last, and so stay last among their kind.
    adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::Other | DeviceType::VirtualGpu => 2,
        DeviceType::Cpu => 3,
    });
    let opened = adapters
        .into_iter()
        .find_map(|adapter| open(&instance, adapter));
    let render_creation = opened.unwrap_or_else(|| {
        app.insert_resource(NoAdapter);
        WgpuSettings {
            backends: None,
            ..default()
        }
        .into()
    });
    app.add_plugins(RenderPlugin {
        render_creation,
        ..renderer()
    });
}

fn open(instance: &Instance, adapter: Adapter) -> Option<RenderCreation> {
    let descriptor = DeviceDescriptor {
        required_limits: adapter.limits(),
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&descriptor)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance.clone()))),
    ))
}
