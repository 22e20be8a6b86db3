//! The file that `--csv` names.

use std::path::Path;

use crate::{
    check::Record,
    support::{
        Error, Named,
        csv::{self, text_field},
        disk,
        text::text,
    },
};

const HEADER: &str = "file,verdict,game,passed,mistakes,expected,actual,input,changes,error\r\n";

/// It is written anew with each row, so a check that is stopped keeps those that it has.
pub(super) struct Sheet<'a> {
    path: Option<&'a Path>,
    contents: String,
}

impl<'a> Sheet<'a> {
    /// With no path, nothing is written.
    pub(super) fn create(path: Option<&'a Path>) -> Result<Self, Error> {
        // `check --csv a.py b.py` would otherwise cost a solution.
        let is_other_file = |path: &&Path| {
            path.is_file()
                && !path
                    .extension()
                    .is_some_and(|ending| ending.eq_ignore_ascii_case("csv"))
        };
        if let Some(path) = path.filter(is_other_file) {
            return Err(Error::new(text!("csv-would-replace", name = path))
                .fix(text!("csv-would-replace-fix")));
        }
        Ok(Self {
            path,
            contents: [csv::START, HEADER].concat(),
        })
    }

    pub(super) fn add(&mut self, record: &Record) -> Result<(), Error> {
        let words = |words: &str| {
            if words.is_empty() {
                String::new()
            } else {
                text_field(words)
            }
        };
        let failure = record.failure.as_ref();
        let fields = [
            words(record.file.as_deref().unwrap_or_default()),
            record.verdict.to_string(),
            record.game.map(|game| game.to_string()).unwrap_or_default(),
            record.passed.to_string(),
            Vec::from_iter(record.mistakes.iter().map(|mistake| mistake.name())).join(" "),
            failure
                .map(|failure| failure.expected.to_string())
                .unwrap_or_default(),
            failure
                .and_then(|failure| Some(failure.actual?.to_string()))
                .unwrap_or_default(),
            words(
                &failure
                    .map_or("", |failure| failure.input.trim())
                    .replace('\n', " / "),
            ),
            words(&record.changes.join(" ")),
            words(record.error.as_deref().unwrap_or_default()),
        ];
        self.contents += &(fields.join(",") + "\r\n");
        self.path
            .map_or(Ok(()), |path| disk::write(path, self.contents.as_bytes()))
    }
}
