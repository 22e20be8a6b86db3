//! The story of a followed shark.

use super::FollowedRun;
use crate::{
    run::Run,
    scenario::Pos,
    sim::{FishKind, TickEvent, large::Flood},
    support::text::{Phrase, text},
};

/// More meals or swims than this are counted, and not listed.
const MOST_LISTED: usize = 5;

pub(super) fn what_happened(followed: &FollowedRun) -> Phrase {
    let meals = Vec::from_iter(
        followed.steps[..followed.agreeing()]
            .iter()
            .map(|step| step.at),
    );
    let meals = match (&meals[..], followed.wrong_step()) {
        ([], Some(wrong)) => return text!("shark-ate-first", at = wrong.at),
        ([], None) => return text!("shark-ate-nothing", then = followed.then()),
        (&[only], _) => only.into(),
        (&[.., last], _) if meals.len() > MOST_LISTED => {
            text!("shark-many-meals", count = meals.len(), at = last)
        }
        (&[ref others @ .., last], _) => text!(
            "and",
            first = Phrase::join(others.iter().copied(), ", "),
            last = last
        ),
    };
    let then = followed
        .wrong_step()
        .map_or(followed.then(), |wrong| text!("then-ate", at = wrong.at));
    text!("shark-ate", meals = meals, then = then)
}

/// `right` stands just after the last meal that was right.
pub(super) fn what_the_rules_say(followed: &FollowedRun, right: &Run) -> Phrase {
    let size = right.shark().map_or(0, |shark| shark.size());
    let has_grown = right.status().events().contains(&TickEvent::Grew { size });
    let shark = if has_grown {
        text!("shark-has-grown", meals = size - 1, size = size)
    } else {
        text!("shark-has-size", size = size)
    };
    let next = followed.right_steps.get(followed.agreeing());
    let next = next.map(|&(second, at)| (at, second - right.second()));
    match (followed.wrong_step(), next) {
        (Some(wrong), _) => {
            let choice = next.map_or(text!("shark-should-stop"), |(at, _)| {
                text!("shark-should-eat", at = at)
            });
            let why = why_not(wrong.at, next, right);
            Phrase::join([text!("shark-and", shark = shark, rule = choice), why], " ")
        }
        (None, Some((at, _))) => text!(
            "shark-and",
            shark = shark,
            rule = text!("shark-can-eat", at = at)
        ),
        (None, None) => sum_of_swims(followed),
    }
}

/// What is wrong with eating at `wrong`, where `next` is the right fish and its distance.
fn why_not(wrong: Pos, next: Option<(Pos, u64)>, right: &Run) -> Phrase {
    let (Some((_, size)), Some(diet), Some(from)) =
        (right.grid().sized_fish(wrong), right.diet(), right.lead())
    else {
        return text!("not-a-fish", at = wrong);
    };
    let distance = Flood::default().spread(right.grid(), diet, from, |wave| {
        wave.contains(wrong).then(|| u64::from(wave.distance()))
    });
    match distance.zip(next) {
        _ if diet.fish_kind(size) != FishKind::Prey => {
            text!("not-smaller", at = wrong, size = size)
        }
        None => text!("not-in-reach", at = wrong),
        Some((far, (_, near))) if far > near => {
            text!("not-nearest", at = wrong, far = far, near = near)
        }
        Some((far, (at, _))) if at.row() < wrong.row() => text!("not-highest", distance = far),
        Some((far, _)) => text!("not-leftmost", distance = far),
    }
}

fn sum_of_swims(followed: &FollowedRun) -> Phrase {
    let seconds = followed.right_steps.iter().map(|&(second, _)| second);
    let swims = Vec::from_iter(
        [0].into_iter()
            .chain(seconds.clone())
            .zip(seconds)
            .map(|(start, end)| end - start),
    );
    let total = followed.last_right_second();
    match swims.len() {
        0 => text!("shark-no-swims"),
        2..=MOST_LISTED => text!(
            "shark-swims",
            seconds = Phrase::join([Phrase::join(swims, " + "), total.into()], " = ")
        ),
        _ => text!("shark-swims", seconds = total),
    }
}
