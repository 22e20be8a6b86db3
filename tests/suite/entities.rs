//! The entities are the truth, and the fixed timestep changes nothing.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use finfang::{
    run::Run,
    scenario::{Pos, Scenario},
    sim::{
        Apple, Cell, Fish, LoadScenario, Segment, Shark, SimulationPlugin, Snake, Status, Terrain,
        Tick, TickEvent, TickSystems,
    },
};

use crate::support::{SHARK, SNAKE, in_project, source, start};

#[test]
fn the_shark_reroutes_when_a_cell_entity_turns_to_rock() {
    let mut run = start("shark", "S . . . 1/. . . . .", "");
    run.step();
    let (world, ahead) = (run.world_mut(), Pos::new(1, 3));
    let (cell, _) = world
        .query::<(Entity, &Cell)>()
        .iter(world)
        .find(|(_, cell)| cell.at() == ahead)
        .unwrap();
    world
        .entity_mut(cell)
        .insert(Cell::new(ahead, Terrain::Rock));
    run.step();
    assert_eq!(run.shark().unwrap().at(), Pos::new(2, 2));
    assert_eq!(run.finish().answer(), Some(6));
}

#[test]
fn the_shark_reroutes_when_its_target_is_despawned() {
    let mut run = start("shark", "1 . . . S . . 1", "");
    run.step();
    let target = run.grid().fish(Pos::new(1, 8)).unwrap();
    run.world_mut().despawn(target);
    let outcome = run.finish();
    assert_eq!((outcome.answer(), outcome.meals()), (Some(6), 1));
}

#[test]
fn losing_the_last_fish_takes_no_second() {
    let mut run = start("shark", "S . . 1", "");
    run.step();
    let target = run.grid().fish(Pos::new(1, 4)).unwrap();
    run.world_mut().despawn(target);
    assert_eq!(run.finish().answer(), Some(1));
}

#[test]
fn the_shark_notices_a_spawned_fish() {
    let mut run = start("shark", ". S . . 1", "");
    run.world_mut().spawn(Fish::new(Pos::new(1, 1), 1));
    assert_eq!(run.finish().answer(), Some(5));
}

#[test]
fn a_fish_spawned_inside_a_rock_is_out_of_reach() {
    let mut run = start("shark", "# S . 1", "");
    run.world_mut().spawn(Fish::new(Pos::new(1, 1), 1));
    let outcome = run.finish();
    assert_eq!((outcome.answer(), outcome.meals()), (Some(2), 1));
}

#[test]
fn runs_coexist_without_touching_each_other() {
    let (mut first, mut second) = (start("shark", "S . . 1", ""), start("shark", "S . . 1", ""));
    first.seek(2);
    second.step();
    assert_eq!(
        [first, second].map(|run| run.shark().unwrap().at().column()),
        [3, 2]
    );
}

fn line(world: &mut World) -> String {
    let shark = world
        .query::<&Shark>()
        .single(world)
        .ok()
        .map(|shark| (shark.at(), shark.size()));
    let snake = world
        .query::<&Snake>()
        .single(world)
        .ok()
        .map(|snake| (snake.head(), snake.length(), snake.heading()));
    format!("{:?} {shark:?} {snake:?}", world.resource::<Status>())
}

#[derive(Resource, Default)]
struct Log {
    lines: Vec<String>,
    messages: Vec<TickEvent>,
}

#[test]
fn an_app_with_uneven_frames_gives_the_headless_trace_tick_for_tick() {
    for name in [
        "shark-01-feeding-time",
        "snake-01-apple-run",
        "reef-01-fence",
    ] {
        let scenario =
            Scenario::load(in_project(&format!("assets/scenarios/{name}.toml"))).unwrap();
        let (mut run, mut expected) = (Run::new(&scenario), Log::default());
        while run.step() {
            expected.lines.push(line(run.world_mut()));
            expected.messages.extend(run.status().events());
        }

        let mut app = App::new();
        app.add_plugins((MinimalPlugins, SimulationPlugin::new(&scenario)))
            .insert_resource(Time::<Fixed>::from_hz(25.0))
            .init_resource::<Log>()
            .add_systems(FixedPostUpdate, |world: &mut World| {
                let line = line(world);
                world.resource_mut::<Log>().lines.push(line);
            })
            .add_systems(
                Update,
                |mut events: MessageReader<TickEvent>, mut log: ResMut<Log>| {
                    log.messages.extend(events.read())
                },
            );
        for milliseconds in [3, 170, 0, 41, 900, 16, 79].into_iter().cycle().take(70) {
            app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                milliseconds,
            )))
            .update();
        }
        let mut log = app.world_mut().remove_resource::<Log>().unwrap();
        // After the end, the fixed timestep goes on and the state stands still.
        log.lines.dedup();
        assert_eq!(
            (log.lines, log.messages),
            (expected.lines, expected.messages),
            "{name}"
        );
    }
}

#[test]
fn an_app_restarts_and_loads_every_game_and_keeps_its_own_systems() {
    #[derive(Resource, Default)]
    struct Ticks(u64);
    let scenarios = [
        SHARK.to_owned(),
        source("snake", "> a . ./. . . .", "[rules]\napples = 'respawn'"),
        source(
            "reef",
            "> . . . . . . ./# # # # # # # #/S 5 . . . . . .",
            "",
        ),
        source("snake", "> . .", "[rules]\nedges = 'wrap'"),
        SNAKE.to_owned(),
        SHARK.to_owned(),
    ]
    .map(|text| Scenario::parse(&text).unwrap());
    let mut app = App::new();
    let count = (|mut ticks: ResMut<Ticks>| ticks.0 += 1).after(TickSystems::Finish);
    app.add_plugins(SimulationPlugin::new(&scenarios[0]))
        .add_systems(Tick, count);
    for scenario in &scenarios {
        let mut run = Run::new(scenario);
        let outcome = run.finish();
        for request in [LoadScenario::new(scenario), LoadScenario::restart()] {
            app.insert_resource(Ticks(0))
                .world_mut()
                .write_message(request);
            app.update();
            let world = app.world_mut();
            while !world.resource::<Status>().is_over() {
                world.run_schedule(FixedUpdate);
            }
            assert_eq!(
                (
                    world.resource::<Ticks>().0,
                    world.resource::<Status>().ending()
                ),
                (outcome.time(), Some(outcome.ending()))
            );
            let pieces = |world: &mut World| {
                let on_board = world
                    .query_filtered::<(), Or<(With<Cell>, With<Fish>, With<Segment>, With<Shark>)>>(
                    )
                    .iter(world)
                    .count();
                (on_board, world.query::<&Apple>().iter(world).count())
            };
            assert_eq!(pieces(world), pieces(run.world_mut()));
        }
    }
}
