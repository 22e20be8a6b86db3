//! Why a move is refused.

use crate::{
    run::Run,
    scenario::{Direction, Tail},
    sim::Terrain,
    support::text::{Phrase, text},
};

pub(super) fn reason_to_refuse(run: &Run, direction: Direction) -> Phrase {
    let ahead = run.lead().and_then(|at| run.neighbour(at, direction));
    match (run.snake(), ahead) {
        (Some(snake), _) if run.second() == 0 && direction != snake.heading() => {
            text!("first-move", heading = snake.heading())
        }
        (Some(snake), _) if direction == snake.heading().opposite() => text!("refused-reverse"),
        (_, None) => text!("refused-edge"),
        (_, Some(at)) if run.grid().terrain(at) == Some(Terrain::Rock) => text!("refused-rock"),
        (None, _) => text!("refused-fish"),
        (_, Some(at)) if !run.grid().has_snake(at) => text!("refused-shark"),
        _ if ahead != run.body().next_back() => text!("refused-body"),
        _ if run.scenario().rules().tail == Tail::Vacates => text!("refused-growing"),
        _ => text!("tail-is-solid"),
    }
}
