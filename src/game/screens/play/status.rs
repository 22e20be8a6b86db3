//! The few counts above the board. All else is shown on the board itself.

use super::game::GameInProgress;
use crate::{
    game::{
        assets::{Art, ThemeColour},
        store::Progress,
        ui::{
            Element,
            widgets::{chip, pips, star},
        },
        window::Layout,
    },
    run::Run,
    scenario::Game,
    sim::variants::reef::Hunger,
    support::text::text,
};

pub(super) fn chips(
    game: &GameInProgress,
    run: &Run,
    rival: Option<&Run>,
    progress: &Progress,
    layout: Layout,
) -> Vec<Element> {
    if let Some(speed) = game.arcade_speed() {
        let best = progress.score(game.fingerprint(), speed).unwrap_or(0);
        let mut chips = arcade_chips(game, run.snake().map_or(0, |snake| snake.eaten()), best);
        chips.extend(time_chip(run));
        return chips;
    }
    let mut chips = match run.scenario().game() {
        Game::Shark => rival.iter().map(|rival| rival_chip(run, rival)).collect(),
        // A phone has no room for the shark's patience, and the dots above the shark say the same.
        Game::Reef if layout == Layout::Portrait => vec![fish_chip(run)],
        Game::Reef => vec![fish_chip(run), patience_chip(run)],
        Game::Snake => Vec::new(),
    };
    chips.extend(time_chip(run));
    chips.push(moves_chip(game, run));
    chips
}

/// The moves so far, and the limit for the best rating that can still be earned.
fn moves_chip(game: &GameInProgress, run: &Run) -> Element {
    let (made, fewest) = (
        run.second(),
        run.second() + u64::from(!run.status().is_over()),
    );
    let (stars, words) = match game.goals() {
        None => {
            return chip(
                Element::picture(Art::Moves, 18.0),
                text!("moves", count = made),
            );
        }
        Some(goals) if fewest <= goals.par => (3, text!("moves-of", made = made, most = goals.par)),
        Some(goals) if fewest <= goals.good => {
            (2, text!("moves-of", made = made, most = goals.good))
        }
        Some(_) => (1, text!("moves", count = made)),
    };
    chip(pips(Art::Star, 12.0, stars, 3), words)
}

fn time_chip(run: &Run) -> Option<Element> {
    let seconds = run.seconds_left()?;
    let paint = if seconds <= 3 {
        ThemeColour::Bad
    } else {
        ThemeColour::Text
    };
    Some(
        chip(
            Element::picture(Art::End, 16.0),
            text!("seconds-left", seconds = seconds),
        )
        .paint(paint),
    )
}

fn fish_chip(run: &Run) -> Element {
    let (rules, left) = (run.scenario().rules(), run.grid().fish_count());
    let eaten = run.shark().map_or(0, |shark| shark.eaten());
    let words = match left as u64 + eaten {
        all if all == u64::from(rules.save) => text!("save-all", save = rules.save),
        all => text!("save-some", save = rules.save, all = all),
    };
    let paint = if left < rules.save as usize {
        ThemeColour::Bad
    } else {
        ThemeColour::Text
    };
    chip(Element::picture(Art::Prey, 22.0), words).paint(paint)
}

fn patience_chip(run: &Run) -> Element {
    let hunger = run.hunger().map_or(0, Hunger::seconds);
    let words = text!(
        "gives-up-in",
        moves = run.scenario().rules().starve - hunger
    );
    chip(Element::picture(Art::SlumpedShark, 24.0), words).paint(if hunger > 0 {
        ThemeColour::Accent
    } else {
        ThemeColour::Text
    })
}

fn rival_chip(run: &Run, rival: &Run) -> Element {
    let eaten = |run: &Run| run.shark().map_or(0, |shark| shark.eaten());
    let words = match rival.status().ending() {
        None => text!("rival-tally", own = eaten(run), rival = eaten(rival)),
        Some(ending) if ending.is_win() => text!("rival-done", moves = rival.second()),
        Some(_) => text!("rival-out"),
    };
    chip(Element::picture(Art::Rival, 26.0), words)
}

fn arcade_chips(game: &GameInProgress, score: u64, best: u64) -> Vec<Element> {
    let best = if game.is_new_best(score) && game.has_score_to_beat() {
        chip(star(18.0).landing_after(0.0), text!("new-best"))
            .paint(ThemeColour::Accent)
            .key("new-best")
    } else {
        chip(star(18.0), text!("best-score", score = best))
    };
    let medal = game.medals().next(score).map(|medal| {
        chip(
            medal.picture(24.0),
            text!("medal-at", score = game.medals().score_for(medal)),
        )
    });
    [chip(Element::picture(Art::Apple, 22.0), score), best]
        .into_iter()
        .chain(medal)
        .collect()
}
