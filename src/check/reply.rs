//! What a program did with one input.

use crate::support::{
    named_enum,
    text::{Phrase, shortened},
};

named_enum! {
    pub(crate) enum Verdict {
        Accepted = "accepted",
        WrongAnswer = "wrong-answer",
        Crash = "crash",
        Timeout = "timeout",
        NotRun = "not-run",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// It ended well, and this is the end of its output.
    Printed(String),
    /// The same, where the answer has a label or is not on the last line.
    Labelled {
        output: String,
        answer: i64,
    },
    Flooded,
    /// Debugging output kept it from finishing a large case, so it is neither right nor wrong.
    Buried,
    /// The runner cannot run it on this case, for this reason. It is neither right nor wrong.
    Excused(Phrase),
    Crashed {
        status: String,
        errors: String,
    },
    TimedOut,
    /// It was stopped as it filled the memory.
    OutOfMemory,
    /// It finished, with more megabytes than the judge gives.
    OverMemoryLimit {
        used: u64,
        allowed: u64,
    },
}

/// The whole number that is alone on `line`, written as the judge would have it.
pub(super) fn bare_number(line: &str) -> Option<i64> {
    let line = line.trim();
    line.parse()
        .ok()
        .filter(|number: &i64| number.to_string() == line)
}

impl Reply {
    pub(super) fn output(&self) -> Option<&str> {
        if let Self::Printed(output) | Self::Labelled { output, .. } = self {
            Some(output.trim_start_matches('\u{feff}').trim_end())
        } else {
            None
        }
    }

    /// What it gave as the answer.
    pub(crate) fn number(&self) -> Option<i64> {
        match self {
            Self::Labelled { answer, .. } => Some(*answer),
            _ => bare_number(self.output()?.lines().next_back()?),
        }
    }

    /// Whether it printed more than its answer.
    pub(crate) fn has_other_output(&self) -> bool {
        matches!(self, Self::Labelled { .. })
            || self
                .output()
                .is_some_and(|output| output.trim_start().contains('\n'))
    }

    pub(crate) fn has_leading_blanks(&self) -> bool {
        !self.has_other_output()
            && self
                .output()
                .is_some_and(|output| output.starts_with(char::is_whitespace))
    }

    /// Whether the two come to the same, whatever else was printed on the way.
    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        self.fails_like(other) && self.number() == other.number()
    }

    /// Which limit stops an endless program first is a matter of chance, so those are all alike.
    pub(crate) fn fails_like(&self, other: &Self) -> bool {
        self.is_endless() == other.is_endless()
            && (self.is_endless() || self.fault() == other.fault())
    }

    /// Whether it had to be stopped.
    pub(crate) fn is_endless(&self) -> bool {
        matches!(
            self,
            Self::TimedOut | Self::Flooded | Self::Buried | Self::OutOfMemory
        )
    }

    pub(crate) fn is_unjudged(&self) -> bool {
        matches!(self, Self::Buried | Self::Excused(_))
    }

    pub(crate) fn is(&self, answer: u64) -> bool {
        self.number()
            .is_some_and(|number| u64::try_from(number) == Ok(answer))
    }

    pub(crate) fn is_stack_overflow(&self) -> bool {
        const SIGNS: [&str; 4] = [
            "RecursionError",
            "Maximum call stack",
            "StackOverflowError",
            "overflowed its stack",
        ];
        matches!(self, Self::Crashed { errors, .. } if SIGNS.iter().any(|sign| errors.contains(sign)))
    }

    /// The verdict on this reply, given that it is not the right one.
    pub(crate) fn fault(&self) -> Verdict {
        match self {
            Self::Printed(_) | Self::Labelled { .. } | Self::Flooded | Self::Buried => {
                Verdict::WrongAnswer
            }
            Self::Crashed { .. }
            | Self::Excused(_)
            | Self::OutOfMemory
            | Self::OverMemoryLimit { .. } => Verdict::Crash,
            Self::TimedOut => Verdict::Timeout,
        }
    }

    /// The last few lines of the output or, after a crash, of the error output.
    pub(crate) fn tail(&self) -> Option<String> {
        let (Self::Printed(stream)
        | Self::Labelled { output: stream, .. }
        | Self::Crashed { errors: stream, .. }) = self
        else {
            return None;
        };
        Some(last_lines(stream, 12))
    }
}

pub(super) fn last_lines(output: &str, count: usize) -> String {
    let lines = Vec::from_iter(output.trim_end().lines());
    let last = &lines[lines.len().saturating_sub(count)..];
    Vec::from_iter(last.iter().map(|line| shortened(line, 200))).join("\n")
}
