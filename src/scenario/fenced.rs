//! Scenarios in the fences of a Markdown text.

use super::{
    contents::Contents,
    judge,
    toml::{has_game_line, is_like_scenario, parse_with_result_line},
};
use crate::support::{Error, spans::span_in, text::text};

/// `None` if no fence holds a scenario.
pub(super) fn parse(source: &str) -> Result<Option<Contents>, Error> {
    let is_fence = |line: &str| {
        ["```", "~~~"]
            .iter()
            .any(|fence| line.trim_start().starts_with(fence))
    };
    let mut fences = source
        .split_inclusive('\n')
        .zip(1..)
        .filter(|(line, _)| is_fence(line));
    let (mut contents, mut others, mut end) = (None::<Contents>, String::new(), 0);
    while let Some((opening, lines_above)) = fences.next() {
        let start = span_in(source, opening).end;
        let inside = &source[start
            ..fences
                .next()
                .map_or(source.len(), |(closing, _)| span_in(source, closing).start)];
        if has_game_line(inside) && is_like_scenario(inside) {
            let (scenario, result_line) =
                parse_with_result_line(inside).map_err(|error| error.beneath_lines(lines_above))?;
            contents
                .get_or_insert_default()
                .add(scenario, result_line.map(|line| line + lines_above));
            others.push_str(&source[end..start]);
            end = start + inside.len();
        }
    }
    if let Some(contents) = &mut contents
        && judge::parse(&(others + &source[end..]), None).is_ok()
    {
        contents.notes.push(text!("skipped-judge-text"));
    }
    Ok(contents)
}
