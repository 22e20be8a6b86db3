//! The `autopilot` command.

use std::{
    num::NonZero,
    path::Path,
    sync::atomic::{AtomicU32, Ordering},
    thread,
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{Console, Exit, args::Games};
use crate::{
    autopilot::{Autopilot, LONGEST_SIDE},
    disk, generate,
    run::Run,
    scenario::{Error, Named, Scenario},
    text::{Phrase, text},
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
    let played = on_all_cores(games.games, |index| {
        // A scenario file holds no larger seed.
        let seed = (first_seed + u64::from(index)) & i64::MAX as u64;
        let scenario = board.clone().map_or_else(
            || generate::empty_arcade(seed, games.size),
            |board| board.with_seed(seed),
        );
        play(&scenario, games.save.as_deref()).inspect(|_| bar.inc(1))
    });
    bar.finish_and_clear();
    let played = played?;
    if games.json {
        played.iter().try_for_each(|game| console.json(game))
    } else {
        console.say(&summary(&played))
    }
}

/// The results in order. The first error stops the rest.
fn on_all_cores<T: Send>(
    count: u32,
    work: impl Fn(u32) -> Result<T, Error> + Sync,
) -> Result<Vec<T>, Error> {
    let next = AtomicU32::new(0);
    let take_turns = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&index| index < count);
        let results = indices.map(|index| {
            (
                index,
                work(index).inspect_err(|_| next.store(count, Ordering::Relaxed)),
            )
        });
        results.collect::<Vec<_>>()
    };
    let mut results: Vec<_> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(take_turns)).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().expect("a game does not panic"))
            .collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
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
