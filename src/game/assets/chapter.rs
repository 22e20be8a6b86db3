//! The chapters of the campaign. Each is a folder of levels, with a `chapter.toml`.

use bevy::prelude::*;

use super::{art::Art, interned, source::AssetFiles, theme::Palette};
use crate::{
    scenario::{
        Label,
        file::CHAPTER_FILE,
        toml::{self, Field, Table},
    },
    support::{
        Error, reading,
        text::{Phrase, text},
    },
};

const KEYS: &[&str] = &[
    "title", "story", "palette", "landmark", "place", "wins", "extra", "hidden",
];
/// In characters: what the map, and the line beneath a chapter's levels, have room for.
const LONGEST_TITLE: usize = 18;
const LONGEST_STORY: usize = 130;

/// The name of a chapter's folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) struct ChapterId(&'static str);

impl ChapterId {
    pub(in crate::game) fn new(name: &str) -> Self {
        Self(interned(name))
    }

    /// Under `assets/`.
    pub(in crate::game) fn folder(self) -> String {
        format!("levels/{}", self.0)
    }

    pub(super) fn file(self) -> String {
        format!("{}/{CHAPTER_FILE}", self.folder())
    }
}

#[derive(Clone)]
pub(in crate::game) struct Chapter {
    id: ChapterId,
    title: Label,
    story: Label,
    palette: Palette,
    landmark: Art,
    place: Option<Vec2>,
    wins: usize,
    is_extra: bool,
    is_hidden: bool,
}

impl Chapter {
    /// In the order of their folders' names. For a file that cannot be read, the built-in one or else the defaults stand in.
    pub(in crate::game) fn all(files: &AssetFiles) -> Vec<Self> {
        let built_in = |id: ChapterId| Self::parse(id, AssetFiles::embedded(&id.file())?).ok();
        let chapter = |id| {
            Self::read(id, files)
                .ok()
                .or_else(|| built_in(id))
                .unwrap_or_else(|| Self::plain(id))
        };
        Self::ids(files)
            .into_iter()
            .map(chapter)
            .filter(|chapter| !chapter.is_hidden)
            .collect()
    }

    pub(super) fn ids(files: &AssetFiles) -> Vec<ChapterId> {
        let names = files.names_in("levels");
        let in_folders = names.iter().filter_map(|name| name.split_once('/'));
        let mut ids: Vec<_> = in_folders
            .map(|(folder, _)| ChapterId::new(folder))
            .collect();
        ids.dedup();
        ids
    }

    pub(super) fn read(id: ChapterId, files: &AssetFiles) -> Result<Self, Error> {
        Self::parse(id, &files.read_bytes(&id.file())?)
    }

    fn plain(id: ChapterId) -> Self {
        Self {
            id,
            title: Label::default(),
            story: Label::default(),
            palette: Palette::SHALLOWS,
            landmark: Art::SHALLOWS,
            place: None,
            wins: 0,
            is_extra: false,
            is_hidden: false,
        }
    }

    fn parse(id: ChapterId, bytes: &[u8]) -> Result<Self, Error> {
        let source = reading::decode(bytes)?;
        reading::refuse_empty(&source)?;
        toml::check_size(&source)?;
        let document = toml::document(&source)?;
        let (table, plain) = (
            Table::new(&source, document.as_table(), KEYS, |_| None)?,
            Self::plain(id),
        );
        let word = |key| {
            table
                .field(key)?
                .map(|field| field.string().map(str::trim))
                .transpose()
        };
        let flag = |key| table.field(key)?.map_or(Ok(false), Field::flag);
        let wins = table
            .field("wins")?
            .map_or(Ok(0), |field| field.number(0..=10_000));
        Ok(Self {
            id,
            title: table.label("title")?,
            story: table.label("story")?,
            palette: word("palette")?.map_or(plain.palette, Palette::new),
            landmark: word("landmark")?.map_or(plain.landmark, Art::landmark),
            place: table.field("place")?.map(place).transpose()?,
            wins: wins? as usize,
            is_extra: flag("extra")?,
            is_hidden: flag("hidden")?,
        })
    }

    pub(in crate::game) fn id(&self) -> ChapterId {
        self.id
    }

    pub(in crate::game) fn title(&self) -> Phrase {
        self.title
            .text()
            .unwrap_or_else(|| self.id.0.into())
            .shortened(LONGEST_TITLE)
    }

    pub(in crate::game) fn story(&self) -> Phrase {
        self.story
            .text()
            .unwrap_or_else(|| "".into())
            .shortened(LONGEST_STORY)
    }

    pub(in crate::game) fn palette(&self) -> Palette {
        self.palette
    }

    pub(in crate::game) fn landmark(&self) -> Art {
        self.landmark
    }

    /// On a wide map, in percent from the top left.
    pub(in crate::game) fn place(&self) -> Option<Vec2> {
        self.place
    }

    /// The wins, in any chapters, that open it.
    pub(in crate::game) fn wins(&self) -> usize {
        self.wins
    }

    /// Whether it lies off the route, with all its levels open at once.
    pub(in crate::game) fn is_extra(&self) -> bool {
        self.is_extra
    }
}

fn place(field: Field) -> Result<Vec2, Error> {
    let Some(&[x, y]) = field.items().as_deref() else {
        return Err(field.refuse(text!("want-place")));
    };
    Ok(Vec2::new(
        x.number(0..=100)? as f32,
        y.number(0..=100)? as f32,
    ))
}
