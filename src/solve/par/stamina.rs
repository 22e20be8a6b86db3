//! The best route of a shark that must eat every so many moves.
//!
//! An early meal can now hurt, as it takes away a fish that a later stretch needs. So this searches
//! from meal to meal by Dijkstra's algorithm, on ways that swim round all other prey.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

use bevy::platform::collections::{HashMap, HashSet};

use super::{Budget, Par, budget::SearchResult, shark};
use crate::{
    run::{Run, RunSetup},
    scenario::{Direction, Pos, Scenario},
    sim::{Appetite, Diet, FishKind},
    solve::verify::solution_fault,
    support::slicing::checkpoint,
};

/// What the tables take for each meal, apart from its lists.
const MEAL_BYTES: usize = 200;
/// The work of spreading from one cell.
const CELL_WORK: u64 = 8;

pub(super) async fn par(scenario: &Scenario, played: &[Direction], budget: Budget) -> Par {
    let tireless = scenario.clone().with_rules(|rules| rules.stamina = None);
    let (mut greedy_route, mut greedy_run) = (played.to_vec(), after(&tireless, played).await);
    while let Some(step) = greedy_run.step_unsteered() {
        greedy_route.push(step);
        checkpoint().await;
    }
    let all_meals = greedy_run.shark().map_or(0, |shark| shark.eaten());
    drop(greedy_run);
    let wins = async |route: &[Direction]| solution_fault(scenario, route).await.is_none();
    let greedy = wins(&greedy_route)
        .await
        .then_some(greedy_route.len() as u64);
    let found = |route, proven| Par {
        greedy,
        route,
        proven,
    };

    let mut routes = vec![greedy_route];
    match search(&after(scenario, played).await, all_meals, budget).await {
        SearchResult::NoWin => return found(None, true),
        SearchResult::Route(rest) => {
            let route = [played, &rest].concat();
            if wins(&route).await {
                return found(Some(route), true);
            }
        }
        SearchResult::OutOfBudget => routes.extend(shark::par(&tireless, played).await.route),
    }
    routes.extend(
        scenario
            .notes()
            .solution
            .clone()
            .filter(|stored| stored.starts_with(played)),
    );
    routes.sort_by_key(Vec::len);
    for route in routes {
        if wins(&route).await {
            return found(Some(route), false);
        }
    }
    found(None, false)
}

async fn after(scenario: &Scenario, played: &[Direction]) -> Run {
    let mut run = RunSetup::piloted(scenario, played.to_vec()).start();
    run.advance_in_slices(u64::MAX).await;
    run
}

/// The shark just after a meal, or where the search starts.
struct Meal {
    at: Pos,
    /// Since the search's start, in reading order.
    eaten: Vec<Pos>,
    appetite: Appetite,
    stamina: u32,
    previous: Option<usize>,
    /// From the previous meal.
    steps: Vec<Direction>,
}

/// Every win has `all_meals` meals, whatever their order.
async fn search(run: &Run, all_meals: u64, mut budget: Budget) -> SearchResult {
    let (shark, rules) = (
        run.shark().expect("the game has a shark"),
        run.scenario().rules(),
    );
    let stamina = run.stamina().expect("the board limits it");
    let mut meals = vec![Meal {
        at: shark.at(),
        eaten: Vec::new(),
        appetite: shark.appetite(),
        stamina: stamina.left(),
        previous: None,
        steps: Vec::new(),
    }];
    let (mut open, mut settled) = (BinaryHeap::from([Reverse((0, 0))]), HashSet::new());
    while let Some(Reverse((moves, index))) = open.pop() {
        let meal = &meals[index];
        if shark.eaten() + meal.eaten.len() as u64 == all_meals {
            return SearchResult::Route(route_to(&meals, index));
        } else if !settled.insert((meal.at, meal.eaten.clone())) {
            continue;
        }
        let (earlier, fed) = (meal.eaten.clone(), meal.appetite.fed());
        for (at, steps) in next_meals(run, meal, &mut budget).await {
            let mut eaten = earlier.clone();
            eaten.insert(eaten.partition_point(|&other| other < at), at);
            budget.bytes = budget.bytes.saturating_sub(2 * size_of_val(&*eaten));
            if budget.is_spent() {
                return SearchResult::OutOfBudget;
            }
            open.push(Reverse((moves + steps.len(), meals.len())));
            meals.push(Meal {
                at,
                eaten,
                appetite: fed.grown(&rules).unwrap_or(fed),
                stamina: stamina.full(),
                previous: Some(index),
                steps,
            });
        }
        if budget.is_spent() {
            return SearchResult::OutOfBudget;
        }
    }
    SearchResult::NoWin
}

/// The prey that can be eaten next, with the shortest way to each. It stops early once the budget is spent.
async fn next_meals(run: &Run, meal: &Meal, budget: &mut Budget) -> Vec<(Pos, Vec<Direction>)> {
    let (grid, diet) = (
        run.grid(),
        Diet::new(meal.appetite.size, &run.scenario().rules(), 0),
    );
    let is_prey = |at: Pos| {
        grid.sized_fish(at)
            .is_some_and(|(_, size)| diet.fish_kind(size) == FishKind::Prey)
            && meal.eaten.binary_search(&at).is_err()
    };
    let mut entered_by = HashMap::<_, _>::from([(meal.at, None)]);
    let (mut queue, mut found) = (VecDeque::from([(meal.at, 0)]), Vec::new());
    while let Some((at, distance)) = queue.pop_front().filter(|cell| cell.1 < meal.stamina) {
        budget.work = budget.work.saturating_sub(CELL_WORK);
        if budget.is_spent() {
            break;
        }
        checkpoint().await;
        for direction in Direction::ALL {
            let next = at.step(direction);
            if !diet.may_enter(grid, next) || entered_by.try_insert(next, Some(direction)).is_err()
            {
                continue;
            }
            if is_prey(next) {
                budget.bytes = budget.bytes.saturating_sub(MEAL_BYTES + distance as usize);
                found.push((next, steps_to(&entered_by, next)));
            } else {
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}

fn steps_to(entered_by: &HashMap<Pos, Option<Direction>>, mut at: Pos) -> Vec<Direction> {
    let mut steps = Vec::new();
    while let Some(step) = entered_by[&at] {
        steps.push(step);
        at = at.step(step.opposite());
    }
    steps.reverse();
    steps
}

fn route_to(meals: &[Meal], last: usize) -> Vec<Direction> {
    let back: Vec<&Meal> =
        std::iter::successors(Some(&meals[last]), |meal| Some(&meals[meal.previous?])).collect();
    back.iter()
        .rev()
        .flat_map(|meal| meal.steps.iter().copied())
        .collect()
}
