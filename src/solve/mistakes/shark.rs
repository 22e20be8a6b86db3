//! The mistakes that change the shark's run.

use std::{cmp::Reverse, collections::BTreeSet, ops::RangeInclusive};

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use crate::{
    run::RunSetup,
    scenario::{Direction, EqualFish, Pos, SHARK_NUMBER, TieBreak},
    sim::{
        Appetite, Diet, Fish, FishKind, Grid, Route, Shark, StandIn, Status, Tick, TickEvent,
        TickSystems, large::Flood,
    },
};

/// What a 9 that is left on the start cell does.
#[derive(Clone, Copy)]
pub(super) struct NineEffect {
    blocks_small_shark: bool,
    is_eaten_by_large_shark: bool,
}

pub(super) const NINE_EFFECTS: [NineEffect; 3] = [
    NineEffect {
        blocks_small_shark: true,
        is_eaten_by_large_shark: true,
    },
    NineEffect {
        blocks_small_shark: true,
        is_eaten_by_large_shark: false,
    },
    NineEffect {
        blocks_small_shark: false,
        is_eaten_by_large_shark: true,
    },
];
/// The distances that are taken for "no fish": all from a round number on, or that number alone.
pub(super) static INFINITIES: [RangeInclusive<u32>; 9] = [
    100..=u32::MAX,
    99..=u32::MAX,
    50..=u32::MAX,
    101..=u32::MAX,
    51..=u32::MAX,
    100..=100,
    99..=99,
    200..=u32::MAX,
    201..=u32::MAX,
];

pub(super) fn starts_small(setup: RunSetup) -> RunSetup {
    setup.with_scenario(|case| case.with_rules(|rules| rules.start_size = 1))
}

pub(super) fn equal_blocks(setup: RunSetup) -> RunSetup {
    setup.with_scenario(|case| case.with_rules(|rules| rules.equal_fish = EqualFish::Block))
}

pub(super) fn left_first(setup: RunSetup) -> RunSetup {
    setup.with_scenario(|case| case.with_rules(|rules| rules.tie_break = TieBreak::LeftTop))
}

/// A shark that takes the route which `plan` finds.
fn planning(
    setup: RunSetup,
    plan: impl FnMut(&mut Flood, &Grid, Diet, Pos) -> Option<Route> + Clone + Send + Sync + 'static,
) -> RunSetup {
    setup.with_stand_in(move || {
        let (mut plan, mut flood) = (plan.clone(), Flood::default());
        StandIn::new(move |grid, diet, from| plan(&mut flood, grid, diet, from))
    })
}

/// A shark that swims the shortest way to whichever fish `choose` picks.
pub(super) fn choosing(
    setup: RunSetup,
    mut choose: impl FnMut(&mut Flood, &Grid, Diet, Pos) -> Option<Pos> + Clone + Send + Sync + 'static,
) -> RunSetup {
    planning(setup, move |flood, grid, diet, from| {
        let fish = choose(flood, grid, diet, from)?;
        flood.way_to(grid, diet, from, |wave| wave.contains(fish).then_some(fish))
    })
}

/// All the prey in reach with its distance, nearest first.
pub(super) fn prey_in_reach(
    flood: &mut Flood,
    grid: &Grid,
    diet: Diet,
    from: Pos,
) -> Vec<(u32, Pos)> {
    let mut found = Vec::new();
    flood.spread(grid, diet, from, |wave| {
        found.extend(wave.prey().map(|at| (wave.distance(), at)));
        None::<()>
    });
    found
}

/// A shark that picks among the nearest prey, as a queue that looks at neighbours in `order` meets it.
fn picking_from_queue(
    setup: RunSetup,
    order: [Direction; 4],
    pick: fn(Vec<Pos>) -> Option<Pos>,
) -> RunSetup {
    let choose = move |flood: &mut Flood, grid: &Grid, diet, from| {
        let mut queue = vec![from];
        flood.spread(grid, diet, from, |wave| {
            let mut seen = BTreeSet::new();
            let neighbours = queue.iter().flat_map(|at| order.map(|side| at.step(side)));
            queue = neighbours
                .filter(|&at| grid.extent().contains(at) && wave.contains(at) && seen.insert(at))
                .collect();
            let prey: Vec<Pos> = wave.prey().collect();
            pick(
                queue
                    .iter()
                    .copied()
                    .filter(|at| prey.contains(at))
                    .collect(),
            )
        })
    };
    choosing(setup, choose)
}

pub(super) fn search_order(setup: RunSetup, order: [Direction; 4]) -> RunSetup {
    picking_from_queue(setup, order, |met| met.first().copied())
}

pub(super) fn row_alone(setup: RunSetup, order: [Direction; 4]) -> RunSetup {
    picking_from_queue(setup, order, |met| {
        met.into_iter().min_by_key(|at| at.row())
    })
}

pub(super) fn last_of_top_row(setup: RunSetup) -> RunSetup {
    picking_from_queue(setup, super::neighbour_order(0), |met| {
        met.into_iter()
            .min_by_key(|at| (at.row(), Reverse(at.column())))
    })
}

