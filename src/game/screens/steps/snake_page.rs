//! One phase of the snake's second, in words and on the board.

use std::ops::Range;

use super::page::{CellList, ListedCell, Page};
use crate::{
    game::{assets::ThemeColour, board::crash_caption, runs::Annotation},
    scenario::Pos,
    solve::lesson::{Phase, SnakeSecond},
    support::text::{Phrase, text},
};

/// `second` is the one that is being played.
pub(super) fn page(snake: &SnakeSecond, phase: Phase, second: u64) -> Page {
    let body = snake.body_after(phase);
    let listed = |(index, &at): (usize, &Pos)| {
        let highlight = match phase {
            Phase::PushHead if index == 0 => Some(ThemeColour::Accent),
            Phase::Collide if snake.crash.is_some() && at == snake.ahead => Some(ThemeColour::Bad),
            _ => None,
        };
        ListedCell {
            at,
            distance: None,
            highlight,
        }
    };
    let code = [
        text!("code-time"),
        text!("code-reach"),
        text!("code-collide"),
        text!("code-push-head"),
        text!("code-eat"),
        text!("code-pop-tail"),
        text!("code-turn"),
    ];
    Page {
        code: [(0, text!("code-repeat"))]
            .into_iter()
            .chain(code.map(|line| (1, line)))
            .collect(),
        marked_lines: marked_lines(snake, phase),
        lists: vec![CellList {
            name: text!("list-body", count = body.len()),
            cells: body.iter().enumerate().map(listed).collect(),
            rows: 5,
        }],
        annotations: annotations(snake, phase, &body),
        caption: caption(snake, phase, second),
        place: text!("second-number", second = second),
    }
}

fn marked_lines(snake: &SnakeSecond, phase: Phase) -> Range<usize> {
    match phase {
        Phase::Reach => 1..3,
        Phase::Collide => 3..4,
        Phase::PushHead => 4..5,
        Phase::EatOrMoveTail if snake.left.is_none() || snake.eats => 5..6,
        Phase::EatOrMoveTail => 6..7,
        Phase::Turn => 7..8,
    }
}

fn annotations(snake: &SnakeSecond, phase: Phase, body: &[Pos]) -> Vec<(Pos, Annotation)> {
    let reach = |colour| {
        vec![
            (snake.ahead, Annotation::Frame(colour)),
            (body[0], Annotation::Arrow(snake.heading, colour)),
        ]
    };
    let mut all = match phase {
        Phase::Reach => reach(ThemeColour::Accent),
        Phase::Collide if snake.crash.is_some() => Vec::new(),
        Phase::Collide => reach(ThemeColour::Good),
        // The board is already at the end of the second, where the tail has left.
        Phase::PushHead => Vec::from_iter(
            snake
                .left
                .map(|at| (at, Annotation::Tint(ThemeColour::Snake, 0.8))),
        ),
        Phase::EatOrMoveTail => Vec::from_iter(
            snake
                .left
                .map(|at| (at, Annotation::Frame(ThemeColour::Faint))),
        ),
        Phase::Turn => Vec::from_iter(snake.turn.map(|turn| {
            (
                snake.ahead,
                Annotation::Arrow(snake.heading.turned(turn.side), ThemeColour::Accent),
            )
        })),
    };
    all.extend(
        body.iter()
            .enumerate()
            .map(|(index, &at)| (at, Annotation::Rank(index))),
    );
    all
}

fn caption(snake: &SnakeSecond, phase: Phase, second: u64) -> Phrase {
    let at = snake.ahead;
    match phase {
        Phase::Reach => text!("phase-reach", second = second, at = at),
        Phase::Collide => match snake.crash {
            None => text!("phase-free", at = at),
            Some(crash) => crash_caption(crash, second, at),
        },
        Phase::PushHead => text!("phase-push-head", at = at),
        Phase::EatOrMoveTail => match (snake.eats, snake.left) {
            (true, None) => text!("phase-eat", at = at),
            (true, Some(tail)) => text!("phase-eat-no-growth", at = tail),
            (false, None) => text!("phase-still-growing"),
            (false, Some(tail)) => text!("phase-pop-tail", at = tail),
        },
        Phase::Turn => match snake.turn {
            Some(turn) => text!("phase-turn", second = second, side = turn.side),
            None => text!("phase-no-turn", second = second),
        },
    }
}
