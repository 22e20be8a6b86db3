//! What a learner's own program was seen to do on a case, and where that leaves the rules.

#[cfg(feature = "desktop")]
mod replay;
mod shark;
mod snake;

use serde::Serialize;

use crate::{
    run::Run,
    scenario::{Direction, Pos, Scenario},
    sim::TickEvent,
    support::text::{Phrase, text},
};

/// A meal of the shark, or a cell that the snake's head entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Step {
    pub(crate) at: Pos,
    /// Of the source, counted from 1.
    pub(crate) line: Option<usize>,
}

/// What the program did after its last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Answered(i64),
    Silent,
    Crashed,
    Endless,
}

#[derive(Clone)]
pub(crate) struct FollowedRun {
    case: Scenario,
    steps: Vec<Step>,
    finish: Finish,
    right_steps: Vec<RightStep>,
}

/// The second and the cell of a step of the right run.
pub(crate) type RightStep = (u64, Pos);

pub(crate) fn right_steps(case: &Scenario) -> Vec<RightStep> {
    let (mut run, mut steps) = (Run::new(case), Vec::new());
    while run.step() {
        let is_step = match run.snake() {
            Some(_) => !run.status().is_over(),
            None => run
                .status()
                .events()
                .iter()
                .any(|event| matches!(event, TickEvent::AteFish { .. })),
        };
        steps.extend(run.lead().filter(|_| is_step).map(|at| (run.second(), at)));
    }
    steps
}

/// The cell that the right snake reaches for in its last second.
pub(crate) fn crash_cell(case: &Scenario) -> Pos {
    let mut run = Run::new(case);
    run.finish();
    run.snake().expect("the case has a snake").ahead()
}

/// `None` unless the cells are neighbours.
pub(crate) fn direction_between(from: Pos, to: Pos) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|&direction| from.step(direction) == to)
}

impl FollowedRun {
    pub(crate) fn new(case: &Scenario, steps: Vec<Step>, finish: Finish) -> Self {
        Self {
            right_steps: right_steps(case),
            case: case.clone(),
            steps,
            finish,
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many of the first steps are the right ones.
    fn agreeing(&self) -> usize {
        let pairs = self.steps.iter().zip(&self.right_steps);
        pairs.take_while(|(own, right)| own.at == right.1).count()
    }

    /// The first step, counted from 1, that is wrong or missing.
    pub(crate) fn departs(&self) -> Option<usize> {
        let agreeing = self.agreeing();
        (agreeing < self.steps.len().max(self.right_steps.len())).then_some(agreeing + 1)
    }

    pub(crate) fn wrong_step(&self) -> Option<Step> {
        self.steps.get(self.agreeing()).copied()
    }

    /// The second of the last step that is right.
    fn last_right_second(&self) -> u64 {
        self.right_steps[..self.agreeing()]
            .last()
            .map_or(0, |&(second, _)| second)
    }

    /// Where the two runs are best compared: as the shark chooses, or once the snake has moved.
    #[cfg(any(feature = "desktop", checker_page))]
    pub(crate) fn parting_second(&self) -> u64 {
        self.last_right_second() + u64::from(self.case.game().has_snake())
    }

    /// A sentence on what the program did, and one on what the rules say there.
    pub(crate) fn story(&self) -> [Phrase; 2] {
        let mut right = Run::new(&self.case);
        right.seek(self.last_right_second());
        if self.case.game().has_snake() {
            [
                snake::what_happened(self),
                snake::what_the_rules_say(self, right),
            ]
        } else {
            [
                shark::what_happened(self),
                shark::what_the_rules_say(self, &right),
            ]
        }
    }

    /// The source line of the wrong step, or else of the last one, with words to go before it.
    pub(crate) fn key_line(&self) -> Option<(Phrase, usize)> {
        let line = self.wrong_step().or(self.steps.last().copied())?.line?;
        let words = match (self.case.game().has_snake(), self.wrong_step().is_some()) {
            (true, true) => text!("line-of-wrong-move", line = line),
            (true, false) => text!("line-of-last-move", line = line),
            (false, true) => text!("line-of-wrong-meal", line = line),
            (false, false) => text!("line-of-last-meal", line = line),
        };
        Some((words, line))
    }

    /// What the program did once its steps were over, to end a sentence with.
    fn then(&self) -> Phrase {
        match self.finish {
            Finish::Answered(_) if self.departs().is_none() => text!("then-miscounted"),
            Finish::Answered(_) => text!("then-stopped"),
            Finish::Silent => text!("then-silent"),
            Finish::Crashed => text!("then-crashed"),
            Finish::Endless => text!("then-endless"),
        }
    }

    /// What a share code needs to make this run again, such as `8 3,1,31 3,3,31`.
    #[cfg(any(feature = "desktop", checker_page))]
    pub(crate) fn to_words(&self) -> String {
        let finish = match self.finish {
            Finish::Answered(answer) => answer.to_string(),
            Finish::Silent => "silent".into(),
            Finish::Crashed => "crashed".into(),
            Finish::Endless => "endless".into(),
        };
        self.steps.iter().fold(finish, |words, Step { at, line }| {
            format!("{words} {},{},{}", at.row(), at.column(), line.unwrap_or(0))
        })
    }
}
