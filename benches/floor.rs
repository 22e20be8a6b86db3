//! Four large runs, each beside its floor: what Bevy alone costs for as many entities, ticks and systems.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use finfang::{
    run::Run,
    scenario::Scenario,
    sim::{Cell, Tick},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The size of a fish that the shark never outgrows.
const WALL: u32 = 1_000_000;

/// Judge text with fish of sizes 1 to 6 and walls at random, and the shark among small fish in the middle.
fn shark_board(side: usize, fish_share: f64, wall_share: f64) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let middle = side / 2 * (side + 1);
    let cell = |index: usize| {
        let size = match (index.abs_diff(middle), random.random::<f64>()) {
            (0, _) => 9,
            (1..=3, _) => 1,
            (_, roll) if roll < fish_share => random.random_range(1..=6),
            (_, roll) if roll < fish_share + wall_share => WALL,
            _ => 0,
        };
        let end = if index % side == side - 1 { '\n' } else { ' ' };
        format!("{size}{end}")
    };
    format!("{side}\n{}", String::from_iter((0..side * side).map(cell)))
}

/// Judge text for a snake that goes along every row, with apples on about a quarter of the cells.
fn snake_board(side: usize) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let apples: Vec<String> = (1..side * side)
        .filter(|_| random.random_bool(0.25))
        .map(|index| format!("{} {}\n", index / side + 1, index % side + 1))
        .collect();
    let turns: Vec<String> = (1..side)
        .flat_map(|row| [row * side - 1, row * side].map(|second| (second, ["L", "D"][row % 2])))
        .map(|(second, letter)| format!("{second} {letter}\n"))
        .collect();
    let listed = |lines: Vec<String>| format!("{}\n{}", lines.len(), lines.concat());
    format!("{side}\n{}{}", listed(apples), listed(turns))
}

fn start(text: &str) -> Run {
    Run::new(&Scenario::parse(text).expect("the boards above are valid"))
}

/// How much a run asks of the engine.
struct Load {
    cells: usize,
    other_entities: usize,
    systems: usize,
    ticks: u64,
}

#[derive(Component, Default)]
struct Place(#[expect(dead_code, reason = "it only takes up room, as a position does")] u32);

#[derive(Component, Default)]
struct Piece;

#[derive(Component, Default)]
struct Creature(u64);

impl Load {
    fn of(mut run: Run) -> Self {
        let world = run.world_mut();
        let cells = world.query::<&Cell>().iter(world).count();
        let schedule = world.resource::<Schedules>().get(Tick);
        Self {
            cells,
            other_entities: world.entities().count_spawned() as usize - cells,
            systems: schedule.map_or(0, Schedule::systems_len),
            ticks: run.finish().time(),
        }
    }

    /// Nothing is read, searched or despawned. Each system only finds the creature and counts.
    fn run_without_rules(&self) -> World {
        let mut world = World::new();
        world.spawn_batch((0..self.cells).map(|_| Place::default()));
        world.spawn_batch((0..self.other_entities).map(|_| (Place::default(), Piece)));
        world.spawn(Creature::default());
        let mut schedule = Schedule::default();
        schedule.set_executor(SingleThreadedExecutor::new());
        for _ in 0..self.systems {
            schedule.add_systems(|mut creature: Single<&mut Creature>| creature.0 += 1);
        }
        for _ in 0..self.ticks {
            schedule.run(&mut world);
        }
        world
    }
}

fn beside_the_floor(criterion: &mut Criterion) {
    for (name, text) in [
        ("snake-long", snake_board(1000)),
        ("shark-dense", shark_board(1000, 0.5, 0.0)),
        ("shark-sparse", shark_board(2000, 0.001, 0.0)),
        ("shark-blocked", shark_board(2000, 0.001, 0.25)),
    ] {
        let load = Load::of(start(&text));
        let Load { systems, ticks, .. } = load;
        println!("{name}: {ticks} ticks of {systems} systems");
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("finfang", |bencher| {
            bencher.iter_with_large_drop(|| {
                let mut run = start(&text);
                (run.finish(), run)
            })
        });
        group.bench_function("floor", |bencher| {
            bencher.iter_with_large_drop(|| load.run_without_rules())
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(std::time::Duration::from_secs(1)).measurement_time(std::time::Duration::from_secs(3));
    targets = beside_the_floor
}
criterion_main!(benches);
