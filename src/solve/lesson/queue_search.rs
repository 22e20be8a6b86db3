//! The shark's own search, laid out one step at a time.

use std::ops::Range;

use crate::{
    run::Run,
    scenario::{Pos, Rule},
    sim::{
        Diet,
        bfs::{self, Queued},
    },
};

/// Cells are named by their place in [`QueueSearch::cells`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SearchStep {
    /// The shark's cell enters the queue.
    Start,
    /// A cell leaves the queue, and its new neighbours enter.
    Expand {
        cell: usize,
        added: Range<usize>,
    },
    /// A cell leaves the queue, and holds prey.
    Candidate {
        cell: usize,
    },
    /// The cell at the front of the queue is further away than the candidates.
    TooFar {
        cell: usize,
    },
    QueueEmpty,
    /// The best candidate so far meets the next one.
    Compare {
        best: usize,
        other: usize,
        winner: usize,
    },
    /// With no candidate, the run is over.
    Choose {
        target: Option<usize>,
    },
}

/// One whole search, which can be looked at after any of its steps.
pub(crate) struct QueueSearch {
    cells: Vec<Queued>,
    steps: Vec<SearchStep>,
    /// The rule that ends the run before the shark gets to the target, if one does.
    pub(crate) cut_short_by: Option<Rule>,
}

impl QueueSearch {
    /// The search from where the shark is now, or `None` with no shark.
    pub(crate) fn of(run: &Run) -> Option<Self> {
        let (shark, diet) = (run.shark()?.at(), run.diet()?);
        let bfs::Search {
            visited,
            queue,
            prey,
        } = bfs::search(run.grid(), diet, shark);
        let count = visited.len();
        let mut search = Self {
            cells: visited.into_iter().chain(queue).collect(),
            steps: vec![SearchStep::Start],
            cut_short_by: None,
        };
        search.list_visits(count, &prey);
        let target = prey
            .into_iter()
            .reduce(|best, other| search.compare(diet, best, other));
        search.steps.push(SearchStep::Choose { target });
        search.cut_short_by = search
            .target()
            .and_then(|target| run.cut_short_by(target.distance as usize));
        Some(search)
    }

    /// Adds a step for each of the `count` cells that left the queue, and one for why the next did not.
    fn list_visits(&mut self, count: usize, prey: &[usize]) {
        let mut added = 1..1;
        for cell in 0..count {
            let is_child = |other: &&Queued| other.parent.is_some_and(|(parent, _)| parent == cell);
            added =
                added.end..added.end + self.cells[added.end..].iter().take_while(is_child).count();
            self.steps.push(if prey.contains(&cell) {
                SearchStep::Candidate { cell }
            } else {
                SearchStep::Expand {
                    cell,
                    added: added.clone(),
                }
            });
        }
        self.steps.push(if count < self.cells.len() {
            SearchStep::TooFar { cell: count }
        } else {
            SearchStep::QueueEmpty
        });
    }

    fn compare(&mut self, diet: Diet, best: usize, other: usize) -> usize {
        let places = [best, other].map(|cell| self.cells[cell].at);
        let winner = if diet.favourite(places.into_iter()) == Some(places[0]) {
            best
        } else {
            other
        };
        self.steps.push(SearchStep::Compare {
            best,
            other,
            winner,
        });
        winner
    }

    /// Every cell that enters the queue, in that order.
    pub(crate) fn cells(&self) -> &[Queued] {
        &self.cells
    }

    pub(crate) fn steps(&self) -> &[SearchStep] {
        &self.steps
    }

    pub(crate) fn target(&self) -> Option<Queued> {
        match self.steps.last() {
            Some(&SearchStep::Choose { target }) => target.map(|cell| self.cells[cell]),
            _ => None,
        }
    }

    /// The cells that are in the queue after a step. Those before them have been visited.
    pub(crate) fn queue_after(&self, step: usize) -> Range<usize> {
        self.steps[..=step]
            .iter()
            .fold(0..1, |queue, step| match step {
                SearchStep::Expand { cell, added } => cell + 1..added.end,
                SearchStep::Candidate { cell } | SearchStep::TooFar { cell } => cell + 1..queue.end,
                _ => queue,
            })
    }

    pub(crate) fn candidates_after(&self, step: usize) -> impl Iterator<Item = usize> {
        self.steps[..=step].iter().filter_map(|step| match step {
            &SearchStep::Candidate { cell } => Some(cell),
            _ => None,
        })
    }

    /// The cells from this one back to the shark's.
    pub(crate) fn way_back(&self, cell: usize) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(cell), |&cell| Some(self.cells[cell].parent?.0))
            .map(|cell| self.cells[cell].at)
    }

    /// Whether a step is the last that visits a cell of its distance. The steps that visit none each count too.
    pub(crate) fn ends_ring(&self, step: usize) -> bool {
        let distance = |step: usize| match self.steps.get(step)? {
            &(SearchStep::Expand { cell, .. } | SearchStep::Candidate { cell }) => {
                Some(self.cells[cell].distance)
            }
            _ => None,
        };
        distance(step).is_none() || distance(step) != distance(step + 1)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{
        scenario::{EqualFish, Game, Scenario, TieBreak},
        solve::generate,
        support::Named,
    };

    #[test]
    fn the_queue_has_the_simulations_distances_and_makes_its_choice() {
        let mut ties = 0;
        for seed in 0..60 {
            let scenario = generate::case(Game::Shark, seed, None).with_rules(|rules| {
                rules.tie_break = TieBreak::ALL[seed as usize % 2];
                rules.equal_fish = EqualFish::ALL[seed as usize % 3];
            });
            let mut run = Run::new(&scenario);
            loop {
                let (search, waves) = (QueueSearch::of(&run).unwrap(), run.explain().unwrap());
                let nearest = search.target().map_or(u32::MAX, |target| target.distance);
                let queued = search.cells()[1..]
                    .iter()
                    .filter(|cell| cell.distance <= nearest);
                assert_eq!(
                    queued
                        .map(|cell| (cell.at, cell.distance))
                        .collect::<BTreeSet<_>>(),
                    waves.reached.into_iter().collect()
                );
                ties += usize::from(waves.tied.len() > 1);
                let Some(target) = search.target() else { break };
                let meals = run.shark().unwrap().eaten();
                run.seek(run.second() + u64::from(target.distance));
                let shark = run.shark().unwrap();
                assert_eq!((shark.at(), shark.eaten()), (target.at, meals + 1));
            }
            assert!(run.finish().ending().is_win());
        }
        assert!(ties > 50);
    }

    #[test]
    fn a_search_can_meet_the_loser_of_a_tie_first() {
        let scenario = Scenario::parse("3\n0 0 2\n3 9 0\n1 0 1").unwrap();
        let search = QueueSearch::of(&Run::new(&scenario)).unwrap();
        let last = search.steps().len() - 1;
        let met: Vec<Pos> = search
            .candidates_after(last)
            .map(|cell| search.cells()[cell].at)
            .collect();
        assert_eq!(met, [Pos::new(3, 3), Pos::new(3, 1)]);
        assert_eq!(
            search.target().map(|target| target.at),
            Some(Pos::new(3, 1))
        );
        assert_eq!(
            [0, 1, 2].map(|step| search.queue_after(step)),
            [0..1, 1..4, 2..6]
        );
        let rings: Vec<usize> = (0..=last).filter(|&step| search.ends_ring(step)).collect();
        assert_eq!(rings, [0, 1, 4, 8, 9, 10, 11]);
    }
}
