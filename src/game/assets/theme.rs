//! The colours in `assets/theme.toml`.

use bevy::prelude::*;
use toml_edit::{DocumentMut, Item};

use super::{AssetFiles, FileChanged};
use crate::{
    game::{
        FrameSystems,
        store::{Settings, Store},
        ui::Problems,
    },
    scenario::{Named, named_enum},
    text::{Phrase, text},
};

const FILE: &str = "theme.toml";

pub(super) fn plugin(app: &mut App) {
    let is_due = FileChanged::under(FILE).or_eager(resource_changed::<Store<Settings>>);
    app.insert_resource(Theme::built_in("normal")).add_systems(
        Update,
        load_theme.run_if(is_due).in_set(FrameSystems::Receive),
    );
}

named_enum! {
    /// A colour's role.
    pub(in crate::game) enum ThemeColour {
        Page = "page",
        Panel = "panel",
        Shade = "shade",
        Button = "button",
        ButtonHover = "button-hover",
        Accent = "accent",
        Ink = "ink",
        Text = "text",
        Faint = "faint",
        Good = "good",
        Bad = "bad",
        Water = "water",
        WaterAlt = "water-alt",
        Wave = "wave",
        Path = "path",
        Shark = "shark",
        Prey = "prey",
        Peer = "peer",
        Blocker = "blocker",
        Snake = "snake",
        Apple = "apple",
        Rock = "rock",
        Kelp = "kelp",
        Coral = "coral",
    }
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub(in crate::game) struct Theme([Srgba; ThemeColour::ALL.len()]);

impl Theme {
    pub(in crate::game) fn get(&self, paint: ThemeColour) -> Srgba {
        self.0[paint as usize]
    }

    fn built_in(table: &str) -> Self {
        let source = String::from_utf8_lossy(AssetFiles::embedded(FILE).unwrap_or_default());
        // A theme that was already broken when it was embedded must still leave text readable.
        let grey = |index| {
            if index <= ThemeColour::ButtonHover as usize {
                Srgba::gray(0.15)
            } else {
                Srgba::gray(0.7)
            }
        };
        Self(std::array::from_fn(grey)).overlaid(&source, table).0
    }

    /// This theme with each good value of `source` applied, and a word on each bad one.
    fn overlaid(mut self, source: &str, table: &str) -> (Self, Vec<Phrase>) {
        let document = match source.parse::<DocumentMut>() {
            Ok(document) => document,
            Err(error) => {
                return (
                    self,
                    vec![text!("bad-asset", file = FILE, cause = error.to_string())],
                );
            }
        };
        let mut faults = Vec::new();
        for (key, value) in document
            .get(table)
            .and_then(Item::as_table_like)
            .iter()
            .flat_map(|table| table.iter())
        {
            match (
                ThemeColour::from_name(key),
                value.as_str().and_then(|hex| Srgba::hex(hex).ok()),
            ) {
                (Some(paint), Some(colour)) => self.0[paint as usize] = colour,
                (Some(_), None) => faults.push(text!(
                    "bad-colour",
                    key = key,
                    value = value.to_string().trim()
                )),
                (None, _) => faults.push(text!("unknown-colour", key = key)),
            }
        }
        (self, faults)
    }
}

fn load_theme(
    files: Res<AssetFiles>,
    settings: Res<Store<Settings>>,
    mut theme: ResMut<Theme>,
    mut clear: ResMut<ClearColor>,
    mut problems: ResMut<Problems>,
) {
    let table = if settings.high_contrast {
        "high-contrast"
    } else {
        "normal"
    };
    let (loaded, faults) = match files.read_text(FILE) {
        Ok(source) => Theme::built_in(table).overlaid(&source, table),
        Err(error) => (Theme::built_in(table), vec![error.prose()]),
    };
    problems.set(
        FILE,
        (!faults.is_empty()).then(|| Phrase::join(faults.into_iter().take(4), "\n")),
    );
    clear.0 = loaded.get(ThemeColour::Page).into();
    theme.set_if_neq(loaded);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn a_bad_colour_is_named_and_falls_back() {
        let built_in = Theme::built_in("normal");
        let (theme, faults) = built_in
            .clone()
            .overlaid("[normal]\nwater = \"wet\"\nrock = \"#ff0000\"", "normal");
        assert_eq!(
            (theme.get(ThemeColour::Water), theme.get(ThemeColour::Rock)),
            (built_in.get(ThemeColour::Water), Srgba::RED)
        );
        let said = Phrase::join(faults, "\n").say(Language::English);
        assert!(said.contains("water") && said.contains("wet"), "{said}");
    }

    #[test]
    fn the_shipped_theme_sets_every_colour() {
        let source = String::from_utf8_lossy(AssetFiles::embedded(FILE).unwrap());
        for table in ["normal", "high-contrast"] {
            let (theme, faults) =
                Theme([Srgba::NONE; ThemeColour::ALL.len()]).overlaid(&source, table);
            assert!(faults.is_empty() && !theme.0.contains(&Srgba::NONE));
        }
    }
}
