//! The title, the advice and the solution that come with a puzzle.

use super::Direction;
use crate::support::text::Phrase;
#[cfg(feature = "desktop")]
use crate::support::text::{Language, is_hangul};

/// What a file says about a puzzle. None of it changes a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub(crate) title: Label,
    pub(crate) guidance: Label,
    /// The level's idea, which a player sees only on asking.
    pub(crate) hint: Label,
    /// The name of the theme's palette that the board is shown in.
    pub(crate) palette: Option<String>,
    pub(crate) solution: Option<Vec<Direction>>,
}

/// An author's words, in one language or in both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) english: String,
    pub(crate) korean: String,
}

impl Label {
    pub(crate) fn plain(words: &str) -> Self {
        Self {
            english: words.to_owned(),
            korean: words.to_owned(),
        }
    }

    /// The words that were written in this language. Those of a plain label are Korean if they have Hangul.
    #[cfg(feature = "desktop")]
    pub(crate) fn written_in(&self, language: Language) -> &str {
        let is_korean = || self.korean.contains(is_hangul);
        match language {
            _ if self.english == self.korean && is_korean() != (language == Language::Korean) => "",
            Language::English => &self.english,
            Language::Korean => &self.korean,
        }
    }

    /// Rewrites the label in one language. With words in only one, it is plain.
    #[cfg(feature = "desktop")]
    pub(crate) fn rewrite(&mut self, language: Language, words: &str) {
        *self = match Language::ALL.map(|each| {
            if each == language {
                words
            } else {
                self.written_in(each)
            }
        }) {
            [only, ""] | ["", only] => Self::plain(only),
            [english, korean] => Self {
                english: english.to_owned(),
                korean: korean.to_owned(),
            },
        };
    }

    /// The words, with either language standing in for a missing one.
    pub(crate) fn text(&self) -> Option<Phrase> {
        match (self.english.as_str(), self.korean.as_str()) {
            ("", "") => None,
            (only, "") | ("", only) => Some(only.into()),
            (english, korean) => Some(Phrase::Both {
                english: english.into(),
                korean: korean.into(),
            }),
        }
    }
}
