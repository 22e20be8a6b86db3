//! `render`: the game's own drawing, into an image, with no window and no GPU.

use std::{
    ops::RangeInclusive,
    sync::{Arc, mpsc},
};

use bevy::{camera::RenderTarget, prelude::*, window::ExitCondition};
use indicatif::ProgressBar;

use super::{
    action::Action,
    assets::LightTheme,
    launch::{Launch, engine_without_devices, finish_for_manual_updates},
    navigation::{Destination, PictureFormat, PictureRequest, ShowScenario},
    open_scenario::OpenScenario,
    platform::UserFolder,
    screens::{PICTURE_SIZE, PictureMade, Recorder},
};
use crate::{run::RunSetup, solve::lesson, support::Error};

/// In the interface's units. A picture with less room is drawn smaller.
const SHORTEST_SIDE: f32 = 460.0;

pub(crate) struct RenderOptions {
    pub(crate) format: PictureFormat,
    pub(crate) seconds: RangeInclusive<u64>,
    /// In pixels.
    pub(crate) size: Option<UVec2>,
    pub(crate) is_question: bool,
    pub(crate) is_light: bool,
}

/// The bytes of the picture's file.
pub(crate) fn render(
    launch: Launch,
    open: OpenScenario,
    options: RenderOptions,
    progress: &ProgressBar,
) -> Result<Arc<[u8]>, Error> {
    let RenderOptions {
        format,
        seconds,
        size,
        is_question,
        is_light,
    } = options;
    let usual_size = match format {
        PictureFormat::Png => 2.0 * PICTURE_SIZE,
        PictureFormat::Gif => PICTURE_SIZE,
    };
    let mut app = offscreen_app(launch, size.unwrap_or(usual_size.as_uvec2()));
    if is_light {
        app.insert_resource(LightTheme);
    }
    let (sender, receiver) = mpsc::channel();
    app.add_observer(move |made: On<PictureMade>| _ = sender.send(made.0.clone()));
    let request = PictureRequest {
        setup: if is_question {
            RunSetup::new(&lesson::scripted(open.scenario()))
        } else {
            RunSetup::to_watch(open.scenario())
        },
        format,
        seconds,
        is_question,
    };
    Action::from(ShowScenario {
        scenario: open,
        destination: Destination::Picture(request),
    })
    .perform(app.world_mut());

    loop {
        app.update();
        if let Ok(made) = receiver.try_recv() {
            return made;
        }
        let world = app.world_mut();
        let (done, frames) = world
            .query::<&Recorder>()
            .single(world)
            .map_or((0, None), Recorder::progress);
        // A bar of no length is drawn full.
        progress.set_length(frames.unwrap_or(1));
        progress.set_position(done);
    }
}

/// An app that is updated by hand, and lays itself out in `size` pixels.
fn offscreen_app(launch: Launch, size: UVec2) -> App {
    let window = WindowPlugin {
        primary_window: None,
        exit_condition: ExitCondition::DontExit,
        ..default()
    };
    // A picture does not depend on the player's settings.
    let launch = Launch {
        folder: UserFolder::new(None),
        ..launch
    };
    let mut app = launch.build(engine_without_devices(None).set(window));
    finish_for_manual_updates(&mut app);
    let world = app.world_mut();
    let camera = world
        .query_filtered::<Entity, With<Camera>>()
        .single(world)
        .expect("the game has one camera");
    world.entity_mut(camera).insert(RenderTarget::None { size });
    let size = size.as_vec2();
    let readable = (size.min_element() / SHORTEST_SIDE).min(1.0);
    app.insert_resource(UiScale((size / PICTURE_SIZE).min_element().max(readable)));
    app
}
