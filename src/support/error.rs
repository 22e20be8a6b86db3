//! What is wrong with some input, where, and how to mend it.

use std::{fmt, ops::Range, path::Path};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::spans::line_of;
use crate::support::text::{Language, Phrase, printable, printable_name, shortened, text};

/// Characters of a long line shown on each side of a fault.
const CONTEXT: usize = 40;

/// Why some input was refused. It displays with the line at fault and the fix.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    problem: Phrase,
    fixes: Vec<Phrase>,
    file: Option<String>,
    place: Option<Place>,
}

#[derive(Clone, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    excerpt: String,
    /// The bytes of `excerpt` that are at fault.
    fault: Range<usize>,
}

impl Place {
    fn new(source: &str, span: Range<usize>) -> Self {
        let start = source.floor_char_boundary(span.start);
        let line_start = source[..start].rfind('\n').map_or(0, |end| end + 1);
        let line_end = source[start..]
            .find('\n')
            .map_or(source.len(), |end| start + end);
        let end = source.floor_char_boundary(span.end.clamp(start, line_end));

        let before = &source[line_start..start];
        let lead = match before.char_indices().rev().nth(CONTEXT) {
            Some((cut, _)) => printable(&format!("…{}", &before[cut..])),
            None => printable(before),
        };
        let clip = |part| printable(&shortened(part, CONTEXT));
        let (fault, rest) = (clip(&source[start..end]), clip(&source[end..line_end]));
        Self {
            line: line_of(source, line_start),
            column: before.chars().count() + 1,
            fault: lead.len()..lead.len() + fault.len(),
            excerpt: [lead, fault, rest].concat(),
        }
    }

    fn text(&self) -> Phrase {
        text!("place", line = self.line, column = self.column)
    }
}

impl Error {
    /// The line at fault, counted from 1, if the fault lies in one.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.line)
    }

    pub(crate) fn new(problem: Phrase) -> Self {
        Self(Box::new(Details {
            problem,
            fixes: Vec::new(),
            file: None,
            place: None,
        }))
    }

    pub(crate) fn fix(mut self, fix: Phrase) -> Self {
        self.0.fixes.push(fix);
        self
    }

    /// Points at the bytes `span` of `source`.
    pub(crate) fn at(mut self, source: &str, span: Range<usize>) -> Self {
        self.0.place = Some(Place::new(source, span));
        self
    }

    /// For a fault in a part of a file that has `count` lines above it.
    pub(crate) fn beneath_lines(mut self, count: usize) -> Self {
        if let Some(place) = &mut self.0.place {
            place.line += count;
        }
        self
    }

    pub(crate) fn problem(&self) -> Phrase {
        self.0.problem.clone()
    }

    pub(crate) fn in_file(mut self, path: Option<&Path>) -> Self {
        self.0.file = path.map(|path| printable_name(path.as_os_str()));
        self
    }

    /// The error as a terminal shows it, with a mark under the fault.
    pub(crate) fn report(&self, language: Language) -> String {
        let Details {
            problem,
            fixes,
            file,
            place,
        } = &*self.0;
        let level = Level::ERROR.with_name(text!("error").say(language));
        let origin = match (file.as_deref(), place) {
            (file, Some(place)) => format!(
                "{}:{}:{}: ",
                file.unwrap_or("<input>"),
                place.line,
                place.column
            ),
            (Some(file), None) => format!("{file}: "),
            (None, None) => String::new(),
        };
        let mut group = Group::with_title(level.primary_title(origin + &problem.say(language)));
        if let Some(place) = place {
            let mark = AnnotationKind::Primary.span(place.fault.clone());
            let snippet = Snippet::source(&place.excerpt).line_start(place.line);
            group = group.element(snippet.annotation(mark.label(place.text().say(language))));
        }
        for fix in fixes {
            let level = Level::HELP.with_name(text!("fix").say(language));
            group = group.element(level.message(fix.say(language)));
        }
        Renderer::plain().render(&[group])
    }

    /// The error as lines of prose, for a window or a list.
    #[cfg(any(feature = "desktop", checker_page))]
    pub(crate) fn prose(&self) -> Phrase {
        let Details {
            problem,
            fixes,
            file,
            place,
        } = &*self.0;
        let name = file.as_deref().and_then(|file| Path::new(file).file_name());
        let name = name.map(|name| Phrase::from(Path::new(name)));
        let heading = Phrase::join(
            name.into_iter().chain(place.as_ref().map(Place::text)),
            ", ",
        );
        let mut lines = Vec::from_iter((file.is_some() || place.is_some()).then_some(heading));
        lines.push(problem.clone());
        lines.extend(
            place
                .iter()
                .map(|place| format!("    {}", place.excerpt).into()),
        );
        lines.extend(
            fixes
                .iter()
                .map(|fix| Phrase::join([text!("fix"), fix.clone()], ": ")),
        );
        Phrase::join(lines, "\n")
    }
}

impl From<Phrase> for Error {
    fn from(problem: Phrase) -> Self {
        Self::new(problem)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.report(Language::English))
    }
}

/// The same as it displays, as this is what `unwrap` and a failed test show.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Error {}
