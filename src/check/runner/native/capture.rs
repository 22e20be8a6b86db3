//! A program's output, of which only the end is kept.

use std::{
    io::Read,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread::{self, JoinHandle},
};

use crate::support::reading::to_text;

const KEPT_BYTES: usize = 8 << 10;

#[derive(Default)]
pub(super) struct OutputEnd {
    kept: Vec<u8>,
    total: usize,
    /// Whether what was dropped had more than blanks in it.
    has_dropped_words: bool,
}

impl OutputEnd {
    pub(super) fn of(stream: impl Read) -> Self {
        let tail = Mutex::default();
        drain(stream, &tail);
        tail.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn push(&mut self, bytes: &[u8]) {
        self.kept.extend_from_slice(bytes);
        self.total += bytes.len();
        // Blanks at the end must not push the answer out, so a long run of them is cut to its ends.
        let words = self.kept.trim_ascii_end().len();
        if self.kept.len() > words + 64 {
            self.kept.drain(words + 32..self.kept.len() - 32);
        }
        let excess = self.kept.len().saturating_sub(KEPT_BYTES);
        self.has_dropped_words |= !self.kept[..excess].trim_ascii().is_empty();
        self.kept.drain(..excess);
    }

    pub(super) fn to_text(&self) -> String {
        // What is left of the first line may begin inside a character.
        let broken = if self.has_dropped_words {
            self.kept.iter().take_while(|byte| !byte.is_ascii()).count()
        } else {
            0
        };
        let text = to_text(&self.kept[broken..]);
        format!("{}{text}", if self.has_dropped_words { "…" } else { "" })
    }
}

fn lock(tail: &Mutex<OutputEnd>) -> MutexGuard<'_, OutputEnd> {
    tail.lock().unwrap_or_else(PoisonError::into_inner)
}

fn drain(mut stream: impl Read, tail: &Mutex<OutputEnd>) {
    let mut chunk = [0; KEPT_BYTES];
    while let Ok(length @ 1..) = stream.read(&mut chunk) {
        lock(tail).push(&chunk[..length]);
    }
}

/// Drains a pipe on a thread of its own.
pub(super) struct Capture {
    tail: Arc<Mutex<OutputEnd>>,
    reader: JoinHandle<()>,
}

impl Capture {
    pub(super) fn start(pipe: impl Read + Send + 'static) -> Self {
        let tail = Arc::<Mutex<OutputEnd>>::default();
        let shared = Arc::clone(&tail);
        Self {
            tail,
            reader: thread::spawn(move || drain(pipe, &shared)),
        }
    }

    pub(super) fn total(&self) -> usize {
        lock(&self.tail).total
    }

    pub(super) fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    pub(super) fn to_text(&self) -> String {
        lock(&self.tail).to_text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Reply;

    fn reply(output: &[u8]) -> Reply {
        Reply::Printed(OutputEnd::of(output).to_text())
    }

    #[test]
    fn nothing_hides_behind_any_number_of_blanks() {
        for count in [1, 100, 9_000, 16_384, 100_000] {
            let blanks = " ".repeat(count);
            assert_eq!(reply(format!("77{blanks}14").as_bytes()).number(), None);
            let two_lines = reply(format!("77{blanks}\n{blanks}14").as_bytes());
            assert!(two_lines.number().is_none() || two_lines.has_other_lines());
            let padded = reply(format!("{blanks}14{blanks}").as_bytes());
            assert!(padded.is(14) && padded.has_leading_blanks());
        }
    }

    #[test]
    fn the_last_line_of_a_long_output_is_read() {
        let long = reply(format!("{}14\r\n", "상어 1 2\n".repeat(5_000)).as_bytes());
        assert!(long.is(14) && long.has_other_lines() && long.tail().unwrap().contains("상어"));
    }

    #[test]
    fn cp949_is_understood() {
        assert_eq!(
            OutputEnd::of(&*encoding_rs::EUC_KR.encode("오류: 기본 클래스").0).to_text(),
            "오류: 기본 클래스"
        );
    }
}
