//! Runs a learner's program in the page's sandbox, and keeps the page's own limits from being held against it.

mod clang;
mod sandbox;

use std::{cell::OnceCell, time::Duration};

pub(crate) use sandbox::Sandbox;
use sandbox::{Build, Job};

use super::{
    Focus, SourceLanguage,
    allowances::{Adapted, Delivery, c_dialect, input_files},
    likely_game, side_of,
};
use crate::{
    check::{
        Attempt, Reply, Request, Runner, Running, Source, Start, Stop, cases::Case,
        puzzle::easy_cases,
    },
    scenario::Game,
    support::{
        Error,
        text::{Phrase, shortened, text},
    },
};

/// A worker ends a program with this, and the name of something of the judge's that the page does not have.
const LACKS: &str = "finfang lacks ";
/// What a crash says when the browser's stack, and not the language's own limit, has run out.
const BROWSER_STACK_OVERFLOW: [&str; 2] = ["Maximum call stack", "Stack overflow (used"];
/// A sound program recurses at most once for each cell or second, and the shallowest stack here holds this many.
const SAFE_DEPTH: u64 = 200;
/// A program is stopped from within long before this.
const INSPECTION_TIME: Duration = Duration::from_secs(10);

/// Why the page has not checked a program.
pub(crate) enum NotRun {
    Stopped(Stop),
    /// It may be a right program, which its author can run.
    BeyondThePage(Phrase),
}

impl From<Stop> for NotRun {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

pub(crate) struct SandboxRunner {
    sandbox: Sandbox,
    jobs: usize,
    source: String,
    copy: Adapted,
    delivery: Delivery,
    /// The compiler's warnings, once the program is built for inspection. `None` if it could not be.
    warnings: OnceCell<Option<String>>,
}

impl SandboxRunner {
    pub(crate) async fn build(
        sandbox: Sandbox,
        jobs: usize,
        language: SourceLanguage,
        source: String,
    ) -> Result<Self, NotRun> {
        let language = c_dialect::true_language(language, &source);
        let (redirected, files) = input_files::redirect(&source);
        let (name, mut lacking) = (language.file_name(), None);
        let compile = async |copy: &Adapted| {
            let built = sandbox.build(&build_of(copy)).await?;
            lacking = lacking.take().or(clang::lacking(&built.said)
                .filter(|_| language.is_c_or_cpp())
                .map(String::from));
            Ok((!built.is_built).then_some(built.said))
        };
        let copy = match (
            Adapted::build(language, name, &redirected, compile).await?,
            lacking,
        ) {
            (Ok(copy), _) => copy,
            (Err(_), Some(name)) => return Err(NotRun::BeyondThePage(lacks(&name))),
            (Err(errors), None) => {
                let problem = text!("does-not-compile", name = name, errors = errors);
                return Err(Stop::from(Error::new(problem)).into());
            }
        };
        let mut runner = Self {
            sandbox,
            jobs,
            source,
            copy,
            delivery: Delivery::default(),
            warnings: OnceCell::new(),
        };
        let game = likely_game(&runner.source).unwrap_or(Game::Shark);
        let run_trial = async |delivery: &Delivery, input: &str, limit| {
            runner.run_once(delivery, input, limit).await
        };
        runner.delivery = Delivery::needed_by(&runner.source, files, game, run_trial).await?;
        let [easy, ..] = easy_cases(game);
        let reply = runner
            .run_once(&runner.delivery, &easy.input, Duration::from_secs(1))
            .await?;
        match runner.excuse(&easy, &reply) {
            Some(cause) => Err(NotRun::BeyondThePage(cause)),
            None => Ok(runner),
        }
    }

    /// The check of this source when nothing is asked for.
    pub(crate) fn usual_request(&self) -> Request {
        let changes = [
            clang::changes_for_gcc(&self.copy, &self.source),
            self.delivery.changes(&self.source, "linux"),
        ];
        Request {
            likely_game: likely_game(&self.source),
            source: Some(Source {
                language: self.copy.language,
                name: self.copy.name.clone(),
                text: self.source.clone(),
            }),
            changes: changes.concat(),
            ..Request::default()
        }
    }

    /// How many times as long as on the judge a heavy case may take here.
    fn slowness(&self, input: &str) -> u32 {
        match self.copy.language {
            _ if side_of(input).is_some_and(Case::is_tiny_side) => 1,
            SourceLanguage::C | SourceLanguage::Cpp => 3,
            SourceLanguage::Python => 2,
            _ => 1,
        }
    }

