//! A user's own systems, on a board that the queue searches and on one that the faster searches take.

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use finfang::{
    run::{Run, RunSetup},
    scenario::{Direction, Edges, Ending, Game, Pos, Scenario},
    sim::{ActiveRules, Fish, Grid, Shark, Status, Tick, TickEvent, TickSystems},
};

use crate::support::{finfang, source};

/// Runs of one row, with no rock beneath it and with thousands. `rule` runs late in each tick.
fn runs<M, S: IntoScheduleConfigs<ScheduleSystem, M> + 'static>(
    row: &str,
    rule: fn() -> S,
) -> [Run; 2] {
    let rocks = format!("/{}", "# ".repeat(row.split(' ').count()));
    [0, 1500].map(|count| {
        let text = source("shark", &format!("{row}{}", rocks.repeat(count)), "");
        RunSetup::new(&Scenario::parse(&text).unwrap())
            .with_plugin(move |app| {
                app.add_systems(
                    Tick,
                    rule()
                        .after(TickSystems::SharkGrow)
                        .before(TickSystems::Finish),
                );
            })
            .start()
    })
}

fn in_second(second: u64) -> impl Fn(Res<Status>) -> bool {
    move |status| status.second() == second
}

#[test]
fn fish_that_move_into_each_others_cells_stay_in_the_index_and_after_a_seek() {
    fn drift(fish: Query<(Entity, &Fish)>, mut commands: Commands) {
        let mut fish = Vec::from_iter(fish);
        fish.sort_by_key(|(_, fish)| fish.at());
        for (entity, fish) in fish {
            commands
                .entity(entity)
                .insert(Fish::new(fish.at().step(Direction::Right), fish.size()));
        }
    }
    for mut run in runs("S . 1 1 2 .", || drift.run_if(in_second(1))) {
        for _ in 0..2 {
            run.seek(1);
            assert_eq!(
                run.fish(),
                [(4, 1), (5, 1), (6, 2)].map(|(column, size)| (Pos::new(1, column), size))
            );
            let outcome = run.finish();
            assert_eq!((outcome.time(), outcome.meals()), (5, 3));
        }
    }
}

#[test]
fn a_fish_that_waits_in_a_cell_is_met_once_the_first_has_gone() {
    fn crowd(mut commands: Commands) {
        commands.spawn(Fish::new(Pos::new(1, 3), 1));
        commands.spawn(Fish::new(Pos::new(1, 3), 7)).despawn();
    }
    for mut run in runs("S . 1 . 1", || crowd.run_if(in_second(1))) {
        let outcome = run.finish();
        assert_eq!((outcome.time(), outcome.meals()), (6, 3));
    }
}

#[test]
fn a_shark_that_is_moved_chooses_again_or_finds_nothing() {
    fn move_to(column: u16) -> impl Fn(Single<&mut Shark>) {
        move |mut shark| shark.move_to(Pos::new(1, column))
    }
    let row = "1 . . S . . . . 1 # .";
    for mut run in runs(row, || move_to(7).run_if(in_second(1))) {
        run.seek(2);
        assert_eq!(run.shark().unwrap().target(), Some(Pos::new(1, 9)));
        assert_eq!(run.finish().time(), 11);
    }
    let walled_in = runs(row, || move_to(11).run_if(in_second(1)));
    let off_the_board = runs(row, || move_to(0).run_if(in_second(1)));
    for mut run in walled_in.into_iter().chain(off_the_board) {
        assert_eq!(run.finish().time(), 1);
    }
}

#[test]
fn a_shark_that_is_grown_sees_new_prey_at_once() {
    let grow = || (|mut shark: Single<&mut Shark>| shark.set_size(6)).run_if(in_second(1));
    for mut run in runs("5 S . . . . 1", grow) {
        run.seek(2);
        assert_eq!(run.shark().unwrap().target(), Some(Pos::new(1, 1)));
        assert_eq!(run.finish().meals(), 2);
    }
}

#[test]
fn a_rule_can_read_the_rules_and_end_the_run() {
    fn one_meal_only(grid: Res<Grid>, rules: Res<ActiveRules>, mut status: ResMut<Status>) {
        assert_eq!((rules.start_size(), rules.edges()), (2, Edges::Wall));
        if grid.is_free(Pos::new(1, 3)) {
            status.end(Ending::FishLost);
        }
    }
    for mut run in runs("S . 1 1", || one_meal_only) {
        assert_eq!(run.finish().time(), 2);
        let (at, ending) = (Pos::new(1, 3), Ending::FishLost);
        assert_eq!(
            run.status().events(),
            [
                TickEvent::AteFish { at, size: 1 },
                TickEvent::Ended { ending }
            ]
        );
    }
}

#[test]
fn a_fish_that_a_plugin_spawns_before_the_board_is_found() {
    let mut run = RunSetup::new(&Scenario::parse("2\n9 0\n0 0").unwrap())
        .with_plugin(|app| _ = app.world_mut().spawn(Fish::new(Pos::new(2, 2), 1)))
        .start();
    assert_eq!(run.finish().time(), 2);
}

#[test]
#[should_panic = "the shark is gone"]
fn finishing_a_run_whose_shark_a_rule_despawns_does_not_hang() {
    fn remove(shark: Single<Entity, With<Shark>>, mut commands: Commands) {
        commands.entity(*shark).despawn();
    }
    runs("S . . 1", || remove.run_if(in_second(2)))[0].finish();
}

#[test]
fn a_tick_after_the_end_changes_nothing() {
    for (game, board) in [
        ("shark", "S 1 5"),
        ("snake", "> a"),
        ("reef", "> # ./S . 1"),
    ] {
        let mut run = crate::support::start(game, board, "");
        let state = |run: &Run| format!("{:?} {:?} {:?}", run.status(), run.shark(), run.snake());
        run.finish();
        let before = state(&run);
        run.world_mut().run_schedule(Tick);
        assert_eq!(state(&run), before);
    }
}

#[test]
fn a_random_board_is_the_one_that_generate_prints() {
    let printed = finfang(&["generate", "snake", "--seed", "5", "--size", "9"], "").out;
    assert_eq!(
        Scenario::parse(&printed),
        Ok(Scenario::random(Game::Snake, 5, 9))
    );
}

#[test]
fn one_call_holds_a_file_to_what_it_states() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (rest, fault) in [
        ("solution = '>>'\nexpect.time = 2", ""),
        ("expect.time = 3", "time"),
        ("solution = '>'", "solution"),
        ("", "no answer"),
    ] {
        std::fs::write(&file, source("shark", "S . 1", rest)).unwrap();
        match finfang::verify(&file) {
            Ok(()) => assert_eq!(fault, ""),
            Err(error) => assert!(
                !fault.is_empty() && format!("{error:?}").contains(fault),
                "{error}"
            ),
        }
    }
}
