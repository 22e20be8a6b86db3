//! Steering a run from outside the crate, and adding systems to it.

use bevy::prelude::*;
use finfang::{
    run::{Run, RunSetup},
    scenario::{
        Direction::{self, *},
        Ending, Pos, Scenario,
    },
    sim::{Tick, TickSystems},
};

use crate::support::{SHARK, piloted, solve, start, verify};

#[test]
fn a_pilot_stops_at_the_limit_at_none_and_at_a_move_that_is_not_allowed() {
    let mut run = piloted("snake", "> . . ./. a . .", "[rules]\nedges = 'wrap'");
    assert_eq!(run.play(&mut Down, 9), None);
    assert_eq!(run.play(&mut |_: &Run| None, 9), None);
    assert_eq!(run.status().second(), 0);
    assert_eq!((run.play(&mut Right, 9), run.status().second()), (None, 9));
    assert!(!run.step_with(&mut Left));
    assert_eq!(run.play(&mut Down, 9).unwrap().ending(), Ending::Cleared);
}

#[test]
fn seeking_replays_the_record_and_a_new_move_replaces_the_later_ones() {
    let mut run = piloted("shark", "S . . 1/. . . .", "");
    let mut asked = 0;
    run.play(&mut |_: &Run| (asked += 1, Some(Right)).1, 9);
    run.seek(1);
    run.seek(2);
    assert_eq!(
        (asked, run.shark().unwrap().at(), run.moves()),
        (3, Pos::new(1, 3), &[Right; 3][..])
    );
    run.seek(1);
    assert!(run.step_with(&mut Down) && !run.step());
    assert_eq!(run.moves(), [Right, Down]);
}

#[test]
fn a_won_game_is_saved_as_a_solution_and_a_lost_one_as_a_script() {
    let saved = |moves: &[Direction]| {
        let scenario = Scenario::parse("3\n1\n2 2\n1\n1 L\n2").unwrap();
        RunSetup::piloted(&scenario, moves.to_vec())
            .start()
            .to_scenario()
            .to_toml()
    };
    assert_eq!(
        verify(&[("won.toml", &saved(&[Right, Down]))]).out,
        "1 passed, 0 failed\n"
    );
    assert_eq!(solve(saved(&[Right, Right, Down, Right])).out, "4\n");
}

#[test]
fn safe_moves_are_those_that_do_not_crash() {
    let mut run = piloted("reef", ". # ./> . S/. . 7", "");
    assert_eq!(run.safe_moves().collect::<Vec<_>>(), [Right]);
    assert_eq!(
        (run.size(), run.fish()),
        ((3, 3), vec![(Pos::new(3, 3), 7)])
    );
    assert_eq!(run.neighbour(Pos::new(1, 1), Up), None);
    run = piloted("reef", ". # ./> . S/. . 7", "[rules]\nstart_size = 1");
    run.step_with(&mut Right);
    assert_eq!(run.safe_moves().collect::<Vec<_>>(), [Down]);
}

#[test]
#[should_panic = "takes a pilot"]
fn a_run_that_drives_itself_says_that_it_takes_no_pilot() {
    start("snake", "> .", "").step_with(&mut Right);
}

#[test]
fn a_system_that_is_added_through_the_world_runs() {
    #[derive(Resource, Default)]
    struct Ticks(u64);
    let mut run = Run::new(&Scenario::parse(SHARK).unwrap());
    run.step();
    let count = (|mut ticks: ResMut<Ticks>| ticks.0 += 1).after(TickSystems::Finish);
    run.world_mut().init_resource::<Ticks>();
    run.world_mut()
        .resource_mut::<Schedules>()
        .add_systems(Tick, count);
    assert_eq!(
        (run.finish().time(), run.world().resource::<Ticks>().0),
        (5, 4)
    );
}
