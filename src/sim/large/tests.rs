//! Holds the faster searches to the choice and the path of the queue.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Flood, KeptRoute};
use crate::{
    run::{Run, RunSetup},
    scenario::{Board, Extent, Piece, Scenario, TieBreak},
    sim::{Dice, Diet, Fish, FishKind, Grid, Shark, StandIn, bfs, variants::chase::way_to_head},
};

fn with_queue(scenario: &Scenario) -> Run {
    let queue =
        || StandIn::new(|grid: &Grid, diet, from| bfs::search(grid, diet, from).route(diet));
    RunSetup::new(scenario).with_stand_in(queue).start()
}

fn random_board(random: &mut Xoshiro256PlusPlus) -> Board {
    let extent = Extent {
        rows: random.random_range(1..70),
        columns: random.random_range(2..70),
    };
    let fish_share = [0.002, 0.01, 0.05][random.random_range(0..3)];
    let wall_share = [0.0, 0.05, 0.25, 0.38][random.random_range(0..4)];
    let pieces = extent.positions().enumerate().filter_map(|(index, at)| {
        let piece = match random.random::<f64>() {
            _ if index == 0 => Piece::Shark,
            roll if roll < fish_share => Piece::Fish(random.random_range(1..=4)),
            roll if roll < fish_share + wall_share / 2.0 => Piece::Fish(9),
            roll if roll < fish_share + wall_share => Piece::Rock,
            _ => return None,
        };
        Some((at, piece))
    });
    Board::new(extent, pieces.collect())
}

#[test]
fn every_search_makes_the_queues_choice_and_takes_its_path() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut straight, mut winding, mut none, mut undecided) = (0, 0, 0, 0);
    for _ in 0..250 {
        let run = Run::new(&Scenario::new(random_board(&mut random)));
        let (grid, extent) = (run.grid(), run.grid().extent());
        // One search serves all the questions, so that marks left by an earlier one would show.
        let mut flood = Flood::default();
        for tie_break in [TieBreak::TopLeft, TieBreak::LeftTop].repeat(10) {
            let from = extent.position(random.random_range(0..extent.area()));
            let largest_prey = random.random_range(1..=3);
            let diet = Diet {
                largest_prey,
                largest_passable: random.random_range(largest_prey..=4),
                snake: FishKind::Blocking,
                tie_break,
            };
            let wanted = bfs::search(grid, diet, from).route(diet);
            let by_waves = flood.way_to(grid, diet, from, |wave| diet.favourite(wave.prey()));
            assert_eq!(by_waves, wanted);
            assert_eq!(flood.way_to_prey(grid, diet, from), wanted);
            let far = flood.find_far_prey(grid, diet, from).ok();
            assert!(far.as_ref().is_none_or(|route| *route == wanted));
            match far {
                Some(Some(route))
                    if route.steps_left().len() as u32 == route.target().manhattan(from) =>
                {
                    straight += 1
                }
                Some(Some(_)) => winding += 1,
                Some(None) => none += 1,
                None => undecided += 1,
            }
        }
    }
    assert!(
        straight > 1_500 && winding > 500 && none > 200 && undecided > 20,
        "{straight}, {winding}, {none}, {undecided}"
    );
}

#[test]
fn a_whole_run_is_the_same_with_the_queue() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let faster = || {
        let mut kept = KeptRoute::default();
        StandIn::new(move |grid, diet, from| kept.way_to_prey(grid, diet, from))
    };
    let mut meals = 0;
    for _ in 0..80 {
        let scenario = Scenario::new(random_board(&mut random));
        let mut runs = [
            RunSetup::new(&scenario).with_stand_in(faster).start(),
            with_queue(&scenario),
        ];
        let extent = runs[0].grid().extent();
        while !runs[1].status().is_over() {
            // A fish that comes later must be found too.
            let at = extent.position(random.random_range(0..extent.area()));
            let adds_fish = runs[0].second() % 150 == 5 && runs[0].grid().is_free(at);
            let [usual, by_queue] = runs.each_mut().map(|run| {
                if adds_fish {
                    run.world_mut().spawn(Fish::new(at, 1));
                }
                run.step();
                (run.lead(), run.status().events().to_vec())
            });
            assert_eq!(usual, by_queue);
        }
        meals += runs[0].shark().unwrap().eaten();
    }
    assert!(meals > 500, "{meals}");
}

