//! The scenario that is open, and how it follows its file.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::{
    FrameSystems, Screen,
    assets::{AssetFiles, FileContents, ScenarioFile, ScenarioSource},
    platform::storage,
    problems::ProblemChanged,
    screens::gallery::{BoardList, Gallery},
};
use crate::{
    scenario::{
        Error, Game, Scenario,
        file::{Document, Format},
    },
    text::{Phrase, text},
};

const TOPIC: &str = "subject";
/// In characters: what the smallest window has room for.
const LONGEST_TITLE: usize = 32;
const LONGEST_GUIDANCE: usize = 130;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_file.in_set(FrameSystems::Receive))
        .add_systems(OnEnter(Screen::Menu), close)
        .add_systems(
            OnEnter(Screen::Gallery),
            close.run_if(|gallery: Res<Gallery>| {
                !matches!(gallery.shelf(), Some(BoardList::Cases(_)))
            }),
        );
}

#[derive(Resource, Clone)]
pub(crate) struct OpenScenario {
    /// `None` for a board that no file holds or is meant to hold.
    origin: Option<ScenarioSource>,
    /// What the file held when `saved` was taken from it.
    contents: Option<FileContents>,
    /// What the file has held since, which waits while there are unsaved edits.
    newer: Option<FileContents>,
    /// Which of the file's cases this is, counted from 0, once one is chosen.
    case: Option<usize>,
    saved: Scenario,
    /// `saved`, with any edits.
    scenario: Scenario,
    /// Rises when another file or case is opened, and not on a reload or an edit.
    visit: u64,
}

impl OpenScenario {
    pub(crate) fn of(scenario: Scenario) -> Self {
        Self {
            origin: None,
            contents: None,
            newer: None,
            case: Some(0),
            saved: scenario.clone(),
            scenario,
            visit: 0,
        }
    }

    /// A new board, to be saved as `path` if that is given.
    pub(crate) fn blank(path: Option<&Path>, game: Game) -> Self {
        Self {
            origin: path.map(|path| ScenarioSource::File(path.to_owned(), None)),
            ..Self::of(super::screens::edit::blank(game))
        }
    }

    /// What a command read from a file or from standard input. `case` counts from 1.
    pub(crate) fn read(
        document: Document,
        bytes: Vec<u8>,
        path: Option<&Path>,
        game: Option<Game>,
        case: Option<usize>,
    ) -> Result<Self, Error> {
        document.case(case.or(Some(1)))?;
        // A pipe cannot be read a second time.
        let origin = path
            .filter(|path| storage::is_file(path))
            .map(|path| ScenarioSource::File(path.to_owned(), game));
        let mut subject = Self::loaded(
            origin,
            FileContents {
                document: Arc::new(document),
                bytes: bytes.into(),
            },
        );
        case.into_iter()
            .for_each(|number| subject.choose_case(number - 1));
        Ok(subject)
    }

    pub(super) fn loaded(origin: Option<ScenarioSource>, contents: FileContents) -> Self {
        let cases = contents.document.cases();
        let (first, case) = (cases[0].clone(), (cases.len() == 1).then_some(0));
        Self {
            origin,
            case,
            contents: Some(contents),
            ..Self::of(first)
        }
    }

    pub(super) fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub(super) fn origin(&self) -> Option<&ScenarioSource> {
        self.origin.as_ref()
    }

    pub(super) fn path(&self) -> Option<&Path> {
        if let Some(ScenarioSource::File(path, _)) = &self.origin {
            Some(path)
        } else {
            None
        }
    }

    pub(super) fn bytes(&self) -> Option<&[u8]> {
        self.contents.as_ref().map(|contents| &*contents.bytes)
    }

    pub(super) fn format(&self) -> Option<Format> {
        self.contents
            .as_ref()
            .map(|contents| contents.document.format())
    }

    pub(super) fn cases(&self) -> &[Scenario] {
        self.contents
            .as_ref()
            .map_or(&[], |contents| contents.document.cases())
    }

    pub(super) fn case(&self) -> Option<usize> {
        self.case
    }

    pub(super) fn visit(&self) -> u64 {
        self.visit
    }

    pub(super) fn on_visit(self, visit: u64) -> Self {
        Self { visit, ..self }
    }

    pub(super) fn choose_case(&mut self, index: usize) {
        if let Some(case) = self.cases().get(index).cloned() {
            (self.case, self.saved, self.scenario) = (Some(index), case.clone(), case);
        }
    }

    pub(super) fn is_edited(&self) -> bool {
        self.scenario != self.saved
    }

    pub(super) fn edit(&mut self, scenario: Scenario) {
        self.scenario = scenario;
        self.take_newer();
    }

