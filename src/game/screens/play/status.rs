//! The counts above the board. Each is shown only while it means something.

use bevy::ui::percent;

use super::{game::GameInProgress, goals::stars, legend::legend_button};
use crate::{
    game::{
        assets::{Art, ThemeColour},
        store::Progress,
        ui::{
            Element, row,
            widgets::{chip, pips, star},
        },
        window::Layout,
    },
    run::Run,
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
        chips.push(legend_button());
        return chips;
    }
    let rival = rival
        .filter(|_| run.second() > 0)
        .map(|rival| rival_chip(run, rival));
    let passing = [rival, patience_chip(run), meals_chip(run)]
        .into_iter()
        .flatten();
    let lasting = [
        fish_chip(run),
        stamina_chip(run),
        time_chip(run),
        Some(moves_chip(game, run)),
    ];
    let lasting = lasting.into_iter().flatten().chain([legend_button()]);
    match layout {
        Layout::Wide => passing.chain(lasting).collect(),
        // Those that come and go have a row of their own, so that the board stays where it is.
        Layout::Portrait => {
            let own_row = row(passing)
                .gap(6.0)
                .height(36.0)
                .with(|node| node.width = percent(100));
            lasting.chain(run.shark().map(|_| own_row)).collect()
        }
    }
}

/// The moves so far and par, with the stars that can still be earned.
fn moves_chip(game: &GameInProgress, run: &Run) -> Element {
    let made = run.second();
    let Some(goals) = game.goals() else {
        return chip(
            Element::picture(Art::Moves, 18.0),
            text!("moves", count = made),
        );
    };
    let in_reach = stars(made + u64::from(!run.status().is_over()), Some(goals));
    chip(
        pips(Art::Star, 12.0, in_reach.into(), 3),
        text!("moves-of", made = made, most = goals.par),
    )
}

fn stamina_chip(run: &Run) -> Option<Element> {
    let left = run.stamina()?.left();
    let paint = if left > 2 {
        ThemeColour::Good
    } else {
        ThemeColour::Bad
    };
    Some(
        chip(
            Element::picture(Art::Heart, 18.0),
            text!("stamina-left", moves = left),
        )
        .paint(paint),
    )
}

/// A reef's shark is not meant to eat, so it has none until it does.
fn meals_chip(run: &Run) -> Option<Element> {
    let appetite = run.shark()?.appetite();
    let is_hungry = !run.status().is_over() && (appetite.meals > 0 || run.snake().is_none());
    let meals = appetite.meals_to_grow(&run.scenario().rules()) - appetite.meals;
    is_hungry.then(|| {
        chip(
            Element::picture(Art::Shark, 24.0),
            text!("grows-in", meals = meals),
        )
    })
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

fn fish_chip(run: &Run) -> Option<Element> {
    run.hunger()?;
    let (save, left) = (run.scenario().rules().save, run.grid().fish_count());
    let paint = if left < save as usize {
        ThemeColour::Bad
    } else {
        ThemeColour::Text
    };
    Some(
        chip(
            Element::picture(Art::Prey, 22.0),
            text!("fish-left", left = left, save = save),
        )
        .paint(paint),
    )
}

fn patience_chip(run: &Run) -> Option<Element> {
    let hunger = run
        .hunger()
        .map(Hunger::seconds)
        .filter(|&hunger| hunger > 0 && !run.status().is_over())?;
    let words = text!(
        "gives-up-in",
        moves = run.scenario().rules().starve - hunger
    );
    Some(chip(Element::picture(Art::SlumpedShark, 24.0), words).paint(ThemeColour::Accent))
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
