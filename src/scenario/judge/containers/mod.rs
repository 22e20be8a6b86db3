//! Unwraps the comments, strings and markup that people keep cases in.
//!
//! The wrapping is overwritten, and every other byte keeps its place. So an error can point into the
//! file as it was written.

mod code;
mod comments;
mod markup;
mod nested_lists;
mod strings;

use std::borrow::Cow;

use crate::support::spans::span_in;

/// Ends a line where a container starts or ends. Decoding leaves no other in the text.
pub(super) const BORDER: char = '\r';
pub(super) const LINE_ENDS: [char; 2] = ['\n', BORDER];

/// Borrows `source` if there is nothing to unwrap.
pub(super) fn unwrapped(source: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(source);
    // With no early exit, this is many times quicker on a large file of bare data.
    let is_bare = source.bytes().fold(true, |is_bare, byte| {
        is_bare & ((byte <= b' ') | byte.is_ascii_alphanumeric())
    });
    if is_bare {
        return text;
    }
    for step in [
        comments::strip_markers,
        // A case may have been commented twice.
        comments::strip_markers,
        nested_lists::lay_out,
        code::blank_lists,
        markup::split_tables,
        markup::strip_tags,
        strings::unescape,
        code::split_at_delimiters,
        comments::drop_trailing,
        code::strip_input_labels,
    ] {
        let mut rewrite = Rewrite {
            text: &text,
            changed: None,
        };
        step(&text, &mut rewrite);
        if let Some(bytes) = rewrite.changed {
            text = String::from_utf8(bytes)
                .expect("only whole characters are overwritten")
                .into();
        }
    }
    text
}

/// A text, and a copy of it once something has been overwritten.
struct Rewrite<'a> {
    text: &'a str,
    changed: Option<Vec<u8>>,
}

impl Rewrite<'_> {
    /// Overwrites `part`, a slice of the text, with the ASCII character `first` and then spaces.
    fn replace(&mut self, part: &str, first: char) {
        if !part.is_empty() {
            let bytes =
                &mut self.changed.get_or_insert_with(|| self.text.into())[span_in(self.text, part)];
            bytes.fill(b' ');
            bytes[0] = first as u8;
        }
    }

    fn blank(&mut self, part: &str) {
        self.replace(part, ' ');
    }
}
