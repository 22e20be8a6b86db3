//! Where data meets the code around it.

use super::{BORDER, LINE_ENDS, Rewrite};
use crate::{
    scenario::judge::shapes::{LabelledAnswer, is_data, is_lone_number, is_numbers, words},
    support::spans::is_blank,
};

/// What opens and closes a comment or a string that can span lines. The last two can also be anything else.
const DELIMITERS: [(&str, &str); 9] = [
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("`", "`"),
    ("/**", "*/"),
    ("/*", "*/"),
    ("<!--", "-->"),
    ("\"(", ")\""),
    ("\"", "\""),
    ("'", "'"),
];

fn is_quote(delimiter: &str) -> bool {
    matches!(delimiter, "\"" | "'")
}

/// Each line that is not blank, without the blanks around it, and then the next such line.
fn with_next(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = text
        .split(LINE_ENDS)
        .map(|line| line.trim_matches(is_blank))
        .filter(|line| !line.is_empty());
    lines.clone().zip(lines.skip(1).chain([""]))
}

/// Numbers between brackets, such as those of `dx = [` … `]`, belong to the program.
pub(super) fn blank_lists(text: &str, rewrite: &mut Rewrite) {
    let mut is_in_list = false;
    for (line, next) in with_next(text) {
        let is_last = next.starts_with([']', '}', ')']);
        if is_in_list && (line.ends_with(',') || is_last) && is_numbers(line) {
            rewrite.blank(line);
        }
        is_in_list = line.ends_with(['[', '{', '(']) || is_in_list && line.ends_with(',');
    }
}

/// Frees a case's first line from what opens before it, and its last from what closes after it.
pub(super) fn split_at_delimiters(text: &str, rewrite: &mut Rewrite) {
    let mut follows_data = false;
    for (line, next) in with_next(text) {
        if let Some([opener, closer]) = enclosing(line) {
            rewrite.blank(opener);
            rewrite.blank(closer);
            continue;
        }
        if let Some(closer) =
            closer_after_data(line).filter(|closer| follows_data || !is_quote(closer))
        {
            rewrite.replace(closer, BORDER);
        }
        let has_more = next.starts_with(|c: char| c.is_ascii_digit());
        let opener = opener_before_number(line)
            .filter(|opener| has_more || line.starts_with(opener) && !is_quote(opener));
        if let Some(opener) = opener {
            rewrite.replace(opener, BORDER);
        }
        follows_data = opener.is_some() || is_data(line);
    }
}

/// Frees the side in a line such as `input: 3`, if the lines beneath go on from it.
pub(super) fn strip_input_labels(text: &str, rewrite: &mut Rewrite) {
    let after_next = with_next(text).skip(1).map(|(_, next)| next).chain([""]);
    for ((line, next), after_next) in with_next(text).zip(after_next) {
        let Some((label, side)) = line.split_once([':', '=']) else {
            continue;
        };
        let is_input = ["input", "입력", "n"]
            .iter()
            .any(|word| label.trim().eq_ignore_ascii_case(word));
        let is_row = |line: &str, length: usize| is_numbers(line) && words(line).count() == length;
        let goes_on = |side: usize| {
            side > 1
                && (is_row(next, side)
                    || is_lone_number(next) && (next == "0" || is_row(after_next, 2)))
        };
        if is_input && side.trim().parse().is_ok_and(goes_on) {
            rewrite.replace(&line[..=label.len()], BORDER);
        }
    }
}

fn is_content(part: &str) -> bool {
    is_data(part) || LabelledAnswer::of(part).is_some()
}

/// The two ends of a line such as `/* 14 */`.
fn enclosing(line: &str) -> Option<[&str; 2]> {
    DELIMITERS
        .iter()
        .filter(|(opener, _)| !is_quote(opener))
        .find_map(|(opener, closer)| {
            let inside = line.strip_prefix(opener)?.strip_suffix(closer)?;
            is_content(inside).then(|| [&line[..opener.len()], &line[line.len() - closer.len()..]])
        })
}

fn closer_after_data(line: &str) -> Option<&str> {
    let first_digit = line.find(|c: char| c.is_ascii_digit())?;
    let start = first_digit + line[first_digit..].find(['"', '\'', '`', '*', '-', ')'])?;
    let (data, rest) = line.split_at(start);
    let (_, closer) = DELIMITERS
        .iter()
        .find(|(_, closer)| rest.starts_with(closer))?;
    (!data.trim_end().ends_with(',') && is_content(data)).then(|| &rest[..closer.len()])
}

fn opener_before_number(line: &str) -> Option<&str> {
    let before = line.trim_end_matches(|c: char| c.is_ascii_digit());
    let before = (before.len() < line.len()).then(|| before.trim_end_matches(is_blank))?;
    let (opener, _) = DELIMITERS
        .iter()
        .find(|(opener, _)| before.ends_with(opener))?;
    Some(&before[before.len() - opener.len()..])
}
