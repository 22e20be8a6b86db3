//! A scenario, its edits, and the file that it came from.

use std::path::Path;
#[cfg(not(target_family = "wasm"))]
use std::sync::Arc;

use bevy::prelude::*;

use super::{
    history::EditHistory,
    titles::{caption_of, title_of},
};
#[cfg(not(target_family = "wasm"))]
use crate::{game::platform::storage, scenario::file::Document};
use crate::{
    game::{
        assets::{FileContents, ScenarioSource},
        platform::file_stem_for,
    },
    scenario::{Board, Extent, Game, Piece, Pos, Scenario, judge},
    support::{
        Error,
        text::{Phrase, text},
    },
};

/// Of a new board.
const NEW_SIDE: u16 = 7;

#[derive(Component, Clone)]
#[require(Name::new("Open scenario"))]
pub(crate) struct OpenScenario {
    /// `None` for a board that no file holds or is meant to hold.
    source: Option<ScenarioSource>,
    /// What the file held when `saved` was taken from it.
    contents: Option<FileContents>,
    /// What the file has held since, which waits while there are unsaved edits.
    newer: Option<FileContents>,
    /// Which of the file's cases this is, counted from 0. With `None`, the player has yet to pick one.
    case: Option<usize>,
    saved: Scenario,
    history: EditHistory,
}

/// Edits that undo as one step, such as those of a drag.
#[derive(Default)]
pub(in crate::game) struct EditGroup {
    /// The scenario as the group's last edit left it.
    last: Option<Scenario>,
}

impl OpenScenario {
    pub(crate) fn of(scenario: Scenario) -> Self {
        Self {
            source: None,
            contents: None,
            newer: None,
            case: Some(0),
            saved: scenario.clone(),
            history: EditHistory::new(scenario),
        }
    }

    /// A new board, to be saved as `path` if that is given.
    pub(crate) fn blank(path: Option<&Path>, game: Game) -> Self {
        let shark = (Pos::new(NEW_SIDE / 2 + 1, NEW_SIDE / 2 + 1), Piece::Shark);
        let snake = (judge::SNAKE_START.0, Piece::Snake(judge::SNAKE_START.1));
        let creatures = [shark, snake]
            .into_iter()
            .filter(|&(_, piece)| game.allows(piece))
            .collect();
        let scenario = Scenario::new(Board::new(Extent::square(NEW_SIDE), creatures));
        Self {
            source: path.map(|path| ScenarioSource::File(path.to_owned(), None)),
            ..Self::of(scenario)
        }
    }

