//! The parts of a report, which a terminal and a window each set in their own way.

use crate::support::text::Phrase;

#[derive(Clone)]
pub(crate) enum Part {
    Words(Phrase),
    /// Some words, and the line of code that they are about.
    Quote(Phrase, String),
    /// Code or output, which keeps its lines.
    Listing(String),
}

pub(crate) type Paragraph = Vec<Part>;

impl From<Phrase> for Part {
    fn from(words: Phrase) -> Self {
        Self::Words(words)
    }
}

impl From<Part> for Phrase {
    fn from(part: Part) -> Self {
        match part {
            Part::Words(words) => words,
            Part::Quote(words, code) => Self::join([words, code.into()], ":  "),
            Part::Listing(lines) => {
                Self::join(lines.lines().map(|line| format!("    {line}")), "\n")
            }
        }
    }
}

pub(super) fn words(words: Phrase) -> Paragraph {
    vec![words.into()]
}

pub(super) fn list(heading: Phrase, items: Vec<Phrase>, bullet: &str) -> Paragraph {
    let items = items
        .into_iter()
        .map(|item| Phrase::join([bullet.into(), item], ""));
    [heading]
        .into_iter()
        .chain(items)
        .map(Part::Words)
        .collect()
}

pub(super) fn as_text(paragraphs: impl IntoIterator<Item = Paragraph>) -> Phrase {
    Phrase::join(
        paragraphs
            .into_iter()
            .map(|parts| Phrase::join(parts, "\n")),
        "\n\n",
    )
}
