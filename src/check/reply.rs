//! What a program did with one input.

use crate::support::{named_enum, text::shortened};

named_enum! {
    pub(crate) enum Verdict {
        Accepted = "accepted",
        WrongAnswer = "wrong-answer",
        Crash = "crash",
        Timeout = "timeout",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// It ended well, and this is the end of its output.
    Printed(String),
    Flooded,
    Crashed {
        status: String,
        errors: String,
    },
    TimedOut,
    OutOfMemory,
}

impl Reply {
    fn output(&self) -> Option<&str> {
        if let Self::Printed(output) = self {
            Some(output.trim_start_matches('\u{feff}').trim_end())
        } else {
            None
        }
    }

    /// The last line of the output, if that is one whole number.
    pub(crate) fn number(&self) -> Option<i64> {
        let line = self.output()?.lines().next_back()?.trim();
        line.parse()
            .ok()
            .filter(|number: &i64| number.to_string() == line)
    }

    /// Whether there is output before the last line.
    pub(crate) fn has_other_lines(&self) -> bool {
        self.output()
            .is_some_and(|output| output.trim_start().contains('\n'))
    }

    pub(crate) fn has_leading_blanks(&self) -> bool {
        !self.has_other_lines()
            && self
                .output()
                .is_some_and(|output| output.starts_with(char::is_whitespace))
    }

    /// Whether the two come to the same, whatever else was printed on the way.
    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        (self.fault(), self.number()) == (other.fault(), other.number())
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
            Self::Printed(_) | Self::Flooded => Verdict::WrongAnswer,
            Self::Crashed { .. } | Self::OutOfMemory => Verdict::Crash,
            Self::TimedOut => Verdict::Timeout,
        }
    }

    /// The last few lines of the output or, after a crash, of the error output.
    pub(crate) fn tail(&self) -> Option<String> {
        let (Self::Printed(stream) | Self::Crashed { errors: stream, .. }) = self else {
            return None;
        };
        let lines: Vec<_> = stream
            .trim_end()
            .lines()
            .map(|line| shortened(line, 200))
            .collect();
        Some(lines[lines.len().saturating_sub(12)..].join("\n"))
    }
}
