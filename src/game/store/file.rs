//! A versioned TOML file that no crash, full disk or second copy of the game can cost its contents.

use std::{
    ops::Deref,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use toml_edit::{DocumentMut, Item};

use crate::{
    game::platform::{free_path, storage},
    scenario::toml,
    support::{
        reading,
        text::{Phrase, text},
    },
};

pub(in crate::game) trait Stored:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// The version that is written. Each so far has only added keys, so the earlier ones read as they are.
    const VERSION: i64;

    /// Takes in whatever `other` has that is never to be lost.
    fn absorb(&mut self, _other: &Self) {}
}

type Modification<T> = Box<dyn Fn(&mut T) + Send + Sync>;

#[derive(Resource)]
pub(in crate::game) struct Store<T: Stored> {
    path: Option<PathBuf>,
    value: T,
    /// The changes that the file does not have yet.
    unsaved: Vec<Modification<T>>,
    failure: Option<Phrase>,
    is_reported: bool,
    /// That a damaged file has been set aside, until the player is told.
    news: Option<Phrase>,
}

impl<T: Stored> Deref for Store<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Stored> Store<T> {
    pub(in crate::game) fn open(path: Option<PathBuf>) -> Self {
        let (mut stored, mut news) = (path.as_deref().map(read), None);
        if let (Some(Err(_)), Some(path)) = (&stored, &path) {
            news = set_aside_if_damaged::<T>(path);
            stored = Some(read(path));
        }
        let (value, failure) = match stored {
            Some(Ok(value)) => (value, None),
            Some(Err(failure)) => (T::default(), Some(failure)),
            None => (T::default(), None),
        };
        Self {
            path,
            value,
            unsaved: Vec::new(),
            failure,
            is_reported: false,
            news,
        }
    }

    /// Makes a change at once, and then to the file as it now stands, so another copy's changes stay.
    pub(in crate::game) fn update(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
        let mut failure = self.save().err();
        let path = self.path.as_deref().filter(|_| failure.is_some());
        if let Some(news) = path.and_then(set_aside_if_damaged::<T>) {
            let known = self.value.clone();
            self.unsaved = vec![Box::new(move |value| *value = known.clone())];
            (self.news, failure) = (Some(news), self.save().err());
        }
        if failure != self.failure {
            (self.failure, self.is_reported) = (failure, false);
        }
    }

    /// Takes on what another tab has written. A page has no lock, so that may have undone a write of ours.
    pub(super) fn refresh(&mut self) {
        let path = self
            .path
            .as_deref()
            .filter(|path| !storage::is_missing(path));
        let Some(Ok(stored)) = path.map(read::<T>) else {
            return;
        };
        let known = std::mem::replace(&mut self.value, stored.clone());
        self.unsaved
            .iter()
            .for_each(|change| change(&mut self.value));
        self.value.absorb(&known);
        if self.value != stored {
            self.update(move |value| value.absorb(&known));
        }
    }

    /// Whether changes are reaching the file.
    pub(in crate::game) fn is_saved(&self) -> bool {
        self.failure.is_none()
    }

    /// What has gone wrong, if the player has not heard it yet.
    pub(in crate::game) fn take_unreported_failure(&mut self) -> Option<Phrase> {
        if self.news.is_some() {
            self.news.take()
        } else if std::mem::replace(&mut self.is_reported, true) {
            None
        } else {
            self.failure.clone()
        }
    }

    /// Like [`Self::update`], but the writing is left to the returned work, as a slow disk would make play stutter.
    ///
    /// Making the change twice must do no harm, as the next `update` or `flush` makes it again and reports any failure.
    pub(super) fn update_later<F>(&mut self, change: F) -> impl Future<Output = bool> + use<T, F>
    where
        F: Fn(&mut T) + Clone + Send + Sync + 'static,
    {
        change(&mut self.value);
        self.unsaved.push(Box::new(change.clone()));
        let path = self.path.clone();
        async move { path.is_some_and(|path| rewrite(&path, change).is_ok()) }
    }

    /// Makes a change that only the next [`Self::update`] or [`Self::flush`] writes.
    pub(super) fn update_unsaved(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
    }

    /// Writes any changes that the file may not have.
    pub(super) fn flush(&mut self) {
        if !self.unsaved.is_empty() {
            self.update(|_| {});
        }
    }

    fn save(&mut self) -> Result<(), Phrase> {
        let path = self.path.as_deref().ok_or_else(|| text!("store-no-home"))?;
        self.value = rewrite(path, |value| {
            self.unsaved.iter().for_each(|change| change(value))
        })?;
        self.unsaved.clear();
        Ok(())
    }
}

/// Changes the file as it now stands, and returns what it then holds.
fn rewrite<T: Stored>(path: &Path, change: impl Fn(&mut T)) -> Result<T, Phrase> {
    // Where the lock cannot be had, the write is still atomic.
    let _lock = storage::Lock::wait_for(path);
    let mut value = read(path)?;
    change(&mut value);
    storage::write(path, to_text(&value).as_bytes())
        .map_err(|error| text!("store-unsaved", cause = error.prose()))?;
    Ok(value)
}

/// Moves a file whose contents are damaged to a free name, and returns words that say so.
fn set_aside_if_damaged<T: Stored>(path: &Path) -> Option<Phrase> {
    let bytes = storage::read(path).ok()?;
    let Err(Unusable::Damaged(cause)) = parse::<T>(&bytes) else {
        return None;
    };
    let aside = free_path(
        path.parent()?,
        &format!("{}-damaged", path.file_stem()?.display()),
    );
    storage::write(&aside, &bytes).ok()?;
    storage::remove(path);
    Some(text!(
        "store-set-aside",
        path = path,
        cause = cause,
        aside = aside.as_path()
    ))
}

pub(in crate::game) fn to_text<T: Stored>(value: &T) -> String {
    let body = toml_edit::ser::to_string_pretty(value).expect("our own types serialise");
    format!("version = {}\n{body}", T::VERSION)
}

/// Why a file's contents cannot be taken on.
pub(in crate::game) enum Unusable {
    Damaged(Phrase),
    /// It is of this version.
    Newer(u64),
}

fn read<T: Stored>(path: &Path) -> Result<T, Phrase> {
    let damaged = |cause: Phrase| text!("store-damaged", path = path, cause = cause);
    if storage::is_missing(path) {
        return Ok(T::default());
    }
    let bytes = storage::read(path).map_err(|error| damaged(error.prose()))?;
    parse(&bytes).map_err(|unusable| match unusable {
        Unusable::Damaged(cause) => damaged(cause),
        Unusable::Newer(version) => text!("store-newer", path = path, version = version),
    })
}

pub(in crate::game) fn parse<T: Stored>(bytes: &[u8]) -> Result<T, Unusable> {
    let damaged = Unusable::Damaged;
    let source = reading::decode(bytes).map_err(|error| damaged(error.prose()))?;
    toml::check_size(&source).map_err(|error| damaged(error.prose()))?;
    let mut document = source
        .parse::<DocumentMut>()
        .map_err(|error| damaged(error.message().into()))?;
    match document
        .remove("version")
        .as_ref()
        .and_then(Item::as_integer)
    {
        Some(known) if (1..=T::VERSION).contains(&known) => {
            toml_edit::de::from_document(document).map_err(|error| damaged(error.message().into()))
        }
        Some(newer) if newer > T::VERSION => Err(Unusable::Newer(newer as u64)),
        _ => Err(damaged(text!("missing-key", key = "version"))),
    }
}
