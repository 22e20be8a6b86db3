//! Plays a run on a clock of its own, and paints each frame into a PNG or a GIF.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, time::TimeSystems};

use crate::{
    game::{
        navigation::{PictureFormat, PictureRequest},
        pictures::{GifBuilder, Painter, PictureContents, Snapshot},
        platform::{Awake, Job, Jobs},
        runs::{Pacing, RunPlayer, ShownSearch},
        states::{FrameSystems, Screen},
        ui::{Slot, Slots},
    },
    support::Error,
};

const FRAME_TIME: Duration = Duration::from_millis(60);
const FRAMES_A_TICK: u64 = 4;
/// A longer run is played faster, to fit.
const MOST_FRAMES: u64 = 400;
/// For the last effects to fade.
const CLOSING_FRAMES: u64 = 8;
/// The first and the last frame stay for this many, so that the board can be read.
const FIRST_HOLD: u32 = 12;
const LAST_HOLD: u32 = 30;
/// The assets and the layout are taken to be ready after this many frames in which nothing has moved.
const STILL_FRAMES: u32 = 4;
const TIME_WHILE_SETTLING: Duration = Duration::from_millis(250);
/// The floor of a larger board takes several frames to follow a jump.
const SMALL_BOARD: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::Picture),
        |mut time: ResMut<Time<Virtual>>| time.pause(),
    )
    .add_systems(
        OnExit(Screen::Picture),
        |mut time: ResMut<Time<Virtual>>| time.unpause(),
    )
    .add_systems(First, advance_clock.after(TimeSystems))
    .add_systems(
        Update,
        (
            play_next_frame.in_set(FrameSystems::Follow),
            decide_when_to_paint.in_set(FrameSystems::Derive),
        ),
    )
    .add_systems(Last, paint_frame);
}

#[derive(Event, Clone)]
pub(in crate::game) struct PictureMade(pub(in crate::game) Result<Arc<[u8]>, Error>);

#[derive(Clone, Copy, PartialEq)]
enum FrameState {
    /// It is ready once nothing has moved for this many more frames.
    Settling(u32),
    /// It is ready as soon as the run is at its second.
    Due {
        has_jumped: bool,
    },
    /// It is painted at the end of this update.
    Ready,
    Painted,
}

/// On the run that is recorded.
#[derive(Component)]
pub(in crate::game) struct Recorder {
    request: PictureRequest,
    last_second: Job<u64>,
    /// The one that is on screen, counted from 0.
    frame: u64,
    state: FrameState,
    painter: Painter,
    animation: GifBuilder,
}

impl Recorder {
    pub(super) fn new(request: PictureRequest, jobs: &Jobs) -> Self {
        let setup = request.setup.clone();
        let last = match request.format {
            PictureFormat::Png => *request.seconds.start(),
            PictureFormat::Gif => *request.seconds.end(),
        };
        Self {
            request,
            last_second: jobs.start(async move {
                let mut run = setup.start();
                run.advance_in_slices(last).await;
                run.second()
            }),
            frame: 0,
            state: FrameState::Settling(STILL_FRAMES),
            painter: Painter::default(),
            animation: GifBuilder::default(),
        }
    }

    pub(super) fn request(&self) -> &PictureRequest {
        &self.request
    }

    /// The frames that are done, and all of them once that is known.
    pub(in crate::game) fn progress(&self) -> (u64, Option<u64>) {
        (self.frame, self.frames())
    }

    /// The first second, the number of ticks, and the number of frames that play them.
    fn plan(&self) -> Option<(u64, u64, u64)> {
        let last = *self.last_second.result()?;
        let first = last.min(*self.request.seconds.start());
        Some((
            first,
            last - first,
            (last - first)
                .saturating_mul(FRAMES_A_TICK)
                .min(MOST_FRAMES),
        ))
    }

    fn frames(&self) -> Option<u64> {
        self.plan().map(|(.., moving)| {
            if moving == 0 {
                1
            } else {
                1 + moving + CLOSING_FRAMES
            }
        })
    }

