//! The commands and their flags.

use std::{ffi::OsString, path::PathBuf, time::Duration};

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::{
    scenario::{Game, MAX_SIDE, file::Format},
    text::Language,
};

/// Play, watch and debug Baby Shark (Baekjoon 16236) and Snake (Baekjoon 3190).
///
/// With no command, opens the game at its menu.
#[derive(Parser)]
#[command(name = "finfang", version)]
#[command(
    after_help = "Exit status: 0 done, 1 a check failed or a run never ends, 2 bad input or usage."
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    /// The language of messages and of the game [default: the system's]
    #[arg(long, global = true)]
    pub(super) lang: Option<Language>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print the answer, one line a case
    Solve {
        #[command(flatten)]
        input: Input,
        /// Print an object with the ending, the final size or length, and the meals
        #[arg(long)]
        json: bool,
    },
    /// Print the run second by second
    Trace {
        #[command(flatten)]
        input: Input,
        /// Boards to read, or one JSON object a second
        #[arg(long, default_value = "text")]
        format: TraceFormat,
    },
    /// Play the run in a window
    #[command(mut_arg("file", |file| file.required(true)))]
    Watch {
        #[command(flatten)]
        input: Input,
        /// Open paused at this second
        #[arg(long, value_name = "SECOND")]
        at: Option<u64>,
    },
    /// Open the board to play it yourself
    #[command(mut_arg("file", |file| file.required(true)))]
    Play {
        #[command(flatten)]
        input: Input,
    },
    /// Open the board, or a new one, in the editor
    #[command(mut_arg("file", |file| file.help("The file to edit, which need not exist yet")))]
    Edit {
        #[command(flatten)]
        input: Input,
    },
    /// Check files and folders against their expected answers
    Verify {
        /// Scenario files, judge text with answers, NAME.in beside NAME.out, or folders of them
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Print a case in the other format
    Convert {
        #[command(flatten)]
        input: Input,
        /// The format to print
        #[arg(long)]
        to: Format,
    },
    /// Print a random case as judge text
    Generate {
        /// The puzzle
        game: JudgeGame,
        /// The same seed always gives the same case
        #[arg(long)]
        seed: u64,
        /// The board's side [default: from 6 to 12, by the seed]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=i64::from(MAX_SIDE)))]
        size: Option<u16>,
    },
    /// Draw the run as a PNG or a looping GIF, with no window
    #[command(mut_arg("file", |file| file.required(true)))]
    Render {
        #[command(flatten)]
        input: Input,
        /// The picture to write: OUT.png or OUT.gif
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
        /// The second that a PNG shows, or that a GIF starts at [default: 0]
        #[arg(long, value_name = "SECOND")]
        at: Option<u64>,
    },
    /// Find the shark's best route
    Par {
        #[command(flatten)]
        input: Input,
        /// Print an object with greedy, best, proven and route
        #[arg(long)]
        json: bool,
    },
    /// Test your own program, and name its mistake
    Check(Check),
}

#[derive(Args)]
pub(super) struct Input {
    /// Judge text or a scenario; - stands for standard input
    pub(super) file: Option<PathBuf>,
    /// Read judge text as this puzzle, where it would be detected
    #[arg(long)]
    pub(super) game: Option<JudgeGame>,
    /// Take this case, counted from 1, of a file that holds several
    #[arg(long, value_name = "N")]
    pub(super) case: Option<usize>,
}

#[derive(Args)]
pub(super) struct Check {
    /// shark (or 16236, 아기상어) or snake (or 3190, 뱀). Left out, it is worked out from the program's answers
    pub(super) puzzle: Option<OsString>,
    /// Your solution: a .py, .js, .java, .c, .cpp, .cc or .rs file. It runs with no sandbox
    pub(super) source: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    pub(super) json: bool,
    /// The time allowed for each case; fractions are fine
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) time_limit: Option<Duration>,
    /// How many random cases follow the aimed ones
    #[arg(long, value_name = "N")]
    pub(super) cases: Option<usize>,
    /// How many cases run at once
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(super) jobs: Option<u16>,
    /// The seed of the random cases
    #[arg(long, default_value_t = 0)]
    pub(super) seed: u64,
    /// Write the failing case into this folder, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    pub(super) save: Option<PathBuf>,
    /// Open the right run and the mistaken one side by side
    #[arg(long)]
    pub(super) watch: bool,
    /// The program and its arguments. It runs with no shell and no sandbox
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum JudgeGame {
    #[value(aliases = ["16236", "아기상어", "아기 상어", "상어"])]
    Shark,
    #[value(aliases = ["3190", "뱀"])]
    Snake,
}

impl From<JudgeGame> for Game {
    fn from(game: JudgeGame) -> Self {
        match game {
            JudgeGame::Shark => Self::Shark,
            JudgeGame::Snake => Self::Snake,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum TraceFormat {
    Text,
    Jsonl,
}

fn seconds(given: &str) -> Result<Duration, &'static str> {
    let duration = given
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("give a number of seconds above 0, such as 1.5")
}
