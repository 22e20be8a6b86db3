//! The shortest win of a steered snake, alone or on a reef.

mod estimate;
mod search;
mod state;

use estimate::Estimator;
use search::{Order, search};

use super::{Budget, Par, budget::SearchResult};
use crate::{
    run::{Run, RunSetup},
    scenario::{Direction, Ending, Scenario},
    solve::{autopilot::Autopilot, verify::solution_fault},
    support::slicing::checkpoint,
};

/// A move of the autopilot's, in units of work.
const AUTOPILOT_MOVE: u64 = 400;

pub(super) async fn par(scenario: &Scenario, played: &[Direction], budget: Budget) -> Par {
    let mut run = RunSetup::piloted(scenario, played.to_vec()).start();
    run.advance_in_slices(u64::MAX).await;
    let found = |route, proven| Par {
        greedy: None,
        route,
        proven,
    };
    if let Some(ending) = run.status().ending() {
        return found(ending.is_win().then(|| played.to_vec()), true);
    }
    let mut estimator = Estimator::new(&run).await;
    let mut routes = Vec::new();
    for (order, budget) in [(Order::Shortest, budget), (Order::Greedy, budget.quarter())] {
        match search(&run, &mut estimator, order, budget).await {
            SearchResult::Route(rest) => routes.push([played, &rest].concat()),
            SearchResult::NoWin => return found(None, true),
            SearchResult::OutOfBudget => continue,
        }
        if order == Order::Shortest && solution_fault(scenario, &routes[0]).await.is_none() {
            return found(routes.pop(), true);
        }
    }
    routes.extend(
        scenario
            .notes()
            .solution
            .clone()
            .filter(|stored| stored.starts_with(played)),
    );
    routes.extend(by_autopilot(run, budget.work / AUTOPILOT_MOVE).await);
    routes.sort_by_key(Vec::len);
    for route in routes {
        if solution_fault(scenario, &route).await.is_none() {
            return found(Some(route), false);
        }
    }
    found(None, false)
}

/// A shortest win from the start, if one is found within the budget. No other way is tried.
#[cfg(feature = "desktop")]
pub(crate) async fn shortest_snake_win(
    scenario: &Scenario,
    budget: Budget,
) -> Option<Vec<Direction>> {
    let run = Run::piloted(scenario);
    match search(
        &run,
        &mut Estimator::new(&run).await,
        Order::Shortest,
        budget,
    )
    .await
    {
        SearchResult::Route(route) => solution_fault(scenario, &route)
            .await
            .is_none()
            .then_some(route),
        SearchResult::NoWin | SearchResult::OutOfBudget => None,
    }
}

async fn by_autopilot(mut run: Run, most_moves: u64) -> Option<Vec<Direction>> {
    let (mut autopilot, last_second) = (Autopilot::default(), run.second() + most_moves);
    while run.second() < last_second && run.step_with(&mut autopilot) {
        checkpoint().await;
    }
    run.status()
        .ending()
        .is_some_and(Ending::is_win)
        .then(|| run.moves().to_vec())
}

#[cfg(test)]
mod tests {
    use proptest::{
        collection::vec,
        prelude::*,
        sample::select,
        test_runner::{Config, RngSeed},
    };

    use super::{
        state::{GameState, Lookahead},
        *,
    };
    use crate::support::slicing::finish;

    const RULES: [&[&str]; 10] = [
        &["", "edges = 'wrap'"],
        &["", "tail = 'vacates'"],
        &["", "growth = 0", "growth = 3"],
        &["", "apples = 'respawn'"],
        &["", "start_size = 1", "start_size = 3"],
        &["", "meals_to_grow = 1"],
        &["", "equal_fish = 'eat'", "equal_fish = 'block'"],
        &["", "", "hunts = 'head'"],
        &["", "tie_break = 'left-top'"],
        &["save = 0\nstarve = 12", "starve = 3"],
    ];

    /// Wider than a block of the grid, with the snake and any shark at opposite corners.
    fn scenarios() -> impl Strategy<Value = Scenario> {
        let cells = vec(
            select(
                &[
                    ".", ".", ".", ".", ".", ".", "a", "a", "a", "#", "1", "2", "3",
                ][..],
            ),
            40,
        );
        (cells, any::<bool>(), RULES.map(select), 0..99).prop_map(
            |(mut cells, is_reef, rules, seed)| {
                (cells[0], cells[1], cells[39]) = (">", "a", "S");
                let shown = |cell: &&'static str| {
                    if is_reef || "> a #".contains(cell) {
                        *cell
                    } else {
                        "."
                    }
                };
                let rows: Vec<String> = cells
                    .chunks(10)
                    .map(|row| row.iter().map(shown).collect::<Vec<_>>().join(" "))
                    .collect();
                let game = if is_reef { "reef" } else { "snake" };
                let text = format!(
                    "game = '{game}'\nseed = {seed}\nboard = '''\n{}'''\n[rules]\n{}",
                    rows.join("\n"),
                    rules.join("\n")
                );
                Scenario::parse(&text).unwrap()
            },
        )
    }

    proptest! {
        #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(3190), failure_persistence: None, ..Config::default() })]

        #[test]
        fn a_step_on_plain_data_is_a_tick_of_the_schedule(scenario in scenarios(), choices in vec(0..40_usize, 60)) {
            let mut run = Run::piloted(&scenario);
            let (mut lookahead, mut state) = (Lookahead::new(&run), GameState::of(&run).unwrap());
            for choice in choices {
                // The other moves are tried too, as a search would, and must leave no trace.
                let mut steps: Vec<_> = Direction::ALL.iter().map(|&direction| lookahead.step(&state, direction)).collect();
                let safe: Vec<Direction> = run.safe_moves().filter(|_| choice > 3).collect();
                let direction = safe.get(choice % safe.len().max(1)).copied().unwrap_or(Direction::ALL[choice % 4]);
                let ticked = run.steer(direction).then(|| run.status().ending().map_or_else(|| Ok(GameState::of(&run).unwrap()), Err));
                prop_assert_eq!(&steps.swap_remove(direction as usize), &ticked);
                match ticked {
                    Some(Ok(next)) => state = next,
                    Some(Err(_)) => break,
                    None => {}
                }
            }
        }
    }

    #[test]
    fn past_its_budget_it_gives_its_best_so_far_or_says_that_it_does_not_know() {
        let within = |text: &str| {
            let found = finish(par(
                &Scenario::parse(text).unwrap(),
                &[],
                Budget {
                    bytes: 2_000,
                    work: 1 << 20,
                },
            ));
            (found.best().is_some(), found.proven)
        };
        let reef = include_str!("../../../../assets/levels/9-extras/reef-last-stand.toml");
        assert_eq!(within(reef), (true, false));
        assert_eq!(
            within(&reef.replace("solution", "# solution")),
            (false, false)
        );
        assert_eq!(
            within(include_str!("../../../../assets/arcade/4-tide-pool.toml")),
            (true, false)
        );
    }
}
