//! The way in for `check.html`, whose worker calls these. Each answers in JSON.

use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::language_of;
use crate::{
    check::{
        self, Failure, Progress, Reply, Report, Request, Source, Stage, Stop,
        runner::{Sandbox, SandboxRunner, SourceLanguage, likely_game},
    },
    run::Run,
    scenario::{Game, Scenario, file::Document},
    share::{Share, View},
    support::{
        Error, Named, reading,
        text::{Language, Phrase, text},
    },
};

/// Of a paste with more cases, only these first ones are solved.
const MOST_SOLVED: usize = 100;

#[wasm_bindgen]
extern "C" {
    /// Shows how a check is going.
    pub type Meter;

    #[wasm_bindgen(method)]
    fn begin(this: &Meter, label: &str, cases: Option<usize>);
    #[wasm_bindgen(method)]
    fn advance(this: &Meter, cases: usize);
}

struct ShownProgress(Meter, Language);

impl Progress for ShownProgress {
    fn begin(&self, stage: Stage, cases: Option<usize>) {
        self.0
            .begin(&Phrase::of("stage", stage.name()).say(self.1), cases);
    }

    fn ran_cases(&self, count: usize) {
        self.0.advance(count);
    }
}

/// The page's language may be changed while the words are on show.
fn in_each_language(words: &Phrase) -> Value {
    Language::ALL
        .iter()
        .map(|&language| (language.code(), words.say(language)))
        .collect()
}

fn refusal(error: &Error) -> Value {
    json!({ "error": in_each_language(&error.prose()) })
}

/// `None` if the board is too large for a code.
fn code_of(scenario: &Scenario, view: View) -> Option<String> {
    Share {
        scenario: scenario.clone(),
        view,
    }
    .encode()
    .ok()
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
        "code": code_of(&case.scenario, view),
        "isComparison": is_comparison,
    })
}

fn shown(report: &Report) -> Value {
    json!({
        "report": in_each_language(&report.describe(None)),
        "isFlawless": report.is_flawless(),
        "counterexample": report.failure().map(counterexample),
    })
}

/// The text of a file that was dropped on the page.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    json!(reading::to_text(bytes)).to_string()
}

/// The name of the language that `source` looks to be in, and of its puzzle. Either may be null.
#[wasm_bindgen]
pub fn detect(source: &str) -> String {
    let language = SourceLanguage::of_source(source).map(SourceLanguage::name);
    json!({ "language": language, "puzzle": likely_game(source) }).to_string()
}

/// What `finfang check` does, for a program that `sandbox` holds. With no `puzzle`, that is worked out.
/// `language` is that of the meter's labels.
#[wasm_bindgen]
pub async fn check(
    source: String,
    is_python: bool,
    puzzle: String,
    language: String,
    sandbox: Sandbox,
    meter: Meter,
) -> String {
    let language = language_of(&language).unwrap_or_default();
    let written_in = if is_python {
        SourceLanguage::Python
    } else {
        SourceLanguage::JavaScript
    };
    let runner = SandboxRunner::new(sandbox, written_in);
    let request = Request {
        game: judged_game(&puzzle),
        likely_game: likely_game(&source),
        source: Some(Source {
            language: written_in,
            name: written_in.file_name().into(),
            text: source,
        }),
        ..Request::default()
    };
    match check::check(&runner, request, &ShownProgress(meter, language)).await {
        Ok(mut report) => {
            if let Some(change) = runner.change() {
                report.add_change(change);
            }
            shown(&report)
        }
        Err(Stop::Refused(error)) => refusal(&error),
    }
    .to_string()
}

/// The answer to each case in `pasted`, with a share code to watch it by.
#[wasm_bindgen]
pub fn solve(pasted: &str) -> String {
    let solved = |case: &Scenario| {
        let outcome = Run::new(case).finish();
        let line = match outcome.answer() {
            Some(answer) => text!(
                "solved-case",
                game = Phrase::of("game", case.game().name()),
                answer = answer,
                ending = outcome.ending()
            ),
            None => text!(
                "sentence",
                words = text!("never-ends", second = outcome.time())
            ),
        };
        json!({ "line": in_each_language(&line), "code": code_of(case, View::Watch { second: 0 }) })
    };
    match Document::parse(pasted.as_bytes(), None, None) {
        Ok(document) => {
            let (solved_cases, others) = document.cases().split_at(document.cases().len().min(MOST_SOLVED));
            let noted = |note: &Phrase| in_each_language(&text!("note", note = note.clone()));
            let notes: Vec<Value> = document.notes().iter().map(noted).collect();
            json!({ "cases": solved_cases.iter().map(solved).collect::<Vec<_>>(), "leftOut": others.len(), "notes": notes })
        }
        Err(error) => refusal(&error),
    }
    .to_string()
}

/// The judge has no reef, so no program is checked on one.
fn judged_game(name: &str) -> Option<Game> {
    Game::from_name(name).filter(|game| !game.has_both())
}

/// Questions for a program that the page cannot run.
#[wasm_bindgen]
pub struct Interview(check::Interview);

#[wasm_bindgen]
impl Interview {
    /// `puzzle` is `shark` or `snake`.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str) -> Self {
        Self(check::Interview::new(
            judged_game(puzzle).unwrap_or(Game::Shark),
        ))
    }

    /// The next case to run, or else the report.
    pub fn state(&self) -> String {
        let mut state = match self.0.question() {
            Some(case) => json!({ "question": case.input }),
            None => shown(&self.0.report()),
        };
        state["answered"] = self.0.answered().into();
        state.to_string()
    }

    /// `ending` is `printed`, `crashed` or `hung`, and `output` is what the program wrote.
    pub fn answer(&mut self, ending: &str, output: String) {
        self.0.answer(match ending {
            "crashed" => Reply::Crashed {
                status: String::new(),
                errors: output,
            },
            "hung" => Reply::TimedOut,
            _ => Reply::Printed(output),
        });
    }

    /// Forgets the last answer.
    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(&mut self) {
        self.0.take_back();
    }
}
