//! The next step of the best route from where the player is.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::GameInProgress;
use crate::{
    game::{FrameSystems, Screen, platform::Awake, runs::VisibleRuns, ui::Notice},
    par,
    scenario::{Direction, Game},
    text::text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask).add_systems(
        Update,
        show_hint
            .in_set(FrameSystems::Follow)
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Event, Clone, Copy)]
pub(super) struct AskHint;

/// A search for a whole route that begins with these moves.
#[derive(Resource)]
struct Searching(Vec<Direction>, Task<Vec<Direction>>);

fn ask(
    _: On<AskHint>,
    session: Res<GameInProgress>,
    mut stage: ResMut<VisibleRuns>,
    mut commands: Commands,
) {
    let (scenario, played) = (session.scenario().clone(), session.moves().to_vec());
    if scenario.game() == Game::Shark {
        let search = AsyncComputeTaskPool::get()
            .spawn(async move { par::par(&scenario, &played).await.route });
        return commands.insert_resource(Searching(session.moves().to_vec(), search));
    }
    // The snake's boards are too rich to search on the spot, so its hint is the stored solution.
    let Some(solution) = scenario
        .notes()
        .solution
        .as_deref()
        .filter(|_| session.goals().flatten().is_some())
    else {
        return commands.trigger(Notice(text!("hint-none")));
    };
    match played.len()
        - played
            .iter()
            .zip(solution)
            .take_while(|(mine, theirs)| mine == theirs)
            .count()
    {
        0 => stage.marks.hint = solution.get(played.len()).copied(),
        astray => commands.trigger(Notice(text!("hint-undo", moves = astray))),
    }
}

fn show_hint(
    mut searching: If<ResMut<Searching>>,
    session: Res<GameInProgress>,
    mut stage: ResMut<VisibleRuns>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    awake.keep();
    let Searching(played, search) = &mut **searching;
    if let Some(route) = check_ready(search) {
        stage.marks.hint = route
            .get(played.len())
            .copied()
            .filter(|_| played == session.moves());
        commands.remove_resource::<Searching>();
    }
}
