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

/// Draws one picture after another, all of one size.
pub(crate) struct Renderer {
    app: App,
    made: mpsc::Receiver<Result<Arc<[u8]>, Error>>,
    format: PictureFormat,
    size: UVec2,
}

/// What a picture shows of a board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subject {
    Run,
    Question,
    /// The answer to the question.
    Key,
}

impl Renderer {
    /// `size` is in pixels.
    pub(crate) fn new(
        launch: Launch,
        format: PictureFormat,
        size: Option<UVec2>,
        is_light: bool,
    ) -> Self {
        let usual_size = match format {
            PictureFormat::Png => 2.0 * PICTURE_SIZE,
            PictureFormat::Gif => PICTURE_SIZE,
        };
        let size = size.unwrap_or(usual_size.as_uvec2());
        let mut app = offscreen_app(launch, size);
        if is_light {
            app.insert_resource(LightTheme);
        }
        let (sender, made) = mpsc::channel();
        app.add_observer(move |made: On<PictureMade>| _ = sender.send(made.0.clone()));
        Self {
            app,
            made,
            format,
            size,
        }
    }

    /// For pictures that will be printed small.
    pub(crate) fn with_largest_words(mut self) -> Self {
        self.app
            .insert_resource(UiScale(self.size.min_element() as f32 / SHORTEST_SIDE));
        self
    }

    /// The bytes of the picture's file.
    pub(crate) fn draw(
        &mut self,
        open: OpenScenario,
        subject: Subject,
        seconds: RangeInclusive<u64>,
        progress: &ProgressBar,
    ) -> Result<Arc<[u8]>, Error> {
        // A shark's question is about its next meal, and a snake's about its end.
        let shows_end = subject == Subject::Key && open.scenario().game().has_snake();
        let request = PictureRequest {
            setup: match subject {
                Subject::Run => RunSetup::to_watch(open.scenario()),
                Subject::Question | Subject::Key => {
                    RunSetup::new(&lesson::scripted(open.scenario()))
                }
            },
            format: self.format,
            seconds: if shows_end {
                u64::MAX..=u64::MAX
            } else {
                seconds
            },
            is_question: subject == Subject::Question,
        };
        Action::from(ShowScenario {
            scenario: open,
            destination: Destination::Picture(request),
        })
        .perform(self.app.world_mut());
        loop {
            self.app.update();
            if let Ok(made) = self.made.try_recv() {
                return made;
            }
            let world = self.app.world_mut();
            let (done, frames) = world
                .query::<&Recorder>()
                .single(world)
                .map_or((0, None), Recorder::progress);
            // A bar of no length is drawn full.
            progress.set_length(frames.unwrap_or(1));
            progress.set_position(done);
        }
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
