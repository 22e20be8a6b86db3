//! The lines of the source that a crash, a hang or a compiler's warning points at.

use super::Source;
use crate::{
    check::{Attempt, Reply, runner::SourceLanguage},
    support::text::{Phrase, text},
};

/// A program that we stop from within has this in its log, followed by its stack or its loop's line.
const STOPPED: &str = "finfang stopped";
const MOST_WARNINGS: usize = 3;

/// What an error's message has in it, in any of the languages, and the name of what that usually means here.
const ERRORS: [(&str, &str); 12] = [
    (
        "RecursionError|StackOverflow|Maximum call stack|overflowed its stack|stack-overflow",
        "recursion",
    ),
    (
        "EOFError|NumberFormatException|invalid literal|InputMismatch|java.util.Scanner|StringTokenizer|ParseIntError",
        "input",
    ),
    (
        "an empty|from empty|empty sequence|is empty|NoSuchElement|EmptyStack|empty()",
        "empty",
    ),
    ("KeyError|not in list|not in deque", "key"),
    (
        "IndexError|IndexOutOfBounds|out of bounds|out_of_range|size()' failed|buffer-overflow|buffer-underflow",
        "index",
    ),
    ("of undefined", "undefined"),
    ("NoneType|NullPointer|null pointer|of null", "null"),
    ("end of a value-returning function", "return"),
    ("NameError|UnboundLocalError|ReferenceError", "name"),
    ("values to unpack", "unpack"),
    ("TypeError|ClassCast", "type"),
    ("ConcurrentModification|during iteration", "iteration"),
];
/// The same for the warnings of GCC and Clang.
const WARNINGS: [(&str, &str); 6] = [
    ("-Wreturn-type", "return"),
    ("-Wuninitialized", "unset"),
    ("-Wunused-value|-Wunused-comparison", "no-effect"),
    (
        "assignment used as truth value|assignment as a condition",
        "assignment",
    ),
    ("-Wempty-body", "empty-body"),
    (
        "-Wsizeof-pointer-memaccess|-Wmemset-elt-size|-Wmemset-transposed-args|-Wsizeof-array-argument",
        "memset",
    ),
];

/// A line of the source, and why it is shown.
#[derive(Clone)]
pub(in crate::check) struct Pointer {
    pub(in crate::check) line: usize,
    /// They go before the code.
    pub(in crate::check) words: Phrase,
    pub(in crate::check) code: String,
    pub(in crate::check) meaning: Option<Phrase>,
}

impl Pointer {
    pub(super) fn new(source: &Source, line: usize, words: Phrase) -> Option<Self> {
        Some(Self {
            line,
            words,
            code: source.line(line)?,
            meaning: None,
        })
    }

    pub(super) fn meaning(self, meaning: impl Into<Option<Phrase>>) -> Self {
        Self {
            meaning: meaning.into(),
            ..self
        }
    }
}

