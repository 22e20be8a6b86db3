//! Typed access to TOML values, in any letter case, with errors that point at the source.

use std::ops::{Range, RangeInclusive};

use toml_edit::{Item, Value};

use crate::{
    scenario::{Game, Label},
    support::{
        Error, Named,
        text::{Phrase, shortened, text},
    },
};

/// A value, with its key and its place.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    source: &'a str,
    key: &'a str,
    value: &'a Value,
}

impl<'a> Field<'a> {
    pub(super) fn source(self) -> &'a str {
        self.source
    }

    pub(super) fn span(self) -> Range<usize> {
        self.value.span().unwrap_or_default()
    }

    pub(super) fn blame(self, error: Error) -> Error {
        error.at(self.source, self.span())
    }

    pub(crate) fn refuse(self, fix: Phrase) -> Error {
        self.blame(Error::new(text!("bad-value", key = self.key)).fix(fix))
    }

    pub(super) fn as_str(self) -> Option<&'a str> {
        self.value.as_str()
    }

    pub(crate) fn string(self) -> Result<&'a str, Error> {
        self.as_str()
            .ok_or_else(|| self.refuse(text!("want-string")))
    }

    pub(crate) fn number(self, range: RangeInclusive<u64>) -> Result<u64, Error> {
        let number = self
            .value
            .as_integer()
            .and_then(|number| u64::try_from(number).ok());
        let fix = || text!("number-range", least = *range.start(), most = *range.end());
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.refuse(fix()))
    }

    #[cfg(feature = "desktop")]
    pub(crate) fn flag(self) -> Result<bool, Error> {
        self.value
            .as_bool()
            .ok_or_else(|| self.refuse(text!("want-flag")))
    }

    pub(super) fn word(self, words: &[&'static str]) -> Option<&'static str> {
        let given = self.as_str()?.trim();
        words
            .iter()
            .copied()
            .find(|word| word.eq_ignore_ascii_case(given))
    }

    pub(super) fn named<T: Named>(self) -> Result<T, Error> {
        self.word(T::NAMES)
            .and_then(T::from_name)
            .ok_or_else(|| self.refuse(want_one_of(T::NAMES)))
    }

    pub(crate) fn items(self) -> Option<Vec<Self>> {
        Some(
            self.value
                .as_array()?
                .iter()
                .map(|value| Self { value, ..self })
                .collect(),
        )
    }
}

/// The known name that `given` is a slip away from, if there is one.
pub(crate) fn near_name<'a>(
    given: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let given = given.to_lowercase();
    let slips = |name: &str| strsim::damerau_levenshtein(name, &given);
    let nearest = known.into_iter().min_by_key(|name| slips(name))?;
    (slips(nearest) <= (given.len() / 4).clamp(1, 3)).then_some(nearest)
}

/// What to say of a name that is not among the `known` ones.
pub(crate) fn advice_on_unknown(given: &str, known: &[&str]) -> impl Iterator<Item = Phrase> {
    let near = near_name(given, known.iter().copied()).map(|key| text!("did-you-mean", key = key));
    near.into_iter()
        .chain([text!("known-names", names = known.join(", "))])
}

pub(super) fn want_one_of(words: &[&str]) -> Phrase {
    text!(
        "want-one-of",
        words = Phrase::join(words.iter().map(|word| format!("\"{word}\"")), ", ")
    )
}

/// A table whose keys are all known ones.
pub(crate) struct Table<'a> {
    source: &'a str,
    entries: Vec<(&'static str, &'a Item, Range<usize>)>,
}

impl<'a> Table<'a> {
    /// `home_of` names the other table that an unknown key belongs in, if there is one.
    pub(crate) fn new(
        source: &'a str,
        table: &'a dyn toml_edit::TableLike,
        known: &[&'static str],
        home_of: fn(&str) -> Option<Phrase>,
    ) -> Result<Self, Error> {
        let mut entries: Vec<(&'static str, &Item, Range<usize>)> = Vec::new();
        for (key, item) in table.iter() {
            let span = table
                .key(key)
                .and_then(toml_edit::Key::span)
                .unwrap_or_default();
            let error = match known.iter().find(|known| known.eq_ignore_ascii_case(key)) {
                Some(name) if entries.iter().all(|entry| entry.0 != *name) => {
                    entries.push((name, item, span));
                    continue;
                }
                Some(_) => Error::new(text!("repeated-key", key = key)).fix(text!("remove-it")),
                None => {
                    let key = shortened(key, 40);
                    let error = Error::new(text!("unknown-key", key = key.as_str()));
                    match home_of(&key.to_lowercase()) {
                        Some(home) => error.fix(home),
                        None => advice_on_unknown(&key, known).fold(error, Error::fix),
                    }
                }
            };
            return Err(error.at(source, span));
        }
        Ok(Self { source, entries })
    }

    fn entry(&self, key: &str) -> Option<&(&'static str, &'a Item, Range<usize>)> {
        self.entries.iter().find(|entry| entry.0 == key)
    }

    fn misshapen(&self, key: &str, span: &Range<usize>, fix: Phrase) -> Error {
        Error::new(text!("bad-value", key = key))
            .fix(fix)
            .at(self.source, span.clone())
    }

    pub(super) fn key_span(&self, key: &str) -> Option<Range<usize>> {
        self.entry(key).map(|entry| entry.2.clone())
    }

    pub(crate) fn field(&self, key: &str) -> Result<Option<Field<'a>>, Error> {
        let Some((key, item, span)) = self.entry(key) else {
            return Ok(None);
        };
        let value = item
            .as_value()
            .ok_or_else(|| self.misshapen(key, span, text!("want-value", key = *key)))?;
        Ok(Some(Field {
            source: self.source,
            key,
            value,
        }))
    }

    pub(super) fn required(&self, key: &str, fix: Phrase) -> Result<Field<'a>, Error> {
        let missing = || {
            Error::new(text!("missing-key", key = key))
                .fix(fix)
                .at(self.source, 0..0)
        };
        self.field(key)?.ok_or_else(missing)
    }

    /// A string, or one for each language. One that is missing is empty.
    pub(crate) fn label(&self, key: &str) -> Result<Label, Error> {
        let words = |table: &Self, key| {
            table
                .field(key)?
                .map_or(Ok(String::new()), |field| field.string().map(String::from))
        };
        if !self.entry(key).is_some_and(|entry| entry.1.is_table_like()) {
            return Ok(Label::plain(&words(self, key)?));
        }
        let languages = self.table(key, &["en", "ko"], |_| None)?;
        Ok(Label {
            english: words(&languages, "en")?,
            korean: words(&languages, "ko")?,
        })
    }

    /// The table under `key`. One that is missing is empty.
    pub(super) fn table(
        &self,
        key: &str,
        known: &[&'static str],
        home_of: fn(&str) -> Option<Phrase>,
    ) -> Result<Self, Error> {
        let Some((key, item, span)) = self.entry(key) else {
            return Ok(Self {
                source: self.source,
                entries: Vec::new(),
            });
        };
        let table = item
            .as_table_like()
            .ok_or_else(|| self.misshapen(key, span, text!("want-table", key = *key)))?;
        Self::new(self.source, table, known, home_of)
    }
}

pub(super) fn not_in_game(thing: &str, game: Game) -> Error {
    Error::new(text!("not-in-game", thing = thing, game = game.name()))
        .fix(text!("not-in-game-fix"))
}
