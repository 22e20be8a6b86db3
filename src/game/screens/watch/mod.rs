//! Watching a run on a timeline.

mod playback;
mod scrub;
mod summary;
mod view;

use bevy::prelude::*;
use playback::Playback;

use self::summary::SummaryJob;
use crate::game::{
    FrameSystems, OpenScenario, Screen,
    input::{AddShortcuts, Shortcut},
    navigation::{Destination, GoTo, Leave},
    runs::{Marks, RunPlayer, VisibleRuns},
};
use crate::{
    coach::{Forecast, Mistake},
    run::RunSetup,
    scenario::Scenario,
    text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WatchMode>()
        .add_plugins((
            playback::plugin,
            summary::plugin,
            scrub::plugin,
            view::plugin,
        ))
        .add_observer(go_back)
        .add_systems(OnEnter(Screen::Watch), set_stage)
        .add_systems(
            Update,
            follow_subject
                .in_set(FrameSystems::Follow)
                .run_if(in_state(Screen::Watch)),
        )
        .add_shortcuts(
            &[Screen::Watch],
            [
                Shortcut::new(text!("key-play"), GoTo(Screen::Play)).key('P'),
                Shortcut::new(text!("key-edit"), GoTo(Screen::Edit)).key('E'),
                Shortcut::new(text!("back"), Back).escape(),
            ],
        );
}

/// A named mistake's run, to show beside the right one.
#[derive(Clone)]
pub(crate) struct Comparison {
    pub(crate) mistake: Mistake,
    pub(crate) forecast: Forecast,
}

/// What the screen shows when it is next entered.
#[derive(Resource, Clone)]
pub(in crate::game) enum WatchMode {
    OpenScenario {
        paused_at: Option<u64>,
    },
    /// A game that was just played.
    Replay(RunSetup),
    Comparison(Comparison),
}

impl Default for WatchMode {
    fn default() -> Self {
        Self::OpenScenario { paused_at: None }
    }
}

/// What the screen shows now, and the scenario that it was made from.
#[derive(Resource)]
struct Shown(WatchMode, Scenario);

#[derive(Event, Clone)]
struct Back;

fn go_back(_: On<Back>, shown: Res<Shown>, mut commands: Commands) {
    match shown.0 {
        WatchMode::Replay(_) => commands.trigger(GoTo(Screen::Play)),
        _ => commands.trigger(Leave(Destination::Back)),
    }
}

fn set_stage(
    subject: Res<OpenScenario>,
    mut showing: ResMut<WatchMode>,
    mut stage: ResMut<VisibleRuns>,
    mut commands: Commands,
) {
    let (showing, right) = (
        std::mem::take(&mut *showing),
        RunSetup::new(subject.scenario()),
    );
    let (reels, paused) = match &showing {
        WatchMode::OpenScenario { paused_at } => (
            vec![RunPlayer::new(right, paused_at.unwrap_or(0))],
            paused_at.is_some(),
        ),
        WatchMode::Replay(setup) => (vec![RunPlayer::new(setup.clone(), 0)], false),
        WatchMode::Comparison(Comparison { forecast, .. }) => {
            let (second, _) = forecast.departure(subject.scenario());
            let mistaken =
                RunPlayer::new(forecast.setup().clone(), second).halting_at(forecast.halts_at());
            (vec![RunPlayer::new(right, second), mistaken], true)
        }
    };
    let is_automatic = reels[0].setup().moves().is_none();
    let marks = Marks {
        waves: is_automatic,
        path: is_automatic || subject.scenario().game().has_snake(),
        ..default()
    };
    commands.insert_resource(SummaryJob::start(&reels));
    commands.insert_resource(Playback::new(paused));
    commands.insert_resource(Shown(showing, subject.scenario().clone()));
    *stage = VisibleRuns {
        reels,
        ghost: None,
        marks,
    };
}

/// A reloaded file takes over at the same second.
fn follow_subject(
    subject: If<Res<OpenScenario>>,
    mut shown: ResMut<Shown>,
    mut stage: ResMut<VisibleRuns>,
    mut surveyor: ResMut<SummaryJob>,
) {
    if shown.1 != *subject.scenario() && matches!(shown.0, WatchMode::OpenScenario { .. }) {
        shown.1 = subject.scenario().clone();
        stage
            .reels
            .iter_mut()
            .for_each(|reel| reel.load(RunSetup::new(subject.scenario()), reel.wanted()));
        *surveyor = SummaryJob::start(&stage.reels);
    }
}
