//! A program's output, of which only the end is kept.

use std::io::{self, Read, Write};

use crate::support::reading::to_text;

/// Enough for an answer with the largest board printed after it.
const KEPT_BYTES: usize = 128 << 10;

#[derive(Default)]
pub(super) struct OutputEnd {
    kept: Vec<u8>,
    /// Whether what was dropped had more than blanks in it.
    has_dropped_words: bool,
}

impl OutputEnd {
    pub(super) fn of(mut stream: impl Read) -> io::Result<Self> {
        let mut end = Self::default();
        io::copy(&mut stream, &mut end)?;
        Ok(end)
    }

    fn push(&mut self, bytes: &[u8]) {
        self.kept.extend_from_slice(bytes);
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

impl Write for OutputEnd {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let piece = &bytes[..bytes.len().min(KEPT_BYTES)];
        self.push(piece);
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Reply;

    fn reply(output: &[u8]) -> Reply {
        Reply::Printed(OutputEnd::of(output).unwrap().to_text())
    }

    #[test]
    fn nothing_hides_behind_any_number_of_blanks() {
        for count in [1, 100, 9_000, 131_072, 300_000] {
            let blanks = " ".repeat(count);
            assert_eq!(reply(format!("77{blanks}14").as_bytes()).number(), None);
            let two_lines = reply(format!("77{blanks}\n{blanks}14").as_bytes());
            assert!(two_lines.number().is_none() || two_lines.has_other_output());
            let padded = reply(format!("{blanks}14{blanks}").as_bytes());
            assert!(padded.is(14) && padded.has_leading_blanks());
        }
    }

    #[test]
    fn the_last_line_of_a_long_output_is_read() {
        let long = reply(format!("{}14\r\n", "상어 1 2\n".repeat(50_000)).as_bytes());
        assert!(long.is(14) && long.has_other_output() && long.tail().unwrap().contains("상어"));
    }

    #[test]
    fn cp949_is_understood() {
        assert_eq!(
            OutputEnd::of(&*encoding_rs::EUC_KR.encode("오류: 기본 클래스").0)
                .unwrap()
                .to_text(),
            "오류: 기본 클래스"
        );
    }
}
