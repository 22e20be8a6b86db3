//! Random boards against the reference, with the invariants checked after every tick.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use finfang::{
    run::Run,
    scenario::{Pos, Scenario},
    sim::{Apple, Cell, Fish, Segment, Tick},
};
use proptest::{collection::vec, prelude::*};

use crate::{
    reference::{At, Game},
    support::{seeded, source},
};

/// A scenario file, and the same board for the reference. Sides go past 8 to cross the index's blocks.
fn boards(game: &'static str, longest_side: i32) -> impl Strategy<Value = (String, Game)> {
    let (has_shark, has_snake) = (game != "snake", game != "shark");
    let rolls = (1..=longest_side, 2..=longest_side, 20..100_u32).prop_flat_map(
        |(rows, columns, spread)| (Just(columns), vec(0..spread, (rows * columns) as usize)),
    );
    let script = vec((1..4_u64, any::<bool>()), 0..30);
    (rolls, any::<[prop::sample::Index; 2]>(), script).prop_map(
        move |((columns, rolls), places, script)| {
            let snake = places[0].index(rolls.len());
            let shark = (snake + 1 + places[1].index(rolls.len() - 1)) % rolls.len();
            let mut plain = Game {
                rows: rolls.len() as i32 / columns,
                columns,
                rocks: default(),
                fish: default(),
                apples: default(),
                shark: None,
                size: 2,
                meals: 0,
                body: default(),
                heading: (0, 1),
                turns: default(),
                time: 0,
                hunger: 0,
            };
            let mut board = String::new();
            for (index, roll) in rolls.into_iter().enumerate() {
                let at = (index as i32 / columns + 1, index as i32 % columns + 1);
                board += &match roll {
                    _ if has_snake && index == snake => (plain.body.push_back(at), ">".into()).1,
                    _ if has_shark && index == shark => (plain.shark.replace(at), "S".into()).1,
                    0 => (plain.rocks.insert(at), "#".into()).1,
                    1..=11 if has_shark => {
                        (
                            plain.fish.insert(at, 1 + roll * roll / 30),
                            (1 + roll * roll / 30).to_string(),
                        )
                            .1
                    }
                    _ if has_snake && roll % 2 == 0 => (plain.apples.insert(at), "a".into()).1,
                    _ => ".".to_owned(),
                };
                board.push(if at.1 == columns { '/' } else { ' ' });
            }
            let mut turns = Vec::new();
            for (gap, right) in script.into_iter().filter(|_| has_snake) {
                let second = gap + plain.turns.keys().max().unwrap_or(&0);
                plain.turns.insert(second, right);
                turns.push(format!("[{second}, \"{}\"]", if right { 'D' } else { 'L' }));
            }
            (
                source(game, &board, &format!("turns = [{}]", turns.join(", "))),
                plain,
            )
        },
    )
}

fn at(pos: Pos) -> At {
    (pos.row().into(), pos.column().into())
}

fn all<C: Component + Copy>(run: &mut Run) -> Vec<(Entity, C)> {
    let world = run.world_mut();
    world
        .query::<(Entity, &C)>()
        .iter(world)
        .map(|(entity, component)| (entity, *component))
        .collect()
}

fn body(run: &Run) -> Vec<At> {
    let segment = |entity| at(run.world().get::<Segment>(entity).unwrap().at());
    run.snake()
        .into_iter()
        .flat_map(|snake| snake.body())
        .map(segment)
        .collect()
}

fn assert_index_agrees_with_entities(run: &mut Run) {
    let fish: BTreeMap<_, _> = all::<Fish>(run)
        .into_iter()
        .map(|(entity, fish)| (fish.at(), entity))
        .collect();
    let apples: BTreeMap<_, _> = all::<Apple>(run)
        .into_iter()
        .map(|(entity, apple)| (apple.at(), entity))
        .collect();
    let world = run.world_mut();
    let segments: BTreeSet<_> = world
        .query::<&Segment>()
        .iter(world)
        .map(Segment::at)
        .collect();
    assert_eq!(segments.len(), body(run).len());
    for (_, cell) in all::<Cell>(run) {
        let (grid, at) = (run.grid(), cell.at());
        let indexed = (
            grid.terrain(at),
            grid.fish(at),
            grid.apple(at),
            grid.has_snake(at),
        );
        assert_eq!(
            indexed,
            (
                Some(cell.terrain()),
                fish.get(&at).copied(),
                apples.get(&at).copied(),
                segments.contains(&at)
            ),
            "{at}"
        );
    }
}

