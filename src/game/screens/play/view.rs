//! The layout of the playing screen.

use bevy::prelude::*;

use super::{
    GameInProgress, ending::Pause, hint::AskHint, save_game::WatchReplay, steering::Rewind,
};
use crate::{
    game::{
        FrameSystems, OpenScenario, Screen,
        assets::{Art, ThemeColour},
        board::zoom_buttons,
        board::{creature_figures, legend},
        navigation::{Destination, GoTo, Leave, back_button},
        runs::VisibleRuns,
        store::{Progress, Store},
        ui::keys_button,
        ui::{
            Element, Layer, Slot, Views, column, row,
            widgets::{
                SIDE_PANEL, body, caption_strip, divider, figure, labelled_icon, page, panel, pips,
                small,
            },
        },
    },
    run::Run,
    scenario::{Game, Named, Piece},
    text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        view.in_set(FrameSystems::View)
            .run_if(in_state(Screen::Play)),
    );
}

fn view(
    subject: If<Res<OpenScenario>>,
    session: Res<GameInProgress>,
    stage: Res<VisibleRuns>,
    progress: Res<Store<Progress>>,
    mut views: ResMut<Views>,
) {
    let scenario = session.scenario();
    let side = stage.run().map_or_else(
        || panel([body(text!("loading"))]),
        |run| side_panel(run, &session, &progress),
    );

    let goal = match scenario.game() {
        Game::Snake if scenario.board().all(Piece::Apple).next().is_none() => text!("goal-none"),
        _ if session.pace().is_some() => text!("goal-arcade"),
        game => Phrase::of("goal", game.name()),
    };
    let guidance = body(subject.guidance().unwrap_or(goal));
    let is_waiting = session.pace().is_some()
        && !session.is_running
        && stage.run().is_some_and(|run| !run.status().is_over());
    let words = if is_waiting {
        body(text!("press-to-start")).paint(ThemeColour::Accent)
    } else {
        guidance
    };
    let board = column([Element::slot(Slot::Board(0)).grow(), caption_strip(words)]).grow();
    let middle = row([board, side.gap(6.0).width(SIDE_PANEL).clipped()])
        .stretched()
        .grow();

    let is_puzzle = session.pace().is_none();
    let controls = [
        is_puzzle.then(|| labelled_icon(Art::Undo, text!("undo"), Rewind::Undo)),
        Some(labelled_icon(
            Art::Restart,
            text!("restart"),
            Rewind::Restart,
        )),
        is_puzzle.then(|| labelled_icon(Art::Hint, text!("hint"), AskHint)),
        Some(labelled_icon(Art::Menu, text!("menu"), Pause)),
        Some(Element::spacer()),
    ];
    let controls = row(controls.into_iter().flatten())
        .children(zoom_buttons())
        .gap(4.0);
    let tools = [
        labelled_icon(Art::Play, text!("watch"), WatchReplay),
        labelled_icon(Art::Edit, text!("edit"), GoTo(Screen::Edit)),
        keys_button(),
    ];
    views.show(
        Layer::Screen,
        page(
            back_button(Leave(Destination::Back)),
            subject.title(),
            tools,
            [middle, controls],
        ),
    );
}

fn side_panel(run: &Run, session: &GameInProgress, progress: &Progress) -> Element {
    let game = run.scenario().game();
    if let Some(pace) = session.pace() {
        return panel([
            figure(text!("score"), run.snake().map_or(0, |snake| snake.eaten()))
                .paint(ThemeColour::Accent),
        ])
        .children([figure(
            text!("best"),
            progress.score(session.fingerprint(), pace).unwrap_or(0),
        )])
        .children(creature_figures(run))
        .children([figure(text!("pace"), Phrase::of("pace", pace.name()))]);
    }
    let seconds = |seconds: u64| text!("seconds", seconds = seconds);
    let mut lines = vec![figure(text!("time"), seconds(run.second()))];
    lines.extend(creature_figures(run));
    lines.extend(
        (game == Game::Snake).then(|| figure(text!("apples-left"), run.grid().apple_count())),
    );
    if let Some(goals) = session.goals().flatten() {
        let goal = |stars, name, limit: u64| {
            let line = row([
                pips(Art::Star, 12.0, stars, 3),
                small(name).grow(),
                Element::words(seconds(limit), 16.0).one_line(),
            ]);
            if run.second() > limit {
                line.paint(ThemeColour::ButtonHover)
            } else {
                line
            }
        };
        let good = if game == Game::Shark {
            text!("bfs-shark")
        } else {
            text!("good-time")
        };
        lines.extend([
            divider(),
            goal(2, good, goals.good),
            goal(3, text!("par"), goals.par),
        ]);
    }
    lines.extend(
        progress
            .best(session.fingerprint())
            .map(|best| figure(text!("best"), seconds(best.seconds))),
    );
    if game == Game::Shark {
        let ghost = row([
            Element::picture(Art::Shark, 22.0),
            small(text!("ghost-about")).grow(),
        ]);
        lines.extend([divider(), legend(), ghost]);
    }
    panel(lines)
}
