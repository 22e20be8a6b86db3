//! Finds the variable that holds a shark program's fish, and reads the meals from it.

use std::collections::BTreeSet;

use super::{
    changes::{Change, Holder, Moment},
    following::Recording,
    numbering::Numbering,
};
use crate::{
    check::cases::Case,
    scenario::{Piece, Pos},
    solve::followed::{Step, right_steps},
};

/// No fish lies where another would if rows and columns were swapped, and one is never eaten.
pub(super) const PROBES: [&str; 1] = ["4/0 0 1 2/9 0 0 0/0 1 0 6/0 2 0 0"];

/// A way to tell from one variable which fish are left.
pub(super) struct Reading {
    pub(super) name: String,
    view: View,
    numbering: Numbering,
}

#[derive(Clone, Copy)]
enum View {
    /// A table with each fish's size in its cell, or in this field of it.
    Sizes(Option<i64>),
    /// A collection with an item for each fish.
    Items,
    /// A table in which a fish's cell changes once, as it is eaten.
    Eaten(Option<i64>),
}

impl Reading {
    /// Those that behave like a shark's on the probe, with the one that learns of a meal first at the front.
    pub(super) fn all(probes: &[Recording]) -> Vec<Self> {
        let probe = &probes[0];
        let right = Vec::from_iter(
            right_steps(&probe.case.scenario)
                .into_iter()
                .map(|(_, at)| at),
        );
        let mut found = Vec::new();
        for (name, holder) in &probe.holders {
            let views = holder
                .fields()
                .map(View::Sizes)
                .chain([View::Items])
                .chain(holder.fields().map(View::Eaten));
            let mut readings = views.flat_map(|view| {
                Numbering::all(matches!(view, View::Items)).map(move |numbering| Self {
                    name: name.clone(),
                    view,
                    numbering,
                })
            });
            found.extend(readings.find_map(|reading| {
                let meals = reading.meals(holder, &probe.case)?;
                let cells = Vec::from_iter(meals.iter().map(|&(at, _)| at));
                // The probe is open water, so a swim takes as long as it looks.
                let start = probe.case.scenario.board().shark();
                let time: u32 = start
                    .iter()
                    .chain(&cells)
                    .zip(&cells)
                    .map(|(from, &to)| from.manhattan(to))
                    .sum();
                let holds_fish = !matches!(reading.view, View::Eaten(_));
                // A variable that lags behind the shark lacks a meal that the answer has.
                let is_complete = cells.len() >= right.len()
                    || probe
                        .reply
                        .number()
                        .is_none_or(|answer| answer == i64::from(time));
                let fits = cells == right || holds_fish && is_complete;
                Some((
                    (!holds_fish, meals.first().filter(|_| fits)?.1.order),
                    reading,
                ))
            }));
        }
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().map(|(_, reading)| reading).collect()
    }

    pub(super) fn steps(&self, recording: &Recording) -> Option<Vec<Step>> {
        let meals = self.meals(recording.holders.get(&self.name)?, &recording.case)?;
        Some(
            meals
                .into_iter()
                .map(|(at, moment)| Step {
                    at,
                    line: moment.line,
                })
                .collect(),
        )
    }

    /// `None` unless the variable comes to hold every fish, and then loses them one at a time and for good.
    fn meals(&self, holder: &Holder, case: &Case) -> Option<Vec<(Pos, Moment)>> {
        let board = case.scenario.board();
        let changes: Box<dyn Iterator<Item = (&[i64], &Change)>> = match self.view {
            View::Sizes(field) | View::Eaten(field) => Box::new(holder.cells_of(field)),
            View::Items => Box::new(holder.items.iter().map(|change| (&change.key[..], change))),
        };
        let (mut present, mut meals) = (BTreeSet::new(), Vec::<(Pos, Moment)>::new());
        let (fish_count, mut has_come_back) = (board.fish().count(), false);
        if matches!(self.view, View::Eaten(_)) {
            present.extend(board.fish().map(|(at, _)| at));
        }
        for (key, change) in changes {
            let Some((at, Piece::Fish(size))) = self
                .numbering
                .cell(key, case.side())
                .map(|at| (at, board.get(at)))
            else {
                continue;
            };
            let is_there = match self.view {
                View::Sizes(_) => change.new == i64::from(size),
                View::Items => change.new > 0,
                View::Eaten(_) => false,
            };
            let is_eaten = meals.iter().any(|&(eaten, _)| eaten == at);
            match (present.len() == fish_count, is_there) {
                (false, true) => _ = present.insert(at),
                (false, false) => _ = present.remove(&at),
                // An item that is marked as eaten is another item.
                (true, true) if meals.last() == Some(&(at, change.moment)) => {}
                // As a recursion unwinds, its earlier boards come back.
                (true, true) if is_eaten => has_come_back = true,
                (true, false) if has_come_back => return None,
                (true, false) if is_eaten && matches!(self.view, View::Eaten(_)) => return None,
                (true, false) if !is_eaten => meals.push((at, change.moment)),
                (true, _) => {}
            }
        }
        let is_one_at_a_time = meals.windows(2).all(|pair| pair[0].1 != pair[1].1);
        (present.len() == fish_count && is_one_at_a_time).then_some(meals)
    }
}