fn kind_of(message: &str, kinds: &[(&str, &'static str)]) -> Option<&'static str> {
    let fits = |(signs, _): &&(&str, &str)| signs.split('|').any(|sign| message.contains(sign));
    Some(kinds.iter().find(fits)?.1)
}

/// The learner's lines in a stack trace, the innermost first.
fn own_lines(source: &Source, trace: &str) -> Vec<usize> {
    let is_python = source.language == SourceLanguage::Python;
    let before_number = source.name.clone() + if is_python { "\", line " } else { ":" };
    let number = |after: &str| {
        after
            .split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    let mut lines = Vec::from_iter(trace.split(&before_number).skip(1).filter_map(number));
    // Clang puts the reason for a trap on a line 0.
    lines.retain(|&line| line > 0);
    if is_python {
        lines.reverse();
    }
    lines
}

pub(super) fn was_stopped(log: &str) -> bool {
    log.lines().any(|line| line.starts_with(STOPPED))
}

/// A log's warnings from the compiler, and the rest of it.
fn split_warnings(log: &str) -> (Vec<&str>, String) {
    let (warnings, others): (Vec<_>, Vec<_>) =
        log.lines().partition(|line| line.contains(": warning: "));
    (warnings, others.join("\n"))
}

pub(super) fn of_failure(
    source: &Source,
    reply: &Reply,
    inspected: Option<&Attempt>,
) -> Vec<Pointer> {
    let (warnings, log) = split_warnings(inspected.map_or("", |attempt| &attempt.log));
    let mut pointers = match (log.split_once(STOPPED), reply) {
        (Some((_, place)), _) if reply.is_endless() => of_hang(source, place),
        (Some(_), _) => Vec::new(),
        (None, _) if source.language.is_c_or_cpp() => {
            Vec::from_iter(stray_access(source, &log).or_else(|| of_crash(source, &log)))
        }
        (None, Reply::Crashed { errors, .. }) => Vec::from_iter(of_crash(source, errors)),
        (None, _) => Vec::new(),
    };
    let warned = warnings.into_iter().filter_map(|warning| {
        let line = *own_lines(source, warning).first()?;
        let meaning = Phrase::of("warning", kind_of(warning, &WARNINGS)?);
        Some(Pointer::new(source, line, text!("line-of-warning", line = line))?.meaning(meaning))
    });
    pointers.extend(warned.take(MOST_WARNINGS));
    pointers
}

fn of_crash(source: &Source, errors: &str) -> Option<Pointer> {
    // Java tells of the first cause last, and Python of the last error.
    let errors = errors
        .rsplit("Caused by: ")
        .next()?
        .rsplit("Traceback (most")
        .next()?;
    let line = *own_lines(source, errors).first()?;
    // A trace may quote the source, whose words are no sign of anything.
    let is_quoted = |row: &&str| source.text.lines().any(|code| code.trim() == row.trim());
    let message = String::from_iter(errors.lines().filter(|row| !is_quoted(row)));
    let meaning = kind_of(&message, &ERRORS).map(|kind| Phrase::of("crash", kind));
    Some(Pointer::new(source, line, text!("line-of-crash", line = line))?.meaning(meaning))
}

/// Where the sanitizers saw the program go outside an array.
pub(super) fn stray_access(source: &Source, log: &str) -> Option<Pointer> {
    let (_, log) = split_warnings(log);
    kind_of(&log, &ERRORS).filter(|&kind| kind == "index" && !was_stopped(&log))?;
    let pointer = of_crash(source, &log)?;
    Some(Pointer {
        words: text!("line-of-stray-access", line = pointer.line),
        ..pointer
    })
}

/// A recorder names the loop itself. From a stack, it is told by the indentation around each line.
fn of_hang(source: &Source, place: &str) -> Vec<Pointer> {
    let named = place
        .lines()
        .next()
        .and_then(|rest| rest.trim().parse().ok());
    let mut loops = match named {
        Some(line) => vec![line],
        None => own_lines(source, place)
            .into_iter()
            .flat_map(|line| loops_around(source, line))
            .collect(),
    };
    // A loop that counts is seldom the one that never ends.
    let is_open = |&line: &usize| {
        source
            .line(line)
            .is_some_and(|code| !code.starts_with("for") || code.replace(' ', "").contains(";;"))
    };
    if loops.iter().any(is_open) {
        loops.retain(is_open);
    }
    let pointer = |(index, line)| {
        let words = if index == 0 {
            text!("line-of-loop", line = line)
        } else {
            text!("line-of-outer-loop", line = line)
        };
        Pointer::new(source, line, words)
    };
    loops
        .into_iter()
        .take(2)
        .enumerate()
        .filter_map(pointer)
        .collect()
}

/// The innermost first.
fn loops_around(source: &Source, line: usize) -> Vec<usize> {
    let above = Vec::from_iter((1..=line).zip(source.text.lines()));
    let (mut loops, mut least_indent) = (Vec::new(), usize::MAX);
    for (number, code) in above.into_iter().rev() {
        let words = code.trim_start();
        let indent = code.len() - words.len();
        if words.starts_with(char::is_alphabetic) && indent < least_indent {
            least_indent = indent;
            let keyword = words
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .next();
            loops.extend(matches!(keyword, Some("while" | "for" | "do")).then_some(number));
        }
    }
    loops
}
