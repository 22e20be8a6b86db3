//! What is said of a game that is over, and what it offers next.

use bevy::prelude::*;

use super::{
    game::GameInProgress,
    goals::{Goals, stars},
    progress::BoardContext,
    steering::Rewind,
};
use crate::{
    game::{
        action::Action,
        assets::{ActiveLanguage, Art, ThemeColour},
        navigation::{Destination, GoTo, NextInPack, PlayLevel},
        platform::CopyText,
        ui::{
            Dialog, Element, Notice, column, row,
            widgets::{body, small},
        },
    },
    run::Run,
    scenario::{Ending, Game},
    support::{
        Error,
        text::{Phrase, text},
    },
};

const STAR_SIZE: f32 = 38.0;
/// In seconds.
const BETWEEN_STARS: f32 = 0.32;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_result);
}

#[derive(Event, Clone)]
pub(super) struct CopyResult(pub(super) Phrase);

/// `None` while the game is on.
pub(super) fn results(game: &GameInProgress, run: &Run, context: &BoardContext) -> Option<Dialog> {
    let ending = run.status().ending()?;
    let is_a_result = ending.is_win() || game.arcade_speed().is_some();
    let is_unsaved = is_a_result && !context.campaign_progress.is_saved();
    let dialog = match game.arcade_speed() {
        Some(speed) => {
            let best = context
                .campaign_progress
                .progress()
                .score(game.fingerprint(), speed);
            arcade_results(game, ending, run.snake()?.eaten(), best.unwrap_or(0))
        }
        None if ending.is_win() => with_next_choice(win_results(game, run, context), game, context),
        None => Dialog::menu(text!("lost"))
            .part(lines(ending.into(), [text!("undo-advice")]))
            .choice(text!("undo"), Rewind::Undo),
    };
    Some(if is_unsaved {
        dialog.part(small(text!("result-unsaved")).paint(ThemeColour::Bad))
    } else {
        dialog
    })
}

fn lines(main: Phrase, more: impl IntoIterator<Item = Phrase>) -> Element {
    let more: Vec<Phrase> = more.into_iter().collect();
    let more = (!more.is_empty()).then(|| small(Phrase::join(more, " ")));
    column([body(main)]).children(more).gap(0.0)
}

fn arcade_results(game: &GameInProgress, ending: Ending, score: u64, best: u64) -> Dialog {
    let title = match (game.is_new_best(score), ending.is_win()) {
        (true, _) => text!("new-best"),
        (false, true) => text!("won"),
        (false, false) => text!("game-over"),
    };
    if game.is_assisted() {
        return Dialog::menu(title).part(lines(
            text!("result-assisted", score = score),
            [ending.into()],
        ));
    }
    let (medals, earned) = (game.medals(), game.medals().earned(score));
    let next = medals
        .next(score)
        .map(|medal| text!("next-medal", medal = medal, score = medals.score_for(medal)));
    let main = [text!("result-score", score = score, best = best)]
        .into_iter()
        .chain(earned.map(Phrase::from));
    let more = [text!("sentence", words = ending)].into_iter().chain(next);
    let medal = row(earned.map(|medal| medal.picture(46.0).landing_after(BETWEEN_STARS)));
    Dialog::menu(title)
        .part(medal)
        .part(lines(Phrase::join(main, "  ·  "), more))
}

