//! The colours in `assets/theme.toml`.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use toml_edit::{DocumentMut, Item};

use super::{
    chapter::Chapter,
    text_asset::{self, TextFiles, TextFormat},
};
use crate::{
    game::{
        states::FrameSystems,
        store::{Settings, Store},
    },
    support::{
        Named, named_enum,
        text::{Phrase, text},
    },
};

const FILE: &str = "theme.toml";
const MOST_FAULTS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    text_asset::load::<ThemeFile>(app, [FILE.into()]);
    app.insert_resource(ThemeFile::default().theme(NORMAL))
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
        Badge = "badge",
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
        Seabed = "seabed",
        Depths = "depths",
        Light = "light",
        Danger = "danger",
        Rival = "rival",
        Bronze = "bronze",
        Silver = "silver",
    }
}

type Colours = [Srgba; ThemeColour::ALL.len()];

#[derive(Resource, Clone, Debug, PartialEq)]
pub(in crate::game) struct Theme {
    colours: Colours,
    /// For each chapter, or none in high contrast.
    palettes: Arc<[Colours]>,
}

impl Theme {
    pub(in crate::game) fn get(&self, colour: ThemeColour) -> Srgba {
        self.colours[colour as usize]
    }

    /// High contrast has no palettes, and leaves out whatever is only there to be looked at.
    pub(in crate::game) fn is_decorated(&self) -> bool {
        !self.palettes.is_empty()
    }

    /// The theme with the colours of a chapter's palette.
    pub(in crate::game) fn in_chapter(&self, chapter: Chapter) -> Self {
        Self {
            colours: *self.palettes.get(chapter as usize).unwrap_or(&self.colours),
            palettes: self.palettes.clone(),
        }
    }
}

const NORMAL: &str = "normal";
const HIGH_CONTRAST: &str = "high-contrast";
const LIGHT: &str = "light";

/// Asks for the colours that suit paper and slides.
#[derive(Resource)]
pub(in crate::game) struct LightTheme;

/// The good values of a theme file, and a word on each bad one.
#[derive(TypePath, Default)]
struct ThemeFile {
    /// By table and role.
    colours: BTreeMap<(&'static str, ThemeColour), Srgba>,
    faults: Vec<Phrase>,
}

impl TextFormat for ThemeFile {
    fn parse(source: &str) -> Result<Self, String> {
        let document = source
            .parse::<DocumentMut>()
            .map_err(|error| error.to_string())?;
        let mut file = Self::default();
        for &name in [NORMAL, HIGH_CONTRAST, LIGHT].iter().chain(Chapter::NAMES) {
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
                    (Some(role), Some(colour)) => _ = file.colours.insert((name, role), colour),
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
    fn theme(&self, table: &'static str) -> Theme {
        let embedded: Self = text_asset::embedded(FILE);
        let colours = |tables: &[&'static str]| {
            std::array::from_fn(|index| {
                let role = ThemeColour::ALL[index];
                let look_up = |&table| {
                    [self, &embedded]
                        .iter()
                        .find_map(|file| file.colours.get(&(table, role)).copied())
                };
                tables
                    .iter()
                    .find_map(look_up)
                    .unwrap_or_else(|| last_resort(role))
            })
        };
        let chapters = Chapter::NAMES.iter().filter(|_| table == NORMAL);
        Theme {
            colours: colours(&[table, NORMAL]),
            palettes: chapters
                .map(|chapter| colours(&[chapter, NORMAL]))
                .collect(),
        }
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
    light: Option<Res<LightTheme>>,
    mut theme: ResMut<Theme>,
    mut clear: ResMut<ClearColor>,
) {
    if files.have_changed() || settings.is_changed() {
        let unloaded = ThemeFile::default();
        let table = match light {
            Some(_) => LIGHT,
            None if settings.high_contrast => HIGH_CONTRAST,
            None => NORMAL,
        };
        theme.set_if_neq(files.all().map_or(&unloaded, |files| files[0]).theme(table));
        clear.0 = theme.get(ThemeColour::Page).into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::text::Language;

    #[test]
    fn a_bad_colour_is_named_and_falls_back() {
        let file = ThemeFile::parse("[normal]\nwater = \"wet\"\nrock = \"#ff0000\"").unwrap();
        let (theme, built_in) = (file.theme(NORMAL), ThemeFile::default().theme(NORMAL));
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
        let count = |table| file.colours.keys().filter(|key| key.0 == table).count();
        assert_eq!(
            [NORMAL, HIGH_CONTRAST].map(count),
            [ThemeColour::ALL.len(); 2]
        );
    }

    #[test]
    fn each_chapter_has_water_of_its_own_except_in_high_contrast() {
        let waters = |table| {
            let theme = ThemeFile::default().theme(table);
            let water = |&chapter| theme.in_chapter(chapter).get(ThemeColour::Water).to_hex();
            Chapter::ALL
                .iter()
                .map(water)
                .collect::<std::collections::BTreeSet<_>>()
                .len()
        };
        assert_eq!([NORMAL, HIGH_CONTRAST].map(waters), [Chapter::ALL.len(), 1]);
    }
}