fn reef(rows: &str, rules: &str) -> Scenario {
    let source = format!("game = 'reef'\nboard = '''\n{rows}\n'''\n[rules]\n{rules}");
    Scenario::parse(&source).unwrap()
}

/// How often the shark searches in the first `seconds`.
fn searches(scenario: &Scenario, seconds: u64) -> u64 {
    let count = Arc::new(AtomicU64::new(0));
    let counter = count.clone();
    let counting = move || {
        let (counter, mut kept) = (counter.clone(), KeptRoute::default());
        StandIn::new(move |grid, diet, from| {
            let route = kept.way_to_prey(grid, diet, from);
            counter.store(kept.searches(), Ordering::Relaxed);
            route
        })
    };
    let mut run = RunSetup::new(scenario).with_stand_in(counting).start();
    run.seek(seconds);
    assert!(!run.status().is_over());
    count.load(Ordering::Relaxed)
}

#[test]
fn a_snake_that_cannot_matter_causes_no_search() {
    let sealed = "S...........1\n#############\n>............";
    let beside_the_way = "S...........1\n>............";
    let no_prey = "S...........5\n>............";
    let sealed_prey = "S..........#1\n...........##\n>............";
    for (rows, size) in [
        (sealed, 2),
        (beside_the_way, 1),
        (no_prey, 1),
        (sealed_prey, 1),
    ] {
        let rules = format!("edges = 'wrap'\nstarve = 99\nequal_fish = 'eat'\nstart_size = {size}");
        assert_eq!(searches(&reef(rows, &rules), 11), 1, "{rows}");
    }
}

fn random_reef(dice: &mut Dice) -> Scenario {
    let (rows, columns) = (3 + dice.below(9), 3 + dice.below(18));
    let (snake_row, spread) = (dice.below(rows), 8 + dice.below(30));
    let cell = |dice: &mut Dice, row| match dice.below(spread) {
        0..=2 if row != snake_row => '#',
        3 => ['1', '2', '3', '7'][dice.below(4)],
        4 => 'a',
        _ => '.',
    };
    let mut cells: Vec<Vec<char>> = (0..rows)
        .map(|row| (0..columns).map(|_| cell(dice, row)).collect())
        .collect();
    let shark_row = (snake_row + 1 + dice.below(rows - 1)) % rows;
    (cells[snake_row][0], cells[shark_row][0]) = ('>', '1');
    cells[shark_row][1 + dice.below(columns - 1)] = 'S';
    let spaced = |row: &Vec<char>| String::from_iter(row.iter().flat_map(|&cell| [cell, ' ']));
    let board: Vec<String> = cells.iter().map(spaced).collect();
    let (size, hunts) = (1 + dice.below(3), ["prey", "prey", "head"][dice.below(3)]);
    let rules = format!("edges = 'wrap'\nstarve = 30\nstart_size = {size}\nhunts = '{hunts}'");
    reef(&board.join("\n"), &rules)
}

#[test]
fn keeping_a_route_on_a_reef_is_the_same_as_searching_every_second() {
    let state = |run: &Run| (run.shark().map(Shark::at), run.status().events().to_vec());
    let mut dice = Dice::new(7);
    for _ in 0..400 {
        let scenario = random_reef(&mut dice);
        let (mut keeping, mut searching) = (Run::new(&scenario), with_queue(&scenario));
        while searching.step() {
            let from = keeping.shark().unwrap().at();
            keeping.step();
            assert_eq!(state(&keeping), state(&searching), "{scenario:?}");
            if scenario.has_chase() && !keeping.status().is_over() {
                let (diet, head) = (keeping.diet().unwrap(), keeping.lead().unwrap());
                let afresh = way_to_head(&mut Flood::default(), keeping.grid(), diet, from, head);
                assert_eq!(
                    keeping.shark().unwrap().target(),
                    afresh.map(|route| route.target())
                );
            }
        }
    }
}
