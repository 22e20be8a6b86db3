//! The entities are the truth, and the fixed timestep changes nothing.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use finfang::{
    run::Run,
    scenario::{Pos, Scenario},
    sim::{Cell, Fish, Shark, SimulationPlugin, Snake, Status, Terrain, TickEvent},
};

use crate::support::{in_project, start};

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
