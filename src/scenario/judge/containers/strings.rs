//! String literals on one line, in a program or in a piece of JSON.

use super::{BORDER, Rewrite};
use crate::{
    scenario::judge::shapes::{is_data, is_lone_number, names_answer, words},
    support::spans::span_in,
};

/// In bytes: how far from a case the braces of its object may be.
const MOST_FIELDS: usize = 400;

/// What is between the quotes of each literal that opens and closes on one line.
fn literals(text: &str) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    // The place of the next wanted byte that is not escaped.
    let find = move |mut at: usize, wanted: &[u8]| {
        while !wanted.contains(bytes.get(at)?) {
            at += if bytes[at] == b'\\' { 2 } else { 1 };
        }
        Some(at)
    };
    let mut next = 0;
    std::iter::from_fn(move || {
        loop {
            let open = find(next, b"\"'`")?;
            next = open + 1;
            if let Some(close) =
                find(next, &[bytes[open], b'\n']).filter(|&close| bytes[close] != b'\n')
            {
                next = close + 1;
                return Some(&text[open + 1..close]);
            }
        }
    })
}

fn lines_of(literal: &str) -> impl Iterator<Item = String> {
    let lines = literal
        .split("\\n")
        .map(|line| line.replace("\\r", " ").replace("\\t", " "));
    lines.filter(|line| !line.trim().is_empty())
}

fn is_all_data(literal: &str) -> bool {
    literal.contains(|c: char| c.is_ascii_digit()) && lines_of(literal).all(|line| is_data(&line))
}

/// Unwraps the literals that hold a case: one alone, or several that are added together or listed.
pub(super) fn unescape(text: &str, rewrite: &mut Rewrite) {
    let between =
        |first: &str, second: &str| &text[span_in(text, first).end..span_in(text, second).start];
    let is_joint = |c: char| c.is_whitespace() || "\"'`+,\\".contains(c);
    let mut literals = literals(text).peekable();
    let mut objects = Vec::new();
    while let Some(first) = literals.next() {
        let (mut last, can_join) = (first, is_all_data(first));
        while let Some(next) = literals.next_if(|next| {
            can_join && between(last, next).chars().all(is_joint) && is_all_data(next)
        }) {
            last = next;
        }
        let quoted = &text[span_in(text, first).start - 1..=span_in(text, last).end];
        if holds_case(quoted) {
            unquote(quoted, rewrite);
            let span = span_in(text, quoted);
            objects.push(fields_around(&text[..span.start], &text[span.end..]));
        }
    }
    // An answer above its case would be taken for that of the case before, unless every case has one.
    let has_answer = |fields: &str| {
        fields
            .split(['{', ','])
            .any(|field| split_answer_field(field).is_some())
    };
    let are_above = objects.iter().all(|[earlier, _]| has_answer(earlier));
    for [earlier, later] in objects {
        if are_above {
            show_answer_field(earlier, rewrite);
        }
        show_answer_field(later, rewrite);
    }
}

/// One line, as in `puts("0\n")`, is no case. Nor is a list of single numbers.
fn holds_case(quoted: &str) -> bool {
    let data = || {
        literals(quoted)
            .flat_map(lines_of)
            .filter(|line| is_data(line))
    };
    let is_listed_case = || {
        data().next().is_some_and(|line| is_lone_number(&line))
            && data().any(|line| words(&line).count() > 1)
    };
    data().nth(1).is_some() && (quoted.contains("\\n") || is_listed_case())
}

fn unquote(quoted: &str, rewrite: &mut Rewrite) {
    let mut end = 0;
    for literal in literals(quoted) {
        let joint = &quoted[end..span_in(quoted, literal).start];
        let mark = match end {
            0 => BORDER,
            _ if joint.contains([',', '\n', BORDER])
                && !joint.contains('+')
                && !quoted[..end].ends_with("\\n") =>
            {
                '\n'
            }
            _ => ' ',
        };
        rewrite.replace(joint, mark);
        for (escape, meant) in [("\\n", '\n'), ("\\r", ' '), ("\\t", ' ')] {
            literal
                .matches(escape)
                .for_each(|found| rewrite.replace(found, meant));
        }
        end = span_in(quoted, literal).end;
    }
    rewrite.replace(&quoted[end..], BORDER);
}

/// What the object around a case holds before it, and after it.
fn fields_around<'a>(before: &'a str, after: &'a str) -> [&'a str; 2] {
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(MOST_FIELDS))..];
    let after = &after[..after.floor_char_boundary(MOST_FIELDS)];
    let earlier = before
        .rfind(['{', '}'])
        .filter(|&brace| before[brace..].starts_with('{'))
        .map(|brace| &before[brace..]);
    let later = after
        .find(['{', '}'])
        .filter(|&brace| after[brace..].starts_with('}'))
        .map(|brace| &after[..=brace]);
    [earlier, later].map(Option::unwrap_or_default)
}

/// Makes a labelled answer of a field such as `"output": "8\n"`.
fn show_answer_field(fields: &str, rewrite: &mut Rewrite) {
    // Each field lies between two of these marks, which can then end its line.
    let marks: Vec<usize> = fields
        .match_indices(['{', ',', '}'])
        .map(|(at, _)| at)
        .collect();
    for pair in marks.windows(2) {
        if let Some([key, number]) = split_answer_field(&fields[pair[0] + 1..pair[1]]) {
            let [key, number] = [key, number].map(|part| span_in(fields, part));
            rewrite.replace(&fields[pair[0]..key.start], BORDER);
            rewrite.replace(&fields[key.end..number.start], ':');
            rewrite.replace(&fields[number.end..=pair[1]], BORDER);
        }
    }
}

fn split_answer_field(field: &str) -> Option<[&str; 2]> {
    let is_padding = |c: char| c.is_whitespace() || "\"'[]".contains(c);
    let (key, value) = field.split_once(':')?;
    let key = key.trim_matches(is_padding);
    let value = value.trim_matches(is_padding);
    let number = value.trim_end_matches("\\n").trim_end_matches("\\r");
    (names_answer(key) && is_lone_number(number)).then_some([key, number])
}