    /// What a command read from a file or from standard input. `case` counts from 1.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn read(
        document: Document,
        bytes: Vec<u8>,
        path: Option<&Path>,
        game: Option<Game>,
        case: Option<usize>,
    ) -> Result<Self, Error> {
        document.case(case.or(Some(1)))?;
        // A pipe cannot be read a second time.
        let source = path
            .filter(|path| storage::is_file(path))
            .map(|path| ScenarioSource::File(path.to_owned(), game));
        let contents = FileContents {
            document: Arc::new(document),
            bytes: bytes.into(),
        };
        Ok(Self::loaded(
            source,
            contents,
            case.map(|number| number - 1),
        ))
    }

    /// The case of this index, which a file of one case does not need.
    pub(in crate::game) fn loaded(
        source: Option<ScenarioSource>,
        contents: FileContents,
        case: Option<usize>,
    ) -> Self {
        let cases = contents.document.cases();
        let case = case
            .filter(|&index| index < cases.len())
            .or((cases.len() == 1).then_some(0));
        let chosen = Self::of(cases[case.unwrap_or(0)].clone());
        Self {
            source,
            case,
            contents: Some(contents),
            ..chosen
        }
    }

    /// The scenario with its edits.
    pub(in crate::game) fn scenario(&self) -> &Scenario {
        self.history.present()
    }

    pub(in crate::game) fn source(&self) -> Option<&ScenarioSource> {
        self.source.as_ref()
    }

    pub(super) fn path(&self) -> Option<&Path> {
        if let Some(ScenarioSource::File(path, _)) = &self.source {
            Some(path)
        } else {
            None
        }
    }

    pub(super) fn contents(&self) -> Option<&FileContents> {
        self.contents.as_ref()
    }

    /// The file, if this is one of several cases in it.
    pub(in crate::game) fn file_of_cases(&self) -> Option<&FileContents> {
        self.contents()
            .filter(|contents| contents.document.cases().len() > 1)
    }

    pub(in crate::game) fn case(&self) -> Option<usize> {
        self.case
    }

    /// What other files are named after: the player's own file, or else the title.
    pub(in crate::game) fn stem(&self) -> String {
        let of_file = self
            .source()
            .and_then(ScenarioSource::file_name)
            .and_then(Path::file_stem);
        let of_file = of_file.map(|stem| stem.to_string_lossy().into_owned());
        let title = &self.scenario().notes().title;
        let of_title = file_stem_for(&title.english).or_else(|| file_stem_for(&title.korean));
        match self.source() {
            Some(ScenarioSource::File(..) | ScenarioSource::Received(..)) => of_file,
            Some(ScenarioSource::BuiltIn(_) | ScenarioSource::Pasted(_)) | None => {
                of_title.or(of_file)
            }
        }
        .unwrap_or_else(|| self.scenario().game().to_string())
    }

    pub(in crate::game) fn title(&self) -> Phrase {
        let title = title_of(self.scenario(), self.source());
        match self.case.filter(|_| self.file_of_cases().is_some()) {
            Some(index) => text!("case-of-file", file = title, number = index + 1),
            None => title,
        }
    }

    pub(in crate::game) fn guidance(&self) -> Option<Phrase> {
        caption_of(&self.scenario().notes().guidance)
    }

    pub(in crate::game) fn hint(&self) -> Option<Phrase> {
        caption_of(&self.scenario().notes().hint)
    }

    /// Whether this is `scenario` as it came with no file, apart from unsaved edits.
    pub(in crate::game) fn was_opened_as(&self, scenario: &Scenario) -> bool {
        self.source.is_none() && self.saved == *scenario
    }

    pub(in crate::game) fn is_edited(&self) -> bool {
        *self.scenario() != self.saved
    }

    /// Whether undo has led back to before a change that another program made to the file.
    pub(super) fn misses_outside_change(&self) -> bool {
        self.history.misses_outside_change() && self.is_edited()
    }

    pub(in crate::game) fn edit(&mut self, scenario: Scenario) {
        self.edit_in(&mut EditGroup::default(), scenario);
    }

    /// Any other change in between starts a new step.
    pub(in crate::game) fn edit_in(&mut self, group: &mut EditGroup, scenario: Scenario) {
        if scenario == *self.scenario() {
            return;
        } else if group.last.replace(scenario.clone()).as_ref() == Some(self.scenario()) {
            self.history.amend(scenario);
        } else {
            self.history.push(scenario);
        }
        self.take_newer();
    }

    pub(in crate::game) fn undo(&mut self) {
        self.history.undo();
        self.take_newer();
    }

    pub(in crate::game) fn redo(&mut self) {
        self.history.redo();
        self.take_newer();
    }

    /// `path` now holds `contents`, which were written from `written`. Edits made since then stay.
    pub(super) fn mark_saved(&mut self, path: &Path, contents: FileContents, written: &Scenario) {
        self.saved = contents.document.cases()[0].clone();
        self.history.mark_saved();
        if self.scenario() == written {
            self.history.amend(self.saved.clone());
        }
        self.source = Some(ScenarioSource::File(path.to_owned(), None));
        (self.contents, self.newer, self.case) = (Some(contents), None, Some(0));
    }

    /// Takes on what the file now holds, and says why not if the chosen case is gone.
    pub(super) fn reload(&mut self, contents: &FileContents) -> Result<(), Error> {
        contents.document.case(Some(self.case.unwrap_or(0) + 1))?;
        self.newer = self
            .contents()
            .is_none_or(|known| known.bytes != contents.bytes)
            .then(|| contents.clone());
        self.take_newer();
        Ok(())
    }

    /// For a board that follows a pack, and no file of its own. Unsaved edits stay.
    pub(in crate::game) fn reload_as(&mut self, scenario: &Scenario) {
        if self.source.is_none() && !self.is_edited() && self.saved != *scenario {
            self.saved = scenario.clone();
            self.history.take_outside_change(scenario.clone());
        }
    }

    /// Unsaved edits stay. Saving them will notice that the file has changed, and ask.
    fn take_newer(&mut self) {
        if self.newer.is_some()
            && !self.is_edited()
            && let Some(newer) = self.newer.take()
        {
            self.saved = newer.document.cases()[self.case.unwrap_or(0)].clone();
            self.history.take_outside_change(self.saved.clone());
            self.contents = Some(newer);
        }
    }
}
