//! One step of the shark's search, in words and on the board.

use std::ops::Range;

use super::page::{CellList, ListedCell, Page};
use crate::{
    game::{assets::ThemeColour, runs::Annotation},
    scenario::{Direction, Pos, TieBreak},
    sim::bfs::Queued,
    solve::lesson::{QueueSearch, SearchStep},
    support::{
        Named,
        text::{Phrase, text},
    },
};

pub(super) fn page(search: &QueueSearch, step: usize, second: u64, tie_break: TieBreak) -> Page {
    let (now, queue) = (&search.steps()[step], search.queue_after(step));
    let listed = |cell: usize| {
        let highlight = match now {
            SearchStep::Expand { added, .. } if added.contains(&cell) => Some(ThemeColour::Wave),
            &(SearchStep::Candidate { cell: picked }
            | SearchStep::Compare { winner: picked, .. }
            | SearchStep::Choose {
                target: Some(picked),
            }) if picked == cell => Some(ThemeColour::Accent),
            &SearchStep::Compare { best, other, .. } if [best, other].contains(&cell) => {
                Some(ThemeColour::Bad)
            }
            _ => None,
        };
        let Queued { at, distance, .. } = search.cells()[cell];
        ListedCell {
            at,
            distance: Some(distance),
            highlight,
        }
    };
    Page {
        code: code(tie_break),
        marked_lines: marked_lines(now),
        lists: vec![
            CellList {
                name: text!("list-queue", count = queue.len()),
                cells: queue.map(listed).collect(),
                rows: 3,
            },
            CellList {
                name: text!("list-candidates"),
                cells: search.candidates_after(step).map(listed).collect(),
                rows: 2,
            },
        ],
        annotations: annotations(search, step),
        caption: caption(search, now, tie_break),
        place: text!("search-at", second = second),
    }
}

fn code(tie_break: TieBreak) -> Vec<(u8, Phrase)> {
    let choice = match tie_break {
        TieBreak::TopLeft => text!("code-choose-top"),
        TieBreak::LeftTop => text!("code-choose-left"),
    };
    vec![
        (0, text!("code-start")),
        (0, text!("code-while")),
        (1, text!("code-pop")),
        (1, text!("code-too-far")),
        (1, text!("code-candidate")),
        (1, text!("code-neighbours")),
        (2, text!("code-push")),
        (0, choice),
    ]
}

fn marked_lines(step: &SearchStep) -> Range<usize> {
    match step {
        SearchStep::Start => 0..1,
        SearchStep::QueueEmpty => 1..2,
        SearchStep::TooFar { .. } => 3..4,
        SearchStep::Candidate { .. } => 4..5,
        SearchStep::Expand { .. } => 5..7,
        SearchStep::Compare { .. } | SearchStep::Choose { .. } => 7..8,
    }
}

fn arrow(from: Pos, to: Pos, colour: ThemeColour) -> Option<(Pos, Annotation)> {
    let direction = Direction::ALL
        .iter()
        .find(|&&direction| from.step(direction) == to)?;
    Some((from, Annotation::Arrow(*direction, colour)))
}

fn annotations(search: &QueueSearch, step: usize) -> Vec<(Pos, Annotation)> {
    let (cells, queue, mut all) = (search.cells(), search.queue_after(step), Vec::new());
    for (index, cell) in cells[..queue.end].iter().enumerate() {
        let strength = if queue.contains(&index) { 0.4 } else { 0.1 };
        all.push((cell.at, Annotation::Tint(ThemeColour::Wave, strength)));
        all.extend(
            cell.parent
                .and_then(|(parent, _)| arrow(cell.at, cells[parent].at, ThemeColour::Wave)),
        );
    }
    all.extend(
        search
            .candidates_after(step)
            .map(|cell| (cells[cell].at, Annotation::Ring(ThemeColour::Text))),
    );
    match search.steps()[step] {
        SearchStep::Expand { cell, .. }
        | SearchStep::Candidate { cell }
        | SearchStep::TooFar { cell } => {
            all.push((cells[cell].at, Annotation::Frame(ThemeColour::Accent)));
        }
        SearchStep::Compare {
            best,
            other,
            winner,
        } => all.extend([best, other].map(|cell| {
            let colour = if cell == winner {
                ThemeColour::Accent
            } else {
                ThemeColour::Bad
            };
            (cells[cell].at, Annotation::Ring(colour))
        })),
        SearchStep::Choose {
            target: Some(target),
        } => {
            let way: Vec<Pos> = search.way_back(target).collect();
            all.extend(
                way.iter()
                    .map(|&at| (at, Annotation::Tint(ThemeColour::Accent, 0.25))),
            );
            all.extend(
                way.windows(2)
                    .filter_map(|pair| arrow(pair[0], pair[1], ThemeColour::Accent)),
            );
            all.push((cells[target].at, Annotation::Target));
        }
        SearchStep::Start | SearchStep::QueueEmpty | SearchStep::Choose { target: None } => {}
    }
    all.extend(
        cells[..queue.end]
            .iter()
            .map(|cell| (cell.at, Annotation::Distance(cell.distance))),
    );
    all.extend(
        cells[..queue.start]
            .iter()
            .zip(1..)
            .map(|(cell, rank)| (cell.at, Annotation::Rank(rank))),
    );
    all
}

fn caption(search: &QueueSearch, step: &SearchStep, tie_break: TieBreak) -> Phrase {
    let cells = search.cells();
    match *step {
        SearchStep::Start => text!("step-start", at = cells[0].at),
        SearchStep::Expand { cell, ref added } if added.is_empty() => {
            text!("step-dead-end", at = cells[cell].at)
        }
        SearchStep::Expand { cell, ref added } => text!(
            "step-expand",
            at = cells[cell].at,
            added = Phrase::join(cells[added.clone()].iter().map(|cell| cell.at), ", "),
            distance = cells[cell].distance + 1
        ),
        SearchStep::Candidate { cell } => text!(
            "step-candidate",
            at = cells[cell].at,
            distance = cells[cell].distance
        ),
        SearchStep::TooFar { cell } => text!(
            "step-too-far",
            at = cells[cell].at,
            distance = cells[cell].distance
        ),
        SearchStep::QueueEmpty => text!("step-queue-empty"),
        SearchStep::Compare {
            best,
            other,
            winner,
        } => {
            let loser = if winner == best { other } else { best };
            comparison(cells[winner].at, cells[loser].at, tie_break)
        }
        SearchStep::Choose { target: Some(cell) } if let Some(rule) = search.cut_short_by => {
            Phrase::of("step-too-far", rule.name()).with("at", cells[cell].at)
        }
        SearchStep::Choose { target: Some(cell) } => text!(
            "step-choose",
            at = cells[cell].at,
            distance = cells[cell].distance
        ),
        SearchStep::Choose { target: None } => text!("step-no-candidate"),
    }
}

fn comparison(winner: Pos, loser: Pos, tie_break: TieBreak) -> Phrase {
    let by_row = || text!("by-row", winner = winner.row(), loser = loser.row());
    let by_column = || {
        text!(
            "by-column",
            winner = winner.column(),
            loser = loser.column()
        )
    };
    let reason = match tie_break {
        TieBreak::TopLeft if winner.row() != loser.row() => by_row(),
        TieBreak::TopLeft => text!("same-row", then = by_column()),
        TieBreak::LeftTop if winner.column() != loser.column() => by_column(),
        TieBreak::LeftTop => text!("same-column", then = by_row()),
    };
    text!(
        "step-compare",
        winner = winner,
        loser = loser,
        reason = reason
    )
}
