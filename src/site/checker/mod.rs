//! The way in for `check.html`, whose worker calls these. Each answers in JSON.

mod shown;

use serde_json::{Value, json};
use shown::{code_of, in_each_language, refusal};
use wasm_bindgen::prelude::*;

use crate::{
    check::{
        self, Progress, Request, Stage, Stop, Told,
        runner::{NotRun, Sandbox, SandboxRunner, SourceLanguage, likely_game},
    },
    run::Run,
    scenario::{Game, Scenario, file::Document},
    share::View,
    support::{
        Named, reading,
        text::{Phrase, text},
    },
};

/// Of a paste with more cases, only these first ones are solved.
const MOST_SOLVED: usize = 100;

#[wasm_bindgen]
extern "C" {
    /// Shows how a check is going.
    pub type Meter;

    /// `label` is JSON.
    #[wasm_bindgen(method)]
    fn begin(this: &Meter, label: &str, cases: Option<usize>);
    #[wasm_bindgen(method)]
    fn advance(this: &Meter, cases: usize);
}

impl Progress for Meter {
    fn begin(&self, stage: Stage, cases: Option<usize>) {
        let label = in_each_language(&Phrase::of("stage", stage.name()));
        Meter::begin(self, &label.to_string(), cases);
    }

    fn ran_cases(&self, count: usize) {
        self.advance(count);
    }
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

/// What `finfang check` does, with `sandbox` to run `jobs` cases at once. With no `puzzle`, that is worked out.
#[wasm_bindgen]
pub async fn check(
    source: String,
    language: String,
    puzzle: String,
    jobs: usize,
    sandbox: Sandbox,
    meter: Meter,
) -> String {
    let language =
        SourceLanguage::named(&language).expect("the page names a language that it runs");
    let checked = async {
        let runner = SandboxRunner::build(sandbox, jobs, language, source).await?;
        let request = Request {
            game: judged_game(&puzzle),
            ..runner.usual_request()
        };
        Ok(check::check(&runner, request, &meter).await?)
    };
    match checked.await {
        Ok(report) => shown::report(&report),
        Err(NotRun::Stopped(Stop::Refused(error))) => refusal(&error),
        Err(NotRun::BeyondThePage(cause)) => {
            json!({ "error": in_each_language(&text!("sandbox-cannot-run", cause = cause)), "canAsk": true })
        }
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
    /// `puzzle` is `shark` or `snake`, and `source` may be empty.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, source: &str) -> Self {
        Self(check::Interview::new(
            judged_game(puzzle).unwrap_or(Game::Shark),
            source,
        ))
    }

    /// The next case to run, or else the report.
    pub fn state(&self) -> String {
        let mut state = match self.0.question() {
            Some(case) => json!({ "question": case.input }),
            None => shown::report(&self.0.report()),
        };
        state["answered"] = self.0.answered().into();
        state.to_string()
    }

    /// `ending` is `printed`, `crashed` or `hung`, and `pasted` is from the program's console.
    pub fn answer(&mut self, ending: &str, pasted: &str) {
        let told = match ending {
            "crashed" => Told::Crashed,
            "hung" => Told::Hung,
            _ => Told::Printed,
        };
        self.0.answer(told, pasted);
    }

    /// Forgets the last answer.
    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(&mut self) {
        self.0.take_back();
    }
}
