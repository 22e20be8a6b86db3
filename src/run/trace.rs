//! One second of a run, as a JSON object or as text.

use serde::Serialize;

use super::Run;
#[cfg(not(target_family = "wasm"))]
use crate::{scenario::Piece, sim::Terrain};
use crate::{
    scenario::{Direction, Ending, Pos},
    sim::TickEvent,
    support::{
        Named,
        text::{Phrase, text},
    },
};

/// One line of a `jsonl` trace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Frame {
    time: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    shark: Option<SharkFrame>,
    #[serde(skip_serializing_if = "Option::is_none")]
    snake: Option<SnakeFrame>,
    events: Vec<EventFrame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct SharkFrame {
    at: Pos,
    size: u32,
    eaten: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct SnakeFrame {
    head: Pos,
    length: usize,
    heading: Direction,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum EventFrame {
    Ate { at: Pos },
    Grew { size: u32 },
    Starving { seconds: u32 },
    AppleLanded { at: Pos },
    Turned,
    Ended { ending: Ending },
}

impl Frame {
    pub(crate) fn of(run: &Run) -> Self {
        let event = |event: &TickEvent| match *event {
            TickEvent::AteFish { at, .. } | TickEvent::AteApple { at } => EventFrame::Ate { at },
            TickEvent::Grew { size } => EventFrame::Grew { size },
            TickEvent::Starving { seconds } => EventFrame::Starving { seconds },
            TickEvent::AppleLanded { at } => EventFrame::AppleLanded { at },
            TickEvent::Turned { .. } => EventFrame::Turned,
            TickEvent::Ended { ending } => EventFrame::Ended { ending },
        };
        Self {
            time: run.second(),
            shark: run.shark().map(|shark| SharkFrame {
                at: shark.at(),
                size: shark.size(),
                eaten: shark.eaten(),
            }),
            snake: (run.snake()).map(|snake| SnakeFrame {
                head: snake.head(),
                length: snake.length(),
                heading: snake.heading(),
            }),
            events: run.status().events().iter().map(event).collect(),
        }
    }
}

impl From<Direction> for Phrase {
    fn from(direction: Direction) -> Self {
        Self::of("direction", direction.name())
    }
}

impl From<TickEvent> for Phrase {
    fn from(event: TickEvent) -> Self {
        match event {
            TickEvent::AteFish { at, size } => text!("event-ate-fish", at = at, size = size),
            TickEvent::Grew { size } => text!("event-grew", size = size),
            TickEvent::Starving { seconds } => text!("event-starving", seconds = seconds),
            TickEvent::AteApple { at } => text!("event-ate-apple", at = at),
            TickEvent::AppleLanded { at } => text!("event-apple-landed", at = at),
            TickEvent::Turned { heading } => text!("event-turned", heading = heading),
            TickEvent::Ended { ending } => ending.into(),
        }
    }
}

/// Where the creatures are.
pub(crate) fn creatures(run: &Run) -> Phrase {
    let shark = run.shark().map(|shark| {
        text!(
            "trace-shark",
            at = shark.at(),
            size = shark.size(),
            eaten = shark.eaten()
        )
    });
    let snake = (run.snake()).map(|snake| {
        text!(
            "trace-snake",
            at = snake.head(),
            length = snake.length(),
            heading = snake.heading()
        )
    });
    Phrase::join(shark.into_iter().chain(snake), "; ")
}

/// The board in a scenario file's symbols, with `o` for the snake's body.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn picture(run: &Run) -> String {
    let (grid, shark, snake) = (run.grid(), run.shark(), run.snake());
    let width = run
        .scenario()
        .board()
        .fish()
        .map(|(_, size)| size.ilog10() as usize + 1)
        .max()
        .unwrap_or(1);
    let symbol = |at| match (
        snake.filter(|snake| snake.head() == at),
        grid.sized_fish(at),
    ) {
        _ if shark.is_some_and(|shark| shark.at() == at) => Some(Piece::Shark),
        (Some(snake), _) => Some(Piece::Snake(snake.heading())),
        _ if grid.has_snake(at) => None,
        (_, Some((_, size))) => Some(Piece::Fish(size)),
        _ if grid.apple(at).is_some() => Some(Piece::Apple),
        _ if grid.terrain(at) == Some(Terrain::Rock) => Some(Piece::Rock),
        _ => Some(Piece::Water),
    };
    let cell = |at: Pos| {
        let end = if at.column() == grid.extent().columns {
            '\n'
        } else {
            ' '
        };
        symbol(at).map_or_else(
            || format!("{:>width$}{end}", 'o'),
            |piece| format!("{piece:>width$}{end}"),
        )
    };
    grid.extent().positions().map(cell).collect()
}
