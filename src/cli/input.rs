//! The cases that a command's `FILE`, `--game` and `--case` name.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use super::{Console, args::Input, window};
use crate::{
    scenario::{
        Scenario,
        file::{Document, FileKind},
        judge,
    },
    support::{
        Error, reading,
        text::{Phrase, text},
    },
};

/// Notes about the judge's limits stop after this many cases.
const MOST_NOTES: usize = 10;

impl Input {
    /// The file, unless the input is standard input.
    pub(super) fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != "-")
    }

    pub(super) fn bytes(&self, console: &Console) -> Result<Vec<u8>, Error> {
        if self.path().is_none() && io::stdin().is_terminal() {
            console.note(text!("reading-keyboard"));
        }
        self.path()
            .map_or_else(|| reading::read_stream(io::stdin().lock()), reading::read)
    }

    pub(super) fn document(&self, console: &Console) -> Result<Document, Error> {
        self.parse(console, &self.bytes(console)?)
    }

    pub(super) fn parse(&self, console: &Console, bytes: &[u8]) -> Result<Document, Error> {
        let spinner = console.spinner(&text!("progress-reading"));
        let document = Document::parse(bytes, self.path(), self.game.map(Into::into))?;
        drop(spinner);
        for note in document.notes() {
            console.note(note.clone());
        }
        window::note_unknown_palette(console, document.cases());
        if document.kind() == FileKind::JudgeText {
            self.note_limits(console, document.cases());
        }
        Ok(document)
    }

    pub(super) fn one_case(&self, console: &Console) -> Result<Scenario, Error> {
        self.document(console)?.into_case(self.case)
    }

    fn note_limits(&self, console: &Console, cases: &[Scenario]) {
        let wanted = cases
            .iter()
            .zip(1..)
            .filter(|&(_, number)| self.case.is_none_or(|case| case == number));
        for (breaches, number) in wanted
            .filter_map(|(case, number)| Some((breaches(case)?, number)))
            .take(MOST_NOTES)
        {
            console.note(if cases.len() == 1 {
                breaches
            } else {
                text!("in-case", number = number, note = breaches)
            });
        }
    }
}

pub(super) fn breaches(case: &Scenario) -> Option<Phrase> {
    let breaches = judge::breaches(case);
    (!breaches.is_empty()).then(|| text!("outside-limits", breaches = Phrase::join(breaches, "; ")))
}
