//! What the commands say about the assets, with no window to show it in.

use std::path::Path;

use super::Launch;
use crate::{
    game::assets::{AssetFiles, AssetFolders, all_faults, unknown_palette},
    scenario::Scenario,
    support::text::Phrase,
};

impl Launch {
    /// In the folders that the game would use.
    pub(crate) fn asset_faults(&self) -> Vec<Phrase> {
        all_faults(&AssetFiles::new(self.assets.clone()))
    }

    /// As if `folder` were the only mod.
    pub(crate) fn with_mod(self, folder: &Path) -> Self {
        let assets = AssetFolders {
            modded: Some(folder.to_owned()),
            checkout: None,
        };
        Self { assets, ..self }
    }

    pub(crate) fn unknown_palette(&self, scenario: &Scenario) -> Option<Phrase> {
        unknown_palette(scenario, &AssetFiles::new(self.assets.clone()))
    }
}