fn win_results(game: &GameInProgress, run: &Run, context: &BoardContext) -> Dialog {
    let (moves, campaign_progress) = (run.second(), &context.campaign_progress);
    let chapter = context.level(game).map(|level| level.chapter().id());
    let (goals, count) = (game.goals(), text!("moves", count = moves));
    let earned = stars(moves, goals);
    let main = match goals {
        Some(goals) if moves > goals.par => {
            text!("result-over-par", moves = count, par = goals.par)
        }
        Some(_) => text!("result-par", moves = count),
        None => count,
    };
    let more = [
        goals
            .filter(|_| game.scenario().game() == Game::Shark)
            .map(|goals| against_rival(moves, goals)),
        (game.scenario().game() == Game::Reef)
            .then(|| text!("result-reef", fish = run.grid().fish_count())),
        context.day(game).map(|day| {
            text!(
                "result-streak",
                days = context.campaign_progress.progress().streak(day)
            )
        }),
        (game.hints() > 0).then(|| text!("result-hinted")),
    ];
    let title = match chapter.filter(|&chapter| campaign_progress.is_chapter_won(chapter)) {
        Some(_) if campaign_progress.stars(chapter).is_complete() => text!("chapter-perfect"),
        Some(_) => text!("chapter-won"),
        None if earned == 3 => text!("perfect"),
        None => text!("won"),
    };
    Dialog::menu(title)
        .part(landing_stars(earned))
        .part(lines(main, more.into_iter().flatten()))
}

fn against_rival(moves: u64, goals: Goals) -> Phrase {
    match goals.rival {
        None => text!("rival-exhausted"),
        Some(rival) if moves < rival => text!(
            "rival-beaten",
            moves = text!("moves", count = rival - moves)
        ),
        Some(rival) if moves == rival => text!("rival-matched"),
        Some(rival) => text!("rival-won", moves = text!("moves", count = rival)),
    }
}

fn landing_stars(earned: u8) -> Element {
    let star = |paint| Element::picture(Art::Star, STAR_SIZE).paint(paint);
    let place = |index: u8| {
        let gold = (index < earned).then(|| {
            star(ThemeColour::Accent)
                .covering()
                .landing_after(BETWEEN_STARS * (f32::from(index) + 0.5))
        });
        row([star(ThemeColour::Button)]).children(gold)
    };
    row((0..3).map(place)).gap(4.0)
}

fn with_next_choice(dialog: Dialog, game: &GameInProgress, context: &BoardContext) -> Dialog {
    if let Some(pack) = context.navigation.pack() {
        return dialog.choice(pack.next_label(), NextInPack);
    }
    let campaign_progress = &context.campaign_progress;
    match (context.level(game), daily_result(game, context)) {
        (Some(level), _) if campaign_progress.is_last(level) => {
            dialog.choice(text!("see-ending"), GoTo(Destination::Finale))
        }
        (Some(level), _) => match campaign_progress.level_after(level) {
            Some(next) if next.chapter().id() == level.chapter().id() => {
                dialog.choice(text!("next-level"), PlayLevel(next.clone()))
            }
            Some(_) | None => dialog.choice(text!("to-map"), GoTo(Destination::Map)),
        },
        (None, Some(result)) => dialog.side_choice(text!("copy-result"), CopyResult(result)),
        (None, None) => dialog,
    }
}

/// The best win of a daily reef, as text to pass on. It does not reveal the moves.
pub(super) fn daily_result(game: &GameInProgress, context: &BoardContext) -> Option<Phrase> {
    let (day, progress) = (context.day(game)?, context.campaign_progress.progress());
    let best = progress.best(game.fingerprint())?;
    let (earned, moves, streak) = (
        usize::from(best.stars.min(3)),
        best.seconds,
        progress.streak(day),
    );
    let result = text!(
        "daily-result",
        date = day.to_string(),
        stars = "★".repeat(earned) + &"☆".repeat(3 - earned),
        moves = text!("moves", count = moves),
        par = game.goals().map_or(moves, |goals| goals.par),
        streak = text!("result-streak", days = streak),
    );
    Some(Phrase::join(
        [result]
            .into_iter()
            .chain(best.hinted.then(|| text!("result-hinted"))),
        " ",
    ))
}

fn copy_result(copy: On<CopyResult>, language: Res<ActiveLanguage>, mut commands: Commands) {
    let then = |copied: Result<(), Error>| {
        Action::from(Notice(
            copied.map_or_else(|error| error.prose(), |()| text!("result-copied")),
        ))
    };
    commands.trigger(CopyText {
        words: copy.0.say(**language),
        then,
    });
}
