//! The campaign's files, which stay loaded so that any screen can count their stars.

use bevy::prelude::*;

use crate::{
    game::{
        assets::{AssetFiles, Chapter, FileContents, FolderChanged, ScenarioFile, ScenarioSource},
        input::HoldsInput,
        open_scenario::{OpenScenario, title_of},
        platform::Awake,
        states::FrameSystems,
        store::fingerprint,
    },
    scenario::Scenario,
    support::{Named, text::Phrase},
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
                    on_message::<AssetEvent<ScenarioFile>>.or_else(any_with_component::<FirstLoad>),
                ),
            )
                .chain()
                .in_set(FrameSystems::Receive),
        );
}

#[derive(Resource, Default)]
pub(in crate::game) struct Campaign {
    files: Vec<LevelFile>,
    /// Those of the files that can be read, in the order of play.
    levels: Vec<Level>,
}

struct LevelFile {
    chapter: Chapter,
    index: usize,
    source: ScenarioSource,
    handle: Handle<ScenarioFile>,
}

#[derive(Clone)]
pub(in crate::game) struct Level {
    chapter: Chapter,
    index: usize,
    source: ScenarioSource,
    contents: FileContents,
    fingerprint: String,
}

/// Until the levels are there, a key would meet a menu with nothing to continue.
#[derive(Component)]
#[require(HoldsInput)]
struct FirstLoad;

impl Campaign {
    pub(in crate::game) fn levels(&self) -> &[Level] {
        &self.levels
    }

    pub(in crate::game) fn levels_of(&self, chapter: Chapter) -> impl Iterator<Item = &Level> {
        self.levels
            .iter()
            .filter(move |level| level.chapter == chapter)
    }

    /// A board is a level however it was opened.
    pub(in crate::game) fn find(&self, fingerprint: &str) -> Option<&Level> {
        self.levels
            .iter()
            .find(|level| level.fingerprint == fingerprint)
    }
}

impl Level {
    pub(in crate::game) fn chapter(&self) -> Chapter {
        self.chapter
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
    for &chapter in Chapter::ALL {
        for (index, source) in files.built_in(&chapter.folder()).into_iter().enumerate() {
            let handle = ScenarioFile::load(&source, &files, &server);
            listed.push(LevelFile {
                chapter,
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
            chapter: file.chapter,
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
