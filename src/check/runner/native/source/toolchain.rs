//! Finds a language's tools, and compiles or checks a source with them.

use std::{
    env::consts::EXE_SUFFIX, ffi::OsString, io, path::Path, process::Command, time::Duration,
};

use crate::{
    check::{
        Reply, Stop,
        runner::{
            SourceLanguage,
            native::process::{self, Limits},
        },
    },
    support::{
        Error,
        text::{Phrase, text},
    },
};

const TOOL_LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    output_bytes: 1 << 20,
};
/// The real interpreter starts sooner than a launcher or a shim. The Store's stub and Python 2 fail this.
const PYTHON_PROBE: &str = "import sys; assert sys.version_info >= (3, 7); print(getattr(sys, '_base_executable', None) or sys.executable)";
const PYTHON_SYNTAX_CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open('Main.py').read(), 'Main.py', 'exec')";
/// The judge defines these, and gives a large stack.
const C_FLAGS: [&str; 5] = ["-O2", "-w", "-fmax-errors=3", "-DONLINE_JUDGE", "-DBOJ"];
const WINDOWS_C_FLAGS: [&str; 2] = ["-static", "-Wl,--stack,268435456"];
const JAVA_FLAGS: [&str; 8] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Xss256m",
    "-Xmx512m",
    "-Dfile.encoding=UTF-8",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
];

/// A program and its first arguments.
#[derive(Clone)]
pub(super) struct Tool(Vec<OsString>);

impl Tool {
    fn new(program: impl Into<OsString>) -> Self {
        Self(vec![program.into()])
    }

    pub(super) fn with<A: Into<OsString>>(&self, arguments: impl IntoIterator<Item = A>) -> Self {
        Self(
            self.0
                .iter()
                .cloned()
                .chain(arguments.into_iter().map(Into::into))
                .collect(),
        )
    }

    pub(super) fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.0[0]);
        command
            .args(&self.0[1..])
            .current_dir(folder)
            .env("PYTHONUTF8", "1")
            .env("PYTHONDONTWRITEBYTECODE", "1");
        // Java names a file after each class, which may be in Korean.
        if cfg!(target_os = "linux") {
            command.env("LC_ALL", "C.UTF-8");
        }
        command
    }

    /// `None` if it cannot be started.
    fn run(&self, folder: &Path) -> Result<Option<Reply>, Stop> {
        match process::run(self.command(folder), "", TOOL_LIMITS) {
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => Err(Stop::Interrupted),
            attempt => Ok(attempt.ok().map(|attempt| attempt.reply)),
        }
    }
}

/// The first of `names` that succeeds when it is given `probe`, and what it printed.
fn find(
    language: SourceLanguage,
    names: &[&str],
    probe: &[&str],
    folder: &Path,
) -> Result<(Tool, String), Stop> {
    for name in names {
        if let Some(Reply::Printed(output)) = Tool::new(name).with(probe).run(folder)? {
            return Ok((Tool::new(name), output));
        }
    }
    let problem = text!(
        "no-toolchain",
        language = language.name(),
        tried = Phrase::join(names.iter().copied(), ", ")
    );
    Err(Error::new(problem)
        .fix(match language {
            SourceLanguage::Python => text!("install-python"),
            SourceLanguage::JavaScript => text!("install-node"),
            SourceLanguage::Java => text!("install-java"),
            SourceLanguage::C | SourceLanguage::Cpp => text!("install-c"),
            SourceLanguage::Rust => text!("install-rust"),
        })
        .into())
}

/// What a source has come to.
pub(super) enum Built {
    /// To be given the source's name.
    Interpreter(Tool),
    Program(Tool),
    /// With what the compiler said.
    Refused(String),
}

/// Builds the source that is in `folder` under the language's own name.
pub(super) fn build(language: SourceLanguage, folder: &Path) -> Result<Built, Stop> {
    let (source, program) = (
        language.file_name(),
        folder.join(format!("program{EXE_SUFFIX}")),
    );
    let output = [OsString::from("-o"), program.clone().into()];
    let c_compilers = |names: &[&str], standards: &[&str]| -> Result<Vec<Tool>, Stop> {
        let compiler = find(language, names, &["--version"], folder)?
            .0
            .with(C_FLAGS);
        let compiler = compiler.with(WINDOWS_C_FLAGS.into_iter().filter(|_| cfg!(windows)));
        Ok(standards
            .iter()
            .map(|standard| compiler.with([standard, source, "-lm"]).with(&output))
            .collect())
    };
    let compiled = Built::Program(Tool::new(&program));
    // The judge lets one choose the standard, so each is tried in turn.
    let (tries, built) = match language {
        SourceLanguage::Python => {
            let names: &[&str] = if cfg!(windows) {
                &["py", "python", "python3"]
            } else {
                &["python3", "python", "pypy3"]
            };
            let python = Tool::new(
                find(language, names, &["-c", PYTHON_PROBE], folder)?
                    .1
                    .trim(),
            );
            (
                vec![python.with(["-c", PYTHON_SYNTAX_CHECK])],
                Built::Interpreter(python),
            )
        }
        SourceLanguage::JavaScript => {
            let (node, _) = find(language, &["node", "nodejs"], &["--version"], folder)?;
            (
                vec![node.with(["--check", source])],
                Built::Interpreter(node),
            )
        }
        SourceLanguage::Java => {
            let (javac, _) = find(
                language,
                &["javac"],
                &["-J-XX:-UsePerfData", "-version"],
                folder,
            )?;
            let (java, _) = find(
                language,
                &["java"],
                &["-XX:-UsePerfData", "-version"],
                folder,
            )?;
            let flags = [
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:-UsePerfData",
                "-encoding",
                "UTF-8",
                "-nowarn",
                "-Xmaxerrs",
                "3",
                source,
            ];
            (
                vec![javac.with(flags)],
                Built::Program(java.with(JAVA_FLAGS).with([
                    "-cp".as_ref(),
                    folder.as_os_str(),
                    "Main".as_ref(),
                ])),
            )
        }
        SourceLanguage::C => (
            c_compilers(&["gcc", "clang", "cc"], &["-std=gnu11"])?,
            compiled,
        ),
        SourceLanguage::Cpp => (
            c_compilers(
                &["g++", "clang++", "c++"],
                &["-std=gnu++17", "-std=gnu++2a", "-std=gnu++14"],
            )?,
            compiled,
        ),
        SourceLanguage::Rust => {
            let rustc = find(language, &["rustc"], &["--version"], folder)?
                .0
                .with(["-O", "-A", "warnings", source])
                .with(&output);
            (
                ["--edition=2021", "--edition=2024"]
                    .map(|edition| rustc.with([edition]))
                    .into(),
                compiled,
            )
        }
    };
    let mut first_complaint = None;
    for tool in tries {
        match tool.run(folder)? {
            Some(Reply::Printed(_)) => return Ok(built),
            Some(Reply::Crashed { errors, .. }) => _ = first_complaint.get_or_insert(errors),
            _ => {
                return Err(
                    Error::new(text!("compiler-failed", language = language.name())).into(),
                );
            }
        }
    }
    Ok(Built::Refused(first_complaint.unwrap_or_default()))
}
