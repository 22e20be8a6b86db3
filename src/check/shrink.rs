//! Cuts a failing case down while it stays legal and fails in the same way.

use std::ops::{Range, RangeInclusive};

use super::{
    cases::Case,
    examiner::{Examiner, Observation, TimeLimit},
    runner::Stop,
};
use crate::{
    run::Run,
    scenario::{Extent, Game, Piece, Pos, Scenario, Side, Turn, judge},
    sim::Snake,
    solve::generate,
};

/// A run counts once more for this much work, and in the search for a hang, for this much.
const WORK_OF_A_RUN: u64 = 20_000;
const WORK_OF_A_SLOW_RUN: u64 = 500;
/// A run that has to be stopped counts as this many, and none counts as more.
const RUNS_OF_A_HANG: u64 = 100;
const SMALL_SIDE: u16 = 5;
/// When a case will not shrink to [`SMALL_SIDE`], this many fresh boards of about that side are tried.
const SMALL_BOARDS: u16 = 100;
/// Then come this many of each side up to [`MIDDLING_SIDE`], as some faults need room.
const BOARDS_OF_A_SIDE: usize = 12;
const MIDDLING_SIDE: u16 = 20;
const MOST_TURNS_BEFORE_COIL: usize = 6;
const COILED_LENGTHS: RangeInclusive<u32> = 3..=8;

pub(super) struct Shrunk {
    /// It is not confirmed: its run may have been warm, or cut short.
    pub(super) observed: Observation,
    pub(super) has_stopped_early: bool,
}

/// The effort is counted in `runs` and not in time, so that a check comes to the same case on every machine.
pub(super) async fn shrink(
    examiner: &mut Examiner<'_>,
    found: &Observation,
    mut runs: u64,
) -> Result<Shrunk, Stop> {
    let (patience, work_of_a_run) = if found.reply.is_endless() {
        (TimeLimit::Brief, WORK_OF_A_SLOW_RUN)
    } else {
        (TimeLimit::Usual, WORK_OF_A_RUN)
    };
    let fails_alike =
        |other: &Observation| other.is_wrong() && other.reply.fails_like(&found.reply);
    // A fresh board may have more in it than the case that it replaces, and may stay so.
    let (mut smallest, mut latest, mut resume) = (found.clone(), found.clone(), 0);
    while runs > 0 {
        let mut candidates = smaller(&latest.case.scenario);
        // What was just tried in vain is likely to be in vain again, so it goes last.
        let count = candidates.len().max(1);
        candidates.rotate_left(resume % count);
        let candidates = candidates
            .into_iter()
            .chain(coiled(latest.case.scenario.clone()))
            .chain(fresh(&latest.case.scenario));
        let ends_round = |other: &Observation| {
            let cost = if other.reply.is_endless() {
                RUNS_OF_A_HANG
            } else {
                1 + other.case.work() / work_of_a_run
            };
            runs = runs.saturating_sub(cost.min(RUNS_OF_A_HANG));
            runs == 0 || fails_alike(other)
        };
        match examiner
            .find(candidates.map(Case::new), patience, ends_round)
            .await?
        {
            Some((index, other)) if fails_alike(&other) => {
                (latest, resume) = (other, resume % count + index);
                if latest.case.input.len() <= smallest.case.input.len() {
                    smallest = latest.clone();
                }
            }
            _ => break,
        }
    }
    Ok(Shrunk {
        observed: smallest,
        has_stopped_early: runs == 0,
    })
}

fn side_of(scenario: &Scenario) -> u16 {
    scenario.board().extent().rows
}

fn fresh(scenario: &Scenario) -> impl Iterator<Item = Scenario> + use<> {
    let small = (0..SMALL_BOARDS).map(|index| SMALL_SIDE - index % 2);
    let middling = (SMALL_SIDE + 1..=MIDDLING_SIDE).flat_map(|side| [side; BOARDS_OF_A_SIDE]);
    let (game, present_side) = (scenario.game(), side_of(scenario));
    let sides = small
        .chain(middling)
        .take_while(move |&side| side.max(SMALL_SIDE) < present_side);
    (0..)
        .zip(sides)
        .map(move |(seed, side)| generate::case(game, seed, Some(side)))
}

/// The snake with only its first few turns, and then three that coil it back on itself.
///
/// A wrong length shows only in a crash, so without this a long script could not be cut.
fn coiled(scenario: Scenario) -> impl Iterator<Item = Scenario> {
    let kept_turns = 0..scenario
        .turns()
        .len()
        .saturating_sub(3)
        .min(MOST_TURNS_BEFORE_COIL);
    kept_turns.flat_map(move |count| {
        let kept = &scenario.turns()[..count];
        let (mut run, mut coils) = (
            Run::new(&scenario.clone().with_turns(kept.to_vec())),
            Vec::new(),
        );
        run.seek(kept.last().map_or(0, |turn| turn.after.into()));
        while run.step() && !run.status().is_over() {
            let (now, length) = (
                run.second() as u32,
                run.snake().map_or(0, Snake::length) as u32,
            );
            for side in [Side::Right, Side::Left]
                .into_iter()
                .filter(|_| COILED_LENGTHS.contains(&length))
            {
                let coil = [0, 1, length.div_ceil(2)].map(|later| Turn {
                    after: now + later,
                    side,
                });
                coils.push(scenario.clone().with_turns([kept, &coil].concat()));
            }
        }
        coils
            .into_iter()
            .filter(|coil| judge::breaches(coil).is_empty())
    })
}

