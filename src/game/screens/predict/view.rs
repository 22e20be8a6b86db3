//! The layout of a question and of its answer.

use bevy::prelude::*;

use super::{
    Respond,
    round::{LISTED_TURNS, Round, RoundState},
};
use crate::{
    game::{
        assets::{Art, ThemeColour},
        board::{caption, creature_figures, legend, question, turn_list, zoom_buttons},
        navigation::{Navigation, NextInPack, OpenPack, back_button, share_button},
        open_scenario::OpenScenario,
        pictures::pictured,
        runs::{Annotation, VisibleRunItem, VisibleRuns},
        states::{FrameSystems, Screen},
        store::{Progress, Store},
        ui::{
            Element, Layer, Slot, UiSize, Views, column, keys_button, row,
            widgets::{
                SIDE_PANEL, body, button, caption_strip, divider, figure, figures_strip, page,
                panel, pips, small,
            },
        },
        window::Layout,
    },
    run::Run,
    scenario::{Edges, Game, Pos},
    solve::lesson::{Guess, GuessResult},
    support::text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        view.in_set(FrameSystems::View)
            .run_if(in_state(Screen::Predict)),
    );
}

pub(super) fn guess_mark(round: &Round) -> Option<(Pos, Annotation)> {
    let (guess, colour) = match *round.stage() {
        RoundState::FindingEnd(guess) | RoundState::Ending(guess, _) => {
            (guess, ThemeColour::Accent)
        }
        RoundState::Answered(guess, GuessResult::Right) => (guess, ThemeColour::Good),
        RoundState::Answered(guess, GuessResult::Wrong(_)) => (guess, ThemeColour::Bad),
        RoundState::Asking | RoundState::Moving => return None,
    };
    match guess {
        Guess::Cell(at) => Some((at, Annotation::Frame(colour))),
        Guess::NoCell => None,
    }
}

fn view(
    open: Single<&OpenScenario>,
    round: Single<&Round>,
    runs: VisibleRuns,
    navigation: Res<Navigation>,
    progress: Res<Store<Progress>>,
    ui_size: UiSize,
    mut views: ResMut<Views>,
) {
    let Some((shown, run)) = runs.get(0).zip(runs.first_run()) else {
        return;
    };
    let layout = ui_size.layout();
    let (board, figures) = (Element::slot(Slot::Board(0)).grow(), creature_figures(run));
    let about = match run.scenario().game() {
        Game::Shark => legend(layout),
        Game::Snake | Game::Reef => script(run, round.first_listed_turn()),
    };
    let (middle, tools) = match layout {
        Layout::Wide => {
            let side = panel([figure(
                text!("time"),
                text!("seconds", seconds = run.second()),
            )])
            .children(figures)
            .children([score(&round), divider(), about]);
            (
                row([board, side.gap(6.0).width(SIDE_PANEL).scrolling()]).stretched(),
                vec![share_button(), keys_button()],
            )
        }
        Layout::Portrait => (
            column([
                board,
                about,
                figures_strip(figures.into_iter().chain([score(&round)])),
            ]),
            [share_button(), Element::spacer()]
                .into_iter()
                .chain(zoom_buttons())
                .collect(),
        ),
    };
    let controls = row(choices(&round, navigation.pack()))
        .gap(6.0)
        .height(36.0);
    let controls = match layout {
        Layout::Wide => controls
            .children([Element::spacer()])
            .children(zoom_buttons()),
        Layout::Portrait => controls,
    };
    let height = match (layout, open.guidance()) {
        (Layout::Wide, None) => 64.0,
        (Layout::Wide, Some(_)) => 84.0,
        (Layout::Portrait, None) => 110.0,
        (Layout::Portrait, Some(_)) => 140.0,
    };
    let is_unsaved = round.result().is_some() && !progress.is_saved();
    let more = match round.stage() {
        RoundState::Asking => open
            .guidance()
            .map(|guidance| Element::words(guidance, 14.0)),
        _ => is_unsaved.then(|| small(text!("result-unsaved")).paint(ThemeColour::Bad)),
    };
    let words = caption_strip(layout, words(&round, &shown).children(more)).height(height);
    let title = text!("predict-title", title = open.title());
    views.show(
        Layer::Screen,
        page(
            layout,
            back_button(),
            title,
            tools,
            [pictured([middle.grow(), words]), controls],
        ),
    );
}

fn script(run: &Run, first: usize) -> Element {
    let is_long = run.scenario().turns().len() > LISTED_TURNS;
    column([
        small(text!("turns-heading")),
        body(turn_list(run.scenario(), first, LISTED_TURNS)),
    ])
    .children(is_long.then(|| button(text!("more-turns"), Respond::ListMoreTurns).height(28.0)))
    .gap(2.0)
    .with(|node| node.flex_shrink = 0.0)
}

fn score(round: &Round) -> Element {
    let so_far = round.so_far();
    let stars = round
        .result()
        .map(|result| pips(Art::Star, 16.0, result.stars().into(), 3));
    row([figure(
        text!("right-answers"),
        format!("{} / {}", so_far.best, so_far.asked),
    )
    .grow()])
    .children(stars)
}

fn words(round: &Round, shown: &VisibleRunItem) -> Element {
    let (main, more) = match round.stage() {
        RoundState::Asking => (
            body(question(round.scenario().game())).paint(ThemeColour::Accent),
            Some(text!("how-to-guess")),
        ),
        RoundState::Answered(_, GuessResult::Right) => (
            body(text!("guess-right")).paint(ThemeColour::Good),
            Some(caption(shown)),
        ),
        RoundState::Answered(_, GuessResult::Wrong(reason)) => (
            body(text!("guess-wrong", reason = reason.clone())).paint(ThemeColour::Bad),
            Some(caption(shown)),
        ),
        RoundState::Moving | RoundState::FindingEnd(_) | RoundState::Ending(..) => {
            (body("…"), None)
        }
    };
    column([main])
        .children(more.map(|more| Element::words(more, 14.0)))
        .gap(2.0)
}

fn choices(round: &Round, pack: Option<&OpenPack>) -> Vec<Element> {
    let choice = |label: Phrase, response: Respond| button(label.clone(), response).key(label);
    let (scenario, no_cell) = (round.scenario(), Respond::Guess(Guess::NoCell));
    let steps = choice(text!("see-steps"), Respond::ShowSteps);
    match (round.stage(), scenario.game()) {
        _ if round.result().is_some() => {
            let next = pack.map(|pack| button(pack.next_label(), NextInPack).bright_if(true));
            next.into_iter()
                .chain([choice(text!("try-again"), Respond::Restart), steps])
                .collect()
        }
        (RoundState::Answered(..), _) => vec![
            choice(text!("next-question"), Respond::Confirm).bright_if(true),
            steps,
        ],
        (RoundState::Asking, Game::Shark) => vec![choice(text!("guess-no-fish"), no_cell)],
        (RoundState::Asking, _) if scenario.rules().edges == Edges::Wrap => {
            vec![choice(text!("guess-endless"), no_cell)]
        }
        _ => Vec::new(),
    }
}
