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
    },
    run::Run,
    scenario::Game,
    text::text,
};

pub(super) fn chips(
    game: &GameInProgress,
    run: &Run,
    rival: Option<&Run>,
    progress: &Progress,
) -> Vec<Element> {
    if let Some(speed) = game.arcade_speed() {
        let best = progress.score(game.fingerprint(), speed).unwrap_or(0);
        return arcade_chips(game, run.snake().map_or(0, |snake| snake.eaten()), best);
    }
    let own = match run.scenario().game() {
        Game::Shark => rival.map(|rival| rival_chip(run, rival)),
        Game::Reef => Some(fish_chip(run)),
        Game::Snake => None,
    };
    let moves = chip(
        Element::picture(Art::Moves, 18.0),
        text!("moves", count = run.second()),
    );
    own.into_iter()
        .chain([moves])
        .chain(goal_chip(game, run))
        .collect()
}

/// The most stars that are still in reach, and the moves that they allow.
fn goal_chip(game: &GameInProgress, run: &Run) -> Option<Element> {
    let (goals, moves) = (
        game.goals()?,
        run.second() + u64::from(!run.status().is_over()),
    );
    let (stars, words) = match moves {
        _ if moves <= goals.par => (3, text!("goal-par", moves = goals.par)),
        _ if moves <= goals.good => (2, text!("goal-within", moves = goals.good)),
        _ => (1, text!("goal-any")),
    };
    Some(chip(pips(Art::Star, 13.0, stars, 3), words))
}

fn fish_chip(run: &Run) -> Element {
    let (left, save) = (run.grid().fish_count(), run.scenario().rules().save);
    let words = if left == save as usize {
        text!("save-all", save = save)
    } else {
        text!("save-some", save = save, left = left)
    };
    let chip = chip(Element::picture(Art::Prey, 24.0), words);
    if left < save as usize {
        chip.paint(ThemeColour::Bad)
    } else {
        chip
    }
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
