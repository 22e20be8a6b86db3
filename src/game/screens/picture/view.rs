//! The picture: a board with its title, figures and caption.

use bevy::{prelude::*, window::PrimaryWindow};

use super::recorder::Recorder;
use crate::{
    game::{
        assets::ThemeColour,
        board::{caption, question, turn_list},
        navigation::GoBack,
        open_scenario::OpenScenario,
        runs::{VisibleRunItem, VisibleRuns},
        states::FrameSystems,
        ui::{
            Element, Layer, Slot, Views, column, row,
            widgets::{body, button, caption_strip, heading, panel, progress_bar, small},
        },
        window::Layout,
    },
    run::Run,
    support::text::{Phrase, text},
};

/// In the interface's units.
pub(in crate::game) const PICTURE_SIZE: Vec2 = Vec2::new(640.0, 680.0);

/// As many as the judge allows.
const MOST_TURNS: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view.in_set(FrameSystems::View));
}

fn view(
    open: Single<&OpenScenario>,
    recorder: Single<&Recorder>,
    runs: VisibleRuns,
    window: Query<(), With<PrimaryWindow>>,
    mut views: ResMut<Views>,
) {
    let Some((shown, run)) = runs.get(0).zip(runs.first_run()) else {
        return;
    };
    let picture = Element::slot(Slot::Picture)
        .children([picture(&open, &shown, run, recorder.request().is_question)])
        .grow();
    if window.is_empty() {
        return views.show(Layer::Screen, picture);
    }
    let (done, frames) = recorder.progress();
    let bar = column([progress_bar(done as f32 / frames.unwrap_or(1) as f32)]).grow();
    let footer = row([
        small(text!("recording-gif")).one_line(),
        bar,
        button(text!("cancel"), GoBack),
    ])
    .padding(16.0, 6.0)
    .height(48.0);
    let both = column([picture, footer]).gap(0.0).with(|node| {
        (node.width, node.height, node.margin) =
            (percent(100), percent(100), UiRect::all(Val::Auto));
        (node.max_width, node.max_height) = (px(PICTURE_SIZE.x), px(PICTURE_SIZE.y + 48.0));
    });
    views.show(Layer::Screen, both);
}

fn picture(open: &OpenScenario, shown: &VisibleRunItem, run: &Run, is_question: bool) -> Element {
    let answer = run
        .outcome()
        .and_then(|outcome| outcome.answer())
        .filter(|_| !is_question);
    let figures = [
        Some(text!("picture-time", second = run.second())),
        run.shark()
            .map(|shark| text!("picture-size", size = shark.size())),
        run.snake()
            .map(|snake| text!("picture-length", length = snake.length())),
        answer.map(|answer| text!("picture-answer", answer = answer)),
    ];
    let figures = body(Phrase::join(figures.into_iter().flatten(), "  ·  "))
        .one_line()
        .paint(ThemeColour::Accent);
    let top = row([
        row([heading(open.title()).one_line()]).grow().clipped(),
        figures,
    ])
    .height(32.0);
    let scenario = run.scenario();
    let words = if is_question {
        let turns = scenario
            .game()
            .has_snake()
            .then(|| [text!("turns-heading"), turn_list(scenario, 0, MOST_TURNS)]);
        let rules = scenario
            .rules()
            .changed(scenario.game())
            .map(|rule| [rule.into(), scenario.rules().get(rule).into()]);
        let givens: Vec<Phrase> = rules
            .chain(turns)
            .map(|given| Phrase::join(given, ": "))
            .collect();
        let givens = (!givens.is_empty()).then(|| small(Phrase::join(givens, "  ·  ")));
        panel([body(question(scenario.game()))])
            .children(
                open.guidance()
                    .map(|guidance| Element::words(guidance, 15.0)),
            )
            .children(givens)
            .gap(2.0)
            .with(|node| node.flex_shrink = 0.0)
    } else {
        caption_strip(Layout::Wide, body(caption(shown)))
    };
    // A backdrop takes no pointer, so no cell is marked under the mouse.
    column([top, Element::slot(Slot::Backdrop).grow(), words])
        .padding(16.0, 14.0)
        .grow()
}
