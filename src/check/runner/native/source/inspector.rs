//! A second way to run a program, which shows what goes on inside it.
//!
//! Python and Java run under a recorder of their variables, and C and C++ are built with sanitizers. Those and
//! JavaScript stop themselves if they hang, and say where. The scripts are in `inspectors/`.

use std::{env::consts::EXE_SUFFIX, ffi::OsString, fs, io, path::Path, time::Duration};

use super::{program::Program, tool::Tool, toolchain::JAVAC_FLAGS};
use crate::{
    check::{
        Attempt, Reply,
        runner::{Focus, SourceLanguage, find_on_path, native::process},
    },
    support::reading::to_text,
};

/// What a recorder reads and writes, in the program's working folder.
const PLAN_FILE: &str = "finfang-plan.txt";
const LOG_FILE: &str = "finfang-log.txt";
const WARNING_FLAGS: &str = "-O0 -g -Wall -Wempty-body";
const SANITIZER_FLAGS: &str =
    "-fsanitize=address,bounds,null,return -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

pub(super) struct Inspector {
    command: Tool,
    is_recorder: bool,
    /// The compiler's, which every log starts with.
    warnings: String,
}

impl Inspector {
    /// How long it may take to build and to make all its runs.
    pub(super) fn time_allowed(language: SourceLanguage) -> Duration {
        Duration::from_millis(match language {
            SourceLanguage::Python | SourceLanguage::JavaScript | SourceLanguage::Rust => 2_700,
            SourceLanguage::Java => 7_500,
            SourceLanguage::C | SourceLanguage::Cpp => 15_000,
        })
    }

    /// `None` if the tools are lacking, or take more than `limit`. `folder` is where the program was built.
    pub(super) fn build(
        program: &Program,
        folder: &Path,
        limit: Duration,
    ) -> io::Result<Option<Self>> {
        let install =
            |name, contents| fs::write(folder.join(name), contents).map(|()| folder.join(name));
        // What a tool said, if it succeeded.
        let run = |tool: Tool, limit| {
            let attempt = process::run(tool.command(folder), "", limit)?.ok();
            io::Result::Ok(
                attempt
                    .filter(|attempt| matches!(attempt.reply, Reply::Printed(_)))
                    .map(|attempt| attempt.log),
            )
        };
        let of = |command, is_recorder| Self {
            command,
            is_recorder,
            warnings: String::new(),
        };
        let toolchain = &program.toolchain;
        Ok(match (program.copy.language, &toolchain.runtime) {
            (SourceLanguage::Python, Some(python)) => {
                let script = install("recorder.py", include_str!("../../inspectors/recorder.py"))?;
                Some(of(python.with([script]), true))
            }
            (SourceLanguage::JavaScript, Some(node)) => {
                let script = install("stopper.js", include_str!("../../inspectors/stopper.js"))?;
                Some(of(
                    node.with([
                        Path::new("--require"),
                        &script,
                        Path::new(program.copy.language.file_name()),
                    ]),
                    false,
                ))
            }
            (SourceLanguage::Java, Some(java)) => {
                install(
                    "Recorder.java",
                    include_str!("../../inspectors/Recorder.java"),
                )?;
                install(
                    "Instrumenter.java",
                    include_str!("../../inspectors/Instrumenter.java"),
                )?;
                // Java 8 keeps the compiler's classes apart.
                let tools = find_on_path("javac")
                    .unwrap_or_default()
                    .with_file_name("../lib/tools.jar");
                let path = std::env::join_paths([&folder.join("recorded"), folder, &tools])
                    .map_err(io::Error::other)?;
                let with_path = |tool: &Tool| tool.with([OsString::from("-cp"), path.clone()]);
                let javac = with_path(&Tool::new("javac"))
                    .with(JAVAC_FLAGS.split(' '))
                    .with(["Recorder.java", "Instrumenter.java"]);
                let is_built = run(javac, limit / 2)?.is_some()
                    && run(with_path(java).with(["finfang.Instrumenter"]), limit / 2)?.is_some();
                is_built.then(|| of(with_path(java).with(["Main"]), true))
            }
            (SourceLanguage::C | SourceLanguage::Cpp, _) => {
                let name = if program.copy.language == SourceLanguage::C {
                    "stopper.c"
                } else {
                    "stopper.cpp"
                };
                install(name, include_str!("../../inspectors/stopper.c"))?;
                let inspected = folder.join(format!("inspected{EXE_SUFFIX}"));
                let compiler = toolchain
                    .compiler
                    .with(program.copy.flags())
                    .without("-w")
                    .with(WARNING_FLAGS.split(' '));
                let compiler = compiler.with([Path::new(name), Path::new("-o"), &inspected]);
                // GCC for Windows has no sanitizers, but still has warnings.
                let said = match run(compiler.with(SANITIZER_FLAGS.split(' ')), limit / 2)? {
                    None => run(compiler, limit / 2)?,
                    said => said,
                };
                let warnings = |said: String| {
                    said.lines()
                        .filter(|line| line.contains(": warning: "))
                        .flat_map(|line| [line, "\n"])
                        .collect()
                };
                said.map(|said| Self {
                    warnings: warnings(said),
                    ..of(Tool::new(inspected), false)
                })
            }
            _ => None,
        })
    }

    pub(super) fn run(
        &self,
        folder: &Path,
        input: &str,
        focus: &Focus,
        limit: Duration,
    ) -> io::Result<Attempt> {
        fs::write(folder.join(PLAN_FILE), focus.plan(input))?;
        fs::write(folder.join(LOG_FILE), "")?;
        let attempt = process::run(self.command.command(folder), input, limit)??;
        let log = if self.is_recorder {
            to_text(&fs::read(folder.join(LOG_FILE))?).into()
        } else {
            attempt.log
        };
        Ok(Attempt {
            log: self.warnings.clone() + &log,
            ..attempt
        })
    }
}