/// Legal cases that are each a little less than `scenario`, the boldest cuts first.
fn smaller(scenario: &Scenario) -> Vec<Scenario> {
    let mut candidates = match scenario.game() {
        Game::Shark => cropped(scenario),
        Game::Snake | Game::Reef => narrowed(scenario),
    };
    let (board, turns) = (scenario.board(), scenario.turns());
    let food: Vec<Pos> = board
        .pieces()
        .filter(|(_, piece)| !piece.is_creature())
        .map(|(at, _)| at)
        .collect();
    for gone in stretches(food.len()) {
        let board = board.remade(board.extent(), |at, piece| {
            (!food[gone.clone()].contains(&at)).then_some((at, piece))
        });
        candidates.push(scenario.clone().with_board(board));
    }
    for gone in stretches(turns.len()) {
        candidates.push(
            scenario
                .clone()
                .with_turns([&turns[..gone.start], &turns[gone.end..]].concat()),
        );
    }
    for index in 0..turns.len() {
        let gap = turns[index].after
            - index
                .checked_sub(1)
                .map_or(0, |previous| turns[previous].after);
        for cut in [gap / 2, 1]
            .into_iter()
            .filter(|&cut| (1..gap).contains(&cut))
        {
            let earlier = turns[index..].iter().map(|&turn| Turn {
                after: turn.after - cut,
                ..turn
            });
            candidates.push(
                scenario
                    .clone()
                    .with_turns(turns[..index].iter().copied().chain(earlier).collect()),
            );
        }
    }
    for (at, size) in board.fish().filter(|&(_, size)| size > 1) {
        candidates.push(
            scenario
                .clone()
                .with_board(board.with(at, Piece::Fish(size - 1))),
        );
    }
    candidates.retain(|candidate| judge::breaches(candidate).is_empty());
    candidates
}

/// All of a list, then its halves, its quarters and so on down to single items.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors((length > 0).then_some(length), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (0..length)
            .step_by(size)
            .map(move |start| start..(start + size).min(length))
    })
}

/// The shark's board without one row and one column.
fn cropped(scenario: &Scenario) -> Vec<Scenario> {
    let (side, board) = (side_of(scenario), scenario.board());
    let lines: Vec<u16> = if side > SMALL_SIDE + 1 {
        vec![side - 1, 0, side / 2]
    } else {
        (0..side).rev().collect()
    };
    let close = |value: u16, gap: u16| (value != gap).then(|| value - u16::from(value > gap));
    let without = |x, y| {
        let moved =
            |at: Pos, piece| Some((Pos::from_xy(close(at.x(), x)?, close(at.y(), y)?), piece));
        board.remade(Extent::square(side - 1), moved)
    };
    let boards = lines
        .iter()
        .flat_map(|&y| lines.iter().map(move |&x| without(x, y)));
    boards
        .filter(|board| board.shark().is_some())
        .map(|board| scenario.clone().with_board(board))
        .collect()
}

/// The snake's board cut at the right and the bottom.
fn narrowed(scenario: &Scenario) -> Vec<Scenario> {
    let side = side_of(scenario);
    let mut sides = vec![2, 3, 4, SMALL_SIDE, side / 2, side - 1];
    sides.sort_unstable();
    sides.dedup();
    let cut = |side| {
        scenario
            .board()
            .remade(Extent::square(side), |at, piece| Some((at, piece)))
    };
    sides
        .into_iter()
        .filter(|smaller| (2..side).contains(smaller))
        .map(|side| scenario.clone().with_board(cut(side)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        run::Run,
        solve::mistakes::Mistake,
        support::{Named, text::Language},
    };

    fn exposes(case: &Scenario, mistake: Mistake) -> bool {
        mistake
            .forecast(0, case)
            .fails(Run::new(case).finish().time())
    }

    #[test]
    fn each_mistake_has_a_case_that_exposes_it_and_no_small_one_can_be_cut_down() {
        for &mistake in Mistake::ALL {
            let case = Scenario::load(format!(
                "{}/assets/mistakes/{mistake}.toml",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap();
            assert!(
                judge::is_legal(&case) && exposes(&case, mistake),
                "{mistake}"
            );
            // Trying every cut of a large case would take minutes.
            let is_least = || !smaller(&case).iter().any(|less| exposes(less, mistake));
            assert!(side_of(&case) > SMALL_SIDE || is_least(), "{mistake}");
            let [english, korean] =
                Language::ALL.map(|language| mistake.id_and_title().say(language));
            assert_ne!(english, korean);
        }
    }
}
