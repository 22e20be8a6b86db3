//! What the page shows, as JSON. See `src/site/pages/check/result.js`.

use serde_json::{Value, json};

use crate::{
    check::{Failure, Part, Report},
    scenario::{Piece, Pos, Scenario},
    share::{Share, View},
    solve::followed::right_steps,
    support::{
        Error,
        text::{Language, Phrase, printable},
    },
};

/// The page's language may be changed while the words are on show.
pub(super) fn in_each_language(words: &Phrase) -> Value {
    Language::ALL
        .iter()
        .map(|&language| (language.code(), words.say(language)))
        .collect()
}

pub(super) fn refusal(error: &Error) -> Value {
    json!({ "error": in_each_language(&error.prose()) })
}

/// `None` if the board is too large for a code.
pub(super) fn code_of(scenario: &Scenario, view: View) -> Option<String> {
    Share {
        scenario: scenario.clone(),
        view,
    }
    .encode()
    .ok()
}

fn cell(at: Pos) -> Value {
    json!([at.row(), at.column()])
}

fn board(scenario: &Scenario) -> Value {
    let piece = |(at, piece)| match piece {
        Piece::Fish(size) => Some(json!({ "at": cell(at), "kind": "fish", "size": size })),
        Piece::Shark => Some(json!({ "at": cell(at), "kind": "shark" })),
        Piece::Snake(_) => Some(json!({ "at": cell(at), "kind": "snake" })),
        Piece::Apple => Some(json!({ "at": cell(at), "kind": "apple" })),
        Piece::Water | Piece::Rock => None,
    };
    let trail = scenario.board().snake().map(|(start, _)| {
        let entered = right_steps(scenario).into_iter().map(|(_, at)| at);
        Vec::from_iter([start].into_iter().chain(entered).map(cell))
    });
    json!({
        "side": scenario.board().extent().rows,
        "pieces": Vec::from_iter(scenario.board().pieces().filter_map(piece)),
        "trail": trail,
    })
}

fn counterexample(failure: &Failure) -> Value {
    let case = failure.case();
    let wrong_run = failure.wrong_run();
    let is_comparison = wrong_run.is_some();
    let view = match wrong_run {
        Some(wrong_run) => View::Comparison {
            second: wrong_run.parting_second(&case.scenario),
            wrong_run,
        },
        None => View::Watch { second: 0 },
    };
    json!({
        "input": case.input,
        "board": board(&case.scenario),
        "code": code_of(&case.scenario, view),
        "isComparison": is_comparison,
    })
}

fn part(part: &Part) -> Value {
    match part {
        Part::Words(words) => json!({ "words": in_each_language(words) }),
        Part::Quote(words, code) => {
            json!({ "words": in_each_language(&Phrase::join([words.clone(), ":".into()], "")), "listing": printable(code) })
        }
        Part::Listing(lines) => json!({ "listing": printable(lines) }),
    }
}

pub(super) fn report(report: &Report) -> Value {
    let paragraphs = report.paragraphs(Vec::new());
    json!({
        "conclusion": in_each_language(&report.conclusion()),
        "paragraphs": Vec::from_iter(paragraphs.iter().map(|parts| Vec::from_iter(parts.iter().map(part)))),
        "asText": in_each_language(&report.describe(None)),
        "isFlawless": report.is_flawless(),
        "lines": report.lines(),
        "counterexample": report.failure().map(counterexample),
    })
}