/// A fish replaces the best so far only if neither its row nor its column is larger.
pub(super) fn row_and_column_at_once(setup: RunSetup, order: [Direction; 4]) -> RunSetup {
    picking_from_queue(setup, order, |met| {
        met.into_iter().reduce(|best, at| {
            if at.row() <= best.row() && at.column() <= best.column() {
                at
            } else {
                best
            }
        })
    })
}

pub(super) fn manhattan(setup: RunSetup) -> RunSetup {
    planning(setup, |flood, grid, diet, from| {
        let through_all = Diet {
            largest_passable: u32::MAX,
            ..diet
        };
        flood.way_to_prey(grid, through_all, from)
    })
}

/// Size comes `before_distance`, or else only settles a tie.
pub(super) fn smallest_first(setup: RunSetup, before_distance: bool) -> RunSetup {
    let choose = move |flood: &mut Flood, grid: &Grid, diet, from| {
        let rank = |&(distance, at): &(u32, Pos)| {
            let size = grid.sized_fish(at).map_or(0, |(_, size)| size);
            if before_distance {
                (size, distance, at)
            } else {
                (distance, size, at)
            }
        };
        prey_in_reach(flood, grid, diet, from)
            .into_iter()
            .min_by_key(rank)
            .map(|(_, at)| at)
    };
    choosing(setup, choose)
}

pub(super) fn infinity_small(setup: RunSetup, infinity: &'static RangeInclusive<u32>) -> RunSetup {
    planning(setup, move |flood, grid, diet, from| {
        let route = flood.way_to_prey(grid, diet, from)?;
        (!infinity.contains(&(route.steps_left().len() as u32))).then_some(route)
    })
}

/// Prey that a search could not reach is never looked at again.
pub(super) fn written_off(setup: RunSetup) -> RunSetup {
    let mut forgotten = BTreeSet::new();
    choosing(setup, move |flood, grid, diet, from| {
        let mut prey = prey_in_reach(flood, grid, diet, from);
        let reached: BTreeSet<Pos> = prey.iter().map(|&(_, at)| at).collect();
        let all = grid
            .all_fish()
            .filter(|&(_, size)| diet.fish_kind(size) == FishKind::Prey);
        forgotten.extend(all.map(|(at, _)| at).filter(|at| !reached.contains(at)));
        prey.retain(|(_, at)| !forgotten.contains(at));
        let nearest = prey.first()?.0;
        diet.favourite(
            prey.into_iter()
                .filter(|&(distance, _)| distance == nearest)
                .map(|(_, at)| at),
        )
    })
}

/// The systems of two mistakes do not depend on each other, so their order is left open.
fn after_growth<M>(app: &mut App, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(
        Tick,
        system
            .after(TickSystems::SharkGrow)
            .before(TickSystems::Finish)
            .ambiguous_with_all(),
    );
}

fn just_grew(status: &Status) -> Option<u32> {
    status.events().iter().find_map(|event| {
        if let TickEvent::Grew { size } = *event {
            Some(size)
        } else {
            None
        }
    })
}

pub(super) fn count_kept(setup: RunSetup) -> RunSetup {
    let keep_count = |mut shark: Single<&mut Shark>, status: Res<Status>| {
        if let Some(size) = just_grew(&status) {
            shark.set_appetite(Appetite {
                size,
                meals: size - 1,
            });
        }
    };
    setup.with_plugin(move |app| after_growth(app, keep_count))
}

/// At each size, the meal that should make it grow is not counted.
pub(super) fn grows_late(setup: RunSetup) -> RunSetup {
    let hold_back = |mut shark: Single<&mut Shark>, mut held_at: Local<u32>| {
        let Appetite { size, meals } = shark.appetite();
        if meals == size && *held_at != size {
            *held_at = size;
            shark.set_appetite(Appetite {
                size,
                meals: meals - 1,
            });
        }
    };
    setup.with_plugin(move |app| {
        app.add_systems(
            Tick,
            hold_back
                .after(TickSystems::SharkEat)
                .before(TickSystems::SharkGrow),
        );
    })
}

pub(super) fn nine_stays(setup: RunSetup, effect: NineEffect) -> RunSetup {
    let (blocks, is_eaten) = (effect.blocks_small_shark, effect.is_eaten_by_large_shark);
    let start = setup
        .scenario()
        .board()
        .shark()
        .expect("a shark case has a shark");
    let leave_nine = move |status: Res<Status>, grid: Res<Grid>, mut commands: Commands| {
        let outgrown = just_grew(&status) == Some(SHARK_NUMBER + 1);
        match grid.fish(start) {
            None if blocks && status.second() == 1 || is_eaten && outgrown => {
                commands.spawn(Fish::new(start, SHARK_NUMBER));
            }
            Some(nine) if !is_eaten && outgrown => commands.entity(nine).despawn(),
            _ => {}
        }
    };
    setup.with_plugin(move |app| after_growth(app, leave_nine))
}
