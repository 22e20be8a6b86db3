//! A program that the learner gives as a source file. It is built and run in a scratch folder.

mod input_files;
mod java;
mod toolchain;
mod worker;

use std::{
    cell::RefCell,
    fs, io,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    time::Duration,
};

use input_files::{InputFile, WORKING_FOLDER};
use tempfile::TempDir;
use toolchain::{Built, Tool};
use worker::Worker;

use super::{
    process::{self, Limits},
    process_tree::end_orphans,
    side_by_side,
};
use crate::{
    check::{
        self, Attempt, Reply, Request, Runner, Running, Start, Stop,
        runner::{SourceLanguage, likely_game},
    },
    scenario::Game,
    support::{
        Error, reading,
        text::{Phrase, printable_name, shortened, text},
    },
};

/// Debugging lines are allowed, and a board printed in every second of a long game comes to this much.
const MOST_OUTPUT_BYTES: usize = 512 << 20;
/// On a busy machine, Node.js can take over two seconds just to start and say which file it misses.
const TRIAL_TIME: Duration = Duration::from_secs(5);
const COMPILER_LINES: usize = 20;

pub(crate) struct SourceRunner {
    program: Program,
    /// With `None`, the judge's.
    time_limit: Option<Duration>,
    likely_game: Option<Game>,
    /// What the source must change before the judge will take it.
    changes: Vec<Phrase>,
    jobs: RefCell<Vec<RunSlot>>,
    /// Last, so that it is removed after the workers in it have ended.
    _scratch: TempDir,
}

struct Program {
    language: SourceLanguage,
    /// The learner's name for the source, which messages show.
    name: String,
    fresh: Tool,
    warm: Option<Tool>,
    /// Files that the program reads, such as `input.txt`. Each case is written to them as well as to standard input.
    input_files: Vec<InputFile>,
}

/// Runs one case at a time, in a folder of its own, so that no two runs share a file.
struct RunSlot {
    folder: PathBuf,
    worker: Option<Worker>,
    /// Whether a worker has failed to run the program, after which none is tried.
    is_always_fresh: bool,
}

fn stop(cause: io::Error) -> Stop {
    match cause.kind() {
        io::ErrorKind::Interrupted => Stop::Interrupted,
        _ => Error::new(text!("scratch-failed", cause = cause))
            .fix(text!("scratch-failed-fix"))
            .into(),
    }
}

impl SourceRunner {
    pub(crate) fn build(
        path: &Path,
        time_limit: Option<Duration>,
        jobs: usize,
    ) -> Result<Self, Stop> {
        let language = SourceLanguage::of(path).ok_or_else(|| {
            Error::new(text!("unknown-language", name = path)).fix(text!("unknown-language-fix"))
        })?;
        let bytes = reading::read(path)?;
        let source = reading::decode(&bytes).map_err(|error| error.in_file(Some(path)))?;
        let (source, files) = input_files::redirect(&source);
        let (source, mut changes) = match language {
            SourceLanguage::Java => java::adapt(&source),
            SourceLanguage::Python => (without_coding_line(&source), Vec::new()),
            _ => (source, Vec::new()),
        };
        let scratch = tempfile::Builder::new()
            .prefix("finfang-")
            .tempdir()
            .map_err(stop)?;
        let name = printable_name(path.file_name().unwrap_or_default());
        let mut program = Program::build(language, name, &source, scratch.path())?;
        let mut jobs = (0..jobs)
            .map(|index| {
                RunSlot::new(
                    scratch.path().join(format!("job-{index}")),
                    language,
                    &source,
                )
            })
            .collect::<io::Result<Vec<_>>>()
            .map_err(stop)?;
        let likely_game = likely_game(&source);
        let chooses_by_system = files.iter().any(input_files::is_standard_input);
        program
            .keep_needed(files, &mut jobs[0], likely_game.unwrap_or(Game::Shark))
            .map_err(stop)?;
        if !program.input_files.is_empty() && !chooses_by_system {
            changes.push(text!(
                "change-input-file",
                name = program.input_files[0].name.as_str()
            ));
        }
        Ok(Self {
            program,
            time_limit,
            likely_game,
            changes,
            jobs: jobs.into(),
            _scratch: scratch,
        })
    }

    /// The check of this source when nothing is asked for.
    pub(crate) fn usual_request(&self) -> Request {
        Request {
            game: None,
            likely_game: self.likely_game,
            random_cases: self.program.language.random_cases(),
            seed: 0,
            is_strict: false,
            changes: self.changes.clone(),
        }
    }
}

/// The copy is in UTF-8, whatever the source says of itself.
fn without_coding_line(source: &str) -> String {
    let is_coding_line = |index, line: &str| {
        index < 2 && line.trim_start().starts_with('#') && line.contains("coding")
    };
    source
        .split_inclusive('\n')
        .enumerate()
        .map(|(index, line)| {
            if is_coding_line(index, line) {
                "\n"
            } else {
                line
            }
        })
        .collect()
}

