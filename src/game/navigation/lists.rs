//! The lists of boards, and what is on each.

use crate::{
    game::{
        assets::{AssetFiles, ChapterId, ScenarioSource},
        platform::UserFolder,
    },
    scenario::Game,
    solve::mistakes::Mistake,
    support::Named,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) enum BoardList {
    Levels(ChapterId),
    Arcade,
    Examples,
    /// The smallest case of each known mistake, in the order of [`Mistake::ALL`].
    Mistakes,
    /// The player's own folder.
    Mine,
}

impl BoardList {
    pub(in crate::game) fn sources(
        self,
        files: &AssetFiles,
        folder: &UserFolder,
    ) -> Vec<ScenarioSource> {
        match self {
            Self::Levels(chapter) => files.built_in(&chapter.folder()),
            Self::Arcade => files.built_in("arcade"),
            Self::Examples => {
                let mut examples = files.built_in("scenarios");
                examples.sort_by_key(game_in_name);
                examples
            }
            Self::Mistakes => {
                let file = |name| ScenarioSource::BuiltIn(format!("mistakes/{name}.toml"));
                Mistake::NAMES.iter().map(file).collect()
            }
            Self::Mine => {
                let paths = files.list(&folder.scenarios(), "mine").into_iter();
                let boards = paths
                    .filter(|path| path.extension().is_none_or(|extension| extension != "out"));
                boards
                    .map(|path| ScenarioSource::File(path, None))
                    .collect()
            }
        }
    }
}

/// An example's name starts with its game, so that it can be listed before it is read.
fn game_in_name(source: &ScenarioSource) -> Game {
    let name = source
        .file_name()
        .and_then(|name| name.to_str())
        .unwrap_or_default();
    Game::ALL
        .iter()
        .copied()
        .find(|game| name.starts_with(game.name()))
        .unwrap_or(Game::Shark)
}
