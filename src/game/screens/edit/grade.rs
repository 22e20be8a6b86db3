//! What a board is worth, worked out in the background after every change.

use std::time::Duration;

use bevy::prelude::*;

use super::{change::Change, commands::EditCommand};
use crate::{
    coach::Mistake,
    game::{
        open_scenario::OpenScenario,
        platform::{Awake, Job, Jobs, clock::Instant},
        states::FrameSystems,
        ui::Notice,
    },
    par::{self, Par},
    run::{Outcome, Run},
    scenario::{Game, Scenario, judge},
    text::{Phrase, text},
    verify,
};

/// A large world is slow to start and cannot be stopped while it does, so its grading waits for a pause in the edits.
const DELAY_AFTER_EDIT: Duration = Duration::from_millis(300);
/// Each mistake is a run or more of its own, which is too slow on a larger board.
const SMALL_BOARD: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(write_expect)
        .add_systems(Update, keep_grading.in_set(FrameSystems::Follow));
}

#[derive(Event, Clone, Copy)]
pub(super) struct WriteExpect;

pub(super) struct Grade {
    scenario: Scenario,
    pub(super) outcome: Outcome,
    pub(super) par: Option<Par>,
    /// The length of the stored solution, if it wins.
    pub(super) solution: Option<usize>,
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
        let can_be_given = lost.is_empty() && scenario.board().extent().area() <= SMALL_BOARD;
        Self {
            outcome: Run::new(&scenario).finish_in_slices().await,
            par: match scenario.game() {
                Game::Shark => Some(par::par(&scenario, &[]).await),
                Game::Snake | Game::Reef => None,
            },
            solution: verify::winning_solution(&scenario).await.map(<[_]>::len),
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

    /// Cancels the grading of any other board, and returns for how long this one has stood.
    fn follow(&mut self, scenario: &Scenario) -> Duration {
        if self
            .board
            .take_if(|(graded, _)| graded != scenario)
            .is_some()
        {
            (self.job, self.is_awaited) = (None, false);
        }
        self.board
            .get_or_insert_with(|| (scenario.clone(), Instant::now()))
            .1
            .elapsed()
    }
}

fn expect_from(grade: &Grade) -> EditCommand {
    let mended = grade
        .par
        .as_ref()
        .filter(|_| grade.solution.is_none())
        .map(|par| par.route.clone());
    EditCommand::Change(Change::Expect(grade.outcome.expectation(), mended))
}

/// Only the judge's limits make a run sure to be short.
fn is_sure_to_be_short(scenario: &Scenario) -> bool {
    judge::inexpressible(scenario).is_empty() && judge::breaches(scenario).is_empty()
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
        None if is_sure_to_be_short(scenario) && scenario.notes().solution.is_none() => {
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
    }
    match grading.current(scenario) {
        Some(grade) if grading.is_awaited => {
            commands.trigger(expect_from(grade));
            commands.trigger(Notice(text!("expect-written")));
            grading.is_awaited = false;
        }
        Some(_) => {}
        None if is_due => {
            _ = grading
                .job
                .get_or_insert_with(|| jobs.start(Grade::of(scenario.clone())))
        }
        None => awake.keep(),
    }
}