    pub(super) fn discard_edits(&mut self) {
        self.edit(self.saved.clone());
    }

    pub(super) fn mark_saved(&mut self, path: &Path, contents: FileContents) {
        (self.origin, self.contents) = (
            Some(ScenarioSource::File(path.to_owned(), None)),
            Some(contents),
        );
        self.newer = None;
        self.choose_case(0);
    }

    /// The file's name without its ending, to name other files after.
    pub(super) fn stem(&self) -> String {
        let stem = self
            .origin
            .as_ref()
            .and_then(file_name)
            .and_then(Path::file_stem);
        stem.map_or_else(
            || self.scenario.game().to_string(),
            |stem| stem.to_string_lossy().into_owned(),
        )
    }

    pub(super) fn title(&self) -> Phrase {
        let title = title_of(&self.scenario, self.origin.as_ref());
        match self.case.filter(|_| self.cases().len() > 1) {
            Some(index) => text!("case-of-file", file = title, number = index + 1),
            None => title,
        }
    }

    pub(super) fn guidance(&self) -> Option<Phrase> {
        Some(
            self.scenario
                .notes()
                .guidance
                .text()?
                .shortened(LONGEST_GUIDANCE),
        )
    }

    /// Takes on what the file now holds, and says why not if the chosen case is gone.
    fn reload(&mut self, contents: &FileContents) -> Result<(), Error> {
        contents.document.case(Some(self.case.unwrap_or(0) + 1))?;
        self.newer = (self.bytes() != Some(&contents.bytes)).then(|| contents.clone());
        self.take_newer();
        Ok(())
    }

    /// Unsaved edits stay. Saving them will notice that the file has changed, and ask.
    fn take_newer(&mut self) {
        if self.newer.is_some() && !self.is_edited() {
            self.contents = self.newer.take();
            self.case
                .into_iter()
                .for_each(|index| self.choose_case(index));
        }
    }
}

fn file_name(origin: &ScenarioSource) -> Option<&Path> {
    match origin {
        ScenarioSource::BuiltIn(name) => Path::new(name).file_name().map(Path::new),
        ScenarioSource::File(path, _) => path.file_name().map(Path::new),
        ScenarioSource::Pasted(_) => None,
    }
}

pub(super) fn name_of(origin: Option<&ScenarioSource>) -> Phrase {
    match origin {
        Some(ScenarioSource::Pasted(_)) => text!("pasted"),
        _ => origin
            .and_then(file_name)
            .map_or_else(|| text!("untitled"), Phrase::from),
    }
}

pub(super) fn title_of(scenario: &Scenario, origin: Option<&ScenarioSource>) -> Phrase {
    scenario
        .notes()
        .title
        .text()
        .unwrap_or_else(|| name_of(origin))
        .shortened(LONGEST_TITLE)
}

fn close(mut commands: Commands) {
    commands.remove_resource::<OpenScenario>();
}

/// The asset of the open file. Holding its handle is what keeps it reloading.
#[derive(Default)]
struct Followed(Option<(ScenarioSource, u64, Handle<ScenarioFile>)>);

fn follow_file(
    subject: Option<ResMut<OpenScenario>>,
    (files, server, assets): (Res<AssetFiles>, Res<AssetServer>, Res<Assets<ScenarioFile>>),
    mut events: MessageReader<AssetEvent<ScenarioFile>>,
    mut followed: Local<Followed>,
    mut problems: MessageWriter<ProblemChanged>,
) {
    let wanted = subject
        .as_ref()
        .and_then(|subject| Some((subject.origin.clone()?, subject.visit)));
    if wanted.as_ref().map(|(origin, visit)| (origin, visit))
        != followed.0.as_ref().map(|held| (&held.0, &held.1))
    {
        followed.0 = wanted.map(|(origin, visit)| {
            (
                origin.clone(),
                visit,
                ScenarioFile::load(&origin, &files, &server),
            )
        });
        problems.write(ProblemChanged {
            topic: TOPIC.into(),
            problem: None,
        });
    }
    let handle = followed.0.as_ref().map(|held| &held.2);
    let arrived = |event: &&AssetEvent<_>| {
        handle.is_some_and(|handle| event.is_added(handle) || event.is_modified(handle))
    };
    if events.read().filter(arrived).count() > 0
        && let Some((mut subject, file)) = subject.zip(handle.and_then(|handle| assets.get(handle)))
    {
        let error = file
            .0
            .clone()
            .and_then(|contents| subject.reload(&contents))
            .err();
        // A new board's file is not expected to exist yet.
        let error = error.filter(|_| subject.contents.is_some());
        problems.write(ProblemChanged {
            topic: TOPIC.into(),
            problem: error.map(|error| text!("reload-failed", cause = error.prose())),
        });
    }
}
