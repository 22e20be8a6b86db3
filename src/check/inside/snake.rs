//! Finds the variable that holds a snake program's head, and reads its way from it.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    changes::{Holder, Moment},
    following::Recording,
    numbering::Numbering,
};
use crate::{
    check::cases::Case,
    scenario::{Direction, Pos, judge},
    solve::followed::{Step, crash_cell, direction_between, right_steps},
};

/// One ends at an edge, and the other in the body, which takes apples that are where they should be.
pub(super) const PROBES: [&str; 2] = [
    "7/2/1 3/3 4/6/3 D/6 L/8 D/9 D/12 D/40 L",
    "7/4/1 3/1 4/2 5/3 5/5/4 D/6 D/7 D/8 D/40 L",
];
/// A table's mark for the body is a value that it takes at least this often.
const LEAST_MARKS: usize = 3;
/// A table of times rises to at least this many values.
const LEAST_TIMES: usize = 4;

/// A way to tell from one variable where the head goes.
pub(super) struct Reading {
    pub(super) name: String,
    view: View,
    numbering: Numbering,
    /// The lines that set the variable up, with apples or walls.
    setup_lines: BTreeSet<Option<usize>>,
    /// On how many probes it also took the cell of the crash.
    crash_cells: usize,
    /// Whether a probe ended in a free cell that it took, so that a move there cannot be told from a crash.
    is_doubtful: bool,
    /// How far the program's clock was off on the probes, at most.
    clock_error: i64,
}

/// The surest come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum View {
    First,
    Last,
    Added,
    /// The cells of a table, or this field of them, that take a mark.
    Marked(Option<i64>, Mark),
    /// A variable that is the head alone. It may be only the cell that is looked at next.
    Whole,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Is(i64),
    /// As the time of entry is, or the time left, even where the body is.
    Higher,
    /// As a direction is, where this stands for water.
    AnyBut(i64),
}

impl View {
    fn all(holder: &Holder) -> Vec<Self> {
        let mut views = vec![Self::First, Self::Last, Self::Added, Self::Whole];
        for field in holder.fields() {
            let mut counts = BTreeMap::<i64, usize>::new();
            for value in holder.cells_of(field).map(|(_, change)| change.new) {
                *counts.entry(value).or_default() += 1;
            }
            let rises = holder
                .cells_of(field)
                .filter(|(_, change)| change.new > change.old);
            let is_of_times =
                BTreeSet::from_iter(rises.map(|(_, change)| change.new)).len() >= LEAST_TIMES;
            counts.retain(|_, count| *count >= LEAST_MARKS);
            let marks = counts
                .keys()
                .flat_map(|&value| [Mark::Is(value), Mark::AnyBut(value)]);
            views.extend(
                marks
                    .chain(is_of_times.then_some(Mark::Higher))
                    .map(|mark| Self::Marked(field, mark)),
            );
        }
        views
    }

    fn keys(self, holder: &Holder) -> Vec<(&[i64], Moment)> {
        let series = match self {
            Self::First => &holder.firsts,
            Self::Last => &holder.lasts,
            Self::Whole => &holder.wholes,
            Self::Added => {
                let added = holder.items.iter().filter(|change| change.new > change.old);
                return added
                    .map(|change| (&change.key[..], change.moment))
                    .collect();
            }
            Self::Marked(field, mark) => {
                let marked = holder.cells_of(field).filter(|(_, change)| match mark {
                    Mark::Is(value) => change.new == value,
                    Mark::Higher => change.new > change.old,
                    Mark::AnyBut(value) => change.new != value,
                });
                return marked.map(|(key, change)| (key, change.moment)).collect();
            }
        };
        series
            .iter()
            .map(|(key, moment)| (&key[..], *moment))
            .collect()
    }

    /// Whether it shows the head entering a cell that the body is in.
    fn sees_every_move(self) -> bool {
        matches!(
            self,
            Self::First | Self::Last | Self::Whole | Self::Marked(_, Mark::Higher)
        )
    }
}

/// `None` unless `keys` lead from the start through neighbouring cells, first to the right and never straight back.
fn walk<'a>(
    keys: impl Iterator<Item = &'a (&'a [i64], Moment)>,
    numbering: Numbering,
    side: u16,
) -> Option<Vec<Step>> {
    let ((mut head, mut heading), mut steps) = (judge::SNAKE_START, Vec::new());
    for (key, moment) in keys {
        let at = numbering.cell(key, side)?;
        if at != head {
            let is_possible = |way: &Direction| {
                if steps.is_empty() {
                    *way == heading
                } else {
                    *way != heading.opposite()
                }
            };
            (head, heading) = (at, direction_between(head, at).filter(is_possible)?);
            steps.push(Step {
                at,
                line: moment.line,
            });
        }
    }
    Some(steps)
}

