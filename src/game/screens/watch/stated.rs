//! Tells when the run is not as its file states.

use bevy::prelude::*;

use super::Watched;
use crate::{
    game::{
        navigation::WatchMode,
        open_scenario::OpenScenario,
        platform::{Job, Jobs},
        problems::ProblemChanged,
        states::FrameSystems,
    },
    scenario::Scenario,
    solve::verify,
    support::text::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, verify_file.in_set(FrameSystems::Follow))
        .add_observer(
            |_: On<Remove, Verification>, mut problems: MessageWriter<ProblemChanged>| {
                problems.write(problem(None));
            },
        );
}

/// The board that was last verified, and the job that does it.
#[derive(Component, Default)]
pub(super) struct Verification(Option<(Scenario, Job<Option<Phrase>>)>);

fn problem(problem: Option<Phrase>) -> ProblemChanged {
    ProblemChanged {
        topic: "stated result".into(),
        problem,
    }
}

fn verify_file(
    open: Single<&OpenScenario>,
    screen: Single<(&Watched, &mut Verification)>,
    jobs: Res<Jobs>,
    mut problems: MessageWriter<ProblemChanged>,
) {
    let (watched, mut verification) = screen.into_inner();
    match &mut verification.0 {
        _ if !matches!(watched.0, WatchMode::OwnRun { .. }) => {}
        Some((board, job)) if board == open.scenario() => {
            _ = problems.write_batch(job.take_result().map(problem))
        }
        other => {
            let board = open.scenario().clone();
            let work = async move { verify::mismatch(verify::faults(&board).await?) };
            *other = Some((open.scenario().clone(), jobs.start(work)));
        }
    }
}
