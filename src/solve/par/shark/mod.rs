//! The shark's best route: every fish that can be eaten, in the fewest seconds.
//!
//! Whatever the order, a shark ends up eating the same fish, and its size depends
//! only on how many it has had. An eaten fish was passable already. So the time
//! from one fish to the next depends only on the number of meals, and the task is
//! to order the fish. Swimming over a later fish eats it early, which never hurts.

mod exact;
mod improve;
mod legs;

use std::collections::BTreeSet;

use legs::Legs;

use super::Par;
use crate::{
    run::RunSetup,
    scenario::{Direction, Ending, Scenario},
    sim::TickEvent,
    support::slicing::checkpoint,
};

/// Up to this many fish, every order is accounted for.
pub(crate) const PROVEN_FISH: usize = 16;
/// Past these, the distances between fish would take too much time or memory, and the BFS route stands.
const MOST_CELLS_SEARCHED: u64 = 200_000_000;
const MOST_DISTANCES: u64 = 10_000_000;

/// The best route through a shark scenario that begins with the legal moves `played`.
pub(super) async fn par(scenario: &Scenario, played: &[Direction]) -> Par {
    let after_played = async || {
        let mut run = RunSetup::piloted(scenario, played.to_vec()).start();
        run.advance_in_slices(u64::MAX).await;
        run
    };
    let (mut greedy_route, mut fish) = (played.to_vec(), Vec::new());
    let mut run = after_played().await;
    while let Some(step) = run.step_unsteered() {
        checkpoint().await;
        greedy_route.push(step);
        fish.extend(
            run.status()
                .events()
                .iter()
                .filter_map(|event| match *event {
                    TickEvent::AteFish { at, size } => Some((at, size)),
                    _ => None,
                }),
        );
    }
    let final_size = run.shark().map_or(0, |shark| shark.size());
    drop(run);
    let greedy = greedy_route.len() as u64;
    let proven = fish.len() <= PROVEN_FISH;
    // Each size that the shark outgrows needs a search from every fish.
    let sizes: BTreeSet<u32> = scenario.board().fish().map(|(_, size)| size).collect();
    let searches = (sizes.range(..=final_size).count() * fish.len()) as u64;
    let within_effort = searches.saturating_mul(scenario.board().extent().area() as u64)
        <= MOST_CELLS_SEARCHED
        && searches.saturating_mul(fish.len() as u64) <= MOST_DISTANCES;
    if !proven && !within_effort {
        return Par {
            greedy: Some(greedy),
            proven,
            route: Some(greedy_route),
        };
    }

    let mut run = after_played().await;
    let legs = Legs::measure(&run, fish).await;
    let order = if proven {
        exact::best_order(&legs).await
    } else {
        improve::good_order(&legs).await
    };
    // The replay is the judge: it may finish early, and nothing unconfirmed is reported.
    for step in legs.steps(&run, &order).await {
        checkpoint().await;
        run.steer(step);
    }
    let confirmed = run.status().ending() == Some(Ending::NoPrey) && run.second() <= greedy;
    let route = run
        .setup()
        .moves()
        .filter(|_| confirmed)
        .map_or(greedy_route, <[_]>::to_vec);
    Par {
        greedy: Some(greedy),
        proven: proven && confirmed,
        route: Some(route),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;
    use crate::{
        run::Run,
        scenario::Game,
        sim::{StandIn, bfs},
        solve::{generate, verify::solution_fault},
        support::slicing::finish,
    };

    fn par(scenario: &Scenario, played: &[Direction]) -> Par {
        finish(super::par(scenario, played))
    }

    /// Whether some `seconds` more moves win, by trying them all on the simulation.
    fn can_win(run: &mut Run, seconds: u64) -> bool {
        let now = run.second();
        run.status().is_over()
            || seconds > 0
                && Direction::ALL.iter().any(|&direction| {
                    run.seek(now);
                    run.steer(direction) && can_win(run, seconds - 1)
                })
    }

    #[test]
    fn the_bfs_shark_can_be_beaten() {
        let found = par(&Scenario::parse("3\n0 1 1\n1 9 0\n0 0 0").unwrap(), &[]);
        assert_eq!(
            (found.greedy, found.best(), found.proven),
            (Some(5), Some(4), true)
        );
    }

    #[test]
    fn no_shorter_route_than_a_proven_one_wins() {
        let mut tried = 0;
        for scenario in (0..40).map(|seed| generate::case(Game::Shark, seed, Some(3))) {
            let found = par(&scenario, &[]);
            assert_eq!(
                finish(solution_fault(&scenario, found.route.as_ref().unwrap())),
                None
            );
            if let Some(best @ 3..=6) = found.best() {
                assert!(!can_win(
                    &mut RunSetup::piloted(&scenario, Vec::new()).start(),
                    best - 1
                ));
                tried += 1;
            }
        }
        assert!(tried >= 5);
    }

    #[test]
    fn past_sixteen_fish_the_route_is_better_than_the_bfs_sharks_and_not_called_proven() {
        let scenario = generate::case(Game::Shark, 3, Some(9));
        let found = par(&scenario, &[]);
        assert!(Run::new(&scenario).finish().meals() > 16);
        assert!(!found.proven && found.best() < found.greedy, "{found:?}");
        assert_eq!(
            finish(solution_fault(&scenario, found.route.as_ref().unwrap())),
            None
        );
    }

    #[test]
    fn a_replay_searches_at_the_start_and_after_each_meal_only() {
        static SEARCHES: AtomicU32 = AtomicU32::new(0);
        let counting = || {
            StandIn::new(|grid, diet, from| {
                SEARCHES.fetch_add(1, Ordering::Relaxed);
                bfs::search(grid, diet, from).route(diet)
            })
        };
        let scenario = Scenario::parse("4\n9 0 0 1\n0 0 0 0\n0 0 0 0\n0 0 0 1").unwrap();
        let moves = [[Direction::Right; 3], [Direction::Down; 3]].concat();
        let mut run = RunSetup::piloted(&scenario, moves)
            .with_stand_in(counting)
            .start();
        run.seek(u64::MAX);
        assert_eq!(
            (run.second(), run.status().ending()),
            (6, Some(Ending::NoPrey))
        );
        assert_eq!(SEARCHES.load(Ordering::Relaxed), 3);
    }

    #[test]
    fn a_route_goes_on_from_the_moves_already_played() {
        let scenario = Scenario::parse("3\n0 1 1\n1 9 0\n0 0 0").unwrap();
        assert_eq!(
            Direction::arrows(&par(&scenario, &[Direction::Right]).route.unwrap()),
            ">^<<v"
        );
    }
}
