//! What can be said of a failing case when no mistake has a name.

use std::collections::BTreeSet;

use crate::{
    run::Run,
    scenario::{Ending, Game, Piece, Pos, Scenario},
    sim::{FishKind, TickEvent},
    support::{
        Named,
        text::{Phrase, text},
    },
};

/// Of a longer run, the middle is left out.
const MOST_LINES: usize = 12;
const LONG_SWIM: usize = 40;
const LONG_GAME: u64 = 900;

/// The right run, in a line for each second in which something is eaten or turns.
pub(super) fn right_run(scenario: &Scenario) -> Vec<Phrase> {
    let (mut run, mut lines) = (Run::new(scenario), Vec::new());
    while run.step() {
        let event = |event: &TickEvent| match (*event, run.lead()) {
            (TickEvent::Turned { heading }, Some(at)) => {
                text!("run-turned", at = at, heading = heading)
            }
            (TickEvent::Ended { ending }, Some(at)) if scenario.game().has_snake() => {
                text!("run-crashed", ending = ending, at = at)
            }
            (event, _) => event.into(),
        };
        if !run.status().events().is_empty() {
            lines.push(text!(
                "run-line",
                second = run.second(),
                events = Phrase::join(run.status().events().iter().map(event), ". ")
            ));
        }
    }
    if lines.is_empty() {
        lines.push(text!("run-line", second = 0_u32, events = Ending::NoPrey));
    } else if lines.len() > MOST_LINES {
        let left_out = lines.len() - MOST_LINES + 1;
        lines.splice(
            MOST_LINES / 2..MOST_LINES / 2 + left_out,
            [text!("run-left-out", count = left_out)],
        );
    }
    lines
}

/// What happens in this case that does not in most.
pub(super) fn features(scenario: &Scenario) -> Vec<Phrase> {
    match scenario.game() {
        Game::Shark => shark_features(scenario),
        Game::Snake | Game::Reef => snake_features(scenario),
    }
}

fn shark_features(scenario: &Scenario) -> Vec<Phrase> {
    let mut run = Run::new(scenario);
    let [mut tie, mut detour, mut passing, mut long] = [const { None }; 4];
    while let Some((found, diet)) = run.explain().zip(run.diet())
        && let Some(at) = found.target()
    {
        let (second, steps) = (run.second(), found.path.len());
        let is_equal = |at: &&Pos| {
            run.grid()
                .sized_fish(**at)
                .is_some_and(|(_, size)| diet.fish_kind(size) == FishKind::Passable)
        };
        tie = tie.or((found.tied.len() > 1).then(|| {
            text!(
                "feature-tie",
                second = second,
                count = found.tied.len(),
                at = at
            )
        }));
        detour = detour
            .or((steps > found.origin.manhattan(at) as usize)
                .then(|| text!("feature-detour", at = at)));
        passing = passing.or(found
            .path
            .iter()
            .find(is_equal)
            .map(|&at| text!("feature-equal", at = at)));
        long = long
            .or((steps >= LONG_SWIM).then(|| text!("feature-long-swim", steps = steps, at = at)));
        run.seek(second + steps as u64);
    }
    let is_prey = |&(_, size): &(Pos, u32)| {
        run.diet()
            .is_some_and(|diet| diet.fish_kind(size) == FishKind::Prey)
    };
    let walled_off = run
        .grid()
        .all_fish()
        .find(is_prey)
        .map(|(at, _)| text!("feature-walled-off", at = at));
    let size = run.shark().map_or(0, |shark| shark.size());
    let growth = (size > scenario.rules().start_size).then(|| text!("feature-growth", size = size));
    let no_meal = (run.second() == 0).then(|| text!("feature-no-meal"));
    let side = scenario.board().extent().rows;
    let is_on_edge = |at: &Pos| {
        [at.row(), at.column()]
            .iter()
            .any(|&line| line == 1 || line == side)
    };
    let found: Vec<Phrase> = [tie, detour, passing, long, walled_off, growth, no_meal]
        .into_iter()
        .flatten()
        .collect();
    let edge = scenario
        .board()
        .fish()
        .map(|(at, _)| at)
        .find(is_on_edge)
        .map(|at| text!("feature-edge-fish", at = at));
    if found.is_empty() {
        Vec::from_iter(edge)
    } else {
        found
    }
}

fn snake_features(scenario: &Scenario) -> Vec<Phrase> {
    let (mut run, mut eaten, mut revisit) = (Run::new(scenario), BTreeSet::new(), None);
    while run.step() && !run.status().is_over() {
        let Some(at) = run
            .lead()
            .filter(|&at| scenario.board().get(at) == Piece::Apple)
        else {
            continue;
        };
        revisit = revisit.or((!eaten.insert(at)).then(|| text!("feature-revisit", at = at)));
    }
    let (time, turns) = (run.second(), scenario.turns());
    let crash = match (run.status().ending(), run.snake()) {
        (Some(Ending::HitEdge), Some(snake)) => Phrase::of("feature-edge", snake.heading().name()),
        (Some(Ending::HitTail), _) => text!("feature-tail"),
        _ => text!("feature-body"),
    };
    let script = match turns.iter().find(|turn| u64::from(turn.after) >= time) {
        Some(turn) => text!("feature-unmade-turn", second = turn.after),
        None => text!("feature-outlives-turns"),
    };
    let made = &turns[..turns.partition_point(|turn| u64::from(turn.after) < time)];
    let quick = made
        .windows(2)
        .find(|pair| pair[0].after + 1 == pair[1].after);
    let quick = quick.map(|pair| {
        text!(
            "feature-quick-turns",
            first = pair[0].after,
            second = pair[1].after
        )
    });
    let long = (time >= LONG_GAME).then(|| text!("feature-long-game", seconds = time));
    [Some(crash), revisit, quick, long, Some(script)]
        .into_iter()
        .flatten()
        .collect()
}
