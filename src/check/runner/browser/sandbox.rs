//! What is said to the page's sandbox, which is `src/site/pages/runner/session.js`.

use std::time::Duration;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::{
    check::{Attempt, Reply, Stop},
    support::{Error, text::text},
};

#[wasm_bindgen]
extern "C" {
    /// Each method takes JSON, and comes to JSON or fails with an `Error`.
    pub type Sandbox;

    #[wasm_bindgen(method, catch, js_name = build)]
    async fn build_json(this: &Sandbox, build: String) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = run)]
    async fn run_json(this: &Sandbox, batch: String) -> Result<JsValue, JsValue>;
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Build {
    pub(super) language: &'static str,
    /// Each path with its contents. The source is first.
    pub(super) files: Vec<(&'static str, String)>,
    /// Clang's command line.
    pub(super) command: Vec<&'static str>,
    pub(super) is_for_inspection: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Built {
    pub(super) is_built: bool,
    /// The errors, or else the warnings.
    pub(super) said: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Job {
    pub(super) input: String,
    pub(super) limit_ms: f64,
    pub(super) is_fresh: bool,
    /// Whether every file that the program opens holds the case.
    pub(super) has_files: bool,
    /// A run with a plan is an inspection.
    pub(super) plan: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Ran {
    ending: ProgramEnd,
    status: i64,
    output: String,
    errors: String,
    log: String,
    milliseconds: f64,
    printed_bytes: u64,
    megabytes: u64,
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
        Self {
            reply,
            time: Duration::try_from_secs_f64(ran.milliseconds / 1000.0).unwrap_or_default(),
            printed_bytes: ran.printed_bytes,
            megabytes: ran.megabytes,
            output: ran.output,
            log: ran.log,
        }
    }
}

impl Sandbox {
    /// The program that is built takes the place of the last one of its kind.
    pub(super) async fn build(&self, build: &Build) -> Result<Built, Stop> {
        read(self.build_json(written(build)).await)
    }

    /// Those after a run that had to be stopped are left out.
    pub(super) async fn run(&self, jobs: &[Job]) -> Result<Vec<Ran>, Stop> {
        read(self.run_json(written(&jobs)).await)
    }
}

fn written(request: &impl Serialize) -> String {
    serde_json::to_string(request).expect("it is plain data")
}

fn read<T: DeserializeOwned>(answer: Result<JsValue, JsValue>) -> Result<T, Stop> {
    let failed = |cause: String| Error::new(text!("sandbox-failed", cause = cause));
    let json = answer.map_err(|cause| failed(js_sys::Error::from(cause).message().into()))?;
    let read = serde_json::from_str(&json.as_string().unwrap_or_default());
    Ok(read.map_err(|error| failed(error.to_string()))?)
}
