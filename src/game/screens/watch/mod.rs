//! Watching a run on a timeline.

mod playback;
mod scrub;
mod summary;
mod view;

use bevy::prelude::*;
use playback::Playback;
use summary::SummaryJob;

use crate::{
    coach::{Forecast, Mistake},
    game::{
        input::{AddShortcuts, Shortcut},
        navigation::{Destination, GoTo, Leave},
        open_scenario::OpenScenario,
        platform::Jobs,
        runs::{Marks, RunPlayer, visible_run},
        states::{FrameSystems, Screen},
    },
    run::RunSetup,
    scenario::Scenario,
    text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WatchMode>()
        .add_plugins((playback::plugin, scrub::plugin, view::plugin))
        .add_observer(go_back)
        .add_systems(OnEnter(Screen::Watch), spawn_screen)
        .add_systems(Update, follow_scenario.in_set(FrameSystems::Follow))
        .add_shortcuts(
            &[Screen::Watch],
            [
                Shortcut::new(text!("key-play"), GoTo(Screen::Play)).key('P'),
                Shortcut::new(text!("key-edit"), GoTo(Screen::Edit)).key('E'),
                Shortcut::new(text!("back"), Back).escape(),
            ],
        );
}

/// What the screen shows.
#[derive(Component)]
struct Watched(WatchMode);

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

#[derive(Event, Clone)]
struct Back;

fn go_back(_: On<Back>, watched: Single<&Watched>, mut commands: Commands) {
    match watched.0 {
        WatchMode::Replay(_) => commands.trigger(GoTo(Screen::Play)),
        _ => commands.trigger(Leave(Destination::Back)),
    }
}

/// The runs to show from the left, and whether they start paused.
fn players(mode: &WatchMode, scenario: &Scenario, jobs: &Jobs) -> (Vec<RunPlayer>, bool) {
    let right = |second| RunPlayer::new(RunSetup::new(scenario), second, jobs);
    match mode {
        WatchMode::OpenScenario { paused_at } => {
            (vec![right(paused_at.unwrap_or(0))], paused_at.is_some())
        }
        WatchMode::Replay(setup) => (vec![RunPlayer::new(setup.clone(), 0, jobs)], false),
        WatchMode::Comparison(Comparison { forecast, .. }) => {
            let (second, _) = forecast.departure(scenario);
            let mistaken = RunPlayer::new(forecast.setup().clone(), second, jobs)
                .halting_at(forecast.halts_at());
            (vec![right(second), mistaken], true)
        }
    }
}

fn spawn_screen(
    open: Single<&OpenScenario>,
    mut mode: ResMut<WatchMode>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let mode = std::mem::take(&mut *mode);
    let (players, is_paused) = players(&mode, open.scenario(), &jobs);
    let summary = SummaryJob::start(
        players
            .iter()
            .map(|player| player.setup().clone())
            .collect(),
        &jobs,
    );
    commands.spawn((
        Name::new("Watch"),
        DespawnOnExit(Screen::Watch),
        Watched(mode),
        Playback::new(is_paused),
        summary,
    ));
    for (index, player) in players.into_iter().enumerate() {
        let is_automatic = player.setup().moves().is_none();
        let marks = Marks {
            waves: is_automatic,
            path: is_automatic || open.scenario().game().has_snake(),
            ..default()
        };
        commands.spawn(visible_run(Screen::Watch, index, player, marks));
    }
}

/// A reloaded file takes over at the same second.
fn follow_scenario(
    open: Single<&OpenScenario>,
    watched: Single<&Watched>,
    mut summary: Single<&mut SummaryJob>,
    mut player: Single<&mut RunPlayer>,
    jobs: Res<Jobs>,
) {
    if matches!(watched.0, WatchMode::OpenScenario { .. })
        && player.setup().scenario() != open.scenario()
    {
        let (setup, second) = (RunSetup::new(open.scenario()), player.wanted());
        player.load(setup.clone(), second);
        **summary = SummaryJob::start(vec![setup], &jobs);
    }
}
