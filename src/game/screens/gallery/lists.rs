//! Which list of boards is open, and what is on it.

use bevy::prelude::*;

use crate::{
    game::{
        FrameSystems, Screen,
        assets::{AssetFiles, FolderChanged, ScenarioFile, ScenarioSource},
        navigation::GoTo,
        platform::UserFolder,
    },
    scenario::{Game, Named},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>()
        .add_observer(turn_to)
        .add_systems(Update, stock.in_set(FrameSystems::Follow));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) enum BoardList {
    Levels(Game),
    Arcade,
    Examples,
    /// The player's own folder.
    Mine,
    /// The cases of the open file, to be opened on this screen.
    Cases(Screen),
}

#[derive(Event, Clone, Copy)]
pub(in crate::game) struct TurnTo(pub(in crate::game) BoardList);

#[derive(Resource, Default)]
pub(in crate::game) struct Gallery {
    shelf: Option<BoardList>,
    /// The entry that the page is turned to, and that has the focus at first.
    pub(super) bookmark: usize,
    entries: Vec<(ScenarioSource, Handle<ScenarioFile>)>,
    is_stocked: bool,
}

impl Gallery {
    pub(in crate::game) fn shelf(&self) -> Option<BoardList> {
        self.shelf
    }

    pub(in crate::game) fn turn_to(&mut self, shelf: Option<BoardList>) {
        if shelf != self.shelf {
            *self = Self { shelf, ..default() };
        }
    }

    pub(super) fn entries(&self) -> &[(ScenarioSource, Handle<ScenarioFile>)] {
        &self.entries
    }

    /// The level that follows `origin` in the campaign's list.
    pub(in crate::game) fn level_after(&self, origin: &ScenarioSource) -> Option<ScenarioSource> {
        let mut from = self
            .entries
            .iter()
            .map(|entry| &entry.0)
            .skip_while(|entry| *entry != origin);
        from.nth(1)
            .cloned()
            .filter(|_| matches!(self.shelf, Some(BoardList::Levels(_))))
    }
}

fn turn_to(
    turn: On<TurnTo>,
    screen: Res<State<Screen>>,
    mut gallery: ResMut<Gallery>,
    mut commands: Commands,
) {
    gallery.turn_to(Some(turn.0));
    if *screen != Screen::Gallery {
        commands.trigger(GoTo(Screen::Gallery));
    }
}

fn stock(
    mut gallery: ResMut<Gallery>,
    mut changes: MessageReader<FolderChanged>,
    (files, home, server): (Res<AssetFiles>, Res<UserFolder>, Res<AssetServer>),
) {
    if changes.read().count() == 0 && gallery.is_stocked {
        return;
    }
    let is_of = |origin: &ScenarioSource, game: Game| matches!(origin, ScenarioSource::BuiltIn(name) if name.contains(&format!("/{game}")));
    let game_of = |origin: &ScenarioSource| {
        Game::ALL
            .iter()
            .copied()
            .find(|&game| is_of(origin, game))
            .unwrap_or(Game::Shark)
    };
    let mut origins = match gallery.shelf {
        Some(BoardList::Levels(game)) => files
            .built_in("levels")
            .into_iter()
            .filter(|origin| game_of(origin) == game)
            .collect(),
        Some(BoardList::Arcade) => files.built_in("arcade"),
        Some(BoardList::Examples) => files.built_in("scenarios"),
        Some(BoardList::Mine) => {
            let is_board = |path: &std::path::PathBuf| {
                path.extension().is_none_or(|extension| extension != "out")
            };
            files
                .list(&home.scenarios(), "mine")
                .into_iter()
                .filter(is_board)
                .map(|path| ScenarioSource::File(path, None))
                .collect()
        }
        Some(BoardList::Cases(_)) | None => Vec::new(),
    };
    origins.sort_by_key(game_of);
    gallery.entries = origins
        .into_iter()
        .map(|origin| (origin.clone(), ScenarioFile::load(&origin, &files, &server)))
        .collect();
    gallery.is_stocked = true;
}
