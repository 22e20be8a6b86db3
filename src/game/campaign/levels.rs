//! The campaign's files, which stay loaded so that any screen can count their stars.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{
        assets::{
            AssetFiles, Chapter, ChapterId, FileContents, FolderChanged, ScenarioFile,
            ScenarioSource,
        },
        input::HoldsInput,
        open_scenario::{OpenScenario, title_of},
        platform::Awake,
        states::FrameSystems,
        store::fingerprint,
    },
    scenario::Scenario,
    support::text::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Campaign>()
        .add_systems(
            Startup,
            (list_files, |mut commands: Commands| {
                _ = commands.spawn(FirstLoad)
            }),
        )
        .add_systems(
            PreUpdate,
            (
                list_files.run_if(on_message::<FolderChanged>),
                read_levels.run_if(
                    on_message::<AssetEvent<ScenarioFile>>
                        .or_eager(on_message::<FolderChanged>)
                        .or_else(any_with_component::<FirstLoad>),
                ),
            )
                .chain()
                .in_set(FrameSystems::Receive),
        );
}

#[derive(Resource, Default)]
pub(in crate::game) struct Campaign {
    chapters: Vec<Chapter>,
    files: Vec<LevelFile>,
    /// Those of the files that can be read, in the order of play.
    levels: Vec<Level>,
}

struct LevelFile {
    chapter: Arc<Chapter>,
    index: usize,
    source: ScenarioSource,
    is_on_disk: bool,
    handle: Handle<ScenarioFile>,
}

#[derive(Clone)]
pub(in crate::game) struct Level {
    chapter: Arc<Chapter>,
    index: usize,
    source: ScenarioSource,
    is_on_disk: bool,
    contents: FileContents,
    fingerprint: String,
}

/// Until the levels are there, a key would meet a menu with nothing to continue.
#[derive(Component)]
#[require(HoldsInput)]
struct FirstLoad;

impl Campaign {
    /// In the order of the route.
    pub(in crate::game) fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// `None` if its folder has gone.
    pub(in crate::game) fn chapter(&self, id: ChapterId) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.id() == id)
    }

    pub(in crate::game) fn levels(&self) -> &[Level] {
        &self.levels
    }

    pub(in crate::game) fn levels_of(&self, chapter: ChapterId) -> impl Iterator<Item = &Level> {
        self.levels
            .iter()
            .filter(move |level| level.chapter.id() == chapter)
    }

    /// A board is a level however it was opened.
    pub(in crate::game) fn find(&self, fingerprint: &str) -> Option<&Level> {
        self.levels
            .iter()
            .find(|level| level.fingerprint == fingerprint)
    }
}

impl Level {
    pub(in crate::game) fn chapter(&self) -> &Chapter {
        &self.chapter
    }

    /// Whether a designer may be at work on it, and so can try it while it is locked.
    pub(in crate::game) fn is_on_disk(&self) -> bool {
        self.is_on_disk
    }

    /// Its place in its chapter, from 0.
    pub(in crate::game) fn index(&self) -> usize {
        self.index
    }

    pub(in crate::game) fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    pub(in crate::game) fn scenario(&self) -> &Scenario {
        &self.contents.document.cases()[0]
    }

    pub(in crate::game) fn title(&self) -> Phrase {
        title_of(self.scenario(), Some(&self.source))
    }

    pub(in crate::game) fn opened(&self) -> OpenScenario {
        OpenScenario::loaded(Some(self.source.clone()), self.contents.clone(), None)
    }
}

fn list_files(mut campaign: ResMut<Campaign>, files: Res<AssetFiles>, server: Res<AssetServer>) {
    let mut listed = Vec::new();
    campaign.chapters = Chapter::all(&files);
    for chapter in campaign.chapters.iter().cloned().map(Arc::new) {
        for (index, source) in files
            .built_in(&chapter.id().folder())
            .into_iter()
            .enumerate()
        {
            let handle = ScenarioFile::load(&source, &files, &server);
            listed.push(LevelFile {
                chapter: chapter.clone(),
                is_on_disk: files.is_on_disk(&source),
                index,
                source,
                handle,
            });
        }
    }
    campaign.files = listed;
}

fn read_levels(
    mut campaign: ResMut<Campaign>,
    assets: Res<Assets<ScenarioFile>>,
    first_load: Query<Entity, With<FirstLoad>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    awake.keep();
    if !campaign
        .files
        .iter()
        .all(|file| assets.contains(&file.handle))
    {
        return;
    }
    let read = |file: &LevelFile| {
        let contents = assets.get(&file.handle)?.contents().ok()?.clone();
        Some(Level {
            chapter: file.chapter.clone(),
            is_on_disk: file.is_on_disk,
            index: file.index,
            source: file.source.clone(),
            fingerprint: fingerprint(contents.document.cases().first()?),
            contents,
        })
    };
    campaign.levels = campaign.files.iter().filter_map(read).collect();
    first_load
        .iter()
        .for_each(|entity| commands.entity(entity).despawn());
}
