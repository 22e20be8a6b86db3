//! Which step is shown, and keeping the run on the board at that step.

use bevy::prelude::*;

use crate::{
    game::runs::{Pacing, RunPlayer},
    run::RunSetup,
    scenario::{Game, Scenario, Turn},
    solve::lesson::{self, Phase, QueueSearch, SnakeSecond},
    support::text::{Phrase, text},
};

/// The queue is kept whole, and every cell of it is drawn.
pub(super) const MOST_SEARCHED_CELLS: usize = 10_000;
/// Stands for the last step of a part that is not known yet.
const LAST_STEP: usize = usize::MAX;

#[derive(Event, Clone, Copy)]
pub(super) enum Move {
    StepBack,
    StepOn,
    /// The snake has no rings, and goes by a whole part.
    RingBack,
    RingOn,
    PartBack,
    PartOn,
    First,
    Last,
}

/// The part of a run that is stepped through.
pub(super) enum Part {
    Search(QueueSearch),
    Second(SnakeSecond),
}

impl Part {
    pub(super) fn steps(&self) -> usize {
        match self {
            Self::Search(search) => search.steps().len(),
            Self::Second(second) => second.phases().len(),
        }
    }

    /// How long it takes, unless the run ends with it.
    fn seconds(&self) -> Option<u64> {
        match self {
            Self::Search(search) if search.cut_short_by.is_some() => None,
            Self::Search(search) => search.target().map(|target| target.distance.into()),
            Self::Second(second) => second.crash.is_none().then_some(1),
        }
    }
}

#[derive(Component)]
pub(super) struct StepCursor {
    opened: Scenario,
    scripted: Scenario,
    /// The second that is over when the part begins.
    second: u64,
    /// `None` until the run has got to that second.
    part: Option<Part>,
    step: usize,
}

impl StepCursor {
    pub(super) fn new(scenario: &Scenario, second: u64, step: usize) -> Self {
        Self {
            opened: scenario.clone(),
            scripted: lesson::scripted(scenario),
            second,
            part: None,
            step,
        }
    }

    pub(super) fn is_of(&self, scenario: &Scenario) -> bool {
        self.opened == *scenario
    }

    pub(super) fn setup(&self) -> RunSetup {
        RunSetup::new(&self.scripted)
    }

    pub(super) fn second(&self) -> u64 {
        self.second
    }

    pub(super) fn part(&self) -> Option<&Part> {
        self.part.as_ref()
    }

    /// Counted from 0.
    pub(super) fn step(&self) -> usize {
        self.step
    }

    pub(super) fn is_too_large(&self) -> bool {
        self.scripted.game() == Game::Shark
            && self.scripted.board().extent().area() > MOST_SEARCHED_CELLS
    }

    /// Works the part out once the run has got to it.
    pub(super) fn prepare(&mut self, player: &mut RunPlayer) {
        let Some(run) = player
            .settled_run()
            .filter(|_| self.part.is_none() && !self.is_too_large())
        else {
            return;
        };
        self.second = run.second();
        let part = match run.scenario().game() {
            Game::Shark => match run.explain().map_or(0, |found| found.swum) {
                0 => QueueSearch::of(run).map(Part::Search),
                swum => return self.go_to(self.second - swum as u64, self.step, player),
            },
            Game::Snake | Game::Reef => SnakeSecond::of(run).map(Part::Second),
        };
        match (part, self.second.checked_sub(1)) {
            (Some(part), _) => {
                self.step = self.step.min(part.steps() - 1);
                self.part = Some(part);
                self.show(player);
            }
            (None, Some(earlier)) => self.go_to(earlier, LAST_STEP, player),
            (None, None) => {}
        }
    }

    /// Refuses to go to a part that begins after `last_second`.
    pub(super) fn make(
        &mut self,
        asked: Move,
        last_second: u64,
        player: &mut RunPlayer,
    ) -> Result<(), Phrase> {
        let Some(part) = &self.part else {
            return Ok(());
        };
        let (mut earlier, mut later) = ((0..self.step).rev(), self.step + 1..part.steps());
        let within = match (asked, part) {
            (Move::StepBack, _) => earlier.next(),
            (Move::StepOn, _) => later.next(),
            (Move::RingBack, Part::Search(search)) => earlier.find(|&step| search.ends_ring(step)),
            (Move::RingOn, Part::Search(search)) => later.find(|&step| search.ends_ring(step)),
            (Move::RingBack | Move::PartBack, _) => (self.step > 0).then_some(0),
            (Move::RingOn | Move::PartOn, _) => {
                part.seconds().is_none().then_some(part.steps() - 1)
            }
            (Move::First, _) => Some(0),
            (Move::Last, _) => Some(part.steps() - 1),
        };
        if let Some(step) = within {
            self.step = step;
            self.show(player);
            return Ok(());
        }
        let (before, after) = (
            self.second.checked_sub(1),
            part.seconds().map(|seconds| self.second + seconds),
        );
        let (second, step) = match (asked, part) {
            (Move::StepBack, _) | (Move::RingBack, Part::Search(_)) => (before, LAST_STEP),
            (Move::RingBack | Move::PartBack, _) => (before, 0),
            _ => (after, 0),
        };
        match second {
            Some(second) if second > last_second => return Err(text!("answer-first")),
            Some(second) => self.go_to(second, step, player),
            None => {}
        }
        Ok(())
    }

    fn go_to(&mut self, second: u64, step: usize, player: &mut RunPlayer) {
        (self.second, self.step, self.part) = (second, step, None);
        self.show(player);
        self.prepare(player);
    }

    fn show(&self, player: &mut RunPlayer) {
        let (scenario, second) = match &self.part {
            Some(Part::Second(snake)) => {
                let phase = snake.phases()[self.step];
                let has_moved =
                    phase > Phase::Collide || phase == Phase::Collide && snake.crash.is_some();
                let scenario = match snake.turn.filter(|_| phase < Phase::Turn) {
                    Some(turn) => with_turn_put_off(&self.scripted, turn),
                    None => self.scripted.clone(),
                };
                (scenario, self.second + u64::from(has_moved))
            }
            Some(Part::Search(_)) | None => (self.scripted.clone(), self.second),
        };
        if *player.setup().scenario() != scenario {
            player.load(RunSetup::new(&scenario), second);
        } else if player.is_settled() && player.wanted() + 1 == second && !player.is_at_end() {
            player.step(Pacing::ByHand);
        } else {
            player.seek(second);
        }
    }
}

/// A tick cannot stop half way. A snake that has moved and not yet turned is shown as one whose turn comes later.
fn with_turn_put_off(scenario: &Scenario, turn: Turn) -> Scenario {
    let earlier = scenario
        .turns()
        .iter()
        .copied()
        .take_while(|other| other.after < turn.after);
    let later = Turn {
        after: turn.after.saturating_add(1),
        ..turn
    };
    scenario
        .clone()
        .with_turns(earlier.chain([later]).collect())
}