impl Reading {
    /// Those that behave like a snake's on both probes, the surest first.
    pub(super) fn all(probes: &[Recording]) -> Vec<Self> {
        let right = Vec::from_iter(probes.iter().map(|probe| {
            Vec::from_iter(
                right_steps(&probe.case.scenario)
                    .into_iter()
                    .map(|(_, at)| at),
            )
        }));
        let mut found = Vec::new();
        for (name, holder) in &probes[0].holders {
            for view in View::all(holder) {
                let keys = probes
                    .iter()
                    .map(|probe| Some(view.keys(probe.holders.get(name)?)));
                let Some(keys) = keys.collect::<Option<Vec<_>>>() else {
                    continue;
                };
                found.extend(Numbering::all(!matches!(view, View::Marked(..))).find_map(
                    |numbering| {
                        let mut reading = Self {
                            name: name.clone(),
                            view,
                            numbering,
                            setup_lines: BTreeSet::new(),
                            crash_cells: 0,
                            is_doubtful: false,
                            clock_error: i64::MIN,
                        };
                        (0..probes.len()).try_for_each(|index| {
                            reading.learn(&probes[index], &keys[index], &right[index])
                        })?;
                        Some(reading)
                    },
                ));
            }
        }
        // The head alone may well be a cell that was only looked at.
        found.retain(|reading| !(reading.is_doubtful && reading.view == View::Whole));
        if found.iter().any(|reading| reading.is_doubtful) {
            return Vec::new();
        }
        found.sort_by_key(|reading| reading.view);
        found
    }

    /// `None` unless the variable behaves like a snake's on this probe.
    fn learn(&mut self, probe: &Recording, keys: &[(&[i64], Moment)], right: &[Pos]) -> Option<()> {
        let (side, first_cell) = (probe.case.side(), right[0]);
        let is_start = |&index: &usize| {
            self.numbering.cell(keys[index].0, side) == Some(first_cell)
                && walk(keys[index..].iter(), self.numbering, side).is_some()
        };
        let (setup, moves) = keys.split_at((0..keys.len()).find(is_start)?);
        let is_moving = |line: &Option<usize>| moves.iter().any(|(_, moment)| moment.line == *line);
        self.setup_lines.extend(
            setup
                .iter()
                .map(|(_, moment)| moment.line)
                .filter(|line| !is_moving(line)),
        );

        let cells = Vec::from_iter(self.walk(keys, side)?.into_iter().map(|step| step.at));
        let (count, whole) = (cells.len() as i64, right.len() as i64);
        let answer = probe.reply.number();
        let is_right = cells == right
            || cells.starts_with(right)
                && count == whole + 1
                && answer.is_none_or(|answer| answer <= count);
        let entered = match answer {
            _ if is_right => whole,
            // A snake whose directions are mixed up looks just like one that is stored column first.
            _ if self.numbering.is_column_first() => return None,
            // A variable that lags behind the head stops short of a right answer.
            Some(answer)
                if count > 1 && answer != whole + 1 && (0..=1).contains(&(answer - count)) =>
            {
                answer - 1
            }
            Some(answer)
                if !right.starts_with(&cells)
                    && !cells.starts_with(right)
                    && (0..=1).contains(&(answer - count)) =>
            {
                answer - 1
            }
            None if count > 5 && right.starts_with(&cells[..6]) => count,
            _ => return None,
        };
        let (last, earlier) = cells.split_last()?;
        let is_free =
            probe.case.scenario.board().extent().contains(*last) && !earlier.contains(last);
        self.is_doubtful |= count > entered && !is_right && is_free;
        self.crash_cells += usize::from(count > entered);
        self.clock_error = self
            .clock_error
            .max(answer.map_or(0, |answer| answer - entered - 1));
        Some(())
    }

    fn walk(&self, keys: &[(&[i64], Moment)], side: u16) -> Option<Vec<Step>> {
        let moves = keys
            .iter()
            .filter(|(_, moment)| !self.setup_lines.contains(&moment.line));
        walk(moves, self.numbering, side)
    }

    pub(super) fn steps(&self, recording: &Recording) -> Option<Vec<Step>> {
        let (case, keys) = (
            &recording.case,
            self.view.keys(recording.holders.get(&self.name)?),
        );
        let mut steps = self.walk(&keys, case.side())?;
        let count = steps.len() as i64;
        let last = steps.last().map(|step| step.at);
        let is_off_board = last.is_some_and(|at| !case.scenario.board().extent().contains(at));
        let is_fatal = count as u64 == case.answer && last == Some(crash_cell(&case.scenario));
        let seconds = recording
            .reply
            .number()
            .map(|answer| answer - self.clock_error);
        let ends_in_crash = match (seconds, self.crash_cells) {
            (Some(seconds), _)
                if seconds > count + 1
                    && !self.view.sees_every_move()
                    && may_have_crossed_itself(&steps, case) =>
            {
                return None;
            }
            (Some(_), 0) => false,
            (Some(_), all) if all == PROBES.len() => true,
            (Some(seconds), _) if seconds <= count => true,
            // It may have lived through that cell, or have counted a second too many.
            (Some(_), _) if is_fatal => return None,
            (Some(_), _) => false,
            (None, some) => is_off_board || is_fatal && some > 0,
        };
        steps.truncate(steps.len().saturating_sub(ends_in_crash.into()));
        Some(steps)
    }
}

/// Whether the head may have gone on from the end of `steps` into its own way, which not every view would show.
fn may_have_crossed_itself(steps: &[Step], case: &Case) -> bool {
    let way = Vec::from_iter(
        [judge::SNAKE_START.0]
            .into_iter()
            .chain(steps.iter().map(|step| step.at)),
    );
    let is_whole = right_steps(&case.scenario)
        .iter()
        .map(|(_, at)| at)
        .eq(&way[1..]);
    let is_beside_head = |&at: &Pos| direction_between(way[way.len() - 1], at).is_some();
    if is_whole {
        way.contains(&crash_cell(&case.scenario))
    } else {
        way.iter().rev().skip(2).any(is_beside_head)
    }
}
