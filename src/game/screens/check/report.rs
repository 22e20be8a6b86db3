//! The report: its conclusion, its words, and the failing case as a board.

use bevy::prelude::*;

use super::{
    CheckCommand, Checking, ROWS_A_PAGE,
    view::{buttons, main_button},
};
use crate::{
    check::{Failure, Part, Report},
    game::{
        action::Action,
        assets::{Art, ThemeColour},
        board::Viewport,
        navigation::{Destination, ShowScenario, WatchMode},
        open_scenario::OpenScenario,
        platform::{CopyText, Jobs, RequestPaste},
        runs::{RunPlayer, visible_run},
        states::{FrameSystems, Screen},
        ui::{
            Element, Notice, Slot, column, row,
            widgets::{button, code, heading, icon_button, panel, quoted_line, small},
        },
        window::Layout,
    },
    run::RunSetup,
    support::{
        Error,
        text::{Language, Phrase, text},
    },
};

/// No window has room for more.
const MOST_ROWS: usize = 50;
const BOARD_SIDE: f32 = 280.0;
const PORTRAIT_BOARD_HEIGHT: f32 = 160.0;
/// Of a case's input, the lines that are shown beneath its board.
const MOST_INPUT_LINES: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_case.in_set(FrameSystems::Follow));
}

/// The report beneath its conclusion, in the pieces that it is scrolled by.
pub(super) fn rows(result: &Result<Report, Error>) -> Vec<Element> {
    let listing = |lines: &str| Vec::from_iter(lines.lines().map(code));
    let paragraphs = match result {
        Ok(report) => report.paragraphs(Vec::new()),
        Err(error) => vec![vec![error.prose().into()]],
    };
    let rows_of = |part| match part {
        Part::Words(words) => vec![Element::words(words, 16.0)],
        Part::Quote(words, line) => vec![quoted_line(words, &line)],
        Part::Listing(lines) => listing(&lines),
    };
    let mut rows: Vec<Element> = Vec::new();
    for paragraph in paragraphs {
        let last = rows
            .pop()
            .map(|last| last.with(|node| node.margin.bottom = px(12)));
        rows.extend(
            last.into_iter()
                .chain(paragraph.into_iter().flat_map(rows_of)),
        );
    }
    rows.into_iter()
        .map(|row| row.with(|node| node.flex_shrink = 0.0))
        .collect()
}

pub(super) fn view(
    checking: &Checking,
    result: &Result<Report, Error>,
    layout: Layout,
    language: Language,
) -> Element {
    let (report, rows) = (result.as_ref().ok(), rows(result));
    let failure = report.and_then(Report::failure);
    let is_file = checking.program.version.is_some();
    let again = if is_file {
        button(text!("check-again"), CheckCommand::Start)
    } else {
        button(text!("check-paste-again"), RequestPaste)
    };
    let whole = report.map_or_else(
        || Phrase::join(result.as_ref().err().map(Error::prose), ""),
        |report| report.describe(None),
    );
    let watch = failure.map(|failure| main_button(text!("check-show-case"), show(failure)));
    let scroll = [
        (Art::StepBack, text!("previous-page"), -1),
        (Art::StepForward, text!("next-page"), 1),
    ]
    .map(|(art, tip, pages)| icon_button(art, tip, CheckCommand::Scroll(pages * ROWS_A_PAGE)));
    let scroll = scroll
        .into_iter()
        .filter(|_| rows.len() > ROWS_A_PAGE as usize)
        .collect::<Vec<_>>();
    let choices = watch.into_iter().chain([
        again.default_if(failure.is_none()),
        copy_button(text!("copy-report"), whole.say(language)),
    ]);
    let note = if is_file {
        small(text!("check-on-save")).grow()
    } else {
        Element::spacer()
    };
    let footer = match layout {
        Layout::Wide => buttons(scroll.into_iter().chain([note]).chain(choices)),
        Layout::Portrait => buttons(scroll.into_iter().chain(choices)),
    };
    let words = panel(rows.into_iter().skip(checking.rows_above).take(MOST_ROWS))
        .gap(3.0)
        .grow()
        .clipped();
    let middle = match (report, failure, layout) {
        (Some(report), ..) if report.is_flawless() => {
            return column([success(report), footer]).grow();
        }
        (_, None, _) => words,
        (_, Some(failure), Layout::Wide) => row([words, case(failure, layout).width(BOARD_SIDE)])
            .stretched()
            .grow(),
        (_, Some(failure), Layout::Portrait) => column([case(failure, layout), words]).grow(),
    };
    let (conclusion, paint) = match report {
        Some(report) if failure.is_none() => (report.conclusion(), ThemeColour::Accent),
        Some(report) => (report.conclusion(), ThemeColour::Bad),
        None => (text!("check-not-run"), ThemeColour::Bad),
    };
    let conclusion =
        panel([Element::words(conclusion, 18.0).paint(paint)]).with(|node| node.flex_shrink = 0.0);
    column([conclusion, middle, footer]).grow()
}

