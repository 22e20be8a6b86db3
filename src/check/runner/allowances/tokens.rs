//! The words of a source in Java, C or C++, and a copy with some of them replaced.

use std::ops::Range;

pub(crate) struct Tokens<'a> {
    source: &'a str,
    spans: Vec<Range<usize>>,
}

impl<'a> Tokens<'a> {
    pub(crate) fn of(source: &'a str) -> Self {
        Self {
            source,
            spans: spans(source),
        }
    }

    pub(crate) fn indices(&self) -> Range<usize> {
        0..self.spans.len()
    }

    /// Empty past the end.
    pub(crate) fn word(&self, index: usize) -> &'a str {
        self.spans
            .get(index)
            .map_or("", |span| &self.source[span.clone()])
    }

    pub(crate) fn word_before(&self, index: usize) -> &'a str {
        index.checked_sub(1).map_or("", |before| self.word(before))
    }

    pub(crate) fn has_at(&self, index: usize, words: &[&str]) -> bool {
        (index..)
            .zip(words)
            .all(|(index, word)| self.word(index) == *word)
    }

    /// The source from this word to the end of its line.
    pub(crate) fn rest_of_line(&self, index: usize) -> &'a str {
        self.source[self.spans[index].start..]
            .lines()
            .next()
            .unwrap_or_default()
    }

    /// The source with each word that `replacement` has something for replaced, so that its lines stay where they were.
    pub(crate) fn replaced<R: AsRef<str>>(
        &self,
        mut replacement: impl FnMut(usize) -> Option<R>,
    ) -> String {
        let (mut copy, mut copied) = (String::new(), 0);
        for (index, span) in self.spans.iter().enumerate() {
            if let Some(replacement) = replacement(index) {
                copy += &self.source[copied..span.start];
                copy += replacement.as_ref();
                copied = span.end;
            }
        }
        copy + &self.source[copied..]
    }
}

/// The names and signs of a source, outside its comments and literals.
fn spans(source: &str) -> Vec<Range<usize>> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let through = |start: usize, end: &str| {
            rest[start..]
                .find(end)
                .map_or(rest.len(), |found| start + found + end.len())
        };
        at += match first {
            _ if rest.starts_with("//") => through(2, "\n"),
            _ if rest.starts_with("/*") => through(2, "*/"),
            _ if rest.starts_with("\"\"\"") => through(3, "\"\"\""),
            '"' | '\'' => {
                let mut is_escaped = false;
                let is_end = |c: char| {
                    !std::mem::replace(&mut is_escaped, false) && {
                        is_escaped = c == '\\';
                        c == first || c == '\n'
                    }
                };
                rest[1..].find(is_end).map_or(rest.len(), |end| end + 2)
            }
            _ if first.is_whitespace() => first.len_utf8(),
            _ => {
                let length = if is_name(first) {
                    rest.find(|c| !is_name(c)).unwrap_or(rest.len())
                } else {
                    first.len_utf8()
                };
                found.push(at..at + length);
                length
            }
        };
    }
    found
}
