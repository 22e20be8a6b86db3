//! What one line is, going by its shape alone: data, a labelled answer or code.

use crate::{
    scenario::MAX_SIDE,
    support::spans::{is_blank, is_separator},
};

/// A label that ends in one of these is an answer's. Korean joins its words, so there a word's end counts.
const ANSWER_WORDS: [&str; 8] = [
    "answer", "answers", "ans", "output", "out", "expected", "result", "correct",
];
const KOREAN_ANSWER_WORDS: [&str; 6] = ["답", "출력", "결과", "기대", "기댓", "예상"];
/// These may follow an answer's word, and add nothing to it.
const FILLERS: [&str; 5] = ["is", "value", "예", "예시", "예제"];
/// These need no `:` after them. `Output 1` is not among them, as that is a heading.
const WHOLE_LABELS: [&str; 9] = [
    "answer",
    "answers",
    "answer is",
    "ans",
    "expected",
    "정답",
    "정답은",
    "답",
    "답은",
];
/// These say what a faulty program printed.
const WRONG_WORDS: [&str; 4] = ["wrong", "actual", "오답", "틀린"];
const UNITS: [&str; 7] = ["초입니다", "입니다", "초", "seconds", "second", "sec", "s"];

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// A negative number counts, so that it is refused and not skipped as a remark.
fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// A line that is too long for a board is judged by its start.
pub(super) fn is_numbers(line: &str) -> bool {
    let mut words = words(line).take(usize::from(MAX_SIDE) + 1).peekable();
    words.peek().is_some() && words.all(is_number)
}

pub(super) fn is_lone_number(line: &str) -> bool {
    is_number(line.trim_matches(is_blank))
}

/// The number and the letter of a line such as `3 D`.
pub(super) fn split_turn(line: &str) -> Option<(&str, u8)> {
    let line = line.trim_matches(is_separator);
    let number = line
        .strip_suffix(|c: char| c.is_ascii_alphabetic())?
        .trim_end_matches(is_separator);
    is_number(number).then_some((number, line.bytes().last()?))
}

pub(super) fn is_data(line: &str) -> bool {
    is_numbers(line) || split_turn(line).is_some()
}

/// Whether a remark is code, or the end of a comment or a string. A Markdown fence is neither.
pub(super) fn is_code(remark: &str) -> bool {
    let remark = remark.trim_start_matches(is_blank);
    let is_statement =
        remark.starts_with(|c: char| c.is_ascii_alphabetic()) && remark.contains(['=', '(']);
    let has_delimiter = ["\"\"\"", "'''", "/*", "*/"]
        .iter()
        .any(|mark| remark.contains(mark));
    is_statement
        || has_delimiter
        || remark.contains([';', '{', '}', '`']) && !remark.starts_with("```")
}

/// Whether a label or a key, such as `expectedOutput`, says that an answer follows.
pub(super) fn names_answer(label: &str) -> bool {
    let label = label.to_lowercase();
    let is_answer_word = |word: &str| {
        ANSWER_WORDS.contains(
            &word
                .strip_prefix("expected")
                .filter(|rest| !rest.is_empty())
                .unwrap_or(word),
        )
    };
    let is_short = label.split_whitespace().count() <= 3 && !label.contains(['?', '=', '{']);
    let last_word = label
        .rsplit(|c: char| !c.is_alphabetic())
        .map(|word| word.trim_end_matches(['값', '은', '는', '치']))
        .find(|word| !word.is_empty() && !FILLERS.contains(word));
    is_short
        && !WRONG_WORDS.iter().any(|word| label.contains(word))
        && last_word.is_some_and(|last| {
            is_answer_word(last) || KOREAN_ANSWER_WORDS.iter().any(|word| last.ends_with(word))
        })
}

