//! How a program needs to be given its case, which is found by trying.

use std::{borrow::Cow, time::Duration};

use super::input_files::{self, InputFile};
use crate::{
    check::{Reply, Stop, puzzle::easy_cases, runner::language::is_standard_input},
    scenario::Game,
    support::text::{Phrase, text},
};

/// On a busy machine, Node.js can take over two seconds just to start and say which file it misses.
const TRIAL_TIME: Duration = Duration::from_secs(5);
const WINDOWS_LINE_END: &str = r"\r\n";
const OWN_LINE_END: [&str; 3] = ["EOL", "linesep", "lineSeparator"];
const SYSTEM_TESTS: [&str; 4] = ["platform", "os.name", "os.type", "os.uname"];

/// By default, as the judge gives it.
#[derive(Clone, Default)]
pub(crate) struct Delivery {
    /// Such as `input.txt`. Each case is written to them as well as to standard input.
    files: Vec<InputFile>,
    has_windows_line_ends: bool,
}

impl Delivery {
    /// Departs from the judge's way only where that makes a difference to a program that fails with it.
    /// `files` are those that `source` names. `run` runs the program once, afresh, on an input.
    pub(crate) async fn needed_by(
        source: &str,
        files: Vec<InputFile>,
        game: Game,
        mut run: impl AsyncFnMut(&Self, &str, Duration) -> Result<Reply, Stop>,
    ) -> Result<Self, Stop> {
        let [_, case, _] = easy_cases(game);
        let mut reply_to = async |delivery: &Self| run(delivery, &case.input, TRIAL_TIME).await;
        let mut delivery = Self::default();
        let mut reply = reply_to(&delivery).await?;
        let files: Vec<_> = input_files::missed_by(&reply)
            .into_iter()
            .chain(files)
            .collect();
        if !files.is_empty() && !reply.is(case.answer) {
            let with_files = Self {
                files,
                ..delivery.clone()
            };
            let other = reply_to(&with_files).await?;
            // The first run may only have been slow to start.
            if other != reply_to(&delivery).await? {
                (delivery, reply) = (with_files, other);
            }
        }
        let minds_line_ends = source.contains(WINDOWS_LINE_END)
            || cfg!(windows) && OWN_LINE_END.iter().any(|name| source.contains(name));
        if minds_line_ends && !reply.is(case.answer) {
            let as_on_windows = Self {
                has_windows_line_ends: true,
                ..delivery.clone()
            };
            let other = reply_to(&as_on_windows).await?;
            if !other.agrees_with(&reply) && (other.number().is_some() || reply.number().is_none())
            {
                delivery = as_on_windows;
            }
        }
        Ok(delivery)
    }

    pub(crate) fn files(&self) -> &[InputFile] {
        &self.files
    }

    pub(crate) fn with_line_ends<'a>(&self, input: &'a str) -> Cow<'a, str> {
        if self.has_windows_line_ends {
            input.replace('\n', "\r\n").into()
        } else {
            input.into()
        }
    }

    /// What `source` must change, now that it needs this on `system`.
    pub(crate) fn changes(&self, source: &str, system: &str) -> Vec<Phrase> {
        // The judge runs Linux, where such a program may well do otherwise.
        if system != "linux" && SYSTEM_TESTS.iter().any(|test| source.contains(test)) {
            return Vec::new();
        }
        let file = self
            .files
            .first()
            .filter(|file| !is_standard_input(&file.name));
        let needs_line_ends = self.has_windows_line_ends && source.contains(WINDOWS_LINE_END);
        let changes = [
            file.map(|file| text!("change-input-file", name = file.name.as_str())),
            needs_line_ends.then(|| text!("change-line-ends")),
        ];
        changes.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_read_only_away_from_linux_needs_no_change() {
        let changes = |source, system| {
            let files = input_files::redirect("'input.txt'").1;
            Delivery {
                files,
                ..Delivery::default()
            }
            .changes(source, system)
            .len()
        };
        let choosing = "read(process.platform === 'linux' ? '/dev/stdin' : 'input.txt')";
        assert_eq!(
            ["macos", "windows"].map(|system| changes(choosing, system)),
            [0, 0]
        );
        assert_eq!(changes("read('input.txt') // '/dev/stdin'", "windows"), 1);
    }
}
