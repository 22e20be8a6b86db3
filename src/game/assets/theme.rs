//! The colours in `assets/theme.toml`.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::prelude::*;

use super::{
    game_file::{self, FileFormat, LoadedFiles, source_of},
    interned,
    source::AssetFiles,
};
use crate::{
    game::{
        states::FrameSystems,
        store::{Settings, Store},
    },
    scenario::{Game, Scenario, toml},
    support::{
        Error, Named, named_enum,
        text::{Phrase, text},
    },
};

pub(super) const FILE: &str = "theme.toml";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(game_file::plugin::<ThemeFile>)
        .insert_resource(ThemeFile::default().theme(NORMAL))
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

/// The name of a table of the theme that replaces some of the normal colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::game) struct Palette(&'static str);

impl Palette {
    pub(in crate::game) const SHALLOWS: Self = Self("shallows");
    pub(in crate::game) const KELP_FOREST: Self = Self("kelp-forest");
    pub(in crate::game) const BLUE_WATER: Self = Self("blue-water");

    pub(super) fn new(name: &str) -> Self {
        Self(interned(&name.to_lowercase()))
    }

    /// The one that the board's file names.
    pub(in crate::game) fn of(scenario: &Scenario) -> Option<Self> {
        scenario.notes().palette.as_deref().map(Self::new)
    }

    /// For a board that is in no chapter, and names none.
    pub(in crate::game) fn usual_for(game: Game) -> Self {
        match game {
            Game::Reef => Self::SHALLOWS,
            Game::Snake => Self::KELP_FOREST,
            Game::Shark => Self::BLUE_WATER,
        }
    }
}

type Colours = [Srgba; ThemeColour::ALL.len()];

#[derive(Resource, Clone, Debug, PartialEq)]
pub(in crate::game) struct Theme {
    colours: Colours,
    /// High contrast and the light theme keep to their own colours in each of these.
    palettes: Arc<BTreeMap<Palette, Colours>>,
    is_decorated: bool,
}

impl Theme {
    pub(in crate::game) fn get(&self, colour: ThemeColour) -> Srgba {
        self.colours[colour as usize]
    }

    /// High contrast leaves out whatever is only there to be looked at.
    pub(in crate::game) fn is_decorated(&self) -> bool {
        self.is_decorated
    }

    pub(in crate::game) fn in_palette(&self, palette: Palette) -> Self {
        let colours = self.palettes.get(&palette).filter(|_| self.is_decorated);
        Self {
            colours: *colours.unwrap_or(&self.colours),
            ..self.clone()
        }
    }

    pub(in crate::game) fn palette_names(&self) -> impl Iterator<Item = &'static str> {
        self.palettes.keys().map(|palette| palette.0)
    }

    /// What to say if there is no such palette.
    pub(in crate::game) fn lacks(&self, palette: Palette) -> Option<Phrase> {
        let known = Vec::from_iter(self.palette_names());
        (!known.contains(&palette.0)).then(|| {
            unknown(
                text!("unknown-palette", name = palette.0),
                palette.0,
                &known,
            )
        })
    }
}

fn unknown(problem: Phrase, given: &str, known: &[&str]) -> Phrase {
    toml::advice_on_unknown(given, known)
        .fold(Error::new(problem), Error::fix)
        .prose()
}

const NORMAL: &str = "normal";
const HIGH_CONTRAST: &str = "high-contrast";
const LIGHT: &str = "light";

/// Asks for the colours that suit paper and slides.
#[derive(Resource)]
pub(in crate::game) struct LightTheme;

/// The good values of a theme file, and a word on each bad one.
#[derive(TypePath, Default)]
pub(super) struct ThemeFile {
    /// By table and role.
    colours: BTreeMap<(&'static str, ThemeColour), Srgba>,
    faults: Vec<Phrase>,
}

impl FileFormat for ThemeFile {
    fn names(_: &AssetFiles) -> Vec<String> {
        vec![FILE.into()]
    }

