//! Translation files that a player has edited.

use std::{
    collections::HashSet,
    sync::{Arc, PoisonError},
};

use fluent_bundle::FluentResource;

use super::{
    Language,
    catalog::{built_in, catalog, source},
};

/// A parsed translation file.
#[derive(Clone)]
pub(crate) struct Translation(Arc<FluentResource>);

impl Translation {
    /// The error is the line and the cause of the first fault.
    pub(crate) fn parse(source: &str) -> Result<Self, String> {
        let messages = FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| {
            let line = |offset| {
                source[..source.floor_char_boundary(offset)]
                    .matches('\n')
                    .count()
                    + 1
            };
            errors
                .first()
                .map(|first| format!("{}: {first}", line(first.pos.start)))
                .unwrap_or_default()
        })?;
        Ok(Self(messages.into()))
    }

    /// The messages in `edited` that nothing says.
    pub(crate) fn unknown_keys(edited: &str) -> impl Iterator<Item = &str> {
        fn keys(source: &str) -> impl Iterator<Item = &str> {
            let entries = source
                .lines()
                .filter(|line| line.starts_with(char::is_alphabetic));
            entries.filter_map(|line| Some(line.split_once('=')?.0.trim_end()))
        }
        let known: HashSet<&str> = keys(source(Language::English)).collect();
        keys(edited).filter(move |key| !known.contains(key))
    }
}

/// From now on, the messages of `edited` win over the built-in ones.
pub(crate) fn replace_catalog(language: Language, edited: Option<Translation>) {
    let mut replaced = built_in(language);
    if let Some(Translation(messages)) = edited {
        replaced.add_resource_overriding(messages);
    }
    *catalog(language)
        .write()
        .unwrap_or_else(PoisonError::into_inner) = replaced;
}
