//! Markers at the start of each line, and remarks at the end of one.

use super::{BORDER, LINE_ENDS, Rewrite};
use crate::{
    scenario::judge::shapes::{LabelledAnswer, is_data},
    support::spans::{is_blank, span_in},
};

/// A line's marker as it is written, such as `///`, and the rest. The markers are `#`, `//`, `*` and `>`.
fn split_marker(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches(is_blank);
    let rest = match line.as_bytes() {
        [b'/', b'/', ..] => line.trim_start_matches(['/', '!']),
        [b'*', b'/' | b'*', ..] => return None,
        [marker @ (b'#' | b'*' | b'>'), ..] => line.trim_start_matches(char::from(*marker)),
        _ => return None,
    };
    Some(line.split_at(line.len() - rest.len()))
}

fn before_remark(line: &str) -> &str {
    let start = line.find(['#', '/']).filter(|&start| {
        !line[start..].starts_with('/') || line[start + 1..].starts_with(['/', '*'])
    });
    &line[..start.unwrap_or(line.len())]
}

/// Strips each run of lines that share a marker, if two or more of them are data. One alone may be an answer.
pub(super) fn strip_markers(text: &str, rewrite: &mut Rewrite) {
    let mut lines = text
        .split(LINE_ENDS)
        .filter(|line| !line.chars().all(is_blank))
        .peekable();
    while let Some(first) = lines.next() {
        let Some((marker, _)) = split_marker(first) else {
            continue;
        };
        let is_alike =
            |line: &&str| split_marker(line).is_some_and(|(other, _)| other[..1] == marker[..1]);
        let last = std::iter::from_fn(|| lines.next_if(is_alike))
            .last()
            .unwrap_or(first);
        let run = span_in(text, first).start..span_in(text, last).end;
        let marked = || text[run.clone()].split(LINE_ENDS).filter_map(split_marker);
        if marked()
            .filter(|(_, rest)| {
                is_data(before_remark(
                    split_marker(rest).map_or(rest, |(_, inner)| inner),
                ))
            })
            .nth(1)
            .is_some()
        {
            marked().for_each(|(marker, _)| rewrite.blank(marker));
            rewrite.replace(&text[run.start.saturating_sub(1)..run.start], BORDER);
            rewrite.replace(text.get(run.end..=run.end).unwrap_or_default(), BORDER);
        }
    }
}

pub(super) fn drop_trailing(text: &str, rewrite: &mut Rewrite) {
    for line in text.split(LINE_ENDS) {
        let (kept, remark) = line.split_at(before_remark(line).len());
        let is_closed = !remark.starts_with("/*") || remark.trim_end().ends_with("*/");
        if !remark.is_empty() && is_closed && (is_data(kept) || LabelledAnswer::of(kept).is_some())
        {
            rewrite.blank(remark);
        }
    }
}
