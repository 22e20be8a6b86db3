//! What comes before a report: the way in, the question, and the progress.

use std::path::Path;

use bevy::prelude::*;

use super::{CheckCommand, Checking, report};
use crate::{
    check::Stage,
    game::{
        action::Action,
        assets::ActiveLanguage,
        navigation::{AskForPath, OpenSource, back_button},
        platform::{
            RequestPaste,
            checker::{CheckProgress, Submission},
        },
        states::FrameSystems,
        ui::{
            ButtonStyle, Element, Layer, UiSize, Views, row,
            widgets::{body, button, heading, page, panel, progress_bar, small},
        },
    },
    support::{
        Named,
        text::{Phrase, text},
    },
};

const CARD_WIDTH: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view.in_set(FrameSystems::View));
}

fn view(
    checking: Single<&Checking>,
    language: Res<ActiveLanguage>,
    ui_size: UiSize,
    mut views: ResMut<Views>,
) {
    let program = &checking.program;
    let path = program.submission.as_ref().and_then(Submission::path);
    let name = path
        .map(|path| Phrase::from(Path::new(path.file_name().unwrap_or_default())).shortened(32));
    let card = |parts: Vec<Element>| {
        let width = CARD_WIDTH.min(ui_size.size().x - 28.0);
        row([panel(parts).gap(14.0).padding(20.0, 18.0).width(width)])
            .centred()
            .grow()
    };
    let middle = match (&checking.running, &program.result, path.zip(name.clone())) {
        (Some(running), ..) => card(progress(running.progress())).key("progress"),
        (None, Some(result), _) => {
            report::view(&checking, result, ui_size.layout(), **language).key("report")
        }
        (None, None, Some((path, name))) => card(question(path, name)).key("question"),
        (None, None, None) => card(way_in()).key("way-in"),
    };
    let title = name.map_or(text!("check-code"), |name| {
        text!("check-title", name = name)
    });
    views.show(
        Layer::Screen,
        page(ui_size.layout(), back_button(), title, [], [middle]),
    );
}

pub(super) fn buttons(buttons: impl IntoIterator<Item = Element>) -> Element {
    row(buttons)
        .wrapping()
        .with(|node| (node.justify_content, node.flex_shrink) = (JustifyContent::End, 0.0))
}

pub(super) fn main_button(label: Phrase, action: impl Into<Action>) -> Element {
    button(label, action)
        .style(ButtonStyle::Bright)
        .default_if(true)
}

fn way_in() -> Vec<Element> {
    vec![
        heading(text!("check-invitation")),
        body(text!("check-ways")),
        small(text!("check-warning")),
        buttons([
            main_button(text!("check-choose-file"), AskForPath),
            button(text!("check-paste"), RequestPaste),
        ]),
    ]
}

fn question(path: &Path, name: Phrase) -> Vec<Element> {
    vec![
        heading(text!("check-question")),
        body(text!("check-offer", name = name)),
        small(text!("check-warning")),
        buttons([
            main_button(text!("check-run"), CheckCommand::Start),
            button(text!("check-only-cases"), OpenSource::file(path.into())),
        ]),
    ]
}

fn progress(
    CheckProgress {
        stage,
        cases_run,
        cases,
    }: CheckProgress,
) -> Vec<Element> {
    let done = match stage {
        None => 0.03,
        Some(Stage::Find) => 0.05 + 0.6 * cases_run as f32 / cases.unwrap_or(0).max(1) as f32,
        Some(Stage::Shrink) => 0.7,
        Some(Stage::Name) => 0.8,
        Some(Stage::Follow) => 0.9,
    };
    let count = match cases {
        Some(cases) => text!("cases-run-of", run = cases_run, cases = cases),
        None if cases_run > 0 => text!("cases-run", run = cases_run),
        None => " ".into(),
    };
    vec![
        heading(stage.map_or_else(
            || text!("stage-build"),
            |stage| Phrase::of("stage", stage.name()),
        )),
        progress_bar(done),
        small(count),
        buttons([button(text!("cancel"), CheckCommand::Cancel).default_if(true)]),
    ]
}
