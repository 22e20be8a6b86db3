//! Runs a learner's program in the page's sandbox, which is under `src/site/pages/runner/`.

use std::{cell::OnceCell, time::Duration};

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::{SourceLanguage, language::is_standard_input};
use crate::{
    check::{Attempt, Reply, Runner, Running, Start},
    scenario::Game,
    support::{
        Error,
        text::{Phrase, shortened, text},
    },
};

#[wasm_bindgen]
extern "C" {
    /// A program that is loaded and ready.
    pub type Sandbox;

    /// How many inputs it runs at once.
    #[wasm_bindgen(method, getter)]
    fn jobs(this: &Sandbox) -> usize;

    /// Comes to a list of [`Ran`] in JSON, or fails with a string.
    #[wasm_bindgen(method, catch)]
    async fn run(
        this: &Sandbox,
        inputs: Vec<String>,
        limit_ms: f64,
        is_fresh: bool,
    ) -> Result<JsValue, JsValue>;
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Ran {
    ending: ProgramEnd,
    status: i64,
    output: String,
    errors: String,
    milliseconds: f64,
    input_file: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum ProgramEnd {
    Exited,
    TimedOut,
    Flooded,
    OutOfMemory,
}

impl From<Ran> for Attempt {
    fn from(ran: Ran) -> Self {
        let printed_bytes = (ran.output.len() + ran.errors.len()) as u64;
        let reply = match (ran.ending, ran.status) {
            (ProgramEnd::Exited, 0) => Reply::Printed(ran.output.clone()),
            (ProgramEnd::Exited, status) => Reply::Crashed {
                status: format!("exit status: {status}"),
                errors: ran.errors,
            },
            (ProgramEnd::TimedOut, _) => Reply::TimedOut,
            (ProgramEnd::Flooded, _) => Reply::Flooded,
            (ProgramEnd::OutOfMemory, _) => Reply::OutOfMemory,
        };
        let time = Duration::try_from_secs_f64(ran.milliseconds / 1000.0).unwrap_or_default();
        Self {
            reply,
            time,
            printed_bytes,
            megabytes: 0,
            output: ran.output,
            log: String::new(),
        }
    }
}

pub(crate) struct SandboxRunner {
    sandbox: Sandbox,
    language: SourceLanguage,
    /// The first file that the program read in place of standard input.
    input_file: OnceCell<String>,
}

impl SandboxRunner {
    pub(crate) fn new(sandbox: Sandbox, language: SourceLanguage) -> Self {
        Self {
            sandbox,
            language,
            input_file: OnceCell::new(),
        }
    }

    /// What the runs so far have shown that the source must change before the judge will take it.
    pub(crate) fn change(&self) -> Option<Phrase> {
        Some(text!(
            "change-input-file",
            name = shortened(self.input_file.get()?, 80)
        ))
    }
}

impl Runner for SandboxRunner {
    fn run<'a>(&'a self, inputs: &'a [&'a str], limit: Duration, start: Start) -> Running<'a> {
        Box::pin(async move {
            let failed = |cause: String| Error::new(text!("sandbox-failed", cause = cause));
            let inputs = inputs.iter().map(|&input| input.to_owned()).collect();
            let answer = self
                .sandbox
                .run(inputs, limit.as_secs_f64() * 1000.0, start == Start::Fresh)
                .await;
            let json = answer.map_err(|cause| failed(cause.as_string().unwrap_or_default()))?;
            let all: Vec<Ran> = serde_json::from_str(&json.as_string().unwrap_or_default())
                .map_err(|error| failed(error.to_string()))?;
            if let Some(name) = all
                .iter()
                .find_map(|ran| ran.input_file.as_ref())
                .filter(|name| !is_standard_input(name))
            {
                self.input_file.get_or_init(|| name.clone());
            }
            Ok(all.into_iter().map(Attempt::from).collect())
        })
    }

    fn jobs(&self) -> usize {
        self.sandbox.jobs()
    }

    fn has_warm_workers(&self) -> bool {
        true
    }

    fn time_limit(&self, game: Game) -> Duration {
        self.language.judge_time_limit(game)
    }
}
