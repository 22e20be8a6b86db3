//! `render`: the game's own drawing, into an image and with no window.

mod gif;

use std::{io::Cursor, path::Path, sync::mpsc, time::Duration};

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
    window::ExitCondition,
    winit::WinitPlugin,
};
use indicatif::ProgressBar;

use super::{
    launch::{Launch, engine},
    navigation::{Destination, ShowScenario},
    open_scenario::OpenScenario,
    platform::{Awake, UserFolder, clock::Instant},
    runs::{Pacing, RunPlayer},
};
use crate::{run::RunSetup, scenario::Error, text::text};

/// In the interface's units. A PNG has two pixels to each.
const SIZE: UVec2 = UVec2::new(640, 680);
const FRAME_TIME: Duration = Duration::from_millis(60);
const FRAMES_A_TICK: u64 = 4;
/// A longer run is played faster, to fit.
const MOST_FRAMES: u64 = 400;
/// Frames for the layout and the shaders to wait_until_still, and for the last effects to fade.
const SPARE_FRAMES: u64 = 8;
const TIME_LIMIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PictureFormat {
    Png,
    Gif,
}

impl PictureFormat {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(Self::Png),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }
}

/// The bytes of a PNG of second `from`, or of a GIF that plays from there to the end.
pub(crate) fn render(
    launch: Launch,
    open: OpenScenario,
    format: PictureFormat,
    from: u64,
    progress: &ProgressBar,
) -> Result<Vec<u8>, Error> {
    let scenario = open.scenario().clone();
    let mut offscreen = OffscreenApp::new(
        launch,
        open,
        if format == PictureFormat::Png { 2 } else { 1 },
    )?;
    offscreen.set_up(from);
    if format == PictureFormat::Png {
        progress.set_length(1);
        return png(offscreen.shoot(Duration::ZERO)?);
    }

    let first = offscreen.player().wanted();
    let mut whole = RunSetup::to_watch(&scenario).start();
    whole.seek(u64::MAX);
    let ticks = whole.second() - first;
    let frames = (ticks * FRAMES_A_TICK).min(MOST_FRAMES);
    let glide = FRAME_TIME.as_secs_f32() * (frames / ticks.max(1)).max(1) as f32;
    let mut animation = gif::GifBuilder::new(SIZE);
    progress.set_length(1 + frames + SPARE_FRAMES);
    for frame in progress.wrap_iter(0..=frames + SPARE_FRAMES) {
        let second = first + (frame.min(frames) * ticks).div_ceil(frames.max(1));
        match second - offscreen.player().wanted() {
            0 => {}
            1 => offscreen.player().step(Pacing::Timed { seconds: glide }),
            _ => offscreen.jump(second),
        }

        // The first frame stays for a while, so that the board can be read.
        animation.add(
            &offscreen.shoot(FRAME_TIME)?,
            if frame == 0 {
                12 * FRAME_TIME
            } else {
                FRAME_TIME
            },
        );
    }
    animation
        .finish(30 * FRAME_TIME)
        .map_err(|cause| text!("render-failed", cause = cause.to_string()).into())
}

fn png(image: Image) -> Result<Vec<u8>, Error> {
    let failed = |cause: String| Error::new(text!("render-failed", cause = cause));
    let format = ImageFormat::Png
        .as_image_crate_format()
        .expect("the png feature is on");
    let mut bytes = Cursor::new(Vec::new());
    let picture = image
        .try_into_dynamic()
        .map_err(|cause| failed(cause.to_string()))?;
    picture
        .to_rgb8()
        .write_to(&mut bytes, format)
        .map_err(|cause| failed(cause.to_string()))?;
    Ok(bytes.into_inner())
}

/// An app that is updated by hand, on a clock of its own.
struct OffscreenApp {
    app: App,
    target: Handle<Image>,
}

impl OffscreenApp {
    fn new(launch: Launch, open: OpenScenario, scale: u32) -> Result<Self, Error> {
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
        let mut app =
            launch.build_with_graphics(engine(None).set(window).disable::<WinitPlugin>())?;
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let image = Image::new_target_texture(
            SIZE.x * scale,
            SIZE.y * scale,
            TextureFormat::Rgba8UnormSrgb,
            None,
        );
        let target = world.resource_mut::<Assets<Image>>().add(image);
        let camera = world
            .query_filtered::<Entity, With<Camera>>()
            .single(world)
            .expect("the game has one camera");
        world
            .entity_mut(camera)
            .insert(RenderTarget::from(target.clone()));
        world.trigger(ShowScenario {
            scenario: open,
            destination: Destination::Picture,
        });
        world.flush();
        app.insert_resource(UiScale(scale as f32));
        Ok(Self { app, target })
    }

    fn update(&mut self, time: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(time))
            .update();
    }

    fn player(&mut self) -> Mut<'_, RunPlayer> {
        let world = self.app.world_mut();
        world
            .query::<&mut RunPlayer>()
            .single_mut(world)
            .expect("the picture has one run")
    }

    fn set_up(&mut self, second: u64) {
        self.update(Duration::ZERO);
        self.jump(second);
        (0..SPARE_FRAMES).for_each(|_| self.update(Duration::ZERO));
    }

    fn jump(&mut self, second: u64) {
        self.player().seek(second);
        self.wait_until_still();
    }

    /// Waits for the assets, the seek, the wavefront and the floor of a large board.
    fn wait_until_still(&mut self) {
        self.update(Duration::from_millis(250));
        while self.app.world().resource::<Awake>().was_busy() {
            self.update(Duration::from_millis(250));
        }
    }

    /// Lets `time` pass, and waits for that frame to come back from the renderer.
    fn shoot(&mut self, time: Duration) -> Result<Image, Error> {
        let (sender, receiver) = mpsc::channel();
        let deliver =
            move |captured: On<ScreenshotCaptured>| _ = sender.send(captured.image.clone());
        self.app
            .world_mut()
            .spawn(Screenshot::image(self.target.clone()))
            .observe(deliver);
        self.update(time);
        let started = Instant::now();
        while started.elapsed() < TIME_LIMIT {
            match receiver.try_recv() {
                Ok(image) => return Ok(image),
                Err(_) => self.update(Duration::ZERO),
            }
        }
        Err(text!("render-stalled").into())
    }
}
