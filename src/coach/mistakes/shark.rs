//! The shark's mistakes.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{Forecast, Sign};
use crate::{
    run::{Run, RunSetup},
    scenario::{Direction, EqualFish, Named, Pos, Scenario, TieBreak, judge},
    sim::{
        Appetite, Fish, Grid, Planner, Shark, Status, Tick, TickEvent, TickSystems,
        search::{Diet, FishKind, Search},
    },
};

/// Whether a 9 left on the start cell blocks a small shark, and whether a large one eats it.
pub(super) const NINE_EFFECTS: [(bool, bool); 3] = [(true, true), (true, false), (false, true)];
/// Queue entries in one search: more than the first may be too slow, and the second surely is.
const MANY_ENTRIES: u64 = 20_000;
const TOO_MANY_ENTRIES: u64 = 2_000_000_000;

pub(super) fn starts_small(case: &Scenario) -> Forecast {
    Forecast::of(&case.clone().with_rules(|rules| rules.start_size = 1))
}

pub(super) fn equal_blocks(case: &Scenario) -> Forecast {
    Forecast::of(
        &case
            .clone()
            .with_rules(|rules| rules.equal_fish = EqualFish::Block),
    )
}

pub(super) fn left_first(case: &Scenario) -> Forecast {
    Forecast::of(
        &case
            .clone()
            .with_rules(|rules| rules.tie_break = TieBreak::LeftTop),
    )
}

fn planned_by(case: &Scenario, planner: Planner) -> Forecast {
    Forecast::playing(RunSetup::new(case).varied(move |app| _ = app.insert_resource(planner)))
}

pub(super) fn manhattan(case: &Scenario) -> Forecast {
    planned_by(
        case,
        Planner(|search, grid, diet, from, steps| {
            search.hunt(
                grid,
                Diet {
                    largest_passable: u32::MAX,
                    ..diet
                },
                from,
                steps,
            )
        }),
    )
}

/// A queue meets cells in the order of their first paths, so the first path wins a tie.
pub(super) fn search_order(case: &Scenario) -> Forecast {
    fn plan(
        search: &mut Search,
        grid: &Grid,
        diet: Diet,
        from: Pos,
        steps: &mut Vec<Direction>,
    ) -> Option<Pos> {
        let tied = search.flood(grid, diet, from, |wave| {
            Some(Vec::from_iter(wave.prey())).filter(|prey| !prey.is_empty())
        })?;
        let with_path = |fish| {
            let mut path = Vec::new();
            search.route(grid, diet, from, &mut path, |wave| {
                wave.contains(fish).then_some(fish)
            });
            (path, fish)
        };
        let (path, fish) = tied.into_iter().map(with_path).min()?;
        *steps = path;
        Some(fish)
    }
    planned_by(case, Planner(plan))
}

/// Size comes `before_distance`, or else only settles a tie.
pub(super) fn smallest_first(case: &Scenario, before_distance: bool) -> Forecast {
    fn size_at(grid: &Grid, at: Pos) -> Option<u32> {
        grid.sized_fish(at).map(|(_, size)| size)
    }
    let anywhere = Planner(|search, grid, diet, from, steps| {
        let mut smallest = diet.largest_prey;
        search.flood(grid, diet, from, |wave| {
            smallest = wave
                .prey()
                .filter_map(|at| size_at(grid, at))
                .fold(smallest, u32::min);
            None::<()>
        });
        search.hunt(
            grid,
            Diet {
                largest_prey: smallest,
                ..diet
            },
            from,
            steps,
        )
    });
    let among_nearest = Planner(|search, grid, diet, from, steps| {
        search.route(grid, diet, from, steps, |wave| {
            wave.prey().min_by_key(|&at| (size_at(grid, at), at))
        })
    });
    planned_by(
        case,
        if before_distance {
            anywhere
        } else {
            among_nearest
        },
    )
}

