//! What is still in reach from the player's position, and how far back the rest is.

use super::{Budget, Par, par};
use crate::scenario::{Direction, Scenario};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// The next move of the best win that was found.
    pub(crate) step: Option<Direction>,
    pub(crate) standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    ParInReach,
    /// Only a slower win was found, which ends in second `best`. `is_sure` if par is proven to be out of reach.
    WinInReach {
        best: u64,
        is_sure: bool,
        undo_for_par: usize,
    },
    /// No win was found. `is_sure` if it is proven that there is none.
    NoWin {
        is_sure: bool,
        undo_for_win: usize,
        undo_for_par: usize,
    },
    /// No win was found from the start either.
    NoWinAtAll {
        is_sure: bool,
    },
}

/// `from_start` is the board's par.
pub(crate) async fn hint(
    scenario: &Scenario,
    played: &[Direction],
    from_start: &Par,
    budget: Budget,
) -> Hint {
    if let Some(rest) = from_start
        .route
        .as_ref()
        .and_then(|route| route.strip_prefix(played))
    {
        return Hint {
            step: rest.first().copied(),
            standing: Standing::ParInReach,
        };
    }
    let now = if played.is_empty() || from_start.proven && from_start.route.is_none() {
        from_start.clone()
    } else {
        par(scenario, played, budget).await
    };
    let step = now
        .route
        .as_ref()
        .and_then(|route| route.get(played.len()).copied());
    let par_route = match (&from_start.route, now.best()) {
        (Some(route), best) if best.is_none_or(|best| best > route.len() as u64) => route,
        (None, None) => {
            return Hint {
                step,
                standing: Standing::NoWinAtAll {
                    is_sure: from_start.proven,
                },
            };
        }
        _ => {
            return Hint {
                step,
                standing: Standing::ParInReach,
            };
        }
    };
    // Bisects for how many of the played moves can be kept. `fewest` of them can be, and all of them cannot.
    let most_kept = async |mut fewest: usize, limit: u64| {
        let mut too_many = played.len().min(limit as usize);
        while fewest + 1 < too_many {
            let middle = fewest.midpoint(too_many);
            match par(scenario, &played[..middle], budget).await.best() {
                Some(best) if best <= limit => fewest = middle,
                _ => too_many = middle,
            }
        }
        fewest
    };
    let shared = par_route
        .iter()
        .zip(played)
        .take_while(|(best, mine)| best == mine)
        .count();
    let kept_for_par = most_kept(shared, par_route.len() as u64).await;
    let (is_sure, undo_for_par) = (now.proven, played.len() - kept_for_par);
    let standing = match now.best() {
        Some(best) => Standing::WinInReach {
            best,
            is_sure,
            undo_for_par,
        },
        None => Standing::NoWin {
            is_sure,
            undo_for_win: played.len() - most_kept(kept_for_par, u64::MAX).await,
            undo_for_par,
        },
    };
    Hint { step, standing }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, Standing::*, *};
    use crate::support::slicing::finish;

    fn after(game: &str, board: &str, moves: &str) -> (Option<Direction>, Standing) {
        let scenario = Scenario::parse(&format!(
            "game = '{game}'\nboard = '''{}'''",
            board.replace('/', "\n")
        ))
        .unwrap();
        let played: Vec<Direction> = moves.chars().filter_map(Direction::from_arrow).collect();
        let from_start = finish(par(&scenario, &[], Budget::WINDOW));
        let found = finish(hint(&scenario, &played, &from_start, Budget::WINDOW));
        (found.step, found.standing)
    }

    #[test]
    fn every_route_that_makes_par_is_accepted() {
        let board = "> . ./. . ./. . a";
        assert_eq!(after("snake", board, ">>"), (Some(Down), ParInReach));
        assert_eq!(after("snake", board, ">vv"), (Some(Right), ParInReach));
    }

    #[test]
    fn off_par_it_leads_to_the_best_win_and_counts_the_moves_to_undo() {
        let slower = |best, undo_for_par| WinInReach {
            best,
            is_sure: true,
            undo_for_par,
        };
        assert_eq!(
            after("snake", "> . ./. . ./. . a", ">v<v"),
            (Some(Right), slower(6, 2))
        );
        assert_eq!(after("shark", ". S . 1", "<"), (Some(Right), slower(4, 1)));
    }

    #[test]
    fn in_a_dead_end_it_counts_the_moves_back_to_a_win_and_to_par() {
        let board = "> . . . . ./. a . # # #";
        let lost = |undo_for_win, undo_for_par| NoWin {
            is_sure: true,
            undo_for_win,
            undo_for_par,
        };
        assert_eq!(after("snake", board, ">>>>"), (None, lost(2, 3)));
        assert_eq!(after("snake", board, ">^"), (None, lost(1, 1)));
        assert_eq!(
            after("snake", "> . # a", ">"),
            (None, NoWinAtAll { is_sure: true })
        );
    }
}