fn success(report: &Report) -> Element {
    let remarks = report
        .paragraphs(Vec::new())
        .concat()
        .into_iter()
        .map(|part| small(part).centred());
    panel([
        Element::picture(Art::HappyPrey, 120.0),
        heading(text!("check-success"))
            .paint(ThemeColour::Good)
            .centred(),
        Element::words(report.conclusion(), 16.0).centred(),
    ])
    .children(remarks)
    .centred()
    .grow()
}

fn case(failure: &Failure, layout: Layout) -> Element {
    let (input, board) = (&failure.case().input, Element::slot(Slot::Board(0)));
    let copy = copy_button(text!("copy-input"), input.clone());
    match layout {
        Layout::Wide => {
            let is_cut = input.lines().count() > MOST_INPUT_LINES;
            let lines = Vec::from_iter(
                input
                    .lines()
                    .take(MOST_INPUT_LINES)
                    .chain(is_cut.then_some("…")),
            )
            .join("\n");
            column([
                board.height(BOARD_SIDE),
                panel([code(&lines).one_line()]).grow().clipped(),
                copy,
            ])
        }
        Layout::Portrait => row([
            board.size(PORTRAIT_BOARD_HEIGHT, PORTRAIT_BOARD_HEIGHT),
            copy,
        ])
        .height(PORTRAIT_BOARD_HEIGHT),
    }
}

fn copy_button(label: Phrase, words: String) -> Element {
    let then = |copied: Result<(), Error>| {
        Action::from(Notice(
            copied.map_or_else(|error| error.prose(), |()| text!("copied")),
        ))
    };
    button(label, CopyText { words, then })
}

/// Opens the failing case, beside the wrong run if there is one.
fn show(failure: &Failure) -> ShowScenario {
    let case = failure.case().scenario.clone();
    let destination = match failure.wrong_run() {
        Some(wrong_run) => Destination::comparison(wrong_run, case.clone()),
        None => Destination::Watch(WatchMode::OwnRun { paused_at: Some(0) }),
    };
    ShowScenario {
        scenario: OpenScenario::of(case),
        destination,
    }
}

/// Keeps a run of the failing case on the board, at its start.
fn show_case(
    checking: Single<&Checking>,
    shown: Option<Single<(Entity, &RunPlayer)>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let result = checking
        .program
        .result
        .as_deref()
        .filter(|_| checking.running.is_none());
    let case = result.and_then(|result| Some(&result.as_ref().ok()?.failure()?.case().scenario));
    match (shown.as_deref(), case) {
        (Some((_, player)), Some(case)) if player.setup().scenario() == case => {}
        (Some((entity, _)), _) => commands.entity(*entity).despawn(),
        (None, Some(case)) => {
            let player = RunPlayer::new(RunSetup::new(case), 0, &jobs);
            commands.spawn((
                visible_run(Screen::Check, 0, player, default()),
                Viewport::default(),
            ));
        }
        (None, None) => {}
    }
}
