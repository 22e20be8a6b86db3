//! Copies of a scenario, in new files or on the clipboard. A large one takes a while, so each is a job.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    save::{WritesFile, default_path, source_of},
    scenario::OpenScenario,
};
use crate::{
    game::{
        action::Action,
        platform::{CopyText, Jobs, UserFolder, free_path, page::Download, storage},
        ui::{Notice, OpenDialog},
    },
    run::Run,
    scenario::{Scenario, file::Format, judge, toml},
    support::{
        Error,
        text::{Phrase, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export_open_pair)
        .add_observer(export)
        .add_observer(download)
        .add_observer(copy);
}

/// Puts the open scenario on the clipboard.
#[derive(Event, Clone)]
pub(in crate::game) struct CopyJudgeText;

/// Hands the open scenario to the browser, as a file to keep.
#[derive(Event, Clone)]
pub(in crate::game) struct DownloadScenario;

/// Exports the open scenario as judge text, beside its file.
#[derive(Event, Clone)]
pub(in crate::game) struct ExportJudgeText;

/// Writes a scenario with its answer into `folder`, under `name` or a free name like it.
#[derive(Event, Clone)]
pub(in crate::game) struct Export {
    pub(in crate::game) scenario: Scenario,
    pub(in crate::game) format: Format,
    pub(in crate::game) folder: PathBuf,
    pub(in crate::game) name: String,
}

impl Export {
    /// Returns a notice of what was written.
    async fn write(self) -> Result<Phrase, Error> {
        let Self {
            scenario,
            format,
            folder,
            name,
        } = self;
        match format {
            Format::Judge => {
                // What judge text cannot hold is refused before the run, which may be long.
                let input = judge::write(&scenario)?;
                let answer = Run::new(&scenario).finish_in_slices().await.time();
                Ok(text!(
                    "exported",
                    path = storage::save_pair(&input, answer, &folder, &name)?.as_path()
                ))
            }
            Format::Toml => {
                let expect = Run::new(&scenario).finish_in_slices().await.expectation();
                let (source, path) = (
                    toml::write(&scenario.with_expected(expect)),
                    free_path(&folder, &name),
                );
                storage::write(&path, source.as_bytes())?;
                Ok(text!("saved", path = path.as_path()))
            }
        }
    }
}

pub(super) fn report(done: Result<impl Into<Action>, Error>) -> Action {
    done.map_or_else(
        |error| OpenDialog::error(text!("not-exported"), &error).into(),
        Into::into,
    )
}

fn export_open_pair(
    _: On<ExportJudgeText>,
    open: Single<&OpenScenario>,
    folder: Res<UserFolder>,
    mut commands: Commands,
) {
    let folder = default_path(&open, &folder).with_file_name("");
    commands.trigger(Export {
        scenario: open.scenario().clone(),
        format: Format::Judge,
        folder,
        name: open.stem(),
    });
}

/// On the job that is exporting this, so that asking again does not start another.
#[derive(Component, PartialEq)]
struct Exporting(Scenario, Format);

fn export(
    export: On<Export>,
    under_way: Query<&Exporting>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let (export, exporting) = (
        export.clone(),
        Exporting(export.scenario.clone(), export.format),
    );
    commands.trigger(Notice(text!("exporting")));
    if !under_way.iter().any(|other| *other == exporting) {
        commands.spawn((
            exporting,
            WritesFile,
            jobs.start_action(async { report(export.write().await.map(Notice)) }),
        ));
    }
}

fn copy(
    _: On<CopyJudgeText>,
    open: Single<&OpenScenario>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let scenario = open.scenario().clone();
    let then = |copied: Result<(), Error>| report(copied.map(|()| Notice(text!("copied"))));
    commands.spawn(jobs.start_action(async move {
        report(judge::write(&scenario).map(|words| CopyText { words, then }))
    }));
}

fn download(_: On<DownloadScenario>, open: Single<&OpenScenario>, mut commands: Commands) {
    let name = format!("{}.toml", open.stem());
    commands.queue(report(
        source_of(&open).map(|contents| Download { name, contents }),
    ));
}
