//! Cuts a failing case down while it stays legal and fails in the same way.

use std::time::Duration;

use bevy::platform::time::Instant;

use super::{
    Reply,
    cases::Case,
    examiner::{Examiner, Observation, TimeLimit},
    runner::Stop,
};
use crate::{
    scenario::{Extent, Game, Piece, Pos, Scenario, Turn, judge},
    solve::generate,
};

const BUDGET: Duration = Duration::from_secs(6);
/// Each hang costs a time limit, so these get less.
const HANG_BUDGET: Duration = Duration::from_secs(3);
const SMALL_SIDE: u16 = 5;
/// Fresh small boards to try when a case will not shrink to [`SMALL_SIDE`].
const FRESH_BOARDS: u64 = 100;

/// The result is not confirmed: its run may have been warm, or cut short.
pub(super) async fn shrink(
    examiner: &mut Examiner<'_>,
    found: &Observation,
) -> Result<Observation, Stop> {
    let (patience, budget) = if found.reply == Reply::TimedOut {
        (TimeLimit::Brief, HANG_BUDGET)
    } else {
        (TimeLimit::Usual, BUDGET)
    };
    let deadline = Instant::now() + budget;
    let (mut smallest, mut resume) = (found.clone(), 0);
    loop {
        let mut candidates = smaller(&smallest.case.scenario);
        // What was just tried in vain is likely to be in vain again, so it goes last.
        let count = candidates.len().max(1);
        candidates.rotate_left(resume % count);
        let candidates = candidates
            .into_iter()
            .chain(fresh(smallest.case.scenario.clone()));
        let in_time = candidates
            .take_while(|_| Instant::now() < deadline)
            .map(Case::new);
        let fails_alike =
            |other: &Observation| !other.is_right() && other.reply.fault() == found.reply.fault();
        match examiner.find(in_time, patience, fails_alike).await? {
            Some((index, smaller)) => (smallest, resume) = (smaller, resume % count + index),
            None => return Ok(smallest),
        }
    }
}

fn side_of(scenario: &Scenario) -> u16 {
    scenario.board().extent().rows
}

fn fresh(scenario: Scenario) -> impl Iterator<Item = Scenario> {
    let count = if side_of(&scenario) > SMALL_SIDE {
        FRESH_BOARDS
    } else {
        0
    };
    (0..count)
        .map(move |seed| generate::case(scenario.game(), seed, Some(SMALL_SIDE - seed as u16 % 2)))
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
fn stretches(length: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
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
    use crate::{run::Run, solve::mistakes::Mistake, support::Named};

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
            assert_ne!(case.notes().title.english, case.notes().title.korean);
        }
    }
}
