//! Loading, searching, ticking and seeking, each at several sizes.

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use finfang::{run::Run, scenario::Scenario};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SIDES: [usize; 4] = [20, 100, 316, 1000];

/// A shark at the top left, and `cell` of each other index.
fn shark_board(side: usize, cell: impl Fn(usize) -> u32) -> String {
    let number = |index| {
        format!(
            "{}{}",
            if index == 0 { 9 } else { cell(index) },
            if index % side == side - 1 { '\n' } else { ' ' }
        )
    };
    format!(
        "{side}\n{}",
        (0..side * side).map(number).collect::<String>()
    )
}

/// Small fish on about half of the cells.
fn dense_board(side: usize) -> String {
    shark_board(side, |index| {
        u32::from(index % 7 < 4) * (1 + u32::from(index % 11 == 0))
    })
}

/// A snake that mows the whole board, with an apple on every fourth cell.
fn mower(side: usize) -> String {
    let apples: Vec<_> = (1..side * side)
        .step_by(4)
        .map(|index| format!("{} {}\n", index / side + 1, index % side + 1))
        .collect();
    let turns = (1..side).flat_map(|row| {
        [1, 0].map(|early| format!("{} {}\n", row * side - early, ["L", "D"][row % 2]))
    });
    format!(
        "{side}\n{}\n{}{}\n{}",
        apples.len(),
        apples.concat(),
        2 * (side - 1),
        turns.collect::<String>()
    )
}

fn parse(text: &str) -> Scenario {
    Scenario::parse(text).expect("the boards above are valid")
}

fn load(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("load");
    for side in SIDES {
        let text = dense_board(side);
        group.throughput(Throughput::Elements((side * side) as u64));
        group.bench_function(BenchmarkId::from_parameter(side), |bencher| {
            bencher.iter_with_large_drop(|| Run::new(&parse(&text)))
        });
    }
}

/// The second tick eats a fish, and then searches the whole board for the one in the far corner.
fn search(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("search");
    for side in SIDES {
        let scenario = parse(&shark_board(side, |index| {
            u32::from(index == 2 || index == side * side - 1)
        }));
        let started = || {
            let mut run = Run::new(&scenario);
            run.step();
            run
        };
        group.throughput(Throughput::Elements((side * side) as u64));
        group.bench_function(BenchmarkId::from_parameter(side), |bencher| {
            bencher.iter_batched_ref(started, Run::step, BatchSize::PerIteration)
        });
    }
}

fn tick(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tick");
    for (game, board) in [
        ("shark", dense_board as fn(usize) -> String),
        ("snake", mower),
    ] {
        for side in SIDES {
            let scenario = parse(&board(side));
            group.throughput(Throughput::Elements(Run::new(&scenario).finish().time()));
            group.bench_function(BenchmarkId::new(game, side), |bencher| {
                bencher.iter_batched_ref(
                    || Run::new(&scenario),
                    Run::finish,
                    BatchSize::PerIteration,
                );
            });
        }
    }
}

/// The worst seek there is: one second back from the end.
fn seek(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("seek");
    for (game, board) in [
        ("shark", dense_board as fn(usize) -> String),
        ("snake", mower),
    ] {
        for side in SIDES {
            let mut run = Run::new(&parse(&board(side)));
            let end = run.finish().time();
            group.bench_function(BenchmarkId::new(game, side), |bencher| {
                bencher.iter(|| [end - 1, end].map(|second| run.seek(second)))
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(std::time::Duration::from_millis(300)).measurement_time(std::time::Duration::from_secs(1));
    targets = load, search, tick, seek
}
criterion_main!(benches);