/// What may stand between a case and a labelled answer. The more a label could be something else, the less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// `answer: 5`
    Anything,
    /// `result: 5,`
    Prose,
    /// `# 5`, which may follow the end of a string or of a comment.
    Punctuation,
    /// `answer = 5`
    BlankLines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LabelledAnswer<'a> {
    /// One number, or one for each case.
    pub(super) numbers: &'a str,
    pub(super) reach: Reach,
    /// It could also be a heading or a remark, and so gives way to any other answer.
    pub(super) is_tentative: bool,
}

impl<'a> LabelledAnswer<'a> {
    pub(super) fn of(line: &'a str) -> Option<Self> {
        let is_markup = |c: char| is_blank(c) || matches!(c, '*' | '`');
        let (label, rest) = line.split_at(line.find(|c: char| c.is_ascii_digit())?);
        let is_decorated = !is_numbers(rest);
        let rest = rest.trim_end_matches(|c| is_markup(c) || c == '.');
        let without_unit = UNITS.iter().find_map(|unit| rest.strip_suffix(unit));
        let numbers = without_unit.unwrap_or(rest);
        if !is_numbers(numbers) || label.contains('"') {
            return None;
        }
        let label = label.trim_matches(is_markup);
        let uncommented = label.trim_start_matches(|c| is_markup(c) || "#/".contains(c));
        let name = uncommented.trim_end_matches(|c| "：:=>→-<!+".contains(c));
        let sign = &uncommented[name.len()..];
        let name = name.trim_end_matches(is_markup).to_lowercase();
        let reach = match label {
            "#" | "//" if without_unit.is_none() => Reach::Punctuation,
            _ => reach_of(&name, sign)?,
        };
        let is_list = words(numbers).nth(1).is_some();
        let is_list_item = numbers.ends_with(',') && reach == Reach::Anything;
        (!is_list || names_answer(&name)).then_some(Self {
            numbers,
            reach: if is_list_item { Reach::Prose } else { reach },
            is_tentative: sign.is_empty() || is_list || is_decorated,
        })
    }
}

/// `None` if `name` and then `sign` are code, or a heading.
fn reach_of(name: &str, sign: &str) -> Option<Reach> {
    let is_named = names_answer(name);
    let is_arrow = sign.ends_with('→') || sign.ends_with("->") || sign.ends_with("=>");
    let is_colon = sign.ends_with([':', '：']);
    match sign {
        "" => WHOLE_LABELS.contains(&name).then_some(Reach::Anything),
        "=" | ">" if is_named && !name.is_ascii() => Some(Reach::Anything),
        "=" if name.split_whitespace().all(names_answer) => Some(Reach::BlankLines),
        _ if name.is_empty() && sign.ends_with(['>', '→']) => Some(Reach::Anything),
        _ if is_named && (is_arrow || is_colon) => Some(Reach::Anything),
        _ if is_named && sign.ends_with('>') => Some(Reach::Prose),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{Reach::*, *};

    #[test]
    fn the_less_a_label_says_the_nearer_its_case_must_be() {
        for (line, reach) in [
            ("정답: 15초", Anything),
            ("answer15", Anything),
            ("**Expected output:** 15", Anything),
            ("# 답 = 15", Anything),
            (">>> 15", Anything),
            ("  result: 15,", Prose),
            ("// 15", Punctuation),
            ("ans = 15", BlankLines),
        ] {
            let found = LabelledAnswer::of(line).unwrap();
            assert_eq!(
                (words(found.numbers).next(), found.reach),
                (Some("15"), reach),
                "{line}"
            );
        }
    }

    #[test]
    fn code_and_headings_are_no_answers() {
        for line in [
            "size = 2",
            "let answer = 0",
            "ans += 1",
            "  x === 0",
            "  === 0",
            "while n > 0",
            "n >> 1",
            "answer >= 1",
            "Case: 2",
            "Memory: 31256",
            "Output size: 12",
            "출력 시간: 120",
            "오답: 2",
            "예제 출력 1",
            "Output 2",
            "## 2",
            "3초",
            "\"id\": 1",
            "answer: -1",
        ] {
            assert_eq!(LabelledAnswer::of(line), None, "{line}");
        }
    }
}
