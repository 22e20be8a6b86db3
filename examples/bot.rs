//! A pilot that steers the snake, and saves its game as a scenario.
//!
//! `cargo run --no-default-features --example bot > game.toml`, and then `finfang watch game.toml`

use finfang::{
    run::{Pilot, Run},
    scenario::{Direction, Game, Scenario},
};

/// Takes the safe move that leads nearest to an apple.
struct Greedy;

impl Pilot for Greedy {
    fn next_move(&mut self, run: &Run) -> Option<Direction> {
        let (head, apples) = (run.snake()?.head(), run.apples());
        run.safe_moves().min_by_key(|&direction| {
            let next = run.neighbour(head, direction)?;
            apples.iter().map(|&apple| next.manhattan(apple)).min()
        })
    }
}

fn main() {
    let mut run = Run::piloted(&Scenario::random(Game::Snake, 3, 10));
    match run.play(&mut Greedy, 1_000) {
        Some(outcome) => eprintln!("{} after {} moves", outcome.ending(), outcome.time()),
        None => eprintln!("stuck, with {} apples left", run.apples().len()),
    }
    print!("{}", run.to_scenario().to_toml());
}
