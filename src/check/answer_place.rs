//! Where a program's answer stands among its labels and debugging lines.

use super::{Reply, examiner::Observation, inside::is_mark, reply::bare_number};

/// How many lines, and how many numbers in a line, are looked at from the end.
const REACH: usize = 4;
/// Thousands of replies are remembered, so each must be small.
const KEPT_BYTES: usize = 8 << 10;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum AnswerPlace {
    /// The last line that has a number, if it has only one.
    #[default]
    Usual,
    /// The last line that is a number alone.
    LastBareLine,
    /// This many numbers before the end of the last line that has any.
    InLastLine { numbers_after: usize },
    /// For output that has the same number of lines on every case.
    Fixed {
        lines_after: usize,
        numbers_after: usize,
    },
}

fn numbers(line: &str) -> Vec<i64> {
    let words = line.split(|c: char| !c.is_ascii_digit() && !"-.".contains(c));
    words
        .filter_map(|word| bare_number(word.trim_end_matches('.')))
        .collect()
}

fn end_of(output: String) -> String {
    match output.floor_char_boundary(output.len().saturating_sub(KEPT_BYTES)) {
        0 => output,
        start => format!("…{}", &output[start..]),
    }
}

impl AnswerPlace {
    /// The usual place, unless another has the right answer in most of `samples` and it does not.
    pub(super) fn learnt_from(samples: &[Observation]) -> Self {
        let line_count = |sample: &Observation| {
            Some(
                sample
                    .reply
                    .output()?
                    .lines()
                    .filter(|line| !is_mark(line))
                    .count(),
            )
        };
        let is_regular = samples
            .windows(2)
            .all(|pair| line_count(&pair[0]) == line_count(&pair[1]));
        let fixed = (0..REACH * REACH)
            .filter(|_| is_regular)
            .map(|index| Self::Fixed {
                lines_after: index / REACH,
                numbers_after: index % REACH,
            });
        let is_mostly_right = |place: &Self| {
            let is_right =
                |sample: &&Observation| place.read(sample.reply.clone()).is(sample.case.answer);
            2 * samples.iter().filter(is_right).count() > samples.len()
        };
        [Self::Usual, Self::LastBareLine]
            .into_iter()
            .chain((0..REACH).map(|numbers_after| Self::InLastLine { numbers_after }))
            .chain(fixed)
            .find(is_mostly_right)
            .unwrap_or_default()
    }

    fn find(self, output: &str) -> Option<i64> {
        let mut lines = output.lines().rev().filter(|line| !is_mark(line));
        let mut numbered = lines.clone().map(numbers).filter(|found| !found.is_empty());
        match self {
            Self::Usual => numbered.next().filter(|found| found.len() == 1)?.pop(),
            Self::LastBareLine => lines.find_map(bare_number),
            Self::InLastLine { numbers_after } => {
                numbered.next()?.into_iter().nth_back(numbers_after)
            }
            Self::Fixed {
                lines_after,
                numbers_after,
            } => numbers(lines.nth(lines_after)?)
                .into_iter()
                .nth_back(numbers_after),
        }
    }

    /// `reply`, with the answer that stands in this place, and with only the end of a long output.
    pub(super) fn read(self, reply: Reply) -> Reply {
        let found = reply.output().and_then(|output| self.find(output));
        match (found.filter(|_| found != reply.number()), reply) {
            (Some(answer), Reply::Printed(output)) => Reply::Labelled {
                output: end_of(output),
                answer,
            },
            (None, Reply::Printed(output)) => Reply::Printed(end_of(output)),
            (_, reply) => reply,
        }
    }
}