fn assert_body_is_connected(run: &Run) {
    let body = body(run);
    assert_eq!(
        body.first().copied(),
        run.snake().map(|snake| at(snake.head()))
    );
    assert!(
        body.windows(2)
            .all(|pair| pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1) == 1),
        "{body:?}"
    );
}

fn assert_follows_reference(source: &str, mut plain: Game) {
    let mut run = Run::new(&Scenario::parse(source).unwrap());
    loop {
        let goes_on = plain.step();
        run.step();
        assert_eq!(run.status().second(), plain.time);
        assert_eq!(
            run.shark().map(|shark| (at(shark.at()), shark.size())),
            plain.shark.map(|shark| (shark, plain.size))
        );
        assert_eq!(body(&run), Vec::from(plain.body.clone()));
        assert_eq!(
            (all::<Fish>(&mut run).len(), all::<Apple>(&mut run).len()),
            (plain.fish.len(), plain.apples.len())
        );
        assert_index_agrees_with_entities(&mut run);
        assert_body_is_connected(&run);
        if !goes_on {
            return assert!(run.status().is_over());
        }
    }
}

fn snapshot(run: &mut Run) -> String {
    let fish: BTreeSet<_> = all::<Fish>(run)
        .into_iter()
        .map(|(_, fish)| fish.at())
        .collect();
    let apples: BTreeSet<_> = all::<Apple>(run)
        .into_iter()
        .map(|(_, apple)| apple.at())
        .collect();
    let heading = run.snake().map(|snake| snake.heading());
    format!(
        "{:?} {:?} {heading:?} {:?} {fish:?} {apples:?}",
        run.status(),
        run.shark(),
        body(run)
    )
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_shark_follows_the_reference((source, plain) in boards("shark", 12)) {
        assert_follows_reference(&source, plain);
    }

    #[test]
    fn seeking_gives_the_state_of_a_straight_run(
        (source, _) in prop_oneof![boards("shark", 7), boards("snake", 9), boards("reef", 9)],
        seconds in vec(0..40_u64, 6),
    ) {
        let scenario = Scenario::parse(&(source + "[rules]\napples = \"respawn\"\nedges = \"wrap\"")).unwrap();
        let mut straight = Run::new(&scenario);
        let states: Vec<String> = (0..40).map(|_| (snapshot(&mut straight), straight.step()).0).collect();
        let mut run = Run::new(&scenario);
        for second in seconds {
            run.seek(second);
            prop_assert_eq!(&snapshot(&mut run), &states[second as usize]);
            assert_index_agrees_with_entities(&mut run);
        }
    }

    #[test]
    fn ticks_after_the_end_change_nothing(
        (source, _) in prop_oneof![boards("shark", 7), boards("snake", 9), boards("reef", 9)],
        rules in prop::sample::select(&["", "edges = 'wrap'", "apples = 'respawn'"]),
    ) {
        let mut run = Run::new(&Scenario::parse(&format!("{source}[rules]\n{rules}")).unwrap());
        let at_the_end = (run.finish(), snapshot(&mut run));
        for _ in 0..3 {
            run.world_mut().run_schedule(Tick);
        }
        prop_assert_eq!((run.finish(), snapshot(&mut run)), at_the_end);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_snake_follows_the_reference((source, plain) in boards("snake", 12)) {
        assert_follows_reference(&source, plain);
    }

    #[test]
    fn the_reef_follows_the_reference((source, plain) in boards("reef", 12)) {
        assert_follows_reference(&source, plain);
    }
}

#[test]
#[should_panic(expected = "assertion `left == right` failed")]
fn the_index_check_notices_an_entity_that_the_index_lacks() {
    let mut run = Run::new(&Scenario::parse(&source("shark", "S 1", "")).unwrap());
    run.world_mut().spawn(Fish::new(Pos::new(1, 2), 3));
    assert_index_agrees_with_entities(&mut run);
}
