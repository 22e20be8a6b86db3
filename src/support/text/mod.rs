//! Messages for people, in English and Korean.
//!
//! Code builds a [`Phrase`], which names a message and holds its arguments. Only
//! the last step, printing or drawing, picks a [`Language`].

mod catalog;
#[cfg(feature = "desktop")]
mod translation;

use std::borrow::Cow;

#[cfg(not(target_family = "wasm"))]
pub(crate) use catalog::has_message;
use serde::{Deserialize, Serialize};
#[cfg(feature = "desktop")]
pub(crate) use translation::{Translation, replace_catalog};

/// Builds a [`Phrase`]: `text!("row-length", found = 3, wanted = 4)`.
macro_rules! text {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::support::text::Phrase::new($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
    #[serde(rename = "ko")]
    #[value(name = "ko")]
    Korean,
}

impl Language {
    #[cfg(any(feature = "desktop", checker_page, test))]
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub(crate) fn of_system() -> Self {
        match sys_locale::get_locale() {
            Some(locale) if locale.split(['-', '_']).next() == Some("ko") => Self::Korean,
            _ => Self::English,
        }
    }

    /// What its own speakers call it.
    #[cfg(feature = "desktop")]
    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Korean => "한국어",
        }
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }
}

/// Something to say, not yet put into a language.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phrase {
    Message {
        key: Cow<'static, str>,
        arguments: Vec<(&'static str, Phrase)>,
    },
    Number(u64),
    /// A name or a user's own words, never translated or interpreted.
    Plain(String),
    /// A user's own words, given in both languages.
    Both {
        english: String,
        korean: String,
    },
    Joined(Vec<Phrase>, &'static str),
}

impl Phrase {
    pub(crate) fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self::Message {
            key: key.into(),
            arguments: Vec::new(),
        }
    }

    /// The member `name` of a family of messages, such as `ending-hit-tail`.
    pub(crate) fn of(family: &str, name: &str) -> Self {
        Self::new(format!("{family}-{name}"))
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        if let Self::Message { arguments, .. } = &mut self {
            arguments.push((name, value.into()));
        }
        self
    }

    pub(crate) fn join<T: Into<Self>>(
        parts: impl IntoIterator<Item = T>,
        separator: &'static str,
    ) -> Self {
        Self::Joined(parts.into_iter().map(Into::into).collect(), separator)
    }

    /// A user's words on one line, cut to `limit` characters.
    #[cfg(any(feature = "desktop", test))]
    pub(crate) fn shortened(self, limit: usize) -> Self {
        let cut = |words: String| shortened(&words.replace('\n', " "), limit);
        match self {
            Self::Plain(words) => Self::Plain(cut(words)),
            Self::Both { english, korean } => Self::Both {
                english: cut(english),
                korean: cut(korean),
            },
            other => other,
        }
    }

    pub(crate) fn say(&self, language: Language) -> String {
        match self {
            Self::Message { key, arguments } => catalog::format(language, key, arguments),
            Self::Number(number) => number.to_string(),
            Self::Plain(words) => printable(words),
            Self::Both { english, korean } => printable(match language {
                Language::English => english,
                Language::Korean => korean,
            }),
            Self::Joined(parts, separator) => {
                let parts: Vec<String> = parts.iter().map(|part| part.say(language)).collect();
                parts.join(separator)
            }
        }
    }
}

impl From<u64> for Phrase {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<u16> for Phrase {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<String> for Phrase {
    fn from(words: String) -> Self {
        Self::Plain(words)
    }
}

impl From<&str> for Phrase {
    fn from(words: &str) -> Self {
        Self::Plain(words.to_owned())
    }
}

impl From<&std::path::Path> for Phrase {
    fn from(path: &std::path::Path) -> Self {
        Self::Plain(printable_name(path.as_os_str()))
    }
}

impl From<std::io::Error> for Phrase {
    fn from(error: std::io::Error) -> Self {
        Self::Plain(error.to_string())
    }
}

/// A key that puts `2` before `10`, and ignores letter case.
#[cfg(not(checker_page))]
pub(crate) fn natural_order(name: &str) -> String {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let padded = |run: &[char]| {
        let width = if run[0].is_ascii_digit() { 20 } else { 0 };
        format!("{:0>width$}", String::from_iter(run))
    };
    letters
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        .map(padded)
        .collect()
}

/// Whether this is a whole Korean syllable.
#[cfg(any(feature = "desktop", test))]
pub(crate) fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// Replaces every character that could steer a terminal or reorder a line.
pub(crate) fn printable(words: &str) -> String {
    let tame = |c: char| match c {
        '\n' => c,
        '\t' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    words.chars().map(tame).collect()
}

/// A file's name, or another word of a command line, on one line.
pub(crate) fn printable_name(name: &std::ffi::OsStr) -> String {
    printable(&name.to_string_lossy()).replace('\n', "\u{fffd}")
}

/// The first `limit` characters of `words`, with an ellipsis if there are more.
pub(crate) fn shortened(words: &str, limit: usize) -> String {
    match words.char_indices().nth(limit) {
        Some((cut, _)) => format!("{}…", &words[..cut]),
        None => words.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_words_are_never_interpreted() {
        let said = text!("cannot-read", cause = "{ $cause } \u{1b}[2J").say(Language::English);
        assert!(said.ends_with("{ $cause } \u{fffd}[2J"), "{said}");
    }

    #[test]
    fn no_line_separator_breaks_a_title() {
        let title = Phrase::from("a\nb\u{2028}c\u{2029}d\re").shortened(32);
        assert_eq!(title.say(Language::English), "a b c d e");
    }

    #[test]
    fn shortening_counts_characters() {
        assert_eq!(shortened("아기 상어", 2), "아기…");
        assert_eq!(shortened("뱀", 1), "뱀");
    }
}
