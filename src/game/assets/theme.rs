//! The colours in `assets/theme.toml`.

use std::collections::BTreeMap;

use bevy::prelude::*;
use toml_edit::{DocumentMut, Item};

use super::text_asset::{self, TextFiles, TextFormat};
use crate::{
    game::{
        states::FrameSystems,
        store::{Settings, Store},
    },
    scenario::{Named, named_enum},
    text::{Phrase, text},
};

const FILE: &str = "theme.toml";
const MOST_FAULTS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    text_asset::load::<ThemeFile>(app, [FILE.into()]);
    app.insert_resource(ThemeFile::default().theme(false))
        .add_systems(Update, apply_theme.in_set(FrameSystems::Follow));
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
    pub(in crate::game) fn get(&self, colour: ThemeColour) -> Srgba {
        self.0[colour as usize]
    }
}

/// The good values of a theme file, and a word on each bad one.
#[derive(TypePath, Default)]
struct ThemeFile {
    normal: BTreeMap<ThemeColour, Srgba>,
    high_contrast: BTreeMap<ThemeColour, Srgba>,
    faults: Vec<Phrase>,
}

impl TextFormat for ThemeFile {
    fn parse(source: &str) -> Result<Self, String> {
        let document = source
            .parse::<DocumentMut>()
            .map_err(|error| error.to_string())?;
        let mut file = Self::default();
        for (name, colours) in [
            ("normal", &mut file.normal),
            ("high-contrast", &mut file.high_contrast),
        ] {
            for (key, value) in document
                .get(name)
                .and_then(Item::as_table_like)
                .iter()
                .flat_map(|table| table.iter())
            {
                match (
                    ThemeColour::from_name(key),
                    value.as_str().and_then(|hex| Srgba::hex(hex).ok()),
                ) {
                    (Some(role), Some(colour)) => _ = colours.insert(role, colour),
                    (Some(_), None) => file.faults.push(text!(
                        "bad-colour",
                        key = key,
                        value = value.to_string().trim()
                    )),
                    (None, _) => file.faults.push(text!("unknown-colour", key = key)),
                }
            }
        }
        Ok(file)
    }

    fn faults(&self) -> Option<Phrase> {
        (!self.faults.is_empty())
            .then(|| Phrase::join(self.faults.iter().take(MOST_FAULTS).cloned(), "\n"))
    }
}

impl ThemeFile {
    /// The embedded theme supplies each colour that this file lacks.
    fn theme(&self, high_contrast: bool) -> Theme {
        let embedded: Self = text_asset::embedded(FILE);
        Theme(std::array::from_fn(|index| {
            let role = ThemeColour::ALL[index];
            let look_up = |file: &Self| {
                if high_contrast {
                    &file.high_contrast
                } else {
                    &file.normal
                }
                .get(&role)
                .copied()
            };
            look_up(self)
                .or_else(|| look_up(&embedded))
                .unwrap_or_else(|| last_resort(role))
        }))
    }
}

/// A theme that was already broken when it was embedded must still leave text readable.
fn last_resort(role: ThemeColour) -> Srgba {
    use ThemeColour::*;
    Srgba::gray(
        if matches!(role, Page | Panel | Shade | Button | ButtonHover | Ink) {
            0.15
        } else {
            0.7
        },
    )
}

fn apply_theme(
    mut files: TextFiles<ThemeFile>,
    settings: Res<Store<Settings>>,
    mut theme: ResMut<Theme>,
    mut clear: ResMut<ClearColor>,
) {
    if files.have_changed() || settings.is_changed() {
        let unloaded = ThemeFile::default();
        theme.set_if_neq(
            files
                .all()
                .map_or(&unloaded, |files| files[0])
                .theme(settings.high_contrast),
        );
        clear.0 = theme.get(ThemeColour::Page).into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn a_bad_colour_is_named_and_falls_back() {
        let file = ThemeFile::parse("[normal]\nwater = \"wet\"\nrock = \"#ff0000\"").unwrap();
        let (theme, built_in) = (file.theme(false), ThemeFile::default().theme(false));
        assert_eq!(
            (theme.get(ThemeColour::Water), theme.get(ThemeColour::Rock)),
            (built_in.get(ThemeColour::Water), Srgba::RED)
        );
        let said = file.faults().unwrap().say(Language::English);
        assert!(said.contains("water") && said.contains("wet"), "{said}");
    }

    #[test]
    fn the_shipped_theme_sets_every_colour() {
        let file: ThemeFile = text_asset::embedded(FILE);
        assert!(file.faults.is_empty());
        assert_eq!(
            [file.normal.len(), file.high_contrast.len()],
            [ThemeColour::ALL.len(); 2]
        );
    }
}
