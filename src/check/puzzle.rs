//! Which puzzle a program solves, going by how it answers.

use super::{
    cases::Case,
    examiner::{Examiner, TimeLimit},
    runner::Stop,
};
use crate::{
    scenario::Game,
    support::{Error, text::text},
};

/// Cases that nearly every attempt at the puzzle gets right, with answers that are not come upon by chance.
pub(crate) fn easy_cases(game: Game) -> [Case; 3] {
    match game {
        Game::Shark => [
            "4/0 0 0 0/0 9 0 0/0 0 0 0/0 0 1 0",
            "5/0 0 0 0 0/0 9 0 1 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 1",
            "5/0 0 0 0 9/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 1 0 0 0",
        ],
        Game::Snake | Game::Reef => [
            "6/1/3 2/2/4 D/17 D",
            "9/1/5 2/2/3 D/30 L",
            "8/1/6 2/3/5 D/8 L/40 D",
        ],
    }
    .map(Case::of)
}

pub(super) fn other(game: Game) -> Game {
    match game {
        Game::Shark => Game::Snake,
        Game::Snake | Game::Reef => Game::Shark,
    }
}

/// How many of a puzzle's easy cases the program gets right, with `before` put in front of each.
pub(super) async fn score(
    examiner: &Examiner<'_>,
    game: Game,
    before: &str,
) -> Result<usize, Stop> {
    let mut right = 0;
    for (index, case) in easy_cases(game).into_iter().enumerate() {
        let reply = examiner
            .run_alone(&format!("{before}{}", case.input), TimeLimit::Usual)
            .await?
            .reply;
        right += usize::from(reply.is(case.answer));
        // One hang may be a slow start.
        if reply == super::Reply::TimedOut && index > 0 && right == 0 {
            break;
        }
    }
    Ok(right)
}

/// `likely` is what the source suggests. It decides only if the answers do not.
pub(super) async fn detect(examiner: &Examiner<'_>, likely: Option<Game>) -> Result<Game, Stop> {
    let first = likely.unwrap_or(Game::Shark);
    let own = score(examiner, first, "").await?;
    if own >= 2 {
        return Ok(first);
    }
    match (own, score(examiner, other(first), "").await?, likely) {
        (_, 2.., _) | (0, 1, None) => Ok(other(first)),
        (_, _, Some(_)) | (1, 0, None) => Ok(first),
        _ => Err(Error::new(text!("puzzle-unknown"))
            .fix(text!("puzzle-unknown-fix"))
            .into()),
    }
}
