//! What a board is worth, worked out in the background after every change.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{change::Change, draft::EditCommand};
use crate::{
    coach::Mistake,
    game::{FrameSystems, OpenScenario, Screen, platform::Awake},
    par::{self, Par},
    run::{Outcome, Run},
    scenario::{Game, Scenario, judge},
    text::Phrase,
    verify,
};

/// Each mistake is a run or more of its own, which is too slow on boards far past the judge's.
const MOST_CELLS_FOR_MISTAKES: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grading>()
        .add_observer(write_expect)
        .add_systems(
            Update,
            keep_grading
                .in_set(FrameSystems::Follow)
                .run_if(in_state(Screen::Edit)),
        );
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
        let can_be_given =
            lost.is_empty() && scenario.board().extent().area() <= MOST_CELLS_FOR_MISTAKES;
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
            faults: verify::faults(&scenario, None).await,
            scenario,
        }
    }
}

/// One grading runs at a time, and the next starts from the board as it is by then.
#[derive(Resource, Default)]
pub(super) struct Grading {
    last: Option<Grade>,
    working: Option<Task<Grade>>,
    /// The board whose answer is to be written as soon as it is known.
    awaited: Option<Scenario>,
}

impl Grading {
    pub(super) fn last(&self) -> Option<&Grade> {
        self.last.as_ref()
    }

    pub(super) fn current(&self, scenario: &Scenario) -> Option<&Grade> {
        self.last().filter(|grade| grade.scenario == *scenario)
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

/// On a board of the judge's size the answer is written at once, so that a save straight after has it.
fn write_expect(
    _: On<WriteExpect>,
    subject: Res<OpenScenario>,
    mut grader: ResMut<Grading>,
    mut commands: Commands,
) {
    let scenario = subject.scenario();
    match grader.current(scenario) {
        Some(grade) => commands.trigger(expect_from(grade)),
        None if judge::breaches(scenario).is_empty() && scenario.notes().solution.is_none() => {
            commands.trigger(EditCommand::Change(Change::Expect(
                Run::new(scenario).finish().expectation(),
                None,
            )));
        }
        None => grader.awaited = Some(scenario.clone()),
    }
}

fn keep_grading(
    subject: If<Res<OpenScenario>>,
    mut grader: ResMut<Grading>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if let Some(grade) = grader.working.as_mut().and_then(check_ready) {
        (grader.last, grader.working) = (Some(grade), None);
    }
    let scenario = subject.scenario();
    match grader.current(scenario).map(expect_from) {
        Some(amend) if grader.awaited.take().as_ref() == Some(scenario) => commands.trigger(amend),
        Some(_) => {}
        None => {
            let scenario = scenario.clone();
            grader
                .working
                .get_or_insert_with(|| AsyncComputeTaskPool::get().spawn(Grade::of(scenario)));
            awake.keep();
        }
    }
}
