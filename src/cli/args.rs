//! The commands and their flags. Their help is in the translation files, under `help-`.

use std::{ffi::OsString, path::PathBuf, time::Duration};

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::{
    scenario::{Game, MAX_SIDE, file::Format},
    solve::autopilot::LONGEST_SIDE,
    support::text::Language,
};

#[derive(Parser)]
#[command(name = "finfang", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[arg(long, global = true)]
    pub(super) lang: Option<Language>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    Solve {
        #[command(flatten)]
        input: Input,
        #[arg(long)]
        json: bool,
    },
    Trace {
        #[command(flatten)]
        input: Input,
        #[arg(long, default_value = "text")]
        format: TraceFormat,
    },
    #[command(mut_arg("file", |file| file.required(true)))]
    Watch {
        #[command(flatten)]
        input: Input,
        #[arg(long, value_name = "SECOND")]
        at: Option<u64>,
    },
    #[command(mut_arg("file", |file| file.required(true)))]
    Predict {
        #[command(flatten)]
        input: Input,
    },
    #[command(mut_arg("file", |file| file.required(true)))]
    Play {
        #[command(flatten)]
        input: Input,
    },
    Edit {
        #[command(flatten)]
        input: Input,
    },
    Verify {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    Convert {
        #[command(flatten)]
        input: Input,
        #[arg(long)]
        to: Format,
    },
    Generate {
        game: JudgeGame,
        #[arg(long)]
        seed: u64,
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=i64::from(MAX_SIDE)))]
        size: Option<u16>,
    },
    #[command(mut_arg("file", |file| file.required(true)))]
    Render {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        picture: Picture,
    },
    Par {
        #[command(flatten)]
        input: Input,
        #[arg(long)]
        json: bool,
    },
    Check(Check),
    Autopilot(Games),
}

#[derive(Args)]
pub(super) struct Input {
    pub(super) file: Option<PathBuf>,
    #[arg(long)]
    pub(super) game: Option<JudgeGame>,
    #[arg(long, value_name = "N")]
    pub(super) case: Option<usize>,
}

#[derive(Args)]
pub(super) struct Picture {
    #[arg(short, long, value_name = "OUT")]
    pub(super) output: PathBuf,
    #[arg(long, value_name = "SECOND")]
    pub(super) at: Option<u64>,
    #[arg(long, value_name = "SECOND")]
    pub(super) until: Option<u64>,
    #[arg(long, value_name = "WxH", value_parser = picture_size)]
    pub(super) size: Option<[u32; 2]>,
    #[arg(long)]
    pub(super) question: bool,
    #[arg(long)]
    pub(super) light: bool,
}

#[derive(Args)]
pub(super) struct Check {
    #[arg(value_name = "PATH")]
    pub(super) paths: Vec<PathBuf>,
    #[arg(long)]
    pub(super) json: bool,
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    #[arg(long, value_name = "PATH")]
    pub(super) tests: Vec<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) time_limit: Option<Duration>,
    #[arg(long, value_name = "N")]
    pub(super) cases: Option<usize>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(super) jobs: Option<u16>,
    #[arg(long, default_value_t = 0)]
    pub(super) seed: u64,
    #[arg(long, value_name = "DIR")]
    pub(super) save: Option<PathBuf>,
    #[arg(long)]
    pub(super) watch: bool,
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,
}

#[derive(Args)]
pub(super) struct Games {
    #[command(flatten)]
    pub(super) input: Input,
    #[arg(long, value_name = "N", default_value_t = 30, conflicts_with = "file")]
    #[arg(value_parser = clap::value_parser!(u16).range(2..=i64::from(LONGEST_SIDE)))]
    pub(super) size: u16,
    #[arg(long, value_name = "G", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub(super) games: u32,
    #[arg(long, value_name = "S", value_parser = clap::value_parser!(u64).range(..=i64::MAX as u64))]
    pub(super) seed: Option<u64>,
    #[arg(long)]
    pub(super) json: bool,
    #[arg(long, value_name = "DIR")]
    pub(super) save: Option<PathBuf>,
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

fn picture_size(given: &str) -> Result<[u32; 2], &'static str> {
    let side = |side: &str| {
        side.trim()
            .parse()
            .ok()
            .filter(|side| (200..=4096).contains(side))
    };
    given
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]))
        .ok_or("give a width and a height from 200 to 4096, such as 1280x720")
}
