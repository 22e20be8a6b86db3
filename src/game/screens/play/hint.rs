//! The next step of the best route from where the player is.

use bevy::prelude::*;

use super::{game::GameInProgress, steering::MovesChanged};
use crate::{
    game::{
        platform::{Job, Jobs},
        runs::{Ghost, Marks},
        states::FrameSystems,
        ui::Notice,
    },
    par,
    scenario::{Direction, Game},
    text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_observer(forget)
        .add_systems(Update, show_hint.in_set(FrameSystems::Follow));
}

#[derive(Event, Clone, Copy)]
pub(super) struct AskHint;

/// The search for a hint, from the time it is asked for until the player moves.
#[derive(Component, Default)]
pub(super) struct HintSearch(Option<Job<Option<Direction>>>);

fn ask(
    _: On<AskHint>,
    game: Single<&GameInProgress>,
    mut search: Single<&mut HintSearch>,
    mut marks: Single<&mut Marks, Without<Ghost>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    match game.scenario().game() {
        Game::Shark => {
            let (scenario, played) = (game.scenario().clone(), game.moves().to_vec());
            let next_step = async move {
                par::par(&scenario, &played)
                    .await
                    .route
                    .get(played.len())
                    .copied()
            };
            search.0.get_or_insert_with(|| jobs.start(next_step));
        }
        Game::Snake | Game::Reef => match from_solution(&game) {
            Ok(hint) => marks.hint = hint,
            Err(advice) => commands.trigger(Notice(advice)),
        },
    }
}

/// The snake's boards are too rich to search on the spot, so its hint is the stored solution.
fn from_solution(game: &GameInProgress) -> Result<Option<Direction>, Phrase> {
    let solution = game
        .scenario()
        .notes()
        .solution
        .as_deref()
        .filter(|_| game.goals().is_some());
    let (solution, played) = (solution.ok_or_else(|| text!("hint-none"))?, game.moves());
    match played.len()
        - played
            .iter()
            .zip(solution)
            .take_while(|(mine, theirs)| mine == theirs)
            .count()
    {
        0 => Ok(solution.get(played.len()).copied()),
        astray => Err(text!("hint-undo", moves = astray)),
    }
}

fn forget(
    _: On<MovesChanged>,
    mut search: Single<&mut HintSearch>,
    mut marks: Single<&mut Marks, Without<Ghost>>,
) {
    (search.0, marks.hint) = (None, None);
}

fn show_hint(search: Single<&HintSearch>, mut marks: Single<&mut Marks, Without<Ghost>>) {
    if let Some(&hint) = search.0.as_ref().and_then(Job::result) {
        marks.hint = hint;
    }
}
