//! Watching a run on a timeline.

mod comparison;
mod learning;
mod playback;
mod scrub;
mod stated;
mod summary;
mod view;

use bevy::prelude::*;
use comparison::Comparison;
use playback::{Playback, now};
use summary::SummaryJob;

use crate::{
    game::{
        input::{AddShortcuts, Shortcut},
        navigation::{
            CopyShare, Destination, GoTo, Navigation, ShareScreen, UpdateDestination, WatchMode,
        },
        open_scenario::OpenScenario,
        platform::Jobs,
        runs::{Marks, RunPlayer, visible_run},
        states::{FrameSystems, Screen},
    },
    run::RunSetup,
    scenario::Scenario,
    share::{Share, View},
    support::text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        learning::plugin,
        playback::plugin,
        scrub::plugin,
        stated::plugin,
        view::plugin,
    ))
    .add_observer(share_moment)
    .add_systems(OnEnter(Screen::Watch), spawn_screen)
    .add_systems(
        Update,
        (follow_scenario, remember_second).in_set(FrameSystems::Follow),
    )
    .add_shortcuts(
        &[Screen::Watch],
        [
            Shortcut::new(text!("key-play"), GoTo(Destination::PLAY))
                .key('P')
                .once(),
            Shortcut::new(text!("key-edit"), GoTo(Destination::Edit))
                .key('E')
                .once(),
        ],
    );
}

/// What the screen shows.
#[derive(Component)]
#[require(stated::Verification)]
struct Watched(WatchMode);

/// The runs to show from the left, and whether they start paused.
fn players(mode: &WatchMode, scenario: &Scenario, jobs: &Jobs) -> (Vec<RunPlayer>, bool) {
    match mode {
        WatchMode::OwnRun { paused_at } => (
            vec![RunPlayer::new(
                RunSetup::to_watch(scenario),
                paused_at.unwrap_or(0),
                jobs,
            )],
            paused_at.is_some(),
        ),
        WatchMode::Replay { setup, paused_at } => (
            vec![RunPlayer::new(setup.clone(), paused_at.unwrap_or(0), jobs)],
            paused_at.is_some(),
        ),
        WatchMode::Comparison {
            wrong_run,
            case,
            paused_at,
        } => {
            let second = paused_at.unwrap_or_else(|| wrong_run.parting_second(case));
            let (setup, halts_at) = wrong_run.replay();
            let mistaken = RunPlayer::new(setup, second.min(halts_at.unwrap_or(second)), jobs)
                .halting_at(halts_at);
            (
                vec![RunPlayer::new(RunSetup::new(case), second, jobs), mistaken],
                true,
            )
        }
    }
}

/// After an edit, a comparison is made on the edited board. If it cannot be, that board's own run is shown.
fn on_open_board(mode: WatchMode, open: &Scenario) -> WatchMode {
    let WatchMode::Comparison {
        wrong_run, case, ..
    } = &mode
    else {
        return mode;
    };
    if case.plays_like(open) && case.turns() == open.turns() {
        return mode;
    }
    match wrong_run.on(open) {
        Some(wrong_run) => WatchMode::Comparison {
            wrong_run: wrong_run.into(),
            case: open.clone(),
            paused_at: None,
        },
        None => WatchMode::OwnRun { paused_at: Some(0) },
    }
}

fn spawn_screen(
    open: Single<&OpenScenario>,
    navigation: Res<Navigation>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let Destination::Watch(mode) = navigation.current().clone() else {
        return;
    };
    let mode = on_open_board(mode, open.scenario());
    let (players, is_paused) = players(&mode, open.scenario(), &jobs);
    let summary = SummaryJob::start(
        players
            .iter()
            .map(|player| player.setup().clone())
            .collect(),
        &jobs,
    );
    let comparison = Comparison::of(&mode);
    let is_followed = comparison
        .as_ref()
        .is_some_and(|comparison| comparison.caveat.is_some());
    let mut screen = commands.spawn((
        Name::new("Watch"),
        DespawnOnExit(Screen::Watch),
        Watched(mode),
        Playback::new(is_paused),
        summary,
    ));
    if let Some(comparison) = comparison {
        screen.insert(comparison);
    }
    for (index, player) in players.into_iter().enumerate() {
        let is_automatic = player.setup().moves().is_none();
        let marks = Marks {
            // A followed program's search is not seen.
            waves: is_automatic && !(is_followed && index > 0),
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
    if matches!(watched.0, WatchMode::OwnRun { .. }) && player.setup().scenario() != open.scenario()
    {
        let (setup, second) = (RunSetup::to_watch(open.scenario()), player.wanted());
        player.load(setup.clone(), second);
        **summary = SummaryJob::start(vec![setup], &jobs);
    }
}

/// Coming back from another screen, a paused run is where it was left.
fn remember_second(
    watched: Single<&Watched>,
    playback: Single<&Playback>,
    players: Query<&RunPlayer>,
    mut commands: Commands,
) {
    let paused_at = playback.is_paused().then(|| now(players));
    let mode = watched.0.clone().paused_at(paused_at);
    commands.trigger(UpdateDestination(Destination::Watch(mode)));
}

fn share_moment(
    _: On<ShareScreen>,
    open: Single<&OpenScenario>,
    watched: Single<&Watched>,
    players: Query<&RunPlayer>,
    mut commands: Commands,
) {
    let second = now(players);
    let (scenario, view) = match watched.0.clone() {
        WatchMode::OwnRun { .. } => (open.scenario().clone(), View::Watch { second }),
        WatchMode::Replay { setup, .. } => {
            let moves = setup.moves().unwrap_or_default().to_vec();
            (setup.scenario().clone(), View::Replay { second, moves })
        }
        WatchMode::Comparison {
            wrong_run, case, ..
        } => (
            case,
            View::Comparison {
                second,
                wrong_run: *wrong_run,
            },
        ),
    };
    commands.trigger(CopyShare(Share { scenario, view }));
}
