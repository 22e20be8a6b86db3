//! The `autopilot` command.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use rayon::prelude::*;
use serde::Serialize;

use super::{Console, Exit, args::Games};
use crate::{
    run::Run,
    scenario::Scenario,
    solve::{
        autopilot::{Autopilot, LONGEST_SIDE},
        generate,
    },
    support::{
        Error, Named, disk,
        text::{Phrase, text},
    },
};

/// The ending of a game in which the autopilot stopped.
const GAVE_UP: &str = "gave-up";

#[derive(Serialize)]
struct GameResult {
    seed: u64,
    steps: u64,
    length: usize,
    ending: &'static str,
    #[serde(skip)]
    is_won: bool,
    #[serde(skip)]
    took: Duration,
}

pub(super) fn autopilot(console: &mut Console, games: &Games) -> Result<(), Exit> {
    let board = games
        .input
        .file
        .as_ref()
        .map(|_| games.input.one_case(console))
        .transpose()?;
    if board.as_ref().is_some_and(|board| !Autopilot::takes(board)) {
        let error = Error::new(text!("autopilot-needs-snake", limit = LONGEST_SIDE))
            .fix(text!("autopilot-needs-snake-fix"));
        return Err(error.in_file(games.input.path()).into());
    }
    let first_seed = games
        .seed
        .or(board.as_ref().map(Scenario::seed))
        .unwrap_or(0);
    let bar = console.progress(&text!("autopilot-playing"), games.games as usize);
    let played = (0..games.games).into_par_iter().map(|index| {
        // A scenario file holds no larger seed.
        let seed = (first_seed + u64::from(index)) & i64::MAX as u64;
        let scenario = board.clone().map_or_else(
            || generate::empty_arcade(seed, games.size),
            |board| board.with_seed(seed),
        );
        play(&scenario, games.save.as_deref()).inspect(|_| bar.inc(1))
    });
    let played: Result<Vec<_>, _> = played.collect();
    bar.finish_and_clear();
    let played = played?;
    if games.json {
        played.iter().try_for_each(|game| console.json(game))
    } else {
        console.say(&summary(&played))
    }
}

fn play(scenario: &Scenario, folder: Option<&Path>) -> Result<GameResult, Error> {
    let started = Instant::now();
    let mut run = Run::piloted(scenario);
    let ending = run
        .play(&mut Autopilot::default(), u64::MAX)
        .map(|outcome| outcome.ending());
    let played = GameResult {
        seed: scenario.seed(),
        steps: run.second(),
        length: run.body().count(),
        ending: ending.map_or(GAVE_UP, Named::name),
        is_won: ending.is_some_and(|ending| ending.is_win()),
        took: started.elapsed(),
    };
    if let Some(folder) = folder {
        let mut saved = run.to_scenario();
        if !played.is_won {
            let expect = Run::new(&saved).finish().expectation();
            saved = saved.with_expected(expect);
        }
        disk::save_all(
            folder,
            &format!("autopilot-{}", played.seed),
            &[("toml", &saved.to_toml())],
        )?;
    }
    Ok(played)
}

fn summary(played: &[GameResult]) -> Phrase {
    let spread = |figure: fn(&GameResult) -> u64| {
        let figures = || played.iter().map(figure);
        let mean = (figures().sum::<u64>() + played.len() as u64 / 2) / played.len() as u64;
        text!(
            "autopilot-spread",
            mean = mean,
            least = figures().min().unwrap_or(0),
            most = figures().max().unwrap_or(0)
        )
    };
    let won = played.iter().filter(|game| game.is_won).count();
    let took = played.iter().map(|game| game.took).sum::<Duration>() / played.len() as u32;
    text!(
        "autopilot-summary",
        games = played.len(),
        won = won,
        lost = played.len() - won,
        steps = spread(|game| game.steps),
        length = spread(|game| game.length as u64),
        seconds = format!("{:.2}", took.as_secs_f64())
    )
}
