//! Watching a run on a timeline.

mod caption;
mod facts;
mod scrub;
mod survey;
mod timeline;
mod view;

use bevy::prelude::*;
pub(super) use caption::caption;
pub(super) use facts::{legend, vital_signs};
use timeline::Playback;

use self::survey::Surveyor;
use super::{
    FrameSystems, Screen, Subject,
    input::{AddShortcuts, Shortcut},
    navigation::{Destination, Go, Leave},
    stage::{Marks, Reel, Stage},
};
use crate::{
    coach::{Forecast, Mistake},
    run::RunSetup,
    scenario::Scenario,
    text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Showing>()
        .add_plugins((
            timeline::plugin,
            survey::plugin,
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
                Shortcut::new("P", text!("key-play"), Go(Screen::Play)),
                Shortcut::new("E", text!("key-edit"), Go(Screen::Edit)),
                Shortcut::new("Esc", text!("back"), Back),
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
pub(super) enum Showing {
    Subject {
        paused_at: Option<u64>,
    },
    /// A game that was just played.
    Replay(RunSetup),
    Comparison(Comparison),
}

impl Default for Showing {
    fn default() -> Self {
        Self::Subject { paused_at: None }
    }
}

/// What the screen shows now, and the scenario that it was made from.
#[derive(Resource)]
struct Shown(Showing, Scenario);

#[derive(Event, Clone)]
struct Back;

fn go_back(_: On<Back>, shown: Res<Shown>, mut commands: Commands) {
    match shown.0 {
        Showing::Replay(_) => commands.trigger(Go(Screen::Play)),
        _ => commands.trigger(Leave(Destination::Back)),
    }
}

fn set_stage(
    subject: Res<Subject>,
    mut showing: ResMut<Showing>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    let (showing, right) = (
        std::mem::take(&mut *showing),
        RunSetup::new(subject.scenario()),
    );
    let (reels, paused) = match &showing {
        Showing::Subject { paused_at } => (
            vec![Reel::new(right, paused_at.unwrap_or(0))],
            paused_at.is_some(),
        ),
        Showing::Replay(setup) => (vec![Reel::new(setup.clone(), 0)], false),
        Showing::Comparison(Comparison { forecast, .. }) => {
            let (second, _) = forecast.departure(subject.scenario());
            let mistaken =
                Reel::new(forecast.setup().clone(), second).halting_at(forecast.halts_at());
            (vec![Reel::new(right, second), mistaken], true)
        }
    };
    let is_automatic = reels[0].setup().moves().is_none();
    let marks = Marks {
        waves: is_automatic,
        path: is_automatic || subject.scenario().game().has_snake(),
        ..default()
    };
    commands.insert_resource(Surveyor::start(&reels));
    commands.insert_resource(Playback::new(paused));
    commands.insert_resource(Shown(showing, subject.scenario().clone()));
    *stage = Stage {
        reels,
        ghost: None,
        marks,
    };
}

/// A reloaded file takes over at the same second.
fn follow_subject(
    subject: If<Res<Subject>>,
    mut shown: ResMut<Shown>,
    mut stage: ResMut<Stage>,
    mut surveyor: ResMut<Surveyor>,
) {
    if shown.1 != *subject.scenario() && matches!(shown.0, Showing::Subject { .. }) {
        shown.1 = subject.scenario().clone();
        stage
            .reels
            .iter_mut()
            .for_each(|reel| reel.load(RunSetup::new(subject.scenario()), reel.wanted()));
        *surveyor = Surveyor::start(&stage.reels);
    }
}
