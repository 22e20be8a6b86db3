//! Adds a rule from outside the crate: in every other second, the fish that the shark is after flees.
//!
//! `cargo run --no-default-features --example own_rule`

use bevy::prelude::*;
use finfang::{
    run::{Run, RunSetup},
    scenario::{Direction, Game, Scenario},
    sim::{Fish, Grid, Shark, Status, Tick, TickSystems, is_running},
};

fn fleeing_fish(app: &mut App) {
    let is_even_second = |status: Res<Status>| status.second().is_multiple_of(2);
    app.add_systems(
        Tick,
        flee.run_if(is_running.and_then(is_even_second))
            .after(TickSystems::SharkGrow)
            .before(TickSystems::Finish),
    );
}

fn flee(shark: Single<&Shark>, fish: Query<&Fish>, grid: Res<Grid>, mut commands: Commands) {
    let Some(entity) = shark.target().and_then(|at| grid.fish(at)) else {
        return;
    };
    let hunted = fish.get(entity).expect("the grid lists only fish");
    let distance = hunted.at().manhattan(shark.at());
    let refuge = Direction::ALL
        .map(|direction| hunted.at().step(direction))
        .into_iter()
        .find(|&at| grid.is_free(at) && at.manhattan(shark.at()) > distance);
    if let Some(at) = refuge {
        // The grid follows, and the shark chooses again.
        commands.entity(entity).insert(Fish::new(at, hunted.size()));
    }
}

fn main() {
    let scenario = Scenario::random(Game::Shark, 1, 8);
    let usual = Run::new(&scenario).finish();
    let fleeing = RunSetup::new(&scenario)
        .with_plugin(fleeing_fish)
        .start()
        .finish();
    println!(
        "By the judge's rules: {} meals in {} s",
        usual.meals(),
        usual.time()
    );
    println!(
        "With fish that flee:  {} meals in {} s",
        fleeing.meals(),
        fleeing.time()
    );
}
