//! The layout of the playing screen.

use bevy::prelude::*;

use super::{
    autopilot::{AutopilotControl, ChangeAutopilotSpeed, ToggleAutopilot},
    ending::Pause,
    game::GameInProgress,
    hint::{AskHint, HintSearch},
    save_game::WatchReplay,
    steering::{Rewind, Steering},
};
use crate::{
    autopilot::Autopilot,
    game::{
        assets::{Art, ThemeColour},
        board::zoom_buttons,
        board::{creature_figures, legend},
        navigation::{Destination, GoTo, back_button, share_button},
        open_scenario::OpenScenario,
        runs::VisibleRuns,
        states::FrameSystems,
        store::{Progress, Store},
        ui::keys_button,
        ui::{
            Element, Layer, Slot, UiSize, Views, column, row,
            widgets::{
                SIDE_PANEL, body, caption_strip, divider, figure, figures_strip, labelled_icon,
                page, panel, pips, small, stepper,
            },
        },
        window::Layout,
    },
    run::Run,
    scenario::{Game, Named, Piece},
    text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view.in_set(FrameSystems::View));
}

fn view(
    open: Single<&OpenScenario>,
    game: Single<&GameInProgress>,
    screen: Single<(&Steering, &AutopilotControl, &HintSearch)>,
    runs: VisibleRuns,
    progress: Res<Store<Progress>>,
    ui_size: UiSize,
    mut views: ResMut<Views>,
) {
    let (steering, autopilot, hint) = *screen;
    let (scenario, layout) = (game.scenario(), ui_size.layout());
    let figures = runs.first_run().map_or_else(
        || vec![body(text!("loading"))],
        |run| figures(run, &game, &progress, layout),
    );
    let goal = match scenario.game() {
        Game::Snake if scenario.board().all(Piece::Apple).next().is_none() => text!("goal-none"),
        Game::Snake if game.arcade_speed().is_some() => text!("goal-arcade"),
        Game::Shark | Game::Snake | Game::Reef => Phrase::of("goal", scenario.game().name()),
    };
    let guidance = body(open.guidance().unwrap_or(goal));
    let is_waiting = game.arcade_speed().is_some()
        && !steering.is_running()
        && runs.first_run().is_some_and(|run| !run.status().is_over());
    let advice = match hint.words() {
        None if autopilot.is_on() => Some(text!("autopilot-on")),
        None if is_waiting => Some(text!("press-to-start")),
        words => words,
    };
    let words = advice.map_or(guidance, |advice| body(advice).paint(ThemeColour::Accent));
    let (board, words) = (
        Element::slot(Slot::Board(0)).grow(),
        caption_strip(layout, words),
    );
    let has_fish = scenario.game() == Game::Shark;
    let middle = match layout {
        Layout::Wide => {
            let ghost = row([
                Element::picture(Art::Shark, 22.0),
                small(text!("ghost-about")).grow(),
            ]);
            let explanation = [divider(), legend(layout), ghost]
                .into_iter()
                .filter(|_| has_fish);
            let side = panel(figures)
                .children(explanation)
                .gap(6.0)
                .width(SIDE_PANEL)
                .clipped();
            row([column([board, words]).grow(), side]).stretched()
        }
        Layout::Portrait => column([board])
            .children(has_fish.then(|| legend(layout)))
            .children([figures_strip(figures), words]),
    };

    let controls = controls(&game, autopilot).into_iter();
    let mut tools = vec![
        labelled_icon(Art::Play, text!("watch"), WatchReplay),
        labelled_icon(Art::Edit, text!("edit"), GoTo(Destination::Edit)),
        share_button(),
    ];
    let zoom = [Element::spacer()].into_iter().chain(zoom_buttons());
    let controls = match layout {
        Layout::Wide => {
            tools.push(keys_button());
            row(controls).children(zoom)
        }
        Layout::Portrait => {
            tools.extend(zoom);
            row(controls.map(|control| control.padding(4.0, 0.0).with(|node| node.flex_grow = 1.0)))
        }
    };
    views.show(
        Layer::Screen,
        page(
            layout,
            back_button(),
            open.title(),
            tools,
            [middle.grow(), controls.gap(4.0)],
        ),
    );
}

fn controls(game: &GameInProgress, autopilot: &AutopilotControl) -> Vec<Element> {
    let restart = labelled_icon(Art::Restart, text!("restart"), Rewind::Restart);
    let mut controls = match game.arcade_speed() {
        None => vec![
            labelled_icon(Art::Undo, text!("undo"), Rewind::Undo),
            restart,
            labelled_icon(Art::Hint, text!("hint"), AskHint),
        ],
        Some(_) if autopilot.is_on() => vec![
            stepper(autopilot.speed(), 44.0, ChangeAutopilotSpeed)
                .centred()
                .key("speed"),
            labelled_icon(Art::Pause, text!("take-over"), ToggleAutopilot),
        ],
        Some(_) if Autopilot::takes(game.scenario()) => vec![
            restart,
            labelled_icon(Art::Hint, text!("autopilot"), ToggleAutopilot),
        ],
        Some(_) => vec![restart],
    };
    controls.push(labelled_icon(Art::Menu, text!("menu"), Pause));
    controls
}

fn figures(run: &Run, game: &GameInProgress, progress: &Progress, layout: Layout) -> Vec<Element> {
    if let Some(arcade_speed) = game.arcade_speed() {
        let mut lines = vec![
            figure(text!("score"), run.snake().map_or(0, |snake| snake.eaten()))
                .paint(ThemeColour::Accent),
            figure(
                text!("best"),
                progress
                    .score(game.fingerprint(), arcade_speed)
                    .unwrap_or(0),
            ),
        ];
        lines.extend(creature_figures(run));
        lines.push(figure(
            text!("pace"),
            Phrase::of("pace", arcade_speed.name()),
        ));
        return lines;
    }
    let seconds = |seconds: u64| text!("seconds", seconds = seconds);
    let mut lines = vec![figure(text!("time"), seconds(run.second()))];
    lines.extend(creature_figures(run));
    let (apples, good) = match run.scenario().game() {
        Game::Shark => (None, text!("bfs-shark")),
        Game::Snake => (
            Some(figure(text!("apples-left"), run.grid().apple_count())),
            text!("good-time"),
        ),
        Game::Reef => (None, text!("good-time")),
    };
    lines.extend(apples);
    if let Some(goals) = game.goals() {
        let goal = |stars, name, limit: u64| {
            let line = row([
                pips(Art::Star, 12.0, stars, 3),
                small(name).grow(),
                Element::words(seconds(limit), 16.0).one_line(),
            ])
            .gap(6.0);
            if run.second() > limit {
                line.paint(ThemeColour::ButtonHover)
            } else {
                line
            }
        };
        lines.extend((layout == Layout::Wide).then(divider));
        lines.extend([goal(2, good, goals.good), goal(3, text!("par"), goals.par)]);
    }
    lines.extend(
        progress
            .best(game.fingerprint())
            .map(|best| figure(text!("best"), seconds(best.seconds))),
    );
    lines
}
