//! The screen that `render` takes pictures of: a board with its title, figures and caption.

use bevy::prelude::*;

use crate::{
    game::{
        assets::ThemeColour,
        board::caption,
        open_scenario::OpenScenario,
        platform::Jobs,
        runs::{Marks, RunPlayer, VisibleRuns, visible_run},
        states::{FrameSystems, Screen},
        ui::{
            Element, Layer, Slot, Views, column, row,
            widgets::{body, caption_strip, heading},
        },
        window::Layout,
    },
    run::RunSetup,
    text::{Phrase, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Picture), spawn_screen)
        .add_systems(
            Update,
            view.in_set(FrameSystems::View)
                .run_if(in_state(Screen::Picture)),
        );
}

fn spawn_screen(open: Single<&OpenScenario>, jobs: Res<Jobs>, mut commands: Commands) {
    let player = RunPlayer::new(RunSetup::to_watch(open.scenario()), 0, &jobs);
    commands.spawn(visible_run(
        Screen::Picture,
        0,
        player,
        Marks {
            waves: true,
            path: true,
            ..default()
        },
    ));
}

fn view(open: Single<&OpenScenario>, runs: VisibleRuns, mut views: ResMut<Views>) {
    let Some((shown, run)) = runs.get(0).zip(runs.first_run()) else {
        return;
    };
    let figures = [
        Some(text!("picture-time", second = run.second())),
        run.shark()
            .map(|shark| text!("picture-size", size = shark.size())),
        run.snake()
            .map(|snake| text!("picture-length", length = snake.length())),
        run.outcome()
            .and_then(|outcome| outcome.answer())
            .map(|answer| text!("picture-answer", answer = answer)),
    ];
    let figures = body(Phrase::join(figures.into_iter().flatten(), "  ·  "))
        .one_line()
        .paint(ThemeColour::Accent);
    let top = row([
        row([heading(open.title()).one_line()]).grow().clipped(),
        figures,
    ])
    .height(32.0);
    let words = caption_strip(Layout::Wide, body(caption(&shown)));
    views.show(
        Layer::Screen,
        column([top, Element::slot(Slot::Board(0)).grow(), words])
            .padding(16.0, 14.0)
            .grow(),
    );
}
