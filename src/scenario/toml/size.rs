//! Keeps the memory that reading TOML takes within bounds.
//!
//! A parsed document takes hundreds of bytes for each token, so their number is limited. A string is one
//! token, so a board of any size is cheap. Only a turn script can be long, and that is read here instead.

use std::{borrow::Cow, ops::Range};

use toml_parser::{
    Source,
    lexer::{Token, TokenKind},
};

use crate::{
    scenario::Turn,
    support::{Error, text::text},
};

const MOST_TOKENS: usize = 500_000;

pub(crate) fn check_size(source: &str) -> Result<(), Error> {
    if source.len() > MOST_TOKENS && Source::new(source).lex().nth(MOST_TOKENS).is_some() {
        return Err(Error::new(text!("too-many-tokens", limit = MOST_TOKENS))
            .fix(text!("too-many-tokens-fix")));
    }
    Ok(())
}

/// If the text is past the limit, its turn script, and the text with a blank string of as many lines in its place.
pub(super) fn without_long_script(
    source: &str,
) -> Result<(Cow<'_, str>, Option<Vec<Turn>>), Error> {
    let Some((span, turns)) = check_size(source)
        .err()
        .and_then(|_| script(source))
        .transpose()?
    else {
        return Ok((source.into(), None));
    };
    let line_ends = source[span.clone()].matches('\n').collect::<String>();
    let shortened = format!(
        "{}'''{line_ends}'''{}",
        &source[..span.start],
        &source[span.end..]
    );
    Ok((shortened.into(), Some(turns)))
}

/// Where the value of `turns` lies, and the turns. `None` unless each is written plainly, as `[3, "D"]`.
fn script(source: &str) -> Option<Result<(Range<usize>, Vec<Turn>), Error>> {
    use TokenKind::{
        Atom, BasicString, Comma, Comment, Equals, LeftSquareBracket, LiteralString, Newline,
        RightSquareBracket, Whitespace,
    };
    let span = |token: Token| token.span().start()..token.span().end();
    let mut tokens = Source::new(source)
        .lex()
        .filter(|token| !matches!(token.kind(), Whitespace | Newline | Comment))
        .peekable();
    tokens.find(|&token| source[span(token)].eq_ignore_ascii_case("turns"))?;
    let mut take = |kind| tokens.next_if(|token| token.kind() == kind).map(span);
    take(Equals)?;
    let start = take(LeftSquareBracket)?.start;
    let mut turns: Vec<Turn> = Vec::new();
    while let Some(opening) = take(LeftSquareBracket) {
        let second = source[take(Atom)?].parse().ok()?;
        take(Comma)?;
        let letter = source[take(BasicString).or_else(|| take(LiteralString))?]
            .trim_matches(['"', '\'', ' ']);
        let end = take(RightSquareBracket)?.end;
        match Turn::new(second, letter, turns.last()) {
            Ok(turn) => turns.push(turn),
            Err(error) => return Some(Err(error.at(source, opening.start..end))),
        }
        if take(Comma).is_none() {
            break;
        }
    }
    Some(Ok((start..take(RightSquareBracket)?.end, turns)))
}