impl Program {
    fn build(
        language: SourceLanguage,
        name: String,
        source: &str,
        scratch: &Path,
    ) -> Result<Self, Stop> {
        fs::write(scratch.join(language.file_name()), source).map_err(stop)?;
        let (fresh, warm) = match toolchain::build(language, scratch)? {
            Built::Program(program) => (program, None),
            Built::Interpreter(interpreter) => {
                let install = |(script, contents)| {
                    fs::write(scratch.join(script), contents)
                        .map(|()| interpreter.with([scratch.join(script)]))
                };
                (
                    interpreter.with([language.file_name()]),
                    language.worker().map(install).transpose().map_err(stop)?,
                )
            }
            Built::Refused(errors) => {
                let errors = with_own_name(&errors, scratch, language, &name);
                let lines = errors
                    .trim()
                    .lines()
                    .filter(|line| !line.contains("(node:") && !line.contains("at node:"))
                    .take(COMPILER_LINES);
                let errors = Phrase::join(lines.map(|line| shortened(line, 200)), "\n");
                return Err(
                    Error::new(text!("does-not-compile", name = name, errors = errors)).into(),
                );
            }
        };
        Ok(Self {
            language,
            name,
            fresh,
            warm,
            input_files: Vec::new(),
        })
    }

    /// Keeps `files`, and any others that the program misses, only if it cannot do without them.
    fn keep_needed(
        &mut self,
        files: Vec<InputFile>,
        job: &mut RunSlot,
        game: Game,
    ) -> io::Result<()> {
        let ([_, case, _], limits) = (
            check::easy_cases(game),
            Limits {
                time: TRIAL_TIME,
                output_bytes: MOST_OUTPUT_BYTES,
            },
        );
        let without = job.run_fresh(self, &case.input, limits)?.reply;
        let missed = input_files::missed_by(&without, &job.working_folder());
        self.input_files = missed.into_iter().chain(files).collect();
        if without.is(case.answer) || self.input_files.is_empty() {
            self.input_files.clear();
            return Ok(());
        }
        let with = job.run(self, &case.input, limits, Start::Fresh)?.reply;
        for file in &self.input_files {
            _ = fs::remove_file(job.folder.join(&file.path));
        }
        // The first run may only have been slow to start.
        let files = std::mem::take(&mut self.input_files);
        if job.run(self, &case.input, limits, Start::Fresh)?.reply != with {
            self.input_files = files;
        }
        Ok(())
    }
}

/// A tool's words, as they would be about the learner's own file.
fn with_own_name(words: &str, folder: &Path, language: SourceLanguage, name: &str) -> String {
    words
        .replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
        .replace(language.file_name(), name)
}

impl RunSlot {
    fn new(folder: PathBuf, language: SourceLanguage, source: &str) -> io::Result<Self> {
        let job = Self {
            folder,
            worker: None,
            is_always_fresh: false,
        };
        fs::create_dir_all(job.working_folder())?;
        fs::write(job.working_folder().join(language.file_name()), source)?;
        Ok(job)
    }

    fn working_folder(&self) -> PathBuf {
        self.folder.join(WORKING_FOLDER).components().collect()
    }

    fn run(
        &mut self,
        program: &Program,
        input: &str,
        limits: Limits,
        start: Start,
    ) -> io::Result<Attempt> {
        for path in program
            .input_files
            .iter()
            .map(|file| self.folder.join(&file.path))
        {
            // A literal that only looked like a path may be no possible name. The program says so if it matters.
            _ = fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, input));
        }
        let warm = if start == Start::Warm {
            self.run_warm(program, input, limits)?
        } else {
            None
        };
        let mut attempt = warm.map_or_else(|| self.run_fresh(program, input, limits), Ok)?;
        if let Reply::Crashed { errors, .. } = &mut attempt.reply {
            *errors = with_own_name(
                errors,
                &self.working_folder(),
                program.language,
                &program.name,
            );
        }
        Ok(attempt)
    }

    fn run_fresh(&self, program: &Program, input: &str, limits: Limits) -> io::Result<Attempt> {
        process::run(program.fresh.command(&self.working_folder()), input, limits)
    }

    fn run_warm(
        &mut self,
        program: &Program,
        input: &str,
        limits: Limits,
    ) -> io::Result<Option<Attempt>> {
        let Some(script) = program.warm.as_ref().filter(|_| !self.is_always_fresh) else {
            return Ok(None);
        };
        let worker = match self.worker.take() {
            Some(worker) => Some(worker),
            None => Worker::start(script, &self.folder, &self.working_folder())?,
        };
        let (attempt, worker) = worker
            .map(|worker| worker.run(input, limits))
            .transpose()?
            .unwrap_or_default();
        (self.worker, self.is_always_fresh) = (worker, attempt.is_none());
        Ok(attempt)
    }
}

impl Runner for SourceRunner {
    fn run<'a>(&'a self, inputs: &'a [&'a str], limit: Duration, start: Start) -> Running<'a> {
        Box::pin(async move {
            let (mut jobs, program) = (self.jobs.borrow_mut(), &self.program);
            let limits = Limits {
                time: limit,
                output_bytes: MOST_OUTPUT_BYTES,
            };
            let attempts = side_by_side(jobs.iter_mut(), inputs, |job, input| {
                job.run(program, input, limits, start).map_err(stop)
            });
            end_orphans(
                &jobs
                    .iter()
                    .filter_map(|job| job.worker.as_ref().map(Worker::id))
                    .collect::<Vec<_>>(),
            );
            attempts
        })
    }

    fn jobs(&self) -> usize {
        self.jobs.borrow().len()
    }

    fn has_warm_workers(&self) -> bool {
        self.program.warm.is_some()
    }

    fn time_limit(&self, game: Game) -> Duration {
        self.time_limit
            .unwrap_or(self.program.language.judge_time_limit(game))
    }
}