fn after_growth<M>(
    app: &mut App,
    system: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>,
) {
    app.add_systems(
        Tick,
        system
            .after(TickSystems::SharkGrow)
            .before(TickSystems::Finish),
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

pub(super) fn count_kept(case: &Scenario) -> Forecast {
    let keep_count = |mut shark: Single<&mut Shark>, status: Res<Status>| {
        if let Some(size) = just_grew(&status) {
            shark.set_appetite(Appetite {
                size,
                meals: size - 1,
            });
        }
    };
    Forecast::playing(RunSetup::new(case).varied(move |app| after_growth(app, keep_count)))
}

pub(super) fn nine_stays(case: &Scenario, (blocks, is_eaten): (bool, bool)) -> Forecast {
    let start = case.board().shark().expect("a shark case has a shark");
    let leave_nine = move |status: Res<Status>, grid: Res<Grid>, mut commands: Commands| {
        let outgrown = just_grew(&status) == Some(judge::SHARK + 1);
        match grid.fish(start) {
            None if blocks && status.second() == 1 || is_eaten && outgrown => {
                commands.spawn(Fish::new(start, judge::SHARK));
            }
            Some(nine) if !is_eaten && outgrown => commands.entity(nine).despawn(),
            _ => {}
        }
    };
    Forecast::playing(RunSetup::new(case).varied(move |app| after_growth(app, leave_nine)))
}

/// Asks `look` at the start and after each meal of the right run, which is when a program searches.
fn at_each_search<T>(case: &Scenario, mut look: impl FnMut(&Run) -> Option<T>) -> Option<(u64, T)> {
    let mut run = Run::new(case);
    loop {
        let ate = run
            .status()
            .events()
            .iter()
            .any(|event| matches!(event, TickEvent::AteFish { .. }));
        if (ate || run.second() == 0)
            && let Some(found) = look(&run)
        {
            return Some((run.second(), found));
        }
        if !run.step() {
            return None;
        }
    }
}

/// Past size 9 the shark is its own nearest prey. It may loop, stop short or swim to itself.
pub(super) fn nine_travels(case: &Scenario, form: usize) -> Forecast {
    let sign = |run: &Run| match form {
        0 => Sign::Hang,
        1 => Sign::Answer(run.second()),
        _ => Sign::Above(Run::new(case).finish().time()),
    };
    Forecast::halting(
        case,
        at_each_search(case, |run| {
            (run.shark()?.size() > judge::SHARK).then(|| sign(run))
        }),
    )
}

/// Trouble comes `only_at_end`, when no prey is in reach, or as soon as any is out of reach.
pub(super) fn unreachable_fish(case: &Scenario, only_at_end: bool) -> Forecast {
    let mut search = Search::default();
    let trouble = at_each_search(case, |run| {
        let diet = run.diet()?;
        let mut stranded = run
            .grid()
            .all_fish()
            .filter(|&(_, size)| diet.fish_kind(size) == FishKind::Prey)
            .count();
        search.flood(run.grid(), diet, run.shark()?.at(), |wave| {
            stranded -= wave.prey().count();
            None::<()>
        });
        match (stranded > 0, only_at_end) {
            (true, true) => run
                .status()
                .is_over()
                .then_some(Sign::AnythingBut(run.second())),
            (true, false) => Some(Sign::Anything),
            (false, _) => None,
        }
    });
    Forecast::halting(case, trouble)
}

/// A cell marked as it leaves the queue enters it once for every shortest path.
pub(super) fn late_visited(case: &Scenario) -> Forecast {
    let mut search = Search::default();
    let mut slow_from = None;
    let hopeless = at_each_search(case, |run| {
        let (to_prey, in_all) = queue_entries(&mut search, run)?;
        slow_from = slow_from.or((in_all > MANY_ENTRIES).then_some(run.second()));
        (to_prey > TOO_MANY_ENTRIES).then_some(Sign::Failure)
    });
    let slow = || {
        slow_from.map(|second| {
            (
                second,
                Sign::AnswerOrFailure(Run::new(case).finish().time()),
            )
        })
    };
    Forecast::halting(case, hopeless.or_else(slow))
}

/// The number of shortest paths to all cells nearer than the first prey, and to all cells.
fn queue_entries(search: &mut Search, run: &Run) -> Option<(u64, u64)> {
    let from = run.shark()?.at();
    let mut paths = HashMap::from([(from, 1_u64)]);
    let (mut to_prey, mut in_all) = (None, 0_u64);
    search.flood(run.grid(), run.diet()?, from, |wave| {
        to_prey = to_prey.or(wave.prey().next().map(|_| in_all));
        let sum = |at: Pos| {
            Direction::ALL
                .iter()
                .filter_map(|&side| paths.get(&at.step(side)))
                .fold(0, |sum: u64, &more| sum.saturating_add(more))
        };
        paths = wave.cells().map(|at| (at, sum(at))).collect();
        in_all = paths
            .values()
            .fold(in_all, |sum, &more| sum.saturating_add(more));
        None::<()>
    });
    // With nothing to eat, a program may not search at all.
    Some((to_prey.unwrap_or(0), in_all))
}
