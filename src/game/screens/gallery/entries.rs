//! What is in the gallery: the files of a list, the cases of one file, or a pack.

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        action::Action,
        assets::{AssetFiles, FileContents, FolderChanged, ScenarioFile, ScenarioSource},
        navigation::{
            BoardList, CaseList, Destination, Navigation, OpenPack, OpenSource, SelectEntry,
            ShowMistake, ShowScenario,
        },
        open_scenario::{OpenScenario, name_of, title_of},
        platform::UserFolder,
        states::{FrameSystems, Screen},
    },
    scenario::{Scenario, judge},
    solve::mistakes::Mistake,
    support::{
        Named,
        text::{Phrase, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Gallery), spawn_screen)
        .add_systems(
            Update,
            (
                follow_folder,
                follow_pack.run_if(resource_changed::<Navigation>),
            )
                .in_set(FrameSystems::Follow),
        );
}

#[derive(Component)]
#[require(Name::new("Gallery"))]
pub(super) enum Gallery {
    Files(BoardList, Vec<(ScenarioSource, Handle<ScenarioFile>)>),
    /// With the handle that keeps the cases reloading, if they are in a file.
    Cases(CaseList, Option<Handle<ScenarioFile>>),
    Pack(OpenPack),
}

#[derive(SystemParam)]
struct Loader<'w> {
    files: Res<'w, AssetFiles>,
    server: Res<'w, AssetServer>,
    folder: Res<'w, UserFolder>,
}

impl Loader<'_> {
    fn load(&self, source: &ScenarioSource) -> Handle<ScenarioFile> {
        ScenarioFile::load(source, &self.files, &self.server)
    }

    fn list(&self, list: BoardList) -> Gallery {
        Gallery::Files(
            list,
            list.sources(&self.files, &self.folder)
                .into_iter()
                .map(|source| (source.clone(), self.load(&source)))
                .collect(),
        )
    }
}

fn spawn_screen(navigation: Res<Navigation>, loader: Loader, mut commands: Commands) {
    let gallery = match navigation.current() {
        Destination::List(list) => loader.list(*list),
        Destination::Cases(cases) => Gallery::Cases(
            cases.clone(),
            cases.source.as_ref().map(|source| loader.load(source)),
        ),
        Destination::Pack(pack) => Gallery::Pack(pack.clone()),
        _ => return,
    };
    commands.spawn((gallery, DespawnOnExit(Screen::Gallery)));
}

fn follow_folder(
    mut gallery: Single<&mut Gallery>,
    mut changes: MessageReader<FolderChanged>,
    loader: Loader,
) {
    if changes.read().count() > 0
        && let Gallery::Files(list, _) = **gallery
    {
        **gallery = loader.list(list);
    }
}

fn follow_pack(mut gallery: Single<&mut Gallery>, navigation: Res<Navigation>) {
    if let (Gallery::Pack(shown), Destination::Pack(current)) =
        (&mut **gallery, navigation.current())
    {
        *shown = current.clone();
    }
}

#[derive(SystemParam)]
pub(super) struct Entries<'w, 's> {
    gallery: Single<'w, 's, &'static Gallery>,
    files: Res<'w, Assets<ScenarioFile>>,
}

impl Entries<'_, '_> {
    pub(super) fn gallery(&self) -> &Gallery {
        &self.gallery
    }

    /// The file as it now is, or as it was opened if it is broken.
    fn cases<'a>(
        &'a self,
        list: &'a CaseList,
        file: Option<&Handle<ScenarioFile>>,
    ) -> &'a FileContents {
        file.and_then(|file| self.files.get(file)?.contents().ok())
            .unwrap_or(&list.contents)
    }

    pub(super) fn count(&self) -> usize {
        match self.gallery() {
            Gallery::Files(_, files) => files.len(),
            Gallery::Cases(list, file) => self.cases(list, file.as_ref()).document.cases().len(),
            Gallery::Pack(open) => open.pack.boards().len(),
        }
    }

    fn file(&self, index: usize) -> Option<&ScenarioFile> {
        let Gallery::Files(_, files) = self.gallery() else {
            return None;
        };
        self.files.get(&files.get(index)?.1)
    }

    /// Where it is, if it is one of the player's own boards.
    pub(super) fn own_path(&self, index: usize) -> Option<&Path> {
        match self.gallery() {
            Gallery::Files(BoardList::Mine, files) => match &files.get(index)?.0 {
                ScenarioSource::File(path, _) => Some(path),
                _ => None,
            },
            _ => None,
        }
    }

    pub(super) fn is_broken(&self, index: usize) -> bool {
        self.file(index)
            .is_some_and(|file| file.contents().is_err())
    }

    /// `None` while it is loading, and if it is broken.
    pub(super) fn scenario(&self, index: usize) -> Option<&Scenario> {
        match self.gallery() {
            Gallery::Pack(open) => open.pack.boards().get(index),
            Gallery::Files(..) => self.file(index)?.contents().ok()?.document.cases().first(),
            Gallery::Cases(list, file) => {
                self.cases(list, file.as_ref()).document.cases().get(index)
            }
        }
    }

    pub(super) fn title(&self, index: usize) -> Phrase {
        let source = match self.gallery() {
            Gallery::Files(_, files) => files.get(index).map(|(source, _)| source),
            Gallery::Cases(..) => return text!("case-number", number = index + 1),
            Gallery::Pack(_) => None,
        };
        self.scenario(index)
            .map_or_else(|| name_of(source), |scenario| title_of(scenario, source))
    }

    /// What picking an entry does.
    pub(super) fn opening(&self, index: usize) -> Action {
        Action::from(SelectEntry(index)).then(match self.gallery() {
            Gallery::Files(list, files) => {
                let open =
                    |destination| OpenSource::new(files[index].0.clone(), destination).into();
                match (list, self.scenario(index)) {
                    (BoardList::Levels(_) | BoardList::Arcade, _) => open(Destination::PLAY),
                    (BoardList::Mistakes, Some(case)) if judge::is_legal(case) => {
                        Action::from(ShowMistake {
                            mistake: Mistake::ALL[index],
                            case: case.clone(),
                        })
                    }
                    (BoardList::Examples | BoardList::Mistakes | BoardList::Mine, _) => {
                        open(Destination::WATCH)
                    }
                }
            }
            Gallery::Pack(open) => open.showing(index).into(),
            Gallery::Cases(list, file) => {
                let scenario = OpenScenario::loaded(
                    list.source.clone(),
                    self.cases(list, file.as_ref()).clone(),
                    Some(index),
                );
                ShowScenario {
                    scenario,
                    destination: (*list.then).clone(),
                }
                .into()
            }
        })
    }
}
