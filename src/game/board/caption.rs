//! A sentence or two on why things are as they are.

use crate::{
    game::runs::VisibleRunItem,
    run::{Explanation, Run},
    scenario::{Ending, Game, Pos, TieBreak},
    sim::{FishKind, TickEvent},
    support::{
        Named,
        text::{Phrase, text},
    },
};

pub(in crate::game) fn caption(shown: &VisibleRunItem) -> Phrase {
    let Some(run) = shown.player.run() else {
        return text!("loading");
    };
    if let Some(ending) = run.status().ending() {
        return ending_of(run, ending, shown.search.explanation());
    }
    let events = run
        .status()
        .events()
        .iter()
        .filter(|event| !matches!(event, TickEvent::AppleLanded { .. }));
    let mut sentences: Vec<Phrase> = events
        .map(|&event| text!("sentence", words = event))
        .collect();
    match shown.search.explanation() {
        Some(found) => {
            // The choice is the point, so it keeps the caption to itself.
            sentences.retain(|_| found.target().is_none());
            sentences.push(choice(run, found));
        }
        None if run.setup().moves().is_none() && run.snake().is_some() => {
            sentences.push(next_turn(run))
        }
        None => {}
    }
    Phrase::join(sentences, " ")
}

/// What a learner is asked in place of being told.
pub(in crate::game) fn question(game: Game) -> Phrase {
    match game {
        Game::Shark => text!("ask-next-fish"),
        Game::Snake => text!("ask-crash"),
        Game::Reef => text!("ask-ending"),
    }
}

/// The prey that the rules choose. A mistaken run may go for another.
fn favourite(run: &Run, found: &Explanation) -> Option<Pos> {
    run.diet()?.favourite(found.tied.iter().copied())
}

fn choice(run: &Run, found: &Explanation) -> Phrase {
    let right = favourite(run, found);
    let Some(target) = found.target() else {
        return right.map_or(text!("why-no-target"), |at| {
            text!("why-overlooked", at = at)
        });
    };
    let (count, distance) = (found.tied.len(), found.path.len());
    if run.scenario().has_chase() {
        return text!("why-chase", at = target);
    }
    if let Some(right) = right.filter(|&right| right != target) {
        return text!(
            "why-mistaken",
            at = target,
            distance = distance,
            right = right
        );
    }
    // The target is among the last cells that were reached.
    if !found
        .reached
        .iter()
        .rev()
        .any(|&cell| cell == (target, distance as u32))
    {
        return text!("why-mistaken-way", at = target);
    }
    let steps_left = distance - found.swum;
    if let Some(rule) = run
        .cut_short_by(steps_left)
        .filter(|_| run.snake().is_none())
    {
        return Phrase::of("guess-too-far", rule.name())
            .with("at", target)
            .with("distance", steps_left);
    }
    // The snake may be there only after its next move.
    if run.grid().has_snake(target) || run.snake().is_some() && run.grid().fish(target).is_none() {
        return text!("why-snake-prey", at = target, distance = distance);
    }
    if count == 1 {
        return text!("why-nearest", at = target, distance = distance);
    }
    let by_row = run.scenario().rules().tie_break == TieBreak::TopLeft;
    let line = |at: &Pos| if by_row { at.row() } else { at.column() };
    let in_line = found.tied.iter().filter(|at| line(at) == line(&target));
    let reason = match (in_line.count(), by_row) {
        (1, true) => text!("tie-top"),
        (1, false) => text!("tie-left"),
        (_, true) => text!("tie-top-left"),
        (_, false) => text!("tie-left-top"),
    };
    text!(
        "why-tie",
        count = count,
        distance = distance,
        at = target,
        reason = reason
    )
}

fn next_turn(run: &Run) -> Phrase {
    let turns = run.scenario().turns();
    match turns.get(turns.partition_point(|turn| u64::from(turn.after) <= run.second())) {
        Some(turn) => text!("why-next-turn", second = turn.after, side = turn.side),
        None => text!("why-no-turns"),
    }
}

fn ending_of(run: &Run, ending: Ending, found: Option<&Explanation>) -> Phrase {
    let (second, hit) = (
        run.second(),
        run.snake().map_or(Pos::new(1, 1), |snake| snake.ahead()),
    );
    match ending {
        Ending::NoPrey => {
            if let Some(at) = found.and_then(|found| favourite(run, found)) {
                return text!("why-overlooked", at = at);
            }
            let is_prey = |size| {
                run.diet()
                    .is_some_and(|diet| diet.fish_kind(size) == FishKind::Prey)
            };
            match run.grid().all_fish().find(|&(_, size)| is_prey(size)) {
                Some((at, _)) => text!("why-walled-off", at = at),
                None if run.grid().fish_count() > 0 => text!("why-too-large"),
                None => text!("why-all-eaten"),
            }
        }
        Ending::HitTail
        | Ending::HitEdge
        | Ending::HitBody
        | Ending::HitRock
        | Ending::HitShark => crash_caption(ending, second, hit),
        _ => text!("sentence", words = ending),
    }
}

pub(in crate::game) fn crash_caption(crash: Ending, second: u64, at: Pos) -> Phrase {
    match crash {
        Ending::HitTail => text!("why-hit-tail", second = second, at = at),
        Ending::HitEdge => text!("why-hit-edge", second = second),
        _ => text!("why-hit", ending = crash, second = second, at = at),
    }
}