    fn job(&self, delivery: &Delivery, input: &str, limit: Duration, start: Start) -> Job {
        Job {
            input: delivery.with_line_ends(input).into(),
            limit_ms: (limit * self.slowness(input)).as_secs_f64() * 1000.0,
            is_fresh: start == Start::Fresh && self.has_warm_workers(),
            has_files: !delivery.files().is_empty(),
            plan: None,
        }
    }

    async fn attempts(&self, jobs: &[Job]) -> Result<Vec<Attempt>, Stop> {
        let attempt = |(mut attempt, job): (Attempt, &Job)| {
            if let Reply::Crashed { errors, .. } = &mut attempt.reply {
                *errors = self.copy.in_learners_terms(errors);
            }
            attempt.time /= self.slowness(&job.input);
            attempt
        };
        Ok(self
            .sandbox
            .run(jobs)
            .await?
            .into_iter()
            .map(Attempt::from)
            .zip(jobs)
            .map(attempt)
            .collect())
    }

    async fn run_once(
        &self,
        delivery: &Delivery,
        input: &str,
        limit: Duration,
    ) -> Result<Reply, Stop> {
        let mut attempts = self
            .attempts(&[self.job(delivery, input, limit, Start::Fresh)])
            .await?;
        Ok(attempts
            .pop()
            .expect("the sandbox answers the first job")
            .reply)
    }

    /// Gets the program ready for inspection, and returns the compiler's warnings.
    async fn build_for_inspection(&self) -> Result<Option<String>, Stop> {
        if !self.copy.language.is_c_or_cpp() {
            return Ok((self.copy.language == SourceLanguage::Python).then(String::new));
        }
        let built = self.sandbox.build(&clang::build(&self.copy, true)).await?;
        let warnings = built
            .said
            .lines()
            .filter(|line| line.contains(": warning: "));
        Ok(built
            .is_built
            .then(|| warnings.flat_map(|line| [line, "\n"]).collect()))
    }
}

fn build_of(copy: &Adapted) -> Build {
    let interpreted = |language| Build {
        language,
        files: copy.files(),
        command: Vec::new(),
        is_for_inspection: false,
    };
    match copy.language {
        SourceLanguage::Python => interpreted("python"),
        SourceLanguage::JavaScript => interpreted("javascript"),
        _ => clang::build(copy, false),
    }
}

fn lacks(name: &str) -> Phrase {
    text!("sandbox-lacks", name = shortened(name, 120))
}

impl Runner for SandboxRunner {
    fn run<'a>(&'a self, inputs: &'a [&'a str], limit: Duration, start: Start) -> Running<'a> {
        Box::pin(async move {
            let jobs = inputs
                .iter()
                .map(|input| self.job(&self.delivery, input, limit, start));
            self.attempts(&Vec::from_iter(jobs)).await
        })
    }

    fn inspect<'a>(&'a self, inputs: &'a [&'a str], focus: &'a Focus) -> Running<'a> {
        Box::pin(async move {
            if self.warnings.get().is_none() {
                _ = self.warnings.set(self.build_for_inspection().await?);
            }
            let Some(Some(warnings)) = self.warnings.get() else {
                return Ok(Vec::new());
            };
            let job = |input: &&str| Job {
                plan: Some(focus.plan(input)),
                ..self.job(&self.delivery, input, INSPECTION_TIME, Start::Warm)
            };
            let mut attempts = self
                .attempts(&Vec::from_iter(inputs.iter().map(job)))
                .await?;
            for attempt in &mut attempts {
                attempt.log = self
                    .copy
                    .in_learners_terms(&format!("{warnings}{}", attempt.log));
            }
            Ok(attempts)
        })
    }

    fn excuse(&self, case: &Case, reply: &Reply) -> Option<Phrase> {
        let Reply::Crashed { errors, .. } = reply else {
            return None;
        };
        let is_deep = u64::from(case.side()).pow(2).max(case.answer) > SAFE_DEPTH;
        if let Some((_, name)) = errors.rsplit_once(LACKS) {
            Some(lacks(name.trim()))
        } else if errors.contains("was thrown") && self.source.contains("catch") {
            Some(lacks("try … catch"))
        } else {
            let has_overflowed = BROWSER_STACK_OVERFLOW
                .iter()
                .any(|sign| errors.contains(sign));
            (has_overflowed && is_deep).then(|| text!("sandbox-stack"))
        }
    }

    fn jobs(&self) -> usize {
        self.jobs
    }

    /// A compiled program starts afresh for every case.
    fn has_warm_workers(&self) -> bool {
        !self.copy.language.is_c_or_cpp()
    }

    fn time_limit(&self, game: Game) -> Duration {
        self.copy.language.judge_time_limit(game)
    }

    fn memory_limit(&self, game: Game) -> Option<u64> {
        Some(self.copy.language.judge_memory_limit(game))
    }
}