    fn parse(_: &str, bytes: &[u8]) -> Result<Self, Error> {
        let (source, mut file) = (source_of(bytes)?, Self::default());
        for (name, item) in toml::document(&source)?.iter() {
            let Some(table) = item.as_table_like() else {
                file.faults.push(text!("colour-outside-table", key = name));
                continue;
            };
            for (key, value) in table.iter() {
                let colour = value.as_str().and_then(|hex| Srgba::hex(hex).ok());
                match (ThemeColour::from_name(key), colour) {
                    (Some(role), Some(colour)) => {
                        _ = file.colours.insert((Palette::new(name).0, role), colour)
                    }
                    (Some(_), None) => {
                        let value = value.span().map_or("", |span| &source[span]);
                        file.faults
                            .push(text!("bad-colour", key = key, value = value));
                    }
                    (None, _) => file.faults.push(unknown(
                        text!("unknown-colour", key = key),
                        key,
                        ThemeColour::NAMES,
                    )),
                }
            }
        }
        Ok(file)
    }

    fn faults(&self) -> &[Phrase] {
        &self.faults
    }
}

impl ThemeFile {
    pub(super) fn normal_theme(&self) -> Theme {
        self.theme(NORMAL)
    }

    /// The embedded theme supplies each colour that this file lacks.
    fn theme(&self, table: &'static str) -> Theme {
        let embedded = Self::built_in(FILE);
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
        let tables: BTreeSet<_> = self
            .colours
            .keys()
            .chain(embedded.colours.keys())
            .map(|key| key.0)
            .collect();
        let palettes = tables
            .into_iter()
            .filter(|name| ![NORMAL, HIGH_CONTRAST, LIGHT].contains(name));
        Theme {
            colours: colours(&[table, NORMAL]),
            palettes: Arc::new(
                palettes
                    .map(|name| (Palette(name), colours(&[name, NORMAL])))
                    .collect(),
            ),
            is_decorated: table == NORMAL,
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
    mut files: LoadedFiles<ThemeFile>,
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
        theme.set_if_neq(
            files
                .all()
                .and_then(|files| Some(files.first()?.1))
                .unwrap_or(&unloaded)
                .theme(table),
        );
        clear.0 = theme.get(ThemeColour::Page).into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::text::Language;

    #[test]
    fn a_bad_colour_is_named_and_falls_back() {
        let file =
            ThemeFile::parse(FILE, b"[normal]\nwater = \"wet\"\nrock = \"#ff0000\"").unwrap();
        let (theme, built_in) = (file.theme(NORMAL), ThemeFile::default().theme(NORMAL));
        assert_eq!(
            (theme.get(ThemeColour::Water), theme.get(ThemeColour::Rock)),
            (built_in.get(ThemeColour::Water), Srgba::RED)
        );
        let said = file.faults()[0].say(Language::English);
        assert!(said.contains("water") && said.contains("wet"), "{said}");
    }

    #[test]
    fn the_shipped_theme_sets_every_colour() {
        let file = ThemeFile::built_in(FILE);
        assert!(file.faults.is_empty());
        let count = |table| file.colours.keys().filter(|key| key.0 == table).count();
        assert_eq!(
            [NORMAL, HIGH_CONTRAST].map(count),
            [ThemeColour::ALL.len(); 2]
        );
    }

    #[test]
    fn each_palette_has_water_of_its_own_except_in_high_contrast() {
        let waters = |table| {
            let theme = ThemeFile::default().theme(table);
            let water = |name| {
                theme
                    .in_palette(Palette(name))
                    .get(ThemeColour::Water)
                    .to_hex()
            };
            BTreeSet::from_iter(theme.palette_names().map(water)).len()
        };
        let count = ThemeFile::default().normal_theme().palettes.len();
        assert_eq!([NORMAL, HIGH_CONTRAST].map(waters), [count, 1]);
    }
}
