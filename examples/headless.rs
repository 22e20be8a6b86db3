//! Tests a scenario file with no window.
//!
//! `cargo run --no-default-features --example headless [FILE]`

use finfang::{
    run::Run,
    scenario::{Error, Scenario},
};

const SAMPLE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/assets/scenarios/shark-01-feeding-time.toml"
);

fn main() -> Result<(), Error> {
    let path = std::env::args().nth(1).unwrap_or(SAMPLE.into());
    let mut run = Run::new(&Scenario::load(&path)?);
    while run.step() {
        for event in run.status().events() {
            println!("second {}: {event:?}", run.status().second());
        }
    }
    finfang::verify(&path)?;
    println!("The run ends as the file says.");
    Ok(())
}

#[cfg(test)]
mod tests {
    use finfang::{
        scenario::{Game, Pos},
        sim::TickEvent,
    };

    use super::*;

    #[test]
    fn the_file_meets_its_expect_table() -> Result<(), Error> {
        finfang::verify(SAMPLE)
    }

    #[test]
    fn of_two_near_fish_the_shark_takes_the_upper() -> Result<(), Error> {
        let mut run = Run::new(&Scenario::parse("3\n0 1 0\n1 9 0\n0 0 0")?);
        run.step();
        let at = Pos::new(1, 2);
        assert_eq!(run.status().events(), [TickEvent::AteFish { at, size: 1 }]);
        Ok(())
    }

    #[test]
    fn every_meal_takes_a_second_or_more() {
        for seed in 0..20 {
            let outcome = Run::new(&Scenario::random(Game::Shark, seed, 8)).finish();
            assert!(outcome.time() >= outcome.meals());
        }
    }
}