    fn can_go_on(&self) -> bool {
        self.state == FrameState::Painted
            && self.frames().is_some_and(|frames| self.frame + 1 < frames)
    }

    /// Returns the file once the last frame is in it.
    fn add_frame(&mut self, snapshot: Snapshot) -> Result<Option<Vec<u8>>, Error> {
        self.state = FrameState::Painted;
        if self.request.format == PictureFormat::Png {
            return snapshot.into_png().map(Some);
        }
        let hold = if self.frame == 0 { FIRST_HOLD } else { 1 };
        self.animation.add(snapshot, hold * FRAME_TIME)?;
        if self.can_go_on() {
            return Ok(None);
        }
        std::mem::take(&mut self.animation)
            .finish(LAST_HOLD * FRAME_TIME)
            .map(Some)
    }
}

fn advance_clock(
    recorder: Single<&Recorder>,
    mut paused: ResMut<Time<Virtual>>,
    mut time: ResMut<Time>,
) {
    paused.advance_by(match recorder.state {
        FrameState::Settling(_) => TIME_WHILE_SETTLING,
        _ if recorder.can_go_on() => FRAME_TIME,
        FrameState::Due { .. } | FrameState::Ready | FrameState::Painted => Duration::ZERO,
    });
    *time = paused.as_generic();
}

fn play_next_frame(recorded: Single<(&mut Recorder, &mut RunPlayer)>, time: Res<Time>) {
    let (mut recorder, mut player) = recorded.into_inner();
    let Some((first, ticks, moving)) = recorder
        .plan()
        .filter(|_| recorder.can_go_on() && !time.delta().is_zero())
    else {
        return;
    };
    recorder.frame += 1;
    let second = first
        + (u128::from(recorder.frame.min(moving)) * u128::from(ticks)).div_ceil(moving.into())
            as u64;
    let is_small = player.setup().scenario().board().extent().area() <= SMALL_BOARD;
    recorder.state = match second - player.wanted() {
        0 => FrameState::Due { has_jumped: false },
        1 => {
            player.step(Pacing::Timed {
                seconds: FRAME_TIME.as_secs_f32() * (moving / ticks).max(1) as f32,
            });
            FrameState::Due { has_jumped: false }
        }
        _ => {
            player.seek(second);
            if is_small {
                FrameState::Due { has_jumped: true }
            } else {
                FrameState::Settling(1)
            }
        }
    };
}

fn decide_when_to_paint(
    recorded: Single<(&mut Recorder, &RunPlayer, &mut ShownSearch)>,
    slots: Slots,
    mut awake: ResMut<Awake>,
) {
    let (mut recorder, player, mut search) = recorded.into_inner();
    let is_in_place =
        slots.rect(Slot::Picture).is_some() && player.is_settled() && recorder.plan().is_some();
    awake.wake_within(Duration::ZERO);
    recorder.state = match recorder.state {
        FrameState::Settling(frames) if awake.was_busy() => FrameState::Settling(frames.max(1)),
        FrameState::Settling(frames) if frames > 0 => FrameState::Settling(frames - 1),
        state if state == FrameState::Painted || !is_in_place => state,
        FrameState::Due { has_jumped: true } => {
            search.finish_spreading();
            FrameState::Ready
        }
        _ => FrameState::Ready,
    };
}

fn paint_frame(
    mut recorder: Single<&mut Recorder>,
    contents: PictureContents,
    images: Res<Assets<Image>>,
    mut image_events: MessageReader<AssetEvent<Image>>,
    mut commands: Commands,
) {
    for event in image_events.read() {
        if let &AssetEvent::Modified { id } = event {
            recorder.painter.note_change(id);
        }
    }
    if recorder.state == FrameState::Ready
        && let Some(snapshot) = recorder.painter.paint(&contents, &images)
        && let Some(made) = recorder.add_frame(snapshot).transpose()
    {
        commands.trigger(PictureMade(made.map(Into::into)));
    }
}
