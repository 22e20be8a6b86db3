//! The layout of the playing screen.

use bevy::prelude::*;

use super::{
    autopilot::{AutopilotControl, ChangeAutopilotSpeed, ToggleAutopilot},
    ending::Pause,
    game::GameInProgress,
    hint::{AskHint, HintSearch},
    progress::BoardContext,
    results::{CopyResult, daily_result},
    status::chips,
    steering::{Rewind, Steering},
};
use crate::{
    game::{
        action::Action,
        assets::{Art, ThemeColour},
        board::zoom_buttons,
        navigation::back_button,
        open_scenario::OpenScenario,
        runs::{Ghost, RunPlayer},
        states::FrameSystems,
        ui::{
            Element, Layer, Slot, UiSize, Views, column, row,
            widgets::{caption_strip, page, stepper},
        },
        window::Layout,
    },
    run::Run,
    scenario::{Game, Piece, Scenario},
    solve::autopilot::Autopilot,
    support::{
        Named,
        text::{Phrase, text},
    },
};

/// A board with a longer side may be too small to play without zooming.
const LONGEST_UNZOOMED: u16 = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view.in_set(FrameSystems::View));
}

fn view(
    open: Single<(&OpenScenario, &GameInProgress)>,
    screen: Single<(&Steering, &AutopilotControl, &HintSearch)>,
    players: Query<(&RunPlayer, Has<Ghost>)>,
    context: BoardContext,
    ui_size: UiSize,
    mut views: ResMut<Views>,
) {
    let ((open, game), (steering, autopilot, hint), layout) = (*open, *screen, ui_size.layout());
    let [run, rival] =
        [false, true].map(|is_rival| players.iter().find(|player| player.1 == is_rival)?.0.run());
    let is_waiting = game.arcade_speed().is_some()
        && !steering.is_running()
        && run.is_some_and(|run| !run.status().is_over());
    let advice = match hint.words() {
        None if run.is_none() => Some(text!("loading")),
        None if autopilot.is_on() => Some(text!("autopilot-on")),
        None if is_waiting => Some(Phrase::join(
            [guidance(open, game), text!("press-to-start")],
            " ",
        )),
        None if is_hopeless(game) => Some(text!("par-no-win")),
        None if run.is_some_and(|run| is_stuck(game, run)) => Some(text!("stuck")),
        None if game.shows_idea() => open.hint(),
        words => words,
    };
    let paint = if advice.is_some() {
        ThemeColour::Accent
    } else {
        ThemeColour::Text
    };
    let words = Element::words(advice.unwrap_or_else(|| guidance(open, game)), 15.0).paint(paint);
    let (words, board) = (
        caption_strip(layout, words),
        Element::slot(Slot::Board(0)).grow(),
    );

    let extent = game.scenario().board().extent();
    let zoom = zoom_buttons()
        .into_iter()
        .filter(|_| extent.rows.max(extent.columns) > LONGEST_UNZOOMED);
    let board = board.children(zoom).gap(4.0).with(|node| {
        (node.align_items, node.justify_content) = (AlignItems::End, JustifyContent::End)
    });
    let progress = context.campaign_progress.progress();
    let tools = run.map_or_else(Vec::new, |run| chips(game, run, rival, progress, layout));
    let controls = controls(game, autopilot, daily_result(game, &context));
    let parts = match layout {
        Layout::Wide => {
            let bar = row([words.grow()])
                .children(controls)
                .gap(5.0)
                .height(64.0)
                .fill(ThemeColour::Panel);
            vec![board, bar.with(|node| node.padding.right = px(6))]
        }
        Layout::Portrait => vec![
            board,
            words,
            row(controls.into_iter().map(Element::grow))
                .gap(6.0)
                .height(52.0),
        ],
    };
    views.show(
        Layer::Screen,
        page(layout, back_button(), open.title(), tools, parts),
    );
}

/// A board with no apple has a caption of its own.
fn is_hopeless(game: &GameInProgress) -> bool {
    game.par()
        .is_some_and(|par| par.proven && par.route.is_none())
        && !has_no_goal(game.scenario())
}

fn has_no_goal(scenario: &Scenario) -> bool {
    scenario.game() == Game::Snake && scenario.board().all(Piece::Apple).next().is_none()
}

fn is_stuck(game: &GameInProgress, run: &Run) -> bool {
    game.refuses_crashes() && !run.status().is_over() && run.safe_moves().next().is_none()
}

fn guidance(open: &OpenScenario, game: &GameInProgress) -> Phrase {
    let scenario = game.scenario();
    open.guidance().unwrap_or_else(|| match scenario.game() {
        _ if has_no_goal(scenario) => text!("goal-none"),
        _ if game.arcade_speed().is_some() => text!("goal-arcade"),
        Game::Shark | Game::Snake | Game::Reef => Phrase::of("goal", scenario.game().name()),
    })
}

fn controls(
    game: &GameInProgress,
    autopilot: &AutopilotControl,
    daily_result: Option<Phrase>,
) -> Vec<Element> {
    let control = |art, label: Phrase, action: Action| {
        column([
            Element::picture(art, 22.0),
            Element::words(label, 13.0).one_line(),
        ])
        .gap(3.0)
        .centred()
        .padding(6.0, 0.0)
        .height(52.0)
        .with(|node| node.min_width = px(62))
        .on_press(action)
    };
    let restart = control(Art::Restart, text!("restart"), Rewind::Restart.into());
    let mut controls = match game.arcade_speed() {
        None => vec![
            control(Art::Undo, text!("undo"), Rewind::Undo.into()),
            restart,
            control(
                Art::Hint,
                if !game.shows_idea() {
                    text!("hint")
                } else {
                    text!("hint-move")
                },
                AskHint.into(),
            ),
        ],
        Some(_) if autopilot.is_on() => vec![
            stepper(autopilot.speed(), 44.0, ChangeAutopilotSpeed)
                .centred()
                .key("speed"),
            control(Art::Pause, text!("take-over"), ToggleAutopilot.into()),
        ],
        Some(_) if Autopilot::takes(game.scenario()) => vec![
            restart,
            control(Art::Hint, text!("autopilot"), ToggleAutopilot.into()),
        ],
        Some(_) => vec![restart],
    };
    controls.extend(daily_result.map(|result| {
        control(
            Art::Calendar,
            text!("copy-result-short"),
            CopyResult(result).into(),
        )
    }));
    controls.push(control(Art::Menu, text!("menu"), Pause.into()));
    controls
}
