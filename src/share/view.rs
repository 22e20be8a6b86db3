//! The line of a share code that says what it opens.

#[cfg(not(checker_page))]
use crate::scenario::Scenario;
use crate::{scenario::Direction, solve::wrong_run::WrongRun};

/// The screen that a code opens, and its second.
#[derive(Clone)]
#[cfg_attr(
    checker_page,
    expect(dead_code, reason = "the checker only links to runs")
)]
pub(crate) enum View {
    Watch {
        second: u64,
    },
    /// The inside of that second, step by step.
    Steps {
        second: u64,
        /// Counted from 0.
        step: usize,
    },
    Predict,
    /// A game that can go on after these moves.
    Play {
        moves: Vec<Direction>,
    },
    Replay {
        second: u64,
        moves: Vec<Direction>,
    },
    Edit,
    /// A mistaken run beside the right one.
    Comparison {
        second: u64,
        wrong_run: WrongRun,
    },
}

impl View {
    pub(super) fn to_line(&self) -> String {
        match self {
            Self::Watch { second } => format!("watch {second}"),
            Self::Steps { second, step: 0 } => format!("steps {second}"),
            Self::Steps { second, step } => format!("steps {second} {step}"),
            Self::Play { moves } => format!("play {}", Direction::arrows(moves)),
            Self::Replay { second, moves } => {
                format!("replay {second} {}", Direction::arrows(moves))
            }
            Self::Predict => "predict".into(),
            Self::Edit => "edit".into(),
            Self::Comparison { second, wrong_run } => {
                format!("compare {second} {}", wrong_run.to_words())
            }
        }
    }

    #[cfg(not(checker_page))]
    pub(super) fn from_line(line: &str, scenario: &Scenario) -> Option<Self> {
        let moves = |arrows: &str| {
            arrows
                .chars()
                .map(Direction::from_arrow)
                .collect::<Option<_>>()
        };
        Some(match line.split(' ').collect::<Vec<_>>()[..] {
            ["watch", second] => Self::Watch {
                second: second.parse().ok()?,
            },
            ["steps", second] => Self::Steps {
                second: second.parse().ok()?,
                step: 0,
            },
            ["steps", second, step] => Self::Steps {
                second: second.parse().ok()?,
                step: step.parse().ok()?,
            },
            ["play", arrows] => Self::Play {
                moves: moves(arrows)?,
            },
            ["replay", second, arrows] => Self::Replay {
                second: second.parse().ok()?,
                moves: moves(arrows)?,
            },
            ["predict"] => Self::Predict,
            ["edit"] => Self::Edit,
            ["compare", second, ref words @ ..] => Self::Comparison {
                second: second.parse().ok()?,
                wrong_run: WrongRun::from_words(words, scenario)?,
            },
            _ => return None,
        })
    }
}
