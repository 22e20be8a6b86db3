//! The runs that are on screen.

mod player;

use bevy::prelude::*;
pub(super) use player::{Motion, RunPlayer};

use super::{
    FrameSystems, Screen,
    platform::Awake,
    store::{Settings, Store},
};
use crate::{
    run::Run,
    scenario::{Direction, Pos},
    sim::TickEvent,
};

/// How long a single step by hand takes to glide, in seconds.
pub(super) const HAND_GLIDE: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<VisibleRuns>()
        .add_message::<TickEvent>()
        .add_systems(Update, advance.in_set(FrameSystems::Advance));
    for screen in [Screen::Watch, Screen::Play, Screen::Edit] {
        app.add_systems(OnExit(screen), |mut stage: ResMut<VisibleRuns>| {
            *stage = VisibleRuns::default()
        });
    }
}

#[derive(Resource, Default)]
pub(super) struct VisibleRuns {
    /// One run, or two side by side.
    pub(super) reels: Vec<RunPlayer>,
    /// A second shark, drawn faintly on the first board.
    pub(super) ghost: Option<RunPlayer>,
    pub(super) marks: Marks,
}

/// What is drawn over the board besides the pieces.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    pub(super) waves: bool,
    pub(super) path: bool,
    pub(super) cursor: Option<Pos>,
    pub(super) hint: Option<Direction>,
}

impl VisibleRuns {
    pub(super) fn reel(&self) -> Option<&RunPlayer> {
        self.reels.first()
    }

    pub(super) fn run(&self) -> Option<&Run> {
        self.reel()?.run()
    }
}

fn advance(
    mut stage: ResMut<VisibleRuns>,
    (time, settings): (Res<Time>, Res<Store<Settings>>),
    mut awake: ResMut<Awake>,
    mut events: MessageWriter<TickEvent>,
) {
    let VisibleRuns {
        reels,
        ghost,
        marks,
    } = &mut *stage;
    let seconds = if settings.reduced_motion {
        f32::INFINITY
    } else {
        time.delta_secs()
    };
    for (index, reel) in reels.iter_mut().chain(ghost).enumerate() {
        reel.catch_up();
        reel.explain(marks.path);
        let news = reel.animate(seconds);
        events.write_batch(news.into_iter().filter(|_| index == 0));
        awake.keep_if(!reel.is_settled() || reel.is_animating());
    }
}
