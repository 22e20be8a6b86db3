//! HTML and Markdown tables.

use super::{BORDER, LINE_ENDS, Rewrite};
use crate::{
    scenario::judge::shapes::{is_data, names_answer},
    support::spans::{is_blank, span_in},
};

const ENTITIES: [(&str, char); 5] = [
    ("&nbsp;", ' '),
    ("&#160;", ' '),
    ("&#xa0;", ' '),
    ("&#10;", '\n'),
    ("&gt;", '>'),
];

const INLINE_TAGS: &str = "a abbr b bdi bdo big cite data del dfn em font i ins kbd label mark nobr output q s \
    small span strike strong sub sup time tt u var wbr";

/// What takes the place of a tag. Any other name, such as the `int` of `vector<int>`, is no tag.
fn replacement(tag: &str) -> Option<char> {
    Some(match tag.to_ascii_lowercase().as_str() {
        "pre" | "textarea" | "blockquote" | "td" | "th" => BORDER,
        "br" | "p" | "div" | "li" => '\n',
        // Like Markdown's, this may hold a whole case or one number of a sentence.
        "code" | "samp" => '`',
        name if INLINE_TAGS.split(' ').any(|inline| inline == name) => ' ',
        _ => return None,
    })
}

pub(super) fn strip_tags(text: &str, rewrite: &mut Rewrite) {
    for (start, _) in text.match_indices(['<', '&']) {
        let rest = &text[start..];
        let entity = ENTITIES.iter().find(|(entity, _)| rest.starts_with(entity));
        if let Some((length, replacement)) = entity
            .map(|&(entity, meant)| (entity.len(), meant))
            .or_else(|| tag_at(rest))
        {
            rewrite.replace(&rest[..length], replacement);
        }
    }
}

/// The length of the tag that `text` starts with, and its replacement.
fn tag_at(text: &str) -> Option<(usize, char)> {
    let inside = text.strip_prefix('<')?;
    let end = inside
        .find(['<', '>', '\n'])
        .filter(|&end| inside[end..].starts_with('>'))?;
    let name = inside[..end]
        .trim_start_matches('/')
        .split([' ', '/'])
        .next()?;
    Some((end + 2, replacement(name)?))
}

/// A row of a table holds either a whole case in one cell, or one line of a case.
pub(super) fn split_tables(text: &str, rewrite: &mut Rewrite) {
    let has_lines = |cell: &str| cell.contains("<br") || cell.contains("<BR");
    let mut answer_column = None;
    for row in text.split(LINE_ENDS) {
        if !row.contains('|') {
            answer_column = None;
        } else if has_lines(row) {
            // A number to the left of a case is that of the row.
            let labels = row.split('|').take_while(|cell| !has_lines(cell));
            labels
                .filter(|cell| is_data(cell))
                .for_each(|cell| rewrite.blank(cell));
            row.matches('|')
                .for_each(|bar| rewrite.replace(bar, BORDER));
        } else if row.trim_start_matches(is_blank).starts_with('|') {
            if row
                .split('|')
                .all(|cell| cell.trim().is_empty() || is_data(cell))
            {
                split_row(row, answer_column, rewrite);
            } else {
                answer_column = row.split('|').position(names_answer).or(answer_column);
            }
        }
    }
}

/// Under a heading such as `Output`, a number is made a labelled answer, and the cell before it is the line.
fn split_row(row: &str, answer_column: Option<usize>, rewrite: &mut Rewrite) {
    row.matches('|').for_each(|bar| rewrite.blank(bar));
    let Some(answer_column) = answer_column else {
        return;
    };
    for (column, cell) in row.split('|').enumerate() {
        if column == answer_column && cell.starts_with(' ') && is_data(cell) {
            let start = span_in(row, cell).start;
            rewrite.replace(&row[start.saturating_sub(1)..start], '\n');
            rewrite.replace(&cell[..1], '>');
        } else if column + 1 != answer_column {
            rewrite.blank(cell);
        }
    }
}
