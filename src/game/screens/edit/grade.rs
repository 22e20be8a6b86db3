//! What a board is worth, worked out in the background after every change.

use std::time::Duration;

use bevy::prelude::*;

use super::{change::Change, commands::EditCommand};
use crate::{
    game::{
        open_scenario::OpenScenario,
        platform::{Awake, Job, Jobs, clock::Instant},
        states::FrameSystems,
        ui::Notice,
    },
    run::{Outcome, Run},
    scenario::{Direction, Scenario, judge},
    solve::{
        mistakes::Mistake,
        par::{self, Budget, Par},
        verify,
    },
    support::text::{Phrase, text},
};

/// A large world is slow to start and cannot be stopped while it does, so its grading waits for a pause in the edits.
const DELAY_AFTER_EDIT: Duration = Duration::from_millis(300);
/// Each mistake is a run or more of its own, which is too slow on a larger board.
const SMALL_BOARD: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(write_expect)
        .add_observer(store_solution)
        .add_systems(Update, keep_grading.in_set(FrameSystems::Follow));
}

#[derive(Event, Clone, Copy)]
pub(super) struct WriteExpect;

#[derive(Event, Clone, Copy)]
pub(super) struct StoreSolution;

pub(super) struct Grade {
    pub(super) scenario: Scenario,
    pub(super) outcome: Outcome,
    /// What is to replace a stored solution that does not win.
    mended_solution: Option<Vec<Direction>>,
    /// Why the judge would not take the board.
    pub(super) objections: Vec<Phrase>,
    /// `None` if no program could be given the board.
    pub(super) exposes: Option<Vec<Mistake>>,
    /// How the board differs from its own `[expect]` and solution, or `None` if it states neither.
    pub(super) faults: Option<Vec<Phrase>>,
}

impl Grade {
    async fn of(scenario: Scenario) -> Self {
        let lost = judge::inexpressible(&scenario);
        let has_broken_solution = scenario.notes().solution.is_some()
            && verify::winning_solution(&scenario).await.is_none();
        let can_be_given = lost.is_empty() && scenario.board().extent().area() <= SMALL_BOARD;
        Self {
            outcome: Run::new(&scenario).finish_in_slices().await,
            mended_solution: if has_broken_solution {
                par::par(&scenario, &[], Budget::WINDOW).await.route
            } else {
                None
            },
            objections: if lost.is_empty() {
                judge::breaches(&scenario)
            } else {
                lost
            },
            exposes: if can_be_given {
                Some(Mistake::exposed_by(&scenario).await)
            } else {
                None
            },
            faults: verify::faults(&scenario).await,
            scenario,
        }
    }
}

#[derive(Component, Default)]
pub(super) struct Grading {
    last: Option<Grade>,
    /// The board that is being graded, and when it came to be so.
    board: Option<(Scenario, Instant)>,
    job: Option<Job<Grade>>,
    /// The search for the same board's par. It starts after the grade, which is often far quicker.
    par: Option<Job<Par>>,
    /// Whether the answer is to be written as soon as it is known.
    is_awaited: bool,
}

impl Grading {
    pub(super) fn last(&self) -> Option<&Grade> {
        self.last.as_ref()
    }

    pub(super) fn current(&self, scenario: &Scenario) -> Option<&Grade> {
        self.last().filter(|grade| grade.scenario == *scenario)
    }

    pub(super) fn par(&self, scenario: &Scenario) -> Option<&Par> {
        self.board
            .as_ref()
            .filter(|(graded, _)| graded == scenario)?;
        self.par.as_ref()?.result()
    }

    /// Cancels the grading of any other board, and returns for how long this one has stood.
    fn follow(&mut self, scenario: &Scenario) -> Duration {
        if self
            .board
            .take_if(|(graded, _)| graded != scenario)
            .is_some()
        {
            (self.job, self.par, self.is_awaited) = (None, None, false);
        }
        self.board
            .get_or_insert_with(|| (scenario.clone(), Instant::now()))
            .1
            .elapsed()
    }
}

fn expect_from(grade: &Grade) -> EditCommand {
    EditCommand::Change(Change::Expect(
        grade.outcome.expectation(),
        grade.mended_solution.clone(),
    ))
}

/// On a board of the judge's the answer is written at once, so that a save straight after has it.
fn write_expect(
    _: On<WriteExpect>,
    open: Single<&OpenScenario>,
    mut grading: Single<&mut Grading>,
    mut commands: Commands,
) {
    let scenario = open.scenario();
    match grading.current(scenario) {
        Some(grade) => commands.trigger(expect_from(grade)),
        // Only the judge's limits make a run sure to be short.
        None if judge::is_legal(scenario) && scenario.notes().solution.is_none() => {
            commands.trigger(EditCommand::Change(Change::Expect(
                Run::new(scenario).finish().expectation(),
                None,
            )));
        }
        None => {
            grading.is_awaited = true;
            commands.trigger(Notice(text!("expect-awaited")));
        }
    }
}

fn store_solution(
    _: On<StoreSolution>,
    open: Single<&OpenScenario>,
    grading: Single<&Grading>,
    mut commands: Commands,
) {
    let words = match grading.par(open.scenario()) {
        Some(Par {
            route: Some(route), ..
        }) => {
            commands.trigger(EditCommand::Change(Change::Solution(route.clone())));
            text!("solution-stored", seconds = route.len())
        }
        Some(Par { proven: true, .. }) => text!("par-no-win"),
        Some(_) => text!("solution-unknown"),
        None => text!("solution-awaited"),
    };
    commands.trigger(Notice(words));
}

fn keep_grading(
    open: Single<&OpenScenario>,
    mut grading: Single<&mut Grading>,
    jobs: Res<Jobs>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (scenario, grading) = (open.scenario(), &mut **grading);
    let is_due = grading.follow(scenario) >= DELAY_AFTER_EDIT
        || scenario.board().extent().area() <= SMALL_BOARD;
    if let Some(grade) = grading.job.as_mut().and_then(Job::take_result) {
        (grading.last, grading.job) = (Some(grade), None);
        awake.keep();
    }
    match grading.current(scenario) {
        Some(grade) if grading.is_awaited => {
            commands.trigger(expect_from(grade));
            commands.trigger(Notice(text!("expect-written")));
            grading.is_awaited = false;
        }
        Some(_) => {
            let scenario = scenario.clone();
            let search = async move { par::par(&scenario, &[], Budget::WINDOW).await };
            grading.par.get_or_insert_with(|| jobs.start(search));
        }
        None if is_due => {
            _ = grading
                .job
                .get_or_insert_with(|| jobs.start(Grade::of(scenario.clone())))
        }
        None => awake.keep(),
    }
}
