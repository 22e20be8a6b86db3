//! The story of a followed snake.

use super::{FollowedRun, crash_cell};
use crate::{
    run::Run,
    scenario::Ending,
    support::text::{Phrase, text},
};

pub(super) fn what_happened(followed: &FollowedRun) -> Phrase {
    let then = match followed.wrong_step() {
        Some(wrong)
            if followed.agreeing() == followed.right_steps.len()
                && wrong.at == crash_cell(&followed.case) =>
        {
            text!("then-went-on", at = wrong.at)
        }
        Some(wrong) => text!("then-went", at = wrong.at),
        None => followed.then(),
    };
    match followed.steps[..followed.agreeing()].last() {
        Some(last) => text!(
            "snake-moved",
            seconds = followed.agreeing(),
            at = last.at,
            then = then
        ),
        None => text!("snake-at-start", then = then),
    }
}

/// `right` stands just after the last move that was right.
pub(super) fn what_the_rules_say(followed: &FollowedRun, mut right: Run) -> Phrase {
    let second = right.second();
    let (length, tail) = (right.body().count(), right.body().last());
    right.step();
    let Some((snake, tail)) = right.snake().zip(tail) else {
        unreachable!("the case has a snake");
    };
    let at = snake.ahead();
    let way = match followed
        .case
        .turns()
        .iter()
        .find(|turn| u64::from(turn.after) == second)
    {
        Some(turn) => text!("snake-turns", second = second, side = turn.side, at = at),
        None if second == 0 => text!("snake-starts", at = at),
        None => text!("snake-goes-straight", second = second, at = at),
    };
    let there = match right.status().ending() {
        Some(Ending::HitEdge) => Some(text!("snake-meets-edge", second = second + 1)),
        Some(Ending::HitTail) => Some(text!(
            "snake-meets-tail",
            second = second + 1,
            length = length
        )),
        Some(_) => Some(text!(
            "snake-meets-body",
            second = second + 1,
            length = length
        )),
        None => followed
            .wrong_step()
            .is_none()
            .then(|| text!("snake-meets-nothing", length = length, tail = tail)),
    };
    Phrase::join([way].into_iter().chain(there), " ")
}
