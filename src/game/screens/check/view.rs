//! The question before a check, its progress, and its report.

use bevy::prelude::*;

use super::{CheckCommand, Checking, LINES_A_PAGE, show_failure};
use crate::{
    check::Stage,
    game::{
        action::Action,
        assets::{ActiveLanguage, Art},
        navigation::{OpenSource, Program, back_button},
        platform::{CopyText, checker::CheckProgress},
        states::FrameSystems,
        ui::{
            ButtonStyle, Element, Layer, Notice, UiSize, Views, column, row,
            widgets::{body, button, heading, icon_button, page, panel, progress_bar, small},
        },
    },
    support::{
        Error, Named,
        text::{Language, Phrase, text},
    },
};

const CARD_WIDTH: f32 = 560.0;
/// No window has room for more.
const MOST_LINES: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view.in_set(FrameSystems::View));
}

pub(super) fn report_lines(program: &Program, language: Language) -> Vec<String> {
    let report = program.report.as_ref().map(|report| report.say(language));
    report
        .iter()
        .flat_map(|report| report.lines())
        .map(String::from)
        .collect()
}

fn view(
    checking: Single<&Checking>,
    language: Res<ActiveLanguage>,
    ui_size: UiSize,
    mut views: ResMut<Views>,
) {
    let program = &checking.program;
    let name = Phrase::from(std::path::Path::new(
        program.path.file_name().unwrap_or_default(),
    ))
    .shortened(32);
    let card = |parts: Vec<Element>| {
        let width = CARD_WIDTH.min(ui_size.size().x - 28.0);
        row([panel(parts).gap(14.0).padding(20.0, 18.0).width(width)])
            .centred()
            .grow()
    };
    let middle = match (&checking.running, &program.report) {
        (Some(running), _) => card(progress(running.progress())).key("progress"),
        (None, None) => card(question(program, name.clone())).key("question"),
        (None, Some(_)) => report(&checking, **language).key("report"),
    };
    let title = text!("check-title", name = name);
    views.show(
        Layer::Screen,
        page(ui_size.layout(), back_button(), title, [], [middle]),
    );
}

fn buttons(buttons: impl IntoIterator<Item = Element>) -> Element {
    row(buttons)
        .wrapping()
        .with(|node| (node.justify_content, node.flex_shrink) = (JustifyContent::End, 0.0))
}

fn main_button(label: Phrase, action: impl Into<Action>) -> Element {
    button(label, action)
        .style(ButtonStyle::Bright)
        .default_if(true)
}

fn question(program: &Program, name: Phrase) -> Vec<Element> {
    vec![
        heading(text!("check-question")),
        body(text!("check-offer", name = name)),
        small(text!("check-warning")),
        buttons([
            main_button(text!("check-run"), CheckCommand::Start),
            button(
                text!("check-only-cases"),
                OpenSource::file(program.path.clone()),
            ),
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
        Some(Stage::Name | Stage::Follow) => 0.85,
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

fn report(checking: &Checking, language: Language) -> Element {
    let (program, lines) = (&checking.program, report_lines(&checking.program, language));
    let shown: Vec<&str> = lines
        .iter()
        .skip(checking.lines_above)
        .take(MOST_LINES)
        .map(String::as_str)
        .collect();
    let words = Element::words(shown.join("\n"), 15.0).with(|node| node.flex_shrink = 0.0);
    let then = |copied: Result<(), Error>| {
        Action::from(Notice(
            copied.map_or_else(|error| error.prose(), |()| text!("report-copied")),
        ))
    };
    let show = show_failure(program).map(|show| main_button(text!("check-show-case"), show));
    let again = match show {
        Some(_) => button(text!("check-again"), CheckCommand::Start),
        None => main_button(text!("check-again"), CheckCommand::Start),
    };
    let scroll = [
        icon_button(
            Art::StepBack,
            text!("previous-page"),
            CheckCommand::Scroll(-LINES_A_PAGE),
        ),
        icon_button(
            Art::StepForward,
            text!("next-page"),
            CheckCommand::Scroll(LINES_A_PAGE),
        ),
        Element::spacer(),
    ];
    let choices = show.into_iter().chain([
        again,
        button(
            text!("copy-report"),
            CopyText {
                words: lines.join("\n"),
                then,
            },
        ),
    ]);
    let scroll = scroll
        .into_iter()
        .filter(|_| lines.len() > 2 * LINES_A_PAGE as usize);
    column([
        panel([words]).grow().clipped(),
        buttons(scroll.chain(choices)),
    ])
    .grow()
}
