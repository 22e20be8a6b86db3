//! What the tests share.

use std::{
    ffi::OsStr,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
};

use finfang::{
    run::{Outcome, Run},
    scenario::Scenario,
};
use proptest::test_runner::{Config, RngSeed};

/// Judge text with the answer 5.
pub const SHARK: &str = "3\n0 1 1\n1 9 0\n0 0 0\n";
/// Judge text with the answer 8.
pub const SNAKE: &str = "5\n2\n1 3\n3 4\n2\n3 D\n6 L\n";

/// A scenario file whose board has `/` between its rows.
pub fn source(game: &str, board: &str, rest: &str) -> String {
    format!(
        "game = \"{game}\"\nboard = \"\"\"\n{}\n\"\"\"\n{rest}\n",
        board.replace('/', "\n")
    )
}

pub fn start(game: &str, board: &str, rest: &str) -> Run {
    Run::new(&Scenario::parse(&source(game, board, rest)).unwrap())
}

pub fn piloted(game: &str, board: &str, rest: &str) -> Run {
    Run::piloted(&Scenario::parse(&source(game, board, rest)).unwrap())
}

pub fn finish(game: &str, board: &str, rest: &str) -> Outcome {
    start(game, board, rest).finish()
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(16236),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files in a folder of the project and in the folders beneath it, in order. A chapter's own is left out.
pub fn files_under(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(in_project("").join(folder)).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !path.ends_with("chapter.toml"));
    paths.sort();
    let within = |path: PathBuf| {
        if path.is_dir() {
            files_under(path)
        } else {
            vec![path]
        }
    };
    paths.into_iter().flat_map(within).collect()
}

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            errors: text(output.stderr),
        }
    }
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    pub fn assert_refused(&self, words: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{self:?}");
        assert!(
            words.iter().all(|word| self.errors.contains(word)),
            "{words:?} in {}",
            self.errors
        );
    }
}

/// The program, in English and with no display.
pub fn command(arguments: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_finfang"));
    command
        .args(["--lang", "en"])
        .args(arguments)
        .env(
            "FINFANG_HOME",
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("home"),
        )
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn finfang(arguments: &[impl AsRef<OsStr>], input: impl AsRef<[u8]>) -> Ran {
    let mut child = command(arguments).spawn().unwrap();
    // A command that refuses its arguments never reads its input.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap().into()
}

pub fn solve(input: impl AsRef<[u8]>) -> Ran {
    finfang(&["solve"], input)
}

/// What `verify` makes of a folder with these files in it.
pub fn verify(files: &[(&str, &str)]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    finfang(&["verify".as_ref(), folder.path()], "")
}
